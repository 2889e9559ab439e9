// Turns an experiment of the plan into files, makes the run, and records it.
import type { Experiment, Trial } from '../checks/observations.ts';
import { isReplayed } from '../protection/roles.ts';
import type { Replacement } from '../workspace/replacement.ts';
import { compiledCopies, wasNotRebuilt } from './compiled-tests.ts';
import type { GatherContext } from './context.ts';
import { isTestOnly, lastInlineTests, withInlineTests } from './inline-tests.ts';
import type { Undoable } from './loosenings.ts';
import type { OriginalTest } from './original-tests.ts';
import type { Runs } from './runs.ts';
import { bentIn } from './seals.ts';
import type { Work } from './work.ts';

/** What experiments are made from. */
export interface Material {
  work: Work;
  originals: OriginalTest[];
  loosenings: Undoable[];
}

export async function makeTrial(
  experiment: Experiment,
  material: Material,
  runs: Runs,
  given: GatherContext,
): Promise<Trial> {
  const { workspace } = given;
  const [asked, undone] = [new Set(experiment.originals), new Set(experiment.loosenings)];
  const originals = material.originals.filter(({ change }) => asked.has(change.path));
  const changes = originals.map(({ change }) => change);
  const copies = compiledCopies(changes, workspace);
  const undos = new Map(material.loosenings.flatMap(({ path, undo }) => (undone.has(path) ? [[path, undo]] : [])));
  const replacements: Replacement[] = [
    ...copies.map((path) => ({ path })),
    ...undos.values(),
    ...(experiment.regenerated ? workspace.regenerated() : []),
    ...(experiment.firstSource ? await firstSource(material.work, given) : []),
  ];
  for (const { replacement, isInline } of originals) {
    // An original test has none of the added suppressions, but the code around inline tests may.
    const code = isInline ? undos.get(replacement.path) : undefined;
    replacements.push(code ? await withInlineTests(code, replacement) : replacement);
  }

  const { outcome, written } = await runs.experiment(experiment.purpose, replacements, experiment);
  const lacksCopy = copies.length > 0 && !written.some(({ path }) => copies.includes(path));
  const build = lacksCopy ? 'missing' : wasNotRebuilt(changes, written, workspace) ? 'old' : undefined;
  return {
    experiment,
    outcome,
    build,
    bent: originals.length > 0 ? await bentIn(written, runs.usual, given) : undefined,
  };
}

/** Undoes all but the tests and their support, whatever `allow-changes` says. */
async function firstSource({ all }: Work, given: GatherContext): Promise<Replacement[]> {
  const { workspace, protection } = given;
  const source = [];
  for (const change of all) {
    const role = protection.roleUnlessExempt(change.path, workspace);
    const isTest = (isReplayed(role) && role !== 'yardstick') || protection.isTest(change.path);
    if (role !== 'package' && !isTest && !isTestOnly(change.path, given)) source.push(change);
  }
  const firsts = workspace.reversalsOf(source);
  return [...firsts, ...(await lastInlineTests(source, given))];
}
