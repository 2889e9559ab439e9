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

/** Each kind of run of `verify` and `holdout`. What a command writes is kept apart from Claude's work. */
export class Runs {
  /** The run of `verify` before the change. */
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

  /** Runs `verify` before Claude starts. Under `check-against` the change is in place already, so `base` does it later. */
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
    if (!this.before) return;
    const { seconds } = this.before.run;
    this.executor.costs.push({ purpose: 'before', seconds, passed: true, extent: 'remembered' });
  }

  /** Runs `verify` with the whole change undone. */
  async base(work: FileChange[]): Promise<void> {
    const replacements = this.#given.workspace.reversalsOf(work);
    this.#noteFirstRun(await this.experiment('before', replacements));
  }

  /** Deletes the output of earlier runs. Skipped if a red start has no changes, since that alone could turn it green. */
  async clear(hasWork: boolean): Promise<Delta[]> {
    const startedGreen = this.before !== undefined && isGreen(this.before);
    if (!hasWork && !startedGreen) return [];
    return clearLeftovers(this.#given.workspace);
  }

  /** Runs `verify` on the changed code. `cleared` is what `clear` deleted before. */
  async final(cleared: Delta[]): Promise<Outcome> {
    const { outcome } = await this.#inPlace('after');
    return { ...outcome, restoredLeftovers: cameBack(cleared, this.#given.workspace) };
  }

  async experiment(phase: Phase, replacements: Replacement[], instead?: Experiment): Promise<Result<Outcome>> {
    // If the process is killed while files are swapped, the patch still holds the work.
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

  /** `holdout` may copy its own tests over Claude's. So Claude's files are put back, and the patch holds only those. */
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
    const changed = written.filter(({ before, after }) => !same(before, after));
    this.usualWrites = new Map(changed.map(({ path, after }) => [path, after]));
  }

  /** Runs a command without swapping files. What it wrote is noted even if it throws. */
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
