import type { OutputFormat, OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';

const START = /^Running \d+ tests? using \d+ workers?/;
/** `  4 passed (1.2s)`. Each count has its own line, and any of them may be the last one. */
const COUNT =
  /^ {2}(\d+) (failed|flaky|skipped|passed|interrupted|did not run|errors? w\w+ not a part of any test)(?:$| \(|,)/;
/** `    a.spec.js:3:5 › adds`. The position is left out of the name, because it changes with every edit above it. */
const LISTED_TEST = /^ {4}(\S.*?):\d+:\d+( › .*?)(?: ─+)?$/;

export const playwright: OutputFormat = {
  name: 'playwright',
  hint: /Running |›| failed| flaky| skipped| passed| interrupted|did not run|not a part of/,
  createReader,
};

function createReader(tally: Tally): OutputReader {
  let hasStarted = false;
  let isListingFailures = false;

  function readStart(): void {
    tally.addCounts({});
    hasStarted = true;
    isListingFailures = false;
  }

  function readCount(digits: string, outcome: string): void {
    if (!hasStarted) return;
    const number = Number(digits);
    isListingFailures = outcome === 'failed';
    if (outcome === 'flaky') tally.retried += number;
    if (outcome === 'flaky' || outcome === 'passed') tally.addCounts({ passed: number });
    else if (outcome === 'failed') tally.addCounts({ failed: number });
    else if (outcome === 'skipped') tally.addCounts({ skipped: number });
    else tally.markStoppedEarly();
  }

  function readListedTest(file: string, title: string): void {
    if (isListingFailures) tally.addDistinctFailure(file + title);
  }

  return {
    rules: [
      [START, readStart],
      [COUNT, readCount],
      [LISTED_TEST, readListedTest],
    ],
  };
}
