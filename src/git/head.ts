import { join } from 'node:path';
import type { Git } from './git.ts';

/** What the commit that was checked out holds. Its name is read once, at the start, since Claude may commit. */
export class Head {
  readonly #git: Git;
  readonly #commit: string;

  constructor(git: Git, commit: string) {
    // Git must not fetch a missing object, since the work may have changed the remote's address.
    this.#git = git.with({ GIT_NO_REPLACE_OBJECTS: '1', GIT_ALLOW_PROTOCOL: '' });
    this.#commit = commit;
  }

  static async of(git: Git | undefined): Promise<Head | undefined> {
    const commit = await git?.ask('rev-parse', '--quiet', '--verify', 'HEAD');
    return git && commit ? new Head(git, commit) : undefined;
  }

  /** The hash of each of these files that the commit has. Undefined if git can no longer tell. */
  async blobs(paths: string[]): Promise<Map<string, string> | undefined> {
    const asked = paths.filter((path) => !path.includes('\n'));
    if (asked.length === 0) return new Map();
    const names = [this.#commit, ...asked.map((path) => `${this.#commit}:${path}`)].join('\n');
    const answer = await this.#git.run(['cat-file', '--batch-check'], [names]).catch(() => '');
    const [commit = '', ...lines] = answer.split('\n');
    if (!commit.includes(' commit ')) return undefined;
    const hashes = new Map<string, string>();
    for (const [index, path] of asked.entries()) {
      const hash = /^(\w+) blob \d+$/.exec(lines[index] ?? '')?.[1];
      if (hash) hashes.set(path, hash);
    }
    return hashes;
  }

  async submodule(path: string): Promise<Head | undefined> {
    const commit = await this.#git.run(['rev-parse', `${this.#commit}:${path}`]).catch(() => undefined);
    return commit ? new Head(this.#git.with({}, join(this.#git.cwd, path)), commit.trim()) : undefined;
  }
}
