import { asObject } from '../text/json.ts';
import { quoteSome } from '../text/text.ts';
import { type Api, connect, mayPass } from './api.ts';
import { CANNOT, explained } from './failures.ts';

type Right = 'push' | 'triage';

/** The rules that refuse a bot's plain push of an unsigned commit. */
const REFUSING = /^(update|pull_request|merge_queue|required_(signatures|status_checks|deployments))$/;
/** Past this many people, one list of the collaborators takes fewer requests. */
const MAX_ASKED_BY_NAME = 20;
const JOB_TOKEN_LOGIN = 'github-actions[bot]';

/** What to assume when the token may not ask. Throws if the API is only down or limited, since a guess could be wrong. */
function unlessOutage<T>(error: unknown, assumed: T): T {
  if (mayPass(error)) throw error;
  return assumed;
}

/** One repository, as the token sees it. */
export class GitHub {
  readonly api: Api;
  /** The parameters that name the repository in a request. */
  readonly at: { owner: string; repo: string };
  readonly #rights = new Map<string, Partial<Record<Right, boolean>>>();
  #isListed = false;
  #login: string | undefined;

  constructor({ apiUrl, repository }: { apiUrl?: string; repository: string }, token: string, cancel: AbortSignal) {
    const [owner = '', repo = ''] = repository.split('/');
    this.api = connect(token, apiUrl, cancel);
    this.at = { owner, repo };
  }

  isNamed(fullName: string | undefined): boolean {
    return fullName?.toLowerCase() === `${this.at.owner}/${this.at.repo}`.toLowerCase();
  }

  async defaultBranch(): Promise<string> {
    return (await this.api.rest.repos.get(this.at)).data.default_branch;
  }

  /** Whose name the token's comments bear. Only GraphQL tells that for an app's token. */
  async login(): Promise<string> {
    const login: string =
      this.#login ??
      (await this.api.graphql<{ viewer: { login: string } }>('{ viewer { login } }').then(
        ({ viewer }) => viewer.login,
        (error) => unlessOutage(error, JOB_TOKEN_LOGIN),
      ));
    this.#login = login;
    return login;
  }

  /** `author_association` cannot tell this: it hides private members, and counts those who may only read. */
  async may(login: string | undefined, right: Right): Promise<boolean> {
    if (!login) return false;
    if (!this.#rights.has(login) && !this.#isListed) this.#rights.set(login, await this.#rightsOf(login));
    if (this.#rights.size === MAX_ASKED_BY_NAME && !this.#isListed) await this.#listCollaborators();
    return Boolean(this.#rights.get(login)?.[right]);
  }

  /** Throws if a ruleset would refuse the pushes. Not every plan and server has rulesets. */
  async vetRules(branch: string, isNew: boolean): Promise<void> {
    const { repos } = this.api.rest;
    const listing = this.api.paginate(repos.getBranchRules, { ...this.at, branch, per_page: 100 });
    const rules = await explained(
      CANNOT.readRules,
      listing.catch((error) => unlessOutage(error, [])),
    );
    const refuses = (type: string): boolean => REFUSING.test(type) || (isNew && type === 'creation');
    const refusing: string[] = [];
    for (const { type, ruleset_id = 0 } of rules.filter(({ type }) => refuses(type))) {
      const ruleset = await repos.getRepoRuleset({ ...this.at, ruleset_id }).catch(() => undefined);
      if (!/^(always|exempt)$/.test(ruleset?.data.current_user_can_bypass ?? '')) refusing.push(type);
    }
    if (refusing.length > 0)
      throw new Error(
        `The rules of the repository refuse this token's pushes: ${quoteSome(refusing)}. Exempt the branch from them, or use the token of an app that may bypass them`,
      );
  }

  async #rightsOf(username: string): Promise<Record<Right, boolean>> {
    try {
      const { data } = await this.api.rest.repos.getCollaboratorPermissionLevel({ ...this.at, username });
      const push = data.permission === 'write' || data.permission === 'admin';
      return { push, triage: push || data.role_name === 'triage' || Boolean(data.user?.permissions?.triage) };
    } catch (error) {
      // An app and a deleted account are no users.
      if (asObject(error).status === 404) return { push: false, triage: false };
      throw error;
    }
  }

  /** A personal token may not list them in every organization. Then each is still asked for by name. */
  async #listCollaborators(): Promise<void> {
    const query = { ...this.at, per_page: 100 };
    const all = await this.api.paginate(this.api.rest.repos.listCollaborators, query).catch(() => undefined);
    for (const { login, permissions = {} } of all ?? []) this.#rights.set(login, permissions);
    this.#isListed = all !== undefined;
  }
}
