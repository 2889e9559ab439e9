import type { Cause } from '../model/endings.ts';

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
