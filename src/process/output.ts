import { stripVTControlCharacters } from 'node:util';
import type { Redactor } from '../text/redact.ts';
import { clipStart, plain } from '../text/text.ts';
import type { LogFile } from './log-file.ts';

const TAIL_LENGTH = 8000;
const MAX_PENDING = 1 << 18;
const MAX_LOG_BYTES = 50_000_000;

/** Takes a command's output in chunks of any size. It writes the log and keeps the end, with a fixed use of memory. */
export class Output {
  /** Each gets whole lines, before they are redacted. */
  readonly readers: ((lines: string) => void)[];
  readonly #redactor: Redactor;
  readonly #log: LogFile | undefined;
  #pending = '';
  #tail = '';
  #overflowed = false;

  constructor(redactor: Redactor, log?: LogFile, ...readers: Output['readers']) {
    this.readers = readers;
    this.#redactor = redactor;
    this.#log = log;
  }

  push(chunk: string): void {
    const text = this.#pending + chunk;
    const ready = this.#readyLength(text, chunk);
    this.#pending = text.slice(ready);
    if (ready > 0) this.#take(text.slice(0, ready));
  }

  /** How much of the text can be redacted now, without cutting a secret in two. The text ends with `chunk`. */
  #readyLength(text: string, chunk: string): number {
    const newline = chunk.lastIndexOf('\n');
    if (newline !== -1) return this.#pending.length + newline + 1;
    // A very long line is cut at a place where no secret can be.
    return text.length > MAX_PENDING ? this.#redactor.settled(text) : 0;
  }

  /** Gives the end of the output. */
  end(): string {
    this.#take(this.#pending);
    this.#pending = '';
    if (this.#overflowed) this.#log?.write(`\n[Cut at ${MAX_LOG_BYTES} bytes. The end follows.]\n${this.#tail}`);
    return clipStart(this.#redactor.text(plain(this.#tail)).trim(), TAIL_LENGTH);
  }

  #take(block: string): void {
    // Colour codes are removed first, since `grep --color` puts them in the middle of a secret.
    const colourless = block.includes('\x1b') ? stripVTControlCharacters(block) : block;
    for (const read of this.readers) read(colourless);
    const safe = this.#redactor.text(colourless);
    const keptLength = 2 * TAIL_LENGTH;
    const recent = safe.length > keptLength ? safe : this.#tail + safe;
    this.#tail = recent.slice(-keptLength);
    if (this.#log && this.#log.bytes > MAX_LOG_BYTES) this.#overflowed = true;
    else this.#log?.write(safe);
  }
}
