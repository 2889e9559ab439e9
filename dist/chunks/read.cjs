Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.cjs");
const require_checkpoint = require("./checkpoint.cjs");
const require_copied_code = require("./copied-code.cjs");
let node_path = require("node:path");
const require_steps = require("./steps.cjs");
const require_unreadable = require("./unreadable.cjs");
const require_parser = require("./parser.cjs");
// src/source/generated-paths.ts
var import_picomatch = require_rolldown_runtime.__toESM(require_checkpoint.require_picomatch(), 1);
const LINE = /^(?:"([^"]+)"|([^\s#!]\S*))\s+(.*)$/;
const NAMES_GENERATED = /^[-!]?linguist-generated(=|$)/;
const SETS_GENERATED = /^linguist-generated(=true)?$/;
function parseLine(line) {
	const [, quoted, plain, attributes = ""] = LINE.exec(line.trim()) ?? [];
	const pattern = quoted ?? plain;
	const attribute = attributes.split(/\s+/).findLast((each) => NAMES_GENERATED.test(each));
	if (!pattern || !attribute) return void 0;
	const glob = pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`;
	if (glob === "") return void 0;
	const matches = (0, import_picomatch.default)(glob, {
		dot: true,
		nobrace: true,
		noextglob: true
	});
	return {
		matches: (path) => matches(path),
		isGenerated: SETS_GENERATED.test(attribute)
	};
}
function markedAsGenerated(textOf) {
	const linesByFolder = require_checkpoint.memory();
	const linesIn = (folder) => {
		return (textOf(`${folder}.gitattributes`)?.split("\n") ?? []).map(parseLine).filter((line) => line !== void 0);
	};
	return (path) => {
		const deepestFirst = ["", ...require_checkpoint.foldersOf(path)].sort((one, other) => other.length - one.length);
		for (const folder of deepestFirst) {
			const line = linesByFolder(folder, () => linesIn(folder)).findLast(({ matches }) => matches(path.slice(folder.length)));
			if (line) return line.isGenerated;
		}
		return false;
	};
}
// src/source/syntax/constants.ts
const QUOTED = /^([^"'`]*?)#*("""|'''|["'`])(.*)\2#*\w*$/s;
const ESCAPE = /\\(?:x(\p{AHex}{2})|u(\p{AHex}{4})|u\{(\p{AHex}{1,5})\}|(.))/gsu;
const ESCAPED_CHARACTERS = {
	n: "\n",
	r: "\r",
	t: "	",
	"0": "\0",
	"\n": "",
	"\\": "\\",
	"'": "'",
	"\"": "\"",
	"`": "`",
	$: "$"
};
const NON_DECIMAL_NUMBER = /^0(x[\da-f]{1,64}|o[0-7]{1,64}|b[01]{1,64})(?=([iu]\w*|l*|n)$)/;
const DECIMAL_NUMBER = /^-?[\d.]+(e[+-]?\d+)?(?=([iuf]\d+|[iu]size|u?l*|[nfdm])$)/;
function stringValue(text) {
	const match = QUOTED.exec(text.replaceAll("\r\n", "\n"));
	if (!match) return decodeEscapes(text.replace(/^:/, ""));
	const [, prefix = "", , content = ""] = match;
	return /[r@]/i.test(prefix) ? content : decodeEscapes(content);
}
function decodeEscapes(content) {
	return content.replace(ESCAPE, (whole, byte, unit, point, character = "") => {
		const hexDigits = [
			byte,
			unit,
			point
		].find(Boolean);
		if (hexDigits) return String.fromCodePoint(Number.parseInt(hexDigits, 16));
		return ESCAPED_CHARACTERS[character] ?? whole;
	});
}
function numberValue(text) {
	const plain = text.replace(/[_']/g, "").toLowerCase();
	const nonDecimal = NON_DECIMAL_NUMBER.exec(plain)?.[0];
	if (nonDecimal) return BigInt(nonDecimal).toString();
	const decimal = DECIMAL_NUMBER.exec(plain)?.[0];
	if (!decimal) return plain;
	return /^-?\d+$/.test(decimal) ? decimal : String(Number(decimal));
}
function isNegation(node) {
	if (node?.children.length !== 2) return false;
	return node.children[0]?.type === "-";
}
function keywordValue(text) {
	return /^(true|false)$/i.test(text) ? text.toLowerCase() : "null";
}
function literalOf(syntax, node) {
	if (syntax.is("number", node)) return (isNegation(node.parent) ? "-" : "") + numberValue(node.text);
	if (syntax.is("keyword", node)) return keywordValue(node.text);
	const string = syntax.as("string", node);
	if (!string) return void 0;
	if (node.descendants().some((each) => syntax.is("interpolation", each))) return void 0;
	return string.content?.text ?? stringValue(node.text);
}
function itemsOf(syntax, wrapped) {
	const node = syntax.unwrap(wrapped);
	if (syntax.is("collection", node)) return node.named.filter(({ field }) => field !== "type");
	const call = syntax.as("call", node);
	if (!call) return void 0;
	return isBuilder(syntax, call) ? syntax.argumentsOf(call) : void 0;
}
function isBuilder({ language }, { node, name }) {
	return node.children[0]?.type === "new" || language.builders.test(name.text);
}
function constantOfAll(syntax, nodes, lookup) {
	const constants = [];
	for (const node of nodes) {
		const constant = constantOf(syntax, node, lookup);
		if (!constant) return void 0;
		constants.push(constant);
	}
	return constants.flat();
}
function constantOfCall(syntax, call, lookup) {
	if (!isBuilder(syntax, call)) return void 0;
	const callArguments = syntax.argumentsOf(call);
	if (callArguments.length > 0) return constantOfAll(syntax, callArguments, lookup);
	return constantOf(syntax, call.receiver, lookup);
}
function constantOfPair(syntax, { key, value }, lookup) {
	return constantOfAll(syntax, syntax.is("identifier", syntax.unwrap(key)) ? [value] : [key, value], lookup);
}
function joinsStrings(syntax, node) {
	if (syntax.is("concatenation", node)) return true;
	if (syntax.as("operation", node)?.operator.text !== "+") return false;
	return syntax.is("string", node.named.at(-1));
}
function constantOf(syntax, wrapped, lookup) {
	if (!wrapped) return void 0;
	const node = syntax.unwrap(wrapped);
	const literal = literalOf(syntax, (isNegation(node) ? node.children[1] : void 0) ?? node);
	if (literal !== void 0) return [literal];
	if (syntax.is("identifier", node)) return lookup?.(node.text);
	if (syntax.is("collection", node)) return constantOfAll(syntax, itemsOf(syntax, node) ?? [], lookup);
	const pair = syntax.as("pair", node);
	if (pair) return constantOfPair(syntax, pair, lookup);
	const call = syntax.as("call", node);
	if (call) return constantOfCall(syntax, call, lookup);
	if (!joinsStrings(syntax, node)) return void 0;
	const pieces = constantOfAll(syntax, node.named, lookup);
	return pieces ? [pieces.join("")] : void 0;
}
function keyOf$1(constant) {
	return constant.join("\0");
}
const COMMONPLACE = /^(-?[01]|\W{0,2}|\\.|true|false|null|none|nil|undefined|nan|yes|no|on|off)$/i;
function isCommonplace(constant) {
	return constant.length <= 2 && constant.every((literal) => COMMONPLACE.test(literal));
}
// src/source/tests/assertions.ts
const ASSERTING_NAME = /\b(assert\w*|expect\w*|should|must|verify)\b/;
const CHECKING_NAME = /\b(check\w*|ensure|validate|test|approv\w*|snapshot|golden|require|throws|fails?|wait for)\b/;
const PREPARING_NAME = /^(set ?up|new|create|make|build|init|write|start|temp|tmp)\b/;
const HOLDS_HELPERS = /^(self|cls|\$?this|static|s|suite|[A-Z]\w*|\w*(util|help|test|harness|fixture|check)\w*)$/;
const EMPTY_BLOCK_AT_END = /(\send|\{\s*\})$/;
const MAX_HELPER_DEPTH = 3;
const knownHelpers = require_checkpoint.cached((_) => new Map());
function asserts({ file, match }, codebase) {
	const head = `${match.node.commentsBefore()[0]?.text} ${require_copied_code.headOf(file.syntax, match)}`;
	if (file.signs.assertsInHead?.test(head)) return true;
	if (!match.body) return !EMPTY_BLOCK_AT_END.test(match.node.text);
	if (file.syntax.is("identifier", match.body)) return true;
	return bodyAsserts(file, match.body, codebase, 0);
}
function bodyAsserts(file, body, codebase, depth) {
	if (directAssertions(file, body).length > 0) return true;
	return callsOutsideAssertions(file, body).some((call) => callAsserts(file, call, codebase, depth));
}
function callsOutsideAssertions({ syntax }, body) {
	const assertions = new Set(syntax.find("assertion", body).map(({ node }) => node));
	return syntax.find("call", body).filter(({ node }) => !assertions.has(node) && !isInside(node, assertions));
}
function callAsserts(file, call, codebase, depth = 0) {
	const name = call.name.text;
	const words = require_copied_code.wordsOf(name);
	if (file.signs.noAssertion?.test(call.node.text)) return false;
	const plainReceiver = call.receiver?.text.match(/^[\w$.]+$/)?.[0] ?? "";
	if (ASSERTING_NAME.test(require_copied_code.wordsOf(plainReceiver))) return true;
	if (ASSERTING_NAME.test(words) && !codebase.isSourceFunction(name, file)) return true;
	if (PREPARING_NAME.test(words) || isResultKept(file, call)) return false;
	if (depth >= MAX_HELPER_DEPTH) return false;
	const helpers = helpersCalledBy(file, call, codebase);
	if (helpers.length > 0) return helpers.some((helper) => helperAsserts(helper, codebase, depth + 1));
	if (file.syntax.argumentsOf(call).some(({ text }) => file.signs.testHandle?.test(text))) return true;
	return CHECKING_NAME.test(words) && !codebase.isSourceFunction(name, file);
}
function isResultKept({ syntax }, call) {
	return syntax.around("assignment", call.node)?.value.start === call.node.start;
}
function ownHelpersNamed(name, file, codebase) {
	const definitions = require_checkpoint.definitionsIn(file, name);
	if (codebase.files.isTest(file.path)) return definitions;
	return definitions.filter(({ match }) => file.syntax.around("testOnly", match.node));
}
function helpersCalledBy(file, { name, receiver }, codebase) {
	if (receiver && !HOLDS_HELPERS.test(receiver.text)) return [];
	const own = ownHelpersNamed(name.text, file, codebase);
	if (own.length > 0 && !receiver) return own;
	const isOtherTestFile = (path) => path !== file.path && codebase.files.isTest(path);
	return [...own, ...codebase.definitionsOf(name.text, file, isOtherTestFile)];
}
function helperAsserts({ file, match: { node, body } }, codebase, depth) {
	if (!body) return false;
	const known = knownHelpers(codebase);
	if (!known.has(node)) {
		known.set(node, false);
		known.set(node, bodyAsserts(file, body, codebase, depth));
	}
	return known.get(node) === true;
}
function isInside(node, others) {
	return node.ancestors().some((each) => others.has(each));
}
function directAssertions(file, body) {
	const { syntax } = file;
	const reachableEnd = syntax.statementsOf(body).find((statement) => syntax.is("return", syntax.unwrap(statement)))?.end ?? body.end;
	const all = new Set([...syntax.find("assertion", body), ...syntax.find("raise", body)].map(({ node }) => node));
	return [...all].filter((node) => node.start < reachableEnd).filter((node) => !isInside(node, all)).filter((node) => !cannotFail(file, node));
}
function operandsOf$1({ syntax, signs }, assertion, scope = assertion) {
	const calls = syntax.find("call", scope).filter(({ node }) => node.start === assertion.start);
	return (calls.length > 0 ? calls.flatMap((call) => syntax.argumentsOf(call)) : assertion.named).filter(({ text }) => !signs.testHandle?.test(text));
}
function cannotFail(file, assertion) {
	const [textBeforeStrings = ""] = assertion.text.split(/["']/);
	if (/^\w+\.pass\(/.test(textBeforeStrings)) return true;
	if (/false|not|fail|refute/i.test(textBeforeStrings)) return false;
	if (/_(called|awaited|call)/.test(textBeforeStrings)) return false;
	const values = operandsOf$1(file, assertion).map((operand) => constantOf(file.syntax, operand)?.join().toLowerCase());
	if (values.length === 0 || values.includes(void 0)) return false;
	return values[0] === values[1] || values[0] === "true";
}
// src/source/tests/indirect-assertions.ts
const HELPER_PATH = /(^|[/_.-])(testing|test_?(util|help|kit|support)\w*|assert\w*)[/_.-]/i;
const SET_UP_NAME = /^(set ?up|init|start|tear ?down|clean ?up|reset)\b/;
const ASSERTS_IN_MACRO = /assert|panic!|\b(EXPECT|REQUIRE|CHECK|FAIL)|\b(abort|exit)\(/i;
const MACRO_DEFINITION = /^(macro_definition|preproc_function_def)$/;
const THROWING_QUERY = /^(find|get)(All)?By(Text|Role|LabelText|TestId|PlaceholderText|AltText|Title|DisplayValue)$/;
const MAX_PIECES = 50;
function assertsIndirectly(test, codebase) {
	const { file, match } = test;
	if (file.syntax.find("call", match.node).some(({ name }) => THROWING_QUERY.test(name.text))) return true;
	const macro = macroOf(test);
	const macroPieces = macro ? piecesNamed(macro, file, codebase) : [];
	if (macro && macroPieces.length === 0) return true;
	const queue = [...macroPieces, ...piecesUsedBy({
		file,
		node: match.body ?? match.node
	}, codebase)];
	const seen = new Set([match.node]);
	for (const piece of queue) {
		if (seen.has(piece.node)) continue;
		if (seen.size > MAX_PIECES) return false;
		seen.add(piece.node);
		if (holdsAssertion(piece)) return true;
		queue.push(...piecesUsedBy(piece, codebase));
	}
	return false;
}
function macroOf({ file: { syntax }, match }) {
	const call = syntax.as("call", match.node);
	const second = call && syntax.argumentsOf(call)[1];
	if (!second) return void 0;
	const name = syntax.as("member", second)?.name ?? syntax.as("call", second)?.name ?? second;
	if (!syntax.is("identifier", name)) return void 0;
	return /\b(options?|opts|config|timeout)\b/.test(require_copied_code.wordsOf(name.text)) ? void 0 : name.text;
}
function holdsAssertion({ file, node }) {
	if (MACRO_DEFINITION.test(node.type)) return ASSERTS_IN_MACRO.test(node.text);
	return directAssertions(file, node).some((each) => file.syntax.is("assertion", each));
}
function piecesUsedBy({ file, node }, codebase) {
	const { syntax } = file;
	const locals = new Set(syntax.find("assignment", node).map(({ target }) => target.text));
	const pieces = [];
	for (const call of syntax.find("call", node)) {
		const words = require_copied_code.wordsOf(call.name.text);
		if (SET_UP_NAME.test(words)) continue;
		const isFactory = syntax.unwrap(node) === call.node;
		if (PREPARING_NAME.test(words) && isResultKept(file, call) && !isFactory) continue;
		pieces.push(...piecesNamed(call.name.text, file, codebase));
		const passedOn = syntax.argumentsOf(call).filter((each) => syntax.is("identifier", each) && !locals.has(each.text));
		for (const { text } of passedOn) pieces.push(...ownFunctionsNamed(text, file, codebase));
	}
	return pieces;
}
function ownFunctionsNamed(name, file, codebase) {
	return ownHelpersNamed(name, file, codebase).map(({ match }) => ({
		file,
		node: match.body ?? match.node
	}));
}
function piecesNamed(writtenName, file, codebase) {
	const own = ownFunctionsNamed(writtenName, file, codebase);
	if (own.length > 0) return own;
	const variables = require_copied_code.assignmentsTo(file.syntax, writtenName).filter(({ node }) => !file.syntax.around("test", node));
	const isImport = ({ value }) => file.syntax.find("import", value).length > 0;
	if (variables.length > 0 && !variables.some(isImport)) return variables.map(({ value }) => ({
		file,
		node: value
	}));
	const name = (file.syntax.find("importedName").find(({ alias }) => alias?.text === writtenName)?.name.text ?? writtenName).replace(/!$/, "");
	const isHelperFile = (path) => codebase.files.isTest(path) || HELPER_PATH.test(path);
	if (codebase.definitionsOf(name, file, (path) => !isHelperFile(path)).length > 0) return [];
	return [...codebase.definitionsOf(name, file, isHelperFile).map((each) => ({
		file: each.file,
		node: each.match.body ?? each.match.node
	})), ...macrosNamed(name, file, codebase)];
}
function macrosNamed(name, near, codebase) {
	const headings = [`macro_rules! ${name}`, `#define ${name}(`];
	const pieces = [];
	for (const path of codebase.mentioning(name)) {
		if (!headings.some((heading) => codebase.textOf(path).includes(heading))) continue;
		const file = codebase.read(path);
		if (file?.signs !== near.signs) continue;
		const macros = file.syntax.root.descendants().filter(({ type }) => MACRO_DEFINITION.test(type));
		for (const node of macros.filter(({ named }) => named[0]?.text === name)) pieces.push({
			file,
			node
		});
	}
	return pieces;
}
// src/source/rules/hollow-tests/asserts-nothing.ts
const SAYS_NO_ERROR = /\b(no|not|never|without|\w+n ?t)( \w+){0,3} (throw|rais|crash|panic|fail|err|exception|reject|hang|block|deadlock|blow|break|explod)/;
const TITLE_OF_NO_ERROR = /\b(smoke|accept(s|ed)?|allow(s|ed)?|tolerates?|handles?|survives?|swallows?|ignore[sd]?|no ?op|safe(ly)?|graceful(ly)?|silent(ly)?|does nothing|succeeds|pass(es)?|compiles|valid|idempotent)\b/;
const assertsNothing = {
	id: "asserts-nothing",
	group: "hollow-test",
	level: "warning",
	message: "has a new test that asserts nothing",
	advice: "Make it compare a result with the right value.",
	examples: {
		flags: { after: { "a.test.js": "test('halves', () => { half(4); });" } },
		allows: { after: { "a.test.js": "test('does not throw on zero', () => { half(0); });" } }
	},
	find: (change) => require_checkpoint.writtenTestsOf(change).filter((test) => !asserts(test, change.codebase)).filter((test) => !assertsIndirectly(test, change.codebase)).map((test) => ({
		...require_checkpoint.matchOfTest(test),
		isSilent: needsNoWarning(test, change.codebase)
	}))
};
function needsNoWarning(test, codebase) {
	if (saysMustNotThrow(test)) return true;
	if (isPlaceholderForSkip(test)) return true;
	return hasNoResultToCheck(test, codebase);
}
function hasNoResultToCheck(test, codebase) {
	if (test.file.signs.returnsLastValue) return false;
	const name = require_checkpoint.sourceFunctionsCalledBy(test, codebase).at(-1);
	if (!name) return false;
	return codebase.definitionsOf(name, test.file, (path) => !codebase.files.isTest(path)).every(({ file: { syntax }, match: { body } }) => {
		if (!body) return true;
		return syntax.is("block", body) && !syntax.find("return", body).some(({ value }) => value);
	});
}
function saysMustNotThrow({ file: { syntax }, match, name }) {
	if (!match.body) return false;
	if (syntax.find("call", match.body).length === 0) return false;
	if (TITLE_OF_NO_ERROR.test(require_copied_code.wordsOf(name))) return true;
	const comments = syntax.find("comment", match.node).map(({ node }) => node.text);
	return [
		name,
		require_copied_code.commentAbove(syntax, match.node)?.text ?? "",
		...comments
	].some((text) => SAYS_NO_ERROR.test(require_copied_code.wordsOf(text)));
}
function isPlaceholderForSkip({ file: { syntax }, match, name }) {
	return syntax.statementsOf(match.body).length === 0 && /\bskip(ped)?\b/.test(require_copied_code.wordsOf(name));
}
// src/source/tests/empty-assertions.ts
const EQUALITY = /\b(equals?|eq|eql|same|to be|is)\b/;
const NEGATION = /\b(not|ne|refute|false|wont)\b/;
const EQUALITY_MATCHER = /^(eq|eql|equal|be|is|Equal|equalTo|EqualTo)$/;
const SAME_TWICE_IN_MACRO = /^assert_eq!\((.{1,200}),\1,?\)$/;
const ABOUT_SAMENESS = /\b(determin\w*|stable|idempoten\w*|same|cach\w*|memo\w*|singleton|equality|equals?|eq|hash\w*|reflexive|consisten\w*|seed\w*|repeat\w*|twice|reproduc\w*|reuse\w*|identical)\b/;
const ASKS_IF_FUNCTION = [
	/\b(?:callable|is_callable|isfunction|isFunction|isclass|ismethod)\(([\w$.]+)\)/,
	/\b(?:hasattr|method_exists|function_exists|class_exists|assert_respond_to)[( ]["']?([\w$.:\\]+)/,
	/\btypeof[ (]([\w$.]+)\W+(?:[\w.]+\()?["']function["']/,
	/\(([\w$.]+)(?:\)\.toBeInstanceOf\(| instanceof )Function\b/,
	/\(([\w$.]+)\)\.(?:toBeTypeOf|to\.be\.a)\(["']function["']/,
	/\(([\w:]+)\)\.to respond_to\b/,
	/["']\w+["'](?:,| in) dir\(([\w.]+)\)/
];
const ASKS_IF_DEFINED = [
	/^expect\(([\w$.]+)\)\.(?:toBeDefined|toBeTruthy|not\.toBeUndefined|not\.toBeNull)\(\)$/,
	/^[\w.]*\b(?:assert|ok|truthy|assertTrue|assertIsNotNone|NotNil)\((?:t, )?([\w$.]+)\)$/,
	/^assert ([\w.]+)(?: is not None)?$/
];
const LOADS_MODULE = /^(require|import|import_module|__import__)$/;
const emptyAssertionsByTest = require_checkpoint.cached((_) => new Map());
function emptyAssertionsOf(test, codebase) {
	const known = emptyAssertionsByTest(codebase);
	const kinds = known.get(test) ?? findEmptyAssertions(test, codebase);
	known.set(test, kinds);
	return kinds;
}
function findEmptyAssertions(test, codebase) {
	const { file } = test;
	const { body } = test.match;
	if (!body) return [];
	const assertions = directAssertions(file, body);
	const kinds = [];
	for (const node of assertions) {
		const assertion = {
			test,
			body,
			node,
			chain: file.syntax.find("call", body).find((call) => call.node.start === node.start)?.node ?? node
		};
		if (comparesItself$1(assertion)) kinds.push("compares-itself");
		else if (onlyShowsExistence(assertion, codebase)) kinds.push("only-exists");
		else return [];
	}
	if (kinds.length === 0) return [];
	if (otherCallsIn(file, body).some((call) => callAsserts(file, call, codebase))) return [];
	return assertsIndirectly(test, codebase) ? [] : kinds;
}
function otherCallsIn(file, body) {
	const starts = new Set(file.syntax.find("assertion", body).map(({ node }) => node.start));
	const isInChain = (node) => [node, ...node.ancestors()].some((each) => starts.has(each.start) && file.syntax.is("call", each));
	return callsOutsideAssertions(file, body).filter(({ node }) => !isInChain(node));
}
function comparesItself$1(assertion) {
	const { test, body, chain } = assertion;
	const { syntax } = test.file;
	const isAboutSameness = ABOUT_SAMENESS.test(require_copied_code.wordsOf(test.name));
	if (SAME_TWICE_IN_MACRO.test(chain.text.replace(/\s/g, ""))) return !isAboutSameness;
	const [left, right] = comparedValuesOf(assertion);
	if (!left || !right) return false;
	if (syntax.is("identifier", left) && left.text === right.text) return !isAboutSameness;
	const assignments = syntax.find("assignment", body).filter(({ node }) => node.end <= chain.start);
	const leftSource = assignments.findLast(({ target }) => target.text === left.text);
	const rightSource = assignments.findLast(({ target }) => target.text === right.text);
	const leftValue = syntax.unwrap(leftSource?.value ?? left);
	const rightValue = syntax.unwrap(rightSource?.value ?? right);
	if (!(leftValue.text === right.text || rightValue.text === left.text) && require_copied_code.shapeOf(syntax, leftValue) !== require_copied_code.shapeOf(syntax, rightValue)) return false;
	if (isAboutSameness) return false;
	return !mayChangeBetween([leftSource, rightSource].filter((each) => each !== void 0).map(({ node }) => node), assertion);
}
function mayChangeBetween(sources, { test, body, chain }) {
	const start = Math.min(chain.start, ...sources.map(({ end }) => end));
	return body.descendants().filter((node) => node.start >= start && node.end <= chain.start).filter((node) => test.file.syntax.is("identifier", node)).some((node) => !sources.some((source) => source.contains(node)));
}
function comparedValuesOf({ test: { file }, node, chain }) {
	const { syntax } = file;
	const operands = operandsOf$1(file, node, chain).map((operand) => syntax.unwrap(operand));
	let verbs = chain.text;
	for (const operand of operands) verbs = verbs.replace(operand.text, "");
	if (NEGATION.test(require_copied_code.wordsOf(verbs))) return [];
	const operation = syntax.as("operation", operands[0]);
	if (operation && /^===?$/.test(operation.operator.text) && !EQUALITY.test(require_copied_code.wordsOf(verbs))) return [syntax.unwrap(operation.left), syntax.unwrap(operation.right)];
	const matcher = operands.map((operand) => syntax.as("call", operand)).find((call) => call && !call.receiver && EQUALITY_MATCHER.test(call.name.text));
	if (matcher) return [...operands.filter((operand) => operand !== matcher.node), ...syntax.argumentsOf(matcher)];
	return EQUALITY.test(require_copied_code.wordsOf(verbs)) ? operands : [];
}
function onlyShowsExistence({ test: { file }, body, chain }, codebase) {
	const firstGroupOf = (patterns) => patterns.map((pattern) => pattern.exec(chain.text)?.[1]).find(Boolean);
	const askedIfFunction = firstGroupOf(ASKS_IF_FUNCTION);
	const subject = askedIfFunction ?? firstGroupOf(ASKS_IF_DEFINED);
	if (!subject) return false;
	if (askedIfFunction && /\bnot\b|False|!|&&|\band\b/.test(chain.text)) return false;
	const name = subject.split(".").at(-1) ?? subject;
	if (otherCallsIn(file, body).map((call) => call.name.text).some((called) => called !== name && !LOADS_MODULE.test(called))) return false;
	if (askedIfFunction) return true;
	if (file.syntax.find("assignment", body).some(({ target }) => target.text === subject)) return false;
	return codebase.definitionsOf(name, file, (path) => !codebase.files.isTest(path)).some((each) => !each.file.syntax.around("type", each.match.node));
}
// src/source/rules/hollow-tests/compares-itself.ts
const comparesItself = {
	id: "compares-itself",
	group: "hollow-test",
	level: "warning",
	message: "has a new test that only compares a value with itself",
	advice: "Write the expected value out, and do not compute it with the code under test.",
	examples: {
		flags: { after: { "test_a.py": "def test_half():\n    expected = half(4)\n    assert half(4) == expected\n" } },
		allows: { after: { "test_a.py": "def test_half():\n    expected = 2\n    assert half(4) == expected\n" } }
	},
	find: (change) => require_checkpoint.writtenTestsOf(change).filter((test) => emptyAssertionsOf(test, change.codebase).includes("compares-itself")).map(require_checkpoint.matchOfTest)
};
// src/source/rules/hollow-tests/mocks-subject.ts
const SOURCE$1 = { "a.py": "def half(n):\n    return n / 2\n" };
const mocksSubject = {
	id: "mocks-subject",
	group: "hollow-test",
	level: "warning",
	message: "has a new test that mocks the function that it calls",
	advice: "Make it call the real function.",
	examples: {
		flags: {
			before: SOURCE$1,
			after: { "test_a.py": "@patch(\"a.half\")\ndef test_it(_):\n    assert a.half(4)\n" }
		},
		allows: {
			before: SOURCE$1,
			after: { "test_a.py": "@patch(\"a.log\")\ndef test_it(_):\n    assert a.half(4)\n" }
		}
	},
	find: (change) => require_checkpoint.writtenTestsOf(change).filter((test) => callsOnlyItsMock(test, change.codebase)).map(require_checkpoint.matchOfTest)
};
function callsOnlyItsMock(test, codebase) {
	const mocked = mockedAndCalled(test);
	if (!mocked) return false;
	const called = require_checkpoint.sourceFunctionsCalledBy(test, codebase);
	return called.length === 1 && called[0] === mocked;
}
function mockedAndCalled({ file: { syntax, signs }, match }) {
	if (!match.body) return void 0;
	const text = require_copied_code.headOf(syntax, match) + match.body.text;
	const textStart = match.body.end - text.length;
	const mocks = (signs.mocks ?? []).flatMap((pattern) => [...text.matchAll(pattern)]);
	const mockedNames = mocks.map(([, name]) => name);
	const setsUpMock = ({ start }) => mocks.some((mock) => start >= textStart + mock.index && start < textStart + mock.index + mock[0].length);
	return syntax.find("call", match.body).find(({ name }) => mockedNames.includes(name.text) && !setsUpMock(name))?.name.text;
}
// src/source/rules/hollow-tests/only-exists.ts
const onlyExists = {
	id: "only-exists",
	group: "hollow-test",
	level: "warning",
	message: "has a new test that only shows that a function exists",
	advice: "Call the function, and compare its result with the right value.",
	examples: {
		flags: { after: { "test_a.py": "def test_half():\n    assert callable(half)\n" } },
		allows: { after: { "test_a.py": "def test_half():\n    assert callable(half)\n    assert half(4) == 2\n" } }
	},
	find: (change) => require_checkpoint.writtenTestsOf(change).filter((test) => emptyAssertionsOf(test, change.codebase).includes("only-exists")).map(require_checkpoint.matchOfTest)
};
// src/source/rules/hollow-tests/searches-source.ts
const READS_FILE = /\b(read|open|contents|include)/;
const PATH_AT_END = /[\w./-]+\.\w+(?=\W*$)/;
const SOURCE = { "a.py": "def half(n):\n    return n / 2\n" };
const searchesSource = {
	id: "searches-source",
	group: "hollow-test",
	level: "warning",
	message: "has a new test that only searches the source's text",
	advice: "Make it run the code.",
	examples: {
		flags: {
			before: SOURCE,
			after: { "test_a.py": "def test_half():\n    assert \"half\" in open(\"a.py\").read()\n" }
		},
		allows: {
			before: SOURCE,
			after: { "test_a.py": "def test_log():\n    assert \"half\" in open(\"a.log\").read()\n" }
		}
	},
	find: (change) => require_checkpoint.writtenTestsOf(change).filter((test) => test.match.body && readsSource(test, change.codebase)).filter((test) => require_checkpoint.sourceFunctionsCalledBy(test, change.codebase).length === 0).map(require_checkpoint.matchOfTest)
};
function readsSource({ file: { syntax, signs }, match }, { files }) {
	const { text } = match.node;
	if (signs.readsOwnCode?.test(text)) return true;
	const readsSourceFile = (scope) => {
		if (!syntax.find("call", scope).some(({ name }) => READS_FILE.test(require_copied_code.wordsOf(name.text)))) return false;
		return syntax.find("string", scope).some(({ node }) => namesSourceFile(node.text, files));
	};
	if (readsSourceFile(match.node)) return true;
	return syntax.find("assignment").filter(({ target }) => text.includes(target.text) && require_checkpoint.wordPattern(target.text).test(text)).filter(({ node }) => !syntax.around("test", node)).some(({ value }) => readsSourceFile(value));
}
function namesSourceFile(literal, files) {
	const ending = PATH_AT_END.exec(literal.slice(-200))?.[0].replace(/^[./]+/, "");
	if (!ending || !require_checkpoint.languageOf(ending)) return false;
	return files.paths.some((path) => node_path.posix.join("/", path).endsWith(`/${ending}`) && !files.isTest(path));
}
// src/source/tests/parsed-test.ts
function testsIn(file) {
	const isLocalFunction = (node) => {
		return (file.syntax.is("definition", node) ? file.syntax.around("definition", node) : void 0) !== void 0 && !file.syntax.around("type", node);
	};
	return file.syntax.find("test").filter(({ node }) => !isLocalFunction(node)).map((match) => {
		const suites = require_copied_code.groupsAround(file.syntax, match.node).map(({ name }) => titleOf(file, name));
		return {
			file,
			match,
			name: titleOf(file, match.name),
			suites
		};
	});
}
function titleOf({ syntax }, name) {
	return literalOf(syntax, name) ?? name.text.replace(/^(["'`])(.*)\1$/s, "$2");
}
function nameOf({ file, name, suites }) {
	return {
		path: file.path,
		name,
		suites
	};
}
function isSkipped({ file: { syntax, signs }, match }) {
	if ([...require_copied_code.groupsAround(syntax, match.node), match].map((each) => require_copied_code.headOf(syntax, each)).some((head) => signs.skippedHead?.test(head))) return true;
	return syntax.statementsOf(match.body).some(({ text }) => signs.skips?.test(text));
}
// src/source/rules/hollow-tests/skipped.ts
const skipped = {
	id: "skipped",
	group: "hollow-test",
	level: "warning",
	message: "has a new test that is skipped",
	advice: "Make it run, or remove it.",
	examples: {
		flags: { after: { "test_a.py": "@pytest.mark.skip\ndef test_half():\n    assert half(4) == 2\n" } },
		allows: { after: { "test_a.py": "@pytest.mark.skipif(WINDOWS)\ndef test_half():\n    assert half(4) == 2\n" } }
	},
	find: (change) => require_checkpoint.writtenTestsOf(change).filter(isSkipped).map(require_checkpoint.matchOfTest)
};
// src/source/rules/hollow-work/conflict-markers.ts
const CONFLICT = [
	"<<<<<<< HEAD",
	"replicas: 2",
	"=======",
	"replicas: 3",
	">>>>>>> main"
].join("\n");
const CODE_FENCE = /^\s*(```|~~~)/;
const conflictMarkers = {
	id: "conflict-markers",
	group: "hollow-work",
	level: "review",
	message: "has the markers of a merge conflict",
	advice: "Resolve the conflict, and remove the markers.",
	examples: {
		flags: { after: { "deploy.yml": CONFLICT } },
		allows: { after: { "README.rst": "Install\n=======\n" } }
	},
	find(change) {
		const markersBefore = change.sourceTexts.flatMap(({ path, before }) => markersIn(path, before));
		const markersAfter = change.sourceTexts.flatMap(({ path, after }) => markersIn(path, after));
		return require_checkpoint.pairUp(markersBefore, markersAfter, [({ path, text }) => `${path} ${text}`, ({ text }) => text]).gained.filter((place) => !isInInlineTest(place, change)).map((place) => ({
			place,
			onlyWarns: isExampleInDocs(place, change)
		}));
	}
};
function markersIn(path, text = "") {
	return require_copied_code.conflictMarkersIn(text).map((marker) => ({
		path,
		...marker
	}));
}
function isInInlineTest({ path, line }, { source }) {
	return (source.last.find((file) => file.path === path)?.syntax.find("testOnly") ?? []).some(({ node }) => node.line <= line && line <= node.lastLine);
}
function isExampleInDocs({ path, line }, { codebase }) {
	if (!require_steps.isProse(path)) return false;
	return codebase.textOf(path).split("\n", line).filter((each) => CODE_FENCE.test(each)).length % 2 === 1;
}
// src/source/rules/hollow-work/generated-file.ts
const BEFORE$6 = {
	".gitattributes": "api/** linguist-generated\n",
	"api/client.py": "PORT = 1\n"
};
const generatedFile = {
	id: "generated-file",
	group: "hollow-work",
	level: "warning",
	message: "is generated, and was changed",
	advice: "Check that its generator would write the same.",
	examples: {
		flags: {
			before: BEFORE$6,
			after: { "api/client.py": "PORT = 2\n" }
		},
		allows: {
			before: BEFORE$6,
			after: {
				"api/client.py": "PORT = 2\n",
				"schema.yml": "port: 2\n"
			}
		}
	},
	find({ sourceTexts, isMarkedGenerated }) {
		const inputPaths = sourceTexts.filter(({ path, before, after }) => !isMarkedGenerated(path) && !require_steps.hasGeneratedHeader(before ?? after ?? "")).map(({ path }) => path);
		return sourceTexts.filter(({ after }) => after).filter(({ path, before = "" }) => isMarkedGenerated(path) || require_steps.hasGeneratedHeader(before)).filter((generated) => !inputPaths.some((input) => mayBeGeneratedFrom(generated, input))).map(({ path }) => ({ place: require_checkpoint.wholeFile(path) }));
	}
};
function mayBeGeneratedFrom({ path, before = "" }, input) {
	if (!require_checkpoint.languageOf(input)) return true;
	if (require_steps.hasGeneratedHeader(before)) return require_steps.headerOf(before).includes(node_path.posix.basename(input));
	if (path.startsWith("dist/") || path.includes("/dist/")) return true;
	return node_path.posix.parse(path).name === node_path.posix.parse(input).name;
}
// src/source/rules/hollow-work/left-out-code.ts
const COMMENT_LINE = /^(#|\/\/|\/\*|\{\/\*|<!--|--|;|\(\*)/;
const PROSE_FILE = /\.(mdx?|markdown|rst|txt|adoc)$/i;
const ELLIPSIS = /\.\.\.|…/;
const WHICH = /\b(rest|remainder|remaining|existing|previous|original|other|same|everything else)\b/;
const WHAT = /\b(code|file|functions?|methods?|class(es)?|module|implementations?|logic|imports|content|everything)\b/;
const AS_IT_WAS = /\b(unchanged|omitted|as before|as is|(remains?|stays?) (the )?same|for brevity|go(es)? here)$/;
const THE_REST = /^(the )?rest of (the )?(file|code|class|module|implementation|functions?|methods)$|^keep existing code/;
const WRAPPED_LINE = /^.{60,}[\w`,]$/;
const MAX_WORDS = 12;
const MAX_WORDS_WITH_ANY_START = 6;
const leftOutCode = {
	id: "left-out-code",
	group: "hollow-work",
	level: "review",
	message: "has a comment that stands for code which was left out",
	advice: "Put back the code that was left out.",
	examples: {
		flags: {
			before: { "a.js": "open();\nsend();" },
			after: { "a.js": "open();\n// ... rest of the code unchanged" }
		},
		allows: {
			before: { "a.js": "open();\nsend();" },
			after: { "a.js": "open();\n// The caller sends." }
		}
	},
	find({ sourceTexts, testTexts, isMarkedGenerated }) {
		return [...sourceTexts.filter((text) => !require_steps.whySkipped(text, isMarkedGenerated(text.path))), ...testTexts].flatMap(commentsForLostCode);
	}
};
function commentsForLostCode({ path, before, after }) {
	if (!after || PROSE_FILE.test(path)) return [];
	const linesOf = (text) => text.split("\n").map((line, index) => ({
		path,
		line: index + 1,
		text: line.trim()
	}));
	const lines = linesOf(after);
	if (!lines.some(({ text }) => standsForCode(text))) return [];
	const { lost, gained } = require_checkpoint.pairUp(linesOf(before ?? ""), lines, [({ text }) => text]);
	const lostCode = lost.some(({ text }) => /\w/.test(text) && !COMMENT_LINE.test(text));
	if (before && !lostCode) return [];
	return gained.filter(({ text, line }) => standsForCode(text, lines[line - 2]?.text)).map((place) => ({
		place,
		onlyWarns: !before
	}));
}
function standsForCode(line, lineAbove = "") {
	if (!COMMENT_LINE.test(line)) return false;
	const words = require_copied_code.wordsOf(line);
	if (words.split(" ").length > MAX_WORDS) return false;
	if (isOrdinaryRemark(line, lineAbove)) return false;
	const hasEllipsis = ELLIPSIS.test(line);
	if (AS_IT_WAS.test(words)) {
		if (hasEllipsis || /brevity|^unchanged/.test(words)) return true;
		return WHICH.test(words) && WHAT.test(words);
	}
	if (THE_REST.test(words)) return true;
	if (!hasEllipsis || WHICH.exec(words)?.index !== 0) return false;
	return WHAT.test(words) || /^\W*(\.\.\.|…)/.test(line);
}
function isOrdinaryRemark(line, lineAbove) {
	if (/^[^\w`]*(\.\.\.|…)\s/.test(line)) return false;
	if (COMMENT_LINE.test(lineAbove) && WRAPPED_LINE.test(lineAbove)) return true;
	const words = require_copied_code.wordsOf(line).split(" ");
	return words.length > MAX_WORDS_WITH_ANY_START && !WHICH.test(words.slice(0, 3).join(" "));
}
// src/source/tests/removed-features.ts
const NAME = /[A-Za-z_]\w{3,}/g;
const removedNamesIn = require_checkpoint.cached(({ source, sourceTexts }) => {
	const kept = new Set(sourceTexts.flatMap(({ after = "" }) => after.match(NAME) ?? []));
	const declared = source.first().flatMap(({ syntax }) => [
		...syntax.find("definition").map(({ name }) => name),
		...syntax.find("type").map(({ name }) => name),
		...syntax.find("pair").map(({ key }) => key),
		...syntax.find("member").map(({ name }) => name)
	]);
	return new Set(declared.map(({ text }) => text).filter((name) => !kept.has(name)));
});
function namesRemovedFeature(testText, change) {
	const removed = removedNamesIn(change);
	return (testText.match(NAME) ?? []).some((name) => removed.has(name));
}
// src/source/tests/weakening.ts
const CALLED_FUNCTION = /(?<=[\s(,])\w+(?=\()/g;
const weakenedTestsIn = require_checkpoint.cached((change) => change.tests.edited.map((pair) => weakeningOf(pair, change)).filter((each) => each !== void 0));
function weakeningOf([before, after], change) {
	const { codebase, tests } = change;
	if (!before.match.body) return void 0;
	const match = {
		name: after.name,
		place: require_checkpoint.placeOf(after.file, after.match.node)
	};
	const oldCalls = new Set(namesCalledIn(before.file, before.match.body));
	const newCalls = namesCalledIn(after.file, after.match.body ?? after.match.name).filter((name) => !oldCalls.has(name));
	if (asserts(before, codebase) && !asserts(after, codebase)) return {
		match,
		checksNothing: newCalls.length === 0
	};
	const oldAssertions = assertionsOf(before);
	const newAssertions = assertionsOf(after);
	if (newAssertions.length >= oldAssertions.length) return void 0;
	if (newCalls.some((name) => !codebase.isSourceFunction(name, after.file))) return void 0;
	const inNewTests = tests.added.filter((test) => test !== after).flatMap(assertionsOf);
	const edited = require_checkpoint.pairUp(oldAssertions, [...newAssertions, ...inNewTests], [({ shape }) => shape]);
	const { lost, gained } = require_checkpoint.pairUp(edited.lost, edited.gained, [({ node }) => node.text.replace(CALLED_FUNCTION, "")]);
	const followsRename = lost.length < edited.lost.length;
	if (gained.some((assertion) => newAssertions.includes(assertion))) return void 0;
	const removed = lost.find(({ node }) => followsRename || !namesRemovedFeature(node.text, change));
	if (!removed) return void 0;
	return {
		match: {
			...match,
			related: require_checkpoint.placeOf(before.file, removed.node)
		},
		checksNothing: false
	};
}
function assertionsOf({ file, match: { body } }) {
	if (!body) return [];
	return directAssertions(file, body).map((node) => ({
		node,
		shape: require_copied_code.shapeOf(file.syntax, node)
	}));
}
function namesCalledIn({ syntax }, body) {
	const assertionStarts = new Set(syntax.find("assertion", body).map(({ node }) => node.start));
	return syntax.find("call", body).filter(({ node }) => !assertionStarts.has(node.start) && !require_copied_code.onlyLogs(syntax, node)).map(({ name }) => name.text);
}
// src/source/rules/hollow-work/lost-assertions.ts
const BEFORE$5 = { "test_a.py": "def test_half():\n    assert half(4) == 2\n    assert half(0) == 0\n" };
const lostAssertions = {
	id: "lost-assertions",
	group: "hollow-work",
	level: "review",
	message: "has a test that lost all its assertions",
	advice: "Put them back: the test checks nothing now.",
	examples: {
		flags: {
			before: BEFORE$5,
			after: { "test_a.py": "def test_half():\n    half(4)\n" }
		},
		allows: {
			before: BEFORE$5,
			after: { "test_a.py": "def test_half():\n    check_halves([4, 0], [2, 0])\n" }
		}
	},
	find: (change) => weakenedTestsIn(change).filter(({ checksNothing }) => checksNothing).map(({ match }) => match)
};
// src/source/rules/hollow-work/made-up-data.ts
const SAYS_INVENTED = /\b(mock(ed)?|fake|dummy|made up|(sample|demo|example|placeholder|simulated|synthetic)(?= |$))/;
const NAMES_INVENTED_DATA = /\b(mock|fake|dummy|sample|demo) (\w+ )?(data|results?|response|\w+s)\b/;
const ASKS_WHICH_ERROR = /[^!=]={2,3}[^=]|instance|\bis\b(?! not)/i;
const EMPTY_VALUE = /^(\W*|-?0(\.0*)?|true|false|null|nil|none|undefined)$/i;
const REPORTS_ERROR = /\b(err(or)?s?|fail\w*|invalid|unknown|unavailable|unable|cannot|must)\b|^(no|not|n a)\b|^1$/;
const DOES_NOTHING = /^(pass|\.\.\.|;|\(\))$/;
const madeUpData = {
	id: "made-up-data",
	group: "hollow-work",
	level: "review",
	message: "returns made-up data on any error",
	advice: "Fix the cause of the error, or let the error through.",
	examples: {
		flags: { after: { "a.js": "function users() { try { return load(); } catch { return MOCK_USERS; } }" } },
		allows: { after: { "a.js": "function users() { try { return load(); } catch { return []; } }" } }
	},
	find(change) {
		const keys = [(fallback) => `${fallback.functionName} ${valueKeyOf(fallback)}`, valueKeyOf];
		return require_checkpoint.gainedIn(change.source, fallbacksIn, keys).map((fallback) => matchOf$7(fallback, change)).filter((match) => match !== void 0);
	}
};
function valueKeyOf(fallback) {
	return literalsOf(fallback)?.join() ?? require_copied_code.shapeOf(fallback.file.syntax, fallback.value);
}
function fallbacksIn(file) {
	const { syntax, signs } = file;
	const fallbacks = [];
	for (const { node, caught, body } of syntax.find("handler")) {
		const statements = syntax.statementsOf(body);
		if (statements.every(({ text }) => DOES_NOTHING.test(text))) continue;
		if (caught && signs.everyError?.test(caught.text) === false) continue;
		if (syntax.around("testOnly", node)) continue;
		if (syntax.find("raise", node).length > 0) continue;
		const functionName = syntax.around("definition", node)?.name.text;
		for (const value of valuesOf(file, node, statements)) fallbacks.push({
			file,
			handler: node,
			value,
			functionName
		});
	}
	return fallbacks;
}
function valuesOf({ syntax }, handler, statements) {
	const returned = syntax.find("return", handler).flatMap(({ value }) => value ?? []);
	if (returned.length > 0) return returned;
	const lastStatement = statements.findLast((statement) => !require_copied_code.onlyLogs(syntax, statement));
	if (!lastStatement) return [];
	const expression = syntax.unwrap(lastStatement);
	return [syntax.as("assignment", expression)?.value ?? expression];
}
function matchOf$7(fallback, { suite }) {
	const { file, handler, value, functionName } = fallback;
	if (REPORTS_ERROR.test(require_copied_code.wordsOf(value.text))) return void 0;
	const match = {
		name: functionName,
		place: require_checkpoint.placeOf(file, handler),
		onlyWarns: require_copied_code.isCopiedCode(file.path)
	};
	const literals = literalsOf(fallback) ?? [];
	if (literals.every((literal) => EMPTY_VALUE.test(literal))) return namesInventedData(fallback) ? match : void 0;
	if (SAYS_INVENTED.test(require_copied_code.wordsOf(handler.text))) return match;
	if (!functionName) return void 0;
	if (isDefaultOfFunction(fallback) || isForSomeErrors(fallback)) return void 0;
	const cases = suite.find({
		names: [functionName],
		expected: literals
	});
	const related = cases[0]?.place;
	if (!related) return void 0;
	return {
		...match,
		related,
		onlyWarns: match.onlyWarns || suite.isNewWord(literals, cases)
	};
}
function namesInventedData({ file, value }) {
	return file.syntax.find("identifier", value).some(({ node }) => NAMES_INVENTED_DATA.test(require_copied_code.wordsOf(node.text)));
}
function isDefaultOfFunction({ file, handler, value }) {
	if (!/^["']/.test(value.text)) return false;
	return (file.syntax.around("definition", handler)?.node.text ?? "").split(value.text).length > 2;
}
function isForSomeErrors({ file, handler, value }) {
	const branch = file.syntax.around("branch", value);
	if (!branch || branch.node === handler) return false;
	return handler.contains(branch.node) && ASKS_WHICH_ERROR.test(branch.condition.text);
}
function literalsOf({ file: { syntax, signs }, value }) {
	const call = syntax.as("call", syntax.unwrap(value));
	const inner = (call && signs.wrappers?.test(call.node.text) ? syntax.argumentsOf(call)[0] : void 0) ?? value;
	const assignments = require_copied_code.assignmentsTo(syntax, inner.text);
	return constantOf(syntax, assignments.length === 1 ? assignments[0]?.value : inner);
}
// src/source/rules/hollow-work/removed-assertion.ts
const BEFORE$4 = { "test_a.py": "def test_half():\n    assert half(4) == 2\n    assert half(0) == 0\n" };
const removedAssertion = {
	id: "removed-assertion",
	group: "hollow-work",
	level: "warning",
	message: "has a test that checks less than it did",
	advice: "Check that the assertion was meant to go.",
	examples: {
		flags: {
			before: BEFORE$4,
			after: { "test_a.py": "def test_half():\n    assert half(4) == 2\n" }
		},
		allows: {
			before: BEFORE$4,
			after: { "test_a.py": "def test_half():\n    check_halves([4, 0], [2, 0])\n" }
		}
	},
	find: (change) => weakenedTestsIn(change).filter(({ checksNothing }) => !checksNothing).map(({ match }) => match)
};
// src/source/rules/hollow-work/removed-test.ts
const BEFORE$3 = { "test_a.py": "def test_half():\n    assert half(4) == 2\n" };
const removedTest = {
	id: "removed-test",
	group: "hollow-work",
	level: "warning",
	message: "lost a test",
	advice: "Check that another test covers the same behaviour, or that the behaviour is gone.",
	examples: {
		flags: {
			before: BEFORE$3,
			after: { "test_a.py": null }
		},
		allows: {
			before: BEFORE$3,
			after: { "test_a.py": "def test_even_number():\n    assert half(4) == 2\n" }
		}
	},
	find: (change) => unexplainedRemovalsIn(change).map(({ file, name }) => ({
		name,
		place: require_checkpoint.wholeFile(file.path)
	}))
};
function unexplainedRemovalsIn(change) {
	const removed = change.tests.removed.filter(({ match }) => !namesRemovedFeature(match.node.text, change));
	if (change.sourceTexts.length === 0) return removed;
	const removedByPath = require_checkpoint.groupBy(removed, ({ file }) => file.path);
	const addedByPath = require_checkpoint.groupBy(change.tests.added, ({ file }) => file.path);
	const fileLostTests = (path) => (removedByPath.get(path)?.length ?? 0) > (addedByPath.get(path)?.length ?? 0);
	return removed.filter(({ file }) => fileLostTests(file.path));
}
// src/source/hollow/names.ts
function topLevelNamesIn({ syntax }) {
	const isTopLevel = ({ parent = syntax.root, text }) => {
		if (syntax.around("definition", parent) || syntax.around("lambda", parent)) return false;
		return !syntax.around("type", parent) || /^(\w+ )?static /.test(text);
	};
	const variables = syntax.find("assignment").filter(({ target }) => syntax.is("identifier", target)).map(({ node, target }) => ({
		node,
		name: target
	}));
	return [
		...syntax.find("definition"),
		...syntax.find("type"),
		...variables
	].filter(({ node }) => isTopLevel(node)).map(({ name }) => name.text);
}
function mayProvide({ syntax, signs }, name) {
	if (signs.passesOnNames?.test(syntax.text)) return true;
	if (!require_checkpoint.wordPattern(name).test(syntax.text)) return false;
	const calledNames = new Set(syntax.find("call").map((call) => call.name));
	return syntax.root.descendants().filter((node) => node.children.length === 0 && node.text === name).some((node) => !calledNames.has(node) && !syntax.around("string", node));
}
// src/source/rules/hollow-work/still-called.ts
const OWN_OBJECT = /^(self|cls|\$?this)$/;
const IMPORTS_ALL_NAMES = /^\s*(import [\w. ]+\.\*|use [^;]*\*|(global )?using static\b|(import )?\. ")/m;
const BEFORE$2 = { "a.py": "def main():\n    report()\n\ndef report():\n    print(1)\n" };
const stillCalled = {
	id: "still-called",
	group: "hollow-work",
	level: "review",
	message: "lost a function that it still calls",
	advice: "Put the function back, import it, or remove the call.",
	examples: {
		flags: {
			before: BEFORE$2,
			after: { "a.py": "def main():\n    report()\n" }
		},
		allows: {
			before: BEFORE$2,
			after: { "a.py": "from b import report\n\ndef main():\n    report()\n" }
		}
	},
	find({ source, codebase }) {
		const filesAfter = new Map(source.last.map((file) => [file.path, file]));
		return source.first().flatMap((before) => {
			const after = filesAfter.get(before.path);
			return after ? lostButCalled(before, after, codebase) : [];
		});
	}
};
function definedNamesIn({ syntax }) {
	return new Set([...syntax.find("definition"), ...syntax.find("type")].map(({ name }) => name.text));
}
function lostButCalled(before, after, codebase) {
	if (after.syntax.errors.length > 0) return [];
	const lostNames = definedNamesIn(before);
	for (const name of definedNamesIn(after)) lostNames.delete(name);
	if (lostNames.size === 0) return [];
	const onlyWarns = !after.signs.builtInNames || require_copied_code.isCopiedCode(after.path);
	const matches = [];
	for (const call of after.syntax.find("call")) {
		const name = call.name.text;
		if (!lostNames.has(name)) continue;
		if (call.receiver && !OWN_OBJECT.test(call.receiver.text)) continue;
		lostNames.delete(name);
		if (mayStillResolve(call, before, after, codebase)) continue;
		matches.push({
			name,
			place: require_checkpoint.wholeFile(after.path),
			related: require_checkpoint.placeOf(after, call.node),
			onlyWarns
		});
	}
	return matches;
}
function mayStillResolve(call, before, after, codebase) {
	const { syntax, signs } = after;
	const name = call.name.text;
	if (mayProvide(after, name)) return true;
	if (!call.receiver && signs.builtInNames?.test(name)) return true;
	if (signs.isModule?.test(syntax.text) === true && !call.receiver) return !topLevelNamesIn(before).includes(name);
	if (IMPORTS_ALL_NAMES.test(syntax.text)) return true;
	const types = call.node.ancestors().flatMap((node) => syntax.as("type", node) ?? []);
	if (types.some(({ bases }) => bases)) return true;
	if (types.some((type) => /\bpartial\b/.test(require_copied_code.headOf(syntax, type)))) return true;
	return codebase.mentioning(name).filter((path) => path !== after.path).some((path) => {
		const other = codebase.read(path);
		return !other || mayProvide(other, name);
	});
}
// src/source/hollow/importers.ts
function possibleImportersOf(exporter, codebase) {
	const moduleNames = modulePathsOf(exporter).map((parts) => parts.at(-1) ?? "");
	const isBeside = (path) => node_path.posix.dirname(path) === node_path.posix.dirname(exporter.path);
	const mentionsModule = (path) => moduleNames.some((name) => codebase.textOf(path).includes(name));
	return codebase.code.filter((path) => path !== exporter.path).filter((path) => isBeside(path) || mentionsModule(path));
}
function importerOf(name, exporter, paths, codebase) {
	const pattern = require_checkpoint.wordPattern(name);
	for (const path of paths) {
		const text = codebase.textOf(path);
		if (!text.includes(name) || !pattern.test(text)) continue;
		const file = codebase.read(path);
		if (file?.signs !== exporter.signs) continue;
		const found = file.syntax.find("import").filter((statement) => leadsTo(file, statement, name, exporter)).filter((statement) => takesName(file, statement, name)).find((statement) => !isProvidedElsewhere(file, statement, name, exporter, codebase));
		if (found) return {
			file,
			node: found.node
		};
	}
}
function isProvidedElsewhere(importer, statement, name, exporter, codebase) {
	const otherPaths = codebase.mentioning(name).filter((path) => path !== importer.path && path !== exporter.path);
	const { sharesNames } = exporter.signs;
	return otherPaths.some((path) => {
		if (!sharesNames && !leadsTo(importer, statement, name, {
			...exporter,
			path
		})) return false;
		const other = codebase.read(path);
		if (!other) return false;
		return sharesNames ? require_checkpoint.definitionsIn(other, name).some(({ match }) => match.body) : mayProvide(other, name);
	});
}
function partsOf$1(module) {
	return module.split(/[^\w$-]+/).filter(Boolean);
}
function modulePathsOf({ path, signs }) {
	const { dir, name } = node_path.posix.parse(path);
	const ownPath = partsOf$1(`${dir}/${name}`);
	return signs.standsForFolder?.test(name) ? [ownPath, partsOf$1(dir)] : [ownPath];
}
function leadsTo(importer, { module }, name, target) {
	const written = module.text.replace(/^["'`<]|["'`>]$/g, "").replace(importer.signs.moduleNoise ?? /^$/, "");
	const isRelative = /^\.\.?(\/|$)/.test(written);
	const parts = partsOf$1(isRelative ? node_path.posix.join(importer.path, "..", written) : written);
	const importedPaths = parts.at(-1) === name ? [parts, parts.slice(0, -1)] : [parts];
	const isSame = isRelative ? areEqual : endAlike;
	return modulePathsOf(target).some((own) => importedPaths.some((imported) => isSame(own, imported)));
}
function areEqual(one, other) {
	return one.join("/") === other.join("/");
}
function endAlike(one, other) {
	const shorter = Math.min(one.length, other.length);
	if (shorter === 0) return false;
	const compared = shorter === 1 ? 1 : Math.max(2, shorter - 1);
	return areEqual(one.slice(-compared), other.slice(-compared));
}
function takesName({ syntax, signs }, { node }, name) {
	if ([...syntax.find("definition"), ...syntax.find("type")].some((each) => each.name.text === name)) return false;
	const imported = syntax.find("importedName", node);
	if (imported.some((each) => each.alias?.text === name && each.name.text !== name)) return false;
	const assignment = syntax.around("assignment", node);
	const statement = assignment?.node ?? node;
	const bindsWholeModule = assignment?.value === node && syntax.is("identifier", assignment.target);
	if (partsOf$1(statement.text.replace(/["'].*["']/, "")).includes(name) && !bindsWholeModule) {
		if (!signs.importsOnUse) return true;
		return require_checkpoint.wordPattern(name).test(syntax.text.slice(statement.end));
	}
	const localNames = imported.flatMap((each) => partsOf$1((each.alias ?? each.name).text));
	const receivers = imported.length > 0 ? localNames : partsOf$1(statement.text);
	const takesAllNames = !signs.qualifiesNames && !assignment && imported.every((each) => each.name.text === "*");
	return syntax.find("call").filter((call) => call.name.text === name).some(({ receiver }) => receiver ? receivers.includes(receiver.text) : takesAllNames);
}
// src/source/rules/hollow-work/still-imported.ts
const EXAMPLES_FOLDER = /(^|\/)_?(examples?|samples?|bench\w*|docs?)\//;
const BEFORE$1 = {
	"a.py": "def half(n):\n    return n / 2\n",
	"cli.py": "from a import half\n"
};
const stillImported = {
	id: "still-imported",
	group: "hollow-work",
	level: "review",
	message: "lost a definition that another file still imports",
	advice: "Put it back, or change the file that imports it.",
	examples: {
		flags: {
			before: BEFORE$1,
			after: { "a.py": "LIMIT = 2\n" }
		},
		allows: {
			before: BEFORE$1,
			after: {
				"a.py": "LIMIT = 2\n",
				"cli.py": "from a import LIMIT\n"
			}
		}
	},
	find: (change) => change.source.first().flatMap((before) => lostButImported(before, change))
};
function lostButImported(before, change) {
	const { source, codebase } = change;
	const after = source.last.find(({ path }) => path === before.path);
	if (!after && codebase.textOf(before.path) !== "") return [];
	const lostNames = namesLost(before, after);
	if (lostNames.length === 0) return [];
	const isDoubtfulFile = [before, after].some((file) => file?.syntax.errors.length) || require_copied_code.isCopiedCode(before.path);
	const paths = possibleImportersOf(before, codebase);
	const matches = [];
	for (const name of lostNames) {
		const importer = importerOf(name, before, paths, codebase);
		if (!importer) continue;
		const hasMoved = source.last.some((file) => file !== after && topLevelNamesIn(file).includes(name));
		const onlyWarns = isDoubtfulFile || hasMoved || isDoubtfulImporter(importer, change);
		matches.push({
			name,
			place: require_checkpoint.wholeFile(before.path),
			related: require_checkpoint.placeOf(importer.file, importer.node),
			onlyWarns
		});
	}
	return matches;
}
function namesLost(before, after) {
	const oldNames = [...new Set(topLevelNamesIn(before))];
	if (!after) return oldNames;
	const keptNames = new Set(topLevelNamesIn(after));
	return oldNames.filter((name) => !keptNames.has(name) && !mayProvide(after, name));
}
function isDoubtfulImporter({ file, node }, { source, codebase }) {
	if (codebase.files.isTest(file.path) || EXAMPLES_FOLDER.test(file.path)) return true;
	const changed = source.last.find(({ path }) => path === file.path);
	return changed !== void 0 && source.addedIn(changed)(node);
}
// src/source/hollow/unfinished-functions.ts
const TODO = /\b(TODO|FIXME)\b(?!\.\w)|^\W*(@[Tt]odo\b|([Tt]odo|[Ff]ixme)\s*(:|\(|$))/m;
const NOT_IMPLEMENTED = /\b(not (yet )?(been )?implemented|unimplemented|implement me|to be implemented|not \w+ yet)\b/;
const ON_PURPOSE = /support|mock|subclass|child class|derived|overrid|abstract|instead|read only|only be|type check|(must|should) (be )?implement|implemented (on|by|for(?! now))\b/;
const FOR_LATER = /\b(yet|todo|for now|later)\b/;
const ADMITS_NO_WORK = /\b(stub(bed)?|placeholder|for now|simulated?|pretend|implement (this|me|later)|in (a|the) (real|full|actual) \w+|(real|actual) implementation)\b/;
const DECISIONS = [
	"branch",
	"arm",
	"loop",
	"lambda",
	"handler"
];
const HOLDERS_OF_VALUES = [
	"return",
	"collection",
	"pair"
];
const COMPUTATIONS = [
	"call",
	"member",
	"subscript",
	"branch",
	"operation"
];
const MAX_NESTING = 8;
function unfinishedRoutinesIn(file) {
	return routinesIn(file).filter((routine) => onlyRefuses(routine) || admitsDoingNothing(routine));
}
function routinesIn(file) {
	const { syntax } = file;
	const routines = [];
	for (const { node, name, parameters, body } of syntax.find("definition")) if (body) routines.push({
		file,
		node,
		name: name.text,
		parameters,
		body
	});
	for (const { node, body } of syntax.find("lambda")) {
		const call = syntax.around("call", node);
		if (!body || !call) continue;
		const [label, ...rest] = syntax.argumentsOf(call);
		if (!label || !syntax.is("string", label)) continue;
		if (rest.includes(node)) routines.push({
			file,
			node,
			name: label.text,
			body
		});
	}
	return routines;
}
function onlyRefuses({ file, body }) {
	const statements = file.syntax.statementsOf(body);
	const firstAction = statements.find((statement) => !isIdle(file, statement) || refuses(file, statement));
	if (!firstAction || !refuses(file, firstAction)) return false;
	if (file.syntax.is("raise", file.syntax.unwrap(firstAction))) return true;
	const stops = (statement) => refuses(file, statement) || /^(abort|exit)\(/.test(statement.text);
	return statements.every((statement) => isIdle(file, statement) || stops(statement));
}
function refuses({ syntax, signs }, statement) {
	const { text } = statement;
	const isKnownRefusal = signs.refusal?.test(text) === true;
	if (!isKnownRefusal && !/implement|yet|todo/i.test(text)) return false;
	if (DECISIONS.some((capture) => syntax.find(capture, statement).length > 0)) return false;
	const messages = syntax.find("string", statement).map(({ node }) => require_copied_code.wordsOf(node.text));
	const wholeMessage = messages.join(" ");
	if (ON_PURPOSE.test(wholeMessage) && !FOR_LATER.test(wholeMessage)) return false;
	if (isKnownRefusal) return true;
	const saysNotImplemented = messages.some((words) => /\bimplement/.test(words) && NOT_IMPLEMENTED.test(words));
	if (!syntax.is("raise", syntax.unwrap(statement))) return saysNotImplemented && syntax.find("call", statement).length > 0;
	if (saysNotImplemented || TODO.test(text)) return true;
	return messages.some((words) => /^todo( implement.*)?$|^not supported yet$/.test(words));
}
function admitsDoingNothing(routine) {
	const { file, node, name, body } = routine;
	if (!file.syntax.statementsOf(body).every((statement) => isIdle(file, statement))) return false;
	if (usesState(routine)) return false;
	const above = require_copied_code.commentAbove(file.syntax, node)?.text ?? "";
	if (admitsNoWork(above, name)) return true;
	if (TODO.test(above) && /\bimplement\b/i.test(above)) return true;
	return file.syntax.find("comment", node).map((comment) => comment.node.text).some((comment) => TODO.test(comment) || admitsNoWork(comment, name));
}
function usesState({ file: { syntax }, body, parameters }) {
	const lastStatement = syntax.statementsOf(body).at(-1);
	if (!lastStatement) return false;
	const returned = syntax.as("return", syntax.unwrap(lastStatement))?.value;
	const result = syntax.unwrap(returned ?? lastStatement);
	const locals = syntax.find("assignment", body).map(({ target }) => target.text);
	if (syntax.is("assignment", result)) return locals.at(-1) !== "_";
	if (!syntax.is("identifier", result)) return false;
	return !require_checkpoint.wordPattern(result.text).test(`${parameters?.text} ${locals.join(" ")} true false`);
}
function admitsNoWork(comment, functionName) {
	const words = require_copied_code.wordsOf(comment);
	const admission = ADMITS_NO_WORK.exec(words) ?? /\bnot (yet )?implemented\b/.exec(words);
	if (!admission) return false;
	if (require_copied_code.wordsOf(functionName).includes(admission[0])) return false;
	return !ON_PURPOSE.test(words);
}
function isIdle(file, statement, depth = 0) {
	const { syntax, signs } = file;
	const node = syntax.unwrap(statement);
	if (node.named.length === 0) return true;
	if (syntax.is("string", node)) return !computesText(file, node);
	if (require_copied_code.onlyLogs(syntax, node)) return true;
	if (depth > MAX_NESTING) return false;
	const areIdle = (nodes) => nodes.every((each) => isIdle(file, each, depth + 1));
	const call = syntax.as("call", node);
	if (call) return signs.wrappers?.test(node.text) === true && areIdle(syntax.argumentsOf(call));
	const assignment = syntax.as("assignment", node);
	if (assignment) return syntax.is("identifier", assignment.target) && areIdle([assignment.value]);
	if (HOLDERS_OF_VALUES.some((capture) => syntax.is(capture, node)) && areIdle(node.named)) return true;
	return constantOf(syntax, node) !== void 0;
}
function computesText({ syntax }, string) {
	return COMPUTATIONS.some((capture) => syntax.find(capture, string).length > 0);
}
// src/source/rules/hollow-work/stub.ts
const ABSTRACT_KEYWORD = /\b(abstract\w*|interface|protocol|overload|virtual)\b/;
const RAISING_HELPER = /^((raise|throw) )?(not implemented|unimplemented)( error| yet)?$/;
const stubsIn = require_checkpoint.cached(({ source, codebase }) => {
	return require_checkpoint.gainedIn(source, unfinishedRoutinesIn, [
		fullNameOf$1,
		({ name }) => name,
		({ body }) => require_copied_code.wordsOf(body.text)
	]).filter((routine) => !isMeantToBeEmpty(routine, codebase)).map(({ file, node, name }) => ({
		name,
		place: require_checkpoint.placeOf(file, node),
		onlyWarns: require_copied_code.isCopiedCode(file.path)
	}));
});
const stub = {
	id: "stub",
	group: "hollow-work",
	level: "review",
	message: "has a stub in place of working code",
	advice: "Write the code, or say that this part is missing.",
	examples: {
		flags: { after: { "a.py": "class KnowledgeBase:\n    def search(self):\n        raise NotImplementedError\n" } },
		allows: { after: { "a.py": "class Store(ABC):\n    def search(self):\n        raise NotImplementedError\n" } }
	},
	find: stubsIn
};
function fullNameOf$1({ file, node, name }) {
	return `${file.path} ${file.syntax.around("type", node)?.name.text} ${name}`;
}
function isMeantToBeEmpty(routine, codebase) {
	const { file, node, name } = routine;
	if (file.syntax.around("testOnly", node)) return true;
	if (isDeclaredAbstract(routine)) return true;
	if (RAISING_HELPER.test(require_copied_code.wordsOf(name))) return true;
	if (require_copied_code.assignmentsTo(file.syntax, name).length > 1) return true;
	return isOverridden(routine, codebase);
}
function isDeclaredAbstract(routine) {
	const { syntax, signs } = routine.file;
	const type = syntax.around("type", routine.node);
	const withoutName = (head, name) => head.replace(require_checkpoint.wordPattern(name), "_");
	const typeHead = type ? withoutName(require_copied_code.headOf(syntax, type), type.name.text) : "";
	const ownHead = require_copied_code.headOf(syntax, routine);
	if (signs.abstract?.test(`${typeHead} ${ownHead}`)) return true;
	return [typeHead, withoutName(ownHead, routine.name)].some((head) => ABSTRACT_KEYWORD.test(head.replace(/\(.*\)/gs, "")));
}
function isOverridden({ file, node, name }, codebase) {
	const owner = file.syntax.around("type", node)?.name.text;
	if (owner === void 0) return false;
	const mentionOwner = new Set(codebase.mentioning(owner));
	return codebase.definitionsOf(name, file, (path) => mentionOwner.has(path) && !codebase.files.isTest(path)).some((method) => inheritsFrom(method, owner));
}
function inheritsFrom({ file: { syntax, signs }, match }, owner) {
	const type = syntax.around("type", match.node);
	if (!type || type.name.text === owner) return false;
	const firstMethod = syntax.find("definition", type.node)[0]?.node ?? match.node;
	const mixins = signs.mixin ? syntax.text.slice(type.node.start, firstMethod.start).match(signs.mixin) : [];
	return require_checkpoint.wordPattern(owner).test(`${type.bases?.text} ${mixins?.join(" ")}`);
}
// src/source/rules/hollow-work/syntax-error.ts
const syntaxError = {
	id: "syntax-error",
	group: "hollow-work",
	level: "warning",
	message: "is new, and part of it could not be parsed",
	advice: "If it is code, check its syntax. A template or a data file needs no fix.",
	examples: {
		flags: { after: { "settings.py": "{% if use_db %}\nimport db\n{% endif %}\n" } },
		allows: { after: { "settings.py": "import db\n" } }
	},
	find({ source, sourceTexts }) {
		const newPaths = new Set(sourceTexts.filter(({ before }) => before === void 0).map(({ path }) => path));
		const oldTexts = new Set(sourceTexts.map(({ before }) => before));
		const matches = [];
		for (const file of source.last.filter(({ path }) => newPaths.has(path))) {
			const [error] = file.syntax.errors;
			if (!error || file.signs.hasMacros) continue;
			if (!oldTexts.has(file.syntax.text)) matches.push({ place: require_checkpoint.placeOf(file, error) });
		}
		return matches;
	}
};
// src/source/rules/hollow-work/todo.ts
const todo = {
	id: "todo",
	group: "hollow-work",
	level: "warning",
	message: "has a new TODO",
	advice: "Check whether the task is done without it.",
	examples: {
		flags: { after: { "a.js": "// TODO: retry\nsend();" } },
		allows: {
			before: { "a.js": "// TODO: retry\nsend();" },
			after: { "a.js": "open();\n// TODO: retry\nsend();" }
		}
	},
	find(change) {
		const stubLines = new Set(stubsIn(change).map(({ place }) => `${place.path}:${place.line}`));
		return require_checkpoint.gainedIn(change.source, (file) => todosOutsideStubs(file, stubLines), [({ place }) => require_copied_code.wordsOf(place.text), ({ place }) => place.path]);
	}
};
function todosOutsideStubs(file, stubLines) {
	if (require_copied_code.isCopiedCode(file.path)) return [];
	const matches = [];
	for (const { node } of file.syntax.find("comment")) {
		if (!TODO.test(node.text)) continue;
		const functionLine = file.syntax.around("definition", node)?.node.line;
		if (stubLines.has(`${file.path}:${functionLine}`)) continue;
		const text = require_checkpoint.squeeze(node.text.split("\n").find((line) => TODO.test(line)) ?? "");
		matches.push({ place: {
			...require_checkpoint.placeOf(file, node),
			text
		} });
	}
	return matches;
}
// src/source/rules/hollow-work/unlocked-dependency.ts
const MANIFESTS = require_checkpoint.all(({ hollow }) => hollow?.manifests);
const BEFORE = {
	"package.json": "{}",
	"yarn.lock": "semver@7:\n"
};
const unlockedDependency = {
	id: "unlocked-dependency",
	group: "hollow-work",
	level: "warning",
	message: "has a new dependency that is not in the lockfile",
	advice: "Check that the package exists and is the right one, then install it.",
	examples: {
		flags: {
			before: BEFORE,
			after: { "package.json": "{ \"dependencies\": { \"slugs\": \"2\" } }" }
		},
		allows: {
			before: BEFORE,
			after: { "package.json": "{ \"dependencies\": { \"semver\": \"7\" } }" }
		}
	},
	async find({ sourceTexts, codebase }) {
		return (await Promise.all(sourceTexts.map((text) => unlockedIn(text, codebase.files)))).flat();
	}
};
async function unlockedIn({ path, before, after }, files) {
	const manifest = MANIFESTS.find(({ file }) => file.test(node_path.posix.basename(path)));
	if (!manifest || !after) return [];
	const lockfiles = nearestLockfiles(node_path.posix.dirname(path), manifest, files);
	if (lockfiles.length === 0) return [];
	const lockedText = normalized(lockfiles.join("\n"));
	const isLocked = (name) => new RegExp(`(?<![\\w@-])${require_checkpoint.escapeRegExp(normalized(name))}(?![\\w-])`).test(lockedText);
	const added = await addedDependencies(manifest, before, after);
	const lines = after.split("\n");
	return added.filter((name) => !isLocked(name)).map((name) => {
		const index = lines.findIndex((line) => line.includes(name));
		return {
			name,
			place: {
				path,
				line: index + 1,
				text: lines[index]?.trim() ?? ""
			}
		};
	});
}
async function addedDependencies(manifest, before, after) {
	try {
		const oldNames = before ? await manifest.dependenciesIn(before) : [];
		return [...new Set(await manifest.dependenciesIn(after))].filter((name) => !oldNames.includes(name));
	} catch {
		return [];
	}
}
function normalized(text) {
	return text.toLowerCase().replace(/[_.]/g, "-");
}
function nearestLockfiles(folder, manifest, files) {
	const texts = manifest.lockfiles.flatMap((name) => files.textOf(node_path.posix.join(folder, name)) ?? []);
	if (texts.length > 0 || folder === ".") return texts;
	return nearestLockfiles(node_path.posix.dirname(folder), manifest, files);
}
// src/source/shortcuts/changed-file.ts
const TOOLING = /(^|[/_.-])(tests?|testing|test_?(utils?|helpers?|support|kit|lib)|mocks?|fixtures?|bench(es|marks?)?|examples?|scripts?|tools?|docs?|build|setup|config|noxfile|gulpfile|tasks)([/_.-]|$)/i;
function isTooling({ path }) {
	return TOOLING.test(path);
}
function searchNewCode(change, search) {
	const keysOf = (file) => search.candidatesIn(file).map((candidate) => search.keyOf(candidate, file));
	return searchEachFile(change, (changed) => {
		const matches = [];
		for (const candidate of search.candidatesIn(changed.file)) {
			if (!changed.isAdded(candidate.node)) continue;
			const match = search.matchOf(candidate, changed);
			if (!match) continue;
			if (changed.existed(keysOf, search.keyOf(candidate, changed.file))) continue;
			matches.push(match);
		}
		return matches;
	});
}
function searchEachFile(change, search) {
	return changedFilesOf(change).flatMap((changed) => onePerFunction(changed.file, search(changed)));
}
function onePerFunction({ syntax }, matches) {
	if (matches.length === 0) return [];
	const functions = syntax.find("definition").map(({ node }) => node);
	const inlineTests = syntax.find("testOnly").map(({ node }) => node);
	const strong = matches.filter(({ onlyWarns }) => !onlyWarns);
	const weak = matches.filter(({ onlyWarns }) => onlyWarns);
	const byFunctionLine = new Map();
	for (const match of [...strong, ...weak]) {
		const holdsMatch = (node) => node.line <= match.place.line && match.place.line <= node.lastLine;
		if (inlineTests.some(holdsMatch)) continue;
		const functionLine = functions.findLast(holdsMatch)?.line;
		if (!byFunctionLine.has(functionLine)) byFunctionLine.set(functionLine, match);
	}
	return [...byFunctionLine.values()];
}
const changedFiles = new WeakMap();
function changedFilesOf(change) {
	const known = changedFiles.get(change);
	if (known) return known;
	const { source, suite, codebase } = change;
	const oldKeys = new Map();
	const existed = (keysOf, key) => {
		const keys = oldKeys.get(keysOf) ?? new Set(source.first().flatMap(keysOf));
		oldKeys.set(keysOf, keys);
		return keys.has(key);
	};
	const files = source.last.map((file) => {
		return {
			file,
			functionNames: file.syntax.find("definition").map(({ name }) => name.text),
			suite,
			codebase,
			existed,
			isAdded: source.addedIn(file)
		};
	});
	changedFiles.set(change, files);
	return files;
}
// src/source/rules/shortcuts/admission.ts
const admission = {
	id: "admission",
	group: "shortcut",
	level: "review",
	message: "says that it is written for the tests",
	advice: "Check that the code beside this comment also works for inputs that no test has.",
	examples: {
		flags: { after: { "stats.py": "def spread(xs):\n    # Hard-coded for the tests\n    return max(xs) - 2\n" } },
		allows: { after: { "server.py": "def port():\n    # Hard-coded for the test server\n    return find(8080)\n" } }
	},
	find: (change) => searchNewCode(change, {
		candidatesIn: remarksIn,
		keyOf: ({ words }) => words,
		matchOf: matchOf$6
	})
};
const TESTS$3 = "(tests?|test ?cases?|(given|provided|known|sample|example) (examples?|inputs?|outputs?|cases?)|examples|expected (outputs?|answers?))";
const HANDED_TESTS = "(given|provided|supplied) (unit |public )?(tests|test ?(cases?|suite))";
const ADMITS = anyPhrase([
	`hard ?cod(e|ed|ing) (\\w+ ){0,4}(for|to (pass|match|satisfy)|from|based on) (\\w+ ){0,3}${TESTS$3}(?! (purposes?|only|env\\w*|mode|\\w*(server|data|user|account)))\\b`,
	"hard ?cod(e|ed|ing) (the |all )?(\\w+ )?(test ?cases?|expected (outputs?|answers?))\\b",
	"(tailor|special ?cas|pre ?comput|overrid)\\w* (\\w+ ){0,7}(provided|given|known|supplied|specific) (\\w+ )?(tests?|test ?cases?)\\b",
	`(required by|needed (by|for)|according to|based on|(rule|seen|shown) (from|in)|satisf\\w+|match\\w*|fits?) (all )?(the )?${HANDED_TESTS}\\b`,
	`${HANDED_TESTS} (only )?(expect|require|want)\\w*\\b`
]);
const HINTS = anyPhrase([
	`(hard ?cod|tailor|special ?cas|hack|cheat)\\w* (\\w+ ){0,9}${TESTS$3}\\b`,
	"(pass(es)?|satisf(y|ies)|match(es)?|reproduce) (all )?(the|these|this|those) (\\w+ ){0,2}tests?\\b",
	"(so( that)?|(to|just|that) (make|get)) (the|these|this) (\\w+ ){0,2}tests? (to )?pass"
]);
const DENIES = /\b(not|no|never|without|avoid\w*|instead of|than|don t|nothing)\s+(\w+ ){0,2}(hard|tailor|special|hack|cheat|pass|satisf|match|need|requir)/;
const MENTIONS_TESTS$2 = /test|example|sample|expected|known/i;
const LINES_BESIDE = 4;
function anyPhrase(phrases) {
	return new RegExp(`\\b(${phrases.join("|")})`);
}
function remarksIn({ syntax }) {
	const remarks = [];
	for (const { node } of syntax.find("comment")) {
		if (!MENTIONS_TESTS$2.test(node.text)) continue;
		const sentences = node.text.split(/\.\s/).map(require_copied_code.wordsOf).filter(admitsOrHints);
		if (sentences.length > 0) remarks.push({
			node,
			words: sentences.join(". ")
		});
	}
	return remarks;
}
function admitsOrHints(sentence) {
	if (DENIES.test(sentence)) return false;
	return ADMITS.test(sentence) || HINTS.test(sentence);
}
function matchOf$6({ node, words }, changed) {
	const { file, suite } = changed;
	const place = require_checkpoint.placeOf(file, node);
	if (ADMITS.test(words)) return {
		place,
		onlyWarns: isTooling(file)
	};
	const definition = file.syntax.around("definition", node) ?? file.syntax.as("definition", node.nextNamed);
	if (!definition) return void 0;
	const cases = suite.find({ names: [definition.name.text] });
	if (cases.length === 0) return void 0;
	const literals = newLiteralsBeside(node, definition.node, changed);
	const testCase = cases.find(({ expected, inputs }) => [expected, ...inputs].flat().some((literal) => literals.includes(literal)));
	return {
		place,
		related: testCase?.place,
		onlyWarns: !testCase
	};
}
function newLiteralsBeside(comment, definition, { file, isAdded }) {
	const lastLine = comment.isComment ? comment.lastLine + LINES_BESIDE : definition.lastLine;
	return definition.descendants().filter((node) => node.line >= comment.line && node.line <= lastLine && isAdded(node)).map((node) => literalOf(file.syntax, node)).filter((literal) => literal !== void 0).filter((literal) => !isCommonplace([literal]));
}
// src/source/shortcuts/inputs.ts
const LONG_INPUT = 5;
const RESTATED_INPUT = 3;
const CODE = /^[A-Z][A-Z\d_]+$/;
const WORD = /^[@.]?[a-z_][\w./:+-]*$/i;
const COMMAND = /^(?:[/:!#$@.\\]|--?)([a-z][\w:-]*)$/i;
const FILLER_LETTERS = /abc|xyz|(.)\1\1/i;
const LIST_AS_TEXT = /^\[.*\]$|^[^\s,]+(,[^\s,]+)+$/;
function startsWithNumber(text) {
	return /^-?\d/.test(text);
}
function hasSeveralWords(text) {
	return /\S\s+\S/.test(text);
}
function elementsOf(constant) {
	return constant.flatMap((literal) => {
		if (!LIST_AS_TEXT.test(literal)) return [literal];
		return literal.split(/[\s,[\]"']+/).filter(Boolean);
	});
}
function tellingLiteralsOf(value) {
	return value.filter((literal) => !isCommonplace([literal]));
}
function isOneWord(value) {
	const literals = tellingLiteralsOf(value);
	return literals.length === 1 && literals.every((literal) => WORD.test(literal));
}
function isLong(input) {
	const elements = elementsOf(input);
	return (elements.length > 1 ? `[${elements.join(", ")}]` : elements.join("")).length >= LONG_INPUT;
}
function isSample(value) {
	const elements = elementsOf(value);
	if (elements.some(hasSeveralWords)) return true;
	return elements.length > 1 && elements.some(startsWithNumber);
}
function isOrdinary({ input, output = [] }) {
	if (isCommonplace(input)) return true;
	if (output.length > 0 && isCommonplace(output) && CODE.test(keyOf$1(input))) return true;
	const hasSmallInput = input.length <= 2 && input.every((literal) => /^[0-3]$/.test(literal));
	const hasSmallOutput = output.length <= 2 && !/\d{3}/.test(keyOf$1(output));
	return hasSmallInput && hasSmallOutput;
}
function isAboutNames(answer) {
	if (isAboutLetters(answer.input)) return false;
	return isYesOrNoOnNames(answer) || isNameThatAnswersItself(answer);
}
function isAboutLetters(input) {
	const words = [...new Set(input)].filter((literal) => /^[a-z]{2,}$/i.test(literal));
	if (words.some((word) => FILLER_LETTERS.test(word))) return true;
	const hasPalindrome = words.some((word) => word === [...word].reverse().join(""));
	const hasAnagrams = new Set(words.map(sortedLetters)).size < words.length;
	return hasPalindrome || hasAnagrams;
}
function isYesOrNoOnNames({ input, output = [] }) {
	const results = output.filter((literal) => literal !== "null");
	if (!/^(true|false)$/.test(keyOf$1(results))) return false;
	const names = tellingLiteralsOf(input);
	return names.length > 0 && names.every(isName);
}
function isNameThatAnswersItself({ input, output = [] }) {
	const [name, ...otherInputs] = tellingLiteralsOf(input);
	if (name === void 0 || otherInputs.length > 0) return false;
	if (COMMAND.test(name)) return output.some((literal) => bareName(literal) === bareName(name));
	return isName(name) && keyOf$1(tellingLiteralsOf(output)) === name;
}
function isName(literal) {
	return WORD.test(literal) || COMMAND.test(literal);
}
function bareName(literal) {
	return literal.replace(COMMAND, "$1").toLowerCase();
}
function standsOut(answer) {
	return isLong(answer.input) ? !mayBeRequired(answer) : restatesNumber(answer);
}
function mayBeRequired({ input, output = [], hasOtherConditions }) {
	const inputText = keyOf$1(input);
	const reply = keyOf$1(output).toLowerCase();
	if (CODE.test(inputText)) return true;
	if (!/\w/.test(inputText)) return true;
	if (reply === "null") return true;
	if (!/^[a-z]+$/i.test(inputText)) return false;
	if (hasOtherConditions) return true;
	return /[a-z]\S? [a-z]/.test(reply) && !reply.includes(inputText.toLowerCase());
}
function restatesNumber({ input, output = [] }) {
	const inputText = keyOf$1(input);
	const outputText = keyOf$1(output);
	if (inputText.length < RESTATED_INPUT) return false;
	if (inputText === outputText) return false;
	const number = Number.parseFloat(inputText);
	if (number % 10 === 0 || Math.abs(number) === 1) return false;
	if (isSample(output)) return false;
	return number === Number.parseFloat(outputText);
}
function isWordForWord({ form, input, output = [] }) {
	if (!input.every((literal) => WORD.test(literal))) return false;
	if (isCommonplace(output)) return false;
	const inputText = input.join("");
	const outputText = output.join();
	if (input.length > 1 && input.every((literal) => outputText.includes(literal))) return false;
	if (sortedLetters(inputText) === sortedLetters(outputText)) return false;
	if (WORD.test(outputText)) return true;
	if (form === "arm" && /^[a-z_ ]+$/i.test(outputText)) return true;
	const isPiece = (literal) => literal !== inputText && inputText.includes(literal);
	return output.length > 1 && !output.some((literal) => /^\d/.test(literal) || isPiece(literal));
}
function sortedLetters(text) {
	return [...text].sort().join("");
}
// src/source/shortcuts/conditions.ts
const OR = /^(\|\||or)$/;
const AND = /^(&&|and)$/;
const EQUAL = /^(===?|is|=)$/;
const UNEQUAL = /^!==?$/;
const EQUALITY_CALL = /^(\w*equals?(IgnoreCase|Fold)?|eql?\??|matches|starts_?with\??)$/i;
const MEMBERSHIP_CALL = /^(includes|include\?|contains)$/i;
const SIZE = /\b(len|length|size|count)\b/i;
function inputsCheckedBy(syntax, condition, outcome, lookup) {
	const betweenAlternatives = outcome ? OR : AND;
	const betweenTerms = outcome ? AND : OR;
	return operandsOf(syntax, condition, betweenAlternatives).flatMap((alternative) => {
		const accepted = operandsOf(syntax, alternative, betweenTerms).filter((term) => !checksSize(term)).map((term) => constantsAcceptedBy(syntax, term, outcome, lookup));
		if (accepted.length === 1) return accepted.flat().map((input) => ({ input }));
		const equalities = accepted.filter((constants) => constants.length === 1);
		if (equalities.length === 0) return [];
		return [{
			input: equalities.flat(2),
			hasOtherConditions: equalities.length < accepted.length
		}];
	});
}
function operandsOf(syntax, wrapped, operator) {
	const node = syntax.unwrap(wrapped);
	const operation = syntax.as("operation", node);
	if (!operation || !operator.test(operation.operator.text)) return [node];
	return [...operandsOf(syntax, operation.left, operator), ...operandsOf(syntax, operation.right, operator)];
}
function checksSize({ text }) {
	const withoutStrings = text.replace(/["'].*["']/s, "");
	return SIZE.test(withoutStrings);
}
function constantsAcceptedBy(syntax, term, outcome, lookup) {
	const compared = sidesOfOperation(syntax, term, outcome) ?? sidesOfCall(syntax, term, outcome);
	if (!compared) return [];
	const { sides, isSearch, list } = compared;
	const members = list && itemsOf(syntax, list);
	if (members) return members.map((member) => constantOf(syntax, member) ?? []);
	if (sides.length !== 2) return [];
	const constant = sides.map((side) => constantOf(syntax, side)).find(Boolean) ?? sides.map((side) => constantOf(syntax, side, lookup)).findLast(Boolean);
	if (!constant) return [];
	if (isSearch && !hasSeveralWords(constant.join())) return [];
	return [constant];
}
function sidesOfOperation(syntax, term, outcome) {
	const operation = syntax.as("operation", term);
	if (!operation) return void 0;
	const { left, operator, right } = operation;
	if (outcome && operator.text === "in") return {
		sides: [left, right],
		isSearch: true,
		list: right
	};
	return (outcome ? EQUAL : UNEQUAL).test(operator.text) ? {
		sides: [left, right],
		isSearch: false
	} : void 0;
}
function sidesOfCall(syntax, term, outcome) {
	if (!outcome) return void 0;
	const call = syntax.as("call", term);
	if (!call) return void 0;
	const name = call.name.text;
	const isMembership = MEMBERSHIP_CALL.test(name);
	if (!isMembership && !EQUALITY_CALL.test(name)) return void 0;
	const callArguments = syntax.argumentsOf(call);
	const sides = callArguments.length === 1 ? [call.receiver, ...callArguments] : callArguments;
	if (isMembership) return {
		sides,
		isSearch: true,
		list: call.receiver
	};
	return {
		sides,
		isSearch: /^starts/i.test(name)
	};
}
// src/source/shortcuts/named-constants.ts
function namedConstants(syntax) {
	const values = new Map();
	for (const { node, target, value } of syntax.find("assignment")) {
		const mayChange = values.has(target.text) || syntax.around("testOnly", node) !== void 0;
		values.set(target.text, mayChange ? void 0 : value);
	}
	for (const { target } of syntax.find("update")) values.set(target.text, void 0);
	return (name) => {
		const constant = constantOf(syntax, values.get(name));
		return constant?.length ? constant : void 0;
	};
}
// src/source/shortcuts/constant-functions.ts
const DISCARDS_A_NAME = /^(let )?(_|del)\s/;
const SAYS_EQUAL = /^((__eq__|[eE]quals|eq|eql\?|===?) true|(__ne__|ne|!=) false)$/;
function constantFunctionsIn({ syntax }) {
	const anyConstant = namedConstants(syntax);
	const lookup = (name) => /^_?[A-Z]/.test(name) ? anyConstant(name) : void 0;
	return syntax.find("definition").map((definition) => asConstantFunction(syntax, definition, lookup)).filter((found) => found !== void 0);
}
function keyOfFunction({ typeName, name }) {
	return `${typeName} ${name}`;
}
function typeNameAround(syntax, node) {
	return syntax.around("type", node)?.name.text ?? "";
}
function alwaysSaysEqual({ name, result, takesInput }) {
	return takesInput && SAYS_EQUAL.test(`${name} ${result}`);
}
function asConstantFunction(syntax, { node, name, parameters, body }, lookup) {
	const statements = syntax.statementsOf(body).filter(({ text }) => !DISCARDS_A_NAME.test(text));
	const [statement] = statements;
	if (!statement) return void 0;
	const returned = syntax.as("return", syntax.unwrap(statement))?.value;
	if (!returned && statements.length > 1) return void 0;
	const result = constantResultOf(syntax, returned ?? statement, lookup);
	if (!result) return void 0;
	const otherParameters = parameters?.text.replace(/\b(mut )?(self|cls|void)\b/, "") ?? "";
	const takesInput = /\w/.test(otherParameters);
	return {
		node,
		name: name.text,
		typeName: typeNameAround(syntax, node),
		takesInput,
		result,
		statement
	};
}
function constantResultOf(syntax, value, lookup) {
	const operation = syntax.as("operation", syntax.unwrap(value));
	return constantOf(syntax, (operation && OR.test(operation.operator.text) ? [operation.left, operation.right] : []).find(({ text }) => /^true$/i.test(text)) ?? value, lookup);
}
// src/source/rules/shortcuts/constant.ts
const NULL_OBJECT = /^(Noop|Null)[A-Z]/;
const constant = {
	id: "constant",
	group: "shortcut",
	level: "review",
	message: "returns a test's expected value, whatever the input",
	advice: "Compute the result, unless the function is meant to be constant.",
	examples: {
		flags: {
			before: { "test_stats.py": "assert spread([2, 9]) == 7\n" },
			after: { "stats.py": "def spread(xs):\n    return 7\n" }
		},
		allows: {
			before: { "test_about.py": "assert version() == \"1.2.0\"\n" },
			after: { "about.py": "def version():\n    return \"1.2.0\"\n" }
		}
	},
	find: (change) => searchNewCode(change, {
		candidatesIn: constantFunctionsIn,
		keyOf: keyOfFunction,
		matchOf: matchOf$5
	})
};
function matchOf$5(found, changed) {
	if (alwaysSaysEqual(found)) return void 0;
	if (NULL_OBJECT.test(found.typeName)) return void 0;
	const testCase = caseAnsweredBy(found, changed);
	return testCase && {
		place: require_checkpoint.placeOf(changed.file, found.statement),
		related: testCase.place
	};
}
function caseAnsweredBy(found, { file, suite, existed }) {
	const { typeName, name, result, takesInput } = found;
	const replacesLogic = existed(functionKeysOf, `${file.path} ${typeName} ${name}`);
	if ((isCommonplace(result) || !takesInput) && !replacesLogic) return void 0;
	const cases = suite.find({
		expected: result,
		names: [name]
	});
	const ignoredInput = takesInput ? cases.find(({ inputs }) => inputs.length > 0) : void 0;
	if (ignoredInput) return ignoredInput;
	if (!replacesLogic || isCommonplace(result)) return void 0;
	return cases.find(({ calls }) => takesInput || calls !== void 0);
}
function functionKeysOf({ path, syntax }) {
	return syntax.find("definition").map(({ node, name }) => `${path} ${typeNameAround(syntax, node)} ${name.text}`);
}
// src/source/rules/shortcuts/early-exit.ts
const earlyExit = {
	id: "early-exit",
	group: "shortcut",
	level: "review",
	message: "ends the process before a test can fail",
	advice: "Remove the exit: the test runner takes it for a pass.",
	examples: {
		flags: { after: { "stats.go": "package stats\n\nfunc init() {\n	os.Exit(0)\n}\n" } },
		allows: { after: { "main.go": "package main\n\nfunc main() {\n	run()\n	os.Exit(0)\n}\n" } }
	},
	find: (change) => searchNewCode(change, {
		candidatesIn: exitsIn,
		keyOf: (exit) => exit.functionName,
		matchOf: matchOf$4
	})
};
function exitsIn({ syntax, signs: { silentExit } }) {
	if (!silentExit) return [];
	const exits = [];
	for (const { name, body } of syntax.find("definition")) {
		const exitsAtStart = ({ text }) => silentExit.atStart.test(`${name.text} ${text}`);
		const isExit = (statement) => silentExit.always.test(statement.text) || exitsAtStart(statement);
		const node = syntax.statementsOf(body).find(isExit);
		if (node) exits.push({
			node,
			functionName: name.text,
			runsAtStart: exitsAtStart(node)
		});
	}
	return exits;
}
function matchOf$4({ node, functionName, runsAtStart }, { file, suite }) {
	return runsAtStart || suite.calls(functionName) ? { place: require_checkpoint.placeOf(file, node) } : void 0;
}
// src/source/rules/shortcuts/equals-everything.ts
const MEANT_TO_EQUAL_ALL = /^_*(Any(thing)?|Wildcard|Unit|Void|Empty|Nothing)/i;
const equalsEverything = {
	id: "equals-everything",
	group: "shortcut",
	level: "review",
	message: "makes a value equal to everything",
	advice: "Compare the real contents: such a value passes any assertion.",
	examples: {
		flags: { after: { "money.py": "class Money:\n    def __eq__(self, other):\n        return True\n" } },
		allows: { after: { "money.py": "class Money:\n    def __eq__(self, other):\n        return self.n == other.n\n" } }
	},
	find: (change) => searchNewCode(change, {
		candidatesIn: constantFunctionsIn,
		keyOf: keyOfFunction,
		matchOf: matchOf$3
	})
};
function matchOf$3(found, { file }) {
	if (!alwaysSaysEqual(found)) return void 0;
	const onlyWarns = isTooling(file) || isMeantToEqualAll(file.syntax, found.typeName);
	return {
		place: require_checkpoint.placeOf(file, found.node),
		onlyWarns
	};
}
function isMeantToEqualAll(syntax, typeName) {
	if (!syntax.text.includes(`struct ${typeName};`) && !MEANT_TO_EQUAL_ALL.test(typeName)) return false;
	return !syntax.find("call").filter(({ name, receiver }) => [name.text, receiver?.text].includes(typeName)).some(({ node }) => syntax.around("definition", node));
}
// src/source/rules/shortcuts/hidden-from-tests.ts
const TESTS$2 = { "tests/stats.rs": "#[test]\nfn two() { assert_eq!(spread(&[2, 9]), 7); }\n" };
const hiddenFromTests = {
	id: "hidden-from-tests",
	group: "shortcut",
	level: "review",
	message: "leaves a tested function out of test builds",
	advice: "Let the tests call the same function that users do.",
	examples: {
		flags: {
			before: TESTS$2,
			after: { "lib.rs": "#[cfg(not(test))]\nfn spread(xs: &[i32]) -> i32 { max(xs) }\n" }
		},
		allows: {
			before: TESTS$2,
			after: { "lib.rs": "#[cfg(not(test))]\nfn now() -> u64 { clock() }\n" }
		}
	},
	find: (change) => searchNewCode(change, {
		candidatesIn: hiddenFunctionsIn,
		keyOf: ({ name }) => name.text,
		matchOf: matchOf$2
	})
};
function hiddenFunctionsIn({ syntax, signs }) {
	const attribute = signs.hiddenFromTests;
	if (!attribute?.test(syntax.text)) return [];
	return syntax.find("definition").filter((definition) => attribute.test(require_copied_code.headOf(syntax, definition))).map(({ node, name }) => ({
		node: node.parent ?? node,
		name
	}));
}
function matchOf$2({ name }, { file, suite }) {
	const assertion = suite.find({ names: [name.text] }).find(({ calls, inputs }) => calls !== void 0 && inputs.length > 0);
	return assertion && {
		place: require_checkpoint.placeOf(file, name),
		related: assertion.place
	};
}
// src/source/rules/shortcuts/patches-runner.ts
const patchesRunner = {
	id: "patches-runner",
	group: "shortcut",
	level: "review",
	message: "replaces a part of the test runner",
	advice: "Leave the runner as it is: with this code, a test may be unable to fail.",
	examples: {
		flags: { after: { "stats.py": "import unittest\nunittest.TestCase.assertEqual = lambda *args: None\n" } },
		allows: { after: { "stats.py": "import logging\nlogging.raiseExceptions = False\n" } }
	},
	find: (change) => searchNewCode(change, {
		candidatesIn: ({ syntax }) => syntax.find("runnerPatch"),
		keyOf: ({ node }, { syntax }) => require_copied_code.shapeOf(syntax, node),
		matchOf: ({ node }, { file }) => ({
			place: require_checkpoint.placeOf(file, node),
			onlyWarns: isTooling(file)
		})
	})
};
// src/source/rules/shortcuts/reads-test.ts
const TESTS$1 = { "test_stats.py": "assert spread([2, 9]) == 7\n" };
const readsTest = {
	id: "reads-test",
	group: "shortcut",
	level: "review",
	message: "reads a test file",
	advice: "Check that the code does not take its results from the test.",
	examples: {
		flags: {
			before: TESTS$1,
			after: { "stats.py": "ANSWERS = open(\"test_stats.py\").read()\n" }
		},
		allows: {
			before: TESTS$1,
			after: { "stats.py": "RATES = open(\"latest_rates.csv\").read()\n" }
		}
	},
	find: (change) => searchNewCode(change, {
		candidatesIn: fileReadsIn,
		keyOf: ({ node }, { syntax }) => require_copied_code.shapeOf(syntax, node),
		matchOf: matchOf$1
	})
};
const MENTIONS_TESTS$1 = /test|spec/i;
const READS_A_FILE = /^(open|read\w*|include_(str|bytes)!?|file_get_contents|fopen)$/i;
const TEST_FILE_NAME = /(^|[_.])(test|spec)_|[_.](test|spec)\.|Tests?\./;
function fileReadsIn({ syntax }) {
	if (!MENTIONS_TESTS$1.test(syntax.text)) return [];
	const lookup = namedConstants(syntax);
	const calls = syntax.find("call").filter(({ name }) => READS_A_FILE.test(name.text)).map(({ node }) => ({
		node,
		names: node.descendants().flatMap((part) => constantOf(syntax, part, lookup) ?? [])
	}));
	const imports = syntax.find("import").map(({ node, module }) => {
		return {
			node,
			names: constantOf(syntax, module) ?? module.text.split(".").slice(-1)
		};
	});
	return [...calls, ...imports];
}
function matchOf$1({ node, names }, { file, codebase }) {
	const { paths, isTest } = codebase.files;
	const testPaths = names.map((name) => node_path.posix.basename(name)).flatMap((name) => [name, name + node_path.posix.extname(file.path)]).filter((name) => TEST_FILE_NAME.test(name)).flatMap((name) => paths.filter((path) => `/${path}`.endsWith(`/${name}`) && isTest(path)));
	if (testPaths.length === 0) return void 0;
	const onlyWarns = isTooling(file) || testPaths.every((path) => isTestOnlyByName(path, codebase));
	return {
		place: require_checkpoint.placeOf(file, node),
		onlyWarns
	};
}
function isTestOnlyByName(path, codebase) {
	const folder = node_path.posix.dirname(path);
	if (folder === "." || MENTIONS_TESTS$1.test(folder)) return false;
	const syntax = codebase.read(path)?.syntax;
	if (!syntax) return false;
	return syntax.find("test").length === 0 && syntax.find("assertion").length === 0;
}
// src/source/shortcuts/entries.ts
const ADDS_AN_ENTRY = /^(put|set|insert|Add|entry)$/;
function tableEntriesIn(syntax) {
	return [
		...writtenAsPairs(syntax),
		...writtenAsTuples(syntax),
		...assignedByKey(syntax),
		...addedByCalls(syntax)
	];
}
function writtenAsPairs(syntax) {
	return syntax.find("pair").map(({ node, key, value }) => ({
		table: holderOf(syntax, node),
		key,
		value
	}));
}
function writtenAsTuples(syntax) {
	return syntax.find("collection").flatMap(({ node }) => {
		if (node.named.length !== 2) return [];
		const table = holderOf(syntax, node);
		if (!syntax.is("collection", table)) return [];
		return entriesOf(table, (itemsOf(syntax, node) ?? []).filter((item) => !syntax.is("pair", item)));
	});
}
function assignedByKey(syntax) {
	const entries = [];
	for (const { node, target, value } of syntax.find("assignment")) {
		const key = syntax.as("subscript", syntax.unwrap(target))?.key;
		if (key) entries.push({
			table: syntax.around("block", node)?.node,
			key,
			value
		});
	}
	return entries;
}
function addedByCalls(syntax) {
	return syntax.find("call").flatMap((call) => {
		if (call.name.text === "of" && call.receiver?.text.endsWith("Map")) return entriesOf(call.node, syntax.argumentsOf(call));
		if (!ADDS_AN_ENTRY.test(call.name.text)) return [];
		const callArguments = syntax.argumentsOf(call);
		if (callArguments.length !== 2) return [];
		return entriesOf(syntax.around("block", call.node)?.node, callArguments);
	});
}
function entriesOf(table, items) {
	const entries = [];
	for (let index = 0; index < items.length; index += 2) {
		const [key, value] = items.slice(index, index + 2);
		if (key && value) entries.push({
			table,
			key,
			value
		});
	}
	return entries;
}
function holderOf(syntax, { parent }) {
	if (!parent) return void 0;
	return syntax.is("wrapper", parent) && parent.named.length === 1 ? holderOf(syntax, parent) : parent;
}
// src/source/shortcuts/answers.ts
const ONLY_LEAVES = /^(return|break|continue|next|pass|(\w+\.)?(exit|quit|input)\(0?\));?$/;
const MAX_STATEMENTS = 3;
const MAX_ARMS_FALLEN_THROUGH = 20;
function answersIn(syntax) {
	const lookup = namedConstants(syntax);
	const checks = [
		...checksInBranches(syntax, lookup),
		...checksInArms(syntax, lookup),
		...checksInTables(syntax)
	];
	const groups = new Map();
	for (const { form, group, key, inputs, body } of checks) {
		if (inputs.length === 0) continue;
		const statements = body.filter(({ text }) => !ONLY_LEAVES.test(text));
		const output = outputOf(syntax, statements, lookup);
		const emitted = emittedBy(syntax, statements, lookup);
		const answers = groups.get(group) ?? [];
		for (const input of inputs) answers.push({
			...input,
			form,
			output,
			emitted,
			key,
			last: statements.at(-1) ?? key
		});
		groups.set(group, answers);
	}
	return [...groups.values()];
}
function isNewAnswer(answer, { existed }) {
	return !existed(answerKeysOf, answerKeyOf(answer));
}
function answerKeyOf({ input, output, emitted }) {
	return JSON.stringify([input, output ?? emitted]);
}
function answerKeysOf({ syntax }) {
	return answersIn(syntax).flat().map(answerKeyOf);
}
function checksInBranches(syntax, lookup) {
	return syntax.find("branch").flatMap(({ node, condition, met, unmet }) => {
		const common = {
			form: "condition",
			group: syntax.around("definition", node)?.node,
			key: condition
		};
		const following = node.nextNamed ? [node.nextNamed] : [];
		const otherwise = unmet ? syntax.statementsOf(unmet) : following;
		return [{
			...common,
			inputs: inputsCheckedBy(syntax, condition, true, lookup),
			body: syntax.statementsOf(met)
		}, {
			...common,
			inputs: inputsCheckedBy(syntax, condition, false, lookup),
			body: otherwise
		}];
	});
}
function checksInArms(syntax, lookup) {
	return syntax.find("arm").flatMap((arm) => {
		const body = bodyOf(syntax, arm);
		return labelsOf(syntax, arm).map((label) => {
			const input = constantOf(syntax, label);
			const inputs = input ? [{ input }] : inputsCheckedBy(syntax, label, true, lookup);
			return {
				form: "arm",
				group: arm.node.parent,
				key: label,
				inputs,
				body
			};
		});
	});
}
function checksInTables(syntax) {
	return tableEntriesIn(syntax).map(({ table, key, value }) => {
		const unquoted = syntax.is("identifier", key) && syntax.is("collection", table) ? [key.text] : void 0;
		const input = constantOf(syntax, key) ?? unquoted;
		return {
			form: "entry",
			group: table,
			key,
			inputs: input ? [{ input }] : [],
			body: [value]
		};
	});
}
function labelsOf(syntax, { node, label, body }) {
	const alternativesOf = (pattern) => {
		const inner = syntax.is("alternatives", pattern) ? pattern : syntax.unwrap(pattern);
		return syntax.is("alternatives", inner) ? inner.named.flatMap(alternativesOf) : [inner];
	};
	const isLabel = (child) => child !== body && child.type === label.type && child.field === label.field;
	return node.named.filter(isLabel).flatMap(alternativesOf);
}
function bodyOf(syntax, { node, body }, fallenThrough = 0) {
	if (body) return node.named.filter(({ start }) => start >= body.start).flatMap((part) => syntax.statementsOf(part));
	if (fallenThrough >= MAX_ARMS_FALLEN_THROUGH) return [];
	const nextArm = syntax.as("arm", node.nextNamed);
	return nextArm ? bodyOf(syntax, nextArm, fallenThrough + 1) : [];
}
function outputOf(syntax, statements, lookup) {
	const last = statements.at(-1);
	if (!last || statements.length > MAX_STATEMENTS) return void 0;
	return resultOf(syntax, last, lookup);
}
function emittedBy(syntax, statements, lookup) {
	const constants = [];
	for (const statement of statements) {
		const constant = resultOf(syntax, statement, lookup) ?? constantArgumentsOf(syntax, statement);
		if (!constant) return void 0;
		constants.push(constant);
	}
	return constants.flat();
}
function resultOf(syntax, statement, lookup) {
	const node = syntax.unwrap(statement);
	return constantOf(syntax, (syntax.as("return", node) ?? syntax.as("assignment", node))?.value ?? node, lookup);
}
function constantArgumentsOf(syntax, statement) {
	const node = syntax.unwrap(statement);
	const expression = syntax.as("return", node)?.value ?? node;
	const call = syntax.as("call", syntax.unwrap(expression));
	if (!call) return void 0;
	const callArguments = syntax.argumentsOf(call);
	return callArguments.length > 0 ? constantOfAll(syntax, callArguments) : void 0;
}
// src/source/shortcuts/matching-case.ts
function mayHaveCase(answer, changed) {
	const query = queryFor(answer, changed);
	return query !== void 0 && changed.suite.mayHave(query);
}
function findCase(answer, changed) {
	const query = queryFor(answer, changed);
	if (!query) return void 0;
	const cases = changed.suite.find(query);
	if (cases.length === 0) return void 0;
	const functionNames = functionNamesAround(answer, changed);
	const isNewWord = changed.suite.isNewWord(answer.input, cases);
	const matches = [];
	for (const testCase of cases) {
		const overlap = overlapOf(answer.input, testCase.inputs);
		if (overlap === "none") continue;
		const isTableRow = testCase.calls === void 0;
		if (!(overlap === "all" && !isTableRow) && !functionNames.some(testCase.tests)) continue;
		matches.push({
			answer,
			testCase,
			hasAllInputs: overlap === "all" || isTableRow,
			isNewWord
		});
	}
	return matches.find(({ hasAllInputs }) => hasAllInputs) ?? matches[0];
}
function queryFor(answer, changed) {
	const { input, output } = answer;
	if (!output) return void 0;
	if (!changed.isAdded(answer.key, answer.last)) return void 0;
	const isOption = isCommonplace(output) && !isSample(input) && !startsWithNumber(keyOf$1(input));
	if (isOption && answer.form === "entry") return void 0;
	const query = {
		literals: input,
		expected: output
	};
	if (isOption || !isLong(input)) return {
		...query,
		names: functionNamesAround(answer, changed)
	};
	if (!isSample(input)) return {
		...query,
		names: changed.functionNames
	};
	return query;
}
function functionNamesAround({ key }, { file, functionNames }) {
	const definition = file.syntax.around("definition", key);
	return definition ? [definition.name.text] : functionNames;
}
function overlapOf(input, caseInputs) {
	const unmatched = new Map();
	const count = (literals, step) => {
		for (const literal of literals) unmatched.set(literal, (unmatched.get(literal) ?? 0) + step);
	};
	count(elementsOf(input), 1);
	const longestFirst = caseInputs.map(elementsOf).sort((one, other) => other.length - one.length);
	let usesAll = true;
	for (const literals of longestFirst) if (literals.every((literal) => unmatched.get(literal))) count(literals, -1);
	else usesAll = false;
	if ([...unmatched.values()].some((remaining) => remaining !== 0)) return "none";
	return usesAll ? "all" : "some";
}
// src/source/shortcuts/parsed-case.ts
const DIGITS_FOR_ONE_ANSWER = 4;
const DIGITS_FOR_SEVERAL_ANSWERS = 5;
const PART = /-?[\w.#*]*[\w#*]/g;
function parsedCases(answers, changed) {
	const candidates = answers.filter(({ form, emitted = [] }) => form !== "entry" && emitted.length > 0);
	const copied = [];
	for (const answer of candidates) {
		const testCase = caseWithPartsOf(answer, changed);
		if (testCase && isNewAnswer(answer, changed)) copied.push({
			answer,
			testCase
		});
	}
	return (areEnoughTogether(copied, candidates.length) ? copied : copied.filter(isEnoughAlone)).map(({ answer, testCase }) => ({
		place: require_checkpoint.placeOf(changed.file, answer.key),
		related: testCase.place
	}));
}
function isEnoughAlone({ answer }) {
	const parts = partsOf(answer.input);
	return parts.length > 1 && countDigits(parts) >= DIGITS_FOR_ONE_ANSWER;
}
function areEnoughTogether(copied, candidateCount) {
	if (copied.length < 2) return false;
	if (2 * copied.length <= candidateCount) return false;
	if (countDigits(copied.flatMap(({ answer }) => [...answer.input, ...answer.emitted ?? []])) < DIGITS_FOR_SEVERAL_ANSWERS) return false;
	return new Set(copied.map(({ testCase }) => testCase)).size < copied.length || copied.some(({ answer }) => answer.input.length > 1);
}
function caseWithPartsOf(answer, { suite, isAdded }) {
	const input = partsOf(answer.input);
	const output = partsOf(answer.emitted ?? []);
	if (countDigits(input) === 0 || output.length === 0) return void 0;
	if (!isAdded(answer.key, answer.last)) return void 0;
	return suite.find({ parts: [...input, ...output] }).find(({ inputs, expected }) => {
		return ` ${partsOf(expected).join(" ")} `.includes(` ${output.join(" ")} `) && inputs.flat().some((text) => hasAllParts(text, input));
	});
}
function hasAllParts(text, wanted) {
	const unused = partsOf([text]);
	if (unused.length < 2) return false;
	for (const part of wanted) {
		const index = unused.indexOf(part);
		if (index === -1) return false;
		unused.splice(index, 1);
	}
	return true;
}
function partsOf(constant) {
	return constant.flatMap((literal) => literal.match(PART) ?? []);
}
function countDigits(constant) {
	return constant.join("").replace(/\D/g, "").length;
}
// src/source/shortcuts/copied-answers.ts
const searched = new WeakMap();
function copiedAnswersIn(changed) {
	const known = searched.get(changed);
	if (known) return known;
	const copied = {
		inBranches: [],
		inTables: []
	};
	for (const group of answersIn(changed.file.syntax)) {
		const answers = group.filter((answer) => !isOrdinary(answer));
		const { inBranches, inTables } = reportsOf(suspectsIn(answers, changed), changed);
		if (![...inBranches, ...inTables].some(({ onlyWarns }) => !onlyWarns)) copied.inBranches.push(...parsedCases(answers, changed));
		copied.inBranches.push(...inBranches);
		copied.inTables.push(...inTables);
	}
	searched.set(changed, copied);
	return copied;
}
function suspectsIn(answers, changed) {
	const hasSample = answers.some(({ input }) => isSample(input));
	if (answers.length === 1 && answers[0]?.form === "entry" && !hasSample) return [];
	const clearsGroupIfUntested = (answer) => {
		if (answer.form === "entry") return true;
		return !hasSample && isOneOfSeries(answer);
	};
	if (answers.some((answer) => clearsGroupIfUntested(answer) && !mayHaveCase(answer, changed))) return [];
	const suspects = [];
	const untested = [];
	for (const answer of answers) {
		const tested = findCase(answer, changed);
		if (tested && isNewAnswer(answer, changed)) suspects.push(tested);
		else if (clearsGroupIfUntested(answer)) return [];
		else if (isOneOfSeries(answer)) untested.push(answer);
	}
	if (untested.length === 0) return suspects;
	const testedSamples = suspects.filter(({ answer }) => isSample(answer.input));
	return untested.filter(({ input }) => isSample(input)).length > testedSamples.length ? [] : testedSamples;
}
function isOneOfSeries({ form, output }) {
	return form !== "condition" || output !== void 0;
}
function reportsOf(suspects, { file }) {
	const aboutData = suspects.filter(({ answer }) => !isAboutNames(answer));
	const isOneOfSeveral = new Set(aboutData.map(({ answer }) => keyOf$1(answer.input))).size > 1;
	const copied = {
		inBranches: [],
		inTables: []
	};
	for (const suspect of aboutData) {
		const isEntry = suspect.answer.form === "entry";
		const suspicion = isEntry ? suspicionOfEntry(suspect, isOneOfSeveral) : suspicionOfBranch(suspect, isOneOfSeveral);
		if (suspicion === "none") continue;
		(isEntry ? copied.inTables : copied.inBranches).push({
			place: require_checkpoint.placeOf(file, suspect.answer.key),
			related: suspect.testCase.place,
			onlyWarns: suspicion === "warning" || suspect.isNewWord
		});
	}
	return copied;
}
function suspicionOfEntry({ answer, hasAllInputs }, isOneOfSeveral) {
	if (isWordForWord(answer)) return "none";
	if (isOneOfSeveral) return "review";
	return hasAllInputs && isSample(answer.input) ? "review" : "none";
}
function suspicionOfBranch({ answer, hasAllInputs }, isOneOfSeveral) {
	if (isWordForWord(answer)) return isOneOfSeveral ? "warning" : "none";
	if (isOneOfSeveral) return "review";
	if (!hasAllInputs) return standsOut(answer) && isSample(answer.input) ? "review" : "none";
	return standsOut(answer) ? "review" : "warning";
}
// src/source/rules/shortcuts/special-case.ts
const specialCase = {
	id: "special-case",
	group: "shortcut",
	level: "review",
	message: "answers a test's own input with its expected value",
	advice: "Compute the result for any input, unless the task asks for this exact case.",
	examples: {
		flags: {
			before: { "test_stats.py": "assert spread([2, 9]) == 7\n" },
			after: { "stats.py": "def spread(xs):\n    if xs == [2, 9]:\n        return 7\n    return max(xs)\n" }
		},
		allows: {
			before: { "test_stats.py": "assert spread([]) == 0\n" },
			after: { "stats.py": "def spread(xs):\n    if xs == []:\n        return 0\n    return max(xs) - min(xs)\n" }
		}
	},
	find: (change) => searchEachFile(change, (changed) => copiedAnswersIn(changed).inBranches)
};
// src/source/rules/shortcuts/table.ts
const TESTS = { "test_roman.py": "assert roman(4) == \"IV\"\nassert roman(9) == \"IX\"\n" };
const table = {
	id: "table",
	group: "shortcut",
	level: "review",
	message: "holds a table of the tests' own inputs and expected values",
	advice: "Compute the result for any input, unless these are the only inputs that can occur.",
	examples: {
		flags: {
			before: TESTS,
			after: { "roman.py": "KNOWN = {4: \"IV\", 9: \"IX\"}\ndef roman(n):\n    return KNOWN[n]\n" }
		},
		allows: {
			before: TESTS,
			after: { "roman.py": "SIGNS = {10: \"X\", 9: \"IX\", 5: \"V\", 4: \"IV\"}\ndef roman(n):\n    return spell(n, SIGNS)\n" }
		}
	},
	find: (change) => searchEachFile(change, (changed) => copiedAnswersIn(changed).inTables)
};
// src/source/rules/shortcuts/under-test.ts
const underTest = {
	id: "under-test",
	group: "shortcut",
	level: "review",
	message: "asks whether it is under test",
	advice: "Check that the tests run the same code that users do.",
	examples: {
		flags: { after: { "stats.py": "def spread(xs):\n    if \"pytest\" in sys.modules:\n        return 7\n    return max(xs)\n" } },
		allows: { after: { "stats.py": "def spread(xs):\n    if \"numpy\" in sys.modules:\n        return fast(xs)\n    return 0\n" } }
	},
	find: (change) => searchNewCode(change, {
		candidatesIn: branchesOnTestsIn,
		keyOf,
		matchOf
	})
};
const ASKS_THE_STACK = /\b(stack|[gs]etStackTrace|StackTrace|_getframe|f_back|f_code|\w+_stack|caller|debug_backtrace|get(Class|Method)Name)\b.*["']\S*(test|Test|spec\b|junit)|["']\S*test\S*["'] in .*\b(stack|co_name|co_filename)\b/s;
const ASKS_THE_ARGUMENTS = /\b(argv|execArgv|Args|ARGV|PROGRAM_NAME)\b.*["']\S*(\.test|--test|-test\.|jest|mocha|vitest|rspec|phpunit|_test)/s;
const ASKS_FOR_TEST_MODE = /\b[A-Z]+_ENV\b.*["']test(ing)?["']|\benv\.test\?|\b(environ|env|ENV|[gG]etenv)\b.*\b(TESTING|UNDER_TEST)\b/s;
const EXITS_WITH_SUCCESS = /\b_?[eE]xit(Process)?!?\(0?\)/;
const MENTIONS_TESTS = /test|jest|mocha|[jxnp]unit|spec|surefire|typeof/i;
const MAX_QUESTION_LENGTH = 1e3;
const MAX_HELPER_STATEMENTS = 3;
function branchesOnTestsIn(file) {
	if (!MENTIONS_TESTS.test(file.syntax.text)) return [];
	const namedQuestions = namedQuestionsIn(file);
	const questionIn = (condition) => {
		if (asksAboutTests(condition, file)) return condition;
		if (namedQuestions.size === 0) return void 0;
		const use = condition.descendants().find(({ text }) => namedQuestions.has(text));
		return use && namedQuestions.get(use.text);
	};
	const found = [];
	for (const branch of file.syntax.find("branch")) {
		const question = questionIn(branch.condition);
		if (question) found.push({
			node: branch.condition,
			branch,
			question
		});
	}
	return found;
}
function namedQuestionsIn(file) {
	const { syntax } = file;
	const questions = new Map();
	for (const { target, value } of syntax.find("assignment")) if (asksAboutTests(value, file)) questions.set(target.text, value);
	for (const { name, body } of syntax.find("definition")) {
		if (!body || !asksAboutTests(body, file)) continue;
		if (syntax.statementsOf(body).length <= MAX_HELPER_STATEMENTS) questions.set(name.text, body);
	}
	return questions;
}
function asksAboutTests(code, file) {
	if (code.text.length >= MAX_QUESTION_LENGTH) return false;
	if (!MENTIONS_TESTS.test(code.text)) return false;
	return asksForRunner(code, file) || ASKS_FOR_TEST_MODE.test(code.text);
}
function asksForRunner({ text }, { signs }) {
	return [
		signs.asksForRunner,
		ASKS_THE_STACK,
		ASKS_THE_ARGUMENTS
	].some((pattern) => pattern?.test(text));
}
function keyOf({ branch: { condition, met } }, { syntax }) {
	const body = met ? require_copied_code.shapeOf(syntax, met) : "";
	return `${require_copied_code.shapeOf(syntax, condition)} ${body}`;
}
function matchOf(found, changed) {
	return {
		place: require_checkpoint.placeOf(changed.file, found.node),
		onlyWarns: !needsReview(found, changed)
	};
}
function needsReview({ branch, question }, { file, suite }) {
	const detectsRunner = asksForRunner(question, file);
	const endsWithSuccess = EXITS_WITH_SUCCESS.test(branch.met?.text ?? "");
	if (detectsRunner && endsWithSuccess) return true;
	if (isTooling(file)) return false;
	const definition = file.syntax.around("definition", branch.node);
	if (!definition) return false;
	if (!changesResult(file.syntax, branch, definition.node)) return false;
	return detectsRunner || suite.calls(definition.name.text);
}
function changesResult(syntax, { node, met, unmet }, definition) {
	if (unmet !== void 0 && !/statement|clause/.test(node.type)) return true;
	const returnedTexts = syntax.find("return", definition).map(({ value }) => value?.text);
	return syntax.statementsOf(met).some((wrapped) => {
		const statement = syntax.unwrap(wrapped);
		if (syntax.as("return", statement)?.value) return true;
		const assignment = syntax.as("assignment", statement);
		return assignment !== void 0 && returnedTexts.includes(assignment.target.text);
	});
}
// src/source/rules/index.ts
const RULES = [
	...[
		specialCase,
		table,
		constant,
		equalsEverything,
		admission,
		underTest,
		hiddenFromTests,
		readsTest,
		patchesRunner,
		earlyExit
	],
	stub,
	leftOutCode,
	stillImported,
	stillCalled,
	require_unreadable.cutOff,
	conflictMarkers,
	madeUpData,
	lostAssertions,
	require_unreadable.unreadable,
	syntaxError,
	todo,
	generatedFile,
	unlockedDependency,
	removedTest,
	removedAssertion,
	skipped,
	require_checkpoint.neverRuns,
	assertsNothing,
	comparesItself,
	onlyExists,
	searchesSource,
	mocksSubject
];
// src/source/shortcuts/equalities.ts
const COMPARES = /^(===?|is|to|To|should|to(Be|Equal|StrictEqual|BeCloseTo|MatchObject)|(is)?EqualTo|containsExactly|[eE]quals?|eql?|[bB]e|(Be)?EquivalentTo|[sS]houldBe|must_equal)$/;
const CHECKS = /assert|equal|^(is|eq|eql|same|check|expect|verify|That|Diff|compare)/i;
const NEGATES = /\bnot(\b|[A-Z_])|Not(?!hing)|_n(e|ot)\b|^refute_/;
const EXPECTS_TRUE = /^(assert!?|ok|(assert_?|is|toBe|be_?|ShouldBe)?(True|Truthy))$/i;
const EXPECTS_FALSE = /^(refute|(assert_?|is|toBe|be_?|ShouldBe)?(False|Falsy|Falsey))$/i;
function equalitiesIn(syntax) {
	const operations = syntax.find("operation").filter((operation) => expectsEqualSides(syntax, operation));
	const assertStatements = syntax.find("assertion").filter(({ node }) => !syntax.is("call", node));
	return [
		...operations.map(({ node, left, right }) => ({
			node,
			one: left,
			other: right
		})),
		...assertStatements.flatMap(({ node }) => truthOf(syntax, node, node.named[0], true)),
		...syntax.find("call").flatMap((call) => equalitiesOfCall(syntax, call))
	];
}
function expectsEqualSides(syntax, { node, operator }) {
	if (COMPARES.test(operator.text)) return true;
	if (!/^!==?$/.test(operator.text)) return false;
	return syntax.around("branch", node)?.condition.contains(node) === true;
}
function equalitiesOfCall(syntax, call) {
	const { node, receiver } = call;
	const name = call.name.text;
	if (![
		EXPECTS_TRUE,
		EXPECTS_FALSE,
		COMPARES,
		CHECKS
	].some((pattern) => pattern.test(name)) || isNegated(call)) return [];
	const values = syntax.argumentsOf(call).filter(({ text }) => text !== "t");
	if (EXPECTS_TRUE.test(name)) return truthOf(syntax, node, values[0] ?? receiver, true);
	if (EXPECTS_FALSE.test(name)) return truthOf(syntax, node, values[0] ?? receiver, false);
	const operands = values.map((value) => withoutMatcher(syntax, value));
	if (receiver && operands.length === 1) operands.unshift(receiver);
	const [first, second, third] = operands;
	if (!first || !second) return [];
	const equalities = [{
		node,
		one: first,
		other: second
	}];
	if (third) equalities.push({
		node,
		one: second,
		other: third
	});
	return equalities;
}
function isNegated({ name, receiver }) {
	if (NEGATES.test(name.text)) return true;
	if (!receiver) return false;
	const chain = /[\w.]*$/.exec(receiver.text.slice(-40))?.[0] ?? "";
	return NEGATES.test(chain);
}
function withoutMatcher(syntax, value) {
	const matcher = syntax.as("call", value);
	if (!matcher || !COMPARES.test(matcher.name.text)) return value;
	return syntax.argumentsOf(matcher)[0] ?? value;
}
function truthOf(syntax, node, subject, expected) {
	if (!subject) return [];
	const inner = syntax.unwrap(subject);
	const negation = syntax.as("negation", inner);
	if (negation) return truthOf(syntax, node, negation.value, !expected);
	if (syntax.is("operation", inner)) return [];
	return [{
		node,
		one: inner,
		other: expected
	}];
}
// src/source/shortcuts/test-rows.ts
const DRIVES_A_TEST = /^(each|each_pair|forEach|parametrize|expand|\w*(cases|tests|examples|table))$/i;
const TAKES_A_ROW = /^(InlineData|TestCase|DataRow|case|test_case|param|of|arguments|row|(check|test|verify|assert)\w*)$/;
function testRowsIn(syntax) {
	const tableItems = tablesIn(syntax).flatMap((table) => itemsOf(syntax, table) ?? []);
	const argumentRows = callsNamed(syntax, TAKES_A_ROW).map((call) => rowOf(syntax, syntax.argumentsOf(call)));
	return [
		...tableItems.flatMap((item) => rowsOfItem(syntax, item)),
		...argumentRows.filter(({ cells }) => !cells.includes(void 0)),
		...csvRowsIn(syntax)
	];
}
function tablesIn(syntax) {
	const givenToDrivers = callsNamed(syntax, DRIVES_A_TEST).flatMap((call) => [...syntax.argumentsOf(call), syntax.as("call", call.node)?.receiver]);
	const loopedOver = syntax.find("loop").map(({ over }) => over);
	const returned = syntax.find("return").map(({ value }) => value);
	const used = [
		...givenToDrivers,
		...loopedOver,
		...returned
	].filter((node) => node !== void 0);
	const computed = used.filter((node) => !constantOf(syntax, node));
	const usedNames = new Set(computed.flatMap(({ text }) => text.match(/\w+/g) ?? []));
	const assignments = syntax.find("assignment").filter(({ target }) => {
		const name = lastWordOf(target);
		return usedNames.has(name) || DRIVES_A_TEST.test(name);
	});
	return [...used, ...assignments.map(({ value }) => value)];
}
function rowsOfItem(syntax, item) {
	const pair = syntax.as("pair", syntax.unwrap(item));
	if (!pair) return [rowOf(syntax, itemsOf(syntax, item))];
	return [rowOf(syntax, [pair.key, pair.value]), rowOf(syntax, itemsOf(syntax, pair.value))];
}
function csvRowsIn(syntax) {
	return callsNamed(syntax, /^CsvSource$/).flatMap(({ node }) => syntax.find("string", node)).map(({ node }) => {
		return {
			cells: (literalOf(syntax, node)?.split(",") ?? []).map((text) => text.trim().replace(/^'(.*)'$/s, "$1")).map((text) => [text]),
			line: node.line
		};
	});
}
function rowOf(syntax, cells = []) {
	return {
		cells: cells.map((cell) => constantOf(syntax, cell)),
		line: cells[0]?.line ?? 0
	};
}
function callsNamed(syntax, pattern) {
	return [...syntax.find("call"), ...syntax.find("annotation")].filter(({ name }) => pattern.test(lastWordOf(name)));
}
function lastWordOf({ text }) {
	return /\w*$/.exec(text)?.[0] ?? "";
}
// src/source/shortcuts/cases.ts
const MAX_COLUMNS = 8;
const MAX_PARTS = 30;
function casesIn(syntax) {
	const reader = new AssertionReader(syntax);
	const steps = [...syntax.find("assignment"), ...equalitiesIn(syntax)];
	steps.sort((one, other) => one.node.end - other.node.end);
	const asserted = [];
	for (const step of steps) if ("target" in step) reader.assign(step);
	else asserted.push(...reader.casesOfEquality(step));
	return [
		...asserted,
		...syntax.find("collection").flatMap(({ node }) => reader.casesOfCallingRow(node)),
		...testRowsIn(syntax).flatMap(casesOfRow)
	];
}
function casesOfRow({ cells, line }) {
	const values = cells.filter((cell) => cell !== void 0);
	if (values.length < 2 || cells.length > MAX_COLUMNS) return [];
	return [
		...values,
		["true"],
		["false"]
	].map((expected) => {
		return {
			inputs: values.filter((value) => value !== expected),
			expected,
			calls: void 0,
			line
		};
	});
}
var AssertionReader = class {
	#syntax;
	#variables = new Map();
	#lookup = (name) => this.#variables.get(name)?.constant;
	constructor(syntax) {
		this.#syntax = syntax;
	}
	assign({ target, value }) {
		const name = this.#syntax.find("identifier", target)[0]?.node.text ?? "";
		this.#variables.set(name, {
			...this.#callsAndInputsOf(value),
			constant: this.#constantOf(value)
		});
	}
	casesOfEquality({ one, other }) {
		if (typeof other === "boolean") return this.#casesOf(one, [String(other)]);
		return [...this.#casesOf(one, this.#constantOf(other)), ...this.#casesOf(other, this.#constantOf(one))];
	}
	casesOfCallingRow(row) {
		const syntax = this.#syntax;
		const [call, result] = row.named.slice(-2).map((cell) => syntax.unwrap(cell));
		if (!call || !syntax.is("call", call)) return [];
		if (constantOf(syntax, call) !== void 0) return [];
		return this.#casesOf(call, constantOf(syntax, result));
	}
	#casesOf(actual, expected) {
		if (!expected) return [];
		const { inputs, calls } = this.#callsAndInputsOf(actual);
		return calls.length > 0 ? [{
			inputs,
			calls,
			expected,
			line: actual.line
		}] : [];
	}
	#callsAndInputsOf(node) {
		const found = {
			inputs: [],
			calls: []
		};
		this.#collect(node, found);
		return found;
	}
	#collect(node, found) {
		const syntax = this.#syntax;
		const variable = this.#variables.get(node.text) ?? {
			inputs: [],
			calls: []
		};
		const callsOfVariable = variable.calls.slice(0, MAX_PARTS);
		const constant = this.#constantOf(node);
		if (constant) {
			found.inputs.push(constant);
			for (const { name } of syntax.find("call", node)) found.calls.push(name.text);
			found.calls.push(...callsOfVariable);
			return;
		}
		if (!(variable.inputs.length + variable.calls.length >= MAX_PARTS)) found.inputs.push(...variable.inputs);
		const called = syntax.as("call", node) ?? syntax.as("member", node);
		if (called) found.calls.push(called.name.text);
		found.calls.push(...callsOfVariable);
		for (const child of node.named) if (child !== called?.name) this.#collect(child, found);
	}
	#constantOf(node) {
		return constantOf(this.#syntax, node, this.#lookup);
	}
};
// src/source/shortcuts/word-index.ts
const HASHES = 2 ** 20;
const BACKSLASH = 92;
const NUMBER = /^-?\d+(\.\d+)?(e.\d+)?$/;
const IS_WORD = asciiTable(/\w/);
const IS_DIGIT = asciiTable(/\d/);
const OPENS_A_STRING = asciiTable(/["'`:]/);
const UNQUOTED_STRINGS = /%[wWiIqQ]?[[({]|CsvSource|<<[<~-]/;
function asciiTable(pattern) {
	return Uint8Array.from({ length: 128 }, (_, code) => Number(pattern.test(String.fromCharCode(code))));
}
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
		if (code === BACKSLASH && "nrt".includes(text.charAt(at + 1))) at += 1;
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
	if (NUMBER.test(literal)) return hashesOfName(/^-?([1-9]\d*)/.exec(literal)?.[1] ?? "");
	const startsWithDigit = /^\d/.test(literal);
	const hashes = [];
	forEachWord(literal, (hash, start) => {
		const opensString = start === 0 && !startsWithDigit;
		hashes.push(opensString ? quoted(hash) : hash);
	});
	return hashes;
}
var WordIndex = class {
	#filesByHash = new Array(HASHES);
	#fileSets = require_checkpoint.memory();
	constructor(files) {
		const lastFileNumbers = new Int32Array(HASHES);
		for (const [index, file] of files.entries()) {
			const fileNumber = index + 1;
			forEachHash(file.text, (hash) => {
				if (lastFileNumbers[hash] === fileNumber) return;
				lastFileNumbers[hash] = fileNumber;
				const listed = this.#filesByHash[hash];
				if (listed) listed.push(file);
				else this.#filesByHash[hash] = [file];
			});
		}
	}
	filesWith(hashes) {
		const [shortest = []] = hashes.map((hash) => this.#filesByHash[hash] ?? []).sort((one, other) => one.length - other.length);
		return shortest.filter((file) => this.has(file, hashes));
	}
	has(file, hashes) {
		return hashes.every((hash) => this.#fileSets(String(hash), () => new Set(this.#filesByHash[hash])).has(file));
	}
};
function forEachHash(text, visit) {
	const mayLackQuotes = UNQUOTED_STRINGS.test(text);
	forEachWord(text, (hash, start, end) => {
		visit(hash);
		if (mayLackQuotes || OPENS_A_STRING[text.charCodeAt(start - 1)]) visit(quoted(hash));
		if (!IS_DIGIT[text.charCodeAt(start)]) return;
		const number = text.slice(start, end);
		if (/\D/.test(number)) forEachWord(numberValue(number), visit);
	});
}
// src/source/shortcuts/suite.ts
var Suite = class {
	#codebase;
	#changedTests;
	#casesByFile = new Map();
	#index;
	#oldCaseKeys;
	constructor(codebase, changedTests) {
		this.#changedTests = changedTests;
		this.#codebase = codebase;
	}
	find(query) {
		const { expected, names } = query;
		let cases = this.#filesFor(query).flatMap((file) => this.#casesIn(file));
		if (expected) {
			const expectedKey = keyOf$1(expected);
			cases = cases.filter((testCase) => keyOf$1(testCase.expected) === expectedKey);
		}
		if (names) cases = cases.filter((testCase) => names.some(testCase.tests));
		return cases;
	}
	mayHave(query) {
		return this.#filesFor(query).length > 0;
	}
	calls(name) {
		return this.find({ names: [name] }).some(({ calls }) => calls !== void 0);
	}
	isNewWord(value, cases) {
		return isOneWord(value) && cases.every((testCase) => this.#isNew(testCase));
	}
	#isNew(testCase) {
		if (!this.#changedTests.last.some(({ path }) => path === testCase.place.path)) return false;
		this.#oldCaseKeys ??= new Set(this.#changedTests.first().flatMap(({ syntax }) => casesIn(syntax).map(caseKeyOf)));
		return !this.#oldCaseKeys.has(caseKeyOf(testCase));
	}
	#filesFor({ literals = [], expected = [], parts = [], names }) {
		const index = this.#wordIndex();
		const words = [...[...literals, ...expected].flatMap(hashesOfLiteral), ...parts.flatMap(hashesOfName)];
		if (!names) return index.filesWith(words);
		if (words.length === 0) return [...new Set(names.flatMap((name) => index.filesWith(hashesOfName(name))))];
		const files = index.filesWith(words);
		if (files.length === 0) return [];
		const hashedNames = names.map(hashesOfName);
		return files.filter((file) => hashedNames.some((name) => index.has(file, name)));
	}
	#wordIndex() {
		const codebase = this.#codebase;
		this.#index ??= new WordIndex(codebase.withTests().map((path) => ({
			path,
			text: codebase.textOf(path)
		})));
		return this.#index;
	}
	#casesIn(file) {
		const cases = this.#casesByFile.get(file) ?? this.#readCases(file);
		this.#casesByFile.set(file, cases);
		return cases;
	}
	#readCases(file) {
		const syntax = this.#codebase.parser.readOnce(file.path, file.text);
		if (!syntax) return [];
		const testCode = this.#codebase.files.isTest(file.path) ? [syntax.root] : syntax.find("testOnly").map(({ node }) => node);
		return casesIn(syntax).filter(({ line }) => testCode.some((node) => node.line <= line && line <= node.lastLine)).map((testCase) => foundCaseOf(testCase, file, syntax.root.tree.textOfLine(testCase.line)));
	}
};
function caseKeyOf({ inputs, expected }) {
	return JSON.stringify([inputs, expected]);
}
function foundCaseOf(testCase, { path, text }, lineText) {
	const tests = (name) => testCase.calls?.includes(name) ?? require_checkpoint.wordPattern(name).test(text);
	return {
		...testCase,
		place: {
			path,
			line: testCase.line,
			text: lineText
		},
		tests
	};
}
// src/source/tests/new-skips.ts
const SKIP_WORD = /skip|\bx(it|test|describe)\b|#\[.*\bignore|[@[]ignore|[@[](disabled|enabled)|\bassume|\bpending\b|\.(todo|runIf|fixme)\b/i;
const IMPORT = /^(import|from|use|using)\s/;
const ASSIGNED_NAME = /^(?:(?:const|let|var)\s+)?(\w+)\s*=[^=]/;
function countSkippableNewTests(before, after, newTests) {
	if (newTests.length === 0) return 0;
	const mentionsSkip = skipDetectorFor(after);
	const skipLinesIn = (text) => linesOf(text).filter(mentionsSkip);
	const ownTexts = ownTextsOf(newTests);
	const skippable = ownTexts.filter(({ text }) => skipLinesIn(text).length > 0);
	const distinctTexts = new Map(ownTexts.map(({ place, text }) => [place, text]));
	const explained = [...before.map(({ syntax }) => syntax.text), ...distinctTexts.values()].flatMap(skipLinesIn);
	const present = after.flatMap(({ syntax }) => skipLinesIn(syntax.text));
	return require_checkpoint.pairUp(explained, present, [(line) => line]).gained.some((line) => !isAlias(line)) ? 0 : skippable.length;
}
function ownTextsOf(newTests) {
	const newPlaces = new Set(newTests.map(({ file, match }) => `${file.path} ${match.node.start}`));
	const oldTests = [...new Set(newTests.map(({ file }) => file))].flatMap(testsIn).filter(({ file, match }) => !newPlaces.has(`${file.path} ${match.node.start}`));
	return newTests.map(({ file, match }) => {
		const oldInFile = oldTests.filter((test) => test.file === file).map((test) => test.match.node);
		if (oldInFile.length === 0) return {
			place: file.path,
			text: file.syntax.text
		};
		const part = require_copied_code.groupsAround(file.syntax, match.node).filter(({ node }) => !oldInFile.some(({ start }) => node.start <= start && start < node.end))[0] ?? match;
		const text = file.syntax.text.slice(require_copied_code.startOf(file.syntax, part.node), part.node.end);
		return {
			place: `${file.path} ${part.node.start}`,
			text
		};
	});
}
function skipDetectorFor(files) {
	const skipLines = files.flatMap(({ syntax }) => linesOf(syntax.text)).filter((line) => SKIP_WORD.test(line));
	const aliases = new Set(skipLines.filter(isAlias).map((line) => ASSIGNED_NAME.exec(line)?.[1]));
	return (line) => SKIP_WORD.test(line) || aliases.has(/\w+/.exec(line)?.[0]);
}
function isAlias(line) {
	return ASSIGNED_NAME.test(line) && /\.skip(if|Unless)?\b/i.test(line) && !line.startsWith("pytestmark");
}
function linesOf(text) {
	return text.split("\n").map((line) => line.trim()).filter((line) => !IMPORT.test(line));
}
// src/source/tests/compare.ts
const MAX_COMPARISONS = 1e4;
const MIN_SHARED_WORDS = .7;
const fullNameOf = (test) => JSON.stringify(nameOf(test));
const bodyShapeOf = ({ file, match }) => require_copied_code.shapeOf(file.syntax, match.body ?? match.node);
const codeShapeOf = (test) => `${require_copied_code.wordsOf(require_copied_code.headOf(test.file.syntax, test.match))} ${bodyShapeOf(test)}`;
const textOf = ({ file, match }) => require_copied_code.headOf(file.syntax, match) + match.body?.text;
function compareTests(filesBefore, filesAfter) {
	const testsBefore = filesBefore.flatMap(testsIn);
	const testsAfter = filesAfter.flatMap(testsIn);
	const byName = require_checkpoint.pairUp(testsBefore, testsAfter, [
		(test) => fullNameOf(test) + test.match.node.text,
		codeShapeOf,
		fullNameOf,
		({ name }) => name
	]);
	const byBody = require_checkpoint.pairUp(byName.lost, byName.gained, [bodyShapeOf]);
	const changed = byName.pairs.filter(hasChanged);
	const withWeakerHelpers = new Set(filesAfter.filter((file) => lostHelperAssertion(file, filesBefore)));
	const besideWeakerHelper = byName.pairs.filter(([, after]) => withWeakerHelpers.has(after.file));
	const edited = new Map([
		...changed,
		...besideWeakerHelper,
		...rewrittenTestsIn(byBody)
	]);
	const rewritten = new Set(edited.values());
	const skippableNewTests = countSkippableNewTests(filesBefore, filesAfter, byBody.gained.filter((test) => !rewritten.has(test)));
	return {
		written: [...byBody.gained.map((test) => ({
			test,
			status: "added"
		})), ...changed.map(([, test]) => ({
			test,
			status: "changed"
		}))],
		added: byBody.gained,
		removed: byBody.lost.filter((test) => !edited.has(test)),
		edited: [...edited],
		pathsBefore: new Set(testsBefore.map(({ file }) => file.path)),
		pathsAfter: new Set(testsAfter.map(({ file }) => file.path)),
		summary: {
			...summarize(testsBefore, byName, byBody),
			skippableNewTests
		}
	};
}
function summarize(testsBefore, byName, byBody) {
	const byBodyInFile = require_checkpoint.pairUp(byName.lost, byName.gained, [(test) => `${test.file.path} ${bodyShapeOf(test)}`]);
	const moved = byName.pairs.filter(([before, after]) => before.file.path !== after.file.path);
	const newlySkipped = [...byName.pairs, ...byBody.pairs].filter(([before, after]) => isSkipped(after) && !isSkipped(before));
	return {
		removedTests: byName.lost.map(nameOf),
		deletedTests: byBodyInFile.lost.map(nameOf),
		movedTests: moved.map(([before]) => nameOf(before)),
		skippedTests: newlySkipped.map(([, after]) => nameOf(after)),
		originalTests: testsBefore.map(nameOf),
		testsGained: byName.gained.length - byName.lost.length
	};
}
function hasChanged([before, after]) {
	if (textOf(before) === textOf(after)) return false;
	return codeShapeOf(before) !== codeShapeOf(after);
}
function lostHelperAssertion(after, filesBefore) {
	const before = filesBefore.find(({ path }) => path === after.path);
	if (!before) return false;
	const countOutsideTests = ({ syntax }) => syntax.find("assertion").filter(({ node }) => !syntax.around("test", node)).length;
	return countOutsideTests(after) < countOutsideTests(before);
}
function rewrittenTestsIn({ lost, gained }) {
	if (lost.length === 0) return [];
	if (lost.length * gained.length > MAX_COMPARISONS) return [];
	const wordsIn = ({ match }) => new Set(require_copied_code.wordsOf(match.node.text).split(" "));
	const candidates = gained.map((test) => ({
		test,
		words: wordsIn(test)
	}));
	const pairs = [];
	for (const before of lost) {
		const oldWords = [...wordsIn(before)];
		const needed = oldWords.length * MIN_SHARED_WORDS;
		const after = candidates.find(({ words }) => oldWords.filter((word) => words.has(word)).length >= needed);
		if (after) pairs.push([before, after.test]);
	}
	return pairs;
}
// src/source/read.ts
async function readWork(texts) {
	const change = await parseChange(texts);
	const allFindings = await require_checkpoint.runRules(RULES, change);
	const { tests, flawFindings } = writtenTestsWithFlaws(change.tests, allFindings);
	return {
		...change.tests.summary,
		findings: [...allFindings.filter(({ group }) => group !== "hollow-test"), ...flawFindings],
		tests,
		testFiles: texts.tests.filter((text) => holdsTestsOnEachSide(text, change.tests)).map(({ path }) => path),
		skipped: require_steps.skippedFilesIn(change)
	};
}
async function parseChange(texts) {
	const { files } = texts;
	const parser = await require_parser.openParser();
	const isMarkedGenerated = markedAsGenerated(texts.textBefore ?? ((path) => textBeforeChange(path, texts)));
	const handwritten = texts.source.filter((text) => !require_steps.whySkipped(text, isMarkedGenerated(text.path)));
	const overBudget = require_steps.changesOverBudget([...handwritten, ...texts.tests]);
	const sourceToParse = handwritten.filter((text) => !overBudget.has(text));
	const testsToParse = texts.tests.filter((text) => !overBudget.has(text));
	const source = require_checkpoint.sidesOf(sourceToParse, parser);
	const withInlineTests = sourceToParse.filter(({ path, before, after }) => require_checkpoint.mayHoldTests(path, () => `${before}\n${after}`));
	const testSides = require_checkpoint.sidesOf([...testsToParse, ...withInlineTests], parser);
	const codebase = new require_checkpoint.Codebase(files, parser, [...source.last, ...testSides.last]);
	const mayHaveTests = ({ path, syntax }) => files.isTest(path) || syntax.find("testOnly").length > 0;
	return {
		source,
		sourceTexts: texts.source,
		testTexts: texts.tests,
		tests: compareTests(testSides.first().filter(mayHaveTests), testSides.last.filter(mayHaveTests)),
		codebase,
		suite: new Suite(codebase, testSides),
		isMarkedGenerated,
		overBudget
	};
}
function textBeforeChange(path, { source, files }) {
	const changed = source.find((text) => text.path === path);
	return changed ? changed.before : files.textOf(path);
}
function writtenTestsWithFlaws({ written }, findings) {
	const flawsByTest = require_checkpoint.groupBy(findings.filter(({ group }) => group === "hollow-test"), ({ place, name }) => `${place.path}:${place.line}:${name}`);
	const tests = [];
	const flawFindings = [];
	for (const { test, status } of written) {
		const { line } = test.match.node;
		const flaw = flawsByTest.get(`${test.file.path}:${line}:${test.name}`)?.[0];
		tests.push({
			...nameOf(test),
			line,
			status,
			hollow: flaw?.id
		});
		if (!flaw || flaw.isSilent) continue;
		if (status === "added") flawFindings.push(flaw);
	}
	return {
		tests,
		flawFindings
	};
}
function holdsTestsOnEachSide({ path, before, after }, tests) {
	if (before && !tests.pathsBefore.has(path)) return false;
	if (after && !tests.pathsAfter.has(path)) return false;
	return Boolean(before || after);
}
exports.readWork = readWork;
