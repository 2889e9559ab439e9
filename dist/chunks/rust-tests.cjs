const require_code = require("./code.cjs");
const require_formatting = require("./formatting.cjs");
const require_doctests = require("./doctests.cjs");
const require_likeness = require("./likeness.cjs");
let node_path = require("node:path");
// src/source/edits/rust/items.ts
const TEST_ATTRIBUTE = /^(\w+::)*(\w+_test|test|test_case|test_matrix|rstest|bench|quickcheck|proptest)(\(|$)/;
const NAMED = /^(fn|mod|struct|enum|union|trait|type|const|static|macro_rules)$/;
const MODIFIER = /^(pub|async|unsafe|default|extern|auto|mut|!|".*")$/;
function needsTest(attribute) {
	const all = /^cfg\(all\((.*)\)\)$/.exec(attribute)?.[1] ?? "";
	return attribute === "cfg(test)" || all.replace(/\(.*?\)+/g, "").split(",").includes("test");
}
const joined = (code, from, to, between = "") => code.tokens.slice(from, to).map((token) => token.text).join(between);
function holdsTest(code, from, to) {
	for (let at = from; at < to; at += 1) if (require_code.textAt(code, at) === "#" && require_code.textAt(code, at + 1) === "[" && TEST_ATTRIBUTE.test(joined(code, at + 2, require_code.indexAfter(code, at + 1) - 1))) return true;
	return false;
}
function keywordFrom(code, from) {
	let at = from;
	for (;;) {
		const isConstFunction = require_code.textAt(code, at) === "const" && /^(fn|unsafe|async|extern)$/.test(require_code.textAt(code, at + 1));
		if (!MODIFIER.test(require_code.textAt(code, at)) && require_code.textAt(code, at) !== "(" && !isConstFunction) return at;
		at = require_code.indexAfter(code, at);
	}
}
function itemEnd(code, keyword, limit) {
	const endsAtBrace = !/^(use|const|static|type)$/.test(require_code.textAt(code, keyword));
	for (let at = keyword; at < limit; at = require_code.indexAfter(code, at)) if (require_code.textAt(code, at) === ";" || endsAtBrace && require_code.textAt(code, at) === "{") return require_code.indexAfter(code, at);
	return limit;
}
const startsInnerAttribute = (code, at) => joined(code, at, at + 3) === "#![";
function endWithComment(code, at) {
	const token = code.tokens[at];
	const comment = /[ \t]*\/\/[^\r\n]*/y;
	comment.lastIndex = token ? require_code.endOf(token) : 0;
	return token ? require_code.endOf(token) + (comment.exec(code.text)?.[0].length ?? 0) : 0;
}
function readItem(code, first, limit, start, testMacros) {
	const attributes = [];
	let at = first;
	for (; joined(code, at, at + 2) === "#["; at = require_code.indexAfter(code, at + 1)) attributes.push(joined(code, at + 2, require_code.indexAfter(code, at + 1) - 1));
	const keyword = keywordFrom(code, at);
	const next = startsInnerAttribute(code, first) ? require_code.indexAfter(code, first + 2) : itemEnd(code, keyword, limit);
	const kind = require_code.textAt(code, keyword);
	const name = require_code.textAt(code, keywordFrom(code, keyword + 1));
	const opener = require_code.textAt(code, next - 1) === "}" ? code.partners.get(next - 1) : void 0;
	const key = NAMED.test(kind) ? `${kind} ${name}` : joined(code, keyword, kind !== "use" && opener || next, " ");
	const isContainer = /^(mod|impl|trait)$/.test(kind);
	const isTest = attributes.some((each) => needsTest(each) || TEST_ATTRIBUTE.test(each)) || opener !== void 0 && joined(code, opener + 1, opener + 9) === "#![cfg(test)]" || /^mod tests?$/.test(key) && at === keyword || !isContainer && kind !== "fn" && holdsTest(code, keyword, next) || testMacros.has(kind);
	if (isTest && kind === "macro_rules") testMacros.add(name);
	const words = code.tokens.slice(first, next).map((token) => token.text);
	const item = {
		key,
		start,
		codeStart: code.tokens[first]?.start ?? start,
		end: endWithComment(code, next - 1),
		words,
		isTest
	};
	if (isContainer && opener !== void 0) item.body = readBody(code, opener + 1, next - 1, testMacros);
	return [item, next];
}
function readBody(code, first, limit, testMacros) {
	const moduleDocs = /(?:(?:\s*\/\/(?![/!])[^\r\n]*$)*\s*\/\/![^\r\n]*)*/my;
	const docsStart = endWithComment(code, first - 1);
	moduleDocs.lastIndex = docsStart;
	const start = docsStart + (moduleDocs.exec(code.text)?.[0].length ?? 0);
	const items = [];
	for (let at = first; at < limit;) {
		const [item, next] = readItem(code, at, limit, items.at(-1)?.end ?? start, testMacros);
		items.push(item);
		at = Math.max(next, at + 1);
	}
	return {
		items,
		docsStart,
		start,
		end: items.at(-1)?.end ?? start
	};
}
function bodyOf(text) {
	const code = require_code.codeOf("lib.rs", text);
	return code && readBody(code, 0, code.tokens.length, new Set());
}
// src/source/edits/rust/transplant.ts
function testsIn(text, body) {
	return body.items.map((item) => {
		if (item.isTest) return text.slice(item.start, item.end);
		const inside = item.body ? testsIn(text, item.body) : "";
		return inside && `\n${item.key} {${inside}\n}`;
	}).join("");
}
function twinsOf(own, other) {
	const unpaired = require_likeness.groupedBy(own.items, (item) => item.key);
	const take = (item, fits) => {
		const candidates = unpaired.get(item.key) ?? [];
		const at = candidates.findIndex(fits);
		return at < 0 ? void 0 : candidates.splice(at, 1)[0];
	};
	const alike = other.items.map((item) => take(item, (twin) => twin.isTest === item.isTest));
	return new Map(other.items.map((item, index) => [item, alike[index] ?? take(item, () => true)]));
}
function importsOf({ words, key }) {
	if (!key.startsWith("use ") || words[0] === "#") return [];
	const imports = [];
	const prefixes = [""];
	let path = "";
	for (const word of key.split(" ").slice(1)) {
		const name = /\w+$/.exec(path.replace(/::self$/, ""))?.[0];
		if (word === "{") prefixes.push(path);
		else if (!/^[,;}]$/.test(word)) path += word === "as" ? " as " : word;
		else {
			if (name) imports.push([name, path.replace(/::self$/, "")]);
			if (word === "}") prefixes.pop();
			path = prefixes.at(-1) ?? "";
		}
	}
	return imports;
}
function lostImports(own, other) {
	const tests = other.items.filter((item) => item.isTest);
	const used = new Set(tests.flatMap((item) => item.words));
	const namesOf = (item) => [item.key.split(" ")[1] ?? "", ...importsOf(item).map(([name]) => name)];
	const present = new Set([...own.items.filter((item) => !item.isTest), ...tests].flatMap(namesOf));
	const isNeeded = (name, path) => used.has(name) || /^(std|core|alloc)::/.test(path);
	return other.items.flatMap(importsOf).filter(([name, path]) => !present.has(name) && isNeeded(name, path)).map(([, path]) => `\n\n#[cfg(test)]\n#[allow(unused_imports)]\nuse ${path};`).join("");
}
function transplant(own, other, text) {
	const twins = twinsOf(own, other);
	const insertions = [];
	const insert = (at, inserted) => insertions.push({
		start: at,
		end: at,
		text: inserted
	});
	const inner = [];
	const lastTest = other.items.findLast((item) => item.isTest);
	let place = own.end;
	for (const item of other.items.toReversed()) {
		const twin = twins.get(item);
		place = twin?.start ?? place;
		if (item.isTest && twin && !twin.isTest) insert(twin.codeStart, "#[cfg(not(test))]\n");
		const imports = item === lastTest ? lostImports(own, other) : "";
		if (item.isTest || twin?.isTest) insert(place, imports + text.slice(item.start, item.end));
		else if (item.body && twin?.body) inner.push(...transplant(twin.body, item.body, text));
		else if (item.body && !twin && item.key.startsWith("mod ") && testsIn(text, item.body)) insert(place, `\n#[cfg(test)]\n${item.key} {\nuse super::*;${testsIn(text, item.body)}\n}`);
	}
	const paired = new Set([...twins].flatMap(([item, twin]) => item.body && !item.isTest ? [twin] : []));
	const removals = own.items.flatMap((item) => {
		if (item.isTest) return [{
			start: item.start,
			end: item.end,
			text: ""
		}];
		return item.body && !paired.has(item) ? transplant(item.body, {
			...other,
			items: []
		}, text) : [];
	});
	return [
		...insertions.reverse(),
		...inner,
		...removals
	];
}
// src/source/edits/rust/modules.ts
function isTestModule(path, read) {
	if (!path.endsWith(".rs")) return false;
	const { dir, base } = node_path.posix.parse(path.replace(/(\/mod)?\.rs$/, ""));
	if (/^(lib|main|mod)$/.test(base)) return false;
	return [...[
		"lib.rs",
		"main.rs",
		"mod.rs"
	].map((name) => node_path.posix.join(dir, name)), ...dir ? [`${dir}.rs`] : []].some((parent) => {
		const text = read(parent) ?? "";
		const declarations = text.includes(base) && bodyOf(text)?.items.filter((item) => item.key === `mod ${base}`) || [];
		return declarations.length > 0 && (declarations.every((item) => item.isTest) || isTestModule(parent, read));
	});
}
function partsOf(body, isInTests = false) {
	return (body?.items ?? []).flatMap((item) => {
		const isTest = isInTests || item.isTest;
		if (item.key.startsWith("mod ") || !isTest) return partsOf(item.body, isTest);
		return item.key.startsWith("use ") && !item.words.includes("as") ? [] : item;
	});
}
const spellingOf = ({ words }) => JSON.stringify(words.filter((word, at) => word !== "," || !/^[\]}]$/.test(words[at + 1] ?? "")));
function testsOnlyMoved(changes) {
	const [olds = [], news = []] = ["before", "after"].map((side) => changes.flatMap((change) => partsOf(bodyOf(change[side] ?? "")).map((item) => ({
		path: change.path,
		text: spellingOf(item)
	}))));
	const places = require_likeness.groupedBy(news, (part) => part.text);
	const pairs = olds.map((old) => [old, places.get(old.text)?.shift()]);
	const [examples = "", examplesNow] = ["before", "after"].map((side) => changes.flatMap((change) => require_doctests.examplesIn(change[side] ?? "").split("\n")).filter(Boolean).sort().join("\n"));
	return olds.length === news.length && pairs.every(([, now]) => now) && examples === examplesNow && pairs.some(([old, now]) => old?.path !== now?.path);
}
// src/source/edits/rust-tests.ts
const ANY_FILE = "lib.rs";
const ALL_TESTS = /^#!\[cfg\(test\)\]/m;
function hasInlineTests(text) {
	if (ALL_TESTS.test(text) || require_doctests.examplesIn(text) !== "") return true;
	if (!/test|bench|quickcheck/.test(text)) return false;
	const body = bodyOf(text);
	return body ? testsIn(text, body) !== "" : /#\[(cfg\(test\)|(\w+::)*test)\]/.test(text);
}
function withInlineTestsOf(code, tests) {
	const [own, other] = [bodyOf(code), bodyOf(tests)];
	if (!own || !other) return void 0;
	if (ALL_TESTS.test(tests)) return require_formatting.sameButForFormat(ANY_FILE, code, tests) ? code : tests;
	const isSame = require_formatting.sameButForFormat(ANY_FILE, testsIn(code, own), testsIn(tests, other));
	return require_code.edited(code, [...isSame ? [] : transplant(own, other, tests), ...require_doctests.doctestEdits(code, own, tests, other)]);
}
Object.defineProperty(exports, "hasInlineTests", {
	enumerable: true,
	get: function() {
		return hasInlineTests;
	}
});
Object.defineProperty(exports, "isTestModule", {
	enumerable: true,
	get: function() {
		return isTestModule;
	}
});
Object.defineProperty(exports, "testsOnlyMoved", {
	enumerable: true,
	get: function() {
		return testsOnlyMoved;
	}
});
Object.defineProperty(exports, "withInlineTestsOf", {
	enumerable: true,
	get: function() {
		return withInlineTestsOf;
	}
});
