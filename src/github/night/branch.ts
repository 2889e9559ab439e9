import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { readPlain } from '../../files/read.ts';
import { Clone } from '../../git/clone.ts';
import type { Invocation } from '../../model/context.ts';
import type { Report } from '../../model/report.ts';
import { FILES } from '../../model/stored-files.ts';
import { CANNOT, explained } from './failures.ts';
import { commitText, type Memory } from './memory.ts';
import type { Start } from './start.ts';

/** `git apply` reads no larger patch. */
const MAX_PATCH_BYTES = 2 ** 30;

/** Makes the branch one commit: the patch on top of the checked-out commit. Gives its id, or throws the reason. */
export async function keepWork(
  report: Report,
  memory: Memory,
  start: Start,
  { folder, cancel }: Invocation,
): Promise<string> {
  if (report.findings.some(({ check }) => check === 'secrets'))
    throw new Error('The work holds a secret, so it was not pushed');
  const patch = report.changes?.length === 0 ? Buffer.alloc(0) : readPlain(join(folder, FILES.patch), MAX_PATCH_BYTES);
  if (!patch || !report.changes) throw new Error('There is no patch of the work, so it was not pushed');

  const { checkout, earlier } = start;
  return Clone.for(checkout, cancel, async (clone) => {
    await explained(CANNOT.fetch, clone.fetch(checkout.commit, 1));
    const tree = await explained(CANNOT.commit, clone.apply(patch));
    const isSame = earlier?.commit.tree === tree && earlier.commit.parents[0] === checkout.commit;
    if (isSame && isDeepStrictEqual(earlier.memory, JSON.parse(JSON.stringify(memory)))) return earlier.commit.id;
    return push(clone, commitText(tree, checkout.commit, start.title, memory), start);
  });
}

/** Changes only the memory. The branch keeps the work that it had. */
export function keepCount(memory: Memory, start: Start, cancel: AbortSignal): Promise<string> {
  const { checkout, earlier } = start;
  return Clone.for(checkout, cancel, async (clone) => {
    const source = earlier?.commit.id ?? checkout.commit;
    await clone.fetch(source, earlier ? 2 : 1);
    const parent = earlier?.commit.parents[0] ?? checkout.commit;
    return push(clone, commitText((await clone.read(source)).tree, parent, start.title, memory), start);
  });
}

export function removeBranch({ checkout, branch, tip }: Start, cancel: AbortSignal): Promise<void> {
  return Clone.for(checkout, cancel, (clone) => explained(CANNOT.push, clone.push(branch, tip, undefined)));
}

async function push(clone: Clone, text: string, { branch, tip }: Start): Promise<string> {
  const id = await clone.write(text);
  await explained(CANNOT.push, clone.push(branch, tip, id));
  return id;
}
