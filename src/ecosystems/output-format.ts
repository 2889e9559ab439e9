import type { Tally } from './tally.ts';

/**
 * How to read what one test runner prints. `jvm/output-gradle.ts` is the smallest example, and a good one to copy.
 * List a new format under `output` in the `index.ts` of its ecosystem.
 */
export interface OutputFormat {
  /** The test runner, as `Totals.runners` names it. */
  name: string;
  /**
   * A quick first search: every line that a rule needs must contain one of these words, or it is skipped.
   * The search runs before colour codes are removed, so a word must not span a change of colour.
   * The pattern is split at each `|`, so it must not have alternatives inside brackets.
   */
  hint: RegExp;
  /** Makes a reader, which keeps its own state and writes its results to `tally`. Each package of a monorepo gets one. */
  createReader(tally: Tally): OutputReader;
  /** Set this if the runner prints a test's own output without indentation, where it could look like totals. */
  quoting?: Quoting;
  /** Set this if the runner repeats the output of another runner. Its totals then replace those of the other one. */
  wraps?: OutputFormat;
}

export interface OutputReader {
  /** For each line, the first rule that matches is applied. */
  rules: LineRule[];
  /** Called when the output has ended. */
  end?(): void;
}

/**
 * A pattern, and the function that is called with its groups. A group that did not match is an empty string.
 * The line has no colour codes and no prefix of a task runner. The pattern must start with `^`. It must have no flags,
 * named groups or back references, because all patterns are also joined into one.
 */
export type LineRule = [line: RegExp, read: (...groups: string[]) => void];

/** Other formats do not get the lines from `opens` to the runner's own summary. */
export interface Quoting {
  /** The line before a test's own output. */
  opens: RegExp;
  /** The first and last line of a run. A test may itself start the runner, and such an inner run is skipped. */
  runStarts: RegExp;
  runEnds: RegExp;
}

/** Adds up the numbers before these labels. `count('1 failed, 2 passed', 'passed')` is 2. */
export function count(list: string, ...labels: string[]): number {
  let sum = 0;
  for (const [, number, label = ''] of list.matchAll(/\b(\d+) ([a-z]+(?: [a-z]+)?)/g)) {
    if (labels.includes(label)) sum += Number(number);
  }
  return sum;
}
