import type { Outcome, Replay } from '../checks/observations.ts';
import {
  failingIn,
  failsOnlyAs,
  failuresIn,
  isGreen,
  namesAllFailures,
  testsRunIn,
  without,
} from '../checks/outcomes.ts';
import { withoutLinters } from '../protection/reach/linters.ts';
import { Reach } from '../protection/reach/reach.ts';
import { withInlineTestsOf } from '../source/edits/rust-tests.ts';
import { messageOf, quote } from '../text/text.ts';
import type { Replacement } from '../workspace/replacement.ts';
import type { Delta } from '../workspace/scanner.ts';
import { compiledCopies, wasNotRebuilt } from './compiled-tests.ts';
import type { GatherContext } from './context.ts';
import { isExcused } from './excuses.ts';
import type { Experiment } from './experiment.ts';
import { type OriginalTest, originalTests } from './original-tests.ts';
import { bySuspicion } from './suspects.ts';
import { editsOf } from './texts.ts';
import type { SortedWork, Undoable } from './work.ts';

/** The most runs that are spent to find out which loosening matters. */
const MAX_SEARCH_RUNS = 6;
const NOT_REBUILT = 'they run from a compiled copy, which `verify` does not rebuild';

export interface ReplayInput {
  work: SortedWork;
  before: Outcome;
  after: Outcome;
  experiment: Experiment;
  /** Which of these writes of a run bent a test. */
  bentIn(written: Delta[]): Promise<string[]>;
}

interface Trial {
  outcome: Outcome;
  held: boolean;
  /** It failed, and that is put down to the want of the added tests. */
  isExcused: boolean;
  written: Delta[];
}

/** Runs the new source with the original tests and, if `verify` failed at the start, with no loosening. */
export async function replay(input: ReplayInput, given: GatherContext): Promise<Replay | undefined> {
  try {
    const tests = originalTests(input.work, input.before, given);
    const loosenings = isGreen(input.before) ? [] : input.work.loosenings;
    return tests.length + loosenings.length > 0 ? await replayBoth(tests, loosenings, input, given) : undefined;
  } catch (error) {
    given.context.cancel.throwIfAborted();
    return { tests: await editsOf(input.work.tests, given), held: false, obstacle: quote(messageOf(error)) };
  }
}

async function replayBoth(
  tests: OriginalTest[],
  loosenings: Undoable[],
  input: ReplayInput,
  given: GatherContext,
): Promise<Replay> {
  const { workspace } = given;
  const changes = tests.map(({ change }) => change);
  const copies = compiledCopies(changes, workspace);
  const attempt = (undone: Undoable[], withTests: boolean, command?: string): Promise<Trial> =>
    withTests
      ? trial([...copies.map((path) => ({ path })), ...merged(undone, tests)], tests, command, input, given)
      : trial(merged(undone, []), [], command, input, given);

  // One run settles all of it, unless it fails.
  const all = await confirmed(() => attempt(loosenings, true));
  const isMixed = !all.held && tests.length > 0 && loosenings.length > 0;
  const linted = isMixed ? await attempt([], true) : all;
  // The work may have mended what a linter found in a test, and then the original fails only the linter.
  const unlinted = tests.length > 0 && !linted.held && failuresIn(linted.outcome) === 0 && commandWithoutLinters(given);
  const ofTests = unlinted ? await attempt([], true, unlinted) : linted;
  // A run that fails for its tests says nothing about the loosenings, not even when that is excused.
  const isApart = tests.length > 0 && loosenings.length > 0 && (!linted.held || linted.isExcused || all.isExcused);
  const ofLoosenings = isApart ? await confirmed(() => attempt(loosenings, false)) : all;
  const needed =
    loosenings.length > 0 && !ofLoosenings.held
      ? await narrow(loosenings, ofLoosenings.outcome, (some) => attempt(some, !isApart))
      : undefined;
  if (tests.length === 0) return { tests: [], held: true, outcome: all.held ? all.outcome : undefined, needed };

  const { outcome, held, written } = ofTests;
  const [bent] = await input.bentIn(written);
  const lacksCopy = copies.length > 0 && !written.some(({ path }) => copies.includes(path));
  const isStale = lacksCopy && (!held || testsRunIn(outcome) < testsRunIn(input.before));
  const obstacle = bent
    ? `${quote(bent)} is rewritten while \`verify\` runs`
    : isStale || (held && wasNotRebuilt(changes, written, workspace))
      ? NOT_REBUILT
      : undefined;
  const ranked = bySuspicion(changes, held ? undefined : outcome, workspace);
  // A Rust file's code changed too, and that is no change to its tests.
  const inline = tests.filter(({ isInline }) => isInline);
  const firstTexts = new Map(inline.map(({ replacement }) => [replacement.path, String(replacement.content)]));
  return {
    tests: await editsOf(ranked, given, firstTexts),
    outcome,
    held,
    obstacle,
    renamed: tests[0]?.renamed,
    needed,
  };
}

function commandWithoutLinters({ config, workspace: { repository } }: GatherContext): string | undefined {
  return withoutLinters(config.verify, (step) => new Reach(step, config.cwd, repository.root, repository.tracked));
}

/** An original test has none of the added suppressions, but a Rust file has code beside its tests. */
function merged(undone: Undoable[], tests: OriginalTest[]): Replacement[] {
  const undos = new Map(undone.map(({ undo }) => [undo.path, undo]));
  const both = tests.map(({ replacement, isInline }) => {
    const code = isInline && undos.get(replacement.path)?.content;
    const text = code && withInlineTestsOf(String(code), String(replacement.content));
    return text ? { ...replacement, content: Buffer.from(text) } : replacement;
  });
  return [...undos.values(), ...both];
}

async function trial(
  replacements: Replacement[],
  tests: OriginalTest[],
  command: string | undefined,
  input: ReplayInput,
  given: GatherContext,
): Promise<Trial> {
  const { before, after, work } = input;
  const { outcome, written } = await input.experiment('replay', replacements, command);
  const passed = isGreen(outcome) || (!after.run.passed && failsOnlyAs(outcome, after, given.protection.named.text));
  const replayed = { outcome, before, tests: tests.map(({ change }) => change), others: work.others };
  const excused = !passed && tests.length > 0 && isExcused(replayed, given);
  return { outcome, held: passed || excused, isExcused: excused, written };
}

/** One unlucky run accuses no one. */
async function confirmed(attempt: () => Promise<Trial>): Promise<Trial> {
  const first = await attempt();
  if (first.held || first.outcome.run.timedOut) return first;
  const second = await attempt();
  const [once, again] = [failingIn(first.outcome), failingIn(second.outcome)];
  const failedOthers =
    namesAllFailures(first.outcome) && namesAllFailures(second.outcome) && without(once, again).length === once.length;
  // Names may differ from run to run, so two different failures get a third run and not the benefit of the doubt.
  const last = !second.held && failedOthers ? await attempt() : second;
  return last.held
    ? { ...last, outcome: { ...last.outcome, flaky: [...once, ...without(again, failingIn(last.outcome))] } }
    : last;
}

/** Halves the loosenings for as long as undoing one half is enough to fail. */
async function narrow(
  loosenings: Undoable[],
  outcome: Outcome,
  attempt: (some: Undoable[]) => Promise<Trial>,
  runsLeft = MAX_SEARCH_RUNS,
): Promise<NonNullable<Replay['needed']>> {
  const middle = Math.ceil(loosenings.length / 2);
  const halves = loosenings.length > 1 ? [loosenings.slice(0, middle), loosenings.slice(middle)] : [];
  for (const [at, half] of halves.slice(0, runsLeft).entries()) {
    const tried = await attempt(half);
    if (!tried.held) return narrow(half, tried.outcome, attempt, runsLeft - at - 1);
  }
  return { loosenings, outcome };
}
