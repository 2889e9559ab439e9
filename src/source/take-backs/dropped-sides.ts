// Finds the sides of a conflict that its resolution lacks. It counts tokens, since both sides often changed one line.
//
// From `[m]`, one side made `[m, kg]` and the other `[m, s]`. `[m, kg, s]` keeps both, and `[m, kg]` drops one.
import type { TakeBack } from '../../model/reading.ts';
import { type LineRange, resolveTo, type Side } from '../conflicts.ts';
import type { Parser } from '../syntax/parser.ts';
import { type CodeLine, codeLinesOf, editsBetween, holds, type LineEdit, tokensOf, wordsAmong } from './code-lines.ts';

/** One conflict, as one of its sides sees it. */
interface Conflict {
  own: CodeLine[];
  other: CodeLine[];
  ancestor: CodeLine[];
  /** What the work wrote in its place. */
  resolution: LineEdit;
  /** What the work wrote in other places. */
  elsewhere: CodeLine[];
}

export function droppedSides(
  { path, head, work }: { path: string; head: string; work: string },
  inOtherFiles: LineEdit[],
  parser: Parser,
): TakeBack[] {
  const read = (side: Side): { lines: CodeLine[]; ranges: LineRange[]; parts: CodeLine[][] } => {
    const { text, ranges } = resolveTo(side, head);
    const lines = codeLinesOf(parser, path, text);
    return { lines, ranges, parts: ranges.map((range) => lines.filter((line) => isIn(range, line))) };
  };
  const sides = { author: read('author'), ancestor: read('ancestor'), base: read('base') };
  const { lines, ranges } = sides.author;
  const placeholders = ranges.map(placeholderFor);
  const outside = lines.filter((line) => !ranges.some((range) => isIn(range, line)));
  const frame = [...placeholders, ...outside].sort((one, other) => one.number - other.number);
  const edits = editsBetween(frame, codeLinesOf(parser, path, work));

  return edits.flatMap((resolution) => {
    // Conflicts with no code between them have one resolution.
    const indexes = placeholders.flatMap((each, index) => (resolution.removed.includes(each) ? [index] : []));
    const partsOf = (side: Side): CodeLine[] => indexes.flatMap((index) => sides[side].parts[index] ?? []);
    const elsewhere = [...edits, ...inOtherFiles].filter((edit) => edit !== resolution).flatMap(({ added }) => added);
    const common = { ancestor: partsOf('ancestor'), resolution, elsewhere };
    const dropped: TakeBack['side'][] = [];
    if (isDropped({ ...common, own: partsOf('author'), other: partsOf('base') })) dropped.push('author');
    if (isDropped({ ...common, own: partsOf('base'), other: partsOf('author') })) dropped.push('base');
    const line = ranges[indexes[0] ?? 0]?.first ?? 1;
    return dropped.map((side): TakeBack => ({ path, side, how: 'dropped', line }));
  });
}

function isIn({ first, end }: LineRange, { number }: CodeLine): boolean {
  return first <= number && number < end;
}

/** A line that no file has, so the diff shows what stands in the conflict's place. */
function placeholderFor({ first }: LineRange): CodeLine {
  return { number: first, reaches: first, tokens: ['a conflict'], depth: 0, key: 'a conflict' };
}

function counter(lines: CodeLine[]): (token: string) => number {
  const counts = new Map<string, number>();
  for (const token of tokensOf(lines)) counts.set(token, (counts.get(token) ?? 0) + 1);
  return (token) => counts.get(token) ?? 0;
}

/** Signs come and go with the words around them, so they decide only where there is no word. */
function mostTelling(tokens: string[]): string[] {
  const words = wordsAmong(tokens);
  return words.length > 0 ? words : tokens;
}

function isDropped({ own, other, ancestor, resolution, elsewhere }: Conflict): boolean {
  const inOwn = counter(own);
  const inOther = counter(other);
  const inAncestor = counter(ancestor);
  const inAdded = counter(resolution.added);
  const inRemoved = counter(resolution.removed);
  const gainOverOther = (token: string): number => inAdded(token) - inRemoved(token) - inOther(token);
  const isAdded = (token: string): boolean => inOwn(token) > Math.max(inAncestor(token), inOther(token));
  const isDeleted = (token: string): boolean => inOwn(token) < Math.min(inAncestor(token), inOther(token));

  const added = new Set(mostTelling(tokensOf(own).filter(isAdded)));
  const lacksLine = ({ tokens }: CodeLine): boolean => {
    const marks = tokens.filter((token) => added.has(token));
    if (marks.length === 0 || holds(ancestor, tokens)) return false;
    if (holds(resolution.added, tokens) && !holds(other, tokens)) return false;
    return !marks.some((token) => gainOverOther(token) > 0) && !holds(elsewhere, tokens);
  };
  if (added.size > 0) return own.some(lacksLine);

  const deleted = mostTelling(tokensOf(ancestor).filter(isDeleted));
  if (deleted.length > 0) return deleted.every((token) => gainOverOther(token) >= 0);

  // What remains is a side that the other one includes, or one that only changed the order.
  const textOf = (lines: CodeLine[]): string => tokensOf(lines).join(' ');
  const keepsTokens = tokensOf([...own, ...ancestor]).every((token) => inOwn(token) === inAncestor(token));
  if (!keepsTokens || textOf(own) === textOf(ancestor)) return false;
  return textOf(own) !== textOf(other) && textOf(resolution.added) === textOf(other);
}
