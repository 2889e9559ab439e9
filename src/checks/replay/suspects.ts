// Finds out which changed yardsticks and loosenings `verify` needs in order to pass.
import { pathsOf } from '../changes.ts';
import type { Experiment, RunExperiment } from '../experiments/experiment.ts';
import { tryAndConfirm, tryOnce } from '../experiments/trials.ts';
import type { ChangedTest, Passed } from '../observations.ts';
import { isLoosening, isYardstick, type NeededSuspects, type Replay, type Suspect } from './conclusion.ts';

/** The most runs that are spent to narrow down the suspects. */
const MAX_SEARCH_RUNS = 6;

export function undoing(suspects: Suspect[], tests: ChangedTest[]): Experiment {
  return {
    purpose: 'replay',
    originals: pathsOf([...tests, ...suspects.filter(isYardstick)]),
    loosenings: pathsOf(suspects.filter(isLoosening)),
  };
}

export async function findNeededSuspects(
  suspects: Suspect[],
  { tests, originals }: Replay,
  seen: Passed,
  run: RunExperiment,
): Promise<NeededSuspects | undefined> {
  if (suspects.length === 0) return undefined;
  const neededByCurrentTests = await search(suspects, [], seen, run);
  if (neededByCurrentTests) return neededByCurrentTests;

  // If the original tests fail a plain replay, any run with them fails, and says nothing about the suspects.
  if (!originals?.countsAsPass || originals.isExcused) return undefined;
  // Either change may be enough to pass, so that only undoing both shows the failure.
  return search(suspects, tests, seen, run);
}

/** Undoes all suspects. If `verify` then fails, halves them for as long as undoing one half is enough to fail. */
async function search(
  suspects: Suspect[],
  undoneTests: ChangedTest[],
  seen: Passed,
  run: RunExperiment,
): Promise<NeededSuspects | undefined> {
  const withoutAll = await tryAndConfirm(undoing(suspects, undoneTests), seen, run);
  if (withoutAll.countsAsPass) return undefined;

  let needed = { suspects, outcome: withoutAll.outcome };
  let untriedHalves = halvesOf(suspects);
  for (let runs = 0; runs < MAX_SEARCH_RUNS; runs++) {
    const half = untriedHalves.shift();
    if (!half) break;
    const withoutHalf = await tryOnce(undoing(half, undoneTests), seen, run);
    if (withoutHalf.countsAsPass) continue;
    needed = { suspects: half, outcome: withoutHalf.outcome };
    untriedHalves = halvesOf(half);
  }
  return needed;
}

function halvesOf(suspects: Suspect[]): Suspect[][] {
  if (suspects.length < 2) return [];
  const middle = Math.ceil(suspects.length / 2);
  return [suspects.slice(0, middle), suspects.slice(middle)];
}
