import { appendFileSync, mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { A as oneLine, D as Redactor, E as VERDICT_IS_GREEN, F as asObject, I as asObjects, L as asString, N as quote, O as clip, P as asNumber, _ as cancellation, b as configure, c as recover, d as linesOf, f as store, g as FILES, h as COMMAND_LOGS, k as messageOf, l as look, m as code, o as unlessAborted, p as summaryOf, s as within, t as run, u as inert, x as secretsOf, y as newMarker } from "./run.js";
import { createHash, randomBytes } from "node:crypto";
import { a as setOutput, i as saveState, n as error, o as setSecret, r as info, s as warning } from "./core.js";
// src/github/artifact.ts
const BASE_MS = 2e4;
const MS_PER_MEGABYTE = 1e3;
const PUBLISHED = [
	FILES.report,
	FILES.summary,
	FILES.log,
	FILES.patch,
	...Object.values(COMMAND_LOGS)
];
function planUpload(config, env) {
	if (!config["upload-artifact"]) return void 0;
	const unique = [
		"claude-guard",
		env.GITHUB_JOB,
		env.GITHUB_RUN_ATTEMPT,
		randomBytes(4).toString("hex")
	];
	return {
		name: config["artifact-name"] || unique.filter(Boolean).join("-"),
		retentionDays: config["retention-days"]
	};
}
async function upload(plan, folder, env, cancel) {
	try {
		const files = PUBLISHED.map((name) => join(folder, name)).filter((file) => look(file)?.isFile());
		const bytes = files.reduce((sum, file) => sum + (look(file)?.size ?? 0), 0);
		const { DefaultArtifactClient } = await import("./artifact.js");
		const options = { retentionDays: plan.retentionDays };
		const sending = unlessAborted(cancel, new DefaultArtifactClient().uploadArtifact(plan.name, files, folder, options));
		const limit = BASE_MS + bytes / 1e6 * MS_PER_MEGABYTE;
		if (!await within(limit, sending)) throw new Error(`it took over ${Math.round(limit / 1e3)} seconds`);
		return `${runUrl(env)}/artifacts/${(await sending).id}`;
	} catch (error) {
		const why = quote(clip(messageOf(error), 500));
		throw new Error(`The artifact was not uploaded: ${why}. Its files are in ${quote(folder)}.`);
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
		const posting = unlessAborted(cancel, post(report, config, job, job.pullRequest));
		if (!await within(MAX_MS, posting)) throw new Error(`it took over ${MAX_MS / 1e3} seconds`);
		await posting;
	} catch (error) {
		throw new Error(`The comment was not posted: ${quote(clip(messageOf(error), 500))}. It needs \`pull-requests: write\`, which a fork's pull request never gets.`);
	}
}
async function post(report, config, { env }, issue_number) {
	const { getOctokit } = await import("./github2.js");
	const { rest, paginate } = getOctokit(config["github-token"], { baseUrl: env.GITHUB_API_URL });
	const [owner = "", repo = ""] = env.GITHUB_REPOSITORY?.split("/") ?? [];
	const folder = posix.resolve("/", config["working-directory"]);
	const identity = JSON.stringify([
		env.GITHUB_WORKFLOW,
		env.GITHUB_JOB,
		env.GITHUB_ACTION,
		folder,
		config["comment-key"]
	]);
	const marker = `<!-- claude-guard ${createHash("sha256").update(identity).digest("hex").slice(0, 16)} -->`;
	const source = [
		env.GITHUB_WORKFLOW,
		env.GITHUB_JOB,
		folder.slice(1)
	].filter(Boolean).join(" / ");
	const body = `${marker}\n${summaryOf(report, MAX_BODY_BYTES)}\n[The run](${runUrl(env)}) of ${code(clip(source, 200))}\n`;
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
	else if (config.comment === "always" || !VERDICT_IS_GREEN[report.verdict]) await rest.issues.createComment({
		owner,
		repo,
		issue_number,
		body
	});
}
// src/github/job.ts
function readJob(env) {
	const event = env.GITHUB_EVENT_PATH ? asObject(JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, "utf8"))) : {};
	const [pull, issue] = [asObject(event.pull_request), asObject(event.issue)];
	const given = Object.entries(env).filter(([name]) => name.startsWith("INPUT_"));
	const repositoryOf = (side) => asObject(asObject(side).repo).full_name;
	const hasNoSecrets = repositoryOf(pull.head) !== (repositoryOf(pull.base) ?? env.GITHUB_REPOSITORY) && repositoryOf(pull.head) || asObject(asObject(pull.head).repo).fork || env.GITHUB_ACTOR === "dependabot[bot]";
	return {
		env,
		inputs: Object.fromEntries(given.map(([name, value]) => [name.slice(6).toLowerCase(), value])),
		trigger: triggerOf(env, event),
		pullRequest: asNumber(pull.number ?? (issue.pull_request ? issue.number : asObjects(asObject(event.workflow_run).pull_requests)[0]?.number)),
		credentialAdvice: hasNoSecrets ? "A pull request from a fork or from Dependabot gets no secret for `anthropic-api-key`. Judge it with `check-against: auto`, which needs no key." : "Set `anthropic-api-key` or `claude-code-oauth-token`, and see that the secret exists under that name."
	};
}
function triggerOf({ GITHUB_EVENT_NAME: name = "unknown", GITHUB_SHA: merge }, event) {
	const pull = asObject(event.pull_request);
	const [base, head] = [pull.base, pull.head].map((side) => asString(asObject(side).sha));
	if (base && head) return {
		kind: "pull-request",
		base,
		head,
		merge,
		targetsBase: name === "pull_request_target"
	};
	const groupBase = asString(asObject(event.merge_group).base_sha);
	if (groupBase) return {
		kind: "merge-group",
		base: groupBase
	};
	if (name === "push") {
		const before = asString(event.before)?.replace(/^0+$/, "") || void 0;
		const branch = asString(asObject(event.repository).default_branch);
		return {
			kind: "push",
			before,
			defaultBranch: branch && `origin/${branch}`
		};
	}
	const followsPull = asString(asObject(event.workflow_run).event)?.startsWith("pull_request");
	return {
		kind: "other",
		name,
		pullRequest: Boolean(asObject(event.issue).pull_request || followsPull)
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
	if (json.length > 1e5) warn("The answer is too long for `structured-output`. Read it from `report-file`.");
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
		result: result.length > 5e4 ? clip(result, 49956) + SHORTENED : result,
		"structured-output": json.length > 1e5 ? "" : json,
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
	log = (line) => info(inert(line));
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
	saveState(name, value) {
		saveState(name, JSON.stringify(value));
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
		if (VERDICT_IS_GREEN[verdict]) return;
		error(this.#annotation(reason), { title: `claude-guard: ${verdict}` });
		const located = findings.filter(({ level, path }) => level !== "warning" && path);
		for (const { title, advice, path } of located.slice(0, MAX_ERRORS)) error(this.#annotation(`${title} ${advice}`), { file: inert(path ?? "") });
	}
	summarise(report) {
		try {
			if (this.#env.GITHUB_STEP_SUMMARY) appendFileSync(this.#env.GITHUB_STEP_SUMMARY, summaryOf(report));
		} catch (failure) {
			this.warn(`The summary could not be written: ${quote(messageOf(failure))}.`);
		}
	}
	fail(sentence) {
		error(this.#annotation(sentence));
	}
	#annotation(text) {
		return clip(inert(oneLine(this.#redactor.text(text))), MAX_ANNOTATION);
	}
};
// src/github/steps.ts
async function mainStep(env) {
	const cancel = cancellation();
	let runner = new Runner(env, new Redactor([]));
	try {
		runner.setOutputsInAdvance();
		const job = readJob(env);
		const workspace = env.GITHUB_WORKSPACE || process.cwd();
		const { credentialAdvice, inputs, trigger } = job;
		const configured = configure(inputs, env, {
			workspace,
			platform: process.platform,
			credentialAdvice
		});
		const { config, redactor } = configured;
		runner = new Runner(env, redactor);
		runner.mask(new Redactor(secretsOf(inputs, {}, {})).values);
		const temp = env.RUNNER_TEMP || tmpdir();
		const [folder, marker] = [mkdtempSync(join(temp, "claude-guard-")), newMarker()];
		const handover = {
			folder,
			marker,
			upload: planUpload(config, env)
		};
		runner.saveState("handover", handover);
		const places = {
			workspace,
			folder,
			toolCache: env.RUNNER_TOOL_CACHE || join(temp, "claude-guard-tools"),
			server: env.GITHUB_SERVER_URL
		};
		const report = await run(configured, {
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
		return VERDICT_IS_GREEN[report.verdict] ? 0 : 1;
	} catch (error) {
		runner.fail(`claude-guard could not go on: ${quote(messageOf(error))}.`);
		return 1;
	}
}
async function publish(report, { configured, job, runner, handover, cancel }) {
	const { folder, upload: plan } = handover;
	const stored = store(report, folder);
	for (const line of linesOf(report)) runner.log(line);
	runner.annotate(report);
	runner.setOutputs({
		...outputsOf(report, stored, runner.warn),
		"artifact-name": plan?.name
	});
	runner.summarise(report);
	if (cancel.aborted) return;
	const commenting = comment(report, configured.config, job, cancel).catch((error) => runner.warn(messageOf(error)));
	try {
		if (plan) runner.setOutputs({ "artifact-url": await upload(plan, folder, job.env, cancel) });
	} catch (error) {
		if (cancel.aborted) return;
		runner.warn(messageOf(error));
		runner.setOutputs({ "artifact-name": "" });
	}
	if (plan) runner.saveState("handover", {
		...handover,
		upload: void 0
	});
	await commenting;
}
async function postStep(env) {
	if (!env.STATE_handover) return 0;
	const { folder, marker, upload: plan } = JSON.parse(env.STATE_handover);
	const runner = new Runner(env, new Redactor(secretsOf(readJob(env).inputs, env, {})));
	let code = 0;
	try {
		if (await recover(folder, marker)) runner.warn("The step was killed during a replay. Its files are back in place.");
	} catch (error) {
		runner.fail(messageOf(error));
		code = 1;
	}
	if (plan) await upload(plan, folder, env, cancellation()).catch((error) => runner.warn(messageOf(error)));
	return code;
}
export { postStep as n, mainStep as t };
