import type { Observations, Outcome } from '../checks/observations.ts';
import { isGreen, NOT_FOUND, passes } from '../checks/outcomes.ts';
import { Refused } from '../model/refused.ts';
import { clipStart, quote } from '../text/text.ts';
import { same } from '../workspace/file-state.ts';
import { leftovers, putBack } from '../workspace/leftovers.ts';
import { Patch } from '../workspace/patch.ts';
import type { Delta } from '../workspace/scanner.ts';
import type { FileChange } from '../workspace/workspace.ts';
import { CommandExecutor } from './commands.ts';
import type { GatherContext } from './context.ts';
import { type Experiment, experiment } from './experiment.ts';
import { isOnlyProse } from './files.ts';
import { bendsTest, type Usual } from './seals.ts';
import { readShortcuts } from './shortcuts.ts';
import type { SortedWork } from './work.ts';

/** The runs of `verify` and `holdout` that judging needs, in their order, with the work kept safe from them. */
export class Runs {
  /** The run of `verify` on what the work starts from. */
  before: Outcome | undefined;
  usual: Usual = new Map();
  readonly executor: CommandExecutor;
  readonly #given: GatherContext;
  readonly #patch: Patch;

  constructor(given: GatherContext) {
    this.#given = given;
    this.executor = new CommandExecutor(given);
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
    this.executor.workBegins();
  }

  /** `verify`, and the experiments that tell whether its pass means anything. */
  async ofWork(
    work: FileChange[],
    sorted: SortedWork,
  ): Promise<Pick<Observations, 'after' | 'replay' | 'newTests' | 'source'>> {
    const given = this.#given;
    const { config, workspace, protection } = given;
    const counted = work.filter(({ incidental }) => !incidental);
    if (!this.before && !isOnlyProse(counted, given)) await this.#runBase(counted);
    // Red tests that turn green with no work, by what the first run left, are told as just that.
    if (counted.length > 0 || (this.before && isGreen(this.before))) await this.#removeLeftovers();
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

  /** It may copy tests of its own over the work's, which must neither be lost nor take them into the patch. */
  async holdout(): Promise<Outcome> {
    const { workspace } = this.#given;
    const work = workspace.changes().filter(({ hidden }) => !hidden);
    try {
      return (await this.#run('holdout')).outcome;
    } finally {
      const touched = work.filter(({ path, after }) => !same(after, workspace.files.get(path)));
      const replacements = touched.map(({ path, after }) => workspace.replacement(path, after));
      if (putBack(workspace, replacements).size > 0) await workspace.look();
      await this.savePatch(work);
    }
  }

  async #runBase(work: FileChange[]): Promise<void> {
    const replacements = work.map(({ path, before }) => this.#given.workspace.replacement(path, before));
    const { outcome, written } = await this.#experiment('before', replacements);
    this.#noteFirstRun(outcome, written);
  }

  #noteFirstRun(outcome: Outcome, written: Delta[]): void {
    this.before = outcome;
    this.usual = new Map(written.flatMap(({ path, before, after }) => (same(before, after) ? [] : [[path, after]])));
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
    const [running, reading] = [this.executor.run(phase), read?.()];
    await Promise.allSettled([running, reading]);
    const written = await workspace.look();
    workspace.noteCommand(written, phase === 'before' ? 'first-run' : 'command', this.executor.reports.paths);
    return { outcome: await running, written, read: await reading };
  }

  readonly #experiment: Experiment = async (...question) => {
    // A kill during the swap must not take the work with it.
    await this.savePatch();
    return experiment(this.#given, this.executor, ...question);
  };

  readonly #bentIn = async (written: Delta[]): Promise<string[]> => {
    const { workspace, protection } = this.#given;
    const bent: string[] = [];
    for (const { path, before, after } of written) {
      if (before?.visibility !== 'visible' || this.usual.has(path) || protection.roleOf(path, workspace) !== 'test')
        continue;
      if (await bendsTest({ path, before, after, status: 'modified', hidden: false, incidental: false }, this.#given))
        bent.push(path);
    }
    return bent;
  };

  savePatch(changes = this.#given.workspace.changes()): Promise<void> {
    const shown = changes.filter(({ hidden }) => !hidden);
    return this.#patch.save(shown.map(({ path, before, after }) => ({ path, original: before, after })));
  }
}

function refuseIfNotFound({ run: { exitCode, output } }: Outcome): void {
  if (exitCode !== NOT_FOUND) return;
  throw new Refused(
    `\`verify\` exits 127, so a program was not found: ${quote(clipStart(output, 200))}. Check its spelling, and install it in an earlier step.`,
  );
}
