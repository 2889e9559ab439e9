const require_swap = require("./swap.cjs");
const require_code = require("./code.cjs");
const require_store = require("./store.cjs");
const require_imports = require("./imports.cjs");
// src/source/edits/formatting/comments.ts
const DIRECTIVE = [
	/^(#!|\/\/[/!~]|__END__)|@\w|>>>|```|=>|\\u|coding[:=]/,
	/^[\s/*#]*(?!(todo|note|fixme|see|https?):)([\w.-]+\s?[:=]|[+$^]|-\*-|(want|line|export|globals?|error|noqa|nosec|nolint)\b)/i,
	/\b(eslint|prettier|biome|istanbul|[cv]8|pragma|noqa)\b/
];
function addComments(code, marks) {
	let next = 0;
	let outputBefore = -1;
	for (const { text, start } of code.comments) {
		while ((code.tokens[next]?.start ?? Number.POSITIVE_INFINITY) < start) next += 1;
		if (code.language === "go" && /^\/[/*]\s*(unordered )?output:/i.test(text)) outputBefore = next;
		if (outputBefore === next || code.language === "rust" && /^\/(\/[/!]|\*[*!])/.test(text)) marks[next] += `\0${text.trimEnd()}`;
		else if (DIRECTIVE.some((sign) => sign.test(text))) marks[next] += `\0${require_store.squeeze(text.replace(/^(\/\/|#)/, ""))}`;
		if (/@ts-(ignore|expect-error)/.test(text)) markLineEnd(code, marks, next);
	}
}
function markLineEnd(code, marks, first) {
	let last = first;
	while (code.tokens[last + 1] && code.tokens[last + 1]?.line === code.tokens[first]?.line) last += 1;
	marks[Math.min(last + 1, code.tokens.length)] += "\0covered";
}
// src/source/edits/formatting/import-order.ts
const compare = (one, other) => Number(one > other) - Number(one < other);
function sortedNames(code, { first, end }, spellings) {
	const words = spellings.slice(first, end).filter((word) => word && !/^[;()]$/.test(word));
	const isPython = code.language === "python";
	const from = words.indexOf(isPython ? "import" : "{") + 1;
	const to = isPython ? words.length : words.indexOf("}");
	if (from === 0 || words.lastIndexOf("{") >= from) return {
		text: words.join(" "),
		bound: []
	};
	const names = words.slice(from, to).join(" ").split(",").map((name) => name.trim()).filter(Boolean);
	const sorted = isPython && from === 1 ? names : names.toSorted();
	return {
		text: [
			...words.slice(0, from),
			sorted.join(),
			...words.slice(to)
		].join(" "),
		bound: names.map((name) => name.split(" as ").at(-1) ?? "")
	};
}
function sortKey(code, module, text) {
	if (require_code.isScript(code.language)) return /^(["']?[.~#]|@\/)/.test(module) ? "." : module;
	return code.language === "python" ? module.split(".")[0] ?? "" : text;
}
function staysInPlace(code, { first, end, moduleFirst }) {
	if (require_code.isScript(code.language)) return moduleFirst === first + 1;
	if (code.language === "python") return require_code.textAt(code, end - 1) === "*";
	return code.language === "rust" && /^(\]|\)|pub)$/.test(require_code.textAt(code, first - 1));
}
function sortImports(code, spellings, marks) {
	const runs = [];
	for (const each of require_imports.importsIn(code)) {
		const last = runs.at(-1)?.at(-1);
		const isLevel = code.language !== "python" || marks[each.first] === marks[last?.first ?? 0];
		if (last?.end === each.first && isLevel && !marks[each.first]?.includes("\0") && !staysInPlace(code, last) && !staysInPlace(code, each)) runs.at(-1)?.push(each);
		else runs.push([each]);
	}
	for (const run of runs) {
		const [first, end] = [run[0]?.first ?? 0, run.at(-1)?.end ?? 0];
		const lines = run.map((each) => ({
			module: each.module,
			...sortedNames(code, each, spellings)
		}));
		const bound = lines.flatMap((line) => line.bound);
		if (code.language === "python" && new Set(bound).size < bound.length) continue;
		lines.sort((a, b) => compare(sortKey(code, a.module, a.text), sortKey(code, b.module, b.text)));
		const comments = marks.slice(first + 1, end).filter((mark) => mark.includes("\0"));
		marks.fill("", first + 1, end);
		spellings.fill("", first, end);
		spellings[first] = [...lines.map((line) => line.text), ...comments].join("\n");
	}
}
// src/source/edits/formatting/layout.ts
function python(code) {
	const indents = [""];
	return (at) => {
		if (at === code.tokens.length || !require_code.startsLine(code, at)) return "";
		const indent = require_code.indentAt(code, at);
		while (indent.length < (indents.at(-1) ?? "").length) indents.pop();
		if (indent !== indents.at(-1)) indents.push(indent);
		return `\n${indents.length}`;
	};
}
const ENDS_AT_LINE = /^(return|yield|break|continue)$/;
const MODIFIER = /^(async|type|declare|abstract|using)$/;
function script(code) {
	const hasElements = code.tokens.some((token, at) => token.text === "<" && require_code.textAt(code, at + 1) === "/");
	return (at) => {
		const [previous, text] = [require_code.textAt(code, at - 1), require_code.textAt(code, at)];
		const isParted = require_code.startsLine(code, at) || text === ";" || text === "}";
		if (ENDS_AT_LINE.test(previous)) return isParted ? "\n" : "";
		if (MODIFIER.test(previous) && require_code.textAt(code, at - 2) !== ".") return !isParted && code.tokens[at]?.kind === "word" ? " " : "";
		if (text === "++" || text === "--") return !isParted && /[\w$)\]]$/.test(previous) ? "postfix" : "";
		return hasElements && !isParted && /^[>}]$/.test(previous) && /^[<{]$/.test(text) ? require_code.gapBefore(code, at) : "";
	};
}
function lines(code) {
	return (at) => {
		const [previous, token] = [code.tokens[at - 1], code.tokens[at]];
		if (!previous || !token) return "";
		if (require_code.startsLine(code, at)) return require_code.opens(previous) || require_code.closes(token) || /^(,|=|&&|\|\||\.|=>|->)$/.test(previous.text) || /^(\.|\?\.)$/.test(token.text) ? "" : "\n";
		if (code.language !== "ruby" || previous.kind !== "word" || token.kind !== "symbol") return "";
		return (/^[([]$/.test(token.text) || /^([-+*&:?]|\*\*|::)$/.test(token.text) && !require_code.gapBefore(code, at + 1)) && require_code.gapBefore(code, at) ? " " : "";
	};
}
function layoutOf(code) {
	const { language } = code;
	let marker = () => "";
	if (language === "python") marker = python(code);
	if (require_code.isScript(language)) marker = script(code);
	if (language === "go" || language === "kotlin" || language === "ruby") marker = lines(code);
	return Array.from({ length: code.tokens.length + 1 }, (_, at) => marker(at));
}
// src/source/edits/formatting/literals.ts
const withoutQuoteEscapes = (body) => body.replace(/\\(.)/gs, (whole, char) => char === "\"" || char === "'" ? char : whole);
const TEMPLATE_PART = /\\.|\$\{[^{}`\\/]*\}|(\$\{)/gs;
const F_STRING_PART = /\{\{|\{[^{}\\:]*[^{}\\:= ]\}|(\{)/g;
function withOneQuoteInHoles(text, parts) {
	if ([...text.matchAll(parts)].some((part) => part[1])) return text;
	return text.replace(parts, (part) => part.replace(/'[^']*'|"[^"]*"/g, (string) => JSON.stringify(string.slice(1, -1))));
}
function describesTest(code, at) {
	if (!require_code.startsLine(code, at) || !require_code.startsLine(code, at + 1) || require_code.textAt(code, at).includes(">>>")) return false;
	if (at === 0) return true;
	let first = at - 1;
	while (!require_code.startsLine(code, first)) first -= 1;
	const header = code.tokens.slice(first, at).map((token) => token.text);
	return /^((async )?def (test|setUp|tearDown)|class .*Test)/.test(header.join(" "));
}
function pythonString(code, at, text) {
	const [opener = "", letters = "", quotes = ""] = /^(\w*)("""|'''|"|')/.exec(text) ?? [];
	const prefix = [...letters.toLowerCase().replace("u", "")].sort().join("");
	const written = text.slice(opener.length, -quotes.length);
	const body = prefix.includes("f") ? withOneQuoteInHoles(written, F_STRING_PART) : written;
	if (!prefix.includes("f") && describesTest(code, at)) return `"${body.trim().split(/\s+/).join(" ")}`;
	return `${prefix}"${prefix.includes("r") ? body : withoutQuoteEscapes(body)}`;
}
function scriptString(code, at, text) {
	const previous = require_code.textAt(code, at - 1);
	if (!/^["'`/]/.test(text) || /^[>}]$/.test(previous) && /^[<{]$/.test(require_code.textAt(code, at + 1))) {
		const spaces = [at, at + 1].map((each) => require_code.gapBefore(code, each).includes("\n") ? "" : require_code.gapBefore(code, each));
		const lines = text.split("\n").map((line) => line.trim());
		return `>${spaces.join(lines.join(" "))}`;
	}
	if (text.startsWith("/")) return text;
	if (text.startsWith("`")) return withOneQuoteInHoles(text, TEMPLATE_PART);
	const body = withoutQuoteEscapes(text.slice(1, -1));
	return /^[{,]$/.test(previous) && require_code.textAt(code, at + 1) === ":" && /^[A-Za-z_$][\w$]*$/.test(body) ? body : `"${body}`;
}
function spellingOf(code, at) {
	const { language } = code;
	const kind = code.tokens[at]?.kind;
	const text = require_code.textAt(code, at).replaceAll("\r\n", "\n");
	if (kind === "number") {
		const isFraction = /^\d*\.\d*$/.test(text);
		if (isFraction && require_code.isScript(language)) return String(Number(text));
		return isFraction && language === "python" ? `${Number(text)} float` : text.toLowerCase();
	}
	if (kind !== "string") return text;
	if (language === "python") return pythonString(code, at, text);
	if (require_code.isScript(language)) return scriptString(code, at, text);
	return (language === "ruby" || language === "php") && /^["'][^\\#$]*$/.test(text) ? `"${text.slice(1, -1)}` : `string ${text}`;
}
// src/source/edits/formatting/punctuation.ts
const KEYWORD = /^(and|as|assert|await|case|del|elif|else|except|for|from|if|in|is|let|match|mut|not|or|raise|return|while|with|yield)$/;
function followsValue(code, opener) {
	const previous = code.tokens[opener - 1];
	if (!previous || require_code.startsLine(code, opener)) return false;
	if (code.language === "rust" && previous.text === "!") return code.tokens[opener - 2]?.kind === "word";
	return previous.kind === "symbol" ? require_code.closes(previous) : !KEYWORD.test(previous.text);
}
function isTrailingComma(code, at) {
	if (!require_code.closes(code.tokens[at + 1]) || require_code.textAt(code, at - 1) === "," || require_code.opens(code.tokens[at - 1])) return false;
	if (code.language !== "python" && code.language !== "rust") return true;
	const opener = code.parents[at] ?? -1;
	return !(code.language === "python" && require_code.textAt(code, opener) === "[" && followsValue(code, opener) || require_code.textAt(code, opener) === "(" && !followsValue(code, opener)) || require_code.directlyIn(code, opener).some((each) => each !== at && require_code.textAt(code, each) === ",");
}
function isOptionalSemicolon(code, at) {
	if (require_code.textAt(code, at - 1) === "{") return true;
	if (require_code.textAt(code, code.parents[at] ?? -1) === "(" || /^([([{`+\-*/<]|in(stanceof)?$)/.test(require_code.textAt(code, at + 1))) return false;
	const previous = require_code.textAt(code, at - 1);
	const head = previous === ")" ? require_code.textAt(code, (code.partners.get(at - 1) ?? 0) - 1) : "";
	const isMethod = require_code.textAt(code, (code.partners.get(at - 1) ?? 0) - 2) === ".";
	return !(/^(else|:|get|set|static|let|await)$/.test(previous) && require_code.textAt(code, at - 2) !== ".") && (isMethod || !/^(if|for|await|while|with)$/.test(head));
}
const BEFORE_WHOLE_VALUE = /^([=(,[:]|[-=]>|[-+*]=|return|assert|if|elif|while)$/;
function isRedundantPair(code, opener) {
	const closer = code.partners.get(opener) ?? opener;
	const inside = require_code.directlyIn(code, opener).map((at) => require_code.textAt(code, at));
	const [previous, next] = [require_code.textAt(code, opener - 1), require_code.textAt(code, closer + 1)];
	if (next === "=>") return inside.length === 1 && code.tokens[opener + 1]?.kind === "word";
	if (inside.length === 0 || inside.some((text) => /^(,|for|yield|lambda|:=)$/.test(text))) return false;
	if (!BEFORE_WHOLE_VALUE.test(previous) || require_code.textAt(code, opener - 2) === ".") return false;
	if (code.language === "python") return /^[,:)\]}]$/.test(next) || require_code.startsLine(code, closer + 1);
	if (/^(assert|if|elif|while)$/.test(previous) || previous === "=>" && inside[0] === "{") return false;
	const startsStatement = require_code.startsLine(code, closer + 1) && /^(?!(in|instanceof|as|satisfies)$)\w*$/.test(next);
	return /^[,;)\]}]$/.test(next) || startsStatement;
}
function optionalPunctuation(code) {
	const script = require_code.isScript(code.language);
	const python = code.language === "python";
	const optional = new Set();
	for (const [at, { kind, text }] of code.tokens.entries()) {
		if (kind !== "symbol") continue;
		if (text === "," && isTrailingComma(code, at)) optional.add(at);
		if (text === ";" && (script ? isOptionalSemicolon(code, at) : python && require_code.startsLine(code, at + 1))) optional.add(at);
		if (text === "\\" && python) optional.add(at);
		if (text === "(" && (script || python) && isRedundantPair(code, at)) optional.add(at).add(code.partners.get(at) ?? at);
	}
	return optional;
}
// src/source/edits/formatting.ts
var formatting_exports = require_swap.__exportAll({ sameButForFormat: () => sameButForFormat });
const DATA = /(^|\/)_*((test[-_]?)?(data|fixtures?|cases|files|resources)|snap(shot)?s?|golden|expected|baselines?|samples?|inputs?|outputs?|corpus)_*\/|(^|\/)tests\/ui\/.*\.rs$|(^|[/._-])(snap|golden|expected|fixture|input|output)\.\w+$/i;
const OTHER_LINE_END = /[\u0085\u2028\u2029\f]|\r(?!\n)/;
function essenceOf(code) {
	const optional = optionalPunctuation(code);
	const spellings = code.tokens.map((_, at) => optional.has(at) ? "" : spellingOf(code, at));
	const marks = layoutOf(code);
	addComments(code, marks);
	sortImports(code, spellings, marks);
	return JSON.stringify(marks.flatMap((mark, at) => [mark, spellings[at]]).filter(Boolean));
}
function sameButForFormat(path, one, other) {
	if (one === other) return true;
	if (DATA.test(path) || OTHER_LINE_END.test(one) || OTHER_LINE_END.test(other)) return false;
	const [first, second] = [require_code.codeOf(path, one), require_code.codeOf(path, other)];
	return first !== void 0 && second !== void 0 && essenceOf(first) === essenceOf(second);
}
Object.defineProperty(exports, "formatting_exports", {
	enumerable: true,
	get: function() {
		return formatting_exports;
	}
});
Object.defineProperty(exports, "sameButForFormat", {
	enumerable: true,
	get: function() {
		return sameButForFormat;
	}
});
