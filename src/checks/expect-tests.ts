import type { NewTestProof } from '../model/report.ts';
import { plural, quoteSome } from '../text/text.ts';
import type { Check, Found } from './check.ts';
import { conclusionsOf, hasPassed } from './experiments/index.ts';
import { type Passed, pathsOf } from './experiments/inquiry.ts';
import { writtenIn } from './experiments/new-failure.ts';
import type { Observations } from './observations.ts';
import {
  countsOnlyPackages,
  failingIn,
  failuresIn,
  isCounted,
  namesAllFailures,
  passes,
  testsRunIn,
} from './outcomes.ts';

const ADVICE = {
  true: 'The work must bring a test that fails without the change to the source, and passes with it.',
  more: 'The work must add tests that `verify` runs, and that assert something.',
};

export const expectTests: Check = {
  label: '`expect-tests`',
  good: 'met',
  run(observations) {
    const expected = observations.config['expect-tests'];
    if (!expected || !passes(observations)) return undefined;
    if (observations.wasVerified || proofIn(observations)) return [];
    return [{ level: 'failure', advice: ADVICE[`${expected}`], ...whyNotMet(observations) }];
  },
};

/** How `expect-tests` is met, if it is. */
export function proofIn(observations: Observations): NewTestProof | undefined {
  if (!hasPassed(observations)) return undefined;
  if (observations.config['expect-tests'] === 'more')
    return soundGain(observations) > 0 ? { how: 'more', tests: [] } : undefined;
  const { how, tests = [], outcome, isByFiles } = conclusionsOf(observations).newFailure ?? {};
  const { before } = observations;
  if (how && isByFiles && (observations.source?.testsGained ?? 0) > 0) return { how, tests };
  // A failure that has only changed its name is not new.
  const isRenamed =
    outcome &&
    how !== 'load' &&
    failingIn(before).length > 0 &&
    namesAllFailures(before) &&
    failuresIn(outcome) <= failuresIn(before) &&
    testsRunIn(outcome) <= testsRunIn(before);
  return how && !isRenamed ? { how, tests } : undefined;
}

/** How many more tests run than before, the hollow ones aside. */
function soundGain(seen: Passed): number {
  const { before, after, tests } = seen;
  const { sound, hollow, unread } = writtenIn(seen);
  // Tests that could not run at the start, and run now, are none that the work brought.
  const isComparable = isCounted(after) && (isCounted(before) || before.run.passed || tests?.unchanged.length === 0);
  if (!isComparable || sound.length + unread.length === 0) return 0;
  // A new test of a package that has some leaves a count of packages as it was.
  if (countsOnlyPackages(seen)) return Math.min(sound.length, seen.source?.testsGained ?? 0);
  const counted = hollow.filter(
    ({ status, hollow: flaw }) => status === 'added' && flaw !== 'skipped' && flaw !== 'never-runs',
  );
  const gain = conclusionsOf(seen).gainInAllShards ?? testsRunIn(after) - testsRunIn(before);
  return gain - counted.length;
}

function whyNotMet(observations: Observations): Pick<Found, 'kind' | 'title'> & Partial<Found> {
  const none = { kind: 'no-test', title: 'No test was added or changed, and `expect-tests` is set.' };
  if (!hasPassed(observations)) return none;
  const { config, before, after } = observations;
  const { sound, hollow, unread } = writtenIn(observations);
  const paths = [...new Set([...pathsOf(sound), ...unread])];
  if (paths.length === 0 && hollow.length === 0) return none;
  if (paths.length === 0) {
    const title = `Every new or changed test is hollow, so none counts for \`expect-tests\`: ${quoteSome(hollow.map(({ name }) => name))}.`;
    return { kind: 'only-hollow', title, path: hollow[0]?.path, line: hollow[0]?.line };
  }
  if (config['expect-tests'] !== 'more')
    return {
      kind: 'no-new-failure',
      title: `No test in ${quoteSome(paths)} newly fails on the source as it was at the start.`,
    };
  if (!isCounted(after) || !isCounted(before)) {
    const title = '`expect-tests: more` needs a count of the tests before and after, and `verify` gave none.';
    return { kind: 'not-counted', title, advice: 'Let the runner print its totals, or set `junit`.' };
  }
  const aside = hollow.length > 0 ? `, and ${plural(hollow.length, 'hollow test')} cannot count` : '';
  const counts =
    conclusionsOf(observations).gainInAllShards === undefined
      ? `${plural(testsRunIn(after), 'test')} ran where ${testsRunIn(before)} ran before`
      : '`verify-files` passes no more sound tests in the changed files than in their originals';
  const title = `\`expect-tests\` is \`more\`, but ${counts}${aside}.`;
  return { kind: 'no-more-tests', title };
}
