import type { Redactor } from '../text/redact.ts';
import type { Cause } from './endings.ts';
import type { LiveOutput } from './live-output.ts';
import type { Approval } from './report.ts';
import type { Warning, WarningKind } from './warning.ts';

export type Environment = Record<string, string | undefined>;

/** What started the job, as far as it says which commit the workspace builds on. */
export type Trigger =
  /** `merge` is the commit that is checked out by default. If `targetsBase`, that commit is on the base branch. */
  | { kind: 'pull-request'; base: string; head: string; merge?: string; targetsBase: boolean; conflicts?: string[] }
  | { kind: 'merge-group'; base: string }
  | { kind: 'push'; before?: string; defaultBranch?: string }
  /** `pullRequest` is true for a comment or a finished workflow that belongs to a pull request, but names no base. */
  | { kind: 'other'; name: string; pullRequest: boolean };

/** Where runs are remembered. Neither method throws: a cache that does not work only misses. */
export interface Cache {
  /** Tells this job from others that share the cache. */
  job: string;
  read(key: string): Promise<Buffer | undefined>;
  write(key: string, content: Buffer): Promise<void>;
}

/** What the Action or the command gives a run. */
export interface Invocation {
  env: Environment;
  /** Where `working-directory` is read from. */
  workspace: string;
  /** An empty folder for the report, the logs and the patch. */
  folder: string;
  /** Marks the processes of this run. */
  marker: number;
  toolCache: string;
  /** Holds the files that are set aside, and survives a kill. Only the command has one: a person may be editing files. */
  stateFolder?: string;
  /** Absent where there is none to use. */
  cache?: Cache;
  trigger: Trigger;
  /** Asks GitHub which commits are approved. Absent if the run is for no pull request. */
  readApprovals?(): Promise<Pick<Approval, 'commit' | 'by'>[]>;
  /** The address that `github-token` may be sent to. */
  server?: string;
  redactor: Redactor;
  cancel: AbortSignal;
  /** Takes one redacted line. */
  progress(line: string): void;
  /** Shows the output of `verify` as it comes. */
  liveOutput?: LiveOutput;
}

/** What all parts of one run share. */
export interface Context extends Invocation {
  /** For working files, which are never published. */
  scratch: string;
  /** Within `scratch`, for the files that commands must read or write. */
  commandFolder: string;
  /** Ends the run as a cancellation does, but for this cause. */
  abort(cause: Cause): void;
  /** Adds a sentence to the notes of the summary. */
  note(sentence: string): void;
  /** Prints one line of progress. The text is redacted and shortened first. */
  progress(text: string): void;
  warn(kind: WarningKind, text: string): void;
  /** The warnings so far, without repeats. */
  warnings(): Warning[];
}
