import { lstatSync, type PathLike, readFileSync, type Stats, statSync } from 'node:fs';

/** GitHub takes no larger file. Above it a file is compared, but neither kept nor put in the patch. */
export const MAX_FILE_BYTES = 100 * 2 ** 20;
const MAX_SMALL_BYTES = 10 * 2 ** 20;

/** Undefined for whatever cannot be looked at, be it missing, forbidden or behind a loop of links. */
export function look(path: PathLike): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Reads a plain file, and never waits on a pipe that stands in its place. */
export function readPlain(path: string, most = MAX_FILE_BYTES): Buffer | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= most ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}

export function decode(content: Buffer | undefined): string {
  return new TextDecoder().decode(content);
}

/** The text of a file of settings, or nothing. */
export function readSmall(path: string): string {
  return decode(readPlain(path, MAX_SMALL_BYTES));
}

/** The folders above a path, outermost first, each with its slash. */
export function foldersOf(path: string): string[] {
  const folders: string[] = [];
  for (let at = path.indexOf('/'); at !== -1; at = path.indexOf('/', at + 1)) folders.push(path.slice(0, at + 1));
  return folders;
}
