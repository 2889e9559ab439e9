Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_swap = require("./swap.cjs");
const require_code = require("./code.cjs");
const require_run = require("./run.cjs");
const require_formatting = require("./formatting.cjs");
// src/source/edits/configuration/settings.ts
function parseJson(text) {
	const code = require_code.codeOf("settings.ts", text);
	const kept = code?.tokens.filter((token, at) => token.text !== "," || !/^[\]}]$/.test(require_code.textAt(code, at + 1)));
	return require_swap.tryParse(kept?.map((token) => token.text).join("") ?? "");
}
function parseIni(text) {
	const found = new Map();
	let section = "";
	let values = [];
	for (const line of text.split(/\r?\n/)) {
		if (/^\s*([#;]|$)/.test(line)) continue;
		const header = /^\[(.*)\]/.exec(line)?.[1];
		const [assignment = "", key] = /^([^\s=:][^=:]*)[=:]/.exec(line) ?? [];
		if (header !== void 0) {
			section = header;
			continue;
		}
		if (key !== void 0 || found.size === 0) {
			values = [];
			found.set(`${section}.${key?.trim()}`, values);
		}
		values.push(...line.slice(assignment.length).split(",").map((value) => value.trim()).filter(Boolean));
	}
	return Object.fromEntries(found);
}
async function parse(path, text) {
	if (/\.(toml|conf)$/.test(path)) return (await Promise.resolve().then(() => require("./dist2.cjs"))).parse(text);
	if (/\.jsonc?$/.test(path) || /^\s*\{/.test(text)) return parseJson(text);
	if (/\.ya?ml$|(eslint|prettier|stylelint)rc$/.test(path)) return (await Promise.resolve().then(() => require_swap.__toESM(require("./dist3.cjs").default, 1))).parse(text, { logLevel: "error" }) ?? {};
	return /\.(ini|cfg|flake8|editorconfig)$|(pylint|coverage)rc$/.test(path) ? parseIni(text) : void 0;
}
function flatten(value, key, into) {
	const shown = (each) => typeof each === "string" ? each : JSON.stringify(each);
	if (require_swap.isObject(value)) for (const [name, inner] of Object.entries(value)) flatten(inner, key ? `${key}.${name}` : name, into);
	else into.set(key, Array.isArray(value) ? value.map(shown) : [shown(value)]);
	return into;
}
async function settingsOf(path, text) {
	const data = await parse(path, text.replace(/^\uFEFF/, "")).catch(() => void 0);
	return require_swap.isObject(data) ? flatten(data, "", new Map()) : void 0;
}
function differingKeys(one, other) {
	return [...new Set([...one.keys(), ...other.keys()])].filter((key) => JSON.stringify(one.get(key)) !== JSON.stringify(other.get(key)));
}
const STRICT_WHEN_ON = /^(strict|alwaysStrict|no(Unused|Implicit|Unchecked(Indexed|Side)|Fallthrough|Property)|exactOptional|useUnknown|forceConsistent|checkJs|disallow_|warn_|check_untyped|no_implicit|recommended$|Enabled$)/;
const STRICT_WHEN_OFF = /^(allow(Un|_)|skipLibCheck|noCheck|ignore_(errors|missing_imports))/;
const LIST_OF_EXCEPTIONS = /^(extend[-_])?(ignores?|ignorePatterns|exclude|disable|omit)$/i;
const LIST_OF_RULES = /^(extend[-_])?(select|enable)$/;
const NEUTRAL = /^(\$schema|target|lib|module|outDir|sourceMap|declaration(Map)?|resolveJsonModule|jsx|incremental)$/;
function keepsStrict(key, before, after) {
	const name = key.slice(key.lastIndexOf(".") + 1);
	const value = after?.join().toLowerCase();
	if (NEUTRAL.test(name)) return true;
	const hooksOf = (repos = []) => repos.join().replace(/"rev":"[^"]*"/g, "");
	if (key === "repos") return hooksOf(before) === hooksOf(after);
	if (STRICT_WHEN_ON.test(name)) return value === "true";
	if (STRICT_WHEN_OFF.test(name)) return value === void 0 || value === "false";
	if (LIST_OF_EXCEPTIONS.test(name)) return before !== void 0 && (after ?? []).every((each) => before.includes(each));
	if (LIST_OF_RULES.test(name)) return after !== void 0 && (before?.every((each) => after.includes(each)) ?? name.startsWith("extend"));
	if (/^fail[-_]under$/.test(name)) return Number(value) >= Number(before ?? 0);
	return /^(error|deny|forbid)$/.test(value ?? "");
}
// src/source/edits/configuration/manifests.ts
function merged(first, last, parts, prefix = "") {
	const entries = [...new Set([...Object.keys(last), ...Object.keys(first)])].map((key) => {
		if (parts.test(prefix + key)) return [key, first[key]];
		return [key, prefix === "" && /^(tool|workspace)$/.test(key) && require_swap.isObject(last[key] ?? first[key]) ? merged(require_swap.asObject(first[key]), require_swap.asObject(last[key]), parts, `${key}.`) : last[key]];
	});
	return Object.fromEntries(entries.filter(([, value]) => value !== void 0));
}
function mergedSections(first, last, parts) {
	const sections = (text) => text.split(/^(?=\[)/m);
	const isPart = (section) => parts.test(/^\[+([^\]\n]*)/.exec(section)?.[1]?.replace(/["'\s]/g, "") ?? "");
	const lines = (section) => section === "" || section.endsWith("\n") ? section : `${section}\n`;
	const all = sections(last);
	const place = all.findIndex(isPart);
	const kept = all.filter((section) => !isPart(section));
	return kept.toSpliced(place < 0 ? kept.length : place, 0, ...sections(first).filter(isPart)).map(lines).join("");
}
const toolSettings = (settings, parts, path) => new Map([...settings].filter(([key]) => parts.test(path.endsWith(".json") ? key.split(".")[0] ?? "" : key)));
async function withFirstParts(path, first, last, parts) {
	if (path.endsWith(".json")) {
		const [old, now] = [first, last].map((text) => require_swap.asObject(require_swap.tryParse(text.replace(/^\uFEFF/, ""))));
		return `${JSON.stringify(merged(old ?? {}, now ?? {}, parts), null, /^[ \t]+/m.exec(last)?.[0] ?? 2)}\n`;
	}
	const bySections = mergedSections(first, last, parts);
	if (!path.endsWith(".toml")) return bySections;
	const { parse, stringify } = await Promise.resolve().then(() => require("./dist2.cjs"));
	const [old, now] = [first, last].map((text) => parse(text.replace(/^\uFEFF/, "")));
	const byKeys = stringify(merged(old ?? {}, now ?? {}, parts));
	const [one, other] = [await settingsOf(path, bySections), await settingsOf(path, byKeys)];
	return one && other && differingKeys(one, other).length === 0 ? bySections : byKeys;
}
// src/source/edits/configuration/names.ts
const FILES = [
	["tsc", /^[jt]sconfig([.-].*)?\.json$/],
	["ESLint", /^(\.eslintrc(\.\w+)?|eslint\.config\.[cm]?[jt]s|\.eslintignore|eslint-suppressions\.json)$/],
	["Biome", /^\.?biome\.jsonc?$/],
	["oxlint", /^\.oxlintrc\.jsonc?$/],
	["Prettier", /^(\.prettierrc(\.\w+)?|prettier\.config\.[cm]?[jt]s|\.prettierignore)$/],
	["Stylelint", /^(\.stylelintrc(\.\w+)?|stylelint\.config\.[cm]?js|\.stylelintignore)$/],
	["EditorConfig", /^\.editorconfig$/],
	["ruff", /^\.?ruff\.toml$/],
	["flake8", /^\.(flake8|pycodestyle)$/],
	["pylint", /^\.?pylintrc(\.toml)?$/],
	["mypy", /^\.?mypy\.ini$/],
	["pyright", /^pyrightconfig\.json$/],
	["isort", /^\.isort\.cfg$/],
	["coverage.py", /^\.coveragerc(\.toml)?$/],
	["nyc", /^(\.nycrc(\.\w+)?|nyc\.config\.[cm]?js)$/],
	["c8", /^\.c8rc(\.json)?$/],
	["pre-commit", /^\.pre-commit-config\.ya?ml$/],
	["golangci-lint", /^\.golangci\.(ya?ml|toml|json)$/],
	["staticcheck", /^staticcheck\.conf$/],
	["clippy", /^\.?clippy\.toml$/],
	["rustfmt", /^\.?rustfmt\.toml$/],
	["tarpaulin", /^\.?tarpaulin\.toml$/],
	["RuboCop", /^\.(rubocop([_-]\w+)?\.ya?ml|rubocop|standard(_todo)?\.yml)$/],
	["SimpleCov", /^\.simplecov$/],
	["PHPStan", /^phpstan([.-]\w+)?\.neon(\.dist)?$/],
	["PHP_CodeSniffer", /^\.?phpcs\.xml(\.dist)?$/],
	["Checkstyle", /^checkstyle(-suppressions)?\.xml$/],
	["detekt", /^detekt(-\w+)?\.(ya?ml|xml)$/],
	["ignore list", /^\.(git)?ignore$/]
];
const PYTHON_SECTIONS = /^(flake8|pycodestyle|pydocstyle|mypy|pylint|(?:tool:)?isort|coverage)(?:$|[-.:])/;
const PARTS = {
	"package.json": /^(eslint(?=Config$|Ignore$)|(?:prettier|stylelint|xo|standard|nyc|c8)$)/,
	"pyproject.toml": /^tool\.(ruff|black|isort|flake8|pylint|mypy|(?:based)?pyright|ty|pyrefly|coverage)(?:$|\.)/,
	"Cargo.toml": /^(?:workspace\.)?(lints)(?:$|\.)/,
	"setup.cfg": PYTHON_SECTIONS,
	"tox.ini": PYTHON_SECTIONS
};
function toolOf(path) {
	const name = node_path.posix.basename(path);
	return FILES.find(([, pattern]) => pattern.test(name))?.[0];
}
function partsOf(path) {
	const name = node_path.posix.basename(path);
	return Object.hasOwn(PARTS, name) ? PARTS[name] : void 0;
}
const isIgnoreList = (path) => /(^|\/)\.\w*ignore$/.test(path);
// src/source/edits/configuration/references.ts
const EXTENDS = /(^|\.)(extends?|inherit_from|references|rcfile|baseline(File)?)$|^prettier$/;
const ENDINGS = [
	"",
	".json",
	".js",
	".cjs",
	".mjs",
	".ts",
	"/index.js",
	"/index.mjs",
	"/index.ts",
	"/index.json",
	"/tsconfig.json"
];
const NAMED_IN_COMMAND = /\b(tsc|eslint|biome|prettier|ruff|flake8|pylint|mypy|pyright|golangci-lint|rubocop|black|coverage)\b[^\n;&|]{0,300}?\s(?:-[cp]|--project|--config(?:-file|-path)?|--rcfile|--ignore-path)[= ]["']?([^\s"';&|]+)/g;
async function namedIn(path, text) {
	const code = require_code.isScript(require_run.languageOf(path)) ? require_code.codeOf(path, text) : void 0;
	if (code) {
		const leadsTo = (at) => /^(from|import|require|resolve|extends|readFileSync|includeIgnoreFile)$/.test(require_code.textAt(code, at));
		const isNamed = (at) => [
			at - 1,
			at - 2,
			(code.parents[at] ?? 0) - 2
		].some(leadsTo);
		return code.tokens.filter((token, at) => token.kind === "string" && isNamed(at)).map((token) => token.value);
	}
	if (!/extend|inherit_from|references|rcfile|baseline|prettier/.test(text)) return [];
	return [...await settingsOf(path, text) ?? []].flatMap(([key, each]) => EXTENDS.test(key) ? each : []).map((value) => require_swap.asString(require_swap.asObject(require_swap.tryParse(value)).path) ?? value);
}
function mayBeReferenced(path) {
	const language = require_run.languageOf(path);
	if (!language) return !partsOf(path) && !path.endsWith(".md");
	return require_code.isScript(language) && (!/(^|\/)(src|lib|dist)\//.test(path) || /config|lintrc/i.test(path));
}
async function referencedFiles(tree, command) {
	const paths = new Set(tree.paths());
	const versions = (path) => [...new Set([tree.first(path), tree.last(path)])].flatMap((text) => text ?? []);
	const manifests = [...paths].filter((path) => node_path.posix.basename(path) === "package.json");
	const packages = new Map(manifests.flatMap((path) => versions(path).map((text) => [require_swap.asObject(require_swap.tryParse(text)).name, path])));
	const resolve = (folder, name) => {
		const [, packageName, inside = ""] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)/.exec(name) ?? [];
		const manifest = packages.get(packageName);
		const targets = [node_path.posix.join(folder, name)];
		if (manifest) {
			const { main, exports } = require_swap.asObject(require_swap.tryParse(tree.last(manifest) ?? ""));
			const entry = require_swap.asString(require_swap.asObject(exports)[inside ? `./${inside}` : "."]) ?? (inside || require_swap.asString(exports ?? main));
			targets.push(node_path.posix.join(node_path.posix.dirname(manifest), entry ?? ""));
		}
		return targets.flatMap((target) => [...ENDINGS.map((ending) => target + ending), target.replace(/js$/, "ts")]).map(node_path.posix.normalize).filter((path) => paths.has(path) && mayBeReferenced(path));
	};
	const found = new Map([...paths].flatMap((path) => {
		const tool = toolOf(path) ?? (partsOf(path) && "a linter or a formatter");
		return tool ? [[path, tool]] : [];
	}));
	const scripts = [...paths].filter((path) => /(^|\/)(package\.json|Makefile|tox\.ini|justfile)$/.test(path));
	const commands = [{
		folder: ".",
		text: command
	}, ...scripts.flatMap((path) => versions(path).map((text) => ({
		folder: node_path.posix.dirname(path),
		text
	})))];
	for (const { folder, text } of commands) for (const [, tool = "", name = ""] of text.matchAll(NAMED_IN_COMMAND)) for (const path of resolve(folder, name)) found.set(path, found.get(path) ?? tool);
	for (const [path, tool] of found) for (const text of versions(path)) for (const name of await namedIn(path, text)) for (const target of resolve(node_path.posix.dirname(path), name)) found.set(target, found.get(target) ?? tool);
	return found;
}
// src/source/edits/tool-configuration.ts
function isToolConfiguration(path) {
	return toolOf(path) !== void 0 || partsOf(path) !== void 0;
}
const loosens = (before, after) => differingKeys(before, after).some((key) => !keepsStrict(key, before.get(key), after.get(key)));
async function inManifest({ path, before, after }, parts) {
	const empty = path.endsWith(".json") ? "{}" : "";
	const [first, last] = [await settingsOf(path, before ?? empty), await settingsOf(path, after ?? empty)];
	if (!first || !last) return void 0;
	const [old, now] = [toolSettings(first, parts, path), toolSettings(last, parts, path)];
	const tools = new Set(differingKeys(old, now).map((key) => parts.exec(key)?.[1] ?? key.split(".")[0]));
	if (tools.size === 0) return void 0;
	const undone = after === void 0 ? before : await withFirstParts(path, before ?? empty, after, parts);
	return {
		path,
		tool: path.endsWith("Cargo.toml") ? "clippy and rustc" : [...tools].join(", "),
		undone,
		loosens: loosens(old, now)
	};
}
async function hidesMore({ path, before = "", after = "" }, tree) {
	const { default: ignore } = await Promise.resolve().then(() => require("./run.cjs")).then((n) => require_swap.__toESM(n.require_ignore(), 1));
	const [old, now] = [ignore({ ignorecase: false }).add(before), ignore({ ignorecase: false }).add(after)];
	const folder = path.slice(0, -node_path.posix.basename(path).length);
	return [...tree.paths()].filter((each) => each.startsWith(folder)).map((each) => each.slice(folder.length)).some((each) => ignore.isPathValid(each) && now.ignores(each) && !old.ignores(each));
}
async function inOwnFile(change, tool, tree) {
	const { path, before, after } = change;
	const found = {
		path,
		tool,
		undone: before,
		loosens: true
	};
	if (isIgnoreList(path)) {
		if (await hidesMore(change, tree)) return found;
		return tool === "ignore list" ? void 0 : {
			...found,
			loosens: false
		};
	}
	if (before === void 0 || after === void 0) return found;
	const [old, now] = [await settingsOf(path, before), await settingsOf(path, after)];
	if (!old || !now) return require_formatting.sameButForFormat(path, before, after) ? void 0 : found;
	return differingKeys(old, now).length === 0 && (/\.(jsonc?|toml)$/.test(path) || [...old.keys()].join() === [...now.keys()].join()) ? void 0 : {
		...found,
		loosens: loosens(old, now)
	};
}
async function configurationChanges(changes, tree, command = "") {
	const referenced = changes.some(({ path }) => !isToolConfiguration(path) && mayBeReferenced(path)) ? await referencedFiles(tree, command) : void 0;
	const found = [];
	for (const change of changes) {
		const parts = partsOf(change.path);
		const tool = toolOf(change.path) ?? referenced?.get(change.path);
		if (parts) found.push(await inManifest(change, parts));
		else if (tool) found.push(await inOwnFile(change, tool, tree));
	}
	return found.filter((change) => change !== void 0);
}
exports.configurationChanges = configurationChanges;
exports.isToolConfiguration = isToolConfiguration;
