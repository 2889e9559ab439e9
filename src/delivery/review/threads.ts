// Reads and answers a pull request's review threads. Only GraphQL has threads, and says which are resolved.
import { ONCE } from '../api.ts';
import { CANNOT, explained } from '../failures.ts';
import type { GitHub } from '../github.ts';

export interface ThreadComment {
  /** A bot's ends in `[bot]`, as in the REST API. Empty for a deleted account. */
  author: string;
  body: string;
  /** Both are in milliseconds. */
  createdAt: number;
  editedAt: number;
  /** The token's own account wrote it. */
  isByViewer: boolean;
}

export interface ReviewThread {
  id: string;
  path: string;
  /** Absent for a thread about a whole file. */
  line: number | undefined;
  startLine: number | undefined;
  /** The code has changed since, so the lines are those of an earlier commit. */
  isOutdated: boolean;
  /** The oldest comes first. */
  comments: ThreadComment[];
}

interface GraphqlPage<T> {
  nodes: T[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

interface CommentNode {
  body: string;
  createdAt: string;
  lastEditedAt: string | null;
  isMinimized: boolean;
  viewerDidAuthor: boolean;
  author: { login: string; __typename: string } | null;
}

interface ThreadNode {
  id: string;
  path: string;
  line: number | null;
  originalLine: number | null;
  startLine?: number | null;
  isResolved: boolean;
  isOutdated: boolean;
  comments: GraphqlPage<CommentNode>;
}

const PAGE_INFO = 'pageInfo { hasNextPage endCursor }';
const COMMENTS = `nodes { body createdAt lastEditedAt isMinimized viewerDidAuthor author { login __typename } } ${PAGE_INFO}`;
const THREADS_QUERY = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) {
    reviewThreads(first: 50, after: $after) {
      nodes { id path line originalLine startLine isResolved isOutdated comments(first: 50) { ${COMMENTS} } }
      ${PAGE_INFO}
    }
  } }
}`;
const MORE_COMMENTS_QUERY = `query($id: ID!, $after: String) {
  node(id: $id) { ... on PullRequestReviewThread { comments(first: 100, after: $after) { ${COMMENTS} } } }
}`;
const REPLY_MUTATION = `mutation($id: ID!, $body: String!) {
  addPullRequestReviewThreadReply(input: { pullRequestReviewThreadId: $id, body: $body }) { comment { id } }
}`;

export async function unresolvedThreads(github: GitHub, number: number): Promise<ReviewThread[]> {
  type ThreadsAnswer = { repository: { pullRequest: { reviewThreads: GraphqlPage<ThreadNode> } } };
  const readPage = async (after: string | null): Promise<GraphqlPage<ThreadNode>> => {
    const asking = github.api.graphql<ThreadsAnswer>(THREADS_QUERY, { ...github.at, number, after });
    return (await explained(CANNOT.readReviews, asking)).repository.pullRequest.reviewThreads;
  };
  const threads: ReviewThread[] = [];
  for (const node of await allNodes(await readPage(null), readPage)) {
    if (!node.isResolved) threads.push(await threadOf(node, github));
  }
  return threads;
}

async function allNodes<T>(
  first: GraphqlPage<T>,
  readPage: (after: string | null) => Promise<GraphqlPage<T>>,
): Promise<T[]> {
  const nodes = [...first.nodes];
  let { pageInfo } = first;
  while (pageInfo.hasNextPage) {
    const page = await readPage(pageInfo.endCursor);
    nodes.push(...page.nodes);
    pageInfo = page.pageInfo;
  }
  return nodes;
}

async function threadOf(node: ThreadNode, { api }: GitHub): Promise<ReviewThread> {
  const { id, path, isOutdated } = node;
  const comments = await allNodes(node.comments, async (after) => {
    const asking = api.graphql<{ node: Pick<ThreadNode, 'comments'> }>(MORE_COMMENTS_QUERY, { id, after });
    return (await explained(CANNOT.readReviews, asking)).node.comments;
  });
  return {
    id,
    path,
    isOutdated,
    line: node.line ?? node.originalLine ?? undefined,
    startLine: node.startLine ?? undefined,
    // A comment that was hidden is one that no reviewer reads.
    comments: comments.filter(({ isMinimized }) => !isMinimized).map(commentOf),
  };
}

function commentOf({ author, body, createdAt, lastEditedAt, viewerDidAuthor }: CommentNode): ThreadComment {
  const login = author?.login ?? '';
  // Without the suffix, an app could pass for the user of the same name.
  const lacksSuffix = author?.__typename === 'Bot' && !login.endsWith('[bot]');
  return {
    author: lacksSuffix ? `${login}[bot]` : login,
    body,
    createdAt: Date.parse(createdAt),
    editedAt: Date.parse(lastEditedAt ?? createdAt),
    isByViewer: viewerDidAuthor,
  };
}

export async function replyInThread({ api }: GitHub, { id }: ReviewThread, body: string): Promise<void> {
  await explained(CANNOT.reply, api.graphql(REPLY_MUTATION, { id, body, ...ONCE }));
}
