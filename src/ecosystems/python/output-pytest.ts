import type { Counts } from '../../model/totals.ts';
import { count, type OutputFormat, type OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { TestNames } from '../test-name.ts';
import { subtestName } from './subtests.ts';

/** A path may contain spaces. It ends at its extension, where ` - ` starts the message. */
const FILE = String.raw`[^\s:](?:(?!\.\w+ - )[^:])*?\.\w+`;
/** The path after the values of a subtest. A path with spaces differs from those values: its brackets come in pairs. */
const SUBTEST_FILE = String.raw`(?:[^\s:]+|[^\s:([](?:[^:()[\]]|\([^:()]*\)|\[[^:[\]]*\])*)`;

const START = /^=+ test session starts =+$/;
const TEST_OUTPUT = /^-+ Captured std(?:out|err) \w+ -+$/;
const SETUP_ERROR = /^_+ ERROR at setup of /;
const TEARDOWN_ERROR = /^_+ ERROR at teardown of /;
/** `____ Math.test_adds (i=1) ____` */
const SUBTEST_HEADING = /^_+ [\w.]+(?:\[[^\]]*\])? [[(].*[)\]] _+$/;
const SHORT_SUMMARY_HEADING = /^=+ short test summary info =+$/;
/** `SUBFAILED(i=1) test_math.py::Math::test_adds - AssertionError` */
const FAILED_SUBTEST = new RegExp(
  String.raw`^SUBFAILED(?=[[(])(?:(.*?[)\]]) (${SUBTEST_FILE}::[^\s[]+(?:\[[^\]]*\])?))?`,
);
/** `FAILED test_math.py::test_adds[1-2] - assert 3 == 4` */
const FAILED_TEST = new RegExp(String.raw`^(?:FAILED|ERROR) (${FILE}::[^\s[]+(?:\[.*?(?:\](?= - )|$))?)`);
/** `ERROR test_math.py - ImportError` */
const FAILED_FILE = new RegExp(`^(?:FAILED|ERROR) (${FILE})(?: - |$)`);
const CRASH = /^INTERNALERROR> |^=+ xdist: .*crashed/;
/** `!!!! stopping after 1 failures !!!!` */
const STOPPED = /^!+ (?:stopping after \d|\S*(?:Interrupt|Exit)).* !+$/;
/** `test_math.py ..RR.F   [100%]`, where `R.` is a retry that passed. */
const PROGRESS_WITH_RETRY = /^(?:\S.*\.py )?([.FEsxXR]*R\.[.FEsxXR]*)(?: +\[[ \d%/]+\])?$/;
/** `==== 1 failed, 2 passed in 0.12s ====` */
const SUMMARY =
  /^(?:=+ )?(no tests ran|\d+ [a-z ]+(?:, \d+ [a-z ]+)*) in [\d.]+(?:s| seconds)(?: \([\d:]+\))?(?: =+)?$/;
/** Tells a summary from another line of the same shape, such as `3 files in 0.31s`. */
const STARTS_WITH_OUTCOME =
  /^(?:no tests ran|\d+ (?:failed|passed|skipped|deselected|xfailed|xpassed|warnings?|errors?)(?:,|$))/;

export const pytest: OutputFormat = {
  name: 'pytest',
  hint: /passed|failed|skipped|deselected|warning|error|no tests ran|FAIL|ERROR|Captured |session starts|summary info|[)\]] _|!!! |xdist: |R\./,
  quoting: { opens: TEST_OUTPUT, runStarts: START, runEnds: SUMMARY },
  createReader,
};

/** What has been printed since the last summary. */
interface PytestState {
  failedTests: TestNames;
  setupErrors: number;
  teardownErrors: number;
  /** A failed subtest is printed twice. `--tb=no` leaves out its heading, and `-rs` its line in the short summary. */
  subtestHeadings: number;
  subtestLines: number;
  passedRetries: number;
  isInShortSummary: boolean;
}

function newState(tally: Tally): PytestState {
  return {
    failedTests: new TestNames(tally),
    setupErrors: 0,
    teardownErrors: 0,
    subtestHeadings: 0,
    subtestLines: 0,
    passedRetries: 0,
    isInShortSummary: false,
  };
}

function createReader(tally: Tally): OutputReader {
  let state = newState(tally);

  function readFailedSubtest(values: string, test: string): void {
    state.subtestLines++;
    if (test === '') {
      tally.hasUnnamedFailure = true;
      return;
    }
    state.failedTests.add(test);
    tally.addDistinctFailure(subtestName(test, ` ${values}`));
  }

  function readShortSummaryHeading(): void {
    state.isInShortSummary = true;
  }

  function readFailedFile(file: string): void {
    // Before the short summary, `ERROR cannot open data.csv` is a line that a test logged.
    if (state.isInShortSummary || !file.includes(' ')) tally.failing.add(file);
  }

  /** The summary of pytest-rerunfailures counts tries. Only the progress line shows how many tests then passed. */
  function readProgress(marks: string): void {
    state.passedRetries += marks.split('R.').length - 1;
  }

  function readSummary(list: string): void {
    if (!STARTS_WITH_OUTCOME.test(list)) return;
    const totals = countTests(list, state);
    if (count(list, 'rerun') > 0) {
      // If there were reruns and nothing failed, at least one test passed on a retry.
      const atLeast = totals.failed === 0 ? 1 : 0;
      tally.retried += Math.max(state.passedRetries, atLeast);
    }
    if (state.subtestHeadings > state.subtestLines) tally.hasUnnamedFailure = true;
    tally.failing.addAll(state.failedTests);
    tally.finishRun(totals);
    state = newState(tally);
  }

  return {
    rules: [
      [START, () => tally.startRun()],
      [SETUP_ERROR, () => state.setupErrors++],
      [TEARDOWN_ERROR, () => state.teardownErrors++],
      [SUBTEST_HEADING, () => state.subtestHeadings++],
      [FAILED_SUBTEST, readFailedSubtest],
      [FAILED_TEST, (test) => state.failedTests.add(test)],
      [SHORT_SUMMARY_HEADING, readShortSummaryHeading],
      [FAILED_FILE, readFailedFile],
      [CRASH, () => tally.markStoppedEarly()],
      [STOPPED, () => tally.markStoppedEarly()],
      [PROGRESS_WITH_RETRY, readProgress],
      [SUMMARY, readSummary],
    ],
  };
}

/** pytest counts a failed teardown or subtest in addition to its test, and may count that test as passed. */
function countTests(list: string, state: PytestState): Partial<Counts> {
  const { setupErrors, teardownErrors } = state;
  const failedSubtests = Math.max(state.subtestHeadings, state.subtestLines);
  const ownFailures = Math.max(0, count(list, 'failed') - failedSubtests) + setupErrors;
  const ran = count(list, 'passed') + ownFailures;
  // Without a short summary there are no names. All failed subtests may then belong to one test.
  const testsWithAnyFailure = state.failedTests.size || teardownErrors + Math.min(failedSubtests, 1);
  const failed = Math.max(ownFailures, Math.min(ran, testsWithAnyFailure));
  return {
    passed: ran - failed,
    failed,
    // A test marked xfail proves nothing either way, and may pass in one run and fail in the next.
    skipped: count(list, 'skipped', 'xfailed', 'xpassed'),
    broken: Math.max(0, count(list, 'error', 'errors') - setupErrors - teardownErrors),
  };
}
