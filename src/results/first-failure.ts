import { clip } from '../text/text.ts';

/**
 * TAP and `go test -v` print a failure where it happens. mocha and RSpec list theirs under a heading, which the next
 * package of a monorepo or a profile may follow.
 */
const FAILURE = /^ *(?:not ok\b(?!.*# ?(?:todo|skip))|--- FAIL: |\d+ failing$|Failures:$)/i;
const HOLDS_FAILURE = new RegExp(FAILURE, 'im');
/** Go prints a test's messages before its outcome, and TAP after. */
const LINES_BEFORE = 5;
const LINES_AFTER = 16;
/** A failure that more lines follow is not in the part of the output that people and Claude are shown. */
const FAR = 50;
const MAX_LINE = 160;

/** Keeps the lines around the first failure, for output that ends in many lines of tests that pass. */
export class FirstFailure {
  #lines: string[] = [];
  /** Undefined until a failure is seen. */
  #following: number | undefined;

  /** Takes a block of whole lines. */
  push(text: string): void {
    if (this.#isFar || text === '') return;
    // Of a block before the first failure, only the last few lines can be needed.
    const isPassedOver = this.#following === undefined && !HOLDS_FAILURE.test(text);
    const lines = (isPassedOver ? lastLines(text) : text).replace(/\n$/, '').split('\n');
    for (const line of lines) {
      if (this.#following !== undefined) this.#following++;
      else if (FAILURE.test(line)) this.#following = 0;
      if ((this.#following ?? 0) <= LINES_AFTER) this.#lines.push(line);
      if (this.#following === undefined && this.#lines.length > LINES_BEFORE) this.#lines.shift();
    }
  }

  /** What to add to the end of the output. Secrets go before lines are cut, since a part of one is not found. */
  postscript(redact: (text: string) => string): string {
    if (!this.#isFar) return '';
    const lines = redact(this.#lines.join('\n')).split('\n');
    return `\n\n[The first failure, from further up:]\n${lines.map((line) => clip(line, MAX_LINE)).join('\n')}`;
  }

  get #isFar(): boolean {
    return (this.#following ?? 0) > FAR;
  }
}

function lastLines(text: string): string {
  let start = text.length;
  for (let count = 0; count <= LINES_BEFORE && start > 0; count++) start = text.lastIndexOf('\n', start - 1);
  return text.slice(start > 0 ? start + 1 : 0);
}
