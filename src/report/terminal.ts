import type { Finding, Report } from '../model/report.ts';
import { oneLine, plain } from '../text/text.ts';
import { outcomeOf, shortId, usageOf } from './figures.ts';

const MAX_LISTED = 20;
const LABEL_WIDTH = 10;

/** As much of a report as is known. A log of the CLI gives only the ending and what Claude did. */
export type Account = Pick<Report, 'ending' | 'endingDetail' | 'claude'> & Partial<Report>;

/** The report as plain lines, for a terminal or the step's log. */
export function linesOf(account: Account): string[] {
  const { findings = [], changes = [], strays = [], warnings = [], notes = [] } = account;
  const changedFiles = changes.map(({ path, status }) => `${path} (${status})`);
  const endedProcesses = strays.map(({ command }) => command);
  const findingsThatWarn = findings
    .filter(({ level, approved }) => level === 'warning' && !approved)
    .map(({ title }) => title);
  const approvedFindings = findings.filter(({ approved }) => approved).map(({ title }) => title);
  const seriousFindings = findings.filter(({ level }) => level !== 'warning');
  return [
    ...verdictLines(account),
    row('Ending', `${account.ending}. ${account.endingDetail}`),
    ...usageOf(account).map(([label, value]) => row(label, value)),
    ...denialLines(account),
    ...rows('Base', account.base ? [shortId(account.base)] : []),
    ...commandLines(account),
    ...testLines(account),
    ...seriousFindings.slice(0, MAX_LISTED).flatMap(findingLines),
    ...rows('Approved', approvedFindings),
    ...rows('Changed', changedFiles),
    ...rows('Ended', endedProcesses),
    ...rows('Warning', [...findingsThatWarn, ...warnings]),
    ...rows('Note', notes),
  ];
}

function verdictLines({ verdict, reason, next }: Account): string[] {
  if (!verdict) return [];
  return [row('Verdict', verdict), row('Reason', reason), row('Next', next)];
}

function denialLines({ claude }: Account): string[] {
  if (!claude) return [];
  const denials = claude.denials.map(({ tool, input, rule }) => `${tool}: ${input} (needs the rule ${rule})`);
  return [row('Denials', String(denials.length)), ...rows('Denied', denials)];
}

function commandLines({ commands = {} }: Account): string[] {
  const runs = { Before: commands.before, After: commands.after, Replay: commands.replay, Holdout: commands.holdout };
  const lines: string[] = [];
  for (const [label, run] of Object.entries(runs)) {
    if (run) lines.push(row(label, outcomeOf(run)));
  }
  return lines;
}

function testLines({ failures }: Account): string[] {
  if (!failures) return [];
  const newlyFailing = failures.fresh.map((name) => `${name} (new)`);
  return [...rows('Fixed', failures.fixed), ...rows('Failing', [...newlyFailing, ...failures.still])];
}

function findingLines({ title, diff }: Finding): string[] {
  const diffLines = diff ? plain(diff).split('\n') : [];
  return [row('Finding', title), ...diffLines.map((line) => `        | ${line}`)];
}

function row(label: string, value = ''): string {
  return `${label}:`.padEnd(LABEL_WIDTH) + oneLine(value);
}

function rows(label: string, values: string[] = []): string[] {
  const shown = values.slice(0, MAX_LISTED);
  if (values.length > MAX_LISTED) shown.push(`and ${values.length - MAX_LISTED} more`);
  return shown.map((value) => row(label, value));
}

/** Breaks up `::error::` and `##[error]`, so that GitHub's runner cannot read the line as a workflow command. */
export function inert(line: string): string {
  return line.replaceAll('##[', '## [').replace(/^(\s*):(?=:)/, '$1: ');
}
