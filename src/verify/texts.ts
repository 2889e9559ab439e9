// The work's files as text.
import { MAX_NAMED } from '../checks/check.ts';
import type { Edit } from '../checks/observations.ts';
import { toEditable } from '../files/editable-text.ts';
import type { TextChange } from '../source/change.ts';
import { hunksOf } from '../source/diff.ts';
import { languageOf } from '../source/languages.ts';
import type { Parser } from '../source/syntax/parser.ts';
import type { FileState } from '../workspace/file-state.ts';
import type { FileChange, Workspace } from '../workspace/workspace.ts';
import type { GatherContext } from './context.ts';

const MAX_BYTES = 2 ** 22;

/** Undefined for no file, and for one that is binary, too large or unreadable. `fromEditable` gives the bytes back. */
export function textOf(workspace: Workspace, path: string, state: FileState | undefined): string | undefined {
  const content = state && state.size <= MAX_BYTES ? workspace.read(path, state) : undefined;
  // Code is read whatever it holds, or one odd byte would hide it.
  return content && (languageOf(path) || !content.includes(0)) ? toEditable(content) : undefined;
}

/** Undefined unless both sides are text, or are no file. */
export function textChangeOf({ path, before, after }: FileChange, workspace: Workspace): TextChange | undefined {
  const change = { path, before: textOf(workspace, path, before), after: textOf(workspace, path, after) };
  return (before && change.before === undefined) || (after && change.after === undefined) ? undefined : change;
}

/**
 * The changes as a finding shows them. Secrets go first, since a line that is cut could hide one.
 * `firstTexts` gives, by path, another text to compare with than the file's first.
 */
export async function editsOf(
  changes: FileChange[],
  { workspace, context: { redactor } }: GatherContext,
  firstTexts?: Map<string, string>,
): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const change of changes) {
    const texts = edits.length < MAX_NAMED ? textChangeOf(change, workspace) : undefined;
    const before = firstTexts?.get(change.path) ?? texts?.before ?? '';
    const hunks = texts && (await hunksOf(redactor.text(before), redactor.text(texts.after ?? '')));
    edits.push({ path: change.path, status: change.status, hunks });
  }
  return edits;
}

/** Nothing of the parser is loaded before code is to be read. */
export async function loadParser(): Promise<Parser> {
  return (await import('../source/syntax/parser.ts')).openParser();
}
