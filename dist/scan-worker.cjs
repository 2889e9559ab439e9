let node_worker_threads = require("node:worker_threads");
const require_jobs = require("./chunks/jobs.cjs");
// src/workspace/threads/scan-worker.ts
node_worker_threads.parentPort?.on("message", (batch) => node_worker_threads.parentPort?.postMessage(node_worker_threads.workerData ? require_jobs.fillTable(node_worker_threads.workerData) : require_jobs.readBatch(batch)));
