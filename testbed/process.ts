import { type ChildProcess, spawn } from 'node:child_process';
import { drain, exitOf } from '../src/process/wait.ts';
import type { Variables } from './project.ts';

export interface Ran {
  /** Undefined when a signal ended it. */
  code: number | undefined;
  stdout: string;
  stderr: string;
  seconds: number;
}

export interface Options {
  cwd: string;
  env: Variables;
  input?: string;
  /** Runs beside the process, to signal it or to watch it. */
  during?: (child: ChildProcess) => unknown;
}

/** Runs a program without blocking, since the servers that it talks to live in this process. */
export async function execute([program = '', ...args]: string[], { cwd, env, input, during }: Options): Promise<Ran> {
  const began = performance.now();
  const child = spawn(program, args, { cwd, env });
  const said = { stdout: '', stderr: '' };
  child.stdin.on('error', () => {}).end(input);
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      said[name] += text;
    });
  }
  const timed = exitOf(child).then((exit) => ({ ...exit, seconds: (performance.now() - began) / 1000 }));
  const [{ code, error, seconds }] = await Promise.all([timed, during?.(child)]);
  if (error) throw error;
  await Promise.all([drain(child.stdout), drain(child.stderr)]);
  return { code, seconds, ...said };
}
