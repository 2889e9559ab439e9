// `expect-tests: true` asks for a new or changed test that fails on the code before the change.
//
// Met: the change fixes `add`, and adds a test that fails with the old `add`.
// Not met: the new test passes with the old `add` too, so it does not show the fix.
//
// Start here. `read-failure.ts` reads each run, and `findings.ts` words the result.
import type { WrittenTest } from '../../model/reading.ts';
import { isAdded, pathsOf } from '../changes.ts';
import type { Experiment, RunExperiment } from '../experiments/experiment.ts';
import { tryOnce } from '../experiments/trials.ts';
import { canRunAlone } from '../experiments/verify-files.ts';
import type { ChangedTests, Passed } from '../observations.ts';
import { isGreen, MAX_TESTS, testsRunIn } from '../outcomes.ts';
import { writtenFilesUnderShard } from './all-shards.ts';
import { type CandidateTests, candidateTestsIn, filesThatMayFail } from './candidates.ts';
import type { NewFailure } from './conclusion.ts';
import { readNewFailure } from './read-failure.ts';

const ON_OLD_SOURCE: Experiment = { purpose: 'newTests', oldSource: true };

export async function findNewFailure(seen: Passed, run: RunExperiment): Promise<NewFailure | undefined> {
  const { tests, before, after } = seen;
  if (!tests?.changesSource) return undefined;
  const candidates = candidateTestsIn(seen);
  if (filesThatMayFail(candidates).length === 0) return undefined;

  // A test inside a new source file cannot even be built without that file, so no run is needed.
  const inNewSource = testsInNewSourceFiles(candidates, tests, seen);
  if (inNewSource.length > 0 && testsRunIn(after) > testsRunIn(before)) {
    return { how: 'load', tests: inNewSource.slice(0, MAX_TESTS).map(({ name }) => name) };
  }

  const filesOfAllShards = writtenFilesUnderShard(seen);
  if (filesOfAllShards.length > 0) return findInFiles(filesOfAllShards, candidates, seen, run);

  if (mayRunOnlyWrittenFiles(tests, seen)) {
    const { outcome } = await run({ ...ON_OLD_SOURCE, files: tests.written });
    if (isGreen(outcome) && testsRunIn(outcome) > 0) return undefined;
    const failure = await findInFiles(tests.written, candidates, seen, run);
    if (failure) return failure;
  }
  return findRepeatedFailure(ON_OLD_SOURCE, candidates, seen, run);
}

function testsInNewSourceFiles({ sound }: CandidateTests, tests: ChangedTests, { changes }: Passed): WrittenTest[] {
  const addedFiles = new Set(pathsOf(changes.filter(isAdded)));
  const sourceFiles = new Set(pathsOf(tests.changed.filter(({ isInline }) => isInline)));
  return sound.filter(({ path }) => addedFiles.has(path) && sourceFiles.has(path));
}

function mayRunOnlyWrittenFiles(tests: ChangedTests, seen: Passed): boolean {
  if (!canRunAlone(tests.changed, seen)) return false;
  // `canRunAlone` has not seen the written files that `allow-changes` names.
  const changed = new Set(pathsOf(tests.changed));
  return tests.written.every((path) => changed.has(path));
}

/** Runs only these files, with `verify-files`. */
async function findInFiles(
  files: string[],
  candidates: CandidateTests,
  seen: Passed,
  run: RunExperiment,
): Promise<NewFailure | undefined> {
  const failure = await findRepeatedFailure({ ...ON_OLD_SOURCE, files }, candidates, seen, run);
  if (!failure) return undefined;

  // A broken `verify-files` fails on any code, so it must also pass on the new code.
  const onNewSource = await tryOnce({ purpose: 'newTests', files }, seen, run);
  if (!onNewSource.countsAsPass) return undefined;
  if (testsRunIn(onNewSource.outcome) === 0) return undefined;
  return { ...failure, isByFiles: true };
}

/** A flaky failure proves nothing, so the same test must fail twice. */
async function findRepeatedFailure(
  experiment: Experiment,
  candidates: CandidateTests,
  seen: Passed,
  run: RunExperiment,
): Promise<NewFailure | undefined> {
  const firstTrial = await run(experiment);
  const first = readNewFailure(firstTrial.outcome, candidates, seen);
  if (!first) return undefined;
  // A file does not fail to load by chance.
  if (first.how === 'load') return first;

  const secondTrial = await run({ ...experiment, attempt: 2 });
  const second = readNewFailure(secondTrial.outcome, candidates, seen);
  if (!second) return undefined;
  // The runner prints no names to compare.
  if (first.tests.length === 0) return first;
  return first.tests.some((name) => second.tests.includes(name)) ? first : undefined;
}
