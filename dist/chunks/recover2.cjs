Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_store = require("./store.cjs");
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
	const [own = "", common = "", hooks = ""] = places.split("\n").map((path) => require_store.realPath((0, node_path.resolve)(root, path)));
	if (!require_store.statOf((0, node_path.join)(common, "hooks"))) (0, node_fs.mkdirSync)((0, node_path.join)(common, "hooks"));
	const folders = require_store.isWithin(own, common) ? [common] : [common, own];
	const files = walkAll(folders);
	const settings = files.flatMap(({ path }) => (0, node_path.basename)(path) === "HEAD" ? (0, node_path.dirname)(path) : []).filter((folder) => require_store.statOf((0, node_path.join)(folder, "objects")) || require_store.statOf((0, node_path.join)(folder, "commondir"))).flatMap((folder) => SETTINGS.map((name) => (0, node_path.join)(folder, name)));
	const configs = [...configsIn(records, root, home), ...settings.filter((path) => (0, node_path.basename)(path) === "config")];
	const pointer = require_store.statOf((0, node_path.join)(root, ".git"))?.isFile() ? [(0, node_path.join)(root, ".git")] : [];
	const guarded = [...new Set([
		...settings,
		...configs,
		hooks,
		...pointer
	].map(require_store.realPath))];
	return {
		folders,
		configs: [...new Set(configs.map(require_store.realPath))],
		guarded,
		absent: guarded.filter((path) => !require_store.statOf(path) && [root, ...folders].some((folder) => require_store.isWithin(path, folder))),
		links: Object.fromEntries(files.flatMap(({ path, isLink }) => isLink ? [[path, (0, node_fs.readlinkSync)(path)]] : []))
	};
}
function tidyGitFolders({ folders, absent, links }) {
	const isNew = (path) => links[path] !== (0, node_fs.readlinkSync)(path);
	const planted = new Set([...walkAll(folders).flatMap(({ path, isLink }) => isLink && isNew(path) ? path : []), ...absent.flatMap((path) => firstLinkAbove(path) ?? (require_store.statOf(path) ? path : []))]);
	for (const path of planted) (0, node_fs.rmSync)(path, {
		recursive: true,
		force: true
	});
	for (const [path, target] of Object.entries(links)) {
		if (require_store.statOf(path)?.isSymbolicLink() || firstLinkAbove(path) || !require_store.statOf((0, node_path.dirname)(path))) continue;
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
	return require_store.foldersOf(path).map((folder) => folder.slice(0, -1)).find((folder) => require_store.statOf(folder)?.isSymbolicLink());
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
	if (!require_store.statOf(journalIn(scratch))) return;
	const { git, writable } = JSON.parse((0, node_fs.readFileSync)(journalIn(scratch), "utf8"));
	require_store.distrust(writable, { confinesReads: true });
	tidyGitFolders(git);
}
exports.entriesOf = entriesOf;
exports.keepJournal = keepJournal;
exports.readGitFolders = readGitFolders;
exports.recoverSandbox = recoverSandbox;
exports.tidyGitFolders = tidyGitFolders;
