import { type CommandRun, costOf, type Report } from '../model/report.ts';
import { failureCount } from '../model/totals.ts';

export function duration(seconds: number): string {
  const whole = Math.round(seconds);
  return whole < 60 ? `${seconds} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

export function dollars(amount: number): string {
  return `$${amount > 0 && amount < 0.01 ? amount.toPrecision(2) : amount.toFixed(2)}`;
}

/** How a command went, in a few words. */
export function outcomeOf({ passed, timedOut, exitCode, attempts, totals }: CommandRun): string {
  const counts = totals && { failed: failureCount(totals), passed: totals.passed, skipped: totals.skipped };
  const counted = Object.entries(counts ?? {}).flatMap(([what, count]) => (count > 0 ? `${count} ${what}` : []));
  const failure = exitCode === undefined ? 'killed' : `exit code ${exitCode}`;
  const words = timedOut ? 'timed out' : counted.join(', ') || (passed ? 'passed' : failure);
  const unexplained = !passed && !timedOut && counted.length > 0 && !counts?.failed;
  return `${words}${unexplained ? `, ${failure}` : ''}${passed && attempts > 1 ? ' (flaky)' : ''}`;
}

/** What Claude used, against its limits where they are known. */
export function usageOf({
  claude,
  limits,
  opinion,
}: Pick<Report, 'claude' | 'limits' | 'opinion'>): [label: string, value: string][] {
  if (!claude) return [];
  const of = (used: string | number, limit: string | number | undefined): string =>
    limit ? `${used} of ${limit}` : `${used}`;
  const { turns, tries, seconds } = claude;
  const costUsd = costOf({ claude, opinion });
  const rows: [string, string | false][] = [
    ['Replies', of(turns, limits?.turns)],
    ['Tries', limits !== undefined && of(tries.length, limits.iterations)],
    ['Cost', costUsd === undefined ? 'not known' : of(dollars(costUsd), limits && dollars(limits.budgetUsd))],
    ['Time', seconds !== undefined && of(duration(seconds), limits && `${limits.minutes} min`)],
  ];
  return rows.filter((row): row is [string, string] => row[1] !== false);
}
