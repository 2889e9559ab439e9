Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_checkpoint = require("./checkpoint.cjs");
const require_margin = require("./margin.cjs");
const require_node = require("./node.cjs");
// src/source/edits/suppression-forms.ts
const USUAL_FORM = /@?[a-z][\w-]*(?:-|\s?:\s*)(?:(?:file-)?ignore|disable|enable|suppress|skip|off|on)(?:[-_](?:next|line|file|all|start|end|errors))*/;
const FORMS = [...require_checkpoint.all(({ tools }) => tools?.comments), USUAL_FORM].map(({ source }) => source).join("|");
const ENDS_RANGE = /(enable|[: ]on|end|stop)$/i;
const IN_COMMENT = new RegExp(`^(?:[\\s/*#<!-]*|#.*(?=pylint:)|[^]*\\n[ \\t*]*(?=@ts-))(${FORMS})(?![\\w-])`, "i");
const TOOL_NAMES = require_checkpoint.all(({ tools }) => tools?.names).join("|");
const NAMES_A_TOOL = new RegExp(`lint|^@|^(fmt|type|yapf|deno|spotless|${TOOL_NAMES})`, "i");
const FORM_WITHOUT_RULES = /^@ts-|prettier|cov|^(istanbul|[cv]8|pragma)/i;
const END_OF_RULES = /\s--|\s\/\/|\*\/|-->/;
const HASH_COMMENTS = /(?<!\S)#[^\r\n]*/g;
const SLASH_OR_HTML_COMMENTS = /(?<![^\s{])(\/\/[^\r\n]*|\/\*.{0,500}?\*\/|<!--.{0,500}?-->)/g;
const HTML_COMMENTS_AT_LINE_START = /(?<=^[ \t]*)<!--.{0,500}?-->/gm;
const hasHashComments = require_checkpoint.searcher(({ tools }) => tools?.unparsed?.hashComments);
const hasSlashComments = require_checkpoint.searcher(({ tools }) => tools?.unparsed?.slashComments);
function rulesIn(form, rest) {
	if (FORM_WITHOUT_RULES.test(form)) return rest.match(/^ \d+/) ?? [];
	if (/noqa$/i.test(form)) return (/^:[\s,A-Z\d]+/.exec(rest)?.[0] ?? "").match(/[A-Z]+\d+/g) ?? [];
	if (/:\s*ignore$/.test(form) && !form.includes("lint")) return (/^\s?\[[^\]]*/.exec(rest)?.[0] ?? "").match(/[\w-]+/g) ?? [];
	const endOfRules = form.startsWith("biome") ? ":" : END_OF_RULES;
	const [list = ""] = rest.split(endOfRules, 1);
	const rules = list.match(/[\w@][\w@/.-]*/g) ?? [];
	return rules.includes("all") ? [] : rules;
}
function isProse(form) {
	const lowerCase = form.toLowerCase();
	return USUAL_FORM.exec(lowerCase)?.[0] === lowerCase && !NAMES_A_TOOL.test(form);
}
function suppressionsInComment(comment) {
	const partPattern = comment.text.startsWith("#") ? /#[^#]*/g : /.+/gs;
	const found = [];
	for (const match of comment.text.matchAll(partPattern)) {
		const [part] = match;
		const [opening = "", form] = IN_COMMENT.exec(part) ?? [];
		if (!form) continue;
		if (isProse(form)) continue;
		const start = comment.start + match.index;
		const text = part.trimEnd();
		found.push({
			line: comment.line,
			start,
			end: start + text.length,
			text,
			form: form.toLowerCase().replace(/\s/g, ""),
			rules: rulesIn(form, part.slice(opening.length)),
			endsRange: ENDS_RANGE.test(form)
		});
	}
	return found;
}
function suppressionsInCode(syntax) {
	return syntax.find("suppression").map(({ node, value }) => {
		const { start, line } = node;
		const text = node.text.trimEnd();
		const common = {
			start,
			end: start + text.length,
			line,
			text,
			endsRange: false
		};
		if (value) return {
			...common,
			form: "cast",
			rules: [],
			value: value.text
		};
		const [form = ""] = text.split("(", 1);
		const list = text.slice(form.length).replace(/reason\s*=\s*".*"/s, "");
		return {
			...common,
			form,
			rules: list.match(/[\w:.-]+/g) ?? []
		};
	});
}
function commentPatternFor(path) {
	if (hasHashComments(path)) return HASH_COMMENTS;
	if (hasSlashComments(path)) return SLASH_OR_HTML_COMMENTS;
	if (/\.(mdx?|html)$/.test(path)) return HTML_COMMENTS_AT_LINE_START;
}
function commentsByPattern(path, text) {
	const pattern = commentPatternFor(path);
	if (!pattern) return [];
	const tree = new require_node.Tree(text);
	return [...text.matchAll(pattern)].map((match) => ({
		text: match[0],
		start: match.index,
		line: tree.lineAt(match.index)
	}));
}
function suppressionsIn(parser, path, text) {
	const syntax = parser?.read(path, text);
	if (!syntax) return commentsByPattern(path, text).flatMap(suppressionsInComment);
	return [...syntax.root.tree.nodes.filter(({ isComment }) => isComment).flatMap(suppressionsInComment), ...suppressionsInCode(syntax)].sort((one, other) => one.start - other.start);
}
// src/source/edits/suppressed-ranges.ts
const STARTS_RANGE = /(disable|todo|off|start|:nocov:)$/;
const MAY_END_RANGE = /[-:_ ](enable|on|end|stop)\b/i;
function stretchedRanges(parser, path, before, after) {
	const result = {
		lines: [],
		restored: after
	};
	if (!MAY_END_RANGE.test(before)) return result;
	const olds = suppressionsIn(parser, path, before);
	const news = suppressionsIn(parser, path, after);
	for (const bounds of boundsAmong(olds, news)) {
		const { lines, restored } = stretchedBetween(bounds, before, result.restored);
		result.lines.push(...lines);
		result.restored = restored;
	}
	return result;
}
function boundsAmong(olds, news) {
	const byStart = new Map();
	for (const start of olds) {
		if (!STARTS_RANGE.test(start.form)) continue;
		if (byStart.has(start.text)) continue;
		const end = olds.find((other) => other.line > start.line && endsRangeOf(other, start));
		if (!end) continue;
		const allEnds = [...olds, ...news].filter((other) => endsRangeOf(other, start)).map(({ text }) => text);
		byStart.set(start.text, {
			start: start.text,
			end: end.text,
			allEnds: new Set(allEnds)
		});
	}
	return [...byStart.values()];
}
function endsRangeOf(end, start) {
	const toolOf = ({ form }) => /\w+/.exec(form)?.[0];
	if (!end.endsRange) return false;
	if (toolOf(end) !== toolOf(start)) return false;
	return end.rules.length === 0 || end.rules.some((rule) => start.rules.includes(rule));
}
function stretchedBetween(bounds, before, after) {
	const oldLines = linesOf(before, bounds);
	const newLines = linesOf(after, bounds);
	const oldInside = countsOf(oldLines, "inside");
	const oldOutside = countsOf(oldLines, "outside");
	const newOutside = countsOf(newLines, "outside");
	const isNewlyCovered = ({ text, place }) => {
		const code = text.trim();
		if (place !== "inside") return false;
		if (oldInside.has(code)) return false;
		return (oldOutside.get(code) ?? 0) > (newOutside.get(code) ?? 0);
	};
	const lines = [];
	return {
		lines,
		restored: newLines.map((line, at) => {
			if (!isNewlyCovered(line)) return line.text;
			lines.push({
				line: at + 1,
				text: `${bounds.start} now covers this line`
			});
			const indent = /^[ \t]*/.exec(line.text)?.[0] ?? "";
			const lineEnd = line.text.endsWith("\r") ? "\r" : "";
			return [
				indent + bounds.end + lineEnd,
				line.text,
				indent + bounds.start + lineEnd
			].join("\n");
		}).join("\n")
	};
}
function linesOf(text, { start, allEnds }) {
	let place = "outside";
	return text.split("\n").map((line) => {
		const code = line.trim();
		if (code !== start && !allEnds.has(code)) return {
			text: line,
			place
		};
		place = code === start ? "inside" : "outside";
		return {
			text: line,
			place: "bound"
		};
	});
}
function countsOf(lines, place) {
	const counts = new Map();
	for (const line of lines) {
		const code = line.text.trim();
		if (line.place === place && /\w/.test(code)) counts.set(code, (counts.get(code) ?? 0) + 1);
	}
	return counts;
}
// src/source/edits/suppression-pairs.ts
const WHOLE_FILE = /nocheck|^eslint$|^global|-all$|file|^(ruff|flake8):noqa|^(mypy|pyright):$|^#!/;
const MAX_LINES_TO_COVERED_CODE = 20;
const COMMENT_OR_ANNOTATION = /^\s*(\/[/*]|\*|#|@\w)/;
function pairSuppressions(changes, parser) {
	const current = changes.flatMap(({ path, before, after }) => placedIn(parser, path, after, before));
	if (current.length === 0) return {
		current,
		oldVersions: new Map()
	};
	const previous = changes.flatMap(({ path, before, after }) => placedIn(parser, path, before, after));
	const editedPaths = new Set(changes.filter(({ before, after }) => before && after).map(({ path }) => path));
	function fileAndForm({ path, form }) {
		return `${editedPaths.has(path) ? path : ""} ${form.replace("@ts-expect-error", "@ts-ignore")}`;
	}
	function keyAcrossFiles(suppression) {
		const { form, rules, covers } = suppression;
		return `${WHOLE_FILE.test(form) ? fileAndForm(suppression) : form} ${rules.toSorted()} ${covers}`;
	}
	const onSameCode = require_checkpoint.pairUp(previous, current, [keyAcrossFiles, (each) => `${fileAndForm(each)} ${each.covers}`]);
	const lost = onSameCode.lost.filter(({ mayBeEdited }) => mayBeEdited);
	const gained = onSameCode.gained.filter(({ mayBeEdited }) => mayBeEdited);
	const onEditedCode = require_checkpoint.pairUp(lost, gained, [
		(each) => `${fileAndForm(each)} ${each.covers.slice(0, 2)}`,
		(each) => `${fileAndForm(each)} ${each.covers.slice(-2)}`,
		(each) => `${fileAndForm(each)} ${hasRangeForm(each) ? each.rules : each.line}`
	]);
	const pairs = [...onSameCode.pairs, ...onEditedCode.pairs];
	return {
		current,
		oldVersions: new Map(pairs.map(([old, now]) => [now, old]))
	};
}
function hasRangeForm({ form, endsRange }) {
	return endsRange || STARTS_RANGE.test(form);
}
function placedIn(parser, path, text = "", otherText = "") {
	const suppressions = suppressionsIn(parser, path, text);
	if (suppressions.length === 0) return [];
	const lines = linesWithout(text, suppressions);
	return suppressions.map((suppression) => {
		const coveredLine = coveredLineOf(suppression, lines);
		const boundsRange = lines[suppression.line - 1]?.trim() === "" && STARTS_RANGE.test(suppression.form) || suppression.endsRange;
		return {
			...suppression,
			path,
			covers: coveredLine.match(/[\p{L}\d_]+/gu) ?? [],
			mayBeEdited: boundsRange || !otherText.includes(coveredLine.trim())
		};
	});
}
function linesWithout(text, suppressions) {
	const splices = suppressions.map((suppression) => {
		const { start, end, value = "" } = suppression;
		const lineBreaks = suppression.text.replace(/[^\n]/g, "");
		return {
			start,
			end,
			text: value.replaceAll("\n", " ") + lineBreaks
		};
	});
	return require_margin.spliced(text, splices).split("\n");
}
function coveredLineOf({ form, line }, lines) {
	if (WHOLE_FILE.test(form)) return "";
	return lines.slice(line - 1, line + MAX_LINES_TO_COVERED_CODE).find(isCodeLine) ?? "";
}
function isCodeLine(line) {
	return /\w/.test(line) && !COMMENT_OR_ANNOTATION.test(line);
}
// src/source/edits/suppressions.ts
const SHEBANG = /^#!.*\n/g;
function addedSuppressions(changes, parser) {
	const { current, oldVersions } = pairSuppressions(changes, parser);
	const added = current.filter((suppression) => turnsOffMore(suppression, oldVersions.get(suppression)));
	const results = [];
	for (const { path, before = "", after } of changes) {
		if (after === void 0) continue;
		const inFile = added.filter((suppression) => suppression.path === path);
		const reported = inFile.filter(({ endsRange }) => !endsRange);
		const stretched = stretchedRanges(parser, path, before, reported.length > 0 ? withoutSuppressions(after, inFile, oldVersions) : after);
		const { dropped, restored } = droppedDemands(path, before, stretched.restored);
		const lines = [
			...reported.map(({ line, text }) => ({
				line,
				text
			})),
			...stretched.lines,
			...dropped.map((demand) => ({
				line: 1,
				text: `${demand} was removed`
			}))
		];
		if (lines.length > 0) results.push({
			path,
			lines,
			without: restored
		});
	}
	return results;
}
function turnsOffMore(now, old) {
	if (!old) return true;
	if (old.rules.length === 0) return false;
	if (now.rules.length === 0) return true;
	return now.rules.some((rule) => !old.rules.includes(rule));
}
function withoutSuppressions(text, added, oldVersions) {
	const edits = [];
	for (const suppression of added.toReversed()) {
		const { start, value } = suppression;
		const replacement = value ?? oldVersions.get(suppression)?.text;
		if (replacement) {
			edits.push({
				start,
				end: suppression.end,
				text: replacement
			});
			continue;
		}
		let { end } = suppression;
		const nextEdit = edits.at(-1);
		if (nextEdit && isRemovalRightAfter(text, end, nextEdit)) {
			edits.pop();
			end = added.findLast((other) => other.start < nextEdit.end)?.end ?? end;
		}
		edits.push(removal(text, start, end));
	}
	return require_margin.spliced(text, edits);
}
function isRemovalRightAfter(text, offset, edit) {
	if (edit.text !== "") return false;
	return /^[ \t]*$/.test(text.slice(offset, edit.start));
}
function removal(text, start, end) {
	const spacesAndLineEnd = /[ \t]*(\r?\n|$)?/y;
	spacesAndLineEnd.lastIndex = end;
	const [trailing = "", lineEnd] = spacesAndLineEnd.exec(text) ?? [];
	if (!(lineEnd !== void 0)) return {
		start,
		end: end + trailing.length,
		text: ""
	};
	const lineStart = text.lastIndexOf("\n", start - 1) + 1;
	const leading = text.slice(lineStart, start);
	if (!(leading.trim() === "")) return {
		start: lineStart + leading.trimEnd().length,
		end,
		text: ""
	};
	return {
		start: lineStart + (leading.startsWith("﻿") ? 1 : 0),
		end: end + trailing.length,
		text: ""
	};
}
function droppedDemands(path, before, after) {
	const { demandsIn, demandsAfter = SHEBANG } = require_checkpoint.languageOf(path)?.edits ?? {};
	if (!demandsIn) return {
		dropped: [],
		restored: after
	};
	const kept = new Set(demandsIn(after).flat());
	const dropped = demandsIn(before).flatMap((levels) => levels.slice(-1)).filter((line) => !kept.has(line));
	const lineToFollow = [...after.matchAll(demandsAfter)].at(-1);
	const offset = lineToFollow ? lineToFollow.index + lineToFollow[0].length : 0;
	const text = dropped.map((line) => `${line}\n`).join("");
	return {
		dropped,
		restored: require_margin.spliced(after, [{
			start: offset,
			end: offset,
			text
		}])
	};
}
exports.addedSuppressions = addedSuppressions;
