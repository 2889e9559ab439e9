import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Checkout } from './checkout.ts';
import { type Commit, commitText, parseCommit } from './commit-object.ts';
import { Git } from './git.ts';
import { downloadLargeFiles, uploadLargeFiles } from './lfs.ts';
import { Trees } from './trees.ts';

/** One ref of `origin` that a push changes. Undefined stands for no ref, on either side. */
export interface RefMove {
  ref: string;
  from: string | undefined;
  to: string | undefined;
  /** The commit builds on none of the checked-out files. */
  isStandalone?: true;
}

const SHA256_LENGTH = 64;
/** One ref for each commit that the clone has. A fetch names them to `origin`, which then leaves their files out. */
const KNOWN_COMMITS = 'refs/known';
/**
 * Git is to read nothing but objects from the checkout, and to keep all that it fetches, in one pack. The clone does
 * not outlive the run, so nothing needs to be flushed to the disk.
 */
const CONFIGURATION = `
[core]
  commitGraph = false
  multiPackIndex = false
  alternateRefsCommand = exit
  fsync = none
[pack]
  useBitmaps = false
[fetch]
  unpackLimit = 1
`;

/**
 * A bare repository, in which the action makes its commits. No hook or setting of the workspace or of `HOME` reaches it.
 *
 * It borrows the checkout's objects, so that no file is fetched twice. The work can forge those objects, since git does
 * not check a hash when it reads. So a tree of new work is built only from the clone's own objects, whose hashes git
 * computed as they came in. A fetch or a push may always borrow, because its receiver computes each hash.
 */
export class Clone {
  readonly trees: Trees;
  readonly #folder: string;
  readonly #checkout: Checkout;
  readonly #own: Git;
  readonly #borrowing: Git;

  constructor(folder: string, checkout: Checkout, cancel: AbortSignal) {
    this.#folder = folder;
    this.#checkout = checkout;
    this.#own = new Git(folder, { ...checkout.env, HOME: folder, GIT_DIR: folder }, cancel);
    // The quotes keep a colon in the path from splitting it.
    const objects = JSON.stringify(checkout.objects);
    this.#borrowing = this.#own.with({ GIT_ALTERNATE_OBJECT_DIRECTORIES: objects });
    this.trees = new Trees(this.#own, this.#borrowing, checkout);
  }

  async initialize(): Promise<void> {
    const { commit, isPartial } = this.#checkout;
    const format = commit.length === SHA256_LENGTH ? 'sha256' : 'sha1';
    const git = this.#own.with({ GIT_DEFAULT_REF_FORMAT: 'files' });
    await git.run(['init', '--quiet', '--bare', '--template=', `--object-format=${format}`]);
    writeFileSync(join(this.#folder, 'config'), CONFIGURATION, { flag: 'a' });
    if (!isPartial) this.borrow([commit]);
  }

  /** Declares that the checkout has these commits, so that they need no fetch. Their history is left out. */
  borrow(commits: string[]): void {
    const added = [...new Set(commits)].filter((id) => !this.#isKnown(id));
    writeFileSync(join(this.#folder, 'shallow'), added.map((id) => `${id}\n`).join(''), { flag: 'a' });
    this.#markKnown(added);
  }

  /** The commit at each ref of `origin` that one of these patterns matches, by the ref's full name. */
  async tips(patterns: string[]): Promise<Map<string, string>> {
    // With `--heads`, the server does not list a ref for each pull request.
    const flags = patterns.every((pattern) => pattern.startsWith('refs/heads/')) ? ['--heads'] : [];
    return refsIn(await this.#own.run(['ls-remote', ...flags, 'origin', ...patterns]));
  }

  /** Fetches each ref whose name starts with this, and gives the commit at each. */
  async fetchRefs(prefix: string): Promise<Map<string, string>> {
    // Git would fail for `--depth` when no ref matches.
    await this.#borrowing.run(['fetch', '--quiet', '--no-tags', 'origin', `+${prefix}*:${prefix}*`]);
    const format = '--format=%(objectname)%09%(refname)';
    const tips = refsIn(await this.#own.run(['for-each-ref', format, `${prefix}*`]));
    this.#markKnown([...tips.values()]);
    return tips;
  }

  /** Fetches those of these commits that the clone lacks, without their history. */
  async obtain(commits: string[]): Promise<void> {
    const missing = commits.filter((id) => !this.#isKnown(id));
    if (missing.length > 0) await this.fetch(missing, 1);
  }

  /** Always asks `origin`, and so throws for a commit that only the checkout has. */
  async fetch(commits: string[], depth: number): Promise<void> {
    await this.#borrowing.run(['fetch', '--quiet', '--no-tags', `--depth=${depth}`, 'origin', ...commits]);
    this.#markKnown(commits);
  }

  /** Fetches a commit whose parents the clone has. */
  async fetchOnTop(commit: string): Promise<void> {
    await this.#borrowing.run(['fetch', '--quiet', '--no-tags', 'origin', commit]);
    this.#markKnown([commit]);
  }

  async read(id: string): Promise<Commit> {
    return parseCommit(id, await this.#borrowing.run(['cat-file', 'commit', id]));
  }

  /** The text of one file of a commit that was fetched. */
  readFile(commit: string, path: string): Promise<string> {
    return this.#own.run(['cat-file', 'blob', `${commit}:${path}`]);
  }

  /** Gives the checkout the content of those of a commit's files that are in Git LFS. */
  downloadLargeFiles(commit: string, paths: string[]): Promise<void> {
    return downloadLargeFiles(this.#borrowing, this.#checkout, commit, paths);
  }

  /**
   * Makes the trees of these commits, and their files at these paths, the clone's own.
   * If the work has removed or forged one of them in the checkout, the commits are fetched whole.
   */
  async secure(commits: string[], paths: string[]): Promise<void> {
    await this.obtain(commits);
    try {
      await this.trees.copyFromCheckout(commits, new Set(paths));
    } catch {
      for (const name of ['refs', 'objects', 'shallow']) rmSync(join(this.#folder, name), { recursive: true });
      for (const name of ['refs', 'objects']) mkdirSync(join(this.#folder, name));
      await this.#own.run(['fetch', '--quiet', '--no-tags', '--depth=1', 'origin', ...commits]);
      this.#markKnown(commits);
    }
  }

  /** Makes a tree of one file, and gives its id. */
  async writeTree(name: string, content: string): Promise<string> {
    const blob = (await this.#own.run(['hash-object', '-w', '--stdin'], [content])).trim();
    return (await this.#own.run(['mktree'], [`100644 blob ${blob}\t${name}\n`])).trim();
  }

  async writeCommit(tree: string, parents: string[], message: string): Promise<string> {
    const text = commitText(tree, parents, message);
    const id = (await this.#own.run(['hash-object', '-w', '-t', 'commit', '--stdin'], [text])).trim();
    this.#markKnown([id]);
    return id;
  }

  uploadLargeFiles(ids: string[]): Promise<void> {
    return uploadLargeFiles(this.#own, this.#checkout, ids);
  }

  /** Moves all of these refs or none, and each only from where it was seen. */
  async push(moves: RefMove[]): Promise<void> {
    const leases = moves.map(({ ref, from }) => `--force-with-lease=${ref}:${from ?? ''}`);
    const specs = moves.map(({ ref, to }) => `${to ?? ''}:${ref}`);
    const atomic = moves.length > 1 ? ['--atomic'] : [];
    // When the base branch has moved on, only a negotiation tells that `origin` has the checked-out files already.
    const sendsFiles = moves.some(({ to, isStandalone }) => to && !isStandalone);
    const settings = ['-c', `push.negotiate=${sendsFiles}`];
    await this.#borrowing.run([
      ...settings,
      'push',
      '--quiet',
      '--no-verify',
      ...atomic,
      ...leases,
      'origin',
      ...specs,
    ]);
  }

  /** Throws if `origin` takes no push with this token. It changes nothing. */
  async tryPush(branch: string): Promise<void> {
    await this.#borrowing.run(['push', '--quiet', '--dry-run', 'origin', `:refs/heads/${branch}`]);
  }

  #isKnown(commit: string): boolean {
    return existsSync(join(this.#folder, KNOWN_COMMITS, commit));
  }

  #markKnown(commits: string[]): void {
    mkdirSync(join(this.#folder, KNOWN_COMMITS), { recursive: true });
    for (const id of commits) writeFileSync(join(this.#folder, KNOWN_COMMITS, id), `${id}\n`);
  }
}

function refsIn(listing: string): Map<string, string> {
  return new Map([...listing.matchAll(/^(\w+)\t(.+)$/gm)].map(([, id = '', ref = '']) => [ref, id]));
}
