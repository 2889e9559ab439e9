// The form of a repair: one plain commit on top of the head where that is proven, and a merge commit otherwise.
import type { Clone } from '../../git/clone.ts';
import type { PatchedTree } from '../../git/trees.ts';
import type { Examination } from '../../model/report.ts';
import type { Setup } from '../../run/setup.ts';
import { treeOfWork } from '../commit.ts';
import type { RepairJob } from './job.ts';

export interface RepairCommit {
  tree: PatchedTree;
  /** The head, and for a merge commit also the base's tip. */
  parents: string[];
}

export function hasBaseMoved({ start }: RepairJob): boolean {
  return start.baseTip !== start.mergeBase;
}

/** Throws the reason if the work may not be pushed. */
export async function commitOfRepair(
  clone: Clone,
  job: RepairJob,
  work: Examination,
  plainTree: string | undefined,
): Promise<RepairCommit> {
  const { pull, start, context } = job;
  const tree = await treeOfWork(clone, work, context);
  if (!hasBaseMoved(job)) return { tree, parents: [pull.head] };
  if (plainTree) return { tree: { ...tree, id: plainTree }, parents: [pull.head] };
  return { tree, parents: [pull.head, start.baseTip] };
}

/**
 * The tree of the head with the work alone, if that merges with the base to what was checked, and passes by itself.
 * It costs one run of `verify`.
 */
export async function provePlainTree(setup: Setup, job: RepairJob, work: Examination): Promise<string | undefined> {
  const { start, context } = job;
  if (!hasBaseMoved(job) || start.conflicts.length > 0 || !setup.config.verify) return undefined;
  // Any fault here means only that the merge commit is pushed, which is what was checked.
  const plain = await context.clone
    .open(async (clone) => {
      const checked = (await treeOfWork(clone, work, context)).id;
      const tree = await plainTreeOf(clone, job, checked);
      if (!tree) return undefined;
      const differing = await clone.trees.changedPaths(checked, tree);
      await clone.secure([job.pull.head], differing);
      return { tree, files: await clone.trees.export(tree, differing) };
    })
    .catch(() => undefined);
  if (!plain) return undefined;
  const passes = plain.files.length === 0 || (await setup.gatherer.passesWith(plain.files));
  return passes ? plain.tree : undefined;
}

/** Throws if the work does not apply to the head. Undefined if merging the base would then give something else. */
async function plainTreeOf(clone: Clone, { pull, start }: RepairJob, checked: string): Promise<string | undefined> {
  const { trees } = clone;
  const paths = await trees.changedPaths(start.commit, checked);
  await clone.secure([pull.head, start.mergeBase, start.baseTip], paths);
  const plain = await trees.transplant(start.commit, checked, pull.head, paths);
  // All other files merge as they did at the start.
  const merged = await trees.transplant(start.mergeBase, start.baseTip, plain, paths);
  const differing = new Set(await trees.changedPaths(merged, checked));
  return paths.some((path) => differing.has(path)) ? undefined : plain;
}
