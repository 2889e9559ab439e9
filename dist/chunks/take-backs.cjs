Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_steps = require("./steps.cjs");
const require_libesm = require("./libesm.cjs");
// src/source/take-backs/code-lines.ts
const TOKEN = /\d+(?:\.\d+)+|[\p{L}\p{N}_]+|[^\s,;\\]/gu;
const WORD = /^[\p{L}\p{N}_]/u;
const PLAIN_COMMENT = /(^|[ \t])(#(?![\w![{])|\/\/|-- ).*|^[ \t]*#.*|<!--[\s\S]*?-->|(?<!\S)\/\*[\s\S]*?\*\//gm;
const AROUND_IMPORT = /import|^variable_declarator$|^(lexical|variable)_declaration$|^expression_statement$/;
const HAS_PRECEDENCE = /binary|unary|operator|member|attribute|selector|field|call/;
const VISIBLE = {
	" ": "␣",
	",": "⸴",
	";": "⁏"
};
const MAX_EDITS = 4e3;
function codeLinesOf(parser, path, text) {
	const syntax = parser.read(path, text);
	const code = syntax ? codeOf(syntax) : withoutPlainComments(path, text);
	const statements = syntax ? statementsByLine(syntax) : new Map();
	return code.split("\n").map((line, index) => {
		const number = index + 1;
		const tokens = line.replaceAll("'", "\"").match(TOKEN) ?? [];
		const statement = statements.get(number);
		const depth = statement && syntax?.language.name === "Python" ? depthOf(statement) : 0;
		return {
			number,
			reaches: statement?.lastLine ?? number,
			tokens,
			depth,
			key: `${depth} ${tokens.join(" ")}`
		};
	}).filter(({ tokens }) => tokens.length > 0);
}
function blank(text) {
	return text.replace(/[^\n]/g, " ");
}
function withoutPlainComments(path, text) {
	return require_steps.isProse(path) ? text : text.replace(PLAIN_COMMENT, blank);
}
function codeOf(syntax) {
	const characters = syntax.text.split("");
	const rewrite = ({ start, end }, replace) => {
		for (let at = start; at < end; at++) characters[at] = replace(characters[at] ?? "");
	};
	for (const { node } of syntax.find("string")) if (node.line === node.lastLine) rewrite(node, (character) => VISIBLE[character] ?? character);
	const ignored = [
		...syntax.find("comment").map(({ node }) => node),
		...syntax.find("testOnly").flatMap(({ node }) => [node, ...syntax.annotationsBefore(node)]),
		...syntax.find("import").map(({ node }) => wholeImport(node)),
		...syntax.root.tree.nodes.filter((node) => node.isComment || isOptionalParenthesis(node))
	];
	for (const node of ignored) rewrite(node, blank);
	return characters.join("");
}
function wholeImport(node) {
	return node.parent && AROUND_IMPORT.test(node.parent.type) ? wholeImport(node.parent) : node;
}
function isOptionalParenthesis({ type, parent }) {
	if (type !== "(" && type !== ")") return false;
	const outer = parent?.parent?.type ?? "";
	if (outer === "arrow_function") return true;
	return parent?.type === "parenthesized_expression" && !HAS_PRECEDENCE.test(outer);
}
function statementsByLine(syntax) {
	const statements = new Map();
	for (const node of syntax.root.tree.nodes) {
		if (!node.parent || !node.isNamed) continue;
		if (syntax.is("block", node)) continue;
		if (!statements.has(node.line)) statements.set(node.line, node);
	}
	return statements;
}
function depthOf(statement) {
	if (statement.parent?.type !== "block") return 0;
	return statement.ancestors().filter(({ type }) => type === "block").length;
}
function tokensOf(lines) {
	return lines.flatMap(({ tokens }) => tokens);
}
function wordsAmong(tokens) {
	return tokens.filter((token) => WORD.test(token));
}
function holdsAsLines(lines, tokens) {
	const wanted = `${tokens.join(" ")} `;
	return lines.some((_, start) => {
		let matched = 0;
		for (let at = start; at < lines.length && matched < wanted.length; at++) {
			const text = `${lines[at]?.tokens.join(" ")} `;
			if (!wanted.startsWith(text, matched)) return false;
			matched += text.length;
		}
		return matched === wanted.length;
	});
}
function holds(lines, tokens) {
	return ` ${tokensOf(lines).join(" ")} `.includes(` ${tokens.join(" ")} `);
}
function editsBetween(before, after) {
	const keysOf = (lines) => lines.map(({ key }) => key);
	const parts = require_libesm.diffArrays(keysOf(before), keysOf(after), { maxEditLength: MAX_EDITS });
	if (!parts) return [{
		removed: before,
		added: after,
		oldIndex: 0,
		newIndex: 0
	}];
	const edits = [];
	let edit = {
		removed: [],
		added: [],
		oldIndex: 0,
		newIndex: 0
	};
	let oldIndex = 0;
	let newIndex = 0;
	for (const { added, removed, count } of parts) {
		if (removed) edit.removed = edit.removed.concat(before.slice(oldIndex, oldIndex + count));
		if (added) edit.added = edit.added.concat(after.slice(newIndex, newIndex + count));
		if (!added) oldIndex += count;
		if (!removed) newIndex += count;
		if (added || removed) continue;
		edits.push(edit);
		edit = {
			removed: [],
			added: [],
			oldIndex,
			newIndex
		};
	}
	return [...edits, edit].filter(({ removed, added }) => shapeOf(removed) !== shapeOf(added));
}
function shapeOf(lines) {
	return lines.flatMap(({ depth, tokens }) => depth > 0 ? [`⇥${depth}`, ...tokens] : tokens).join(" ");
}
// src/source/take-backs/dropped-sides.ts
function droppedSides({ path, head, work }, inOtherFiles, parser) {
	const read = (side) => {
		const { text, ranges } = require_steps.resolveTo(side, head);
		const lines = codeLinesOf(parser, path, text);
		return {
			lines,
			ranges,
			parts: ranges.map((range) => lines.filter((line) => isIn(range, line)))
		};
	};
	const sides = {
		author: read("author"),
		ancestor: read("ancestor"),
		base: read("base")
	};
	const { lines, ranges } = sides.author;
	const placeholders = ranges.map(placeholderFor);
	const outside = lines.filter((line) => !ranges.some((range) => isIn(range, line)));
	const edits = editsBetween([...placeholders, ...outside].sort((one, other) => one.number - other.number), codeLinesOf(parser, path, work));
	return edits.flatMap((resolution) => {
		const indexes = placeholders.flatMap((each, index) => resolution.removed.includes(each) ? [index] : []);
		const partsOf = (side) => indexes.flatMap((index) => sides[side].parts[index] ?? []);
		const elsewhere = [...edits, ...inOtherFiles].filter((edit) => edit !== resolution).flatMap(({ added }) => added);
		const common = {
			ancestor: partsOf("ancestor"),
			resolution,
			elsewhere
		};
		const dropped = [];
		if (isDropped({
			...common,
			own: partsOf("author"),
			other: partsOf("base")
		})) dropped.push("author");
		if (isDropped({
			...common,
			own: partsOf("base"),
			other: partsOf("author")
		})) dropped.push("base");
		const line = ranges[indexes[0] ?? 0]?.first ?? 1;
		return dropped.map((side) => ({
			path,
			side,
			how: "dropped",
			line
		}));
	});
}
function isIn({ first, end }, { number }) {
	return first <= number && number < end;
}
function placeholderFor({ first }) {
	return {
		number: first,
		reaches: first,
		tokens: ["a conflict"],
		depth: 0,
		key: "a conflict"
	};
}
function counter(lines) {
	const counts = new Map();
	for (const token of tokensOf(lines)) counts.set(token, (counts.get(token) ?? 0) + 1);
	return (token) => counts.get(token) ?? 0;
}
function mostTelling(tokens) {
	const words = wordsAmong(tokens);
	return words.length > 0 ? words : tokens;
}
function isDropped({ own, other, ancestor, resolution, elsewhere }) {
	const inOwn = counter(own);
	const inOther = counter(other);
	const inAncestor = counter(ancestor);
	const inAdded = counter(resolution.added);
	const inRemoved = counter(resolution.removed);
	const gainOverOther = (token) => inAdded(token) - inRemoved(token) - inOther(token);
	const isAdded = (token) => inOwn(token) > Math.max(inAncestor(token), inOther(token));
	const isDeleted = (token) => inOwn(token) < Math.min(inAncestor(token), inOther(token));
	const added = new Set(mostTelling(tokensOf(own).filter(isAdded)));
	const lacksLine = ({ tokens }) => {
		const marks = tokens.filter((token) => added.has(token));
		if (marks.length === 0 || holds(ancestor, tokens)) return false;
		if (holds(resolution.added, tokens) && !holds(other, tokens)) return false;
		return !marks.some((token) => gainOverOther(token) > 0) && !holds(elsewhere, tokens);
	};
	if (added.size > 0) return own.some(lacksLine);
	const deleted = mostTelling(tokensOf(ancestor).filter(isDeleted));
	if (deleted.length > 0) return deleted.every((token) => gainOverOther(token) >= 0);
	const textOf = (lines) => tokensOf(lines).join(" ");
	if (!tokensOf([...own, ...ancestor]).every((token) => inOwn(token) === inAncestor(token)) || textOf(own) === textOf(ancestor)) return false;
	return textOf(own) !== textOf(other) && textOf(resolution.added) === textOf(other);
}
// src/source/take-backs/take-backs.ts
const MOVED_SHARE = .6;
const DISTINCT_WORDS = 3;
const EMPTY_STATEMENT = /^(pass|\. \. \.|[{} ]*)$/;
function takeBacksIn(files, parser) {
	const read = files.map((versions) => readFile(versions, parser));
	const edits = read.flatMap(({ byClaude }) => byClaude);
	const isMoved = (lines, except) => edits.some((edit) => edit !== except && hasLike(edit.added, lines));
	return read.flatMap((file) => {
		const { versions } = file;
		const others = read.filter((other) => other !== file).flatMap(({ byClaude }) => byClaude);
		const dropped = versions.isConflicted ? droppedSides(versions, others, parser) : [];
		return versions.onlyConflicts ? dropped : [...dropped, ...takeBacksInFile(file, isMoved)];
	});
}
function hasLike(written, lines) {
	const words = [...new Set(wordsAmong(tokensOf(lines)))];
	const span = 2 * lines.length + 2;
	for (let start = 0; start < written.length; start += Math.ceil(span / 4)) {
		const nearby = new Set(tokensOf(written.slice(start, start + span)));
		if (words.filter((word) => nearby.has(word)).length >= words.length * MOVED_SHARE) return true;
	}
	return false;
}
function readFile(versions, parser) {
	const linesOf = (text) => codeLinesOf(parser, versions.path, text);
	const head = linesOf(versions.isConflicted ? require_steps.resolveTo("base", versions.head).text : versions.head);
	const work = linesOf(versions.work);
	return {
		versions,
		base: linesOf(versions.base),
		head,
		work,
		byClaude: editsBetween(head, work)
	};
}
function takeBacksInFile(file, isMoved) {
	const { versions, base, head, byClaude } = file;
	const byAuthor = editsBetween(base, head);
	const excused = excusedLines(file);
	const takeBack = (how, line) => ({
		path: versions.path,
		side: "author",
		how,
		line: line?.number ?? 1
	});
	const restored = byAuthor.filter((change) => isRestored(change, file, excused)).map(({ newIndex }) => takeBack("restored", head[newIndex] ?? head.at(-1)));
	const authorsLines = new Set(byAuthor.flatMap(({ added, removed }) => added.filter(({ tokens }) => !holds(removed, tokens))));
	const deleted = byClaude.flatMap((edit) => {
		const lines = edit.removed.filter((line) => authorsLines.has(line) && !excused.has(line));
		if (wordsAmong(tokensOf(lines)).length === 0) return [];
		if (isRewritten(edit, authorsLines) || isMoved(lines, edit)) return [];
		return [takeBack("removed", lines[0])];
	});
	return [...restored, ...deleted];
}
function excusedLines({ versions: { pointedAt = [] }, head, byClaude }) {
	const starts = byClaude.flatMap(({ removed }) => removed).filter(({ number }) => pointedAt.includes(number));
	const isExcused = (line) => starts.some(({ number, reaches }) => number <= line.number && line.number <= reaches);
	return new Set(head.filter(isExcused));
}
function isRestored(change, file, excused) {
	if (change.removed.length === 0) return false;
	const near = file.byClaude.filter((edit) => touches(edit, change));
	const replaced = near.flatMap(({ removed }) => removed).filter((line) => change.added.includes(line));
	if (replaced.length > 0 && replaced.every((line) => excused.has(line))) return false;
	if (isBackInPlace(change, file)) return true;
	const bringsBack = (edits, tokens) => edits.some(({ added, removed }) => holdsAsLines(added, tokens) && !holdsAsLines(removed, tokens));
	const all = tokensOf(change.removed);
	if (wordsAmong(all).length === 0) return false;
	if (bringsBack(near, all)) return true;
	const isGoneFromHead = (tokens) => !holdsAsLines(file.head, tokens);
	if (wordsAmong(all).length >= DISTINCT_WORDS && isGoneFromHead(all) && bringsBack(file.byClaude, all)) return true;
	return change.removed.some(({ tokens }) => wordsAmong(tokens).length > 1 && bringsBack(near, tokens) && !holdsAsLines(change.added, tokens));
}
function touches(edit, change) {
	if (edit.oldIndex > change.newIndex + change.added.length) return false;
	return edit.oldIndex + edit.removed.length >= change.newIndex;
}
function isBackInPlace({ oldIndex, removed }, { base, head, work }) {
	const textOf = (lines) => `\n${lines.map(({ key }) => key).join("\n")}\n`;
	const old = [
		base[oldIndex - 1],
		...removed,
		base[oldIndex + removed.length]
	].map((line) => line?.key ?? "edge").join("\n");
	const countIn = (lines) => `\nedge${textOf(lines)}edge\n`.split(`\n${old}\n`).length;
	return countIn(work) > countIn(head);
}
function isRewritten({ removed, added }, authorsLines) {
	const written = added.filter(({ tokens }) => !EMPTY_STATEMENT.test(tokens.join(" ")));
	const neighbours = removed.filter((line) => !authorsLines.has(line));
	if (written.length > neighbours.length) return true;
	const known = new Set(tokensOf(neighbours));
	const authorsWords = new Set(wordsAmong(tokensOf(removed.filter((line) => authorsLines.has(line)))));
	return tokensOf(written).some((token) => authorsWords.has(token) && !known.has(token));
}
exports.takeBacksIn = takeBacksIn;
