// Whether a pull request makes the same edit to a file as it did, although the base has changed that file since.
//
// The same: the base added a test at the top, and the pull request still changes one line at the bottom.
// Not the same: the pull request changes a line in the same way, but now in another test.
import { hunksOf, linesOf } from '../source/diff.ts';

/** A file before and after an edit. */
export interface TextEdit {
  before: string;
  after: string;
}

/** Puts `lines` in the place of the old lines from `start` up to `end`. */
interface Splice {
  start: number;
  end: number;
  lines: string[];
}

/**
 * Makes the approved edit and the base's own edit, and compares the result with the file of today. Git's merge would
 * refuse edits that only touch, such as two new tests at the end of one file.
 */
export async function isSameEdit(approved: TextEdit, current: TextEdit): Promise<boolean> {
  const ofBase = await splicesOf(approved.before, current.before);
  const inBase = new Set(ofBase.map((splice) => JSON.stringify(splice)));
  const ofApproved = await splicesOf(approved.before, approved.after);
  const notYetInBase = ofApproved.filter((splice) => !inBase.has(JSON.stringify(splice)));
  const original = linesOf(approved.before);
  const expected = linesOf(current.after).join('\n');
  // Where both add lines at one place, either may come first.
  const orders = [
    [...ofBase, ...notYetInBase],
    [...notYetInBase, ...ofBase],
  ];
  return orders.some((splices) => applied(splices, original) === expected);
}

async function splicesOf(before: string, after: string): Promise<Splice[]> {
  const hunks = await hunksOf(before, after, 0);
  return hunks.map(({ oldStart, oldLines, lines }) => ({
    start: oldStart - 1,
    end: oldStart - 1 + oldLines,
    lines: lines.filter((line) => line.startsWith('+')).map((line) => line.slice(1)),
  }));
}

/** Undefined if two splices overlap. */
function applied(splices: Splice[], original: string[]): string | undefined {
  const inOrder = splices.toSorted((one, other) => one.start - other.start || one.end - other.end);
  const parts: string[][] = [];
  let position = 0;
  for (const { start, end, lines } of inOrder) {
    if (start < position) return undefined;
    parts.push(original.slice(position, start), lines);
    position = end;
  }
  return [...parts, original.slice(position)].flat().join('\n');
}
