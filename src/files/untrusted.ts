import { realpathSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

/**
 * The folders that commands may have written to. One process makes one run, so the list is global. That way, every
 * read and every start of a program respects it without being passed it.
 */
const untrusted = { folders: [] as string[], confinesReads: false };

/** Takes real paths. With `confinesReads`, a link from these folders to anywhere else is no longer read through. */
export function distrust(folders: string[], { confinesReads = false } = {}): void {
  untrusted.folders = [...new Set([...untrusted.folders, ...folders])];
  untrusted.confinesReads ||= confinesReads;
}

/** Whether the path is the folder, or lies below it. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith('/') ? folder : `${folder}/`);
}

/** The path without links, as far as it exists. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    const parent = dirname(path);
    return parent === path ? path : join(realPath(parent), relative(parent, path));
  }
}

function isListed(path: string): boolean {
  return untrusted.folders.some((folder) => isWithin(path, folder));
}

/** Whether a command could have chosen what is found at this path. */
export function isUntrusted(path: string): boolean {
  if (untrusted.folders.length === 0) return false;
  if (isListed(path)) return true;
  if (isListed(realPath(path))) return true;
  const parent = dirname(path);
  return parent !== path && isUntrusted(parent);
}

/** Whether a link that a command could have made has led a read to a file that the command itself may not see. */
export function hasStrayed(path: string, descriptor: number): boolean {
  if (!untrusted.confinesReads) return false;
  if (!isUntrusted(path)) return false;
  // This checks the open file and not the path, since a running process could change the path in between.
  return !isListed(realPath(`/proc/self/fd/${descriptor}`));
}
