import { closeSync, constants, fstatSync, lstatSync, openSync, type PathLike, readFileSync, type Stats } from 'node:fs';
import { hasStrayed } from './untrusted.ts';

/** GitHub takes no larger file. Above it a file is compared, but neither kept nor put in the patch. */
export const MAX_FILE_BYTES = 100 * 2 ** 20;
const MAX_SMALL_BYTES = 10 * 2 ** 20;

/** Does not follow a link at the path. Undefined if the path is missing, forbidden or behind a loop of links. */
export function statOf(path: PathLike): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function isFile(path: string): boolean {
  return statOf(path)?.isDirectory() === false;
}

/** Reads a plain file. It never waits on a pipe that stands in its place, nor follows a link out of the sandbox. */
export function readPlain(path: PathLike, maxBytes = MAX_FILE_BYTES): Buffer | undefined {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOCTTY);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) return undefined;
    if (stats.size > maxBytes) return undefined;
    if (hasStrayed(path.toString(), descriptor)) return undefined;
    return readFileSync(descriptor);
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function decode(content: Buffer | undefined): string {
  return new TextDecoder().decode(content);
}

/** The text of a small file, such as one with settings. Empty if it cannot be read. */
export function readSmall(path: string): string {
  return decode(readPlain(path, MAX_SMALL_BYTES));
}

/** The folders above a path, outermost first, each with its slash. */
export function foldersOf(path: string): string[] {
  const folders: string[] = [];
  let slash = path.indexOf('/');
  while (slash !== -1) {
    folders.push(path.slice(0, slash + 1));
    slash = path.indexOf('/', slash + 1);
  }
  return folders;
}
