import { posix } from 'node:path';
import { hasOriginal } from '../changes.ts';
import type { ChangedTest, Outcome } from '../observations.ts';
import { failingIn, MAX_TESTS } from '../outcomes.ts';
import { partsOf } from '../test-text.ts';

/** Sorts the changed tests for a finding. The files that most likely hold the failures of the run come first. */
export function rankByLikelyCause(tests: ChangedTest[], failedRun: Outcome | undefined): ChangedTest[] {
  const failures = failedRun ? failingIn(failedRun).slice(0, MAX_TESTS) : [];
  const failedCases = failedRun?.report?.cases.filter(({ status }) => status === 'failed') ?? [];
  const namesAndFiles = [...failures, ...failedCases.map(({ file }) => file ?? '')];
  const nameParts = failures.flatMap(partsOf);
  const output = failedRun?.run.output ?? '';

  function scoreOf(test: ChangedTest): number {
    const fileName = posix.basename(test.path);
    const stem = fileName.replace(/\..*/, '');
    const isNamedByFailure = namesAndFiles.some((name) => name.includes(fileName)) || nameParts.includes(stem);
    const holdsFailingTest = test.isCode && nameParts.some((part) => test.originalText?.includes(part));
    // Each sign counts for more than all later ones together.
    let score = 0;
    if (hasOriginal(test)) score += 16;
    if (isNamedByFailure) score += 8;
    if (holdsFailingTest) score += 4;
    if (output.includes(fileName)) score += 2;
    if (test.isCode) score += 1;
    return score;
  }

  const scored = tests.map((test) => ({ test, score: scoreOf(test) }));
  return scored.sort((one, other) => other.score - one.score).map(({ test }) => test);
}
