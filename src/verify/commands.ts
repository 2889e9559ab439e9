import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote as shellQuote } from 'shlex';
import type { Experiment } from '../checks/experiments/experiment.ts';
import type { Outcome } from '../checks/observations.ts';
import { failingIn, isGreen, NOT_FOUND } from '../checks/outcomes.ts';
import { statOf } from '../files/read.ts';
import type { Commands, RunCost } from '../model/report.ts';
import { COMMAND_LOGS } from '../model/stored-files.ts';
import { LogFile } from '../process/log-file.ts';
import { Output } from '../process/output.ts';
import { runScript } from '../process/script.ts';
import { secondsSince } from '../process/wait.ts';
import { Excerpt } from '../results/excerpt.ts';
import { TotalsReader } from '../results/totals.ts';
import { plain } from '../text/text.ts';
import type { GatherContext } from './context.ts';
import { Reports } from './reports.ts';
import { Rewind } from './rewind.ts';

export type Phase = keyof Commands;
/** What runs in the place of `verify`. */
type Instead = Pick<Experiment, 'command' | 'files'>;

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
  readonly costs: RunCost[] = [];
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

  async run(phase: Phase, instead: Instead = {}): Promise<Outcome> {
    const { config, context, workspace } = this.#given;
    const label = instead.files ? LABELS[phase].replace('verify', 'verify-files') : LABELS[phase];
    const log = new LogFile(join(context.folder, COMMAND_LOGS[phase]), context.warn);
    const from = this.#now();
    const failed: string[] = [];
    try {
      const mayRunAgain = config['verify-retries'] > 0 || this.#decidesOnPaying(phase);
      const rewind = mayRunAgain ? new Rewind(workspace) : undefined;
      for (let attempts = 1; ; attempts++) {
        context.progress(`Running ${label}${attempts > 1 ? `, attempt ${attempts}` : ''}`);
        const outcome = await this.#attempt(phase, instead, log, attempts);
        const { passed, seconds } = outcome.run;
        this.costs.push({ purpose: phase, seconds, passed, extent: instead.files ? 'files' : 'full' });
        context.progress(`${label}: ${passed ? 'passed' : 'failed'} in ${seconds} s`);
        if (isGreen(outcome) && attempts > 1) return { ...outcome, flaky: [...failed, ...(outcome.flaky ?? [])] };
        if (!this.#deservesAnotherAttempt(phase, outcome)) return outcome;
        const isAsAtStart = await rewind?.toStart(phase === 'before' ? 'first-run' : 'command', this.reports.paths);
        if (!isAsAtStart) return outcome;
        failed.push(...failingIn(outcome));
        log.write(`\n[Attempt ${attempts} failed. The next follows.]\n`);
      }
    } finally {
      log.close();
      this.#busy.push([from, this.#now()]);
    }
  }

  /** Whether Claude is started only if this run fails. */
  #decidesOnPaying(phase: Phase): boolean {
    const { config } = this.#given;
    return phase === 'before' && config['skip-if-green'] && !config['check-against'];
  }

  #deservesAnotherAttempt(phase: Phase, outcome: Outcome): boolean {
    const { config, isKnownFailure } = this.#given;
    const { passed, exitCode, timedOut, attempts } = outcome.run;
    if (exitCode === NOT_FOUND) return false;
    if (!passed && attempts <= config['verify-retries']) return true;

    // A flake must not buy a run of Claude, so a first run that fails is repeated once.
    if (!this.#decidesOnPaying(phase)) return false;
    if (isGreen(outcome)) return false;
    if (timedOut) return false;
    if (attempts > 1) return false;
    return !isKnownFailure?.(outcome);
  }

  async #attempt(phase: Phase, { command, files }: Instead, log: LogFile, attempts: number): Promise<Outcome> {
    const { config, context } = this.#given;
    const reported = phase !== 'holdout' && config.junit.length > 0;
    if (reported) this.reports.clear();
    const since = this.#now();
    const began = performance.now();
    const totals = new TotalsReader(phase === 'holdout' ? config.holdout : this.#given.protection.named.text);
    const excerpt = new Excerpt();
    const output = new Output(context.redactor, log, (lines) => {
      totals.push(lines);
      excerpt.push(lines);
    });
    const script = {
      text: files ? this.#onFiles(files) : (command ?? (phase === 'holdout' ? config.holdout : config.verify)),
      cwd: config.cwd,
      minutes: config['verify-timeout-minutes'],
    };
    const { exitCode, timedOut } = await runScript(script, this.#given.supervisor, output);
    const seconds = secondsSince(began);
    const passed = exitCode === 0;
    output.end();
    const run = {
      passed,
      exitCode,
      timedOut,
      seconds,
      attempts,
      output: excerpt.text(!passed, (text) => context.redactor.text(plain(text))),
      totals: totals.result(),
      log: COMMAND_LOGS[phase],
    };
    const read = reported ? await this.reports.read(since, passed) : undefined;
    // `verify-files` need not write a report.
    const report = files && read?.problem ? undefined : read;
    const retried = report?.cases.flatMap(({ id, flaky }) => (flaky ? id : [])) ?? [];
    return { run, report, flaky: retried.length > 0 || run.totals?.retried ? retried : undefined };
  }

  #onFiles(paths: string[]): string {
    const { config, workspace } = this.#given;
    const files = paths.map((path) => path.slice(workspace.repository.prefix.length).replace(/^(?=[-@+])/, './'));
    return `set -- ${files.map(shellQuote).join(' ')}; ${config['verify-files']}`;
  }

  /** The file system's clock, which lags the system's by up to a tick. */
  #now(): number {
    const file = join(this.#given.context.scratch, 'clock');
    try {
      writeFileSync(file, '');
    } catch {
      return Date.now();
    }
    return statOf(file)?.ctimeMs ?? Date.now();
  }
}
