const require_code = require("./code.cjs");
// src/source/edits/imports.ts
const KEYWORDS = {
	python: /^(import|from)$/,
	rust: /^use$/,
	php: /^use$/,
	csharp: /^using$/,
	java: /^import$/,
	kotlin: /^import$/
};
function withModuleString(code, first, at) {
	return {
		first,
		end: require_code.textAt(code, at + 1) === ";" ? at + 2 : at + 1,
		module: code.tokens[at]?.value ?? "",
		moduleFirst: at,
		moduleEnd: at + 1
	};
}
function scriptImport(code, first) {
	if (require_code.textAt(code, first) !== "import") return [];
	for (let at = first + 1; at < code.tokens.length; at = require_code.indexAfter(code, at)) {
		if (/^([(.=;]|import)$/.test(require_code.textAt(code, at))) break;
		if (code.tokens[at]?.kind === "string") return [withModuleString(code, first, at)];
	}
	return [];
}
function goImports(code, first) {
	if (require_code.textAt(code, first) !== "import") return [];
	const isString = (at) => code.tokens[at]?.kind === "string";
	if (require_code.textAt(code, first + 1) !== "(") return [withModuleString(code, first, first + (isString(first + 1) ? 1 : 2))];
	return require_code.directlyIn(code, first + 1).filter(isString).map((at) => withModuleString(code, require_code.startsLine(code, at) || require_code.textAt(code, at - 1) === "(" ? at : at - 1, at));
}
function dottedImport(code, first) {
	if (!KEYWORDS[code.language]?.test(require_code.textAt(code, first))) return [];
	if (!require_code.startsLine(code, first) && !/^(pub|\)|;|\{|\})$/.test(require_code.textAt(code, first - 1))) return [];
	if (code.language === "csharp" && code.parents[first] !== -1) return [];
	const endsWithLine = code.language === "python" || code.language === "kotlin";
	let end = first + 1;
	while (end < code.tokens.length && require_code.textAt(code, end - 1) !== ";" && !(endsWithLine && require_code.startsLine(code, end))) end = require_code.indexAfter(code, end);
	const moduleFirst = first + (require_code.textAt(code, first + 1) === "static" ? 2 : 1);
	let moduleEnd = moduleFirst;
	while (moduleEnd < end && !/^(import|as|[,;{*=])$/.test(require_code.textAt(code, moduleEnd))) moduleEnd += 1;
	const words = code.tokens.slice(moduleFirst, moduleEnd).map((token) => token.text);
	return [{
		first,
		end,
		module: words.join(""),
		moduleFirst,
		moduleEnd
	}];
}
function importsIn(code) {
	const read = require_code.isScript(code.language) ? scriptImport : code.language === "go" ? goImports : dottedImport;
	const imports = [];
	for (let at = 0; at < code.tokens.length; at = Math.max(at + 1, imports.at(-1)?.end ?? 0)) if (code.tokens[at]?.kind === "word" && require_code.textAt(code, at - 1) !== ".") imports.push(...read(code, at));
	return imports;
}
Object.defineProperty(exports, "importsIn", {
	enumerable: true,
	get: function() {
		return importsIn;
	}
});
