import type { Cause } from '../model/endings.ts';

/** Records the first reason to end a run. Later reasons are ignored, since they are usually effects of the first. */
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
