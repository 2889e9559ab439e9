export interface Counts {
  passed: number;
  failed: number;
  /** Includes todo, xfail, ignored and pending. */
  skipped: number;
  /**
   * Failures that are not tests: a file or package that did not load or build, a hook around a whole group, or a
   * doctest. They are not in `failed`, because fixing one would then look like losing a test.
   */
  broken: number;
  /** Doctests that passed, if the runner counts them separately. */
  doctests: number;
}

/** Summed over every summary in the output, since a command may run several runners, packages or test binaries. */
export interface Totals extends Counts {
  /** The runners whose totals were seen. */
  runners: string[];
  /** Names of failing tests where printed: at most 1,000, each cut to 200 characters. */
  failing: string[];
  /** `failing` names every failure, broken files included, so the failures of two runs can be compared by name. */
  allNamed?: boolean;
  /** A runner shows that it did not run all of its tests. */
  stoppedEarly?: boolean;
  /** Tests that their runner retried until they passed, as far as it shows them. Each counts once, as passed. */
  retried?: number;
  /** Some of the counts are of packages, so they do not show a test that goes missing. */
  countsPackages?: true;
  /** How many of the tests that ran were counted by a runner that prints totals only when one fails. */
  countedOnFailure?: number;
}

/** The tests that ran, and that the runner would count again if all of them passed. */
export function comparableCount({ passed, failed, countedOnFailure = 0 }: Totals): number {
  return passed + failed - countedOnFailure;
}

/** Whether the runners said that they had nothing to run, or skipped all of it. */
export function ranNoTest({ passed, failed, broken, doctests }: Totals): boolean {
  return passed + failed + broken + doctests === 0;
}

/** The number to show beside the names. It can exceed the counts where those are of packages. */
export function failureCount({ failed, broken, failing }: Totals): number {
  return Math.max(failed + broken, failing.length);
}
