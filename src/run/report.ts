import type { Config } from '../config/config.ts';
import { type Report, SCHEMA_VERSION } from '../model/report.ts';
import type { Warning } from '../model/warning.ts';
import { isObject } from '../text/json.ts';
import type { Redactor } from '../text/redact.ts';
import { clip, oneLine } from '../text/text.ts';
import { explain } from '../verdict/reason.ts';
import { evidenceOf, type Facts, verdictOf } from '../verdict/verdict.ts';

/** An annotation holds 4,096 characters. */
const MAX_REASON = 4000;
const MAX_STRAYS = 100;
const MAX_COMMAND = 200;
/** Fields that are never redacted. They hold fixed words such as `failed`, which a short secret could happen to equal. */
const FIELDS_WITH_FIXED_WORDS = new Set([
  'verdict',
  'ending',
  'evidence',
  'checked',
  'check',
  'level',
  'status',
  'kind',
  'warningKinds',
  'purpose',
  'how',
  'extent',
  'sentBackBy',
  'log',
]);

/** What a run reports beside the facts of its verdict. */
export type Remarks = Pick<Report, 'base' | 'strays' | 'notes'> & { warnings: Warning[] };

/** Decides the verdict from the facts, and builds the report with all secrets removed. */
export function reportOf(facts: Facts, remarks: Remarks, config: Config, redactor: Redactor): Report {
  const verdict = verdictOf(facts, config);
  const evidence = evidenceOf(facts, config);
  const { reason, next } = explain(verdict, facts, evidence, config);
  const { cause, ...found } = facts;
  const short = (text: string, most: number): string => clip(oneLine(redactor.text(text)), most);
  const limits = {
    turns: config['max-turns'],
    budgetUsd: config['max-budget-usd'],
    minutes: config['max-minutes'],
    iterations: config['max-iterations'],
  };
  const warnings = [...remarks.warnings];
  // If the run is red for another reason, only a warning can tell the user that the work was not delivered.
  const { undelivered } = facts;
  if (undelivered && undelivered !== reason) warnings.unshift({ kind: 'delivery', text: undelivered });
  const report: Report = {
    schemaVersion: SCHEMA_VERSION,
    verdict,
    reason: short(reason, MAX_REASON),
    next,
    ending: cause.ending,
    endingDetail: cause.detail,
    evidence,
    ...found,
    limits: found.claude && limits,
    ...remarks,
    warnings: warnings.map(({ text }) => text),
    warningKinds: warnings.map(({ kind }) => kind),
    strays: remarks.strays
      .slice(0, MAX_STRAYS)
      .map(({ pid, command }) => ({ pid, command: short(command, MAX_COMMAND) })),
  };
  return redacted(report, redactor) as Report;
}

/** Every text is redacted unless it is known to be our own, so a new field cannot be forgotten. */
function redacted(value: unknown, redactor: Redactor, key = ''): unknown {
  if (value === undefined) return value;
  if (FIELDS_WITH_FIXED_WORDS.has(key)) return value;
  if (key === 'structuredOutput') return redactor.json(value);
  if (typeof value === 'string') return redactor.text(value);
  if (Array.isArray(value)) return value.map((item) => redacted(item, redactor));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, redacted(item, redactor, name)]));
}
