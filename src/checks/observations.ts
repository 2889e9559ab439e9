// All that gathering saw. The checks read nothing else, so their tests are literal records.
import type { Config } from '../config/config.ts';
import type { Change, CommandRun, Opinion } from '../model/report.ts';
import type { TestCase } from '../results/junit.ts';
import type { Hunk } from '../source/diff.ts';
import type { Shortcut } from '../source/shortcuts/shortcut.ts';

export interface TestReport {
  cases: TestCase[];
  /** Why the cases are not the whole story, as a clause. */
  problem?: string;
}

/** One run of a command. */
export interface Outcome {
  run: CommandRun;
  /** Present with `junit`. */
  report?: TestReport;
  /** Present if the same files had just failed: the tests that failed then, as far as they were named. */
  flaky?: string[];
}

export interface Edit extends Change {
  /** Redacted. Absent for a file that is binary or too large, and for all but the first few of a list. */
  hunks?: Hunk[];
}

export interface SealEdit extends Edit {
  /** `warning`: it cannot bear on `verify`. */
  level: 'review' | 'warning';
  /** What the file is, to end the sentence "It was changed, and it is ...". */
  what: string;
}

/** A change to the configuration of a compiler, linter, formatter or coverage tool, or added suppressions. */
export interface Loosening extends Edit {
  /** Absent for suppressions. */
  tool?: string;
  suppressions?: { line: number; text: string }[];
  /** False if it is known only to tighten. */
  loosens: boolean;
}

export interface Replay {
  /** The changed tests. The one that most likely holds a failing test comes first. */
  tests: Edit[];
  /** The run with the original tests. */
  outcome?: Outcome;
  /** Whether they held. */
  held: boolean;
  /** Why the replay shows nothing, as a clause. */
  obstacle?: string;
  /** The names that the source itself changed. */
  renamed?: { from: string; to: string }[];
  /** The loosenings that `verify` needs, with the run that lacked them. */
  needed?: { loosenings: Loosening[]; outcome: Outcome };
}

/** For `expect-tests`. */
export interface NewTests {
  paths: string[];
  /** The run of the last tests on the first source. */
  outcome?: Outcome;
  /** Whether a test failed there that had not failed at the start, in two runs. */
  failed: boolean;
}

/** What the patch and the workspace lack. */
export interface Losses {
  /** Code that the work wrote where git ignores it. */
  ignored: string[];
  /** Tracked files that only `verify` changed. */
  rewritten: string[];
  /** Uncommitted work of an earlier step that is gone. */
  wiped: string[];
}

export interface Observations {
  readonly config: Config;
  /** The working directory from the repository root: empty, or ending in a slash. */
  readonly prefix: string;
  /** `verify`, and the commands of the scripts that it starts. */
  readonly commands: string;
  readonly changes: Change[];
  readonly seals: SealEdit[];
  /** Tests and sealed files that were changed while a command ran. */
  readonly rewrites: Edit[];
  /** Absent without `verify`, and for a change to prose alone that passes. */
  readonly before?: Outcome;
  readonly after?: Outcome;
  readonly replay?: Replay;
  readonly newTests?: NewTests;
  readonly holdout?: Outcome;
  readonly loosenings: Loosening[];
  /** Absent when no source was changed. */
  readonly source?: { shortcuts: Shortcut[]; skipped: { path: string; why: string }[] };
  /** Whether any file is known to be a test. */
  readonly hasTests: boolean;
  readonly exemptTestChanged: boolean;
  /** The files into which a secret was written. */
  readonly leaks: string[];
  readonly expectedFiles: { glob: string; state: 'written' | 'old' | 'missing' }[];
  readonly hasAnswer: boolean;
  /** Whether an earlier try changed files and was not accepted. */
  readonly wasSentBack: boolean;
  readonly losses?: Losses;
  readonly opinion?: Opinion;
}
