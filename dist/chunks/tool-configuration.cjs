Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_path = require("node:path");
const require_checkpoint = require("./checkpoint.cjs");
const require_copied_code = require("./copied-code.cjs");
// src/source/edits/configuration/settings.ts
const YAML_FILE = /\.ya?ml$|(eslint|prettier|stylelint)rc$/;
const INI_FILE = /\.(ini|cfg|flake8|editorconfig)$|(pylint|coverage)rc$/;
function parseIni(text) {
	const entries = Object.entries(require_checkpoint.readIni(text));
	return Object.fromEntries(entries.map(([key, value]) => [key, splitList(value)]));
}
function splitList(value) {
	return value.split(/\s*[,\n]\s*/).filter(Boolean);
}
async function parse(path, text) {
	if (/\.(toml|conf)$/.test(path)) return (await Promise.resolve().then(() => require("./dist2.cjs"))).parse(text);
	if (/\.jsonc?$/.test(path) || /^\s*\{/.test(text)) return require_checkpoint.tryParseLoosely(text);
	if (YAML_FILE.test(path)) return (await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("./dist3.cjs").default, 1))).parse(text, { logLevel: "error" }) ?? {};
	if (INI_FILE.test(path)) return parseIni(text);
}
function asText(value) {
	return typeof value === "string" ? value : JSON.stringify(value);
}
function addSetting(settings, key, value) {
	if (!require_checkpoint.isObject(value)) {
		const values = Array.isArray(value) ? value : [value];
		settings.set(key, values.map(asText));
		return;
	}
	const prefix = key ? `${key}.` : "";
	for (const [name, inner] of Object.entries(value)) addSetting(settings, prefix + name, inner);
}
async function settingsOf(path, text) {
	const data = await parse(path, text).catch(() => void 0);
	if (!require_checkpoint.isObject(data)) return void 0;
	const settings = new Map();
	addSetting(settings, "", data);
	return settings;
}
function differingKeys(one, other) {
	return [...new Set([...one.keys(), ...other.keys()])].filter((key) => JSON.stringify(one.get(key)) !== JSON.stringify(other.get(key)));
}
const isStrictWhenOn = require_checkpoint.searcher(({ tools }) => tools?.settings?.strictWhenOn);
const isStrictWhenOff = require_checkpoint.searcher(({ tools }) => tools?.settings?.strictWhenOff);
const isNeutral = require_checkpoint.searcher(({ tools }) => tools?.settings?.neutral);
const LIST_OF_EXCEPTIONS = /^(extend[-_])?(ignores?|ignorePatterns|exclude|disable|omit)$/i;
const LIST_OF_RULES = /^(extend[-_])?(select|enable)$/;
const STRICTEST_LEVEL = /^(error|deny|forbid)$/;
function addsNoException(before, after = []) {
	if (before === void 0) return false;
	return after.every((exception) => before.includes(exception));
}
function dropsNoRule(name, before, after) {
	if (after === void 0) return false;
	if (before === void 0) return name.startsWith("extend");
	return before.every((rule) => after.includes(rule));
}
function hooksOf(repos = []) {
	return repos.join().replace(/"rev":"[^"]*"/g, "");
}
function keepsStrict(key, before, after) {
	const name = key.slice(key.lastIndexOf(".") + 1);
	const value = after?.join().toLowerCase();
	if (name === "$schema") return true;
	if (isNeutral(name)) return true;
	if (key === "repos") return hooksOf(before) === hooksOf(after);
	if (/^(strict|Enabled$)/.test(name) || isStrictWhenOn(name)) return value === "true";
	if (isStrictWhenOff(name)) return value === void 0 || value === "false";
	if (LIST_OF_EXCEPTIONS.test(name)) return addsNoException(before, after);
	if (LIST_OF_RULES.test(name)) return dropsNoRule(name, before, after);
	if (/^fail[-_]under$/.test(name)) return Number(value) >= Number(before ?? 0);
	return STRICTEST_LEVEL.test(value ?? "");
}
// src/source/edits/configuration/tools.ts
const TOOL_NAMES = require_checkpoint.all(({ tools }) => tools?.names);
const NAME = `(${TOOL_NAMES.toSorted((one, other) => other.length - one.length).join("|")})`;
const DATA_EXTENSION = "(?:jsonc?|json5|ya?ml|toml|ini|cfg|conf|neon|xml)(?:\\.dist)?";
const DOT_FILE = `\\.${NAME}(?:rc(?:\\.\\w+)?|ignore)?`;
const USUAL_FILE = new RegExp(`^(?:${DOT_FILE}|\\.?${NAME}(?:rc|${`(?:rc|config|[-_.](?:config|todo|suppressions|baseline|dist|base))?\\.${DATA_EXTENSION}`}|\\.config\\.[cm]?[jt]s))$`, "i");
const USUAL_KEY = new RegExp(`^(?:tool[.:])?${NAME}(?:Config|Ignore)?(?:$|[-.:])`, "i");
const SPECIAL_FILES = require_checkpoint.all(({ tools }) => tools?.files).flatMap((each) => Object.entries(each));
const SPECIAL_KEYS = require_checkpoint.all(({ tools }) => tools?.keys).flatMap((each) => Object.entries(each));
const isManifestName = require_checkpoint.searcher(({ tools }) => tools?.manifests);
function findTool(text, special, usual) {
	for (const [tool, pattern] of special) if (pattern.test(text)) return tool;
	const match = usual.exec(text);
	if (!match) return void 0;
	const written = match[1] ?? match[2];
	return TOOL_NAMES.find((name) => name.toLowerCase() === written?.toLowerCase());
}
function toolOf(path) {
	return findTool(node_path.posix.basename(path), SPECIAL_FILES, USUAL_FILE);
}
function toolOfKey(key) {
	return findTool(key, SPECIAL_KEYS, USUAL_KEY);
}
function isSharedManifest(path) {
	return isManifestName(node_path.posix.basename(path));
}
function isIgnoreList(path) {
	return /(^|\/)\.\w*ignore$/.test(path);
}
// src/source/edits/configuration/manifests.ts
const SHARED_TABLE = /^(tool|workspace)$/;
const SECTION_HEADER = /^\[+([^\]\n]*)/;
function toolSettings(settings) {
	return new Map([...settings].filter(([key]) => toolOfKey(key)));
}
async function withOldToolSettings(path, before, after) {
	if (path.endsWith(".json")) return mergeJson(before, after);
	if (path.endsWith(".toml")) return mergeToml(path, before, after);
	return mergeSections(before, after);
}
function mergeJson(before, after) {
	const merged = mergeKeys(require_checkpoint.asObject(require_checkpoint.tryParse(before)), require_checkpoint.asObject(require_checkpoint.tryParse(after)));
	const indent = /^[ \t]+/m.exec(after)?.[0] ?? 2;
	return `${JSON.stringify(merged, null, indent)}\n`;
}
async function mergeToml(path, before, after) {
	const { parse, stringify } = await Promise.resolve().then(() => require("./dist2.cjs"));
	const bySections = mergeSections(before, after);
	const byKeys = stringify(mergeKeys(parse(before), parse(after)));
	const settingsBySections = await settingsOf(path, bySections);
	const settingsByKeys = await settingsOf(path, byKeys);
	if (!settingsBySections || !settingsByKeys) return byKeys;
	return differingKeys(settingsBySections, settingsByKeys).length === 0 ? bySections : byKeys;
}
function mergeKeys(before, after, prefix = "") {
	function mergedValue(key) {
		if (toolOfKey(prefix + key)) return before[key];
		if (!(prefix === "" && SHARED_TABLE.test(key))) return after[key];
		if (!require_checkpoint.isObject(after[key] ?? before[key])) return after[key];
		return mergeKeys(require_checkpoint.asObject(before[key]), require_checkpoint.asObject(after[key]), `${key}.`);
	}
	const entries = [...new Set([...Object.keys(after), ...Object.keys(before)])].map((key) => [key, mergedValue(key)]);
	return Object.fromEntries(entries.filter(([, value]) => value !== void 0));
}
function mergeSections(before, after) {
	const oldToolSections = sectionsOf(before).filter(isToolSection);
	const newSections = sectionsOf(after);
	const otherSections = newSections.filter((section) => !isToolSection(section));
	const firstToolSection = newSections.findIndex(isToolSection);
	const position = firstToolSection < 0 ? otherSections.length : firstToolSection;
	return otherSections.toSpliced(position, 0, ...oldToolSections).map(withFinalNewline).join("");
}
function sectionsOf(text) {
	return text.split(/^(?=\[)/m);
}
function isToolSection(section) {
	return toolOfKey((SECTION_HEADER.exec(section)?.[1] ?? "").replace(/["'\s]/g, "")) !== void 0;
}
function withFinalNewline(section) {
	if (section === "") return section;
	return section.endsWith("\n") ? section : `${section}\n`;
}
// src/source/edits/configuration/references.ts
const REFERENCE_KEY = /(^|\.)(extends?|inherit_from|references|rcfile|baseline(File)?)$|^prettier$/;
const MAY_HAVE_REFERENCE_KEY = /extend|inherit_from|references|rcfile|baseline|prettier/;
const LOADED_PATHS = /(?<=\b(?:from|import|require|resolve|extends|readFileSync|includeIgnoreFile)[\s(:[]+["'])[^"'\n]+/g;
const NAMED_IN_COMMAND = new RegExp(`\\b(${TOOL_NAMES.join("|")})\\b[^\\n;&|]{0,300}?\\s(?:-[cp]|--project|--config(?:-file|-path)?|--rcfile|--ignore-path)[= ]["']?([^\\s"';&|]+)`, "gi");
async function namedIn(path, text) {
	if (require_checkpoint.isCode(path)) return text.match(LOADED_PATHS) ?? [];
	if (!MAY_HAVE_REFERENCE_KEY.test(text)) return [];
	const settings = await settingsOf(path, text);
	if (!settings) return [];
	return [...settings].filter(([key]) => REFERENCE_KEY.test(key)).flatMap(([, values]) => values.map(pathIn));
}
function pathIn(reference) {
	const { path } = require_checkpoint.asObject(require_checkpoint.tryParse(reference));
	return require_checkpoint.asString(path) ?? reference;
}
function mayBeReferenced(path) {
	if (!require_checkpoint.isCode(path)) return !isSharedManifest(path) && !path.endsWith(".md");
	if (/config|lintrc/i.test(path)) return true;
	return !/(^|\/)(src|lib|dist)\//.test(path);
}
async function referencedFiles(tree, commands) {
	const paths = new Set(tree.paths());
	const resolvers = require_checkpoint.all(({ tools }) => tools?.resolverFor?.([...paths], tree.last));
	const toolByPath = configurationByName(paths);
	function versions(path) {
		return [...new Set([tree.first(path), tree.last(path)])].filter((text) => text !== void 0);
	}
	function addReference(folder, name, tool) {
		for (const path of resolvers.flatMap((resolver) => resolver(folder, name))) {
			if (!paths.has(path)) continue;
			if (!mayBeReferenced(path)) continue;
			if (!toolByPath.has(path)) toolByPath.set(path, tool);
		}
	}
	const scripts = [...paths].filter(isSharedManifest).map((path) => ({
		folder: node_path.posix.dirname(path),
		text: versions(path).join("\n")
	}));
	for (const { folder, text } of [{
		folder: ".",
		text: commands
	}, ...scripts]) for (const [, tool = "", name = ""] of text.matchAll(NAMED_IN_COMMAND)) addReference(folder, name, tool);
	for (const [path, tool] of toolByPath) {
		const names = await Promise.all(versions(path).map((text) => namedIn(path, text)));
		for (const name of names.flat()) addReference(node_path.posix.dirname(path), name, tool);
	}
	return toolByPath;
}
function configurationByName(paths) {
	const toolByPath = new Map();
	for (const path of paths) {
		const tool = toolOf(path);
		if (tool) toolByPath.set(path, tool);
		else if (isSharedManifest(path)) toolByPath.set(path, "a linter or a formatter");
	}
	return toolByPath;
}
// src/source/edits/tool-configuration.ts
function isToolConfiguration(path) {
	return toolOf(path) !== void 0 || isSharedManifest(path);
}
function loosens(before, after) {
	return differingKeys(before, after).some((key) => !keepsStrict(key, before.get(key), after.get(key)));
}
async function changeInManifest({ path, before, after }) {
	const emptyFile = path.endsWith(".json") ? "{}" : "";
	const oldText = before ?? emptyFile;
	const oldManifest = await settingsOf(path, oldText);
	const newManifest = await settingsOf(path, after ?? emptyFile);
	if (!oldManifest || !newManifest) return void 0;
	const old = toolSettings(oldManifest);
	const now = toolSettings(newManifest);
	const tools = new Set(differingKeys(old, now).map(toolOfKey));
	if (tools.size === 0) return void 0;
	const undone = after === void 0 ? before : await withOldToolSettings(path, oldText, after);
	return {
		path,
		tool: [...tools].join(", "),
		undone,
		loosens: loosens(old, now)
	};
}
async function hidesMore({ path, before = "", after = "" }, tree) {
	const { default: ignore } = await Promise.resolve().then(() => require("./checkpoint.cjs")).then((n) => require_rolldown_runtime.__toESM(n.require_ignore(), 1));
	const oldList = ignore({ ignorecase: false }).add(before);
	const newList = ignore({ ignorecase: false }).add(after);
	const folder = path.slice(0, -node_path.posix.basename(path).length);
	return [...tree.paths()].filter((file) => file.startsWith(folder)).map((file) => file.slice(folder.length)).filter((file) => ignore.isPathValid(file)).some((file) => newList.ignores(file) && !oldList.ignores(file));
}
async function changeInOwnFile(change, tool, tree) {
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
	const old = await settingsOf(path, before);
	const now = await settingsOf(path, after);
	if (!old || !now) return await isOnlyReformatted(path, before, after) ? void 0 : found;
	if (areSameSettings(path, old, now)) return void 0;
	return {
		...found,
		loosens: loosens(old, now)
	};
}
async function isOnlyReformatted(path, before, after) {
	if (!require_checkpoint.languageOf(path)) return false;
	const { openParser } = await Promise.resolve().then(() => require("./parser.cjs"));
	return require_copied_code.sameButForFormat(await openParser(), path, before, after);
}
function areSameSettings(path, old, now) {
	if (differingKeys(old, now).length > 0) return false;
	if (/\.(jsonc?|toml)$/.test(path)) return true;
	return [...old.keys()].join() === [...now.keys()].join();
}
async function configurationChanges(changes, tree, command = "") {
	const referenced = changes.some(({ path }) => !isToolConfiguration(path) && mayBeReferenced(path)) ? await referencedFiles(tree, command) : void 0;
	const found = [];
	for (const change of changes) {
		const tool = toolOf(change.path) ?? referenced?.get(change.path);
		if (isSharedManifest(change.path)) found.push(await changeInManifest(change));
		else if (tool) found.push(await changeInOwnFile(change, tool, tree));
	}
	return found.filter((change) => change !== void 0);
}
exports.configurationChanges = configurationChanges;
exports.isToolConfiguration = isToolConfiguration;
