// The order in which `verify` and the experiments run. The plan only decides: `PlanActions` does the work.
import type { CheckName } from '../model/findings.ts';
import type { Finding } from '../model/report.ts';
import { type RunExperiment, withoutRepeats } from './experiments/experiment.ts';
import { runExperiments } from './experiments/index.ts';
import { examine } from './index.ts';
import type { Observations, Passed } from './observations.ts';
import { conclusionsOf, hasPassed, passes, testsRunIn } from './outcomes.ts';
import { rejectedOriginals } from './replay/conclusion.ts';
import { diffExplainsCount, mayUseSavings } from './savings.ts';

/** Does one thing, and returns the observations with what it saw added. */
type PlanAction = (seen: Observations) => Promise<Observations>;

/** The "base" is the code before the change. `verify/gathering.ts` has the real actions, and unit tests pass fakes. */
export interface PlanActions {
  /** Looks in the cache for a passing run of the base. */
  recallBase: PlanAction;
  runBase: PlanAction;
  /** Deletes the output of earlier runs, and runs `verify` on the changed code. */
  runFinal: PlanAction;
  /** Runs `verify` on the changed code, and deletes nothing first. */
  runFinalAgain: PlanAction;
  /** Finds the changed tests and their originals. */
  readTests: PlanAction;
  runExperiment: RunExperiment;
}

const CHECKS_THAT_COMPARE_WITH_BASE: CheckName[] = ['junit', 'census', 'expect-tests'];

/** Gathers all that the checks need. */
export async function followPlan(start: Observations, actions: PlanActions): Promise<Observations> {
  let seen = await runBeforeAndAfter(start, actions);
  if (!passes(seen)) return seen;

  if (seen.before) seen = await actions.readTests(seen);
  if (seen.before?.isRemembered && !mayUseSavings(seen)) seen = await actions.runBase(seen);

  const run = withoutRepeats((experiment) => actions.runExperiment(experiment));
  seen = { ...seen, conclusions: await runExperiments(seen, run) };
  if (!hasPassed(seen) || !needsRealBase(seen)) return seen;

  // The real base may lead to other experiments. Those that have run already are reused.
  seen = await actions.runBase(seen);
  return { ...seen, conclusions: await runExperiments(seen, run) };
}

async function runBeforeAndAfter(start: Observations, actions: PlanActions): Promise<Observations> {
  let seen = start;
  if (!seen.before && needsBase(seen)) {
    if (seen.config.cache) seen = await actions.recallBase(seen);
    if (!seen.before) seen = await actions.runBase(seen);
  }
  if (!seen.after) seen = await actions.runFinal(seen);
  if (seen.after?.run.passed) return seen;

  // Only a real run of the base tells whether the change caused the failure.
  if (!seen.before || seen.before.isRemembered) seen = await actions.runBase(seen);
  // The run may have failed only because it needs the output that was deleted, and that output is back now.
  if (!passes(seen) && seen.after?.restoredLeftovers) seen = await actions.runFinalAgain(seen);
  return seen;
}

function needsBase({ config, isOnlyProse, isApproved }: Observations): boolean {
  // Prose cannot make a test go missing.
  if (isOnlyProse) return false;
  if (config['expect-tests']) return true;
  // A commit that a person approved only has to pass.
  if (isApproved) return false;
  const isAllExempt = config['allow-changes'].at(-1) === '**';
  return !isAllExempt;
}

/** A cached result may be stale. So run the real base before a finding rests on it, or when the counts disagree. */
function needsRealBase(seen: Passed): boolean {
  const { before, after } = seen;
  if (!before.isRemembered) return false;
  if (examine(seen).findings.some(restsOnBase)) return true;

  const { replay } = conclusionsOf(seen);
  // The change needs review, whatever the base did.
  if (rejectedOriginals(replay)) return false;

  const originals = replay?.originals;
  const ranAllOriginals = originals?.countsAsPass && !originals.experiment.files && !originals.isExcused;
  if (ranAllOriginals) return testsRunIn(originals.outcome) !== testsRunIn(before);
  return !diffExplainsCount(before, after, seen);
}

function restsOnBase({ check, kind, level, tests = [] }: Finding): boolean {
  // An original test that fails by name fails whatever the base did.
  if (check === 'replay') return level === 'review' && tests.length === 0;
  if (CHECKS_THAT_COMPARE_WITH_BASE.includes(check)) return true;
  return kind === 'rewritten' || kind === 'never-runs';
}
