import type { Counts } from '../../model/totals.ts';
import { count, type OutputFormat, type OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { qualified, TestNames } from '../test-name.ts';
import { hasUnreached } from './outcomes.ts';

const NO_TESTS = /^No tests found(?:, exiting| related to)/;
/** `FAIL ./math.test.js (5.1 s)` */
const FAILED_FILE = /^ ?FAIL {1,2}(\S.*?)(?: \(\d[^()]*\))?$/;
const LOAD_FAILURE = /^ {2}● Test suite failed to run$/;
/** `  ● math › adds` */
const FAILED_TEST = /^ {2}● (?!Console$)(\S.*)$/;
const RETRY = /^ LOGGING RETRY ERRORS {2}/;
/** `Test Suites: 1 failed, 1 of 3 total` */
const FILES_SUMMARY = /^Test Suites: ((?:\d+ [a-z]+, )*)\d+ of (\d+) total$/;
/** `Tests:       1 failed, 4 passed, 5 total` */
const TESTS_SUMMARY = /^Tests: {7}((?:\d+ [a-z]+, )*\d+ total)$/;

export const jest: OutputFormat = {
  name: 'jest',
  hint: /Test|●|FAIL|RETRY ERRORS|No tests/,
  createReader,
};

function createReader(tally: Tally): OutputReader {
  const brokenFiles = new TestNames(tally);
  let currentFile = '';
  /** Tests that were retried, whether or not they passed in the end. */
  let retriedTests = 0;

  function finishRun(totals: Partial<Counts>): void {
    tally.finishRun(totals);
    brokenFiles.clear();
    currentFile = '';
    retriedTests = 0;
  }

  function readFailedFile(file: string): void {
    currentFile = file;
  }

  function readLoadFailure(): void {
    brokenFiles.add(currentFile);
    tally.failing.add(currentFile);
  }

  function readFilesSummary(list: string, total: string): void {
    if (hasUnreached(list, total)) tally.markStoppedEarly();
  }

  function readTestsSummary(list: string): void {
    const failed = count(list, 'failed');
    const skipped = count(list, 'skipped', 'todo');
    tally.retried += Math.max(0, retriedTests - failed);
    finishRun({ passed: count(list, 'passed'), failed, skipped, broken: brokenFiles.size });
  }

  return {
    rules: [
      [NO_TESTS, () => finishRun({})],
      [FAILED_FILE, readFailedFile],
      [LOAD_FAILURE, readLoadFailure],
      [FAILED_TEST, (test) => tally.failing.add(qualified(currentFile, test))],
      [RETRY, () => retriedTests++],
      [FILES_SUMMARY, readFilesSummary],
      [TESTS_SUMMARY, readTestsSummary],
    ],
  };
}
