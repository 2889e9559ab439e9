import type { OutputFormat, OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';

/** `Scope: 2 of 3 workspace projects` */
const SCOPE = /^Scope: (?:all )?(\d+) (?:of \d+ )?workspace projects$/;
/** `packages/web test: Done` */
const PASSED_SCRIPT = /^\S+ \S+: Done$/;
const STOPPED = /^(?:\W*|Error: )ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL/;
/** Only old versions print the code like this. Later ones put brackets or a word before it. */
const FAILURE_OF_OLD_VERSION = /^\sERR_PNPM_RECURSIVE_FAIL/;
const SUMMARY = /^Summary: (\d+) fails, (\d+) passes$/;
const SUMMARY_OF_FAILURES = /^ +\S "pnpm recursive \w+" failed in (\d+) packages?$/;
const NO_SCRIPTS = /^No projects matched the filters|^None of the selected packages has a /;

/** pnpm prints no totals of tests, but it says how many scripts failed. */
export const pnpm: OutputFormat = {
  name: 'pnpm',
  hint: /Scope: |Done|ERR_PNPM|Summary|failed in |No projects|None of/,
  createReader,
};

function createReader(tally: Tally): OutputReader {
  let packagesInScope = 0;
  let passedScripts = 0;
  let isOldVersion = false;

  function readScope(number: string): void {
    packagesInScope = Number(number);
  }

  function readFailureOfOldVersion(): void {
    isOldVersion = true;
  }

  /**
   * From 11.25 and 12.1 on, pnpm silently skips the packages that depend on a package that failed. Only the numbers
   * show this. A package that does not have the script looks the same.
   */
  function readSummary(failed: string, passed = ''): void {
    tally.failedScripts += Number(failed);
    const ran = Number(failed) + Math.max(Number(passed), passedScripts);
    if (!isOldVersion && ran < packagesInScope) tally.markStoppedEarly();
    packagesInScope = 0;
    passedScripts = 0;
    isOldVersion = false;
  }

  return {
    rules: [
      [SCOPE, readScope],
      [PASSED_SCRIPT, () => passedScripts++],
      [STOPPED, () => tally.markStoppedEarly()],
      [FAILURE_OF_OLD_VERSION, readFailureOfOldVersion],
      [SUMMARY, readSummary],
      [SUMMARY_OF_FAILURES, readSummary],
      [NO_SCRIPTS, () => tally.addCounts({})],
    ],
  };
}
