let node_os = require("node:os");
let node_worker_threads = require("node:worker_threads");
// src/workspace/threads.ts
const MAX_THREADS = 3;
function startThreads(answer, shared) {
	const source = `const { parentPort, workerData } = require('node:worker_threads');
    const system = { fs: require('node:fs'), crypto: require('node:crypto') };
    const answer = ${answer};
    parentPort.on('message', (message) => parentPort.postMessage(answer(system, workerData, message)));`;
	const threads = new Set();
	while (threads.size < Math.min(MAX_THREADS, (0, node_os.availableParallelism)() - 1)) {
		const thread = new node_worker_threads.Worker(source, {
			eval: true,
			execArgv: [],
			workerData: shared
		});
		threads.add(thread.on("error", () => threads.delete(thread)));
		thread.unref();
	}
	return threads;
}
Object.defineProperty(exports, "startThreads", {
	enumerable: true,
	get: function() {
		return startThreads;
	}
});
