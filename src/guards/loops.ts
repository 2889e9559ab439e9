import { createHash } from 'node:crypto';

const MAX_CYCLE = 5;
export const REPEATS_AFTER_WARNING = 3;

const CLOCK_READING = new RegExp(
  [
    /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d([.,]\d+)?)?/,
    /\b\d\d?:\d\d:\d\d([.,]\d+)?/,
    /\b(\d+h)?(\d+m)?\d+([.,]\d+)? ?([nµum]?s|secs?|(milli)?seconds?|mins?|minutes?)\b/,
    /\b(duration\w*|elapsed\w*|time)["':= ]{1,4}\d+(\.\d+)?/,
    // Unix time, from seconds to nanoseconds, and a memory address.
    /\b1[6-9]\d{8}(\d{3}){0,3}(\.\d+)?\b/,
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
  /** Whether it went on after its warning. */
  persists: boolean;
  /** How many calls one round has. */
  length: number;
  repeats: number;
}

/** Finds one agent's calls going round with the same results. */
export class LoopDetector {
  readonly #threshold: number;
  /** Newest first. */
  readonly #recent: string[] = [];
  /** At n: how many calls in a row were the same as the call n + 1 before them. */
  readonly #echoes: number[] = Array(MAX_CYCLE).fill(0);
  #warned: Loop | undefined;

  constructor(maxRepeats: number) {
    // A call that was made once has not repeated.
    this.#threshold = Math.max(2, maxRepeats);
  }

  /** Takes the calls of one reply, all of which were made before any warning about them could be read. */
  observe(calls: ToolCall[]): Loop | undefined {
    for (const call of calls) this.#add(fingerprintOf(call));
    if (this.#warned) {
      const loop = this.#loopOf(this.#warned.length);
      return loop.repeats >= this.#warned.repeats + REPEATS_AFTER_WARNING ? { ...loop, persists: true } : undefined;
    }
    this.#warned = this.#echoes.map((_, at) => this.#loopOf(at + 1)).find(({ repeats }) => repeats >= this.#threshold);
    return this.#warned;
  }

  #add(fingerprint: string): void {
    for (const [at, echoes] of this.#echoes.entries())
      this.#echoes[at] = this.#recent[at] === fingerprint ? echoes + 1 : 0;
    if (this.#warned && this.#echoes[this.#warned.length - 1] === 0) this.#warned = undefined;
    this.#recent.unshift(fingerprint);
    this.#recent.splice(MAX_CYCLE);
  }

  #loopOf(length: number): Loop {
    return { persists: false, length, repeats: 1 + Math.floor((this.#echoes[length - 1] ?? 0) / length) };
  }
}

function fingerprintOf({ tool, input, result }: ToolCall): string {
  // A model words the label of a command anew each time.
  const asked = JSON.stringify(input, (key, value) => (tool === 'Bash' && key === 'description' ? undefined : value));
  const got = JSON.stringify(result, (key, value) => {
    if (/duration|elapsed|timestamp/i.test(key)) return undefined;
    return typeof value === 'string' ? value.replace(CLOCK_READING, '') : value;
  });
  return createHash('sha1').update(`${tool}\0${asked}\0${got}`).digest('base64');
}
