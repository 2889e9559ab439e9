import type { Observations, Outcome, SealEdit } from '../checks/observations.ts';
import { failingIn, NOT_FOUND, passes } from '../checks/outcomes.ts';
import { nextStep } from '../checks/plan.ts';
import { isCode } from '../ecosystems/index.ts';
import type { AgentState } from '../model/claude-run.ts';
import { Refused } from '../model/refused.ts';
import type { Change, RunCost } from '../model/report.ts';
import { isClaudeState } from '../protection/automation.ts';
import { shardingIn } from '../results/signs.ts';
import { same } from '../workspace/file-state.ts';
import type { Replacement } from '../workspace/replacement.ts';
import type { FileChange } from '../workspace/workspace.ts';
import type { GatherContext } from './context.ts';
import { changesExemptTest, expectedFilesIn, hasTests, isOnlyProse, leaksIn } from './files.ts';
import { lossesIn } from './losses.ts';
import { Runs, refuseIfNotFound } from './runs.ts';
import { readRewrites, readSeals } from './seals.ts';
import { readChanges, takeStep } from './step.ts';
import type { Material } from './trial.ts';
import { workIn } from './work.ts';

export type Progress = Pick<AgentState, 'toolCalls' | 'structuredOutput'>;

/** `try`: all but `holdout`. `files`: no command is run, which is quick and cannot be cancelled. */
type Depth = 'try' | 'all' | 'files';

type AfterRun = 'before' | 'changes' | 'seals' | 'rewrites' | 'regenerated' | 'leaks' | 'expectedFiles';

interface Gathered {
  observations: Observations;
  toolCalls: number;
  /** Tells whether the files that bear on the tests are the same. */
  key: string;
  /** Claude had done nothing at all since the one before. */
  isRerun: boolean;
}

/** Does all of judging that has an effect, one gathering at a time, and returns what it saw. */
export class Gatherer {
  readonly #given: GatherContext;
  readonly #runs: Runs;
  #last: Gathered | undefined;
  #wasSentBack = false;
  #wasVerified = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(given: GatherContext) {
    this.#given = given;
    this.#runs = new Runs(given);
  }

  /** The run of `verify` on what the work starts from. */
  get before(): Outcome | undefined {
    return this.#runs.before;
  }

  get costs(): RunCost[] {
    return this.#runs.executor.costs;
  }

  /** An earlier run verified the change that is in the workspace now. That holds for the next verdict alone. */
  wasVerified(): void {
    this.#wasVerified = true;
  }

  /** Whether `verify` passes as it did with these files in place. */
  passesWith(replacements: Replacement[]): Promise<boolean> {
    return this.#inTurn(async () => {
      const { outcome } = await this.#runs.experiment('replay', replacements);
      return this.#last !== undefined && passes({ ...this.#last.observations, after: outcome });
    });
  }

  async start(): Promise<void> {
    refuseNewTestsInOneShard(this.#given);
    await this.#runs.start();
  }

  forTry(progress: Progress): Promise<Observations> {
    this.#wasVerified = false;
    const observations = this.#inTurn(() => this.#gather(progress, 'try'));
    // This try may be the last, and the patch can be made while the CLI winds down.
    this.#inTurn(() => this.#runs.savePatch());
    return observations;
  }

  /** The last try was not accepted, and Claude goes on. */
  sentBack(): void {
    this.#wasSentBack ||= Boolean(this.#last?.observations.changes.some(({ isState }) => !isState));
  }

  /** Waits for what is under way, and makes the next gathering run the commands again. */
  forget(): Promise<void> {
    return this.#inTurn(async () => {
      this.#last = undefined;
    });
  }

  forVerdict(progress: Progress, depth: Exclude<Depth, 'try'>): Promise<Observations> {
    return this.#inTurn(async () => {
      const { config, workspace } = this.#given;
      const observations = await this.#gather(progress, depth);
      this.#wasVerified = false;
      const remembered = observations.after && this.#runs.cache.remember(observations.after);
      const [losses] = await Promise.all([
        lossesIn(workspace.changes(), this.#given),
        this.#runs.savePatch(),
        remembered,
      ]);
      const holdout = depth === 'all' && config.holdout ? await this.#runs.holdout() : undefined;
      return { ...observations, losses, holdout };
    });
  }

  async #gather({ toolCalls, structuredOutput }: Progress, depth: Depth): Promise<Observations> {
    const { workspace, supervisor } = this.#given;
    const last = this.#last;
    await supervisor.strays.end();
    const isRerun = !(await workspace.noteWork()) && last?.toolCalls === toolCalls;
    const failed = last && !passes(last.observations) ? last.observations.after : undefined;
    // The same files get one more run when Claude tries again, since the failure may be a flake.
    if (last && isRerun && !(failed && depth === 'try' && !last.isRerun)) return last.observations;
    this.#last = undefined;

    const seen = await this.#observe(depth, structuredOutput !== undefined);
    const key = JSON.stringify(
      workspace
        .changes()
        .flatMap(({ path, after, incidental }) => (incidental ? [] : [path, after?.hash, after?.mode])),
    );
    const wasFlake = failed && seen.after?.run.passed && key === last?.key;
    const observations =
      wasFlake && seen.after ? { ...seen, after: { ...seen.after, flaky: failingIn(failed) } } : seen;
    if (depth !== 'files') this.#last = { observations, toolCalls, key, isRerun };
    return observations;
  }

  /** Follows the plan. `known` is a final run on these very files. */
  async #observe(depth: Depth, hasAnswer: boolean, known?: Outcome): Promise<Observations> {
    const [given, runs] = [this.#given, this.#runs];
    const { config, workspace, protection } = given;
    const beforeRun = workspace.changes();
    const seals = await readSeals(beforeRun, given);
    const work = workIn(given);
    const material: Material = { work, originals: [], loosenings: [] };
    let seen: Observations = {
      config,
      prefix: workspace.repository.prefix,
      commands: protection.named.text,
      scripts: protection.named.texts,
      changesCode: work.all.some(({ path }) => isCode(path) && !protection.isTest(path)),
      isOnlyProse: !runs.before && isOnlyProse(work.all, given),
      wasVerified: this.#wasVerified,
      after: known,
      trials: [],
      runs: runs.executor.costs,
      loosenings: [],
      ...(depth !== 'files' && (known || !config.verify) && (await readChanges(material, given))),
      hasTests: hasTests(given),
      exemptTestChanged: await changesExemptTest(work.all, given),
      hasAnswer,
      wasSentBack: this.#wasSentBack,
      ...(await this.#afterRun(beforeRun, seals)),
    };
    if (depth === 'files' || !config.verify) return seen;

    for (let step = nextStep(seen); step; step = nextStep(seen)) {
      if (step.action === 'adopt-regenerated') {
        workspace.adopt(seen.regenerated);
        return this.#observe(depth, hasAnswer, seen.after && { ...seen.after, flaky: undefined });
      }
      seen = { ...seen, ...(await takeStep(step, seen, material, runs, given)) };
      if (step.action !== 'experiment' && step.action !== 'read-tests')
        seen = { ...seen, ...(await this.#afterRun(beforeRun, seals)) };
    }
    // The base of a change may well lack a script that the change brings.
    if (config['check-against'] && seen.before?.run.exitCode === NOT_FOUND && seen.after) refuseIfNotFound(seen.after);
    return seen;
  }

  /** What a run can change, since it may show that some of the files are its own. */
  async #afterRun(beforeRun: FileChange[], seals: SealEdit[]): Promise<Pick<Observations, AfterRun>> {
    const [given, runs] = [this.#given, this.#runs];
    const { workspace } = given;
    const changes = workspace.changes();
    return {
      before: runs.before,
      changes: this.#shown(changes, beforeRun),
      seals: seals.filter(({ path }) => !workspace.authorships.has(path) || workspace.isWritten(path)),
      // Without a first run, nothing tells what is usual. Prose alone cannot have made the code rewrite a test.
      rewrites: runs.before ? await readRewrites(changes, runs.usual, given) : [],
      regenerated: workspace.regenerated().map(({ path }) => path),
      leaks: leaksIn(changes, given),
      expectedFiles: expectedFilesIn(given, runs.executor),
    };
  }

  /** A log, or a database that every run of the tests changes, is kept. But it may show only that Claude ran them. */
  #shown(changes: FileChange[], beforeRun: FileChange[]): Change[] {
    const left = new Map(beforeRun.map(({ path, after }) => [path, after]));
    return changes.flatMap(({ path, status, after, hidden, isByproduct }) => {
      const changesEachRun = this.#runs.usual.has(path) && !isCode(path) && !same(left.get(path), after);
      return hidden ? [] : { path, status, isState: isClaudeState(path) || changesEachRun || isByproduct || undefined };
    });
  }

  #inTurn<T>(action: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(action);
    this.#queue = result.catch(() => {});
    return result;
  }
}

/** This is no rule of the configuration, since the flag for the shard may stand in a script that `verify` starts. */
function refuseNewTestsInOneShard({ config, protection }: GatherContext): void {
  if (!config['expect-tests'] || config['verify-files']) return;
  if (!shardingIn(protection.named.text)) return;
  throw new Refused(
    '`expect-tests` must run the new tests, but `verify` runs one shard, which may hold none of them. Set `verify-files`, or remove `expect-tests`.',
  );
}
