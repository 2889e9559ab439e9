// Carries out one experiment: works out which files to swap, runs the command, and notes what the run wrote.
import type { Experiment, Trial } from '../checks/experiments/experiment.ts';
import { isReplayed } from '../protection/roles.ts';
import type { Replacement } from '../workspace/replacement.ts';
import type { FileChange } from '../workspace/workspace.ts';
import { compiledCopies, staleBuildIn } from './compiled-tests.ts';
import type { GatherContext } from './context.ts';
import { isTestOnly, oldCodeWithNewInlineTests, withInlineTests } from './inline-tests.ts';
import type { UndoableLoosening } from './loosenings.ts';
import type { OriginalTest } from './original-tests.ts';
import type { Runs } from './runs.ts';
import { firstRewrittenTest } from './seals.ts';
import type { Work } from './work.ts';

/** The files that the paths in an experiment stand for. */
interface ExperimentFiles {
  work: Work;
  originals: OriginalTest[];
  loosenings: UndoableLoosening[];
}

export async function makeTrial(
  experiment: Experiment,
  files: ExperimentFiles,
  runs: Runs,
  given: GatherContext,
): Promise<Trial> {
  const { workspace } = given;
  const testPaths = new Set(experiment.originals);
  const originals = files.originals.filter(({ change }) => testPaths.has(change.path));
  const looseningPaths = new Set(experiment.loosenings);
  const loosenings = files.loosenings.filter(({ path }) => looseningPaths.has(path));
  const changedTests = originals.map(({ change }) => change);
  const copies = compiledCopies(changedTests, workspace);

  // A replacement without content deletes the file. Of two replacements for one path, the later wins.
  const replacements: Replacement[] = [
    ...copies.map((path) => ({ path })),
    ...loosenings.map(({ undo }) => undo),
    ...(experiment.regenerated ? workspace.regenerated() : []),
    ...(experiment.oldSource ? await oldSourceOf(files.work, given) : []),
  ];
  for (const original of originals) replacements.push(await replacementFor(original, loosenings));

  const { outcome, written } = await runs.experiment(experiment.purpose, replacements, experiment);
  const trial: Trial = { experiment, outcome, build: staleBuildIn(written, changedTests, copies, workspace) };
  if (originals.length > 0) trial.rewrittenTest = await firstRewrittenTest(written, runs.usualWrites, given);
  return trial;
}

/** An original test file has none of the added suppressions. But the code around inline tests may have some. */
async function replacementFor(
  { replacement, isInline }: OriginalTest,
  undoneLoosenings: UndoableLoosening[],
): Promise<Replacement> {
  if (!isInline) return replacement;
  const loosening = undoneLoosenings.findLast(({ path }) => path === replacement.path);
  return loosening ? withInlineTests(loosening.undo, replacement) : replacement;
}

/** Undoes everything but the tests and their support files, whatever `allow-changes` says. */
async function oldSourceOf(work: Work, given: GatherContext): Promise<Replacement[]> {
  const source = work.all.filter((change) => isSource(change, given));
  return [...given.workspace.reversalsOf(source), ...(await oldCodeWithNewInlineTests(source, given))];
}

function isSource({ path }: FileChange, given: GatherContext): boolean {
  const { workspace, protection } = given;
  const role = protection.roleUnlessExempt(path, workspace);
  if (role === 'package') return false;
  if (isReplayed(role) && role !== 'yardstick') return false;
  if (protection.isTest(path)) return false;
  return !isTestOnly(path, given);
}
