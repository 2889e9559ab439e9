import { appendFileSync } from 'node:fs';
import { error, info, saveState, setOutput, setSecret, warning } from '@actions/core';
import type { Environment } from '../model/context.ts';
import type { Report } from '../model/report.ts';
import { summaryOf } from '../report/summary.ts';
import { inert } from '../report/terminal.ts';
import type { Redactor } from '../text/redact.ts';
import { clip, messageOf, oneLine, quote } from '../text/text.ts';
import { annotationsOf } from './annotations.ts';
import { OUTPUTS, type Outputs } from './outputs.ts';

const MAX_ANNOTATION = 4096;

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

  /** Hides these values in the logs of later steps too. The runner masks only values that it was told are secrets. */
  mask(values: string[]): void {
    for (const value of values) if (!value.includes('\n')) setSecret(value);
  }

  setOutputs(outputs: Outputs): void {
    for (const [name, value] of Object.entries(outputs)) setOutput(name, String(value ?? ''));
  }

  /** The runner keeps the last value of each, so these remain only if the step is killed before it has a verdict. */
  setOutputsInAdvance(): void {
    const empty = Object.fromEntries(Object.keys(OUTPUTS).map((name) => [name, '']));
    this.setOutputs({
      ...empty,
      verdict: 'error',
      ending: 'crashed',
      reason: 'The step was killed before its verdict.',
    });
  }

  /** Tells the post step what is left to do. Undefined means nothing. */
  handOver(work: object | undefined): void {
    saveState('handover', JSON.stringify(work));
  }

  annotate(report: Report): void {
    for (const { level, message, title, file, line } of annotationsOf(report)) {
      const write = level === 'error' ? error : warning;
      write(this.#annotation(message), { title, file: file && inert(file), startLine: line });
    }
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
