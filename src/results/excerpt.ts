import { clip, clipStart } from '../text/text.ts';

/** Lines at which a test runner starts to say why a test failed. */
const FAILURE_STARTS = [
  /not ok\b(?!.*# ?(?:TODO|SKIP|todo|skip))/, // TAP
  /--- FAIL: /, // Go
  /\d+ failing$/, // mocha
  /Failures:$/, // rspec
  /FAIL .* [>[] /, // vitest
  /● (?!Console)/, // jest
  /✖ failing tests:/, // node --test
  /\d+\) .* › /, // Playwright
  /E {3}/, // pytest
  /AssertionError/,
  /There (?:was|were) \d+ (?:failure|error)/, // PHPUnit
  /.*(?:panicked at |<<< (?:FAILURE|ERROR)!$)/, // Rust, Surefire
];
const FAILURE = new RegExp(`^ *(?:${FAILURE_STARTS.map(({ source }) => source).join('|')})`, 'm');
/** A workflow command repeats a failure for GitHub's runner, escaped and on one line. */
const ANNOTATION = /^\s*::(?:error|warning|notice|debug|group|endgroup)\b/;
const STACK_FRAME = /^\s+(?:at|from|❯|#) .*:\d+/;
/** A frame in the runtime's own code, such as `Test.run (node:internal/test:1:2)`. */
const RUNTIME_FRAME = /^\s+[\w.<> [\]]{1,200}\([a-z]{2,20}:[a-z_/]+:\d+:\d+\)$/;
const MAX_FRAMES = 6;
/** Some runners print a test's messages before its outcome, and others after. */
const LINES_BEFORE = 5;
const LINES_AFTER = 16;
/** People and Claude are shown at least this much of the end. */
const SHOWN = { lines: 30, characters: 3000 };
const KEPT = { lines: 400, characters: 8000 };
const MAX_LINE = 500;
const MAX_FAILURE_LINE = 160;

/** Keeps the useful part of a command's output: its end, and the first failure if that is further up. */
export class Excerpt {
  #end: string[] = [];
  #failure: string[] | undefined;
  #linesSinceFailure = 0;
  /** The number of stack frames in a row that have just been read. */
  #frames = 0;

  /** Takes a block of whole lines. */
  push(text: string): void {
    if (text === '') return;
    const needed = this.#needsWholeBlock(text) ? text : lastLines(text);
    for (const line of needed.replace(/\r?\n$/, '').split(/\r?\n/)) this.#read(line);
    this.#end = this.#end.slice(-KEPT.lines);
  }

  text(hasFailed: boolean, redact: (text: string) => string): string {
    // Secrets are removed before lines are cut, because a part of a secret would not be found.
    function shorten(lines: string[], maxLine: number): string {
      const redacted = redact(lines.join('\n')).split('\n');
      const clipped = redacted.map((line) => clip(line, maxLine));
      return clipped.join('\n').trim();
    }

    const end = clipStart(shorten(this.#end, MAX_LINE), KEPT.characters);
    if (!hasFailed || !this.#failure) return end;
    const distance = this.#linesSinceFailure + LINES_BEFORE;
    const sinceFailure = shorten(this.#end.slice(-distance), MAX_LINE);
    const isFailureShown = distance < SHOWN.lines && sinceFailure.length < SHOWN.characters;
    if (isFailureShown) return end;
    return `${end}\n\n[The first failure, from further up:]\n${shorten(this.#failure, MAX_FAILURE_LINE)}`;
  }

  /** Only the end of a block is needed, unless the block has lines of the first failure. */
  #needsWholeBlock(text: string): boolean {
    if (this.#failure) return this.#linesSinceFailure < LINES_AFTER;
    return FAILURE.test(text);
  }

  #read(line: string): void {
    this.#frames = STACK_FRAME.test(line) ? this.#frames + 1 : 0;
    if (this.#frames > MAX_FRAMES) return;
    if (RUNTIME_FRAME.test(line)) return;
    if (ANNOTATION.test(line)) return;

    if (this.#failure) {
      this.#linesSinceFailure++;
      if (this.#linesSinceFailure <= LINES_AFTER) this.#failure.push(line);
    } else if (FAILURE.test(line)) {
      this.#failure = [...this.#end.slice(-LINES_BEFORE), line];
    }
    this.#end.push(line);
  }
}

function lastLines(text: string): string {
  let start = text.length;
  for (let count = 0; count <= KEPT.lines; count++) {
    start = text.lastIndexOf('\n', start - 1);
    if (start <= 0) return text;
  }
  return text.slice(start + 1);
}
