// What is known of a branch before anything runs, and what follows from that alone.
import type { Submodules } from '../../git/trees.ts';
import type { PullRequest } from '../pull-requests.ts';
import type { KeptWork, StoredMemory } from './memory.ts';

/** What a branch is worked on for. */
export interface Task {
  /** For work that Claude gives no title. Call it once the snapshot is taken, since more secrets are known then. */
  title(): string;
  /** See `Memory.task`. */
  digest: string;
  /** See `Memory.paid`. */
  round: string;
  /** For an issue: when its label was last put on, in milliseconds. */
  labelledAt?: number;
}

export interface BranchState {
  name: string;
  /** The branch that is checked out, and its commit. */
  base: string;
  baseCommit: string;
  tip: string | undefined;
  /** Who made the commit at `tip`, if the action did not. */
  pusher?: string;
  /** Another branch whose name keeps this one from being made. */
  clash?: string;
  stored: StoredMemory;
  open: PullRequest | undefined;
  /** Those that were closed or merged, the newest first. */
  ended: PullRequest[];
  /** The waiting work builds on a later commit than the checked-out one, as when an old job is run again. */
  isCheckoutOutdated?: boolean;
  /** A commit has since touched a file that the work of the closed pull request changed. */
  isClosedWorkTouched?: boolean;
}

/** The waiting work, merged onto the checked-out commit. */
export interface RebasedWork {
  patch: Buffer;
  paths: string[];
  moved: Submodules;
}

/** The pull request that held the remembered work, if it was merged or closed by a person. */
export function endedPullOfWork({ stored, open, ended }: BranchState): PullRequest | undefined {
  const { work } = stored.memory;
  if (!work || work.isWithdrawn || open) return undefined;
  return ended.find(({ number }) => number > work.lastEndedPull);
}

/** Whether the action may move or remove the branch. */
export function isOwnBranch(state: BranchState): boolean {
  const { tip, stored } = state;
  if (!tip || tip === stored.memory.work?.commit) return true;
  const pull = endedPullOfWork(state);
  // Commits that a reviewer has seen are not rewritten while the pull request is open.
  if (pull && tip === stored.memory.work?.addedTip) return true;
  // People added to the action's pull request, and all of that was merged.
  return pull?.state === 'merged' && pull.head === tip && pull.described !== undefined;
}

/** The work on the branch that a run may go on from. */
export function waitingWork(state: BranchState): KeptWork | undefined {
  const { work } = state.stored.memory;
  if (!work || work.commit !== state.tip || work.isWithdrawn) return undefined;
  return endedPullOfWork(state) ? undefined : work;
}

/** Whether a person has deleted work that had no pull request, which asks for a fresh start. */
export function wasWorkDeleted(state: BranchState): boolean {
  return state.stored.memory.work !== undefined && !state.tip && !endedPullOfWork(state);
}

/** How many runs were paid for before this one. */
export function paidRunsOn(state: BranchState, task: Task): number {
  const { task: digest, paid } = state.stored.memory;
  if (digest !== task.digest || paid.round !== task.round || wasWorkDeleted(state)) return 0;
  return paid.runs;
}
