let node_fs = require("node:fs");
let node_path = require("node:path");
const require_swap = require("./swap.cjs");
// src/run/recover.ts
const ASIDE = ".claude-guard";
async function recover(folder, marker) {
	const scratch = (0, node_path.join)(folder, require_swap.FILES.scratch);
	await new require_swap.Strays(marker, { isOwn: false }).end();
	(await Promise.resolve().then(() => require("./recover2.cjs"))).recoverSandbox(scratch);
	const swaps = require_swap.Swap.openIn(scratch);
	for (const swap of swaps) await swap.undo(process.env);
	(0, node_fs.rmSync)(scratch, {
		recursive: true,
		force: true
	});
	return swaps.length > 0;
}
async function restore(folder) {
	const scratch = (0, node_path.join)(folder, require_swap.FILES.scratch);
	const swaps = require_swap.Swap.openIn(scratch);
	if (swaps.length === 0) return void 0;
	const edited = [];
	for (const swap of swaps) {
		const paths = swap.edited();
		edited.push(...paths);
		await swap.undo(process.env, new Map(paths.map((path) => [path, path + ASIDE])));
	}
	(0, node_fs.rmSync)(scratch, {
		recursive: true,
		force: true
	});
	return edited;
}
Object.defineProperty(exports, "ASIDE", {
	enumerable: true,
	get: function() {
		return ASIDE;
	}
});
Object.defineProperty(exports, "recover", {
	enumerable: true,
	get: function() {
		return recover;
	}
});
Object.defineProperty(exports, "restore", {
	enumerable: true,
	get: function() {
		return restore;
	}
});
