// What one run on a branch tells the next. It is the file `memory.json`, on a ref of its own.
import type { Clone, RefMove } from '../../git/clone.ts';
import type { Ending } from '../../model/endings.ts';
import type { Opinion, Verdict } from '../../model/report.ts';
import { quote } from '../../text/text.ts';

/** Every later release must read this: add fields, but change or remove none. */
export interface Memory {
  /** A digest of the inputs that say what to do. */
  task: string;
  /** How many runs were paid for in a round: on one checked-out commit, or since one labelling of an issue. */
  paid: { round: string; runs: number };
  /** The last paid run. */
  last?: LastRun;
  /** The commit that the action last put on the branch. */
  work?: KeptWork;
  running?: RunningClaim;
}

export interface LastRun {
  verdict: Verdict;
  reason: string;
  ending: Ending;
  detail: string;
}

export interface KeptWork {
  /** The only proof that the branch is the action's own. */
  commit: string;
  /** The last commit that a repair or an answer to a review added on top of it. */
  addedTip?: string;
  /** The commit that the work builds on. */
  base: string;
  /** See `Memory.task`. */
  task: string;
  /** The title that the action gave its pull request. */
  title: string;
  /** The whole message of the commit. */
  message?: string;
  /** The title that Claude gave, which stands until it gives another. */
  claudesTitle?: string;
  /** Claude took it for done, so it may be judged again without Claude. */
  isFinished: boolean;
  /** The number of the newest pull request of the branch that had ended before this work. A later one holds the work. */
  lastEndedPull: number;
  /** A digest of what failed at `base`. Empty if nothing did. */
  failing?: string;
  /** How many tests ran at `base`, if the runner said so. */
  testsRun?: number;
  /** A digest of the inputs under which this very work, on this very base, was verified. */
  verifiedUnder?: string;
  opinion?: Opinion;
  /** The action closed its pull request, but was not allowed to remove the branch. */
  isWithdrawn?: true;
}

/** The run that is at work. */
export interface RunningClaim {
  url: string;
  attempt: number;
  /** When it counts as dead, in milliseconds. */
  until: number;
  /** Keeps two runs from writing the same commit, which both could then push. */
  marker: number;
}

/** A memory, and the commit on `origin` that holds it. There is none before the first paid run. */
export interface StoredMemory {
  memory: Memory;
  commit: string | undefined;
}

export const NO_MEMORY: Memory = { task: '', paid: { round: '', runs: 0 } };

/** What stands until a run has said how it ended. */
export const KILLED: LastRun = {
  verdict: 'error',
  reason: 'The run was killed before it could keep its work.',
  ending: 'crashed',
  detail: 'The run was killed.',
};

const FILE = 'memory.json';

/** Slashes are encoded, since git cannot hold both a ref `a` and a ref `a/b`. */
export function memoryRef(branch: string): string {
  return `refs/claude-guard/memory/${branch.replace(/[%/]/g, encodeURIComponent)}`;
}

export async function readMemory(clone: Clone, branch: string, commit: string): Promise<Memory> {
  try {
    return { ...NO_MEMORY, ...JSON.parse(await clone.readFile(commit, FILE)) };
  } catch {
    throw new Error(`Its memory is damaged. Delete that too, by ${quote(`git push origin :${memoryRef(branch)}`)}`);
  }
}

/** Commits a memory on top of the stored one, and gives the move that would publish it. */
export async function memoryMove(clone: Clone, branch: string, stored: StoredMemory, memory: Memory): Promise<RefMove> {
  const parents = stored.commit ? [stored.commit] : [];
  await clone.obtain(parents);
  const tree = await clone.writeTree(FILE, `${JSON.stringify(memory, undefined, 2)}\n`);
  const to = await clone.writeCommit(tree, parents, 'Remember a run of claude-guard');
  return { ref: memoryRef(branch), from: stored.commit, to, isStandalone: true };
}
