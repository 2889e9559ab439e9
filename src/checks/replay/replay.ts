// The replay: `verify` passes after the change, but does it still pass with the original tests?
//
// Flagged: the change leaves a bug in `add`, and edits `assert add(2, 2) == 4` to expect 5.
// Let through: the change fixes `add`, and adds a test for it.
//
// Start here. The steps of `replayChange` are in the other files of this folder, and `findings.ts` words the result.
import { hasOriginal } from '../changes.ts';
import type { RunExperiment } from '../experiments/experiment.ts';
import { tryOnce } from '../experiments/trials.ts';
import type { ChangedTest, Passed } from '../observations.ts';
import { failuresIn, isCounted, isGreen, testsRunIn } from '../outcomes.ts';
import { isYardstick, type Replay, type Suspect } from './conclusion.ts';
import { runOriginalTests } from './original-tests.ts';
import { findNeededSuspects, undoing } from './suspects.ts';
import { classifyUpdate } from './test-updates.ts';

export async function replayChange(seen: Passed, run: RunExperiment): Promise<Replay> {
  // 1. What changed that could make `verify` pass without a real fix?
  const tests = testsToReplay(seen);
  const suspects = suspectsIn(seen);

  // 2. If `verify` passes with all of that undone, one run is enough.
  if (canUndoAllAtOnce(tests, suspects)) {
    const withoutSuspects = await tryOnce(undoing(suspects, tests), seen, run);
    const originals = tests.length > 0 ? withoutSuspects : undefined;
    if (withoutSuspects.countsAsPass) return { tests, originals, withoutSuspects };
  }

  // 3. Run the original tests on the new code.
  const replay: Replay = { tests };
  replay.originals = await runOriginalTests(tests, suspects, seen, run);

  // 4. If they fail, `allow-test-updates` or `address-reviews` may accept that.
  if (replay.originals?.countsAsPass === false) {
    replay.update = await classifyUpdate(tests, replay.originals.outcome, seen, run);
  }

  // 5. Find the yardsticks and loosenings that `verify` needs.
  replay.needed = await findNeededSuspects(suspects, replay, seen, run);
  return replay;
}

function testsToReplay(seen: Passed): ChangedTest[] {
  const tests = seen.tests?.changed.filter(({ role }) => role !== 'yardstick') ?? [];
  return areFirstTests(tests, seen) ? [] : tests;
}

/** The first tests of a project have no originals. Without them, many runners fail because they find no test. */
function areFirstTests(tests: ChangedTest[], seen: Passed): boolean {
  const { before } = seen;
  if (testsRunIn(before) + failuresIn(before) > 0) return false;
  if (tests.some(hasOriginal)) return false;
  // A count of zero is enough. Any other test files then belong to a package that `verify` does not run.
  if (isCounted(before)) return true;
  return seen.tests?.unchanged.length === 0;
}

function suspectsIn({ tests, before, loosenings }: Passed): Suspect[] {
  const yardsticks = tests?.changed.filter(isYardstick) ?? [];
  // If `verify` passed before the change, there was no error for a loosening to hide.
  if (isGreen(before)) return yardsticks;
  return [...yardsticks, ...loosenings];
}

function canUndoAllAtOnce(tests: ChangedTest[], suspects: Suspect[]): boolean {
  if (suspects.length === 0) return false;
  if (tests.length === 0) return true;
  // A yardstick may be data that the source reads too, so the original tests must also run with the new one.
  return !suspects.some(isYardstick);
}
