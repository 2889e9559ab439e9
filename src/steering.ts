import type { Cause, Try } from './model.ts';
import { messageOf, quote } from './text.ts';

export const CANCELLED: Cause = { ending: 'cancelled', detail: 'The run was cancelled.' };

/** For an error that nothing expected. */
export function breakdown(error: unknown): Cause {
  return { ending: 'crashed', detail: `claude-guard could not go on: ${quote(messageOf(error))}.` };
}

/** Holds the first reason to end a run. What follows from it does not overwrite it. */
export class Halt {
  readonly #controller = new AbortController();
  readonly signal: AbortSignal = this.#controller.signal;

  get cause(): Cause | undefined {
    return this.signal.reason;
  }

  raise(cause: Cause | undefined): void {
    if (cause) this.#controller.abort(cause);
  }
}

export interface ToolCall {
  tool: string;
  input: unknown;
  result: unknown;
}

/** Where the main agent stands. */
export interface Standing {
  turns: number;
  /** Of all agents. */
  toolCalls: number;
  answer: string;
  structuredOutput: unknown;
}

/** What a file would hold after an edit, given what it holds now. */
export type Rewrite = (current: string) => string;

/** What a live run asks of the guards. They end it by raising the halt. */
export interface Steering {
  readonly halt: Halt;
  readonly tries: Try[];
  /** Told to Claude with the task. */
  readonly briefing: string;
  signOfLife(): void;
  /** Why the file may not be written, if so. */
  refuseWrite(file: string, rewrite: Rewrite): Promise<string | undefined>;
  /** A warning for the agent that made the calls, if they earn one. */
  afterTools(agent: string, calls: ToolCall[]): string | undefined;
  /** The main agent, after this many replies, is about to be asked for another. */
  beforeReply(turns: number): void;
  /** What to send Claude back with, or undefined to let it go. */
  tryToFinish(standing: Standing): Promise<string | undefined>;
  /** Someone other than the gate sent the last try back. */
  sentBack(by: 'goal' | 'hook', why: string, turns: number): void;
}
