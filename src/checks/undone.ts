import type { Undone } from '../model/details.ts';
import type { Experiment } from './experiments/experiment.ts';

/** What a run was made without, so that the summary can say what it was for. Undefined if it is no experiment. */
export function undoneBy(experiment: Partial<Experiment>): Undone | undefined {
  const { purpose, oldSource, regenerated, originals = [], loosenings = [] } = experiment;
  if (!purpose) return undefined;
  if (oldSource) return { kind: 'source', paths: [] };
  if (regenerated) return { kind: 'regenerated', paths: regenerated };
  const paths = [...new Set([...originals, ...loosenings])];
  return { kind: paths.length > 0 ? 'files' : 'nothing', paths };
}
