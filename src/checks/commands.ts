import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { look } from '../files/read.ts';
import type { CommandRun, Commands } from '../model/report.ts';
import { COMMAND_LOGS } from '../model/stored-files.ts';
import { LogFile } from '../process/log-file.ts';
import { Output } from '../process/output.ts';
import { runScript } from '../process/script.ts';
import type { Supervisor } from '../process/supervisor.ts';
import { secondsSince } from '../process/wait.ts';
import { TotalsReader } from '../results/totals.ts';
import { Reports, type TestReport } from './junit.ts';
import type { Scene } from './scene.ts';

export type Phase = keyof Commands;

export interface Outcome {
  run: CommandRun;
  /** Present with `junit`. */
  report?: TestReport;
}

export const NOT_FOUND = 127;
const LABELS: Record<Phase, string> = {
  before: 'verify, before the work',
  after: 'verify',
  replay: 'verify, on the original tests',
  holdout: 'holdout',
};

/** Runs `verify` and `holdout`, with their retries, logs and reports. */
export class CommandRunner {
  readonly reports: Reports;
  readonly #scene: Scene;
  readonly #supervisor: Supervisor;
  readonly #busy: [from: number, to: number][] = [];
  #firstIdle: number | undefined;

  constructor(scene: Scene, supervisor: Supervisor) {
    this.reports = new Reports(scene);
    this.#scene = scene;
    this.#supervisor = supervisor;
  }

  /** Marks the moment from which a file's time may be the work's. */
  workBegins(): void {
    this.#firstIdle = this.#now();
  }

  isTimeOfWork(ctimeMs: number): boolean {
    const isCommands = this.#busy.some(([from, to]) => from < ctimeMs && ctimeMs <= to);
    return ctimeMs > (this.#firstIdle ?? Number.POSITIVE_INFINITY) && !isCommands;
  }

  async run(phase: Phase): Promise<Outcome> {
    const { config, context } = this.#scene;
    const label = LABELS[phase];
    const log = new LogFile(join(context.folder, COMMAND_LOGS[phase]), context.warn);
    const from = this.#now();
    try {
      for (let attempts = 1; ; attempts++) {
        context.progress(`Running ${label}${attempts > 1 ? `, attempt ${attempts}` : ''}`);
        const outcome = await this.#attempt(phase, log, attempts);
        const { passed, seconds, exitCode } = outcome.run;
        context.progress(`${label}: ${passed ? 'passed' : 'failed'} in ${seconds} s`);
        if (passed || exitCode === NOT_FOUND || attempts > config['verify-retries']) return outcome;
        log.write(`\n[Attempt ${attempts} failed. The next follows.]\n`);
      }
    } finally {
      log.close();
      this.#busy.push([from, this.#now()]);
    }
  }

  async #attempt(phase: Phase, log: LogFile, attempts: number): Promise<Outcome> {
    const { config, context } = this.#scene;
    const reported = phase !== 'holdout' && config.junit.length > 0;
    if (reported) this.reports.clear();
    const since = this.#now();
    const began = performance.now();
    const totals = new TotalsReader();
    const output = new Output(context.redactor, log, (lines) => totals.push(lines));
    const script = {
      text: phase === 'holdout' ? config.holdout : config.verify,
      cwd: config.cwd,
      minutes: config['verify-timeout-minutes'],
    };
    const { exitCode, timedOut } = await runScript(script, this.#supervisor, output);
    const seconds = secondsSince(began);
    return {
      run: {
        passed: exitCode === 0,
        exitCode,
        timedOut,
        seconds,
        attempts,
        output: output.end(),
        totals: totals.result(),
        log: COMMAND_LOGS[phase],
      },
      report: reported ? await this.reports.read(since) : undefined,
    };
  }

  /** The file system's clock, which lags the system's by up to a tick. */
  #now(): number {
    const file = join(this.#scene.context.scratch, 'clock');
    try {
      writeFileSync(file, '');
    } catch {
      return Date.now();
    }
    return look(file)?.ctimeMs ?? Date.now();
  }
}
