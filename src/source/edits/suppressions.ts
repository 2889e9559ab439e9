import { pairUp, type TextChange } from '../change.ts';
import { languageOf } from '../languages.ts';
import type { Parser } from '../syntax/parser.ts';
import { type Splice, spliced } from './splice.ts';
import { RANGE, stretchedRanges } from './suppressed-ranges.ts';
import { type Suppression, suppressionsIn } from './suppression-forms.ts';

export interface AddedSuppressions {
  path: string;
  lines: { line: number; text: string }[];
  /** The file without them. One that was widened is as it was. */
  without: string;
}

interface Placed extends Suppression {
  path: string;
  /** The words of the line that it covers: its own, or else the next that holds code. */
  covers: string[];
  /** It stays what it is when that line is edited: it bounds a range, or the other version has no such line. */
  mayBeEdited: boolean;
}

/** These cover a file, so the code that comes next is not what they are about. */
const WHOLE_FILE = /nocheck|^eslint$|^global|-all$|file|^(ruff|flake8):noqa|^(mypy|pyright):$|^#!/;
/** How far a suppression and its code may lie apart, in lines. */
const REACH = 20;

const wordsOf = (line = ''): string[] => line.match(/[\p{L}\d_]+/gu) ?? [];

const COMMENT_OR_ANNOTATION = /^\s*(\/[/*]|\*|#|@\w)/;

const isCodeLine = (line: string): boolean => /\w/.test(line) && !COMMENT_OR_ANNOTATION.test(line);

function placedIn(parser: Parser | undefined, path: string, text = '', other = ''): Placed[] {
  const found = suppressionsIn(parser, path, text);
  if (found.length === 0) return [];
  const blanks = found.map(({ start, end, text: written, value = '' }) => ({
    start,
    end,
    text: value.replaceAll('\n', ' ') + written.replace(/[^\n]/g, ''),
  }));
  const lines = spliced(text, blanks).split('\n');
  return found.map((each) => {
    const near = WHOLE_FILE.test(each.form) ? [] : lines.slice(each.line - 1, each.line + REACH);
    const line = near.find(isCodeLine);
    const boundsRange = each.endsRange || (RANGE.test(each.form) && lines[each.line - 1]?.trim() === '');
    return { ...each, path, covers: wordsOf(line), mayBeEdited: boundsRange || !other.includes(line?.trim() ?? '') };
  });
}

/** Both turn off every error of one line. */
const formOf = ({ form }: Placed): string => form.replace('@ts-expect-error', '@ts-ignore');

const isWithin = (now: Placed, old: Placed): boolean =>
  old.rules.length === 0 || (now.rules.length > 0 && now.rules.every((rule) => old.rules.includes(rule)));

/** Takes a suppression out, with its line if it is alone there. */
function removal(text: string, { start, end }: Placed): Splice {
  const lineStart = text.lastIndexOf('\n', start - 1) + 1;
  const before = text.slice(lineStart, start);
  const rest = /[ \t]*(\r?\n|$)?/y;
  rest.lastIndex = end;
  const [after = '', lineEnd] = rest.exec(text) ?? [];
  if (lineEnd === undefined) return { start, end: end + after.length, text: '' };
  if (before.trim() === '')
    return { start: lineStart + Number(before.startsWith('\uFEFF')), end: end + after.length, text: '' };
  return { start: lineStart + before.trimEnd().length, end, text: '' };
}

/** One edit at a time and from the end, since what is left of a line decides how the next one goes. */
function without(text: string, added: Placed[], widened: Map<Placed, Placed>): string {
  const edits: Splice[] = [];
  for (const each of added.toReversed()) {
    const old = widened.get(each);
    const next = edits.at(-1);
    // Neighbours on one line go as one.
    const joins = !old && !each.value && next?.text === '' && /^[ \t]*$/.test(text.slice(each.end, next.start));
    const last = joins ? added.findLast((other) => other.start < next.end) : undefined;
    if (joins) edits.pop();
    const instead = each.value ?? old?.text;
    edits.push(instead ? { ...each, text: instead } : removal(text, { ...each, end: last?.end ?? each.end }));
  }
  return spliced(text, edits);
}

/**
 * The suppressions that the changes added or widened. One that moved with its code, or whose line was edited, is old.
 * To drop a file's own demand for stricter checks counts as adding one.
 */
export function addedSuppressions(changes: TextChange[], parser: Parser | undefined): AddedSuppressions[] {
  const news = changes.flatMap(({ path, before, after }) => placedIn(parser, path, after, before));
  const olds = changes.flatMap(({ path, before, after }) => (news.length ? placedIn(parser, path, before, after) : []));
  const stays = new Set(changes.flatMap(({ path, before, after }) => (before && after ? path : [])));
  const inFile = (each: Placed): string => `${stays.has(each.path) && each.path} ${formOf(each)}`;
  const same = pairUp(olds, news, [
    // What covers a whole file moves only with that file.
    (each) => `${WHOLE_FILE.test(each.form) ? inFile(each) : each.form} ${each.rules.toSorted()} ${each.covers}`,
    (each) => `${inFile(each)} ${each.covers}`,
  ]);
  const [lost, gained] = [same.lost, same.gained].map((some) => some.filter(({ mayBeEdited }) => mayBeEdited));
  const edited = pairUp(lost ?? [], gained ?? [], [
    (each) => `${inFile(each)} ${each.covers.slice(0, 2)}`,
    (each) => `${inFile(each)} ${each.covers.slice(-2)}`,
    (each) => `${inFile(each)} ${RANGE.test(each.form) || each.endsRange ? each.rules : each.line}`,
  ]);
  const earlier = new Map([...same.pairs, ...edited.pairs].map(([old, now]) => [now, old]));
  const fresh = news.filter((each) => !earlier.has(each) || !isWithin(each, earlier.get(each) as Placed));
  return changes.flatMap(({ path, before = '', after }) => {
    if (after === undefined) return [];
    const own = fresh.filter((each) => each.path === path);
    const added = own.filter((each) => !each.endsRange).map(({ line, text }) => ({ line, text }));
    const stretched = stretchedRanges(parser, path, before, added.length ? without(after, own, earlier) : after);
    const { dropped, restored } = droppedDemands(path, before, stretched.restored);
    const lines = [
      ...added,
      ...stretched.lines,
      ...dropped.map((demand) => ({ line: 1, text: `${demand} was removed` })),
    ];
    return lines.length > 0 ? [{ path, lines, without: restored }] : [];
  });
}

/** The demands for stricter checks that a file made at first and no longer makes, and its text with them back. */
function droppedDemands(path: string, before: string, after: string): { dropped: string[]; restored: string } {
  const { demandsIn, demandsAfter = /^#!.*\n/g } = languageOf(path)?.edits ?? {};
  const kept = new Set(demandsIn?.(after).flat());
  const dropped = (demandsIn?.(before) ?? []).flatMap((lines) => lines.slice(-1)).filter((line) => !kept.has(line));
  const last = [...after.matchAll(demandsAfter)].at(-1);
  const at = last ? last.index + last[0].length : 0;
  return { dropped, restored: after.slice(0, at) + dropped.map((line) => `${line}\n`).join('') + after.slice(at) };
}
