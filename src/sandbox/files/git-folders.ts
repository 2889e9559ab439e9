import { type Dirent, mkdirSync, readdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { foldersOf, look } from '../../files/read.ts';
import { isWithin, realPath } from '../../files/untrusted.ts';

/** What the sandbox needs to know of the repository. */
export interface Workspace {
  root: string;
  git?: { ask(...args: string[]): Promise<string | undefined>; list(...args: string[]): Promise<string[]> };
}

/** In a git folder, these hold commands or say where to find them. */
const SETTINGS = ['config', 'config.worktree', 'commondir', 'gitdir', 'hooks'];
const LOOSE_OBJECTS = /\/objects\/[\da-f]{2}$/;

export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** The folders in which git keeps the repository, and all there or elsewhere that tells git to run something. */
export class GitFolders {
  /** The repository's own. Those of a linked worktree lie outside the workspace. */
  readonly folders: string[];
  /** The files of settings that git reads, at any level. */
  readonly configs: string[];
  /** Hooks and settings. Those that do not exist cannot be made read-only, and are removed if they appear. */
  readonly guarded: string[];
  readonly #links = new Map<string, string>();
  readonly #absent: string[];

  private constructor(root: string, folders: string[], configs: string[], hooks: string[]) {
    const found = folders.flatMap(walk);
    const repositories = found.flatMap(({ path }) =>
      /(?<!\/(refs|logs)\/.*|\/logs)\/HEAD$/.test(path) ? dirname(path) : [],
    );
    const own = repositories.flatMap((folder) => SETTINGS.map((name) => join(folder, name)));
    const paths = [...own, ...configs, ...hooks, ...(look(join(root, '.git'))?.isFile() ? [join(root, '.git')] : [])];
    for (const { path, isLink } of found) if (isLink) this.#links.set(path, readlinkSync(path));
    this.folders = folders;
    this.configs = [...new Set([...configs, ...own.filter((path) => basename(path) === 'config')].map(realPath))];
    this.guarded = [...new Set(paths.map(realPath))];
    this.#absent = this.guarded.filter(
      (path) => !look(path) && [root, ...folders].some((each) => isWithin(path, each)),
    );
  }

  static async read({ root, git }: Workspace, home: string): Promise<GitFolders> {
    if (!git) return new GitFolders(root, [], [], []);
    const [places = '', records] = await Promise.all([
      git.ask('rev-parse', '--git-dir', '--git-common-dir', '--git-path', 'hooks'),
      git.list('config', '--list', '--show-origin', '-z'),
    ]);
    const [own = '', common = '', hooks = ''] = places.split('\n').map((path) => realPath(resolve(root, path)));
    const configs = records.flatMap((origin, at) => {
      if (at % 2 === 1 || !origin.startsWith('file:')) return [];
      const file = resolve(root, origin.slice('file:'.length));
      const included = /^include(?:if\..*)?\.path\n(.+)/.exec(records[at + 1] ?? '')?.[1];
      return included ? [file, resolve(dirname(file), included.replace(/^~(?=\/)/, home))] : [file];
    });
    // A folder that exists can be made read-only.
    if (!look(join(common, 'hooks'))) mkdirSync(join(common, 'hooks'));
    return new GitFolders(root, isWithin(own, common) ? [common] : [common, own], configs, [hooks]);
  }

  /** Takes out new settings, and new links, through which git would write outside. Gives their paths. */
  tidy(): string[] {
    const links = this.folders.flatMap(walk).flatMap(({ path, isLink }) => (isLink ? path : []));
    const planted = [
      ...links.filter((path) => this.#links.get(path) !== readlinkSync(path)),
      ...this.#absent.flatMap((path) => firstLinkOn(path) ?? (look(path) ? path : [])),
    ];
    for (const path of planted) rmSync(path, { recursive: true, force: true });
    for (const [path, target] of this.#links) {
      if (look(path)?.isSymbolicLink() || realPath(dirname(path)) !== dirname(path) || !look(dirname(path))) continue;
      rmSync(path, { recursive: true, force: true });
      symlinkSync(target, path);
    }
    return [...new Set(planted)];
  }
}

function firstLinkOn(path: string): string | undefined {
  return foldersOf(path)
    .map((folder) => folder.slice(0, -1))
    .find((folder) => look(folder)?.isSymbolicLink());
}

/** All that is no folder. Git writes a loose object by renaming, which follows no link, so those are passed over. */
function walk(folder: string): { path: string; isLink: boolean }[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return { path, isLink: entry.isSymbolicLink() };
    return LOOSE_OBJECTS.test(path) ? [] : walk(path);
  });
}
