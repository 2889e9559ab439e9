Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_timers_promises = require("node:timers/promises");
const require_start = require("./start.cjs");
// src/workspace/threads/read-pool.ts
const MAX_BYTES = 2 ** 15;
const BATCH = 256;
const MAX_BACKLOG = 8;
var ReadPool = class {
	#store;
	#backlogs = new Map();
	#batch = [];
	constructor(store) {
		this.#store = store;
		for (const thread of require_start.startThreads()) {
			const backlog = [];
			this.#backlogs.set(thread, backlog);
			thread.on("message", (read) => this.#keep(backlog.shift() ?? [], read));
			thread.on("error", () => {
				this.#backlogs.delete(thread);
				for (const job of backlog.flat()) job.done();
			});
		}
	}
	take(job) {
		if (job.size > MAX_BYTES) return false;
		for (const [thread, backlog] of this.#backlogs) {
			if (backlog.length >= MAX_BACKLOG) continue;
			if (this.#batch.push(job) < BATCH) return true;
			const jobs = this.#batch.splice(0);
			backlog.push(jobs);
			thread.postMessage({
				files: jobs.map(({ file }) => file),
				sizes: jobs.map(({ size }) => size)
			});
			return true;
		}
		return false;
	}
	async finish() {
		for (const job of this.#batch.splice(0)) job.done();
		while ([...this.#backlogs.values()].some((backlog) => backlog.length > 0)) await (0, node_timers_promises.setTimeout)(1);
		for (const thread of this.#backlogs.keys()) thread.terminate();
	}
	#keep(jobs, { hashes, contents }) {
		let start = 0;
		for (const [nth, { size, done }] of jobs.entries()) {
			const hash = hashes[nth];
			if (hash) this.#store.add(hash, contents.subarray(start, start + size));
			start += size;
			done(hash);
		}
	}
};
exports.ReadPool = ReadPool;
