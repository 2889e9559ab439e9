import { once } from 'node:events';
import fs from 'node:fs';
import type { Worker } from 'node:worker_threads';
import type { FileState } from './file-state.ts';
import { type System, startThreads } from './threads.ts';

interface Board {
  files: string[];
  /** The ctime, inode and size of each file. */
  stamps: Float64Array;
  /** The first file that no thread has taken. */
  next: Int32Array;
}

function stamp({ fs: { lstatSync } }: Pick<System, 'fs'>, { files, stamps, next }: Board): void {
  const batch = 500;
  for (let from = Atomics.add(next, 0, batch); from < files.length; from = Atomics.add(next, 0, batch)) {
    for (const [offset, file] of files.slice(from, from + batch).entries()) {
      try {
        const { ctimeMs, ino, size } = lstatSync(file);
        stamps.set([ctimeMs, ino, size], 3 * (from + offset));
      } catch {
        // With no stamp, the file counts as touched.
      }
    }
  }
}

/** Looks at a fixed list of files on several cores, since asking for their times is most of a later walk. */
export class Lookout {
  readonly #board: Board;
  readonly #threads: Set<Worker>;

  constructor(files: string[]) {
    const stamps = new Float64Array(new SharedArrayBuffer(3 * 8 * files.length));
    this.#board = { files, stamps, next: new Int32Array(new SharedArrayBuffer(4)) };
    this.#threads = startThreads(stamp, this.#board);
  }

  async look(): Promise<void> {
    this.#board.stamps.fill(Number.NaN);
    Atomics.store(this.#board.next, 0, 0);
    const done = [...this.#threads].map((thread) => once(thread, 'message'));
    for (const thread of this.#threads) thread.postMessage('look');
    stamp({ fs }, this.#board);
    await Promise.allSettled(done);
  }

  /** Whether the nth file was as this entry has it, at the last look. */
  saw(nth: number, { ctimeMs, ino, size }: FileState): boolean {
    const { stamps } = this.#board;
    return stamps[3 * nth] === ctimeMs && stamps[3 * nth + 1] === ino && stamps[3 * nth + 2] === size;
  }
}
