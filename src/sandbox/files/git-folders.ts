import { type Dirent, mkdirSync, readdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { foldersOf, statOf } from '../../files/read.ts';
import { isWithin, realPath } from '../../files/untrusted.ts';
import { STATE_FOLDER } from '../../model/state-folder.ts';

/** What the sandbox needs to know of the repository. */
export interface GitRoot {
  root: string;
  git?: { ask(...args: string[]): Promise<string | undefined>; list(...args: string[]): Promise<string[]> };
}

/** Where git keeps the repository, and all that tells git to run something, as they were before any command. */
export interface GitFolders {
  /** Those of a linked worktree lie outside the workspace. */
  folders: string[];
  /** The files of settings that git reads, at any level. */
  configs: string[];
  /** Hooks and settings. */
  guarded: string[];
  /** Those of `guarded` that do not exist. They cannot be made read-only, so they are removed if they appear. */
  absent: string[];
  /** The links within `folders`, with their targets. */
  links: Record<string, string>;
}

/** In a git folder, these hold commands or say where to find them. The last says which files to put back where. */
const SETTINGS = ['config', 'config.worktree', 'commondir', 'gitdir', 'hooks', STATE_FOLDER];
const LOOSE_OBJECTS = /\/objects\/[\da-f]{2}$/;

export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

export async function readGitFolders({ root, git }: GitRoot, home: string): Promise<GitFolders> {
  if (!git) return { folders: [], configs: [], guarded: [], absent: [], links: {} };
  const [places, records] = await Promise.all([
    git.ask('rev-parse', '--git-dir', '--git-common-dir', '--git-path', 'hooks'),
    git.list('config', '--list', '--show-origin', '-z'),
  ]);
  if (!places) throw new Error('git does not say where it keeps the repository');
  const [own = '', common = '', hooks = ''] = places.split('\n').map((path) => realPath(resolve(root, path)));
  if (!statOf(join(common, 'hooks'))) mkdirSync(join(common, 'hooks'));
  const folders = isWithin(own, common) ? [common] : [common, own];
  const files = walkAll(folders);
  // Each submodule and each worktree has a git folder of its own in there.
  const nested = files.filter(({ path }) => basename(path) === 'HEAD').map(({ path }) => dirname(path));
  const settings = nested
    .filter((folder) => statOf(join(folder, 'objects')) || statOf(join(folder, 'commondir')))
    .flatMap((folder) => SETTINGS.map((name) => join(folder, name)));
  const configs = [...configsIn(records, root, home), ...settings.filter((path) => basename(path) === 'config')];
  const pointer = statOf(join(root, '.git'))?.isFile() ? [join(root, '.git')] : [];
  const guarded = [...new Set([...settings, ...configs, hooks, ...pointer].map(realPath))];
  return {
    folders,
    configs: [...new Set(configs.map(realPath))],
    guarded,
    absent: guarded.filter((path) => !statOf(path) && [root, ...folders].some((folder) => isWithin(path, folder))),
    links: Object.fromEntries(files.filter(({ isLink }) => isLink).map(({ path }) => [path, readlinkSync(path)])),
  };
}

/** Takes out new settings, and new links, through which git would write outside. Gives their paths. */
export function tidyGitFolders({ folders, absent, links }: GitFolders): string[] {
  const isNew = (path: string): boolean => links[path] !== readlinkSync(path);
  const planted = new Set([
    ...walkAll(folders)
      .filter(({ path, isLink }) => isLink && isNew(path))
      .map(({ path }) => path),
    ...absent.flatMap((path) => firstLinkAbove(path) ?? (statOf(path) ? path : [])),
  ]);
  for (const path of planted) rmSync(path, { recursive: true, force: true });
  for (const [path, target] of Object.entries(links)) {
    // Puts back a link that a command removed or replaced.
    if (statOf(path)?.isSymbolicLink()) continue;
    if (firstLinkAbove(path)) continue;
    if (!statOf(dirname(path))) continue;
    rmSync(path, { recursive: true, force: true });
    symlinkSync(target, path);
  }
  return [...planted];
}

/** The records are pairs of an origin and a setting. A file that is included counts even if it is empty or missing. */
function configsIn(records: string[], root: string, home: string): string[] {
  return records.flatMap((origin, at) => {
    if (at % 2 === 1 || !origin.startsWith('file:')) return [];
    const file = resolve(root, origin.slice('file:'.length));
    const included = /^include(?:if\..*)?\.path\n(.+)/.exec(records[at + 1] ?? '')?.[1];
    return included ? [file, resolve(dirname(file), included.replace(/^~(?=\/)/, home))] : [file];
  });
}

function firstLinkAbove(path: string): string | undefined {
  return foldersOf(path)
    .map((folder) => folder.slice(0, -1))
    .find((folder) => statOf(folder)?.isSymbolicLink());
}

function walkAll(folders: string[]): { path: string; isLink: boolean }[] {
  // The links in there are the workspace's own, which an experiment has set aside. No command can write there.
  const states = folders.map((folder) => join(folder, STATE_FOLDER, '/'));
  return folders.flatMap(walk).filter(({ path }) => !states.some((state) => path.startsWith(state)));
}

/** All that is no folder. Git writes a loose object by renaming, which follows no link, so those are passed over. */
function walk(folder: string): { path: string; isLink: boolean }[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return { path, isLink: entry.isSymbolicLink() };
    return LOOSE_OBJECTS.test(path) ? [] : walk(path);
  });
}
