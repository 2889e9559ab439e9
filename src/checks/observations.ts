// All that gathering saw. The checks read nothing else, so their tests are literal records.
import type { Config } from '../config/config.ts';
import type { SourceReading } from '../model/reading.ts';
import type { Change, CommandRun, Opinion, RunCost } from '../model/report.ts';
import type { TestCase } from '../results/junit.ts';
import type { Hunk } from '../source/diff.ts';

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
  /** It was not run now, but recalled from an earlier run on the same files. */
  isRemembered?: boolean;
  /** It wrote again just what an earlier run had left, and what was taken away for it. */
  restoredLeftovers?: boolean;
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

/** A file that the replay takes back to what it was. A moved one is two of these. */
export interface ChangedTest extends Edit {
  role: 'test' | 'support' | 'yardstick';
  isCode: boolean;
  /** The file is source, and only the tests inside it go back. */
  isInline?: boolean;
  /** It lies in a package that the work added. */
  isInNewPackage?: boolean;
  /** The text that the replay puts in, and the work's. Absent where there is no such text. */
  first?: string;
  last?: string;
}

/** What the work did to the tests, and what the plan must know to try them. */
export interface TestChanges {
  /** Without those that only follow a rename or a formatter, and those that `allow-changes` names. */
  changed: ChangedTest[];
  /** Why the originals cannot be put in place, as a clause. */
  obstacle?: string;
  /** How many doctests went with their functions. */
  goneDoctests: number;
  /** The files of tests and their support that the work wrote, exempt ones included. */
  written: string[];
  /** Whether another file names a changed test file. It is looked for only where a saving could be used. */
  changesSharedFile?: boolean;
  /** Whether anything else changed. */
  changesSource: boolean;
  /** The test files that the work did not touch. */
  unchanged: string[];
  /** Whether the project had a limit on coverage at the start. */
  limitsCoverage: boolean;
  /** `verify` without the steps that only lint, where it has such steps. */
  withoutLinters?: string;
}

/** A run of `verify` with other files in place. Lists hold paths. Equal experiments are made only once. */
export interface Experiment {
  purpose: 'replay' | 'newTests';
  /** The changed tests that go back to their originals. */
  originals?: string[];
  /** The loosenings that are undone. */
  loosenings?: string[];
  /** The regenerated files that go back to what the step received. */
  regenerated?: string[];
  /** Every change that is no test is undone. */
  firstSource?: true;
  /** Takes the place of `verify`. */
  command?: string;
  /** `verify-files` takes its place, on these. */
  files?: string[];
  /** Tells a repeat from the first time. */
  attempt?: number;
}

/** An experiment, and how it came out. */
export interface Trial {
  experiment: Experiment;
  outcome: Outcome;
  /** A test that the run itself bent. */
  bent?: string;
  /** `missing`: the tests' compiled copies were taken away, and none came back. `old`: no binary was made anew. */
  build?: 'missing' | 'old';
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

/**
 * A file that the pull request changes, and that is neither prose nor a test; or a list of dependencies that only the
 * work changes. A version is undefined where there is no such file.
 */
export interface AuthorsFile {
  path: string;
  base: Buffer | undefined;
  head: Buffer | undefined;
  work: Buffer | undefined;
}

export interface Observations {
  readonly config: Config;
  /** The working directory from the repository root: empty, or ending in a slash. */
  readonly prefix: string;
  /** `verify`, and the commands of the scripts that it starts. */
  readonly commands: string;
  /** The same, each script apart. */
  readonly scripts: string[];
  readonly changes: Change[];
  /** Whether the work changed code that is no test. */
  readonly changesCode: boolean;
  /** Whether it changed nothing but workflows and prose that no test may read. */
  readonly isOnlyProse: boolean;
  readonly seals: SealEdit[];
  /** Tests and sealed files that were changed while a command ran. */
  readonly rewrites: Edit[];
  /** Tracked files that a failed run rewrote, and that the patch lacks. */
  readonly regenerated: string[];
  /** Absent without `verify`, and where nothing could be found against the base. */
  readonly before?: Outcome;
  /** Whether the memory of earlier runs was asked for the base. */
  readonly askedMemory?: boolean;
  /** Whether an earlier run verified this change on this commit. */
  readonly wasVerified?: boolean;
  readonly after?: Outcome;
  /** Absent until `verify` has passed, and when no test may have changed. */
  readonly tests?: TestChanges;
  readonly trials: Trial[];
  readonly holdout?: Outcome;
  /** Of all tries. */
  readonly runs: RunCost[];
  readonly loosenings: Loosening[];
  /** Absent when no code was changed. */
  readonly source?: SourceReading;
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
  /** Present when Claude works on a pull request. */
  readonly authorsFiles?: AuthorsFile[];
}
