import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Configured, configure } from '../config/config.ts';
import { secretsOf } from '../config/credentials.ts';
import { type Environment, FILES } from '../host.ts';
import { type Report, VERDICT_IS_GREEN } from '../model.ts';
import { newMarker } from '../process/marker.ts';
import { cancellation } from '../process/signals.ts';
import { Redactor } from '../redact.ts';
import { store } from '../report/store.ts';
import { linesOf } from '../report/terminal.ts';
import { recover } from '../run/recover.ts';
import { run } from '../run/run.ts';
import { messageOf, quote } from '../text.ts';
import { isSwapped } from '../workspace/swap.ts';
import { planUpload, type Upload, upload } from './artifact.ts';
import { comment } from './comment.ts';
import { type Job, readJob } from './job.ts';
import { outputsOf } from './outputs.ts';
import { Runner } from './runner.ts';

/** What the main step leaves for the post step. */
interface Handover {
  folder: string;
  marker: number;
  /** Absent once it has been tried. */
  upload?: Upload;
}

/** Returns the exit code. */
export async function mainStep(env: Environment): Promise<number> {
  const cancel = cancellation();
  let runner = new Runner(env, new Redactor([]));
  try {
    runner.setOutputsInAdvance();
    const job = readJob(env);
    const workspace = env.GITHUB_WORKSPACE || process.cwd();
    const { credentialAdvice, inputs, trigger } = job;
    const configured = configure(inputs, env, { workspace, platform: process.platform, credentialAdvice });
    const { config, redactor } = configured;
    runner = new Runner(env, redactor);
    runner.mask(new Redactor(secretsOf(inputs, {}, {})).values);

    const temp = env.RUNNER_TEMP || tmpdir();
    const [folder, marker] = [mkdtempSync(join(temp, 'claude-guard-')), newMarker()];
    const handover: Handover = { folder, marker, upload: planUpload(config, env) };
    runner.handOver(handover);
    const toolCache = env.RUNNER_TOOL_CACHE || join(temp, 'claude-guard-tools');
    const places = { workspace, folder, toolCache, server: env.GITHUB_SERVER_URL };
    const report = await run(configured, { ...places, env, marker, trigger, redactor, cancel, progress: runner.log });
    await publish(report, { configured, job, runner, handover, cancel });
    return VERDICT_IS_GREEN[report.verdict] ? 0 : 1;
  } catch (error) {
    runner.fail(`claude-guard could not go on: ${quote(messageOf(error))}.`);
    return 1;
  }
}

interface Publishing {
  configured: Configured;
  job: Job;
  runner: Runner;
  handover: Handover;
  cancel: AbortSignal;
}

/** The quick and the essential come first, since a cancelled step has only seconds. */
async function publish(report: Report, { configured, job, runner, handover, cancel }: Publishing): Promise<void> {
  const { folder, upload: plan } = handover;
  const stored = store(report, folder);
  for (const line of linesOf(report)) runner.log(line);
  runner.annotate(report);
  runner.setOutputs({ ...outputsOf(report, stored, runner.warn), 'artifact-name': plan?.name });
  runner.summarise(report);
  if (cancel.aborted) return;

  const commenting = comment(report, configured.config, job, cancel).catch((error) => runner.warn(messageOf(error)));
  try {
    if (plan) runner.setOutputs({ 'artifact-url': await upload(plan, folder, job.env, cancel) });
  } catch (error) {
    if (cancel.aborted) return;
    runner.warn(messageOf(error));
    runner.setOutputs({ 'artifact-name': '' });
  }
  runner.handOver(isSwapped(join(folder, FILES.scratch)) ? { ...handover, upload: undefined } : undefined);
  await commenting;
}

/** Does what a cancelled or killed main step could not. It fails only if Claude's files cannot be put back. */
export async function postStep(env: Environment): Promise<number> {
  const { folder, marker, upload: plan }: Handover = JSON.parse(env.STATE_handover ?? '');
  const runner = new Runner(env, new Redactor(secretsOf(readJob(env).inputs, env, {})));
  let code = 0;
  try {
    if (await recover(folder, marker)) runner.warn('The step was killed during a replay. Its files are back in place.');
  } catch (error) {
    runner.fail(messageOf(error));
    code = 1;
  }
  if (plan) await upload(plan, folder, env, cancellation()).catch((error) => runner.warn(messageOf(error)));
  return code;
}
