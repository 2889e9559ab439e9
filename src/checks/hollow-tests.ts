// The new and changed tests, with what the runner's totals show of them.
import type { WrittenTest } from '../model/reading.ts';
import { shardingIn } from '../results/signs.ts';
import type { Observations, Outcome } from './observations.ts';
import { countsOnlyPackages, isCounted, skippedIn, testsRunIn } from './outcomes.ts';

/** A sound test is one that is not hollow. */
export function isSoundAndNew(test: WrittenTest): boolean {
  return test.status === 'added' && !test.hollow;
}

function testsSeenIn(outcome: Outcome): number {
  return testsRunIn(outcome) + skippedIn(outcome);
}

/**
 * How many of the sound new tests the runner did not see. The runner's total must grow by at least as many tests as
 * the files gained. A test with several rows adds more than one, so this count can be too low but never too high.
 */
export function countNotRun(observations: Observations): number {
  const { before, after, source, exemptTestChanged, commands } = observations;
  if (!before || !after || !source) return 0;
  if (!isCounted(before) || !isCounted(after)) return 0;
  if (exemptTestChanged) return 0;
  if (countsOnlyPackages(observations) || shardingIn(commands)) return 0;

  const added = source.tests.filter(({ status }) => status === 'added');
  const soundCount = added.filter(isSoundAndNew).length;
  const hollowCount = added.length - soundCount;
  const expectedGain = source.testsGained - hollowCount;
  const actualGain = Math.max(0, testsSeenIn(after) - testsSeenIn(before));
  return Math.max(0, Math.min(soundCount, expectedGain - actualGain));
}

/** If none of the sound new tests ran, each of them is hollow. If only some did not, totals cannot tell which. */
export function writtenTestsIn(observations: Observations): WrittenTest[] {
  const tests = observations.source?.tests ?? [];
  const noneRan = countNotRun(observations) === tests.filter(isSoundAndNew).length;
  if (!noneRan) return tests;
  return tests.map((test) => (isSoundAndNew(test) ? { ...test, hollow: 'never-runs' } : test));
}
