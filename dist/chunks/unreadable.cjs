const require_rolldown_runtime = require("./rolldown-runtime.cjs");
const require_checkpoint = require("./checkpoint.cjs");
const require_steps = require("./steps.cjs");
// src/source/rules/hollow-work/cut-off.ts
const OPENING_BRACKET = /^[$#]?[([{]$/;
const CLOSING_BRACKET = /^[)\]}]$/;
const BEFORE$1 = { "a.js": "function main() {\n  send(1, 2);\n}\n" };
const cutOffFilesIn = require_checkpoint.cached((change) => change.sourceTexts.filter((text) => isCutOff(text, change)).map(lastLineOf));
const cutOff = {
	id: "cut-off",
	group: "hollow-work",
	level: "review",
	message: "seems to be cut off: it parsed before, and now it ends in a syntax error",
	advice: "Write the rest of the file.",
	examples: {
		flags: {
			before: BEFORE$1,
			after: { "a.js": "function main() {\n  send(1," }
		},
		allows: {
			before: BEFORE$1,
			after: { "a.js": "function main() {}\n" }
		}
	},
	find: cutOffFilesIn
};
function lastLineOf({ path, after = "" }) {
	const lines = after.trimEnd().split("\n");
	return { place: {
		path,
		line: lines.length,
		text: lines.at(-1)?.trim() ?? ""
	} };
}
function isCutOff({ path, before, after }, { source }) {
	if (!before || !after) return false;
	if (after.trimEnd().endsWith(before.trimEnd().slice(-80))) return false;
	if (path.endsWith(".json")) return jsonEndsEarly(after) && jsonErrorIn(before) === void 0;
	const fileAfter = source.last.find((file) => file.path === path);
	if (!fileAfter || !endsInError(fileAfter.syntax)) return false;
	return source.first().find((file) => file.path === path)?.syntax.errors.length === 0;
}
function endsInError(syntax) {
	const end = syntax.text.trimEnd().length;
	const lastNode = syntax.root.tree.nodes.at(-1);
	if (syntax.is("block", lastNode) && lastNode?.text === "") return true;
	if (syntax.errors.length === 0) return false;
	if (syntax.errors.some(({ text }) => /^("""|'''|`)/.test(text))) return true;
	const tokens = syntax.root.descendants().filter((node) => !node.isNamed && node.end > node.start);
	const count = (bracket) => tokens.filter(({ type }) => bracket.test(type)).length;
	if (count(OPENING_BRACKET) > count(CLOSING_BRACKET)) return true;
	if (CLOSING_BRACKET.test(syntax.text.charAt(end - 1))) return false;
	return syntax.errors.some((error) => error.end >= end);
}
function jsonErrorIn(text) {
	try {
		JSON.parse(text.trim());
		return;
	} catch (error) {
		return require_checkpoint.messageOf(error);
	}
}
function jsonEndsEarly(text) {
	const error = jsonErrorIn(text) ?? "";
	if (error.includes("end of JSON input")) return true;
	return Number(/at position (\d+)/.exec(error)?.[1]) >= text.trim().length;
}
// src/source/rules/hollow-work/unreadable.ts
var unreadable_exports = require_rolldown_runtime.__exportAll({ unreadable: () => unreadable });
const DECIDING_KEYWORD = /^(if|return|case|switch|match|throw|raise)$/;
const LONGEST_TOKEN = 20;
const BEFORE = { "a.py": "x = 0\n" };
const unreadable = {
	id: "unreadable",
	group: "hollow-work",
	level: "review",
	message: "has new lines that could not be read as code",
	advice: "Read them yourself: no rule has seen them.",
	examples: {
		flags: {
			before: BEFORE,
			after: { "a.py": `x = ${"[".repeat(700)}${"]".repeat(700)}\n` }
		},
		allows: {
			before: BEFORE,
			after: { "a.py": "x = 1 ?? 2\n" }
		}
	},
	find(change) {
		const mayBeData = (text) => text.before === void 0 && require_steps.isTooLongAlone(text, change);
		const tooLong = require_steps.unparsedIn(change).filter(({ before = "", after = "" }) => require_steps.hasDoubled(before.length, after.length)).map((text) => ({
			place: require_checkpoint.wholeFile(text.path),
			onlyWarns: mayBeData(text)
		}));
		const cutOffPaths = new Set(cutOffFilesIn(change).map(({ place }) => place.path));
		const files = change.source.last.filter(({ path }) => !cutOffPaths.has(path));
		return [...tooLong, ...files.flatMap((file) => hiddenCodeIn(file, change))];
	}
};
function hiddenCodeIn(file, change) {
	if (file.signs.hasMacros) return [];
	const errors = require_steps.newSyntaxErrorsIn(file, change);
	if (errors.length === 0) return [];
	if (!(change.source.first().find(({ path }) => path === file.path)?.syntax.errors.length === 0)) return [];
	const isAdded = change.source.addedIn(file);
	const hidesCode = ({ children, text }) => {
		if (children.length === 0) return text.length > LONGEST_TOKEN;
		return children.some((child) => DECIDING_KEYWORD.test(child.text) && isAdded(child));
	};
	const error = errors.find(hidesCode);
	return error ? [{ place: require_checkpoint.placeOf(file, error) }] : [];
}
Object.defineProperty(exports, "cutOff", {
	enumerable: true,
	get: function() {
		return cutOff;
	}
});
Object.defineProperty(exports, "unreadable", {
	enumerable: true,
	get: function() {
		return unreadable;
	}
});
Object.defineProperty(exports, "unreadable_exports", {
	enumerable: true,
	get: function() {
		return unreadable_exports;
	}
});
