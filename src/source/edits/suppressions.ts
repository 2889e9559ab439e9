import type { TextChange } from '../text-change.ts';
import { edited, type Splice } from './code.ts';
import { bestPairs, groupedBy, likeness } from './likeness.ts';
import { droppedDemands } from './suppressions/demands.ts';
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
  /** It starts or ends a range of lines, so other code may come next to it. */
  boundsRange: boolean;
}

/** These cover a file, so the code that comes next is not what they are about. */
const WHOLE_FILE = /nocheck|^eslint$|^global|-all$|file|^(ruff|flake8):noqa|^(mypy|pyright):$|^#!/;
/** On a line of their own, these start a range. */
const RANGE = /(disable|todo|off|start|:nocov:)$/;
/** How far a suppression and its code may lie apart, in lines. */
const REACH = 20;

function placedIn(path: string, text = ''): Placed[] {
  const found = suppressionsIn(path, text);
  if (found.length === 0) return [];
  const blanks = found.map(({ start, end, text }) => ({ start, end, text: text.replace(/[^\n]/g, '') }));
  const lines = edited(text, blanks).split('\n');
  return found.map((each) => {
    const near = WHOLE_FILE.test(each.form) ? [] : lines.slice(each.line - 1, each.line + REACH);
    const line = near.find((line) => /\w/.test(line) && !/^\s*(\/[/*]|\*|#|@\w)/.test(line));
    const boundsRange = each.endsRange || (RANGE.test(each.form) && lines[each.line - 1]?.trim() === '');
    return { ...each, path, covers: line?.match(/[\p{L}\d_]+/gu) ?? [], boundsRange };
  });
}

const isWithin = (now: Placed, old: Placed): boolean =>
  now.form === old.form &&
  (old.rules.length === 0 || (now.rules.length > 0 && now.rules.every((rule) => old.rules.includes(rule))));

/** Both turn off every error of one line. */
const isSameButStricter = (now: Placed, old: Placed): boolean =>
  old.form === '@ts-ignore' && now.form === '@ts-expect-error';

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
    const joins = !old && next?.text === '' && /^[ \t]*$/.test(text.slice(each.end, next.start));
    const last = joins ? added.findLast((other) => other.start < next.end) : undefined;
    if (joins) edits.pop();
    edits.push(old ? { ...each, text: old.text } : removal(text, { ...each, end: last?.end ?? each.end }));
  }
  return edited(text, edits);
}

/** How likely it is that a suppression is the old one, after an edit to its line or to its rules. */
function sameness(now: Placed, old: Placed): number {
  if (now.form !== old.form && !isSameButStricter(now, old)) return 0;
  const alike = likeness(now.covers, old.covers);
  return now.boundsRange && old.boundsRange ? 0.5 + (alike + likeness(now.rules, old.rules)) / 4 : alike;
}

/** The suppressions that only the last version has and those that only the first has, each by file. */
function unmatched(changes: TextChange[]): Record<'news' | 'olds', Map<string, Placed[]>> {
  const stays = new Set(
    changes.flatMap(({ path, before, after }) => (before !== undefined && after !== undefined ? path : [])),
  );
  // What covers a whole file moves only with that file.
  const keyOf = ({ path, form, rules, covers }: Placed): string =>
    [WHOLE_FILE.test(form) && stays.has(path) ? path : '', form, rules.toSorted(), covers].join('\n');
  const all = changes.flatMap(({ path, after }) => placedIn(path, after));
  const olds = groupedBy(all.length > 0 ? changes.flatMap(({ path, before }) => placedIn(path, before)) : [], keyOf);
  const news = all.filter((each) => !olds.get(keyOf(each))?.pop());
  const pathOf = (each: Placed): string => each.path;
  return { news: groupedBy(news, pathOf), olds: groupedBy([...olds.values()].flat(), pathOf) };
}

/**
 * The suppressions that the changes added or widened. One that moved with its code, or whose line was edited, is old.
 * To drop a file's own demand for stricter checks counts as adding one.
 */
export function addedSuppressions(changes: TextChange[]): AddedSuppressions[] {
  const { news, olds } = unmatched(changes);
  const inRemovedFiles = changes.flatMap(({ path, after }) => (after === undefined && olds.get(path)) || []);
  return changes.flatMap(({ path, before, after }) => {
    if (after === undefined) return [];
    const own = news.get(path) ?? [];
    const earlier = new Map(bestPairs(own, before === undefined ? inRemovedFiles : (olds.get(path) ?? []), sameness));
    const fresh = own.filter((each) => {
      const old = earlier.get(each);
      return !old || !(isWithin(each, old) || isSameButStricter(each, old));
    });
    const added = fresh.filter((each) => !each.endsRange).map(({ line, text }) => ({ line, text }));
    const { dropped, restored } = droppedDemands(
      path,
      before ?? '',
      added.length > 0 ? without(after, fresh, earlier) : after,
    );
    const lines = [...added, ...dropped.map((demand) => ({ line: 1, text: `${demand} was removed` }))];
    return lines.length > 0 ? [{ path, lines, without: restored }] : [];
  });
}
