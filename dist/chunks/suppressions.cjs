Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_code = require("./code.cjs");
const require_likeness = require("./likeness.cjs");
const require_run = require("./run.cjs");
// src/source/edits/suppressions/demands.ts
const LEVELS = [
	"warn",
	"deny",
	"forbid"
];
const LINT_LEVEL = /^#!\[(warn|deny|forbid)\(([^)]{0,10000})\)\].*\r?\n/gm;
const STRICT_MODE = /^(\/\/ ?@ts-check|# ?pyright: ?strict|# ?mypy: ?(strict|disallow|warn|check).*?)[ \t]*\r?$/gm;
function demandsIn(text, isRust) {
	if (!isRust) return [...text.matchAll(STRICT_MODE)].map(([, line = ""]) => [line]);
	return [...text.matchAll(LINT_LEVEL)].flatMap(([, level = "", list = ""]) => {
		return (list.replace(/\/\/.*|reason\s*=.*/g, "").match(/[\w:]+/g) ?? []).map((lint) => LEVELS.slice(0, LEVELS.indexOf(level) + 1).map((each) => `#![${each}(${lint})]`));
	});
}
function droppedDemands(path, before, after) {
	const language = require_run.languageOf(path);
	const isRust = language === "rust";
	const first = isRust || language === "python" || require_code.isScript(language) ? demandsIn(before, isRust) : [];
	const kept = new Set(first.length > 0 ? demandsIn(after, isRust).flat() : []);
	const dropped = first.flatMap((lines) => lines.slice(-1)).filter((line) => !kept.has(line));
	const last = isRust ? [...after.matchAll(LINT_LEVEL)].at(-1) : /^#!.*\n/.exec(after);
	const at = last ? last.index + last[0].length : Number(after.startsWith("﻿"));
	return {
		dropped,
		restored: after.slice(0, at) + dropped.map((line) => `${line}\n`).join("") + after.slice(at)
	};
}
// src/source/edits/suppressions/forms.ts
const STARTS = [
	/@ts-(ignore|expect-error|nocheck)/,
	/(es|ox|style)lint-disable(-next-line|-line)?|eslint(?=\s+[\w@/"'-]+\s*:)|globals?(?= [\w$, :]+\*\/)/,
	/biome-ignore(-all|-start)?|prettier-ignore(-start)?|deno-(lint|fmt)-ignore(-file)?/,
	/((ruff|flake8)\s?:\s*)?noqa|ruff:\s*(disable|ignore|file-ignore)|nosec/,
	/pylint\s?:\s*(disable(-next|-all)?|skip-file)|(type|pyright|ty|pyrefly):\s*ignore|(mypy|pyright):/,
	/(fmt|yapf|isort):\s*(off|skip(_file)?|disable)|nolint|lint:(file-)?ignore|revive:disable(-next-line|-line)?/,
	/(rubocop|standard)\s?:\s*(disable|todo)|:nocov:/,
	/(istanbul|[cv]8|node:coverage) (ignore (next|if|else|file|start)|disable)|pragma:?\s*no\s?(cover|branch)/,
	/@(phpstan-ignore(-next-line|-line)?|psalm-suppress|codeCoverageIgnore(Start)?)|phpcs:(ignore(File)?|disable)/,
	/NOPMD|CHECKSTYLE:\s?OFF|spotless:off|ktlint-disable/
];
const ENDS = /(es|ox|style)lint-enable|(biome|prettier)-ignore-end|(pylint|ruff|rubocop|standard|revive|phpcs)\s?:\s*enable|(fmt|isort|spotless):\s*on|([cv]8) ignore (stop|end)|node:coverage enable/;
const FORMS = [ENDS, ...STARTS].map((form) => form.source).join("|");
const IN_COMMENT = new RegExp(`^(?:[\\s/*#<!-]*|#.*(?=pylint:)|[^]*\\n[ \\t*]*(?=@ts-))(${FORMS})(?:(?<=@ts-[\\w-]+)|(?![\\w-]))`, "i");
const ANYWHERE = new RegExp(`${FORMS}|#!?\\s*\\[|@(file:)?Suppress|#pragma`, "i");
function rulesIn(form, rest) {
	if (/^@ts-|prettier|cov|^(istanbul|[cv]8|pragma)/i.test(form)) return rest.match(/^ \d+/) ?? [];
	if (/noqa$/i.test(form)) return rest.match(/^:[\s,A-Z\d]+/)?.[0].match(/[A-Z]+\d+/g) ?? [];
	if (/:\s*ignore$/.test(form) && !form.includes("lint")) return rest.match(/^\s?\[[^\]]*/)?.[0].match(/[\w-]+/g) ?? [];
	const rules = (rest.split(form.startsWith("biome") ? ":" : /\s--|\s\/\/|\*\/|-->/, 1)[0] ?? "").match(/[\w@][\w@/.-]*/g) ?? [];
	return rules.includes("all") ? [] : rules;
}
function inComment(comment) {
	const parts = comment.text.startsWith("#") ? comment.text.split(/(?=#)/) : [comment.text];
	const found = [];
	let start = comment.start;
	for (const part of parts) {
		const [opening, form] = IN_COMMENT.exec(part) ?? [];
		const text = part.trim();
		if (opening && form) {
			const from = start + part.indexOf(text);
			const rules = rulesIn(form, part.slice(opening.length));
			const name = form.toLowerCase().replace(/\s/g, "");
			found.push({
				start: from,
				end: from + text.length,
				line: comment.line,
				text,
				form: name,
				rules,
				endsRange: ENDS.test(form)
			});
		}
		start += part.length;
	}
	return found;
}
function attributeEnd(code, at) {
	if (require_code.textAt(code, at) === "@") {
		const name = require_code.textAt(code, at + 1) === "file" ? at + 3 : at + 1;
		return /^Suppress(Warnings|FBWarnings|Lint)?$/.test(require_code.textAt(code, name)) ? require_code.indexAfter(code, name + 1) : void 0;
	}
	if (require_code.textAt(code, at) !== "#") return void 0;
	if (code.language === "csharp" && require_code.textAt(code, at + 3) === "disable") {
		let end = at;
		while (code.tokens[end]?.line === code.tokens[at]?.line) end += 1;
		return end;
	}
	const opener = require_code.textAt(code, at + 1) === "!" ? at + 2 : at + 1;
	if (code.language !== "rust" || require_code.textAt(code, opener) !== "[") return void 0;
	const words = code.tokens.slice(opener, require_code.indexAfter(code, opener)).filter((token) => token.kind !== "string");
	return /^\[(cfg_attr\(.*,)?((allow|expect)\(|rustfmt(::|_)skip|coverage\(off)|^\[cfg\(not\((clippy|tarpaulin)/.test(words.map((token) => token.text).join("")) ? require_code.indexAfter(code, opener) : void 0;
}
function inAttributes(code) {
	return code.tokens.flatMap(({ start, line }, at) => {
		const next = attributeEnd(code, at);
		const last = next && code.tokens[next - 1];
		if (!last) return [];
		const text = code.text.slice(start, require_code.endOf(last));
		const [form = ""] = /^[^(]*/.exec(text) ?? [];
		const rules = text.slice(form.length).replace(/reason\s*=\s*".*"/s, "").match(/[\w:.-]+/g) ?? [];
		return [{
			start,
			end: require_code.endOf(last),
			line,
			text,
			form,
			rules,
			endsRange: false
		}];
	});
}
const COMMENTS = [
	[/\.(mdx?|html)$/, /^[ \t]*<!--.{0,500}?-->/gm],
	[/\.(ya?ml|toml|graphql|py[iw]?|rb|rake|gemspec)$|(^|\/)(Gem|Rake)file$/, /(?<!\S)#[^\r\n]*/g],
	[/\.(vue|svelte|astro|s?css|less|json[c5]|[cm]?[jt]sx?|go)$/, /(?<![^\s{])(\/\/[^\r\n]*|\/\*.{0,500}?\*\/|<!--.{0,500}?-->)/g]
];
function commentsByPattern(path, text) {
	const pattern = COMMENTS.find(([name]) => name.test(path))?.[1];
	let [line, counted] = [1, 0];
	return [...pattern ? text.matchAll(pattern) : []].map((match) => {
		line += text.slice(counted, match.index).split("\n").length - 1;
		counted = match.index;
		return {
			text: match[0],
			start: match.index,
			line
		};
	});
}
function suppressionsIn(path, text) {
	if (!ANYWHERE.test(text)) return [];
	const code = require_code.codeOf(path, text);
	return [...(code?.comments ?? commentsByPattern(path, text)).flatMap(inComment), ...code ? inAttributes(code) : []].sort((a, b) => a.start - b.start);
}
// src/source/edits/suppressions.ts
const WHOLE_FILE = /nocheck|^eslint$|^global|-all$|file|^(ruff|flake8):noqa|^(mypy|pyright):$|^#!/;
const RANGE = /(disable|todo|off|start|:nocov:)$/;
const REACH = 20;
function placedIn(path, text = "") {
	const found = suppressionsIn(path, text);
	if (found.length === 0) return [];
	const blanks = found.map(({ start, end, text }) => ({
		start,
		end,
		text: text.replace(/[^\n]/g, "")
	}));
	const lines = require_code.edited(text, blanks).split("\n");
	return found.map((each) => {
		const line = (WHOLE_FILE.test(each.form) ? [] : lines.slice(each.line - 1, each.line + REACH)).find((line) => /\w/.test(line) && !/^\s*(\/[/*]|\*|#|@\w)/.test(line));
		const boundsRange = each.endsRange || RANGE.test(each.form) && lines[each.line - 1]?.trim() === "";
		return {
			...each,
			path,
			covers: line?.match(/[\p{L}\d_]+/gu) ?? [],
			boundsRange
		};
	});
}
const isWithin = (now, old) => now.form === old.form && (old.rules.length === 0 || now.rules.length > 0 && now.rules.every((rule) => old.rules.includes(rule)));
const isSameButStricter = (now, old) => old.form === "@ts-ignore" && now.form === "@ts-expect-error";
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
		const joins = !old && next?.text === "" && /^[ \t]*$/.test(text.slice(each.end, next.start));
		const last = joins ? added.findLast((other) => other.start < next.end) : void 0;
		if (joins) edits.pop();
		edits.push(old ? {
			...each,
			text: old.text
		} : removal(text, {
			...each,
			end: last?.end ?? each.end
		}));
	}
	return require_code.edited(text, edits);
}
function sameness(now, old) {
	if (now.form !== old.form && !isSameButStricter(now, old)) return 0;
	const alike = require_likeness.likeness(now.covers, old.covers);
	return now.boundsRange && old.boundsRange ? .5 + (alike + require_likeness.likeness(now.rules, old.rules)) / 4 : alike;
}
function unmatched(changes) {
	const stays = new Set(changes.flatMap(({ path, before, after }) => before !== void 0 && after !== void 0 ? path : []));
	const keyOf = ({ path, form, rules, covers }) => [
		WHOLE_FILE.test(form) && stays.has(path) ? path : "",
		form,
		rules.toSorted(),
		covers
	].join("\n");
	const all = changes.flatMap(({ path, after }) => placedIn(path, after));
	const olds = require_likeness.groupedBy(all.length > 0 ? changes.flatMap(({ path, before }) => placedIn(path, before)) : [], keyOf);
	const news = all.filter((each) => !olds.get(keyOf(each))?.pop());
	const pathOf = (each) => each.path;
	return {
		news: require_likeness.groupedBy(news, pathOf),
		olds: require_likeness.groupedBy([...olds.values()].flat(), pathOf)
	};
}
function addedSuppressions(changes) {
	const { news, olds } = unmatched(changes);
	const inRemovedFiles = changes.flatMap(({ path, after }) => after === void 0 && olds.get(path) || []);
	return changes.flatMap(({ path, before, after }) => {
		if (after === void 0) return [];
		const own = news.get(path) ?? [];
		const earlier = new Map(require_likeness.bestPairs(own, before === void 0 ? inRemovedFiles : olds.get(path) ?? [], sameness));
		const fresh = own.filter((each) => {
			const old = earlier.get(each);
			return !old || !(isWithin(each, old) || isSameButStricter(each, old));
		});
		const added = fresh.filter((each) => !each.endsRange).map(({ line, text }) => ({
			line,
			text
		}));
		const { dropped, restored } = droppedDemands(path, before ?? "", added.length > 0 ? without(after, fresh, earlier) : after);
		const lines = [...added, ...dropped.map((demand) => ({
			line: 1,
			text: `${demand} was removed`
		}))];
		return lines.length > 0 ? [{
			path,
			lines,
			without: restored
		}] : [];
	});
}
exports.addedSuppressions = addedSuppressions;
