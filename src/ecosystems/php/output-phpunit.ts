import type { Counts } from '../../model/totals.ts';
import { count, type OutputFormat, type OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { TestNames } from '../test-name.ts';

const START = /^PHPUnit \d\S* .*by Sebastian Bergmann/;
/** `..F..   5 / 5 (100%)` */
const PROGRESS_END = /^.* \d+ \/ \d+ \(100%\)/;
/** `There were 2 failures:` or `1 test triggered 1 deprecation:` */
const LIST_HEADING = /^(?:There (?:was|were) \d+|\d+ tests? triggered \d+) ([\w ]+):$/;
/** `1) MathTest::testAdds with data set #0` */
const LISTED_TEST = /^\d+\) (Error$|\S+::\w+(?: with data set (?:#\d+|".*?")|#\d+|@.*?(?= with data |$))?)/;
const PASSING_SUMMARY = /^OK \((\d+) tests?, \d+ assertions?\)$/;
const NO_TESTS = /^No tests executed!$/;
/** `Tests: 5, Assertions: 7, Failures: 1, Skipped: 2.` */
const SUMMARY = /^Tests: (\d+), Assertions: \d+((?:, [A-Za-z ]+: \d+)*)\.$/;
/** PHPUnit counts a data provider that throws as a test named `Error`, and a failed hook as a test too. */
const NOT_A_TEST = /^Error$|::tearDownAfterClass$/;

export const phpunit: OutputFormat = {
  name: 'phpunit',
  hint: /PHPUnit |There w|triggered|\d\) |Test|OK|No tests|100%/,
  createReader,
};

/** What has been printed in the current run. */
interface PhpunitState {
  failedTests: TestNames;
  failuresOutsideTests: number;
  hasProgressEnded: boolean;
  isListingFailures: boolean;
}

function newState(tally: Tally): PhpunitState {
  return {
    failedTests: new TestNames(tally),
    failuresOutsideTests: 0,
    hasProgressEnded: false,
    isListingFailures: false,
  };
}

function createReader(tally: Tally): OutputReader {
  let state = newState(tally);

  function startRun(): void {
    state = newState(tally);
    tally.startRun();
  }

  function finishRun(totals: Partial<Counts>): void {
    tally.finishRun(totals);
    state = newState(tally);
  }

  function readProgressEnd(): void {
    state.hasProgressEnded = true;
  }

  function readListHeading(kind: string): void {
    state.isListingFailures = /^(?:error|failure)s?$/.test(kind);
  }

  function readListedTest(test: string): void {
    if (!state.isListingFailures) return;
    if (NOT_A_TEST.test(test)) state.failuresOutsideTests++;
    if (test !== 'Error') state.failedTests.add(test);
  }

  function readSummary(total: string, pairs: string): void {
    // `Failures: 1` becomes `1 failures`.
    const list = pairs.toLowerCase().replace(/\b([a-z]+(?: [a-z]+)?): (\d+)/g, '$2 $1');
    const failures = count(list, 'errors', 'failures');
    const skipped = count(list, 'skipped', 'incomplete');
    const broken = Math.min(state.failuresOutsideTests, failures);
    // Output that lists failures also has a progress line. If the run stops early, that line does not reach 100%.
    if (state.failedTests.size > 0 && !state.hasProgressEnded) tally.markStoppedEarly();
    tally.failing.addAll(state.failedTests);
    finishRun({ passed: Math.max(0, Number(total) - failures - skipped), failed: failures - broken, skipped, broken });
  }

  return {
    rules: [
      [START, startRun],
      [PROGRESS_END, readProgressEnd],
      [LIST_HEADING, readListHeading],
      [LISTED_TEST, readListedTest],
      [PASSING_SUMMARY, (passed) => finishRun({ passed: Number(passed) })],
      [NO_TESTS, () => finishRun({})],
      [SUMMARY, readSummary],
    ],
  };
}
