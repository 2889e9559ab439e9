// Chooses what becomes of a file that a run takes away while a person may be at work.
import { isProse } from '../files/prose.ts';
import { foldersOf } from '../files/read.ts';
import { isAuthored, isBytecodeFile, isLogOrReport } from './byproducts.ts';
import type { Destination } from './keeper.ts';
import type { Replacement } from './replacement.ts';
import { hashOf } from './store.ts';
import type { Workspace } from './workspace.ts';
import { filesAt } from './writing.ts';

/**
 * Why a file is taken away.
 *
 * - `undone`: it was written during a run that must leave nothing behind.
 * - `swapped`: the same, at a path where an experiment had put another version.
 * - `leftover`: it was written during an ordinary run of `verify`.
 * - `overwritten`: `holdout` may have put it there, so it must not come back.
 */
export type Occasion = 'undone' | 'swapped' | 'leftover' | 'overwritten';

interface TakenFile {
  path: string;
  isInIgnoredFolder: boolean;
  /** The hash of what takes its place, if anything does. */
  replacedBy: string | undefined;
}

/** Call it right before the replacement is made. It does nothing in CI, where nobody else is at work. */
export function keepWhatIsReplaced(workspace: Workspace, replacement: Replacement, occasion: Occasion): void {
  const { keeper } = workspace;
  if (!keeper) return;
  const { path, content } = replacement;
  const file = { path, isInIgnoredFolder: isInIgnoredFolder(path, workspace), replacedBy: content && hashOf(content) };
  keeper.take(path, () => destinationOf(file, occasion, workspace.writtenByCommands));
}

/** Call it before a folder is removed whole. It may hold what no scan looks at, such as a repository. */
export function keepUnseenFiles({ keeper, repository }: Workspace, folder: string): void {
  if (!keeper) return;
  if (filesAt(repository.root, folder).every(isBytecodeFile)) return;
  keeper.take(folder, () => ({ otherwise: 'archive' }));
}

/** `written` are the paths that other runs of commands wrote to. */
function destinationOf(file: TakenFile, occasion: Occasion, written: ReadonlySet<string>): Destination | undefined {
  if (isSurelyOutput(file, written)) return undefined;
  if (occasion === 'overwritten' || isProbablyOutput(file, written)) return { otherwise: 'archive' };
  if (occasion === 'swapped') return { otherwise: 'beside' };
  return { returnsOver: { hash: file.replacedBy }, otherwise: occasion === 'undone' ? 'beside' : 'archive' };
}

function isSurelyOutput(file: TakenFile, written: ReadonlySet<string>): boolean {
  const { path } = file;
  if (isBytecodeFile(path)) return true;
  if (written.has(path) && isLogOrReport(path)) return true;
  if (!file.isInIgnoredFolder || isDocument(path)) return false;
  if (written.has(path)) return true;
  const [topFolder = ''] = foldersOf(path);
  return !isAuthored(path) && written.has(topFolder);
}

function isProbablyOutput(file: TakenFile, written: ReadonlySet<string>): boolean {
  if (isDocument(file.path)) return false;
  // Output that was built from the base's source would look up to date to the next build.
  if (file.isInIgnoredFolder) return true;
  return written.has(file.path) && !isAuthored(file.path);
}

function isDocument(path: string): boolean {
  return isProse(path) || path.endsWith('.txt');
}

function isInIgnoredFolder(path: string, workspace: Workspace): boolean {
  const state = workspace.files.get(path);
  // A file that was just deleted has no state.
  if (!state) return foldersOf(path).some((folder) => workspace.ignoreRules.hides(folder));
  return state.visibility === 'build';
}
