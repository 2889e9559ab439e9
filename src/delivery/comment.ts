import { createHash } from 'node:crypto';
import { isServerFault, ONCE } from './api.ts';
import type { GitHub } from './github.ts';

const MARKER_START = '<!-- claude-guard ';

export interface IssueComment {
  id: number;
  author: string | undefined;
  body: string;
}

/** Those of an issue or a pull request, the oldest first. */
export async function commentsOn({ api, at }: GitHub, issue_number: number): Promise<IssueComment[]> {
  const all = await api.paginate(api.rest.issues.listComments, { ...at, issue_number, per_page: 100 });
  return all.map(({ id, user, body = '' }) => ({ id, author: user?.login, body }));
}

export function isMarked({ body }: { body: string }): boolean {
  return body.startsWith(MARKER_START);
}

/** The one comment that the action keeps on an issue or a pull request for one purpose. */
export class OwnComment {
  readonly #github: GitHub;
  readonly #number: number;
  readonly #marker: string;

  /** `identity` tells it from the action's other comments there. */
  constructor(github: GitHub, number: number, identity: unknown[]) {
    const digest = createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 16);
    this.#github = github;
    this.#number = number;
    this.#marker = `${MARKER_START}${digest} -->`;
  }

  /** Its text, without the marker. */
  async read(): Promise<string | undefined> {
    return (await this.#find())?.body.slice(this.#marker.length).trimStart();
  }

  /** Updates it in place. If it is not there, it is made, unless `mayCreate` is false. */
  async write(text: string, mayCreate = true): Promise<void> {
    const wasThere = await this.#update(text);
    if (wasThere || !mayCreate) return;
    try {
      await this.#create(text);
    } catch (error) {
      if (!isServerFault(error)) throw error;
      // The request may have taken effect although it failed.
      if (!(await this.#update(text))) await this.#create(text);
    }
  }

  /** Updates it in place. False if it is not there. */
  async #update(text: string): Promise<boolean> {
    const { api, at } = this.#github;
    const own = await this.#find();
    if (own) await api.rest.issues.updateComment({ ...at, comment_id: own.id, body: `${this.#marker}\n${text}` });
    return own !== undefined;
  }

  async #create(text: string): Promise<void> {
    const { api, at } = this.#github;
    const body = `${this.#marker}\n${text}`;
    await api.rest.issues.createComment({ ...at, issue_number: this.#number, body, ...ONCE });
  }

  async remove(): Promise<void> {
    const { api, at } = this.#github;
    const own = await this.#find();
    if (own) await api.rest.issues.deleteComment({ ...at, comment_id: own.id });
  }

  /** Anyone can copy the marker, so the author decides. */
  async #find(): Promise<IssueComment | undefined> {
    const marked = (await commentsOn(this.#github, this.#number)).filter(({ body }) => body.startsWith(this.#marker));
    if (marked.length === 0) return undefined;
    const login = await this.#github.login();
    return marked.findLast(({ author }) => author === login);
  }
}
