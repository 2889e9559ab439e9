Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_os = require("node:os");
let node_path = require("node:path");
let node_url = require("node:url");
const require_checkpoint = require("./checkpoint.cjs");
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_stream_consumers = require("node:stream/consumers");
let node_timers_promises = require("node:timers/promises");
const require_recover = require("./recover2.cjs");
let node_events = require("node:events");
const require_connections = require("./connections.cjs");
let node_net = require("node:net");
let node_dns_promises = require("node:dns/promises");
let node_http = require("node:http");
let node_util = require("node:util");
// src/sandbox/contained.ts
const FLAGS = 3;
const INFO = 4;
const READY = 5;
const KILLED = 137;
const POLL_MS = 2;
const FLUSH_MS = 1e3;
const ROOT_CAPABILITIES = [
	"CHOWN",
	"DAC_OVERRIDE",
	"FOWNER",
	"SETUID",
	"SETGID",
	"KILL",
	"NET_BIND_SERVICE",
	"SETFCAP"
];
var Contained = class {
	child;
	fault;
	#init;
	#wasSignalled = false;
	constructor(command, launch) {
		const { argv, cwd, prelude = "" } = command;
		const { nsenter, unshare, bash, bwrap, env } = launch.programs;
		const outside = [
			unshare,
			"--mount",
			bash,
			"--norc",
			"-ec",
			`${launch.setup}\nexec "$@"`,
			"bash"
		];
		const inside = [
			bash,
			"--norc",
			"-c",
			`echo >&${READY}; exec ${READY}>&-\n${prelude}`,
			"bash",
			...argv
		];
		const args = [
			...launch.enter,
			...outside,
			bwrap,
			"--args",
			String(FLAGS),
			...inside
		];
		const stdio = Array(6).fill("pipe");
		this.child = (0, node_child_process.spawn)(nsenter, args, {
			cwd,
			env,
			detached: true,
			stdio
		});
		const [flags, info, ready] = this.child.stdio.slice(FLAGS);
		flags.on("error", noop).end(`${flagsFor(command, launch.mounts).join("\0")}\0`);
		(0, node_stream_consumers.text)(info).then((json) => this.#learn(json), noop);
		const started = new Promise((resolve) => ready.on("error", noop).once("data", () => resolve(true)).once("close", () => resolve(false)));
		if (this.child.pid) require_checkpoint.groupRoutes.set(this.child.pid, (name) => this.#signal(name));
		this.fault = require_checkpoint.exitOf(this.child).then(async ({ code, signal: name, error }) => {
			if (error || this.#wasSignalled || this.child.killed) return void 0;
			if (name) return `The sandbox was killed by ${name}`;
			if (!await started) return "The sandbox could not be started";
			return command.isCli && code === KILLED ? "The sandbox, or the CLI in it, was killed by SIGKILL" : void 0;
		});
	}
	get hasEnded() {
		return this.child.exitCode !== null || this.child.signalCode !== null;
	}
	async clear() {
		await this.#gone();
		this.#signal("SIGKILL");
		await this.#gone();
	}
	async #gone() {
		const deadline = performance.now() + FLUSH_MS;
		while (this.#isAlive() && performance.now() < deadline) await (0, node_timers_promises.setTimeout)(POLL_MS);
	}
	#learn(json) {
		const info = require_checkpoint.asObject(require_checkpoint.tryParse(json));
		const pid = require_checkpoint.asNumber(info["child-pid"]);
		if (pid) this.#init = {
			pid,
			namespace: `pid:[${info["pid-namespace"]}]`
		};
		if (this.#wasSignalled) this.#signal("SIGKILL");
	}
	#isAlive() {
		try {
			(0, node_fs.readlinkSync)(`/proc/${this.#init?.pid}/root`);
			return (0, node_fs.readlinkSync)(`/proc/${this.#init?.pid}/ns/pid`) === this.#init?.namespace;
		} catch {
			return false;
		}
	}
	#signal(name) {
		this.#wasSignalled ||= !this.hasEnded;
		if (this.#init && this.#isAlive()) require_checkpoint.signal(name === "SIGKILL" ? this.#init.pid : -this.#init.pid, name);
		const isForOuterGroup = name === "SIGKILL" || !this.#init;
		if (this.child.pid && !this.hasEnded && isForOuterGroup) process.kill(-this.child.pid, name);
	}
};
function flagsFor({ cwd, env }, mounts) {
	const uid = String(process.getuid?.());
	const gid = String(process.getgid?.());
	return [
		...[
			"--unshare-pid",
			"--unshare-ipc",
			"--unshare-uts",
			"--new-session",
			"--cap-drop",
			"ALL",
			...uid === "0" ? ROOT_CAPABILITIES.flatMap((name) => ["--cap-add", `CAP_${name}`]) : [
				"--unshare-user",
				"--uid",
				uid,
				"--gid",
				gid
			]
		],
		...[
			"--ro-bind",
			"/",
			"/",
			"--dev",
			"/dev",
			"--proc",
			"/proc",
			"--ro-bind",
			"/proc/sys",
			"/proc/sys",
			...mounts
		],
		...[
			"--info-fd",
			String(INFO),
			"--chdir",
			cwd,
			"--clearenv"
		],
		...Object.entries(env).flatMap(([name, value]) => [
			"--setenv",
			name,
			value
		])
	];
}
function noop() {}
// src/sandbox/files/credentials.ts
const UNDER_HOME = [
	".ssh",
	".gnupg",
	".netrc",
	".pgpass",
	".my.cnf",
	".vault-token",
	".password-store",
	".local/share/keyrings",
	".git-credentials",
	".config/git/credentials",
	".config/gh",
	".config/hub",
	".config/glab-cli",
	".aws",
	".azure",
	".config/gcloud",
	".boto",
	".s3cfg",
	".oci",
	".config/doctl",
	".config/rclone",
	".docker",
	".config/containers/auth.json",
	".kube",
	".config/helm/registry",
	".terraformrc",
	".terraform.d/credentials.tfrc.json",
	".pulumi/credentials.json",
	".npmrc",
	".yarnrc.yml",
	".pypirc",
	".config/pypoetry/auth.toml",
	".cargo/credentials",
	".cargo/credentials.toml",
	".gem/credentials",
	".local/share/gem/credentials",
	".m2/settings.xml",
	".m2/settings-security.xml",
	".gradle/gradle.properties",
	".nuget/NuGet/NuGet.Config",
	".composer/auth.json",
	".config/composer/auth.json",
	".claude/.credentials.json",
	".claude/backups",
	".config/anthropic",
	".codex/auth.json",
	".cache/huggingface/token"
];
const OF_THE_RUNNER = [
	".credentials",
	".credentials_rsaparams",
	".runner",
	"_diag"
];
const CREDENTIAL_FILE = /^(GOOGLE_APPLICATION_CREDENTIALS|GOOGLE_GHA_CREDS_PATH|CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE|AWS_SHARED_CREDENTIALS_FILE|KUBECONFIG|\w+_TOKEN_FILE)$/;
function credentialPaths(home, env, allowedVariables, ofTools) {
	const paths = [...UNDER_HOME, ...ofTools].map((path) => (0, node_path.join)(home, path));
	for (const [name, path] of Object.entries(env)) {
		if (!CREDENTIAL_FILE.test(name)) continue;
		if (allowedVariables.includes(name)) continue;
		if (path?.startsWith("/")) paths.push(path);
	}
	if (env.CLAUDE_CONFIG_DIR) paths.push((0, node_path.join)(env.CLAUDE_CONFIG_DIR, ".credentials.json"));
	return paths;
}
function runnerPaths(env) {
	const temp = env.RUNNER_TEMP;
	const homes = [/^(.*)\/externals[^/]*\/[^/]+\/bin\/node$/.exec(process.execPath)?.[1], temp && (0, node_path.dirname)((0, node_path.dirname)(temp))];
	return [
		...require_checkpoint.COMMAND_FILES.flatMap((name) => env[name] || []),
		...temp ? [(0, node_path.join)(temp, "_runner_file_commands")] : [],
		...homes.flatMap((home) => home ? OF_THE_RUNNER.map((name) => (0, node_path.join)(home, name)) : [])
	];
}
function claudeSettings(home, { CLAUDE_CONFIG_DIR: folder }) {
	return [(0, node_path.join)(folder || home, ".claude.json"), (0, node_path.join)(folder || (0, node_path.join)(home, ".claude"), "settings.json")];
}
function scrubGitConfig(text, redactor) {
	return text.replace(/^([ \t]*(\[.*\][ \t]*)?)extraheader[ \t]*=.*$/gim, "$1").replace(/\b(https?:\/\/)[^/\s"]+@/g, "$1").replace(/=.*/g, (value) => redactor.text(value));
}
// src/sandbox/files/mounts.ts
function mountAt(mounts, path) {
	return inOrder(mounts.filter((mount) => require_checkpoint.isWithin(path, mount.path))).at(-1);
}
function isVisible(mounts, path) {
	return mountAt(mounts, path)?.kind !== "empty";
}
function pinned(mounts) {
	const loose = [...new Set(mounts.flatMap(({ path }) => require_checkpoint.foldersOf(path).map((folder) => folder.slice(0, -1))))].filter((folder) => {
		const mount = mountAt(mounts, folder);
		return mount?.kind === "writable" && mount.path !== folder;
	});
	return [...mounts, ...loose.map((path) => ({
		kind: "writable",
		path
	}))];
}
function flagsOf(mounts) {
	return inOrder(mounts).flatMap(({ kind, path, source = path, mode = "0755" }) => {
		if (kind === "empty") return [
			"--perms",
			mode,
			"--tmpfs",
			path
		];
		if (kind === "link") return [
			"--symlink",
			source,
			path
		];
		return [
			kind === "read-only" ? "--ro-bind-try" : "--bind-try",
			source,
			path
		];
	});
}
function inOrder(mounts) {
	return mounts.toSorted((one, other) => one.path.length - other.path.length);
}
// src/sandbox/files/hidden-secrets.ts
var HiddenSecrets = class {
	mounts;
	preparation = [];
	replaced = [];
	#plan;
	#layers;
	#allowed;
	#copyFolder;
	constructor(plan, { mounts, layers, allowed, copyFolder }) {
		this.mounts = [...mounts];
		this.#plan = plan;
		this.#layers = layers;
		this.#allowed = allowed;
		this.#copyFolder = copyFolder;
		for (const path of this.#pathsToHide()) this.#hide(path);
		this.#keepLinksOnPath();
		this.#scrubGitConfigs();
		this.#scrubClaudeSettings();
	}
	#pathsToHide() {
		const { config, context, root, home, credentials } = this.#plan;
		const { env } = context;
		const hiddenByDefault = [
			...credentialPaths(home, env, config["allow-env"], credentials),
			"/run",
			"/var/run"
		];
		if (env.RUNNER_TEMP) hiddenByDefault.push(env.RUNNER_TEMP);
		const notAllowed = hiddenByDefault.map(require_checkpoint.realPath).filter((path) => !this.#allowed.includes(path) && path !== root);
		const alwaysHidden = [...runnerPaths(env), context.folder].map(require_checkpoint.realPath);
		return new Set([...notAllowed, ...alwaysHidden]);
	}
	#keepLinksOnPath() {
		for (const path of new Set(this.#plan.context.env.PATH?.split(node_path.delimiter))) {
			if (!require_checkpoint.isWithin(path, "/run")) continue;
			const target = require_checkpoint.realPath(path);
			if (!require_checkpoint.isWithin(target, "/run")) this.mounts.push({
				kind: "link",
				path,
				source: target
			});
		}
	}
	#scrubGitConfigs() {
		const { context, root, git } = this.#plan;
		const { redactor, workspace } = context;
		const otherConfigs = [workspace, root].flatMap(gitConfigsNear);
		for (const path of new Set([...git.configs, ...otherConfigs])) this.#scrub(path, (text) => scrubGitConfig(text, redactor));
	}
	#scrubClaudeSettings() {
		const { context, home } = this.#plan;
		for (const path of claudeSettings(home, context.env).map(require_checkpoint.realPath)) if (!this.#allowed.includes(path)) this.#scrub(path, (text) => context.redactor.text(text));
	}
	#hide(path) {
		if (path === "/") return;
		const stats = require_checkpoint.statOf(path);
		if (!stats) return;
		if (stats.isDirectory()) this.#hideFolder(path);
		else this.#replace(path, void 0);
	}
	#hideFolder(folder) {
		if (!isVisible(this.mounts, folder)) return;
		const kept = this.mounts.filter(({ path, kind }) => !require_checkpoint.isWithin(path, folder) || ["writable", "empty"].includes(kind));
		const reopened = [this.#plan.root, ...this.#allowed].filter((path) => path !== folder && require_checkpoint.isWithin(path, folder)).map((path) => ({
			kind: "writable",
			path
		}));
		this.mounts = [
			...kept,
			{
				kind: "empty",
				path: folder
			},
			...reopened
		];
	}
	#scrub(path, removeSecrets) {
		const text = require_checkpoint.readSmall(path);
		const scrubbed = removeSecrets(text);
		if (scrubbed !== text) this.#replace(path, scrubbed);
	}
	#replace(path, content) {
		const view = this.#layers.view(path);
		if (!view && !isVisible(this.mounts, path)) return;
		this.replaced.push(path);
		const source = (0, node_path.join)(this.#copyFolder, `copy-${this.replaced.length}`);
		(0, node_fs.writeFileSync)(source, content ?? "");
		if (!view || mountAt(this.mounts, path)?.kind === "writable") {
			this.mounts.push({
				kind: "read-only",
				path,
				source
			});
			return;
		}
		this.preparation.push(`rm -f ${require_checkpoint.quote(view)}`);
		if (content !== void 0) this.preparation.push(`cp ${require_checkpoint.quote(source)} ${require_checkpoint.quote(view)}`);
	}
};
function gitConfigsNear(folder) {
	return [".", ...require_recover.entriesOf(folder).filter((entry) => entry.isDirectory()).map(({ name }) => name)].map((name) => (0, node_path.join)(folder, name, ".git/config")).filter(require_checkpoint.statOf).map(require_checkpoint.realPath);
}
// src/sandbox/files/host.ts
function mountPoints() {
	const unescaped = (path) => path.replace(/\\(\d{3})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 8)));
	return (0, node_fs.readFileSync)("/proc/self/mountinfo", "utf8").split("\n").filter(Boolean).map((line) => unescaped(line.split(" ")[4] ?? ""));
}
function sockets(mounted) {
	const bound = (0, node_fs.readFileSync)("/proc/net/unix", "utf8").match(/(?<=^(\S+ +){7})\/.*$/gm) ?? [];
	const candidates = new Set([...bound, ...mounted]);
	return [...new Set([...candidates].map(require_checkpoint.realPath))].filter((path) => require_checkpoint.statOf(path)?.isSocket());
}
function thrownAway(folder, mounted) {
	if (!mounted.some((point) => point !== folder && require_checkpoint.isWithin(point, folder))) return [{
		kind: "thrown-away",
		path: folder
	}];
	const parts = require_recover.entriesOf(folder).flatMap((entry) => {
		const path = (0, node_path.join)(folder, entry.name);
		if (entry.isDirectory()) return thrownAway(path, mounted);
		if (entry.isSymbolicLink()) return [{
			kind: "link",
			path,
			source: require_checkpoint.realPath(path)
		}];
		return entry.isFile() ? [{
			kind: "read-only",
			path
		}] : [];
	});
	return [{
		kind: "empty",
		path: folder
	}, ...parts];
}
// src/sandbox/files/layers.ts
const STICKY = 512;
var Layers = class {
	store;
	#folders;
	constructor(store, folders) {
		this.store = store;
		this.#folders = folders;
	}
	view(path) {
		const place = this.#placeOf(path);
		return place && (0, node_path.join)(this.store, "private", `view-${place.index}`, place.below);
	}
	written(path, layer) {
		const place = this.#placeOf(path);
		return place && (0, node_path.join)(layer, `upper-${place.index}`, place.below);
	}
	adopt(folders, store) {
		const done = new Set();
		const make = (folder) => {
			if (done.has(folder)) return;
			const place = this.written(folder, "shared");
			if (!place) return;
			const stats = require_checkpoint.statOf(folder);
			if (!stats?.isDirectory()) return;
			if (!require_checkpoint.permits(folder, node_fs.constants.X_OK)) return;
			done.add(folder);
			make((0, node_path.dirname)(folder));
			(0, node_fs.mkdirSync)((0, node_path.join)(store, place), { recursive: true });
			(0, node_fs.chmodSync)((0, node_path.join)(store, place), stats.mode | 448);
		};
		for (const folder of folders) make(folder);
	}
	script(layer) {
		const all = this.#folders.flatMap((_, n) => [
			`${layer}/upper-${n}`,
			`${layer}/work-${n}`,
			`private/view-${n}`
		]);
		const forAll = [];
		for (const [n, path] of this.#folders.entries()) if ((require_checkpoint.statOf(path)?.mode ?? 0) & STICKY) forAll.push(`${layer}/upper-${n}`);
		const overlays = this.#folders.map((path, n) => {
			const options = `userxattr,index=off,lowerdir=${`${layer === "shared" ? "" : `shared/upper-${n}:`}/proc/self/fd/9`},upperdir=${layer}/upper-${n},workdir=${layer}/work-${n}`;
			const folder = require_checkpoint.quote(path);
			return `if [ -r ${folder} ]; then mount -n -t overlay -o ${options} overlay private/view-${n} 9<${folder}; fi`;
		});
		return [
			`cd ${require_checkpoint.quote(this.store)}`,
			"mount -n -t tmpfs tmpfs private",
			`mkdir -p private ${all.join(" ")}`,
			...forAll.length > 0 ? [`chmod 1777 ${forAll.join(" ")}`] : [],
			...overlays
		].join("\n");
	}
	#placeOf(path) {
		const index = this.#folders.findIndex((folder) => require_checkpoint.isWithin(path, folder));
		return index === -1 ? void 0 : {
			index,
			below: (0, node_path.relative)(this.#folders[index] ?? "", path)
		};
	}
};
// src/sandbox/files/places.ts
const OF_THE_KERNEL = [
	"/proc",
	"/sys",
	"/dev"
];
function allowedWrites({ "allow-writes": given, cwd }, home) {
	return given.map((line) => {
		const path = require_checkpoint.realPath((0, node_path.resolve)(cwd, line.replace(/^~/, home)));
		const fault = (what) => new require_checkpoint.Refused(`\`allow-writes\` names ${require_checkpoint.quote$1(line)}, ${what}`);
		if (path === "/" || OF_THE_KERNEL.some((folder) => require_checkpoint.isWithin(path, folder))) throw fault("which would open the whole machine. Name a folder of files.");
		try {
			if (!require_checkpoint.statOf(path)) (0, node_fs.mkdirSync)(path, { recursive: true });
		} catch (error) {
			throw fault(`which cannot be made: ${require_checkpoint.quote$1(require_checkpoint.messageOf(error))}. Make it in an earlier step.`);
		}
		return path;
	});
}
function temporaryFolders(home, env, caches) {
	const { TMPDIR, RUNNER_TEMP, XDG_CACHE_HOME, CLAUDE_CONFIG_DIR } = env;
	return [
		home,
		"/tmp",
		"/var/tmp",
		TMPDIR,
		RUNNER_TEMP,
		XDG_CACHE_HOME,
		CLAUDE_CONFIG_DIR,
		...caches
	].filter((path) => path !== void 0).filter((path) => path.startsWith("/")).map(require_checkpoint.realPath).filter((path) => path !== "/" && require_checkpoint.statOf(path)?.isDirectory());
}
function outermost(paths) {
	return [...new Set(paths)].filter((path, _, all) => !all.some((other) => other !== path && require_checkpoint.isWithin(path, other)));
}
// src/sandbox/files/runner-temp.ts
function neededInRunnerTemp({ config, context }, { argv, env }, mounts) {
	const runnerTemp = context.env.RUNNER_TEMP;
	if (!runnerTemp) return [];
	if (isVisible(mounts, require_checkpoint.realPath(runnerTemp))) return [];
	const allowedValues = config["allow-env"].map((name) => env[name]);
	const namedByUser = pathsNamedIn([
		...argv,
		config.verify,
		...allowedValues
	], runnerTemp);
	const namedByVariables = pathsNamedIn(Object.values(env), runnerTemp).filter((path) => require_checkpoint.statOf(path)?.isDirectory());
	return [...new Set([...namedByUser, ...namedByVariables])].filter((path) => isSafeToShow(path, context.folder) && !isVisible(mounts, path));
}
function pathsNamedIn(texts, runnerTemp) {
	const folderPattern = `(?:${require_checkpoint.escapeRegExp(runnerTemp)}|\\$RUNNER_TEMP|\\$\\{RUNNER_TEMP\\})`;
	const matches = texts.join("\n").matchAll(new RegExp(`${folderPattern}"?/([\\w@+-][\\w.@+-]*|\\.\\w[\\w.-]*)`, "g"));
	const folder = require_checkpoint.realPath(runnerTemp);
	return [...matches].map(([, name = ""]) => (0, node_path.join)(folder, name));
}
function isSafeToShow(path, actionFolder) {
	if (require_checkpoint.isWithin(require_checkpoint.realPath(actionFolder), path)) return false;
	if (path.endsWith("/_runner_file_commands")) return false;
	if (!require_checkpoint.statOf(path)) return false;
	return !(require_checkpoint.realPath(path) !== path);
}
// src/sandbox/files/layout.ts
const MAX_ADOPTED = 2e3;
const TRUSTED_CACHES = ["claude-code", "runs"];
var Layout = class {
	writable;
	temporary;
	layers;
	preparation;
	#plan;
	#allowed;
	#mounted = mountPoints();
	#mountedSockets = this.#mounted.filter((path) => require_checkpoint.statOf(path)?.isSocket());
	#mounts;
	#replaced;
	constructor(plan) {
		const { config, context, root, home, git, caches } = plan;
		this.#plan = plan;
		const sandboxFolder = (0, node_path.join)(require_checkpoint.realPath(context.scratch), "sandbox");
		(0, node_fs.mkdirSync)((0, node_path.join)(sandboxFolder, "layers"), { recursive: true });
		this.#allowed = allowedWrites(config, home);
		this.writable = outermost([
			root,
			...git.folders,
			...this.#allowed
		]);
		this.temporary = temporaryFolders(home, context.env, caches);
		const temporary = outermost(this.temporary).filter((folder) => !this.writable.some((each) => require_checkpoint.isWithin(folder, each))).flatMap((folder) => thrownAway(folder, this.#mounted)).filter(({ path }) => !this.writable.some((each) => require_checkpoint.isWithin(path, each)));
		const overlaid = temporary.filter(({ kind }) => kind === "thrown-away").map(({ path }) => path);
		this.layers = new Layers((0, node_path.join)(sandboxFolder, "layers"), overlaid);
		const hidden = new HiddenSecrets(plan, {
			mounts: [...temporary.map((mount) => ({
				...mount,
				source: mount.source ?? this.layers.view(mount.path)
			})), ...this.writable.map((path) => ({
				kind: "writable",
				path
			}))],
			layers: this.layers,
			allowed: this.#allowed,
			copyFolder: sandboxFolder
		});
		this.#mounts = hidden.mounts;
		this.#replaced = hidden.replaced;
		this.preparation = hidden.preparation;
		this.#makeRuntimeFolder();
		this.#guardCode();
		this.#mounts = pinned(this.#mounts);
	}
	toAdopt() {
		const inHome = process.getuid?.() === 0 ? [] : this.#topFoldersOfHome();
		return [
			...this.temporary,
			...this.#replaced.map(node_path.dirname),
			...inHome
		];
	}
	#topFoldersOfHome() {
		const mounted = new Set(this.#mounts.filter(({ kind }) => kind !== "thrown-away").map(({ path }) => path));
		const folders = [require_checkpoint.realPath(this.#plan.home)];
		for (const folder of folders) {
			if (folders.length >= MAX_ADOPTED) break;
			for (const entry of require_recover.entriesOf(folder)) {
				const path = (0, node_path.join)(folder, entry.name);
				if (entry.isDirectory() && !mounted.has(path)) folders.push(path);
			}
		}
		return folders.slice(0, MAX_ADOPTED);
	}
	mountsFor(command) {
		const { env, commandFolder } = this.#plan.context;
		const ours = require_checkpoint.realPath(commandFolder);
		const [own = ""] = (0, node_path.relative)(ours, require_checkpoint.realPath(command.cwd)).split("/");
		const names = require_checkpoint.COMMAND_FILES.filter((name) => env[name]);
		if (own !== ".." && own !== "") names.push(own);
		const mounts = [
			...this.#mounts,
			{
				kind: "read-only",
				path: ours
			},
			...names.map((name) => ({
				kind: "writable",
				path: (0, node_path.join)(ours, name)
			}))
		];
		for (const path of neededInRunnerTemp(this.#plan, command, this.#mounts)) {
			const source = this.layers.view(path);
			mounts.push({
				kind: source ? "thrown-away" : "read-only",
				path,
				source
			});
		}
		const [program = ""] = command.argv;
		if (program.startsWith("/") && !isVisible(mounts, program)) mounts.push({
			kind: "read-only",
			path: program
		});
		return mounts;
	}
	socketCovers(mounts) {
		return sockets(this.#mountedSockets).filter((path) => {
			if (this.#allowed.includes(path)) return false;
			if (require_checkpoint.isWithin(path, "/dev")) return false;
			const kind = mountAt(mounts, path)?.kind;
			return kind !== "empty" && kind !== "thrown-away";
		}).map(require_checkpoint.quote).map((path) => `mount -n --bind /dev/null ${path} 2>/dev/null || [ ! -S ${path} ]`);
	}
	#makeRuntimeFolder() {
		const given = this.#plan.context.env.XDG_RUNTIME_DIR;
		if (!given?.startsWith("/")) return;
		const path = require_checkpoint.realPath(given);
		if (!isVisible(this.#mounts, path)) this.#mounts.push({
			kind: "empty",
			path,
			mode: "0700"
		});
	}
	#guardCode() {
		const { context, git, bundle } = this.#plan;
		const isOpen = (path) => mountAt(this.#mounts, path)?.kind === "writable";
		const cached = TRUSTED_CACHES.map((name) => require_checkpoint.realPath((0, node_path.join)(context.toolCache, name)));
		for (const folder of cached.filter(isOpen)) (0, node_fs.mkdirSync)(folder, { recursive: true });
		const own = [...[bundle, process.execPath].map(require_checkpoint.realPath), ...cached];
		for (const path of [...git.guarded, ...own]) if (require_checkpoint.statOf(path) && isOpen(path)) this.#mounts.push({
			kind: "read-only",
			path
		});
	}
};
// src/sandbox/namespaces.ts
const START_MS = 6e4;
async function makeNamespaces(options) {
	const { unshare, nsenter, bash, bwrap } = options.programs;
	const pause = [
		bash,
		"--norc",
		"-c",
		"echo $$; read -r && exec \"$@\"",
		"bash"
	];
	const maker = [
		bwrap,
		"--unshare-net",
		"--dev-bind",
		"/",
		"/",
		"--tmpfs",
		options.store
	];
	const descriptors = await whileRunning([
		unshare,
		"--user",
		...pause,
		...maker,
		...pause
	], options, async (child) => {
		const nextPid = async () => Number((await (0, node_events.once)(child.stdout, "data"))[0]);
		mapUsers(await nextPid());
		child.stdin?.write("\n");
		const pid = await nextPid();
		return [
			"ns/user",
			"ns/net",
			"ns/mnt",
			`root${options.store}`
		].map((path) => (0, node_fs.openSync)(`/proc/${pid}/${path}`, "r"));
	});
	const [user, net, mount, store = ""] = descriptors.map((descriptor) => `/proc/${process.pid}/fd/${descriptor}`);
	const flags = [
		"--preserve-credentials",
		`--user=${user}`,
		`--net=${net}`,
		`--mount=${mount}`
	];
	(0, node_fs.mkdirSync)((0, node_path.join)(store, "private"));
	return {
		listeners: await whileRunning([
			nsenter,
			...flags,
			process.execPath,
			...options.listen
		], options, receive),
		flags,
		store,
		close: () => descriptors.splice(0).forEach(node_fs.closeSync)
	};
}
async function whileRunning([program = "", ...args], { programs: { env }, cancel }, use) {
	const child = (0, node_child_process.spawn)(program, args, {
		cwd: "/",
		env,
		detached: true,
		stdio: [
			"pipe",
			"pipe",
			"pipe",
			"ipc"
		]
	});
	child.stdin?.on("error", () => {});
	const exit = require_checkpoint.exitOf(child);
	const failure = Promise.all([(0, node_stream_consumers.text)(child.stderr), exit]).then(([said, { error }]) => {
		throw error ?? new Error(said || `${program} ended without an error message`);
	});
	const result = require_checkpoint.unlessAborted(cancel, Promise.race([failure, use(child)]));
	const inTime = await require_checkpoint.within(START_MS, result);
	child.stdin?.end();
	if (child.connected) child.disconnect();
	if (!inTime || cancel.aborted) child.kill("SIGKILL");
	await exit;
	if (!inTime) throw new Error(`${program} did not start within a minute`);
	return result;
}
function receive(child) {
	return new Promise((resolve) => {
		const listeners = { services: [] };
		child.on("message", (role, server) => {
			if (role === "relay" || role === "proxy") listeners[role] = server;
			else listeners.services.push(server);
			if (role === "proxy") resolve(listeners);
		});
	});
}
function mapUsers(pid) {
	const isRoot = process.getuid?.() === 0;
	if (!isRoot) (0, node_fs.writeFileSync)(`/proc/${pid}/setgroups`, "deny");
	for (const [map, id] of Object.entries({
		uid_map: process.getuid?.(),
		gid_map: process.getgid?.()
	})) {
		const everyone = (0, node_fs.readFileSync)(`/proc/self/${map}`, "utf8").replace(/(\d+) +\d+ +(\d+)/g, "$1 $1 $2");
		(0, node_fs.writeFileSync)(`/proc/${pid}/${map}`, isRoot ? everyone : `0 ${id} 1`);
	}
}
// src/sandbox/network/policy.ts
const WEB_PORTS = [80, 443];
function ranges(...subnets) {
	const familyOf = (address) => (0, node_net.isIP)(address) === 6 ? "ipv6" : "ipv4";
	const list = new node_net.BlockList();
	for (const [address = "", bits] of subnets.map((subnet) => subnet.split("/"))) if (bits) list.addSubnet(address, Number(bits), familyOf(address));
	else list.addAddress(address, familyOf(address));
	return (address) => list.check(address, familyOf(address));
}
const isLocal = ranges(...[
	"0.0.0.0/8",
	"127.0.0.0/8",
	"169.254.0.0/16",
	"224.0.0.0/3",
	"::/96",
	"fe80::/10",
	"ff00::/8"
], ...[
	"168.63.129.16",
	"100.100.100.200",
	"192.0.0.192",
	"fd00:ec2::/32",
	"fd20:ce::254"
]);
const isPrivate = ranges("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7");
function ruleFor(allowed, host, port) {
	const onPort = allowed.filter((rule) => rule.port ? rule.port === port : WEB_PORTS.includes(port));
	return onPort.find(({ name }) => name === host) ?? onPort.find(({ name }) => name.startsWith("*.") && host.endsWith(name.slice(1)));
}
function whyClosed({ name }, address) {
	if (isLocal(address)) return "local";
	if (ranges(...Object.values((0, node_os.networkInterfaces)()).flatMap((each = []) => each.map((one) => one.address)))(address)) return "local";
	if (name.startsWith("*.") && isPrivate(address)) return "private";
}
// src/sandbox/network/host-filter.ts
const MAX_NAMED = 30;
const MAX_NAME = 260;
var Closed = class extends Error {};
var HostFilter = class {
	server = (0, node_http.createServer)({ requestTimeout: 0 });
	#options;
	#refusals = new Set();
	constructor(options) {
		this.#options = options;
		this.server.on("request", (request, response) => {
			const fail = (error) => void response.writeHead(statusOf(error)).end(`${require_checkpoint.messageOf(error)}\n`);
			this.#pass(request, response, fail).catch(fail);
		});
		this.server.on("connect", (request, client, head) => {
			client.on("error", () => {});
			this.#tunnel(request, client, head).catch((error) => client.end(`HTTP/1.1 ${statusOf(error)} Stopped by the sandbox\r\n\r\n${require_checkpoint.messageOf(error)}\n`));
		});
	}
	async #pass(request, response, fail) {
		const url = new URL(request.url ?? "");
		const options = {
			method: request.method,
			headers: require_connections.endToEnd(request.headers),
			lookup: await this.#admit(url)
		};
		require_connections.forward(request, response, this.#options.outbound.request(url, options), fail);
	}
	async #tunnel(request, client, head) {
		const url = new URL(`https://${request.url}`);
		const upstream = await this.#options.outbound.connect(url, await this.#admit(url));
		client.write("HTTP/1.1 200 Connection established\r\n\r\n");
		upstream.write(head);
		require_connections.splice(client, upstream);
	}
	async #admit(url) {
		const { allowed, outbound, resolve = (name) => (0, node_dns_promises.lookup)(name, { all: true }) } = this.#options;
		const host = require_checkpoint.canonicalHost(url.hostname).replace(/^(127\.0\.0\.1|\[::1\])$/, "localhost");
		const defaultPort = url.protocol === "https:" ? 443 : 80;
		const port = Number(url.port || defaultPort);
		const needsPort = host === "localhost" || !WEB_PORTS.includes(port);
		const line = require_checkpoint.clip(needsPort ? `${host}:${port}` : host, MAX_NAME);
		const rule = ruleFor(allowed, host, port);
		const allow = `To allow it, add ${require_checkpoint.quote$1(`allow-hosts: ${line}`)}.`;
		if (!rule) throw this.#refuse(line, `. ${allow}`);
		const addresses = await resolve(host.replace(/^\[|\]$/g, "")).catch((error) => {
			if (outbound.isProxied(url)) return [];
			throw error;
		});
		const toCheck = rule.name === "localhost" ? [] : addresses;
		for (const { address } of toCheck) {
			const why = whyClosed(rule, address);
			if (!why) continue;
			const advice = why === "private" ? `A wildcard opens no private address. ${allow}` : "No name opens a local address. A service of the job needs `allow-hosts: localhost:PORT`.";
			throw this.#refuse(line, `, which leads to ${require_checkpoint.quote$1(address)}. ${advice}`);
		}
		return lookupThatFinds(addresses);
	}
	#refuse(host, rest) {
		const sentence = `The sandbox refused ${require_checkpoint.quote$1(host)}${rest}`;
		this.#options.refused?.(host);
		if (this.#refusals.size < MAX_NAMED) this.#refusals.add(sentence);
		this.#options.note(this.#refusals.has(sentence) ? sentence : "The sandbox refused more hosts than are named here.");
		return new Closed(sentence);
	}
};
function lookupThatFinds(addresses) {
	const [first] = addresses;
	return (_, { all }, found) => {
		if (all) process.nextTick(found, null, addresses);
		else process.nextTick(found, null, first?.address ?? "", first?.family);
	};
}
function statusOf(error) {
	return error instanceof Closed ? 403 : 502;
}
// src/sandbox/network/network.ts
const LOOPBACK = "localhost,127.0.0.1,::1,0.0.0.0";
const LISTENING_SOCKET = /:(\w{4}) \w+:0000 0A /g;
function openNetwork({ relay, proxy, services }, allowed, { env, note, warn, abort }, refused) {
	const outbound = new require_connections.Outbound(env);
	const { server } = new HostFilter({
		allowed,
		outbound,
		note,
		refused
	});
	const toService = (port) => (0, node_net.connect)({
		host: "localhost",
		port,
		noDelay: true,
		autoSelectFamily: true
	}).on("error", (error) => {
		const advice = "Start that service in an earlier step. A port that the tests serve themselves needs no line.";
		if ("code" in error && error.code === "ECONNREFUSED") warn("sandbox", `Nothing answered on \`localhost:${port}\`, which \`allow-hosts\` names. ${advice}`);
	});
	const stops = [
		require_connections.serve(proxy, (socket) => server.emit("connection", socket)),
		...services.map((service) => require_connections.serve(service, (socket) => require_connections.splice(socket, toService(require_connections.portOf(service))))),
		() => relay.close(),
		() => outbound.close()
	];
	for (const listener of [proxy, ...services]) listener.on("error", ({ message }) => abort({
		ending: "crashed",
		detail: `The sandbox's network broke: ${require_checkpoint.quote$1(message)}.`
	}));
	const url = `http://127.0.0.1:${require_connections.portOf(proxy)}`;
	return {
		variables: {
			HTTP_PROXY: url,
			HTTPS_PROXY: url,
			NO_PROXY: LOOPBACK,
			http_proxy: url,
			https_proxy: url,
			no_proxy: LOOPBACK
		},
		close: () => {
			for (const stop of stops) stop();
		}
	};
}
function jobPorts() {
	return [...["/proc/net/tcp", "/proc/net/tcp6"].filter(require_checkpoint.statOf).map((path) => (0, node_fs.readFileSync)(path, "utf8")).join("").matchAll(LISTENING_SOCKET)].map(([, port = ""]) => Number.parseInt(port, 16));
}
// src/sandbox/probe.ts
const PROBE_MS = 6e4;
const REINSTALL = "It needs bubblewrap 0.6.1 and Linux 5.11, or later ones. Run `sudo apt-get install --reinstall bubblewrap`. A container needs `--privileged`.";
const TAKE_OVER = "In the sandbox, root cannot change other users' files, as under the AppArmor rules of Ubuntu 26.04. Run `sudo chown -R \"$(id -u):$(id -g)\"` on the workspace and `allow-writes` in an earlier step.";
const SCRIPT = `[ -e "$HIDDEN" ] && echo "open the step's files can be seen"
[ "$(readlink /proc/self/ns/pid)" != "$PROCESSES" ] || echo "open the job's processes can be seen"
(: <>"/dev/tcp/127.0.0.2/$CLOSED") 2>/dev/null && echo "open the job's loopback can be reached"
[[ $(</proc/self/status) == *NoNewPrivs:?1* ]] || echo 'open sudo could work'
[ -w /proc/sys/kernel/core_pattern ] || [ -w / ] || [ -w /usr ] && echo 'open the system can be changed'
(umask 777; : >"$WRITTEN") 2>/dev/null
for port in $PORTS; do (: <>"/dev/tcp/127.0.0.1/$port") 2>/dev/null || echo "unreachable localhost:$port"; done
for path; do
  if [ -d "$path" ]; then : >"$path/$NAME" && rm "$path/$NAME"; else [ -w "$path" ]; fi 2>/dev/null || echo "unwritable $path"
done
# Root without its capabilities may be shut out of any part of the workspace.
[ $EUID = 0 ] && [ -e "$WRITTEN" ] && [ ! -w "$WRITTEN" ] &&
  find "$ROOT" ! -type l ! -uid 0 ! -writable -printf 'unwritable %p\\n' -quit
echo done`;
async function probe(context, needs, start) {
	const hidden = (0, node_path.join)(context.scratch, "probe-hidden");
	const written = (0, node_path.join)(context.scratch, "probe-written");
	(0, node_fs.writeFileSync)(hidden, "");
	const service = (0, node_net.createServer)((socket) => socket.destroy()).listen(0, "127.0.0.2");
	await (0, node_events.once)(service, "listening");
	const env = {
		PATH: context.env.PATH ?? "",
		ROOT: needs.root,
		HIDDEN: hidden,
		WRITTEN: written,
		NAME: `.claude-guard-${context.marker}`,
		PROCESSES: (0, node_fs.readlinkSync)("/proc/self/ns/pid"),
		CLOSED: String(require_connections.portOf(service)),
		PORTS: needs.ports.join(" ")
	};
	const contained = start({
		argv: needs.writes.filter((path) => require_checkpoint.permits(path, node_fs.constants.W_OK)),
		cwd: "/",
		env,
		prelude: SCRIPT
	});
	try {
		const said = Promise.all([
			(0, node_stream_consumers.text)(contained.child.stdout),
			(0, node_stream_consumers.text)(contained.child.stderr),
			contained.fault
		]);
		const inTime = await require_checkpoint.within(PROBE_MS, require_checkpoint.unlessAborted(context.cancel, said));
		context.cancel.throwIfAborted();
		const [output, complaint] = inTime ? await said : ["", "it did not end within a minute"];
		refuseIfFaulty((0, node_fs.existsSync)(written) ? `open writes get out\n${output}` : output, complaint);
	} finally {
		service.close();
		await contained.clear();
		(0, node_fs.rmSync)(written, { force: true });
	}
}
function refuseIfFaulty(output, complaint) {
	const subjects = (kind) => output.match(new RegExp(`(?<=^${kind} ).*`, "gm")) ?? [];
	const open = subjects("open");
	const unwritable = subjects("unwritable");
	const unreachable = subjects("unreachable");
	if (open.length > 0) throw new require_checkpoint.Refused(`The sandbox does not hold: ${open.join(", ")}. ${REINSTALL}`);
	if (!output.endsWith("done\n")) throw new require_checkpoint.Refused(`The sandbox could not be made: ${require_checkpoint.quote$1(require_checkpoint.clipStart(complaint.trim(), 300))}. ${REINSTALL}`);
	if (unreachable.length > 0) throw new require_checkpoint.Refused(`The sandbox cannot reach ${require_checkpoint.quoteSome(unreachable)}. ${REINSTALL}`);
	if (unwritable.length > 0) throw new require_checkpoint.Refused(`The sandbox cannot write to ${require_checkpoint.quoteSome([...new Set(unwritable)])}. ${TAKE_OVER}`);
}
// src/sandbox/setup.ts
const INSTALL = "sudo apt-get install bubblewrap util-linux";
const USER_NAMESPACES = "kernel.apparmor_restrict_unprivileged_userns=0";
const COMMAND_MS = 3e5;
const KEPT = /^(PATH|LD_LIBRARY_PATH|RUNNER_TRACKING_ID)$/;
function isHostedByGitHub({ env }) {
	return env.GITHUB_ACTIONS === "true" && env.RUNNER_ENVIRONMENT === "github-hosted";
}
async function findPrograms(context) {
	const env = Object.fromEntries(Object.entries(require_checkpoint.trustedEnvironment(context.env)).filter(([name]) => KEPT.test(name)));
	if (!require_checkpoint.findProgram("bwrap", env) && isHostedByGitHub(context)) await install(context);
	const find = (name) => {
		const path = require_checkpoint.findProgram(name, env);
		if (path) return path;
		throw new require_checkpoint.Refused(`\`sandbox\` needs the program \`${name}\`, which is not on \`PATH\`. Run \`${INSTALL}\`.`);
	};
	return {
		bwrap: find("bwrap"),
		unshare: find("unshare"),
		nsenter: find("nsenter"),
		bash: find("bash"),
		env
	};
}
async function withUserNamespaces(context, make) {
	try {
		return await make().catch(async (error) => {
			if (!isHostedByGitHub(context) || context.cancel.aborted) throw error;
			context.progress("Allowing user namespaces");
			await asRoot([
				"sysctl",
				"-w",
				USER_NAMESPACES
			], context).catch(() => {});
			return make();
		});
	} catch (error) {
		context.cancel.throwIfAborted();
		const fix = `It needs user namespaces. On Ubuntu, run \`sudo sysctl -w ${USER_NAMESPACES}\`. A container needs \`--privileged\`.`;
		throw new require_checkpoint.Refused(`The sandbox could not be made: ${excerpt(error)}. ${fix}`);
	}
}
async function install(context) {
	const apt = (...args) => asRoot([
		"apt-get",
		"-qq",
		...args
	], context);
	context.progress("Installing bubblewrap");
	try {
		await apt("install", "-y", "bubblewrap").catch(async () => {
			await apt("update");
			await apt("install", "-y", "bubblewrap");
		});
	} catch (error) {
		context.cancel.throwIfAborted();
		throw new require_checkpoint.Refused(`bubblewrap could not be installed: ${excerpt(error)}. Run \`${INSTALL}\` in an earlier step.`);
	}
}
function asRoot(argv, { env, cancel }) {
	const [program = "", ...args] = require_checkpoint.findProgram("sudo", env) ? [
		"sudo",
		"-n",
		...argv
	] : argv;
	const options = {
		cwd: "/",
		env: require_checkpoint.trustedEnvironment(env),
		signal: cancel,
		timeout: COMMAND_MS
	};
	return (0, node_util.promisify)(node_child_process.execFile)(program, args, options);
}
function excerpt(error) {
	return require_checkpoint.quote$1(require_checkpoint.clipStart(require_checkpoint.messageOf(error).trim(), 300));
}
// src/sandbox/variables.ts
const NEVER_WITHHELD = ["PATH", "HOME"];
const PROXY_VARIABLE = /(^|_)(https?|all|ftp|no)_?proxy$|(^|_config_)proxy$/i;
const NUMBERED_GIT_SETTING = /^GIT_CONFIG_(KEY|VALUE)_\d+$/;
function admitted(variables, allowed, { redactor, note }) {
	const isSecret = (name, value) => require_checkpoint.CREDENTIAL_VARIABLES.includes(name) || require_checkpoint.guessesIn(name, value).some((guess) => !redactor.isPublic(guess)) || redactor.text(value) !== value;
	const entries = Object.entries(variables).filter(([name]) => !PROXY_VARIABLE.test(name));
	const withheld = entries.filter(([name, value]) => !allowed.includes(name) && !NEVER_WITHHELD.includes(name) && value !== "").filter(([name, value]) => isSecret(name, String(value))).map(([name]) => name);
	for (const name of withheld) note(`The sandbox withheld ${require_checkpoint.quote$1(name)}. To allow it, add ${require_checkpoint.quote$1(`allow-env: ${name}`)}.`);
	if (withheld.some((name) => NUMBERED_GIT_SETTING.test(name))) withheld.push("GIT_CONFIG_COUNT");
	return Object.fromEntries(entries.filter(([name]) => !withheld.includes(name)));
}
// src/sandbox/walls.ts
const MAX_LINE = 2e3;
const MAX_HOSTS = 30;
const error = (words) => new RegExp(`(?:[:\\]] "?|\\()(?:${words})|(?:${words}) \\(os error`, "i");
const WALLS = [
	{
		sign: error("read-only file system|(device or )?resource busy"),
		advice: (line) => /\.git\/\S*(config|hooks)/.test(line) ? "Git's hooks and settings are read-only there. Set them in an earlier step, and leave that out of the command." : void 0
	},
	{
		sign: error("read-only file system"),
		advice: () => "That place is read-only there. To allow it, name its folder in `allow-writes`."
	},
	{
		sign: error("(invalid )?cross-device link|(device or )?resource busy"),
		advice: () => "The workspace, `HOME`, `/tmp` and `allow-writes` are separate mounts there. Nothing can be renamed or linked from one to another, nor can a mount or an older folder of `HOME` be renamed. Copy instead, or point the tool at one folder in the workspace or `allow-writes`."
	},
	{
		sign: error("value too large for defined data type"),
		advice: () => "What has another owner or group cannot be changed there. Name its folder in `allow-writes`."
	},
	{
		sign: /could not resolve host|EAI_AGAIN|failure in name resolution|network is unreachable|ENETUNREACH|:53: /i,
		advice: () => "The only way out is a proxy. Name the host in `allow-hosts`, and have the program use `HTTP_PROXY` and `HTTPS_PROXY`."
	},
	{
		sign: /ECONNREFUSED|connection.refused|(failed to|could not|couldn't|can't) connect/i,
		advice: (line, closedPorts) => {
			const port = closedPorts().find((each) => new RegExp(`(:|port[ =])${each}\\b`).test(line));
			return port ? `The job's loopback is closed there. To allow it, add \`allow-hosts: localhost:${port}\`.` : void 0;
		}
	},
	{
		sign: /sudo: .{0,80}(no new privileges|owned by uid)|connect to the docker (daemon|API)/i,
		advice: () => "There is no `sudo` there, and no daemon's socket. Do that in an earlier step."
	}
];
var Walls = class {
	#context;
	#closedPorts;
	#named = new Set();
	#lines = new Map();
	#hosts = new Set();
	constructor(context, closedPorts) {
		this.#context = context;
		this.#closedPorts = closedPorts;
	}
	refused(host) {
		if (this.#hosts.size < MAX_HOSTS) this.#hosts.add(host);
	}
	read(lines) {
		const walls = WALLS.filter(({ sign }) => sign.test(lines));
		if (walls.length === 0) return;
		let ports;
		const closedPorts = () => {
			ports ??= this.#closedPorts();
			return ports;
		};
		for (const line of lines.split("\n")) {
			if (line.length >= MAX_LINE) continue;
			const advice = walls.map((wall) => wall.sign.test(line) && wall.advice(line, closedPorts)).find(Boolean);
			if (advice && !this.#lines.has(advice)) this.#lines.set(advice, line.trim());
		}
	}
	settle(hasFailed) {
		const { redactor, warn } = this.#context;
		const lines = [...this.#lines];
		const hosts = [...this.#hosts];
		this.#lines.clear();
		this.#hosts.clear();
		if (!hasFailed) return [];
		const found = lines.map(([advice, line]) => [advice, `with ${require_checkpoint.quote$1(require_checkpoint.clip(redactor.text(line), 200))}`]);
		if (hosts.length > 0) found.push(["Name what it needs in `allow-hosts`.", `after its proxy refused ${require_checkpoint.quoteSome(hosts)}`]);
		return found.map(([advice, how]) => {
			const text = `A command failed in the sandbox ${how}. ${advice}`;
			if (!this.#named.has(advice)) warn("sandbox", text);
			this.#named.add(advice);
			return text;
		});
	}
};
// src/sandbox/sandbox.ts
const LISTEN = (0, node_url.fileURLToPath)(new URL("../listen.cjs", require("url").pathToFileURL(__filename).href));
var Sandbox = class Sandbox {
	walls;
	relayListener;
	#parts;
	#network;
	#running = new Set();
	#layers = [];
	constructor(parts) {
		const { namespaces, config, context } = parts;
		this.#parts = parts;
		const open = namespaces.listeners.services.map(require_connections.portOf);
		this.walls = new Walls(context, () => jobPorts().filter((port) => !open.includes(port)));
		this.#network = openNetwork(namespaces.listeners, config["allow-hosts"], context, (host) => this.walls.refused(host));
		this.relayListener = namespaces.listeners.relay;
	}
	static async open(given, context) {
		const { config, repository, credentials, adapters } = given;
		const { env, cancel } = context;
		const { root } = repository;
		const home = env.HOME || (0, node_os.homedir)();
		const hosts = config["allow-hosts"];
		const usesProxy = hosts.some(({ name }) => name !== "localhost");
		const adaptations = adapters.map((adapt) => adapt({
			root,
			tracked: [...repository.tracked],
			home,
			env,
			usesProxy
		}));
		const caches = adaptations.flatMap((adaptation) => adaptation.caches);
		const variables = Object.assign({}, ...adaptations.map((adaptation) => adaptation.variables));
		const git = await require_recover.readGitFolders(repository, home);
		const layout = new Layout({
			config,
			context,
			root,
			home,
			git,
			credentials,
			caches,
			bundle: (0, node_path.dirname)(LISTEN)
		});
		require_checkpoint.distrust(layout.writable, { confinesReads: true });
		require_recover.keepJournal(context.scratch, {
			git,
			writable: layout.writable
		});
		const programs = await findPrograms(context);
		const servicePorts = hosts.filter(({ name }) => name === "localhost").map(({ port }) => port);
		const ports = [...new Set(servicePorts.filter((port) => port !== void 0))];
		const options = {
			programs,
			listen: [LISTEN, ...ports.map(String)],
			store: layout.layers.store,
			cancel
		};
		const namespaces = await withUserNamespaces(context, () => makeNamespaces(options));
		const sandbox = new Sandbox({
			config,
			context,
			git,
			layout,
			programs,
			namespaces,
			variables
		});
		try {
			layout.layers.adopt(layout.toAdopt(), namespaces.store);
			await probe(context, {
				root,
				writes: [
					...layout.writable,
					...git.folders,
					...layout.temporary
				],
				ports: [...ports, require_connections.portOf(namespaces.listeners.proxy)]
			}, (command) => sandbox.#contain(command, "shared", layout.preparation));
			return sandbox;
		} catch (error) {
			await sandbox.close();
			throw error;
		}
	}
	admit(variables) {
		return admitted(variables, this.#parts.config["allow-env"], this.#parts.context);
	}
	environment(env) {
		const { config, context, variables } = this.#parts;
		const { ANTHROPIC_BASE_URL: _, ANTHROPIC_CUSTOM_HEADERS: __, ...relayed } = env;
		const own = this.admit(require_checkpoint.cloudProvider(context.env, config.settings) ? env : relayed);
		return {
			CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
			...variables,
			...own,
			...this.#network.variables
		};
	}
	start(command) {
		const plain = this.#layers.length === 0 ? "shared" : "private";
		const layer = command.isCli ? `cli-${this.#layers.length}` : plain;
		this.#layers.push(layer);
		const contained = this.#contain(command, layer);
		const { abort, redactor } = this.#parts.context;
		let complaint = "";
		contained.child.stderr.once("data", (chunk) => {
			complaint = `: ${require_checkpoint.quote$1(require_checkpoint.clip(redactor.text(String(chunk)), 300))}`;
		});
		contained.fault.then((fault) => {
			if (fault) abort({
				ending: "crashed",
				detail: `${fault}${complaint}.`
			});
		}, (error) => abort(require_checkpoint.breakdown(error)));
		return contained.child;
	}
	locate(path) {
		const { layout, namespaces } = this.#parts;
		const real = require_checkpoint.realPath(path);
		if (layout.writable.some((folder) => require_checkpoint.isWithin(real, folder))) return real;
		const hasOnlyRealFolders = (file) => require_checkpoint.foldersOf(file).every((folder) => require_checkpoint.statOf((0, node_path.join)(namespaces.store, folder.slice(0, -1)))?.isDirectory());
		return this.#layers.filter((layer) => layer.startsWith("cli")).map((layer) => layout.layers.written(real, layer)).filter((file) => file !== void 0).filter(hasOnlyRealFolders).map((file) => (0, node_path.join)(namespaces.store, file)).findLast((file) => require_checkpoint.statOf(file)?.isFile());
	}
	async tidy() {
		const ended = [...this.#running].filter(({ hasEnded }) => hasEnded);
		await Promise.all(ended.map((contained) => contained.clear()));
		for (const contained of ended) this.#running.delete(contained);
		const { git, context } = this.#parts;
		try {
			const removed = require_recover.tidyGitFolders(git).map((path) => (0, node_path.relative)(context.workspace, path));
			if (removed.length > 0) context.warn("sandbox", `Removed ${require_checkpoint.quoteSome(removed)}: the sandbox leaves git no new settings, hooks or links.`);
		} catch (error) {
			context.abort({
				ending: "crashed",
				detail: `The sandbox could not check git's folder: ${require_checkpoint.quote$1(require_checkpoint.messageOf(error))}.`
			});
		}
	}
	async close() {
		await Promise.all([...this.#running].map((contained) => contained.clear()));
		this.#network.close();
		this.#parts.namespaces.close();
	}
	#contain(command, layer, preparation = []) {
		const { programs, namespaces, layout } = this.#parts;
		const mounts = layout.mountsFor(command);
		const setup = [
			layout.layers.script(layer),
			...layout.socketCovers(mounts),
			...preparation
		].join("\n");
		const contained = new Contained(command, {
			programs,
			enter: namespaces.flags,
			setup,
			mounts: flagsOf(mounts)
		});
		this.#running.add(contained);
		return contained;
	}
};
exports.Sandbox = Sandbox;
