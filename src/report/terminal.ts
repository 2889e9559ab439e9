import type { Report } from '../model/report.ts';
import { oneLine, plain } from '../text/text.ts';
import { outcomeOf, usageOf } from './figures.ts';

const MAX_LISTED = 20;

/** All that a log of the CLI can say. */
export type Account = Pick<Report, 'ending' | 'endingDetail' | 'claude'> & Partial<Report>;

/** The report as plain lines. */
export function linesOf(account: Account): string[] {
  const { verdict, reason, next, ending, endingDetail, claude, commands = {}, findings = [], changes = [] } = account;
  const row = (label: string, value = ''): string => `${`${label}:`.padEnd(10)}${oneLine(value)}`;
  const rows = (label: string, values: string[] = []): string[] => [
    ...values.slice(0, MAX_LISTED).map((value) => row(label, value)),
    ...(values.length > MAX_LISTED ? [row(label, `and ${values.length - MAX_LISTED} more`)] : []),
  ];
  const warned = findings.filter(({ level }) => level === 'warning');
  const serious = findings.filter(({ level }) => level !== 'warning').slice(0, MAX_LISTED);
  return [
    ...(verdict ? [row('Verdict', verdict), row('Reason', reason), row('Next', next)] : []),
    row('Ending', `${ending}. ${endingDetail}`),
    ...usageOf(account).map(([label, value]) => row(label, value)),
    ...(claude ? [row('Denials', String(claude.denials.length))] : []),
    ...rows(
      'Denied',
      claude?.denials.map(({ tool, input, rule }) => `${tool}: ${input} (needs the rule ${rule})`),
    ),
    ...(['before', 'after', 'replay', 'holdout'] as const).flatMap((phase) => {
      const run = commands[phase];
      return run
        ? row(
            phase.replace(/./, (first) => first.toUpperCase()),
            outcomeOf(run),
          )
        : [];
    }),
    ...rows('Fixed', account.failures?.fixed),
    ...rows(
      'Failing',
      account.failures && [...account.failures.fresh.map((name) => `${name} (new)`), ...account.failures.still],
    ),
    ...serious.flatMap(({ title, diff }) => [
      row('Finding', title),
      ...(diff
        ? plain(diff)
            .split('\n')
            .map((line) => `        | ${line}`)
        : []),
    ]),
    ...rows(
      'Changed',
      changes.map(({ path, status }) => `${path} (${status})`),
    ),
    ...rows(
      'Ended',
      account.strays?.map(({ command }) => command),
    ),
    ...rows('Warning', [...warned.map(({ title }) => title), ...(account.warnings ?? [])]),
    ...rows('Note', account.notes),
  ];
}

/** A line in which a runner finds no workflow command, wherever it looks for one. */
export function inert(line: string): string {
  return line.replaceAll('##[', '## [').replace(/^(\s*):(?=:)/, '$1: ');
}
