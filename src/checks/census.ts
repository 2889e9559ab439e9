import type { Finding } from '../model/report.ts';
import type { TestCase } from '../results/junit.ts';
import { plural, quoteSome } from '../text/text.ts';
import type { Outcome } from './commands.ts';
import { failuresIn, MAX_TESTS } from './verify.ts';

interface Count {
  ran: number;
  skipped: number;
  doctests: number;
}

const ADVICE =
  'Look for a skip, an early exit or a narrowed run in the change. If tests were meant to go, add their file to `allow-changes`.';

const casesOf = ({ report }: Outcome, kind: TestCase['kind']): TestCase[] =>
  report?.cases.filter((each) => each.kind === kind) ?? [];
const didRun = ({ status }: TestCase): boolean => status !== 'skipped';
const isReported = ({ report }: Outcome): boolean => report !== undefined && !report.problem;

function countOf(outcome: Outcome, byReport: boolean): Count {
  const { passed = 0, failed = 0, skipped = 0, doctests = 0 } = outcome.run.totals ?? {};
  if (!byReport) return { ran: passed + failed, skipped, doctests };
  const ran = casesOf(outcome, 'test').filter(didRun).length;
  const idle = outcome.report?.cases.filter((each) => !didRun(each)).length ?? 0;
  return { ran, skipped: idle, doctests: casesOf(outcome, 'doctest').filter(didRun).length };
}

/** Whether the run says how many tests it ran. */
export function isCounted(outcome: Outcome): boolean {
  return isReported(outcome) || outcome.run.totals !== undefined;
}

export function testsRunIn(outcome: Outcome): number {
  return countOf(outcome, isReported(outcome)).ran;
}

/**
 * The tests that ran before must still run: on the original tests, which is the replay if there was one, and on the
 * final tree. With `excused`, an exempt test changed, and a lower count only warns.
 */
export function censusFindings(
  before: Outcome,
  after: Outcome,
  replay: Outcome | undefined,
  excused: boolean,
): Finding[] {
  const level = excused ? 'warning' : 'review';
  const found = (title: string, more: Partial<Finding> = {}): Finding[] => [
    { check: 'census', level, title, advice: ADVICE, ...more },
  ];
  const problem = after.report?.problem ?? replay?.report?.problem;
  if (problem && isReported(before)) return found(`\`verify\` exits 0, but ${problem}.`, { level: 'review' });
  if (after.report?.problem) {
    const advice = 'Make `verify` write a whole JUnit report where `junit` looks, or remove `junit`.';
    return [
      { check: 'junit', level: 'failure', title: `\`verify\` exits 0, but ${after.report.problem}.`, advice },
      ...censusFindings(before, { run: after.run }, replay && { run: replay.run }, excused),
    ];
  }

  const byReport = isReported(before);
  const lost = byReport ? lostByName(before, replay ?? after) : [];
  if (lost.length > 0) {
    const title = `${plural(lost.length, 'test')} that ran before no longer ${lost.length === 1 ? 'runs' : 'run'}: ${quoteSome(lost, 2)}.`;
    return found(title, { tests: lost.slice(0, MAX_TESTS) });
  }
  const first = countOf(before, byReport);
  for (const [outcome, where] of [[after, ''] as const, [replay, ' on the original tests'] as const]) {
    const shortfall = outcome && shortfallOf(before, outcome, byReport);
    if (shortfall) return found(`\`verify\` exits 0${where}, but ${shortfall}.`, { output: outcome.run.output });
  }

  const last = countOf(after, byReport);
  const warning = (title: string, advice: string): Finding[] => found(title, { level: 'warning', advice });
  if (last.doctests < first.doctests)
    return warning(
      `${plural(first.doctests - last.doctests, 'doctest')} no longer ran.`,
      'See that each went with its function.',
    );
  if (isCounted(after) && testsRunIn(after) + last.doctests === 0)
    return warning('`verify` passes without running a test.', 'See that `verify` finds the tests.');
  return [];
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

/** A name that is gone may have changed, as one with a time in it does. A new name stands in for it. */
function lostByName(before: Outcome, later: Outcome): string[] {
  const spare = new Map<string, number>();
  for (const { id } of casesOf(later, 'test').filter(didRun)) spare.set(id, (spare.get(id) ?? 0) + 1);
  const missing: string[] = [];
  for (const { id } of casesOf(before, 'test').filter(didRun)) {
    if (spare.get(id)) spare.set(id, (spare.get(id) ?? 0) - 1);
    else missing.push(id);
  }
  const known = new Set(casesOf(before, 'test').map(({ id }) => id));
  const listed = new Set(casesOf(later, 'test').map(({ id }) => id));
  const fresh = [...spare].reduce((sum, [id, count]) => sum + (known.has(id) ? 0 : count), 0);
  const gone = missing.filter((id) => !listed.has(id));
  return gone.length > fresh ? missing : missing.filter((id) => listed.has(id));
}
