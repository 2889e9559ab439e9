import { type Dirent, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import picomatch from 'picomatch';
import { Patterns } from './patterns.ts';
import { look } from './read.ts';

const NEVER_ENTERED = ['.git', 'node_modules', 'site-packages'];

/** The absolute paths of the files that globs match, wherever they are and whatever git ignores. */
export function findFiles(globs: string[], cwd: string): string[] {
  const relative = globs.map((glob) =>
    glob.replace(/^(!?)(\/[^/]*)/, (_, sign: string, top: string) =>
      // `/tmp/out.xml` is absolute, and `/out.xml` is anchored as in a `.gitignore`.
      look(`${top}/`) ? `${sign}${'../'.repeat(cwd.split('/').length)}.${top}` : `${sign}.${top}`,
    ),
  );
  const fromRoot = new Patterns(relative, { root: '/', prefix: `${cwd.slice(1)}/` });
  const starts = relative
    .filter((glob) => !glob.startsWith('!'))
    .map((glob) => (/\/./.test(glob) ? resolve(cwd, picomatch.scan(glob, { unescape: true }).base) : cwd));
  const found = new Set<string>();
  const visit = (path: string, kind: Pick<Dirent, 'isDirectory'> | undefined): void => {
    if (kind?.isDirectory()) {
      for (const item of itemsIn(path)) if (!NEVER_ENTERED.includes(item.name)) visit(join(path, item.name), item);
    } else if (kind && fromRoot.has(path.slice(1))) found.add(path);
  };
  for (const start of new Set(starts)) visit(start, look(`${start}/`) ?? look(start));
  return [...found].sort();
}

function itemsIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
