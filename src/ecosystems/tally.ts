import type { Counts } from '../model/totals.ts';
import { TestNames } from './test-name.ts';

const NO_COUNTS: Counts = { passed: 0, failed: 0, skipped: 0, broken: 0, doctests: 0 };

/** The results that a reader has found in the output of one test runner. It holds none of the reader's own state. */
export class Tally {
  /** Undefined until the runner has printed totals. */
  counts: Counts | undefined;
  /** The names of the failing tests, and of the files that did not load. */
  readonly failing: TestNames = new TestNames(this);
  /** Some failure has no name of its own in `failing`, even if there are as many names as failures. */
  hasUnnamedFailure = false;
  stoppedEarly = false;
  /** Tests that failed first and passed on a retry. */
  retried = 0;
  /** The number of summaries that show a failure. */
  failedRuns = 0;
  /** Packages whose script failed, as a task runner counts them. */
  failedScripts = 0;
  /** The counts are of packages, not of tests. */
  countsPackages = false;
  /** Tests that were counted by a runner that prints totals only when a test fails. */
  countedOnFailure = 0;
  /** Runs that have started and have printed no totals yet. */
  #unfinishedRuns = 0;

  get failures(): number {
    if (!this.counts) return 0;
    return this.counts.failed + this.counts.broken;
  }

  /** Call this at a runner's first line, if it has one. If `finishRun` does not follow, the run has stopped early. */
  startRun(): void {
    this.#unfinishedRuns++;
  }

  /** Call this with the totals of a run. `{}` means that the runner found no tests. */
  finishRun(totals: Partial<Counts>): void {
    this.#unfinishedRuns = Math.max(0, this.#unfinishedRuns - 1);
    this.addCounts(totals);
  }

  /** Call this when the runner shows that it did not run all of its tests. */
  markStoppedEarly(): void {
    this.stoppedEarly = true;
  }

  /** Adds to the counts without finishing a run. A negative number corrects an earlier count. */
  addCounts(counts: Partial<Counts>): void {
    // No runner prints such a number, and a NaN in the sum would pass every comparison.
    if (!Object.values(counts).every(Number.isSafeInteger)) return;
    const more = { ...NO_COUNTS, ...counts };
    const before = this.counts ?? NO_COUNTS;
    if (more.failed + more.broken > 0) this.failedRuns++;
    this.counts = {
      passed: before.passed + more.passed,
      failed: before.failed + more.failed,
      skipped: before.skipped + more.skipped,
      broken: before.broken + more.broken,
      doctests: before.doctests + more.doctests,
    };
  }

  /** Like `failing.add`, for a runner that prints each failure once. There, a repeated name is another test. */
  addDistinctFailure(name: string): void {
    const sizeBefore = this.failing.size;
    if (name !== '') this.failing.add(name);
    if (this.failing.size === sizeBefore) this.hasUnnamedFailure = true;
  }

  /** Adds the results of another runner or package, with `prefix` before the names of its tests. */
  include(other: Tally, prefix: string): void {
    if (other.stoppedEarly) this.markStoppedEarly();
    if (other.#unfinishedRuns > 0) this.markStoppedEarly();
    if (!other.counts) return;

    // `addCounts` would count all the failed runs of `other` as one.
    const failedRuns = this.failedRuns + other.failedRuns;
    this.addCounts(other.counts);
    this.failedRuns = failedRuns;

    if (other.failures > 0) {
      for (const name of other.failing) this.addDistinctFailure(prefix + name);
    }
    if (other.hasUnnamedFailure) this.hasUnnamedFailure = true;
    if (other.failing.size < other.failures) this.hasUnnamedFailure = true;
    if (other.countsPackages) this.countsPackages = true;
    this.retried += other.retried;
    this.countedOnFailure += other.countedOnFailure;
  }
}
