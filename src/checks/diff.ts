import { decode } from '../files/read.ts';
import type { Redactor } from '../text/redact.ts';
import { clip, plural } from '../text/text.ts';
import type { FileState } from '../workspace/file-state.ts';
import type { FileChange, Workspace } from '../workspace/workspace.ts';

const MAX_BYTES = 2 ** 21;
const MAX_EDITS = 2000;
const MAX_LINES = 60;
const MAX_LINE = 200;

/** The change as a person reads it: short, redacted, and with a note where there are no lines to show. */
export async function diffOf(change: FileChange, workspace: Workspace, redactor: Redactor): Promise<string> {
  const { path, before, after } = change;
  const textOf = (entry: FileState | undefined): string | undefined => {
    const content = entry && entry.size <= MAX_BYTES ? workspace.read(path, entry) : undefined;
    if (entry && (!content || content.includes(0))) return undefined;
    return redactor.text(decode(content)).replaceAll('\r\n', '\n');
  };
  const [was, is] = [textOf(before), textOf(after)];
  if (was === undefined || is === undefined) return '(binary, unreadable or too large to show)';
  if (was === is) return before && after ? '(only its mode or its line endings differ)' : '(an empty file)';

  const { structuredPatch } = await import('diff');
  const options = { context: 2, maxEditLength: MAX_EDITS };
  const hunks = structuredPatch('', '', was, is, undefined, undefined, options)?.hunks;
  if (!hunks) return `(over ${MAX_EDITS} lines differ)`;
  const lines = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines: body }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...body.filter((line) => !line.startsWith('\\')),
  ]);
  const rest = lines.length > MAX_LINES ? [`(${plural(lines.length - MAX_LINES, 'more line')})`] : [];
  return [...lines.slice(0, MAX_LINES).map((line) => clip(line, MAX_LINE)), ...rest].join('\n');
}
