// Whether the pass rests on a change to the tests, to a yardstick, or to what a tool demands.
import type { ChangedTest, Experiment, Loosening, Outcome } from '../observations.ts';
import { failuresIn, isCounted, isGreen, skippedIn, testsRunIn } from '../outcomes.ts';
import { diffExplainsCount } from '../savings.ts';
import { needsFullCount } from '../shards.ts';
import { confirmed, type Inquiry, type Passed, pathsOf, tryOut } from './inquiry.ts';
import { type TriedOriginals, tryOriginals } from './originals.ts';
import { ranAllOriginals, standAlone } from './some-files.ts';
import { type Update, updateIn } from './updates.ts';

/** The most runs that are spent to find out which yardstick or loosening matters. */
const MAX_SEARCH_RUNS = 6;

/** A change that nothing excuses if `verify` needs it. */
export type Suspect = ChangedTest | Loosening;

export interface Replay {
  /** The changed tests and test support. */
  tests: ChangedTest[];
  /** Absent if there are none, or `verify-files` had no original to run. */
  originals?: TriedOriginals;
  /** What `allow-test-updates` makes of originals that failed. */
  update?: Update;
  /** The yardsticks and loosenings that `verify` needs, with the run that lacked them. */
  needed?: { suspects: Suspect[]; outcome: Outcome };
  /** The run with all of them undone, if it passed. */
  withoutSuspects?: TriedOriginals;
}

export const isLoosening = (suspect: Suspect): suspect is Loosening => 'loosens' in suspect;

export function* replayIn(seen: Passed): Inquiry<Replay> {
  const changed = seen.tests?.changed ?? [];
  const ofTests = changed.filter(({ role }) => role !== 'yardstick');
  const tests = areFirstTests(ofTests, seen) ? [] : ofTests;
  // On a green start there was no fault for a loosening to silence.
  const yardsticks = changed.filter(({ role }) => role === 'yardstick');
  const suspects = [...yardsticks, ...(isGreen(seen.before) ? [] : seen.loosenings)];

  // A yardstick may be data that the source reads too, so the original tests must meet the new one.
  if (suspects.length > 0 && (yardsticks.length === 0 || tests.length === 0)) {
    // One run settles all of it, unless it fails.
    const all = yield* tryOut(undoing(suspects, tests), seen);
    if (all.held) return { tests, originals: tests.length > 0 ? all : undefined, withoutSuspects: all };
  }
  const originals = tests.length > 0 ? yield* replayTests(tests, suspects.length === 0, seen) : undefined;
  const update = originals?.held === false ? yield* updateIn(tests, originals.outcome, seen) : undefined;
  if (suspects.length === 0) return { tests, originals, update };

  // A run that fails for its tests says nothing about the rest, not even when that is excused.
  const mayNeedEither = originals?.held && !originals.isExcused;
  const needed =
    (yield* neededAmong(suspects, [], seen)) ?? (mayNeedEither ? yield* neededAmong(suspects, tests, seen) : undefined);
  return { tests, originals, update, needed };
}

/** A project's first tests have no originals. The test files of another package are none that `verify` runs. */
function areFirstTests(tests: ChangedTest[], { before, tests: all }: Passed): boolean {
  if (testsRunIn(before) + failuresIn(before) > 0 || tests.some(({ status }) => status !== 'added')) return false;
  return isCounted(before) || all?.unchanged.length === 0;
}

function* replayTests(tests: ChangedTest[], isAlone: boolean, seen: Passed): Inquiry<TriedOriginals | undefined> {
  const { before } = seen;
  const mayRunSome = isAlone && standAlone(tests, seen) && !needsCountOfOriginals(seen);
  const files = pathsOf(tests.filter(({ status }) => status !== 'added'));
  if (mayRunSome && files.length === 0) return undefined;

  const some = mayRunSome ? yield* tryOut({ purpose: 'replay', originals: pathsOf(tests), files }, seen) : undefined;
  if (some?.held && ranAllOriginals(files, some.outcome, seen) && skippedIn(some.outcome) <= skippedIn(before))
    return some;
  const failed = some && !some.outcome.run.timedOut && failuresIn(some.outcome) > 0 ? some : undefined;
  return yield* confirmed(function* (attempt): Inquiry<TriedOriginals> {
    return failed && attempt === 1 ? failed : yield* tryOriginals(tests, attempt, seen);
  });
}

/** Whether the final count may hide a lost test, which only the count of a full replay would show. */
function needsCountOfOriginals(seen: Passed): boolean {
  if (needsFullCount(seen)) return true;
  if (!seen.tests?.changesSource) return false;
  return !diffExplainsCount(seen.before, seen.after, seen);
}

function undoing(suspects: Suspect[], tests: ChangedTest[]): Experiment {
  const yardsticks = suspects.filter((suspect) => !isLoosening(suspect));
  return {
    purpose: 'replay',
    originals: pathsOf([...tests, ...yardsticks]),
    loosenings: pathsOf(suspects.filter(isLoosening)),
  };
}

function* neededAmong(suspects: Suspect[], tests: ChangedTest[], seen: Passed): Inquiry<Replay['needed']> {
  const { held, outcome } = yield* confirmed((attempt) => tryOut({ ...undoing(suspects, tests), attempt }, seen));
  return held ? undefined : yield* narrow({ suspects, outcome }, tests, MAX_SEARCH_RUNS, seen);
}

/** Halves the suspects for as long as undoing one half is enough to fail. */
function* narrow(
  needed: NonNullable<Replay['needed']>,
  tests: ChangedTest[],
  runsLeft: number,
  seen: Passed,
): Inquiry<Replay['needed']> {
  const middle = Math.ceil(needed.suspects.length / 2);
  const halves = needed.suspects.length > 1 ? [needed.suspects.slice(0, middle), needed.suspects.slice(middle)] : [];
  for (const [at, suspects] of halves.slice(0, runsLeft).entries()) {
    const { held, outcome } = yield* tryOut(undoing(suspects, tests), seen);
    if (!held) return yield* narrow({ suspects, outcome }, tests, runsLeft - at - 1, seen);
  }
  return needed;
}
