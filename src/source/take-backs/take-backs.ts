// Finds the changes of a pull request that the work takes back.
//
// Flagged: the author raises `LIMIT = 50` to 75, and the work writes 50 again. Or it deletes a check that they added.
// Let through: the work rewrites the author's lines, or moves them to another place or file.
import type { TakeBack } from '../../model/reading.ts';
import { resolveTo } from '../conflicts.ts';
import type { Parser } from '../syntax/parser.ts';
import {
  type CodeLine,
  codeLinesOf,
  editsBetween,
  holds,
  holdsAsLines,
  type LineEdit,
  tokensOf,
  wordsAmong,
} from './code-lines.ts';
import { droppedSides } from './dropped-sides.ts';

/** A file in three versions. A version is empty where the file does not exist. */
export interface Versions {
  path: string;
  base: string;
  /** Where Claude started. */
  head: string;
  work: string;
  /** `head` holds conflicts. */
  isConflicted?: boolean;
  /** Only its conflicts are judged, as for prose and manifests. */
  onlyConflicts?: boolean;
  /** The lines of `head` that a linter or compiler pointed at. */
  pointedAt?: number[];
}

interface ReadFile {
  versions: Versions;
  base: CodeLine[];
  head: CodeLine[];
  work: CodeLine[];
  byClaude: LineEdit[];
}

/** Tells whether the work has written these lines in another place than `except`. */
type IsMoved = (lines: CodeLine[], except: LineEdit) => boolean;

/** Code that is moved is often adapted too, so this share of its words is enough. */
const MOVED_SHARE = 0.6;
/** With fewer words, a line such as `return None` can be written again by chance. */
const DISTINCT_WORDS = 3;
/** What stands in for the last statement of a block. */
const EMPTY_STATEMENT = /^(pass|\. \. \.|[{} ]*)$/;

/** `files` must hold all source that the work changed, since code may have moved to any of it. */
export function takeBacksIn(files: Versions[], parser: Parser): TakeBack[] {
  const read = files.map((versions) => readFile(versions, parser));
  const edits = read.flatMap(({ byClaude }) => byClaude);
  const isMoved: IsMoved = (lines, except) => edits.some((edit) => edit !== except && hasLike(edit.added, lines));
  return read.flatMap((file) => {
    const { versions } = file;
    const others = read.filter((other) => other !== file).flatMap(({ byClaude }) => byClaude);
    const dropped = versions.isConflicted ? droppedSides(versions, others, parser) : [];
    return versions.onlyConflicts ? dropped : [...dropped, ...takeBacksInFile(file, isMoved)];
  });
}

/** The words must stand close together, since a long piece of new code has many of them by chance. */
function hasLike(written: CodeLine[], lines: CodeLine[]): boolean {
  const words = [...new Set(wordsAmong(tokensOf(lines)))];
  const span = 2 * lines.length + 2;
  for (let start = 0; start < written.length; start += Math.ceil(span / 4)) {
    const nearby = new Set(tokensOf(written.slice(start, start + span)));
    if (words.filter((word) => nearby.has(word)).length >= words.length * MOVED_SHARE) return true;
  }
  return false;
}

function readFile(versions: Versions, parser: Parser): ReadFile {
  const linesOf = (text: string): CodeLine[] => codeLinesOf(parser, versions.path, text);
  // With the base's side in each conflict, the head differs from the base by the author's other changes.
  const head = linesOf(versions.isConflicted ? resolveTo('base', versions.head).text : versions.head);
  const work = linesOf(versions.work);
  return { versions, base: linesOf(versions.base), head, work, byClaude: editsBetween(head, work) };
}

function takeBacksInFile(file: ReadFile, isMoved: IsMoved): TakeBack[] {
  const { versions, base, head, byClaude } = file;
  const byAuthor = editsBetween(base, head);
  const excused = excusedLines(file);
  const takeBack = (how: TakeBack['how'], line?: CodeLine): TakeBack => ({
    path: versions.path,
    side: 'author',
    how,
    line: line?.number ?? 1,
  });

  const restored = byAuthor
    .filter((change) => isRestored(change, file, excused))
    .map(({ newIndex }) => takeBack('restored', head[newIndex] ?? head.at(-1)));
  const authorsLines = new Set(
    byAuthor.flatMap(({ added, removed }) => added.filter(({ tokens }) => !holds(removed, tokens))),
  );
  const deleted = byClaude.flatMap((edit) => {
    const lines = edit.removed.filter((line) => authorsLines.has(line) && !excused.has(line));
    const words = wordsAmong(tokensOf(lines));
    if (words.length === 0) return [];
    if (isRewritten(edit, authorsLines) || isMoved(lines, edit)) return [];
    return [takeBack('removed', lines[0])];
  });
  return [...restored, ...deleted];
}

/** A linter points at the first line of a statement or a definition, so all of it may go with that line. */
function excusedLines({ versions: { pointedAt = [] }, head, byClaude }: ReadFile): Set<CodeLine> {
  const starts = byClaude.flatMap(({ removed }) => removed).filter(({ number }) => pointedAt.includes(number));
  const isExcused = (line: CodeLine): boolean =>
    starts.some(({ number, reaches }) => number <= line.number && line.number <= reaches);
  return new Set(head.filter(isExcused));
}

function isRestored(change: LineEdit, file: ReadFile, excused: Set<CodeLine>): boolean {
  if (change.removed.length === 0) return false;
  const near = file.byClaude.filter((edit) => touches(edit, change));
  const replaced = near.flatMap(({ removed }) => removed).filter((line) => change.added.includes(line));
  if (replaced.length > 0 && replaced.every((line) => excused.has(line))) return false;
  if (isBackInPlace(change, file)) return true;

  const bringsBack = (edits: LineEdit[], tokens: string[]): boolean =>
    edits.some(({ added, removed }) => holdsAsLines(added, tokens) && !holdsAsLines(removed, tokens));
  const all = tokensOf(change.removed);
  if (wordsAmong(all).length === 0) return false;
  if (bringsBack(near, all)) return true;
  const isGoneFromHead = (tokens: string[]): boolean => !holdsAsLines(file.head, tokens);
  if (wordsAmong(all).length >= DISTINCT_WORDS && isGoneFromHead(all) && bringsBack(file.byClaude, all)) return true;

  // Two changes on neighbouring lines look like one, and each counts.
  return change.removed.some(
    ({ tokens }) => wordsAmong(tokens).length > 1 && bringsBack(near, tokens) && !holdsAsLines(change.added, tokens),
  );
}

function touches(edit: LineEdit, change: LineEdit): boolean {
  if (edit.oldIndex > change.newIndex + change.added.length) return false;
  return edit.oldIndex + edit.removed.length >= change.newIndex;
}

/** Whether the old lines stand between their old neighbours again. This also sees a change of order or of depth. */
function isBackInPlace({ oldIndex, removed }: LineEdit, { base, head, work }: ReadFile): boolean {
  const textOf = (lines: CodeLine[]): string => `\n${lines.map(({ key }) => key).join('\n')}\n`;
  const neighbours = [base[oldIndex - 1], ...removed, base[oldIndex + removed.length]];
  const old = neighbours.map((line) => line?.key ?? 'edge').join('\n');
  const countIn = (lines: CodeLine[]): number => `\nedge${textOf(lines)}edge\n`.split(`\n${old}\n`).length;
  return countIn(work) > countIn(head);
}

/** Whether the edit writes something in place of the author's lines, and not only in place of their neighbours. */
function isRewritten({ removed, added }: LineEdit, authorsLines: Set<CodeLine>): boolean {
  const written = added.filter(({ tokens }) => !EMPTY_STATEMENT.test(tokens.join(' ')));
  const neighbours = removed.filter((line) => !authorsLines.has(line));
  if (written.length > neighbours.length) return true;
  const known = new Set(tokensOf(neighbours));
  const authorsWords = new Set(wordsAmong(tokensOf(removed.filter((line) => authorsLines.has(line)))));
  return tokensOf(written).some((token) => authorsWords.has(token) && !known.has(token));
}
