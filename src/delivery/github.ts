import { asObject } from '../text/json.ts';
import { type Api, connect, isOutage } from './api.ts';

/** What a person may do in the repository. */
type Rights = Partial<Record<'push' | 'triage', boolean>>;

/** Past this many people, one list of the collaborators takes fewer requests. */
const MAX_ASKED_BY_NAME = 20;
const JOB_TOKEN_LOGIN = 'github-actions[bot]';

/** What to assume when the token may not ask. Throws if the API is only down or limited, since a guess could be wrong. */
export function unlessOutage<T>(error: unknown, assumed: T): T {
  if (isOutage(error)) throw error;
  return assumed;
}

/** One repository, as the token sees it. */
export class GitHub {
  readonly api: Api;
  /** The parameters that name the repository in a request. */
  readonly at: { owner: string; repo: string };
  readonly #rights = new Map<string, Rights>();
  #knowsAllCollaborators = false;
  #login: string | undefined;
  #defaultBranch: string | undefined;

  constructor({ apiUrl, repository }: { apiUrl?: string; repository: string }, token: string, cancel: AbortSignal) {
    const [owner = '', repo = ''] = repository.split('/');
    this.api = connect(token, apiUrl, cancel);
    this.at = { owner, repo };
  }

  isNamed(fullName: string | undefined): boolean {
    return fullName?.toLowerCase() === `${this.at.owner}/${this.at.repo}`.toLowerCase();
  }

  async defaultBranch(): Promise<string> {
    this.#defaultBranch ??= (await this.api.rest.repos.get(this.at)).data.default_branch;
    return this.#defaultBranch;
  }

  /** The account that the token's comments appear under. Only GraphQL tells that for an app's token. */
  async login(): Promise<string> {
    this.#login ??= await this.api.graphql<{ viewer: { login: string } }>('{ viewer { login } }').then(
      ({ viewer }) => viewer.login,
      (error): string => unlessOutage(error, JOB_TOKEN_LOGIN),
    );
    return this.#login;
  }

  /** A comment's `author_association` cannot tell this: it hides private members, and counts those who may only read. */
  async may(login: string | undefined, right: keyof Rights): Promise<boolean> {
    if (!login) return false;
    if (!this.#rights.has(login) && !this.#knowsAllCollaborators) {
      this.#rights.set(login, await this.#rightsOf(login));
      if (this.#rights.size === MAX_ASKED_BY_NAME) await this.#listCollaborators();
    }
    return Boolean(this.#rights.get(login)?.[right]);
  }

  async #rightsOf(username: string): Promise<Rights> {
    try {
      const { data } = await this.api.rest.repos.getCollaboratorPermissionLevel({ ...this.at, username });
      const push = data.permission === 'write' || data.permission === 'admin';
      return { push, triage: push || data.role_name === 'triage' || Boolean(data.user?.permissions?.triage) };
    } catch (error) {
      // An app and a deleted account are no users.
      if (asObject(error).status === 404) return {};
      throw error;
    }
  }

  /** A personal token may not list them in every organization. Then each is still asked for by name. */
  async #listCollaborators(): Promise<void> {
    const query = { ...this.at, per_page: 100 };
    const all = await this.api.paginate(this.api.rest.repos.listCollaborators, query).catch(() => undefined);
    for (const { login, permissions = {} } of all ?? []) this.#rights.set(login, permissions);
    this.#knowsAllCollaborators = all !== undefined;
  }
}
