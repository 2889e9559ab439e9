import { realChanges } from '../checks/changes.ts';
import { noteOnLeftOut } from '../checks/commit.ts';
import type { Observations, Outcome, SealEdit } from '../checks/observations.ts';
import { failingIn, NOT_FOUND, passes } from '../checks/outcomes.ts';
import { followPlan } from '../checks/plan.ts';
import { deliversWork } from '../config/delivers.ts';
import type { AgentState } from '../model/claude-run.ts';
import { Refused } from '../model/refused.ts';
import type { RunCost } from '../model/report.ts';
import { UNASKED_VERSION } from '../protection/installs.ts';
import { shardingIn } from '../results/signs.ts';
import type { Replacement } from '../workspace/replacement.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { CommitProver } from './commit-proof.ts';
import type { GatherContext } from './context.ts';
import { Gathering } from './gathering.ts';
import { withoutIdleScripts } from './idle-scripts.ts';
import { litterIn } from './litter.ts';
import { lossesIn } from './losses.ts';
import { Runs, refuseIfNotFound } from './runs.ts';

export type Progress = Pick<AgentState, 'toolCalls' | 'structuredOutput'>;

/**
 * How much is gathered.
 * - `all`: everything, for the verdict.
 * - `try`: everything but `holdout`, when Claude wants to stop.
 * - `files`: only what needs no command. This is quick, and cannot be cancelled.
 */
type Depth = 'try' | 'all' | 'files';

interface EarlierGathering {
  observations: Observations;
  toolCalls: number;
  /** Differs when a file that can affect the tests differs. */
  fingerprint: string;
  /** Claude had done nothing since the gathering before this one. */
  isRerun: boolean;
}

/** Collects the observations for the checks, after each try of Claude and for the verdict. */
export class Gatherer {
  readonly #given: GatherContext;
  readonly #runs: Runs;
  /** Present if the action commits the work. */
  readonly #prover: CommitProver | undefined;
  #last: EarlierGathering | undefined;
  #wasSentBack = false;
  #wasVerified = false;
  /** Whether a scan has found a change since the last gathering. */
  #hasNewWork = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(given: GatherContext) {
    this.#given = given;
    this.#runs = new Runs(given);
    this.#prover = deliversWork(given.config) ? new CommitProver(this.#runs, given) : undefined;
  }

  /** The run of `verify` before the change. */
  get before(): Outcome | undefined {
    return this.#runs.before;
  }

  get costs(): RunCost[] {
    return this.#runs.executor.costs;
  }

  /** Notes that an earlier run verified the change that is in the workspace now. This holds for the next verdict only. */
  wasVerified(): void {
    this.#wasVerified = true;
  }

  /** Whether `verify` still passes with these files in place, and without what the commit lacks. */
  passesWith(replacements: Replacement[]): Promise<boolean> {
    return this.#enqueue(async () => {
      const leftOut = this.#prover?.replacements() ?? [];
      const { outcome } = await this.#runs.experiment('commit', [...leftOut, ...replacements]);
      if (!this.#last) return false;
      return passes({ ...this.#last.observations, after: outcome });
    });
  }

  async start(): Promise<void> {
    refuseNewTestsInOneShard(this.#given);
    if (this.#given.config.verify) this.#prover?.start();
    await this.#runs.start();
  }

  forTry(progress: Progress): Promise<Observations> {
    this.#wasVerified = false;
    const observations = this.#enqueue(() => this.#gather(progress, 'try'));
    // This try may be the last, so the patch is saved while the CLI shuts down. `forVerdict` saves it again.
    void this.#enqueue(() => this.#runs.savePatch());
    return observations;
  }

  /** The new files that nothing names. It runs no command. */
  findLitter(): Promise<string[]> {
    return this.#enqueue(async () => {
      await this.#noteWork();
      return litterIn(this.#given)?.added ?? [];
    });
  }

  /** Notes that the last try was not accepted, and that Claude goes on. */
  sentBack(): void {
    const changes = this.#last?.observations.changes ?? [];
    if (realChanges(changes).length > 0) this.#wasSentBack = true;
  }

  /** Waits for the running gathering, and makes the next one run the commands again. */
  forget(): Promise<void> {
    return this.#enqueue(async () => {
      this.#last = undefined;
    });
  }

  forVerdict(progress: Progress, depth: Exclude<Depth, 'try'>): Promise<Observations> {
    return this.#enqueue(async () => {
      const { config, context } = this.#given;
      const observations = await this.#gather(progress, depth);
      this.#wasVerified = false;
      const note = noteOnLeftOut(observations);
      if (note) context.note(note);
      const caching = observations.after && this.#runs.cache.remember(observations.after);
      const [losses] = await Promise.all([lossesIn(observations, this.#given), this.#runs.savePatch(), caching]);
      const runsHoldout = depth === 'all' && config.holdout;
      const holdout = runsHoldout ? await this.#runs.holdout() : undefined;
      return { ...observations, losses, holdout, litter: litterIn(this.#given) };
    });
  }

  async #noteWork(): Promise<void> {
    const { workspace, supervisor } = this.#given;
    await supervisor.strays.end();
    if (await workspace.noteWork()) this.#hasNewWork = true;
  }

  /** Reuses the last observations if Claude has done nothing since. */
  async #gather({ toolCalls, structuredOutput }: Progress, depth: Depth): Promise<Observations> {
    const { workspace } = this.#given;
    const last = this.#last;
    await this.#noteWork();
    const isRerun = !this.#hasNewWork && last?.toolCalls === toolCalls;
    this.#hasNewWork = false;
    if (isRerun && !deservesSecondRun(last, depth)) return last.observations;
    this.#last = undefined;

    let observations = await this.#observe(depth, structuredOutput !== undefined);
    const fingerprint = fingerprintOf(workspace);
    if (fingerprint === last?.fingerprint) observations = markFlake(observations, last.observations);
    if (depth !== 'files') this.#last = { observations, toolCalls, fingerprint, isRerun };
    return observations;
  }

  /** `knownRun` is a run of `verify` on exactly these files, which need not be repeated. */
  async #observe(depth: Depth, hasAnswer: boolean, knownRun?: Outcome): Promise<Observations> {
    const { config, workspace } = this.#given;
    const gathering = await Gathering.begin(this.#runs, this.#given);
    let seen = await gathering.readFiles({ hasAnswer, wasSentBack: this.#wasSentBack, wasVerified: this.#wasVerified });
    if (depth === 'files') return seen;
    if (!config.verify) return gathering.readSource(seen);

    if (knownRun) seen = await gathering.readSource({ ...seen, after: knownRun });
    seen = await followPlan(seen, gathering);
    seen = await withoutIdleScripts(seen, this.#runs, this.#given);

    if (config['check-against']) {
      refuseIfNeverFound(seen);
      return seen;
    }
    if (!seen.conclusions?.stale) return this.#withCommitProof(seen);
    // `verify` needs the files that a failed run regenerated. They become a part of the change, and are checked too.
    workspace.adopt(seen.regenerated);
    return this.#observe(depth, hasAnswer, seen.after && { ...seen.after, flaky: undefined });
  }

  async #withCommitProof(seen: Observations): Promise<Observations> {
    if (!this.#prover || !passes(seen)) return seen;
    if (seen.wasVerified) return seen;
    const commitProof = await this.#prover.prove(seen);
    if (!commitProof) return seen;
    // The run has shown whether such a package is needed, so the warning about it has nothing to add.
    const isTried = ({ what, path }: SealEdit): boolean =>
      what === UNASKED_VERSION && commitProof.leftOut.some((leftOut) => leftOut.path === path);
    return { ...seen, commitProof, seals: seen.seals.filter((seal) => !isTried(seal)) };
  }

  /** Runs one action at a time, since each may swap files in the workspace. */
  #enqueue<T>(action: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(action);
    this.#queue = result.catch(() => {});
    return result;
  }
}

/** If Claude tries again without a change, a failure gets one more run, since it may be a flake. */
function deservesSecondRun(last: EarlierGathering, depth: Depth): boolean {
  if (depth !== 'try') return false;
  if (last.isRerun) return false;
  return failedRunOf(last.observations) !== undefined;
}

function failedRunOf(seen: Observations): Outcome | undefined {
  return passes(seen) ? undefined : seen.after;
}

/** Both observations are of the same files. So a pass that follows a failure is a flake. */
function markFlake(seen: Observations, earlier: Observations): Observations {
  const failedRun = failedRunOf(earlier);
  if (!failedRun || !seen.after?.run.passed) return seen;
  return { ...seen, after: { ...seen.after, flaky: failingIn(failedRun) } };
}

function fingerprintOf(workspace: Workspace): string {
  const changes = workspace.changes().filter(({ incidental }) => !incidental);
  return JSON.stringify(changes.map(({ path, after }) => [path, after?.hash, after?.mode]));
}

/** The base may lack a script that the change adds. So `verify` is refused only if both runs miss a program. */
function refuseIfNeverFound({ before, after }: Observations): void {
  if (after && before?.run.exitCode === NOT_FOUND) refuseIfNotFound(after);
}

/** The inputs alone cannot show this, since the flag for the shard may be in a script that `verify` starts. */
function refuseNewTestsInOneShard({ config, protection }: GatherContext): void {
  if (!config['expect-tests'] || config['verify-files']) return;
  if (!shardingIn(protection.named.text)) return;
  throw new Refused(
    '`expect-tests` must run the new tests, but `verify` runs one shard, which may hold none of them. Set `verify-files`, or remove `expect-tests`.',
  );
}
