import type { Cause } from '../../model/endings.ts';
import { Output } from '../../process/output.ts';
import { asObject, type JsonObject } from '../../text/json.ts';
import { quote } from '../../text/text.ts';
import { apiFailure, OVER_BUDGET } from '../protocol/endings.ts';
import { Patience, type Retry, retryIn } from '../protocol/retries.ts';
import type { HookedWithFork } from './fork.ts';

const DEBUG_LINE = /^\d{4}-\d\d-\d\dT[\d:.]+Z \[[A-Z]+\] "?(.*)/;
const RETRY = /^API error \(attempt (\d+)\/\d+\): (\d{3})?/;
const STREAM_ENDS = /^(API error|Streaming idle|Error streaming|\[API REQUEST\])/;

/**
 * Reads what the CLI says has gone wrong: its retries, and its standard error. When the prompt may fork, standard error
 * holds the debug log, which is not kept.
 */
export class Complaints {
  readonly #hooked: HookedWithFork;
  readonly #output: Output;
  readonly #patience: Patience;

  constructor(hooked: HookedWithFork) {
    this.#hooked = hooked;
    this.#output = new Output(hooked.context.redactor);
    const variables = { ...hooked.context.env, ...asObject(hooked.config.settings.env) };
    this.#patience = new Patience(variables, hooked.reader.excerpt);
  }

  readEvent(event: JsonObject): void {
    const retry = retryIn(event);
    if (retry) this.#weigh(retry);
  }

  read(line: string): void {
    const { guards, fork } = this.#hooked;
    const [, debug] = DEBUG_LINE.exec(line) ?? [];
    if (debug === undefined) this.#output.push(`${line}\n`);
    // When a background subagent spends the budget, the CLI stops it, and no event says why.
    if (line.startsWith('Budget limit reached')) guards.halt.raise(OVER_BUDGET);
    if (debug === undefined || !fork.isRunning) return;

    // A fork's requests cause no events.
    if (debug.startsWith('Stream started')) fork.streams(true);
    else if (STREAM_ENDS.test(debug)) fork.streams(false);
    const [, attempt, status] = RETRY.exec(debug) ?? [];
    if (!attempt) return;
    guards.signOfLife();
    this.#weigh({ attempt: Number(attempt), status: Number(status) || undefined, error: debug.replace(RETRY, '') });
  }

  end(): string {
    return this.#output.end();
  }

  /** Logs a failed request, and halts the run if waiting is useless. */
  #weigh(retry: Retry): void {
    const { context, guards, reader } = this.#hooked;
    context.progress(`The API failed (${retry.status ?? quote(retry.error)}), attempt ${retry.attempt}`);
    guards.halt.raise(this.#patience.reasonToGiveUp(retry, reader.turns > 0));
  }
}

/** Logs a failed request, and returns a cause if retrying is useless. The CLI would retry bad credentials for three minutes. */
export function hopeless(
  { context, reader }: HookedWithFork,
  status: number | undefined,
  error: string,
  attempt: unknown,
): Cause | undefined {
  const cause = apiFailure(status, error, reader.excerpt(error));
  context.progress(`The API failed (${status ?? quote(error)}), attempt ${attempt}`);
  if (cause.ending !== 'auth-error') return undefined;
  // A credential that has worked before gets one retry, because it may only need renewing.
  const deservesRetry = reader.turns > 0 && attempt === 1;
  return deservesRetry ? undefined : cause;
}
