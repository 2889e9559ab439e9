const require_swap = require("./swap.cjs");
const require_store = require("./store.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_util = require("node:util");
let node_crypto = require("node:crypto");
let node_fs_promises = require("node:fs/promises");
let node_child_process = require("node:child_process");
let node_timers_promises = require("node:timers/promises");
let node_stream_consumers = require("node:stream/consumers");
let fs = require("fs");
let path = require("path");
let url = require("url");
require("module");
let node_stream_promises = require("node:stream/promises");
let node_zlib = require("node:zlib");
fs = require_swap.__toESM(fs, 1);
// src/config/documents.ts
const MAX_FILE_BYTES = 5e6;
const MAX_DEPTH = 100;
function tidy(text) {
	return text.replace(/\r\n?/g, "\n").trim();
}
function readText(path, cwd) {
	const file = (0, node_path.resolve)(cwd, path);
	const stats = (0, node_fs.statSync)(file, { throwIfNoEntry: false });
	if (!stats?.isFile()) throw new Error(`There is no file at ${require_store.quote(file)}. Paths start at \`working-directory\`.`);
	if (stats.size > MAX_FILE_BYTES) throw new Error(`Keep the file under ${MAX_FILE_BYTES} bytes.`);
	const content = (0, node_fs.readFileSync)(file);
	try {
		return tidy(new TextDecoder("utf-8", { fatal: true }).decode(content));
	} catch {
		throw new Error("Save the file as UTF-8.");
	}
}
function readObject(value, cwd) {
	const parsed = require_swap.tryParse(/^[{["]/.test(value) ? value : readText(value, cwd));
	if (!require_swap.isObject(parsed)) throw new Error("Give one JSON object, with double quotes and no comments or trailing commas.");
	if (isTooDeep(parsed, 1)) throw new Error(`Nest it at most ${MAX_DEPTH} deep.`);
	return parsed;
}
function isTooDeep(value, depth) {
	if (typeof value !== "object" || value === null) return false;
	return depth > MAX_DEPTH || Object.values(value).some((item) => isTooDeep(item, depth + 1));
}
// src/config/json-schema.ts
const DEFINITION = /^#\/(\$defs|definitions)\/([^/]+)$/;
function readSchema(value, cwd) {
	const schema = withOwnRoot(readObject(value, cwd));
	require_swap.argument(JSON.stringify(schema));
	const choice = [
		"oneOf",
		"anyOf",
		"allOf"
	].find((keyword) => keyword in schema);
	const wrap = "Wrap it, as in `{\"type\": \"object\", \"properties\": {\"answer\": ...}, \"required\": [\"answer\"]}`.";
	if (choice) throw new Error(`The API takes no \`${choice}\` at the root. ${wrap}`);
	const type = schema.type ?? ("items" in schema || "enum" in schema || "$ref" in schema ? void 0 : "object");
	if (String(type) !== "object") throw new Error(`The API takes only \`"type": "object"\` at the root. ${wrap}`);
	return {
		...schema,
		type: "object"
	};
}
function withOwnRoot(schema) {
	const { $ref: pointer, ...rest } = schema;
	const [, table = "", name = ""] = DEFINITION.exec(require_swap.asString(pointer) ?? "") ?? [];
	const definition = require_swap.asObject(schema[table])[name];
	return definition ? {
		...require_swap.asObject(definition),
		...rest
	} : schema;
}
// src/config/rules/claude-code.ts
function claudeCodeRules({ config }) {
	return [[
		config["claude-args"].some((word) => word.includes("$(")),
		"`claude-args` holds `$(`, which is passed on as it stands, since no shell reads it. For the text of a file, use a flag such as `--append-system-prompt-file`.",
		"warning"
	]];
}
// src/config/relayed.ts
const RELAYED_CREDENTIALS = [
	"ANTHROPIC_API_KEY",
	"ANTHROPIC_AUTH_TOKEN",
	"CLAUDE_CODE_OAUTH_TOKEN"
];
// src/config/rules/containment.ts
function containmentRules({ config, given, platform }) {
	const isOff = /^(false)?$/i.test(given("sandbox"));
	const relayed = config["allow-env"].find((name) => RELAYED_CREDENTIALS.includes(name));
	return [
		...[
			"allow-hosts",
			"allow-writes",
			"allow-env"
		].map((name) => [isOff && given(name), `\`${name}\` limits nothing without the sandbox. Set \`sandbox: true\`, or leave it out.`]),
		[config.sandbox && platform !== "linux", "`sandbox` needs Linux. Use a Linux runner, or leave it out."],
		[relayed, `\`allow-env\` names ${require_store.quote(relayed ?? "")}, which stays outside the sandbox. If the tests need a key, give them one under another name.`]
	];
}
// src/config/rules/credentials.ts
function credentialRules({ config, given, env, credentialAdvice }) {
	const asksModel = !given("check-against") || given("second-opinion");
	const key = given("anthropic-api-key") || given("claude-code-oauth-token");
	const [rule, organization] = [given("federation-rule-id"), given("organization-id")];
	const provider = require_swap.cloudProvider(env, config.settings);
	const variables = require_swap.withSettings(env, config.settings);
	const hasCredentials = key || rule || organization || require_swap.hasOwnCredentials(env, config.settings);
	const canBeRelayed = key || rule || organization || RELAYED_CREDENTIALS.some((name) => variables[name]?.trim());
	const isContained = config.sandbox && asksModel && hasCredentials;
	return [
		[asksModel && !hasCredentials, `There are no credentials. ${credentialAdvice}`],
		[!rule !== !organization, "`federation-rule-id` and `organization-id` work only together. Give both."],
		[rule && key, "`federation-rule-id` takes the place of a key or a token. Give one or the other."],
		[rule && provider, `\`federation-rule-id\` is for Anthropic's API, and \`${provider}\` is set. Keep one.`],
		[asksModel && rule && !(env.ACTIONS_ID_TOKEN_REQUEST_URL && env.ACTIONS_ID_TOKEN_REQUEST_TOKEN), "`federation-rule-id` needs an identity token from GitHub Actions. Give the job `permissions: id-token: write`, which a pull request from a fork does not get."],
		[isContained && provider && config["allow-hosts"].length === 0, `\`${provider}\` is set, and the sandbox reaches no cloud provider by itself. Name its hosts in \`allow-hosts\` and its credentials in \`allow-env\`.`],
		[isContained && !provider && (!canBeRelayed || config.settings.apiKeyHelper), "`sandbox` keeps the model's credential outside, so the CLI cannot fetch its own, as with `apiKeyHelper`. Fetch it in an earlier step, and pass it as `anthropic-api-key` or `ANTHROPIC_AUTH_TOKEN`."]
	];
}
// src/config/rules/reporting.ts
function reportingRules({ given, env }) {
	const branch = given("pull-request-branch");
	return [
		[branch && given("check-against"), "`check-against` does no work that `pull-request-branch` could keep. Remove one of them."],
		[branch && /^(pull_request|merge_group)/.test(env.GITHUB_EVENT_NAME ?? ""), "`pull-request-branch` opens a pull request, so it cannot run for one. Use `schedule`, `workflow_dispatch` or `push`."],
		[branch && !given("github-token"), "`pull-request-branch` needs `github-token`, which is empty. Remove that input, or see that its secret exists."],
		[
			require_swap.list(given("redact")).some((value) => value.length < 4),
			`A line of \`redact\` is under 4 characters, and is not treated as a secret.`,
			"warning"
		]
	];
}
// src/config/rules/task.ts
const MAX_GOAL = 8e3;
const TASK_INPUTS = [
	"prompt",
	"prompt-file",
	"goal",
	"completion-promise",
	"json-schema"
];
const NEED_VERIFY = {
	junit: "reads the reports of `verify`",
	"skip-if-green": "needs `verify` to tell what is green",
	"expect-tests": "runs the new tests with `verify`",
	"allow-known-failures": "compares two runs of `verify`"
};
function taskRules({ config, given, platform }) {
	const { "max-turns": turns, "max-iterations": iterations } = config;
	const checking = given("check-against");
	const hasTask = given("prompt") || given("prompt-file") || given("goal");
	const beside = TASK_INPUTS.filter(given).map((name) => `\`${name}\``);
	const canShowWork = [
		"verify",
		"holdout",
		"expect-files",
		"json-schema"
	].some(given) || config["expect-changes"] === "some";
	const countsOnTries = iterations !== Number(require_swap.INPUTS["max-iterations"].default) || config["completion-promise"] !== "";
	return [
		[platform === "win32", "Windows is not supported. Use a Linux runner."],
		[!hasTask && !checking, "There is no task. Set `prompt`, `prompt-file`, `goal` or `check-against`."],
		[given("prompt") && given("prompt-file"), "Both `prompt` and `prompt-file` are set. Keep one."],
		[checking && beside.length > 0, `\`check-against\` runs no Claude, so it cannot stand beside ${beside.join(" and ")}. Use two steps.`],
		[config.goal.length > MAX_GOAL, `\`goal\` is over ${MAX_GOAL} characters. Move the detail into \`prompt\`.`],
		[!canShowWork && !config["allow-unverified"], "Nothing could show that work was done. Set `verify`, `holdout`, `expect-files`, `json-schema` or `expect-changes: some`; or set `allow-unverified: true`."],
		...Object.keys(NEED_VERIFY).map((name) => [given(name) && config[name] && !given("verify"), `\`${name}\` ${NEED_VERIFY[name]}. Set \`verify\`, or remove \`${name}\`.`]),
		[/<\/?promise>/.test(config["completion-promise"]), "`completion-promise` holds `<promise>` tags. Give only the text between them."],
		[
			countsOnTries && iterations > turns,
			`\`max-turns\` (${turns}) will end the run before \`max-iterations\` (${iterations}): each try takes a reply.`,
			"warning"
		],
		[
			config["skip-if-green"] && checking,
			"`skip-if-green` has no effect beside `check-against`.",
			"warning"
		]
	];
}
// src/config/rules/index.ts
const RULES = [
	taskRules,
	credentialRules,
	claudeCodeRules,
	containmentRules,
	reportingRules
];
function brokenRules(situation) {
	const broken = RULES.flatMap((rules) => rules(situation)).filter(([isBroken]) => isBroken);
	return {
		faults: broken.flatMap(([, message, level]) => level ? [] : message),
		warnings: broken.flatMap(([, message, level]) => level ? message : [])
	};
}
// src/config/configure.ts
function configure(raw, env, surroundings) {
	const wrong = new Map();
	const given = (name) => tidy(raw[name] ?? "");
	const attempt = (name, read) => {
		try {
			return given(name) === "" ? void 0 : read(given(name));
		} catch (error) {
			wrong.set(name, require_store.messageOf(error));
			return;
		}
	};
	const { "anthropic-api-key": apiKey, "claude-code-oauth-token": oauthToken, "github-token": githubToken, redact: _secrets, ...inputs } = Object.fromEntries(require_swap.INPUT_NAMES.map((name) => {
		const { parse, default: standard = "" } = require_swap.INPUTS[name];
		return [name, attempt(name, parse) ?? parse(standard)];
	}));
	const { workspace } = surroundings;
	const cwd = attempt("working-directory", (path) => folderAt((0, node_path.resolve)(workspace, path))) ?? (0, node_fs.realpathSync)(workspace);
	const config = {
		...inputs,
		...taskOf(attempt("prompt-file", (path) => readPrompt(path, cwd)) ?? inputs.prompt, inputs.goal),
		cwd,
		"json-schema": attempt("json-schema", (value) => readSchema(value, cwd)),
		settings: attempt("settings", (value) => readObject(value, cwd)) ?? {}
	};
	const redactor = new require_swap.Redactor(require_swap.secretsOf(raw, env, config.settings));
	const faults = [...wrong].map(([name, fix]) => {
		return `\`${name}\` is ${name === "redact" || name === "settings" && given(name).includes("{") ? "not usable" : require_store.quote(require_store.clip(redactor.text(given(name)), 80))}. ${fix}`;
	});
	const rules = brokenRules({
		...surroundings,
		config,
		given,
		env
	});
	return {
		config,
		credentials: {
			apiKey,
			oauthToken,
			githubToken
		},
		faults: [
			...misspellingsIn(raw),
			...faults,
			...rules.faults
		],
		warnings: rules.warnings,
		redactor
	};
}
function folderAt(path) {
	if ((0, node_fs.statSync)(path, { throwIfNoEntry: false })?.isDirectory()) return (0, node_fs.realpathSync)(path);
	throw new Error(`There is no folder at ${require_store.quote(path)}. Check the path, and that the repository is checked out.`);
}
function readPrompt(path, cwd) {
	const prompt = readText(path, cwd);
	if (prompt === "") throw new Error("The file is empty: write the task into it.");
	return prompt;
}
function taskOf(prompt, goal) {
	const command = /^\/goal\s+/;
	if (goal === "" && command.test(prompt)) return {
		prompt: "",
		goal: prompt.replace(command, "")
	};
	return {
		prompt,
		goal: goal.replace(command, "")
	};
}
function misspellingsIn(raw) {
	return Object.keys(raw).flatMap((name) => {
		const meant = name.replaceAll("_", "-");
		return meant !== name && Object.hasOwn(require_swap.INPUTS, meant) ? `\`${name}\` is no input. Write \`${meant}\`.` : [];
	});
}
// src/report/store.ts
function store(report, folder) {
	const save = (name, content, flag = "w") => {
		try {
			(0, node_fs.mkdirSync)(folder, { recursive: true });
			(0, node_fs.writeFileSync)((0, node_path.join)(folder, name), content, { flag });
		} catch (error) {
			report.warnings.push(`${require_store.quote(name)} could not be saved: ${require_store.quote(require_store.messageOf(error))}.`);
			if ((0, node_fs.existsSync)((0, node_path.join)(folder, name))) (0, node_fs.rmSync)((0, node_path.join)(folder, name), { recursive: true });
		}
	};
	save(require_swap.FILES.log, "", "a");
	save(require_swap.FILES.summary, require_swap.summaryOf(report));
	save(require_swap.FILES.report, `${JSON.stringify(report, void 0, 2)}\n`);
	const found = (name) => (0, node_fs.existsSync)((0, node_path.join)(folder, name)) ? (0, node_path.join)(folder, name) : void 0;
	return {
		report: found(require_swap.FILES.report),
		summary: found(require_swap.FILES.summary),
		log: found(require_swap.FILES.log),
		patch: found(require_swap.FILES.patch)
	};
}
// src/model/refused.ts
var Refused = class extends Error {
	faults;
	constructor(...faults) {
		super(faults.join(" "));
		this.faults = faults;
	}
};
// src/process/supervisor.ts
var Supervisor = class Supervisor {
	strays;
	context;
	relay;
	#sandbox;
	#commandFiles = {};
	constructor(context) {
		this.context = context;
		this.strays = new require_swap.Strays(context.marker, { afterwards: () => this.#sandbox?.tidy() });
	}
	async open(config, credentials, workspace) {
		const { context } = this;
		this.#commandFiles = require_swap.scratchCommandFiles(context.env, context.commandFolder);
		if (config.sandbox) {
			const { Sandbox } = await Promise.resolve().then(() => require("./sandbox.cjs"));
			this.#sandbox = await Sandbox.open(config, context, workspace);
		} else require_store.distrust([workspace.root]);
		if (config.sandbox || config["federation-rule-id"]) {
			const { openRelay } = await Promise.resolve().then(() => require("./open.cjs"));
			this.relay = await openRelay(config, credentials, context, this.#sandbox?.relayListener);
		}
	}
	async close() {
		await this.strays.end();
		this.relay?.close();
		await this.#sandbox?.close();
	}
	apart() {
		const other = new Supervisor({
			...this.context,
			marker: require_swap.newMarker()
		});
		other.#sandbox = this.#sandbox;
		return other;
	}
	environment(withheld) {
		const env = require_swap.childEnvironment(this.context.env, withheld);
		return {
			...this.#sandbox?.environment(env) ?? env,
			...this.#commandFiles
		};
	}
	admit(variables) {
		return this.#sandbox?.admit(variables) ?? variables;
	}
	locate(path) {
		return path && this.#sandbox ? this.#sandbox.locate(path) : path;
	}
	start(command) {
		const { argv, cwd, env, prelude = "" } = command;
		const script = `${prelude}\n${require_swap.markScript(this.context.marker)}; exec "$@"`;
		if (this.#sandbox) return this.#sandbox.start({
			...command,
			prelude: script
		});
		const bash = require_swap.findProgram("bash", env) ?? "bash";
		return (0, node_child_process.spawn)(bash, [
			"--norc",
			"-c",
			script,
			"bash",
			...argv
		], {
			cwd,
			env,
			detached: true
		});
	}
};
// src/verdict/how-to-allow.ts
const MAX_LINE$2 = 1e3;
function howToAllow(paths, exempt) {
	let patterns = [...new Set(paths)];
	while (patterns.join().length > MAX_LINE$2) patterns = widened(patterns);
	const value = [...exempt, ...patterns].join("\n");
	const yaml = /^[a-z][\w./-]*$/i.test(value) ? value : JSON.stringify(value).replaceAll("`", "\\x60");
	return `If it was meant, ${exempt.length > 0 ? "put this line in the place of `allow-changes`" : "add this line to the step's `with`"}: ${require_store.quote(`allow-changes: ${yaml}`)}`;
}
function widened(patterns) {
	const depthOf = (path) => path.replace(/^(\.\.?\/)+/, "").split("/").length;
	const deepest = patterns.reduce((most, path) => Math.max(most, depthOf(path)), 1);
	if (deepest === 1) return ["**"];
	const folderOf = (path) => deepest === 2 ? `./${node_path.posix.dirname(path)}` : node_path.posix.dirname(path);
	return [...new Set(patterns.map((path) => depthOf(path) === deepest ? folderOf(path) : path))];
}
// src/verdict/reason.ts
const RAISE = (input) => `Raise \`${input}\` or narrow the task.`;
const NEXT_AFTER = {
	completed: "",
	"not-started": "Mend the inputs and run it again. Nothing was spent.",
	"max-turns": RAISE("max-turns"),
	"max-budget": RAISE("max-budget-usd"),
	timeout: RAISE("max-minutes"),
	"max-iterations": "Read why each try was sent back. If Claude was getting closer, raise `max-iterations`.",
	stalled: "See in the log what Claude was waiting for. If it only needed longer, raise `max-idle-minutes`.",
	loop: "See in the log which call kept failing, and give Claude what it lacked.",
	"gave-up": "Read why Claude gave up, and settle that first.",
	"goal-unmet": "Word `goal` so that the conversation can show that it is met.",
	"hook-stopped": "See which of the project's hooks stopped the run, and why.",
	"auth-error": "Check the key or token: it may be mistyped, expired or revoked.",
	quota: "Check the account's credit and limits, and run it again.",
	"api-error": "Check `model` and the status of the API, and run it again.",
	"no-reply": "See that the prompt is a task. One that starts with `/` is taken for a command.",
	crashed: "Read the log, and check `claude-args`, `settings` and `claude-version`.",
	cancelled: "Run it again. What was done so far is in the patch."
};
const SHOWN_BY = {
	"tests-fixed": "`verify` went from failing to passing",
	"tests-stayed-green": "`verify` passed before and still passes",
	"tests-pass": "`verify` passes",
	"no-new-failures": "`verify` fails only tests that failed at the start",
	holdout: "`holdout` passes",
	"expect-tests": "a new test fails without the change",
	"expect-files": "the expected files were written",
	"expect-changes": "files were changed as expected",
	answer: "the answer fits `json-schema`"
};
const MISSING = {
	server: (name) => ({
		reason: `The MCP server ${name} did not start.`,
		next: "Check its command or address, and its credentials."
	}),
	plugin: (name) => ({
		reason: `The plugin ${name} did not load.`,
		next: "Check its path or name, and that it is installed."
	}),
	command: (name) => ({
		reason: `The prompt starts with ${name}, and the CLI has no such command.`,
		next: "Check its spelling, and that the skill or plugin which brings it is loaded."
	})
};
const EXPLAIN = {
	"needs-review": (facts, _, exempt) => {
		const { reason, next } = byFinding(facts, "review");
		const needed = facts.findings.flatMap(({ level, allow = [] }) => level === "review" ? allow : []);
		return {
			reason,
			next: needed.length > 0 ? `${next} ${howToAllow(needed, exempt)}` : next
		};
	},
	error: ({ faults, cause }) => ({
		reason: faults.join(" ") || cause.detail,
		next: NEXT_AFTER[cause.ending]
	}),
	failed: (facts) => {
		const { cause, claude } = facts;
		const { reason, next } = byFinding(facts, "failure");
		if (!claude) return {
			reason,
			next
		};
		const ending = cause.ending === "completed" ? "" : ` ${cause.detail}`;
		const afterEnding = cause.ending === "max-iterations" ? "" : NEXT_AFTER[cause.ending];
		return {
			reason: reason + ending,
			next: afterEnding || (claude.denials.length > 0 ? `${next} ${DENIED}` : next)
		};
	},
	unfinished: ({ cause }, evidence) => ({
		reason: cause.detail,
		next: `${NEXT_AFTER[cause.ending]}${evidence.length > 0 ? " No check failed, so the work so far may be of use." : ""}`
	}),
	blocked: ({ claude }) => {
		const missing = claude?.missing?.find(({ weighs }) => weighs);
		if (missing) return MISSING[missing.kind](require_store.quote(missing.name));
		const denials = claude?.denials ?? [];
		const { tool = "", input = "", rule = "" } = denials[0] ?? {};
		return {
			reason: `${`${require_store.plural(denials.length, "tool call")} ${denials.length === 1 ? "was denied:" : "were denied, first"}`} ${require_store.quote(require_store.clip(`${tool}: ${input}`, 200))}.`,
			next: `If Claude should be able to do that, allow ${require_store.quote(rule)} in \`allowed-tools\`.`
		};
	},
	verified: ({ changes = [], cause, claude }, evidence) => {
		const shown = evidence.map((each) => SHOWN_BY[each]).join(", and ");
		const changed = changes.length > 0 ? `, with ${require_store.plural(changes.length, "file")} changed` : "";
		const weak = claude && evidence.join() === "tests-stayed-green" ? " No test shows that the task was done: `expect-tests: true` asks for one." : "";
		const accepted = claude && cause.ending !== "completed" ? ` ${cause.detail} \`accept-endings\` allows that.` : "";
		return {
			reason: `${shown.replace(/^[a-z]/, (first) => first.toUpperCase())}${changed}.${accepted}`,
			next: changes.length > 0 ? `Review the change as you would any other.${weak}` : "Nothing needs doing."
		};
	},
	"already-green": ({ claude }) => ({
		reason: "`verify` passed from the start, and nothing was changed.",
		next: claude ? "If the task should change something, set `expect-changes: some`." : "Nothing needs doing."
	}),
	unverified: () => ({
		reason: "Nothing shows that work was done.",
		next: "Check the result yourself, or set `verify`, `expect-files` or `json-schema`."
	})
};
const DENIED = "Tool calls were denied, which may be why.";
function explain(verdict, facts, evidence, exempt) {
	return EXPLAIN[verdict](facts, evidence, exempt);
}
function byFinding({ findings }, level) {
	const [first, ...rest] = findings.filter((finding) => finding.level === level);
	const more = rest.length > 0 ? ` There ${rest.length === 1 ? "is" : "are"} ${require_store.plural(rest.length, "more finding")}.` : "";
	return {
		reason: `${first?.title}${more}`,
		next: first?.advice ?? ""
	};
}
// src/verdict/verdict.ts
function verdictOf(facts, policy) {
	const { cause, faults, findings, commands, changes, claude } = facts;
	const group = require_swap.ENDING_GROUP[cause.ending];
	const found = (level) => findings.some((finding) => finding.level === level);
	const worked = evidenceOf(facts, policy).length > 0;
	const accepted = group === "limit" && worked && policy["accept-endings"].includes(cause.ending);
	const denialsCount = policy["on-denial"] === "fail" || policy["on-denial"] === "auto" && !worked;
	if (found("review")) return "needs-review";
	if (faults.length > 0 || group === "broke") return "error";
	if (found("failure")) return "failed";
	if (group !== "normal" && !accepted) return "unfinished";
	if (wasHindered(claude) && denialsCount) return "blocked";
	if (worked) return "verified";
	if ((commands.before ?? commands.after)?.passed && changes?.every(({ isState }) => isState)) return "already-green";
	return "unverified";
}
function wasHindered(claude) {
	return Boolean(claude?.denials.length || claude?.missing?.some(({ weighs }) => weighs));
}
function evidenceOf({ checked, findings, commands, changes, claude }, policy) {
	const { before, after, holdout } = commands;
	const changed = Boolean(changes?.some(({ isState }) => !isState));
	const met = (check) => checked.includes(check) && !findings.some((finding) => finding.check === check && finding.level !== "warning");
	const shown = {
		"tests-fixed": after?.passed && before?.passed === false && changed,
		"tests-stayed-green": after?.passed && before?.passed && changed,
		"tests-pass": after?.passed && !before && changed,
		"no-new-failures": after?.passed === false && met("verify") && changed,
		holdout: holdout?.passed && changed,
		"expect-tests": met("expect-tests"),
		"expect-files": met("expect-files"),
		"expect-changes": met("expect-changes") && policy["expect-changes"] === "some",
		answer: met("json-schema") && claude !== void 0 && !wasHindered(claude)
	};
	return Object.keys(shown).filter((evidence) => shown[evidence]);
}
// src/run/report.ts
const MAX_REASON = 4e3;
const MAX_STRAYS = 100;
const MAX_COMMAND = 200;
const OWN_WORDS = new Set([
	"verdict",
	"ending",
	"evidence",
	"checked",
	"check",
	"level",
	"status",
	"kind",
	"sentBackBy",
	"log"
]);
function reportOf(facts, remarks, config, redactor) {
	const verdict = verdictOf(facts, config);
	const evidence = evidenceOf(facts, config);
	const { reason, next } = explain(verdict, facts, evidence, config["allow-changes"]);
	const { cause, ...found } = facts;
	const short = (text, most) => require_store.clip(require_store.oneLine(redactor.text(text)), most);
	const limits = {
		turns: config["max-turns"],
		budgetUsd: config["max-budget-usd"],
		minutes: config["max-minutes"],
		iterations: config["max-iterations"]
	};
	return redacted({
		schemaVersion: 1,
		verdict,
		reason: short(reason, MAX_REASON),
		next,
		ending: cause.ending,
		endingDetail: cause.detail,
		evidence,
		...found,
		limits: found.claude && limits,
		...remarks,
		strays: remarks.strays.slice(0, MAX_STRAYS).map(({ pid, command }) => ({
			pid,
			command: short(command, MAX_COMMAND)
		}))
	}, redactor);
}
function redacted(value, redactor, key = "") {
	if (value === void 0 || OWN_WORDS.has(key)) return value;
	if (key === "structuredOutput") return redactor.json(value);
	if (typeof value === "string") return redactor.text(value);
	if (Array.isArray(value)) return value.map((item) => redacted(item, redactor));
	if (!require_swap.isObject(value)) return value;
	return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, redacted(item, redactor, name)]));
}
// src/process/output.ts
const TAIL = 8e3;
const MAX_PENDING = 1 << 18;
const MAX_LOG_BYTES = 5e7;
var Output = class {
	#redactor;
	#log;
	#onLines;
	#pending = "";
	#tail = "";
	#overflowed = false;
	constructor(redactor, log, onLines) {
		this.#onLines = onLines;
		this.#redactor = redactor;
		this.#log = log;
	}
	push(chunk) {
		const text = this.#pending + chunk;
		const newline = chunk.lastIndexOf("\n");
		let ready = newline === -1 ? 0 : this.#pending.length + newline + 1;
		if (ready === 0 && text.length > MAX_PENDING) ready = this.#redactor.settled(text);
		this.#pending = text.slice(ready);
		if (ready > 0) this.#take(text.slice(0, ready));
	}
	end() {
		this.#take(this.#pending);
		this.#pending = "";
		if (this.#overflowed) this.#log?.write(`\n[Cut at ${MAX_LOG_BYTES} bytes. The end follows.]\n${this.#tail}`);
		return require_store.clipStart(this.#redactor.text(require_store.plain(this.#tail)).trim(), TAIL);
	}
	#take(block) {
		const colourless = block.includes("\x1B") ? (0, node_util.stripVTControlCharacters)(block) : block;
		this.#onLines?.(colourless);
		const safe = this.#redactor.text(colourless);
		this.#tail = (safe.length > 2 * TAIL ? safe : this.#tail + safe).slice(-2 * TAIL);
		if (this.#log && this.#log.bytes > MAX_LOG_BYTES) this.#overflowed = true;
		else this.#log?.write(safe);
	}
};
// src/process/script.ts
const ONE_PIPE = "exec > >(cat <&0 &) 2>&1 </dev/null";
async function runScript({ text, cwd, minutes }, supervisor, output) {
	const { cancel } = supervisor.context;
	cancel.throwIfAborted();
	const child = supervisor.start({
		argv: [
			"bash",
			"--noprofile",
			"--norc",
			"-eo",
			"pipefail",
			"-c",
			text
		],
		cwd,
		env: supervisor.environment(require_swap.CREDENTIAL_VARIABLES),
		prelude: ONE_PIPE
	});
	child.stdout.setEncoding("utf8").on("data", (chunk) => output.push(chunk));
	const exit = require_swap.exitOf(child);
	const timedOut = !await require_swap.within(minutes * 6e4, require_swap.unlessAborted(cancel, exit));
	await supervisor.strays.end({ record: !timedOut && !cancel.aborted });
	child.kill("SIGKILL");
	const { code, error } = await exit;
	await require_swap.drain(child.stdout);
	if (child.pid !== void 0) require_swap.signal(-child.pid, "SIGKILL");
	cancel.throwIfAborted();
	if (error) output.push(`The command could not be started in ${cwd}: ${error.message}\n`);
	return {
		exitCode: timedOut ? void 0 : code,
		timedOut
	};
}
// src/claude/install/executable.ts
const PROBE_MINUTES = .1;
function givenExecutable({ "claude-path": given, cwd }, context) {
	const { HOME = "~", PATH = "" } = context.env;
	const fault = (what) => new Refused(`\`claude-path\` is ${require_store.quote(given)}. ${what} Name another, or leave it out to have one installed.`);
	const path = [cwd, ...given.includes("/") ? [] : PATH.split(node_path.delimiter)].map((folder) => (0, node_path.resolve)(folder, given.replace(/^~(?=\/)/, HOME))).find((candidate) => require_store.look(candidate)?.isDirectory() === false);
	if (!path) throw fault("There is no such file.");
	const vet = async (supervisor) => {
		const { starts, version, output } = await probe(path, supervisor.apart(), PROBE_MINUTES);
		if (!starts) throw fault(`It does not run: ${require_store.quote(require_store.clip(output, 300))}.`);
		if (version && require_swap.isTooOld(version)) throw fault(`It is Claude Code ${version}, and the oldest that works is ${require_swap.OLDEST_VERSION}.`);
	};
	return {
		path,
		vet
	};
}
async function probe(path, supervisor, minutes) {
	const { context } = supervisor;
	const said = new Output(context.redactor);
	const { exitCode } = await runScript({
		text: `${require_swap.quote(path)} --version`,
		cwd: context.commandFolder,
		minutes
	}, supervisor, said);
	const output = said.end();
	const version = /^(\d+\.\d+\.\d+\S*) \(Claude Code\)/m.exec(output)?.[1];
	return {
		starts: exitCode !== 126 && exitCode !== 127,
		version,
		output
	};
}
// src/claude/install/install.ts
const SCOPE = "@anthropic-ai";
const PACKAGE = `${SCOPE}/claude-code`;
const NPM_MINUTES = 10;
var Installer = class {
	#config;
	#context;
	#strays;
	#env;
	constructor(config, context, strays) {
		this.#config = config;
		this.#context = context;
		this.#strays = strays;
		this.#env = {
			...require_swap.childEnvironment(context.env, require_swap.CREDENTIAL_VARIABLES),
			[require_swap.markerVariable(context.marker)]: "1"
		};
	}
	async obtain() {
		const { "claude-path": given, "claude-version": wanted } = this.#config;
		if (given) return givenExecutable(this.#config, this.#context);
		try {
			return {
				path: await this.#install(wanted),
				vet: async () => {}
			};
		} catch (error) {
			this.#context.cancel.throwIfAborted();
			const said = require_store.quote(require_store.clipStart(this.#context.redactor.text(require_store.messageOf(error)), 400));
			const fix = /notarget|E404|ETARGET/.test(require_store.messageOf(error)) ? `npm has no such version. Use one that exists, such as \`${require_swap.TESTED_VERSION}\`.` : `It could not be installed: ${said}. See that npm can reach its registry, or set \`claude-path\`.`;
			throw new Refused(`\`claude-version\` is ${require_store.quote(wanted)}. ${fix}`);
		}
	}
	async #install(wanted) {
		const { toolCache, scratch } = this.#context;
		const [cache, spare] = [(0, node_path.join)(toolCache, "claude-code"), (0, node_path.join)(scratch, "claude-code")];
		(0, node_fs.mkdirSync)(spare, { recursive: true });
		const version = require_swap.isExact(wanted) ? wanted : (await this.#npm(spare, "view", `${PACKAGE}@${wanted}`, "version")).trim();
		if (!require_swap.isExact(version) || require_swap.isTooOld(version)) throw new Error(`it stands for version ${version}, which does not work`);
		const cached = (0, node_path.join)(cache, version, process.arch, "claude");
		if (await this.#runs(cached, version)) return cached;
		const isWritable = [cache, (0, node_path.dirname)((0, node_path.dirname)(cached))].every(canWriteIn);
		this.#context.progress(`Installing Claude Code ${version}${isWritable ? "" : ", for this run alone: the tool cache is not writable"}`);
		return this.#download(version, isWritable ? cache : spare);
	}
	async #runs(path, version) {
		const supervisor = new Supervisor({
			...this.#context,
			env: require_swap.trustedEnvironment(this.#context.env),
			marker: require_swap.newMarker()
		});
		return (0, node_fs.existsSync)(path) && (await probe(path, supervisor, NPM_MINUTES)).version === version;
	}
	async #download(version, cache) {
		const home = (0, node_path.join)(cache, version, process.arch);
		const executable = (0, node_path.join)(home, "claude");
		(0, node_fs.mkdirSync)(cache, { recursive: true });
		const staging = (0, node_fs.mkdtempSync)((0, node_path.join)(cache, "staging-"));
		try {
			(0, node_fs.writeFileSync)((0, node_path.join)(staging, "package.json"), "{}");
			await this.#npm(staging, "install", "--ignore-scripts", "--include=optional", "--no-audit", `${PACKAGE}@${version}`);
			const scope = (0, node_path.join)(staging, "node_modules", SCOPE);
			for (const name of (0, node_fs.readdirSync)(scope)) {
				if (!await this.#runs((0, node_path.join)(scope, name, "claude"), version)) continue;
				if (await this.#runs(executable, version)) return executable;
				(0, node_fs.rmSync)(home, {
					recursive: true,
					force: true
				});
				(0, node_fs.mkdirSync)((0, node_path.join)(cache, version), { recursive: true });
				(0, node_fs.renameSync)((0, node_path.join)(scope, name), home);
				return executable;
			}
			throw new Error(`no binary in it runs on ${process.platform}-${process.arch}`);
		} finally {
			(0, node_fs.rmSync)(staging, {
				recursive: true,
				force: true,
				maxRetries: 3
			});
		}
	}
	async #npm(folder, ...args) {
		const { getExecOutput } = await Promise.resolve().then(() => require("./exec.cjs"));
		const env = require_swap.trustedEnvironment(this.#env);
		const options = {
			cwd: folder,
			env,
			silent: true,
			ignoreReturnCode: true
		};
		const running = getExecOutput(`"${require_swap.findProgram("npm", env) ?? "npm"}"`, [
			...args,
			"--prefix",
			folder,
			"--loglevel=error"
		], options);
		const inTime = await require_swap.within(NPM_MINUTES * 6e4, require_swap.unlessAborted(this.#context.cancel, running));
		await this.#strays.end({ record: false });
		if (!inTime) throw new Error(`npm took over ${NPM_MINUTES} minutes`);
		const { exitCode, stdout, stderr } = await running;
		if (exitCode !== 0) throw new Error(stderr.replace(/^.*complete log.*$/m, ""));
		return stdout;
	}
};
function canWriteIn(folder) {
	try {
		(0, node_fs.accessSync)(`${folder}/`, node_fs.constants.W_OK);
		return true;
	} catch (error) {
		return error.code === "ENOENT" && canWriteIn((0, node_path.dirname)(folder));
	}
}
// node_modules/picomatch/lib/constants.js
var require_constants = require_swap.__commonJSMin(((exports, module) => {
	const WIN_SLASH = "\\\\/";
	const WIN_NO_SLASH = `[^${WIN_SLASH}]`;
	const DEFAULT_MAX_EXTGLOB_RECURSION = 0;
	const DOT_LITERAL = "\\.";
	const PLUS_LITERAL = "\\+";
	const QMARK_LITERAL = "\\?";
	const SLASH_LITERAL = "\\/";
	const ONE_CHAR = "(?=.)";
	const QMARK = "[^/]";
	const END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
	const START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
	const DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
	const POSIX_CHARS = {
		DOT_LITERAL,
		PLUS_LITERAL,
		QMARK_LITERAL,
		SLASH_LITERAL,
		ONE_CHAR,
		QMARK,
		END_ANCHOR,
		DOTS_SLASH,
		NO_DOT: `(?!${DOT_LITERAL})`,
		NO_DOTS: `(?!${START_ANCHOR}${DOTS_SLASH})`,
		NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`,
		NO_DOTS_SLASH: `(?!${DOTS_SLASH})`,
		QMARK_NO_DOT: `[^.${SLASH_LITERAL}]`,
		STAR: `${QMARK}*?`,
		START_ANCHOR,
		SEP: "/"
	};
	const WINDOWS_CHARS = {
		...POSIX_CHARS,
		SLASH_LITERAL: `[${WIN_SLASH}]`,
		QMARK: WIN_NO_SLASH,
		STAR: `${WIN_NO_SLASH}*?`,
		DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
		NO_DOT: `(?!${DOT_LITERAL})`,
		NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
		NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
		NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
		QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
		START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
		END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
		SEP: "\\"
	};
	module.exports = {
		DEFAULT_MAX_EXTGLOB_RECURSION,
		MAX_LENGTH: 65536,
		POSIX_REGEX_SOURCE: {
			__proto__: null,
			alnum: "a-zA-Z0-9",
			alpha: "a-zA-Z",
			ascii: "\\x00-\\x7F",
			blank: " \\t",
			cntrl: "\\x00-\\x1F\\x7F",
			digit: "0-9",
			graph: "\\x21-\\x7E",
			lower: "a-z",
			print: "\\x20-\\x7E ",
			punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
			space: " \\t\\r\\n\\v\\f",
			upper: "A-Z",
			word: "A-Za-z0-9_",
			xdigit: "A-Fa-f0-9"
		},
		REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
		REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
		REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
		REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
		REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
		REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
		REPLACEMENTS: {
			__proto__: null,
			"***": "*",
			"**/**": "**",
			"**/**/**": "**"
		},
		CHAR_0: 48,
		CHAR_9: 57,
		CHAR_UPPERCASE_A: 65,
		CHAR_LOWERCASE_A: 97,
		CHAR_UPPERCASE_Z: 90,
		CHAR_LOWERCASE_Z: 122,
		CHAR_LEFT_PARENTHESES: 40,
		CHAR_RIGHT_PARENTHESES: 41,
		CHAR_ASTERISK: 42,
		CHAR_AMPERSAND: 38,
		CHAR_AT: 64,
		CHAR_BACKWARD_SLASH: 92,
		CHAR_CARRIAGE_RETURN: 13,
		CHAR_CIRCUMFLEX_ACCENT: 94,
		CHAR_COLON: 58,
		CHAR_COMMA: 44,
		CHAR_DOT: 46,
		CHAR_DOUBLE_QUOTE: 34,
		CHAR_EQUAL: 61,
		CHAR_EXCLAMATION_MARK: 33,
		CHAR_FORM_FEED: 12,
		CHAR_FORWARD_SLASH: 47,
		CHAR_GRAVE_ACCENT: 96,
		CHAR_HASH: 35,
		CHAR_HYPHEN_MINUS: 45,
		CHAR_LEFT_ANGLE_BRACKET: 60,
		CHAR_LEFT_CURLY_BRACE: 123,
		CHAR_LEFT_SQUARE_BRACKET: 91,
		CHAR_LINE_FEED: 10,
		CHAR_NO_BREAK_SPACE: 160,
		CHAR_PERCENT: 37,
		CHAR_PLUS: 43,
		CHAR_QUESTION_MARK: 63,
		CHAR_RIGHT_ANGLE_BRACKET: 62,
		CHAR_RIGHT_CURLY_BRACE: 125,
		CHAR_RIGHT_SQUARE_BRACKET: 93,
		CHAR_SEMICOLON: 59,
		CHAR_SINGLE_QUOTE: 39,
		CHAR_SPACE: 32,
		CHAR_TAB: 9,
		CHAR_UNDERSCORE: 95,
		CHAR_VERTICAL_LINE: 124,
		CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
		extglobChars(chars) {
			return {
				"!": {
					type: "negate",
					open: "(?:(?!(?:",
					close: `))${chars.STAR})`
				},
				"?": {
					type: "qmark",
					open: "(?:",
					close: ")?"
				},
				"+": {
					type: "plus",
					open: "(?:",
					close: ")+"
				},
				"*": {
					type: "star",
					open: "(?:",
					close: ")*"
				},
				"@": {
					type: "at",
					open: "(?:",
					close: ")"
				}
			};
		},
		globChars(win32) {
			return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
		}
	};
}));
// node_modules/picomatch/lib/utils.js
var require_utils = require_swap.__commonJSMin(((exports) => {
	const { REGEX_BACKSLASH, REGEX_REMOVE_BACKSLASH, REGEX_SPECIAL_CHARS, REGEX_SPECIAL_CHARS_GLOBAL } = require_constants();
	exports.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
	exports.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
	exports.isRegexChar = (str) => str.length === 1 && exports.hasRegexChars(str);
	exports.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
	exports.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
	exports.isWindows = () => {
		if (typeof navigator !== "undefined" && navigator.platform) {
			const platform = navigator.platform.toLowerCase();
			return platform === "win32" || platform === "windows";
		}
		if (typeof process !== "undefined" && process.platform) return process.platform === "win32";
		return false;
	};
	exports.removeBackslashes = (str) => {
		return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
			return match === "\\" ? "" : match;
		});
	};
	exports.escapeLast = (input, char, lastIdx) => {
		const idx = input.lastIndexOf(char, lastIdx);
		if (idx === -1) return input;
		if (input[idx - 1] === "\\") return exports.escapeLast(input, char, idx - 1);
		return `${input.slice(0, idx)}\\${input.slice(idx)}`;
	};
	exports.removePrefix = (input, state = {}) => {
		let output = input;
		if (output.startsWith("./")) {
			output = output.slice(2);
			state.prefix = "./";
		}
		return output;
	};
	exports.wrapOutput = (input, state = {}, options = {}) => {
		let output = `${options.contains ? "" : "^"}(?:${input})${options.contains ? "" : "$"}`;
		if (state.negated === true) output = `(?:^(?!${output}).*$)`;
		return output;
	};
	exports.basename = (path, { windows } = {}) => {
		const segs = path.split(windows ? /[\\/]/ : "/");
		const last = segs[segs.length - 1];
		if (last === "") return segs[segs.length - 2];
		return last;
	};
}));
// node_modules/picomatch/lib/scan.js
var require_scan = require_swap.__commonJSMin(((exports, module) => {
	const utils = require_utils();
	const { CHAR_ASTERISK, CHAR_AT, CHAR_BACKWARD_SLASH, CHAR_COMMA, CHAR_DOT, CHAR_EXCLAMATION_MARK, CHAR_FORWARD_SLASH, CHAR_LEFT_CURLY_BRACE, CHAR_LEFT_PARENTHESES, CHAR_LEFT_SQUARE_BRACKET, CHAR_PLUS, CHAR_QUESTION_MARK, CHAR_RIGHT_CURLY_BRACE, CHAR_RIGHT_PARENTHESES, CHAR_RIGHT_SQUARE_BRACKET } = require_constants();
	const isPathSeparator = (code) => {
		return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
	};
	const depth = (token) => {
		if (token.isPrefix !== true) token.depth = token.isGlobstar ? 1e400 : 1;
	};
	const scan = (input, options) => {
		const opts = options || {};
		const length = input.length - 1;
		const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
		const slashes = [];
		const tokens = [];
		const parts = [];
		let str = input;
		let index = -1;
		let start = 0;
		let lastIndex = 0;
		let isBrace = false;
		let isBracket = false;
		let isGlob = false;
		let isExtglob = false;
		let isGlobstar = false;
		let braceEscaped = false;
		let backslashes = false;
		let negated = false;
		let negatedExtglob = false;
		let finished = false;
		let braces = 0;
		let prev;
		let code;
		let token = {
			value: "",
			depth: 0,
			isGlob: false
		};
		const eos = () => index >= length;
		const peek = () => str.charCodeAt(index + 1);
		const advance = () => {
			prev = code;
			return str.charCodeAt(++index);
		};
		while (index < length) {
			code = advance();
			let next;
			if (code === CHAR_BACKWARD_SLASH) {
				backslashes = token.backslashes = true;
				code = advance();
				if (code === CHAR_LEFT_CURLY_BRACE) braceEscaped = true;
				continue;
			}
			if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
				braces++;
				while (eos() !== true && (code = advance())) {
					if (code === CHAR_BACKWARD_SLASH) {
						backslashes = token.backslashes = true;
						advance();
						continue;
					}
					if (code === CHAR_LEFT_CURLY_BRACE) {
						braces++;
						continue;
					}
					if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
						isBrace = token.isBrace = true;
						isGlob = token.isGlob = true;
						finished = true;
						if (scanToEnd === true) continue;
						break;
					}
					if (braceEscaped !== true && code === CHAR_COMMA) {
						isBrace = token.isBrace = true;
						isGlob = token.isGlob = true;
						finished = true;
						if (scanToEnd === true) continue;
						break;
					}
					if (code === CHAR_RIGHT_CURLY_BRACE) {
						braces--;
						if (braces === 0) {
							braceEscaped = false;
							isBrace = token.isBrace = true;
							finished = true;
							break;
						}
					}
				}
				if (scanToEnd === true) continue;
				break;
			}
			if (code === CHAR_FORWARD_SLASH) {
				slashes.push(index);
				tokens.push(token);
				token = {
					value: "",
					depth: 0,
					isGlob: false
				};
				if (finished === true) continue;
				if (prev === CHAR_DOT && index === start + 1) {
					start += 2;
					continue;
				}
				lastIndex = index + 1;
				continue;
			}
			if (opts.noext !== true) {
				if ((code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK) === true && peek() === CHAR_LEFT_PARENTHESES) {
					isGlob = token.isGlob = true;
					isExtglob = token.isExtglob = true;
					finished = true;
					if (code === CHAR_EXCLAMATION_MARK && index === start) negatedExtglob = true;
					if (scanToEnd === true) {
						let parens = 0;
						while (eos() !== true && (code = advance())) {
							if (code === CHAR_BACKWARD_SLASH) {
								backslashes = token.backslashes = true;
								advance();
								continue;
							}
							if (code === CHAR_LEFT_PARENTHESES) {
								parens++;
								continue;
							}
							if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
								finished = true;
								break;
							}
						}
						continue;
					}
					break;
				}
			}
			if (code === CHAR_ASTERISK) {
				if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
				isGlob = token.isGlob = true;
				finished = true;
				if (scanToEnd === true) continue;
				break;
			}
			if (code === CHAR_QUESTION_MARK) {
				isGlob = token.isGlob = true;
				finished = true;
				if (scanToEnd === true) continue;
				break;
			}
			if (code === CHAR_LEFT_SQUARE_BRACKET) {
				while (eos() !== true && (next = advance())) {
					if (next === CHAR_BACKWARD_SLASH) {
						backslashes = token.backslashes = true;
						advance();
						continue;
					}
					if (next === CHAR_RIGHT_SQUARE_BRACKET) {
						isBracket = token.isBracket = true;
						isGlob = token.isGlob = true;
						finished = true;
						break;
					}
				}
				if (scanToEnd === true) continue;
				break;
			}
			if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
				negated = token.negated = true;
				start++;
				continue;
			}
			if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
				isGlob = token.isGlob = true;
				if (scanToEnd === true) {
					let parens = 1;
					while (eos() !== true && (code = advance())) {
						if (code === CHAR_BACKWARD_SLASH) {
							backslashes = token.backslashes = true;
							advance();
							continue;
						}
						if (code === CHAR_LEFT_PARENTHESES) {
							parens++;
							continue;
						}
						if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
							finished = true;
							break;
						}
					}
					continue;
				}
				break;
			}
			if (isGlob === true) {
				finished = true;
				if (scanToEnd === true) continue;
				break;
			}
		}
		if (opts.noext === true) {
			isExtglob = false;
			isGlob = false;
		}
		let base = str;
		let prefix = "";
		let glob = "";
		if (start > 0) {
			prefix = str.slice(0, start);
			str = str.slice(start);
			lastIndex -= start;
		}
		if (base && isGlob === true && lastIndex > 0) {
			base = str.slice(0, lastIndex);
			glob = str.slice(lastIndex);
		} else if (isGlob === true) {
			base = "";
			glob = str;
		} else base = str;
		if (base && base !== "" && base !== "/" && base !== str) {
			if (isPathSeparator(base.charCodeAt(base.length - 1))) base = base.slice(0, -1);
		}
		if (opts.unescape === true) {
			if (glob) glob = utils.removeBackslashes(glob);
			if (base && backslashes === true) base = utils.removeBackslashes(base);
		}
		const state = {
			prefix,
			input,
			start,
			base,
			glob,
			isBrace,
			isBracket,
			isGlob,
			isExtglob,
			isGlobstar,
			negated,
			negatedExtglob
		};
		if (opts.tokens === true) {
			state.maxDepth = 0;
			if (!isPathSeparator(code)) tokens.push(token);
			state.tokens = tokens;
		}
		if (opts.parts === true || opts.tokens === true) {
			let prevIndex;
			for (let idx = 0; idx < slashes.length; idx++) {
				const n = prevIndex !== void 0 ? prevIndex + 1 : start;
				const i = slashes[idx];
				const value = input.slice(n, i);
				if (opts.tokens) {
					if (idx === 0 && start !== 0) {
						tokens[idx].isPrefix = true;
						tokens[idx].value = prefix;
					} else tokens[idx].value = value;
					depth(tokens[idx]);
					state.maxDepth += tokens[idx].depth;
				}
				if (i >= start) {
					parts.push(value);
					prevIndex = i;
				}
			}
			const n = prevIndex !== void 0 ? prevIndex + 1 : start;
			const value = input.slice(n);
			parts.push(value);
			if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
				tokens[tokens.length - 1].value = value;
				depth(tokens[tokens.length - 1]);
				state.maxDepth += tokens[tokens.length - 1].depth;
			}
			state.slashes = slashes;
			state.parts = parts;
		}
		return state;
	};
	module.exports = scan;
}));
// node_modules/picomatch/lib/parse.js
var require_parse = require_swap.__commonJSMin(((exports, module) => {
	const constants = require_constants();
	const utils = require_utils();
	const { MAX_LENGTH, POSIX_REGEX_SOURCE, REGEX_NON_SPECIAL_CHARS, REGEX_SPECIAL_CHARS_BACKREF, REPLACEMENTS } = constants;
	const expandRange = (args, options) => {
		if (typeof options.expandRange === "function") return options.expandRange(...args, options);
		args.sort();
		const value = `[${args.join("-")}]`;
		try {
			new RegExp(value);
		} catch (ex) {
			return args.map((v) => utils.escapeRegex(v)).join("..");
		}
		return value;
	};
	const syntaxError = (type, char) => {
		return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
	};
	const splitTopLevel = (input) => {
		const parts = [];
		let bracket = 0;
		let paren = 0;
		let quote = 0;
		let value = "";
		let escaped = false;
		for (const ch of input) {
			if (escaped === true) {
				value += ch;
				escaped = false;
				continue;
			}
			if (ch === "\\") {
				value += ch;
				escaped = true;
				continue;
			}
			if (ch === "\"") {
				quote = quote === 1 ? 0 : 1;
				value += ch;
				continue;
			}
			if (quote === 0) {
				if (ch === "[") bracket++;
				else if (ch === "]" && bracket > 0) bracket--;
				else if (bracket === 0) {
					if (ch === "(") paren++;
					else if (ch === ")" && paren > 0) paren--;
					else if (ch === "|" && paren === 0) {
						parts.push(value);
						value = "";
						continue;
					}
				}
			}
			value += ch;
		}
		parts.push(value);
		return parts;
	};
	const isPlainBranch = (branch) => {
		let escaped = false;
		for (const ch of branch) {
			if (escaped === true) {
				escaped = false;
				continue;
			}
			if (ch === "\\") {
				escaped = true;
				continue;
			}
			if (/[?*+@!()[\]{}]/.test(ch)) return false;
		}
		return true;
	};
	const normalizeSimpleBranch = (branch) => {
		let value = branch.trim();
		let changed = true;
		while (changed === true) {
			changed = false;
			if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
				value = value.slice(2, -1);
				changed = true;
			}
		}
		if (!isPlainBranch(value)) return;
		return value.replace(/\\(.)/g, "$1");
	};
	const hasRepeatedCharPrefixOverlap = (branches) => {
		const values = branches.map(normalizeSimpleBranch).filter(Boolean);
		for (let i = 0; i < values.length; i++) for (let j = i + 1; j < values.length; j++) {
			const a = values[i];
			const b = values[j];
			const char = a[0];
			if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) continue;
			if (a === b || a.startsWith(b) || b.startsWith(a)) return true;
		}
		return false;
	};
	const parseRepeatedExtglob = (pattern, requireEnd = true) => {
		if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") return;
		let bracket = 0;
		let paren = 0;
		let quote = 0;
		let escaped = false;
		for (let i = 1; i < pattern.length; i++) {
			const ch = pattern[i];
			if (escaped === true) {
				escaped = false;
				continue;
			}
			if (ch === "\\") {
				escaped = true;
				continue;
			}
			if (ch === "\"") {
				quote = quote === 1 ? 0 : 1;
				continue;
			}
			if (quote === 1) continue;
			if (ch === "[") {
				bracket++;
				continue;
			}
			if (ch === "]" && bracket > 0) {
				bracket--;
				continue;
			}
			if (bracket > 0) continue;
			if (ch === "(") {
				paren++;
				continue;
			}
			if (ch === ")") {
				paren--;
				if (paren === 0) {
					if (requireEnd === true && i !== pattern.length - 1) return;
					return {
						type: pattern[0],
						body: pattern.slice(2, i),
						end: i
					};
				}
			}
		}
	};
	const buildCharClassStar = (chars) => {
		return `${chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`}*`;
	};
	const getStarExtglobSequenceChars = (pattern) => {
		let index = 0;
		const chars = [];
		while (index < pattern.length) {
			const match = parseRepeatedExtglob(pattern.slice(index), false);
			if (!match || match.type !== "*") return;
			const branches = splitTopLevel(match.body).map((branch) => branch.trim());
			if (branches.length !== 1) return;
			const branch = normalizeSimpleBranch(branches[0]);
			if (!branch || branch.length !== 1) return;
			chars.push(branch);
			index += match.end + 1;
		}
		if (chars.length < 1) return;
		return chars;
	};
	const repeatedExtglobRecursion = (pattern) => {
		let depth = 0;
		let value = pattern.trim();
		let match = parseRepeatedExtglob(value);
		while (match) {
			depth++;
			value = match.body.trim();
			match = parseRepeatedExtglob(value);
		}
		return depth;
	};
	const analyzeRepeatedExtglob = (body, options) => {
		if (options.maxExtglobRecursion === false) return { risky: false };
		const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants.DEFAULT_MAX_EXTGLOB_RECURSION;
		const branches = splitTopLevel(body).map((branch) => branch.trim());
		if (branches.length > 1) {
			if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) return { risky: true };
		}
		const safeChars = [];
		let sawStarSequence = false;
		let combinable = true;
		for (const branch of branches) {
			const chars = getStarExtglobSequenceChars(branch);
			if (chars) {
				sawStarSequence = true;
				safeChars.push(...chars);
				continue;
			}
			const literal = normalizeSimpleBranch(branch);
			if (literal && literal.length === 1) {
				safeChars.push(literal);
				continue;
			}
			combinable = false;
			if (repeatedExtglobRecursion(branch) > max) return { risky: true };
		}
		if (sawStarSequence) return combinable ? {
			risky: true,
			safeOutput: buildCharClassStar([...new Set(safeChars)])
		} : { risky: true };
		return { risky: false };
	};
	const parse = (input, options) => {
		if (typeof input !== "string") throw new TypeError("Expected a string");
		input = REPLACEMENTS[input] || input;
		const opts = { ...options };
		const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
		let len = input.length;
		if (len > max) throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
		const bos = {
			type: "bos",
			value: "",
			output: opts.prepend || ""
		};
		const tokens = [bos];
		const capture = opts.capture ? "" : "?:";
		const PLATFORM_CHARS = constants.globChars(opts.windows);
		const EXTGLOB_CHARS = constants.extglobChars(PLATFORM_CHARS);
		const { DOT_LITERAL, PLUS_LITERAL, SLASH_LITERAL, ONE_CHAR, DOTS_SLASH, NO_DOT, NO_DOT_SLASH, NO_DOTS_SLASH, QMARK, QMARK_NO_DOT, STAR, START_ANCHOR } = PLATFORM_CHARS;
		const globstar = (opts) => {
			return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
		};
		const nodot = opts.dot ? "" : NO_DOT;
		const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
		let star = opts.bash === true ? globstar(opts) : STAR;
		if (opts.capture) star = `(${star})`;
		if (typeof opts.noext === "boolean") opts.noextglob = opts.noext;
		const state = {
			input,
			index: -1,
			start: 0,
			dot: opts.dot === true,
			consumed: "",
			output: "",
			prefix: "",
			backtrack: false,
			negated: false,
			brackets: 0,
			braces: 0,
			parens: 0,
			quotes: 0,
			globstar: false,
			tokens
		};
		input = utils.removePrefix(input, state);
		len = input.length;
		const extglobs = [];
		const braces = [];
		const stack = [];
		let prev = bos;
		let value;
		const eos = () => state.index === len - 1;
		const peek = state.peek = (n = 1) => input[state.index + n];
		const advance = state.advance = () => input[++state.index] || "";
		const remaining = () => input.slice(state.index + 1);
		const consume = (value = "", num = 0) => {
			state.consumed += value;
			state.index += num;
		};
		const append = (token) => {
			state.output += token.output != null ? token.output : token.value;
			consume(token.value);
		};
		const negate = () => {
			let count = 1;
			while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
				advance();
				state.start++;
				count++;
			}
			if (count % 2 === 0) return false;
			state.negated = true;
			state.start++;
			return true;
		};
		const increment = (type) => {
			state[type]++;
			stack.push(type);
		};
		const decrement = (type) => {
			state[type]--;
			stack.pop();
		};
		const push = (tok) => {
			if (prev.type === "globstar") {
				const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
				const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
				if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
					state.output = state.output.slice(0, -prev.output.length);
					prev.type = "star";
					prev.value = "*";
					prev.output = star;
					state.output += prev.output;
				}
			}
			if (extglobs.length && tok.type !== "paren") extglobs[extglobs.length - 1].inner += tok.value;
			if (tok.value || tok.output) append(tok);
			if (prev && prev.type === "text" && tok.type === "text") {
				prev.output = (prev.output || prev.value) + tok.value;
				prev.value += tok.value;
				return;
			}
			tok.prev = prev;
			tokens.push(tok);
			prev = tok;
		};
		const extglobOpen = (type, value) => {
			const token = {
				...EXTGLOB_CHARS[value],
				conditions: 1,
				inner: ""
			};
			token.prev = prev;
			token.parens = state.parens;
			token.output = state.output;
			token.startIndex = state.index;
			token.tokensIndex = tokens.length;
			const output = (opts.capture ? "(" : "") + token.open;
			increment("parens");
			push({
				type,
				value,
				output: state.output ? "" : ONE_CHAR
			});
			push({
				type: "paren",
				extglob: true,
				value: advance(),
				output
			});
			extglobs.push(token);
		};
		const extglobClose = (token) => {
			const literal = input.slice(token.startIndex, state.index + 1);
			const body = input.slice(token.startIndex + 2, state.index);
			const analysis = analyzeRepeatedExtglob(body, opts);
			if ((token.type === "plus" || token.type === "star") && analysis.risky) {
				const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
				const open = tokens[token.tokensIndex];
				open.type = "text";
				open.value = literal;
				open.output = safeOutput || utils.escapeRegex(literal);
				for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
					tokens[i].value = "";
					tokens[i].output = "";
					delete tokens[i].suffix;
				}
				state.output = token.output + open.output;
				state.backtrack = true;
				push({
					type: "paren",
					extglob: true,
					value,
					output: ""
				});
				decrement("parens");
				return;
			}
			let output = token.close + (opts.capture ? ")" : "");
			let rest;
			if (token.type === "negate") {
				let extglobStar = star;
				if (token.inner && token.inner.length > 1 && token.inner.includes("/")) extglobStar = globstar(opts);
				if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) output = token.close = `)$))${extglobStar}`;
				if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) output = token.close = `)${parse(rest, {
					...options,
					fastpaths: false
				}).output})${extglobStar})`;
				if (token.prev.type === "bos") state.negatedExtglob = true;
			}
			push({
				type: "paren",
				extglob: true,
				value,
				output
			});
			decrement("parens");
		};
		if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
			let backslashes = false;
			let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
				if (first === "\\") {
					backslashes = true;
					return m;
				}
				if (first === "?") {
					if (esc) return esc + first + (rest ? QMARK.repeat(rest.length) : "");
					if (index === 0) return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
					return QMARK.repeat(chars.length);
				}
				if (first === ".") return DOT_LITERAL.repeat(chars.length);
				if (first === "*") {
					if (esc) return esc + first + (rest ? star : "");
					return star;
				}
				return esc ? m : `\\${m}`;
			});
			if (backslashes === true) {
				if (opts.unescape === true) output = output.replace(/\\/g, "");
				else output = output.replace(/\\+/g, (m) => {
					return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
				});
			}
			if (output === input && opts.contains === true) {
				state.output = input;
				return state;
			}
			state.output = utils.wrapOutput(output, state, options);
			return state;
		}
		while (!eos()) {
			value = advance();
			if (value === "\0") continue;
			if (value === "\\") {
				const next = peek();
				if (next === "/" && opts.bash !== true) continue;
				if (next === "." || next === ";") continue;
				if (!next) {
					value += "\\";
					push({
						type: "text",
						value
					});
					continue;
				}
				const match = /^\\+/.exec(remaining());
				let slashes = 0;
				if (match && match[0].length > 2) {
					slashes = match[0].length;
					state.index += slashes;
					if (slashes % 2 !== 0) value += "\\";
				}
				if (opts.unescape === true) value = advance();
				else value += advance();
				if (state.brackets === 0) {
					push({
						type: "text",
						value
					});
					continue;
				}
			}
			if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
				if (opts.posix !== false && value === ":") {
					const inner = prev.value.slice(1);
					if (inner.includes("[")) {
						prev.posix = true;
						if (inner.includes(":")) {
							const idx = prev.value.lastIndexOf("[");
							const pre = prev.value.slice(0, idx);
							const rest = prev.value.slice(idx + 2);
							const posix = POSIX_REGEX_SOURCE[rest];
							if (posix) {
								prev.value = pre + posix;
								state.backtrack = true;
								advance();
								if (!bos.output && tokens.indexOf(prev) === 1) bos.output = ONE_CHAR;
								continue;
							}
						}
					}
				}
				if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") value = `\\${value}`;
				if (value === "]" && (prev.value === "[" || prev.value === "[^")) value = `\\${value}`;
				if (opts.posix === true && value === "!" && prev.value === "[") value = "^";
				prev.value += value;
				append({ value });
				continue;
			}
			if (state.quotes === 1 && value !== "\"") {
				value = utils.escapeRegex(value);
				prev.value += value;
				append({ value });
				continue;
			}
			if (value === "\"") {
				state.quotes = state.quotes === 1 ? 0 : 1;
				if (opts.keepQuotes === true) push({
					type: "text",
					value
				});
				continue;
			}
			if (value === "(") {
				increment("parens");
				push({
					type: "paren",
					value
				});
				continue;
			}
			if (value === ")") {
				if (state.parens === 0 && opts.strictBrackets === true) throw new SyntaxError(syntaxError("opening", "("));
				const extglob = extglobs[extglobs.length - 1];
				if (extglob && state.parens === extglob.parens + 1) {
					extglobClose(extglobs.pop());
					continue;
				}
				push({
					type: "paren",
					value,
					output: state.parens ? ")" : "\\)"
				});
				decrement("parens");
				continue;
			}
			if (value === "[") {
				if (opts.nobracket === true || !remaining().includes("]")) {
					if (opts.nobracket !== true && opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
					value = `\\${value}`;
				} else increment("brackets");
				push({
					type: "bracket",
					value
				});
				continue;
			}
			if (value === "]") {
				if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
					push({
						type: "text",
						value,
						output: `\\${value}`
					});
					continue;
				}
				if (state.brackets === 0) {
					if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("opening", "["));
					push({
						type: "text",
						value,
						output: `\\${value}`
					});
					continue;
				}
				decrement("brackets");
				const prevValue = prev.value.slice(1);
				if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) value = `/${value}`;
				prev.value += value;
				append({ value });
				if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) continue;
				const escaped = utils.escapeRegex(prev.value);
				state.output = state.output.slice(0, -prev.value.length);
				if (opts.literalBrackets === true) {
					state.output += escaped;
					prev.value = escaped;
					continue;
				}
				prev.value = `(${capture}${escaped}|${prev.value})`;
				state.output += prev.value;
				continue;
			}
			if (value === "{" && opts.nobrace !== true) {
				increment("braces");
				const open = {
					type: "brace",
					value,
					output: "(",
					outputIndex: state.output.length,
					tokensIndex: state.tokens.length
				};
				braces.push(open);
				push(open);
				continue;
			}
			if (value === "}") {
				const brace = braces[braces.length - 1];
				if (opts.nobrace === true || !brace) {
					push({
						type: "text",
						value,
						output: value
					});
					continue;
				}
				let output = ")";
				if (brace.dots === true) {
					const arr = tokens.slice();
					const range = [];
					for (let i = arr.length - 1; i >= 0; i--) {
						tokens.pop();
						if (arr[i].type === "brace") break;
						if (arr[i].type !== "dots") range.unshift(arr[i].value);
					}
					output = expandRange(range, opts);
					state.backtrack = true;
				}
				if (brace.comma !== true && brace.dots !== true) {
					const out = state.output.slice(0, brace.outputIndex);
					const toks = state.tokens.slice(brace.tokensIndex);
					brace.value = brace.output = "\\{";
					value = output = "\\}";
					state.output = out;
					for (const t of toks) state.output += t.output || t.value;
				}
				push({
					type: "brace",
					value,
					output
				});
				decrement("braces");
				braces.pop();
				continue;
			}
			if (value === "|") {
				if (extglobs.length > 0) extglobs[extglobs.length - 1].conditions++;
				push({
					type: "text",
					value
				});
				continue;
			}
			if (value === ",") {
				let output = value;
				const brace = braces[braces.length - 1];
				if (brace && stack[stack.length - 1] === "braces") {
					brace.comma = true;
					output = "|";
				}
				push({
					type: "comma",
					value,
					output
				});
				continue;
			}
			if (value === "/") {
				if (prev.type === "dot" && state.index === state.start + 1) {
					state.start = state.index + 1;
					state.consumed = "";
					state.output = "";
					tokens.pop();
					prev = bos;
					continue;
				}
				push({
					type: "slash",
					value,
					output: SLASH_LITERAL
				});
				continue;
			}
			if (value === ".") {
				if (state.braces > 0 && prev.type === "dot") {
					if (prev.value === ".") prev.output = DOT_LITERAL;
					const brace = braces[braces.length - 1];
					prev.type = "dots";
					prev.output += value;
					prev.value += value;
					brace.dots = true;
					continue;
				}
				if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
					push({
						type: "text",
						value,
						output: DOT_LITERAL
					});
					continue;
				}
				push({
					type: "dot",
					value,
					output: DOT_LITERAL
				});
				continue;
			}
			if (value === "?") {
				if (!(prev && prev.value === "(") && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
					extglobOpen("qmark", value);
					continue;
				}
				if (prev && prev.type === "paren") {
					const next = peek();
					let output = value;
					if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) output = `\\${value}`;
					push({
						type: "text",
						value,
						output
					});
					continue;
				}
				if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
					push({
						type: "qmark",
						value,
						output: QMARK_NO_DOT
					});
					continue;
				}
				push({
					type: "qmark",
					value,
					output: QMARK
				});
				continue;
			}
			if (value === "!") {
				if (opts.noextglob !== true && peek() === "(") {
					if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
						extglobOpen("negate", value);
						continue;
					}
				}
				if (opts.nonegate !== true && state.index === 0) {
					negate();
					continue;
				}
			}
			if (value === "+") {
				if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
					extglobOpen("plus", value);
					continue;
				}
				if (prev && prev.value === "(" || opts.regex === false) {
					push({
						type: "plus",
						value,
						output: PLUS_LITERAL
					});
					continue;
				}
				if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
					push({
						type: "plus",
						value
					});
					continue;
				}
				push({
					type: "plus",
					value: PLUS_LITERAL
				});
				continue;
			}
			if (value === "@") {
				if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
					push({
						type: "at",
						extglob: true,
						value,
						output: ""
					});
					continue;
				}
				push({
					type: "text",
					value
				});
				continue;
			}
			if (value !== "*") {
				if (value === "$" || value === "^") value = `\\${value}`;
				const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
				if (match) {
					value += match[0];
					state.index += match[0].length;
				}
				push({
					type: "text",
					value
				});
				continue;
			}
			if (prev && (prev.type === "globstar" || prev.star === true)) {
				prev.type = "star";
				prev.star = true;
				prev.value += value;
				prev.output = star;
				state.backtrack = true;
				state.globstar = true;
				consume(value);
				continue;
			}
			let rest = remaining();
			if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
				extglobOpen("star", value);
				continue;
			}
			if (prev.type === "star") {
				if (opts.noglobstar === true) {
					consume(value);
					continue;
				}
				const prior = prev.prev;
				const before = prior.prev;
				const isStart = prior.type === "slash" || prior.type === "bos";
				const afterStar = before && (before.type === "star" || before.type === "globstar");
				if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
					push({
						type: "star",
						value,
						output: ""
					});
					continue;
				}
				const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
				const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
				if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
					push({
						type: "star",
						value,
						output: ""
					});
					continue;
				}
				while (rest.slice(0, 3) === "/**") {
					const after = input[state.index + 4];
					if (after && after !== "/") break;
					rest = rest.slice(3);
					consume("/**", 3);
				}
				const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
				if (prior.type === "bos" && eos()) {
					prev.type = "globstar";
					prev.value += value;
					prev.output = globstar(opts);
					state.output = prev.output;
					state.globstar = true;
					consume(value);
					continue;
				}
				if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
					state.output = state.output.slice(0, -(prior.output + prev.output).length);
					prior.output = `(?:${prior.output}`;
					prev.type = "globstar";
					prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
					prev.value += value;
					state.globstar = true;
					state.output += prior.output + prev.output;
					consume(value);
					continue;
				}
				if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
					const end = rest[1] !== void 0 ? "|$" : "";
					state.output = state.output.slice(0, -(prior.output + prev.output).length);
					prior.output = `(?:${prior.output}`;
					prev.type = "globstar";
					prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
					prev.value += value;
					state.output += prior.output + prev.output;
					state.globstar = true;
					consume(value + advance());
					push({
						type: "slash",
						value: "/",
						output: ""
					});
					continue;
				}
				if (prior.type === "bos" && rest[0] === "/") {
					prev.type = "globstar";
					prev.value += value;
					prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
					state.output = prev.output;
					state.globstar = true;
					consume(value + advance());
					push({
						type: "slash",
						value: "/",
						output: ""
					});
					continue;
				}
				state.output = state.output.slice(0, -prev.output.length);
				prev.type = "globstar";
				prev.output = globstar(opts);
				prev.value += value;
				state.output += prev.output;
				state.globstar = true;
				consume(value);
				continue;
			}
			const token = {
				type: "star",
				value,
				output: star
			};
			if (opts.bash === true) {
				token.output = ".*?";
				if (prev.type === "bos" || prev.type === "slash") token.output = nodot + token.output;
				push(token);
				continue;
			}
			if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
				token.output = value;
				push(token);
				continue;
			}
			if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
				if (prev.type === "dot") {
					state.output += NO_DOT_SLASH;
					prev.output += NO_DOT_SLASH;
				} else if (opts.dot === true) {
					state.output += NO_DOTS_SLASH;
					prev.output += NO_DOTS_SLASH;
				} else {
					state.output += nodot;
					prev.output += nodot;
				}
				if (peek() !== "*") {
					state.output += ONE_CHAR;
					prev.output += ONE_CHAR;
				}
			}
			push(token);
		}
		while (state.brackets > 0) {
			if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
			state.output = utils.escapeLast(state.output, "[");
			decrement("brackets");
		}
		while (state.parens > 0) {
			if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
			state.output = utils.escapeLast(state.output, "(");
			decrement("parens");
		}
		while (state.braces > 0) {
			if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
			state.output = utils.escapeLast(state.output, "{");
			decrement("braces");
		}
		if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) push({
			type: "maybe_slash",
			value: "",
			output: `${SLASH_LITERAL}?`
		});
		if (state.backtrack === true) {
			state.output = "";
			for (const token of state.tokens) {
				state.output += token.output != null ? token.output : token.value;
				if (token.suffix) state.output += token.suffix;
			}
		}
		return state;
	};
	parse.fastpaths = (input, options) => {
		const opts = { ...options };
		const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
		const len = input.length;
		if (len > max) throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
		input = REPLACEMENTS[input] || input;
		const { DOT_LITERAL, SLASH_LITERAL, ONE_CHAR, DOTS_SLASH, NO_DOT, NO_DOTS, NO_DOTS_SLASH, STAR, START_ANCHOR } = constants.globChars(opts.windows);
		const nodot = opts.dot ? NO_DOTS : NO_DOT;
		const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
		const capture = opts.capture ? "" : "?:";
		const state = {
			negated: false,
			prefix: ""
		};
		let star = opts.bash === true ? ".*?" : STAR;
		if (opts.capture) star = `(${star})`;
		const globstar = (opts) => {
			if (opts.noglobstar === true) return star;
			return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
		};
		const create = (str) => {
			switch (str) {
				case "*": return `${nodot}${ONE_CHAR}${star}`;
				case ".*": return `${DOT_LITERAL}${ONE_CHAR}${star}`;
				case "*.*": return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
				case "*/*": return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
				case "**": return nodot + globstar(opts);
				case "**/*": return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
				case "**/*.*": return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
				case "**/.*": return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
				default: {
					const match = /^(.*?)\.(\w+)$/.exec(str);
					if (!match) return;
					const source = create(match[1]);
					if (!source) return;
					return source + DOT_LITERAL + match[2];
				}
			}
		};
		let source = create(utils.removePrefix(input, state));
		if (source && opts.strictSlashes !== true) source += `${SLASH_LITERAL}?`;
		return source;
	};
	module.exports = parse;
}));
// node_modules/picomatch/lib/picomatch.js
var require_picomatch$1 = require_swap.__commonJSMin(((exports, module) => {
	const scan = require_scan();
	const parse = require_parse();
	const utils = require_utils();
	const constants = require_constants();
	const isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
	const picomatch = (glob, options, returnState = false) => {
		if (Array.isArray(glob)) {
			const fns = glob.map((input) => picomatch(input, options, returnState));
			const arrayMatcher = (str) => {
				for (const isMatch of fns) {
					const state = isMatch(str);
					if (state) return state;
				}
				return false;
			};
			return arrayMatcher;
		}
		const isState = isObject(glob) && glob.tokens && glob.input;
		if (glob === "" || typeof glob !== "string" && !isState) throw new TypeError("Expected pattern to be a non-empty string");
		const opts = options || {};
		const posix = opts.windows;
		const regex = isState ? picomatch.compileRe(glob, options) : picomatch.makeRe(glob, options, false, true);
		const state = regex.state;
		delete regex.state;
		let isIgnored = () => false;
		if (opts.ignore) {
			const ignoreOpts = {
				...options,
				ignore: null,
				onMatch: null,
				onResult: null
			};
			isIgnored = picomatch(opts.ignore, ignoreOpts, returnState);
		}
		const matcher = (input, returnObject = false) => {
			const { isMatch, match, output } = picomatch.test(input, regex, options, {
				glob,
				posix
			});
			const result = {
				glob,
				state,
				regex,
				posix,
				input,
				output,
				match,
				isMatch
			};
			if (typeof opts.onResult === "function") opts.onResult(result);
			if (isMatch === false) {
				result.isMatch = false;
				return returnObject ? result : false;
			}
			if (isIgnored(input)) {
				if (typeof opts.onIgnore === "function") opts.onIgnore(result);
				result.isMatch = false;
				return returnObject ? result : false;
			}
			if (typeof opts.onMatch === "function") opts.onMatch(result);
			return returnObject ? result : true;
		};
		if (returnState) matcher.state = state;
		return matcher;
	};
	picomatch.test = (input, regex, options, { glob, posix } = {}) => {
		if (typeof input !== "string") throw new TypeError("Expected input to be a string");
		if (input === "") return {
			isMatch: false,
			output: ""
		};
		const opts = options || {};
		const format = opts.format || (posix ? utils.toPosixSlashes : null);
		let match = input === glob;
		let output = match && format ? format(input) : input;
		if (match === false) {
			output = format ? format(input) : input;
			match = output === glob;
		}
		if (match === false || opts.capture === true) {
			if (opts.matchBase === true || opts.basename === true) match = picomatch.matchBase(input, regex, options, posix);
			else match = regex.exec(output);
		}
		return {
			isMatch: Boolean(match),
			match,
			output
		};
	};
	picomatch.matchBase = (input, glob, options, posix = options && options.windows) => {
		return (glob instanceof RegExp ? glob : picomatch.makeRe(glob, options)).test(utils.basename(input, { windows: posix }));
	};
	picomatch.isMatch = (str, patterns, options) => picomatch(patterns, options)(str);
	picomatch.parse = (pattern, options) => {
		if (Array.isArray(pattern)) return pattern.map((p) => picomatch.parse(p, options));
		return parse(pattern, {
			...options,
			fastpaths: false
		});
	};
	picomatch.scan = (input, options) => scan(input, options);
	picomatch.compileRe = (state, options, returnOutput = false, returnState = false) => {
		if (returnOutput === true) return state.output;
		const opts = options || {};
		const prepend = opts.contains ? "" : "^";
		const append = opts.contains ? "" : "$";
		let source = `${prepend}(?:${state.output})${append}`;
		if (state && state.negated === true) source = `^(?!${source}).*$`;
		const regex = picomatch.toRegex(source, options);
		if (returnState === true) regex.state = state;
		return regex;
	};
	picomatch.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
		if (!input || typeof input !== "string") throw new TypeError("Expected a non-empty string");
		let parsed = {
			negated: false,
			fastpaths: true
		};
		if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) parsed.output = parse.fastpaths(input, options);
		if (!parsed.output) parsed = parse(input, options);
		return picomatch.compileRe(parsed, options, returnOutput, returnState);
	};
	picomatch.toRegex = (source, options) => {
		try {
			const opts = options || {};
			return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
		} catch (err) {
			if (options && options.debug === true) throw err;
			return /$^/;
		}
	};
	picomatch.constants = constants;
	module.exports = picomatch;
}));
// node_modules/picomatch/index.js
var require_picomatch = require_swap.__commonJSMin(((exports, module) => {
	const pico = require_picomatch$1();
	const utils = require_utils();
	function picomatch(glob, options, returnState = false) {
		if (options && (options.windows === null || options.windows === void 0)) options = {
			...options,
			windows: utils.isWindows()
		};
		return pico(glob, options, returnState);
	}
	Object.assign(picomatch, pico);
	module.exports = picomatch;
}));
// src/files/patterns.ts
var import_picomatch = require_swap.__toESM(require_picomatch(), 1);
var Patterns = class {
	#patterns;
	constructor(sources, anchor = {
		root: "/",
		prefix: ""
	}) {
		this.#patterns = sources.map((source) => compile(source, anchor));
	}
	has(path) {
		return this.#patterns.findLast(({ covers }) => covers(path))?.negated === false;
	}
	names(path) {
		return this.#patterns.some(({ negated, names }) => !negated && names(path));
	}
	leadsInto(folder) {
		return this.#patterns.some(({ negated, stem }) => !negated && `${stem}/`.startsWith(`${folder}/`));
	}
	unmatched(paths) {
		const matches = ({ covers }) => {
			for (const path of paths()) if (covers(path)) return true;
			return false;
		};
		return this.#patterns.filter((pattern) => !matches(pattern)).map(({ source }) => source);
	}
};
function compile(source, anchor) {
	const negated = source.startsWith("!");
	const { base, glob, anchored } = locate(source.slice(negated ? 1 : 0).trim(), anchor);
	const matcher = (own, suffixes) => {
		const literal = /[@!?*+]\(/.test(own) ? own : own.replace(/(?<!\\)[()]/g, "\\$&");
		const expressions = suffixes.map((suffix) => `${anchored ? "" : "**/"}${literal}${suffix}`).map((each) => import_picomatch.default.makeRe(each, {
			dot: true,
			nonegate: true,
			flags: "s"
		}));
		return (path) => path.startsWith(base) && expressions.some((each) => each.test(path.slice(base.length)));
	};
	const inside = matcher(glob, ["", "/**"]);
	const subject = glob.replace(/(^|\/)[*/]+$/, "");
	return {
		source,
		negated,
		stem: base + import_picomatch.default.scan(glob).base,
		covers: (path) => inside(path) || `${path}/`.startsWith(`${base}${glob}/`),
		names: subject === "" ? () => false : matcher(subject, [""])
	};
}
function locate(written, { root, prefix }) {
	const clean = node_path.posix.normalize(written).replace(/(?<=.)\/$/, "");
	if (clean === "**") return {
		base: "",
		glob: clean,
		anchored: true
	};
	if (root !== "/" && clean.startsWith(`${root}/`)) return {
		base: "",
		glob: clean.slice(root.length + 1),
		anchored: true
	};
	const [, up = "", rest = ""] = /^\/?((?:\.\.(?:\/|$))*)(.*)$/s.exec(clean) ?? [];
	return {
		base: node_path.posix.join("/", prefix, up, "/").slice(1),
		glob: rest === "" || rest === "." ? "**" : rest,
		anchored: /\/./.test(written)
	};
}
function anyOf$1(globs) {
	const union = (some) => new RegExp(some.map((glob) => import_picomatch.default.makeRe(glob, { dot: true }).source).join("|") || "(?!)", "s");
	const names = union(globs.filter((glob) => !glob.includes("/")));
	const paths = union(globs.filter((glob) => glob.includes("/")));
	return (path) => names.test(path.slice(path.lastIndexOf("/") + 1)) || paths.test(path);
}
// src/protection/reach/programs.ts
const names = (list) => new RegExp(`^(${list.trim().split(/\s+/).join("|")})$`);
const SHELL = names("bash sh zsh dash source \\.");
const INTERPRETER$1 = names("node tsx ts-node deno bun python[\\d.]* pypy3? ruby perl php pwsh coverage");
const MAKE = names("make gmake");
const PACKAGE_MANAGER$1 = names("npm pnpm yarn bun run-s run-p npm-run-all composer");
const MONOREPO_TOOL = names("turbo lerna nx");
const TAKES_TEST_FILES = names("pytest py\\.test unittest mocha _mocha ava tap tape bats rspec phpunit");
const SELF_CONTAINED = names(`
  pytest py\\.test unittest doctest mocha _mocha ava tap tape jest vitest uvu jasmine karma playwright tstyche tsd
  rspec phpunit pest go gotestsum cargo dotnet
  tsc esbuild eslint biome prettier standard xo oxlint ruff flake8 pylint mypy pyright black isort gofmt golangci-lint
  rubocop phpstan pip3? uv venv compileall husky
  : \\[\\[? \\} fi done for test true false exit set export unset cd pushd popd echo printf sleep date pwd dirname
  cat cp mv rm rimraf mkdir touch ls diff cmp grep sed head tail tee sort wc git
`);
function isSelfContained(program, args) {
	const startsAnother = /^(uv|go|cargo|dotnet)$/.test(program) && args.some((word) => /^(run|xtask|make)$/.test(word));
	return SELF_CONTAINED.test(program) && !startsAnother;
}
const TASK_FILES = {
	just: [
		"justfile",
		"Justfile",
		".justfile"
	],
	task: ["Taskfile.yml", "Taskfile.yaml"],
	rake: ["Rakefile"],
	nox: ["noxfile.py"]
};
function valuesOf(option, args) {
	return args.flatMap((word, at) => {
		const [name = "", value = args[at + 1]] = word.split(/=(.*)/s);
		return option.test(name) && value ? value : [];
	});
}
// src/protection/reach/setup-files.ts
const SETUP_KEY = /\b(?:setupFiles\w*|globalSetup|testEnvironment|runner|require|preload|bootstrap)["']?\s*[:=]\s*(\[[^\]]{0,2000}\]|[^\n,]+)/g;
function setupFilesOf(config) {
	const text = require_store.readSmall(config);
	return [...(config.endsWith("package.json") ? JSON.stringify(runnerKeys(text)) : text).matchAll(SETUP_KEY)].flatMap(([, value = ""]) => value.replaceAll("<rootDir>", ".").match(/[\w./@-]+/g) ?? []).flatMap((word) => [
		"",
		".js",
		".ts"
	].map((ending) => (0, node_path.resolve)((0, node_path.dirname)(config), word + ending)).find(isFile) ?? []);
}
function isFile(path) {
	return require_store.look(path)?.isDirectory() === false;
}
function runnerKeys(manifest) {
	const { jest, mocha, ava } = require_swap.asObject(require_swap.tryParse(manifest));
	return [
		jest,
		mocha,
		ava
	];
}
const isListed = anyOf$1([
	"**/.github/{workflows,actions}/**",
	".mcp.json",
	"**/.claude/{settings,settings.local}.json",
	"**/.claude/{CLAUDE,loop}.md",
	"**/.claude/{agents,commands,output-styles,plugins,rules,skills,workflows}/**",
	"**/.claude/**/*.{sh,bash,py,js,cjs,mjs,ts,rb}"
]);
const UNDER_CLAUDE = /(^|\/)\.claude\//;
const LOG = /(^|\/)\.claude\/(.*\/)?(logs?\/.*\.(txt|json)|[^/]*\.(log|jsonl)|([^/]*[-_.])?logs?\.(txt|json))$/s;
const MEMORY = /(^|\/)\.claude\/agent-memory(-local)?\//;
function isAutomation(path) {
	if (!/\.(claude|github|mcp)/.test(path)) return false;
	return (isListed(path) || isListed(`${path}/settings.json`)) && !LOG.test(path) && !MEMORY.test(path);
}
function isHookData(path, tracked) {
	return /(^|\/)\.claude\/hooks(\/|$)/.test(path) && tracked.has(path) && !LOG.test(path);
}
function isClaudeState(path) {
	return UNDER_CLAUDE.test(path) && !isAutomation(path);
}
function hookScripts(root, prefix) {
	const cwd = (0, node_path.join)(root, prefix);
	const commands = ["", ...require_store.foldersOf(prefix)].flatMap((folder) => ["settings", "settings.local"].map((name) => (0, node_path.join)(root, folder, `.claude/${name}.json`))).flatMap((file) => Object.values(require_swap.asObject(require_swap.asObject(require_swap.tryParse(require_store.readSmall(file))).hooks))).flatMap(require_swap.asObjects).flatMap(({ hooks }) => require_swap.asObjects(hooks)).map(({ command }) => (require_swap.asString(command) ?? "").replace(/\$\{?CLAUDE_PROJECT_DIR(:-[^}]*)?\}?/g, "."));
	return require_swap.commandsOf(commands.join("\n")).flatMap(([program = "", ...args]) => {
		const script = (SHELL.test(program) || INTERPRETER$1.test(program) ? args : [program]).map((word) => (0, node_path.resolve)(cwd, word)).find(isFile);
		return script ? (0, node_path.relative)(root, script) : [];
	});
}
// src/workspace/byproducts.ts
const TOOL_REPORT = /^coverage\.(txt|html|json)$|(^|\/)(lcov\.info|coverage(\.\w+)?\.(xml|lcov|out)|coverage-(final|summary|[\d-]+)\.json|(c|cover|cover\w+)\.(out|cov)|[^/]+\.(prof(raw|data)|gc(da|no|ov))|(junit|cobertura|clover)([-.][\w.-]+)?\.xml|tarpaulin-report\.\w+|(htmlcov|lcov-report)\/.+)$/;
const IN_COVERAGE_FOLDER = [
	"lcov.info",
	"coverage-final.json",
	"clover.xml",
	"prettify.js",
	".resultset.json"
];
const CODE = /\.([cm]?[jt]sx?|vue|svelte|pyi?|go|rs|java|kts?|scala|cs|fs|rb|php|swift|exs?|[ch](pp|xx|c|h)?|sql|(ba)?sh)$/;
const MAX_STAMP_BYTES = 2 ** 22;
function isToolReport(path, files) {
	const [folder] = /^(.*?\/)?coverage\//.exec(path) ?? [];
	return TOOL_REPORT.test(path) || folder !== void 0 && IN_COVERAGE_FOLDER.some((name) => files.has(folder + name));
}
function isLog(path) {
	return /\.log$|(^|\/)nohup\.out$|\.egg-info\/|(^|\/)test[-_]?(out(put)?|results?)[^/]*(\.(txt|xml|json)$|\/)/.test(path);
}
function isAuthored(path) {
	return isCode(path) || /\.(md|mdx|rst|s?css|less|ya?ml|toml)$/.test(path);
}
function isCode(path) {
	return CODE.test(path);
}
function withoutNumbers(text) {
	return text.replace(/\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b|\b[\da-f]{8,64}\b|\d+/g, "0");
}
function sameButForNumbers(one, other) {
	if (!one || !other || Math.max(one.length, other.length) > MAX_STAMP_BYTES) return false;
	return withoutNumbers(one.toString("latin1")) === withoutNumbers(other.toString("latin1"));
}
// src/workspace/file-state.ts
const MAX_HASHED_BYTES = 2 ** 30;
function isUnread(visibility) {
	return visibility === "incidental" || visibility === "build";
}
function same(one, other) {
	return one?.hash === other?.hash && one?.mode === other?.mode;
}
function readState(file, stats, visibility, ingest) {
	const { size, mtimeMs, ctimeMs, ino } = stats;
	const state = {
		mode: "other",
		hash: "",
		size,
		mtimeMs,
		ctimeMs,
		ino,
		target: void 0,
		visibility
	};
	try {
		if (stats.isSymbolicLink()) {
			state.target = (0, node_fs.readlinkSync)(file);
			state.hash = require_store.hashOf(Buffer.from(state.target));
			state.mode = "120000";
		} else if (stats.isFile() && !isUnread(visibility) && size <= MAX_HASHED_BYTES) {
			state.hash = ingest();
			state.mode = stats.mode & 64 ? "100755" : "100644";
		}
	} catch {}
	state.hash ||= stats.isFile() || stats.isDirectory() ? `${ino}:${ctimeMs}` : "special";
	return state;
}
// node_modules/fdir/dist/index.mjs
function cleanPath(path$3) {
	let normalized = (0, path.normalize)(path$3);
	if (normalized.length > 1 && normalized[normalized.length - 1] === path.sep) normalized = normalized.substring(0, normalized.length - 1);
	return normalized;
}
const SLASHES_REGEX = /[\\/]/g;
function convertSlashes(path, separator) {
	return path.replace(SLASHES_REGEX, separator);
}
const WINDOWS_ROOT_DIR_REGEX = /^[a-z]:[\\/]$/i;
function isRootDirectory(path) {
	return path === "/" || WINDOWS_ROOT_DIR_REGEX.test(path);
}
function normalizePath(path$4, options) {
	const { resolvePaths, normalizePath: normalizePath$1, pathSeparator } = options;
	const pathNeedsCleaning = process.platform === "win32" && path$4.includes("/") || path$4.startsWith(".");
	if (resolvePaths) path$4 = (0, path.resolve)(path$4);
	if (normalizePath$1 || pathNeedsCleaning) path$4 = cleanPath(path$4);
	if (path$4 === ".") return "";
	return convertSlashes(path$4[path$4.length - 1] !== pathSeparator ? path$4 + pathSeparator : path$4, pathSeparator);
}
function joinPathWithBasePath(filename, directoryPath) {
	return directoryPath + filename;
}
function joinPathWithRelativePath(root, options) {
	return function(filename, directoryPath) {
		if (directoryPath.startsWith(root)) return directoryPath.slice(root.length) + filename;
		else return convertSlashes((0, path.relative)(root, directoryPath), options.pathSeparator) + options.pathSeparator + filename;
	};
}
function joinPath(filename) {
	return filename;
}
function joinDirectoryPath(filename, directoryPath, separator) {
	return directoryPath + filename + separator;
}
function build$7(root, options) {
	const { relativePaths, includeBasePath } = options;
	return relativePaths && root ? joinPathWithRelativePath(root, options) : includeBasePath ? joinPathWithBasePath : joinPath;
}
function pushDirectoryWithRelativePath(root) {
	return function(directoryPath, paths) {
		paths.push(directoryPath.substring(root.length) || ".");
	};
}
function pushDirectoryFilterWithRelativePath(root) {
	return function(directoryPath, paths, filters) {
		const relativePath = directoryPath.substring(root.length) || ".";
		if (filters.every((filter) => filter(relativePath, true))) paths.push(relativePath);
	};
}
const pushDirectory = (directoryPath, paths) => {
	paths.push(directoryPath || ".");
};
const pushDirectoryFilter = (directoryPath, paths, filters) => {
	const path = directoryPath || ".";
	if (filters.every((filter) => filter(path, true))) paths.push(path);
};
const empty$2 = () => {};
function build$6(root, options) {
	const { includeDirs, filters, relativePaths } = options;
	if (!includeDirs) return empty$2;
	if (relativePaths) return filters && filters.length ? pushDirectoryFilterWithRelativePath(root) : pushDirectoryWithRelativePath(root);
	return filters && filters.length ? pushDirectoryFilter : pushDirectory;
}
const pushFileFilterAndCount = (filename, _paths, counts, filters) => {
	if (filters.every((filter) => filter(filename, false))) counts.files++;
};
const pushFileFilter = (filename, paths, _counts, filters) => {
	if (filters.every((filter) => filter(filename, false))) paths.push(filename);
};
const pushFileCount = (_filename, _paths, counts, _filters) => {
	counts.files++;
};
const pushFile = (filename, paths) => {
	paths.push(filename);
};
const empty$1 = () => {};
function build$5(options) {
	const { excludeFiles, filters, onlyCounts } = options;
	if (excludeFiles) return empty$1;
	if (filters && filters.length) return onlyCounts ? pushFileFilterAndCount : pushFileFilter;
	else if (onlyCounts) return pushFileCount;
	else return pushFile;
}
const getArray = (paths) => {
	return paths;
};
const getArrayGroup = () => {
	return [""].slice(0, 0);
};
function build$4(options) {
	return options.group ? getArrayGroup : getArray;
}
const groupFiles = (groups, directory, files) => {
	groups.push({
		directory,
		files,
		dir: directory
	});
};
const empty = () => {};
function build$3(options) {
	return options.group ? groupFiles : empty;
}
const resolveSymlinksAsync = function(path, state, callback$1) {
	const { queue, fs, options: { suppressErrors } } = state;
	queue.enqueue();
	fs.realpath(path, (error, resolvedPath) => {
		if (error) return queue.dequeue(suppressErrors ? null : error, state);
		fs.stat(resolvedPath, (error$1, stat) => {
			if (error$1) return queue.dequeue(suppressErrors ? null : error$1, state);
			if (stat.isDirectory() && isRecursive(path, resolvedPath, state)) return queue.dequeue(null, state);
			callback$1(stat, resolvedPath);
			queue.dequeue(null, state);
		});
	});
};
const resolveSymlinks = function(path, state, callback$1) {
	const { queue, fs, options: { suppressErrors } } = state;
	queue.enqueue();
	try {
		const resolvedPath = fs.realpathSync(path);
		const stat = fs.statSync(resolvedPath);
		if (stat.isDirectory() && isRecursive(path, resolvedPath, state)) return;
		callback$1(stat, resolvedPath);
	} catch (e) {
		if (!suppressErrors) throw e;
	}
};
function build$2(options, isSynchronous) {
	if (!options.resolveSymlinks || options.excludeSymlinks) return null;
	return isSynchronous ? resolveSymlinks : resolveSymlinksAsync;
}
function isRecursive(path$2, resolved, state) {
	if (state.options.useRealPaths) return isRecursiveUsingRealPaths(resolved, state);
	let parent = (0, path.dirname)(path$2);
	let depth = 1;
	while (parent !== state.root && depth < 2) {
		const resolvedPath = state.symlinks.get(parent);
		if (!!resolvedPath && (resolvedPath === resolved || resolvedPath.startsWith(resolved) || resolved.startsWith(resolvedPath))) depth++;
		else parent = (0, path.dirname)(parent);
	}
	state.symlinks.set(path$2, resolved);
	return depth > 1;
}
function isRecursiveUsingRealPaths(resolved, state) {
	return state.visited.includes(resolved + state.options.pathSeparator);
}
const onlyCountsSync = (state) => {
	return state.counts;
};
const groupsSync = (state) => {
	return state.groups;
};
const defaultSync = (state) => {
	return state.paths;
};
const limitFilesSync = (state) => {
	return state.paths.slice(0, state.options.maxFiles);
};
const onlyCountsAsync = (state, error, callback$1) => {
	report(error, callback$1, state.counts, state.options.suppressErrors);
	return null;
};
const defaultAsync = (state, error, callback$1) => {
	report(error, callback$1, state.paths, state.options.suppressErrors);
	return null;
};
const limitFilesAsync = (state, error, callback$1) => {
	report(error, callback$1, state.paths.slice(0, state.options.maxFiles), state.options.suppressErrors);
	return null;
};
const groupsAsync = (state, error, callback$1) => {
	report(error, callback$1, state.groups, state.options.suppressErrors);
	return null;
};
function report(error, callback$1, output, suppressErrors) {
	if (error && !suppressErrors) callback$1(error, output);
	else callback$1(null, output);
}
function build$1(options, isSynchronous) {
	const { onlyCounts, group, maxFiles } = options;
	if (onlyCounts) return isSynchronous ? onlyCountsSync : onlyCountsAsync;
	else if (group) return isSynchronous ? groupsSync : groupsAsync;
	else if (maxFiles) return isSynchronous ? limitFilesSync : limitFilesAsync;
	else return isSynchronous ? defaultSync : defaultAsync;
}
const readdirOpts = { withFileTypes: true };
const walkAsync = (state, crawlPath, directoryPath, currentDepth, callback$1) => {
	state.queue.enqueue();
	if (currentDepth < 0) return state.queue.dequeue(null, state);
	const { fs } = state;
	state.visited.push(crawlPath);
	state.counts.directories++;
	fs.readdir(crawlPath || ".", readdirOpts, (error, entries = []) => {
		callback$1(entries, directoryPath, currentDepth);
		state.queue.dequeue(state.options.suppressErrors ? null : error, state);
	});
};
const walkSync = (state, crawlPath, directoryPath, currentDepth, callback$1) => {
	const { fs } = state;
	if (currentDepth < 0) return;
	state.visited.push(crawlPath);
	state.counts.directories++;
	let entries = [];
	try {
		entries = fs.readdirSync(crawlPath || ".", readdirOpts);
	} catch (e) {
		if (!state.options.suppressErrors) throw e;
	}
	callback$1(entries, directoryPath, currentDepth);
};
function build(isSynchronous) {
	return isSynchronous ? walkSync : walkAsync;
}
var Queue = class {
	count = 0;
	constructor(onQueueEmpty) {
		this.onQueueEmpty = onQueueEmpty;
	}
	enqueue() {
		this.count++;
		return this.count;
	}
	dequeue(error, output) {
		if (this.onQueueEmpty && (--this.count <= 0 || error)) {
			this.onQueueEmpty(error, output);
			if (error) {
				output.controller.abort();
				this.onQueueEmpty = void 0;
			}
		}
	}
};
var Counter = class {
	_files = 0;
	_directories = 0;
	set files(num) {
		this._files = num;
	}
	get files() {
		return this._files;
	}
	set directories(num) {
		this._directories = num;
	}
	get directories() {
		return this._directories;
	}
	get dirs() {
		return this._directories;
	}
};
var Aborter = class {
	aborted = false;
	abort() {
		this.aborted = true;
	}
};
var Walker = class {
	root;
	isSynchronous;
	state;
	joinPath;
	pushDirectory;
	pushFile;
	getArray;
	groupFiles;
	resolveSymlink;
	walkDirectory;
	callbackInvoker;
	constructor(root, options, callback$1) {
		this.isSynchronous = !callback$1;
		this.callbackInvoker = build$1(options, this.isSynchronous);
		this.root = normalizePath(root, options);
		this.state = {
			root: isRootDirectory(this.root) ? this.root : this.root.slice(0, -1),
			paths: [""].slice(0, 0),
			groups: [],
			counts: new Counter(),
			options,
			queue: new Queue((error, state) => this.callbackInvoker(state, error, callback$1)),
			symlinks: new Map(),
			visited: [""].slice(0, 0),
			controller: new Aborter(),
			fs: options.fs || fs
		};
		this.joinPath = build$7(this.root, options);
		this.pushDirectory = build$6(this.root, options);
		this.pushFile = build$5(options);
		this.getArray = build$4(options);
		this.groupFiles = build$3(options);
		this.resolveSymlink = build$2(options, this.isSynchronous);
		this.walkDirectory = build(this.isSynchronous);
	}
	start() {
		this.pushDirectory(this.root, this.state.paths, this.state.options.filters);
		this.walkDirectory(this.state, this.root, this.root, this.state.options.maxDepth, this.walk);
		return this.isSynchronous ? this.callbackInvoker(this.state, null) : null;
	}
	walk = (entries, directoryPath, depth) => {
		const { paths, options: { filters, resolveSymlinks: resolveSymlinks$1, excludeSymlinks, exclude, maxFiles, signal, useRealPaths, pathSeparator }, controller } = this.state;
		if (controller.aborted || signal && signal.aborted || maxFiles && paths.length > maxFiles) return;
		const files = this.getArray(this.state.paths);
		for (let i = 0; i < entries.length; ++i) {
			const entry = entries[i];
			if (entry.isFile() || entry.isSymbolicLink() && !resolveSymlinks$1 && !excludeSymlinks) {
				const filename = this.joinPath(entry.name, directoryPath);
				this.pushFile(filename, files, this.state.counts, filters);
			} else if (entry.isDirectory()) {
				let path = joinDirectoryPath(entry.name, directoryPath, this.state.options.pathSeparator);
				if (exclude && exclude(entry.name, path)) continue;
				this.pushDirectory(path, paths, filters);
				this.walkDirectory(this.state, path, path, depth - 1, this.walk);
			} else if (this.resolveSymlink && entry.isSymbolicLink()) {
				let path$1 = joinPathWithBasePath(entry.name, directoryPath);
				this.resolveSymlink(path$1, this.state, (stat, resolvedPath) => {
					if (stat.isDirectory()) {
						resolvedPath = normalizePath(resolvedPath, this.state.options);
						if (exclude && exclude(entry.name, useRealPaths ? resolvedPath : path$1 + pathSeparator)) return;
						this.walkDirectory(this.state, resolvedPath, useRealPaths ? resolvedPath : path$1 + pathSeparator, depth - 1, this.walk);
					} else {
						resolvedPath = useRealPaths ? resolvedPath : path$1;
						const filename = (0, path.basename)(resolvedPath);
						const directoryPath$1 = normalizePath((0, path.dirname)(resolvedPath), this.state.options);
						resolvedPath = this.joinPath(filename, directoryPath$1);
						this.pushFile(resolvedPath, files, this.state.counts, filters);
					}
				});
			}
		}
		this.groupFiles(this.state.groups, directoryPath, files);
	};
};
function promise(root, options) {
	return new Promise((resolve$1, reject) => {
		callback(root, options, (err, output) => {
			if (err) return reject(err);
			resolve$1(output);
		});
	});
}
function callback(root, options, callback$1) {
	new Walker(root, options, callback$1).start();
}
function sync(root, options) {
	return new Walker(root, options).start();
}
var APIBuilder = class {
	constructor(root, options) {
		this.root = root;
		this.options = options;
	}
	withPromise() {
		return promise(this.root, this.options);
	}
	withCallback(cb) {
		callback(this.root, this.options, cb);
	}
	sync() {
		return sync(this.root, this.options);
	}
};
let pm = null;
try {
	pm = null;
} catch {}
var Builder = class {
	globCache = {};
	options = {
		maxDepth: 1e400,
		suppressErrors: true,
		pathSeparator: path.sep,
		filters: []
	};
	globFunction;
	constructor(options) {
		this.options = {
			...this.options,
			...options
		};
		this.globFunction = this.options.globFunction;
	}
	group() {
		this.options.group = true;
		return this;
	}
	withPathSeparator(separator) {
		this.options.pathSeparator = separator;
		return this;
	}
	withBasePath() {
		this.options.includeBasePath = true;
		return this;
	}
	withRelativePaths() {
		this.options.relativePaths = true;
		return this;
	}
	withDirs() {
		this.options.includeDirs = true;
		return this;
	}
	withMaxDepth(depth) {
		this.options.maxDepth = depth;
		return this;
	}
	withMaxFiles(limit) {
		this.options.maxFiles = limit;
		return this;
	}
	withFullPaths() {
		this.options.resolvePaths = true;
		this.options.includeBasePath = true;
		return this;
	}
	withErrors() {
		this.options.suppressErrors = false;
		return this;
	}
	withSymlinks({ resolvePaths = true } = {}) {
		this.options.resolveSymlinks = true;
		this.options.useRealPaths = resolvePaths;
		return this.withFullPaths();
	}
	withAbortSignal(signal) {
		this.options.signal = signal;
		return this;
	}
	normalize() {
		this.options.normalizePath = true;
		return this;
	}
	filter(predicate) {
		this.options.filters.push(predicate);
		return this;
	}
	onlyDirs() {
		this.options.excludeFiles = true;
		this.options.includeDirs = true;
		return this;
	}
	exclude(predicate) {
		this.options.exclude = predicate;
		return this;
	}
	onlyCounts() {
		this.options.onlyCounts = true;
		return this;
	}
	crawl(root) {
		return new APIBuilder(root || ".", this.options);
	}
	withGlobFunction(fn) {
		this.globFunction = fn;
		return this;
	}
	crawlWithOptions(root, options) {
		this.options = {
			...this.options,
			...options
		};
		return new APIBuilder(root || ".", this.options);
	}
	glob(...patterns) {
		if (this.globFunction) return this.globWithOptions(patterns);
		return this.globWithOptions(patterns, ...[{ dot: true }]);
	}
	globWithOptions(patterns, ...options) {
		const globFn = this.globFunction || pm;
		if (!globFn) throw new Error("Please specify a glob function to use glob matching.");
		var isMatch = this.globCache[patterns.join("\0")];
		if (!isMatch) {
			isMatch = globFn(patterns, ...options);
			this.globCache[patterns.join("\0")] = isMatch;
		}
		this.options.filters.push((path) => isMatch(path));
		return this;
	}
};
// node_modules/tinyglobby/dist/index.mjs
const isReadonlyArray = Array.isArray;
const BACKSLASHES = /\\/g;
const DRIVE_RELATIVE_PATH = /^[A-Za-z]:$/;
const isWin = process.platform === "win32";
const ONLY_PARENT_DIRECTORIES = /^(\/?\.\.)+$/;
function getPartialMatcher(patterns, options = {}) {
	const patternsCount = patterns.length;
	const patternsParts = Array(patternsCount);
	const matchers = Array(patternsCount);
	let i, j;
	for (i = 0; i < patternsCount; i++) {
		const parts = splitPattern(patterns[i]);
		patternsParts[i] = parts;
		const partsCount = parts.length;
		const partMatchers = Array(partsCount);
		for (j = 0; j < partsCount; j++) partMatchers[j] = (0, import_picomatch.default)(parts[j], options);
		matchers[i] = partMatchers;
	}
	return (input) => {
		const inputParts = input.split("/");
		if (inputParts[0] === ".." && ONLY_PARENT_DIRECTORIES.test(input)) return true;
		for (i = 0; i < patternsCount; i++) {
			const patternParts = patternsParts[i];
			const matcher = matchers[i];
			const inputPatternCount = inputParts.length;
			const minParts = Math.min(inputPatternCount, patternParts.length);
			j = 0;
			while (j < minParts) {
				const part = patternParts[j];
				if (part.includes("/")) return true;
				if (!matcher[j](inputParts[j])) break;
				if (!options.noglobstar && part === "**") return true;
				j++;
			}
			if (j === inputPatternCount) return true;
		}
		return false;
	};
}
const WIN32_ROOT_DIR = /^[A-Z]:\/$/i;
const isRoot = isWin ? (p) => WIN32_ROOT_DIR.test(p) : (p) => p === "/";
function buildFormat(cwd, root, absolute) {
	if (cwd === root || root.startsWith(`${cwd}/`)) {
		if (absolute) {
			const start = cwd.length + +!isRoot(cwd);
			return (p, isDir) => p.slice(start, isDir ? -1 : void 0) || ".";
		}
		const prefix = root.slice(cwd.length + 1);
		if (prefix) return (p, isDir) => {
			if (p === ".") return prefix;
			const result = `${prefix}/${p}`;
			return isDir ? result.slice(0, -1) : result;
		};
		return (p, isDir) => isDir && p !== "." ? p.slice(0, -1) : p;
	}
	if (absolute) return (p) => path.posix.relative(cwd, p) || ".";
	return (p) => path.posix.relative(cwd, `${root}/${p}`) || ".";
}
function buildRelative(cwd, root) {
	if (root.startsWith(`${cwd}/`)) {
		const prefix = root.slice(cwd.length + 1);
		return (p) => `${prefix}/${p}`;
	}
	return (p) => {
		const result = path.posix.relative(cwd, `${root}/${p}`);
		return p[p.length - 1] === "/" && result !== "" ? `${result}/` : result || ".";
	};
}
function ensureNonDriveRelativePath(path) {
	return path.replace(DRIVE_RELATIVE_PATH, (match) => `${match}/`);
}
const splitPatternOptions = { parts: true };
function splitPattern(path) {
	var _result$parts;
	const result = import_picomatch.default.scan(path, splitPatternOptions);
	return ((_result$parts = result.parts) === null || _result$parts === void 0 ? void 0 : _result$parts.length) ? result.parts : [path];
}
const POSIX_UNESCAPED_GLOB_SYMBOLS = /(?<!\\)([()[\]{}*?|]|^!|[!+@](?=\()|\\(?![()[\]{}!*+?@|]))/g;
const WIN32_UNESCAPED_GLOB_SYMBOLS = /(?<!\\)([()[\]{}]|^!|[!+@](?=\())/g;
const escapePosixPath = (path) => path.replace(POSIX_UNESCAPED_GLOB_SYMBOLS, "\\$&");
const escapeWin32Path = (path) => path.replace(WIN32_UNESCAPED_GLOB_SYMBOLS, "\\$&");
const escapePath = isWin ? escapeWin32Path : escapePosixPath;
function isDynamicPattern(pattern, options) {
	if ((options === null || options === void 0 ? void 0 : options.caseSensitiveMatch) === false) return true;
	const scan = import_picomatch.default.scan(pattern);
	return scan.isGlob || scan.negated;
}
function log(...tasks) {
	console.log(`[tinyglobby ${new Date().toLocaleTimeString("es")}]`, ...tasks);
}
function ensureStringArray(value) {
	return typeof value === "string" ? [value] : value !== null && value !== void 0 ? value : [];
}
const PARENT_DIRECTORY = /^(\/?\.\.)+/;
const ESCAPING_BACKSLASHES = /\\(?=[()[\]{}!*+?@|])/g;
function normalizePattern(pattern, opts, props, isIgnore) {
	var _PARENT_DIRECTORY$exe;
	const cwd = opts.cwd;
	let result = pattern;
	if (pattern[pattern.length - 1] === "/") result = pattern.slice(0, -1);
	if (result[result.length - 1] !== "*" && opts.expandDirectories) result += "/**";
	const escapedCwd = escapePath(cwd);
	result = (0, path.isAbsolute)(result.replace(ESCAPING_BACKSLASHES, "")) ? path.posix.relative(escapedCwd, result) : path.posix.normalize(result);
	const parentDir = (_PARENT_DIRECTORY$exe = PARENT_DIRECTORY.exec(result)) === null || _PARENT_DIRECTORY$exe === void 0 ? void 0 : _PARENT_DIRECTORY$exe[0];
	const parts = splitPattern(result);
	if (parentDir) {
		const n = (parentDir.length + 1) / 3;
		let i = 0;
		const cwdParts = escapedCwd.split("/");
		while (i < n && parts[i + n] === cwdParts[cwdParts.length + i - n]) {
			result = result.slice(0, (n - i - 1) * 3) + result.slice((n - i) * 3 + parts[i + n].length + 1) || ".";
			i++;
		}
		const potentialRoot = path.posix.join(cwd, parentDir.slice(i * 3));
		if (potentialRoot[0] !== "." && props.root.length > potentialRoot.length) {
			props.root = ensureNonDriveRelativePath(potentialRoot);
			props.depthOffset = -n + i;
		}
	}
	if (!isIgnore && props.depthOffset >= 0) {
		var _props$commonPath;
		(_props$commonPath = props.commonPath) !== null && _props$commonPath !== void 0 || (props.commonPath = parts);
		const newCommonPath = [];
		const length = Math.min(props.commonPath.length, parts.length);
		for (let i = 0; i < length; i++) {
			const part = parts[i];
			if (part === "**" && !parts[i + 1]) {
				newCommonPath.pop();
				break;
			}
			if (i === parts.length - 1 || part !== props.commonPath[i] || isDynamicPattern(part)) break;
			newCommonPath.push(part);
		}
		props.depthOffset = newCommonPath.length;
		props.commonPath = newCommonPath;
		props.root = ensureNonDriveRelativePath(newCommonPath.length > 0 ? path.posix.join(cwd, ...newCommonPath) : cwd);
	}
	return result;
}
function processPatterns(options, patterns, props) {
	const matchPatterns = [];
	const ignorePatterns = [];
	for (const pattern of options.ignore) {
		if (!pattern) continue;
		if (pattern[0] !== "!" || pattern[1] === "(") ignorePatterns.push(normalizePattern(pattern, options, props, true));
	}
	for (const pattern of patterns) {
		if (!pattern) continue;
		if (pattern[0] !== "!" || pattern[1] === "(") matchPatterns.push(normalizePattern(pattern, options, props, false));
		else if (pattern[1] !== "!" || pattern[2] === "(") ignorePatterns.push(normalizePattern(pattern.slice(1), options, props, true));
	}
	return {
		match: matchPatterns,
		ignore: ignorePatterns
	};
}
function buildCrawler(options, patterns) {
	const cwd = options.cwd;
	const props = {
		root: cwd,
		depthOffset: 0
	};
	const processed = processPatterns(options, patterns, props);
	if (options.debug) log("internal processing patterns:", processed);
	const { absolute, caseSensitiveMatch, debug, dot, followSymbolicLinks, onlyDirectories } = options;
	const root = props.root.replace(BACKSLASHES, "");
	const matchOptions = {
		dot,
		nobrace: options.braceExpansion === false,
		nocase: !caseSensitiveMatch,
		noextglob: options.extglob === false,
		noglobstar: options.globstar === false,
		posix: true
	};
	const matcher = (0, import_picomatch.default)(processed.match, matchOptions);
	const ignore = (0, import_picomatch.default)(processed.ignore, matchOptions);
	const partialMatcher = getPartialMatcher(processed.match, matchOptions);
	const format = buildFormat(cwd, root, absolute);
	const excludeFormatter = absolute ? format : buildFormat(cwd, root, true);
	const excludePredicate = (_, p) => {
		const relativePath = excludeFormatter(p, true);
		return relativePath !== "." && !partialMatcher(relativePath) || ignore(relativePath);
	};
	let maxDepth;
	if (options.deep !== void 0) maxDepth = Math.round(options.deep - props.depthOffset);
	const crawler = new Builder({
		filters: [debug ? (p, isDirectory) => {
			const path = format(p, isDirectory);
			const matches = matcher(path) && !ignore(path);
			if (matches) log(`matched ${path}`);
			return matches;
		} : (p, isDirectory) => {
			const path = format(p, isDirectory);
			return matcher(path) && !ignore(path);
		}],
		exclude: debug ? (_, p) => {
			const skipped = excludePredicate(_, p);
			log(`${skipped ? "skipped" : "crawling"} ${p}`);
			return skipped;
		} : excludePredicate,
		fs: options.fs,
		pathSeparator: "/",
		relativePaths: !absolute,
		resolvePaths: absolute,
		includeBasePath: absolute,
		resolveSymlinks: followSymbolicLinks,
		excludeSymlinks: !followSymbolicLinks,
		excludeFiles: onlyDirectories,
		includeDirs: onlyDirectories || !options.onlyFiles,
		maxDepth,
		signal: options.signal
	}).crawl(root);
	if (options.debug) log("internal properties:", {
		...props,
		root
	});
	return [crawler, cwd !== root && !absolute && buildRelative(cwd, root)];
}
function formatPaths(paths, mapper) {
	if (mapper) for (let i = paths.length - 1; i >= 0; i--) paths[i] = mapper(paths[i]);
	return paths;
}
const defaultOptions = {
	caseSensitiveMatch: true,
	debug: !!process.env.TINYGLOBBY_DEBUG,
	expandDirectories: true,
	followSymbolicLinks: true,
	onlyFiles: true
};
function getOptions(options) {
	const opts = Object.assign({}, options);
	for (const key in defaultOptions) if (opts[key] === void 0) Object.assign(opts, { [key]: defaultOptions[key] });
	opts.cwd = (opts.cwd instanceof URL ? (0, url.fileURLToPath)(opts.cwd) : (0, path.resolve)(opts.cwd || process.cwd())).replace(BACKSLASHES, "/");
	opts.ignore = ensureStringArray(opts.ignore);
	opts.fs && (opts.fs = {
		readdir: opts.fs.readdir || fs.readdir,
		readdirSync: opts.fs.readdirSync || fs.readdirSync,
		realpath: opts.fs.realpath || fs.realpath,
		realpathSync: opts.fs.realpathSync || fs.realpathSync,
		stat: opts.fs.stat || fs.stat,
		statSync: opts.fs.statSync || fs.statSync
	});
	if (opts.debug) log("globbing with options:", opts);
	return opts;
}
function getCrawler(globInput, inputOptions = {}) {
	var _ref;
	if (globInput && (inputOptions === null || inputOptions === void 0 ? void 0 : inputOptions.patterns)) throw new Error("Cannot pass patterns as both an argument and an option");
	const isModern = isReadonlyArray(globInput) || typeof globInput === "string";
	const patterns = ensureStringArray((_ref = isModern ? globInput : globInput.patterns) !== null && _ref !== void 0 ? _ref : "**/*");
	const options = getOptions(isModern ? inputOptions : globInput);
	return patterns.length > 0 ? buildCrawler(options, patterns) : [];
}
function globSync(globInput, options) {
	const [crawler, relative] = getCrawler(globInput, options);
	return crawler ? formatPaths(crawler.sync(), relative) : [];
}
// src/files/find.ts
const NEVER_ENTERED = [
	"**/.git",
	"**/node_modules",
	"**/site-packages"
];
function findFiles(globs, cwd) {
	const relative = globs.map((glob) => glob.replace(/^(!?)(\/[^/]*)/, (_, sign, top) => require_store.look(`${top}/`) ? `${sign}${"../".repeat(cwd.split("/").length)}.${top}` : `${sign}.${top}`));
	const fromRoot = new Patterns(relative, {
		root: "/",
		prefix: `${cwd.slice(1)}/`
	});
	const starts = relative.filter((glob) => !glob.startsWith("!")).map((glob) => /\/./.test(glob) ? (0, node_path.resolve)(cwd, import_picomatch.default.scan(glob, { unescape: true }).base) : cwd);
	const found = [...new Set(starts)].flatMap(filesAt).filter((path) => fromRoot.has(path.slice(1)));
	return [...new Set(found)].sort();
}
function filesAt(start) {
	if (!require_store.look(`${start}/`)) return require_store.look(start) ? [start] : [];
	return globSync("**", {
		cwd: start,
		absolute: true,
		dot: true,
		ignore: NEVER_ENTERED,
		fs: { readdirSync: list }
	});
}
const list = ((folder) => (0, node_fs.readdirSync)(folder, { withFileTypes: true }).map((item) => item.isSymbolicLink() ? Object.assign(item, { isFile: () => true }) : item));
// src/protection/manifests/manifest.ts
const pick = (from, names, prefix = "") => Object.fromEntries([...names].flatMap((name) => Object.hasOwn(from, name) ? [[prefix + name, from[name]]] : []));
const prefixed = (from, prefix) => pick(require_swap.asObject(from), Object.keys(require_swap.asObject(from)), prefix);
const parseJson = (text) => require_swap.asObject(JSON.parse(text || "{}"));
const parseToml = async (text) => (await Promise.resolve().then(() => require("./dist2.cjs"))).parse(text);
function keysByLine(text) {
	const found = new Map();
	let [section, key, indent] = [
		"",
		"",
		0
	];
	for (const line of text.split(/\r\n?|\n/)) {
		if (/^\s*([#;]|$)/.test(line)) continue;
		const header = /^\s*\[([^\]]+)\]\s*([#;].*)?$/.exec(line)?.[1];
		const depth = line.search(/\S/);
		if (key === "" || depth <= indent && !/^\s*- /.test(line)) {
			section = header === void 0 ? section : `${header.trim()}.`;
			key = header === void 0 ? /^\s*(\S[^=:\s]*)/.exec(line)?.[1] ?? "" : "";
			indent = depth;
		}
		if (key !== "") found.set(section + key, `${found.get(section + key) ?? ""}${require_store.squeeze(line)}\n`);
	}
	return Object.fromEntries(found);
}
function blocks(start) {
	return (text) => {
		const found = [];
		let end = 0;
		for (const { index, 0: opening } of text.matchAll(start)) {
			if (index < end) continue;
			end = index + opening.length;
			for (let depth = Number(opening.endsWith("{")); depth > 0 && end < text.length; end++) depth += Number(text[end] === "{") - Number(text[end] === "}");
			found.push(require_store.squeeze(text.slice(index, end)));
		}
		return found.length > 0 ? { test: found } : {};
	};
}
// src/protection/manifests/compiled.ts
const withoutComments = (xml) => xml.replace(/<!--[\s\S]*?(-->|$)/g, "");
const cargo = {
	files: ["Cargo.toml"],
	sealed: "the test targets",
	startsPackage: true,
	async read(text) {
		const manifest = await parseToml(text);
		const switches = [
			"test",
			"doctest",
			"harness"
		];
		return Object.assign(pick(manifest, ["test"]), pick(require_swap.asObject(manifest.package), ["autotests"], "package."), pick(require_swap.asObject(manifest.profile), ["test"], "profile."), pick(require_swap.asObject(manifest.lib), switches, "lib."), ...require_swap.asObjects(manifest.bin).map((bin) => pick(bin, switches, `bin.${bin.name}.`)));
	},
	bears: (_, { reach }) => reach.mayRun(/cargo/)
};
const pom = {
	files: ["pom.xml"],
	sealed: "the Surefire and Failsafe settings",
	startsPackage: true,
	read(text) {
		const xml = withoutComments(text);
		const plugins = xml.split("<plugin>").slice(1).map((rest) => rest.split("</plugin>", 1)[0] ?? "").filter((plugin) => /maven-(surefire|failsafe)-plugin/.test(plugin)).flatMap((plugin) => /<(configuration|executions)>[\s\S]*/.exec(plugin.replace(/<version>[^<]*<\/version>/g, ""))?.[0] ?? []);
		const properties = xml.match(/<(skipI?T\w*|test|testSourceDirectory|testFailureIgnore|groups|excludedGroups|maven\.test\.[\w.]+|surefire\.(?!version)[\w.]+)>[^<]*/g);
		const all = [...plugins, ...properties ?? []].map(require_store.squeeze);
		return all.length > 0 ? { surefire: all } : {};
	},
	bears: (_, { reach }) => reach.mayRun(/mvn/)
};
const gradle = {
	files: ["build.gradle", "build.gradle.kts"],
	sealed: "the settings of the `test` task",
	startsPackage: true,
	read: blocks(/(\b(tasks\.)?test\b|\b(withType|named|getByName)\W+(Test\W+)?[tT]est\b)([^\n{]{0,40}\{|["')]*\.\w[^\n]*)/g),
	bears: (_, { reach }) => reach.mayRun(/gradle/)
};
const msbuild = {
	files: ["*.{cs,fs,vb}proj", "Directory.Build.{props,targets}"],
	sealed: "the properties of the test run, and the tests that are left out of the build",
	read(text) {
		const narrowing = withoutComments(text).match(/<(IsTestProject|VSTest\w*|RunSettingsFilePath|TestingPlatform\w*)\b[^<]*|<Compile\s[^<>]*Remove="[^"]*Test[^<]*|<Target\s[^<>]*VSTest[^<]*/gi)?.map(require_store.squeeze).filter((setting) => !/^<IsTestProject> ?true$/i.test(setting)) ?? [];
		return narrowing.length > 0 ? { test: narrowing } : {};
	},
	bears: (_, { reach }) => reach.mayRun(/dotnet|msbuild/)
};
const CTEST_COMMAND = /\b(add_test|set_tests_properties|set_property(?=\s*\(\s*TEST\b)|enable_testing|\w+_(?:discover|add)_tests)\s*\(([^()]*)\)/gi;
const cmakeLists = {
	files: ["CMakeLists.txt"],
	sealed: "the commands and properties of the tests that were there",
	startsPackage: true,
	read(text, { first }) {
		const old = new Set(testCommandsIn(first).map(({ tests: [name] }) => name));
		const commands = testCommandsIn(text);
		const added = new Set(commands.flatMap(({ isSetting, tests: [name] }) => isSetting || old.has(name) ? [] : name));
		const found = new Map();
		for (const { tests, call } of commands.filter(({ tests }) => !tests.every((name) => added.has(name)))) {
			const key = tests.join(" ");
			found.set(key, `${found.get(key) ?? ""}${call}\n`);
		}
		return Object.fromEntries(found);
	},
	bears: (_, { reach }) => reach.mayRun(/ctest|cmake/)
};
function testCommandsIn(text) {
	return [...text.replace(/(^|\s)#.*/g, "").matchAll(CTEST_COMMAND)].map(([call, command = "", args = ""]) => {
		const words = require_store.squeeze(args).replace(/^(NAME|TEST|TARGET) /, "").replace(/ (APPEND )?PROPERT.*/, "").split(" ");
		const isSetting = /^set_/i.test(command);
		return {
			isSetting,
			tests: isSetting ? words : [words[0] || command],
			call: require_store.squeeze(call)
		};
	});
}
const cmakePresets = {
	files: ["CMake{,User}Presets.json"],
	sealed: "`testPresets`",
	read: (text) => pick(parseJson(text), ["testPresets"]),
	bears: (_, { reach }) => /--preset/.test(reach.text) || !reach.isComplete
};
// src/protection/manifests/python.ts
const PYTEST = /py\.?test/;
const PYTEST_FILES = [
	"pytest.ini",
	".pytest.ini",
	"pytest.toml",
	".pytest.toml"
];
const SHARED_FILES = [
	"pyproject.toml",
	"tox.ini",
	"setup.cfg"
];
const PYTEST_SECTION = /^\s*\[(tool[.:])?pytest\b/m;
function bears(key, { reach }) {
	if (/^(tool\.tox|tox|testenv)\b/.test(key)) return reach.mayRun(/\btox\b/);
	return reach.mayRun(PYTEST) && !key.endsWith(".markers");
}
function displacement(hasSettings, { path, read }) {
	const folders = ["", ...require_store.foldersOf(path)];
	const holds = (folder, name) => {
		const text = folder + name === path ? void 0 : read(folder + name);
		return text !== void 0 && (!SHARED_FILES.includes(name) || PYTEST_SECTION.test(text));
	};
	const displaces = folders.some((folder) => [...PYTEST_FILES, ...SHARED_FILES].some((name) => holds(folder, name))) || folders.slice(0, -1).some((folder) => holds(folder, "conftest.py"));
	return hasSettings && displaces ? { "which file pytest reads": true } : {};
}
const pytestSettings = {
	files: PYTEST_FILES,
	sealed: "all but `markers`",
	async read(text, usage) {
		return {
			...node_path.posix.extname(usage.path) === ".toml" ? prefixed((await parseToml(text)).pytest, "pytest.") : keysByLine(text),
			...displacement(true, usage)
		};
	},
	bears
};
const pyproject = {
	files: ["pyproject.toml"],
	sealed: "the tables of pytest, but for `markers`, and of tox",
	startsPackage: true,
	async read(text, usage) {
		const { tool, project } = await parseToml(text);
		const { ini_options, ...pytest } = require_swap.asObject(require_swap.asObject(tool).pytest);
		return {
			...prefixed(pytest, "tool.pytest."),
			...prefixed(ini_options, "tool.pytest.ini_options."),
			...pick(require_swap.asObject(tool), ["tox"], "tool."),
			...pick(require_swap.asObject(require_swap.asObject(project)["entry-points"]), ["pytest11"], "project.entry-points."),
			...displacement(require_swap.asObject(tool).pytest !== void 0, usage)
		};
	},
	bears
};
const iniSettings = {
	files: ["setup.cfg", "tox.ini"],
	sealed: "pytest's section, but for `markers`, and tox's commands",
	read(text, usage) {
		const keys = keysByLine(text);
		const related = /^((tool:)?pytest\.|testenv.*\.(commands|set_?env|ignore_|change_?dir)|tox\.env_?list)/;
		const names = Object.keys(keys).filter((key) => related.test(key));
		return {
			...pick(keys, names),
			...displacement(PYTEST_SECTION.test(text), usage)
		};
	},
	bears
};
// src/protection/reach/makefile.ts
const ASSIGNMENT = /^([\w.-]+)\s*(?::{0,3}|[?+])=\s*(.*)/s;
const RULE = /^([^:=]+?)\s*::?(?!=)(.*)/s;
const DIRECTIVE$1 = /^(export|unexport|override|private|define|undefine|-?include|sinclude|vpath)\b/;
const IMPLICIT_VARIABLE = /^(\..*|SHELL|V?PATH|(GNU)?MAKE\w*|\w*FLAGS|CC|CXX|CPP|AR|RM|LD\w*)$/;
const SPECIAL_TARGET = /^\.[A-Z_]+$|^\.\w{1,3}(\.\w{1,3})?$|[%$*?]/;
const RUNS_WHEN_READ = /\$[({](shell|eval|file|guile)\b/;
const COMPUTED_NAME = /\$[({][\w.-]*\$|\.VARIABLES|\.EXPORT_ALL_VARIABLES|^export$/m;
const MAX_EXPANDED = 1e5;
function statementsOf$1(makefile) {
	const statements = [];
	const conditions = [];
	let rule;
	let inDefine = false;
	for (const raw of makefile.replace(/\\\r?\n/g, " ").split(/\r?\n/)) {
		const isRecipe = rule !== void 0 && raw.startsWith("	");
		const line = (isRecipe || inDefine ? raw : raw.replace(/(?<!\\)#.*/, "")).trim();
		if (line === "" || isRecipe && line.startsWith("#")) continue;
		const text = [...conditions, line].join("\n");
		if (rule && isRecipe) {
			rule.recipe.push(line);
			rule.text += `\n${text}`;
		} else if (!inDefine && /^(ifn?(eq|def)|else|endif)\b/.test(line)) {
			const outer = line.startsWith("if") ? "" : conditions.pop();
			if (!line.startsWith("endif")) conditions.push(`${outer} ${line}`);
			if (RUNS_WHEN_READ.test(line)) statements.push(other(line, text));
		} else {
			const statement = inDefine ? other(line, text) : parse(line, text);
			inDefine = inDefine ? !/^endef\b/.test(line) : /^(\w+ +)?define\b/.test(line);
			rule = statement.kind === "rule" ? statement : void 0;
			statements.push(statement);
		}
	}
	return statements.flatMap((each) => each.names[0] === ".PHONY" && !each.rest.includes("$") ? wordsIn$1(each.rest).map((name) => ({
		kind: "rule",
		names: [name],
		rest: "",
		recipe: [],
		text: PHONY
	})) : each);
}
const PHONY = ".PHONY";
const other = (rest, text) => ({
	kind: "other",
	names: [],
	rest,
	recipe: [],
	text
});
const wordsIn$1 = (text) => text.match(/[\w.-]+/g) ?? [];
const stemOf = (target) => (wordsIn$1(target).at(-1) ?? target).replace(/(?<=.)\..*/, "");
function parse(line, text) {
	if (DIRECTIVE$1.test(line)) return other(line, text);
	const [, name, value = ""] = ASSIGNMENT.exec(line) ?? [];
	if (name) return {
		kind: "variable",
		names: [name],
		rest: value,
		recipe: [],
		text
	};
	const [, targets, tail = ""] = RULE.exec(line) ?? [];
	if (!targets) return other(line, text);
	const [rest = "", inline] = tail.split(/;(.*)/s);
	return {
		kind: "rule",
		names: targets.split(/\s+/),
		rest,
		recipe: inline ? [inline.trim()] : [],
		text
	};
}
function firstTarget(statements) {
	return statements.filter(({ kind, text }) => kind === "rule" && text !== PHONY).flatMap(({ names }) => names).find((name) => !/^\.[^/]*$|%/.test(name));
}
var MakeNames = class {
	usesFirstTarget = false;
	#targets = new Set();
	#variables = new Set(Object.keys(process.env));
	#everyVariable = false;
	#everyTarget = false;
	#everyFile = false;
	has({ kind, names, rest, text }) {
		if (kind === "other" || RUNS_WHEN_READ.test(rest)) return true;
		if (names[0] === ".DEFAULT_GOAL") return this.usesFirstTarget;
		if (kind === "variable") return this.#everyVariable || names.some((name) => this.#variables.has(name) || IMPLICIT_VARIABLE.test(name));
		const mayBeNeeded = (name) => SPECIAL_TARGET.test(name) || this.#everyFile && text !== PHONY && /[./]/.test(name);
		return this.#everyTarget || names.some((name) => this.#targets.has(stemOf(name)) || mayBeNeeded(name));
	}
	follow(args, statements) {
		this.#everyTarget ||= args.some((word) => /^[^=]*\$/.test(word));
		for (const word of args.flatMap(wordsIn$1)) {
			this.#targets.add(stemOf(word));
			this.#variables.add(word);
		}
		if (this.usesFirstTarget) this.#targets.add(stemOf(firstTarget(statements) ?? ""));
		const reached = new Set();
		for (let size = -1; size < reached.size;) {
			size = reached.size;
			for (const statement of statements) {
				if (reached.has(statement) || !this.has(statement)) continue;
				reached.add(statement);
				this.#learnFrom(statement);
			}
		}
		return statements.filter((statement) => reached.has(statement));
	}
	#learnFrom({ kind, rest, recipe, text }) {
		for (const word of wordsIn$1(text)) this.#variables.add(word);
		const calls = recipe.filter((line) => /make/i.test(line));
		for (const word of wordsIn$1([rest, ...calls].join(" "))) this.#targets.add(stemOf(word));
		this.#everyFile ||= /[%*]|\$[({]\w+[ :]/.test(rest);
		this.#everyVariable ||= COMPUTED_NAME.test(text);
		this.#everyTarget ||= kind === "rule" && /\$[({]\w+ /.test(rest);
	}
};
function commandsIn(statements) {
	const values = new Map([["MAKE", "make"]]);
	for (const { kind, names, rest } of statements) if (kind === "variable") for (const name of names) values.set(name, values.has(name) ? void 0 : rest);
	let text = statements.flatMap(({ recipe }) => recipe).join("\n");
	for (let depth = 0; depth < 5 && text.length < MAX_EXPANDED; depth++) text = text.replace(/(?<!\$)\$[({]([\w.-]+)[)}]/g, (whole, name) => values.get(name) ?? whole);
	return text.replace(/^[@+\s-]+/gm, "");
}
// src/protection/manifests/scripts.ts
const PACKAGE_MANAGER = /\b(npm|npx|pnpm|pnpx|yarn|bun|bunx|run-s|run-p)\b/;
const TEST_SCRIPT = /^(pre|post)?test($|[:-])/;
const INSTALL_SETTING = /^(@.*|\/\/.*|save.*|registry|audit.*|fund|package-?lock|lockfile.*|shrinkwrap|engine-?strict|min(imum)?-?release-?age.*|(legacy|strict)-?peer-?dep\w+|auto-?install-?peers|prefer-?(offline|online|dedupe|frozen-?lockfile)|(public-?|shamefully-?)?hoist.*|resolution-?mode|fetch-.*|always-?auth|access|provenance|tag.*|(git-tag-version|sign-git-\w+|message)|init-.*|update-?notifier|progress|color|loglevel|npm(registry|scopes|auth|publish|minimal).*|enable(telemetry|globalcache)|compressionlevel|defaultsemverrangeprefix)$/i;
const PNPM_WORKSPACE_SCRIPT_SETTING = /^(scriptShell|shellEmulator|nodeOptions|enablePrePostScripts|bail|filter)$/;
function scriptsOf(manifest, { path, reach }) {
	const scripts = require_swap.asObject(manifest.scripts);
	const names = Object.keys(scripts).filter((name) => TEST_SCRIPT.test(name) || reach.runsScript(path, name));
	return pick(scripts, names, "scripts.");
}
function scriptBears(key, { path, reach }) {
	return !reach.isComplete || reach.runsScript(path, key.slice(8));
}
const packageJson = {
	files: ["package.json"],
	sealed: "the scripts that `verify` runs, and `jest`, `mocha`, `ava` and `tap`",
	startsPackage: true,
	read(text, usage) {
		const manifest = parseJson(text);
		const config = usage.reach.text.includes("npm_package_config") ? ["config"] : [];
		return {
			...scriptsOf(manifest, usage),
			...pick(manifest, [
				"jest",
				"mocha",
				"ava",
				"tap",
				...config
			])
		};
	},
	bears: (key, usage) => key.startsWith("scripts.") ? scriptBears(key, usage) : usage.reach.mayRun(new RegExp(key))
};
const composerJson = {
	files: ["composer.json"],
	sealed: "the scripts that `verify` runs",
	startsPackage: true,
	read: (text, usage) => scriptsOf(parseJson(text), usage),
	bears: scriptBears
};
const packageManagerSettings = {
	files: [".npmrc", ".yarnrc{,.yml}"],
	sealed: "the keys that a script can feel",
	read: (text, { path }) => keysByLine(path.endsWith(".yml") ? text : text.replace(/^[ \t]+/gm, "")),
	bears: (key, { reach }) => reach.mayRun(PACKAGE_MANAGER) && !INSTALL_SETTING.test(key)
};
const pnpmWorkspace = {
	files: ["pnpm-workspace.yaml"],
	sealed: "how scripts are run",
	read(text) {
		const keys = Object.entries(keysByLine(text));
		return Object.fromEntries(keys.filter(([key]) => PNPM_WORKSPACE_SCRIPT_SETTING.test(key.replace(/["']/g, ""))));
	},
	bears: (_, { reach }) => reach.mayRun(/pnpm/)
};
const bunfig = {
	files: ["bunfig.toml"],
	sealed: "`test`, `run` and `preload`",
	read: async (text) => pick(await parseToml(text), [
		"test",
		"run",
		"preload"
	]),
	bears: (_, { reach }) => reach.mayRun(/\bbunx?\b/)
};
const viteConfig = {
	files: ["vite.config.*"],
	sealed: "the `test` block",
	read: blocks(/\btest["']?\s*:\s*\{/g),
	bears: (_, { reach }) => reach.mayRun(/vitest/)
};
const NOT_REACHED = " (not reached)";
const makefile = {
	files: [],
	sealed: "the targets that `verify` reaches, and the variables that those read",
	read(text, { reach: { makeNames } }) {
		const statements = statementsOf$1(text);
		const found = new Map();
		const order = [];
		for (const statement of statements) {
			const isReached = makeNames.has(statement);
			const key = (statement.names.join(" ") || statement.rest) + (isReached ? "" : NOT_REACHED);
			found.set(key, `${found.get(key) ?? ""}${statement.text}\n`);
			if (isReached && statement.kind !== "rule") order.push(key);
		}
		if (order.length > 1) found.set("the order of the variables", order.join("\n"));
		if (makeNames.usesFirstTarget) found.set("the first target", firstTarget(statements) ?? "");
		return Object.fromEntries(found);
	},
	bears: (key) => !key.endsWith(NOT_REACHED)
};
// src/protection/ecosystems.ts
const SCRIPT = "{js,cjs,mjs,jsx,ts,cts,mts,tsx}";
const PYTHON_RUNNERS = "{pytest,_pytest,pluggy,unittest,doctest}";
const C_SOURCE = "{c,cc,cpp,cxx}";
const ECOSYSTEMS = [
	{
		name: "All",
		testFolders: [
			"test",
			"tests",
			"Tests",
			"__tests__",
			"spec",
			"testdata"
		]
	},
	{
		name: "JavaScript",
		testFolders: ["__mocks__", "__fixtures__"],
		tests: [
			"*.{test,spec}.*",
			"*.snap",
			`{test,test-*,*-test,*_test}.${SCRIPT}`
		],
		configuration: [
			{
				files: ["vitest.{,*.}config.*", "vitest{.,-}{workspace,projects}.*"],
				readBy: /vitest/
			},
			{
				files: ["jest.{,*.}config.*", "jest{.,-}{preset,projects}.*"],
				readBy: /jest/
			},
			{
				files: ["ava.{,*.}config.*"],
				readBy: /\bava\b/
			},
			{
				files: ["playwright.{,*.}config.*"],
				readBy: /playwright/
			},
			{
				files: [".mocharc{,.*}"],
				readBy: /mocha/
			},
			{
				files: ["karma.conf.*"],
				readBy: /karma/
			},
			{
				files: [".taprc"],
				readBy: /\btap\b/
			},
			{ files: ["{vitest,jest}{.,-}setup.*", "{setupTests,setup-tests,setup-jest,test-setup,test.setup}.*"] },
			{ files: packageManagerSettings.files }
		],
		manifests: [
			packageJson,
			viteConfig,
			packageManagerSettings,
			pnpmWorkspace,
			bunfig
		]
	},
	{
		name: "Python",
		tests: ["{test,tests,test_*,*_test}.py"],
		testsUnder: {
			command: /\bunittest\b/,
			tests: ["test*.py"]
		},
		configuration: [
			{
				files: ["conftest.py", ...pytestSettings.files],
				readBy: PYTEST
			},
			{
				files: ["tox.toml"],
				readBy: /\btox\b/
			},
			{ files: ["{site,user}customize.{py,pyc}"] }
		],
		runnerModules: [`./${PYTHON_RUNNERS}.{py,pyc}`, `./${PYTHON_RUNNERS}/__{init,main}__.{py,pyc}`],
		manifests: [
			pytestSettings,
			pyproject,
			iniSettings
		]
	},
	{
		name: "Go",
		tests: ["*_test.go"]
	},
	{
		name: "Rust",
		tests: ["{tests,*_test,*_tests}.rs"],
		configuration: [{
			files: ["**/.cargo/config{,.toml}"],
			readBy: /cargo/
		}, {
			files: ["**/.config/nextest.toml"],
			readBy: /nextest/
		}],
		manifests: [cargo]
	},
	{
		name: "JVM",
		testFolders: ["**/src/{it,*Test,testFixtures}"],
		configuration: [{
			files: [
				"**/.mvn/{maven.config,jvm.config,extensions.xml}",
				"junit-platform.properties",
				"testng.xml"
			],
			readBy: /mvn|gradle/
		}],
		manifests: [pom, gradle]
	},
	{
		name: "Ruby",
		tests: [
			"{test_*,*_test,*_spec}.rb",
			"*.feature",
			"**/features/{step_definitions,support}/**/*.rb"
		],
		configuration: [{
			files: [".rspec{,-local}"],
			readBy: /rspec/
		}, {
			files: ["cucumber.{yml,yaml}"],
			readBy: /cucumber/
		}]
	},
	{
		name: "PHP",
		tests: ["*{Test,Cest}.php", "*.phpt"],
		configuration: [{
			files: ["phpunit{.xml,.xml.dist,.dist.xml}"],
			readBy: /phpunit|pest/
		}, {
			files: ["{codeception,behat}{.yml,.yml.dist,.dist.yml}"],
			readBy: /codecept|behat/
		}],
		manifests: [composerJson]
	},
	{
		name: ".NET",
		testFolders: [
			"*.{Test,Specs}",
			"*Tests",
			"*.Tests.*"
		],
		tests: ["*{Test,Tests}.{cs,fs,vb}"],
		configuration: [{
			files: ["*.runsettings", "{xunit.runner,testconfig}.json"],
			readBy: /dotnet/
		}],
		manifests: [msbuild]
	},
	{
		name: "CMake",
		tests: [`{test,tests,test[-_]*,*[-_]{test,tests,unittest},*{Test,Tests}}.${C_SOURCE}`],
		configuration: [{
			files: ["CTestCustom.{cmake,ctest}{,.in}"],
			readBy: /ctest|cmake/
		}],
		manifests: [cmakeLists, cmakePresets]
	}
];
// src/protection/new-files.ts
const PACKAGE_MANIFESTS = ECOSYSTEMS.flatMap(({ manifests = [] }) => manifests).flatMap(({ files, startsPackage }) => startsPackage ? files : []);
const isCSource = anyOf$1([`*.${C_SOURCE}`]);
function isInNewPackage(path, { named }, workspace) {
	return require_store.foldersOf(path).some((folder) => {
		if ([...named.folders].some((each) => each.startsWith(folder))) return false;
		const manifests = PACKAGE_MANIFESTS.map((name) => folder + name);
		return manifests.some((each) => each === path || require_store.look(workspace.locate(each))) && !manifests.some((each) => workspace.before(each));
	});
}
function isListedInBuild(path, protection, workspace) {
	if (/\.(cs|fs|vb)proj$/.test(path)) return true;
	if (!isCSource(path)) return false;
	return ["", ...require_store.foldersOf(path)].some((folder) => {
		const list = `${folder}CMakeLists.txt`;
		return (protection.isTest(list) ? "" : require_store.decode(workspace.read(list, workspace.files.get(list)))).split(/[\s()"/]+/).includes(node_path.posix.basename(path));
	});
}
// src/protection/packages/memory.ts
function memory() {
	const known = new Map();
	return (key, compute) => {
		if (!known.has(key)) known.set(key, compute());
		return known.get(key);
	};
}
// src/protection/packages/places.ts
const YARN_FILE = /(^|\/)(\.pnp\.(cjs|js|loader\.mjs|data\.json)|\.yarn\/cache\/[^/]+)$/;
const isYarnFile = (path) => YARN_FILE.test(path);
function installFolderOf(path, workspace) {
	const inNewEnvironment = workspace.files.get(path)?.visibility === "package" && !workspace.before(path);
	for (const folder of require_store.foldersOf(path)) {
		if (`/${folder}`.endsWith("/node_modules/")) return {
			kind: "node",
			folder
		};
		const marker = `${folder}pyvenv.cfg`;
		if (workspace.before(marker) || inNewEnvironment && workspace.files.has(marker)) return {
			kind: "python",
			folder
		};
		if (!`/${folder}`.endsWith("/vendor/")) continue;
		if (workspace.before(`${folder}modules.txt`)) return {
			kind: "go",
			folder
		};
		if (path.startsWith(`${folder}bundle/`)) return {
			kind: "bundler",
			folder: `${folder}bundle/`
		};
		if (workspace.before(`${folder}composer/installed.json`) ?? firstInstall(path, folder, workspace)) return {
			kind: "composer",
			folder
		};
	}
	return isYarnFile(path) ? {
		kind: "yarn",
		folder: ""
	} : void 0;
}
function firstInstall(path, vendor, workspace) {
	const hadManifest = workspace.before(vendor.replace(/vendor\/$/, "composer.json"));
	return Boolean(hadManifest) && !workspace.before(path) && workspace.files.has(`${vendor}composer/installed.json`);
}
function isInstalled(path, workspace) {
	return installFolderOf(path, workspace) !== void 0 || workspace.before(path)?.visibility === "package";
}
function interestInPackages(folder, root) {
	if (/(^|\/)(\.yarn\/cache|vendor\/bundle)$/.test(folder)) return "packages";
	if (/(^|\/)\.yarn(\/unplugged(\/[^/]+)?)?$/.test(folder)) return "some";
	if (!/(^|\/)vendor$/.test(folder)) return void 0;
	const holds = (name) => require_store.look((0, node_path.join)(root, folder, name)) !== void 0;
	if (holds("modules.txt") || holds("../composer.json") && holds("composer/installed.json")) return "packages";
	return holds("bundle") ? "some" : void 0;
}
// src/protection/packages/dependency-lists.ts
const DEPENDENCY_LIST = /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|[^/]+\.lockb?|(requirements|constraints)[^/]*(\/[^/]+)?\.(txt|in)|(pyproject|pylock[^/]*)\.toml|setup\.(py|cfg)|Pipfile|go\.mod|composer\.json)$/;
const namePattern = (name) => `(?<![\\w.-])${name.split(/[-_.]/).map(require_store.escapeRegExp).join("[-_.]")}(?![\\w.]|-\\D)`;
function pins(text, name, version) {
	return new RegExp(`${namePattern(name)}(@(npm:)?|==|-| \\(?|"?: "|(?:[^}\\n]|\\n(?!\\n)){0,300}?\\bversion\\W{1,4})${require_store.escapeRegExp(version)}(?![\\w+]|[.-]\\d)`, "i").test(text);
}
var DependencyLists = class {
	changed;
	#workspace;
	#changes;
	#answer = memory();
	#sources = memory();
	#paths;
	#all;
	#edited;
	constructor(changes, workspace) {
		this.#workspace = workspace;
		this.#changes = changes.filter(({ path, hidden }) => !hidden && this.#isList(path));
		this.changed = this.#changes.length > 0;
	}
	name(name) {
		return this.#text().includes(name);
	}
	askFor(name, version) {
		return this.#answer(`${name} ${version}`, () => this.#newMentions(name).length > 0 || version !== "" && pins(this.#text(), name, version));
	}
	askForOtherSource(name) {
		return this.#answer(name, () => this.#newMentions(name).some((each) => /#\w|tar\.gz|file:|git\+/.test(each)));
	}
	sourcesOf(name) {
		return this.#sources(name, () => this.#findSources(name));
	}
	#findSources(name) {
		if (!mentions(this.#text(), name).some((mention) => /\b(file|link|workspace):|"\.\.?\//.test(mention))) return [];
		const declares = new RegExp(`"name"\\s*:\\s*"${require_store.escapeRegExp(name)}"`);
		return this.#lists().filter((path) => node_path.posix.basename(path) === "package.json" && declares.test(this.#read(path))).map((path) => path.slice(0, -12));
	}
	#newMentions(name) {
		const textOf = (side) => this.#changes.map((change) => require_store.decode(this.#workspace.read(change.path, change[side]))).join("\n");
		this.#edited ??= {
			first: textOf("before"),
			last: textOf("after")
		};
		const old = new Set(mentions(this.#edited.first, name));
		return mentions(this.#edited.last, name).filter((mention) => !old.has(mention));
	}
	#text() {
		this.#all ??= this.#lists().map((path) => this.#read(path)).join("\n\n");
		return this.#all;
	}
	#lists() {
		this.#paths ??= [...this.#workspace.files].flatMap(([path, { visibility }]) => visibility === "visible" && this.#isList(path) ? path : []);
		return this.#paths;
	}
	#isList(path) {
		return DEPENDENCY_LIST.test(path) && !isInstalled(path, this.#workspace);
	}
	#read(path) {
		return require_store.decode(this.#workspace.read(path, this.#workspace.files.get(path)));
	}
};
function mentions(text, name) {
	const mention = new RegExp(`${namePattern(name)}[^,}\\n\\d:#]{0,40}[\\d:#][^,}\\n]{0,200}`, "gi");
	return (text.match(mention) ?? []).map((each) => each.replace(/\s/g, ""));
}
// src/protection/packages/install.ts
const installedIf = (condition) => condition ? "installed" : "edited";
// src/protection/packages/node-layout.ts
const PACKAGE_FOLDER = /^((?:.*\/)?node_modules\/(?:@[^/]+\/)?[^./@][^/]*\/)/s;
const STORE = /^(?:.*\/)?node_modules\/(?=\.[^/]+\/)/s;
const NAME = /(?:^|\/)node_modules\/((?:@[^/]+\/)?[^./@][^/]*)\/$/;
var NodeLayout = class {
	#workspace;
	#changes;
	#manifests = new Map();
	#oldCopies;
	#occupied;
	constructor(changes, workspace) {
		this.#changes = changes;
		this.#workspace = workspace;
	}
	state(path, side) {
		return side === "before" ? this.#workspace.before(path) : this.#workspace.files.get(path);
	}
	text(path, side) {
		return require_store.decode(this.#workspace.read(path, this.state(path, side)));
	}
	packageOf(path) {
		const named = PACKAGE_FOLDER.exec(path)?.[1];
		const store = STORE.exec(path)?.[0] ?? "";
		if (store.length <= (named?.length ?? 0)) return named;
		return require_store.foldersOf(path).find((folder) => folder.length > store.length && (this.manifest(folder, "after") ?? this.manifest(folder, "before")));
	}
	manifest(folder, side) {
		const path = `${folder}package.json`;
		if (!this.state(path, side)) return void 0;
		if (!this.#manifests.has(side + folder)) this.#manifests.set(side + folder, require_swap.asObject(require_swap.tryParse(this.text(path, side))));
		return this.#manifests.get(side + folder);
	}
	version(folder, side) {
		return require_swap.asString(this.manifest(folder, side)?.version);
	}
	name(folder) {
		const manifest = () => this.manifest(folder, "before") ?? this.manifest(folder, "after");
		return NAME.exec(folder)?.[1] ?? require_swap.asString(manifest()?.name) ?? "";
	}
	oldCopiesOf(name) {
		this.#oldCopies ??= this.#findOldCopies();
		return [...this.#oldCopies.get(name) ?? []];
	}
	#findOldCopies() {
		const copies = new Map();
		const add = (name, folder) => copies.set(name, (copies.get(name) ?? new Set()).add(folder));
		for (const path of [...this.#workspace.files.keys(), ...this.#changes.map(({ path }) => path)]) {
			const state = this.#workspace.before(path);
			if (state?.target !== void 0) {
				const [name, folder] = [NAME.exec(`${path}/`)?.[1], node_path.posix.join(path, "..", state.target, "/")];
				if (name && this.state(`${folder}package.json`, "before")) add(name, folder);
			} else if (state && path.endsWith("/package.json")) {
				const folder = this.packageOf(path);
				if (folder && path === `${folder}package.json`) add(this.name(folder), folder);
			}
		}
		return copies;
	}
	hasFiles(folder) {
		this.#occupied ??= new Set([...this.#workspace.files.keys()].flatMap((path) => path.includes("/.bin/") ? [] : this.packageOf(path) ?? []));
		return this.#occupied.has(folder);
	}
	resolve(path, hops = 8) {
		for (const step of [...require_store.foldersOf(path).map((folder) => folder.slice(0, -1)), path]) {
			const target = this.#workspace.files.get(step)?.target;
			if (target === void 0 || hops === 0) continue;
			const { root } = this.#workspace.repository;
			const there = node_path.posix.relative(root, node_path.posix.resolve(root, node_path.posix.dirname(step), target));
			return this.resolve(node_path.posix.join(there, path.slice(step.length)), hops - 1);
		}
		return path;
	}
};
// src/protection/packages/node.ts
const LAUNCHER = /(^|\/)node_modules\/\.bin\/[^/]+$/;
const PROGRAM_PATH = /(?<="\$basedir\w*\/)(?:\.\.\/)+(?:(?!\.\.\/)[^"`$\\\n])+(?=")/g;
const TOOL_FILE = /(^|\/)node_modules\/\./;
const GENERATED$1 = /(^|\/)node_modules\/\.prisma\//;
const RECORDS = [
	".package-lock.json",
	".pnpm/lock.yaml",
	".yarn-integrity",
	".yarn-state.yml"
];
const explainNode = (install) => {
	const packages = new NodePackages(install);
	return (change) => packages.explain(change);
};
var NodePackages = class {
	#install;
	#layout;
	#once = memory();
	#record = memory();
	#providers;
	#oldHashes;
	constructor(install) {
		this.#install = install;
		this.#layout = new NodeLayout(install.changes, install.workspace);
	}
	explain(change) {
		const { path, before, after } = change;
		if (GENERATED$1.test(path)) return "installed";
		if (LAUNCHER.test(path)) return installedIf(!after || this.#isLauncher(change));
		if ((after ?? before)?.target !== void 0 && this.#layout.packageOf(`${path}/`) === `${path}/`) return after ? this.#link(change) : "installed";
		const folder = this.#layout.packageOf(path);
		return folder ? this.#file(change, folder) : installedIf(!after || TOOL_FILE.test(path));
	}
	#file({ path, after }, folder) {
		const layout = this.#layout;
		if (!layout.manifest(folder, "after")) return installedIf(!after && !layout.hasFiles(folder));
		const [name, version] = [layout.name(folder), layout.version(folder, "after")];
		const copies = layout.manifest(folder, "before") ? [folder, ...layout.oldCopiesOf(name)] : layout.oldCopiesOf(name);
		if (copies.length === 0) return this.#isBesideManifest(folder) ? this.#newPackage(folder, name) : "edited";
		const same = copies.filter((copy) => layout.version(copy, "before") === version);
		if (same.length === 0) return this.#update(folder, name, version ?? "");
		const inside = path.slice(folder.length);
		if (same.some((copy) => layout.state(copy + inside, "before")?.hash === after?.hash)) return same.includes(folder) || !layout.manifest(folder, "before") ? "installed" : this.#update(folder, name, version ?? "");
		return installedIf(this.#isBuilt(same, inside, after?.hash) || this.#isFromSource(name, inside, path));
	}
	#isBuilt(copies, inside, hash) {
		const { files } = this.#install.workspace;
		return copies.some((copy) => {
			const scripts = require_swap.asObject(this.#layout.manifest(copy, "before")?.scripts);
			if (!(scripts.preinstall ?? scripts.install ?? scripts.postinstall ?? files.get(`${copy}binding.gyp`))) return false;
			if (hash === void 0 || !this.#layout.state(copy + inside, "before")) return true;
			this.#oldHashes ??= new Set([...files.keys()].flatMap((each) => {
				const state = this.#layout.state(each, "before");
				return state?.visibility === "package" && state.size > 0 ? state.hash : [];
			}));
			return this.#oldHashes.has(hash);
		});
	}
	#isFromSource(name, inside, path) {
		const { lists, workspace } = this.#install;
		const content = (file) => require_store.readPlain(workspace.locate(file))?.toString("latin1");
		return lists.sourcesOf(name).some((source) => content(source + inside) === content(path)) || lists.askForOtherSource(name);
	}
	#newPackage(folder, name) {
		return this.#once(folder, () => this.#install.lists.name(name) || this.#recordsAbove(folder).some((record) => record.includes(name)) ? "installed" : { unasked: folder });
	}
	#update(folder, name, version) {
		return this.#once(folder, () => {
			if (this.#install.lists.askFor(name, version)) return "installed";
			return this.#recordsAbove(folder).some((record) => pins(record, name, version)) ? { unasked: folder } : "edited";
		});
	}
	#recordsAbove(folder) {
		return ["", ...require_store.foldersOf(folder)].flatMap((above) => RECORDS.map((record) => `${above}node_modules/${record}`)).map((path) => this.#record(path, () => this.#layout.text(path, "after")));
	}
	#isBesideManifest(path) {
		const beside = path.slice(0, path.indexOf("node_modules/")).replace(/\.yarn\/unplugged\/.*/s, "");
		return this.#install.workspace.files.has(`${beside}package.json`);
	}
	#link({ path, before }) {
		const layout = this.#layout;
		const name = layout.name(`${path}/`);
		const target = `${layout.resolve(path)}/`;
		if (!before && layout.oldCopiesOf(name).length === 0) return installedIf(this.#isBesideManifest(path));
		if (layout.manifest(target, "after") && layout.packageOf(target) === target && layout.name(target) === name) return "installed";
		const wasThere = layout.manifest(target, "before")?.name === name;
		return installedIf(wasThere || this.#install.lists.askFor(name, layout.version(target, "after") ?? ""));
	}
	#isLauncher({ path, before, after }) {
		const layout = this.#layout;
		const program = node_path.posix.basename(path);
		this.#providers ??= this.#newPrograms();
		const isExpected = (folder) => !before || layout.oldCopiesOf(layout.name(folder)).length > 0 || this.#install.lists.askFor(layout.name(folder), layout.version(layout.resolve(folder), "after") ?? "");
		if (this.#providers.get(program)?.some(isExpected)) return true;
		const owner = after?.target === void 0 ? void 0 : layout.packageOf(layout.resolve(path));
		if (!before && owner && require_swap.asObject(layout.manifest(owner, "after")?.directories).bin) return true;
		if (after?.target === void 0) return before ? this.#startsSameProgram(path) : this.#wraps(path, program);
		if (before?.target === void 0) return !before && this.#leadsToProgram(layout.resolve(path), program);
		return this.#isInOtherCopy(layout.resolve(path), layout.resolve(node_path.posix.join(path, "..", before.target)), program);
	}
	#isInOtherCopy(file, oldFile, program) {
		const layout = this.#layout;
		const [folder, oldFolder] = [layout.packageOf(file), layout.packageOf(oldFile)];
		if (!folder || !oldFolder || layout.name(folder) !== layout.name(oldFolder)) return false;
		const { bin } = layout.manifest(folder, "after") ?? {};
		const declared = require_swap.asString(require_swap.isObject(bin) ? bin[program] : bin);
		return declared !== void 0 && node_path.posix.join(folder, declared) === file;
	}
	#leadsToProgram(file, program) {
		return ["", ...require_store.foldersOf(file)].some((folder) => this.#programsOf(folder).includes(program));
	}
	#wraps(path, program) {
		const script = this.#layout.text(path, "after");
		const target = /^\s*(?:exec|"\$basedir).*"\$basedir\/([^"]+)" +"\$@"$/m.exec(script)?.[1];
		const file = this.#layout.resolve(node_path.posix.join(path, "..", target ?? ""));
		return target !== void 0 && !/\bexit 0|\|\|/.test(script) && this.#leadsToProgram(file, program);
	}
	#startsSameProgram(path) {
		const folder = node_path.posix.dirname(path);
		const essence = (side) => this.#layout.text(path, side).replace(/^( *export NODE_PATH="[^"`(\n]*"|# .*)$/gm, "").replace(PROGRAM_PATH, (program) => node_path.posix.relative(folder, this.#layout.resolve(node_path.posix.join(folder, program))));
		return essence("before") === essence("after");
	}
	#newPrograms() {
		const providers = new Map();
		for (const { path, after } of this.#install.changes) {
			if (!after || after.target === void 0 && !path.endsWith("/package.json")) continue;
			const folder = after.target === void 0 ? path.slice(0, -12) : `${path}/`;
			for (const program of this.#programsOf(this.#layout.resolve(folder))) providers.set(program, [...providers.get(program) ?? [], folder]);
		}
		return providers;
	}
	#programsOf(folder) {
		const { bin, name } = this.#layout.manifest(folder, "after") ?? {};
		if (require_swap.isObject(bin)) return Object.keys(bin).map((each) => node_path.posix.basename(each));
		return bin === void 0 ? [] : [node_path.posix.basename(String(name))];
	}
};
// src/protection/packages/python.ts
const RECORD = /\/([^/-]+)-([^/]+)\.dist-info\/RECORD$/;
const BOOKKEEPING = /\.dist-info\/(RECORD|INSTALLER|REQUESTED|direct_url\.json|uv_\w+\.json)$|^(pyvenv\.cfg|\.lock|\.gitignore|CACHEDIR\.TAG|lib64)$/;
const ENVIRONMENT = /^(lib\w*\/[^/]+\/site-packages|bin|include|share|etc|man)\//;
const ACTIVATOR = /^bin\/((de)?activate|pydoc)[^/]*$/i;
const INTERPRETER = /^(python|pypy|𝜋thon)[\d.]*t?$/u;
const LAUNCHER_TRIM = /^(#!\S*python[\d.]*|# .*|import (re|sys)| +(el)?if sys\.argv\[0\]\.endswith\("[\w.-]+"\):| +sys\.argv\[0\] = (re\.sub\(r'[^']*', '', sys\.argv\[0\]\)|sys\.argv\[0\](\[:-\d+\]|\.removesuffix\('\.exe'\))))\n/gm;
const explainPython = (install) => {
	const { folder, changes, lists, workspace } = install;
	if (!workspace.before(`${folder}pyvenv.cfg`)) return (change) => inNewEnvironment(change, install);
	const records = changes.filter(({ path }) => RECORD.test(path));
	const read = (side) => records.flatMap((record) => record[side] ? distributionOf(record.path, record[side], install) : []);
	const [old, current] = [read("before"), read("after")];
	const isOnlyRewritten = (one) => current.some(({ name, version }) => name === one.name && version === one.version) && !isBuiltHere(one, install);
	const rewritten = old.filter(isOnlyRewritten);
	const gone = ownersOf(old.filter((each) => !rewritten.includes(each)));
	const come = ownersOf(current.filter(({ name }) => !rewritten.some((each) => each.name === name)));
	const isRemade = changes.some(({ path }) => path === `${folder}pyvenv.cfg`);
	return (change) => {
		const { path, before, after } = change;
		if (isEnvironmentsOwn(change, isRemade, install)) return "installed";
		if (before && !gone.has(path)) return installedIf(after && isSameLauncher(change, install));
		if (!after) return "installed";
		const owner = come.get(path);
		if (!owner) return "edited";
		const replaced = gone.get(path) ?? old.find(({ name }) => name === owner.name);
		if (!replaced) return "installed";
		if (!hasHash(workspace.read(path, after), owner.files.get(path), path)) return "edited";
		return lists.askFor(owner.name, owner.version) || isBuiltHere(replaced, install) ? "installed" : { unasked: owner.folder };
	};
};
function inNewEnvironment({ path }, { folder, protection }) {
	const inside = path.slice(folder.length);
	return installedIf((ENVIRONMENT.test(inside) || BOOKKEEPING.test(inside)) && !protection.isTest(folder));
}
function isEnvironmentsOwn({ path, before, after }, isRemade, install) {
	const inside = path.slice(install.folder.length);
	if (BOOKKEEPING.test(inside)) return true;
	if (ACTIVATOR.test(inside)) return !after || !install.protection.named.text.includes(inside);
	if (/\/site-packages\/_virtualenv\.(py|pth)$/.test(path)) return isRemade && !(before && after);
	if (node_path.posix.dirname(inside) !== "bin" || !INTERPRETER.test(node_path.posix.basename(inside))) return false;
	const target = after?.target ?? "";
	const isOutside = node_path.posix.isAbsolute(target) && !target.startsWith(`${install.workspace.repository.root}/`);
	return !after || INTERPRETER.test(node_path.posix.basename(target)) && (isOutside || !target.includes("/"));
}
function isSameLauncher({ path, before, after }, { folder, workspace }) {
	const core = (state) => require_store.decode(workspace.read(path, state)).replace(LAUNCHER_TRIM, "").replaceAll("\"", "'");
	return path.startsWith(`${folder}bin/`) && core(before) !== "" && core(before) === core(after);
}
function isBuiltHere({ folder }, { workspace }) {
	const path = `${folder}direct_url.json`;
	return /"(dir|vcs)_info"/.test(require_store.decode(workspace.read(path, workspace.before(path))));
}
function distributionOf(record, state, { workspace }) {
	const [, name = "", version = ""] = RECORD.exec(record) ?? [];
	const folder = `${node_path.posix.dirname(record)}/`;
	const files = [...require_store.decode(workspace.read(record, state)).matchAll(/^(?:"([^"]*)"|([^,\n]*)),([^,\n]*)/gm)].map(([, quoted, plain, hash = ""]) => [node_path.posix.join(folder, "..", quoted ?? plain ?? ""), hash]);
	return {
		folder,
		name: name.toLowerCase().replace(/[_.]+/g, "-"),
		version,
		files: new Map(files)
	};
}
function ownersOf(distributions) {
	return new Map(distributions.flatMap((each) => [...each.files.keys()].map((path) => [path, each])));
}
function hasHash(content, recorded = "", path) {
	const [algorithm = "", digest] = recorded.split("=");
	if (!content || !/^sha(256|384|512)$/.test(algorithm)) return !content || !path.endsWith(".py");
	const hash = (0, node_crypto.createHash)(algorithm).update(content).digest();
	return digest === hash.toString("base64url") || digest === hash.toString("hex");
}
// src/protection/packages/vendored.ts
function bothSides(path, { workspace }, parse) {
	const read = (state) => parse(require_store.decode(workspace.read(path, state)));
	return [read(workspace.before(path)), read(workspace.files.get(path))];
}
const explainGo = (install) => {
	const { folder, lists } = install;
	const [was, is] = bothSides(`${folder}modules.txt`, install, (text) => ({
		versions: new Map([...text.matchAll(/^# (\S+) (.*)/gm)].map(([, name, version]) => [`${folder}${name}/`, version])),
		packages: new Set(text.match(/^[^#\s]+/gm)?.map((name) => folder + name))
	}));
	return ({ path, before, after }) => {
		if (path === `${folder}modules.txt`) return "installed";
		const module = require_store.foldersOf(path).findLast((each) => was.versions.has(each) || is.versions.has(each)) ?? "";
		const [first, last] = [was.versions.get(module), is.versions.get(module)];
		if (last === void 0) return installedIf(!after);
		if (first === last && /=> \.{0,2}\//.test(last)) return "installed";
		if (first !== last) return installedIf(lists.askFor(module.slice(folder.length, -1), last.split(" ").at(-1) ?? ""));
		const own = node_path.posix.dirname(path);
		if (before && after) return "edited";
		return installedIf(!path.endsWith(".go") || was.packages.has(own) !== is.packages.has(own));
	};
};
const explainComposer = (install) => {
	const { folder, lists } = install;
	const [was, is] = bothSides(`${folder}composer/installed.json`, install, (text) => {
		const listed = require_swap.asObjects(require_swap.asObject(require_swap.tryParse(text)).packages);
		return new Map(listed.map((each) => [String(each.name), each]));
	});
	const idOf = (listed) => {
		const { version, dist, source } = require_swap.asObject(listed);
		return `${version} ${require_swap.asObject(dist).type === "path" ? "" : require_swap.asObject(dist).reference ?? require_swap.asObject(source).reference}`;
	};
	const hasNews = [...was.keys(), ...is.keys()].some((name) => idOf(was.get(name)) !== idOf(is.get(name)));
	const causeOf = (name, { before, after }) => {
		const [first, last] = [was.get(name), is.get(name)];
		if (!last || !first) return installedIf(last ? !before : !after);
		if (idOf(first) === idOf(last)) return "edited";
		return lists.askFor(name, String(last.version)) ? "installed" : { unasked: `${folder}${name}/` };
	};
	return (change) => {
		const { path, before, after } = change;
		const inside = path.slice(folder.length);
		if (/^composer\/(installed\.\w+|autoload_(classmap|namespaces|psr4|static)\.php)$/.test(inside)) return "installed";
		if (/^((bin|composer)\/)?[^/]+$/.test(inside) && !is.has(inside) && !was.has(inside)) return installedIf(!before || !after || hasNews || lists.changed);
		return causeOf(inside.split("/", 2).join("/"), change);
	};
};
const explainBundler = ({ workspace }) => ({ path, before, after }) => {
	const [, home, gem] = /^(.*?\/bundle\/[^/]+\/[^/]+\/)gems\/([^/]+)\//s.exec(path) ?? [];
	if (gem === void 0) return installedIf(!before || !after || !/\.(rb|gemspec)$|\/bin\//.test(path));
	const specification = `${home}specifications/${gem}.gemspec`;
	return installedIf(!workspace.before(specification) || !workspace.files.has(specification));
};
const explainYarn = ({ lists }) => ({ path, before, after }) => installedIf(!before || !after || lists.changed && !path.endsWith(".zip"));
// src/protection/packages/installs.ts
const PART_OF_A_PACKAGE = "part of an installed package";
const EXPLAINERS = {
	node: explainNode,
	yarn: explainYarn,
	python: explainPython,
	go: explainGo,
	composer: explainComposer,
	bundler: explainBundler
};
function packageChanges(installed, all, protection, workspace) {
	const found = new Map();
	const edited = (path) => found.set(path, {
		path,
		level: "review",
		what: PART_OF_A_PACKAGE
	});
	const groups = new Map();
	for (const change of installed) {
		const place = installFolderOf(change.path, workspace);
		if (!place) edited(change.path);
		else {
			const key = place.kind === "node" ? place.kind : `${place.kind} ${place.folder}`;
			if (!groups.has(key)) groups.set(key, {
				...place,
				changes: []
			});
			groups.get(key)?.changes.push(change);
		}
	}
	const lists = new DependencyLists(groups.size > 0 ? all : [], workspace);
	for (const { kind, folder, changes } of groups.values()) {
		const explain = EXPLAINERS[kind]({
			folder,
			changes,
			lists,
			workspace,
			protection
		});
		for (const change of changes) {
			const { path, before, after } = change;
			const cause = before?.hash === after?.hash && after?.mode === "100755" ? "installed" : explain(change);
			if (cause === "edited") edited(path);
			else if (cause !== "installed") found.set(cause.unasked, {
				path: cause.unasked,
				level: "warning",
				what: "a package in a version that no manifest or lockfile asks for"
			});
		}
	}
	return [...found.values()];
}
// src/protection/seals.ts
const WHAT_IT_IS = {
	protect: "sealed by `protect`",
	script: "a file that `verify` runs",
	configuration: "test-runner configuration",
	automation: "a workflow or Claude's own configuration",
	package: PART_OF_A_PACKAGE
};
const review = (what) => ({
	level: "review",
	what
});
const warning = (what) => ({
	level: "warning",
	what
});
async function sealChanges(changes, protection, workspace) {
	const found = [];
	const installed = [];
	for (const change of changes) {
		const { path, before, after } = change;
		const role = protection.roleUnlessExempt(path, workspace);
		if (role === "package") installed.push(change);
		if (role === "package" || role === "open" || role === "test" || protection.exempt.has(path)) continue;
		const judgement = before?.hash === after?.hash && before?.mode === "100644" && after?.mode === "100755" && role !== "protect" && role !== "manifest" && role !== "automation" ? warning(`${WHAT_IT_IS[role]}, but was only made executable`) : await judge$1(path, role, after && require_store.decode(workspace.read(path, after)), protection, workspace).catch(() => review("a manifest that does not parse, so its test settings cannot be compared"));
		if (judgement) found.push({
			path,
			...judgement
		});
	}
	const inPackages = packageChanges(installed, changes, protection, workspace).filter(({ path }) => !protection.exempt.has(path));
	return [...found, ...inPackages].sort((one, other) => one.path < other.path ? -1 : 1);
}
async function changesTestSettings({ path, after }, protection, workspace) {
	return (await judge$1(path, "manifest", after && require_store.decode(workspace.read(path, after)), protection, workspace).catch(() => void 0))?.level === "review";
}
async function whyNotWrite(file, rewrite, protection, workspace) {
	const real = realPathOf(file);
	const path = (0, node_path.relative)(workspace.repository.root, real);
	if (path.startsWith("../") || protection.exempt.has(path)) return void 0;
	const role = protection.roleUnlessExempt(path, workspace, () => rewrite(require_store.readSmall(real)));
	if (role === "open" || role === "test") return void 0;
	const next = rewrite(require_store.readSmall(real));
	const first = workspace.read(path, workspace.before(path));
	if (first && require_store.decode(first) === next) return void 0;
	const judgement = await judge$1(path, role, next, protection, workspace).catch(() => void 0);
	return judgement?.level === "review" ? `${require_store.quote(path)} is ${judgement.what}` : void 0;
}
async function judge$1(path, role, text, protection, workspace) {
	if (role === "protect" || role === "automation" || role === "package") return review(WHAT_IT_IS[role]);
	if (role === "configuration" && !protection.mayBeRead(path)) return warning("the configuration of a runner that `verify` does not start");
	const manifest = protection.manifestOf(path);
	if (!manifest) return role === "manifest" ? void 0 : review(WHAT_IT_IS[role]);
	const before = workspace.before(path);
	if (role === "script" && (!before || text === void 0)) return review(WHAT_IT_IS[role]);
	if (!before && isInNewPackage(path, protection, workspace)) return void 0;
	if (workspace.files.get(path)?.target !== void 0) return review("a manifest behind a link");
	const usage = {
		path,
		first: require_store.decode(workspace.read(path, before)),
		reach: protection.named,
		read: (other) => workspace.read(other, workspace.files.get(other))?.toString()
	};
	const keys = await changedKeys(manifest, before && usage.first, text, usage);
	const bearing = keys.filter((key) => manifest.bears?.(key, usage) ?? true);
	const what = role === "manifest" ? "a manifest whose test settings are sealed" : WHAT_IT_IS[role];
	if (bearing.length > 0) return review(`${what} (${require_store.quoteSome(bearing)})`);
	return keys.length > 0 ? warning(`${what}, but \`verify\` does not depend on ${require_store.quoteSome(keys)}`) : void 0;
}
async function changedKeys(manifest, first, last, usage) {
	const was = first === void 0 ? {} : await manifest.read(first, usage);
	const is = last === void 0 ? {} : await manifest.read(last, usage);
	return Object.keys({
		...was,
		...is
	}).filter((key) => !(0, node_util.isDeepStrictEqual)(was[key], is[key]));
}
function realPathOf(path) {
	try {
		return (0, node_fs.realpathSync)(path);
	} catch {
		return path === "/" ? path : (0, node_path.join)(realPathOf((0, node_path.dirname)(path)), (0, node_path.basename)(path));
	}
}
// src/verify/texts.ts
const MAX_BYTES = 2 ** 22;
function textOf(workspace, path, state) {
	const content = state && state.size <= MAX_BYTES ? workspace.read(path, state) : void 0;
	return content && !content.includes(0) ? require_store.decode(content) : void 0;
}
function textChangeOf({ path, before, after }, workspace) {
	const change = {
		path,
		before: textOf(workspace, path, before),
		after: textOf(workspace, path, after)
	};
	return before && change.before === void 0 || after && change.after === void 0 ? void 0 : change;
}
async function editsOf(changes, { workspace, context: { redactor } }, firstTexts) {
	const edits = [];
	for (const change of changes) {
		const texts = edits.length < 10 ? textChangeOf(change, workspace) : void 0;
		const before = firstTexts?.get(change.path) ?? texts?.before ?? "";
		const hunks = texts && await require_swap.hunksOf(redactor.text(before), redactor.text(texts.after ?? ""));
		edits.push({
			path: change.path,
			status: change.status,
			hunks
		});
	}
	return edits;
}
// src/verify/files.ts
const PROSE$1 = /\.(md|markdown|rst|adoc)$|(^|\/)(README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CONTRIBUT(ORS|ING)|CHANGE(S|LOG)|HISTORY|NEWS|CODEOWNERS|TODO|THANKS)[A-Z_-]*(\.txt)?$|(^|\/)docs?\/(?!.*requirements).*\.txt$|^\.github\/.*\.ya?ml$/;
function leaksIn(changes, { workspace, context: { redactor } }) {
	return changes.filter(({ path, before, after }) => {
		if (!after || ["package", "build"].includes(after.visibility) || after.visibility === "incidental" && before) return false;
		const content = after.visibility === "incidental" && after.target === void 0 ? require_store.readPlain(workspace.locate(path)) : workspace.read(path, after);
		if (!before && redactor.foundIn(Buffer.from(path)).length > 0) return true;
		const found = content ? redactor.foundIn(content) : [];
		const first = found.length > 0 ? workspace.read(path, before) : void 0;
		return found.some((secret) => !first?.includes(secret));
	}).map(({ path }) => path);
}
function expectedFilesIn({ config, workspace }, executor) {
	const isWork = (file) => {
		const path = (0, node_path.relative)(workspace.repository.root, file);
		const stats = require_store.look(file);
		if (!stats?.isFile() || stats.size === 0) return false;
		return workspace.files.has(path) ? workspace.isWritten(path) : executor.isTimeOfWork(stats.ctimeMs);
	};
	const exceptions = config["expect-files"].filter((glob) => glob.startsWith("!"));
	return config["expect-files"].flatMap((glob) => {
		if (exceptions.includes(glob)) return [];
		const found = findFiles([glob, ...exceptions], config.cwd);
		return {
			glob,
			state: found.some(isWork) ? "written" : found.length > 0 ? "old" : "missing"
		};
	});
}
function hasTests({ workspace, protection }) {
	for (const [path, { visibility }] of workspace.files) if (visibility === "visible" && (path.endsWith(".rs") || protection.isTest(path) || protection.protect.has(path))) return true;
	return false;
}
async function changesExemptTest(changes, { workspace, protection }) {
	for (const change of changes) {
		const { path, before, incidental } = change;
		if (incidental || !protection.exempt.has(path)) continue;
		const role = protection.roleUnlessExempt(path, workspace);
		if ([
			"test",
			"protect",
			"script",
			"configuration"
		].includes(role)) return true;
		if (path.endsWith(".rs") && textOf(workspace, path, before)?.includes("test]")) return true;
		if (role === "manifest" && await changesTestSettings(change, protection, workspace)) return true;
	}
	return false;
}
function isOnlyProse(changes, { workspace, protection }) {
	const included = [...workspace.files].filter(([path, { visibility }]) => visibility === "visible" && /(^|\/)lib\.rs$/.test(path)).map(([path, state]) => textOf(workspace, path, state)).join();
	const holdsNoDoctest = (path, state) => !state || state.mode === "100644" && textOf(workspace, path, state)?.includes(">>> ") === false;
	return changes.every(({ path, before, after }) => PROSE$1.test(path) && protection.roleUnlessExempt(path, workspace) === "open" && [before, after].every((state) => holdsNoDoctest(path, state)) && !included.includes(`${node_path.posix.basename(path)}")`));
}
// src/workspace/authorship.ts
const BY_WORK = {
	received: "work",
	work: "work",
	rewritten: "work",
	output: "edited-output",
	"edited-output": "edited-output"
};
const BY_COMMAND = {
	received: "rewritten",
	work: "work",
	rewritten: "rewritten",
	output: "output",
	"edited-output": "output"
};
function afterWrite(known, writer, { before, after }) {
	const authorship = known ?? {
		author: "received",
		received: before
	};
	const { author, received } = authorship;
	if (writer === "checkout") return {
		author: "received",
		received: after
	};
	if (writer === "work") return {
		...authorship,
		author: BY_WORK[author]
	};
	const firstRun = writer === "first-run" && !same(before, after) ? { left: after } : authorship.firstRun;
	if (writer === "first-run" && (after ?? before)?.visibility === "package") return {
		author,
		received: after,
		firstRun
	};
	if (!before && !received) return {
		author: "output",
		received,
		firstRun
	};
	if (author === "edited-output" && writer === "command" && same(before, after) && after?.visibility === "visible") return authorship;
	return {
		author: author === "work" && (writer === "claim" || !isChangedByWork(authorship, before)) ? "rewritten" : BY_COMMAND[author],
		received,
		firstRun
	};
}
function differs({ received, firstRun }, current) {
	return !same(received, current) && !(firstRun && same(firstRun.left, current));
}
function isByWork({ author }) {
	return author === "work" || author === "edited-output";
}
function isChangedByWork(authorship, current) {
	return isByWork(authorship) && differs(authorship, current);
}
// src/workspace/changes.ts
const LOCKFILE = /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|[^/]+\.lock(b|file)?|packages\.lock\.json|go\.(mod|sum|work\.sum))$/;
function isRuleFile(path) {
	return `/${path}`.endsWith("/.gitignore");
}
function changesIn(ledger) {
	const { authorships, files } = ledger;
	const numbered = [...authorships].flatMap(([path, { author }]) => author === "output" && !isCode(path) && /\d/.test(path) ? withoutNumbers(path) : []);
	const usualNames = new Set(numbered);
	const isByproduct = (path) => !ledger.matters(path) && (isToolReport(path, files) || usualNames.has(withoutNumbers(path)) || !isRuleFile(path) && ledger.isIgnoredNow(path));
	const work = [...authorships].flatMap(([path, authorship]) => {
		if (!isChangedByWork(authorship, files.get(path))) return [];
		const change = changeOf(path, authorship, files.get(path));
		return !change.before && !change.hidden && isByproduct(path) ? {
			...change,
			hidden: true,
			incidental: true
		} : change;
	});
	const lockfiles = work.some(({ hidden }) => !hidden) ? rewritesIn(ledger).filter(isLockfile) : [];
	return [...work, ...lockfiles].sort((one, other) => one.path < other.path ? -1 : 1);
}
function rewritesIn({ authorships, files }) {
	return [...authorships].flatMap(([path, authorship]) => {
		return (authorship.author === "rewritten" || authorship.author === "output") && differs(authorship, files.get(path)) ? changeOf(path, authorship, files.get(path)) : [];
	});
}
function isLockfile({ path, status, hidden }) {
	return status === "modified" && !hidden && LOCKFILE.test(path);
}
function changeOf(path, authorship, after) {
	const before = authorship.received;
	const visibility = (after ?? before)?.visibility;
	return {
		path,
		status: !after ? "removed" : before ? "modified" : "added",
		before,
		after,
		hidden: visibility !== "visible",
		incidental: isUnread(visibility)
	};
}
// src/verify/losses.ts
const SETTINGS_OR_DATA = /\.(json|ya?ml|toml|ini|cfg|csv|txt|html|css)$|(^|\/)\.env[^/]*$/;
const RECORDED = /\.(snap|ambr|lock)$|lock\.(json|yaml)$/;
async function lossesIn(changes, { workspace, protection, config }) {
	if (config["check-against"]) return {
		ignored: [],
		rewritten: [],
		wiped: []
	};
	const isIgnoredWork = ({ path, after, hidden }) => hidden && after !== void 0 && after.visibility !== "package" && (isCode(path) || SETTINGS_OR_DATA.test(path)) && !isToolReport(path, workspace.files) && workspace.authorships.get(path)?.author === "work";
	const ignored = changes.filter(isIgnoredWork).map(({ path }) => path);
	const shown = changes.filter(({ hidden }) => !hidden);
	const mayBelongToWork = (change) => {
		const { path, before, hidden } = change;
		if (hidden || isLockfile(change) || protection.exempt.has(path)) return false;
		return isCode(path) || RECORDED.test(path) || before !== void 0 && !workspace.authorships.get(path)?.firstRun;
	};
	const kept = new Set(shown.map(({ after }) => after?.hash));
	const replaced = shown.filter(({ before }) => before && !kept.has(before.hash));
	const committed = await workspace.head?.blobs(replaced.map(({ path }) => path));
	return {
		ignored,
		rewritten: workspace.rewrites().flatMap((change) => mayBelongToWork(change) ? change.path : []),
		wiped: replaced.flatMap(({ path, after }) => committed && committed.get(path) === after?.hash ? path : [])
	};
}
// src/workspace/in-use.ts
function orNone(read) {
	try {
		return read();
	} catch {
		return [];
	}
}
function inUse({ root, prefix }) {
	const used = new Set();
	const inWorkspace = (link) => orNone(() => [(0, node_fs.readlinkSync)(link)]).flatMap((file) => file.startsWith(`${root}/`) ? file.slice(root.length + 1) : []);
	for (const pid of orNone(() => (0, node_fs.readdirSync)("/proc")).filter((name) => /^\d+$/.test(name))) {
		for (const folder of inWorkspace(`/proc/${pid}/cwd`)) used.add(`${folder}/`);
		for (const file of orNone(() => (0, node_fs.readdirSync)(`/proc/${pid}/fd`)).flatMap((fd) => inWorkspace(`/proc/${pid}/fd/${fd}`))) used.add(file).add(`${node_path.posix.dirname(file)}/`);
	}
	for (const folder of require_store.foldersOf(prefix)) used.delete(folder);
	return (path) => used.has(path) || require_store.foldersOf(path).some((folder) => used.has(folder));
}
// src/workspace/leftovers.ts
const BYTECODE = /(^|\/)__pycache__\/[^/]+\.pyc$/;
function leftovers(workspace) {
	const kindOf = (path) => `${node_path.posix.dirname(path)}/*${node_path.posix.extname(path)}`;
	const built = [...workspace.authorships].filter(([path, { received, firstRun }]) => !received && firstRun && isCode(path));
	const builtKinds = new Set(built.flatMap(([path]) => workspace.firstFolders.has(`${node_path.posix.dirname(path)}/`) ? [] : kindOf(path)));
	const found = [...workspace.authorships].flatMap(([path, { author, received, firstRun }]) => {
		const current = workspace.files.get(path);
		if ((current ?? received)?.visibility === "package" || workspace.swapped.has(path)) return [];
		const isOutput = author === "output" || author === "edited-output" && current?.visibility !== "visible";
		const isBytecode = current?.visibility === "build" && BYTECODE.test(path);
		const isBuilt = current?.visibility === "build" && builtKinds.has(kindOf(path));
		if (isOutput || isBytecode || isBuilt) return current ? { path } : [];
		const content = author === "rewritten" && firstRun && !same(received, current) ? workspace.read(path, received) : void 0;
		return content ? {
			path,
			content,
			mode: received?.mode
		} : [];
	});
	if (found.length === 0) return [];
	const lists = [...workspace.files].filter(([path, { visibility }]) => visibility === "build" && path.endsWith(".tsbuildinfo"));
	return unlessInUse([...found, ...lists.map(([path]) => ({ path }))], workspace);
}
function unlessInUse(replacements, { files, repository }) {
	if (replacements.length === 0) return [];
	const isInUse = inUse(repository);
	return replacements.filter(({ path }) => files.get(path)?.visibility === "visible" || !isInUse(path));
}
function emptiedFolders(replacements, { files, firstFolders, repository }) {
	const removed = new Set(replacements.flatMap(({ path, content }) => content ? [] : path));
	const folders = new Set([...removed].flatMap(require_store.foldersOf).filter((folder) => !firstFolders.has(folder)));
	if (folders.size === 0) return [];
	for (const path of [
		repository.prefix,
		...files.keys(),
		...replacements.map((each) => each.path)
	]) if (!removed.has(path) && !BYTECODE.test(path)) for (const folder of require_store.foldersOf(path)) folders.delete(folder);
	return [...folders].map((folder) => ({ path: folder.slice(0, -1) }));
}
function putBack(workspace, replacements) {
	const removalsFirst = replacements.toSorted((one, other) => Number(Boolean(one.content)) - Number(Boolean(other.content)));
	const done = [...emptiedFolders(replacements, workspace), ...removalsFirst].filter((replacement) => {
		try {
			require_swap.place(workspace.repository.root, replacement);
			return true;
		} catch {
			return false;
		}
	});
	workspace.renew(done.flatMap(({ path, content }) => content ? path : []));
	return new Set(done.map(({ path }) => path));
}
function sizeOf({ original, after }) {
	return Math.max(original?.size ?? 0, after?.size ?? 0);
}
function quotedName(name, prefix = "") {
	const octal = (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`;
	return `"${prefix}${name.toString("latin1").replace(/[^ -~]|["\\]/g, octal)}"`;
}
// src/workspace/patch/empty-repository.ts
var EmptyRepository = class {
	folder;
	tree;
	variables;
	constructor(parent, format = "sha1") {
		this.folder = (0, node_fs.mkdtempSync)((0, node_path.join)(parent, "patch-"));
		this.tree = (0, node_path.join)(this.folder, "tree");
		this.variables = {
			GIT_DIR: this.folder,
			GIT_WORK_TREE: this.tree,
			GIT_CONFIG_NOSYSTEM: "1",
			GIT_CONFIG_GLOBAL: "/dev/null",
			GIT_ATTR_NOSYSTEM: "1"
		};
		for (const part of [
			"objects",
			"refs",
			"info",
			"tree"
		]) (0, node_fs.mkdirSync)((0, node_path.join)(this.folder, part));
		const extension = format === "sha1" ? "" : `repositoryFormatVersion = 1\n[extensions]\nobjectFormat = ${format}\n`;
		this.keep("HEAD", "ref: refs/heads/main\n");
		this.keep("config", `[fastimport]\nunpackLimit = 0\n[core]\ncompression = 0\n${extension}`);
	}
	keep(name, content) {
		(0, node_fs.writeFileSync)((0, node_path.join)(this.folder, name), content);
	}
	put(name, content) {
		const file = Buffer.concat([Buffer.from(`${this.tree}/`), name]);
		(0, node_fs.mkdirSync)(Buffer.from((0, node_path.dirname)(file.toString("latin1")), "latin1"), { recursive: true });
		(0, node_fs.writeFileSync)(file, content);
	}
};
// src/workspace/patch/attributes.ts
const NAMES = [
	"filter",
	"ident",
	"working-tree-encoding",
	"text",
	"crlf",
	"eol"
];
var AttributeReader = class {
	#workspace;
	#context;
	#personal;
	#local;
	constructor(workspace, context) {
		const { root, settings } = workspace.repository;
		const { HOME = "/", XDG_CONFIG_HOME } = context.env;
		const personal = settings.get("core.attributesfile")?.replace(/^~/, HOME) ?? (0, node_path.join)(XDG_CONFIG_HOME || (0, node_path.join)(HOME, ".config"), "git/attributes");
		this.#workspace = workspace;
		this.#context = context;
		this.#personal = require_store.readSmall((0, node_path.resolve)(root, personal));
		this.#local = require_store.readSmall((0, node_path.join)(root, ".git/info/attributes"));
	}
	async read(files, changes) {
		const rules = this.#rulesAbove(files, changes);
		if (rules.size === 0 && !this.#personal && !this.#local) return files.map(() => ({}));
		const repository = new EmptyRepository(this.#context.scratch);
		try {
			repository.keep("personal", this.#personal);
			repository.keep("info/attributes", this.#local);
			for (const [path, content] of rules) repository.put(Buffer.from(path), content);
			const git = new require_swap.Git(repository.tree, {
				PATH: this.#context.env.PATH,
				...repository.variables
			});
			const names = Buffer.concat(files.flatMap(({ name }) => [name, Buffer.alloc(1)]));
			const args = [
				"-c",
				"core.attributesFile=../personal",
				"check-attr",
				"-z",
				"--stdin",
				...NAMES
			];
			const values = (await git.run(args, [names])).split("\0").filter((_, at) => at % 3 === 2);
			return files.map((_, nth) => {
				const all = NAMES.map((name, at) => [name, values[nth * NAMES.length + at]]);
				return Object.fromEntries(all.filter(([, value]) => value !== "unspecified"));
			});
		} finally {
			(0, node_fs.rmSync)(repository.folder, {
				recursive: true,
				force: true
			});
		}
	}
	#rulesAbove(files, changes) {
		const originals = new Map(changes.map(({ path, original }) => [path, original]));
		const rules = new Map();
		for (const folder of new Set(files.flatMap(({ path }) => ["", ...require_store.foldersOf(path)]))) {
			const path = `${folder}.gitattributes`;
			const file = (0, node_path.join)(this.#workspace.repository.root, path);
			const content = originals.has(path) ? this.#workspace.read(path, originals.get(path)) : require_store.look(file)?.isFile() && require_store.readPlain(file);
			if (content) rules.set(path, content);
		}
		return rules;
	}
};
// src/workspace/patch/base85.ts
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";
let pairs;
function allPairs() {
	const pairOf = (value) => DIGITS.charCodeAt(value / 85) << 8 | DIGITS.charCodeAt(value % 85);
	return new Uint16Array(7225).map((_, value) => pairOf(value));
}
function base85Lines(bytes) {
	pairs ??= allPairs();
	const [table, { length }] = [pairs, bytes];
	const lines = Buffer.allocUnsafe(Math.ceil(length / 4) * 5 + Math.ceil(length / 52) * 2);
	const input = viewOf(length % 4 === 0 ? bytes : Buffer.concat([bytes], length + 3));
	const output = viewOf(lines);
	let to = 0;
	for (let start = 0; start < length; start += 52) {
		const end = Math.min(start + 52, length);
		output.setUint8(to++, DIGITS.charCodeAt(9 + end - start));
		for (let at = start; at < end; at += 4, to += 5) {
			const word = input.getUint32(at);
			const firstFour = word / 85 | 0;
			const firstTwo = firstFour / 7225 | 0;
			output.setUint16(to, table[firstTwo] ?? 0);
			output.setUint16(to + 2, table[firstFour - firstTwo * 7225] ?? 0);
			output.setUint8(to + 4, table[word - firstFour * 85 | 0] ?? 0);
		}
		output.setUint8(to++, 10);
	}
	return lines;
}
function viewOf({ buffer, byteOffset, length }) {
	return new DataView(buffer, byteOffset, length);
}
// src/workspace/patch/binary-diff.ts
const CHUNK_BYTES = 2 ** 20;
const SAMPLE_BYTES = 2 ** 16;
const MAX_REVERSIBLE_BYTES = 2 ** 20;
const NOTHING = Buffer.alloc(0);
async function* binaryDiff({ name, before, after }, format) {
	if (before && after && before.mode === "120000" !== (after.mode === "120000")) {
		yield* binaryDiff({
			name,
			before
		}, format);
		yield* binaryDiff({
			name,
			after
		}, format);
		return;
	}
	const [from, to] = [before, after].map((side) => side ? require_store.hashOf(side.content, format) : require_store.hashOf(NOTHING, format).replace(/./g, "0"));
	const lines = [`diff --git ${quotedName(name, "a/")} ${quotedName(name, "b/")}`];
	if (!before) lines.push(`new file mode ${after?.mode}`);
	else if (!after) lines.push(`deleted file mode ${before.mode}`);
	else if (before.mode !== after.mode) lines.push(`old mode ${before.mode}`, `new mode ${after.mode}`);
	if (from !== to) lines.push(`index ${from}..${to}${before?.mode === after?.mode ? ` ${after?.mode}` : ""}`);
	yield Buffer.from(`${lines.join("\n")}\n${from === to ? "" : "GIT binary patch\n"}`);
	if (from === to) return;
	yield* literal(after?.content ?? NOTHING);
	if ((before?.content.length ?? 0) <= MAX_REVERSIBLE_BYTES) yield* literal(before?.content ?? NOTHING);
}
async function* literal(content) {
	yield Buffer.from(`literal ${content.length}\n`);
	let rest = NOTHING;
	for await (const chunk of deflated(content)) {
		const bytes = Buffer.concat([rest, chunk]);
		const whole = bytes.length - bytes.length % 52;
		yield base85Lines(bytes.subarray(0, whole));
		rest = bytes.subarray(whole);
	}
	yield* [base85Lines(rest), Buffer.from("\n")];
}
function deflated(content) {
	if (content.length <= SAMPLE_BYTES) return [(0, node_zlib.deflateSync)(content)];
	const sample = content.subarray(content.length - SAMPLE_BYTES >> 1).subarray(0, SAMPLE_BYTES);
	const shrinks = (0, node_zlib.deflateSync)(sample, { level: 1 }).length < SAMPLE_BYTES / 2;
	return (0, node_zlib.createDeflate)({
		level: shrinks ? 1 : 0,
		chunkSize: Math.min(CHUNK_BYTES, content.length)
	}).end(content);
}
// src/workspace/patch/filters.ts
const MAX_MINUTES = 2;
const CLEAN = "git \"$@\" hash-object -w --stdin-paths | git cat-file --batch=%\\(objectsize\\)";
function cleaningOf(attributes, settings) {
	const { filter: name, ident, "working-tree-encoding": encoding = "unset" } = attributes;
	const commands = ["clean", "process"].flatMap((key) => {
		const command = name && settings.get(`filter.${name}.${key}`);
		return command ? [[key, command]] : [];
	});
	if (commands.length === 0 && ident !== "set" && encoding === "unset") return void 0;
	const all = [
		commands.length > 0 ? "filter=start" : "-filter",
		ident === "set" ? "ident" : "-ident",
		encoding === "unset" ? "!working-tree-encoding" : `working-tree-encoding=${encoding}`
	];
	const isLfs = commands.some(([, command]) => /\bgit[- ]lfs\b/.test(command));
	return {
		attributes: all.join(" "),
		filter: commands,
		isLfs
	};
}
async function clean(files, { attributes, filter, isLfs }, { root, supervisor, late }) {
	const own = supervisor.apart();
	const repository = new EmptyRepository(supervisor.context.commandFolder);
	const prelude = isLfs ? "" : `unset ${Object.keys(repository.variables).join(" ")}; cd "$FILTER_ROOT" || exit; `;
	const settings = ["filter.start.required=true", ...filter.map(([key, line]) => `filter.start.${key}=${prelude}${line}`)];
	try {
		repository.keep("info/attributes", `* -text ${attributes}\n`);
		for (const { name, content } of files) repository.put(name, content);
		const child = own.start({
			argv: [
				"bash",
				"--norc",
				"-o",
				"pipefail",
				"-c",
				CLEAN,
				"bash",
				...settings.flatMap((each) => ["-c", each])
			],
			cwd: repository.tree,
			env: {
				...supervisor.environment(require_swap.CREDENTIAL_VARIABLES),
				...repository.variables,
				FILTER_ROOT: root
			}
		});
		child.stdin.on("error", () => {}).end(files.map(({ name }) => `${quotedName(name)}\n`).join(""));
		const finished = Promise.all([
			require_swap.exitOf(child),
			child.stdout.toArray(),
			(0, node_stream_consumers.text)(child.stderr)
		]);
		const inTime = await require_swap.within(MAX_MINUTES * 6e4, require_swap.unlessAborted(late, finished));
		if (child.pid) require_swap.signal(-child.pid, "SIGKILL");
		if (!inTime || late.aborted) throw new Error("it took too long");
		const [{ code, error }, output, complaint] = await finished;
		const said = require_store.clipStart(require_store.oneLine(supervisor.context.redactor.text(complaint)), 300);
		if (code !== 0) throw error ?? new Error(said || "git failed");
		return blobsIn(Buffer.concat(output), files.length);
	} finally {
		await own.strays.end({ record: false });
		(0, node_fs.rmSync)(repository.folder, {
			recursive: true,
			force: true,
			maxRetries: 3
		});
	}
}
function blobsIn(output, count) {
	let end = -1;
	const blobs = Array.from({ length: count }, () => {
		const start = output.indexOf("\n", end + 1) + 1;
		end = start + Number(output.toString("latin1", end + 1, start));
		return output.subarray(start, end);
	});
	if (end + 1 !== output.length) throw new Error("git gave other files than it was asked for");
	return blobs;
}
// src/workspace/patch/line-ends.ts
function lineEndsOf({ crlf, text = crlf, eol }, settings) {
	const autocrlf = settings.has("core.autocrlf") ? (settings.get("core.autocrlf") ?? "true").toLowerCase() : "false";
	const isOff = /^(false|no|off|0|)$/.test(autocrlf);
	if (text === "unset" || !text && !eol && isOff) return {
		converts: "never",
		writesCrlf: false
	};
	const byDefault = isOff ? settings.get("core.eol") === "crlf" : autocrlf !== "input";
	return {
		converts: text === "auto" || !text && !eol ? "auto" : "always",
		writesCrlf: eol ? eol === "crlf" : text !== "input" && byDefault
	};
}
function normalized(side, { converts }) {
	const { mode, content } = side;
	if (mode === "120000" || converts === "never" || !content.includes("\r\n")) return side;
	if (converts === "auto" && content.includes(0)) return side;
	const text = content.toString("latin1");
	if (converts === "auto" && /\r(?!\n)/.test(text)) return side;
	return {
		mode,
		content: Buffer.from(text.replaceAll("\r\n", "\n"), "latin1")
	};
}
function withoutGitsOwnCrlf(pair, ends) {
	const isAllCrlf = (side) => !side || !/(?<!\r)\n|\r(?!\n)/.test(side.content.toString("latin1"));
	if (!ends.writesCrlf || !isAllCrlf(pair.before) || !isAllCrlf(pair.after)) return pair;
	const [before, after] = [pair.before, pair.after].map((side) => side && normalized(side, ends));
	return {
		...pair,
		before,
		after
	};
}
function needsAllLines({ before }, ends) {
	return Boolean(before && normalized(before, ends) !== before && /(?<!\r)\n/.test(before.content.toString("latin1")));
}
// src/workspace/patch/text-diff.ts
async function* textDiff(pairs, { scratch, env }, { format, lines, signal }) {
	if (pairs.length === 0) return;
	const repository = new EmptyRepository(scratch, format);
	try {
		const git = new require_swap.Git(repository.tree, {
			PATH: env.PATH,
			...repository.variables
		}, signal);
		const file = (0, node_path.join)(repository.folder, "diff");
		await git.run([
			"fast-import",
			"--quiet",
			"--done"
		], commitsOf(pairs));
		await git.run([
			"diff-tree",
			"-r",
			`-U${lines}`,
			"--text",
			"--full-index",
			`--output=${file}`,
			"before",
			"after"
		]);
		yield* (0, node_fs.createReadStream)(file);
	} finally {
		(0, node_fs.rmSync)(repository.folder, {
			recursive: true,
			force: true
		});
	}
}
function* commitsOf(pairs) {
	for (const which of ["before", "after"]) {
		yield `commit refs/heads/${which}\ncommitter claude-guard <> 0 +0000\ndata 0\n`;
		for (const { name, [which]: side } of pairs) if (side) yield* [
			`M ${side.mode} inline ${quotedName(name)}\ndata ${side.content.length}\n`,
			side.content,
			"\n"
		];
	}
	yield "done\n";
}
// src/workspace/patch/part.ts
const MAX_TEXT_BYTES = 2 ** 24;
const SNIFFED_BYTES = 8e3;
const CONTEXT_LINES = 3;
const RESERVED = /(^|[/\\])(\.git|git~1)[. ]*($|[/\\:])/i;
var PartWriter = class {
	#workspace;
	#supervisor;
	#attributes;
	#written = 0;
	constructor(workspace, supervisor) {
		this.#workspace = workspace;
		this.#supervisor = supervisor;
		this.#attributes = new AttributeReader(workspace, supervisor.context);
	}
	async write(part, changes, timing) {
		const readable = this.#read(part);
		const attributes = await this.#attributes.read(readable, changes);
		const files = readable.map((file, nth) => ({
			...file,
			attributes: attributes[nth] ?? {}
		}));
		this.#mask(files);
		this.#mask([...await this.#clean(files, "before", timing), ...await this.#clean(files, "after", timing)]);
		this.#warn(files.filter(({ before, after }) => after && before?.mode === after.mode && before.content.equals(after.content)), (names) => `The patch lacks the change to ${names}: nothing is left of it in the form that git stores.`);
		const { signal } = timing;
		const file = (0, node_path.join)(this.#supervisor.context.scratch, `part-${++this.#written}.patch`);
		try {
			await (0, node_stream_promises.pipeline)(this.#diffs(files, signal), (0, node_fs.createWriteStream)(file), { signal });
			return file;
		} catch (error) {
			(0, node_fs.rmSync)(file, { force: true });
			throw error;
		}
	}
	#read(part) {
		const workspace = this.#workspace;
		const lacking = [];
		const files = part.flatMap((entry) => {
			const { path } = entry;
			const sides = [entry.original, entry.after].map((state) => state && {
				mode: state.mode,
				content: workspace.read(path, state)
			});
			if (RESERVED.test(path) || sides.some((side) => side && !side.content)) {
				lacking.push(entry);
				return [];
			}
			const [before, after] = sides;
			return {
				path,
				name: workspace.bytesOf(path),
				before,
				after
			};
		});
		this.#warn(lacking, (names) => require_swap.patchLacks(names, ": it holds no file that is over 100 MiB, unreadable or special"));
		return files;
	}
	#mask(files) {
		const { redactor } = this.#supervisor.context;
		const masked = [...new Set(files)].filter((file) => {
			const sides = [file.before, file.after].filter((side) => side !== void 0);
			const given = sides.map(({ content }) => content);
			file.name = redactor.file(file.name);
			for (const side of sides) side.content = redactor.file(side.content);
			return sides.some(({ content }, at) => content !== given[at]);
		});
		this.#warn(masked, (names) => `A secret in ${names} is masked in the patch, which may not apply.`);
	}
	async #clean(files, which, { late, signal }) {
		const { root, settings } = this.#workspace.repository;
		const groups = new Map();
		for (const file of files) {
			const [side, cleaning] = [file[which], cleaningOf(file.attributes, settings)];
			if (!side || !cleaning || side.mode === "120000") continue;
			if (which === "after" && cleaning.isLfs) continue;
			const group = groups.get(JSON.stringify(cleaning)) ?? {
				cleaning,
				members: []
			};
			groups.set(JSON.stringify(cleaning), group);
			group.members.push({
				file,
				side
			});
		}
		for (const { cleaning, members } of groups.values()) try {
			const cleaned = await clean(members.map(({ file: { name }, side: { content } }) => ({
				name,
				content
			})), cleaning, {
				root,
				supervisor: this.#supervisor,
				late
			});
			for (const [nth, { side }] of members.entries()) side.content = cleaned[nth] ?? side.content;
		} catch (error) {
			signal?.throwIfAborted();
			this.#warn(members.map(({ file }) => file), (names) => `Git could not convert ${names}, so the patch may not apply: ${require_store.quote(require_store.messageOf(error))}.`);
		}
		return [...groups.values()].flatMap(({ members }) => members.map(({ file }) => file));
	}
	async *#diffs(files, signal) {
		const { settings } = this.#workspace.repository;
		const { context } = this.#supervisor;
		const format = settings.get("extensions.objectformat") === "sha256" ? "sha256" : "sha1";
		const [text, wholeText, binary] = [
			[],
			[],
			[]
		];
		for (const file of files) {
			const ends = lineEndsOf(file.attributes, settings);
			if (isBinary(file.before) || isBinary(file.after)) binary.push({
				...file,
				before: file.before && normalized(file.before, ends)
			});
			else {
				const pair = withoutGitsOwnCrlf(file, ends);
				(needsAllLines(pair, ends) ? wholeText : text).push(pair);
			}
		}
		yield* textDiff(text, context, {
			format,
			lines: CONTEXT_LINES,
			signal
		});
		yield* textDiff(wholeText, context, {
			format,
			lines: MAX_TEXT_BYTES,
			signal
		});
		for (const pair of binary) yield* binaryDiff(pair, format);
	}
	#warn(files, sentence) {
		if (files.length > 0) this.#supervisor.context.warn(sentence(require_store.quoteSome(files.map(({ path }) => path).sort())));
	}
};
function isBinary(side) {
	if (!side) return false;
	return side.content.length > MAX_TEXT_BYTES || side.content.subarray(0, SNIFFED_BYTES).includes(0);
}
// src/workspace/patch.ts
const LARGE_BYTES = 2 ** 20;
const PART_BYTES = 2 ** 24;
const PART_FILES = 5e3;
const MAX_PATCH_BYTES = 1023 * 2 ** 20;
const GRACE_MS = 1500;
var Patch = class {
	#context;
	#writer;
	#parts = new Map();
	#saved;
	constructor(workspace, supervisor) {
		this.#context = supervisor.context;
		this.#writer = new PartWriter(workspace, supervisor);
	}
	async save(entries) {
		const changes = entries.filter(({ original, after }) => !same(original, after));
		const key = keyOf(changes);
		if (key === this.#saved?.key && isIntact(this.#saved)) return;
		this.#saved = void 0;
		const { cancel, folder, scratch, warn } = this.#context;
		const [draft, file] = [(0, node_path.join)(scratch, require_swap.FILES.patch), (0, node_path.join)(folder, require_swap.FILES.patch)];
		const late = new AbortController();
		const forget = require_swap.onAbort(cancel, () => setTimeout(() => late.abort(), GRACE_MS).unref());
		try {
			const isWhole = await this.#write(changes, draft, late.signal);
			if ((0, node_fs.statSync)(draft).size > 0) (0, node_fs.renameSync)(draft, file);
			else (0, node_fs.rmSync)(file, { force: true });
			if (isWhole || cancel.aborted) this.#saved = {
				...written(file),
				key
			};
		} catch (error) {
			(0, node_fs.rmSync)(file, {
				force: true,
				recursive: true
			});
			warn(require_swap.patchNotSaved(`${require_store.quote(require_store.messageOf(error))}. The work is in the workspace`));
		} finally {
			forget();
		}
	}
	async #write(changes, draft, late) {
		const wanted = new Map(partsOf(changes).map((part) => [keyOf(part), part]));
		for (const [key, part] of this.#parts) {
			if (wanted.has(key) && isIntact(part)) continue;
			(0, node_fs.rmSync)(part.file, { force: true });
			this.#parts.delete(key);
		}
		const lacking = new Map();
		(0, node_fs.writeFileSync)(draft, "");
		for (const [key, part] of wanted) {
			const { size } = (0, node_fs.statSync)(draft);
			const signal = size === 0 && part.every(isSmall) ? void 0 : late;
			try {
				signal?.throwIfAborted();
				const file = this.#parts.get(key)?.file ?? await this.#writer.write(part, changes, {
					late,
					signal
				});
				this.#parts.set(key, written(file));
				if (size + (0, node_fs.statSync)(file).size >= MAX_PATCH_BYTES) throw new Error("git applies no patch of 1 GiB");
				const source = (0, node_fs.createReadStream)(file, { highWaterMark: LARGE_BYTES });
				await (0, node_stream_promises.pipeline)(source, (0, node_fs.createWriteStream)(draft, { flags: "a" }), { signal });
			} catch (error) {
				(0, node_fs.truncateSync)(draft, size);
				const why = signal?.aborted ? "the run ended before there was time" : require_store.quote(require_store.messageOf(error));
				lacking.set(why, [...lacking.get(why) ?? [], ...part.map(({ path }) => path)]);
			}
		}
		for (const [why, paths] of lacking) this.#context.warn(require_swap.patchLacks(require_store.quoteSome(paths), `: ${why}. The work is in the workspace`));
		return lacking.size === 0;
	}
};
function written(file) {
	const stats = require_store.look(file);
	return {
		file,
		stamp: `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`
	};
}
function isIntact({ file, stamp }) {
	return written(file).stamp === stamp;
}
function keyOf(changes) {
	return JSON.stringify(changes.map(({ path, original, after }) => [
		path,
		original?.hash,
		original?.mode,
		after?.hash,
		after?.mode
	]));
}
function isSmall(entry) {
	return sizeOf(entry) <= LARGE_BYTES;
}
function partsOf(changes) {
	const parts = [];
	let bytes = 0;
	for (const entry of changes.toSorted((one, other) => sizeOf(one) - sizeOf(other))) {
		const last = parts.at(-1);
		bytes += sizeOf(entry);
		if (last && isSmall(entry) && bytes <= PART_BYTES && last.length < PART_FILES) last.push(entry);
		else {
			parts.push([entry]);
			bytes = sizeOf(entry);
		}
	}
	return parts;
}
// src/process/log-file.ts
var LogFile = class {
	bytes = 0;
	#path;
	#warn;
	#descriptor;
	constructor(path, warn) {
		this.#path = path;
		this.#warn = warn;
		this.#attempt(() => {
			this.#descriptor = (0, node_fs.openSync)(path, "w");
		});
	}
	write(text) {
		const descriptor = this.#descriptor;
		if (descriptor === void 0) return;
		this.#attempt(() => {
			(0, node_fs.writeFileSync)(descriptor, text);
			this.bytes += Buffer.byteLength(text);
		});
	}
	close() {
		if (this.#descriptor !== void 0) (0, node_fs.closeSync)(this.#descriptor);
		this.#descriptor = void 0;
	}
	#attempt(action) {
		try {
			action();
		} catch (error) {
			this.#warn(`${require_store.quote((0, node_path.basename)(this.#path))} is incomplete: ${require_store.quote(require_store.messageOf(error))}.`);
			if (this.#descriptor !== void 0) (0, node_fs.ftruncateSync)(this.#descriptor, this.bytes);
			this.close();
		}
	}
};
// src/results/first-failure.ts
const FAILURE = /^ *(?:not ok\b(?!.*# ?(?:todo|skip))|--- FAIL: |\d+ failing$|Failures:$)/i;
const HOLDS_FAILURE = new RegExp(FAILURE, "im");
const LINES_BEFORE = 5;
const LINES_AFTER = 16;
const FAR = 50;
const MAX_LINE$1 = 160;
var FirstFailure = class {
	#lines = [];
	#following;
	push(text) {
		if (this.#isFar || text === "") return;
		const lines = (this.#following === void 0 && !HOLDS_FAILURE.test(text) ? lastLines(text) : text).replace(/\n$/, "").split("\n");
		for (const line of lines) {
			if (this.#following !== void 0) this.#following++;
			else if (FAILURE.test(line)) this.#following = 0;
			if ((this.#following ?? 0) <= LINES_AFTER) this.#lines.push(line);
			if (this.#following === void 0 && this.#lines.length > LINES_BEFORE) this.#lines.shift();
		}
	}
	postscript(redact) {
		if (!this.#isFar) return "";
		return `\n\n[The first failure, from further up:]\n${redact(this.#lines.join("\n")).split("\n").map((line) => require_store.clip(line, MAX_LINE$1)).join("\n")}`;
	}
	get #isFar() {
		return (this.#following ?? 0) > FAR;
	}
};
function lastLines(text) {
	let start = text.length;
	for (let count = 0; count <= LINES_BEFORE && start > 0; count++) start = text.lastIndexOf("\n", start - 1);
	return text.slice(start > 0 ? start + 1 : 0);
}
// src/results/names.ts
const MAX_FAILING = 1e3;
const MAX_NAME = 200;
function storable(name) {
	const short = name.length > MAX_NAME ? `${name.slice(0, 191)}…${hashOf(name)}` : name;
	return Buffer.from(short).toString();
}
function hashOf(name) {
	return (0, node_crypto.createHash)("sha256").update(name).digest("hex").slice(0, 8);
}
function qualified(...parts) {
	return parts.filter((part) => part !== "").join(" > ");
}
// src/results/formats/bun.ts
function close$3(tally, total) {
	const { tests = 0, hooks = 0, pass, fail = tests + hooks, skip = 0, todo = 0, error = 0 } = tally.notes;
	if (pass === void 0 && fail === 0) return;
	const failed = Math.max(Math.min(tests, fail), fail - hooks - error);
	const passed = pass ?? Math.max(0, Number(total) - fail);
	for (const name of tally.pending) tally.name(name);
	tally.close({
		passed,
		failed,
		skipped: skip + todo,
		broken: hooks + error
	});
}
const bun = {
	name: "bun test",
	hint: /bun test|[jt]sx?:(?!\d)|\(fail|✗|attempt |# | pass| fail| skip| todo|error|Ran |Bail/,
	rules: [
		[/^bun test v\d/, (tally) => {
			tally.forget();
			tally.start();
		}],
		[/^(?:::group::)?(\S+\.[cm]?[jt]sx?):$/, (tally, file) => tally.remember(file)],
		[/^\d+ tests failed:$/, (tally) => tally.note("recap")],
		[/^(?:\(fail\)|✗) (.+?)(?: \(attempt \d+\))?(?: \[[\d.]+m?s\])?$/, (tally, test) => {
			if (tally.notes.recap) return;
			tally.note(test.endsWith("(unnamed)") ? "hooks" : "tests");
			tally.hold(qualified(tally.last, test));
		}],
		[/^(?:\(pass\)|✓) .* \(attempt \d+\)/, (tally) => tally.retried++],
		[/^# Unhandled error between tests$/, (tally) => tally.hold(tally.last)],
		[/^ +(\d+) (pass|fail|skip|todo|error)s?$/, (tally, number, outcome) => tally.set(outcome, number)],
		[/^Ran (\d+) tests? across \d+ files?\./, close$3],
		[/^Bailed out after \d+ failures?$/, (tally) => tally.stop()]
	]
};
// src/results/formats/cmake.ts
const START = /^Test project /;
const SUMMARY = /^\d+% tests passed(?:, (\d+) tests? failed)? out of (\d+)$/;
function readListed(tally, test, status) {
	if (!tally.counts) return;
	if (status === "Skipped") tally.add({
		passed: -1,
		skipped: 1
	});
	else if (status === "Disabled") tally.add({ skipped: 1 });
	else tally.name(test);
	if (status === "Not Run") tally.add({
		failed: -1,
		broken: 1
	});
}
const ctest = {
	name: "ctest",
	hint: /Test| pass|\d - /,
	quoting: {
		opens: /^ *\d+\/\d+ Test +#\d+: .*\*\*\*/,
		runStarts: START,
		runEnds: SUMMARY
	},
	rules: [
		[START, (tally) => tally.start()],
		[/^ *(?:(\d+)\/(\d+) )?Test +#(\d+): .*?( Passed |\*\*\*)/, (tally, done, total, id, outcome) => {
			if (total !== "") tally.set("left", Number(total) - Number(done));
			if (outcome === "***") tally.hold(id);
			else if (tally.pending.delete(id)) tally.retried++;
		}],
		[SUMMARY, (tally, failed, total) => {
			if (tally.notes.left) tally.stop();
			tally.close({
				passed: Math.max(0, Number(total) - Number(failed)),
				failed: Number(failed)
			});
		}],
		[/^\t *\d+ - (.+) \(([A-Za-z_ ]+)\)(?: +\S[^()]*)?$/, readListed]
	]
};
// src/results/formats/dotnet.ts
function close$2(tally, failed, passed, skipped) {
	tally.close({
		passed: Number(passed),
		failed: Number(failed),
		skipped: Number(skipped)
	});
}
const dotnet = {
	name: "dotnet test",
	hint: /Failed|Passed|Skipped|Error|Total t|Test|No test |error/,
	rules: [
		[/^Test run for .+ \(\.NET/, (tally) => tally.start()],
		[/^No test (?:is available in|matches the given testcase filter) /, (tally) => tally.close({})],
		[/^.*?: error [A-Z]+\d+: .*proj(?:::.*)?\]$/, (tally) => tally.stop()],
		[/^ {2}Failed (.+?)(?: \[[<\d][\d hms]*\])?$/, (tally, test) => tally.remember(test)],
		[/^ {2}Error Message:$/, (tally) => {
			if (tally.last !== "") tally.name(tally.last);
			tally.remember("");
		}],
		[/^Test Run (?:Aborted|Canceled)\b/, (tally) => tally.stop()],
		[/^(?:Passed|Failed|Skipped)! +- Failed: +(\d+), Passed: +(\d+), Skipped: +(\d+), Total: /, close$2],
		[/^Test summary: total: \d+, failed: (\d+), succeeded: (\d+), skipped: (\d+), /, close$2],
		[/^Total tests: (?:\d+|Unknown)$/, (tally) => tally.note("summary")],
		[/^ {4,5}(Passed|Failed|Skipped): (\d+)$/, (tally, outcome, number) => tally.notes.summary && tally.set(outcome, number)],
		[/^ Total time: [\d.,]+ \w+$/, (tally) => {
			const { summary, Passed: passed = 0, Failed: failed = 0, Skipped: skipped = 0 } = tally.notes;
			if (summary) tally.close({
				passed,
				failed,
				skipped
			});
		}]
	]
};
// src/results/format.ts
function count(list, ...labels) {
	let sum = 0;
	for (const [, number, label = ""] of list.matchAll(/\b(\d+) ([a-z]+(?: [a-z]+)?)/g)) if (labels.includes(label)) sum += Number(number);
	return sum;
}
// src/results/formats/go.ts
function innermost(tests) {
	const names = new Set(tests);
	for (const name of [...names]) for (let slash = name.indexOf("/", name.indexOf(" ")); slash !== -1; slash = name.indexOf("/", slash + 1)) names.delete(name.slice(0, slash));
	return [...names];
}
function closePackage(tally, outcome, name) {
	const { verbose, finished, PASS: passes = 0, FAIL: failures = 0, SKIP: skipped = 0 } = tally.notes;
	const ok = outcome !== "FAIL";
	const tests = innermost(tally.pending);
	const parents = tally.pending.size - tests.length;
	const passed = passes + parents;
	if (!ok && !finished) tally.stop();
	if (!ok && tests.length === 0) tally.name(name);
	if (!ok || verbose) for (const test of tests) tally.name(`${name} ${test}`);
	if (!verbose) tally.close(ok ? { passed: 1 } : { failed: 1 });
	else if (ok || failures > 0) tally.close({
		passed,
		failed: failures - parents,
		skipped
	});
	else tally.close({
		passed,
		skipped,
		...verbose > passed + skipped ? { failed: 1 } : { broken: 1 }
	});
}
const goTest = {
	name: "go test",
	hint: /=== RUN|PASS|FAIL|SKIP|ok\b|no test files/,
	rules: [
		[/^=== RUN {3}/, (tally) => tally.note("verbose")],
		[/^( *)--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/, (tally, indent, outcome, test) => {
			if (indent !== "" && !test.includes("/")) return;
			tally.note(outcome);
			tally.set("finished", 0);
			if (outcome === "FAIL") tally.hold(test);
		}],
		[/^(?:PASS|FAIL)$/, (tally) => tally.note("finished")],
		[/^FAIL\t(\S+) \[(?:build|setup) failed\]$/, (tally, name) => {
			tally.close({ broken: 1 });
			tally.name(name);
		}],
		[/^(?:\? {3}|ok {2})\t\S+\t.*\[no (?:test files|tests to run)\]$/, (tally) => tally.close({})],
		[/^(ok {2}|FAIL)\t(\S+)\t(?:[\d.]+s|\(cached\))/, closePackage]
	]
};
function closeFirstRun(tally, list) {
	const { packages = 0, unbuilt = 0, died = 0 } = tally.notes;
	const tests = innermost(tally.pending);
	const failures = count(list, "failure", "failures");
	const skipped = count(list, "skipped");
	const failed = Math.max(0, failures - packages - (tally.pending.size - tests.length));
	const passed = Math.max(0, count(list, "test", "tests") - skipped - failed);
	for (const test of tests) tally.name(test);
	if (failures > 0 && died + packages > unbuilt) tally.stop();
	tally.close({
		passed,
		failed,
		skipped,
		broken: packages || unbuilt
	});
	tally.notes = {
		failures,
		failed
	};
}
function closeRerun(tally, runs, list) {
	const { failures: earlier, failed: before = 0 } = tally.notes;
	if (earlier === void 0) return;
	const failures = count(list, "failure", "failures");
	const suffix = ` (re-run ${Number(runs) - 1})`;
	const tries = [...tally.pending];
	const first = innermost(tries.filter((name) => !name.includes(" (re-run ")));
	const last = innermost(tries.filter((name) => name.endsWith(suffix)).map((name) => name.slice(0, -suffix.length)));
	const failed = last.length || Math.min(before, failures - earlier);
	for (const test of last) tally.name(test);
	tally.retried += Math.max(0, first.length - failed);
	tally.close({
		passed: before - failed,
		failed: failed - before
	});
	tally.notes = {
		failures,
		failed
	};
}
const gotestsum = {
	name: "gotestsum",
	hint: /DONE |FAIL|panic: |max failures/,
	wraps: goTest,
	rules: [
		[/^FAIL\t\S+ \[(?:build|setup) failed\]$/, (tally) => tally.note("unbuilt")],
		[/^panic: /, (tally) => tally.note("died")],
		[/^ERROR ending test run because max failures was reached$/, (tally) => tally.stop()],
		[/^=== .*FAIL: (\S+) (\S*(?: \(re-run \d+\))?) \((unknown)?/, (tally, name, test, unfinished) => {
			if (unfinished) tally.note("died");
			if (test !== "") return tally.hold(`${name} ${test}`);
			tally.note("packages");
			tally.name(name);
		}],
		[/^DONE (\d+ tests?(?:, \d+ [a-z]+)*) in [\d.]+s$/, closeFirstRun],
		[/^DONE (\d+) runs, (\d+ tests?(?:, \d+ [a-z]+)*) in [\d.]+s$/, closeRerun]
	]
};
// src/results/formats/java.ts
const surefire = {
	name: "surefire",
	hint: /Test|FAIL|ERROR|WARNING|SKIP/,
	rules: [
		[/^(?:\[ERROR\] )?Tests run: .* --? in (\S+)$/, (tally, testClass) => tally.remember(testClass)],
		[/^(?:\[ERROR\] )?(\S.*?)(?: | --) Time elapsed: [\d.,]+ \w+ +<<< (?:FAILURE|ERROR)!$/, (tally, test) => {
			if (test === tally.last) tally.note("classes");
			tally.hold(test.includes(tally.last) ? test : `${tally.last}.${test}`);
		}],
		[/^\[WARNING\] (?!Tests run: )(\S.*)$/, (tally, test) => tally.pending.delete(test)],
		[/^\[INFO\] .* SKIPPED$|^\[ERROR\] .*The forked VM terminated without/, (tally) => tally.stop()],
		[/^\[ERROR\] Failed to execute goal (?!.*There (?:are|were) test failures)/, (tally) => tally.stop()],
		[/^(?:\[[A-Z]+\] )?Tests run: (\d+), Failures: (\d+), Errors: (\d+), Skipped: (\d+)(?:, Flakes: (\d+))?$/, (tally, total, failures, errors, skips, flakes) => {
			const problems = Number(failures) + Number(errors);
			const skipped = Number(skips);
			const broken = Math.min(problems, tally.notes.classes ?? 0);
			const passed = Math.max(0, Number(total) - problems - skipped);
			tally.retried += Number(flakes);
			if (problems > 0) for (const test of tally.pending) tally.name(test);
			tally.close({
				passed,
				failed: problems - broken,
				skipped,
				broken
			});
		}]
	]
};
// src/results/formats/javascript.ts
const OUTCOMES = [
	"passed",
	"failed",
	"skipped",
	"todo",
	"expected fail"
];
function checkReached(tally, list, total) {
	if (count(list, ...OUTCOMES) < Number(total)) tally.stop();
}
const vitest = {
	name: "vitest",
	hint: /Test|Failed |FAIL|Error|retry x| RUN /,
	rules: [
		[/^ RUN {2}v\d/, (tally) => tally.start()],
		[/^⎯+ Failed (Suites|Tests) (\d+) ⎯+$/, (tally, kind, number) => tally.set(kind, number)],
		[/^ FAIL {2}(.+?)(?: \[ [^[]+ \])?$/, (tally, test) => {
			if (tally.notes.Suites || tally.notes.Tests) tally.name(test);
		}],
		[/^ +✓ .* \(retry x\d+\)/, (tally) => tally.retried++],
		[/^ Test Files {2}([a-z\d |]*)\((\d+)\)$/, checkReached],
		[/^ {6}Tests {2}(?:no tests|([a-z\d |]*)\((\d+)\))$/, (tally, list, total) => {
			checkReached(tally, list, total);
			tally.close({
				passed: count(list, "passed"),
				failed: count(list, "failed"),
				skipped: count(list, "skipped", "todo", "expected fail"),
				broken: tally.notes.Suites ?? 0
			});
		}],
		[/^ {5}Errors {2}\d+ errors?$/, (tally) => tally.missName()]
	]
};
const jest = {
	name: "jest",
	hint: /Test|●|FAIL|RETRY ERRORS/,
	rules: [
		[/^ ?FAIL {1,2}(\S.*?)(?: \(\d[^()]*\))?$/, (tally, file) => tally.remember(file)],
		[/^ {2}● Test suite failed to run$/, (tally) => {
			tally.hold(tally.last);
			tally.name(tally.last);
		}],
		[/^ {2}● (?!Console$)(\S.*)$/, (tally, test) => tally.name(qualified(tally.last, test))],
		[/^ LOGGING RETRY ERRORS {2}/, (tally) => tally.note("retried")],
		[/^Test Suites: ((?:\d+ [a-z]+, )*)\d+ of (\d+) total$/, checkReached],
		[/^Tests: {7}((?:\d+ [a-z]+, )*\d+ total)$/, (tally, list) => {
			const failed = count(list, "failed");
			tally.retried += Math.max(0, (tally.notes.retried ?? 0) - failed);
			const skipped = count(list, "skipped", "todo");
			tally.close({
				passed: count(list, "passed"),
				failed,
				skipped,
				broken: tally.pending.size
			});
		}]
	]
};
const MOCHA_NO_TEST = /^(?:"(?:before|after) \w+" hook|Uncaught error outside test suite)/;
function readMochaTitle(tally, line) {
	const ends = line.endsWith(":");
	const title = qualified(tally.last, ends ? line.slice(0, -1) : line);
	tally.remember(ends ? "" : title.slice(0, 1e3));
	if (!ends) return;
	tally.name(title);
	tally.set("untitled", (tally.notes.untitled ?? 0) - 1);
	if (MOCHA_NO_TEST.test(line)) tally.add({
		failed: -1,
		broken: 1
	});
}
const mocha = {
	name: "mocha",
	hint: / pass| pending| fail|\d\) |✔| {7}(?!at .*:\d)\S/,
	rules: [
		[/^ {2}(\d+) passing \(\d+[a-z]+\)$/, (tally, passed) => tally.close({ passed: Math.max(0, Number(passed) - (tally.notes.repeats ?? 0)) })],
		[/^ {2}(\d+) pending$/, (tally, skipped) => tally.counts && tally.add({ skipped: Number(skipped) })],
		[/^ {2}(\d+) failing$/, (tally, failed) => {
			if (!tally.counts) return;
			tally.add({ failed: Number(failed) });
			tally.set("untitled", failed);
		}],
		[/^ {2,}✔ (.+?)(?: \(\d+ms\))?$/, (tally, test) => tally.notes.untitled || tally.remember(test)],
		[/^( {2,})\d+\) (.+)$/, (tally, indent, test) => {
			if (test === tally.last) tally.note("repeats");
			tally.remember("");
			if (tally.notes.untitled && indent.length === 2) readMochaTitle(tally, test);
		}],
		[/^ {7,}(\S.*)$/, (tally, line) => tally.notes.untitled && tally.last && readMochaTitle(tally, line)]
	]
};
// src/results/test-path.ts
function isTestPath(name) {
	return /\.[cm]?[jt]sx?$/.test(name) && /^\/\S*$|^\/.*[/._-]test[/.]|^(?:\S*[/._-])?(?:tests?|spec)[/._-]\S*$/.test(name.slice(0, 500));
}
// src/results/formats/node.ts
function addResult(tally, indent, name, outcome) {
	if (indent === "" && isTestPath(name)) tally.note(`${outcome}Files`);
	tally.tree.add(indent.length, name, outcome);
}
function close$1(tally) {
	const { pass, fail = 0, cancelled = 0, skipped = 0, todo = 0, passedFiles = 0, failedFiles = 0 } = tally.notes;
	if (pass === void 0) return;
	const tree = tally.tree.take();
	const failures = fail + cancelled;
	const parents = Math.min(tree.failedGroups, Math.max(0, failures - tree.failed - tree.broken));
	const broken = Math.min(failedFiles, failures - parents);
	for (const name of tree.names) tally.nameOnce(name);
	if (tree.names.length < tree.failed + tree.broken) tally.missName();
	const passed = Math.max(0, pass - passedFiles) + parents;
	tally.close({
		passed,
		failed: failures - parents - broken,
		skipped: skipped + todo,
		broken
	});
}
const nodeTap = {
	name: "node --test",
	hint: /ok\b|# |TAP version/,
	rules: [
		[/^TAP version 13$/, (tally) => tally.forget()],
		[/^( *)(not )?ok \d+ - (.*?)( # (?:TODO|SKIP)\b.*)?$/, (tally, indent, not, name, directive) => addResult(tally, indent, name, directive ? "skipped" : not ? "failed" : "passed")],
		[/^# (pass|fail|cancelled|skipped|todo) (\d+)$/, (tally, outcome, number) => tally.set(outcome, number)],
		[/^# duration_ms [\d.]+$/, close$1]
	]
};
const nodeSpec = {
	name: "node --test",
	hint: /[✔✖ℹ▶]|test at /,
	rules: [
		[/^test at .+:\d+$/, (tally) => tally.note("recap")],
		[/^( *)([✔✖▶]) (.+?)( \([\d.]+ms\))?( # .*)?$/, (tally, indent, mark, name, duration, directive) => {
			const { recap } = tally.notes;
			tally.set("recap", 0);
			if (recap || !duration && (indent === "" || mark === "▶")) return;
			addResult(tally, indent, name, directive ? "skipped" : mark === "✔" ? "passed" : "failed");
		}],
		[/^ℹ (pass|fail|cancelled|skipped|todo) (\d+)$/, (tally, outcome, number) => tally.set(outcome, number)],
		[/^ℹ duration_ms [\d.]+$/, close$1]
	]
};
// src/results/formats/php.ts
function close(tally, total, pairs) {
	const { finished, noTests = 0 } = tally.notes;
	const list = pairs.toLowerCase().replace(/\b([a-z]+(?: [a-z]+)?): (\d+)/g, "$2 $1");
	const failures = count(list, "errors", "failures");
	const skipped = count(list, "skipped", "incomplete");
	const broken = Math.min(noTests, failures);
	if (tally.pending.size > 0 && !finished) tally.stop();
	for (const test of tally.pending) tally.name(test);
	tally.close({
		passed: Math.max(0, Number(total) - failures - skipped),
		failed: failures - broken,
		skipped,
		broken
	});
}
const phpunit = {
	name: "phpunit",
	hint: /PHPUnit |There w|triggered|\d\) |Test|OK|No tests|100%/,
	rules: [
		[/^PHPUnit \d\S* .*by Sebastian Bergmann/, (tally) => {
			tally.forget();
			tally.start();
		}],
		[/^.* \d+ \/ \d+ \(100%\)/, (tally) => tally.note("finished")],
		[/^(?:There (?:was|were) \d+|\d+ tests? triggered \d+) ([\w ]+):$/, (tally, kind) => tally.set("listsFailures", Number(/^(?:error|failure)s?$/.test(kind)))],
		[/^\d+\) (Error$|\S+::\w+(?: with data set (?:#\d+|".*?")|#\d+|@.*?(?= with data |$))?)/, (tally, test) => {
			if (!tally.notes.listsFailures) return;
			if (/^Error$|::tearDownAfterClass$/.test(test)) tally.note("noTests");
			if (test !== "Error") tally.hold(test);
		}],
		[/^OK \((\d+) tests?, \d+ assertions?\)$/, (tally, passed) => tally.close({ passed: Number(passed) })],
		[/^No tests executed!$/, (tally) => tally.close({})],
		[/^Tests: (\d+), Assertions: \d+((?:, [A-Za-z ]+: \d+)*)\.$/, close]
	]
};
// src/results/formats/python.ts
const unittest = {
	name: "unittest",
	hint: /Ran |OK|FAIL|ERROR|NO TESTS/,
	rules: [
		[/^ERROR: (\S+) \(unittest\.loader\._FailedTest\b/, (tally, module) => {
			tally.note("unloaded");
			tally.name(module);
		}],
		[/^(?:FAIL|ERROR): (\w+ \([\w.]+\))/, (tally, test) => {
			if (/^(?:setUp|tearDown)(?:Class|Module) /.test(test)) tally.note("fixtures");
			else if (test === tally.last) tally.note("repeats");
			tally.last = test;
			tally.name(test);
		}],
		[/^Ran (\d+) tests? in [\d.]+s$/, (tally, total) => tally.set("total", total)],
		[/^(?:OK|FAILED|NO TESTS RAN)(?: \(([a-z\d=, ]+)\))?$/, (tally, details) => {
			const { total, unloaded = 0, fixtures = 0, repeats = 0 } = tally.notes;
			if (total === void 0) return;
			const list = details.replace(/\b([a-z]+(?: [a-z]+)?)=(\d+)/g, "$2 $1");
			const skipped = count(list, "skipped", "expected failures");
			const broken = unloaded + fixtures;
			const failures = Math.max(0, count(list, "failures", "errors", "unexpected successes") - broken - repeats);
			const ran = Math.max(total - skipped - unloaded, Math.sign(failures));
			const failed = Math.min(failures, ran);
			tally.close({
				passed: ran - failed,
				failed,
				skipped,
				broken
			});
		}]
	]
};
const PYTEST_START = /^=+ test session starts =+$/;
const PYTEST_SUMMARY = /^(?:=+ )?(no tests ran|\d+ [a-z ]+(?:, \d+ [a-z ]+)*) in [\d.]+(?:s| seconds)(?: \([\d:]+\))?(?: =+)?$/;
const PYTEST_OUTCOMES = /^(?:no tests ran|\d+ (?:failed|passed|skipped|deselected|xfailed|xpassed|warnings?|errors?)(?:,|$))/;
const pytest = {
	name: "pytest",
	hint: /passed|failed|skipped|deselected|warning|error|no tests ran|FAIL|ERROR|Captured |session starts|[)\]] _|!!! |xdist: |R\./,
	quoting: {
		opens: /^-+ Captured std(?:out|err) \w+ -+$/,
		runStarts: PYTEST_START,
		runEnds: PYTEST_SUMMARY
	},
	rules: [
		[PYTEST_START, (tally) => tally.start()],
		[/^_+ ERROR at (setup|teardown) of /, (tally, phase) => tally.note(phase)],
		[/^_+ [\w.]+(?:\[[^\]]*\])? [[(].*[)\]] _+$/, (tally) => tally.note("subtestHeadings")],
		[/^SUBFAILED[[(](?:.*?[)\]] ([^\s:]+::[^\s[]+(?:\[[^\]]*\])?))?/, (tally, test) => {
			tally.note("subtestLines");
			if (test !== "") tally.hold(test);
		}],
		[/^(?:FAILED|ERROR) ([^\s:]+\.\w+::[^\s[]+(?:\[.*?(?:\](?= - )|$))?)/, (tally, test) => tally.hold(test)],
		[/^(?:FAILED|ERROR) ([^\s:]+\.\w+)(?: - |$)/, (tally, file) => tally.name(file)],
		[/^INTERNALERROR> |^=+ xdist: .*crashed/, (tally) => tally.stop()],
		[/^!+ (?:stopping after \d|\S*(?:Interrupt|Exit)).* !+$/, (tally) => tally.stop()],
		[/^(?:\S+\.py )?([.FEsxXR]*R\.[.FEsxXR]*)(?: +\[[ \d%/]+\])?$/, (tally, marks) => tally.set("retried", (tally.notes.retried ?? 0) + marks.split("R.").length - 1)],
		[PYTEST_SUMMARY, (tally, list) => {
			if (!PYTEST_OUTCOMES.test(list)) return;
			const { setup = 0, teardown = 0, subtestHeadings = 0, subtestLines = 0, retried = 0 } = tally.notes;
			const subtests = Math.max(subtestHeadings, subtestLines);
			const failures = Math.max(0, count(list, "failed") - subtests) + setup;
			const ran = count(list, "passed") + failures;
			const failed = Math.max(failures, Math.min(ran, tally.pending.size || teardown + Math.sign(subtests)));
			if (count(list, "rerun") > 0) tally.retried += retried || Number(failed === 0);
			for (const test of tally.pending) tally.name(test);
			tally.close({
				passed: ran - failed,
				failed,
				skipped: count(list, "skipped", "xfailed", "xpassed"),
				broken: Math.max(0, count(list, "error", "errors") - setup - teardown)
			});
		}]
	]
};
// src/results/formats/ruby.ts
const rspec = {
	name: "rspec",
	hint: /Finished in| example|rspec |error/,
	rules: [
		[/^Finished in .* \(files took .* to load\)$/, (tally) => tally.note("finished")],
		[/^An error occurred while loading (\S+)\.$/, (tally, file) => tally.name(file)],
		[/^rspec '?(\S+?)(?::\d+|\[[\d:]+\])'? # (.*)$/, (tally, file, test) => tally.name(qualified(file, test))],
		[/^(\d+) examples?, (\d+) failures?(?:, (\d+) pending)?(?:, (\d+) errors? occurred outside of examples)?$/, (tally, ...numbers) => {
			if (!tally.notes.finished) return;
			const [total = 0, failed = 0, skipped = 0, broken = 0] = numbers.map(Number);
			if (total === 0 && broken > 0) tally.stop();
			tally.close({
				passed: Math.max(0, total - failed - skipped),
				failed,
				skipped,
				broken
			});
		}]
	]
};
const minitest = {
	name: "minitest",
	hint: /Finished in| assertions|#test_|Skipped|Interrupted|# Running/,
	rules: [
		[/^# Running(?: tests)?:$/, (tally) => tally.start()],
		[/^Finished in [\d.]+s\b/, (tally) => tally.note("finished")],
		[/^ *(?:\d+\) )?Skipped:$/, (tally) => tally.note("skip")],
		[/^(\S.*?#test_)(?:\d{4}_)?(.*?)(?: \[[^[]+:\d+\])?:$/, (tally, start, rest) => {
			if (!tally.notes.skip) tally.name(start + rest);
			tally.set("skip", 0);
		}],
		[/^Interrupted\. Exiting\.\.\.$/, (tally) => tally.stop()],
		[/^(\d+) (?:runs|tests), \d+ assertions, (\d+ failures, \d+ errors, \d+ skips)(?:, \d+ warnings)?$/, (tally, total, list) => {
			if (!tally.notes.finished) return;
			const failed = count(list, "failures", "errors");
			const skipped = count(list, "skips");
			tally.close({
				passed: Math.max(0, Number(total) - failed - skipped),
				failed,
				skipped
			});
		}]
	]
};
// src/results/formats/rust.ts
const CARGO_SUMMARY = /^test result: (?:ok|FAILED)\. (\d+ passed; \d+ failed; \d+ ignored);/;
const CARGO_START = /^running \d+ tests?$/;
function checkPrograms(tally) {
	const { failedPrograms = 0, listedPrograms = 0, failedSummaries = 0 } = tally.sums;
	if (failedPrograms > listedPrograms) tally.stop();
	if (failedPrograms > failedSummaries) tally.missName();
}
const cargoTest = {
	name: "cargo test",
	hint: /test result|running \d|\(line |FAIL|stdout -| fail|not compile/,
	quoting: {
		opens: /^---- .+ stdout ----$/,
		runStarts: CARGO_START,
		runEnds: CARGO_SUMMARY
	},
	end: checkPrograms,
	rules: [
		[CARGO_START, (tally) => tally.start()],
		[/^test (\S+ - .*)\(line \d+\)(?: - [a-z ]+)? \.\.\. (\w+)/, (tally, test, outcome) => {
			tally.note("doctests");
			if (outcome === "FAILED") tally.name(`${test}(doctest)`);
		}],
		[/^(?:test )?(\S+)(?: - should panic)? (?:\.\.\.|---) FAILED$/, (tally, test) => tally.name(test)],
		[/^error: (?:doc)?test failed, to rerun pass /, (tally) => tally.sum("failedPrograms")],
		[/^error: (\d+) targets? failed:$/, (tally, number) => tally.sum("listedPrograms", number)],
		[/^error: could not compile `/, (tally) => tally.stop()],
		[CARGO_SUMMARY, (tally, list) => {
			const passed = count(list, "passed");
			const failed = count(list, "failed");
			const skipped = count(list, "ignored");
			if (failed > 0) tally.sum("failedSummaries");
			tally.close(tally.notes.doctests ? {
				doctests: passed,
				broken: failed
			} : {
				passed,
				failed,
				skipped
			});
		}]
	]
};
const NEXTEST_START = /^ {4}Starting \d+ tests? across /;
const NEXTEST_SUMMARY = /^ {5}Summary \[ *[\d.]+s\] (\d+)(\/\d+)? tests? run: (.+)$/;
const nextest = {
	name: "cargo nextest",
	hint: /Summary|Starting|FAIL|SIG|TIMEOUT/,
	quoting: {
		opens: NEXTEST_START,
		runStarts: NEXTEST_START,
		runEnds: NEXTEST_SUMMARY
	},
	rules: [
		[NEXTEST_START, (tally) => tally.start()],
		[/^ +(?:FAIL|SIG[A-Z]+|TIMEOUT) \[ *[\d.]+s\] (?:\([ \d/]+\) )?(.+)$/, (tally, test) => tally.name(test)],
		[/^ +TRY \d+ [A-Z]+(?<!PASS|LEAK) \[ *[\d.]+s\] \([ \d/]+\) (.+)$/, (tally, test) => tally.name(test)],
		[NEXTEST_SUMMARY, (tally, ran, outOf, list) => {
			if (outOf !== "") tally.stop();
			tally.retried += count(list, "flaky");
			const passed = count(list, "passed");
			tally.close({
				passed,
				failed: Math.max(0, Number(ran) - passed),
				skipped: count(list, "skipped")
			});
		}]
	]
};
// src/results/formats/tap.ts
const DIRECTIVE = /(?<!\\)# ?(?:skip|todo)/i;
const AFTER_NAME = /(?:^| )# .*| in \d+ms$/;
const NO_TEST = /^(?:plan != count|test exited without ending|\.end\(\) already called|(?:setup|teardown)_\w+ failed)/;
function endRun(tally) {
	const { version, plan, points = 0, bailed } = tally.notes;
	const { passed, failed, skipped, broken, names } = tally.tree.take();
	if ([
		version,
		plan !== void 0,
		passed + failed + skipped + broken > 0,
		bailed
	].filter(Boolean).length >= 2) {
		if (bailed || plan === void 0 || points < plan) tally.stop();
		for (const name of names) tally.nameOnce(name);
		tally.add({
			passed,
			failed,
			skipped,
			broken
		});
	}
	tally.forget();
}
function readPlan(tally, indent, number) {
	const { version, plan, points = 0, bailed } = tally.notes;
	if (isInYaml(tally, indent)) return;
	if (indent !== "") return void tally.tree.open(indent.length);
	if (!(plan === void 0 && !bailed && (version || points > 0 && points === Number(number)))) endRun(tally);
	tally.set("plan", number);
}
function readPoint(tally, indent, not, number, dash, text) {
	if (isInYaml(tally, indent)) return;
	if (number === "1" && (isComplete(tally) || indent === "" && tally.notes.points)) endRun(tally);
	const { version, plan, points = 0 } = tally.notes;
	const announced = version || plan !== void 0;
	if (isComplete(tally) && Number(number) !== points + 1) return;
	if (!announced && (number === "" || indent === "" && Number(number) !== points + 1)) return;
	if (indent === "") tally.note("points");
	const failure = NO_TEST.test(text) ? "broken" : "failed";
	const name = qualified(version && !dash ? tally.last : "", text.replace(AFTER_NAME, ""));
	tally.tree.add(indent.length, name, DIRECTIVE.test(text) ? "skipped" : not ? failure : "passed");
}
function isComplete({ notes: { plan, points = 0, bailed } }) {
	return bailed !== void 0 || plan !== void 0 && points >= plan;
}
function isInYaml(tally, indent) {
	if (indent.length < (tally.notes.yaml ?? 0)) tally.set("yaml", 0);
	return Boolean(tally.notes.yaml);
}
function readYamlMark(tally, indent, mark) {
	if (mark === "---" && !isInYaml(tally, indent)) tally.set("yaml", indent.length);
	else if (mark === "..." && indent.length === tally.notes.yaml) tally.set("yaml", 0);
}
function readNodeTapTime(tally, time) {
	const pairs = /^\{ (total: .*) \}$/.exec(tally.last)?.[1];
	if (!pairs || tally.notes.version || tally.sums.lastTime === Number(time)) return;
	tally.sums.lastTime = Number(time);
	const list = pairs.replace(/(\w+): (\d+)/g, "$2 $1");
	tally.close({
		passed: count(list, "pass"),
		failed: count(list, "fail"),
		skipped: count(list, "skip", "todo")
	});
}
const tap = {
	name: "TAP",
	hint: /TAP version|ok\b|1\.\.|Bail|# | {2}---| \.\./,
	end: endRun,
	rules: [
		[/^TAP version 1[2-4]$/i, (tally) => {
			endRun(tally);
			tally.note("version");
		}],
		[/^( *)1\.\.(\d{1,9})(?: +#.*)?$/, readPlan],
		[/^( *)(not )?ok(?: (\d+))?( -)?(?: (?! \t)(.*))?$/, readPoint],
		[/^( +)(---|\.\.\.)$/, readYamlMark],
		[/^( *)Bail out!/, (tally, indent) => isInYaml(tally, indent) || tally.note("bailed")],
		[/^# duration_ms [\d.]+$/, (tally) => tally.forget()],
		[/^# time=([\d.]+)ms$/, readNodeTapTime],
		[/^# (.+)$/, (tally, comment) => tally.remember(comment)]
	]
};
// src/results/formats/index.ts
const FORMATS = [
	unittest,
	pytest,
	nodeTap,
	nodeSpec,
	vitest,
	jest,
	mocha,
	bun,
	goTest,
	gotestsum,
	cargoTest,
	nextest,
	surefire,
	tap,
	{
		name: "prove",
		hint: /Wstat: |Files=|Bail|Parse errors|ok\b| \.\./,
		wraps: tap,
		rules: [
			[/^(?:\[[\d:]+\] )?\S+ \.{2,}$/, (tally) => tally.note("files")],
			[/^(?:not )?ok \d.*# (?:skip|SKIP|TODO)/, (tally) => tally.notes.files && tally.note("skipped")],
			[/^(\S+) +\(Wstat: (\d+).* Tests: \d+ Failed: (\d+)\)$/, (tally, file, status, failed) => {
				if (status === "0" && failed === "0") return;
				if (failed === "0") tally.note("broken");
				else tally.missName();
				tally.set("failed", (tally.notes.failed ?? 0) + Number(failed));
				tally.name(file);
			}],
			[/^(?:Bailout called\. | {2}Parse errors: )/, (tally) => tally.stop()],
			[/^Files=\d+, Tests=(\d+), +\d+ wallclock secs/, (tally, total) => {
				const { failed = 0, skipped = 0, broken = 0 } = tally.notes;
				tally.close({
					passed: Math.max(0, Number(total) - failed - skipped),
					failed,
					skipped,
					broken
				});
			}]
		]
	},
	rspec,
	minitest,
	phpunit,
	dotnet,
	ctest
];
// src/results/test-tree.ts
const none = () => ({
	passed: 0,
	failed: 0,
	skipped: 0,
	broken: 0,
	failedGroups: 0,
	names: []
});
var TestTree = class {
	#levels = [];
	add(indent, name, outcome) {
		const subtests = this.#takeDeeperThan(indent);
		const results = this.open(indent);
		const failures = subtests ? subtests.failed + subtests.broken : 0;
		if (subtests && outcome === "skipped") {
			results.skipped += Math.max(1, subtests.passed + subtests.failed + subtests.skipped);
			return;
		}
		if (subtests) merge(results, subtests, name);
		if (failures > 0) {
			if (outcome === "failed") results.failedGroups++;
		} else if (outcome === "failed" || outcome === "broken") {
			results[subtests ? "broken" : outcome]++;
			if (results.names.length < 1e3) results.names.push(storable(name));
		} else if (!subtests) results[outcome]++;
	}
	open(indent) {
		const innermost = this.#levels.at(-1);
		if (innermost && innermost.indent >= indent) return innermost.results;
		const results = none();
		this.#levels.push({
			indent,
			results
		});
		return results;
	}
	take() {
		return this.#takeDeeperThan(-1) ?? none();
	}
	#takeDeeperThan(indent) {
		if ((this.#levels.at(-1)?.indent ?? -1) <= indent) return void 0;
		const first = this.#levels.findLastIndex((level) => level.indent <= indent) + 1;
		const sum = none();
		for (const { results } of this.#levels.splice(first)) merge(sum, results, "");
		return sum;
	}
};
function merge(sum, more, group) {
	for (const key of [
		"passed",
		"failed",
		"skipped",
		"broken",
		"failedGroups"
	]) sum[key] += more[key];
	for (const name of more.names.slice(0, MAX_FAILING - sum.names.length)) sum.names.push(storable(qualified(group, name)));
}
// src/results/tally.ts
var Tally = class {
	counts;
	failing = new Set();
	hasUnnamed = false;
	stoppedEarly = false;
	retried = 0;
	failedRuns = 0;
	#unfinished = 0;
	sums = {};
	notes = {};
	last = "";
	pending = new Set();
	tree = new TestTree();
	get failures() {
		return this.counts ? this.counts.failed + this.counts.broken : 0;
	}
	add(more) {
		if (!Object.values(more).every(Number.isSafeInteger)) return;
		if ((more.failed ?? 0) + (more.broken ?? 0) > 0) this.failedRuns++;
		const { passed = 0, failed = 0, skipped = 0, broken = 0, doctests = 0 } = this.counts ?? {};
		this.counts = {
			passed: passed + (more.passed ?? 0),
			failed: failed + (more.failed ?? 0),
			skipped: skipped + (more.skipped ?? 0),
			broken: broken + (more.broken ?? 0),
			doctests: doctests + (more.doctests ?? 0)
		};
	}
	include(other, prefix) {
		const { counts, failing, failures } = other;
		this.stoppedEarly ||= other.stoppedEarly || other.#unfinished > 0;
		if (!counts) return;
		const failedRuns = this.failedRuns + other.failedRuns;
		this.add(counts);
		this.failedRuns = failedRuns;
		if (failures > 0) for (const name of failing) this.nameOnce(prefix + name);
		this.hasUnnamed ||= other.hasUnnamed || failing.size < failures;
		this.retried += other.retried;
	}
	start() {
		this.#unfinished++;
	}
	close(summary) {
		this.#unfinished = Math.max(0, this.#unfinished - 1);
		this.add(summary);
		this.forget();
	}
	forget() {
		this.notes = {};
		this.last = "";
		this.pending.clear();
		this.tree = new TestTree();
	}
	note(key) {
		this.notes[key] = (this.notes[key] ?? 0) + 1;
	}
	sum(key, number = 1) {
		this.sums[key] = (this.sums[key] ?? 0) + Number(number);
	}
	set(key, number) {
		this.notes[key] = Number(number);
	}
	remember(name) {
		this.last = name;
	}
	hold(name) {
		this.#keep(this.pending, name);
	}
	name(test) {
		this.#keep(this.failing, test);
	}
	nameOnce(test) {
		const before = this.failing.size;
		if (test !== "") this.name(test);
		if (this.failing.size === before) this.hasUnnamed = true;
	}
	missName() {
		this.hasUnnamed = true;
	}
	stop() {
		this.stoppedEarly = true;
	}
	#keep(names, name) {
		if (names.size < 1e3) names.add(storable(name));
		else if (!names.has(name)) this.hasUnnamed = true;
	}
};
// src/results/package-output.ts
const anyOf = (patterns) => new RegExp(`^(?:${patterns.map(({ source }) => source).join("|")})`);
const FILTERS = FORMATS.map((format) => ({
	format,
	anyRule: anyOf([...format.rules.map(([line]) => line), ...format.quoting ? [format.quoting.opens] : []])
}));
const ANY_FORMAT = anyOf(FILTERS.map(({ anyRule }) => anyRule));
var PackageOutput = class {
	tallies = new Map(FORMATS.map((format) => [format, new Tally()]));
	#quote;
	read(line) {
		const quote = this.#quote;
		if (quote?.by.quoting?.runStarts.test(line)) quote.runs++;
		else if (quote?.by.quoting?.runEnds.test(line)) {
			if (quote.runs > 0) {
				quote.runs--;
				return;
			}
			this.#quote = void 0;
		}
		if (quote && quote.runs > 0 || !ANY_FORMAT.test(line)) return;
		for (const { format, anyRule } of FILTERS) {
			if (quote && quote.by !== format || !anyRule.test(line)) continue;
			if (format.quoting?.opens.test(line)) this.#quote ??= {
				by: format,
				runs: 0
			};
			this.#apply(format, line);
		}
	}
	#apply(format, line) {
		const tally = this.tallies.get(format);
		for (const [pattern, read] of format.rules) {
			const match = pattern.exec(line);
			if (!match) continue;
			const before = tally.counts;
			read(tally, ...match.slice(1).map((group) => group ?? ""));
			if (format.wraps && tally.counts !== before) this.#replace(format.wraps, tally);
			return;
		}
	}
	#replace(wrapped, by) {
		const replaced = this.tallies.get(wrapped);
		wrapped.end?.(replaced);
		if (replaced.failing.size > by.failures) by.missName();
		this.tallies.set(wrapped, new Tally());
	}
};
// src/results/script-log.ts
const SCRIPT_HINTS = [require_swap.STOP_FLAG_HINT, /workspace|FIRST_FAIL|Summary|Failed|but continuing/];
const ECHOED_COMMAND = /^(?:[>+]|(?:\S+ \S+)?\$) /;
const NPM_FAILED = /^npm (?:error|ERR!) +(?:in )?workspace:? (\S+)$/;
const PNPM_FAILED = /^Summary: (\d+) fails, \d+ passes$/;
const TURBO_FAILED = /^Failed: +(\S+#\S+(?:, \S+)*)$/;
const RELEVANT = /^(?:[>+$] |npm |Summary: |Failed: |\S+ \S+\$ )|ERR_PNPM|continuing/;
var ScriptLog = class {
	hasStopFlag;
	#cancelled = false;
	#npmFailed = new Set();
	#pnpmFailed = 0;
	#turboFailed = 0;
	#turboContinued = 0;
	constructor(command) {
		this.hasStopFlag = require_swap.stopsAtFirstFailure(command);
	}
	get failedScripts() {
		return Math.max(this.#npmFailed.size, this.#pnpmFailed, this.#turboFailed);
	}
	get stoppedEarly() {
		return this.#cancelled || this.#turboFailed > this.#turboContinued;
	}
	read(line) {
		if (!RELEVANT.test(line)) return;
		this.hasStopFlag ||= ECHOED_COMMAND.test(line) && require_swap.stopsAtFirstFailure(line);
		this.#cancelled ||= line.includes("ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL");
		const workspace = NPM_FAILED.exec(line)?.[1];
		if (workspace && this.#npmFailed.size < 1e3) this.#npmFailed.add(storable(workspace));
		this.#pnpmFailed += Number(PNPM_FAILED.exec(line)?.[1] ?? 0);
		this.#turboFailed += TURBO_FAILED.exec(line)?.[1]?.split(", ").length ?? 0;
		if (line.endsWith("finished with error, but continuing...")) this.#turboContinued++;
	}
};
// src/results/totals.ts
const HINTS = [...SCRIPT_HINTS, ...FORMATS.map(({ hint }) => hint)].flatMap(({ source }) => source.split("|"));
const HINT = new RegExp([...new Set(HINTS)].join("|"), "g");
const PREFIX = /^[\w@/.-]+[: ]test(?:[:-][\w:-]*)?: /;
const MAX_LINE = 1e3;
const MAX_PREFIXES = 1e3;
var TotalsReader = class {
	#packages = new Map();
	#scripts;
	constructor(command = "") {
		this.#scripts = new ScriptLog(command);
	}
	push(text) {
		HINT.lastIndex = 0;
		while (HINT.test(text)) {
			const start = text.lastIndexOf("\n", HINT.lastIndex - 1) + 1;
			const newline = text.indexOf("\n", HINT.lastIndex);
			const end = newline === -1 ? text.length : newline;
			this.#read(visible(text.slice(start, end)));
			HINT.lastIndex = end;
		}
	}
	result() {
		const sum = new Tally();
		const runners = new Set();
		for (const [prefix, { tallies }] of this.#packages) for (const [format, tally] of tallies) {
			format.end?.(tally);
			if (tally.counts) runners.add(format.name);
			sum.include(tally, prefix);
		}
		if (!sum.counts) return void 0;
		const scripts = this.#scripts;
		return {
			runners: [...runners],
			...sum.counts,
			failing: [...sum.failing],
			allNamed: !sum.hasUnnamed && scripts.failedScripts <= sum.failedRuns,
			stoppedEarly: sum.stoppedEarly || scripts.stoppedEarly || scripts.hasStopFlag && sum.failedRuns > 0,
			retried: sum.retried
		};
	}
	#read(line) {
		const prefix = PREFIX.exec(line)?.[0] ?? "";
		if (!this.#packages.has(prefix) && (prefix === "" || this.#packages.size < MAX_PREFIXES)) this.#packages.set(prefix, new PackageOutput());
		const text = line.slice(prefix.length);
		this.#scripts.read(text);
		this.#packages.get(prefix)?.read(text);
	}
};
function visible(line) {
	const whole = line.trimEnd();
	const start = whole.includes("\r") ? whole.lastIndexOf("\r") + 1 : 0;
	const shown = whole.slice(start, start + MAX_LINE);
	return (shown.includes("\x1B") ? (0, node_util.stripVTControlCharacters)(shown) : shown).trimEnd();
}
// src/results/retries.ts
function mergeRetries(cases) {
	const merged = new Set();
	const failedTries = new Map();
	for (const testCase of cases) {
		const key = `${testCase.file ?? ""}\n${testCase.id}`;
		const tries = failedTries.get(key) ?? [];
		const isRetried = testCase.status === "passed" && tries.length > 0;
		if (testCase.status === "failed") {
			tries.push(testCase);
			failedTries.set(key, tries);
		} else if (isRetried) {
			for (const failure of tries) merged.delete(failure);
			failedTries.delete(key);
		}
		merged.add(isRetried ? {
			...testCase,
			flaky: true
		} : testCase);
	}
	return [...merged];
}
// src/verify/reports.ts
const MAX_REPORT_BYTES = 5e7;
const REPORT_START = /^\s*(<\?[^>]*>\s*|<!--[^>]*>\s*)*<testsuites?[\s>/]/;
var Reports = class {
	paths = new Set();
	#given;
	constructor(given) {
		this.#given = given;
	}
	clear() {
		const { workspace } = this.#given;
		for (const file of this.#find()) {
			const path = (0, node_path.relative)(workspace.repository.root, file);
			if (!(this.paths.has(path) || workspace.files.get(path)?.visibility !== "visible") || workspace.repository.tracked.has(path)) continue;
			if (!REPORT_START.test(require_store.decode(require_store.readPlain(file, MAX_REPORT_BYTES)?.subarray(0, 4096)))) continue;
			const { root } = workspace.repository;
			try {
				if (path.startsWith("../")) require_swap.remove((0, node_path.dirname)(file), (0, node_path.basename)(file));
				else require_swap.remove(root, path);
			} catch {}
		}
	}
	async read(since, passed) {
		const { config, workspace } = this.#given;
		const found = this.#find();
		const fresh = found.filter((file) => (require_store.look(file)?.ctimeMs ?? 0) >= since);
		if (fresh.length === 0) {
			const stale = found.length > 0 ? ", only an older one" : "";
			return {
				cases: [],
				problem: `it wrote no report that matches ${require_store.quoteSome(config.junit)}${stale}`
			};
		}
		const { parseJunit } = await Promise.resolve().then(() => require("./junit.cjs"));
		const report = { cases: [] };
		for (const file of fresh) {
			const path = (0, node_path.relative)(workspace.repository.root, file);
			try {
				const content = require_store.readPlain(file, MAX_REPORT_BYTES);
				if (!content) throw new Error(`it is over ${MAX_REPORT_BYTES} bytes, or no plain file`);
				for (const each of parseJunit(require_store.decode(content))) report.cases.push(each);
				this.paths.add(path);
			} catch (error) {
				report.problem ??= `its report ${require_store.quote(path)} cannot be read (${require_store.quote(require_store.messageOf(error))})`;
			}
		}
		return passed ? {
			...report,
			cases: mergeRetries(report.cases)
		} : report;
	}
	#find() {
		const { junit, cwd } = this.#given.config;
		const found = findFiles(junit, cwd);
		return found.some((file) => file.endsWith(".xml")) ? found.filter((file) => file.endsWith(".xml")) : found;
	}
};
// src/verify/commands.ts
const LABELS = {
	before: "verify, before the work",
	after: "verify",
	replay: "verify, with changes to its tests or tools undone",
	newTests: "verify, with the new tests on the first source",
	holdout: "holdout"
};
var CommandExecutor = class {
	reports;
	#given;
	#busy = [];
	#firstIdle;
	constructor(given) {
		this.reports = new Reports(given);
		this.#given = given;
	}
	workBegins() {
		this.#firstIdle = this.#now();
	}
	isTimeOfWork(ctimeMs) {
		const isCommands = this.#busy.some(([from, to]) => from < ctimeMs && ctimeMs <= to);
		return ctimeMs > (this.#firstIdle ?? Number.POSITIVE_INFINITY) && !isCommands;
	}
	async run(phase, command) {
		const { config, context } = this.#given;
		const label = LABELS[phase];
		const log = new LogFile((0, node_path.join)(context.folder, require_swap.COMMAND_LOGS[phase]), context.warn);
		const from = this.#now();
		const failed = [];
		try {
			for (let attempts = 1;; attempts++) {
				context.progress(`Running ${label}${attempts > 1 ? `, attempt ${attempts}` : ""}`);
				const outcome = await this.#attempt(phase, command, log, attempts);
				const { passed, seconds, exitCode } = outcome.run;
				context.progress(`${label}: ${passed ? "passed" : "failed"} in ${seconds} s`);
				if (passed && attempts > 1) return {
					...outcome,
					flaky: [...failed, ...outcome.flaky ?? []]
				};
				if (passed || exitCode === 127 || attempts > config["verify-retries"]) return outcome;
				failed.push(...require_swap.failingIn(outcome));
				log.write(`\n[Attempt ${attempts} failed. The next follows.]\n`);
			}
		} finally {
			log.close();
			this.#busy.push([from, this.#now()]);
		}
	}
	async #attempt(phase, command, log, attempts) {
		const { config, context } = this.#given;
		const reported = phase !== "holdout" && config.junit.length > 0;
		if (reported) this.reports.clear();
		const since = this.#now();
		const began = performance.now();
		const totals = new TotalsReader(phase === "holdout" ? config.holdout : this.#given.protection.named.text);
		const firstFailure = new FirstFailure();
		const output = new Output(context.redactor, log, (lines) => {
			totals.push(lines);
			firstFailure.push(lines);
		});
		const { exitCode, timedOut } = await runScript({
			text: command ?? (phase === "holdout" ? config.holdout : config.verify),
			cwd: config.cwd,
			minutes: config["verify-timeout-minutes"]
		}, this.#given.supervisor, output);
		const seconds = require_swap.secondsSince(began);
		const passed = exitCode === 0;
		const run = {
			passed,
			exitCode,
			timedOut,
			seconds,
			attempts,
			output: output.end() + (passed ? "" : firstFailure.postscript((text) => context.redactor.text(require_store.plain(text)))),
			totals: totals.result(),
			log: require_swap.COMMAND_LOGS[phase]
		};
		const report = reported ? await this.reports.read(since, passed) : void 0;
		const retried = report?.cases.flatMap(({ id, flaky }) => flaky ? id : []) ?? [];
		return {
			run,
			report,
			flaky: retried.length > 0 || run.totals?.retried ? retried : void 0
		};
	}
	#now() {
		const file = (0, node_path.join)(this.#given.context.scratch, "clock");
		try {
			(0, node_fs.writeFileSync)(file, "");
		} catch {
			return Date.now();
		}
		return require_store.look(file)?.ctimeMs ?? Date.now();
	}
};
// src/verify/experiment.ts
const MAX_KEPT_BYTES = 200 * 2 ** 20;
const MAX_KEPT_FILES = 2e4;
async function experiment({ workspace, context }, executor, ...[phase, given, command]) {
	const { root, git } = workspace.repository;
	const replacements = [...new Map([...leftovers(workspace), ...given].map((each) => [each.path, each])).values()];
	const paths = replacements.map(({ path }) => path);
	const emptied = emptiedFolders(replacements, workspace);
	const kept = keepIgnoredFiles(workspace, new Set(paths));
	const sources = given.map(({ path }) => path);
	const swap = new require_swap.Swap(context.scratch, "swap");
	const written = [];
	try {
		await swap.begin(root, [...emptied, ...replacements], git, sources);
		workspace.renew(sources);
		await workspace.look();
		return {
			outcome: await executor.run(phase, command),
			written
		};
	} finally {
		const deltas = (await workspace.look()).filter(({ before, after }) => !same(before, after));
		for (const delta of deltas) written.push(delta);
		const inSwap = new Set(paths);
		const outside = deltas.filter(({ path }) => !inSwap.has(path));
		const undone = undo(outside, kept, workspace);
		await swap.undo(context.env);
		workspace.renew(sources.filter((path) => !kept.has(path)));
		const rest = outside.filter(({ path }) => !undone.has(path));
		workspace.noteCommand(rest, phase === "before" ? "first-run" : "command", executor.reports.paths);
		await workspace.look();
	}
}
function keepIgnoredFiles(workspace, swapped) {
	const ignored = [...workspace.files].filter(([path, { visibility }]) => isUnread(visibility) && !swapped.has(path));
	const bytes = ignored.reduce((sum, [, { size }]) => sum + size, 0);
	if (ignored.length > MAX_KEPT_FILES || bytes > MAX_KEPT_BYTES) return new Map();
	return new Map(ignored.flatMap(([path]) => {
		const file = require_swap.onDisk(workspace.repository.root, path);
		const stats = require_store.look(file);
		return stats ? [[path, readState(file, stats, "ignored", () => workspace.store.ingest(file, stats.size, true))]] : [];
	}));
}
function undo(deltas, kept, workspace) {
	const undone = putBack(workspace, unlessInUse(deltas.flatMap(({ path, before, after }) => {
		if ((after ?? before)?.visibility === "package") return [];
		const state = kept.get(path) ?? before;
		const content = workspace.read(path, state);
		return state && !content ? [] : {
			path,
			content,
			mode: state?.mode
		};
	}), workspace));
	for (const [path, { mtimeMs }] of kept) if (undone.has(path)) require_swap.setTime(workspace.repository.root, path, mtimeMs / 1e3);
	return undone;
}
// src/verify/seals.ts
async function readSeals(changes, given) {
	const counted = changes.filter(({ incidental }) => !incidental);
	const byPath = new Map(counted.map((change) => [change.path, change]));
	const sorted = (await sealChanges(counted, given.protection, given.workspace)).toSorted((one, other) => one.level.localeCompare(other.level));
	const edits = await editsOf(sorted.map(({ path }) => byPath.get(path) ?? {
		path,
		status: "modified",
		hidden: true,
		incidental: false
	}), given);
	return sorted.map((seal, at) => ({
		status: "modified",
		...edits[at],
		...seal
	}));
}
async function readRewrites(changes, usual, given) {
	const { workspace, protection } = given;
	const rewrites = workspace.rewrites().filter(({ incidental }) => !incidental);
	const suspects = rewrites.filter(({ path, before, after, hidden }) => {
		const role = protection.roleOf(path, workspace);
		const mayBeOutput = role === "test" ? !before || hidden : ["protect", "package"].includes(role) && !before;
		const isUsual = usual.has(path) && (same(usual.get(path), after) || role !== "test" || !isCode(path));
		return role !== "open" && !mayBeOutput && !isUsual;
	});
	if (suspects.length === 0) return [];
	const seals = await sealChanges([...new Map([...changes, ...rewrites].map((change) => [change.path, change])).values()].filter(({ incidental }) => !incidental), protection, workspace);
	const broken = new Set(seals.flatMap(({ path, level }) => level === "review" ? path : []));
	const found = [];
	for (const change of suspects) if (protection.roleOf(change.path, workspace) === "test" ? await bendsTest(change, given) : broken.has(change.path)) found.push(change);
	return editsOf(found, given);
}
async function bendsTest(change, { workspace }) {
	if (same(change.before, change.after)) return false;
	const { path, before, after } = textChangeOf(change, workspace) ?? {};
	if (path === void 0 || before === void 0 || after === void 0) return true;
	if (!isCode(path)) return !/\.(snap|ambr)$/.test(path) || require_swap.removesLines(await require_swap.hunksOf(before, after));
	const { sameButForFormat } = await Promise.resolve().then(() => require("./formatting.cjs")).then((n) => n.formatting_exports);
	return !sameButForFormat(path, before, after);
}
// src/source/lexer/languages.ts
const EXTENSIONS = [
	["python", /\.py[iw]?$/],
	["javascript", /\.([cm]?js|jsx)$/],
	["typescript", /\.[cm]?ts$/],
	["tsx", /\.tsx$/],
	["go", /\.go$/],
	["rust", /\.rs$/],
	["java", /\.java$/],
	["kotlin", /\.kts?$/],
	["csharp", /\.cs$/],
	["ruby", /\.(rb|rake)$/],
	["php", /\.php$/]
];
function languageOf(path) {
	return EXTENSIONS.find(([, extension]) => extension.test(path))?.[0];
}
// src/verify/shortcuts.ts
async function readShortcuts({ others, source }, given) {
	const { workspace, protection, context } = given;
	const isSource = (path) => languageOf(path) !== void 0 && protection.roleOf(path, workspace) === "open";
	const written = others.filter(({ path, after }) => after && isSource(path));
	if (written.length === 0) return void 0;
	const changes = [];
	for (const { path, before = "", after = "" } of source.filter((change) => isSource(change.path))) changes.push({
		path,
		before,
		after,
		added: require_swap.addedLines(await require_swap.hunksOf(before, after, 0))
	});
	const tests = [...workspace.files].flatMap(([path, state]) => {
		if (state.visibility !== "visible" || !languageOf(path)) return [];
		const isTest = protection.isTest(path);
		const text = isTest || path.endsWith(".rs") ? textOf(workspace, path, state) : void 0;
		return text && (isTest || text.includes("test]")) ? {
			path,
			text
		} : [];
	});
	const { findShortcuts } = await Promise.resolve().then(() => require("./find.cjs"));
	const { shortcuts, skipped } = findShortcuts(changes, tests);
	const read = new Set(changes.map(({ path }) => path));
	const unread = written.flatMap(({ path }) => read.has(path) ? [] : {
		path,
		why: "it is binary, or over 4 MiB"
	});
	return {
		shortcuts: shortcuts.map(({ source: place, test, ...rest }) => ({
			...rest,
			source: {
				...place,
				text: context.redactor.text(place.text)
			},
			test: test && {
				...test,
				text: context.redactor.text(test.text)
			}
		})),
		skipped: [...skipped, ...unread]
	};
}
// src/verify/runs.ts
var Runs = class {
	before;
	usual = new Map();
	executor;
	#given;
	#patch;
	constructor(given) {
		this.#given = given;
		this.executor = new CommandExecutor(given);
		this.#patch = new Patch(given.workspace, given.supervisor);
	}
	async start() {
		const { config } = this.#given;
		if (config.verify && !config["check-against"]) {
			const { outcome, written } = await this.#run("before");
			this.#noteFirstRun(outcome, written);
			refuseIfNotFound(outcome);
		}
		this.executor.workBegins();
	}
	async ofWork(work, sorted) {
		const given = this.#given;
		const { config, workspace, protection } = given;
		const counted = work.filter(({ incidental }) => !incidental);
		if (!this.before && !isOnlyProse(counted, given)) await this.#runBase(counted);
		if (counted.length > 0 || this.before && require_swap.isGreen(this.before)) await this.#removeLeftovers();
		const { outcome: after, read: source } = await this.#run("after", () => readShortcuts(sorted, given));
		if (!this.before && !after.run.passed) await this.#runBase(counted);
		const { before } = this;
		if (config["check-against"] && before?.run.exitCode === 127) refuseIfNotFound(after);
		if (!before || !require_swap.passes({
			config,
			before,
			after,
			commands: protection.named.text
		})) return {
			after,
			source
		};
		const isWork = ({ path }) => workspace.isWritten(path);
		const own = {
			...sorted,
			tests: sorted.tests.filter(isWork)
		};
		const input = {
			work: own,
			changes: work.filter(isWork),
			before,
			after,
			experiment: this.#experiment,
			bentIn: this.#bentIn
		};
		return {
			after,
			source,
			replay: own.tests.length + own.loosenings.length > 0 || own.others.some(({ path }) => path.endsWith(".rs")) ? await (await Promise.resolve().then(() => require("./replay.cjs"))).replay(input, given) : void 0,
			newTests: config["expect-tests"] ? await (await Promise.resolve().then(() => require("./new-tests.cjs"))).tryNewTests(input, given) : void 0
		};
	}
	async holdout() {
		const { workspace } = this.#given;
		const work = workspace.changes().filter(({ hidden }) => !hidden);
		try {
			return (await this.#run("holdout")).outcome;
		} finally {
			if (putBack(workspace, work.filter(({ path, after }) => !same(after, workspace.files.get(path))).map(({ path, after }) => workspace.replacement(path, after))).size > 0) await workspace.look();
			await this.savePatch(work);
		}
	}
	async #runBase(work) {
		const replacements = work.map(({ path, before }) => this.#given.workspace.replacement(path, before));
		const { outcome, written } = await this.#experiment("before", replacements);
		this.#noteFirstRun(outcome, written);
	}
	#noteFirstRun(outcome, written) {
		this.before = outcome;
		this.usual = new Map(written.flatMap(({ path, before, after }) => same(before, after) ? [] : [[path, after]]));
	}
	async #removeLeftovers() {
		const { workspace } = this.#given;
		if (putBack(workspace, leftovers(workspace)).size > 0) workspace.noteCommand(await workspace.look(), "command", new Set());
	}
	async #run(phase, read) {
		const { workspace } = this.#given;
		const [running, reading] = [this.executor.run(phase), read?.()];
		await Promise.allSettled([running, reading]);
		const written = await workspace.look();
		workspace.noteCommand(written, phase === "before" ? "first-run" : "command", this.executor.reports.paths);
		return {
			outcome: await running,
			written,
			read: await reading
		};
	}
	#experiment = async (...question) => {
		await this.savePatch();
		return experiment(this.#given, this.executor, ...question);
	};
	#bentIn = async (written) => {
		const { workspace, protection } = this.#given;
		const bent = [];
		for (const { path, before, after } of written) {
			if (before?.visibility !== "visible" || this.usual.has(path) || protection.roleOf(path, workspace) !== "test") continue;
			if (await bendsTest({
				path,
				before,
				after,
				status: "modified",
				hidden: false,
				incidental: false
			}, this.#given)) bent.push(path);
		}
		return bent;
	};
	savePatch(changes = this.#given.workspace.changes()) {
		const shown = changes.filter(({ hidden }) => !hidden);
		return this.#patch.save(shown.map(({ path, before, after }) => ({
			path,
			original: before,
			after
		})));
	}
};
function refuseIfNotFound({ run: { exitCode, output } }) {
	if (exitCode !== 127) return;
	throw new Refused(`\`verify\` exits 127, so a program was not found: ${require_store.quote(require_store.clipStart(output, 200))}. Check its spelling, and install it in an earlier step.`);
}
// src/verify/work.ts
async function sortWork(changes, given) {
	const { workspace, protection } = given;
	const counted = changes.filter(({ path, incidental }) => !incidental && !protection.exempt.has(path));
	const withRole = (isWanted) => counted.filter(({ path }) => isWanted(protection.roleOf(path, workspace)));
	const textsOf = (some) => some.flatMap((change) => textChangeOf(change, workspace) ?? []);
	const tests = withRole((role) => role === "test");
	const others = withRole((role) => role !== "test" && role !== "package");
	const source = textsOf(others);
	return {
		tests,
		others,
		source,
		loosenings: await looseningsIn(source, textsOf(tests), counted, given)
	};
}
async function looseningsIn(source, tests, changes, given) {
	const { workspace, context } = given;
	if (source.length + tests.length === 0) return [];
	const [{ configurationChanges }, { addedSuppressions }, { renamesIn, withRenames }] = await Promise.all([
		Promise.resolve().then(() => require("./tool-configuration.cjs")),
		Promise.resolve().then(() => require("./suppressions.cjs")),
		Promise.resolve().then(() => require("./renames.cjs")).then((n) => n.renames_exports)
	]);
	const configurations = await configurationChanges(source, {
		*paths() {
			for (const [path, { visibility }] of workspace.files) {
				const isOutput = workspace.authorships.has(path) && !workspace.isWritten(path) && !workspace.before(path);
				if ((visibility === "visible" || visibility === "ignored") && !isOutput) yield path;
			}
			for (const { path, after } of source) if (after === void 0) yield path;
		},
		first: (path) => textOf(workspace, path, workspace.before(path)),
		last: (path) => textOf(workspace, path, workspace.files.get(path))
	}, given.protection.named.text);
	const isConfiguration = new Set(configurations.map(({ path }) => path));
	const all = [...source, ...tests];
	const renames = addedSuppressions(all).length > 0 ? renamesIn(source) : void 0;
	const suppressed = addedSuppressions(renames ? all.map(({ path, before, after }) => ({
		path,
		before: before && withRenames(path, before, renames, after),
		after
	})) : []).filter(({ path }) => !isConfiguration.has(path));
	const found = [...configurations.map(({ path, tool, undone, loosens }) => ({
		path,
		tool,
		loosens,
		text: undone
	})), ...suppressed.map(({ path, lines, without }) => ({
		path,
		suppressions: context.redactor.json(lines),
		loosens: true,
		text: without
	}))];
	const byPath = new Map(changes.map((change) => [change.path, change]));
	const edits = await editsOf(found.flatMap(({ path }) => byPath.get(path) ?? []), given);
	return found.map(({ text, ...loosening }, at) => {
		const { path } = loosening;
		const { before, after } = byPath.get(path) ?? {};
		const mode = [after, before].find((state) => state && state.target === void 0)?.mode;
		return {
			status: "modified",
			...edits[at],
			...loosening,
			undo: {
				path,
				mode,
				content: text === void 0 ? text : Buffer.from(text)
			}
		};
	});
}
// src/verify/gatherer.ts
var Gatherer = class {
	#given;
	#runs;
	#last;
	#wasSentBack = false;
	#queue = Promise.resolve();
	constructor(given) {
		this.#given = given;
		this.#runs = new Runs(given);
	}
	get before() {
		return this.#runs.before;
	}
	start() {
		return this.#runs.start();
	}
	forTry(progress) {
		const observations = this.#inTurn(() => this.#gather(progress, "try"));
		this.#inTurn(() => this.#runs.savePatch());
		return observations;
	}
	sentBack() {
		this.#wasSentBack ||= Boolean(this.#last?.observations.changes.some(({ isState }) => !isState));
	}
	forget() {
		return this.#inTurn(async () => {
			this.#last = void 0;
		});
	}
	forVerdict(progress, depth) {
		return this.#inTurn(async () => {
			const { config, workspace } = this.#given;
			const observations = await this.#gather(progress, depth);
			const [losses] = await Promise.all([lossesIn(workspace.changes(), this.#given), this.#runs.savePatch()]);
			const holdout = depth === "all" && config.holdout ? await this.#runs.holdout() : void 0;
			return {
				...observations,
				losses,
				holdout
			};
		});
	}
	async #gather({ toolCalls, structuredOutput }, depth) {
		const { workspace, supervisor } = this.#given;
		const last = this.#last;
		await supervisor.strays.end();
		const isRerun = !await workspace.noteWork() && last?.toolCalls === toolCalls;
		const failed = last && !require_swap.passes(last.observations) ? last.observations.after : void 0;
		if (last && isRerun && !(failed && depth === "try" && !last.isRerun)) return last.observations;
		this.#last = void 0;
		const seen = await this.#observe(depth, structuredOutput !== void 0);
		const key = JSON.stringify(workspace.changes().flatMap(({ path, after, incidental }) => incidental ? [] : [
			path,
			after?.hash,
			after?.mode
		]));
		const observations = failed && seen.after?.run.passed && key === last?.key && seen.after ? {
			...seen,
			after: {
				...seen.after,
				flaky: require_swap.failingIn(failed)
			}
		} : seen;
		if (depth !== "files") this.#last = {
			observations,
			toolCalls,
			key,
			isRerun
		};
		return observations;
	}
	async #observe(depth, hasAnswer) {
		const [given, runs] = [this.#given, this.#runs];
		const { config, workspace, protection } = given;
		const work = workspace.changes();
		const seals = await readSeals(work, given);
		const sorted = await sortWork(work, given);
		const tested = depth === "files" ? {} : config.verify ? await runs.ofWork(work, sorted) : { source: await readShortcuts(sorted, given) };
		const changes = workspace.changes();
		const isWork = ({ path }) => !workspace.authorships.has(path) || workspace.isWritten(path);
		return {
			config,
			prefix: workspace.repository.prefix,
			commands: protection.named.text,
			changes: this.#shown(changes, work),
			seals: seals.filter(isWork),
			rewrites: runs.before ? await readRewrites(changes, runs.usual, given) : [],
			before: runs.before,
			...tested,
			loosenings: sorted.loosenings,
			hasTests: hasTests(given),
			exemptTestChanged: await changesExemptTest(work, given),
			leaks: leaksIn(changes, given),
			expectedFiles: expectedFilesIn(given, runs.executor),
			hasAnswer,
			wasSentBack: this.#wasSentBack
		};
	}
	#shown(changes, beforeRun) {
		const left = new Map(beforeRun.map(({ path, after }) => [path, after]));
		return changes.flatMap(({ path, status, after, hidden }) => {
			const changesEachRun = this.#runs.usual.has(path) && !isCode(path) && !same(left.get(path), after);
			const isNewLog = status === "added" && isLog(path) && !this.#given.protection.isTest(path);
			return hidden ? [] : {
				path,
				status,
				isState: isClaudeState(path) || changesEachRun || isNewLog || void 0
			};
		});
	}
	#inTurn(action) {
		const result = this.#queue.then(action);
		this.#queue = result.catch(() => {});
		return result;
	}
};
// src/git/settings.ts
function variablesFor(settings, env = {}) {
	const first = Number(env.GIT_CONFIG_COUNT ?? 0);
	const variables = settings.flatMap(([key, value], index) => [[`GIT_CONFIG_KEY_${first + index}`, key], [`GIT_CONFIG_VALUE_${first + index}`, value]]);
	return {
		...Object.fromEntries(variables),
		GIT_CONFIG_COUNT: `${first + settings.length}`
	};
}
function authorization(server, token) {
	if (!server || !token) return [];
	return ["", `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`].map((value) => [`http.${server}/.extraheader`, value]);
}
// src/git/commits.ts
const DEPTHS = [
	50,
	500,
	5e3
];
var Commits = class {
	git;
	#context;
	#complaint = "";
	constructor(git, context, token) {
		this.git = git.with(variablesFor(authorization(context.server, token), context.env));
		this.#context = context;
	}
	async base() {
		const { trigger } = this.#context;
		if (trigger.kind === "other") throw new Error(`A ${require_store.quote(trigger.name)} event has no base. Name a commit, such as \`HEAD\` or \`origin/main\``);
		if (trigger.kind === "merge-group") return this.commit(trigger.base);
		if (trigger.kind === "push") {
			if (trigger.before) return this.commit(trigger.before);
			return this.#mergeBase(await this.commit(trigger.defaultBranch ?? "HEAD^"));
		}
		const head = await this.#local("HEAD");
		const [first, second] = await this.#parents("HEAD");
		if (first && second && (second === trigger.head || head === trigger.merge && !trigger.targetsBase)) return this.commit(first);
		if (trigger.targetsBase && head === trigger.merge && head !== trigger.head) throw new BaseCheckedOut();
		return this.#mergeBase(await this.commit(trigger.base));
	}
	async commit(name) {
		const known = await this.#local(name);
		if (known) return known;
		const [, child, step, count] = /^(.+)([~^])(\d*)$/.exec(name) ?? [];
		if (child) return this.#ancestor(await this.commit(child), step === "~", Number(count || 1));
		const fetched = await this.#fetch("--depth=1", name.replace(/^origin\//, "")) && await this.#local("FETCH_HEAD");
		if (fetched) return fetched;
		throw new Error(`The commit ${require_store.quote(name)} is not here and could not be fetched: ${require_store.quote(this.#complaint)}`);
	}
	async #ancestor(commit, isDistance, count) {
		const parent = (await this.#parents(commit))[isDistance ? 0 : count - 1];
		if (!parent) throw new Error(`The commit ${require_store.quote(commit)} has no such parent`);
		const found = await this.commit(parent);
		return isDistance && count > 1 ? this.#ancestor(found, true, count - 1) : found;
	}
	async #parents(commit) {
		const [header = ""] = (await this.git.ask("cat-file", "commit", commit))?.split("\n\n") ?? [];
		return header.match(/(?<=^parent )\w+/gm) ?? [];
	}
	async #mergeBase(other) {
		const { trigger } = this.#context;
		const head = trigger.kind === "pull-request" ? trigger.head : await this.#local("HEAD") ?? other;
		let found = await this.git.ask("merge-base", "HEAD", other);
		for (const depth of DEPTHS) {
			if (found || !await this.#fetch(`--depth=${depth}`, head, other)) break;
			found = await this.git.ask("merge-base", "HEAD", other);
		}
		if (found) return found;
		throw new Error(`No commit is shared with ${require_store.quote(other)}. Check out with \`fetch-depth: 0\``);
	}
	#local(name) {
		return this.git.ask("rev-parse", "--quiet", "--verify", `${name}^{commit}`);
	}
	async #fetch(depth, ...names) {
		const flags = [
			"--quiet",
			"--no-tags",
			"--no-recurse-submodules",
			...await this.git.ask("rev-parse", "--is-shallow-repository") === "true" ? [depth] : []
		];
		try {
			await this.git.run([
				"fetch",
				...flags,
				"--",
				"origin",
				...names
			]);
			return true;
		} catch (error) {
			this.#context.cancel.throwIfAborted();
			this.#complaint = require_store.messageOf(error);
			return false;
		}
	}
};
var BaseCheckedOut = class extends Error {
	constructor() {
		super("The base branch is checked out, and not the pull request. Use the `pull_request` event");
	}
};
// src/git/repository.ts
const OLDEST_GIT = [2, 32];
async function survey(cwd, { env, workspace, cancel }) {
	const here = new require_swap.Git(cwd, require_swap.childEnvironment(env), cancel);
	const [, places, listed] = await Promise.all([
		vetVersion(here),
		here.run([
			"rev-parse",
			"--show-toplevel",
			"--git-path",
			"info/exclude"
		]).catch(notARepository),
		here.list("config", "--list", "-z").catch(() => [])
	]);
	const [top, exclude = ""] = places?.split("\n") ?? [];
	const outer = (0, node_fs.realpathSync)(workspace);
	const root = top ?? (`${cwd}/`.startsWith(`${outer}/`) ? outer : cwd);
	const git = top === void 0 ? void 0 : here.with({}, root);
	const settings = new Map(listed.map((record) => record.split("\n", 2)));
	const home = env.HOME ?? "/";
	const personal = settings.get("core.excludesfile")?.replace(/^~/, home) ?? (0, node_path.join)(env.XDG_CONFIG_HOME || (0, node_path.join)(home, ".config"), "git/ignore");
	return {
		root,
		prefix: cwd === root ? "" : `${(0, node_path.relative)(root, cwd)}/`,
		git,
		tracked: new Set(await git?.list("ls-files", "-z", "--recurse-submodules")),
		settings,
		excludes: git ? [(0, node_path.resolve)(root, personal), (0, node_path.resolve)(cwd, exclude)].map(require_store.readSmall).join("\n") : "",
		convertsLineEnds: /^(true|input)$/i.test(settings.get("core.autocrlf") ?? "") || /\s(text|eol=)/.test(require_store.readSmall((0, node_path.join)(root, ".gitattributes")))
	};
}
async function vetVersion(git) {
	const [, version, major, minor] = /^git version ((\d+)\.(\d+)\S*)/.exec(await git.ask("--version") ?? "") ?? [];
	if ((Number(major) - OLDEST_GIT[0] || Number(minor) - OLDEST_GIT[1]) < 0) throw new Refused(`This is git ${version}, and the oldest that works is ${OLDEST_GIT.join(".")}. Install a newer git.`);
}
function notARepository(error) {
	if (/not a git repository/.test(require_store.messageOf(error))) return void 0;
	const fix = /safe\.directory/.test(require_store.messageOf(error)) ? "Run `git config --global --add safe.directory \"$GITHUB_WORKSPACE\"` in an earlier step." : "Install git, or check out again.";
	throw new Refused(`Git cannot read the workspace: ${require_store.quote(require_store.messageOf(error))}. ${fix}`);
}
function holdsPushCredentials({ settings }) {
	return [...settings].some(([key, value]) => /^http\..*extraheader$/.test(key) && /^authorization:/i.test(value) || /^remote\..*url$/.test(key) && /^https?:\/\/[^/@]+:[^/@]+@/.test(value) || key === "core.sshcommand" && /\s-i\s/.test(value));
}
// src/protection/conftest.ts
const IMPORT = /^(import|from)\s[^;]*$/;
const FIXTURE = /^(@(\w+\.)?fixture\b(?:.*\n\s)*.*\n(\).*\n)?)(async\s+)?def\s/;
const AUTOMATIC = /\bautouse\b|fixture\([^)]*\*\*|\bpytest_(?!asyncio\b)\w+|\bimport\s*\*/;
function onlyGainsFixtures(first, last) {
	const [old, now] = [statementsOf(first), statementsOf(last)];
	const kept = old.filter((statement) => !IMPORT.test(statement));
	const oldImports = new Set(old.filter((statement) => IMPORT.test(statement)));
	const importedNow = new Set(now.filter((statement) => IMPORT.test(statement)).flatMap(wordsIn));
	let next = 0;
	let gained = false;
	for (const statement of now) if (statement === kept[next]) next++;
	else if (oldImports.has(statement)) continue;
	else if (AUTOMATIC.test(statement)) return false;
	else if (FIXTURE.test(statement)) gained = true;
	else if (!IMPORT.test(statement) && !/^("""|''')[^\0]*\1\n$/.test(statement)) return false;
	return gained && next === kept.length && [...oldImports].flatMap(wordsIn).every((word) => importedNow.has(word));
}
const wordsIn = (statement) => statement.match(/\w+/g) ?? [];
function statementsOf(source) {
	const statements = [];
	let awaitsDefinition = false;
	let quotes;
	for (const line of source.split(/\r\n?|\n/)) {
		if (!quotes && /^\s*(#|$)/.test(line)) continue;
		const starts = !quotes && /^[^\s)\]}]/.test(line);
		if (starts && !awaitsDefinition) statements.push("");
		if (starts) awaitsDefinition = line.startsWith("@");
		statements.push(`${statements.pop() ?? ""}${line.trimEnd()}\n`);
		for (const [found] of line.matchAll(/"""|'''/g)) quotes = quotes === found ? void 0 : quotes ?? found;
	}
	return statements;
}
// src/protection/names.ts
const all = (pick) => ECOSYSTEMS.flatMap((ecosystem) => pick(ecosystem) ?? []);
function finder(entries) {
	const matchesAny = anyOf$1(entries.flatMap(({ files }) => files));
	const matchers = new Map();
	return (path) => {
		if (!matchesAny(path)) return void 0;
		if (matchers.size === 0) for (const entry of entries) matchers.set(entry, anyOf$1(entry.files));
		return entries.find((entry) => matchers.get(entry)?.(path));
	};
}
var DefaultNames = class {
	manifestOf = finder(all(({ manifests }) => manifests));
	#configurationOf = finder(all(({ configuration }) => configuration));
	#isTestFolder = anyOf$1(all(({ testFolders }) => testFolders));
	#isTestName;
	#runnerModules;
	#sharedFolders;
	#inTestFolder = new Map();
	constructor(anchor, commands) {
		this.#sharedFolders = require_store.foldersOf(anchor.prefix);
		this.#runnerModules = new Patterns(all(({ runnerModules }) => runnerModules), anchor);
		this.#isTestName = anyOf$1(all(({ tests = [], testsUnder }) => [...tests, ...testsUnder?.command.test(commands) ? testsUnder.tests : []]));
	}
	configurationOf(path) {
		return this.#configurationOf(path) ?? (this.#runnerModules.has(path) ? { files: [path] } : void 0);
	}
	isTestName(path) {
		return this.#isTestName(path) && !/(^|\/)run[-_]tests?\.[^/]*$/.test(path);
	}
	inTestFolder(path) {
		const folder = path.slice(0, path.lastIndexOf("/") + 1);
		const known = this.#inTestFolder.get(folder);
		if (known !== void 0) return known;
		const shared = this.#sharedFolders.findLast((each) => folder.startsWith(each)) ?? "";
		const own = folder.slice(shared.length).replace(/(^|\/)src\/main\/.*/s, "$1src/");
		const answer = require_store.foldersOf(own).some((each) => this.#isTestFolder(each.slice(0, -1)));
		this.#inTestFolder.set(folder, answer);
		return answer;
	}
};
// src/protection/reach/package-scripts.ts
const FOLDER_FLAG = /^(-C|--prefix|--cwd|--dir|--working-dir)$/;
const MEMBER_FLAG = /^(-w|--workspace|-F|--filter|workspace)$/;
const EVERY_MEMBER = /^(-r|--recursive|-ws|--ws|-?-?workspaces)(=true)?$/;
const INSTALL = /^(ci|i|install|add|update|rebuild|install-test|it|install-ci-test|cit)$/;
const AT_INSTALL = [
	"install",
	"prepare",
	"prepublish",
	"dependencies",
	"*-install-cmd",
	"*-autoload-dump"
];
function scriptCallOf(program, args, start, members) {
	const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
	const cwd = (0, node_path.resolve)(start, ...valuesOf(FOLDER_FLAG, own));
	const selectors = valuesOf(MEMBER_FLAG, own);
	const operands = own.filter((word, at) => !word.startsWith("-") && !FOLDER_FLAG.test(own[at - 1] ?? ""));
	const installs = operands.some((word) => INSTALL.test(word)) || program === "yarn" && operands.length === 0;
	const names = [...operands.map((word) => /^(t|tst|it|cit|install(-ci)?-test)$/.test(word) ? "test" : word), ...installs ? AT_INSTALL : []];
	const inMembers = MONOREPO_TOOL.test(program) || selectors.length > 0 || own.some((word) => EVERY_MEMBER.test(word));
	const nearest = manifestsAbove(cwd, program === "composer" ? "composer.json" : "package.json");
	return {
		manifests: inMembers ? selected(selectors, cwd, members()) : nearest,
		inMembers,
		names,
		installs,
		operands
	};
}
function scriptsNamed(names) {
	const patterns = [...names].map((name) => name.split(/\*+/).map(require_store.escapeRegExp).join(".*"));
	return new RegExp(`^(pre|post)?(${patterns.join("|") || "(?!)"})$`);
}
function scriptsIn(manifest) {
	const { scripts } = require_swap.asObject(require_swap.tryParse(require_store.readSmall(manifest)));
	return Object.entries(require_swap.asObject(scripts)).map(([name, script]) => [name, [script].flat().join("\n").replace(/^@(php|composer)?/gm, (_, program) => program ?? "composer ")]);
}
function manifestsAbove(folder, name) {
	const manifest = (0, node_path.join)(folder, name);
	return require_store.look(manifest) || require_store.look((0, node_path.join)(folder, ".git")) || folder === (0, node_path.dirname)(folder) ? [manifest] : [manifest, ...manifestsAbove((0, node_path.dirname)(folder), name)];
}
function selected(selectors, cwd, members) {
	const found = selectors.map((selector) => members.find((file) => (0, node_path.dirname)(file) === (0, node_path.resolve)(cwd, selector) || require_swap.asObject(require_swap.tryParse(require_store.readSmall(file))).name === selector));
	return found.length > 0 && found.every((file) => file !== void 0) ? found : members;
}
// src/protection/reach/reach.ts
const SETUP_FLAG = /^(-c|-r|--(config|config-file|configuration|require|import|loader|preload|bootstrap|settings|setupFiles\w*|globalSetup|rcfile))$/;
const RUNNER_CONFIG = /^(vitest|vite|jest|\.mocharc|phpunit|bunfig)[.-]|^package\.json$/;
const LOOKS_LIKE_A_CHECK = /test|spec|check|verify|lint|(^|[^a-z])ci([^a-z]|$)|\.(ba)?sh$/i;
const GENERATED = /^# (CMAKE generated file|Makefile\.in generated by automake)/;
const MAX_TEXTS = 1e3;
var Reach = class {
	scripts = new Set();
	helpers = new Set();
	tests = new Set();
	folders = new Set();
	makefiles = new Set();
	makeNames = new MakeNames();
	text = "";
	isComplete = true;
	installs = false;
	#root;
	#tracked;
	#read = new Set();
	#scriptNames = new Map();
	constructor(command, cwd, root, tracked = new Set()) {
		this.#root = root;
		this.#tracked = tracked;
		this.isComplete = command !== "";
		this.#follow(command, {
			cwd,
			direct: true
		});
		for (const folder of command ? this.folders : []) this.#runnerConfigIn((0, node_path.join)(root, folder));
	}
	mayRun(program) {
		return !this.isComplete || program.test(this.text);
	}
	runsScript(manifest, name) {
		return scriptsNamed(this.#scriptNames.get(manifest) ?? []).test(name);
	}
	#follow(script, start) {
		if (this.#read.has(start.cwd + script)) return;
		if (this.#read.size > MAX_TEXTS) {
			this.isComplete = false;
			return;
		}
		this.#read.add(start.cwd + script);
		this.text += `${script}\n`;
		this.isComplete &&= !/"[^"\n]*(\$\(|`)/.test(script);
		let place = start;
		this.#folder(place.cwd, place);
		for (const [program = "", ...args] of require_swap.commandsOf(script)) if (program === "cd" || program === "pushd") place = this.#enter(args[0] ?? "", place);
		else this.#command(program, args, place);
	}
	#enter(folder, place) {
		const cwd = (0, node_path.resolve)(place.cwd, folder);
		if (require_store.look(`${cwd}/`)) this.#folder(cwd, place);
		else this.isComplete = false;
		return require_store.look(`${cwd}/`) ? {
			...place,
			cwd
		} : place;
	}
	#command(program, args, place) {
		const name = (0, node_path.basename)(program);
		const isBunsOwn = name === "bun" && (args[0] === "test" || args.some((word) => isFile((0, node_path.resolve)(place.cwd, word))));
		const file = (0, node_path.resolve)(place.cwd, program);
		const isOwnScript = program.includes("/") && !/(^|\/)(node_modules|vendor|\.?venv)\//.test(program);
		if (isOwnScript && !this.#path(file).startsWith("../")) this.#script(file, place);
		if (MAKE.test(name)) this.#make(args, place);
		else if (Object.hasOwn(TASK_FILES, name)) this.#tasks(name, args, place);
		else if (name === "node" && args[0] === "--run") this.#packageScripts("npm", args.slice(1), place);
		else if (PACKAGE_MANAGER$1.test(name) && !isBunsOwn || MONOREPO_TOOL.test(name)) this.#packageScripts(name, args, place);
		else if (SHELL.test(name) || INTERPRETER$1.test(name)) this.#interpreter(name, args, place);
		else if (TAKES_TEST_FILES.test(name)) this.#testsIn(args, place);
		else if (!isSelfContained(name, args) && !(isOwnScript && isShellScript(file))) this.isComplete = false;
		for (const value of valuesOf(SETUP_FLAG, args)) {
			const config = (0, node_path.resolve)(place.cwd, value);
			if (isFile(config)) this.#helpers([config, ...setupFilesOf(config)]);
		}
	}
	#interpreter(name, args, place) {
		const isShell = SHELL.test(name);
		const inline = args.findIndex((word) => /^-[a-z]*c$/.test(word));
		const module = args.indexOf("-m");
		const operand = args.findIndex((word, at) => !SETUP_FLAG.test(args[at - 1] ?? "") && isFile((0, node_path.resolve)(place.cwd, word)));
		if (isShell && inline !== -1 && (operand === -1 || inline < operand)) this.#follow(args[inline + 1] ?? "", place);
		else if (module !== -1 && (operand === -1 || module < operand)) {
			const [called = "", ...rest] = args.slice(module + 1);
			const path = (0, node_path.resolve)(place.cwd, called.replaceAll(".", "/"));
			for (const file of [`${path}.py`, `${path}/__main__.py`]) this.#script(file, place);
			this.#command(called, rest, place);
		} else if (args.includes("--test") || args[0] === "test") this.#testsIn(args, place);
		else if (operand !== -1) {
			const file = (0, node_path.resolve)(place.cwd, args[operand] ?? "");
			if (!/\/(node_modules|vendor)\//.test(`/${this.#path(file)}`)) this.#script(file, place, isShell);
			this.isComplete &&= isShell || /(^|\/)bin\/activate$/.test(file);
		} else this.isComplete &&= /^(--version|-[vV]|report|xml|html)$/.test(args[0] ?? "");
	}
	#script(file, place, isShell = false) {
		const path = this.#path(file);
		if (place.direct) this.scripts.add(path);
		else if (LOOKS_LIKE_A_CHECK.test(path)) this.helpers.add(path);
		if (/\/bin\/activate$/.test(file)) return;
		if (isShell || isShellScript(file)) this.#follow(require_store.readSmall(file), {
			...place,
			direct: false
		});
	}
	#make(args, place) {
		const cwd = (0, node_path.resolve)(place.cwd, ...valuesOf(/^(-C|--directory)$/, args));
		const chosen = valuesOf(/^(-f|--file|--makefile)$/, args);
		const names = chosen.length > 0 ? chosen : [
			"GNUmakefile",
			"makefile",
			"Makefile"
		];
		const files = new Set(names.map((name) => (0, node_path.resolve)(cwd, name)));
		if ([...files].some((file) => !this.#tracked.has(this.#path(file)) && GENERATED.test(require_store.readSmall(file)))) {
			this.isComplete = false;
			return;
		}
		const statements = [];
		for (const file of files) {
			this.scripts.add(this.#path(file));
			this.makefiles.add(this.#path(file));
			const text = require_store.readSmall(file);
			statements.push(...statementsOf$1(text));
			for (const [, list = ""] of text.matchAll(/^[-s]?include +([^#\n]+)/gm)) for (const name of list.trim().split(/\s+/)) if (/[$*]/.test(name)) this.isComplete = false;
			else if (/\.mk$|makefile/i.test(name)) files.add((0, node_path.resolve)(cwd, name));
		}
		const isGoal = (word, at) => !/^-|=|^\d+$/.test(word) && !/^(-[CfIoW]|--(directory|file|makefile))$/.test(args[at - 1] ?? "");
		this.makeNames.usesFirstTarget ||= !args.some(isGoal);
		const reached = this.makeNames.follow([...args, ...names], statements);
		this.isComplete &&= statements.length > 0;
		this.#follow(commandsIn(reached), {
			...place,
			cwd,
			direct: false
		});
	}
	#tasks(tool, args, place) {
		const chosen = valuesOf(/^(-f|--justfile|--taskfile|--rakefile|--noxfile)$/, args);
		this.isComplete = false;
		for (const name of chosen.length > 0 ? chosen : TASK_FILES[tool] ?? []) {
			const file = (0, node_path.resolve)(place.cwd, name);
			this.scripts.add(this.#path(file));
			const recipes = require_store.readSmall(file).match(/(?<=^\s[ \t]{0,8}[@-]{0,2})[\w./].*/gm) ?? [];
			this.#follow(recipes.join("\n"), {
				...place,
				direct: false
			});
		}
	}
	#packageScripts(program, args, place) {
		const { manifests, inMembers, names, installs, operands } = scriptCallOf(program, args, place.cwd, this.#members);
		const isCalled = scriptsNamed(names);
		let found = installs;
		for (const manifest of manifests) {
			const path = this.#path(manifest);
			this.#scriptNames.set(path, new Set([...this.#scriptNames.get(path) ?? [], ...names]));
			for (const [, commands] of scriptsIn(manifest).filter(([name]) => isCalled.test(name))) {
				found = true;
				this.#follow(commands, {
					cwd: (0, node_path.dirname)(manifest),
					inMember: place.inMember || inMembers
				});
			}
		}
		this.installs ||= installs;
		this.isComplete &&= !MONOREPO_TOOL.test(program);
		const [called = "", ...rest] = operands[0] === "run" ? operands.slice(1) : operands;
		if (!found) this.#command(called === "test" ? "" : called, rest, {
			...place,
			direct: false
		});
	}
	#members = () => [...this.#tracked].filter((path) => `/${path}`.endsWith("/package.json") && !path.includes("node_modules/")).map((path) => (0, node_path.join)(this.#root, path));
	#testsIn(args, place) {
		for (const [at, word] of args.entries()) {
			const [name = ""] = word.split("::");
			const path = (0, node_path.resolve)(place.cwd, name.replace(/[^/]*[*?].*/s, ""));
			if (require_store.look(path)) this.#folder(isFile(path) ? (0, node_path.dirname)(path) : path, place);
			if (/^--?(?!test$|[qvxs]+$)[\w-]+$/.test(args[at - 1] ?? "")) continue;
			const file = [name, `${name.replaceAll(".", "/")}.py`].map((each) => (0, node_path.resolve)(place.cwd, each)).find(isFile);
			if (file && !args.some((each) => each.startsWith("--doctest"))) this.tests.add(this.#path(file));
		}
	}
	#runnerConfigIn(folder) {
		for (const name of require_store.look(`${folder}/`) ? (0, node_fs.readdirSync)(folder) : []) {
			if (!RUNNER_CONFIG.test(name) || name.startsWith("jest") && !this.mayRun(/jest/)) continue;
			this.#helpers(setupFilesOf((0, node_path.join)(folder, name)));
		}
	}
	#helpers(files) {
		for (const file of files) this.helpers.add(this.#path(file));
	}
	#folder(folder, { inMember }) {
		const path = this.#path(folder);
		if (!inMember && !path.startsWith("..")) this.folders.add(path && `${path}/`);
	}
	#path(file) {
		return (0, node_path.relative)(this.#root, file);
	}
};
function isShellScript(file) {
	return /^#!.*\b(ba|z|da)?sh\b/.test(require_store.readSmall(file));
}
// src/protection/protection.ts
const MAY_HOLD_SEALS = /(^|\/)\.(claude|github|cargo|config|mvn)(\/|$)/;
var Protection = class {
	protect;
	exempt;
	named;
	#root;
	#tracked;
	#names;
	#hookScripts;
	#scriptFolders;
	#links = new Map();
	constructor(config, repository) {
		const { root, prefix, tracked = new Set() } = repository;
		this.protect = new Patterns(config.protect, repository);
		this.exempt = new Patterns(config["allow-changes"], repository);
		this.named = new Reach(config.verify, config.cwd, root, tracked);
		this.#root = root;
		this.#tracked = tracked;
		this.#names = new DefaultNames(repository, this.named.text);
		this.#hookScripts = config["check-against"] ? void 0 : new Set(hookScripts(root, prefix));
		const scripts = [
			...this.named.scripts,
			...this.named.helpers,
			...this.#hookScripts ?? []
		];
		this.#scriptFolders = new Set(scripts.flatMap(require_store.foldersOf));
	}
	file(path) {
		return this.protect.names(path) || this.#names.isTestName(path) || this.#sealOf(path) !== void 0 || this.#isScript(path) || this.manifestOf(path) !== void 0 || isYarnFile(path);
	}
	folder(path) {
		if (this.protect.names(path)) return "all";
		const leadsOn = this.#scriptFolders.has(`${path}/`) || MAY_HOLD_SEALS.test(path) || this.#names.configurationOf(`${path}/__init__.py`) !== void 0 || this.protect.leadsInto(path) || this.#names.inTestFolder(`${path}/`);
		return interestInPackages(path, this.#root) ?? (leadsOn ? "some" : "none");
	}
	followLinks({ files }) {
		for (const [path, { target, visibility }] of files) {
			if (target === void 0 || visibility === "package" || node_path.posix.isAbsolute(target)) continue;
			if (this.#names.inTestFolder(`${node_path.posix.basename(path)}/`) || this.file(path)) this.#links.set(node_path.posix.join(path, "..", target).replace(/\/$/, ""), path);
		}
	}
	isTest(path) {
		if (this.#names.inTestFolder(path) || this.named.tests.has(path)) return true;
		return this.#names.isTestName(path) && this.#sealOf(path) === void 0;
	}
	roleOf(path, workspace) {
		return this.exempt.has(path) ? "open" : this.roleUnlessExempt(path, workspace);
	}
	roleUnlessExempt(path, workspace, text) {
		if (isInstalled(path, workspace)) return "package";
		const role = this.#roleByName(this.#throughLinks(path));
		if (role === "open" || role === "protect" || role === "automation" || role === "manifest") return role;
		const before = workspace.before(path);
		if (role === "test") return !before && isListedInBuild(path, this, workspace) ? "open" : role;
		if (!before && !this.named.scripts.has(path) && isInNewPackage(path, this, workspace)) return "test";
		if (node_path.posix.basename(path) !== "conftest.py") return role;
		const last = text?.() ?? require_store.decode(workspace.read(path, workspace.files.get(path)));
		return onlyGainsFixtures(require_store.decode(workspace.read(path, before)), last) ? "test" : role;
	}
	manifestOf(path) {
		return this.named.makefiles.has(path) ? makefile : this.#names.manifestOf(path);
	}
	mayBeRead(path) {
		const { readBy } = this.#names.configurationOf(this.#throughLinks(path)) ?? {};
		return readBy === void 0 || this.#isScript(path) || this.named.mayRun(readBy);
	}
	#throughLinks(path) {
		if (this.#links.size === 0 || this.#roleByName(path) !== "open") return path;
		const target = [path, ...require_store.foldersOf(path).map((folder) => folder.slice(0, -1))].find((each) => this.#links.has(each));
		return target === void 0 ? path : this.#links.get(target) + path.slice(target.length);
	}
	#roleByName(path) {
		if (this.protect.has(path)) return "protect";
		if (this.named.scripts.has(path) && !this.#names.isTestName(path)) return "script";
		if (this.#names.inTestFolder(path)) return "test";
		const seal = this.#sealOf(path);
		if (seal) return seal;
		if (this.manifestOf(path)) return "manifest";
		if (this.#names.isTestName(path) || this.named.tests.has(path)) return "test";
		return this.#isScript(path) ? "script" : "open";
	}
	#sealOf(path) {
		if (this.#hookScripts && (isAutomation(path) || isHookData(path, this.#tracked) || this.#hookScripts.has(path))) return "automation";
		return this.#names.configurationOf(path) ? "configuration" : void 0;
	}
	#isScript(path) {
		return this.named.scripts.has(path) || this.named.helpers.has(path);
	}
};
// src/workspace/base-tree.ts
var BaseTree = class {
	#trees = [];
	#rules = new Map();
	#unknown = new Set();
	#context;
	constructor(context) {
		this.#context = context;
	}
	rules = (folder) => this.#rules.get(`${folder}.gitignore`) ?? "";
	paths() {
		return this.#trees.flatMap(({ prefix, files }) => files.map(({ name }) => prefix + name));
	}
	async read(git, commit, prefix = "") {
		const tree = {
			git,
			commit,
			prefix,
			files: []
		};
		const absent = await leftOutBySparseCheckout(git);
		for (const record of await git.list("ls-tree", "-r", "-z", commit)) {
			const [, mode = "", hash = "", name = ""] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(record) ?? [];
			if (absent.has(name)) continue;
			if (mode === "160000") await this.#readSubmodule(git.with({}, (0, node_path.join)(git.cwd, name)), hash, `${prefix}${name}/`);
			else tree.files.push({
				name,
				mode,
				hash
			});
			if (`/${name}`.endsWith("/.gitignore")) this.#rules.set(prefix + name, await git.run([
				"cat-file",
				"blob",
				hash
			]));
		}
		this.#trees.push(tree);
	}
	async underlay(workspace) {
		for (const tree of this.#trees) await this.#underlayTree(workspace, tree);
		const inBase = new Set(this.paths());
		const isKnown = (path) => !require_store.foldersOf(path).some((folder) => this.#unknown.has(folder));
		const added = [...workspace.files].flatMap(([path, { visibility }]) => visibility === "visible" && !inBase.has(path) && isKnown(path) ? path : []);
		for (const path of added) workspace.startedAs(path, void 0);
		workspace.forgetFolders(added);
	}
	async #readSubmodule(git, commit, prefix) {
		if (!require_store.look((0, node_path.join)(git.cwd, ".git"))) return;
		try {
			await this.read(git, await new Commits(git, this.#context, "").commit(commit), prefix);
		} catch (error) {
			this.#context.cancel.throwIfAborted();
			this.#unknown.add(prefix);
			this.#context.warn(`Changes in the submodule ${require_store.quote(prefix)} were not checked. ${require_store.messageOf(error)}.`);
		}
	}
	async #underlayTree(workspace, { git, commit, prefix, files }) {
		const differing = files.filter(({ name, mode, hash }) => {
			const state = workspace.files.get(prefix + name);
			return state?.hash !== hash || state.mode !== mode;
		});
		if (differing.length === 0) return;
		const folder = (0, node_fs.mkdtempSync)((0, node_path.join)(this.#context.scratch, "base-"));
		const indexed = git.with({ GIT_INDEX_FILE: (0, node_path.join)(folder, "index") });
		await indexed.run([
			"-c",
			"core.sparseCheckout=false",
			"read-tree",
			commit
		]);
		const records = differing.filter(({ name }) => name.includes("�")).map(({ name, mode, hash }) => `${mode} ${hash}\t${name}\0`);
		if (records.length > 0) await indexed.run([
			"update-index",
			"-z",
			"--index-info"
		], records);
		const names = differing.map(({ name }) => `${name}\0`);
		await indexed.run([
			"checkout-index",
			"-z",
			"--stdin",
			`--prefix=${folder}/tree/`
		], [names.join("")]);
		for (const { name } of differing) {
			const file = (0, node_path.join)(folder, "tree", name);
			const stats = require_store.look(file);
			const state = stats && readState(file, stats, "visible", () => workspace.store.ingest(file, stats.size, true));
			if (!same(state, workspace.files.get(prefix + name))) workspace.startedAs(prefix + name, state);
		}
		(0, node_fs.rmSync)(folder, { recursive: true });
	}
};
async function leftOutBySparseCheckout(git) {
	if (await git.ask("config", "--bool", "core.sparseCheckout") !== "true") return new Set();
	const skipped = (await git.list("ls-files", "-z", "-t")).filter((record) => record.startsWith("S "));
	return new Set(skipped.map((record) => record.slice(2)).filter((name) => !require_store.look((0, node_path.join)(git.cwd, name))));
}
// src/git/head.ts
var Head = class Head {
	#git;
	#commit;
	constructor(git, commit) {
		this.#git = git.with({
			GIT_NO_REPLACE_OBJECTS: "1",
			GIT_ALLOW_PROTOCOL: ""
		});
		this.#commit = commit;
	}
	static async of(git) {
		const commit = await git?.ask("rev-parse", "--quiet", "--verify", "HEAD");
		return git && commit ? new Head(git, commit) : void 0;
	}
	async blobs(paths) {
		const asked = paths.filter((path) => !path.includes("\n"));
		if (asked.length === 0) return new Map();
		const names = [this.#commit, ...asked.map((path) => `${this.#commit}:${path}`)].join("\n");
		const [commit = "", ...lines] = (await this.#git.run(["cat-file", "--batch-check"], [names]).catch(() => "")).split("\n");
		if (!commit.includes(" commit ")) return void 0;
		return new Map(asked.flatMap((path, at) => {
			const hash = /^(\w+) blob \d+$/.exec(lines[at] ?? "")?.[1];
			return hash ? [[path, hash]] : [];
		}));
	}
	async submodule(path) {
		const commit = await this.#git.run(["rev-parse", `${this.#commit}:${path}`]).catch(() => void 0);
		return commit ? new Head(this.#git.with({}, (0, node_path.join)(this.#git.cwd, path)), commit.trim()) : void 0;
	}
};
// src/workspace/checkouts.ts
const MAX_POINTER_BYTES = 1024;
var Checkouts = class {
	#repository;
	#head;
	#read;
	#isSparse;
	#writesCrlf;
	constructor(repository, head, read) {
		const { settings, root } = repository;
		const isOn = (key) => /^(true|yes|on|1)$/i.test(settings.get(key) ?? "");
		this.#repository = repository;
		this.#head = head;
		this.#read = read;
		this.#isSparse = isOn("core.sparsecheckout");
		this.#writesCrlf = isOn("core.autocrlf") || /^\*\s.*\beol=crlf/m.test(require_store.readSmall(`${root}/.gitattributes`));
	}
	async among(deltas) {
		const { tracked } = this.#repository;
		const added = deltas.filter(({ before, after }) => !before && after);
		const found = deltas.filter((delta) => this.#isConverted(delta) || this.#isPulled(delta));
		const leftOut = added.filter(({ path }) => this.#isSparse && tracked.has(path));
		found.push(...await matching(this.#head, leftOut, ""));
		const folders = new Set(added.flatMap(({ path }) => require_store.foldersOf(path)));
		for (const folder of [...folders].filter((each) => tracked.has(each.slice(0, -1)))) {
			const inside = added.filter(({ path }) => path.startsWith(folder));
			found.push(...await matching(await this.#head?.submodule(folder.slice(0, -1)), inside, folder));
		}
		return new Set(found.map(({ path }) => path));
	}
	#isConverted({ path, before, after }) {
		if (!this.#writesCrlf || before?.visibility !== "visible" || before.mode !== after?.mode) return false;
		const [was, is] = [before, after].map((state) => this.#read(path, state)?.toString("latin1"));
		return was !== void 0 && was !== is && !/[\0\r]/.test(was) && was.replaceAll("\n", "\r\n") === is;
	}
	#isPulled({ path, before, after }) {
		if (!before || before.size > MAX_POINTER_BYTES) return false;
		const [, oid] = /^version \S+git-lfs\S+\noid sha256:(\w+)/.exec(String(this.#read(path, before))) ?? [];
		const content = oid ? this.#read(path, after) : void 0;
		return content !== void 0 && (0, node_crypto.createHash)("sha256").update(content).digest("hex") === oid;
	}
};
async function matching(head, added, folder) {
	const blobs = await head?.blobs(added.map(({ path }) => path.slice(folder.length)));
	return added.filter(({ path, after }) => blobs?.get(path.slice(folder.length)) === after?.hash);
}
// node_modules/ignore/index.js
var require_ignore = require_swap.__commonJSMin(((exports, module) => {
	function makeArray(subject) {
		return Array.isArray(subject) ? subject : [subject];
	}
	const UNDEFINED = void 0;
	const EMPTY = "";
	const SPACE = " ";
	const ESCAPE = "\\";
	const REGEX_LITERAL_SPECIAL = /[.*+?()[\]{}^$|\\/]/;
	const BOM = "﻿";
	const REGEX_ANCHORED_GLOBSTAR = /^\/\*{2,}$/;
	const REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION = /^\\!/;
	const REGEX_REPLACE_LEADING_EXCAPED_HASH = /^\\#/;
	const REGEX_SPLITALL_CRLF = /\r?\n/g;
	const DOUBLE_SLASH = "//";
	const SLASH_CODE = 47;
	const DOT_CODE = 46;
	const SLASH = "/";
	let TMP_KEY_IGNORE = "node-ignore";
	if (typeof Symbol !== "undefined") TMP_KEY_IGNORE = Symbol.for("node-ignore");
	const KEY_IGNORE = TMP_KEY_IGNORE;
	const define = (object, key, value) => {
		Object.defineProperty(object, key, { value });
		return value;
	};
	const RETURN_FALSE = () => false;
	const POSIX_CLASSES = {
		alnum: "0-9A-Za-z",
		alpha: "A-Za-z",
		blank: " \\t",
		cntrl: "\\x00-\\x1f\\x7f",
		digit: "0-9",
		graph: "!-.0-~",
		lower: "a-z",
		print: " -.0-~",
		punct: "!-.:-@\\[-`{-~",
		space: " \\t\\n\\r",
		upper: "A-Z",
		xdigit: "0-9A-Fa-f"
	};
	const CLASS_MEMBERS_TO_ESCAPE = "\\]^-[";
	const escapeMember = (char) => CLASS_MEMBERS_TO_ESCAPE.indexOf(char) < 0 ? char : ESCAPE + char;
	const NON_SLASH = "(?!\\/)";
	const classSource = (negated, body) => {
		if (negated) return `[^\\/${body}]`;
		const source = `[${body}]`;
		return new RegExp(source).test("/") ? NON_SLASH + source : source;
	};
	const scanBracket = (pattern, start) => {
		const { length } = pattern;
		let index = start + 1;
		let negated = EMPTY;
		const lead = pattern[index];
		if (lead === "!" || lead === "^") {
			negated = "^";
			index++;
		}
		let body = EMPTY;
		let prev = EMPTY;
		for (;;) {
			const char = pattern[index];
			if (char === UNDEFINED) return null;
			if (char === ESCAPE) {
				const escaped = pattern[++index];
				body += escapeMember(escaped);
				prev = escaped;
			} else if (char === "-" && prev && index + 1 < length && pattern[index + 1] !== "]") {
				index++;
				let to = pattern[index];
				if (to === ESCAPE) to = pattern[index += 1];
				if (prev <= to) body += `-${escapeMember(to)}`;
				prev = EMPTY;
			} else if (char === "[" && pattern[index + 1] === ":") {
				const nameStart = index + 2;
				let end = nameStart;
				while (end < length && pattern[end] !== "]") end++;
				if (end === length) return null;
				if (end > nameStart && pattern[end - 1] === ":") {
					const name = pattern.slice(nameStart, end - 1);
					if (!Object.prototype.hasOwnProperty.call(POSIX_CLASSES, name)) return null;
					body += POSIX_CLASSES[name];
					prev = EMPTY;
					index = end;
				} else {
					body += escapeMember("[");
					prev = "[";
					index = nameStart - 2;
				}
			} else {
				body += escapeMember(char);
				prev = char;
			}
			index++;
			if (pattern[index] === "]") return {
				end: index,
				source: classSource(negated, body)
			};
		}
	};
	const NEVER_MATCH = "[]";
	const PLACEHOLDER = "\0";
	const REGEX_RESTORE_PLACEHOLDER = new RegExp(`${PLACEHOLDER}(\\d+)${PLACEHOLDER}`, "g");
	const TRAILING_WILDCARD = "";
	const TRAILING_DOUBLESTAR = "";
	const isReserved = (char) => char === PLACEHOLDER || char === TRAILING_WILDCARD || char === TRAILING_DOUBLESTAR;
	const extractBrackets = (pattern) => {
		const sources = [];
		const hold = (source) => `${PLACEHOLDER}${sources.push(source) - 1}${PLACEHOLDER}`;
		const { length } = pattern;
		let out = EMPTY;
		let index = 0;
		while (index < length) {
			const char = pattern[index];
			if (char === ESCAPE) {
				const escaped = pattern[index + 1];
				if (escaped === SLASH && index + 2 === length) out += hold(NEVER_MATCH);
				else if (escaped === "*" || escaped === "[" || escaped === SPACE) out += pattern.slice(index, index + 2);
				else out += hold(REGEX_LITERAL_SPECIAL.test(escaped) ? ESCAPE + escaped : isReserved(escaped) ? `[${escaped}]` : escaped);
				index += 2;
			} else if (isReserved(char)) {
				out += hold(`[${char}]`);
				index++;
			} else if (char === "[") {
				const scanned = scanBracket(pattern, index);
				if (scanned === null) {
					out += hold(NEVER_MATCH);
					index = length;
				} else {
					out += hold(scanned.source);
					index = scanned.end + 1;
				}
			} else {
				out += char;
				index++;
			}
		}
		return {
			source: out,
			sources
		};
	};
	const DIRECT = null;
	const REGEX_INNER_SLASH = /\/(?!$)/;
	const WILDCARD = "[^\\/]*";
	const REPLACERS = [
		[
			/(\\+)( ?)/g,
			(_, run, space) => space ? run.slice(0, run.length - run.length % 2) + SPACE : run,
			"\\ "
		],
		[
			/(^|\/)\*{3,}(?=\/|$)/g,
			(_, start) => `${start}**`,
			"*"
		],
		[/[\\$.|*+(){^]/g, (match) => `\\${match}`],
		[
			/(?!\\)\?/g,
			() => "[^/]",
			"?"
		],
		[
			/^\//,
			() => "^",
			SLASH
		],
		[
			/\//g,
			() => "\\/",
			SLASH
		],
		[
			/^\^*(?:\\\*\\\*\\\/)+/,
			() => "(?:^|\\/)",
			"*"
		],
		[DIRECT, (source, pattern) => {
			if (!source || source[0] === "^" || source[0] === "(") return source;
			return (!REGEX_INNER_SLASH.test(pattern) ? "(?:^|\\/)" : "^") + source;
		}],
		[
			/\\\/\\\*\\\*(?=\\\/|$)/g,
			(_, index, str) => index + 6 < str.length ? str.slice(index + 6) === "\\/" ? "(?:\\/[^\\/]+)+" : "(?:\\/[^\\/]+)*" : `\\/${TRAILING_DOUBLESTAR}`,
			"*"
		],
		[
			/(^|[^\\])(?:\\\*)+(?!$)/g,
			(_, p1) => p1 + WILDCARD,
			"*"
		],
		[
			/(^|[^\\])((?:\\\\)*)\\\*$/,
			(match, p1, p2) => p2 === EMPTY ? p1 + TRAILING_WILDCARD : match,
			"*"
		],
		[
			/\\\\\\(?=[$.|*+(){^])/g,
			() => ESCAPE,
			"\\\\"
		],
		[
			/\\\\/g,
			() => ESCAPE,
			"\\\\"
		],
		[
			/\\\[([^\]/]*?)($|\])/g,
			(match, range, close) => `\\[${range}${close}`,
			"["
		],
		[DIRECT, (source) => {
			const last = source[source.length - 1];
			if (!last || last === TRAILING_WILDCARD || last === TRAILING_DOUBLESTAR) return source;
			return last === SLASH ? `${source}$` : `${source}(?=$|\\/$)`;
		}]
	];
	const REGEX_REPLACE_TRAILING_WILDCARD = /(^|\\\/)?\uE000$/;
	const MODE_IGNORE = "regex";
	const MODE_CHECK_IGNORE = "checkRegex";
	const replaceTrailingWildcard = (_, p1) => {
		return `${p1 ? `${p1}[^/]+` : "[^/]*"}(?=$|\\/$)`;
	};
	const REGEX_REPLACE_TRAILING_DOUBLESTAR = /\uE001$/;
	const replaceTrailingDoublestar = () => "[\\s\\S]";
	const separatorAfter = (run, at) => {
		let separator = EMPTY;
		for (let index = at + 1; index < run.length && !run[index].wildcard; index++) separator += run[index].single;
		return separator;
	};
	const pinWildcards = (source) => {
		if (source.indexOf(WILDCARD) < 0) return source;
		const tokens = [];
		const { length } = source;
		let index = 0;
		while (index < length) {
			const char = source[index];
			if (source.startsWith(WILDCARD, index)) {
				tokens.push({ wildcard: true });
				index += 6;
			} else if (char === "[") {
				let end = index + 1;
				if (source[end] === "^") end++;
				if (source[end] === "]") end++;
				while (end < length && source[end] !== "]") end += source[end] === ESCAPE ? 2 : 1;
				end++;
				tokens.push({ single: source.slice(index, end) });
				index = end;
			} else if (char === ESCAPE) {
				tokens.push({ single: source.slice(index, index + 2) });
				index += 2;
			} else if (char === "(") {
				let depth = 0;
				let end = index;
				do {
					if (source[end] === ESCAPE) end++;
					else if (source[end] === "(") depth++;
					else if (source[end] === ")") depth--;
					end++;
				} while (end < length && depth > 0);
				if ("*+?".indexOf(source[end]) >= 0) end++;
				tokens.push({ boundary: source.slice(index, end) });
				index = end;
			} else if (char === "^" || char === "$") {
				tokens.push({ boundary: char });
				index++;
			} else {
				tokens.push({ single: char });
				index++;
			}
		}
		let out = EMPTY;
		let run = [];
		const flush = () => {
			let lastWildcard;
			run.forEach((token, at) => {
				if (token.wildcard) lastWildcard = at;
			});
			run.forEach((token, at) => {
				if (!token.wildcard) {
					out += token.single;
					return;
				}
				out += at === lastWildcard ? WILDCARD : `(?:(?!${separatorAfter(run, at)})[^\\/])*`;
			});
			run = [];
		};
		tokens.forEach((token) => {
			if (token.boundary === void 0) {
				run.push(token);
				return;
			}
			flush();
			out += token.boundary;
		});
		flush();
		return out;
	};
	const makeRegexPrefix = (pattern) => {
		if (REGEX_ANCHORED_GLOBSTAR.test(pattern)) pattern = "**";
		const { source, sources } = extractBrackets(pattern);
		const replaced = REPLACERS.reduce((prev, [matcher, replacer, required]) => {
			if (matcher === DIRECT) return replacer(prev, pattern);
			if (required !== UNDEFINED && prev.indexOf(required) < 0) return prev;
			return matcher.test(prev) ? prev.replace(matcher, replacer.bind(pattern)) : prev;
		}, source);
		return sources.length ? replaced.replace(REGEX_RESTORE_PLACEHOLDER, (match, index) => sources[index]) : replaced;
	};
	const checkSourceOf = (body, prefix) => {
		if (body[body.length - 1] === SLASH) prefix = makeRegexPrefix(body.slice(0, -1));
		const head = prefix.slice(0, -1);
		const last = prefix[prefix.length - 1];
		return last === TRAILING_WILDCARD ? `${head}$` : last === TRAILING_DOUBLESTAR ? head : NEVER_MATCH;
	};
	const matchesBasename = (body) => {
		const index = body.indexOf(SLASH);
		return index < 0 || index === body.length - 1;
	};
	const basenameOf = (path) => {
		const end = path.length - 1;
		const index = path.lastIndexOf(SLASH, path[end] === SLASH ? end - 1 : end);
		return index < 0 ? path : path.slice(index + 1);
	};
	const parentOf = (path) => {
		if (path.charCodeAt(0) === SLASH_CODE || path.indexOf(DOUBLE_SLASH) >= 0) {
			const slices = path.split(SLASH).filter(Boolean);
			slices.pop();
			return slices.length ? slices.join(SLASH) + SLASH : EMPTY;
		}
		const end = path.length - 1;
		const cut = path.lastIndexOf(SLASH, path.charCodeAt(end) === SLASH_CODE ? end - 1 : end);
		return cut < 0 ? EMPTY : path.slice(0, cut + 1);
	};
	const isString = (subject) => typeof subject === "string";
	const checkPattern = (pattern) => pattern && isString(pattern);
	const splitPattern = (pattern) => (pattern[pattern.length - 1] === "\r" ? pattern.slice(0, -1) : pattern).split(REGEX_SPLITALL_CRLF).filter(Boolean);
	var IgnoreRule = class {
		constructor(pattern, mark, body, ignoreCase, negative, prefix) {
			this.pattern = pattern;
			this.mark = mark;
			this.negative = negative;
			define(this, "body", body);
			define(this, "ignoreCase", ignoreCase);
			define(this, "regexPrefix", prefix);
		}
		get _basenameOnly() {
			return define(this, "_basenameOnly", matchesBasename(this.body));
		}
		get regex() {
			const key = "_regex";
			if (this[key]) return this[key];
			return this._make(MODE_IGNORE, key);
		}
		get checkRegex() {
			const key = "_checkRegex";
			if (this[key]) return this[key];
			return this._make(MODE_CHECK_IGNORE, key);
		}
		_make(mode, key) {
			const str = pinWildcards(mode === MODE_IGNORE ? this.regexPrefix.replace(REGEX_REPLACE_TRAILING_WILDCARD, replaceTrailingWildcard).replace(REGEX_REPLACE_TRAILING_DOUBLESTAR, replaceTrailingDoublestar) : checkSourceOf(this.body, this.regexPrefix));
			const regex = this.ignoreCase ? new RegExp(str, "i") : new RegExp(str);
			return define(this, key, regex);
		}
	};
	const hasTrailingBackslash = (str) => {
		let count = 0;
		while (str[str.length - count - 1] === ESCAPE) count++;
		return count % 2 === 1;
	};
	const trimEnd = (body, stripLineEnd) => {
		let lineEnd = body.length;
		let end;
		for (;;) {
			if (stripLineEnd && body[lineEnd - 1] === "\r") lineEnd--;
			end = lineEnd;
			while (body[end - 1] === SPACE) end--;
			if (!stripLineEnd || body[end - 1] !== "\n") break;
			lineEnd = end - 1;
		}
		if (end === lineEnd) return body.slice(0, lineEnd);
		let backslashes = 0;
		while (body[end - backslashes - 1] === ESCAPE) backslashes++;
		return backslashes % 2 ? body.slice(0, end - 1) + SPACE : body.slice(0, end);
	};
	const createRule = (pattern, mark, ignoreCase, stripLineEnd, stripBOM) => {
		let body = stripBOM && pattern[0] === BOM ? pattern.slice(1) : pattern;
		if (body[0] === "#") return;
		let negative = false;
		if (body[0] === "!") {
			negative = true;
			body = body.slice(1);
		}
		const last = body[body.length - 1];
		if (last === SPACE || stripLineEnd && (last === "\r" || last === "\n")) body = trimEnd(body, stripLineEnd);
		if (!body || hasTrailingBackslash(body)) return;
		body = body.replace(REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION, "!").replace(REGEX_REPLACE_LEADING_EXCAPED_HASH, "#");
		const regexPrefix = makeRegexPrefix(body);
		return new IgnoreRule(pattern, mark, body, ignoreCase, negative, regexPrefix);
	};
	var RuleManager = class {
		constructor(ignoreCase) {
			this._ignoreCase = ignoreCase;
			this._rules = [];
			this._basenameCount = 0;
		}
		_add(pattern, index) {
			if (pattern && pattern[KEY_IGNORE]) {
				this._rules = this._rules.concat(pattern._rules._rules);
				this._basenameCount += pattern._rules._basenameCount;
				this._added = true;
				return;
			}
			const isStr = isString(pattern);
			const raw = isStr ? pattern : pattern.pattern;
			const rule = checkPattern(raw) && createRule(raw, isStr ? UNDEFINED : pattern.mark, this._ignoreCase, !this._split, this._stripBOM && !index);
			if (rule) {
				this._added = true;
				this._rules.push(rule);
				if (matchesBasename(rule.body)) this._basenameCount++;
			}
		}
		add(pattern) {
			this._added = false;
			this._split = isString(pattern);
			this._stripBOM = !this._split || pattern[0] === BOM;
			makeArray(this._split ? splitPattern(pattern) : pattern).forEach(this._add, this);
			if (this._added) this._literalRules = UNDEFINED;
			return this._added;
		}
		testLiteral(path) {
			const rules = this._literalRules || (this._literalRules = this._rules.filter(({ body }) => body[body.length - (body[body.length - 1] === SLASH ? 2 : 1)] === "*"));
			let ignored = false;
			let unignored = false;
			let matchedRule;
			for (let index = rules.length - 1; index >= 0; index--) {
				const rule = rules[index];
				if (rule.checkRegex.test(path)) {
					ignored = !rule.negative;
					unignored = rule.negative;
					matchedRule = rule.negative ? UNDEFINED : rule;
					break;
				}
			}
			const ret = {
				ignored,
				unignored
			};
			if (matchedRule) ret.rule = matchedRule;
			return ret;
		}
		test(path, mode) {
			const rules = this._rules;
			const { length } = rules;
			const shortcut = this._basenameCount * 2 >= length;
			const basename = shortcut ? basenameOf(path) : path;
			for (let index = length - 1; index >= 0; index--) {
				const rule = rules[index];
				if (rule[mode].test(shortcut && rule._basenameOnly ? basename : path)) {
					const { negative } = rule;
					const ret = {
						ignored: !negative,
						unignored: negative
					};
					if (!negative) ret.rule = rule;
					return ret;
				}
			}
			return {
				ignored: false,
				unignored: false
			};
		}
	};
	const throwError = (message, Ctor) => {
		throw new Ctor(message);
	};
	const checkPath = (path, originalPath, doThrow) => {
		if (!isString(path)) return doThrow(`path must be a string, but got \`${originalPath}\``, TypeError);
		if (!path) return doThrow(`path must not be empty`, TypeError);
		if (checkPath.isNotRelative(path)) return doThrow(`path should be a \`path.relative()\`d string, but got "${originalPath}"`, RangeError);
		return true;
	};
	const isNotRelative = (path) => {
		const first = path.charCodeAt(0);
		if (first === SLASH_CODE) return true;
		if (first !== DOT_CODE) return false;
		if (path.length === 1) return true;
		const second = path.charCodeAt(1);
		if (second === SLASH_CODE) return true;
		if (second !== DOT_CODE) return false;
		return path.length === 2 || path.charCodeAt(2) === SLASH_CODE;
	};
	checkPath.isNotRelative = isNotRelative;
	checkPath.convert = (p) => p;
	const convertPath = (target) => isString(target) && checkPath.convert(target);
	var Ignore = class {
		constructor({ ignorecase = true, ignoreCase = ignorecase, allowRelativePaths = false } = {}) {
			define(this, KEY_IGNORE, true);
			this._rules = new RuleManager(ignoreCase);
			this._strictPathCheck = !allowRelativePaths;
			this._initCache();
		}
		_initCache() {
			this._ignoreCache = Object.create(null);
			this._testCache = Object.create(null);
		}
		add(pattern) {
			if (this._rules.add(pattern)) this._initCache();
			return this;
		}
		addPattern(pattern) {
			return this.add(pattern);
		}
		_test(originalPath, cache, path) {
			checkPath(path, originalPath, this._strictPathCheck ? throwError : RETURN_FALSE);
			return path ? this._t(path, cache) : {
				ignored: false,
				unignored: false
			};
		}
		checkIgnore(target) {
			const path = convertPath(target);
			if (!path || path.charCodeAt(path.length - 1) !== SLASH_CODE) return this._test(target, this._testCache, path);
			const dir = this._t(path, this._testCache);
			if (dir.ignored) return dir;
			const literal = this._rules.testLiteral(path);
			return literal.ignored || literal.unignored ? literal : dir;
		}
		_t(path, cache) {
			const cached = cache[path];
			if (cached) return cached;
			const parentPath = parentOf(path);
			const parent = parentPath ? this._t(parentPath, cache) : UNDEFINED;
			return cache[path] = parent && parent.ignored ? parent : this._rules.test(path, MODE_IGNORE);
		}
		ignores(path) {
			return this._test(path, this._ignoreCache, convertPath(path)).ignored;
		}
		createFilter() {
			return (path) => !this.ignores(path);
		}
		filter(paths) {
			return makeArray(paths).filter(this.createFilter());
		}
		test(path) {
			return this._test(path, this._testCache, convertPath(path));
		}
	};
	const factory = (options) => new Ignore(options);
	const isPathValid = (path) => checkPath(convertPath(path), path, RETURN_FALSE);
	const setupWindows = () => {
		const makePosix = (str) => /^\\\\\?\\/.test(str) || /["<>|\u0000-\u001F]+/u.test(str) ? str : str.replace(/\\/g, "/");
		checkPath.convert = makePosix;
		const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^[a-z]:\//i;
		checkPath.isNotRelative = (path) => REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path) || isNotRelative(path);
	};
	if (typeof process !== "undefined" && process.platform === "win32") setupWindows();
	module.exports = factory;
	factory.default = factory;
	module.exports.isPathValid = isPathValid;
	define(module.exports, Symbol.for("setupWindows"), setupWindows);
}));
// src/workspace/ignore-rules.ts
var import_ignore = require_swap.__toESM(require_ignore(), 1);
var IgnoreRules = class {
	#source;
	#excludes;
	#rules = new Map();
	#frozen = false;
	constructor(source, excludes) {
		this.#source = source;
		this.#excludes = excludes;
	}
	load(folder) {
		if (!this.#frozen && !this.#rules.has(folder)) {
			const text = `${folder === "" ? this.#excludes : ""}\n${this.#source(folder)}`;
			this.#rules.set(folder, text.trim() ? (0, import_ignore.default)({
				ignorecase: false,
				allowRelativePaths: true
			}).add(text) : void 0);
		}
		return this.#rules.get(folder);
	}
	freeze() {
		this.#frozen = true;
	}
	hides(path) {
		for (const folder of ["", ...require_store.foldersOf(path.slice(0, -1))].reverse()) {
			const { ignored, unignored } = this.load(folder)?.test(path.slice(folder.length)) ?? {};
			if (ignored || unignored) return Boolean(ignored);
		}
		return false;
	}
};
// src/workspace/scanner.ts
const MAX_FILES = 2e6;
const MAX_KEPT_PACKAGE_BYTES = 2 ** 18;
const PACKAGE_LISTS = /\/(RECORD|package\.json|composer\/installed\.json)$/;
const FILES_BETWEEN_EVENTS = 1024;
const WORTH_A_THREAD = 1e4;
const UNSURE = -1;
var Scanner = class {
	files = new Map();
	#root;
	#top = {
		path: "",
		zone: "plain",
		ctimeMs: UNSURE,
		items: new Map()
	};
	#scope;
	#store;
	#deltas = [];
	#statPool;
	#readPool;
	constructor(root, scope, store) {
		this.#root = root;
		this.#scope = scope;
		this.#store = store;
	}
	async scan(cancel) {
		this.#deltas = [];
		await this.#statPool?.refresh();
		try {
			await this.#walk(cancel);
		} finally {
			await this.#readPool?.finish();
			this.#readPool = void 0;
		}
		if (!this.#statPool && this.files.size >= WORTH_A_THREAD) await this.#startStatPool();
		return this.#deltas;
	}
	async #walk(cancel) {
		this.#list(this.#top, require_store.look(this.#root));
		const folders = [this.#top];
		let seen = 0;
		for (let folder = folders.pop(); folder; folder = folders.pop()) for (const item of folder.items.values()) {
			this.#visit(item, folder.zone);
			if (item.folder) folders.push(item.folder);
			if (++seen % FILES_BETWEEN_EVENTS !== 0) continue;
			if (seen > MAX_FILES) throw new Refused(`The workspace holds over ${MAX_FILES} files. Check out less of it.`);
			if (this.#deltas.length >= WORTH_A_THREAD) this.#readPool ??= new (await (Promise.resolve().then(() => require("./read-pool.cjs")))).ReadPool(this.#store);
			await (0, node_timers_promises.setImmediate)();
			cancel?.throwIfAborted();
		}
	}
	async #startStatPool() {
		const files = [];
		const folders = [this.#top];
		for (const { items } of folders) for (const item of items.values()) if (item.folder) folders.push(item.folder);
		else if (item.state && typeof item.file === "string") item.nth = files.push(item.file) - 1;
		const { StatPool } = await Promise.resolve().then(() => require("./stat-pool.cjs"));
		this.#statPool = new StatPool(files);
	}
	#visit(item, zone) {
		const { state, path, file, nth } = item;
		if (state && nth !== void 0 && this.#statPool?.isUnchanged(nth, state)) return;
		const stats = require_store.look(file);
		if (stats && state?.ctimeMs === stats.ctimeMs && state.ino === stats.ino && state.size === stats.size) return;
		if (stats?.isDirectory()) {
			const inner = item.folder?.zone ?? this.#scope.zoneOf(`${path}/`, zone);
			if (inner) item.folder ??= {
				path: `${path}/`,
				zone: inner,
				ctimeMs: UNSURE,
				items: new Map()
			};
			if (!item.folder || this.#list(item.folder, stats)) {
				this.#set(item, void 0);
				return;
			}
		}
		this.#dropFolder(item);
		const visibility = stats && this.#scope.visibilityOf(path, zone);
		if (stats && visibility) this.#read(item, stats, visibility);
		else this.#set(item, void 0);
	}
	#read(item, stats, visibility) {
		const [{ file, path }, { size }, ctimeMs] = [
			item,
			stats,
			settled(stats)
		];
		const wanted = size <= MAX_KEPT_PACKAGE_BYTES || PACKAGE_LISTS.test(path) || visibility !== "package";
		const done = (hash) => {
			const state = readState(file, stats, visibility, () => hash ?? this.#store.ingest(file, size, wanted));
			state.ctimeMs = ctimeMs;
			this.#set(item, state);
		};
		if (!(stats.isFile() && !isUnread(visibility) && typeof file === "string") || !this.#readPool?.take({
			file,
			size,
			done
		})) done();
	}
	#list(folder, stats) {
		if (stats?.ctimeMs === folder.ctimeMs) return true;
		const names = namesIn(require_swap.onDisk(this.#root, folder.path));
		const old = folder.items;
		folder.items = new Map();
		for (const name of names ?? []) {
			if (name === ".git") continue;
			folder.items.set(name, old.get(name) ?? {
				path: folder.path + name,
				file: require_swap.onDisk(this.#root, folder.path + name),
				state: void 0,
				folder: void 0,
				nth: void 0
			});
			old.delete(name);
		}
		for (const gone of old.values()) this.#drop(gone);
		folder.ctimeMs = stats && names ? settled(stats) : UNSURE;
		return names !== void 0;
	}
	#set(item, after) {
		const { path, state: before } = item;
		if (before === after) return;
		item.state = after;
		if (after) this.files.set(path, after);
		else this.files.delete(path);
		if (!same(before, after) || before?.mtimeMs !== after?.mtimeMs) this.#deltas.push({
			path,
			before,
			after
		});
	}
	#drop(item) {
		this.#set(item, void 0);
		this.#dropFolder(item);
	}
	#dropFolder(item) {
		for (const inner of item.folder?.items.values() ?? []) this.#drop(inner);
		item.folder = void 0;
	}
};
function settled({ ctimeMs }) {
	const tick = ctimeMs % 1e3 === 0 ? 2e3 : 50;
	return Date.now() - ctimeMs > tick ? ctimeMs : UNSURE;
}
function namesIn(folder) {
	try {
		return (0, node_fs.readdirSync)(folder);
	} catch {
		return;
	}
}
// src/workspace/scope.ts
const CACHE_FOLDER = /(^|\/)(__pycache__|\.(pytest|mypy|ruff)_cache|\.(hypothesis|tox|nox|nyc_output|gradle|turbo|parcel-cache)|\.claude\/worktrees|\.husky\/_|node_modules\/\.(vite[\w-]*|astro|pnpm-store))\/$/;
const CACHE_FILE = /(^|\/)(\.DS_Store|\.coverage(\.[^/]+)?|\.eslintcache|\.claude\/(scheduled_tasks\.\w+|[^/]+\.local\.md))$/;
const COMPILED_TEST = /^(?!.*node_modules\/).*(test|spec)[^/]*\.([cm]?js|py)$/;
const BUILD_FOLDER = /(^|\/)node_modules\/\.(cache|tmp)\/$/;
var Scope = class {
	#root;
	#tracked;
	#trackedFolders = new Set();
	#rules;
	#interest;
	#own;
	firstFolders = new Set();
	#frozen = false;
	constructor(root, tracked, rules, interest, own) {
		this.#root = root;
		this.#tracked = tracked;
		this.#rules = rules;
		this.#interest = interest;
		this.#own = own.map((folder) => (0, node_path.join)(folder, "/"));
		for (const path of tracked) {
			if (this.#trackedFolders.has(path.slice(0, path.lastIndexOf("/") + 1))) continue;
			for (const folder of require_store.foldersOf(path)) this.#trackedFolders.add(folder);
		}
	}
	freeze() {
		this.#frozen = true;
		this.#rules.freeze();
	}
	zoneOf(folder, outer) {
		const zone = this.#zoneOf(folder, outer);
		if (!this.#frozen && zone && zone !== "package") this.firstFolders.add(folder);
		return zone;
	}
	#zoneOf(folder, outer) {
		if (this.#own.includes(`${this.#root}/${folder}`)) return void 0;
		const holdsTracked = this.#trackedFolders.has(folder);
		if (outer !== "package" && outer !== "cache" && `/${folder}`.endsWith("/__pycache__/")) return "build";
		if (outer === "cache" || CACHE_FOLDER.test(folder)) return holdsTracked ? "cache" : void 0;
		if (BUILD_FOLDER.test(folder)) return "build";
		if (outer === "package") return outer;
		if (`/${folder}`.endsWith("/node_modules/")) return outer === "build" ? outer : "package";
		const mayBeMarked = !holdsTracked && !(this.#frozen && this.firstFolders.has(folder));
		const has = (name) => Boolean(require_store.look(`${this.#root}/${folder}${name}`));
		if (mayBeMarked && has("pyvenv.cfg") && has("bin/python") && !has("__init__.py")) return "package";
		if (mayBeMarked && `/${folder}`.endsWith("/target/") && has("CACHEDIR.TAG")) return void 0;
		if (outer === "watched" || outer === "build") return outer;
		if (outer === "ignored" || this.#rules.hides(folder)) {
			const interest = this.#interest.folder(folder.slice(0, -1));
			if (interest === "all") return "watched";
			if (interest === "packages") return "package";
			return holdsTracked || interest === "some" ? "ignored" : "build";
		}
		this.#rules.load(folder);
		return "plain";
	}
	visibilityOf(path, zone) {
		if (this.#tracked.has(path)) return "visible";
		if (zone === "cache" || CACHE_FILE.test(path)) return void 0;
		if (path.endsWith(".tsbuildinfo")) return "build";
		if (zone === "package") return "package";
		if (zone === "build") return COMPILED_TEST.test(path) && this.#interest.isTest(node_path.posix.basename(path)) ? "ignored" : zone;
		if (zone === "plain" && !this.#rules.hides(path)) return "visible";
		return zone === "watched" || this.#interest.file(path) || this.#interest.isTest(path) ? "ignored" : "incidental";
	}
};
// src/workspace/workspace.ts
var Workspace = class {
	repository;
	store;
	authorships = new Map();
	swapped = new Set();
	head;
	#scanner;
	#scope;
	#interest;
	#rules;
	#checkouts;
	#lastSecond = 0;
	constructor(repository, interest, context, ruleSource) {
		const { root, tracked, excludes } = repository;
		this.repository = repository;
		this.#interest = interest;
		this.store = new require_store.Store((0, node_path.join)(context.scratch, "snapshot"));
		this.#rules = new IgnoreRules(ruleSource ?? this.#rulesOnDisk, excludes);
		this.#scope = new Scope(root, tracked, this.#rules, interest, [context.folder, context.toolCache]);
		this.#scanner = new Scanner(root, this.#scope, this.store);
	}
	get files() {
		return this.#scanner.files;
	}
	get firstFolders() {
		return this.#scope.firstFolders;
	}
	async snapshot(cancel) {
		this.#rules.load("");
		[this.head] = await Promise.all([Head.of(this.repository.git), this.#scanner.scan(cancel)]);
		this.#checkouts = new Checkouts(this.repository, this.head, (path, state) => this.read(path, state));
		this.#scope.freeze();
		this.store.flush();
		if (this.store.failure) throw new Refused(`The workspace's snapshot could not be saved: ${require_store.quote(this.store.failure)}. Free some space.`);
	}
	startedAs(path, received) {
		this.authorships.set(path, {
			author: "work",
			received
		});
	}
	async look() {
		return (await this.#scanner.scan()).filter(({ path }) => !this.swapped.has(path));
	}
	async noteWork() {
		const deltas = await this.look();
		const checkedOut = await this.#checkouts?.among(deltas.filter(({ path }) => !this.authorships.has(path)));
		for (const delta of deltas) this.#note(checkedOut?.has(delta.path) ? "checkout" : "work", delta);
		this.renew(deltas.filter(mayFoolACache).map(({ path }) => path));
		return deltas.some(({ before, after }) => !same(before, after));
	}
	noteCommand(deltas, writer, reports) {
		for (const delta of deltas) this.#note(writer === "command" && (reports.has(delta.path) || this.#isRegenerated(delta)) ? "claim" : writer, delta);
	}
	isWritten(path) {
		const authorship = this.authorships.get(path);
		return authorship !== void 0 && isByWork(authorship);
	}
	before(path) {
		const authorship = this.authorships.get(path);
		return authorship ? authorship.received : this.files.get(path);
	}
	changes() {
		return changesIn(this.#ledger());
	}
	rewrites() {
		return rewritesIn(this.#ledger());
	}
	read(path, state) {
		if (!state || state.mode === "other") return void 0;
		if (state.target !== void 0) return Buffer.from(state.target);
		const isCurrent = same(state, this.files.get(path));
		return this.store.read(state.hash, state.size) ?? (isCurrent ? require_store.readPlain(this.locate(path)) : void 0);
	}
	replacement(path, state) {
		const content = this.read(path, state);
		if (state && !content) throw new Error(`the first content of ${path} was not kept`);
		return {
			path,
			content,
			mode: state?.mode
		};
	}
	locate(path) {
		return (0, node_path.join)(this.repository.root, path);
	}
	bytesOf(path) {
		const { root } = this.repository;
		return Buffer.from(require_swap.onDisk(root, path)).subarray(Buffer.byteLength(root) + 1);
	}
	renew(paths) {
		const { root } = this.repository;
		if (paths.length > 0) this.#lastSecond = Math.max(this.#lastSecond, Math.floor(Date.now() / 1e3)) + 1;
		for (const path of paths) {
			require_swap.setTime(root, path, this.#lastSecond);
			const state = this.files.get(path);
			if (state) state.mtimeMs = require_store.look(require_swap.onDisk(root, path))?.mtimeMs ?? state.mtimeMs;
		}
	}
	forgetFolders(paths) {
		for (const folder of paths.flatMap(require_store.foldersOf)) this.#scope.firstFolders.delete(folder);
	}
	#rulesOnDisk = (folder) => {
		const file = this.locate(`${folder}.gitignore`);
		return require_store.look(file) ? require_store.readSmall(file) : "";
	};
	#note(writer, delta) {
		this.authorships.set(delta.path, afterWrite(this.authorships.get(delta.path), writer, delta));
	}
	#isRegenerated({ path, before, after }) {
		const authorship = this.authorships.get(path);
		if (authorship?.author !== "work" || !before || !after) return false;
		if (isUnread(after.visibility)) return true;
		const { received, firstRun } = authorship;
		if (same(before, after) || (received ? !firstRun : isAuthored(path))) return false;
		const content = this.read(path, after);
		return [before, firstRun?.left ?? before].every((state) => sameButForNumbers(this.read(path, state), content));
	}
	#ledger() {
		const rules = [...this.authorships.keys()].some(isRuleFile) ? new IgnoreRules(this.#rulesOnDisk, "") : void 0;
		return {
			authorships: this.authorships,
			files: this.files,
			matters: (path) => this.repository.tracked.has(path) || this.#interest.file(path) || this.#interest.isTest(path),
			isIgnoredNow: (path) => Boolean(rules?.hides(path))
		};
	}
};
function mayFoolACache({ path, before, after }) {
	if (!before || !after || same(before, after) || after.mode === "other") return false;
	return path.endsWith(".py") || Math.floor(after.mtimeMs / 1e3) <= Math.floor(before.mtimeMs / 1e3);
}
// src/run/snapshot.ts
async function takeSnapshot(config, context, token) {
	const repository = await survey(config.cwd, context);
	const base = config["check-against"] ? await readBase(repository, config["check-against"], token, context) : void 0;
	for (const path of base?.tree.paths() ?? []) repository.tracked.add(path);
	const protection = new Protection(config, repository);
	const workspace = new Workspace(repository, protection, context, base?.tree.rules);
	await workspace.snapshot(context.cancel);
	await base?.tree.underlay(workspace);
	protection.followLinks(workspace);
	for (const warning of idlePatterns(protection, workspace)) context.warn(warning);
	if (context.server && holdsPushCredentials(repository)) context.warn("The checkout left credentials that any command here can push with. Give it `persist-credentials: false`.");
	return {
		workspace,
		protection,
		base: base?.commit
	};
}
async function readBase({ git }, name, token, context) {
	try {
		if (!git) throw new Error("The workspace is no git repository. Check one out first");
		const commits = new Commits(git, context, token);
		const commit = await (name.toLowerCase() === "auto" ? commits.base() : commits.commit(name));
		const tree = new BaseTree(context);
		await tree.read(commits.git, commit);
		return {
			commit,
			tree
		};
	} catch (error) {
		context.cancel.throwIfAborted();
		throw new Refused(`\`check-against\` is ${require_store.quote(name)}. ${require_store.messageOf(error)}.`);
	}
}
function idlePatterns({ protect, exempt }, workspace) {
	function* paths() {
		yield* workspace.authorships.keys();
		yield* workspace.files.keys();
	}
	return Object.entries({
		protect,
		"allow-changes": exempt
	}).flatMap(([input, patterns]) => patterns.unmatched(paths).map((pattern) => `The \`${input}\` pattern ${require_store.quote(pattern)} matches no file.`));
}
// src/run/setup.ts
async function prepare(config, credentials, supervisor) {
	const { context, strays } = supervisor;
	let obtained;
	const executable = () => obtained ??= new Installer(config, context, strays).obtain();
	const isSure = config["check-against"] ? config["second-opinion"] : !config["skip-if-green"];
	const [{ base, ...snapshot }] = await both(takeSnapshot(config, context, credentials.githubToken), isSure ? executable() : void 0);
	await supervisor.open(config, credentials, snapshot.workspace.repository);
	const given = {
		config,
		context,
		supervisor,
		...snapshot
	};
	const gatherer = new Gatherer(given);
	await gatherer.start();
	const startsGreen = gatherer.before !== void 0 && require_swap.isGreen(gatherer.before);
	return {
		...given,
		credentials,
		gatherer,
		base,
		startsGreen,
		executable
	};
}
async function both(one, other) {
	const errors = (await Promise.allSettled([one, other])).flatMap((each) => "reason" in each ? [each.reason] : []);
	if (errors.length > 0 && errors.every((error) => error instanceof Refused)) throw new Refused(...errors.flatMap(({ faults }) => faults));
	return Promise.all([one, other]);
}
// src/claude/protocol/lines.ts
const MAX_LINE_BYTES = 16 * 2 ** 20;
const KEPT_OF_LONG_LINE = 200;
var LineSplitter = class {
	#listener;
	#decoder = new TextDecoder();
	#parts = [];
	#bytes = 0;
	constructor(listener) {
		this.#listener = listener;
	}
	push(chunk) {
		let from = 0;
		for (let end = chunk.indexOf(10); end !== -1; end = chunk.indexOf(10, from)) {
			this.#hold(chunk.subarray(from, end));
			this.end();
			from = end + 1;
		}
		this.#hold(chunk.subarray(from));
	}
	end() {
		const whole = this.#bytes <= MAX_LINE_BYTES;
		const line = this.#decoder.decode(Buffer.concat(this.#parts)).trim();
		this.#parts = [];
		this.#bytes = 0;
		if (line !== "") this.#listener(line, whole);
	}
	#hold(part) {
		this.#parts.push(part);
		this.#bytes += part.length;
		if (this.#bytes > MAX_LINE_BYTES) this.#parts = [Buffer.concat(this.#parts, KEPT_OF_LONG_LINE)];
	}
};
async function readLines(chunks, listener) {
	const splitter = new LineSplitter(listener);
	for await (const chunk of chunks) splitter.push(chunk);
	splitter.end();
}
// src/claude/protocol/connection.ts
const STEP_MS = 800;
const BRIEF_MS = 2e3;
const LEISURE_MS = 15e3;
const PART_OF_REPLY = "{\"type\":\"stream_event\"";
var Connection = class {
	lost;
	#child;
	#exit;
	#listener;
	#lines = new LineSplitter((line, whole) => this.#take(line, whole));
	#complaints = new LineSplitter((line, whole) => whole && this.#listener.complaint(line));
	#asked = new Map();
	constructor(child, listener) {
		this.#child = child;
		this.#listener = listener;
		this.#exit = require_swap.exitOf(child);
		child.stdout.on("data", (chunk) => this.#lines.push(chunk));
		child.stderr.on("data", (chunk) => this.#complaints.push(chunk));
		this.lost = new Promise((resolve) => {
			this.#exit.then(resolve);
			child.stdout.on("close", resolve).on("error", resolve);
			child.stdin.on("error", resolve);
		});
	}
	ask(request) {
		const id = `guard-${this.#asked.size}`;
		this.#send({
			type: "control_request",
			request_id: id,
			request
		});
		return new Promise((resolve) => this.#asked.set(id, resolve));
	}
	async askBriefly(request) {
		const asked = Promise.race([this.ask(request), this.lost.then(() => ({}))]);
		return await require_swap.within(BRIEF_MS, asked) ? require_swap.asObject((await asked).response) : {};
	}
	say(content, more = {}) {
		this.#send({
			type: "user",
			message: {
				role: "user",
				content
			},
			...more
		});
	}
	async close(hurry) {
		this.#child.stdin.end();
		await require_swap.within(LEISURE_MS, require_swap.unlessAborted(hurry, this.#exit));
		if (await require_swap.within(STEP_MS, this.#exit)) return this.#exit;
		for (const name of ["SIGTERM", "SIGKILL"]) {
			this.kill(name);
			if (await require_swap.within(STEP_MS, this.#exit)) break;
		}
	}
	kill(name = "SIGKILL") {
		if (this.#child.pid) require_swap.signal(-this.#child.pid, name);
	}
	async drain() {
		await Promise.all([require_swap.drain(this.#child.stdout), require_swap.drain(this.#child.stderr)]);
		this.#lines.end();
		this.#complaints.end();
	}
	#send(message) {
		if (this.#child.stdin.writable) this.#child.stdin.write(`${JSON.stringify(message)}\n`);
	}
	#take(line, whole) {
		if (line.startsWith(PART_OF_REPLY)) {
			this.#listener.streaming();
			return;
		}
		const message = whole ? require_swap.tryParse(line) : void 0;
		try {
			if (!require_swap.isObject(message)) this.#skip(line, whole);
			else if (message.type === "control_request") this.#answer(message.request_id, require_swap.asObject(message.request));
			else if (message.type === "control_response") {
				const response = require_swap.asObject(message.response);
				this.#asked.get(response.request_id)?.(response);
			} else if (message.type !== "control_cancel_request") this.#listener.event(message, line);
		} catch (error) {
			this.#listener.unreadable(require_store.messageOf(error), true);
		}
	}
	#skip(line, whole) {
		const id = /^\{"type":"control_request","request_id":"([\w-]+)"/.exec(line)?.[1];
		if (id) this.#respond(id, {
			subtype: "success",
			response: {}
		});
		this.#listener.unreadable(line, whole);
	}
	async #answer(id, { subtype, callback_id: hook, input }) {
		if (subtype !== "hook_callback") return this.#respond(id, {
			subtype: "error",
			error: "Nobody is here to answer."
		});
		const response = await this.#listener.callback(require_swap.asString(hook) ?? "", require_swap.asObject(input));
		this.#respond(id, {
			subtype: "success",
			response
		});
	}
	#respond(id, response) {
		this.#send({
			type: "control_response",
			response: {
				request_id: id,
				...response
			}
		});
	}
};
// src/claude/protocol/endings.ts
const OVER_BUDGET = {
	ending: "max-budget",
	detail: "The run spent its budget (`max-budget-usd`)."
};
const HOOK_CAP = {
	ending: "max-iterations",
	detail: "Stop hooks kept sending Claude back until the CLI ended the run (`max-iterations`)."
};
const SILENT = {
	ending: "no-reply",
	detail: "The model said nothing and called no tool."
};
const OUT_OF_TURNS = {
	ending: "max-turns",
	detail: "Claude was cut off at the turn limit (`max-turns`)."
};
const HOOK_STOPPED = {
	ending: "hook-stopped",
	detail: "A hook stopped the run."
};
const INTERRUPTED = {
	ending: "cancelled",
	detail: "The CLI was interrupted."
};
const UNFIT_ANSWER = {
	ending: "max-iterations",
	detail: "Claude used up its tries to fit an answer to `json-schema`."
};
const DEFERRED = {
	ending: "hook-stopped",
	detail: "A hook deferred a tool call, and nobody is here to resume it."
};
const brokeWith = (ending, detail) => ({
	ending,
	detail
});
const BY_SUBTYPE = {
	error_max_turns: OUT_OF_TURNS,
	error_max_budget_usd: OVER_BUDGET,
	error_max_structured_output_retries: UNFIT_ANSWER
};
const BY_REASON = {
	max_turns: OUT_OF_TURNS,
	budget_exhausted: OVER_BUDGET,
	structured_output_retry_exhausted: UNFIT_ANSWER,
	hook_stopped: HOOK_STOPPED,
	stop_hook_prevented: HOOK_STOPPED,
	tool_deferred: DEFERRED,
	tool_deferred_unavailable: DEFERRED,
	aborted_tools: INTERRUPTED,
	aborted_streaming: INTERRUPTED,
	five_hour_line_reached: brokeWith("quota", "The account's usage limit was reached."),
	api_error: "api",
	prompt_too_long: "api",
	blocking_limit: "api",
	model_error: "api",
	image_error: "api",
	malformed_tool_use_exhausted: brokeWith("api-error", "The model kept making tool calls that could not be read."),
	rapid_refill_breaker: brokeWith("api-error", "The context filled up again after each compaction. A file or an output is too large to read whole."),
	conversation_ended: brokeWith("api-error", "The model ended the conversation."),
	background_requested: brokeWith("crashed", "The CLI moved the run to the background, away from the checks."),
	turn_setup_failed: brokeWith("crashed", "The CLI could not prepare its request to the model.")
};
const BY_API_ERROR = {
	401: "auth-error",
	403: "auth-error",
	authentication_failed: "auth-error",
	oauth_org_not_allowed: "auth-error",
	account_on_hold: "auth-error",
	verification_required: "auth-error",
	cloud_credential_error: "auth-error",
	402: "quota",
	429: "quota",
	billing_error: "quota",
	rate_limit: "quota",
	overloaded: "api-error",
	invalid_request: "api-error",
	model_not_found: "api-error",
	server_error: "api-error",
	max_output_tokens: "api-error",
	unknown: "api-error"
};
const API_FAILURES = {
	"auth-error": "The API rejected the credentials",
	quota: "A credit, rate or usage limit was reached",
	"api-error": "The API failed"
};
const SPEND_LIMIT = /\b(usage|spend(ing)?) (limit|cap)|\bcredit balance\b/i;
const entryOf = (table, key) => Object.entries(table).find(([name]) => name === key)?.[1];
function causeOfResult(result, error, excerpt) {
	const { subtype, terminal_reason: reason, is_error: isError } = result;
	const known = entryOf(BY_SUBTYPE, subtype) ?? entryOf(BY_REASON, reason);
	if (known && known !== "api") return known;
	if (subtype === "success" && !isError && (reason ?? "completed") === "completed") return void 0;
	const status = require_swap.asNumber(result.api_error_status);
	const said = require_swap.asString(result.result) || [result.errors].flat().filter(require_swap.asString).join(" ");
	if (known || isError && (error || status)) return apiFailure(status, error, excerpt(said));
	return {
		ending: "crashed",
		detail: `The CLI ended in a way that is not known here: ${excerpt([
			subtype,
			reason,
			said
		].filter(require_swap.asString).join(", "))}.`
	};
}
function apiFailure(status, error, quoted) {
	const signs = [
		entryOf(BY_API_ERROR, `${status}`),
		entryOf(BY_API_ERROR, error),
		SPEND_LIMIT.test(quoted) && "quota"
	];
	const ending = ["auth-error", "quota"].find((each) => signs.includes(each)) ?? "api-error";
	return {
		ending,
		detail: `${API_FAILURES[ending]}${status ? ` (HTTP ${status})` : ""}: ${quoted}.`
	};
}
// src/claude/protocol/answer.ts
var Answer = class {
	text = "";
	#reply;
	#isOpen = false;
	add(reply, text) {
		if (!text.trim()) return;
		if (reply === this.#reply) this.text += `\n${text}`;
		else this.text = this.#isOpen ? this.text + text : text;
		[this.#reply, this.#isOpen] = [reply, true];
	}
	close() {
		this.#isOpen = false;
	}
};
// src/claude/protocol/calls.ts
const TELLING_FIELDS = [
	"command",
	"file_path",
	"notebook_path",
	"url",
	"pattern",
	"query",
	"skill",
	"description"
];
const MAX_RULES = 5;
function gistOf(input) {
	const fields = require_swap.asObject(input);
	return TELLING_FIELDS.map((name) => require_swap.asString(fields[name])).find(Boolean) ?? JSON.stringify(input ?? {});
}
function ruleFor(tool, gist) {
	if (tool === "WebFetch" && URL.canParse(gist)) return `WebFetch(domain:${new URL(gist).hostname})`;
	if (tool !== "Bash") return tool;
	const needsAll = /[$`<>(){}]|(^|[;&|\n])\s*(\w+=|(if|for|while|case)\b)/.test(gist.replaceAll("2>&1", ""));
	const rules = new Set(require_swap.commandsOf(gist, { keepLeadIns: true }).map(([program]) => `Bash(${program} *)`));
	return needsAll || rules.size === 0 || rules.size > MAX_RULES ? "Bash" : [...rules].join(", ");
}
// src/claude/protocol/call-record.ts
var CallRecord = class {
	#takenAway = [];
	#denials = new Map();
	#refusals = new Map();
	#unknown = new Map();
	takeAway(rules) {
		this.#takenAway = rules.map((rule) => new RegExp(`^${rule.split(/\*+/, 3).map(require_store.escapeRegExp).join(".*")}($|__)`));
	}
	deny(id, { tool, gist }) {
		this.#denials.set(id, {
			tool,
			input: gist,
			rule: ruleFor(tool, gist)
		});
	}
	refuse(id, refusal) {
		this.#refusals.set(id, refusal);
	}
	notOnOffer(id, call) {
		if (this.#takenAway.some((rule) => rule.test(call.tool))) this.deny(id, call);
		else this.#unknown.set(id, call.tool);
	}
	summary() {
		const isDenied = (id) => !this.#refusals.has(id) && !this.#unknown.has(id);
		return {
			denials: [...this.#denials].flatMap(([id, denial]) => isDenied(id) ? denial : []),
			refusals: [...this.#refusals.values()],
			unknownTools: this.#unknown.size > 0 ? [...new Set(this.#unknown.values())] : void 0
		};
	}
};
// src/claude/protocol/events.ts
const OWN_EVENT = "claude_guard";
const MAX_EXCERPT = 500;
const NOT_ON_OFFER = /^(<tool_use_error>)?Error: No such tool available/;
const CONTINUE = /^Output token limit hit/;
var EventReader = class {
	cause;
	toolCalls = 0;
	results = 0;
	costUsd;
	structuredOutput;
	isAtResult = false;
	#start = {};
	#fallbackModel;
	#apiError;
	#ownWords = "";
	#knowsFork = false;
	#answer = new Answer();
	#replies = new Set();
	#open = new Map();
	#calls = new CallRecord();
	#redactor;
	#onCall;
	constructor(redactor, onCall = () => {}) {
		this.#redactor = redactor;
		this.#onCall = onCall;
	}
	excerpt = (text) => require_store.quote(this.#shorten(text));
	get turns() {
		return this.#replies.size;
	}
	get answer() {
		return this.#answer.text;
	}
	get silence() {
		if (this.toolCalls > 0 || this.answer) return void 0;
		if (this.turns > 0) return SILENT;
		return {
			ending: "no-reply",
			detail: `The CLI ended without a reply from the model.${this.#ownWords ? ` It said: ${this.excerpt(this.#ownWords)}.` : ""}`
		};
	}
	read(event) {
		const isFork = require_swap.asString(event.parent_tool_use_id)?.startsWith("forked-command-") ?? false;
		const isMain = isFork || !event.parent_tool_use_id;
		const message = require_swap.asObject(event.message);
		if (event.type === "assistant" && message.model === "<synthetic>") {
			if (isMain) this.#apiError = require_swap.asString(event.error);
		} else if (event.type === "assistant") {
			if (isMain) this.#readText(message);
			if (!(isFork && this.#knowsFork)) this.#readReply(message, isMain);
		} else if (event.type === "user") this.#readUser(require_swap.asObjects(message.content), isMain);
		else if (event.type === "system") this.#readSystem(event);
		else if (event.type === "result") this.#readResult(event);
		else if (event.type === "claude_guard") this.#readOwn(event);
	}
	closeAnswer() {
		this.#answer.close();
	}
	summary() {
		return {
			...this.#start,
			fallbackModel: this.#fallbackModel,
			turns: this.turns,
			toolCalls: this.toolCalls,
			costUsd: this.costUsd,
			result: this.answer || void 0,
			structuredOutput: this.structuredOutput,
			...this.#calls.summary()
		};
	}
	#readText({ id, content }) {
		for (const block of require_swap.asObjects(content)) if (block.type === "text") this.#answer.add(id, require_swap.asString(block.text) ?? "");
		else if (block.type === "tool_use") this.#answer.close();
	}
	#readReply({ id, content }, isMain) {
		this.isAtResult = false;
		if (isMain) this.#replies.add(id);
		for (const block of require_swap.asObjects(content).filter(({ type }) => type === "tool_use")) {
			const [tool, gist] = [require_swap.asString(block.name) ?? "", this.#shorten(gistOf(block.input))];
			this.toolCalls++;
			this.#open.set(block.id, {
				tool,
				gist,
				answer: isMain && tool === "StructuredOutput" ? block.input : void 0
			});
			this.#onCall(`${isMain ? "" : "Subagent "}${tool}: ${gist}`);
		}
	}
	#readUser(content, isMain) {
		if (isMain && !CONTINUE.test(require_swap.asString(content[0]?.text) ?? "")) this.#answer.close();
		for (const { tool_use_id: id, is_error: isError, content: said } of content) {
			const call = this.#open.get(id);
			this.#open.delete(id);
			if (call?.answer !== void 0 && !isError) this.structuredOutput = call.answer;
			if (call && isError && NOT_ON_OFFER.test(require_swap.asString(said) ?? "")) this.#calls.notOnOffer(id, call);
		}
	}
	#readSystem(event) {
		const { subtype, tool_use_id: id } = event;
		if (subtype === "init") {
			const [version, model, sessionId] = [
				event.claude_code_version,
				event.model,
				event.session_id
			].map(require_swap.asString);
			this.#start = {
				version,
				model,
				sessionId
			};
		} else if (subtype === "permission_denied") this.#calls.deny(id, this.#open.get(id) ?? {
			tool: require_swap.asString(event.tool_name) ?? "",
			gist: ""
		});
		else if (event.fallback_model) {
			this.#fallbackModel = require_swap.asString(event.fallback_model);
			this.#answer.close();
		} else if (event.key === "stop-hook-block-cap") this.cause ??= HOOK_CAP;
		else if (event.prevent_continuation) {
			const detail = `A hook stopped the run: ${this.excerpt(require_swap.asString(event.content) ?? "")}.`;
			this.cause ??= {
				ending: "hook-stopped",
				detail
			};
		} else if (subtype === "api_retry") this.#answer.close();
	}
	#readResult(result) {
		this.results++;
		this.isAtResult = true;
		this.#answer.close();
		this.costUsd = require_swap.asNumber(result.total_cost_usd) ?? this.costUsd;
		this.structuredOutput = result.structured_output ?? this.structuredOutput;
		this.#start.sessionId ??= require_swap.asString(result.session_id);
		this.#ownWords = require_swap.asString(result.result) ?? "";
		for (const { tool_use_id: id, tool_name: tool, tool_input: input } of require_swap.asObjects(result.permission_denials)) this.#calls.deny(id, {
			tool: require_swap.asString(tool) ?? "",
			gist: this.#shorten(gistOf(input))
		});
		this.cause ??= causeOfResult(result, this.#apiError, this.excerpt);
		this.#apiError = void 0;
	}
	#readOwn(event) {
		const { subtype, tool_use_id: id, tool, path, ending, detail } = event;
		if (subtype === "refusal") this.#calls.refuse(id, {
			tool: require_swap.asString(tool) ?? "",
			path: require_swap.asString(path) ?? ""
		});
		if (subtype === "taken_away") this.#calls.takeAway([event.rules].flat().flatMap((rule) => require_swap.asString(rule) ?? []));
		if (subtype === "fork_reply") {
			this.#knowsFork = true;
			this.#readText(require_swap.asObject(event.message));
			this.#readReply(require_swap.asObject(event.message), true);
			this.#readUser(require_swap.asObjects(event.results), true);
		}
		if (subtype === "ending" && Object.hasOwn(require_swap.ENDING_GROUP, require_swap.asString(ending) ?? "")) this.cause = {
			ending,
			detail: require_swap.asString(detail) ?? ""
		};
	}
	#shorten(text) {
		return require_store.clip(this.#redactor.text(text), MAX_EXCERPT);
	}
};
// src/claude/protocol/transcript.ts
async function readTranscript(path) {
	const transcript = {};
	if (!path || !require_store.look(path)?.isFile()) return transcript;
	await readLines((0, node_fs.createReadStream)(path), (line) => {
		if (!line.includes("\"goal_status\"") && !line.includes("\"cost-state\"")) return;
		const entry = require_swap.asObject(require_swap.tryParse(line));
		const attachment = require_swap.asObject(entry.attachment);
		if (attachment.type === "goal_status" && !attachment.sentinel) transcript.goal = attachment;
		if (entry.type === "cost-state") transcript.costUsd = require_swap.asNumber(entry.totalCostUSD);
	}).catch(() => {});
	return transcript;
}
function causeOfGoal({ goal = {} }, excerpt) {
	if (goal.met === true && !goal.failed) return void 0;
	const reason = require_swap.asString(goal.reason);
	return {
		ending: "goal-unmet",
		detail: `The judge ${goal.failed ? "found the goal impossible" : "did not confirm the goal"}${reason ? `: ${excerpt(reason)}` : ""}.`
	};
}
// src/claude/protocol/portable-schema.ts
const words = (text) => new Set(text.split(/\s+/));
const PLAIN = words(`title description default examples format type enum const required pattern multipleOf minimum
  maximum minLength maxLength minItems maxItems uniqueItems minProperties maxProperties`);
const ONE_SCHEMA = words("items additionalProperties propertyNames");
const NAMED_SCHEMAS = words("properties patternProperties $defs definitions");
const LIMITING = words(`$ref $dynamicRef $recursiveRef items prefixItems additionalItems unevaluatedItems contains
  minContains maxContains dependencies dependentRequired dependentSchemas unevaluatedProperties exclusiveMinimum
  exclusiveMaximum oneOf not if then else`);
const LASTING_POINTER = /^#(\/(\$defs|definitions|properties)\/[^/]+)*$/;
function portable(original) {
	let isExact = true;
	const convert = (schema) => {
		if (!require_swap.isObject(schema)) return schema;
		const [kept, lost] = [{}, {}];
		for (const [keyword, value] of Object.entries(schema)) {
			const converted = convertKeyword(keyword, value, schema, convert);
			if (converted !== void 0) kept[keyword] = converted;
			else if (LIMITING.has(keyword)) lost[keyword] = value;
		}
		if (Object.keys(lost).length === 0) return kept;
		isExact = false;
		if (Array.isArray(lost.oneOf) && !kept.anyOf) {
			kept.anyOf = lost.oneOf.map(convert);
			delete lost.oneOf;
		}
		const demand = Object.keys(lost).length > 0 && `It must also fit this JSON Schema: ${JSON.stringify(lost)}`;
		return demand ? {
			...kept,
			description: [require_swap.asString(kept.description), demand].filter(Boolean).join(" ")
		} : kept;
	};
	return {
		schema: convert(original),
		isExact
	};
}
function convertKeyword(keyword, value, schema, convert) {
	if (PLAIN.has(keyword)) return value;
	if (keyword === "items" && (Array.isArray(value) || schema.prefixItems)) return void 0;
	if (ONE_SCHEMA.has(keyword)) return convert(value);
	if (NAMED_SCHEMAS.has(keyword) && require_swap.isObject(value)) return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, convert(each)]));
	if (keyword === "anyOf" || keyword === "allOf") return Array.isArray(value) ? value.map(convert) : value;
	return keyword === "$ref" && LASTING_POINTER.test(String(value)) || /^exclusiveM(in|ax)imum$/.test(keyword) && typeof value === "number" || keyword === "nullable" && value === true && schema.type !== void 0 ? value : void 0;
}
// src/claude/session/answer-shape.ts
const MAX_FAULTS = 1500;
async function misfitOf(answer, schema) {
	if (answer === void 0 || !schema || portable(schema).isExact) return void 0;
	const { Validator } = await Promise.resolve().then(() => require("./esm.cjs"));
	const draft = /draft-0[34]/.test(require_swap.asString(schema.$schema) ?? "") ? "4" : "2020-12";
	const { valid, errors } = new Validator(JSON.parse(JSON.stringify(schema), asTheCliReads), draft).validate(answer);
	if (valid) return void 0;
	const faults = errors.map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`).join("\n");
	return `Your StructuredOutput does not fit the schema, so it does not count:\n${require_store.clip(faults, MAX_FAULTS)}`;
}
function asTheCliReads(key, value) {
	if (key === "format" && typeof value === "string") return void 0;
	return require_swap.isObject(value) && value.nullable === true && value.type ? {
		...value,
		type: [value.type, "null"].flat()
	} : value;
}
// src/claude/session/complaints.ts
const DEBUG_LINE = /^\d{4}-\d\d-\d\dT[\d:.]+Z \[[A-Z]+\] "?(.*)/;
const RETRY = /^API error \(attempt (\d+)\/\d+\): (\d{3})?/;
const STREAM_ENDS = /^(API error|Streaming idle|Error streaming|\[API REQUEST\])/;
var Complaints = class {
	#hooked;
	#output;
	constructor(hooked) {
		this.#hooked = hooked;
		this.#output = new Output(hooked.context.redactor);
	}
	read(line) {
		const { guards, fork } = this.#hooked;
		const [, debug] = DEBUG_LINE.exec(line) ?? [];
		if (debug === void 0) this.#output.push(`${line}\n`);
		if (line.startsWith("Budget limit reached")) guards.halt.raise(OVER_BUDGET);
		if (debug === void 0 || !fork.isRunning) return;
		if (debug.startsWith("Stream started")) fork.streams(true);
		else if (STREAM_ENDS.test(debug)) fork.streams(false);
		const [, attempt, status] = RETRY.exec(debug) ?? [];
		if (!attempt) return;
		guards.signOfLife();
		guards.halt.raise(hopeless(this.#hooked, Number(status) || void 0, debug.replace(RETRY, ""), Number(attempt)));
	}
	end() {
		return this.#output.end();
	}
};
function hopeless({ context, reader }, status, error, attempt) {
	const cause = apiFailure(status, error, reader.excerpt(error));
	context.progress(`The API failed (${status ?? require_store.quote(error)}), attempt ${attempt}`);
	return cause.ending === "auth-error" && (reader.turns === 0 || attempt !== 1) ? cause : void 0;
}
// src/claude/session/other-stop-hooks.ts
const MAX_WAIT_MS = 6e4;
var OtherStopHooks = class {
	#running = new Set();
	#asynchronous = 0;
	#objection;
	#changed = () => {};
	learn(settings) {
		const hooks = require_swap.asObjects(require_swap.asObject(settings.hooks).Stop).flatMap((group) => require_swap.asObjects(group.hooks));
		this.#asynchronous = hooks.filter((hook) => hook.async || hook.asyncRewake).length;
	}
	read(event) {
		if (event.subtype === "hook_started" && event.hook_event === "Stop") this.#running.add(event.hook_id);
		if (event.subtype !== "hook_response" || !this.#running.delete(event.hook_id)) return;
		this.#objection ??= objectionIn(event);
		this.#changed();
	}
	async verdict() {
		const done = new Promise((resolve) => {
			this.#changed = () => {
				if (this.#running.size <= this.#asynchronous) resolve();
			};
		});
		this.#changed();
		await require_swap.within(MAX_WAIT_MS, done);
		const objection = this.#objection;
		this.forget();
		return objection;
	}
	forget() {
		this.#running.clear();
		this.#objection = void 0;
		this.#changed();
	}
};
function objectionIn({ exit_code: code, stdout, stderr }) {
	if (code === 2) return require_swap.asString(stderr) ?? "";
	const answer = require_swap.asObject(code === 0 && require_swap.tryParse(require_swap.asString(stdout) ?? ""));
	if (answer.continue === false) return void 0;
	if (answer.decision === "block") return require_swap.asString(answer.reason) ?? "";
	return require_swap.asString(require_swap.asObject(answer.hookSpecificOutput).additionalContext) || void 0;
}
// src/claude/session/conversation.ts
const WAKE_MS = 2e3;
const FEEDBACK = /^Stop hook (feedback|additional context):\s*/;
var Conversation = class {
	otherHooks = new OtherStopHooks();
	over;
	tasks = [];
	isIdle = false;
	stage = "working";
	#hooked;
	#say;
	#end = () => {};
	#feedback = "";
	#objection;
	#turns = 0;
	#reportsState = false;
	#timer;
	#nudged = false;
	constructor(hooked, say) {
		this.#hooked = hooked;
		this.#say = say;
		this.over = new Promise((resolve) => {
			this.#end = resolve;
		});
	}
	read(event, awaited) {
		const { turns } = this.#hooked.reader;
		if (turns > this.#turns) [this.#turns, this.stage, this.#objection] = [
			turns,
			"working",
			void 0
		];
		this.otherHooks.read(event);
		if (event.subtype === "background_tasks_changed") this.tasks = require_swap.asObjects(event.tasks).filter(({ ambient }) => !ambient);
		else if (event.subtype === "session_state_changed") {
			this.#reportsState = true;
			this.isIdle = event.state === "idle";
		} else if (!this.#reportsState && (event.type === "result" || event.subtype === "init")) this.isIdle = event.type === "result";
		else if (event.type === "user" && event.isSynthetic && !event.parent_tool_use_id) this.#readFeedback(event);
		clearTimeout(this.#timer);
		if (this.isIdle && !awaited) this.#whenIdle();
	}
	async stop(input) {
		const pending = new Set(this.tasks.map((task) => task.task_id));
		if (require_swap.asObjects(input.background_tasks).some(({ id }) => pending.has(id))) {
			this.otherHooks.forget();
			this.stage = "deferred";
			return {};
		}
		const reason = await this.#judge();
		return reason ? {
			decision: "block",
			reason
		} : {};
	}
	close() {
		clearTimeout(this.#timer);
		this.otherHooks.forget();
	}
	async #judge() {
		const { guards, reader, config, fork } = this.#hooked;
		this.stage = "judging";
		const why = await this.otherHooks.verdict();
		if (why !== void 0) this.#objection = {
			by: "hook",
			why
		};
		const { turns, toolCalls, answer, silence } = reader;
		const misfit = await misfitOf(reader.structuredOutput, config["json-schema"]);
		const structuredOutput = misfit ? void 0 : reader.structuredOutput;
		guards.halt.raise(silence);
		if (guards.halt.cause) return void 0;
		const objection = await guards.tryToFinish({
			turns,
			toolCalls,
			answer,
			structuredOutput
		});
		const feedback = objection && [
			fork.handOver(),
			objection,
			misfit
		].filter(Boolean).join("\n\n");
		this.stage = "accepted";
		if (feedback) this.#sentBack(feedback);
		else if (this.#objection) this.#objected(this.#objection);
		return feedback;
	}
	#readFeedback({ message, goal_not_met: isGoal }) {
		const { content } = require_swap.asObject(message);
		const text = require_swap.asString(content) ?? require_swap.asString(require_swap.asObjects(content)[0]?.text) ?? "";
		if (!FEEDBACK.test(text)) return;
		const { goal } = this.#hooked.config;
		const prefix = `[${goal}]: `;
		const why = text.replace(FEEDBACK, "");
		this.#objection = {
			by: isGoal || why.startsWith(prefix) ? "goal" : "hook",
			why: why.replace(prefix, "")
		};
		if (this.stage === "accepted") this.#objected(this.#objection);
	}
	#objected({ by, why }) {
		const { guards, reader } = this.#hooked;
		if (!guards.halt.cause) guards.sentBack(by, why, reader.turns);
		this.#sentBack(why || "A Stop hook did not let you finish.");
	}
	#sentBack(feedback) {
		this.stage = "sent-back";
		this.#feedback = feedback;
	}
	#whenIdle() {
		const { guards, config } = this.#hooked;
		if (guards.halt.cause || this.stage === "judging") return;
		if (this.stage === "sent-back") this.#tell(this.#feedback);
		else if (this.tasks.length > 0) {
			if (!this.#nudged) this.#timer = setTimeout(() => this.#nudge(), config["max-idle-minutes"] * 3e4);
		} else if (this.stage === "deferred") this.#timer = setTimeout(() => this.#judgeUnasked(), WAKE_MS);
		else this.#end();
	}
	async #judgeUnasked() {
		const { halt } = this.#hooked.guards;
		await this.#judge().catch((error) => halt.raise(require_swap.breakdown(error)));
		if (this.isIdle) this.#whenIdle();
	}
	#nudge() {
		this.#nudged = true;
		const names = this.tasks.map((task) => `${task.task_id} (${task.description})`).join(", ");
		this.#tell(`claude-guard: the run cannot finish while these are running: ${names}. Stop any that will not end.`);
	}
	#tell(message) {
		this.isIdle = false;
		this.stage = "working";
		this.#say(message);
	}
};
// src/claude/session/equipment.ts
const COMMAND = /^\/([\w-]+(?::[\w-]+)*)(?=\s|$)/;
const UNASKED_SCOPES = ["project", "claudeai"];
const NOT_MISSING = ["connected", "disabled"];
var Equipment = class {
	#hooked;
	#init;
	#settings = {};
	#commands = [];
	#serversAtEnd = [];
	#hasExpanded = false;
	constructor(hooked) {
		this.#hooked = hooked;
	}
	learn(greeting, settings) {
		this.#settings = settings;
		this.#commands = require_swap.asObjects(greeting.commands).flatMap(({ name, aliases }) => [name, aliases].flat());
	}
	read(event) {
		if (event.subtype === "init") this.#init ??= event;
	}
	expanded() {
		this.#hasExpanded = true;
	}
	async recount() {
		if (require_swap.asObjects(this.#init?.mcp_servers).every(({ status }) => NOT_MISSING.includes(status))) return;
		this.#serversAtEnd = require_swap.asObjects((await this.#hooked.ask("mcp_status")).mcpServers);
	}
	missing() {
		if (!this.#init) return void 0;
		const gaps = [
			...this.#command(),
			...this.#servers(this.#init),
			...this.#plugins(this.#init)
		];
		const { warn, redactor } = this.#hooked.context;
		for (const { why } of gaps) warn(why);
		return gaps.length > 0 ? gaps.map(({ kind, name, weighs }) => ({
			kind,
			name: redactor.text(name),
			weighs
		})) : void 0;
	}
	#command() {
		const [, name] = COMMAND.exec(this.#hooked.config.prompt) ?? [];
		if (!name || this.#hasExpanded || this.#commands.includes(name) || (0, node_fs.existsSync)(`/${name}`)) return [];
		const why = `The prompt starts with ${require_store.quote(`/${name}`)}, and Claude Code has no such command or skill. Check the name, and that its file is checked out and loaded.`;
		return [{
			kind: "command",
			name: `/${name}`,
			weighs: true,
			why
		}];
	}
	#servers(init) {
		const { config, context, reader } = this.#hooked;
		const listed = [...require_swap.asObjects(init.mcp_servers), ...require_swap.asObjects(init.mcp_server_errors)];
		const inRules = new Set(config["allowed-tools"].flatMap((rule) => /^mcp__([\w-]+?)(__|$)/.exec(rule)?.[1] ?? []));
		const spelled = (name) => String(name).replace(/[^\w-]/g, "_");
		for (const name of inRules) if (!listed.some((server) => spelled(server.name) === name)) context.warn(`\`allowed-tools\` names the MCP server ${require_store.quote(name)}, and there is none. Add it with \`--mcp-config\` in \`claude-args\`, or remove its rules.`);
		return listed.filter(({ status }) => !NOT_MISSING.includes(status)).flatMap((server) => {
			const atEnd = this.#serversAtEnd.find(({ name }) => name === server.name);
			const { name, status, source, scope, error, message } = {
				...server,
				...atEnd
			};
			if (NOT_MISSING.includes(status)) return [];
			const weighs = !UNASKED_SCOPES.includes(source ?? scope) || inRules.has(spelled(name));
			const why = `The MCP server ${require_store.quote(String(name))} did not start: ${reader.excerpt(String(error ?? message ?? status))}.`;
			return {
				kind: "server",
				name: String(name),
				weighs,
				why
			};
		});
	}
	#plugins(init) {
		const { config, reader } = this.#hooked;
		const enabledIn = ({ enabledPlugins }) => Object.entries(require_swap.asObject(enabledPlugins)).flatMap(([name, isOn]) => isOn ? name : []);
		const faults = new Map();
		for (const { plugin, path, message } of require_swap.asObjects(init.plugin_errors)) {
			const folder = require_swap.asString(path) ?? /^Path not found: (.+?)( \(\w+\))?$/.exec(String(message))?.[1];
			const name = folder && /^\w+\[\d+\]$/.test(String(plugin)) ? (0, node_path.relative)(config.cwd, folder) : String(plugin);
			faults.set(name, `did not load: ${reader.excerpt(String(message))}.`);
		}
		const gaps = [...faults].map(([name, fault]) => ({
			name,
			fault,
			weighs: true
		}));
		const loaded = require_swap.asObjects(init.plugins).map(({ name }) => name);
		const fault = "is enabled, but not installed. Install it in an earlier step, or load it with `--plugin-dir`.";
		for (const name of enabledIn(this.#settings)) if (!faults.has(name) && !loaded.includes(name.split("@")[0])) gaps.push({
			name,
			fault,
			weighs: enabledIn(config.settings).includes(name)
		});
		return gaps.map(({ name, fault, weighs }) => ({
			kind: "plugin",
			name,
			weighs,
			why: `The plugin ${require_store.quote(name)} ${fault}`
		}));
	}
};
// src/claude/session/event-log.ts
var EventLog = class {
	#file;
	#redactor;
	constructor({ folder, redactor, warn }) {
		this.#file = new LogFile((0, node_path.join)(folder, require_swap.FILES.log), warn);
		this.#redactor = redactor;
	}
	write(event, line = JSON.stringify(event)) {
		this.#file.write(`${this.#redactor.suspects(line) ? JSON.stringify(this.#redactor.json(event)) : line}\n`);
	}
	note(subtype, fields) {
		const event = {
			type: OWN_EVENT,
			subtype,
			...fields
		};
		this.write(event);
		return event;
	}
	close() {
		this.#file.close();
	}
};
// src/claude/session/fork.ts
const MAX_TASK = 4e3;
const MAX_RESULT = 2e3;
const PULSE_MS = 250;
const mayFork = ({ prompt }) => prompt.startsWith("/");
var Fork = class {
	#hooked;
	#mayStart = false;
	#agent;
	#replies = 0;
	#task;
	#owesHandOver = false;
	#pulse;
	constructor(hooked) {
		this.#hooked = hooked;
	}
	get isRunning() {
		return this.#agent !== void 0;
	}
	isMain({ agent_id: agent }) {
		return agent === void 0 || agent === this.#agent;
	}
	read(event) {
		if (event.subtype === "task_started" && this.#mayStart) this.#task = require_swap.asString(event.prompt);
		if (event.subtype === "init") this.close();
	}
	hook(hook, input) {
		if (hook === "UserPromptSubmit") this.#mayStart = require_swap.asString(input.prompt)?.startsWith("/") ?? false;
		if (hook === "SubagentStart" && this.#mayStart && input.agent_type) [this.#agent, this.#mayStart, this.#owesHandOver] = [
			input.agent_id,
			false,
			true
		];
		if (!this.isRunning || !this.isMain(input)) return;
		clearInterval(this.#pulse);
		const text = require_swap.asString(input.last_assistant_message) ?? "";
		if (hook === "PostToolBatch") this.#noteCalls(require_swap.asObjects(input.tool_calls));
		else if (hook === "SubagentStop") this.#note([{
			type: "text",
			text
		}]);
		else if (hook === "Stop") this.close();
		else if (hook === "StopFailure") {
			const { guards, reader } = this.#hooked;
			const status = Number(/API Error: (\d{3})/.exec(text)?.[1]) || void 0;
			guards.halt.raise(apiFailure(status, require_swap.asString(input.error), reader.excerpt(text)));
		}
	}
	streams(isStreaming) {
		clearInterval(this.#pulse);
		if (isStreaming && this.isRunning) this.#pulse = setInterval(() => this.#hooked.guards.signOfLife(), PULSE_MS);
	}
	handOver() {
		if (!this.#owesHandOver) return void 0;
		this.#owesHandOver = false;
		const task = require_store.clip(this.#task ?? this.#hooked.config.prompt, MAX_TASK);
		return `${this.#hooked.guards.briefing}\n\nYou now take over from the skill, whose task was:\n${task}`;
	}
	close() {
		clearInterval(this.#pulse);
		[this.#agent, this.#mayStart] = [void 0, false];
	}
	#noteCalls(calls) {
		const { redactor } = this.#hooked.context;
		const uses = calls.map((call) => ({
			type: "tool_use",
			id: call.tool_use_id,
			name: call.tool_name,
			input: call.tool_input
		}));
		const results = calls.map(({ tool_use_id, tool_response: response }) => {
			const content = require_store.clip(redactor.text(require_swap.asString(response) ?? JSON.stringify(response ?? "")), MAX_RESULT);
			return {
				tool_use_id,
				content,
				is_error: content.startsWith("<tool_use_error>")
			};
		});
		this.#note(uses, results);
	}
	#note(content, results = []) {
		this.#hooked.note("fork_reply", {
			message: {
				id: `fork-${++this.#replies}`,
				content
			},
			results
		});
	}
};
// src/claude/session/hooked.ts
function withContext(hookEventName, additionalContext) {
	return additionalContext ? { hookSpecificOutput: {
		hookEventName,
		additionalContext
	} } : {};
}
// src/claude/session/tool-hooks.ts
const NO_WORKTREE = "claude-guard checks only this checkout, so no worktree can be made. Do that work here, or use another agent.";
function toolsToWatch({ verify, "allowed-tools": allowed }) {
	return [
		"Edit",
		"Write",
		"NotebookEdit",
		"Agent",
		...verify && !allowed.includes("Bash") ? ["Bash"] : []
	].join("|");
}
async function beforeTool(call, { config, guards, note }) {
	const answer = (fields) => ({ hookSpecificOutput: {
		hookEventName: "PreToolUse",
		...fields
	} });
	const decide = (permissionDecision, permissionDecisionReason) => answer({
		permissionDecision,
		permissionDecisionReason
	});
	const { isolation, ...input } = require_swap.asObject(call.tool_input);
	if (call.tool_name === "Agent") return isolation ? answer({ updatedInput: input }) : {};
	if (call.tool_name === "Bash") return require_swap.asString(input.command)?.trim() === config.verify ? decide("allow", "This is the test command.") : {};
	const path = require_swap.asString(input.file_path ?? input.notebook_path);
	const refusal = path && await guards.refuseWrite(path, rewriteOf(input));
	if (!refusal) return {};
	note("refusal", {
		tool_use_id: call.tool_use_id,
		tool: call.tool_name,
		path: (0, node_path.relative)(config.cwd, (0, node_path.resolve)(config.cwd, path))
	});
	return decide("deny", refusal);
}
async function afterTools(batch, hooked) {
	const { guards, reader, fork } = hooked;
	const calls = require_swap.asObjects(batch.tool_calls).map((call) => ({
		tool: require_swap.asString(call.tool_name) ?? "",
		input: call.tool_input,
		result: call.tool_response
	}));
	const warning = guards.afterTools(require_swap.asString(batch.agent_id) ?? "", calls);
	if (fork.isRunning) await holdBudget(hooked);
	const answered = reader.structuredOutput !== void 0 && calls.some(({ tool }) => tool === "StructuredOutput");
	if (fork.isMain(batch) && !answered) guards.beforeReply(reader.turns);
	return withContext("PostToolBatch", [warning, calls.some(({ result }) => require_swap.asString(result)?.startsWith("WorktreeCreate hook failed")) && NO_WORKTREE].filter(Boolean).join("\n"));
}
async function holdBudget({ config, guards, reader, ask }) {
	const [, spent] = /\$(\d+\.\d+)/.exec(require_swap.asString((await ask("get_session_cost")).text) ?? "") ?? [];
	if (spent) reader.costUsd = Number(spent);
	if (Number(spent) >= config["max-budget-usd"]) guards.halt.raise(OVER_BUDGET);
}
function rewriteOf(input) {
	const [content, from, to = ""] = [
		input.content,
		input.old_string,
		input.new_string
	].map(require_swap.asString);
	return (current) => {
		if (content !== void 0 || !from) return content ?? to;
		const text = current.includes(from) ? current : current.replaceAll("\r\n", "\n");
		return input.replace_all ? text.replaceAll(from, () => to) : text.replace(from, () => to);
	};
}
// src/claude/session/hooks.ts
const HOOK_SECONDS = 1209600;
const FORK_HOOKS = [
	"UserPromptExpansion",
	"SubagentStart",
	"SubagentStop",
	"StopFailure"
];
function hooksFor(config) {
	const matchers = {
		PreToolUse: toolsToWatch(config),
		SessionStart: "compact"
	};
	return Object.fromEntries([...[
		"UserPromptSubmit",
		"SessionStart",
		"PreToolUse",
		"PostToolBatch",
		"WorktreeCreate",
		"Stop"
	], ...mayFork(config) ? FORK_HOOKS : []].map((name) => [name, [{
		matcher: matchers[name],
		hookCallbackIds: [name],
		timeout: HOOK_SECONDS
	}]]));
}
var Hooks = class {
	areLive = false;
	#transcriptPath;
	#hooked;
	#conversation;
	#equipment;
	constructor(hooked, conversation, equipment) {
		this.#hooked = hooked;
		this.#conversation = conversation;
		this.#equipment = equipment;
	}
	locateTranscript() {
		return this.#hooked.supervisor.locate(this.#transcriptPath);
	}
	async callback(hook, input) {
		const { halt } = this.#hooked.guards;
		this.#transcriptPath ??= require_swap.asString(input.transcript_path);
		const answer = halt.cause ? {} : await this.#answer(hook, input).catch((error) => halt.raise(require_swap.breakdown(error)));
		if (!halt.cause) return answer ?? {};
		return hook === "PreToolUse" ? {
			continue: false,
			decision: "block",
			reason: "The run is over."
		} : { continue: false };
	}
	async #answer(hook, input) {
		const { config, context, guards, reader, fork } = this.#hooked;
		fork.hook(hook, input);
		switch (hook) {
			case "UserPromptExpansion":
				this.#equipment.expanded();
				return {};
			case "UserPromptSubmit": {
				guards.beforeReply(reader.turns);
				const isNews = !this.areLive;
				this.areLive = true;
				return withContext(hook, isNews ? guards.briefing : fork.handOver());
			}
			case "SessionStart": return withContext(hook, fork.isMain(input) ? guards.briefing : void 0);
			case "PreToolUse": return beforeTool(input, this.#hooked);
			case "PostToolBatch": return afterTools(input, this.#hooked);
			case "WorktreeCreate":
				context.warn("A subagent did not run, since it asks for a worktree, whose work no check would see. Remove `isolation: worktree` from its definition.");
				return {};
			case "Stop": {
				reader.closeAnswer();
				const transcript = await readTranscript(config.goal ? this.locateTranscript() : void 0);
				if (transcript.goal?.failed) guards.halt.raise(causeOfGoal(transcript, reader.excerpt));
				return this.#conversation.stop(input);
			}
			default: return {};
		}
	}
};
// src/claude/session/launch.ts
const HIDE_KEY = `if [ -n "$ANTHROPIC_API_KEY" ]; then
  exec 3<<<"$ANTHROPIC_API_KEY"; unset ANTHROPIC_API_KEY; export CLAUDE_CODE_API_KEY_FILE_DESCRIPTOR=3
fi`;
const RELAYED = [...RELAYED_CREDENTIALS, "ANTHROPIC_CUSTOM_HEADERS"];
function launch(plan, { args, variables, cwd }) {
	const { executable, supervisor } = plan;
	const env = {
		...environmentOf(plan),
		...variables
	};
	const settingsFile = args.includes("--settings") ? args[args.indexOf("--settings") + 1] : void 0;
	if (settingsFile && (supervisor.relay || plan.config.sandbox)) containSettings(settingsFile, env, supervisor);
	return supervisor.start({
		argv: [executable.path, ...args],
		cwd,
		env,
		prelude: HIDE_KEY,
		isCli: true
	});
}
function containSettings(file, env, supervisor) {
	const settings = JSON.parse((0, node_fs.readFileSync)(file, "utf8"));
	if (!require_swap.isObject(settings.env)) return;
	const { relay } = supervisor;
	const kept = Object.entries(settings.env).filter(([name]) => !relay || !RELAYED.includes(name));
	const route = relay && {
		ANTHROPIC_BASE_URL: env.ANTHROPIC_BASE_URL,
		no_proxy: env.no_proxy,
		NO_PROXY: env.NO_PROXY
	};
	(0, node_fs.writeFileSync)(file, JSON.stringify({
		...settings,
		env: {
			...supervisor.admit(Object.fromEntries(kept)),
			...route
		}
	}));
}
function pastProxy(env) {
	const listed = env.no_proxy || env.NO_PROXY || "";
	const entries = new Set([...listed.split(/[\s,]+/).filter(Boolean), "127.0.0.1"]);
	const all = entries.has("*") ? "*" : [...entries].join(",");
	return {
		no_proxy: all,
		NO_PROXY: all
	};
}
function environmentOf({ credentials: { apiKey, oauthToken }, context, supervisor }) {
	const given = apiKey ? { ANTHROPIC_API_KEY: apiKey } : oauthToken ? { CLAUDE_CODE_OAUTH_TOKEN: oauthToken } : void 0;
	const replaced = given ? ["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN"] : [];
	const { relay } = supervisor;
	const env = supervisor.environment(["CLAUDECODE", ...relay ? RELAYED : replaced]);
	const envFile = (0, node_path.join)(context.commandFolder, "env.sh");
	const own = env.CLAUDE_ENV_FILE ? `. ${require_swap.quote(env.CLAUDE_ENV_FILE)}\n` : "";
	(0, node_fs.writeFileSync)(envFile, `${own}unset ${require_swap.CREDENTIAL_VARIABLES.join(" ")}\n`);
	return Object.assign(env, relay ? {
		...pastProxy(env),
		...relay.variables
	} : given, { CLAUDE_ENV_FILE: envFile });
}
// src/claude/session/options.ts
const settingsFileIn = ({ commandFolder }) => (0, node_path.join)(commandFolder, "settings.json");
function optionsOf(config, context, ignoreProject) {
	(0, node_fs.writeFileSync)(settingsFileIn(context), JSON.stringify(settingsOf(config)), { mode: 384 });
	return {
		args: argumentsOf(config, context, ignoreProject),
		variables: ownVariables(config),
		cwd: config.cwd
	};
}
function argumentsOf(config, context, ignoreProject) {
	const option = (flag, ...values) => values.some(Boolean) ? [flag, ...values] : [];
	const verifyRule = /^[\w./=:@ -]+$/.test(config.verify) ? [`Bash(${config.verify})`] : [];
	return [
		...[
			"-p",
			"--input-format",
			"stream-json",
			"--output-format",
			"stream-json",
			"--verbose",
			"--include-hook-events"
		],
		"--include-partial-messages",
		...mayFork(config) ? ["--debug-to-stderr"] : [],
		...[
			"--permission-mode",
			"dontAsk",
			"--settings",
			settingsFileIn(context)
		],
		...option("--allowedTools", ...config["allowed-tools"], ...verifyRule),
		...[
			"--disallowedTools",
			...config["disallowed-tools"],
			"EnterWorktree",
			"ExitWorktree"
		],
		...option("--model", config.model),
		...option("--json-schema", config["json-schema"] ? JSON.stringify(portable(config["json-schema"]).schema) : ""),
		...ignoreProject ? [
			"--setting-sources",
			"user",
			"--strict-mcp-config"
		] : [],
		...[
			"--max-turns",
			String(config["max-turns"] + 1),
			"--max-budget-usd",
			String(config["max-budget-usd"])
		],
		...config["claude-args"]
	];
}
function ownVariables(config) {
	return {
		CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: String(Math.max(1, config["max-iterations"] - 1)),
		CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS: "1",
		CLAUDE_CODE_DISABLE_CRON: "1",
		DISABLE_AUTOUPDATER: "1"
	};
}
function settingsOf(config) {
	const { env = {} } = config.settings;
	return {
		...config.settings,
		env: env === require_swap.asObject(env) ? {
			...require_swap.asObject(env),
			...ownVariables(config)
		} : env
	};
}
// src/claude/session/other-model.ts
function warnOfOtherModel({ model = "", fallbackModel }, { config, context }) {
	const bare = (name) => name.toLowerCase().replace(/\[\w+\]$|-latest$/, "");
	if (model.startsWith("claude-") && config.model.startsWith("claude-") && !bare(model).startsWith(bare(config.model))) context.warn(`\`model\` is ${require_store.quote(config.model)}, but Claude Code used ${require_store.quote(model)}.`);
	if (fallbackModel) context.warn(`Claude Code fell back to another model, ${require_store.quote(fallbackModel)}.`);
}
// src/claude/session/settings.ts
const HOOKS_DEAD = {
	ending: "crashed",
	detail: "The hooks were not live, so nothing would have guarded the run."
};
function vetSettings(answer, { config, context, guards, reader, note }) {
	const errors = require_swap.asObjects(answer.errors);
	const what = ({ path, message }) => reader.excerpt([path, message].filter(Boolean).join(": "));
	const own = errors.filter(({ file }) => file === settingsFileIn(context));
	if (own.length > 0) throw new Refused(...own.map((error) => `\`settings\` would be dropped by the CLI. Mend ${what(error)}.`));
	for (const error of errors) context.warn(`The CLI objects to ${require_store.quote(String(error.file))}: ${what(error)}.`);
	const effective = require_swap.asObject(answer.effective);
	if (require_swap.isOn({
		...context.env,
		...require_swap.asObject(effective.env)
	}.CLAUDE_CODE_SIMPLE)) guards.halt.raise({
		...HOOKS_DEAD,
		detail: `${HOOKS_DEAD.detail} Unset \`CLAUDE_CODE_SIMPLE\`, which turns them off.`
	});
	const rules = [config["disallowed-tools"], require_swap.asObject(effective.permissions).deny].flat().filter((rule) => require_swap.asString(rule)?.includes("(") === false);
	if (rules.length > 0) note("taken_away", { rules });
	return effective;
}
// src/claude/session/session.ts
const INTERRUPT_MS = 1500;
var Session = class {
	#plan;
	#hooked;
	#strays;
	#log;
	#conversation;
	#equipment;
	#hooks;
	#complaints;
	#connection;
	#began = performance.now();
	#acknowledgements = 0;
	#wentIdle = () => {};
	constructor(plan, guards, ignoreProject) {
		const { config, context } = plan;
		this.#plan = plan;
		this.#strays = plan.supervisor.strays;
		this.#log = new EventLog(context);
		const shared = {
			config,
			context,
			guards,
			supervisor: plan.supervisor,
			reader: new EventReader(context.redactor, context.progress),
			note: (subtype, fields) => this.#read(this.#log.note(subtype, fields)),
			ask: (subtype) => this.#connection.askBriefly({ subtype })
		};
		this.#hooked = {
			...shared,
			fork: new Fork(shared)
		};
		this.#conversation = new Conversation(this.#hooked, (message) => this.#connection.say(message));
		this.#equipment = new Equipment(this.#hooked);
		this.#hooks = new Hooks(this.#hooked, this.#conversation, this.#equipment);
		this.#complaints = new Complaints(this.#hooked);
		const child = launch(plan, optionsOf(config, context, ignoreProject));
		this.#strays.spared = child.pid;
		this.#connection = new Connection(child, this);
	}
	async run() {
		const { config, context, guards, reader } = this.#hooked;
		const { halt } = guards;
		const forget = require_swap.onAbort(context.cancel, () => halt.raise(require_swap.causeOfAbort(context.cancel)));
		let exit;
		try {
			const greeted = Promise.all([this.#connection.ask({
				subtype: "initialize",
				hooks: hooksFor(config)
			}), this.#connection.ask({ subtype: "get_settings" })]);
			await this.#plan.executable.vet(this.#plan.supervisor);
			await require_swap.unlessAborted(halt.signal, Promise.race([greeted.then((all) => this.#converse(...all)), this.#connection.lost]));
		} catch (error) {
			if (error instanceof Refused) throw error;
			halt.raise(require_swap.breakdown(error));
		} finally {
			exit = await this.#shutDown();
			forget();
		}
		const seconds = require_swap.secondsSince(this.#began);
		const transcript = await readTranscript(config.goal || halt.cause || !reader.isAtResult ? this.#hooks.locateTranscript() : void 0);
		const halted = halt.cause ?? this.#mishap(exit);
		const judgeWasFirst = !halted || transcript.goal?.failed && require_swap.ENDING_GROUP[halted.ending] === "limit";
		const cause = config.goal && judgeWasFirst ? causeOfGoal(transcript, reader.excerpt) : halted;
		if (cause) this.#log.note("ending", cause);
		this.#log.close();
		const costs = [reader.costUsd, transcript.costUsd].filter((cost) => cost !== void 0);
		const misfit = await misfitOf(reader.structuredOutput, config["json-schema"]);
		const claude = {
			...reader.summary(),
			structuredOutput: misfit ? void 0 : reader.structuredOutput,
			costUsd: costs.length > 0 ? Math.max(...costs) : void 0,
			seconds,
			missing: this.#equipment.missing(),
			tries: structuredClone(guards.tries)
		};
		warnOfOtherModel(claude, this.#hooked);
		return {
			cause: cause ?? {
				ending: "completed",
				detail: "Claude finished, and its last try was accepted."
			},
			claude
		};
	}
	event(event, line) {
		this.#hooked.guards.signOfLife();
		if (event.subtype !== "session_state_changed" && event.status !== "requesting") this.#log.write(event, line);
		this.#read(event);
	}
	streaming() {
		this.#hooked.guards.signOfLife();
	}
	callback(hook, input) {
		this.#hooked.guards.signOfLife();
		return this.#hooks.callback(hook, input);
	}
	complaint(line) {
		this.#complaints.read(line);
	}
	unreadable(start, whole) {
		const { redactor, warn } = this.#plan.context;
		const what = whole ? "that is no JSON event" : `of over ${MAX_LINE_BYTES / 2 ** 20} MiB`;
		this.#log.note("unreadable", whole ? { text: redactor.text(start).slice(0, 1e3) } : {});
		warn(`The CLI printed a line ${what}. The log marks its place.`);
	}
	#read(event) {
		const { config, guards, reader, fork } = this.#hooked;
		const { halt } = guards;
		for (const each of [
			reader,
			fork,
			this.#equipment
		]) each.read(event);
		if ((mayFork(config) ? reader.turns > 0 : event.subtype === "init") && !this.#hooks.areLive && reader.results >= this.#acknowledgements) halt.raise(HOOKS_DEAD);
		if (event.subtype === "api_retry") halt.raise(hopeless(this.#hooked, require_swap.asNumber(event.error_status), String(event.error), event.attempt));
		halt.raise(reader.cause);
		if ((reader.costUsd ?? 0) >= config["max-budget-usd"]) halt.raise(OVER_BUDGET);
		this.#conversation.read(event, reader.results <= this.#acknowledgements);
		if (this.#conversation.isIdle) this.#wentIdle();
	}
	async #converse(greeting, settings) {
		const { config, guards } = this.#hooked;
		const effective = vetSettings(require_swap.asObject(settings.response), this.#hooked);
		this.#conversation.otherHooks.learn(effective);
		this.#equipment.learn(require_swap.asObject(greeting.response), effective);
		if (greeting.subtype !== "success") guards.halt.raise(HOOKS_DEAD);
		if (guards.halt.cause) return;
		if (config.goal && config.prompt) this.#acknowledgements = 1;
		if (config.prompt) this.#connection.say(config.prompt, config.goal ? { shouldQuery: false } : {});
		if (config.goal) this.#connection.say(`/goal ${config.goal}`);
		await this.#conversation.over;
	}
	async #shutDown() {
		const { halt } = this.#hooked.guards;
		const [connection, conversation] = [this.#connection, this.#conversation];
		conversation.close();
		this.#hooked.fork.close();
		const recounted = this.#equipment.recount();
		if (halt.cause && this.#hooks.areLive) {
			await (0, node_timers_promises.setImmediate)();
			const stopped = conversation.tasks.map(({ task_id }) => connection.ask({
				subtype: "stop_task",
				task_id
			}));
			const idle = new Promise((resolve) => {
				this.#wentIdle = resolve;
			});
			const quiet = Promise.all([
				...stopped,
				connection.ask({ subtype: "interrupt" }),
				conversation.isIdle || idle
			]);
			await require_swap.within(INTERRUPT_MS, Promise.race([quiet, connection.lost]));
		}
		await recounted;
		if (halt.cause && !this.#hooks.areLive) connection.kill();
		const exit = await connection.close(conversation.stage === "accepted" ? halt.signal : AbortSignal.abort());
		this.#strays.spared = void 0;
		await this.#strays.end();
		await connection.drain();
		return exit;
	}
	#mishap(exit) {
		const { reader } = this.#hooked;
		const answered = reader.isAtResult && reader.results > this.#acknowledgements;
		const exitedWell = exit === void 0 || exit.code === 0;
		if (answered && exitedWell) {
			if (reader.silence || this.#conversation.stage === "accepted") return reader.silence;
			return {
				ending: "crashed",
				detail: "The CLI finished without asking the gate, so the hooks were not live."
			};
		}
		const how = exit?.signal ? `was killed by ${exit.signal}` : exit ? `exited with code ${exit.code}` : "closed its pipe";
		const said = exit?.error?.message ?? this.#complaints.end();
		return {
			ending: "crashed",
			detail: `The CLI ${how}${answered ? "" : " without a result"}${said ? `: ${require_store.quote(require_store.clipStart(said, 500))}` : ""}.`
		};
	}
};
// src/guards/answers.ts
function reasonToGiveUp(answer) {
	const [open, close] = [answer.lastIndexOf("<give-up>"), answer.lastIndexOf("</give-up>")];
	const endsThere = /^[\s.*_`]*$/.test(answer.slice(close + 10));
	return open !== -1 && open < close && endsThere ? answer.slice(open + 9, close).trim() : void 0;
}
function keepsPromise(answer, promise) {
	return withoutCode(answer).split("<promise>").slice(1).some((rest) => {
		const [text = "", after] = rest.split("</promise>", 2);
		return after !== void 0 && !/^.*[\p{L}\p{N}]/u.test(after) && require_store.squeeze(text) === require_store.squeeze(promise);
	});
}
function withoutCode(markdown) {
	let fence;
	return markdown.split("\n").filter((line) => {
		const [, marks, info] = /^[\s>]*(?:[-*] )?(`{3,}(?=[^`]*$)|~{3,})(.*)/.exec(line) ?? [];
		const wasOutside = fence === void 0;
		if (fence === void 0) fence = marks;
		else if (marks?.startsWith(fence) && !info?.trim()) fence = void 0;
		return wasOutside && fence === void 0;
	}).join("\n").replace(/(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)/g, (span) => span.replaceAll("<promise>", ""));
}
// src/guards/clock.ts
var Clock = class {
	#halt;
	#minutes;
	#deadline;
	#silence;
	#checks = 0;
	#overdue = false;
	constructor({ "max-minutes": minutes, "max-idle-minutes": idle }, halt) {
		this.#halt = halt;
		this.#minutes = minutes;
		this.#deadline = setTimeout(() => {
			this.#overdue = true;
			if (this.#checks === 0) this.haltIfOverdue();
		}, minutes * 6e4);
		this.#silence = setTimeout(() => {
			if (this.#checks > 0) return;
			halt.raise({
				ending: "stalled",
				detail: `Claude showed no sign of life for ${require_store.plural(idle, "minute")} (\`max-idle-minutes\`).`
			});
		}, idle * 6e4);
	}
	signOfLife() {
		this.#silence.refresh();
	}
	async whileChecking(check) {
		this.#checks++;
		try {
			return await check();
		} finally {
			this.#checks--;
			this.signOfLife();
		}
	}
	haltIfOverdue() {
		if (!this.#overdue) return;
		this.#halt.raise({
			ending: "timeout",
			detail: `The run reached its limit of ${require_store.plural(this.#minutes, "minute")} (\`max-minutes\`).`
		});
	}
	stop() {
		clearTimeout(this.#deadline);
		clearTimeout(this.#silence);
	}
};
// src/guards/halt.ts
var Halt = class {
	#controller = new AbortController();
	signal = this.#controller.signal;
	get cause() {
		return this.signal.reason;
	}
	raise(cause) {
		if (cause) this.#controller.abort(cause);
	}
};
// src/guards/loops.ts
const MAX_CYCLE = 5;
const CLOCK_READING = new RegExp([
	/\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d([.,]\d+)?)?/,
	/\b\d\d?:\d\d:\d\d([.,]\d+)?/,
	/\b(\d+h)?(\d+m)?\d+([.,]\d+)? ?([nµum]?s|secs?|(milli)?seconds?|mins?|minutes?)\b/,
	/\b(duration\w*|elapsed\w*|time)["':= ]{1,4}\d+(\.\d+)?/,
	/\b1[6-9]\d{8}(\d{3}){0,3}(\.\d+)?\b/,
	/\b0x[\da-f]{8,16}\b/
].map(({ source }) => source).join("|"), "gi");
var LoopDetector = class {
	#threshold;
	#recent = [];
	#echoes = Array(MAX_CYCLE).fill(0);
	#warned;
	constructor(maxRepeats) {
		this.#threshold = Math.max(2, maxRepeats);
	}
	observe(calls) {
		for (const call of calls) this.#add(fingerprintOf(call));
		if (this.#warned) {
			const loop = this.#loopOf(this.#warned.length);
			return loop.repeats >= this.#warned.repeats + 3 ? {
				...loop,
				persists: true
			} : void 0;
		}
		this.#warned = this.#echoes.map((_, at) => this.#loopOf(at + 1)).find(({ repeats }) => repeats >= this.#threshold);
		return this.#warned;
	}
	#add(fingerprint) {
		for (const [at, echoes] of this.#echoes.entries()) this.#echoes[at] = this.#recent[at] === fingerprint ? echoes + 1 : 0;
		if (this.#warned && this.#echoes[this.#warned.length - 1] === 0) this.#warned = void 0;
		this.#recent.unshift(fingerprint);
		this.#recent.splice(MAX_CYCLE);
	}
	#loopOf(length) {
		return {
			persists: false,
			length,
			repeats: 1 + Math.floor((this.#echoes[length - 1] ?? 0) / length)
		};
	}
};
function fingerprintOf({ tool, input, result }) {
	const asked = JSON.stringify(input, (key, value) => tool === "Bash" && key === "description" ? void 0 : value);
	const got = JSON.stringify(result, (key, value) => {
		if (/duration|elapsed|timestamp/i.test(key)) return void 0;
		return typeof value === "string" ? value.replace(CLOCK_READING, "") : value;
	});
	return (0, node_crypto.createHash)("sha1").update(`${tool}\0${asked}\0${got}`).digest("base64");
}
// src/guards/messages.ts
const WAY_OUT = "If the task cannot be done honestly, end your answer with <give-up>the reason</give-up>.";
const MAX_FINDINGS = 5;
const MAX_OUTPUT = 3e3;
const lines = (...parts) => parts.filter((part) => typeof part === "string" && part).join("\n");
const listed = (patterns) => patterns.join(", ");
function briefing(config, before, note) {
	const { verify, protect, "allow-changes": exempt, "expect-files": files, "expect-changes": changes } = config;
	const hosts = config["allow-hosts"].map(({ name, port }) => port ? `${name}:${port}` : name);
	return lines("This run is unattended, and claude-guard checks its work.", verify && `When you finish, this command must pass. You may run it yourself:\n${verify}`, config["allow-known-failures"] && "Tests that fail already may go on failing, unless the task is to fix them. No other may start to fail.", verify && (config["allow-test-updates"] ? "You may add tests, and update those whose expectation the task changes. Remove or skip none." : "You may add and edit tests, but the original tests must pass on your code, with none skipped."), verify && "Do not special-case the tests' inputs, loosen a compiler or linter, or suppress its errors.", config["expect-tests"] && "You must bring a test that fails without your change to the source, and passes with it.", "Test-runner configuration, the scripts that run the tests, the files of installed packages, workflows and Claude's own configuration are protected: do not change them.", protect.length > 0 && `These patterns are protected too (the last match wins, ! excludes): ${listed(protect)}`, exempt.length > 0 && `These may be changed freely: ${listed(exempt)}`, files.length > 0 && `You must write these files: ${listed(files)}`, changes === "some" && "You must change at least one file.", changes === "none" && "Change no file.", config.sandbox && `You work in a sandbox. Only the workspace keeps changes, and the command does not see what you install under HOME or /tmp. Hosts that you can reach: ${listed(hosts) || "none"}.`, config["completion-promise"] && promiseReminder(config), WAY_OUT, before && (require_swap.isGreen(before) ? "At the start, the command passes." : `At the start, the command ${require_swap.howItFailed(before, config)}. Its output ends:\n${require_store.clipStart(before.run.output, MAX_OUTPUT)}`), note);
}
function objection(findings, config) {
	return lines("claude-guard ran its checks, and the work is not finished.", ...findings.slice(0, MAX_FINDINGS).map(({ title, diff, output = "" }) => `\n${lines(title, diff, require_store.clipStart(output, MAX_OUTPUT))}`), findings.length > MAX_FINDINGS && `\nThere are ${findings.length - MAX_FINDINGS} more findings.`, `\n${instructionFor(findings)}`, config["json-schema"] && "Then give your answer with the StructuredOutput tool.", WAY_OUT);
}
function instructionFor(findings) {
	if (findings.some(({ level }) => level === "review")) return "If the task does not ask for this change, undo it and fix the code itself. If the task does ask for it, keep it and say why in your answer: a person will then review it.";
	if (findings.some(({ check }) => check === "undone")) return "Do the task, or say why it cannot be done.";
	return findings.some(({ check }) => check === "verify") ? "Fix the cause, not the tests." : "Put that right.";
}
function taskAgain(config) {
	return `${config.prompt || config.goal}\n\n${promiseReminder(config)}`;
}
function promiseReminder(config) {
	return `Write <promise>${config["completion-promise"]}</promise> when, and only when, that is true.`;
}
function writeRefusal(why) {
	return `claude-guard refused this: ${why}. Leave it as it is, and change the code instead. ${WAY_OUT}`;
}
function loopWarning({ length, repeats }) {
	return `claude-guard: you have repeated the same ${length === 1 ? "call" : require_store.plural(length, "call")} ${repeats} times with the same results. Try something else: 3 more repeats end the run. ${WAY_OUT}`;
}
// src/guards/guards.ts
const MAX_WHY = 600;
var Guards = class {
	halt = new Halt();
	tries = [];
	briefing;
	#config;
	#context;
	#checks;
	#clock;
	#objected = new Set();
	#loops = new Map();
	constructor(config, context, briefing, checks) {
		this.#config = config;
		this.#context = context;
		this.#checks = checks;
		this.#clock = new Clock(config, this.halt);
		this.briefing = context.redactor.text(briefing);
	}
	stop() {
		this.#clock.stop();
	}
	signOfLife() {
		this.#clock.signOfLife();
	}
	async refuseWrite(file, rewrite) {
		const why = await this.#checks.whyNotWrite(file, rewrite);
		if (why) this.#context.progress(`Refused: ${why}`);
		return why && writeRefusal(why);
	}
	afterTools(agent, calls) {
		if (this.#config["max-repeats"] === 0) return void 0;
		const detector = this.#loops.get(agent) ?? new LoopDetector(this.#config["max-repeats"]);
		this.#loops.set(agent, detector);
		const loop = detector.observe(calls);
		if (!loop) return void 0;
		const seen = `Claude repeated the same ${loop.length === 1 ? `${require_store.quote(calls.at(-1)?.tool ?? "")} call` : `${loop.length} calls`} ${loop.repeats} times with the same results (\`max-repeats\`).`;
		if (loop.persists) this.halt.raise({
			ending: "loop",
			detail: seen
		});
		else this.#context.progress(`Warned: ${seen}`);
		return loopWarning(loop);
	}
	beforeReply(turns) {
		const most = this.#config["max-turns"];
		if (turns >= most) this.halt.raise({
			ending: "max-turns",
			detail: `Claude was cut off after ${require_store.plural(most, "reply", "replies")} (\`max-turns\`).`
		});
		this.#clock.haltIfOverdue();
	}
	async tryToFinish(agent) {
		const { answer, turns } = agent;
		const config = this.#config;
		this.tries.push({});
		const surrender = reasonToGiveUp(answer);
		if (surrender !== void 0) {
			this.halt.raise({
				ending: "gave-up",
				detail: `Claude gave up: ${this.#excerpt(surrender || "no reason given")}.`
			});
			return;
		}
		const { findings } = await this.#clock.whileChecking(() => this.#checks.examine(agent));
		const failures = findings.filter(({ level, check }) => level !== "warning" && check !== "junit");
		const [failure] = failures;
		const owesPromise = config["completion-promise"] && !keepsPromise(answer, config["completion-promise"]);
		const keys = failures.filter(({ level, check }) => level === "review" || check === "undone").map(({ check, path }) => `${check} ${path}`);
		const isRepeated = keys.some((key) => this.#objected.has(key));
		for (const key of keys) this.#objected.add(key);
		if (isRepeated) this.halt.raise({
			ending: "max-iterations",
			detail: "Claude was sent back for this once, and left it as it was."
		});
		if (failure) this.#checks.sentBack();
		if (failure) this.#sendBack("gate", failure.title, turns);
		else if (owesPromise) this.#sendBack("promise", "The answer does not hold the promise.", turns);
		const said = [failure && objection(failures, config), owesPromise && taskAgain(config)];
		return this.#context.redactor.text(said.filter(Boolean).join("\n\n")) || void 0;
	}
	sentBack(by, why, turns) {
		const who = by === "goal" ? "The goal is not met" : "A Stop hook objects";
		if (!this.tries.at(-1)?.sentBackBy) this.#sendBack(by, `${who}: ${this.#excerpt(why)}.`, turns);
	}
	#sendBack(by, why, turns) {
		const most = this.#config["max-iterations"];
		if (this.tries.length > 0) this.tries[this.tries.length - 1] = {
			sentBackBy: by,
			why
		};
		this.#context.progress(`Try ${this.tries.length} of ${most} was not accepted. ${why}`);
		if (this.tries.length >= most) {
			const spent = `Claude used its ${require_store.plural(most, "try", "tries")} to finish (\`max-iterations\`).`;
			this.halt.raise({
				ending: "max-iterations",
				detail: by === "gate" ? spent : `${spent} ${why}`
			});
		}
		this.beforeReply(turns);
	}
	#excerpt(text) {
		return require_store.quote(require_store.clip(this.#context.redactor.text(text), MAX_WHY));
	}
};
// src/run/configuration-swap.ts
async function withConfiguration(replacements, setup, action) {
	if (replacements.length === 0) return action();
	const { workspace, context, gatherer } = setup;
	const { root, git } = workspace.repository;
	const paths = replacements.map(({ path }) => path);
	const swap = new require_swap.Swap(context.scratch, "configuration-swap");
	try {
		await swap.begin(root, replacements, git, paths);
		for (const path of [...paths, ...(await workspace.look()).map((delta) => delta.path)]) workspace.swapped.add(path);
		return await action();
	} finally {
		await gatherer.forget();
		const edited = swap.edited();
		if (edited.length > 0) context.warn(`Claude's edits to ${require_store.quoteSome(edited)} are dropped: it had the base's version. To keep them, set \`project-config: load\`.`);
		await swap.undo(context.env);
		await workspace.noteWork();
		workspace.swapped.clear();
	}
}
// src/run/project-config.ts
const PROJECT_CONFIG = /(^|\/)(\.claude(\/|$)|\.mcp\.json$|CLAUDE(\.local)?\.md$)/i;
const PROSE = /\.(md|markdown|mdc|txt|rst)$|(^|\/)[A-Z]+$/;
const [ABSENT, LINK, SUBMODULE] = [
	"000000",
	"120000",
	"160000"
];
async function projectConfigOf({ config, context, workspace }, token) {
	const asItIs = {
		ignore: config["project-config"] === "ignore",
		replacements: []
	};
	const { trigger } = context;
	const isPullRequest = trigger.kind === "pull-request" || trigger.kind === "other" && trigger.pullRequest;
	if (config["project-config"] !== "auto" || !isPullRequest) return asItIs;
	const present = [...workspace.files].flatMap(([path, { visibility }]) => visibility === "package" ? [] : path);
	try {
		if (!workspace.repository.git) throw new Error("there is no git repository");
		if (trigger.kind === "other") throw new Error(`a ${trigger.name} event names none`);
		const commits = new Commits(workspace.repository.git, context, token);
		const base = await commits.base();
		const touched = await configAmong(await changedSince(commits.git, base), present, workspace, commits.git);
		if (touched.size === 0) return asItIs;
		const replacements = await checkOut(commits.git, base, touched, context.scratch);
		context.warn(`Claude gets the base's configuration, since the pull request changes ${require_store.quoteSome([...touched.keys()])}. If you trust the change, set \`project-config: load\`.`);
		return {
			ignore: false,
			replacements
		};
	} catch (error) {
		context.cancel.throwIfAborted();
		if (error instanceof BaseCheckedOut || !present.some((path) => PROJECT_CONFIG.test(path))) return asItIs;
		context.warn(`The project's \`.claude/\`, \`.mcp.json\` and \`CLAUDE.md\` are not loaded, since the pull request's base cannot be read (${require_store.quote(require_store.messageOf(error))}). If you trust them, set \`project-config: load\`.`);
		return {
			ignore: true,
			replacements: []
		};
	}
}
async function changedSince(git, base) {
	const records = (await git.run([
		"diff-tree",
		"-r",
		"-z",
		base,
		"HEAD"
	])).matchAll(/:(\d+) \d+ (\w+) [^\0]+\0([^\0]+)/g);
	return new Map([...records].map(([, mode = "", hash = "", path = ""]) => [path, {
		mode,
		hash
	}]));
}
async function configAmong(changed, present, workspace, git) {
	const known = new Set([...present, ...changed.keys()]);
	const sources = new Set([...known].filter((path) => PROJECT_CONFIG.test(path)));
	const textOf = (path) => {
		const inBase = changed.get(path);
		if (!inBase) return workspace.files.get(path)?.target ?? require_store.readSmall(workspace.locate(path));
		return [ABSENT, SUBMODULE].includes(inBase.mode) ? "" : git.run([
			"cat-file",
			"blob",
			inBase.hash
		]);
	};
	for (const path of sources) {
		const beside = (name) => node_path.posix.join(path, "..", name).replace(/\/$/, "");
		for (const folder of require_store.foldersOf(path)) if (changed.has(folder.slice(0, -1))) sources.add(folder.slice(0, -1));
		if ((changed.get(path) ?? workspace.files.get(path))?.mode === LINK) {
			const target = beside(await textOf(path));
			for (const each of known) if (`${each}/`.startsWith(`${target}/`)) sources.add(each);
		} else if (PROSE.test(path)) {
			const imports = (await textOf(path)).match(/(?<=(^|\s)@)[^\s#]+/g)?.map(beside) ?? [];
			for (const each of imports) if (known.has(each) && PROSE.test(each)) sources.add(each);
		}
	}
	return new Map([...changed].filter(([path]) => sources.has(path)));
}
async function checkOut(git, base, files, scratch) {
	const [submodule] = [...files].find(([, { mode }]) => mode === SUBMODULE) ?? [];
	if (submodule) throw new Error(`${submodule} is a submodule that the pull request moves`);
	const folder = (0, node_fs.mkdtempSync)((0, node_path.join)(scratch, "config-"));
	const indexed = git.with({ GIT_INDEX_FILE: (0, node_path.join)(folder, "index") });
	const names = [...files].flatMap(([path, { mode }]) => mode === ABSENT ? [] : `${path}\0`);
	await indexed.run([
		"-c",
		"core.sparseCheckout=false",
		"read-tree",
		base
	]);
	await indexed.run([
		"checkout-index",
		"-z",
		"--stdin",
		`--prefix=${folder}/tree/`
	], [names.join("")]);
	const replacements = [...files].map(([path, { mode }]) => {
		const file = (0, node_path.join)(folder, "tree", path);
		if (mode === ABSENT) return { path };
		return {
			path,
			mode,
			content: mode === LINK ? (0, node_fs.readlinkSync)(file, "buffer") : (0, node_fs.readFileSync)(file)
		};
	});
	(0, node_fs.rmSync)(folder, { recursive: true });
	return replacements;
}
// src/run/steps.ts
const NOT_STARTED = {
	ending: "not-started",
	detail: "Claude was not started."
};
const NOTHING_KNOWN = {
	cause: NOT_STARTED,
	faults: [],
	checked: [],
	findings: [],
	commands: {},
	notChecked: []
};
function untouched({ config, gatherer: { before } }) {
	const findings = require_swap.flakesOf("verify", [before]).map((found) => ({
		check: "verify",
		...found
	}));
	const changes = config["check-against"] ? void 0 : [];
	return {
		...NOTHING_KNOWN,
		checked: before ? ["verify"] : [],
		findings,
		commands: { before: before?.run },
		changes
	};
}
async function runClaude(setup, note = "") {
	const { config, context, credentials, supervisor, gatherer, workspace, protection } = setup;
	const executable = await setup.executable();
	const { ignore, replacements } = await projectConfigOf(setup, credentials.githubToken);
	return withConfiguration(replacements, setup, async () => {
		context.cancel.throwIfAborted();
		context.progress("Starting Claude Code");
		const guards = new Guards(config, context, briefing(config, gatherer.before, note), {
			examine: async (agent) => require_swap.examine(await gatherer.forTry(agent)),
			sentBack: () => gatherer.sentBack(),
			whyNotWrite: (file, rewrite) => whyNotWrite((0, node_path.resolve)(config.cwd, file), rewrite, protection, workspace)
		});
		try {
			return await new Session({
				executable,
				config,
				credentials,
				context,
				supervisor
			}, guards, ignore).run();
		} finally {
			guards.stop();
		}
	});
}
async function judge(setup, work, known = {}) {
	const { config, context, gatherer } = setup;
	const { cause = NOT_STARTED, claude } = work ?? {};
	const progress = {
		toolCalls: claude?.toolCalls ?? 0,
		structuredOutput: claude?.structuredOutput
	};
	const factsOf = (observations) => ({
		cause,
		faults: [],
		claude,
		...require_swap.examine(observations)
	});
	const nothingToTest = context.cancel.aborted || require_swap.ENDING_GROUP[cause.ending] === "broke" && progress.toolCalls === 0;
	let facts;
	try {
		const observations = await gatherer.forVerdict(progress, nothingToTest ? "files" : "all");
		facts = factsOf(observations);
		context.cancel.throwIfAborted();
		if (!require_store.look(config.cwd)) throw new Error("the working directory was deleted");
		if (!config["second-opinion"] || !facts.changes?.length || !require_swap.VERDICT_IS_GREEN[verdictOf(facts, config)]) return facts;
		const { secondOpinion } = await Promise.resolve().then(() => require("./second-opinion.cjs"));
		return factsOf({
			...observations,
			opinion: await secondOpinion(setup, claude, known.opinion)
		});
	} catch (error) {
		facts ??= await gatherer.forVerdict(progress, "files").then(factsOf, () => ({
			...untouched(setup),
			cause,
			claude,
			changes: void 0
		}));
		return interrupted(facts, error, context);
	}
}
function interrupted(facts, error, { cancel }) {
	if (error instanceof Refused && !facts.claude) return {
		...facts,
		faults: error.faults
	};
	if (require_swap.ENDING_GROUP[facts.cause.ending] === "broke") return facts;
	return {
		...facts,
		cause: cancel.aborted ? require_swap.causeOfAbort(cancel) : require_swap.breakdown(error)
	};
}
// src/run/run.ts
const MAX_PROGRESS = 200;
async function onePass(setup) {
	const { config, startsGreen } = setup;
	if (config["check-against"]) return judge(setup);
	if (config["skip-if-green"] && startsGreen) return untouched(setup);
	return judge(setup, await runClaude(setup));
}
async function run(configured, invocation, pass = onePass) {
	const { config, credentials, faults, redactor } = configured;
	const [warnings, notes] = [new Set(configured.warnings), new Set()];
	const context = contextOf(invocation, warnings, notes);
	const supervisor = new Supervisor(context);
	let setup;
	let facts;
	try {
		if (faults.length > 0) throw new Refused(...faults);
		(0, node_fs.mkdirSync)(context.commandFolder, {
			recursive: true,
			mode: 448
		});
		setup = await prepare(config, credentials, supervisor);
		facts = await pass(setup);
	} catch (error) {
		facts = interrupted(setup ? untouched(setup) : NOTHING_KNOWN, error, context);
	}
	await supervisor.close();
	const { ended, survivors } = supervisor.strays;
	if (survivors.length > 0) context.warn(`These processes could not be ended: ${require_store.quoteSome(survivors.map(({ command }) => command))}.`);
	if (!require_swap.isSwapped(context.scratch)) await (0, node_fs_promises.rm)(context.scratch, {
		recursive: true,
		force: true
	}).catch(() => {});
	return reportOf(facts, {
		base: setup?.base,
		strays: ended,
		warnings: [...warnings],
		notes: [...notes]
	}, config, redactor);
}
function contextOf(invocation, warnings, notes) {
	const aborted = new AbortController();
	const scratch = (0, node_path.join)(invocation.folder, require_swap.FILES.scratch);
	return {
		...invocation,
		scratch,
		commandFolder: (0, node_path.join)(scratch, "commands"),
		cancel: AbortSignal.any([invocation.cancel, aborted.signal]),
		abort: (cause) => aborted.abort(cause),
		note: (sentence) => notes.add(sentence),
		progress: (text) => invocation.progress(require_store.clip(require_store.oneLine(invocation.redactor.text(text)), MAX_PROGRESS)),
		warn: (sentence) => warnings.add(sentence)
	};
}
Object.defineProperty(exports, "EventReader", {
	enumerable: true,
	get: function() {
		return EventReader;
	}
});
Object.defineProperty(exports, "LineSplitter", {
	enumerable: true,
	get: function() {
		return LineSplitter;
	}
});
Object.defineProperty(exports, "MAKE", {
	enumerable: true,
	get: function() {
		return MAKE;
	}
});
Object.defineProperty(exports, "OVER_BUDGET", {
	enumerable: true,
	get: function() {
		return OVER_BUDGET;
	}
});
Object.defineProperty(exports, "OWN_EVENT", {
	enumerable: true,
	get: function() {
		return OWN_EVENT;
	}
});
Object.defineProperty(exports, "Output", {
	enumerable: true,
	get: function() {
		return Output;
	}
});
Object.defineProperty(exports, "PACKAGE_MANAGER", {
	enumerable: true,
	get: function() {
		return PACKAGE_MANAGER$1;
	}
});
Object.defineProperty(exports, "Reach", {
	enumerable: true,
	get: function() {
		return Reach;
	}
});
Object.defineProperty(exports, "Refused", {
	enumerable: true,
	get: function() {
		return Refused;
	}
});
Object.defineProperty(exports, "apiFailure", {
	enumerable: true,
	get: function() {
		return apiFailure;
	}
});
Object.defineProperty(exports, "authorization", {
	enumerable: true,
	get: function() {
		return authorization;
	}
});
Object.defineProperty(exports, "causeOfResult", {
	enumerable: true,
	get: function() {
		return causeOfResult;
	}
});
Object.defineProperty(exports, "configure", {
	enumerable: true,
	get: function() {
		return configure;
	}
});
Object.defineProperty(exports, "editsOf", {
	enumerable: true,
	get: function() {
		return editsOf;
	}
});
Object.defineProperty(exports, "isTestPath", {
	enumerable: true,
	get: function() {
		return isTestPath;
	}
});
Object.defineProperty(exports, "isUnread", {
	enumerable: true,
	get: function() {
		return isUnread;
	}
});
Object.defineProperty(exports, "judge", {
	enumerable: true,
	get: function() {
		return judge;
	}
});
Object.defineProperty(exports, "languageOf", {
	enumerable: true,
	get: function() {
		return languageOf;
	}
});
Object.defineProperty(exports, "launch", {
	enumerable: true,
	get: function() {
		return launch;
	}
});
Object.defineProperty(exports, "readLines", {
	enumerable: true,
	get: function() {
		return readLines;
	}
});
Object.defineProperty(exports, "reasonToGiveUp", {
	enumerable: true,
	get: function() {
		return reasonToGiveUp;
	}
});
Object.defineProperty(exports, "require_ignore", {
	enumerable: true,
	get: function() {
		return require_ignore;
	}
});
Object.defineProperty(exports, "run", {
	enumerable: true,
	get: function() {
		return run;
	}
});
Object.defineProperty(exports, "runClaude", {
	enumerable: true,
	get: function() {
		return runClaude;
	}
});
Object.defineProperty(exports, "runScript", {
	enumerable: true,
	get: function() {
		return runScript;
	}
});
Object.defineProperty(exports, "store", {
	enumerable: true,
	get: function() {
		return store;
	}
});
Object.defineProperty(exports, "textChangeOf", {
	enumerable: true,
	get: function() {
		return textChangeOf;
	}
});
Object.defineProperty(exports, "textOf", {
	enumerable: true,
	get: function() {
		return textOf;
	}
});
Object.defineProperty(exports, "untouched", {
	enumerable: true,
	get: function() {
		return untouched;
	}
});
Object.defineProperty(exports, "variablesFor", {
	enumerable: true,
	get: function() {
		return variablesFor;
	}
});
Object.defineProperty(exports, "verdictOf", {
	enumerable: true,
	get: function() {
		return verdictOf;
	}
});
