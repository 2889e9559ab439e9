// The parts of the summary that show what Claude did.
import type { Try } from '../model/claude-run.ts';
import type { Report } from '../model/report.ts';
import { clip, plural } from '../text/text.ts';
import { usageOf } from './figures.ts';
import type { SummaryLayout } from './layout.ts';
import { blocks, fence, folded, table } from './markdown.ts';

const REJECTED_BY: Record<NonNullable<Try['sentBackBy']>, string> = {
  gate: 'the checks',
  promise: 'the ralph loop',
  goal: "the goal's judge",
  hook: 'a hook',
};

export function endingAndUsage(report: Report, layout: SummaryLayout): string {
  if (!report.claude) return '';
  const usage = usageOf(report);
  const labels = usage.map(([label]) => label);
  // GitHub shows the text between two dollar signs as a formula.
  const values = usage.map(([, value]) => value.replaceAll('$', '\\$'));
  const usageTable = table(['Ending', ...labels], [[`\`${report.ending}\``, ...values]]);

  if (report.ending === 'completed') return usageTable;
  if (report.reason.includes(report.endingDetail)) return usageTable;
  return blocks([usageTable, layout.message(report.endingDetail)]);
}

export function deniedCalls({ claude }: Report, layout: SummaryLayout): string {
  return layout.titledList('Denied calls', claude?.denials ?? [], ({ tool, input, rule }) => {
    const call = layout.code(`${tool}: ${input}`);
    return `${call} needs the rule ${layout.code(rule)}`;
  });
}

export function triesToFinish({ claude }: Report, layout: SummaryLayout): string {
  const tries = claude?.tries ?? [];
  if (!tries.some(({ sentBackBy }) => sentBackBy)) return '';
  const title = `${plural(tries.length, 'try', 'tries')} to finish`;
  return layout.foldedList(title, tries, ({ sentBackBy, why = '' }, index) => {
    if (!sentBackBy) return `Try ${index + 1} was not sent back.`;
    return `Try ${index + 1}, turned down by ${REJECTED_BY[sentBackBy]}: ${layout.message(why)}`;
  });
}

export function refusedWrites({ claude }: Report, layout: SummaryLayout): string {
  const refusals = claude?.refusals ?? [];
  const title = `${plural(refusals.length, 'write')} to a sealed file refused`;
  return layout.foldedList(title, refusals, ({ tool, path }) => layout.code(`${tool}: ${path}`));
}

export function claudesAnswer({ claude }: Report, layout: SummaryLayout): string {
  if (!claude) return '';
  const { result, structuredOutput } = claude;
  const answer = structuredOutput === undefined ? result : JSON.stringify(structuredOutput, undefined, 2);
  if (!answer) return '';
  return folded("Claude's answer: its own claim, not a finding", fence(clip(answer, layout.limits.text)));
}
