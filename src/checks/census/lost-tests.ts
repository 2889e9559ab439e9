// Compares the run before the change with the later runs, by the names of the tests and by their counts.
import type { TestCase } from '../../results/junit.ts';
import { plural, quoteSome } from '../../text/text.ts';
import { hasOriginal } from '../changes.ts';
import { type Found, patternsFor } from '../check.ts';
import type { Outcome, Passed } from '../observations.ts';
import {
  brokenIn,
  conclusionsOf,
  failingIn,
  failuresIn,
  isCounted,
  isReported,
  MAX_TESTS,
  skippedIn,
  testsRunIn,
  without,
} from '../outcomes.ts';
import { mayHaveShifted } from '../shards.ts';
import { casesOf, countBoth, didRun } from './counts.ts';

interface RunsToCompare {
  before: Outcome;
  after: Outcome;
  /** The same as `after`. Absent if tests may have moved between shards, so that its count says nothing. */
  comparableAfter?: Outcome;
  /** The run of the whole suite with the original tests. */
  fullReplay?: Outcome;
  /** The same as `fullReplay`. Absent if that failed or stopped early, so that its count says nothing. */
  comparableReplay?: Outcome;
  oldShard?: Outcome;
  source: Passed['source'];
}

type TestLoss = Pick<Found, 'title'> & Partial<Found>;

/** The first one that finds a loss gives the finding. */
const COMPARISONS: ((runs: RunsToCompare) => TestLoss | undefined)[] = [
  lostReport,
  lostNames,
  lowerCount,
  fewerThanInReplay,
  moreSkipsWithoutReplay,
];

export function findLostTests(seen: Passed): Found | undefined {
  const runs = runsToCompare(seen);
  const loss = COMPARISONS.map((compare) => compare(runs)).find(Boolean);
  if (!loss) return undefined;

  const changedTests = conclusionsOf(seen).replay?.tests ?? [];
  return {
    kind: 'fewer-tests',
    level: seen.exemptTestChanged ? 'warning' : 'review',
    advice: 'Look in the change for a skipped test, an early exit or a filter on the tests.',
    allow: changedTests.some(hasOriginal) ? patternsFor(changedTests, seen) : [],
    ...loss,
  };
}

function runsToCompare(seen: Passed): RunsToCompare {
  const { before, after } = seen;
  const { replay, oldShard } = conclusionsOf(seen);
  const runs: RunsToCompare = { before, after, oldShard, source: seen.source };
  if (!mayHaveShifted(seen)) runs.comparableAfter = after;

  const originals = replay?.originals;
  if (!originals || originals.experiment.files) return runs;
  runs.fullReplay = originals.outcome;
  if (originals.countsAsPass && !originals.unreached) runs.comparableReplay = originals.outcome;
  return runs;
}

function howItPassed(after: Outcome): string {
  return after.run.passed ? '`verify` exits 0' : '`verify` has no new failure';
}

function lostReport({ before, after, comparableReplay }: RunsToCompare): TestLoss | undefined {
  if (!isReported(before)) return undefined;
  const problem = after.report?.problem ?? comparableReplay?.report?.problem;
  if (!problem) return undefined;
  return { title: `${howItPassed(after)}, but ${problem}.`, level: 'review' };
}

function lostNames(runs: RunsToCompare): TestLoss | undefined {
  if (!isReported(runs.before)) return undefined;
  const later = runs.comparableReplay ?? runs.comparableAfter;
  if (!later) return undefined;
  const lost = [...new Set([...namesThatNoLongerRun(runs.before, later), ...deletedFailures(runs)])];
  if (lost.length === 0) return undefined;
  const verb = lost.length === 1 ? 'runs' : 'run';
  return {
    title: `${plural(lost.length, 'test')} that ran before no longer ${verb}: ${quoteSome(lost, 2)}.`,
    tests: lost.slice(0, MAX_TESTS),
  };
}

function namesThatNoLongerRun(before: Outcome, later: Outcome): string[] {
  const oldCases = casesOf(before, 'test');
  const laterCases = casesOf(later, 'test');
  const oldNames = new Set(namesOf(oldCases));
  const laterNames = new Set(namesOf(laterCases));
  const notRun = without(namesOf(oldCases.filter(didRun)), namesOf(laterCases.filter(didRun)));

  // A name can change between runs, for example if it holds a time. So each new name makes up for one that is gone.
  const goneNames = notRun.filter((name) => !laterNames.has(name));
  const newNames = namesOf(laterCases.filter(didRun)).filter((name) => !oldNames.has(name));
  if (goneNames.length > newNames.length) return notRun;
  return notRun.filter((name) => laterNames.has(name));
}

/** A test that fails under one name before the change and in the replay has a stable name. No new name makes up for it. */
function deletedFailures({ before, after, fullReplay }: RunsToCompare): string[] {
  if (!fullReplay) return [];
  const failedBefore = new Set(failingIn(before));
  const namesAfter = new Set(namesOf(casesOf(after, 'test')));
  const failedInReplay = casesOf(fullReplay, 'test').filter(({ status }) => status === 'failed');
  return namesOf(failedInReplay).filter((name) => failedBefore.has(name) && !namesAfter.has(name));
}

function namesOf(cases: TestCase[]): string[] {
  return cases.map(({ id }) => id);
}

function lowerCount(runs: RunsToCompare): TestLoss | undefined {
  const laterRuns = [
    { outcome: runs.comparableAfter, where: '' },
    { outcome: runs.comparableReplay, where: ' on the original tests' },
    { outcome: runs.oldShard, where: ' without the added test files' },
  ];
  for (const { outcome, where } of laterRuns) {
    if (!outcome) continue;
    const shortfall = describeShortfall(runs.before, outcome);
    if (shortfall)
      return { title: `${howItPassed(runs.after)}${where}, but ${shortfall}.`, output: outcome.run.output };
  }
  return undefined;
}

/** How the later run falls short of the run before the change, as a clause. */
function describeShortfall(before: Outcome, later: Outcome): string | undefined {
  const { was, now } = countBoth(before, later);
  if (now.ran < was.ran) {
    const whatItDid = isCounted(later) ? `ran ${plural(now.ran, 'test')}` : 'printed no totals';
    return `it ${whatItDid} where ${was.ran} ran before`;
  }
  if (before.run.passed) return undefined;

  // Tests that did not load before the change were not counted. So a real fix must raise the count.
  const ranNothing = testsRunIn(later) + now.doctests === 0;
  const gainedTotals = !isCounted(before) && isCounted(later);
  const shouldRunSomething = failuresIn(before) > 0 || gainedTotals;
  if (ranNothing && shouldRunSomething) return 'it ran no test';

  const onlySkipsRose = now.ran === was.ran && now.skipped > was.skipped;
  if (brokenIn(before) > 0 && onlySkipsRose) return 'the tests that did not load before are now skipped';
  return undefined;
}

/** If the tests did not even load before the change, the replay shows how many there are. */
function fewerThanInReplay({ before, comparableAfter, comparableReplay }: RunsToCompare): TestLoss | undefined {
  if (!comparableAfter || !comparableReplay) return undefined;
  if (failuresIn(before) === 0) return undefined;
  const ran = testsRunIn(comparableAfter);
  const originals = testsRunIn(comparableReplay);
  if (ran >= originals) return undefined;
  return {
    title: `${howItPassed(comparableAfter)}, but it ran ${plural(ran, 'test')} where the original tests are ${originals}.`,
  };
}

/** If the replay gives no count, a new test could hide that an old one is now skipped. */
function moreSkipsWithoutReplay(runs: RunsToCompare): TestLoss | undefined {
  const { before, comparableAfter } = runs;
  if (!comparableAfter) return undefined;
  const replayGaveNoCount = runs.fullReplay && !runs.comparableReplay;
  if (!replayGaveNoCount) return undefined;
  // With a report, the names have been compared already.
  if (isReported(before) || !isCounted(before)) return undefined;
  const skipped = skippedIn(comparableAfter);
  if (skipped <= skippedIn(before)) return undefined;
  if (newTestsExplainSkips(runs)) return undefined;
  return {
    title: `${howItPassed(comparableAfter)}, but it skips ${plural(skipped, 'test')} where it skipped ${skippedIn(before)} before.`,
  };
}

/** Whether the skips that were added are those of new tests, so that every old test still runs. */
function newTestsExplainSkips({ before, after, fullReplay, source }: RunsToCompare): boolean {
  if (!source?.skippableNewTests || !fullReplay) return false;
  // The changed source makes an original test skip itself.
  if (skippedIn(fullReplay) > skippedIn(before)) return false;
  const gainedWithoutSkip = source.testsGained - source.skippableNewTests;
  return testsRunIn(after) >= testsRunIn(before) + gainedWithoutSkip;
}
