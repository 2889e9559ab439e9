import type { Counts } from '../model/totals.ts';
import { MAX_FAILING, storable } from './names.ts';
import { TestTree } from './test-tree.ts';

/** What one runner has printed so far. */
export class Tally {
  /** Undefined until the runner has printed totals. */
  counts: Counts | undefined;
  readonly failing = new Set<string>();
  /** Some failure has no name of its own in `failing`, even if there are as many names as failures. */
  hasUnnamed = false;
  stoppedEarly = false;
  retried = 0;

  /** Numbers from earlier lines that the next summary needs. */
  notes: Record<string, number | undefined> = {};
  /** A name from an earlier line. */
  last = '';
  /** Names that the next summary needs, each once. */
  readonly pending = new Set<string>();
  /** The results since the last summary, for a runner that nests them. */
  tree = new TestTree();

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

  /** Adds all that another runner or package printed, with `prefix` before its names. */
  include(other: Tally, prefix: string): void {
    const { counts, failing } = other;
    if (!counts) return;
    const failures = counts.failed + counts.broken;
    this.add(counts);
    if (failures > 0) for (const name of failing) this.nameOnce(prefix + name);
    this.hasUnnamed ||= other.hasUnnamed || failing.size < failures;
    this.stoppedEarly ||= other.stoppedEarly;
    this.retried += other.retried;
  }

  /** Adds a summary, which uses up what was kept for it. */
  close(summary: Partial<Counts>): void {
    this.add(summary);
    this.forget();
  }

  /** Drops what was kept for the next summary. */
  forget(): void {
    this.notes = {};
    this.last = '';
    this.pending.clear();
    this.tree = new TestTree();
  }

  /** Counts a line of this kind. */
  note(key: string): void {
    this.notes[key] = (this.notes[key] ?? 0) + 1;
  }

  set(key: string, number: number | string): void {
    this.notes[key] = Number(number);
  }

  remember(name: string): void {
    this.last = name;
  }

  hold(name: string): void {
    this.#keep(this.pending, name);
  }

  name(test: string): void {
    this.#keep(this.failing, test);
  }

  /** For a runner that prints each failure once, so that a repeated name is another test. */
  nameOnce(test: string): void {
    const before = this.failing.size;
    if (test !== '') this.name(test);
    if (this.failing.size === before) this.hasUnnamed = true;
  }

  stop(): void {
    this.stoppedEarly = true;
  }

  #keep(names: Set<string>, name: string): void {
    if (names.size < MAX_FAILING) names.add(storable(name));
    else if (!names.has(name)) this.hasUnnamed = true;
  }
}
