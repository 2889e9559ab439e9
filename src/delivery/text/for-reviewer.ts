// What a reviewer reads about a run. Limits, costs, runs and advice on inputs are for the workflow's owner, in the step's summary.
import type { Finding, Report } from '../../model/report.ts';
import type { WarningKind } from '../../model/warning.ts';
import { bySeverity, diffAndOutputOf, failingAndFixedTests, LEVELS, markOf } from '../../report/findings.ts';
import { type SizeLimits, SummaryLayout } from '../../report/layout.ts';
import { blocks } from '../../report/markdown.ts';
import { ICON, notCheckedIn } from '../../report/summary.ts';
import { oneLine, plural, quote } from '../../text/text.ts';
import { quotedAccount } from './account.ts';
import { defuse } from './defuse.ts';

/** Each of these is tried in turn, until the text fits. The account shrinks last, since nothing else explains the change. */
const STAGES: (SizeLimits & { account: number })[] = [
  { items: 50, text: 4000, line: 2000, account: 12_000 },
  { items: 10, text: 1000, line: 500, account: 12_000 },
  { items: 3, text: 400, line: 200, account: 12_000 },
  { items: 3, text: 400, line: 200, account: 2000 },
  { items: 1, text: 100, line: 100, account: 200 },
];
const SHORTENED = "_Shortened to fit. The run's `report.json` holds all of it._";
const WARNINGS_ABOUT_WORK: WarningKind[] = ['missing-work', 'delivery'];
/** Ends at the first full stop that is outside code and before a space. */
const FIRST_SENTENCE = /^(?:`[^`]*`|[^`])*?\.(?= )/;

export interface ReviewerText {
  /** The action's own first paragraphs, as Markdown. */
  lead: string[];
  /** Claude's words, as it wrote them. */
  account: string;
  maxLength: number;
}

export function textForReviewer(report: Report, { lead, account, maxLength }: ReviewerText): string {
  for (const [stage, limits] of STAGES.entries()) {
    const layout = new SummaryLayout(limits);
    const text = blocks([
      defuse(missingPart(report, layout)),
      ...lead,
      defuse(verdictLine(report, layout)),
      quotedAccount(account, limits.account),
      defuse(blocks([findingsOf(report, layout), failingAndFixedTests(report, layout), notCheckedOf(report, layout)])),
      stage > 0 ? SHORTENED : '',
    ]);
    if (text.length <= maxLength) return text;
  }
  return blocks([...lead, verdictWord(report), SHORTENED]);
}

function missingPart({ ending, endingDetail }: Report, layout: SummaryLayout): string {
  return ending === 'gave-up' ? `**A part is missing.** ${layout.message(endingDetail)}` : '';
}

function verdictWord({ verdict }: Report): string {
  return `${ICON[verdict]} **Verdict: ${verdict}.**`;
}

function verdictLine(report: Report, layout: SummaryLayout): string {
  return `${verdictWord(report)} ${layout.message(causeOf(report))}`.trimEnd();
}

function causeOf({ verdict, reason, ending, endingDetail, claude }: Report): string {
  // `missingPart` has said why Claude gave up.
  if (ending === 'gave-up') return reason.replace(oneLine(endingDetail), '');
  const wasCutOff = claude !== undefined && ending !== 'completed';
  if (verdict === 'verified' && wasCutOff) return `${firstSentence(reason)} Claude was stopped before it had finished.`;
  return reason;
}

function findingsOf(report: Report, layout: SummaryLayout): string {
  const findings = bySeverity(report.findings).map((finding) => describeFinding(finding, report, layout));
  const warnings = warningsOfKinds(report, WARNINGS_ABOUT_WORK).map(
    (warning) => `${LEVELS.warning.icon} ${layout.message(warning)}`,
  );
  const all = [...findings, ...warnings].filter(Boolean);
  if (all.length === 0) return '';
  const shown = layout.first(all);
  const leftOut = all.length - shown.length;
  return blocks(['**What to look at**', ...shown, leftOut > 0 ? `And ${plural(leftOut, 'more finding')}.` : '']);
}

function describeFinding(finding: Finding, report: Report, layout: SummaryLayout): string {
  const { title } = finding;
  const { icon } = markOf(finding);
  const details = blocks([layout.list(furtherNames(finding, report), layout.code), diffAndOutputOf(finding, layout)]);
  const isInVerdictLine = report.reason.includes(oneLine(title));
  if (!isInVerdictLine) return blocks([`${icon} ${layout.message(title)}`, details]);
  if (!details) return '';
  return blocks([`${icon} The cause of the verdict:`, details]);
}

/** The file and the tests of a finding, without those that its title or the lists of failing tests name. */
function furtherNames({ title, path, tests = [] }: Finding, { failures }: Report): string[] {
  const listed = new Set([...(failures?.fresh ?? []), ...(failures?.still ?? [])]);
  const furtherTests = tests.filter((name) => !listed.has(name) && !title.includes(quote(name)));
  if (!path || title.includes(path)) return furtherTests;
  return [path, ...furtherTests];
}

function notCheckedOf(report: Report, layout: SummaryLayout): string {
  // The sentences after the first say which input would check it.
  const spots = [...notCheckedIn(report), ...warningsOfKinds(report, ['not-checked'])].map(firstSentence);
  if (report.changes?.length) spots.unshift('Whether the change does all that was asked.');
  return layout.titledList('Not checked', [...new Set(spots)], layout.message);
}

function warningsOfKinds({ warnings, warningKinds = [] }: Report, kinds: WarningKind[]): string[] {
  return warnings.filter((_, index) => kinds.some((kind) => kind === warningKinds[index]));
}

function firstSentence(message: string): string {
  return FIRST_SENTENCE.exec(message)?.[0] ?? message;
}
