import type { OutputFormat, OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';

const SKIPPED_TASKS_HEADING = /^ *Tasks not run because /;
const FAILED_TASKS_HEADING = /^ *Failed tasks:$/;
/** `- web:test` */
const LISTED_TASK = /^ *- \S+:\S+$/;
const LERNA_STOPPED = /^lerna ERR! \S+ run \S+ exited \d+ in /;
const NO_TASKS = /^\W*NX +No (?:tasks were run|projects )|^lerna success run No packages found/;

/** Nx prints no totals of tests, but it says which tasks failed. By default, Lerna runs its tasks through Nx. */
export const nx: OutputFormat = {
  name: 'nx',
  hint: /[Tt]asks|- \S+:|lerna|No projects/,
  createReader,
};

function createReader(tally: Tally): OutputReader {
  let isListingFailures = false;

  function readFailedTasksHeading(): void {
    isListingFailures = true;
  }

  function readListedTask(): void {
    if (isListingFailures) tally.failedScripts++;
  }

  return {
    rules: [
      [SKIPPED_TASKS_HEADING, () => tally.markStoppedEarly()],
      [FAILED_TASKS_HEADING, readFailedTasksHeading],
      [LISTED_TASK, readListedTask],
      [LERNA_STOPPED, () => tally.markStoppedEarly()],
      [NO_TASKS, () => tally.addCounts({})],
    ],
  };
}
