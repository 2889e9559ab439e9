Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_swap = require("./swap.cjs");
const require_store = require("./store.cjs");
const require_signals = require("./signals.cjs");
const require_recover = require("./recover.cjs");
const require_reporter = require("./reporter.cjs");
// src/github/post-step.ts
async function postStep(env) {
	const handover = JSON.parse(env.STATE_handover ?? "");
	const { folder, marker, upload: plan } = handover;
	const reporter = new require_reporter.Reporter(env, new require_swap.Redactor(require_swap.secretsOf(require_reporter.readJob(env).inputs, env, {})));
	if (await require_reporter.endMainProcess(handover)) repeatReport(folder, reporter);
	let code = 0;
	try {
		if (await require_recover.recover(folder, marker)) reporter.warn("The step was killed while files were set aside. They are back in place.");
	} catch (error) {
		reporter.fail(require_store.messageOf(error));
		code = 1;
	}
	if (plan) await require_reporter.upload(plan, folder, env, require_signals.cancellation()).catch((error) => reporter.warn(require_store.messageOf(error)));
	return code;
}
function repeatReport(folder, reporter) {
	const report = require_swap.tryParse(require_store.readSmall((0, node_path.join)(folder, require_swap.FILES.report)));
	if (!report) return;
	for (const line of require_swap.linesOf(report)) reporter.log(line);
	reporter.summarise(report);
}
exports.postStep = postStep;
