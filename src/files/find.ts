import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import picomatch from 'picomatch';
import { globSync } from 'tinyglobby';
import { Patterns } from './patterns.ts';
import { statOf } from './read.ts';

const NEVER_ENTERED = ['**/.git', '**/node_modules', '**/site-packages'];

/** The absolute paths of the files that globs match, wherever they are and whatever git ignores. */
export function findFiles(globs: string[], cwd: string): string[] {
  const relative = globs.map((glob) => withoutLeadingSlash(glob, cwd));
  const fromRoot = new Patterns(relative, { root: '/', prefix: `${cwd.slice(1)}/` });
  const starts = relative.filter((glob) => !glob.startsWith('!')).map((glob) => searchStartOf(glob, cwd));
  const found = [...new Set(starts)].flatMap(filesAt).filter((path) => fromRoot.has(path.slice(1)));
  return [...new Set(found)].sort();
}

/** `/tmp/out.xml` is absolute, since the folder `/tmp` exists. `/out.xml` is in `cwd`, as in a `.gitignore`. */
function withoutLeadingSlash(glob: string, cwd: string): string {
  return glob.replace(/^(!?)(\/[^/]*)/, (_, negation: string, firstPart: string) => {
    const isAbsolute = statOf(`${firstPart}/`) !== undefined;
    const wayUp = isAbsolute ? '../'.repeat(cwd.split('/').length) : '';
    return `${negation}${wayUp}.${firstPart}`;
  });
}

/** The deepest path that holds every match of the glob. */
function searchStartOf(glob: string, cwd: string): string {
  const namesFolder = /\/./.test(glob);
  if (!namesFolder) return cwd;
  return resolve(cwd, picomatch.scan(glob, { unescape: true }).base);
}

/** Lists every file. `Patterns` does the matching, so that a glob means here what it means in every other input. */
function filesAt(start: string): string[] {
  if (!statOf(`${start}/`)) return statOf(start) ? [start] : [];
  return globSync('**', { cwd: start, absolute: true, dot: true, ignore: NEVER_ENTERED, fs: { readdirSync: list } });
}

/** Tinyglobby either follows links or drops them. This shows it each link as a file, to be listed and not entered. */
const list = ((folder: string) =>
  readdirSync(folder, { withFileTypes: true }).map((item) =>
    item.isSymbolicLink() ? Object.assign(item, { isFile: () => true }) : item,
  )) as unknown as typeof readdirSync;
