// A reviewer may ask for a new behaviour, and the tests follow. That is no reason to bend a test that was red already.
import { stopsAtFirstFailure } from '../../results/signs.ts';
import { laterCommands } from '../later-commands.ts';
import type { Outcome, Passed } from '../observations.ts';
import { brokenIn, failingIn, isGreen, namesAllFailures, without } from '../outcomes.ts';

/** Whether it is certain that each original test which needs its update passed before the change. */
export function passedAtStart(failedReplay: Outcome, seen: Passed): boolean {
  const { before, after } = seen;
  if (isGreen(before)) return true;
  if (!showsEveryFailingTest(before, seen)) return false;
  if (!showsEveryFailingTest(failedReplay, seen)) return false;

  // A known failure that still fails was not bent.
  const updated = without(failingIn(failedReplay), failingIn(after));
  const redAtStart = new Set(failingIn(before));
  return updated.length > 0 && !updated.some((name) => redAtStart.has(name));
}

/** A red test can hide in a file that did not load, or in a part of `verify` that never ran. */
function showsEveryFailingTest(outcome: Outcome, seen: Passed): boolean {
  if (stopsAtFirstFailure(seen.commands)) return false;
  if (!namesAllFailures(outcome)) return false;
  if (brokenIn(outcome) > 0) return false;
  return laterCommands(outcome, seen).length === 0;
}
