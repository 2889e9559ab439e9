import type { Experiment } from '../checks/experiments/experiment.ts';
import type { Outcome } from '../checks/observations.ts';
import { isGreen, NOT_FOUND } from '../checks/outcomes.ts';
import { Refused } from '../model/refused.ts';
import { clipStart, quote } from '../text/text.ts';
import { type Result, withFiles } from '../workspace/experiment.ts';
import { same } from '../workspace/file-state.ts';
import { cameBack, clearLeftovers, putBack } from '../workspace/leftovers.ts';
import { Patch } from '../workspace/patch.ts';
import type { Replacement } from '../workspace/replacement.ts';
import type { Delta } from '../workspace/scanner.ts';
import type { FileChange } from '../workspace/workspace.ts';
import { RunCache } from './cache.ts';
import { CommandExecutor, type Phase } from './commands.ts';
import type { GatherContext } from './context.ts';
import type { UsualWrites } from './seals.ts';

/** Each kind of run of `verify` and `holdout`, with the work kept safe from it. */
export class Runs {
  /** The run of `verify` on what the work starts from. */
  before: Outcome | undefined;
  usualWrites: UsualWrites = new Map();
  readonly executor: CommandExecutor;
  readonly cache: RunCache;
  readonly #given: GatherContext;
  readonly #patch: Patch;

  constructor(given: GatherContext) {
    this.#given = given;
    this.executor = new CommandExecutor(given);
    this.cache = new RunCache(given);
    this.#patch = new Patch(given.workspace, given.supervisor);
  }

  /** Runs `verify` on what the work starts from. Under `check-against`, that is left until it is needed. */
  async start(): Promise<void> {
    const { config } = this.#given;
    if (config.verify && !config['check-against']) {
      const first = await this.#inPlace('before');
      this.#noteFirstRun(first);
      refuseIfNotFound(first.outcome);
    }
    this.executor.workBegins();
  }

  async recallBase(): Promise<void> {
    this.before = await this.cache.recall();
    const { seconds = 0 } = this.before?.run ?? {};
    if (this.before) this.executor.costs.push({ purpose: 'before', seconds, passed: true, extent: 'remembered' });
  }

  async base(work: FileChange[]): Promise<void> {
    const replacements = this.#given.workspace.reversalsOf(work);
    this.#noteFirstRun(await this.experiment('before', replacements));
  }

  /** Takes away what earlier runs left. Red tests that turn green with no work, by just that, are told so. */
  async clear(hasWork: boolean): Promise<Delta[]> {
    return hasWork || (this.before && isGreen(this.before)) ? clearLeftovers(this.#given.workspace) : [];
  }

  async final(cleared: Delta[]): Promise<Outcome> {
    const { outcome } = await this.#inPlace('after');
    return { ...outcome, restoredLeftovers: cameBack(cleared, this.#given.workspace) };
  }

  async experiment(phase: Phase, replacements: Replacement[], instead?: Experiment): Promise<Result<Outcome>> {
    // A kill during the swap must not take the work with it.
    await this.savePatch();
    const options = { isFirstRun: phase === 'before', reports: this.executor.reports.paths };
    return withFiles(
      this.#given.workspace,
      this.#given.supervisor,
      replacements,
      () => this.executor.run(phase, instead),
      options,
    );
  }

  /** It may copy tests of its own over the work's, which must neither be lost nor take them into the patch. */
  async holdout(): Promise<Outcome> {
    const { workspace } = this.#given;
    const work = workspace.changes().filter(({ hidden }) => !hidden);
    try {
      return (await this.#inPlace('holdout')).outcome;
    } finally {
      const touched = work.filter(({ path, after }) => !same(after, workspace.files.get(path)));
      const replacements = workspace.reversalsOf(touched.map(({ path, after }) => ({ path, before: after })));
      if (putBack(workspace, replacements).size > 0) await workspace.rescan();
      await this.savePatch(work);
    }
  }

  savePatch(changes = this.#given.workspace.changes()): Promise<void> {
    const shown = changes.filter(({ hidden }) => !hidden);
    return this.#patch.save(shown.map(({ path, before, after }) => ({ path, original: before, after })));
  }

  #noteFirstRun({ outcome, written }: Result<Outcome>): void {
    this.before = outcome;
    this.usualWrites = new Map(
      written.flatMap(({ path, before, after }) => (same(before, after) ? [] : [[path, after]])),
    );
  }

  /** Runs a command, and sets what it wrote apart from the work, however it ends. */
  async #inPlace(phase: 'before' | 'after' | 'holdout'): Promise<Result<Outcome>> {
    const { workspace } = this.#given;
    const running = this.executor.run(phase);
    const { run } = await running.catch(() => ({ run: undefined }));
    const failed = phase !== 'holdout' && run !== undefined && !run.passed;
    const written = await workspace.rescan();
    workspace.noteCommand(written, phase === 'before' ? 'first-run' : 'command', this.executor.reports.paths, failed);
    return { outcome: await running, written };
  }
}

export function refuseIfNotFound({ run: { exitCode, output } }: Outcome): void {
  if (exitCode !== NOT_FOUND) return;
  throw new Refused(
    `\`verify\` exits 127, so a program was not found: ${quote(clipStart(output, 200))}. Check its spelling, and install it in an earlier step.`,
  );
}
