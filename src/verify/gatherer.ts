import type { Observations, Outcome } from '../checks/observations.ts';
import { failingIn, passes } from '../checks/outcomes.ts';
import type { AgentState } from '../model/claude-run.ts';
import type { Change } from '../model/report.ts';
import { isClaudeState } from '../protection/automation.ts';
import { isCode, isLog } from '../workspace/byproducts.ts';
import { same } from '../workspace/file-state.ts';
import type { FileChange } from '../workspace/workspace.ts';
import type { GatherContext } from './context.ts';
import { changesExemptTest, expectedFilesIn, hasTests, leaksIn } from './files.ts';
import { lossesIn } from './losses.ts';
import { Runs } from './runs.ts';
import { readRewrites, readSeals } from './seals.ts';
import { readShortcuts } from './shortcuts.ts';
import { sortWork } from './work.ts';

export type Progress = Pick<AgentState, 'toolCalls' | 'structuredOutput'>;

/** `try`: all but `holdout`. `files`: no command is run, which is quick and cannot be cancelled. */
type Depth = 'try' | 'all' | 'files';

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
  #queue: Promise<unknown> = Promise.resolve();

  constructor(given: GatherContext) {
    this.#given = given;
    this.#runs = new Runs(given);
  }

  /** The run of `verify` on what the work starts from. */
  get before(): Outcome | undefined {
    return this.#runs.before;
  }

  start(): Promise<void> {
    return this.#runs.start();
  }

  forTry(progress: Progress): Promise<Observations> {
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
      const [losses] = await Promise.all([lossesIn(workspace.changes(), this.#given), this.#runs.savePatch()]);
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

  async #observe(depth: Depth, hasAnswer: boolean): Promise<Observations> {
    const [given, runs] = [this.#given, this.#runs];
    const { config, workspace, protection } = given;
    const work = workspace.changes();
    const seals = await readSeals(work, given);
    const sorted = await sortWork(work, given);
    const tested =
      depth === 'files'
        ? {}
        : config.verify
          ? await runs.ofWork(work, sorted)
          : { source: await readShortcuts(sorted, given) };
    // A run may have shown that some of the files are its own.
    const changes = workspace.changes();
    const isWork = ({ path }: { path: string }): boolean =>
      !workspace.authorships.has(path) || workspace.isWritten(path);
    return {
      config,
      prefix: workspace.repository.prefix,
      commands: protection.named.text,
      changes: this.#shown(changes, work),
      seals: seals.filter(isWork),
      // Without a first run, nothing tells what is usual. Prose alone cannot have made the code rewrite a test.
      rewrites: runs.before ? await readRewrites(changes, runs.usual, given) : [],
      before: runs.before,
      ...tested,
      loosenings: sorted.loosenings,
      hasTests: hasTests(given),
      exemptTestChanged: await changesExemptTest(work, given),
      leaks: leaksIn(changes, given),
      expectedFiles: expectedFilesIn(given, runs.executor),
      hasAnswer,
      wasSentBack: this.#wasSentBack,
    };
  }

  /** A log, or a database that every run of the tests changes, is kept. But it may show only that Claude ran them. */
  #shown(changes: FileChange[], beforeRun: FileChange[]): Change[] {
    const left = new Map(beforeRun.map(({ path, after }) => [path, after]));
    return changes.flatMap(({ path, status, after, hidden }) => {
      const changesEachRun = this.#runs.usual.has(path) && !isCode(path) && !same(left.get(path), after);
      const isNewLog = status === 'added' && isLog(path) && !this.#given.protection.isTest(path);
      return hidden ? [] : { path, status, isState: isClaudeState(path) || changesEachRun || isNewLog || undefined };
    });
  }

  #inTurn<T>(action: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(action);
    this.#queue = result.catch(() => {});
    return result;
  }
}
