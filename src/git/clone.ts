import { mkdtempSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Checkout } from './checkout.ts';
import { Git } from './git.ts';
import { downloadLargeFiles, storeLargeFiles, uploadLargeFiles } from './lfs.ts';

export interface Commit {
  id: string;
  tree: string;
  parents: string[];
  /** When it was committed, in seconds. */
  time: number;
  /** The whole object, as git stores it. */
  text: string;
}

/**
 * A bare repository that lives for one task and gets its objects from `origin`.
 * No hook, setting or object of the workspace or of `HOME` reaches it.
 */
export class Clone {
  readonly #checkout: Checkout;
  readonly #git: Git;
  readonly #largeFiles: string[] = [];

  private constructor(checkout: Checkout, git: Git) {
    this.#checkout = checkout;
    this.#git = git;
  }

  static async for<T>(checkout: Checkout, cancel: AbortSignal, task: (clone: Clone) => Promise<T>): Promise<T> {
    const folder = mkdtempSync(join(checkout.env.RUNNER_TEMP || tmpdir(), 'claude-guard-clone-'));
    const git = new Git(folder, { ...checkout.env, HOME: folder, GIT_DIR: folder }, cancel);
    try {
      await git.run(['init', '--quiet', '--bare', '--template=']);
      return await task(new Clone(checkout, git));
    } finally {
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  /** The commit at each of these branches of `origin`, if it is there. */
  async tips(...branches: string[]): Promise<(string | undefined)[]> {
    const refs = branches.map((branch) => `refs/heads/${branch}`);
    const lines = (await this.#git.run(['ls-remote', '--heads', 'origin', ...refs])).split('\n');
    return refs.map((ref) => lines.find((line) => line.endsWith(`\t${ref}`))?.split('\t')[0]);
  }

  async fetch(commit: string, depth: number): Promise<void> {
    await this.#git.run(['fetch', '--quiet', '--no-tags', `--depth=${depth}`, 'origin', commit]);
  }

  async read(id: string): Promise<Commit> {
    const text = await this.#git.run(['cat-file', 'commit', id]);
    const [header = ''] = text.split('\n\n', 1);
    return {
      id,
      text,
      tree: /^tree (\w+)/.exec(header)?.[1] ?? '',
      parents: header.match(/(?<=^parent )\w+/gm) ?? [],
      time: Number(/^committer .* (\d+) \S+$/m.exec(header)?.[1]),
    };
  }

  /** Stores the text of a commit, and gives its id. */
  async write(text: string): Promise<string> {
    return (await this.#git.run(['hash-object', '-w', '-t', 'commit', '--stdin'], [text])).trim();
  }

  /** The patch from one commit or tree to another. */
  async diff(from: string, to: string): Promise<Buffer> {
    // Through a file, since a patch need not be UTF-8.
    await this.#git.run(['diff-tree', '-r', '-p', '--binary', '--full-index', '--output=patch', from, to]);
    return readFileSync(join(this.#git.cwd, 'patch'));
  }

  changedPaths(from: string, to: string): Promise<string[]> {
    return this.#git.list('diff-tree', '-r', '-z', '--name-only', from, to);
  }

  /** Gives the checkout the content of those of a commit's files that are in Git LFS. */
  downloadLargeFiles(commit: string, paths: string[]): Promise<void> {
    return downloadLargeFiles(this.#git, this.#checkout, commit, paths);
  }

  /** The tree of the checked-out commit, which must have been fetched, with a patch merged in. Throws at a conflict. */
  async apply(patch: Buffer): Promise<string> {
    const { commit, lfsFolder } = this.#checkout;
    await this.#git.run(['read-tree', commit]);
    if (patch.length > 0) await this.#git.run(['apply', '--cached', '--3way', '--whitespace=nowarn'], [patch]);
    if (lfsFolder) {
      const paths = await this.#git.list('diff-index', '--cached', '-z', '--name-only', commit);
      this.#largeFiles.push(...(await storeLargeFiles(this.#git, paths)));
    }
    return (await this.#git.run(['write-tree'])).trim();
  }

  /** Moves a branch of `origin`, but only from where it was seen. Undefined stands for no branch, on either side. */
  async push(branch: string, seen: string | undefined, commit: string | undefined): Promise<void> {
    await uploadLargeFiles(this.#git, this.#checkout, this.#largeFiles.splice(0));
    const ref = `refs/heads/${branch}`;
    const lease = `--force-with-lease=${ref}:${seen ?? ''}`;
    await this.#git.run(['push', '--quiet', '--no-verify', lease, 'origin', `${commit ?? ''}:${ref}`]);
  }

  /** Throws if `origin` takes no push with this token. It changes nothing. */
  async tryPush(branch: string): Promise<void> {
    await this.#git.run(['push', '--quiet', '--dry-run', 'origin', `:refs/heads/${branch}`]);
  }
}
