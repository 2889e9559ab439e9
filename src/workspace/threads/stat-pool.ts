import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { FileState } from '../file-state.ts';
import { fillTable, type StatTable } from './jobs.ts';
import { startThreads } from './start.ts';

/** Asks for the times of a fixed list of files on several cores, since that is most of a later walk. */
export class StatPool {
  readonly #table: StatTable;
  readonly #threads: Set<Worker>;

  constructor(files: string[]) {
    const stats = new Float64Array(new SharedArrayBuffer(3 * 8 * files.length));
    this.#table = { files, stats, next: new Int32Array(new SharedArrayBuffer(4)) };
    this.#threads = startThreads(this.#table);
  }

  async refresh(): Promise<void> {
    // A row that stays empty equals nothing, so the scanner looks at that file itself.
    this.#table.stats.fill(Number.NaN);
    Atomics.store(this.#table.next, 0, 0);
    const done = [...this.#threads].map((thread) => once(thread, 'message'));
    for (const thread of this.#threads) thread.postMessage('fill');
    fillTable(this.#table);
    await Promise.allSettled(done);
  }

  /** Whether the nth file was still in this state at the last refresh. */
  isUnchanged(nth: number, { ctimeMs, ino, size }: FileState): boolean {
    const { stats } = this.#table;
    return stats[3 * nth] === ctimeMs && stats[3 * nth + 1] === ino && stats[3 * nth + 2] === size;
  }
}
