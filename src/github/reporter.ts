import { appendFileSync } from 'node:fs';
import { error, info, saveState, setOutput, setSecret, warning } from '@actions/core';
import type { Environment } from '../model/context.ts';
import { type Finding, type Report, VERDICT_IS_GREEN } from '../model/report.ts';
import { summaryOf } from '../report/summary.ts';
import { inert } from '../report/terminal.ts';
import type { Redactor } from '../text/redact.ts';
import { clip, messageOf, oneLine, quote } from '../text/text.ts';
import { OUTPUTS, type Outputs } from './outputs.ts';

const MAX_ANNOTATION = 4096;
/** The runner shows ten of each level. The rest is kept for a failed upload, comment or output. */
const MAX_WARNINGS = 6;
const MAX_ERRORS = 9;

/** What the step says to the runner. Nothing passes here with a secret or a workflow command in it. */
export class Reporter {
  readonly #redactor: Redactor;
  readonly #env: Environment;

  constructor(env: Environment, redactor: Redactor) {
    this.#env = env;
    this.#redactor = redactor;
  }

  readonly log = (line: string): void => info(inert(line));
  readonly warn = (sentence: string): void => warning(this.#annotation(sentence));

  /** For the steps that follow. The runner masks only what it knows for a secret. */
  mask(values: string[]): void {
    for (const value of values) if (!value.includes('\n')) setSecret(value);
  }

  setOutputs(outputs: Outputs): void {
    for (const [name, value] of Object.entries(outputs)) setOutput(name, String(value ?? ''));
  }

  /** The runner keeps the last value of each, so these stand only if the step dies before it has a verdict. */
  setOutputsInAdvance(): void {
    const empty = Object.fromEntries(Object.keys(OUTPUTS).map((name) => [name, '']));
    this.setOutputs({
      ...empty,
      verdict: 'error',
      ending: 'crashed',
      reason: 'The step was killed before its verdict.',
    });
  }

  /** Leaves work for the post step, or with undefined takes it back. */
  handOver(work: object | undefined): void {
    saveState('handover', JSON.stringify(work));
  }

  annotate({ verdict, reason, findings, warnings, claude }: Report): void {
    const denied = claude?.denials.length && verdict !== 'blocked';
    const unplaced = (title: string): Pick<Finding, 'title' | 'path' | 'line'> => ({ title });
    const all = [
      ...[...(verdict === 'unverified' ? [reason] : []), ...warnings].map(unplaced),
      ...findings.filter(({ level }) => level === 'warning'),
      ...(denied
        ? [unplaced(`Denied tool calls: ${claude.denials.length}. The summary gives the rule that each needs.`)]
        : []),
    ];
    for (const { title, path, line } of all.slice(0, MAX_WARNINGS))
      warning(this.#annotation(title), line ? { file: inert(path ?? ''), startLine: line } : {});
    if (all.length > MAX_WARNINGS) this.warn(`The summary lists ${all.length - MAX_WARNINGS} more warnings.`);
    if (VERDICT_IS_GREEN[verdict]) return;
    error(this.#annotation(reason), { title: `claude-guard: ${verdict}` });
    const located = findings.filter(({ level, path }) => level !== 'warning' && path);
    for (const { title, advice, path, line } of located.slice(0, MAX_ERRORS))
      error(this.#annotation(`${title} ${advice}`), { file: inert(path ?? ''), startLine: line });
  }

  summarise(report: Report): void {
    try {
      if (this.#env.GITHUB_STEP_SUMMARY) appendFileSync(this.#env.GITHUB_STEP_SUMMARY, summaryOf(report));
    } catch (failure) {
      this.warn(`The summary could not be written: ${quote(messageOf(failure))}.`);
    }
  }

  fail(sentence: string): void {
    error(this.#annotation(sentence));
  }

  #annotation(text: string): string {
    return clip(inert(oneLine(this.#redactor.text(text))), MAX_ANNOTATION);
  }
}
