import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { statOf } from '../../files/read.ts';
import { isWithin, realPath } from '../../files/untrusted.ts';
import { entriesOf } from './git-folders.ts';
import type { Mount } from './mounts.ts';

export function mountPoints(): string[] {
  const unescaped = (path: string): string =>
    path.replace(/\\(\d{3})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 8)));
  return readFileSync('/proc/self/mountinfo', 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => unescaped(line.split(' ')[4] ?? ''));
}

/** The sockets that the job's daemons listen on, and those that were mounted into its container. */
export function sockets(mounted: string[]): string[] {
  const bound = readFileSync('/proc/net/unix', 'utf8').match(/(?<=^(\S+ +){7})\/.*$/gm) ?? [];
  const candidates = new Set([...bound, ...mounted]);
  const realPaths = new Set([...candidates].map(realPath));
  return [...realPaths].filter((path) => statOf(path)?.isSocket());
}

/** Makes writes to a folder go nowhere. An overlay cannot cover another mount, so a folder that holds one is split into its entries. */
export function thrownAway(folder: string, mounted: string[]): Mount[] {
  const hasMountBelow = mounted.some((point) => point !== folder && isWithin(point, folder));
  if (!hasMountBelow) return [{ kind: 'thrown-away', path: folder }];
  const parts = entriesOf(folder).flatMap((entry): Mount[] => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return thrownAway(path, mounted);
    if (entry.isSymbolicLink()) return [{ kind: 'link', path, source: realPath(path) }];
    return entry.isFile() ? [{ kind: 'read-only', path }] : [];
  });
  return [{ kind: 'empty', path: folder }, ...parts];
}
