import { count, type OutputFormat, type OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { TestNames } from '../test-name.ts';

/** `  1) test adds (MathTest)` */
const FAILED_TEST = /^ +\d+\) (?:test|doctest|property) (.* \([\w.]+\))$/;
const FAILED_SETUP = /^ +\d+\) ([\w.]+): failure on setup_all callback/;
const MAX_FAILURES = /^--max-failures reached/;
const NO_TESTS = /^There are no tests to run$/;
/** `1 doctest, 4 tests, 1 failure, 2 skipped`. Since 1.19, excluded tests follow in brackets and are not in the total. */
const SUMMARY = /^((?:\d+ (?:doctests?|tests?|propert(?:y|ies)), )+\d+ failures?(?:, \d+ \w+)*)/;

export const exunit: OutputFormat = {
  name: 'ExUnit',
  hint: /\) test |\) doctest |\) property |setup_all|failure|no tests to run/,
  createReader,
};

function createReader(tally: Tally): OutputReader {
  /** The failures since the last summary. */
  const failures = new TestNames(tally);

  function readSummary(list: string): void {
    const total = count(list, 'test', 'tests', 'doctest', 'doctests', 'property', 'properties');
    const failed = count(list, 'failure', 'failures');
    const skipped = count(list, 'skipped');
    const broken = count(list, 'invalid');
    const passed = total - failed - skipped - broken - count(list, 'excluded');
    tally.failing.addAll(failures);
    tally.finishRun({ passed, failed, skipped, broken });
    failures.clear();
  }

  return {
    rules: [
      [FAILED_TEST, (test) => failures.add(test)],
      [FAILED_SETUP, (module) => failures.add(module)],
      [MAX_FAILURES, () => tally.markStoppedEarly()],
      [NO_TESTS, () => tally.addCounts({})],
      [SUMMARY, readSummary],
    ],
  };
}
