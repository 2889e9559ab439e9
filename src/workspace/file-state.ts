import { readlinkSync, type Stats } from 'node:fs';
import { hashOf } from './store.ts';

/** Hashing more would hold up a cancellation. A larger file counts as changed once it is touched. */
const MAX_HASHED_BYTES = 2 ** 30;

/** `ignored`: git hides it, but it bears on the tests. `incidental`: git hides it, and it does not. */
export type Visibility = 'visible' | 'ignored' | 'package' | 'incidental';

/** A file as it was seen once. */
export interface FileState {
  /** As git writes it. `other` is a pipe, a socket, or a file that was not or could not be read. */
  mode: '100644' | '100755' | '120000' | 'other';
  hash: string;
  size: number;
  mtimeMs: number;
  ctimeMs: number;
  ino: number;
  /** Of a link. */
  target?: string;
  visibility: Visibility;
}

export function same(one: FileState | undefined, other: FileState | undefined): boolean {
  return one?.hash === other?.hash && one?.mode === other?.mode;
}

/** `ingest` gives the hash of a plain file, and is called only for one that is worth reading. */
export function readState(file: string, stats: Stats, visibility: Visibility, ingest: () => string): FileState {
  const { size, mtimeMs, ctimeMs, ino } = stats;
  const entry: FileState = { mode: 'other', hash: '', size, mtimeMs, ctimeMs, ino, target: undefined, visibility };
  try {
    if (stats.isSymbolicLink()) {
      entry.target = readlinkSync(file);
      entry.hash = hashOf(Buffer.from(entry.target));
      entry.mode = '120000';
    } else if (stats.isFile() && visibility !== 'incidental' && size <= MAX_HASHED_BYTES) {
      entry.hash = ingest();
      entry.mode = stats.mode & 0o100 ? '100755' : '100644';
    }
  } catch {
    // Unreadable: it is known by its times, as a pipe is.
  }
  entry.hash ||= stats.isFile() || stats.isDirectory() ? `${ino}:${ctimeMs}` : 'special';
  return entry;
}
