import type { OutputFormat, OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { qualified, TestNames } from '../test-name.ts';

const START = /^bun test v\d/;
/** `math.test.js:` */
const FILE = /^(?:::group::)?(\S.*\.[cm]?[jt]sx?):$/;
/** After this heading, bun repeats the failures. */
const RECAP_HEADING = /^\d+ tests failed:$/;
/** `(fail) math > adds [0.12ms]` */
const FAILED_TEST = /^(?:\(fail\)|✗) (.+?)(?: \(attempt \d+\))?(?: \[[\d.]+m?s\])?$/;
const PASSED_RETRY = /^(?:\(pass\)|✓) .* \(attempt \d+\)/;
const ERROR_OUTSIDE_TESTS = /^# Unhandled error between tests$/;
/** ` 4 pass` */
const COUNT = /^ +(\d+) (pass|fail|skip|todo|error)s?$/;
const SUMMARY = /^Ran (\d+) tests? across \d+ files?\./;
const BAILED_OUT = /^Bailed out after \d+ failures?$/;

export const bun: OutputFormat = {
  name: 'bun test',
  hint: /bun test|[jt]sx?:(?!\d)|\(fail|✗|attempt |# | pass| fail| skip| todo|error|Ran |Bail/,
  createReader,
};

type BunOutcome = 'pass' | 'fail' | 'skip' | 'todo' | 'error';

/** What has been printed in the current run. */
interface BunState {
  currentFile: string;
  isInRecap: boolean;
  failures: TestNames;
  failedTests: number;
  failedHooks: number;
  printedCounts: Partial<Record<BunOutcome, number>>;
}

function newState(tally: Tally): BunState {
  return {
    currentFile: '',
    isInRecap: false,
    failures: new TestNames(tally),
    failedTests: 0,
    failedHooks: 0,
    printedCounts: {},
  };
}

function createReader(tally: Tally): OutputReader {
  let state = newState(tally);

  function startRun(): void {
    state = newState(tally);
    tally.startRun();
  }

  function readFile(file: string): void {
    state.currentFile = file;
  }

  function readRecapHeading(): void {
    state.isInRecap = true;
  }

  function readFailedTest(test: string): void {
    if (state.isInRecap) return;
    if (test.endsWith('(unnamed)')) state.failedHooks++;
    else state.failedTests++;
    state.failures.add(qualified(state.currentFile, test));
  }

  function readCount(number: string, outcome: string): void {
    state.printedCounts[outcome as BunOutcome] = Number(number);
  }

  function readSummary(total: string): void {
    const { failedTests, failedHooks } = state;
    // After `--bail`, bun prints only the total. The other counts then come from the failures that it listed.
    const { pass, fail = failedTests + failedHooks, skip = 0, todo = 0, error = 0 } = state.printedCounts;
    if (pass === undefined && fail === 0) return;
    // A file that does not load counts as a failure and as an error. An error between tests is only an error.
    const failed = Math.max(Math.min(failedTests, fail), fail - failedHooks - error);
    const passed = pass ?? Math.max(0, Number(total) - fail);
    tally.failing.addAll(state.failures);
    tally.finishRun({ passed, failed, skipped: skip + todo, broken: failedHooks + error });
    state = newState(tally);
  }

  return {
    rules: [
      [START, startRun],
      [FILE, readFile],
      [RECAP_HEADING, readRecapHeading],
      [FAILED_TEST, readFailedTest],
      [PASSED_RETRY, () => tally.retried++],
      [ERROR_OUTSIDE_TESTS, () => state.failures.add(state.currentFile)],
      [COUNT, readCount],
      [SUMMARY, readSummary],
      [BAILED_OUT, () => tally.markStoppedEarly()],
    ],
  };
}
