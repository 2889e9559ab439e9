import type { OutputFormat, OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';

const NO_TASKS = /^ Tasks: +0 successful, 0 total$/;
const CONTINUED = /^.* finished with error, but continuing\.\.\.$/;
/** `Failed:    web#test, api#test` */
const FAILED_TASKS = /^Failed: +(\S+#\S+(?:, \S+)*)$/;

/** Turborepo prints no totals of tests, but it says which tasks failed and whether it continued. */
export const turbo: OutputFormat = {
  name: 'turbo',
  hint: /Tasks:|Failed|but continuing/,
  createReader,
};

function createReader(tally: Tally): OutputReader {
  let continuedFailures = 0;

  function readFailedTasks(list: string): void {
    const failed = list.split(', ').length;
    tally.failedScripts += failed;
    if (failed > continuedFailures) tally.markStoppedEarly();
    continuedFailures = 0;
  }

  return {
    rules: [
      [NO_TASKS, () => tally.addCounts({})],
      [CONTINUED, () => continuedFailures++],
      [FAILED_TASKS, readFailedTasks],
    ],
  };
}
