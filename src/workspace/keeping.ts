// Chooses what becomes of a file that a run takes away while a person may be at work.
import { posix } from 'node:path';
import { isCode } from '../ecosystems/index.ts';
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

/** Call it right before the replacement is made. It does nothing in CI, where nobody else is at work. */
export function keepWhatIsReplaced(workspace: Workspace, replacement: Replacement, occasion: Occasion): void {
  const { keeper } = workspace;
  if (!keeper) return;
  const destination = destinationOf(workspace, replacement, occasion);
  if (destination) keeper.take(replacement.path, destination);
}

/** Call it before a folder is removed whole. It may hold what no scan looks at, such as a repository. */
export function keepUnseenFiles({ keeper, repository }: Workspace, folder: string): void {
  if (!keeper) return;
  if (filesAt(repository.root, folder).every(isBytecodeFile)) return;
  keeper.take(folder, { otherwise: 'archive' });
}

/** Undefined for what is surely a command's own output. */
function destinationOf(workspace: Workspace, replacement: Replacement, occasion: Occasion): Destination | undefined {
  const { path, content } = replacement;
  if (isSurelyOutput(path, workspace)) return undefined;
  if (occasion === 'overwritten' || isProbablyOutput(path, workspace)) return { otherwise: 'archive' };
  if (occasion === 'swapped') return { otherwise: 'beside' };
  const returnsOver = { hash: content && hashOf(content) };
  return { returnsOver, otherwise: occasion === 'undone' ? 'beside' : 'archive' };
}

function isSurelyOutput(path: string, workspace: Workspace): boolean {
  if (isBytecodeFile(path)) return true;
  if (!isInIgnoredFolder(path, workspace)) return workspace.writtenByCommands.has(path) && isLogOrReport(path);
  if (isDocument(path)) return false;
  if (workspace.writtenByCommands.has(path)) return true;
  const [topFolder = ''] = foldersOf(path);
  return !isAuthored(path) && workspace.writtenByCommands.has(topFolder);
}

function isProbablyOutput(path: string, workspace: Workspace): boolean {
  if (isDocument(path)) return false;
  // Output that was built from the base's source would look up to date to the next build.
  if (isInIgnoredFolder(path, workspace)) return true;
  const isHidden = workspace.files.get(path)?.visibility !== 'visible';
  const isBuiltCode = isHidden && isCode(path) && workspace.writtenByCommands.has(`${posix.dirname(path)}/`);
  return isBuiltCode || (workspace.writtenByCommands.has(path) && !isAuthored(path));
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
