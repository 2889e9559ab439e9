import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { Configured } from '../config/configure.ts';
import { type Report, VERDICT_IS_GREEN } from '../model/report.ts';
import { unlessAborted, within } from '../process/wait.ts';
import { summaryOf } from '../report/summary.ts';
import { clip, messageOf, quote } from '../text/text.ts';
import { runUrl } from './artifact.ts';
import type { Job } from './job.ts';

/** GitHub takes 65,536 characters. This leaves room for the marker and the last line. */
const MAX_BODY_BYTES = 63_000;
const MAX_MS = 20_000;

/** Keeps this step's one comment up to date. Throws, within a bounded time, a sentence that says why it could not. */
export async function comment(report: Report, configured: Configured, job: Job, cancel: AbortSignal): Promise<void> {
  if (configured.config.comment === 'never' || job.pullRequest === undefined) return;
  try {
    const posting = unlessAborted(cancel, post(report, configured, job, job.pullRequest));
    if (!(await within(MAX_MS, posting))) throw new Error(`it took over ${MAX_MS / 1000} seconds`);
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
  { env }: Job,
  issue_number: number,
): Promise<void> {
  const { getOctokit } = await import('@actions/github');
  const { rest, paginate } = getOctokit(credentials.githubToken, { baseUrl: env.GITHUB_API_URL });
  const [owner = '', repo = ''] = env.GITHUB_REPOSITORY?.split('/') ?? [];
  const folder = posix.resolve('/', config['working-directory']);
  const identity = JSON.stringify([
    env.GITHUB_WORKFLOW,
    env.GITHUB_JOB,
    env.GITHUB_ACTION,
    folder,
    config['comment-key'],
  ]);
  const marker = `<!-- claude-guard ${createHash('sha256').update(identity).digest('hex').slice(0, 16)} -->`;
  const source = [env.GITHUB_WORKFLOW, env.GITHUB_JOB, folder.slice(1)].filter(Boolean).join(' / ');
  const body = `${marker}\n${summaryOf(report, MAX_BODY_BYTES)}\n[The run](${runUrl(env)}) of ${quote(clip(source, 200))}\n`;

  const all = await paginate(rest.issues.listComments, { owner, repo, issue_number, per_page: 100 });
  const marked = all.filter((each) => each.body?.startsWith(marker));
  // Anyone can copy the marker. A personal token knows its user, and a job's token is a bot's.
  const self = marked.length > 0 && (await rest.users.getAuthenticated().catch(() => undefined))?.data.login;
  const own = marked.findLast(({ user }) => (self ? user?.login === self : user?.type === 'Bot'));
  if (own) await rest.issues.updateComment({ owner, repo, comment_id: own.id, body });
  else if (config.comment === 'always' || !VERDICT_IS_GREEN[report.verdict])
    await rest.issues.createComment({ owner, repo, issue_number, body });
}
