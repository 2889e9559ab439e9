import { once } from 'node:events';
import { lstatSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Entry } from './entry.ts';

const MAX_HELPERS = 3;

/**
 * Notes the ctime, inode and size of files, taking batches until none is left. Every thread runs its source text, so
 * it may use nothing but its arguments.
 */
function stamp(lstat: typeof lstatSync, files: string[], stamps: Float64Array, next: Int32Array): void {
  const batch = 500;
  for (let from = Atomics.add(next, 0, batch); from < files.length; from = Atomics.add(next, 0, batch)) {
    for (const [offset, file] of files.slice(from, from + batch).entries()) {
      try {
        const { ctimeMs, ino, size } = lstat(file);
        stamps.set([ctimeMs, ino, size], 3 * (from + offset));
      } catch {
        // With no stamp, the file counts as touched.
      }
    }
  }
}

const HELPER = `const { parentPort, workerData: { list, stamps, next } } = require('node:worker_threads');
const files = list.split('\\0');
parentPort.on('message', () => parentPort.postMessage((${stamp})(require('node:fs').lstatSync, files, stamps, next)));`;

/** Looks at a fixed list of files on several cores, since asking for their times is most of a later walk. */
export class Lookout {
  readonly #files: string[];
  readonly #stamps: Float64Array;
  readonly #next = new Int32Array(new SharedArrayBuffer(4));
  readonly #helpers = new Set<Worker>();

  constructor(files: string[]) {
    this.#files = files;
    this.#stamps = new Float64Array(new SharedArrayBuffer(3 * 8 * files.length));
    const workerData = { list: files.join('\0'), stamps: this.#stamps, next: this.#next };
    while (this.#helpers.size < Math.min(MAX_HELPERS, availableParallelism() - 1)) {
      const helper = new Worker(HELPER, { eval: true, execArgv: [], workerData });
      this.#helpers.add(helper.on('error', () => this.#helpers.delete(helper)));
      helper.unref();
    }
  }

  async look(): Promise<void> {
    this.#stamps.fill(Number.NaN);
    Atomics.store(this.#next, 0, 0);
    const done = [...this.#helpers].map((helper) => once(helper, 'message'));
    for (const helper of this.#helpers) helper.postMessage('look');
    stamp(lstatSync, this.#files, this.#stamps, this.#next);
    await Promise.allSettled(done);
  }

  /** Whether the nth file was as this entry has it, at the last look. */
  saw(nth: number, { ctimeMs, ino, size }: Entry): boolean {
    const stamps = this.#stamps;
    return stamps[3 * nth] === ctimeMs && stamps[3 * nth + 1] === ino && stamps[3 * nth + 2] === size;
  }
}
