Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_run = require("./run.cjs");
const require_checkpoint = require("./checkpoint.cjs");
const require_node = require("./node.cjs");
// src/source/edits/suppression-forms.ts
const USUAL_FORM = /@?[a-z][\w-]*(?:-|\s?:\s*)(?:(?:file-)?ignore|disable|enable|suppress|skip|off|on)(?:[-_](?:next|line|file|all|start|end|errors))*/;
const FORMS = [...require_checkpoint.all(({ tools }) => tools?.comments), USUAL_FORM].map(({ source }) => source).join("|");
const ENDS = /(enable|[: ]on|end|stop)$/i;
const IN_COMMENT = new RegExp(`^(?:[\\s/*#<!-]*|#.*(?=pylint:)|[^]*\\n[ \\t*]*(?=@ts-))(${FORMS})(?![\\w-])`, "i");
const TOOLS = new RegExp(`lint|^@|^(fmt|type|yapf|deno|spotless|${require_checkpoint.all(({ tools }) => tools?.names).join("|")})`, "i");
const hasHashComments = require_checkpoint.searcher(({ tools }) => tools?.unparsed?.hashComments);
const hasSlashComments = require_checkpoint.searcher(({ tools }) => tools?.unparsed?.slashComments);
function rulesIn(form, rest) {
	if (/^@ts-|prettier|cov|^(istanbul|[cv]8|pragma)/i.test(form)) return rest.match(/^ \d+/) ?? [];
	if (/noqa$/i.test(form)) return rest.match(/^:[\s,A-Z\d]+/)?.[0].match(/[A-Z]+\d+/g) ?? [];
	if (/:\s*ignore$/.test(form) && !form.includes("lint")) return rest.match(/^\s?\[[^\]]*/)?.[0].match(/[\w-]+/g) ?? [];
	const rules = (rest.split(form.startsWith("biome") ? ":" : /\s--|\s\/\/|\*\/|-->/, 1)[0] ?? "").match(/[\w@][\w@/.-]*/g) ?? [];
	return rules.includes("all") ? [] : rules;
}
function inComment(comment) {
	const { line } = comment;
	return [...comment.text.matchAll(comment.text.startsWith("#") ? /#[^#]*/g : /.+/gs)].flatMap(({ 0: part, index }) => {
		const [opening = "", form = ""] = IN_COMMENT.exec(part) ?? [];
		if (!form || USUAL_FORM.exec(form.toLowerCase())?.[0] === form.toLowerCase() && !TOOLS.test(form)) return [];
		const [start, text] = [comment.start + index, part.trimEnd()];
		const rules = rulesIn(form, part.slice(opening.length));
		const plain = form.toLowerCase().replace(/\s/g, "");
		return {
			line,
			start,
			end: start + text.length,
			text,
			form: plain,
			rules,
			endsRange: ENDS.test(form)
		};
	});
}
function inCode(syntax) {
	return syntax.match(syntax.language.edits.suppressions ?? []).map(({ node, value }) => {
		const { start, line } = node;
		const text = node.text.trimEnd();
		const form = value ? "cast" : /^[^(]*/.exec(text)?.[0] ?? "";
		const rules = (value ? "" : text.slice(form.length).replace(/reason\s*=\s*".*"/s, "")).match(/[\w:.-]+/g) ?? [];
		return {
			start,
			end: start + text.length,
			line,
			text,
			form,
			rules,
			endsRange: false,
			value: value?.text
		};
	});
}
function commentsByPattern(path, text) {
	const markup = /\.(mdx?|html)$/.test(path) ? /(?<=^[ \t]*)<!--.{0,500}?-->/gm : void 0;
	const slashes = hasSlashComments(path) ? /(?<![^\s{])(\/\/[^\r\n]*|\/\*.{0,500}?\*\/|<!--.{0,500}?-->)/g : void 0;
	const pattern = hasHashComments(path) ? /(?<!\S)#[^\r\n]*/g : slashes ?? markup;
	if (!pattern) return [];
	const tree = new require_node.Tree(text);
	return [...text.matchAll(pattern)].map(({ 0: text, index: start }) => ({
		text,
		start,
		line: tree.lineAt(start)
	}));
}
function suppressionsIn(parser, path, text) {
	const syntax = parser?.read(path, text);
	return [...(syntax?.root.tree.nodes.filter(({ isComment }) => isComment) ?? commentsByPattern(path, text)).flatMap(inComment), ...syntax ? inCode(syntax) : []].sort((one, other) => one.start - other.start);
}
// src/source/edits/suppressed-ranges.ts
const RANGE = /(disable|todo|off|start|:nocov:)$/;
const MAY_END_RANGE = /[-:_ ](enable|on|end|stop)\b/i;
function stretchedRanges(parser, path, before, after) {
	const result = {
		lines: [],
		restored: after
	};
	if (!MAY_END_RANGE.test(before)) return result;
	for (const bounds of boundsAmong(suppressionsIn(parser, path, before), suppressionsIn(parser, path, after))) {
		const { lines, restored } = stretchedBetween(bounds, before, result.restored);
		result.lines.push(...lines);
		result.restored = restored;
	}
	return result;
}
function boundsAmong(olds, news) {
	const byStart = new Map();
	for (const start of olds) {
		if (!RANGE.test(start.form) || byStart.has(start.text)) continue;
		const end = olds.find((other) => other.line > start.line && ends(other, start));
		if (!end) continue;
		const allEnds = [...olds, ...news].filter((other) => ends(other, start)).map(({ text }) => text);
		byStart.set(start.text, {
			start: start.text,
			end: end.text,
			allEnds: new Set(allEnds)
		});
	}
	return [...byStart.values()];
}
function ends(end, start) {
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
	const wasTakenIn = ({ text, place }) => {
		const code = text.trim();
		if (place !== "inside") return false;
		if (oldInside.has(code)) return false;
		return (oldOutside.get(code) ?? 0) > (newOutside.get(code) ?? 0);
	};
	const lines = [];
	return {
		lines,
		restored: newLines.map((line, at) => {
			if (!wasTakenIn(line)) return line.text;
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
// src/source/edits/suppressions.ts
const WHOLE_FILE = /nocheck|^eslint$|^global|-all$|file|^(ruff|flake8):noqa|^(mypy|pyright):$|^#!/;
const REACH = 20;
const wordsOf = (line = "") => line.match(/[\p{L}\d_]+/gu) ?? [];
function placedIn(parser, path, text = "", other = "") {
	const found = suppressionsIn(parser, path, text);
	if (found.length === 0) return [];
	const blanks = found.map(({ start, end, text, value = "" }) => ({
		start,
		end,
		text: value.replaceAll("\n", " ") + text.replace(/[^\n]/g, "")
	}));
	const lines = require_run.spliced(text, blanks).split("\n");
	return found.map((each) => {
		const line = (WHOLE_FILE.test(each.form) ? [] : lines.slice(each.line - 1, each.line + REACH)).find((line) => /\w/.test(line) && !/^\s*(\/[/*]|\*|#|@\w)/.test(line));
		const boundsRange = each.endsRange || RANGE.test(each.form) && lines[each.line - 1]?.trim() === "";
		return {
			...each,
			path,
			covers: wordsOf(line),
			mayBeEdited: boundsRange || !other.includes(line?.trim() ?? "")
		};
	});
}
const formOf = ({ form }) => form.replace("@ts-expect-error", "@ts-ignore");
const isWithin = (now, old) => old.rules.length === 0 || now.rules.length > 0 && now.rules.every((rule) => old.rules.includes(rule));
function removal(text, { start, end }) {
	const lineStart = text.lastIndexOf("\n", start - 1) + 1;
	const before = text.slice(lineStart, start);
	const rest = /[ \t]*(\r?\n|$)?/y;
	rest.lastIndex = end;
	const [after = "", lineEnd] = rest.exec(text) ?? [];
	if (lineEnd === void 0) return {
		start,
		end: end + after.length,
		text: ""
	};
	if (before.trim() === "") return {
		start: lineStart + Number(before.startsWith("﻿")),
		end: end + after.length,
		text: ""
	};
	return {
		start: lineStart + before.trimEnd().length,
		end,
		text: ""
	};
}
function without(text, added, widened) {
	const edits = [];
	for (const each of added.toReversed()) {
		const old = widened.get(each);
		const next = edits.at(-1);
		const joins = !old && !each.value && next?.text === "" && /^[ \t]*$/.test(text.slice(each.end, next.start));
		const last = joins ? added.findLast((other) => other.start < next.end) : void 0;
		if (joins) edits.pop();
		const instead = each.value ?? old?.text;
		edits.push(instead ? {
			...each,
			text: instead
		} : removal(text, {
			...each,
			end: last?.end ?? each.end
		}));
	}
	return require_run.spliced(text, edits);
}
function addedSuppressions(changes, parser) {
	const news = changes.flatMap(({ path, before, after }) => placedIn(parser, path, after, before));
	const olds = changes.flatMap(({ path, before, after }) => news.length ? placedIn(parser, path, before, after) : []);
	const stays = new Set(changes.flatMap(({ path, before, after }) => before && after ? path : []));
	const inFile = (each) => `${stays.has(each.path) && each.path} ${formOf(each)}`;
	const same = require_run.pairUp(olds, news, [(each) => `${WHOLE_FILE.test(each.form) ? inFile(each) : each.form} ${each.rules.toSorted()} ${each.covers}`, (each) => `${inFile(each)} ${each.covers}`]);
	const [lost, gained] = [same.lost, same.gained].map((some) => some.filter(({ mayBeEdited }) => mayBeEdited));
	const edited = require_run.pairUp(lost ?? [], gained ?? [], [
		(each) => `${inFile(each)} ${each.covers.slice(0, 2)}`,
		(each) => `${inFile(each)} ${each.covers.slice(-2)}`,
		(each) => `${inFile(each)} ${RANGE.test(each.form) || each.endsRange ? each.rules : each.line}`
	]);
	const earlier = new Map([...same.pairs, ...edited.pairs].map(([old, now]) => [now, old]));
	const fresh = news.filter((each) => !earlier.has(each) || !isWithin(each, earlier.get(each)));
	return changes.flatMap(({ path, before = "", after }) => {
		if (after === void 0) return [];
		const own = fresh.filter((each) => each.path === path);
		const added = own.filter((each) => !each.endsRange).map(({ line, text }) => ({
			line,
			text
		}));
		const stretched = stretchedRanges(parser, path, before, added.length ? without(after, own, earlier) : after);
		const { dropped, restored } = droppedDemands(path, before, stretched.restored);
		const lines = [
			...added,
			...stretched.lines,
			...dropped.map((demand) => ({
				line: 1,
				text: `${demand} was removed`
			}))
		];
		return lines.length > 0 ? [{
			path,
			lines,
			without: restored
		}] : [];
	});
}
function droppedDemands(path, before, after) {
	const { demandsIn, demandsAfter = /^#!.*\n/g } = require_checkpoint.languageOf(path)?.edits ?? {};
	const kept = new Set(demandsIn?.(after).flat());
	const dropped = (demandsIn?.(before) ?? []).flatMap((lines) => lines.slice(-1)).filter((line) => !kept.has(line));
	const last = [...after.matchAll(demandsAfter)].at(-1);
	const at = last ? last.index + last[0].length : 0;
	return {
		dropped,
		restored: after.slice(0, at) + dropped.map((line) => `${line}\n`).join("") + after.slice(at)
	};
}
exports.addedSuppressions = addedSuppressions;
