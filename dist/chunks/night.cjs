Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_swap = require("./swap.cjs");
const require_run = require("./run.cjs");
const require_store = require("./store.cjs");
const require_reporter = require("./reporter.cjs");
let node_path = require("node:path");
let node_util = require("node:util");
let node_fs = require("node:fs");
let node_fs_promises = require("node:fs/promises");
let node_os = require("node:os");
let node_crypto = require("node:crypto");
let node_timers_promises = require("node:timers/promises");
const require_github = require("./github.cjs");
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
var Clone = class Clone {
	#checkout;
	#git;
	#largeFiles = [];
	constructor(checkout, git) {
		this.#checkout = checkout;
		this.#git = git;
	}
	static async for(checkout, cancel, task) {
		const folder = (0, node_fs.mkdtempSync)((0, node_path.join)(checkout.env.RUNNER_TEMP || (0, node_os.tmpdir)(), "claude-guard-clone-"));
		const git = new require_swap.Git(folder, {
			...checkout.env,
			HOME: folder,
			GIT_DIR: folder
		}, cancel);
		try {
			await git.run([
				"init",
				"--quiet",
				"--bare",
				"--template="
			]);
			return await task(new Clone(checkout, git));
		} finally {
			await (0, node_fs_promises.rm)(folder, {
				recursive: true,
				force: true,
				maxRetries: 3
			});
		}
	}
	async tips(...branches) {
		const refs = branches.map((branch) => `refs/heads/${branch}`);
		const lines = (await this.#git.run([
			"ls-remote",
			"--heads",
			"origin",
			...refs
		])).split("\n");
		return refs.map((ref) => lines.find((line) => line.endsWith(`\t${ref}`))?.split("	")[0]);
	}
	async fetch(commit, depth) {
		await this.#git.run([
			"fetch",
			"--quiet",
			"--no-tags",
			`--depth=${depth}`,
			"origin",
			commit
		]);
	}
	async read(id) {
		const text = await this.#git.run([
			"cat-file",
			"commit",
			id
		]);
		const [header = ""] = text.split("\n\n", 1);
		return {
			id,
			text,
			tree: /^tree (\w+)/.exec(header)?.[1] ?? "",
			parents: header.match(/(?<=^parent )\w+/gm) ?? [],
			time: Number(/^committer .* (\d+) \S+$/m.exec(header)?.[1])
		};
	}
	async write(text) {
		return (await this.#git.run([
			"hash-object",
			"-w",
			"-t",
			"commit",
			"--stdin"
		], [text])).trim();
	}
	async diff(from, to) {
		await this.#git.run([
			"diff-tree",
			"-r",
			"-p",
			"--binary",
			"--full-index",
			"--output=patch",
			from,
			to
		]);
		return (0, node_fs.readFileSync)((0, node_path.join)(this.#git.cwd, "patch"));
	}
	changedPaths(from, to) {
		return this.#git.list("diff-tree", "-r", "-z", "--name-only", from, to);
	}
	downloadLargeFiles(commit, paths) {
		return downloadLargeFiles(this.#git, this.#checkout, commit, paths);
	}
	async apply(patch) {
		const { commit, lfsFolder } = this.#checkout;
		await this.#git.run(["read-tree", commit]);
		if (patch.length > 0) await this.#git.run([
			"apply",
			"--cached",
			"--3way",
			"--whitespace=nowarn"
		], [patch]);
		if (lfsFolder) {
			const paths = await this.#git.list("diff-index", "--cached", "-z", "--name-only", commit);
			this.#largeFiles.push(...await storeLargeFiles(this.#git, paths));
		}
		return (await this.#git.run(["write-tree"])).trim();
	}
	async push(branch, seen, commit) {
		await uploadLargeFiles(this.#git, this.#checkout, this.#largeFiles.splice(0));
		const ref = `refs/heads/${branch}`;
		const lease = `--force-with-lease=${ref}:${seen ?? ""}`;
		await this.#git.run([
			"push",
			"--quiet",
			"--no-verify",
			lease,
			"origin",
			`${commit ?? ""}:${ref}`
		]);
	}
	async tryPush(branch) {
		await this.#git.run([
			"push",
			"--quiet",
			"--dry-run",
			"origin",
			`:refs/heads/${branch}`
		]);
	}
};
// src/github/night/failures.ts
const MAX_COMPLAINT = 300;
const API_CAUSES = [[/rate limit/i, "Run it again later"]];
const CANNOT = {
	list: {
		what: "The pull requests could not be read",
		causes: API_CAUSES,
		usually: "Give the job `pull-requests: write`"
	},
	fetch: {
		what: "The checked-out commit could not be fetched from `origin`",
		usually: "If an earlier step made that commit, push it first"
	},
	read: {
		what: "The branch could not be read",
		usually: "Run it again. If that does not help, delete the branch"
	},
	commit: {
		what: "The work does not apply to the checked-out commit",
		usually: "It may touch a submodule, or a file that an earlier step changed and did not commit"
	},
	push: {
		what: "The branch could not be pushed",
		causes: [
			[/stale info|cannot lock ref.* (but expected|already exists)/, "It changed during this run, and is left as it is"],
			[/workflow. (scope|permission)|workflows. permission/, "The token lacks the `workflows` permission. Apply the patch by hand"],
			[/GH0(06|13)|protected branch|rule violation/i, "Let the rules of the repository allow force pushes and unsigned commits on that branch"]
		],
		usually: "It needs `contents: write`"
	},
	propose: {
		what: "The pull request could not be opened or updated",
		causes: API_CAUSES,
		usually: "It needs `pull-requests: write`, and \"Allow GitHub Actions to create and approve pull requests\" under Settings, Actions, General"
	}
};
function explained({ what, causes = [], usually }, promise) {
	return promise.catch((error) => {
		const complaint = require_store.messageOf(error);
		const [, advice = usually] = causes.find(([pattern]) => pattern.test(complaint)) ?? [];
		throw new Error(`${what}: ${require_store.quote(require_store.clip(complaint, MAX_COMPLAINT))}. ${advice}`);
	});
}
// src/github/night/memory.ts
const MAX_TEXT = 600;
const AUTHOR = "github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>";
const TRAILERS = /^Claude-Guard-Memory: ([\w-]+)\nClaude-Guard-Digest: (\w+)\n$(?![\s\S])/m;
const digestOf = (text) => (0, node_crypto.createHash)("sha256").update(text).digest("hex").slice(0, 32);
function taskOf(config, folder) {
	return digestOf(JSON.stringify([
		config.prompt,
		config.goal,
		config["completion-promise"],
		config["json-schema"],
		folder
	]));
}
function commitText(tree, parent, title, memory) {
	const stamp = `${AUTHOR} ${Math.floor(Date.now() / 1e3)} +0000`;
	const text = `${`tree ${tree}\nparent ${parent}\nauthor ${stamp}\ncommitter ${stamp}`}\n\n${title}\n\nClaude-Guard-Memory: ${Buffer.from(JSON.stringify(memory)).toString("base64url")}\n`;
	return `${text}Claude-Guard-Digest: ${digestOf(text)}\n`;
}
function memoryIn({ text }) {
	const [, encoded = "", digest] = TRAILERS.exec(text) ?? [];
	if (digest !== digestOf(text.slice(0, text.lastIndexOf("Claude-Guard-Digest: ")))) return void 0;
	return JSON.parse(Buffer.from(encoded, "base64url").toString());
}
function paidRuns(memory, task, commit) {
	return memory?.task === task && memory.paid.commit === commit ? memory.paid.runs : 0;
}
function lastOf({ verdict, reason, ending, endingDetail, claude }, config) {
	const onlyObjected = verdict === "needs-review" && ending === "max-iterations" && !config["completion-promise"] && !config.goal;
	const wasCompleted = ending === "completed" && verdict !== "blocked" && verdict !== "error";
	const finished = !(config["json-schema"] !== void 0 && claude?.structuredOutput === void 0) && (require_swap.VERDICT_IS_GREEN[verdict] || wasCompleted || onlyObjected);
	return {
		verdict,
		reason: require_store.clip(reason, MAX_TEXT),
		ending,
		detail: require_store.clip(endingDetail, MAX_TEXT),
		finished
	};
}
// src/github/night/branch.ts
const MAX_PATCH_BYTES = 2 ** 30;
async function keepWork(report, memory, start, { folder, cancel }) {
	if (report.findings.some(({ check }) => check === "secrets")) throw new Error("The work holds a secret, so it was not pushed");
	const patch = report.changes?.length === 0 ? Buffer.alloc(0) : require_store.readPlain((0, node_path.join)(folder, require_swap.FILES.patch), MAX_PATCH_BYTES);
	if (!patch || !report.changes) throw new Error("There is no patch of the work, so it was not pushed");
	const { checkout, earlier } = start;
	return Clone.for(checkout, cancel, async (clone) => {
		await explained(CANNOT.fetch, clone.fetch(checkout.commit, 1));
		const tree = await explained(CANNOT.commit, clone.apply(patch));
		if (earlier?.commit.tree === tree && earlier.commit.parents[0] === checkout.commit && (0, node_util.isDeepStrictEqual)(earlier.memory, JSON.parse(JSON.stringify(memory)))) return earlier.commit.id;
		return push(clone, commitText(tree, checkout.commit, start.title, memory), start);
	});
}
function keepCount(memory, start, cancel) {
	const { checkout, earlier } = start;
	return Clone.for(checkout, cancel, async (clone) => {
		const source = earlier?.commit.id ?? checkout.commit;
		await clone.fetch(source, earlier ? 2 : 1);
		const parent = earlier?.commit.parents[0] ?? checkout.commit;
		return push(clone, commitText((await clone.read(source)).tree, parent, start.title, memory), start);
	});
}
function removeBranch({ checkout, branch, tip }, cancel) {
	return Clone.for(checkout, cancel, (clone) => explained(CANNOT.push, clone.push(branch, tip, void 0)));
}
async function push(clone, text, { branch, tip }) {
	const id = await clone.write(text);
	await explained(CANNOT.push, clone.push(branch, tip, id));
	return id;
}
// src/github/night/description.ts
const MAX_TITLE = 72;
const MAX_SUMMARY_BYTES = 42e3;
const MARKER = /^<!-- claude-guard base=(\w+) head=(\w+) stage=([\w-]+) -->/;
const LEAD = {
	ready: "",
	incomplete: "**The branch lacks files that the work wrote,** since git ignores them. The next run judges it without them.\n\n",
	"needs-review": "**This work needs review** before it can be trusted.\n\n",
	unverified: "**This work is unverified:** no check could show that it does the task.\n\n",
	unfinished: "**This work is unfinished.** Do not merge it as it is.\n\n"
};
function stageOf({ verdict, findings }) {
	const lacksFiles = findings.some(({ check, title }) => check === "losses" && title.endsWith("git ignores."));
	if (verdict === "verified") return lacksFiles ? "incomplete" : "ready";
	return verdict === "needs-review" || verdict === "unverified" ? verdict : "unfinished";
}
function titleOf({ prompt, goal }, redactor) {
	const first = redactor.text(prompt || goal).replace(/^---\n.*?\n---\n/s, "").split("\n").find((line) => /[\p{L}\p{N}]/u.test(line)) ?? "Work by Claude";
	return require_store.clip(require_store.oneLine(first).replace(/^#+ /, "").replace(/(?<!\.)[.:]$/, ""), MAX_TITLE);
}
function bodyOf(report, { base, head, stage }, runUrl) {
	const marker = `<!-- claude-guard base=${base} head=${head} stage=${stage} -->`;
	const footer = `Claude wrote this change, and claude-guard judged it in [this run](${runUrl}). Push to the branch to take it over, or close the pull request to turn it down.`;
	return `${marker}\n${LEAD[stage]}${defuse(require_swap.summaryOf(report, MAX_SUMMARY_BYTES))}\n${footer}\n`;
}
function closingBody(runUrl) {
	return `Closed by claude-guard: [this run](${runUrl}) was green without the change.\n`;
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
	return text.replace(/@(?=\w)|#(?=\d)|\bGH-(?=\d)|\/(?:issues|pull)\/(?=\d)|\[(?=skip |no ci\]|\w+ skip\])|\b(?:co-authored-by|skip-checks)(?=:)/gi, "$&​");
}
// src/github/night/finish.ts
async function finish(judged, course, start, night) {
	const report = settled(judged, course, start);
	const { open, earlier } = start;
	try {
		if (course === "held") return {
			report,
			url: open?.url
		};
		if (course === "exhausted" && earlier && report.ending === "not-started") {
			const stage = earlier.memory.lacksWork ? "unfinished" : stageOf(report);
			return await propose(report, earlier.commit.id, start, night, stage);
		}
		if (require_swap.VERDICT_IS_GREEN[report.verdict] && !report.changes?.length) return await withdraw(report, start, night);
		if (wasPaid(report) || course === "waiting" && report.verdict !== "error") return await keep(report, start, night);
		return {
			report,
			url: open?.url
		};
	} catch (error) {
		return {
			report: withFailure(report, error, night),
			url: open?.url
		};
	}
}
function settled(report, course, { hold, earlier, branch }) {
	if (report.verdict === "error") return report;
	if (course === "held") return {
		...report,
		...hold,
		verdict: report.commands.before?.passed === false ? "failed" : "unverified"
	};
	if (course !== "exhausted" || !earlier) return report;
	const { verdict, reason } = earlier.memory.last;
	const noLongerHolds = report.verdict === "failed" ? report.reason : "Its work no longer applies.";
	return {
		...report,
		verdict: require_swap.VERDICT_IS_GREEN[verdict] ? "failed" : verdict,
		reason: `Claude was not started, since this task has had 3 paid runs on this commit. ${require_swap.VERDICT_IS_GREEN[verdict] ? noLongerHolds : `The last: ${reason}`}`,
		next: `Look into it by hand. Claude starts again at the next commit, or when ${require_store.quote(branch)} is deleted.`
	};
}
function wasPaid({ claude, verdict }) {
	return claude !== void 0 && (Boolean(claude.turns || claude.costUsd) || require_swap.VERDICT_IS_GREEN[verdict]);
}
async function withdraw(report, start, { cancel, env }) {
	if (start.tip) await removeBranch(start, cancel);
	if (start.open) await explained(CANNOT.propose, start.pulls.close(start.open, closingBody(require_reporter.runUrl(env))));
	return { report: start.tip ? withNote(report, `${require_store.quote(start.branch)} is no longer needed, and was removed.`) : report };
}
async function keep(judged, start, night) {
	const ended = (start.open && await start.pulls.list().catch(() => void 0))?.find(({ number, state }) => number === start.open?.number && state !== "open");
	if (ended) {
		const warning = `Pull request ${ended.number} was ${ended.state} during this run, so nothing was pushed.`;
		return { report: {
			...judged,
			warnings: [...judged.warnings, warning]
		} };
	}
	const lack = judged.warnings.find(require_swap.tellsOfMissingWork);
	const report = lack ? withFailure(judged, `The branch does not hold all of the work. ${lack.slice(0, -1)}`, night) : judged;
	let head;
	try {
		head = await keepWork(report, memoryAfter(report, start, night), start, night);
	} catch (error) {
		const failed = withFailure(report, error, night);
		if (!wasPaid(report)) return {
			report: failed,
			url: start.open?.url
		};
		const memory = memoryAfter(failed, start, night);
		const kept = await keepCount({
			...memory,
			last: {
				...memory.last,
				finished: false
			},
			lacksWork: true
		}, start, night.cancel).catch(() => void 0);
		if (kept && start.open) return propose(failed, kept, start, night, "unfinished");
		return {
			report: failed,
			url: start.open?.url
		};
	}
	return propose(withNote(report, `The work is on ${require_store.quote(start.branch)}.`), head, start, night);
}
function memoryAfter(report, { earlier, task, checkout: { commit } }, { config }) {
	const opinion = report.opinion && {
		...report.opinion,
		costUsd: void 0
	};
	if (earlier && !wasPaid(report)) return {
		...earlier.memory,
		opinion: opinion ?? earlier.memory.opinion
	};
	return {
		task,
		paid: {
			commit,
			runs: paidRuns(earlier?.memory, task, commit) + 1
		},
		last: lastOf(report, config),
		opinion
	};
}
async function propose(report, head, { open, pulls, base, title, checkout }, night, stage = stageOf(report)) {
	const text = {
		title,
		stage,
		body: bodyOf(report, {
			base: checkout.commit,
			head,
			stage
		}, require_reporter.runUrl(night.env))
	};
	const isCurrent = open?.described?.head === head && open.described.stage === stage;
	try {
		if (open && !isCurrent) await explained(CANNOT.propose, pulls.update(open, text, wasPaid(report)));
		if (open || stage === "unfinished") return {
			report,
			url: open?.url
		};
		return {
			report,
			url: await explained(CANNOT.propose, pulls.open(base, text))
		};
	} catch (error) {
		return {
			report: withFailure(report, error, night),
			url: open?.url
		};
	}
}
function withNote(report, note) {
	return {
		...report,
		notes: [...report.notes ?? [], note]
	};
}
function withFailure(report, error, { redactor }) {
	const reason = redactor.text(`${require_store.messageOf(error)}.`);
	if (!require_swap.VERDICT_IS_GREEN[report.verdict]) return {
		...report,
		warnings: [...report.warnings, reason]
	};
	const patch = report.changes?.length ? " The work is in `changes.patch`, in the artifact." : "";
	return {
		...report,
		verdict: "error",
		reason,
		next: `Mend that, and run it again.${patch}`
	};
}
// src/github/night/restore.ts
const MAX_MINUTES = 10;
async function restore(setup, { earlier, branch }) {
	if (!earlier || earlier.change?.paths.length === 0) return false;
	try {
		if (!earlier.change) throw new Error("it conflicts with the checked-out commit");
		await apply(setup, earlier.change);
		return true;
	} catch (error) {
		const { context } = setup;
		context.cancel.throwIfAborted();
		const why = require_store.quote(require_store.clipStart(require_store.messageOf(error), 300));
		context.note(`The work on ${require_store.quote(branch)}, commit ${require_store.quote(earlier.commit.id)}, no longer applies: ${why}.`);
		return false;
	}
}
async function apply({ context, workspace, supervisor }, change) {
	const { root } = workspace.repository;
	for (const path of change.paths.filter((each) => workspace.authorships.get(each)?.firstRun)) require_swap.place(root, workspace.replacement(path, workspace.before(path)));
	const file = (0, node_path.join)(context.commandFolder, "earlier.patch");
	(0, node_fs.writeFileSync)(file, change.patch, { flag: "wx" });
	const text = `git -c 'safe.directory=*' apply --whitespace=nowarn ${require_swap.quote(file)}`;
	const output = new require_run.Output(context.redactor);
	const { exitCode } = await require_run.runScript({
		text,
		cwd: root,
		minutes: MAX_MINUTES
	}, supervisor, output);
	if (exitCode !== 0) throw new Error(output.end());
}
// src/github/night/resume.ts
async function resume(setup, start) {
	const { config, context, startsGreen } = setup;
	if (start.hold) return {
		course: "held",
		facts: require_run.untouched(setup)
	};
	if (startsGreen && config["skip-if-green"]) return {
		course: "worked",
		facts: require_run.untouched(setup)
	};
	const { memory } = start.earlier ?? {};
	const own = memory?.task === start.task ? memory : void 0;
	const options = { opinion: own?.opinion };
	const isExhausted = paidRuns(memory, start.task, start.checkout.commit) >= 3;
	if (isExhausted && !own?.last.finished) return {
		course: "exhausted",
		facts: require_run.untouched(setup)
	};
	const isRestored = await restore(setup, start);
	const judged = isRestored && own?.last.finished ? await judgeAgain(setup, options) : void 0;
	if (judged?.changes?.length && stageOf({
		...judged,
		verdict: require_run.verdictOf(judged, config)
	}) !== "unfinished") {
		context.note(`The finished work on ${require_store.quote(start.branch)} was judged again, so Claude was not started.`);
		return {
			course: "waiting",
			facts: judged
		};
	}
	if (isExhausted) return {
		course: "exhausted",
		facts: judged ?? require_run.untouched(setup)
	};
	context.cancel.throwIfAborted();
	(0, node_fs.rmSync)((0, node_path.join)(context.folder, require_swap.COMMAND_LOGS.holdout), { force: true });
	if (isRestored) context.note(`Claude went on from the work on ${require_store.quote(start.branch)}.`);
	const work = await require_run.runClaude(setup, memory && noteOn(memory, Boolean(own), isRestored));
	return {
		course: "worked",
		facts: await require_run.judge(setup, work, options)
	};
}
async function judgeAgain(setup, options) {
	if (!setup.config["json-schema"]) return require_run.judge(setup, void 0, options);
	const facts = await require_run.judge(setup, {
		cause: require_run.untouched(setup).cause,
		claude: {
			turns: 0,
			toolCalls: 0,
			structuredOutput: {},
			denials: [],
			refusals: [],
			tries: []
		}
	}, options);
	return {
		...facts,
		claude: void 0,
		checked: facts.checked.filter((check) => check !== "json-schema")
	};
}
function noteOn({ last }, isSameTask, isRestored) {
	const ended = `An earlier run worked on ${isSameTask ? "this" : "a different"} task. Its verdict was "${last.verdict}" and its ending "${last.ending}": ${last.detail}`;
	if (!isRestored) return `${ended}\nThe workspace holds none of its work.`;
	return `${ended}\nIts changes are in the workspace, uncommitted, and count as yours.${last.finished && isSameTask ? " They no longer pass the checks." : ""} Read them with \`git status\` and \`git diff\`, and go on from there.`;
}
// src/git/checkout.ts
async function readCheckout(cwd, token, { env, server, cancel }) {
	const git = new require_swap.Git(cwd, require_swap.childEnvironment(env), cancel);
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
		...listed.flatMap((record) => {
			const [key = "", value = "true"] = record.split("\n", 2);
			return key.startsWith("http.") ? [[key, value]] : [];
		}),
		...require_run.authorization(server, token),
		["remote.origin.url", url]
	];
	const inherited = Object.entries(require_swap.childEnvironment(env)).filter(([name]) => !/^(GIT_(?!SSL_)|XDG_)/.test(name));
	const usesLfs = listed.some((record) => /^filter\.lfs\.(clean|process)\n.*\bgit[- ]lfs\b/.test(record));
	return {
		root,
		commit,
		branch: branch?.replace("refs/heads/", ""),
		url,
		lfsFolder: usesLfs ? (0, node_path.resolve)(cwd, gitFolder, "lfs") : void 0,
		env: {
			...Object.fromEntries(inherited),
			...require_run.variablesFor(settings),
			GIT_CONFIG_NOSYSTEM: "1",
			PATH: [programs, env.PATH].join(node_path.delimiter)
		}
	};
}
function onServer(address, server) {
	const [, host, path] = /^(?:\w+:\/\/)?(?:[^/]*@)?([^/:]+)(?::\d+(?=\/))?[:/]\/?(.+)$/.exec(address) ?? [];
	return server && host?.toLowerCase() === new URL(server).hostname ? `${server}/${path}` : void 0;
}
// src/github/night/api.ts
const MAX_REQUEST_MS = 3e4;
const MAX_TRIES = 3;
const MAX_WAIT_SECONDS = 120;
function connect(token, baseUrl, cancel) {
	const api = require_github.getOctokit(token, { baseUrl });
	api.hook.wrap("request", async (request, options) => {
		for (let tries = 1;; tries++) {
			options.request = {
				...options.request,
				signal: AbortSignal.any([cancel, AbortSignal.timeout(MAX_REQUEST_MS)])
			};
			try {
				return await request(options);
			} catch (error) {
				const seconds = secondsToWait(error) ?? Number.POSITIVE_INFINITY;
				if (tries === MAX_TRIES || seconds > MAX_WAIT_SECONDS) throw error;
				await (0, node_timers_promises.setTimeout)(seconds * 1e3, void 0, { signal: cancel });
			}
		}
	});
	return api;
}
function secondsToWait(error) {
	const { status, response, message } = require_swap.asObject(error);
	const headers = require_swap.asObject(require_swap.asObject(response).headers);
	if ((require_swap.asNumber(status) ?? 0) >= 500) return 1;
	if (status !== 403 && status !== 429) return void 0;
	if (headers["retry-after"]) return Number(headers["retry-after"]);
	if (headers["x-ratelimit-remaining"] === "0" && headers["x-ratelimit-reset"]) return Math.max(0, Number(headers["x-ratelimit-reset"]) - Date.now() / 1e3) + 1;
	return status === 429 || /secondary rate limit/i.test(`${message}`) ? 60 : void 0;
}
// src/github/night/pull-requests.ts
var PullRequests = class {
	#api;
	#repository;
	#branch;
	constructor(api, repository, branch) {
		const [owner = "", repo = ""] = repository.split("/");
		this.#api = api;
		this.#repository = {
			owner,
			repo
		};
		this.#branch = branch;
	}
	async defaultBranch() {
		return (await this.#api.rest.repos.get(this.#repository)).data.default_branch;
	}
	async list() {
		const { owner, repo } = this.#repository;
		const query = {
			...this.#repository,
			head: `${owner}:${this.#branch}`,
			state: "all",
			per_page: 100
		};
		const all = await this.#api.paginate(this.#api.rest.pulls.list, query);
		const name = `${owner}/${repo}`.toLowerCase();
		return all.filter(({ head }) => head.ref === this.#branch && head.repo?.full_name.toLowerCase() === name).map((pull) => ({
			number: pull.number,
			nodeId: pull.node_id,
			url: pull.html_url,
			state: pull.state === "open" ? "open" : pull.merged_at ? "merged" : "closed",
			isDraft: Boolean(pull.draft),
			base: pull.base.ref,
			head: pull.head.sha,
			described: describedIn(pull.body)
		}));
	}
	async open(base, text, draft = text.stage !== "ready") {
		const fields = {
			title: titleFor(text, draft),
			body: text.body,
			head: this.#branch,
			base,
			draft
		};
		try {
			return (await this.#api.rest.pulls.create({
				...this.#repository,
				...fields
			})).data.html_url;
		} catch (error) {
			if (require_swap.asObject(error).status !== 422) throw error;
			if (draft && /draft/i.test(require_store.messageOf(error))) return this.open(base, text, false);
			const open = (await this.list()).find(({ state }) => state === "open");
			if (!open) throw error;
			await this.update(open, text, true);
			return open.url;
		}
	}
	async update(pull, text, isNewWork) {
		const fields = {
			title: titleFor(text, isNewWork || pull.described?.stage !== text.stage ? await this.#setDraft(pull, text.stage !== "ready") : pull.isDraft),
			body: text.body
		};
		await this.#api.rest.pulls.update({
			...this.#repository,
			pull_number: pull.number,
			...fields
		});
	}
	async close({ number }, body) {
		await this.#api.rest.pulls.update({
			...this.#repository,
			pull_number: number,
			state: "closed",
			body
		});
	}
	async #setDraft({ nodeId, isDraft }, draft) {
		if (draft === isDraft) return draft;
		const mutation = `mutation($id: ID!) { ${draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview"}(input: { pullRequestId: $id }) { pullRequest { isDraft } } }`;
		try {
			await this.#api.graphql(mutation, { id: nodeId });
			return draft;
		} catch (error) {
			if (draft) return false;
			throw error;
		}
	}
};
function titleFor({ title, stage }, isDraft) {
	return stage === "ready" || isDraft ? title : `[${stage}] ${title}`;
}
// src/github/night/start.ts
async function readStart({ config, credentials }, invocation) {
	const { env, server, cancel, redactor } = invocation;
	const branch = config["pull-request-branch"] ?? "";
	const checkout = await readCheckout(config.cwd, credentials.githubToken, invocation);
	const base = baseOf(checkout, env);
	if (branch === base) throw new Error("That branch is checked out. Name one for this step alone");
	const pulls = new PullRequests(connect(credentials.githubToken, env.GITHUB_API_URL, cancel), repositoryOf(checkout, server, env), branch);
	if (branch === await explained(CANNOT.list, pulls.defaultBranch())) throw new Error("That is the default branch. Name one for this step alone");
	return Clone.for(checkout, cancel, async (clone) => {
		await explained(CANNOT.push, clone.tryPush(branch));
		const [tip, baseTip] = await explained(CANNOT.read, clone.tips(branch, base));
		if (!baseTip) throw new Error(`The checked-out branch ${require_store.quote(base)} is not on \`origin\`. Check out one that is`);
		const all = await explained(CANNOT.list, pulls.list());
		const open = all.find(({ state }) => state === "open");
		if (open && open.base !== base) throw new Error(`Its pull request is for ${require_store.quote(open.base)}, not ${require_store.quote(base)}. Name a branch for each base`);
		if (tip || baseTip !== checkout.commit) await explained(CANNOT.fetch, clone.fetch(checkout.commit, 1));
		const task = taskOf(config, (0, node_path.relative)(checkout.root, config.cwd));
		const start = {
			checkout,
			pulls,
			branch,
			base,
			title: titleOf(config, redactor),
			task,
			tip,
			open
		};
		const ended = open ? [] : all;
		return {
			...start,
			...await explained(CANNOT.read, readBranch(clone, start, ended, baseTip))
		};
	});
}
async function readBranch(clone, { checkout, branch, base, tip }, ended, baseTip) {
	const decided = ended.find(({ described }) => described?.base === checkout.commit);
	if (decided) return { hold: wasDecided(decided) };
	const ownPull = ended.find(({ head, described }) => tip === head || tip === described?.head);
	if (!tip || tip === checkout.commit || ownPull?.state === "merged") return {};
	await clone.fetch(tip, 2);
	const commit = await clone.read(tip);
	const [parent = ""] = commit.parents;
	const memory = memoryIn(commit);
	if (!memory) return { hold: {
		reason: `A person has pushed to ${require_store.quote(branch)}, so it is left alone.`,
		next: "Merge that work, or delete the branch to let Claude start again."
	} };
	if (ownPull) return parent === checkout.commit ? { hold: wasDecided(ownPull) } : {};
	const [ours, theirs] = [await clone.read(checkout.commit), await clone.read(parent)];
	if (checkout.commit !== baseTip && (parent === baseTip || theirs.time > ours.time)) return { hold: {
		reason: `${require_store.quote(branch)} builds on a later commit of ${require_store.quote(base)} than this one, so it is left alone.`,
		next: "Start a new run, in place of running an old one again."
	} };
	const tree = await clone.apply(await clone.diff(parent, tip)).catch(() => void 0);
	if (tree === void 0) return { earlier: {
		commit,
		memory
	} };
	const paths = await clone.changedPaths(checkout.commit, tree);
	await clone.downloadLargeFiles(tip, paths);
	return { earlier: {
		commit,
		memory,
		change: {
			paths,
			patch: await clone.diff(checkout.commit, tree)
		}
	} };
}
function wasDecided({ number, state }) {
	return {
		reason: `Pull request ${number} for this same commit was ${state}, so Claude was not started.`,
		next: `Claude starts again at the next commit.${state === "closed" ? " To keep its work, reopen the pull request." : ""}`
	};
}
function baseOf({ branch, commit }, { GITHUB_REF: ref, GITHUB_SHA: sha }) {
	const base = branch ?? (sha === commit ? /^refs\/heads\/(.+)/.exec(ref ?? "")?.[1] : void 0);
	if (base) return base;
	throw new Error("No branch is checked out, so the pull request has no base. Give `actions/checkout` a branch as `ref`");
}
function repositoryOf({ url }, server, env) {
	const [, name] = /([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(onServer(url, server) ?? "") ?? [];
	return name ?? env.GITHUB_REPOSITORY ?? "";
}
// src/github/night/night.ts
const GRACE_MS = 4500;
async function runNight(configured, invocation) {
	if (configured.faults.length > 0) return { report: await require_run.run(configured, invocation) };
	const late = new AbortController();
	require_swap.onAbort(invocation.cancel, () => setTimeout(() => late.abort(), GRACE_MS).unref());
	let start;
	try {
		start = await readStart(configured, {
			...invocation,
			cancel: late.signal
		});
	} catch (error) {
		const fault = `\`pull-request-branch\` is ${require_store.quote(configured.config["pull-request-branch"] ?? "")}. ${require_store.messageOf(error)}.`;
		return { report: await require_run.run({
			...configured,
			faults: invocation.cancel.aborted ? [] : [fault]
		}, invocation) };
	}
	let course = "worked";
	return finish(await require_run.run(configured, invocation, async (setup) => {
		const resumed = await resume(setup, start);
		course = resumed.course;
		return resumed.facts;
	}), course, start, {
		...invocation,
		config: configured.config,
		cancel: late.signal
	});
}
exports.runNight = runNight;
