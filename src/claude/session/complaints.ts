import type { Cause } from '../../model/endings.ts';
import { Output } from '../../process/output.ts';
import { quote } from '../../text/text.ts';
import { apiFailure, OVER_BUDGET } from '../protocol/endings.ts';
import type { HookedWithFork } from './fork.ts';

const DEBUG_LINE = /^\d{4}-\d\d-\d\dT[\d:.]+Z \[[A-Z]+\] "?(.*)/;
const RETRY = /^API error \(attempt (\d+)\/\d+\): (\d{3})?/;
const STREAM_ENDS = /^(API error|Streaming idle|Error streaming|\[API REQUEST\])/;

/** Reads the CLI's standard error. When the prompt may fork, that holds its debug log, which is not kept. */
export class Complaints {
  readonly #hooked: HookedWithFork;
  readonly #output: Output;

  constructor(hooked: HookedWithFork) {
    this.#hooked = hooked;
    this.#output = new Output(hooked.context.redactor);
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
    guards.halt.raise(hopeless(this.#hooked, Number(status) || undefined, debug.replace(RETRY, ''), Number(attempt)));
  }

  end(): string {
    return this.#output.end();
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
