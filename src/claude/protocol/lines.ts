/** An event holds at most a few images. Parsing a longer line would take several times its size in memory. */
export const MAX_LINE_BYTES = 16 * 2 ** 20;
const NEWLINE = 0x0a;
const KEPT_OF_LONG_LINE = 200;

/** `whole` is false for a line over the limit, of which only the start is given. */
export type LineListener = (line: string, whole: boolean) => void;

/** Splits bytes into lines, holding no more than the limit. */
export class LineSplitter {
  readonly #listener: LineListener;
  readonly #decoder = new TextDecoder();
  #parts: Buffer[] = [];
  #bytes = 0;

  constructor(listener: LineListener) {
    this.#listener = listener;
  }

  push(chunk: Buffer): void {
    let from = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, from)) {
      this.#hold(chunk.subarray(from, end));
      this.end();
      from = end + 1;
    }
    this.#hold(chunk.subarray(from));
  }

  /** Gives out the line so far. */
  end(): void {
    const whole = this.#bytes <= MAX_LINE_BYTES;
    const line = this.#decoder.decode(Buffer.concat(this.#parts)).trim();
    this.#parts = [];
    this.#bytes = 0;
    if (line !== '') this.#listener(line, whole);
  }

  #hold(part: Buffer): void {
    this.#parts.push(part);
    this.#bytes += part.length;
    if (this.#bytes > MAX_LINE_BYTES) this.#parts = [Buffer.concat(this.#parts, KEPT_OF_LONG_LINE)];
  }
}

export async function readLines(chunks: AsyncIterable<Buffer>, listener: LineListener): Promise<void> {
  const splitter = new LineSplitter(listener);
  for await (const chunk of chunks) splitter.push(chunk);
  splitter.end();
}
