/** A signal that aborts when this process is asked to stop. After this call, the process no longer exits by itself then. */
export function cancellation(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => controller.abort());
  // A closed output pipe must not end the run.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  return controller.signal;
}

/** Exits once all is printed, without waiting for a request that was given up on. */
export function exit(code: number): void {
  process.stderr.write('', () => process.stdout.write('', () => process.exit(code)));
}
