import type { OutputFormat, OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { TestNames } from '../test-name.ts';

/** `MathTest > adds() FAILED` */
const FAILED_TEST = /^(\S.* > .*) FAILED$/;
/** `5 tests completed, 1 failed, 2 skipped` */
const SUMMARY = /^(\d+) tests? completed, (\d+) failed(?:, (\d+) skipped)?$/;

export const gradle: OutputFormat = {
  name: 'gradle',
  hint: /FAILED|completed/,
  createReader,
};

function createReader(tally: Tally): OutputReader {
  /** The failures since the last summary. */
  const failedTests = new TestNames(tally);

  function readFailedTest(test: string): void {
    failedTests.add(test);
  }

  function readSummary(total: string, failures: string, skips: string): void {
    const failed = Number(failures);
    const skipped = Number(skips);
    const ran = Number(total) - skipped;
    // Unlike other runners, Gradle prints its totals only when a test fails.
    tally.countedOnFailure += ran;
    tally.failing.addAll(failedTests);
    tally.finishRun({ passed: ran - failed, failed, skipped });
    failedTests.clear();
  }

  return {
    rules: [
      [FAILED_TEST, readFailedTest],
      [SUMMARY, readSummary],
    ],
  };
}
