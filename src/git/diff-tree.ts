import type { Git } from './git.ts';

// Git's file modes.
export const ABSENT = '000000';
export const LINK = '120000';
export const SUBMODULE = '160000';

/** One record of `git diff-tree -z`. Captures both modes, both hashes and the path. */
const DIFF_RECORD = /:(\d+) (\d+) (\w+) (\w+) [^\0]+\0([^\0]+)/g;

interface Version {
  mode: string;
  hash: string;
}

export interface FileEdit {
  before: Version;
  after: Version;
}

/** What happens to each changed file, by its path. */
export type TreeDiff = Map<string, FileEdit>;

export async function diffTree(git: Git, base: string, commit: string): Promise<TreeDiff> {
  const diff = await git.run(['diff-tree', '-r', '-z', '--ignore-submodules=none', base, commit]);
  const change: TreeDiff = new Map();
  for (const [, oldMode = '', mode = '', oldHash = '', hash = '', path = ''] of diff.matchAll(DIFF_RECORD)) {
    change.set(path, { before: { mode: oldMode, hash: oldHash }, after: { mode, hash } });
  }
  return change;
}
