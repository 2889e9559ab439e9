import { asObject } from '../text/json.ts';
import { messageOf } from '../text/text.ts';
import { type Described, describedIn, type Stage } from './description.ts';
import { CANNOT, explained } from './failures.ts';
import type { GitHub } from './github.ts';

export interface PullRequest {
  number: number;
  nodeId: string;
  url: string;
  author: string;
  title: string;
  body: string;
  state: 'open' | 'merged' | 'closed';
  /** In milliseconds. */
  closedAt: number;
  isDraft: boolean;
  isFromFork: boolean;
  /** The branch that it would be merged into, and a commit of that. */
  base: string;
  baseCommit: string;
  branch: string;
  /** Its last commit. Once it is closed, this no longer follows the branch. */
  head: string;
  described: Described | undefined;
}

export interface PullText {
  title: string;
  stage: Stage;
  /** Takes the body as it is now, to keep what a person wrote there. */
  bodyAfter(old: string): string;
}

const NO_DRAFTS = /draft.* not (supported|available)/i;

type ListedPull = Awaited<ReturnType<GitHub['api']['rest']['pulls']['list']>>['data'][number];
type PullFields = 'number' | 'node_id' | 'html_url' | 'title' | 'body' | 'state' | 'merged_at' | 'closed_at' | 'draft';
type PullSide = { ref: string; sha: string; repo: { full_name: string } | null };

function stateOf({ state, merged_at }: Pick<ListedPull, 'state' | 'merged_at'>): PullRequest['state'] {
  if (state === 'open') return 'open';
  return merged_at ? 'merged' : 'closed';
}

function pullRequestOf(
  github: GitHub,
  pull: Pick<ListedPull, PullFields> & Record<'head' | 'base', PullSide> & { user: { login: string } | null },
): PullRequest {
  return {
    number: pull.number,
    nodeId: pull.node_id,
    url: pull.html_url,
    author: pull.user?.login ?? '',
    title: pull.title,
    body: pull.body ?? '',
    state: stateOf(pull),
    closedAt: Date.parse(pull.closed_at ?? '') || Date.now(),
    isDraft: Boolean(pull.draft),
    isFromFork: !github.isNamed(pull.head.repo?.full_name),
    base: pull.base.ref,
    baseCommit: pull.base.sha,
    branch: pull.head.ref,
    head: pull.head.sha,
    described: describedIn(pull.body),
  };
}

export async function pullRequestAt(github: GitHub, pull_number: number): Promise<PullRequest> {
  const { data } = await explained(CANNOT.readPulls, github.api.rest.pulls.get({ ...github.at, pull_number }));
  return pullRequestOf(github, data);
}

/** All of one branch, or else all that are open. The newest comes first. */
export async function pullRequestsOf(github: GitHub, branch?: string): Promise<PullRequest[]> {
  const { api, at } = github;
  const filter = branch ? ({ head: `${at.owner}:${branch}`, state: 'all' } as const) : {};
  const listed = await explained(
    CANNOT.readPulls,
    api.paginate(api.rest.pulls.list, { ...at, ...filter, per_page: 100 }),
  );
  const all = listed.map((pull) => pullRequestOf(github, pull));
  // `head` names an owner, who may also have a fork.
  return branch ? all.filter((pull) => pull.branch === branch && !pull.isFromFork) : all;
}

export async function openPullRequest(
  github: GitHub,
  branches: { name: string; base: string },
  text: PullText,
  draft = text.stage !== 'ready',
): Promise<PullRequest> {
  const fields = { title: titleFor(text, draft), body: text.bodyAfter(''), head: branches.name, base: branches.base };
  try {
    return pullRequestOf(github, (await github.api.rest.pulls.create({ ...github.at, ...fields, draft })).data);
  } catch (error) {
    if (asObject(error).status !== 422) throw error;
    if (draft && /draft/i.test(messageOf(error))) return openPullRequest(github, branches, text, false);
    // GitHub opens no second one: another run came first, or a request took effect although it failed.
    const open = (await pullRequestsOf(github, branches.name)).find(({ state }) => state === 'open');
    if (!open) throw error;
    await updatePullRequest(github, open, text, { isNewWork: true });
    return open;
  }
}

/**
 * A title is replaced only if it is still the one that the action gave it `before`. Whether it is a draft is left as a
 * person may have set it, unless the work or its stage is new.
 */
export async function updatePullRequest(
  github: GitHub,
  pull: PullRequest,
  text: PullText,
  before: { title?: string; isNewWork: boolean },
): Promise<void> {
  const isNews = before.isNewWork || pull.described?.stage !== text.stage;
  const isDraft = isNews ? await setDraft(github, pull, text.stage !== 'ready') : pull.isDraft;
  const isOwnTitle = [before.title, text.title].includes(withoutStage(pull.title));
  const fields = { ...(isOwnTitle && { title: titleFor(text, isDraft) }), body: text.bodyAfter(pull.body) };
  await github.api.rest.pulls.update({ ...github.at, pull_number: pull.number, ...fields });
}

/** Shows that a pull request must not be merged: as a draft, or in its title where the repository has no drafts. */
export async function markAsNotReady(github: GitHub, pull: PullRequest, stage: Stage): Promise<PullRequest> {
  if (await setDraft(github, pull, true)) return { ...pull, isDraft: true };
  const title = titleFor({ title: withoutStage(pull.title), stage }, false);
  await github.api.rest.pulls.update({ ...github.at, pull_number: pull.number, title });
  return { ...pull, title };
}

/** Whether it is a draft afterwards. */
async function setDraft({ api }: GitHub, { nodeId, isDraft }: PullRequest, draft: boolean): Promise<boolean> {
  if (draft === isDraft) return draft;
  const name = draft ? 'convertPullRequestToDraft' : 'markPullRequestReadyForReview';
  const mutation = `mutation($id: ID!) { ${name}(input: { pullRequestId: $id }) { pullRequest { isDraft } } }`;
  try {
    await api.graphql(mutation, { id: nodeId });
    return draft;
  } catch (error) {
    if (draft && NO_DRAFTS.test(messageOf(error))) return false;
    throw error;
  }
}

/** Not every repository has drafts. There the title says what a draft would. */
function titleFor({ title, stage }: Pick<PullText, 'title' | 'stage'>, isDraft: boolean): string {
  return stage === 'ready' || isDraft ? title : `[${stage}] ${title}`;
}

function withoutStage(title: string): string {
  return title.replace(/^\[(incomplete|needs-review|unverified|unfinished)\] /, '');
}
