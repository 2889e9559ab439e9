import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { ProcessCommand } from './command.ts';

/** Tells from a command's output which limits of the sandbox ("walls") it ran into. */
export interface WallReader {
  read(lines: string): void;
  /** Call it when a command has ended. If it failed, this gives a warning for each wall, and returns the warnings. */
  settle(hasFailed: boolean): string[];
}

/** What a supervisor needs of a sandbox. */
export interface Containment {
  readonly walls: WallReader;
  start(command: ProcessCommand): ChildProcessWithoutNullStreams;
  /** A command's variables, from the job's. */
  environment(env: Record<string, string>): Record<string, string>;
  /** Those of the variables that a command may see. */
  admit<T>(variables: Record<string, T>): Record<string, T>;
  /** Where this process finds a file that was written at this path inside the sandbox. */
  locate(path: string): string | undefined;
  /** Ends what commands have left behind, and takes out of git's folders what they must not leave there. */
  tidy(): Promise<void>;
  close(): Promise<void>;
}
