const require_store = require("./store.cjs");
const require_checkpoint = require("./checkpoint.cjs");
const require_core = require("./core.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_crypto = require("node:crypto");
// src/github/artifact.ts
const BASE_MS = 2e4;
const MS_PER_MEGABYTE = 1e3;
const MAX_COMPRESSED_PATCH_BYTES = 2 ** 24;
const PUBLISHED = [
	require_checkpoint.FILES.report,
	require_checkpoint.FILES.summary,
	require_checkpoint.FILES.log,
	require_checkpoint.FILES.patch,
	require_checkpoint.FILES.configurationPatch,
	...Object.values(require_checkpoint.COMMAND_LOGS)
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
		const files = PUBLISHED.map((name) => (0, node_path.join)(folder, name)).filter((file) => require_store.statOf(file)?.isFile());
		const bytes = files.reduce((sum, file) => sum + (require_store.statOf(file)?.size ?? 0), 0);
		const { DefaultArtifactClient } = await Promise.resolve().then(() => require("./artifact.cjs"));
		const isPatchLarge = (require_store.statOf((0, node_path.join)(folder, require_checkpoint.FILES.patch))?.size ?? 0) > MAX_COMPRESSED_PATCH_BYTES;
		const options = {
			retentionDays: plan.retentionDays,
			compressionLevel: isPatchLarge ? 0 : void 0
		};
		const sending = require_checkpoint.unlessAborted(cancel, new DefaultArtifactClient().uploadArtifact(plan.name, files, folder, options));
		const limit = BASE_MS + bytes / 1e6 * MS_PER_MEGABYTE;
		if (!await require_checkpoint.within(limit, sending)) throw new Error(`it took over ${Math.round(limit / 1e3)} seconds`);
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
const loginOf = (user) => require_checkpoint.asString(require_checkpoint.asObject(user).login) ?? "";
function readJob(env) {
	const payload = env.GITHUB_EVENT_PATH ? require_checkpoint.asObject(JSON.parse((0, node_fs.readFileSync)(env.GITHUB_EVENT_PATH, "utf8"))) : {};
	const given = Object.entries(env).filter(([name]) => name.startsWith("INPUT_"));
	const event = eventOf(env, payload);
	const hasNoSecrets = payload.pull_request && event.isFromFork || env.GITHUB_ACTOR === "dependabot[bot]";
	return {
		env,
		inputs: Object.fromEntries(given.map(([name, value]) => [name.slice(6).toLowerCase(), value])),
		trigger: triggerOf(env, payload),
		event,
		credentialAdvice: hasNoSecrets ? "A pull request from a fork or from Dependabot gets no secret for `anthropic-api-key`. Judge it with `check-against: auto`, which needs no key." : "Set `anthropic-api-key` or `claude-code-oauth-token`, and see that the secret exists under that name."
	};
}
async function withPullRequest(job, token, cancel) {
	const { trigger, event } = job;
	if (trigger.kind !== "other" || !event.pullRequest) return job;
	try {
		const { GitHub } = await Promise.resolve().then(() => require("./github2.cjs"));
		const { pullRequestAt } = await Promise.resolve().then(() => require("./pull-requests.cjs")).then((n) => n.pull_requests_exports);
		const { baseCommit: base, head, isFromFork } = await pullRequestAt(new GitHub(event, token, cancel), event.pullRequest);
		const found = {
			kind: "pull-request",
			base,
			head,
			merge: event.commit,
			targetsBase: true
		};
		return {
			...job,
			trigger: found,
			event: {
				...event,
				isFromFork
			}
		};
	} catch {
		return job;
	}
}
function pullOf(payload) {
	const run = require_checkpoint.asObject(payload.workflow_run);
	const { id } = require_checkpoint.asObject(payload.repository);
	const listed = require_checkpoint.asObjects(run.pull_requests).find(({ base }) => [void 0, id].includes(require_checkpoint.asObject(require_checkpoint.asObject(base).repo).id));
	return require_checkpoint.asObject(payload.pull_request ?? listed);
}
function eventOf(env, payload) {
	const [pull, issue, run] = [
		pullOf(payload),
		require_checkpoint.asObject(payload.issue),
		require_checkpoint.asObject(payload.workflow_run)
	];
	const repository = env.GITHUB_REPOSITORY ?? "";
	const nameOf = (repo) => require_checkpoint.asString(require_checkpoint.asObject(repo).full_name);
	const from = nameOf(run.head_repository ?? require_checkpoint.asObject(pull.head).repo);
	const remark = payload.comment ?? payload.review;
	const text = {
		title: require_checkpoint.asString(issue.title) ?? "",
		body: require_checkpoint.asString(issue.body) ?? ""
	};
	return {
		name: env.GITHUB_EVENT_NAME ?? "unknown",
		apiUrl: env.GITHUB_API_URL,
		repository,
		runUrl: runUrl(env),
		attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
		commit: env.GITHUB_SHA,
		branch: /^refs\/heads\/(.+)/.exec(env.GITHUB_REF ?? "")?.[1],
		pullRequest: require_checkpoint.asNumber(issue.pull_request ? issue.number : pull.number),
		isFromFork: from !== void 0 && from !== (nameOf(require_checkpoint.asObject(pull.base).repo) ?? repository),
		commenters: remark ? [...new Set([require_checkpoint.asObject(remark).user, payload.sender ?? require_checkpoint.asObject(remark).user].map(loginOf))] : [],
		followsFailedRun: run.conclusion === "failure",
		labelling: payload.action === "labeled" && payload.issue ? {
			label: require_checkpoint.asString(require_checkpoint.asObject(payload.label).name) ?? "",
			sender: loginOf(payload.sender),
			issue: {
				number: require_checkpoint.asNumber(issue.number) ?? 0,
				author: loginOf(issue.user),
				...text
			}
		} : void 0
	};
}
function triggerOf({ GITHUB_EVENT_NAME: name = "unknown", GITHUB_SHA: merge }, payload) {
	const pull = pullOf(payload);
	const [base, head] = [pull.base, pull.head].map((side) => require_checkpoint.asString(require_checkpoint.asObject(side).sha));
	const targetsBase = name === "pull_request_target" || !payload.pull_request;
	if (base && head) return {
		kind: "pull-request",
		base,
		head,
		merge,
		targetsBase
	};
	const groupBase = require_checkpoint.asString(require_checkpoint.asObject(payload.merge_group).base_sha);
	if (groupBase) return {
		kind: "merge-group",
		base: groupBase
	};
	if (name === "push") {
		const before = require_checkpoint.asString(payload.before)?.replace(/^0+$/, "") || void 0;
		const branch = require_checkpoint.asString(require_checkpoint.asObject(payload.repository).default_branch);
		return {
			kind: "push",
			before,
			defaultBranch: branch && `origin/${branch}`
		};
	}
	const followsPull = require_checkpoint.asString(require_checkpoint.asObject(payload.workflow_run).event)?.startsWith("pull_request");
	return {
		kind: "other",
		name,
		pullRequest: Boolean(require_checkpoint.asObject(payload.issue).pull_request || followsPull)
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
	"artifact-url": "Where to download it.",
	"pull-request-url": "The open pull request that holds the work, or that was to be repaired. Empty when there is none.",
	"issue-number": "The issue that `issue-label` took. Empty when there is none."
};
function outputsOf(report, stored, warn) {
	const { verdict, ending, reason, claude, changes } = report;
	const { result = "", structuredOutput } = claude ?? {};
	const cost = require_checkpoint.costOf(report);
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
	log = (line) => require_core.info(require_checkpoint.inert(line));
	warn = (sentence) => require_core.warning(this.#annotation(sentence));
	mask(values) {
		for (const value of values) if (!value.includes("\n")) require_core.setSecret(value);
	}
	setOutputs(outputs) {
		for (const [name, value] of Object.entries(outputs)) require_core.setOutput(name, String(value ?? ""));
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
		require_core.saveState("handover", JSON.stringify(work));
	}
	annotate({ verdict, reason, findings, warnings, claude }) {
		const denied = claude?.denials.length && verdict !== "blocked";
		const unplaced = (title) => ({ title });
		const all = [
			...[...verdict === "unverified" ? [reason] : [], ...warnings].map(unplaced),
			...findings.filter(({ level }) => level === "warning"),
			...denied ? [unplaced(`Denied tool calls: ${claude.denials.length}. The summary gives the rule that each needs.`)] : []
		];
		for (const { title, path, line } of all.slice(0, MAX_WARNINGS)) require_core.warning(this.#annotation(title), line ? {
			file: require_checkpoint.inert(path ?? ""),
			startLine: line
		} : {});
		if (all.length > MAX_WARNINGS) this.warn(`The summary lists ${all.length - MAX_WARNINGS} more warnings.`);
		if (require_checkpoint.VERDICT_IS_GREEN[verdict]) return;
		require_core.error(this.#annotation(reason), { title: `claude-guard: ${verdict}` });
		const located = findings.filter(({ level, path }) => level !== "warning" && path);
		for (const { title, advice, path, line } of located.slice(0, MAX_ERRORS)) require_core.error(this.#annotation(`${title} ${advice}`), {
			file: require_checkpoint.inert(path ?? ""),
			startLine: line
		});
	}
	summarise(report) {
		try {
			if (this.#env.GITHUB_STEP_SUMMARY) (0, node_fs.appendFileSync)(this.#env.GITHUB_STEP_SUMMARY, require_checkpoint.summaryOf(report));
		} catch (failure) {
			this.warn(`The summary could not be written: ${require_store.quote(require_store.messageOf(failure))}.`);
		}
	}
	fail(sentence) {
		require_core.error(this.#annotation(sentence));
	}
	#annotation(text) {
		return require_store.clip(require_checkpoint.inert(require_store.oneLine(this.#redactor.text(text))), MAX_ANNOTATION);
	}
};
Object.defineProperty(exports, "Reporter", {
	enumerable: true,
	get: function() {
		return Reporter;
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
Object.defineProperty(exports, "upload", {
	enumerable: true,
	get: function() {
		return upload;
	}
});
Object.defineProperty(exports, "withPullRequest", {
	enumerable: true,
	get: function() {
		return withPullRequest;
	}
});
