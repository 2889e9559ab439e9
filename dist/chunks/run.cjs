let node_fs = require("node:fs");
let node_fs_promises = require("node:fs/promises");
let node_path = require("node:path");
const require_checkpoint = require("./checkpoint.cjs");
let node_child_process = require("node:child_process");
const require_store = require("./store.cjs");
const require_steps = require("./steps.cjs");
let node_buffer = require("node:buffer");
let node_stream_promises = require("node:stream/promises");
let node_zlib = require("node:zlib");
let node_crypto = require("node:crypto");
let node_util = require("node:util");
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
// src/verdict/how-to-allow.ts
const MAX_LINE$2 = 1e3;
function howToAllow(paths, exempt) {
	let patterns = [...new Set(paths)];
	while (patterns.join().length > MAX_LINE$2) patterns = widened(patterns);
	const value = [...exempt, ...patterns].join("\n");
	const yaml = /^[a-z][\w./-]*$/i.test(value) ? value : JSON.stringify(value).replaceAll("`", "\\x60");
	return `${exempt.length > 0 ? "put this line in the place of `allow-changes`" : "add this line to the step's `with`"}: ${require_store.quote(`allow-changes: ${yaml}`)}`;
}
function widened(patterns) {
	const depthOf = (path) => path.replace(/^(\.\.?\/)+/, "").split("/").length;
	const deepest = patterns.reduce((most, path) => Math.max(most, depthOf(path)), 1);
	if (deepest === 1) return ["**"];
	const folderOf = (path) => deepest === 2 ? `./${node_path.posix.dirname(path)}` : node_path.posix.dirname(path);
	return [...new Set(patterns.map((path) => depthOf(path) === deepest ? folderOf(path) : path))];
}
// src/verdict/reason.ts
const RAISE = (input) => `Raise \`${input}\` or narrow the task.`;
const NEXT_AFTER = {
	completed: "",
	"not-started": "Mend the inputs and run it again. Nothing was spent.",
	"max-turns": RAISE("max-turns"),
	"max-budget": RAISE("max-budget-usd"),
	timeout: RAISE("max-minutes"),
	"max-iterations": "Read why each try was sent back. If Claude was getting closer, raise `max-iterations`.",
	stalled: "See in the log what Claude was waiting for. If it only needed longer, raise `max-idle-minutes`.",
	loop: "See in the log which call kept failing, and give Claude what it lacked.",
	"gave-up": "Read why Claude gave up, and settle that first.",
	"goal-unmet": "Word `goal` so that the conversation can show that it is met.",
	"hook-stopped": "See which of the project's hooks stopped the run, and why.",
	"auth-error": "Check the key or token: it may be mistyped, expired or revoked.",
	quota: "Check the account's credit and limits, and run it again.",
	"api-error": "Check `model` and the status of the API, and run it again.",
	"no-reply": "Run it again. If it ends the same way, see that the prompt is a task: one that starts with `/` is taken for a command.",
	crashed: "Read the log, and check `claude-args`, `settings` and `claude-version`.",
	cancelled: "Run it again. What was done so far is in the patch."
};
const SHOWN_BY = {
	"tests-fixed": "`verify` went from failing to passing",
	"tests-stayed-green": "`verify` passed before and still passes",
	"tests-pass": "`verify` passes",
	"no-new-failures": "`verify` fails only tests that failed at the start",
	holdout: "`holdout` passes",
	"expect-tests": "a new test fails without the change",
	"expect-files": "the expected files were written",
	"expect-changes": "files were changed as expected",
	answer: "the answer fits `json-schema`"
};
const NEW_TEST = {
	assertion: "a new test fails by an assertion without the change",
	"missing-name": "a new test only fails to load without the change, for want of a name that it brings",
	load: "a new test only fails to load without the change",
	more: "more tests run than before"
};
const MISSING = {
	server: (name) => ({
		reason: `The MCP server ${name} did not start.`,
		next: "Check its command or address, and its credentials."
	}),
	plugin: (name) => ({
		reason: `The plugin ${name} did not load.`,
		next: "Check its path or name, and that it is installed."
	}),
	command: (name) => ({
		reason: `The prompt starts with ${name}, and the CLI has no such command.`,
		next: "Check its spelling, and that the skill or plugin which brings it is loaded."
	})
};
const EXPLAIN = {
	"needs-review": (facts, _, inputs) => {
		const { reason, next } = byFinding(facts, "review");
		const needed = facts.findings.flatMap(({ level, allow = [] }) => level === "review" ? allow : []);
		if (needed.length === 0) return {
			reason,
			next
		};
		const allow = howToAllow(needed, inputs["allow-changes"]);
		if (!inputs["check-against"]) return {
			reason,
			next: `${next} If it was meant, ${allow}`
		};
		return {
			reason,
			next: `${howToApprove(facts.head)} ${next} To exempt these files for good, ${allow}`
		};
	},
	error: ({ faults, cause }) => ({
		reason: faults.join(" ") || cause.detail,
		next: NEXT_AFTER[cause.ending]
	}),
	failed: (facts) => {
		const { cause, claude } = facts;
		const { reason, next } = byFinding(facts, "failure");
		if (!claude) return {
			reason,
			next
		};
		const ending = cause.ending === "completed" ? "" : ` ${cause.detail}`;
		const afterEnding = cause.ending === "max-iterations" ? "" : NEXT_AFTER[cause.ending];
		return {
			reason: reason + ending,
			next: afterEnding || (claude.denials.length > 0 ? `${next} ${DENIED}` : next)
		};
	},
	unfinished: ({ cause }, evidence) => ({
		reason: cause.detail,
		next: `${NEXT_AFTER[cause.ending]}${evidence.length > 0 ? " No check failed, so the work so far may be of use." : ""}`
	}),
	blocked: ({ claude }) => {
		const missing = claude?.missing?.find(({ weighs }) => weighs);
		if (missing) return MISSING[missing.kind](require_store.quote(missing.name));
		const denials = claude?.denials ?? [];
		const { tool = "", input = "", rule = "" } = denials[0] ?? {};
		return {
			reason: `${`${require_store.plural(denials.length, "tool call")} ${denials.length === 1 ? "was denied:" : "were denied, first"}`} ${require_store.quote(require_store.clip(`${tool}: ${input}`, 200))}.`,
			next: `If Claude should be able to do that, allow ${require_store.quote(rule)} in \`allowed-tools\`.`
		};
	},
	verified: ({ changes = [], cause, claude, newTest }, evidence) => {
		const words = {
			...SHOWN_BY,
			...newTest && { "expect-tests": NEW_TEST[newTest.how] }
		};
		const shown = evidence.map((each) => words[each]).join(", and ");
		const changed = changes.length > 0 ? `, with ${require_store.plural(changes.length, "file")} changed` : "";
		const weak = claude && evidence.join() === "tests-stayed-green" ? " No test shows that the task was done: `expect-tests: true` asks for one." : "";
		const accepted = claude && cause.ending !== "completed" ? ` ${cause.detail} \`accept-endings\` allows that.` : "";
		return {
			reason: `${shown.replace(/^[a-z]/, (first) => first.toUpperCase())}${changed}.${accepted}`,
			next: changes.length > 0 ? `Review the change as you would any other.${weak}` : "Nothing needs doing."
		};
	},
	"already-green": ({ claude }) => ({
		reason: "`verify` passed from the start, and nothing was changed.",
		next: claude ? "If the task should change something, set `expect-changes: some`." : "Nothing needs doing."
	}),
	unverified: ({ findings }) => {
		const idle = findings.find(({ kind }) => kind === "no-test-ran");
		return {
			reason: `Nothing shows that work was done.${idle ? ` ${idle.title}` : ""}`,
			next: idle?.advice ?? "Check the result yourself, or set `verify`, `expect-files` or `json-schema`."
		};
	}
};
const DENIED = "Tool calls were denied, which may be why.";
function explain(verdict, facts, evidence, inputs) {
	const { withheld, undelivered, faults, cause, changes } = facts;
	const hasBroken = faults.length > 0 || require_checkpoint.ENDING_GROUP[cause.ending] === "broke";
	if (withheld && !hasBroken) return withheld;
	if (undelivered && verdict === "error" && !hasBroken) return {
		reason: undelivered,
		next: `Mend that, and run it again.${changes?.length ? " The work is in `changes.patch`, in the artifact." : ""}`
	};
	return EXPLAIN[verdict](facts, evidence, inputs);
}
function howToApprove(head) {
	return `If the change is meant, approve this one commit, ${head ? `by the label \`approved-${head}\` if the workflow reads one, as the example of a pull request's check does` : "by setting `allow-changes` for one run of the check"}.`;
}
function byFinding({ findings }, level) {
	const [first, ...rest] = findings.filter((finding) => finding.level === level);
	const more = rest.length > 0 ? ` There ${rest.length === 1 ? "is" : "are"} ${require_store.plural(rest.length, "more finding")}.` : "";
	return {
		reason: `${first?.title}${more}`,
		next: first?.advice ?? ""
	};
}
// src/run/report.ts
const MAX_REASON = 4e3;
const MAX_STRAYS = 100;
const MAX_COMMAND = 200;
const OWN_WORDS = new Set([
	"verdict",
	"ending",
	"evidence",
	"checked",
	"check",
	"level",
	"status",
	"kind",
	"warningKinds",
	"purpose",
	"how",
	"extent",
	"sentBackBy",
	"log"
]);
function reportOf(facts, remarks, config, redactor) {
	const verdict = require_steps.verdictOf(facts, config);
	const evidence = require_steps.evidenceOf(facts, config);
	const { reason, next } = explain(verdict, facts, evidence, config);
	const { cause, ...found } = facts;
	const short = (text, most) => require_store.clip(require_store.oneLine(redactor.text(text)), most);
	const limits = {
		turns: config["max-turns"],
		budgetUsd: config["max-budget-usd"],
		minutes: config["max-minutes"],
		iterations: config["max-iterations"]
	};
	const unsaid = facts.undelivered === reason ? void 0 : facts.undelivered;
	const warnings = unsaid ? [{
		kind: "delivery",
		text: unsaid
	}, ...remarks.warnings] : remarks.warnings;
	return redacted({
		schemaVersion: 1,
		verdict,
		reason: short(reason, MAX_REASON),
		next,
		ending: cause.ending,
		endingDetail: cause.detail,
		evidence,
		...found,
		limits: found.claude && limits,
		...remarks,
		warnings: warnings.map(({ text }) => text),
		warningKinds: warnings.map(({ kind }) => kind),
		strays: remarks.strays.slice(0, MAX_STRAYS).map(({ pid, command }) => ({
			pid,
			command: short(command, MAX_COMMAND)
		}))
	}, redactor);
}
function redacted(value, redactor, key = "") {
	if (value === void 0 || OWN_WORDS.has(key)) return value;
	if (key === "structuredOutput") return redactor.json(value);
	if (typeof value === "string") return redactor.text(value);
	if (Array.isArray(value)) return value.map((item) => redacted(item, redactor));
	if (!require_checkpoint.isObject(value)) return value;
	return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, redacted(item, redactor, name)]));
}
// src/process/script.ts
const ONE_PIPE = "exec > >(cat <&0 &) 2>&1 </dev/null";
async function runScript({ text, cwd, minutes }, supervisor, output) {
	const { cancel } = supervisor.context;
	cancel.throwIfAborted();
	const walls = supervisor.sandbox?.walls;
	if (walls) output.readers.push((lines) => walls.read(lines));
	const child = supervisor.start({
		argv: [
			"bash",
			"--noprofile",
			"--norc",
			"-eo",
			"pipefail",
			"-c",
			text
		],
		cwd,
		env: supervisor.environment(require_checkpoint.CREDENTIAL_VARIABLES),
		prelude: ONE_PIPE
	});
	child.stdout.setEncoding("utf8").on("data", (chunk) => output.push(chunk));
	const exit = require_checkpoint.exitOf(child);
	const timedOut = !await require_checkpoint.within(minutes * 6e4, require_checkpoint.unlessAborted(cancel, exit));
	await supervisor.strays.end({ record: !timedOut && !cancel.aborted });
	child.kill("SIGKILL");
	const { code, error } = await exit;
	await require_checkpoint.drain(child.stdout);
	if (child.pid !== void 0) require_checkpoint.signal(-child.pid, "SIGKILL");
	cancel.throwIfAborted();
	walls?.settle(timedOut || code !== 0);
	if (error) output.push(`The command could not be started in ${cwd}: ${error.message}\n`);
	return {
		exitCode: timedOut ? void 0 : code,
		timedOut
	};
}
// src/claude/install/executable.ts
const PROBE_MINUTES = .1;
function givenExecutable({ "claude-path": given, cwd }, context) {
	const { HOME = "~", PATH = "" } = context.env;
	const fault = (what) => new require_checkpoint.Refused(`\`claude-path\` is ${require_store.quote(given)}. ${what} Name another, or leave it out to have one installed.`);
	const path = [cwd, ...given.includes("/") ? [] : PATH.split(node_path.delimiter)].map((folder) => (0, node_path.resolve)(folder, given.replace(/^~(?=\/)/, HOME))).find((candidate) => require_store.statOf(candidate)?.isDirectory() === false);
	if (!path) throw fault("There is no such file.");
	const vet = async (supervisor) => {
		const { starts, version, output } = await probe(path, supervisor.apart(), PROBE_MINUTES);
		if (!starts) throw fault(`It does not run: ${require_store.quote(require_store.clip(output, 300))}.`);
		if (version && require_checkpoint.isTooOld(version)) throw fault(`It is Claude Code ${version}, and the oldest that works is ${require_checkpoint.OLDEST_VERSION}.`);
	};
	return {
		path,
		vet
	};
}
async function probe(path, supervisor, minutes) {
	const { context } = supervisor;
	const said = new require_steps.Output(context.redactor);
	const { exitCode } = await runScript({
		text: `${require_checkpoint.quote(path)} --version`,
		cwd: context.commandFolder,
		minutes
	}, supervisor, said);
	const output = said.end();
	const version = /^(\d+\.\d+\.\d+\S*) \(Claude Code\)/m.exec(output)?.[1];
	return {
		starts: exitCode !== 126 && exitCode !== 127,
		version,
		output
	};
}
// src/claude/install/install.ts
const SCOPE = "@anthropic-ai";
const PACKAGE = `${SCOPE}/claude-code`;
const NPM_MINUTES = 10;
var Installer = class {
	#config;
	#context;
	#strays;
	#env;
	constructor(config, context, strays) {
		this.#config = config;
		this.#context = context;
		this.#strays = strays;
		this.#env = {
			...require_checkpoint.childEnvironment(context.env, require_checkpoint.CREDENTIAL_VARIABLES),
			[require_checkpoint.markerVariable(context.marker)]: "1"
		};
	}
	async obtain() {
		const { "claude-path": given, "claude-version": wanted } = this.#config;
		if (given) return givenExecutable(this.#config, this.#context);
		try {
			return {
				path: await this.#install(wanted),
				vet: async () => {}
			};
		} catch (error) {
			this.#context.cancel.throwIfAborted();
			const said = require_store.quote(require_store.clipStart(this.#context.redactor.text(require_store.messageOf(error)), 400));
			const fix = /notarget|E404|ETARGET/.test(require_store.messageOf(error)) ? `npm has no such version. Use one that exists, such as \`${require_checkpoint.TESTED_VERSION}\`.` : `It could not be installed: ${said}. See that npm can reach its registry, or set \`claude-path\`.`;
			throw new require_checkpoint.Refused(`\`claude-version\` is ${require_store.quote(wanted)}. ${fix}`);
		}
	}
	async #install(wanted) {
		const { toolCache, scratch } = this.#context;
		const [cache, spare] = [(0, node_path.join)(toolCache, "claude-code"), (0, node_path.join)(scratch, "claude-code")];
		(0, node_fs.mkdirSync)(spare, { recursive: true });
		const version = require_checkpoint.isExact(wanted) ? wanted : (await this.#npm(spare, "view", `${PACKAGE}@${wanted}`, "version")).trim();
		if (!require_checkpoint.isExact(version) || require_checkpoint.isTooOld(version)) throw new Error(`it stands for version ${version}, which does not work`);
		const cached = (0, node_path.join)(cache, version, process.arch, "claude");
		if (await this.#runs(cached, version)) return cached;
		const isWritable = [cache, (0, node_path.dirname)((0, node_path.dirname)(cached))].every(canWriteIn);
		this.#context.progress(`Installing Claude Code ${version}${isWritable ? "" : ", for this run alone: the tool cache is not writable"}`);
		return this.#download(version, isWritable ? cache : spare);
	}
	async #runs(path, version) {
		const supervisor = new Supervisor({
			...this.#context,
			env: require_checkpoint.trustedEnvironment(this.#context.env),
			marker: require_checkpoint.newMarker()
		});
		return (0, node_fs.existsSync)(path) && (await probe(path, supervisor, NPM_MINUTES)).version === version;
	}
	async #download(version, cache) {
		const home = (0, node_path.join)(cache, version, process.arch);
		const executable = (0, node_path.join)(home, "claude");
		(0, node_fs.mkdirSync)(cache, { recursive: true });
		const staging = (0, node_fs.mkdtempSync)((0, node_path.join)(cache, "staging-"));
		try {
			(0, node_fs.writeFileSync)((0, node_path.join)(staging, "package.json"), "{}");
			await this.#npm(staging, "install", "--ignore-scripts", "--include=optional", "--no-audit", `${PACKAGE}@${version}`);
			const scope = (0, node_path.join)(staging, "node_modules", SCOPE);
			for (const name of (0, node_fs.readdirSync)(scope)) {
				if (!await this.#runs((0, node_path.join)(scope, name, "claude"), version)) continue;
				if (await this.#runs(executable, version)) return executable;
				(0, node_fs.rmSync)(home, {
					recursive: true,
					force: true
				});
				(0, node_fs.mkdirSync)((0, node_path.join)(cache, version), { recursive: true });
				(0, node_fs.renameSync)((0, node_path.join)(scope, name), home);
				return executable;
			}
			throw new Error(`no binary in it runs on ${process.platform}-${process.arch}`);
		} finally {
			(0, node_fs.rmSync)(staging, {
				recursive: true,
				force: true,
				maxRetries: 3
			});
		}
	}
	async #npm(folder, ...args) {
		const { getExecOutput } = await Promise.resolve().then(() => require("./exec.cjs")).then((n) => n.exec_exports);
		const env = require_checkpoint.trustedEnvironment(this.#env);
		const options = {
			cwd: folder,
			env,
			silent: true,
			ignoreReturnCode: true
		};
		const running = getExecOutput(`"${require_checkpoint.findProgram("npm", env) ?? "npm"}"`, [
			...args,
			"--prefix",
			folder,
			"--loglevel=error"
		], options);
		const inTime = await require_checkpoint.within(NPM_MINUTES * 6e4, require_checkpoint.unlessAborted(this.#context.cancel, running));
		await this.#strays.end({ record: false });
		if (!inTime) throw new Error(`npm took over ${NPM_MINUTES} minutes`);
		const { exitCode, stdout, stderr } = await running;
		if (exitCode !== 0) throw new Error(stderr.replace(/^.*complete log.*$/m, ""));
		return stdout;
	}
};
function canWriteIn(folder) {
	try {
		(0, node_fs.accessSync)(`${folder}/`, node_fs.constants.W_OK);
		return true;
	} catch (error) {
		return error.code === "ENOENT" && canWriteIn((0, node_path.dirname)(folder));
	}
}
// src/checks/plan.ts
function nextStep(observations) {
	const { config, before, after, askedMemory, tests } = observations;
	if (!before && needsBase(observations)) return { action: config.cache && !askedMemory ? "recall-base" : "run-base" };
	if (!after) return { action: "run-final" };
	const lacksRealBase = !before || before.isRemembered;
	if (!after.run.passed && lacksRealBase) return { action: "run-base" };
	if (!require_checkpoint.passes(observations)) return after.restoredLeftovers ? { action: "run-final-again" } : void 0;
	if (before && !tests) return { action: "read-tests" };
	if (before && lacksRealBase && !require_checkpoint.mayUseSavings(observations)) return { action: "run-base" };
	const experiment = require_checkpoint.nextExperiment(observations);
	if (experiment) return {
		action: "experiment",
		experiment
	};
	if (require_checkpoint.conclusionsOf(observations).stale && !config["check-against"]) return { action: "adopt-regenerated" };
	return before?.isRemembered && needsRealBase(before, after, observations) ? { action: "run-base" } : void 0;
}
function needsBase({ config, isOnlyProse }) {
	const isApproved = config["allow-changes"].at(-1) === "**" && !config["expect-tests"];
	return !isOnlyProse && !isApproved;
}
function needsRealBase(remembered, after, observations) {
	if (require_checkpoint.examine(observations).findings.some(restsOnBase)) return true;
	const { originals, update } = require_checkpoint.conclusionsOf(observations).replay ?? {};
	if (originals?.held === false && update?.kind !== "updated") return false;
	if (originals?.held && !originals.experiment.files && !originals.isExcused) return require_checkpoint.testsRunIn(originals.outcome) !== require_checkpoint.testsRunIn(remembered);
	return !require_checkpoint.diffExplainsCount(remembered, after, observations);
}
function restsOnBase({ check, kind, level, tests = [] }) {
	if (check === "replay") return level === "review" && tests.length === 0;
	return [
		"junit",
		"census",
		"expect-tests"
	].includes(check) || kind === "rewritten" || kind === "never-runs";
}
const isListed = require_checkpoint.anyOf([
	"**/.github/{workflows,actions}/**",
	".mcp.json",
	"**/.claude/{settings,settings.local}.json",
	"**/.claude/{CLAUDE,loop}.md",
	"**/.claude/{agents,commands,output-styles,plugins,rules,skills,workflows}/**",
	"**/.claude/**/*.{sh,bash,py,js,cjs,mjs,ts,rb}"
]);
const UNDER_CLAUDE = /(^|\/)\.claude\//;
const LOG = /(^|\/)\.claude\/(.*\/)?(logs?\/.*\.(txt|json)|[^/]*\.(log|jsonl)|([^/]*[-_.])?logs?\.(txt|json))$/s;
const MEMORY = /(^|\/)\.claude\/agent-memory(-local)?\//;
function isAutomation(path) {
	if (!/\.(claude|github|mcp)/.test(path)) return false;
	return (isListed(path) || isListed(`${path}/settings.json`)) && !LOG.test(path) && !MEMORY.test(path);
}
function isHookData(path, tracked) {
	return /(^|\/)\.claude\/hooks(\/|$)/.test(path) && tracked.has(path) && !LOG.test(path);
}
function isClaudeState(path) {
	return UNDER_CLAUDE.test(path) && !isAutomation(path);
}
function hookScripts(root, prefix) {
	const cwd = (0, node_path.join)(root, prefix);
	const commands = ["", ...require_store.foldersOf(prefix)].flatMap((folder) => ["settings", "settings.local"].map((name) => (0, node_path.join)(root, folder, `.claude/${name}.json`))).flatMap((file) => Object.values(require_checkpoint.asObject(require_checkpoint.asObject(require_checkpoint.tryParse(require_store.readSmall(file))).hooks))).flatMap(require_checkpoint.asObjects).flatMap(({ hooks }) => require_checkpoint.asObjects(hooks)).map(({ command }) => (require_checkpoint.asString(command) ?? "").replace(/\$\{?CLAUDE_PROJECT_DIR(:-[^}]*)?\}?/g, "."));
	return require_checkpoint.commandsOf(commands.join("\n")).flatMap(({ kind, words: [program = "", ...args] }) => {
		const script = (kind === "shell" || kind === "interpreter" ? args : [program]).map((word) => (0, node_path.resolve)(cwd, word)).find(require_store.isFile);
		return script ? (0, node_path.relative)(root, script) : [];
	});
}
// src/files/editable-text.ts
const BOM = Buffer.from("﻿");
const STAND_IN_BASE = 63232;
const STAND_IN = /([\uF780-\uF7FF])/;
const SEQUENCE = /[\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3}|[\x80-\xFF]/g;
function toEditable(content = Buffer.alloc(0)) {
	const text = require_store.decode(content);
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
// src/source/code.ts
const LOGS = /(^| )(log|logs|logger|logging|print\w*|e?println|puts|warn|warning|debug|info|console|sleep|delay)( |$)/;
function wordsOf(text) {
	return (text.replace(/([a-z\d])([A-Z])/g, "$1 $2").toLowerCase().match(/[a-z\d]+/g) ?? []).join(" ");
}
function startOf(syntax, node) {
	const { annotation = [] } = syntax.language.queries;
	const types = annotation.flatMap((pattern) => (typeof pattern === "string" ? pattern : pattern.node).split("|"));
	return Math.min(node.start, ...types.flatMap((type) => node.select(`<${type}`)).map(({ start }) => start));
}
function headOf(syntax, { node, body }) {
	return syntax.text.slice(startOf(syntax, node), body?.start ?? node.end);
}
function groupsAround(syntax, node) {
	return node.ancestors().flatMap((each) => syntax.as("suite", each) ?? syntax.as("type", each) ?? []);
}
function indentAt({ text }, start) {
	return /[ \t]*$/.exec(text.slice(Math.max(0, start - 80), start))?.[0] ?? "";
}
function onlyLogs(syntax, statement) {
	const call = syntax.as("call", syntax.unwrap(statement));
	return call !== void 0 && LOGS.test(wordsOf(`${call.receiver?.text ?? ""} ${call.name.text}`));
}
// src/source/edits/doctests.ts
function groupPathOf(syntax, node) {
	return [...groupsAround(syntax, node), syntax.around("definition", node) ?? []].flat().map(({ name }) => name.text).join(".");
}
function doctestsIn(text, pattern) {
	return pattern && text.match(pattern)?.map((doctest) => doctest.replace(/\s*\n\s*/g, "\n")) || [];
}
function documentationIn(syntax) {
	const found = new Map();
	const isInside = syntax.language.queries.comment?.some((pattern) => typeof pattern !== "string") === true;
	const items = [
		...syntax.find("definition"),
		...syntax.find("type"),
		...syntax.find("suite")
	];
	for (const { node, name, body } of [{
		node: syntax.root,
		name: void 0,
		body: syntax.root
	}, ...items]) {
		if (syntax.is("testOnly", node) || syntax.around("testOnly", node)) continue;
		const docs = isInside ? body?.named.slice(0, 1).filter((each) => syntax.is("comment", each)) ?? [] : commentsBefore(syntax, node);
		const start = docs[0]?.start ?? (isInside ? body?.start ?? node.end : startOf(syntax, node));
		const end = docs.at(-1)?.end ?? start;
		const key = `${groupPathOf(syntax, node)} ${node.type} ${name?.text}`;
		const ownKey = found.has(key) ? `${key} ${syntax.around("type", node)?.bases?.text}` : key;
		found.set(ownKey, {
			start,
			end,
			text: syntax.text.slice(start, end)
		});
	}
	return found;
}
function commentsBefore(syntax, node) {
	const isOfFile = ({ text }) => /^\/.!/.test(text);
	if (!node.parent) return node.children.filter((each) => each.isComment && isOfFile(each));
	const comments = [];
	const siblings = node.parent.children;
	for (let at = siblings.indexOf(node) - 1; siblings[at]?.isComment || syntax.is("annotation", siblings[at]); at--) {
		const sibling = siblings[at];
		if (sibling.isComment && !isOfFile(sibling)) comments.unshift(sibling);
	}
	return comments;
}
function doctestSplices(code, tests) {
	const { doctests } = code.language.edits;
	if (doctestsIn(tests.text, doctests).length === 0) return {
		splices: [],
		gone: 0
	};
	const places = documentationIn(code);
	const documented = [...documentationIn(tests)].filter(([, { text }]) => doctestsIn(text, doctests).length > 0);
	return {
		splices: documented.flatMap(([key, { text }]) => {
			const place = places.get(key);
			if (!place || doctestsIn(place.text, doctests).join() === doctestsIn(text, doctests).join()) return [];
			return {
				...place,
				text: place.text ? text : `${text.trimEnd()}\n${indentAt(code, place.start)}`
			};
		}),
		gone: documented.filter(([key]) => !places.has(key)).length
	};
}
// src/source/change.ts
function sidesOf(changes, parser) {
	const read = (side) => changes.flatMap(({ path, [side]: text }) => text !== void 0 && codeFile(path, parser.read(path, text)) || []);
	const firstTexts = new Map(changes.map(({ path, before }) => [path, before ?? ""]));
	let first;
	return {
		last: read("after"),
		first: () => first ??= read("before"),
		addedIn({ path, syntax }) {
			const linesOf = (text = "") => text.split("\n").map((line) => line.trim());
			const lines = linesOf(syntax.text);
			const gained = new Set(pairUp(linesOf(firstTexts.get(path)), lines, [String]).gained);
			let count = 0;
			const addedUpTo = [0, ...lines.map((line) => count += Number(gained.has(line)))];
			return (one, other = one) => (addedUpTo[Math.max(one.lastLine, other.lastLine)] ?? count) > (addedUpTo[Math.min(one.line, other.line) - 1] ?? 0);
		}
	};
}
function codeFile(path, syntax) {
	const signs = syntax && require_checkpoint.ECOSYSTEMS.find(({ languages }) => languages?.includes(syntax.language))?.hollow;
	return signs && {
		path,
		syntax,
		signs
	};
}
function placeOf({ path }, { tree, line }) {
	return {
		path,
		line,
		text: tree.textOfLine(line)
	};
}
function pairUp(firsts, lasts, keys) {
	const pairing = {
		pairs: [],
		lost: firsts,
		gained: lasts
	};
	for (const keyOf of keys) {
		if (pairing.lost.length === 0 || pairing.gained.length === 0) break;
		const spare = new Map();
		for (const item of pairing.lost.toReversed()) {
			const key = keyOf(item);
			if (!spare.get(key)?.push(item)) spare.set(key, [item]);
		}
		pairing.gained = pairing.gained.filter((last) => {
			const first = spare.get(keyOf(last))?.pop();
			if (first !== void 0) pairing.pairs.push([first, last]);
			return first === void 0;
		});
		const left = new Set([...spare.values()].flat());
		pairing.lost = pairing.lost.filter((item) => left.has(item));
	}
	return pairing;
}
function gainedIn(sides, find, keys) {
	const found = sides.last.flatMap(find);
	return found.length === 0 ? [] : pairUp(sides.first().flatMap(find), found, keys).gained;
}
// src/source/edits/formatting.ts
const DIRECTIVE$1 = /@\w|^\/\/(go:| ?\+build|[/!])|^#!|\b([oO]utput|coding|frozen_string_literal):|[\u2028\u2029]/;
const DATA_FOLDER = /(^|\/)_*(fixtures?|testdata|snapshots?|goldens?|expected|cases|samples|ui)_*\/(.*\/)?(?![^/]*(test|spec))[^/]*$/i;
function sameButForFormat(parser, path, one, other, isOwn) {
	const [first, last] = DATA_FOLDER.test(path) ? [] : [one, other].map((text) => parser.read(path, text));
	if (!first || !last || first.errors.length + last.errors.length > 0) return one === other;
	return shapeOf(first, first.root, isOwn) === shapeOf(last, last.root, isOwn);
}
function shapeOf(syntax, node, isOwn = () => true) {
	const { spelling, optionalWrappers } = syntax.language.edits;
	const spelled = spelling?.(node) ?? literalShape(syntax, node);
	if (spelled !== void 0) return spelled && JSON.stringify(spelled);
	if (node.children.length === 0) return JSON.stringify(node.text);
	const [only, more] = node.named;
	if ((node.type.startsWith("parenthesized_") || optionalWrappers?.test(node.type)) && only && !more && node.children.every((child) => child === only || /^[(),]$/.test(child.type))) return shapeOf(syntax, only, isOwn);
	let isDirective = false;
	const shapes = node.children.map((child, at) => {
		isDirective = child.isComment && (isDirective || DIRECTIVE$1.test(child.text));
		const covered = isDirective && child.text.includes("@ts-") ? node.tree.textOfLine(child.lastLine + 1) : "";
		if (child.isComment) return isDirective ? require_store.squeeze(child.text + covered) : "";
		return isOptional(syntax, node, at) ? "" : shapeOf(syntax, child, isOwn);
	});
	return `${node.type}(${withImportsSorted(syntax, node.children, shapes, isOwn).filter(Boolean).join(" ")})`;
}
function literalShape(syntax, node) {
	const { text } = node;
	if (syntax.is("number", node)) return /^\d*\.\d*$/.test(text) ? `${Number(text)}.` : text.toLowerCase();
	if (!syntax.is("string", node) || node.children.some((child) => syntax.is("interpolation", child))) return void 0;
	const { sameQuotes } = syntax.language.edits;
	const lines = text.replaceAll("\r\n", "\n");
	const [, prefix, , content = ""] = /^(\w*)("{3}|'{3}|["'])(.*)\2$/s.exec(lines) ?? [];
	if (prefix === void 0 || !sameQuotes || sameQuotes === "plain" && /[\\$#]/.test(content)) return lines;
	if (syntax.is("comment", node.parent) && !content.includes(">>>")) return `"${require_store.squeeze(content)}`;
	return `${prefix.toLowerCase()}"${/r/i.test(prefix) ? content : content.replace(/\\(["'])|(\\.)/gs, "$1$2")}`;
}
function isOptional(syntax, { type, children }, at) {
	const sign = children[at]?.type ?? "";
	if (!/^[;,()]$/.test(sign)) return false;
	const next = children.slice(at + 1, at + 4).find(({ isComment }) => !isComment)?.type;
	if (syntax.is("import", children[at]?.parent)) return true;
	if (sign === ";") return next === void 0 || /^interface_body$|^object_type$|_list$|^source_file$/.test(type);
	return sign === "," && /^[)\]}>]$/.test(next ?? "") && type !== "subscript" && !/^[,[]$/.test(children[at - 1]?.type ?? "");
}
function withImportsSorted(syntax, nodes, shapes, isOwn) {
	const sorted = [];
	let run = [];
	const endRun = () => {
		const names = run.flatMap(({ node }) => syntax.find("importedName", node).map(({ name, alias }) => (alias ?? name).text));
		const isOrdered = (node) => {
			const module = syntax.language.edits.importsRunCode && syntax.as("import", node)?.module;
			return new Set(names).size < names.length || Boolean(module && isOwn(module.text));
		};
		const ordered = run.filter(({ node }) => isOrdered(node)).map(({ shape }) => shape);
		sorted.push(...run.map(({ shape }) => shape).sort(), ...ordered);
		run = [];
	};
	for (const [at, node] of nodes.entries()) {
		const shape = shapes[at] ?? "";
		const isForEffect = syntax.language.edits.importsRunCode && /^import\s*["']/.test(syntax.as("import", node)?.node.text ?? "");
		if (syntax.is("import", node) && !isForEffect || syntax.is("importedName", node)) run.push({
			node,
			shape
		});
		else if (shape !== "" && !(run.length > 0 && node.type === ",")) {
			endRun();
			sorted.push(shape);
		}
	}
	endRun();
	return sorted;
}
// src/source/edits/splice.ts
function spliced(text, splices) {
	let [result, at] = ["", 0];
	for (const splice of splices.toSorted((one, other) => one.start - other.start || one.end - other.end)) {
		if (splice.start < at) continue;
		result += text.slice(at, splice.start) + splice.text;
		at = splice.end;
	}
	return result + text.slice(at);
}
// src/source/edits/inline-tests.ts
function itemsIn(syntax) {
	return syntax.find("testOnly").flatMap(({ node }) => {
		const statement = node.parent && syntax.is("wrapper", node.parent) ? node.parent : node;
		return syntax.around("testOnly", node) ? [] : statement;
	});
}
const shapeWithHead = (syntax, node) => syntax.text.slice(startOf(syntax, node), node.start).replace(/\s/g, "") + shapeOf(syntax, node);
function withTestsOf(code, tests, onlyDoctests = false) {
	return spliced(code.text, [...onlyDoctests ? [] : testSplices(code, tests), ...doctestSplices(code, tests).splices]);
}
function testSplices(code, tests) {
	const [olds, news] = [itemsIn(code), itemsIn(tests)];
	const shapes = (syntax, items) => items.map((node) => shapeWithHead(syntax, node)).join();
	if (shapes(code, olds) === shapes(tests, news)) return [];
	const splices = olds.map((node) => ({
		start: startOf(code, node),
		end: node.end,
		text: ""
	}));
	const at = (offset, text) => splices.push({
		start: offset,
		end: offset,
		text
	});
	const groups = [...code.find("suite"), ...code.find("type")].filter(({ body }) => body);
	for (const node of news) {
		const place = groupPathOf(tests, node);
		const group = groups.findLast(({ body }) => groupPathOf(code, body) === place && !code.around("testOnly", body))?.body;
		const text = tests.text.slice(startOf(tests, node), node.end);
		const splice = splices[olds.findIndex((each) => groupPathOf(code, each) === place)];
		if (splice) splice.text += splice.text ? `\n${text}` : text;
		else at(group ? group.end - 1 : code.text.length, `\n${text}\n`);
		const name = node.select("name")[0]?.text;
		const namesake = (group ?? code.root).named.find((each) => name && each.select("name")[0]?.text === name && !olds.includes(each));
		if (namesake) at(startOf(code, namesake), code.language.edits.notInTests ?? "");
	}
	if (news.length > 0) for (const statement of lostImports(code, tests, news)) at(code.text.length, `${statement}\n`);
	return splices;
}
function lostImports(code, tests, items) {
	const atTop = (syntax) => syntax.find("importedName").filter(({ node }) => syntax.around("import", node)?.node.parent === syntax.root && !syntax.around("testOnly", node));
	const names = new Set([
		...atTop(code),
		...code.find("definition"),
		...code.find("type")
	].map(({ name }) => name.text));
	const used = new Set(items.flatMap(({ text }) => text.match(/\w+/g) ?? []));
	return atTop(tests).flatMap(({ node, name }) => {
		const lists = [];
		for (let each = node.parent; each && !tests.is("import", each); each = each.parent) lists.unshift(each.text);
		const mayBeNeeded = used.has(name.text) || /^(std|core)\b/.test(lists[0] ?? node.text);
		return !names.has(name.text) && mayBeNeeded && /^(?!self$)\w+$/.test(name.text) && tests.language.edits.importOf?.(node.text, lists) || [];
	});
}
function testsOnlyMoved(firsts, lasts) {
	const partsIn = (syntax, isTest) => itemsIn(syntax).flatMap((item) => {
		const aliases = syntax.find("importedName", item).filter(({ alias }) => alias);
		return [
			...syntax.find("definition", item),
			...syntax.find("assignment", item),
			...aliases
		].flatMap(({ node }) => syntax.is("test", node) === isTest && !syntax.around("test", node) ? shapeWithHead(syntax, node) : []);
	});
	const partsOf = (files, isTest) => files.flatMap((each) => partsIn(each, isTest));
	const compare = (isTest) => pairUp(partsOf(firsts, isTest), partsOf(lasts, isTest), [String]);
	return compare(true).lost.length === 0 && compare(false).gained.length === 0;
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
// src/verify/inline-tests.ts
function mayHoldInlineTests({ path, before, after }, { workspace }) {
	return [before, after].some((state) => require_checkpoint.mayHoldTests(path, () => textOf(workspace, path, state)));
}
function isTestOnly(path, { workspace }) {
	const stateOf = (each) => workspace.before(path) ? workspace.before(each) : workspace.files.get(each);
	return require_checkpoint.languageOf(path)?.edits.isTestOnly?.(path, (each) => textOf(workspace, each, stateOf(each))) === true;
}
async function parse$1(path, text = "") {
	const syntax = (await loadParser()).read(path, text);
	if (!syntax) throw new Error(`the tests inside ${path} could not be told from its code`);
	return syntax;
}
async function originalInlineTests(changes, renames, isCounted, { workspace }) {
	const oldPaths = new Map([...renames?.moves ?? []].map(([from, to]) => [to, from]));
	const files = [];
	for (const change of changes.filter(({ path }) => !renames?.moves.has(path))) {
		const { path, after } = change;
		const oldPath = oldPaths.get(path) ?? path;
		const [was = "", is = ""] = [textOf(workspace, oldPath, workspace.before(oldPath)), textOf(workspace, path, after)];
		files.push({
			change,
			first: await parse$1(path, renames?.apply(path, was, is) ?? was),
			last: await parse$1(path, is)
		});
	}
	const leftTheirFile = files.some(({ first, last }) => last.find("test").length < first.find("test").length);
	const onlyMoved = isCounted && leftTheirFile && testsOnlyMoved(files.map(({ first }) => first), files.map(({ last }) => last));
	return {
		originals: files.flatMap(({ change, first, last }) => {
			const text = change.after && withTestsOf(last, first, onlyMoved);
			if (text === void 0 || text === last.text) return [];
			const content = fromEditable(text, workspace.read(change.path, change.after));
			return {
				change,
				replacement: {
					path: change.path,
					content,
					mode: change.after?.mode
				},
				isInline: true
			};
		}),
		goneDoctests: files.reduce((sum, { first, last }) => sum + doctestSplices(last, first).gone, 0)
	};
}
async function lastInlineTests(source, given) {
	const replacements = [];
	for (const change of source.filter((each) => each.before && each.after && mayHoldInlineTests(each, given))) {
		const [first, last] = [change.before, change.after].map((state) => given.workspace.replacement(change.path, state));
		if (first && last) replacements.push({
			...await withInlineTests(first, last),
			mode: first.mode
		});
	}
	return replacements;
}
async function withInlineTests(code, tests) {
	const text = withTestsOf(await parse$1(code.path, toEditable(code.content)), await parse$1(code.path, toEditable(tests.content)));
	return {
		...tests,
		content: fromEditable(text, code.content)
	};
}
function doctestReader({ workspace }) {
	const includedBy = (pattern, files) => [...workspace.files].flatMap(([path, state]) => {
		const text = state.visibility === "visible" && files.test(path) && /(^|\/)(lib|main|mod)\./.test(path) && textOf(workspace, path, state);
		return text ? [...text.matchAll(pattern)].map(([, name = ""]) => name) : [];
	});
	const readers = require_checkpoint.LANGUAGES.flatMap(({ files, edits: { doctests, includesDocs } }) => doctests ? {
		doctests,
		names: includesDocs && includedBy(includesDocs, files)
	} : []);
	return (path, state) => {
		return readers.filter(({ names }) => names?.includes(node_path.posix.basename(path)) ?? true).flatMap(({ doctests }) => doctestsIn(textOf(workspace, path, state) ?? "", doctests));
	};
}
function mayHoldDoctests(changes, given) {
	const read = doctestReader(given);
	return changes.some(({ path, before, after }) => [before, after].some((state) => read(path, state).length > 0));
}
function originalDoctestFiles(changes, given) {
	const prose = changes.filter(({ path, before }) => before && require_steps.isProse(path));
	const read = prose.length > 0 ? doctestReader(given) : () => [];
	return prose.flatMap((change) => {
		const { path, before, after } = change;
		const kept = new Set(read(path, after));
		return read(path, before).some((doctest) => !kept.has(doctest)) ? {
			change,
			replacement: given.workspace.replacement(path, before),
			isInline: true
		} : [];
	});
}
// src/verify/mentions.ts
const COMMENT_LINES = /^[ \t]*(#(?![[!]|include)|\/\/|\/?\*).*/gm;
const IMPORT = "\\b(import|from|require\\w*|include|use|load)\\b";
const NAMED_LIKE_A_TEST = /.(test|spec)|(test|spec)(?!s?$)/i;
const wholeWord = (text) => `(?<![\\w-])${require_store.escapeRegExp(text)}(?![\\w-])`;
function nameOfTestFile(path) {
	const { dir, base, name } = node_path.posix.parse(path);
	const stem = /^(index|mod|__init__)$/.test(name) ? node_path.posix.basename(dir) || name : name;
	const imported = `${IMPORT}.*${wholeWord(stem)}`;
	const byStem = NAMED_LIKE_A_TEST.test(stem) ? wholeWord(stem) : imported;
	return {
		path,
		words: [stem, base],
		pattern: new RegExp(`${wholeWord(base)}|${byStem}`)
	};
}
function nameOfPage(path) {
	const { dir, base, name, ext } = node_path.posix.parse(path);
	const folders = dir.split("/").filter(Boolean);
	const startOfPath = `["'\`}](\\.*/)*([\\w.-]+/)*`;
	const forms = [
		wholeWord(base),
		`["'\`/]${require_store.escapeRegExp(name)}["'\`]`,
		...folders.map((folder) => `${startOfPath}${require_store.escapeRegExp(folder)}(["'\`]|/(?![\\w./-]+\\.\\w))`)
	];
	if (ext) forms.push(`[*"'\`}\\\\]${require_store.escapeRegExp(ext)}\\b`);
	return {
		path,
		words: [
			name,
			...folders,
			ext
		].filter(Boolean),
		pattern: new RegExp(forms.join("|"))
	};
}
function isAnyNamed(names, { workspace, protection }) {
	if (names.length === 0) return false;
	for (const [path, state] of workspace.files) {
		if (state.visibility !== "visible") continue;
		if (!require_checkpoint.isCode(path) && !protection.isTest(path)) continue;
		const text = textOf(workspace, path, state) ?? "";
		const candidates = names.filter((name) => name.path !== path && name.words.some((word) => text.includes(word)));
		if (candidates.length === 0) continue;
		const withoutComments = require_checkpoint.isCode(path) ? text.replace(COMMENT_LINES, "") : text;
		if (candidates.some(({ pattern }) => pattern.test(withoutComments))) return true;
	}
	return false;
}
// src/verify/files.ts
const WORKFLOW = /^\.github\/.*\.ya?ml$/;
function leaksIn(changes, { workspace, context: { redactor } }) {
	return changes.filter(({ path, before, after }) => {
		if (!after || ["package", "build"].includes(after.visibility) || after.visibility === "incidental" && before) return false;
		const content = after.visibility === "incidental" && after.target === void 0 ? require_store.readPlain(workspace.locate(path)) : workspace.read(path, after);
		if (!before && redactor.foundIn(Buffer.from(path)).length > 0) return true;
		const found = content ? redactor.foundIn(content) : [];
		const first = found.length > 0 ? workspace.read(path, before) : void 0;
		return found.some((secret) => !first?.includes(secret));
	}).map(({ path }) => path);
}
function expectedFilesIn({ config, workspace }, executor) {
	const isWork = (file) => {
		const path = (0, node_path.relative)(workspace.repository.root, file);
		const stats = require_store.statOf(file);
		if (!stats?.isFile() || stats.size === 0) return false;
		return workspace.files.has(path) ? workspace.isWritten(path) : executor.isTimeOfWork(stats.ctimeMs);
	};
	const exceptions = config["expect-files"].filter((glob) => glob.startsWith("!"));
	return config["expect-files"].flatMap((glob) => {
		if (exceptions.includes(glob)) return [];
		const found = require_steps.findFiles([glob, ...exceptions], config.cwd);
		return {
			glob,
			state: found.some(isWork) ? "written" : found.length > 0 ? "old" : "missing"
		};
	});
}
function hasTests({ workspace, protection }) {
	for (const [path, { visibility }] of workspace.files) {
		if (visibility !== "visible") continue;
		if (protection.isTest(path) || protection.protect.has(path) || require_checkpoint.languageOf(path)?.edits.notInTests) return true;
	}
	return false;
}
async function changesExemptTest(changes, { workspace, protection }) {
	for (const change of changes) {
		const { path, before, incidental } = change;
		if (incidental || !protection.exempt.has(path)) continue;
		const role = protection.roleUnlessExempt(path, workspace);
		if ([
			"test",
			"protect",
			"script",
			"configuration"
		].includes(role)) return true;
		if (require_checkpoint.mayHoldTests(path, () => textOf(workspace, path, before))) return true;
		if (role === "manifest" && await require_steps.changesTestSettings(change, protection, workspace)) return true;
	}
	return false;
}
function isOnlyProse(changes, given) {
	if (!changes.every((change) => isPlainText(change, given))) return false;
	if (mayHoldDoctests(changes, given)) return false;
	const names = changes.map(({ path }) => nameOfPage(path));
	const quotedCommands = given.protection.named.text.replace(/[\w./*-]+/g, "\"$&\"");
	if (names.some(({ pattern }) => pattern.test(quotedCommands))) return false;
	return !isAnyNamed(names, given);
}
function isPlainText({ path, before, after }, { workspace, protection }) {
	if (!require_steps.isProse(path) && !WORKFLOW.test(path)) return false;
	if (protection.roleUnlessExempt(path, workspace) !== "open") return false;
	return [before, after].filter((state) => state !== void 0).every((state) => state.mode === "100644" && textOf(workspace, path, state) !== void 0);
}
// src/verify/losses.ts
const SETTINGS_OR_DATA = /\.(json|ya?ml|toml|ini|cfg|csv|txt|html|css)$|(^|\/)\.env[^/]*$/;
const isSnapshot$1 = require_checkpoint.matcher(({ tests }) => tests?.snapshots);
async function lossesIn(changes, { workspace, protection, config }) {
	if (config["check-against"]) return {
		ignored: [],
		rewritten: [],
		wiped: []
	};
	const isIgnoredWork = ({ path, after, hidden }) => hidden && after !== void 0 && after.visibility !== "package" && (require_checkpoint.isCode(path) || SETTINGS_OR_DATA.test(path)) && !require_checkpoint.isToolReport(path, workspace.files) && workspace.authorships.get(path)?.author === "work";
	const ignored = changes.filter(isIgnoredWork).map(({ path }) => path);
	const shown = changes.filter(({ hidden }) => !hidden);
	const mayBelongToWork = (change) => {
		const { path, before, hidden } = change;
		if (hidden || require_checkpoint.isLockfile(change) || protection.exempt.has(path)) return false;
		return require_checkpoint.isCode(path) || isSnapshot$1(path) || require_checkpoint.listsDependencies(path) || before !== void 0 && !workspace.authorships.get(path)?.firstRun;
	};
	const kept = new Set(shown.map(({ after }) => after?.hash));
	const replaced = shown.filter(({ before }) => before && !kept.has(before.hash));
	const committed = await workspace.head?.blobs(replaced.map(({ path }) => path));
	return {
		ignored,
		rewritten: workspace.rewrites().flatMap((change) => mayBelongToWork(change) ? change.path : []),
		wiped: replaced.flatMap(({ path, after }) => committed && committed.get(path) === after?.hash ? path : [])
	};
}
// src/workspace/keeping.ts
function keepWhatIsReplaced(workspace, replacement, occasion) {
	const { keeper } = workspace;
	if (!keeper) return;
	const { path, content } = replacement;
	const file = {
		path,
		isInIgnoredFolder: isInIgnoredFolder(path, workspace),
		replacedBy: content && require_store.hashOf(content)
	};
	keeper.take(path, () => destinationOf(file, occasion, workspace.writtenByCommands));
}
function keepUnseenFiles({ keeper, repository }, folder) {
	if (!keeper) return;
	if (require_checkpoint.filesAt(repository.root, folder).every(require_checkpoint.isBytecodeFile)) return;
	keeper.take(folder, () => ({ otherwise: "archive" }));
}
function destinationOf(file, occasion, written) {
	if (isSurelyOutput(file, written)) return void 0;
	if (occasion === "overwritten" || isProbablyOutput(file, written)) return { otherwise: "archive" };
	if (occasion === "swapped") return { otherwise: "beside" };
	return {
		returnsOver: { hash: file.replacedBy },
		otherwise: occasion === "undone" ? "beside" : "archive"
	};
}
function isSurelyOutput(file, written) {
	const { path } = file;
	if (require_checkpoint.isBytecodeFile(path)) return true;
	if (written.has(path) && require_checkpoint.isLogOrReport(path)) return true;
	if (!file.isInIgnoredFolder || isDocument(path)) return false;
	if (written.has(path)) return true;
	const [topFolder = ""] = require_store.foldersOf(path);
	return !require_checkpoint.isAuthored(path) && written.has(topFolder);
}
function isProbablyOutput(file, written) {
	if (isDocument(file.path)) return false;
	if (file.isInIgnoredFolder) return true;
	return written.has(file.path) && !require_checkpoint.isAuthored(file.path);
}
function isDocument(path) {
	return require_steps.isProse(path) || path.endsWith(".txt");
}
function isInIgnoredFolder(path, workspace) {
	const state = workspace.files.get(path);
	if (!state) return require_store.foldersOf(path).some((folder) => workspace.ignoreRules.hides(folder));
	return state.visibility === "build";
}
// src/workspace/in-use.ts
function orNone(read) {
	try {
		return read();
	} catch {
		return [];
	}
}
function inUse({ root, prefix }) {
	const used = new Set();
	const inWorkspace = (link) => orNone(() => [(0, node_fs.readlinkSync)(link)]).flatMap((file) => file.startsWith(`${root}/`) ? file.slice(root.length + 1) : []);
	for (const pid of orNone(() => (0, node_fs.readdirSync)("/proc")).filter((name) => /^\d+$/.test(name))) {
		for (const folder of inWorkspace(`/proc/${pid}/cwd`)) used.add(`${folder}/`);
		for (const file of orNone(() => (0, node_fs.readdirSync)(`/proc/${pid}/fd`)).flatMap((fd) => inWorkspace(`/proc/${pid}/fd/${fd}`))) used.add(file).add(`${node_path.posix.dirname(file)}/`);
	}
	for (const folder of require_store.foldersOf(prefix)) used.delete(folder);
	return (path) => used.has(path) || require_store.foldersOf(path).some((folder) => used.has(folder));
}
// src/workspace/leftovers.ts
const isBuildRecord = require_checkpoint.matcher(({ byproducts }) => byproducts?.buildRecords);
function leftovers(workspace) {
	const kindOf = (path) => `${node_path.posix.dirname(path)}/*${node_path.posix.extname(path)}`;
	const built = [...workspace.authorships].filter(([path, { received, firstRun }]) => !received && firstRun && require_checkpoint.isCode(path));
	const builtKinds = new Set(built.flatMap(([path]) => workspace.firstFolders.has(`${node_path.posix.dirname(path)}/`) ? [] : kindOf(path)));
	const found = [...workspace.authorships].flatMap(([path, { author, received, firstRun }]) => {
		const current = workspace.files.get(path);
		if ((current ?? received)?.visibility === "package" || workspace.swapped.has(path)) return [];
		const isOutput = author === "output" || author === "edited-output" && current?.visibility !== "visible";
		const isBytecode = current?.visibility === "build" && require_checkpoint.isBytecodeFile(path);
		const isBuilt = current?.visibility === "build" && builtKinds.has(kindOf(path));
		if (isOutput || isBytecode || isBuilt) return current ? { path } : [];
		const content = author === "rewritten" && firstRun && !require_checkpoint.same(received, current) ? workspace.read(path, received) : void 0;
		return content ? {
			path,
			content,
			mode: received?.mode
		} : [];
	});
	if (found.length === 0) return [];
	const lists = [...workspace.files].filter(([path, { visibility }]) => visibility === "build" && isBuildRecord(path));
	return unlessInUse([...found, ...lists.map(([path]) => ({ path }))], workspace);
}
async function clearLeftovers(workspace) {
	const cleared = putBack(workspace, leftovers(workspace), "leftover").size > 0 ? await workspace.rescan() : [];
	workspace.noteCommand(cleared, "command", new Set());
	return cleared;
}
function cameBack(cleared, { authorships, files }) {
	return cleared.some(({ path, before, after }) => after && authorships.get(path)?.byFailedRun && require_checkpoint.same(before, files.get(path)));
}
function unlessInUse(replacements, { files, repository }) {
	if (replacements.length === 0) return [];
	const isInUse = inUse(repository);
	return replacements.filter(({ path }) => files.get(path)?.visibility === "visible" || !isInUse(path));
}
function emptiedFolders(replacements, { files, firstFolders, repository }) {
	const removed = new Set(replacements.flatMap(({ path, content }) => content ? [] : path));
	const folders = new Set([...removed].flatMap(require_store.foldersOf).filter((folder) => !firstFolders.has(folder)));
	if (folders.size === 0) return [];
	for (const path of [
		repository.prefix,
		...files.keys(),
		...replacements.map((each) => each.path)
	]) if (!removed.has(path) && !require_checkpoint.isBytecodeFile(path)) for (const folder of require_store.foldersOf(path)) folders.delete(folder);
	return [...folders].map((folder) => ({ path: folder.slice(0, -1) }));
}
function putBack(workspace, replacements, occasion = "overwritten") {
	const folders = new Set(emptiedFolders(replacements, workspace));
	const removals = replacements.filter(({ content }) => !content);
	const writes = replacements.filter(({ content }) => content);
	const done = [
		...removals,
		...folders,
		...writes
	].filter((replacement) => {
		try {
			if (folders.has(replacement)) keepUnseenFiles(workspace, replacement.path);
			else keepWhatIsReplaced(workspace, replacement, occasion);
			require_checkpoint.place(workspace.repository.root, replacement);
			return true;
		} catch {
			return false;
		}
	});
	workspace.renew(done.flatMap(({ path, content }) => content ? path : []));
	return new Set(done.map(({ path }) => path));
}
// src/workspace/experiment.ts
const MAX_KEPT_BYTES = 200 * 2 ** 20;
const MAX_KEPT_FILES = 2e4;
const SWITCHED = {
	ending: "cancelled",
	detail: "Another branch was checked out while the checks ran."
};
async function withFiles(workspace, supervisor, asked, run, options) {
	const result = await runOnce(workspace, supervisor, asked, run, options);
	if (!workspace.keeper || options.isFirstRun) return result;
	supervisor.context.cancel.throwIfAborted();
	const mayBeByPerson = ({ path, before, after }) => (after ?? before)?.visibility === "visible" && !workspace.writtenByCommands.has(path);
	return result.written.some(mayBeByPerson) ? runOnce(workspace, supervisor, asked, run, options) : result;
}
async function runOnce(workspace, supervisor, asked, run, { isFirstRun, reports }) {
	const { context } = supervisor;
	const { root, git } = workspace.repository;
	const byPath = new Map([...leftovers(workspace), ...asked].map((each) => [each.path, each]));
	const replacements = [...emptiedFolders([...byPath.values()], workspace), ...byPath.values()];
	const kept = keepIgnoredFiles(workspace, byPath);
	const sources = asked.map(({ path }) => path);
	const shown = replacements.filter(({ path }) => isShownByGit(path, workspace));
	const swap = new require_checkpoint.Swap(context.stateFolder ?? context.scratch, "swap");
	const written = [];
	try {
		await swap.begin(root, replacements, void 0, buildOutputAmong(replacements, workspace));
		workspace.renew(sources);
		await commit(swap, shown, workspace, supervisor);
		await workspace.rescan();
		return {
			outcome: await run(),
			written
		};
	} finally {
		const isSwitched = workspace.keeper !== void 0 && await swap.hasSwitched(context.env);
		const deltas = (await workspace.rescan()).filter(({ before, after }) => !require_checkpoint.same(before, after));
		for (const delta of deltas) written.push(delta);
		const outside = deltas.filter(({ path }) => !byPath.has(path));
		const undone = isSwitched ? new Set() : undo(outside, kept, workspace);
		if (isSwitched) context.abort(SWITCHED);
		else keepEditsOfSwappedFiles(swap, deltas, byPath, workspace);
		await undoSwap(swap, context);
		workspace.renew(sources.filter((path) => !kept.has(path)));
		if (git && shown.length > 0) await require_checkpoint.gitWithoutCancel(root, context.env).ask("update-index", "-q", "--refresh");
		const rest = outside.filter(({ path }) => !undone.has(path));
		workspace.noteCommand(rest, isFirstRun ? "first-run" : "command", reports);
		await workspace.rescan();
	}
}
async function undoSwap(swap, context) {
	if (!context.stateFolder) return swap.undo(context.env);
	for (const sentence of await swap.undoAroundEdits(context.env)) context.warn("workspace", sentence);
}
function keepEditsOfSwappedFiles(swap, deltas, swapped, workspace) {
	if (!workspace.keeper) return;
	const deleted = deltas.filter(({ path, after }) => !after && swapped.get(path)?.content);
	for (const path of [...swap.editedFiles(), ...deleted.map((delta) => delta.path)]) {
		keepWhatIsReplaced(workspace, { path }, "swapped");
		require_checkpoint.remove(workspace.repository.root, path);
	}
}
function buildOutputAmong(replacements, workspace) {
	const paths = replacements.map(({ path }) => path);
	const isBuilt = (path) => workspace.files.get(path)?.visibility === "build" && !require_steps.isProse(path);
	const others = paths.filter((path) => workspace.files.has(path) && !isBuilt(path));
	const mixedFolders = new Set(others.flatMap(require_store.foldersOf));
	const builtFolders = new Set(paths.filter(isBuilt).flatMap(require_store.foldersOf));
	return paths.filter((path) => isBuilt(path) || builtFolders.has(`${path}/`) && !mixedFolders.has(`${path}/`));
}
function isShownByGit(path, workspace) {
	return ((workspace.files.get(path) ?? workspace.before(path))?.visibility ?? "visible") === "visible";
}
async function commit(swap, shown, workspace, supervisor) {
	const { context } = supervisor;
	const paths = new Map(shown.map(({ path, content }) => [path, content !== void 0]));
	try {
		await swap.commit(paths, workspace.repository, supervisor);
	} catch (error) {
		context.cancel.throwIfAborted();
		context.note(`Git saw the files of an experiment as uncommitted: ${require_store.quote(require_store.messageOf(error))}.`);
	}
}
function keepIgnoredFiles(workspace, swapped) {
	const ignored = [...workspace.files].filter(([path, { visibility }]) => require_checkpoint.isUnread(visibility) && !swapped.has(path));
	const bytes = ignored.reduce((sum, [, { size }]) => sum + size, 0);
	if (ignored.length > MAX_KEPT_FILES || bytes > MAX_KEPT_BYTES) return new Map();
	return new Map(ignored.flatMap(([path]) => {
		const file = require_checkpoint.onDisk(workspace.repository.root, path);
		const stats = require_store.statOf(file);
		return stats ? [[path, require_checkpoint.readState(file, stats, "ignored", () => workspace.store.ingest(file, stats.size, true))]] : [];
	}));
}
function undo(deltas, kept, workspace) {
	const undone = putBack(workspace, unlessInUse(deltas.flatMap(({ path, before, after }) => {
		if ((after ?? before)?.visibility === "package") return [];
		const state = kept.get(path) ?? before;
		const content = workspace.readAnySize(path, state);
		return state && !content ? [] : {
			path,
			content,
			mode: state?.mode
		};
	}), workspace), "undone");
	for (const [path, { mtimeMs }] of kept) if (undone.has(path)) require_checkpoint.setTime(workspace.repository.root, path, mtimeMs / 1e3);
	return undone;
}
function sizeOf({ original, after }) {
	return Math.max(original?.size ?? 0, after?.size ?? 0);
}
function quotedName(name, prefix = "") {
	const octal = (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`;
	return `"${prefix}${name.toString("latin1").replace(/[^ -~]|["\\]/g, octal)}"`;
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
		this.keep("config", `[fastimport]\nunpackLimit = 0\n[core]\ncompression = 0\n${extension}`);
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
		this.#personal = require_store.readSmall((0, node_path.resolve)(root, personal));
		this.#local = require_store.readSmall((0, node_path.join)(root, ".git/info/attributes"));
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
			const values = (await git.run(args, [names])).split("\0").filter((_, at) => at % 3 === 2);
			return files.map((_, nth) => {
				const all = NAMES.map((name, at) => [name, values[nth * NAMES.length + at]]);
				return Object.fromEntries(all.filter(([, value]) => value !== "unspecified"));
			});
		} finally {
			(0, node_fs.rmSync)(repository.folder, {
				recursive: true,
				force: true
			});
		}
	}
	#rulesAbove(files, changes) {
		const originals = new Map(changes.map(({ path, original }) => [path, original]));
		const rules = new Map();
		for (const folder of new Set(files.flatMap(({ path }) => ["", ...require_store.foldersOf(path)]))) {
			const path = `${folder}.gitattributes`;
			const file = (0, node_path.join)(this.#workspace.repository.root, path);
			const content = originals.has(path) ? this.#workspace.read(path, originals.get(path)) : require_store.statOf(file)?.isFile() && require_store.readPlain(file);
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
	const [table, { length }] = [pairs, bytes];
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
	const [from, to] = [before, after].map((side) => side ? require_store.hashOf(side.content, format) : require_store.hashOf(NOTHING, format).replace(/./g, "0"));
	const lines = [`diff --git ${quotedName(name, "a/")} ${quotedName(name, "b/")}`];
	if (!before) lines.push(`new file mode ${after?.mode}`);
	else if (!after) lines.push(`deleted file mode ${before.mode}`);
	else if (before.mode !== after.mode) lines.push(`old mode ${before.mode}`, `new mode ${after.mode}`);
	if (from !== to) lines.push(`index ${from}..${to}${before?.mode === after?.mode ? ` ${after?.mode}` : ""}`);
	yield Buffer.from(`${lines.join("\n")}\n${from === to ? "" : "GIT binary patch\n"}`);
	if (from === to) return;
	yield* literal(after?.content ?? NOTHING);
	if ((before?.content.length ?? 0) <= MAX_REVERSIBLE_BYTES) yield* literal(before?.content ?? NOTHING);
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
	const commands = ["clean", "process"].flatMap((key) => {
		const command = name && settings.get(`filter.${name}.${key}`);
		return command ? [[key, command]] : [];
	});
	if (commands.length === 0 && ident !== "set" && encoding === "unset") return void 0;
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
	let end = -1;
	const blobs = Array.from({ length: count }, () => {
		const start = output.indexOf("\n", end + 1) + 1;
		end = start + Number(output.toString("latin1", end + 1, start));
		return output.subarray(start, end);
	});
	if (end + 1 !== output.length) throw new Error("git gave other files than it was asked for");
	return blobs;
}
// src/workspace/patch/line-ends.ts
function lineEndsOf({ crlf, text = crlf, eol }, settings) {
	const autocrlf = settings.has("core.autocrlf") ? (settings.get("core.autocrlf") ?? "true").toLowerCase() : "false";
	const isOff = /^(false|no|off|0|)$/.test(autocrlf);
	if (text === "unset" || !text && !eol && isOff) return {
		converts: "never",
		writesCrlf: false
	};
	const byDefault = isOff ? settings.get("core.eol") === "crlf" : autocrlf !== "input";
	return {
		converts: text === "auto" || !text && !eol ? "auto" : "always",
		writesCrlf: eol ? eol === "crlf" : text !== "input" && byDefault
	};
}
function normalized(side, { converts }) {
	const { mode, content } = side;
	if (mode === "120000" || converts === "never" || !content.includes("\r\n")) return side;
	if (converts === "auto" && content.includes(0)) return side;
	const text = content.toString("latin1");
	if (converts === "auto" && /\r(?!\n)/.test(text)) return side;
	return {
		mode,
		content: Buffer.from(text.replaceAll("\r\n", "\n"), "latin1")
	};
}
function withoutGitsOwnCrlf(pair, ends) {
	const isAllCrlf = (side) => !side || !/(?<!\r)\n|\r(?!\n)/.test(side.content.toString("latin1"));
	if (!ends.writesCrlf || !isAllCrlf(pair.before) || !isAllCrlf(pair.after)) return pair;
	const [before, after] = [pair.before, pair.after].map((side) => side && normalized(side, ends));
	return {
		...pair,
		before,
		after
	};
}
function needsAllLines({ before }, ends) {
	return Boolean(before && normalized(before, ends) !== before && /(?<!\r)\n/.test(before.content.toString("latin1")));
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
		for (const { name, [which]: side } of pairs) if (side) yield* [
			`M ${side.mode} inline ${quotedName(name)}\ndata ${side.content.length}\n`,
			side.content,
			"\n"
		];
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
		const files = readable.map((file, nth) => ({
			...file,
			attributes: attributes[nth] ?? {}
		}));
		this.#mask(files);
		this.#mask([...await this.#clean(files, "before", timing), ...await this.#clean(files, "after", timing)]);
		this.#warn("patch", files.filter(({ before, after }) => after && before?.mode === after.mode && before.content.equals(after.content)), (names) => `The patch lacks the change to ${names}: nothing is left of it in the form that git stores.`);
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
		const files = part.flatMap((entry) => {
			const { path } = entry;
			const sides = [entry.original, entry.after].map((state) => state && {
				mode: state.mode,
				content: workspace.read(path, state)
			});
			if (RESERVED.test(path) || sides.some((side) => side && !side.content)) {
				lacking.push(entry);
				return [];
			}
			const [before, after] = sides;
			return {
				path,
				name: workspace.bytesOf(path),
				before,
				after
			};
		});
		this.#warn("missing-work", lacking, (names) => `The patch lacks ${names}: it holds no file that is over 100 MiB, unreadable or special.`);
		return files;
	}
	#mask(files) {
		const { redactor } = this.#supervisor.context;
		const masked = [...new Set(files)].filter((file) => {
			const sides = [file.before, file.after].filter((side) => side !== void 0);
			const given = sides.map(({ content }) => content);
			file.name = redactor.file(file.name);
			for (const side of sides) side.content = redactor.file(side.content);
			return sides.some(({ content }, at) => content !== given[at]);
		});
		this.#warn("patch", masked, (names) => `A secret in ${names} is masked in the patch, which may not apply.`);
	}
	async #clean(files, which, { late, signal }) {
		const { root, settings } = this.#workspace.repository;
		const groups = new Map();
		for (const file of files) {
			const [side, cleaning] = [file[which], cleaningOf(file.attributes, settings)];
			if (!side || !cleaning || side.mode === "120000") continue;
			if (which === "after" && cleaning.isLfs) continue;
			const group = groups.get(JSON.stringify(cleaning)) ?? {
				cleaning,
				members: []
			};
			groups.set(JSON.stringify(cleaning), group);
			group.members.push({
				file,
				side
			});
		}
		for (const { cleaning, members } of groups.values()) try {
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
			this.#warn("patch", members.map(({ file }) => file), (names) => `Git could not convert ${names}, so the patch may not apply: ${require_store.quote(require_store.messageOf(error))}.`);
		}
		return [...groups.values()].flatMap(({ members }) => members.map(({ file }) => file));
	}
	async *#diffs(files, signal) {
		const { settings } = this.#workspace.repository;
		const { context } = this.#supervisor;
		const format = settings.get("extensions.objectformat") === "sha256" ? "sha256" : "sha1";
		const [text, wholeText, binary] = [
			[],
			[],
			[]
		];
		for (const file of files) {
			const ends = lineEndsOf(file.attributes, settings);
			if (isBinary$1(file.before) || isBinary$1(file.after)) binary.push({
				...file,
				before: file.before && normalized(file.before, ends)
			});
			else {
				const pair = withoutGitsOwnCrlf(file, ends);
				(needsAllLines(pair, ends) ? wholeText : text).push(pair);
			}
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
		if (files.length > 0) this.#supervisor.context.warn(kind, sentence(require_store.quoteSome(files.map(({ path }) => path).sort())));
	}
};
function isBinary$1(side) {
	if (!side) return false;
	return side.content.length > MAX_TEXT_BYTES || side.content.subarray(0, SNIFFED_BYTES).includes(0);
}
// src/workspace/patch.ts
const LARGE_BYTES = 2 ** 20;
const PART_BYTES = 2 ** 24;
const PART_FILES = 5e3;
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
		const key = keyOf$1(changes);
		if (key === this.#saved?.key && isIntact(this.#saved)) return;
		this.#saved = void 0;
		const { cancel, folder, scratch, warn } = this.#context;
		const [draft, file] = [(0, node_path.join)(scratch, require_checkpoint.FILES.patch), (0, node_path.join)(folder, require_checkpoint.FILES.patch)];
		const late = new AbortController();
		const forget = require_checkpoint.onAbort(cancel, () => setTimeout(() => late.abort(), GRACE_MS).unref());
		try {
			const isWhole = await this.#write(changes, draft, late.signal);
			if ((0, node_fs.statSync)(draft).size > 0) (0, node_fs.renameSync)(draft, file);
			else (0, node_fs.rmSync)(file, { force: true });
			if (isWhole || cancel.aborted) this.#saved = {
				...written(file),
				key
			};
		} catch (error) {
			(0, node_fs.rmSync)(file, {
				force: true,
				recursive: true
			});
			warn("missing-work", `The patch could not be saved: ${require_store.quote(require_store.messageOf(error))}. The work is in the workspace.`);
		} finally {
			forget();
		}
	}
	async #write(changes, draft, late) {
		const wanted = new Map(partsOf$2(changes).map((part) => [keyOf$1(part), part]));
		for (const [key, part] of this.#parts) {
			if (wanted.has(key) && isIntact(part)) continue;
			(0, node_fs.rmSync)(part.file, { force: true });
			this.#parts.delete(key);
		}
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
				this.#parts.set(key, written(file));
				if (size + (0, node_fs.statSync)(file).size >= MAX_PATCH_BYTES) throw new Error("git applies no patch of 1 GiB");
				const source = (0, node_fs.createReadStream)(file, { highWaterMark: LARGE_BYTES });
				await (0, node_stream_promises.pipeline)(source, (0, node_fs.createWriteStream)(draft, { flags: "a" }), { signal });
			} catch (error) {
				(0, node_fs.truncateSync)(draft, size);
				const why = signal?.aborted ? "the run ended before there was time" : require_store.quote(require_store.messageOf(error));
				lacking.set(why, [...lacking.get(why) ?? [], ...part.map(({ path }) => path)]);
			}
		}
		for (const [why, paths] of lacking) this.#context.warn("missing-work", `The patch lacks ${require_store.quoteSome(paths)}: ${why}. The work is in the workspace.`);
		return lacking.size === 0;
	}
};
function written(file) {
	const stats = require_store.statOf(file);
	return {
		file,
		stamp: `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`
	};
}
function isIntact({ file, stamp }) {
	return written(file).stamp === stamp;
}
function keyOf$1(changes) {
	return JSON.stringify(changes.map(({ path, original, after }) => [
		path,
		original?.hash,
		original?.mode,
		after?.hash,
		after?.mode
	]));
}
function isSmall(entry) {
	return sizeOf(entry) <= LARGE_BYTES;
}
function partsOf$2(changes) {
	const parts = [];
	let bytes = 0;
	for (const entry of changes.toSorted((one, other) => sizeOf(one) - sizeOf(other))) {
		const last = parts.at(-1);
		bytes += sizeOf(entry);
		if (last && isSmall(entry) && bytes <= PART_BYTES && last.length < PART_FILES) last.push(entry);
		else {
			parts.push([entry]);
			bytes = sizeOf(entry);
		}
	}
	return parts;
}
// src/verify/cache.ts
const KEY_INPUTS = [
	"verify",
	"verify-timeout-minutes",
	"verify-retries",
	"junit",
	"sandbox",
	"allow-hosts",
	"allow-writes",
	"allow-env",
	"comment-key"
];
var RunCache = class {
	#given;
	#entries;
	constructor(given) {
		const { config, context, workspace } = given;
		const { cache } = context;
		this.#given = given;
		if (!cache || !config.cache || !config["check-against"]) return;
		const paths = [...new Set([...workspace.files.keys(), ...workspace.authorships.keys()])].sort();
		const settings = settingsOf(given, cache);
		this.#entries = {
			cache,
			base: keyOf(settings, paths, (path) => workspace.before(path)),
			final: keyOf(settings, paths, (path) => workspace.files.get(path))
		};
	}
	async recall() {
		if (!this.#entries) return void 0;
		const { cache, base } = this.#entries;
		const { key, outcome } = require_checkpoint.asObject(require_checkpoint.tryParse(String(await cache.read(base))));
		return key === base && isPassingOutcome(outcome) ? {
			...outcome,
			isRemembered: true
		} : void 0;
	}
	async remember({ run, report, flaky }) {
		if (!this.#entries || !run.passed || flaky || report?.problem) return;
		const { cache, final } = this.#entries;
		const outcome = this.#given.context.redactor.json({
			run: {
				...run,
				output: ""
			},
			report: report && { cases: report.cases.map((each) => ({
				...each,
				message: ""
			})) }
		});
		await cache.write(final, Buffer.from(JSON.stringify({
			key: final,
			outcome
		})));
	}
};
function settingsOf({ config, context, workspace }, { job }) {
	const variables = [...config.verify.matchAll(/\$\{?(\w+)/g)].map(([, name = ""]) => context.env[name]);
	const inputs = KEY_INPUTS.map((name) => config[name]);
	const { platform, arch } = process;
	return JSON.stringify([
		require_checkpoint.version,
		platform,
		arch,
		job,
		workspace.repository.prefix,
		inputs,
		variables
	]);
}
function keyOf(settings, paths, stateOf) {
	const hash = (0, node_crypto.createHash)("sha256").update(settings);
	for (const path of paths) {
		const state = stateOf(path);
		if (state?.visibility === "visible") hash.update(`\0${state.mode} ${state.hash} ${path}`);
	}
	return hash.digest("hex");
}
function isPassingOutcome(value) {
	const { run, report } = require_checkpoint.asObject(value);
	const { passed, output, seconds, totals } = require_checkpoint.asObject(run);
	return passed === true && output === "" && typeof seconds === "number" && (totals === void 0 || isTotals(totals)) && (report === void 0 || isReport(report));
}
function isTotals(value) {
	const { passed, failed, skipped, broken, doctests, runners, failing } = require_checkpoint.asObject(value);
	return [
		passed,
		failed,
		skipped,
		broken,
		doctests
	].every(Number.isInteger) && [runners, failing].every(Array.isArray);
}
function isReport(value) {
	const { cases } = require_checkpoint.asObject(value);
	return Array.isArray(cases) && cases.every((each) => require_checkpoint.isObject(each) && typeof each.id === "string");
}
// src/results/excerpt.ts
const FAILURE = /^ *(?:not ok\b(?!.*# ?(?:TODO|SKIP|todo|skip))|--- FAIL: |\d+ failing$|Failures:$|FAIL .* [>[] |● (?!Console)|✖ failing tests:|\d+\) .* › |E {3}|AssertionError|There (?:was|were) \d+ (?:failure|error)|.*(?:panicked at |<<< (?:FAILURE|ERROR)!$))/m;
const ANNOTATION = /^\s*::(?:error|warning|notice|debug|group|endgroup)\b/;
const STACK_FRAME = /^\s+(?:at|from|❯|#) .*:\d+/;
const RUNTIME_FRAME = /^\s+[\w.<> [\]]{1,200}\([a-z]{2,20}:[a-z_/]+:\d+:\d+\)$/;
const MAX_FRAMES = 6;
const LINES_BEFORE = 5;
const LINES_AFTER = 16;
const SHOWN = {
	lines: 30,
	characters: 3e3
};
const KEPT = {
	lines: 400,
	characters: 8e3
};
const MAX_LINE$1 = 500;
const MAX_FAILURE_LINE = 160;
var Excerpt = class {
	#end = [];
	#failure;
	#following = 0;
	#frames = 0;
	push(text) {
		if (text === "") return;
		const isNeededWhole = this.#failure ? this.#following < LINES_AFTER : FAILURE.test(text);
		for (const line of (isNeededWhole ? text : lastLines(text)).replace(/\r?\n$/, "").split(/\r?\n/)) {
			this.#frames = STACK_FRAME.test(line) ? this.#frames + 1 : 0;
			if (this.#frames > MAX_FRAMES || RUNTIME_FRAME.test(line) || ANNOTATION.test(line)) continue;
			if (this.#failure && ++this.#following <= LINES_AFTER) this.#failure.push(line);
			else if (!this.#failure && FAILURE.test(line)) this.#failure = [...this.#end.slice(-5), line];
			this.#end.push(line);
		}
		this.#end = this.#end.slice(-KEPT.lines);
	}
	text(hasFailed, redact) {
		const shortened = (lines, most) => redact(lines.join("\n")).split("\n").map((line) => require_store.clip(line, most)).join("\n").trim();
		const end = require_store.clipStart(shortened(this.#end, MAX_LINE$1), KEPT.characters);
		if (!hasFailed || !this.#failure) return end;
		const sinceFailure = shortened(this.#end.slice(-this.#following - LINES_BEFORE), MAX_LINE$1);
		if (this.#following + LINES_BEFORE < SHOWN.lines && sinceFailure.length < SHOWN.characters) return end;
		return `${end}\n\n[The first failure, from further up:]\n${shortened(this.#failure, MAX_FAILURE_LINE)}`;
	}
};
function lastLines(text) {
	let start = text.length;
	for (let count = 0; count <= KEPT.lines && start > 0; count++) start = text.lastIndexOf("\n", start - 1);
	return text.slice(start > 0 ? start + 1 : 0);
}
// src/ecosystems/test-tree.ts
const none = () => ({
	passed: 0,
	failed: 0,
	skipped: 0,
	broken: 0,
	failedGroups: 0,
	names: []
});
var TestTree = class {
	#levels = [];
	add(indent, name, outcome) {
		const subtests = this.#takeDeeperThan(indent);
		const results = this.open(indent);
		const failures = subtests ? subtests.failed + subtests.broken : 0;
		if (subtests && outcome === "skipped") {
			results.skipped += Math.max(1, subtests.passed + subtests.failed + subtests.skipped);
			return;
		}
		if (subtests) merge(results, subtests, name);
		if (failures > 0) {
			if (outcome === "failed") results.failedGroups++;
		} else if (outcome === "failed" || outcome === "broken") {
			results[subtests ? "broken" : outcome]++;
			if (results.names.length < 1e3) results.names.push(require_checkpoint.storable(name));
		} else if (!subtests) results[outcome]++;
	}
	open(indent) {
		const innermost = this.#levels.at(-1);
		if (innermost && innermost.indent >= indent) return innermost.results;
		const results = none();
		this.#levels.push({
			indent,
			results
		});
		return results;
	}
	take() {
		return this.#takeDeeperThan(-1) ?? none();
	}
	#takeDeeperThan(indent) {
		if ((this.#levels.at(-1)?.indent ?? -1) <= indent) return void 0;
		const first = this.#levels.findLastIndex((level) => level.indent <= indent) + 1;
		const sum = none();
		for (const { results } of this.#levels.splice(first)) merge(sum, results, "");
		return sum;
	}
};
function merge(sum, more, group) {
	for (const key of [
		"passed",
		"failed",
		"skipped",
		"broken",
		"failedGroups"
	]) sum[key] += more[key];
	for (const name of more.names.slice(0, require_checkpoint.MAX_FAILING - sum.names.length)) sum.names.push(require_checkpoint.storable(require_checkpoint.qualified(group, name)));
}
// src/ecosystems/tally.ts
var Tally = class {
	counts;
	failing = new Set();
	hasUnnamed = false;
	stoppedEarly = false;
	retried = 0;
	failedRuns = 0;
	failedScripts = 0;
	countsPackages = false;
	countedOnFailure = 0;
	#unfinished = 0;
	sums = {};
	notes = {};
	last = "";
	pending = new Set();
	tree = new TestTree();
	get failures() {
		return this.counts ? this.counts.failed + this.counts.broken : 0;
	}
	add(more) {
		if (!Object.values(more).every(Number.isSafeInteger)) return;
		if ((more.failed ?? 0) + (more.broken ?? 0) > 0) this.failedRuns++;
		const { passed = 0, failed = 0, skipped = 0, broken = 0, doctests = 0 } = this.counts ?? {};
		this.counts = {
			passed: passed + (more.passed ?? 0),
			failed: failed + (more.failed ?? 0),
			skipped: skipped + (more.skipped ?? 0),
			broken: broken + (more.broken ?? 0),
			doctests: doctests + (more.doctests ?? 0)
		};
	}
	include(other, prefix) {
		const { counts, failing, failures } = other;
		this.stoppedEarly ||= other.stoppedEarly || other.#unfinished > 0;
		if (!counts) return;
		const failedRuns = this.failedRuns + other.failedRuns;
		this.add(counts);
		this.failedRuns = failedRuns;
		if (failures > 0) for (const name of failing) this.nameOnce(prefix + name);
		this.hasUnnamed ||= other.hasUnnamed || failing.size < failures;
		this.retried += other.retried;
		this.countsPackages ||= other.countsPackages;
		this.countedOnFailure += other.countedOnFailure;
	}
	start() {
		this.#unfinished++;
	}
	close(summary) {
		this.#unfinished = Math.max(0, this.#unfinished - 1);
		this.add(summary);
		this.forget();
	}
	forget() {
		this.notes = {};
		this.last = "";
		this.pending.clear();
		this.tree = new TestTree();
	}
	note(key) {
		this.notes[key] = (this.notes[key] ?? 0) + 1;
	}
	sum(key, number = 1) {
		this.sums[key] = (this.sums[key] ?? 0) + Number(number);
	}
	set(key, number) {
		this.notes[key] = Number(number);
	}
	remember(name) {
		this.last = name;
	}
	hold(name) {
		this.#keep(this.pending, name);
	}
	name(test) {
		this.#keep(this.failing, test);
	}
	nameOnce(test) {
		const before = this.failing.size;
		if (test !== "") this.name(test);
		if (this.failing.size === before) this.hasUnnamed = true;
	}
	missName() {
		this.hasUnnamed = true;
	}
	stop() {
		this.stoppedEarly = true;
	}
	#keep(names, name) {
		if (names.size < 1e3) names.add(require_checkpoint.storable(name));
		else if (!names.has(name)) this.hasUnnamed = true;
	}
};
// src/results/package-output.ts
const FORMATS = require_checkpoint.all(({ output }) => output);
const anyOf = (patterns) => new RegExp(`^(?:${patterns.map(({ source }) => source).join("|")})`);
const FILTERS = FORMATS.map((format) => ({
	format,
	anyRule: anyOf([...format.rules.map(([line]) => line), ...format.quoting ? [format.quoting.opens] : []])
}));
const ANY_FORMAT = anyOf(FILTERS.map(({ anyRule }) => anyRule));
var PackageOutput = class {
	tallies = new Map(FORMATS.map((format) => [format, new Tally()]));
	#quote;
	get isQuoting() {
		return this.#quote !== void 0;
	}
	read(line) {
		const quote = this.#quote;
		if (quote?.by.quoting?.runStarts.test(line)) quote.runs++;
		else if (quote?.by.quoting?.runEnds.test(line)) {
			if (quote.runs > 0) {
				quote.runs--;
				return;
			}
			this.#quote = void 0;
		}
		if (quote && quote.runs > 0 || !ANY_FORMAT.test(line)) return;
		for (const { format, anyRule } of FILTERS) {
			if (quote && quote.by !== format || !anyRule.test(line)) continue;
			if (format.quoting?.opens.test(line)) this.#quote ??= {
				by: format,
				runs: 0
			};
			this.#apply(format, line);
		}
	}
	#apply(format, line) {
		const tally = this.tallies.get(format);
		for (const [pattern, read] of format.rules) {
			const match = pattern.exec(line);
			if (!match) continue;
			const before = tally.counts;
			read(tally, ...match.slice(1).map((group) => group ?? ""));
			if (format.wraps && tally.counts !== before) this.#replace(format.wraps, tally);
			return;
		}
	}
	#replace(wrapped, by) {
		const replaced = this.tallies.get(wrapped);
		wrapped.end?.(replaced);
		if (replaced.failing.size > by.failures) by.missName();
		this.tallies.set(wrapped, new Tally());
	}
};
// src/results/prefixes.ts
const NAME = String.raw`[A-Za-z@][\w@/.#-]*`;
const LABEL = new RegExp(String.raw`^(?:${NAME}(?::[\w:.-]+)? +\| |\[[\w@][\w@/.:# -]*\]:? |${NAME}(?:[: ][\w:.-]+)?: )`);
const STAMP = /^(?:\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?Z?\]?|#\d+ \d+\.\d+|➤ YN0000:) /;
const NO_TASK = /^\[?(?:log|trace|debug|info|warn(?:ing)?|\w*error|fatal|std(?:out|err))\W* $/i;
const MAX_PREFIXES_IN_A_LINE = 3;
function readingsOf(line) {
	const readings = [{
		prefix: "",
		text: line.replace(STAMP, "")
	}];
	for (const { prefix, text } of readings) {
		const label = LABEL.exec(text)?.[0];
		if (!label || NO_TASK.test(label) || readings.length > MAX_PREFIXES_IN_A_LINE) break;
		readings.push({
			prefix: prefix + label.replace(/ +(?= |\])/g, ""),
			text: text.slice(label.length).replace(STAMP, "")
		});
	}
	return readings;
}
// src/results/totals.ts
const ECHOED_COMMAND = /^(?:[>+]|(?:\S+ \S+)?\$) /;
const HINTS = [/[>+$] /, ...FORMATS.map(({ hint }) => hint)].flatMap(({ source }) => source.split("|"));
const HINT = new RegExp([...new Set(HINTS)].join("|"), "g");
const MAX_LINE = 1e3;
const MAX_PREFIXES = 1e3;
var TotalsReader = class {
	#packages = new Map();
	#hasStopFlag;
	constructor(command = "") {
		this.#hasStopFlag = require_checkpoint.stopsAtFirstFailure(command);
	}
	push(text) {
		HINT.lastIndex = 0;
		while (HINT.test(text)) {
			const start = text.lastIndexOf("\n", HINT.lastIndex - 1) + 1;
			const newline = text.indexOf("\n", HINT.lastIndex);
			const end = newline === -1 ? text.length : newline;
			this.#read(visible(text.slice(start, end)));
			HINT.lastIndex = end;
		}
	}
	result() {
		const sum = new Tally();
		const runners = new Set();
		const failedScripts = new Map();
		for (const [prefix, { tallies }] of this.#packages) for (const [format, tally] of tallies) {
			format.end?.(tally);
			if (tally.counts) runners.add(format.name);
			sum.include(tally, prefix);
			failedScripts.set(format, (failedScripts.get(format) ?? 0) + tally.failedScripts);
		}
		if (!sum.counts) return void 0;
		return {
			runners: [...runners],
			...sum.counts,
			failing: [...sum.failing],
			allNamed: !sum.hasUnnamed && Math.max(...failedScripts.values()) <= sum.failedRuns,
			stoppedEarly: sum.stoppedEarly || this.#hasStopFlag && sum.failedRuns > 0,
			retried: sum.retried,
			...sum.countsPackages && { countsPackages: true },
			...sum.countedOnFailure > 0 && { countedOnFailure: sum.countedOnFailure }
		};
	}
	#read(line) {
		for (const { prefix, text } of readingsOf(line)) {
			this.#hasStopFlag ||= ECHOED_COMMAND.test(text) && require_checkpoint.stopsAtFirstFailure(text);
			if (!this.#packages.has(prefix) && this.#packages.size < MAX_PREFIXES && ANY_FORMAT.test(text)) this.#packages.set(prefix, new PackageOutput());
			const output = this.#packages.get(prefix);
			output?.read(text);
			if (output?.isQuoting) return;
		}
	}
};
function visible(line) {
	const whole = line.trimEnd();
	const start = whole.includes("\r") ? whole.lastIndexOf("\r") + 1 : 0;
	const shown = whole.slice(start, start + MAX_LINE);
	return (shown.includes("\x1B") ? (0, node_util.stripVTControlCharacters)(shown) : shown).trimEnd();
}
// src/results/retries.ts
function mergeRetries(cases) {
	const merged = new Set();
	const failedTries = new Map();
	for (const testCase of cases) {
		const key = `${testCase.file ?? ""}\n${testCase.id}`;
		const tries = failedTries.get(key) ?? [];
		const isRetried = testCase.status === "passed" && tries.length > 0;
		if (testCase.status === "failed") {
			tries.push(testCase);
			failedTries.set(key, tries);
		} else if (isRetried) {
			for (const failure of tries) merged.delete(failure);
			failedTries.delete(key);
		}
		merged.add(isRetried ? {
			...testCase,
			flaky: true
		} : testCase);
	}
	return [...merged];
}
// src/verify/reports.ts
const MAX_REPORT_BYTES = 5e7;
const REPORT_START = /^\s*(<\?[^>]*>\s*|<!--[^>]*>\s*)*<testsuites?[\s>/]/;
var Reports = class {
	paths = new Set();
	#given;
	constructor(given) {
		this.#given = given;
	}
	clear() {
		const { workspace } = this.#given;
		for (const file of this.#find()) {
			const path = (0, node_path.relative)(workspace.repository.root, file);
			if (!(this.paths.has(path) || workspace.files.get(path)?.visibility !== "visible") || workspace.repository.tracked.has(path)) continue;
			if (!REPORT_START.test(require_store.decode(require_store.readPlain(file, MAX_REPORT_BYTES)?.subarray(0, 4096)))) continue;
			const { root } = workspace.repository;
			try {
				if (path.startsWith("../")) require_checkpoint.remove((0, node_path.dirname)(file), (0, node_path.basename)(file));
				else require_checkpoint.remove(root, path);
			} catch {}
		}
	}
	async read(since, passed) {
		const { config, workspace } = this.#given;
		const found = this.#find();
		const fresh = found.filter((file) => (require_store.statOf(file)?.ctimeMs ?? 0) >= since);
		if (fresh.length === 0) {
			const stale = found.length > 0 ? ", only an older one" : "";
			return {
				cases: [],
				problem: `it wrote no report that matches ${require_store.quoteSome(config.junit)}${stale}`
			};
		}
		const { parseJunit } = await Promise.resolve().then(() => require("./junit.cjs"));
		const report = { cases: [] };
		for (const file of fresh) {
			const path = (0, node_path.relative)(workspace.repository.root, file);
			try {
				const content = require_store.readPlain(file, MAX_REPORT_BYTES);
				if (!content) throw new Error(`it is over ${MAX_REPORT_BYTES} bytes, or no plain file`);
				for (const each of parseJunit(require_store.decode(content))) report.cases.push(each);
				this.paths.add(path);
			} catch (error) {
				report.problem ??= `its report ${require_store.quote(path)} cannot be read (${require_store.quote(require_store.messageOf(error))})`;
			}
		}
		return passed ? {
			...report,
			cases: mergeRetries(report.cases)
		} : report;
	}
	#find() {
		const { junit, cwd } = this.#given.config;
		const found = require_steps.findFiles(junit, cwd);
		return found.some((file) => file.endsWith(".xml")) ? found.filter((file) => file.endsWith(".xml")) : found;
	}
};
// src/verify/rewind.ts
var Rewind = class {
	#workspace;
	#ignoredFiles;
	constructor(workspace) {
		this.#workspace = workspace;
		this.#ignoredFiles = keepIgnoredFiles(workspace, new Map());
	}
	async toStart(writer, reports) {
		const changed = (await this.#workspace.rescan()).filter(({ before, after }) => !require_checkpoint.same(before, after));
		const undone = undo(changed, this.#ignoredFiles, this.#workspace);
		await this.#workspace.rescan();
		const remaining = changed.filter(({ path }) => !undone.has(path));
		this.#workspace.noteCommand(remaining, writer, reports, true);
		return remaining.every(({ before }) => before?.visibility !== "visible");
	}
};
// src/verify/commands.ts
const LABELS = {
	before: "verify, before the work",
	after: "verify",
	replay: "verify, with changes to its tests or tools undone",
	newTests: "verify, with the new tests on the first source",
	holdout: "holdout"
};
var CommandExecutor = class {
	reports;
	costs = [];
	#given;
	#busy = [];
	#firstIdle;
	constructor(given) {
		this.reports = new Reports(given);
		this.#given = given;
	}
	workBegins() {
		this.#firstIdle = this.#now();
	}
	isTimeOfWork(ctimeMs) {
		const isCommands = this.#busy.some(([from, to]) => from < ctimeMs && ctimeMs <= to);
		return ctimeMs > (this.#firstIdle ?? Number.POSITIVE_INFINITY) && !isCommands;
	}
	async run(phase, instead = {}) {
		const { config, context, workspace } = this.#given;
		const label = instead.files ? LABELS[phase].replace("verify", "verify-files") : LABELS[phase];
		const log = new require_steps.LogFile((0, node_path.join)(context.folder, require_checkpoint.COMMAND_LOGS[phase]), context.warn);
		const from = this.#now();
		const failed = [];
		try {
			const rewind = config["verify-retries"] > 0 || this.#decidesOnPaying(phase) ? new Rewind(workspace) : void 0;
			for (let attempts = 1;; attempts++) {
				context.progress(`Running ${label}${attempts > 1 ? `, attempt ${attempts}` : ""}`);
				const outcome = await this.#attempt(phase, instead, log, attempts);
				const { passed, seconds } = outcome.run;
				this.costs.push({
					purpose: phase,
					seconds,
					passed,
					extent: instead.files ? "files" : "full"
				});
				context.progress(`${label}: ${passed ? "passed" : "failed"} in ${seconds} s`);
				if (require_checkpoint.isGreen(outcome) && attempts > 1) return {
					...outcome,
					flaky: [...failed, ...outcome.flaky ?? []]
				};
				if (!this.#deservesAnotherAttempt(phase, outcome)) return outcome;
				if (!await rewind?.toStart(phase === "before" ? "first-run" : "command", this.reports.paths)) return outcome;
				failed.push(...require_checkpoint.failingIn(outcome));
				log.write(`\n[Attempt ${attempts} failed. The next follows.]\n`);
			}
		} finally {
			log.close();
			this.#busy.push([from, this.#now()]);
		}
	}
	#decidesOnPaying(phase) {
		const { config } = this.#given;
		return phase === "before" && config["skip-if-green"] && !config["check-against"];
	}
	#deservesAnotherAttempt(phase, outcome) {
		const { config, isKnownFailure } = this.#given;
		const { passed, exitCode, timedOut, attempts } = outcome.run;
		if (exitCode === 127) return false;
		if (!passed && attempts <= config["verify-retries"]) return true;
		if (!this.#decidesOnPaying(phase)) return false;
		if (require_checkpoint.isGreen(outcome)) return false;
		if (timedOut) return false;
		if (attempts > 1) return false;
		return !isKnownFailure?.(outcome);
	}
	async #attempt(phase, { command, files }, log, attempts) {
		const { config, context } = this.#given;
		const reported = phase !== "holdout" && config.junit.length > 0;
		if (reported) this.reports.clear();
		const since = this.#now();
		const began = performance.now();
		const totals = new TotalsReader(phase === "holdout" ? config.holdout : this.#given.protection.named.text);
		const excerpt = new Excerpt();
		const output = new require_steps.Output(context.redactor, log, (lines) => {
			totals.push(lines);
			excerpt.push(lines);
		});
		const { exitCode, timedOut } = await runScript({
			text: files ? this.#onFiles(files) : command ?? (phase === "holdout" ? config.holdout : config.verify),
			cwd: config.cwd,
			minutes: config["verify-timeout-minutes"]
		}, this.#given.supervisor, output);
		const seconds = require_checkpoint.secondsSince(began);
		const passed = exitCode === 0;
		output.end();
		const run = {
			passed,
			exitCode,
			timedOut,
			seconds,
			attempts,
			output: excerpt.text(!passed, (text) => context.redactor.text(require_store.plain(text))),
			totals: totals.result(),
			log: require_checkpoint.COMMAND_LOGS[phase]
		};
		const read = reported ? await this.reports.read(since, passed) : void 0;
		const report = files && read?.problem ? void 0 : read;
		const retried = report?.cases.flatMap(({ id, flaky }) => flaky ? id : []) ?? [];
		return {
			run,
			report,
			flaky: retried.length > 0 || run.totals?.retried ? retried : void 0
		};
	}
	#onFiles(paths) {
		const { config, workspace } = this.#given;
		return `set -- ${paths.map((path) => path.slice(workspace.repository.prefix.length).replace(/^(?=[-@+])/, "./")).map(require_checkpoint.quote).join(" ")}; ${config["verify-files"]}`;
	}
	#now() {
		const file = (0, node_path.join)(this.#given.context.scratch, "clock");
		try {
			(0, node_fs.writeFileSync)(file, "");
		} catch {
			return Date.now();
		}
		return require_store.statOf(file)?.ctimeMs ?? Date.now();
	}
};
// src/verify/runs.ts
var Runs = class {
	before;
	usual = new Map();
	executor;
	cache;
	#given;
	#patch;
	constructor(given) {
		this.#given = given;
		this.executor = new CommandExecutor(given);
		this.cache = new RunCache(given);
		this.#patch = new Patch(given.workspace, given.supervisor);
	}
	async start() {
		const { config } = this.#given;
		if (config.verify && !config["check-against"]) {
			const first = await this.#inPlace("before");
			this.#noteFirstRun(first);
			refuseIfNotFound(first.outcome);
		}
		this.executor.workBegins();
	}
	async recallBase() {
		this.before = await this.cache.recall();
		const { seconds = 0 } = this.before?.run ?? {};
		if (this.before) this.executor.costs.push({
			purpose: "before",
			seconds,
			passed: true,
			extent: "remembered"
		});
	}
	async base(work) {
		const replacements = this.#given.workspace.reversalsOf(work);
		this.#noteFirstRun(await this.experiment("before", replacements));
	}
	async clear(hasWork) {
		return hasWork || this.before && require_checkpoint.isGreen(this.before) ? clearLeftovers(this.#given.workspace) : [];
	}
	async final(cleared) {
		const { outcome } = await this.#inPlace("after");
		return {
			...outcome,
			restoredLeftovers: cameBack(cleared, this.#given.workspace)
		};
	}
	async experiment(phase, replacements, instead) {
		await this.savePatch();
		const options = {
			isFirstRun: phase === "before",
			reports: this.executor.reports.paths
		};
		return withFiles(this.#given.workspace, this.#given.supervisor, replacements, () => this.executor.run(phase, instead), options);
	}
	async holdout() {
		const { workspace } = this.#given;
		const work = workspace.changes().filter(({ hidden }) => !hidden);
		try {
			return (await this.#inPlace("holdout")).outcome;
		} finally {
			const touched = work.filter(({ path, after }) => !require_checkpoint.same(after, workspace.files.get(path)));
			if (putBack(workspace, workspace.reversalsOf(touched.map(({ path, after }) => ({
				path,
				before: after
			})))).size > 0) await workspace.rescan();
			await this.savePatch(work);
		}
	}
	savePatch(changes = this.#given.workspace.changes()) {
		const shown = changes.filter(({ hidden }) => !hidden);
		return this.#patch.save(shown.map(({ path, before, after }) => ({
			path,
			original: before,
			after
		})));
	}
	#noteFirstRun({ outcome, written }) {
		this.before = outcome;
		this.usual = new Map(written.flatMap(({ path, before, after }) => require_checkpoint.same(before, after) ? [] : [[path, after]]));
	}
	async #inPlace(phase) {
		const { workspace } = this.#given;
		const running = this.executor.run(phase);
		const { run } = await running.catch(() => ({ run: void 0 }));
		const failed = phase !== "holdout" && run !== void 0 && !run.passed;
		const written = await workspace.rescan();
		workspace.noteCommand(written, phase === "before" ? "first-run" : "command", this.executor.reports.paths, failed);
		return {
			outcome: await running,
			written
		};
	}
};
function refuseIfNotFound({ run: { exitCode, output } }) {
	if (exitCode !== 127) return;
	throw new require_checkpoint.Refused(`\`verify\` exits 127, so a program was not found: ${require_store.quote(require_store.clipStart(output, 200))}. Check its spelling, and install it in an earlier step.`);
}
// src/source/edits/moves.ts
const stemOf$2 = (path) => node_path.posix.basename(path).replace(/\..*/, "");
function movesAmong(changes, nameOf = node_path.posix.basename) {
	const removed = changes.filter(({ after }) => after === void 0);
	const added = changes.filter(({ before }) => before === void 0);
	const textOf = ({ before, after }) => before ?? after ?? "";
	const name = ({ path, after }) => after === void 0 ? nameOf(path) : node_path.posix.basename(path);
	const { pairs, lost, gained } = pairUp(removed, added, [
		(change) => name(change) + textOf(change),
		(change) => textOf(change).trim() || change.path,
		name
	]);
	const kindOf = ({ path }) => node_path.posix.extname(path);
	const last = lost.length === 1 && gained.length === 1 ? pairUp(lost, gained, [kindOf]).pairs : [];
	return new Map([...pairs, ...last].map(([from, to]) => [from.path, to.path]));
}
function differenceOf(from, to) {
	const start = require_store.sharedStart(from, to);
	const end = require_store.sharedStart(from.slice(start).reverse(), to.slice(start).reverse());
	return {
		from: from.slice(start, from.length - end),
		to: to.slice(start, to.length - end),
		start
	};
}
const partsOf$1 = (path) => path.replace(/\.[^/]*$/, "").split("/");
function spellingsOf(moves) {
	const spellings = new Map();
	for (const [from, to] of moves) for (const end of [void 0, -1]) {
		const [old, now] = [partsOf$1(from).slice(0, end), partsOf$1(to).slice(0, end)];
		const { start } = differenceOf(old, now);
		for (let at = 0; at <= start && at < old.length - 1; at++) spellings.set(old.slice(at).join("/"), now.slice(at).join("/"));
	}
	return spellings;
}
function testMoves(tests, moves) {
	const stems = new Map([...moves].map(([from, to]) => [stemOf$2(from), stemOf$2(to)]));
	const nameOf = (path) => node_path.posix.basename(path).replace(/(?<=^(test_)?)(?!test_).*?(?=(_test|_spec|Tests?)?\.)/, (stem) => stems.get(stem) ?? stem);
	const wayOf = (from, to) => {
		const difference = differenceOf(partsOf$1(from).slice(0, -1), partsOf$1(to).slice(0, -1));
		return `${difference.from} > ${difference.to}`;
	};
	const ways = new Set([...moves].map(([from, to]) => wayOf(from, to)));
	const follows = (from, to) => ways.has(wayOf(from, to)) && nameOf(from) === node_path.posix.basename(to);
	return new Map([...movesAmong(tests, nameOf)].map(([from, to]) => [from, {
		to,
		followsSource: follows(from, to)
	}]));
}
// src/verify/original-tests.ts
async function originalsOf(work, isCounted, given) {
	const { config, workspace } = given;
	const textsOf = (changes) => changes.flatMap((change) => require_checkpoint.isCode(change.path) && textChangeOf(change, workspace) || []);
	const tests = [...work.tests, ...work.others.filter(({ path }) => isTestOnly(path, given))];
	const inline = work.others.filter((change) => !tests.includes(change) && mayHoldInlineTests(change, given));
	const isOld = ({ path, before }) => Boolean(before && require_checkpoint.languageOf(path));
	const renames = [...tests, ...inline].some(isOld) ? new (await (Promise.resolve().then(() => require("./renames.cjs")))).Renames(textsOf(work.others), await loadParser()) : void 0;
	const byPath = new Map(tests.map((change) => [change.path, change]));
	const moves = testMoves(textsOf(tests), renames?.moves ?? new Map());
	const taken = new Set([...moves.values()].flatMap(({ to, followsSource }) => followsSource && isCounted ? to : []));
	const originals = [];
	for (const change of tests.filter(({ path }) => !taken.has(path))) {
		const { path, before } = change;
		if (!before && (config.verify.includes(node_path.posix.basename(path)) || isTestOnly(path, given))) continue;
		const current = byPath.get(moves.get(path)?.to ?? "") ?? change;
		const placed = taken.has(current.path) ? {
			...current,
			before,
			status: "modified"
		} : change;
		const content = followed(change, current, renames, given);
		const replacement = {
			...workspace.replacement(path, before),
			...content && { content },
			path: placed.path
		};
		if (!await isSame(replacement, placed, given)) originals.push({
			change: placed,
			replacement
		});
	}
	const inSource = await originalInlineTests(inline, renames, isCounted, given);
	return {
		...inSource,
		originals: [
			...originals,
			...inSource.originals,
			...originalDoctestFiles(work.others, given)
		]
	};
}
function followed(old, current, renames, { workspace }) {
	const [was, is] = [textOf(workspace, old.path, old.before), textOf(workspace, current.path, current.after)];
	if (!renames || was === void 0 || is === void 0 || old.before?.target !== void 0) return void 0;
	const text = renames.apply(old.path, was, is);
	return text === was ? void 0 : fromEditable(text, workspace.read(old.path, old.before));
}
async function isSame({ content, mode }, change, given) {
	const { path, after } = change;
	const last = content && mode === after?.mode ? given.workspace.read(path, after) : void 0;
	return content !== void 0 && last !== void 0 && (content.equals(last) || sameCode(path, content, last, given));
}
async function isOnlyReformatted({ path, before, after }, given) {
	const [first, last] = [before, after].map((state) => given.workspace.read(path, state));
	return first !== void 0 && last !== void 0 && sameCode(path, first, last, given);
}
async function sameCode(path, one, other, { protection }) {
	const encoding = [one, other].every((content) => (0, node_buffer.isUtf8)(content)) ? "utf8" : "latin1";
	if (!require_checkpoint.languageOf(path)) return false;
	return sameButForFormat(await loadParser(), path, one.toString(encoding), other.toString(encoding), protection.isOwnModule);
}
// src/verify/seals.ts
const isSnapshot = require_checkpoint.matcher(({ tests }) => tests?.snapshots);
async function readSeals(changes, given) {
	const counted = changes.filter(({ incidental }) => !incidental);
	const byPath = new Map(counted.map((change) => [change.path, change]));
	const sorted = (await require_steps.sealChanges(counted, given.protection, given.workspace)).toSorted((one, other) => one.level.localeCompare(other.level));
	const edits = await editsOf(sorted.map(({ path }) => byPath.get(path) ?? {
		path,
		status: "modified",
		hidden: true,
		incidental: false
	}), given);
	return sorted.map((seal, at) => ({
		status: "modified",
		...edits[at],
		...seal
	}));
}
async function readRewrites(changes, usual, given) {
	const { workspace, protection } = given;
	const rewrites = workspace.rewrites().filter(({ incidental }) => !incidental);
	const suspects = rewrites.filter(({ path, before, after, hidden }) => {
		const role = protection.roleOf(path, workspace);
		const mayBeOutput = require_steps.isReplayed(role) ? !before || hidden : ["protect", "package"].includes(role) && !before;
		const isUsual = usual.has(path) && (require_checkpoint.same(usual.get(path), after) || !require_steps.isReplayed(role) || !require_checkpoint.isCode(path));
		return role !== "open" && !mayBeOutput && !isUsual;
	});
	if (suspects.length === 0) return [];
	const all = [...new Map([...changes, ...rewrites].map((change) => [change.path, change])).values()];
	const seals = await require_steps.sealChanges(all.filter(({ incidental }) => !incidental), protection, workspace);
	const broken = new Set(seals.flatMap(({ path, level }) => level === "review" ? path : []));
	const found = [];
	for (const change of suspects) if (require_steps.isReplayed(protection.roleOf(change.path, workspace)) ? await bendsTest(change, given) : broken.has(change.path)) found.push(change);
	return editsOf(found, given);
}
async function bentIn(written, usual, given) {
	for (const { path, before, after } of written) {
		const isTest = before?.visibility === "visible" && given.protection.roleOf(path, given.workspace) === "test";
		const change = {
			path,
			before,
			after,
			status: "modified",
			hidden: false,
			incidental: false
		};
		if (isTest && !usual.has(path) && await bendsTest(change, given)) return path;
	}
}
async function bendsTest(change, given) {
	if (require_checkpoint.same(change.before, change.after)) return false;
	const { path, before, after } = textChangeOf(change, given.workspace) ?? {};
	if (path === void 0 || before === void 0 || after === void 0) return true;
	if (!require_checkpoint.isCode(path)) return !isSnapshot(path) || require_checkpoint.removesLines(await require_checkpoint.hunksOf(before, after));
	return !await isOnlyReformatted(change, given);
}
// src/verify/loosenings.ts
async function looseningsIn(work, given) {
	const { workspace, context } = given;
	const changes = [...work.others, ...work.tests];
	const texts = changes.flatMap((change) => textChangeOf(change, workspace) ?? []);
	if (texts.length === 0) return [];
	const [{ configurationChanges }, { addedSuppressions }, parser] = await Promise.all([
		Promise.resolve().then(() => require("./tool-configuration.cjs")),
		Promise.resolve().then(() => require("./suppressions.cjs")),
		texts.some(({ path }) => require_checkpoint.languageOf(path)) ? loadParser() : void 0
	]);
	const configurations = await configurationChanges(texts, {
		*paths() {
			for (const [path, { visibility }] of workspace.files) {
				const isOutput = workspace.authorships.has(path) && !workspace.isWritten(path) && !workspace.before(path);
				if ((visibility === "visible" || visibility === "ignored") && !isOutput) yield path;
			}
			for (const { path, after } of texts) if (after === void 0) yield path;
		},
		first: (path) => textOf(workspace, path, workspace.before(path)),
		last: (path) => textOf(workspace, path, workspace.files.get(path))
	}, given.protection.named.text);
	const isConfiguration = new Set(configurations.map(({ path }) => path));
	const suppressed = addedSuppressions(texts, parser).filter(({ path }) => !isConfiguration.has(path));
	const found = [...configurations.map(({ path, tool, undone, loosens }) => ({
		path,
		tool,
		loosens,
		text: undone
	})), ...suppressed.map(({ path, lines, without }) => ({
		path,
		suppressions: context.redactor.json(lines),
		loosens: true,
		text: without
	}))];
	const byPath = new Map(changes.map((change) => [change.path, change]));
	const edits = await editsOf(found.flatMap(({ path }) => byPath.get(path) ?? []), given);
	return found.map(({ text, ...loosening }, at) => {
		const { path } = loosening;
		const { before, after } = byPath.get(path) ?? {};
		const mode = [after, before].find((state) => state && state.target === void 0)?.mode;
		const isFirstText = text === textOf(workspace, path, before);
		const source = workspace.read(path, isFirstText ? before : after);
		return {
			status: "modified",
			...edits[at],
			...loosening,
			undo: {
				path,
				mode,
				content: text === void 0 ? text : fromEditable(text, source)
			}
		};
	});
}
// src/verify/reading.ts
async function readCode({ all, tests, others }, given) {
	const { workspace, protection, context } = given;
	const isSource = (path) => protection.roleOf(path, workspace) === "open" || require_checkpoint.listsDependencies(path);
	const source = others.filter(({ path, hidden }) => isSource(path) && !require_steps.isProse(path) && (!hidden || require_checkpoint.languageOf(path)));
	const exempt = all.filter(({ path }) => protection.exempt.has(path) && protection.isTest(path));
	const testFiles = [...tests, ...exempt].filter(({ path }) => require_checkpoint.languageOf(path) && protection.isTest(path));
	if (source.length + testFiles.length === 0) return void 0;
	const textsOf = (changes) => changes.flatMap((change) => textChangeOf(change, workspace) ?? []);
	const states = new Map([...workspace.files].filter(([, { visibility }]) => visibility === "visible"));
	const files = {
		paths: [...states.keys()],
		isTest: (path) => protection.isTest(path),
		textOf: (path) => textOf(workspace, path, states.get(path))
	};
	const texts = {
		source: textsOf(source),
		tests: textsOf(testFiles)
	};
	const { readWork } = await Promise.resolve().then(() => require("./read.cjs"));
	const reading = await readWork({
		...texts,
		files
	});
	const read = new Set(texts.source.map(({ path }) => path));
	const unread = source.filter(({ path, after }) => after && require_checkpoint.languageOf(path) && !read.has(path));
	const { whySkipped } = await Promise.resolve().then(() => require("./unread.cjs"));
	const isBlownUp = ({ path, before, after }) => {
		const firstText = textOf(workspace, path, before);
		if (firstText === void 0 || whySkipped({
			path,
			before: firstText,
			after: void 0
		})) return false;
		return 2 * firstText.length <= (after?.size ?? 0);
	};
	const blownUp = unread.filter(isBlownUp);
	const unreadable = blownUp.map(({ path }) => ({
		kind: "unreadable",
		place: {
			path,
			line: 0,
			text: ""
		}
	}));
	const tooLarge = unread.filter((change) => !blownUp.includes(change));
	return context.redactor.json({
		...reading,
		hollow: [...reading.hollow, ...unreadable].filter(({ place }) => !protection.exempt.has(place.path)),
		skipped: [...reading.skipped, ...tooLarge.map(({ path }) => ({
			path,
			why: "it is over 4 MiB"
		}))]
	});
}
// src/protection/reach/linters.ts
const SHELL_SYNTAX = /[;|&(){}<`\\]|^\s*(if|for|while|until|case)\b/;
function withoutLinters(command, reachOf) {
	const steps = command.split(/&&|\n/).filter((step) => step.trim());
	const isWhole = (step) => !SHELL_SYNTAX.test(step) && !/["']/.test(step.replace(/"[^"]*"|'[^']*'/g, ""));
	if (!steps.every(isWhole)) return void 0;
	const kept = steps.filter((step) => !onlyLints(reachOf(step)));
	return kept.length > 0 && kept.length < steps.length ? kept.join("\n") : void 0;
}
function onlyLints({ isComplete, text }) {
	const started = require_checkpoint.commandsOf(text).filter(({ kind, line }) => kind !== void 0 || /\b(ci|i|install)$/.test(line));
	return isComplete && started.length > 0 && started.every(({ kind }) => kind === "linter");
}
// src/verify/test-changes.ts
const mayLimitCoverage = require_checkpoint.matcher(({ coverage }) => coverage?.files);
const setsCoverageLimit = require_checkpoint.searcher(({ coverage }) => coverage?.limit);
async function readTests(work, isCounted, given) {
	const { config, context, workspace, protection } = given;
	const own = {
		...work,
		tests: work.tests.filter(({ path }) => workspace.isWritten(path))
	};
	const { originals, goneDoctests, obstacle } = await originalsOf(own, isCounted, given).then((found) => ({
		...found,
		obstacle: void 0
	}), (error) => {
		context.cancel.throwIfAborted();
		return {
			originals: own.tests.map((change) => ({
				change,
				replacement: { path: change.path }
			})),
			goneDoctests: 0,
			obstacle: require_store.quote(require_store.messageOf(error))
		};
	});
	const changed = await describe(originals, work, given);
	const exempt = work.all.filter(({ path }) => protection.exempt.has(path) && protection.isTest(path));
	const touched = new Set(work.all.map(({ path }) => path));
	const isOldTest = (path) => !touched.has(path) && require_checkpoint.isCode(path) && protection.isTest(path);
	const isNeeded = changed.length + exempt.length > 0;
	return {
		tests: {
			changed,
			obstacle,
			goneDoctests,
			written: [...changed.filter(({ role }) => role !== "yardstick"), ...exempt].flatMap(({ path, status }) => status === "removed" ? [] : path),
			changesSharedFile: changesSharedFile(changed, given),
			changesSource: work.all.some(({ path }) => !protection.isTest(path)),
			unchanged: isNeeded ? [...workspace.files].flatMap(([path, { visibility }]) => visibility === "visible" && isOldTest(path) ? path : []) : [],
			limitsCoverage: isNeeded && limitsCoverage(given),
			withoutLinters: isNeeded ? withoutLinters(config.verify, protection.reachOf) : void 0
		},
		originals
	};
}
async function describe(originals, work, given) {
	const { workspace, protection } = given;
	const firstOf = ({ change, replacement }) => replacement.content && require_checkpoint.isCode(change.path) ? require_store.decode(replacement.content) : void 0;
	const inline = originals.flatMap((test) => test.isInline ? [[test.change.path, firstOf(test) ?? ""]] : []);
	const edits = await editsOf(originals.map(({ change }) => change), given, new Map(inline));
	const newPackages = work.all.flatMap(({ path, before }) => !before && require_steps.isPackageManifest(path) ? `${node_path.posix.dirname(path)}/` : []);
	return originals.map((test, at) => {
		const { path, status, after } = test.change;
		const role = protection.roleOf(path, workspace);
		return {
			...edits[at],
			path,
			status,
			role: require_steps.isReplayed(role) ? role : "test",
			isCode: require_checkpoint.isCode(path),
			isInline: test.isInline,
			isInNewPackage: status === "added" && newPackages.some((folder) => path.startsWith(folder)),
			first: firstOf(test),
			last: require_checkpoint.isCode(path) ? textOf(workspace, path, after) : void 0
		};
	});
}
function changesSharedFile(changed, given) {
	const { config } = given;
	if (!(config.cache && config["check-against"]) && !config["verify-files"]) return false;
	return isAnyNamed(changed.filter((test) => test.isCode && !test.isInline).map(({ path }) => nameOfTestFile(path)), given);
}
function limitsCoverage({ workspace, protection }) {
	if (setsCoverageLimit(protection.named.text)) return true;
	return [...workspace.repository.tracked].some((path) => mayLimitCoverage(path) && setsCoverageLimit(textOf(workspace, path, workspace.before(path)) ?? ""));
}
// src/verify/compiled-tests.ts
const isAlwaysCompiled = require_checkpoint.matcher(({ tests }) => tests?.compiled);
const isBinary = require_checkpoint.matcher(({ byproducts }) => byproducts?.binaries);
const mayBeCopy = require_checkpoint.matcher(({ byproducts }) => byproducts?.compiledCopies);
const stemOf$1 = (path) => node_path.posix.basename(path).replace(/\.[^.]*$/, "");
function compiledCopies(tests, { files }) {
	const stems = new Set(tests.flatMap(({ path }) => /test|spec/i.test(stemOf$1(path)) ? stemOf$1(path) : []));
	if (stems.size === 0) return [];
	const changed = new Set(tests.map(({ path }) => path));
	return [...files].flatMap(([path, { visibility }]) => {
		return (visibility === "ignored" || visibility === "build") && !changed.has(path) && stems.has(stemOf$1(path)) && (mayBeCopy(path) || !node_path.posix.extname(path)) ? path : [];
	});
}
function wasNotRebuilt(tests, written, workspace) {
	if (!tests.some(({ path, before }) => before && isAlwaysCompiled(path))) return false;
	if (written.some(({ path, after }) => after && isBinary(path))) return false;
	return [...workspace.files].some(([path, { visibility }]) => require_checkpoint.isUnread(visibility) && isBinary(path));
}
// src/verify/trial.ts
async function makeTrial(experiment, material, runs, given) {
	const { workspace } = given;
	const [asked, undone] = [new Set(experiment.originals), new Set(experiment.loosenings)];
	const originals = material.originals.filter(({ change }) => asked.has(change.path));
	const changes = originals.map(({ change }) => change);
	const copies = compiledCopies(changes, workspace);
	const undos = new Map(material.loosenings.flatMap(({ path, undo }) => undone.has(path) ? [[path, undo]] : []));
	const replacements = [
		...copies.map((path) => ({ path })),
		...undos.values(),
		...experiment.regenerated ? workspace.regenerated() : [],
		...experiment.firstSource ? await firstSource(material.work, given) : []
	];
	for (const { replacement, isInline } of originals) {
		const code = isInline ? undos.get(replacement.path) : void 0;
		replacements.push(code ? await withInlineTests(code, replacement) : replacement);
	}
	const { outcome, written } = await runs.experiment(experiment.purpose, replacements, experiment);
	return {
		experiment,
		outcome,
		build: copies.length > 0 && !written.some(({ path }) => copies.includes(path)) ? "missing" : wasNotRebuilt(changes, written, workspace) ? "old" : void 0,
		bent: originals.length > 0 ? await bentIn(written, runs.usual, given) : void 0
	};
}
async function firstSource({ all }, given) {
	const { workspace, protection } = given;
	const source = [];
	for (const change of all) {
		const role = protection.roleUnlessExempt(change.path, workspace);
		const isTest = require_steps.isReplayed(role) && role !== "yardstick" || protection.isTest(change.path);
		if (role !== "package" && !isTest && !isTestOnly(change.path, given)) source.push(change);
	}
	return [...workspace.reversalsOf(source), ...await lastInlineTests(source, given)];
}
// src/verify/step.ts
async function takeStep(step, seen, material, runs, given) {
	const { work } = material;
	switch (step.action) {
		case "recall-base":
			await runs.recallBase();
			return { askedMemory: true };
		case "run-base":
			await runs.base(work.all);
			return {};
		case "run-final": {
			const cleared = await runs.clear(work.all.length > 0);
			const [running, reading] = [runs.final(cleared), readChanges(material, given)];
			await Promise.allSettled([running, reading]);
			return {
				after: await running,
				...await reading
			};
		}
		case "run-final-again": return { after: await runs.final([]) };
		case "read-tests": {
			const { tests, originals } = await readTests(work, seen.before !== void 0 && require_checkpoint.isCounted(seen.before), given);
			material.originals = originals;
			return { tests };
		}
		case "experiment": return { trials: [...seen.trials, await makeTrial(step.experiment, material, runs, given)] };
	}
}
async function readChanges(material, given) {
	material.loosenings = await looseningsIn(material.work, given);
	return {
		loosenings: material.loosenings,
		source: await readCode(material.work, given)
	};
}
// src/verify/work.ts
function workIn({ workspace, protection }) {
	const work = {
		all: workspace.changes().filter(({ incidental }) => !incidental),
		tests: [],
		others: []
	};
	for (const change of work.all.filter(({ path }) => !protection.exempt.has(path))) {
		const role = protection.roleOf(change.path, workspace);
		if (role !== "package") work[require_steps.isReplayed(role) ? "tests" : "others"].push(change);
	}
	return work;
}
// src/verify/gatherer.ts
var Gatherer = class {
	#given;
	#runs;
	#last;
	#wasSentBack = false;
	#wasVerified = false;
	#queue = Promise.resolve();
	constructor(given) {
		this.#given = given;
		this.#runs = new Runs(given);
	}
	get before() {
		return this.#runs.before;
	}
	get costs() {
		return this.#runs.executor.costs;
	}
	wasVerified() {
		this.#wasVerified = true;
	}
	passesWith(replacements) {
		return this.#inTurn(async () => {
			const { outcome } = await this.#runs.experiment("replay", replacements);
			return this.#last !== void 0 && require_checkpoint.passes({
				...this.#last.observations,
				after: outcome
			});
		});
	}
	async start() {
		refuseNewTestsInOneShard(this.#given);
		await this.#runs.start();
	}
	forTry(progress) {
		this.#wasVerified = false;
		const observations = this.#inTurn(() => this.#gather(progress, "try"));
		this.#inTurn(() => this.#runs.savePatch());
		return observations;
	}
	sentBack() {
		this.#wasSentBack ||= Boolean(this.#last?.observations.changes.some(({ isState }) => !isState));
	}
	forget() {
		return this.#inTurn(async () => {
			this.#last = void 0;
		});
	}
	forVerdict(progress, depth) {
		return this.#inTurn(async () => {
			const { config, workspace } = this.#given;
			const observations = await this.#gather(progress, depth);
			this.#wasVerified = false;
			const remembered = observations.after && this.#runs.cache.remember(observations.after);
			const [losses] = await Promise.all([
				lossesIn(workspace.changes(), this.#given),
				this.#runs.savePatch(),
				remembered
			]);
			const holdout = depth === "all" && config.holdout ? await this.#runs.holdout() : void 0;
			return {
				...observations,
				losses,
				holdout
			};
		});
	}
	async #gather({ toolCalls, structuredOutput }, depth) {
		const { workspace, supervisor } = this.#given;
		const last = this.#last;
		await supervisor.strays.end();
		const isRerun = !await workspace.noteWork() && last?.toolCalls === toolCalls;
		const failed = last && !require_checkpoint.passes(last.observations) ? last.observations.after : void 0;
		if (last && isRerun && !(failed && depth === "try" && !last.isRerun)) return last.observations;
		this.#last = void 0;
		const seen = await this.#observe(depth, structuredOutput !== void 0);
		const key = JSON.stringify(workspace.changes().flatMap(({ path, after, incidental }) => incidental ? [] : [
			path,
			after?.hash,
			after?.mode
		]));
		const observations = failed && seen.after?.run.passed && key === last?.key && seen.after ? {
			...seen,
			after: {
				...seen.after,
				flaky: require_checkpoint.failingIn(failed)
			}
		} : seen;
		if (depth !== "files") this.#last = {
			observations,
			toolCalls,
			key,
			isRerun
		};
		return observations;
	}
	async #observe(depth, hasAnswer, known) {
		const [given, runs] = [this.#given, this.#runs];
		const { config, workspace, protection } = given;
		const beforeRun = workspace.changes();
		const seals = await readSeals(beforeRun, given);
		const work = workIn(given);
		const material = {
			work,
			originals: [],
			loosenings: []
		};
		let seen = {
			config,
			prefix: workspace.repository.prefix,
			commands: protection.named.text,
			scripts: protection.named.texts,
			changesCode: work.all.some(({ path }) => require_checkpoint.isCode(path) && !protection.isTest(path)),
			isOnlyProse: !runs.before && isOnlyProse(work.all, given),
			wasVerified: this.#wasVerified,
			after: known,
			trials: [],
			runs: runs.executor.costs,
			loosenings: [],
			...depth !== "files" && (known || !config.verify) && await readChanges(material, given),
			hasTests: hasTests(given),
			exemptTestChanged: await changesExemptTest(work.all, given),
			hasAnswer,
			wasSentBack: this.#wasSentBack,
			...await this.#afterRun(beforeRun, seals)
		};
		if (depth === "files" || !config.verify) return seen;
		for (let step = nextStep(seen); step; step = nextStep(seen)) {
			if (step.action === "adopt-regenerated") {
				workspace.adopt(seen.regenerated);
				return this.#observe(depth, hasAnswer, seen.after && {
					...seen.after,
					flaky: void 0
				});
			}
			seen = {
				...seen,
				...await takeStep(step, seen, material, runs, given)
			};
			if (step.action !== "experiment" && step.action !== "read-tests") seen = {
				...seen,
				...await this.#afterRun(beforeRun, seals)
			};
		}
		if (config["check-against"] && seen.before?.run.exitCode === 127 && seen.after) refuseIfNotFound(seen.after);
		return seen;
	}
	async #afterRun(beforeRun, seals) {
		const [given, runs] = [this.#given, this.#runs];
		const { workspace } = given;
		const changes = workspace.changes();
		return {
			before: runs.before,
			changes: this.#shown(changes, beforeRun),
			seals: seals.filter(({ path }) => !workspace.authorships.has(path) || workspace.isWritten(path)),
			rewrites: runs.before ? await readRewrites(changes, runs.usual, given) : [],
			regenerated: workspace.regenerated().map(({ path }) => path),
			leaks: leaksIn(changes, given),
			expectedFiles: expectedFilesIn(given, runs.executor)
		};
	}
	#shown(changes, beforeRun) {
		const left = new Map(beforeRun.map(({ path, after }) => [path, after]));
		return changes.flatMap(({ path, status, after, hidden, isByproduct }) => {
			const changesEachRun = this.#runs.usual.has(path) && !require_checkpoint.isCode(path) && !require_checkpoint.same(left.get(path), after);
			return hidden ? [] : {
				path,
				status,
				isState: isClaudeState(path) || changesEachRun || isByproduct || void 0
			};
		});
	}
	#inTurn(action) {
		const result = this.#queue.then(action);
		this.#queue = result.catch(() => {});
		return result;
	}
};
function refuseNewTestsInOneShard({ config, protection }) {
	if (!config["expect-tests"] || config["verify-files"]) return;
	if (!require_checkpoint.shardingIn(protection.named.text)) return;
	throw new require_checkpoint.Refused("`expect-tests` must run the new tests, but `verify` runs one shard, which may hold none of them. Set `verify-files`, or remove `expect-tests`.");
}
// src/run/contain.ts
async function contain(supervisor, config, credentials, repository) {
	const { context } = supervisor;
	supervisor.makeCommandFiles();
	require_store.distrust([repository.root]);
	const options = {
		config,
		repository,
		credentials: require_checkpoint.all(({ packages }) => packages?.credentials),
		adapters: require_checkpoint.all(({ sandbox }) => sandbox)
	};
	const sandbox = config.sandbox ? await (await Promise.resolve().then(() => require("./sandbox.cjs"))).Sandbox.open(options, context) : void 0;
	supervisor.sandbox = sandbox;
	if (!sandbox && !config["federation-rule-id"]) return;
	const { openRelay } = await Promise.resolve().then(() => require("./open.cjs"));
	supervisor.relay = await openRelay(config, credentials, context, sandbox?.relayListener);
}
// src/git/repository.ts
const OLDEST_GIT = [2, 32];
async function survey(cwd, { env, workspace, cancel }) {
	const here = new require_checkpoint.Git(cwd, require_checkpoint.childEnvironment(env), cancel);
	const [, places, listed] = await Promise.all([
		vetVersion(here),
		here.run([
			"rev-parse",
			"--show-toplevel",
			"--git-path",
			"info/exclude",
			"--git-common-dir"
		]).catch(notARepository),
		here.list("config", "--list", "-z").catch(() => [])
	]);
	const [top, exclude = "", common = ""] = places?.split("\n") ?? [];
	const outer = (0, node_fs.realpathSync)(workspace);
	const root = top ?? (`${cwd}/`.startsWith(`${outer}/`) ? outer : cwd);
	const git = top === void 0 ? void 0 : here.with({}, root);
	const settings = new Map(listed.map((record) => record.split("\n", 2)));
	const home = env.HOME ?? "/";
	const personal = settings.get("core.excludesfile")?.replace(/^~/, home) ?? (0, node_path.join)(env.XDG_CONFIG_HOME || (0, node_path.join)(home, ".config"), "git/ignore");
	return {
		root,
		prefix: cwd === root ? "" : `${(0, node_path.relative)(root, cwd)}/`,
		git,
		tracked: new Set(await git?.list("ls-files", "-z", "--recurse-submodules")),
		settings,
		excludes: git ? [(0, node_path.resolve)(root, personal), (0, node_path.resolve)(cwd, exclude)].map(require_store.readSmall).join("\n") : "",
		gitFolder: git && (0, node_fs.realpathSync)((0, node_path.resolve)(cwd, common))
	};
}
async function vetVersion(git) {
	const [, version, major, minor] = /^git version ((\d+)\.(\d+)\S*)/.exec(await git.ask("--version") ?? "") ?? [];
	if ((Number(major) - OLDEST_GIT[0] || Number(minor) - OLDEST_GIT[1]) < 0) throw new require_checkpoint.Refused(`This is git ${version}, and the oldest that works is ${OLDEST_GIT.join(".")}. Install a newer git.`);
}
function notARepository(error) {
	if (/not a git repository/.test(require_store.messageOf(error))) return void 0;
	const fix = /safe\.directory/.test(require_store.messageOf(error)) ? "Run `git config --global --add safe.directory \"$GITHUB_WORKSPACE\"` in an earlier step." : "Install git, or check out again.";
	throw new require_checkpoint.Refused(`Git cannot read the workspace: ${require_store.quote(require_store.messageOf(error))}. ${fix}`);
}
function holdsPushCredentials({ settings }) {
	return [...settings].some(([key, value]) => /^http\..*extraheader$/.test(key) && /^authorization:/i.test(value) || /^remote\..*url$/.test(key) && /^https?:\/\/[^/@]+:[^/@]+@/.test(value) || key === "core.sshcommand" && /\s-i\s/.test(value));
}
// src/protection/reach/mentions.ts
const VARIABLE$1 = /\$(\{[^{}]*\}|\([^()]*\)|\w+)|<rootDir>|\{\{[^{}]*\}\}|\{\w+\}/g;
function pathsIn(text) {
	return text.replace(VARIABLE$1, (found) => /wildcard/.test(found) ? ` ${found} ` : " /").match(/[\p{L}\d_@./*-]+/gu) ?? [];
}
var Mentions = class {
	#root;
	tracked;
	#byName;
	constructor(root, tracked) {
		this.#root = root;
		this.tracked = tracked;
	}
	read(path) {
		return require_store.readSmall((0, node_path.join)(this.#root, path));
	}
	isFile(path) {
		return require_store.isFile((0, node_path.join)(this.#root, path));
	}
	from(word, folders) {
		const paths = [...folders].map((folder) => node_path.posix.join(folder || ".", word));
		return [...new Set(paths)].filter((path) => !path.startsWith(".."));
	}
	folders(word, folders) {
		return this.from(word, folders).filter((path) => require_store.statOf(`${(0, node_path.join)(this.#root, path)}/`)).map((path) => `${path}/`.replace(/\/+$/, "/").replace(/^\.\/$/, ""));
	}
	files(word, folders) {
		if (word.includes("*")) return /\*.*\.\w+$/.test(word) ? [...this.tracked].filter(globOf(word)) : [];
		const near = this.from(word, folders).filter((path) => this.isFile(path));
		if (near.length > 0 && !word.startsWith("/")) return near;
		const parts = word.split("/").filter((part) => !/^\.{0,2}$/.test(part));
		const named = /[./]/.test(word) ? this.named(parts.at(-1) ?? "") : [];
		const tails = parts.map((_, at) => named.filter((path) => `/${path}`.endsWith(`/${parts.slice(at).join("/")}`)));
		return [...new Set([...near, ...tails.find((found) => found.length > 0) ?? []])];
	}
	named(name) {
		if (!this.#byName) {
			this.#byName = new Map();
			for (const path of this.tracked) {
				const own = path.slice(path.lastIndexOf("/") + 1);
				if (!this.#byName.get(own)?.push(path)) this.#byName.set(own, [path]);
			}
		}
		return this.#byName.get(name) ?? [];
	}
};
function globOf(word) {
	return require_checkpoint.anyOf([`**/${word.replace(/^[./]*\//, "")}`]);
}
const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);
// src/protection/imports.ts
const QUOTED_IMPORT = /\b(?:from|import\w*|require\w*|include\w*|load|source)\b[^\n"'`]{0,40}["'`]([^\n"'`]+)/g;
const STATEMENT = /^[ \t]*(?:pub )?(from|import|use|using|mod|alias)\b((?:[^\n(#]|\([^)]{0,4000}\))*)/gm;
const COMMENT_LINE = /^[ \t]*(#(?!include)|\/\/|\/?\*).*/gm;
const NO_MODULE = /\bas \w+|\b(import|static|function|const|type)\b/g;
const LANGUAGES = require_checkpoint.ECOSYSTEMS.map(({ code, hollow }) => ({
	has: require_checkpoint.anyOf(code),
	standsForFolder: hollow?.standsForFolder
}));
var Imports = class {
	#pathsByName = new Map();
	constructor(paths) {
		for (const path of paths) for (const name of ["", ...partsOf(withoutExtension(path))].slice(-2)) {
			if (!this.#pathsByName.has(name)) this.#pathsByName.set(name, []);
			this.#pathsByName.get(name)?.push(path);
		}
	}
	of(importer, text) {
		const names = moduleNamesIn(text.replace(COMMENT_LINE, ""));
		if (sharesNamesInFolder(importer)) names.push("./");
		const found = new Set(names.flatMap((name) => this.#filesOf(name, importer)));
		found.delete(importer);
		return [...found];
	}
	#filesOf(name, importer) {
		const module = require_checkpoint.isCode(name) ? withoutExtension(name) : name;
		const besideImporter = partsOf(node_path.posix.join(folderOf(importer), module));
		const near = this.#endingIn(besideImporter, importer).filter(({ parts }) => sameParts(parts, besideImporter));
		if (near.length > 0) return near.map(({ path }) => path);
		if (module.startsWith(".")) return [];
		const wanted = partsOf(module);
		const modules = this.#endingIn(wanted, importer);
		for (let length = wanted.length; length > 0; length--) {
			const matching = modules.filter(({ parts }) => sameParts(parts.slice(-length), wanted.slice(-length)));
			if (matching.length > 0) return matching.map(({ path }) => path);
		}
		return [];
	}
	#endingIn(parts, importer) {
		const isImportable = languageOf(importer)?.has ?? require_checkpoint.isCode;
		return (this.#pathsByName.get(parts.at(-1) ?? "") ?? []).filter((path) => isImportable(path)).flatMap(modulesOf).filter((module) => module.parts.at(-1) === parts.at(-1));
	}
};
function sharesNamesInFolder(path) {
	return languageOf(path)?.standsForFolder?.test("any name") === true;
}
function moduleNamesIn(text) {
	const names = [...text.matchAll(QUOTED_IMPORT)].map(([, name = ""]) => name);
	for (const [, keyword, rest = ""] of text.matchAll(STATEMENT)) {
		const quoted = rest.match(/(?<=["'])[^"'\s]+(?=["'])/g);
		names.push(...quoted ?? moduleNamesInStatement(rest, keyword === "from" || rest.includes("{")));
	}
	return names;
}
function moduleNamesInStatement(statement, hasParent) {
	const words = statement.replace(NO_MODULE, " ").match(/[\w.:\\]+/g) ?? [];
	const [parent = "", ...children] = words;
	return [parent, ...hasParent ? children.map((child) => `${parent}.${child}`) : words].flatMap((module) => {
		const parts = module.split(/[.:\\]+/).filter(Boolean);
		return parts.map((_, at) => parts.slice(0, at + 1).join("/"));
	});
}
function modulesOf(path) {
	const own = {
		path,
		parts: partsOf(withoutExtension(path))
	};
	return languageOf(path)?.standsForFolder?.test(node_path.posix.parse(path).name) ? [own, {
		path,
		parts: own.parts.slice(0, -1)
	}] : [own];
}
function languageOf(path) {
	return LANGUAGES.find(({ has }) => has(path));
}
function withoutExtension(path) {
	return path.replace(/\.\w+$/, "");
}
function partsOf(path) {
	return path.toLowerCase().split("/").filter((part) => part !== "" && part !== ".");
}
function sameParts(one, other) {
	return one.join("/") === other.join("/");
}
// src/protection/tried-out.ts
const TOOL_FOLDER = /(^|\/)(\.\w[^/]*|tools?|tooling|scripts?|ci|hack|checks?|lint\w*)\//i;
const TOOL_NAME = /check|lint|rules?(\b|_)|verif|validat|polic(y|ies)|audit|plugin/i;
const MAIN_SOURCE_FOLDER = /^(.*\/)?src\//;
const OTHER_SOURCE_FOLDER = /^(.*\/)?(lib|app|pkg|internal|source)\//;
const NAMED_AS_USER = /^(main|app|cli|index|server|run|__main__|demo|example)$|(?<!vi|la)test|spec|smoke|setup/i;
const STATES_EXPECTED_VALUE = /\bassert\w*\b.*[^!=<>]==(?!=? *(0\b|\[\]))|\bassert[\w.]*equals?\b|\bexpect\(|\([^()\n]*\d[^()\n]*\) *[!=]==? *(?!0\b)[-\d"'[]/i;
function triesOut(script, scriptText, imported) {
	const aboveSource = MAIN_SOURCE_FOLDER.exec(imported)?.[0] ?? imported;
	if (TOOL_FOLDER.test(aboveSource)) return false;
	if (isInFolderWithout(MAIN_SOURCE_FOLDER, imported, script)) return true;
	if (TOOL_NAME.test(node_path.posix.basename(imported))) return false;
	if (isInFolderWithout(OTHER_SOURCE_FOLDER, imported, script)) return true;
	if (STATES_EXPECTED_VALUE.test(scriptText)) return true;
	if (TOOL_FOLDER.test(script)) return false;
	return NAMED_AS_USER.test(node_path.posix.parse(script).name);
}
function isInFolderWithout(folderPattern, path, other) {
	const [folder] = folderPattern.exec(path) ?? [];
	return folder !== void 0 && !other.startsWith(folder);
}
// src/protection/reach/data-names.ts
const LIMIT = /(baseline|threshold|limit|budget)[^/]*$/i;
const LIST_WORD = /(^| )((allow|white|deny|black|block|skip|ignore|exclude) ?lists?|allow(ed)?|skip(s|ped)?|\w*ignore[ds]?|exclu(des?|ded|sions?)|exempt(ed|ions?)?|exceptions|quarantined?|waivers?|suppress(ed|ions?)|xfails?|flaky|disabled|grandfathered|forbidden|banned|(known|expected) ?(fail\w*|issues|errors|bad|broken|violations|problems))( |$)/;
const COMMON_IGNORE_FILE = /^\.(git|docker|npm|eslint|prettier|stylelint)ignore$/;
function isNamedAsList(path) {
	const name = path.slice(path.lastIndexOf("/") + 1);
	if (COMMON_IGNORE_FILE.test(name)) return false;
	const words = name.replace(/(?<=[a-z])(?=[A-Z])|[\W_\d]+/g, " ");
	return LIST_WORD.test(words.toLowerCase());
}
function isNamedAsLimit(path) {
	return LIMIT.test(path);
}
function isNamedAsYardstick(path) {
	return isNamedAsLimit(path) || isNamedAsList(path);
}
// src/protection/reach/operands.ts
const SHELL_SCRIPT = /\.(ba)?sh$/;
const SETUP_FLAG = /^(-c|-r|--(config(-file|uration)?|require|import|loader|preload|bootstrap|settings|setupFiles\w*|globalSetup|rcfile))$/;
const FLAG_WITHOUT_VALUE = /^(--?(test|[qvxs]+|)$|[^-]|$)/;
const INSTALLED = /(^|\/)(node_modules|vendor|\.?venv)\//;
const isTestName = require_checkpoint.matcher(({ tests }) => tests?.files);
function operandsOf({ kind, leadIn, words }, folders, mentions) {
	const pieces = [...leadIn, ...words].flatMap(pathsIn);
	const program = leadIn.flatMap(pathsIn).length + Math.max(0, pathsIn(words[0] ?? "").length - 1);
	let runsNext = kind === "interpreter" || kind === "shell";
	return pieces.flatMap((piece, at) => {
		const flag = pieces[at - 1] ?? "";
		const isLoaded = SETUP_FLAG.test(flag) && kind !== "other" && kind !== "shell";
		const mayBeTool = runsNext && TOOL_FOLDER.test(`${piece}/`);
		const paths = filesOf(piece, at === program || kind === "fileRunner" || mayBeTool, folders, mentions).filter((path) => !INSTALLED.test(path));
		const isRun = at === program && !kind || runsNext && at > program && !isLoaded && paths.length > 0;
		runsNext &&= !isRun;
		return paths.flatMap((path) => {
			const isScript = SHELL_SCRIPT.test(path) || isRun && kind === "shell" || /^#!.*\b(ba|z|da)?sh\b/.test(require_checkpoint.isCode(path) ? "" : mentions.read(path));
			if (!isScript && !require_checkpoint.isCode(path) && isYardstickData(path, {
				kind,
				flag,
				piece
			})) return {
				path,
				use: "data"
			};
			if (kind === "linter" || kind === "reader" || isTestName(path)) return [];
			if (isLoaded) return {
				path,
				use: "configuration"
			};
			if (kind === "fileRunner") return at > program && FLAG_WITHOUT_VALUE.test(flag) ? {
				path,
				use: "test"
			} : [];
			if (isScript) return {
				path,
				use: "script"
			};
			return isRun ? {
				path,
				use: "code"
			} : [];
		});
	});
}
function isYardstickData(path, { kind, flag, piece }) {
	if (piece.includes("*")) return isNamedAsLimit(path) && isNamedAsLimit(piece.replaceAll("/", " "));
	if (isNamedAsLimit(path)) return true;
	const followsListFlag = flag.startsWith("-") && isNamedAsList(flag);
	if (kind === "linter" || kind === "reader") return followsListFlag && isNamedAsList(path);
	return isNamedAsList(path);
}
function filesOf(word, mayBeModule, folders, mentions) {
	const modules = mayBeModule ? require_checkpoint.all(({ programs }) => programs?.filesOf?.(word)) : [];
	const found = [...mentions.files(word, folders), ...modules.flatMap((each) => mentions.from(each, folders)).filter((path) => mentions.isFile(path))];
	return found.length === 0 && SHELL_SCRIPT.test(word) && !node_path.posix.basename(word).includes("*") ? mentions.from(word, folders) : found;
}
// src/protection/usage.ts
const STANDS_FOR_FOLDER = /^(index|mod|__init__|__main__)$/;
const IMPORTS = "(import|from|require\\w*|include|use|using|mod|alias)\\b[^\\n]*";
function isUsed(path, workspace, mayUse) {
	const { dir, base, name } = node_path.posix.parse(path);
	const folder = node_path.posix.basename(dir);
	const stem = STANDS_FOR_FOLDER.test(name) && folder ? folder : name;
	const byFolder = folder && `|${IMPORTS}/${require_store.escapeRegExp(folder)}["']`;
	const byClass = sharesNamesInFolder(path) && /^[A-Z]/.test(name) ? `|${word(name)}` : "";
	const mention = new RegExp(`^(?![ \\t]*(#(?!include)|//|/?\\*))[^\\n]*(${word(base)}|\\b${IMPORTS}${word(stem)}${byFolder}${byClass})`, "m");
	const isNew = !workspace.before(path);
	for (const [other, current] of workspace.files) {
		const isManifest = current.visibility === "visible" && require_steps.isPackageManifest(other);
		if (other === path || current.visibility !== "visible" || !(isManifest || require_checkpoint.isCode(other))) continue;
		const text = require_store.decode(workspace.read(other, isNew ? current : workspace.before(other)));
		if (!text.includes(name) && !text.includes(folder || name)) continue;
		if (isManifest ? isEntryPoint(path, stem, other, text) : mention.test(text) && mayUse(other)) return true;
	}
	return false;
}
function isEntryPoint(path, stem, manifest, manifestText) {
	const folder = folderOf(manifest);
	if (!path.startsWith(folder)) return false;
	const entryPoints = require_checkpoint.all(({ packages }) => packages?.entryPointsIn?.(manifestText)).join(" ");
	return (TOOL_FOLDER.test(path.slice(folder.length)) ? [stem] : [stem, node_path.posix.parse(path).name]).some((name) => new RegExp(word(name)).test(entryPoints));
}
function word(text) {
	return `(?<![\\w-])${require_store.escapeRegExp(text)}(?![\\w-])`;
}
// src/protection/checking-code.ts
function startsOfCheckingCode(reach, configuration) {
	const programs = [...reach.yardsticks].filter((path) => require_checkpoint.isCode(path) || node_path.posix.extname(path) === "");
	const loaded = [
		...reach.scripts,
		...reach.configuration,
		...configuration
	];
	return new Set([...programs, ...loaded.filter((path) => require_checkpoint.isCode(path) && !SHELL_SCRIPT.test(path))]);
}
var CheckingCode = class {
	#importers = new Map();
	#triedOut = new Set();
	#isUsedDirectly = require_checkpoint.memory();
	#known;
	#workspace;
	#imports;
	constructor(known, workspace) {
		this.#known = known;
		this.#workspace = workspace;
		const fromWorkingDirectory = (path) => node_path.posix.relative(`/${workspace.repository.prefix}`, `/${path}`);
		const toRead = new Set([...known.starts].filter((path) => !known.isTest(path)));
		for (const importer of toRead) {
			const text = this.#firstTextOf(importer);
			for (const path of this.#importsOf(importer)) {
				if (!known.isOpen(path)) continue;
				if (triesOut(fromWorkingDirectory(importer), text, fromWorkingDirectory(path))) {
					this.#triedOut.add(path);
					continue;
				}
				this.#importers.set(path, [...this.#importers.get(path) ?? [], importer]);
				toRead.add(path);
			}
		}
	}
	has(path) {
		if (!this.#isReached(path)) return false;
		const importers = new Set([path]);
		for (const each of importers) {
			if (this.#isUsedDirectly(each, () => this.#isUsedOutsideChecks(each))) return false;
			for (const importer of this.#importers.get(each) ?? []) importers.add(importer);
		}
		return true;
	}
	names(path) {
		const name = node_path.posix.basename(path);
		return [...this.#known.starts, ...this.#importers.keys()].some((each) => this.#firstTextOf(each).includes(name) && this.has(each));
	}
	#isReached(path) {
		return this.#known.starts.has(path) || this.#importers.has(path);
	}
	#isUsedOutsideChecks(path) {
		const { isOpen, isTest, starts } = this.#known;
		if (this.#triedOut.has(path)) return true;
		if (this.#known.isConfiguration(path)) return false;
		if (!isOpen(path)) return false;
		const mayUse = (other) => {
			if (isTest(other)) return true;
			return isOpen(other) && !this.#isReached(other);
		};
		if (!starts.has(path) && this.#isUsedInItsFolder(path, mayUse)) return true;
		return isUsed(path, this.#workspace, (other) => mayUse(other) && this.#means(other, path));
	}
	#isUsedInItsFolder(path, mayUse) {
		if (!sharesNamesInFolder(path)) return false;
		return this.#workspace.namesIn(folderOf(path)).filter((other) => this.#workspace.before(other)).some((other) => node_path.posix.extname(other) === node_path.posix.extname(path) && mayUse(other));
	}
	#means(other, path) {
		if (sharesNamesInFolder(path)) return true;
		const imported = this.#importsOf(other);
		if (imported.includes(path)) return true;
		const name = node_path.posix.basename(path);
		const text = this.#firstTextOf(other);
		if (!text.includes(name)) return false;
		const isNamesake = (each) => each !== path && node_path.posix.basename(each) === name;
		if (imported.some(isNamesake)) return false;
		if (this.#known.starts.has(path)) return true;
		if (text.includes(path)) return true;
		return ![...this.#workspace.files.keys()].some(isNamesake);
	}
	#importsOf(path) {
		const text = this.#firstTextOf(path);
		if (text === "") return [];
		const { files, authorships } = this.#workspace;
		const isVisible = (each) => (files.get(each) ?? this.#workspace.before(each))?.visibility === "visible";
		this.#imports ??= new Imports([...new Set([...files.keys(), ...authorships.keys()])].filter(isVisible));
		return this.#imports.of(path, text);
	}
	#firstTextOf(path) {
		return require_store.decode(this.#workspace.read(path, this.#workspace.before(path)));
	}
};
// src/protection/default-roles.ts
function finder(entries) {
	const matchesAny = require_checkpoint.anyOf(entries.flatMap(({ files }) => files));
	const matchers = new Map();
	return (path) => {
		if (!matchesAny(path)) return void 0;
		if (matchers.size === 0) for (const entry of entries) matchers.set(entry, require_checkpoint.anyOf(entry.files));
		return entries.find((entry) => matchers.get(entry)?.(path));
	};
}
var DefaultRoles = class {
	manifestOf = finder(require_checkpoint.all(({ manifests }) => manifests));
	fixturesOf = finder(require_checkpoint.all(({ tests }) => tests?.fixtures));
	#configurationOf = finder(require_checkpoint.all(({ configuration }) => configuration));
	#isTestFolder = require_checkpoint.anyOf(require_checkpoint.all(({ tests }) => tests?.folders));
	#isTestName;
	#runnerModules;
	#sharedFolders;
	#inTestFolder = new Map();
	constructor(anchor, commands) {
		this.#sharedFolders = require_store.foldersOf(anchor.prefix);
		this.#runnerModules = new require_checkpoint.Patterns(require_checkpoint.all(({ tests }) => tests?.runnerModules), anchor);
		this.#isTestName = require_checkpoint.anyOf(require_checkpoint.all(({ tests: { files = [], under } = {} }) => [...files, ...under?.command.test(commands) ? under.files : []]));
	}
	configurationOf(path) {
		return this.#configurationOf(path) ?? (this.#runnerModules.has(path) ? { files: [path] } : void 0);
	}
	isTestName(path) {
		return this.#isTestName(path) && !/(^|\/)run[-_]tests?\.[^/]*$/.test(path);
	}
	inTestFolder(path) {
		const folder = path.slice(0, path.lastIndexOf("/") + 1);
		const known = this.#inTestFolder.get(folder);
		if (known !== void 0) return known;
		const shared = this.#sharedFolders.findLast((each) => folder.startsWith(each)) ?? "";
		const own = folder.slice(shared.length).replace(/(^|\/)src\/main\/.*/s, "$1src/");
		const answer = require_store.foldersOf(own).some((each) => this.#isTestFolder(each.slice(0, -1)));
		this.#inTestFolder.set(folder, answer);
		return answer;
	}
};
// src/protection/fixtures.ts
function onlyGainsFixtures(first, last, forms) {
	if (!first || !last || last.errors.length > 0) return false;
	const importedIn = (syntax) => syntax.find("import").flatMap(({ node }) => node.text.match(/\w+/g) ?? []);
	const old = new Set(first.root.named.map((node) => shapeOf(first, node)));
	const kept = first.root.named.flatMap((node) => first.is("import", node) ? [] : shapeOf(first, node));
	let gained = false;
	for (const node of last.root.named) {
		const shape = shapeOf(last, node);
		if (shape === kept[0]) kept.shift();
		else if (last.is("import", node) && old.has(shape)) continue;
		else if (forms.automatic.test(node.text)) return false;
		else if (forms.fixture.test(node.text)) gained = true;
		else if (!last.is("import", node) && !last.is("comment", node)) return false;
	}
	const imported = new Set(importedIn(last));
	return gained && kept.length === 0 && importedIn(first).every((word) => imported.has(word));
}
// src/protection/reach/configuration.ts
const SETUP_KEY = /\b(?:setupFiles\w*|globalSetup|testEnvironment|runner|require|preload|bootstrap)["']?\s*[:=]\s*(\[[^\]]{0,2000}\]|[^\n,]+)/g;
const IMPORTED = /(?<=\b(?:from|import|require|extends|preset)["']?[\s(:]+["'])[^"'\n]+/g;
function linterConfigurationAmong(paths, reach) {
	const linters = require_checkpoint.commandsOf(reach.text).flatMap(({ kind, line }) => kind === "linter" ? line.split(" ", 1) : []);
	return paths.filter((path) => {
		const [, tool = ""] = /^\.?(\w+)(?:rc|\.config)\./.exec(node_path.posix.basename(path)) ?? [];
		return linters.includes(tool) && require_checkpoint.isCode(path);
	});
}
function followConfiguration(paths, reach, mentions) {
	let resolvers;
	const filesOf = (path, names) => {
		if (names.length > 0) resolvers ??= require_checkpoint.all(({ tools }) => tools?.resolverFor?.(mentions.named("package.json"), (each) => mentions.read(each)));
		return names.flatMap((name) => resolvers?.flatMap((resolve) => resolve(folderOf(path), name)) ?? []).map(node_path.posix.normalize).filter((each) => !each.startsWith("..") && mentions.isFile(each));
	};
	const read = new Set([...paths, ...reach.configuration]);
	for (const path of read) {
		const text = mentions.read(path);
		const [settings = text] = require_checkpoint.all(({ tests }) => tests?.setupIn?.(path, text));
		const setup = [...settings.matchAll(SETUP_KEY)].flatMap(([, value = ""]) => value.replaceAll("<rootDir>", ".").match(/[\w./@-]+/g) ?? []);
		for (const file of filesOf(path, setup)) reach.configuration.add(file);
		for (const file of filesOf(path, settings.match(IMPORTED) ?? [])) {
			if (require_checkpoint.isCode(file) || file.endsWith(".json")) reach.yardsticks.add(file);
			if (/config|preset|shared|base/i.test(file)) read.add(file);
		}
		reach.noteYardsticksIn(path);
	}
}
// src/protection/reach/makefile.ts
const ASSIGNMENT$1 = /^([\w.-]+)\s*(?::{0,3}|[?+])=\s*(.*)/s;
const RULE = /^([^:=]+?)\s*::?(?!=)(.*)/s;
const DIRECTIVE = /^(export|unexport|override|private|define|undefine|-?include|sinclude|vpath)\b/;
const IMPLICIT_VARIABLE = /^(\..*|SHELL|V?PATH|(GNU)?MAKE\w*|\w*FLAGS|CC|CXX|CPP|AR|RM|LD\w*)$/;
const SPECIAL_TARGET = /^\.[A-Z_]+$|^\.\w{1,3}(\.\w{1,3})?$|[%$*?]/;
const RUNS_WHEN_READ = /\$[({](shell|eval|file|guile)\b/;
const COMPUTED_NAME = /\$[({][\w.-]*\$|\.VARIABLES|\.EXPORT_ALL_VARIABLES|^export$/m;
const MAX_EXPANDED = 1e5;
function statementsOf(makefile) {
	const statements = [];
	const conditions = [];
	let rule;
	let inDefine = false;
	for (const raw of makefile.replace(/\\\r?\n/g, " ").split(/\r?\n/)) {
		const isRecipe = rule !== void 0 && raw.startsWith("	");
		const line = (isRecipe || inDefine ? raw : raw.replace(/(?<!\\)#.*/, "")).trim();
		if (line === "" || isRecipe && line.startsWith("#")) continue;
		const text = [...conditions, line].join("\n");
		if (rule && isRecipe) {
			rule.recipe.push(line);
			rule.text += `\n${text}`;
		} else if (!inDefine && /^(ifn?(eq|def)|else|endif)\b/.test(line)) {
			const outer = line.startsWith("if") ? "" : conditions.pop();
			if (!line.startsWith("endif")) conditions.push(`${outer} ${line}`);
			if (RUNS_WHEN_READ.test(line)) statements.push(other(line, text));
		} else {
			const statement = inDefine ? other(line, text) : parse(line, text);
			inDefine = inDefine ? !/^endef\b/.test(line) : /^(\w+ +)?define\b/.test(line);
			rule = statement.kind === "rule" ? statement : void 0;
			statements.push(statement);
		}
	}
	return statements.flatMap((each) => each.names[0] === ".PHONY" && !each.rest.includes("$") ? wordsIn(each.rest).map((name) => ({
		kind: "rule",
		names: [name],
		rest: "",
		recipe: [],
		text: PHONY
	})) : each);
}
const PHONY = ".PHONY";
const other = (rest, text) => ({
	kind: "other",
	names: [],
	rest,
	recipe: [],
	text
});
const wordsIn = (text) => text.match(/[\w.-]+/g) ?? [];
const stemOf = (target) => (wordsIn(target).at(-1) ?? target).replace(/(?<=.)\..*/, "");
function parse(line, text) {
	if (DIRECTIVE.test(line)) return other(line, text);
	const [, name, value = ""] = ASSIGNMENT$1.exec(line) ?? [];
	if (name) return {
		kind: "variable",
		names: [name],
		rest: value,
		recipe: [],
		text
	};
	const [, targets, tail = ""] = RULE.exec(line) ?? [];
	if (!targets) return other(line, text);
	const [rest = "", inline] = tail.split(/;(.*)/s);
	return {
		kind: "rule",
		names: targets.split(/\s+/),
		rest,
		recipe: inline ? [inline.trim()] : [],
		text
	};
}
function firstTarget(statements) {
	return statements.filter(({ kind, text }) => kind === "rule" && text !== PHONY).flatMap(({ names }) => names).find((name) => !/^\.[^/]*$|%/.test(name));
}
var MakeNames = class {
	usesFirstTarget = false;
	#targets = new Set();
	#variables = new Set(Object.keys(process.env));
	#everyVariable = false;
	#everyTarget = false;
	#everyFile = false;
	has({ kind, names, rest, text }) {
		if (kind === "other" || RUNS_WHEN_READ.test(rest)) return true;
		if (names[0] === ".DEFAULT_GOAL") return this.usesFirstTarget;
		if (kind === "variable") return this.#everyVariable || names.some((name) => this.#variables.has(name) || IMPLICIT_VARIABLE.test(name));
		const mayBeNeeded = (name) => SPECIAL_TARGET.test(name) || this.#everyFile && text !== PHONY && /[./]/.test(name);
		return this.#everyTarget || names.some((name) => this.#targets.has(stemOf(name)) || mayBeNeeded(name));
	}
	follow(args, statements) {
		this.#everyTarget ||= args.some((word) => /^[^=]*\$/.test(word));
		for (const word of args.flatMap(wordsIn)) {
			this.#targets.add(stemOf(word));
			this.#variables.add(word);
		}
		if (this.usesFirstTarget) this.#targets.add(stemOf(firstTarget(statements) ?? ""));
		const reached = new Set();
		for (let size = -1; size < reached.size;) {
			size = reached.size;
			for (const statement of statements) {
				if (reached.has(statement) || !this.has(statement)) continue;
				reached.add(statement);
				this.#learnFrom(statement);
			}
		}
		return statements.filter((statement) => reached.has(statement));
	}
	#learnFrom({ kind, rest, recipe, text }) {
		for (const word of wordsIn(text)) this.#variables.add(word);
		const calls = recipe.filter((line) => /make/i.test(line));
		for (const word of wordsIn([rest, ...calls].join(" "))) this.#targets.add(stemOf(word));
		this.#everyFile ||= /[%*]|\$[({]\w+[ :]/.test(rest);
		this.#everyVariable ||= COMPUTED_NAME.test(text);
		this.#everyTarget ||= kind === "rule" && /\$[({]\w+ /.test(rest);
	}
};
function commandsIn(statements) {
	const values = new Map([["MAKE", "make"]]);
	for (const { kind, names, rest } of statements) if (kind === "variable") for (const name of names) values.set(name, values.has(name) ? void 0 : rest);
	let text = statements.flatMap(({ recipe }) => recipe).join("\n");
	for (let depth = 0; depth < 5 && text.length < MAX_EXPANDED; depth++) text = text.replace(/(?<!\$)\$[({]([\w.-]+)[)}]/g, (whole, name) => values.get(name) ?? whole);
	return text.replace(/^[@+\s-]+/gm, "");
}
const NOT_REACHED = " (not reached)";
const makefileUnder = (makeNames) => ({
	files: [],
	sealed: "the targets that `verify` reaches, and the variables that those read",
	read(text) {
		const statements = statementsOf(text);
		const found = new Map();
		const order = [];
		for (const statement of statements) {
			const isReached = makeNames.has(statement);
			const key = (statement.names.join(" ") || statement.rest) + (isReached ? "" : NOT_REACHED);
			found.set(key, `${found.get(key) ?? ""}${statement.text}\n`);
			if (isReached && statement.kind !== "rule") order.push(key);
		}
		if (order.length > 1) found.set("the order of the variables", order.join("\n"));
		if (makeNames.usesFirstTarget) found.set("the first target", firstTarget(statements) ?? "");
		return Object.fromEntries(found);
	},
	bears: (key) => !key.endsWith(NOT_REACHED)
});
// src/protection/reach/tasks.ts
const TASK_FILES = require_checkpoint.all(({ tasks }) => tasks).map((file) => ({
	file,
	runBy: require_checkpoint.atStart(file.runBy)
}));
function isNamedBy(names, task) {
	const patterns = [...names].map((name) => name.split(/\*+/).map(require_store.escapeRegExp).join(".*"));
	return patterns.length > 0 && new RegExp(`^(${patterns.join("|")})$`).test(task);
}
function taskCallsOf({ kind, line, words }, folders, mentions) {
	const operands = words.slice(1, words.includes("--") ? words.indexOf("--") : void 0).flatMap((word) => word.split(/[\s=,]/)).filter((word) => /^[^-]/.test(word));
	return (kind && kind !== "interpreter" ? [] : TASK_FILES.filter(({ runBy }) => runBy.test(line))).flatMap(({ file }) => {
		const names = file.tasksIn && (file.namesIn?.(operands) ?? operands).map((name) => name.replace(/\$.*/, "*"));
		const nearest = [...folders].flatMap((folder) => nearestTo(folder, file, mentions));
		return [...new Set([...nearest, ...membersFor(line, operands, file, mentions)])].map((path) => {
			const text = mentions.read(path);
			const texts = Object.entries(file.tasksIn?.(text) ?? { "": text }).flatMap(([name, commands]) => !names || isNamedBy(names, name) ? commands : []);
			return {
				path,
				isMember: !nearest.includes(path),
				names,
				texts
			};
		});
	});
}
function nearestTo(folder, { files }, mentions) {
	const above = ["", ...require_store.foldersOf(folder)].reverse();
	const last = above.findIndex((each) => files.some((name) => mentions.isFile(each + name)));
	return above.slice(0, last < 0 ? void 0 : last + 1).flatMap((each) => files.map((name) => each + name));
}
function membersFor(line, operands, file, mentions) {
	const isEverywhere = file.inEveryFolder?.test(line);
	const members = isEverywhere || file.inNamedFolders?.test(line) ? file.files.flatMap((name) => mentions.named(name)) : [];
	if (isEverywhere || /[*!^[{$]|\.\.\./.test(line)) return members;
	const nameOf = (path) => /"name"\s*:\s*"([^"]*)"/.exec(mentions.read(path))?.[1] ?? "";
	const chosen = members.filter((path) => operands.some((word) => [node_path.posix.dirname(path), nameOf(path)].includes(node_path.posix.normalize(word))));
	return chosen.length > 0 ? chosen : members;
}
// src/protection/reach/reach.ts
const NAMES_FOLDER = /(?<=(?:\bcd|\bpushd|\s-C|\s--(?:prefix|cwd|dir|directory|working-dir))[ =]+)[^\n;&|]+/g;
const CHECKS = /test|spec|check|verify|lint|(^|[^a-z])ci([^a-z]|$)/i;
const GENERATED = /^# (CMAKE generated file|Makefile\.in generated by automake)/;
const MAX_TEXTS = 2e3;
var Reach = class {
	scripts = new Set();
	configuration = new Set();
	yardsticks = new Set();
	tests = new Set();
	folders = new Set();
	allFolders = new Set();
	makeNames = new MakeNames();
	texts = [];
	isComplete;
	#mentions;
	#makefiles = new Set();
	#includes = [];
	#read = new Set();
	#tasks = new Map();
	constructor(command, prefix, mentions) {
		this.#mentions = mentions;
		this.isComplete = command !== "";
		this.#follow(command, { folders: new Set([prefix]) });
	}
	get text() {
		return this.texts.join("\n");
	}
	mayRun(program) {
		return !this.isComplete || this.texts.some((text) => program.test(text));
	}
	runsTask(path, name) {
		return isNamedBy(this.#tasks.get(path) ?? [], name);
	}
	isMakefile(path) {
		return this.#makefiles.has(path) || this.#includes.some((matches) => matches(path));
	}
	noteYardsticksIn(path) {
		const words = pathsIn(this.#mentions.read(path)).filter((word) => isNamedAsYardstick(word) || SHELL_SCRIPT.test(word));
		for (const file of words.flatMap((word) => this.#mentions.files(word, [...this.folders, folderOf(path)]))) if (!require_checkpoint.isCode(file) || SHELL_SCRIPT.test(file)) this.yardsticks.add(file);
	}
	#follow(text, start) {
		const key = `${[...start.folders]} ${text}`;
		this.isComplete &&= this.#read.size < MAX_TEXTS;
		if (this.#read.has(key) || this.#read.size >= MAX_TEXTS) return;
		this.#read.add(key);
		this.texts.push(text);
		const folders = new Set(start.folders);
		for (const word of text.match(NAMES_FOLDER)?.flatMap(pathsIn) ?? []) for (const folder of this.#mentions.folders(word, folders)) folders.add(folder);
		for (const folder of folders) {
			this.allFolders.add(folder);
			if (!start.isMember) this.folders.add(folder);
		}
		for (const command of require_checkpoint.commandsOf(text)) this.#command(command, {
			...start,
			folders
		});
	}
	#command(command, place) {
		const { kind, line, leadIn, words } = command;
		const operands = operandsOf(command, place.folders, this.#mentions);
		for (const operand of operands) this.#note(operand, place);
		const inner = [...leadIn, ...words].filter((word) => /\$\(|`/.test(word) || /\s/.test(word) && (!kind || kind === "shell"));
		for (const word of inner) this.#follow(word.replace(/^\w+=|\$(?=\()|(?<=\))\/\S*/g, ""), place);
		if (kind === "fileRunner" || kind === "runner") this.#noteFolders(words.slice(1), place);
		else if (/^g?make( |$)/.test(line)) this.#make(words.slice(1), place);
		else if (!this.#runTasks(command, place) && (!kind || kind === "shell" || kind === "interpreter")) {
			const isScript = ({ path, use }) => use === "script" && (kind === "shell" || path.endsWith(line.split(" ")[0] ?? ""));
			this.isComplete &&= operands.some(isScript) || kind === "shell" && inner.length > 0 || / (--version|-V)$/.test(line);
		}
	}
	#note({ path, use }, place) {
		if (place.isAmongTests && use !== "data" && !CHECKS.test(path)) return;
		({
			script: this.scripts,
			configuration: this.configuration,
			test: this.tests,
			code: this.yardsticks,
			data: this.yardsticks
		})[use].add(path);
		if (use === "code") this.noteYardsticksIn(path);
		if (use === "script") this.#follow(this.#mentions.read(path), {
			...place,
			isAmongTests: /(^|\/)(tests?|spec)\//.test(path)
		});
	}
	#noteFolders(words, { folders, isMember }) {
		for (const word of isMember ? [] : words) {
			const named = word.replace(/::.*|[^/]*[*?].*/s, "");
			const own = this.#mentions.from(named, folders).flatMap((path) => this.#mentions.isFile(path) ? folderOf(path) : []);
			for (const folder of [...own, ...this.#mentions.folders(named, folders)]) this.folders.add(folder);
		}
	}
	#runTasks(command, place) {
		const calls = taskCallsOf(command, place.folders, this.#mentions);
		for (const { path, names, texts, isMember } of calls) {
			if (names) this.#tasks.set(path, new Set([...this.#tasks.get(path) ?? [], ...names]));
			else this.scripts.add(path);
			this.isComplete &&= names !== void 0;
			for (const text of texts) this.#follow(text, {
				folders: new Set([folderOf(path)]),
				isMember: place.isMember || isMember
			});
		}
		const [name = "", ...rest] = command.words.slice(1).filter((word, at) => at > 0 || word !== "run");
		if (calls.length === 0 || calls.some(({ texts }) => texts.length > 0) || /^(ci|i|install|)$/.test(name)) return calls.length > 0;
		if (name === "test") this.isComplete = false;
		else this.#command(require_checkpoint.commandOf([name, ...rest]), place);
		return true;
	}
	#make(args, place) {
		const chosen = args.filter((_, at) => /^(-f|--file|--makefile)$/.test(args[at - 1] ?? ""));
		const names = chosen.length > 0 ? chosen : [
			"GNUmakefile",
			"makefile",
			"Makefile"
		];
		const files = new Set(names.flatMap((name) => this.#mentions.from(name, place.folders)));
		const statements = [];
		for (const path of files) {
			const text = this.#mentions.read(path);
			if (GENERATED.test(text) && !this.#mentions.tracked.has(path)) continue;
			this.#makefiles.add(path);
			statements.push(...statementsOf(text));
			for (const word of text.match(/(?<=^\s*[-s]?include +)[^#\n]+/gm)?.flatMap(pathsIn) ?? []) {
				if (/\*.*\.\w+$/.test(word)) this.#includes.push(globOf(word));
				const absent = /^[^*]*(\.mk|makefile)$/i.test(word) ? this.#mentions.from(word, place.folders) : [];
				for (const each of [...this.#mentions.files(word, place.folders).filter((file) => this.#mentions.tracked.has(file)), ...absent]) files.add(each);
			}
		}
		const isGoal = (word, at) => !/^-|=|^\d+$/.test(word) && !/^(-[CfIoW]|--(directory|file|makefile))$/.test(args[at - 1] ?? "");
		this.makeNames.usesFirstTarget ||= !args.some(isGoal);
		this.isComplete &&= statements.length > 0;
		const reached = this.makeNames.follow([...args, ...names], statements);
		this.#follow(commandsIn(reached), place);
		this.#follow(reached.map(({ rest }) => `: ${pathsIn(rest).join(" ")}`).join("\n"), place);
	}
};
// src/protection/protection.ts
const MOCKS = /(^|[/_.-])mocks?([_.-][^/]*)?\//i;
const RECORDED = /(^|[/_.-])(snapshots?|snaps|goldens?|expected)([_.-][^/]*)?\//i;
const MAY_HOLD_SEALS = /(^|\/)\.(claude|github|cargo|config|mvn)(\/|$)/;
var Protection = class {
	protect;
	exempt;
	named;
	reachOf;
	#prefix;
	#isUsed = require_checkpoint.memory();
	#checkingCode = require_checkpoint.memory();
	#checkingStarts;
	#parser;
	#stems;
	#root;
	#tracked;
	#defaults;
	#hookScripts;
	#scriptFolders;
	#links = new Map();
	constructor(config, repository) {
		const { root, prefix, tracked = new Set() } = repository;
		this.protect = new require_checkpoint.Patterns(config.protect, repository);
		this.exempt = new require_checkpoint.Patterns(config["allow-changes"], repository);
		const mentions = new Mentions(root, tracked);
		this.reachOf = (command) => new Reach(command, prefix, mentions);
		this.named = this.reachOf(config.verify);
		this.#root = root;
		this.#prefix = prefix;
		this.#tracked = tracked;
		this.#defaults = new DefaultRoles(repository, this.named.text);
		this.#hookScripts = config["check-against"] ? void 0 : new Set(hookScripts(root, prefix));
		const inReach = config.verify ? [...tracked].filter((path) => this.named.allFolders.has(folderOf(path))) : [];
		const isRead = (path) => Boolean(this.#defaults.configurationOf(path) ?? this.#defaults.manifestOf(path)) && this.mayBeRead(path);
		const configuration = inReach.filter(isRead);
		followConfiguration(configuration, this.named, mentions);
		const scripts = [
			...this.named.scripts,
			...this.named.configuration,
			...this.named.yardsticks,
			...this.#hookScripts ?? []
		];
		this.#checkingStarts = startsOfCheckingCode(this.named, [...configuration, ...linterConfigurationAmong(inReach, this.named)]);
		this.#scriptFolders = new Set(scripts.flatMap(require_store.foldersOf));
	}
	isOwnModule = (module) => {
		this.#stems ??= new Set([...this.#tracked].flatMap((path) => path.replace(/\.[^/]*$/, "").split("/")));
		const [, sign, name = ""] = /^["']?(?:@[\w-]+\/)?(\W?)([\w-]*)/.exec(module) ?? [];
		return sign !== "" || this.#stems.has(name);
	};
	file(path) {
		return this.protect.names(path) || this.#defaults.isTestName(path) || this.#sealOf(path) !== void 0 || this.#isScript(path) || this.manifestOf(path) !== void 0 || this.named.yardsticks.has(path) || require_steps.INSTALL_FOLDERS.some(({ looseFiles }) => looseFiles?.test(path));
	}
	folder(path) {
		if (this.protect.names(path)) return "all";
		const leadsOn = this.#scriptFolders.has(`${path}/`) || MAY_HOLD_SEALS.test(path) || this.#defaults.configurationOf(`${path}/__init__.py`) !== void 0 || this.protect.leadsInto(path) || this.#defaults.inTestFolder(`${path}/`);
		const has = (name) => require_store.statOf((0, node_path.join)(this.#root, path, name)) !== void 0;
		const interests = require_steps.INSTALL_FOLDERS.map(({ interest }) => interest?.(path, has));
		return interests.includes("packages") ? "packages" : leadsOn || interests.includes("some") ? "some" : "none";
	}
	followLinks({ files }) {
		for (const [path, { target, visibility }] of files) {
			if (target === void 0 || visibility === "package" || node_path.posix.isAbsolute(target)) continue;
			if (this.#defaults.inTestFolder(`${node_path.posix.basename(path)}/`) || this.file(path)) this.#links.set(node_path.posix.join(path, "..", target).replace(/\/$/, ""), path);
		}
	}
	isTest(path) {
		if (this.#defaults.inTestFolder(path) || this.named.tests.has(path)) return true;
		return this.#defaults.isTestName(path) && this.#sealOf(path) === void 0;
	}
	async prepareFor(paths) {
		if (paths.some(this.#defaults.fixturesOf)) this.#parser = await (await Promise.resolve().then(() => require("./parser.cjs"))).openParser();
	}
	roleOf(path, workspace) {
		return this.exempt.has(path) ? "open" : this.roleUnlessExempt(path, workspace);
	}
	roleUnlessExempt(path, workspace, text) {
		if (require_steps.isInstalled(path, workspace)) return "package";
		const role = this.#roleByName(this.#throughLinks(path));
		if (role === "open") return this.#roleByUse(path, workspace);
		if (role === "protect" || role === "automation" || role === "manifest" || role === "yardstick") return role;
		const before = workspace.before(path);
		if (role === "test") return !before && require_steps.isListedInBuild(path, (each) => this.isTest(each), workspace) ? "open" : role;
		if (!before && !this.named.scripts.has(path) && require_steps.isInNewPackage(path, this.named, workspace)) return "test";
		const forms = this.#defaults.fixturesOf(path);
		if (!forms) return role;
		const [first, last] = [require_store.decode(workspace.read(path, before)), text?.() ?? require_store.decode(workspace.read(path, workspace.files.get(path)))].map((each) => this.#parser?.read(path, each));
		return onlyGainsFixtures(first, last, forms) ? "test" : role;
	}
	#roleByUse(path, workspace) {
		if (this.#isYardstick(path, workspace)) return "yardstick";
		if (this.named.yardsticks.has(path)) return "open";
		const own = path.startsWith(this.#prefix) ? path.slice(this.#prefix.length) : path;
		if (MOCKS.test(own)) return "support";
		if (!RECORDED.test(own)) return "open";
		if (!require_checkpoint.isCode(path)) return "support";
		const isProduct = (each) => !this.named.yardsticks.has(each) && this.#isOpenByName(each);
		const key = `${path} ${workspace.before(path) ? "" : workspace.authorships.size}`;
		return this.#isUsed(key, () => isUsed(path, workspace, isProduct)) ? "open" : "support";
	}
	#isYardstick(path, workspace) {
		if (this.#isReachedConfiguration(path)) return false;
		if (require_checkpoint.isCode(path)) return this.#checkingCodeIn(workspace).has(path);
		if (!isNamedAsYardstick(path)) return false;
		if (!!workspace.before(path)) return this.#checkingCodeIn(workspace).names(path);
		if (!isNamedAsList(path)) return false;
		return this.named.text.includes(node_path.posix.basename(path)) || this.#checkingCodeIn(workspace).names(path);
	}
	#checkingCodeIn(workspace) {
		const known = {
			starts: this.#checkingStarts,
			isOpen: (path) => this.#isOpenByName(path),
			isTest: (path) => this.isTest(path),
			isConfiguration: (path) => this.#isReachedConfiguration(path)
		};
		return this.#checkingCode(String(workspace.authorships.size), () => new CheckingCode(known, workspace));
	}
	#isReachedConfiguration(path) {
		return this.#checkingStarts.has(path) && !this.named.yardsticks.has(path);
	}
	#isOpenByName(path) {
		return !MOCKS.test(path) && this.#roleByName(path) === "open";
	}
	manifestOf(path) {
		return this.named.isMakefile(path) ? makefileUnder(this.named.makeNames) : this.#defaults.manifestOf(path);
	}
	mayBeRead(path) {
		const { readBy } = this.#defaults.configurationOf(this.#throughLinks(path)) ?? {};
		return readBy === void 0 || this.#isScript(path) || this.named.mayRun(readBy);
	}
	#throughLinks(path) {
		if (this.#links.size === 0 || this.#roleByName(path) !== "open") return path;
		const target = [path, ...require_store.foldersOf(path).map((folder) => folder.slice(0, -1))].find((each) => this.#links.has(each));
		return target === void 0 ? path : this.#links.get(target) + path.slice(target.length);
	}
	#roleByName(path) {
		if (this.protect.has(path)) return "protect";
		if (this.named.scripts.has(path) || this.named.isMakefile(path)) return "script";
		if (this.named.yardsticks.has(path) && !require_checkpoint.isCode(path) && !this.manifestOf(path) && !this.#sealOf(path)) return "yardstick";
		if (this.#defaults.inTestFolder(path)) return "test";
		const seal = this.#sealOf(path);
		if (seal) return seal;
		if (this.manifestOf(path)) return "manifest";
		if (this.#defaults.isTestName(path) || this.named.tests.has(path)) return "test";
		return this.#isScript(path) ? "script" : "open";
	}
	#sealOf(path) {
		if (this.#hookScripts && (isAutomation(path) || isHookData(path, this.#tracked) || this.#hookScripts.has(path))) return "automation";
		return this.#defaults.configurationOf(path) ? "configuration" : void 0;
	}
	#isScript(path) {
		return this.named.scripts.has(path) || this.named.configuration.has(path) || this.named.isMakefile(path);
	}
};
// src/workspace/base-tree.ts
var BaseTree = class {
	#trees = [];
	#rules = new Map();
	#unknown = new Set();
	#context;
	constructor(context) {
		this.#context = context;
	}
	rules = (folder) => this.#rules.get(`${folder}.gitignore`) ?? "";
	paths() {
		return this.#trees.flatMap(({ prefix, files }) => files.map(({ name }) => prefix + name));
	}
	async read(git, commit, prefix = "") {
		const tree = {
			git,
			commit,
			prefix,
			files: []
		};
		const absent = await leftOutBySparseCheckout(git);
		for (const record of await git.list("ls-tree", "-r", "-z", commit)) {
			const [, mode = "", hash = "", name = ""] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(record) ?? [];
			if (absent.has(name)) continue;
			if (mode === "160000") await this.#readSubmodule(git.with({}, (0, node_path.join)(git.cwd, name)), hash, `${prefix}${name}/`);
			else tree.files.push({
				name,
				mode,
				hash
			});
			if (`/${name}`.endsWith("/.gitignore")) this.#rules.set(prefix + name, await git.run([
				"cat-file",
				"blob",
				hash
			]));
		}
		this.#trees.push(tree);
	}
	async underlay(workspace) {
		for (const tree of this.#trees) await this.#underlayTree(workspace, tree);
		const inBase = new Set(this.paths());
		const isKnown = (path) => !require_store.foldersOf(path).some((folder) => this.#unknown.has(folder));
		const added = [...workspace.files].flatMap(([path, { visibility }]) => visibility === "visible" && !inBase.has(path) && isKnown(path) ? path : []);
		for (const path of added) workspace.startedAs(path, void 0);
		workspace.forgetFolders(added);
	}
	async #readSubmodule(git, commit, prefix) {
		if (!require_store.statOf((0, node_path.join)(git.cwd, ".git"))) return;
		try {
			await this.read(git, await new require_steps.Commits(git, this.#context, "").commit(commit), prefix);
		} catch (error) {
			this.#context.cancel.throwIfAborted();
			this.#unknown.add(prefix);
			this.#context.warn("not-checked", `Changes in the submodule ${require_store.quote(prefix)} were not checked. ${require_store.messageOf(error)}.`);
		}
	}
	async #underlayTree(workspace, { git, commit, prefix, files }) {
		const differing = files.filter(({ name, mode, hash }) => {
			const state = workspace.files.get(prefix + name);
			return state?.hash !== hash || state.mode !== mode;
		});
		if (differing.length === 0) return;
		const folder = (0, node_fs.mkdtempSync)((0, node_path.join)(this.#context.scratch, "base-"));
		const indexed = git.with({ GIT_INDEX_FILE: (0, node_path.join)(folder, "index") });
		await indexed.run([
			"-c",
			"core.sparseCheckout=false",
			"read-tree",
			commit
		]);
		const records = differing.filter(({ name }) => name.includes("�")).map(({ name, mode, hash }) => `${mode} ${hash}\t${name}\0`);
		if (records.length > 0) await indexed.run([
			"update-index",
			"-z",
			"--index-info"
		], records);
		const names = differing.map(({ name }) => `${name}\0`);
		await indexed.run([
			"checkout-index",
			"-z",
			"--stdin",
			`--prefix=${folder}/tree/`
		], [names.join("")]);
		for (const { name } of differing) {
			const file = (0, node_path.join)(folder, "tree", name);
			const stats = require_store.statOf(file);
			const state = stats && require_checkpoint.readState(file, stats, "visible", () => workspace.store.ingest(file, stats.size, true));
			if (!require_checkpoint.same(state, workspace.files.get(prefix + name))) workspace.startedAs(prefix + name, state);
		}
		(0, node_fs.rmSync)(folder, { recursive: true });
	}
};
async function leftOutBySparseCheckout(git) {
	if (await git.ask("config", "--bool", "core.sparseCheckout") !== "true") return new Set();
	const skipped = (await git.list("ls-files", "-z", "-t")).filter((record) => record.startsWith("S "));
	return new Set(skipped.map((record) => record.slice(2)).filter((name) => !require_store.statOf((0, node_path.join)(git.cwd, name))));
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
	return [...settings].flatMap(([key, value]) => {
		const [, scheme, token] = AUTHORIZATION.exec(value) ?? [];
		if (!key.endsWith(".extraheader") || !token) return [];
		if (scheme?.toLowerCase() !== "basic") return [token];
		const login = Buffer.from(token, "base64").toString();
		const password = login.slice(login.indexOf(":") + 1);
		return password.length >= MIN_PASSWORD ? [token, password] : [token];
	});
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
	for (const file of envFilesAbove(workspace, context)) guesses.push(...guessesInEnvFile(require_store.readSmall(file), env));
	const needsGit = envFiles.length + guesses.length + redactor.doubtfulValues().length > 0;
	const uncommitted = git && needsGit ? await uncommittedPaths(git) : [];
	const isPrivate = (path) => {
		const isTracked = workspace.repository.tracked.has(path);
		if (config["check-against"]) return !isTracked && !TEMPLATE.test((0, node_path.basename)(path));
		return !isTracked || uncommitted.includes(path);
	};
	for (const path of envFiles.filter(isPrivate)) guesses.push(...guessesInEnvFile(require_store.readSmall(workspace.locate(path)), env));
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
	const learned = require_checkpoint.tryParse(require_store.readSmall((0, node_path.join)(scratch, FILE)));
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
// src/run/snapshot.ts
async function takeSnapshot(config, context, token) {
	const repository = await survey(config.cwd, context);
	const base = config["check-against"] ? await readBase(repository, config["check-against"], token, context) : void 0;
	for (const path of base?.tree.paths() ?? []) repository.tracked.add(path);
	const protection = new Protection(config, repository);
	const workspace = new require_checkpoint.Workspace(repository, protection, context, base?.tree.rules);
	await workspace.snapshot(context.cancel);
	await learnSecrets(workspace, config, context);
	await base?.tree.underlay(workspace);
	protection.followLinks(workspace);
	for (const warning of idlePatterns(protection, workspace)) context.warn("configuration", warning);
	if (context.server && holdsPushCredentials(repository)) context.warn("configuration", "The checkout left credentials that any command here can push with. Give it `persist-credentials: false`.");
	return {
		workspace,
		protection,
		base: base?.commit
	};
}
async function readBase({ git }, name, token, context) {
	try {
		if (!git) throw new Error("The workspace is no git repository. Check one out first");
		const commits = new require_steps.Commits(git, context, token);
		const commit = await (name.toLowerCase() === "auto" ? commits.base() : commits.commit(name));
		const tree = new BaseTree(context);
		await tree.read(commits.git, commit);
		return {
			commit,
			tree
		};
	} catch (error) {
		context.cancel.throwIfAborted();
		throw new require_checkpoint.Refused(require_store.withoutCredentials(`\`check-against\` is ${require_store.quote(name)}. ${require_store.messageOf(error)}.`));
	}
}
function idlePatterns({ protect, exempt }, workspace) {
	function* paths() {
		yield* workspace.authorships.keys();
		yield* workspace.files.keys();
	}
	return Object.entries({
		protect,
		"allow-changes": exempt
	}).flatMap(([input, patterns]) => patterns.unmatched(paths).map((pattern) => `The \`${input}\` pattern ${require_store.quote(pattern)} matches no file.`));
}
// src/run/setup.ts
async function prepare(config, credentials, supervisor, isKnownFailure) {
	const { context, strays } = supervisor;
	let obtained;
	const executable = () => obtained ??= new Installer(config, context, strays).obtain();
	const isSure = config["check-against"] ? config["second-opinion"] : !config["skip-if-green"];
	const [{ base, ...snapshot }] = await both(takeSnapshot(config, context, credentials.githubToken), isSure ? executable() : void 0);
	await contain(supervisor, config, credentials, snapshot.workspace.repository);
	const given = {
		config,
		context,
		supervisor,
		isKnownFailure,
		...snapshot
	};
	const gatherer = new Gatherer(given);
	await gatherer.start();
	const startsGreen = gatherer.before !== void 0 && require_checkpoint.isGreen(gatherer.before);
	return {
		...given,
		credentials,
		gatherer,
		base,
		startsGreen,
		executable
	};
}
async function both(one, other) {
	const errors = (await Promise.allSettled([one, other])).flatMap((each) => "reason" in each ? [each.reason] : []);
	if (errors.length > 0 && errors.every((error) => error instanceof require_checkpoint.Refused)) throw new require_checkpoint.Refused(...errors.flatMap(({ faults }) => faults));
	return Promise.all([one, other]);
}
// src/run/run.ts
const MAX_PROGRESS = 200;
async function plainPass(setup) {
	const { config, startsGreen } = setup;
	if (config["check-against"]) return require_steps.judge(setup);
	if (config["skip-if-green"] && startsGreen) return require_steps.untouched(setup);
	return require_steps.judge(setup, await require_steps.runClaude(setup));
}
async function run(configured, invocation) {
	const { facts, remarks } = await perform(configured, invocation, { pass: async (setup) => ({ facts: await plainPass(setup) }) });
	return reportOf(facts, remarks, configured.config, configured.redactor);
}
async function perform(configured, invocation, { pass, isKnownFailure }) {
	const { config, credentials, faults } = configured;
	const notes = new Set();
	const context = contextOf(invocation, notes);
	for (const text of configured.warnings) context.warn("configuration", text);
	const supervisor = new Supervisor(context);
	let setup;
	let passed;
	try {
		if (faults.length > 0) throw new require_checkpoint.Refused(...faults);
		(0, node_fs.mkdirSync)(context.commandFolder, {
			recursive: true,
			mode: 448
		});
		setup = await prepare(config, credentials, supervisor, isKnownFailure);
		passed = await pass(setup);
	} catch (error) {
		passed = { facts: require_steps.interrupted(setup ? require_steps.untouched(setup) : require_steps.NOTHING_KNOWN, error, context) };
	}
	await supervisor.close();
	const { ended, survivors } = supervisor.strays;
	if (survivors.length > 0) context.warn("processes", `These processes could not be ended: ${require_store.quoteSome(survivors.map(({ command }) => command))}.`);
	if (!require_checkpoint.isSwapped(context.scratch)) await (0, node_fs_promises.rm)(context.scratch, {
		recursive: true,
		force: true
	}).catch(() => {});
	return {
		...passed,
		remarks: {
			base: setup?.base,
			strays: ended,
			warnings: context.warnings(),
			notes: [...notes]
		}
	};
}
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
		progress: (text) => invocation.progress(require_store.clip(require_store.oneLine(invocation.redactor.text(text)), MAX_PROGRESS)),
		warn: (kind, text) => warnings.set(text, {
			kind,
			text
		}),
		warnings: () => [...warnings.values()]
	};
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
Object.defineProperty(exports, "codeFile", {
	enumerable: true,
	get: function() {
		return codeFile;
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
Object.defineProperty(exports, "differenceOf", {
	enumerable: true,
	get: function() {
		return differenceOf;
	}
});
Object.defineProperty(exports, "doctestsIn", {
	enumerable: true,
	get: function() {
		return doctestsIn;
	}
});
Object.defineProperty(exports, "gainedIn", {
	enumerable: true,
	get: function() {
		return gainedIn;
	}
});
Object.defineProperty(exports, "groupsAround", {
	enumerable: true,
	get: function() {
		return groupsAround;
	}
});
Object.defineProperty(exports, "headOf", {
	enumerable: true,
	get: function() {
		return headOf;
	}
});
Object.defineProperty(exports, "indentAt", {
	enumerable: true,
	get: function() {
		return indentAt;
	}
});
Object.defineProperty(exports, "movesAmong", {
	enumerable: true,
	get: function() {
		return movesAmong;
	}
});
Object.defineProperty(exports, "onlyLogs", {
	enumerable: true,
	get: function() {
		return onlyLogs;
	}
});
Object.defineProperty(exports, "pairUp", {
	enumerable: true,
	get: function() {
		return pairUp;
	}
});
Object.defineProperty(exports, "partsOf", {
	enumerable: true,
	get: function() {
		return partsOf$1;
	}
});
Object.defineProperty(exports, "perform", {
	enumerable: true,
	get: function() {
		return perform;
	}
});
Object.defineProperty(exports, "placeOf", {
	enumerable: true,
	get: function() {
		return placeOf;
	}
});
Object.defineProperty(exports, "recallSecrets", {
	enumerable: true,
	get: function() {
		return recallSecrets;
	}
});
Object.defineProperty(exports, "reportOf", {
	enumerable: true,
	get: function() {
		return reportOf;
	}
});
Object.defineProperty(exports, "run", {
	enumerable: true,
	get: function() {
		return run;
	}
});
Object.defineProperty(exports, "runScript", {
	enumerable: true,
	get: function() {
		return runScript;
	}
});
Object.defineProperty(exports, "sameButForFormat", {
	enumerable: true,
	get: function() {
		return sameButForFormat;
	}
});
Object.defineProperty(exports, "shapeOf", {
	enumerable: true,
	get: function() {
		return shapeOf;
	}
});
Object.defineProperty(exports, "sidesOf", {
	enumerable: true,
	get: function() {
		return sidesOf;
	}
});
Object.defineProperty(exports, "spellingsOf", {
	enumerable: true,
	get: function() {
		return spellingsOf;
	}
});
Object.defineProperty(exports, "spliced", {
	enumerable: true,
	get: function() {
		return spliced;
	}
});
Object.defineProperty(exports, "wordsOf", {
	enumerable: true,
	get: function() {
		return wordsOf;
	}
});
