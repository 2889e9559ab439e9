// Undoes what one run of a command wrote to the workspace.
import { onDisk } from '../files/on-disk.ts';
import { statOf } from '../files/read.ts';
import { type FileState, isUnread, readState } from './file-state.ts';
import { putBack, unlessInUse } from './leftovers.ts';
import type { Replacement } from './replacement.ts';
import type { Delta } from './scanner.ts';
import type { Workspace } from './workspace.ts';
import { setTime } from './writing.ts';

const MAX_KEPT_BYTES = 200 * 2 ** 20;
const MAX_KEPT_FILES = 20_000;

/**
 * Saves the ignored files that a build may write over. Call it before the run. It saves all of them or none, since
 * half of a build is worse than a stale one.
 */
export function keepIgnoredFiles(workspace: Workspace, swapped: ReadonlyMap<string, unknown>): Map<string, FileState> {
  const kept = new Map<string, FileState>();
  const ignored = [...workspace.files].filter(([path, { visibility }]) => isUnread(visibility) && !swapped.has(path));
  if (ignored.length > MAX_KEPT_FILES) return kept;
  const bytes = ignored.reduce((sum, [, { size }]) => sum + size, 0);
  if (bytes > MAX_KEPT_BYTES) return kept;

  for (const [path] of ignored) {
    const file = onDisk(workspace.repository.root, path);
    const stats = statOf(file);
    if (!stats) continue;
    const state = readState(file, stats, 'ignored', () => workspace.store.ingest(file, stats.size, true));
    kept.set(path, state);
  }
  return kept;
}

/** Returns the paths that are back as they were. `kept` comes from `keepIgnoredFiles`. */
export function undo(deltas: Delta[], kept: Map<string, FileState>, workspace: Workspace): Set<string> {
  const replacements: Replacement[] = [];
  for (const { path, before, after } of deltas) {
    if ((after ?? before)?.visibility === 'package') continue;
    const state = kept.get(path) ?? before;
    const content = workspace.readAnySize(path, state);
    const wasNotSaved = state !== undefined && !content;
    if (wasNotSaved) continue;
    replacements.push({ path, content, mode: state?.mode });
  }
  const undone = putBack(workspace, unlessInUse(replacements, workspace), 'undone');
  // Build output gets its old time back. If it looked newer, the next build would trust it.
  for (const [path, { mtimeMs }] of kept) {
    if (undone.has(path)) setTime(workspace.repository.root, path, mtimeMs / 1000);
  }
  return undone;
}
