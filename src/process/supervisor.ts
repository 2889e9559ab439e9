import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Config, Credentials } from '../config/config.ts';
import type { Context } from '../model/context.ts';
import { childEnvironment, scratchCommandFiles } from './environment.ts';
import { markScript } from './marker.ts';
import { Strays } from './strays.ts';

export interface Command {
  argv: string[];
  cwd: string;
  env: Record<string, string>;
  /** Shell lines that run first, in a shell that then becomes the program. What they start bears no mark. */
  prelude?: string;
}

/** Starts every command that may run the project's or the model's code, marked so that all it starts can be ended. */
export class Supervisor {
  readonly strays: Strays;
  readonly context: Context;
  #commandFiles: Record<string, string> = {};

  constructor(context: Context) {
    this.context = context;
    this.strays = new Strays(context.marker);
  }

  /** Readies what commands run in, before any is started. Throws `Refused` if that cannot be done. */
  async open(_config: Config, _credentials: Credentials, _repository: { root: string }): Promise<void> {
    this.#commandFiles = scratchCommandFiles(this.context.env, this.context.commandFolder);
  }

  /** Ends all that is still running. */
  async close(): Promise<void> {
    await this.strays.end();
  }

  /** The job's variables, without the runner's own and without these. */
  environment(withheld: string[]): Record<string, string> {
    return { ...childEnvironment(this.context.env, withheld), ...this.#commandFiles };
  }

  /** The command gets a process group of its own, so that a signal to the step reaches it only through us. */
  start({ argv, cwd, env, prelude = '' }: Command): ChildProcessWithoutNullStreams {
    const wrapper = `${prelude}\n${markScript(this.context.marker)}; exec "$@"`;
    return spawn('bash', ['--norc', '-c', wrapper, 'bash', ...argv], { cwd, env, detached: true });
  }
}
