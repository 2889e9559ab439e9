import type { Totals } from '../results/totals.ts';
import type { ClaudeRun } from './claude-run.ts';
import type { Ending } from './endings.ts';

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

export type CheckName =
  | 'seal'
  | 'replay'
  | 'census'
  | 'verify'
  | 'junit'
  | 'holdout'
  | 'expect-files'
  | 'expect-changes'
  | 'json-schema'
  | 'secrets';

export interface Finding {
  check: CheckName;
  /** `review`: what judges the work was changed. `failure`: the work is not done. */
  level: 'review' | 'failure' | 'warning';
  /** One sentence that names the file or test. Text between backticks is a name or a command. */
  title: string;
  /** For a person: what to do, and how to allow it if it was meant. */
  advice: string;
  path?: string;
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
  holdout?: CommandRun;
}

export interface Change {
  /** From the repository root. */
  path: string;
  status: 'added' | 'modified' | 'removed';
}

export interface Stray {
  pid: number;
  command: string;
}

export type Evidence = 'tests-fixed' | 'tests-stayed-green' | 'holdout' | 'expect-files' | 'expect-changes' | 'answer';

/** What the checks found. */
export interface Examination {
  /** The checks that ran. */
  checked: CheckName[];
  findings: Finding[];
  commands: Commands;
  /** Absent when the workspace was not compared. */
  changes?: Change[];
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
  notChecked: string[];
}
