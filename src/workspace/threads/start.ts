import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { StatTable } from './jobs.ts';

const MAX_THREADS = 3;

/** A thread of `scan-worker.ts` for each spare core. One that breaks leaves the set, and the caller does its work. */
export function startThreads(table?: StatTable): Set<Worker> {
  // This module is bundled into `dist/chunks`.
  const script = new URL('../scan-worker.cjs', import.meta.url);
  const threads = new Set<Worker>();
  while (threads.size < Math.min(MAX_THREADS, availableParallelism() - 1)) {
    const thread = new Worker(script, { execArgv: [], workerData: table });
    threads.add(thread.on('error', () => threads.delete(thread)));
    thread.unref();
  }
  return threads;
}
