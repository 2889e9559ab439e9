const require_checkpoint = require("./checkpoint.cjs");
// src/source/code.ts
const LOGS = /(^| )(log|logs|logger|logging|print\w*|e?println|puts|warn|warning|debug|info|console|sleep|delay)( |$)/;
function wordsOf(text) {
	return (text.replace(/([a-z\d])([A-Z])/g, "$1 $2").toLowerCase().match(/[a-z\d]+/g) ?? []).join(" ");
}
function startOf(syntax, node) {
	return syntax.annotationsBefore(node).at(-1)?.start ?? node.start;
}
function headOf(syntax, { node, body }) {
	return syntax.text.slice(startOf(syntax, node), body?.start ?? node.end);
}
function groupsAround(syntax, node) {
	return node.ancestors().flatMap((each) => syntax.as("suite", each) ?? syntax.as("type", each) ?? []);
}
function indentAt({ text }, start) {
	return /[ \t]*$/.exec(text.slice(Math.max(0, start - 80), start))?.[0] ?? "";
}
function onlyLogs(syntax, statement) {
	const call = syntax.as("call", syntax.unwrap(statement));
	return call !== void 0 && LOGS.test(wordsOf(`${call.receiver?.text ?? ""} ${call.name.text}`));
}
const commentsByLastLine = require_checkpoint.cached((syntax) => require_checkpoint.groupBy(syntax.find("comment"), ({ node }) => node.lastLine));
function commentAbove(syntax, node) {
	return commentsByLastLine(syntax).get(node.line - 1)?.[0]?.node;
}
const assignmentsByTarget = require_checkpoint.cached((syntax) => require_checkpoint.groupBy(syntax.find("assignment"), ({ target }) => target.text));
function assignmentsTo(syntax, name) {
	return assignmentsByTarget(syntax).get(name) ?? [];
}
// src/source/edits/import-order.ts
function withImportsSorted(syntax, nodes, shapes, isOwn) {
	const result = [];
	let group = [];
	for (const [index, node] of nodes.entries()) {
		const shape = shapes[index] ?? "";
		if (isSortable(syntax, node)) {
			group.push({
				node,
				shape
			});
			continue;
		}
		if (shape === "") continue;
		if (group.length > 0 && node.type === ",") continue;
		result.push(...shapesOfGroup(syntax, group, isOwn), shape);
		group = [];
	}
	result.push(...shapesOfGroup(syntax, group, isOwn));
	return result;
}
function isSortable(syntax, node) {
	if (syntax.is("importedName", node)) return true;
	if (!syntax.is("import", node)) return false;
	return !(syntax.language.edits.importsRunCode && /^import\s*["']/.test(node.text));
}
function shapesOfGroup(syntax, group, isOwn) {
	const boundNames = group.flatMap(({ node }) => syntax.find("importedName", node)).map(({ name, alias }) => (alias ?? name).text);
	const ordered = new Set(boundNames).size < boundNames.length ? group : group.filter(({ node }) => runsOwnCode(syntax, node, isOwn));
	return [...group.map(({ shape }) => shape).sort(), ...ordered.map(({ shape }) => shape)];
}
function runsOwnCode(syntax, node, isOwn) {
	if (!syntax.language.edits.importsRunCode) return false;
	const module = syntax.as("import", node)?.module;
	return module !== void 0 && isOwn(module.text);
}
// src/source/edits/formatting.ts
const DIRECTIVE = /@\w|^\/\/(go:| ?\+build|[/!])|^#!|\b([oO]utput|coding|frozen_string_literal):|[\u2028\u2029]/;
const DATA_FILE = /(^|\/)_*(fixtures?|testdata|snapshots?|goldens?|expected|cases|samples|ui)_*\/(.*\/)?(?![^/]*(test|spec))[^/]*$/i;
const QUOTED_STRING = /^(\w*)("{3}|'{3}|["'])(.*)\2$/s;
const NEEDS_NO_SEMICOLONS = /^interface_body$|^object_type$|_list$|^source_file$/;
function sameButForFormat(parser, path, one, other, isOwn) {
	if (DATA_FILE.test(path)) return one === other;
	const first = parser.read(path, one);
	const second = parser.read(path, other);
	if (!first || !second) return one === other;
	if (first.errors.length + second.errors.length > 0) return one === other;
	return shapeOf(first, first.root, isOwn) === shapeOf(second, second.root, isOwn);
}
function shapeOf(syntax, node, isOwn = () => true) {
	const spelling = syntax.language.edits.spelling?.(node) ?? literalShape(syntax, node);
	if (spelling === "") return "";
	if (spelling !== void 0) return JSON.stringify(spelling);
	if (node.children.length === 0) return JSON.stringify(node.text);
	const wrapped = wrappedBy(syntax, node);
	if (wrapped) return shapeOf(syntax, wrapped, isOwn);
	const shapes = withImportsSorted(syntax, node.children, shapesOfChildren(syntax, node, isOwn), isOwn);
	return `${node.type}(${shapes.filter(Boolean).join(" ")})`;
}
function wrappedBy(syntax, node) {
	if (!(node.type.startsWith("parenthesized_") || syntax.language.edits.optionalWrappers?.test(node.type))) return void 0;
	if (node.named.length !== 1) return void 0;
	const [inner] = node.named;
	return node.children.every((child) => child === inner || /^[(),]$/.test(child.type)) ? inner : void 0;
}
function shapesOfChildren(syntax, node, isOwn) {
	let isInDirective = false;
	return node.children.map((child, index) => {
		if (child.isComment) {
			if (DIRECTIVE.test(child.text)) isInDirective = true;
			return isInDirective ? directiveShape(child) : "";
		}
		isInDirective = false;
		if (isOptionalPunctuation(syntax, node, index)) return "";
		return shapeOf(syntax, child, isOwn);
	});
}
function directiveShape(comment) {
	if (!comment.text.includes("@ts-")) return require_checkpoint.squeeze(comment.text);
	return require_checkpoint.squeeze(comment.text + comment.tree.textOfLine(comment.lastLine + 1));
}
function literalShape(syntax, node) {
	if (syntax.is("number", node)) return numberShape(node.text);
	if (!syntax.is("string", node)) return void 0;
	if (node.children.some((child) => syntax.is("interpolation", child))) return void 0;
	return stringShape(syntax, node);
}
function numberShape(text) {
	return /^\d*\.\d*$/.test(text) ? `${Number(text)}.` : text.toLowerCase();
}
function stringShape(syntax, node) {
	const { sameQuotes } = syntax.language.edits;
	const text = node.text.replaceAll("\r\n", "\n");
	if (!sameQuotes) return text;
	const match = QUOTED_STRING.exec(text);
	if (!match) return text;
	const [, prefix = "", , content = ""] = match;
	if (sameQuotes === "plain" && /[\\$#]/.test(content)) return text;
	if (syntax.is("comment", node.parent) && !content.includes(">>>")) return `"${require_checkpoint.squeeze(content)}`;
	const isRaw = /r/i.test(prefix);
	return `${prefix.toLowerCase()}"${isRaw ? content : unescapeQuotes(content)}`;
}
function unescapeQuotes(content) {
	return content.replace(/\\(["'])|(\\.)/gs, "$1$2");
}
function isOptionalPunctuation(syntax, parent, index) {
	const { children } = parent;
	const sign = children[index]?.type ?? "";
	if (!/^[;,()]$/.test(sign)) return false;
	if (syntax.is("import", parent)) return true;
	const next = children.slice(index + 1, index + 4).find(({ isComment }) => !isComment);
	if (sign === ";") return !next || NEEDS_NO_SEMICOLONS.test(parent.type);
	if (sign !== ",") return false;
	if (!/^[)\]}>]$/.test(next?.type ?? "")) return false;
	if (parent.type === "subscript") return false;
	return !/^[,[]$/.test(children[index - 1]?.type ?? "");
}
// src/source/conflict-markers.ts
const LABELLED_MARKER = /^(<{7}|\|{7}|>{7}) (?!SEARCH$|REPLACE$)[^\s<>|]/;
const MAY_HAVE_MARKER = /<{7}|\|{7}|>{7}/;
function conflictMarkersIn(text) {
	if (!MAY_HAVE_MARKER.test(text)) return [];
	const lines = text.replace(/^(\ufeff|\xef\xbb\xbf)/, "").split("\n").map((line) => line.trimEnd());
	const hasUnlabelledConflict = [
		"<",
		"=",
		">"
	].every((sign) => lines.includes(sign.repeat(7)));
	const isMarker = (line) => {
		if (LABELLED_MARKER.test(line)) return true;
		return hasUnlabelledConflict && line === "<".repeat(7);
	};
	return lines.map((line, index) => ({
		line: index + 1,
		text: line
	})).filter((each) => isMarker(each.text));
}
// src/source/hollow/copied-code.ts
function isCopiedCode(path) {
	return /(^|\/)(dist|vendor|third[_-]party)\//.test(path);
}
function isInOutputFolder(path) {
	return /(^|\/)_*(dist|build|out|output|gen|generated|compiled|bundles?)_*\//.test(path);
}
Object.defineProperty(exports, "assignmentsTo", {
	enumerable: true,
	get: function() {
		return assignmentsTo;
	}
});
Object.defineProperty(exports, "commentAbove", {
	enumerable: true,
	get: function() {
		return commentAbove;
	}
});
Object.defineProperty(exports, "conflictMarkersIn", {
	enumerable: true,
	get: function() {
		return conflictMarkersIn;
	}
});
Object.defineProperty(exports, "groupsAround", {
	enumerable: true,
	get: function() {
		return groupsAround;
	}
});
Object.defineProperty(exports, "headOf", {
	enumerable: true,
	get: function() {
		return headOf;
	}
});
Object.defineProperty(exports, "indentAt", {
	enumerable: true,
	get: function() {
		return indentAt;
	}
});
Object.defineProperty(exports, "isCopiedCode", {
	enumerable: true,
	get: function() {
		return isCopiedCode;
	}
});
Object.defineProperty(exports, "isInOutputFolder", {
	enumerable: true,
	get: function() {
		return isInOutputFolder;
	}
});
Object.defineProperty(exports, "onlyLogs", {
	enumerable: true,
	get: function() {
		return onlyLogs;
	}
});
Object.defineProperty(exports, "sameButForFormat", {
	enumerable: true,
	get: function() {
		return sameButForFormat;
	}
});
Object.defineProperty(exports, "shapeOf", {
	enumerable: true,
	get: function() {
		return shapeOf;
	}
});
Object.defineProperty(exports, "startOf", {
	enumerable: true,
	get: function() {
		return startOf;
	}
});
Object.defineProperty(exports, "wordsOf", {
	enumerable: true,
	get: function() {
		return wordsOf;
	}
});
