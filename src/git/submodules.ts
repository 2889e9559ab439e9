import { join } from 'node:path';
import type { Git } from './git.ts';
import type { Submodules } from './trees.ts';

/**
 * The submodules that are now at another published commit, and have no edits. A commit of the outer repository can
 * record such a move, but no other change to a submodule.
 */
export async function movedAmong(submodules: Submodules, git: Git): Promise<Submodules> {
  const moved: Submodules = new Map();
  for (const [path, first] of submodules) {
    const inside = git.with({}, join(git.cwd, path));
    const [top, commit = first] = (await inside.ask('rev-parse', '--show-toplevel', 'HEAD'))?.split('\n') ?? [];
    if (top !== inside.cwd || commit === first) continue;
    const edits = await inside.ask('--no-optional-locks', 'status', '--porcelain', '-uno', '--ignore-submodules=dirty');
    const known = ['--remotes', '--tags', 'FETCH_HEAD'];
    const unpublished = await inside.ask('rev-list', '-1', '--ignore-missing', commit, '--not', ...known);
    if (edits === '' && unpublished === '') moved.set(path, commit);
  }
  return moved;
}
