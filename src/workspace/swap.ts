import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { foldersOf, look } from '../files/read.ts';
import { messageOf, quote } from '../text/text.ts';
import type { FileState } from './file-state.ts';
import type { Workspace } from './workspace.ts';

/** What is to stand at a path for a while. Without an entry, nothing is. */
export interface StandIn {
  path: string;
  entry?: FileState;
}

interface Journal {
  root: string;
  /** What stood at the nth path is held under the name n. */
  slots: { path: string; occupied: boolean }[];
}

const holdingOf = (scratch: string): string => join(scratch, 'swap');
const journalOf = (scratch: string): string => join(holdingOf(scratch), 'journal.json');

/**
 * Runs the action with other files in place, since a copy at another path may still import the first. The journal is
 * written before anything moves, so that `restore` can undo whatever part of this a kill leaves done.
 */
export async function withStandIns<T>(
  workspace: Workspace,
  scratch: string,
  standIns: StandIn[],
  action: () => Promise<T>,
): Promise<T> {
  const { root } = workspace.repository;
  const paths = standIns.map(({ path }) => path);
  const slots = slotsFor(root, paths).map((path) => ({ path, occupied: Boolean(look(join(root, path))) }));
  restore(scratch);
  mkdirSync(holdingOf(scratch), { recursive: true });
  writeFileSync(`${journalOf(scratch)}.part`, JSON.stringify({ root, slots } satisfies Journal));
  renameSync(`${journalOf(scratch)}.part`, journalOf(scratch));
  try {
    for (const [index, { path, occupied }] of slots.entries())
      if (occupied) move(join(root, path), join(holdingOf(scratch), String(index)));
    for (const { path, entry } of standIns) if (entry) place(workspace, path, entry);
    workspace.renew(paths);
    return await action();
  } finally {
    restore(scratch);
    workspace.renew(paths);
  }
}

export function isSwapped(scratch: string): boolean {
  return existsSync(journalOf(scratch));
}

/** Puts back what a swap set aside. It is safe to call at any time, and again. */
export function restore(scratch: string): void {
  if (!isSwapped(scratch)) return;
  const { root, slots }: Journal = JSON.parse(readFileSync(journalOf(scratch), 'utf8'));
  const failures = slots.flatMap(({ path, occupied }, index) => {
    const held = join(holdingOf(scratch), String(index));
    // Never moved, or back already.
    if (occupied && !look(held)) return [];
    try {
      remove(join(root, path));
      if (occupied) move(held, join(root, path));
      return [];
    } catch (error) {
      return `${quote(path)} could not be put back from ${quote(held)}: ${quote(messageOf(error))}.`;
    }
  });
  if (failures.length > 0) throw new Error(failures[0]);
  remove(holdingOf(scratch));
}

/** What must move for the paths to be free: a file or link where a folder is needed, or else the path itself. */
function slotsFor(root: string, paths: string[]): string[] {
  const inTheWay = (path: string): string =>
    foldersOf(path)
      .map((folder) => folder.slice(0, -1))
      .find((folder) => !look(join(root, folder))?.isDirectory()) ?? path;
  const slots = new Set(paths.map(inTheWay));
  return [...slots].filter((slot) => !foldersOf(slot).some((folder) => slots.has(folder.slice(0, -1))));
}

function place(workspace: Workspace, path: string, entry: FileState): void {
  const content = workspace.store.read(entry.hash, entry.size);
  const file = workspace.locate(path);
  mkdirSync(dirname(file), { recursive: true });
  if (entry.target !== undefined) symlinkSync(entry.target, file);
  else if (content) writeFileSync(file, content, { mode: entry.mode === '100755' ? 0o777 : 0o666 });
  else throw new Error(`the first content of ${path} was not kept`);
}

/** At every moment, one of the two names holds the whole. */
function move(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  try {
    renameSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    const [part, spent] = [`${to}.claude-guard-part`, `${from}.claude-guard-part`];
    remove(part);
    cpSync(from, part, { recursive: true, verbatimSymlinks: true });
    renameSync(part, to);
    renameSync(from, spent);
    remove(spent);
  }
}

function remove(path: string): void {
  if (look(path)) rmSync(path, { recursive: true, force: true });
}
