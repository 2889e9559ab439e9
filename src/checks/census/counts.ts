import type { TestCase } from '../../results/junit.ts';
import type { Outcome } from '../observations.ts';
import { isReported, testsRunIn } from '../outcomes.ts';

interface TestCounts {
  ran: number;
  skipped: number;
  doctests: number;
}

export function casesOf({ report }: Outcome, kind: TestCase['kind']): TestCase[] {
  return report?.cases.filter((testCase) => testCase.kind === kind) ?? [];
}

export function didRun({ status }: TestCase): boolean {
  return status !== 'skipped';
}

/** Counts both runs in the same way: by their JUnit reports if the first has one, or else by the printed totals. */
export function countBoth(before: Outcome, later: Outcome): { was: TestCounts; now: TestCounts } {
  const count = isReported(before) ? countByReport : countByTotals;
  return { was: count(before), now: count(later) };
}

function countByReport(outcome: Outcome): TestCounts {
  const cases = outcome.report?.cases ?? [];
  return {
    ran: casesOf(outcome, 'test').filter(didRun).length,
    skipped: cases.filter((testCase) => !didRun(testCase)).length,
    doctests: casesOf(outcome, 'doctest').filter(didRun).length,
  };
}

function countByTotals({ run }: Outcome): TestCounts {
  const { skipped = 0, doctests = 0 } = run.totals ?? {};
  return { ran: testsRunIn({ run }), skipped, doctests };
}
