// What gathering is to do next. It is a pure function of what gathering has seen so far.
import type { Finding } from '../model/report.ts';
import { conclusionsOf, nextExperiment } from './experiments/index.ts';
import { examine } from './index.ts';
import type { Experiment, Observations, Outcome } from './observations.ts';
import { passes, testsRunIn } from './outcomes.ts';
import { diffExplainsCount, mayUseSavings } from './savings.ts';

export type Step =
  | { action: 'recall-base' | 'run-base' | 'run-final' | 'run-final-again' | 'read-tests' }
  | { action: 'adopt-regenerated' }
  | { action: 'experiment'; experiment: Experiment };

/** Undefined when the checks have all that they need. */
export function nextStep(observations: Observations): Step | undefined {
  const { config, before, after, askedMemory, tests } = observations;
  if (!before && needsBase(observations)) return { action: config.cache && !askedMemory ? 'recall-base' : 'run-base' };
  if (!after) return { action: 'run-final' };

  const lacksRealBase = !before || before.isRemembered;
  if (!after.run.passed && lacksRealBase) return { action: 'run-base' };
  if (!passes(observations)) return after.restoredLeftovers ? { action: 'run-final-again' } : undefined;

  if (before && !tests) return { action: 'read-tests' };
  if (before && lacksRealBase && !mayUseSavings(observations)) return { action: 'run-base' };
  const experiment = nextExperiment(observations);
  if (experiment) return { action: 'experiment', experiment };
  if (conclusionsOf(observations).stale && !config['check-against']) return { action: 'adopt-regenerated' };
  return before?.isRemembered && needsRealBase(before, after, observations) ? { action: 'run-base' } : undefined;
}

/** Prose cannot make a test go missing, and of a commit that a person approved only the pass is in question. */
function needsBase({ config, isOnlyProse }: Observations): boolean {
  const exempt = config['allow-changes'];
  const isApproved = exempt.at(-1) === '**' && !config['expect-tests'];
  return !isOnlyProse && !isApproved;
}

/** A remembered run may be stale. So it supports no finding, and it must agree with the counts of today's runs. */
function needsRealBase(remembered: Outcome, after: Outcome, observations: Observations): boolean {
  if (examine(observations).findings.some(restsOnBase)) return true;
  const { originals, update } = conclusionsOf(observations).replay ?? {};
  const needsReviewAnyway = originals?.held === false && update?.kind !== 'updated';
  if (needsReviewAnyway) return false;
  const countedOriginals = originals?.held && !originals.experiment.files && !originals.isExcused;
  if (countedOriginals) return testsRunIn(originals.outcome) !== testsRunIn(remembered);
  return !diffExplainsCount(remembered, after, observations);
}

/** An original test that fails by name fails whatever the base did. */
function restsOnBase({ check, kind, level, tests = [] }: Finding): boolean {
  if (check === 'replay') return level === 'review' && tests.length === 0;
  return ['junit', 'census', 'expect-tests'].includes(check) || kind === 'rewritten' || kind === 'never-runs';
}
