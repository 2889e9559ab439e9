Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_checkpoint = require("./checkpoint.cjs");
const require_steps = require("./steps.cjs");
let node_fs = require("node:fs");
let node_os = require("node:os");
const require_pull_requests = require("./pull-requests.cjs");
const require_run = require("./run.cjs");
const require_github = require("./github.cjs");
let node_crypto = require("node:crypto");
let node_timers_promises = require("node:timers/promises");
const require_comment = require("./comment.cjs");
// src/git/checkout.ts
const CONFIGURES_GIT = /^(GIT_(?!SSL_)|XDG_)/;
const LFS_FILTER = /^filter\.lfs\.(clean|process)\n.*\bgit[- ]lfs\b/;
const PARTIAL_CLONE = /^(remote\..*\.promisor|extensions\.partialclone)\n/;
const REMOTE_ADDRESS = /^(?:\w+:\/\/)?(?:[^/]*@)?([^/:]+)(?::\d+(?=\/))?[:/]\/?(.+)$/;
async function readCheckout(cwd, token, { env, server, cancel }) {
	const git = new require_checkpoint.Git(cwd, require_checkpoint.childEnvironment(env), cancel);
	const [places, branch, address, programs, listed] = await Promise.all([
		git.ask("rev-parse", "--show-toplevel", "--git-common-dir", "HEAD"),
		git.ask("symbolic-ref", "--quiet", "HEAD"),
		git.ask("remote", "get-url", "--push", "origin"),
		git.ask("--exec-path"),
		git.list("config", "--list", "-z")
	]);
	const [root, gitFolder = "", commit] = places?.split("\n") ?? [];
	if (!root || !commit) throw new Error("The workspace holds no commit. Check the repository out first");
	if (!address) throw new Error("The checkout has no remote named `origin`. Check out with `actions/checkout`");
	const url = onServer(address, server) ?? address;
	const settings = [
		...httpSettingsIn(listed),
		...require_steps.authorization(server, token),
		["remote.origin.url", url]
	];
	const inherited = Object.entries(require_checkpoint.childEnvironment(env)).filter(([name]) => !CONFIGURES_GIT.test(name));
	const usesLfs = listed.some((record) => LFS_FILTER.test(record));
	const isPartial = listed.some((record) => PARTIAL_CLONE.test(record));
	return {
		root,
		commit,
		branch: branch?.replace("refs/heads/", ""),
		url,
		objects: isPartial ? void 0 : (0, node_path.resolve)(cwd, gitFolder, "objects"),
		lfsFolder: usesLfs ? (0, node_path.resolve)(cwd, gitFolder, "lfs") : void 0,
		env: {
			...Object.fromEntries(inherited),
			...require_steps.variablesFor(settings),
			GIT_CONFIG_NOSYSTEM: "1",
			PATH: [programs, env.PATH].join(node_path.delimiter)
		}
	};
}
function httpSettingsIn(records) {
	return records.filter((record) => record.startsWith("http.")).map((record) => {
		const [key = "", value = "true"] = record.split("\n", 2);
		return [key, value];
	});
}
function onServer(address, server) {
	if (!server) return void 0;
	const [, host, path] = REMOTE_ADDRESS.exec(address) ?? [];
	if (host?.toLowerCase() !== new URL(server).hostname) return void 0;
	return `${server}/${path}`;
}
// src/git/kept-clone.ts
var KeptClone = class {
	#checkout;
	#cancel;
	#content;
	constructor(checkout, cancel) {
		this.#checkout = checkout;
		this.#cancel = cancel;
	}
	async open(task) {
		const folder = (0, node_fs.mkdtempSync)((0, node_path.join)(this.#checkout.env.RUNNER_TEMP || (0, node_os.tmpdir)(), "claude-guard-clone-"));
		try {
			const clone = new require_pull_requests.Clone(folder, this.#checkout, this.#cancel);
			if (this.#content) writeFolder(folder, this.#content);
			else await clone.initialize();
			const result = await task(clone);
			this.#content = readFolder(folder);
			return result;
		} finally {
			(0, node_fs.rmSync)(folder, {
				recursive: true,
				force: true,
				maxRetries: 3
			});
		}
	}
};
function readFolder(folder) {
	const content = new Map();
	for (const path of (0, node_fs.readdirSync)(folder, {
		recursive: true,
		encoding: "utf8"
	})) {
		const file = (0, node_path.join)(folder, path);
		content.set(path, (0, node_fs.statSync)(file).isDirectory() ? void 0 : (0, node_fs.readFileSync)(file));
	}
	return content;
}
function writeFolder(folder, content) {
	for (const [path, bytes] of content) if (bytes) (0, node_fs.writeFileSync)((0, node_path.join)(folder, path), bytes);
	else (0, node_fs.mkdirSync)((0, node_path.join)(folder, path));
}
// src/delivery/branch/digests.ts
function digestOf(text) {
	return (0, node_crypto.createHash)("sha256").update(text).digest("hex").slice(0, 32);
}
function digestOfTask(config, root) {
	const { prompt, goal, cwd } = config;
	return digestOf(JSON.stringify([
		prompt,
		goal,
		config["completion-promise"],
		config["json-schema"],
		(0, node_path.relative)(root, cwd)
	]));
}
function digestOfChecks(config) {
	const names = Object.keys({
		...require_checkpoint.INPUT_GROUPS.Checks,
		...require_checkpoint.INPUT_GROUPS.Policy
	});
	return digestOf(JSON.stringify(names.map((name) => config[name])));
}
function digestOfFailures(before) {
	if (!before || require_checkpoint.isGreen(before)) return "";
	return digestOf(require_checkpoint.failingIn(before).toSorted().join("\n") || before.run.output.replace(/[\d.]+/g, ""));
}
// src/delivery/rule-pattern.ts
const LEADING_FLAGS = /^\(\?([ims]+)\)/;
function fitsPattern(text, rule) {
	const isMatch = matches(text, rule);
	return isMatch === void 0 || isMatch !== rule.negate;
}
function matches(text, { operator, pattern }) {
	if (operator === "starts_with") return text.startsWith(pattern);
	if (operator === "ends_with") return text.endsWith(pattern);
	if (operator === "contains") return text.includes(pattern);
	if (operator !== "regex") return void 0;
	const [written = "", flags = ""] = LEADING_FLAGS.exec(pattern) ?? [];
	const source = pattern.slice(written.length).replaceAll("\\A", "(?<![^])").replaceAll("\\z", "(?![^])");
	if (/\[:\^?\w+:\]|\\[pPQ]/.test(source)) return void 0;
	try {
		return new RegExp(source, flags).test(text);
	} catch {
		return;
	}
}
// src/delivery/message.ts
const MAX_TITLE = 72;
const PLACEHOLDER = "{title}";
const FRONT_MATTER = /^---\n.*?\n---\n/s;
function titleFrom(text, redactor) {
	const first = redactor.text(text).split(/[\r\n]/).find((line) => /[\p{L}\p{N}]/u.test(line)) ?? "";
	const bare = require_checkpoint.oneLine(first).replace(/^#+ /, "").replace(/(?<!\.)[.:]$/, "");
	return require_checkpoint.clip(require_pull_requests.defuse(bare), MAX_TITLE);
}
function titleOfTask({ prompt, goal }, redactor) {
	return titleFrom((prompt || goal).replace(FRONT_MATTER, ""), redactor) || "Work by Claude";
}
function messageWith(template, title) {
	const prefix = template.slice(0, Math.max(0, template.indexOf(PLACEHOLDER)));
	const rest = title.startsWith(prefix) ? title.slice(prefix.length) : title;
	return template.replaceAll(PLACEHOLDER, () => rest);
}
function subjectOf(message) {
	return message.split("\n", 1)[0] ?? "";
}
function chooseMessage(template, titles, patterns) {
	const messages = titles.filter(Boolean).map((title) => messageWith(template, title));
	const unmetBy = (message) => patterns.find((rule) => !fitsPattern(message, rule));
	const accepted = messages.find((message) => !unmetBy(message));
	if (accepted !== void 0) return accepted;
	const last = messages.at(-1) ?? "";
	const { operator = "", pattern = "", negate = false } = unmetBy(last) ?? {};
	const demand = `${negate ? "not " : ""}${operator.replace("_", " ")} ${require_checkpoint.quote$1(pattern)}`;
	throw new Error(`The rules of the repository refuse the commit message ${require_checkpoint.quote$1(subjectOf(last))} (${demand}). Set \`commit-message\` so that any title fits, as in \`fix: {title}\``);
}
// src/delivery/paid.ts
const FREE_SHARE_OF_BUDGET = .1;
function wasPaid({ claude, verdict }) {
	return claude !== void 0 && (Boolean(claude.turns || claude.costUsd) || require_checkpoint.VERDICT_IS_GREEN[verdict]);
}
function countsAsPaid(report) {
	const { ending, claude, limits } = report;
	const wasBrokenOff = ending === "quota" || ending === "auth-error" || ending === "api-error" && claude?.wasOverloaded;
	const isEarly = (claude?.costUsd ?? Number.POSITIVE_INFINITY) <= (limits?.budgetUsd ?? 0) * FREE_SHARE_OF_BUDGET;
	return wasPaid(report) && !(wasBrokenOff && isEarly);
}
function refuseUncounted(error) {
	throw new require_checkpoint.Refused(`Claude was not started, since its work could not be kept or counted. ${require_pull_requests.sentenceOf(error)}`);
}
async function paidPass(setup, notes, known, context) {
	try {
		const facts = await require_steps.checkWork(setup, await require_steps.runClaude(setup, notes.filter(Boolean).join("\n")), known);
		return await require_pull_requests.triedAlone(facts, setup, context);
	} catch (error) {
		return require_steps.interrupted(require_steps.untouched(setup), error, setup.context);
	}
}
function held(reason, next) {
	return {
		kind: "held",
		reason,
		next
	};
}
function withhold(setup, withheld) {
	return {
		...require_steps.untouched(setup),
		withheld
	};
}
// src/delivery/push.ts
const MAX_TRIES = 3;
const WAIT_MS = 500;
const ADVICE = {
	moved: "It changed during this run, and is left as it is",
	passing: "Run it again",
	workflow: "The token lacks the `workflows` permission. Apply the patch by hand",
	force: "Let the rules of the repository allow force pushes on that branch",
	rule: "Exempt that branch from the rule, or use the token of an app that may bypass it",
	clash: "Git cannot hold both a branch `a` and a branch `a/b`. Choose another name, or delete the other branch",
	permission: "It needs `contents: write`"
};
const COMPLAINTS = [
	[/due to timeout/, "passing"],
	[/workflows?. (scope|permission)/, "workflow"],
	[/force.push|non-fast-forward/i, "force"],
	[/GH0(06|13)|protected branch|rule violation|deletion prohibited/i, "rule"],
	[/exists; cannot create|directory.file conflict/, "clash"],
	[/error: 40[13]|permission.* denied|write access|authentication failed|could not read username|repository.* not found/i, "permission"]
];
var PushFailure = class extends Error {
	kind;
	constructor(branch, error, hasMoved = false) {
		const complaint = require_checkpoint.asString(require_checkpoint.asObject(error).cause) ?? require_checkpoint.messageOf(error);
		const kind = hasMoved ? "moved" : COMPLAINTS.find(([pattern]) => pattern.test(complaint))?.[1] ?? "passing";
		const said = complaint.match(/(?<=^remote: )(?!Review all).*\S/gm)?.join(" ") ?? require_checkpoint.messageOf(error);
		super(require_pull_requests.sentenceOn([`The branch ${require_checkpoint.quote$1(branch)} could not be pushed`, ADVICE[kind]], said));
		this.kind = kind;
	}
};
const branchRef = (name) => `refs/heads/${name}`;
async function push(clone, branch, moves) {
	for (let tries = 1;; tries++) try {
		return await clone.push(moves);
	} catch (error) {
		const tips = await clone.tips(moves.map(({ ref }) => ref)).catch(() => void 0);
		if (tips !== void 0 && moves.every(({ ref, to }) => tips.get(ref) === to)) return;
		const failure = new PushFailure(branch, error, tips !== void 0 && moves.some(({ ref, from }) => tips.get(ref) !== from));
		if (failure.kind !== "passing" || tries === MAX_TRIES) throw failure;
		await (0, node_timers_promises.setTimeout)(WAIT_MS * tries ** 2);
	}
}
function isPushFailure(error, kind) {
	return error instanceof PushFailure && error.kind === kind;
}
async function vetToken(clone, branch) {
	await clone.tryPush(branch).catch((error) => Promise.reject(new PushFailure(branch, error)));
}
// src/delivery/status.ts
const MAX_DESCRIPTION = 140;
const STATE_OF = {
	ready: "success",
	unverified: "pending",
	incomplete: "failure",
	"needs-review": "failure",
	unfinished: "failure"
};
async function showStatus({ github, event }, sha, stage, report) {
	const text = stage === "incomplete" ? "The commit lacks files that the work was checked with." : `${report.verdict}: ${report.reason}`;
	const description = require_checkpoint.clip(text.replace(/[\u{10000}-\u{10ffff}`]/gu, ""), MAX_DESCRIPTION);
	const status = {
		sha,
		state: STATE_OF[stage],
		context: "claude-guard",
		description,
		target_url: event.runUrl
	};
	await github.api.rest.repos.createCommitStatus({
		...github.at,
		...status
	}).catch(() => {});
}
// src/delivery/branch/state.ts
function endedPullOfWork({ stored, open, ended }) {
	const { work } = stored.memory;
	if (!work || work.isWithdrawn || open) return void 0;
	return ended.find(({ number }) => number > work.lastEndedPull);
}
function isOwnBranch(state) {
	const { tip, stored } = state;
	if (!tip || tip === stored.memory.work?.commit) return true;
	const pull = endedPullOfWork(state);
	return pull?.state === "merged" && pull.head === tip && pull.described !== void 0;
}
function waitingWork(state) {
	const { work } = state.stored.memory;
	if (!work || work.commit !== state.tip || work.isWithdrawn) return void 0;
	return endedPullOfWork(state) ? void 0 : work;
}
function wasWorkDeleted(state) {
	return state.stored.memory.work !== void 0 && !state.tip && !endedPullOfWork(state);
}
function paidRunsOn(state, task) {
	const { task: digest, paid } = state.stored.memory;
	if (digest !== task.digest || paid.round !== task.round || wasWorkDeleted(state)) return 0;
	return paid.runs;
}
// src/delivery/branch/decide-end.ts
function decideEnd(state, end) {
	const wanted = decideByVerdict(state, end);
	if (wanted.action === "leave") return wanted;
	if (end.pulls === "unreadable") return state.tip ? { action: "blind" } : wanted;
	const known = new Set(state.ended.map(({ number }) => number));
	const endedMeanwhile = end.pulls.find((pull) => pull.state !== "open" && !known.has(pull.number));
	if (!endedMeanwhile) return wanted;
	return {
		action: "leave",
		warning: `Pull request ${endedMeanwhile.number} was ${endedMeanwhile.state} during this run, so nothing was pushed.`
	};
}
function decideByVerdict(state, { report, tests }) {
	const { verdict, withheld } = report;
	const earlier = waitingWork(state);
	if (withheld?.kind === "exhausted" && earlier) return {
		action: "describe",
		stage: earlier.base === state.baseCommit && earlier.task === state.stored.memory.task ? require_pull_requests.stageOf(report) : "unfinished"
	};
	const brokeForFree = verdict === "error" && !wasPaid(report);
	if (withheld || brokeForFree || !tests) return { action: "leave" };
	if (require_pull_requests.hasWork(report)) return {
		action: "push",
		stage: require_pull_requests.stageOf(report)
	};
	if (!earlier) return { action: "leave" };
	if (verdict === "already-green") return decideOnGreen(state, tests);
	return require_pull_requests.stageOf(report) === "unfinished" && wasPaid(report) ? {
		action: "describe",
		stage: "unfinished"
	} : { action: "leave" };
}
function decideOnGreen(state, tests) {
	const { work, paid } = state.stored.memory;
	const stays = (why) => ({
		action: "leave",
		note: `The work on ${require_checkpoint.quote$1(state.name)} stays, since ${why}. If it is not needed, close its pull request or delete the branch.`
	});
	if (!tests.isCleanPass) return stays("`verify` passed only on a retry, or ran no test");
	if (work?.base === state.baseCommit || paid.round === state.baseCommit) return stays("it was needed on this same commit before");
	if ((tests.testsRun ?? 0) < (work?.testsRun ?? 0)) return stays("fewer tests ran than when it was made");
	return { action: "withdraw" };
}
// src/delivery/settled.ts
async function allSettled(promises) {
	await Promise.allSettled(promises);
	const results = [];
	for (const promise of promises) results.push(await promise);
	return results;
}
// src/delivery/rules.ts
const REFUSES_PUSHES = [
	"update",
	"pull_request",
	"merge_queue",
	"required_status_checks",
	"required_deployments"
];
const BOT_EMAIL = require_steps.BOT_AUTHOR.slice(require_steps.BOT_AUTHOR.indexOf("<") + 1, -1);
const PROTECTION_QUERY = `query($owner: String!, $repo: String!, $ref: String!) {
  repository(owner: $owner, name: $repo) { ref(qualifiedName: $ref) {
    refUpdateRule { viewerCanPush requiresSignatures requiredApprovingReviewCount requiredStatusCheckContexts }
  } }
}`;
async function readRules(github, target) {
	const [onBranch, onBase, branchProtection, baseProtection] = await require_pull_requests.explained(require_pull_requests.CANNOT.readRules, allSettled([
		rulesOn(github, target.branch).then((rules) => withoutBypassed(github, rules)),
		rulesOn(github, target.base),
		target.isNew ? {} : protectionOf(github, target.branch),
		protectionOf(github, target.base)
	]));
	const all = [...onBranch, ...onBase];
	const protections = [branchProtection, baseProtection];
	const wantsSignature = all.some(({ type }) => type === "required_signatures") || protections.some((each) => each.requiresSignatures);
	return {
		refusal: refusalByRulesets(onBranch, target, wantsSignature) ?? refusalByProtection(branchProtection, target),
		wantsSignature,
		messagePatterns: all.filter(({ type }) => type === "commit_message_pattern").map(patternOf)
	};
}
function rulesOn({ api, at }, branch) {
	return api.paginate(api.rest.repos.getBranchRules, {
		...at,
		branch,
		per_page: 100
	}).catch((error) => require_github.unlessOutage(error, []));
}
async function withoutBypassed({ api, at }, rules) {
	const bypassed = new Set();
	for (const ruleset_id of new Set(rules.map((rule) => rule.ruleset_id ?? 0))) {
		const ruleset = await api.rest.repos.getRepoRuleset({
			...at,
			ruleset_id
		}).catch((error) => require_github.unlessOutage(error, void 0));
		if (/^(always|exempt)$/.test(ruleset?.data.current_user_can_bypass ?? "")) bypassed.add(ruleset_id);
	}
	return rules.filter(({ ruleset_id = 0 }) => !bypassed.has(ruleset_id));
}
async function protectionOf({ api, at }, branch) {
	return (await api.graphql(PROTECTION_QUERY, {
		...at,
		ref: `refs/heads/${branch}`
	}).catch((error) => require_github.unlessOutage(error, void 0)))?.repository?.ref?.refUpdateRule ?? {};
}
function patternOf({ parameters }) {
	const { operator, pattern, negate } = require_checkpoint.asObject(parameters);
	return {
		operator: require_checkpoint.asString(operator) ?? "",
		pattern: require_checkpoint.asString(pattern) ?? "",
		negate: negate === true
	};
}
function refusalByRulesets(rules, target, isSigned) {
	const refusing = rules.filter((rule) => refuses(rule, target, isSigned)).map(({ type }) => type);
	if (refusing.length === 0) return void 0;
	return `The rules of the repository refuse this token's pushes to ${require_checkpoint.quote$1(target.branch)}: ${require_checkpoint.quoteSome(refusing)}. Exempt the branch from them, or use the token of an app that may bypass them`;
}
function refuses(rule, { branch, isNew }, isSigned) {
	switch (rule.type) {
		case "creation": return isNew;
		case "branch_name_pattern": return isNew && !fitsPattern(branch, patternOf(rule));
		case "commit_author_email_pattern":
		case "committer_email_pattern": return !isSigned && !fitsPattern(BOT_EMAIL, patternOf(rule));
		default: return REFUSES_PUSHES.includes(rule.type);
	}
}
function refusalByProtection(protection, { branch }) {
	const needsPullRequest = protection.requiredApprovingReviewCount || protection.requiredStatusCheckContexts?.length;
	if (protection.viewerCanPush !== false && !needsPullRequest) return void 0;
	return `The branch ${require_checkpoint.quote$1(branch)} is protected against this token's pushes. Change its branch protection rule, or use the token of an app that may push to it`;
}
// src/delivery/branch/memory.ts
const NO_MEMORY = {
	task: "",
	paid: {
		round: "",
		runs: 0
	}
};
const KILLED = {
	verdict: "error",
	reason: "The run was killed before it could keep its work.",
	ending: "crashed",
	detail: "The run was killed."
};
const FILE = "memory.json";
function memoryRef(branch) {
	return `refs/claude-guard/memory/${branch.replace(/[%/]/g, encodeURIComponent)}`;
}
async function readMemory(clone, branch, commit) {
	try {
		return {
			...NO_MEMORY,
			...JSON.parse(await clone.readFile(commit, FILE))
		};
	} catch {
		throw new Error(`Its memory is damaged. Delete that too, by ${require_checkpoint.quote$1(`git push origin :${memoryRef(branch)}`)}`);
	}
}
async function memoryMove(clone, branch, stored, memory) {
	const parents = stored.commit ? [stored.commit] : [];
	await clone.obtain(parents);
	const tree = await clone.writeTree(FILE, `${JSON.stringify(memory, void 0, 2)}\n`);
	const to = await clone.writeCommit(tree, parents, "Remember a run of claude-guard");
	return {
		ref: memoryRef(branch),
		from: stored.commit,
		to,
		isStandalone: true
	};
}
// src/delivery/branch/message-memory.ts
const TRAILERS = /^Claude-Guard-Memory: ([\w-]+)\nClaude-Guard-Digest: (\w+)\n$(?![\s\S])/m;
function decode({ text }) {
	const [, encoded = "", digest] = TRAILERS.exec(text) ?? [];
	if (digest !== digestOf(text.slice(0, text.lastIndexOf("Claude-Guard-Digest: ")))) return void 0;
	return JSON.parse(Buffer.from(encoded, "base64url").toString());
}
function memoryInMessage(commit, isTip, ended) {
	const stored = decode(commit);
	if (!stored) return void 0;
	const { task, paid, opinion, failing, verifiedUnder, running } = stored;
	const { finished, ...last } = stored.last;
	const pull = ended.find(({ number, head, described }) => number === stored.pull || head === commit.id || described?.head === commit.id);
	const work = {
		commit: commit.id,
		base: stored.base ?? commit.parents[0] ?? "",
		task,
		title: commit.subject,
		isFinished: finished,
		lastEndedPull: pull ? pull.number - 1 : ended[0]?.number ?? 0,
		failing,
		verifiedUnder,
		opinion
	};
	const wasEmptied = paid.runs === 0;
	const wasRemovedUnmarked = !isTip && failing === void 0 && !pull?.described;
	if (wasEmptied || wasRemovedUnmarked || pull?.described?.stage === "withdrawn") work.isWithdrawn = true;
	return {
		task,
		paid: {
			round: paid.commit,
			runs: paid.runs
		},
		last,
		work,
		running
	};
}
// src/delivery/branch/read.ts
async function readRemote(clone, prefix, { checkout, event }) {
	const base = checkout.branch ?? (event.commit === checkout.commit ? event.branch : void 0);
	if (!base) throw new Error("No branch is checked out, so the pull request has no base. Give `actions/checkout` a branch as `ref`");
	const patterns = [
		base,
		`${prefix}*`,
		...foldersOf(prefix)
	].map(branchRef);
	const [, branches, memories] = await allSettled([
		vetToken(clone, prefix),
		require_pull_requests.explained(require_pull_requests.CANNOT.readBranch, clone.tips(patterns)),
		require_pull_requests.explained(require_pull_requests.CANNOT.readBranch, clone.fetchRefs(memoryRef(prefix)))
	]);
	const baseTip = branches.get(branchRef(base));
	if (!baseTip) throw new Error(`The checked-out branch ${require_checkpoint.quote$1(base)} is not on \`origin\`. Check out one that is`);
	if (baseTip !== checkout.commit) await require_pull_requests.explained(require_pull_requests.CANNOT.fetch, clone.fetch([checkout.commit], 1));
	return {
		base,
		tips: new Map([...branches, ...memories])
	};
}
function foldersOf(branch) {
	return [...branch.matchAll(/\//g)].map(({ index }) => branch.slice(0, index));
}
async function readBranch(clone, name, remote, { github, checkout }) {
	const pulls = await require_pull_requests.pullRequestsOf(github, name);
	const listed = {
		name,
		base: remote.base,
		baseCommit: checkout.commit,
		tip: remote.tips.get(branchRef(name)),
		clash: clashWith(name, remote),
		stored: {
			memory: NO_MEMORY,
			commit: remote.tips.get(memoryRef(name))
		},
		...byState(pulls)
	};
	return require_pull_requests.explained(require_pull_requests.CANNOT.readBranch, withCommits(clone, listed, remote.tips.get(branchRef(remote.base))));
}
function byState(pulls) {
	return {
		open: pulls.find(({ state }) => state === "open"),
		ended: pulls.filter(({ state }) => state !== "open")
	};
}
function clashWith(name, { tips }) {
	const ref = branchRef(name);
	return [...tips.keys()].find((each) => each.startsWith(`${ref}/`) || ref.startsWith(`${each}/`))?.slice(branchRef("").length);
}
async function withCommits(clone, listed, baseTip) {
	const memory = await memoryOf(clone, listed);
	const state = {
		...listed,
		stored: {
			...listed.stored,
			memory
		}
	};
	const { tip } = state;
	const isAnothersTip = tip !== void 0 && tip !== memory.work?.commit;
	return {
		...state,
		pusher: isAnothersTip ? pusherOf(await obtained(clone, tip)) : void 0,
		isCheckoutOutdated: await isCheckoutOutdated(clone, state, baseTip),
		isClosedWorkTouched: await isClosedWorkTouched(clone, state)
	};
}
async function obtained(clone, id) {
	await clone.obtain([id]);
	return clone.read(id);
}
async function memoryOf(clone, { name, tip, stored, ended }) {
	if (stored.commit) return readMemory(clone, name, stored.commit);
	const atTip = tip && memoryInMessage(await obtained(clone, tip), true, ended);
	if (atTip) return atTip;
	const [pull] = ended;
	const commit = pull && await obtained(clone, pull.described?.head ?? pull.head).catch(() => void 0);
	const atPull = commit && memoryInMessage(commit, false, ended);
	return atPull ? {
		...NO_MEMORY,
		work: atPull.work
	} : NO_MEMORY;
}
function pusherOf({ author, committer }) {
	const others = [author, committer].filter((each) => each !== "github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>" && !each.startsWith("GitHub <"));
	return [...new Set(others.length > 0 ? others : [author])].join(" and ").replace(/ ?<.*?>/g, "");
}
async function isCheckoutOutdated(clone, state, baseTip) {
	const work = waitingWork(state);
	if (!work || state.baseCommit === baseTip || state.baseCommit === work.base) return false;
	if (work.base === baseTip) return true;
	const [checkedOut, builtOn] = [await obtained(clone, state.baseCommit), await obtained(clone, work.base)];
	return builtOn.time > checkedOut.time;
}
async function isClosedWorkTouched(clone, state) {
	const { work } = state.stored.memory;
	if (!work?.failing || endedPullOfWork(state)?.state !== "closed") return false;
	await clone.obtain([
		work.base,
		work.commit,
		state.baseCommit
	]);
	const touched = new Set(await clone.changedPaths(work.base, state.baseCommit));
	return (await clone.changedPaths(work.base, work.commit)).some((path) => touched.has(path));
}
async function readJob(clone, state, task, context) {
	const target = {
		branch: state.name,
		isNew: !state.tip,
		base: state.base
	};
	const [rebased, rules] = await allSettled([rebaseWaitingWork(clone, state), readRules(context.github, target)]);
	return {
		state,
		task,
		rebased,
		rules,
		context
	};
}
async function rebaseWaitingWork(clone, state) {
	const { name, base, baseCommit, open } = state;
	if (open && open.base !== base) throw new Error(`The pull request of ${require_checkpoint.quote$1(name)} is for ${require_checkpoint.quote$1(open.base)}, not ${require_checkpoint.quote$1(base)}. Name a branch for each base`);
	const work = waitingWork(state);
	if (!work) return void 0;
	await require_pull_requests.explained(require_pull_requests.CANNOT.readBranch, clone.obtain([
		work.commit,
		work.base,
		baseCommit
	]));
	const tree = await clone.rebase(work.base, work.commit).catch(() => void 0);
	if (!tree) return void 0;
	const paths = await clone.changedPaths(baseCommit, tree);
	await require_pull_requests.explained(require_pull_requests.CANNOT.readBranch, clone.downloadLargeFiles(work.commit, paths));
	return {
		paths,
		moved: new Map([...await clone.submodules(tree)].filter(([path]) => paths.includes(path))),
		patch: await clone.diff(baseCommit, tree)
	};
}
// src/delivery/branch/remember.ts
const MAX_TEXT = 600;
function memoryWhileRunning(state, task, running) {
	return {
		task: task.digest,
		paid: {
			round: task.round,
			runs: paidRunsOn(state, task) + 1
		},
		last: KILLED,
		work: wasWorkDeleted(state) ? void 0 : state.stored.memory.work,
		running
	};
}
function memoryAfterRun(before, claimed, report) {
	if (!claimed || !wasPaid(report)) return {
		...before,
		running: void 0
	};
	const { verdict, reason, ending, endingDetail } = report;
	const last = {
		verdict,
		reason: require_checkpoint.clip(reason, MAX_TEXT),
		ending,
		detail: require_checkpoint.clip(endingDetail, MAX_TEXT)
	};
	const runs = countsAsPaid(report) ? claimed.paid.runs : claimed.paid.runs - 1;
	return {
		...claimed,
		paid: {
			...claimed.paid,
			runs
		},
		last,
		running: void 0
	};
}
function isFinished({ verdict, ending, claude, undelivered }, config) {
	const lacksAnswer = config["json-schema"] !== void 0 && claude?.structuredOutput === void 0;
	if (undelivered || lacksAnswer) return false;
	if (require_checkpoint.VERDICT_IS_GREEN[verdict]) return true;
	if (ending === "completed") return verdict !== "blocked" && verdict !== "error";
	return verdict === "needs-review" && ending === "max-iterations" && !config["completion-promise"] && !config.goal;
}
// src/delivery/sign.ts
async function makeCommit(clone, target, commit) {
	const unsigned = await clone.writeCommit(commit.tree, commit.parents, commit.message);
	if (!target.rules.wantsSignature) return unsigned;
	const ref = `refs/claude-guard/unsigned/${unsigned}`;
	await push(clone, target.branch, [{
		ref,
		from: void 0,
		to: unsigned
	}]);
	try {
		const signed = await askForSignature(target.github, commit);
		await require_pull_requests.explained(require_pull_requests.CANNOT.sign, clone.fetchOnTop(signed));
		const { tree, parents } = await clone.read(signed);
		if (tree !== commit.tree || parents.join() !== commit.parents.join()) throw new Error("GitHub signed another commit than the one that was asked for, so nothing was pushed");
		return signed;
	} finally {
		await clone.push([{
			ref,
			from: unsigned,
			to: void 0
		}]).catch(() => {});
	}
}
async function vetSigning(clone, github, parent) {
	await clone.obtain([parent]);
	const { tree } = await clone.read(parent);
	await askForSignature(github, {
		tree,
		parents: [parent],
		message: "Test whether this token gets a signature"
	});
}
async function askForSignature({ api, at }, { tree, parents, message }) {
	const request = api.rest.git.createCommit({
		...at,
		tree,
		parents,
		message: `${message}\n`
	});
	const { data } = await require_pull_requests.explained(require_pull_requests.CANNOT.sign, request);
	if (data.verification.verified) return data.sha;
	throw new Error("The rules of the repository want signed commits, and GitHub does not sign for this token. Use the job's own token or an app's as `github-token`, and not a personal one");
}
// src/delivery/branch/store.ts
async function saveMemory(clone, { name, stored }, memory) {
	if (isStored(memory, stored)) return;
	await push(clone, name, [await memoryMove(clone, name, stored, memory)]);
}
function isStored(memory, stored) {
	return JSON.stringify(memory) === JSON.stringify(stored.memory);
}
async function moveBranch(clone, seen, to, memory) {
	const { name, tip, stored } = seen;
	await push(clone, name, [{
		ref: branchRef(name),
		from: tip,
		to
	}, await memoryMove(clone, name, stored, memory)]);
}
async function saveWork(clone, { state, rules, context }, tree, work, memory) {
	const { tip, baseCommit } = state;
	const earlier = waitingWork(state);
	const isOnSameBase = earlier?.base === baseCommit;
	const hasSameMessage = (earlier?.message ?? work.message) === work.message;
	if (isOnSameBase && hasSameMessage && await serves(clone, earlier.commit, tree.id, rules.wantsSignature)) {
		await saveMemory(clone, state, {
			...memory,
			work: {
				...earlier,
				...work,
				title: earlier.title
			}
		});
		return earlier.commit;
	}
	await clone.uploadLargeFiles(tree.largeFiles);
	const target = {
		github: context.github,
		branch: state.name,
		rules
	};
	const commitOn = async (parents) => {
		const commit = await makeCommit(clone, target, {
			tree: tree.id,
			parents,
			message: work.message
		});
		await moveBranch(clone, state, commit, {
			...memory,
			work: {
				commit,
				...work
			}
		});
		return commit;
	};
	try {
		return await commitOn([baseCommit]);
	} catch (error) {
		if (!tip || !isPushFailure(error, "force")) throw error;
		await clone.obtain([tip]);
		return commitOn(isOnSameBase ? [tip] : [tip, baseCommit]);
	}
}
async function serves(clone, id, tree, wantsSignature) {
	await clone.obtain([id]);
	const commit = await clone.read(id);
	return commit.tree === tree && (commit.isSigned || !wantsSignature);
}
async function removeBranch(clone, state) {
	try {
		await moveBranch(clone, state, void 0, NO_MEMORY);
		return true;
	} catch (error) {
		const { work } = state.stored.memory;
		if (!work || !(error instanceof PushFailure) || error.kind === "moved") throw error;
		await saveMemory(clone, state, {
			...NO_MEMORY,
			work: {
				...work,
				isWithdrawn: true
			}
		});
		return false;
	}
}
// src/delivery/branch/finish.ts
async function finishBranch(job, conclude, progress, proposal) {
	const { state, context } = job;
	if (!progress) return {
		failures: [],
		open: state.open
	};
	const { tests, claimed } = progress;
	const report = conclude([]);
	const { pulls, failure } = decideByVerdict(state, {
		report,
		tests
	}).action !== "leave" ? await readPullsAgain(job) : {
		pulls: void 0,
		failure: void 0
	};
	const decision = decideEnd(state, {
		report,
		tests,
		pulls: pulls ?? "unreadable"
	});
	const ending = {
		...job,
		state: {
			...state,
			...pulls && byState(pulls),
			stored: claimed ?? state.stored
		},
		conclude,
		proposal,
		memoryAfter: (final) => memoryAfterRun(state.stored.memory, claimed?.memory, final)
	};
	switch (decision.action) {
		case "leave":
			if (decision.note) context.note(decision.note);
			if (decision.warning) context.warn("delivery", decision.warning);
			return claimed ? settle(ending, []) : {
				failures: [],
				open: ending.state.open
			};
		case "blind": return settle(ending, [`${failure} So ${require_checkpoint.quote$1(state.name)} was left as it is.`]);
		case "describe": return describeEarlierWork(ending, decision.stage, []);
		case "push": return pushWork(ending, decision.stage, tests);
		case "withdraw": return withdraw(ending).catch((error) => settle(ending, [require_pull_requests.sentenceOf(error)]));
	}
}
async function readPullsAgain({ state, context }) {
	try {
		return { pulls: await require_pull_requests.pullRequestsOf(context.github, state.name) };
	} catch (error) {
		return { failure: require_pull_requests.sentenceOf(error) };
	}
}
async function settle({ state, context, conclude, memoryAfter }, failures) {
	try {
		await context.clone.open((clone) => saveMemory(clone, state, memoryAfter(conclude(failures))));
	} catch (error) {
		context.warn("delivery", `The end of this run could not be remembered. ${require_pull_requests.sentenceOf(error)}`);
	}
	return {
		failures,
		open: state.open
	};
}
async function describeEarlierWork(ending, stage, failures) {
	const settled = await settle(ending, failures);
	const work = waitingWork(ending.state);
	return work ? propose(ending, {
		stage,
		head: work.commit,
		title: work.title
	}, settled) : settled;
}
async function pushWork(ending, wanted, tests) {
	const { state, context, conclude } = ending;
	const lack = require_pull_requests.missingWork(conclude([]));
	const failures = lack ? [lack] : [];
	const report = conclude(failures);
	const stage = lack ? "unfinished" : wanted;
	try {
		const work = workToKeep(ending, report, stage, tests);
		const { head, open } = await context.clone.open(async (clone) => {
			const tree = await require_pull_requests.treeOfWork(clone, report, context);
			const marked = await markBeforePush(ending, stage, report);
			return {
				head: await saveWork(clone, ending, tree, work, ending.memoryAfter(report)),
				open: marked
			};
		});
		context.note(`The work is on ${require_checkpoint.quote$1(state.name)}.`);
		await showStatus(context, head, stage, report);
		return await propose(ending, {
			stage,
			head,
			title: work.title
		}, {
			failures,
			open
		});
	} catch (error) {
		if (isPushFailure(error, "moved") || !wasPaid(report)) return settle(ending, [require_pull_requests.sentenceOf(error)]);
		return describeEarlierWork(ending, "unfinished", [require_pull_requests.sentenceOf(error)]);
	}
}
async function markBeforePush(ending, stage, report) {
	const { state, context } = ending;
	if (!state.open || stage === "ready") return state.open;
	if (isSameWorkAgain(state, report) && state.open.described?.stage === stage) return state.open;
	return require_pull_requests.explained(require_pull_requests.CANNOT.draft, require_pull_requests.markAsNotReady(context.github, state.open, stage));
}
function isSameWorkAgain(state, report) {
	return !wasPaid(report) && waitingWork(state)?.base === state.baseCommit;
}
function workToKeep(ending, report, stage, tests) {
	const { state, task, context } = ending;
	const earlier = waitingWork(state);
	const keptTitle = earlier?.task === task.digest || task.labelledAt !== void 0 ? earlier?.claudesTitle : void 0;
	const claudesTitle = titleFrom(report.claude?.title ?? "", context.redactor) || keptTitle;
	const titles = [claudesTitle ?? "", task.title()];
	const message = chooseMessage(context.config["commit-message"], titles, ending.rules.messagePatterns);
	const isProven = stage === "ready" && context.uncommitted.length === 0;
	const known = isSameWorkAgain(state, report) ? earlier : void 0;
	return {
		base: state.baseCommit,
		task: task.digest,
		title: subjectOf(message),
		message,
		claudesTitle,
		isFinished: report.claude ? isFinished(report, context.config) : true,
		lastEndedPull: state.ended[0]?.number ?? 0,
		failing: known?.failing ?? tests.failing,
		testsRun: known ? known.testsRun : tests.testsRun,
		verifiedUnder: isProven ? digestOfChecks(context.config) : void 0,
		opinion: report.opinion ? {
			...report.opinion,
			costUsd: void 0
		} : known?.opinion
	};
}
async function propose(ending, shown, soFar) {
	const { state, context, proposal } = ending;
	const { github, event } = context;
	const { open, failures } = soFar;
	const { stage, head, title } = shown;
	const report = ending.conclude(failures);
	const lead = proposal?.lead ?? "";
	const described = {
		base: state.baseCommit,
		head,
		stage
	};
	const bodyAfter = (old) => require_pull_requests.bodyOf(report, described, {
		lead,
		old,
		runUrl: event.runUrl
	});
	const text = {
		title,
		stage,
		bodyAfter
	};
	try {
		if (open) {
			const isUpToDate = open.described?.head === head && open.described.stage === stage;
			const before = {
				title: state.stored.memory.work?.title,
				isNewWork: wasPaid(report)
			};
			if (!isUpToDate) await require_pull_requests.explained(require_pull_requests.CANNOT.propose, require_pull_requests.updatePullRequest(github, open, text, before));
			return soFar;
		}
		if (stage === "unfinished") return soFar;
		if (proposal && !await proposal.isStillWanted()) return soFar;
		return {
			failures,
			open: await require_pull_requests.explained(require_pull_requests.CANNOT.propose, require_pull_requests.openPullRequest(github, state, text))
		};
	} catch (error) {
		return {
			failures: [...failures, require_pull_requests.sentenceOf(error)],
			open
		};
	}
}
async function withdraw({ state, context }) {
	const { github, event } = context;
	const { name, open, baseCommit } = state;
	const isGone = await context.clone.open((clone) => removeBranch(clone, state));
	context.note(`${require_checkpoint.quote$1(name)} is no longer needed, and ${isGone ? "was" : "could not be"} removed.`);
	if (!open) return {
		failures: [],
		open
	};
	const text = `Closed by claude-guard: [this run](${event.runUrl}) was green without the change.`;
	const body = require_pull_requests.within(open.body, {
		base: baseCommit,
		head: open.head,
		stage: "withdrawn"
	}, text);
	try {
		const closed = {
			...github.at,
			pull_number: open.number,
			state: "closed",
			body
		};
		await require_pull_requests.explained(require_pull_requests.CANNOT.propose, github.api.rest.pulls.update(closed));
		return {
			failures: [],
			open: void 0
		};
	} catch (error) {
		return {
			failures: [require_pull_requests.sentenceOf(error)],
			open
		};
	}
}
// src/delivery/title-request.ts
const EXAMPLES = 8;
const MAX_EXAMPLE_LENGTH = 100;
const NUMBER_OF_PULL = / \(#\d+\)$/;
async function titleRequest(context, { messagePatterns }) {
	const template = subjectOf(context.config["commit-message"]);
	const lines = ["Your last answer is shown to the reviewer: say what you changed and why, and what is left.", "End it with a title for the commit, as <title>…</title>, in one line of at most 72 characters."];
	const examples = (await recentSubjects(context)).map((subject) => require_checkpoint.quote$1(require_checkpoint.clip(subject.replace(NUMBER_OF_PULL, ""), MAX_EXAMPLE_LENGTH)));
	if (examples.length > 0) lines.push(`Follow the style of these titles from this repository: ${examples.join(", ")}.`);
	if (template !== "{title}") lines.push(`It goes into ${require_checkpoint.quote$1(template)}, so do not repeat what stands there.`);
	for (const { operator, pattern, negate } of messagePatterns) lines.push(`The message must ${negate ? "not " : ""}meet this rule: ${operator} ${require_checkpoint.quote$1(pattern)}.`);
	return lines.join("\n");
}
async function recentSubjects({ checkout, env, cancel, github }) {
	const log = await new require_checkpoint.Git(checkout.root, require_checkpoint.childEnvironment(env), cancel).ask("log", `-${EXAMPLES}`, "--no-merges", "--no-show-signature", "--format=%s", checkout.commit);
	const local = log ? log.split("\n") : [];
	if (local.length === EXAMPLES) return local;
	const query = {
		...github.at,
		per_page: 16,
		request: { retries: 0 }
	};
	const plain = (await github.api.rest.repos.listCommits(query).catch(() => void 0))?.data.filter(({ parents }) => parents.length < 2) ?? [];
	return [...new Set([...plain.map(({ commit }) => subjectOf(commit.message)), ...local])].slice(0, EXAMPLES);
}
// src/delivery/vet.ts
async function vetRules(rules, title, parent, context) {
	if (rules.refusal) throw new Error(rules.refusal);
	chooseMessage(context.config["commit-message"], [title], rules.messagePatterns);
	if (rules.wantsSignature) await context.clone.open((clone) => vetSigning(clone, context.github, parent));
}
// src/delivery/branch/decide-start.ts
const ISSUE_RENEWAL = "Claude starts again when the label is put on again, or when the text changes.";
function decideStart(state, task, start) {
	const hold = holdOnBranch(state, start) ?? holdByEndedPull(state, task, start);
	if (hold) return {
		action: "withhold",
		withheld: hold
	};
	if (start.isSkipped) return { action: "skip" };
	const exhausted = paidRunsOn(state, task) >= 3 ? exhaustedOn(state, task) : void 0;
	const work = waitingWork(state);
	if (work?.isFinished && work.task === task.digest) return {
		action: "judge-again",
		exhausted
	};
	return exhausted ? {
		action: "withhold",
		withheld: exhausted
	} : { action: "start-claude" };
}
function holdOnBranch(state, start) {
	const { name, base, stored } = state;
	if (!isOwnBranch(state)) return anothersBranch(state);
	const { running } = stored.memory;
	const isEarlierAttempt = running?.url === start.runUrl && running.attempt < start.attempt;
	if (running && running.until > start.now && !isEarlierAttempt) return takenByAnotherRun(name, running.url);
	if (!state.isCheckoutOutdated) return void 0;
	return held(`${require_checkpoint.quote$1(name)} builds on a later commit of ${require_checkpoint.quote$1(base)} than this one, so it is left alone.`, "Start a new run, in place of running an old one again.");
}
function anothersBranch({ name, pusher = "", stored, open }) {
	if (stored.memory.work !== void 0 || open?.described !== void 0) return held(`${require_checkpoint.quote$1(pusher)} has pushed to ${require_checkpoint.quote$1(name)}, so it is left alone.`, "Merge that work, or delete the branch to let Claude start again.");
	return held(`The branch ${require_checkpoint.quote$1(name)} was not made by claude-guard, so it is left alone. Its last commit is by ${require_checkpoint.quote$1(pusher)}.`, "`pull-request-branch` names a new branch for the work, and the pull request goes into the checked-out branch. Choose a name that is not in use.");
}
function takenByAnotherRun(name, url) {
	const link = url ? `: ${require_checkpoint.quote$1(url)}` : "";
	return held(`Another run is at work on ${require_checkpoint.quote$1(name)}${link}. Claude was not started.`, "Wait for that run. If it was killed, run its job again, or wait until its time limits have passed.");
}
function holdByEndedPull(state, { labelledAt }, start) {
	if (labelledAt !== void 0) return holdOnIssue(state, labelledAt);
	const pull = endedPullOfWork(state);
	const { work } = state.stored.memory;
	if (!pull || !work) return void 0;
	if (work.base === state.baseCommit) return decided(pull, "this same commit", "at the next commit");
	const failsTheSame = start.failing !== "" && start.failing === work.failing;
	if (pull.state !== "closed" || !failsTheSame || state.isClosedWorkTouched) return void 0;
	return decided(pull, "these same failures", "when other tests fail, or a commit touches a file that it changed");
}
function holdOnIssue({ open, ended }, labelledAt) {
	const pull = ended.find(({ closedAt }) => closedAt >= labelledAt);
	if (open || !pull) return void 0;
	return held(`Pull request ${pull.number} for this issue was ${pull.state}.`, "To have it built anew, put the label on again.");
}
function decided({ number, state }, what, when) {
	const reopen = state === "closed" ? " To keep its work, reopen the pull request." : "";
	return held(`Pull request ${number} for ${what} was ${state}, so Claude was not started.`, `Claude starts again ${when}.${reopen}`);
}
function exhaustedOn({ name, tip, stored }, task) {
	const { verdict, reason } = stored.memory.last ?? KILLED;
	const last = require_checkpoint.VERDICT_IS_GREEN[verdict] ? "The work of the last no longer holds." : `The last: ${reason}`;
	const orDeleted = tip ? `, or when ${require_checkpoint.quote$1(name)} is deleted` : "";
	const renewal = task.labelledAt === void 0 ? `Claude starts again at the next commit${orDeleted}.` : ISSUE_RENEWAL;
	return {
		kind: "exhausted",
		verdict,
		reason: `Claude was not started, since this task has had 3 paid runs. ${last}`,
		next: `Look into it by hand. ${renewal}`
	};
}
// src/delivery/branch/restore.ts
const MAX_MINUTES = 10;
const GIT = "git -c 'safe.directory=*'";
async function restore(setup, { state, rebased }) {
	const work = waitingWork(state);
	if (!work || rebased?.paths.length === 0) return false;
	try {
		if (!rebased) throw new Error("it conflicts with the checked-out commit");
		await apply(setup, rebased);
		return true;
	} catch (error) {
		const { context } = setup;
		context.cancel.throwIfAborted();
		const why = require_checkpoint.quote$1(require_checkpoint.clipStart(require_checkpoint.messageOf(error), 300));
		context.note(`The work on ${require_checkpoint.quote$1(state.name)}, commit ${require_checkpoint.quote$1(work.commit)}, no longer applies: ${why}.`);
		return false;
	}
}
async function apply({ context, workspace, supervisor }, { paths, patch, moved }) {
	const { root } = workspace.repository;
	for (const path of paths.filter((each) => workspace.authorships.get(each)?.firstRun)) require_checkpoint.place(root, workspace.replacement(path, workspace.before(path)));
	const file = (0, node_path.join)(context.commandFolder, "earlier.patch");
	(0, node_fs.writeFileSync)(file, patch, { flag: "wx" });
	const text = [...[...moved].flatMap(([path, commit]) => {
		const git = `${GIT} -C ${require_checkpoint.quote(path)} --git-dir=.git`;
		return [`${git} cat-file -e ${commit} || ${git} fetch -q origin ${commit}`, `${git} checkout -q --detach ${commit}`];
	}), `${GIT} apply --whitespace=nowarn ${require_checkpoint.quote(file)}`].join("\n");
	const output = new require_steps.Output(context.redactor);
	const { exitCode } = await require_run.runScript({
		text,
		cwd: root,
		minutes: MAX_MINUTES
	}, supervisor, output);
	if (exitCode !== 0) throw new Error(output.end());
}
// src/delivery/branch/resume.ts
const RUNS_AFTER_CLAUDE = 4;
async function resume(setup, job) {
	const { state, task, context } = job;
	const tests = startOfTests(setup.gatherer.before);
	const free = (found) => ({
		facts: found,
		progress: { tests }
	});
	const isSkipped = setup.startsGreen && setup.config["skip-if-green"];
	const decision = decideStart(state, task, {
		...context.event,
		now: Date.now(),
		isSkipped,
		failing: tests.failing
	});
	if (decision.action === "withhold") return free(withhold(setup, decision.withheld));
	if (decision.action === "skip") return free(require_steps.untouched(setup));
	const isRestored = await restore(setup, job);
	if (decision.action === "judge-again") {
		const judged = isRestored ? await judgeAgain(setup, job) : require_steps.untouched(setup);
		if (stillHolds(judged, setup)) {
			setup.context.note(`The finished work on ${require_checkpoint.quote$1(state.name)} was judged again, so Claude was not started.`);
			return free(await require_pull_requests.triedAlone(judged, setup, context));
		}
		if (decision.exhausted) return free({
			...judged,
			withheld: decision.exhausted
		});
	}
	setup.context.cancel.throwIfAborted();
	(0, node_fs.rmSync)((0, node_path.join)(context.folder, require_checkpoint.COMMAND_LOGS.holdout), { force: true });
	const notes = [await titleRequest(context, job.rules), noteOnEarlierRun(job, isRestored)];
	const claimed = await claim$1(job).catch(refuseUncounted);
	if ("kind" in claimed) return free(withhold(setup, claimed));
	if (isRestored) setup.context.note(`Claude went on from the work on ${require_checkpoint.quote$1(state.name)}.`);
	const work = waitingWork(state);
	return {
		facts: await paidPass(setup, notes, { opinion: work?.task === task.digest ? work.opinion : void 0 }, context),
		progress: {
			tests,
			claimed
		}
	};
}
function failsAsRemembered({ state }, before) {
	return waitingWork(state)?.failing === digestOfFailures(before);
}
function startOfTests(before) {
	if (!before) return {
		failing: "",
		testsRun: void 0,
		isCleanPass: false
	};
	const wasRetried = before.run.attempts > 1 || Boolean(before.run.totals?.retried) || before.flaky !== void 0;
	return {
		failing: digestOfFailures(before),
		testsRun: require_checkpoint.isCounted(before) ? require_checkpoint.testsRunIn(before) : void 0,
		isCleanPass: require_checkpoint.isGreen(before) && !wasRetried && !require_checkpoint.saysNoTestRan(before)
	};
}
function judgeAgain(setup, { state, context }) {
	const work = waitingWork(state);
	if (work?.base === state.baseCommit && context.uncommitted.length === 0 && work.verifiedUnder === digestOfChecks(context.config)) setup.gatherer.wasVerified();
	return require_steps.checkWork(setup, void 0, {
		opinion: work?.opinion,
		wasAnswered: true
	});
}
function stillHolds(judged, { config }) {
	return require_pull_requests.hasWork(judged) && require_pull_requests.stageOf({
		...judged,
		verdict: require_steps.verdictOf(judged, config)
	}) !== "unfinished";
}
async function claim$1({ state, task, rules, context }) {
	const { github, config, event, marker } = context;
	const { name, open, clash, stored } = state;
	if (clash) throw new Error(`The branch ${require_checkpoint.quote$1(name)} cannot be made, since git cannot hold both a branch of that name and ${require_checkpoint.quote$1(clash)}. Choose another name, or delete the other branch`);
	const [pull] = await allSettled([open && require_pull_requests.pullRequestAt(github, open.number), vetRules(rules, task.title(), state.baseCommit, context)]);
	if (pull && pull.state !== "open") return held(`Pull request ${pull.number} was ${pull.state} during this run, so Claude was not started.`, "Nothing needs doing.");
	const minutes = config["max-minutes"] + RUNS_AFTER_CLAUDE * config["verify-timeout-minutes"];
	const memory = memoryWhileRunning(state, task, {
		url: event.runUrl,
		attempt: event.attempt,
		until: Date.now() + minutes * 6e4,
		marker
	});
	try {
		return await context.clone.open(async (clone) => {
			const move = await memoryMove(clone, name, stored, memory);
			await push(clone, name, [move]);
			return {
				memory,
				commit: move.to
			};
		});
	} catch (error) {
		if (isPushFailure(error, "moved")) return takenByAnotherRun(name);
		throw error;
	}
}
function noteOnEarlierRun({ state, task }, isRestored) {
	const { last, task: lastTask, paid } = state.stored.memory;
	const work = waitingWork(state);
	const isOfThisRound = paid.round === task.round && lastTask === task.digest;
	if (!last || !work && !isOfThisRound) return "";
	const ended = `An earlier run worked on ${lastTask === task.digest ? "this" : "a different"} task. Its verdict was "${last.verdict}" and its ending "${last.ending}": ${last.detail}`;
	if (!isRestored) return `${ended}\nThe workspace holds none of its work.`;
	return `${ended}\nIts changes are in the workspace, uncommitted, and count as yours.${work?.isFinished && work.task === task.digest ? " They no longer pass the checks." : ""} Read them with \`git status\` and \`git diff\`, and go on from there.`;
}
// src/delivery/night.ts
async function startNight(context) {
	const { config, checkout, github, redactor } = context;
	const name = config["pull-request-branch"];
	const checkedOut = new Error(`${require_checkpoint.quote$1(name)} is checked out. Name a branch for this step alone`);
	if (name === checkout.branch) throw checkedOut;
	if (name === await require_pull_requests.explained(require_pull_requests.CANNOT.readPulls, github.defaultBranch())) throw new Error(`${require_checkpoint.quote$1(name)} is the default branch. Name one for this step alone`);
	const task = {
		title: () => titleOfTask(config, redactor),
		digest: digestOfTask(config, checkout.root),
		round: checkout.commit
	};
	const job = await context.clone.open(async (clone) => {
		const remote = await readRemote(clone, name, context);
		if (name === remote.base) throw checkedOut;
		return readJob(clone, await readBranch(clone, name, remote, context), task, context);
	});
	return {
		isKnownFailure: (before) => failsAsRemembered(job, before),
		pass: (setup) => resume(setup, job),
		async finish(conclude, progress) {
			const { failures, open } = await finishBranch(job, conclude, progress);
			return {
				failures,
				url: open?.url
			};
		}
	};
}
// src/delivery/repair/count.ts
const COUNT = /^<!-- runs=(\d+) since=(\w*) red=(\w+) -->/;
function countIn(comment = "") {
	const [, runs, since = "", isRed] = COUNT.exec(comment) ?? [];
	return runs ? {
		runs: Number(runs),
		since,
		isRed: isRed === "true"
	} : void 0;
}
function withCount({ runs, since, isRed }, text) {
	return `<!-- runs=${runs} since=${since} red=${isRed} -->\n${text}\n`;
}
function countOneMore(old, lastByPerson) {
	const since = lastByPerson ?? old?.since ?? "";
	const runs = old?.since === since ? old.runs : 0;
	return runs < 3 ? {
		runs: runs + 1,
		since,
		isRed: true
	} : void 0;
}
// src/delivery/repair/target.ts
const FORK = "The pull request comes from a fork, and a stranger's code may not run beside a key. Pass over forks in the job's `if:`";
const BOT = /\bbot\b|github.actions?\b/i;
const MAX_COMMITS = 50;
async function targetOf(context) {
	const { github, event, checkout } = context;
	for (const login of event.commenters) if (!await require_pull_requests.explained(require_pull_requests.CANNOT.readPulls, github.may(login, "push"))) throw new Error(`The comment is by ${require_checkpoint.quote$1(login)}, who may not write to this repository`);
	if (event.isFromFork) throw new Error(FORK);
	const pull = event.pullRequest ? await require_pull_requests.pullRequestAt(github, event.pullRequest) : await checkedOut(context);
	if (pull.state !== "open") throw new Error(`Pull request ${pull.number} is ${pull.state}, and only an open one is repaired`);
	if (pull.isFromFork) throw new Error(FORK);
	if (pull.branch === await require_pull_requests.explained(require_pull_requests.CANNOT.readPulls, github.defaultBranch())) throw new Error(`Pull request ${pull.number} comes from the default branch, which is never pushed to`);
	if (pull.head !== checkout.commit) throw new Error(`The head of pull request ${pull.number} is not what is checked out. If it has not moved since the event, give \`actions/checkout\` ${require_checkpoint.quote$1(`ref: ${refFor(event.name, pull)}`)}`);
	return pull;
}
async function checkedOut({ github, checkout }) {
	const found = (await require_pull_requests.pullRequestsOf(github)).filter(({ head }) => head === checkout.commit);
	const own = found.filter(({ isFromFork }) => !isFromFork);
	const pull = own.find(({ branch }) => branch === checkout.branch) ?? own[0] ?? found[0];
	if (pull) return pull;
	throw new Error("No open pull request has the checked-out commit as its head. Give `actions/checkout` that head as `ref:`");
}
function refFor(event, { number }) {
	if (event.startsWith("pull_request")) return "${{ github.event.pull_request.head.sha }}";
	if (event === "issue_comment") return "refs/pull/${{ github.event.issue.number }}/head";
	return event === "workflow_run" ? "${{ github.event.workflow_run.head_sha }}" : `refs/pull/${number}/head`;
}
async function lastByPerson(clone, pull, { github }) {
	const isByPerson = ({ author, committer }) => !BOT.test(`${author} ${committer}`);
	await require_pull_requests.explained(require_pull_requests.CANNOT.fetch, clone.obtain([pull.head]));
	if (isByPerson(await clone.read(pull.head))) return pull.head;
	const range = {
		...github.at,
		basehead: `${pull.baseCommit}...${pull.head}`,
		per_page: 1
	};
	const { data } = await require_pull_requests.explained(require_pull_requests.CANNOT.readPulls, github.api.rest.repos.compareCommitsWithBasehead(range));
	const base = data.merge_base_commit.sha;
	await require_pull_requests.explained(require_pull_requests.CANNOT.fetch, clone.fetch([pull.head, base], MAX_COMMITS));
	for (const id of await clone.since(base, pull.head)) if (isByPerson(await clone.read(id))) return id;
}
// src/delivery/repair/repair.ts
const RENEWAL = "Claude starts again when a person pushes.";
const EXHAUSTED = {
	kind: "exhausted",
	reason: `Claude was not started, since this pull request has had 3 paid runs.`,
	next: `Look into it by hand. ${RENEWAL}`
};
async function startRepair(context) {
	const { config, github } = context;
	const pull = await targetOf(context);
	const target = {
		branch: pull.branch,
		isNew: false,
		base: pull.base
	};
	const [, personsCommit, rules] = await context.clone.open((clone) => allSettled([
		vetToken(clone, pull.branch),
		lastByPerson(clone, pull, context),
		readRules(github, target)
	]));
	const identity = [
		"repair",
		node_path.posix.resolve("/", config["working-directory"]),
		config["comment-key"]
	];
	const job = {
		pull,
		personsCommit,
		rules,
		comment: new require_comment.OwnComment(github, pull.number, identity),
		context
	};
	return {
		trigger: {
			kind: "pull-request",
			base: pull.baseCommit,
			head: pull.head,
			targetsBase: true
		},
		pass: (setup) => pass(setup, job),
		finish: (conclude, claimed) => finish(job, conclude, claimed)
	};
}
async function pass(setup, job) {
	const { config, event, warn } = job.context;
	if (setup.startsGreen && event.followsFailedRun) warn("configuration", "CI failed on this commit, but `verify` passes, so it does not show that failure. Let `verify` run what CI runs, or look for a flaky test.");
	if (setup.startsGreen && config["skip-if-green"]) return { facts: require_steps.untouched(setup) };
	setup.context.cancel.throwIfAborted();
	const notes = [await titleRequest(job.context, job.rules)];
	const claimed = await claim(job).catch(refuseUncounted);
	if (!claimed) return { facts: withhold(setup, EXHAUSTED) };
	return {
		facts: await paidPass(setup, notes, {}, job.context),
		progress: claimed
	};
}
async function claim(job) {
	const { pull, comment, context } = job;
	const replaced = await require_pull_requests.explained(require_pull_requests.CANNOT.commentOnPull, comment.read());
	const count = countOneMore(countIn(replaced), job.personsCommit);
	if (!count) return void 0;
	await allSettled([vetUnchanged(job), vetRules(job.rules, titleOfTask(context.config, context.redactor), pull.head, context)]);
	const text = `Claude is at work on this pull request, in [this run](${context.event.runUrl}). If that run is over, it was killed and nothing was pushed.`;
	await require_pull_requests.explained(require_pull_requests.CANNOT.commentOnPull, comment.write(withCount(count, text)));
	return {
		count,
		replaced
	};
}
async function vetUnchanged({ pull, context }) {
	const { number, state, head } = await require_pull_requests.pullRequestAt(context.github, pull.number);
	if (state !== "open") throw new Error(`Pull request ${number} was ${state} during this run, so nothing was pushed`);
	if (head !== pull.head) throw new Error(`Pull request ${number} got a new head during this run, so nothing was pushed`);
}
async function finish(job, conclude, claimed) {
	const { pushed, failures } = await pushRepair(job, conclude([]));
	const commenting = updateComment(job, conclude(failures), claimed, pushed);
	await require_pull_requests.explained(require_pull_requests.CANNOT.commentOnPull, commenting).catch((error) => job.context.warn("delivery", require_pull_requests.sentenceOf(error)));
	return {
		failures,
		url: job.pull.url
	};
}
async function pushRepair(job, report) {
	if (report.verdict !== "verified" || !report.changes?.length) return { failures: [] };
	const lack = require_pull_requests.missingWork(report) ?? require_pull_requests.lackIn(report)?.title.replace(/\.$/, ", so nothing was pushed.");
	if (lack) return { failures: [lack] };
	const { pull, context } = job;
	try {
		await vetUnchanged(job);
		const pushed = await context.clone.open(async (clone) => {
			const tree = await require_pull_requests.treeOfWork(clone, report, context);
			await clone.uploadLargeFiles(tree.largeFiles);
			const { config, redactor, github } = context;
			const titles = [titleFrom(report.claude?.title ?? "", redactor), titleOfTask(config, redactor)];
			const message = chooseMessage(config["commit-message"], titles, job.rules.messagePatterns);
			const commit = await makeCommit(clone, {
				github,
				branch: pull.branch,
				rules: job.rules
			}, {
				tree: tree.id,
				parents: [pull.head],
				message
			});
			await push(clone, pull.branch, [{
				ref: branchRef(pull.branch),
				from: pull.head,
				to: commit
			}]);
			return commit;
		});
		context.note(`The work is on ${require_checkpoint.quote$1(pull.branch)}, as commit ${require_checkpoint.quote$1(pushed)}.`);
		await showStatus(context, pushed, "ready", report);
		return {
			pushed,
			failures: []
		};
	} catch (error) {
		return { failures: [require_pull_requests.sentenceOf(error)] };
	}
}
async function updateComment({ comment, context }, report, claimed, pushed) {
	if (claimed && !countsAsPaid(report)) return claimed.replaced === void 0 ? comment.remove() : comment.write(claimed.replaced);
	const isRed = !require_checkpoint.VERDICT_IS_GREEN[report.verdict];
	if (!claimed && isRed) return;
	const count = countIn(await comment.read()) ?? claimed?.count;
	if (!count || !claimed && !count.isRed) return;
	const { runUrl } = context.event;
	const used = `Paid runs: ${count.runs} of 3.${count.runs < 3 ? "" : ` ${RENEWAL}`}`;
	const text = `${require_pull_requests.withSummary(report, [leadOf(report, pushed, runUrl)])}\n${used} [The run](${runUrl}).`;
	await comment.write(withCount({
		...count,
		isRed
	}, text));
}
function leadOf({ changes, undelivered }, pushed, runUrl) {
	if (pushed) return `**Claude pushed ${pushed} to this pull request.**\nPull before you push again. If CI has not started on it, approve its run or start it by hand.`;
	if (!changes?.length) return "**Nothing was pushed,** since no file was changed.";
	return `**Nothing was pushed,** since ${undelivered ? "the push could not be made" : `the work did not pass the checks`}.\nThe work is \`changes.patch\` in the artifact of [the run](${runUrl}): download it, read it, and \`git apply\` it.`;
}
// src/delivery/deliver.ts
const GRACE_MS = 4500;
async function deliver(configured, invocation, event) {
	if (configured.faults.length > 0) return { report: await require_run.run(configured, invocation) };
	const own = {
		notes: [],
		warnings: []
	};
	const reportWith = (found, { notes = [], warnings, ...rest }) => {
		const merged = {
			...rest,
			notes: [...notes, ...own.notes],
			warnings: [...own.warnings, ...warnings]
		};
		return require_run.reportOf(found, merged, configured.config, configured.redactor);
	};
	let delivery;
	try {
		delivery = await start({
			...await contextOf(configured, invocation, event),
			note: (sentence) => own.notes.push(sentence),
			warn: (kind, text) => own.warnings.push({
				kind,
				text
			})
		});
	} catch (error) {
		const faults = invocation.cancel.aborted ? [] : [`\`${inputOf(configured.config)}\` cannot be used. ${require_checkpoint.messageOf(error)}.`];
		return { report: await require_run.run({
			...configured,
			faults
		}, invocation) };
	}
	if ("kind" in delivery) return { report: reportWith({
		...require_steps.NOTHING_KNOWN,
		changes: [],
		withheld: delivery
	}, {
		strays: [],
		warnings: []
	}) };
	const { prompt = configured.config.prompt, trigger = invocation.trigger, issue } = delivery;
	const config = {
		...configured.config,
		prompt
	};
	const { facts, remarks, progress } = await require_run.perform({
		...configured,
		config
	}, {
		...invocation,
		trigger
	}, delivery);
	const conclude = (sentences) => reportWith({
		...facts,
		undelivered: sentences.join(" ") || void 0
	}, remarks);
	const { failures, url } = await delivery.finish(conclude, progress).catch((error) => ({
		failures: [require_pull_requests.sentenceOf(error)],
		url: void 0
	}));
	return {
		report: conclude(failures),
		url,
		issue
	};
}
function inputOf(config) {
	return ["push-to-pull-request", "issue-label"].find((name) => config[name]) ?? "pull-request-branch";
}
async function start(context) {
	if (context.config["issue-label"]) return (await Promise.resolve().then(() => require("./issue.cjs"))).startIssue(context);
	return context.config["push-to-pull-request"] ? startRepair(context) : startNight(context);
}
async function contextOf({ config, credentials: { githubToken } }, invocation, event) {
	const late = new AbortController();
	require_checkpoint.onAbort(invocation.cancel, () => setTimeout(() => late.abort(), GRACE_MS).unref());
	const checkout = await readCheckout(config.cwd, githubToken, invocation);
	const clone = new KeptClone(checkout, late.signal);
	const address = onServer(checkout.url, invocation.server) ?? "";
	const [, repository = event.repository] = /([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(address) ?? [];
	const github = new require_github.GitHub({
		...event,
		repository
	}, githubToken, late.signal);
	const uncommitted = await require_pull_requests.uncommittedIn(checkout.root, invocation);
	return {
		...invocation,
		cancel: late.signal,
		config,
		event,
		checkout,
		clone,
		uncommitted,
		github
	};
}
exports.ISSUE_RENEWAL = ISSUE_RENEWAL;
exports.allSettled = allSettled;
exports.countsAsPaid = countsAsPaid;
exports.decideStart = decideStart;
exports.deliver = deliver;
exports.digestOfTask = digestOfTask;
exports.finishBranch = finishBranch;
exports.paidRunsOn = paidRunsOn;
exports.readBranch = readBranch;
exports.readJob = readJob;
exports.readRemote = readRemote;
exports.resume = resume;
exports.titleFrom = titleFrom;
exports.wasPaid = wasPaid;
