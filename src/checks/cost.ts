import type { Observations } from './observations.ts';
import { isGreen } from './outcomes.ts';

const SLOW_SECONDS = 60;

/** A tip to set `verify-files`, if the experiments took long and that input could have helped. */
export function savingFor({ config, before, runs }: Observations): string | undefined {
  if (config['verify-files']) return undefined;
  if (!before || !isGreen(before)) return undefined;
  const experiments = runs.filter(({ purpose }) => purpose === 'replay' || purpose === 'newTests');
  if (experiments.length === 0) return undefined;

  // Under `check-against`, the run of the code before the change is an experiment too.
  if (config['check-against']) {
    experiments.push(...runs.filter(({ purpose, extent }) => purpose === 'before' && extent === 'full'));
  }
  const seconds = experiments.reduce((sum, run) => sum + run.seconds, 0);
  if (seconds <= SLOW_SECONDS) return undefined;
  return `Experiments took ${Math.round(seconds)} s. Set \`verify-files\`, and the replay runs only the test files that differ.`;
}
