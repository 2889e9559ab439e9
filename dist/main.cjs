let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_checkpoint = require("./chunks/checkpoint.cjs");
const require_signals = require("./chunks/signals.cjs");
const require_store = require("./chunks/store2.cjs");
const require_run = require("./chunks/run.cjs");
const require_store$1 = require("./chunks/store.cjs");
const require_reporter = require("./chunks/reporter.cjs");
// src/github/comment.ts
const MAX_BODY_BYTES = 63e3;
const MAX_MS = 2e4;
async function comment(report, configured, job, cancel) {
	const [{ config }, { pullRequest }] = [configured, job.event];
	if (config.comment === "never" || config["push-to-pull-request"] || pullRequest === void 0) return;
	try {
		const posting = require_checkpoint.unlessAborted(cancel, post(report, configured, job, pullRequest, cancel));
		if (!await require_checkpoint.within(MAX_MS, posting)) throw new Error(`it took over ${MAX_MS / 1e3} seconds`);
		await posting;
	} catch (error) {
		throw new Error(`The comment was not posted: ${require_store$1.quote(require_store$1.clip(require_store$1.messageOf(error), 500))}. It needs \`pull-requests: write\`, which a fork's pull request never gets.`);
	}
}
async function post(report, { config, credentials }, { env, event }, pullRequest, cancel) {
	const { GitHub } = await Promise.resolve().then(() => require("./chunks/github2.cjs"));
	const { OwnComment } = await Promise.resolve().then(() => require("./chunks/comment.cjs")).then((n) => n.comment_exports);
	const folder = node_path.posix.resolve("/", config["working-directory"]);
	const identity = [
		env.GITHUB_WORKFLOW,
		env.GITHUB_JOB,
		env.GITHUB_ACTION,
		folder,
		config["comment-key"]
	];
	const source = [
		env.GITHUB_WORKFLOW,
		env.GITHUB_JOB,
		folder.slice(1)
	].filter(Boolean).join(" / ");
	const text = `${require_checkpoint.summaryOf(report, MAX_BODY_BYTES)}\n[The run](${event.runUrl}) of ${require_store$1.quote(require_store$1.clip(source, 200))}\n`;
	await new OwnComment(new GitHub(event, credentials.githubToken, cancel), pullRequest, identity).write(text, config.comment === "always" || !require_checkpoint.VERDICT_IS_GREEN[report.verdict]);
}
// src/github/main-step.ts
async function mainStep(env) {
	const cancel = require_signals.cancellation();
	let reporter = new require_reporter.Reporter(env, new require_checkpoint.Redactor([]));
	try {
		reporter.setOutputsInAdvance();
		const job = require_reporter.readJob(env);
		const workspace = env.GITHUB_WORKSPACE || process.cwd();
		const { credentialAdvice, inputs } = job;
		const configured = require_checkpoint.configure(inputs, env, {
			workspace,
			platform: process.platform,
			credentialAdvice
		});
		const { config, credentials, redactor } = configured;
		reporter = new require_reporter.Reporter(env, redactor);
		reporter.mask(require_checkpoint.secretsOf(inputs, {}, {}));
		const temp = env.RUNNER_TEMP || (0, node_os.tmpdir)();
		const [folder, marker] = [(0, node_fs.mkdtempSync)((0, node_path.join)(temp, "claude-guard-")), require_checkpoint.newMarker()];
		const handover = {
			pid: process.pid,
			started: require_checkpoint.startOf(process.pid),
			folder,
			marker,
			upload: require_reporter.planUpload(config, env)
		};
		reporter.handOver(handover);
		const places = {
			workspace,
			folder,
			toolCache: env.RUNNER_TOOL_CACHE || (0, node_path.join)(temp, "claude-guard-tools"),
			server: env.GITHUB_SERVER_URL
		};
		const { trigger, event } = await require_reporter.withPullRequest(job, credentials.githubToken, cancel);
		const cache = configured.config["check-against"] && !event.isFromFork ? (await Promise.resolve().then(() => require("./chunks/cache.cjs"))).actionsCache(env, folder, cancel) : void 0;
		const invocation = {
			...places,
			env,
			marker,
			trigger,
			cache,
			redactor,
			cancel,
			progress: reporter.log
		};
		const { report, url, issue } = config["pull-request-branch"] || config["push-to-pull-request"] || config["issue-label"] ? await (await Promise.resolve().then(() => require("./chunks/deliver.cjs"))).deliver(configured, invocation, event) : { report: await require_run.run(configured, invocation) };
		reporter.setOutputs({
			"pull-request-url": url,
			"issue-number": issue
		});
		await publish(report, {
			configured,
			job,
			reporter,
			handover,
			cancel
		});
		return require_checkpoint.VERDICT_IS_GREEN[report.verdict] ? 0 : 1;
	} catch (error) {
		reporter.fail(`claude-guard could not go on: ${require_store$1.quote(require_store$1.messageOf(error))}.`);
		return 1;
	}
}
async function publish(report, { configured, job, reporter, handover, cancel }) {
	const { folder, upload: plan } = handover;
	const stored = require_store.store(report, folder);
	for (const line of require_checkpoint.linesOf(report)) reporter.log(line);
	reporter.annotate(report);
	reporter.setOutputs({
		...require_reporter.outputsOf(report, stored, reporter.warn),
		"artifact-name": plan?.name
	});
	reporter.summarise(report);
	if (cancel.aborted) return;
	const commenting = comment(report, configured, job, cancel).catch((error) => reporter.warn(require_store$1.messageOf(error)));
	try {
		if (plan) reporter.setOutputs({ "artifact-url": await require_reporter.upload(plan, folder, job.env, cancel) });
	} catch (error) {
		if (cancel.aborted) return;
		reporter.warn(require_store$1.messageOf(error));
		reporter.setOutputs({ "artifact-name": "" });
	}
	reporter.handOver(require_checkpoint.isSwapped((0, node_path.join)(folder, require_checkpoint.FILES.scratch)) ? {
		...handover,
		upload: void 0
	} : void 0);
	await commenting;
}
// src/main.ts
process.exitCode = 1;
mainStep(process.env).then(require_signals.exit);
