import { readdirSync, readlinkSync } from 'node:fs';
import { posix } from 'node:path';
import type { Anchor } from '../files/patterns.ts';
import { foldersOf } from '../files/read.ts';

function orNone(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    // The process is gone or is another user's, or the system has no `/proc`.
    return [];
  }
}

/**
 * Tells the paths that a running process has open, or that lie in a folder where one works. A database that an earlier
 * step started writes its files while `verify` runs, and they are not `verify`'s to take away.
 */
export function inUse({ root, prefix }: Anchor): (path: string) => boolean {
  const used = new Set<string>();
  const inWorkspace = (link: string): string[] => {
    const targets = orNone(() => [readlinkSync(link)]);
    return targets.filter((file) => file.startsWith(`${root}/`)).map((file) => file.slice(root.length + 1));
  };
  const pids = orNone(() => readdirSync('/proc')).filter((name) => /^\d+$/.test(name));
  for (const pid of pids) {
    for (const folder of inWorkspace(`/proc/${pid}/cwd`)) used.add(`${folder}/`);
    const descriptors = orNone(() => readdirSync(`/proc/${pid}/fd`));
    const openFiles = descriptors.flatMap((descriptor) => inWorkspace(`/proc/${pid}/fd/${descriptor}`));
    for (const file of openFiles) {
      used.add(file);
      used.add(`${posix.dirname(file)}/`);
    }
  }
  // The run itself uses the working directory and the folders above it.
  for (const folder of foldersOf(prefix)) used.delete(folder);
  return (path) => used.has(path) || foldersOf(path).some((folder) => used.has(folder));
}
