import { count, type OutputFormat, type OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';

const START = /^# Running(?: tests)?:$/;
const TIME = /^Finished in [\d.]+s\b/;
const SKIPPED_HEADING = /^ *(?:\d+\) )?Skipped:$/;
/** `Math#test_0001_adds [math_test.rb:4]:`. The number is the position of a spec in its file, so it is left out. */
const LISTED_TEST = /^(\S.*?#test_)(?:\d{4}_)?(.*?)(?: \[[^[]+:\d+\])?:$/;
const INTERRUPTED = /^Interrupted\. Exiting\.\.\.$/;
/** `5 runs, 7 assertions, 1 failures, 0 errors, 2 skips` */
const SUMMARY = /^(\d+) (?:runs|tests), \d+ assertions, (\d+ failures, \d+ errors, \d+ skips)(?:, \d+ warnings)?$/;

export const minitest: OutputFormat = {
  name: 'minitest',
  hint: /Finished in| assertions|#test_|Skipped|Interrupted|# Running/,
  createReader,
};

function createReader(tally: Tally): OutputReader {
  /** A summary counts only after the line with the time. parallel_tests prints the sum of all runs without one. */
  let expectsSummary = false;
  let isNextTestSkipped = false;

  function readTime(): void {
    expectsSummary = true;
  }

  function readSkippedHeading(): void {
    isNextTestSkipped = true;
  }

  function readListedTest(start: string, rest: string): void {
    if (!isNextTestSkipped) tally.failing.add(start + rest);
    isNextTestSkipped = false;
  }

  function readSummary(total: string, list: string): void {
    if (!expectsSummary) return;
    const failed = count(list, 'failures', 'errors');
    const skipped = count(list, 'skips');
    tally.finishRun({ passed: Math.max(0, Number(total) - failed - skipped), failed, skipped });
    expectsSummary = false;
    isNextTestSkipped = false;
  }

  return {
    rules: [
      [START, () => tally.startRun()],
      [TIME, readTime],
      [SKIPPED_HEADING, readSkippedHeading],
      [LISTED_TEST, readListedTest],
      [INTERRUPTED, () => tally.markStoppedEarly()],
      [SUMMARY, readSummary],
    ],
  };
}
