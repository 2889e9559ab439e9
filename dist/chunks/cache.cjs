Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_url = require("node:url");
const require_checkpoint = require("./checkpoint.cjs");
// src/github/cache.ts
const MAX_MS = 1e4;
const MAX_ENTRY_BYTES = 2 ** 26;
const ENTRY = "run.json";
const TAR = `#!/bin/sh
PATH=$REAL_PATH
[ "$1" = -xf ] || exec tar "$@"
tar -xzOf "$2" | head -c ${MAX_ENTRY_BYTES} > "$GITHUB_WORKSPACE/${ENTRY}"
`;
function actionsCache(env, parent, cancel) {
	if (!env.ACTIONS_CACHE_SERVICE_V2) return void 0;
	const saveOrRestore = async (key, content) => {
		const folder = (0, node_fs.mkdtempSync)((0, node_path.join)(parent, "cache-"));
		try {
			(0, node_fs.writeFileSync)((0, node_path.join)(folder, "tar"), TAR, { mode: 448 });
			if (content) (0, node_fs.writeFileSync)((0, node_path.join)(folder, ENTRY), content);
			await runClient([
				content ? "save" : "restore",
				ENTRY,
				`claude-guard-${key}`
			], folder, env, cancel);
			return require_checkpoint.readPlain((0, node_path.join)(folder, ENTRY));
		} finally {
			(0, node_fs.rmSync)(folder, {
				recursive: true,
				force: true
			});
		}
	};
	return {
		job: [
			env.GITHUB_WORKFLOW,
			env.GITHUB_JOB,
			env.GITHUB_ACTION
		].join("\n"),
		read: (key) => saveOrRestore(key).catch(() => void 0),
		async write(key, content) {
			await saveOrRestore(key, content).catch(() => {});
		}
	};
}
async function runClient(args, folder, env, cancel) {
	const trusted = require_checkpoint.trustedEnvironment(env);
	const script = (0, node_url.fileURLToPath)(new URL("../cache-client.cjs", require("url").pathToFileURL(__filename).href));
	const child = (0, node_child_process.spawn)(process.execPath, [script, ...args], {
		cwd: folder,
		env: {
			...trusted,
			PATH: folder,
			REAL_PATH: trusted.PATH,
			GITHUB_WORKSPACE: folder,
			RUNNER_TEMP: folder,
			NODE_OPTIONS: void 0,
			TAR_OPTIONS: void 0
		},
		stdio: "ignore",
		detached: true
	});
	const exit = require_checkpoint.exitOf(child);
	await require_checkpoint.within(MAX_MS, require_checkpoint.unlessAborted(cancel, exit));
	if (child.pid) require_checkpoint.signal(-child.pid, "SIGKILL");
	await exit;
}
exports.actionsCache = actionsCache;
