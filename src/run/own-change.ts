// Compares a pull request's own change at two commits. Each counts from its merge base, so a moved base is no difference.
import { isSameEdit } from '../approval/same-edit.ts';
import { ABSENT, type FileEdit, SUBMODULE, type TreeDiff } from '../git/diff-tree.ts';
import type { Git } from '../git/git.ts';

/** Text that cannot be compared line by line: git's sign of a binary file, or bytes that are not UTF-8. */
const NOT_TEXT = /[\0\ufffd]/;

/** The files that the two changes treat differently. `sinceApproved` leads from the approved commit to the current one. */
export async function differingPaths(
  git: Git,
  approved: TreeDiff,
  current: TreeDiff,
  sinceApproved: TreeDiff,
): Promise<string[]> {
  const differing: string[] = [];
  for (const path of new Set([...approved.keys(), ...current.keys()])) {
    const [was, now] = [approved.get(path), current.get(path)];
    // The base has made the approved edit itself.
    if (!now && !sinceApproved.has(path)) continue;
    const isSame = was && now && (await areSameEdits(git, was, now));
    if (!isSame) differing.push(path);
  }
  return differing;
}

async function areSameEdits(git: Git, approved: FileEdit, current: FileEdit): Promise<boolean> {
  if (approved.after.mode !== current.after.mode) return false;
  if (approved.before.hash === current.before.hash) return approved.after.hash === current.after.hash;
  const versions = [approved.before, approved.after, current.before, current.after];
  if (versions.some(({ mode }) => mode === ABSENT || mode === SUBMODULE)) return false;

  const texts = await Promise.all(versions.map(({ hash }) => git.run(['cat-file', 'blob', hash])));
  if (texts.some((text) => NOT_TEXT.test(text))) return false;
  const [oldBase = '', oldHead = '', base = '', head = ''] = texts;
  return isSameEdit({ before: oldBase, after: oldHead }, { before: base, after: head });
}
