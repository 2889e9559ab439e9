// Compares a pull request's own change at two commits. Each counts from its merge base, so a moved base is no difference.
import { isSameEdit } from '../approval/same-edit.ts';
import type { Git } from '../git/git.ts';
import { ABSENT, SUBMODULE } from './pull-request.ts';

/** One record of `git diff-tree -z`. Captures both modes, both hashes and the path. */
const DIFF_RECORD = /:(\d+) (\d+) (\w+) (\w+) [^\0]+\0([^\0]+)/g;
/** Text that cannot be compared line by line: git's sign of a binary file, or bytes that are not UTF-8. */
const NOT_TEXT = /[\0\ufffd]/;

interface Version {
  mode: string;
  hash: string;
}

interface FileEdit {
  before: Version;
  after: Version;
}

/** What happens to each changed file, by its path. */
export type OwnChange = Map<string, FileEdit>;

export async function ownChangeOf(git: Git, base: string, commit: string): Promise<OwnChange> {
  const diff = await git.run(['diff-tree', '-r', '-z', '--ignore-submodules=none', base, commit]);
  const change: OwnChange = new Map();
  for (const [, oldMode = '', mode = '', oldHash = '', hash = '', path = ''] of diff.matchAll(DIFF_RECORD)) {
    change.set(path, { before: { mode: oldMode, hash: oldHash }, after: { mode, hash } });
  }
  return change;
}

/** The files that the two changes treat differently. `sinceApproved` leads from the approved commit to the current one. */
export async function differingPaths(
  git: Git,
  approved: OwnChange,
  current: OwnChange,
  sinceApproved: OwnChange,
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
