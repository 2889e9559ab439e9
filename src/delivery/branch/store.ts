// The pushes that change a branch. Each moves the branch and its memory together, so that no kill can part them.
import type { Clone } from '../../git/clone.ts';
import type { PatchedTree } from '../../git/trees.ts';
import { branchRef, isPushFailure, PushFailure, push } from '../push.ts';
import { makeCommit } from '../sign.ts';
import type { BranchJob } from './job.ts';
import { type KeptWork, type Memory, memoryMove, NO_MEMORY, type StoredMemory } from './memory.ts';
import { type BranchState, waitingWork } from './state.ts';

/** A branch and its memory, as they were last seen on `origin`. */
export type SeenBranch = Pick<BranchState, 'name' | 'tip' | 'stored'>;

/** Work that has no commit yet. */
export type NewWork = Omit<KeptWork, 'commit'> & { message: string };

export async function saveMemory(clone: Clone, { name, stored }: SeenBranch, memory: Memory): Promise<void> {
  if (isStored(memory, stored)) return;
  await push(clone, name, [await memoryMove(clone, name, stored, memory)]);
}

function isStored(memory: Memory, stored: StoredMemory): boolean {
  return JSON.stringify(memory) === JSON.stringify(stored.memory);
}

async function moveBranch(clone: Clone, seen: SeenBranch, to: string | undefined, memory: Memory): Promise<void> {
  const { name, tip, stored } = seen;
  await push(clone, name, [{ ref: branchRef(name), from: tip, to }, await memoryMove(clone, name, stored, memory)]);
}

/** Makes the branch one commit of this tree on these parents, and gives that commit. */
export async function saveWork(
  clone: Clone,
  { state, rules, context }: Pick<BranchJob, 'state' | 'rules' | 'context'>,
  { tree, parents }: { tree: PatchedTree; parents: string[] },
  work: NewWork,
  memory: Memory,
): Promise<string> {
  const { tip, baseCommit } = state;
  const earlier = waitingWork(state);
  const isOnSameBase = earlier?.base === baseCommit;
  const hasSameMessage = (earlier?.message ?? work.message) === work.message;
  if (isOnSameBase && hasSameMessage && (await serves(clone, earlier.commit, tree.id, rules.wantsSignature))) {
    await saveMemory(clone, state, { ...memory, work: { ...earlier, ...work, title: earlier.title } });
    return earlier.commit;
  }

  await clone.uploadLargeFiles(tree.largeFiles);
  const target = { github: context.github, branch: state.name, rules };
  const commitOn = async (commits: string[]): Promise<string> => {
    const commit = await makeCommit(clone, target, { tree: tree.id, parents: commits, message: work.message });
    await moveBranch(clone, state, commit, { ...memory, work: { commit, ...work } });
    return commit;
  };
  try {
    return await commitOn(parents);
  } catch (error) {
    if (!tip || !isPushFailure(error, 'force')) throw error;
    await clone.obtain([tip]);
    // A base that is new to the branch is merged in, or the pull request would show its commits as work.
    return commitOn([tip, ...parents.filter((parent) => parent !== earlier?.base)]);
  }
}

/** Whether a commit that is there already can stay. */
async function serves(clone: Clone, id: string, tree: string, wantsSignature: boolean): Promise<boolean> {
  await clone.obtain([id]);
  const commit = await clone.read(id);
  return commit.tree === tree && (commit.isSigned || !wantsSignature);
}

/** Removes the branch, or gives up its work where a rule refuses that. True if the branch is gone. */
export async function removeBranch(clone: Clone, state: BranchState): Promise<boolean> {
  try {
    await moveBranch(clone, state, undefined, NO_MEMORY);
    return true;
  } catch (error) {
    const { work } = state.stored.memory;
    if (!work || !(error instanceof PushFailure) || error.kind === 'moved') throw error;
    await saveMemory(clone, state, { ...NO_MEMORY, work: { ...work, isWithdrawn: true } });
    return false;
  }
}
