const require_rolldown_runtime = require("./rolldown-runtime.cjs");
const require_checkpoint = require("./checkpoint.cjs");
const require_store = require("./store.cjs");
const require_steps = require("./steps.cjs");
let node_path = require("node:path");
let node_fs = require("node:fs");
const require_failures = require("./failures.cjs");
// src/git/commit-object.ts
const BOT_AUTHOR = "github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>";
function parseCommit(id, text) {
	const [header = "", firstParagraph = ""] = text.split("\n\n", 2);
	return {
		id,
		text,
		tree: /^tree (\w+)/.exec(header)?.[1] ?? "",
		parents: header.match(/(?<=^parent )\w+/gm) ?? [],
		time: Number(/^committer .* (\d+) \S+$/m.exec(header)?.[1]),
		author: /^author (.*>)/m.exec(header)?.[1] ?? "",
		committer: /^committer (.*>)/m.exec(header)?.[1] ?? "",
		subject: firstParagraph.trim()
	};
}
function commitText(tree, parents, message) {
	const stamp = `${BOT_AUTHOR} ${Math.floor(Date.now() / 1e3)} +0000`;
	return `${[
		`tree ${tree}`,
		...parents.map((id) => `parent ${id}`),
		`author ${stamp}`,
		`committer ${stamp}`
	].join("\n")}\n\n${message}\n`;
}
// src/git/lfs.ts
async function storeLargeFiles(git, paths) {
	const ids = [];
	for (const path of await largeAmong(git, paths)) {
		const entry = await git.run([
			"--literal-pathspecs",
			"ls-files",
			"--stage",
			"--",
			path
		]);
		const [, mode, blob] = /^(100\d+) (\w+)/.exec(entry) ?? [];
		if (!mode || !blob) continue;
		const content = (0, node_fs.readFileSync)((0, node_path.join)(git.cwd, (await git.run(["unpack-file", blob])).trim()));
		const pointer = await git.run(["lfs", "clean"], [content]);
		if (content.equals(Buffer.from(pointer))) continue;
		const stored = (await git.run([
			"hash-object",
			"-w",
			"--stdin"
		], [pointer])).trim();
		await git.run([
			"update-index",
			"--cacheinfo",
			mode,
			stored,
			path
		]);
		ids.push(...pointer.match(/(?<=^oid sha256:)\w+/m) ?? []);
	}
	return ids;
}
async function uploadLargeFiles(git, checkout, ids) {
	if (ids.length === 0) return;
	await useSettingsOf(git, checkout);
	await git.run([
		"lfs",
		"push",
		"--object-id",
		"origin",
		...ids
	]);
}
async function downloadLargeFiles(git, checkout, commit, paths) {
	if (!checkout.lfsFolder) return;
	const large = await largeAmong(git, paths);
	if (large.length === 0) return;
	await useSettingsOf(git, checkout);
	(0, node_fs.mkdirSync)((0, node_path.join)(git.cwd, "lfs/objects"), { recursive: true });
	const patterns = large.map((path) => `/${path.replace(/[,*[\]\\]/g, "?")}`).join(",");
	await git.run([
		"lfs",
		"fetch",
		`--include=${patterns}`,
		"origin",
		commit
	]);
	(0, node_fs.cpSync)((0, node_path.join)(git.cwd, "lfs/objects"), (0, node_path.join)(checkout.lfsFolder, "objects"), {
		recursive: true,
		force: false
	});
}
async function largeAmong(git, paths) {
	if (paths.length === 0) return [];
	const names = paths.map((path) => `${path}\0`);
	const answers = (await git.run([
		"check-attr",
		"--cached",
		"-z",
		"--stdin",
		"filter"
	], names)).split("\0");
	return paths.filter((_, at) => answers[at * 3 + 2] === "lfs");
}
async function useSettingsOf(git, { commit }) {
	await git.run(["read-tree", commit]);
	await git.run([
		"update-ref",
		"--no-deref",
		"HEAD",
		commit
	]);
}
// src/git/clone.ts
const SHA256_LENGTH = 64;
const SUBMODULE = "160000";
const SETTINGS_FILES = [".gitattributes", ".lfsconfig"];
const KNOWN_COMMITS = "refs/known";
const CONFIGURATION = `
[core]
  commitGraph = false
  multiPackIndex = false
  alternateRefsCommand = exit
[pack]
  useBitmaps = false
[fetch]
  unpackLimit = 1
`;
var Clone = class {
	#folder;
	#checkout;
	#own;
	#borrowing;
	constructor(folder, checkout, cancel) {
		this.#folder = folder;
		this.#checkout = checkout;
		this.#own = new require_checkpoint.Git(folder, {
			...checkout.env,
			HOME: folder,
			GIT_DIR: folder
		}, cancel);
		const objects = checkout.objects && JSON.stringify(checkout.objects);
		this.#borrowing = this.#own.with({ GIT_ALTERNATE_OBJECT_DIRECTORIES: objects });
	}
	async initialize() {
		const { commit, objects } = this.#checkout;
		const format = commit.length === SHA256_LENGTH ? "sha256" : "sha1";
		await this.#own.with({ GIT_DEFAULT_REF_FORMAT: "files" }).run([
			"init",
			"--quiet",
			"--bare",
			"--template=",
			`--object-format=${format}`
		]);
		(0, node_fs.writeFileSync)((0, node_path.join)(this.#folder, "config"), CONFIGURATION, { flag: "a" });
		if (!objects) return;
		(0, node_fs.writeFileSync)((0, node_path.join)(this.#folder, "shallow"), `${commit}\n`);
		this.#markKnown([commit]);
	}
	async tips(patterns) {
		const flags = patterns.every((pattern) => pattern.startsWith("refs/heads/")) ? ["--heads"] : [];
		return refsIn(await this.#own.run([
			"ls-remote",
			...flags,
			"origin",
			...patterns
		]));
	}
	async fetchRefs(prefix) {
		await this.#borrowing.run([
			"fetch",
			"--quiet",
			"--no-tags",
			"origin",
			`+${prefix}*:${prefix}*`
		]);
		const tips = refsIn(await this.#own.run([
			"for-each-ref",
			"--format=%(objectname)%09%(refname)",
			`${prefix}*`
		]));
		this.#markKnown([...tips.values()]);
		return tips;
	}
	async obtain(commits) {
		const missing = commits.filter((id) => !(0, node_fs.existsSync)((0, node_path.join)(this.#folder, KNOWN_COMMITS, id)));
		if (missing.length > 0) await this.fetch(missing, 1);
	}
	async fetch(commits, depth) {
		await this.#borrowing.run([
			"fetch",
			"--quiet",
			"--no-tags",
			`--depth=${depth}`,
			"origin",
			...commits
		]);
		this.#markKnown(commits);
	}
	async read(id) {
		return parseCommit(id, await this.#borrowing.run([
			"cat-file",
			"commit",
			id
		]));
	}
	readFile(commit, path) {
		return this.#own.run([
			"cat-file",
			"blob",
			`${commit}:${path}`
		]);
	}
	async since(base, tip) {
		return (await this.#borrowing.run([
			"rev-list",
			"--first-parent",
			tip,
			`^${base}`
		])).split("\n").slice(0, -1);
	}
	async submodules(tree) {
		return submodulesAmong(await entriesOf(this.#borrowing, tree));
	}
	async diff(from, to) {
		await this.#borrowing.run([
			"diff-tree",
			"-r",
			"-p",
			"--binary",
			"--full-index",
			"--output=patch",
			from,
			to
		]);
		return this.#takeFile("patch");
	}
	changedPaths(from, to) {
		return this.#borrowing.list("diff-tree", "-r", "-z", "--name-only", from, to);
	}
	async rebase(base, commit) {
		await this.#borrowing.run(["read-tree", this.#checkout.commit]);
		await applyToIndex(this.#borrowing, await this.diff(base, commit), []);
		return (await this.#borrowing.run(["write-tree"])).trim();
	}
	downloadLargeFiles(commit, paths) {
		return downloadLargeFiles(this.#borrowing, this.#checkout, commit, paths);
	}
	async secure(paths) {
		const { commit } = this.#checkout;
		await this.obtain([commit]);
		try {
			return await this.#copyFromCheckout(new Set(paths));
		} catch {
			for (const name of [
				"refs",
				"objects",
				"shallow"
			]) (0, node_fs.rmSync)((0, node_path.join)(this.#folder, name), { recursive: true });
			for (const name of ["refs", "objects"]) (0, node_fs.mkdirSync)((0, node_path.join)(this.#folder, name));
			await this.#own.run([
				"fetch",
				"--quiet",
				"--no-tags",
				"--depth=1",
				"origin",
				commit
			]);
			this.#markKnown([commit]);
			return entriesOf(this.#own, commit);
		}
	}
	async apply(patch, moved) {
		const { commit, lfsFolder } = this.#checkout;
		await this.#own.run(["read-tree", commit]);
		await applyToIndex(this.#own, patch, [...moved.keys()]);
		for (const [path, id] of moved) await this.#own.run([
			"update-index",
			"--cacheinfo",
			SUBMODULE,
			id,
			path
		]);
		const changed = lfsFolder ? await this.#own.list("diff-index", "--cached", "-z", "--name-only", commit) : [];
		const largeFiles = await storeLargeFiles(this.#own, changed);
		return {
			id: (await this.#own.run(["write-tree", "--missing-ok"])).trim(),
			largeFiles
		};
	}
	entries(tree) {
		return entriesOf(this.#own, tree);
	}
	async content(blob) {
		return this.#takeFile((await this.#own.run(["unpack-file", blob])).trim());
	}
	async writeTree(name, content) {
		const blob = (await this.#own.run([
			"hash-object",
			"-w",
			"--stdin"
		], [content])).trim();
		return (await this.#own.run(["mktree"], [`100644 blob ${blob}\t${name}\n`])).trim();
	}
	async writeCommit(tree, parents, message) {
		const text = commitText(tree, parents, message);
		const id = (await this.#own.run([
			"hash-object",
			"-w",
			"-t",
			"commit",
			"--stdin"
		], [text])).trim();
		this.#markKnown([id]);
		return id;
	}
	uploadLargeFiles(ids) {
		return uploadLargeFiles(this.#own, this.#checkout, ids);
	}
	async push(moves) {
		const leases = moves.map(({ ref, from }) => `--force-with-lease=${ref}:${from ?? ""}`);
		const specs = moves.map(({ ref, to }) => `${to ?? ""}:${ref}`);
		const atomic = moves.length > 1 ? ["--atomic"] : [];
		const settings = ["-c", `push.negotiate=${moves.some(({ ref, to }) => to && ref.startsWith("refs/heads/"))}`];
		await this.#borrowing.run([
			...settings,
			"push",
			"--quiet",
			"--no-verify",
			...atomic,
			...leases,
			"origin",
			...specs
		]);
	}
	async tryPush(branch) {
		await this.#borrowing.run([
			"push",
			"--quiet",
			"--dry-run",
			"origin",
			`:refs/heads/${branch}`
		]);
	}
	async #copyFromCheckout(paths) {
		const { commit } = this.#checkout;
		await this.#copyObjects(await this.#borrowing.run([
			"rev-list",
			...[
				"--objects",
				"--no-object-names",
				"--no-walk",
				"--filter=blob:none"
			],
			commit
		]));
		const entries = await entriesOf(this.#own, commit);
		let blobs = "";
		for (const [path, { mode, id }] of entries) if ((paths.has(path) || SETTINGS_FILES.includes((0, node_path.basename)(path))) && mode !== SUBMODULE) blobs += `${id}\n`;
		if (blobs) await this.#copyObjects(blobs);
		return entries;
	}
	async #copyObjects(ids) {
		const name = (await this.#borrowing.run([
			"pack-objects",
			...[
				"--quiet",
				"--window=0",
				"--no-reuse-delta"
			],
			"copy"
		], [ids])).trim();
		await this.#own.run(["index-pack", "--stdin"], [this.#takeFile(`copy-${name}.pack`)]);
		if ((await this.#own.run(["cat-file", "--batch-check"], [ids])).includes(" missing")) throw new Error("an object of the checkout is forged");
	}
	#markKnown(commits) {
		(0, node_fs.mkdirSync)((0, node_path.join)(this.#folder, KNOWN_COMMITS), { recursive: true });
		for (const id of commits) (0, node_fs.writeFileSync)((0, node_path.join)(this.#folder, KNOWN_COMMITS, id), `${id}\n`);
	}
	#takeFile(name) {
		const content = (0, node_fs.readFileSync)((0, node_path.join)(this.#folder, name));
		(0, node_fs.rmSync)((0, node_path.join)(this.#folder, name));
		return content;
	}
};
function submodulesAmong(entries) {
	const submodules = new Map();
	for (const [path, { mode, id }] of entries) if (mode === SUBMODULE) submodules.set(path, id);
	return submodules;
}
async function entriesOf(git, tree) {
	const records = (await git.run([
		"ls-tree",
		"-r",
		"-z",
		tree
	])).matchAll(/(\d+) \w+ (\w+)\t([^\0]+)/g);
	return new Map([...records].map(([, mode = "", id = "", path = ""]) => [path, {
		mode,
		id
	}]));
}
async function applyToIndex(git, patch, skippedFolders) {
	if (patch.length === 0) return;
	const exclusions = skippedFolders.map((path) => `--exclude=${path.replace(/[*?[\\]/g, "\\$&")}/*`);
	await git.run([
		"apply",
		"--cached",
		"--3way",
		"--whitespace=nowarn",
		...exclusions
	], [patch]);
}
function refsIn(listing) {
	return new Map([...listing.matchAll(/^(\w+)\t(.+)$/gm)].map(([, id = "", ref = ""]) => [ref, id]));
}
// src/git/submodules.ts
async function movedAmong(submodules, git) {
	const moved = new Map();
	for (const [path, first] of submodules) {
		const inside = git.with({}, (0, node_path.join)(git.cwd, path));
		const [top, commit = first] = (await inside.ask("rev-parse", "--show-toplevel", "HEAD"))?.split("\n") ?? [];
		if (top !== inside.cwd || commit === first) continue;
		const edits = await inside.ask("--no-optional-locks", "status", "--porcelain", "-uno", "--ignore-submodules=dirty");
		const unpublished = await inside.ask("rev-list", "-1", "--ignore-missing", commit, "--not", ...[
			"--remotes",
			"--tags",
			"FETCH_HEAD"
		]);
		if (edits === "" && unpublished === "") moved.set(path, commit);
	}
	return moved;
}
// src/delivery/commit.ts
const MAX_PATCH_BYTES = 2 ** 30;
async function treeOfWork(clone, { changes, findings }, { checkout, folder, env, cancel, uncommitted }) {
	if (findings.some(({ check }) => check === "secrets")) throw new Error("The work holds a secret, so it was not pushed");
	const patch = require_store.readPlain((0, node_path.join)(folder, require_checkpoint.FILES.patch), MAX_PATCH_BYTES);
	if (!patch || !changes) throw new Error("There is no patch of the work, so it was not pushed");
	const paths = changes.map(({ path }) => path);
	const changed = [...submodulesAmong(await require_failures.explained(require_failures.CANNOT.fetch, clone.secure([...paths, ...uncommitted])))].filter(([submodule]) => paths.some((path) => path.startsWith(`${submodule}/`)));
	const moved = await movedAmong(new Map(changed), new require_checkpoint.Git(checkout.root, require_checkpoint.childEnvironment(env), cancel));
	return require_failures.explained(require_failures.CANNOT.commit, clone.apply(patch, moved));
}
function hasWork({ changes = [] }) {
	return changes.some(({ isState }) => !isState);
}
function missingWork({ warnings, warningKinds }) {
	const warning = warnings.find((_, at) => warningKinds?.[at] === "missing-work");
	return warning && `A commit does not hold all of the work. ${warning}`;
}
// src/delivery/uncommitted.ts
async function uncommittedIn(root, { env, cancel }) {
	const records = await new require_checkpoint.Git(root, require_checkpoint.childEnvironment(env), cancel).list("--no-optional-locks", ...[
		"status",
		"--porcelain",
		"-z",
		"--no-renames",
		"--untracked-files=all",
		"--ignore-submodules"
	]);
	return [...new Set(records.flatMap((record) => record.endsWith("/") ? [] : record.slice(3)))];
}
async function triedAlone(facts, setup, context) {
	const { config, workspace, gatherer } = setup;
	const paths = context.uncommitted.filter((path) => workspace.before(path)?.visibility !== "package");
	if (!paths.length || !config.verify || !facts.changes?.length || require_steps.verdictOf(facts, config) !== "verified") return facts;
	try {
		const replacements = await context.clone.open(async (clone) => {
			const entries = await clone.entries((await treeOfWork(clone, facts, context)).id);
			const found = [];
			for (const path of paths) {
				const entry = entries.get(path);
				found.push({
					path,
					mode: entry?.mode,
					content: entry && await clone.content(entry.id)
				});
			}
			return found;
		}).catch(() => void 0);
		if (replacements && await gatherer.passesWith(replacements)) return facts;
	} catch (error) {
		return require_steps.interrupted(facts, error, setup.context);
	}
	const finding = {
		check: "losses",
		kind: "uncommitted",
		level: "warning",
		title: `The work is not shown to pass without what an earlier step left uncommitted in ${require_store.quoteSome(paths)}.`,
		advice: "A commit holds the work alone. Commit those files, or let `verify` make them."
	};
	return {
		...facts,
		findings: [...facts.findings, finding]
	};
}
function lackIn({ findings }) {
	return findings.find(({ check, kind }) => check === "losses" && (kind === "ignored" || kind === "uncommitted"));
}
// src/delivery/description.ts
const MAX_TITLE = 72;
const MAX_BODY = 64e3;
const MARKER = /<!-- claude-guard base=(\w+) head=(\w+) stage=([\w-]+) -->/;
const END = "<!-- claude-guard end -->";
const LEAD = {
	ready: "",
	incomplete: "**The branch lacks files that the work was judged with.** The warnings name them.",
	"needs-review": "**This work needs review** before it can be trusted.",
	unverified: "**This work is unverified:** no check could show that it does the task.",
	unfinished: "**This work is unfinished.** Do not merge it as it is."
};
function stageOf(report) {
	const { verdict } = report;
	if (verdict === "verified") return lackIn(report) ? "incomplete" : "ready";
	return verdict === "needs-review" || verdict === "unverified" ? verdict : "unfinished";
}
function titleOf({ prompt, goal }, redactor) {
	const first = redactor.text(prompt || goal).replace(/^---\n.*?\n---\n/s, "").split("\n").find((line) => /[\p{L}\p{N}]/u.test(line)) ?? "Work by Claude";
	return require_store.clip(require_store.oneLine(first).replace(/^#+ /, "").replace(/(?<!\.)[.:]$/, ""), MAX_TITLE);
}
function withSummary(report, paragraphs, taken = 0) {
	const top = [report.ending === "gave-up" ? `**A part is missing.** ${defuse(require_checkpoint.sentence(report.endingDetail))}` : "", ...paragraphs].filter(Boolean);
	const room = (MAX_BODY - taken - top.join().length) * 2 / 3;
	return [...top, defuse(require_checkpoint.summaryOf(report, room))].join("\n\n");
}
function bodyOf(report, described, { lead, old, runUrl }) {
	const footer = `Claude wrote this change, and claude-guard judged it in [this run](${runUrl}). Push to the branch to take it over, or close the pull request to turn it down.`;
	const taken = within(old, described, "").length;
	return within(old, described, `${withSummary(report, [LEAD[described.stage], lead], taken)}\n${footer}`);
}
function within(old, { base, head, stage }, text) {
	const [start, end] = [old.search(MARKER), old.lastIndexOf(END)];
	const above = start < 0 ? old && `${old}\n\n` : old.slice(0, start);
	const below = start >= 0 && end > start ? old.slice(end + 25) : "\n";
	return `${above}<!-- claude-guard base=${base} head=${head} stage=${stage} -->\n${text}\n${END}${below}`;
}
function describedIn(body) {
	const [, base, head, stage] = MARKER.exec(body ?? "") ?? [];
	return base && head ? {
		base,
		head,
		stage
	} : void 0;
}
function defuse(text) {
	return text.replace(/@(?=\w)|#(?=\d)|\bGH-(?=\d)|\/(?:issues|pull)\/(?=\d)|<!(?=--)|\[(?=skip[ -]|no ci\]|\w+[ -]skip\])|\b(?:co-authored-by|skip-checks)(?=:)/gi, "$&​");
}
// src/delivery/pull-requests.ts
var pull_requests_exports = require_rolldown_runtime.__exportAll({ pullRequestAt: () => pullRequestAt });
const NO_DRAFTS = /draft.* not (supported|available)/i;
function pullRequestOf(github, pull) {
	return {
		number: pull.number,
		nodeId: pull.node_id,
		url: pull.html_url,
		title: pull.title,
		body: pull.body ?? "",
		state: pull.state === "open" ? "open" : pull.merged_at ? "merged" : "closed",
		closedAt: Date.parse(pull.closed_at ?? "") || Date.now(),
		isDraft: Boolean(pull.draft),
		isFromFork: !github.isNamed(pull.head.repo?.full_name),
		base: pull.base.ref,
		baseCommit: pull.base.sha,
		branch: pull.head.ref,
		head: pull.head.sha,
		described: describedIn(pull.body)
	};
}
async function pullRequestAt(github, pull_number) {
	const { data } = await require_failures.explained(require_failures.CANNOT.readPulls, github.api.rest.pulls.get({
		...github.at,
		pull_number
	}));
	return pullRequestOf(github, data);
}
async function pullRequestsOf(github, branch) {
	const { api, at } = github;
	const filter = branch ? {
		head: `${at.owner}:${branch}`,
		state: "all"
	} : {};
	const all = (await require_failures.explained(require_failures.CANNOT.readPulls, api.paginate(api.rest.pulls.list, {
		...at,
		...filter,
		per_page: 100
	}))).map((pull) => pullRequestOf(github, pull));
	return branch ? all.filter((pull) => pull.branch === branch && !pull.isFromFork) : all;
}
async function openPullRequest(github, branches, text, draft = text.stage !== "ready") {
	const fields = {
		title: titleFor(text, draft),
		body: text.bodyAfter(""),
		head: branches.name,
		base: branches.base
	};
	try {
		return pullRequestOf(github, (await github.api.rest.pulls.create({
			...github.at,
			...fields,
			draft
		})).data);
	} catch (error) {
		if (require_checkpoint.asObject(error).status !== 422) throw error;
		if (draft && /draft/i.test(require_store.messageOf(error))) return openPullRequest(github, branches, text, false);
		const open = (await pullRequestsOf(github, branches.name)).find(({ state }) => state === "open");
		if (!open) throw error;
		await updatePullRequest(github, open, text, { isNewWork: true });
		return open;
	}
}
async function updatePullRequest(github, pull, text, before) {
	const isDraft = before.isNewWork || pull.described?.stage !== text.stage ? await setDraft(github, pull, text.stage !== "ready") : pull.isDraft;
	const fields = {
		...[before.title, text.title].includes(withoutStage(pull.title)) && { title: titleFor(text, isDraft) },
		body: text.bodyAfter(pull.body)
	};
	await github.api.rest.pulls.update({
		...github.at,
		pull_number: pull.number,
		...fields
	});
}
async function markAsNotReady(github, pull, stage) {
	if (await setDraft(github, pull, true)) return {
		...pull,
		isDraft: true
	};
	const title = titleFor({
		title: withoutStage(pull.title),
		stage
	}, false);
	await github.api.rest.pulls.update({
		...github.at,
		pull_number: pull.number,
		title
	});
	return {
		...pull,
		title
	};
}
async function setDraft({ api }, { nodeId, isDraft }, draft) {
	if (draft === isDraft) return draft;
	const mutation = `mutation($id: ID!) { ${draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview"}(input: { pullRequestId: $id }) { pullRequest { isDraft } } }`;
	try {
		await api.graphql(mutation, { id: nodeId });
		return draft;
	} catch (error) {
		if (draft && NO_DRAFTS.test(require_store.messageOf(error))) return false;
		throw error;
	}
}
function titleFor({ title, stage }, isDraft) {
	return stage === "ready" || isDraft ? title : `[${stage}] ${title}`;
}
function withoutStage(title) {
	return title.replace(/^\[(incomplete|needs-review|unverified|unfinished)\] /, "");
}
Object.defineProperty(exports, "BOT_AUTHOR", {
	enumerable: true,
	get: function() {
		return BOT_AUTHOR;
	}
});
Object.defineProperty(exports, "Clone", {
	enumerable: true,
	get: function() {
		return Clone;
	}
});
Object.defineProperty(exports, "bodyOf", {
	enumerable: true,
	get: function() {
		return bodyOf;
	}
});
Object.defineProperty(exports, "defuse", {
	enumerable: true,
	get: function() {
		return defuse;
	}
});
Object.defineProperty(exports, "hasWork", {
	enumerable: true,
	get: function() {
		return hasWork;
	}
});
Object.defineProperty(exports, "lackIn", {
	enumerable: true,
	get: function() {
		return lackIn;
	}
});
Object.defineProperty(exports, "markAsNotReady", {
	enumerable: true,
	get: function() {
		return markAsNotReady;
	}
});
Object.defineProperty(exports, "missingWork", {
	enumerable: true,
	get: function() {
		return missingWork;
	}
});
Object.defineProperty(exports, "openPullRequest", {
	enumerable: true,
	get: function() {
		return openPullRequest;
	}
});
Object.defineProperty(exports, "pullRequestAt", {
	enumerable: true,
	get: function() {
		return pullRequestAt;
	}
});
Object.defineProperty(exports, "pullRequestsOf", {
	enumerable: true,
	get: function() {
		return pullRequestsOf;
	}
});
Object.defineProperty(exports, "pull_requests_exports", {
	enumerable: true,
	get: function() {
		return pull_requests_exports;
	}
});
Object.defineProperty(exports, "stageOf", {
	enumerable: true,
	get: function() {
		return stageOf;
	}
});
Object.defineProperty(exports, "titleOf", {
	enumerable: true,
	get: function() {
		return titleOf;
	}
});
Object.defineProperty(exports, "treeOfWork", {
	enumerable: true,
	get: function() {
		return treeOfWork;
	}
});
Object.defineProperty(exports, "triedAlone", {
	enumerable: true,
	get: function() {
		return triedAlone;
	}
});
Object.defineProperty(exports, "uncommittedIn", {
	enumerable: true,
	get: function() {
		return uncommittedIn;
	}
});
Object.defineProperty(exports, "updatePullRequest", {
	enumerable: true,
	get: function() {
		return updatePullRequest;
	}
});
Object.defineProperty(exports, "withSummary", {
	enumerable: true,
	get: function() {
		return withSummary;
	}
});
Object.defineProperty(exports, "within", {
	enumerable: true,
	get: function() {
		return within;
	}
});
