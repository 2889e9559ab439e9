import type { Exchange } from './loopback.ts';

export type Answer = [status: number, value: unknown, headers?: object];

export interface PullRequest {
  number: number;
  node_id: string;
  html_url: string;
  user: { login: string };
  title: string;
  body: string;
  state: 'open' | 'closed';
  draft: boolean;
  labels: { name: string }[];
  merged_at: string | null;
  closed_at?: string;
  head: { ref: string; sha: string; repo: { full_name: string } };
  base: { ref: string; sha: string };
}

type Fields = Pick<PullRequest, 'title' | 'body' | 'draft'> & { head: string; base: string };

interface Variables {
  id?: string;
  headBranch?: string;
  headRefName?: string;
  input: Omit<Fields, 'head' | 'base'> & { headRefName: string; baseRefName: string };
}

const REPOSITORY = 'example/shop';
const NO_DRAFTS = 'Draft pull requests are not supported in this repository.';
const invalid = (message: string): Answer => [422, { message: 'Validation Failed', errors: [{ message }] }];

/** The page that a request asks for, with a link to the next. */
export function pageOf(url: URL, items: unknown[]): Answer {
  const [page, size] = [Number(url.searchParams.get('page') ?? 1), Number(url.searchParams.get('per_page') ?? 30)];
  url.searchParams.set('page', `${page + 1}`);
  return [
    200,
    items.slice((page - 1) * size, page * size),
    page * size < items.length ? { link: `<${url}>; rel="next"` } : {},
  ];
}

/** Stands in for the pull requests of one repository, over REST and over the GraphQL that the action and `gh` use. */
export class FakePullRequests {
  readonly all: PullRequest[] = [];
  /** The method of each request that changed something, or tried to. */
  readonly writes: string[] = [];
  hasDrafts = true;
  /** The commit at a branch, or nothing if there is no such branch. */
  tipOf: (branch: string) => string = () => '';
  /** May answer in place of the usual way, which it is given. */
  intercept: (method: string, usual: () => Answer) => Answer = (_, usual) => usual();

  /** As on GitHub, an open one follows its branch, and is closed when that goes. */
  get open(): PullRequest[] {
    for (const pull of this.all.filter(({ state }) => state === 'open')) {
      const sha = this.tipOf(pull.head.ref);
      if (sha) pull.head.sha = sha;
      else pull.state = 'closed';
    }
    return this.all.filter(({ state }) => state === 'open');
  }

  handles({ pathname }: URL): boolean {
    return /^\/(graphql|repos\/[^/]+\/[^/]+(\/pulls(\/\d+)?)?)$/.test(pathname);
  }

  answer({ request: { method = 'GET' }, url, body }: Exchange): Answer {
    if (body.includes('{ viewer')) return [200, { data: { viewer: { login: 'github-actions[bot]' } } }];
    if (method !== 'GET') this.writes.push(method);
    return this.intercept(method, () => {
      const { open } = this;
      const fields = JSON.parse(body.toString() || '{}');
      if (url.pathname === '/graphql') return [200, this.#graphql(fields.query, fields.variables ?? {})];
      if (!url.pathname.includes('/pulls')) return [200, { default_branch: 'main' }];
      if (fields.body?.length > 65_536) return invalid('body is too long (maximum is 65536 characters)');
      if (method === 'GET' && url.pathname.endsWith('/pulls')) return this.#list(url, open);
      if (method === 'POST') return this.create(fields);
      const pull = this.all.find(({ number }) => url.pathname.endsWith(`/${number}`));
      return pull ? [200, Object.assign(pull, fields, { draft: pull.draft })] : [404, {}];
    });
  }

  create({ head, base, title, body, draft = false }: Fields): Answer {
    if (draft && !this.hasDrafts) return invalid(NO_DRAFTS);
    if (!this.tipOf(head) || !this.tipOf(base)) return invalid('There is no such branch.');
    if (this.open.some((pull) => pull.head.ref === head && pull.base.ref === base))
      return invalid(`A pull request already exists for example:${head}.`);
    const number = this.all.length + 1;
    this.all.push({
      ...{ number, title, body, draft, state: 'open', merged_at: null },
      user: { login: 'maintainer' },
      labels: [],
      node_id: `PR_${number}`,
      html_url: `https://github.com/${REPOSITORY}/pull/${number}`,
      head: { ref: head, sha: this.tipOf(head), repo: { full_name: REPOSITORY } },
      base: { ref: base, sha: this.tipOf(base) },
    });
    return [201, this.all.at(-1)];
  }

  #list(url: URL, open: PullRequest[]): Answer {
    const { state = 'open', head } = Object.fromEntries(url.searchParams);
    const found = (state === 'open' ? open : this.all).filter((pull) => !head || head === `example:${pull.head.ref}`);
    return pageOf(url, found.toReversed());
  }

  #graphql(query: string, { id, input, headBranch, headRefName }: Variables): object {
    const pull = this.all.find(({ node_id }) => node_id === id);
    if (pull) {
      const draft = query.includes('convertPullRequestToDraft');
      if (draft && !this.hasDrafts) return { errors: [{ message: NO_DRAFTS }] };
      pull.draft = draft;
      return { data: {} };
    }
    if (query.includes('createPullRequest')) {
      const { headRefName: head, baseRefName: base, title, body, draft } = input;
      const [status] = this.create({ head, base, title, body, draft });
      if (status !== 201) return { errors: [{ message: 'Refused' }] };
      return { data: { createPullRequest: { pullRequest: { url: this.all.at(-1)?.html_url } } } };
    }
    const nodes = this.open
      .filter(({ head }) => head.ref === (headBranch ?? headRefName))
      .map(({ number, head }) => ({ number, isCrossRepository: head.repo.full_name !== REPOSITORY }));
    const [login, name] = REPOSITORY.split('/');
    const repository = {
      id: 'R_1',
      name,
      owner: { login },
      defaultBranchRef: { name: 'main' },
      viewerPermission: 'WRITE',
    };
    return { data: { repository: query.includes('pullRequests(') ? { pullRequests: { nodes } } : repository } };
  }
}
