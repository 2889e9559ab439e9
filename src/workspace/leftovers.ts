import { foldersOf } from '../files/read.ts';
import { same } from './file-state.ts';
import type { Replacement } from './replacement.ts';
import type { Workspace } from './workspace.ts';
import { place, removeEmpty } from './writing.ts';

/** What takes away all that earlier runs of commands have left, but for installed packages and caches. */
export function leftovers(workspace: Workspace): Replacement[] {
  const found = [...workspace.authorships].flatMap(([path, { author, received, firstRun }]): Replacement | [] => {
    const current = workspace.files.get(path);
    if ((current ?? received)?.visibility === 'package' || workspace.swapped.has(path)) return [];
    // Claude's own build writes over ignored output, which stays output.
    const isOutput = author === 'output' || (author === 'edited-output' && current?.visibility !== 'visible');
    if (isOutput) return current ? { path } : [];
    // A snapshot file may have recorded the bug. What only a later run rewrote stays, since the checks must see it.
    const content =
      author === 'rewritten' && firstRun && !same(received, current) ? workspace.read(path, received) : undefined;
    return content ? { path, content, mode: received?.mode } : [];
  });
  if (found.length === 0) return [];
  // tsc trusts this list of what it has built, and would not notice that the files are gone.
  const lists = [...workspace.files].filter(
    ([path, { visibility }]) => visibility === 'build' && path.endsWith('.tsbuildinfo'),
  );
  return [...found, ...lists.map(([path]) => ({ path }))];
}

/** Puts files in place for good, with no folder left that a command had made. Gives the paths that it could do. */
export function putBack(workspace: Workspace, replacements: Replacement[]): Set<string> {
  const { root } = workspace.repository;
  const done = replacements
    .toSorted((one, other) => Number(Boolean(one.content)) - Number(Boolean(other.content)))
    .filter((replacement) => {
      try {
        place(root, replacement);
        return true;
      } catch {
        // Another user's, as what a container wrote is.
        return false;
      }
    });
  const folders = new Set(done.flatMap(({ path }) => foldersOf(path)));
  removeEmpty(
    root,
    [...folders].filter((folder) => !workspace.firstFolders.has(folder)),
  );
  workspace.renew(done.flatMap(({ path, content }) => (content ? path : [])));
  return new Set(done.map(({ path }) => path));
}
