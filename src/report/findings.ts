// The parts of the summary that show what the checks found.

import { CHECK_NAMES, CHECKS } from '../checks/index.ts';
import type { CheckName } from '../model/findings.ts';
import type { CommandRun, Finding, Report } from '../model/report.ts';
import { clip, clipStart } from '../text/text.ts';
import { outcomeOf } from './figures.ts';
import type { SummaryLayout } from './layout.ts';
import { blocks, fence, folded, table } from './markdown.ts';

const MAX_OUTPUT_LINES = 30;
/** Up to this many tests get no list of their own. */
const MAX_UNLISTED_TESTS = 2;

/** The most serious level comes first. */
export const LEVELS: Record<Finding['level'], { icon: string; word: string }> = {
  review: { icon: '🚩', word: 'needs review' },
  failure: { icon: '❌', word: 'failed' },
  warning: { icon: '⚠️', word: 'see the warning' },
};

/** One row for each check that ran or found something, with its result before and after the change. */
export function tableOfChecks({ checked, findings, commands }: Report): string {
  const runsAfter: Partial<Record<CheckName, CommandRun>> = {
    verify: commands.after,
    replay: commands.replay,
    commit: commands.commit,
    holdout: commands.holdout,
  };
  const sorted = bySeverity(findings);
  const rows: string[][] = [];
  for (const check of CHECK_NAMES) {
    const { label, good } = CHECKS[check];
    const worst = sorted.find((finding) => finding.check === check);
    const before = check === 'verify' ? commands.before : undefined;
    const reportsSuccess = good && checked.includes(check);
    const hasRow = worst || before || reportsSuccess;
    if (!hasRow) continue;

    const result = worst ? LEVELS[worst.level] : { icon: '✅', word: good };
    rows.push([label, cellBefore(before), cellAfter(result, before, runsAfter[check])]);
  }
  if (rows.length === 0) return '';
  return table(['Check', 'Before', 'After'], rows);
}

function cellBefore(before: CommandRun | undefined): string {
  if (!before) return '';
  return `${before.passed ? '✅' : '❌'} ${outcomeOf(before)}`;
}

function cellAfter(
  result: { icon: string; word: string | undefined },
  before: CommandRun | undefined,
  after: CommandRun | undefined,
): string {
  if (after) return `${result.icon} ${outcomeOf(after)}`;
  if (before) return 'not run';
  return `${result.icon} ${result.word}`;
}

export function failingAndFixedTests({ failures }: Report, layout: SummaryLayout): string {
  if (!failures) return '';
  return blocks([
    layout.titledList('Newly failing', failures.fresh, layout.code),
    layout.titledList('Fixed', failures.fixed, layout.code),
    layout.titledList('Still failing', failures.still, layout.code),
  ]);
}

/** The findings that make the run red, each with its tests, its diff and its output. */
export function seriousFindings(report: Report, layout: SummaryLayout): string {
  const findings = bySeverity(report.findings).filter(({ level }) => level !== 'warning');
  const parts = layout
    .first(findings)
    .map((finding) =>
      blocks([headlineOf(finding, report, layout), testsOf(finding, report, layout), diffAndOutputOf(finding, layout)]),
    );
  const leftOut = findings.length - parts.length;
  if (leftOut > 0) parts.push(`There are ${leftOut} more findings.`);
  return blocks(parts);
}

/** Leaves out what the first two lines of the summary already say. */
function headlineOf({ level, title, advice }: Finding, { reason, next }: Report, layout: SummaryLayout): string {
  if (title === reason) return '';
  const headline = `${LEVELS[level].icon} ${layout.message(title)}`;
  if (next.startsWith(advice)) return headline;
  return `${headline} ${layout.message(advice)}`;
}

function testsOf({ check, tests = [] }: Finding, { failures }: Report, layout: SummaryLayout): string {
  if (tests.length <= MAX_UNLISTED_TESTS) return '';
  const areListedAbove = check === 'verify' && failures !== undefined;
  if (areListedAbove) return '';
  return layout.list(tests, layout.code);
}

export function diffAndOutputOf({ diff, output }: Finding, { limits }: SummaryLayout): string {
  const outputBlock = output ? fence(clipStart(lastLinesOf(output), limits.text)) : '';
  if (!diff) return outputBlock;
  const diffBlock = fence(clip(diff, limits.text), 'diff');
  if (!output) return diffBlock;
  // The diff matters more than the output, so the output is folded away.
  return blocks([diffBlock, folded("The end of the tests' output", outputBlock)]);
}

export function warningsOf(report: Report, layout: SummaryLayout): string {
  const findings = report.findings.filter(({ level }) => level === 'warning');
  const messages = [...findings.map(({ title, advice }) => `${title} ${advice}`), ...report.warnings];
  // With `allow-test-updates`, the reviewer needs the name of every test that was let through.
  const updatedTests = layout
    .first(findings)
    .filter(({ check }) => check === 'replay')
    .map(({ tests = [] }) => layout.foldedList('Original tests that now fail', tests, layout.code));
  return blocks([layout.titledList('Warnings', messages, layout.message), ...updatedTests]);
}

export function bySeverity(findings: Finding[]): Finding[] {
  return Object.keys(LEVELS).flatMap((level) => findings.filter((finding) => finding.level === level));
}

function lastLinesOf(output: string): string {
  const lines = output.split('\n');
  if (lines.length <= MAX_OUTPUT_LINES) return output;
  return ['…', ...lines.slice(-MAX_OUTPUT_LINES)].join('\n');
}
