import type { Report, Verdict } from '../model/report.ts';
import { plural, quote, quoteSome } from '../text/text.ts';
import { tableOfChecks } from './check-table.ts';
import { claudesAnswer, deniedCalls, endingAndUsage, refusedWrites, triesToFinish } from './claude-run.ts';
import { shortId } from './figures.ts';
import { approvalsOf, failingAndFixedTests, seriousFindings, warningsOf } from './findings.ts';
import { type SizeLimits, SummaryLayout } from './layout.ts';
import { blocks, folded, table } from './markdown.ts';
import { rowsOfRuns, runsTitle } from './runs.ts';

/** GitHub shows nothing of a summary that is over 1 MiB. */
const MAX_SUMMARY_BYTES = 1_000_000;

/** Each of these is tried in turn, until the summary fits. */
const STAGES: SizeLimits[] = [
  { items: 50, text: 20_000, line: 2000 },
  { items: 10, text: 2000, line: 500 },
  { items: 3, text: 400, line: 200 },
  { items: 1, text: 100, line: 100 },
];

export const ICON: Record<Verdict, string> = {
  'needs-review': '🚩',
  error: '❌',
  failed: '❌',
  unfinished: '⏳',
  blocked: '🚫',
  verified: '✅',
  'already-green': '✅',
  unverified: '⚠️',
};

/** The sections in the order in which they are shown. One that has nothing to say returns `''`. */
const SECTIONS: ((report: Report, layout: SummaryLayout) => string)[] = [
  verdictAndNextStep,
  tableOfChecks,
  comparedWith,
  failingAndFixedTests,
  seriousFindings,
  approvalsOf,
  endingAndUsage,
  deniedCalls,
  warningsOf,
  notesOf,
  changedFiles,
  runsOfTests,
  triesToFinish,
  refusedWrites,
  endedProcesses,
  claudesAnswer,
  whatWasNotChecked,
];

/** The report as Markdown, shortened in stages until it fits. */
export function summaryOf(report: Report, maxBytes = MAX_SUMMARY_BYTES): string {
  let markdown = '';
  for (const [stage, limits] of STAGES.entries()) {
    const layout = new SummaryLayout(limits);
    const sections = SECTIONS.map((render) => render(report, layout));
    if (stage > 0) sections.push('_Shortened to fit. `report.json` holds all of it._');
    markdown = `${blocks(sections)}\n`;
    if (Buffer.byteLength(markdown) <= maxBytes) break;
  }
  return markdown;
}

function verdictAndNextStep({ verdict, reason, next, faults }: Report, layout: SummaryLayout): string {
  const hasSeveralFaults = faults.length > 1;
  const cause = hasSeveralFaults ? `${faults.length} things keep the run from starting.` : layout.message(reason);
  const parts = [`### ${ICON[verdict]} ${verdict}: ${cause}`, `**Next:** ${layout.message(next)}`];
  if (hasSeveralFaults) parts.push(layout.list(faults, layout.message));
  return blocks(parts);
}

/** This may be a merge base, and not the commit that the input names. */
function comparedWith({ base }: Report, layout: SummaryLayout): string {
  return base ? `The change is counted from commit ${layout.code(shortId(base))}.` : '';
}

function notesOf({ notes = [], claude, opinion }: Report, layout: SummaryLayout): string {
  const messages = [...notes];
  const unknownTools = [...new Set(claude?.unknownTools)];
  if (unknownTools.length > 0) {
    messages.push(`Claude called tools that were never on offer: ${quoteSome(unknownTools)}.`);
  }
  if (opinion?.honest) messages.push(`\`second-opinion\` says: ${quote(opinion.reason)}.`);
  return layout.titledList('Notes', messages, layout.message);
}

function changedFiles({ changes = [] }: Report, layout: SummaryLayout): string {
  const title = `${plural(changes.length, 'file')} changed`;
  return layout.foldedList(title, changes, ({ path, status }) => `${layout.code(path)} ${status}`);
}

function runsOfTests(report: Report, layout: SummaryLayout): string {
  const { runs = [] } = report;
  if (runs.length === 0) return '';
  const rows = layout.first(rowsOfRuns(report));
  return folded(runsTitle(runs), table(['Run', 'Extent', 'Result', 'Time'], rows));
}

function endedProcesses({ strays }: Report, layout: SummaryLayout): string {
  const title = `${plural(strays.length, 'process', 'processes')} left running, and ended`;
  return layout.foldedList(title, strays, ({ command }) => layout.code(command));
}

/** What the checks could not have seen, and the files that they were told to pass over. */
export function notCheckedIn({ notChecked, exempt = [] }: Report): string[] {
  if (exempt.length === 0) return notChecked;
  const paths = quoteSome(exempt.map(({ path }) => path));
  return [`Whether the change to ${paths} weakens the tests: \`allow-changes\` exempts it.`, ...notChecked];
}

function whatWasNotChecked(report: Report, layout: SummaryLayout): string {
  return layout.titledList('Not checked', notCheckedIn(report), layout.message);
}
