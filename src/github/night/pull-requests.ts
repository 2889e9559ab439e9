import { asObject } from '../../text/json.ts';
import { messageOf } from '../../text/text.ts';
import type { Api } from './api.ts';
import { type Described, describedIn, type Stage } from './description.ts';

export interface PullRequest {
  number: number;
  nodeId: string;
  url: string;
  state: 'open' | 'merged' | 'closed';
  isDraft: boolean;
  /** The branch that it would be merged into. */
  base: string;
  /** Its last commit. Once it is closed, this no longer follows the branch. */
  head: string;
  described: Described | undefined;
}

export interface Text {
  title: string;
  body: string;
  stage: Stage;
}

/** The pull requests of one branch. */
export class PullRequests {
  readonly #api: Api;
  readonly #repository: { owner: string; repo: string };
  readonly #branch: string;

  constructor(api: Api, repository: string, branch: string) {
    const [owner = '', repo = ''] = repository.split('/');
    this.#api = api;
    this.#repository = { owner, repo };
    this.#branch = branch;
  }

  async defaultBranch(): Promise<string> {
    return (await this.#api.rest.repos.get(this.#repository)).data.default_branch;
  }

  /** The newest comes first. */
  async list(): Promise<PullRequest[]> {
    const { owner, repo } = this.#repository;
    const query = { ...this.#repository, head: `${owner}:${this.#branch}`, state: 'all', per_page: 100 } as const;
    const all = await this.#api.paginate(this.#api.rest.pulls.list, query);
    // `head` names an owner, who may also have a fork.
    const name = `${owner}/${repo}`.toLowerCase();
    const own = all.filter(({ head }) => head.ref === this.#branch && head.repo?.full_name.toLowerCase() === name);
    return own.map((pull) => ({
      number: pull.number,
      nodeId: pull.node_id,
      url: pull.html_url,
      state: pull.state === 'open' ? 'open' : pull.merged_at ? 'merged' : 'closed',
      isDraft: Boolean(pull.draft),
      base: pull.base.ref,
      head: pull.head.sha,
      described: describedIn(pull.body),
    }));
  }

  /** Gives its address. */
  async open(base: string, text: Text, draft = text.stage !== 'ready'): Promise<string> {
    const fields = { title: titleFor(text, draft), body: text.body, head: this.#branch, base, draft };
    try {
      return (await this.#api.rest.pulls.create({ ...this.#repository, ...fields })).data.html_url;
    } catch (error) {
      if (asObject(error).status !== 422) throw error;
      if (draft && /draft/i.test(messageOf(error))) return this.open(base, text, false);
      // GitHub opens no second one: another run came first, or a request took effect although it failed.
      const open = (await this.list()).find(({ state }) => state === 'open');
      if (!open) throw error;
      await this.update(open, text, true);
      return open.url;
    }
  }

  /** Whether it is a draft is left as a person may have set it, unless the work or its stage is new. */
  async update(pull: PullRequest, text: Text, isNewWork: boolean): Promise<void> {
    const isNews = isNewWork || pull.described?.stage !== text.stage;
    const isDraft = isNews ? await this.#setDraft(pull, text.stage !== 'ready') : pull.isDraft;
    const fields = { title: titleFor(text, isDraft), body: text.body };
    await this.#api.rest.pulls.update({ ...this.#repository, pull_number: pull.number, ...fields });
  }

  async close({ number }: PullRequest, body: string): Promise<void> {
    await this.#api.rest.pulls.update({ ...this.#repository, pull_number: number, state: 'closed', body });
  }

  /** Whether it is a draft afterwards. */
  async #setDraft({ nodeId, isDraft }: PullRequest, draft: boolean): Promise<boolean> {
    if (draft === isDraft) return draft;
    const name = draft ? 'convertPullRequestToDraft' : 'markPullRequestReadyForReview';
    const mutation = `mutation($id: ID!) { ${name}(input: { pullRequestId: $id }) { pullRequest { isDraft } } }`;
    try {
      await this.#api.graphql(mutation, { id: nodeId });
      return draft;
    } catch (error) {
      if (draft) return false;
      throw error;
    }
  }
}

/** Not every repository has drafts. There the title says what a draft would. */
function titleFor({ title, stage }: Text, isDraft: boolean): string {
  return stage === 'ready' || isDraft ? title : `[${stage}] ${title}`;
}
