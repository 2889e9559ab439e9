#!/usr/bin/env node
const require_checkpoint = require("./chunks/checkpoint.cjs");
const require_store = require("./chunks/store.cjs");
let node_fs = require("node:fs");
const require_steps = require("./chunks/steps.cjs");
let node_util = require("node:util");
let node_path = require("node:path");
const require_recover = require("./chunks/recover.cjs");
let node_os = require("node:os");
let node_crypto = require("node:crypto");
const require_state_folder = require("./chunks/state-folder.cjs");
const require_signals = require("./chunks/signals.cjs");
const require_store$1 = require("./chunks/store2.cjs");
const require_run = require("./chunks/run.cjs");
// src/cli/print.ts
function print(stream, lines) {
	stream.write(`${require_store.plain(lines.join("\n")).split("\n").map(require_checkpoint.inert).join("\n")}\n`);
}
function printAccount(account, json) {
	if (json) process.stdout.write(`${JSON.stringify(account, void 0, 2).replaceAll("##[", "#\\u0023[")}\n`);
	else print(process.stdout, require_checkpoint.linesOf(account));
}
// src/cli/usage.ts
var UsageError = class extends Error {};
function parse(config) {
	try {
		return (0, node_util.parseArgs)(config);
	} catch (error) {
		throw new UsageError(require_store.messageOf(error).replace(/\. To specify a positional.*/s, "."));
	}
}
const isSwitch = (input) => input.default === "false" || input.default === "true";
const COLUMN = 32;
const OVERVIEW = `claude-guard runs Claude Code under limits and hooks, checks the work itself, and says what happened.

Usage:
  claude-guard run [flags]            Run a task, or judge a change with --check-against.
  claude-guard explain FILE [--json]  Say how a run ended, from a report.json or a log of
                                      \`claude -p --output-format stream-json\`.
  claude-guard restore [FOLDER]       Put back the files that a killed run had set aside.
  claude-guard --version

Examples:
  claude-guard run --prompt "Fix the failing tests." --verify "npm test"
  claude-guard run --check-against origin/main --verify "npm test"

Credentials come from ANTHROPIC_API_KEY, CLAUDE_CODE_OAUTH_TOKEN or a cloud provider's variables.
\`run\` exits 0 on a green verdict, 1 on a red one, and 2 on bad usage.
`;
function help() {
	const groups = Object.entries(require_checkpoint.INPUT_GROUPS).map(([title, inputs]) => {
		return `${title}:\n${Object.entries(inputs).filter(([, { credential, actionOnly }]) => !credential && !actionOnly).map(([name, input]) => {
			const standard = input.default && !isSwitch(input) ? ` Default: ${input.default}` : "";
			return row(`--${name}${isSwitch(input) ? "" : " VALUE"}`, `${input.about}${input.list ? " May be repeated." : ""}${standard}`);
		}).join("\n")}`;
	});
	const own = [row("--output-dir FOLDER", "An empty or new folder for the report, the logs and the patch. Default: a temporary one"), row("--json", "Print report.json. Progress goes to standard error either way.")];
	return `${OVERVIEW}\nThe flags of \`run\` follow.\n\n${groups.join("\n\n")}\n${own.join("\n")}\n`;
}
function row(flag, about) {
	const lines = about.match(new RegExp(`\\S.{0,65}(?=\\s|$)`, "g")) ?? [];
	return `  ${flag.padEnd(31)} ${lines.join(`\n  ${" ".repeat(COLUMN)}`)}`;
}
// src/cli/explain.ts
const EVENT_TYPES = [
	"system",
	"assistant",
	"user",
	"result",
	require_steps.OWN_EVENT
];
const MAX_DOCUMENT = 1e8;
async function explainCommand(args, env) {
	const { values, positionals } = parse({
		args,
		options: { json: { type: "boolean" } },
		allowPositionals: true
	});
	const [file] = positionals;
	if (file === void 0 || positionals.length > 1) throw new UsageError("Name one report.json or log, or `-` for standard input.");
	try {
		printAccount(await accountOf(file === "-" ? process.stdin : (0, node_fs.createReadStream)(file), new require_checkpoint.Redactor(require_checkpoint.secretsOf({}, env, {}))), Boolean(values.json));
		return 0;
	} catch (error) {
		throw new UsageError(`${require_store.quote(file)} cannot be explained: ${require_store.messageOf(error)}.`);
	}
}
async function accountOf(chunks, redactor) {
	const reader = new require_steps.EventReader(redactor);
	let [events, skipped, document] = [
		0,
		0,
		""
	];
	const take = (event) => {
		events += Number(EVENT_TYPES.includes(event.type));
		reader.read(event);
	};
	await require_steps.readLines(chunks, (line, whole) => {
		const event = whole && line.startsWith("{") && line.endsWith("}") && require_checkpoint.tryParse(line);
		if (require_checkpoint.isObject(event)) take(event);
		else skipped++;
		if (events === 0 && document.length < MAX_DOCUMENT) document += line;
	});
	if (events === 0) {
		const parsed = require_checkpoint.tryParse(document);
		if (require_checkpoint.asObject(parsed).schemaVersion !== void 0) return reportIn(require_checkpoint.asObject(parsed));
		for (const event of require_checkpoint.asObjects([parsed].flat())) take(event);
		skipped = 0;
	}
	if (events === 0) throw new Error("it is neither a whole report.json nor a UTF-8 log of `claude -p --output-format stream-json`");
	const { ending, detail } = causeOf(reader);
	const warnings = skipped > 0 ? [`${require_store.plural(skipped, "line")} could not be read.`] : [];
	return {
		ending,
		endingDetail: detail,
		claude: redactor.json({
			...reader.summary(),
			tries: []
		}),
		warnings
	};
}
function causeOf(reader) {
	if (reader.cause) return reader.cause;
	if (!reader.isAtResult) return {
		ending: "crashed",
		detail: "The log ends without a result: the CLI died, or the log was cut off."
	};
	const surrender = require_steps.reasonToGiveUp(reader.answer);
	if (surrender !== void 0) return {
		ending: "gave-up",
		detail: `Claude gave up: ${reader.excerpt(surrender)}.`
	};
	return reader.silence ?? {
		ending: "completed",
		detail: "Claude finished. A log cannot show that the work was done."
	};
}
function reportIn(stored) {
	if (stored.schemaVersion !== 1) throw new Error(`its format is version ${JSON.stringify(stored.schemaVersion)}. Use a newer claude-guard`);
	const report = stored;
	try {
		if (!report.verdict || !report.ending || !report.endingDetail) throw new Error();
		require_checkpoint.linesOf(report);
	} catch {
		throw new Error("parts of the report are missing or altered");
	}
	return report;
}
// src/cli/cache.ts
const MAX_ENTRIES = 500;
function toolCacheOf(env) {
	return (0, node_path.join)(env.XDG_CACHE_HOME || (0, node_path.join)((0, node_os.homedir)(), ".cache"), "claude-guard");
}
function folderCache(toolCache) {
	const folder = (0, node_path.join)(toolCache, "runs");
	return {
		job: "command-line",
		read: async (key) => require_store.readPlain((0, node_path.join)(folder, key)),
		async write(key, content) {
			const draft = (0, node_path.join)(folder, `${key}.${process.pid}`);
			try {
				(0, node_fs.mkdirSync)(folder, {
					recursive: true,
					mode: 448
				});
				(0, node_fs.writeFileSync)(draft, content, { flag: "wx" });
				(0, node_fs.renameSync)(draft, (0, node_path.join)(folder, key));
				removeOldest(folder);
			} catch {}
		}
	};
}
function removeOldest(folder) {
	const entries = (0, node_fs.readdirSync)(folder).map((name) => (0, node_path.join)(folder, name)).map((file) => ({
		file,
		time: require_store.statOf(file)?.mtimeMs ?? 0
	}));
	for (const { file } of entries.sort((one, other) => other.time - one.time).slice(MAX_ENTRIES)) (0, node_fs.rmSync)(file);
}
// src/cli/claim.ts
const RUN_FILE = /^run-\d+\.json$/;
var Claim = class Claim {
	stateFolder;
	#places;
	#file;
	constructor(places, marker) {
		this.#places = places;
		this.stateFolder = (0, node_path.join)(places.home, places.state);
		this.#file = (0, node_path.join)(this.stateFolder, `run-${marker}.json`);
	}
	static async take(cwd, toolCache, marker, env) {
		const claim = new Claim(await placesOf(cwd, toolCache, env), marker);
		claim.#announce({
			pid: process.pid,
			started: require_checkpoint.startOf(process.pid),
			marker
		});
		const rival = [...claim.#others().values()].find(require_checkpoint.isAlive);
		if (!rival) return claim;
		claim.release();
		throw new UsageError(`Another claude-guard (process ${rival.pid}) is at work in ${require_store.quote(claim.#places.root)}. Wait for it, or use another worktree.`);
	}
	async recover(env) {
		for (const [file, { marker }] of this.#others()) {
			await new require_checkpoint.Strays(marker, { isOwn: false }).end();
			(0, node_fs.rmSync)(file, { force: true });
		}
		try {
			require_checkpoint.Swap.removeClosedIn(this.stateFolder);
			return [...await require_recover.restore(this.stateFolder, env), ...this.handBack()];
		} catch (error) {
			throw new Error(`An earlier run left files in ${require_store.quote(this.stateFolder)}, and they cannot be put back: ${require_store.messageOf(error)}. Fix that, and run \`claude-guard restore\`.`);
		}
	}
	noteIn(outputFolder) {
		(0, node_fs.mkdirSync)((0, node_path.join)(outputFolder, require_checkpoint.FILES.scratch), { mode: 448 });
		require_checkpoint.writeWhole(noteFileIn(outputFolder), this.#places.root);
	}
	handBack() {
		return new require_checkpoint.Keeper(this.#places.root, this.stateFolder).handBack();
	}
	release() {
		(0, node_fs.rmSync)(this.#file, { force: true });
		require_checkpoint.removeEmpty(this.#places.home, [this.#places.state, require_state_folder.STATE_FOLDER]);
	}
	#announce(runner) {
		try {
			(0, node_fs.mkdirSync)(this.stateFolder, { recursive: true });
			require_checkpoint.writeWhole(this.#file, JSON.stringify(runner));
		} catch (error) {
			throw new UsageError(`A run keeps its state in ${require_store.quote(this.stateFolder)}: ${require_store.messageOf(error)}. Make it writable.`);
		}
	}
	#others() {
		const files = (0, node_fs.readdirSync)(this.stateFolder).filter((name) => RUN_FILE.test(name)).map((name) => (0, node_path.join)(this.stateFolder, name)).filter((file) => file !== this.#file);
		return new Map(files.flatMap((file) => {
			const text = require_store.readSmall(file);
			return text ? [[file, JSON.parse(text)]] : [];
		}));
	}
};
function workingTreeOf(outputFolder) {
	return require_store.readSmall(noteFileIn(outputFolder));
}
function noteFileIn(outputFolder) {
	return (0, node_path.join)(outputFolder, require_checkpoint.FILES.scratch, "working-tree");
}
async function placesOf(cwd, toolCache, env) {
	const [root, own, common] = (await new require_checkpoint.Git(cwd, require_checkpoint.childEnvironment(env)).ask("rev-parse", "--show-toplevel", "--git-dir", "--git-common-dir"))?.split("\n").map((path) => require_store.realPath((0, node_path.resolve)(cwd, path))) ?? [];
	if (root && own && common) {
		const name = (0, node_path.relative)(common, own).replaceAll("/", "-") || "main";
		return {
			root,
			home: common,
			state: `${require_state_folder.STATE_FOLDER}/${name}`
		};
	}
	const folder = require_store.realPath(require_store.isWithin(cwd, process.cwd()) ? process.cwd() : cwd);
	const digest = (0, node_crypto.createHash)("sha256").update(folder).digest("hex");
	return {
		root: folder,
		home: require_store.realPath(toolCache),
		state: `${require_state_folder.STATE_FOLDER}/${digest}`
	};
}
// src/cli/restore.ts
async function restoreCommand(args, env) {
	const [outputFolder] = parse({
		args,
		allowPositionals: true
	}).positionals;
	const directory = outputFolder && workingTreeOf(outputFolder) || process.cwd();
	const claim = await Claim.take(directory, toolCacheOf(env), require_checkpoint.newMarker(), env);
	try {
		const sentences = await claim.recover(env);
		if (outputFolder) sentences.push(...await require_recover.restore((0, node_path.join)(outputFolder, require_checkpoint.FILES.scratch), env));
		const nothing = `No files are set aside for ${require_store.quote(directory)}. Run this where the killed run was at work.`;
		print(process.stdout, sentences.length > 0 ? sentences : [nothing]);
		return 0;
	} finally {
		claim.release();
	}
}
// src/cli/flags.ts
const VARIABLE_FOR = {
	"anthropic-api-key": "ANTHROPIC_API_KEY",
	"claude-code-oauth-token": "CLAUDE_CODE_OAUTH_TOKEN"
};
function readFlags(args) {
	const text = {
		type: "string",
		multiple: true
	};
	const options = Object.fromEntries([...require_checkpoint.INPUT_NAMES, "output-dir"].map((name) => [name, text]));
	const { values } = parse({
		args: joinValues(args),
		options: {
			...options,
			json: { type: "boolean" }
		}
	});
	const given = (name) => values[name] ?? [];
	const used = require_checkpoint.INPUT_NAMES.filter((name) => given(name).length > 0);
	for (const name of used) {
		const instead = VARIABLE_FOR[name] ? `Set ${VARIABLE_FOR[name]}.` : "Git's own credentials fetch the base.";
		if (require_checkpoint.INPUTS[name].credential) throw new UsageError(`--${name} would show a secret to every process. ${instead}`);
		if (!require_checkpoint.INPUTS[name].list && given(name).length > 1) throw new UsageError(`--${name} is given twice. Keep one.`);
	}
	return {
		inputs: Object.fromEntries(used.map((name) => [name, given(name).join("\n")])),
		outputDir: given("output-dir").at(-1),
		json: Boolean(values.json),
		idle: used.filter((name) => require_checkpoint.INPUTS[name].actionOnly)
	};
}
function joinValues(args) {
	const inputOf = (word = "") => require_checkpoint.INPUT_NAMES.find((name) => word === `--${name}`);
	const joined = [];
	for (let at = 0; at < args.length; at++) {
		const [word = "", next] = args.slice(at, at + 2);
		const name = inputOf(word);
		if (name && isSwitch(require_checkpoint.INPUTS[name]) && (next ?? "-").startsWith("-")) joined.push(`${word}=true`);
		else if (name && next !== void 0 && (name === "claude-args" || !/^--[\w-]+(=|$)/.test(next))) joined.push(`${word}=${args[++at]}`);
		else joined.push(word);
	}
	return joined;
}
// src/cli/run.ts
const CREDENTIAL_ADVICE = "Set `ANTHROPIC_API_KEY` or `CLAUDE_CODE_OAUTH_TOKEN` in the environment.";
const TRIGGER = {
	kind: "other",
	name: "command-line",
	pullRequest: false
};
async function runCommand(args, env) {
	const flags = readFlags(args);
	const marker = require_checkpoint.newMarker();
	const directory = (0, node_path.resolve)(flags.inputs["working-directory"]?.trim() ?? "");
	const claim = await Claim.take(require_store.statOf(directory) ? directory : process.cwd(), toolCacheOf(env), marker, env);
	try {
		return await runClaimed(flags, claim, marker, env);
	} finally {
		claim.release();
	}
}
async function runClaimed(flags, claim, marker, env) {
	const { inputs, outputDir, json, idle } = flags;
	const progress = (line) => print(process.stderr, [line]);
	const recovered = await claim.recover(env);
	for (const sentence of recovered) progress(sentence);
	const workspace = process.cwd();
	const configured = require_checkpoint.configure(inputs, env, {
		workspace,
		platform: process.platform,
		credentialAdvice: CREDENTIAL_ADVICE
	});
	configured.warnings.push(...idle.map((name) => `\`--${name}\` has no effect outside GitHub Actions.`));
	const { redactor, faults } = configured;
	if (faults.length > 0 && !json) throw new UsageError(redactor.text(faults.join("\n")));
	const folder = outputDir ? emptyFolder(outputDir) : (0, node_fs.mkdtempSync)((0, node_path.join)((0, node_os.tmpdir)(), "claude-guard-"));
	claim.noteIn(folder);
	const toolCache = toolCacheOf(env);
	progress(`The report, the logs and the patch go to ${folder}`);
	const places = {
		workspace,
		folder,
		toolCache,
		stateFolder: claim.stateFolder
	};
	const report = await require_run.run(configured, {
		...places,
		env,
		redactor,
		progress,
		cache: folderCache(toolCache),
		trigger: TRIGGER,
		marker,
		cancel: require_signals.cancellation()
	});
	for (const sentence of [...recovered, ...claim.handBack()]) {
		report.warnings.push(redactor.text(sentence));
		report.warningKinds?.push("workspace");
	}
	require_store$1.store(report, folder);
	printAccount(report, json);
	if (faults.length > 0) throw new UsageError(report.faults.join("\n"));
	return require_checkpoint.VERDICT_IS_GREEN[report.verdict] ? 0 : 1;
}
function emptyFolder(path) {
	try {
		(0, node_fs.mkdirSync)(path, { recursive: true });
		if ((0, node_fs.readdirSync)(path).length > 0) throw new Error("it is not empty");
		return (0, node_fs.realpathSync)(path);
	} catch (error) {
		throw new UsageError(`--output-dir is ${require_store.quote(path)}: ${require_store.messageOf(error)}. Name a new or empty folder.`);
	}
}
// src/cli/command.ts
async function command([name, ...args], env) {
	const show = (text) => {
		process.stdout.write(text);
		return 0;
	};
	try {
		if (name === "help" || [name, ...args].some((word) => word === "--help" || word === "-h")) return show(help());
		if (name === "--version" || name === "-v") return show(`${require_checkpoint.version}\n`);
		if (name === "run") return await runCommand(args, env);
		if (name === "explain") return await explainCommand(args, env);
		if (name === "restore") return await restoreCommand(args, env);
		throw new UsageError(name === void 0 ? OVERVIEW : `${require_store.quote(name)} is no command. Use \`run\` or \`explain\`.`);
	} catch (error) {
		const isUsage = error instanceof UsageError;
		print(process.stderr, [require_store.messageOf(error), ...isUsage ? ["See `claude-guard --help`."] : []]);
		return isUsage ? 2 : 1;
	}
}
// src/cli.ts
process.exitCode = 1;
command(process.argv.slice(2), process.env).then(require_signals.exit);
