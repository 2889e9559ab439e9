// Finds the suppressions that a change adds. A new `# noqa` counts. One that moved along with its line does not.
import type { TextChange } from '../change.ts';
import { languageOf } from '../languages.ts';
import type { Parser } from '../syntax/parser.ts';
import { type Splice, spliced } from './splice.ts';
import { stretchedRanges } from './suppressed-ranges.ts';
import type { Suppression } from './suppression-forms.ts';
import { pairSuppressions } from './suppression-pairs.ts';

const SHEBANG = /^#!.*\n/g;

export interface AddedSuppressions {
  path: string;
  lines: { line: number; text: string }[];
  /** The file without them. A suppression that was widened has its old text. */
  without: string;
}

/** Maps a suppression to what it was before the change. */
type OldVersions = ReadonlyMap<Suppression, Suppression>;

/**
 * The suppressions that the changes added or widened. One that moved with its code, or whose line was edited, is old.
 * Removing a file's own demand for stricter checks, such as `// @ts-check`, counts as adding one.
 */
export function addedSuppressions(changes: TextChange[], parser: Parser | undefined): AddedSuppressions[] {
  const { current, oldVersions } = pairSuppressions(changes, parser);
  const added = current.filter((suppression) => turnsOffMore(suppression, oldVersions.get(suppression)));

  const results: AddedSuppressions[] = [];
  for (const { path, before = '', after } of changes) {
    if (after === undefined) continue;
    const inFile = added.filter((suppression) => suppression.path === path);
    const reported = inFile.filter(({ endsRange }) => !endsRange);
    const withoutAdded = reported.length > 0 ? withoutSuppressions(after, inFile, oldVersions) : after;
    const stretched = stretchedRanges(parser, path, before, withoutAdded);
    const { dropped, restored } = droppedDemands(path, before, stretched.restored);
    const lines = [
      ...reported.map(({ line, text }) => ({ line, text })),
      ...stretched.lines,
      ...dropped.map((demand) => ({ line: 1, text: `${demand} was removed` })),
    ];
    if (lines.length > 0) results.push({ path, lines, without: restored });
  }
  return results;
}

/** A suppression with no rules turns off all of them. */
function turnsOffMore(now: Suppression, old: Suppression | undefined): boolean {
  if (!old) return true;
  if (old.rules.length === 0) return false;
  if (now.rules.length === 0) return true;
  return now.rules.some((rule) => !old.rules.includes(rule));
}

/** Works from the end of the text, because what is left of a line decides how the suppression before it is removed. */
function withoutSuppressions(text: string, added: Suppression[], oldVersions: OldVersions): string {
  const edits: Splice[] = [];
  for (const suppression of added.toReversed()) {
    const { start, value } = suppression;
    const replacement = value ?? oldVersions.get(suppression)?.text;
    if (replacement) {
      edits.push({ start, end: suppression.end, text: replacement });
      continue;
    }
    let { end } = suppression;
    const nextEdit = edits.at(-1);
    if (nextEdit && isRemovalRightAfter(text, end, nextEdit)) {
      // Neighbours on one line are removed in one edit.
      edits.pop();
      end = added.findLast((other) => other.start < nextEdit.end)?.end ?? end;
    }
    edits.push(removal(text, start, end));
  }
  return spliced(text, edits);
}

function isRemovalRightAfter(text: string, offset: number, edit: Splice): boolean {
  if (edit.text !== '') return false;
  return /^[ \t]*$/.test(text.slice(offset, edit.start));
}

/** The edit that removes a suppression with the spaces beside it, and its line if nothing else is there. */
function removal(text: string, start: number, end: number): Splice {
  const spacesAndLineEnd = /[ \t]*(\r?\n|$)?/y;
  spacesAndLineEnd.lastIndex = end;
  const [trailing = '', lineEnd] = spacesAndLineEnd.exec(text) ?? [];
  const isLastOnLine = lineEnd !== undefined;
  if (!isLastOnLine) return { start, end: end + trailing.length, text: '' };

  const lineStart = text.lastIndexOf('\n', start - 1) + 1;
  const leading = text.slice(lineStart, start);
  const isFirstOnLine = leading.trim() === '';
  if (!isFirstOnLine) return { start: lineStart + leading.trimEnd().length, end, text: '' };

  const bomLength = leading.startsWith('\uFEFF') ? 1 : 0;
  return { start: lineStart + bomLength, end: end + trailing.length, text: '' };
}

/** The demands for stricter checks that the change removed from a file, and its text with them put back. */
function droppedDemands(path: string, before: string, after: string): { dropped: string[]; restored: string } {
  const { demandsIn, demandsAfter = SHEBANG } = languageOf(path)?.edits ?? {};
  if (!demandsIn) return { dropped: [], restored: after };

  const kept = new Set(demandsIn(after).flat());
  const strictestBefore = demandsIn(before).flatMap((levels) => levels.slice(-1));
  const dropped = strictestBefore.filter((line) => !kept.has(line));
  const lineToFollow = [...after.matchAll(demandsAfter)].at(-1);
  const offset = lineToFollow ? lineToFollow.index + lineToFollow[0].length : 0;
  const text = dropped.map((line) => `${line}\n`).join('');
  return { dropped, restored: spliced(after, [{ start: offset, end: offset, text }]) };
}
