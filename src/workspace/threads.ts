import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';

const MAX_THREADS = 3;

/**
 * A thread for each spare core, which answers messages with what `answer` returns. They run its source text, so it
 * may use nothing but its arguments. A thread that breaks leaves the set.
 */
export function startThreads<Shared, Message>(
  answer: (system: System, shared: Shared, message: Message) => unknown,
  shared: Shared,
): Set<Worker> {
  const source = `const { parentPort, workerData } = require('node:worker_threads');
    const system = { fs: require('node:fs'), crypto: require('node:crypto') };
    const answer = ${answer};
    parentPort.on('message', (message) => parentPort.postMessage(answer(system, workerData, message)));`;
  const threads = new Set<Worker>();
  while (threads.size < Math.min(MAX_THREADS, availableParallelism() - 1)) {
    const thread = new Worker(source, { eval: true, execArgv: [], workerData: shared });
    threads.add(thread.on('error', () => threads.delete(thread)));
    thread.unref();
  }
  return threads;
}

export interface System {
  fs: typeof import('node:fs');
  crypto: typeof import('node:crypto');
}
