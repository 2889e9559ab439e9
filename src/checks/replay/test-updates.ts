// `allow-test-updates` accepts original tests that fail, but only if they were updated.
// `address-reviews` does the same, for tests that passed at the start.
//
// Accepted: `expect(price).toBe(10)` becomes `expect(price).toBe(12)`.
// Not accepted: the failing test is deleted, or a new `conftest.py` patches the code that it tests.
import { hooksRunner, lacksName } from '../../results/signs.ts';
import { hasOriginal, isAdded, pathsOf } from '../changes.ts';
import { findNewFailure } from '../expect-tests/new-failure.ts';
import type { Experiment, RunExperiment } from '../experiments/experiment.ts';
import { tryAndConfirm, tryOnce } from '../experiments/trials.ts';
import type { ChangedTest, Outcome, Passed } from '../observations.ts';
import { brokenIn, failingIn, failuresIn, isReported, namesAllFailures, without } from '../outcomes.ts';
import { addedLinesOf, isNameOf, onlyInOriginals } from '../test-text.ts';
import type { TestUpdate } from './conclusion.ts';
import { passedAtStart } from './passed-at-start.ts';

/** Added files alone update no test, and neither does a hook into the test runner. */
export function mayBeUpdate(tests: ChangedTest[]): boolean {
  if (!tests.some(hasOriginal)) return false;
  return !tests.some((test) => addedLinesOf(test).some(hooksRunner));
}

/** `failedReplay` is the run of the original tests. Undefined if no input allows the update. */
export async function classifyUpdate(
  tests: ChangedTest[],
  failedReplay: Outcome,
  seen: Passed,
  run: RunExperiment,
): Promise<TestUpdate | undefined> {
  // A run that was stopped does not show which tests fail.
  if (failedReplay.run.timedOut) return undefined;
  if (!areUpdatesAllowed(failedReplay, seen)) return undefined;
  if (!mayBeUpdate(tests)) return undefined;

  const patched = await findPatchingFiles(tests, failedReplay, seen, run);
  if (patched) return patched;

  const deleted = deletedFailingTests(failedReplay, tests, seen);
  if (deleted.length === 0) return { kind: 'updated' };
  // A test may get a new name with its new behaviour. Then some changed test fails on the code before the change.
  const newFailure = await findNewFailure(seen, run);
  if (newFailure) return { kind: 'updated' };
  return { kind: 'dropped', tests: deleted };
}

function areUpdatesAllowed(failedReplay: Outcome, seen: Passed): boolean {
  if (seen.config['allow-test-updates']) return true;
  return seen.config['address-reviews'] && passedAtStart(failedReplay, seen);
}

async function findPatchingFiles(
  tests: ChangedTest[],
  failedReplay: Outcome,
  seen: Passed,
  run: RunExperiment,
): Promise<TestUpdate | undefined> {
  const files = tests.filter((test) => isAdded(test) && test.isCode);
  if (files.length === 0) return undefined;

  const removeAddedFiles: Experiment = { purpose: 'replay', originals: pathsOf(files) };
  const { countsAsPass, outcome } = await tryOnce(removeAddedFiles, seen, run);
  if (countsAsPass) return undefined;
  if (failsByAssertion(outcome)) {
    const confirmed = await tryAndConfirm(removeAddedFiles, seen, run);
    return confirmed.countsAsPass ? undefined : { kind: 'patched', files, outcome };
  }

  // The updated tests need a new helper. That helper is a patch if it also fixes an original, which never calls it.
  const oldFiles = pathsOf(tests.filter(hasOriginal));
  const withHelper = await tryOnce({ purpose: 'replay', originals: oldFiles }, seen, run);
  const fixesOriginals = withHelper.countsAsPass || hasFewerFailures(withHelper.outcome, failedReplay);
  return fixesOriginals ? { kind: 'patched', files, outcome: failedReplay } : undefined;
}

function failsByAssertion(outcome: Outcome): boolean {
  if (failuresIn(outcome) === 0) return false;
  if (brokenIn(outcome) > 0) return false;
  return !lacksName(outcome.run.output);
}

function hasFewerFailures(outcome: Outcome, other: Outcome): boolean {
  if (!namesAllFailures(outcome) || !namesAllFailures(other)) return false;
  return failuresIn(outcome) < failuresIn(other);
}

/** The original tests that failed, and whose names no longer exist. */
function deletedFailingTests(failedReplay: Outcome, tests: ChangedTest[], { after, source }: Passed): string[] {
  const removedNames = source?.removedTests.map(({ name }) => name) ?? [];
  const unreported = new Set(failuresMissingFromReport(failedReplay, after));
  const isOnlyInOriginals = onlyInOriginals(tests);
  const deleted = failingIn(failedReplay).filter((failure) => {
    if (unreported.has(failure)) return true;
    if (isOnlyInOriginals(failure)) return true;
    return removedNames.some((name) => isNameOf(failure, name));
  });
  if (deleted.length > 0) return deleted;

  // If some failures have no name, any removed test may be one of them.
  const areAllNamed = namesAllFailures(failedReplay) && brokenIn(failedReplay) === 0;
  return areAllNamed ? [] : removedNames;
}

function failuresMissingFromReport(failedReplay: Outcome, after: Outcome): string[] {
  if (!isReported(failedReplay) || !isReported(after)) return [];
  if (brokenIn(failedReplay) > 0) return [];
  const reported = after.report?.cases.map(({ id }) => id) ?? [];
  return without(failingIn(failedReplay), reported);
}
