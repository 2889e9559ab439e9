import { posix } from 'node:path';
import { isCode, matcher } from '../ecosystems/index.ts';
import { foldersOf } from '../files/read.ts';
import { isBytecodeFile } from './byproducts.ts';
import { same } from './file-state.ts';
import { inUse } from './in-use.ts';
import { keepUnseenFiles, keepWhatIsReplaced, type Occasion } from './keeping.ts';
import type { Replacement } from './replacement.ts';
import type { Delta } from './scanner.ts';
import type { Workspace } from './workspace.ts';
import { place } from './writing.ts';

const isBuildRecord = matcher(({ byproducts }) => byproducts?.buildRecords);

/** What takes away all that earlier runs of commands have left, but for installed packages and caches. */
export function leftovers(workspace: Workspace): Replacement[] {
  const kindOf = (path: string): string => `${posix.dirname(path)}/*${posix.extname(path)}`;
  const built = [...workspace.authorships].filter(
    ([path, { received, firstRun }]) => !received && firstRun && isCode(path),
  );
  const builtKinds = new Set(
    built.flatMap(([path]) => (workspace.firstFolders.has(`${posix.dirname(path)}/`) ? [] : kindOf(path))),
  );
  const found = [...workspace.authorships].flatMap(([path, { author, received, firstRun }]): Replacement | [] => {
    const current = workspace.files.get(path);
    if ((current ?? received)?.visibility === 'package' || workspace.swapped.has(path)) return [];
    // Claude's own build writes over ignored output, which stays output.
    const isOutput = author === 'output' || (author === 'edited-output' && current?.visibility !== 'visible');
    // Bytecode that the work forged would run in the place of a test.
    const isBytecode = current?.visibility === 'build' && isBytecodeFile(path);
    // Claude's own build adds to a folder that `verify` made, and what it adds may go stale too.
    const isBuilt = current?.visibility === 'build' && builtKinds.has(kindOf(path));
    if (isOutput || isBytecode || isBuilt) return current ? { path } : [];
    // A snapshot file may have recorded the bug. What only a later run rewrote stays, since the checks must see it.
    const content =
      author === 'rewritten' && firstRun && !same(received, current) ? workspace.read(path, received) : undefined;
    return content ? { path, content, mode: received?.mode } : [];
  });
  if (found.length === 0) return [];
  // A compiler trusts its list of what it has built, and would not notice that the files are gone.
  const lists = [...workspace.files].filter(([path, { visibility }]) => visibility === 'build' && isBuildRecord(path));
  return unlessInUse([...found, ...lists.map(([path]) => ({ path }))], workspace);
}

/** Takes the leftovers away, and gives what that changed. */
export async function clearLeftovers(workspace: Workspace): Promise<Delta[]> {
  const cleared = putBack(workspace, leftovers(workspace), 'leftover').size > 0 ? await workspace.rescan() : [];
  workspace.noteCommand(cleared, 'command', new Set());
  return cleared;
}

/** Whether a failed run has written a received file just as it was before it was cleared. It may have failed for that. */
export function cameBack(cleared: Delta[], { authorships, files }: Workspace): boolean {
  return cleared.some(
    ({ path, before, after }) => after && authorships.get(path)?.byFailedRun && same(before, files.get(path)),
  );
}

export function unlessInUse(replacements: Replacement[], { files, repository }: Workspace): Replacement[] {
  if (replacements.length === 0) return [];
  const isInUse = inUse(repository);
  return replacements.filter(({ path }) => files.get(path)?.visibility === 'visible' || !isInUse(path));
}

/** The new folders in which no file would be left. They go whole, with any cache or repository in them. */
export function emptiedFolders(
  replacements: Replacement[],
  { files, firstFolders, repository }: Workspace,
): Replacement[] {
  const removed = new Set(replacements.flatMap(({ path, content }) => (content ? [] : path)));
  const folders = new Set([...removed].flatMap(foldersOf).filter((folder) => !firstFolders.has(folder)));
  if (folders.size === 0) return [];
  for (const path of [repository.prefix, ...files.keys(), ...replacements.map((each) => each.path)])
    if (!removed.has(path) && !isBytecodeFile(path)) for (const folder of foldersOf(path)) folders.delete(folder);
  return [...folders].map((folder) => ({ path: folder.slice(0, -1) }));
}

/** Puts files in place for good. Gives the paths that it could do. */
export function putBack(
  workspace: Workspace,
  replacements: Replacement[],
  occasion: Occasion = 'overwritten',
): Set<string> {
  const folders = new Set(emptiedFolders(replacements, workspace));
  const removals = replacements.filter(({ content }) => !content);
  const writes = replacements.filter(({ content }) => content);
  const done = [...removals, ...folders, ...writes].filter((replacement) => {
    try {
      if (folders.has(replacement)) keepUnseenFiles(workspace, replacement.path);
      else keepWhatIsReplaced(workspace, replacement, occasion);
      place(workspace.repository.root, replacement);
      return true;
    } catch {
      // Another user's, as what a container wrote is.
      return false;
    }
  });
  workspace.renew(done.flatMap(({ path, content }) => (content ? path : [])));
  return new Set(done.map(({ path }) => path));
}
