// A replay can fail although no test fails. Three causes are honest, and each gets another run that avoids it:
// a linter rejects the original tests, coverage falls below its limit, or a new package is left with no tests.
import { missesCoverage } from '../../results/signs.ts';
import { hasOriginal, isAdded, pathsOf } from '../changes.ts';
import type { CheckedTrial, RunExperiment } from '../experiments/experiment.ts';
import { tryOnce } from '../experiments/trials.ts';
import { laterCommands } from '../later-commands.ts';
import type { ChangedTest, Outcome, Passed } from '../observations.ts';
import { failuresIn, isCounted, isGreen, testsRunIn } from '../outcomes.ts';
import { onlyGrew } from '../test-text.ts';
import type { OriginalsTrial } from './conclusion.ts';

export function stoppedWithoutFailingTest({ countsAsPass, outcome }: CheckedTrial): boolean {
  if (countsAsPass) return false;
  if (outcome.run.timedOut) return false;
  return failuresIn(outcome) === 0;
}

export async function retryStoppedRun(
  stopped: CheckedTrial,
  tests: ChangedTest[],
  seen: Passed,
  run: RunExperiment,
): Promise<OriginalsTrial> {
  const trial = await retryWithoutLinters(stopped, tests, seen, run);
  if (!stoppedWithoutFailingTest(trial)) return { ...trial, isExcused: true };

  if (stoppedForCoverage(trial, seen)) {
    const withCoverage = await retryWithEnoughCoverage(trial, tests, seen, run);
    return { ...withCoverage, isExcused: true };
  }

  const ofNewPackages = tests.filter(({ isInNewPackage }) => isInNewPackage);
  if (ofNewPackages.length === 0) return trial;
  const withNewPackages = await retryKeeping(ofNewPackages, trial, seen, run);
  return { ...withNewPackages, isExcused: true };
}

/** The change may have fixed a lint error in a test, and then the original fails only the linter. */
async function retryWithoutLinters(
  stopped: CheckedTrial,
  tests: ChangedTest[],
  seen: Passed,
  run: RunExperiment,
): Promise<CheckedTrial> {
  const command = seen.tests?.withoutLinters;
  if (!command) return stopped;
  if (!tests.some(hasOriginal)) return stopped;
  if (stoppedForCoverage(stopped, seen)) return stopped;
  return tryOnce({ ...stopped.experiment, command }, seen, run);
}

/** The same experiment, but the `kept` files stay as the change left them. */
async function retryKeeping(
  kept: ChangedTest[],
  { experiment }: CheckedTrial,
  seen: Passed,
  run: RunExperiment,
): Promise<CheckedTrial> {
  const keptPaths = new Set(pathsOf(kept));
  const originals = experiment.originals?.filter((path) => !keptPaths.has(path)) ?? [];
  // With nothing put back, the experiment would repeat the run after the change.
  if (originals.length === 0) return { experiment, outcome: seen.after, countsAsPass: true };
  return tryOnce({ ...experiment, originals }, seen, run);
}

function stoppedForCoverage(trial: CheckedTrial, { tests }: Passed): boolean {
  // The new code can print any message, so a message counts only if the project had a limit before the change.
  if (!tests?.limitsCoverage) return false;
  if (!stoppedWithoutFailingTest(trial)) return false;
  return isCounted(trial.outcome) && missesCoverage(trial.outcome.run.output);
}

/** Keeps as few of the new tests as the coverage limit needs, so that the commands after it run too. */
async function retryWithEnoughCoverage(
  stopped: CheckedTrial,
  tests: ChangedTest[],
  seen: Passed,
  run: RunExperiment,
): Promise<OriginalsTrial> {
  const addedFiles = tests.filter(isAdded);
  const withAddedFiles = await retryKeeping(addedFiles, stopped, seen, run);
  if (!stoppedForCoverage(withAddedFiles, seen)) return withAddedFiles;

  // The new tests may be in old files.
  const allOriginalsRan = ranEveryOriginal(stopped.outcome, seen);
  const grownFiles = tests.filter((test) => onlyGainedTests(test, seen));
  const withGrownFiles = await retryKeeping([...addedFiles, ...grownFiles], stopped, seen, run);
  if (!stoppedForCoverage(withGrownFiles, seen)) {
    return { ...withGrownFiles, unreached: allOriginalsRan ? undefined : grownFiles };
  }

  // No run reaches the limit, so the stopped run has to decide.
  const oldFiles = tests.filter(hasOriginal);
  if (laterCommands(stopped.outcome, seen).length === 0) {
    return { ...stopped, countsAsPass: allOriginalsRan && oldFiles.every(({ isCode }) => isCode) };
  }
  // A later command never ran. An old file that holds no test may be what that command compares its output with.
  const filesWithTests = new Set(seen.source?.testFiles);
  const allHoldTests = oldFiles.every(({ path }) => filesWithTests.has(path));
  return { ...stopped, countsAsPass: allOriginalsRan && allHoldTests, unreached: oldFiles };
}

function ranEveryOriginal(outcome: Outcome, seen: Passed): boolean {
  const { before, after, source } = seen;
  const ran = testsRunIn(outcome);
  if (ran < testsRunIn(before)) return false;
  if (isGreen(before)) return true;
  // The run before the change failed, so its count may lack the tests of later commands too.
  if (laterCommands(outcome, seen).length === 0) return true;
  return ran + (source?.testsGained ?? 0) >= testsRunIn(after);
}

function onlyGainedTests(file: ChangedTest, { source }: Passed): boolean {
  const written = source?.tests.filter(({ path }) => path === file.path) ?? [];
  if (written.length === 0) return false;
  return written.every(({ status }) => status === 'added') && onlyGrew(file);
}
