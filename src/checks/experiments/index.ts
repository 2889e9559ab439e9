// All that is tried once the final tree passes, in its order.
import type { Experiment, Observations, Outcome } from '../observations.ts';
import { passes } from '../outcomes.ts';
import { confirmed, follow, type Inquiry, type Passed, type Tried, tryOut } from './inquiry.ts';
import { type NewFailure, newFailureIn } from './new-failure.ts';
import { type Replay, replayIn } from './replay.ts';
import { editedFilesInOldShard, testsGainedInAllShards } from './shard.ts';

export interface Conclusions {
  /** The failed run without the regenerated files, if `verify` needs them. */
  stale?: Tried;
  replay?: Replay;
  newFailure?: NewFailure;
  /** The run of the edited test files in the shard that the base had. */
  oldShard?: Outcome;
  /** For `expect-tests: more`, where `verify` runs one shard. */
  gainInAllShards?: number;
}

export function hasPassed(observations: Observations): observations is Passed {
  return observations.before !== undefined && passes(observations);
}

function* inquire(observations: Observations): Inquiry<Conclusions> {
  const { config, regenerated, tests, wasVerified } = observations;
  if (regenerated.length > 0 && passes(observations)) {
    const stale = yield* confirmed((attempt) => tryOut({ purpose: 'replay', regenerated, attempt }, observations));
    if (!stale.held) return { stale };
  }
  if (!hasPassed(observations) || wasVerified || tests?.obstacle) return {};
  const replay = yield* replayIn(observations);
  const oldShard = yield* editedFilesInOldShard(observations);
  const newFailure = config['expect-tests'] === true ? yield* newFailureIn(observations) : undefined;
  const gainInAllShards = config['expect-tests'] === 'more' ? yield* testsGainedInAllShards(observations) : undefined;
  return { replay, oldShard, newFailure, gainInAllShards };
}

export function nextExperiment(observations: Observations): Experiment | undefined {
  return follow(inquire(observations), observations.trials).next;
}

const concluded = new WeakMap<Observations, Conclusions>();

/** What the trials show. Throws if the plan asks for one that the record lacks, so that no check passes for want of it. */
export function conclusionsOf(observations: Observations): Conclusions {
  const answer = concluded.get(observations) ?? follow(inquire(observations), observations.trials).answer;
  if (!answer) throw new Error('the checks were asked before the last experiment was made');
  concluded.set(observations, answer);
  return answer;
}
