// The entry point of a thread. Given a table, it fills it at each message; otherwise each message is a batch to read.
import { parentPort, workerData } from 'node:worker_threads';
import { type Batch, fillTable, readBatch } from './jobs.ts';

parentPort?.on('message', (batch: Batch) =>
  parentPort?.postMessage(workerData ? fillTable(workerData) : readBatch(batch)),
);
