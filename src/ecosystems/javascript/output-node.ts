import type { OutputFormat, OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { type TestStatus, TestTree } from '../test-tree.ts';
import { isTestPath } from './file-case.ts';

const TAP_START = /^TAP version 13$/;
/** `not ok 2 - adds # TODO` */
const TAP_RESULT = /^( *)(not )?ok \d+ - (.*?)( # (?:TODO|SKIP)\b.*)?$/;
/** `  location: '/app/my tests/a.test.js:1:1'`. Node puts the failure of a whole file at its first character. */
const TAP_FILE_LOCATION = /^ {2}location: ['"`](.+):1:1['"`]$/;
const TAP_COUNT = /^# (pass|fail|cancelled|skipped|todo) (\d+)$/;
const TAP_END = /^# duration_ms [\d.]+$/;

/** `test at math.test.js:3:1`. After the totals, each failure is repeated under such a line. */
const SPEC_LOCATION = /^test at (.+:\d+)$/;
/** `✖ adds (0.5ms)` */
const SPEC_RESULT = /^( *)([✔✖▶]) (.+?)( \([\d.]+ms\))?( # .*)?$/;
const SPEC_COUNT = /^ℹ (pass|fail|cancelled|skipped|todo) (\d+)$/;
const SPEC_END = /^ℹ duration_ms [\d.]+$/;

/** `node --test` with the reporter `tap`. */
export const nodeTap: OutputFormat = {
  name: 'node --test',
  hint: /ok\b|# |TAP version|:1:1/,
  createReader: createTapReader,
};

/** `node --test` with the reporter `spec`. */
export const nodeSpec: OutputFormat = {
  name: 'node --test',
  hint: /[✔✖ℹ▶]|test at /,
  createReader: createSpecReader,
};

type NodeOutcome = 'pass' | 'fail' | 'cancelled' | 'skipped' | 'todo';

/** What either reporter has printed in the current run. */
interface NodeTestState {
  tree: TestTree;
  printedCounts: Partial<Record<NodeOutcome, number>>;
  /** Node counts a file without tests as one test that passed. */
  emptyFiles: number;
  /** It counts a file that crashes as one test that failed. */
  crashedFiles: number;
}

function newState(): NodeTestState {
  return { tree: new TestTree(), printedCounts: {}, emptyFiles: 0, crashedFiles: 0 };
}

function createTapReader(tally: Tally): OutputReader {
  let state = newState();
  /** The name of the last result, if it is a failure that only its location can show to be a file. */
  let possibleFile: string | undefined;

  function startRun(): void {
    state = newState();
  }

  function readResult(indent: string, not: string, name: string, directive: string): void {
    const status = statusOf(not === '', directive);
    addResult(state, indent, name, status);
    const isTopLevelFailure = indent === '' && status === 'failed';
    possibleFile = isTopLevelFailure && !isTestPath(name) ? name : undefined;
  }

  function readFileLocation(path: string): void {
    if (possibleFile !== undefined && isPathOf(possibleFile, path)) state.crashedFiles++;
    possibleFile = undefined;
  }

  function readEnd(): void {
    if (state.printedCounts.pass === undefined) return;
    finishRun(tally, state);
    state = newState();
  }

  return {
    rules: [
      [TAP_START, startRun],
      [TAP_RESULT, readResult],
      [TAP_FILE_LOCATION, readFileLocation],
      [TAP_COUNT, (outcome, number) => setCount(state, outcome, number)],
      [TAP_END, readEnd],
    ],
  };
}

function createSpecReader(tally: Tally): OutputReader {
  let state = newState();
  /** Defined if the next result only repeats a failure. */
  let repeatedAt: string | undefined;

  function readLocation(location: string): void {
    repeatedAt = location;
  }

  function readResult(indent: string, mark: string, name: string, duration: string, directive: string): void {
    if (repeatedAt !== undefined) {
      readRepeatedFailure(name, repeatedAt);
      repeatedAt = undefined;
      return;
    }
    // The only result without a duration is a cancelled subtest. Other such lines open a group, or come from a linter.
    const mayBeSubtest = indent !== '' && mark !== '▶';
    if (!duration && !mayBeSubtest) return;
    addResult(state, indent, name, statusOf(mark === '✔', directive));
  }

  /** Corrects the totals if a failure that was counted as a test turns out to be a whole file. */
  function readRepeatedFailure(name: string, location: string): void {
    if (!location.endsWith(':1:1')) return;
    if (!isPathOf(name, location.slice(0, -':1:1'.length))) return;
    const isCountedAsTest = !isTestPath(name) && Boolean(tally.counts?.failed);
    if (isCountedAsTest) tally.addCounts({ failed: -1, broken: 1 });
  }

  function readEnd(): void {
    if (state.printedCounts.pass === undefined) return;
    finishRun(tally, state);
    state = newState();
    repeatedAt = undefined;
  }

  return {
    rules: [
      [SPEC_LOCATION, readLocation],
      [SPEC_RESULT, readResult],
      [SPEC_COUNT, (outcome, number) => setCount(state, outcome, number)],
      [SPEC_END, readEnd],
    ],
  };
}

/** Depending on the reporter and the version of Node, either of the two paths may be absolute. */
function isPathOf(name: string, path: string): boolean {
  return name === path || path.endsWith(`/${name}`) || (name.startsWith('/') && name.endsWith(`/${path}`));
}

function statusOf(hasPassed: boolean, directive: string): TestStatus {
  if (directive) return 'skipped';
  return hasPassed ? 'passed' : 'failed';
}

function addResult(state: NodeTestState, indent: string, name: string, status: TestStatus): void {
  state.tree.add(indent.length, name, status);
  const isFile = indent === '' && isTestPath(name);
  if (!isFile) return;
  if (status === 'passed') state.emptyFiles++;
  if (status === 'failed') state.crashedFiles++;
}

function setCount(state: NodeTestState, outcome: string, number: string): void {
  state.printedCounts[outcome as NodeOutcome] = Number(number);
}

function finishRun(tally: Tally, state: NodeTestState): void {
  const { pass = 0, fail = 0, cancelled = 0, skipped = 0, todo = 0 } = state.printedCounts;
  const results = state.tree.take();
  const printedFailures = fail + cancelled;
  const ownFailures = results.failed + results.broken;
  // Node also counts a test with a failed subtest as failed, but never a suite. The two look the same, so the number
  // of such tests is what remains of the printed failures. They count as passed here.
  const parents = Math.min(results.failedGroups, Math.max(0, printedFailures - ownFailures));
  const broken = Math.min(state.crashedFiles, printedFailures - parents);
  for (const name of results.names) tally.addDistinctFailure(name);
  if (results.names.length < ownFailures) tally.hasUnnamedFailure = true;
  tally.finishRun({
    passed: Math.max(0, pass - state.emptyFiles) + parents,
    failed: printedFailures - parents - broken,
    skipped: skipped + todo,
    broken,
  });
}
