// The parts of the summary that show what the checks found.

import type { FindingKind } from '../model/findings.ts';
import type { Finding, Report } from '../model/report.ts';
import { clip, clipStart } from '../text/text.ts';
import { shortId } from './figures.ts';
import type { SummaryLayout } from './layout.ts';
import { blocks, fence, folded } from './markdown.ts';

const MAX_OUTPUT_LINES = 30;
/** Up to this many tests get no list of their own. */
const MAX_UNLISTED_TESTS = 2;

/** The most serious level comes first. */
export const LEVELS: Record<Finding['level'], { icon: string; word: string }> = {
  review: { icon: '🚩', word: 'needs review' },
  failure: { icon: '❌', word: 'failed' },
  warning: { icon: '⚠️', word: 'see the warning' },
};

/** A finding that an approval settled gets no tick, since its check did find something. */
const APPROVED = { icon: '👤', word: 'approved' };

/** The run that the output of a finding is from, if that is not the run of `verify` after the change. */
const RUN_BY_KIND: Partial<Record<FindingKind, string>> = {
  updated: '`verify` on the original tests',
  dropped: '`verify` on the original tests',
  'needs-tests': '`verify` on the original tests',
  patched: '`verify` without those files',
  'needs-yardstick': '`verify` without that change',
  'needs-loosening': '`verify` without that change',
  'not-replayed': 'the run that was stopped',
  stale: '`verify` without the rewritten files',
  incomplete: '`verify` without what the commit lacks',
  'needs-rebuild': '`verify` without what the commit lacks',
  'fewer-tests': 'the run with too few tests',
};

export function markOf({ level, approved }: Finding): { icon: string; word: string } {
  return approved ? APPROVED : LEVELS[level];
}

/** A test may also stop failing because it was changed, skipped or deleted. */
function mayHaveChangedTests({ findings, exempt = [] }: Report): boolean {
  if (exempt.some(({ kind }) => kind !== 'other')) return true;
  return findings.some(({ check, kind }) => check === 'census' || kind === 'updated' || kind === 'not-replayed');
}

export function failingAndFixedTests(report: Report, layout: SummaryLayout): string {
  const { failures } = report;
  if (!failures) return '';
  return blocks([
    layout.titledList('Newly failing', failures.fresh, layout.code),
    layout.titledList(mayHaveChangedTests(report) ? 'No longer failing' : 'Fixed', failures.fixed, layout.code),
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

export function diffAndOutputOf(finding: Finding, { limits }: SummaryLayout): string {
  const { diff, output } = finding;
  const diffBlock = diff ? fence(clip(diff, limits.text), 'diff') : '';
  if (!output) return diffBlock;
  const label = `The end of the output of ${runOf(finding)}`;
  const outputBlock = fence(clipStart(lastLinesOf(output), limits.text));
  if (!diff) return blocks([`${label}:`, outputBlock]);
  // The diff matters more than the output, so the output is folded away. Markdown is not read in the title.
  return blocks([diffBlock, folded(label.replace(/`(\w+)`/g, '<code>$1</code>'), outputBlock)]);
}

function runOf({ check, kind }: Finding): string {
  if (check === 'holdout') return '`holdout`';
  // A report of an earlier release has no kinds.
  if (!kind) return 'the tests';
  return RUN_BY_KIND[kind] ?? '`verify` after the change';
}

/** Who approved which commit, and the findings that this settled. */
export function approvalsOf({ approvals = [], findings }: Report, layout: SummaryLayout): string {
  const parts = layout.first(approvals).map(({ commit, by, isWholeChange }) => {
    const settled = findings.filter(({ approved }) => approved?.commit === commit && approved.by === by);
    if (settled.length === 0 && !isWholeChange) return '';
    const who = by ? layout.code(by) : 'A label';
    const headline = `${APPROVED.icon} ${who} approved commit ${layout.code(shortId(commit))}.`;
    if (settled.length === 0) return headline;
    return blocks([`${headline} That settles:`, layout.list(settled, ({ title }) => layout.message(title))]);
  });
  return blocks(parts);
}

export function warningsOf(report: Report, layout: SummaryLayout): string {
  const findings = report.findings.filter(({ level, approved }) => level === 'warning' && !approved);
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
