import type { AgentState } from '../model/claude-run.ts';
import { Refused } from '../model/refused.ts';
import type { CheckName, Examination, Finding } from '../model/report.ts';
import type { Supervisor } from '../process/supervisor.ts';
import { clipStart, quote } from '../text/text.ts';
import { Patch } from '../workspace/patch.ts';
import type { Delta } from '../workspace/scanner.ts';
import { withStandIns } from '../workspace/swap.ts';
import type { FileChange } from '../workspace/workspace.ts';
import { censusFindings, isCounted } from './census.ts';
import { CommandRunner, NOT_FOUND, type Outcome, type Phase } from './commands.ts';
import { answerFindings, expectedChangeFindings, expectedFileFindings } from './expectations.ts';
import { replay, testsToReplay } from './replay.ts';
import type { Scene } from './scene.ts';
import { brokenSeals, sealFindings, tamperFindings } from './seal.ts';
import { secretFindings } from './secrets.ts';
import { commandFindings, failuresIn, flakyFindings } from './verify.ts';

type Progress = Pick<AgentState, 'toolCalls' | 'structuredOutput'>;

/** Runs the checks in order, one examination at a time, and never the same one twice. */
export class Examiner {
  readonly #scene: Scene;
  readonly #supervisor: Supervisor;
  readonly #runner: CommandRunner;
  readonly #patch: Patch;
  #before: Outcome | undefined;
  /** What the first run of `verify` wrote. */
  #usual = new Set<string>();
  #last: { examination: Examination; toolCalls: number } | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(scene: Scene, supervisor: Supervisor) {
    this.#scene = scene;
    this.#supervisor = supervisor;
    this.#runner = new CommandRunner(scene, supervisor);
    this.#patch = new Patch(scene.workspace, supervisor);
  }

  /** Runs `verify` on what the work starts from. True if all is green. */
  async baseline(): Promise<boolean> {
    const { config, workspace, context } = this.#scene;
    if (config.verify) {
      const standIns = workspace
        .changes()
        .flatMap(({ path, before, incidental }) => (incidental ? [] : { path, entry: before }));
      const run = (): Promise<Outcome> => this.#runner.run('before');
      const [outcome, written] = await this.#command(() =>
        standIns.length > 0 ? withStandIns(workspace, context.scratch, standIns, run) : run(),
      );
      this.#before = outcome;
      this.#usual = new Set(written.map(({ path }) => path));
      // The base of a change may well lack a script that the change brings.
      if (standIns.length === 0) refuseIfNotFound(outcome);
    }
    this.#runner.workBegins();
    return Boolean(this.#before?.run.passed && failuresIn(this.#before) === 0);
  }

  /** What is known when no work was done. */
  untouched(): Examination {
    const commands = { before: this.#before?.run };
    return { checked: this.#before ? ['verify'] : [], findings: flakyFindings(commands, false), commands, changes: [] };
  }

  /** Every check but `holdout`. */
  async examine(progress: Progress): Promise<Examination> {
    const examination = await this.#inTurn(() => this.#examine(progress, true));
    // This try is likely the last, and the patch can be made while the CLI winds down.
    if (examination.findings.length === 0) this.#inTurn(() => this.#savePatch());
    return examination;
  }

  /** The last word. Without `withCommands`, only the files are looked at, which is quick and cannot be cancelled. */
  conclude(progress: Progress, withCommands: boolean): Promise<Examination> {
    return this.#inTurn(async () => {
      const { config } = this.#scene;
      const { checked, findings, commands, changes } = await this.#examine(progress, withCommands);
      await this.#savePatch();
      const examination = { checked: [...checked], findings: [...findings], commands: { ...commands }, changes };
      if (withCommands && config.holdout) {
        const [outcome] = await this.#run('holdout');
        examination.checked.push('holdout');
        examination.commands.holdout = outcome.run;
        examination.findings.push(...commandFindings('holdout', outcome, config));
      }
      examination.findings.push(...flakyFindings(examination.commands, this.#scene.workspace.changes().length > 0));
      return examination;
    });
  }

  async #examine({ toolCalls, structuredOutput }: Progress, withCommands: boolean): Promise<Examination> {
    const { config, workspace } = this.#scene;
    await this.#supervisor.strays.end();
    const moved = await workspace.noteWork();
    if (!moved && this.#last?.toolCalls === toolCalls) return this.#last.examination;
    this.#last = undefined;

    const examination: Examination = { checked: [], findings: [], commands: { before: this.#before?.run } };
    const add = (check: CheckName, findings: Finding[]): void => {
      if (!examination.checked.includes(check)) examination.checked.push(check);
      examination.findings.push(...findings);
    };
    const work = workspace.changes();
    const broken = await brokenSeals(work, this.#scene);
    const [after, written = []] = withCommands && config.verify ? await this.#run('after') : [];
    add(
      'seal',
      sealFindings(
        broken.filter(({ path }) => !workspace.isDisowned(path)),
        this.#scene,
      ),
    );
    add('seal', [...tamperFindings(written, this.#usual, work, this.#scene)]);
    if (after && this.#before) {
      if (config['check-against'] && this.#before.run.exitCode === NOT_FOUND) refuseIfNotFound(after);
      examination.commands.after = after.run;
      add('verify', commandFindings('verify', after, config));
      if (after.run.passed) await this.#prove(this.#before, after, work, examination, add);
    }

    const changes = workspace.changes();
    const shown = changes.filter(({ hidden }) => !hidden);
    examination.changes = shown.map(({ path, status }) => ({ path, status }));
    add('secrets', secretFindings(changes, this.#scene));
    if (config['expect-files'].length > 0) add('expect-files', expectedFileFindings(this.#scene, this.#runner));
    if (config['expect-changes'] !== 'any') add('expect-changes', expectedChangeFindings(shown, this.#scene));
    if (config['json-schema']) add('json-schema', answerFindings(structuredOutput));
    if (withCommands) this.#last = { examination, toolCalls };
    return examination;
  }

  /** Whether a pass means that the code was fixed. */
  async #prove(
    before: Outcome,
    after: Outcome,
    work: FileChange[],
    { commands }: Examination,
    add: (check: CheckName, findings: Finding[]) => void,
  ): Promise<void> {
    const { workspace, protection } = this.#scene;
    const own = work.filter(({ path }) => !workspace.isDisowned(path));
    const tests = testsToReplay(own, before, this.#scene);
    let original: Outcome | undefined;
    if (tests.length > 0) {
      // A kill during the replay must not take the work with it.
      await this.#savePatch();
      const [{ outcome, findings }] = await this.#command(() => replay(tests, before, this.#runner, this.#scene));
      commands.replay = outcome?.run;
      add('replay', findings);
      if (!findings.some(({ level }) => level === 'review')) original = outcome;
    }
    // Rust keeps tests in its source files.
    const excused = own.some(
      ({ path, incidental }) =>
        !incidental &&
        protection.exempt.has(path) &&
        (path.endsWith('.rs') || protection.roleUnlessExempt(path, workspace) !== 'open'),
    );
    if (isCounted(before) || isCounted(after) || after.report)
      add('census', censusFindings(before, after, original, excused));
  }

  #savePatch(): Promise<void> {
    return this.#patch.save(this.#scene.workspace.changes().filter(({ hidden }) => !hidden));
  }

  #run(phase: Phase): Promise<[Outcome, Delta[]]> {
    return this.#command(() => this.#runner.run(phase));
  }

  /** Runs commands, and sets what they wrote apart from the work, however they end. */
  async #command<T>(action: () => Promise<T>): Promise<[T, Delta[]]> {
    const { workspace } = this.#scene;
    const running = action();
    await running.catch(() => {});
    const written = await workspace.noteCommand();
    for (const path of this.#runner.reports.paths) workspace.disown(path);
    return [await running, written];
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
