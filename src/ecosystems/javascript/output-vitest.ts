import type { Counts } from '../../model/totals.ts';
import { count, type OutputFormat, type OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { hasUnreached } from './outcomes.ts';

const START = /^ RUN {2}v\d/;
const NO_TESTS = /^No test files found\b/;
/** `⎯⎯⎯ Failed Tests 2 ⎯⎯⎯` */
const FAILURES_HEADING = /^⎯+ Failed (Suites|Tests) (\d+) ⎯+$/;
/** ` FAIL  math.test.js > adds` */
const FAILURE = /^ FAIL {2}(.+?)(?: \[ [^[]+ \])?$/;
const PASSED_RETRY = /^ +✓ .* \(retry x\d+\)/;
/** ` Test Files  1 failed | 2 passed (3)` */
const FILES_SUMMARY = /^ Test Files {2}([a-z\d |]*)\((\d+)\)$/;
/** `      Tests  1 failed | 4 passed (5)` */
const TESTS_SUMMARY = /^ {6}Tests {2}(?:no tests|([a-z\d |]*)\((\d+)\))$/;
const ERRORS_OUTSIDE_TESTS = /^ {5}Errors {2}\d+ errors?$/;

export const vitest: OutputFormat = {
  name: 'vitest',
  hint: /Test|Failed |FAIL|Error|retry x| RUN |No test/,
  createReader,
};

function createReader(tally: Tally): OutputReader {
  let failedSuites = 0;
  let failedTests = 0;

  function finishRun(totals: Partial<Counts>): void {
    tally.finishRun(totals);
    failedSuites = 0;
    failedTests = 0;
  }

  function readFailuresHeading(kind: string, number: string): void {
    if (kind === 'Suites') failedSuites = Number(number);
    else failedTests = Number(number);
  }

  function readFailure(test: string): void {
    // jest prints the same line for a file when it uses colour, but under no such heading.
    if (failedSuites + failedTests > 0) tally.failing.add(test);
  }

  function readFilesSummary(list: string, total: string): void {
    if (hasUnreached(list, total)) tally.markStoppedEarly();
  }

  function readTestsSummary(list: string, total: string): void {
    if (hasUnreached(list, total)) tally.markStoppedEarly();
    finishRun({
      passed: count(list, 'passed'),
      failed: count(list, 'failed'),
      skipped: count(list, 'skipped', 'todo', 'expected fail'),
      broken: failedSuites,
    });
  }

  /** These errors are not counted, because a project may have told vitest to ignore them. */
  function readErrorsOutsideTests(): void {
    tally.hasUnnamedFailure = true;
  }

  return {
    rules: [
      [START, () => tally.startRun()],
      [NO_TESTS, () => finishRun({})],
      [FAILURES_HEADING, readFailuresHeading],
      [FAILURE, readFailure],
      [PASSED_RETRY, () => tally.retried++],
      [FILES_SUMMARY, readFilesSummary],
      [TESTS_SUMMARY, readTestsSummary],
      [ERRORS_OUTSIDE_TESTS, readErrorsOutsideTests],
    ],
  };
}
