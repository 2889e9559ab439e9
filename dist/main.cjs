let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_checkpoint = require("./chunks/checkpoint.cjs");
const require_steps = require("./chunks/steps.cjs");
const require_signals = require("./chunks/signals.cjs");
const require_margin = require("./chunks/margin.cjs");
const require_reporter = require("./chunks/reporter.cjs");
const require_core = require("./chunks/core.cjs");
// src/github/comment.ts
const MAX_BODY_BYTES = 63e3;
const MAX_MS = 2e4;
async function comment(report, configured, job, cancel) {
	const { config } = configured;
	const { pullRequest } = job.event;
	if (config.comment === "never") return;
	if (pullRequest === void 0) return;
	if (config["push-to-pull-request"]) return;
	try {
		const posting = require_checkpoint.unlessAborted(cancel, post(report, configured, job, pullRequest, cancel));
		if (!await require_checkpoint.within(MAX_MS, posting)) throw new Error(`it took over ${MAX_MS / 1e3} seconds`);
		await posting;
	} catch (error) {
		throw new Error(`The comment was not posted: ${require_checkpoint.quote$1(require_checkpoint.clip(require_checkpoint.messageOf(error), 500))}. It needs \`pull-requests: write\`, which a fork's pull request never gets.`);
	}
}
async function post(report, { config, credentials }, { env, event }, pullRequest, cancel) {
	const { GitHub } = await Promise.resolve().then(() => require("./chunks/github.cjs"));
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
	const text = `${require_checkpoint.summaryOf(report, MAX_BODY_BYTES)}\n[The run](${event.runUrl}) of ${require_checkpoint.quote$1(require_checkpoint.clip(source, 200))}\n`;
	const own = new OwnComment(new GitHub(event, credentials.githubToken, cancel), pullRequest, identity);
	const mayCreate = config.comment === "always" || !require_checkpoint.VERDICT_IS_GREEN[report.verdict];
	await own.write(text, mayCreate);
}
// src/github/live-output.ts
const FILE_BEFORE_POSITION = /\.[a-z]{1,5}(?=:\d+:\d+: )/gi;
const stepLog = {
	open: require_core.startGroup,
	write(lines) {
		require_core.info(require_margin.withMargin(lines.map(require_checkpoint.inert)).replace(FILE_BEFORE_POSITION, "$& "));
	},
	close: require_core.endGroup,
	backlog: () => process.stdout.writableLength
};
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
		const folder = (0, node_fs.mkdtempSync)((0, node_path.join)(temp, "claude-guard-"));
		const marker = require_checkpoint.newMarker();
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
		const cache = config["check-against"] ? await openCache(env, folder, cancel, event.isFromFork) : void 0;
		const readApprovals = require_reporter.approvalReaderOf(job, credentials.githubToken, cancel);
		const logging = {
			progress: reporter.log,
			liveOutput: stepLog
		};
		const { report, url, issue } = await runJob(configured, {
			...places,
			...logging,
			env,
			marker,
			trigger,
			cache,
			readApprovals,
			redactor,
			cancel
		}, event);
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
		reporter.fail(`claude-guard could not go on: ${require_checkpoint.quote$1(require_checkpoint.messageOf(error))}.`);
		return 1;
	}
}
async function openCache(env, folder, cancel, isFromFork) {
	const { actionsCache } = await Promise.resolve().then(() => require("./chunks/cache.cjs"));
	const cache = actionsCache(env, folder, cancel);
	if (!cache || !isFromFork) return cache;
	return {
		...cache,
		write: () => Promise.resolve()
	};
}
async function runJob(configured, invocation, event) {
	const { config } = configured;
	if (!require_steps.deliversWork(config)) return { report: await require_margin.run(configured, invocation) };
	const { deliver } = await Promise.resolve().then(() => require("./chunks/deliver.cjs"));
	return deliver(configured, invocation, event);
}
async function publish(report, { configured, job, reporter, handover, cancel }) {
	const { folder, upload: plan } = handover;
	const stored = require_margin.store(report, folder);
	for (const line of require_checkpoint.linesOf(report)) reporter.log(line);
	reporter.annotate(report);
	reporter.setOutputs({
		...require_reporter.outputsOf(report, stored, reporter.warn),
		"artifact-name": plan?.name
	});
	reporter.summarise(report);
	if (cancel.aborted) return;
	const commenting = comment(report, configured, job, cancel).catch((error) => reporter.warn(require_checkpoint.messageOf(error)));
	try {
		if (plan) reporter.setOutputs({ "artifact-url": await require_reporter.upload(plan, folder, job.env, cancel) });
	} catch (error) {
		if (cancel.aborted) return;
		reporter.warn(require_checkpoint.messageOf(error));
		reporter.setOutputs({ "artifact-name": "" });
	}
	const needsPostStep = require_checkpoint.isSwapped((0, node_path.join)(folder, require_checkpoint.FILES.scratch));
	reporter.handOver(needsPostStep ? {
		...handover,
		upload: void 0
	} : void 0);
	await commenting;
}
// src/main.ts
process.exitCode = 1;
mainStep(process.env).then(require_signals.exit);
