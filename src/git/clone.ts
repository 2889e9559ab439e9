import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Checkout } from './checkout.ts';
import { type Commit, commitText, parseCommit } from './commit-object.ts';
import { Git } from './git.ts';
import { downloadLargeFiles, storeLargeFiles, uploadLargeFiles } from './lfs.ts';

export interface TreeEntry {
  mode: string;
  id: string;
}

/** The commit that each submodule stands at, by its path. */
export type Submodules = Map<string, string>;

/** One ref of `origin` that a push changes. Undefined stands for no ref, on either side. */
export interface RefMove {
  ref: string;
  from: string | undefined;
  to: string | undefined;
  /** The commit builds on none of the checked-out files. */
  isStandalone?: true;
}

/** A tree that holds a patch, with the ids of what Git LFS must upload before it is pushed. */
export interface PatchedTree {
  id: string;
  largeFiles: string[];
}

const SHA256_LENGTH = 64;
const SUBMODULE = '160000';
/** Git reads these from a tree when it applies a patch or asks LFS. */
const SETTINGS_FILES = ['.gitattributes', '.lfsconfig'];
/** One ref for each commit that the clone has. A fetch names them to `origin`, which then leaves their files out. */
const KNOWN_COMMITS = 'refs/known';
/** Git is to read nothing but objects from the checkout, and to keep all that it fetches, in one pack. */
const CONFIGURATION = `
[core]
  commitGraph = false
  multiPackIndex = false
  alternateRefsCommand = exit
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
  readonly #folder: string;
  readonly #checkout: Checkout;
  readonly #own: Git;
  readonly #borrowing: Git;

  constructor(folder: string, checkout: Checkout, cancel: AbortSignal) {
    this.#folder = folder;
    this.#checkout = checkout;
    this.#own = new Git(folder, { ...checkout.env, HOME: folder, GIT_DIR: folder }, cancel);
    // The quotes keep a colon in the path from splitting it.
    const objects = checkout.objects && JSON.stringify(checkout.objects);
    this.#borrowing = this.#own.with({ GIT_ALTERNATE_OBJECT_DIRECTORIES: objects });
  }

  async initialize(): Promise<void> {
    const { commit, objects } = this.#checkout;
    const format = commit.length === SHA256_LENGTH ? 'sha256' : 'sha1';
    const git = this.#own.with({ GIT_DEFAULT_REF_FORMAT: 'files' });
    await git.run(['init', '--quiet', '--bare', '--template=', `--object-format=${format}`]);
    writeFileSync(join(this.#folder, 'config'), CONFIGURATION, { flag: 'a' });
    if (!objects) return;
    writeFileSync(join(this.#folder, 'shallow'), `${commit}\n`);
    this.#markKnown([commit]);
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
    const missing = commits.filter((id) => !existsSync(join(this.#folder, KNOWN_COMMITS, id)));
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

  /** The fetched commits that were made on a branch since it left its base, the newest first. */
  async since(base: string, tip: string): Promise<string[]> {
    return (await this.#borrowing.run(['rev-list', '--first-parent', tip, `^${base}`])).split('\n').slice(0, -1);
  }

  async submodules(tree: string): Promise<Submodules> {
    return submodulesAmong(await entriesOf(this.#borrowing, tree));
  }

  /** The patch from one commit or tree to another. */
  async diff(from: string, to: string): Promise<Buffer> {
    await this.#borrowing.run(['diff-tree', '-r', '-p', '--binary', '--full-index', '--output=patch', from, to]);
    return this.#takeFile('patch');
  }

  changedPaths(from: string, to: string): Promise<string[]> {
    return this.#borrowing.list('diff-tree', '-r', '-z', '--name-only', from, to);
  }

  /** The checked-out tree with the change from `base` to `commit` merged in. Throws at a conflict. */
  async rebase(base: string, commit: string): Promise<string> {
    await this.#borrowing.run(['read-tree', this.#checkout.commit]);
    await applyToIndex(this.#borrowing, await this.diff(base, commit), []);
    return (await this.#borrowing.run(['write-tree'])).trim();
  }

  /** Gives the checkout the content of those of a commit's files that are in Git LFS. */
  downloadLargeFiles(commit: string, paths: string[]): Promise<void> {
    return downloadLargeFiles(this.#borrowing, this.#checkout, commit, paths);
  }

  /**
   * Makes the checked-out commit's trees and these of its files the clone's own, and gives all its entries.
   * If the work has removed or forged one of them, the commit is fetched whole.
   */
  async secure(paths: string[]): Promise<Map<string, TreeEntry>> {
    const { commit } = this.#checkout;
    await this.obtain([commit]);
    try {
      return await this.#copyFromCheckout(new Set(paths));
    } catch {
      for (const name of ['refs', 'objects', 'shallow']) rmSync(join(this.#folder, name), { recursive: true });
      for (const name of ['refs', 'objects']) mkdirSync(join(this.#folder, name));
      await this.#own.run(['fetch', '--quiet', '--no-tags', '--depth=1', 'origin', commit]);
      this.#markKnown([commit]);
      return entriesOf(this.#own, commit);
    }
  }

  /**
   * The checked-out tree with a patch merged in. `secure` must have been given the patch's paths. Throws at a conflict.
   * A submodule that was `moved` stands for what the patch says of its files.
   */
  async apply(patch: Buffer, moved: Submodules): Promise<PatchedTree> {
    const { commit, lfsFolder } = this.#checkout;
    await this.#own.run(['read-tree', commit]);
    await applyToIndex(this.#own, patch, [...moved.keys()]);
    for (const [path, id] of moved) await this.#own.run(['update-index', '--cacheinfo', SUBMODULE, id, path]);
    const changed = lfsFolder ? await this.#own.list('diff-index', '--cached', '-z', '--name-only', commit) : [];
    const largeFiles = await storeLargeFiles(this.#own, changed);
    const id = (await this.#own.run(['write-tree', '--missing-ok'])).trim();
    return { id, largeFiles };
  }

  /** What a tree from `apply` holds, by path. */
  entries(tree: string): Promise<Map<string, TreeEntry>> {
    return entriesOf(this.#own, tree);
  }

  /** The content of a file that was secured or patched. */
  async content(blob: string): Promise<Buffer> {
    return this.#takeFile((await this.#own.run(['unpack-file', blob])).trim());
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

  async #copyFromCheckout(paths: Set<string>): Promise<Map<string, TreeEntry>> {
    const { commit } = this.#checkout;
    const flags = ['--objects', '--no-object-names', '--no-walk', '--filter=blob:none'];
    await this.#copyObjects(await this.#borrowing.run(['rev-list', ...flags, commit]));
    const entries = await entriesOf(this.#own, commit);
    let blobs = '';
    for (const [path, { mode, id }] of entries) {
      const isNeeded = paths.has(path) || SETTINGS_FILES.includes(basename(path));
      if (isNeeded && mode !== SUBMODULE) blobs += `${id}\n`;
    }
    if (blobs) await this.#copyObjects(blobs);
    return entries;
  }

  /** Takes one id a line. `index-pack` computes each hash, so a forged object arrives under another id. */
  async #copyObjects(ids: string): Promise<void> {
    const flags = ['--quiet', '--window=0', '--no-reuse-delta'];
    const name = (await this.#borrowing.run(['pack-objects', ...flags, 'copy'], [ids])).trim();
    await this.#own.run(['index-pack', '--stdin'], [this.#takeFile(`copy-${name}.pack`)]);
    const found = await this.#own.run(['cat-file', '--batch-check'], [ids]);
    if (found.includes(' missing')) throw new Error('an object of the checkout is forged');
  }

  #markKnown(commits: string[]): void {
    mkdirSync(join(this.#folder, KNOWN_COMMITS), { recursive: true });
    for (const id of commits) writeFileSync(join(this.#folder, KNOWN_COMMITS, id), `${id}\n`);
  }

  /** Bytes leave git through a file, since they need not be UTF-8. */
  #takeFile(name: string): Buffer {
    const content = readFileSync(join(this.#folder, name));
    rmSync(join(this.#folder, name));
    return content;
  }
}

export function submodulesAmong(entries: Map<string, TreeEntry>): Submodules {
  const submodules: Submodules = new Map();
  for (const [path, { mode, id }] of entries) if (mode === SUBMODULE) submodules.set(path, id);
  return submodules;
}

async function entriesOf(git: Git, tree: string): Promise<Map<string, TreeEntry>> {
  const records = (await git.run(['ls-tree', '-r', '-z', tree])).matchAll(/(\d+) \w+ (\w+)\t([^\0]+)/g);
  return new Map([...records].map(([, mode = '', id = '', path = '']) => [path, { mode, id }]));
}

async function applyToIndex(git: Git, patch: Buffer, skippedFolders: string[]): Promise<void> {
  if (patch.length === 0) return;
  const exclusions = skippedFolders.map((path) => `--exclude=${path.replace(/[*?[\\]/g, '\\$&')}/*`);
  await git.run(['apply', '--cached', '--3way', '--whitespace=nowarn', ...exclusions], [patch]);
}

function refsIn(listing: string): Map<string, string> {
  return new Map([...listing.matchAll(/^(\w+)\t(.+)$/gm)].map(([, id = '', ref = '']) => [ref, id]));
}
