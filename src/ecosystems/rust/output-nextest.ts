import { count, type OutputFormat, type OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';

const START = /^ {4}Starting \d+ tests? across /;
/** `FAIL [   0.003s] (2/5) math tests::adds` */
const FAILED_TEST = /^ +(?:FAIL|SIG[A-Z]+|TIMEOUT) \[ *[\d.]+s\] (?:\([ \d/]+\) )?(.+)$/;
/** `TRY 3 FAIL [   0.003s] (2/5) math tests::adds`. Only the last try has a position such as `(2/5)`. */
const FAILED_LAST_TRY = /^ +TRY \d+ [A-Z]+(?<!PASS|LEAK) \[ *[\d.]+s\] \([ \d/]+\) (.+)$/;
/** `Summary [   0.005s] 3/5 tests run: 2 passed, 1 failed`. The `/5` is there only if the run stopped early. */
const SUMMARY = /^ {5}Summary \[ *[\d.]+s\] (\d+)(\/\d+)? tests? run: (.+)$/;

export const nextest: OutputFormat = {
  name: 'cargo nextest',
  hint: /Summary|Starting|FAIL|SIG|TIMEOUT/,
  // A test's output ends with totals in the format of `cargo test`. With `--no-capture`, no line marks where that
  // output starts, so the whole run is treated as quoted.
  quoting: { opens: START, runStarts: START, runEnds: SUMMARY },
  createReader,
};

function createReader(tally: Tally): OutputReader {
  function readSummary(ran: string, outOf: string, list: string): void {
    if (outOf !== '') tally.markStoppedEarly();
    tally.retried += count(list, 'flaky');
    const passed = count(list, 'passed');
    tally.finishRun({ passed, failed: Math.max(0, Number(ran) - passed), skipped: count(list, 'skipped') });
  }

  return {
    rules: [
      [START, () => tally.startRun()],
      [FAILED_TEST, (test) => tally.failing.add(test)],
      [FAILED_LAST_TRY, (test) => tally.failing.add(test)],
      [SUMMARY, readSummary],
    ],
  };
}
