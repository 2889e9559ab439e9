import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Configured, configure } from '../config/configure.ts';
import { deliversWork } from '../config/delivers.ts';
import { secretsOf } from '../config/secrets.ts';
import type { Delivered } from '../delivery/deliver.ts';
import type { JobEvent } from '../delivery/delivery.ts';
import type { Cache, Environment, Invocation } from '../model/context.ts';
import { type Report, VERDICT_IS_GREEN } from '../model/report.ts';
import { FILES } from '../model/stored-files.ts';
import { newMarker } from '../process/marker.ts';
import { cancellation } from '../process/signals.ts';
import { startOf } from '../process/started.ts';
import { store } from '../report/store.ts';
import { linesOf } from '../report/terminal.ts';
import { run } from '../run/run.ts';
import { Redactor } from '../text/redact.ts';
import { messageOf, quote } from '../text/text.ts';
import { isSwapped } from '../workspace/swap.ts';
import { planUpload, upload } from './artifact.ts';
import { comment } from './comment.ts';
import type { Handover } from './handover.ts';
import { approvalReaderOf, type Job, readJob, withPullRequest } from './job.ts';
import { stepLog } from './live-output.ts';
import { outputsOf } from './outputs.ts';
import { Reporter } from './reporter.ts';

/** Returns the exit code. */
export async function mainStep(env: Environment): Promise<number> {
  const cancel = cancellation();
  let reporter = new Reporter(env, new Redactor([]));
  try {
    reporter.setOutputsInAdvance();
    const job = readJob(env);
    const workspace = env.GITHUB_WORKSPACE || process.cwd();
    const { credentialAdvice, inputs } = job;
    const configured = configure(inputs, env, { workspace, platform: process.platform, credentialAdvice });
    const { config, credentials, redactor } = configured;
    reporter = new Reporter(env, redactor);
    reporter.mask(secretsOf(inputs, {}, {}));

    const temp = env.RUNNER_TEMP || tmpdir();
    const folder = mkdtempSync(join(temp, 'claude-guard-'));
    const marker = newMarker();
    const handover: Handover = {
      pid: process.pid,
      started: startOf(process.pid),
      folder,
      marker,
      upload: planUpload(config, env),
    };
    reporter.handOver(handover);
    const toolCache = env.RUNNER_TOOL_CACHE || join(temp, 'claude-guard-tools');
    const places = { workspace, folder, toolCache, server: env.GITHUB_SERVER_URL };
    const { trigger, event } = await withPullRequest(job, credentials.githubToken, cancel);
    const cache = config['check-against'] ? await openCache(env, folder, cancel, event.isFromFork) : undefined;
    const readApprovals = approvalReaderOf(job, credentials.githubToken, cancel);
    const logging = { progress: reporter.log, liveOutput: stepLog };
    const invocation = { ...places, ...logging, env, marker, trigger, cache, readApprovals, redactor, cancel };
    const { report, url, issue } = await runJob(configured, invocation, event);
    reporter.setOutputs({ 'pull-request-url': url, 'issue-number': issue });
    await publish(report, { configured, job, reporter, handover, cancel });
    return VERDICT_IS_GREEN[report.verdict] ? 0 : 1;
  } catch (error) {
    reporter.fail(`claude-guard could not go on: ${quote(messageOf(error))}.`);
    return 1;
  }
}

async function openCache(
  env: Environment,
  folder: string,
  cancel: AbortSignal,
  isFromFork: boolean,
): Promise<Cache | undefined> {
  const { actionsCache } = await import('./cache.ts');
  const cache = actionsCache(env, folder, cancel);
  if (!cache || !isFromFork) return cache;
  // Under `pull_request_target`, what a fork saved would be read by the default branch.
  return { ...cache, write: () => Promise.resolve() };
}

/** The code for pull requests is loaded only by a job that opens or repairs one, to keep start-up fast. */
async function runJob(configured: Configured, invocation: Invocation, event: JobEvent): Promise<Delivered> {
  const { config } = configured;
  if (!deliversWork(config)) return { report: await run(configured, invocation) };
  const { deliver } = await import('../delivery/deliver.ts');
  return deliver(configured, invocation, event);
}

interface Publishing {
  configured: Configured;
  job: Job;
  reporter: Reporter;
  handover: Handover;
  cancel: AbortSignal;
}

/** Writes the log, the outputs and the summary before the slow comment and upload, since a cancelled step has only seconds. */
async function publish(report: Report, { configured, job, reporter, handover, cancel }: Publishing): Promise<void> {
  const { folder, upload: plan } = handover;
  const stored = store(report, folder);
  for (const line of linesOf(report)) reporter.log(line);
  reporter.annotate(report);
  reporter.setOutputs({ ...outputsOf(report, stored, reporter.warn), 'artifact-name': plan?.name });
  reporter.summarise(report);
  if (cancel.aborted) return;

  const commenting = comment(report, configured, job, cancel).catch((error) => reporter.warn(messageOf(error)));
  try {
    if (plan) reporter.setOutputs({ 'artifact-url': await upload(plan, folder, job.env, cancel) });
  } catch (error) {
    if (cancel.aborted) return;
    reporter.warn(messageOf(error));
    reporter.setOutputs({ 'artifact-name': '' });
  }
  // From here on, the post step is needed only to put back files that are still set aside.
  const needsPostStep = isSwapped(join(folder, FILES.scratch));
  reporter.handOver(needsPostStep ? { ...handover, upload: undefined } : undefined);
  await commenting;
}
