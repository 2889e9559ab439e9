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
		const files = PUBLISHED.map((name) => (0, node_path.join)(folder, name)).filter((file) => require_checkpoint.statOf(file)?.isFile());
		const bytes = files.reduce((sum, file) => sum + (require_checkpoint.statOf(file)?.size ?? 0), 0);
		const { DefaultArtifactClient } = await Promise.resolve().then(() => require("./artifact.cjs"));
		const isPatchLarge = (require_checkpoint.statOf((0, node_path.join)(folder, require_checkpoint.FILES.patch))?.size ?? 0) > MAX_COMPRESSED_PATCH_BYTES;
		const options = {
			retentionDays: plan.retentionDays,
			compressionLevel: isPatchLarge ? 0 : void 0
		};
		const sending = require_checkpoint.unlessAborted(cancel, new DefaultArtifactClient().uploadArtifact(plan.name, files, folder, options));
		const limit = BASE_MS + bytes / 1e6 * MS_PER_MEGABYTE;
		if (!await require_checkpoint.within(limit, sending)) throw new Error(`it took over ${Math.round(limit / 1e3)} seconds`);
		const { id } = await sending;
		return `${runUrl(env)}/artifacts/${id}`;
	} catch (error) {
		const why = require_checkpoint.quote$1(require_checkpoint.clip(require_checkpoint.messageOf(error), 500));
		throw new Error(`The artifact was not uploaded: ${why}. Its files are in ${require_checkpoint.quote$1(folder)}.`);
	}
}
function runUrl(env) {
	return `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`;
}
// src/github/event.ts
function eventOf(env, payload) {
	const repository = env.GITHUB_REPOSITORY ?? "";
	return {
		name: env.GITHUB_EVENT_NAME ?? "unknown",
		apiUrl: env.GITHUB_API_URL,
		repository,
		runUrl: runUrl(env),
		attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
		commit: env.GITHUB_SHA,
		branch: /^refs\/heads\/(.+)/.exec(env.GITHUB_REF ?? "")?.[1],
		pullRequest: pullRequestNumberOf(payload),
		isFromFork: isFromFork(payload, repository),
		...headOf(payload),
		remark: remarkOf(payload),
		failedRun: failedRunOf(payload),
		labelling: labellingOf(payload)
	};
}
function triggerOf(env, payload) {
	const name = env.GITHUB_EVENT_NAME ?? "unknown";
	const pull = pullRequestOf(payload);
	const base = require_checkpoint.asString(require_checkpoint.asObject(pull.base).sha);
	const head = require_checkpoint.asString(require_checkpoint.asObject(pull.head).sha);
	if (base && head) {
		const targetsBase = name === "pull_request_target" || !payload.pull_request;
		return {
			kind: "pull-request",
			base,
			head,
			merge: env.GITHUB_SHA,
			targetsBase
		};
	}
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
	const isCommentOnPullRequest = require_checkpoint.asObject(payload.issue).pull_request;
	const followsPullRequestRun = require_checkpoint.asString(require_checkpoint.asObject(payload.workflow_run).event)?.startsWith("pull_request");
	return {
		kind: "other",
		name,
		pullRequest: Boolean(isCommentOnPullRequest || followsPullRequestRun)
	};
}
function queuedPullRequestOf(payload) {
	const branch = require_checkpoint.asString(require_checkpoint.asObject(payload.merge_group).head_ref) ?? "";
	const number = /\/pr-(\d+)-[0-9a-f]+$/.exec(branch)?.[1];
	return number ? Number(number) : void 0;
}
function pullRequestOf(payload) {
	const listed = require_checkpoint.asObjects(require_checkpoint.asObject(payload.workflow_run).pull_requests);
	const repositoryId = require_checkpoint.asObject(payload.repository).id;
	const inThisRepository = listed.filter(({ base }) => {
		const { id } = require_checkpoint.asObject(require_checkpoint.asObject(base).repo);
		return id === void 0 || id === repositoryId;
	});
	const defaultBranch = require_checkpoint.asObject(payload.repository).default_branch;
	const intoDefault = inThisRepository.find(({ base }) => require_checkpoint.asObject(base).ref === defaultBranch);
	return require_checkpoint.asObject(payload.pull_request ?? intoDefault ?? inThisRepository[0]);
}
function pullRequestNumberOf(payload) {
	const issue = require_checkpoint.asObject(payload.issue);
	if (issue.pull_request) return require_checkpoint.asNumber(issue.number);
	return require_checkpoint.asNumber(pullRequestOf(payload).number);
}
function isFromFork(payload, repository) {
	const pull = pullRequestOf(payload);
	const source = fullNameOf(require_checkpoint.asObject(payload.workflow_run).head_repository ?? require_checkpoint.asObject(pull.head).repo);
	if (source === void 0) return false;
	return source !== (fullNameOf(require_checkpoint.asObject(pull.base).repo) ?? repository);
}
function remarkOf(payload) {
	const remark = payload.comment ?? payload.review;
	if (!remark) return void 0;
	const { user, body, path, state } = require_checkpoint.asObject(remark);
	const isTakenBack = payload.action === "dismissed" || payload.action === "deleted";
	return {
		author: loginOf(user),
		sender: loginOf(payload.sender ?? user),
		body: require_checkpoint.asString(body) ?? "",
		isInThread: path !== void 0,
		asksForNothing: isTakenBack || require_checkpoint.asString(state)?.toLowerCase() === "approved"
	};
}
function headOf(payload) {
	const run = require_checkpoint.asObject(payload.workflow_run);
	const head = require_checkpoint.asObject(require_checkpoint.asObject(payload.pull_request).head);
	const isPush = payload.workflow_run !== void 0 || payload.action === "synchronize";
	const pusher = run.actor ?? payload.sender;
	const isBot = require_checkpoint.asObject(pusher).type === "Bot" || loginOf(pusher).endsWith("[bot]");
	return {
		head: require_checkpoint.asString(run.head_sha ?? head.sha),
		headBranch: require_checkpoint.asString(run.head_branch ?? head.ref),
		isByBot: isPush && isBot
	};
}
function failedRunOf(payload) {
	const { conclusion, id, run_attempt } = require_checkpoint.asObject(payload.workflow_run);
	if (conclusion !== "failure" && conclusion !== "timed_out") return void 0;
	return {
		id: require_checkpoint.asNumber(id) ?? 0,
		attempt: require_checkpoint.asNumber(run_attempt) ?? 1
	};
}
function labellingOf(payload) {
	if (payload.action !== "labeled") return void 0;
	if (!payload.issue) return void 0;
	const issue = require_checkpoint.asObject(payload.issue);
	return {
		label: require_checkpoint.asString(require_checkpoint.asObject(payload.label).name) ?? "",
		sender: loginOf(payload.sender),
		issue: {
			number: require_checkpoint.asNumber(issue.number) ?? 0,
			author: loginOf(issue.user),
			title: require_checkpoint.asString(issue.title) ?? "",
			body: require_checkpoint.asString(issue.body) ?? ""
		}
	};
}
function loginOf(user) {
	return require_checkpoint.asString(require_checkpoint.asObject(user).login) ?? "";
}
function fullNameOf(repository) {
	return require_checkpoint.asString(require_checkpoint.asObject(repository).full_name);
}
// src/github/job.ts
const INPUT_PREFIX = "INPUT_";
const ADVICE_WITH_SECRETS = "Set `anthropic-api-key` or `claude-code-oauth-token`, and check that the secret exists under that name.";
const ADVICE_WITHOUT_SECRETS = "A pull request from a fork or from Dependabot gets no secret for `anthropic-api-key`. Check it with `check-against: auto`, which needs no key.";
function readJob(env) {
	const payload = readPayload(env);
	const event = eventOf(env, payload);
	const hasNoSecrets = payload.pull_request && event.isFromFork || env.GITHUB_ACTOR === "dependabot[bot]";
	return {
		env,
		inputs: inputsIn(env),
		trigger: triggerOf(env, payload),
		event,
		queuedPullRequest: queuedPullRequestOf(payload),
		credentialAdvice: hasNoSecrets ? ADVICE_WITHOUT_SECRETS : ADVICE_WITH_SECRETS
	};
}
function readPayload({ GITHUB_EVENT_PATH: file }) {
	if (!file) return {};
	return require_checkpoint.asObject(JSON.parse((0, node_fs.readFileSync)(file, "utf8")));
}
function inputsIn(env) {
	const variables = Object.entries(env).filter(([name]) => name.startsWith(INPUT_PREFIX));
	return Object.fromEntries(variables.map(([name, value]) => [name.slice(6).toLowerCase(), value]));
}
async function withPullRequest(job, token, cancel) {
	const { trigger, event } = job;
	if (trigger.kind !== "other") return job;
	if (!event.pullRequest) return job;
	try {
		const { GitHub } = await Promise.resolve().then(() => require("./github.cjs"));
		const { pullRequestAt } = await Promise.resolve().then(() => require("./pull-requests.cjs")).then((n) => n.pull_requests_exports);
		const { baseCommit, head, isFromFork } = await pullRequestAt(new GitHub(event, token, cancel), event.pullRequest);
		const found = {
			kind: "pull-request",
			base: baseCommit,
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
function approvalReaderOf(job, token, cancel) {
	const number = job.event.pullRequest ?? job.queuedPullRequest;
	if (!number) return void 0;
	return async () => {
		const { readApprovals } = await Promise.resolve().then(() => require("./approvals.cjs"));
		return readApprovals(job.event, number, token, cancel);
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
	"session-id": "The id of the CLI's session.",
	changed: "`true` or `false`: whether files were changed.",
	"changed-files": `A JSON array of paths from the repository root. Shortened, with a warning, past ${MAX_CHANGED_FILES} characters.`,
	"report-file": "The path of `report.json`.",
	"summary-file": "The path of `summary.md`.",
	"log-file": "The path of `claude-run.jsonl`.",
	"patch-file": "The path of `changes.patch`. Empty when nothing changed.",
	"artifact-name": "The name of the artifact. Empty when there is none.",
	"artifact-url": "Where to download the artifact.",
	"pull-request-url": "The open pull request that holds the work, or that was to be repaired. Empty when there is none.",
	"issue-number": "The issue that `issue-label` took. Empty when there is none."
};
function outputsOf(report, stored, warn) {
	const { verdict, ending, reason, claude, changes } = report;
	const cost = require_checkpoint.costOf(report);
	const structuredOutput = structuredOutputOf(claude?.structuredOutput, warn);
	return {
		verdict,
		ending,
		reason,
		result: shortened(claude?.result ?? ""),
		"structured-output": structuredOutput,
		turns: claude?.turns,
		"cost-usd": cost === void 0 ? void 0 : Number(cost.toFixed(6)),
		denials: claude?.denials.length,
		"session-id": claude?.sessionId,
		changed: changes && changes.length > 0,
		"changed-files": changes && changedFilesOf(changes, warn),
		"report-file": stored.report,
		"summary-file": stored.summary,
		"log-file": stored.log,
		"patch-file": stored.patch
	};
}
function shortened(result) {
	if (result.length <= MAX_RESULT) return result;
	return require_checkpoint.clip(result, 49956) + SHORTENED;
}
function structuredOutputOf(answer, warn) {
	const json = JSON.stringify(answer) ?? "";
	if (json.length <= MAX_STRUCTURED) return json;
	warn("The answer is too long for `structured-output`. Read it from `report-file`.");
	return "";
}
function changedFilesOf(changes, warn) {
	const paths = [];
	let length = 1;
	for (const { path } of changes) {
		length += JSON.stringify(path).length + 1;
		if (length > MAX_CHANGED_FILES) {
			warn(`\`changed-files\` lists ${paths.length} of ${changes.length} files. \`report-file\` lists all.`);
			break;
		}
		paths.push(path);
	}
	return JSON.stringify(paths);
}
// src/github/annotations.ts
const MAX_WARNINGS = 6;
const MAX_ERRORS = 10;
function annotationsOf(report) {
	return [...warningsOf(report), ...errorsOf(report)];
}
function errorsOf({ verdict, reason, findings }) {
	if (require_checkpoint.VERDICT_IS_GREEN[verdict]) return [];
	const serious = require_checkpoint.bySeverity(findings).filter(({ level }) => level !== "warning");
	return [
		{
			level: "error",
			message: reason,
			title: `claude-guard: ${verdict}`
		},
		...atFirstPlaces(serious),
		...atFurtherPlaces(serious)
	].slice(0, MAX_ERRORS);
}
function warningsOf(report) {
	const { verdict, reason, findings, warnings } = report;
	const open = findings.filter(({ level, approved }) => level === "warning" && !approved);
	const ofTests = open.filter(({ check }) => check === "replay");
	const others = open.filter(({ check }) => check !== "replay");
	const withoutPlace = open.filter((finding) => placesOf(finding).length === 0).map(({ title }) => title);
	const all = [
		...(verdict === "unverified" ? [reason] : []).map(plainWarning),
		...atFirstPlaces(ofTests),
		...warnings.map(plainWarning),
		...atFirstPlaces(others),
		...[...withoutPlace, ...deniedCalls(report)].map(plainWarning)
	];
	const leftOut = all.length - MAX_WARNINGS;
	if (leftOut <= 0) return [...all, ...atFurtherPlaces(open)].slice(0, MAX_WARNINGS);
	return [...all.slice(0, MAX_WARNINGS), plainWarning(`The summary lists ${require_checkpoint.plural(leftOut, "more warning")}.`)];
}
function deniedCalls({ verdict, claude }) {
	if (verdict === "blocked" || !claude?.denials.length) return [];
	return [`Denied tool calls: ${claude.denials.length}. The summary gives the rule that each needs.`];
}
function plainWarning(message) {
	return {
		level: "warning",
		message
	};
}
function atFirstPlaces(findings) {
	return findings.flatMap((finding) => annotate(finding, placesOf(finding).slice(0, 1)));
}
function atFurtherPlaces(findings) {
	return findings.flatMap((finding) => annotate(finding, placesOf(finding).slice(1)));
}
function placesOf({ places, path, line }) {
	if (places) return places;
	return path ? [{
		path,
		line
	}] : [];
}
function annotate({ level, title, advice }, places) {
	return places.map(({ path, line, was }) => {
		const before = was ? `Before the change, this was ${require_checkpoint.quote$1(was)}. ` : "";
		return {
			level: level === "warning" ? "warning" : "error",
			message: `${before}${title} ${advice}`,
			file: path,
			line
		};
	});
}
// src/github/reporter.ts
const MAX_ANNOTATION = 4096;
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
	annotate(report) {
		for (const { level, message, title, file, line } of annotationsOf(report)) (level === "error" ? require_core.error : require_core.warning)(this.#annotation(message), {
			title,
			file: file && require_checkpoint.inert(file),
			startLine: line
		});
	}
	summarise(report) {
		try {
			if (this.#env.GITHUB_STEP_SUMMARY) (0, node_fs.appendFileSync)(this.#env.GITHUB_STEP_SUMMARY, require_checkpoint.summaryOf(report));
		} catch (failure) {
			this.warn(`The summary could not be written: ${require_checkpoint.quote$1(require_checkpoint.messageOf(failure))}.`);
		}
	}
	fail(sentence) {
		require_core.error(this.#annotation(sentence));
	}
	#annotation(text) {
		return require_checkpoint.clip(require_checkpoint.inert(require_checkpoint.oneLine(this.#redactor.text(text))), MAX_ANNOTATION);
	}
};
Object.defineProperty(exports, "Reporter", {
	enumerable: true,
	get: function() {
		return Reporter;
	}
});
Object.defineProperty(exports, "approvalReaderOf", {
	enumerable: true,
	get: function() {
		return approvalReaderOf;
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
