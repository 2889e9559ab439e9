// Splits the changes into the parts of the patch. Each part is written to a file of its own.
import { type PatchEntry, sizeOf } from './entry.ts';

/** A larger file is a part of its own, which is written once however often the rest changes. */
export const LARGE_BYTES = 2 ** 20;
/** The small files of one part are all in memory at once. */
const MAX_PART_BYTES = 2 ** 24;
const MAX_PART_FILES = 5000;

export function isSmall(entry: PatchEntry): boolean {
  return sizeOf(entry) <= LARGE_BYTES;
}

/** Small files come first, since they are most likely the work itself. */
export function partsOf(changes: PatchEntry[]): PatchEntry[][] {
  const smallestFirst = changes.toSorted((one, other) => sizeOf(one) - sizeOf(other));
  const parts: PatchEntry[][] = [];
  let bytes = 0;
  for (const entry of smallestFirst) {
    const last = parts.at(-1);
    bytes += sizeOf(entry);
    const hasRoom = last !== undefined && last.length < MAX_PART_FILES && bytes <= MAX_PART_BYTES;
    if (hasRoom && isSmall(entry)) {
      last.push(entry);
      continue;
    }
    parts.push([entry]);
    bytes = sizeOf(entry);
  }
  return parts;
}
