import type { Exchange } from './loopback.ts';
import { type Answer, pageOf } from './pull-requests.ts';

export interface FakeThread {
  id: string;
  pull: number;
  path: string;
  isResolved: boolean;
  comments: { login: string; body: string; createdAt: string; lastEditedAt: string | null }[];
}

export interface FakeReview {
  pull: number;
  user: { login: string };
  /** In capitals, as the REST API gives it. */
  state: string;
  body: string;
  commit_id?: string;
}

const ROUTE = /^\/repos\/[^/]+\/[^/]+\/pulls\/(\d+)\/(reviews|comments)$/;
/** Far fewer than GitHub gives, so that small tests have several pages. */
const PAGE_SIZE = 2;

function graphqlPage<T>(items: T[], after: string | null | undefined): { nodes: T[]; pageInfo: object } {
  const start = Number(after ?? 0);
  const end = start + PAGE_SIZE;
  return { nodes: items.slice(start, end), pageInfo: { hasNextPage: end < items.length, endCursor: `${end}` } };
}

/** Stands in for the reviews of pull requests, and for their threads. */
export class FakeReviews {
  readonly all: FakeReview[] = [];
  readonly threads: FakeThread[] = [];
  /** Whose token the action has. */
  viewer = 'github-actions[bot]';
  #lastTime = 0;

  /** Opens a thread. Each comment is its author and its text. */
  open(pull: number, path: string, ...comments: [login: string, body: string][]): FakeThread {
    const thread: FakeThread = { id: `THREAD_${this.threads.length}`, pull, path, isResolved: false, comments: [] };
    this.threads.push(thread);
    for (const [login, body] of comments) this.write(thread, login, body);
    return thread;
  }

  /** Each comment is later than the one before. */
  write(thread: FakeThread, login: string, body: string): void {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    thread.comments.push({ login, body, createdAt: new Date(this.#lastTime).toISOString(), lastEditedAt: null });
  }

  /** The action's replies in a thread. */
  repliesIn({ comments }: FakeThread): string[] {
    return comments.map(({ body }) => body).filter((body) => body.startsWith('<!-- claude-guard reply'));
  }

  /** Undefined for another's route. */
  answer({ url, body }: Exchange): Answer | undefined {
    if (url.pathname === '/graphql') return this.#graphql(JSON.parse(body.toString()));
    const [, number, kind] = ROUTE.exec(url.pathname) ?? [];
    if (!kind) return undefined;
    const isOnPull = ({ pull }: { pull: number }): boolean => pull === Number(number);
    if (kind === 'reviews') return pageOf(url, this.all.filter(isOnPull));
    const onLines = this.threads
      .filter(isOnPull)
      .flatMap(({ path, comments }) =>
        comments.map((comment) => ({ path, body: comment.body, user: { login: comment.login } })),
      );
    return pageOf(url, onLines);
  }

  #graphql({ query, variables = {} }: { query: string; variables?: Record<string, string> }): Answer | undefined {
    const thread = this.threads.find(({ id }) => id === variables.id);
    if (thread && query.includes('addPullRequestReviewThreadReply')) {
      this.write(thread, this.viewer, variables.body ?? '');
      return [200, { data: {} }];
    }
    if (thread) return [200, { data: { node: { comments: this.#commentsOf(thread, variables.after) } } }];
    if (!query.includes('reviewThreads')) return undefined;
    const nodes = this.threads
      .filter(({ pull }) => pull === Number(variables.number))
      .map((each) => ({ ...each, line: 1, isOutdated: false, comments: this.#commentsOf(each, null) }));
    return [200, { data: { repository: { pullRequest: { reviewThreads: graphqlPage(nodes, variables.after) } } } }];
  }

  #commentsOf({ comments }: FakeThread, after: string | null | undefined): object {
    const nodes = comments.map(({ login, ...comment }) => ({
      ...comment,
      viewerDidAuthor: login === this.viewer,
      author: { login: login.replace('[bot]', ''), __typename: login.endsWith('[bot]') ? 'Bot' : 'User' },
    }));
    return graphqlPage(nodes, after);
  }
}
