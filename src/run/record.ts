import { blindSpots } from '../checks/blind-spots.ts';
import type { Config } from '../config/config.ts';
import { type Report, SCHEMA_VERSION, type Stray } from '../model/report.ts';
import type { Redactor } from '../text/redact.ts';
import { clip, oneLine } from '../text/text.ts';
import { explain } from '../verdict/reason.ts';
import { evidenceOf, type Facts, verdictOf } from '../verdict/verdict.ts';

/** An annotation holds 4,096 characters. */
const MAX_REASON = 4000;
const MAX_STRAYS = 100;

/** All that a run has found so far. */
export interface RunRecord extends Facts {
  base?: string;
  warnings: Set<string>;
  strays: Stray[];
}

export function emptyRecord(warnings: string[]): RunRecord {
  const cause = { ending: 'not-started', detail: 'Claude was not started.' } as const;
  return { cause, faults: [], checked: [], findings: [], commands: {}, warnings: new Set(warnings), strays: [] };
}

/** Judges the record. What it returns holds no secret. */
export function reportOf(record: RunRecord, config: Config, redactor: Redactor): Report {
  const verdict = verdictOf(record, config);
  const evidence = evidenceOf(record, config);
  const { reason, next } = explain(verdict, record, evidence);
  const { cause, faults, base, claude, checked, findings, commands, changes, warnings, strays } = record;
  const {
    'max-turns': turns,
    'max-budget-usd': budgetUsd,
    'max-minutes': minutes,
    'max-iterations': iterations,
  } = config;
  const short = (text: string, most: number): string => clip(oneLine(redactor.text(text)), most);
  // Our own words are left alone: a short secret may happen to be one of them.
  const hide = <T extends object>(item: T, ...keys: (keyof T)[]): T => ({
    ...item,
    ...Object.fromEntries(keys.flatMap((key) => (item[key] === undefined ? [] : [[key, redactor.json(item[key])]]))),
  });
  const report: Report = {
    schemaVersion: SCHEMA_VERSION,
    verdict,
    reason: short(reason, MAX_REASON),
    next,
    ending: cause.ending,
    endingDetail: cause.detail,
    faults,
    evidence,
    base,
    checked,
    findings: findings.map((finding) => hide(finding, 'title', 'advice', 'path', 'tests', 'diff', 'output')),
    commands,
    changes: changes?.map((change) => hide(change, 'path')),
    claude: claude && {
      ...hide(claude, 'model', 'result', 'structuredOutput'),
      refusals: claude.refusals.map((refusal) => hide(refusal, 'path')),
      denials: claude.denials.map((denial) => hide(denial, 'tool')),
      tries: claude.tries.map((each) => hide(each, 'why')),
    },
    limits: claude && { turns, budgetUsd, minutes, iterations },
    strays: strays.slice(0, MAX_STRAYS).map(({ pid, command }) => ({ pid, command: short(command, 200) })),
    warnings: [...warnings],
    notChecked: checked.includes('seal') ? blindSpots(record, config) : [],
  };
  return hide(report, 'next', 'endingDetail', 'faults', 'warnings');
}
