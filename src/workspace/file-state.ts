import { readFileSync, readlinkSync, type Stats } from 'node:fs';
import { onDisk } from '../files/on-disk.ts';
import { hashOf } from './store.ts';
import { statAt } from './writing.ts';

/** Hashing more would hold up a cancellation. A larger file counts as changed once it is touched. */
const MAX_HASHED_BYTES = 2 ** 30;

/**
 * - `visible`: git shows the file. It ignores all the other kinds.
 * - `ignored`: the file can affect the tests.
 * - `package`: it is part of an installed package, so it can affect the tests too.
 * - `incidental`: it cannot affect the tests, and is not read.
 * - `build`: it is in an ignored build folder, and is not read.
 */
export type Visibility = 'visible' | 'ignored' | 'package' | 'incidental' | 'build';

export function isUnread(visibility: Visibility | undefined): boolean {
  return visibility === 'incidental' || visibility === 'build';
}

/** A file as it was seen once. */
export interface FileState {
  /** As git writes it. `other` is a pipe, a socket, or a file that was not or could not be read. */
  mode: '100644' | '100755' | '120000' | 'other';
  hash: string;
  size: number;
  mtimeMs: number;
  ctimeMs: number;
  ino: number;
  /** Where the file leads, if it is a link. */
  target?: string;
  visibility: Visibility;
}

export function same(one: FileState | undefined, other: FileState | undefined): boolean {
  return one?.hash === other?.hash && one?.mode === other?.mode;
}

/** The hash of what stands at the path now, or undefined if nothing does. */
export function hashAt(root: string, path: string): string | undefined {
  const stats = statAt(root, path);
  const file = onDisk(root, path);
  return stats && readState(file, stats, 'visible', () => hashOf(readFileSync(file))).hash;
}

/** `ingest` gives the hash of a plain file, and is called only for one that is worth reading. */
export function readState(
  file: string | Buffer,
  stats: Stats,
  visibility: Visibility,
  ingest: () => string,
): FileState {
  const { size, mtimeMs, ctimeMs, ino } = stats;
  const state: FileState = { mode: 'other', hash: '', size, mtimeMs, ctimeMs, ino, target: undefined, visibility };
  try {
    if (stats.isSymbolicLink()) {
      state.target = readlinkSync(file);
      state.hash = hashOf(Buffer.from(state.target));
      state.mode = '120000';
    } else if (stats.isFile() && !isUnread(visibility) && size <= MAX_HASHED_BYTES) {
      state.hash = ingest();
      state.mode = stats.mode & 0o100 ? '100755' : '100644';
    }
  } catch {
    // The file is unreadable. It is identified by its inode and ctime below.
  }
  if (state.hash !== '') return state;
  const isSpecial = !stats.isFile() && !stats.isDirectory();
  state.hash = isSpecial ? 'special' : `${ino}:${ctimeMs}`;
  return state;
}
