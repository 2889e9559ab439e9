import type { Context } from '../model/context.ts';
import { messageOf, quote } from '../text/text.ts';
import { parseCommit } from './commit-object.ts';
import type { Git } from './git.ts';
import { authorization, variablesFor } from './settings.ts';

/** How deep to fetch, step by step, until a merge base is found. */
const DEPTHS = [50, 500, 5000];

/** Finds and fetches the commits that a workspace builds on, starting from a checkout of any depth. */
export class Commits {
  readonly git: Git;
  readonly #context: Context;
  #lastFetchError = '';

  constructor(git: Git, context: Context, token: string) {
    this.git = git.with(variablesFor(authorization(context.server, token), context.env));
    this.#context = context;
  }

  /** The base of the event that started the job. Throws the reason if there is none. */
  async base(): Promise<string> {
    const { trigger } = this.#context;
    if (trigger.kind === 'other')
      throw new Error(`A ${quote(trigger.name)} event has no base. Name a commit, such as \`HEAD\` or \`origin/main\``);
    if (trigger.kind === 'merge-group') return this.commit(trigger.base);
    if (trigger.kind === 'push') {
      if (trigger.before) return this.commit(trigger.before);
      return this.#mergeBase(await this.commit(trigger.defaultBranch ?? 'HEAD^'));
    }
    const head = await this.#local('HEAD');
    const [firstParent, secondParent] = await this.parents('HEAD');
    if (firstParent && secondParent) {
      const mergesPullRequest = secondParent === trigger.head;
      const isMergeCommitOfEvent = head === trigger.merge && !trigger.targetsBase;
      if (mergesPullRequest || isMergeCommitOfEvent) return this.commit(firstParent);
    }
    const isOnBaseBranch = trigger.targetsBase && head === trigger.merge && head !== trigger.head;
    if (isOnBaseBranch) throw new BaseCheckedOut();
    return this.#mergeBase(await this.commit(trigger.base));
  }

  /**
   * The commit to compare the workspace with, for a name that the user gave. A branch that is behind `main` is compared
   * with the commit where it left `main`. Otherwise the newer work on `main` would look as if the branch had undone it.
   */
  async baseFor(name: string): Promise<string> {
    const commit = await this.commit(name);
    return (await this.#findMergeBase(commit)) ?? commit;
  }

  /** The commit of a name such as `origin/main`, `v1` or `HEAD~2`, fetched if need be. */
  async commit(name: string): Promise<string> {
    const known = await this.#local(name);
    if (known) return known;
    const [, child, step, count] = /^(.+)([~^])(\d*)$/.exec(name) ?? [];
    if (child) return this.#ancestor(await this.commit(child), step === '~', Number(count || 1));
    const wasFetched = await this.#fetch('--depth=1', name.replace(/^origin\//, ''));
    const fetched = wasFetched ? await this.#local('FETCH_HEAD') : undefined;
    if (fetched) return fetched;
    throw new Error(`The commit ${quote(name)} is not here and could not be fetched: ${quote(this.#lastFetchError)}`);
  }

  /** With `isDistance` this is `commit~count`, and without it `commit^count`. */
  async #ancestor(commit: string, isDistance: boolean, count: number): Promise<string> {
    const parents = await this.parents(commit);
    const parent = isDistance ? parents[0] : parents[count - 1];
    if (!parent) throw new Error(`The commit ${quote(commit)} has no such parent`);
    const found = await this.commit(parent);
    return isDistance && count > 1 ? this.#ancestor(found, true, count - 1) : found;
  }

  /** The parents that a commit names, also where a shallow clone hides them. */
  async parents(commit: string): Promise<string[]> {
    const text = await this.git.ask('cat-file', 'commit', commit);
    return parseCommit(commit, text ?? '').parents;
  }

  /** Where the histories of two commits of `origin` meet. */
  async mergeBaseOf(one: string, other: string): Promise<string> {
    const known = await this.git.ask('merge-base', one, other);
    const found = known ?? (await this.#deepenToMergeBase(other, [one], [one]));
    if (found) return found;
    throw new Error(`${quote(one)} shares no commit with ${quote(other)}. Check out with \`fetch-depth: 0\``);
  }

  async #mergeBase(other: string): Promise<string> {
    const found = await this.#findMergeBase(other);
    if (found) return found;
    throw new Error(`No commit is shared with ${quote(other)}. Check out with \`fetch-depth: 0\``);
  }

  async #findMergeBase(other: string): Promise<string | undefined> {
    // During a merge, the workspace holds the work of both sides.
    const heads = (await this.#local('MERGE_HEAD')) ? ['HEAD', 'MERGE_HEAD'] : ['HEAD'];
    const found = await this.git.ask('merge-base', other, ...heads);
    if (found) return found;
    // A shallow clone hides the parents of `HEAD`, but the commit still names them.
    if ((await this.parents('HEAD')).includes(other)) return other;
    if (!(await this.#isShallow())) return undefined;
    return this.#deepenToMergeBase(other, heads, await this.#tipsToDeepen());
  }

  /** Fetches ever more of the history of `other`, and of the first of the `tips` that `origin` has. */
  async #deepenToMergeBase(other: string, heads: string[], tips: string[]): Promise<string | undefined> {
    for (const depth of DEPTHS) {
      const wasFetched = await this.#deepen(depth, tips, other);
      if (!wasFetched) return undefined;
      const found = await this.git.ask('merge-base', other, ...heads);
      if (found) return found;
    }
    return undefined;
  }

  /** The commits whose history is that of `HEAD`, the best first. `origin` lacks a commit that was made here. */
  async #tipsToDeepen(): Promise<string[]> {
    const { trigger } = this.#context;
    const head = await this.#local('HEAD');
    const oldest = await this.git.ask('rev-list', '--max-parents=0', '--max-count=1', 'HEAD');
    const headOfPullRequest = trigger.kind === 'pull-request' ? trigger.head : undefined;
    return [...new Set([head, oldest, headOfPullRequest])].filter((tip) => tip !== undefined);
  }

  async #deepen(depth: number, tips: string[], other: string): Promise<boolean> {
    for (const tip of tips) {
      if (await this.#fetch(`--depth=${depth}`, tip, other)) return true;
    }
    return false;
  }

  async #isShallow(): Promise<boolean> {
    return (await this.git.ask('rev-parse', '--is-shallow-repository')) === 'true';
  }

  #local(name: string): Promise<string | undefined> {
    return this.git.ask('rev-parse', '--quiet', '--verify', `${name}^{commit}`);
  }

  async #fetch(depth: string, ...names: string[]): Promise<boolean> {
    // A depth would make a full clone shallow.
    const shallow = await this.#isShallow();
    const flags = ['--quiet', '--no-tags', '--no-recurse-submodules', ...(shallow ? [depth] : [])];
    try {
      await this.git.run(['fetch', ...flags, '--', 'origin', ...names]);
      return true;
    } catch (error) {
      this.#context.cancel.throwIfAborted();
      this.#lastFetchError = messageOf(error);
      return false;
    }
  }
}

/** Under `pull_request_target` the default checkout holds nothing of the pull request. */
export class BaseCheckedOut extends Error {
  constructor() {
    super('The base branch is checked out, and not the pull request. Use the `pull_request` event');
  }
}
