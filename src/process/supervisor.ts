import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Context } from '../model/context.ts';
import type { ProcessCommand } from './command.ts';
import type { Containment } from './containment.ts';
import { childEnvironment, scratchCommandFiles } from './environment.ts';
import { markScript, newMarker } from './marker.ts';
import { findProgram } from './programs.ts';
import { Strays } from './strays.ts';

/** Starts every command that may run the project's or the model's code, marked so that all it starts can be ended. */
export class Supervisor {
  readonly strays: Strays;
  readonly context: Context;
  /** Present when the model's credential is kept from the CLI. */
  relay: { variables: Record<string, string>; close(): void } | undefined;
  sandbox: Containment | undefined;
  #commandFiles: Record<string, string> = {};

  constructor(context: Context) {
    this.context = context;
    this.strays = new Strays(context.marker, { afterwards: () => this.sandbox?.tidy() });
  }

  /** Call it before any command runs, since a command could put a link in the place of these files. */
  makeCommandFiles(): void {
    this.#commandFiles = scratchCommandFiles(this.context.env, this.context.commandFolder);
  }

  /** Ends all that is still running. */
  async close(): Promise<void> {
    await this.strays.end();
    this.relay?.close();
    await this.sandbox?.close();
  }

  /** A supervisor for the same sandbox, whose commands can be ended while this one's go on. */
  apart(): Supervisor {
    const other = new Supervisor({ ...this.context, marker: newMarker() });
    other.sandbox = this.sandbox;
    return other;
  }

  /** The job's variables, without the runner's own and without these. */
  environment(withheld: string[]): Record<string, string> {
    const env = childEnvironment(this.context.env, withheld);
    return { ...(this.sandbox?.environment(env) ?? env), ...this.#commandFiles };
  }

  /** Those of the variables that a command may see. */
  admit<T>(variables: Record<string, T>): Record<string, T> {
    return this.sandbox?.admit(variables) ?? variables;
  }

  /** Warns of each limit of the sandbox that a tool call of Claude's ran into, by its result. Returns the warnings. */
  wallsIn(result: string): string[] {
    this.sandbox?.walls.read(result);
    return this.sandbox?.walls.settle(true) ?? [];
  }

  /** Where this process finds a file that the CLI wrote at this path. Undefined if that would take following a link. */
  locate(path: string | undefined): string | undefined {
    return path && this.sandbox ? this.sandbox.locate(path) : path;
  }

  /** The command gets a process group of its own, so that a signal to the step reaches it only through us. */
  start(command: ProcessCommand): ChildProcessWithoutNullStreams {
    const { argv, cwd, env, prelude = '' } = command;
    const script = `${prelude}\n${markScript(this.context.marker)}; exec "$@"`;
    if (this.sandbox) return this.sandbox.start({ ...command, prelude: script });
    const bash = findProgram('bash', env) ?? 'bash';
    return spawn(bash, ['--norc', '-c', script, 'bash', ...argv], { cwd, env, detached: true });
  }
}
