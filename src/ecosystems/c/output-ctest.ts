import type { OutputFormat, OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { TestNames } from '../test-name.ts';

const START = /^Test project /;
const NO_TESTS = /^No tests were found!!!$/;
/** `2/5 Test #2: adds .....***Failed    0.01 sec` */
const RESULT = /^ *(?:(\d+)\/(\d+) )?Test +#(\d+): .*?( Passed |\*\*\*)/;
const FAILED_RESULT = /^ *\d+\/\d+ Test +#\d+: .*\*\*\*/;
/** `80% tests passed, 1 tests failed out of 5` */
const SUMMARY = /^\d+% tests passed(?:, (\d+) tests? failed)? out of (\d+)$/;
/** `2 - adds (Failed)`, in the lists after the summary. */
const LISTED_TEST = /^\t *\d+ - (.+) \(([A-Za-z_ ]+)\)(?: +\S[^()]*)?$/;

export const ctest: OutputFormat = {
  name: 'ctest',
  hint: /Test| pass|\d - |No tests/,
  // `--output-on-failure` prints the output of the test, which may contain the totals of another runner.
  quoting: { opens: FAILED_RESULT, runStarts: START, runEnds: SUMMARY },
  createReader,
};

function createReader(tally: Tally): OutputReader {
  const failedIds = new TestNames(tally);
  let testsLeft = 0;

  function finishRun(passed: number, failed: number): void {
    tally.finishRun({ passed, failed });
    failedIds.clear();
    testsLeft = 0;
  }

  function readResult(done: string, total: string, id: string, outcome: string): void {
    if (total !== '') testsLeft = Number(total) - Number(done);
    if (outcome === '***') {
      failedIds.add(id);
    } else if (failedIds.has(id)) {
      failedIds.delete(id);
      tally.retried++;
    }
  }

  function readSummary(failed: string, total: string): void {
    if (testsLeft) tally.markStoppedEarly();
    finishRun(Math.max(0, Number(total) - Number(failed)), Number(failed));
  }

  /** The summary counts a skipped test as passed, and does not count a disabled test. The lists correct that. */
  function readListedTest(test: string, status: string): void {
    if (!tally.counts) return;
    if (status === 'Skipped') tally.addCounts({ passed: -1, skipped: 1 });
    else if (status === 'Disabled') tally.addCounts({ skipped: 1 });
    else tally.failing.add(test);
    // "Not Run" means that the test's program was not built, or that its fixture failed.
    if (status === 'Not Run') tally.addCounts({ failed: -1, broken: 1 });
  }

  return {
    rules: [
      [START, () => tally.startRun()],
      [NO_TESTS, () => finishRun(0, 0)],
      [RESULT, readResult],
      [SUMMARY, readSummary],
      [LISTED_TEST, readListedTest],
    ],
  };
}
