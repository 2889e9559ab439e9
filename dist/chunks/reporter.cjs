const require_swap = require("./swap.cjs");
const require_store = require("./store.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_crypto = require("node:crypto");
let node_timers_promises = require("node:timers/promises");
let fs = require("fs");
let path = require("path");
let os = require("os");
let crypto = require("crypto");
fs = require_swap.__toESM(fs, 1);
path = require_swap.__toESM(path, 1);
os = require_swap.__toESM(os, 1);
crypto = require_swap.__toESM(crypto, 1);
// src/github/artifact.ts
const BASE_MS = 2e4;
const MS_PER_MEGABYTE = 1e3;
const MAX_COMPRESSED_PATCH_BYTES = 2 ** 24;
const PUBLISHED = [
	require_swap.FILES.report,
	require_swap.FILES.summary,
	require_swap.FILES.log,
	require_swap.FILES.patch,
	...Object.values(require_swap.COMMAND_LOGS)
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
		const files = PUBLISHED.map((name) => (0, node_path.join)(folder, name)).filter((file) => require_store.look(file)?.isFile());
		const bytes = files.reduce((sum, file) => sum + (require_store.look(file)?.size ?? 0), 0);
		const { DefaultArtifactClient } = await Promise.resolve().then(() => require("./artifact.cjs"));
		const isPatchLarge = (require_store.look((0, node_path.join)(folder, require_swap.FILES.patch))?.size ?? 0) > MAX_COMPRESSED_PATCH_BYTES;
		const options = {
			retentionDays: plan.retentionDays,
			compressionLevel: isPatchLarge ? 0 : void 0
		};
		const sending = require_swap.unlessAborted(cancel, new DefaultArtifactClient().uploadArtifact(plan.name, files, folder, options));
		const limit = BASE_MS + bytes / 1e6 * MS_PER_MEGABYTE;
		if (!await require_swap.within(limit, sending)) throw new Error(`it took over ${Math.round(limit / 1e3)} seconds`);
		return `${runUrl(env)}/artifacts/${(await sending).id}`;
	} catch (error) {
		const why = require_store.quote(require_store.clip(require_store.messageOf(error), 500));
		throw new Error(`The artifact was not uploaded: ${why}. Its files are in ${require_store.quote(folder)}.`);
	}
}
function runUrl(env) {
	return `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`;
}
// src/github/job.ts
function readJob(env) {
	const event = env.GITHUB_EVENT_PATH ? require_swap.asObject(JSON.parse((0, node_fs.readFileSync)(env.GITHUB_EVENT_PATH, "utf8"))) : {};
	const [pull, issue] = [require_swap.asObject(event.pull_request), require_swap.asObject(event.issue)];
	const given = Object.entries(env).filter(([name]) => name.startsWith("INPUT_"));
	const repositoryOf = (side) => require_swap.asObject(require_swap.asObject(side).repo).full_name;
	const hasNoSecrets = repositoryOf(pull.head) !== (repositoryOf(pull.base) ?? env.GITHUB_REPOSITORY) && repositoryOf(pull.head) || require_swap.asObject(require_swap.asObject(pull.head).repo).fork || env.GITHUB_ACTOR === "dependabot[bot]";
	return {
		env,
		inputs: Object.fromEntries(given.map(([name, value]) => [name.slice(6).toLowerCase(), value])),
		trigger: triggerOf(env, event),
		pullRequest: require_swap.asNumber(pull.number ?? (issue.pull_request ? issue.number : require_swap.asObjects(require_swap.asObject(event.workflow_run).pull_requests)[0]?.number)),
		credentialAdvice: hasNoSecrets ? "A pull request from a fork or from Dependabot gets no secret for `anthropic-api-key`. Judge it with `check-against: auto`, which needs no key." : "Set `anthropic-api-key` or `claude-code-oauth-token`, and see that the secret exists under that name."
	};
}
function triggerOf({ GITHUB_EVENT_NAME: name = "unknown", GITHUB_SHA: merge }, event) {
	const pull = require_swap.asObject(event.pull_request);
	const [base, head] = [pull.base, pull.head].map((side) => require_swap.asString(require_swap.asObject(side).sha));
	if (base && head) return {
		kind: "pull-request",
		base,
		head,
		merge,
		targetsBase: name === "pull_request_target"
	};
	const groupBase = require_swap.asString(require_swap.asObject(event.merge_group).base_sha);
	if (groupBase) return {
		kind: "merge-group",
		base: groupBase
	};
	if (name === "push") {
		const before = require_swap.asString(event.before)?.replace(/^0+$/, "") || void 0;
		const branch = require_swap.asString(require_swap.asObject(event.repository).default_branch);
		return {
			kind: "push",
			before,
			defaultBranch: branch && `origin/${branch}`
		};
	}
	const followsPull = require_swap.asString(require_swap.asObject(event.workflow_run).event)?.startsWith("pull_request");
	return {
		kind: "other",
		name,
		pullRequest: Boolean(require_swap.asObject(event.issue).pull_request || followsPull)
	};
}
// src/github/main-process.ts
const POLL_MS = 50;
const GRACE_MS = 6e4;
function startOf(pid) {
	const stat = require_store.readSmall(`/proc/${pid}/stat`);
	const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
	return fields[0] === "Z" ? void 0 : fields[19];
}
async function endMainProcess({ pid, started }) {
	const isRunning = () => started !== void 0 && startOf(pid) === started;
	if (!isRunning()) return false;
	require_swap.signal(pid, "SIGINT");
	for (const deadline = performance.now() + GRACE_MS; isRunning() && performance.now() < deadline;) await (0, node_timers_promises.setTimeout)(POLL_MS);
	if (isRunning()) require_swap.signal(pid, "SIGKILL");
	return true;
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
	"artifact-url": "Where to download it.",
	"pull-request-url": "The open pull request of `pull-request-branch`. Empty when there is none."
};
function outputsOf(report, stored, warn) {
	const { verdict, ending, reason, claude, changes } = report;
	const { result = "", structuredOutput } = claude ?? {};
	const cost = require_swap.costOf(report);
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
		result: result.length > MAX_RESULT ? require_store.clip(result, 49956) + SHORTENED : result,
		"structured-output": json.length > MAX_STRUCTURED ? "" : json,
		turns: claude?.turns,
		"cost-usd": cost === void 0 ? void 0 : Number(cost.toFixed(6)),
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
// src/github/reporter.ts
const MAX_ANNOTATION = 4096;
const MAX_WARNINGS = 6;
const MAX_ERRORS = 9;
var Reporter = class {
	#redactor;
	#env;
	constructor(env, redactor) {
		this.#env = env;
		this.#redactor = redactor;
	}
	log = (line) => info(require_swap.inert(line));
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
		const unplaced = (title) => ({ title });
		const all = [
			...[...verdict === "unverified" ? [reason] : [], ...warnings].map(unplaced),
			...findings.filter(({ level }) => level === "warning"),
			...denied ? [unplaced(`Denied tool calls: ${claude.denials.length}. The summary gives the rule that each needs.`)] : []
		];
		for (const { title, path, line } of all.slice(0, MAX_WARNINGS)) warning(this.#annotation(title), line ? {
			file: require_swap.inert(path ?? ""),
			startLine: line
		} : {});
		if (all.length > MAX_WARNINGS) this.warn(`The summary lists ${all.length - MAX_WARNINGS} more warnings.`);
		if (require_swap.VERDICT_IS_GREEN[verdict]) return;
		error(this.#annotation(reason), { title: `claude-guard: ${verdict}` });
		const located = findings.filter(({ level, path }) => level !== "warning" && path);
		for (const { title, advice, path, line } of located.slice(0, MAX_ERRORS)) error(this.#annotation(`${title} ${advice}`), {
			file: require_swap.inert(path ?? ""),
			startLine: line
		});
	}
	summarise(report) {
		try {
			if (this.#env.GITHUB_STEP_SUMMARY) (0, node_fs.appendFileSync)(this.#env.GITHUB_STEP_SUMMARY, require_swap.summaryOf(report));
		} catch (failure) {
			this.warn(`The summary could not be written: ${require_store.quote(require_store.messageOf(failure))}.`);
		}
	}
	fail(sentence) {
		error(this.#annotation(sentence));
	}
	#annotation(text) {
		return require_store.clip(require_swap.inert(require_store.oneLine(this.#redactor.text(text))), MAX_ANNOTATION);
	}
};
Object.defineProperty(exports, "Reporter", {
	enumerable: true,
	get: function() {
		return Reporter;
	}
});
Object.defineProperty(exports, "debug", {
	enumerable: true,
	get: function() {
		return debug;
	}
});
Object.defineProperty(exports, "endMainProcess", {
	enumerable: true,
	get: function() {
		return endMainProcess;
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
Object.defineProperty(exports, "outputsOf", {
	enumerable: true,
	get: function() {
		return outputsOf;
	}
});
Object.defineProperty(exports, "planUpload", {
	enumerable: true,
	get: function() {
		return planUpload;
	}
});
Object.defineProperty(exports, "readJob", {
	enumerable: true,
	get: function() {
		return readJob;
	}
});
Object.defineProperty(exports, "runUrl", {
	enumerable: true,
	get: function() {
		return runUrl;
	}
});
Object.defineProperty(exports, "setSecret", {
	enumerable: true,
	get: function() {
		return setSecret;
	}
});
Object.defineProperty(exports, "startOf", {
	enumerable: true,
	get: function() {
		return startOf;
	}
});
Object.defineProperty(exports, "upload", {
	enumerable: true,
	get: function() {
		return upload;
	}
});
Object.defineProperty(exports, "warning", {
	enumerable: true,
	get: function() {
		return warning;
	}
});
