import type { Clone, RefMove } from '../../git/clone.ts';
import { memoryMove, memoryRef, readMemory } from './memory.ts';

/**
 * For a repair of the action's own pull request: the move that tells the branch's memory of the added commit.
 * Undefined unless the action made all of the branch so far.
 */
export async function rememberAdded(
  clone: Clone,
  branch: string,
  head: string,
  added: string,
): Promise<RefMove | undefined> {
  const commit = (await clone.fetchRefs(memoryRef(branch))).get(memoryRef(branch));
  if (!commit) return undefined;
  const memory = await readMemory(clone, branch, commit);
  const { work } = memory;
  if (!work || (work.addedTip ?? work.commit) !== head) return undefined;
  return memoryMove(clone, branch, { memory, commit }, { ...memory, work: { ...work, addedTip: added } });
}
