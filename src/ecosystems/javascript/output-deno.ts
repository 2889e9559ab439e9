import type { OutputFormat, OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { qualified, TestNames } from '../test-name.ts';

/** `adds => ./math.test.js:1:6` */
const FAILED_TEST = /^(\S.*) => (\S.*):\d+:\d+$/;
const BROKEN_FILE = /^(\S.*) \(uncaught error\)$/;
/** `FAILED | 3 passed (2 steps) | 1 failed | 1 ignored (20ms)` */
const SUMMARY =
  /^(?:ok|FAILED) \| (\d+) passed(?: \((\d+) steps?\))? \| (\d+) failed(?: \((\d+) steps?\))?(?: \| (\d+) ignored(?: \((\d+) steps?\))?)?/;

export const deno: OutputFormat = {
  name: 'deno test',
  hint: /=> | passed|uncaught error/,
  createReader,
};

function createReader(tally: Tally): OutputReader {
  /** The failures since the last summary. Deno prints each of them twice. */
  const failures = new TestNames(tally);
  let brokenFiles = 0;

  function readBrokenFile(file: string): void {
    if (!failures.has(file)) brokenFiles++;
    failures.add(file);
  }

  function readSummary(...numbers: string[]): void {
    const [passedTests, passedSteps, failedTests, failedSteps, ignoredTests, ignoredSteps] = numbers;
    const allPassed = Number(passedTests) + Number(passedSteps);
    const allFailed = Number(failedTests) + Number(failedSteps);
    // Deno does not name a test that fails only because one of its steps fails. Such a test counts as passed.
    const mayHaveParents = failedSteps !== '' && failures.size > 0;
    const ownFailures = mayHaveParents ? Math.min(allFailed, failures.size) : allFailed;
    if (allFailed > 0) tally.failing.addAll(failures);
    tally.finishRun({
      passed: allPassed + allFailed - ownFailures,
      failed: ownFailures - brokenFiles,
      skipped: Number(ignoredTests) + Number(ignoredSteps),
      broken: brokenFiles,
    });
    failures.clear();
    brokenFiles = 0;
  }

  return {
    rules: [
      [FAILED_TEST, (test, file) => failures.add(qualified(file, test))],
      [BROKEN_FILE, readBrokenFile],
      [SUMMARY, readSummary],
    ],
  };
}
