import { mkdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Examiner } from '../checks/examiner.ts';
import type { Scene } from '../checks/scene.ts';
import { whyNotWrite } from '../checks/seal.ts';
import type { Executable } from '../claude/executable.ts';
import { Installer } from '../claude/install.ts';
import { Session } from '../claude/session.ts';
import type { Config, Configured } from '../config/config.ts';
import { Guards } from '../guards/guards.ts';
import { type Context, FILES, type Host } from '../host.ts';
import { type Cause, ENDING_GROUP, Refused, type Report } from '../model.ts';
import { Strays } from '../process/strays.ts';
import { breakdown, CANCELLED } from '../steering.ts';
import { clip, oneLine, quoteSome } from '../text.ts';
import { look } from '../workspace/files.ts';
import { isSwapped } from '../workspace/swap.ts';
import { ignoresProjectConfig } from './project-config.ts';
import { emptyRecord, type RunRecord, reportOf } from './record.ts';
import { setScene } from './scene.ts';

const MAX_PROGRESS = 200;

/** Takes a configuration and returns a report, whatever happens in between. */
export async function run({ config, faults, warnings }: Configured, host: Host): Promise<Report> {
  const record = emptyRecord(warnings);
  const strays = new Strays(host.marker);
  const context: Context = {
    ...host,
    scratch: join(host.folder, FILES.scratch),
    progress: (text) => host.progress(clip(oneLine(host.redactor.text(text)), MAX_PROGRESS)),
    warn: (sentence) => record.warnings.add(sentence),
  };
  try {
    if (faults.length > 0) throw new Refused(...faults);
    mkdirSync(context.scratch, { recursive: true, mode: 0o700 });
    await pass(config, context, strays, record);
  } catch (error) {
    if (error instanceof Refused && !record.claude) record.faults = error.faults;
    else overrule(record, host.cancel.aborted ? CANCELLED : breakdown(error));
  }

  await strays.end();
  record.strays = strays.ended;
  if (strays.survivors.length > 0)
    context.warn(`These processes could not be ended: ${quoteSome(strays.survivors.map(({ command }) => command))}.`);
  if (!isSwapped(context.scratch)) await rm(context.scratch, { recursive: true, force: true }).catch(() => {});
  return reportOf(record, config, host.redactor);
}

/** Snapshot, `verify`, Claude under the guards, and the checks. */
async function pass(config: Config, context: Context, strays: Strays, record: RunRecord): Promise<void> {
  const installer = new Installer(config, context, strays);
  const runsClaude = !config['check-against'];
  // A wrong version is told before the tests take their time.
  const early = runsClaude && !config['skip-if-green'] ? installer.obtain() : undefined;
  const [scene, executable] = await both(setScene(config, context), early);
  record.base = scene.base;
  const examiner = new Examiner(scene, strays);
  const isGreen = await examiner.baseline();

  if (runsClaude) {
    Object.assign(record, examiner.untouched());
    if (isGreen && config['skip-if-green']) return;
    Object.assign(record, await supervise(executable ?? (await installer.obtain()), scene, examiner, strays));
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
  strays: Strays,
): ReturnType<Session['run']> {
  const { config, context } = scene;
  const ignoreProject = await ignoresProjectConfig(scene);
  context.cancel.throwIfAborted();
  context.progress('Starting Claude Code');
  const guards = new Guards(config, context, {
    examine: (standing) => examiner.examine(standing),
    whyNotWrite: (file, rewrite) => whyNotWrite(file, rewrite, scene),
  });
  try {
    return await new Session({ executable, config, context, ignoreProject }, guards, strays).run();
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
