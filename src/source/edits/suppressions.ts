import type { TextChange } from '../text-change.ts';
import { type Edit, edited } from './code.ts';
import { bestPairs, groupedBy, likeness } from './likeness.ts';
import { type Suppression, suppressionsIn } from './suppressions/forms.ts';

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
}

/** These cover a file or a range, so the code that comes next is not what they are about. */
const WIDE = /nocheck|lint-disable$|^eslint$|^global|-all$|file|^(ruff|flake8):noqa|^(mypy|pyright):$|^#!/;
/** How far a suppression and its code may lie apart, in lines. */
const REACH = 20;

function placedIn(path: string, text = ''): Placed[] {
  const found = suppressionsIn(path, text);
  if (found.length === 0) return [];
  const blanks = found.map(({ start, end, text }) => ({ start, end, text: text.replace(/[^\n]/g, '') }));
  const lines = edited(text, blanks).split('\n');
  return found.map((each) => {
    const near = WIDE.test(each.form) ? [] : lines.slice(each.line - 1, each.line + REACH);
    const line = near.find((line) => /\w/.test(line) && !/^\s*(\/[/*]|\*|#|@\w)/.test(line));
    return { ...each, path, covers: line?.match(/[\p{L}\d_]+/gu) ?? [] };
  });
}

const isWithin = (now: Placed, old: Placed): boolean =>
  now.form === old.form &&
  (old.rules.length === 0 || (now.rules.length > 0 && now.rules.every((rule) => old.rules.includes(rule))));

/** Both turn off every error of one line. */
const isSameButStricter = (now: Placed, old: Placed): boolean =>
  old.form === '@ts-ignore' && now.form === '@ts-expect-error';

/** Takes a suppression out, with its line if it is alone there. */
function removal(text: string, { start, end }: Placed): Edit {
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
  const edits: Edit[] = [];
  for (const each of added.toReversed()) {
    const old = widened.get(each);
    const next = edits.at(-1);
    // Neighbours on one line go as one.
    const joins = !old && next?.text === '' && /^[ \t]*$/.test(text.slice(each.end, next.start));
    const last = joins ? added.findLast((other) => other.start < next.end) : undefined;
    if (joins) edits.pop();
    edits.push(old ? { ...each, text: old.text } : removal(text, { ...each, end: last?.end ?? each.end }));
  }
  return edited(text, edits);
}

/** The suppressions that the changes added or widened. One that moved with its code, or whose line was edited, is old. */
export function addedSuppressions(changes: TextChange[]): AddedSuppressions[] {
  const keyOf = (each: Placed): string =>
    [
      WIDE.test(each.form) && !gone.has(each.path) && !added.has(each.path) ? each.path : '',
      each.form,
      each.rules.toSorted(),
      each.covers,
    ].join('\n');
  const gone = new Set(changes.filter((change) => change.after === undefined).map((change) => change.path));
  const added = new Set(changes.filter((change) => change.before === undefined).map((change) => change.path));
  const olds = groupedBy(
    changes.flatMap(({ path, before }) => placedIn(path, before)),
    keyOf,
  );
  const news = changes
    .flatMap(({ path, after }) => placedIn(path, after))
    .filter((each) => !olds.get(keyOf(each))?.pop());
  const left = groupedBy([...olds.values()].flat(), (each) => each.path);
  const moved = [...gone].flatMap((path) => left.get(path) ?? []);
  const byPath = groupedBy(news, (each) => each.path);
  return changes.flatMap(({ path, after = '' }) => {
    const own = byPath.get(path) ?? [];
    const score = (now: Placed, old: Placed): number =>
      now.form === old.form || isSameButStricter(now, old) ? likeness(now.covers, old.covers) : 0;
    const earlier = new Map(bestPairs(own, added.has(path) ? moved : (left.get(path) ?? []), score));
    const fresh = own.filter((each) => {
      const old = earlier.get(each);
      return !old || !(isWithin(each, old) || isSameButStricter(each, old));
    });
    const lines = fresh.filter((each) => !each.endsRange).map(({ line, text }) => ({ line, text }));
    return lines.length > 0 ? [{ path, lines, without: without(after, fresh, earlier) }] : [];
  });
}
