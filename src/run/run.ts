import { mkdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { Examiner } from '../checks/examiner.ts';
import type { Scene } from '../checks/scene.ts';
import type { Executable } from '../claude/install/executable.ts';
import { Installer } from '../claude/install/install.ts';
import { Session } from '../claude/session/session.ts';
import type { Config, Credentials } from '../config/config.ts';
import type { Configured } from '../config/configure.ts';
import { look } from '../files/read.ts';
import { Guards } from '../guards/guards.ts';
import type { Context, Invocation } from '../model/context.ts';
import { breakdown, type Cause, causeOfAbort, ENDING_GROUP } from '../model/endings.ts';
import { Refused } from '../model/refused.ts';
import type { Report } from '../model/report.ts';
import { FILES } from '../model/stored-files.ts';
import { Supervisor } from '../process/supervisor.ts';
import { whyNotWrite } from '../protection/seals.ts';
import { clip, oneLine, quoteSome } from '../text/text.ts';
import { isSwapped } from '../workspace/swap.ts';
import { ignoresProjectConfig } from './project-config.ts';
import { emptyRecord, type RunRecord, reportOf } from './record.ts';
import { setScene } from './snapshot.ts';

const MAX_PROGRESS = 200;

/** Takes a configuration and returns a report, whatever happens in between. */
export async function run(
  { config, credentials, faults, warnings }: Configured,
  invocation: Invocation,
): Promise<Report> {
  const record = emptyRecord(warnings);
  const aborted = new AbortController();
  const notes = new Set<string>();
  const context: Context = {
    ...invocation,
    scratch: join(invocation.folder, FILES.scratch),
    commandFolder: join(invocation.folder, FILES.scratch, 'commands'),
    cancel: AbortSignal.any([invocation.cancel, aborted.signal]),
    abort: (cause) => aborted.abort(cause),
    note: (sentence) => notes.add(sentence),
    progress: (text) => invocation.progress(clip(oneLine(invocation.redactor.text(text)), MAX_PROGRESS)),
    warn: (sentence) => record.warnings.add(sentence),
  };
  const supervisor = new Supervisor(context);
  const { strays } = supervisor;
  try {
    if (faults.length > 0) throw new Refused(...faults);
    mkdirSync(context.commandFolder, { recursive: true, mode: 0o700 });
    await pass(config, credentials, supervisor, record);
  } catch (error) {
    if (error instanceof Refused && !record.claude) record.faults = error.faults;
    else overrule(record, context.cancel.aborted ? causeOfAbort(context.cancel) : breakdown(error));
  }

  await supervisor.close();
  record.strays = strays.ended;
  if (strays.survivors.length > 0)
    context.warn(`These processes could not be ended: ${quoteSome(strays.survivors.map(({ command }) => command))}.`);
  if (!isSwapped(context.scratch)) await rm(context.scratch, { recursive: true, force: true }).catch(() => {});
  return {
    ...reportOf(record, config, invocation.redactor),
    notes: [...notes].map((note) => invocation.redactor.text(note)),
  };
}

/** Snapshot, `verify`, Claude under the guards, and the checks. */
async function pass(
  config: Config,
  credentials: Credentials,
  supervisor: Supervisor,
  record: RunRecord,
): Promise<void> {
  const { context, strays } = supervisor;
  const installer = new Installer(config, context, strays);
  const runsClaude = !config['check-against'];
  // A wrong version is told before the tests take their time.
  const early = runsClaude && !config['skip-if-green'] ? installer.obtain() : undefined;
  const [scene, executable] = await both(setScene(config, context, credentials.githubToken), early);
  await supervisor.open(config, credentials, scene.workspace.repository);
  record.base = scene.base;
  const examiner = new Examiner(scene, supervisor);
  const isGreen = await examiner.baseline();

  if (runsClaude) {
    Object.assign(record, examiner.untouched());
    if (isGreen && config['skip-if-green']) return;
    Object.assign(
      record,
      await supervise(executable ?? (await installer.obtain()), scene, examiner, supervisor, credentials),
    );
    record.changes = undefined;
  }

  const { toolCalls = 0, structuredOutput } = record.claude ?? {};
  const progress = { toolCalls, structuredOutput };
  const nothingToTest = context.cancel.aborted || (hasBroken(record) && toolCalls === 0);
  try {
    Object.assign(record, await examiner.conclude(progress, !nothingToTest));
    context.cancel.throwIfAborted();
    if (!look(config.cwd)) throw new Error('the working directory was deleted');
  } catch (error) {
    // The changes and the patch are still worth having.
    if (!record.changes) Object.assign(record, await examiner.conclude(progress, false).catch(() => {}));
    throw error;
  }
}

async function supervise(
  executable: Executable,
  scene: Scene,
  examiner: Examiner,
  supervisor: Supervisor,
  credentials: Credentials,
): ReturnType<Session['run']> {
  const { config, context } = scene;
  const ignoreProject = await ignoresProjectConfig(scene, credentials.githubToken);
  context.cancel.throwIfAborted();
  context.progress('Starting Claude Code');
  const guards = new Guards(config, context, {
    examine: (agent) => examiner.examine(agent),
    whyNotWrite: (file, rewrite) => whyNotWrite(resolve(config.cwd, file), rewrite, scene.protection, scene.workspace),
  });
  try {
    return await new Session({ executable, config, credentials, context, supervisor }, guards, ignoreProject).run();
  } finally {
    guards.stop();
  }
}

/** Waits for both even if one fails, so that nothing is left at work and every fault is named. */
async function both<A, B>(one: Promise<A>, other: Promise<B> | undefined): Promise<[A, B | undefined]> {
  const errors = (await Promise.allSettled([one, other])).flatMap((each) => ('reason' in each ? [each.reason] : []));
  if (errors.length > 0 && errors.every((error) => error instanceof Refused))
    throw new Refused(...errors.flatMap(({ faults }) => faults));
  return Promise.all([one, other]);
}

function hasBroken({ cause }: RunRecord): boolean {
  return ENDING_GROUP[cause.ending] === 'broke';
}

/** Checks that were cut short prove nothing, so no ending that could still be green may stand. */
function overrule(record: RunRecord, cause: Cause): void {
  if (!hasBroken(record)) record.cause = cause;
}
