import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote as shellQuote } from 'shlex';
import type { Experiment } from '../checks/experiments/experiment.ts';
import type { Outcome } from '../checks/observations.ts';
import { failingIn, isGreen, NOT_FOUND } from '../checks/outcomes.ts';
import { undoneBy } from '../checks/undone.ts';
import { statOf } from '../files/read.ts';
import type { CommandRun, Commands, RunCost } from '../model/report.ts';
import { COMMAND_LOGS } from '../model/stored-files.ts';
import { LiveRun } from '../process/live-run.ts';
import { LogFile } from '../process/log-file.ts';
import { Output } from '../process/output.ts';
import { runScript } from '../process/script.ts';
import { minutesFor } from '../process/time-limit.ts';
import { secondsSince } from '../process/wait.ts';
import { Excerpt } from '../results/excerpt.ts';
import { TotalsReader } from '../results/totals.ts';
import { plain } from '../text/text.ts';
import type { GatherContext } from './context.ts';
import { Reports } from './reports.ts';
import { Rewind } from './rewind.ts';

export type Phase = keyof Commands;
/** How a run differs from a plain one: what is undone, and what runs in place of `verify`. */
type Variation = Partial<Experiment>;

const LABELS: Record<Phase, string> = {
  before: 'verify, before the work',
  after: 'verify',
  replay: 'verify, with changes to its tests or tools undone',
  newTests: 'verify, with the new tests on the code before the change',
  commit: 'verify, without what the commit lacks',
  scripts: 'verify, to see which of the changed scripts it runs',
  holdout: 'holdout',
};

/** Runs `verify` and `holdout`, with their retries, logs and reports. */
export class CommandExecutor {
  readonly reports: Reports;
  readonly costs: RunCost[] = [];
  readonly #given: GatherContext;
  /** When each command ran, by the file system's clock. */
  readonly #commandTimes: { from: number; to: number }[] = [];
  #startOfWork = Number.POSITIVE_INFINITY;

  constructor(given: GatherContext) {
    this.reports = new Reports(given);
    this.#given = given;
  }

  /** Call it when Claude may start to write files. */
  workBegins(): void {
    this.#startOfWork = this.#now();
  }

  /** Whether a file with this change time was written after the work began, and not by a command. */
  isTimeOfWork(ctimeMs: number): boolean {
    if (ctimeMs <= this.#startOfWork) return false;
    return !this.#commandTimes.some(({ from, to }) => from < ctimeMs && ctimeMs <= to);
  }

  async run(phase: Phase, variation: Variation = {}): Promise<Outcome> {
    const { context } = this.#given;
    const log = new LogFile(join(context.folder, COMMAND_LOGS[phase]), context.warn);
    const from = this.#now();
    try {
      return await this.#runWithRetries(phase, variation, log);
    } finally {
      log.close();
      this.#commandTimes.push({ from, to: this.#now() });
    }
  }

  async #runWithRetries(phase: Phase, variation: Variation, log: LogFile): Promise<Outcome> {
    const { config, workspace } = this.#given;
    const mayRunAgain = config['verify-retries'] > 0 || this.#decidesOnPaying(phase);
    const rewind = mayRunAgain ? new Rewind(workspace) : undefined;
    const writer = phase === 'before' ? 'first-run' : 'command';
    const earlierFailures: string[] = [];
    for (let attempt = 1; ; attempt++) {
      const outcome = await this.#runAndRecord(phase, variation, log, attempt);
      if (attempt > 1 && isGreen(outcome)) return { ...outcome, flaky: earlierFailures.concat(outcome.flaky ?? []) };
      if (!this.#deservesAnotherAttempt(phase, outcome)) return outcome;
      const isRewound = await rewind?.toStart(writer, this.reports.paths);
      if (!isRewound) return outcome;
      earlierFailures.push(...failingIn(outcome));
      log.write(`\n[Attempt ${attempt} failed. The next follows.]\n`);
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

    // A flaky test must not start a paid run of Claude, so a first run that fails is repeated once.
    if (!this.#decidesOnPaying(phase)) return false;
    if (isGreen(outcome)) return false;
    if (timedOut) return false;
    if (attempts > 1) return false;
    return !isKnownFailure?.(outcome);
  }

  /** One attempt, with its progress messages and its cost. */
  async #runAndRecord(phase: Phase, variation: Variation, log: LogFile, attempt: number): Promise<Outcome> {
    const { context } = this.#given;
    const label = labelOf(phase, variation);
    context.progress(`Running ${withAttempt(label, attempt)}`);
    const outcome = await this.#runWithReport(phase, variation, log, attempt);
    const { passed, seconds } = outcome.run;
    this.costs.push({
      purpose: phase,
      seconds,
      passed,
      extent: variation.files ? 'files' : 'full',
      undone: undoneBy(variation),
    });
    context.progress(`${label}: ${endOf(outcome.run)} ${seconds} s`);
    return outcome;
  }

  async #runWithReport(phase: Phase, variation: Variation, log: LogFile, attempt: number): Promise<Outcome> {
    const expectsReport = phase !== 'holdout' && this.#given.config.junit.length > 0;
    if (expectsReport) this.reports.clear();
    const since = this.#now();
    const run = await this.#runScript(phase, variation, log, attempt);

    let report = expectsReport ? await this.reports.read(since, run.passed) : undefined;
    // `verify-files` need not write a report.
    if (variation.files && report?.problem) report = undefined;

    // The test runner may have retried tests by itself.
    const retried = report?.cases.filter(({ flaky }) => flaky).map(({ id }) => id) ?? [];
    const isFlaky = retried.length > 0 || run.totals?.retried;
    return { run, report, flaky: isFlaky ? retried : undefined };
  }

  async #runScript(phase: Phase, variation: Variation, log: LogFile, attempt: number): Promise<CommandRun> {
    const { config, context, protection, supervisor } = this.#given;
    const began = performance.now();
    const totals = new TotalsReader(phase === 'holdout' ? config.holdout : protection.named.text);
    const excerpt = new Excerpt();
    const output = new Output(context.redactor, log, (lines) => {
      totals.push(lines);
      excerpt.push(lines);
    });
    const timeoutMinutes = config['verify-timeout-minutes'];
    const minutes = minutesFor(phase, this.costs, timeoutMinutes);
    const script = { text: this.#scriptFor(phase, variation), cwd: config.cwd, minutes };
    const live = this.#startShowing(phase, variation, attempt);
    if (live) output.readers.push((lines) => live.push(lines));
    const { exitCode, timedOut } = await runScript(script, supervisor, output).finally(() => {
      output.end();
      live?.end(COMMAND_LOGS[phase]);
    });
    const seconds = secondsSince(began);
    const passed = exitCode === 0;
    const tookTooLong = timedOut && minutes < timeoutMinutes;
    return {
      passed,
      exitCode,
      timedOut,
      ...(tookTooLong && { tookTooLong }),
      seconds,
      attempts: attempt,
      output: excerpt.text(!passed, (text) => context.redactor.text(plain(text))),
      totals: totals.result(),
      log: COMMAND_LOGS[phase],
    };
  }

  /** The output of `holdout` is never shown: a later run of Claude may be given the log of this job. */
  #startShowing(phase: Phase, variation: Variation, attempt: number): LiveRun | undefined {
    const { liveOutput, redactor } = this.#given.context;
    if (phase === 'holdout') return undefined;
    if (!liveOutput) return undefined;
    return new LiveRun(`Output of ${withAttempt(labelOf(phase, variation), attempt)}`, liveOutput, redactor);
  }

  #scriptFor(phase: Phase, { command, files }: Variation): string {
    const { config, workspace } = this.#given;
    if (files) {
      const words = files.map((path) => asArgument(path.slice(workspace.repository.prefix.length)));
      return `set -- ${words.join(' ')}; ${config['verify-files']}`;
    }
    if (command !== undefined) return command;
    return phase === 'holdout' ? config.holdout : config.verify;
  }

  /** Reads the file system's clock, which can be a tick behind the system's. */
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

function labelOf(phase: Phase, { files, oldSource }: Variation): string {
  const isOnNewCode = phase === 'newTests' && !oldSource;
  const label = isOnNewCode ? 'verify, with the new tests on the new code' : LABELS[phase];
  return files ? label.replace('verify', 'verify-files') : label;
}

function withAttempt(label: string, attempt: number): string {
  return attempt > 1 ? `${label}, attempt ${attempt}` : label;
}

function endOf({ passed, timedOut }: CommandRun): string {
  if (timedOut) return 'stopped after';
  return passed ? 'passed in' : 'failed in';
}

/** A test runner could take a name that starts with `-`, `@` or `+` for an option. */
function asArgument(path: string): string {
  return shellQuote(/^[-@+]/.test(path) ? `./${path}` : path);
}
