import { posix } from 'node:path';
import type { Configured } from '../config/configure.ts';
import { type Report, VERDICT_IS_GREEN } from '../model/report.ts';
import { unlessAborted, within } from '../process/wait.ts';
import { summaryOf } from '../report/summary.ts';
import { clip, messageOf, quote } from '../text/text.ts';
import type { Job } from './job.ts';

/** GitHub takes 65,536 characters. This leaves room for the marker and the last line. */
const MAX_BODY_BYTES = 63_000;
const MAX_MS = 20_000;

/** Keeps this step's one comment up to date. On a failure or a timeout, throws a message for the user. */
export async function comment(report: Report, configured: Configured, job: Job, cancel: AbortSignal): Promise<void> {
  const { config } = configured;
  const { pullRequest } = job.event;
  if (config.comment === 'never') return;
  if (pullRequest === undefined) return;
  // `push-to-pull-request` keeps a comment of its own.
  if (config['push-to-pull-request']) return;
  try {
    const posting = unlessAborted(cancel, post(report, configured, job, pullRequest, cancel));
    const isInTime = await within(MAX_MS, posting);
    if (!isInTime) throw new Error(`it took over ${MAX_MS / 1000} seconds`);
    await posting;
  } catch (error) {
    throw new Error(
      `The comment was not posted: ${quote(clip(messageOf(error), 500))}. ` +
        "It needs `pull-requests: write`, which a fork's pull request never gets.",
    );
  }
}

async function post(
  report: Report,
  { config, credentials }: Configured,
  { env, event }: Job,
  pullRequest: number,
  cancel: AbortSignal,
): Promise<void> {
  const { GitHub } = await import('../delivery/github.ts');
  const { OwnComment } = await import('../delivery/comment.ts');
  const folder = posix.resolve('/', config['working-directory']);
  const identity = [env.GITHUB_WORKFLOW, env.GITHUB_JOB, env.GITHUB_ACTION, folder, config['comment-key']];
  const source = [env.GITHUB_WORKFLOW, env.GITHUB_JOB, folder.slice(1)].filter(Boolean).join(' / ');
  const text = `${summaryOf(report, MAX_BODY_BYTES)}\n[The run](${event.runUrl}) of ${quote(clip(source, 200))}\n`;
  const own = new OwnComment(new GitHub(event, credentials.githubToken, cancel), pullRequest, identity);
  const mayCreate = config.comment === 'always' || !VERDICT_IS_GREEN[report.verdict];
  await own.write(text, mayCreate);
}
