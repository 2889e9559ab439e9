/** Aborts when this process is asked to stop, which from now on it does only when it is ready. */
export function cancellation(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => controller.abort());
  // A reader that has gone away must not take the run down with it.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  return controller.signal;
}

/** Exits once all is printed, without waiting for a request that was given up on. */
export function exit(code: number): void {
  process.stderr.write('', () => process.stdout.write('', () => process.exit(code)));
}
