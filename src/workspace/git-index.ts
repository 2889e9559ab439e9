// Changes a repository's index in one step, so that a kill leaves the old index or the new one.
import { cpSync, readlinkSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { statOf } from '../files/read.ts';
import type { Git } from '../git/git.ts';
import { quote } from '../text/text.ts';

/** Our lock is a link to this name. That tells a lock which a killed run left from the lock of a running git. */
const OWN_LOCK = 'claude-guard';
const POLL_MS = 20;

/** How long to wait for another git's lock, and what to do if it stays. */
export interface Patience {
  waitMs: number;
  /** Where nobody else is at work, a lock that stays belongs to a git that was killed. */
  breaksLock: boolean;
}

/** Runs the action while holding git's own lock on the file. An editor may be refreshing the index at any time. */
export async function withLock(file: string, patience: Patience, action: () => Promise<void> | void): Promise<void> {
  const lock = `${file}.lock`;
  const deadline = Date.now() + patience.waitMs;
  while (!tryLock(lock)) {
    if (Date.now() <= deadline) await sleep(POLL_MS);
    else if (patience.breaksLock) rmSync(lock, { force: true });
    else throw new Error(`another git holds ${quote(lock)}`);
  }
  try {
    await action();
  } finally {
    rmSync(lock, { force: true });
  }
}

function tryLock(lock: string): boolean {
  if (statOf(lock)?.isSymbolicLink()) return readlinkSync(lock) === OWN_LOCK;
  try {
    symlinkSync(OWN_LOCK, lock);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

/** Replaces `file` with `copy`, or removes it if there is no copy. The time is kept, since git relies on it. */
export function replaceWith(copy: string, file: string): void {
  if (!statOf(copy)) {
    rmSync(file, { force: true });
    return;
  }
  const draft = `${file}.claude-guard.lock`;
  rmSync(draft, { force: true });
  cpSync(copy, draft, { preserveTimestamps: true });
  renameSync(draft, file);
}

/**
 * Takes the index from the copy `from` to the copy `to`. Whatever somebody staged since it was `from` stays staged,
 * and those paths are returned. The caller holds the lock.
 */
export async function changeIndex(git: Git, index: string, from: string, to: string): Promise<string[]> {
  const [present, old, wanted] = await Promise.all([entriesOf(git, index), entriesOf(git, from), entriesOf(git, to)]);
  const paths = [...new Set([...present.keys(), ...old.keys()])];
  const staged = paths.filter((path) => {
    const entry = present.get(path);
    return entry !== old.get(path) && entry !== wanted.get(path);
  });
  if (staged.length === 0) {
    replaceWith(to, index);
    return [];
  }
  const merged = `${to}-merged`;
  rmSync(`${merged}.lock`, { force: true });
  replaceWith(to, merged);
  const lines = staged.map((path) => {
    // Mode 0 removes every stage of the path. It needs a hash of the repository's length.
    const hash = (present.get(path) ?? old.get(path))?.split(' ')[1];
    return `0 ${hash}\t${path}\n${present.get(path) ?? ''}`;
  });
  await git
    .with({ GIT_INDEX_FILE: merged })
    .run(['-c', 'core.splitIndex=false', 'update-index', '--index-info'], lines);
  replaceWith(merged, index);
  return staged;
}

/** The lines of `ls-files --stage` for each path. Paths stay quoted as git quotes them, since some are not UTF-8. */
async function entriesOf(git: Git, index: string): Promise<Map<string, string>> {
  const listing = await git.with({ GIT_INDEX_FILE: index }).run(['-c', 'core.quotePath=true', 'ls-files', '--stage']);
  const entries = new Map<string, string>();
  for (const line of listing.split('\n').slice(0, -1)) {
    const path = line.slice(line.indexOf('\t') + 1);
    entries.set(path, `${entries.get(path) ?? ''}${line}\n`);
  }
  return entries;
}
