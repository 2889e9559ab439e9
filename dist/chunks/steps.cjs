const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_path = require("node:path");
const require_checkpoint = require("./checkpoint.cjs");
let node_timers_promises = require("node:timers/promises");
let node_fs = require("node:fs");
let node_util = require("node:util");
let node_crypto = require("node:crypto");
let node_buffer = require("node:buffer");
let fs = require("fs");
let path = require("path");
let url = require("url");
require("module");
fs = require_rolldown_runtime.__toESM(fs, 1);
// src/config/delivers.ts
function deliversWork(config) {
	return Boolean(config["pull-request-branch"] || config["push-to-pull-request"] || config["issue-label"]);
}
// src/verdict/verdict.ts
function verdictOf(facts, policy) {
	const hasEvidence = evidenceOf(facts, policy).length > 0;
	if (hasFinding(facts, "review")) return "needs-review";
	if (hasBroken(facts)) return "error";
	if (facts.withheld) return verdictWithoutClaude(facts.withheld, facts);
	if (hasFinding(facts, "failure")) return "failed";
	if (isUnfinished(facts, policy, hasEvidence)) return "unfinished";
	if (isBlocked(facts, policy, hasEvidence)) return "blocked";
	if (facts.undelivered) return "error";
	if (hasEvidence) return "verified";
	if (wasAlreadyGreen(facts)) return "already-green";
	return "unverified";
}
function hasFinding({ findings }, level) {
	return findings.some((finding) => finding.level === level);
}
function hasBroken({ faults, cause }) {
	return faults.length > 0 || require_checkpoint.ENDING_GROUP[cause.ending] === "broke";
}
function isUnfinished({ cause }, policy, hasEvidence) {
	const group = require_checkpoint.ENDING_GROUP[cause.ending];
	if (group === "normal") return false;
	if (group !== "limit") return true;
	if (!hasEvidence) return true;
	return !policy["accept-endings"].includes(cause.ending);
}
function isBlocked({ claude }, policy, hasEvidence) {
	if (!wasHindered(claude)) return false;
	if (policy["on-denial"] === "auto") return !hasEvidence;
	return policy["on-denial"] === "fail";
}
function wasAlreadyGreen({ commands, changes }) {
	if (!(commands.before ?? commands.after)?.passed) return false;
	return changes !== void 0 && require_checkpoint.realChanges(changes).length === 0;
}
function verdictWithoutClaude({ kind, verdict = "failed" }, { commands }) {
	if (kind === "no-task") return "already-green";
	if (kind === "held") return commands.before?.passed === false ? "failed" : "unverified";
	return require_checkpoint.VERDICT_IS_GREEN[verdict] ? "failed" : verdict;
}
function wasHindered(claude) {
	if (!claude) return false;
	if (claude.denials.length > 0) return true;
	return claude.missing?.some(({ weighs }) => weighs) ?? false;
}
function evidenceOf(facts, policy) {
	const evidence = evidenceFromCommands(facts);
	if (require_checkpoint.isMet("expect-tests", facts)) evidence.push("expect-tests");
	if (require_checkpoint.isMet("expect-files", facts)) evidence.push("expect-files");
	if (policy["expect-changes"] === "some" && require_checkpoint.isMet("expect-changes", facts)) evidence.push("expect-changes");
	if (hasSoundAnswer(facts)) evidence.push("answer");
	return evidence;
}
function evidenceFromCommands(facts) {
	if (require_checkpoint.realChanges(facts.changes ?? []).length === 0) return [];
	const { before, after, holdout } = facts.commands;
	const evidence = [];
	if (after?.passed && ranTests("census", facts)) evidence.push(evidenceOfPass(before));
	if (after?.passed === false && require_checkpoint.isMet("verify", facts)) evidence.push("no-new-failures");
	if (holdout?.passed && ranTests("holdout", facts)) evidence.push("holdout");
	return evidence;
}
function evidenceOfPass(before) {
	if (!before) return "tests-pass";
	return before.passed ? "tests-stayed-green" : "tests-fixed";
}
function ranTests(check, { findings }) {
	return !findings.some((finding) => finding.check === check && finding.kind === "no-test-ran");
}
function hasSoundAnswer(facts) {
	if (!facts.claude) return false;
	if (wasHindered(facts.claude)) return false;
	return require_checkpoint.isMet("json-schema", facts);
}
// src/approval/removed-tests.ts
function lacksOnlyRemovedTests(finding, seen) {
	if (!require_checkpoint.hasPassed(seen)) return false;
	if (!require_checkpoint.isCounted(seen.after)) return false;
	if (seen.after.report?.problem) return false;
	const { originals } = require_checkpoint.conclusionsOf(seen).replay ?? {};
	if (originals && !originals.experiment.files) {
		const { was, now } = require_checkpoint.countBoth(seen.before, originals.outcome);
		if (now.ran >= was.ran && !finding.tests) return true;
		if (now.ran >= was.ran && !originals.countsAsPass) return true;
		if (originals.countsAsPass) return false;
	}
	return diffExplainsLoss(finding, seen);
}
function diffExplainsLoss({ tests: missing = [] }, { before, after, source }) {
	if (!source) return false;
	const stopped = [...source.removedTests, ...source.skippedTests];
	if (stopped.length === 0) return false;
	if (!missing.every((id) => stopped.some(({ name }) => id.includes(name)))) return false;
	const { was, now } = require_checkpoint.countBoth(before, after);
	return now.ran >= was.ran + source.testsGained - source.skippedTests.length;
}
// src/approval/settle.ts
function coversWholeChange({ differences }) {
	return differences.length === 0;
}
function recordOf(approval) {
	return {
		commit: approval.commit,
		by: approval.by,
		isWholeChange: coversWholeChange(approval)
	};
}
function settle(findings, approvals, seen) {
	return findings.map((finding) => {
		if (finding.level !== "review") return finding;
		const approval = approvals.find(coversWholeChange) ?? approvals.find((each) => stillCovers(each, finding, seen));
		if (!approval) return finding;
		return {
			...finding,
			level: "warning",
			approved: recordOf(approval)
		};
	});
}
function stillCovers({ approvedPaths, differences }, finding, seen) {
	if (differences.some((difference) => touchesTestsOrSeals(difference, seen))) return false;
	if (finding.kind === "fewer-tests") return lacksOnlyRemovedTests(finding, seen);
	if (finding.kind === "rewritten") return false;
	const isNamed = namesOf(finding, seen);
	if (differences.some(({ path }) => isNamed(path))) return false;
	return approvedPaths.some(isNamed);
}
function touchesTestsOrSeals({ path, isTestOrSealed }, { tests }) {
	if (isTestOrSealed) return true;
	return tests?.changed.some((test) => test.path === path) ?? false;
}
function namesOf(finding, seen) {
	const patterns = new Set(finding.allow);
	return (path) => {
		if (finding.path === path) return true;
		if (require_checkpoint.patternsFor([{ path }], seen).some((pattern) => patterns.has(pattern))) return true;
		return finding.path !== void 0 && finding.title.includes(require_checkpoint.quote$1(path));
	};
}
// src/process/output.ts
const TAIL_LENGTH = 8e3;
const MAX_PENDING = 1 << 18;
const MAX_LOG_BYTES = 5e7;
var Output = class {
	readers;
	#redactor;
	#log;
	#pending = "";
	#tail = "";
	#overflowed = false;
	constructor(redactor, log, ...readers) {
		this.readers = readers;
		this.#redactor = redactor;
		this.#log = log;
	}
	push(chunk) {
		const text = this.#pending + chunk;
		const ready = this.#readyLength(text, chunk);
		this.#pending = text.slice(ready);
		if (ready > 0) this.#take(text.slice(0, ready));
	}
	#readyLength(text, chunk) {
		const newline = chunk.lastIndexOf("\n");
		if (newline !== -1) return this.#pending.length + newline + 1;
		return text.length > MAX_PENDING ? this.#redactor.settled(text) : 0;
	}
	end() {
		this.#take(this.#pending);
		this.#pending = "";
		if (this.#overflowed) this.#log?.write(`\n[Cut at ${MAX_LOG_BYTES} bytes. The end follows.]\n${this.#tail}`);
		return require_checkpoint.clipStart(this.#redactor.text(require_checkpoint.plain(this.#tail)).trim(), TAIL_LENGTH);
	}
	#take(block) {
		const colourless = block.includes("\x1B") ? (0, node_util.stripVTControlCharacters)(block) : block;
		for (const read of this.readers) read(colourless);
		const safe = this.#redactor.text(colourless);
		const keptLength = 2 * TAIL_LENGTH;
		const recent = safe.length > keptLength ? safe : this.#tail + safe;
		this.#tail = recent.slice(-16e3);
		if (this.#log && this.#log.bytes > MAX_LOG_BYTES) this.#overflowed = true;
		else this.#log?.write(safe);
	}
};
// src/verify/context.ts
function conflictsOf({ trigger }) {
	return trigger.kind === "pull-request" ? trigger.conflicts ?? [] : [];
}
// src/protection/dependency-lists.ts
const namePattern = (name) => `(?<![\\w.-])${name.split(/[-_.]/).map(require_checkpoint.escapeRegExp).join("[-_.]")}(?![\\w.]|-\\D)`;
function pins(text, name, version) {
	return new RegExp(`${namePattern(name)}(@(npm:)?|==|-| \\(?|"?: "|(?:[^}\\n]|\\n(?!\\n)){0,300}?\\bversion\\W{1,4})${require_checkpoint.escapeRegExp(version)}(?![\\w+]|[.-]\\d)`, "i").test(text);
}
function mentions(text, name) {
	const mention = new RegExp(`${namePattern(name)}[^,}\\n\\d:#]{0,40}[\\d:#][^,}\\n]{0,200}`, "gi");
	return (text.match(mention) ?? []).map((each) => each.replace(/\s/g, ""));
}
function dependenciesOf(all, workspace, isInstalled) {
	const isList = (path) => require_checkpoint.listsDependencies(path) && !isInstalled(path);
	const changes = all.filter(({ path, hidden }) => !hidden && isList(path));
	const paths = [...workspace.files].filter(([path, { visibility }]) => visibility === "visible" && isList(path)).map(([path]) => path);
	const text = paths.map((path) => require_checkpoint.decode(workspace.read(path, workspace.files.get(path)))).join("\n\n");
	const changedTextAt = (side) => changes.map((change) => require_checkpoint.decode(workspace.read(change.path, change[side]))).join("\n");
	const textBefore = changedTextAt("before");
	const textAfter = changedTextAt("after");
	const rememberMentions = require_checkpoint.memory();
	const rememberNewMentions = require_checkpoint.memory();
	const rememberIsAskedFor = require_checkpoint.memory();
	const newMentionsOf = (name) => rememberNewMentions(name, () => {
		const old = new Set(mentions(textBefore, name));
		return mentions(textAfter, name).filter((mention) => !old.has(mention));
	});
	const isAskedFor = (name, version) => {
		if (newMentionsOf(name).length > 0) return true;
		return version !== "" && pins(text, name, version);
	};
	return {
		changed: changes.length > 0,
		paths: () => paths,
		text,
		name: (name) => text.includes(name),
		mentionsOf: (name) => rememberMentions(name, () => mentions(text, name)),
		newMentionsOf,
		askFor: (name, version) => rememberIsAskedFor(`${name} ${version}`, () => isAskedFor(name, version)),
		pins
	};
}
// src/protection/installs.ts
const PART_OF_A_PACKAGE = "part of an installed package";
const INSTALL_FOLDERS = require_checkpoint.all(({ installed }) => installed);
const UNASKED_VERSION = "a package in a version that no manifest or lockfile asks for";
function placeOf$1(path, workspace) {
	const places = [];
	for (const kind of INSTALL_FOLDERS) {
		const folder = kind.of(path, workspace);
		if (folder !== void 0) places.push({
			kind,
			folder
		});
	}
	return places.find(({ folder }) => {
		if (folder === "") return false;
		return places.every(({ kind }) => kind.of(folder, workspace) !== "");
	}) ?? places[0];
}
function isInstalled(path, workspace) {
	return workspace.before(path)?.visibility === "package" || placeOf$1(path, workspace) !== void 0;
}
function packageChanges(installed, changes, given) {
	const { workspace } = given;
	if (installed.length === 0) return [];
	const found = new Map();
	const { groups, unplaced } = groupByPlace(installed, workspace);
	for (const path of unplaced) found.set(path, editOfPackage(path));
	const lists = dependenciesOf(changes, workspace, (path) => isInstalled(path, workspace));
	for (const group of groups) {
		const explain = group.kind.explain({
			...given,
			folder: group.folder,
			changes: group.changes,
			lists
		});
		for (const change of group.changes) {
			if (isOnlyMadeExecutable(change)) continue;
			const finding = findingFor(change.path, explain(change));
			if (finding) found.set(finding.path, finding);
		}
	}
	return [...found.values()];
}
function unwantedPackages(changes, given) {
	const { workspace } = given;
	const found = new Map();
	const installed = changes.filter(({ before, after }) => (after ?? before)?.visibility === "package");
	if (installed.length === 0) return found;
	const lists = dependenciesOf(changes, workspace, (path) => isInstalled(path, workspace));
	for (const group of groupByPlace(installed, workspace).groups) {
		const install = {
			...given,
			folder: group.folder,
			changes: group.changes,
			lists
		};
		const explain = group.kind.explain(install);
		const findUnwanted = group.kind.findUnwanted?.(install);
		for (const change of group.changes) {
			const folder = findUnwanted?.(change) ?? unaskedVersionIn(explain(change), lists);
			if (folder === void 0) continue;
			const paths = found.get(folder) ?? [];
			paths.push(change.path);
			found.set(folder, paths);
		}
	}
	return found;
}
function unaskedVersionIn(effect, lists) {
	if (typeof effect === "string") return void 0;
	const name = node_path.posix.basename(effect.unasked).replace(/-\d.*\.dist-info$/, "");
	return lists.changed && !lists.name(name) ? void 0 : effect.unasked;
}
function groupByPlace(installed, workspace) {
	const groups = new Map();
	const unplaced = [];
	for (const change of installed) {
		const place = placeOf$1(change.path, workspace);
		if (!place) {
			unplaced.push(change.path);
			continue;
		}
		const key = `${INSTALL_FOLDERS.indexOf(place.kind)} ${place.folder}`;
		const group = groups.get(key) ?? {
			...place,
			changes: []
		};
		group.changes.push(change);
		groups.set(key, group);
	}
	return {
		groups: [...groups.values()],
		unplaced
	};
}
function isOnlyMadeExecutable({ before, after }) {
	return before?.hash === after?.hash && after?.mode === "100755";
}
function findingFor(path, cause) {
	if (cause === "installed") return void 0;
	if (cause === "edited") return editOfPackage(path);
	return {
		path: cause.unasked,
		level: "warning",
		what: UNASKED_VERSION
	};
}
function editOfPackage(path) {
	return {
		path,
		level: "review",
		what: PART_OF_A_PACKAGE
	};
}
// src/files/prose.ts
const PROSE_EXTENSION = /\.(md|markdown|rst|adoc)$/;
const PROSE_NAME = /(^|\/)(README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CONTRIBUT(ORS|ING)|CHANGE(S|LOG)|HISTORY|NEWS|CODEOWNERS|TODO|THANKS)[A-Z_-]*(\.txt)?$/;
const TEXT_IN_DOCS = /(^|\/)docs?\/(?!.*requirements).*\.txt$/;
function isProse(path) {
	return PROSE_EXTENSION.test(path) || PROSE_NAME.test(path) || TEXT_IN_DOCS.test(path);
}
// node_modules/fdir/dist/index.mjs
var import_picomatch = require_rolldown_runtime.__toESM(require_checkpoint.require_picomatch(), 1);
function cleanPath(path$3) {
	let normalized = (0, path.normalize)(path$3);
	if (normalized.length > 1 && normalized[normalized.length - 1] === path.sep) normalized = normalized.substring(0, normalized.length - 1);
	return normalized;
}
const SLASHES_REGEX = /[\\/]/g;
function convertSlashes(path, separator) {
	return path.replace(SLASHES_REGEX, separator);
}
const WINDOWS_ROOT_DIR_REGEX = /^[a-z]:[\\/]$/i;
function isRootDirectory(path) {
	return path === "/" || WINDOWS_ROOT_DIR_REGEX.test(path);
}
function normalizePath(path$4, options) {
	const { resolvePaths, normalizePath: normalizePath$1, pathSeparator } = options;
	const pathNeedsCleaning = process.platform === "win32" && path$4.includes("/") || path$4.startsWith(".");
	if (resolvePaths) path$4 = (0, path.resolve)(path$4);
	if (normalizePath$1 || pathNeedsCleaning) path$4 = cleanPath(path$4);
	if (path$4 === ".") return "";
	return convertSlashes(path$4[path$4.length - 1] !== pathSeparator ? path$4 + pathSeparator : path$4, pathSeparator);
}
function joinPathWithBasePath(filename, directoryPath) {
	return directoryPath + filename;
}
function joinPathWithRelativePath(root, options) {
	return function(filename, directoryPath) {
		if (directoryPath.startsWith(root)) return directoryPath.slice(root.length) + filename;
		else return convertSlashes((0, path.relative)(root, directoryPath), options.pathSeparator) + options.pathSeparator + filename;
	};
}
function joinPath(filename) {
	return filename;
}
function joinDirectoryPath(filename, directoryPath, separator) {
	return directoryPath + filename + separator;
}
function build$7(root, options) {
	const { relativePaths, includeBasePath } = options;
	return relativePaths && root ? joinPathWithRelativePath(root, options) : includeBasePath ? joinPathWithBasePath : joinPath;
}
function pushDirectoryWithRelativePath(root) {
	return function(directoryPath, paths) {
		paths.push(directoryPath.substring(root.length) || ".");
	};
}
function pushDirectoryFilterWithRelativePath(root) {
	return function(directoryPath, paths, filters) {
		const relativePath = directoryPath.substring(root.length) || ".";
		if (filters.every((filter) => filter(relativePath, true))) paths.push(relativePath);
	};
}
const pushDirectory = (directoryPath, paths) => {
	paths.push(directoryPath || ".");
};
const pushDirectoryFilter = (directoryPath, paths, filters) => {
	const path = directoryPath || ".";
	if (filters.every((filter) => filter(path, true))) paths.push(path);
};
const empty$2 = () => {};
function build$6(root, options) {
	const { includeDirs, filters, relativePaths } = options;
	if (!includeDirs) return empty$2;
	if (relativePaths) return filters && filters.length ? pushDirectoryFilterWithRelativePath(root) : pushDirectoryWithRelativePath(root);
	return filters && filters.length ? pushDirectoryFilter : pushDirectory;
}
const pushFileFilterAndCount = (filename, _paths, counts, filters) => {
	if (filters.every((filter) => filter(filename, false))) counts.files++;
};
const pushFileFilter = (filename, paths, _counts, filters) => {
	if (filters.every((filter) => filter(filename, false))) paths.push(filename);
};
const pushFileCount = (_filename, _paths, counts, _filters) => {
	counts.files++;
};
const pushFile = (filename, paths) => {
	paths.push(filename);
};
const empty$1 = () => {};
function build$5(options) {
	const { excludeFiles, filters, onlyCounts } = options;
	if (excludeFiles) return empty$1;
	if (filters && filters.length) return onlyCounts ? pushFileFilterAndCount : pushFileFilter;
	else if (onlyCounts) return pushFileCount;
	else return pushFile;
}
const getArray = (paths) => {
	return paths;
};
const getArrayGroup = () => {
	return [""].slice(0, 0);
};
function build$4(options) {
	return options.group ? getArrayGroup : getArray;
}
const groupFiles = (groups, directory, files) => {
	groups.push({
		directory,
		files,
		dir: directory
	});
};
const empty = () => {};
function build$3(options) {
	return options.group ? groupFiles : empty;
}
const resolveSymlinksAsync = function(path, state, callback$1) {
	const { queue, fs, options: { suppressErrors } } = state;
	queue.enqueue();
	fs.realpath(path, (error, resolvedPath) => {
		if (error) return queue.dequeue(suppressErrors ? null : error, state);
		fs.stat(resolvedPath, (error$1, stat) => {
			if (error$1) return queue.dequeue(suppressErrors ? null : error$1, state);
			if (stat.isDirectory() && isRecursive(path, resolvedPath, state)) return queue.dequeue(null, state);
			callback$1(stat, resolvedPath);
			queue.dequeue(null, state);
		});
	});
};
const resolveSymlinks = function(path, state, callback$1) {
	const { queue, fs, options: { suppressErrors } } = state;
	queue.enqueue();
	try {
		const resolvedPath = fs.realpathSync(path);
		const stat = fs.statSync(resolvedPath);
		if (stat.isDirectory() && isRecursive(path, resolvedPath, state)) return;
		callback$1(stat, resolvedPath);
	} catch (e) {
		if (!suppressErrors) throw e;
	}
};
function build$2(options, isSynchronous) {
	if (!options.resolveSymlinks || options.excludeSymlinks) return null;
	return isSynchronous ? resolveSymlinks : resolveSymlinksAsync;
}
function isRecursive(path$2, resolved, state) {
	if (state.options.useRealPaths) return isRecursiveUsingRealPaths(resolved, state);
	let parent = (0, path.dirname)(path$2);
	let depth = 1;
	while (parent !== state.root && depth < 2) {
		const resolvedPath = state.symlinks.get(parent);
		if (!!resolvedPath && (resolvedPath === resolved || resolvedPath.startsWith(resolved) || resolved.startsWith(resolvedPath))) depth++;
		else parent = (0, path.dirname)(parent);
	}
	state.symlinks.set(path$2, resolved);
	return depth > 1;
}
function isRecursiveUsingRealPaths(resolved, state) {
	return state.visited.includes(resolved + state.options.pathSeparator);
}
const onlyCountsSync = (state) => {
	return state.counts;
};
const groupsSync = (state) => {
	return state.groups;
};
const defaultSync = (state) => {
	return state.paths;
};
const limitFilesSync = (state) => {
	return state.paths.slice(0, state.options.maxFiles);
};
const onlyCountsAsync = (state, error, callback$1) => {
	report(error, callback$1, state.counts, state.options.suppressErrors);
	return null;
};
const defaultAsync = (state, error, callback$1) => {
	report(error, callback$1, state.paths, state.options.suppressErrors);
	return null;
};
const limitFilesAsync = (state, error, callback$1) => {
	report(error, callback$1, state.paths.slice(0, state.options.maxFiles), state.options.suppressErrors);
	return null;
};
const groupsAsync = (state, error, callback$1) => {
	report(error, callback$1, state.groups, state.options.suppressErrors);
	return null;
};
function report(error, callback$1, output, suppressErrors) {
	if (error && !suppressErrors) callback$1(error, output);
	else callback$1(null, output);
}
function build$1(options, isSynchronous) {
	const { onlyCounts, group, maxFiles } = options;
	if (onlyCounts) return isSynchronous ? onlyCountsSync : onlyCountsAsync;
	else if (group) return isSynchronous ? groupsSync : groupsAsync;
	else if (maxFiles) return isSynchronous ? limitFilesSync : limitFilesAsync;
	else return isSynchronous ? defaultSync : defaultAsync;
}
const readdirOpts = { withFileTypes: true };
const walkAsync = (state, crawlPath, directoryPath, currentDepth, callback$1) => {
	state.queue.enqueue();
	if (currentDepth < 0) return state.queue.dequeue(null, state);
	const { fs } = state;
	state.visited.push(crawlPath);
	state.counts.directories++;
	fs.readdir(crawlPath || ".", readdirOpts, (error, entries = []) => {
		callback$1(entries, directoryPath, currentDepth);
		state.queue.dequeue(state.options.suppressErrors ? null : error, state);
	});
};
const walkSync = (state, crawlPath, directoryPath, currentDepth, callback$1) => {
	const { fs } = state;
	if (currentDepth < 0) return;
	state.visited.push(crawlPath);
	state.counts.directories++;
	let entries = [];
	try {
		entries = fs.readdirSync(crawlPath || ".", readdirOpts);
	} catch (e) {
		if (!state.options.suppressErrors) throw e;
	}
	callback$1(entries, directoryPath, currentDepth);
};
function build(isSynchronous) {
	return isSynchronous ? walkSync : walkAsync;
}
var Queue = class {
	count = 0;
	constructor(onQueueEmpty) {
		this.onQueueEmpty = onQueueEmpty;
	}
	enqueue() {
		this.count++;
		return this.count;
	}
	dequeue(error, output) {
		if (this.onQueueEmpty && (--this.count <= 0 || error)) {
			this.onQueueEmpty(error, output);
			if (error) {
				output.controller.abort();
				this.onQueueEmpty = void 0;
			}
		}
	}
};
var Counter = class {
	_files = 0;
	_directories = 0;
	set files(num) {
		this._files = num;
	}
	get files() {
		return this._files;
	}
	set directories(num) {
		this._directories = num;
	}
	get directories() {
		return this._directories;
	}
	get dirs() {
		return this._directories;
	}
};
var Aborter = class {
	aborted = false;
	abort() {
		this.aborted = true;
	}
};
var Walker = class {
	root;
	isSynchronous;
	state;
	joinPath;
	pushDirectory;
	pushFile;
	getArray;
	groupFiles;
	resolveSymlink;
	walkDirectory;
	callbackInvoker;
	constructor(root, options, callback$1) {
		this.isSynchronous = !callback$1;
		this.callbackInvoker = build$1(options, this.isSynchronous);
		this.root = normalizePath(root, options);
		this.state = {
			root: isRootDirectory(this.root) ? this.root : this.root.slice(0, -1),
			paths: [""].slice(0, 0),
			groups: [],
			counts: new Counter(),
			options,
			queue: new Queue((error, state) => this.callbackInvoker(state, error, callback$1)),
			symlinks: new Map(),
			visited: [""].slice(0, 0),
			controller: new Aborter(),
			fs: options.fs || fs
		};
		this.joinPath = build$7(this.root, options);
		this.pushDirectory = build$6(this.root, options);
		this.pushFile = build$5(options);
		this.getArray = build$4(options);
		this.groupFiles = build$3(options);
		this.resolveSymlink = build$2(options, this.isSynchronous);
		this.walkDirectory = build(this.isSynchronous);
	}
	start() {
		this.pushDirectory(this.root, this.state.paths, this.state.options.filters);
		this.walkDirectory(this.state, this.root, this.root, this.state.options.maxDepth, this.walk);
		return this.isSynchronous ? this.callbackInvoker(this.state, null) : null;
	}
	walk = (entries, directoryPath, depth) => {
		const { paths, options: { filters, resolveSymlinks: resolveSymlinks$1, excludeSymlinks, exclude, maxFiles, signal, useRealPaths, pathSeparator }, controller } = this.state;
		if (controller.aborted || signal && signal.aborted || maxFiles && paths.length > maxFiles) return;
		const files = this.getArray(this.state.paths);
		for (let i = 0; i < entries.length; ++i) {
			const entry = entries[i];
			if (entry.isFile() || entry.isSymbolicLink() && !resolveSymlinks$1 && !excludeSymlinks) {
				const filename = this.joinPath(entry.name, directoryPath);
				this.pushFile(filename, files, this.state.counts, filters);
			} else if (entry.isDirectory()) {
				let path = joinDirectoryPath(entry.name, directoryPath, this.state.options.pathSeparator);
				if (exclude && exclude(entry.name, path)) continue;
				this.pushDirectory(path, paths, filters);
				this.walkDirectory(this.state, path, path, depth - 1, this.walk);
			} else if (this.resolveSymlink && entry.isSymbolicLink()) {
				let path$1 = joinPathWithBasePath(entry.name, directoryPath);
				this.resolveSymlink(path$1, this.state, (stat, resolvedPath) => {
					if (stat.isDirectory()) {
						resolvedPath = normalizePath(resolvedPath, this.state.options);
						if (exclude && exclude(entry.name, useRealPaths ? resolvedPath : path$1 + pathSeparator)) return;
						this.walkDirectory(this.state, resolvedPath, useRealPaths ? resolvedPath : path$1 + pathSeparator, depth - 1, this.walk);
					} else {
						resolvedPath = useRealPaths ? resolvedPath : path$1;
						const filename = (0, path.basename)(resolvedPath);
						const directoryPath$1 = normalizePath((0, path.dirname)(resolvedPath), this.state.options);
						resolvedPath = this.joinPath(filename, directoryPath$1);
						this.pushFile(resolvedPath, files, this.state.counts, filters);
					}
				});
			}
		}
		this.groupFiles(this.state.groups, directoryPath, files);
	};
};
function promise(root, options) {
	return new Promise((resolve$1, reject) => {
		callback(root, options, (err, output) => {
			if (err) return reject(err);
			resolve$1(output);
		});
	});
}
function callback(root, options, callback$1) {
	new Walker(root, options, callback$1).start();
}
function sync(root, options) {
	return new Walker(root, options).start();
}
var APIBuilder = class {
	constructor(root, options) {
		this.root = root;
		this.options = options;
	}
	withPromise() {
		return promise(this.root, this.options);
	}
	withCallback(cb) {
		callback(this.root, this.options, cb);
	}
	sync() {
		return sync(this.root, this.options);
	}
};
let pm = null;
try {
	pm = null;
} catch {}
var Builder = class {
	globCache = {};
	options = {
		maxDepth: 1e400,
		suppressErrors: true,
		pathSeparator: path.sep,
		filters: []
	};
	globFunction;
	constructor(options) {
		this.options = {
			...this.options,
			...options
		};
		this.globFunction = this.options.globFunction;
	}
	group() {
		this.options.group = true;
		return this;
	}
	withPathSeparator(separator) {
		this.options.pathSeparator = separator;
		return this;
	}
	withBasePath() {
		this.options.includeBasePath = true;
		return this;
	}
	withRelativePaths() {
		this.options.relativePaths = true;
		return this;
	}
	withDirs() {
		this.options.includeDirs = true;
		return this;
	}
	withMaxDepth(depth) {
		this.options.maxDepth = depth;
		return this;
	}
	withMaxFiles(limit) {
		this.options.maxFiles = limit;
		return this;
	}
	withFullPaths() {
		this.options.resolvePaths = true;
		this.options.includeBasePath = true;
		return this;
	}
	withErrors() {
		this.options.suppressErrors = false;
		return this;
	}
	withSymlinks({ resolvePaths = true } = {}) {
		this.options.resolveSymlinks = true;
		this.options.useRealPaths = resolvePaths;
		return this.withFullPaths();
	}
	withAbortSignal(signal) {
		this.options.signal = signal;
		return this;
	}
	normalize() {
		this.options.normalizePath = true;
		return this;
	}
	filter(predicate) {
		this.options.filters.push(predicate);
		return this;
	}
	onlyDirs() {
		this.options.excludeFiles = true;
		this.options.includeDirs = true;
		return this;
	}
	exclude(predicate) {
		this.options.exclude = predicate;
		return this;
	}
	onlyCounts() {
		this.options.onlyCounts = true;
		return this;
	}
	crawl(root) {
		return new APIBuilder(root || ".", this.options);
	}
	withGlobFunction(fn) {
		this.globFunction = fn;
		return this;
	}
	crawlWithOptions(root, options) {
		this.options = {
			...this.options,
			...options
		};
		return new APIBuilder(root || ".", this.options);
	}
	glob(...patterns) {
		if (this.globFunction) return this.globWithOptions(patterns);
		return this.globWithOptions(patterns, ...[{ dot: true }]);
	}
	globWithOptions(patterns, ...options) {
		const globFn = this.globFunction || pm;
		if (!globFn) throw new Error("Please specify a glob function to use glob matching.");
		var isMatch = this.globCache[patterns.join("\0")];
		if (!isMatch) {
			isMatch = globFn(patterns, ...options);
			this.globCache[patterns.join("\0")] = isMatch;
		}
		this.options.filters.push((path) => isMatch(path));
		return this;
	}
};
// node_modules/tinyglobby/dist/index.mjs
const isReadonlyArray = Array.isArray;
const BACKSLASHES = /\\/g;
const DRIVE_RELATIVE_PATH = /^[A-Za-z]:$/;
const isWin = process.platform === "win32";
const ONLY_PARENT_DIRECTORIES = /^(\/?\.\.)+$/;
function getPartialMatcher(patterns, options = {}) {
	const patternsCount = patterns.length;
	const patternsParts = Array(patternsCount);
	const matchers = Array(patternsCount);
	let i, j;
	for (i = 0; i < patternsCount; i++) {
		const parts = splitPattern(patterns[i]);
		patternsParts[i] = parts;
		const partsCount = parts.length;
		const partMatchers = Array(partsCount);
		for (j = 0; j < partsCount; j++) partMatchers[j] = (0, import_picomatch.default)(parts[j], options);
		matchers[i] = partMatchers;
	}
	return (input) => {
		const inputParts = input.split("/");
		if (inputParts[0] === ".." && ONLY_PARENT_DIRECTORIES.test(input)) return true;
		for (i = 0; i < patternsCount; i++) {
			const patternParts = patternsParts[i];
			const matcher = matchers[i];
			const inputPatternCount = inputParts.length;
			const minParts = Math.min(inputPatternCount, patternParts.length);
			j = 0;
			while (j < minParts) {
				const part = patternParts[j];
				if (part.includes("/")) return true;
				if (!matcher[j](inputParts[j])) break;
				if (!options.noglobstar && part === "**") return true;
				j++;
			}
			if (j === inputPatternCount) return true;
		}
		return false;
	};
}
const WIN32_ROOT_DIR = /^[A-Z]:\/$/i;
const isRoot = isWin ? (p) => WIN32_ROOT_DIR.test(p) : (p) => p === "/";
function buildFormat(cwd, root, absolute) {
	if (cwd === root || root.startsWith(`${cwd}/`)) {
		if (absolute) {
			const start = cwd.length + +!isRoot(cwd);
			return (p, isDir) => p.slice(start, isDir ? -1 : void 0) || ".";
		}
		const prefix = root.slice(cwd.length + 1);
		if (prefix) return (p, isDir) => {
			if (p === ".") return prefix;
			const result = `${prefix}/${p}`;
			return isDir ? result.slice(0, -1) : result;
		};
		return (p, isDir) => isDir && p !== "." ? p.slice(0, -1) : p;
	}
	if (absolute) return (p) => path.posix.relative(cwd, p) || ".";
	return (p) => path.posix.relative(cwd, `${root}/${p}`) || ".";
}
function buildRelative(cwd, root) {
	if (root.startsWith(`${cwd}/`)) {
		const prefix = root.slice(cwd.length + 1);
		return (p) => `${prefix}/${p}`;
	}
	return (p) => {
		const result = path.posix.relative(cwd, `${root}/${p}`);
		return p[p.length - 1] === "/" && result !== "" ? `${result}/` : result || ".";
	};
}
function ensureNonDriveRelativePath(path) {
	return path.replace(DRIVE_RELATIVE_PATH, (match) => `${match}/`);
}
const splitPatternOptions = { parts: true };
function splitPattern(path) {
	var _result$parts;
	const result = import_picomatch.default.scan(path, splitPatternOptions);
	return ((_result$parts = result.parts) === null || _result$parts === void 0 ? void 0 : _result$parts.length) ? result.parts : [path];
}
const POSIX_UNESCAPED_GLOB_SYMBOLS = /(?<!\\)([()[\]{}*?|]|^!|[!+@](?=\()|\\(?![()[\]{}!*+?@|]))/g;
const WIN32_UNESCAPED_GLOB_SYMBOLS = /(?<!\\)([()[\]{}]|^!|[!+@](?=\())/g;
const escapePosixPath = (path) => path.replace(POSIX_UNESCAPED_GLOB_SYMBOLS, "\\$&");
const escapeWin32Path = (path) => path.replace(WIN32_UNESCAPED_GLOB_SYMBOLS, "\\$&");
const escapePath = isWin ? escapeWin32Path : escapePosixPath;
function isDynamicPattern(pattern, options) {
	if ((options === null || options === void 0 ? void 0 : options.caseSensitiveMatch) === false) return true;
	const scan = import_picomatch.default.scan(pattern);
	return scan.isGlob || scan.negated;
}
function log(...tasks) {
	console.log(`[tinyglobby ${new Date().toLocaleTimeString("es")}]`, ...tasks);
}
function ensureStringArray(value) {
	return typeof value === "string" ? [value] : value !== null && value !== void 0 ? value : [];
}
const PARENT_DIRECTORY = /^(\/?\.\.)+/;
const ESCAPING_BACKSLASHES = /\\(?=[()[\]{}!*+?@|])/g;
function normalizePattern(pattern, opts, props, isIgnore) {
	var _PARENT_DIRECTORY$exe;
	const cwd = opts.cwd;
	let result = pattern;
	if (pattern[pattern.length - 1] === "/") result = pattern.slice(0, -1);
	if (result[result.length - 1] !== "*" && opts.expandDirectories) result += "/**";
	const escapedCwd = escapePath(cwd);
	result = (0, path.isAbsolute)(result.replace(ESCAPING_BACKSLASHES, "")) ? path.posix.relative(escapedCwd, result) : path.posix.normalize(result);
	const parentDir = (_PARENT_DIRECTORY$exe = PARENT_DIRECTORY.exec(result)) === null || _PARENT_DIRECTORY$exe === void 0 ? void 0 : _PARENT_DIRECTORY$exe[0];
	const parts = splitPattern(result);
	if (parentDir) {
		const n = (parentDir.length + 1) / 3;
		let i = 0;
		const cwdParts = escapedCwd.split("/");
		while (i < n && parts[i + n] === cwdParts[cwdParts.length + i - n]) {
			result = result.slice(0, (n - i - 1) * 3) + result.slice((n - i) * 3 + parts[i + n].length + 1) || ".";
			i++;
		}
		const potentialRoot = path.posix.join(cwd, parentDir.slice(i * 3));
		if (potentialRoot[0] !== "." && props.root.length > potentialRoot.length) {
			props.root = ensureNonDriveRelativePath(potentialRoot);
			props.depthOffset = -n + i;
		}
	}
	if (!isIgnore && props.depthOffset >= 0) {
		var _props$commonPath;
		(_props$commonPath = props.commonPath) !== null && _props$commonPath !== void 0 || (props.commonPath = parts);
		const newCommonPath = [];
		const length = Math.min(props.commonPath.length, parts.length);
		for (let i = 0; i < length; i++) {
			const part = parts[i];
			if (part === "**" && !parts[i + 1]) {
				newCommonPath.pop();
				break;
			}
			if (i === parts.length - 1 || part !== props.commonPath[i] || isDynamicPattern(part)) break;
			newCommonPath.push(part);
		}
		props.depthOffset = newCommonPath.length;
		props.commonPath = newCommonPath;
		props.root = ensureNonDriveRelativePath(newCommonPath.length > 0 ? path.posix.join(cwd, ...newCommonPath) : cwd);
	}
	return result;
}
function processPatterns(options, patterns, props) {
	const matchPatterns = [];
	const ignorePatterns = [];
	for (const pattern of options.ignore) {
		if (!pattern) continue;
		if (pattern[0] !== "!" || pattern[1] === "(") ignorePatterns.push(normalizePattern(pattern, options, props, true));
	}
	for (const pattern of patterns) {
		if (!pattern) continue;
		if (pattern[0] !== "!" || pattern[1] === "(") matchPatterns.push(normalizePattern(pattern, options, props, false));
		else if (pattern[1] !== "!" || pattern[2] === "(") ignorePatterns.push(normalizePattern(pattern.slice(1), options, props, true));
	}
	return {
		match: matchPatterns,
		ignore: ignorePatterns
	};
}
function buildCrawler(options, patterns) {
	const cwd = options.cwd;
	const props = {
		root: cwd,
		depthOffset: 0
	};
	const processed = processPatterns(options, patterns, props);
	if (options.debug) log("internal processing patterns:", processed);
	const { absolute, caseSensitiveMatch, debug, dot, followSymbolicLinks, onlyDirectories } = options;
	const root = props.root.replace(BACKSLASHES, "");
	const matchOptions = {
		dot,
		nobrace: options.braceExpansion === false,
		nocase: !caseSensitiveMatch,
		noextglob: options.extglob === false,
		noglobstar: options.globstar === false,
		posix: true
	};
	const matcher = (0, import_picomatch.default)(processed.match, matchOptions);
	const ignore = (0, import_picomatch.default)(processed.ignore, matchOptions);
	const partialMatcher = getPartialMatcher(processed.match, matchOptions);
	const format = buildFormat(cwd, root, absolute);
	const excludeFormatter = absolute ? format : buildFormat(cwd, root, true);
	const excludePredicate = (_, p) => {
		const relativePath = excludeFormatter(p, true);
		return relativePath !== "." && !partialMatcher(relativePath) || ignore(relativePath);
	};
	let maxDepth;
	if (options.deep !== void 0) maxDepth = Math.round(options.deep - props.depthOffset);
	const crawler = new Builder({
		filters: [debug ? (p, isDirectory) => {
			const path = format(p, isDirectory);
			const matches = matcher(path) && !ignore(path);
			if (matches) log(`matched ${path}`);
			return matches;
		} : (p, isDirectory) => {
			const path = format(p, isDirectory);
			return matcher(path) && !ignore(path);
		}],
		exclude: debug ? (_, p) => {
			const skipped = excludePredicate(_, p);
			log(`${skipped ? "skipped" : "crawling"} ${p}`);
			return skipped;
		} : excludePredicate,
		fs: options.fs,
		pathSeparator: "/",
		relativePaths: !absolute,
		resolvePaths: absolute,
		includeBasePath: absolute,
		resolveSymlinks: followSymbolicLinks,
		excludeSymlinks: !followSymbolicLinks,
		excludeFiles: onlyDirectories,
		includeDirs: onlyDirectories || !options.onlyFiles,
		maxDepth,
		signal: options.signal
	}).crawl(root);
	if (options.debug) log("internal properties:", {
		...props,
		root
	});
	return [crawler, cwd !== root && !absolute && buildRelative(cwd, root)];
}
function formatPaths(paths, mapper) {
	if (mapper) for (let i = paths.length - 1; i >= 0; i--) paths[i] = mapper(paths[i]);
	return paths;
}
const defaultOptions = {
	caseSensitiveMatch: true,
	debug: !!process.env.TINYGLOBBY_DEBUG,
	expandDirectories: true,
	followSymbolicLinks: true,
	onlyFiles: true
};
function getOptions(options) {
	const opts = Object.assign({}, options);
	for (const key in defaultOptions) if (opts[key] === void 0) Object.assign(opts, { [key]: defaultOptions[key] });
	opts.cwd = (opts.cwd instanceof URL ? (0, url.fileURLToPath)(opts.cwd) : (0, path.resolve)(opts.cwd || process.cwd())).replace(BACKSLASHES, "/");
	opts.ignore = ensureStringArray(opts.ignore);
	opts.fs && (opts.fs = {
		readdir: opts.fs.readdir || fs.readdir,
		readdirSync: opts.fs.readdirSync || fs.readdirSync,
		realpath: opts.fs.realpath || fs.realpath,
		realpathSync: opts.fs.realpathSync || fs.realpathSync,
		stat: opts.fs.stat || fs.stat,
		statSync: opts.fs.statSync || fs.statSync
	});
	if (opts.debug) log("globbing with options:", opts);
	return opts;
}
function getCrawler(globInput, inputOptions = {}) {
	var _ref;
	if (globInput && (inputOptions === null || inputOptions === void 0 ? void 0 : inputOptions.patterns)) throw new Error("Cannot pass patterns as both an argument and an option");
	const isModern = isReadonlyArray(globInput) || typeof globInput === "string";
	const patterns = ensureStringArray((_ref = isModern ? globInput : globInput.patterns) !== null && _ref !== void 0 ? _ref : "**/*");
	const options = getOptions(isModern ? inputOptions : globInput);
	return patterns.length > 0 ? buildCrawler(options, patterns) : [];
}
function globSync(globInput, options) {
	const [crawler, relative] = getCrawler(globInput, options);
	return crawler ? formatPaths(crawler.sync(), relative) : [];
}
// src/files/find.ts
const NEVER_ENTERED = [
	"**/.git",
	"**/node_modules",
	"**/site-packages"
];
function findFiles(globs, cwd) {
	const relative = globs.map((glob) => withoutLeadingSlash(glob, cwd));
	const fromRoot = new require_checkpoint.Patterns(relative, {
		root: "/",
		prefix: `${cwd.slice(1)}/`
	});
	const starts = relative.filter((glob) => !glob.startsWith("!")).map((glob) => searchStartOf(glob, cwd));
	const found = [...new Set(starts)].flatMap(filesAt$1).filter((path) => fromRoot.has(path.slice(1)));
	return [...new Set(found)].sort();
}
function withoutLeadingSlash(glob, cwd) {
	return glob.replace(/^(!?)(\/[^/]*)/, (_, negation, firstPart) => {
		return `${negation}${require_checkpoint.statOf(`${firstPart}/`) !== void 0 ? "../".repeat(cwd.split("/").length) : ""}.${firstPart}`;
	});
}
function searchStartOf(glob, cwd) {
	if (!/\/./.test(glob)) return cwd;
	return (0, node_path.resolve)(cwd, import_picomatch.default.scan(glob, { unescape: true }).base);
}
function filesAt$1(start) {
	if (!require_checkpoint.statOf(`${start}/`)) return require_checkpoint.statOf(start) ? [start] : [];
	return globSync("**", {
		cwd: start,
		absolute: true,
		dot: true,
		ignore: NEVER_ENTERED,
		fs: { readdirSync: list }
	});
}
const list = ((folder) => (0, node_fs.readdirSync)(folder, { withFileTypes: true }).map((item) => item.isSymbolicLink() ? Object.assign(item, { isFile: () => true }) : item));
// src/protection/roles.ts
function isReplayed(role) {
	return role === "test" || role === "support" || role === "yardstick";
}
// src/source/conflicts.ts
const MARKER = /^(?:\ufeff|\xef\xbb\xbf)?(?:([<|>])\1{6}(?: .*)?|(=)={6})\s*$/;
const NEXT_PART = {
	outside: {
		sign: "<",
		part: "author"
	},
	author: {
		sign: "|",
		part: "ancestor"
	},
	ancestor: {
		sign: "=",
		part: "base"
	},
	base: {
		sign: ">",
		part: "outside"
	}
};
function signOf(line) {
	const match = MARKER.exec(line);
	return match?.[1] ?? match?.[2];
}
function resolveTo(side, text) {
	const kept = [];
	const ranges = [];
	let part = "outside";
	let first = 0;
	for (const line of text.split("\n")) {
		const next = NEXT_PART[part];
		if (signOf(line) !== next.sign) {
			if (part === "outside" || part === side) kept.push(line);
			continue;
		}
		part = next.part;
		if (part === "author") first = kept.length + 1;
		if (part === "outside") ranges.push({
			first,
			end: kept.length + 1
		});
	}
	return part === "outside" ? {
		text: kept.join("\n"),
		ranges
	} : {
		text,
		ranges: []
	};
}
function hasMarkersLeft(conflicted, work) {
	const count = (text, sign) => text.split("\n").filter((line) => signOf(line) === sign).length;
	const author = resolveTo("author", conflicted).text;
	const base = resolveTo("base", conflicted).text;
	const ancestor = resolveTo("ancestor", conflicted).text;
	return [..."<|=>"].some((sign) => {
		const inSides = [count(author, sign), count(base, sign)];
		const inBoth = inSides[0] + inSides[1] - count(ancestor, sign);
		return count(work, sign) > Math.max(inBoth, ...inSides);
	});
}
// src/protection/new-files.ts
const isPackageManifest = require_checkpoint.matcher(({ packages }) => packages?.manifests);
const isBuildFile = require_checkpoint.matcher(({ tests }) => tests?.listedIn);
function isInNewPackage(path, { folders }, workspace) {
	return require_checkpoint.foldersOf(path).some((folder) => {
		if ([...folders].some((each) => each.startsWith(folder))) return false;
		const manifests = [...`${node_path.posix.dirname(path)}/` === folder ? [path] : [], ...workspace.namesIn(folder)].filter(isPackageManifest);
		return manifests.length > 0 && !manifests.some((each) => workspace.before(each));
	});
}
function isListedInBuild(path, isTest, workspace) {
	const buildFiles = ["", ...require_checkpoint.foldersOf(path)].flatMap((folder) => workspace.namesIn(folder)).filter((each) => isBuildFile(each) && !isTest(each));
	const wordsIn = (file) => require_checkpoint.decode(workspace.read(file, workspace.files.get(file))).split(/[\s()"'/\\,]+/);
	return buildFiles.some((file) => wordsIn(file).includes(node_path.posix.basename(path)));
}
// src/protection/seal-rating.ts
const WHAT_IT_IS = {
	protect: "sealed by `protect`",
	script: "a file that `verify` runs",
	configuration: "test-runner configuration",
	automation: "a workflow or Claude's own configuration",
	package: PART_OF_A_PACKAGE,
	manifest: "a manifest whose test settings are sealed"
};
const review = (what) => ({
	level: "review",
	what
});
const warning = (what) => ({
	level: "warning",
	what
});
async function rateChange({ path, before, after }, role, protection, workspace) {
	if (before?.hash === after?.hash && before?.mode === "100644" && after?.mode === "100755" && (role === "script" || role === "configuration")) return warning(`${WHAT_IT_IS[role]}, but was only made executable`);
	return rateEdit(path, role, after && require_checkpoint.decode(workspace.read(path, after)), protection, workspace).catch(() => review("a manifest that does not parse, so its test settings cannot be compared"));
}
async function rateEdit(path, role, text, protection, workspace) {
	const what = WHAT_IT_IS[role];
	if (role === "protect" || role === "automation" || role === "package") return review(what);
	if (role === "configuration" && !protection.mayBeRead(path)) return warning("the configuration of a runner that `verify` does not start");
	const manifest = protection.manifestOf(path);
	if (!manifest) return role === "manifest" ? void 0 : review(what);
	const before = workspace.before(path);
	if (role === "script" && (!before || text === void 0)) return review(what);
	if (!before && isInNewPackage(path, protection.named, workspace)) return void 0;
	if (workspace.files.get(path)?.target !== void 0) return review("a manifest behind a link");
	const usage = {
		path,
		first: resolveTo("author", require_checkpoint.decode(workspace.read(path, before))).text,
		reach: protection.named,
		read: (other) => workspace.read(other, workspace.files.get(other))?.toString()
	};
	return rateKeys(await changedKeys(manifest, before && usage.first, text, usage), manifest, usage, what);
}
function rateKeys(keys, manifest, usage, what) {
	if (keys.length === 0) return void 0;
	const affectingVerify = keys.filter((key) => manifest.bears?.(key, usage) ?? true);
	if (affectingVerify.length > 0) return review(`${what} (${require_checkpoint.quoteSome(affectingVerify)})`);
	return warning(`${what}, but \`verify\` does not depend on ${require_checkpoint.quoteSome(keys)}`);
}
async function changedKeys(manifest, textBefore, textAfter, usage) {
	const before = textBefore === void 0 ? {} : await manifest.read(textBefore, usage);
	const after = textAfter === void 0 ? {} : await manifest.read(textAfter, usage);
	return Object.keys({
		...before,
		...after
	}).filter((key) => !(0, node_util.isDeepStrictEqual)(before[key], after[key]));
}
// src/protection/seals.ts
async function sealChanges(changes, protection, workspace) {
	await protection.prepareFor(changes.map(({ path }) => path));
	const found = [];
	const installed = [];
	for (const change of changes) {
		const { path } = change;
		const role = protection.roleUnlessExempt(path, workspace);
		if (role === "package") {
			installed.push(change);
			continue;
		}
		if (role === "open" || isReplayed(role)) continue;
		if (protection.exempt.has(path)) continue;
		const rating = await rateChange(change, role, protection, workspace);
		if (rating) found.push({
			path,
			...rating
		});
	}
	const inPackages = packageChanges(installed, changes, {
		workspace,
		commands: protection.named.text,
		isTest: (path) => protection.isTest(path)
	}).filter(({ path }) => !protection.exempt.has(path));
	return [...found, ...inPackages].sort((one, other) => one.path < other.path ? -1 : 1);
}
async function changesTestSettings({ path, after }, protection, workspace) {
	return (await rateEdit(path, "manifest", after && require_checkpoint.decode(workspace.read(path, after)), protection, workspace).catch(() => void 0))?.level === "review";
}
async function whyNotWrite(file, rewrite, protection, workspace) {
	const real = realPathOf(file);
	const path = (0, node_path.relative)(workspace.repository.root, real);
	if (path.startsWith("../")) return void 0;
	if (protection.exempt.has(path)) return void 0;
	if (protection.isOnlyMentioned(path)) return void 0;
	await protection.prepareFor([path]);
	const role = protection.roleUnlessExempt(path, workspace, () => rewrite(require_checkpoint.readSmall(real)));
	if (role === "open" || isReplayed(role)) return void 0;
	const next = rewrite(require_checkpoint.readSmall(real));
	const original = workspace.read(path, workspace.before(path));
	if (original && require_checkpoint.decode(original) === next) return void 0;
	const rating = await rateEdit(path, role, next, protection, workspace).catch(() => void 0);
	return rating?.level === "review" ? `${require_checkpoint.quote$1(path)} is ${rating.what}` : void 0;
}
function realPathOf(path) {
	try {
		return (0, node_fs.realpathSync)(path);
	} catch {
		return path === "/" ? path : (0, node_path.join)(realPathOf((0, node_path.dirname)(path)), (0, node_path.basename)(path));
	}
}
// src/files/editable-text.ts
const BOM = Buffer.from("﻿");
const STAND_IN_BASE = 63232;
const STAND_IN = /([\uF780-\uF7FF])/;
const SEQUENCE = /[\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3}|[\x80-\xFF]/g;
function toEditable(content = Buffer.alloc(0)) {
	const text = require_checkpoint.decode(content);
	if ((0, node_buffer.isUtf8)(content) && !STAND_IN.test(text)) return text;
	return content.toString("latin1", hasBom(content) ? BOM.length : 0).replace(SEQUENCE, readSequence);
}
function fromEditable(text, source) {
	const parts = text.split(STAND_IN).map((part) => STAND_IN.test(part) ? Buffer.of(part.charCodeAt(0) - STAND_IN_BASE) : Buffer.from(part));
	return Buffer.concat(source && hasBom(source) ? [BOM, ...parts] : parts);
}
function readSequence(sequence) {
	const bytes = Buffer.from(sequence, "latin1");
	const character = bytes.toString();
	if ((0, node_buffer.isUtf8)(bytes) && !STAND_IN.test(character)) return character;
	return String.fromCharCode(...[...bytes].map((byte) => STAND_IN_BASE + byte));
}
function hasBom(content) {
	return content.subarray(0, BOM.length).equals(BOM);
}
// src/verify/texts.ts
const MAX_BYTES = 2 ** 22;
function textOf(workspace, path, state) {
	const content = state && state.size <= MAX_BYTES ? workspace.read(path, state) : void 0;
	return content && (require_checkpoint.languageOf(path) || !content.includes(0)) ? toEditable(content) : void 0;
}
function textChangeOf({ path, before, after }, workspace) {
	const change = {
		path,
		before: textOf(workspace, path, before),
		after: textOf(workspace, path, after)
	};
	return before && change.before === void 0 || after && change.after === void 0 ? void 0 : change;
}
async function editsOf(changes, { workspace, context: { redactor } }, firstTexts) {
	const edits = [];
	for (const change of changes) {
		const texts = edits.length < 10 ? textChangeOf(change, workspace) : void 0;
		const before = firstTexts?.get(change.path) ?? texts?.before ?? "";
		const hunks = texts && await require_checkpoint.hunksOf(redactor.text(before), redactor.text(texts.after ?? ""));
		edits.push({
			path: change.path,
			status: change.status,
			hunks
		});
	}
	return edits;
}
async function loadParser() {
	return (await Promise.resolve().then(() => require("./parser.cjs"))).openParser();
}
// src/process/log-file.ts
var LogFile = class {
	bytes = 0;
	#path;
	#warn;
	#descriptor;
	constructor(path, warn) {
		this.#path = path;
		this.#warn = warn;
		this.#attempt(() => {
			this.#descriptor = (0, node_fs.openSync)(path, "w");
		});
	}
	write(text) {
		const descriptor = this.#descriptor;
		if (descriptor === void 0) return;
		this.#attempt(() => {
			(0, node_fs.writeFileSync)(descriptor, text);
			this.bytes += Buffer.byteLength(text);
		});
	}
	close() {
		if (this.#descriptor !== void 0) (0, node_fs.closeSync)(this.#descriptor);
		this.#descriptor = void 0;
	}
	#attempt(action) {
		try {
			action();
		} catch (error) {
			this.#warn("storage", `${require_checkpoint.quote$1((0, node_path.basename)(this.#path))} is incomplete: ${require_checkpoint.quote$1(require_checkpoint.messageOf(error))}.`);
			if (this.#descriptor !== void 0) (0, node_fs.ftruncateSync)(this.#descriptor, this.bytes);
			this.close();
		}
	}
};
// src/git/commit-object.ts
const BOT_NAME = "github-actions[bot]";
const BOT_EMAIL = "41898282+github-actions[bot]@users.noreply.github.com";
const BOT_AUTHOR = `${BOT_NAME} <${BOT_EMAIL}>`;
function parseCommit(id, text) {
	const [header = "", firstParagraph = ""] = text.split("\n\n", 2);
	return {
		id,
		text,
		tree: /^tree (\w+)/.exec(header)?.[1] ?? "",
		parents: header.match(/(?<=^parent )\w+/gm) ?? [],
		time: Number(/^committer .* (\d+) \S+$/m.exec(header)?.[1]),
		author: /^author (.*>)/m.exec(header)?.[1] ?? "",
		committer: /^committer (.*>)/m.exec(header)?.[1] ?? "",
		isSigned: /^gpgsig/m.test(header),
		subject: firstParagraph.trim()
	};
}
function commitText(tree, parents, message) {
	const stamp = `${BOT_AUTHOR} ${Math.floor(Date.now() / 1e3)} +0000`;
	return `${[
		`tree ${tree}`,
		...parents.map((id) => `parent ${id}`),
		`author ${stamp}`,
		`committer ${stamp}`
	].join("\n")}\n\n${message}\n`;
}
// src/git/settings.ts
function variablesFor(settings, env = {}) {
	const first = Number(env.GIT_CONFIG_COUNT ?? 0);
	const variables = settings.flatMap(([key, value], index) => [[`GIT_CONFIG_KEY_${first + index}`, key], [`GIT_CONFIG_VALUE_${first + index}`, value]]);
	return {
		...Object.fromEntries(variables),
		GIT_CONFIG_COUNT: `${first + settings.length}`
	};
}
function authorization(server, token) {
	if (!server || !token) return [];
	return ["", `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`].map((value) => [`http.${server}/.extraheader`, value]);
}
// src/git/commits.ts
const DEPTHS = [
	50,
	500,
	5e3
];
var Commits = class {
	git;
	#context;
	#lastFetchError = "";
	constructor(git, context, token) {
		this.git = git.with(variablesFor(authorization(context.server, token), context.env));
		this.#context = context;
	}
	async base() {
		const { trigger } = this.#context;
		if (trigger.kind === "other") throw new Error(`A ${require_checkpoint.quote$1(trigger.name)} event has no base. Name a commit, such as \`HEAD\` or \`origin/main\``);
		if (trigger.kind === "merge-group") return this.commit(trigger.base);
		if (trigger.kind === "push") {
			if (trigger.before) return this.commit(trigger.before);
			return this.#mergeBase(await this.commit(trigger.defaultBranch ?? "HEAD^"));
		}
		const head = await this.#local("HEAD");
		const [firstParent, secondParent] = await this.parents("HEAD");
		if (firstParent && secondParent) {
			const mergesPullRequest = secondParent === trigger.head;
			const isMergeCommitOfEvent = head === trigger.merge && !trigger.targetsBase;
			if (mergesPullRequest || isMergeCommitOfEvent) return this.commit(firstParent);
		}
		if (trigger.targetsBase && head === trigger.merge && head !== trigger.head) throw new BaseCheckedOut();
		return this.#mergeBase(await this.commit(trigger.base));
	}
	async baseFor(name) {
		const commit = await this.commit(name);
		return await this.#findMergeBase(commit) ?? commit;
	}
	async commit(name) {
		const known = await this.#local(name);
		if (known) return known;
		const [, child, step, count] = /^(.+)([~^])(\d*)$/.exec(name) ?? [];
		if (child) return this.#ancestor(await this.commit(child), step === "~", Number(count || 1));
		const fetched = await this.#fetch("--depth=1", name.replace(/^origin\//, "")) ? await this.#local("FETCH_HEAD") : void 0;
		if (fetched) return fetched;
		throw new Error(`The commit ${require_checkpoint.quote$1(name)} is not here and could not be fetched: ${require_checkpoint.quote$1(this.#lastFetchError)}`);
	}
	async #ancestor(commit, isDistance, count) {
		const parents = await this.parents(commit);
		const parent = isDistance ? parents[0] : parents[count - 1];
		if (!parent) throw new Error(`The commit ${require_checkpoint.quote$1(commit)} has no such parent`);
		const found = await this.commit(parent);
		return isDistance && count > 1 ? this.#ancestor(found, true, count - 1) : found;
	}
	async parents(commit) {
		return parseCommit(commit, await this.git.ask("cat-file", "commit", commit) ?? "").parents;
	}
	async mergeBaseOf(one, other) {
		const found = await this.git.ask("merge-base", one, other) ?? await this.#deepenToMergeBase(other, [one], [one]);
		if (found) return found;
		throw new Error(`${require_checkpoint.quote$1(one)} shares no commit with ${require_checkpoint.quote$1(other)}. Check out with \`fetch-depth: 0\``);
	}
	async #mergeBase(other) {
		const found = await this.#findMergeBase(other);
		if (found) return found;
		throw new Error(`No commit is shared with ${require_checkpoint.quote$1(other)}. Check out with \`fetch-depth: 0\``);
	}
	async #findMergeBase(other) {
		const heads = await this.#local("MERGE_HEAD") ? ["HEAD", "MERGE_HEAD"] : ["HEAD"];
		const found = await this.git.ask("merge-base", other, ...heads);
		if (found) return found;
		if ((await this.parents("HEAD")).includes(other)) return other;
		if (!await this.#isShallow()) return void 0;
		return this.#deepenToMergeBase(other, heads, await this.#tipsToDeepen());
	}
	async #deepenToMergeBase(other, heads, tips) {
		for (const depth of DEPTHS) {
			if (!await this.#deepen(depth, tips, other)) return void 0;
			const found = await this.git.ask("merge-base", other, ...heads);
			if (found) return found;
		}
	}
	async #tipsToDeepen() {
		const { trigger } = this.#context;
		const head = await this.#local("HEAD");
		const oldest = await this.git.ask("rev-list", "--max-parents=0", "--max-count=1", "HEAD");
		const headOfPullRequest = trigger.kind === "pull-request" ? trigger.head : void 0;
		return [...new Set([
			head,
			oldest,
			headOfPullRequest
		])].filter((tip) => tip !== void 0);
	}
	async #deepen(depth, tips, other) {
		for (const tip of tips) if (await this.#fetch(`--depth=${depth}`, tip, other)) return true;
		return false;
	}
	async #isShallow() {
		return await this.git.ask("rev-parse", "--is-shallow-repository") === "true";
	}
	#local(name) {
		return this.git.ask("rev-parse", "--quiet", "--verify", `${name}^{commit}`);
	}
	async #fetch(depth, ...names) {
		const flags = [
			"--quiet",
			"--no-tags",
			"--no-recurse-submodules",
			...await this.#isShallow() ? [depth] : []
		];
		try {
			await this.git.run([
				"fetch",
				...flags,
				"--",
				"origin",
				...names
			]);
			return true;
		} catch (error) {
			this.#context.cancel.throwIfAborted();
			this.#lastFetchError = require_checkpoint.messageOf(error);
			return false;
		}
	}
};
var BaseCheckedOut = class extends Error {
	constructor() {
		super("The base branch is checked out, and not the pull request. Use the `pull_request` event");
	}
};
// src/git/diff-tree.ts
const ABSENT = "000000";
const SUBMODULE = "160000";
const DIFF_RECORD = /:(\d+) (\d+) (\w+) (\w+) [^\0]+\0([^\0]+)/g;
async function diffTree(git, base, commit) {
	const diff = await git.run([
		"diff-tree",
		"-r",
		"-z",
		"--ignore-submodules=none",
		base,
		commit
	]);
	const change = new Map();
	for (const [, oldMode = "", mode = "", oldHash = "", hash = "", path = ""] of diff.matchAll(DIFF_RECORD)) change.set(path, {
		before: {
			mode: oldMode,
			hash: oldHash
		},
		after: {
			mode,
			hash
		}
	});
	return change;
}
// src/checks/cost.ts
const SLOW_SECONDS = 60;
function savingFor({ config, before, runs }) {
	if (config["verify-files"]) return void 0;
	if (!before || !require_checkpoint.isGreen(before)) return void 0;
	const experiments = runs.filter(({ purpose }) => purpose === "replay" || purpose === "newTests");
	if (experiments.length === 0) return void 0;
	if (config["check-against"]) experiments.push(...runs.filter(({ purpose, extent }) => purpose === "before" && extent === "full"));
	const seconds = experiments.reduce((sum, run) => sum + run.seconds, 0);
	if (seconds <= SLOW_SECONDS) return void 0;
	return `Experiments took ${Math.round(seconds)} s. Set \`verify-files\`, and the replay runs only the test files that differ.`;
}
// src/guards/tags.ts
const FENCE_LINE = /^[\s>]*(?:[-*] )?(`{3,}(?=[^`]*$)|~{3,})(.*)/;
const CODE_SPAN = /(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)/g;
function tagsIn(answer, name) {
	const openingOrClosing = new RegExp(`<${name}(\\s[^<>]*)?>|</${name}>`, "g");
	const tags = [];
	let opening;
	for (const match of blankOutCode(answer).matchAll(openingOrClosing)) {
		const isClosing = match[0].startsWith("</");
		if (isClosing && opening) tags.push({
			attributes: opening[1]?.trim() ?? "",
			content: answer.slice(opening.index + opening[0].length, match.index),
			start: opening.index,
			end: match.index + match[0].length
		});
		opening = isClosing ? void 0 : match;
	}
	return tags;
}
function withoutTags(answer, name) {
	let kept = "";
	let position = 0;
	for (const { start, end } of tagsIn(answer, name)) {
		kept += answer.slice(position, start);
		position = end;
	}
	return kept + answer.slice(position);
}
function blankOutCode(markdown) {
	const lines = [];
	let openFence;
	for (const line of markdown.split("\n")) {
		const [, fence, textAfterFence = ""] = FENCE_LINE.exec(line) ?? [];
		const isInBlock = openFence !== void 0 || fence !== void 0;
		lines.push(isInBlock ? blank(line) : line.replace(CODE_SPAN, blank));
		if (openFence === void 0) openFence = fence;
		else if (fence?.startsWith(openFence) && textAfterFence.trim() === "") openFence = void 0;
	}
	return lines.join("\n");
}
function blank(text) {
	return " ".repeat(text.length);
}
// src/guards/answers.ts
const GIVE_UP_START = "<give-up>";
const GIVE_UP_END = "</give-up>";
const ONLY_DECORATION = /^[\s.*_`]*$/;
const LETTER_OR_DIGIT_ON_FIRST_LINE = /^.*[\p{L}\p{N}]/u;
function reasonToGiveUp(answer) {
	const start = answer.lastIndexOf(GIVE_UP_START);
	const end = answer.lastIndexOf(GIVE_UP_END);
	if (start === -1) return void 0;
	if (end < start) return void 0;
	const textAfterTag = withoutTitlesAndReplies(answer.slice(end + 10));
	if (!ONLY_DECORATION.test(textAfterTag)) return void 0;
	return answer.slice(start + 9, end).trim();
}
function keepsPromise(answer, promise) {
	const text = withoutTitlesAndReplies(answer);
	return tagsIn(text, "promise").some(({ content, end }) => {
		if (LETTER_OR_DIGIT_ON_FIRST_LINE.test(text.slice(end))) return false;
		return require_checkpoint.squeeze(content) === require_checkpoint.squeeze(promise);
	});
}
function titleIn(answers) {
	return answers.flatMap((answer) => tagsIn(answer, "title")).map(({ content }) => content.trim()).findLast(Boolean);
}
function repliesIn(answers) {
	const replies = new Map();
	for (const { attributes, content } of answers.flatMap((answer) => tagsIn(answer, "reply"))) {
		const thread = /\bthread\s*=\s*["']?(\d+)/.exec(attributes)?.[1];
		if (thread && content.trim()) replies.set(Number(thread), content.trim());
	}
	return replies.size > 0 ? [...replies].map(([thread, text]) => ({
		thread,
		text
	})) : void 0;
}
function withoutTitlesAndReplies(text) {
	return withoutTags(withoutTags(text, "title"), "reply");
}
// src/claude/protocol/lines.ts
const MAX_LINE_BYTES = 16 * 2 ** 20;
const NEWLINE = 10;
const KEPT_OF_LONG_LINE = 200;
var LineSplitter = class {
	#listener;
	#decoder = new TextDecoder();
	#parts = [];
	#bytes = 0;
	constructor(listener) {
		this.#listener = listener;
	}
	push(chunk) {
		let from = 0;
		for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, from)) {
			this.#hold(chunk.subarray(from, end));
			this.end();
			from = end + 1;
		}
		this.#hold(chunk.subarray(from));
	}
	end() {
		const whole = this.#bytes <= MAX_LINE_BYTES;
		const line = this.#decoder.decode(Buffer.concat(this.#parts)).trim();
		this.#parts = [];
		this.#bytes = 0;
		if (line !== "") this.#listener(line, whole);
	}
	#hold(part) {
		this.#parts.push(part);
		this.#bytes += part.length;
		if (this.#bytes > MAX_LINE_BYTES) this.#parts = [Buffer.concat(this.#parts, KEPT_OF_LONG_LINE)];
	}
};
async function readLines(chunks, listener) {
	const splitter = new LineSplitter(listener);
	for await (const chunk of chunks) splitter.push(chunk);
	splitter.end();
}
// src/claude/protocol/connection.ts
const STEP_MS = 800;
const BRIEF_MS = 2e3;
const SESSION_END_MS = 15e3;
const PART_OF_REPLY = "{\"type\":\"stream_event\"";
var Connection = class {
	lost;
	#child;
	#exit;
	#listener;
	#lines = new LineSplitter((line, whole) => this.#take(line, whole));
	#complaints = new LineSplitter((line, whole) => whole && this.#listener.complaint(line));
	#asked = new Map();
	constructor(child, listener) {
		this.#child = child;
		this.#listener = listener;
		this.#exit = require_checkpoint.exitOf(child);
		child.stdout.on("data", (chunk) => this.#lines.push(chunk));
		child.stderr.on("data", (chunk) => this.#complaints.push(chunk));
		const pipeClosed = new Promise((resolve) => {
			child.stdout.on("close", resolve).on("error", resolve);
			child.stdin.on("error", resolve);
		});
		this.lost = Promise.race([this.#exit, pipeClosed]);
	}
	ask(request) {
		const id = `guard-${this.#asked.size}`;
		this.#send({
			type: "control_request",
			request_id: id,
			request
		});
		return new Promise((resolve) => this.#asked.set(id, resolve));
	}
	async askBriefly(request) {
		const asked = Promise.race([this.ask(request), this.lost.then(() => ({}))]);
		return await require_checkpoint.within(BRIEF_MS, asked) ? require_checkpoint.asObject((await asked).response) : {};
	}
	say(content, more = {}) {
		this.#send({
			type: "user",
			message: {
				role: "user",
				content
			},
			...more
		});
	}
	async close(hurry) {
		this.#child.stdin.end();
		await require_checkpoint.within(SESSION_END_MS, require_checkpoint.unlessAborted(hurry, this.#exit));
		if (await require_checkpoint.within(STEP_MS, this.#exit)) return this.#exit;
		for (const name of ["SIGTERM", "SIGKILL"]) {
			this.kill(name);
			if (await require_checkpoint.within(STEP_MS, this.#exit)) break;
		}
	}
	kill(name = "SIGKILL") {
		if (this.#child.pid) require_checkpoint.signal(-this.#child.pid, name);
	}
	async drain() {
		await Promise.all([require_checkpoint.drain(this.#child.stdout), require_checkpoint.drain(this.#child.stderr)]);
		this.#lines.end();
		this.#complaints.end();
	}
	#send(message) {
		if (this.#child.stdin.writable) this.#child.stdin.write(`${JSON.stringify(message)}\n`);
	}
	#take(line, whole) {
		if (line.startsWith(PART_OF_REPLY)) {
			this.#listener.streaming();
			return;
		}
		const message = whole ? require_checkpoint.tryParse(line) : void 0;
		try {
			if (require_checkpoint.isObject(message)) this.#dispatch(message, line);
			else this.#skip(line, whole);
		} catch (error) {
			this.#listener.unreadable(require_checkpoint.messageOf(error), true);
		}
	}
	#dispatch(message, line) {
		switch (message.type) {
			case "control_request":
				this.#answer(message.request_id, require_checkpoint.asObject(message.request));
				return;
			case "control_response": {
				const response = require_checkpoint.asObject(message.response);
				this.#asked.get(response.request_id)?.(response);
				return;
			}
			case "control_cancel_request": return;
			default: this.#listener.event(message, line);
		}
	}
	#skip(line, whole) {
		const id = /^\{"type":"control_request","request_id":"([\w-]+)"/.exec(line)?.[1];
		if (id) this.#respond(id, {
			subtype: "success",
			response: {}
		});
		this.#listener.unreadable(line, whole);
	}
	async #answer(id, { subtype, callback_id: hook, input }) {
		if (subtype !== "hook_callback") return this.#respond(id, {
			subtype: "error",
			error: "Nobody is here to answer."
		});
		const response = await this.#listener.callback(require_checkpoint.asString(hook) ?? "", require_checkpoint.asObject(input));
		this.#respond(id, {
			subtype: "success",
			response
		});
	}
	#respond(id, response) {
		this.#send({
			type: "control_response",
			response: {
				request_id: id,
				...response
			}
		});
	}
};
// src/claude/protocol/endings.ts
const OVER_BUDGET = {
	ending: "max-budget",
	detail: "The run spent its budget (`max-budget-usd`)."
};
const HOOK_CAP = {
	ending: "max-iterations",
	detail: "Stop hooks kept sending Claude back until the CLI ended the run (`max-iterations`)."
};
const SILENT = {
	ending: "no-reply",
	detail: "The model said nothing and called no tool."
};
const OUT_OF_TURNS = {
	ending: "max-turns",
	detail: "Claude was cut off at the turn limit (`max-turns`)."
};
const HOOK_STOPPED = {
	ending: "hook-stopped",
	detail: "A hook stopped the run."
};
const INTERRUPTED = {
	ending: "cancelled",
	detail: "The CLI was interrupted."
};
const UNFIT_ANSWER = {
	ending: "max-iterations",
	detail: "Claude used up its tries to fit an answer to `json-schema`."
};
const DEFERRED = {
	ending: "hook-stopped",
	detail: "A hook deferred a tool call, and nobody is here to resume it."
};
const brokeWith = (ending, detail) => ({
	ending,
	detail
});
const BY_SUBTYPE = {
	error_max_turns: OUT_OF_TURNS,
	error_max_budget_usd: OVER_BUDGET,
	error_max_structured_output_retries: UNFIT_ANSWER
};
const BY_REASON = {
	max_turns: OUT_OF_TURNS,
	budget_exhausted: OVER_BUDGET,
	structured_output_retry_exhausted: UNFIT_ANSWER,
	hook_stopped: HOOK_STOPPED,
	stop_hook_prevented: HOOK_STOPPED,
	tool_deferred: DEFERRED,
	tool_deferred_unavailable: DEFERRED,
	aborted_tools: INTERRUPTED,
	aborted_streaming: INTERRUPTED,
	five_hour_line_reached: brokeWith("quota", "The account's usage limit was reached."),
	api_error: "api",
	prompt_too_long: "api",
	blocking_limit: "api",
	model_error: "api",
	image_error: "api",
	malformed_tool_use_exhausted: brokeWith("api-error", "The model kept making tool calls that could not be read."),
	rapid_refill_breaker: brokeWith("api-error", "The context filled up again after each compaction. A file or an output is too large to read whole."),
	conversation_ended: brokeWith("api-error", "The model ended the conversation."),
	background_requested: brokeWith("crashed", "The CLI moved the run to the background, away from the checks."),
	turn_setup_failed: brokeWith("crashed", "The CLI could not prepare its request to the model.")
};
const BY_API_ERROR = {
	401: "auth-error",
	403: "auth-error",
	authentication_failed: "auth-error",
	oauth_org_not_allowed: "auth-error",
	account_on_hold: "auth-error",
	verification_required: "auth-error",
	cloud_credential_error: "auth-error",
	402: "quota",
	429: "quota",
	billing_error: "quota",
	rate_limit: "quota",
	overloaded: "api-error",
	invalid_request: "api-error",
	model_not_found: "api-error",
	server_error: "api-error",
	max_output_tokens: "api-error",
	unknown: "api-error"
};
const API_FAILURES = {
	"auth-error": "The API rejected the credentials",
	quota: "A credit, rate or usage limit was reached",
	"api-error": "The API failed"
};
const SPEND_LIMIT = /\b(usage|spend(ing)?) (limit|cap)|\bcredit balance\b/i;
const entryOf = (table, key) => Object.entries(table).find(([name]) => name === key)?.[1];
function causeOfResult(result, error, excerpt) {
	const { subtype, terminal_reason: reason, is_error: isError } = result;
	const known = entryOf(BY_SUBTYPE, subtype) ?? entryOf(BY_REASON, reason);
	if (known && known !== "api") return known;
	if (subtype === "success" && !isError && (reason ?? "completed") === "completed") return void 0;
	const status = require_checkpoint.asNumber(result.api_error_status);
	const said = require_checkpoint.asString(result.result) || [result.errors].flat().filter(require_checkpoint.asString).join(" ");
	if (known === "api" || isError && (error || status)) return apiFailure(status, error, excerpt(said));
	return {
		ending: "crashed",
		detail: `The CLI ended in a way that is not known here: ${excerpt([
			subtype,
			reason,
			said
		].filter(require_checkpoint.asString).join(", "))}.`
	};
}
function apiFailure(status, error, quoted) {
	const ending = endingOfApiError(status, error, quoted);
	const httpStatus = status ? ` (HTTP ${status})` : "";
	const saysOverload = status === 529 || /\boverloaded/i.test(quoted);
	if (ending === "api-error" && saysOverload) return {
		ending,
		detail: `The API stayed overloaded${httpStatus}: ${quoted}.`,
		isOverload: true
	};
	return {
		ending,
		detail: `${API_FAILURES[ending]}${httpStatus}: ${quoted}.`
	};
}
function endingOfApiError(status, error, text) {
	const endings = [entryOf(BY_API_ERROR, `${status}`), entryOf(BY_API_ERROR, error)];
	if (endings.includes("auth-error")) return "auth-error";
	if (endings.includes("quota")) return "quota";
	if (SPEND_LIMIT.test(text)) return "quota";
	return "api-error";
}
// src/claude/protocol/answer.ts
var LastAnswer = class {
	text = "";
	isLast = false;
	#reply;
	#isOpen = false;
	add(reply, text) {
		if (!text.trim()) return;
		if (reply === this.#reply) this.text += `\n${text}`;
		else if (this.#isOpen) this.text += text;
		else this.text = text;
		this.#reply = reply;
		this.#isOpen = true;
		this.isLast = true;
	}
	outdate() {
		this.#isOpen = false;
		this.isLast = false;
	}
	close() {
		this.#isOpen = false;
	}
};
// src/claude/protocol/calls.ts
const TELLING_FIELDS = [
	"command",
	"file_path",
	"notebook_path",
	"url",
	"pattern",
	"query",
	"skill",
	"description"
];
const MAX_RULES = 5;
const NEEDS_ALL_OF_BASH = /[$`<>(){}]|(^|[;&|\n])\s*(\w+=|(if|for|while|case)\b)/;
function gistOf(input) {
	const fields = require_checkpoint.asObject(input);
	return TELLING_FIELDS.map((name) => require_checkpoint.asString(fields[name])).find(Boolean) ?? JSON.stringify(input ?? {});
}
function ruleFor(tool, gist) {
	if (tool === "WebFetch" && URL.canParse(gist)) return `WebFetch(domain:${new URL(gist).hostname})`;
	if (tool !== "Bash") return tool;
	if (NEEDS_ALL_OF_BASH.test(gist.replaceAll("2>&1", ""))) return "Bash";
	const rules = new Set(require_checkpoint.wordsOfCommands(gist).map(([program]) => `Bash(${program} *)`));
	return rules.size > 0 && rules.size <= MAX_RULES ? [...rules].join(", ") : "Bash";
}
// src/claude/protocol/call-record.ts
var CallRecord = class {
	#takenAway = [];
	#denials = new Map();
	#refusals = new Map();
	#unknown = new Map();
	takeAway(rules) {
		this.#takenAway = rules.map((rule) => new RegExp(`^${rule.split(/\*+/, 3).map(require_checkpoint.escapeRegExp).join(".*")}($|__)`));
	}
	deny(id, { tool, gist }) {
		this.#denials.set(id, {
			tool,
			input: gist,
			rule: ruleFor(tool, gist)
		});
	}
	refuse(id, refusal) {
		this.#refusals.set(id, refusal);
	}
	notOnOffer(id, call) {
		if (this.#takenAway.some((rule) => rule.test(call.tool))) this.deny(id, call);
		else this.#unknown.set(id, call.tool);
	}
	summary() {
		const isDenied = (id) => !this.#refusals.has(id) && !this.#unknown.has(id);
		return {
			denials: [...this.#denials].filter(([id]) => isDenied(id)).map(([, denial]) => denial),
			refusals: [...this.#refusals.values()],
			unknownTools: this.#unknown.size > 0 ? [...new Set(this.#unknown.values())] : void 0
		};
	}
};
// src/claude/protocol/events.ts
const OWN_EVENT = "claude_guard";
const MAX_EXCERPT = 500;
const NOT_ON_OFFER = /^(<tool_use_error>)?Error: No such tool available/;
const CONTINUE = /^Output token limit hit/;
var EventReader = class {
	cause;
	toolCalls = 0;
	results = 0;
	costUsd;
	structuredOutput;
	isAtResult = false;
	#start = {};
	#fallbackModel;
	#apiError;
	#ownWords = "";
	#knowsFork = false;
	#answer = new LastAnswer();
	#replies = new Set();
	#open = new Map();
	#calls = new CallRecord();
	#redactor;
	#onCall;
	constructor(redactor, onCall = () => {}) {
		this.#redactor = redactor;
		this.#onCall = onCall;
	}
	excerpt = (text) => require_checkpoint.quote$1(this.#shorten(text));
	get turns() {
		return this.#replies.size;
	}
	get answer() {
		return this.#answer.text;
	}
	get isSilent() {
		return !this.#answer.isLast;
	}
	get silence() {
		if (this.toolCalls > 0 || this.answer) return void 0;
		if (this.turns > 0) return SILENT;
		return {
			ending: "no-reply",
			detail: `The CLI ended without a reply from the model.${this.#ownWords ? ` It said: ${this.excerpt(this.#ownWords)}.` : ""}`
		};
	}
	read(event) {
		const isFork = require_checkpoint.asString(event.parent_tool_use_id)?.startsWith("forked-command-") ?? false;
		const isMain = isFork || !event.parent_tool_use_id;
		switch (event.type) {
			case "assistant":
				this.#readAssistant(event, isMain, isFork);
				break;
			case "user":
				this.#readUser(require_checkpoint.asObjects(require_checkpoint.asObject(event.message).content), isMain);
				break;
			case "system":
				this.#readSystem(event);
				break;
			case "result":
				this.#readResult(event);
				break;
			case OWN_EVENT: this.#readOwn(event);
		}
	}
	closeAnswer() {
		this.#answer.close();
	}
	outdateAnswer() {
		this.#answer.outdate();
	}
	summary() {
		return {
			...this.#start,
			fallbackModel: this.#fallbackModel,
			turns: this.turns,
			toolCalls: this.toolCalls,
			costUsd: this.costUsd,
			result: this.answer || void 0,
			structuredOutput: this.structuredOutput,
			...this.#calls.summary()
		};
	}
	#readAssistant(event, isMain, isFork) {
		const message = require_checkpoint.asObject(event.message);
		if (message.model === "<synthetic>") {
			if (isMain) this.#apiError = require_checkpoint.asString(event.error);
			return;
		}
		if (isMain) this.#readText(message);
		if (!(isFork && this.#knowsFork)) this.#readReply(message, isMain);
	}
	#readText({ id, content }) {
		for (const block of require_checkpoint.asObjects(content)) if (block.type === "text") this.#answer.add(id, require_checkpoint.asString(block.text) ?? "");
		else if (block.type === "tool_use") this.#answer.outdate();
	}
	#readReply({ id, content }, isMain) {
		this.isAtResult = false;
		if (isMain) this.#replies.add(id);
		for (const block of require_checkpoint.asObjects(content).filter(({ type }) => type === "tool_use")) {
			const tool = require_checkpoint.asString(block.name) ?? "";
			const gist = this.#shorten(gistOf(block.input));
			const givesAnswer = isMain && tool === "StructuredOutput";
			this.toolCalls++;
			this.#open.set(block.id, {
				tool,
				gist,
				answer: givesAnswer ? block.input : void 0
			});
			this.#onCall(`${isMain ? "" : "Subagent "}${tool}: ${gist}`);
		}
	}
	#readUser(content, isMain) {
		const asksToContinue = CONTINUE.test(require_checkpoint.asString(content[0]?.text) ?? "");
		if (isMain && !asksToContinue) this.#answer.close();
		for (const { tool_use_id: id, is_error: isError, content: said } of content) {
			const call = this.#open.get(id);
			this.#open.delete(id);
			if (!call) continue;
			if (isError) {
				if (NOT_ON_OFFER.test(require_checkpoint.asString(said) ?? "")) this.#calls.notOnOffer(id, call);
			} else if (call.answer !== void 0) this.structuredOutput = call.answer;
		}
	}
	#readSystem(event) {
		const { subtype, tool_use_id: id } = event;
		if (subtype === "init") {
			const [version, model, sessionId] = [
				event.claude_code_version,
				event.model,
				event.session_id
			].map(require_checkpoint.asString);
			this.#start = {
				version,
				model,
				sessionId
			};
		} else if (subtype === "permission_denied") this.#calls.deny(id, this.#open.get(id) ?? {
			tool: require_checkpoint.asString(event.tool_name) ?? "",
			gist: ""
		});
		else if (event.fallback_model) {
			this.#fallbackModel = require_checkpoint.asString(event.fallback_model);
			this.#answer.close();
		} else if (event.key === "stop-hook-block-cap") this.cause ??= HOOK_CAP;
		else if (event.prevent_continuation) {
			const detail = `A hook stopped the run: ${this.excerpt(require_checkpoint.asString(event.content) ?? "")}.`;
			this.cause ??= {
				ending: "hook-stopped",
				detail
			};
		} else if (subtype === "api_retry") this.#answer.close();
	}
	#readResult(result) {
		this.results++;
		this.isAtResult = true;
		this.#answer.close();
		this.costUsd = require_checkpoint.asNumber(result.total_cost_usd) ?? this.costUsd;
		this.structuredOutput = result.structured_output ?? this.structuredOutput;
		this.#start.sessionId ??= require_checkpoint.asString(result.session_id);
		this.#ownWords = require_checkpoint.asString(result.result) ?? "";
		for (const { tool_use_id: id, tool_name: tool, tool_input: input } of require_checkpoint.asObjects(result.permission_denials)) this.#calls.deny(id, {
			tool: require_checkpoint.asString(tool) ?? "",
			gist: this.#shorten(gistOf(input))
		});
		this.cause ??= causeOfResult(result, this.#apiError, this.excerpt);
		this.#apiError = void 0;
	}
	#readOwn(event) {
		const { subtype, tool_use_id: id, tool, path, ending, detail } = event;
		if (subtype === "refusal") this.#calls.refuse(id, {
			tool: require_checkpoint.asString(tool) ?? "",
			path: require_checkpoint.asString(path) ?? ""
		});
		if (subtype === "taken_away") this.#calls.takeAway([event.rules].flat().flatMap((rule) => require_checkpoint.asString(rule) ?? []));
		if (subtype === "fork_reply") {
			this.#knowsFork = true;
			this.#readText(require_checkpoint.asObject(event.message));
			this.#readReply(require_checkpoint.asObject(event.message), true);
			this.#readUser(require_checkpoint.asObjects(event.results), true);
		}
		if (subtype === "ending" && Object.hasOwn(require_checkpoint.ENDING_GROUP, require_checkpoint.asString(ending) ?? "")) this.cause = {
			ending,
			detail: require_checkpoint.asString(detail) ?? ""
		};
	}
	#shorten(text) {
		return require_checkpoint.clip(this.#redactor.text(text), MAX_EXCERPT);
	}
};
// src/claude/protocol/transcript.ts
async function readTranscript(path) {
	const transcript = {};
	if (!path || !require_checkpoint.statOf(path)?.isFile()) return transcript;
	await readLines((0, node_fs.createReadStream)(path), (line) => {
		if (!line.includes("\"goal_status\"") && !line.includes("\"cost-state\"")) return;
		const entry = require_checkpoint.asObject(require_checkpoint.tryParse(line));
		const attachment = require_checkpoint.asObject(entry.attachment);
		if (attachment.type === "goal_status" && !attachment.sentinel) transcript.goal = attachment;
		if (entry.type === "cost-state") transcript.costUsd = require_checkpoint.asNumber(entry.totalCostUSD);
	}).catch(() => {});
	return transcript;
}
function causeOfGoal({ goal = {} }, excerpt) {
	if (goal.met === true && !goal.failed) return void 0;
	const reason = require_checkpoint.asString(goal.reason);
	return {
		ending: "goal-unmet",
		detail: `The judge ${goal.failed ? "found the goal impossible" : "did not confirm the goal"}${reason ? `: ${excerpt(reason)}` : ""}.`
	};
}
// src/claude/protocol/portable-schema.ts
const words = (text) => new Set(text.split(/\s+/));
const PLAIN = words(`title description default examples format type enum const required pattern multipleOf minimum
  maximum minLength maxLength minItems maxItems uniqueItems minProperties maxProperties`);
const ONE_SCHEMA = words("items additionalProperties propertyNames");
const LIST_OF_SCHEMAS = words("anyOf allOf");
const NAMED_SCHEMAS = words("properties patternProperties $defs definitions");
const LIMITING = words(`$ref $dynamicRef $recursiveRef items prefixItems additionalItems unevaluatedItems contains
  minContains maxContains dependencies dependentRequired dependentSchemas unevaluatedProperties exclusiveMinimum
  exclusiveMaximum oneOf not if then else`);
const LASTING_POINTER = /^#(\/(\$defs|definitions|properties)\/[^/]+)*$/;
function portable(original) {
	const converter = new SchemaConverter();
	return {
		schema: converter.convert(original),
		isExact: converter.isExact
	};
}
var SchemaConverter = class {
	isExact = true;
	convert = (schema) => {
		if (!require_checkpoint.isObject(schema)) return schema;
		const kept = {};
		const dropped = {};
		for (const [keyword, value] of Object.entries(schema)) {
			const converted = this.#convertKeyword(keyword, value, schema);
			if (converted !== void 0) kept[keyword] = converted;
			else if (LIMITING.has(keyword)) dropped[keyword] = value;
		}
		if (Object.keys(dropped).length === 0) return kept;
		this.isExact = false;
		if (Array.isArray(dropped.oneOf) && !kept.anyOf) {
			kept.anyOf = dropped.oneOf.map(this.convert);
			delete dropped.oneOf;
		}
		return withDescriptionOf(dropped, kept);
	};
	#convertKeyword(keyword, value, schema) {
		if (PLAIN.has(keyword)) return value;
		if (keyword === "items" && (Array.isArray(value) || schema.prefixItems)) return void 0;
		if (ONE_SCHEMA.has(keyword)) return this.convert(value);
		if (NAMED_SCHEMAS.has(keyword) && require_checkpoint.isObject(value)) return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, this.convert(each)]));
		if (LIST_OF_SCHEMAS.has(keyword)) return Array.isArray(value) ? value.map(this.convert) : value;
		return isAcceptedByBoth(keyword, value, schema) ? value : void 0;
	}
};
function isAcceptedByBoth(keyword, value, schema) {
	switch (keyword) {
		case "$ref": return LASTING_POINTER.test(String(value));
		case "exclusiveMinimum":
		case "exclusiveMaximum": return typeof value === "number";
		case "nullable": return value === true && schema.type !== void 0;
		default: return false;
	}
}
function withDescriptionOf(dropped, schema) {
	if (Object.keys(dropped).length === 0) return schema;
	const demand = `It must also fit this JSON Schema: ${JSON.stringify(dropped)}`;
	const description = [require_checkpoint.asString(schema.description), demand].filter(Boolean).join(" ");
	return {
		...schema,
		description
	};
}
// src/claude/session/answer-shape.ts
const MAX_FAULTS = 1500;
async function misfitOf(answer, schema) {
	if (answer === void 0) return void 0;
	if (!schema) return void 0;
	if (portable(schema).isExact) return void 0;
	const { Validator } = await Promise.resolve().then(() => require("./esm.cjs"));
	const draft = /draft-0[34]/.test(require_checkpoint.asString(schema.$schema) ?? "") ? "4" : "2020-12";
	const { valid, errors } = new Validator(JSON.parse(JSON.stringify(schema), asTheCliReads), draft).validate(answer);
	if (valid) return void 0;
	const faults = errors.map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`).join("\n");
	return `Your StructuredOutput does not fit the schema, so it does not count:\n${require_checkpoint.clip(faults, MAX_FAULTS)}`;
}
function asTheCliReads(key, value) {
	if (key === "format" && typeof value === "string") return void 0;
	return require_checkpoint.isObject(value) && value.nullable === true && value.type ? {
		...value,
		type: [value.type, "null"].flat()
	} : value;
}
// src/claude/protocol/retries.ts
const MAX_WAIT_MS$1 = 12e4;
const LONGEST_RATE_LIMIT_PAUSE_MS = 9e4;
const RETRY_VARIABLES = {
	CLAUDE_CODE_RETRY_WATCHDOG: "1",
	CLAUDE_CODE_RETRY_WATCHDOG_MAX_WAIT_MS: String(MAX_WAIT_MS$1),
	CLAUDE_CODE_RETRY_WATCHDOG_MAX_USAGE_LIMIT_WAIT_MS: "1",
	CLAUDE_CODE_RETRY_WATCHDOG_SCOPE: "capacity",
	CLAUDE_CODE_MAX_RETRIES: "10"
};
function retryIn(event) {
	if (event.subtype !== "api_retry" && !event.subagent_retry) return void 0;
	const fields = require_checkpoint.asObject(event.subagent_retry ?? event);
	return {
		subagent: require_checkpoint.asString(fields.agent_id),
		attempt: require_checkpoint.asNumber(fields.attempt) ?? 1,
		status: require_checkpoint.asNumber(fields.error_status),
		error: String(fields.error ?? fields.error_category),
		pauseMs: require_checkpoint.asNumber(fields.retry_delay_ms)
	};
}
var Patience = class {
	#maxWaitMs;
	#excerpt;
	#waitingSince = new Map();
	constructor(variables, excerpt) {
		this.#maxWaitMs = Number(variables.CLAUDE_CODE_RETRY_WATCHDOG_MAX_WAIT_MS) || MAX_WAIT_MS$1;
		this.#excerpt = excerpt;
	}
	reasonToGiveUp(retry, hasWorked) {
		const { subagent, attempt, status, error, pauseMs = 0 } = retry;
		const cause = apiFailure(status, error, this.#excerpt(error));
		if (attempt === 1) this.#waitingSince.delete(subagent);
		if (cause.ending === "auth-error") return hasWorked && attempt === 1 ? void 0 : cause;
		const isRateLimit = cause.ending === "quota";
		if (isRateLimit && pauseMs > LONGEST_RATE_LIMIT_PAUSE_MS) return cause;
		if (!isRateLimit && !cause.isOverload) return void 0;
		const since = this.#waitingSince.get(subagent) ?? performance.now();
		this.#waitingSince.set(subagent, since);
		return performance.now() - since >= this.#maxWaitMs ? cause : void 0;
	}
};
// src/claude/session/complaints.ts
const DEBUG_LINE = /^\d{4}-\d\d-\d\dT[\d:.]+Z \[[A-Z]+\] "?(.*)/;
const RETRY = /^API error \(attempt (\d+)\/\d+\): (\d{3})?/;
const STREAM_ENDS = /^(API error|Streaming idle|Error streaming|\[API REQUEST\])/;
var Complaints = class {
	#hooked;
	#output;
	#patience;
	constructor(hooked) {
		this.#hooked = hooked;
		this.#output = new Output(hooked.context.redactor);
		const variables = {
			...hooked.context.env,
			...require_checkpoint.asObject(hooked.config.settings.env)
		};
		this.#patience = new Patience(variables, hooked.reader.excerpt);
	}
	readEvent(event) {
		const retry = retryIn(event);
		if (retry) this.#weigh(retry);
	}
	read(line) {
		const { guards, fork } = this.#hooked;
		const [, debug] = DEBUG_LINE.exec(line) ?? [];
		if (debug === void 0) this.#output.push(`${line}\n`);
		if (line.startsWith("Budget limit reached")) guards.halt.raise(OVER_BUDGET);
		if (debug === void 0 || !fork.isRunning) return;
		if (debug.startsWith("Stream started")) fork.streams(true);
		else if (STREAM_ENDS.test(debug)) fork.streams(false);
		const [, attempt, status] = RETRY.exec(debug) ?? [];
		if (!attempt) return;
		guards.signOfLife();
		this.#weigh({
			attempt: Number(attempt),
			status: Number(status) || void 0,
			error: debug.replace(RETRY, "")
		});
	}
	end() {
		return this.#output.end();
	}
	#weigh(retry) {
		const { context, guards, reader } = this.#hooked;
		context.progress(`The API failed (${retry.status ?? require_checkpoint.quote$1(retry.error)}), attempt ${retry.attempt}`);
		guards.halt.raise(this.#patience.reasonToGiveUp(retry, reader.turns > 0));
	}
};
// src/claude/session/cost.ts
async function updateCost({ guards, ask }) {
	const { text } = await ask("get_session_cost");
	const dollars = /\$(\d+\.\d+)/.exec(require_checkpoint.asString(text) ?? "")?.[1];
	if (!dollars) return void 0;
	guards.spentUsd = Number(dollars);
	return guards.spentUsd;
}
// src/claude/session/other-stop-hooks.ts
const MAX_WAIT_MS = 6e4;
var OtherStopHooks = class {
	#running = new Set();
	#asynchronous = 0;
	#objection;
	#changed = () => {};
	learn(settings) {
		const hooks = require_checkpoint.asObjects(require_checkpoint.asObject(settings.hooks).Stop).flatMap((group) => require_checkpoint.asObjects(group.hooks));
		this.#asynchronous = hooks.filter((hook) => hook.async || hook.asyncRewake).length;
	}
	read(event) {
		if (event.subtype === "hook_started" && event.hook_event === "Stop") this.#running.add(event.hook_id);
		if (event.subtype !== "hook_response") return;
		if (!this.#running.delete(event.hook_id)) return;
		this.#objection ??= objectionIn(event);
		this.#changed();
	}
	async verdict() {
		const done = new Promise((resolve) => {
			this.#changed = () => {
				if (this.#running.size <= this.#asynchronous) resolve();
			};
		});
		this.#changed();
		await require_checkpoint.within(MAX_WAIT_MS, done);
		const objection = this.#objection;
		this.forget();
		return objection;
	}
	forget() {
		this.#running.clear();
		this.#objection = void 0;
		this.#changed();
	}
};
function objectionIn({ exit_code: code, stdout, stderr }) {
	if (code === 2) return require_checkpoint.asString(stderr) ?? "";
	const answer = require_checkpoint.asObject(code === 0 && require_checkpoint.tryParse(require_checkpoint.asString(stdout) ?? ""));
	if (answer.continue === false) return void 0;
	if (answer.decision === "block") return require_checkpoint.asString(answer.reason) ?? "";
	return require_checkpoint.asString(require_checkpoint.asObject(answer.hookSpecificOutput).additionalContext) || void 0;
}
// src/claude/session/conversation.ts
const WAKE_MS = 2e3;
const FEEDBACK = /^Stop hook (feedback|additional context):\s*/;
var Conversation = class {
	otherHooks = new OtherStopHooks();
	over;
	tasks = [];
	isIdle = false;
	stage = "working";
	#hooked;
	#say;
	#end = () => {};
	#feedback = "";
	#objection;
	#turns = 0;
	#reportsState = false;
	#timer;
	#nudged = false;
	constructor(hooked, say) {
		this.#hooked = hooked;
		this.#say = say;
		this.over = new Promise((resolve) => {
			this.#end = resolve;
		});
	}
	read(event, awaited) {
		const { turns } = this.#hooked.reader;
		if (turns > this.#turns) {
			this.#turns = turns;
			this.stage = "working";
			this.#objection = void 0;
		}
		this.otherHooks.read(event);
		const startsOrEndsTurn = event.type === "result" || event.subtype === "init";
		const isFromCliToMainAgent = event.type === "user" && event.isSynthetic && !event.parent_tool_use_id;
		if (event.subtype === "background_tasks_changed") this.tasks = require_checkpoint.asObjects(event.tasks).filter(({ ambient }) => !ambient);
		else if (event.subtype === "session_state_changed") {
			this.#reportsState = true;
			this.isIdle = event.state === "idle";
		} else if (!this.#reportsState && startsOrEndsTurn) this.isIdle = event.type === "result";
		else if (isFromCliToMainAgent) this.#readFeedback(event);
		clearTimeout(this.#timer);
		if (this.isIdle && !awaited) this.#whenIdle();
	}
	async stop(input) {
		const pending = new Set(this.tasks.map((task) => task.task_id));
		if (require_checkpoint.asObjects(input.background_tasks).some(({ id }) => pending.has(id))) {
			this.otherHooks.forget();
			this.stage = "deferred";
			return {};
		}
		const reason = await this.#runGate();
		return reason ? {
			decision: "block",
			reason
		} : {};
	}
	close() {
		clearTimeout(this.#timer);
		this.otherHooks.forget();
	}
	async #runGate() {
		const { guards, reader, config, fork } = this.#hooked;
		this.stage = "judging";
		const why = await this.otherHooks.verdict();
		if (why !== void 0) this.#objection = {
			by: "hook",
			why
		};
		const { turns, toolCalls, answer, isSilent, silence } = reader;
		const misfit = await misfitOf(reader.structuredOutput, config["json-schema"]);
		const structuredOutput = misfit ? void 0 : reader.structuredOutput;
		guards.halt.raise(silence);
		if (guards.halt.cause) return void 0;
		await updateCost(this.#hooked);
		const objection = await guards.tryToFinish({
			turns,
			toolCalls,
			answer,
			isSilent,
			structuredOutput
		});
		const feedback = objection && [
			fork.handOver(),
			objection,
			misfit
		].filter(Boolean).join("\n\n");
		this.stage = "accepted";
		if (feedback) this.#sentBack(feedback);
		else if (this.#objection) this.#objected(this.#objection);
		return feedback;
	}
	#readFeedback({ message, goal_not_met: isGoal }) {
		const { content } = require_checkpoint.asObject(message);
		const text = require_checkpoint.asString(content) ?? require_checkpoint.asString(require_checkpoint.asObjects(content)[0]?.text) ?? "";
		if (!FEEDBACK.test(text)) return;
		const { goal } = this.#hooked.config;
		const prefix = `[${goal}]: `;
		const why = text.replace(FEEDBACK, "");
		const isFromGoal = isGoal || why.startsWith(prefix);
		this.#objection = {
			by: isFromGoal ? "goal" : "hook",
			why: why.replace(prefix, "")
		};
		if (this.stage === "accepted") this.#objected(this.#objection);
	}
	#objected({ by, why }) {
		const { guards, reader } = this.#hooked;
		if (!guards.halt.cause) guards.sentBack(by, why, reader.turns);
		this.#sentBack(why || "A Stop hook did not let you finish.");
	}
	#sentBack(feedback) {
		this.stage = "sent-back";
		this.#feedback = feedback;
		this.#hooked.reader.outdateAnswer();
	}
	#whenIdle() {
		const { guards, config } = this.#hooked;
		if (guards.halt.cause || this.stage === "judging") return;
		if (this.stage === "sent-back") this.#tell(this.#feedback);
		else if (this.tasks.length > 0) {
			const halfOfIdleLimit = config["max-idle-minutes"] * 6e4 / 2;
			if (!this.#nudged) this.#timer = setTimeout(() => this.#nudge(), halfOfIdleLimit);
		} else if (this.stage === "deferred") this.#timer = setTimeout(() => this.#runGateWithoutHook(), WAKE_MS);
		else this.#end();
	}
	async #runGateWithoutHook() {
		const { halt } = this.#hooked.guards;
		await this.#runGate().catch((error) => halt.raise(require_checkpoint.breakdown(error)));
		if (this.isIdle) this.#whenIdle();
	}
	#nudge() {
		this.#nudged = true;
		const names = this.tasks.map((task) => `${task.task_id} (${task.description})`).join(", ");
		this.#tell(`claude-guard: the run cannot finish while these are running: ${names}. Stop any that will not end.`);
	}
	#tell(message) {
		this.isIdle = false;
		this.stage = "working";
		this.#say(message);
	}
};
// src/claude/session/equipment.ts
const COMMAND = /^\/([\w-]+(?::[\w-]+)*)(?=\s|$)/;
const UNASKED_SCOPES = ["project", "claudeai"];
const NOT_MISSING = ["connected", "disabled"];
const NOT_INSTALLED = "is enabled, but not installed. Install it in an earlier step, or load it with `--plugin-dir`.";
var Equipment = class {
	#hooked;
	#init;
	#settings = {};
	#commands = [];
	#serversAtEnd = [];
	#hasExpanded = false;
	constructor(hooked) {
		this.#hooked = hooked;
	}
	learn(greeting, settings) {
		this.#settings = settings;
		this.#commands = require_checkpoint.asObjects(greeting.commands).flatMap(({ name, aliases }) => [name, aliases].flat());
	}
	read(event) {
		if (event.subtype === "init") this.#init ??= event;
	}
	expanded() {
		this.#hasExpanded = true;
	}
	async recount() {
		if (require_checkpoint.asObjects(this.#init?.mcp_servers).every(({ status }) => NOT_MISSING.includes(status))) return;
		this.#serversAtEnd = require_checkpoint.asObjects((await this.#hooked.ask("mcp_status")).mcpServers);
	}
	missing() {
		if (!this.#init) return void 0;
		const gaps = [
			...this.#command(),
			...this.#servers(this.#init),
			...this.#plugins(this.#init)
		];
		const { warn, redactor } = this.#hooked.context;
		for (const { why } of gaps) warn("claude", why);
		return gaps.length > 0 ? gaps.map(({ kind, name, weighs }) => ({
			kind,
			name: redactor.text(name),
			weighs
		})) : void 0;
	}
	#command() {
		const [, name] = COMMAND.exec(this.#hooked.config.prompt) ?? [];
		if (!name) return [];
		if (this.#hasExpanded) return [];
		if (this.#commands.includes(name)) return [];
		if ((0, node_fs.existsSync)(`/${name}`)) return [];
		const why = `The prompt starts with ${require_checkpoint.quote$1(`/${name}`)}, and Claude Code has no such command or skill. Check the name, and that its file is checked out and loaded.`;
		return [{
			kind: "command",
			name: `/${name}`,
			weighs: true,
			why
		}];
	}
	#servers(init) {
		const { config, context, reader } = this.#hooked;
		const listed = [...require_checkpoint.asObjects(init.mcp_servers), ...require_checkpoint.asObjects(init.mcp_server_errors)];
		const namedByRules = serversNamedBy(config["allowed-tools"]);
		for (const name of namedByRules) {
			if (listed.some((server) => spellingInRules(server.name) === name)) continue;
			context.warn("claude", `\`allowed-tools\` names the MCP server ${require_checkpoint.quote$1(name)}, and there is none. Add it with \`--mcp-config\` in \`claude-args\`, or remove its rules.`);
		}
		return listed.filter(isMissing).map((server) => ({
			...server,
			...this.#serversAtEnd.find((atEnd) => atEnd.name === server.name)
		})).filter(isMissing).map(({ name, status, source, scope, error, message }) => {
			const isAskedFor = !UNASKED_SCOPES.includes(source ?? scope) || namedByRules.has(spellingInRules(name));
			const problem = reader.excerpt(String(error ?? message ?? status));
			const why = `The MCP server ${require_checkpoint.quote$1(String(name))} did not start: ${problem}.`;
			return {
				kind: "server",
				name: String(name),
				weighs: isAskedFor,
				why
			};
		});
	}
	#plugins(init) {
		const { config, reader } = this.#hooked;
		const gaps = new Map();
		const add = (name, problem, weighs) => {
			gaps.set(name, {
				kind: "plugin",
				name,
				weighs,
				why: `The plugin ${require_checkpoint.quote$1(name)} ${problem}`
			});
		};
		for (const error of require_checkpoint.asObjects(init.plugin_errors)) add(nameOfFailedPlugin(error, config.cwd), `did not load: ${reader.excerpt(String(error.message))}.`, true);
		const loaded = require_checkpoint.asObjects(init.plugins).map((plugin) => plugin.name);
		const askedFor = pluginsEnabledIn(config.settings);
		for (const name of pluginsEnabledIn(this.#settings)) {
			if (gaps.has(name)) continue;
			if (loaded.includes(name.split("@")[0])) continue;
			add(name, NOT_INSTALLED, askedFor.includes(name));
		}
		return [...gaps.values()];
	}
};
function isMissing(server) {
	return !NOT_MISSING.includes(server.status);
}
function serversNamedBy(rules) {
	const names = rules.map((rule) => /^mcp__([\w-]+?)(__|$)/.exec(rule)?.[1]);
	return new Set(names.filter((name) => name !== void 0));
}
function spellingInRules(serverName) {
	return String(serverName).replace(/[^\w-]/g, "_");
}
function pluginsEnabledIn(settings) {
	const plugins = require_checkpoint.asObject(settings.enabledPlugins);
	return Object.keys(plugins).filter((name) => plugins[name]);
}
function nameOfFailedPlugin({ plugin, path, message }, cwd) {
	if (!/^\w+\[\d+\]$/.test(String(plugin))) return String(plugin);
	const folder = require_checkpoint.asString(path) ?? /^Path not found: (.+?)( \(\w+\))?$/.exec(String(message))?.[1];
	return folder ? (0, node_path.relative)(cwd, folder) : String(plugin);
}
// src/claude/session/event-log.ts
var EventLog = class {
	#file;
	#redactor;
	constructor({ folder, redactor, warn }) {
		this.#file = new LogFile((0, node_path.join)(folder, require_checkpoint.FILES.log), warn);
		this.#redactor = redactor;
	}
	write(event, line = JSON.stringify(event)) {
		const safeLine = this.#redactor.suspects(line) ? JSON.stringify(this.#redactor.json(event)) : line;
		this.#file.write(`${safeLine}\n`);
	}
	note(subtype, fields) {
		const event = {
			type: OWN_EVENT,
			subtype,
			...fields
		};
		this.write(event);
		return event;
	}
	close() {
		this.#file.close();
	}
};
// src/claude/session/fork.ts
const MAX_TASK = 4e3;
const MAX_RESULT = 2e3;
const PULSE_MS = 250;
const mayFork = ({ prompt }) => prompt.startsWith("/");
var Fork = class {
	#hooked;
	#mayStart = false;
	#agent;
	#replies = 0;
	#task;
	#owesHandOver = false;
	#pulse;
	constructor(hooked) {
		this.#hooked = hooked;
	}
	get isRunning() {
		return this.#agent !== void 0;
	}
	isMain({ agent_id: agent }) {
		return agent === void 0 || agent === this.#agent;
	}
	read(event) {
		if (event.subtype === "task_started" && this.#mayStart) this.#task = require_checkpoint.asString(event.prompt);
		if (event.subtype === "init") this.close();
	}
	hook(hook, input) {
		if (hook === "UserPromptSubmit") this.#mayStart = require_checkpoint.asString(input.prompt)?.startsWith("/") ?? false;
		if (hook === "SubagentStart" && this.#mayStart && input.agent_type) {
			this.#agent = input.agent_id;
			this.#mayStart = false;
			this.#owesHandOver = true;
		}
		if (!this.isRunning) return;
		if (!this.isMain(input)) return;
		clearInterval(this.#pulse);
		const text = require_checkpoint.asString(input.last_assistant_message) ?? "";
		if (hook === "PostToolBatch") this.#noteCalls(require_checkpoint.asObjects(input.tool_calls));
		else if (hook === "SubagentStop") this.#note([{
			type: "text",
			text
		}]);
		else if (hook === "Stop") this.close();
		else if (hook === "StopFailure") {
			const { guards, reader } = this.#hooked;
			const status = Number(/API Error: (\d{3})/.exec(text)?.[1]) || void 0;
			guards.halt.raise(apiFailure(status, require_checkpoint.asString(input.error), reader.excerpt(text)));
		}
	}
	streams(isStreaming) {
		clearInterval(this.#pulse);
		if (isStreaming && this.isRunning) this.#pulse = setInterval(() => this.#hooked.guards.signOfLife(), PULSE_MS);
	}
	handOver() {
		if (!this.#owesHandOver) return void 0;
		this.#owesHandOver = false;
		const task = require_checkpoint.clip(this.#task ?? this.#hooked.config.prompt, MAX_TASK);
		return `${this.#hooked.guards.briefing}\n\nYou now take over from the skill, whose task was:\n${task}`;
	}
	close() {
		clearInterval(this.#pulse);
		this.#agent = void 0;
		this.#mayStart = false;
	}
	#noteCalls(calls) {
		const { redactor } = this.#hooked.context;
		const uses = calls.map((call) => ({
			type: "tool_use",
			id: call.tool_use_id,
			name: call.tool_name,
			input: call.tool_input
		}));
		const results = calls.map(({ tool_use_id, tool_response: response }) => {
			const content = require_checkpoint.clip(redactor.text(require_checkpoint.asString(response) ?? JSON.stringify(response ?? "")), MAX_RESULT);
			return {
				tool_use_id,
				content,
				is_error: content.startsWith("<tool_use_error>")
			};
		});
		this.#note(uses, results);
	}
	#note(content, results = []) {
		this.#replies++;
		this.#hooked.note("fork_reply", {
			message: {
				id: `fork-${this.#replies}`,
				content
			},
			results
		});
	}
};
// src/claude/session/hooked.ts
function withContext(hookEventName, additionalContext) {
	return additionalContext ? { hookSpecificOutput: {
		hookEventName,
		additionalContext
	} } : {};
}
// src/claude/session/tool-hooks.ts
const BLOCKABLE_TOOLS = [
	"Bash",
	"WebFetch",
	"Write",
	"Edit"
];
const NO_WORKTREE = "claude-guard checks only this checkout, so no worktree can be made. Do that work here, or use another agent.";
function toolsToWatch({ verify, "allowed-tools": allowed }) {
	const tools = [
		"Edit",
		"Write",
		"NotebookEdit",
		"Agent"
	];
	if (verify && !allowed.includes("Bash")) tools.push("Bash");
	return tools.join("|");
}
async function beforeTool(call, { config, guards, note }) {
	const answer = (fields) => ({ hookSpecificOutput: {
		hookEventName: "PreToolUse",
		...fields
	} });
	const decide = (permissionDecision, permissionDecisionReason) => answer({
		permissionDecision,
		permissionDecisionReason
	});
	const { isolation, ...input } = require_checkpoint.asObject(call.tool_input);
	if (call.tool_name === "Agent") return isolation ? answer({ updatedInput: input }) : {};
	if (call.tool_name === "Bash") return require_checkpoint.asString(input.command)?.trim() === config.verify ? decide("allow", "This is the test command.") : {};
	const path = require_checkpoint.asString(input.file_path ?? input.notebook_path);
	const refusal = path && await guards.refuseWrite(path, rewriteOf(input));
	if (!refusal) return {};
	note("refusal", {
		tool_use_id: call.tool_use_id,
		tool: call.tool_name,
		path: (0, node_path.relative)(config.cwd, (0, node_path.resolve)(config.cwd, path))
	});
	return decide("deny", refusal);
}
async function afterTools(batch, hooked) {
	const { guards, reader, fork } = hooked;
	const calls = require_checkpoint.asObjects(batch.tool_calls).map((call) => ({
		tool: require_checkpoint.asString(call.tool_name) ?? "",
		input: call.tool_input,
		result: call.tool_response
	}));
	const warning = guards.afterTools(require_checkpoint.asString(batch.agent_id) ?? "", calls);
	if (fork.isRunning) await holdBudget(hooked);
	const answered = reader.structuredOutput !== void 0 && calls.some(({ tool }) => tool === "StructuredOutput");
	const notice = fork.isMain(batch) && !answered ? await beforeMainReply(hooked) : void 0;
	const lacksWorktree = calls.some(({ result }) => require_checkpoint.asString(result)?.startsWith("WorktreeCreate hook failed"));
	const results = calls.filter(({ tool }) => BLOCKABLE_TOOLS.includes(tool)).map(({ result }) => require_checkpoint.asString(result)).filter(Boolean);
	return withContext("PostToolBatch", [
		warning,
		...hooked.supervisor.wallsIn(results.join("\n")),
		lacksWorktree && NO_WORKTREE,
		notice
	].filter(Boolean).join("\n"));
}
async function holdBudget(hooked) {
	const { config, guards, reader } = hooked;
	const spent = await updateCost(hooked);
	if (spent === void 0) return;
	reader.costUsd = spent;
	if (spent >= config["max-budget-usd"]) guards.halt.raise(OVER_BUDGET);
}
async function beforeMainReply(hooked) {
	const { guards, reader } = hooked;
	guards.beforeReply(reader.turns);
	if (guards.halt.cause) return void 0;
	await updateCost(hooked);
	return guards.noticeOfLimit(reader.turns);
}
function rewriteOf(input) {
	const [content, from, to = ""] = [
		input.content,
		input.old_string,
		input.new_string
	].map(require_checkpoint.asString);
	return (current) => {
		if (content !== void 0) return content;
		if (!from) return to;
		const text = current.includes(from) ? current : current.replaceAll("\r\n", "\n");
		return input.replace_all ? text.replaceAll(from, () => to) : text.replace(from, () => to);
	};
}
// src/claude/session/hooks.ts
const HOOK_SECONDS = 1209600;
const FORK_HOOKS = [
	"UserPromptExpansion",
	"SubagentStart",
	"SubagentStop",
	"StopFailure"
];
function hooksFor(config) {
	const matchers = {
		PreToolUse: toolsToWatch(config),
		SessionStart: "compact"
	};
	const names = [
		"UserPromptSubmit",
		"SessionStart",
		"PreToolUse",
		"PostToolBatch",
		"WorktreeCreate",
		"Stop"
	];
	if (mayFork(config)) names.push(...FORK_HOOKS);
	const entries = names.map((name) => [name, [{
		matcher: matchers[name],
		hookCallbackIds: [name],
		timeout: HOOK_SECONDS
	}]]);
	return Object.fromEntries(entries);
}
var Hooks = class {
	areLive = false;
	#transcriptPath;
	#hooked;
	#conversation;
	#equipment;
	constructor(hooked, conversation, equipment) {
		this.#hooked = hooked;
		this.#conversation = conversation;
		this.#equipment = equipment;
	}
	locateTranscript() {
		return this.#hooked.supervisor.locate(this.#transcriptPath);
	}
	async callback(hook, input) {
		const { halt } = this.#hooked.guards;
		this.#transcriptPath ??= require_checkpoint.asString(input.transcript_path);
		const answer = halt.cause ? {} : await this.#answer(hook, input).catch((error) => halt.raise(require_checkpoint.breakdown(error)));
		if (!halt.cause) return answer ?? {};
		return hook === "PreToolUse" ? {
			continue: false,
			decision: "block",
			reason: "The run is over."
		} : { continue: false };
	}
	async #answer(hook, input) {
		const { config, context, guards, reader, fork } = this.#hooked;
		fork.hook(hook, input);
		switch (hook) {
			case "UserPromptExpansion":
				this.#equipment.expanded();
				return {};
			case "UserPromptSubmit": {
				guards.beforeReply(reader.turns);
				const isFirstPrompt = !this.areLive;
				this.areLive = true;
				return withContext(hook, isFirstPrompt ? guards.briefing : fork.handOver());
			}
			case "SessionStart": return withContext(hook, fork.isMain(input) ? guards.briefing : void 0);
			case "PreToolUse": return beforeTool(input, this.#hooked);
			case "PostToolBatch": return afterTools(input, this.#hooked);
			case "WorktreeCreate":
				context.warn("claude", "A subagent did not run, since it asks for a worktree, whose work no check would see. Remove `isolation: worktree` from its definition.");
				return {};
			case "Stop": {
				reader.closeAnswer();
				const transcript = await readTranscript(config.goal ? this.locateTranscript() : void 0);
				if (transcript.goal?.failed) guards.halt.raise(causeOfGoal(transcript, reader.excerpt));
				return this.#conversation.stop(input);
			}
			default: return {};
		}
	}
};
// src/claude/session/launch.ts
const HIDE_KEY = `if [ -n "$ANTHROPIC_API_KEY" ]; then
  exec 3<<<"$ANTHROPIC_API_KEY"; unset ANTHROPIC_API_KEY; export CLAUDE_CODE_API_KEY_FILE_DESCRIPTOR=3
fi`;
const RELAYED = [...require_checkpoint.RELAYED_CREDENTIALS, "ANTHROPIC_CUSTOM_HEADERS"];
function launch(plan, { args, variables, cwd }) {
	const { executable, supervisor } = plan;
	const env = {
		...RETRY_VARIABLES,
		...environmentOf(plan),
		...variables
	};
	const settingsFile = args.includes("--settings") ? args[args.indexOf("--settings") + 1] : void 0;
	const isContained = supervisor.relay || plan.config.sandbox;
	if (settingsFile && isContained) containSettings(settingsFile, env, supervisor);
	return supervisor.start({
		argv: [executable.path, ...args],
		cwd,
		env,
		prelude: HIDE_KEY,
		isCli: true
	});
}
function containSettings(file, env, supervisor) {
	const settings = JSON.parse((0, node_fs.readFileSync)(file, "utf8"));
	if (!require_checkpoint.isObject(settings.env)) return;
	const { relay } = supervisor;
	const kept = Object.entries(settings.env).filter(([name]) => !relay || !RELAYED.includes(name));
	const route = relay && {
		ANTHROPIC_BASE_URL: env.ANTHROPIC_BASE_URL,
		no_proxy: env.no_proxy,
		NO_PROXY: env.NO_PROXY
	};
	(0, node_fs.writeFileSync)(file, JSON.stringify({
		...settings,
		env: {
			...supervisor.admit(Object.fromEntries(kept)),
			...route
		}
	}));
}
function bypassProxy(env) {
	const listed = env.no_proxy || env.NO_PROXY || "";
	const entries = new Set([...listed.split(/[\s,]+/).filter(Boolean), "127.0.0.1"]);
	const all = entries.has("*") ? "*" : [...entries].join(",");
	return {
		no_proxy: all,
		NO_PROXY: all
	};
}
function credentialVariable({ apiKey, oauthToken }) {
	if (apiKey) return { ANTHROPIC_API_KEY: apiKey };
	if (oauthToken) return { CLAUDE_CODE_OAUTH_TOKEN: oauthToken };
}
function environmentOf({ credentials, context, supervisor }) {
	const given = credentialVariable(credentials);
	const replaced = given ? ["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN"] : [];
	const { relay } = supervisor;
	const withheld = relay ? RELAYED : replaced;
	const env = supervisor.environment(["CLAUDECODE", ...withheld]);
	const envFile = (0, node_path.join)(context.commandFolder, "env.sh");
	const usersFile = env.CLAUDE_ENV_FILE ? `. ${require_checkpoint.quote(env.CLAUDE_ENV_FILE)}\n` : "";
	(0, node_fs.writeFileSync)(envFile, `${usersFile}unset ${require_checkpoint.CREDENTIAL_VARIABLES.join(" ")}\n`);
	const accessToModel = relay ? {
		...bypassProxy(env),
		...relay.variables
	} : given;
	return {
		...env,
		...accessToModel,
		CLAUDE_ENV_FILE: envFile
	};
}
// src/claude/session/options.ts
const settingsFileIn = ({ commandFolder }) => (0, node_path.join)(commandFolder, "settings.json");
function optionsOf(config, context, ignoreProject) {
	(0, node_fs.writeFileSync)(settingsFileIn(context), JSON.stringify(settingsOf(config)), { mode: 384 });
	return {
		args: argumentsOf(config, context, ignoreProject),
		variables: ownVariables(config),
		cwd: config.cwd
	};
}
function argumentsOf(config, context, ignoreProject) {
	const option = (flag, ...values) => values.some(Boolean) ? [flag, ...values] : [];
	const verifyRule = /^[\w./=:@ -]+$/.test(config.verify) ? [`Bash(${config.verify})`] : [];
	return [
		...[
			"-p",
			"--input-format",
			"stream-json",
			"--output-format",
			"stream-json",
			"--verbose",
			"--include-hook-events"
		],
		"--include-partial-messages",
		...mayFork(config) ? ["--debug-to-stderr"] : [],
		...[
			"--permission-mode",
			"dontAsk",
			"--settings",
			settingsFileIn(context)
		],
		...option("--allowedTools", ...config["allowed-tools"], ...verifyRule),
		...[
			"--disallowedTools",
			...config["disallowed-tools"],
			"EnterWorktree",
			"ExitWorktree"
		],
		...option("--model", config.model),
		...option("--json-schema", config["json-schema"] ? JSON.stringify(portable(config["json-schema"]).schema) : ""),
		...ignoreProject ? [
			"--setting-sources",
			"user",
			"--strict-mcp-config"
		] : [],
		...[
			"--max-turns",
			String(config["max-turns"] + 1),
			"--max-budget-usd",
			String(config["max-budget-usd"])
		],
		...config["claude-args"]
	];
}
function ownVariables(config) {
	const extraBlocks = deliversWork(config) ? 1 : 0;
	return {
		CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: String(Math.max(1, config["max-iterations"] - 1 + extraBlocks)),
		CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS: "1",
		CLAUDE_CODE_DISABLE_CRON: "1",
		DISABLE_AUTOUPDATER: "1"
	};
}
function settingsOf(config) {
	const { env = {} } = config.settings;
	return {
		...config.sandbox && { skipWebFetchPreflight: true },
		...config.settings,
		env: env === require_checkpoint.asObject(env) ? {
			...require_checkpoint.asObject(env),
			...ownVariables(config)
		} : env
	};
}
// src/claude/session/other-model.ts
function warnOfOtherModel({ model = "", fallbackModel }, { config, context }) {
	const bare = (name) => name.toLowerCase().replace(/\[\w+\]$|-latest$/, "");
	if (model.startsWith("claude-") && config.model.startsWith("claude-") && !bare(model).startsWith(bare(config.model))) context.warn("claude", `\`model\` is ${require_checkpoint.quote$1(config.model)}, but Claude Code used ${require_checkpoint.quote$1(model)}.`);
	if (fallbackModel) context.warn("claude", `Claude Code fell back to another model, ${require_checkpoint.quote$1(fallbackModel)}.`);
}
// src/claude/session/settings.ts
const HOOKS_DEAD = {
	ending: "crashed",
	detail: "The hooks were not live, so nothing would have guarded the run."
};
function vetSettings(answer, { config, context, guards, reader, note }) {
	const errors = require_checkpoint.asObjects(answer.errors);
	const what = ({ path, message }) => reader.excerpt([path, message].filter(Boolean).join(": "));
	const own = errors.filter(({ file }) => file === settingsFileIn(context));
	if (own.length > 0) throw new require_checkpoint.Refused(...own.map((error) => `\`settings\` would be dropped by the CLI. Fix ${what(error)}.`));
	for (const error of errors) context.warn("configuration", `The CLI objects to ${require_checkpoint.quote$1(String(error.file))}: ${what(error)}.`);
	const effective = require_checkpoint.asObject(answer.effective);
	const variables = {
		...context.env,
		...require_checkpoint.asObject(effective.env)
	};
	if (require_checkpoint.isOn(variables.CLAUDE_CODE_SIMPLE)) guards.halt.raise({
		...HOOKS_DEAD,
		detail: `${HOOKS_DEAD.detail} Unset \`CLAUDE_CODE_SIMPLE\`, which turns them off.`
	});
	const rules = [config["disallowed-tools"], require_checkpoint.asObject(effective.permissions).deny].flat().filter((rule) => require_checkpoint.asString(rule)?.includes("(") === false);
	if (rules.length > 0) note("taken_away", { rules });
	return effective;
}
// src/claude/session/session.ts
const INTERRUPT_MS = 1500;
var Session = class {
	#plan;
	#hooked;
	#strays;
	#log;
	#conversation;
	#equipment;
	#hooks;
	#complaints;
	#connection;
	#began = performance.now();
	#acknowledgements = 0;
	#wentIdle = () => {};
	constructor(plan, guards, ignoreProject) {
		const { config, context } = plan;
		this.#plan = plan;
		this.#strays = plan.supervisor.strays;
		this.#log = new EventLog(context);
		const shared = {
			config,
			context,
			guards,
			supervisor: plan.supervisor,
			reader: new EventReader(context.redactor, context.progress),
			note: (subtype, fields) => this.#read(this.#log.note(subtype, fields)),
			ask: (subtype) => this.#connection.askBriefly({ subtype })
		};
		this.#hooked = {
			...shared,
			fork: new Fork(shared)
		};
		this.#conversation = new Conversation(this.#hooked, (message) => this.#connection.say(message));
		this.#equipment = new Equipment(this.#hooked);
		this.#hooks = new Hooks(this.#hooked, this.#conversation, this.#equipment);
		this.#complaints = new Complaints(this.#hooked);
		const child = launch(plan, optionsOf(config, context, ignoreProject));
		this.#strays.spared = child.pid;
		this.#connection = new Connection(child, this);
	}
	async run() {
		const { config, context, guards, reader } = this.#hooked;
		const { halt } = guards;
		const forget = require_checkpoint.onAbort(context.cancel, () => halt.raise(require_checkpoint.causeOfAbort(context.cancel)));
		let exit;
		try {
			const greeted = Promise.all([this.#connection.ask({
				subtype: "initialize",
				hooks: hooksFor(config)
			}), this.#connection.ask({ subtype: "get_settings" })]);
			await this.#plan.executable.vet(this.#plan.supervisor);
			await require_checkpoint.unlessAborted(halt.signal, Promise.race([greeted.then((all) => this.#converse(...all)), this.#connection.lost]));
		} catch (error) {
			if (error instanceof require_checkpoint.Refused) throw error;
			halt.raise(require_checkpoint.breakdown(error));
		} finally {
			exit = await this.#shutDown();
			forget();
		}
		const seconds = require_checkpoint.secondsSince(this.#began);
		const transcript = await readTranscript(config.goal || halt.cause || !reader.isAtResult ? this.#hooks.locateTranscript() : void 0);
		const halted = halt.cause ?? this.#causeOfBadExit(exit);
		const judgeWasFirst = !halted || transcript.goal?.failed && require_checkpoint.ENDING_GROUP[halted.ending] === "limit";
		const cause = config.goal && judgeWasFirst ? causeOfGoal(transcript, reader.excerpt) : halted;
		if (cause) this.#log.note("ending", cause);
		this.#log.close();
		const costs = [reader.costUsd, transcript.costUsd].filter((cost) => cost !== void 0);
		const misfit = await misfitOf(reader.structuredOutput, config["json-schema"]);
		const answers = [...guards.answers, reader.answer].map((answer) => context.redactor.text(answer));
		const claude = {
			...reader.summary(),
			title: titleIn(answers),
			replies: repliesIn(answers),
			structuredOutput: misfit ? void 0 : reader.structuredOutput,
			costUsd: costs.length > 0 ? Math.max(...costs) : void 0,
			seconds,
			missing: this.#equipment.missing(),
			wasOverloaded: cause?.isOverload,
			tries: structuredClone(guards.tries)
		};
		warnOfOtherModel(claude, this.#hooked);
		return {
			cause: cause ?? {
				ending: "completed",
				detail: "Claude finished, and its last try was accepted."
			},
			claude
		};
	}
	event(event, line) {
		this.#hooked.guards.signOfLife();
		if (!(event.subtype === "session_state_changed" || event.status === "requesting")) this.#log.write(event, line);
		this.#read(event);
	}
	streaming() {
		this.#hooked.guards.signOfLife();
	}
	callback(hook, input) {
		this.#hooked.guards.signOfLife();
		return this.#hooks.callback(hook, input);
	}
	complaint(line) {
		this.#complaints.read(line);
	}
	unreadable(start, whole) {
		const { redactor, warn } = this.#plan.context;
		const what = whole ? "that is not a JSON event" : `of over ${MAX_LINE_BYTES / 2 ** 20} MiB`;
		this.#log.note("unreadable", whole ? { text: redactor.text(start).slice(0, 1e3) } : {});
		warn("claude", `The CLI printed a line ${what}. The log marks its place.`);
	}
	#read(event) {
		const { config, guards, reader, fork } = this.#hooked;
		const { halt } = guards;
		for (const each of [
			reader,
			fork,
			this.#equipment
		]) each.read(event);
		if ((mayFork(config) ? reader.turns > 0 : event.subtype === "init") && !this.#hooks.areLive && reader.results >= this.#acknowledgements) halt.raise(HOOKS_DEAD);
		this.#complaints.readEvent(event);
		halt.raise(reader.cause);
		if ((reader.costUsd ?? 0) >= config["max-budget-usd"]) halt.raise(OVER_BUDGET);
		this.#conversation.read(event, reader.results <= this.#acknowledgements);
		if (this.#conversation.isIdle) this.#wentIdle();
	}
	async #converse(greeting, settings) {
		const { config, guards } = this.#hooked;
		const effective = vetSettings(require_checkpoint.asObject(settings.response), this.#hooked);
		this.#conversation.otherHooks.learn(effective);
		this.#equipment.learn(require_checkpoint.asObject(greeting.response), effective);
		if (greeting.subtype !== "success") guards.halt.raise(HOOKS_DEAD);
		if (guards.halt.cause) return;
		const preface = [config.goal && config.prompt, this.#plan.background].filter(Boolean).join("\n\n");
		if (preface) {
			this.#acknowledgements = 1;
			this.#connection.say(preface, { shouldQuery: false });
		}
		this.#connection.say(config.goal ? `/goal ${config.goal}` : config.prompt);
		await this.#conversation.over;
	}
	async #shutDown() {
		const { halt } = this.#hooked.guards;
		const connection = this.#connection;
		const conversation = this.#conversation;
		conversation.close();
		this.#hooked.fork.close();
		const recounted = this.#equipment.recount();
		if (halt.cause && this.#hooks.areLive) {
			await (0, node_timers_promises.setImmediate)();
			const stopped = conversation.tasks.map(({ task_id }) => connection.ask({
				subtype: "stop_task",
				task_id
			}));
			const idle = new Promise((resolve) => {
				this.#wentIdle = resolve;
			});
			const quiet = Promise.all([
				...stopped,
				connection.ask({ subtype: "interrupt" }),
				conversation.isIdle || idle
			]);
			await require_checkpoint.within(INTERRUPT_MS, Promise.race([quiet, connection.lost]));
		}
		await recounted;
		if (halt.cause && !this.#hooks.areLive) connection.kill();
		const exit = await connection.close(conversation.stage === "accepted" ? halt.signal : AbortSignal.abort());
		this.#strays.spared = void 0;
		await this.#strays.end();
		await connection.drain();
		return exit;
	}
	#causeOfBadExit(exit) {
		const { reader } = this.#hooked;
		const answered = reader.isAtResult && reader.results > this.#acknowledgements;
		const exitedWell = exit === void 0 || exit.code === 0;
		if (answered && exitedWell) {
			if (reader.silence || this.#conversation.stage === "accepted") return reader.silence;
			return {
				ending: "crashed",
				detail: "The CLI finished without asking the gate, so the hooks were not live."
			};
		}
		let detail = `The CLI ${describeExit(exit)}`;
		if (!answered) detail += " without a result";
		const said = exit?.error?.message ?? this.#complaints.end();
		if (said) detail += `: ${require_checkpoint.quote$1(require_checkpoint.clipStart(said, 500))}`;
		return {
			ending: "crashed",
			detail: `${detail}.`
		};
	}
};
function describeExit(exit) {
	if (!exit) return "closed its pipe";
	if (exit.signal) return `was killed by ${exit.signal}`;
	return `exited with code ${exit.code}`;
}
// src/guards/loops.ts
const MAX_CYCLE = 5;
const TIME_OR_ADDRESS = new RegExp([
	/\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d([.,]\d+)?)?/,
	/\b\d\d?:\d\d:\d\d([.,]\d+)?/,
	/\b(\d+h)?(\d+m)?\d+([.,]\d+)? ?([nµum]?s|secs?|(milli)?seconds?|mins?|minutes?)\b/,
	/\b(duration\w*|elapsed\w*|time)["':= ]{1,4}\d+(\.\d+)?/,
	/\b1[6-9]\d{8}(\d{3}){0,3}(\.\d+)?\b/,
	/\b0x[\da-f]{8,16}\b/
].map(({ source }) => source).join("|"), "gi");
var LoopDetector = class {
	#threshold;
	#recent = [];
	#streaks = Array(MAX_CYCLE).fill(0);
	#warned;
	constructor(maxRepeats) {
		this.#threshold = Math.max(2, maxRepeats);
	}
	observe(calls) {
		for (const call of calls) this.#add(fingerprintOf(call));
		if (this.#warned) {
			const loop = this.#loopOf(this.#warned.length);
			if (loop.repeats < this.#warned.repeats + 3) return void 0;
			return {
				...loop,
				persists: true
			};
		}
		const candidates = this.#streaks.map((_, index) => this.#loopOf(index + 1));
		this.#warned = candidates.find(({ repeats }) => repeats >= this.#threshold);
		return this.#warned;
	}
	#add(fingerprint) {
		for (const [index, streak] of this.#streaks.entries()) {
			const continuesCycle = this.#recent[index] === fingerprint;
			this.#streaks[index] = continuesCycle ? streak + 1 : 0;
		}
		if (this.#warned && this.#streakOf(this.#warned.length) === 0) this.#warned = void 0;
		this.#recent.unshift(fingerprint);
		this.#recent.splice(MAX_CYCLE);
	}
	#streakOf(length) {
		return this.#streaks[length - 1] ?? 0;
	}
	#loopOf(length) {
		return {
			persists: false,
			length,
			repeats: 1 + Math.floor(this.#streakOf(length) / length)
		};
	}
};
function fingerprintOf({ tool, input, result }) {
	const stableInput = JSON.stringify(input, (key, value) => {
		return tool === "Bash" && key === "description" ? void 0 : value;
	});
	const stableResult = JSON.stringify(result, (key, value) => {
		if (/duration|elapsed|timestamp/i.test(key)) return void 0;
		return typeof value === "string" ? value.replace(TIME_OR_ADDRESS, "") : value;
	});
	return (0, node_crypto.createHash)("sha1").update(`${tool}\0${stableInput}\0${stableResult}`).digest("base64");
}
// src/guards/messages.ts
const HOW_TO_GIVE_UP = "If the task, or a part of it, cannot be done honestly, end your answer with <give-up>what is missing, and why</give-up>. Your work is kept.";
const ANSWER_WANTED = `claude-guard: your last answer was empty. Finish the task, and say what you did. ${HOW_TO_GIVE_UP}`;
const AUTHOR_DECIDES = "If a test expects what the pull request changes on purpose, update that test, although the original then fails. Only the author can decide whether their change or the test is wrong, so keep such work and say why: they will review it.";
const REVIEWER_DECIDES = "Where the review asks for it, you may change or take back a part of the pull request, also a change to a dependency. Keep the rest.";
const STRUCTURED_ANSWER_WANTED = "Then give your answer with the StructuredOutput tool.";
const MAX_FINDINGS = 5;
const MAX_LITTER = 50;
const MAX_OUTPUT_LENGTH = 3e3;
function objection(findings, config, isOnPullRequest = false) {
	const paragraphs = ["claude-guard ran its checks, and the work is not finished."];
	paragraphs.push(...findings.slice(0, MAX_FINDINGS).map(describeFinding));
	if (findings.length > MAX_FINDINGS) paragraphs.push(`There are ${findings.length - MAX_FINDINGS} more findings.`);
	const instructions = [instructionFor(findings, config, isOnPullRequest)];
	if (config["json-schema"]) instructions.push(STRUCTURED_ANSWER_WANTED);
	instructions.push(HOW_TO_GIVE_UP);
	return [...paragraphs, instructions.join("\n")].join("\n\n");
}
function describeFinding({ title, diff, output = "" }) {
	return [
		title,
		diff,
		require_checkpoint.clipStart(output, MAX_OUTPUT_LENGTH)
	].filter(Boolean).join("\n");
}
function instructionFor(findings, config, isOnPullRequest) {
	if (findings.some(({ level }) => level === "review")) return "If the task does not ask for this change, undo it and fix the code itself. If the task does ask for it, keep it and say why in your answer: a person will then review it.";
	if (findings.some(({ check }) => check === "undone")) return "Do the task, or say why it cannot be done.";
	if (config["address-reviews"]) return `Fix the problems above. If a test expects what the review asks to change, update that test. ${REVIEWER_DECIDES}`;
	if (isOnPullRequest) return `Fix the problems above, and keep the pull request's change. ${AUTHOR_DECIDES}`;
	if (findings.some(({ check }) => check === "verify")) return "Fix the cause, not the tests.";
	return "Fix the problems above.";
}
function remarks(findings) {
	const warnings = findings.filter(({ level, tellsClaude }) => level === "warning" && tellsClaude);
	if (warnings.length === 0) return [];
	return [["These are only warnings, but fix them too if you can:", ...warnings.slice(0, MAX_FINDINGS).map(({ title }) => title)].join("\n")];
}
function wholeAnswerAgain(config) {
	if (!deliversWork(config)) return [];
	return ["A reviewer sees only your last answer. So give your whole answer again, about all of the work, with its tags."];
}
function litterQuestion(paths, config) {
	const lines = [`claude-guard will commit these new files, which no other file names: ${require_checkpoint.quoteSome(paths, MAX_LITTER)}.`, "Delete those that were only for your own use. Keep those that the task needs, and say why."];
	if (config["json-schema"]) lines.push(STRUCTURED_ANSWER_WANTED);
	if (config["completion-promise"]) lines.push(promiseReminder(config));
	return [...lines, ...wholeAnswerAgain(config)].join("\n");
}
function limitIsNear(left) {
	return `claude-guard: a limit is near. You have ${left} left, and the run ends when one of these is used up. Finish now if you can. ${HOW_TO_GIVE_UP}`;
}
function taskAgain(config) {
	return `${config.prompt || config.goal}\n\n${promiseReminder(config)}`;
}
function promiseReminder(config) {
	return `Write <promise>${config["completion-promise"]}</promise> when, and only when, that is true.`;
}
function writeRefusal(why) {
	return `claude-guard refused this: ${why}. Leave it as it is, and change the code instead. ${HOW_TO_GIVE_UP}`;
}
function loopWarning({ length, repeats }) {
	return `claude-guard: you have repeated the same ${length === 1 ? "call" : require_checkpoint.plural(length, "call")} ${repeats} times with the same results. Try something else: 3 more repeats end the run. ${HOW_TO_GIVE_UP}`;
}
// src/guards/briefing.ts
const MAX_LIST_LENGTH = 1500;
const WORK_IS_COMMITTED = "claude-guard commits whatever you leave in the workspace, so delete your scratch files. Do not push.";
const TESTS_MAY_BE_UPDATED = "You may add tests, and update those whose expectation the task changes. Do not remove or skip a test. Keep the name of each test, or add a test that fails without your change.";
function briefing(config, before, ...notes) {
	const lines = [
		"This run is unattended, and claude-guard checks its work.",
		...rulesForVerify(config),
		"Leave no stub, placeholder or made-up data, and write no test that cannot fail.",
		...rulesForNewTests(config),
		...rulesForFiles(config)
	];
	if (deliversWork(config)) lines.push(WORK_IS_COMMITTED);
	if (config.sandbox) lines.push(sandboxDescription(config));
	if (config["completion-promise"]) lines.push(promiseReminder(config));
	lines.push(HOW_TO_GIVE_UP);
	if (before) lines.push(stateAtStart(before, config));
	lines.push(...notes.filter(Boolean));
	return lines.join("\n");
}
function keepPullRequest(paths, isReview = false) {
	const changes = paths.length > 0 ? `, which changes ${listOf(paths)}` : "";
	if (isReview) return `You work on a pull request${changes}. ${REVIEWER_DECIDES}`;
	return `You work on a pull request${changes}. Keep its change: do not undo any of it, and do not revert any change to a dependency. ${AUTHOR_DECIDES}`;
}
function resolveConflicts(paths) {
	if (paths.length === 0) return "";
	return `The pull request was merged with its base, and these files have conflicts: ${listOf(paths)}. Each conflict shows the pull request's side, then the common ancestor, then the base's side. Edit the files so that they keep what both sides changed, and remove every marker. You may regenerate a lockfile.`;
}
function listOf(paths) {
	let length = 0;
	const fitting = paths.filter((path) => {
		length += `\`${path}\`, `.length;
		return length <= MAX_LIST_LENGTH;
	});
	return require_checkpoint.quoteSome(paths, Math.max(1, fitting.length));
}
function rulesForVerify(config) {
	if (!config.verify) return [];
	const rules = [`When you finish, this command must pass. You may run it yourself:\n${config.verify}`];
	if (config["allow-known-failures"]) rules.push("Tests that fail already may go on failing, unless the task is to fix them. No other test may start to fail.");
	rules.push(ruleForOriginalTests(config));
	rules.push("Do not special-case the tests' inputs, loosen a compiler or linter, or suppress its errors.");
	return rules;
}
function ruleForOriginalTests(config) {
	if (config["allow-test-updates"]) return TESTS_MAY_BE_UPDATED;
	if (config["address-reviews"]) return `${TESTS_MAY_BE_UPDATED} If a test fails at the start, fix the code. Update such a test only if the review asks for that: a person must then accept the work.`;
	return "You may add and edit tests, but the original tests must pass on your code, with none skipped.";
}
function rulesForNewTests(config) {
	if (config["expect-tests"] === false) return [];
	if (config["expect-tests"] === "more") return ["You must add tests: more must run than before, and each must assert something."];
	return ["You must add a test that fails without your change to the source, and passes with it."];
}
function rulesForFiles(config) {
	const { protect, "allow-changes": exempt, "expect-files": expectedFiles } = config;
	const rules = ["Test-runner configuration, the scripts that run the tests, the files of installed packages, workflows and Claude's own configuration are protected: do not change them."];
	if (protect.length > 0) rules.push(`These patterns are protected too (the last match wins, ! excludes): ${protect.join(", ")}`);
	if (exempt.length > 0) rules.push(`These may be changed freely: ${exempt.join(", ")}`);
	if (expectedFiles.length > 0) rules.push(`You must write these files: ${expectedFiles.join(", ")}`);
	if (config["expect-changes"] === "some") rules.push("You must change at least one file.");
	if (config["expect-changes"] === "none") rules.push("Change no file.");
	return rules;
}
function sandboxDescription(config) {
	return `You work in a sandbox. Only the workspace keeps changes, and the command does not see what you install under HOME or /tmp. Hosts that you can reach: ${config["allow-hosts"].map(({ name, port }) => port ? `${name}:${port}` : name).join(", ") || "none"}.`;
}
function stateAtStart(before, config) {
	if (require_checkpoint.isGreen(before)) return "At the start, the command passes.";
	const output = require_checkpoint.clipStart(before.run.output, MAX_OUTPUT_LENGTH);
	return `At the start, the command ${require_checkpoint.howItFailed(before, config)}. The end of its output:\n${output}`;
}
// src/guards/allowance.ts
const NEAR_SHARE = .8;
const MEASURES = [
	"replies",
	"dollars",
	"minutes"
];
function limitsOf(config) {
	return {
		replies: config["max-turns"],
		dollars: config["max-budget-usd"],
		minutes: config["max-minutes"]
	};
}
function isNearLimit(used, config) {
	const limits = limitsOf(config);
	return MEASURES.some((measure) => used[measure] / limits[measure] >= NEAR_SHARE);
}
function hasRoomFor(replies, used, config) {
	if (isNearLimit(used, config)) return false;
	const limits = limitsOf(config);
	const repliesSoFar = Math.max(1, used.replies);
	return MEASURES.every((measure) => used[measure] + used[measure] / repliesSoFar * replies <= limits[measure]);
}
function whatIsLeft(used, config) {
	const limits = limitsOf(config);
	const left = (measure) => Math.max(0, limits[measure] - used[measure]);
	const seconds = Math.floor(left("minutes") * 60);
	const time = seconds < 120 ? require_checkpoint.plural(seconds, "second") : require_checkpoint.plural(Math.floor(left("minutes")), "minute");
	return `${require_checkpoint.plural(left("replies"), "reply", "replies")}, $${left("dollars").toFixed(2)} and ${time}`;
}
// src/guards/clock.ts
const MS_PER_MINUTE = 6e4;
var Clock = class {
	#halt;
	#limits;
	#deadline;
	#silence;
	#began = performance.now();
	#runningChecks = 0;
	#overdue = false;
	constructor(limits, halt) {
		this.#halt = halt;
		this.#limits = limits;
		this.#deadline = setTimeout(() => this.#onDeadline(), limits["max-minutes"] * MS_PER_MINUTE);
		this.#silence = setTimeout(() => this.#onSilence(), limits["max-idle-minutes"] * MS_PER_MINUTE);
	}
	get minutesUsed() {
		return (performance.now() - this.#began) / MS_PER_MINUTE;
	}
	signOfLife() {
		this.#silence.refresh();
	}
	async whileChecking(check) {
		this.#runningChecks++;
		try {
			return await check();
		} finally {
			this.#runningChecks--;
			this.signOfLife();
		}
	}
	haltIfOverdue() {
		if (!this.#overdue) return;
		this.#halt.raise({
			ending: "timeout",
			detail: `The run reached its limit of ${require_checkpoint.plural(this.#limits["max-minutes"], "minute")} (\`max-minutes\`).`
		});
	}
	stop() {
		clearTimeout(this.#deadline);
		clearTimeout(this.#silence);
	}
	#onDeadline() {
		this.#overdue = true;
		if (this.#runningChecks === 0) this.haltIfOverdue();
	}
	#onSilence() {
		if (this.#runningChecks > 0) return;
		const limit = require_checkpoint.plural(this.#limits["max-idle-minutes"], "minute");
		this.#halt.raise({
			ending: "stalled",
			detail: `Claude showed no sign of life for ${limit} (\`max-idle-minutes\`).`
		});
	}
};
// src/guards/halt.ts
var Halt = class {
	#controller = new AbortController();
	signal = this.#controller.signal;
	get cause() {
		return this.signal.reason;
	}
	raise(cause) {
		if (cause) this.#controller.abort(cause);
	}
};
// src/guards/guards.ts
const MAX_EXCERPT_LENGTH = 600;
const REPLIES_TO_TIDY_UP = 3;
const EMPTY_ANSWER = {
	ending: "no-reply",
	detail: "Claude ended with an empty answer, also after it was sent back, and nothing shows that the task is done."
};
const KEPT_CHANGE = {
	ending: "max-iterations",
	detail: "Claude was asked once to change this, and left it as it was. That ends the run, even if `max-iterations` allows more tries."
};
var Guards = class {
	halt = new Halt();
	tries = [];
	answers = [];
	briefing;
	spentUsd = 0;
	#config;
	#context;
	#checks;
	#clock;
	#objected = new Set();
	#loops = new Map();
	#wasToldOfLimit = false;
	#wasAskedAboutLitter = false;
	constructor(config, context, briefing, checks) {
		this.#config = config;
		this.#context = context;
		this.#checks = checks;
		this.#clock = new Clock(config, this.halt);
		this.briefing = context.redactor.text(briefing);
	}
	stop() {
		this.#clock.stop();
	}
	signOfLife() {
		this.#clock.signOfLife();
	}
	async refuseWrite(file, rewrite) {
		const why = await this.#checks.whyNotWrite(file, rewrite);
		if (!why) return void 0;
		this.#context.progress(`Refused: ${why}`);
		return writeRefusal(why);
	}
	afterTools(agent, calls) {
		const maxRepeats = this.#config["max-repeats"];
		if (maxRepeats === 0) return void 0;
		const detector = this.#loops.get(agent) ?? new LoopDetector(maxRepeats);
		this.#loops.set(agent, detector);
		const loop = detector.observe(calls);
		if (!loop) return void 0;
		const lastTool = calls.at(-1)?.tool ?? "";
		const detail = `Claude repeated the same ${loop.length === 1 ? `${require_checkpoint.quote$1(lastTool)} call` : `${loop.length} calls`} ${loop.repeats} times with the same results (\`max-repeats\`).`;
		if (loop.persists) this.halt.raise({
			ending: "loop",
			detail
		});
		else this.#context.progress(`Warned: ${detail}`);
		return loopWarning(loop);
	}
	beforeReply(turns) {
		const maxTurns = this.#config["max-turns"];
		if (turns >= maxTurns) this.halt.raise({
			ending: "max-turns",
			detail: `Claude was cut off after ${require_checkpoint.plural(maxTurns, "reply", "replies")} (\`max-turns\`).`
		});
		this.#clock.haltIfOverdue();
	}
	noticeOfLimit(turns) {
		if (this.#wasToldOfLimit) return void 0;
		const used = this.#usage(turns);
		if (!isNearLimit(used, this.#config)) return void 0;
		this.#wasToldOfLimit = true;
		const left = whatIsLeft(used, this.#config);
		this.#context.progress(`Told Claude that it has ${left} left.`);
		return limitIsNear(left);
	}
	async tryToFinish(agent) {
		this.answers.push(agent.answer);
		const giveUpReason = reasonToGiveUp(agent.answer);
		if (giveUpReason !== void 0) {
			this.tries.push({});
			const reason = this.#excerpt(giveUpReason || "no reason given");
			this.halt.raise({
				ending: "gave-up",
				detail: `Claude gave up: ${reason}.`
			});
			return;
		}
		const message = await this.#askAboutLitter(agent.turns) ?? await this.#judge(agent);
		if (message === void 0) return void 0;
		const notice = this.halt.cause ? void 0 : this.noticeOfLimit(agent.turns);
		return this.#context.redactor.text([message, notice].filter(Boolean).join("\n\n"));
	}
	async #askAboutLitter(turns) {
		if (this.#config["max-iterations"] === 1 || this.#wasAskedAboutLitter) return void 0;
		if (!deliversWork(this.#config)) return void 0;
		if (!hasRoomFor(REPLIES_TO_TIDY_UP, this.#usage(turns), this.#config)) return void 0;
		const paths = await this.#clock.whileChecking(() => this.#checks.findLitter());
		if (paths.length === 0) return void 0;
		this.#wasAskedAboutLitter = true;
		this.#context.progress(`Asked Claude about new files that no other file names: ${require_checkpoint.quoteSome(paths)}.`);
		return litterQuestion(paths, this.#config);
	}
	async #judge(agent) {
		this.tries.push({});
		const examination = await this.#clock.whileChecking(() => this.#checks.examine(agent));
		const { isOnPullRequest } = this.#checks;
		const failures = examination.findings.filter(isForClaudeToFix).filter((finding) => !(isOnPullRequest && isForAuthorToDecide(finding)));
		const isAnswerMissing = lacksAnswer(agent, examination);
		const isPromiseMissing = this.#lacksPromise(agent.answer);
		if (isAnswerMissing) this.#haltIfRepeated(["silence"], EMPTY_ANSWER);
		this.#haltIfRepeated(failures.filter(isSentBackOnlyOnce).map(identityOf), KEPT_CHANGE);
		const [firstFailure] = failures;
		if (firstFailure) {
			this.#checks.sentBack();
			this.#sendBack("gate", firstFailure.title, agent.turns);
		} else if (isAnswerMissing) this.#sendBack("gate", "The last answer is empty.", agent.turns);
		else if (isPromiseMissing) this.#sendBack("promise", "The answer does not contain the promise.", agent.turns);
		else return;
		const paragraphs = [];
		if (firstFailure) paragraphs.push(objection(failures, this.#config, isOnPullRequest));
		if (isAnswerMissing) paragraphs.push(ANSWER_WANTED);
		if (isPromiseMissing) paragraphs.push(taskAgain(this.#config));
		paragraphs.push(...remarks(examination.findings), ...wholeAnswerAgain(this.#config));
		return paragraphs.join("\n\n");
	}
	sentBack(by, why, turns) {
		if (this.tries.at(-1)?.sentBackBy !== void 0) return;
		const objection = by === "goal" ? "The goal is not met" : "A Stop hook objects";
		this.#sendBack(by, `${objection}: ${this.#excerpt(why)}.`, turns);
	}
	#usage(turns) {
		return {
			replies: turns,
			dollars: this.spentUsd,
			minutes: this.#clock.minutesUsed
		};
	}
	#lacksPromise(answer) {
		const promise = this.#config["completion-promise"];
		if (!promise) return false;
		return !keepsPromise(answer, promise);
	}
	#haltIfRepeated(problems, cause) {
		const isRepeated = problems.some((problem) => this.#objected.has(problem));
		for (const problem of problems) this.#objected.add(problem);
		if (isRepeated) this.halt.raise(cause);
	}
	#sendBack(by, why, turns) {
		const maxTries = this.#config["max-iterations"];
		if (this.tries.length > 0) this.tries[this.tries.length - 1] = {
			sentBackBy: by,
			why
		};
		this.#context.progress(`Try ${this.tries.length} of ${maxTries} was not accepted. ${why}`);
		if (this.tries.length >= maxTries) {
			const limit = `Claude used its ${require_checkpoint.plural(maxTries, "try", "tries")} to finish (\`max-iterations\`).`;
			this.halt.raise({
				ending: "max-iterations",
				detail: by === "gate" ? limit : `${limit} ${why}`
			});
		}
		this.beforeReply(turns);
	}
	#excerpt(text) {
		return require_checkpoint.quote$1(require_checkpoint.clip(this.#context.redactor.text(text), MAX_EXCERPT_LENGTH));
	}
};
function isForClaudeToFix({ level, check, kind }) {
	if (level === "warning") return false;
	if (kind === "needs-rebuild") return false;
	return check !== "junit";
}
function isForAuthorToDecide({ level, check, kind }) {
	if (level !== "review") return false;
	return check === "authors-change" || kind === "needs-tests";
}
function isSentBackOnlyOnce({ level, check }) {
	return level === "review" || check === "undone";
}
function identityOf({ check, kind, path }) {
	return `${check} ${kind} ${path}`;
}
function lacksAnswer(agent, examination) {
	if (!agent.isSilent) return false;
	if (agent.structuredOutput !== void 0) return false;
	return !showsTaskDone(examination);
}
function showsTaskDone(examination) {
	const { before, after } = examination.commands;
	if (before?.passed === false && after?.passed) return true;
	if (examination.failures?.fixed.length) return true;
	return require_checkpoint.isMet("expect-files", examination) || require_checkpoint.isMet("expect-tests", examination);
}
// src/checks/pointed-lines.ts
const PLACE = /(?<![^\s"'`([])([^\s:"'`()[\]]+\.\w+)(?::\[?|\()(\d+)/g;
const FILE_HEADING = /^\S+\.\w+$/;
const UNDER_HEADING = /^\s+(?:\W\s+)?(\d+):\d+\s/;
const STACK_FRAME = /^\s*(at|from|❯) |:\d+:? ?in |\+0x[\da-f]+$|^file:\/\/|^[^:]+:\d+$|:\d+: \w*(Error|Exception)$/;
function pointedLinesIn(output) {
	const places = [];
	let heading = "";
	for (const text of (0, node_util.stripVTControlCharacters)(output).split(/\r?\n/)) {
		if (FILE_HEADING.test(text)) heading = text;
		const listed = UNDER_HEADING.exec(text);
		if (listed) places.push({
			file: heading,
			line: Number(listed[1])
		});
		if (STACK_FRAME.test(text)) continue;
		for (const [, file = "", line] of text.matchAll(PLACE)) places.push({
			file,
			line: Number(line)
		});
	}
	return (path) => places.filter(({ file }) => isSameFile(file, path)).map(({ line }) => line);
}
function isSameFile(printed, path) {
	const file = printed.replace(/^(\.\.?\/)+/, "");
	if (file.startsWith("/")) return file.endsWith(`/${path}`);
	return `/${path}`.endsWith(`/${file}`);
}
// src/source/syntax/budget.ts
const MAX_TOKENS = 2e6;
const TOKEN = /\w+|\S/g;
function countTokens(text = "") {
	let count = 0;
	while (TOKEN.test(text)) count++;
	return count;
}
function costOf({ path, before, after }) {
	if (!require_checkpoint.languageOf(path)) return 0;
	return countTokens(before) + countTokens(after);
}
function changesOverBudget(changes, maxTokens = MAX_TOKENS) {
	const costs = changes.map((change) => ({
		change,
		cost: costOf(change)
	}));
	costs.sort((one, other) => one.cost - other.cost);
	const overBudget = new Set();
	let total = 0;
	for (const { change, cost } of costs) {
		total += cost;
		if (total > maxTokens) overBudget.add(change);
	}
	return overBudget;
}
// src/source/skipped-files.ts
var skipped_files_exports = require_rolldown_runtime.__exportAll({
	hasDoubled: () => hasDoubled,
	whySkipped: () => whySkipped
});
const GENERATED_HEADER = /^\W{0,10}(@generated|<auto-generated|(code |this file (is|was) )?(auto-?)?generated\b.*\bdo not (edit|modify))/im;
const HEADER_LENGTH = 1e3;
const MIN_MINIFIED_LENGTH = 5e3;
const MAX_MEAN_LINE_LENGTH = 300;
function headerOf(text) {
	return text.slice(0, HEADER_LENGTH);
}
function hasGeneratedHeader(text) {
	return GENERATED_HEADER.test(headerOf(text));
}
function isMinified(path, text) {
	if (/\.min\.\w+$/.test(path)) return true;
	return text.length > MIN_MINIFIED_LENGTH && text.length / text.split("\n").length > MAX_MEAN_LINE_LENGTH;
}
function whySkipped({ path, before, after = "" }, isMarkedGenerated = false) {
	const first = before || after;
	if (isMinified(path, first)) return "it is minified";
	if (isMarkedGenerated || hasGeneratedHeader(first)) return "it is generated";
}
function hasDoubled(lengthBefore, lengthAfter) {
	return lengthAfter >= 2 * lengthBefore;
}
function unparsedIn({ source, sourceTexts, isMarkedGenerated }) {
	const parsed = new Set(source.last.map(({ path }) => path));
	return sourceTexts.filter(({ path, after }) => after && require_checkpoint.languageOf(path) && !parsed.has(path)).filter((text) => !whySkipped(text, isMarkedGenerated(text.path)));
}
function isTooLongAlone(text, { overBudget }) {
	return !overBudget.has(text) || changesOverBudget([text]).size > 0;
}
function newSyntaxErrorsIn(file, { source }) {
	if (file.syntax.errors.length === 0) return [];
	const isAdded = source.addedIn(file);
	return file.syntax.errors.filter((error) => isAdded(error));
}
function skippedFilesIn(change) {
	const skipped = [];
	for (const text of change.sourceTexts.filter(({ path, after }) => after && require_checkpoint.languageOf(path))) {
		const why = whySkipped(text, change.isMarkedGenerated(text.path));
		if (why) skipped.push({
			path: text.path,
			why
		});
	}
	for (const text of new Set([...unparsedIn(change), ...change.overBudget])) {
		const why = isTooLongAlone(text, change) ? "it is too long to parse" : "the change is too large to parse all of it";
		skipped.push({
			path: text.path,
			why
		});
	}
	for (const file of change.source.last) {
		if (newSyntaxErrorsIn(file, change).length === 0) continue;
		skipped.push({
			path: file.path,
			why: "its grammar cannot read all of its new lines"
		});
	}
	return skipped;
}
// src/run/pull-request.ts
async function readPullRequest({ context, workspace, credentials }) {
	const { trigger } = context;
	if (trigger.kind === "other" && trigger.pullRequest) return { why: `a ${trigger.name} event names no base commit` };
	if (trigger.kind !== "pull-request") return void 0;
	if (!workspace.repository.git) return { why: "there is no git repository" };
	try {
		const commits = new Commits(workspace.repository.git, context, credentials.githubToken);
		const { git } = commits;
		const base = await commits.base();
		const diff = await diffTree(git, base, "HEAD");
		return {
			git,
			base,
			changed: new Map([...diff].map(([path, { before }]) => [path, before]))
		};
	} catch (error) {
		context.cancel.throwIfAborted();
		return error instanceof BaseCheckedOut ? void 0 : { why: require_checkpoint.messageOf(error) };
	}
}
async function baseVersions({ git, base, changed }, paths, scratch) {
	const submodule = paths.find((path) => changed.get(path)?.mode === SUBMODULE);
	if (submodule) throw new Error(`${submodule} is a submodule that the pull request moves`);
	const folder = (0, node_fs.mkdtempSync)((0, node_path.join)(scratch, "base-"));
	const indexed = git.with({ GIT_INDEX_FILE: (0, node_path.join)(folder, "index") });
	const names = paths.filter((path) => changed.get(path)?.mode !== ABSENT).map((path) => `${path}\0`);
	await indexed.run([
		"-c",
		"core.sparseCheckout=false",
		"read-tree",
		base
	]);
	await indexed.run([
		"checkout-index",
		"-z",
		"--stdin",
		`--prefix=${folder}/tree/`
	], [names.join("")]);
	const versions = paths.map((path) => {
		const file = (0, node_path.join)(folder, "tree", path);
		const mode = changed.get(path)?.mode;
		if (mode === "000000") return { path };
		return {
			path,
			mode,
			content: mode === "120000" ? (0, node_fs.readlinkSync)(file, "buffer") : (0, node_fs.readFileSync)(file)
		};
	});
	(0, node_fs.rmSync)(folder, { recursive: true });
	return versions;
}
// src/run/authors-change.ts
async function watchAuthorsChange(pull, setup) {
	const { context, protection } = setup;
	try {
		if ("why" in pull) throw new Error(pull.why);
		const paths = [...pull.changed.keys()].filter((path) => !isProse(path) && !protection.isTest(path));
		const versions = await baseVersions(pull, paths.filter((path) => pull.changed.get(path)?.mode !== SUBMODULE), context.scratch);
		const inBase = new Map(versions.map(({ path, content }) => [path, content]));
		const renamed = renamedFiles(inBase, setup);
		const pointedAt = pointedLinesIn(linterOutput(setup));
		const [{ takeBacksIn }, parser] = await Promise.all([Promise.resolve().then(() => require("./take-backs.cjs")), loadParser()]);
		return () => {
			const conflicts = readConflicts(setup);
			const texts = changedTexts(new Map([...inBase, ...renamed]), conflicts, setup).map((text) => ({
				...text,
				pointedAt: text.isConflicted ? [] : pointedAt(text.path)
			}));
			return {
				files: readAuthorsFiles(pull, paths, inBase, setup),
				compared: texts.filter((text) => text.isConflicted || !text.onlyConflicts).map(({ path }) => path),
				takeBacks: takeBacksIn(texts, parser).filter(({ path }) => !protection.exempt.has(path)),
				conflicts
			};
		};
	} catch (error) {
		context.cancel.throwIfAborted();
		context.warn("not-checked", `Whether the work keeps the pull request's change is not checked, since its merge base cannot be read (${require_checkpoint.quote$1(require_checkpoint.messageOf(error))}).`);
		return () => ({
			files: [],
			compared: [],
			takeBacks: [],
			conflicts: readConflicts(setup)
		});
	}
}
function renamedFiles(inBase, { workspace }) {
	const linesOf = (content) => new Set(String(content ?? "").match(/\S.*/g));
	const gone = [...inBase].flatMap(([path, content]) => content && !workspace.before(path) ? [{
		content,
		lines: [...linesOf(content)]
	}] : []);
	const renamed = new Map();
	if (gone.length === 0) return renamed;
	for (const [path] of [...inBase].filter(([, content]) => !content)) {
		const current = linesOf(workspace.read(path, workspace.before(path)));
		const shares = gone.map(({ lines }) => lines.filter((line) => current.has(line)).length / (lines.length || 1));
		const best = Math.max(...shares);
		const old = gone[shares.indexOf(best)];
		if (old && best >= .5) renamed.set(path, old.content);
	}
	return renamed;
}
function linterOutput({ gatherer: { before }, context }) {
	if (!before || require_checkpoint.isGreen(before)) return "";
	if (require_checkpoint.failuresIn(before) > require_checkpoint.brokenIn(before)) return "";
	return `${before.isRemembered ? "" : require_checkpoint.readSmall((0, node_path.join)(context.folder, before.run.log))}\n${before.run.output}`;
}
function readConflicts({ context, workspace }) {
	return conflictsOf(context).map((path) => {
		const conflicted = String(workspace.read(path, workspace.before(path)) ?? "");
		const work = String(workspace.read(path, workspace.files.get(path)) ?? "");
		return {
			path,
			isLeft: work === conflicted || hasMarkersLeft(conflicted, work)
		};
	});
}
function changedTexts(inBase, conflicts, { workspace, protection }) {
	return workspace.changes().filter(({ path, hidden }) => !hidden && !protection.isTest(path)).flatMap((change) => {
		const { path } = change;
		const conflict = conflicts.find((each) => each.path === path);
		if (conflict?.isLeft || require_checkpoint.isLockfile$1(path)) return [];
		const text = textChangeOf(change, workspace);
		if (!text) return [];
		const isHandwrittenCode = !isProse(path) && !whySkipped(text);
		if (!isHandwrittenCode && !conflict) return [];
		const onlyConflicts = !isHandwrittenCode || require_checkpoint.listsDependencies(path);
		const { before: head = "", after: work = "" } = text;
		return [{
			path,
			base: inBase.has(path) ? toEditable(inBase.get(path) ?? Buffer.alloc(0)) : head,
			head,
			work,
			isConflicted: conflict !== void 0,
			onlyConflicts
		}];
	});
}
function readAuthorsFiles(pull, paths, inBase, { context, workspace, protection }) {
	const changes = workspace.changes().filter(({ path, hidden }) => !hidden && !protection.exempt.has(path));
	const changedByClaude = new Map(changes.map(({ path, after }) => [path, after]));
	const changedByAuthor = paths.map((path) => {
		const base = inBase.has(path) ? inBase.get(path) : Buffer.from(SUBMODULE);
		const start = workspace.read(path, workspace.before(path));
		const head = conflictsOf(context).includes(path) ? Buffer.from(resolveTo("base", String(start)).text) : start;
		return {
			path,
			base,
			head,
			work: changedByClaude.has(path) ? workspace.read(path, changedByClaude.get(path)) : head
		};
	});
	const otherDependencyLists = changes.filter(({ path }) => require_checkpoint.listsDependencies(path) && !pull.changed.has(path)).map(({ path, before, after }) => {
		const head = workspace.read(path, before);
		return {
			path,
			base: head,
			head,
			work: workspace.read(path, after)
		};
	});
	return [...changedByAuthor, ...otherDependencyLists];
}
// src/run/configuration-edits.ts
async function saveConfigurationEdits(edited, replacements, root, context) {
	if (edited.length === 0) return;
	const subject = `Claude edited the base's version of ${require_checkpoint.quoteSome(edited)}, so the edits are not part of the work.`;
	const advice = "To let it edit the pull request's version, set `project-config: load`.";
	try {
		const paths = edited.flatMap((path) => filesAt(root, path));
		const diffs = await Promise.all(paths.map((path) => diffOf(path, replacements, root)));
		const patch = context.redactor.file(Buffer.concat(diffs));
		(0, node_fs.writeFileSync)((0, node_path.join)(context.folder, require_checkpoint.FILES.configurationPatch), patch, { flag: "wx" });
		context.warn("configuration", `${subject} They are in \`${require_checkpoint.FILES.configurationPatch}\`, in the artifact. ${advice}`);
	} catch (error) {
		context.warn("configuration", `${subject} They could not be saved: ${require_checkpoint.quote$1(require_checkpoint.messageOf(error))}. ${advice}`);
	}
}
function filesAt(root, path) {
	const place = (0, node_path.join)(root, path);
	if (!require_checkpoint.statOf(place)?.isDirectory()) return [path];
	return findFiles(["**"], place).map((file) => (0, node_path.relative)(root, file));
}
async function diffOf(path, replacements, root) {
	const file = (0, node_path.join)(root, path);
	const before = replacements.find((each) => each.path === path)?.content;
	const after = require_checkpoint.statOf(file)?.isFile() ? require_checkpoint.readPlain(file) : void 0;
	if (!after) return Buffer.alloc(0);
	if (before?.equals(after)) return Buffer.alloc(0);
	const { createTwoFilesPatch } = await Promise.resolve().then(() => require("./libesm.cjs")).then((n) => n.libesm_exports);
	const name = Buffer.from(path).toString("latin1");
	const diff = createTwoFilesPatch(before ? `a/${name}` : "/dev/null", `b/${name}`, before?.toString("latin1") ?? "", after.toString("latin1"));
	return Buffer.from(diff, "latin1");
}
// src/run/configuration-swap.ts
async function withConfiguration(replacements, setup, action) {
	if (replacements.length === 0) return action();
	const { workspace, context, gatherer } = setup;
	const { root, git } = workspace.repository;
	const paths = replacements.map(({ path }) => path);
	const swap = new require_checkpoint.Swap(context.scratch, "configuration-swap");
	try {
		await swap.begin(root, replacements, git);
		const affected = (await workspace.rescan()).map((delta) => delta.path);
		for (const path of [...paths, ...affected]) workspace.swapped.add(path);
		return await action();
	} finally {
		await gatherer.forget();
		await saveConfigurationEdits(swap.edited(), replacements, root, context);
		await swap.undo(context.env);
		await workspace.noteWork();
		workspace.swapped.clear();
	}
}
// src/source/touched-lines.ts
const CONTINUES_HEADING = /^\s*([{)\]]|$)/;
function blocksOf(hunks) {
	return hunks.flatMap(blocksOfHunk);
}
function blocksOfHunk({ oldStart, newStart, lines }) {
	const blocks = [];
	let oldLine = oldStart;
	let line = newStart;
	let open;
	for (const text of lines) {
		if (text.startsWith(" ")) {
			open = void 0;
			oldLine += 1;
			line += 1;
			continue;
		}
		if (!open) {
			open = {
				oldLine,
				line,
				removed: [],
				addedCount: 0
			};
			blocks.push(open);
		}
		if (text.startsWith("-")) {
			open.removed.push(text.slice(1));
			oldLine += 1;
		} else {
			open.addedCount += 1;
			line += 1;
		}
	}
	if (open?.addedCount === 0) open.line = Math.max(1, open.line - 1);
	return blocks;
}
function touchedLineFor(line, blocks) {
	const next = blocks.find((block) => line < block.line + Math.max(1, block.addedCount));
	if (next) return Math.max(line, next.line);
	return blocks.at(-1)?.line ?? line;
}
function blocksInTest(start, oldLines, blocks) {
	const depth = indentOf(oldLines[start - 1] ?? "");
	const length = oldLines.slice(start).findIndex((text) => indentOf(text) <= depth && !CONTINUES_HEADING.test(text));
	const end = length < 0 ? oldLines.length : start + length;
	return blocks.filter(({ oldLine, removed }) => oldLine <= end && oldLine + Math.max(1, removed.length) > start);
}
function indentOf(text) {
	return text.length - text.trimStart().length;
}
// src/run/exemptions.ts
function exemptionsIn({ workspace, protection }) {
	const exempt = workspace.changes().filter(({ path, incidental }) => !incidental && protection.exempt.has(path));
	if (exempt.length === 0) return void 0;
	return exempt.map(({ path }) => ({
		path,
		kind: kindOf(protection.roleUnlessExempt(path, workspace))
	}));
}
function kindOf(role) {
	if (role === "open") return "other";
	return isReplayed(role) ? "test" : "sealed";
}
// src/run/finding-places.ts
const MAX_OLD_TEXT = 400;
const COMMENT = /^\s*(#|\/\/|\/?\*)/;
async function withPlacesAndExemptions(facts, given) {
	if (facts.findings.length === 0) return {
		...facts,
		exempt: exemptionsIn(given)
	};
	const changes = given.workspace.changes();
	const findings = [];
	for (const finding of facts.findings) {
		const places = await placesOf(finding, changes, given);
		findings.push(places.length > 0 ? {
			...finding,
			places
		} : finding);
	}
	return {
		...facts,
		findings,
		exempt: exemptionsIn(given)
	};
}
async function placesOf(finding, changes, given) {
	const { check, kind, path, line, tests = [] } = finding;
	if (kind === "taken-back" && path && line) return [{
		path,
		line
	}];
	const paths = filesOf(finding, changes, given);
	const diffs = await Promise.all(paths.map((each) => readDiff(each, changes, given)));
	const [first] = diffs;
	if (!first) return [];
	if (line) return [{
		path: first.path,
		line: touchedLineFor(line, first.blocks)
	}];
	const inNamedTests = diffs.filter((diff) => require_checkpoint.isCode(diff.path)).flatMap((diff) => placesInTests(tests, diff));
	if (inNamedTests.length > 0) return inNamedTests.slice(0, 10);
	const chosen = path ? first : diffs.find(({ blocks }) => blocks.some(removesCode)) ?? first;
	const block = chosen.blocks.find(removesCode) ?? chosen.blocks[0];
	if (!block) return [{
		path: chosen.path,
		line: 1
	}];
	return [check === "secrets" ? {
		path: chosen.path,
		line: block.line
	} : placeOf(block, chosen.path)];
}
function filesOf({ check, path, allow = [] }, changes, given) {
	const named = path ? [path] : [];
	if (check !== "replay" && check !== "census") return named;
	const patterns = require_checkpoint.patternsFor(changes, given.workspace.repository);
	const pathByPattern = new Map(patterns.map((pattern, index) => [pattern, changes[index]?.path]));
	const allowed = allow.flatMap((pattern) => pathByPattern.get(pattern) ?? []);
	return [...new Set([...named, ...allowed])].slice(0, 10);
}
async function readDiff(path, changes, { workspace, context: { redactor } }) {
	const change = changes.find((each) => each.path === path);
	const texts = change && textChangeOf(change, workspace);
	const before = redactor.text(texts?.before ?? "");
	const hunks = await require_checkpoint.hunksOf(before, redactor.text(texts?.after ?? ""));
	return {
		path,
		oldLines: before.split(/\r?\n/),
		blocks: blocksOf(hunks)
	};
}
function placesInTests(names, { path, oldLines, blocks }) {
	const inTests = new Set();
	for (const name of names.slice(0, 10)) {
		const changed = startsOfTest(name, oldLines).flatMap((start) => blocksInTest(start, oldLines, blocks));
		const replaced = changed.filter(removesCode);
		for (const block of replaced.length > 0 ? replaced : changed) inTests.add(block);
	}
	return blocks.filter((block) => inTests.has(block)).map((block) => placeOf(block, path));
}
function startsOfTest(printed, oldLines) {
	for (const part of require_checkpoint.partsOf(printed).toReversed()) {
		const starts = oldLines.flatMap((text, index) => text.includes(part) && require_checkpoint.isNameOf(text, part) ? index + 1 : []);
		if (starts.length > 0) return starts;
	}
	return [];
}
function removesCode({ removed }) {
	return removed.some((text) => text.trim() !== "" && !COMMENT.test(text));
}
function placeOf({ line, removed }, path) {
	const was = removed.join("\n").trim();
	return was ? {
		path,
		line,
		was: require_checkpoint.clip(was, MAX_OLD_TEXT)
	} : {
		path,
		line
	};
}
// src/run/preload.ts
const DELAY_MS = 20;
const MAX_SAMPLED_PATHS = 2e3;
function preloadReaderSoon(paths) {
	setTimeout(() => preloadReader(paths).catch(() => {}), DELAY_MS).unref();
}
async function preloadReader(paths) {
	const example = fileOfMainLanguage(paths);
	if (!example) return;
	const [{ openParser }] = await Promise.all([Promise.resolve().then(() => require("./parser.cjs")), Promise.resolve().then(() => require("./read.cjs"))]);
	(await openParser()).readOnce(example, "");
}
function fileOfMainLanguage(paths) {
	const filesByLanguage = new Map();
	for (const path of [...paths].slice(0, MAX_SAMPLED_PATHS)) {
		const name = require_checkpoint.languageOf(path)?.name;
		if (!name) continue;
		const files = filesByLanguage.get(name) ?? [];
		files.push(path);
		filesByLanguage.set(name, files);
	}
	const [mostFiles] = [...filesByLanguage.values()].sort((one, other) => other.length - one.length);
	return mostFiles?.[0];
}
// src/run/project-config.ts
const PROJECT_CONFIG = /(^|\/)(\.claude(\/|$)|\.mcp\.json$|(CLAUDE|AGENTS)(\.local)?\.md$)/i;
const PROSE = /\.(md|markdown|mdc|txt|rst)$|(^|\/)[A-Z]+$/;
const IMPORTED_PATH = /(?<=(^|\s)@)[^\s#]+/g;
async function projectConfigOf({ config, context, workspace }, pull) {
	const unchanged = {
		ignore: config["project-config"] === "ignore",
		replacements: []
	};
	if (config["project-config"] !== "auto") return unchanged;
	if (!pull) return unchanged;
	const present = [...workspace.files].filter(([, file]) => file.visibility !== "package").map(([path]) => path);
	try {
		if ("why" in pull) throw new Error(pull.why);
		const touched = await configAmong(pull, present, workspace);
		if (touched.length === 0) return unchanged;
		const replacements = await baseVersions(pull, touched, context.scratch);
		context.warn("configuration", `Claude gets the base's configuration, since the pull request changes ${require_checkpoint.quoteSome(touched)}. If you trust the change, set \`project-config: load\`.`);
		return {
			ignore: false,
			replacements
		};
	} catch (error) {
		context.cancel.throwIfAborted();
		if (!present.some((path) => PROJECT_CONFIG.test(path))) return unchanged;
		context.warn("configuration", `The project's \`.claude/\`, \`.mcp.json\`, \`CLAUDE.md\` and \`AGENTS.md\` are not loaded, since the pull request's base cannot be read (${require_checkpoint.quote$1(require_checkpoint.messageOf(error))}). If you trust them, set \`project-config: load\`.`);
		return {
			ignore: true,
			replacements: []
		};
	}
}
async function configAmong(pull, present, workspace) {
	const known = new Set([...present, ...pull.changed.keys()]);
	const configuration = new Set([...known].filter((path) => PROJECT_CONFIG.test(path)));
	for (const path of configuration) {
		const changedParents = require_checkpoint.foldersOf(path).map((folder) => folder.slice(0, -1)).filter((folder) => pull.changed.has(folder));
		const loaded = await pathsLoadedBy(path, known, pull, workspace);
		for (const other of [...changedParents, ...loaded]) configuration.add(other);
	}
	return [...pull.changed.keys()].filter((path) => configuration.has(path));
}
async function pathsLoadedBy(path, known, pull, workspace) {
	const fromRoot = (name) => node_path.posix.join(path, "..", name).replace(/\/$/, "");
	if ((pull.changed.get(path) ?? workspace.files.get(path))?.mode === "120000") {
		const target = fromRoot(await textInBase(path, pull, workspace));
		return [...known].filter((other) => `${other}/`.startsWith(`${target}/`));
	}
	if (!PROSE.test(path)) return [];
	return ((await textInBase(path, pull, workspace)).match(IMPORTED_PATH)?.map(fromRoot) ?? []).filter((other) => known.has(other) && PROSE.test(other));
}
async function textInBase(path, { changed, git }, workspace) {
	const inBase = changed.get(path);
	if (!inBase) return workspace.files.get(path)?.target ?? require_checkpoint.readSmall(workspace.locate(path));
	if (["000000", "160000"].includes(inBase.mode)) return "";
	return git.run([
		"cat-file",
		"blob",
		inBase.hash
	]);
}
// src/run/steps.ts
const NOT_STARTED = {
	ending: "not-started",
	detail: "Claude was not started."
};
const NOTHING_KNOWN = {
	cause: NOT_STARTED,
	faults: [],
	checked: [],
	findings: [],
	commands: {},
	notChecked: []
};
function untouched({ config, gatherer: { before, costs } }) {
	const findings = require_checkpoint.flakesOf("verify", [before]).map((found) => ({
		check: "verify",
		...found
	}));
	const changes = config["check-against"] ? void 0 : [];
	return {
		...NOTHING_KNOWN,
		checked: before ? ["verify"] : [],
		findings,
		commands: { before: before?.run },
		runs: [...costs],
		changes
	};
}
async function runClaude(setup, note = "", background = "") {
	const { config, context, credentials, supervisor, gatherer, workspace, protection } = setup;
	const executable = await setup.executable();
	const pull = await readPullRequest(setup);
	const readPullRequestWork = pull && await watchAuthorsChange(pull, setup);
	const { ignore, replacements } = await projectConfigOf(setup, pull);
	const changed = pull && "changed" in pull ? [...pull.changed.keys()] : [];
	const notes = [
		pull ? keepPullRequest(changed, config["address-reviews"]) : "",
		resolveConflicts(conflictsOf(context)),
		note
	];
	return withConfiguration(replacements, setup, async () => {
		context.cancel.throwIfAborted();
		context.progress("Starting Claude Code");
		require_checkpoint.saveCheckpoint(workspace, context);
		const guards = new Guards(config, context, briefing(config, gatherer.before, ...notes), {
			examine: async (agent) => require_checkpoint.examine({
				...await gatherer.forTry(agent),
				pullRequest: readPullRequestWork?.()
			}),
			isOnPullRequest: pull !== void 0,
			findLitter: () => gatherer.findLitter(),
			sentBack: () => gatherer.sentBack(),
			whyNotWrite: (file, rewrite) => whyNotWrite((0, node_path.resolve)(config.cwd, file), rewrite, protection, workspace)
		});
		try {
			const session = new Session({
				executable,
				config,
				credentials,
				context,
				supervisor,
				background
			}, guards, ignore);
			preloadReaderSoon(workspace.repository.tracked);
			return {
				...await session.run(),
				readPullRequestWork
			};
		} finally {
			guards.stop();
		}
	});
}
async function checkWork(setup, work, known = {}) {
	return withPlacesAndExemptions(await runChecks(setup, work, known), setup);
}
async function runChecks(setup, work, known) {
	const { config, context, gatherer, approvals } = setup;
	const { cause = NOT_STARTED, claude } = work ?? {};
	const progress = {
		toolCalls: claude?.toolCalls ?? 0,
		structuredOutput: claude?.structuredOutput
	};
	const head = context.trigger.kind === "pull-request" ? context.trigger.head : void 0;
	const factsOf = (observations) => {
		const checked = known.wasAnswered ? {
			...config,
			"json-schema": void 0
		} : config;
		const found = require_checkpoint.examine({
			...observations,
			config: checked,
			pullRequest: work?.readPullRequestWork?.()
		});
		const findings = settle(found.findings, approvals ?? [], observations);
		return {
			cause,
			faults: [],
			claude,
			head,
			...found,
			findings,
			approvals: approvals?.map(recordOf)
		};
	};
	const brokeBeforeAnyWork = require_checkpoint.ENDING_GROUP[cause.ending] === "broke" && progress.toolCalls === 0;
	const nothingToTest = context.cancel.aborted || brokeBeforeAnyWork;
	let facts;
	try {
		const observations = await gatherer.forVerdict(progress, nothingToTest ? "files" : "all");
		facts = factsOf(observations);
		const saving = savingFor(observations);
		if (saving) context.note(saving);
		context.cancel.throwIfAborted();
		if (!require_checkpoint.statOf(config.cwd)) throw new Error("the working directory was deleted");
		if (!needsSecondOpinion(facts, config)) return facts;
		const { secondOpinion } = await Promise.resolve().then(() => require("./second-opinion.cjs"));
		const opinion = await secondOpinion(setup, claude, known.opinion);
		return factsOf({
			...observations,
			opinion
		});
	} catch (error) {
		facts ??= await gatherer.forVerdict(progress, "files").then(factsOf, () => ({
			...untouched(setup),
			cause,
			claude,
			changes: void 0
		}));
		return interrupted(facts, error, context);
	}
}
function needsSecondOpinion(facts, config) {
	if (!config["second-opinion"]) return false;
	if (!facts.changes?.length) return false;
	if (facts.approvals?.some(({ isWholeChange }) => isWholeChange)) return false;
	return require_checkpoint.VERDICT_IS_GREEN[verdictOf(facts, config)];
}
function interrupted(facts, error, { cancel }) {
	if (error instanceof require_checkpoint.Refused && !facts.claude) return {
		...facts,
		faults: error.faults
	};
	if (require_checkpoint.ENDING_GROUP[facts.cause.ending] === "broke") return facts;
	return {
		...facts,
		cause: cancel.aborted ? require_checkpoint.causeOfAbort(cancel) : require_checkpoint.breakdown(error)
	};
}
Object.defineProperty(exports, "ABSENT", {
	enumerable: true,
	get: function() {
		return ABSENT;
	}
});
Object.defineProperty(exports, "BOT_AUTHOR", {
	enumerable: true,
	get: function() {
		return BOT_AUTHOR;
	}
});
Object.defineProperty(exports, "BOT_EMAIL", {
	enumerable: true,
	get: function() {
		return BOT_EMAIL;
	}
});
Object.defineProperty(exports, "BOT_NAME", {
	enumerable: true,
	get: function() {
		return BOT_NAME;
	}
});
Object.defineProperty(exports, "Commits", {
	enumerable: true,
	get: function() {
		return Commits;
	}
});
Object.defineProperty(exports, "EventReader", {
	enumerable: true,
	get: function() {
		return EventReader;
	}
});
Object.defineProperty(exports, "INSTALL_FOLDERS", {
	enumerable: true,
	get: function() {
		return INSTALL_FOLDERS;
	}
});
Object.defineProperty(exports, "LineSplitter", {
	enumerable: true,
	get: function() {
		return LineSplitter;
	}
});
Object.defineProperty(exports, "LogFile", {
	enumerable: true,
	get: function() {
		return LogFile;
	}
});
Object.defineProperty(exports, "NOTHING_KNOWN", {
	enumerable: true,
	get: function() {
		return NOTHING_KNOWN;
	}
});
Object.defineProperty(exports, "OVER_BUDGET", {
	enumerable: true,
	get: function() {
		return OVER_BUDGET;
	}
});
Object.defineProperty(exports, "OWN_EVENT", {
	enumerable: true,
	get: function() {
		return OWN_EVENT;
	}
});
Object.defineProperty(exports, "Output", {
	enumerable: true,
	get: function() {
		return Output;
	}
});
Object.defineProperty(exports, "Patience", {
	enumerable: true,
	get: function() {
		return Patience;
	}
});
Object.defineProperty(exports, "SUBMODULE", {
	enumerable: true,
	get: function() {
		return SUBMODULE;
	}
});
Object.defineProperty(exports, "UNASKED_VERSION", {
	enumerable: true,
	get: function() {
		return UNASKED_VERSION;
	}
});
Object.defineProperty(exports, "authorization", {
	enumerable: true,
	get: function() {
		return authorization;
	}
});
Object.defineProperty(exports, "causeOfResult", {
	enumerable: true,
	get: function() {
		return causeOfResult;
	}
});
Object.defineProperty(exports, "changesOverBudget", {
	enumerable: true,
	get: function() {
		return changesOverBudget;
	}
});
Object.defineProperty(exports, "changesTestSettings", {
	enumerable: true,
	get: function() {
		return changesTestSettings;
	}
});
Object.defineProperty(exports, "checkWork", {
	enumerable: true,
	get: function() {
		return checkWork;
	}
});
Object.defineProperty(exports, "commitText", {
	enumerable: true,
	get: function() {
		return commitText;
	}
});
Object.defineProperty(exports, "conflictsOf", {
	enumerable: true,
	get: function() {
		return conflictsOf;
	}
});
Object.defineProperty(exports, "coversWholeChange", {
	enumerable: true,
	get: function() {
		return coversWholeChange;
	}
});
Object.defineProperty(exports, "deliversWork", {
	enumerable: true,
	get: function() {
		return deliversWork;
	}
});
Object.defineProperty(exports, "diffTree", {
	enumerable: true,
	get: function() {
		return diffTree;
	}
});
Object.defineProperty(exports, "editsOf", {
	enumerable: true,
	get: function() {
		return editsOf;
	}
});
Object.defineProperty(exports, "evidenceOf", {
	enumerable: true,
	get: function() {
		return evidenceOf;
	}
});
Object.defineProperty(exports, "findFiles", {
	enumerable: true,
	get: function() {
		return findFiles;
	}
});
Object.defineProperty(exports, "fromEditable", {
	enumerable: true,
	get: function() {
		return fromEditable;
	}
});
Object.defineProperty(exports, "hasBroken", {
	enumerable: true,
	get: function() {
		return hasBroken;
	}
});
Object.defineProperty(exports, "hasDoubled", {
	enumerable: true,
	get: function() {
		return hasDoubled;
	}
});
Object.defineProperty(exports, "hasGeneratedHeader", {
	enumerable: true,
	get: function() {
		return hasGeneratedHeader;
	}
});
Object.defineProperty(exports, "headerOf", {
	enumerable: true,
	get: function() {
		return headerOf;
	}
});
Object.defineProperty(exports, "interrupted", {
	enumerable: true,
	get: function() {
		return interrupted;
	}
});
Object.defineProperty(exports, "isInNewPackage", {
	enumerable: true,
	get: function() {
		return isInNewPackage;
	}
});
Object.defineProperty(exports, "isInstalled", {
	enumerable: true,
	get: function() {
		return isInstalled;
	}
});
Object.defineProperty(exports, "isListedInBuild", {
	enumerable: true,
	get: function() {
		return isListedInBuild;
	}
});
Object.defineProperty(exports, "isPackageManifest", {
	enumerable: true,
	get: function() {
		return isPackageManifest;
	}
});
Object.defineProperty(exports, "isProse", {
	enumerable: true,
	get: function() {
		return isProse;
	}
});
Object.defineProperty(exports, "isReplayed", {
	enumerable: true,
	get: function() {
		return isReplayed;
	}
});
Object.defineProperty(exports, "isTooLongAlone", {
	enumerable: true,
	get: function() {
		return isTooLongAlone;
	}
});
Object.defineProperty(exports, "launch", {
	enumerable: true,
	get: function() {
		return launch;
	}
});
Object.defineProperty(exports, "loadParser", {
	enumerable: true,
	get: function() {
		return loadParser;
	}
});
Object.defineProperty(exports, "newSyntaxErrorsIn", {
	enumerable: true,
	get: function() {
		return newSyntaxErrorsIn;
	}
});
Object.defineProperty(exports, "parseCommit", {
	enumerable: true,
	get: function() {
		return parseCommit;
	}
});
Object.defineProperty(exports, "rateEdit", {
	enumerable: true,
	get: function() {
		return rateEdit;
	}
});
Object.defineProperty(exports, "readLines", {
	enumerable: true,
	get: function() {
		return readLines;
	}
});
Object.defineProperty(exports, "reasonToGiveUp", {
	enumerable: true,
	get: function() {
		return reasonToGiveUp;
	}
});
Object.defineProperty(exports, "resolveTo", {
	enumerable: true,
	get: function() {
		return resolveTo;
	}
});
Object.defineProperty(exports, "retryIn", {
	enumerable: true,
	get: function() {
		return retryIn;
	}
});
Object.defineProperty(exports, "runClaude", {
	enumerable: true,
	get: function() {
		return runClaude;
	}
});
Object.defineProperty(exports, "sealChanges", {
	enumerable: true,
	get: function() {
		return sealChanges;
	}
});
Object.defineProperty(exports, "skippedFilesIn", {
	enumerable: true,
	get: function() {
		return skippedFilesIn;
	}
});
Object.defineProperty(exports, "skipped_files_exports", {
	enumerable: true,
	get: function() {
		return skipped_files_exports;
	}
});
Object.defineProperty(exports, "tagsIn", {
	enumerable: true,
	get: function() {
		return tagsIn;
	}
});
Object.defineProperty(exports, "textChangeOf", {
	enumerable: true,
	get: function() {
		return textChangeOf;
	}
});
Object.defineProperty(exports, "textOf", {
	enumerable: true,
	get: function() {
		return textOf;
	}
});
Object.defineProperty(exports, "toEditable", {
	enumerable: true,
	get: function() {
		return toEditable;
	}
});
Object.defineProperty(exports, "unparsedIn", {
	enumerable: true,
	get: function() {
		return unparsedIn;
	}
});
Object.defineProperty(exports, "untouched", {
	enumerable: true,
	get: function() {
		return untouched;
	}
});
Object.defineProperty(exports, "unwantedPackages", {
	enumerable: true,
	get: function() {
		return unwantedPackages;
	}
});
Object.defineProperty(exports, "variablesFor", {
	enumerable: true,
	get: function() {
		return variablesFor;
	}
});
Object.defineProperty(exports, "verdictOf", {
	enumerable: true,
	get: function() {
		return verdictOf;
	}
});
Object.defineProperty(exports, "whySkipped", {
	enumerable: true,
	get: function() {
		return whySkipped;
	}
});
Object.defineProperty(exports, "withoutTags", {
	enumerable: true,
	get: function() {
		return withoutTags;
	}
});
