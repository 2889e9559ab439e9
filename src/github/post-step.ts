import { join } from 'node:path';
import { configure } from '../config/configure.ts';
import { redactorOf } from '../config/secrets.ts';
import { readSmall } from '../files/read.ts';
import type { Environment } from '../model/context.ts';
import type { Report } from '../model/report.ts';
import { FILES } from '../model/stored-files.ts';
import { cancellation } from '../process/signals.ts';
import { linesOf } from '../report/terminal.ts';
import { recover } from '../run/recover.ts';
import { tryParse } from '../text/json.ts';
import { messageOf, quote } from '../text/text.ts';
import { upload } from './artifact.ts';
import type { Handover } from './handover.ts';
import { readJob } from './job.ts';
import { endMainProcess } from './main-process.ts';
import { Reporter } from './reporter.ts';

/** Does what a cancelled or killed main step could not. It fails only if Claude's files cannot be put back. */
export async function postStep(env: Environment): Promise<number> {
  const handover: Handover = JSON.parse(env.STATE_handover ?? '');
  const { folder, marker, upload: plan } = handover;
  const reporter = new Reporter(env, redactorOf(readJob(env).inputs, env, {}));
  const wasStillRunning = await endMainProcess(handover);
  if (wasStillRunning) repeatReport(folder, reporter);
  let code = 0;
  try {
    const hasPutFilesBack = await recover(folder, marker, () => makePatch(env, handover, reporter));
    if (hasPutFilesBack) reporter.warn('The step was killed while files were set aside. They are back in place.');
  } catch (error) {
    reporter.fail(messageOf(error));
    code = 1;
  }
  if (plan) await upload(plan, folder, env, cancellation()).catch((error) => reporter.warn(messageOf(error)));
  return code;
}

async function makePatch(env: Environment, { folder, marker }: Handover, reporter: Reporter): Promise<void> {
  try {
    const { inputs, trigger, credentialAdvice } = readJob(env);
    const workspace = env.GITHUB_WORKSPACE || process.cwd();
    const configured = configure(inputs, env, { workspace, platform: process.platform, credentialAdvice });
    const places = { workspace, folder, toolCache: env.RUNNER_TOOL_CACHE || folder };
    const given = {
      env,
      marker,
      trigger,
      redactor: configured.redactor,
      cancel: cancellation(),
      progress: reporter.log,
    };
    const { rescuePatch } = await import('../run/rescue-patch.ts');
    for (const { text } of await rescuePatch(configured, { ...places, ...given })) reporter.warn(text);
  } catch (error) {
    reporter.warn(`The step was killed, and its patch could not be made: ${quote(messageOf(error))}.`);
  }
}

/** Prints the main step's report again, because the runner stopped reading that step's output when it cancelled it. */
function repeatReport(folder: string, reporter: Reporter): void {
  const report = tryParse(readSmall(join(folder, FILES.report))) as Report | undefined;
  if (!report) return;
  for (const line of linesOf(report)) reporter.log(line);
  reporter.summarise(report);
}
