// Compares and builds trees in the action's clone.
import { mkdtempSync, readFileSync, readlinkSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Checkout } from './checkout.ts';
import type { Git } from './git.ts';
import { storeLargeFiles } from './lfs.ts';
import { normalizeLineEnds } from './line-ends.ts';

export interface TreeEntry {
  mode: string;
  id: string;
}

/** The commit that each submodule stands at, by its path. */
export type Submodules = Map<string, string>;

/** A tree that holds a patch, with the ids of what Git LFS must upload before it is pushed. */
export interface PatchedTree {
  id: string;
  largeFiles: string[];
}

/** A file as a checkout would write it. It has no content if the tree lacks it. */
export interface ExportedFile {
  path: string;
  mode?: string;
  content?: Buffer;
}

const SUBMODULE = '160000';
const LINK = '120000';
/** Git reads these from a tree when it applies a patch or asks LFS. */
const SETTINGS_FILES = ['.gitattributes', '.lfsconfig'];

/**
 * `own` sees only objects whose hashes git computed as they came in. `borrowing` sees the checkout's too, which the
 * work can forge. So each tree that is pushed is built with `own`, from what `Clone.secure` has copied.
 */
export class Trees {
  readonly #own: Git;
  readonly #borrowing: Git;
  readonly #checkout: Checkout;
  /** A tree never changes, and listing a large one takes time. */
  readonly #listings = new Map<string, Map<string, TreeEntry>>();

  constructor(own: Git, borrowing: Git, checkout: Checkout) {
    this.#own = own;
    this.#borrowing = borrowing;
    this.#checkout = checkout;
  }

  async submodules(tree: string): Promise<Submodules> {
    return submodulesAmong(await listTree(this.#borrowing, tree));
  }

  /** The patch from one commit or tree to another. */
  diff(from: string, to: string): Promise<Buffer> {
    return patchBetween(this.#borrowing, from, to, []);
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

  /** Throws if an object is missing or forged. */
  async copyFromCheckout(commits: string[], paths: Set<string>): Promise<void> {
    const flags = ['--objects', '--no-object-names', '--no-walk', '--filter=blob:none'];
    await this.#copyObjects(await this.#borrowing.run(['rev-list', ...flags, ...commits]));
    const blobs = new Set<string>();
    for (const commit of commits) {
      for (const [path, { mode, id }] of await this.entries(commit)) {
        const isNeeded = paths.has(path) || SETTINGS_FILES.includes(basename(path));
        if (isNeeded && mode !== SUBMODULE) blobs.add(`${id}\n`);
      }
    }
    if (blobs.size > 0) await this.#copyObjects([...blobs].join(''));
  }

  /** What a commit that was secured, or a tree that was built here, holds by path. */
  async entries(tree: string): Promise<Map<string, TreeEntry>> {
    const entries = this.#listings.get(tree) ?? (await listTree(this.#own, tree));
    this.#listings.set(tree, entries);
    return entries;
  }

  /**
   * The checked-out tree with a patch merged in. The patch's paths must be secured. Throws at a conflict.
   * A submodule that was `moved` stands for what the patch says of its files.
   */
  async apply(patch: Buffer, moved: Submodules): Promise<PatchedTree> {
    const { commit, lfsFolder } = this.#checkout;
    await this.#own.run(['read-tree', commit]);
    await applyToIndex(this.#own, patch, [...moved.keys()]);
    for (const [path, id] of moved) await this.#own.run(['update-index', '--cacheinfo', SUBMODULE, id, path]);
    const mayConvert = patch.includes('\r\n') || patch.includes('\nGIT binary patch\n');
    const needsPaths = mayConvert || lfsFolder;
    const changed = needsPaths ? await this.#own.list('diff-index', '--cached', '-z', '--name-only', commit) : [];
    if (mayConvert) await normalizeLineEnds(this.#own, changed, await this.entries(commit));
    const largeFiles = lfsFolder ? await storeLargeFiles(this.#own, changed) : [];
    return { id: await this.#writeIndex(), largeFiles };
  }

  /** The tree `onto`, with what changed at these paths from `from` to `to` merged in. Throws at a conflict. */
  async transplant(from: string, to: string, onto: string, paths: string[]): Promise<string> {
    await this.#own.run(['read-tree', onto]);
    await applyToIndex(this.#own, await patchBetween(this.#own, from, to, paths), []);
    return this.#writeIndex();
  }

  /** These files of a tree, which must be secured. Throws for a submodule. */
  async export(tree: string, paths: string[]): Promise<ExportedFile[]> {
    const entries = await this.entries(tree);
    const folder = mkdtempSync(join(this.#own.cwd, 'export-'));
    try {
      const names = paths.filter((path) => entries.has(path)).map((path) => `${path}\0`);
      await this.#own.run(['read-tree', tree]);
      await this.#own
        .with({ GIT_WORK_TREE: folder }, folder)
        .run(['checkout-index', '-z', '--stdin'], [names.join('')]);
      return paths.map((path) => {
        const mode = entries.get(path)?.mode;
        if (!mode) return { path };
        const file = join(folder, path);
        return { path, mode, content: mode === LINK ? readlinkSync(file, 'buffer') : readFileSync(file) };
      });
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }

  /** The files that were not secured are missing here. `origin` has them. */
  async #writeIndex(): Promise<string> {
    return (await this.#own.run(['write-tree', '--missing-ok'])).trim();
  }

  /** Takes one id a line. `index-pack` computes each hash, so a forged object arrives under another id. */
  async #copyObjects(ids: string): Promise<void> {
    const flags = ['--quiet', '--window=0', '--no-reuse-delta'];
    const name = (await this.#borrowing.run(['pack-objects', ...flags, 'copy'], [ids])).trim();
    await this.#own.run(['index-pack', '--stdin'], [takeFile(this.#own, `copy-${name}.pack`)]);
    const found = await this.#own.run(['cat-file', '--batch-check'], [ids]);
    if (found.includes(' missing')) throw new Error('an object of the checkout is forged');
  }
}

export function submodulesAmong(entries: Map<string, TreeEntry>): Submodules {
  const submodules: Submodules = new Map();
  for (const [path, { mode, id }] of entries) if (mode === SUBMODULE) submodules.set(path, id);
  return submodules;
}

async function listTree(git: Git, tree: string): Promise<Map<string, TreeEntry>> {
  const records = (await git.run(['ls-tree', '-r', '-z', tree])).matchAll(/(\d+) \w+ (\w+)\t([^\0]+)/g);
  return new Map([...records].map(([, mode = '', id = '', path = '']) => [path, { mode, id }]));
}

/** With no `paths`, it is of all files. */
async function patchBetween(git: Git, from: string, to: string, paths: string[]): Promise<Buffer> {
  const flags = ['-r', '-p', '--binary', '--full-index', '--output=patch'];
  await git.run(['--literal-pathspecs', 'diff-tree', ...flags, from, to, '--', ...paths]);
  return takeFile(git, 'patch');
}

async function applyToIndex(git: Git, patch: Buffer, skippedFolders: string[]): Promise<void> {
  if (patch.length === 0) return;
  const exclusions = skippedFolders.map((path) => `--exclude=${path.replace(/[*?[\\]/g, '\\$&')}/*`);
  await git.run(['apply', '--cached', '--3way', '--whitespace=nowarn', ...exclusions], [patch]);
}

/** Bytes leave git through a file, since they need not be UTF-8. */
function takeFile(git: Git, name: string): Buffer {
  const content = readFileSync(join(git.cwd, name));
  rmSync(join(git.cwd, name));
  return content;
}
