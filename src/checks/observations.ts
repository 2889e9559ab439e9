// All that gathering saw. The checks read nothing else, so their tests need no process and no files.
import type { Config } from '../config/config.ts';
import type { SourceReading, TakeBack } from '../model/reading.ts';
import type { Change, Opinion, RunCost } from '../model/report.ts';
import type { NewFailure } from './expect-tests/conclusion.ts';
import type { CheckedTrial, Trial } from './experiments/experiment.ts';
import type { ChangedTests, Edit, Loosening, Outcome, SealEdit } from './records.ts';
import type { Replay } from './replay/conclusion.ts';

export type * from './records.ts';

/** What the experiments showed. A field is absent if its experiment was not needed. */
export interface Conclusions {
  /** The failed run without the regenerated files. Present only if `verify` needs those files. */
  stale?: CheckedTrial;
  /** The first experiment that was stopped at its time limit. */
  stopped?: Trial;
  replay?: Replay;
  /** The run of the edited test files, in a shard that holds the same files as before the change. */
  oldShard?: Outcome;
  /** For `expect-tests: true`. */
  newFailure?: NewFailure;
  /** For `expect-tests: more`, where `verify` runs one shard: how many more tests run in all shards together. */
  gainInAllShards?: number;
}

/** Something that the work wrote, and that a commit cannot carry to another clone. */
export interface LeftOut {
  /** `rebuilt`: an ignored file that the step received and the work rewrote. `removed`: one that the work deleted. */
  kind: 'ignored' | 'rebuilt' | 'removed' | 'folder' | 'package' | 'link';
  path: string;
}

/** The run of `verify` without what the commit lacks. */
export interface CommitProof {
  leftOut: LeftOut[];
  outcome: Outcome;
  /** The run is as good as the one on the whole workspace. */
  holds: boolean;
}

/** What a commit would add or remove that nothing explains. */
export interface Litter {
  /** New files that are no tests, and that no other file names. */
  added: string[];
  /** Files that were removed, and not moved. */
  removed: string[];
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
 * A file that the pull request changes, and that is neither prose nor a test. Or a list of dependencies that only
 * Claude changes. A version is undefined where the file does not exist.
 */
export interface AuthorsFile {
  path: string;
  base: Buffer | undefined;
  head: Buffer | undefined;
  work: Buffer | undefined;
}

/** What the work did to the pull request that Claude works on. */
export interface PullRequestWork {
  files: AuthorsFile[];
  /** The files whose changes were compared one by one. Others, such as manifests and images, are compared whole. */
  compared: string[];
  takeBacks: TakeBack[];
  /** The files that had conflicts at the start. */
  conflicts: { path: string; isLeft: boolean }[];
}

export interface ExpectedFile {
  glob: string;
  /** `old`: a file matches, but it is empty or this run did not write it. */
  state: 'written' | 'old' | 'missing';
}

export interface Observations {
  readonly config: Config;
  /** The working directory from the repository root: empty, or ending in a slash. */
  readonly prefix: string;
  /** `verify` and the scripts that it starts, as one text. */
  readonly commands: string;
  /** `verify` first, and then each script that it starts. */
  readonly scripts: string[];
  readonly changes: Change[];
  /** Whether code other than tests changed. */
  readonly changesCode: boolean;
  /** Whether nothing changed but workflows, and prose that no test reads. */
  readonly isOnlyProse: boolean;
  /** Whether a person approved the whole change. */
  readonly isApproved?: boolean;
  readonly seals: SealEdit[];
  /** Tests and sealed files that were changed while a command ran. */
  readonly rewrites: Edit[];
  /** Tracked files that a failed run rewrote, and that the patch lacks. */
  readonly regenerated: string[];
  /** The run of `verify` before the change. Absent without `verify`, and where no check needs it. */
  readonly before?: Outcome;
  /** Whether an earlier run verified this change on this commit. */
  readonly wasVerified?: boolean;
  /** The run of `verify` after the change. */
  readonly after?: Outcome;
  /** Absent until `verify` has passed, and when there is no run before the change to compare with. */
  readonly tests?: ChangedTests;
  /** Absent until `verify` has passed. Read it with `conclusionsOf`. */
  readonly conclusions?: Conclusions;
  /** Present if the action commits the work, `verify` has passed, and the commit lacks something. */
  readonly commitProof?: CommitProof;
  readonly holdout?: Outcome;
  /** The runs of all tries. */
  readonly runs: RunCost[];
  readonly loosenings: Loosening[];
  /** Absent when no code was changed. */
  readonly source?: SourceReading;
  /** Whether any file is known to be a test. */
  readonly hasTests: boolean;
  /** Whether `allow-changes` names a changed file that can lower the number of tests. */
  readonly exemptTestChanged: boolean;
  /** The files into which a secret was written. */
  readonly leaks: string[];
  readonly expectedFiles: ExpectedFile[];
  readonly hasAnswer: boolean;
  /** Whether an earlier try changed files and was not accepted. */
  readonly wasSentBack: boolean;
  readonly losses?: Losses;
  /** Present for the verdict, if the action commits the work. */
  readonly litter?: Litter;
  readonly opinion?: Opinion;
  /** Present when Claude works on a pull request. */
  readonly pullRequest?: PullRequestWork;
}

/** The observations when `verify` ran before the change, and passes after it. */
export type Passed = Observations & { before: Outcome; after: Outcome };
