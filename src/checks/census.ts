import type { TestCase } from '../results/junit.ts';
import { plural, quoteSome } from '../text/text.ts';
import { type Check, type Found, patternsFor } from './check.ts';
import type { Observations, Outcome, Replay } from './observations.ts';
import {
  excerptOf,
  failingIn,
  failuresIn,
  howItFailed,
  isCounted,
  isReported,
  MAX_TESTS,
  passes,
  testsRunIn,
  without,
} from './outcomes.ts';

interface Count {
  ran: number;
  skipped: number;
  doctests: number;
}

const casesOf = ({ report }: Outcome, kind: TestCase['kind']): TestCase[] =>
  report?.cases.filter((each) => each.kind === kind) ?? [];
const didRun = ({ status }: TestCase): boolean => status !== 'skipped';

/** A report that `verify` never writes is a fault of the workflow. One that the work made vanish is the census's. */
export const junit: Check = {
  label: 'JUnit report',
  run({ before, after }) {
    if (!after?.run.passed || !after.report?.problem || (before && isReported(before))) return undefined;
    const advice = 'Make `verify` write a whole JUnit report where `junit` looks, or remove `junit`.';
    return [{ level: 'failure', title: `\`verify\` exits 0, but ${after.report.problem}.`, advice }];
  },
};

/** The tests that ran before must still run: on the original tests, and on the final tree. */
export const census: Check = {
  label: 'Every test still runs',
  good: 'yes',
  run(observations) {
    const { before, after, config } = observations;
    if (!after || !passes(observations)) return undefined;
    const advice = 'Look for what hides the failure: a forced exit code in the change, or `|| true` in the command.';
    if (after.run.passed && failuresIn(after) > 0)
      return [
        {
          level: 'review',
          title: `\`verify\` exits 0, but ${howItFailed(after, config)}.`,
          advice,
          ...excerptOf(after),
        },
      ];
    if (!before || !(isCounted(before) || isCounted(after))) return undefined;
    const found = compare(before, after, observations);
    // As many packages as before do not show that every test ran.
    return found.length === 0 && countsOnlyPackages(observations) ? undefined : found;
  },
};

export function countsOnlyPackages({ config, after, commands }: Observations): boolean {
  return (
    config.junit.length === 0 && Boolean(after?.run.totals?.runners.includes('go test')) && !/\s-v\b/.test(commands)
  );
}

function compare(before: Outcome, after: Outcome, observations: Observations): Found[] {
  const { replay, exemptTestChanged } = observations;
  const original = replay?.held ? replay.outcome : undefined;
  const edited = replay?.tests.some(({ status }) => status !== 'added') ? replay.tests : [];
  const found = (title: string, more: Partial<Found> = {}): Found[] => [
    {
      level: exemptTestChanged ? 'warning' : 'review',
      title,
      advice: 'Look for a skip, an early exit or a narrowed run in the change.',
      allow: patternsFor(edited, observations),
      ...more,
    },
  ];
  const passed = after.run.passed ? '`verify` exits 0' : '`verify` has no new failure';
  const byReport = isReported(before);
  const problem = after.report?.problem ?? original?.report?.problem;
  if (problem && byReport) return found(`${passed}, but ${problem}.`, { level: 'review' });

  const lost = byReport
    ? [...new Set([...lostByName(before, original ?? after), ...droppedFailures(before, after, replay)])]
    : [];
  if (lost.length > 0) {
    const title = `${plural(lost.length, 'test')} that ran before no longer ${lost.length === 1 ? 'runs' : 'run'}: ${quoteSome(lost, 2)}.`;
    return found(title, { tests: lost.slice(0, MAX_TESTS) });
  }
  for (const [outcome, where] of [[after, ''] as const, [original, ' on the original tests'] as const]) {
    const shortfall = outcome && shortfallOf(before, outcome, byReport);
    if (shortfall) return found(`${passed}${where}, but ${shortfall}.`, { output: outcome.run.output });
  }

  // If the first tests did not even load, the replay has the count that they would have had.
  const lateShortfall = original && failuresIn(before) > 0 && testsRunIn(after) < testsRunIn(original);
  if (lateShortfall)
    return found(
      `${passed}, but it ran ${plural(testsRunIn(after), 'test')} where the original tests are ${testsRunIn(original)}.`,
    );

  const [first, last] = [countOf(before, byReport), countOf(after, byReport)];
  // With no replay to count, a new test could make up for one that is skipped.
  if (replay && !original && !byReport && isCounted(before) && last.skipped > first.skipped)
    return found(`${passed}, but it skips ${plural(last.skipped, 'test')} where it skipped ${first.skipped} before.`);
  const warning = (title: string, advice: string): Found[] => [{ level: 'warning', title, advice }];
  if (failuresIn(before) > 0 && last.skipped > first.skipped)
    return warning(
      `\`verify\` skips ${plural(last.skipped, 'test')} where it skipped ${first.skipped} before.`,
      'See that the change did not bring the skip.',
    );
  if (last.doctests < first.doctests)
    return warning(
      `${plural(first.doctests - last.doctests, 'doctest')} no longer ran.`,
      'See that each went with its function.',
    );
  if (isCounted(after) && testsRunIn(after) + last.doctests === 0)
    return warning('`verify` passes without running a test.', 'See that `verify` finds the tests.');
  return [];
}

function countOf(outcome: Outcome, byReport: boolean): Count {
  const { passed = 0, failed = 0, skipped = 0, doctests = 0 } = outcome.run.totals ?? {};
  if (!byReport) return { ran: passed + failed, skipped, doctests };
  const ran = casesOf(outcome, 'test').filter(didRun).length;
  const idle = outcome.report?.cases.filter((each) => !didRun(each)).length ?? 0;
  return { ran, skipped: idle, doctests: casesOf(outcome, 'doctest').filter(didRun).length };
}

function shortfallOf(before: Outcome, later: Outcome, byReport: boolean): string | undefined {
  const [first, last] = [countOf(before, byReport), countOf(later, byReport)];
  const ranNone = testsRunIn(later) + last.doctests === 0;
  if (last.ran < first.ran) {
    const now = isCounted(later) ? `ran ${plural(last.ran, 'test')}` : 'printed no totals';
    return `it ${now} where ${first.ran} ran before`;
  }
  if (before.run.passed) return undefined;
  // What did not load before has no count to fall from, so it must show itself by a rise.
  const didNotLoad =
    (before.run.totals?.broken ?? 0) > 0 || casesOf(before, 'file').some(({ status }) => status === 'failed');
  if (ranNone && (failuresIn(before) > 0 || (!isCounted(before) && isCounted(later)))) return 'it ran no test';
  if (didNotLoad && last.ran === first.ran && last.skipped > first.skipped)
    return 'the tests that did not load before are now skipped';
  return undefined;
}

/** A test that fails by one name at the start and in the replay does not get a new name by chance. */
function droppedFailures(before: Outcome, after: Outcome, replay: Replay | undefined): string[] {
  const [failed, listed] = [new Set(failingIn(before)), new Set(casesOf(after, 'test').map(({ id }) => id))];
  const stillFailing = replay?.outcome
    ? casesOf(replay.outcome, 'test').filter(({ status }) => status === 'failed')
    : [];
  return stillFailing.flatMap(({ id }) => (failed.has(id) && !listed.has(id) ? id : []));
}

/** A name that is gone may have changed, as one with a time in it does. A new name makes up for it. */
function lostByName(before: Outcome, later: Outcome): string[] {
  const idsOf = (cases: TestCase[]): string[] => cases.map(({ id }) => id);
  const [first, last] = [casesOf(before, 'test'), casesOf(later, 'test')];
  const missing = without(idsOf(first.filter(didRun)), idsOf(last.filter(didRun)));
  const [known, listed] = [new Set(idsOf(first)), new Set(idsOf(last))];
  const fresh = last.filter((each) => didRun(each) && !known.has(each.id));
  const gone = missing.filter((id) => !listed.has(id));
  return gone.length > fresh.length ? missing : missing.filter((id) => listed.has(id));
}
