const require_checkpoint = require("./checkpoint.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_util = require("node:util");
let node_child_process = require("node:child_process");
let node_stream_promises = require("node:stream/promises");
let node_zlib = require("node:zlib");
// src/process/supervisor.ts
var Supervisor = class Supervisor {
	strays;
	context;
	relay;
	sandbox;
	#commandFiles = {};
	constructor(context) {
		this.context = context;
		this.strays = new require_checkpoint.Strays(context.marker, { afterwards: () => this.sandbox?.tidy() });
	}
	makeCommandFiles() {
		this.#commandFiles = require_checkpoint.scratchCommandFiles(this.context.env, this.context.commandFolder);
	}
	async close() {
		await this.strays.end();
		this.relay?.close();
		await this.sandbox?.close();
	}
	apart() {
		const other = new Supervisor({
			...this.context,
			marker: require_checkpoint.newMarker()
		});
		other.sandbox = this.sandbox;
		return other;
	}
	environment(withheld) {
		const env = require_checkpoint.childEnvironment(this.context.env, withheld);
		return {
			...this.sandbox?.environment(env) ?? env,
			...this.#commandFiles
		};
	}
	admit(variables) {
		return this.sandbox?.admit(variables) ?? variables;
	}
	wallsIn(result) {
		this.sandbox?.walls.read(result);
		return this.sandbox?.walls.settle(true) ?? [];
	}
	locate(path) {
		return path && this.sandbox ? this.sandbox.locate(path) : path;
	}
	start(command) {
		const { argv, cwd, env, prelude = "" } = command;
		const script = `${prelude}\n${require_checkpoint.markScript(this.context.marker)}; exec "$@"`;
		if (this.sandbox) return this.sandbox.start({
			...command,
			prelude: script
		});
		const bash = require_checkpoint.findProgram("bash", env) ?? "bash";
		return (0, node_child_process.spawn)(bash, [
			"--norc",
			"-c",
			script,
			"bash",
			...argv
		], {
			cwd,
			env,
			detached: true
		});
	}
};
// src/run/context.ts
const MAX_PROGRESS = 200;
function contextOf(invocation, notes) {
	const warnings = new Map();
	const aborted = new AbortController();
	const scratch = (0, node_path.join)(invocation.folder, require_checkpoint.FILES.scratch);
	return {
		...invocation,
		scratch,
		commandFolder: (0, node_path.join)(scratch, "commands"),
		cancel: AbortSignal.any([invocation.cancel, aborted.signal]),
		abort: (cause) => aborted.abort(cause),
		note: (sentence) => notes.add(sentence),
		progress: (text) => invocation.progress(require_checkpoint.clip(require_checkpoint.oneLine(invocation.redactor.text(text)), MAX_PROGRESS)),
		warn: (kind, text) => warnings.set(text, {
			kind,
			text
		}),
		warnings: () => [...warnings.values()]
	};
}
// src/workspace/patch/empty-repository.ts
var EmptyRepository = class {
	folder;
	tree;
	variables;
	constructor(parent, format = "sha1") {
		this.folder = (0, node_fs.mkdtempSync)((0, node_path.join)(parent, "patch-"));
		this.tree = (0, node_path.join)(this.folder, "tree");
		this.variables = {
			GIT_DIR: this.folder,
			GIT_WORK_TREE: this.tree,
			GIT_CONFIG_NOSYSTEM: "1",
			GIT_CONFIG_GLOBAL: "/dev/null",
			GIT_ATTR_NOSYSTEM: "1"
		};
		for (const part of [
			"objects",
			"refs",
			"info",
			"tree"
		]) (0, node_fs.mkdirSync)((0, node_path.join)(this.folder, part));
		const extension = format === "sha1" ? "" : `repositoryFormatVersion = 1\n[extensions]\nobjectFormat = ${format}\n`;
		this.keep("HEAD", "ref: refs/heads/main\n");
		this.keep("config", `[fastimport]\nunpackLimit = 0\n[core]\ncompression = 0\nfsync = none\n${extension}`);
	}
	keep(name, content) {
		(0, node_fs.writeFileSync)((0, node_path.join)(this.folder, name), content);
	}
	put(name, content) {
		const file = Buffer.concat([Buffer.from(`${this.tree}/`), name]);
		(0, node_fs.mkdirSync)(Buffer.from((0, node_path.dirname)(file.toString("latin1")), "latin1"), { recursive: true });
		(0, node_fs.writeFileSync)(file, content);
	}
};
// src/workspace/patch/attributes.ts
const NAMES = [
	"filter",
	"ident",
	"working-tree-encoding",
	"text",
	"crlf",
	"eol"
];
var AttributeReader = class {
	#workspace;
	#context;
	#personal;
	#local;
	constructor(workspace, context) {
		const { root, settings } = workspace.repository;
		const { HOME = "/", XDG_CONFIG_HOME } = context.env;
		const personal = settings.get("core.attributesfile")?.replace(/^~/, HOME) ?? (0, node_path.join)(XDG_CONFIG_HOME || (0, node_path.join)(HOME, ".config"), "git/attributes");
		this.#workspace = workspace;
		this.#context = context;
		this.#personal = require_checkpoint.readSmall((0, node_path.resolve)(root, personal));
		this.#local = require_checkpoint.readSmall((0, node_path.join)(root, ".git/info/attributes"));
	}
	async read(files, changes) {
		const rules = this.#rulesAbove(files, changes);
		if (rules.size === 0 && !this.#personal && !this.#local) return files.map(() => ({}));
		const repository = new EmptyRepository(this.#context.scratch);
		try {
			repository.keep("personal", this.#personal);
			repository.keep("info/attributes", this.#local);
			for (const [path, content] of rules) repository.put(Buffer.from(path), content);
			const git = new require_checkpoint.Git(repository.tree, {
				PATH: this.#context.env.PATH,
				...repository.variables
			});
			const names = Buffer.concat(files.flatMap(({ name }) => [name, Buffer.alloc(1)]));
			const args = [
				"-c",
				"core.attributesFile=../personal",
				"check-attr",
				"-z",
				"--stdin",
				...NAMES
			];
			const values = (await git.run(args, [names])).split("\0").filter((_, index) => index % 3 === 2);
			return files.map((_, fileIndex) => {
				const entries = NAMES.map((name, nameIndex) => [name, values[fileIndex * NAMES.length + nameIndex]]);
				return Object.fromEntries(entries.filter(([, value]) => value !== "unspecified"));
			});
		} finally {
			(0, node_fs.rmSync)(repository.folder, {
				recursive: true,
				force: true
			});
		}
	}
	#readFromDisk(path) {
		const file = (0, node_path.join)(this.#workspace.repository.root, path);
		return require_checkpoint.statOf(file)?.isFile() ? require_checkpoint.readPlain(file) : void 0;
	}
	#rulesAbove(files, changes) {
		const originals = new Map(changes.map(({ path, original }) => [path, original]));
		const rules = new Map();
		for (const folder of new Set(files.flatMap(({ path }) => ["", ...require_checkpoint.foldersOf(path)]))) {
			const path = `${folder}.gitattributes`;
			const content = originals.has(path) ? this.#workspace.read(path, originals.get(path)) : this.#readFromDisk(path);
			if (content) rules.set(path, content);
		}
		return rules;
	}
};
// src/workspace/patch/base85.ts
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";
let pairs;
function allPairs() {
	const pairOf = (value) => DIGITS.charCodeAt(value / 85) << 8 | DIGITS.charCodeAt(value % 85);
	return new Uint16Array(7225).map((_, value) => pairOf(value));
}
function base85Lines(bytes) {
	pairs ??= allPairs();
	const table = pairs;
	const { length } = bytes;
	const lines = Buffer.allocUnsafe(Math.ceil(length / 4) * 5 + Math.ceil(length / 52) * 2);
	const input = viewOf(length % 4 === 0 ? bytes : Buffer.concat([bytes], length + 3));
	const output = viewOf(lines);
	let to = 0;
	for (let start = 0; start < length; start += 52) {
		const end = Math.min(start + 52, length);
		output.setUint8(to++, DIGITS.charCodeAt(9 + end - start));
		for (let at = start; at < end; at += 4, to += 5) {
			const word = input.getUint32(at);
			const firstFour = word / 85 | 0;
			const firstTwo = firstFour / 7225 | 0;
			output.setUint16(to, table[firstTwo] ?? 0);
			output.setUint16(to + 2, table[firstFour - firstTwo * 7225] ?? 0);
			output.setUint8(to + 4, table[word - firstFour * 85 | 0] ?? 0);
		}
		output.setUint8(to++, 10);
	}
	return lines;
}
function viewOf({ buffer, byteOffset, length }) {
	return new DataView(buffer, byteOffset, length);
}
function sizeOf({ original, after }) {
	return Math.max(original?.size ?? 0, after?.size ?? 0);
}
function quotedName(name, prefix = "") {
	const octal = (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`;
	return `"${prefix}${name.toString("latin1").replace(/[^ -~]|["\\]/g, octal)}"`;
}
// src/workspace/patch/binary-diff.ts
const CHUNK_BYTES = 2 ** 20;
const SAMPLE_BYTES = 2 ** 16;
const MAX_REVERSIBLE_BYTES = 2 ** 20;
const NOTHING = Buffer.alloc(0);
async function* binaryDiff({ name, before, after }, format) {
	if (before && after && before.mode === "120000" !== (after.mode === "120000")) {
		yield* binaryDiff({
			name,
			before
		}, format);
		yield* binaryDiff({
			name,
			after
		}, format);
		return;
	}
	const oldHash = hashInPatch(before, format);
	const newHash = hashInPatch(after, format);
	const header = [`diff --git ${quotedName(name, "a/")} ${quotedName(name, "b/")}`, ...modeLines(before, after)];
	if (oldHash === newHash) {
		yield Buffer.from(`${header.join("\n")}\n`);
		return;
	}
	const sharedMode = before?.mode === after?.mode ? ` ${after?.mode}` : "";
	header.push(`index ${oldHash}..${newHash}${sharedMode}`, "GIT binary patch");
	yield Buffer.from(`${header.join("\n")}\n`);
	yield* literal(after?.content ?? NOTHING);
	const oldContent = before?.content ?? NOTHING;
	if (oldContent.length <= MAX_REVERSIBLE_BYTES) yield* literal(oldContent);
}
function hashInPatch(side, format) {
	if (side) return require_checkpoint.hashOf(side.content, format);
	return require_checkpoint.hashOf(NOTHING, format).replace(/./g, "0");
}
function modeLines(before, after) {
	if (!before) return [`new file mode ${after?.mode}`];
	if (!after) return [`deleted file mode ${before.mode}`];
	if (before.mode === after.mode) return [];
	return [`old mode ${before.mode}`, `new mode ${after.mode}`];
}
async function* literal(content) {
	yield Buffer.from(`literal ${content.length}\n`);
	let rest = NOTHING;
	for await (const chunk of deflated(content)) {
		const bytes = Buffer.concat([rest, chunk]);
		const whole = bytes.length - bytes.length % 52;
		yield base85Lines(bytes.subarray(0, whole));
		rest = bytes.subarray(whole);
	}
	yield* [base85Lines(rest), Buffer.from("\n")];
}
function deflated(content) {
	if (content.length <= SAMPLE_BYTES) return [(0, node_zlib.deflateSync)(content)];
	const sample = content.subarray(content.length - SAMPLE_BYTES >> 1).subarray(0, SAMPLE_BYTES);
	const shrinks = (0, node_zlib.deflateSync)(sample, { level: 1 }).length < SAMPLE_BYTES / 2;
	return (0, node_zlib.createDeflate)({
		level: shrinks ? 1 : 0,
		chunkSize: Math.min(CHUNK_BYTES, content.length)
	}).end(content);
}
// src/workspace/patch/filters.ts
const CLEAN = "git \"$@\" hash-object -w --stdin-paths | git cat-file --batch=%\\(objectsize\\)";
function cleaningOf(attributes, settings) {
	const { filter: name, ident, "working-tree-encoding": encoding = "unset" } = attributes;
	const commands = [];
	for (const key of ["clean", "process"]) {
		const command = name && settings.get(`filter.${name}.${key}`);
		if (command) commands.push([key, command]);
	}
	if (!(commands.length > 0 || ident === "set" || encoding !== "unset")) return void 0;
	const all = [
		commands.length > 0 ? "filter=start" : "-filter",
		ident === "set" ? "ident" : "-ident",
		encoding === "unset" ? "!working-tree-encoding" : `working-tree-encoding=${encoding}`
	];
	const isLfs = commands.some(([, command]) => /\bgit[- ]lfs\b/.test(command));
	return {
		attributes: all.join(" "),
		filter: commands,
		isLfs
	};
}
async function clean(files, { attributes, filter, isLfs }, { root, supervisor, late }) {
	const repository = new EmptyRepository(supervisor.context.commandFolder);
	const prelude = isLfs ? "" : `unset ${Object.keys(repository.variables).join(" ")}; cd "$FILTER_ROOT" || exit; `;
	const settings = ["filter.start.required=true", ...filter.map(([key, line]) => `filter.start.${key}=${prelude}${line}`)];
	try {
		repository.keep("info/attributes", `* -text ${attributes}\n`);
		for (const { name, content } of files) repository.put(name, content);
		const script = {
			script: CLEAN,
			args: settings.flatMap((each) => ["-c", each]),
			cwd: repository.tree,
			env: {
				...repository.variables,
				FILTER_ROOT: root
			},
			input: files.map(({ name }) => `${quotedName(name)}\n`).join("")
		};
		return blobsIn(await require_checkpoint.runFilteringGit(script, supervisor, late), files.length);
	} finally {
		(0, node_fs.rmSync)(repository.folder, {
			recursive: true,
			force: true,
			maxRetries: 3
		});
	}
}
function blobsIn(output, count) {
	const blobs = [];
	let position = 0;
	while (blobs.length < count) {
		const start = output.indexOf("\n", position) + 1;
		const size = Number(output.toString("latin1", position, start));
		blobs.push(output.subarray(start, start + size));
		position = start + size + 1;
	}
	if (position !== output.length) throw new Error("git gave other files than it was asked for");
	return blobs;
}
// src/workspace/patch/line-ends.ts
const LONE_LF = /(?<!\r)\n/;
const LONE_CR = /\r(?!\n)/;
const FALSE_IN_GIT = /^(false|no|off|0|)$/;
function lineEndsOf({ crlf, text = crlf, eol }, settings) {
	const autocrlf = autocrlfIn(settings);
	const isAutocrlfOff = FALSE_IN_GIT.test(autocrlf);
	const hasNoAttribute = !text && !eol;
	if (text === "unset" || hasNoAttribute && isAutocrlfOff) return {
		converts: "never",
		writesCrlf: false
	};
	const converts = text === "auto" || hasNoAttribute ? "auto" : "always";
	if (eol) return {
		converts,
		writesCrlf: eol === "crlf"
	};
	if (text === "input") return {
		converts,
		writesCrlf: false
	};
	if (isAutocrlfOff) return {
		converts,
		writesCrlf: settings.get("core.eol") === "crlf"
	};
	return {
		converts,
		writesCrlf: autocrlf !== "input"
	};
}
function autocrlfIn(settings) {
	if (!settings.has("core.autocrlf")) return "false";
	return (settings.get("core.autocrlf") ?? "true").toLowerCase();
}
function normalized(side, { converts }) {
	const { mode, content } = side;
	if (mode === "120000") return side;
	if (converts === "never") return side;
	if (!content.includes("\r\n")) return side;
	if (converts === "auto" && content.includes(0)) return side;
	const text = content.toString("latin1");
	if (converts === "auto" && LONE_CR.test(text)) return side;
	return {
		mode,
		content: Buffer.from(text.replaceAll("\r\n", "\n"), "latin1")
	};
}
function withoutGitsOwnCrlf(pair, ends) {
	if (!ends.writesCrlf) return pair;
	const { before, after } = pair;
	if (!isAllCrlf(before) || !isAllCrlf(after)) return pair;
	return {
		...pair,
		before: before && normalized(before, ends),
		after: after && normalized(after, ends)
	};
}
function isAllCrlf(side) {
	if (!side) return true;
	const text = side.content.toString("latin1");
	return !LONE_LF.test(text) && !LONE_CR.test(text);
}
function needsAllLines({ before }, ends) {
	if (!before) return false;
	return normalized(before, ends) !== before && LONE_LF.test(before.content.toString("latin1"));
}
// src/workspace/patch/text-diff.ts
async function* textDiff(pairs, { scratch, env }, { format, lines, signal }) {
	if (pairs.length === 0) return;
	const repository = new EmptyRepository(scratch, format);
	try {
		const git = new require_checkpoint.Git(repository.tree, {
			PATH: env.PATH,
			...repository.variables
		}, signal);
		const file = (0, node_path.join)(repository.folder, "diff");
		await git.run([
			"fast-import",
			"--quiet",
			"--done"
		], commitsOf(pairs));
		await git.run([
			"diff-tree",
			"-r",
			`-U${lines}`,
			"--text",
			"--full-index",
			`--output=${file}`,
			"before",
			"after"
		]);
		yield* (0, node_fs.createReadStream)(file);
	} finally {
		(0, node_fs.rmSync)(repository.folder, {
			recursive: true,
			force: true
		});
	}
}
function* commitsOf(pairs) {
	for (const which of ["before", "after"]) {
		yield `commit refs/heads/${which}\ncommitter claude-guard <> 0 +0000\ndata 0\n`;
		for (const pair of pairs) {
			const version = pair[which];
			if (!version) continue;
			yield `M ${version.mode} inline ${quotedName(pair.name)}\ndata ${version.content.length}\n`;
			yield version.content;
			yield "\n";
		}
	}
	yield "done\n";
}
// src/workspace/patch/part.ts
const MAX_TEXT_BYTES = 2 ** 24;
const SNIFFED_BYTES = 8e3;
const CONTEXT_LINES = 3;
const RESERVED = /(^|[/\\])(\.git|git~1)[. ]*($|[/\\:])/i;
var PartWriter = class {
	#workspace;
	#supervisor;
	#attributes;
	#written = 0;
	constructor(workspace, supervisor) {
		this.#workspace = workspace;
		this.#supervisor = supervisor;
		this.#attributes = new AttributeReader(workspace, supervisor.context);
	}
	async write(part, changes, timing) {
		const readable = this.#read(part);
		const attributes = await this.#attributes.read(readable, changes);
		const files = readable.map((each, index) => ({
			...each,
			attributes: attributes[index] ?? {}
		}));
		this.#mask(files);
		const cleanedBefore = await this.#clean(files, "before", timing);
		const cleanedAfter = await this.#clean(files, "after", timing);
		this.#mask([...cleanedBefore, ...cleanedAfter]);
		this.#warn("patch", files.filter(isUnchanged), (names) => `The patch lacks the change to ${names}: nothing is left of it in the form that git stores.`);
		const { signal } = timing;
		const file = (0, node_path.join)(this.#supervisor.context.scratch, `part-${++this.#written}.patch`);
		try {
			await (0, node_stream_promises.pipeline)(this.#diffs(files, signal), (0, node_fs.createWriteStream)(file), { signal });
			return file;
		} catch (error) {
			(0, node_fs.rmSync)(file, { force: true });
			throw error;
		}
	}
	#read(part) {
		const workspace = this.#workspace;
		const lacking = [];
		const files = [];
		for (const entry of part) {
			const { path } = entry;
			const sides = [entry.original, entry.after].map((state) => state && {
				mode: state.mode,
				content: workspace.read(path, state)
			});
			if (sides.some((side) => side && !side.content) || RESERVED.test(path)) {
				lacking.push(entry);
				continue;
			}
			const [before, after] = sides;
			files.push({
				path,
				name: workspace.bytesOf(path),
				before,
				after
			});
		}
		this.#warn("missing-work", lacking, (names) => `The patch lacks ${names}: it holds no file that is over 100 MiB, unreadable or special.`);
		return files;
	}
	#mask(files) {
		const { redactor } = this.#supervisor.context;
		const masked = [];
		for (const file of new Set(files)) {
			const sides = [file.before, file.after].filter((side) => side !== void 0);
			const unmasked = sides.map(({ content }) => content);
			file.name = redactor.file(file.name);
			for (const side of sides) side.content = redactor.file(side.content);
			if (sides.some(({ content }, index) => content !== unmasked[index])) masked.push(file);
		}
		this.#warn("patch", masked, (names) => `A secret in ${names} is masked in the patch, which may not apply.`);
	}
	async #clean(files, which, { late, signal }) {
		const { root, settings } = this.#workspace.repository;
		const groups = groupByCleaning(files, which, settings);
		for (const { cleaning, members } of groups) try {
			const cleaned = await clean(members.map(({ file: { name }, side: { content } }) => ({
				name,
				content
			})), cleaning, {
				root,
				supervisor: this.#supervisor,
				late
			});
			for (const [nth, { side }] of members.entries()) side.content = cleaned[nth] ?? side.content;
		} catch (error) {
			signal?.throwIfAborted();
			this.#warn("patch", members.map(({ file }) => file), (names) => `Git could not convert ${names}, so the patch may not apply: ${require_checkpoint.quote$1(require_checkpoint.messageOf(error))}.`);
		}
		return groups.flatMap(({ members }) => members.map(({ file }) => file));
	}
	async *#diffs(files, signal) {
		const { settings } = this.#workspace.repository;
		const { context } = this.#supervisor;
		const format = settings.get("extensions.objectformat") === "sha256" ? "sha256" : "sha1";
		const text = [];
		const wholeText = [];
		const binary = [];
		for (const file of files) {
			const ends = lineEndsOf(file.attributes, settings);
			if (isBinary(file.before) || isBinary(file.after)) {
				binary.push({
					...file,
					before: file.before && normalized(file.before, ends)
				});
				continue;
			}
			const pair = withoutGitsOwnCrlf(file, ends);
			if (needsAllLines(pair, ends)) wholeText.push(pair);
			else text.push(pair);
		}
		yield* textDiff(text, context, {
			format,
			lines: CONTEXT_LINES,
			signal
		});
		yield* textDiff(wholeText, context, {
			format,
			lines: MAX_TEXT_BYTES,
			signal
		});
		for (const pair of binary) yield* binaryDiff(pair, format);
	}
	#warn(kind, files, sentence) {
		if (files.length > 0) this.#supervisor.context.warn(kind, sentence(require_checkpoint.quoteSome(files.map(({ path }) => path).sort())));
	}
};
function groupByCleaning(files, which, settings) {
	const groups = new Map();
	for (const file of files) {
		const side = file[which];
		if (!side || side.mode === "120000") continue;
		const cleaning = cleaningOf(file.attributes, settings);
		if (!cleaning) continue;
		if (which === "after" && cleaning.isLfs) continue;
		const key = JSON.stringify(cleaning);
		const group = groups.get(key) ?? {
			cleaning,
			members: []
		};
		group.members.push({
			file,
			side
		});
		groups.set(key, group);
	}
	return [...groups.values()];
}
function isUnchanged({ before, after }) {
	if (!before || !after) return false;
	return before.mode === after.mode && before.content.equals(after.content);
}
function isBinary(side) {
	if (!side) return false;
	return side.content.length > MAX_TEXT_BYTES || side.content.subarray(0, SNIFFED_BYTES).includes(0);
}
// src/workspace/patch/split.ts
const LARGE_BYTES = 2 ** 20;
const MAX_PART_BYTES = 2 ** 24;
const MAX_PART_FILES = 5e3;
function isSmall(entry) {
	return sizeOf(entry) <= LARGE_BYTES;
}
function partsOf(changes) {
	const smallestFirst = changes.toSorted((one, other) => sizeOf(one) - sizeOf(other));
	const parts = [];
	let bytes = 0;
	for (const entry of smallestFirst) {
		const last = parts.at(-1);
		bytes += sizeOf(entry);
		if (last !== void 0 && last.length < MAX_PART_FILES && bytes <= MAX_PART_BYTES && isSmall(entry)) {
			last.push(entry);
			continue;
		}
		parts.push([entry]);
		bytes = sizeOf(entry);
	}
	return parts;
}
// src/workspace/patch.ts
const MAX_PATCH_BYTES = 1023 * 2 ** 20;
const GRACE_MS = 1500;
var Patch = class {
	#context;
	#writer;
	#parts = new Map();
	#saved;
	constructor(workspace, supervisor) {
		this.#context = supervisor.context;
		this.#writer = new PartWriter(workspace, supervisor);
	}
	async save(entries) {
		const changes = entries.filter(({ original, after }) => !require_checkpoint.same(original, after));
		const key = keyOf(changes);
		if (key === this.#saved?.key && isIntact(this.#saved)) return;
		this.#saved = void 0;
		const { cancel, folder, scratch, warn } = this.#context;
		const draft = (0, node_path.join)(scratch, require_checkpoint.FILES.patch);
		const file = (0, node_path.join)(folder, require_checkpoint.FILES.patch);
		const late = new AbortController();
		const forget = require_checkpoint.onAbort(cancel, () => setTimeout(() => late.abort(), GRACE_MS).unref());
		try {
			const isWhole = await this.#write(changes, draft, late.signal);
			if ((0, node_fs.statSync)(draft).size > 0) (0, node_fs.renameSync)(draft, file);
			else (0, node_fs.rmSync)(file, { force: true });
			if (isWhole || cancel.aborted) this.#saved = {
				...stamped(file),
				key
			};
		} catch (error) {
			(0, node_fs.rmSync)(file, {
				force: true,
				recursive: true
			});
			warn("missing-work", `The patch could not be saved: ${require_checkpoint.quote$1(require_checkpoint.messageOf(error))}. The work is in the workspace.`);
		} finally {
			forget();
		}
	}
	async #write(changes, draft, late) {
		const wanted = new Map(partsOf(changes).map((part) => [keyOf(part), part]));
		this.#dropStaleParts(wanted);
		const lacking = new Map();
		(0, node_fs.writeFileSync)(draft, "");
		for (const [key, part] of wanted) {
			const { size } = (0, node_fs.statSync)(draft);
			const signal = size === 0 && part.every(isSmall) ? void 0 : late;
			try {
				signal?.throwIfAborted();
				const file = this.#parts.get(key)?.file ?? await this.#writer.write(part, changes, {
					late,
					signal
				});
				this.#parts.set(key, stamped(file));
				if (size + (0, node_fs.statSync)(file).size >= MAX_PATCH_BYTES) throw new Error("git applies no patch of 1 GiB");
				const source = (0, node_fs.createReadStream)(file, { highWaterMark: LARGE_BYTES });
				await (0, node_stream_promises.pipeline)(source, (0, node_fs.createWriteStream)(draft, { flags: "a" }), { signal });
			} catch (error) {
				(0, node_fs.truncateSync)(draft, size);
				const why = signal?.aborted ? "the run ended before there was time" : require_checkpoint.quote$1(require_checkpoint.messageOf(error));
				lacking.set(why, [...lacking.get(why) ?? [], ...part.map(({ path }) => path)]);
			}
		}
		for (const [why, paths] of lacking) this.#context.warn("missing-work", `The patch lacks ${require_checkpoint.quoteSome(paths)}: ${why}. The work is in the workspace.`);
		return lacking.size === 0;
	}
	#dropStaleParts(wanted) {
		for (const [key, part] of this.#parts) {
			if (wanted.has(key) && isIntact(part)) continue;
			(0, node_fs.rmSync)(part.file, { force: true });
			this.#parts.delete(key);
		}
	}
};
function stamped(file) {
	const stats = require_checkpoint.statOf(file);
	return {
		file,
		stamp: `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`
	};
}
function isIntact({ file, stamp }) {
	return stamped(file).stamp === stamp;
}
function keyOf(changes) {
	return JSON.stringify(changes.map(({ path, original, after }) => [
		path,
		original?.hash,
		original?.mode,
		after?.hash,
		after?.mode
	]));
}
// src/run/contain.ts
async function contain(supervisor, config, credentials, repository) {
	const { context } = supervisor;
	supervisor.makeCommandFiles();
	require_checkpoint.distrust([repository.root]);
	if (config.sandbox) {
		const { Sandbox } = await Promise.resolve().then(() => require("./sandbox.cjs"));
		const options = {
			config,
			repository,
			credentials: require_checkpoint.all((ecosystem) => ecosystem.packages?.credentials),
			adapters: require_checkpoint.all((ecosystem) => ecosystem.sandbox)
		};
		const sandbox = await Sandbox.open(options, context);
		supervisor.sandbox = sandbox;
		await addRelay(supervisor, config, credentials, sandbox.relayListener);
	} else if (config["federation-rule-id"]) await addRelay(supervisor, config, credentials, void 0);
}
async function addRelay(supervisor, config, credentials, listenerInSandbox) {
	const { openRelay } = await Promise.resolve().then(() => require("./open.cjs"));
	supervisor.relay = await openRelay(config, credentials, supervisor.context, listenerInSandbox);
}
// src/config/env-file.ts
const ASSIGNMENT = /^[# \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*[=:][ \t]*(?:"((?:\\.|[^"\\\n])*)"|'([^'\n]*)'|([^\s"'`]\S*))/gm;
const VARIABLE = /\$\{(\w+)(?::?-([^}]*))?\}|\$(\w+)/g;
function guessesInEnvFile(content, env) {
	const text = content.replace(/\r\n?/g, "\n");
	const loaded = (0, node_util.parseEnv)(text);
	const written = [...text.matchAll(ASSIGNMENT)].map(([, name = "", doubleQuoted, singleQuoted, bare]) => ({
		name,
		value: doubleQuoted ?? singleQuoted ?? bare ?? ""
	}));
	const variables = {
		...env,
		...loaded
	};
	const expanded = Object.entries(loaded).map(([name, value]) => ({
		name,
		value: expand(value, variables)
	}));
	return [...[...written, ...expanded].flatMap(({ name, value }) => require_checkpoint.guessesIn(name, value)), ...require_checkpoint.guessesInUrls(text)];
}
function expand(value, variables) {
	return value.replace(VARIABLE, (reference, braced, fallback, bare) => variables[braced ?? bare ?? ""] ?? fallback ?? reference);
}
// src/git/logins.ts
const AUTHORIZATION = /^authorization:\s*(\w+)\s+(\S+)/i;
const MIN_PASSWORD = 16;
function tokensInSettings({ settings }) {
	return [...settings].filter(([key]) => key.endsWith(".extraheader")).flatMap(([, header]) => tokensInHeader(header));
}
function tokensInHeader(header) {
	const [, scheme, token] = AUTHORIZATION.exec(header) ?? [];
	if (!token) return [];
	if (scheme?.toLowerCase() !== "basic") return [token];
	const login = Buffer.from(token, "base64").toString();
	const password = login.slice(login.indexOf(":") + 1);
	return password.length >= MIN_PASSWORD ? [token, password] : [token];
}
// src/git/search.ts
const PATHS_AT_ONCE = 500;
const GREP = [
	"grep",
	"--no-color",
	"--no-line-number",
	"--no-column",
	"--recurse-submodules",
	"--text",
	"-F",
	"-f",
	"-"
];
function uncommittedPaths(git) {
	return git.list("diff-index", "--name-only", "-z", "HEAD", "--").catch(() => []);
}
async function committedAmong(values, git, uncommitted) {
	if (values.length === 0) return [];
	const matching = await grep(git, values, ["--files-with-matches", "-z"]);
	const paths = [...new Set([...matching.split("\0").slice(0, -1), ...uncommitted])];
	const literal = git.with({ GIT_LITERAL_PATHSPECS: "1" });
	let missing = values;
	for (let at = 0; at < paths.length && missing.length > 0; at += PATHS_AT_ONCE) {
		const some = paths.slice(at, at + PATHS_AT_ONCE);
		const found = await grep(literal, missing, [
			"-h",
			"--only-matching",
			"HEAD",
			"--",
			...some
		]);
		missing = missing.filter((value) => !found.includes(value));
	}
	return values.filter((value) => !missing.includes(value));
}
function grep(git, values, args) {
	return git.run([...GREP, ...args], [`${values.join("\n")}\n`]).catch(() => "");
}
// src/run/secrets.ts
const FILE = "secrets.json";
const ENV_FILE = /(^|\/)\.env[^/]*$/;
const TEMPLATE = /\b(example|sample|template|dist)\b/;
async function learnSecrets(workspace, config, context) {
	const { redactor, env, scratch } = context;
	const { git, settings } = workspace.repository;
	const credentials = tokensInSettings(workspace.repository);
	redactor.add(...credentials);
	const envFiles = envFilesIn(workspace);
	const guesses = [...settings].flat().flatMap(require_checkpoint.guessesInUrls);
	for (const file of envFilesAbove(workspace, context)) guesses.push(...guessesInEnvFile(require_checkpoint.readSmall(file), env));
	const needsGit = envFiles.length + guesses.length + redactor.doubtfulValues().length > 0;
	const uncommitted = git && needsGit ? await uncommittedPaths(git) : [];
	const isPrivate = (path) => {
		const isTracked = workspace.repository.tracked.has(path);
		if (config["check-against"]) return !isTracked && !TEMPLATE.test((0, node_path.basename)(path));
		return !isTracked || uncommitted.includes(path);
	};
	for (const path of envFiles.filter(isPrivate)) guesses.push(...guessesInEnvFile(require_checkpoint.readSmall(workspace.locate(path)), env));
	redactor.addGuesses(guesses);
	const committed = git ? await committedAmong(redactor.doubtfulValues(), git, uncommitted) : [];
	redactor.declarePublic(committed);
	const learned = {
		credentials,
		guesses,
		committed
	};
	(0, node_fs.writeFileSync)((0, node_path.join)(scratch, FILE), JSON.stringify(learned), { mode: 384 });
}
function recallSecrets({ redactor, scratch }) {
	const learned = require_checkpoint.tryParse(require_checkpoint.readSmall((0, node_path.join)(scratch, FILE)));
	if (!learned) return;
	redactor.add(...learned.credentials);
	redactor.addGuesses(learned.guesses);
	redactor.declarePublic(learned.committed);
}
function envFilesIn({ files }) {
	return [...files.keys()].filter((path) => ENV_FILE.test(path) && files.get(path)?.visibility !== "package");
}
function envFilesAbove({ repository }, { workspace }) {
	if (!repository.root.startsWith(`${workspace}/`)) return [];
	return (0, node_fs.readdirSync)(workspace).filter((name) => ENV_FILE.test(name)).map((name) => (0, node_path.join)(workspace, name));
}
Object.defineProperty(exports, "Patch", {
	enumerable: true,
	get: function() {
		return Patch;
	}
});
Object.defineProperty(exports, "Supervisor", {
	enumerable: true,
	get: function() {
		return Supervisor;
	}
});
Object.defineProperty(exports, "contain", {
	enumerable: true,
	get: function() {
		return contain;
	}
});
Object.defineProperty(exports, "contextOf", {
	enumerable: true,
	get: function() {
		return contextOf;
	}
});
Object.defineProperty(exports, "learnSecrets", {
	enumerable: true,
	get: function() {
		return learnSecrets;
	}
});
Object.defineProperty(exports, "recallSecrets", {
	enumerable: true,
	get: function() {
		return recallSecrets;
	}
});
