Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_checkpoint = require("./checkpoint.cjs");
const require_state_folder = require("./state-folder.cjs");
// src/sandbox/files/git-folders.ts
const SETTINGS = [
	"config",
	"config.worktree",
	"commondir",
	"gitdir",
	"hooks",
	require_state_folder.STATE_FOLDER
];
const LOOSE_OBJECTS = /\/objects\/[\da-f]{2}$/;
function entriesOf(folder) {
	try {
		return (0, node_fs.readdirSync)(folder, { withFileTypes: true });
	} catch {
		return [];
	}
}
async function readGitFolders({ root, git }, home) {
	if (!git) return {
		folders: [],
		configs: [],
		guarded: [],
		absent: [],
		links: {}
	};
	const [places, records] = await Promise.all([git.ask("rev-parse", "--git-dir", "--git-common-dir", "--git-path", "hooks"), git.list("config", "--list", "--show-origin", "-z")]);
	if (!places) throw new Error("git does not say where it keeps the repository");
	const [own = "", common = "", hooks = ""] = places.split("\n").map((path) => require_checkpoint.realPath((0, node_path.resolve)(root, path)));
	if (!require_checkpoint.statOf((0, node_path.join)(common, "hooks"))) (0, node_fs.mkdirSync)((0, node_path.join)(common, "hooks"));
	const folders = require_checkpoint.isWithin(own, common) ? [common] : [common, own];
	const files = walkAll(folders);
	const settings = files.filter(({ path }) => (0, node_path.basename)(path) === "HEAD").map(({ path }) => (0, node_path.dirname)(path)).filter((folder) => require_checkpoint.statOf((0, node_path.join)(folder, "objects")) || require_checkpoint.statOf((0, node_path.join)(folder, "commondir"))).flatMap((folder) => SETTINGS.map((name) => (0, node_path.join)(folder, name)));
	const configs = [...configsIn(records, root, home), ...settings.filter((path) => (0, node_path.basename)(path) === "config")];
	const pointer = require_checkpoint.statOf((0, node_path.join)(root, ".git"))?.isFile() ? [(0, node_path.join)(root, ".git")] : [];
	const guarded = [...new Set([
		...settings,
		...configs,
		hooks,
		...pointer
	].map(require_checkpoint.realPath))];
	return {
		folders,
		configs: [...new Set(configs.map(require_checkpoint.realPath))],
		guarded,
		absent: guarded.filter((path) => !require_checkpoint.statOf(path) && [root, ...folders].some((folder) => require_checkpoint.isWithin(path, folder))),
		links: Object.fromEntries(files.filter(({ isLink }) => isLink).map(({ path }) => [path, (0, node_fs.readlinkSync)(path)]))
	};
}
function tidyGitFolders({ folders, absent, links }) {
	const isNew = (path) => links[path] !== (0, node_fs.readlinkSync)(path);
	const planted = new Set([...walkAll(folders).filter(({ path, isLink }) => isLink && isNew(path)).map(({ path }) => path), ...absent.flatMap((path) => firstLinkAbove(path) ?? (require_checkpoint.statOf(path) ? path : []))]);
	for (const path of planted) (0, node_fs.rmSync)(path, {
		recursive: true,
		force: true
	});
	for (const [path, target] of Object.entries(links)) {
		if (require_checkpoint.statOf(path)?.isSymbolicLink()) continue;
		if (firstLinkAbove(path)) continue;
		if (!require_checkpoint.statOf((0, node_path.dirname)(path))) continue;
		(0, node_fs.rmSync)(path, {
			recursive: true,
			force: true
		});
		(0, node_fs.symlinkSync)(target, path);
	}
	return [...planted];
}
function configsIn(records, root, home) {
	return records.flatMap((origin, at) => {
		if (at % 2 === 1 || !origin.startsWith("file:")) return [];
		const file = (0, node_path.resolve)(root, origin.slice(5));
		const included = /^include(?:if\..*)?\.path\n(.+)/.exec(records[at + 1] ?? "")?.[1];
		return included ? [file, (0, node_path.resolve)((0, node_path.dirname)(file), included.replace(/^~(?=\/)/, home))] : [file];
	});
}
function firstLinkAbove(path) {
	return require_checkpoint.foldersOf(path).map((folder) => folder.slice(0, -1)).find((folder) => require_checkpoint.statOf(folder)?.isSymbolicLink());
}
function walkAll(folders) {
	const states = folders.map((folder) => (0, node_path.join)(folder, require_state_folder.STATE_FOLDER, "/"));
	return folders.flatMap(walk).filter(({ path }) => !states.some((state) => path.startsWith(state)));
}
function walk(folder) {
	return entriesOf(folder).flatMap((entry) => {
		const path = (0, node_path.join)(folder, entry.name);
		if (!entry.isDirectory()) return {
			path,
			isLink: entry.isSymbolicLink()
		};
		return LOOSE_OBJECTS.test(path) ? [] : walk(path);
	});
}
// src/sandbox/recover.ts
const journalIn = (scratch) => (0, node_path.join)(scratch, "sandbox.json");
function keepJournal(scratch, journal) {
	(0, node_fs.writeFileSync)(journalIn(scratch), JSON.stringify(journal));
}
function recoverSandbox(scratch) {
	if (!require_checkpoint.statOf(journalIn(scratch))) return;
	const { git, writable } = JSON.parse((0, node_fs.readFileSync)(journalIn(scratch), "utf8"));
	require_checkpoint.distrust(writable, { confinesReads: true });
	tidyGitFolders(git);
}
exports.entriesOf = entriesOf;
exports.keepJournal = keepJournal;
exports.readGitFolders = readGitFolders;
exports.recoverSandbox = recoverSandbox;
exports.tidyGitFolders = tidyGitFolders;
