import { spawn } from 'node:child_process';
import type { Environment } from '../host.ts';
import { markScript } from './marker.ts';
import type { Output } from './output.ts';
import { type Strays, signal } from './strays.ts';
import { drain, exitOf, unlessAborted, within } from './wait.ts';

export interface Command {
  script: string;
  cwd: string;
  env: Environment;
  minutes: number;
  marker: number;
  strays: Strays;
  cancel: AbortSignal;
}

export interface Finished {
  exitCode: number | undefined;
  timedOut: boolean;
}

/** Runs a shell script to its end or its limit, and ends all that it started. Throws when cancelled. */
export async function runCommand(command: Command, output: Output): Promise<Finished> {
  const { script, cwd, env, minutes, marker, strays, cancel } = command;
  cancel.throwIfAborted();
  // Node's pipes are sockets, on which `> /dev/stderr` fails. `cat` puts a real pipe between, and bears no mark.
  const wrapper = `exec > >(cat <&0 &) 2>&1; ${markScript(marker)}; exec bash --noprofile --norc -eo pipefail -c "$1"`;
  const child = spawn('bash', ['--norc', '-c', wrapper, 'bash', script], {
    cwd,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  child.stdout.setEncoding('utf8').on('data', (chunk: string) => output.push(chunk));

  const exit = exitOf(child);
  const timedOut = !(await within(minutes * 60_000, unlessAborted(cancel, exit)));
  await strays.end({ record: !timedOut && !cancel.aborted });
  child.kill('SIGKILL');
  const { code, error } = await exit;
  await drain(child.stdout);
  // The group is all there is to go by for a process that shed its marks.
  if (child.pid !== undefined) signal(-child.pid, 'SIGKILL');
  cancel.throwIfAborted();
  if (error) output.push(`The command could not be started in ${cwd}: ${error.message}\n`);
  return { exitCode: timedOut ? undefined : code, timedOut };
}
