let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_run = require("./run.cjs");
const require_signals = require("./signals.cjs");
let node_crypto = require("node:crypto");
let os = require("os");
let crypto = require("crypto");
let fs = require("fs");
let path = require("path");
os = require_run.__toESM(os, 1);
crypto = require_run.__toESM(crypto, 1);
fs = require_run.__toESM(fs, 1);
path = require_run.__toESM(path, 1);
// src/github/artifact.ts
const BASE_MS = 2e4;
const MS_PER_MEGABYTE = 1e3;
const PUBLISHED = [
	require_run.FILES.report,
	require_run.FILES.summary,
	require_run.FILES.log,
	require_run.FILES.patch,
	...Object.values(require_run.COMMAND_LOGS)
];
function planUpload(config, env) {
	if (!config["upload-artifact"]) return void 0;
	const unique = [
		"claude-guard",
		env.GITHUB_JOB,
		env.GITHUB_RUN_ATTEMPT,
		(0, node_crypto.randomBytes)(4).toString("hex")
	];
	return {
		name: config["artifact-name"] || unique.filter(Boolean).join("-"),
		retentionDays: config["retention-days"]
	};
}
async function upload(plan, folder, env, cancel) {
	try {
		const files = PUBLISHED.map((name) => (0, node_path.join)(folder, name)).filter((file) => require_run.look(file)?.isFile());
		const bytes = files.reduce((sum, file) => sum + (require_run.look(file)?.size ?? 0), 0);
		const { DefaultArtifactClient } = await Promise.resolve().then(() => require("./artifact.cjs"));
		const options = { retentionDays: plan.retentionDays };
		const sending = require_run.unlessAborted(cancel, new DefaultArtifactClient().uploadArtifact(plan.name, files, folder, options));
		const limit = BASE_MS + bytes / 1e6 * MS_PER_MEGABYTE;
		if (!await require_run.within(limit, sending)) throw new Error(`it took over ${Math.round(limit / 1e3)} seconds`);
		return `${runUrl(env)}/artifacts/${(await sending).id}`;
	} catch (error) {
		const why = require_run.quote(require_run.clip(require_run.messageOf(error), 500));
		throw new Error(`The artifact was not uploaded: ${why}. Its files are in ${require_run.quote(folder)}.`);
	}
}
function runUrl(env) {
	return `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`;
}
// src/github/comment.ts
const MAX_BODY_BYTES = 63e3;
const MAX_MS = 2e4;
async function comment(report, config, job, cancel) {
	if (config.comment === "never" || job.pullRequest === void 0) return;
	try {
		const posting = require_run.unlessAborted(cancel, post(report, config, job, job.pullRequest));
		if (!await require_run.within(MAX_MS, posting)) throw new Error(`it took over ${MAX_MS / 1e3} seconds`);
		await posting;
	} catch (error) {
		throw new Error(`The comment was not posted: ${require_run.quote(require_run.clip(require_run.messageOf(error), 500))}. It needs \`pull-requests: write\`, which a fork's pull request never gets.`);
	}
}
async function post(report, config, { env }, issue_number) {
	const { getOctokit } = await Promise.resolve().then(() => require("./github.cjs")).then((n) => n.github_exports);
	const { rest, paginate } = getOctokit(config["github-token"], { baseUrl: env.GITHUB_API_URL });
	const [owner = "", repo = ""] = env.GITHUB_REPOSITORY?.split("/") ?? [];
	const folder = node_path.posix.resolve("/", config["working-directory"]);
	const identity = JSON.stringify([
		env.GITHUB_WORKFLOW,
		env.GITHUB_JOB,
		env.GITHUB_ACTION,
		folder,
		config["comment-key"]
	]);
	const marker = `<!-- claude-guard ${(0, node_crypto.createHash)("sha256").update(identity).digest("hex").slice(0, 16)} -->`;
	const source = [
		env.GITHUB_WORKFLOW,
		env.GITHUB_JOB,
		folder.slice(1)
	].filter(Boolean).join(" / ");
	const body = `${marker}\n${require_run.summaryOf(report, MAX_BODY_BYTES)}\n[The run](${runUrl(env)}) of ${require_run.quote(require_run.clip(source, 200))}\n`;
	const marked = (await paginate(rest.issues.listComments, {
		owner,
		repo,
		issue_number,
		per_page: 100
	})).filter((each) => each.body?.startsWith(marker));
	const self = marked.length > 0 && (await rest.users.getAuthenticated().catch(() => void 0))?.data.login;
	const own = marked.findLast(({ user }) => self ? user?.login === self : user?.type === "Bot");
	if (own) await rest.issues.updateComment({
		owner,
		repo,
		comment_id: own.id,
		body
	});
	else if (config.comment === "always" || !require_run.VERDICT_IS_GREEN[report.verdict]) await rest.issues.createComment({
		owner,
		repo,
		issue_number,
		body
	});
}
// src/github/job.ts
function readJob(env) {
	const event = env.GITHUB_EVENT_PATH ? require_run.asObject(JSON.parse((0, node_fs.readFileSync)(env.GITHUB_EVENT_PATH, "utf8"))) : {};
	const [pull, issue] = [require_run.asObject(event.pull_request), require_run.asObject(event.issue)];
	const given = Object.entries(env).filter(([name]) => name.startsWith("INPUT_"));
	const repositoryOf = (side) => require_run.asObject(require_run.asObject(side).repo).full_name;
	const hasNoSecrets = repositoryOf(pull.head) !== (repositoryOf(pull.base) ?? env.GITHUB_REPOSITORY) && repositoryOf(pull.head) || require_run.asObject(require_run.asObject(pull.head).repo).fork || env.GITHUB_ACTOR === "dependabot[bot]";
	return {
		env,
		inputs: Object.fromEntries(given.map(([name, value]) => [name.slice(6).toLowerCase(), value])),
		trigger: triggerOf(env, event),
		pullRequest: require_run.asNumber(pull.number ?? (issue.pull_request ? issue.number : require_run.asObjects(require_run.asObject(event.workflow_run).pull_requests)[0]?.number)),
		credentialAdvice: hasNoSecrets ? "A pull request from a fork or from Dependabot gets no secret for `anthropic-api-key`. Judge it with `check-against: auto`, which needs no key." : "Set `anthropic-api-key` or `claude-code-oauth-token`, and see that the secret exists under that name."
	};
}
function triggerOf({ GITHUB_EVENT_NAME: name = "unknown", GITHUB_SHA: merge }, event) {
	const pull = require_run.asObject(event.pull_request);
	const [base, head] = [pull.base, pull.head].map((side) => require_run.asString(require_run.asObject(side).sha));
	if (base && head) return {
		kind: "pull-request",
		base,
		head,
		merge,
		targetsBase: name === "pull_request_target"
	};
	const groupBase = require_run.asString(require_run.asObject(event.merge_group).base_sha);
	if (groupBase) return {
		kind: "merge-group",
		base: groupBase
	};
	if (name === "push") {
		const before = require_run.asString(event.before)?.replace(/^0+$/, "") || void 0;
		const branch = require_run.asString(require_run.asObject(event.repository).default_branch);
		return {
			kind: "push",
			before,
			defaultBranch: branch && `origin/${branch}`
		};
	}
	const followsPull = require_run.asString(require_run.asObject(event.workflow_run).event)?.startsWith("pull_request");
	return {
		kind: "other",
		name,
		pullRequest: Boolean(require_run.asObject(event.issue).pull_request || followsPull)
	};
}
// src/github/outputs.ts
const MAX_RESULT = 5e4;
const MAX_STRUCTURED = 1e5;
const MAX_CHANGED_FILES = 5e4;
const SHORTENED = "\n[Shortened. `report-file` holds all of it.]";
const OUTPUTS = {
	verdict: "`verified`, `already-green` or `unverified` (green); `needs-review`, `error`, `failed`, `unfinished` or `blocked` (red).",
	ending: "How the run ended, such as `completed`, `max-turns` or `gave-up`.",
	reason: "One line that names the cause. It is also the step's error message.",
	result: `Claude's last answer, shortened to ${MAX_RESULT} characters.`,
	"structured-output": `The answer to \`json-schema\`, as JSON. Empty, with a warning, past ${MAX_STRUCTURED} characters.`,
	turns: "How many replies the main agent made.",
	"cost-usd": "The CLI's estimate of what the run cost.",
	denials: "How many tool calls were denied.",
	"session-id": "The CLI's session.",
	changed: "`true` or `false`: whether files were changed.",
	"changed-files": `A JSON array of paths from the repository root. Shortened, with a warning, past ${MAX_CHANGED_FILES} characters.`,
	"report-file": "The path of `report.json`.",
	"summary-file": "The path of `summary.md`.",
	"log-file": "The path of `claude-run.jsonl`.",
	"patch-file": "The path of `changes.patch`. Empty when nothing changed.",
	"artifact-name": "The name of the artifact. Empty when there is none.",
	"artifact-url": "Where to download it."
};
function outputsOf(report, stored, warn) {
	const { verdict, ending, reason, claude, changes } = report;
	const { result = "", structuredOutput } = claude ?? {};
	const json = JSON.stringify(structuredOutput) ?? "";
	if (json.length > MAX_STRUCTURED) warn("The answer is too long for `structured-output`. Read it from `report-file`.");
	let room = 49999;
	const paths = changes?.flatMap(({ path }) => {
		room -= JSON.stringify(path).length + 1;
		return room >= 0 ? path : [];
	});
	if (room < 0) warn(`\`changed-files\` lists ${paths?.length} of ${changes?.length} files. \`report-file\` lists all.`);
	return {
		verdict,
		ending,
		reason,
		result: result.length > MAX_RESULT ? require_run.clip(result, 49956) + SHORTENED : result,
		"structured-output": json.length > MAX_STRUCTURED ? "" : json,
		turns: claude?.turns,
		"cost-usd": claude?.costUsd === void 0 ? void 0 : Number(claude.costUsd.toFixed(6)),
		denials: claude?.denials.length,
		"session-id": claude?.sessionId,
		changed: changes && changes.length > 0,
		"changed-files": JSON.stringify(paths),
		"report-file": stored.report,
		"summary-file": stored.summary,
		"log-file": stored.log,
		"patch-file": stored.patch
	};
}
// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
	if (input === null || input === void 0) return "";
	else if (typeof input === "string" || input instanceof String) return input;
	return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
	if (!Object.keys(annotationProperties).length) return {};
	return {
		title: annotationProperties.title,
		file: annotationProperties.file,
		line: annotationProperties.startLine,
		endLine: annotationProperties.endLine,
		col: annotationProperties.startColumn,
		endColumn: annotationProperties.endColumn
	};
}
// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
	const cmd = new Command(command, properties, message);
	process.stdout.write(cmd.toString() + os.EOL);
}
const CMD_STRING = "::";
var Command = class {
	constructor(command, properties, message) {
		if (!command) command = "missing.command";
		this.command = command;
		this.properties = properties;
		this.message = message;
	}
	toString() {
		let cmdStr = CMD_STRING + this.command;
		if (this.properties && Object.keys(this.properties).length > 0) {
			cmdStr += " ";
			let first = true;
			for (const key in this.properties) if (this.properties.hasOwnProperty(key)) {
				const val = this.properties[key];
				if (val) {
					if (first) first = false;
					else cmdStr += ",";
					cmdStr += `${key}=${escapeProperty(val)}`;
				}
			}
		}
		cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
		return cmdStr;
	}
};
function escapeData(s) {
	return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
	return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}
// node_modules/@actions/core/lib/file-command.js
function issueFileCommand(command, message) {
	const filePath = process.env[`GITHUB_${command}`];
	if (!filePath) throw new Error(`Unable to find environment variable for file command ${command}`);
	if (!fs.existsSync(filePath)) throw new Error(`Missing file at path: ${filePath}`);
	fs.appendFileSync(filePath, `${toCommandValue(message)}${os.EOL}`, { encoding: "utf8" });
}
function prepareKeyValueMessage(key, value) {
	const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
	const convertedValue = toCommandValue(value);
	if (key.includes(delimiter)) throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
	if (convertedValue.includes(delimiter)) throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
	return `${key}<<${delimiter}${os.EOL}${convertedValue}${os.EOL}${delimiter}`;
}
var ExitCode;
(function(ExitCode) {
	ExitCode[ExitCode["Success"] = 0] = "Success";
	ExitCode[ExitCode["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function setSecret(secret) {
	issueCommand("add-mask", {}, secret);
}
function setOutput(name, value) {
	if (process.env["GITHUB_OUTPUT"] || "") return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
	process.stdout.write(os.EOL);
	issueCommand("set-output", { name }, toCommandValue(value));
}
function debug(message) {
	issueCommand("debug", {}, message);
}
function error(message, properties = {}) {
	issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
	issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
	process.stdout.write(message + os.EOL);
}
function saveState(name, value) {
	if (process.env["GITHUB_STATE"] || "") return issueFileCommand("STATE", prepareKeyValueMessage(name, value));
	issueCommand("save-state", { name }, toCommandValue(value));
}
// src/github/runner.ts
const MAX_ANNOTATION = 4096;
const MAX_WARNINGS = 6;
const MAX_ERRORS = 9;
var Runner = class {
	#redactor;
	#env;
	constructor(env, redactor) {
		this.#env = env;
		this.#redactor = redactor;
	}
	log = (line) => info(require_run.inert(line));
	warn = (sentence) => warning(this.#annotation(sentence));
	mask(values) {
		for (const value of values) if (!value.includes("\n")) setSecret(value);
	}
	setOutputs(outputs) {
		for (const [name, value] of Object.entries(outputs)) setOutput(name, String(value ?? ""));
	}
	setOutputsInAdvance() {
		const empty = Object.fromEntries(Object.keys(OUTPUTS).map((name) => [name, ""]));
		this.setOutputs({
			...empty,
			verdict: "error",
			ending: "crashed",
			reason: "The step was killed before its verdict."
		});
	}
	handOver(work) {
		saveState("handover", JSON.stringify(work));
	}
	annotate({ verdict, reason, findings, warnings, claude }) {
		const denied = claude?.denials.length && verdict !== "blocked";
		const all = [
			...verdict === "unverified" ? [reason] : [],
			...warnings,
			...findings.filter(({ level }) => level === "warning").map(({ title }) => title),
			...denied ? [`Denied tool calls: ${claude.denials.length}. The summary gives the rule that each needs.`] : []
		];
		for (const sentence of all.slice(0, MAX_WARNINGS)) this.warn(sentence);
		if (all.length > MAX_WARNINGS) this.warn(`The summary lists ${all.length - MAX_WARNINGS} more warnings.`);
		if (require_run.VERDICT_IS_GREEN[verdict]) return;
		error(this.#annotation(reason), { title: `claude-guard: ${verdict}` });
		const located = findings.filter(({ level, path }) => level !== "warning" && path);
		for (const { title, advice, path } of located.slice(0, MAX_ERRORS)) error(this.#annotation(`${title} ${advice}`), { file: require_run.inert(path ?? "") });
	}
	summarise(report) {
		try {
			if (this.#env.GITHUB_STEP_SUMMARY) (0, node_fs.appendFileSync)(this.#env.GITHUB_STEP_SUMMARY, require_run.summaryOf(report));
		} catch (failure) {
			this.warn(`The summary could not be written: ${require_run.quote(require_run.messageOf(failure))}.`);
		}
	}
	fail(sentence) {
		error(this.#annotation(sentence));
	}
	#annotation(text) {
		return require_run.clip(require_run.inert(require_run.oneLine(this.#redactor.text(text))), MAX_ANNOTATION);
	}
};
// src/github/steps.ts
var steps_exports = require_run.__exportAll({ postStep: () => postStep });
async function mainStep(env) {
	const cancel = require_signals.cancellation();
	let runner = new Runner(env, new require_run.Redactor([]));
	try {
		runner.setOutputsInAdvance();
		const job = readJob(env);
		const workspace = env.GITHUB_WORKSPACE || process.cwd();
		const { credentialAdvice, inputs, trigger } = job;
		const configured = require_run.configure(inputs, env, {
			workspace,
			platform: process.platform,
			credentialAdvice
		});
		const { config, redactor } = configured;
		runner = new Runner(env, redactor);
		runner.mask(new require_run.Redactor(require_run.secretsOf(inputs, {}, {})).values);
		const temp = env.RUNNER_TEMP || (0, node_os.tmpdir)();
		const [folder, marker] = [(0, node_fs.mkdtempSync)((0, node_path.join)(temp, "claude-guard-")), require_run.newMarker()];
		const handover = {
			folder,
			marker,
			upload: planUpload(config, env)
		};
		runner.handOver(handover);
		const places = {
			workspace,
			folder,
			toolCache: env.RUNNER_TOOL_CACHE || (0, node_path.join)(temp, "claude-guard-tools"),
			server: env.GITHUB_SERVER_URL
		};
		const report = await require_run.run(configured, {
			...places,
			env,
			marker,
			trigger,
			redactor,
			cancel,
			progress: runner.log
		});
		await publish(report, {
			configured,
			job,
			runner,
			handover,
			cancel
		});
		return require_run.VERDICT_IS_GREEN[report.verdict] ? 0 : 1;
	} catch (error) {
		runner.fail(`claude-guard could not go on: ${require_run.quote(require_run.messageOf(error))}.`);
		return 1;
	}
}
async function publish(report, { configured, job, runner, handover, cancel }) {
	const { folder, upload: plan } = handover;
	const stored = require_run.store(report, folder);
	for (const line of require_run.linesOf(report)) runner.log(line);
	runner.annotate(report);
	runner.setOutputs({
		...outputsOf(report, stored, runner.warn),
		"artifact-name": plan?.name
	});
	runner.summarise(report);
	if (cancel.aborted) return;
	const commenting = comment(report, configured.config, job, cancel).catch((error) => runner.warn(require_run.messageOf(error)));
	try {
		if (plan) runner.setOutputs({ "artifact-url": await upload(plan, folder, job.env, cancel) });
	} catch (error) {
		if (cancel.aborted) return;
		runner.warn(require_run.messageOf(error));
		runner.setOutputs({ "artifact-name": "" });
	}
	runner.handOver(require_run.isSwapped((0, node_path.join)(folder, require_run.FILES.scratch)) ? {
		...handover,
		upload: void 0
	} : void 0);
	await commenting;
}
async function postStep(env) {
	const { folder, marker, upload: plan } = JSON.parse(env.STATE_handover ?? "");
	const runner = new Runner(env, new require_run.Redactor(require_run.secretsOf(readJob(env).inputs, env, {})));
	let code = 0;
	try {
		if (await require_run.recover(folder, marker)) runner.warn("The step was killed during a replay. Its files are back in place.");
	} catch (error) {
		runner.fail(require_run.messageOf(error));
		code = 1;
	}
	if (plan) await upload(plan, folder, env, require_signals.cancellation()).catch((error) => runner.warn(require_run.messageOf(error)));
	return code;
}
Object.defineProperty(exports, "debug", {
	enumerable: true,
	get: function() {
		return debug;
	}
});
Object.defineProperty(exports, "error", {
	enumerable: true,
	get: function() {
		return error;
	}
});
Object.defineProperty(exports, "info", {
	enumerable: true,
	get: function() {
		return info;
	}
});
Object.defineProperty(exports, "mainStep", {
	enumerable: true,
	get: function() {
		return mainStep;
	}
});
Object.defineProperty(exports, "setSecret", {
	enumerable: true,
	get: function() {
		return setSecret;
	}
});
Object.defineProperty(exports, "steps_exports", {
	enumerable: true,
	get: function() {
		return steps_exports;
	}
});
Object.defineProperty(exports, "warning", {
	enumerable: true,
	get: function() {
		return warning;
	}
});
