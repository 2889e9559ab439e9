// Masks a secret that goes on over a line break, in text that arrives piece by piece.
//
// Masked: `hunter2-\nhunter2`, for the secret `hunter2-hunter2`, even if the second line arrives much later.
// Left to the `Redactor`: a secret within one line.
import { MIN_SECRET } from './secret-forms.ts';
import { mask, merge, spansOf, type TextSpan } from './spans.ts';

/** No more text waits for the rest of a secret. */
const MAX_HELD = 100_000;
/** A line break, with the indentation of the next line. */
const BREAK = /[\r\n]\s*/g;

export class WrappedSecrets {
  readonly #secrets: string[];
  /** The lines that end with the start of a secret. They wait for the next line. */
  #held = '';
  /** The last characters that were given out. They are too few to hold a line back, but a secret may start there. */
  #recent = '';

  constructor(secrets: string[]) {
    this.#secrets = secrets.map(unwrapped).filter((secret) => secret.length >= MIN_SECRET);
  }

  /** Gives the text that can be shown now. */
  push(lines: string): string {
    const text = this.#masked(this.#held + lines);
    const readyLength = this.#readyLength(text);
    const ready = text.slice(0, readyLength);
    this.#held = text.slice(readyLength);
    const recent = unwrapped(this.#recent + ready).slice(1 - MIN_SECRET);
    this.#recent = `${recent}\n`;
    return ready;
  }

  /** Gives the text that was still waiting. */
  end(): string {
    const held = this.#held;
    this.#held = '';
    return held;
  }

  #masked(text: string): string {
    const offset = this.#recent.length;
    const whole = this.#recent + text;
    const joined = unwrapped(whole);
    const found = this.#secrets.flatMap((secret) => spansOf(joined, secret));
    if (found.length === 0) return text;

    const positions = positionsIn(whole);
    const spans: TextSpan[] = [];
    for (const [joinedStart, joinedEnd] of found) {
      const start = positions[joinedStart] ?? 0;
      const end = (positions[joinedEnd - 1] ?? 0) + 1;
      const isWrapped = end - start > joinedEnd - joinedStart;
      if (isWrapped) spans.push([Math.max(0, start - offset), end - offset]);
    }
    return mask(text, merge(spans));
  }

  /** The length of the text up to the line in which an unfinished secret starts. */
  #readyLength(text: string): number {
    const joined = unwrapped(text);
    const longest = Math.max(0, ...this.#secrets.map((secret) => unfinishedLength(joined, secret)));
    if (longest === 0) return text.length;
    const start = positionsIn(text)[joined.length - longest] ?? 0;
    const lineStart = text.lastIndexOf('\n', start) + 1;
    return text.length - lineStart > MAX_HELD ? text.length : lineStart;
  }
}

function unwrapped(text: string): string {
  return text.replace(BREAK, '');
}

/** For each character of the unwrapped text, where it stands in this one. */
function positionsIn(text: string): number[] {
  const positions: number[] = [];
  let position = 0;
  for (const lineBreak of text.matchAll(BREAK)) {
    while (position < lineBreak.index) positions.push(position++);
    position += lineBreak[0].length;
  }
  while (position < text.length) positions.push(position++);
  return positions;
}

/** How many characters at the end of the text are the start of the secret, but not all of it. */
function unfinishedLength(text: string, secret: string): number {
  const end = text.slice(1 - secret.length);
  const starts = spansOf(end, secret.slice(0, MIN_SECRET));
  const first = starts.find(([start]) => secret.startsWith(end.slice(start)));
  return first ? end.length - first[0] : 0;
}
