import type { StructuredPatchHunk } from 'diff';

/** A run of changed lines with its context. Each line starts with a space, `+` or `-`. */
export type Hunk = StructuredPatchHunk;

/** The time to find a diff grows with the square of its number of edits. */
const MAX_EDITS = 2000;

export function linesOf(text: string): string[] {
  if (text === '') return [];
  return text.replace(/\r?\n$/, '').split(/\r?\n/);
}

/** Line endings make no difference. With more than `MAX_EDITS` edits, one hunk replaces all the lines. */
export async function hunksOf(before: string, after: string, context = 2): Promise<Hunk[]> {
  if (before === '' && after === '') return [];
  const oldLines = linesOf(before);
  const newLines = linesOf(after);
  if (before === '' || after === '') return [replaceAllLines(oldLines, newLines)];

  const { structuredPatch } = await import('diff');
  const oldText = `${oldLines.join('\n')}\n`;
  const newText = `${newLines.join('\n')}\n`;
  const patch = structuredPatch('', '', oldText, newText, undefined, undefined, { context, maxEditLength: MAX_EDITS });
  return patch?.hunks ?? [replaceAllLines(oldLines, newLines)];
}

function replaceAllLines(oldLines: string[], newLines: string[]): Hunk {
  const removed = oldLines.map((line) => `-${line}`);
  const added = newLines.map((line) => `+${line}`);
  return { oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines: [...removed, ...added] };
}

export function removesLines(hunks: Hunk[]): boolean {
  return hunks.some(({ lines }) => lines.some((line) => line.startsWith('-')));
}

/** The lines of a unified diff, without the names of the files. */
export function linesOfHunks(hunks: Hunk[]): string[] {
  return hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines,
  ]);
}
