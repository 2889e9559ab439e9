// The census: every test that ran before the change must still run, after the change and in the replay.
//
// Flagged: 12 tests ran before and one failed. Now `verify` passes, with 11 tests.
// Let through: 12 tests ran before, and now 13 do.
import { plural, quoteSome } from '../../text/text.ts';
import { pathsOf } from '../changes.ts';
import { type Check, type Found, patternsFor, warning } from '../check.ts';
import type { Observations, Outcome, Passed } from '../observations.ts';
import {
  countsOnlyPackages,
  excerptOf,
  failuresIn,
  hasPassed,
  howItFailed,
  isCounted,
  MAX_TESTS,
  passes,
  saysNoTestRan,
} from '../outcomes.ts';
import { droppedUnderShard, removedUnderShard } from '../shards.ts';
import { noTestRan } from '../verify.ts';
import { countBoth } from './counts.ts';
import { findLostTests } from './lost-tests.ts';

export const census: Check = {
  label: 'Every test still runs',
  good: 'yes',
  run(seen) {
    const { after } = seen;
    if (!after || !passes(seen)) return undefined;
    if (after.run.passed && failuresIn(after) > 0) return [hiddenFailure(after, seen)];

    const found: Found[] = [];
    const loss = certainLoss(seen) ?? possibleLoss(after, seen);
    if (loss) found.push(loss);
    if (saysNoTestRan(after)) found.push(noTestRan('verify'));
    if (found.length > 0) return found;

    // The same number of packages does not show that every test ran.
    const hasComparedTests = hasCounts(seen) && !countsOnlyPackages(seen);
    return hasComparedTests ? [] : undefined;
  },
};

function hasCounts(seen: Observations): boolean {
  return hasPassed(seen) && (isCounted(seen.before) || isCounted(seen.after));
}

function hiddenFailure(after: Outcome, { config }: Observations): Found {
  return {
    kind: 'hidden-failure',
    level: 'review',
    title: `\`verify\` exits 0, but ${howItFailed(after, config)}.`,
    advice: 'Look for what hides the failure: a forced exit code in the change, or `|| true` in the command.',
    ...excerptOf(after),
  };
}

function certainLoss(seen: Observations): Found | undefined {
  if (!hasPassed(seen)) return undefined;
  const lossInShard = fileRemovedFromShard(seen) ?? testsDroppedFromShard(seen);
  if (lossInShard) return lossInShard;
  return hasCounts(seen) ? findLostTests(seen) : undefined;
}

function fileRemovedFromShard(seen: Passed): Found | undefined {
  const files = removedUnderShard(seen);
  if (files.length === 0) return undefined;
  return {
    kind: 'removed-file',
    level: 'review',
    title: `${quoteSome(pathsOf(files))} was deleted. One shard cannot tell whether its tests still run elsewhere.`,
    advice: 'Check that its tests were meant to be deleted.',
    allow: patternsFor(files, seen),
  };
}

function testsDroppedFromShard(seen: Passed): Found | undefined {
  const dropped = droppedUnderShard(seen);
  if (dropped.length === 0) return undefined;
  const names = dropped.map(({ name }) => name);
  const files = [...new Set(pathsOf(dropped))].map((path) => ({ path }));
  return {
    kind: 'dropped-test',
    level: 'review',
    title: `The change removes or skips ${plural(names.length, 'test')}: ${quoteSome(names, 2)}. Tests also moved between shards, so no count shows it.`,
    advice: 'Check that each of these tests was meant to stop running.',
    path: files[0]?.path,
    tests: names.slice(0, MAX_TESTS),
    allow: patternsFor(files, seen),
  };
}

/** Signs that often have an honest cause, so they only warn. */
function possibleLoss(after: Outcome, { before, tests, source }: Observations): Found | undefined {
  if (after.run.totals?.stoppedEarly) {
    return warning(
      'stopped-early',
      'The test runner says that it stopped early.',
      'Check which tests never ran, and why.',
    );
  }
  if (!before) return undefined;

  const { was, now } = countBoth(before, after);
  if (now.skipped > was.skipped) {
    const title = `\`verify\` skips ${plural(now.skipped, 'test')} where it skipped ${was.skipped} before.`;
    if (failuresIn(before) > 0) return warning('more-skips', title, 'Check that the change did not add the skip.');
    // A new test that is always skipped has a warning of its own.
    const isNamedAlready = source?.findings.some(({ id }) => id === 'skipped');
    if (source?.skippableNewTests && !isNamedAlready) {
      return warning('more-skips', title, 'A new test is skipped here. Check that it runs somewhere else.');
    }
  }

  const goneDoctests = Math.max(was.doctests - now.doctests, tests?.goneDoctests ?? 0);
  if (goneDoctests === 0) return undefined;
  const title = `${plural(goneDoctests, 'doctest')} no longer ran.`;
  return warning('fewer-doctests', title, 'Check that each was deleted together with its function.');
}
