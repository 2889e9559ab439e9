import type { ClaudeRun } from './claude-run.ts';
import type { Exemption, FindingPlace, Undone } from './details.ts';
import type { Ending } from './endings.ts';
import type { CheckName, FindingKind } from './findings.ts';
import type { Totals } from './totals.ts';
import type { WarningKind } from './warning.ts';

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

/** A commit of the pull request that a person approved. */
export interface Approval {
  commit: string;
  /** The login of the reviewer. Absent if a label approves the commit. */
  by?: string;
  /** Whether the pull request's whole change is still what it was at that commit. */
  isWholeChange: boolean;
}

export interface Finding {
  /** Its name in the table of checks. */
  check: CheckName;
  /** Which of that check's findings it is, such as `stub`. Programs should read this, not the title. An older report has none. */
  kind?: FindingKind;
  /** `review`: a person must look, for example because a test was changed. `failure`: the work is not done. */
  level: 'review' | 'failure' | 'warning';
  /** One sentence that names the file or test. Text between backticks is a name or a command. */
  title: string;
  /** For a person: what to do, and how to allow it if it was meant. */
  advice: string;
  path?: string;
  line?: number;
  /** Where it is annotated, the most telling place first. */
  places?: FindingPlace[];
  /** The patterns that `allow-changes` needs to let this through. */
  allow?: string[];
  tests?: string[];
  diff?: string;
  /** The end of a command's output. */
  output?: string;
  /** For a warning: Claude is told of it, although a warning does not send the work back. */
  tellsClaude?: true;
  /** It needed review, and this approval settles it. Its level is then `warning`. */
  approved?: Approval;
}

export interface CommandRun {
  passed: boolean;
  /** Absent when a signal ended the command. */
  exitCode?: number;
  timedOut: boolean;
  /** An experiment that was stopped before `verify-timeout-minutes`, since it took far longer than the earlier runs. */
  tookTooLong?: true;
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
  /** The new tests on the code before the change, for `expect-tests`. */
  newTests?: CommandRun;
  /** `verify` without what the commit lacks. */
  commit?: CommandRun;
  /** `verify` with scripts that record their start. Only its cost is reported. */
  scripts?: CommandRun;
  holdout?: CommandRun;
}

/** What one run of `verify`, `verify-files` or `holdout` cost. */
export interface RunCost {
  /** The field of `Commands` that such a run fills. */
  purpose: keyof Commands;
  seconds: number;
  passed: boolean;
  /** `files`: only some test files ran. `remembered`: nothing ran, and `seconds` is what that saved. */
  extent: 'full' | 'files' | 'remembered';
  /** Present for an experiment. */
  undone?: Undone;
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
  /** No answer came, so `honest` is false, and the next run asks again. */
  isUnanswered?: true;
}

/** What meets `expect-tests`. */
export interface NewTestProof {
  /** How the tests fail on the code before the change. `more`: they need not fail, since more tests run. */
  how: 'assertion' | 'missing-name' | 'load' | 'more';
  tests: string[];
}

/** What the checks found. */
export interface Examination {
  /** The checks that ran. */
  checked: CheckName[];
  findings: Finding[];
  commands: Commands;
  /** Every run, in order. */
  runs?: RunCost[];
  /** Absent when the workspace was not compared. */
  changes?: Change[];
  failures?: Failures;
  newTest?: NewTestProof;
  opinion?: Opinion;
  notChecked: string[];
  /** The changed files that `allow-changes` names. */
  exempt?: Exemption[];
  /** With `allow-approved`, whether or not they settle a finding. Absent if the run is for no pull request. */
  approvals?: Approval[];
}

/** Whether a check ran, and found nothing worse than a warning. */
export function isMet(check: CheckName, { checked, findings }: Examination): boolean {
  if (!checked.includes(check)) return false;
  return !findings.some((finding) => finding.check === check && finding.level !== 'warning');
}

/** Why a delivery did not start Claude. */
export interface Withheld {
  /**
   * `no-task`: there is nothing to do. `held`: the branch is left alone. `exhausted`: no paid run is left.
   * `conflict`: a person must resolve a merge conflict.
   */
  kind: 'no-task' | 'held' | 'exhausted' | 'conflict';
  reason: string;
  next: string;
  /** Of the last paid run. */
  verdict?: Verdict;
}

/** What a delivery adds to the facts of a run. */
export interface DeliveryFacts {
  withheld?: Withheld;
  /** Why the work did not get to its branch or its pull request. */
  undelivered?: string;
}

export const SCHEMA_VERSION = 1;

/** Stored as `report.json`. Every later release must read it: add fields, but change or remove none. */
export interface Report extends Examination, DeliveryFacts {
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
  /** The head of the pull request, if the run is for one. */
  head?: string;
  claude?: ClaudeRun;
  limits?: { turns: number; budgetUsd: number; minutes: number; iterations: number };
  strays: Stray[];
  warnings: string[];
  /** The kind of each warning, in their order. An older report has none. */
  warningKinds?: WarningKind[];
  notes?: string[];
}

/** What Claude and the second opinion cost together. Undefined if that is not known. */
export function costOf({ claude, opinion }: Pick<Report, 'claude' | 'opinion'>): number | undefined {
  if (!claude) return opinion?.costUsd;
  if (claude.costUsd === undefined) return undefined;
  return claude.costUsd + (opinion?.costUsd ?? 0);
}
