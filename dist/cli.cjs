#!/usr/bin/env node
const require_checkpoint = require("./chunks/checkpoint.cjs");
let node_fs = require("node:fs");
const require_steps = require("./chunks/steps.cjs");
let node_util = require("node:util");
let node_path = require("node:path");
const require_recover = require("./chunks/recover.cjs");
let node_os = require("node:os");
let node_crypto = require("node:crypto");
const require_state_folder = require("./chunks/state-folder.cjs");
const require_signals = require("./chunks/signals.cjs");
const require_margin = require("./chunks/margin.cjs");
// src/cli/print.ts
function print(stream, lines) {
	const safeLines = require_checkpoint.plain(lines.join("\n")).split("\n").map(require_checkpoint.inert);
	stream.write(`${safeLines.join("\n")}\n`);
}
function printAccount(account, json) {
	if (!json) {
		print(process.stdout, require_checkpoint.linesOf(account));
		return;
	}
	const text = JSON.stringify(account, void 0, 2).replaceAll("##[", "#\\u0023[");
	process.stdout.write(`${text}\n`);
}
// src/cli/usage.ts
var UsageError = class extends Error {};
function parse(config) {
	try {
		return (0, node_util.parseArgs)(config);
	} catch (error) {
		throw new UsageError(require_checkpoint.messageOf(error).replace(/\. To specify a positional.*/s, "."));
	}
}
const isSwitch = (input) => input.default === "false" || input.default === "true";
const COLUMN = 32;
const OVERVIEW = `claude-guard runs Claude Code under limits and hooks, checks the work itself, and says what happened.

Usage:
  claude-guard run [flags]            Run a task, or check a change with --check-against.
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
		return `${title}:\n${Object.entries(inputs).filter(([, { credential, actionOnly }]) => !credential && !actionOnly).map(([name, input]) => rowOfInput(name, input)).join("\n")}`;
	});
	const own = [row("--output-dir FOLDER", "An empty or new folder for the report, the logs and the patch. Default: a temporary one"), row("--json", "Print report.json. Progress goes to standard error either way.")];
	return `${OVERVIEW}\nThe flags of \`run\` follow.\n\n${groups.join("\n\n")}\n${own.join("\n")}\n`;
}
function rowOfInput(name, input) {
	if (isSwitch(input)) return row(`--${name}`, input.about);
	const sentences = [input.about];
	if (input.list) sentences.push("May be repeated.");
	if (input.default) sentences.push(`Default: ${input.default}`);
	return row(`--${name} VALUE`, sentences.join(" "));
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
const COMPLETED = {
	ending: "completed",
	detail: "Claude finished. A log cannot show that the work was done."
};
const HOW_TO_LOG = "`claude -p --output-format stream-json --verbose`";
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
		throw new UsageError(`${require_checkpoint.quote$1(file)} cannot be explained: ${require_checkpoint.messageOf(error)}.`);
	}
}
async function accountOf(chunks, redactor) {
	const log = new ReadEvents(redactor);
	let unreadableLines = 0;
	let document = "";
	let startsLikeArray;
	await require_steps.readLines(chunks, (line, isWhole) => {
		const event = isWhole ? objectIn(line) : void 0;
		if (event) log.read(event);
		else unreadableLines++;
		startsLikeArray ??= line.startsWith("[");
		if ((log.isEmpty || startsLikeArray) && document.length < MAX_DOCUMENT) document += line;
	});
	const parsed = require_checkpoint.tryParse(document);
	if (log.isEmpty || Array.isArray(parsed)) return accountOfDocument(parsed, redactor);
	const warnings = unreadableLines > 0 ? [`${require_checkpoint.plural(unreadableLines, "line")} could not be read.`] : [];
	return log.account(warnings);
}
function objectIn(line) {
	if (!line.startsWith("{") || !line.endsWith("}")) return void 0;
	const parsed = require_checkpoint.tryParse(line);
	return require_checkpoint.isObject(parsed) ? parsed : void 0;
}
function accountOfDocument(document, redactor) {
	if (require_checkpoint.isObject(document) && document.schemaVersion !== void 0) return reportIn(document);
	const log = new ReadEvents(redactor);
	for (const event of require_checkpoint.asObjects([document].flat())) log.read(event);
	if (log.isEmpty) throw new Error(`it is neither a whole report.json nor a UTF-8 log of ${HOW_TO_LOG}`);
	return log.account([]);
}
var ReadEvents = class {
	#redactor;
	#reader;
	#lastResult;
	#hasOtherEvents = false;
	constructor(redactor) {
		this.#redactor = redactor;
		this.#reader = new require_steps.EventReader(redactor);
	}
	get isEmpty() {
		return !this.#lastResult && !this.#hasOtherEvents;
	}
	read(event) {
		if (isTranscriptEntry(event)) throw new Error(`it is a session transcript, which does not record how a run ended. Use a log of ${HOW_TO_LOG}`);
		if (event.type === "result") this.#lastResult = event;
		else if (EVENT_TYPES.includes(event.type)) this.#hasOtherEvents = true;
		this.#reader.read(event);
	}
	account(warnings) {
		if (this.#lastResult && !this.#hasOtherEvents) return this.#accountOfLoneResult(this.#lastResult, warnings);
		const { ending, detail } = this.#causeOfLog();
		return {
			ending,
			endingDetail: detail,
			claude: this.#redactor.json({
				...this.#reader.summary(),
				tries: []
			}),
			warnings
		};
	}
	#causeOfLog() {
		const reader = this.#reader;
		if (reader.cause) return reader.cause;
		if (!reader.isAtResult) return {
			ending: "crashed",
			detail: "The log ends without a result: the CLI died, or the log was cut off."
		};
		if (reader.silence) return reader.silence;
		return this.#causeOfAnswer(reader.answer);
	}
	#accountOfLoneResult(result, warnings) {
		const { ending, detail } = this.#causeOfLoneResult(result);
		const note = `The input has only the result of the run, with ${require_checkpoint.plural(this.#reader.summary().denials.length, "denied call")}. For the details, use a log of ${HOW_TO_LOG}.`;
		return {
			ending,
			endingDetail: detail,
			warnings: [...warnings, note]
		};
	}
	#causeOfLoneResult(result) {
		const reader = this.#reader;
		if (reader.cause) return reader.cause;
		if (result.num_turns === 0 && !result.total_cost_usd && reader.silence) return reader.silence;
		const answer = require_checkpoint.asString(result.result)?.trim() ?? "";
		if (answer !== "" || reader.structuredOutput !== void 0) return this.#causeOfAnswer(answer);
		throw new Error(`it is a result of \`--output-format json\` with no answer, which does not show whether Claude did anything. Use a log of ${HOW_TO_LOG}`);
	}
	#causeOfAnswer(answer) {
		const reason = require_steps.reasonToGiveUp(answer);
		if (reason === void 0) return COMPLETED;
		return {
			ending: "gave-up",
			detail: `Claude gave up: ${this.#reader.excerpt(reason)}.`
		};
	}
};
function isTranscriptEntry(entry) {
	return "parentUuid" in entry && "sessionId" in entry;
}
function reportIn(stored) {
	if (stored.schemaVersion !== 1) throw new Error(`its format is version ${JSON.stringify(stored.schemaVersion)}. Use a newer claude-guard`);
	const report = stored;
	if (!canBePrinted(report)) throw new Error("parts of the report are missing or altered");
	return report;
}
function canBePrinted(report) {
	if (![
		report.verdict,
		report.ending,
		report.endingDetail
	].every(Boolean)) return false;
	try {
		require_checkpoint.linesOf(report);
		return true;
	} catch {
		return false;
	}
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
		read: async (key) => require_checkpoint.readPlain((0, node_path.join)(folder, key)),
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
	const newestFirst = (0, node_fs.readdirSync)(folder).map((name) => (0, node_path.join)(folder, name)).map((file) => ({
		file,
		time: require_checkpoint.statOf(file)?.mtimeMs ?? 0
	})).sort((one, other) => other.time - one.time);
	for (const { file } of newestFirst.slice(MAX_ENTRIES)) (0, node_fs.rmSync)(file);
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
		throw new UsageError(`Another claude-guard (process ${rival.pid}) is at work in ${require_checkpoint.quote$1(claim.#places.root)}. Wait for it, or use another worktree.`);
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
			throw new Error(`An earlier run left files in ${require_checkpoint.quote$1(this.stateFolder)}, and they cannot be put back: ${require_checkpoint.messageOf(error)}. Fix that, and run \`claude-guard restore\`.`);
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
			throw new UsageError(`A run keeps its state in ${require_checkpoint.quote$1(this.stateFolder)}: ${require_checkpoint.messageOf(error)}. Make it writable.`);
		}
	}
	#others() {
		const files = (0, node_fs.readdirSync)(this.stateFolder).filter((name) => RUN_FILE.test(name)).map((name) => (0, node_path.join)(this.stateFolder, name)).filter((file) => file !== this.#file);
		const runs = new Map();
		for (const file of files) {
			const text = require_checkpoint.readSmall(file);
			if (text) runs.set(file, JSON.parse(text));
		}
		return runs;
	}
};
function workingTreeOf(outputFolder) {
	return require_checkpoint.readSmall(noteFileIn(outputFolder));
}
function noteFileIn(outputFolder) {
	return (0, node_path.join)(outputFolder, require_checkpoint.FILES.scratch, "working-tree");
}
async function placesOf(cwd, toolCache, env) {
	const [root, own, common] = (await new require_checkpoint.Git(cwd, require_checkpoint.childEnvironment(env)).ask("rev-parse", "--show-toplevel", "--git-dir", "--git-common-dir"))?.split("\n").map((path) => require_checkpoint.realPath((0, node_path.resolve)(cwd, path))) ?? [];
	if (root && own && common) {
		const name = (0, node_path.relative)(common, own).replaceAll("/", "-") || "main";
		return {
			root,
			home: common,
			state: `${require_state_folder.STATE_FOLDER}/${name}`
		};
	}
	const folder = require_checkpoint.realPath(require_checkpoint.isWithin(cwd, process.cwd()) ? process.cwd() : cwd);
	const digest = (0, node_crypto.createHash)("sha256").update(folder).digest("hex");
	return {
		root: folder,
		home: require_checkpoint.realPath(toolCache),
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
		const nothing = `No files are set aside for ${require_checkpoint.quote$1(directory)}. Run this where the killed run was at work.`;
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
	for (const name of used) checkFlag(name, given(name));
	return {
		inputs: Object.fromEntries(used.map((name) => [name, given(name).join("\n")])),
		outputDir: given("output-dir").at(-1),
		json: Boolean(values.json),
		actionOnlyFlags: used.filter((name) => require_checkpoint.INPUTS[name].actionOnly)
	};
}
function checkFlag(name, values) {
	if (require_checkpoint.INPUTS[name].credential) {
		const variable = VARIABLE_FOR[name];
		throw new UsageError(`--${name} would show a secret to every process. ${variable ? `Set ${variable}.` : "Git's own credentials fetch the base."}`);
	}
	if (require_checkpoint.INPUTS[name].list) return;
	if (values.length > 1) throw new UsageError(`--${name} is given twice. Keep one.`);
}
function joinValues(args) {
	const joined = [];
	for (let index = 0; index < args.length; index++) {
		const [word = "", next] = args.slice(index, index + 2);
		const name = require_checkpoint.INPUT_NAMES.find((input) => word === `--${input}`);
		if (!name) joined.push(word);
		else if (isValueOf(name, next)) {
			joined.push(`${word}=${next}`);
			index++;
		} else joined.push(isSwitch(require_checkpoint.INPUTS[name]) ? `${word}=true` : word);
	}
	return joined;
}
function isValueOf(name, word) {
	if (word === void 0) return false;
	if (isSwitch(require_checkpoint.INPUTS[name])) return !word.startsWith("-");
	if (name === "claude-args") return true;
	return !/^--[\w-]+(=|$)/.test(word);
}
// src/cli/live-output.ts
const standardError = {
	open() {},
	write(lines) {
		process.stderr.write(`${require_margin.withMargin(lines.map(require_checkpoint.inert))}\n`);
	},
	close() {},
	backlog: () => process.stderr.writableLength
};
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
	const claim = await Claim.take(require_checkpoint.statOf(directory) ? directory : process.cwd(), toolCacheOf(env), marker, env);
	try {
		return await runClaimed(flags, claim, marker, env);
	} finally {
		claim.release();
	}
}
async function runClaimed(flags, claim, marker, env) {
	const { inputs, outputDir, json, actionOnlyFlags } = flags;
	const progress = (line) => print(process.stderr, [line]);
	const recovered = await claim.recover(env);
	for (const sentence of recovered) progress(sentence);
	const workspace = process.cwd();
	const configured = require_checkpoint.configure(inputs, env, {
		workspace,
		platform: process.platform,
		credentialAdvice: CREDENTIAL_ADVICE
	});
	configured.warnings.push(...actionOnlyFlags.map((name) => `\`--${name}\` has no effect outside GitHub Actions.`));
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
	const report = await require_margin.run(configured, {
		...places,
		env,
		redactor,
		progress,
		liveOutput: standardError,
		cache: folderCache(toolCache),
		trigger: TRIGGER,
		marker,
		cancel: require_signals.cancellation()
	});
	for (const sentence of [...recovered, ...claim.handBack()]) {
		report.warnings.push(redactor.text(sentence));
		report.warningKinds?.push("workspace");
	}
	require_margin.store(report, folder);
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
		throw new UsageError(`--output-dir is ${require_checkpoint.quote$1(path)}: ${require_checkpoint.messageOf(error)}. Name a new or empty folder.`);
	}
}
// src/cli/command.ts
async function command([name, ...args], env) {
	const show = (text) => {
		process.stdout.write(text);
		return 0;
	};
	try {
		const hasHelpFlag = [name, ...args].some((word) => word === "--help" || word === "-h");
		if (name === "help" || hasHelpFlag) return show(help());
		if (name === "--version" || name === "-v") return show(`${require_checkpoint.version}\n`);
		if (name === "run") return await runCommand(args, env);
		if (name === "explain") return await explainCommand(args, env);
		if (name === "restore") return await restoreCommand(args, env);
		if (name === void 0) throw new UsageError(OVERVIEW);
		throw new UsageError(`${require_checkpoint.quote$1(name)} is not a command. Use \`run\`, \`explain\` or \`restore\`.`);
	} catch (error) {
		if (error instanceof UsageError) {
			print(process.stderr, [require_checkpoint.messageOf(error), "See `claude-guard --help`."]);
			return 2;
		}
		print(process.stderr, [require_checkpoint.messageOf(error)]);
		return 1;
	}
}
// src/cli.ts
process.exitCode = 1;
command(process.argv.slice(2), process.env).then(require_signals.exit);
