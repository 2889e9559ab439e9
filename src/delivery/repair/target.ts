// Which pull request a run repairs, if any.
import type { Git } from '../../git/git.ts';
import type { Withheld } from '../../model/report.ts';
import { quote } from '../../text/text.ts';
import { isMarked } from '../comment.ts';
import type { DeliveryContext, JobEvent } from '../delivery.ts';
import { CANNOT, explained } from '../failures.ts';
import { nothingToDo } from '../paid.ts';
import { type PullRequest, pullRequestAt, pullRequestsOf } from '../pull-requests.ts';
import { parentsOf } from './merge.ts';
import { isOfferBranch } from './offer.ts';

const FORK =
  "The pull request comes from a fork, and a stranger's code may not run beside a key. Skip forks in the job's `if:`";
const BOT = /\bbot\b|github.actions?\b/i;

/** The pull request to repair, or why there is nothing to do. Throws the reason if it may not be pushed to. */
export async function targetOf(git: Git, context: DeliveryContext): Promise<PullRequest | Withheld> {
  const { github, event, checkout } = context;
  if (await isOwnRemark(context)) return nothingToDo('claude-guard itself wrote the comment that started this run.');
  await vetRemark(context);
  if (event.isFromFork) throw new Error(FORK);

  // GitHub's merge commit has the head as its second parent.
  const [, mergedHead] = await parentsOf(git, checkout.commit);
  const heads = [checkout.commit, mergedHead];
  const pull = event.pullRequest ? await pullRequestAt(github, event.pullRequest) : await findPull(heads, context);
  if (pull.isFromFork) throw new Error(FORK);
  const isCheckedOut = heads.includes(pull.head);
  const outdated = await whyOutdated(pull, isCheckedOut, context);
  if (outdated) return nothingToDo(outdated);

  if (pull.branch === (await explained(CANNOT.readPulls, github.defaultBranch())))
    throw new Error(`Pull request ${pull.number} comes from the default branch, which is never pushed to`);
  if (!isCheckedOut)
    throw new Error(
      `Neither the head of pull request ${pull.number} nor its merge commit is checked out. Give \`actions/checkout\` ${quote(`ref: ${refFor(event.name, pull)}`)}`,
    );
  if (isOfferBranch(pull.branch) && !event.remark)
    return nothingToDo(`Pull request ${pull.number} offers a repair, and is itself repaired only when a person asks.`);
  return pull;
}

/** With an app's token or a personal one, the action's own comments start runs. */
async function isOwnRemark({ event: { remark }, github }: DeliveryContext): Promise<boolean> {
  if (!remark) return false;
  if (!isMarked(remark) && !remark.author.endsWith('[bot]')) return false;
  return remark.author === (await explained(CANNOT.readPulls, github.login()));
}

async function vetRemark({ event: { remark }, github }: DeliveryContext): Promise<void> {
  for (const login of remark ? [remark.author, remark.sender] : []) {
    if (!(await explained(CANNOT.readPulls, github.may(login, 'push'))))
      throw new Error(`The comment or review is by ${quote(login)}, who may not write to this repository`);
  }
}

async function findPull(
  heads: (string | undefined)[],
  { github, checkout, event }: DeliveryContext,
): Promise<PullRequest> {
  const open = await pullRequestsOf(github);
  const head = heads.find((commit) => open.some((pull) => pull.head === commit));
  const found = open.filter((pull) => pull.head === head);
  const own = found.filter(({ isFromFork }) => !isFromFork);
  const defaultBranch = await explained(CANNOT.readPulls, github.defaultBranch());
  const best =
    own.find(({ base }) => base === defaultBranch) ??
    own.find(({ branch }) => branch === checkout.branch) ??
    own[0] ??
    found[0];
  if (best) return best;

  // A finished run lists no pull request that has since been closed or has moved on.
  const [ofItsBranch] = event.headBranch ? await pullRequestsOf(github, event.headBranch) : [];
  if (ofItsBranch) return ofItsBranch;
  throw new Error(
    'No open pull request has the checked-out commit as its head. Give `actions/checkout` that head as `ref:`',
  );
}

/** A sentence, if the pull request has moved on since the event. That is an ordinary race, and no fault. */
async function whyOutdated(
  pull: PullRequest,
  isCheckedOut: boolean,
  context: DeliveryContext,
): Promise<string | undefined> {
  const { head, remark } = context.event;
  if (pull.state !== 'open') return `Pull request ${pull.number} has been ${pull.state}.`;
  // What a person asked for still stands on a newer head.
  if (remark && isCheckedOut) return undefined;
  const hasNewHead = head ? head !== pull.head : !isCheckedOut && (await isEarlierHead(pull, context));
  return hasNewHead ? `Pull request ${pull.number} has got a new head since this run was started.` : undefined;
}

/** For an event that names no head: whether the checked-out commit is one of the pull request's own. */
async function isEarlierHead({ number }: PullRequest, { github, checkout }: DeliveryContext): Promise<boolean> {
  const query = { ...github.at, pull_number: number, per_page: 100 };
  const commits = await github.api.paginate(github.api.rest.pulls.listCommits, query).catch(() => []);
  return commits.some(({ sha }) => sha === checkout.commit);
}

function refFor(event: JobEvent['name'], { number }: PullRequest): string {
  if (event.startsWith('pull_request')) return '${{ github.event.pull_request.head.sha }}';
  if (event === 'issue_comment') return 'refs/pull/${{ github.event.issue.number }}/head';
  return event === 'workflow_run' ? '${{ github.event.workflow_run.head_sha }}' : `refs/pull/${number}/head`;
}

/** The newest commit of the pull request that a person made. A repair and a bot's rebase make none. */
export async function lastByPerson(git: Git, head: string, baseTip: string): Promise<string | undefined> {
  const format = '--format=%H %an <%ae> %cn <%ce>';
  const log = await git.run(['log', '--first-parent', '--no-show-signature', format, head, `^${baseTip}`]);
  return log
    .split('\n')
    .find((line) => line !== '' && !BOT.test(line))
    ?.split(' ', 1)[0];
}
