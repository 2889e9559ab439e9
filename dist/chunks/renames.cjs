Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_checkpoint = require("./checkpoint.cjs");
const require_margin = require("./margin.cjs");
const require_copied_code = require("./copied-code.cjs");
// src/source/edits/declarations.ts
const DECLARING_PARENT = /parameter|enum|declarat|_spec$|_item$|_signature$|^class$|^module$/;
const FIELD_THAT_USES_NAME = /^(type|value|default_value|result|return_type|superclass|default)$/;
const OWN_OBJECT = /^(self|cls|this|\$this|(module\.)?exports)$/;
function declaredIn(syntax) {
	const definitions = [...syntax.find("definition"), ...syntax.find("type")];
	const identifiers = syntax.find("identifier").map(({ node }) => node);
	const targets = syntax.find("assignment").map(({ target }) => target);
	return [...[
		...definitions.map(({ name }) => name),
		...identifiers.filter((node) => isDeclaration(syntax, node)),
		...targets.filter((target) => syntax.is("identifier", target))
	].filter((node) => !isLocal(syntax, node)), ...ownMembersAmong(syntax, targets)].map((node) => ({
		owner: ownerOf(syntax, node) ?? "",
		name: node.text
	}));
}
function isDeclaration(syntax, identifier) {
	if (!DECLARING_PARENT.test(identifier.parent?.type ?? "")) return false;
	if (FIELD_THAT_USES_NAME.test(identifier.field ?? "")) return false;
	return !syntax.around("import", identifier);
}
function isLocal(syntax, node) {
	return [syntax.around("definition", node), syntax.around("lambda", node)].some((outer) => outer?.body?.contains(node));
}
function ownMembersAmong(syntax, targets) {
	return targets.map((target) => syntax.as("member", target)).filter((member) => member !== void 0).filter((member) => OWN_OBJECT.test(member.object.text)).map((member) => member.name);
}
function ownerOf(syntax, name) {
	const definition = syntax.around("definition", name);
	if (definition?.parameters?.contains(name)) return definition.name.text;
	const type = syntax.around("type", name);
	if (type?.name === name) return syntax.around("type", type.node)?.name.text;
	return type?.name.text;
}
// src/source/edits/stale-imports.ts
const IMPORT_KEYWORD = /^(from|require|as)$/;
function wordsOf(node) {
	return node.text.match(/[\w$-]+/g) ?? [];
}
function importsIn(syntax) {
	return syntax.find("import").map(({ node }) => {
		if (!syntax.is("call", node)) return node;
		const declaration = syntax.around("assignment", node)?.node.parent;
		return declaration?.named.length === 1 ? declaration : node;
	});
}
function importsOnlyIn(syntax, other) {
	const otherShapes = new Set(importsIn(other).map((node) => require_copied_code.shapeOf(other, node)));
	return importsIn(syntax).filter((node) => !otherShapes.has(require_copied_code.shapeOf(syntax, node)));
}
function withCurrentImports(original, current, movedNames) {
	const stale = importsOnlyIn(original, current).filter((node) => importsMovedName(node, movedNames));
	const [firstStale] = stale;
	if (!firstStale) return original.text;
	const staleWords = new Set(stale.flatMap(wordsOf));
	const replacements = importsOnlyIn(current, original).filter((node) => isReplacement(current, node, staleWords));
	if (replacements.length === 0) return original.text;
	const indent = require_copied_code.indentAt(original, firstStale.start);
	const text = replacements.map((node) => node.text).join(`\n${indent}`);
	const splices = stale.map(({ start, end }) => ({
		start,
		end,
		text: start === firstStale.start ? text : ""
	}));
	return require_margin.spliced(original.text, splices);
}
function importsMovedName(statement, movedNames) {
	const words = wordsOf(statement);
	return words.some((file) => {
		const names = movedNames.get(file);
		return names !== void 0 && words.some((word) => names.has(word));
	});
}
function isReplacement(syntax, statement, staleWords) {
	const importedNames = syntax.find("importedName", statement);
	if (importedNames.some((imported) => givesOldNameToOtherCode(imported, staleWords))) return false;
	let boundNames = importedNames.map(({ name, alias }) => (alias ?? name).text);
	if (boundNames.length === 0) boundNames = wordsOf(statement).slice(1);
	return boundNames.some((name) => staleWords.has(name) && !IMPORT_KEYWORD.test(name));
}
function givesOldNameToOtherCode({ name, alias }, staleWords) {
	if (!alias) return false;
	if (!/^\w+$/.test(name.text)) return false;
	return staleWords.has(alias.text) && !staleWords.has(name.text);
}
// src/source/edits/words.ts
const CALL_THAT_NAMES_CODE = /patch|mock|spyOn|stub|[gs]etattr|require|import|^object$|receive/i;
function isPlainString(syntax, node) {
	return syntax.is("string", node) && syntax.find("interpolation", node).length === 0;
}
function namesCode(syntax, string) {
	if (syntax.around("import", string)) return true;
	return CALL_THAT_NAMES_CODE.test(syntax.around("call", string)?.name.text ?? "");
}
function wordsIn(syntax) {
	const words = [];
	const hasDoctests = require_margin.doctestsIn(syntax.text, syntax.language.edits.doctests).length > 0;
	function add(node, text, start) {
		words.push({
			node,
			text,
			start,
			end: start + text.length,
			at: words.length
		});
	}
	function addEachWord(node) {
		for (const word of node.text.matchAll(/[\w$-]+/g)) add(node, word[0], node.start + word.index);
	}
	function addString(node) {
		if (namesCode(syntax, node)) addEachWord(node);
		else add(node, "\"\"", node.start);
	}
	function visit(node) {
		if (hasDoctests && syntax.is("comment", node)) {
			addEachWord(node);
			return;
		}
		if (node.isComment || /^[,;]$/.test(node.type)) return;
		if (isPlainString(syntax, node)) addString(node);
		else if (node.children.length === 0 || syntax.is("identifier", node)) add(node, node.text, node.start);
		else node.children.forEach(visit);
	}
	visit(syntax.root);
	return words;
}
// src/source/edits/renames.ts
const OF_THE_RUNNER = /^(assert|expect|refute|should|skip|test|Test|to[A-Z]\w*(Equal|Be|Throw)|to(Be|Equal|Throw))/;
const CHAIN = /[\w@-]+(?:(?:[./\\]|::)[\w-]+)+/g;
const MAX_START_IN_CHAIN = 8;
const MAX_END_IN_CHAIN = 16;
const PATH = "/";
var Renames = class {
	moves;
	#parser;
	#spellings;
	#had = new Map();
	#lost = new Map();
	#gained = new Map();
	#left = new Map();
	constructor(source, parser) {
		this.#parser = parser;
		this.moves = require_margin.movesAmong(source);
		this.#spellings = require_margin.spellingsOf(this.moves);
		const has = new Map();
		for (const change of source) this.#noteDeclarations(change, has);
		noteDifference(this.#lost, this.#had, has);
		noteDifference(this.#gained, has, this.#had);
		for (const [from, to] of this.moves) {
			const difference = require_margin.differenceOf(require_margin.partsOf(from), require_margin.partsOf(to));
			for (const part of difference.from) note(this.#lost, part, PATH);
			for (const part of difference.to) note(this.#gained, part, PATH);
		}
	}
	#declaredIn(path, text) {
		if (text === void 0) return [];
		const syntax = this.#parser.read(path, text);
		return syntax ? declaredIn(syntax) : [];
	}
	#noteDeclarations({ path, before, after }, has) {
		const declaredBefore = this.#declaredIn(path, before);
		const declaredAfter = this.#declaredIn(path, after);
		for (const { owner, name } of declaredBefore) note(this.#had, name, owner);
		for (const { owner, name } of declaredAfter) note(has, name, owner);
		const kept = new Set(declaredAfter.map(({ name }) => name));
		const removed = declaredBefore.map(({ name }) => name).filter((name) => !kept.has(name));
		for (const folderOrStem of require_margin.partsOf(path).slice(-2)) {
			if (after === void 0) note(this.#left, folderOrStem, folderOrStem);
			for (const name of removed) note(this.#left, folderOrStem, name);
		}
	}
	apply(path, original, current) {
		const text = this.#withPaths(original, current);
		const [first, last] = [text, current].map((each) => this.#parser.read(path, each));
		if (!first || !last) return text;
		const renamed = require_margin.spliced(text, this.#renamesIn(first, last));
		const followed = this.#parser.read(path, renamed);
		return followed ? withCurrentImports(followed, last, this.#left) : renamed;
	}
	#withPaths(original, current) {
		if (this.#spellings.size === 0) return original;
		return original.replace(CHAIN, (chain) => this.#movedChain(chain, current));
	}
	#movedChain(chain, current) {
		const separator = /\/|\\|::/.exec(chain)?.[0] ?? ".";
		const withoutExtension = separator === "." ? chain : chain.replace(/\.\w+$/, "");
		for (const parts of runsOf(withoutExtension.split(separator))) {
			const newPath = this.#spellings.get(parts.join("/"))?.replaceAll("/", separator);
			if (!newPath) continue;
			if (!current.includes(newPath)) continue;
			const moved = chain.replace(parts.join(separator), () => newPath);
			if (!(current.includes(chain) && !moved.includes(chain))) return moved;
		}
		return chain;
	}
	#renamesIn(first, last) {
		const oldWords = wordsIn(first);
		const newWords = wordsIn(last);
		const oldTexts = new Set(oldWords.map(({ text }) => text));
		const newTexts = new Set(newWords.map(({ text }) => text));
		const declaredInTest = new Set(declaredIn(first).map(({ name }) => name));
		const renamed = this.#pairWords(first, oldWords, last, newWords).filter(([old, now]) => !declaredInTest.has(now.text) && this.#isRename(old, now.text, first));
		const rankOf = ([word]) => first.around("import", word.node) ? 1 : 0;
		renamed.sort((one, other) => rankOf(one) - rankOf(other));
		const newNames = new Map();
		const takenNames = new Set();
		for (const [{ text: from }, { text: to }] of renamed) {
			if (newNames.has(from) || takenNames.has(to)) continue;
			if (oldTexts.has(to) && !newTexts.has(from) && this.#had.has(to)) continue;
			newNames.set(from, to);
			takenNames.add(to);
		}
		const changedWords = new Set(renamed.map(([old]) => old));
		const splices = [];
		for (const word of oldWords) {
			const text = newNames.get(word.text);
			if (!text) continue;
			if (changedWords.has(word) || !newTexts.has(word.text)) splices.push({
				...word,
				text
			});
		}
		return splices;
	}
	#pairWords(first, oldWords, last, newWords) {
		const mayBeRenamed = ({ text }) => this.#lost.has(text) || this.#gained.has(text);
		function neighboursOf(word, reach) {
			const isOld = oldWords[word.at] === word;
			const words = isOld ? oldWords : newWords;
			const syntax = isOld ? first : last;
			const texts = words.slice(Math.max(0, word.at - reach), word.at + reach + 1).map((each) => mayBeRenamed(each) ? "" : each.text);
			return `${syntax.around("import", word.node) !== void 0} ${texts.join(" ")}`;
		}
		return require_checkpoint.pairUp(oldWords.filter(mayBeRenamed), newWords.filter(mayBeRenamed), [(word) => neighboursOf(word, 4), (word) => neighboursOf(word, 1)]).pairs;
	}
	#isRename({ text: from, node }, to, syntax) {
		if (from === to) return false;
		if (OF_THE_RUNNER.test(from) || OF_THE_RUNNER.test(to)) return false;
		const call = syntax.around("call", node);
		if (call?.name === node && syntax.is("assertion", call.node)) return false;
		if ([...this.#had.get(from) ?? []].some((owner) => this.#had.get(to)?.has(owner))) return false;
		let oldOwners = [...this.#lost.get(from) ?? []];
		const object = syntax.as("member", node.parent)?.object;
		if (object && object !== node && /^[A-Z]\w*$/.test(object.text) && /^[A-Z]/.test(from)) oldOwners = oldOwners.filter((owner) => owner === object.text || owner === PATH);
		const newOwners = [...this.#gained.get(to) ?? []];
		if (oldOwners.some((owner) => newOwners.includes(owner))) return true;
		return oldOwners.some((owner) => this.#lost.has(owner)) && newOwners.some((owner) => this.#gained.has(owner));
	}
};
function* runsOf(parts) {
	for (let start = 0; start < Math.min(parts.length, MAX_START_IN_CHAIN); start++) for (let end = Math.min(parts.length, MAX_END_IN_CHAIN); end > start + 1; end--) yield parts.slice(start, end);
}
function note(owners, name, owner) {
	owners.set(name, (owners.get(name) ?? new Set()).add(owner));
}
function noteDifference(result, one, other) {
	for (const [name, owners] of one) for (const owner of owners) if (!other.get(name)?.has(owner)) note(result, name, owner);
}
exports.Renames = Renames;
