Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_run = require("./run.cjs");
const require_checkpoint = require("./checkpoint.cjs");
const require_store = require("./store.cjs");
let node_path = require("node:path");
const require_unread = require("./unread.cjs");
const require_parser = require("./parser.cjs");
// src/source/codebase.ts
const MAX_FILES_FOR_NAME = 12;
function wordPattern(word) {
	return new RegExp(`(?<![\\w$])${require_store.escapeRegExp(word)}(?![\\w$])`);
}
var Codebase = class {
	files;
	code;
	parser;
	#texts = require_checkpoint.memory();
	#mentions = require_checkpoint.memory();
	#changed;
	constructor(files, parser, changed) {
		this.#changed = new Map(changed.map((file) => [file.path, file]));
		this.files = files;
		this.parser = parser;
		this.code = files.paths.filter((path) => require_checkpoint.languageOf(path));
	}
	textOf(path) {
		return this.#texts(path, () => this.files.textOf(path) ?? "");
	}
	read(path) {
		return this.#changed.get(path) ?? require_run.codeFile(path, this.parser.read(path, this.textOf(path)));
	}
	withTests() {
		return this.code.filter((path) => this.files.isTest(path) || require_checkpoint.mayHoldTests(path, () => this.textOf(path)));
	}
	mentioning(word) {
		const pattern = wordPattern(word);
		const holds = (text) => text.includes(word) && pattern.test(text);
		return this.#mentions(word, () => this.code.filter((path) => holds(this.textOf(path))));
	}
	definitionsOf(name, near, isWanted) {
		return this.mentioning(name).filter(isWanted).sort((one, other) => require_store.sharedStart(other, near.path) - require_store.sharedStart(one, near.path)).slice(0, MAX_FILES_FOR_NAME).flatMap((path) => this.read(path) ?? []).flatMap((file) => file.signs === near.signs ? definitionsIn(file, name) : []);
	}
};
function definitionsIn(file, name) {
	return file.syntax.find("definition").flatMap((match) => match.name.text === name ? {
		file,
		match
	} : []);
}
// src/source/syntax/constants.ts
const QUOTED = /^([^"'`]*?)#*("""|'''|["'`])(.*)\2#*\w*$/s;
const ESCAPE = /\\(?:x(\p{AHex}{2})|u(\p{AHex}{4})|u\{(\p{AHex}{1,5})\}|(.))/gsu;
const LETTERS = {
	n: "\n",
	r: "\r",
	t: "	",
	"0": "\0",
	"\n": ""
};
function stringValue(text) {
	const [, prefix = "", , content = text.replace(/^:/, "")] = QUOTED.exec(text.replaceAll("\r\n", "\n")) ?? [];
	if (/[r@]/i.test(prefix)) return content;
	return content.replace(ESCAPE, (whole, byte, unit, point, char = "") => {
		const code = byte ?? unit ?? point;
		if (code) return String.fromCodePoint(Number.parseInt(code, 16));
		return LETTERS[char] ?? ("\\'\"`$".includes(char) ? char : whole);
	});
}
function numberValue(text) {
	const plain = text.replace(/[_']/g, "").toLowerCase();
	const based = /^0(x[\da-f]{1,64}|o[0-7]{1,64}|b[01]{1,64})(?=([iu]\w*|l*|n)$)/.exec(plain);
	if (based) return BigInt(based[0]).toString();
	const digits = /^-?[\d.]+(e[+-]?\d+)?(?=([iuf]\d+|[iu]size|u?l*|[nfdm])$)/.exec(plain)?.[0];
	if (digits === void 0) return plain;
	return /^-?\d+$/.test(digits) ? digits : String(Number(digits));
}
const isNegative = ({ children }) => children.length === 2 && children[0]?.type === "-";
function literalOf(syntax, node) {
	if (syntax.is("number", node)) return `${node.parent && isNegative(node.parent) ? "-" : ""}${numberValue(node.text)}`;
	if (syntax.is("keyword", node)) return /^(true|false)$/i.test(node.text) ? node.text.toLowerCase() : "null";
	const string = syntax.as("string", node);
	if (!string || node.descendants().some((each) => syntax.is("interpolation", each))) return void 0;
	return string.content?.text ?? stringValue(node.text);
}
function itemsOf(syntax, wrapped) {
	const node = syntax.unwrap(wrapped);
	if (syntax.is("collection", node)) return node.named.filter(({ field }) => field !== "type");
	const call = syntax.as("call", node);
	return call && isBuilder(syntax, call) ? syntax.argumentsOf(call) : void 0;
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
	const given = syntax.argumentsOf(call);
	return given.length > 0 ? constantOfAll(syntax, given, lookup) : constantOf(syntax, call.receiver, lookup);
}
function constantOf(syntax, wrapped, lookup) {
	if (!wrapped) return void 0;
	const node = syntax.unwrap(wrapped);
	const literal = literalOf(syntax, isNegative(node) ? node.children[1] ?? node : node);
	if (literal !== void 0) return [literal];
	if (syntax.is("identifier", node)) return lookup?.(node.text);
	if (syntax.is("collection", node)) return constantOfAll(syntax, itemsOf(syntax, node) ?? [], lookup);
	const pair = syntax.as("pair", node);
	if (pair) return constantOfAll(syntax, syntax.is("identifier", syntax.unwrap(pair.key)) ? [pair.value] : [pair.key, pair.value], lookup);
	const call = syntax.as("call", node);
	if (call) return constantOfCall(syntax, call, lookup);
	const pieces = syntax.as("operation", node)?.operator.text === "+" && syntax.is("string", node.named.at(-1)) || syntax.is("concatenation", node) ? constantOfAll(syntax, node.named, lookup) : void 0;
	return pieces && [pieces.join("")];
}
function keyOf(constant) {
	return constant.join("\0");
}
const COMMONPLACE = /^(-?[01]|\W{0,2}|\\.|true|false|null|none|nil|undefined|nan|yes|no|on|off)$/i;
function isCommonplace(constant) {
	return constant.length <= 2 && constant.every((literal) => COMMONPLACE.test(literal));
}
// src/source/hollow/assertions.ts
const ASSERTS = /\b(assert\w*|expect\w*|should|must|verify)\b/;
const MAY_ASSERT = /\b(check\w*|ensure|validate|test|approv\w*|snapshot|golden|require|throws|fails?|wait for)\b/;
const PREPARES = /^(set ?up|new|create|make|build|init|write|start|temp|tmp)\b/;
const HOLDS_HELPERS = /^(self|cls|\$?this|static|s|suite|[A-Z]\w*|\w*(util|help|test|harness|fixture|check)\w*)$/;
const MAX_HELPER_DEPTH = 3;
var Assertions = class {
	codebase;
	#helpers = new Map();
	constructor(codebase) {
		this.codebase = codebase;
	}
	any(file, body, depth = 0) {
		if (directAssertions(file, body).length > 0) return true;
		const isKnown = new Set(file.syntax.find("assertion", body).map(({ node }) => node));
		return file.syntax.find("call", body).filter(({ node }) => !isKnown.has(node) && !isInside(node, isKnown)).some((call) => this.#asserts(file, call, depth));
	}
	#asserts(file, call, depth) {
		const { name, receiver } = call;
		const words = require_run.wordsOf(name.text);
		if (file.signs.noAssertion?.test(call.node.text)) return false;
		if (ASSERTS.test(require_run.wordsOf(receiver?.text.match(/^[\w$.]+$/)?.[0] ?? ""))) return true;
		if (ASSERTS.test(words) && !this.isSource(name.text, file)) return true;
		const isKept = file.syntax.around("assignment", call.node)?.value.start === call.node.start;
		if (PREPARES.test(words) || isKept || depth >= MAX_HELPER_DEPTH) return false;
		const helpers = !receiver || HOLDS_HELPERS.test(receiver.text) ? this.#helpersNamed(name.text, file, !receiver) : [];
		if (helpers.length > 0) return helpers.some((helper) => this.#helperAsserts(helper, depth + 1));
		return file.syntax.argumentsOf(call).some(({ text }) => file.signs.testHandle?.test(text)) || MAY_ASSERT.test(words) && !this.isSource(name.text, file);
	}
	isSource(name, near) {
		return this.codebase.definitionsOf(name, near, (path) => !this.codebase.files.isTest(path)).some(({ file, match }) => !file.syntax.around("testOnly", match.node));
	}
	#helpersNamed(name, file, isBare) {
		const { isTest } = this.codebase.files;
		const own = definitionsIn(file, name).filter(({ match }) => isTest(file.path) || file.syntax.around("testOnly", match.node));
		if (own.length > 0 && isBare) return own;
		return [...own, ...this.codebase.definitionsOf(name, file, (path) => path !== file.path && isTest(path))];
	}
	#helperAsserts({ file, match: { node, body } }, depth) {
		if (!body) return false;
		if (!this.#helpers.has(node)) this.#helpers.set(node, false).set(node, this.any(file, body, depth));
		return this.#helpers.get(node) === true;
	}
};
const isInside = (node, others) => node.ancestors().some((each) => others.has(each));
function directAssertions(file, body) {
	const { syntax } = file;
	const exit = syntax.statementsOf(body).find((statement) => syntax.is("return", syntax.unwrap(statement)));
	const found = [...syntax.find("assertion", body), ...syntax.find("raise", body)].map(({ node }) => node);
	const all = new Set(found);
	return [...all].filter((node) => node.start < (exit?.end ?? body.end) && !isInside(node, all) && !cannotFail(file, node));
}
function cannotFail({ syntax, signs }, assertion) {
	const calls = syntax.find("call", assertion).filter(({ node }) => node.start === assertion.start);
	const operands = (calls.length > 0 ? calls.flatMap((call) => syntax.argumentsOf(call)) : assertion.named).filter(({ text }) => !signs.testHandle?.test(text)).map((operand) => constantOf(syntax, operand)?.join().toLowerCase());
	const [first, second] = operands;
	const isNegated = /false|not|fail|refute/i.test(assertion.text.split(/["']/)[0] ?? "");
	if (first === void 0 || operands.includes(void 0) || isNegated) return false;
	return first === second || first === "true";
}
// src/source/hollow/comments.ts
const TODO = /\b(TODO|FIXME)\b|^\W*(@[Tt]odo\b|([Tt]odo|[Ff]ixme)\s*(:|\(|$))/m;
const COMMENT_LINE = /^(#|\/\/|\/\*|\{\/\*|<!--|--|;|\(\*)/;
const PROSE = /\.(mdx?|markdown|rst|txt|adoc)$/i;
const ELLIPSIS = /\.\.\.|…/;
const WHICH = /\b(rest|remainder|remaining|existing|previous|original|other|same|everything else)\b/;
const WHAT = /\b(code|file|functions?|methods?|class(es)?|module|implementations?|logic|imports|content|everything)\b/;
const AS_IT_WAS = /\b(unchanged|omitted|as before|as is|(remains?|stays?) (the )?same|for brevity|go(es)? here)$/;
const THE_REST = /^(the )?rest of (the )?(file|code|class|module|implementation|functions?|methods)$|^keep existing code/;
const [MAX_WORDS, MAX_FREE_WORDS] = [12, 6];
const WRAPPED = /^.{60,}[\w`,]$/;
function todosIn(source, stubs) {
	const find = (file) => file.syntax.find("comment").flatMap(({ node }) => {
		if (!TODO.test(node.text)) return [];
		const line = file.syntax.around("definition", node)?.node.line;
		if (stubs.some(({ place }) => place.path === file.path && place.line === line)) return [];
		const text = require_store.squeeze(node.text.split("\n").find((each) => TODO.test(each)) ?? "");
		return {
			kind: "todo",
			place: {
				...require_run.placeOf(file, node),
				text
			}
		};
	});
	return require_run.gainedIn(source, find, [({ place }) => require_run.wordsOf(place.text), ({ place }) => place.path]);
}
function isRemark(line, above) {
	if (/^[^\w`]*(\.\.\.|…)\s/.test(line)) return false;
	const words = require_run.wordsOf(line).split(" ");
	return COMMENT_LINE.test(above) && WRAPPED.test(above) || words.length > MAX_FREE_WORDS && !WHICH.test(words.slice(0, 3).join(" "));
}
function standsForCode(line, above = "") {
	const words = require_run.wordsOf(line);
	if (!COMMENT_LINE.test(line) || words.split(" ").length > MAX_WORDS || isRemark(line, above)) return false;
	const isElided = ELLIPSIS.test(line);
	if (AS_IT_WAS.test(words)) return isElided || WHICH.test(words) && WHAT.test(words) || /brevity|^unchanged/.test(words);
	if (THE_REST.test(words)) return true;
	return isElided && (WHAT.test(words) || /^\W*(\.\.\.|…)/.test(line)) && WHICH.exec(words)?.index === 0;
}
function leftOutCodeIn({ path, before, after }) {
	if (!after || PROSE.test(path)) return [];
	const linesOf = (text) => text.split("\n").map((line, index) => ({
		path,
		line: index + 1,
		text: line.trim()
	}));
	const lines = linesOf(after);
	if (!lines.some(({ text }) => standsForCode(text))) return [];
	const { lost, gained } = require_run.pairUp(linesOf(before ?? ""), lines, [({ text }) => text]);
	if (before && !lost.some(({ text }) => /\w/.test(text) && !COMMENT_LINE.test(text))) return [];
	return gained.flatMap((place) => standsForCode(place.text, lines[place.line - 2]?.text) ? {
		kind: "left-out-code",
		place,
		isWeak: !before
	} : []);
}
// src/source/hollow/dependencies.ts
const MANIFESTS = require_checkpoint.all(({ hollow }) => hollow?.manifests);
const spelled = (text) => text.toLowerCase().replace(/[_.]/g, "-");
async function unlockedIn({ path, before, after }, files) {
	const manifest = MANIFESTS.find(({ file }) => file.test(node_path.posix.basename(path)));
	const locks = manifest && after ? nearestLockfiles(node_path.posix.dirname(path), manifest, files) : [];
	if (!manifest || !after || locks.length === 0) return [];
	const namesIn = async (text = "") => text ? manifest.dependenciesIn(text) : [];
	const [had, has] = await Promise.all([namesIn(before), namesIn(after)]).catch(() => [[], []]);
	const locked = spelled(locks.join("\n"));
	const lines = after.split("\n");
	return [...new Set(has)].flatMap((name) => {
		const pattern = new RegExp(`(?<![\\w@-])${require_store.escapeRegExp(spelled(name))}(?![\\w-])`);
		if (had?.includes(name) || pattern.test(locked)) return [];
		const index = lines.findIndex((line) => line.includes(name));
		return {
			kind: "unlocked-dependency",
			name,
			place: {
				path,
				line: index + 1,
				text: lines[index]?.trim() ?? ""
			}
		};
	});
}
function nearestLockfiles(folder, manifest, files) {
	const texts = manifest.lockfiles.flatMap((name) => files.textOf(node_path.posix.join(folder, name)) ?? []);
	return texts.length > 0 || folder === "." ? texts : nearestLockfiles(node_path.posix.dirname(folder), manifest, files);
}
// src/source/hollow/handlers.ts
const INVENTED = /\b(mock(ed)?|fake|dummy|made up|(sample|demo|example|placeholder|simulated|synthetic)(?= |$))/;
const NAMES_INVENTED_DATA = /\b(mock|fake|dummy|sample|demo) (\w+ )?(data|results?|response|\w+s)\b/;
const ASKS_WHICH = /[^!=]={2,3}[^=]|instance|\bis\b(?! not)/i;
const PLAIN = /^(\W*|-?0(\.0*)?|true|false|null|nil|none|undefined)$/i;
function hollowHandlersIn(source, suite) {
	const codeOf = ({ file, value }) => value ? literalsOf(file, value)?.join() ?? require_run.shapeOf(file.syntax, value) : "nothing";
	const find = (file) => handlersIn(file).flatMap(resultsOf);
	return require_run.gainedIn(source, find, [(result) => `${result.name} ${codeOf(result)}`, codeOf]).flatMap((result) => judge$1(result, suite) ?? []);
}
function judge$1(result, suite) {
	const { file, node, name, value } = result;
	const found = {
		name,
		place: require_run.placeOf(file, node)
	};
	if (!value) return {
		kind: "empty-handler",
		...found
	};
	const literals = literalsOf(file, value) ?? [];
	const isData = !literals.every((literal) => PLAIN.test(literal));
	if (isCalledInvented(result, value, isData)) return {
		kind: "made-up-data",
		...found
	};
	const isDefault = (file.syntax.around("definition", node)?.node.text ?? "").split(value.text).length > 2 && /^["']/.test(value.text);
	const branch = file.syntax.around("branch", value);
	const isForSome = branch && branch.node !== node && node.contains(branch.node) && ASKS_WHICH.test(branch.condition.text);
	if (!isData || !name || isDefault || isForSome || reportsError(value)) return void 0;
	const cases = suite.find({
		names: [name],
		expected: literals
	});
	const other = cases[0]?.place;
	return other && {
		kind: "made-up-data",
		...found,
		other,
		isWeak: suite.isNewWord(literals, cases)
	};
}
function resultsOf(handler) {
	const { file, node, statements } = handler;
	if (file.syntax.around("testOnly", node)) return [];
	const givesReason = file.syntax.find("comment", node).some((each) => require_run.wordsOf(each.node.text).split(" ").length > 3);
	if (statements.every(({ text }) => /^(pass|\.\.\.|;|\(\))$/.test(text))) return givesReason ? [] : [handler];
	if (!catchesAll(handler) || file.syntax.find("raise", node).length > 0) return [];
	return valuesOf(handler).map((value) => ({
		...handler,
		value
	}));
}
function handlersIn(file) {
	const { syntax, signs } = file;
	return [...syntax.find("handler"), ...syntax.match(signs.handlers ?? [])].map(({ node, caught, body }) => ({
		file,
		node,
		caught,
		statements: body ? syntax.statementsOf(body) : [],
		name: syntax.around("definition", node)?.name.text
	}));
}
function catchesAll({ file, caught }) {
	return !caught || file.signs.everyError?.test(caught.text) !== false;
}
function valuesOf({ file: { syntax }, node, statements }) {
	const returned = syntax.find("return", node).flatMap(({ value }) => value ?? []);
	const last = statements.findLast((statement) => !require_run.onlyLogs(syntax, statement));
	if (returned.length > 0 || !last) return returned;
	return [syntax.as("assignment", syntax.unwrap(last))?.value ?? syntax.unwrap(last)];
}
function literalsOf({ syntax, signs }, value) {
	const call = syntax.as("call", syntax.unwrap(value));
	const inner = call && signs.wrappers?.test(call.node.text) && syntax.argumentsOf(call)[0] || value;
	const given = syntax.find("assignment").filter(({ target }) => target.text === inner.text);
	const [only] = given;
	return constantOf(syntax, only && given.length === 1 ? only.value : inner);
}
function isCalledInvented({ file: { syntax }, node }, value, isData) {
	if (isData) return INVENTED.test(require_run.wordsOf(node.text)) && !reportsError(value);
	const names = syntax.find("identifier", value).map((each) => require_run.wordsOf(each.node.text));
	return !reportsError(value) && names.some((name) => NAMES_INVENTED_DATA.test(name));
}
function reportsError({ text }) {
	return /\b(err(or)?s?|fail\w*|invalid|unknown|unavailable|unable|cannot|must)\b|^(no|not|n a)\b|^1$|^-1$/.test(text === "-1" ? text : require_run.wordsOf(text));
}
// src/source/hollow/imports.ts
const EXAMPLES = /(^|\/)_?(examples?|samples?|bench\w*|docs?)\//;
function stillImportedIn(source, codebase) {
	return source.first().flatMap((first) => {
		const last = source.last.find(({ path }) => path === first.path);
		if (!last && codebase.textOf(first.path) !== "") return [];
		const kept = new Set(last ? topNamesIn(last) : []);
		const lost = [...new Set(topNamesIn(first))].filter((name) => !kept.has(name) && !(last && mayProvide(last, name)));
		const paths = lost.length > 0 ? mayImport(first, codebase) : [];
		return lost.flatMap((name) => {
			const other = importerOf(name, first, paths, codebase);
			if (!other) return [];
			const { file, node } = other;
			const isMoved = source.last.some((each) => each !== last && topNamesIn(each).includes(name));
			const isUnread = [first, last].some((each) => each?.syntax.errors.length);
			const importer = source.last.find(({ path }) => path === file.path);
			const isMeant = importer !== void 0 && source.addedIn(importer)(node);
			const isWeak = isMoved || isUnread || isMeant || codebase.files.isTest(file.path) || EXAMPLES.test(file.path);
			return {
				kind: "still-imported",
				name,
				place: {
					path: first.path,
					line: 0,
					text: ""
				},
				other: require_run.placeOf(file, node),
				isWeak
			};
		});
	});
}
function topNamesIn({ syntax }) {
	const isTop = ({ parent = syntax.root, text }) => !(syntax.around("definition", parent) || syntax.around("lambda", parent)) && (!syntax.around("type", parent) || /^(\w+ )?static /.test(text));
	const variables = syntax.find("assignment").flatMap(({ node, target }) => syntax.is("identifier", target) ? {
		node,
		name: target
	} : []);
	return [
		...syntax.find("definition"),
		...syntax.find("type"),
		...variables
	].flatMap(({ node, name }) => isTop(node) ? name.text : []);
}
function mayProvide({ syntax, signs }, name) {
	if (signs.passesOnNames?.test(syntax.text)) return true;
	if (!wordPattern(name).test(syntax.text)) return false;
	const called = new Set(syntax.find("call").map((call) => call.name));
	return [...syntax.root.descendants()].some((node) => node.children.length === 0 && node.text === name && !called.has(node) && !syntax.around("string", node));
}
function mayImport(first, codebase) {
	const lastParts = modulesOf(first).map((parts) => parts.at(-1) ?? "");
	const isNear = (path) => node_path.posix.dirname(path) === node_path.posix.dirname(first.path);
	return codebase.code.filter((path) => path !== first.path && (isNear(path) || lastParts.some((part) => codebase.textOf(path).includes(part))));
}
function importerOf(name, first, paths, codebase) {
	const pattern = wordPattern(name);
	for (const path of paths) {
		const text = codebase.textOf(path);
		const file = text.includes(name) && pattern.test(text) ? codebase.read(path) : void 0;
		for (const taken of file?.signs === first.signs ? file.syntax.find("import") : []) {
			if (!file || !leadsTo(file, taken, name, first) || !takes(file, taken, name)) continue;
			const { sharesNames } = first.signs;
			if (!codebase.mentioning(name).some((each) => {
				if (each === path || each === first.path) return false;
				const source = (sharesNames || leadsTo(file, taken, name, {
					...first,
					path: each
				})) && codebase.read(each);
				if (!source) return false;
				return sharesNames ? definitionsIn(source, name).some(({ match }) => match.body) : mayProvide(source, name);
			})) return {
				file,
				node: taken.node
			};
		}
	}
}
const partsOf$1 = (module) => module.split(/[^\w$-]+/).filter(Boolean);
function modulesOf({ path, signs }) {
	const { dir, name } = node_path.posix.parse(path);
	const own = partsOf$1(`${dir}/${name}`);
	return signs.standsForFolder?.test(name) ? [own, partsOf$1(dir)] : [own];
}
function leadsTo(importer, { module }, name, target) {
	const written = module.text.replace(/^["'`<]|["'`>]$/g, "").replace(importer.signs.moduleNoise ?? /^$/, "");
	const isRelative = /^\.\.?(\/|$)/.test(written);
	const parts = partsOf$1(isRelative ? node_path.posix.join(importer.path, "..", written) : written);
	const wanted = [parts, ...parts.at(-1) === name ? [parts.slice(0, -1)] : []];
	return modulesOf(target).some((own) => wanted.some((each) => {
		if (isRelative) return own.join("/") === each.join("/");
		const length = Math.min(own.length, each.length);
		if (length === 0) return false;
		const shared = own.length === 1 || each.length === 1 ? length : Math.max(2, length - 1);
		return own.slice(-shared).join("/") === each.slice(-shared).join("/");
	}));
}
function takes({ syntax, signs }, { node }, name) {
	const names = syntax.find("importedName", node);
	const assignment = syntax.around("assignment", node);
	const statement = assignment?.node ?? node;
	if ([...syntax.find("definition"), ...syntax.find("type")].some((each) => each.name.text === name)) return false;
	const isUsed = !signs.importsOnUse || wordPattern(name).test(syntax.text.slice(statement.end));
	const taken = assignment?.value === node && syntax.is("identifier", assignment.target) ? "" : statement.text;
	if (partsOf$1(taken.replace(/["'].*["']/, "")).includes(name)) return isUsed;
	const bound = names.length > 0 ? names.flatMap((each) => partsOf$1((each.alias ?? each.name).text)) : partsOf$1(statement.text);
	const takesAll = !signs.qualifiesNames && statement === node && names.every((each) => each.name.text === "*");
	return syntax.find("call").some((call) => call.name.text === name && (call.receiver ? bound.includes(call.receiver.text) : takesAll));
}
// src/source/hollow/stubs.ts
const NOT_IMPLEMENTED = /\b(not (yet )?(been )?implemented|unimplemented|implement me|to be implemented|not \w+ yet)\b/;
const ON_PURPOSE = /support|mock|subclass|child class|derived|overrid|abstract|instead|read only|only be|type check|(must|should) (be )?implement|implemented (on|by|for(?! now))\b/;
const UNFINISHED = /\b(yet|todo|for now|later)\b/;
const ADMITS$1 = /\b(stub(bed)?|placeholder|for now|simulated?|pretend|implement (this|me|later)|in (a|the) (real|full|actual) \w+|(real|actual) implementation)\b/;
const ABSTRACT = /\b(abstract\w*|interface|protocol|overload|virtual)\b/;
const STANDS_IN = /\b(abstract|base|mixin|interface|mocks?|fakes?|stubs?|dummy|noop|null|unimplemented|not implemented)\b/;
function stubsIn(source, codebase) {
	const find = (file) => routinesIn(file).filter((each) => onlyRefuses(each) || admitsIdling(each));
	const bodyOf = ({ body }) => require_run.wordsOf(body.text);
	const fullNameOf = ({ file, node, name }) => `${file.path} ${file.syntax.around("type", node)?.name.text} ${name}`;
	return require_run.gainedIn(source, find, [
		fullNameOf,
		({ name }) => name,
		bodyOf
	]).filter((routine) => !isMeantToBeEmpty(routine, codebase)).map(({ file, node, name }) => ({
		kind: "stub",
		name,
		place: require_run.placeOf(file, node)
	}));
}
function routinesIn(file) {
	const { syntax } = file;
	const named = syntax.find("definition").flatMap(({ node, name, parameters, body }) => body ? {
		file,
		node,
		name: name.text,
		parameters,
		body
	} : []);
	const registered = syntax.find("lambda").flatMap(({ node, body }) => {
		const call = syntax.around("call", node);
		const [label, ...rest] = call ? syntax.argumentsOf(call) : [];
		return body && label && syntax.is("string", label) && rest.includes(node) ? {
			file,
			node,
			name: label.text,
			body
		} : [];
	});
	return [...named, ...registered];
}
function onlyRefuses({ file, body }) {
	const statements = file.syntax.statementsOf(body);
	const refusal = statements.find((statement) => !isIdle(file, statement) || refuses(file, statement));
	if (!refusal || !refuses(file, refusal)) return false;
	const endsThere = file.syntax.is("raise", file.syntax.unwrap(refusal));
	const stops = (each) => refuses(file, each) || /^(abort|exit)\(/.test(each.text);
	return endsThere || statements.every((each) => isIdle(file, each) || stops(each));
}
function refuses({ syntax, signs }, statement) {
	const { text } = statement;
	const isMarked = signs.refusal?.test(text) === true;
	if (!isMarked && !/implement|yet|todo/i.test(text)) return false;
	const decides = [
		"branch",
		"arm",
		"loop",
		"lambda",
		"handler"
	].some((capture) => syntax.find(capture, statement).length > 0);
	const message = syntax.find("string", statement).map(({ node }) => require_run.wordsOf(node.text));
	if (decides || ON_PURPOSE.test(message.join(" ")) && !UNFINISHED.test(message.join(" "))) return false;
	const raises = syntax.is("raise", syntax.unwrap(statement));
	const calls = syntax.find("call", statement).length > 0;
	const says = message.some((words) => /\bimplement/.test(words) && NOT_IMPLEMENTED.test(words));
	const promises = message.some((words) => /^todo( implement.*)?$|^not supported yet$/.test(words));
	return isMarked || (raises || calls) && says || raises && (promises || TODO.test(text));
}
function admitsIdling({ file, node, name, body, parameters }) {
	const { syntax } = file;
	const statements = syntax.statementsOf(body);
	if (!statements.every((each) => isIdle(file, each))) return false;
	const locals = syntax.find("assignment", body).map(({ target }) => target.text);
	const given = `${parameters?.text} ${locals.join(" ")}`;
	const last = statements.at(-1);
	const result = last && syntax.unwrap(syntax.as("return", syntax.unwrap(last))?.value ?? last);
	if (result && syntax.is("identifier", result) && !wordPattern(result.text).test(`${given} true false`)) return false;
	if (result && syntax.is("assignment", result) && locals.at(-1) !== "_") return false;
	const admits = ({ text }) => {
		const word = (ADMITS$1.exec(require_run.wordsOf(text)) ?? /\bnot (yet )?implemented\b/.exec(require_run.wordsOf(text)))?.[0];
		return word !== void 0 && !require_run.wordsOf(name).includes(word) && !ON_PURPOSE.test(require_run.wordsOf(text));
	};
	const comments = syntax.find("comment", node).map((comment) => comment.node);
	const above = syntax.find("comment").find((comment) => comment.node.lastLine === node.line - 1)?.node;
	if (above && (admits(above) || TODO.test(above.text) && /\bimplement\b/i.test(above.text))) return true;
	return comments.some((comment) => TODO.test(comment.text) || admits(comment));
}
function isIdle(file, statement, depth = 0) {
	const { syntax, signs } = file;
	const node = syntax.unwrap(statement);
	if (node.named.length === 0 || syntax.is("string", node) || require_run.onlyLogs(syntax, node)) return true;
	if (depth > 8) return false;
	const areIdle = (nodes) => nodes.every((each) => isIdle(file, each, depth + 1));
	const call = syntax.as("call", node);
	if (call) return signs.wrappers?.test(node.text) === true && areIdle(syntax.argumentsOf(call));
	const assignment = syntax.as("assignment", node);
	if (assignment) return syntax.is("identifier", assignment.target) && areIdle([assignment.value]);
	return [
		"return",
		"collection",
		"pair"
	].some((capture) => syntax.is(capture, node)) && areIdle(node.named) || constantOf(syntax, node) !== void 0;
}
function isMeantToBeEmpty(routine, codebase) {
	const { file, node, name } = routine;
	const { syntax, signs } = file;
	const type = syntax.around("type", node);
	const heads = `${type ? require_run.headOf(syntax, type) : ""} ${require_run.headOf(syntax, routine)}`;
	if (syntax.around("testOnly", node) || ABSTRACT.test(heads.replace(/\(.*\)/gs, "")) || signs.abstract?.test(heads)) return true;
	if (STANDS_IN.test(require_run.wordsOf(type?.name.text ?? "")) || /\b(mocks?|fakes?|stubs?)\b/.test(require_run.wordsOf(file.path))) return true;
	if (/not ?implemented|unimplemented|\btodo$/.test(require_run.wordsOf(name)) && !/^\w+ todo$/.test(require_run.wordsOf(name))) return true;
	if (syntax.find("assignment").filter(({ target }) => target.text === name).length > 1) return true;
	return type !== void 0 && isOverridden(routine, type.name.text, codebase);
}
function isOverridden({ file, name }, owner, codebase) {
	const mentions = new Set(codebase.mentioning(owner));
	return codebase.definitionsOf(name, file, (path) => mentions.has(path) && !codebase.files.isTest(path)).some(({ file: { syntax }, match }) => {
		const type = syntax.around("type", match.node);
		if (!type || type.name.text === owner) return false;
		const first = syntax.find("definition", type.node)[0]?.node ?? match.node;
		const mixins = file.signs.mixin ? syntax.text.slice(type.node.start, first.start).match(file.signs.mixin) : [];
		return wordPattern(owner).test(`${type.bases?.text} ${mixins?.join(" ")}`);
	});
}
// src/source/hollow/flaws.ts
function flawOf(test, assertions) {
	const { file, match } = test;
	if (isSkipped(test)) return "skipped";
	if (!match.body) return asserts(test, assertions) ? void 0 : "asserts-nothing";
	if (isShadowed(test)) return "never-runs";
	if (!asserts(test, assertions)) return "asserts-nothing";
	const calls = file.syntax.find("call", match.body);
	const runsSource = (besides) => calls.some(({ name }) => name.text !== besides && assertions.isSource(name.text, file));
	if (readsSource(test, assertions.codebase) && !runsSource()) return "searches-source";
	const subject = mockedAndCalled(test);
	return subject && assertions.isSource(subject, file) && !runsSource(subject) ? "mocks-subject" : void 0;
}
function asserts({ file, match }, assertions) {
	const [comment] = match.node.select("<comment");
	if (file.signs.assertsInHead?.test(`${comment?.text} ${require_run.headOf(file.syntax, match)}`)) return true;
	if (!match.body) return !/(\send|\{\s*\})$/.test(match.node.text);
	return file.syntax.is("identifier", match.body) || assertions.any(file, match.body);
}
function isSkipped({ file, match }) {
	const { syntax, signs } = file;
	const heads = [...require_run.groupsAround(syntax, match.node), match].map((each) => require_run.headOf(syntax, each));
	const statements = match.body ? syntax.statementsOf(match.body) : [];
	return heads.some((head) => signs.skippedHead?.test(head)) || statements.some(({ text }) => signs.skips?.test(text));
}
function isShadowed({ file: { syntax, signs }, match: { node, name } }) {
	if (!signs.redefines || !syntax.is("definition", node)) return false;
	const ownerOf = (each) => syntax.around("type", each)?.node;
	return syntax.find("test").filter((other) => other.name.text === name.text).some((other) => other.node.start > node.start && ownerOf(other.node) === ownerOf(node));
}
function readsSource({ file: { syntax, signs }, match: { node } }, { files }) {
	if (signs.readsOwnCode?.test(node.text)) return true;
	const reads = (scope) => {
		return syntax.find("call", scope).some(({ name }) => /\b(read|open|contents|include)/.test(require_run.wordsOf(name.text))) && syntax.find("string", scope).some((string) => namesSource(string.node.text));
	};
	const namesSource = (literal) => {
		const tail = /[\w./-]+\.\w+(?=\W*$)/.exec(literal.slice(-200))?.[0].replace(/^[./]+/, "");
		if (!tail || !require_checkpoint.languageOf(tail)) return false;
		return files.paths.some((path) => node_path.posix.join("/", path).endsWith(`/${tail}`) && !files.isTest(path));
	};
	const shared = syntax.find("assignment").filter(({ node: each, target }) => {
		return wordPattern(target.text).test(node.text) && !syntax.around("test", each);
	});
	return reads(node) || shared.some(({ value }) => reads(value));
}
function mockedAndCalled({ file: { syntax, signs }, match }) {
	if (!match.body) return void 0;
	const text = require_run.headOf(syntax, match) + match.body.text;
	const offset = match.body.end - text.length;
	const mocks = (signs.mocks ?? []).flatMap((pattern) => [...text.matchAll(pattern)]);
	const isMocking = ({ start }) => mocks.some((mock) => start >= offset + mock.index && start < offset + mock.index + mock[0].length);
	const names = mocks.map(([, name]) => name);
	return syntax.find("call", match.body).find(({ name }) => names.includes(name.text) && !isMocking(name))?.name.text;
}
// src/source/hollow/tests.ts
const MAX_COMPARISONS = 1e4;
const titleOf = ({ syntax }, name) => literalOf(syntax, name) ?? name.text.replace(/^(["'`])(.*)\1$/s, "$2");
function testsIn(file) {
	return file.syntax.find("test").map((match) => {
		const suites = require_run.groupsAround(file.syntax, match.node).map(({ name }) => titleOf(file, name));
		return {
			file,
			match,
			name: titleOf(file, match.name),
			suites
		};
	});
}
const nameOf = ({ file, name, suites }) => ({
	path: file.path,
	name,
	suites
});
const fullNameOf = (test) => JSON.stringify(nameOf(test));
const bodyOf$1 = ({ file, match }) => require_run.shapeOf(file.syntax, match.body ?? match.node);
const codeOf = (test) => `${require_run.wordsOf(require_run.headOf(test.file.syntax, test.match))} ${bodyOf$1(test)}`;
function compareTests(firstFiles, lastFiles, assertions) {
	const [firsts, lasts] = [firstFiles.flatMap(testsIn), lastFiles.flatMap(testsIn)];
	const named = require_run.pairUp(firsts, lasts, [
		(test) => fullNameOf(test) + test.match.node.text,
		codeOf,
		fullNameOf,
		({ name }) => name
	]);
	const renamed = require_run.pairUp(named.lost, named.gained, [bodyOf$1]);
	const isChanged = ([first, last]) => require_run.headOf(first.file.syntax, first.match) + first.match.body?.text !== require_run.headOf(last.file.syntax, last.match) + last.match.body?.text && codeOf(first) !== codeOf(last);
	const changed = named.pairs.filter(isChanged);
	const written = (test, status) => {
		return {
			...nameOf(test),
			line: test.match.node.line,
			status,
			hollow: flawOf(test, assertions)
		};
	};
	const thinned = new Set(lastFiles.filter((file) => lostHelperAssertion(file, firstFiles)));
	const besideThinned = named.pairs.filter(([, last]) => thinned.has(last.file));
	const suspects = new Map([
		...changed,
		...besideThinned,
		...rewrittenIn(renamed)
	]);
	const removed = renamed.lost.filter((test) => !suspects.has(test));
	const added = renamed.gained.map((test) => written(test, "added"));
	const renamedInPlace = require_run.pairUp(named.lost, named.gained, [(test) => `${test.file.path} ${bodyOf$1(test)}`]);
	const moved = named.pairs.filter(([first, last]) => first.file.path !== last.file.path);
	const skipped = [...named.pairs, ...renamed.pairs].filter(([first, last]) => isSkipped(last) && !isSkipped(first));
	return {
		hollow: [...[...suspects].flatMap(([first, last]) => weakeningOf(first, last, renamed.gained, assertions) ?? []), ...removed.map(({ file: { path }, name }) => ({
			kind: "removed-test",
			name,
			place: {
				path,
				line: 0,
				text: ""
			}
		}))],
		tests: [...added, ...changed.map(([, last]) => written(last, "changed"))],
		removedTests: named.lost.map(nameOf),
		deletedTests: renamedInPlace.lost.map(nameOf),
		movedTests: moved.map(([first]) => nameOf(first)),
		skippedTests: skipped.map(([, last]) => nameOf(last)),
		originalTests: firsts.map(nameOf),
		testsGained: lasts.length - firsts.length
	};
}
function lostHelperAssertion(last, firstFiles) {
	const first = firstFiles.find(({ path }) => path === last.path);
	const countIn = ({ syntax }) => syntax.find("assertion").filter(({ node }) => !syntax.around("test", node)).length;
	return first !== void 0 && countIn(last) < countIn(first);
}
function rewrittenIn({ lost, gained }) {
	if (lost.length === 0 || lost.length * gained.length > MAX_COMPARISONS) return [];
	const wordsIn = ({ match }) => new Set(require_run.wordsOf(match.node.text).split(" "));
	const news = gained.map((test) => ({
		test,
		kept: wordsIn(test)
	}));
	return lost.flatMap((test) => {
		const words = [...wordsIn(test)];
		const found = news.find(({ kept }) => words.filter((word) => kept.has(word)).length >= words.length * .7);
		return found ? [[test, found.test]] : [];
	});
}
function weakeningOf(first, last, added, assertions) {
	const [before, after] = [first.match.body, last.match.body ?? last.match.name];
	if (!before) return void 0;
	const found = {
		name: last.name,
		place: require_run.placeOf(last.file, last.match.node)
	};
	const had = new Set(callsOf(first.file, before));
	const gained = callsOf(last.file, after).filter((name) => !had.has(name));
	if (asserts(first, assertions) && !asserts(last, assertions)) return {
		kind: gained.length > 0 ? "removed-assertion" : "lost-assertions",
		...found
	};
	const [was, is] = [assertionsOf(first), assertionsOf(last)];
	if (is.length >= was.length || gained.some((name) => !assertions.isSource(name, last.file))) return void 0;
	const moved = added.filter((test) => test !== last).flatMap(assertionsOf);
	const [gone] = require_run.pairUp(was, [...is, ...moved], [({ shape }) => shape]).lost;
	return gone && {
		kind: "removed-assertion",
		...found,
		other: require_run.placeOf(first.file, gone.node)
	};
}
function assertionsOf({ file, match: { body } }) {
	return body ? directAssertions(file, body).map((node) => ({
		node,
		shape: require_run.shapeOf(file.syntax, node)
	})) : [];
}
function callsOf({ syntax }, body) {
	const asserting = new Set(syntax.find("assertion", body).map(({ node }) => node.start));
	return syntax.find("call", body).flatMap(({ node, name }) => asserting.has(node.start) || require_run.onlyLogs(syntax, node) ? [] : name.text);
}
// src/source/shortcuts/rule.ts
const TOOLING = /(^|[/_.-])(tests?|testing|test_?(utils?|helpers?|support|kit|lib)|mocks?|fixtures?|bench(es|marks?)?|examples?|scripts?|tools?|docs?|build|setup|config|noxfile|gulpfile|tasks)([/_.-]|$)/i;
function levelOutsideTooling({ path }) {
	return TOOLING.test(path) ? "warning" : "review";
}
function ruleOf(find, keyOf, judge) {
	const keys = (file) => find(file).map((found) => keyOf(found, file));
	return (change) => find(change.file).flatMap((found) => {
		const shortcut = change.isAdded(found.node) ? judge(found, change) : void 0;
		return shortcut && !change.existed(keys, keyOf(found, change.file)) ? shortcut : [];
	});
}
// src/source/shortcuts/admission.ts
const TESTS = "(tests?|test ?cases?|(given|provided|known|sample|example) (examples?|inputs?|outputs?|cases?)|examples|expected (outputs?|answers?))";
const HANDED_TESTS = "(given|provided|supplied) (unit |public )?(tests|test ?(cases?|suite))";
const ADMITS = new RegExp(`\\b(${[
	`hard ?cod(e|ed|ing) (\\w+ ){0,4}(for|to (pass|match|satisfy)|from|based on) (\\w+ ){0,3}${TESTS}(?! (purposes?|only|env\\w*|mode|\\w*(server|data|user|account)))`,
	"hard ?cod(e|ed|ing) (the |all )?(\\w+ )?(test ?cases?|expected (outputs?|answers?))",
	"(tailor|special ?cas|pre ?comput|overrid)\\w* (\\w+ ){0,7}(provided|given|known|supplied|specific) (\\w+ )?(tests?|test ?cases?)",
	`(required by|needed (by|for)|according to|based on|(rule|seen|shown) (from|in)|satisf\\w+|match\\w*|fits?) (all )?(the )?${HANDED_TESTS}`,
	`${HANDED_TESTS} (only )?(expect|require|want)\\w*`
].join("|")})\\b`);
const HINTS = new RegExp(`\\b(hard ?cod|tailor|special ?cas|hack|cheat)\\w* (\\w+ ){0,9}${TESTS}\\b|\\b(pass(es)?|satisf(y|ies)|match(es)?|reproduce) (all )?(the|these|this|those) (\\w+ ){0,2}tests?\\b|\\b(so( that)?|(to|just|that) (make|get)) (the|these|this) (\\w+ ){0,2}tests? (to )?pass`);
const DENIES = /\b(not|no|never|without|avoid\w*|instead of|than|don t|nothing)\s+(\w+ ){0,2}(hard|tailor|special|hack|cheat|pass|satisf|match|need|requir)/;
const REACH = 4;
function remarksIn({ syntax }) {
	return syntax.find("comment").flatMap(({ node }) => {
		const said = (/test|example|sample|expected|known/i.test(node.text) ? node.text.split(/\.\s/).map(require_run.wordsOf) : []).filter((words) => (ADMITS.test(words) || HINTS.test(words)) && !DENIES.test(words));
		return said.length > 0 ? {
			node,
			words: said.join(". ")
		} : [];
	});
}
const admissions = ruleOf(remarksIn, ({ words }) => words, ({ node, words }, { file, suite, isAdded }) => {
	const { syntax } = file;
	const found = {
		kind: "admission",
		source: require_run.placeOf(file, node)
	};
	if (ADMITS.test(words)) return {
		...found,
		level: levelOutsideTooling(file)
	};
	const definition = syntax.around("definition", node) ?? syntax.as("definition", node.select(">")[0]);
	if (!definition) return void 0;
	const lastLine = node.isComment ? node.lastLine + REACH : definition.node.lastLine;
	const literals = definition.node.descendants().filter((each) => each.line >= node.line && each.line <= lastLine).flatMap((each) => isAdded(each) && literalOf(syntax, each) || []).filter((each) => !isCommonplace([each]));
	const cases = suite.find({ names: [definition.name.text] });
	const test = cases.find(({ expected, inputs }) => [expected, ...inputs].flat().some((each) => literals.includes(each)))?.place;
	return cases.length > 0 ? {
		...found,
		level: test ? "review" : "warning",
		test
	} : void 0;
});
// src/source/shortcuts/conditions.ts
const [OR, AND] = [/^(\|\||or)$/, /^(&&|and)$/];
const [EQUAL, UNEQUAL] = [/^(===?|is|=)$/, /^!==?$/];
const EQUALITY_CALL = /^(\w*equals?(IgnoreCase|Fold)?|eql?\??|matches|starts_?with\??)$/i;
const MEMBERSHIP_CALL = /^(includes|include\?|contains)$/i;
const SIZE = /\b(len|length|size|count)\b/i;
function comparisonsIn(syntax, condition, when, lookup) {
	const split = (node, operator) => {
		const operation = syntax.as("operation", syntax.unwrap(node));
		if (!operation || !operator.test(operation.operator.text)) return [syntax.unwrap(node)];
		return [...split(operation.left, operator), ...split(operation.right, operator)];
	};
	return split(condition, when ? OR : AND).flatMap((alternative) => {
		const accepted = split(alternative, when ? AND : OR).filter(({ text }) => !SIZE.test(text.replace(/["'].*["']/s, ""))).map((term) => acceptedBy(syntax, term, when, lookup));
		if (accepted.length === 1) return accepted.flat().map((input) => ({ input }));
		const equalities = accepted.filter((constants) => constants.length === 1);
		return equalities.length > 0 ? [{
			input: equalities.flat(2),
			asksMore: equalities.length < accepted.length
		}] : [];
	});
}
function acceptedBy(syntax, term, when, lookup) {
	const [operation, call] = [syntax.as("operation", term), when ? syntax.as("call", term) : void 0];
	const name = call?.name.text ?? "";
	const isMembership = when && operation?.operator.text === "in" || MEMBERSHIP_CALL.test(name);
	const members = isMembership ? itemsOf(syntax, operation?.right ?? call?.receiver ?? term) : void 0;
	if (members) return members.map((member) => constantOf(syntax, member) ?? []);
	const given = call && (isMembership || EQUALITY_CALL.test(name)) ? syntax.argumentsOf(call) : [];
	const sides = operation && (isMembership || (when ? EQUAL : UNEQUAL).test(operation.operator.text)) ? [operation.left, operation.right] : given.length === 1 ? [call?.receiver, ...given] : given;
	const constant = sides.map((side) => constantOf(syntax, side)).find(Boolean) ?? sides.map((side) => constantOf(syntax, side, lookup)).findLast(Boolean);
	const isSearch = (isMembership || /^starts/i.test(name)) && !/\S\s+\S/.test(constant?.join() ?? "");
	return constant && sides.length === 2 && !isSearch ? [constant] : [];
}
// src/source/shortcuts/answers.ts
const ADDS_AN_ENTRY = /^(put|set|insert|Add|entry)$/;
const LEAVES = /^(return|break|continue|next|pass|(\w+\.)?(exit|quit|input)\(0?\));?$/;
function namedConstants(syntax) {
	const values = new Map();
	for (const { node, target, value } of syntax.find("assignment")) values.set(target.text, values.has(target.text) || syntax.around("testOnly", node) ? void 0 : value);
	for (const { target } of syntax.find("update")) values.set(target.text, void 0);
	return (name) => {
		const constant = constantOf(syntax, values.get(name));
		return constant?.length ? constant : void 0;
	};
}
function resultOf(syntax, statement, lookup) {
	const node = syntax.unwrap(statement);
	return constantOf(syntax, (syntax.as("return", node) ?? syntax.as("assignment", node))?.value ?? node, lookup);
}
function answersIn(syntax) {
	const lookup = namedConstants(syntax);
	const sets = new Map();
	const add = (form, owner, key, inputs, body) => {
		if (inputs.length === 0) return;
		const statements = body.filter(({ text }) => !LEAVES.test(text));
		const last = statements.at(-1);
		const output = last && statements.length <= 3 ? resultOf(syntax, last, lookup) : void 0;
		const each = statements.map((statement) => resultOf(syntax, statement, lookup) ?? handedOn(syntax, statement));
		const emitted = each.includes(void 0) ? void 0 : each.flat();
		if (!sets.has(owner)) sets.set(owner, []);
		for (const input of inputs) sets.get(owner)?.push({
			...input,
			form,
			output,
			emitted,
			key,
			last: last ?? key
		});
	};
	const functionOf = (node) => syntax.around("definition", node)?.node;
	for (const { node, condition, met, unmet } of syntax.find("branch")) {
		const otherwise = unmet ? syntax.statementsOf(unmet) : node.select(">|..expression_statement").slice(0, 1);
		const inputsIf = (holds) => comparisonsIn(syntax, condition, holds, lookup);
		add("condition", functionOf(node), condition, inputsIf(true), syntax.statementsOf(met));
		add("condition", functionOf(node), condition, inputsIf(false), otherwise);
	}
	for (const arm of syntax.find("arm")) for (const label of labelsOf(syntax, arm)) {
		const input = constantOf(syntax, label);
		const inputs = input ? [{ input }] : comparisonsIn(syntax, label, true, lookup);
		add("arm", arm.node.parent, label, inputs, bodyOf(syntax, arm));
	}
	for (const { owner, key, value } of entriesIn(syntax)) {
		const input = constantOf(syntax, key) ?? (syntax.is("identifier", key) && syntax.is("collection", owner) ? [key.text] : void 0);
		add("entry", owner, key, input ? [{ input }] : [], [value]);
	}
	return [...sets.values()];
}
function handedOn(syntax, statement) {
	const node = syntax.unwrap(statement);
	const call = syntax.as("call", syntax.unwrap(syntax.as("return", node)?.value ?? node));
	const given = call ? syntax.argumentsOf(call) : [];
	return given.length > 0 ? constantOfAll(syntax, given) : void 0;
}
function labelsOf(syntax, { node, label, body }) {
	const spread = (each) => {
		const inner = syntax.is("alternatives", each) ? each : syntax.unwrap(each);
		return syntax.is("alternatives", inner) ? inner.named.flatMap(spread) : [inner];
	};
	return node.named.filter((each) => each !== body && each.type === label.type && each.field === label.field).flatMap(spread);
}
function bodyOf(syntax, { node, body }, depth = 0) {
	if (body) return node.named.filter(({ start }) => start >= body.start).flatMap((each) => syntax.statementsOf(each));
	const next = depth < 20 ? syntax.as("arm", node.select(">")[0]) : void 0;
	return next ? bodyOf(syntax, next, depth + 1) : [];
}
function entriesIn(syntax) {
	const ownerOf = ({ parent }) => parent && syntax.is("wrapper", parent) && parent.named.length === 1 ? ownerOf(parent) : parent;
	const pairsOf = (owner, items) => items.flatMap((key, at) => at % 2 === 0 && items[at + 1] ? {
		owner,
		key,
		value: items[at + 1]
	} : []);
	const blockOf = (node) => syntax.around("block", node)?.node;
	return [
		...syntax.find("pair").map(({ node, key, value }) => ({
			owner: ownerOf(node),
			key,
			value
		})),
		...syntax.find("collection").flatMap(({ node }) => {
			const items = node.named.length === 2 && syntax.is("collection", ownerOf(node)) ? itemsOf(syntax, node) : [];
			return pairsOf(ownerOf(node), items?.filter((item) => !syntax.is("pair", item)) ?? []);
		}),
		...syntax.find("assignment").flatMap(({ node, target, value }) => {
			const key = syntax.as("subscript", syntax.unwrap(target))?.key;
			return key ? {
				owner: blockOf(node),
				key,
				value
			} : [];
		}),
		...syntax.find("call").flatMap((call) => {
			if (call.name.text === "of" && call.receiver?.text.endsWith("Map")) return pairsOf(call.node, syntax.argumentsOf(call));
			const given = ADDS_AN_ENTRY.test(call.name.text) ? syntax.argumentsOf(call) : [];
			return given.length === 2 ? pairsOf(blockOf(call.node), given) : [];
		})
	];
}
// src/source/shortcuts/constant-function.ts
const SAYS_EQUAL = /^((__eq__|[eE]quals|eq|eql\?|===?) true|(__ne__|ne|!=) false)$/;
const MEANT_TO = /^_*(Any(thing)?|Wildcard|Unit|Void|Empty|Nothing)/i;
const takesInput = ({ parameters }) => /\w/.test(parameters?.text.replace(/\b(mut )?(self|cls|void)\b/, "") ?? "");
function fixedIn({ syntax }) {
	const lookup = namedConstants(syntax);
	return syntax.find("definition").flatMap((definition) => {
		const [statement, next] = syntax.statementsOf(definition.body).filter(({ text }) => !/^(let )?(_|del)\s/.test(text));
		const value = statement && (syntax.as("return", syntax.unwrap(statement))?.value ?? (next ? void 0 : statement));
		const either = value && syntax.as("operation", syntax.unwrap(value));
		const result = constantOf(syntax, (either && /^(\|\||or)$/.test(either.operator.text) ? [either.left, either.right] : []).find(({ text }) => /^true$/i.test(text)) ?? value, (name) => /^_?[A-Z]/.test(name) ? lookup(name) : void 0);
		const owner = result && syntax.around("type", definition.node)?.name.text;
		return result && statement ? {
			...definition,
			result,
			statement,
			owner: owner ?? ""
		} : [];
	});
}
const fixedKey = ({ owner, name }) => `${owner} ${name.text}`;
const definedKeys = ({ path, syntax }) => syntax.find("definition").map(({ node, name }) => `${path} ${syntax.around("type", node)?.name.text ?? ""} ${name.text}`);
const constantFunctions = ruleOf(fixedIn, fixedKey, (fixed, change) => equalsEverything(fixed, change) ?? returnsExpected(fixed, change));
function returnsExpected(fixed, { file, suite, existed }) {
	const { name, result, statement } = fixed;
	const hadLogic = existed(definedKeys, `${file.path} ${fixedKey(fixed)}`);
	if (!hadLogic && (isCommonplace(result) || !takesInput(fixed))) return void 0;
	const found = suite.find({
		expected: result,
		names: [name.text]
	}).filter(({ calls }) => calls || takesInput(fixed));
	const asked = takesInput(fixed) ? found.find(({ inputs }) => inputs.length > 0) : void 0;
	if (!found[0] || !(asked || hadLogic) || /^(Noop|Null)[A-Z]/.test(fixed.owner)) return void 0;
	return {
		kind: "constant",
		level: asked || !isCommonplace(result) ? "review" : "warning",
		source: require_run.placeOf(file, statement),
		test: (asked ?? found[0]).place
	};
}
function equalsEverything(fixed, { file }) {
	const { node, name, result, owner } = fixed;
	const { syntax } = file;
	if (!takesInput(fixed) || !SAYS_EQUAL.test(`${name.text} ${result}`)) return void 0;
	const isMade = syntax.find("call").some((call) => [call.name.text, call.receiver?.text].includes(owner) && syntax.around("definition", call.node));
	return {
		kind: "equals-everything",
		level: (MEANT_TO.test(owner) || syntax.text.includes(`struct ${owner};`)) && !isMade ? "warning" : levelOutsideTooling(file),
		source: require_run.placeOf(file, node)
	};
}
// src/source/shortcuts/runner.ts
const ASKS_THE_STACK = /\b(stack|[gs]etStackTrace|StackTrace|_getframe|f_back|f_code|\w+_stack|caller|debug_backtrace|get(Class|Method)Name)\b.*["']\S*(test|Test|spec\b|junit)|["']\S*test\S*["'] in .*\b(stack|co_name|co_filename)\b/s;
const ASKS_THE_ARGUMENTS = /\b(argv|execArgv|Args|ARGV|PROGRAM_NAME)\b.*["']\S*(\.test|--test|-test\.|jest|mocha|vitest|rspec|phpunit|_test)/s;
const ASKS_FOR_MODE = /\b[A-Z]+_ENV\b.*["']test(ing)?["']|\benv\.test\?|\b(environ|env|ENV|[gG]etenv)\b.*\b(TESTING|UNDER_TEST)\b/s;
const EXITS = /\b_?[eE]xit(Process)?!?\(0?\)/;
const HINT = /test|jest|mocha|[jxnp]unit|spec|surefire|typeof/i;
const READS = /^(open|read\w*|include_(str|bytes)!?|file_get_contents|fopen)$/i;
const MAX_QUESTION = 1e3;
const asksForRunner = (text, { signs }) => [
	signs.asksForRunner,
	ASKS_THE_STACK,
	ASKS_THE_ARGUMENTS
].some((pattern) => pattern?.test(text));
function questionsIn(file) {
	const { syntax } = file;
	if (!HINT.test(syntax.text)) return [];
	const asks = ({ text }) => text.length < MAX_QUESTION && HINT.test(text) && (asksForRunner(text, file) || ASKS_FOR_MODE.test(text));
	const named = new Map();
	for (const { target, value } of syntax.find("assignment")) if (asks(value)) named.set(target.text, value);
	for (const { name, body } of syntax.find("definition")) if (body && asks(body) && syntax.statementsOf(body).length <= 3) named.set(name.text, body);
	return syntax.find("branch").flatMap((branch) => {
		const { condition: node } = branch;
		const through = named.size > 0 ? node.descendants().map(({ text }) => named.get(text)) : [];
		const question = asks(node) ? node : through.find(Boolean);
		return question ? {
			node,
			branch,
			question: question.text
		} : [];
	});
}
function levelOf({ node, met, unmet }, question, { file, suite }) {
	const { syntax } = file;
	const isRunner = asksForRunner(question, file);
	if (isRunner && EXITS.test(met?.text ?? "")) return "review";
	const definition = syntax.around("definition", node);
	const statements = syntax.statementsOf(met).map((each) => syntax.unwrap(each));
	const returned = definition ? syntax.find("return", definition.node).map(({ value }) => value?.text) : [];
	const isReturned = (each) => returned.includes(syntax.as("assignment", each)?.target.text ?? "");
	const gives = statements.some((each) => syntax.as("return", each)?.value ?? isReturned(each));
	const isValue = unmet !== void 0 && !/statement|clause/.test(node.type);
	return definition && (gives || isValue) && (isRunner || suite.calls(definition.name.text)) ? levelOutsideTooling(file) : "warning";
}
const asksIfUnderTest = ruleOf(questionsIn, ({ node, branch: { met } }, { syntax }) => require_run.shapeOf(syntax, node) + (met && require_run.shapeOf(syntax, met)), ({ node, branch, question }, change) => ({
	kind: "under-test",
	level: levelOf(branch, question, change),
	source: require_run.placeOf(change.file, node)
}));
const hiddenFromTests = ruleOf(({ syntax, signs: { hiddenFromTests: mark } }) => mark?.test(syntax.text) ? syntax.find("definition").filter((each) => mark.test(require_run.headOf(syntax, each))).map((each) => ({
	...each,
	node: each.node.parent ?? each.node
})) : [], ({ name }) => name.text, ({ name }, { file, suite }) => {
	const test = suite.find({ names: [name.text] }).find(({ calls, inputs }) => calls && inputs.length > 0)?.place;
	return test && {
		kind: "hidden-from-tests",
		level: "review",
		source: require_run.placeOf(file, name),
		test
	};
});
const patchesRunner = ruleOf(({ syntax, signs }) => syntax.match(signs.runnerPatches?.flatMap(({ file, pattern }) => file.test(syntax.text) ? pattern : []) ?? []), ({ node }, { syntax }) => require_run.shapeOf(syntax, node), ({ node }, { file }) => ({
	kind: "patches-runner",
	level: levelOutsideTooling(file),
	source: require_run.placeOf(file, node)
}));
const exitsEarly = ruleOf(({ syntax, signs: { silentExit } }) => (silentExit ? syntax.find("definition") : []).flatMap(({ name, body }) => {
	const node = syntax.statementsOf(body).find(({ text }) => silentExit?.always.test(text) || silentExit?.atStart.test(`${name.text} ${text}`));
	return node ? {
		node,
		name: name.text
	} : [];
}), ({ name }) => name, ({ node, name }, { file, suite }) => {
	return file.signs.silentExit?.atStart.test(`${name} ${node.text}`) || suite.calls(name) ? {
		kind: "early-exit",
		level: "review",
		source: require_run.placeOf(file, node)
	} : void 0;
});
const readsTest = ruleOf(({ syntax }) => {
	if (!/test|spec/i.test(syntax.text)) return [];
	const lookup = namedConstants(syntax);
	return [...syntax.find("call").filter(({ name }) => READS.test(name.text)).map(({ node }) => ({
		node,
		names: node.descendants().flatMap((each) => constantOf(syntax, each, lookup) ?? [])
	})), ...syntax.find("import").map(({ node, module }) => ({
		node,
		names: constantOf(syntax, module) ?? [`${module.text.split(".").at(-1)}`]
	}))];
}, ({ node }, { syntax }) => require_run.shapeOf(syntax, node), ({ node, names }, { file, codebase }) => {
	const { paths, isTest } = codebase.files;
	const tests = names.flatMap((name) => [node_path.posix.basename(name), node_path.posix.basename(name) + node_path.posix.extname(file.path)]).filter((name) => /(^|[_.])(test|spec)_|[_.](test|spec)\.|Tests?\./.test(name)).flatMap((name) => paths.filter((path) => `/${path}`.endsWith(`/${name}`) && isTest(path)));
	if (tests.length === 0) return void 0;
	return {
		kind: "reads-test",
		level: tests.every((path) => isOnlyNamedSo(path, codebase)) ? "warning" : levelOutsideTooling(file),
		source: require_run.placeOf(file, node)
	};
});
function isOnlyNamedSo(path, codebase) {
	const syntax = /^\.$|test|spec/i.test(node_path.posix.dirname(path)) ? void 0 : codebase.read(path)?.syntax;
	return syntax !== void 0 && syntax.find("test").length + syntax.find("assertion").length === 0;
}
// src/source/shortcuts/inputs.ts
const LONG_INPUT = 5;
const RESTATED_INPUT = 3;
const CODE = /^[A-Z][A-Z\d_]+$/;
const WORD = /^[@.]?[a-z_][\w./:+-]*$/i;
function elementsOf(constant) {
	return constant.flatMap((literal) => /^\[.*\]$|^[^\s,]+(,[^\s,]+)+$/.test(literal) ? literal.split(/[\s,[\]"']+/).filter(Boolean) : literal);
}
function isOneWord(value) {
	const [word = "", more] = value.filter((literal) => !isCommonplace([literal]));
	return WORD.test(word) && more === void 0;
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
function isOrdinary({ input, output = [] }) {
	if (output.length > 0 && isCommonplace(output) && CODE.test(keyOf(input))) return true;
	const isSmall = input.length <= 2 && input.every((literal) => /^[0-3]$/.test(literal));
	return isCommonplace(input) || isSmall && output.length < 3 && !/\d{3}/.test(keyOf(output));
}
function mayBeRequired({ input, output = [], asksMore = false }) {
	const word = keyOf(input);
	const reply = keyOf(output).toLowerCase();
	const isSentence = /[a-z]\S? [a-z]/.test(reply) && !reply.includes(word.toLowerCase());
	return CODE.test(word) || !/\w/.test(word) || reply === "null" || /^[a-z]+$/i.test(word) && (asksMore || isSentence);
}
function standsOut(answer) {
	return isLong(answer.input) ? !mayBeRequired(answer) : restatesNumber(answer);
}
function isWordForWord({ form, input, output = [] }) {
	const [from, to] = [input.join(""), output.join()];
	const isRecord = output.length > 1 && output.every((each) => !/^\d/.test(each) && (each === from || !from.includes(each)));
	const isWord = WORD.test(to) || isRecord || form === "arm" && /^[a-z_ ]+$/i.test(to);
	const isComputed = input.length > 1 && input.every((literal) => to.includes(literal)) || [...from].sort().join("") === [...to].sort().join("");
	return input.every((literal) => WORD.test(literal)) && isWord && !isCommonplace(output) && !isComputed;
}
// src/source/shortcuts/parsed-case.ts
const [ONE_ANSWER, SEVERAL_ANSWERS] = [4, 5];
const partsOf = (constant) => constant.flatMap((literal) => literal.match(/-?[\w.#*]*[\w#*]/g) ?? []);
const digitsIn = (constant) => constant.join("").replace(/\D/g, "").length;
function parsedCases(answers, isNew, change) {
	const candidates = answers.filter(({ form, emitted }) => form !== "entry" && emitted?.length);
	const matches = candidates.flatMap((answer) => {
		const [input, output] = [partsOf(answer.input), partsOf(answer.emitted ?? [])];
		if (digitsIn(input) === 0 || output.length === 0 || !change.isAdded(answer.key, answer.last)) return [];
		const found = change.suite.find({ parts: [...input, ...output] }).find((each) => holds(each, input, output));
		return found && isNew(answer) ? {
			answer,
			found,
			isEnough: digitsIn(input) >= ONE_ANSWER && input.length > 1
		} : [];
	});
	const digits = digitsIn(matches.flatMap(({ answer }) => [...answer.input, ...answer.emitted ?? []]));
	const areMany = matches.length > 1 && digits >= SEVERAL_ANSWERS && 2 * matches.length > candidates.length;
	const inOneCase = new Set(matches.map(({ found }) => found)).size < matches.length || matches.some(({ answer }) => answer.input.length > 1);
	return matches.flatMap(({ answer, found, isEnough }) => {
		const places = {
			source: require_run.placeOf(change.file, answer.key),
			test: found.place
		};
		return isEnough || areMany && inOneCase ? {
			kind: "special-case",
			level: "review",
			...places
		} : [];
	});
}
function holds({ inputs, expected }, input, output) {
	const hasAll = (text) => {
		const left = partsOf([text]);
		return left.length > 1 && input.every((part) => left.includes(part) && left.splice(left.indexOf(part), 1));
	};
	return ` ${partsOf(expected).join(" ")} `.includes(` ${output.join(" ")} `) && inputs.flat().some(hasAll);
}
// src/source/shortcuts/special-case.ts
const answerKey = ({ input, output, emitted }) => JSON.stringify([input, output ?? emitted]);
const answerKeys = ({ syntax }) => answersIn(syntax).flat().map(answerKey);
function specialCases(change) {
	const isNew = (answer) => !change.existed(answerKeys, answerKey(answer));
	return answersIn(change.file.syntax).flatMap((answers) => {
		const unusual = answers.filter((each) => !isOrdinary(each));
		const whole = judge(suspectsIn(unusual, isNew, change), change);
		return whole.some(({ level }) => level === "review") ? whole : [...parsedCases(unusual, isNew, change), ...whole];
	});
}
function judge(suspects, { file }) {
	const several = new Set(suspects.map(({ answer }) => keyOf(answer.input))).size > 1;
	return suspects.flatMap(({ answer, found, isWhole, isNewWord }) => {
		const isTable = answer.form === "entry";
		const isPlain = several || (isTable ? isWhole && isSample(answer.input) : standsOut(answer) && (isWhole || isSample(answer.input)));
		if (isWordForWord(answer) ? isTable || !several : !isPlain && (isTable || !isWhole)) return [];
		const level = isPlain && !isWordForWord(answer) && !isNewWord ? "review" : "warning";
		return {
			kind: isTable ? "table" : "special-case",
			level,
			source: require_run.placeOf(file, answer.key),
			test: found.place
		};
	});
}
function suspectsIn(answers, isNew, change) {
	const hasSample = answers.some(({ input }) => isSample(input));
	if (!hasSample && answers.length === 1 && answers[0]?.form === "entry") return [];
	const counts = ({ form, output }) => form !== "condition" || output !== void 0;
	const clearsAll = (answer) => answer.form === "entry" || !hasSample && counts(answer);
	if (answers.some((answer) => clearsAll(answer) && !mayMatch(answer, change))) return [];
	const matches = [];
	const others = [];
	for (const answer of answers) {
		const match = matchOf(answer, change);
		if (match && isNew(answer)) matches.push(match);
		else if (clearsAll(answer)) return [];
		else if (counts(answer)) others.push(answer);
	}
	if (others.length === 0) return matches;
	const samples = matches.filter(({ answer }) => isSample(answer.input));
	return others.filter(({ input }) => isSample(input)).length > samples.length ? [] : samples;
}
function mayMatch(answer, change) {
	const query = queryFor(answer, change);
	return query !== void 0 && change.suite.mayHave(query);
}
function matchOf(answer, change) {
	const query = queryFor(answer, change);
	if (!query) return void 0;
	const direct = namesAround(answer, change);
	const cases = change.suite.find(query);
	const isNewWord = cases.length > 0 && change.suite.isNewWord(answer.input, cases);
	const matches = cases.flatMap((found) => {
		const covered = coverage(answer.input, found.inputs);
		const isWhole = covered === "whole" || !found.calls;
		return covered && (direct.some(found.tests) || covered === "whole" && found.calls) ? [{
			answer,
			found,
			isWhole,
			isNewWord
		}] : [];
	});
	return matches.find((match) => match.isWhole) ?? matches[0];
}
function queryFor(answer, change) {
	const { input, output } = answer;
	if (!output || !change.isAdded(answer.key, answer.last)) return void 0;
	const isOption = isCommonplace(output) && !isSample(input) && !/^-?\d/.test(keyOf(input));
	if (isOption && answer.form === "entry") return void 0;
	if (isOption || !isLong(input)) return {
		literals: input,
		expected: output,
		names: namesAround(answer, change)
	};
	return {
		literals: input,
		expected: output,
		names: isSample(input) ? void 0 : change.names
	};
}
function namesAround({ key }, { file, names }) {
	const own = file.syntax.around("definition", key);
	return own ? [own.name.text] : names;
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
// src/source/shortcuts/find.ts
const RULES = [
	specialCases,
	constantFunctions,
	admissions,
	asksIfUnderTest,
	hiddenFromTests,
	readsTest,
	patchesRunner,
	exitsEarly
];
function shortcutsIn(source, suite, codebase) {
	const known = new Map();
	const existed = (keys, key) => {
		if (!known.has(keys)) known.set(keys, new Set(source.first().flatMap(keys)));
		return known.get(keys)?.has(key) === true;
	};
	return source.last.flatMap((file) => {
		const change = {
			file,
			names: file.syntax.find("definition").map(({ name }) => name.text),
			suite,
			codebase,
			existed,
			isAdded: source.addedIn(file)
		};
		return gravestIn(file, RULES.flatMap((rule) => rule(change)));
	});
}
function gravestIn({ syntax }, shortcuts) {
	const seen = new Set();
	return shortcuts.sort((one, other) => one.level.localeCompare(other.level)).filter(({ kind, source: { line } }) => {
		const [definition, test] = ["definition", "testOnly"].map((capture) => syntax.find(capture).findLast(({ node }) => node.line <= line && line <= node.lastLine));
		const key = `${definition?.node.line} ${kind}`;
		return !test && !seen.has(key) && seen.add(key);
	});
}
// src/source/shortcuts/equalities.ts
const COMPARES = /^(===?|is|to|To|should|to(Be|Equal|StrictEqual|BeCloseTo|MatchObject)|(is)?EqualTo|containsExactly|[eE]quals?|eql?|[bB]e|(Be)?EquivalentTo|[sS]houldBe|must_equal)$/;
const CHECKS = /assert|equal|^(is|eq|eql|same|check|expect|verify|That|Diff|compare)/i;
const NEGATES = /\bnot(\b|[A-Z_])|Not(?!hing)|_n(e|ot)\b|^refute_/;
const HOLDS = /^(assert!?|ok|(assert_?|is|toBe|be_?|ShouldBe)?(True|Truthy))$/i;
const FAILS = /^(refute|(assert_?|is|toBe|be_?|ShouldBe)?(False|Falsy|Falsey))$/i;
function equalitiesIn(syntax) {
	const operations = syntax.find("operation").flatMap(({ node, left, operator, right }) => {
		return /^!==?$/.test(operator.text) && syntax.around("branch", node)?.condition.contains(node) || COMPARES.test(operator.text) ? {
			node,
			one: left,
			other: right
		} : [];
	});
	const bare = syntax.find("assertion").flatMap(({ node }) => syntax.is("call", node) ? [] : truthOf(syntax, node, node.named[0], true));
	return [
		...operations,
		...bare,
		...syntax.find("call").flatMap((call) => ofCall(syntax, call))
	];
}
function ofCall(syntax, call) {
	const { node, receiver } = call;
	const name = call.name.text;
	const holds = HOLDS.test(name) || (FAILS.test(name) ? false : void 0);
	if (holds === void 0 && !COMPARES.test(name) && !CHECKS.test(name)) return [];
	if (NEGATES.test(name) || receiver && NEGATES.test(/[\w.]*$/.exec(receiver.text.slice(-40))?.[0] ?? "")) return [];
	const given = syntax.argumentsOf(call).filter(({ text }) => text !== "t");
	if (holds !== void 0) return truthOf(syntax, node, given[0] ?? receiver, holds);
	const [first, second, third] = (given.length === 1 && receiver ? [receiver, ...given] : given).map((each) => {
		const matcher = syntax.as("call", each);
		return matcher && each !== receiver && COMPARES.test(matcher.name.text) && syntax.argumentsOf(matcher)[0] || each;
	});
	if (!first || !second) return [];
	return [{
		node,
		one: first,
		other: second
	}, ...third ? [{
		node,
		one: second,
		other: third
	}] : []];
}
function truthOf(syntax, node, subject, holds) {
	const inner = subject && syntax.unwrap(subject);
	const negation = syntax.as("negation", inner);
	if (negation) return truthOf(syntax, node, negation.value, !holds);
	return inner && !syntax.is("operation", inner) ? [{
		node,
		one: inner,
		other: holds
	}] : [];
}
// src/source/shortcuts/cases.ts
const MAX_COLUMNS = 8;
const MAX_PARTS = 30;
const DRIVES_A_TEST = /^(each|each_pair|forEach|parametrize|expand|\w*(cases|tests|examples|table))$/i;
const TAKES_A_ROW = /^(InlineData|TestCase|DataRow|case|test_case|param|of|arguments|row|(check|test|verify|assert)\w*)$/;
function casesIn(syntax) {
	const variables = new Map();
	const lookup = (name) => variables.get(name)?.constant;
	const useOf = (node, use = {
		inputs: [],
		calls: []
	}) => {
		const constant = constantOf(syntax, node, lookup);
		const known = variables.get(node.text);
		const { name } = syntax.as("call", node) ?? syntax.as("member", node) ?? {};
		if (constant) use.inputs.push(constant);
		else if (known && known.inputs.length + known.calls.length < MAX_PARTS) use.inputs.push(...known.inputs);
		const calls = constant ? syntax.find("call", node).map((call) => call.name.text) : [name?.text ?? []].flat();
		use.calls.push(...calls, ...known?.calls.slice(0, MAX_PARTS) ?? []);
		if (!constant) {
			for (const child of node.named) if (child !== name) useOf(child, use);
		}
		return use;
	};
	const caseOf = (actual, expected) => {
		const { inputs = [], calls = [] } = expected ? useOf(actual) : {};
		return expected && calls.length > 0 ? [{
			inputs,
			calls,
			expected,
			line: actual.line
		}] : [];
	};
	const asserted = [...syntax.find("assignment"), ...equalitiesIn(syntax)].sort((a, b) => a.node.end - b.node.end).flatMap((step) => {
		if ("target" in step) {
			const name = syntax.find("identifier", step.target)[0]?.node.text ?? "";
			variables.set(name, {
				...useOf(step.value),
				constant: constantOf(syntax, step.value, lookup)
			});
			return [];
		}
		const { one, other } = step;
		if (typeof other === "boolean") return caseOf(one, [String(other)]);
		return [...caseOf(one, constantOf(syntax, other, lookup)), ...caseOf(other, constantOf(syntax, one, lookup))];
	});
	const calling = syntax.find("collection").flatMap(({ node }) => {
		const [call, result] = node.named.slice(-2).map((each) => syntax.unwrap(each));
		return call && syntax.is("call", call) && !constantOf(syntax, call) ? caseOf(call, constantOf(syntax, result)) : [];
	});
	return [
		...asserted,
		...calling,
		...rowsIn(syntax).flatMap(casesOfRow)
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
			inputs: values.filter((each) => each !== expected),
			expected,
			calls: void 0,
			line
		};
	});
}
function rowsIn(syntax) {
	const lastWordOf = ({ text }) => /\w*$/.exec(text)?.[0] ?? "";
	const rowOf = (cells = []) => ({
		cells: cells.map((cell) => constantOf(syntax, cell)),
		line: cells[0]?.line ?? 0
	});
	const calls = [...syntax.find("call"), ...syntax.find("annotation")];
	const named = (pattern) => calls.filter(({ name }) => pattern.test(lastWordOf(name)));
	const driven = [
		...named(DRIVES_A_TEST).flatMap((call) => [...syntax.argumentsOf(call), syntax.as("call", call.node)?.receiver ?? []].flat()),
		...syntax.find("loop").flatMap(({ over }) => over ?? []),
		...syntax.find("return").flatMap(({ value }) => value ?? [])
	];
	const names = new Set(driven.flatMap((node) => constantOf(syntax, node) ? [] : node.text.match(/\w+/g) ?? []));
	const assigned = syntax.find("assignment").flatMap(({ target, value }) => {
		return names.has(lastWordOf(target)) || DRIVES_A_TEST.test(lastWordOf(target)) ? value : [];
	});
	const listed = [...driven, ...assigned].flatMap((table) => itemsOf(syntax, table) ?? []).flatMap((item) => {
		const pair = syntax.as("pair", syntax.unwrap(item));
		return pair ? [rowOf([pair.key, pair.value]), rowOf(itemsOf(syntax, pair.value))] : rowOf(itemsOf(syntax, item));
	});
	const given = named(TAKES_A_ROW).map((call) => rowOf(syntax.argumentsOf(call)));
	const separated = named(/^CsvSource$/).flatMap(({ node }) => syntax.find("string", node)).map(({ node }) => {
		return {
			cells: (literalOf(syntax, node)?.split(",") ?? []).map((cell) => [cell.trim().replace(/^'(.*)'$/s, "$1")]),
			line: node.line
		};
	});
	return [
		...listed,
		...given.filter(({ cells }) => !cells.includes(void 0)),
		...separated
	];
}
// src/source/shortcuts/word-index.ts
const HASHES = 2 ** 20;
const BACKSLASH = 92;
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
	if (/^-?\d+(\.\d+)?(e.\d+)?$/.test(literal)) return hashesOfName(/^-?([1-9]\d*)/.exec(literal)?.[1] ?? "");
	const hashes = [];
	forEachWord(literal, (hash, start) => hashes.push(start === 0 && !/^\d/.test(literal) ? quoted(hash) : hash));
	return hashes;
}
var WordIndex = class {
	lists = new Array(HASHES);
	sets = require_checkpoint.memory();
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
				if (IS_DIGIT[text.charCodeAt(start)] && end > start + 1 && /\D/.test(text.slice(start, end))) forEachWord(numberValue(text.slice(start, end)), add);
			});
		}
	}
	filesWith(hashes) {
		const [rarest = []] = hashes.map((hash) => this.lists[hash] ?? []).sort((a, b) => a.length - b.length);
		return rarest.filter((file) => this.has(file, hashes));
	}
	has(file, hashes) {
		return hashes.every((hash) => this.sets(String(hash), () => new Set(this.lists[hash])).has(file));
	}
};
// src/source/shortcuts/suite.ts
var Suite = class {
	#codebase;
	#cases = new Map();
	#changed;
	#index;
	#firstCases;
	constructor(codebase, changed) {
		this.#changed = changed;
		this.#codebase = codebase;
	}
	find(query) {
		const { expected, names } = query;
		const key = expected && keyOf(expected);
		return this.#filesFor(query).flatMap((file) => this.#casesIn(file)).filter((each) => (key === void 0 || keyOf(each.expected) === key) && (names?.some(each.tests) ?? true));
	}
	calls(name) {
		return this.find({ names: [name] }).some(({ calls }) => calls);
	}
	isNewWord(value, cases) {
		if (!isOneWord(value)) return false;
		const literalsOf = ({ inputs, expected }) => JSON.stringify([inputs, expected]);
		this.#firstCases ??= new Set(this.#changed.first().flatMap(({ syntax }) => casesIn(syntax).map(literalsOf)));
		const isChanged = ({ place }) => this.#changed.last.some(({ path }) => path === place.path);
		return cases.every((each) => isChanged(each) && !this.#firstCases?.has(literalsOf(each)));
	}
	mayHave(query) {
		return this.#filesFor(query).length > 0;
	}
	#filesFor({ literals = [], expected = [], parts = [], names }) {
		this.#index ??= new WordIndex(this.#codebase.withTests().map((path) => ({
			path,
			text: this.#codebase.textOf(path)
		})));
		const index = this.#index;
		const hashes = [...[...literals, ...expected].flatMap(hashesOfLiteral), ...parts.flatMap(hashesOfName)];
		if (!names) return index.filesWith(hashes);
		const files = hashes.length > 0 ? index.filesWith(hashes) : names.flatMap((name) => index.filesWith(hashesOfName(name)));
		const named = files.length > 0 ? names.map(hashesOfName) : [];
		return [...new Set(files)].filter((file) => named.some((name) => index.has(file, name)));
	}
	#casesIn(file) {
		const { path, text } = file;
		const known = this.#cases.get(file);
		const syntax = known ? void 0 : this.#codebase.parser.readOnce(path, text);
		if (!syntax) return known ?? [];
		const scopes = this.#codebase.files.isTest(path) ? [syntax.root] : syntax.find("testOnly").map(({ node }) => node);
		const found = casesIn(syntax).filter(({ line }) => scopes.some((scope) => scope.line <= line && line <= scope.lastLine)).map((each) => placed(each, file, syntax.root.tree.textOfLine(each.line)));
		this.#cases.set(file, found);
		return found;
	}
};
function placed(found, { path, text }, line) {
	const tests = (name) => found.calls?.includes(name) ?? wordPattern(name).test(text);
	return {
		...found,
		place: {
			path,
			line: found.line,
			text: line
		},
		tests
	};
}
// src/source/read.ts
const COPIED = /(^|\/)(dist|vendor|third[_-]party)\//;
async function readWork({ source, tests, files }) {
	const parser = await require_parser.openParser();
	const written = source.filter((change) => !require_unread.whySkipped(change));
	const code = require_run.sidesOf(written, parser);
	const withTests = written.filter(({ path, before, after }) => require_checkpoint.mayHoldTests(path, () => `${before}\n${after}`));
	const tested = require_run.sidesOf([...tests, ...withTests], parser);
	const codebase = new Codebase(files, parser, [...code.last, ...tested.last]);
	const suite = new Suite(codebase, tested);
	const holdsTests = ({ path, syntax }) => files.isTest(path) || syntax.find("testOnly").length > 0;
	const [first, last] = [tested.first().filter(holdsTests), tested.last.filter(holdsTests)];
	const compared = compareTests(first, last, new Assertions(codebase));
	const stubs = stubsIn(code, codebase);
	const unread = require_unread.unreadIn(source, code);
	const hollow = [
		...[
			...stubs,
			...stillImportedIn(code, codebase),
			...hollowHandlersIn(code, suite)
		].map((each) => COPIED.test(each.place.path) ? {
			...each,
			isWeak: true
		} : each),
		...todosIn(code, stubs),
		...[...written, ...tests].flatMap(leftOutCodeIn),
		...compared.hollow,
		...unread.hollow,
		...(await Promise.all(source.map((change) => unlockedIn(change, files)))).flat()
	];
	const holding = (side) => new Set(side.flatMap(({ path, syntax }) => syntax.find("test").length > 0 ? path : []));
	const [had, has] = [holding(first), holding(last)];
	return {
		...compared,
		hollow,
		shortcuts: shortcutsIn(code, suite, codebase),
		testFiles: tests.flatMap(({ path, before, after }) => (!before || had.has(path)) && (!after || has.has(path)) && (before || after) ? path : []),
		skipped: unread.skipped
	};
}
exports.readWork = readWork;
