// Finds the lines that a change touched, since GitHub may hide an annotation that is far from any of them.
import type { Hunk } from './diff.ts';

/** Neighbouring lines that were removed, added or replaced. */
export interface ChangedBlock {
  /** Where it starts in the file before the change. */
  oldLine: number;
  /** Where it starts in the changed file. For lines that were only removed, this is a line beside the gap. */
  line: number;
  removed: string[];
  addedCount: number;
}

/** A line that ends a signature or opens a body, and may stand as far left as the name of the test. */
const CONTINUES_HEADING = /^\s*([{)\]]|$)/;

/** The hunks must have lines of context, which show whether the file goes on after a gap. */
export function blocksOf(hunks: Hunk[]): ChangedBlock[] {
  return hunks.flatMap(blocksOfHunk);
}

function blocksOfHunk({ oldStart, newStart, lines }: Hunk): ChangedBlock[] {
  const blocks: ChangedBlock[] = [];
  let oldLine = oldStart;
  let line = newStart;
  let open: ChangedBlock | undefined;
  for (const text of lines) {
    if (text.startsWith(' ')) {
      open = undefined;
      oldLine += 1;
      line += 1;
      continue;
    }
    if (!open) {
      open = { oldLine, line, removed: [], addedCount: 0 };
      blocks.push(open);
    }
    if (text.startsWith('-')) {
      open.removed.push(text.slice(1));
      oldLine += 1;
    } else {
      open.addedCount += 1;
      line += 1;
    }
  }
  // No line follows a gap at the end of the file.
  if (open?.addedCount === 0) open.line = Math.max(1, open.line - 1);
  return blocks;
}

/** The line itself if the change touched it. Otherwise the next touched line, or else the last block. */
export function touchedLineFor(line: number, blocks: ChangedBlock[]): number {
  const next = blocks.find((block) => line < block.line + Math.max(1, block.addedCount));
  if (next) return Math.max(line, next.line);
  return blocks.at(-1)?.line ?? line;
}

/** The blocks within the test that starts at this line of the old file. Indentation tells where the test ends. */
export function blocksInTest(start: number, oldLines: string[], blocks: ChangedBlock[]): ChangedBlock[] {
  const depth = indentOf(oldLines[start - 1] ?? '');
  const length = oldLines.slice(start).findIndex((text) => indentOf(text) <= depth && !CONTINUES_HEADING.test(text));
  const end = length < 0 ? oldLines.length : start + length;
  return blocks.filter(({ oldLine, removed }) => oldLine <= end && oldLine + Math.max(1, removed.length) > start);
}

function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}
