import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Outcome } from '../checks/observations.ts';
import { failingIn, NOT_FOUND } from '../checks/outcomes.ts';
import { look } from '../files/read.ts';
import type { Commands } from '../model/report.ts';
import { COMMAND_LOGS } from '../model/stored-files.ts';
import { LogFile } from '../process/log-file.ts';
import { Output } from '../process/output.ts';
import { runScript } from '../process/script.ts';
import { secondsSince } from '../process/wait.ts';
import { FirstFailure } from '../results/first-failure.ts';
import { TotalsReader } from '../results/totals.ts';
import { plain } from '../text/text.ts';
import type { GatherContext } from './context.ts';
import { Reports } from './reports.ts';

export type Phase = keyof Commands;

const LABELS: Record<Phase, string> = {
  before: 'verify, before the work',
  after: 'verify',
  replay: 'verify, with changes to its tests or tools undone',
  newTests: 'verify, with the new tests on the first source',
  holdout: 'holdout',
};

/** Runs `verify` and `holdout`, with their retries, logs and reports. */
export class CommandExecutor {
  readonly reports: Reports;
  readonly #given: GatherContext;
  readonly #busy: [from: number, to: number][] = [];
  #firstIdle: number | undefined;

  constructor(given: GatherContext) {
    this.reports = new Reports(given);
    this.#given = given;
  }

  /** Marks the moment from which a file's time may be the work's. */
  workBegins(): void {
    this.#firstIdle = this.#now();
  }

  isTimeOfWork(ctimeMs: number): boolean {
    const isCommands = this.#busy.some(([from, to]) => from < ctimeMs && ctimeMs <= to);
    return ctimeMs > (this.#firstIdle ?? Number.POSITIVE_INFINITY) && !isCommands;
  }

  /** `command` takes the place of the input's. */
  async run(phase: Phase, command?: string): Promise<Outcome> {
    const { config, context } = this.#given;
    const label = LABELS[phase];
    const log = new LogFile(join(context.folder, COMMAND_LOGS[phase]), context.warn);
    const from = this.#now();
    const failed: string[] = [];
    try {
      for (let attempts = 1; ; attempts++) {
        context.progress(`Running ${label}${attempts > 1 ? `, attempt ${attempts}` : ''}`);
        const outcome = await this.#attempt(phase, command, log, attempts);
        const { passed, seconds, exitCode } = outcome.run;
        context.progress(`${label}: ${passed ? 'passed' : 'failed'} in ${seconds} s`);
        if (passed && attempts > 1) return { ...outcome, flaky: [...failed, ...(outcome.flaky ?? [])] };
        if (passed || exitCode === NOT_FOUND || attempts > config['verify-retries']) return outcome;
        failed.push(...failingIn(outcome));
        log.write(`\n[Attempt ${attempts} failed. The next follows.]\n`);
      }
    } finally {
      log.close();
      this.#busy.push([from, this.#now()]);
    }
  }

  async #attempt(phase: Phase, command: string | undefined, log: LogFile, attempts: number): Promise<Outcome> {
    const { config, context } = this.#given;
    const reported = phase !== 'holdout' && config.junit.length > 0;
    if (reported) this.reports.clear();
    const since = this.#now();
    const began = performance.now();
    const totals = new TotalsReader(phase === 'holdout' ? config.holdout : this.#given.protection.named.text);
    const firstFailure = new FirstFailure();
    const output = new Output(context.redactor, log, (lines) => {
      totals.push(lines);
      firstFailure.push(lines);
    });
    const script = {
      text: command ?? (phase === 'holdout' ? config.holdout : config.verify),
      cwd: config.cwd,
      minutes: config['verify-timeout-minutes'],
    };
    const { exitCode, timedOut } = await runScript(script, this.#given.supervisor, output);
    const seconds = secondsSince(began);
    const passed = exitCode === 0;
    const ending = output.end();
    const postscript = passed ? '' : firstFailure.postscript((text) => context.redactor.text(plain(text)));
    const run = {
      passed,
      exitCode,
      timedOut,
      seconds,
      attempts,
      output: ending + postscript,
      totals: totals.result(),
      log: COMMAND_LOGS[phase],
    };
    const report = reported ? await this.reports.read(since, passed) : undefined;
    const retried = report?.cases.flatMap(({ id, flaky }) => (flaky ? id : [])) ?? [];
    return { run, report, flaky: retried.length > 0 || run.totals?.retried ? retried : undefined };
  }

  /** The file system's clock, which lags the system's by up to a tick. */
  #now(): number {
    const file = join(this.#given.context.scratch, 'clock');
    try {
      writeFileSync(file, '');
    } catch {
      return Date.now();
    }
    return look(file)?.ctimeMs ?? Date.now();
  }
}
