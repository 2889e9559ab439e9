export interface Counts {
  passed: number;
  failed: number;
  /** Includes todo, xfail, ignored and pending. */
  skipped: number;
  /**
   * Failures that are no test of their own: a file or package that did not load, collect or build, a hook around a
   * whole group, a doctest. Kept out of `failed`, where fixing one would look like losing a test.
   */
  broken: number;
  /** Doctests that passed, where the runner sets them apart. */
  doctests: number;
}

export const MAX_FAILING = 1000;
const MAX_NAME = 200;
const MAX_DISTINCT = 1000;

/** What one runner has printed so far. */
export class Tally {
  /** Undefined until the runner has printed totals. */
  counts: Counts | undefined;
  readonly failing = new Set<string>();
  /** Numbers from earlier lines that the next summary needs. */
  notes: Record<string, number | undefined> = {};
  /** A name from an earlier line. */
  last = '';
  /** The tests that failed since the last summary, for a runner that may count one twice. */
  readonly distinct = new Set<string>();

  add(more: Partial<Counts>): void {
    // No runner prints such a number, and a NaN in the sum would pass every comparison.
    if (!Object.values(more).every(Number.isSafeInteger)) return;
    const { passed = 0, failed = 0, skipped = 0, broken = 0, doctests = 0 } = this.counts ?? {};
    this.counts = {
      passed: passed + (more.passed ?? 0),
      failed: failed + (more.failed ?? 0),
      skipped: skipped + (more.skipped ?? 0),
      broken: broken + (more.broken ?? 0),
      doctests: doctests + (more.doctests ?? 0),
    };
  }

  /** Adds a summary, which uses up the notes taken for it. */
  close(summary: Partial<Counts>): void {
    this.add(summary);
    this.notes = {};
    this.last = '';
    this.distinct.clear();
  }

  note(key: string): void {
    this.notes[key] = (this.notes[key] ?? 0) + 1;
  }

  nameDistinct(test: string): void {
    if (this.distinct.size < MAX_DISTINCT) this.distinct.add(test);
    this.name(test);
  }

  name(test: string): void {
    if (this.failing.size < MAX_FAILING) this.failing.add(test.slice(0, MAX_NAME));
  }
}
