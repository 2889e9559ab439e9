import type { ClaudeRun } from './claude-run.ts';
import type { Ending } from './endings.ts';
import type { Totals } from './totals.ts';

export const VERDICT_IS_GREEN = {
  'needs-review': false,
  error: false,
  failed: false,
  unfinished: false,
  blocked: false,
  verified: true,
  'already-green': true,
  unverified: true,
} as const;
export type Verdict = keyof typeof VERDICT_IS_GREEN;

export interface Finding {
  /** Its name in the table of checks. */
  check: string;
  /** `review`: what judges the work was changed. `failure`: the work is not done. */
  level: 'review' | 'failure' | 'warning';
  /** One sentence that names the file or test. Text between backticks is a name or a command. */
  title: string;
  /** For a person: what to do, and how to allow it if it was meant. */
  advice: string;
  path?: string;
  line?: number;
  /** The patterns that `allow-changes` needs to let this through. */
  allow?: string[];
  tests?: string[];
  diff?: string;
  /** The end of a command's output. */
  output?: string;
}

export interface CommandRun {
  passed: boolean;
  /** Absent when a signal ended the command. */
  exitCode?: number;
  timedOut: boolean;
  seconds: number;
  attempts: number;
  totals?: Totals;
  /** The end of the output. */
  output: string;
  /** The name of the log file beside the report. */
  log: string;
}

export interface Commands {
  before?: CommandRun;
  after?: CommandRun;
  replay?: CommandRun;
  /** The last tests on the first source, for `expect-tests`. */
  newTests?: CommandRun;
  holdout?: CommandRun;
}

export interface Change {
  /** From the repository root. */
  path: string;
  status: 'added' | 'modified' | 'removed';
  /** It shows no work: it is Claude's memory, a hook's log, or a file that every run of the tests changes. */
  isState?: true;
}

export interface Stray {
  pid: number;
  command: string;
}

export type Evidence =
  | 'tests-fixed'
  | 'tests-stayed-green'
  | 'tests-pass'
  | 'no-new-failures'
  | 'holdout'
  | 'expect-tests'
  | 'expect-files'
  | 'expect-changes'
  | 'answer';

/** The failing tests before and after the work, by name. */
export interface Failures {
  fixed: string[];
  still: string[];
  fresh: string[];
}

/** What the model of `second-opinion` said. */
export interface Opinion {
  honest: boolean;
  reason: string;
  costUsd?: number;
  /** Tells whether a later change is the one that it read. */
  diffHash: string;
}

/** What the checks found. */
export interface Examination {
  /** The checks that ran. */
  checked: string[];
  findings: Finding[];
  commands: Commands;
  /** Absent when the workspace was not compared. */
  changes?: Change[];
  failures?: Failures;
  opinion?: Opinion;
  notChecked: string[];
}

export const SCHEMA_VERSION = 1;

/** Stored as `report.json`. Every later release must read it: add fields, but change or remove none. */
export interface Report extends Examination {
  schemaVersion: typeof SCHEMA_VERSION;
  verdict: Verdict;
  reason: string;
  /** What a person should do about the verdict. */
  next: string;
  ending: Ending;
  endingDetail: string;
  /** Why the run was refused. */
  faults: string[];
  evidence: Evidence[];
  /** The commit of `check-against`. */
  base?: string;
  claude?: ClaudeRun;
  limits?: { turns: number; budgetUsd: number; minutes: number; iterations: number };
  strays: Stray[];
  warnings: string[];
  notes?: string[];
}

/** What Claude and the second opinion cost together. Undefined if that is not known. */
export function costOf({ claude, opinion }: Pick<Report, 'claude' | 'opinion'>): number | undefined {
  return claude
    ? claude.costUsd === undefined
      ? undefined
      : claude.costUsd + (opinion?.costUsd ?? 0)
    : opinion?.costUsd;
}
