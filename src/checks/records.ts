// The parts that observations are made of: runs of a command, and changed files.
import type { Change, CommandRun } from '../model/report.ts';
import type { TestCase } from '../results/junit.ts';
import type { Hunk } from '../source/diff.ts';

export interface TestReport {
  cases: TestCase[];
  /** Why the report is missing or incomplete, as a clause. */
  problem?: string;
}

/** One run of a command. */
export interface Outcome {
  run: CommandRun;
  /** Present when `junit` is set. */
  report?: TestReport;
  /** Present if the command had just failed on the same files. It holds the names of the tests that failed then. */
  flaky?: string[];
  /** The command did not run now. The result comes from the cache. */
  isRemembered?: boolean;
  /** The output of earlier runs was deleted before this run, and this run wrote the same output again. */
  restoredLeftovers?: boolean;
}

export interface Edit extends Change {
  /** Without secrets. Absent for a file that is binary or too large, and for all but the first few of a list. */
  hunks?: Hunk[];
}

/** A change to a sealed file, which is a file that decides what `verify` runs. */
export interface SealEdit extends Edit {
  /** `warning`: the change cannot affect `verify`. */
  level: 'review' | 'warning';
  /** What the file is, to end the sentence "It was changed, and it is ...". */
  what: string;
}

/** A change to the configuration of a compiler, linter, formatter or coverage tool, or added suppressions. */
export interface Loosening extends Edit {
  /** Absent for suppressions. */
  tool?: string;
  suppressions?: { line: number; text: string }[];
  /** False if the change is known to make the tool only stricter. */
  loosens: boolean;
}

/** A file that the replay puts back to its original. A moved file is two of these. */
export interface ChangedTest extends Edit {
  /** A yardstick is a file that `verify` compares the work with, such as a baseline of allowed errors. */
  role: 'test' | 'support' | 'yardstick';
  isCode: boolean;
  /** The file is source, and only the tests inside it are put back. */
  isInline?: boolean;
  /** The file is in a package that the change added. */
  isInNewPackage?: boolean;
  /** The text that the replay uses. Absent for an added file, and for one that is not code. */
  originalText?: string;
  /** The text after the change. Absent for a deleted file, and for one that is not code. */
  currentText?: string;
}

/** What the change did to the tests. */
export interface ChangedTests {
  /** Without the files that only follow a rename or a formatter, and those that `allow-changes` names. */
  changed: ChangedTest[];
  /** Why the originals cannot be put in place, as a clause. */
  obstacle?: string;
  /** How many doctests were deleted together with their functions. */
  goneDoctests: number;
  /** The added and edited tests and support files, including those that `allow-changes` names. */
  written: string[];
  /** Whether another file names a changed test file. This is looked up only with the cache or `verify-files`. */
  changesSharedFile?: boolean;
  /** Whether anything but tests changed. */
  changesSource: boolean;
  /** The test files that the change did not touch. */
  unchanged: string[];
  /** Whether the project required a minimum coverage before the change. */
  limitsCoverage: boolean;
  /** `verify` without the steps that only lint, if it has such steps. */
  withoutLinters?: string;
}
