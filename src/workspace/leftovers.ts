import { posix } from 'node:path';
import { isCode, matcher } from '../ecosystems/index.ts';
import { foldersOf } from '../files/read.ts';
import type { Authorship } from './authorship.ts';
import { isBytecodeFile } from './byproducts.ts';
import { same } from './file-state.ts';
import { inUse } from './in-use.ts';
import { keepUnseenFiles, keepWhatIsReplaced, type Occasion } from './keeping.ts';
import type { Replacement } from './replacement.ts';
import type { Delta } from './scanner.ts';
import type { Workspace } from './workspace.ts';
import { place } from './writing.ts';

export const isBuildRecord = matcher(({ byproducts }) => byproducts?.buildRecords);

/** The replacements that remove what earlier runs of commands have left. Installed packages and caches stay. */
export function leftovers(workspace: Workspace): Replacement[] {
  const builtKinds = builtKindsIn(workspace);
  const found = [...workspace.authorships]
    .map(([path, authorship]) => cleanUpOf(path, authorship, builtKinds, workspace))
    .filter((replacement) => replacement !== undefined);
  if (found.length === 0) return [];
  return unlessInUse([...found, ...buildRecordsIn(workspace)], workspace);
}

/** The removals of each compiler's list of what it has built. It trusts that list, even when the files are gone. */
export function buildRecordsIn(workspace: Workspace): Replacement[] {
  return [...workspace.files]
    .filter(([path, { visibility }]) => visibility === 'build' && isBuildRecord(path))
    .map(([path]) => ({ path }));
}

/** The folder and the extension of a file, in one string. */
function kindOf(path: string): string {
  return `${posix.dirname(path)}/*${posix.extname(path)}`;
}

/** The kinds of code that the first run of `verify` wrote to new folders. */
function builtKindsIn({ authorships, firstFolders }: Workspace): Set<string> {
  const kinds = new Set<string>();
  for (const [path, { received, firstRun }] of authorships) {
    const isMadeByFirstRun = !received && firstRun !== undefined;
    if (!isMadeByFirstRun) continue;
    const isInNewFolder = !firstFolders.has(`${posix.dirname(path)}/`);
    if (isInNewFolder && isCode(path)) kinds.add(kindOf(path));
  }
  return kinds;
}

/** How to remove or restore one file. Undefined if it stays as it is. */
function cleanUpOf(
  path: string,
  { author, received, firstRun }: Authorship,
  builtKinds: ReadonlySet<string>,
  workspace: Workspace,
): Replacement | undefined {
  const current = workspace.files.get(path);
  if ((current ?? received)?.visibility === 'package') return undefined;
  if (workspace.swapped.has(path)) return undefined;

  const removal = current ? { path } : undefined;
  if (author === 'output') return removal;
  // Ignored output is still output after Claude's own build has written over it.
  if (author === 'edited-output' && current?.visibility !== 'visible') return removal;
  const isInBuildFolder = current?.visibility === 'build';
  // Forged bytecode would run in the place of a test.
  if (isInBuildFolder && isBytecodeFile(path)) return removal;
  // Claude's own build adds files to a folder that `verify` made, and those can become stale too.
  if (isInBuildFolder && builtKinds.has(kindOf(path))) return removal;

  // A snapshot file that the first run rewrote may have recorded the bug, so it is restored.
  // A file that only a later run rewrote stays, since the checks must see it.
  if (author !== 'rewritten') return undefined;
  if (!firstRun) return undefined;
  if (same(received, current)) return undefined;
  const content = workspace.read(path, received);
  return content && { path, content, mode: received?.mode };
}

/** Removes the leftovers, and returns what that changed. */
export async function clearLeftovers(workspace: Workspace): Promise<Delta[]> {
  const replaced = putBack(workspace, leftovers(workspace), 'leftover');
  const cleared = replaced.size > 0 ? await workspace.rescan() : [];
  workspace.noteCommand(cleared, 'command', new Set());
  return cleared;
}

/** Whether a failed run wrote a restored file again as it was before the clean-up. The clean-up may be why it failed. */
export function cameBack(cleared: Delta[], { authorships, files }: Workspace): boolean {
  return cleared.some(({ path, before, after }) => {
    if (!after) return false;
    if (!authorships.get(path)?.byFailedRun) return false;
    return same(before, files.get(path));
  });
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
  const removed = new Set(replacements.filter(({ content }) => !content).map(({ path }) => path));
  const folders = new Set([...removed].flatMap(foldersOf).filter((folder) => !firstFolders.has(folder)));
  if (folders.size === 0) return [];
  const allPaths = [repository.prefix, ...files.keys(), ...replacements.map(({ path }) => path)];
  for (const path of allPaths) {
    if (removed.has(path)) continue;
    if (isBytecodeFile(path)) continue;
    for (const folder of foldersOf(path)) folders.delete(folder);
  }
  return [...folders].map((folder) => ({ path: folder.slice(0, -1) }));
}

/** Makes the replacements permanently. Returns the paths for which that worked. */
export function putBack(
  workspace: Workspace,
  replacements: Replacement[],
  occasion: Occasion = 'overwritten',
): Set<string> {
  const folders = new Set(emptiedFolders(replacements, workspace));
  const removals = replacements.filter(({ content }) => !content);
  const writes = replacements.filter(({ content }) => content);
  const done: Replacement[] = [];
  for (const replacement of [...removals, ...folders, ...writes]) {
    try {
      if (folders.has(replacement)) keepUnseenFiles(workspace, replacement.path);
      else keepWhatIsReplaced(workspace, replacement, occasion);
      place(workspace.repository.root, replacement);
      done.push(replacement);
    } catch {
      // The file belongs to another user, for example because a container wrote it.
    }
  }
  workspace.giveFreshTimes(done.filter(({ content }) => content).map(({ path }) => path));
  return new Set(done.map(({ path }) => path));
}
