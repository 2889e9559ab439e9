import type { Totals } from './results/totals.ts';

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

export const ENDING_GROUP = {
  completed: 'normal',
  'not-started': 'normal',
  'max-turns': 'limit',
  'max-budget': 'limit',
  timeout: 'limit',
  'max-iterations': 'limit',
  stalled: 'limit',
  loop: 'limit',
  'gave-up': 'stopped',
  'goal-unmet': 'stopped',
  'hook-stopped': 'stopped',
  'auth-error': 'broke',
  quota: 'broke',
  'api-error': 'broke',
  'no-reply': 'broke',
  crashed: 'broke',
  cancelled: 'broke',
} as const;
export type Ending = keyof typeof ENDING_GROUP;

/** How a run ended, with one sentence on why. */
export interface Cause {
  ending: Ending;
  detail: string;
}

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

export interface Denial {
  tool: string;
  input: string;
  /** The `allowed-tools` rule that would let the call through. */
  rule: string;
}

/** An Edit or Write that the action itself turned down. It is not a denial. */
export interface Refusal {
  tool: string;
  path: string;
}

export interface Try {
  /** Absent when the try was not sent back. */
  sentBackBy?: 'gate' | 'promise' | 'goal' | 'hook';
  why?: string;
}

export interface Stray {
  pid: number;
  command: string;
}

export interface ClaudeRun {
  version?: string;
  model?: string;
  sessionId?: string;
  turns: number;
  toolCalls: number;
  costUsd?: number;
  seconds?: number;
  result?: string;
  structuredOutput?: unknown;
  denials: Denial[];
  refusals: Refusal[];
  tries: Try[];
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
  notChecked: string[];
}

/** Thrown for what the user must mend before the run may start. */
export class Refused extends Error {
  readonly faults: string[];

  constructor(...faults: string[]) {
    super(faults.join(' '));
    this.faults = faults;
  }
}
