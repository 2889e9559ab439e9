Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_run = require("./run.cjs");
let node_events = require("node:events");
let node_fs = require("node:fs");
const require_threads = require("./threads.cjs");
node_fs = require_run.__toESM(node_fs, 1);
// src/workspace/lookout.ts
function stamp({ fs: { lstatSync } }, { files, stamps, next }) {
	const batch = 500;
	for (let from = Atomics.add(next, 0, batch); from < files.length; from = Atomics.add(next, 0, batch)) for (const [offset, file] of files.slice(from, from + batch).entries()) try {
		const { ctimeMs, ino, size } = lstatSync(file);
		stamps.set([
			ctimeMs,
			ino,
			size
		], 3 * (from + offset));
	} catch {}
}
var Lookout = class {
	#board;
	#threads;
	constructor(files) {
		const stamps = new Float64Array(new SharedArrayBuffer(24 * files.length));
		this.#board = {
			files,
			stamps,
			next: new Int32Array(new SharedArrayBuffer(4))
		};
		this.#threads = require_threads.startThreads(stamp, this.#board);
	}
	async look() {
		this.#board.stamps.fill(NaN);
		Atomics.store(this.#board.next, 0, 0);
		const done = [...this.#threads].map((thread) => (0, node_events.once)(thread, "message"));
		for (const thread of this.#threads) thread.postMessage("look");
		stamp({ fs: node_fs.default }, this.#board);
		await Promise.allSettled(done);
	}
	saw(nth, { ctimeMs, ino, size }) {
		const { stamps } = this.#board;
		return stamps[3 * nth] === ctimeMs && stamps[3 * nth + 1] === ino && stamps[3 * nth + 2] === size;
	}
};
exports.Lookout = Lookout;
