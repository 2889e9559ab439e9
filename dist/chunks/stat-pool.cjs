Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_events = require("node:events");
const require_jobs = require("./jobs.cjs");
const require_start = require("./start.cjs");
// src/workspace/threads/stat-pool.ts
var StatPool = class {
	#table;
	#threads;
	constructor(files) {
		const stats = new Float64Array(new SharedArrayBuffer(24 * files.length));
		this.#table = {
			files,
			stats,
			next: new Int32Array(new SharedArrayBuffer(4))
		};
		this.#threads = require_start.startThreads(this.#table);
	}
	async refresh() {
		this.#table.stats.fill(NaN);
		Atomics.store(this.#table.next, 0, 0);
		const done = [...this.#threads].map((thread) => (0, node_events.once)(thread, "message"));
		for (const thread of this.#threads) thread.postMessage("fill");
		require_jobs.fillTable(this.#table);
		await Promise.allSettled(done);
	}
	isUnchanged(nth, { ctimeMs, ino, size }) {
		const { stats } = this.#table;
		return stats[3 * nth] === ctimeMs && stats[3 * nth + 1] === ino && stats[3 * nth + 2] === size;
	}
};
exports.StatPool = StatPool;
