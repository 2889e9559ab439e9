Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_checkpoint = require("./checkpoint.cjs");
const require_signals = require("./signals.cjs");
const require_recover = require("./recover.cjs");
const require_reporter = require("./reporter.cjs");
let node_timers_promises = require("node:timers/promises");
// src/github/main-process.ts
const POLL_MS = 50;
const GRACE_MS = 6e4;
async function endMainProcess({ pid, started }) {
	const isRunning = () => started !== void 0 && require_checkpoint.startOf(pid) === started;
	if (!isRunning()) return false;
	require_checkpoint.signal(pid, "SIGINT");
	const deadline = performance.now() + GRACE_MS;
	while (isRunning() && performance.now() < deadline) await (0, node_timers_promises.setTimeout)(POLL_MS);
	if (isRunning()) require_checkpoint.signal(pid, "SIGKILL");
	return true;
}
// src/github/post-step.ts
async function postStep(env) {
	const handover = JSON.parse(env.STATE_handover ?? "");
	const { folder, marker, upload: plan } = handover;
	const reporter = new require_reporter.Reporter(env, require_checkpoint.redactorOf(require_reporter.readJob(env).inputs, env, {}));
	if (await endMainProcess(handover)) repeatReport(folder, reporter);
	let code = 0;
	try {
		if (await require_recover.recover(folder, marker, () => makePatch(env, handover, reporter))) reporter.warn("The step was killed while files were set aside. They are back in place.");
	} catch (error) {
		reporter.fail(require_checkpoint.messageOf(error));
		code = 1;
	}
	if (plan) await require_reporter.upload(plan, folder, env, require_signals.cancellation()).catch((error) => reporter.warn(require_checkpoint.messageOf(error)));
	return code;
}
async function makePatch(env, { folder, marker }, reporter) {
	try {
		const { inputs, trigger, credentialAdvice } = require_reporter.readJob(env);
		const workspace = env.GITHUB_WORKSPACE || process.cwd();
		const configured = require_checkpoint.configure(inputs, env, {
			workspace,
			platform: process.platform,
			credentialAdvice
		});
		const places = {
			workspace,
			folder,
			toolCache: env.RUNNER_TOOL_CACHE || folder
		};
		const given = {
			env,
			marker,
			trigger,
			redactor: configured.redactor,
			cancel: require_signals.cancellation(),
			progress: reporter.log
		};
		const { rescuePatch } = await Promise.resolve().then(() => require("./rescue-patch.cjs"));
		for (const { text } of await rescuePatch(configured, {
			...places,
			...given
		})) reporter.warn(text);
	} catch (error) {
		reporter.warn(`The step was killed, and its patch could not be made: ${require_checkpoint.quote$1(require_checkpoint.messageOf(error))}.`);
	}
}
function repeatReport(folder, reporter) {
	const report = require_checkpoint.tryParse(require_checkpoint.readSmall((0, node_path.join)(folder, require_checkpoint.FILES.report)));
	if (!report) return;
	for (const line of require_checkpoint.linesOf(report)) reporter.log(line);
	reporter.summarise(report);
}
exports.postStep = postStep;
