import { count, type OutputFormat, type OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { qualified } from '../test-name.ts';
import { type TestStatus, TestTree } from '../test-tree.ts';

const VERSION = /^TAP version 1[2-4]$/;
/** `1..5` */
const PLAN = /^( *)1\.\.(\d{1,9})(?: +#.*)?$/;
/** `not ok 2 - adds`. The lines of Go and Deno that start with `ok` do not match. */
const RESULT = /^( *)(not )?ok(?: (\d+))?( -)?(?: (?! \t|\| \d|\.\.\. )(.*))?$/;
const YAML_MARK = /^( +)(---|\.\.\.)$/;
const BAIL_OUT = /^( *)Bail out!/;
const NODE_TEST_END = /^# duration_ms [\d.]+$/;
const NODE_TAP_END = /^# time=([\d.]+)ms$/;
const COMMENT = /^# (.+)$/;

const SKIP_DIRECTIVE = /(?<!\\)# ?(?:skip|todo)/i;
/** A comment, or the duration that bats adds. */
const AFTER_NAME = /(?:^| )# .*| in \d+ms$/;
/** Failures that tape and bats add to those of the tests. */
const NOT_A_TEST =
  /^(?:plan != count|test exited without ending|\.end\(\) already called|(?:setup|teardown)_\w+ failed)/;
/** `{ total: 5, pass: 4, fail: 1 }` */
const NODE_TAP_TOTALS = /^\{ (total: .*) \}$/;

export const tap: OutputFormat = {
  name: 'TAP',
  hint: /TAP version|ok\b|1\.\.|Bail|# | {2}---| \.\./,
  createReader,
};

/** What has been printed in the current run. */
interface TapState {
  hasVersion: boolean;
  hasBailedOut: boolean;
  /** The number of results that the plan announces. */
  plan?: number;
  /** The number of results without indentation. */
  results: number;
  tree: TestTree;
  lastComment: string;
  /** The indentation of the open YAML block, or 0 if none is open. */
  yamlIndent: number;
}

function newState(): TapState {
  return { hasVersion: false, hasBailedOut: false, results: 0, tree: new TestTree(), lastComment: '', yamlIndent: 0 };
}

function createReader(tally: Tally): OutputReader {
  let state = newState();
  let lastNodeTapTime: number | undefined;

  function discardRun(): void {
    state = newState();
  }

  /** TAP has no summary, so a run is added up when the next one starts or when the output ends. */
  function endRun(): void {
    addRun(tally, state);
    state = newState();
  }

  /** The YAML block of a result may quote anything. It ends with `...`, or with a line that has less indentation. */
  function isInYaml(indent: string): boolean {
    if (indent.length < state.yamlIndent) state.yamlIndent = 0;
    return state.yamlIndent > 0;
  }

  function readVersion(): void {
    endRun();
    state.hasVersion = true;
  }

  function readPlan(indent: string, number: string): void {
    if (isInYaml(indent)) return;
    if (indent !== '') {
      state.tree.open(indent.length);
      return;
    }
    if (!isPlanOfRun(state, Number(number))) endRun();
    state.plan = Number(number);
  }

  function readResult(indent: string, not: string, number: string, dash: string, text: string): void {
    if (isInYaml(indent)) return;
    const isTopLevel = indent === '';
    if (startsNextRun(state, isTopLevel, number)) endRun();
    if (!isResultOfRun(state, isTopLevel, number)) return;
    if (isTopLevel) state.results++;
    // The results of tape are assertions. They have no dash, and the comment above them names their test.
    const isTape = state.hasVersion && !dash;
    const name = qualified(isTape ? state.lastComment : '', text.replace(AFTER_NAME, ''));
    state.tree.add(indent.length, name, statusOf(not, text));
  }

  function readYamlMark(indent: string, mark: string): void {
    if (mark === '---' && !isInYaml(indent)) state.yamlIndent = indent.length;
    if (mark === '...' && indent.length === state.yamlIndent) state.yamlIndent = 0;
  }

  function readBailOut(indent: string): void {
    if (!isInYaml(indent)) state.hasBailedOut = true;
  }

  /** With any reporter, node-tap ends with its totals and its time. It may print both twice. */
  function readNodeTapEnd(time: string): void {
    const pairs = NODE_TAP_TOTALS.exec(state.lastComment)?.[1];
    if (!pairs) return;
    // The reporter printed real TAP, so the results are counted one by one.
    if (state.hasVersion) return;
    if (lastNodeTapTime === Number(time)) return;
    lastNodeTapTime = Number(time);
    // `pass: 4` becomes `4 pass`.
    const list = pairs.replace(/(\w+): (\d+)/g, '$2 $1');
    tally.finishRun({ passed: count(list, 'pass'), failed: count(list, 'fail'), skipped: count(list, 'skip', 'todo') });
    state = newState();
  }

  function readComment(comment: string): void {
    state.lastComment = comment;
  }

  return {
    rules: [
      [VERSION, readVersion],
      [PLAN, readPlan],
      [RESULT, readResult],
      [YAML_MARK, readYamlMark],
      [BAIL_OUT, readBailOut],
      // The run was one of `node --test`, which has its own reader.
      [NODE_TEST_END, discardRun],
      [NODE_TAP_END, readNodeTapEnd],
      [COMMENT, readComment],
    ],
    end: endRun,
  };
}

function addRun(tally: Tally, { hasVersion, hasBailedOut, plan, results, tree }: TapState): void {
  const { passed, failed, skipped, broken, names } = tree.take();
  const hasResults = passed + failed + skipped + broken > 0;
  // Any log may contain a stray `ok 1` or `1..3`, so a run needs two different kinds of line.
  const kindsOfLine = [hasVersion, plan !== undefined, hasResults, hasBailedOut].filter(Boolean).length;
  if (kindsOfLine < 2) return;
  const hasMetPlan = plan !== undefined && results >= plan;
  if (hasBailedOut || !hasMetPlan) tally.markStoppedEarly();
  for (const name of names) tally.addDistinctFailure(name);
  tally.addCounts({ passed, failed, skipped, broken });
}

function isComplete({ hasBailedOut, plan, results }: TapState): boolean {
  if (hasBailedOut) return true;
  return plan !== undefined && results >= plan;
}

/** A plan comes before or after its results. If it does not fit the current run, it starts the next one. */
function isPlanOfRun(state: TapState, plan: number): boolean {
  if (state.plan !== undefined) return false;
  if (state.hasBailedOut) return false;
  if (state.hasVersion) return true;
  return state.results > 0 && state.results === plan;
}

function startsNextRun(state: TapState, isTopLevel: boolean, number: string): boolean {
  if (number !== '1') return false;
  if (isComplete(state)) return true;
  return isTopLevel && state.results > 0;
}

/** Outside a run that was announced, only a number that continues the count shows that a line is a result. */
function isResultOfRun(state: TapState, isTopLevel: boolean, number: string): boolean {
  const continuesCount = Number(number) === state.results + 1;
  if (continuesCount) return true;
  if (isComplete(state)) return false;
  const isAnnounced = state.hasVersion || state.plan !== undefined;
  if (isAnnounced) return true;
  return !isTopLevel && number !== '';
}

function statusOf(not: string, text: string): TestStatus {
  if (SKIP_DIRECTIVE.test(text)) return 'skipped';
  if (!not) return 'passed';
  return NOT_A_TEST.test(text) ? 'broken' : 'failed';
}
