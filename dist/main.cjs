let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_run = require("./chunks/run.cjs");
const require_swap = require("./chunks/swap.cjs");
const require_signals = require("./chunks/signals.cjs");
const require_store = require("./chunks/store.cjs");
const require_reporter = require("./chunks/reporter.cjs");
let node_crypto = require("node:crypto");
// src/github/comment.ts
const MAX_BODY_BYTES = 63e3;
const MAX_MS = 2e4;
async function comment(report, configured, job, cancel) {
	if (configured.config.comment === "never" || job.pullRequest === void 0) return;
	try {
		const posting = require_swap.unlessAborted(cancel, post(report, configured, job, job.pullRequest));
		if (!await require_swap.within(MAX_MS, posting)) throw new Error(`it took over ${MAX_MS / 1e3} seconds`);
		await posting;
	} catch (error) {
		throw new Error(`The comment was not posted: ${require_store.quote(require_store.clip(require_store.messageOf(error), 500))}. It needs \`pull-requests: write\`, which a fork's pull request never gets.`);
	}
}
async function post(report, { config, credentials }, { env }, issue_number) {
	const { getOctokit } = await Promise.resolve().then(() => require("./chunks/github.cjs")).then((n) => n.github_exports);
	const { rest, paginate } = getOctokit(credentials.githubToken, { baseUrl: env.GITHUB_API_URL });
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
	const body = `${marker}\n${require_swap.summaryOf(report, MAX_BODY_BYTES)}\n[The run](${require_reporter.runUrl(env)}) of ${require_store.quote(require_store.clip(source, 200))}\n`;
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
	else if (config.comment === "always" || !require_swap.VERDICT_IS_GREEN[report.verdict]) await rest.issues.createComment({
		owner,
		repo,
		issue_number,
		body
	});
}
// src/github/main-step.ts
async function mainStep(env) {
	const cancel = require_signals.cancellation();
	let reporter = new require_reporter.Reporter(env, new require_swap.Redactor([]));
	try {
		reporter.setOutputsInAdvance();
		const job = require_reporter.readJob(env);
		const workspace = env.GITHUB_WORKSPACE || process.cwd();
		const { credentialAdvice, inputs, trigger } = job;
		const configured = require_run.configure(inputs, env, {
			workspace,
			platform: process.platform,
			credentialAdvice
		});
		const { config, redactor } = configured;
		reporter = new require_reporter.Reporter(env, redactor);
		reporter.mask(new require_swap.Redactor(require_swap.secretsOf(inputs, {}, {})).values);
		const temp = env.RUNNER_TEMP || (0, node_os.tmpdir)();
		const [folder, marker] = [(0, node_fs.mkdtempSync)((0, node_path.join)(temp, "claude-guard-")), require_swap.newMarker()];
		const handover = {
			pid: process.pid,
			started: require_reporter.startOf(process.pid),
			folder,
			marker,
			upload: require_reporter.planUpload(config, env)
		};
		reporter.handOver(handover);
		const invocation = {
			workspace,
			folder,
			toolCache: env.RUNNER_TOOL_CACHE || (0, node_path.join)(temp, "claude-guard-tools"),
			server: env.GITHUB_SERVER_URL,
			env,
			marker,
			trigger,
			redactor,
			cancel,
			progress: reporter.log
		};
		const { report, url } = config["pull-request-branch"] ? await (await Promise.resolve().then(() => require("./chunks/night.cjs"))).runNight(configured, invocation) : {
			report: await require_run.run(configured, invocation),
			url: void 0
		};
		reporter.setOutputs({ "pull-request-url": url });
		await publish(report, {
			configured,
			job,
			reporter,
			handover,
			cancel
		});
		return require_swap.VERDICT_IS_GREEN[report.verdict] ? 0 : 1;
	} catch (error) {
		reporter.fail(`claude-guard could not go on: ${require_store.quote(require_store.messageOf(error))}.`);
		return 1;
	}
}
async function publish(report, { configured, job, reporter, handover, cancel }) {
	const { folder, upload: plan } = handover;
	const stored = require_run.store(report, folder);
	for (const line of require_swap.linesOf(report)) reporter.log(line);
	reporter.annotate(report);
	reporter.setOutputs({
		...require_reporter.outputsOf(report, stored, reporter.warn),
		"artifact-name": plan?.name
	});
	reporter.summarise(report);
	if (cancel.aborted) return;
	const commenting = comment(report, configured, job, cancel).catch((error) => reporter.warn(require_store.messageOf(error)));
	try {
		if (plan) reporter.setOutputs({ "artifact-url": await require_reporter.upload(plan, folder, job.env, cancel) });
	} catch (error) {
		if (cancel.aborted) return;
		reporter.warn(require_store.messageOf(error));
		reporter.setOutputs({ "artifact-name": "" });
	}
	reporter.handOver(require_swap.isSwapped((0, node_path.join)(folder, require_swap.FILES.scratch)) ? {
		...handover,
		upload: void 0
	} : void 0);
	await commenting;
}
// src/main.ts
process.exitCode = 1;
mainStep(process.env).then(require_signals.exit);
