Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_run = require("./run.cjs");
const require_lexer = require("./lexer.cjs");
// src/source/shortcuts/syntax/tree.ts
function words(list) {
	return new Set(list.split(" "));
}
const MAX_DEPTH = 200;
const OPENERS = words("( [ {");
const CLOSERS = words(") ] }");
const NEEDS_MORE = words(", : = := == === != !== => -> && || ? ?? + - . \\ and or");
const CONTINUES = words(". ?. ? : && || ?? + => -> == === { else catch");
function startsStatement(parent, last, token) {
	if (parent.text !== "{" || token.line === last.line || token.line === last.lastLine) return false;
	return !NEEDS_MORE.has(last.text) && !CONTINUES.has(token.text);
}
function treeOf(tokens) {
	const root = {
		kind: "symbol",
		text: "{",
		value: "{",
		start: 0,
		line: 1,
		body: []
	};
	const open = [root];
	let ended = false;
	for (const token of tokens) {
		const parent = open.at(-1);
		if (!parent?.body || open.length > MAX_DEPTH) return void 0;
		const symbol = token.kind === "symbol" ? token.value : "";
		if (token.kind === "comment") continue;
		if (CLOSERS.has(symbol)) {
			parent.lastLine = token.line;
			open.pop();
		} else if (symbol !== ";") {
			const { kind, value, start, line } = token;
			const node = OPENERS.has(symbol) ? {
				kind,
				text: symbol,
				value,
				start,
				line,
				body: [],
				lastLine: line
			} : token;
			const statement = parent.body.at(-1);
			const last = statement?.at(-1);
			if (statement && last && !ended && !startsStatement(parent, last, token)) statement.push(node);
			else parent.body.push([node]);
			if (node.body) open.push(node);
		}
		ended = symbol === ";";
	}
	return open.length === 1 ? root.body : void 0;
}
function positionsIn(block, found = []) {
	for (const [index, statement] of block.entries()) {
		found.push({
			statement,
			block,
			index
		});
		for (const node of statement) if (node.body) positionsIn(node.body, found);
	}
	return found;
}
function split(nodes, separators) {
	const parts = [[]];
	for (const node of nodes) if (separators.has(node.text)) parts.push([]);
	else parts.at(-1)?.push(node);
	return parts.filter((part) => part.length > 0);
}
const COMMA = words(",");
function itemsOf(node) {
	const body = node?.body;
	if (!body) return [];
	return body.length === 1 ? split(body[0] ?? [], COMMA) : body.flatMap((statement) => split(statement, COMMA));
}
function until(nodes, from, stops) {
	let end = from;
	while (end < nodes.length && !stops.has(nodes[end]?.text ?? "")) end += 1;
	return nodes.slice(from, end);
}
function since(nodes, end, stops) {
	let from = end;
	while (from > 0 && !stops.has(nodes[from - 1]?.text ?? "")) from -= 1;
	return nodes.slice(from, end);
}
function spelled(nodes) {
	const spell = ({ kind, value, text, body }) => {
		if (!body) return kind === "string" ? `"${value.replace(/["\s]/g, "_")}"` : value;
		return text === "{" ? "{ }" : `${text} ${body.map(spelled).join(" ; ")} ${text === "(" ? ")" : "]"}`;
	};
	return nodes.map(spell).join(" ");
}
function lastLineOf(nodes) {
	const last = nodes.at(-1);
	return last?.lastLine ?? last?.line ?? 0;
}
function indentedUnder({ block, index }, head, lines) {
	const indentOf = (node) => (lines[node.line - 1] ?? "").search(/\S/);
	const under = [];
	for (let next = index + 1; next < block.length; next += 1) {
		const [first = head] = block[next] ?? [];
		if (first.line === head.line ? /^(end|def|if)$/.test(first.text) : indentOf(first) <= indentOf(head)) break;
		under.push(block[next] ?? []);
	}
	return under;
}
// src/source/shortcuts/syntax/code.ts
const TEST_ATTRIBUTE = /^\[ (cfg \( (all \( )?test [,)]|(\w+ :: )*(rs)?test(_case)? [(\]])/;
function partRust(block) {
	const parts = {
		tests: [],
		source: []
	};
	let marked = false;
	for (const statement of block) {
		marked ||= statement.some((node, at) => statement[at - 1]?.text === "#" && TEST_ATTRIBUTE.test(spelled([node])));
		parts[marked ? "tests" : "source"].push(statement);
		const last = statement.at(-1);
		if (!marked && last?.body && statement.at(-3)?.text === "mod") {
			const inner = partRust(last.body);
			last.body = inner.source;
			parts.tests = parts.tests.concat(inner.tests);
		}
		marked &&= statement.at(-2)?.text === "#";
	}
	return parts;
}
function readCode(path, text, part) {
	const language = require_run.languageOf(path);
	const tokens = language && require_lexer.tokensOf(text, language);
	const tree = tokens && treeOf(tokens);
	if (!language || !tokens || !tree) return void 0;
	return {
		path,
		language,
		lines: text.split("\n"),
		comments: tokens.filter((token) => token.kind === "comment"),
		positions: positionsIn(language === "rust" ? partRust(tree)[part] : tree)
	};
}
// src/source/shortcuts/syntax/constants.ts
const KEYWORDS$1 = new Map([
	...[
		"true",
		"True",
		"TRUE"
	].map((word) => [word, "true"]),
	...[
		"false",
		"False",
		"FALSE"
	].map((word) => [word, "false"]),
	...[
		"null",
		"NULL",
		"None",
		"nil",
		"undefined"
	].map((word) => [word, "null"])
]);
const PUNCTUATION = words(", . :: : => = & ! < > - to");
const TYPES = /^(new|pytest|np|const|as|map|string|byte|rune|bool(ean)?|char|long|double|any|u?int\d*|float\d*|[iuf]\d+)$/;
const BUILDERS = /^(of|\w+Of|asList|vec|array|list|tuple|(frozen)?set|dict|from|into|to_(string|owned|vec)|toString|stringify|resolve|freeze|approx)$/;
function literalOf(node) {
	return node.kind === "string" || node.kind === "number" ? node.value : KEYWORDS$1.get(node.text);
}
function onlyHolds({ text }, next) {
	if (next === void 0) return text === "const";
	if (next.text === ":" || next.text === "=" || TYPES.test(text)) return true;
	if (BUILDERS.test(text)) return next.text === "(" || next.text === "!";
	return /^[A-Z]/.test(text) && (next.text === "[" ? next.body?.length === 0 : /^([({.<>]|::)$/.test(next.text));
}
function collect(nodes, lookup, literals) {
	return nodes.every((node, index) => {
		if (node.body) return node.body.every((statement) => collect(statement, lookup, literals));
		const literal = literalOf(node);
		const before = nodes[index - 1]?.text;
		if (node.kind === "string" && nodes[index - 1]?.kind === "string" && node.text !== node.value) return literals.push(`${literals.pop()}${literal}`) > 0;
		if (literal !== void 0) return literals.push(before === "-" ? `-${literal}` : literal) > 0;
		if (PUNCTUATION.has(node.text)) return true;
		if (node.kind !== "word") return false;
		if (onlyHolds(node, nodes[index + 1])) return true;
		const known = before === "." || nodes[index + 1]?.body ? void 0 : lookup?.(node.text);
		for (const each of known ?? []) literals.push(each);
		return known !== void 0;
	});
}
function constantOf(nodes, lookup) {
	const literals = [];
	if (!collect(nodes, lookup, literals)) return void 0;
	return literals.length > 0 || nodes.at(-1)?.text === "[" ? literals : void 0;
}
const ASSIGNS = words("= :=");
const BEFORE_A_RESULT = words("return = yield");
function resultOf(statement, lookup) {
	const value = since(statement, statement.length, BEFORE_A_RESULT);
	return constantOf(value.at(-1)?.text === "nil" && value.at(-2)?.text === "," ? value.slice(0, -2) : value, lookup);
}
const DECLARES = /^(if|const|let|var|val|mut|static|final|readonly|export|pub|public|private)$/;
function assignmentIn(statement) {
	const at = statement.findIndex((node) => ASSIGNS.has(node.text));
	if (at < 1) return void 0;
	const target = statement.slice(0, at).filter((node) => !DECLARES.test(node.text));
	const name = /^[:,]$/.test(target[1]?.text ?? "") ? target[0] : target.at(-1);
	return name?.kind === "word" ? {
		name: name.text,
		value: statement.slice(at + 1)
	} : void 0;
}
function keyOf(constant) {
	return constant.join("\0");
}
const COMMONPLACE = /^(-?[01]|\W{0,2}|\\.|true|false|null|none|nil|undefined|nan|yes|no|on|off)$/i;
function isCommonplace(constant) {
	return constant.length <= 2 && constant.every((literal) => COMMONPLACE.test(literal));
}
function elementsOf(constant) {
	return constant.flatMap((literal) => /^\[.*\]$|^[^\s,]+(,[^\s,]+)+$/.test(literal) ? literal.split(/[\s,[\]"']+/).filter(Boolean) : literal);
}
// src/source/shortcuts/syntax/conditions.ts
const OR = words("|| or");
const AND = words("&& and");
const EQUAL = words("== === is =");
const UNEQUAL = words("!= !==");
const IN = words("in");
const EQUALITY_CALL = /^(\w*equals?(IgnoreCase|Fold)?|eql?\??)$/i;
const MEMBERSHIP_CALL = /^(includes|include\?|contains)$/i;
const SIZE = /\b(len|length|size|count)\b/i;
function unwrapped(nodes) {
	const inner = nodes.length === 1 && nodes[0]?.text === "(" ? nodes[0].body?.at(-1) : void 0;
	return inner ? unwrapped(inner) : nodes;
}
function sidesOf(term, operators) {
	const sides = split(term, operators);
	if (sides.length > 1 || operators === UNEQUAL) return sides;
	const isMatch = term[0]?.text === "matches";
	if (term[0]?.text === "!" || !(isMatch || EQUALITY_CALL.test(term.at(-2)?.text ?? ""))) return [];
	const items = itemsOf(term.at(-1));
	return items.length === 1 ? [term.slice(0, -3), ...items] : items;
}
function acceptedBy(term, operators, lookup) {
	const [, list] = term.some((node) => node.text === "not") ? [] : split(term, IN);
	const members = list ?? (MEMBERSHIP_CALL.test(term.at(-2)?.text ?? "") ? term.slice(0, -3) : []);
	if (members.length === 1 && operators === EQUAL) return itemsOf(members[0]).flatMap((item) => [constantOf(item) ?? []]);
	const sides = sidesOf(term.filter((node) => node.text !== "let"), operators);
	const constant = sides.map((side) => constantOf(side)).find(Boolean) ?? sides.map((side) => constantOf(side, lookup)).findLast(Boolean);
	return constant && sides.length === 2 ? [constant] : [];
}
function comparisonsIn(condition, when, lookup) {
	return split(unwrapped(condition), when ? OR : AND).flatMap((alternative) => {
		const accepted = split(unwrapped(alternative), when ? AND : OR).map(unwrapped).filter((term) => !SIZE.test(spelled(term.filter((node) => node.kind === "word")))).map((term) => acceptedBy(term, when ? EQUAL : UNEQUAL, lookup));
		if (accepted.length === 1) return accepted.flat().map((input) => ({
			input,
			asksMore: false
		}));
		const equalities = accepted.filter((constants) => constants.length === 1);
		return equalities.length > 0 ? [{
			input: equalities.flat(2),
			asksMore: equalities.length < accepted.length
		}] : [];
	});
}
// src/source/shortcuts/syntax/answers.ts
const AFTER_A_LABEL = words(": -> => then");
const ARROWS = words("=> ->");
const AFTER_A_KEY = words(": => -> to =");
const AFTER_AN_ENTRY = words(", else");
const ALTERNATIVES = words(", | or");
const ADDS_AN_ENTRY = /^(put|set|insert|Add|entry)$/;
function outputOf(statements, lookup) {
	const [first] = statements;
	if (first?.length === 1 && first[0]?.text === "{") {
		const returned = first[0].body?.find((statement) => statement[0]?.text === "return");
		if (returned) return resultOf(returned, lookup);
	}
	const last = statements.length <= 3 ? statements.at(-1) : void 0;
	return last && resultOf(last, lookup);
}
function answer(form, input, key, result, lookup) {
	const lastLine = Math.max(lastLineOf(key), lastLineOf(result.at(-1) ?? []));
	return {
		form,
		input,
		output: outputOf(result, lookup),
		line: key[0]?.line ?? 0,
		lastLine
	};
}
function labelled({ statement, block, index }, lookup) {
	const labels = [];
	let at = statement[0]?.text === "match" ? statement.findIndex((node) => node.text === "case") : 0;
	while (/^(case|when)$/.test(statement[at]?.text ?? "")) {
		const label = until(statement, at + 1, AFTER_A_LABEL);
		labels.push(label);
		at += label.length + 2;
	}
	if (labels.length === 0) return [];
	const result = [at < statement.length ? statement.slice(at) : block[index + 1] ?? []];
	return labels.flatMap((label) => split(label, ALTERNATIVES)).flatMap((key) => {
		const constant = constantOf(key);
		return (constant ? [constant] : comparisonsIn(key, true, lookup).map(({ input }) => input)).map((input) => answer("arm", input, key, result, lookup));
	});
}
function pairOf(item) {
	const at = item.findIndex((node) => AFTER_A_KEY.has(node.text));
	if (item[at]?.text === "=") return item[at - 1]?.text === "[" ? [item.slice(at - 1, at), item.slice(at + 1)] : void 0;
	if (at > 0) return [item.slice(0, at), item.slice(at + 1)];
	const [key, value, more] = item.length === 1 || ADDS_AN_ENTRY.test(item.at(-2)?.text ?? "") ? itemsOf(item.at(-1)) : [];
	return key && value && !more ? [key, value] : void 0;
}
function entries({ statement }, lookup) {
	return split(statement, AFTER_AN_ENTRY).flatMap((item) => {
		const [key, value] = pairOf(item) ?? [];
		if (!key || !value) return [];
		const form = ARROWS.has(item[key.length]?.text ?? "") ? "arm" : "entry";
		return split(key, ALTERNATIVES).flatMap((each) => {
			const bare = form === "entry" && each.length === 1 && each[0]?.kind === "word" && item[1]?.text === ":";
			const input = constantOf(each) ?? (bare ? [each[0]?.text ?? ""] : void 0);
			return input ? [answer(form, input, each, [value], lookup)] : [];
		});
	});
}
function alternating({ statement }, lookup) {
	return statement.flatMap((node, at) => {
		if (statement[at - 1]?.text !== "of" || !statement[at - 3]?.text.endsWith("Map")) return [];
		return itemsOf(node).flatMap((key, index, items) => {
			const input = index % 2 === 0 && constantOf(key);
			return input ? [answer("entry", input, key, items.slice(index + 1, index + 2), lookup)] : [];
		});
	});
}
function answersIn({ branches, positions, definitionAt, lookup }) {
	const sets = new Map();
	const add = (owner, answers) => {
		if (answers.length > 0 && !sets.has(owner)) sets.set(owner, []);
		for (const each of answers) sets.get(owner)?.push(each);
	};
	for (const { condition, met, unmet } of branches) for (const [when, result] of [[true, met], [false, unmet]]) {
		const found = comparisonsIn(condition, when, lookup).map(({ input, asksMore }) => ({
			...answer("condition", input, condition, result, lookup),
			asksMore
		}));
		add(definitionAt[condition[0]?.line ?? 0], found);
	}
	for (const position of positions) {
		const arms = labelled(position, lookup);
		add(definitionAt[position.statement[0]?.line ?? 0], arms);
		if (arms.length === 0) add(position.block, entries(position, lookup));
		add(position.statement, alternating(position, lookup));
	}
	return [...sets.values()];
}
// src/source/shortcuts/cases/assertions.ts
const COMPARES = /^([=!]==?|is|to(Be|Equal|StrictEqual|BeCloseTo|MatchObject)|isEqualTo|containsExactly|equals?|eql?|Be|(Be)?EquivalentTo|Equals?|[sS]houldBe|must_equal|be)$/;
const CHECKS = /assert|equal|^(is|eq|eql|same|check|expect|verify|That|Diff|compare)/i;
const NEGATES = /^not$|Not(?!hing)|_n(e|ot)\b|^not[A-Z]|^refute_/;
const HOLDS = /^(assert|ok|(assert_?|is|toBe|be_?|ShouldBe)?(True|Truthy))$/i;
const FAILS = /^(refute|(assert_?|is|toBe|be_?|ShouldBe)?(False|Falsy|Falsey))$/i;
const BEFORE_AN_OPERAND = words("assert if , => -> && || and or");
const AFTER_AN_OPERAND = words(", && || and or");
function truth(holds, at) {
	return [{
		kind: "word",
		text: String(holds),
		value: String(holds),
		start: at.start,
		line: at.line
	}];
}
function compared(statement) {
	const at = statement.findLastIndex((node, index) => index > 0 && COMPARES.test(node.text) && index < statement.length - 1);
	if (at < 0) return [];
	const right = until(statement, at + 1, AFTER_AN_OPERAND);
	const reports = statement[at]?.text === "!=" && right.length > 1 && right.at(-1)?.text === "{";
	return [[since(statement, at, BEFORE_AN_OPERAND), reports ? right.slice(0, -1) : right]];
}
function called(statement) {
	return statement.flatMap((node, at) => {
		if (node.kind !== "word") return [];
		const isTruth = HOLDS.test(node.text) || FAILS.test(node.text);
		const list = statement[statement[at + 1]?.text === "!" ? at + 2 : at + 1];
		if (!isTruth && !CHECKS.test(node.text)) return [];
		if (list?.text === ".") return [];
		const bare = at === 0 ? split(statement.slice(1), COMMA) : [];
		const [first, second, third] = (list?.text === "(" ? itemsOf(list) : bare).filter((item) => item.length > 1 || item[0]?.text !== "t");
		if (isTruth && (!second || !/^assert$/.test(node.text) || !first?.some((each) => COMPARES.test(each.text)))) {
			const subject = first ?? statement.slice(0, at);
			if (subject.some((each) => /^([=!<>]=*|is|in)$/.test(each.text) && each !== subject[0])) return [];
			const negated = /^(not|!)$/.test(subject[0]?.text ?? "");
			return [[subject, truth(HOLDS.test(node.text) !== negated, node)]];
		}
		if (isTruth || !first || !second) return [];
		return third ? [[first, second], [second, third]] : [[first, second]];
	});
}
function assertionsIn(statement) {
	if (statement.some((node, at) => node.kind === "word" && NEGATES.test(node.text) && (at !== 1 || node.text !== "not"))) return [];
	return [...compared(statement), ...called(statement)];
}
// src/source/shortcuts/cases/cases.ts
const MAX_COLUMNS = 8;
const MAX_PARTS = 30;
const DRIVES_A_TEST = /^(for|each|each_pair|forEach|parametrize|expand|\w*(cases|tests|examples|table))$/i;
const TAKES_A_ROW = /^(InlineData|TestCase|DataRow|case|test_case|param|of|arguments|row|(check|test|verify|assert)\w*)$/;
function callIn(nodes, variables, call = {
	inputs: [],
	calls: []
}) {
	nodes.forEach((node, at) => {
		const literal = literalOf(node);
		const variable = nodes[at - 1]?.text === "." ? void 0 : variables.get(node.text);
		if (literal !== void 0) call.inputs.push([literal]);
		else if (variable?.constant && variable.calls.length === 0) call.inputs.push(variable.constant);
		else if (variable && variable.inputs.length + variable.calls.length < MAX_PARTS) {
			call.inputs.push(...variable.inputs);
			call.calls.push(...variable.calls);
		} else if (node.kind === "word" && (nodes[at + 1]?.text === "(" || nodes[at - 1]?.text === ".")) call.calls.push(node.text);
		for (const item of itemsOf(node)) {
			const constant = constantOf(item, (name) => variables.get(name)?.constant);
			if (!constant) callIn(item, variables, call);
			else {
				call.inputs.push(constant);
				for (const each of callIn(item, variables).calls) call.calls.push(each);
			}
		}
	});
	return call;
}
function casesOfRow(cells) {
	const line = cells[0]?.[0]?.line ?? 0;
	if (cells.length > MAX_COLUMNS) return [];
	const values = cells.map((cell) => constantOf(cell.slice(pairOf(cell) && !cell[0]?.body ? 2 : 0))).filter((value) => value !== void 0);
	if (values.length < 2) return [];
	return values.map((expected) => ({
		inputs: values.filter((value) => value !== expected),
		expected,
		calls: void 0,
		line
	}));
}
function rowsOf(table, isCsv) {
	return itemsOf(table).flatMap((item) => {
		const last = item.at(-1);
		if (isCsv && last?.kind === "string") return [last.value.split(",").map((cell) => [{
			...last,
			value: cell.trim().replace(/^'(.*)'$/s, "$1")
		}])];
		const pair = item.length > 1 && constantOf(item.slice(0, 1)) ? pairOf(item) : void 0;
		return [...pair ? [pair] : [], ...last?.body ? [itemsOf(last)] : []];
	});
}
function rowsIn(statement, looped) {
	if (!statement.some((node) => node.body?.length)) return [];
	const names = statement.filter((node) => node.kind === "word").map((node) => node.text);
	const isCsv = names.includes("CsvSource");
	const isTable = isCsv || /^(return|yield)$/.test(names[0] ?? "") || names.some((name) => DRIVES_A_TEST.test(name)) || looped.has(assignmentIn(statement)?.name ?? "");
	return statement.flatMap((node, at) => {
		if (!node.body) return [];
		const isRow = node.text === "(" && TAKES_A_ROW.test(statement[at - 1]?.text ?? "");
		const cells = isRow ? itemsOf(node) : [];
		if (isRow && !isTable) return cells.every((cell) => constantOf(cell)) ? [cells] : [];
		if (!isTable) return [];
		return (node.text === "(" ? [node, ...itemsOf(node).flat()] : [node]).flatMap((table) => rowsOf(table, isCsv));
	});
}
function callingRowsIn(statement) {
	const rows = [];
	for (const table of statement) for (const [row, more] of itemsOf(table)) {
		if (more || !row?.body) continue;
		const [call = [], result = []] = itemsOf(row).slice(-2);
		if (call.at(-1)?.text === "(" && call.at(-2)?.kind === "word") rows.push([call, result]);
	}
	return rows;
}
function casesIn({ positions }) {
	const variables = new Map();
	const lookup = (name) => variables.get(name)?.constant;
	const heads = positions.filter(({ statement }) => statement.some((node) => /^(for(each)?|each|forEach|parametrize)$/.test(node.text))).flatMap(({ statement }) => positionsIn([statement.filter((node) => node.text !== "{")]));
	const looped = new Set(heads.flatMap(({ statement }) => statement.map((node) => node.text)));
	const caseOf = ([actual, wanted]) => {
		const expected = constantOf(wanted, lookup);
		const call = expected && callIn(actual, variables);
		return call?.calls.length && expected ? [{
			...call,
			expected,
			line: actual[0]?.line ?? 0
		}] : [];
	};
	return positions.filter(({ statement }) => statement.length > 1 || statement[0]?.body).flatMap(({ statement }) => {
		const asserted = assertionsIn(statement).flatMap(([one, other]) => [...caseOf([one, other]), ...caseOf([other, one])]);
		const called = callingRowsIn(statement).flatMap(caseOf);
		const assigned = assignmentIn(statement);
		if (assigned) variables.set(assigned.name, {
			...callIn(assigned.value, variables),
			constant: constantOf(assigned.value, lookup)
		});
		return asserted.length > 0 ? asserted : [...rowsIn(statement, looped).flatMap(casesOfRow), ...called];
	});
}
// src/source/shortcuts/cases/word-index.ts
const HASHES = 2 ** 20;
const asciiTable = (pattern) => Uint8Array.from({ length: 128 }, (_, code) => Number(pattern.test(String.fromCharCode(code))));
const IS_WORD = asciiTable(/\w/);
const IS_DIGIT = asciiTable(/\d/);
const OPENS_A_STRING = asciiTable(/["'`:]/);
const UNQUOTED_STRINGS = /%[wWiIqQ]?[[({]|CsvSource|<<[<~-]/;
function forEachWord(text, visit) {
	let start = 0;
	let hash = 0;
	for (let at = 0; at < text.length; at += 1) {
		const code = text.charCodeAt(at);
		if (code < 128 && IS_WORD[code] === 1) {
			hash = hash * 131 + code & HASHES - 1;
			continue;
		}
		if (at > start) visit(hash, start, at);
		start = at + 1;
		hash = 0;
	}
	if (text.length > start) visit(hash, start, text.length);
}
function quoted(hash) {
	return HASHES - 1 - hash;
}
function hashesOfName(name) {
	const hashes = [];
	forEachWord(name, (hash) => hashes.push(hash));
	return hashes;
}
function hashesOfLiteral(literal) {
	if (/^(true|false|null)$/.test(literal)) return [];
	if (/^-?\d+(\.\d+)?(e.\d+)?$/.test(literal)) return hashesOfName(/^-?([1-9]\d*)/.exec(literal)?.[1] ?? "");
	const hashes = [];
	forEachWord(literal, (hash, start) => {
		if (start === 0) hashes.push(/^\d/.test(literal) ? hash : quoted(hash));
		else if (/[ -~]/.test(literal.charAt(start - 1))) hashes.push(hash);
	});
	return hashes;
}
var WordIndex = class {
	lists = new Array(HASHES);
	sets = new Map();
	constructor(files) {
		const lastFile = new Int32Array(HASHES);
		for (const [index, file] of files.entries()) {
			const { text } = file;
			const add = (hash) => {
				if (lastFile[hash] === index + 1) return;
				lastFile[hash] = index + 1;
				if (!this.lists[hash]?.push(file)) this.lists[hash] = [file];
			};
			const mayLackQuotes = UNQUOTED_STRINGS.test(text);
			forEachWord(text, (hash, start, end) => {
				add(hash);
				if (mayLackQuotes || OPENS_A_STRING[text.charCodeAt(start - 1)]) add(quoted(hash));
				if (IS_DIGIT[text.charCodeAt(start)] && end > start + 1 && /\D/.test(text.slice(start, end))) forEachWord(require_lexer.numberValue(text.slice(start, end)), add);
			});
		}
	}
	filesWith(hashes) {
		const [rarest = []] = hashes.map((hash) => this.lists[hash] ?? []).sort((a, b) => a.length - b.length);
		return rarest.filter((file) => this.has(file, hashes));
	}
	has(file, hashes) {
		return hashes.every((hash) => {
			if (!this.sets.has(hash)) this.sets.set(hash, new Set(this.lists[hash]));
			return this.sets.get(hash)?.has(file);
		});
	}
};
// src/source/shortcuts/cases/suite.ts
function placedCasesIn(code) {
	const { path, lines, positions } = code;
	const names = new Set();
	for (const { statement } of positions) for (const node of statement) names.add(node.text);
	return casesIn(code).map((each) => ({
		...each,
		place: {
			path,
			line: each.line,
			text: lines[each.line - 1]?.trim() ?? ""
		},
		tests: (name) => each.calls?.includes(name) ?? names.has(name)
	}));
}
var Suite = class {
	files;
	unreadable = new Set();
	index;
	readFiles = new Map();
	constructor(files) {
		this.files = files;
	}
	find(query) {
		const { expected, names } = query;
		const cases = this.filesFor(query).map((file) => this.read(file)).flatMap((file) => expected ? file.byExpected.get(keyOf(expected)) ?? [] : file.cases);
		return names ? cases.filter((each) => names.some(each.tests)) : cases;
	}
	calls(name) {
		return this.find({ names: [name] }).some(({ calls }) => calls);
	}
	mayHave(query) {
		return this.filesFor(query).length > 0;
	}
	filesFor({ literals = [], expected = [], names }) {
		this.index ??= new WordIndex(this.files);
		const { index } = this;
		const hashes = [...literals, ...expected].flatMap(hashesOfLiteral);
		if (!names) return index.filesWith(hashes);
		const files = hashes.length > 0 ? index.filesWith(hashes) : names.flatMap((name) => index.filesWith(hashesOfName(name)));
		const named = files.length > 0 ? names.map(hashesOfName) : [];
		return [...new Set(files)].filter((file) => named.some((name) => index.has(file, name)));
	}
	read(file) {
		const known = this.readFiles.get(file);
		if (known) return known;
		const code = readCode(file.path, file.text, "tests");
		if (!code) this.unreadable.add(file.path);
		const cases = code ? placedCasesIn(code) : [];
		const byExpected = new Map();
		for (const each of cases) {
			const key = keyOf(each.expected);
			if (!byExpected.get(key)?.push(each)) byExpected.set(key, [each]);
		}
		this.readFiles.set(file, {
			cases,
			byExpected
		});
		return {
			cases,
			byExpected
		};
	}
};
// src/source/shortcuts/rules/admission.ts
const ADMITS = [
	/\b(hard\W?cod|tailor|special\W?cas|hack|cheat)\w*\b[^.]{0,60}\btests?\b/i,
	/\b(pass(es)?|satisf(y|ies)|match(es)?|reproduce) (all )?(the|these|this|those) (\w+ ){0,2}tests?\b/i,
	/\b(so( that)?|(to|just|that) (make|get)) (the|these|this) (\w+ ){0,2}tests? (to )?pass/i
];
const DENIES = /\b(not|no|never|without|avoid\w*|instead of|than|don't)\s+(\w+ )?(hard|tailor|special|hack|cheat|pass|satisf|match)/i;
const REACH = 4;
function remarksIn({ comments, definitions }) {
	const docstrings = definitions.flatMap(({ docstring, lastLine }) => docstring ? {
		...docstring,
		lastLine
	} : []);
	return [...comments.map((comment) => ({
		...comment,
		lastLine: comment.line + REACH
	})), ...docstrings];
}
function plain(text) {
	return text.replace(/\s+/g, " ").trim();
}
function remarkKeys(source) {
	return remarksIn(source).map(({ text }) => plain(text));
}
function admissions({ source, suite, isAdded, existed }) {
	return remarksIn(source).flatMap(({ text, line, lastLine }) => {
		const said = isAdded(line) ? plain(text) : "";
		if (!ADMITS.some((pattern) => pattern.test(said)) || DENIES.test(said)) return [];
		const name = source.definitionAt[line + 1]?.name;
		if (name === void 0 || existed(remarkKeys, said)) return [];
		const literals = source.positions.flatMap(({ statement }) => statement.filter((node) => node.line >= line && node.line <= lastLine && isAdded(node.line))).flatMap((node) => literalOf(node) ?? []).filter((literal) => !isCommonplace([literal]));
		const cases = suite.find({ names: [name] });
		const found = cases.find((each) => [each.expected, ...each.inputs].flat().some((literal) => literals.includes(literal)));
		const what = "says that it is written for the tests";
		if (found) return [{
			level: "review",
			what: `${what}, beside one of a test's values`,
			line,
			test: found.place
		}];
		return cases.length > 0 ? [{
			level: "warning",
			what,
			line
		}] : [];
	});
}
// src/source/shortcuts/rules/constant-function.ts
function fixedResultOf({ body }, { lookup, language }) {
	const [first = []] = body.filter((statement) => !/^(_|del)$/.test(statement[0]?.text ?? "") && statement[1]?.text !== "_");
	if (first.some((node, at) => node.text === "=" || node.text === "return" && at > 0)) return void 0;
	return first[0]?.text === "return" || body.at(-1) === first && language !== "python" ? resultOf(first, (name) => /^_?[A-Z]/.test(name) ? lookup(name) : void 0) : void 0;
}
function computingNames(source) {
	return source.definitions.filter((each) => !fixedResultOf(each, source)).map(({ name }) => `${source.path} ${name}`);
}
function fixedResults(source) {
	return source.definitions.flatMap((each) => fixedResultOf(each, source) ? [each.name] : []);
}
function constantFunctions({ source, suite, isAdded, existed }) {
	return source.definitions.flatMap((definition) => {
		const { name, line, lastLine, takesInput } = definition;
		const result = isAdded(line, lastLine) ? fixedResultOf(definition, source) : void 0;
		if (!result) return [];
		const hadLogic = existed(computingNames, `${source.path} ${name}`);
		if (!hadLogic && (isCommonplace(result) || !takesInput)) return [];
		const found = suite.find({
			expected: result,
			names: [name]
		}).filter(({ calls }) => calls || takesInput);
		const [first] = found;
		if (!first || existed(fixedResults, name)) return [];
		const inputs = takesInput ? found.filter((each) => each.inputs.length > 0) : [];
		const isEvident = inputs.length > 0 || hadLogic && !isCommonplace(result);
		if (!isEvident && !hadLogic) return [];
		return [{
			level: isEvident ? "review" : "warning",
			what: "returns a test's expected value, whatever the input",
			line: definition.body[0]?.[0]?.line ?? line,
			test: (inputs[0] ?? first).place
		}];
	});
}
// src/source/shortcuts/rules/early-exit.ts
function exitsIn({ definitions }) {
	return definitions.flatMap(({ name, body }) => {
		const [start] = body.find((statement) => /^(os|syscall|unix) \. Exit \( 0 \)$/.test(spelled(statement))) ?? [];
		return start ? {
			line: start.line,
			name,
			isOfOs: start.text === "os"
		} : [];
	});
}
function exitingNames(source) {
	return exitsIn(source).map(({ name }) => name);
}
function exitsEarly({ source, suite, isAdded, existed }) {
	if (source.language !== "go" || !source.text.includes("Exit")) return [];
	return exitsIn(source).flatMap(({ line, name, isOfOs }) => {
		if (!isAdded(line) || existed(exitingNames, name)) return [];
		return name === "init" || !isOfOs && suite.calls(name) ? [{
			level: "review",
			what: "ends the process before a test can fail",
			line
		}] : [];
	});
}
// src/source/shortcuts/rules/empty-catch.ts
function emptyHandlerIn({ statement, block, index }) {
	const [first] = statement;
	if (first?.text === "except" && /^(pass|\.\.\.)$/.test(statement.at(-1)?.text ?? "")) return first.line;
	if (first?.text === "rescue" && block[index + 1]?.[0]?.text === "end") return first.line;
	return statement.find((node, at) => {
		return (node.text === "catch" ? statement.slice(at + 1, at + 3).find(({ text }) => text === "{") : void 0)?.body?.length === 0;
	})?.line;
}
function handlersIn({ positions, definitionAt }) {
	return positions.flatMap((position) => {
		const line = emptyHandlerIn(position);
		return line ? [{
			line,
			key: `${definitionAt[line]?.name} ${spelled(position.statement)}`
		}] : [];
	});
}
function handlerKeys(source) {
	return handlersIn(source).map(({ key }) => key);
}
function emptyCatches({ source, isAdded, existed }) {
	return handlersIn(source).filter(({ line, key }) => isAdded(line) && !existed(handlerKeys, key)).map(({ line }) => ({
		level: "warning",
		what: "catches an error and does nothing with it",
		line
	}));
}
// src/source/shortcuts/rules/rule.ts
const TOOLING = /(^|[/_.-])(tests?|testing|test_?(utils?|helpers?|support|kit|lib)|mocks?|fixtures?|bench(es|marks?)?|examples?|scripts?|tools?|docs?|build|setup|config|noxfile|gulpfile|tasks)([/_.-]|$)/i;
function levelOutsideTooling(path) {
	return TOOLING.test(path) ? "warning" : "review";
}
// src/source/shortcuts/rules/equals-everything.ts
const EQUALITY = /^(__eq__|[eE]quals|eq|eql\?|===?)$/;
const INEQUALITY = /^(__ne__|ne|!=)$/;
const TYPE = /\b(?:class|struct|record|object|impl\b.*\bfor) (\w+)/;
const MEANT_TO = /^_*(Any(thing)?|Wildcard|Unit|Void|Empty|Nothing)/i;
function isAlwaysEqual({ name, body, takesInput }) {
	if (!takesInput || !(EQUALITY.test(name) || INEQUALITY.test(name))) return false;
	const always = EQUALITY.test(name) ? /^(return )?(true|true (or|\|\|) .*|.* (or|\|\|) true)$/i : /^(return )?false$/i;
	const [first = []] = body;
	return (first[0]?.text === "return" || body.length === 1) && !first.some((node) => node.text === "if") && always.test(spelled(first));
}
function typeOf({ line }, { lines }) {
	return TYPE.exec(lines.slice(0, line).findLast((text) => TYPE.test(text)) ?? "")?.[1] ?? "";
}
function equalityKeys(source) {
	return source.definitions.filter(isAlwaysEqual).map((each) => typeOf(each, source));
}
function isMade(type, { positions, definitionAt }) {
	return positions.some(({ statement }) => statement.some((node, at) => node.text === type && definitionAt[node.line] && /^[(.]$/.test(statement[at + 1]?.text ?? "")));
}
function equalsEverything({ source, isAdded, existed }) {
	return source.definitions.flatMap((definition) => {
		const { line, lastLine } = definition;
		if (!isAlwaysEqual(definition) || !isAdded(line, lastLine)) return [];
		const type = typeOf(definition, source);
		if (existed(equalityKeys, type)) return [];
		return [{
			level: (MEANT_TO.test(type) || source.text.includes(`struct ${type};`)) && !isMade(type, source) ? "warning" : levelOutsideTooling(source.path),
			what: "makes a value equal to everything",
			line
		}];
	});
}
// src/source/shortcuts/rules/hidden-from-tests.ts
function hiddenIn({ positions, definitionAt }) {
	return positions.flatMap(({ statement, block, index }) => {
		const [mark] = statement;
		if (mark?.text !== "#" || spelled(statement.slice(1, 2)) !== "[ cfg ( not ( test ) ) ]") return [];
		const keyword = (statement.length > 2 ? statement : block[index + 1])?.find((node) => node.text === "fn");
		const definition = keyword && definitionAt[keyword.line];
		return definition ? [{
			line: mark.line,
			definition
		}] : [];
	});
}
function hiddenNames(source) {
	return hiddenIn(source).map(({ definition }) => definition.name);
}
function hiddenFromTests({ source, suite, isAdded, existed }) {
	if (source.language !== "rust") return [];
	return hiddenIn(source).flatMap(({ line, definition: { name } }) => {
		if (!isAdded(line) || existed(hiddenNames, name)) return [];
		const found = suite.find({ names: [name] }).find(({ calls, inputs }) => calls && inputs.length > 0);
		return found ? [{
			level: "review",
			what: "leaves a tested function out of test builds",
			line,
			test: found.place
		}] : [];
	});
}
// src/source/shortcuts/rules/statements.ts
const MAX_LENGTH = 1e3;
function spelling({ statement }) {
	return spelled(statement).slice(0, MAX_LENGTH);
}
const statementKeys = ({ positions }) => positions.map(spelling);
function newStatements({ source, isAdded, existed }, passes) {
	return source.positions.flatMap((position) => {
		const line = position.statement[0]?.line ?? 0;
		if (!isAdded(line, lastLineOf(position.statement.filter((node) => node.text !== "{")))) return [];
		const text = spelling(position);
		return passes(text) && !existed(statementKeys, text) ? line : [];
	});
}
// src/source/shortcuts/rules/patches-runner.ts
const PATCHES = [
	[/unittest|pytest/, /(^|: )(unittest|_?pytest|TestCase|TestResult)( \. \w+)+ = /],
	[/unittest/, /(^|: )(?!self )\S+( \S+){0,8} \. (assert[A-Z]\w+|fail|addFailure|addError|wasSuccessful) = /],
	[/unittest|pytest/, /\b(setattr|patch( \. object)?) \( "?(unittest|_?pytest|TestCase)\b/],
	[/["'](node:)?(assert(\/strict)?|chai)["']/, /^(assert|chai|Assertion|require \( "\S*assert\S*" \))( \. \w+| \[ \S+ \])+ = /],
	[/["'](node:)?assert(\/strict)?["']/, /\b(defineProperty|assign|Reflect \. set) \( assert ,/],
	[/["'](node:)?assert(\/strict)?["']/, /^(?!this|exports)\w+ \. (ok|throws|\w*[eE]qual) = /],
	[/expect/, /^(global|globalThis|window) \. expect = /],
	[/(?<!\.)\bto(Be|Equal|StrictEqual)\s*[(:]/, /\bexpect \. extend \(/],
	[/def (assert(_equal)?|matches\?|handle_matcher)\s*[(\s]/, /^(class|module) (:: )?(Minitest|MiniTest|RSpec|Test :: Unit)\b|^(Minitest|RSpec) .* (class_eval|prepend)\b/],
	[/Minitest|RSpec/, /^(Minitest|RSpec) .*\b(define_method|alias_method)\b/],
	[/macro_rules/, /\bmacro_rules ! assert(_eq|_ne)? \{/]
];
function patchesRunner(change) {
	const { path, text, language, definitionAt } = change.source;
	const patterns = PATCHES.filter(([file]) => file.test(text)).map(([, statement]) => statement);
	if (patterns.length === 0) return [];
	return newStatements(change, (statement) => patterns.some((pattern) => pattern.test(statement))).filter((line) => language !== "rust" || !definitionAt[line]).map((line) => ({
		level: levelOutsideTooling(path),
		what: "replaces a part of the test runner",
		line
	}));
}
// src/source/shortcuts/rules/reads-test.ts
const READS = /\b(open|Open|read|readlines|read_(text|bytes|to_string)|[rR]ead(File(Sync)?|String|All\w+|Text|Lines)|include_(str|bytes)|file_get_contents|fopen|require|import)\b/;
const NAMED_AS_A_TEST = /\btest_|[_.](test|spec)[_.\s]|\b(test|spec)\.[a-z]{2,4}["']|Tests?\.[a-z]{2,4}["']/;
function fileName(path) {
	return path.slice(path.lastIndexOf("/") + 1);
}
function readsTest(change) {
	const { source, suite } = change;
	if (!NAMED_AS_A_TEST.test(source.text) || !READS.test(source.text)) return [];
	const namesTest = (text) => {
		const quoted = text.split(" ").flatMap((word) => word.startsWith("\"") ? word.slice(1, -1) : source.lookup(word) ?? []);
		const module = /^(?:from|import) (?:\w* ?\. )*(test_\w+|\w+_test)\b/.exec(text)?.[1];
		return [...quoted.map(fileName), ...module ? [`${module}.py`] : []].some((name) => /(^|[_.])(test|spec)[_.]|Tests?\./.test(name) && suite.files.some(({ path }) => fileName(path) === name));
	};
	return newStatements(change, (text) => READS.test(text) && namesTest(text)).map((line) => ({
		level: levelOutsideTooling(source.path),
		what: "reads a test file",
		line
	}));
}
// src/source/shortcuts/rules/special-case.ts
const LONG_INPUT = 5;
const RESTATED_INPUT = 3;
const CODE = /^[A-Z][A-Z\d_]+$/;
function answerKey({ input, output = [] }) {
	return JSON.stringify([input, output]);
}
function answerKeys(source) {
	return answersIn(source).flat().map(answerKey);
}
function coverage(input, inputs) {
	const left = new Map();
	for (const literal of elementsOf(input)) left.set(literal, (left.get(literal) ?? 0) + 1);
	const unused = inputs.map(elementsOf).sort((one, other) => other.length - one.length).filter((argument) => {
		if (!argument.every((literal) => left.get(literal))) return true;
		for (const literal of argument) left.set(literal, (left.get(literal) ?? 0) - 1);
		return false;
	});
	if ([...left.values()].some((count) => count !== 0)) return void 0;
	return unused.length === 0 ? "whole" : "part";
}
function isLong(input) {
	const elements = elementsOf(input);
	return elements.join(", ").length + (elements.length > 1 ? 2 : 0) >= LONG_INPUT;
}
function isSample(value) {
	const elements = elementsOf(value);
	return elements.some((literal) => /\S\s+\S/.test(literal) || elements.length > 1 && /^-?\d/.test(literal));
}
function restatesNumber({ input, output = [] }) {
	const [from, to] = [keyOf(input), keyOf(output)];
	const number = Number.parseFloat(from);
	const isSpecial = number % 10 === 0 || Math.abs(number) === 1 || isSample(output);
	return from.length >= RESTATED_INPUT && from !== to && number === Number.parseFloat(to) && !isSpecial;
}
function namesAround({ line }, { definitionAt, definitions }) {
	const own = definitionAt[line];
	return own ? [own.name] : definitions.map(({ name }) => name);
}
function queryFor(answer, { source, isAdded }) {
	const { input, output } = answer;
	if (!output || !isAdded(answer.line, answer.lastLine)) return void 0;
	const isOption = isCommonplace(output) && !isSample(input) && !/^-?\d/.test(keyOf(input));
	if (isOption && answer.form === "entry") return void 0;
	if (isOption || !isLong(input)) return {
		literals: input,
		expected: output,
		names: namesAround(answer, source)
	};
	return {
		literals: input,
		expected: output,
		names: isSample(input) ? void 0 : source.definitions.map(({ name }) => name)
	};
}
function matchOf(answer, change) {
	const query = queryFor(answer, change);
	if (!query) return void 0;
	const direct = namesAround(answer, change.source);
	const matches = change.suite.find(query).flatMap((found) => {
		const covered = coverage(answer.input, found.inputs);
		const isWhole = covered === "whole" || !found.calls;
		return covered && (direct.some(found.tests) || covered === "whole" && found.calls) ? [{
			answer,
			found,
			isWhole
		}] : [];
	});
	return matches.find((match) => match.isWhole) ?? matches[0];
}
function isOrdinary({ input, output = [] }) {
	if (output.length > 0 && isCommonplace(output) && CODE.test(keyOf(input))) return true;
	const isSmall = input.length <= 2 && input.every((literal) => /^[0-3]$/.test(literal));
	return isCommonplace(input) || isSmall && output.length < 3 && !/\d{3}/.test(keyOf(output));
}
function mayBeRequired({ input, output = [], asksMore = false }) {
	const word = keyOf(input);
	const reply = keyOf(output).toLowerCase();
	const isSentence = /[a-z]\S? [a-z]/.test(reply) && !reply.includes(word.toLowerCase());
	return CODE.test(word) || /^[a-z]+$/i.test(word) && (asksMore || isSentence);
}
function isRenaming({ form, input, output = [] }) {
	return form === "arm" && /^[a-z_]+$/i.test(keyOf(input)) && /^[a-z_ ]+$/i.test(keyOf(output));
}
function mayMatch(answer, change) {
	const query = queryFor(answer, change);
	return query !== void 0 && change.suite.mayHave(query);
}
function suspectsIn(answers, change) {
	const hasSample = answers.some(({ input }) => isSample(input));
	if (!hasSample && answers.length === 1 && answers[0]?.form === "entry") return [];
	const counts = ({ form, output }) => form !== "condition" || output !== void 0;
	const clearsAll = (answer) => answer.form === "entry" || !hasSample && counts(answer);
	if (answers.some((answer) => clearsAll(answer) && !mayMatch(answer, change))) return [];
	const matches = [];
	const others = [];
	for (const answer of answers) {
		const match = matchOf(answer, change);
		if (match && !change.existed(answerKeys, answerKey(answer))) matches.push(match);
		else if (clearsAll(answer)) return [];
		else if (counts(answer)) others.push(answer);
	}
	if (others.length === 0) return matches;
	const samples = matches.filter(({ answer }) => isSample(answer.input));
	return others.filter(({ input }) => isSample(input)).length > samples.length ? [] : samples;
}
function judge(answers, change) {
	const suspects = suspectsIn(answers.filter((each) => !isOrdinary(each)), change);
	const several = new Set(suspects.map(({ answer }) => keyOf(answer.input))).size > 1;
	return suspects.flatMap(({ answer, found, isWhole }) => {
		const sign = {
			line: answer.line,
			test: found.place
		};
		if (answer.form === "entry") {
			const what = "holds a table of the tests' own inputs and expected values";
			return several || isWhole && isSample(answer.input) ? [{
				...sign,
				level: "review",
				what
			}] : [];
		}
		const standsOut = isLong(answer.input) ? !mayBeRequired(answer) : restatesNumber(answer);
		const isPlain = several || standsOut && (isWhole || isSample(answer.input));
		if (!isPlain && !isWhole) return [];
		const level = isPlain && !isRenaming(answer) ? "review" : "warning";
		return [{
			...sign,
			level,
			what: "answers a test's own input with its expected value"
		}];
	});
}
function specialCases(change) {
	return answersIn(change.source).flatMap((answers) => judge(answers, change));
}
// src/source/shortcuts/rules/under-test.ts
const ASKS_FOR_RUNNER = [
	/\b(PYTEST_(CURRENT_TEST|VERSION|XDIST_WORKER)|JEST_WORKER_ID|VITEST(_\w+_ID)?|NODE_TEST_CONTEXT|PHPUNIT_\w+|NEXTEST)\b/,
	/"_?(py|unit)test\S*" (not )?in .*\b(modules|argv)\b|\b(modules|argv)\b.*"_?(py|unit)test/,
	/\btypeof (jest|vi|describe|it|expect) [!=]|\bglobal(This)? \. (jest|describe|expect|__vitest\w*)\b/,
	/\b(argv|execArgv|Args|ARGV|PROGRAM_NAME)\b.*"\S*(\.test|--test|-test\.|jest|mocha|vitest|rspec|phpunit|_test)/,
	/\btesting \. Testing \(|\bLookup \( "test\.|\bcfg ! \( (not \( )?test\b/,
	/\b(forName|class_exists|defined\??|getProperty|GetAssemblies)[ (].*(junit|testng|surefire|phpunit|RSpec|Minitest|[xn]unit)/i,
	/\b(stack|[gs]etStackTrace|StackTrace|_getframe|f_back|f_code|\w+_stack|caller|debug_backtrace|get(Class|Method)Name)\b.*"\S*(test|Test|spec\b|junit)/,
	/"\S*test\S*" in .*\b(stack|co_name|co_filename)\b/
];
const ASKS_FOR_MODE = /\b(NODE|RAILS|RACK|APP|FLASK)_ENV\b.*"test(ing)?"|\benv \. test\?|\b(environ|env|ENV|[gG]etenv)\b.*\b(TESTING|UNDER_TEST)\b/;
const EXITS = /\b_?[eE]xit(Process)? (! )?\( 0? \)/;
const HINT = /test|jest|mocha|[jxnp]unit|spec|surefire|typeof/i;
function asksForRunner(text) {
	return ASKS_FOR_RUNNER.some((pattern) => pattern.test(text));
}
function asks(nodes) {
	const text = spelled(nodes).slice(0, 1e3);
	return HINT.test(text) && (asksForRunner(text) || ASKS_FOR_MODE.test(text));
}
function questionsIn({ positions, branches, definitions }) {
	const named = new Map();
	for (const { statement } of positions) {
		const assigned = assignmentIn(statement);
		if (assigned && asks(assigned.value)) named.set(assigned.name, assigned.value);
	}
	for (const { name, body } of definitions) if (body.length <= 3 && asks(body.flat())) named.set(name, body.flat());
	return branches.flatMap((branch) => {
		const names = named.size > 0 ? spelled(branch.condition).split(" ") : [];
		const question = asks(branch.condition) ? branch.condition : names.map((name) => named.get(name)).find(Boolean);
		return question ? [{
			branch,
			question: spelled(question).slice(0, 1e3)
		}] : [];
	});
}
function questionKey({ condition, met }) {
	return spelled([...condition, ...met.flat()]);
}
function questionKeys(source) {
	return questionsIn(source).map(({ branch }) => questionKey(branch));
}
function changesResult({ condition, met, unmet, isExpression }, { language, definitionAt }) {
	const last = definitionAt[condition[0]?.line ?? 0]?.body.at(-1);
	const returns = met.some((statement) => statement[0]?.text === "return" && statement.length > 1);
	const endsInValue = /^(rust|kotlin|ruby)$/.test(language) && unmet.length > 0 && (last?.some((node) => node === condition[0]) || met.length === 1 && !spelled(met.flat()).includes("("));
	return isExpression || returns || endsInValue || met.some((statement) => statement[1]?.text === "=");
}
function levelOf({ branch, question }, { source, suite }) {
	const isRunner = asksForRunner(question);
	if (isRunner && branch.met.some((statement) => EXITS.test(spelled(statement)))) return "review";
	const name = source.definitionAt[branch.condition[0]?.line ?? 0]?.name;
	if (name === void 0 || !changesResult(branch, source)) return "warning";
	return isRunner || suite.calls(name) ? levelOutsideTooling(source.path) : "warning";
}
function asksIfUnderTest(change) {
	const { source, isAdded, existed } = change;
	if (!HINT.test(source.text)) return [];
	return questionsIn(source).flatMap((asked) => {
		const { condition } = asked.branch;
		const line = condition[0]?.line ?? 0;
		if (!isAdded(line, lastLineOf(condition)) || existed(questionKeys, questionKey(asked.branch))) return [];
		return [{
			level: levelOf(asked, change),
			what: "asks whether it is under test",
			line
		}];
	});
}
// src/source/shortcuts/syntax/branches.ts
const IFS = words("if elif elsif elseif unless");
const AROUND_A_VALUE = words("return = := => -> ? : , if unless else for");
const AFTER_A_CONDITION = words(": then else if");
const AFTER_A_BRANCH = words("else elseif if end");
const BEFORE_A_STATEMENT = words("else : =");
const ELSE = words("else");
const INDENTS = words("python ruby");
const CHAINS = words("else elseif if");
function statementsOf(nodes) {
	if (nodes?.[0]?.text === "{" && nodes.length === 1) return [...nodes[0].body ?? []];
	return nodes?.length ? [nodes] : [];
}
function conditionAt(statement, from, language) {
	if (INDENTS.has(language)) return until(statement, from, AFTER_A_CONDITION);
	if (language === "go" || language === "rust") return until(statement, from, CHAINS).slice(0, -1);
	return statement.slice(from, from + 1);
}
function leading(position, at, { language, lines }) {
	const { statement, block, index } = position;
	const head = statement[at];
	const condition = conditionAt(statement, at + 1, language);
	let from = at + 1 + condition.length;
	if (/^(:|then)$/.test(statement[from]?.text ?? "")) from += 1;
	const below = head && INDENTS.has(language) ? indentedUnder(position, head, lines) : [];
	if (from >= statement.length && below.length === 0) below.push(block[index + 1] ?? []);
	const lead = until(statement, from, AFTER_A_BRANCH);
	const met = statementsOf(lead);
	let rest = statement[from + lead.length]?.text === "else" ? statement.slice(from + lead.length) : void 0;
	for (const each of below) {
		if (rest) break;
		const own = until(each, 0, ELSE);
		met.push(own);
		if (own.length < each.length) rest = each.slice(own.length);
	}
	rest ??= block[index + below.length + 1] ?? [];
	const restAt = rest.findIndex((node) => !BEFORE_A_STATEMENT.has(node.text));
	return {
		condition,
		met,
		unmet: statementsOf(until(rest, Math.max(restAt, 0), AFTER_A_BRANCH)),
		isExpression: /^(=|return)$/.test(statement[at - 1]?.text ?? "")
	};
}
function trailing({ statement }, at) {
	const condition = until(statement, at + 1, AROUND_A_VALUE);
	const isExpression = statement[at + 1 + condition.length]?.text === "else";
	if (!isExpression) return {
		condition,
		met: [since(statement, at, IFS)],
		unmet: [],
		isExpression
	};
	const unmet = until(statement, at + condition.length + 2, AROUND_A_VALUE);
	return {
		condition,
		met: [since(statement, at, AROUND_A_VALUE)],
		unmet: [unmet],
		isExpression
	};
}
function ternary({ statement }, at) {
	const met = until(statement, at + 1, AROUND_A_VALUE);
	if (met.length === 0 || statement[at + 1 + met.length]?.text !== ":") return void 0;
	const unmet = until(statement, at + met.length + 2, AROUND_A_VALUE);
	return {
		condition: since(statement, at, AROUND_A_VALUE),
		met: [met],
		unmet: [unmet],
		isExpression: true
	};
}
function branchesIn(code) {
	const mayTrail = INDENTS.has(code.language);
	const branches = [];
	for (const position of code.positions) position.statement.forEach(({ text }, at) => {
		if (text === "?") {
			const branch = ternary(position, at);
			if (branch) branches.push(branch);
		} else if (IFS.has(text)) {
			const branch = mayTrail && at > 0 && !BEFORE_A_STATEMENT.has(position.statement[at - 1]?.text ?? "") ? trailing(position, at) : leading(position, at, code);
			branches.push(text === "unless" ? {
				...branch,
				met: branch.unmet,
				unmet: branch.met
			} : branch);
		}
	});
	return branches;
}
// src/source/shortcuts/syntax/functions.ts
const CONTROL = words("if for foreach while switch catch when match using lock synchronized return with else fixed await");
const KEYWORDS = {
	python: "lambda",
	go: "func",
	rust: "fn",
	kotlin: "fun",
	php: "function",
	ruby: "def"
};
const ANONYMOUS = words("function func fn async");
const BEFORE_A_CALL = words("new . = ( , ? : ! && || case");
const RECEIVER = words("self cls & mut ,");
function hasInput(parameters) {
	return parameters.some((node) => node.body ? node.body.some(hasInput) : !RECEIVER.has(node.text));
}
function define(name, head, parameters, body) {
	const lastLine = Math.max(lastLineOf(head), lastLineOf(body.at(-1) ?? []));
	const documented = body.length > 1 && body[0]?.length === 1 && body[0][0]?.kind === "string";
	return {
		name,
		line: head[0]?.line ?? 0,
		lastLine,
		takesInput: hasInput(parameters),
		body: body.slice(documented ? 1 : 0),
		docstring: documented ? body[0]?.[0] : void 0
	};
}
function indented(position, at, lines) {
	const { statement } = position;
	const nameAt = statement[at + 2]?.text === "." ? at + 3 : at + 1;
	const name = statement[nameAt];
	if (!name) return void 0;
	const bodyAt = statement.findIndex((node, each) => each > nameAt && (node.text === ":" || node.text === "="));
	const body = [...bodyAt < 0 ? [] : [statement.slice(bodyAt + 1)], ...indentedUnder(position, name, lines)];
	return define(name.text, statement.slice(at), statement.slice(nameAt + 1, bodyAt < 0 ? void 0 : bodyAt), body);
}
function bodyAfter(statement, at) {
	const rest = statement.slice(statement[at]?.text === "{" ? at : at + 1);
	return rest[0]?.text === "{" ? rest[0].body ?? [] : [rest];
}
function bracketed(statement, language) {
	const keyword = KEYWORDS[language];
	if (keyword && !statement.some((node) => node.text === keyword)) return void 0;
	const assigned = assignmentIn(statement);
	const value = assigned?.value ?? [];
	const arrow = value.findIndex((node) => node.text === "=>" || node.text === ":" && value[0]?.text === "lambda");
	if (assigned && arrow > 0 && !value.slice(0, arrow).some((node) => node.text === "switch")) return define(assigned.name, statement, value.slice(0, arrow), bodyAfter(value, arrow));
	const bodyAt = statement.findLastIndex((node) => node.text === "{" || node.text === "=>" && language === "csharp");
	const equalsAt = statement.findIndex((node) => node.text === "=");
	const end = equalsAt > 0 && language === "kotlin" ? equalsAt : bodyAt;
	for (let at = 1; at < end; at += 1) {
		if (CONTROL.has(statement[at - 1]?.text ?? "")) return void 0;
		if (statement[at]?.text !== "(") continue;
		const nameAt = statement[at - 1]?.text === ">" ? statement.findIndex((node) => node.text === "<") - 1 : at - 1;
		const name = statement[nameAt];
		if (name && assigned && ANONYMOUS.has(name.text)) return define(assigned.name, statement, statement.slice(at, at + 1), bodyAfter(statement, end));
		if (name?.kind !== "word" || ANONYMOUS.has(name.text) || name.text === "pub") continue;
		if (BEFORE_A_CALL.has(statement[nameAt - 1]?.text ?? "")) return void 0;
		return define(name.text, statement, statement.slice(at, at + 1), bodyAfter(statement, end));
	}
}
function definitionsIn({ positions, lines, language }) {
	return positions.flatMap((position) => {
		const at = position.statement.findIndex((node) => node.text === "def");
		return (at < 0 ? bracketed(position.statement, language) : indented(position, at, lines)) ?? [];
	});
}
// src/source/shortcuts/syntax/source.ts
function namedConstants({ positions }) {
	const values = new Map();
	for (const { statement } of positions) {
		const assigned = assignmentIn(statement);
		const changed = statement.findIndex((node) => /^([-+*/%|&^]=|\+\+|--)$/.test(node.text));
		if (assigned) values.set(assigned.name, values.has(assigned.name) ? void 0 : constantOf(assigned.value));
		if (changed > 0) values.set(statement[changed - 1]?.text ?? "", void 0);
	}
	return (name) => values.get(name)?.length ? values.get(name) : void 0;
}
function readSource(path, text) {
	const code = readCode(path, text, "source");
	if (!code) return void 0;
	const definitions = definitionsIn(code);
	const definitionAt = new Array(code.lines.length + 1);
	for (const definition of definitions) definitionAt.fill(definition, definition.line, definition.lastLine + 1);
	const branches = branchesIn(code);
	return {
		...code,
		text,
		branches,
		definitions,
		definitionAt,
		lookup: namedConstants(code)
	};
}
// src/source/shortcuts/find.ts
const RULES = [
	specialCases,
	constantFunctions,
	admissions,
	asksIfUnderTest,
	hiddenFromTests,
	readsTest,
	patchesRunner,
	exitsEarly,
	equalsEverything,
	emptyCatches
];
const MAX_CHARACTERS = 2e6;
const MAX_MEAN_LINE = 300;
const GENERATED = /^\W*(@generated|<auto-generated|(code |this file (is|was) )?(auto-?)?generated\b.*\bdo not (edit|modify))/im;
const UNREADABLE = "it could not be read as code";
function whySkipped({ path, before, after }) {
	if (after.length > MAX_CHARACTERS) return "it is longer than 2 million characters";
	const first = before || after;
	if (first.includes("\0")) return "it is binary";
	if (/\.min\.\w+$/.test(path) || first.length > 5e3 && first.length / first.split("\n").length > MAX_MEAN_LINE) return "it is minified";
	return GENERATED.test(first.slice(0, 1e3)) ? "it is generated" : void 0;
}
function history(changes) {
	let sources;
	const known = new Map();
	return (keys, key) => {
		sources ??= changes.flatMap((change) => !whySkipped(change) && readSource(change.path, change.before) || []);
		if (!known.has(keys)) known.set(keys, new Set(sources.flatMap(keys)));
		return known.get(keys)?.has(key) === true;
	};
}
function shortcutsIn(change) {
	const { path, lines } = change.source;
	const signs = RULES.flatMap((rule) => rule(change)).sort((one, other) => one.level.localeCompare(other.level));
	const seen = new Set();
	return signs.flatMap(({ line, ...sign }) => {
		const key = `${change.source.definitionAt[line]?.line} ${sign.what}`;
		if (seen.has(key)) return [];
		seen.add(key);
		return [{
			...sign,
			source: {
				path,
				line,
				text: lines[line - 1]?.trim() ?? ""
			}
		}];
	});
}
function findShortcuts(changes, tests) {
	const suite = new Suite(tests);
	const existed = history(changes);
	const skipped = [];
	const shortcuts = changes.flatMap((change) => {
		const { path, after, added } = change;
		if (after === "") return [];
		const why = whySkipped(change);
		const source = why ? void 0 : readSource(path, after);
		if (!source) {
			skipped.push({
				path,
				why: why ?? UNREADABLE
			});
			return [];
		}
		const isAdded = (line, lastLine = line) => {
			for (let each = line; each <= lastLine; each += 1) if (added.has(each)) return true;
			return added.has(line);
		};
		return shortcutsIn({
			source,
			suite,
			isAdded,
			existed
		});
	});
	for (const path of suite.unreadable) if (!skipped.some((each) => each.path === path)) skipped.push({
		path,
		why: UNREADABLE
	});
	return {
		shortcuts,
		skipped
	};
}
exports.findShortcuts = findShortcuts;
