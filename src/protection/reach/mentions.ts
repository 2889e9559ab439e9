import { join, posix } from 'node:path';
import { anyOf } from '../../files/patterns.ts';
import { isFile, readSmall, statOf } from '../../files/read.ts';

/** Such as `$HOME`, `${dir}`, `$(ROOT)`, `<rootDir>`, `{{dir}}` and `{toxinidir}`. */
const VARIABLE = /\$(\{[^{}]*\}|\([^()]*\)|\w+)|<rootDir>|\{\{[^{}]*\}\}|\{\w+\}/g;

const PATH_LIKE_WORD = /[\p{L}\d_@./*-]+/gu;
/** Such as `rules/*.mk`. */
export const GLOB_WITH_EXTENSION = /\*.*\.\w+$/;

/** The words of a text that could be paths. A word that follows a variable starts with a slash. */
export function pathsIn(text: string): string[] {
  // Make's `$(wildcard *.sh)` looks like a variable, but holds paths.
  const withoutVariables = text.replace(VARIABLE, (found) => (/wildcard/.test(found) ? ` ${found} ` : ' /'));
  return withoutVariables.match(PATH_LIKE_WORD) ?? [];
}

/** Finds the files that a word may stand for. All paths are from the repository root, and folders end in a slash. */
export class Mentions {
  readonly #root: string;
  readonly tracked: ReadonlySet<string>;
  #byName: Map<string, string[]> | undefined;

  constructor(root: string, tracked: ReadonlySet<string>) {
    this.#root = root;
    this.tracked = tracked;
  }

  read(path: string): string {
    return readSmall(join(this.#root, path));
  }

  isFile(path: string): boolean {
    return isFile(join(this.#root, path));
  }

  /** Where the word leads from each of these folders, whether or not anything is there. */
  from(word: string, folders: Iterable<string>): string[] {
    const paths = [...folders].map((folder) => posix.join(folder || '.', word));
    return [...new Set(paths)].filter((path) => !path.startsWith('..'));
  }

  folders(word: string, folders: Iterable<string>): string[] {
    const found = this.from(word, folders).filter((path) => statOf(`${join(this.#root, path)}/`));
    return found.map((path) => `${path}/`.replace(/\/+$/, '/').replace(/^\.\/$/, ''));
  }

  /** The files at that path from one of the folders. If there is none, the tracked files whose paths end most like it. */
  files(word: string, folders: Iterable<string>): string[] {
    if (word.includes('*')) return GLOB_WITH_EXTENSION.test(word) ? [...this.tracked].filter(globOf(word)) : [];
    const near = this.from(word, folders).filter((path) => this.isFile(path));
    const followsVariable = word.startsWith('/');
    if (near.length > 0 && !followsVariable) return near;
    return [...new Set([...near, ...this.#endingLike(word)])];
  }

  /** For `a/b/c.sh`: the files that end in `/a/b/c.sh`, or else those in `/b/c.sh`, or else those in `/c.sh`. */
  #endingLike(word: string): string[] {
    const looksLikePath = /[./]/.test(word);
    if (!looksLikePath) return [];
    const parts = word.split('/').filter((part) => !['', '.', '..'].includes(part));
    const sameName = this.named(parts.at(-1) ?? '');
    for (const start of parts.keys()) {
      const ending = `/${parts.slice(start).join('/')}`;
      const found = sameName.filter((path) => `/${path}`.endsWith(ending));
      if (found.length > 0) return found;
    }
    return [];
  }

  /** The tracked files with this name, in any folder. */
  named(name: string): string[] {
    this.#byName ??= groupByName(this.tracked);
    return this.#byName.get(name) ?? [];
  }
}

function groupByName(paths: Iterable<string>): Map<string, string[]> {
  const byName = new Map<string, string[]>();
  for (const path of paths) {
    const name = path.slice(path.lastIndexOf('/') + 1);
    const group = byName.get(name);
    if (group) group.push(path);
    else byName.set(name, [path]);
  }
  return byName;
}

/** Matches the glob below any folder. */
export function globOf(word: string): (path: string) => boolean {
  return anyOf([`**/${word.replace(/^[./]*\//, '')}`]);
}

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
