import { type CommandRun, costOf, type Report } from '../model/report.ts';
import { failureCount } from '../model/totals.ts';

export function duration(seconds: number): string {
  const rounded = Math.round(seconds);
  if (rounded < 60) return `${seconds} s`;
  return `${Math.floor(rounded / 60)} min ${rounded % 60} s`;
}

export function shortId(commit: string): string {
  return commit.slice(0, 7);
}

export function dollars(amount: number): string {
  const isUnderOneCent = amount > 0 && amount < 0.01;
  const digits = isUnderOneCent ? amount.toPrecision(2) : amount.toFixed(2);
  return `$${digits}`;
}

/** How a command went, such as `2 failed, 10 passed`, `exit code 1` or `passed (flaky)`. */
export function outcomeOf(run: CommandRun): string {
  const isFlaky = run.passed && run.attempts > 1;
  return isFlaky ? `${lastAttemptOf(run)} (flaky)` : lastAttemptOf(run);
}

function lastAttemptOf({ passed, timedOut, exitCode, totals }: CommandRun): string {
  if (timedOut) return 'timed out';
  const counts = {
    failed: totals ? failureCount(totals) : 0,
    passed: totals?.passed ?? 0,
    skipped: totals?.skipped ?? 0,
  };
  const parts = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([status, count]) => `${count} ${status}`);
  if (passed) return parts.join(', ') || 'passed';

  // No failed test explains why the command failed, so say how it ended.
  if (counts.failed === 0) parts.push(exitCode === undefined ? 'killed' : `exit code ${exitCode}`);
  return parts.join(', ');
}

type UsageRow = [label: string, value: string];

/** What Claude used, against its limits where they are known. */
export function usageOf({ claude, limits, opinion }: Pick<Report, 'claude' | 'limits' | 'opinion'>): UsageRow[] {
  if (!claude) return [];
  const rows: UsageRow[] = [['Replies', againstLimit(claude.turns, limits?.turns)]];
  if (limits) rows.push(['Tries', againstLimit(claude.tries.length, limits.iterations)]);

  const cost = costOf({ claude, opinion });
  const budget = limits && dollars(limits.budgetUsd);
  rows.push(['Cost', cost === undefined ? 'not known' : againstLimit(dollars(cost), budget)]);

  const timeLimit = limits && `${limits.minutes} min`;
  if (claude.seconds !== undefined) rows.push(['Time', againstLimit(duration(claude.seconds), timeLimit)]);
  return rows;
}

function againstLimit(used: string | number, limit: string | number | undefined): string {
  return limit ? `${used} of ${limit}` : `${used}`;
}
