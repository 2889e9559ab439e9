let node_fs = require("node:fs");
let node_path = require("node:path");
const require_checkpoint = require("./checkpoint.cjs");
// src/run/recover.ts
async function recover(folder, marker, makePatch) {
	const scratch = (0, node_path.join)(folder, require_checkpoint.FILES.scratch);
	await new require_checkpoint.Strays(marker, { isOwn: false }).end();
	const { recoverSandbox } = await Promise.resolve().then(() => require("./recover2.cjs"));
	recoverSandbox(scratch);
	const swaps = require_checkpoint.Swap.openIn(scratch);
	for (const swap of swaps) await swap.undo(process.env);
	if (!(swaps.some(({ name }) => name === "swap") || (0, node_fs.existsSync)((0, node_path.join)(folder, require_checkpoint.COMMAND_LOGS.holdout))) && require_checkpoint.hasCheckpoint(scratch)) await makePatch();
	(0, node_fs.rmSync)(scratch, {
		recursive: true,
		force: true
	});
	return swaps.length > 0;
}
async function restore(folder, env) {
	const swaps = require_checkpoint.Swap.openIn(folder);
	if (swaps.length === 0) return [];
	const sentences = ["An earlier run was killed while it had files set aside. They are now put back."];
	for (const swap of swaps) {
		swap.touchHeldFiles();
		sentences.push(...await swap.undoAroundEdits(env));
	}
	return sentences;
}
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
