import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Checkout } from './checkout.ts';
import type { Git } from './git.ts';

/**
 * A commit holds only a pointer to a file of Git LFS, where a patch holds its content. This puts the pointers of these
 * paths into the index of a bare repository, and gives the ids of the content that it has stored.
 */
export async function storeLargeFiles(git: Git, paths: string[]): Promise<string[]> {
  const ids: string[] = [];
  for (const path of await largeAmong(git, paths)) {
    const entry = await git.run(['--literal-pathspecs', 'ls-files', '--stage', '--', path]);
    const [, mode, blob] = /^(100\d+) (\w+)/.exec(entry) ?? [];
    if (!mode || !blob) continue;
    const content = readFileSync(join(git.cwd, (await git.run(['unpack-file', blob])).trim()));
    const pointer = await git.run(['lfs', 'clean'], [content]);
    if (content.equals(Buffer.from(pointer))) continue;
    const stored = (await git.run(['hash-object', '-w', '--stdin'], [pointer])).trim();
    await git.run(['update-index', '--cacheinfo', mode, stored, path]);
    ids.push(...(pointer.match(/(?<=^oid sha256:)\w+/m) ?? []));
  }
  return ids;
}

export async function uploadLargeFiles(git: Git, checkout: Checkout, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await useSettingsOf(git, checkout);
  await git.run(['lfs', 'push', '--object-id', 'origin', ...ids]);
}

/** The index tells which of the paths are in LFS. */
export async function downloadLargeFiles(git: Git, checkout: Checkout, commit: string, paths: string[]): Promise<void> {
  if (!checkout.lfsFolder) return;
  const large = await largeAmong(git, paths);
  if (large.length === 0) return;
  await useSettingsOf(git, checkout);
  mkdirSync(join(git.cwd, 'lfs/objects'), { recursive: true });
  const patterns = large.map((path) => `/${path.replace(/[,*[\]\\]/g, '?')}`).join(',');
  await git.run(['lfs', 'fetch', `--include=${patterns}`, 'origin', commit]);
  cpSync(join(git.cwd, 'lfs/objects'), join(checkout.lfsFolder, 'objects'), { recursive: true, force: false });
}

async function largeAmong(git: Git, paths: string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const names = paths.map((path) => `${path}\0`);
  // Each answer is a path, the attribute and its value.
  const answers = (await git.run(['check-attr', '--cached', '-z', '--stdin', 'filter'], names)).split('\0');
  return paths.filter((_, at) => answers[at * 3 + 2] === 'lfs');
}

/** LFS looks for `.lfsconfig` in the index and in `HEAD`. The work's own could name any server. */
async function useSettingsOf(git: Git, { commit }: Checkout): Promise<void> {
  await git.run(['read-tree', commit]);
  await git.run(['update-ref', '--no-deref', 'HEAD', commit]);
}
