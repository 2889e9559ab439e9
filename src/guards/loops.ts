import { createHash } from 'node:crypto';

const MAX_CYCLE = 5;
export const REPEATS_AFTER_WARNING = 3;

/** The parts of a tool's result that differ on every call, even when nothing has changed. */
const TIME_OR_ADDRESS = new RegExp(
  [
    // 2025-01-31T12:00:00
    /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d([.,]\d+)?)?/,
    // 12:00:00.123
    /\b\d\d?:\d\d:\d\d([.,]\d+)?/,
    // 1m2.5s, 40 ms
    /\b(\d+h)?(\d+m)?\d+([.,]\d+)? ?([nµum]?s|secs?|(milli)?seconds?|mins?|minutes?)\b/,
    // duration_ms: 12.5
    /\b(duration\w*|elapsed\w*|time)["':= ]{1,4}\d+(\.\d+)?/,
    // Unix time, from seconds to nanoseconds: 1738324800
    /\b1[6-9]\d{8}(\d{3}){0,3}(\.\d+)?\b/,
    // A memory address: 0x7f3a2c001d40
    /\b0x[\da-f]{8,16}\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);

export interface ToolCall {
  tool: string;
  input: unknown;
  result: unknown;
}

export interface Loop {
  /** Whether the loop continued after the agent was warned about it. */
  persists: boolean;
  /** How many calls one round of the loop has. */
  length: number;
  repeats: number;
}

/**
 * Notices when one agent repeats a call, or a short cycle of calls, and gets the same results.
 * A loop: `npm test`, `cat log`, `npm test`, `cat log`, ... with unchanged output.
 * No loop: `npm test` ten times, with fewer failures each time.
 */
export class LoopDetector {
  readonly #threshold: number;
  /** The fingerprints of the last calls, newest first. */
  readonly #recent: string[] = [];
  /** For each length of cycle, from 1: how many calls in a row were the same as the call one cycle earlier. */
  readonly #streaks: number[] = Array(MAX_CYCLE).fill(0);
  /** The loop that the agent was warned about, for as long as it lasts. */
  #warned: Loop | undefined;

  constructor(maxRepeats: number) {
    // A call that was made only once is not a repeat.
    this.#threshold = Math.max(2, maxRepeats);
  }

  /** Takes all the calls of one reply together, because the agent cannot read a warning between them. */
  observe(calls: ToolCall[]): Loop | undefined {
    for (const call of calls) this.#add(fingerprintOf(call));

    if (this.#warned) {
      const loop = this.#loopOf(this.#warned.length);
      if (loop.repeats < this.#warned.repeats + REPEATS_AFTER_WARNING) return undefined;
      return { ...loop, persists: true };
    }

    const candidates = this.#streaks.map((_, index) => this.#loopOf(index + 1));
    this.#warned = candidates.find(({ repeats }) => repeats >= this.#threshold);
    return this.#warned;
  }

  #add(fingerprint: string): void {
    for (const [index, streak] of this.#streaks.entries()) {
      const continuesCycle = this.#recent[index] === fingerprint;
      this.#streaks[index] = continuesCycle ? streak + 1 : 0;
    }
    const hasLeftLoop = this.#warned && this.#streakOf(this.#warned.length) === 0;
    if (hasLeftLoop) this.#warned = undefined;
    this.#recent.unshift(fingerprint);
    this.#recent.splice(MAX_CYCLE);
  }

  #streakOf(length: number): number {
    return this.#streaks[length - 1] ?? 0;
  }

  #loopOf(length: number): Loop {
    const repeats = 1 + Math.floor(this.#streakOf(length) / length);
    return { persists: false, length, repeats };
  }
}

function fingerprintOf({ tool, input, result }: ToolCall): string {
  const stableInput = JSON.stringify(input, (key, value) => {
    // A model describes the same command in different words each time.
    const isDescription = tool === 'Bash' && key === 'description';
    return isDescription ? undefined : value;
  });
  const stableResult = JSON.stringify(result, (key, value) => {
    if (/duration|elapsed|timestamp/i.test(key)) return undefined;
    return typeof value === 'string' ? value.replace(TIME_OR_ADDRESS, '') : value;
  });
  return createHash('sha1').update(`${tool}\0${stableInput}\0${stableResult}`).digest('base64');
}
