import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { foldersOf, statOf } from '../files/read.ts';
import { Commits } from '../git/commits.ts';
import type { Git } from '../git/git.ts';
import type { Context } from '../model/context.ts';
import { messageOf, quote } from '../text/text.ts';
import { readState, same } from './file-state.ts';
import type { Workspace } from './workspace.ts';

/** The files of one commit, of the repository or of a submodule. */
interface CommitTree {
  git: Git;
  commit: string;
  /** Where the repository stands in the workspace: empty, or a submodule's folder with its slash. */
  prefix: string;
  files: { name: string; mode: string; hash: string }[];
}

/** The files of the commit that `check-against` names, with those of its submodules. */
export class BaseTree {
  readonly #trees: CommitTree[] = [];
  readonly #rules = new Map<string, string>();
  /** Submodules whose commit in the base could not be read. */
  readonly #unknown = new Set<string>();
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  /** The base's ignore rules, since the change's own could hide a file that it adds. */
  readonly rules = (folder: string): string => this.#rules.get(`${folder}.gitignore`) ?? '';

  paths(): string[] {
    return this.#trees.flatMap(({ prefix, files }) => files.map(({ name }) => prefix + name));
  }

  async read(git: Git, commit: string, prefix = ''): Promise<void> {
    const tree: CommitTree = { git, commit, prefix, files: [] };
    const absent = await leftOutBySparseCheckout(git);
    for (const record of await git.list('ls-tree', '-r', '-z', commit)) {
      const [, mode = '', hash = '', name = ''] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(record) ?? [];
      if (absent.has(name)) continue;
      const isSubmodule = mode === '160000';
      if (isSubmodule) await this.#readSubmodule(git.with({}, join(git.cwd, name)), hash, `${prefix}${name}/`);
      else tree.files.push({ name, mode, hash });
      if (`/${name}`.endsWith('/.gitignore')) this.#rules.set(prefix + name, await git.run(['cat-file', 'blob', hash]));
    }
    this.#trees.push(tree);
  }

  /** Makes the base the state that the workspace's changes are counted from. */
  async underlay(workspace: Workspace): Promise<void> {
    for (const tree of this.#trees) await this.#underlayTree(workspace, tree);
    const inBase = new Set(this.paths());
    const isKnown = (path: string): boolean => !foldersOf(path).some((folder) => this.#unknown.has(folder));
    const added = [...workspace.files]
      .filter(([path, { visibility }]) => visibility === 'visible' && !inBase.has(path))
      .map(([path]) => path)
      .filter(isKnown);
    for (const path of added) workspace.startedAs(path, undefined);
    workspace.forgetFolders(added);
  }

  async #readSubmodule(git: Git, commit: string, prefix: string): Promise<void> {
    if (!statOf(join(git.cwd, '.git'))) return;
    try {
      await this.read(git, await new Commits(git, this.#context, '').commit(commit), prefix);
    } catch (error) {
      this.#context.cancel.throwIfAborted();
      this.#unknown.add(prefix);
      this.#context.warn(
        'not-checked',
        `Changes in the submodule ${quote(prefix)} were not checked. ${messageOf(error)}.`,
      );
    }
  }

  /** Only a checkout shows what a file looks like after line-end conversion and filters such as LFS. */
  async #underlayTree(workspace: Workspace, { git, commit, prefix, files }: CommitTree): Promise<void> {
    const differing = files.filter(({ name, mode, hash }) => {
      const state = workspace.files.get(prefix + name);
      return state?.hash !== hash || state.mode !== mode;
    });
    if (differing.length === 0) return;
    const folder = mkdtempSync(join(this.#context.scratch, 'base-'));
    const indexed = git.with({ GIT_INDEX_FILE: join(folder, 'index') });
    await indexed.run(['-c', 'core.sparseCheckout=false', 'read-tree', commit]);
    // A name that is not UTF-8 is added to the index in its decoded form, which is how the workspace knows it.
    const undecoded = differing.filter(({ name }) => name.includes('\ufffd'));
    const records = undecoded.map(({ name, mode, hash }) => `${mode} ${hash}\t${name}\0`);
    if (records.length > 0) await indexed.run(['update-index', '-z', '--index-info'], records);
    const names = differing.map(({ name }) => `${name}\0`);
    await indexed.run(['checkout-index', '-z', '--stdin', `--prefix=${folder}/tree/`], [names.join('')]);
    for (const { name } of differing) {
      const file = join(folder, 'tree', name);
      const stats = statOf(file);
      const state = stats && readState(file, stats, 'visible', () => workspace.store.ingest(file, stats.size, true));
      if (!same(state, workspace.files.get(prefix + name))) workspace.startedAs(prefix + name, state);
    }
    rmSync(folder, { recursive: true });
  }
}

async function leftOutBySparseCheckout(git: Git): Promise<Set<string>> {
  if ((await git.ask('config', '--bool', 'core.sparseCheckout')) !== 'true') return new Set();
  const skipped = (await git.list('ls-files', '-z', '-t')).filter((record) => record.startsWith('S '));
  return new Set(skipped.map((record) => record.slice(2)).filter((name) => !statOf(join(git.cwd, name))));
}
