import type { Clone } from '../../git/clone.ts';
import type { Commit } from '../../git/commit-object.ts';
import { quote } from '../../text/text.ts';
import type { DeliveryContext } from '../delivery.ts';
import { CANNOT, explained } from '../failures.ts';
import { type PullRequest, pullRequestAt, pullRequestsOf } from '../pull-requests.ts';

const FORK =
  "The pull request comes from a fork, and a stranger's code may not run beside a key. Pass over forks in the job's `if:`";
const BOT = /\bbot\b|github.actions?\b/i;
/** How far back the last commit of a person is looked for. */
const MAX_COMMITS = 50;

/** The pull request to repair. Throws the reason if there is none, or if it may not be pushed to. */
export async function targetOf(context: DeliveryContext): Promise<PullRequest> {
  const { github, event, checkout } = context;
  for (const login of event.commenters)
    if (!(await explained(CANNOT.readPulls, github.may(login, 'push'))))
      throw new Error(`The comment is by ${quote(login)}, who may not write to this repository`);
  if (event.isFromFork) throw new Error(FORK);

  const pull = event.pullRequest ? await pullRequestAt(github, event.pullRequest) : await checkedOut(context);
  if (pull.state !== 'open')
    throw new Error(`Pull request ${pull.number} is ${pull.state}, and only an open one is repaired`);
  if (pull.isFromFork) throw new Error(FORK);
  if (pull.branch === (await explained(CANNOT.readPulls, github.defaultBranch())))
    throw new Error(`Pull request ${pull.number} comes from the default branch, which is never pushed to`);
  if (pull.head !== checkout.commit)
    throw new Error(
      `The head of pull request ${pull.number} is not what is checked out. If it has not moved since the event, give \`actions/checkout\` ${quote(`ref: ${refFor(event.name, pull)}`)}`,
    );
  return pull;
}

async function checkedOut({ github, checkout }: DeliveryContext): Promise<PullRequest> {
  const found = (await pullRequestsOf(github)).filter(({ head }) => head === checkout.commit);
  const own = found.filter(({ isFromFork }) => !isFromFork);
  const pull = own.find(({ branch }) => branch === checkout.branch) ?? own[0] ?? found[0];
  if (pull) return pull;
  throw new Error(
    'No open pull request has the checked-out commit as its head. Give `actions/checkout` that head as `ref:`',
  );
}

function refFor(event: string, { number }: PullRequest): string {
  if (event.startsWith('pull_request')) return '${{ github.event.pull_request.head.sha }}';
  if (event === 'issue_comment') return 'refs/pull/${{ github.event.issue.number }}/head';
  return event === 'workflow_run' ? '${{ github.event.workflow_run.head_sha }}' : `refs/pull/${number}/head`;
}

/** The newest commit of the pull request that a person made. A repair and a bot's rebase make none. */
export async function lastByPerson(
  clone: Clone,
  pull: PullRequest,
  { github }: DeliveryContext,
): Promise<string | undefined> {
  const isByPerson = ({ author, committer }: Commit): boolean => !BOT.test(`${author} ${committer}`);
  await explained(CANNOT.fetch, clone.obtain([pull.head]));
  if (isByPerson(await clone.read(pull.head))) return pull.head;
  const range = { ...github.at, basehead: `${pull.baseCommit}...${pull.head}`, per_page: 1 };
  const { data } = await explained(CANNOT.readPulls, github.api.rest.repos.compareCommitsWithBasehead(range));
  const base = data.merge_base_commit.sha;
  await explained(CANNOT.fetch, clone.fetch([pull.head, base], MAX_COMMITS));
  for (const id of await clone.since(base, pull.head)) if (isByPerson(await clone.read(id))) return id;
  return undefined;
}
