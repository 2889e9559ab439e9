// Chooses what GitHub shows beside the diff and at the top of the run. The most important comes first.
import type { FindingPlace } from '../model/details.ts';
import { type Finding, type Report, VERDICT_IS_GREEN } from '../model/report.ts';
import { bySeverity } from '../report/findings.ts';
import { plural, quote } from '../text/text.ts';

/** The runner shows ten annotations of each level. Some are left free for a failed upload, comment or output. */
const MAX_WARNINGS = 6;
const MAX_ERRORS = 10;

export interface Annotation {
  level: 'error' | 'warning';
  message: string;
  title?: string;
  /** From the repository root. */
  file?: string;
  line?: number;
}

/** A report of an earlier release has no `places`, and may have no line. */
type Place = Pick<FindingPlace, 'path'> & Partial<FindingPlace>;

export function annotationsOf(report: Report): Annotation[] {
  return [...warningsOf(report), ...errorsOf(report)];
}

function errorsOf({ verdict, reason, findings }: Report): Annotation[] {
  if (VERDICT_IS_GREEN[verdict]) return [];
  const serious = bySeverity(findings).filter(({ level }) => level !== 'warning');
  const ofVerdict: Annotation = { level: 'error', message: reason, title: `claude-guard: ${verdict}` };
  return [ofVerdict, ...atFirstPlaces(serious), ...atFurtherPlaces(serious)].slice(0, MAX_ERRORS);
}

function warningsOf(report: Report): Annotation[] {
  const { verdict, reason, findings, warnings } = report;
  // A person has looked at an approved finding already.
  const open = findings.filter(({ level, approved }) => level === 'warning' && !approved);
  const ofTests = open.filter(({ check }) => check === 'replay');
  const others = open.filter(({ check }) => check !== 'replay');
  const withoutPlace = open.filter((finding) => placesOf(finding).length === 0).map(({ title }) => title);
  const all = [
    ...(verdict === 'unverified' ? [reason] : []).map(plainWarning),
    ...atFirstPlaces(ofTests),
    ...warnings.map(plainWarning),
    ...atFirstPlaces(others),
    ...[...withoutPlace, ...deniedCalls(report)].map(plainWarning),
  ];
  const leftOut = all.length - MAX_WARNINGS;
  if (leftOut <= 0) return [...all, ...atFurtherPlaces(open)].slice(0, MAX_WARNINGS);
  return [...all.slice(0, MAX_WARNINGS), plainWarning(`The summary lists ${plural(leftOut, 'more warning')}.`)];
}

function deniedCalls({ verdict, claude }: Report): string[] {
  // The error of a `blocked` run already speaks of its denied calls.
  if (verdict === 'blocked' || !claude?.denials.length) return [];
  return [`Denied tool calls: ${claude.denials.length}. The summary gives the rule that each needs.`];
}

function plainWarning(message: string): Annotation {
  return { level: 'warning', message };
}

/** Each finding gets one annotation before any gets a second. */
function atFirstPlaces(findings: Finding[]): Annotation[] {
  return findings.flatMap((finding) => annotate(finding, placesOf(finding).slice(0, 1)));
}

function atFurtherPlaces(findings: Finding[]): Annotation[] {
  return findings.flatMap((finding) => annotate(finding, placesOf(finding).slice(1)));
}

function placesOf({ places, path, line }: Finding): Place[] {
  if (places) return places;
  return path ? [{ path, line }] : [];
}

function annotate({ level, title, advice }: Finding, places: Place[]): Annotation[] {
  return places.map(({ path, line, was }) => {
    const before = was ? `Before the change, this was ${quote(was)}. ` : '';
    return {
      level: level === 'warning' ? 'warning' : 'error',
      message: `${before}${title} ${advice}`,
      file: path,
      line,
    };
  });
}
