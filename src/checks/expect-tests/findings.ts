// Decides from the experiments whether `expect-tests` is met, and says why if it is not.
import type { WrittenTest } from '../../model/reading.ts';
import type { NewTestProof } from '../../model/report.ts';
import { plural, quoteSome } from '../../text/text.ts';
import type { Check, Found } from '../check.ts';
import type { Observations, Passed } from '../observations.ts';
import {
  conclusionsOf,
  countsOnlyPackages,
  failingIn,
  failuresIn,
  hasPassed,
  isCounted,
  namesAllFailures,
  passes,
  testsRunIn,
} from '../outcomes.ts';
import { candidateTestsIn, filesThatMayFail } from './candidates.ts';
import type { NewFailure } from './conclusion.ts';

const ADD_A_FAILING_TEST = 'Add a test that fails without the change to the source, and passes with it.';
const ADD_MORE_TESTS = 'Add tests that `verify` runs, and that assert something.';

type Shortcoming = Pick<Found, 'kind' | 'title'> & Partial<Found>;

const NO_TEST: Shortcoming = { kind: 'no-test', title: 'No test was added or changed, and `expect-tests` is set.' };

export const expectTests: Check = {
  label: '`expect-tests`',
  good: 'met',
  run(seen) {
    const expected = seen.config['expect-tests'];
    if (!expected || !passes(seen)) return undefined;
    if (seen.wasVerified || proofIn(seen)) return [];
    // The check of the replay names a run that was stopped, and keeps the verdict red.
    if (conclusionsOf(seen).stopped) return undefined;
    const advice = expected === 'more' ? ADD_MORE_TESTS : ADD_A_FAILING_TEST;
    return [{ level: 'failure', advice, ...whyNotMet(seen) }];
  },
};

/** How `expect-tests` is met, if it is. */
export function proofIn(seen: Observations): NewTestProof | undefined {
  if (!hasPassed(seen)) return undefined;
  if (seen.config['expect-tests'] === 'more')
    return gainOfSoundTests(seen) > 0 ? { how: 'more', tests: [] } : undefined;

  const { newFailure } = conclusionsOf(seen);
  if (!newFailure) return undefined;
  if (isRenamedOldFailure(newFailure, seen)) return undefined;
  return { how: newFailure.how, tests: newFailure.tests };
}

/** A test that failed before the change, and only got a new name, adds neither a failure nor a test to the counts. */
function isRenamedOldFailure({ how, outcome, isByFiles }: NewFailure, { before, source }: Passed): boolean {
  if (!outcome || how === 'load') return false;
  // The counts of `verify-files` are of some files only, so the diff has to show the new test.
  const diffAddsTests = (source?.testsGained ?? 0) > 0;
  if (isByFiles && diffAddsTests) return false;
  if (failingIn(before).length === 0) return false;
  if (!namesAllFailures(before)) return false;
  return failuresIn(outcome) <= failuresIn(before) && testsRunIn(outcome) <= testsRunIn(before);
}

/** How many more tests run than before, without the hollow ones. */
function gainOfSoundTests(seen: Passed): number {
  const candidates = candidateTestsIn(seen);
  if (filesThatMayFail(candidates).length === 0) return 0;
  if (!canCompareCounts(seen)) return 0;
  // A new test in a package that has tests already does not change a count of packages.
  if (countsOnlyPackages(seen)) return Math.min(candidates.sound.length, seen.source?.testsGained ?? 0);

  const gain = conclusionsOf(seen).gainInAllShards ?? testsRunIn(seen.after) - testsRunIn(seen.before);
  return gain - candidates.hollow.filter(raisesCount).length;
}

function canCompareCounts({ before, after, tests }: Passed): boolean {
  if (!isCounted(after)) return false;
  if (isCounted(before) || before.run.passed) return true;
  // Old tests that could not run before the change would look like new ones.
  return tests?.unchanged.length === 0;
}

function raisesCount({ status, hollow }: WrittenTest): boolean {
  return status === 'added' && hollow !== 'skipped' && hollow !== 'never-runs';
}

function whyNotMet(seen: Observations): Shortcoming {
  if (!hasPassed(seen)) return NO_TEST;
  const candidates = candidateTestsIn(seen);
  const files = filesThatMayFail(candidates);
  if (files.length === 0) return whyNoneCounts(candidates.hollow);
  if (seen.config['expect-tests'] === 'more') return whyNotMore(candidates.hollow, seen);
  return {
    kind: 'no-new-failure',
    title: `No test in ${quoteSome(files)} newly fails on the code before the change.`,
  };
}

function whyNoneCounts(hollow: WrittenTest[]): Shortcoming {
  const [first] = hollow;
  if (!first) return NO_TEST;
  const names = quoteSome(hollow.map(({ name }) => name));
  return {
    kind: 'only-hollow',
    title: `Every new or changed test is hollow (it cannot catch a bug), so none counts for \`expect-tests\`: ${names}.`,
    path: first.path,
    line: first.line,
  };
}

function whyNotMore(hollow: WrittenTest[], seen: Passed): Shortcoming {
  const { before, after } = seen;
  if (!isCounted(after) || !isCounted(before)) {
    return {
      kind: 'not-counted',
      title: '`expect-tests: more` needs a count of the tests before and after, and `verify` gave none.',
      advice: 'Let the test runner print its totals, or set `junit`.',
    };
  }
  const counts =
    conclusionsOf(seen).gainInAllShards === undefined
      ? `${plural(testsRunIn(after), 'test')} ran where ${testsRunIn(before)} ran before`
      : '`verify-files` passes no more real tests in the changed files than in their originals';
  const uncounted = hollow.length > 0 ? `, and ${plural(hollow.length, 'hollow test')} cannot count` : '';
  return { kind: 'no-more-tests', title: `\`expect-tests\` is \`more\`, but ${counts}${uncounted}.` };
}
