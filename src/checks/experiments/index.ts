// Every experiment that follows a pass of `verify`, in order.
// To add one: write an async function that takes `seen` and `run`, call it below, and give its result a field in
// `Conclusions`. A check then turns that field into a finding.
import { runEditedFilesInOldShard } from '../census/old-shard.ts';
import { countGainInAllShards } from '../expect-tests/all-shards.ts';
import { findNewFailure } from '../expect-tests/new-failure.ts';
import type { Conclusions, Observations } from '../observations.ts';
import { hasPassed } from '../outcomes.ts';
import { replayChange } from '../replay/replay.ts';
import type { CheckedTrial, RunExperiment, Trial } from './experiment.ts';
import { tryAndConfirm } from './trials.ts';

export async function runExperiments(seen: Observations, run: RunExperiment): Promise<Conclusions> {
  let stopped: Trial | undefined;
  const conclusions = await runInOrder(seen, async (experiment) => {
    const trial = await run(experiment);
    if (trial.outcome.run.timedOut) stopped ??= trial;
    return trial;
  });
  return stopped ? { ...conclusions, stopped } : conclusions;
}

async function runInOrder(seen: Observations, run: RunExperiment): Promise<Conclusions> {
  const stale = await findStaleFiles(seen, run);
  if (stale) return { stale };

  // The other experiments compare with the run before the change.
  if (!hasPassed(seen)) return {};
  if (seen.wasVerified) return {};
  if (seen.tests?.obstacle) return {};

  const conclusions: Conclusions = {};
  conclusions.replay = await replayChange(seen, run);
  conclusions.oldShard = await runEditedFilesInOldShard(seen, run);
  const expectedTests = seen.config['expect-tests'];
  if (expectedTests === true) conclusions.newFailure = await findNewFailure(seen, run);
  if (expectedTests === 'more') conclusions.gainInAllShards = await countGainInAllShards(seen, run);
  return conclusions;
}

/** A failed run may have rewritten tracked files. Gives the failed trial if `verify` passes only with those. */
async function findStaleFiles(seen: Observations, run: RunExperiment): Promise<CheckedTrial | undefined> {
  const { regenerated } = seen;
  if (regenerated.length === 0) return undefined;
  const trial = await tryAndConfirm({ purpose: 'replay', regenerated }, seen, run);
  return trial.countsAsPass ? undefined : trial;
}
