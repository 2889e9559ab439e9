const require_run = require("./run.cjs");
const require_lexer = require("./lexer.cjs");
// src/source/edits/code.ts
const CLOSERS = {
	"(": ")",
	"[": "]",
	"{": "}"
};
const MAX_DEPTH = 200;
const opens = (token) => token?.kind === "symbol" && /^[([{]$/.test(token.value);
const closes = (token) => token?.kind === "symbol" && /^[)\]}]$/.test(token.value);
const endOf = (token) => token.start + token.text.length;
const isScript = (language) => language === "javascript" || language === "typescript" || language === "tsx";
function codeOf(path, text) {
	const language = require_run.languageOf(path);
	const all = language && require_lexer.tokensOf(text, language);
	if (!language || !all) return void 0;
	const tokens = all.filter((token) => token.kind !== "comment");
	const partners = new Map();
	const parents = [];
	const open = [];
	for (const [at, token] of tokens.entries()) {
		if (closes(token)) {
			const opener = open.pop() ?? -1;
			if (CLOSERS[tokens[opener]?.value ?? ""] !== token.value) return void 0;
			partners.set(opener, at).set(at, opener);
		}
		parents.push(open.at(-1) ?? -1);
		if (opens(token) && open.push(at) > MAX_DEPTH) return void 0;
	}
	const comments = all.filter((token) => token.kind === "comment");
	return open.length > 0 ? void 0 : {
		text,
		language,
		tokens,
		comments,
		partners,
		parents
	};
}
const textAt = (code, at) => code.tokens[at]?.text ?? "";
const indexAfter = (code, at) => Math.max(at, code.partners.get(at) ?? at) + 1;
function directlyIn(code, opener) {
	const inside = [];
	for (let at = opener + 1; at < (code.partners.get(opener) ?? 0); at = indexAfter(code, at)) inside.push(at);
	return inside;
}
function gapBefore(code, at) {
	const previous = code.tokens[at - 1];
	return code.text.slice(previous ? endOf(previous) : 0, code.tokens[at]?.start);
}
function startsLine(code, at) {
	if (at === 0 || at >= code.tokens.length) return true;
	return !(code.language === "python" && (code.parents[at] !== -1 || closes(code.tokens[at]))) && textAt(code, at - 1) !== "\\" && gapBefore(code, at).includes("\n");
}
function indentAt(code, at) {
	const gap = gapBefore(code, at);
	return /^[ \t]*/.exec(gap.slice(gap.lastIndexOf("\n") + 1))?.[0] ?? "";
}
function edited(text, edits) {
	let result = "";
	let at = 0;
	for (const edit of edits.toSorted((one, other) => one.start - other.start)) {
		if (edit.start < at) continue;
		result += text.slice(at, edit.start) + edit.text;
		at = edit.end;
	}
	return result + text.slice(at);
}
Object.defineProperty(exports, "closes", {
	enumerable: true,
	get: function() {
		return closes;
	}
});
Object.defineProperty(exports, "codeOf", {
	enumerable: true,
	get: function() {
		return codeOf;
	}
});
Object.defineProperty(exports, "directlyIn", {
	enumerable: true,
	get: function() {
		return directlyIn;
	}
});
Object.defineProperty(exports, "edited", {
	enumerable: true,
	get: function() {
		return edited;
	}
});
Object.defineProperty(exports, "endOf", {
	enumerable: true,
	get: function() {
		return endOf;
	}
});
Object.defineProperty(exports, "gapBefore", {
	enumerable: true,
	get: function() {
		return gapBefore;
	}
});
Object.defineProperty(exports, "indentAt", {
	enumerable: true,
	get: function() {
		return indentAt;
	}
});
Object.defineProperty(exports, "indexAfter", {
	enumerable: true,
	get: function() {
		return indexAfter;
	}
});
Object.defineProperty(exports, "isScript", {
	enumerable: true,
	get: function() {
		return isScript;
	}
});
Object.defineProperty(exports, "opens", {
	enumerable: true,
	get: function() {
		return opens;
	}
});
Object.defineProperty(exports, "startsLine", {
	enumerable: true,
	get: function() {
		return startsLine;
	}
});
Object.defineProperty(exports, "textAt", {
	enumerable: true,
	get: function() {
		return textAt;
	}
});
