Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_events = require("node:events");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_worker_threads = require("node:worker_threads");
// src/workspace/lookout.ts
const MAX_HELPERS = 3;
function stamp(lstat, files, stamps, next) {
	const batch = 500;
	for (let from = Atomics.add(next, 0, batch); from < files.length; from = Atomics.add(next, 0, batch)) for (const [offset, file] of files.slice(from, from + batch).entries()) try {
		const { ctimeMs, ino, size } = lstat(file);
		stamps.set([
			ctimeMs,
			ino,
			size
		], 3 * (from + offset));
	} catch {}
}
const HELPER = `const { parentPort, workerData: { list, stamps, next } } = require('node:worker_threads');
const files = list.split('\\0');
parentPort.on('message', () => parentPort.postMessage((${stamp})(require('node:fs').lstatSync, files, stamps, next)));`;
var Lookout = class {
	#files;
	#stamps;
	#next = new Int32Array(new SharedArrayBuffer(4));
	#helpers = new Set();
	constructor(files) {
		this.#files = files;
		this.#stamps = new Float64Array(new SharedArrayBuffer(24 * files.length));
		const workerData = {
			list: files.join("\0"),
			stamps: this.#stamps,
			next: this.#next
		};
		while (this.#helpers.size < Math.min(MAX_HELPERS, (0, node_os.availableParallelism)() - 1)) {
			const helper = new node_worker_threads.Worker(HELPER, {
				eval: true,
				execArgv: [],
				workerData
			});
			this.#helpers.add(helper.on("error", () => this.#helpers.delete(helper)));
			helper.unref();
		}
	}
	async look() {
		this.#stamps.fill(NaN);
		Atomics.store(this.#next, 0, 0);
		const done = [...this.#helpers].map((helper) => (0, node_events.once)(helper, "message"));
		for (const helper of this.#helpers) helper.postMessage("look");
		stamp(node_fs.lstatSync, this.#files, this.#stamps, this.#next);
		await Promise.allSettled(done);
	}
	saw(nth, { ctimeMs, ino, size }) {
		const stamps = this.#stamps;
		return stamps[3 * nth] === ctimeMs && stamps[3 * nth + 1] === ino && stamps[3 * nth + 2] === size;
	}
};
exports.Lookout = Lookout;
