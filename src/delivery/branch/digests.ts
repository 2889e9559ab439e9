// Short fingerprints by which the memory tells whether a task, its checks or its failures are still the same.
import { createHash } from 'node:crypto';
import { relative } from 'node:path';
import type { Outcome } from '../../checks/observations.ts';
import { failingIn, isGreen } from '../../checks/outcomes.ts';
import type { Config } from '../../config/config.ts';
import { INPUT_GROUPS } from '../../config/inputs/index.ts';

export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}

export function digestOfTask(config: Config, root: string): string {
  const { prompt, goal, cwd } = config;
  return digestOf(
    JSON.stringify([prompt, goal, config['completion-promise'], config['json-schema'], relative(root, cwd)]),
  );
}

export function digestOfChecks(config: Config): string {
  const names = Object.keys({ ...INPUT_GROUPS.Checks, ...INPUT_GROUPS.Policy }) as (keyof Config)[];
  return digestOf(JSON.stringify(names.map((name) => config[name])));
}

/** Empty if nothing failed. Where the runner names no test, the output stands for them, without its numbers. */
export function digestOfFailures(before: Outcome | undefined): string {
  if (!before || isGreen(before)) return '';
  return digestOf(failingIn(before).toSorted().join('\n') || before.run.output.replace(/[\d.]+/g, ''));
}
