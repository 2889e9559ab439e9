import type { Counts } from '../../model/totals.ts';
import type { OutputFormat, OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';

const START = /^Test run for .+ \(\.NET/;
const NO_TESTS = /^No test (?:is available in|matches the given testcase filter) /;
/** `A.cs(3,5): error CS0103: ... [A.csproj]`. The other projects of a solution are still tested. */
const BUILD_ERROR = /^.*?: error [A-Z]+\d+: .*proj(?:::.*)?\]$/;
/** `  Failed MathTests.Adds [3 ms]`. The build's "Failed to restore" matches too. */
const FAILED = /^ {2}Failed (.+?)(?: \[[<\d][\d hms]*\])?$/;
/** This line follows a failed test, and never a failure of the build. */
const ERROR_MESSAGE = /^ {2}Error Message:$/;
const ABORTED = /^Test Run (?:Aborted|Canceled)\b/;
/** `Failed!  - Failed:     1, Passed:     2, Skipped:     0, Total:     3` */
const SUMMARY = /^(?:Passed|Failed|Skipped)! +- Failed: +(\d+), Passed: +(\d+), Skipped: +(\d+), Total: /;
const TERMINAL_LOGGER_SUMMARY = /^Test summary: total: \d+, failed: (\d+), succeeded: (\d+), skipped: (\d+), /;
// From normal verbosity on, the summary has one line for each count that is not zero.
const LONG_SUMMARY_START = /^Total tests: (?:\d+|Unknown)$/;
const LONG_SUMMARY_COUNT = /^ {4,5}(Passed|Failed|Skipped): (\d+)$/;
const LONG_SUMMARY_END = /^ Total time: [\d.,]+ \w+$/;

export const dotnetTest: OutputFormat = {
  name: 'dotnet test',
  hint: /Failed|Passed|Skipped|Error|Total t|Test|No test |error/,
  createReader,
};

function createReader(tally: Tally): OutputReader {
  let lastFailed = '';
  /** Defined while a long summary is being read. */
  let longSummary: { passed: number; failed: number; skipped: number } | undefined;

  function finishRun(totals: Partial<Counts>): void {
    tally.finishRun(totals);
    lastFailed = '';
    longSummary = undefined;
  }

  function readFailed(name: string): void {
    lastFailed = name;
  }

  function readErrorMessage(): void {
    if (lastFailed !== '') tally.failing.add(lastFailed);
    lastFailed = '';
  }

  function readSummary(failed: string, passed: string, skipped: string): void {
    finishRun({ passed: Number(passed), failed: Number(failed), skipped: Number(skipped) });
  }

  function startLongSummary(): void {
    longSummary ??= { passed: 0, failed: 0, skipped: 0 };
  }

  function readLongSummaryCount(outcome: string, number: string): void {
    if (!longSummary) return;
    if (outcome === 'Passed') longSummary.passed = Number(number);
    if (outcome === 'Failed') longSummary.failed = Number(number);
    if (outcome === 'Skipped') longSummary.skipped = Number(number);
  }

  function endLongSummary(): void {
    if (longSummary) finishRun(longSummary);
  }

  return {
    rules: [
      [START, () => tally.startRun()],
      [NO_TESTS, () => finishRun({})],
      [BUILD_ERROR, () => tally.markStoppedEarly()],
      [FAILED, readFailed],
      [ERROR_MESSAGE, readErrorMessage],
      [ABORTED, () => tally.markStoppedEarly()],
      [SUMMARY, readSummary],
      [TERMINAL_LOGGER_SUMMARY, readSummary],
      [LONG_SUMMARY_START, startLongSummary],
      [LONG_SUMMARY_COUNT, readLongSummaryCount],
      [LONG_SUMMARY_END, endLongSummary],
    ],
  };
}
