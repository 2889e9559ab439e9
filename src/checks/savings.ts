// Two savings avoid a full run: a cached run of the code before the change, and a replay with `verify-files`.
// This file decides when they are safe.
import { listsDependencies } from '../ecosystems/index.ts';
import type { ChangedTest, Observations, Outcome } from './observations.ts';
import { countsOnlyPackages, isCounted, skippedIn, testsRunIn } from './outcomes.ts';
import { onlyGrew } from './test-text.ts';

/** Each way in which a change can take something away that only the full runs would miss. */
const WAYS_TO_TAKE_AWAY: ((seen: Observations) => boolean)[] = [
  loosensACheck,
  removesOrRenamesATest,
  skipsATest,
  changesASharedTestFile,
  changesTestsAndDependencies,
];

/**
 * A saving is only for a change that takes nothing away. A new test in an old file may use one. The same change with
 * a `@ts-ignore` may not: the cached run passed, but a real one may fail with today's packages.
 */
export function mayUseSavings(seen: Observations): boolean {
  return !WAYS_TO_TAKE_AWAY.some((takesAway) => takesAway(seen));
}

function changedTestsIn({ tests }: Observations): ChangedTest[] {
  return tests?.changed ?? [];
}

/** Nothing tells whether a changed yardstick asks for more or for less. */
function loosensACheck(seen: Observations): boolean {
  if (seen.loosenings.some(({ loosens }) => loosens)) return true;
  return changedTestsIn(seen).some(({ role }) => role === 'yardstick');
}

function removesOrRenamesATest(seen: Observations): boolean {
  const { source, tests } = seen;
  if (source?.removedTests.length) return true;
  if (source?.movedTests.length) return true;
  if (tests?.goneDoctests) return true;

  const changed = changedTestsIn(seen);
  if (changed.some(({ status }) => status === 'removed')) return true;
  // Where no parser saw the tests of a file, any word that it lost may have been one.
  const parsed = new Set(source?.testFiles);
  const unparsed = changed.filter(({ path, isCode, isInline }) => isCode && !isInline && !parsed.has(path));
  return unparsed.some((test) => test.status === 'modified' && !onlyGrew(test));
}

function skipsATest({ source, before, after }: Observations): boolean {
  if (source?.skippedTests.length) return true;
  if (!before || !after) return false;
  return skippedIn(after) > skippedIn(before);
}

function changesASharedTestFile({ tests }: Observations): boolean {
  return Boolean(tests?.changesSharedFile);
}

function changesTestsAndDependencies(seen: Observations): boolean {
  return changedTestsIn(seen).length > 0 && seen.changes.some(({ path }) => listsDependencies(path));
}

/**
 * Whether the run after the change has just the old tests, plus those that the diff adds. If it does not, new tests
 * may hide that old ones no longer run, and only a full run can tell.
 */
export function diffExplainsCount(before: Outcome, after: Outcome, seen: Observations): boolean {
  if (!isCounted(before) && !isCounted(after)) return true;
  const gained = testsRunIn(after) - testsRunIn(before);
  if (countsOnlyPackages(seen)) return gained === 0;
  return gained === (seen.source?.testsGained ?? 0);
}
