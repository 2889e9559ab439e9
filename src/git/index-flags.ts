import { distrust } from '../files/untrusted.ts';
import type { Environment } from '../model/context.ts';
import { childEnvironment } from '../process/environment.ts';
import { Git } from './git.ts';

/** A git that no cancellation stops, since that could leave a lock, or a swap half undone. */
export function gitWithoutCancel(root: string, env: Environment): Git {
  // The post step comes here without having run a command itself.
  distrust([root]);
  return new Git(root, childEnvironment(env));
}

/** The paths among these that the index has with this tag of `ls-files -t`. */
async function tagged(git: Git, tag: 'H' | 'S', paths: string[]): Promise<string[]> {
  const wanted = new Set(paths.map((path) => `${tag} ${path}`));
  const records = await git.list('ls-files', '-z', '-t').catch(() => []);
  return records.filter((record) => wanted.has(record)).map((record) => record.slice(2));
}

async function flag(git: Git, option: string, paths: string[]): Promise<void> {
  if (paths.length === 0) return;
  // With a locked or foreign index, the only loss is that `git diff` sees the files.
  await git.run(['update-index', option, '-z', '--stdin'], [`${paths.join('\0')}\0`]).catch(() => {});
}

/** The paths among these whose changes `git diff` would show. */
export function comparedByGit(git: Git, paths: string[]): Promise<string[]> {
  return tagged(git, 'H', paths);
}

export function hideFromGit(git: Git, paths: string[]): Promise<void> {
  return flag(git, '--skip-worktree', paths);
}

export async function showToGit(git: Git, paths: string[]): Promise<void> {
  // One path that has left the index would fail them all.
  if (paths.length > 0) await flag(git, '--no-skip-worktree', await tagged(git, 'S', paths));
}
