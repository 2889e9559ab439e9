import { setTimeout as sleep } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import type { Store } from '../store.ts';
import type { Batch, BatchContents } from './jobs.ts';
import { startThreads } from './start.ts';

const MAX_BYTES = 2 ** 15;
const BATCH = 256;
const MAX_BACKLOG = 8;

interface ReadRequest {
  file: string;
  size: number;
  /** Gets no hash if the file could not be read as it was listed. */
  done(hash?: string): void;
}

/** Reads small files into the store on other cores, since that is most of the first walk. */
export class ReadPool {
  readonly #store: Store;
  readonly #backlogs = new Map<Worker, ReadRequest[][]>();
  readonly #batch: ReadRequest[] = [];

  constructor(store: Store) {
    this.#store = store;
    for (const thread of startThreads()) {
      const backlog: ReadRequest[][] = [];
      this.#backlogs.set(thread, backlog);
      thread.on('message', (read: BatchContents) => this.#keep(backlog.shift() ?? [], read));
      thread.on('error', () => {
        this.#backlogs.delete(thread);
        for (const job of backlog.flat()) job.done();
      });
    }
  }

  /** False if the file is large or every thread is busy, so that the caller had better read it. */
  take(job: ReadRequest): boolean {
    if (job.size > MAX_BYTES) return false;
    for (const [thread, backlog] of this.#backlogs) {
      if (backlog.length >= MAX_BACKLOG) continue;
      if (this.#batch.push(job) < BATCH) return true;
      const jobs = this.#batch.splice(0);
      backlog.push(jobs);
      thread.postMessage({ files: jobs.map(({ file }) => file), sizes: jobs.map(({ size }) => size) } satisfies Batch);
      return true;
    }
    return false;
  }

  /** Returns when every job is done. */
  async finish(): Promise<void> {
    for (const job of this.#batch.splice(0)) job.done();
    while ([...this.#backlogs.values()].some((backlog) => backlog.length > 0)) await sleep(1);
    for (const thread of this.#backlogs.keys()) thread.terminate();
  }

  #keep(jobs: ReadRequest[], { hashes, contents }: BatchContents): void {
    let start = 0;
    for (const [nth, { size, done }] of jobs.entries()) {
      const hash = hashes[nth];
      if (hash) this.#store.add(hash, contents.subarray(start, start + size));
      start += size;
      done(hash);
    }
  }
}
