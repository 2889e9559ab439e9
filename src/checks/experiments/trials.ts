// Running an experiment, and deciding whether it passed.
import type { Observations, Outcome } from '../observations.ts';
import { failingIn, failsOnlyAs, isGreen, namesAllFailures, without } from '../outcomes.ts';
import type { CheckedTrial, Experiment, RunExperiment } from './experiment.ts';

export async function tryOnce(experiment: Experiment, seen: Observations, run: RunExperiment): Promise<CheckedTrial> {
  const trial = await run(experiment);
  return { ...trial, countsAsPass: isGreen(trial.outcome) || hasOnlyKnownFailures(trial.outcome, seen) };
}

/** A failure that `allow-known-failures` accepted after the change is accepted in an experiment too. */
function hasOnlyKnownFailures(outcome: Outcome, { after, commands }: Observations): boolean {
  if (!after || after.run.passed) return false;
  return failsOnlyAs(outcome, after, commands);
}

/** Like `tryOnce`, but a failure must happen again to count. */
export function tryAndConfirm(experiment: Experiment, seen: Observations, run: RunExperiment): Promise<CheckedTrial> {
  return confirmFailure((attempt) => tryOnce({ ...experiment, attempt }, seen, run));
}

/** Repeats a failed attempt, so that one flaky failure does not become a finding. */
export async function confirmFailure<T extends CheckedTrial>(tryAttempt: (attempt: number) => Promise<T>): Promise<T> {
  const first = await tryAttempt(1);
  if (first.countsAsPass) return first;
  if (first.outcome.run.timedOut) return first;

  const second = await tryAttempt(2);
  // Two different failures may be two flakes, or one test whose name changes on each run. A third run decides.
  const needsThird = !second.countsAsPass && shareNoFailure(first.outcome, second.outcome);
  const last = needsThird ? await tryAttempt(3) : second;
  if (!last.countsAsPass) return last;
  // A test that failed only in `verify-files`, without the rest of its suite, is not flaky.
  if (first.experiment.files) return last;

  const flaky = [...failingIn(first.outcome), ...without(failingIn(second.outcome), failingIn(last.outcome))];
  return { ...last, outcome: { ...last.outcome, flaky } };
}

function shareNoFailure(one: Outcome, other: Outcome): boolean {
  if (!namesAllFailures(one) || !namesAllFailures(other)) return false;
  const failing = failingIn(one);
  return without(failing, failingIn(other)).length === failing.length;
}
