// One look at the workspace: it reads the changed files, and carries out what the plan asks for.
import type { Experiment, Trial } from '../checks/experiments/experiment.ts';
import type { Observations, Outcome, SealEdit } from '../checks/observations.ts';
import { isCounted, passes } from '../checks/outcomes.ts';
import type { PlanActions } from '../checks/plan.ts';
import { deliversWork } from '../config/delivers.ts';
import { isCode } from '../ecosystems/index.ts';
import type { Change } from '../model/report.ts';
import { isClaudeState } from '../protection/automation.ts';
import { same } from '../workspace/file-state.ts';
import type { FileChange } from '../workspace/workspace.ts';
import type { GatherContext } from './context.ts';
import { changesExemptTest, expectedFilesIn, hasTests, isOnlyProse, leaksIn } from './files.ts';
import { looseningsIn, type UndoableLoosening } from './loosenings.ts';
import type { OriginalTest } from './original-tests.ts';
import { readCode, withoutRebuilt } from './reading.ts';
import { adoptRebuilt, keepAsCommitted } from './rebuilt.ts';
import type { Runs } from './runs.ts';
import { readRewrites, readSeals } from './seals.ts';
import { readTestChanges } from './test-changes.ts';
import { makeTrial } from './trial.ts';
import { type Work, workIn } from './work.ts';

/** What the gatherer knows, and the files do not show. */
type History = Pick<Observations, 'hasAnswer' | 'wasSentBack' | 'wasVerified'>;

/** The observations that a run of `verify` can change, since it may show that it wrote some of the files itself. */
type ChangedByRun = Pick<
  Observations,
  'before' | 'changes' | 'seals' | 'rewrites' | 'regenerated' | 'leaks' | 'expectedFiles'
>;

export class Gathering implements PlanActions {
  readonly #given: GatherContext;
  readonly #runs: Runs;
  readonly #changesBeforeRun: FileChange[];
  readonly #seals: SealEdit[];
  readonly #work: Work;
  /** What an experiment puts in place of each changed test. `readTests` finds it. */
  #originals: OriginalTest[] = [];
  /** How an experiment undoes each loosening. `readSource` finds it. */
  #loosenings: UndoableLoosening[] = [];

  /** Call it before `verify` runs, since the run could undo a change to a sealed file. */
  static async begin(runs: Runs, given: GatherContext): Promise<Gathering> {
    const changes = given.workspace.changes();
    return new Gathering(runs, given, changes, await readSeals(changes, given));
  }

  private constructor(runs: Runs, given: GatherContext, changes: FileChange[], seals: SealEdit[]) {
    this.#given = given;
    this.#runs = runs;
    this.#changesBeforeRun = changes;
    this.#seals = seals;
    this.#work = workIn(given);
  }

  /** What the files show without parsing them, and without a command. */
  async readFiles(history: History): Promise<Observations> {
    const given = this.#given;
    const { config, workspace, protection } = given;
    const changes = this.#work.all;
    return {
      ...history,
      config,
      prefix: workspace.repository.prefix,
      commands: protection.named.text,
      scripts: protection.named.texts,
      changesCode: changes.some(({ path }) => isCode(path) && !protection.isTest(path)),
      isOnlyProse: !this.#runs.before && isOnlyProse(changes, given),
      isApproved: given.isApproved,
      runs: this.#runs.executor.costs,
      loosenings: [],
      hasTests: hasTests(given),
      exemptTestChanged: await changesExemptTest(changes, given),
      ...(await this.#readWhatRunsChange()),
    };
  }

  /** Parses the changed code. */
  async readSource(seen: Observations): Promise<Observations> {
    this.#loosenings = await looseningsIn(this.#work, this.#given);
    const source = await readCode(this.#work, this.#given);
    return { ...seen, loosenings: this.#loosenings, source };
  }

  async recallBase(seen: Observations): Promise<Observations> {
    await this.#runs.recallBase();
    return this.#afterRun(seen, seen.after);
  }

  async runBase(seen: Observations): Promise<Observations> {
    await this.#runs.base(this.#work.all);
    return this.#afterRun(seen, seen.after);
  }

  async runFinal(seen: Observations): Promise<Observations> {
    const cleared = await this.#runs.clear(this.#work.all.length > 0);
    // The code is parsed while `verify` runs. If one of the two throws, the other must still end first.
    const running = this.#runs.final(cleared);
    const reading = this.readSource(seen);
    await Promise.allSettled([running, reading]);
    const after = await running;
    return this.#afterRun(await reading, after);
  }

  async runFinalAgain(seen: Observations): Promise<Observations> {
    return this.#afterRun(seen, await this.#runs.final([]));
  }

  async readTests(seen: Observations): Promise<Observations> {
    const hasCount = seen.before !== undefined && isCounted(seen.before);
    const { tests, originals } = await readTestChanges(this.#work, hasCount, this.#given);
    this.#originals = originals;
    return { ...seen, tests };
  }

  runExperiment(experiment: Experiment): Promise<Trial> {
    const material = { work: this.#work, originals: this.#originals, loosenings: this.#loosenings };
    return makeTrial(experiment, material, this.#runs, this.#given);
  }

  async #afterRun(seen: Observations, after: Outcome | undefined): Promise<Observations> {
    if (deliversWork(seen.config) && passes({ ...seen, after })) await this.#settleRebuilt(seen);
    const source = seen.source && withoutRebuilt(seen.source, this.#given.workspace);
    return { ...seen, after, source, ...(await this.#readWhatRunsChange()) };
  }

  /** Decides what the commit holds of the tracked files that `verify` has just built. */
  async #settleRebuilt({ wasVerified }: Observations): Promise<void> {
    if (wasVerified) await keepAsCommitted(this.#changesBeforeRun, this.#given.workspace);
    else adoptRebuilt(this.#runs.executor.reports.paths, this.#given);
  }

  async #readWhatRunsChange(): Promise<ChangedByRun> {
    const given = this.#given;
    const { workspace } = given;
    const { before, usualWrites, executor } = this.#runs;
    const changes = workspace.changes();
    return {
      before,
      changes: this.#changesToShow(changes),
      seals: this.#seals.filter(({ path }) => !workspace.authorships.has(path) || workspace.isWritten(path)),
      // Only a run before the change tells what `verify` usually writes. A change that needs none is prose or approved.
      rewrites: before ? await readRewrites(changes, usualWrites, given) : [],
      regenerated: workspace.regenerated().map(({ path }) => path),
      leaks: leaksIn(changes, given),
      expectedFiles: expectedFilesIn(given, executor),
    };
  }

  #changesToShow(changes: FileChange[]): Change[] {
    const statesBeforeRun = new Map(this.#changesBeforeRun.map(({ path, after }) => [path, after]));
    const visible = changes.filter(({ hidden }) => !hidden);
    return visible.map(({ path, status, after, isByproduct }) => {
      // A log or a database that every run of the tests changes may show only that Claude ran the tests.
      const isUsualOutput = this.#runs.usualWrites.has(path) && !isCode(path);
      const changesEachRun = isUsualOutput && !same(statesBeforeRun.get(path), after);
      const showsNoWork = isClaudeState(path) || changesEachRun || isByproduct;
      return showsNoWork ? { path, status, isState: true } : { path, status };
    });
  }
}
