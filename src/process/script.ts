import { CREDENTIAL_VARIABLES } from '../config/credentials.ts';
import type { Output } from './output.ts';
import { signal } from './strays.ts';
import type { Supervisor } from './supervisor.ts';
import { drain, exitOf, unlessAborted, within } from './wait.ts';

export interface Script {
  text: string;
  cwd: string;
  minutes: number;
}

export interface Finished {
  exitCode: number | undefined;
  timedOut: boolean;
}

/** Node's pipes are sockets, on which `> /dev/stderr` fails. `cat` puts a real pipe between. */
const ONE_PIPE = 'exec > >(cat <&0 &) 2>&1 </dev/null';

/** Runs a shell script to its end or its limit, and ends all that it started. Throws when cancelled. */
export async function runScript(
  { text, cwd, minutes }: Script,
  supervisor: Supervisor,
  output: Output,
): Promise<Finished> {
  const { cancel } = supervisor.context;
  cancel.throwIfAborted();
  const walls = supervisor.sandbox?.walls;
  if (walls) output.readers.push((lines) => walls.read(lines));
  const child = supervisor.start({
    argv: ['bash', '--noprofile', '--norc', '-eo', 'pipefail', '-c', text],
    cwd,
    env: supervisor.environment(CREDENTIAL_VARIABLES),
    prelude: ONE_PIPE,
  });
  child.stdout.setEncoding('utf8').on('data', (chunk: string) => output.push(chunk));

  const exit = exitOf(child);
  const timedOut = !(await within(minutes * 60_000, unlessAborted(cancel, exit)));
  await supervisor.strays.end({ record: !timedOut && !cancel.aborted });
  child.kill('SIGKILL');
  const { code, error } = await exit;
  await drain(child.stdout);
  // A process that has dropped its marks can be found only by its process group.
  if (child.pid !== undefined) signal(-child.pid, 'SIGKILL');
  cancel.throwIfAborted();
  walls?.settle(timedOut || code !== 0);
  if (error) output.push(`The command could not be started in ${cwd}: ${error.message}\n`);
  return { exitCode: timedOut ? undefined : code, timedOut };
}
