let node_os = require("node:os");
let node_worker_threads = require("node:worker_threads");
// src/workspace/threads/start.ts
const MAX_THREADS = 3;
function startThreads(table) {
	const script = new URL("../scan-worker.cjs", require("url").pathToFileURL(__filename).href);
	const threads = new Set();
	while (threads.size < Math.min(MAX_THREADS, (0, node_os.availableParallelism)() - 1)) {
		const thread = new node_worker_threads.Worker(script, {
			execArgv: [],
			workerData: table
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
