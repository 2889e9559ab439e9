Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_secrets = require("./secrets.cjs");
const require_checkpoint = require("./checkpoint.cjs");
// src/run/rescue-patch.ts
async function rescuePatch({ config, credentials }, invocation) {
	const killed = require_secrets.contextOf(invocation, new Set());
	require_secrets.recallSecrets(killed);
	const scratch = (0, node_fs.mkdtempSync)((0, node_path.join)(killed.scratch, "post-"));
	const context = {
		...killed,
		scratch,
		commandFolder: (0, node_path.join)(scratch, "commands")
	};
	(0, node_fs.mkdirSync)(context.commandFolder, { mode: 448 });
	const supervisor = new require_secrets.Supervisor(context);
	try {
		const workspace = await require_checkpoint.resume(killed.scratch, context);
		await require_secrets.contain(supervisor, {
			...config,
			"federation-rule-id": ""
		}, credentials, workspace.repository);
		const shown = workspace.changes().filter(({ hidden }) => !hidden);
		await new require_secrets.Patch(workspace, supervisor).save(shown.map((change) => ({
			...change,
			original: change.before
		})));
		return context.warnings();
	} finally {
		await supervisor.close();
	}
}
exports.rescuePatch = rescuePatch;
