import { join } from 'node:path';
import { readPlain } from '../files/read.ts';
import type { Clone } from '../git/clone.ts';
import { Git } from '../git/git.ts';
import { movedAmong } from '../git/submodules.ts';
import { type PatchedTree, submodulesAmong } from '../git/trees.ts';
import type { Examination, Report } from '../model/report.ts';
import { FILES } from '../model/stored-files.ts';
import { childEnvironment } from '../process/environment.ts';
import type { DeliveryContext } from './delivery.ts';
import { CANNOT, explained } from './failures.ts';

/** `git apply` reads no larger patch. */
const MAX_PATCH_BYTES = 2 ** 30;

/** The tree of the checked-out commit with the work merged in. Throws the reason if it may not be pushed. */
export async function treeOfWork(
  clone: Clone,
  { changes, findings }: Examination,
  { checkout, folder, env, cancel, uncommitted }: DeliveryContext,
): Promise<PatchedTree> {
  if (findings.some(({ check }) => check === 'secrets'))
    throw new Error('The work holds a secret, so it was not pushed');
  const patch = readPlain(join(folder, FILES.patch), MAX_PATCH_BYTES);
  if (!patch || !changes) throw new Error('There is no patch of the work, so it was not pushed');

  const paths = changes.map(({ path }) => path);
  await explained(CANNOT.fetch, clone.secure([checkout.commit], [...paths, ...uncommitted]));
  const submodules = [...submodulesAmong(await clone.trees.entries(checkout.commit))];
  const changed = submodules.filter(([submodule]) => paths.some((path) => path.startsWith(`${submodule}/`)));
  const moved = await movedAmong(new Map(changed), new Git(checkout.root, childEnvironment(env), cancel));
  return explained(CANNOT.commit, clone.trees.apply(patch, moved));
}

/** Whether the run changed more than Claude's memory, a hook's log or what every run of the tests changes. */
export function hasWork({ changes = [] }: Pick<Examination, 'changes'>): boolean {
  return changes.some(({ isState }) => !isState);
}

/** A sentence on work that the patch could not hold. */
export function missingWork({ warnings, warningKinds }: Report): string | undefined {
  const warning = warnings.find((_, at) => warningKinds?.[at] === 'missing-work');
  return warning && `A commit does not hold all of the work. ${warning}`;
}
