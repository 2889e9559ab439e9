// Runs the original tests on the new code.
import { hasOriginal, pathsOf } from '../changes.ts';
import type { CheckedTrial, RunExperiment } from '../experiments/experiment.ts';
import { confirmFailure, tryOnce } from '../experiments/trials.ts';
import { canRunAlone } from '../experiments/verify-files.ts';
import type { ChangedTest, Passed } from '../observations.ts';
import { failuresIn, skippedIn, testsRunIn } from '../outcomes.ts';
import { diffExplainsCount } from '../savings.ts';
import { needsFullCount } from '../shards.ts';
import type { OriginalsTrial, Suspect } from './conclusion.ts';
import { retryStoppedRun, stoppedWithoutFailingTest } from './stopped-run.ts';

/** Undefined if there is no original test to run. */
export async function runOriginalTests(
  tests: ChangedTest[],
  suspects: Suspect[],
  seen: Passed,
  run: RunExperiment,
): Promise<OriginalsTrial | undefined> {
  if (tests.length === 0) return undefined;
  const inFullSuite = (attempt: number) => runInFullSuite(tests, attempt, seen, run);
  if (!mayRunOnlyChangedFiles(tests, suspects, seen)) return confirmFailure(inFullSuite);

  const files = pathsOf(tests.filter(hasOriginal));
  if (files.length === 0) return undefined;
  const quickRun = await tryOnce({ purpose: 'replay', originals: pathsOf(tests), files }, seen, run);
  if (passedAllOriginals(quickRun, files, seen)) return quickRun;
  if (!hasFailingTest(quickRun)) return confirmFailure(inFullSuite);

  // The quick run counts as the first failure, and the full suite must confirm it.
  return confirmFailure(async (attempt) => (attempt === 1 ? quickRun : inFullSuite(attempt)));
}

async function runInFullSuite(
  tests: ChangedTest[],
  attempt: number,
  seen: Passed,
  run: RunExperiment,
): Promise<OriginalsTrial> {
  const trial = await tryOnce({ purpose: 'replay', originals: pathsOf(tests), attempt }, seen, run);
  if (!stoppedWithoutFailingTest(trial)) return trial;
  return retryStoppedRun(trial, tests, seen, run);
}

function mayRunOnlyChangedFiles(tests: ChangedTest[], suspects: Suspect[], seen: Passed): boolean {
  if (suspects.length > 0) return false;
  if (!canRunAlone(tests, seen)) return false;
  // The count after the change may hide a lost test, which only the count of a full replay would show.
  if (needsFullCount(seen)) return false;
  if (!seen.tests?.changesSource) return true;
  return diffExplainsCount(seen.before, seen.after, seen);
}

/** `verify-files` may pass without running some of the tests, if those belong to another runner. */
function passedAllOriginals({ countsAsPass, outcome }: CheckedTrial, files: string[], seen: Passed): boolean {
  if (!countsAsPass) return false;
  if (testsRunIn(outcome) === 0) return false;
  if (skippedIn(outcome) > skippedIn(seen.before)) return false;
  const originals = seen.source?.originalTests.filter(({ path }) => files.includes(path)) ?? [];
  return testsRunIn(outcome) + skippedIn(outcome) >= originals.length;
}

function hasFailingTest({ outcome }: CheckedTrial): boolean {
  return !outcome.run.timedOut && failuresIn(outcome) > 0;
}
