Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_checkpoint = require("./checkpoint.cjs");
const require_fxp = require("./fxp.cjs");
// src/results/xml.ts
const MAX_DEPTH = 100;
const MAX_TEXT = 1e4;
const PROBLEMS = ["failure", "error"];
const MAX_CODE_POINT = 1114111;
const ENTITY = /&(lt|gt|amp|quot|apos|#\d{1,7}|#x[\da-fA-F]{1,6});/g;
const CONTENT_PIECE = /<!\[CDATA\[(.*?)(?:\]\]>|$)|<[^>]*>?|([^<]+)/gs;
const ENTITIES = {
	lt: "<",
	gt: ">",
	amp: "&",
	quot: "\"",
	apos: "'"
};
const parser = new require_fxp.XMLParser({
	preserveOrder: true,
	ignoreAttributes: false,
	attributeNamePrefix: "",
	ignorePiTags: true,
	ignoreDeclaration: true,
	parseTagValue: false,
	trimValues: false,
	jPath: false,
	stopNodes: [
		...PROBLEMS,
		"skipped",
		"system-out",
		"system-err"
	].map((tag) => `*.${tag}`),
	maxNestedTags: 101,
	processEntities: false
});
function parseXml(xml) {
	const [root, ...others] = elementsOf(nodesOf(xml), 1);
	if (!root || others.length > 0) throw new Error("the XML does not have exactly one root element");
	return root;
}
function nodesOf(xml) {
	try {
		const validity = require_fxp.XMLValidator.validate(xml);
		if (validity !== true) throw new Error(validity.err.msg);
		return parser.parse(xml);
	} catch (error) {
		const reason = error.message.slice(0, 200).replace(/\s+/g, " ");
		throw new Error(`the XML is malformed or cut short: ${reason}`);
	}
}
function elementsOf(nodes, depth) {
	const elements = [];
	for (const node of nodes) {
		const tag = Object.keys(node).find((key) => key !== ":@" && !key.startsWith("#"));
		if (tag !== void 0) elements.push(elementOf(node, tag, depth));
	}
	return elements;
}
function elementOf(node, tag, depth) {
	if (depth > MAX_DEPTH) throw new Error(`the XML is nested more than ${MAX_DEPTH} deep`);
	const attributes = Object.entries(node[":@"] ?? {}).map(([key, value]) => [key, decode(value)]);
	const content = node[tag];
	const rawText = content[0]?.["#text"] ?? "";
	return {
		tag,
		attributes: Object.fromEntries(attributes),
		children: elementsOf(content, depth + 1),
		text: PROBLEMS.includes(tag) ? textOf(rawText) : ""
	};
}
function textOf(raw) {
	return raw.trimStart().slice(0, MAX_TEXT).replace(CONTENT_PIECE, (_, cdata, text = "") => cdata ?? decode(text));
}
function decode(text) {
	if (!text.includes("&")) return text;
	return text.replace(ENTITY, (entity, name) => {
		const named = ENTITIES[name];
		if (named) return named;
		const code = Number(name.replace("#", "0"));
		return code <= MAX_CODE_POINT ? String.fromCodePoint(code) : entity;
	});
}
// src/results/junit.ts
const KIND_FINDERS = require_checkpoint.all(({ tests }) => tests?.reported && [tests.reported]);
const MAX_MESSAGE = 500;
const MAX_GROUPS = 20;
const SCRIPT = /\.[cm]?[jt]sx?$/;
const NOT_RUN = /^(?:skip|disabled|not[ _-]?(?:run|executed)|ignored|suppressed|pending|todo|untested|incomplete|inconclusive)/;
const FAILED = /^(?:fail|error|broken|time[d _-]*out|aborted|crashed)/;
function parseJunit(xml) {
	const root = parseXml(xml);
	if (!isSuite(root)) throw new Error(`the root element is <${root.tag}>, not <testsuites> or <testsuite>`);
	const elements = caseElementsOf(root, []);
	const groups = new Set(elements.flatMap(groupsOf));
	const lastTries = new Map(elements.map((element) => [idOf(element), element]));
	const failedIds = new Set();
	const retriedIds = new Set();
	const cases = [];
	for (const element of elements) {
		const id = idOf(element);
		if (failedIds.has(id) && isTeardownFailure(element)) continue;
		if (isEarlierTry(element, lastTries.get(id))) {
			retriedIds.add(id);
			continue;
		}
		const testCase = testCaseOf(element, retriedIds.has(id));
		if (testCase.status === "failed") {
			failedIds.add(id);
			if (groups.has(id)) testCase.kind = "file";
		}
		cases.push(testCase);
	}
	return cases;
}
function isTeardownFailure({ problem }) {
	return (problem?.attributes.message ?? "").startsWith("failed on teardown");
}
function isEarlierTry(element, lastTry) {
	if (element.suites[0] !== "pytest") return false;
	return element !== lastTry && statusOf(element) === "passed";
}
function testCaseOf(element, hadEarlierTry) {
	const status = statusOf(element);
	const message = status === "failed" ? messageOf(element) : "";
	const testCase = {
		id: idOf(element),
		status,
		kind: kindOf(element),
		message
	};
	const wasRetried = element.retried || hadEarlierTry;
	if (status === "passed" && wasRetried) testCase.flaky = true;
	if (element.file) testCase.file = element.file;
	return testCase;
}
function isSuite({ tag }) {
	return tag === "testsuites" || tag === "testsuite";
}
function caseElementsOf(suite, outerSuites) {
	const suites = suite.tag === "testsuite" ? [...outerSuites, suite.attributes.name ?? ""] : outerSuites;
	return suite.children.flatMap((child) => {
		if (isSuite(child)) return caseElementsOf(child, suites);
		if (child.tag === "testcase") return [caseElementOf(child, suite, suites)];
		return [];
	});
}
function caseElementOf(testcase, suite, suites) {
	const { name = "", classname = "", file = suite.attributes.file, status = "", result = "" } = testcase.attributes;
	const scriptInNames = [classname, suites.at(-1) ?? ""].find((path) => SCRIPT.test(path));
	return {
		name,
		classname,
		suites,
		file: file ?? scriptInNames,
		outcomes: [status, result].map((word) => word.trim().toLowerCase()),
		problem: findChild(testcase, ["failure", "error"]),
		skip: findChild(testcase, [
			"skipped",
			"ignored",
			"disabled"
		]),
		retried: findChild(testcase, ["flakyFailure", "flakyError"]) !== void 0
	};
}
function findChild(parent, tags) {
	return parent.children.find(({ tag }) => tags.includes(tag));
}
function idOf({ name, classname, suites }) {
	if (classname === name) return name.trim();
	return [...classname === "test" || classname === "" ? suites : [classname], name].filter((part) => part !== "").join(" > ");
}
function groupsOf({ name, classname }) {
	if (!SCRIPT.test(classname)) return [];
	const groups = name.split(" > ", MAX_GROUPS).slice(0, -1);
	return groups.map((_, last) => [classname, ...groups.slice(0, last + 1)].join(" > "));
}
function statusOf({ outcomes, problem, skip }) {
	if (problem?.attributes.type?.endsWith("RiskyTestError")) return "passed";
	const isSkippedByNode = ["todo", "skipped"].includes(skip?.attributes.type ?? "");
	if (problem && !isSkippedByNode) return "failed";
	if (skip || outcomes.some((word) => NOT_RUN.test(word))) return "skipped";
	return outcomes.some((word) => FAILED.test(word)) ? "failed" : "passed";
}
function kindOf({ name, classname, suites, problem, skip }) {
	const entry = {
		name,
		classname,
		suites,
		hasFailed: problem !== void 0,
		message: (problem ?? skip)?.attributes.message ?? ""
	};
	const standsForClass = classname === suites.at(-1) && [
		"",
		classname,
		"initializationError"
	].includes(name);
	if (problem && standsForClass) return "file";
	for (const findKind of KIND_FINDERS) {
		const kind = findKind(entry);
		if (kind) return kind;
	}
	return "test";
}
function messageOf({ problem }) {
	const headline = problem?.attributes.message?.trim() ?? "";
	const text = problem?.text.trim() ?? "";
	return ((headline === "Failed" ? text !== "" : text.slice(0, MAX_MESSAGE).includes(headline)) ? text : `${headline}\n${text}`).slice(0, MAX_MESSAGE).trimEnd();
}
exports.parseJunit = parseJunit;
