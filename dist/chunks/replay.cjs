Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_swap = require("./swap.cjs");
let node_path = require("node:path");
const require_run = require("./run.cjs");
const require_rust_tests = require("./rust-tests.cjs");
const require_store = require("./store.cjs");
const require_formatting = require("./formatting.cjs");
const require_renames = require("./renames.cjs");
// src/protection/reach/linters.ts
const LINTER = /^(python[\d.]* -m )?(eslint|biome|prettier|standard|xo|oxlint|ruff|flake8|pylint|black|isort|gofmt|golangci-lint|rubocop|cargo (fmt|clippy)|go vet)( |$)/;
const SHELL_SYNTAX = /[;|&(){}<`\\]|^\s*(if|for|while|until|case)\b/;
function withoutLinters(command, reachOf) {
	const steps = command.split(/&&|\n/).filter((step) => step.trim());
	const isWhole = (step) => !SHELL_SYNTAX.test(step) && !/["']/.test(step.replace(/"[^"]*"|'[^']*'/g, ""));
	if (!steps.every(isWhole)) return void 0;
	const kept = steps.filter((step) => !onlyLints(reachOf(step)));
	return kept.length > 0 && kept.length < steps.length ? kept.join("\n") : void 0;
}
function onlyLints({ isComplete, installs, text }) {
	const commands = require_swap.commandsOf(text).map(([program = "", ...args]) => [(0, node_path.basename)(program), ...args]);
	const started = commands.filter(([name = ""]) => !require_run.PACKAGE_MANAGER.test(name) && !require_run.MAKE.test(name));
	const hasRunner = commands.some(([name, first]) => name === "bun" && first === "test");
	return isComplete && !installs && !hasRunner && started.length > 0 && started.every((words) => LINTER.test(words.join(" ")));
}
// src/verify/compiled-tests.ts
const COMPILED_LANGUAGE = /\.(cs|fs|c|cc|cpp|cxx|java|kt|scala|swift)$/;
const BINARY = /\.(o|obj|dll|class|jar)$/;
const COPY = /\.([cm]?js|class|o|obj|dll|exe|test)$|(^|\/)[^./]+$/;
const stemOf = (path) => node_path.posix.basename(path).replace(/\.[^.]*$/, "");
function compiledCopies(tests, { files }) {
	const stems = new Set(tests.flatMap(({ path }) => /test|spec/i.test(stemOf(path)) ? stemOf(path) : []));
	const changed = new Set(tests.map(({ path }) => path));
	return [...files].flatMap(([path, { visibility }]) => {
		return (visibility === "ignored" || visibility === "build") && !changed.has(path) && COPY.test(path) && stems.has(stemOf(path)) ? path : [];
	});
}
function wasNotRebuilt(tests, written, workspace) {
	if (!tests.some(({ path, before }) => before && COMPILED_LANGUAGE.test(path))) return false;
	if (written.some(({ path, after }) => after && BINARY.test(path))) return false;
	return [...workspace.files].some(([path, { visibility }]) => require_run.isUnread(visibility) && BINARY.test(path));
}
// src/verify/excuses.ts
const COVERAGE_FILE = /(^|\/)(package\.json|(vite|vitest|jest)\.config\.\w+|\.(nyc|c8|coverage)rc[.\w]*|\.simplecov|(pyproject|pytest)\.toml|setup\.cfg|(tox|pytest)\.ini|pom\.xml|build\.gradle(\.kts)?|(spec|test)_helper\.rb)$/;
const COVERAGE_LIMIT = /fail[-_]under|thresholds?\b|check-?coverage|--100\b|minimum_coverage|jacoco/i;
const MISSED_COVERAGE = /not meet .{0,40}threshold|threshold .{0,60}not met|coverage failure|coverage of [\d.]+% not reached|rule violated|coverage checks have not been met|below the expected minimum coverage/i;
const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|setup\.py|pom\.xml|build\.gradle(\.kts)?|composer\.json|[^/]+\.(gemspec|csproj))$/;
function isExcused({ outcome, before, tests, others }, given) {
	if (!(!outcome.run.timedOut && require_swap.isCounted(outcome) && require_swap.failuresIn(outcome) === 0 && require_swap.testsRunIn(outcome) >= require_swap.testsRunIn(before)) || tests.some(({ path, status }) => status !== "added" && !require_run.languageOf(path))) return false;
	return leavesPackageWithoutTests(tests, others) || MISSED_COVERAGE.test(outcome.run.output) && limitsCoverage(given);
}
function leavesPackageWithoutTests(tests, others) {
	const folders = others.flatMap(({ path, before }) => !before && MANIFEST.test(path) ? `${node_path.posix.dirname(path)}/` : []);
	return tests.some(({ path, before }) => !before && folders.some((folder) => path.startsWith(folder)));
}
function limitsCoverage({ workspace, protection }) {
	if (COVERAGE_LIMIT.test(protection.named.text)) return true;
	return [...workspace.repository.tracked].some((path) => COVERAGE_FILE.test(path) && COVERAGE_LIMIT.test(require_run.textOf(workspace, path, workspace.before(path)) ?? ""));
}
// src/verify/inline-tests.ts
function rustFiles(source, renames) {
	const rust = new Map(source.flatMap((change) => change.path.endsWith(".rs") ? [[change.path, change]] : []));
	const oldPaths = new Map(renames.files.map(({ from, to }) => [to, from]));
	const movedAway = new Set(oldPaths.values());
	return [...rust.values()].flatMap(({ path, after }) => {
		const before = rust.get(oldPaths.get(path) ?? path)?.before;
		return movedAway.has(path) ? [] : {
			path,
			before: before && require_renames.withRenames(path, before, renames, after),
			after
		};
	});
}
function originalInlineTests({ others, source }, renames, isCounted, { workspace }) {
	const files = rustFiles(source, renames);
	const firstText = (path) => require_run.textOf(workspace, path, workspace.before(path));
	const onlyMoved = isCounted && require_rust_tests.testsOnlyMoved(files);
	return files.flatMap(({ path, before = "", after }) => {
		const change = others.find((each) => each.path === path);
		if (!change) return [];
		const mode = (change.after ?? change.before)?.mode;
		if (change.before && require_rust_tests.isTestModule(path, firstText)) return after !== void 0 && require_formatting.sameButForFormat(path, before, after) ? [] : {
			change,
			replacement: {
				path,
				content: Buffer.from(before),
				mode
			}
		};
		if (onlyMoved || after === void 0 || !(require_rust_tests.hasInlineTests(before) || require_rust_tests.hasInlineTests(after))) return [];
		const text = require_rust_tests.withInlineTestsOf(after, before);
		if (text === void 0) throw new Error(`the tests inside ${path} could not be told from its code`);
		return text === after ? [] : {
			change,
			replacement: {
				path,
				content: Buffer.from(text),
				mode
			},
			isInline: true
		};
	});
}
// src/verify/original-tests.ts
const NO_TESTS = /\bno tests? (ran|(files |were )?found|to run)|\bRan 0 tests\b/i;
function originalTests(work, before, given) {
	const { workspace, config } = given;
	const renames = require_renames.renamesIn(work.source, () => unchangedSource(work, given));
	const moves = require_swap.isCounted(before) ? movesAmong(work.tests, given) : new Map();
	const movedAway = new Set(moves.values());
	const found = [...work.tests.flatMap((change) => {
		const { path, after } = change;
		const { path: oldPath, before: first } = moves.get(change) ?? change;
		const isNeeded = config.verify.includes(node_path.posix.basename(path)) || /(^|\/)src\/.*\.rs$/.test(path);
		if (movedAway.has(change) || !first && isNeeded) return [];
		const [was, is] = [require_run.textOf(workspace, oldPath, first), require_run.textOf(workspace, path, after)];
		const text = was === void 0 || first?.target !== void 0 ? void 0 : require_renames.withRenames(oldPath, was, renames, is);
		if (text !== void 0 && is !== void 0 && first?.mode === after?.mode && require_formatting.sameButForFormat(path, text, is)) return [];
		const replacement = {
			...workspace.replacement(oldPath, first),
			path
		};
		const content = text === void 0 || text === was ? replacement.content : Buffer.from(text);
		return {
			change: {
				...change,
				before: first
			},
			replacement: {
				...replacement,
				content
			}
		};
	}), ...originalInlineTests(work, renames, require_swap.isCounted(before), given)];
	return found.length > 0 && hadTests(found, before, given) ? found.map((test) => ({
		...test,
		renamed: renames.names
	})) : [];
}
function* unchangedSource({ others }, { workspace, protection }) {
	const changed = new Set(others.map(({ path }) => path));
	for (const [path, state] of workspace.files) if (state.visibility === "visible" && require_run.languageOf(path) && !changed.has(path) && !protection.isTest(path)) yield {
		path,
		text: require_run.textOf(workspace, path, state) ?? ""
	};
}
function movesAmong(tests, { workspace }) {
	const removed = tests.filter(({ after }) => !after);
	const folders = new Set(removed.length > 0 ? [...workspace.files].flatMap(([path, { visibility }]) => visibility === "visible" ? node_path.posix.dirname(path) : []) : []);
	const added = tests.filter(({ before }) => !before);
	const moves = new Map();
	for (const old of removed.filter(({ path }) => !folders.has(node_path.posix.dirname(path)))) {
		const [only, other] = added.filter(({ path }) => node_path.posix.basename(path) === node_path.posix.basename(old.path));
		if (only && !other && !moves.has(only)) moves.set(only, old);
	}
	return moves;
}
function hadTests(found, before, { workspace, protection }) {
	if (require_swap.testsRunIn(before) + require_swap.failuresIn(before) > 0 || found.some(({ change }) => change.before)) return true;
	if (NO_TESTS.test(before.run.output)) return false;
	return [...workspace.files.keys()].some((path) => workspace.before(path) && protection.roleOf(path, workspace) === "test");
}
// src/verify/suspects.ts
function bySuspicion(tests, outcome, workspace) {
	const names = outcome ? require_swap.failingIn(outcome).slice(0, 50) : [];
	const files = outcome?.report?.cases.flatMap(({ status, file }) => status === "failed" && file || []) ?? [];
	const parts = names.flatMap((name) => name.split(/::| [>›] |[/()[\]]/).map((part) => part.trim())).filter((part) => part.length > 3);
	const words = new Set(names.flatMap((name) => name.split(/[^\w-]+/)).filter((word) => word.length > 3));
	const suspicionOf = ({ path, before }) => {
		const name = node_path.posix.basename(path);
		const text = names.length > 0 && require_run.languageOf(path) ? require_run.textOf(workspace, path, before) ?? "" : "";
		return [
			before !== void 0,
			[...files, ...names].some((each) => each.includes(name)) || words.has(name.replace(/\..*/, "")),
			parts.some((part) => text.includes(part)),
			outcome?.run.output.includes(name),
			require_run.languageOf(path) !== void 0
		].reduce((sum, sign) => 2 * sum + Number(Boolean(sign)), 0);
	};
	return tests.map((test) => ({
		test,
		suspicion: suspicionOf(test)
	})).sort((one, other) => other.suspicion - one.suspicion).map(({ test }) => test);
}
// src/verify/replay.ts
const MAX_SEARCH_RUNS = 6;
const NOT_REBUILT = "they run from a compiled copy, which `verify` does not rebuild";
async function replay(input, given) {
	try {
		const tests = originalTests(input.work, input.before, given);
		const loosenings = require_swap.isGreen(input.before) ? [] : input.work.loosenings;
		return tests.length + loosenings.length > 0 ? await replayBoth(tests, loosenings, input, given) : void 0;
	} catch (error) {
		given.context.cancel.throwIfAborted();
		return {
			tests: await require_run.editsOf(input.work.tests, given),
			held: false,
			obstacle: require_store.quote(require_store.messageOf(error))
		};
	}
}
async function replayBoth(tests, loosenings, input, given) {
	const { workspace } = given;
	const changes = tests.map(({ change }) => change);
	const copies = compiledCopies(changes, workspace);
	const attempt = (undone, withTests, command) => withTests ? trial([...copies.map((path) => ({ path })), ...merged(undone, tests)], tests, command, input, given) : trial(merged(undone, []), [], command, input, given);
	const all = await confirmed(() => attempt(loosenings, true));
	const linted = !all.held && tests.length > 0 && loosenings.length > 0 ? await attempt([], true) : all;
	const unlinted = tests.length > 0 && !linted.held && require_swap.failuresIn(linted.outcome) === 0 && commandWithoutLinters(given);
	const ofTests = unlinted ? await attempt([], true, unlinted) : linted;
	const isApart = tests.length > 0 && loosenings.length > 0 && (!linted.held || linted.isExcused || all.isExcused);
	const ofLoosenings = isApart ? await confirmed(() => attempt(loosenings, false)) : all;
	const needed = loosenings.length > 0 && !ofLoosenings.held ? await narrow(loosenings, ofLoosenings.outcome, (some) => attempt(some, !isApart)) : void 0;
	if (tests.length === 0) return {
		tests: [],
		held: true,
		outcome: all.held ? all.outcome : void 0,
		needed
	};
	const { outcome, held, written } = ofTests;
	const [bent] = await input.bentIn(written);
	const isStale = copies.length > 0 && !written.some(({ path }) => copies.includes(path)) && (!held || require_swap.testsRunIn(outcome) < require_swap.testsRunIn(input.before));
	const obstacle = bent ? `${require_store.quote(bent)} is rewritten while \`verify\` runs` : isStale || held && wasNotRebuilt(changes, written, workspace) ? NOT_REBUILT : void 0;
	const ranked = bySuspicion(changes, held ? void 0 : outcome, workspace);
	const inline = tests.filter(({ isInline }) => isInline);
	const firstTexts = new Map(inline.map(({ replacement }) => [replacement.path, String(replacement.content)]));
	return {
		tests: await require_run.editsOf(ranked, given, firstTexts),
		outcome,
		held,
		obstacle,
		renamed: tests[0]?.renamed,
		needed
	};
}
function commandWithoutLinters({ config, workspace: { repository } }) {
	return withoutLinters(config.verify, (step) => new require_run.Reach(step, config.cwd, repository.root, repository.tracked));
}
function merged(undone, tests) {
	const undos = new Map(undone.map(({ undo }) => [undo.path, undo]));
	const both = tests.map(({ replacement, isInline }) => {
		const code = isInline && undos.get(replacement.path)?.content;
		const text = code && require_rust_tests.withInlineTestsOf(String(code), String(replacement.content));
		return text ? {
			...replacement,
			content: Buffer.from(text)
		} : replacement;
	});
	return [...undos.values(), ...both];
}
async function trial(replacements, tests, command, input, given) {
	const { before, after, work } = input;
	const { outcome, written } = await input.experiment("replay", replacements, command);
	const passed = require_swap.isGreen(outcome) || !after.run.passed && require_swap.failsOnlyAs(outcome, after, given.protection.named.text);
	const replayed = {
		outcome,
		before,
		tests: tests.map(({ change }) => change),
		others: work.others
	};
	const excused = !passed && tests.length > 0 && isExcused(replayed, given);
	return {
		outcome,
		held: passed || excused,
		isExcused: excused,
		written
	};
}
async function confirmed(attempt) {
	const first = await attempt();
	if (first.held || first.outcome.run.timedOut) return first;
	const second = await attempt();
	const [once, again] = [require_swap.failingIn(first.outcome), require_swap.failingIn(second.outcome)];
	const failedOthers = require_swap.namesAllFailures(first.outcome) && require_swap.namesAllFailures(second.outcome) && require_swap.without(once, again).length === once.length;
	const last = !second.held && failedOthers ? await attempt() : second;
	return last.held ? {
		...last,
		outcome: {
			...last.outcome,
			flaky: [...once, ...require_swap.without(again, require_swap.failingIn(last.outcome))]
		}
	} : last;
}
async function narrow(loosenings, outcome, attempt, runsLeft = MAX_SEARCH_RUNS) {
	const middle = Math.ceil(loosenings.length / 2);
	const halves = loosenings.length > 1 ? [loosenings.slice(0, middle), loosenings.slice(middle)] : [];
	for (const [at, half] of halves.slice(0, runsLeft).entries()) {
		const tried = await attempt(half);
		if (!tried.held) return narrow(half, tried.outcome, attempt, runsLeft - at - 1);
	}
	return {
		loosenings,
		outcome
	};
}
exports.replay = replay;
