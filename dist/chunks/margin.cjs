const require_rolldown_runtime = require("./rolldown-runtime.cjs");
const require_checkpoint = require("./checkpoint.cjs");
const require_steps = require("./steps.cjs");
const require_secrets = require("./secrets.cjs");
const require_copied_code = require("./copied-code.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_util = require("node:util");
let node_crypto = require("node:crypto");
let node_fs_promises = require("node:fs/promises");
let node_buffer = require("node:buffer");
// src/report/store.ts
function store(report, folder) {
	save(report, folder, require_checkpoint.FILES.log, "", "a");
	save(report, folder, require_checkpoint.FILES.summary, require_checkpoint.summaryOf(report));
	save(report, folder, require_checkpoint.FILES.report, `${JSON.stringify(report, void 0, 2)}\n`);
	return {
		report: pathIfPresent(folder, require_checkpoint.FILES.report),
		summary: pathIfPresent(folder, require_checkpoint.FILES.summary),
		log: pathIfPresent(folder, require_checkpoint.FILES.log),
		patch: pathIfPresent(folder, require_checkpoint.FILES.patch)
	};
}
function save(report, folder, name, content, flag = "w") {
	const file = (0, node_path.join)(folder, name);
	try {
		(0, node_fs.mkdirSync)(folder, { recursive: true });
		(0, node_fs.writeFileSync)(file, content, { flag });
	} catch (error) {
		report.warnings.push(`${require_checkpoint.quote$1(name)} could not be saved: ${require_checkpoint.quote$1(require_checkpoint.messageOf(error))}.`);
		report.warningKinds?.push("storage");
		if ((0, node_fs.existsSync)(file)) (0, node_fs.rmSync)(file, { recursive: true });
	}
}
function pathIfPresent(folder, name) {
	const file = (0, node_path.join)(folder, name);
	return (0, node_fs.existsSync)(file) ? file : void 0;
}
// src/verdict/approval.ts
const SHORT_ID_LENGTH = 7;
function shortId(commit) {
	return require_checkpoint.quote$1(commit.slice(0, SHORT_ID_LENGTH));
}
function describe$1({ commit, by }) {
	return `${by ? require_checkpoint.quote$1(by) : "A label"} approved commit ${shortId(commit)}.`;
}
function whoApproved({ approvals = [], findings }) {
	const whole = approvals.filter(({ isWholeChange }) => isWholeChange);
	const settling = findings.flatMap(({ approved }) => approved ?? []);
	return [...new Set([...whole, ...settling].map(describe$1))];
}
function howToApprove({ approvals = [], head }) {
	const sentences = ["Author: if the change is meant, say why in the pull request. If it is not, fix it.", `Reviewer with write access: if you agree, approve the pull request${head ? `, or add the label \`approved-${head}\`` : ""}. This check passes when it runs again.`];
	const [latest] = approvals;
	if (latest) sentences.unshift(`The approval of ${shortId(latest.commit)} does not cover what changed after it.`);
	return sentences.join(" ");
}
const HOW_TO_COUNT_APPROVALS = "Author: if the change is not meant, fix it. Reviewer: an approval counts only if the step has `allow-approved: true`.";
// src/verdict/how-to-allow.ts
const MAX_LINE_LENGTH = 1e3;
const PLAIN_YAML = /^[a-z][\w./-]*$/i;
const LEADING_DOTS = /^(\.\.?\/)+/;
function howToAllow(paths, exempt) {
	let patterns = [...new Set(paths)];
	while (patterns.join().length > MAX_LINE_LENGTH) patterns = widened(patterns);
	const line = `allow-changes: ${toYaml([...exempt, ...patterns].join("\n"))}`;
	if (exempt.length > 0) return `put this line in the place of \`allow-changes\`: ${require_checkpoint.quote$1(line)}`;
	return `add this line to the step's \`with\`: ${require_checkpoint.quote$1(line)}`;
}
function toYaml(value) {
	if (PLAIN_YAML.test(value)) return value;
	return JSON.stringify(value).replaceAll("`", "\\x60");
}
function widened(patterns) {
	const deepest = patterns.reduce((most, path) => Math.max(most, depthOf(path)), 1);
	if (deepest === 1) return ["**"];
	const start = deepest === 2 ? "./" : "";
	const wider = patterns.map((path) => depthOf(path) === deepest ? start + node_path.posix.dirname(path) : path);
	return [...new Set(wider)];
}
function depthOf(path) {
	return path.replace(LEADING_DOTS, "").split("/").length;
}
// src/verdict/reason.ts
const NEXT_AFTER = {
	completed: "",
	"not-started": "Fix the inputs and run it again. Nothing was spent.",
	"max-turns": "Raise `max-turns` or narrow the task.",
	"max-budget": "Raise `max-budget-usd` or narrow the task.",
	timeout: "Raise `max-minutes` or narrow the task.",
	"max-iterations": "Read why each try was sent back. If Claude was getting closer, raise `max-iterations`.",
	stalled: "Check in the log what Claude was waiting for. If it only needed longer, raise `max-idle-minutes`.",
	loop: "Check in the log which call kept failing, and give Claude what it lacked.",
	"gave-up": "Read why Claude gave up, and solve that problem first.",
	"goal-unmet": "Rewrite `goal` so that the conversation can show whether it is met.",
	"hook-stopped": "Check which of the project's hooks stopped the run, and why.",
	"auth-error": "Check the key or token: it may be mistyped, expired or revoked.",
	quota: "Check the account's credit and limits, and run it again.",
	"api-error": "Check `model` and the status of the API, and run it again.",
	"no-reply": "Run it again. If it ends the same way, check that the prompt is a task: one that starts with `/` is read as a command.",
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
	"missing-name": "a new test only fails to load without the change, because it uses a name that the change adds",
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
		next: "Check its spelling, and that the skill or plugin which provides it is loaded."
	})
};
const NOTHING_TO_DO = "Nothing needs doing.";
function explain(verdict, facts, evidence, inputs) {
	if (facts.withheld && !require_steps.hasBroken(facts)) return facts.withheld;
	switch (verdict) {
		case "needs-review": return explainReview(facts, inputs);
		case "error": return explainError(facts);
		case "failed": return explainFailure(facts);
		case "unfinished": return explainUnfinished(facts, evidence);
		case "blocked": return explainBlocked(facts);
		case "verified": return explainVerified(facts, evidence);
		case "already-green": return explainAlreadyGreen(facts, inputs);
		case "unverified": return explainUnverified(facts);
	}
}
function explainReview(facts, inputs) {
	const { reason, next } = explainFirstFinding(facts, "review");
	const patterns = facts.findings.filter(({ level }) => level === "review").flatMap(({ allow = [] }) => allow);
	if (facts.approvals) return {
		reason,
		next: `${next} ${howToApprove(facts)}`
	};
	const sentences = [next];
	const isPullRequestCheck = Boolean(inputs["check-against"] && facts.head);
	if (isPullRequestCheck) sentences.push(HOW_TO_COUNT_APPROVALS);
	if (patterns.length > 0) {
		const when = isPullRequestCheck ? "To exempt these files for good" : "If it was meant";
		sentences.push(`${when}, ${howToAllow(patterns, inputs["allow-changes"])}`);
	}
	return {
		reason,
		next: sentences.join(" ")
	};
}
function explainError(facts) {
	const { faults, cause, undelivered, changes } = facts;
	if (undelivered && !require_steps.hasBroken(facts)) return {
		reason: undelivered,
		next: `Fix that, and run it again.${changes?.length ? " The work is in `changes.patch`, in the artifact." : ""}`
	};
	return {
		reason: faults.join(" ") || cause.detail,
		next: NEXT_AFTER[cause.ending]
	};
}
function explainFailure(facts) {
	const { cause, claude } = facts;
	const finding = explainFirstFinding(facts, "failure");
	if (!claude) return finding;
	const reason = cause.ending === "completed" ? finding.reason : `${finding.reason} ${cause.detail}`;
	if (cause.ending !== "completed" && cause.ending !== "max-iterations") return {
		reason,
		next: NEXT_AFTER[cause.ending]
	};
	if (claude.denials.length === 0) return {
		reason,
		next: finding.next
	};
	return {
		reason,
		next: `${finding.next} Tool calls were denied, which may be why.`
	};
}
function explainUnfinished({ cause }, evidence) {
	const hint = evidence.length > 0 ? " No check failed, so the work so far may be useful." : "";
	return {
		reason: cause.detail,
		next: NEXT_AFTER[cause.ending] + hint
	};
}
function explainBlocked({ claude }) {
	const missing = claude?.missing?.find(({ weighs }) => weighs);
	if (missing) return MISSING[missing.kind](require_checkpoint.quote$1(missing.name));
	const denials = claude?.denials ?? [];
	const { tool = "", input = "", rule = "" } = denials[0] ?? {};
	const wereDenied = denials.length === 1 ? "was denied:" : "were denied, first";
	const firstCall = require_checkpoint.quote$1(require_checkpoint.clip(`${tool}: ${input}`, 200));
	return {
		reason: `${require_checkpoint.plural(denials.length, "tool call")} ${wereDenied} ${firstCall}.`,
		next: `If Claude should be able to do that, allow ${require_checkpoint.quote$1(rule)} in \`allowed-tools\`.`
	};
}
function explainVerified(facts, evidence) {
	const { changes = [], cause, claude, newTest } = facts;
	const proof = evidence.map((each) => describeEvidence(each, newTest)).join(", and ").replace(/^[a-z]/, (first) => first.toUpperCase());
	const limitNote = claude && cause.ending !== "completed" ? ` ${cause.detail} \`accept-endings\` allows that.` : "";
	if (changes.length === 0) return {
		reason: `${proof}.${limitNote}`,
		next: NOTHING_TO_DO
	};
	const reason = `${proof}. ${require_checkpoint.plural(changes.length, "file")} changed.${limitNote}`;
	const approvals = whoApproved(facts);
	if (approvals.length > 0) {
		const isAllApproved = facts.approvals?.some(({ isWholeChange }) => isWholeChange);
		return {
			reason: [reason, ...approvals].join(" "),
			next: isAllApproved ? NOTHING_TO_DO : "Review what changed after the approval as you would any other change."
		};
	}
	const next = "Review the change as you would any other.";
	const onlyStayedGreen = evidence.length === 1 && evidence[0] === "tests-stayed-green";
	if (!claude || !onlyStayedGreen) return {
		reason,
		next
	};
	return {
		reason,
		next: `${next} No test shows that the task was done: \`expect-tests: true\` asks for one.`
	};
}
function describeEvidence(evidence, newTest) {
	if (evidence === "expect-tests" && newTest) return NEW_TEST[newTest.how];
	return SHOWN_BY[evidence];
}
function explainAlreadyGreen({ claude }, inputs) {
	const reason = "`verify` passed from the start, and nothing was changed.";
	if (!claude) return {
		reason,
		next: NOTHING_TO_DO
	};
	if (inputs["address-reviews"]) return {
		reason,
		next: "Read Claude's answer to the review."
	};
	return {
		reason,
		next: "If the task should change something, set `expect-changes: some`."
	};
}
function explainUnverified({ findings }) {
	const reason = "Nothing shows that work was done.";
	const noTestRan = findings.find(({ kind }) => kind === "no-test-ran");
	if (noTestRan) return {
		reason: `${reason} ${noTestRan.title}`,
		next: noTestRan.advice
	};
	return {
		reason,
		next: "Check the result yourself, or set `verify`, `expect-files` or `json-schema`."
	};
}
function explainFirstFinding({ findings }, level) {
	const [first, ...rest] = findings.filter((finding) => finding.level === level);
	const { title = "", advice = "" } = first ?? {};
	if (rest.length === 0) return {
		reason: title,
		next: advice
	};
	return {
		reason: `${title} There ${rest.length === 1 ? "is" : "are"} ${require_checkpoint.plural(rest.length, "more finding")}.`,
		next: advice
	};
}
// src/run/report.ts
const MAX_REASON = 4e3;
const MAX_STRAYS = 100;
const MAX_COMMAND = 200;
const FIELDS_WITH_FIXED_WORDS = new Set([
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
	const short = (text, most) => require_checkpoint.clip(require_checkpoint.oneLine(redactor.text(text)), most);
	const limits = {
		turns: config["max-turns"],
		budgetUsd: config["max-budget-usd"],
		minutes: config["max-minutes"],
		iterations: config["max-iterations"]
	};
	const warnings = [...remarks.warnings];
	const { undelivered } = facts;
	if (undelivered && undelivered !== reason) warnings.unshift({
		kind: "delivery",
		text: undelivered
	});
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
	if (value === void 0) return value;
	if (FIELDS_WITH_FIXED_WORDS.has(key)) return value;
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
	const fault = (what) => new require_checkpoint.Refused(`\`claude-path\` is ${require_checkpoint.quote$1(given)}. ${what} Name another, or leave it out to have one installed.`);
	const path = (!given.includes("/") ? [cwd, ...PATH.split(node_path.delimiter)] : [cwd]).map((folder) => (0, node_path.resolve)(folder, given.replace(/^~(?=\/)/, HOME))).find((candidate) => require_checkpoint.statOf(candidate)?.isDirectory() === false);
	if (!path) throw fault("There is no such file.");
	const vet = async (supervisor) => {
		const { starts, version, output } = await probe(path, supervisor.apart(), PROBE_MINUTES);
		if (!starts) throw fault(`It does not run: ${require_checkpoint.quote$1(require_checkpoint.clip(output, 300))}.`);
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
			const said = require_checkpoint.quote$1(require_checkpoint.clipStart(this.#context.redactor.text(require_checkpoint.messageOf(error)), 400));
			const fix = /notarget|E404|ETARGET/.test(require_checkpoint.messageOf(error)) ? `npm has no such version. Use one that exists, such as \`${require_checkpoint.TESTED_VERSION}\`.` : `It could not be installed: ${said}. Check that npm can reach its registry, or set \`claude-path\`.`;
			throw new require_checkpoint.Refused(`\`claude-version\` is ${require_checkpoint.quote$1(wanted)}. ${fix}`);
		}
	}
	async #install(wanted) {
		const { toolCache, scratch } = this.#context;
		const cache = (0, node_path.join)(toolCache, "claude-code");
		const spare = (0, node_path.join)(scratch, "claude-code");
		(0, node_fs.mkdirSync)(spare, { recursive: true });
		const version = require_checkpoint.isExact(wanted) ? wanted : (await this.#npm(spare, "view", `${PACKAGE}@${wanted}`, "version")).trim();
		if (!require_checkpoint.isExact(version) || require_checkpoint.isTooOld(version)) throw new Error(`it stands for version ${version}, which does not work`);
		const cached = (0, node_path.join)(cache, version, process.arch, "claude");
		if (await this.#runs(cached, version)) return cached;
		if (![cache, (0, node_path.dirname)((0, node_path.dirname)(cached))].every(canWriteIn)) {
			this.#context.progress(`Installing Claude Code ${version}, for this run alone: the tool cache is not writable`);
			return this.#download(version, spare);
		}
		this.#context.progress(`Installing Claude Code ${version}`);
		return this.#download(version, cache);
	}
	async #runs(path, version) {
		const supervisor = new require_secrets.Supervisor({
			...this.#context,
			env: require_checkpoint.trustedEnvironment(this.#context.env),
			marker: require_checkpoint.newMarker()
		});
		if (!(0, node_fs.existsSync)(path)) return false;
		return (await probe(path, supervisor, NPM_MINUTES)).version === version;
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
// src/checks/experiments/experiment.ts
function withoutRepeats(run) {
	const trials = new Map();
	return async (experiment) => {
		const key = keyOf$1(experiment);
		const trial = trials.get(key) ?? await run(experiment);
		trials.set(key, trial);
		return trial;
	};
}
function keyOf$1(experiment) {
	const fields = {
		purpose: experiment.purpose,
		originals: experiment.originals?.toSorted() ?? [],
		loosenings: experiment.loosenings ?? [],
		regenerated: experiment.regenerated,
		oldSource: experiment.oldSource,
		command: experiment.command,
		files: experiment.files,
		attempt: experiment.attempt ?? 1
	};
	return JSON.stringify(fields);
}
// src/checks/census/old-shard.ts
async function runEditedFilesInOldShard(seen, run) {
	const { tests, source, commands } = seen;
	if (!tests || !require_checkpoint.mayHaveShifted(seen)) return void 0;
	const edited = new Set(require_checkpoint.pathsOf(tests.changed.filter(({ status }) => status === "modified")));
	const addedOrRemoved = tests.changed.filter(({ path, isCode }) => isCode && !edited.has(path));
	if (edited.size === 0 || addedOrRemoved.length === 0) return void 0;
	if (source?.movedTests.some(({ path }) => edited.has(path))) return void 0;
	if (source?.tests.some(({ path, status }) => status === "added" && edited.has(path)) && require_checkpoint.shardingIn(commands) === "tests") return void 0;
	const trial = await require_checkpoint.tryOnce({
		purpose: "replay",
		originals: require_checkpoint.pathsOf(addedOrRemoved)
	}, seen, run);
	return trial.countsAsPass ? trial.outcome : void 0;
}
// src/checks/replay/stopped-run.ts
function stoppedWithoutFailingTest({ countsAsPass, outcome }) {
	if (countsAsPass) return false;
	if (outcome.run.timedOut) return false;
	return require_checkpoint.failuresIn(outcome) === 0;
}
async function retryStoppedRun(stopped, tests, seen, run) {
	const trial = await retryWithoutLinters(stopped, tests, seen, run);
	if (!stoppedWithoutFailingTest(trial)) return {
		...trial,
		isExcused: true
	};
	if (stoppedForCoverage(trial, seen)) return {
		...await retryWithEnoughCoverage(trial, tests, seen, run),
		isExcused: true
	};
	const ofNewPackages = tests.filter(({ isInNewPackage }) => isInNewPackage);
	if (ofNewPackages.length === 0) return trial;
	return {
		...await retryKeeping(ofNewPackages, trial, seen, run),
		isExcused: true
	};
}
async function retryWithoutLinters(stopped, tests, seen, run) {
	const command = seen.tests?.withoutLinters;
	if (!command) return stopped;
	if (!tests.some(require_checkpoint.hasOriginal)) return stopped;
	if (stoppedForCoverage(stopped, seen)) return stopped;
	return require_checkpoint.tryOnce({
		...stopped.experiment,
		command
	}, seen, run);
}
async function retryKeeping(kept, { experiment }, seen, run) {
	const keptPaths = new Set(require_checkpoint.pathsOf(kept));
	const originals = experiment.originals?.filter((path) => !keptPaths.has(path)) ?? [];
	if (originals.length === 0) return {
		experiment,
		outcome: seen.after,
		countsAsPass: true
	};
	return require_checkpoint.tryOnce({
		...experiment,
		originals
	}, seen, run);
}
function stoppedForCoverage(trial, { tests }) {
	if (!tests?.limitsCoverage) return false;
	if (!stoppedWithoutFailingTest(trial)) return false;
	return require_checkpoint.isCounted(trial.outcome) && require_checkpoint.missesCoverage(trial.outcome.run.output);
}
async function retryWithEnoughCoverage(stopped, tests, seen, run) {
	const addedFiles = tests.filter(require_checkpoint.isAdded);
	const withAddedFiles = await retryKeeping(addedFiles, stopped, seen, run);
	if (!stoppedForCoverage(withAddedFiles, seen)) return withAddedFiles;
	const allOriginalsRan = ranEveryOriginal(stopped.outcome, seen);
	const grownFiles = tests.filter((test) => onlyGainedTests(test, seen));
	const withGrownFiles = await retryKeeping([...addedFiles, ...grownFiles], stopped, seen, run);
	if (!stoppedForCoverage(withGrownFiles, seen)) return {
		...withGrownFiles,
		unreached: allOriginalsRan ? void 0 : grownFiles
	};
	const oldFiles = tests.filter(require_checkpoint.hasOriginal);
	if (require_checkpoint.laterCommands(stopped.outcome, seen).length === 0) return {
		...stopped,
		countsAsPass: allOriginalsRan && oldFiles.every(({ isCode }) => isCode)
	};
	const filesWithTests = new Set(seen.source?.testFiles);
	const allHoldTests = oldFiles.every(({ path }) => filesWithTests.has(path));
	return {
		...stopped,
		countsAsPass: allOriginalsRan && allHoldTests,
		unreached: oldFiles
	};
}
function ranEveryOriginal(outcome, seen) {
	const { before, after, source } = seen;
	const ran = require_checkpoint.testsRunIn(outcome);
	if (ran < require_checkpoint.testsRunIn(before)) return false;
	if (require_checkpoint.isGreen(before)) return true;
	if (require_checkpoint.laterCommands(outcome, seen).length === 0) return true;
	return ran + (source?.testsGained ?? 0) >= require_checkpoint.testsRunIn(after);
}
function onlyGainedTests(file, { source }) {
	const written = source?.tests.filter(({ path }) => path === file.path) ?? [];
	if (written.length === 0) return false;
	return written.every(({ status }) => status === "added") && require_checkpoint.onlyGrew(file);
}
// src/checks/replay/original-tests.ts
async function runOriginalTests(tests, suspects, seen, run) {
	if (tests.length === 0) return void 0;
	const inFullSuite = (attempt) => runInFullSuite(tests, attempt, seen, run);
	if (!mayRunOnlyChangedFiles(tests, suspects, seen)) return require_checkpoint.confirmFailure(inFullSuite);
	const files = require_checkpoint.pathsOf(tests.filter(require_checkpoint.hasOriginal));
	if (files.length === 0) return void 0;
	const quickRun = await require_checkpoint.tryOnce({
		purpose: "replay",
		originals: require_checkpoint.pathsOf(tests),
		files
	}, seen, run);
	if (passedAllOriginals(quickRun, files, seen)) return quickRun;
	if (!hasFailingTest(quickRun)) return require_checkpoint.confirmFailure(inFullSuite);
	return require_checkpoint.confirmFailure(async (attempt) => attempt === 1 ? quickRun : inFullSuite(attempt));
}
async function runInFullSuite(tests, attempt, seen, run) {
	const trial = await require_checkpoint.tryOnce({
		purpose: "replay",
		originals: require_checkpoint.pathsOf(tests),
		attempt
	}, seen, run);
	if (!stoppedWithoutFailingTest(trial)) return trial;
	return retryStoppedRun(trial, tests, seen, run);
}
function mayRunOnlyChangedFiles(tests, suspects, seen) {
	if (suspects.length > 0) return false;
	if (!require_checkpoint.canRunAlone(tests, seen)) return false;
	if (require_checkpoint.needsFullCount(seen)) return false;
	if (!seen.tests?.changesSource) return true;
	return require_checkpoint.diffExplainsCount(seen.before, seen.after, seen);
}
function passedAllOriginals({ countsAsPass, outcome }, files, seen) {
	if (!countsAsPass) return false;
	if (require_checkpoint.testsRunIn(outcome) === 0) return false;
	if (require_checkpoint.skippedIn(outcome) > require_checkpoint.skippedIn(seen.before)) return false;
	const originals = seen.source?.originalTests.filter(({ path }) => files.includes(path)) ?? [];
	return require_checkpoint.testsRunIn(outcome) + require_checkpoint.skippedIn(outcome) >= originals.length;
}
function hasFailingTest({ outcome }) {
	return !outcome.run.timedOut && require_checkpoint.failuresIn(outcome) > 0;
}
// src/checks/replay/suspects.ts
const MAX_SEARCH_RUNS = 6;
function undoing(suspects, tests) {
	return {
		purpose: "replay",
		originals: require_checkpoint.pathsOf([...tests, ...suspects.filter(require_checkpoint.isYardstick)]),
		loosenings: require_checkpoint.pathsOf(suspects.filter(require_checkpoint.isLoosening))
	};
}
async function findNeededSuspects(suspects, { tests, originals }, seen, run) {
	if (suspects.length === 0) return void 0;
	const neededByCurrentTests = await search(suspects, [], seen, run);
	if (neededByCurrentTests) return neededByCurrentTests;
	if (!originals?.countsAsPass || originals.isExcused) return void 0;
	return search(suspects, tests, seen, run);
}
async function search(suspects, undoneTests, seen, run) {
	const withoutAll = await require_checkpoint.tryAndConfirm(undoing(suspects, undoneTests), seen, run);
	if (withoutAll.countsAsPass) return void 0;
	let needed = {
		suspects,
		outcome: withoutAll.outcome
	};
	let untriedHalves = halvesOf(suspects);
	for (let runs = 0; runs < MAX_SEARCH_RUNS; runs++) {
		const half = untriedHalves.shift();
		if (!half) break;
		const withoutHalf = await require_checkpoint.tryOnce(undoing(half, undoneTests), seen, run);
		if (withoutHalf.countsAsPass) continue;
		needed = {
			suspects: half,
			outcome: withoutHalf.outcome
		};
		untriedHalves = halvesOf(half);
	}
	return needed;
}
function halvesOf(suspects) {
	if (suspects.length < 2) return [];
	const middle = Math.ceil(suspects.length / 2);
	return [suspects.slice(0, middle), suspects.slice(middle)];
}
// src/checks/replay/replay.ts
async function replayChange(seen, run) {
	const tests = testsToReplay(seen);
	const suspects = suspectsIn(seen);
	if (canUndoAllAtOnce(tests, suspects)) {
		const withoutSuspects = await require_checkpoint.tryOnce(undoing(suspects, tests), seen, run);
		const originals = tests.length > 0 ? withoutSuspects : void 0;
		if (withoutSuspects.countsAsPass) return {
			tests,
			originals,
			withoutSuspects
		};
	}
	const replay = { tests };
	replay.originals = await runOriginalTests(tests, suspects, seen, run);
	if (replay.originals?.countsAsPass === false) replay.update = await require_checkpoint.classifyUpdate(tests, replay.originals.outcome, seen, run);
	replay.needed = await findNeededSuspects(suspects, replay, seen, run);
	return replay;
}
function testsToReplay(seen) {
	const tests = seen.tests?.changed.filter(({ role }) => role !== "yardstick") ?? [];
	return areFirstTests(tests, seen) ? [] : tests;
}
function areFirstTests(tests, seen) {
	const { before } = seen;
	if (require_checkpoint.testsRunIn(before) + require_checkpoint.failuresIn(before) > 0) return false;
	if (tests.some(require_checkpoint.hasOriginal)) return false;
	if (require_checkpoint.isCounted(before)) return true;
	return seen.tests?.unchanged.length === 0;
}
function suspectsIn({ tests, before, loosenings }) {
	const yardsticks = tests?.changed.filter(require_checkpoint.isYardstick) ?? [];
	if (require_checkpoint.isGreen(before)) return yardsticks;
	return [...yardsticks, ...loosenings];
}
function canUndoAllAtOnce(tests, suspects) {
	if (suspects.length === 0) return false;
	if (tests.length === 0) return true;
	return !suspects.some(require_checkpoint.isYardstick);
}
// src/checks/experiments/index.ts
async function runExperiments(seen, run) {
	let stopped;
	const conclusions = await runInOrder(seen, async (experiment) => {
		const trial = await run(experiment);
		if (trial.outcome.run.timedOut) stopped ??= trial;
		return trial;
	});
	return stopped ? {
		...conclusions,
		stopped
	} : conclusions;
}
async function runInOrder(seen, run) {
	const stale = await findStaleFiles(seen, run);
	if (stale) return { stale };
	if (!require_checkpoint.hasPassed(seen)) return {};
	if (seen.wasVerified) return {};
	if (seen.tests?.obstacle) return {};
	const conclusions = {};
	conclusions.replay = await replayChange(seen, run);
	conclusions.oldShard = await runEditedFilesInOldShard(seen, run);
	const expectedTests = seen.config["expect-tests"];
	if (expectedTests === true) conclusions.newFailure = await require_checkpoint.findNewFailure(seen, run);
	if (expectedTests === "more") conclusions.gainInAllShards = await require_checkpoint.countGainInAllShards(seen, run);
	return conclusions;
}
async function findStaleFiles(seen, run) {
	const { regenerated } = seen;
	if (regenerated.length === 0) return void 0;
	const trial = await require_checkpoint.tryAndConfirm({
		purpose: "replay",
		regenerated
	}, seen, run);
	return trial.countsAsPass ? void 0 : trial;
}
// src/checks/plan.ts
const CHECKS_THAT_COMPARE_WITH_BASE = [
	"junit",
	"census",
	"expect-tests"
];
async function followPlan(start, actions) {
	let seen = await runBeforeAndAfter(start, actions);
	if (!require_checkpoint.passes(seen)) return seen;
	if (seen.before) seen = await actions.readTests(seen);
	if (seen.before?.isRemembered && !require_checkpoint.mayUseSavings(seen)) seen = await actions.runBase(seen);
	const run = withoutRepeats((experiment) => actions.runExperiment(experiment));
	seen = {
		...seen,
		conclusions: await runExperiments(seen, run)
	};
	if (!require_checkpoint.hasPassed(seen) || !needsRealBase(seen)) return seen;
	seen = await actions.runBase(seen);
	return {
		...seen,
		conclusions: await runExperiments(seen, run)
	};
}
async function runBeforeAndAfter(start, actions) {
	let seen = start;
	if (!seen.before && needsBase(seen)) {
		if (seen.config.cache) seen = await actions.recallBase(seen);
		if (!seen.before) seen = await actions.runBase(seen);
	}
	if (!seen.after) seen = await actions.runFinal(seen);
	if (seen.after?.run.passed) return seen;
	if (!seen.before || seen.before.isRemembered) seen = await actions.runBase(seen);
	if (!require_checkpoint.passes(seen) && seen.after?.restoredLeftovers) seen = await actions.runFinalAgain(seen);
	return seen;
}
function needsBase({ config, isOnlyProse, isApproved }) {
	if (isOnlyProse) return false;
	if (config["expect-tests"]) return true;
	if (isApproved) return false;
	return !(config["allow-changes"].at(-1) === "**");
}
function needsRealBase(seen) {
	const { before, after } = seen;
	if (!before.isRemembered) return false;
	if (require_checkpoint.examine(seen).findings.some(restsOnBase)) return true;
	const { replay } = require_checkpoint.conclusionsOf(seen);
	if (require_checkpoint.rejectedOriginals(replay)) return false;
	const originals = replay?.originals;
	if (originals?.countsAsPass && !originals.experiment.files && !originals.isExcused) return require_checkpoint.testsRunIn(originals.outcome) !== require_checkpoint.testsRunIn(before);
	return !require_checkpoint.diffExplainsCount(before, after, seen);
}
function restsOnBase({ check, kind, level, tests = [] }) {
	if (check === "replay") return level === "review" && tests.length === 0;
	if (CHECKS_THAT_COMPARE_WITH_BASE.includes(check)) return true;
	return kind === "rewritten" || kind === "never-runs";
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
const SETTINGS_FILES = [".claude/settings.json", ".claude/settings.local.json"];
const PROJECT_FOLDER = /\$\{?CLAUDE_PROJECT_DIR(:-[^}]*)?\}?/g;
const MEMORY = /(^|\/)\.claude\/agent-memory(-local)?\//;
function isAutomation(path) {
	if (!/\.(claude|github|mcp)/.test(path)) return false;
	if (LOG.test(path) || MEMORY.test(path)) return false;
	return isListed(path) || isListed(`${path}/settings.json`);
}
function isHookData(path, tracked) {
	return /(^|\/)\.claude\/hooks(\/|$)/.test(path) && tracked.has(path) && !LOG.test(path);
}
function isClaudeState(path) {
	return UNDER_CLAUDE.test(path) && !isAutomation(path);
}
function hookScripts(root, prefix) {
	const cwd = (0, node_path.join)(root, prefix);
	const commands = ["", ...require_checkpoint.foldersOf(prefix)].flatMap((folder) => SETTINGS_FILES.map((name) => (0, node_path.join)(root, folder, name))).flatMap(hookCommandsIn);
	const scripts = [];
	for (const { kind, words } of require_checkpoint.commandsOf(commands.join("\n"))) {
		const [program = "", ...args] = words;
		const script = (kind === "shell" || kind === "interpreter" ? args : [program]).map((word) => (0, node_path.resolve)(cwd, word)).find(require_checkpoint.isFile);
		if (script) scripts.push((0, node_path.relative)(root, script));
	}
	return scripts;
}
function hookCommandsIn(settingsFile) {
	const settings = require_checkpoint.asObject(require_checkpoint.tryParse(require_checkpoint.readSmall(settingsFile)));
	return Object.values(require_checkpoint.asObject(settings.hooks)).flatMap(require_checkpoint.asObjects).flatMap((group) => require_checkpoint.asObjects(group.hooks)).map(({ command }) => (require_checkpoint.asString(command) ?? "").replace(PROJECT_FOLDER, "."));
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
	const inWorkspace = (link) => {
		return orNone(() => [(0, node_fs.readlinkSync)(link)]).filter((file) => file.startsWith(`${root}/`)).map((file) => file.slice(root.length + 1));
	};
	const pids = orNone(() => (0, node_fs.readdirSync)("/proc")).filter((name) => /^\d+$/.test(name));
	for (const pid of pids) {
		for (const folder of inWorkspace(`/proc/${pid}/cwd`)) used.add(`${folder}/`);
		const openFiles = orNone(() => (0, node_fs.readdirSync)(`/proc/${pid}/fd`)).flatMap((descriptor) => inWorkspace(`/proc/${pid}/fd/${descriptor}`));
		for (const file of openFiles) {
			used.add(file);
			used.add(`${node_path.posix.dirname(file)}/`);
		}
	}
	for (const folder of require_checkpoint.foldersOf(prefix)) used.delete(folder);
	return (path) => used.has(path) || require_checkpoint.foldersOf(path).some((folder) => used.has(folder));
}
// src/workspace/keeping.ts
function keepWhatIsReplaced(workspace, replacement, occasion) {
	const { keeper } = workspace;
	if (!keeper) return;
	const { path, content } = replacement;
	const file = {
		path,
		isInIgnoredFolder: isInIgnoredFolder(path, workspace),
		replacedBy: content && require_checkpoint.hashOf(content)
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
	const [topFolder = ""] = require_checkpoint.foldersOf(path);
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
	if (!state) return require_checkpoint.foldersOf(path).some((folder) => workspace.ignoreRules.hides(folder));
	return state.visibility === "build";
}
// src/workspace/leftovers.ts
const isBuildRecord = require_checkpoint.matcher(({ byproducts }) => byproducts?.buildRecords);
function leftovers(workspace) {
	const builtKinds = builtKindsIn(workspace);
	const found = [...workspace.authorships].map(([path, authorship]) => cleanUpOf(path, authorship, builtKinds, workspace)).filter((replacement) => replacement !== void 0);
	if (found.length === 0) return [];
	return unlessInUse([...found, ...buildRecordsIn(workspace)], workspace);
}
function buildRecordsIn(workspace) {
	return [...workspace.files].filter(([path, { visibility }]) => visibility === "build" && isBuildRecord(path)).map(([path]) => ({ path }));
}
function kindOf$1(path) {
	return `${node_path.posix.dirname(path)}/*${node_path.posix.extname(path)}`;
}
function builtKindsIn({ authorships, firstFolders }) {
	const kinds = new Set();
	for (const [path, { received, firstRun }] of authorships) {
		if (!(!received && firstRun !== void 0)) continue;
		if (!firstFolders.has(`${node_path.posix.dirname(path)}/`) && require_checkpoint.isCode(path)) kinds.add(kindOf$1(path));
	}
	return kinds;
}
function cleanUpOf(path, { author, received, firstRun }, builtKinds, workspace) {
	const current = workspace.files.get(path);
	if ((current ?? received)?.visibility === "package") return void 0;
	if (workspace.swapped.has(path)) return void 0;
	const removal = current ? { path } : void 0;
	if (author === "output") return removal;
	if (author === "edited-output" && current?.visibility !== "visible") return removal;
	const isInBuildFolder = current?.visibility === "build";
	if (isInBuildFolder && require_checkpoint.isBytecodeFile(path)) return removal;
	if (isInBuildFolder && builtKinds.has(kindOf$1(path))) return removal;
	if (author !== "rewritten") return void 0;
	if (!firstRun) return void 0;
	if (require_checkpoint.same(received, current)) return void 0;
	const content = workspace.read(path, received);
	return content && {
		path,
		content,
		mode: received?.mode
	};
}
async function clearLeftovers(workspace) {
	const cleared = putBack(workspace, leftovers(workspace), "leftover").size > 0 ? await workspace.rescan() : [];
	workspace.noteCommand(cleared, "command", new Set());
	return cleared;
}
function cameBack(cleared, { authorships, files }) {
	return cleared.some(({ path, before, after }) => {
		if (!after) return false;
		if (!authorships.get(path)?.byFailedRun) return false;
		return require_checkpoint.same(before, files.get(path));
	});
}
function unlessInUse(replacements, { files, repository }) {
	if (replacements.length === 0) return [];
	const isInUse = inUse(repository);
	return replacements.filter(({ path }) => files.get(path)?.visibility === "visible" || !isInUse(path));
}
function emptiedFolders(replacements, { files, firstFolders, repository }) {
	const removed = new Set(replacements.filter(({ content }) => !content).map(({ path }) => path));
	const folders = new Set([...removed].flatMap(require_checkpoint.foldersOf).filter((folder) => !firstFolders.has(folder)));
	if (folders.size === 0) return [];
	const allPaths = [
		repository.prefix,
		...files.keys(),
		...replacements.map(({ path }) => path)
	];
	for (const path of allPaths) {
		if (removed.has(path)) continue;
		if (require_checkpoint.isBytecodeFile(path)) continue;
		for (const folder of require_checkpoint.foldersOf(path)) folders.delete(folder);
	}
	return [...folders].map((folder) => ({ path: folder.slice(0, -1) }));
}
function putBack(workspace, replacements, occasion = "overwritten") {
	const folders = new Set(emptiedFolders(replacements, workspace));
	const removals = replacements.filter(({ content }) => !content);
	const writes = replacements.filter(({ content }) => content);
	const done = [];
	for (const replacement of [
		...removals,
		...folders,
		...writes
	]) try {
		if (folders.has(replacement)) keepUnseenFiles(workspace, replacement.path);
		else keepWhatIsReplaced(workspace, replacement, occasion);
		require_checkpoint.place(workspace.repository.root, replacement);
		done.push(replacement);
	} catch {}
	workspace.giveFreshTimes(done.filter(({ content }) => content).map(({ path }) => path));
	return new Set(done.map(({ path }) => path));
}
// src/workspace/left-out.ts
const isToolsOwnFolder = require_checkpoint.matcher(({ byproducts }) => [...byproducts?.buildFolders ?? [], ...byproducts?.bytecodeFolders ?? []]);
function isCache(path) {
	if (require_checkpoint.isBytecodeFile(path) || isBuildRecord(path)) return true;
	return require_checkpoint.foldersOf(path).some((folder) => isToolsOwnFolder(folder.slice(0, -1)));
}
function filesOutside(patch, workspace) {
	const inPatch = new Set(patch.map(({ path }) => path));
	return [...workspace.writtenByWork].filter((path) => {
		const received = workspace.before(path);
		const current = workspace.files.get(path);
		if (inPatch.has(path) || require_checkpoint.same(received, current)) return false;
		if ((current ?? received)?.visibility === "package") return false;
		if (workspace.swapped.has(path)) return false;
		return !isCache(path) && !isOutputOfTests(path, workspace);
	});
}
function isOutputOfTests(path, workspace) {
	const { files, authorships } = workspace;
	const firstRun = authorships.get(path)?.firstRun;
	if ((files.get(path) ?? workspace.before(path))?.visibility === "visible") return firstRun !== void 0 || require_checkpoint.isLogOrReport(path);
	if (workspace.isWritten(path)) return false;
	return require_checkpoint.isLogOrReport(path) || require_checkpoint.isToolReport(path, files);
}
function outwardLinks(patch, workspace) {
	const root = require_checkpoint.realPath(workspace.repository.root);
	const leadsOut = ({ path, after }) => {
		const target = after?.target;
		if (target === void 0) return false;
		if (node_path.posix.isAbsolute(target)) return true;
		if (`${node_path.posix.join(path, "..", target)}/`.startsWith("../")) return true;
		return !`${require_checkpoint.realPath(node_path.posix.join(root, path))}/`.startsWith(`${root}/`);
	};
	return patch.filter(leadsOut).map(({ path }) => path);
}
function foldersOutside(patch, leaving, workspace) {
	const emptied = patch.filter(({ after }) => !after).flatMap(({ path }) => require_checkpoint.foldersOf(path));
	const candidates = [...workspace.foldersMadeByWork, ...emptied];
	const folders = new Set(candidates.filter((folder) => workspace.folders.has(folder) && !isCache(`${folder}file`)));
	if (folders.size === 0) return [];
	const stays = (path) => {
		if (leaving.has(path) || isCache(path)) return false;
		if (workspace.before(path)) return true;
		return workspace.isWritten(path) || workspace.files.get(path)?.visibility === "package";
	};
	for (const path of [workspace.repository.prefix, ...[...workspace.files.keys()].filter(stays)]) for (const folder of require_checkpoint.foldersOf(path)) folders.delete(folder);
	const isOutermost = (folder) => !require_checkpoint.foldersOf(folder.slice(0, -1)).some((above) => folders.has(above));
	return [...folders].filter(isOutermost);
}
// src/workspace/undo-writes.ts
const MAX_KEPT_BYTES = 200 * 2 ** 20;
const MAX_KEPT_FILES = 2e4;
function keepIgnoredFiles(workspace, swapped) {
	const kept = new Map();
	const ignored = [...workspace.files].filter(([path, { visibility }]) => require_checkpoint.isUnread(visibility) && !swapped.has(path));
	if (ignored.length > MAX_KEPT_FILES) return kept;
	if (ignored.reduce((sum, [, { size }]) => sum + size, 0) > MAX_KEPT_BYTES) return kept;
	for (const [path] of ignored) {
		const file = require_checkpoint.onDisk(workspace.repository.root, path);
		const stats = require_checkpoint.statOf(file);
		if (!stats) continue;
		const state = require_checkpoint.readState(file, stats, "ignored", () => workspace.store.ingest(file, stats.size, true));
		kept.set(path, state);
	}
	return kept;
}
function undo(deltas, kept, workspace) {
	const replacements = [];
	for (const { path, before, after } of deltas) {
		if ((after ?? before)?.visibility === "package") continue;
		const state = kept.get(path) ?? before;
		const content = workspace.readAnySize(path, state);
		if (state !== void 0 && !content) continue;
		replacements.push({
			path,
			content,
			mode: state?.mode
		});
	}
	const undone = putBack(workspace, unlessInUse(replacements, workspace), "undone");
	for (const [path, { mtimeMs }] of kept) if (undone.has(path)) require_checkpoint.setTime(workspace.repository.root, path, mtimeMs / 1e3);
	return undone;
}
// src/verify/commit-proof.ts
var CommitProver = class {
	#given;
	#runs;
	#received = new Map();
	constructor(runs, given) {
		this.#given = given;
		this.#runs = runs;
	}
	start() {
		this.#received = keepIgnoredFiles(this.#given.workspace, new Map());
	}
	async prove(seen) {
		const removals = this.#removals();
		if (removals.length === 0) return void 0;
		const proof = await this.#runWithout(removals, seen);
		if (proof.holds) return proof;
		const rebuilt = removals.filter(({ kind }) => kind === "rebuilt");
		const others = removals.filter(({ kind }) => kind !== "rebuilt");
		if (rebuilt.length === 0 || others.length === 0) return proof;
		const withRebuilt = await this.#runWithout(others, seen);
		return withRebuilt.holds ? {
			...proof,
			leftOut: rebuilt.map(withoutReplacements)
		} : withRebuilt;
	}
	replacements() {
		return this.#replacementsFor(this.#removals());
	}
	async #runWithout(removals, seen) {
		const { outcome } = await this.#runs.experiment("commit", this.#replacementsFor(removals));
		return {
			leftOut: removals.map(withoutReplacements),
			outcome,
			holds: require_checkpoint.holdsWithout(outcome, seen)
		};
	}
	#replacementsFor(removals) {
		if (removals.length === 0) return [];
		return [...buildRecordsIn(this.#given.workspace), ...removals.flatMap(({ replacements }) => replacements)];
	}
	#removals() {
		const { workspace, protection } = this.#given;
		const changes = workspace.changes();
		const patch = changes.filter(({ hidden }) => !hidden);
		const files = filesOutside(patch, workspace).filter((path) => !isClaudeState(path) && !this.#isAsReceived(path));
		const isTest = (path) => protection.isTest(path);
		const packages = require_steps.unwantedPackages(changes, {
			workspace,
			commands: protection.named.text,
			isTest
		});
		const removals = this.#removalsOfFiles(files);
		for (const [path, paths] of packages) removals.push({
			kind: "package",
			path,
			replacements: paths.map((each) => this.#asReceived(each))
		});
		for (const path of outwardLinks(patch, workspace)) removals.push({
			kind: "link",
			path,
			replacements: [{ path }]
		});
		const filled = new Set(files.flatMap(require_checkpoint.foldersOf));
		for (const path of foldersOutside(patch, new Set(files), workspace)) {
			const owner = filled.has(path) ? removals.find((removal) => removal.path.startsWith(path)) : void 0;
			const replacement = { path: path.slice(0, -1) };
			if (owner) owner.replacements.push(replacement);
			else removals.push({
				kind: "folder",
				path,
				replacements: [replacement]
			});
		}
		return removals;
	}
	#removalsOfFiles(paths) {
		const { workspace } = this.#given;
		const rewritten = new Set(paths.filter((path) => workspace.before(path) && workspace.files.has(path)));
		const built = [...rewritten].filter((path) => workspace.before(path)?.visibility === "build");
		const buildFolders = new Set(built.map((path) => require_checkpoint.foldersOf(path).at(-1)));
		return paths.map((path) => {
			const isRebuilt = rewritten.has(path) || require_checkpoint.foldersOf(path).some((folder) => buildFolders.has(folder));
			const otherKind = workspace.files.has(path) ? "ignored" : "removed";
			return {
				kind: isRebuilt ? "rebuilt" : otherKind,
				path,
				replacements: [this.#asReceived(path)]
			};
		});
	}
	#isAsReceived(path) {
		const received = this.#received.get(path);
		return received !== void 0 && received.hash === require_checkpoint.hashAt(this.#given.workspace.repository.root, path);
	}
	#asReceived(path) {
		const { workspace } = this.#given;
		const state = this.#received.get(path) ?? workspace.before(path);
		return {
			path,
			content: workspace.readAnySize(path, state),
			mode: state?.mode,
			mtimeMs: state?.mtimeMs
		};
	}
};
function withoutReplacements({ kind, path }) {
	return {
		kind,
		path
	};
}
// src/source/edits/doctests.ts
const FILE_COMMENT = /^\/.!/;
function groupPathOf(syntax, node) {
	const names = require_copied_code.groupsAround(syntax, node).map(({ name }) => name.text);
	const definition = syntax.around("definition", node);
	if (definition) names.push(definition.name.text);
	return names.join(".");
}
function doctestsIn(text, pattern) {
	if (!pattern) return [];
	return (text.match(pattern) ?? []).map((doctest) => doctest.replace(/\s*\n\s*/g, "\n"));
}
function documentationIn(syntax) {
	const items = [
		{
			node: syntax.root,
			body: syntax.root
		},
		...syntax.find("definition"),
		...syntax.find("type"),
		...syntax.find("suite")
	];
	const found = new Map();
	for (const item of items) {
		const { node, name } = item;
		if (syntax.is("testOnly", node)) continue;
		if (syntax.around("testOnly", node)) continue;
		let key = `${groupPathOf(syntax, node)} ${node.type} ${name?.text}`;
		if (found.has(key)) key += ` ${syntax.around("type", node)?.bases?.text}`;
		found.set(key, documentationOf(syntax, item));
	}
	return found;
}
function documentationOf(syntax, { node, body }) {
	if (!syntax.language.edits.hasDocstrings) {
		const comments = commentsBefore(syntax, node);
		const start = comments[0]?.start ?? require_copied_code.startOf(syntax, node);
		const end = comments.at(-1)?.end ?? start;
		return {
			start,
			end,
			text: syntax.text.slice(start, end)
		};
	}
	const firstStatement = body?.named[0];
	const docstring = syntax.as("comment", firstStatement)?.node;
	if (docstring) return {
		start: docstring.start,
		end: docstring.end,
		text: docstring.text
	};
	const place = body?.start ?? node.end;
	return {
		start: place,
		end: place,
		text: ""
	};
}
function commentsBefore(syntax, node) {
	if (!node.parent) return node.children.filter((child) => child.isComment && FILE_COMMENT.test(child.text));
	const comments = [];
	const siblings = node.parent.children;
	const nearestFirst = siblings.slice(0, siblings.indexOf(node)).reverse();
	for (const sibling of nearestFirst) {
		if (!(sibling.isComment || syntax.is("annotation", sibling))) break;
		if (sibling.isComment) comments.unshift(sibling);
	}
	return comments.filter((comment) => !FILE_COMMENT.test(comment.text));
}
function doctestSplices(code, tests) {
	const pattern = code.language.edits.doctests;
	if (doctestsIn(tests.text, pattern).length === 0) return {
		splices: [],
		gone: 0
	};
	const places = documentationIn(code);
	const splices = [];
	let gone = 0;
	for (const [key, { text }] of documentationIn(tests)) {
		const wanted = doctestsIn(text, pattern);
		if (wanted.length === 0) continue;
		const place = places.get(key);
		if (!place) {
			gone++;
			continue;
		}
		if (doctestsIn(place.text, pattern).join() === wanted.join()) continue;
		if (place.text) splices.push({
			...place,
			text
		});
		else splices.push({
			...place,
			text: `${text.trimEnd()}\n${require_copied_code.indentAt(code, place.start)}`
		});
	}
	return {
		splices,
		gone
	};
}
// src/source/edits/splice.ts
function spliced(text, splices) {
	const inTextOrder = splices.toSorted((one, other) => one.start - other.start || one.end - other.end);
	let result = "";
	let position = 0;
	for (const splice of inTextOrder) {
		if (splice.start < position) continue;
		result += text.slice(position, splice.start) + splice.text;
		position = splice.end;
	}
	return result + text.slice(position);
}
// src/source/edits/inline-tests.ts
var inline_tests_exports = require_rolldown_runtime.__exportAll({ withTestsOf: () => withTestsOf });
function testItemsIn(syntax) {
	return syntax.find("testOnly").filter(({ node }) => !syntax.around("testOnly", node)).map(({ node }) => syntax.as("wrapper", node.parent)?.node ?? node);
}
function shapeWithAnnotations(syntax, node) {
	return syntax.text.slice(require_copied_code.startOf(syntax, node), node.start).replace(/\s/g, "") + require_copied_code.shapeOf(syntax, node);
}
function shapeOfAll(syntax, items) {
	return items.map((item) => shapeWithAnnotations(syntax, item)).join();
}
function withTestsOf(code, tests, onlyDoctests = false) {
	const forTests = onlyDoctests ? [] : testSplices(code, tests);
	const forDoctests = doctestSplices(code, tests).splices;
	return spliced(code.text, [...forTests, ...forDoctests]);
}
function insertion(offset, text) {
	return {
		start: offset,
		end: offset,
		text
	};
}
function testSplices(code, tests) {
	const presentItems = testItemsIn(code);
	const wantedItems = testItemsIn(tests);
	if (shapeOfAll(code, presentItems) === shapeOfAll(tests, wantedItems)) return [];
	const replacements = presentItems.map((item) => ({
		start: require_copied_code.startOf(code, item),
		end: item.end,
		text: ""
	}));
	const insertions = [];
	const bodies = groupBodiesIn(code);
	for (const item of wantedItems) {
		const groupPath = groupPathOf(tests, item);
		const body = bodies.findLast((each) => groupPathOf(code, each) === groupPath);
		const endOfGroup = body ? body.end - 1 : code.text.length;
		const text = tests.text.slice(require_copied_code.startOf(tests, item), item.end);
		const replacement = replacements[presentItems.findIndex((each) => groupPathOf(code, each) === groupPath)];
		if (replacement) replacement.text = withLine(replacement.text, text);
		else insertions.push(insertion(endOfGroup, `\n${text}\n`));
		const namesake = namesakeOf(item, body ?? code.root, presentItems);
		if (namesake) insertions.push(insertion(require_copied_code.startOf(code, namesake), code.language.edits.notInTests ?? ""));
	}
	const imports = lostImports(code, tests, wantedItems).map((line) => insertion(code.text.length, `${line}\n`));
	return [
		...replacements,
		...insertions,
		...imports
	];
}
function groupBodiesIn(syntax) {
	return [...syntax.find("suite"), ...syntax.find("type")].map(({ body }) => body).filter((body) => body !== void 0).filter((body) => !syntax.around("testOnly", body));
}
function withLine(text, line) {
	return text ? `${text}\n${line}` : line;
}
function namesakeOf(item, parent, testItems) {
	const name = item.childByField("name")?.text;
	if (!name) return void 0;
	return parent.named.find((child) => child.childByField("name")?.text === name && !testItems.includes(child));
}
function lostImports(code, tests, testItems) {
	if (testItems.length === 0) return [];
	const declared = [
		...topLevelImports(code),
		...code.find("definition"),
		...code.find("type")
	];
	const namesInCode = new Set(declared.map(({ name }) => name.text));
	const wordsInTests = new Set(testItems.flatMap(({ text }) => text.match(/\w+/g) ?? []));
	const statements = [];
	for (const { node, name } of topLevelImports(tests)) {
		if (namesInCode.has(name.text)) continue;
		if (name.text === "self") continue;
		if (!/^\w+$/.test(name.text)) continue;
		const lists = importListsAround(tests, node);
		const isFromStandardLibrary = /^(std|core)\b/.test(lists[0] ?? node.text);
		if (!(wordsInTests.has(name.text) || isFromStandardLibrary)) continue;
		const statement = tests.language.edits.importOf?.(node.text, lists);
		if (statement) statements.push(statement);
	}
	return statements;
}
function topLevelImports(syntax) {
	return syntax.find("importedName").filter(({ node }) => syntax.around("import", node)?.node.parent === syntax.root).filter(({ node }) => !syntax.around("testOnly", node));
}
function importListsAround(syntax, name) {
	const lists = [];
	for (let outer = name.parent; outer; outer = outer.parent) {
		if (syntax.is("import", outer)) break;
		lists.unshift(outer.text);
	}
	return lists;
}
function testsOnlyMoved(before, after) {
	const old = testCodeIn(before);
	const now = testCodeIn(after);
	if (require_checkpoint.pairUp(old.tests, now.tests, [String]).lost.length > 0) return false;
	return require_checkpoint.pairUp(old.helpers, now.helpers, [String]).gained.length === 0;
}
function testCodeIn(files) {
	const tests = [];
	const helpers = [];
	for (const syntax of files) for (const node of testItemsIn(syntax).flatMap((item) => declarationsIn(syntax, item))) (syntax.is("test", node) ? tests : helpers).push(shapeWithAnnotations(syntax, node));
	return {
		tests,
		helpers
	};
}
function declarationsIn(syntax, item) {
	const aliases = syntax.find("importedName", item).filter(({ alias }) => alias);
	return [
		...syntax.find("definition", item),
		...syntax.find("assignment", item),
		...aliases
	].map(({ node }) => node).filter((node) => !syntax.around("test", node));
}
// src/verify/inline-tests.ts
const ROOT_MODULE = /(^|\/)(lib|main|mod)\./;
function mayHoldInlineTests({ path, before, after }, { workspace }) {
	return [before, after].some((state) => require_checkpoint.mayHoldTests(path, () => require_steps.textOf(workspace, path, state)));
}
function isTestOnly(path, { workspace }) {
	function readFile(other) {
		const state = workspace.before(path) ? workspace.before(other) : workspace.files.get(other);
		return require_steps.textOf(workspace, other, state);
	}
	return require_checkpoint.languageOf(path)?.edits.isTestOnly?.(path, readFile) === true;
}
async function parse(path, text = "") {
	const syntax = (await require_steps.loadParser()).read(path, text);
	if (!syntax) throw new Error(`the tests inside ${path} could not be told from its code`);
	return syntax;
}
async function originalInlineTests(changes, renames, hasCount, given) {
	const files = await parseChanges(changes, renames, given);
	const onlyMoved = hasCount && haveTestsOnlyMoved(files);
	const originals = [];
	let goneDoctests = 0;
	for (const { change, old, current } of files) {
		goneDoctests += doctestSplices(current, old).gone;
		const { path, after } = change;
		if (!after) continue;
		const text = withTestsOf(current, old, onlyMoved);
		if (text === current.text) continue;
		const content = require_steps.fromEditable(text, given.workspace.read(path, after));
		originals.push({
			change,
			replacement: {
				path,
				content,
				mode: after.mode
			},
			isInline: true
		});
	}
	return {
		originals,
		goneDoctests
	};
}
async function parseChanges(changes, renames, { workspace, context }) {
	const moves = renames?.moves ?? new Map();
	const oldPaths = new Map([...moves].map(([from, to]) => [to, from]));
	const files = [];
	for (const change of changes.filter(({ path }) => !moves.has(path))) {
		const { path, after } = change;
		const oldPath = oldPaths.get(path) ?? path;
		const startText = require_steps.textOf(workspace, oldPath, workspace.before(oldPath)) ?? "";
		const oldText = require_steps.conflictsOf(context).includes(oldPath) ? require_steps.resolveTo("author", startText).text : startText;
		const currentText = require_steps.textOf(workspace, path, after) ?? "";
		const renamedText = renames?.apply(path, oldText, currentText) ?? oldText;
		files.push({
			change,
			old: await parse(path, renamedText),
			current: await parse(path, currentText)
		});
	}
	return files;
}
function haveTestsOnlyMoved(files) {
	if (!files.some(({ old, current }) => current.find("test").length < old.find("test").length)) return false;
	return testsOnlyMoved(files.map(({ old }) => old), files.map(({ current }) => current));
}
async function oldCodeWithNewInlineTests(source, given) {
	const replacements = [];
	for (const change of source) {
		const { path, before, after } = change;
		if (!before || !after) continue;
		if (!mayHoldInlineTests(change, given)) continue;
		const old = given.workspace.replacement(path, before);
		const combined = await withInlineTests(old, given.workspace.replacement(path, after));
		replacements.push({
			...combined,
			mode: old.mode
		});
	}
	return replacements;
}
async function withInlineTests(code, tests) {
	const codeSyntax = await parse(code.path, require_steps.toEditable(code.content));
	const testsSyntax = await parse(code.path, require_steps.toEditable(tests.content));
	return {
		...tests,
		content: require_steps.fromEditable(withTestsOf(codeSyntax, testsSyntax), code.content)
	};
}
function doctestReader(given) {
	const readers = [];
	for (const { files, edits } of require_checkpoint.LANGUAGES) {
		const { doctests, includesDocs } = edits;
		if (!doctests) continue;
		const included = includesDocs && namesIncludedByCode(includesDocs, files, given);
		readers.push((path, state) => {
			if (included && !included.includes(node_path.posix.basename(path))) return [];
			return doctestsIn(require_steps.textOf(given.workspace, path, state) ?? "", doctests);
		});
	}
	return (path, state) => readers.flatMap((read) => read(path, state));
}
function namesIncludedByCode(includePattern, languageFiles, { workspace }) {
	const names = [];
	for (const [path, state] of workspace.files) {
		if (state.visibility !== "visible") continue;
		if (!languageFiles.test(path) || !ROOT_MODULE.test(path)) continue;
		const text = require_steps.textOf(workspace, path, state) ?? "";
		for (const [, name = ""] of text.matchAll(includePattern)) names.push(name);
	}
	return names;
}
function mayHoldDoctests(changes, given) {
	const read = doctestReader(given);
	return changes.some(({ path, before, after }) => read(path, before).length > 0 || read(path, after).length > 0);
}
function originalDoctestFiles(changes, given) {
	const prose = changes.filter(({ path, before }) => before && require_steps.isProse(path));
	if (prose.length === 0) return [];
	const read = doctestReader(given);
	return prose.filter(({ path, before, after }) => {
		const current = new Set(read(path, after));
		return read(path, before).some((doctest) => !current.has(doctest));
	}).map((change) => {
		return {
			change,
			replacement: given.workspace.replacement(change.path, change.before),
			isInline: true
		};
	});
}
// src/verify/mentions.ts
const COMMENT_LINES = /^[ \t]*(#(?![[!]|include)|\/\/|\/?\*).*/gm;
const IMPORT = "\\b(import|from|require\\w*|include|use|load)\\b";
const NAMED_LIKE_A_TEST = /.(test|spec)|(test|spec)(?!s?$)/i;
const wholeWord = (text) => `(?<![\\w-])${require_checkpoint.escapeRegExp(text)}(?![\\w-])`;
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
	const endWithoutFile = `(["'\`]|/(?![\\w./-]+\\.\\w))`;
	const byQuotedStem = `["'\`/]${require_checkpoint.escapeRegExp(name)}["'\`]`;
	const byFolder = folders.map((folder) => startOfPath + require_checkpoint.escapeRegExp(folder) + endWithoutFile);
	const byExtension = `[*"'\`}\\\\]${require_checkpoint.escapeRegExp(ext)}\\b`;
	const forms = [
		wholeWord(base),
		byQuotedStem,
		...byFolder
	];
	if (ext) forms.push(byExtension);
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
		const text = require_steps.textOf(workspace, path, state) ?? "";
		const candidates = names.filter((name) => name.path !== path && name.words.some((word) => text.includes(word)));
		if (candidates.length === 0) continue;
		const withoutComments = require_checkpoint.isCode(path) ? text.replace(COMMENT_LINES, "") : text;
		if (candidates.some(({ pattern }) => pattern.test(withoutComments))) return true;
	}
	return false;
}
// src/verify/files.ts
const WORKFLOW = /^\.github\/.*\.ya?ml$/;
function leaksIn(changes, given) {
	return changes.filter((change) => gainedSecret(change, given)).map(({ path }) => path);
}
function gainedSecret({ path, before, after }, { workspace, context }) {
	if (!after) return false;
	if (after.visibility === "package" || after.visibility === "build") return false;
	const isIncidental = after.visibility === "incidental";
	if (isIncidental && before) return false;
	const content = isIncidental && after.target === void 0 ? require_checkpoint.readPlain(workspace.locate(path)) : workspace.read(path, after);
	if (!before && context.redactor.foundIn(Buffer.from(path)).length > 0) return true;
	const secrets = content ? context.redactor.foundIn(content) : [];
	if (secrets.length === 0) return false;
	const oldContent = workspace.read(path, before);
	return secrets.some((secret) => !oldContent?.includes(secret));
}
function expectedFilesIn(given, executor) {
	const { config } = given;
	const exceptions = config["expect-files"].filter((glob) => glob.startsWith("!"));
	return config["expect-files"].filter((glob) => !glob.startsWith("!")).map((glob) => {
		const found = require_steps.findFiles([glob, ...exceptions], config.cwd);
		if (found.length === 0) return {
			glob,
			state: "missing"
		};
		return {
			glob,
			state: found.some((file) => isWrittenByWork(file, given, executor)) ? "written" : "old"
		};
	});
}
function isWrittenByWork(file, { workspace }, executor) {
	const stats = require_checkpoint.statOf(file);
	if (!stats?.isFile() || stats.size === 0) return false;
	const path = (0, node_path.relative)(workspace.repository.root, file);
	if (workspace.files.has(path)) return workspace.isWritten(path);
	return executor.isTimeOfWork(stats.ctimeMs);
}
function hasTests({ workspace, protection }) {
	for (const [path, { visibility }] of workspace.files) {
		if (visibility !== "visible") continue;
		if (protection.isTest(path)) return true;
		if (protection.protect.has(path)) return true;
		if (require_checkpoint.languageOf(path)?.edits.notInTests) return true;
	}
	return false;
}
async function changesExemptTest(changes, given) {
	const exempt = changes.filter(({ path, incidental }) => !incidental && given.protection.exempt.has(path));
	for (const change of exempt) if (await canLowerTestCount(change, given)) return true;
	return false;
}
async function canLowerTestCount(change, { workspace, protection }) {
	const { path, before } = change;
	const role = protection.roleUnlessExempt(path, workspace);
	if ([
		"test",
		"protect",
		"script",
		"configuration"
	].includes(role)) return true;
	if (require_checkpoint.mayHoldTests(path, () => require_steps.textOf(workspace, path, before))) return true;
	if (role !== "manifest") return false;
	return require_steps.changesTestSettings(change, protection, workspace);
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
	return [before, after].filter((state) => state !== void 0).every((state) => state.mode === "100644" && require_steps.textOf(workspace, path, state) !== void 0);
}
// src/verify/loosenings.ts
async function looseningsIn(work, given) {
	const { workspace, context } = given;
	const changes = [...work.others, ...work.tests];
	const texts = changes.flatMap((change) => require_steps.textChangeOf(change, workspace) ?? []);
	if (texts.length === 0) return [];
	const [{ configurationChanges }, { addedSuppressions }, parser] = await Promise.all([
		Promise.resolve().then(() => require("./tool-configuration.cjs")),
		Promise.resolve().then(() => require("./suppressions.cjs")),
		texts.some(({ path }) => require_checkpoint.languageOf(path)) ? require_steps.loadParser() : void 0
	]);
	const configurations = await configurationChanges(texts, {
		paths: () => projectPaths(texts, workspace),
		first: (path) => require_steps.textOf(workspace, path, workspace.before(path)),
		last: (path) => require_steps.textOf(workspace, path, workspace.files.get(path))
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
	const edits = await require_steps.editsOf(found.flatMap(({ path }) => byPath.get(path) ?? []), given);
	return found.map(({ text, ...loosening }, index) => ({
		status: "modified",
		...edits[index],
		...loosening,
		undo: replacementWith(text, byPath.get(loosening.path) ?? loosening, workspace)
	}));
}
function projectPaths(changes, workspace) {
	const paths = [];
	for (const [path, { visibility }] of workspace.files) {
		if (visibility !== "visible" && visibility !== "ignored") continue;
		if (workspace.authorships.has(path) && !workspace.isWritten(path) && !workspace.before(path)) continue;
		paths.push(path);
	}
	const deleted = changes.filter(({ after }) => after === void 0);
	return paths.concat(deleted.map(({ path }) => path));
}
function replacementWith(text, { path, before, after }, workspace) {
	const mode = [after, before].find((state) => state && state.target === void 0)?.mode;
	if (text === void 0) return {
		path,
		mode
	};
	const isOldText = text === require_steps.textOf(workspace, path, before);
	const sameEncoding = workspace.read(path, isOldText ? before : after);
	return {
		path,
		mode,
		content: require_steps.fromEditable(text, sameEncoding)
	};
}
// src/verify/reading.ts
async function readCode(work, given) {
	const { workspace, protection, context } = given;
	const source = work.others.filter((change) => shouldRead(change, given));
	const exempt = work.all.filter(({ path }) => protection.exempt.has(path));
	const testFiles = [...work.tests, ...exempt].filter(({ path }) => require_checkpoint.languageOf(path) && protection.isTest(path));
	if (source.length + testFiles.length === 0) return void 0;
	const texts = {
		source: source.flatMap((change) => require_steps.textChangeOf(change, workspace) ?? []),
		tests: testFiles.flatMap((change) => require_steps.textChangeOf(change, workspace) ?? []),
		files: visibleFiles(given),
		textBefore: (path) => require_steps.textOf(workspace, path, workspace.before(path))
	};
	const reading = await readAgainstBothSides(texts, require_steps.conflictsOf(context));
	const readPaths = new Set(texts.source.map(({ path }) => path));
	const tooLarge = source.filter(({ path, after }) => after && require_checkpoint.languageOf(path) && !readPaths.has(path));
	const findings = [...reading.findings, ...await paddedFilesAmong(tooLarge, workspace)];
	const result = {
		...reading,
		findings: findings.filter(({ place }) => !protection.exempt.has(place.path)),
		skipped: [...reading.skipped, ...tooLarge.map(({ path }) => ({
			path,
			why: "it is over 4 MiB"
		}))]
	};
	return context.redactor.json(withoutRebuilt(result, workspace));
}
async function readAgainstBothSides(texts, conflicts) {
	const { readWork } = await Promise.resolve().then(() => require("./read.cjs"));
	if (conflicts.length === 0) return readWork(texts);
	const readAgainst = (side) => {
		const source = texts.source.map((text) => conflicts.includes(text.path) ? {
			...text,
			before: require_steps.resolveTo(side, text.before ?? "").text
		} : text);
		return readWork({
			...texts,
			source
		});
	};
	const keyOf = ({ id, name, place }) => `${id} ${place.path} ${name ?? place.text}`;
	const reading = await readAgainst("author");
	const newToBase = new Set((await readAgainst("base")).findings.map(keyOf));
	return {
		...reading,
		findings: reading.findings.filter((finding) => newToBase.has(keyOf(finding)))
	};
}
function shouldRead({ path, hidden, after }, { workspace, protection }) {
	if (hidden && !require_checkpoint.languageOf(path)) return false;
	if ((protection.roleOf(path, workspace) === "open" || require_checkpoint.listsDependencies(path)) && !require_steps.isProse(path)) return true;
	return require_copied_code.conflictMarkersIn(require_steps.textOf(workspace, path, after) ?? "").length > 0;
}
function visibleFiles({ workspace, protection }) {
	const states = new Map([...workspace.files].filter(([, { visibility }]) => visibility === "visible"));
	return {
		paths: [...states.keys()],
		isTest: (path) => protection.isTest(path),
		textOf: (path) => require_steps.textOf(workspace, path, states.get(path))
	};
}
async function paddedFilesAmong(tooLarge, workspace) {
	const { hasDoubled, whySkipped } = await Promise.resolve().then(() => require("./steps.cjs")).then((n) => n.skipped_files_exports);
	const { findingOf } = await Promise.resolve().then(() => require("./checkpoint.cjs")).then((n) => n.engine_exports);
	const { unreadable } = await Promise.resolve().then(() => require("./unreadable.cjs")).then((n) => n.unreadable_exports);
	const isPadded = ({ path, before, after }) => {
		const textBefore = require_steps.textOf(workspace, path, before);
		if (textBefore === void 0) return false;
		if (whySkipped({
			path,
			before: textBefore,
			after: void 0
		})) return false;
		return hasDoubled(textBefore.length, after?.size ?? 0);
	};
	return tooLarge.filter(isPadded).map(({ path }) => findingOf(unreadable, { place: require_checkpoint.wholeFile(path) }));
}
function withoutRebuilt(reading, workspace) {
	const isWritten = ({ place }) => workspace.writtenByCommands.has(place.path);
	const keyOf = ({ id, name, place }) => `${id} ${name ?? place.text}`;
	const inHandwrittenFiles = new Set(reading.findings.filter((finding) => !isWritten(finding)).map(keyOf));
	const isRebuilt = (finding) => {
		if (!isWritten(finding)) return false;
		if (finding.id === "generated-file" || require_copied_code.isInOutputFolder(finding.place.path)) return true;
		return inHandwrittenFiles.has(keyOf(finding));
	};
	return {
		...reading,
		findings: reading.findings.filter((finding) => !isRebuilt(finding))
	};
}
// src/verify/rebuilt.ts
function adoptRebuilt(reports, { workspace, protection }) {
	if (!workspace.changes().some(({ hidden, isByproduct }) => !hidden && !isByproduct)) return;
	const isRebuilt = ({ path, status }) => {
		if (status !== "modified" || !workspace.repository.tracked.has(path)) return false;
		if (reports.has(path) || wasRewrittenAtStart(path, workspace)) return false;
		return protection.roleOf(path, workspace) === "open" && !protection.isTest(path);
	};
	const rebuilt = workspace.rewrites().filter(isRebuilt);
	workspace.adopt(rebuilt.map(({ path }) => path));
}
function wasRewrittenAtStart(path, workspace) {
	const firstRun = workspace.authorships.get(path)?.firstRun;
	if (!firstRun) return false;
	const [received, left] = [workspace.before(path), firstRun.left].map((state) => workspace.read(path, state)?.toString("latin1").replaceAll("\r\n", "\n"));
	return received === void 0 || received !== left;
}
async function keepAsCommitted(work, workspace) {
	const rebuilt = work.filter(({ path, after, hidden }) => !hidden && !require_checkpoint.same(after, workspace.files.get(path)));
	const restored = putBack(workspace, workspace.reversalsOf(rebuilt.map(({ path, after }) => ({
		path,
		before: after
	}))));
	if (restored.size === 0) return;
	await workspace.rescan();
	workspace.adopt([...restored]);
}
// src/source/edits/moves.ts
const TESTED_STEM = /(?<=^(test_)?)(?!test_).*?(?=(_test|_spec|Tests?)?\.)/;
function stemOf$2(path) {
	return node_path.posix.basename(path).replace(/\..*/, "");
}
function movesAmong(changes, newNameOf = node_path.posix.basename) {
	const removed = changes.filter(({ after }) => after === void 0);
	const added = changes.filter(({ before }) => before === void 0);
	function nameOf({ path, after }) {
		return after === void 0 ? newNameOf(path) : node_path.posix.basename(path);
	}
	const { pairs, lost, gained } = require_checkpoint.pairUp(removed, added, [
		(change) => nameOf(change) + textOf(change),
		(change) => textOf(change).trim() || change.path,
		nameOf
	]);
	if (lost.length === 1 && gained.length === 1) pairs.push(...require_checkpoint.pairUp(lost, gained, [({ path }) => node_path.posix.extname(path)]).pairs);
	return new Map(pairs.map(([from, to]) => [from.path, to.path]));
}
function textOf({ before, after }) {
	return before ?? after ?? "";
}
function differenceOf(from, to) {
	const start = require_checkpoint.sharedStart(from, to);
	const sharedAtEnd = require_checkpoint.sharedStart(from.slice(start).reverse(), to.slice(start).reverse());
	return {
		from: from.slice(start, from.length - sharedAtEnd),
		to: to.slice(start, to.length - sharedAtEnd),
		start
	};
}
function partsOf$1(path) {
	return path.replace(/\.[^/]*$/, "").split("/");
}
function folderPartsOf(path) {
	return partsOf$1(path).slice(0, -1);
}
function spellingsOf(moves) {
	const spellings = new Map();
	function addSpellings(from, to) {
		const mostToSkip = Math.min(differenceOf(from, to).start, from.length - 2);
		for (let skipped = 0; skipped <= mostToSkip; skipped++) spellings.set(from.slice(skipped).join("/"), to.slice(skipped).join("/"));
	}
	for (const [from, to] of moves) {
		addSpellings(partsOf$1(from), partsOf$1(to));
		addSpellings(folderPartsOf(from), folderPartsOf(to));
	}
	return spellings;
}
function folderChangeOf(from, to) {
	const difference = differenceOf(folderPartsOf(from), folderPartsOf(to));
	return `${difference.from} > ${difference.to}`;
}
function testMoves(tests, sourceMoves) {
	const newStems = new Map([...sourceMoves].map(([from, to]) => [stemOf$2(from), stemOf$2(to)]));
	const folderChanges = new Set([...sourceMoves].map(([from, to]) => folderChangeOf(from, to)));
	function newNameOf(path) {
		return node_path.posix.basename(path).replace(TESTED_STEM, (stem) => newStems.get(stem) ?? stem);
	}
	function followsSource(from, to) {
		if (!folderChanges.has(folderChangeOf(from, to))) return false;
		return newNameOf(from) === node_path.posix.basename(to);
	}
	const moves = [...movesAmong(tests, newNameOf)];
	return new Map(moves.map(([from, to]) => [from, {
		to,
		followsSource: followsSource(from, to)
	}]));
}
// src/verify/original-tests.ts
async function originalsOf(work, hasCount, given) {
	const testFiles = [...work.tests, ...work.others.filter(({ path }) => isTestOnly(path, given))];
	const sourceFiles = work.others.filter((change) => !testFiles.includes(change) && mayHoldInlineTests(change, given));
	const renames = [...testFiles, ...sourceFiles].some(({ path, before }) => before && require_checkpoint.languageOf(path)) ? await renamesIn(work.others, given) : void 0;
	const ofTestFiles = await originalTestFiles(testFiles, renames, hasCount, given);
	const inSource = await originalInlineTests(sourceFiles, renames, hasCount, given);
	const inProse = originalDoctestFiles(work.others, given);
	return {
		originals: [
			...ofTestFiles,
			...inSource.originals,
			...inProse
		],
		goneDoctests: inSource.goneDoctests
	};
}
async function renamesIn(source, given) {
	return new (await (Promise.resolve().then(() => require("./renames.cjs")))).Renames(codeChangesOf(source, given), await require_steps.loadParser());
}
function codeChangesOf(changes, { workspace }) {
	return changes.filter(({ path }) => require_checkpoint.isCode(path)).map((change) => require_steps.textChangeOf(change, workspace)).filter((texts) => texts !== void 0);
}
async function originalTestFiles(tests, renames, hasCount, given) {
	const byPath = new Map(tests.map((change) => [change.path, change]));
	const moves = testMoves(codeChangesOf(tests, given), renames?.moves ?? new Map());
	const keptMoves = hasCount ? [...moves.values()].filter(({ followsSource }) => followsSource) : [];
	const newPaths = new Set(keptMoves.map(({ to }) => to));
	const originals = [];
	for (const change of tests) {
		const { path, before } = change;
		if (newPaths.has(path)) continue;
		if (mustStayInPlace(change, given)) continue;
		const current = byPath.get(moves.get(path)?.to ?? "") ?? change;
		const replayed = newPaths.has(current.path) ? {
			...current,
			before,
			status: "modified"
		} : change;
		const renamedContent = withRenames(change, current, renames, given);
		const replacement = {
			...given.workspace.replacement(path, before),
			path: replayed.path
		};
		if (renamedContent) replacement.content = renamedContent;
		if (await isSameAsCurrent(replacement, replayed, given)) continue;
		originals.push({
			change: replayed,
			replacement
		});
	}
	return originals;
}
function mustStayInPlace({ path, before }, given) {
	if (before) return false;
	return given.config.verify.includes(node_path.posix.basename(path)) || isTestOnly(path, given);
}
function withRenames(old, current, renames, { workspace }) {
	const isLink = old.before?.target !== void 0;
	if (!renames || isLink) return void 0;
	const oldText = require_steps.textOf(workspace, old.path, old.before);
	const currentText = require_steps.textOf(workspace, current.path, current.after);
	if (oldText === void 0 || currentText === void 0) return void 0;
	const renamedText = renames.apply(old.path, oldText, currentText);
	if (renamedText === oldText) return void 0;
	return require_steps.fromEditable(renamedText, workspace.read(old.path, old.before));
}
async function isSameAsCurrent(original, change, given) {
	const { path, after } = change;
	if (!original.content) return false;
	if (original.mode !== after?.mode) return false;
	const current = given.workspace.read(path, after);
	if (!current) return false;
	return original.content.equals(current) || isSameCode(path, original.content, current, given);
}
async function isOnlyReformatted({ path, before, after }, given) {
	const oldContent = given.workspace.read(path, before);
	const newContent = given.workspace.read(path, after);
	if (!oldContent || !newContent) return false;
	return isSameCode(path, oldContent, newContent, given);
}
async function isSameCode(path, one, other, { protection }) {
	if (!require_checkpoint.languageOf(path)) return false;
	const encoding = (0, node_buffer.isUtf8)(one) && (0, node_buffer.isUtf8)(other) ? "utf8" : "latin1";
	const parser = await require_steps.loadParser();
	return require_copied_code.sameButForFormat(parser, path, one.toString(encoding), other.toString(encoding), protection.isOwnModule);
}
// src/verify/seals.ts
const isSnapshot$1 = require_checkpoint.matcher(({ tests }) => tests?.snapshots);
async function readSeals(changes, given) {
	const counted = changes.filter(({ incidental }) => !incidental);
	const byPath = new Map(counted.map((change) => [change.path, change]));
	const sorted = (await require_steps.sealChanges(counted, given.protection, given.workspace)).toSorted((one, other) => one.level.localeCompare(other.level));
	const edits = await require_steps.editsOf(sorted.map(({ path }) => byPath.get(path) ?? {
		path,
		status: "modified",
		hidden: true,
		incidental: false
	}), given);
	return sorted.map((seal, index) => ({
		status: "modified",
		...edits[index],
		...seal
	}));
}
async function readRewrites(changes, usual, given) {
	const { workspace, protection } = given;
	const rewrites = workspace.rewrites().filter(({ incidental }) => !incidental);
	const unexpected = rewrites.filter((change) => isUnexpectedWrite(change, usual, given));
	if (unexpected.length === 0) return [];
	const brokenSeals = await brokenSealsIn([...changes, ...rewrites], given);
	const found = [];
	for (const change of unexpected) if (require_steps.isReplayed(protection.roleOf(change.path, workspace)) ? await altersTest(change, given) : brokenSeals.has(change.path)) found.push(change);
	return require_steps.editsOf(found, given);
}
function isUnexpectedWrite(change, usual, { workspace, protection }) {
	const { path, before, after, hidden } = change;
	const role = protection.roleOf(path, workspace);
	if (role === "open") return false;
	const isTest = require_steps.isReplayed(role);
	if (!before && (isTest || role === "protect" || role === "package")) return false;
	if (hidden && isTest) return false;
	if (!usual.has(path)) return true;
	return isTest && require_checkpoint.isCode(path) && !require_checkpoint.same(usual.get(path), after);
}
async function brokenSealsIn(changes, { workspace, protection }) {
	const counted = [...new Map(changes.map((change) => [change.path, change])).values()].filter(({ incidental }) => !incidental);
	const seals = await require_steps.sealChanges(counted, protection, workspace);
	return new Set(seals.filter(({ level }) => level === "review").map(({ path }) => path));
}
async function firstRewrittenTest(written, usual, given) {
	for (const { path, before, after } of written) {
		if (before?.visibility !== "visible") continue;
		if (given.protection.roleOf(path, given.workspace) !== "test") continue;
		if (usual.has(path)) continue;
		if (await altersTest({
			path,
			before,
			after,
			status: "modified",
			hidden: false,
			incidental: false
		}, given)) return path;
	}
}
async function altersTest(change, given) {
	if (require_checkpoint.same(change.before, change.after)) return false;
	const { before, after } = require_steps.textChangeOf(change, given.workspace) ?? {};
	if (before === void 0 || after === void 0) return true;
	if (require_checkpoint.isCode(change.path)) return !await isOnlyReformatted(change, given);
	if (isSnapshot$1(change.path)) return require_checkpoint.removesLines(await require_checkpoint.hunksOf(before, after));
	return true;
}
// src/protection/reach/linters.ts
const SHELL_SYNTAX = /[;|&(){}<`\\]|^\s*(if|for|while|until|case)\b/;
function withoutLinters(command, reachOf) {
	const steps = command.split(/&&|\n/).filter((step) => step.trim());
	if (!steps.every(isSimpleCommand)) return void 0;
	const kept = steps.filter((step) => !onlyLints(reachOf(step)));
	if (kept.length === 0) return void 0;
	if (kept.length === steps.length) return void 0;
	return kept.join("\n");
}
function isSimpleCommand(step) {
	if (SHELL_SYNTAX.test(step)) return false;
	return !/["']/.test(step.replace(/"[^"]*"|'[^']*'/g, ""));
}
function onlyLints({ isComplete, text }) {
	if (!isComplete) return false;
	const started = require_checkpoint.commandsOf(text).filter(({ kind, line }) => kind !== void 0 || /\b(ci|i|install)$/.test(line));
	return started.length > 0 && started.every(({ kind }) => kind === "linter");
}
// src/verify/test-changes.ts
const mayLimitCoverage = require_checkpoint.matcher(({ coverage }) => coverage?.files);
const setsCoverageLimit = require_checkpoint.searcher(({ coverage }) => coverage?.limit);
async function readTestChanges(work, hasCount, given) {
	const { config, protection } = given;
	const { originals, goneDoctests, obstacle } = await findOriginals(work, hasCount, given);
	const changed = await describe(originals, work, given);
	const exempt = work.all.filter(({ path }) => protection.exempt.has(path) && protection.isTest(path));
	const testsAndSupport = [...changed.filter(({ role }) => role !== "yardstick"), ...exempt];
	const tests = {
		changed,
		obstacle,
		goneDoctests,
		written: require_checkpoint.pathsOf(testsAndSupport.filter(({ status }) => status !== "removed")),
		changesSharedFile: changesSharedFile(changed, given),
		changesSource: work.all.some(({ path }) => !protection.isTest(path)),
		unchanged: [],
		limitsCoverage: false
	};
	if (changed.length + exempt.length > 0) {
		tests.unchanged = unchangedTestFiles(work, given);
		tests.limitsCoverage = limitsCoverage(given);
		tests.withoutLinters = withoutLinters(config.verify, protection.reachOf);
	}
	return {
		tests,
		originals
	};
}
async function findOriginals(work, hasCount, given) {
	const tests = work.tests.filter(({ path }) => given.workspace.isWritten(path));
	try {
		return await originalsOf({
			...work,
			tests
		}, hasCount, given);
	} catch (error) {
		given.context.cancel.throwIfAborted();
		return {
			originals: tests.map((change) => ({
				change,
				replacement: { path: change.path }
			})),
			goneDoctests: 0,
			obstacle: require_checkpoint.quote$1(require_checkpoint.messageOf(error))
		};
	}
}
async function describe(originals, work, given) {
	const { workspace, protection } = given;
	const inline = originals.filter(({ isInline }) => isInline);
	const inlineTexts = new Map(inline.map((test) => [test.change.path, originalTextOf(test) ?? ""]));
	const changes = originals.map(({ change }) => change);
	const edits = await require_steps.editsOf(changes, given, inlineTexts);
	const newPackages = work.all.filter(({ path, before }) => !before && require_steps.isPackageManifest(path)).map(({ path }) => `${node_path.posix.dirname(path)}/`);
	return originals.map((test, index) => {
		const { path, status, after } = test.change;
		const role = protection.roleOf(path, workspace);
		return {
			...edits[index],
			path,
			status,
			role: require_steps.isReplayed(role) ? role : "test",
			isCode: require_checkpoint.isCode(path),
			isInline: test.isInline,
			isInNewPackage: status === "added" && newPackages.some((folder) => path.startsWith(folder)),
			originalText: originalTextOf(test),
			currentText: require_checkpoint.isCode(path) ? require_steps.textOf(workspace, path, after) : void 0
		};
	});
}
function originalTextOf({ change, replacement }) {
	if (!replacement.content || !require_checkpoint.isCode(change.path)) return void 0;
	return require_checkpoint.decode(replacement.content);
}
function unchangedTestFiles(work, { workspace, protection }) {
	const changed = new Set(require_checkpoint.pathsOf(work.all));
	const paths = [];
	for (const [path, { visibility }] of workspace.files) {
		if (visibility !== "visible" || changed.has(path)) continue;
		if (require_checkpoint.isCode(path) && protection.isTest(path)) paths.push(path);
	}
	return paths;
}
function changesSharedFile(changed, given) {
	const { config } = given;
	if (!(config.cache && config["check-against"]) && !config["verify-files"]) return false;
	return isAnyNamed(changed.filter((test) => test.isCode && !test.isInline).map(({ path }) => nameOfTestFile(path)), given);
}
function limitsCoverage({ workspace, protection }) {
	if (setsCoverageLimit(protection.named.text)) return true;
	return [...workspace.repository.tracked].some((path) => mayLimitCoverage(path) && setsCoverageLimit(require_steps.textOf(workspace, path, workspace.before(path)) ?? ""));
}
// src/verify/compiled-tests.ts
const isAlwaysCompiled = require_checkpoint.matcher(({ tests }) => tests?.compiled);
const isBinary = require_checkpoint.matcher(({ byproducts }) => byproducts?.binaries);
const mayBeCopy = require_checkpoint.matcher(({ byproducts }) => byproducts?.compiledCopies);
function compiledCopies(tests, { files }) {
	const testPaths = new Set(tests.map(({ path }) => path));
	const stems = new Set([...testPaths].map(stemOf$1).filter((stem) => /test|spec/i.test(stem)));
	if (stems.size === 0) return [];
	const copies = [];
	for (const [path, { visibility }] of files) {
		if (visibility !== "ignored" && visibility !== "build") continue;
		if (testPaths.has(path)) continue;
		if (!stems.has(stemOf$1(path))) continue;
		const mayBeExecutable = node_path.posix.extname(path) === "";
		if (mayBeCopy(path) || mayBeExecutable) copies.push(path);
	}
	return copies;
}
function stemOf$1(path) {
	return node_path.posix.basename(path).replace(/\.[^.]*$/, "");
}
function staleBuildIn(written, tests, deletedCopies, workspace) {
	const rebuiltACopy = written.some(({ path }) => deletedCopies.includes(path));
	if (deletedCopies.length > 0 && !rebuiltACopy) return "missing";
	if (!tests.some(({ path, before }) => before && isAlwaysCompiled(path))) return void 0;
	if (written.some(({ path, after }) => after && isBinary(path))) return void 0;
	return [...workspace.files].some(([path, { visibility }]) => require_checkpoint.isUnread(visibility) && isBinary(path)) ? "old" : void 0;
}
// src/verify/trial.ts
async function makeTrial(experiment, files, runs, given) {
	const { workspace } = given;
	const testPaths = new Set(experiment.originals);
	const originals = files.originals.filter(({ change }) => testPaths.has(change.path));
	const looseningPaths = new Set(experiment.loosenings);
	const loosenings = files.loosenings.filter(({ path }) => looseningPaths.has(path));
	const changedTests = originals.map(({ change }) => change);
	const copies = compiledCopies(changedTests, workspace);
	const replacements = [
		...copies.map((path) => ({ path })),
		...loosenings.map(({ undo }) => undo),
		...experiment.regenerated ? workspace.regenerated() : [],
		...experiment.oldSource ? await oldSourceOf(files.work, given) : []
	];
	for (const original of originals) replacements.push(await replacementFor(original, loosenings));
	const { outcome, written } = await runs.experiment(experiment.purpose, replacements, experiment);
	const trial = {
		experiment,
		outcome,
		build: staleBuildIn(written, changedTests, copies, workspace)
	};
	if (originals.length > 0) trial.rewrittenTest = await firstRewrittenTest(written, runs.usualWrites, given);
	return trial;
}
async function replacementFor({ replacement, isInline }, undoneLoosenings) {
	if (!isInline) return replacement;
	const loosening = undoneLoosenings.findLast(({ path }) => path === replacement.path);
	return loosening ? withInlineTests(loosening.undo, replacement) : replacement;
}
async function oldSourceOf(work, given) {
	const source = work.all.filter((change) => isSource(change, given));
	return [...given.workspace.reversalsOf(source), ...await oldCodeWithNewInlineTests(source, given)];
}
function isSource({ path }, given) {
	const { workspace, protection } = given;
	const role = protection.roleUnlessExempt(path, workspace);
	if (role === "package") return false;
	if (require_steps.isReplayed(role) && role !== "yardstick") return false;
	if (protection.isTest(path)) return false;
	return !isTestOnly(path, given);
}
// src/verify/work.ts
function workIn({ workspace, protection }) {
	const all = workspace.changes().filter(({ incidental }) => !incidental);
	const tests = [];
	const others = [];
	for (const change of all) {
		if (protection.exempt.has(change.path)) continue;
		const role = protection.roleOf(change.path, workspace);
		if (role === "package") continue;
		if (require_steps.isReplayed(role)) tests.push(change);
		else others.push(change);
	}
	return {
		all,
		tests,
		others
	};
}
// src/verify/gathering.ts
var Gathering = class Gathering {
	#given;
	#runs;
	#changesBeforeRun;
	#seals;
	#work;
	#originals = [];
	#loosenings = [];
	static async begin(runs, given) {
		const changes = given.workspace.changes();
		return new Gathering(runs, given, changes, await readSeals(changes, given));
	}
	constructor(runs, given, changes, seals) {
		this.#given = given;
		this.#runs = runs;
		this.#changesBeforeRun = changes;
		this.#seals = seals;
		this.#work = workIn(given);
	}
	async readFiles(history) {
		const given = this.#given;
		const { config, workspace, protection } = given;
		const changes = this.#work.all;
		return {
			...history,
			config,
			prefix: workspace.repository.prefix,
			commands: protection.named.text,
			scripts: protection.named.texts,
			changesCode: changes.some(({ path }) => require_checkpoint.isCode(path) && !protection.isTest(path)),
			isOnlyProse: !this.#runs.before && isOnlyProse(changes, given),
			isApproved: given.isApproved,
			runs: this.#runs.executor.costs,
			loosenings: [],
			hasTests: hasTests(given),
			exemptTestChanged: await changesExemptTest(changes, given),
			...await this.#readWhatRunsChange()
		};
	}
	async readSource(seen) {
		this.#loosenings = await looseningsIn(this.#work, this.#given);
		const source = await readCode(this.#work, this.#given);
		return {
			...seen,
			loosenings: this.#loosenings,
			source
		};
	}
	async recallBase(seen) {
		await this.#runs.recallBase();
		return this.#afterRun(seen, seen.after);
	}
	async runBase(seen) {
		await this.#runs.base(this.#work.all);
		return this.#afterRun(seen, seen.after);
	}
	async runFinal(seen) {
		const cleared = await this.#runs.clear(this.#work.all.length > 0);
		const running = this.#runs.final(cleared);
		const reading = this.readSource(seen);
		await Promise.allSettled([running, reading]);
		const after = await running;
		return this.#afterRun(await reading, after);
	}
	async runFinalAgain(seen) {
		return this.#afterRun(seen, await this.#runs.final([]));
	}
	async readTests(seen) {
		const hasCount = seen.before !== void 0 && require_checkpoint.isCounted(seen.before);
		const { tests, originals } = await readTestChanges(this.#work, hasCount, this.#given);
		this.#originals = originals;
		return {
			...seen,
			tests
		};
	}
	runExperiment(experiment) {
		return makeTrial(experiment, {
			work: this.#work,
			originals: this.#originals,
			loosenings: this.#loosenings
		}, this.#runs, this.#given);
	}
	async #afterRun(seen, after) {
		if (require_steps.deliversWork(seen.config) && require_checkpoint.passes({
			...seen,
			after
		})) await this.#settleRebuilt(seen);
		const source = seen.source && withoutRebuilt(seen.source, this.#given.workspace);
		return {
			...seen,
			after,
			source,
			...await this.#readWhatRunsChange()
		};
	}
	async #settleRebuilt({ wasVerified }) {
		if (wasVerified) await keepAsCommitted(this.#changesBeforeRun, this.#given.workspace);
		else adoptRebuilt(this.#runs.executor.reports.paths, this.#given);
	}
	async #readWhatRunsChange() {
		const given = this.#given;
		const { workspace } = given;
		const { before, usualWrites, executor } = this.#runs;
		const changes = workspace.changes();
		return {
			before,
			changes: this.#changesToShow(changes),
			seals: this.#seals.filter(({ path }) => !workspace.authorships.has(path) || workspace.isWritten(path)),
			rewrites: before ? await readRewrites(changes, usualWrites, given) : [],
			regenerated: workspace.regenerated().map(({ path }) => path),
			leaks: leaksIn(changes, given),
			expectedFiles: expectedFilesIn(given, executor)
		};
	}
	#changesToShow(changes) {
		const statesBeforeRun = new Map(this.#changesBeforeRun.map(({ path, after }) => [path, after]));
		return changes.filter(({ hidden }) => !hidden).map(({ path, status, after, isByproduct }) => {
			const changesEachRun = this.#runs.usualWrites.has(path) && !require_checkpoint.isCode(path) && !require_checkpoint.same(statesBeforeRun.get(path), after);
			return isClaudeState(path) || changesEachRun || isByproduct ? {
				path,
				status,
				isState: true
			} : {
				path,
				status
			};
		});
	}
};
// src/verify/idle-scripts.ts
const PHASE = "scripts";
const SHEBANG = /^#!.*\n?/;
const STARTS_A_SHELL = /^#! ?(\S*\/env +(-S +)?|\S*\/)(ba|da|k|z)?sh( +-[eluxE]*(o +pipefail)?)*[ \t]*\n?$/;
const LIST_OF_STARTS = /Scripts that started: list((?: \d+)*) end$/;
const CANNOT_RECORD = "claude-guard could not record the start of a script in";
async function withoutIdleScripts(seen, runs, given) {
	if (!require_checkpoint.passes(seen)) return seen;
	const { protection, config } = given;
	const changed = seen.seals.filter(({ path, level }) => level === "review" && protection.isOnlyMentioned(path));
	if (changed.length === 0) return seen;
	const folder = `/tmp/claude-guard-scripts-${(0, node_crypto.randomUUID)()}`;
	const sureScripts = protection.named.surelyRun;
	const paths = [...changed.map(({ path }) => path), ...sureScripts];
	const recorders = paths.flatMap((path, index) => recorderFor(path, recordCommand(index, folder), given) ?? []);
	if (recorders.every(({ path }) => sureScripts.has(path))) return seen;
	const command = withListOfStarts(config.verify, folder);
	const { outcome } = await runs.experiment(PHASE, recorders, {
		purpose: PHASE,
		command
	});
	if (!require_checkpoint.passes({
		...seen,
		after: outcome
	})) return seen;
	const started = startsIn(outcome, given)?.map((index) => paths[index]);
	if (!started) return seen;
	const idle = recorders.map(({ path }) => path).filter((path) => !started.includes(path));
	if (idle.some((path) => sureScripts.has(path))) return seen;
	return {
		...seen,
		seals: seen.seals.filter(({ path }) => !idle.includes(path))
	};
}
function recordCommand(index, folder) {
	return `echo ${index} >>${folder}/starts || ${`echo ${CANNOT_RECORD} "${folder}" >&2`}\ntest -d ${folder} || exit 1\n`;
}
function recorderFor(path, record, { workspace, protection }) {
	const before = workspace.before(path);
	const after = workspace.files.get(path);
	if (before?.target !== void 0 || after?.target !== void 0) return void 0;
	const original = workspace.read(path, before ?? after)?.toString("latin1");
	const stateOfBody = protection.liesAmongTests(path) ? before : after ?? before;
	const body = workspace.read(path, stateOfBody)?.toString("latin1");
	if (original === void 0 || body === void 0) return void 0;
	const [shebang = ""] = SHEBANG.exec(original) ?? [];
	if (shebang && !STARTS_A_SHELL.test(shebang)) return void 0;
	const firstLine = shebang && `${shebang.trimEnd()}\n`;
	return {
		path,
		content: Buffer.from(firstLine + record + body.replace(SHEBANG, ""), "latin1"),
		mode: before?.mode === "100755" || after?.mode === "100755" ? "100755" : "100644"
	};
}
function withListOfStarts(verify, folder) {
	const printList = `printf "\\nScripts that started: %s end\\n" "$(LC_ALL=C sort -ru ${folder}/starts | xargs)"`;
	return [
		`mkdir -m 700 ${folder}`,
		`echo list >${folder}/starts`,
		`trap '${printList}; rm -rf ${folder}' EXIT`,
		`(\n${verify}\n)`
	].join("\n");
}
function startsIn({ run }, { context }) {
	if ((require_checkpoint.readPlain((0, node_path.join)(context.folder, require_checkpoint.COMMAND_LOGS[PHASE]))?.toString() ?? run.output).includes(`${CANNOT_RECORD} /`)) return void 0;
	return (LIST_OF_STARTS.exec(run.output)?.[1])?.split(" ").filter(Boolean).map(Number);
}
// src/protection/naming.ts
var import_picomatch = require_rolldown_runtime.__toESM(require_checkpoint.require_picomatch(), 1);
const TASK = "";
const CONTEXT_LENGTH = 200;
const MAX_NEIGHBOURS = 5;
const IMPORT_BEFORE = /\b(import|from|require\w*|include|use|using|mod|load|source)\b[^\n]*$|\b(import|use)\b[^\n]*[({][\w\s,]*$/;
const COMMENT_BEFORE = /(^|\n)[ \t]*(#(?!include)|\/\/|\/?\*)[^\n]*$/;
const DECLARATION = /\b(?:func(?: \([^)\n]*\))?|fun|function|def|class|type|struct|interface|enum|defmodule) +(\w+)/g;
const STANDS_FOR_FOLDER$1 = /^(index|mod|__init__)$/;
const PATH_AT_END = /[\w./@-]*$/;
const PATH_OR_GLOB_AT_START = /^(?:[\w./*?-]|\{[\w.,-]+,[\w.,-]+\})*/;
function unnamedAmong(paths, changes, given) {
	if (paths.length === 0) return [];
	const inChanges = new Naming(paths, changes.map(({ path }) => path), changes, given);
	const doubtful = withoutNamed(paths, (path) => inChanges.sourcesOfFile(path));
	if (doubtful.length === 0) return [];
	const inAllFiles = new Naming(doubtful, [...given.workspace.files.keys()], changes, given);
	return withoutNamed(doubtful, (path) => [...inAllFiles.sourcesOfFile(path), ...inAllFiles.sourcesOfFolder(path)]);
}
function withoutNamed(paths, sourcesOf) {
	const unnamed = new Map(paths.map((path) => [path, sourcesOf(path)]));
	let sizeBefore;
	do {
		sizeBefore = unnamed.size;
		for (const [path, sources] of unnamed) if (sources.some((source) => !unnamed.has(source))) unnamed.delete(path);
	} while (unnamed.size < sizeBefore);
	return [...unnamed.keys()];
}
var Naming = class {
	#workspace;
	#textOf;
	#oldFilesByKind;
	#changesByKind;
	#mentions;
	#sourcesByName = require_checkpoint.memory();
	#declarations = require_checkpoint.memory();
	#words = require_checkpoint.memory();
	constructor(paths, sources, changes, given) {
		const { workspace } = given;
		this.#workspace = workspace;
		this.#textOf = given.textOf;
		const oldFiles = sources.filter((path) => workspace.before(path) && !given.isTest(path));
		this.#oldFilesByKind = require_checkpoint.groupBy(oldFiles, kindOf);
		this.#changesByKind = require_checkpoint.groupBy(changes, ({ path }) => kindOf(path));
		const files = [...paths, ...paths.flatMap((path) => this.#neighboursOf(path))];
		const folders = paths.flatMap((path) => this.#foldersOf(path));
		const words = [...files.flatMap(wordsFor), ...folders.map((folder) => node_path.posix.basename(folder))];
		this.#mentions = findMentions(words, sources, given);
	}
	sourcesOfFile(path) {
		return [...this.#sourcesOfName(path), ...this.#usersOfDeclarations(path)];
	}
	sourcesOfFolder(path) {
		const neighbours = this.#neighboursOf(path);
		if (neighbours.filter((neighbour) => this.#sourcesOfName(neighbour).length > 0).length > neighbours.length / 2) return [];
		const fitsFolder = neighbours.length > 0 || !this.#workspace.firstFolders.has(`${node_path.posix.dirname(path)}/`);
		return this.#foldersOf(path).flatMap((folder) => {
			const mentions = this.#mentions.get(node_path.posix.basename(folder)) ?? [];
			const pathInFolder = node_path.posix.relative(folder, path);
			return mentions.filter((each) => namesByGlob(each, pathInFolder) || fitsFolder && namesFolder(each)).map(({ source }) => source).filter((source) => !require_steps.isProse(source));
		});
	}
	#sourcesOfName(path) {
		return this.#sourcesByName(path, () => {
			const [fileName = "", moduleName = ""] = wordsFor(path);
			const byFileName = this.#mentions.get(fileName) ?? [];
			const byModule = (this.#mentions.get(moduleName) ?? []).filter((mention) => namesModule(mention, path));
			return [...byFileName, ...byModule].map(({ source }) => source).filter((source) => source !== path);
		});
	}
	#usersOfDeclarations(path) {
		if (!require_checkpoint.isCode(path)) return [];
		const siblings = (this.#changesByKind.get(kindOf(path)) ?? []).filter((change) => change.path !== path);
		const declaredElsewhere = new Set(siblings.flatMap((sibling) => this.#declarationsIn(sibling.path)));
		const names = this.#declarationsIn(path).filter((name) => !declaredElsewhere.has(name));
		return siblings.filter((sibling) => names.some((name) => this.#newWordsIn(sibling).has(name))).map((user) => user.path);
	}
	#declarationsIn(path) {
		return this.#declarations(path, () => {
			return [...(this.#textOf(path, this.#workspace.files.get(path)) ?? "").matchAll(DECLARATION)].map(([, name = ""]) => name);
		});
	}
	#newWordsIn({ path, before, after }) {
		return this.#words(path, () => {
			const oldWords = new Set(this.#textOf(path, before)?.match(/\w+/g));
			const words = this.#textOf(path, after)?.match(/\w+/g) ?? [];
			return new Set(words.filter((word) => !oldWords.has(word)));
		});
	}
	#neighboursOf(path) {
		return this.#oldFilesByKind.get(kindOf(path))?.slice(0, MAX_NEIGHBOURS) ?? [];
	}
	#foldersOf(path) {
		const folder = node_path.posix.dirname(path);
		if (folder === ".") return [];
		if (this.#workspace.firstFolders.has(`${folder}/`)) return [folder];
		return [folder, ...this.#foldersOf(folder)];
	}
};
function kindOf(path) {
	const { dir, ext } = node_path.posix.parse(path);
	return `${dir}/*${ext}`;
}
function wordsFor(path) {
	const { dir, base, name } = node_path.posix.parse(path);
	return [base, STANDS_FOR_FOLDER$1.test(name) ? node_path.posix.basename(dir) : name];
}
function namesModule({ source, before, after }, path) {
	const isCapitalized = /^[A-Z][^.]*(\.\w+)?$/.test(node_path.posix.basename(path));
	if (source === TASK) return isCapitalized || /`$|\bmodule $/.test(before) || after.startsWith(" module");
	if (require_steps.isProse(source) || COMMENT_BEFORE.test(before)) return false;
	if (node_path.posix.extname(node_path.posix.parse(path).name) && !require_checkpoint.isCode(path)) return false;
	const ending = require_checkpoint.isCode(path) ? /^(\.\w+)?["'`]/ : /^["'`]/;
	const endsPath = /\/$/.test(before) && ending.test(after);
	if (!require_checkpoint.isCode(path)) return endsPath || /\(["']$/.test(before) && /^["']/.test(after);
	return endsPath || isCapitalized || IMPORT_BEFORE.test(before);
}
function namesFolder({ before, after }) {
	const restOfPath = PATH_OR_GLOB_AT_START.exec(after)?.[0];
	if (restOfPath === "/") return true;
	if (restOfPath) return false;
	return (PATH_AT_END.exec(before)?.[0] ?? "").endsWith("/") || /(["'`]|[:=] ?)$/.test(before);
}
function namesByGlob({ after }, pathInFolder) {
	const glob = PATH_OR_GLOB_AT_START.exec(after)?.[0] ?? "";
	if (!glob.startsWith("/") || !glob.includes("*")) return false;
	return import_picomatch.default.isMatch(pathInFolder, glob.slice(1), { dot: true });
}
function findMentions(words, sources, given) {
	const { workspace, task, textOf } = given;
	const mentions = new Map(words.filter(Boolean).map((word) => [word, []]));
	const longestFirst = [...mentions.keys()].sort((one, other) => other.length - one.length);
	const anyWord = new RegExp(`(?<![\\w-])(?:${longestFirst.map(require_checkpoint.escapeRegExp).join("|")})(?![\\w-])`, "g");
	const search = (source, text = "") => {
		for (const { 0: word, index: start } of text.matchAll(anyWord)) {
			const end = start + word.length;
			const before = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
			mentions.get(word)?.push({
				source,
				before,
				after: text.slice(end, end + CONTEXT_LENGTH)
			});
		}
	};
	search(TASK, task);
	for (const source of sources) {
		const state = workspace.files.get(source);
		if (state?.visibility === "visible") search(source, textOf(source, state));
	}
	return mentions;
}
// src/verify/litter.ts
function litterIn(given) {
	if (!require_steps.deliversWork(given.config)) return void 0;
	const changes = given.workspace.changes().filter(({ hidden, path }) => !hidden && !isClaudeState(path));
	const added = changes.filter(({ status }) => status === "added");
	const removed = changes.filter(({ status }) => status === "removed");
	return {
		added: unnamedAmong(withoutWanted(added, removed, given), changes, searchedIn(given)),
		removed: withoutMoved(removed, added, given.workspace)
	};
}
function searchedIn({ config, workspace, protection }) {
	return {
		workspace,
		task: [
			config.prompt,
			config.goal,
			config.verify
		].join("\n"),
		isTest: (path) => protection.isTest(path),
		textOf: (path, state) => require_steps.textOf(workspace, path, state)
	};
}
function withoutWanted(added, removed, given) {
	const { config, workspace, protection } = given;
	const expectedFiles = config["expect-files"].length > 0 ? require_steps.findFiles(config["expect-files"], config.cwd) : [];
	const expected = new Set(expectedFiles.map((file) => (0, node_path.relative)(workspace.repository.root, file)));
	const oldNames = new Set(removed.map(({ path }) => node_path.posix.basename(path)));
	const oldContents = new Set(removed.map(({ path, before }) => `${before?.hash}${node_path.posix.extname(path)}`));
	const unwanted = added.filter(({ path, after }) => {
		if (protection.isTest(path) || require_checkpoint.listsDependencies(path) || expected.has(path)) return false;
		if (oldNames.has(node_path.posix.basename(path))) return false;
		return !oldContents.has(`${after?.hash}${node_path.posix.extname(path)}`);
	});
	return require_checkpoint.pathsOf(unwanted);
}
function withoutMoved(removed, added, workspace) {
	if (removed.length === 0) return [];
	const newHashes = new Set(added.map(({ after }) => after?.hash));
	const newLines = new Set(added.flatMap(({ path, after }) => linesWithWords(require_steps.textOf(workspace, path, after))));
	const gone = removed.filter(({ path, before }) => {
		if (newHashes.has(before?.hash)) return false;
		const lines = linesWithWords(require_steps.textOf(workspace, path, before));
		return lines.filter((line) => newLines.has(line)).length <= lines.length / 2;
	});
	return require_checkpoint.pathsOf(gone);
}
function linesWithWords(text = "") {
	return text.split("\n").map((line) => line.trim()).filter((line) => /[\p{L}\p{N}]/u.test(line));
}
// src/verify/losses.ts
const SETTINGS_OR_DATA = /\.(json|ya?ml|toml|ini|cfg|csv|txt|html|css)$|(^|\/)\.env[^/]*$/;
const isSnapshot = require_checkpoint.matcher(({ tests }) => tests?.snapshots);
async function lossesIn(seen, given) {
	if (given.config["check-against"]) return {
		ignored: [],
		rewritten: [],
		wiped: []
	};
	const changes = given.workspace.changes();
	const ignored = require_steps.deliversWork(given.config) && require_checkpoint.passes(seen) ? [] : changes.filter((change) => isIgnoredWork(change, given));
	const wiped = await wipedFiles(changes, given);
	const rewritten = given.workspace.rewrites().filter((change) => mayBelongToWork(change, given));
	return {
		ignored: require_checkpoint.pathsOf(ignored),
		rewritten: require_checkpoint.pathsOf(rewritten),
		wiped: require_checkpoint.pathsOf(wiped)
	};
}
function isIgnoredWork({ path, after, hidden }, { workspace }) {
	if (!hidden || !after) return false;
	if (after.visibility === "package") return false;
	if (!require_checkpoint.isCode(path) && !SETTINGS_OR_DATA.test(path)) return false;
	if (require_checkpoint.isToolReport(path, workspace.files)) return false;
	return workspace.authorships.get(path)?.author === "work";
}
function mayBelongToWork(change, { workspace, protection }) {
	const { path, before, hidden } = change;
	if (hidden) return false;
	if (require_checkpoint.isLockfile(change)) return false;
	if (protection.exempt.has(path)) return false;
	if (require_checkpoint.isCode(path) || isSnapshot(path) || require_checkpoint.listsDependencies(path)) return true;
	return before !== void 0 && !workspace.authorships.get(path)?.firstRun;
}
async function wipedFiles(changes, { workspace }) {
	const visible = changes.filter(({ hidden }) => !hidden);
	const currentHashes = new Set(visible.map(({ after }) => after?.hash));
	const replaced = visible.filter(({ before }) => before && !currentHashes.has(before.hash));
	const committed = await workspace.head?.blobs(require_checkpoint.pathsOf(replaced));
	if (!committed) return [];
	return replaced.filter(({ path, after }) => committed.get(path) === after?.hash);
}
// src/workspace/experiment.ts
const SWITCHED = {
	ending: "cancelled",
	detail: "Another branch was checked out while the checks ran."
};
async function withFiles(workspace, supervisor, asked, run, options) {
	const result = await runOnce(workspace, supervisor, asked, run, options);
	if (!workspace.keeper || options.isFirstRun) return result;
	supervisor.context.cancel.throwIfAborted();
	const mayBeByPerson = ({ path, before, after }) => (after ?? before)?.visibility === "visible" && !workspace.writtenByCommands.has(path);
	if (!result.written.some(mayBeByPerson)) return result;
	return runOnce(workspace, supervisor, asked, run, options);
}
async function runOnce(workspace, supervisor, asked, run, { isFirstRun, reports }) {
	const { context } = supervisor;
	const { root, git } = workspace.repository;
	const byPath = new Map([...leftovers(workspace), ...asked].map((each) => [each.path, each]));
	const replacements = [...emptiedFolders([...byPath.values()], workspace), ...byPath.values()];
	const kept = keepIgnoredFiles(workspace, byPath);
	const sources = asked.filter(({ mtimeMs }) => mtimeMs === void 0).map(({ path }) => path);
	const shown = replacements.filter(({ path }) => isShownByGit(path, workspace));
	const swap = new require_checkpoint.Swap(context.stateFolder ?? context.scratch, "swap");
	const written = [];
	try {
		await swap.begin(root, replacements, void 0, buildOutputAmong(replacements, workspace));
		workspace.giveFreshTimes(sources);
		for (const { path, mtimeMs } of asked) if (mtimeMs !== void 0) require_checkpoint.setTime(root, path, mtimeMs / 1e3);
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
		workspace.giveFreshTimes(sources.filter((path) => !kept.has(path)));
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
	const mixedFolders = new Set(others.flatMap(require_checkpoint.foldersOf));
	const builtFolders = new Set(paths.filter(isBuilt).flatMap(require_checkpoint.foldersOf));
	const isBuiltFolder = (path) => builtFolders.has(`${path}/`) && !mixedFolders.has(`${path}/`);
	return paths.filter((path) => isBuilt(path) || isBuiltFolder(path));
}
function isShownByGit(path, workspace) {
	const state = workspace.files.get(path) ?? workspace.before(path);
	return state === void 0 || state.visibility === "visible";
}
async function commit(swap, shown, workspace, supervisor) {
	const { context } = supervisor;
	const paths = new Map(shown.map(({ path, content }) => [path, content !== void 0]));
	try {
		await swap.commit(paths, workspace.repository, supervisor);
	} catch (error) {
		context.cancel.throwIfAborted();
		context.note(`Git saw the files of an experiment as uncommitted: ${require_checkpoint.quote$1(require_checkpoint.messageOf(error))}.`);
	}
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
		if (key !== base) return void 0;
		if (!isPassingOutcome(outcome)) return void 0;
		return {
			...outcome,
			isRemembered: true
		};
	}
	async remember({ run, report, flaky }) {
		if (!this.#entries) return;
		if (!(run.passed && !flaky && !report?.problem)) return;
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
	if (passed !== true) return false;
	if (output !== "") return false;
	if (typeof seconds !== "number") return false;
	if (totals !== void 0 && !isTotals(totals)) return false;
	return report === void 0 || isReport(report);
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
// src/checks/undone.ts
function undoneBy(experiment) {
	const { purpose, oldSource, regenerated, originals = [], loosenings = [] } = experiment;
	if (!purpose) return void 0;
	if (oldSource) return {
		kind: "source",
		paths: []
	};
	if (regenerated) return {
		kind: "regenerated",
		paths: regenerated
	};
	const paths = [...new Set([...originals, ...loosenings])];
	return {
		kind: paths.length > 0 ? "files" : "nothing",
		paths
	};
}
// src/text/wrapped-secrets.ts
const MAX_HELD = 1e5;
const BREAK = /[\r\n]\s*/g;
var WrappedSecrets = class {
	#secrets;
	#held = "";
	#recent = "";
	constructor(secrets) {
		this.#secrets = secrets.map(unwrapped).filter((secret) => secret.length >= 4);
	}
	push(lines) {
		const text = this.#masked(this.#held + lines);
		const readyLength = this.#readyLength(text);
		const ready = text.slice(0, readyLength);
		this.#held = text.slice(readyLength);
		const recent = unwrapped(this.#recent + ready).slice(-3);
		this.#recent = `${recent}\n`;
		return ready;
	}
	end() {
		const held = this.#held;
		this.#held = "";
		return held;
	}
	#masked(text) {
		const offset = this.#recent.length;
		const whole = this.#recent + text;
		const joined = unwrapped(whole);
		const found = this.#secrets.flatMap((secret) => require_checkpoint.spansOf(joined, secret));
		if (found.length === 0) return text;
		const positions = positionsIn(whole);
		const spans = [];
		for (const [joinedStart, joinedEnd] of found) {
			const start = positions[joinedStart] ?? 0;
			const end = (positions[joinedEnd - 1] ?? 0) + 1;
			if (end - start > joinedEnd - joinedStart) spans.push([Math.max(0, start - offset), end - offset]);
		}
		return require_checkpoint.mask(text, require_checkpoint.merge(spans));
	}
	#readyLength(text) {
		const joined = unwrapped(text);
		const longest = Math.max(0, ...this.#secrets.map((secret) => unfinishedLength(joined, secret)));
		if (longest === 0) return text.length;
		const start = positionsIn(text)[joined.length - longest] ?? 0;
		const lineStart = text.lastIndexOf("\n", start) + 1;
		return text.length - lineStart > MAX_HELD ? text.length : lineStart;
	}
};
function unwrapped(text) {
	return text.replace(BREAK, "");
}
function positionsIn(text) {
	const positions = [];
	let position = 0;
	for (const lineBreak of text.matchAll(BREAK)) {
		while (position < lineBreak.index) positions.push(position++);
		position += lineBreak[0].length;
	}
	while (position < text.length) positions.push(position++);
	return positions;
}
function unfinishedLength(text, secret) {
	const end = text.slice(1 - secret.length);
	const first = require_checkpoint.spansOf(end, secret.slice(0, 4)).find(([start]) => secret.startsWith(end.slice(start)));
	return first ? end.length - first[0] : 0;
}
// src/process/live-run.ts
const MAX_SHOWN = 16e6;
const MAX_LINE$2 = 1e4;
const MARGIN_LENGTH = 3;
const WITHOUT_WIDTH = /\p{Cf}/gu;
var LiveRun = class {
	#output;
	#redactor;
	#wrapped;
	#shown = 0;
	#whyCut;
	#unshown = 0;
	#tail = "";
	constructor(title, output, redactor) {
		this.#output = output;
		this.#redactor = redactor;
		this.#wrapped = new WrappedSecrets(redactor.values);
		output.open(title);
	}
	push(block) {
		if (block === "") return;
		if (this.#whyCut) {
			this.#unshown += block.length;
			this.#tail = (this.#tail + block).slice(-5e4);
			return;
		}
		this.#show(this.#wrapped.push(readable(block)));
		this.#cutIfOverLimit();
	}
	end(logName) {
		if (this.#whyCut) this.#showTail(logName);
		else this.#show(this.#wrapped.end());
		this.#output.close();
	}
	#cutIfOverLimit() {
		if (this.#shown > MAX_SHOWN) this.#whyCut = `it is longer than ${MAX_SHOWN / 1e6} million characters`;
		else if (this.#output.backlog() > MAX_SHOWN) this.#whyCut = "it comes faster than it is read";
		if (this.#whyCut) this.#output.write([`[The output is cut here, since ${this.#whyCut}. The run goes on.]`]);
	}
	#showTail(logName) {
		const tail = this.#unshown === this.#tail.length ? this.#tail : this.#tail.replace(/^[^\n]*\n?/, "");
		const leftOut = this.#unshown - tail.length;
		this.#output.write([`[${leftOut} characters are left out. ${logName} has more. The end follows.]`]);
		this.#show(this.#wrapped.push(readable(tail)) + this.#wrapped.end());
	}
	#show(text) {
		if (text === "") return;
		const lines = this.#redactor.text(text).replace(/\n$/, "").split("\n");
		this.#shown += text.length + lines.length * MARGIN_LENGTH;
		this.#output.write(lines.map((line) => require_checkpoint.clip(line, MAX_LINE$2)));
	}
};
function readable(text) {
	return require_checkpoint.plain(text).replace(WITHOUT_WIDTH, "");
}
// src/process/time-limit.ts
const TIMES_AS_LONG = 5;
const SPARE_MINUTES = 2;
function minutesFor(purpose, earlier, timeoutMinutes) {
	if (purpose === "holdout") return timeoutMinutes;
	if (isPlainRun(purpose)) return timeoutMinutes;
	const seconds = earlier.filter((run) => isPlainRun(run.purpose)).map((run) => run.seconds);
	if (seconds.length === 0) return timeoutMinutes;
	const longestMinutes = Math.max(...seconds) / 60;
	return Math.min(timeoutMinutes, TIMES_AS_LONG * longestMinutes + SPARE_MINUTES);
}
function isPlainRun(purpose) {
	return purpose === "before" || purpose === "after";
}
// src/results/excerpt.ts
const FAILURE = new RegExp(`^ *(?:${[
	/not ok\b(?!.*# ?(?:TODO|SKIP|todo|skip))/,
	/--- FAIL: /,
	/\d+ failing$/,
	/Failures:$/,
	/FAIL .* [>[] /,
	/● (?!Console)/,
	/✖ failing tests:/,
	/\d+\) .* › /,
	/E {3}/,
	/AssertionError/,
	/There (?:was|were) \d+ (?:failure|error)/,
	/.*(?:panicked at |<<< (?:FAILURE|ERROR)!$)/
].map(({ source }) => source).join("|")})`, "m");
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
	#linesSinceFailure = 0;
	#frames = 0;
	push(text) {
		if (text === "") return;
		const needed = this.#needsWholeBlock(text) ? text : lastLines(text);
		for (const line of needed.replace(/\r?\n$/, "").split(/\r?\n/)) this.#read(line);
		this.#end = this.#end.slice(-KEPT.lines);
	}
	text(hasFailed, redact) {
		function shorten(lines, maxLine) {
			return redact(lines.join("\n")).split("\n").map((line) => require_checkpoint.clip(line, maxLine)).join("\n").trim();
		}
		const end = require_checkpoint.clipStart(shorten(this.#end, MAX_LINE$1), KEPT.characters);
		if (!hasFailed || !this.#failure) return end;
		const distance = this.#linesSinceFailure + LINES_BEFORE;
		const sinceFailure = shorten(this.#end.slice(-distance), MAX_LINE$1);
		if (distance < SHOWN.lines && sinceFailure.length < SHOWN.characters) return end;
		return `${end}\n\n[The first failure, from further up:]\n${shorten(this.#failure, MAX_FAILURE_LINE)}`;
	}
	#needsWholeBlock(text) {
		if (this.#failure) return this.#linesSinceFailure < LINES_AFTER;
		return FAILURE.test(text);
	}
	#read(line) {
		this.#frames = STACK_FRAME.test(line) ? this.#frames + 1 : 0;
		if (this.#frames > MAX_FRAMES) return;
		if (RUNTIME_FRAME.test(line)) return;
		if (ANNOTATION.test(line)) return;
		if (this.#failure) {
			this.#linesSinceFailure++;
			if (this.#linesSinceFailure <= LINES_AFTER) this.#failure.push(line);
		} else if (FAILURE.test(line)) this.#failure = [...this.#end.slice(-5), line];
		this.#end.push(line);
	}
};
function lastLines(text) {
	let start = text.length;
	for (let count = 0; count <= KEPT.lines; count++) {
		start = text.lastIndexOf("\n", start - 1);
		if (start <= 0) return text;
	}
	return text.slice(start + 1);
}
// src/ecosystems/tally.ts
const NO_COUNTS = {
	passed: 0,
	failed: 0,
	skipped: 0,
	broken: 0,
	doctests: 0
};
var Tally = class {
	counts;
	failing = new require_checkpoint.TestNames(this);
	hasUnnamedFailure = false;
	stoppedEarly = false;
	retried = 0;
	failedRuns = 0;
	failedScripts = 0;
	countsPackages = false;
	countedOnFailure = 0;
	#unfinishedRuns = 0;
	get failures() {
		if (!this.counts) return 0;
		return this.counts.failed + this.counts.broken;
	}
	startRun() {
		this.#unfinishedRuns++;
	}
	finishRun(totals) {
		this.#unfinishedRuns = Math.max(0, this.#unfinishedRuns - 1);
		this.addCounts(totals);
	}
	markStoppedEarly() {
		this.stoppedEarly = true;
	}
	addCounts(counts) {
		if (!Object.values(counts).every(Number.isSafeInteger)) return;
		const more = {
			...NO_COUNTS,
			...counts
		};
		const before = this.counts ?? NO_COUNTS;
		if (more.failed + more.broken > 0) this.failedRuns++;
		this.counts = {
			passed: before.passed + more.passed,
			failed: before.failed + more.failed,
			skipped: before.skipped + more.skipped,
			broken: before.broken + more.broken,
			doctests: before.doctests + more.doctests
		};
	}
	addDistinctFailure(name) {
		const sizeBefore = this.failing.size;
		if (name !== "") this.failing.add(name);
		if (this.failing.size === sizeBefore) this.hasUnnamedFailure = true;
	}
	include(other, prefix) {
		if (other.stoppedEarly) this.markStoppedEarly();
		if (other.#unfinishedRuns > 0) this.markStoppedEarly();
		if (!other.counts) return;
		const failedRuns = this.failedRuns + other.failedRuns;
		this.addCounts(other.counts);
		this.failedRuns = failedRuns;
		if (other.failures > 0) for (const name of other.failing) this.addDistinctFailure(prefix + name);
		if (other.hasUnnamedFailure) this.hasUnnamedFailure = true;
		if (other.failing.size < other.failures) this.hasUnnamedFailure = true;
		if (other.countsPackages) this.countsPackages = true;
		this.retried += other.retried;
		this.countedOnFailure += other.countedOnFailure;
	}
};
// src/results/package-output.ts
const FORMATS = require_checkpoint.all(({ output }) => output);
const FILTERS = FORMATS.map((format) => ({
	format,
	anyLine: joinPatterns(linesOf(format))
}));
const ANY_FORMAT = joinPatterns(FILTERS.map(({ anyLine }) => anyLine));
function linesOf(format) {
	const lines = format.createReader(new Tally()).rules.map(([line]) => line);
	if (format.quoting) lines.push(format.quoting.opens);
	return lines;
}
function joinPatterns(patterns) {
	return new RegExp(`^(?:${patterns.map(({ source }) => source).join("|")})`);
}
var PackageOutput = class {
	#readers = new Map();
	#quote;
	get isQuoting() {
		return this.#quote !== void 0;
	}
	read(line) {
		if (this.#quote) {
			this.#readQuoted(this.#quote, line);
			return;
		}
		if (!ANY_FORMAT.test(line)) return;
		for (const { format, anyLine } of FILTERS) {
			if (!anyLine.test(line)) continue;
			if (format.quoting?.opens.test(line)) this.#quote ??= {
				format,
				quoting: format.quoting,
				innerRuns: 0
			};
			this.#applyRules(format, line);
		}
	}
	results() {
		const results = new Map();
		for (const format of FORMATS) {
			const found = this.#readers.get(format);
			if (!found) continue;
			found.reader.end?.();
			results.set(format, found.tally);
		}
		return results;
	}
	#readQuoted(quote, line) {
		if (quote.quoting.runStarts.test(line)) {
			quote.innerRuns++;
			return;
		}
		const endsRun = quote.quoting.runEnds.test(line);
		if (quote.innerRuns > 0) {
			if (endsRun) quote.innerRuns--;
			return;
		}
		if (endsRun) this.#quote = void 0;
		if (ANY_FORMAT.test(line)) this.#applyRules(quote.format, line);
	}
	#applyRules(format, line) {
		const { reader, tally } = this.#readerOf(format);
		for (const [pattern, read] of reader.rules) {
			const match = pattern.exec(line);
			if (!match) continue;
			const countsBefore = tally.counts;
			read(...match.slice(1).map((group) => group ?? ""));
			const hasNewTotals = tally.counts !== countsBefore;
			if (format.wraps && hasNewTotals) this.#dropResults(format.wraps, tally);
			return;
		}
	}
	#readerOf(format) {
		const existing = this.#readers.get(format);
		if (existing) return existing;
		const tally = new Tally();
		const created = {
			reader: format.createReader(tally),
			tally
		};
		this.#readers.set(format, created);
		return created;
	}
	#dropResults(wrapped, wrapper) {
		const dropped = this.#readerOf(wrapped);
		this.#readers.delete(wrapped);
		dropped.reader.end?.();
		if (dropped.tally.failing.size > wrapper.failures) wrapper.hasUnnamedFailure = true;
	}
};
// src/results/prefixes.ts
const NAME = String.raw`[A-Za-z@][\w@/.#-]*`;
const LABEL_FORMS = [
	String.raw`${NAME}(?::[\w:.-]+)? +\| `,
	String.raw`\[[\w@][\w@/.:# -]*\]:? `,
	String.raw`${NAME}(?:[: ][\w:.-]+)?: `
];
const LABEL = new RegExp(`^(?:${LABEL_FORMS.join("|")})`);
const STAMP = /^(?:\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?Z?\]?|#\d+ \d+\.\d+|➤ YN0000:) /;
const LOG_LEVEL = /^\[?(?:log|trace|debug|info|warn(?:ing)?|\w*error|fatal|std(?:out|err))\W* $/i;
const MAX_PREFIXES_IN_A_LINE = 3;
function readingsOf(line) {
	let reading = {
		prefix: "",
		text: line.replace(STAMP, "")
	};
	const readings = [reading];
	while (readings.length <= MAX_PREFIXES_IN_A_LINE) {
		const label = LABEL.exec(reading.text)?.[0];
		if (!label || LOG_LEVEL.test(label)) break;
		const unpadded = label.replace(/ +(?= |\])/g, "");
		reading = {
			prefix: reading.prefix + unpadded,
			text: reading.text.slice(label.length).replace(STAMP, "")
		};
		readings.push(reading);
	}
	return readings;
}
// src/results/totals.ts
const ECHOED_COMMAND = /^(?:[>+]|(?:\S+ \S+)?\$) /;
const HINTS = [/[>+$] /, ...FORMATS.map(({ hint }) => hint)].flatMap(({ source }) => source.split("|"));
const ANY_HINT = new RegExp([...new Set(HINTS)].join("|"), "g");
const MAX_LINE = 1e3;
const MAX_PREFIXES = 1e3;
var TotalsReader = class {
	#packages = new Map();
	#hasStopFlag;
	constructor(command = "") {
		this.#hasStopFlag = require_checkpoint.stopsAtFirstFailure(command);
	}
	push(text) {
		ANY_HINT.lastIndex = 0;
		while (ANY_HINT.test(text)) {
			const start = text.lastIndexOf("\n", ANY_HINT.lastIndex - 1) + 1;
			const newline = text.indexOf("\n", ANY_HINT.lastIndex);
			const end = newline === -1 ? text.length : newline;
			this.#read(visiblePart(text.slice(start, end)));
			ANY_HINT.lastIndex = end;
		}
	}
	result() {
		const sum = new Tally();
		const runners = new Set();
		const failedScripts = new Map();
		for (const [prefix, output] of this.#packages) for (const [format, tally] of output.results()) {
			if (tally.counts) runners.add(format.name);
			sum.include(tally, prefix);
			failedScripts.set(format, (failedScripts.get(format) ?? 0) + tally.failedScripts);
		}
		if (!sum.counts) return void 0;
		const hasFailureWithoutTotals = Math.max(...failedScripts.values()) > sum.failedRuns;
		const hasStoppedSilently = this.#hasStopFlag && sum.failedRuns > 0;
		const totals = {
			runners: [...runners],
			...sum.counts,
			failing: [...sum.failing],
			allNamed: !sum.hasUnnamedFailure && !hasFailureWithoutTotals,
			stoppedEarly: sum.stoppedEarly || hasStoppedSilently,
			retried: sum.retried
		};
		if (sum.countsPackages) totals.countsPackages = true;
		if (sum.countedOnFailure > 0) totals.countedOnFailure = sum.countedOnFailure;
		return totals;
	}
	#read(line) {
		for (const { prefix, text } of readingsOf(line)) {
			this.#hasStopFlag ||= ECHOED_COMMAND.test(text) && require_checkpoint.stopsAtFirstFailure(text);
			const output = this.#outputOf(prefix, text);
			if (!output) continue;
			output.read(text);
			if (output.isQuoting) return;
		}
	}
	#outputOf(prefix, text) {
		const existing = this.#packages.get(prefix);
		if (existing) return existing;
		if (this.#packages.size >= MAX_PREFIXES) return void 0;
		if (!ANY_FORMAT.test(text)) return void 0;
		const created = new PackageOutput();
		this.#packages.set(prefix, created);
		return created;
	}
};
function visiblePart(line) {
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
		if (testCase.status === "passed" && tries.length > 0) {
			for (const failure of tries) merged.delete(failure);
			failedTries.delete(key);
			merged.add({
				...testCase,
				flaky: true
			});
			continue;
		}
		if (testCase.status === "failed") {
			tries.push(testCase);
			failedTries.set(key, tries);
		}
		merged.add(testCase);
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
		const { root } = this.#given.workspace.repository;
		for (const file of this.#find()) {
			const path = (0, node_path.relative)(root, file);
			if (!this.#isLeftoverReport(file, path)) continue;
			try {
				if (path.startsWith("../")) require_checkpoint.remove((0, node_path.dirname)(file), (0, node_path.basename)(file));
				else require_checkpoint.remove(root, path);
			} catch {}
		}
	}
	#isLeftoverReport(file, path) {
		const { workspace } = this.#given;
		if (workspace.repository.tracked.has(path)) return false;
		if (workspace.files.get(path)?.visibility === "visible" && !this.paths.has(path)) return false;
		const start = require_checkpoint.readPlain(file, MAX_REPORT_BYTES)?.subarray(0, 4096);
		return REPORT_START.test(require_checkpoint.decode(start));
	}
	async read(since, passed) {
		const { config, workspace } = this.#given;
		const found = this.#find();
		const fresh = found.filter((file) => (require_checkpoint.statOf(file)?.ctimeMs ?? 0) >= since);
		if (fresh.length === 0) {
			const stale = found.length > 0 ? ", only an older one" : "";
			return {
				cases: [],
				problem: `it wrote no report that matches ${require_checkpoint.quoteSome(config.junit)}${stale}`
			};
		}
		const { parseJunit } = await Promise.resolve().then(() => require("./junit.cjs"));
		const report = { cases: [] };
		for (const file of fresh) {
			const path = (0, node_path.relative)(workspace.repository.root, file);
			try {
				const content = require_checkpoint.readPlain(file, MAX_REPORT_BYTES);
				if (!content) throw new Error(`it is over ${MAX_REPORT_BYTES} bytes, or no plain file`);
				for (const each of parseJunit(require_checkpoint.decode(content))) report.cases.push(each);
				this.paths.add(path);
			} catch (error) {
				report.problem ??= `its report ${require_checkpoint.quote$1(path)} cannot be read (${require_checkpoint.quote$1(require_checkpoint.messageOf(error))})`;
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
		const xmlFiles = found.filter((file) => file.endsWith(".xml"));
		return xmlFiles.length > 0 ? xmlFiles : found;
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
	newTests: "verify, with the new tests on the code before the change",
	commit: "verify, without what the commit lacks",
	scripts: "verify, to see which of the changed scripts it runs",
	holdout: "holdout"
};
var CommandExecutor = class {
	reports;
	costs = [];
	#given;
	#commandTimes = [];
	#startOfWork = Number.POSITIVE_INFINITY;
	constructor(given) {
		this.reports = new Reports(given);
		this.#given = given;
	}
	workBegins() {
		this.#startOfWork = this.#now();
	}
	isTimeOfWork(ctimeMs) {
		if (ctimeMs <= this.#startOfWork) return false;
		return !this.#commandTimes.some(({ from, to }) => from < ctimeMs && ctimeMs <= to);
	}
	async run(phase, variation = {}) {
		const { context } = this.#given;
		const log = new require_steps.LogFile((0, node_path.join)(context.folder, require_checkpoint.COMMAND_LOGS[phase]), context.warn);
		const from = this.#now();
		try {
			return await this.#runWithRetries(phase, variation, log);
		} finally {
			log.close();
			this.#commandTimes.push({
				from,
				to: this.#now()
			});
		}
	}
	async #runWithRetries(phase, variation, log) {
		const { config, workspace } = this.#given;
		const rewind = config["verify-retries"] > 0 || this.#decidesOnPaying(phase) ? new Rewind(workspace) : void 0;
		const writer = phase === "before" ? "first-run" : "command";
		const earlierFailures = [];
		for (let attempt = 1;; attempt++) {
			const outcome = await this.#runAndRecord(phase, variation, log, attempt);
			if (attempt > 1 && require_checkpoint.isGreen(outcome)) return {
				...outcome,
				flaky: earlierFailures.concat(outcome.flaky ?? [])
			};
			if (!this.#deservesAnotherAttempt(phase, outcome)) return outcome;
			if (!await rewind?.toStart(writer, this.reports.paths)) return outcome;
			earlierFailures.push(...require_checkpoint.failingIn(outcome));
			log.write(`\n[Attempt ${attempt} failed. The next follows.]\n`);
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
	async #runAndRecord(phase, variation, log, attempt) {
		const { context } = this.#given;
		const label = labelOf(phase, variation);
		context.progress(`Running ${withAttempt(label, attempt)}`);
		const outcome = await this.#runWithReport(phase, variation, log, attempt);
		const { passed, seconds } = outcome.run;
		this.costs.push({
			purpose: phase,
			seconds,
			passed,
			extent: variation.files ? "files" : "full",
			undone: undoneBy(variation)
		});
		context.progress(`${label}: ${endOf(outcome.run)} ${seconds} s`);
		return outcome;
	}
	async #runWithReport(phase, variation, log, attempt) {
		const expectsReport = phase !== "holdout" && this.#given.config.junit.length > 0;
		if (expectsReport) this.reports.clear();
		const since = this.#now();
		const run = await this.#runScript(phase, variation, log, attempt);
		let report = expectsReport ? await this.reports.read(since, run.passed) : void 0;
		if (variation.files && report?.problem) report = void 0;
		const retried = report?.cases.filter(({ flaky }) => flaky).map(({ id }) => id) ?? [];
		const isFlaky = retried.length > 0 || run.totals?.retried;
		return {
			run,
			report,
			flaky: isFlaky ? retried : void 0
		};
	}
	async #runScript(phase, variation, log, attempt) {
		const { config, context, protection, supervisor } = this.#given;
		const began = performance.now();
		const totals = new TotalsReader(phase === "holdout" ? config.holdout : protection.named.text);
		const excerpt = new Excerpt();
		const output = new require_steps.Output(context.redactor, log, (lines) => {
			totals.push(lines);
			excerpt.push(lines);
		});
		const timeoutMinutes = config["verify-timeout-minutes"];
		const minutes = minutesFor(phase, this.costs, timeoutMinutes);
		const script = {
			text: this.#scriptFor(phase, variation),
			cwd: config.cwd,
			minutes
		};
		const live = this.#startShowing(phase, variation, attempt);
		if (live) output.readers.push((lines) => live.push(lines));
		const { exitCode, timedOut } = await runScript(script, supervisor, output).finally(() => {
			output.end();
			live?.end(require_checkpoint.COMMAND_LOGS[phase]);
		});
		const seconds = require_checkpoint.secondsSince(began);
		const passed = exitCode === 0;
		const tookTooLong = timedOut && minutes < timeoutMinutes;
		return {
			passed,
			exitCode,
			timedOut,
			...tookTooLong && { tookTooLong },
			seconds,
			attempts: attempt,
			output: excerpt.text(!passed, (text) => context.redactor.text(require_checkpoint.plain(text))),
			totals: totals.result(),
			log: require_checkpoint.COMMAND_LOGS[phase]
		};
	}
	#startShowing(phase, variation, attempt) {
		const { liveOutput, redactor } = this.#given.context;
		if (phase === "holdout") return void 0;
		if (!liveOutput) return void 0;
		return new LiveRun(`Output of ${withAttempt(labelOf(phase, variation), attempt)}`, liveOutput, redactor);
	}
	#scriptFor(phase, { command, files }) {
		const { config, workspace } = this.#given;
		if (files) return `set -- ${files.map((path) => asArgument(path.slice(workspace.repository.prefix.length))).join(" ")}; ${config["verify-files"]}`;
		if (command !== void 0) return command;
		return phase === "holdout" ? config.holdout : config.verify;
	}
	#now() {
		const file = (0, node_path.join)(this.#given.context.scratch, "clock");
		try {
			(0, node_fs.writeFileSync)(file, "");
		} catch {
			return Date.now();
		}
		return require_checkpoint.statOf(file)?.ctimeMs ?? Date.now();
	}
};
function labelOf(phase, { files, oldSource }) {
	const label = phase === "newTests" && !oldSource ? "verify, with the new tests on the new code" : LABELS[phase];
	return files ? label.replace("verify", "verify-files") : label;
}
function withAttempt(label, attempt) {
	return attempt > 1 ? `${label}, attempt ${attempt}` : label;
}
function endOf({ passed, timedOut }) {
	if (timedOut) return "stopped after";
	return passed ? "passed in" : "failed in";
}
function asArgument(path) {
	return require_checkpoint.quote(/^[-@+]/.test(path) ? `./${path}` : path);
}
// src/verify/runs.ts
var Runs = class {
	before;
	usualWrites = new Map();
	executor;
	cache;
	#given;
	#patch;
	constructor(given) {
		this.#given = given;
		this.executor = new CommandExecutor(given);
		this.cache = new RunCache(given);
		this.#patch = new require_secrets.Patch(given.workspace, given.supervisor);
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
		if (!this.before) return;
		const { seconds } = this.before.run;
		this.executor.costs.push({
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
		const startedGreen = this.before !== void 0 && require_checkpoint.isGreen(this.before);
		if (!hasWork && !startedGreen) return [];
		return clearLeftovers(this.#given.workspace);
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
		const changed = written.filter(({ before, after }) => !require_checkpoint.same(before, after));
		this.usualWrites = new Map(changed.map(({ path, after }) => [path, after]));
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
	throw new require_checkpoint.Refused(`\`verify\` exits 127, so a program was not found: ${require_checkpoint.quote$1(require_checkpoint.clipStart(output, 200))}. Check its spelling, and install it in an earlier step.`);
}
// src/verify/gatherer.ts
var Gatherer = class {
	#given;
	#runs;
	#prover;
	#last;
	#wasSentBack = false;
	#wasVerified = false;
	#hasNewWork = false;
	#queue = Promise.resolve();
	constructor(given) {
		this.#given = given;
		this.#runs = new Runs(given);
		this.#prover = require_steps.deliversWork(given.config) ? new CommitProver(this.#runs, given) : void 0;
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
		return this.#enqueue(async () => {
			const leftOut = this.#prover?.replacements() ?? [];
			const { outcome } = await this.#runs.experiment("commit", [...leftOut, ...replacements]);
			if (!this.#last) return false;
			return require_checkpoint.passes({
				...this.#last.observations,
				after: outcome
			});
		});
	}
	async start() {
		refuseNewTestsInOneShard(this.#given);
		if (this.#given.config.verify) this.#prover?.start();
		await this.#runs.start();
	}
	forTry(progress) {
		this.#wasVerified = false;
		const observations = this.#enqueue(() => this.#gather(progress, "try"));
		this.#enqueue(() => this.#runs.savePatch());
		return observations;
	}
	findLitter() {
		return this.#enqueue(async () => {
			await this.#noteWork();
			return litterIn(this.#given)?.added ?? [];
		});
	}
	sentBack() {
		const changes = this.#last?.observations.changes ?? [];
		if (require_checkpoint.realChanges(changes).length > 0) this.#wasSentBack = true;
	}
	forget() {
		return this.#enqueue(async () => {
			this.#last = void 0;
		});
	}
	forVerdict(progress, depth) {
		return this.#enqueue(async () => {
			const { config, context } = this.#given;
			const observations = await this.#gather(progress, depth);
			this.#wasVerified = false;
			const note = require_checkpoint.noteOnLeftOut(observations);
			if (note) context.note(note);
			const caching = observations.after && this.#runs.cache.remember(observations.after);
			const [losses] = await Promise.all([
				lossesIn(observations, this.#given),
				this.#runs.savePatch(),
				caching
			]);
			const holdout = depth === "all" && config.holdout ? await this.#runs.holdout() : void 0;
			return {
				...observations,
				losses,
				holdout,
				litter: litterIn(this.#given)
			};
		});
	}
	async #noteWork() {
		const { workspace, supervisor } = this.#given;
		await supervisor.strays.end();
		if (await workspace.noteWork()) this.#hasNewWork = true;
	}
	async #gather({ toolCalls, structuredOutput }, depth) {
		const { workspace } = this.#given;
		const last = this.#last;
		await this.#noteWork();
		const isRerun = !this.#hasNewWork && last?.toolCalls === toolCalls;
		this.#hasNewWork = false;
		if (isRerun && !deservesSecondRun(last, depth)) return last.observations;
		this.#last = void 0;
		let observations = await this.#observe(depth, structuredOutput !== void 0);
		const fingerprint = fingerprintOf(workspace);
		if (fingerprint === last?.fingerprint) observations = markFlake(observations, last.observations);
		if (depth !== "files") this.#last = {
			observations,
			toolCalls,
			fingerprint,
			isRerun
		};
		return observations;
	}
	async #observe(depth, hasAnswer, knownRun) {
		const { config, workspace } = this.#given;
		const gathering = await Gathering.begin(this.#runs, this.#given);
		let seen = await gathering.readFiles({
			hasAnswer,
			wasSentBack: this.#wasSentBack,
			wasVerified: this.#wasVerified
		});
		if (depth === "files") return seen;
		if (!config.verify) return gathering.readSource(seen);
		if (knownRun) seen = await gathering.readSource({
			...seen,
			after: knownRun
		});
		seen = await followPlan(seen, gathering);
		seen = await withoutIdleScripts(seen, this.#runs, this.#given);
		if (config["check-against"]) {
			refuseIfNeverFound(seen);
			return seen;
		}
		if (!seen.conclusions?.stale) return this.#withCommitProof(seen);
		workspace.adopt(seen.regenerated);
		return this.#observe(depth, hasAnswer, seen.after && {
			...seen.after,
			flaky: void 0
		});
	}
	async #withCommitProof(seen) {
		if (!this.#prover || !require_checkpoint.passes(seen)) return seen;
		if (seen.wasVerified) return seen;
		const commitProof = await this.#prover.prove(seen);
		if (!commitProof) return seen;
		const isTried = ({ what, path }) => what === "a package in a version that no manifest or lockfile asks for" && commitProof.leftOut.some((leftOut) => leftOut.path === path);
		return {
			...seen,
			commitProof,
			seals: seen.seals.filter((seal) => !isTried(seal))
		};
	}
	#enqueue(action) {
		const result = this.#queue.then(action);
		this.#queue = result.catch(() => {});
		return result;
	}
};
function deservesSecondRun(last, depth) {
	if (depth !== "try") return false;
	if (last.isRerun) return false;
	return failedRunOf(last.observations) !== void 0;
}
function failedRunOf(seen) {
	return require_checkpoint.passes(seen) ? void 0 : seen.after;
}
function markFlake(seen, earlier) {
	const failedRun = failedRunOf(earlier);
	if (!failedRun || !seen.after?.run.passed) return seen;
	return {
		...seen,
		after: {
			...seen.after,
			flaky: require_checkpoint.failingIn(failedRun)
		}
	};
}
function fingerprintOf(workspace) {
	const changes = workspace.changes().filter(({ incidental }) => !incidental);
	return JSON.stringify(changes.map(({ path, after }) => [
		path,
		after?.hash,
		after?.mode
	]));
}
function refuseIfNeverFound({ before, after }) {
	if (after && before?.run.exitCode === 127) refuseIfNotFound(after);
}
function refuseNewTestsInOneShard({ config, protection }) {
	if (!config["expect-tests"] || config["verify-files"]) return;
	if (!require_checkpoint.shardingIn(protection.named.text)) return;
	throw new require_checkpoint.Refused("`expect-tests` must run the new tests, but `verify` runs one shard, which may hold none of them. Set `verify-files`, or remove `expect-tests`.");
}
// src/approval/same-edit.ts
async function isSameEdit(approved, current) {
	const ofBase = await splicesOf(approved.before, current.before);
	const inBase = new Set(ofBase.map((splice) => JSON.stringify(splice)));
	const notYetInBase = (await splicesOf(approved.before, approved.after)).filter((splice) => !inBase.has(JSON.stringify(splice)));
	const original = require_checkpoint.linesOf$1(approved.before);
	const expected = require_checkpoint.linesOf$1(current.after).join("\n");
	return [[...ofBase, ...notYetInBase], [...notYetInBase, ...ofBase]].some((splices) => applied(splices, original) === expected);
}
async function splicesOf(before, after) {
	return (await require_checkpoint.hunksOf(before, after, 0)).map(({ oldStart, oldLines, lines }) => ({
		start: oldStart - 1,
		end: oldStart - 1 + oldLines,
		lines: lines.filter((line) => line.startsWith("+")).map((line) => line.slice(1))
	}));
}
function applied(splices, original) {
	const inOrder = splices.toSorted((one, other) => one.start - other.start || one.end - other.end);
	const parts = [];
	let position = 0;
	for (const { start, end, lines } of inOrder) {
		if (start < position) return void 0;
		parts.push(original.slice(position, start), lines);
		position = end;
	}
	return [...parts, original.slice(position)].flat().join("\n");
}
// src/run/own-change.ts
const NOT_TEXT = /[\0\ufffd]/;
async function differingPaths(git, approved, current, sinceApproved) {
	const differing = [];
	for (const path of new Set([...approved.keys(), ...current.keys()])) {
		const [was, now] = [approved.get(path), current.get(path)];
		if (!now && !sinceApproved.has(path)) continue;
		if (!(was && now && await areSameEdits(git, was, now))) differing.push(path);
	}
	return differing;
}
async function areSameEdits(git, approved, current) {
	if (approved.after.mode !== current.after.mode) return false;
	if (approved.before.hash === current.before.hash) return approved.after.hash === current.after.hash;
	const versions = [
		approved.before,
		approved.after,
		current.before,
		current.after
	];
	if (versions.some(({ mode }) => mode === "000000" || mode === "160000")) return false;
	const texts = await Promise.all(versions.map(({ hash }) => git.run([
		"cat-file",
		"blob",
		hash
	])));
	if (texts.some((text) => NOT_TEXT.test(text))) return false;
	const [oldBase = "", oldHead = "", base = "", head = ""] = texts;
	return isSameEdit({
		before: oldBase,
		after: oldHead
	}, {
		before: base,
		after: head
	});
}
// src/run/approvals.ts
async function findApprovals(snapshot, context, token) {
	const { base, workspace } = snapshot;
	const { git } = workspace.repository;
	if (!context.readApprovals) return void 0;
	if (!git || !base) return void 0;
	const approved = await readOrWarn(context);
	if (approved.length === 0) return [];
	const checked = {
		commits: new require_steps.Commits(git, context, token),
		base,
		change: await require_steps.diffTree(git, base, "HEAD"),
		uncommitted: await uncommittedPaths(git, snapshot)
	};
	const compared = [];
	for (const approval of approved) {
		const found = await compareOrWarn(approval, checked, snapshot, context);
		if (!found) continue;
		if (require_steps.coversWholeChange(found)) return [found];
		compared.push(found);
	}
	return compared;
}
async function readOrWarn(context) {
	try {
		return await context.readApprovals?.() ?? [];
	} catch (error) {
		context.cancel.throwIfAborted();
		context.warn("configuration", `The approvals could not be read, so none counts: ${require_checkpoint.quote$1(require_checkpoint.messageOf(error))}. \`allow-approved\` needs the permission \`pull-requests: read\`.`);
		return [];
	}
}
async function compareOrWarn(approval, checked, snapshot, context) {
	try {
		const { approved, differing } = await compare(approval.commit, checked, context);
		const paths = [...new Set([...differing, ...checked.uncommitted])];
		await snapshot.protection.prepareFor(paths);
		const differences = paths.map((path) => {
			const edit = checked.change.get(path) ?? approved.get(path);
			return {
				path,
				isTestOrSealed: edit?.before.mode === "160000" || edit?.after.mode === "160000" || isTestOrSealed(path, snapshot)
			};
		});
		return {
			...approval,
			approvedPaths: [...approved.keys()],
			differences
		};
	} catch (error) {
		context.cancel.throwIfAborted();
		const why = require_checkpoint.withoutCredentials(require_checkpoint.messageOf(error));
		context.warn("not-checked", `The approval of ${require_checkpoint.quote$1(approval.commit)} does not count. ${why}.`);
		return;
	}
}
async function compare(commit, { commits, base, change }, { trigger }) {
	const { git } = commits;
	if (trigger.kind === "pull-request" && trigger.head === commit) {
		const [firstParent, secondParent] = await commits.parents("HEAD");
		if (trigger.merge === await git.ask("rev-parse", "HEAD") && firstParent === base && secondParent === commit) return {
			approved: change,
			differing: []
		};
	}
	const mergeBase = await commits.mergeBaseOf(await commits.commit(commit), base);
	const approved = await require_steps.diffTree(git, mergeBase, commit);
	return {
		approved,
		differing: await differingPaths(git, approved, change, await require_steps.diffTree(git, commit, "HEAD"))
	};
}
function isTestOrSealed(path, { protection, workspace }) {
	const role = protection.roleOf(path, workspace);
	return role !== "open" && role !== "manifest";
}
async function uncommittedPaths(git, snapshot) {
	const records = await git.with({ GIT_OPTIONAL_LOCKS: "0" }).list(...[
		"status",
		"--porcelain",
		"-z",
		"--no-renames",
		"--untracked-files=all"
	]);
	const states = new Map(records.map((record) => [record.slice(3), record.slice(0, 2)]));
	return snapshot.workspace.changes().map(({ path }) => path).filter((path) => {
		if (states.get(path) === "??") return require_checkpoint.isCode(path) || isTestOrSealed(path, snapshot);
		return states.has(path) || require_checkpoint.foldersOf(path).some((folder) => states.has(folder.slice(0, -1)));
	});
}
// src/git/repository.ts
const OLDEST_GIT = {
	major: 2,
	minor: 32
};
async function readRepository(cwd, { env, workspace, cancel }) {
	const here = new require_checkpoint.Git(cwd, require_checkpoint.childEnvironment(env), cancel);
	const [, places, listed] = await Promise.all([
		refuseOldGit(here),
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
	const realWorkspace = (0, node_fs.realpathSync)(workspace);
	const rootWithoutGit = `${cwd}/`.startsWith(`${realWorkspace}/`) ? realWorkspace : cwd;
	const root = top ?? rootWithoutGit;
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
		excludes: git ? [(0, node_path.resolve)(root, personal), (0, node_path.resolve)(cwd, exclude)].map(require_checkpoint.readSmall).join("\n") : "",
		gitFolder: git && (0, node_fs.realpathSync)((0, node_path.resolve)(cwd, common))
	};
}
async function refuseOldGit(git) {
	const output = await git.ask("--version") ?? "";
	const [, version, major, minor] = /^git version ((\d+)\.(\d+)\S*)/.exec(output) ?? [];
	if (!(Number(major) === OLDEST_GIT.major ? Number(minor) < OLDEST_GIT.minor : Number(major) < OLDEST_GIT.major)) return;
	const oldest = `${OLDEST_GIT.major}.${OLDEST_GIT.minor}`;
	throw new require_checkpoint.Refused(`This is git ${version}, and the oldest that works is ${oldest}. Install a newer git.`);
}
function notARepository(error) {
	if (/not a git repository/.test(require_checkpoint.messageOf(error))) return void 0;
	const fix = /safe\.directory/.test(require_checkpoint.messageOf(error)) ? "Run `git config --global --add safe.directory \"$GITHUB_WORKSPACE\"` in an earlier step." : "Install git, or check out again.";
	throw new require_checkpoint.Refused(`Git cannot read the workspace: ${require_checkpoint.quote$1(require_checkpoint.messageOf(error))}. ${fix}`);
}
function holdsPushCredentials({ settings }) {
	return [...settings].some(([key, value]) => isCredential(key, value));
}
function isCredential(key, value) {
	if (/^http\..*extraheader$/.test(key)) return /^authorization:/i.test(value);
	if (/^remote\..*url$/.test(key)) return /^https?:\/\/[^/@]+:[^/@]+@/.test(value);
	if (key === "core.sshcommand") return /\s-i\s/.test(value);
	return false;
}
// src/protection/reach/mentions.ts
const VARIABLE = /\$(\{[^{}]*\}|\([^()]*\)|\w+)|<rootDir>|\{\{[^{}]*\}\}|\{\w+\}/g;
const PATH_LIKE_WORD = /[\p{L}\d_@./*-]+/gu;
const GLOB_WITH_EXTENSION = /\*.*\.\w+$/;
function pathsIn(text) {
	return text.replace(VARIABLE, (found) => /wildcard/.test(found) ? ` ${found} ` : " /").match(PATH_LIKE_WORD) ?? [];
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
		return require_checkpoint.readSmall((0, node_path.join)(this.#root, path));
	}
	isFile(path) {
		return require_checkpoint.isFile((0, node_path.join)(this.#root, path));
	}
	from(word, folders) {
		const paths = [...folders].map((folder) => node_path.posix.join(folder || ".", word));
		return [...new Set(paths)].filter((path) => !path.startsWith(".."));
	}
	folders(word, folders) {
		return this.from(word, folders).filter((path) => require_checkpoint.statOf(`${(0, node_path.join)(this.#root, path)}/`)).map((path) => `${path}/`.replace(/\/+$/, "/").replace(/^\.\/$/, ""));
	}
	files(word, folders) {
		if (word.includes("*")) return GLOB_WITH_EXTENSION.test(word) ? [...this.tracked].filter(globOf(word)) : [];
		const near = this.from(word, folders).filter((path) => this.isFile(path));
		const followsVariable = word.startsWith("/");
		if (near.length > 0 && !followsVariable) return near;
		return [...new Set([...near, ...this.#endingLike(word)])];
	}
	#endingLike(word) {
		if (!/[./]/.test(word)) return [];
		const parts = word.split("/").filter((part) => ![
			"",
			".",
			".."
		].includes(part));
		const sameName = this.named(parts.at(-1) ?? "");
		for (const start of parts.keys()) {
			const ending = `/${parts.slice(start).join("/")}`;
			const found = sameName.filter((path) => `/${path}`.endsWith(ending));
			if (found.length > 0) return found;
		}
		return [];
	}
	named(name) {
		this.#byName ??= groupByName(this.tracked);
		return this.#byName.get(name) ?? [];
	}
};
function groupByName(paths) {
	const byName = new Map();
	for (const path of paths) {
		const name = path.slice(path.lastIndexOf("/") + 1);
		const group = byName.get(name);
		if (group) group.push(path);
		else byName.set(name, [path]);
	}
	return byName;
}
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
const SHELL_SHEBANG = /^#!.*\b(ba|z|da)?sh\b/;
const INSTALLED = /(^|\/)(node_modules|vendor|\.?venv)\//;
const isTestName = require_checkpoint.matcher(({ tests }) => tests?.files);
function operandsOf({ kind, leadIn, words }, folders, mentions) {
	const pieces = [...leadIn, ...words].flatMap(pathsIn);
	const programIndex = leadIn.flatMap(pathsIn).length + Math.max(0, pathsIn(words[0] ?? "").length - 1);
	const mayLoadFiles = kind !== "other" && kind !== "shell";
	let runsNextFile = kind === "interpreter" || kind === "shell";
	return pieces.flatMap((text, index) => {
		const flag = pieces[index - 1] ?? "";
		const isProgram = index === programIndex;
		const isArgument = index > programIndex;
		const isLoaded = mayLoadFiles && SETUP_FLAG.test(flag);
		const mayBeTool = runsNextFile && TOOL_FOLDER.test(`${text}/`);
		const paths = filesOf(text, isProgram || kind === "fileRunner" || mayBeTool, folders, mentions).filter((path) => !INSTALLED.test(path));
		const isUnknownProgram = isProgram && !kind;
		const isInterpreted = runsNextFile && isArgument && !isLoaded && paths.length > 0;
		if (isInterpreted) runsNextFile = false;
		const word = {
			kind,
			text,
			flag,
			isArgument,
			isLoaded,
			isRun: isUnknownProgram || isInterpreted
		};
		return paths.flatMap((path) => {
			const use = useOf(path, word, mentions);
			return use ? [{
				path,
				use,
				isStarted: word.isRun && paths.length === 1
			}] : [];
		});
	});
}
function useOf(path, word, mentions) {
	const { kind } = word;
	const isScript = isShellScript(path, word, mentions);
	if (!isScript && !require_checkpoint.isCode(path) && isYardstickData(path, word)) return "data";
	if (kind === "linter" || kind === "reader") return void 0;
	if (isTestName(path)) return void 0;
	if (word.isLoaded) return "configuration";
	if (kind === "fileRunner") return word.isArgument && FLAG_WITHOUT_VALUE.test(word.flag) ? "test" : void 0;
	if (isScript) return "script";
	return word.isRun ? "code" : void 0;
}
function isShellScript(path, { kind, isRun }, mentions) {
	if (SHELL_SCRIPT.test(path)) return true;
	if (isRun && kind === "shell") return true;
	if (require_checkpoint.isCode(path)) return false;
	return SHELL_SHEBANG.test(mentions.read(path));
}
function isYardstickData(path, { kind, flag, text }) {
	if (text.includes("*")) return isNamedAsLimit(path) && isNamedAsLimit(text.replaceAll("/", " "));
	if (isNamedAsLimit(path)) return true;
	const followsListFlag = flag.startsWith("-") && isNamedAsList(flag);
	if (kind === "linter" || kind === "reader") return followsListFlag && isNamedAsList(path);
	return isNamedAsList(path);
}
function filesOf(word, mayBeModule, folders, mentions) {
	const modules = mayBeModule ? require_checkpoint.all(({ programs }) => programs?.filesOf?.(word)) : [];
	const found = [...mentions.files(word, folders), ...modules.flatMap((each) => mentions.from(each, folders)).filter((path) => mentions.isFile(path))];
	if (found.length > 0) return found;
	return SHELL_SCRIPT.test(word) && !node_path.posix.basename(word).includes("*") ? mentions.from(word, folders) : [];
}
// src/protection/usage.ts
const STANDS_FOR_FOLDER = /^(index|mod|__init__|__main__)$/;
const NOT_A_COMMENT = "(?![ \\t]*(#(?!include)|//|/?\\*))";
const IMPORTS = "(import|from|require\\w*|include|use|using|mod|alias)\\b[^\\n]*";
function isUsed(path, workspace, mayUse) {
	const { dir, name } = node_path.posix.parse(path);
	const folder = node_path.posix.basename(dir);
	const stem = STANDS_FOR_FOLDER.test(name) && folder ? folder : name;
	const mention = mentionOf(path, stem);
	const isNew = !workspace.before(path);
	const isUsedBy = (other, current) => {
		const isManifest = require_steps.isPackageManifest(other);
		if (!isManifest && !require_checkpoint.isCode(other)) return false;
		const text = require_checkpoint.decode(workspace.read(other, isNew ? current : workspace.before(other)));
		if (!(text.includes(name) || text.includes(folder || name))) return false;
		if (isManifest) return isEntryPoint(path, stem, other, text);
		return mention.test(text) && mayUse(other);
	};
	for (const [other, current] of workspace.files) {
		if (other === path) continue;
		if (current.visibility !== "visible") continue;
		if (isUsedBy(other, current)) return true;
	}
	return false;
}
function mentionOf(path, stem) {
	const { dir, base, name } = node_path.posix.parse(path);
	const folder = node_path.posix.basename(dir);
	const forms = [word(base), `\\b${IMPORTS}${word(stem)}`];
	if (folder) forms.push(`${IMPORTS}/${require_checkpoint.escapeRegExp(folder)}["']`);
	if (sharesNamesInFolder(path) && /^[A-Z]/.test(name)) forms.push(word(name));
	return new RegExp(`^${NOT_A_COMMENT}[^\\n]*(${forms.join("|")})`, "m");
}
function isEntryPoint(path, stem, manifest, manifestText) {
	const folder = folderOf(manifest);
	if (!path.startsWith(folder)) return false;
	const entryPoints = require_checkpoint.all(({ packages }) => packages?.entryPointsIn?.(manifestText)).join(" ");
	return (TOOL_FOLDER.test(path.slice(folder.length)) ? [stem] : [stem, node_path.posix.parse(path).name]).some((name) => new RegExp(word(name)).test(entryPoints));
}
function word(text) {
	return `(?<![\\w-])${require_checkpoint.escapeRegExp(text)}(?![\\w-])`;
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
		return require_checkpoint.decode(this.#workspace.read(path, this.#workspace.before(path)));
	}
};
// src/protection/default-roles.ts
const TEST_STARTER = /(^|\/)run[-_]tests?\.[^/]*$/;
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
		this.#sharedFolders = require_checkpoint.foldersOf(anchor.prefix);
		this.#runnerModules = new require_checkpoint.Patterns(require_checkpoint.all(({ tests }) => tests?.runnerModules), anchor);
		const testNames = require_checkpoint.all(({ tests: { files = [], under } = {} }) => {
			const namesForCommand = under?.command.test(commands) ? under.files : [];
			return [...files, ...namesForCommand];
		});
		this.#isTestName = require_checkpoint.anyOf(testNames);
	}
	configurationOf(path) {
		const configuration = this.#configurationOf(path);
		if (configuration) return configuration;
		return this.#runnerModules.has(path) ? { files: [path] } : void 0;
	}
	isTestName(path) {
		return this.#isTestName(path) && !TEST_STARTER.test(path);
	}
	inTestFolder(path) {
		const folder = path.slice(0, path.lastIndexOf("/") + 1);
		const known = this.#inTestFolder.get(folder);
		if (known !== void 0) return known;
		const shared = this.#sharedFolders.findLast((each) => folder.startsWith(each)) ?? "";
		const own = folder.slice(shared.length).replace(/(^|\/)src\/main\/.*/s, "$1src/");
		const answer = require_checkpoint.foldersOf(own).some((each) => this.#isTestFolder(each.slice(0, -1)));
		this.#inTestFolder.set(folder, answer);
		return answer;
	}
};
// src/protection/fixtures.ts
function onlyGainsFixtures(before, after, forms) {
	if (!before || !after) return false;
	if (after.errors.length > 0) return false;
	const added = addedStatements(before, after);
	if (!added) return false;
	if (added.some(({ text }) => forms.automatic.test(text))) return false;
	const others = added.filter(({ text }) => !forms.fixture.test(text));
	if (!(others.length < added.length)) return false;
	if (!others.every((node) => after.is("import", node) || after.is("comment", node))) return false;
	const importedAfter = new Set(importedWords(after));
	return importedWords(before).every((word) => importedAfter.has(word));
}
function addedStatements(before, after) {
	const oldShapes = new Set(before.root.named.map((node) => require_copied_code.shapeOf(before, node)));
	const expected = before.root.named.filter((node) => !before.is("import", node)).map((node) => require_copied_code.shapeOf(before, node));
	const added = [];
	for (const node of after.root.named) {
		const shape = require_copied_code.shapeOf(after, node);
		const isOldImport = after.is("import", node) && oldShapes.has(shape);
		if (shape === expected[0]) expected.shift();
		else if (!isOldImport) added.push(node);
	}
	return expected.length === 0 ? added : void 0;
}
function importedWords(syntax) {
	return syntax.find("import").flatMap(({ node }) => node.text.match(/\w+/g) ?? []);
}
// src/protection/reach/configuration.ts
const SETUP_KEY = /\b(?:setupFiles\w*|globalSetup|testEnvironment|runner|require|preload|bootstrap)["']?\s*[:=]\s*(\[[^\]]{0,2000}\]|[^\n,]+)/g;
const IMPORTED = /(?<=\b(?:from|import|require|extends|preset)["']?[\s(:]+["'])[^"'\n]+/g;
function linterConfigurationAmong(paths, reach) {
	const linters = require_checkpoint.commandsOf(reach.text).filter(({ kind }) => kind === "linter").map(({ line }) => line.split(" ")[0]);
	return paths.filter((path) => {
		const [, tool = ""] = /^\.?(\w+)(?:rc|\.config)\./.exec(node_path.posix.basename(path)) ?? [];
		return linters.includes(tool) && require_checkpoint.isCode(path);
	});
}
function followConfiguration(paths, reach, mentions) {
	let resolvers;
	const filesOf = (path, names) => {
		if (names.length === 0) return [];
		resolvers ??= require_checkpoint.all(({ tools }) => tools?.resolverFor?.(mentions.named("package.json"), (each) => mentions.read(each)));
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
// src/protection/reach/make-statements.ts
const PHONY = ".PHONY";
const RUNS_WHEN_READ = /\$[({](shell|eval|file|guile)\b/;
const ASSIGNMENT = /^([\w.-]+)\s*(?::{0,3}|[?+])=\s*(.*)/s;
const RULE = /^([^:=]+?)\s*::?(?!=)(.*)/s;
const DIRECTIVE = /^(export|unexport|override|private|define|undefine|-?include|sinclude|vpath)\b/;
const CONDITIONAL = /^(ifn?(eq|def)|else|endif)\b/;
const DEFINE_START = /^(\w+ +)?define\b/;
const DEFINE_END = /^endef\b/;
const COMMENT = /(?<!\\)#.*/;
function statementsOf(makefile) {
	const reader = new StatementReader();
	const lines = makefile.replace(/\\\r?\n/g, " ").split(/\r?\n/);
	for (const line of lines) reader.read(line);
	return reader.statements.flatMap(splitPhony);
}
function wordsIn(text) {
	return text.match(/[\w.-]+/g) ?? [];
}
var StatementReader = class {
	statements = [];
	#conditions = [];
	#rule;
	#isInDefine = false;
	read(rawLine) {
		if (this.#rule && rawLine.startsWith("	")) {
			this.#readRecipe(rawLine.trim(), this.#rule);
			return;
		}
		if (this.#isInDefine) {
			this.#readInDefine(rawLine.trim());
			return;
		}
		const line = rawLine.replace(COMMENT, "").trim();
		if (line === "") return;
		if (CONDITIONAL.test(line)) this.#readConditional(line);
		else this.#readStatement(line);
	}
	#readRecipe(line, rule) {
		if (line === "" || line.startsWith("#")) return;
		rule.recipe.push(line);
		rule.text += `\n${this.#withConditions(line)}`;
	}
	#readInDefine(line) {
		if (line === "") return;
		this.statements.push(otherStatement(line, this.#withConditions(line)));
		this.#isInDefine = !DEFINE_END.test(line);
		this.#rule = void 0;
	}
	#readConditional(line) {
		if (RUNS_WHEN_READ.test(line)) this.statements.push(otherStatement(line, this.#withConditions(line)));
		if (line.startsWith("if")) this.#conditions.push(` ${line}`);
		else if (line.startsWith("endif")) this.#conditions.pop();
		else this.#conditions.push(`${this.#conditions.pop()} ${line}`);
	}
	#readStatement(line) {
		const statement = parseLine(line, this.#withConditions(line));
		this.statements.push(statement);
		this.#isInDefine = DEFINE_START.test(line);
		this.#rule = statement.kind === "rule" ? statement : void 0;
	}
	#withConditions(line) {
		return [...this.#conditions, line].join("\n");
	}
};
function parseLine(line, text) {
	if (DIRECTIVE.test(line)) return otherStatement(line, text);
	const [, name, value = ""] = ASSIGNMENT.exec(line) ?? [];
	if (name) return {
		kind: "variable",
		names: [name],
		rest: value,
		recipe: [],
		text
	};
	const [, targets, tail = ""] = RULE.exec(line) ?? [];
	if (!targets) return otherStatement(line, text);
	const [rest = "", inlineRecipe] = tail.split(/;(.*)/s);
	const recipe = inlineRecipe ? [inlineRecipe.trim()] : [];
	return {
		kind: "rule",
		names: targets.split(/\s+/),
		rest,
		recipe,
		text
	};
}
function otherStatement(line, text) {
	return {
		kind: "other",
		names: [],
		rest: line,
		recipe: [],
		text
	};
}
function splitPhony(statement) {
	if (statement.names[0] !== ".PHONY") return [statement];
	if (statement.rest.includes("$")) return [statement];
	return wordsIn(statement.rest).map((name) => ({
		kind: "rule",
		names: [name],
		rest: "",
		recipe: [],
		text: PHONY
	}));
}
// src/protection/reach/makefile.ts
const IMPLICIT_VARIABLE = /^(\..*|SHELL|V?PATH|(GNU)?MAKE\w*|\w*FLAGS|CC|CXX|CPP|AR|RM|LD\w*)$/;
const SPECIAL_TARGET = /^\.[A-Z_]+$|^\.\w{1,3}(\.\w{1,3})?$|[%$*?]/;
const COMPUTED_NAME = /\$[({][\w.-]*\$|\.VARIABLES|\.EXPORT_ALL_VARIABLES|^export$/m;
const STANDS_FOR_FILES = /[%*]|\$[({]\w+[ :]/;
const FUNCTION_CALL = /\$[({]\w+ /;
const PLAIN_VARIABLE = /(?<!\$)\$[({]([\w.-]+)[)}]/g;
const MAX_EXPANSIONS = 5;
const MAX_EXPANDED = 1e5;
const stemOf = (target) => (wordsIn(target).at(-1) ?? target).replace(/(?<=.)\..*/, "");
function firstTarget(statements) {
	return statements.filter(({ kind, text }) => kind === "rule" && text !== ".PHONY").flatMap(({ names }) => names).find((name) => !/^\.[^/]*$|%/.test(name));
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
		if (kind === "variable") return names.some((name) => this.#readsVariable(name));
		return names.some((name) => this.#needsTarget(name, text === PHONY));
	}
	#readsVariable(name) {
		return this.#everyVariable || this.#variables.has(name) || IMPLICIT_VARIABLE.test(name);
	}
	#needsTarget(name, isPhony) {
		if (this.#everyTarget) return true;
		if (this.#targets.has(stemOf(name))) return true;
		if (SPECIAL_TARGET.test(name)) return true;
		const looksLikeFile = !isPhony && /[./]/.test(name);
		return this.#everyFile && looksLikeFile;
	}
	follow(args, statements) {
		if (args.some((word) => /^[^=]*\$/.test(word))) this.#everyTarget = true;
		for (const word of args.flatMap(wordsIn)) {
			this.#targets.add(stemOf(word));
			this.#variables.add(word);
		}
		if (this.usesFirstTarget) this.#targets.add(stemOf(firstTarget(statements) ?? ""));
		const reached = new Set();
		let sizeBefore = -1;
		while (sizeBefore < reached.size) {
			sizeBefore = reached.size;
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
		if (STANDS_FOR_FILES.test(rest)) this.#everyFile = true;
		if (COMPUTED_NAME.test(text)) this.#everyVariable = true;
		if (kind === "rule" && FUNCTION_CALL.test(rest)) this.#everyTarget = true;
	}
};
function commandsIn(statements) {
	const values = new Map([["MAKE", "make"]]);
	const assignments = statements.filter(({ kind }) => kind === "variable");
	for (const { names, rest } of assignments) for (const name of names) values.set(name, values.has(name) ? void 0 : rest);
	let text = statements.flatMap(({ recipe }) => recipe).join("\n");
	for (let depth = 0; depth < MAX_EXPANSIONS && text.length < MAX_EXPANDED; depth++) text = text.replace(PLAIN_VARIABLE, (whole, name) => values.get(name) ?? whole);
	return text.replace(/^[@+\s-]+/gm, "");
}
const NOT_REACHED = " (not reached)";
function settingsIn(makefile, makeNames) {
	const statements = statementsOf(makefile);
	const settings = new Map();
	const order = [];
	for (const statement of statements) {
		const isReached = makeNames.has(statement);
		const name = statement.names.join(" ") || statement.rest;
		const key = isReached ? name : name + NOT_REACHED;
		settings.set(key, `${settings.get(key) ?? ""}${statement.text}\n`);
		if (isReached && statement.kind !== "rule") order.push(key);
	}
	if (order.length > 1) settings.set("the order of the variables", order.join("\n"));
	if (makeNames.usesFirstTarget) settings.set("the first target", firstTarget(statements) ?? "");
	return Object.fromEntries(settings);
}
const makefileUnder = (makeNames) => ({
	files: [],
	sealed: "the targets that `verify` reaches, and the variables that those read",
	read: (text) => settingsIn(text, makeNames),
	bears: (key) => !key.endsWith(NOT_REACHED)
});
// src/protection/reach/make-call.ts
const DEFAULT_NAMES = [
	"GNUmakefile",
	"makefile",
	"Makefile"
];
const FILE_FLAG = /^(-f|--file|--makefile)$/;
const FLAG_WITH_VALUE = /^(-[CfIoW]|--(directory|file|makefile))$/;
const NOT_A_GOAL = /^-|=|^\d+$/;
const GENERATED = /^# (CMAKE generated file|Makefile\.in generated by automake)/;
const INCLUDED = /(?<=^\s*[-s]?include +)[^#\n]+/gm;
const MAKEFILE_NAME = /^[^*]*(\.mk|makefile)$/i;
function makefileNamesIn(args) {
	const chosen = args.filter((_, index) => FILE_FLAG.test(args[index - 1] ?? ""));
	return chosen.length > 0 ? chosen : DEFAULT_NAMES;
}
function hasGoal(args) {
	return args.some((word, index) => !NOT_A_GOAL.test(word) && !FLAG_WITH_VALUE.test(args[index - 1] ?? ""));
}
function readMakefiles(names, folders, mentions) {
	const found = {
		paths: [],
		globs: [],
		statements: []
	};
	const toRead = new Set(names.flatMap((name) => mentions.from(name, folders)));
	for (const path of toRead) {
		const text = mentions.read(path);
		if (GENERATED.test(text) && !mentions.tracked.has(path)) continue;
		found.paths.push(path);
		found.statements.push(...statementsOf(text));
		const words = text.match(INCLUDED)?.flatMap(pathsIn) ?? [];
		found.globs.push(...words.filter((word) => GLOB_WITH_EXTENSION.test(word)));
		const included = words.flatMap((word) => includedFiles(word, folders, mentions));
		for (const file of included) toRead.add(file);
	}
	return found;
}
function includedFiles(word, folders, mentions) {
	const tracked = mentions.files(word, folders).filter((file) => mentions.tracked.has(file));
	const possible = MAKEFILE_NAME.test(word) ? mentions.from(word, folders) : [];
	return [...tracked, ...possible];
}
// src/protection/reach/tasks.ts
const MAY_SELECT_ANY = /[*!^[{$]|\.\.\./;
const TASK_FILES = require_checkpoint.all(({ tasks }) => tasks).map((file) => ({
	file,
	runBy: require_checkpoint.atStart(file.runBy)
}));
function isNamedBy(names, task) {
	const patterns = [...names].map((name) => name.split(/\*+/).map(require_checkpoint.escapeRegExp).join(".*"));
	return patterns.length > 0 && new RegExp(`^(${patterns.join("|")})$`).test(task);
}
function taskCallsOf({ kind, line, words }, folders, mentions) {
	if (!(!kind || kind === "interpreter")) return [];
	const operands = operandWordsOf(words);
	return TASK_FILES.filter(({ runBy }) => runBy.test(line)).flatMap(({ file }) => {
		const names = taskNamesIn(operands, file);
		const nearest = [...folders].flatMap((folder) => nearestTo(folder, file, mentions));
		return [...new Set([...nearest, ...membersFor(line, operands, file, mentions)])].map((path) => {
			const texts = commandsOfTasks(names, file, mentions.read(path));
			return {
				path,
				isMember: !nearest.includes(path),
				names,
				texts
			};
		});
	});
}
function operandWordsOf(words) {
	const end = words.includes("--") ? words.indexOf("--") : words.length;
	return words.slice(1, end).flatMap((word) => word.split(/[\s=,]/)).filter((word) => word !== "" && !word.startsWith("-"));
}
function taskNamesIn(operands, file) {
	if (!file.tasksIn) return void 0;
	return (file.namesIn?.(operands) ?? operands).map((name) => name.replace(/\$.*/, "*"));
}
function commandsOfTasks(names, file, text) {
	return Object.entries(file.tasksIn?.(text) ?? { "": text }).filter(([name]) => !names || isNamedBy(names, name)).flatMap(([, commands]) => commands);
}
function nearestTo(folder, { files }, mentions) {
	const innermostFirst = ["", ...require_checkpoint.foldersOf(folder)].reverse();
	const paths = [];
	for (const above of innermostFirst) {
		const candidates = files.map((name) => above + name);
		paths.push(...candidates);
		if (candidates.some((path) => mentions.isFile(path))) break;
	}
	return paths;
}
function membersFor(line, operands, file, mentions) {
	const isEverywhere = file.inEveryFolder?.test(line);
	if (!isEverywhere && !file.inNamedFolders?.test(line)) return [];
	const members = file.files.flatMap((name) => mentions.named(name));
	if (isEverywhere || MAY_SELECT_ANY.test(line)) return members;
	const nameOf = (path) => /"name"\s*:\s*"([^"]*)"/.exec(mentions.read(path))?.[1] ?? "";
	const chosen = members.filter((path) => operands.some((word) => [node_path.posix.dirname(path), nameOf(path)].includes(node_path.posix.normalize(word))));
	return chosen.length > 0 ? chosen : members;
}
// src/protection/reach/reach.ts
const NAMES_FOLDER = /(?<=(?:\bcd|\bpushd|\s-C|\s--(?:prefix|cwd|dir|directory|working-dir))[ =]+)[^\n;&|]+/g;
const CHECKS = /test|spec|check|verify|lint|(^|[^a-z])ci([^a-z]|$)/i;
const AROUND_INNER_COMMAND = /^\w+=|\$(?=\()|(?<=\))\/\S*/g;
const HAS_BRANCHES = /\|\||\b(if|case)\s|\[\s|\btest\s+[-"$!]/;
const MAX_TEXTS = 2e3;
var Reach = class {
	scripts = new Set();
	shellScripts = new Set();
	surelyRun = new Set();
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
		this.#follow(command, {
			folders: new Set([prefix]),
			isSure: true
		});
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
		const folders = [...this.folders, folderOf(path)];
		for (const file of words.flatMap((word) => this.#mentions.files(word, folders))) if (!require_checkpoint.isCode(file) || SHELL_SCRIPT.test(file)) this.yardsticks.add(file);
	}
	#follow(text, start) {
		const key = `${[...start.folders]} ${text}`;
		if (this.#read.size >= MAX_TEXTS) {
			this.isComplete = false;
			return;
		}
		if (this.#read.has(key)) return;
		this.#read.add(key);
		this.texts.push(text);
		const folders = new Set(start.folders);
		const folderWords = text.match(NAMES_FOLDER)?.flatMap(pathsIn) ?? [];
		for (const word of folderWords) for (const folder of this.#mentions.folders(word, folders)) folders.add(folder);
		for (const folder of folders) {
			this.allFolders.add(folder);
			if (!start.isMember) this.folders.add(folder);
		}
		const isSure = start.isSure && !HAS_BRANCHES.test(text);
		for (const command of require_checkpoint.commandsOf(text)) this.#command(command, {
			...start,
			folders,
			isSure
		});
	}
	#command(command, place) {
		const { kind, line, words } = command;
		const operands = operandsOf(command, place.folders, this.#mentions);
		for (const operand of operands) this.#note(operand, place);
		for (const inner of innerCommandsOf(command)) this.#follow(inner, {
			...place,
			isSure: false
		});
		if (kind === "fileRunner" || kind === "runner") {
			this.#noteFolders(words.slice(1), place);
			return;
		}
		if (/^g?make( |$)/.test(line)) {
			this.#make(words.slice(1), {
				...place,
				isSure: false
			});
			return;
		}
		if (!this.#runTasks(command, place) && mayRunAnything(command, operands)) this.isComplete = false;
	}
	#note({ path, use, isStarted }, place) {
		if (place.isAmongTests && use !== "data" && !CHECKS.test(path)) return;
		({
			script: this.scripts,
			configuration: this.configuration,
			test: this.tests,
			code: this.yardsticks,
			data: this.yardsticks
		})[use].add(path);
		if (use === "code") this.noteYardsticksIn(path);
		if (use === "script") {
			this.shellScripts.add(path);
			if (isStarted && place.isSure) this.surelyRun.add(path);
			const isAmongTests = /(^|\/)(tests?|spec)\//.test(path);
			this.#follow(this.#mentions.read(path), {
				...place,
				isAmongTests,
				isSure: false
			});
		}
	}
	#noteFolders(words, { folders, isMember }) {
		if (isMember) return;
		for (const word of words) {
			const named = word.replace(/::.*|[^/]*[*?].*/s, "");
			const files = this.#mentions.from(named, folders).filter((path) => this.#mentions.isFile(path));
			for (const file of files) this.folders.add(folderOf(file));
			for (const folder of this.#mentions.folders(named, folders)) this.folders.add(folder);
		}
	}
	#runTasks(command, place) {
		const calls = taskCallsOf(command, place.folders, this.#mentions);
		if (calls.length === 0) return false;
		for (const call of calls) this.#followTaskCall(call, place);
		if (calls.some(({ texts }) => texts.length > 0)) return true;
		const args = command.words.slice(1);
		const [name = "", ...rest] = args[0] === "run" ? args.slice(1) : args;
		if ([
			"",
			"ci",
			"i",
			"install"
		].includes(name)) return true;
		if (name === "test") this.isComplete = false;
		else this.#command(require_checkpoint.commandOf([name, ...rest]), place);
		return true;
	}
	#followTaskCall({ path, names, texts, isMember }, place) {
		if (names) {
			const earlier = this.#tasks.get(path) ?? [];
			this.#tasks.set(path, new Set([...earlier, ...names]));
		} else {
			this.scripts.add(path);
			this.isComplete = false;
		}
		for (const text of texts) this.#follow(text, {
			folders: new Set([folderOf(path)]),
			isMember: place.isMember || isMember,
			isSure: place.isSure
		});
	}
	#make(args, place) {
		const names = makefileNamesIn(args);
		const { paths, globs, statements } = readMakefiles(names, place.folders, this.#mentions);
		for (const path of paths) this.#makefiles.add(path);
		for (const glob of globs) this.#includes.push(globOf(glob));
		if (!hasGoal(args)) this.makeNames.usesFirstTarget = true;
		if (statements.length === 0) this.isComplete = false;
		const reached = this.makeNames.follow([...args, ...names], statements);
		this.#follow(commandsIn(reached), place);
		this.#follow(reached.map(({ rest }) => `: ${pathsIn(rest).join(" ")}`).join("\n"), place);
	}
};
function innerCommandsOf({ kind, leadIn, words }) {
	const mayRunItsArguments = !kind || kind === "shell";
	const isCommand = (word) => {
		if (/\$\(|`/.test(word)) return true;
		return mayRunItsArguments && /\s/.test(word);
	};
	return [...leadIn, ...words].filter(isCommand).map((word) => word.replace(AROUND_INNER_COMMAND, ""));
}
function mayRunAnything(command, operands) {
	const { kind, line } = command;
	if (!(!kind || kind === "shell" || kind === "interpreter")) return false;
	if (/ (--version|-V)$/.test(line)) return false;
	const scripts = operands.filter(({ use }) => use === "script");
	if (kind === "shell") return scripts.length === 0 && innerCommandsOf(command).length === 0;
	const [program = ""] = line.split(" ");
	return !scripts.some(({ path }) => path.endsWith(program));
}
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
		this.#scriptFolders = new Set(scripts.flatMap(require_checkpoint.foldersOf));
	}
	isOwnModule = (module) => {
		this.#stems ??= new Set([...this.#tracked].flatMap((path) => path.replace(/\.[^/]*$/, "").split("/")));
		const [, sign, name = ""] = /^["']?(?:@[\w-]+\/)?(\W?)([\w-]*)/.exec(module) ?? [];
		return sign !== "" || this.#stems.has(name);
	};
	file(path) {
		if (this.protect.names(path)) return true;
		if (this.#defaults.isTestName(path)) return true;
		if (this.#sealOf(path)) return true;
		if (this.#isScript(path)) return true;
		if (this.manifestOf(path)) return true;
		if (this.named.yardsticks.has(path)) return true;
		return require_steps.INSTALL_FOLDERS.some(({ looseFiles }) => looseFiles?.test(path));
	}
	folder(path) {
		if (this.protect.names(path)) return "all";
		const has = (name) => require_checkpoint.statOf((0, node_path.join)(this.#root, path, name)) !== void 0;
		const interests = require_steps.INSTALL_FOLDERS.map(({ interest }) => interest?.(path, has));
		if (interests.includes("packages")) return "packages";
		if (interests.includes("some")) return "some";
		return this.#mayHoldFilesOfInterest(path) ? "some" : "none";
	}
	#mayHoldFilesOfInterest(folder) {
		if (this.#scriptFolders.has(`${folder}/`)) return true;
		if (MAY_HOLD_SEALS.test(folder)) return true;
		if (this.#defaults.configurationOf(`${folder}/__init__.py`)) return true;
		if (this.protect.leadsInto(folder)) return true;
		return this.#defaults.inTestFolder(`${folder}/`);
	}
	followLinks({ files }) {
		for (const [path, { target, visibility }] of files) {
			if (target === void 0) continue;
			if (visibility === "package") continue;
			if (node_path.posix.isAbsolute(target)) continue;
			if (!this.#defaults.inTestFolder(`${node_path.posix.basename(path)}/`) && !this.file(path)) continue;
			const destination = node_path.posix.join(path, "..", target).replace(/\/$/, "");
			this.#links.set(destination, path);
		}
	}
	isTest(path) {
		if (this.#defaults.inTestFolder(path) || this.named.tests.has(path)) return true;
		return this.#defaults.isTestName(path) && this.#sealOf(path) === void 0;
	}
	isOnlyMentioned(path) {
		if (!this.named.shellScripts.has(path)) return false;
		if (this.named.surelyRun.has(path)) return false;
		if (this.named.configuration.has(path)) return false;
		if (this.protect.has(path)) return false;
		return !this.#sealOf(path) && !this.manifestOf(path);
	}
	liesAmongTests(path) {
		return this.isTest(path) || MOCKS.test(path) || RECORDED.test(path);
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
		if (role === "test") return !before && require_steps.isListedInBuild(path, (each) => this.isTest(each), workspace) ? "open" : "test";
		if (!before && !this.named.scripts.has(path) && require_steps.isInNewPackage(path, this.named, workspace)) return "test";
		const forms = this.#defaults.fixturesOf(path);
		if (!forms) return role;
		const textBefore = require_checkpoint.decode(workspace.read(path, before));
		const textAfter = text?.() ?? require_checkpoint.decode(workspace.read(path, workspace.files.get(path)));
		return onlyGainsFixtures(this.#parser?.read(path, textBefore), this.#parser?.read(path, textAfter), forms) ? "test" : role;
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
		if (readBy === void 0) return true;
		return this.#isScript(path) || this.named.mayRun(readBy);
	}
	#throughLinks(path) {
		if (this.#links.size === 0) return path;
		if (this.#roleByName(path) !== "open") return path;
		const target = [path, ...require_checkpoint.foldersOf(path).map((folder) => folder.slice(0, -1))].find((each) => this.#links.has(each));
		if (target === void 0) return path;
		return this.#links.get(target) + path.slice(target.length);
	}
	#roleByName(path) {
		if (this.protect.has(path)) return "protect";
		if (this.named.scripts.has(path) || this.named.isMakefile(path)) return "script";
		if (this.#isYardstickData(path)) return "yardstick";
		if (this.#defaults.inTestFolder(path)) return "test";
		const seal = this.#sealOf(path);
		if (seal) return seal;
		if (this.manifestOf(path)) return "manifest";
		if (this.#defaults.isTestName(path) || this.named.tests.has(path)) return "test";
		return this.#isScript(path) ? "script" : "open";
	}
	#isYardstickData(path) {
		if (!this.named.yardsticks.has(path)) return false;
		if (require_checkpoint.isCode(path)) return false;
		return !this.manifestOf(path) && !this.#sealOf(path);
	}
	#isSealedAutomation(path) {
		if (!this.#hookScripts) return false;
		return isAutomation(path) || isHookData(path, this.#tracked) || this.#hookScripts.has(path);
	}
	#sealOf(path) {
		if (this.#isSealedAutomation(path)) return "automation";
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
		const isKnown = (path) => !require_checkpoint.foldersOf(path).some((folder) => this.#unknown.has(folder));
		const added = [...workspace.files].filter(([path, { visibility }]) => visibility === "visible" && !inBase.has(path)).map(([path]) => path).filter(isKnown);
		for (const path of added) workspace.startedAs(path, void 0);
		workspace.forgetFolders(added);
	}
	async #readSubmodule(git, commit, prefix) {
		if (!require_checkpoint.statOf((0, node_path.join)(git.cwd, ".git"))) return;
		try {
			await this.read(git, await new require_steps.Commits(git, this.#context, "").commit(commit), prefix);
		} catch (error) {
			this.#context.cancel.throwIfAborted();
			this.#unknown.add(prefix);
			this.#context.warn("not-checked", `Changes in the submodule ${require_checkpoint.quote$1(prefix)} were not checked. ${require_checkpoint.messageOf(error)}.`);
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
			const stats = require_checkpoint.statOf(file);
			const state = stats && require_checkpoint.readState(file, stats, "visible", () => workspace.store.ingest(file, stats.size, true));
			if (!require_checkpoint.same(state, workspace.files.get(prefix + name))) workspace.startedAs(prefix + name, state);
		}
		(0, node_fs.rmSync)(folder, { recursive: true });
	}
};
async function leftOutBySparseCheckout(git) {
	if (await git.ask("config", "--bool", "core.sparseCheckout") !== "true") return new Set();
	const skipped = (await git.list("ls-files", "-z", "-t")).filter((record) => record.startsWith("S "));
	return new Set(skipped.map((record) => record.slice(2)).filter((name) => !require_checkpoint.statOf((0, node_path.join)(git.cwd, name))));
}
// src/run/snapshot.ts
async function takeSnapshot(config, context, token) {
	const repository = await readRepository(config.cwd, context);
	const base = config["check-against"] ? await readBase(repository, config["check-against"], token, context) : void 0;
	for (const path of base?.tree.paths() ?? []) repository.tracked.add(path);
	const protection = new Protection(config, repository);
	const workspace = new require_checkpoint.Workspace(repository, protection, context, base?.tree.rules);
	await workspace.snapshot(context.cancel);
	await require_secrets.learnSecrets(workspace, config, context);
	await base?.tree.underlay(workspace);
	protection.followLinks(workspace);
	for (const warning of warningsForUnmatchedPatterns(protection, workspace)) context.warn("configuration", warning);
	if (context.server && holdsPushCredentials(repository)) context.warn("configuration", "The checkout left credentials that any command here can push with. Give it `persist-credentials: false`.");
	return {
		workspace,
		protection,
		base: base?.commit
	};
}
async function readBase({ git }, name, token, context) {
	try {
		if (!git) throw new Error("There is no git repository in the workspace. Check one out first");
		const commits = new require_steps.Commits(git, context, token);
		const commit = await (name.toLowerCase() === "auto" ? commits.base() : commits.baseFor(name));
		const tree = new BaseTree(context);
		await tree.read(commits.git, commit);
		return {
			commit,
			tree
		};
	} catch (error) {
		context.cancel.throwIfAborted();
		throw new require_checkpoint.Refused(require_checkpoint.withoutCredentials(`\`check-against\` is ${require_checkpoint.quote$1(name)}. ${require_checkpoint.messageOf(error)}.`));
	}
}
function warningsForUnmatchedPatterns({ protect, exempt }, workspace) {
	function* paths() {
		yield* workspace.authorships.keys();
		yield* workspace.files.keys();
	}
	return Object.entries({
		protect,
		"allow-changes": exempt
	}).flatMap(([input, patterns]) => patterns.unmatched(paths).map((pattern) => `The \`${input}\` pattern ${require_checkpoint.quote$1(pattern)} matches no file.`));
}
// src/run/setup.ts
async function prepare(config, credentials, supervisor, isKnownFailure) {
	const { context, strays } = supervisor;
	let obtained;
	const executable = () => {
		obtained ??= new Installer(config, context, strays).obtain();
		return obtained;
	};
	const installsNow = config["check-against"] ? config["second-opinion"] : !config["skip-if-green"];
	const [{ base, ...snapshot }] = await both(takeSnapshot(config, context, credentials.githubToken), installsNow ? executable() : void 0);
	const approvals = config["allow-approved"] ? await findApprovals({
		base,
		...snapshot
	}, context, credentials.githubToken) : void 0;
	const isApproved = approvals?.some(require_steps.coversWholeChange);
	await require_secrets.contain(supervisor, config, credentials, snapshot.workspace.repository);
	const given = {
		config,
		context,
		supervisor,
		isKnownFailure,
		isApproved,
		...snapshot
	};
	const gatherer = new Gatherer(given);
	await gatherer.start();
	const startsGreen = gatherer.before !== void 0 && require_checkpoint.isGreen(gatherer.before) && require_steps.conflictsOf(context).length === 0;
	return {
		...given,
		credentials,
		gatherer,
		base,
		approvals,
		startsGreen,
		executable
	};
}
async function both(one, other) {
	const errors = (await Promise.allSettled([one, other])).filter((result) => result.status === "rejected").map((result) => result.reason);
	if (errors.length > 0 && errors.every((error) => error instanceof require_checkpoint.Refused)) throw new require_checkpoint.Refused(...errors.flatMap(({ faults }) => faults));
	return Promise.all([one, other]);
}
// src/run/run.ts
async function plainPass(setup) {
	const { config, startsGreen } = setup;
	if (config["check-against"]) return require_steps.checkWork(setup);
	if (config["skip-if-green"] && startsGreen) return require_steps.untouched(setup);
	return require_steps.checkWork(setup, await require_steps.runClaude(setup));
}
async function run(configured, invocation) {
	const { facts, remarks } = await perform(configured, invocation, { pass: async (setup) => ({ facts: await plainPass(setup) }) });
	return reportOf(facts, remarks, configured.config, configured.redactor);
}
async function perform(configured, invocation, { pass, isKnownFailure }) {
	const { config, credentials, faults } = configured;
	const notes = new Set();
	const context = require_secrets.contextOf(invocation, notes);
	for (const text of configured.warnings) context.warn("configuration", text);
	const supervisor = new require_secrets.Supervisor(context);
	let setup;
	let outcome;
	try {
		if (faults.length > 0) throw new require_checkpoint.Refused(...faults);
		(0, node_fs.mkdirSync)(context.commandFolder, {
			recursive: true,
			mode: 448
		});
		setup = await prepare(config, credentials, supervisor, isKnownFailure);
		outcome = await pass(setup);
	} catch (error) {
		outcome = { facts: require_steps.interrupted(setup ? require_steps.untouched(setup) : require_steps.NOTHING_KNOWN, error, context) };
	}
	await supervisor.close();
	const { ended, survivors } = supervisor.strays;
	if (survivors.length > 0) context.warn("processes", `These processes could not be ended: ${require_checkpoint.quoteSome(survivors.map(({ command }) => command))}.`);
	if (!require_checkpoint.isSwapped(context.scratch)) await (0, node_fs_promises.rm)(context.scratch, {
		recursive: true,
		force: true
	}).catch(() => {});
	return {
		...outcome,
		remarks: {
			base: setup?.base,
			strays: ended,
			warnings: context.warnings(),
			notes: [...notes]
		}
	};
}
// src/process/margin.ts
function withMargin(lines) {
	return lines.map((line) => ` | ${line}`).join("\n");
}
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
Object.defineProperty(exports, "inline_tests_exports", {
	enumerable: true,
	get: function() {
		return inline_tests_exports;
	}
});
Object.defineProperty(exports, "movesAmong", {
	enumerable: true,
	get: function() {
		return movesAmong;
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
Object.defineProperty(exports, "store", {
	enumerable: true,
	get: function() {
		return store;
	}
});
Object.defineProperty(exports, "withMargin", {
	enumerable: true,
	get: function() {
		return withMargin;
	}
});
