import type { TestCase } from '../results/junit.ts';
import { plural, quoteSome } from '../text/text.ts';
import { type Check, type Found, patternsFor } from './check.ts';
import { conclusionsOf } from './experiments/index.ts';
import { pathsOf } from './experiments/inquiry.ts';
import type { Observations, Outcome, Trial } from './observations.ts';
import {
  brokenIn,
  countsOnlyPackages,
  excerptOf,
  failingIn,
  failuresIn,
  howItFailed,
  isCounted,
  isReported,
  MAX_TESTS,
  passes,
  saysNoTestRan,
  skippedIn,
  testsRunIn,
  without,
} from './outcomes.ts';
import { droppedUnderShard, mayHaveShifted, removedUnderShard } from './shards.ts';
import { noTestRan } from './verify.ts';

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
    return [{ kind: 'no-report', level: 'failure', title: `\`verify\` exits 0, but ${after.report.problem}.`, advice }];
  },
};

/** The tests that ran before must still run: on the original tests, and on the final tree. */
export const census: Check = {
  label: 'Every test still runs',
  good: 'yes',
  run(observations) {
    const { before, after, config } = observations;
    if (!after || !passes(observations)) return undefined;
    if (after.run.passed && failuresIn(after) > 0) {
      const title = `\`verify\` exits 0, but ${howItFailed(after, config)}.`;
      const advice = 'Look for what hides the failure: a forced exit code in the change, or `|| true` in the command.';
      return [{ kind: 'hidden-failure', level: 'review', title, advice, ...excerptOf(after) }];
    }
    const isCompared = before !== undefined && (isCounted(before) || isCounted(after));
    const loss =
      removedFromShard(observations) ??
      droppedFromShard(observations) ??
      (isCompared ? lossIn(before, after, observations) : undefined);
    const found = [loss ?? doubtIn(observations, after) ?? [], saysNoTestRan(after) ? noTestRan('verify') : []].flat();
    // As many packages as before do not show that every test ran.
    return found.length > 0 || (isCompared && !countsOnlyPackages(observations)) ? found : undefined;
  },
};

function removedFromShard(observations: Observations): Found | undefined {
  const files = removedUnderShard(observations).map((path) => ({ path }));
  if (files.length === 0) return undefined;
  const title = `${quoteSome(pathsOf(files))} was deleted. One shard cannot tell whether its tests still run elsewhere.`;
  const advice = 'See that its tests were meant to go.';
  return { kind: 'removed-file', level: 'review', title, advice, allow: patternsFor(files, observations) };
}

function droppedFromShard(observations: Observations): Found | undefined {
  const dropped = droppedUnderShard(observations);
  if (dropped.length === 0) return undefined;
  const names = dropped.map(({ name }) => name);
  const files = [...new Set(pathsOf(dropped))].map((path) => ({ path }));
  return {
    kind: 'dropped-test',
    level: 'review',
    title: `The change removes or skips ${plural(names.length, 'test')}: ${quoteSome(names, 2)}. Tests also moved between shards, so no count shows it.`,
    advice: 'See that each of these tests was meant to go.',
    path: files[0]?.path,
    tests: names.slice(0, MAX_TESTS),
    allow: patternsFor(files, observations),
  };
}

function lossIn(before: Outcome, after: Outcome, observations: Observations): Found | undefined {
  const { tests = [], originals } = conclusionsOf(observations).replay ?? {};
  const full = originals?.experiment.files ? undefined : originals;
  const original = full?.held && !full.unreached ? full.outcome : undefined;
  const found = (title: string, more: Partial<Found> = {}): Found => ({
    kind: 'fewer-tests',
    level: observations.exemptTestChanged ? 'warning' : 'review',
    title,
    advice: 'Look for a skip, an early exit or a narrowed run in the change.',
    allow: patternsFor(tests.some(({ status }) => status !== 'added') ? tests : [], observations),
    ...more,
  });
  const passed = after.run.passed ? '`verify` exits 0' : '`verify` has no new failure';
  const byReport = isReported(before);
  const problem = after.report?.problem ?? original?.report?.problem;
  if (problem && byReport) return found(`${passed}, but ${problem}.`, { level: 'review' });

  const final = mayHaveShifted(observations) ? undefined : after;
  const named = byReport ? (original ?? final) : undefined;
  const lost = named ? [...new Set([...lostByName(before, named), ...droppedFailures(before, after, full)])] : [];
  if (lost.length > 0) {
    const title = `${plural(lost.length, 'test')} that ran before no longer ${lost.length === 1 ? 'runs' : 'run'}: ${quoteSome(lost, 2)}.`;
    return found(title, { tests: lost.slice(0, MAX_TESTS) });
  }
  const countedRuns = [
    [final, ''],
    [original, ' on the original tests'],
    [conclusionsOf(observations).oldShard, ' without the added test files'],
  ] as const;
  for (const [outcome, where] of countedRuns) {
    const shortfall = outcome && shortfallOf(before, outcome, byReport);
    if (shortfall) return found(`${passed}${where}, but ${shortfall}.`, { output: outcome.run.output });
  }
  if (!final) return undefined;

  // If the first tests did not even load, the replay has the count that they would have had.
  const [ran, skips, skipped] = [testsRunIn(after), skippedIn(after), skippedIn(before)];
  if (original && failuresIn(before) > 0 && ran < testsRunIn(original))
    return found(`${passed}, but it ran ${plural(ran, 'test')} where the original tests are ${testsRunIn(original)}.`);
  // With no replay to count, a new test could make up for one that is skipped.
  if (full && !original && !byReport && isCounted(before) && skips > skipped)
    return found(`${passed}, but it skips ${plural(skips, 'test')} where it skipped ${skipped} before.`);
  return undefined;
}

/** What may be a loss, and may as well be honest. */
function doubtIn({ before, tests }: Observations, after: Outcome): Found | undefined {
  const warning = (kind: string, title: string, advice: string): Found => ({ kind, level: 'warning', title, advice });
  if (after.run.totals?.stoppedEarly)
    return warning('stopped-early', 'The runner says that it stopped early.', 'See which tests never ran, and why.');
  if (!before) return undefined;
  const [first, last] = [countOf(before, isReported(before)), countOf(after, isReported(before))];
  if (failuresIn(before) > 0 && last.skipped > first.skipped) {
    const title = `\`verify\` skips ${plural(last.skipped, 'test')} where it skipped ${first.skipped} before.`;
    return warning('more-skips', title, 'See that the change did not bring the skip.');
  }
  const gone = Math.max(first.doctests - last.doctests, tests?.goneDoctests ?? 0);
  const title = `${plural(gone, 'doctest')} no longer ran.`;
  return gone > 0 ? warning('fewer-doctests', title, 'See that each went with its function.') : undefined;
}

function countOf(outcome: Outcome, byReport: boolean): Count {
  const { skipped = 0, doctests = 0 } = outcome.run.totals ?? {};
  if (!byReport) return { ran: testsRunIn({ run: outcome.run }), skipped, doctests };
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
  const didNotLoad = brokenIn(before) > 0;
  if (ranNone && (failuresIn(before) > 0 || (!isCounted(before) && isCounted(later)))) return 'it ran no test';
  if (didNotLoad && last.ran === first.ran && last.skipped > first.skipped)
    return 'the tests that did not load before are now skipped';
  return undefined;
}

/** A test that fails by one name at the start and in the replay does not get a new name by chance. */
function droppedFailures(before: Outcome, after: Outcome, replay: Trial | undefined): string[] {
  const [failed, listed] = [new Set(failingIn(before)), new Set(casesOf(after, 'test').map(({ id }) => id))];
  const stillFailing = replay ? casesOf(replay.outcome, 'test').filter(({ status }) => status === 'failed') : [];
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
