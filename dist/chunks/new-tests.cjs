Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_swap = require("./swap.cjs");
const require_rust_tests = require("./rust-tests.cjs");
const require_run = require("./run.cjs");
// src/verify/new-tests.ts
async function tryNewTests({ changes, before, after, experiment }, given) {
	const { workspace, protection } = given;
	const counted = changes.filter(({ path, incidental }) => !incidental && protection.roleUnlessExempt(path, workspace) !== "package");
	const isTest = (path) => protection.isTest(path) || require_rust_tests.isTestModule(path, (each) => require_run.textOf(workspace, each, workspace.files.get(each)));
	const tests = counted.filter(({ path, after: file }) => file && isTest(path));
	const source = counted.filter(({ path }) => !isTest(path));
	const inline = new Map(source.flatMap((change) => withLastInlineTests(change, given)).map((each) => [each.path, each]));
	const paths = [...tests.map(({ path }) => path), ...inline.keys()];
	const onlyAdds = [...tests, ...source.filter(({ path }) => inline.has(path))].every(({ status }) => status === "added");
	const skipsMore = (after.run.totals?.skipped ?? 0) > (before.run.totals?.skipped ?? 0);
	const noneRuns = (onlyAdds || skipsMore) && require_swap.isCounted(after) && require_swap.testsRunIn(after) <= require_swap.testsRunIn(before);
	if (paths.length === 0 || source.length === 0 || noneRuns) return {
		paths,
		failed: false
	};
	if ([...inline.values()].some(({ content }) => !content) && require_swap.testsRunIn(after) > require_swap.testsRunIn(before)) return {
		paths,
		failed: true
	};
	const replacements = source.map(({ path, before: first }) => inline.get(path) ?? workspace.replacement(path, first));
	const { outcome } = await experiment("newTests", replacements);
	const fresh = newFailures(outcome, before, after);
	if (!fresh) return {
		paths,
		outcome,
		failed: false
	};
	const again = newFailures((await experiment("newTests", replacements)).outcome, before, after);
	return {
		paths,
		outcome,
		failed: again !== void 0 && (fresh.length === 0 || fresh.some((name) => again.includes(name)))
	};
}
function newFailures(outcome, before, after) {
	if (outcome.run.passed) return void 0;
	const fresh = require_swap.without(require_swap.failingIn(outcome), [...require_swap.failingIn(before), ...require_swap.failingIn(after)]);
	if ([before, outcome].every((each) => require_swap.namesAllFailures(each) && !each.run.totals?.broken) && require_swap.failuresIn(outcome) <= require_swap.failuresIn(before) && require_swap.testsRunIn(outcome) <= require_swap.testsRunIn(before)) return void 0;
	if (fresh.length > 0) return fresh;
	const allPassed = require_swap.isCounted(outcome) && require_swap.failuresIn(outcome) === 0 && require_swap.testsRunIn(outcome) >= require_swap.testsRunIn(after);
	return (require_swap.isGreen(before) ? !allPassed : require_swap.isCounted(before) && require_swap.failuresIn(outcome) > require_swap.failuresIn(before)) ? [] : void 0;
}
function withLastInlineTests(change, { workspace }) {
	const { path, before, after } = change.path.endsWith(".rs") && require_run.textChangeOf(change, workspace) || {};
	if (!path || !after || !require_rust_tests.hasInlineTests(after)) return [];
	if (before === void 0) return [{ path }];
	const text = require_rust_tests.withInlineTestsOf(before, after);
	return text === void 0 || text === before ? [] : [{
		path,
		content: Buffer.from(text),
		mode: change.before?.mode
	}];
}
exports.tryNewTests = tryNewTests;
