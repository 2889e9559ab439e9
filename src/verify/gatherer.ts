import type { Observations, Outcome } from '../checks/observations.ts';
import { failingIn, NOT_FOUND, passes } from '../checks/outcomes.ts';
import type { AgentState } from '../model/claude-run.ts';
import { Refused } from '../model/refused.ts';
import { isClaudeState } from '../protection/automation.ts';
import { clipStart, quote } from '../text/text.ts';
import { same } from '../workspace/file-state.ts';
import { leftovers, putBack } from '../workspace/leftovers.ts';
import { Patch } from '../workspace/patch.ts';
import type { Delta } from '../workspace/scanner.ts';
import type { FileChange } from '../workspace/workspace.ts';
import { CommandExecutor } from './commands.ts';
import type { GatherContext } from './context.ts';
import { type Experiment, experiment } from './experiment.ts';
import { expectedFilesIn, hasTests, isOnlyProse, leaksIn, lossesIn } from './files.ts';
import { bendsTest, readRewrites, readSeals } from './seals.ts';
import { readShortcuts } from './shortcuts.ts';
import { type SortedWork, sortWork } from './work.ts';

export type Progress = Pick<AgentState, 'toolCalls' | 'structuredOutput'>;

/** Does all that has an effect, one gathering at a time, and returns what it saw. */
export class Gatherer {
  /** The run of `verify` on what the work starts from. */
  before: Outcome | undefined;
  readonly #given: GatherContext;
  readonly #executor: CommandExecutor;
  readonly #patch: Patch;
  /** The files that `verify` changes without the work. */
  #usual: ReadonlySet<string> = new Set();
  #last: { observations: Observations; toolCalls: number; isRerun: boolean } | undefined;
  #wasSentBack = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(given: GatherContext) {
    this.#given = given;
    this.#executor = new CommandExecutor(given);
    this.#patch = new Patch(given.workspace, given.supervisor);
  }

  /** Runs `verify` on what the work starts from. Under `check-against`, that is left until it is needed. */
  async start(): Promise<void> {
    const { config } = this.#given;
    if (config.verify && !config['check-against']) {
      const { outcome, written } = await this.#run('before');
      this.#noteFirstRun(outcome, written);
      refuseIfNotFound(outcome);
    }
    this.#executor.workBegins();
  }

  /** For a try to finish: all but `holdout`. */
  forTry(progress: Progress): Promise<Observations> {
    const observations = this.#inTurn(() => this.#gather(progress, 'try'));
    // This try may be the last, and the patch can be made while the CLI winds down.
    this.#inTurn(() => this.#savePatch());
    return observations;
  }

  /** The last try was not accepted, and Claude goes on. */
  sentBack(): void {
    this.#wasSentBack ||= Boolean(this.#last?.observations.changes.length);
  }

  /** Waits for what is under way, and makes the next gathering run the commands again. */
  forget(): Promise<void> {
    return this.#inTurn(async () => {
      this.#last = undefined;
    });
  }

  /** For the verdict. With `files`, no command is run, which is quick and cannot be cancelled. */
  forVerdict(progress: Progress, depth: 'all' | 'files'): Promise<Observations> {
    return this.#inTurn(async () => {
      const { config, workspace } = this.#given;
      const observations = await this.#gather(progress, depth);
      const [losses] = await Promise.all([lossesIn(workspace.changes(), this.#given), this.#savePatch()]);
      const holdout = depth === 'all' && config.holdout ? (await this.#run('holdout')).outcome : undefined;
      // `holdout` runs the work's code, which could write over the saved patch.
      await this.#savePatch();
      return { ...observations, losses, holdout };
    });
  }

  async #gather({ toolCalls, structuredOutput }: Progress, depth: 'try' | 'all' | 'files'): Promise<Observations> {
    const given = this.#given;
    const { config, workspace, protection, supervisor } = given;
    await supervisor.strays.end();
    const last = (await workspace.noteWork()) ? undefined : this.#last;
    const failed = last?.observations.after && !passes(last.observations) ? last.observations.after : undefined;
    const isRerun = last?.toolCalls === toolCalls;
    // The same files get one more run when Claude tries again, since the failure may be a flake.
    if (last && isRerun && !(failed && depth === 'try' && !last.isRerun)) return last.observations;
    this.#last = undefined;

    const work = workspace.changes();
    const seals = await readSeals(work, given);
    const sorted = await sortWork(work, given);
    const runs = depth !== 'files' && config.verify ? await this.#runTests(work, sorted) : {};
    const changes = workspace.changes();
    const isWork = ({ path }: { path: string }): boolean =>
      !workspace.authorships.has(path) || workspace.isWritten(path);
    const observations: Observations = {
      config,
      prefix: workspace.repository.prefix,
      commands: protection.named.text,
      changes: changes.flatMap(({ path, status, hidden }) =>
        hidden ? [] : { path, status, isState: isClaudeState(path) || undefined },
      ),
      seals: seals.filter(isWork),
      rewrites: await readRewrites(changes, this.#usual, given),
      before: this.before,
      ...runs,
      ...(failed && runs.after?.run.passed && { after: { ...runs.after, flaky: failingIn(failed) } }),
      loosenings: sorted.loosenings,
      hasTests: hasTests(given),
      // Rust keeps tests in its source files.
      exemptTestChanged: work.some(
        ({ path, incidental }) =>
          !incidental &&
          protection.exempt.has(path) &&
          (path.endsWith('.rs') || protection.roleUnlessExempt(path, workspace) !== 'open'),
      ),
      leaks: leaksIn(changes, given),
      expectedFiles: expectedFilesIn(given, this.#executor),
      hasAnswer: structuredOutput !== undefined,
      wasSentBack: this.#wasSentBack,
    };
    if (depth !== 'files') this.#last = { observations, toolCalls, isRerun };
    return observations;
  }

  /** `verify`, and the experiments that tell whether its pass means anything. */
  async #runTests(
    work: FileChange[],
    sorted: SortedWork,
  ): Promise<Pick<Observations, 'after' | 'replay' | 'newTests' | 'source'>> {
    const given = this.#given;
    const { config, workspace, protection } = given;
    const counted = work.filter(({ incidental }) => !incidental);
    if (!this.before && !isOnlyProse(counted, given)) await this.#runBase(counted);
    // With no work, what the first run left is all that could have changed, and the verdict should say so.
    if (counted.length > 0) await this.#removeLeftovers();
    const { outcome: after, read: source } = await this.#run('after', () => readShortcuts(sorted, given));
    if (!this.before && !after.run.passed) await this.#runBase(counted);
    const { before } = this;
    // The base of a change may well lack a script that the change brings.
    if (config['check-against'] && before?.run.exitCode === NOT_FOUND) refuseIfNotFound(after);
    if (!before || !passes({ config, before, after, commands: protection.named.text })) return { after, source };

    const isWork = ({ path }: FileChange): boolean => workspace.isWritten(path);
    const own = { ...sorted, tests: sorted.tests.filter(isWork) };
    const input = {
      work: own,
      changes: work.filter(isWork),
      before,
      after,
      experiment: this.#experiment,
      bentIn: this.#bentIn,
    };
    const needsReplay =
      own.tests.length + own.loosenings.length > 0 || own.others.some(({ path }) => path.endsWith('.rs'));
    const replay = needsReplay ? await (await import('./replay.ts')).replay(input, given) : undefined;
    const newTests = config['expect-tests']
      ? await (await import('./new-tests.ts')).tryNewTests(input, given)
      : undefined;
    return { after, source, replay, newTests };
  }

  async #runBase(work: FileChange[]): Promise<void> {
    const replacements = work.map(({ path, before }) => this.#given.workspace.replacement(path, before));
    const { outcome, written } = await this.#experiment('before', replacements);
    this.#noteFirstRun(outcome, written);
  }

  #noteFirstRun(outcome: Outcome, written: Delta[]): void {
    this.before = outcome;
    this.#usual = new Set(written.flatMap(({ path, before, after }) => (same(before, after) ? [] : path)));
  }

  async #removeLeftovers(): Promise<void> {
    const { workspace } = this.#given;
    if (putBack(workspace, leftovers(workspace)).size > 0)
      workspace.noteCommand(await workspace.look(), 'command', new Set());
  }

  /** Runs a command, and sets what it wrote apart from the work, however it ends. `read` goes on meanwhile. */
  async #run<T>(
    phase: 'before' | 'after' | 'holdout',
    read?: () => Promise<T>,
  ): Promise<{ outcome: Outcome; written: Delta[]; read?: T }> {
    const { workspace } = this.#given;
    const [running, reading] = [this.#executor.run(phase), read?.()];
    await Promise.allSettled([running, reading]);
    const written = await workspace.look();
    workspace.noteCommand(written, phase === 'before' ? 'first-run' : 'command', this.#executor.reports.paths);
    return { outcome: await running, written, read: await reading };
  }

  readonly #experiment: Experiment = async (...question) => {
    // A kill during the swap must not take the work with it.
    await this.#savePatch();
    return experiment(this.#given, this.#executor, ...question);
  };

  readonly #bentIn = async (written: Delta[]): Promise<string[]> => {
    const { workspace, protection } = this.#given;
    const bent: string[] = [];
    for (const { path, before, after } of written) {
      if (before?.visibility !== 'visible' || this.#usual.has(path) || protection.roleOf(path, workspace) !== 'test')
        continue;
      if (await bendsTest({ path, before, after, status: 'modified', hidden: false, incidental: false }, this.#given))
        bent.push(path);
    }
    return bent;
  };

  #savePatch(): Promise<void> {
    const shown = this.#given.workspace.changes().filter(({ hidden }) => !hidden);
    return this.#patch.save(shown.map(({ path, before, after }) => ({ path, original: before, after })));
  }

  #inTurn<T>(action: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(action);
    this.#queue = result.catch(() => {});
    return result;
  }
}

function refuseIfNotFound({ run: { exitCode, output } }: Outcome): void {
  if (exitCode !== NOT_FOUND) return;
  throw new Refused(
    `\`verify\` exits 127, so a program was not found: ${quote(clipStart(output, 200))}. Check its spelling, and install it in an earlier step.`,
  );
}
