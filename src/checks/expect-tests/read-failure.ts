// Reads one run of the new tests on the code before the change. Did it fail because of a new or changed test?
import { posix } from 'node:path';
import type { WrittenTest } from '../../model/reading.ts';
import { lacksName } from '../../results/signs.ts';
import type { Outcome, Passed } from '../observations.ts';
import { brokenIn, failingIn, failuresIn, isCounted, isGreen, MAX_TESTS, testsRunIn, without } from '../outcomes.ts';
import { isNameOf, onlyInEditedTests } from '../test-text.ts';
import { type CandidateTests, filesThatMayFail } from './candidates.ts';
import type { NewFailure } from './conclusion.ts';

/** Matches `test_cart` and `cart.spec`, but not `tests`, which is in the name of any failure. */
const SPECIFIC_TEST_FILE = /.(test|spec)|(test|spec)[^s]/i;

export function readNewFailure(outcome: Outcome, candidates: CandidateTests, seen: Passed): NewFailure | undefined {
  if (outcome.run.passed) return undefined;
  if (outcome.run.timedOut) return undefined;

  const failingTests = failingCandidates(outcome, candidates, seen);
  if (failingTests.length > 0)
    return { how: howTestsFailed(outcome), tests: failingTests.slice(0, MAX_TESTS), outcome };

  const blamedFiles = candidateFilesNamedBy(outcome, candidates, seen);
  const loadFailure: NewFailure = { how: 'load', tests: blamedFiles, outcome };
  const moreFilesFailToLoad = brokenIn(outcome) > brokenIn(seen.before);
  if (moreFilesFailToLoad && blamedFiles.length > 0) return loadFailure;

  // No candidate is known to have failed. The failure counts only if nothing else can be its cause.
  if (!isGreen(seen.before)) return undefined;
  if (candidates.hollow.length > 0 && blamedFiles.length === 0) return undefined;
  if (moreFilesFailToLoad) return loadFailure;
  if (failingIn(outcome).length > 0) return undefined;

  const mayHaveUnnamedFailure = failuresIn(outcome) > 0 || !isCounted(seen.after);
  if (mayHaveUnnamedFailure) return { how: howTestsFailed(outcome), tests: [], outcome };
  if (testsRunIn(outcome) < testsRunIn(seen.after)) return loadFailure;
  // All tests ran and passed, so it was a linter or a later step that failed.
  return undefined;
}

function howTestsFailed(outcome: Outcome): NewFailure['how'] {
  return lacksName(outcome.run.output) ? 'missing-name' : 'assertion';
}

/** The failures that neither the run before the change nor the run after it has. */
function failuresOnlyIn(outcome: Outcome, { before, after }: Passed): string[] {
  return without(failingIn(outcome), [...failingIn(before), ...failingIn(after)]);
}

/** The failures of new or changed tests, without those of old and hollow ones. */
function failingCandidates(outcome: Outcome, candidates: CandidateTests, seen: Passed): string[] {
  const onlyWholeFilesFailed = failuresIn(outcome) <= brokenIn(outcome);
  if (onlyWholeFilesFailed) return [];

  const { changed = [], unchanged = [] } = seen.tests ?? {};
  const otherFiles = unchanged.map(stemOf).filter((stem) => SPECIFIC_TEST_FILE.test(stem));
  const isNewName = onlyInEditedTests(changed);
  return failuresOnlyIn(outcome, seen).filter((failure) => {
    if (candidates.sound.some((test) => isFailureOf(failure, test, otherFiles))) return true;
    if (candidates.hollow.some((test) => isFailureOf(failure, test, otherFiles))) return false;
    // A changed fixture or table can make a test of any name fail.
    if (candidates.unparsedFiles.length > 0) return true;
    return isNewName(failure);
  });
}

/** Tests in several files can have the same name, so the file counts too if the runner prints it. */
function isFailureOf(failure: string, test: WrittenTest, otherFiles: string[]): boolean {
  if (!isNameOf(failure, test.name)) return false;
  if (failure.includes(stemOf(test.path))) return true;
  return !otherFiles.some((stem) => isNameOf(failure, stem));
}

function candidateFilesNamedBy(outcome: Outcome, candidates: CandidateTests, seen: Passed): string[] {
  const texts = failuresOnlyIn(outcome, seen);
  // If `verify` failed before the change too, the output may name a file because of that old failure.
  if (isGreen(seen.before)) texts.push(outcome.run.output);
  return filesThatMayFail(candidates).filter((path) => texts.some((text) => text.includes(stemOf(path))));
}

function stemOf(path: string): string {
  return posix.parse(path).name;
}
