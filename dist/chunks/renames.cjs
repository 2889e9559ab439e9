const require_swap = require("./swap.cjs");
const require_code = require("./code.cjs");
let node_path = require("node:path");
const require_imports = require("./imports.cjs");
const require_likeness = require("./likeness.cjs");
let node_module = require("node:module");
const require_doctests = require("./doctests.cjs");
const require_run = require("./run.cjs");
// src/source/edits/renames/split-import.ts
function listedIn(code, { first, end, moduleFirst, moduleEnd }) {
	const opener = first + (require_code.textAt(code, first + 1) === "type" ? 2 : 1);
	const isPython = require_code.textAt(code, first) === "from";
	if (!isPython && require_code.textAt(code, opener) !== "{") return [];
	return (isPython ? code.tokens.slice(moduleEnd + 1, end) : code.tokens.slice(opener + 1, moduleFirst - 2)).map((token) => token.text).filter((word) => !/^[()\\;]$/.test(word)).join(" ").split(",").map((name) => name.trim()).filter(Boolean);
}
function splitImport(code, each, module, destinationOf) {
	const listed = listedIn(code, each);
	const names = listed.map((written) => destinationOf(written.replace(/^type /, "").split(" ")[0] ?? "", written));
	const [first, last] = [code.tokens[each.first], code.tokens[each.end - 1]];
	if (names.every((name, index) => name.module === module && name.written === listed[index]) || !first || !last) return void 0;
	const keyword = require_code.textAt(code, each.first + 1) === "type" ? "import type" : "import";
	const quote = require_code.textAt(code, each.moduleFirst).charAt(0);
	const lines = [...require_likeness.groupedBy(names, (name) => name.module)].map(([from, group]) => {
		const list = group.map((name) => name.written).join(", ");
		if (code.language !== "python") return `${keyword} { ${list} } from ${quote}${from}${quote}${last.text === ";" ? ";" : ""}`;
		return from ? `from ${from} import ${list}` : `import ${list}`;
	});
	return {
		start: first.start,
		end: require_code.endOf(last),
		text: lines.join(`\n${require_code.indentAt(code, each.first)}`)
	};
}
// src/source/edits/renames/dotted-modules.ts
const dotted = (path) => path.replace(/(\/__init__|\/mod)?\.\w+$/, "").replaceAll("/", ".");
function namesOf(path, folder) {
	const starts = ["", ...[...path.matchAll(/\//g)].map((slash) => path.slice(0, slash.index + 1))].filter((root) => `${folder}/`.startsWith(root) || /(^|\/)(src|lib|python|java|kotlin)\/$/.test(root));
	return new Map(starts.map((root) => [root, dotted(path.slice(root.length))]));
}
function renamedModules(files, folder) {
	return files.flatMap(({ from, to }) => {
		const now = namesOf(to, folder);
		return [...namesOf(from, folder)].flatMap(([root, old]) => {
			const name = [...now.values()].includes(old) ? old : now.get(root) ?? [...now.values()].at(-1);
			return name === void 0 ? [] : [[old, name]];
		});
	}).sort(([one], [other]) => other.length - one.length);
}
function respelled$1(name, modules) {
	const [old, now] = modules.find(([old]) => `${name}.`.startsWith(`${old}.`)) ?? ["", ""];
	return now + name.slice(old.length);
}
function absolute(module, folder) {
	const dots = /^\.*/.exec(module)?.[0].length ?? 0;
	return dots === 0 ? module : dotted(`${node_path.posix.join(folder, "../".repeat(dots - 1), module.slice(dots))}.py`).replace(/\.$/, "");
}
function dottedEdits(path, code, { files, moves }) {
	const folder = node_path.posix.dirname(path);
	const modules = renamedModules(files, folder);
	const bound = [];
	const edits = [];
	const fromImport = (each) => {
		const old = absolute(each.module, folder);
		const keep = (now) => now === old ? each.module : now;
		const module = keep(respelled$1(old, modules));
		const split = splitImport(code, each, module, (name, written) => {
			const inner = modules.find(([from]) => from === `${old}.${name}`)?.[1].split(".");
			const moved = renamedModules(moves.filter((move) => move.name === name), folder).find(([from]) => from === old);
			if (!inner) return {
				module: moved?.[1] ?? module,
				written
			};
			const last = inner.pop() ?? name;
			if (written === name) bound.push([name, last]);
			return {
				module: keep(inner.join(".")),
				written: last + written.slice(name.length)
			};
		});
		const [first, last] = [code.tokens[each.moduleFirst], code.tokens[each.moduleEnd - 1]];
		if (first && last) edits.push(split ?? {
			start: first.start,
			end: require_code.endOf(last),
			text: module
		});
	};
	const inImport = new Set();
	for (const each of require_imports.importsIn(code)) if (require_code.textAt(code, each.first) === "from") fromImport(each);
	else for (let at = each.first; at < each.end; at += 1) inImport.add(at);
	for (const [at, token] of code.tokens.entries()) {
		const isPatched = /^(patch|setattr|delattr|import_module|importorskip)$/.test(require_code.textAt(code, at - 2));
		if (token.kind === "string" && isPatched && /^[\w.]+$/.test(token.value)) edits.push({
			start: token.start,
			end: require_code.endOf(token),
			text: token.text.replace(token.value, respelled$1(token.value, modules))
		});
		if (token.kind !== "word" || /^(\.|as)$/.test(require_code.textAt(code, at - 1))) continue;
		let last = at;
		while (require_code.textAt(code, last + 1) === "." && code.tokens[last + 2]?.kind === "word") last += 2;
		const name = code.tokens.slice(at, last + 1).map((each) => each.text).join("");
		const now = require_code.textAt(code, last + 1) === "=" && last === at ? name : respelled$1(name, inImport.has(at) ? modules : bound);
		if (now === name) continue;
		if (inImport.has(at) && require_code.textAt(code, last + 1) !== "as") bound.unshift([name, now]);
		edits.push({
			start: token.start,
			end: require_code.endOf(code.tokens[last] ?? token),
			text: now
		});
	}
	return edits;
}
// src/source/edits/renames/specifiers.ts
const LOADS = /^(from|import|require(_relative|_once|Actual)?|include(_once)?|(do|un|doUn)?[mM]ock|unstable_mockModule|importActual|importMock)$/;
const EXTENSION = /\.([cm]?[jt]sx?|rb|php)$/;
const stemOf = (path) => path.replace(EXTENSION, "");
function respelled(specifier, folder, isRelative, from, to) {
	const extension = EXTENSION.exec(specifier)?.[0] ?? "";
	const [alias = ""] = /^([@~#$]\w*\/|#)/.exec(specifier) ?? [];
	const written = stemOf(isRelative ? node_path.posix.join(folder, specifier) : specifier.slice(alias.length)).replace(/\/$/, "");
	const [old, now] = [from, to].map((path) => /\/index$/.test(written) || extension ? stemOf(path) : stemOf(path).replace(/(^|\/)index$/, "") || ".");
	if (old === void 0 || now === void 0 || !`/${old}`.endsWith(`/${written}`)) return void 0;
	const root = old.slice(0, -written.length);
	const mayHaveRoot = !isRelative && (alias !== "" || written.includes("/") || from.endsWith(".rb"));
	if (root !== "" && !mayHaveRoot || !now.startsWith(root)) return void 0;
	const ending = extension === node_path.posix.extname(from) && !/\.ts/.test(node_path.posix.extname(to)) ? node_path.posix.extname(to) : extension;
	if (!isRelative) return alias + now.slice(root.length) + ending;
	const relative = node_path.posix.relative(`/${folder}`, `/${now}`) + ending;
	return relative.startsWith(".") || !specifier.startsWith(".") ? relative : `./${relative}`;
}
function respelledFolder(specifier, from, to) {
	const old = node_path.posix.dirname(from);
	return specifier.endsWith(`/${old}`) ? node_path.posix.join(specifier.slice(0, -old.length), node_path.posix.dirname(to)) : void 0;
}
function specifierEdits(path, code, { files, moves }) {
	const folder = node_path.posix.dirname(path);
	const spell = (specifier, candidates, loader = "") => {
		const isRelative = specifier.startsWith(".") || loader === "require_relative";
		for (const { from, to } of candidates) {
			const now = code.language === "go" ? respelledFolder(specifier, from, to) : respelled(specifier, folder, isRelative, from, to);
			if (now !== void 0) return now;
		}
	};
	const imports = require_imports.importsIn(code);
	const edits = imports.flatMap((each) => {
		const module = spell(each.module, files) ?? each.module;
		const destination = (name, written) => ({
			module: spell(each.module, moves.filter((move) => move.name === name)) ?? module,
			written
		});
		return splitImport(code, each, module, destination) ?? [];
	});
	const imported = new Set(imports.map((each) => each.moduleFirst));
	for (const [at, token] of code.tokens.entries()) {
		const loader = require_code.textAt(code, at - (require_code.textAt(code, at - 1) === "(" ? 2 : 1));
		const now = token.kind === "string" && (imported.has(at) || LOADS.test(loader)) && spell(token.value, files, loader);
		if (now) edits.push({
			start: token.start + 1,
			end: require_code.endOf(token) - 1,
			text: now
		});
	}
	return edits;
}
// src/source/edits/renames/modules.ts
function moduleEdits(path, code, renames) {
	if (renames.files.length + renames.moves.length === 0) return [];
	if (require_code.isScript(code.language) || code.language === "ruby" || code.language === "go" || code.language === "php") return specifierEdits(path, code, renames);
	return dottedEdits(path, code, renames);
}
// src/source/edits/renames/names.ts
const ACCESS = /^(\.|\?\.|::|->)$/;
const RUNNER = /^(assert|expect|pytest|unittest|mock|vi|jest|chai|sinon|test|it|describe|Assert\w*|assertThat)$/;
const RUNNER_IN = {
	go: /^(t|require)$/,
	javascript: /^t$/,
	typescript: /^t$/
};
const PATCHES = /^(patch|object|setattr|getattr|hasattr|delattr|spyOn|spy|stub|method|receive|import_module)$/;
function rootOf(code, from) {
	let at = from;
	while (ACCESS.test(require_code.textAt(code, at - 1))) {
		at -= 2;
		while (/^[)\]]$/.test(require_code.textAt(code, at))) at = (code.partners.get(at) ?? 0) - 1;
	}
	return at;
}
function isForeign(code, { module }, paths) {
	if (require_code.isScript(code.language)) return (0, node_module.isBuiltin)(module);
	if (code.language === "python") {
		const top = module.split(".")[0] ?? "";
		return top !== "" && !paths.some((path) => path.replace(/\.\w+$/, "").split("/").includes(top));
	}
	if (code.language === "go") return /^(net|os|io|fmt|errors|strings|bytes|math|time|sort|slices|reflect|testing)\b/.test(module);
	return /^(std|core|javax?|kotlinx?|System|org\.(junit|assertj|hamcrest))\b/.test(module);
}
const contextOf = (code, at) => ACCESS.test(require_code.textAt(code, at - 1)) ? `${require_code.textAt(code, at - 2)}.${require_code.textAt(code, at)}` : [
	at - 1,
	at,
	at + 1
].map((each) => require_code.textAt(code, each)).join(" ");
function meaning(code, same, renames) {
	const name = same[0]?.from ?? "";
	const paths = [...same.map((each) => each.path), ...[...renames.files, ...renames.moves].map((each) => each.to)];
	const foreign = new Set();
	const imported = new Set();
	for (const each of require_imports.importsIn(code)) {
		const words = code.tokens.slice(each.first, each.end).map((token) => token.value.split("/").at(-1) ?? "");
		for (const word of words) (isForeign(code, each, paths) ? foreign : imported).add(word);
	}
	const isNamespace = (at) => require_code.textAt(code, at - 1) === "as" || require_code.textAt(code, at + 2) === "require";
	const namespaces = new Set(code.tokens.filter((_, at) => isNamespace(at)).map((token) => token.text));
	const owners = same.map((each) => each.owner);
	const isTopLevel = owners.includes(void 0);
	const needsImport = code.language === "python" || require_code.isScript(code.language);
	const isBound = imported.has(name) || imported.has("*") || code.tokens.some((token) => /^(require|import)$/.test(token.text) && require_code.isScript(code.language));
	return (at) => {
		if (ACCESS.test(require_code.textAt(code, at - 1))) {
			const [root, qualifier] = [require_code.textAt(code, rootOf(code, at)), require_code.textAt(code, at - 2)];
			if (RUNNER.test(root) || RUNNER_IN[code.language]?.test(root) || foreign.has(root) && !imported.has(root)) return false;
			return !(/^[A-Z][a-z]/.test(qualifier) && qualifier !== "Self" && !namespaces.has(qualifier)) || owners.includes(qualifier) || isTopLevel && !needsImport;
		}
		if (foreign.has(name)) return false;
		if (!needsImport) return true;
		const isKey = /^[({,]$/.test(require_code.textAt(code, at - 1)) && require_code.textAt(code, at + 1) === (code.language === "python" ? "=" : ":");
		const inObject = require_code.textAt(code, code.parents[at] ?? -1) === "{" && /^[{,]$/.test(require_code.textAt(code, at - 1));
		if (isTopLevel) return isBound && !(isKey && code.language === "python");
		return isKey || require_code.textAt(code, at - 1) === "def" || inObject && require_code.isScript(code.language);
	};
}
function parameterEdits(code, { parameters }) {
	const newNames = new Map(parameters.map(({ callee, from, to }) => [`${callee} ${from}`, to]));
	const sign = code.language === "python" || code.language === "kotlin" ? "=" : ":";
	return code.tokens.flatMap((token, at) => {
		if (require_code.textAt(code, at + 1) !== sign || !/^[(,]$/.test(require_code.textAt(code, at - 1))) return [];
		const opener = code.parents[at] ?? -1;
		const callee = require_code.textAt(code, opener - (require_code.textAt(code, opener - 1) === "new" ? 3 : 1));
		const text = newNames.get(`${callee} ${token.text}`);
		return text && require_code.textAt(code, opener) === "(" ? [{
			start: token.start,
			end: require_code.endOf(token),
			text
		}] : [];
	});
}
function nameEdits(code, renames, current) {
	const placeOf = (at) => `${ACCESS.test(require_code.textAt(code, at - 1)) ? "." : ""}`;
	const used = new Set(code.tokens.map((token, at) => placeOf(at) + token.text));
	const kept = new Set(current?.tokens.map((_, at) => contextOf(current, at)));
	const byOldName = require_likeness.groupedBy(renames.names, (each) => each.from);
	const meanings = new Map();
	const edits = parameterEdits(code, renames);
	for (const [at, token] of code.tokens.entries()) {
		const same = byOldName.get(token.text);
		const to = same?.[0]?.to;
		if (token.kind === "word" && same && to && !used.has(placeOf(at) + to) && !kept.has(contextOf(code, at))) {
			const means = meanings.get(token.text) ?? meaning(code, same, renames);
			meanings.set(token.text, means);
			if (means(at)) edits.push({
				start: token.start,
				end: require_code.endOf(token),
				text: to
			});
		}
		if (token.kind === "string" && PATCHES.test(require_code.textAt(code, (code.parents[at] ?? 0) - 1)) && at - (code.parents[at] ?? 0) <= 1 + (token.value.includes(".") ? 0 : 6) && /^[\w.]+$/.test(token.value) && !kept.has(contextOf(code, at))) {
			const text = token.text.replace(/\w+/g, (word) => byOldName.get(word)?.[0]?.to ?? word);
			edits.push({
				start: token.start,
				end: require_code.endOf(token),
				text
			});
		}
	}
	return edits;
}
// src/source/edits/renames/definitions.ts
const TYPE = /^(class|struct|enum|trait|interface|type|record|object|union|mod|module|namespace)$/;
const FUNCTION = /^(def|function|func|fn|fun|macro_rules)$/;
const VALUE = /^(const|let|var|val|static|package)$/;
const STATEMENT = /^(import|from|use|using|if|elif|else|try|except|finally|for|while|with|return|where|extends|implements)$/;
function outlineOf(code) {
	const root = {
		first: 0,
		lineEnd: 0,
		end: 0,
		indent: -1,
		children: []
	};
	const open = [root];
	for (const [at, token] of code.tokens.entries()) {
		const indent = require_code.startsLine(code, at) ? require_code.indentAt(code, at).length : void 0;
		if (indent !== void 0 && !require_code.closes(token) && !/^(\{|end|where)$/.test(token.text)) {
			while (indent <= (open.at(-1)?.indent ?? -1)) open.pop();
			const block = {
				first: at,
				lineEnd: at,
				end: at,
				indent,
				children: []
			};
			open.at(-1)?.children.push(block);
			open.push(block);
		}
		for (const block of open) block.end = at + 1;
		const last = open.at(-1);
		if (last?.lineEnd === at && (indent === void 0 || last.first === at)) last.lineEnd = at + 1;
	}
	return root.children;
}
function headOf(code, { first, lineEnd }) {
	const head = [];
	let angles = 0;
	let at = first;
	for (; at < lineEnd; at = require_code.indexAfter(code, at)) {
		const [text, previous] = [require_code.textAt(code, at), require_code.textAt(code, at - 1)];
		angles += Number(text === "<" && code.language !== "ruby") - Number(text === ">");
		const isAside = /^(pub|func)$/.test(previous) || require_code.textAt(code, at - 2) === "@";
		if (angles > 0 || previous === "@" || text === "(" && isAside) continue;
		if (/^[(=:{;,<]$/.test(text)) break;
		if (code.tokens[at]?.kind === "word") head.push(at);
	}
	return {
		head,
		stop: at
	};
}
function parametersAt(code, opener) {
	if (require_code.textAt(code, opener) !== "(") return [];
	const isName = (at) => code.tokens[at]?.kind === "word" && /^[,)=:]$/.test(require_code.textAt(code, at + 1));
	const follows = (at) => code.language === "csharp" || /^([(,*]|val|var)$/.test(require_code.textAt(code, at - 1)) || require_code.textAt(code, at).startsWith("$");
	return require_code.directlyIn(code, opener).filter((at) => isName(at) && follows(at)).map((at) => require_code.textAt(code, at));
}
function nameOf(code, block, isMember) {
	const { head, stop } = headOf(code, block);
	const words = head.map((at) => require_code.textAt(code, at));
	const last = head.at(-1);
	if (last === void 0 || STATEMENT.test(words[0] ?? "")) return void 0;
	const keyword = (pattern) => words.findLastIndex((word, index) => pattern.test(word) && code.tokens[(head[index] ?? 0) + 1]?.kind === "word");
	const type = head[keyword(TYPE) + 1];
	if (keyword(TYPE) >= 0 && type !== void 0) return {
		at: type,
		kind: "type"
	};
	if (words.slice(0, -1).some((word) => FUNCTION.test(word))) return {
		at: code.language === "go" ? head[1] ?? last : last,
		kind: "function"
	};
	if (code.language === "go") {
		const at = VALUE.test(words[0] ?? "") ? head[1] : head[0];
		return at === void 0 || words.length === 1 && require_code.textAt(code, stop) === "(" && !isMember ? void 0 : {
			at,
			kind: "value"
		};
	}
	const assigns = /^[=:]$/.test(require_code.textAt(code, stop));
	const isDeclared = keyword(VALUE) >= 0 || isMember && code.language !== "python" && code.language !== "ruby";
	const isExport = words.length === 1 || words.includes("exports") || words.includes("prototype");
	if (!isDeclared && !(assigns && isExport)) return void 0;
	return {
		at: last,
		kind: require_code.textAt(code, stop) === "(" || code.tokens.slice(stop, block.lineEnd).some((token) => /^(=>|function)$/.test(token.text)) ? "function" : "value"
	};
}
function membersOf(code, block) {
	if (block.children.length > 0) return block.children;
	const closer = block.lineEnd - (/^[,;]$/.test(require_code.textAt(code, block.lineEnd - 1)) ? 2 : 1);
	const opener = code.partners.get(closer) ?? closer;
	if (opener >= closer || code.language === "python") return [];
	const ends = [...require_code.directlyIn(code, opener).filter((at) => /^[,;]$/.test(require_code.textAt(code, at))), closer];
	return ends.map((end, index) => ({
		first: (ends[index - 1] ?? opener) + 1,
		lineEnd: end,
		end,
		indent: 0,
		children: []
	}));
}
function definitionsIn(path, code) {
	const found = [];
	const add = (at, kind, owner, first, end) => {
		const name = code.tokens[at]?.value ?? "";
		const words = code.tokens.slice(first, end).map((token) => token.value).filter((word) => word !== name);
		found.push({
			path,
			name: name.replace(/^\$(?=\w)/, code.language === "php" ? "" : "$$"),
			kind,
			owner,
			parameters: parametersAt(code, at + 1),
			words
		});
	};
	const addFields = ({ first, end }, owner) => {
		for (let at = first; at < end; at += 1) if (/^(self|this)$/.test(require_code.textAt(code, at - 2)) && require_code.textAt(code, at - 1) === "." && /^[=:]$/.test(require_code.textAt(code, at + 1))) add(at, "value", owner, at - 2, at + 3);
	};
	const visit = (block, owner) => {
		const { head, stop } = headOf(code, block);
		const opening = require_code.textAt(code, head[0] ?? -1);
		const named = opening === "impl" ? void 0 : nameOf(code, block, owner !== void 0);
		const within = (inner) => {
			for (const member of membersOf(code, block)) visit(member, inner);
		};
		if (opening === "impl") within(require_code.textAt(code, head.at(-1) ?? -1));
		if (/^attr_/.test(opening)) {
			for (let at = block.first; at < block.lineEnd; at += 1) if (code.tokens[at]?.kind === "string") add(at, "value", owner, block.first, block.lineEnd);
		}
		if (!named) {
			if (/^(if|else|try|except|const|var|type|export)$/.test(opening)) for (const child of block.children) visit(child, code.language === "go" ? "" : owner);
			return;
		}
		const name = require_code.textAt(code, named.at);
		const receiver = opening === "func" && require_code.textAt(code, named.at - 1) === ")" ? require_code.textAt(code, named.at - 2) : void 0;
		add(named.at, named.kind, receiver ?? (owner || void 0), block.first, block.end);
		if (named.kind === "function" && owner) addFields(block, owner);
		const isNamespace = /^(mod|module|namespace)$/.test(require_code.textAt(code, named.at - 1)) || name === "exports";
		const isObject = require_code.textAt(code, stop) === "=" && require_code.textAt(code, stop + 1) === "{" && code.language !== "python";
		const isVariant = code.language === "rust" && owner !== void 0 && require_code.textAt(code, named.at + 1) === "{";
		if (named.kind === "type" || isObject || isVariant) within(isNamespace ? name === "exports" ? "" : void 0 : name);
	};
	for (const block of outlineOf(code)) visit(block, void 0);
	return found;
}
// src/source/edits/renames/find.ts
const RUNNER_WORDS = [
	/^([tT]est|Benchmark|Example|Fuzz|assert|refute|must|wont)($|[_A-Z\d])|^(should|to)(Be|Not|Have|Match|Throw|Contain|(Strict)?Equal)/,
	/^([fx]?(it|describe)|expect|should(_not)?|not|only|todo|x?fails?|raises|approx|Fatalf?|Errorf|FailNow)$/,
	/^((not)?(deep)?(strict)?equal|(set_?up|tear_?down)(_?(class|method|module))?|(before|after)(each|all))$/i,
	/^([sS]kip([iI]f|Test|Unless|Now|f)?|expectedFailure|__\w+__|constructor)$/
];
const CONSTRUCTOR = /^(__init__|initialize|__construct|constructor)$/;
const isRunnerWord = (name) => RUNNER_WORDS.some((words) => words.test(name));
const wordsIn = (text = "") => text.match(/[\p{L}\d_$]+/gu) ?? [];
const familyOf = (path) => (require_run.languageOf(path) ?? "").replace(/^(typescript|tsx)$/, "javascript");
function definitionsOf(path, text = "") {
	const code = require_code.codeOf(path, text);
	return code && definitionsIn(path, code);
}
function movedFiles(source) {
	const files = source.filter(({ before, after }) => before === void 0 || after === void 0).map(({ path, before, after }) => ({
		path,
		isGone: after === void 0,
		family: familyOf(path),
		parts: path.split("/"),
		words: [...new Set(wordsIn(before ?? after))]
	}));
	const pairsAmong = (some) => require_likeness.bestPairs(some.filter((file) => file.isGone), some.filter((file) => !file.isGone), (one, other) => one.family === other.family ? require_likeness.likeness(one.words, other.words) + require_likeness.likeness(one.parts, other.parts) / 10 : 0);
	const namesakes = [...require_likeness.groupedBy(files, (file) => file.parts.at(-1) ?? "").values()].flatMap(pairsAmong);
	const paired = new Set(namesakes.flat());
	return [...namesakes, ...pairsAmong(files.filter((file) => !paired.has(file)))].map(([one, other]) => ({
		from: one.path,
		to: other.path
	}));
}
function renamedPairs(olds, news, pathNow) {
	const oldByName = require_likeness.groupedBy(olds, (each) => each.name);
	const newNames = new Set(news.map((each) => each.name));
	const isNewThere = ({ name, owner }) => oldByName.get(name)?.every((old) => old.owner !== owner && (!owner || oldByName.has(owner))) ?? true;
	const gone = olds.filter((each) => !newNames.has(each.name) && !isRunnerWord(each.name));
	const added = news.filter((each) => isNewThere(each) && !isRunnerWord(each.name));
	const changed = new Set([...gone, ...added].map((each) => each.name));
	const masked = new Map([...gone, ...added].map((each) => [each, each.words.map((word) => changed.has(word) ? "" : word)]));
	const isKept = (name) => oldByName.has(name) && newNames.has(name);
	const scopeOf = ({ kind, owner, path }) => `${familyOf(path)} ${kind} ${owner === void 0 || isKept(owner) ? owner : ""}`;
	const addedByScope = require_likeness.groupedBy(added, scopeOf);
	const pairs = [...require_likeness.groupedBy(gone, scopeOf)].flatMap(([scope, some]) => require_likeness.bestPairs(some, addedByScope.get(scope) ?? [], (one, other) => {
		const alike = require_likeness.likeness(masked.get(one) ?? [], masked.get(other) ?? []);
		return pathNow(one.path) === other.path ? alike : alike - .25;
	}));
	const paired = new Set(pairs.flat());
	return pairs.filter(([old, now]) => !oldByName.has(now.name) || oldByName.get(old.name)?.every((each) => paired.has(each)));
}
function oneToOne(names) {
	const [byOld, byNew] = [require_likeness.groupedBy(names, (each) => each.from), require_likeness.groupedBy(names, (each) => each.to)];
	return names.filter(({ from, to }) => byOld.get(from)?.every((each) => each.to === to) && byNew.get(to)?.every((each) => each.from === from));
}
function withoutLookalikes(names, unchanged) {
	if (names.length === 0) return names;
	const wanted = new Set(names.flatMap(({ from, to }) => [from, to]));
	const defined = new Set();
	for (const { path, text } of unchanged()) {
		if (!require_run.languageOf(path) || !wordsIn(text).some((word) => wanted.has(word))) continue;
		for (const { name } of definitionsOf(path, text) ?? []) defined.add(name);
	}
	return names.filter(({ from, to }) => !defined.has(from) || !defined.has(to));
}
function renamedParameters(old, now) {
	const callee = CONSTRUCTOR.test(old.name) ? old.owner ?? "" : old.name;
	if (old.parameters.length > now.parameters.length || isRunnerWord(callee)) return [];
	return old.parameters.flatMap((from, index) => {
		const to = now.parameters[index] ?? from;
		return !now.parameters.includes(from) && !old.parameters.includes(to) ? [{
			from: from.replace("$", ""),
			to: to.replace("$", ""),
			callee
		}] : [];
	});
}
function renamesIn(source, unchanged = () => []) {
	const code = source.filter((change) => require_run.languageOf(change.path));
	const files = movedFiles(code);
	const movedTo = new Map(files.map(({ from, to }) => [from, to]));
	const pathNow = (path) => movedTo.get(path) ?? path;
	const versions = code.map(({ path, before, after }) => [definitionsOf(path, before), definitionsOf(path, after)]);
	const olds = versions.flatMap(([before, after]) => before ?? after ?? []);
	const news = versions.flatMap(([before, after]) => after ?? before ?? []);
	const firstText = new Map(code.map(({ path, before }) => [path, before]));
	const wasKey = ({ path, kind, owner }, name) => kind === "value" && !!owner && familyOf(path) === "javascript" && wordsIn(firstText.get(path)).includes(name);
	const names = withoutLookalikes(oneToOne(renamedPairs(olds, news, pathNow).filter(([old, now]) => !wasKey(old, now.name)).map(([old, now]) => ({
		from: old.name,
		to: now.name,
		owner: old.owner,
		path: old.path
	}))), unchanged);
	const newNames = new Map(names.map(({ from, to }) => [from, to]));
	const nameNow = (name = "") => newNames.get(name) ?? name;
	const had = new Set(olds.map(({ path, owner = "", name }) => `${path} ${owner} ${name}`));
	const byName = require_likeness.groupedBy(news, ({ owner = "", name }) => `${owner} ${name}`);
	const renames = {
		names,
		parameters: [],
		files,
		moves: []
	};
	for (const old of olds) {
		const key = `${nameNow(old.owner)} ${nameNow(old.name)}`;
		const twins = byName.get(key) ?? [];
		const stayed = twins.filter((twin) => twin.path === pathNow(old.path));
		const [now, another] = stayed.length > 0 ? stayed : twins.filter((twin) => !had.has(`${twin.path} ${key}`));
		if (!now || another || require_likeness.likeness(old.words, now.words) < .5) continue;
		renames.parameters.push(...renamedParameters(old, now));
		if (stayed.length === 0 && !old.owner) renames.moves.push({
			name: old.name,
			from: old.path,
			to: now.path
		});
	}
	return renames;
}
// src/source/edits/renames.ts
var renames_exports = require_swap.__exportAll({
	renamesIn: () => renamesIn,
	withRenames: () => withRenames
});
function withRenames(path, text, renames, current) {
	const { names, parameters, files, moves } = renames;
	const original = names.length + parameters.length + files.length + moves.length > 0 && require_code.codeOf(path, text);
	if (!original) return text;
	const moved = require_code.codeOf(path, require_code.edited(text, moduleEdits(path, original, renames))) ?? original;
	const named = require_code.edited(moved.text, nameEdits(moved, renames, current === void 0 ? void 0 : require_code.codeOf(path, current)));
	const doctests = path.endsWith(".rs") && require_code.codeOf(path, require_doctests.doctestCodeIn(named));
	return doctests ? require_code.edited(named, nameEdits(doctests, renames, require_code.codeOf(path, require_doctests.doctestCodeIn(current ?? "")))) : named;
}
Object.defineProperty(exports, "renamesIn", {
	enumerable: true,
	get: function() {
		return renamesIn;
	}
});
Object.defineProperty(exports, "renames_exports", {
	enumerable: true,
	get: function() {
		return renames_exports;
	}
});
Object.defineProperty(exports, "withRenames", {
	enumerable: true,
	get: function() {
		return withRenames;
	}
});
