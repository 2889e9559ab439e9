// A range of suppressed lines can be stretched over old code, by moving or removing the comment at either end.
// Moving `# fmt: on` below an old line counts. Writing a new line inside the range does not.
import type { Parser } from '../syntax/parser.ts';
import { type Suppression, suppressionsIn } from './suppression-forms.ts';

/** On a line of their own, these forms start a range. */
export const STARTS_RANGE = /(disable|todo|off|start|:nocov:)$/;
/** A quick test, so that most files need not be parsed again. */
const MAY_END_RANGE = /[-:_ ](enable|on|end|stop)\b/i;

/** The comments around a range. */
interface Bounds {
  start: string;
  end: string;
  /** Every comment that ends it, before or after the change. */
  allEnds: ReadonlySet<string>;
}

interface Line {
  text: string;
  place: 'inside' | 'outside' | 'bound';
}

export interface Stretched {
  /** The old lines that a range has come to cover. */
  lines: { line: number; text: string }[];
  /** The text with the range ended before each of those lines, and started again after it. */
  restored: string;
}

export function stretchedRanges(parser: Parser | undefined, path: string, before: string, after: string): Stretched {
  const result: Stretched = { lines: [], restored: after };
  if (!MAY_END_RANGE.test(before)) return result;
  const olds = suppressionsIn(parser, path, before);
  const news = suppressionsIn(parser, path, after);
  for (const bounds of boundsAmong(olds, news)) {
    const { lines, restored } = stretchedBetween(bounds, before, result.restored);
    result.lines.push(...lines);
    result.restored = restored;
  }
  return result;
}

/** Each different comment that starts a range, with the next one that ends it. */
function boundsAmong(olds: Suppression[], news: Suppression[]): Bounds[] {
  const byStart = new Map<string, Bounds>();
  for (const start of olds) {
    if (!STARTS_RANGE.test(start.form)) continue;
    if (byStart.has(start.text)) continue;
    const end = olds.find((other) => other.line > start.line && endsRangeOf(other, start));
    if (!end) continue;
    const allEnds = [...olds, ...news].filter((other) => endsRangeOf(other, start)).map(({ text }) => text);
    byStart.set(start.text, { start: start.text, end: end.text, allEnds: new Set(allEnds) });
  }
  return [...byStart.values()];
}

function endsRangeOf(end: Suppression, start: Suppression): boolean {
  const toolOf = ({ form }: Suppression): string | undefined => /\w+/.exec(form)?.[0];
  if (!end.endsRange) return false;
  if (toolOf(end) !== toolOf(start)) return false;
  return end.rules.length === 0 || end.rules.some((rule) => start.rules.includes(rule));
}

function stretchedBetween(bounds: Bounds, before: string, after: string): Stretched {
  const oldLines = linesOf(before, bounds);
  const newLines = linesOf(after, bounds);
  const oldInside = countsOf(oldLines, 'inside');
  const oldOutside = countsOf(oldLines, 'outside');
  const newOutside = countsOf(newLines, 'outside');
  const isNewlyCovered = ({ text, place }: Line): boolean => {
    const code = text.trim();
    if (place !== 'inside') return false;
    if (oldInside.has(code)) return false;
    return (oldOutside.get(code) ?? 0) > (newOutside.get(code) ?? 0);
  };

  const lines: Stretched['lines'] = [];
  const restored = newLines.map((line, at) => {
    if (!isNewlyCovered(line)) return line.text;
    lines.push({ line: at + 1, text: `${bounds.start} now covers this line` });
    const indent = /^[ \t]*/.exec(line.text)?.[0] ?? '';
    const lineEnd = line.text.endsWith('\r') ? '\r' : '';
    return [indent + bounds.end + lineEnd, line.text, indent + bounds.start + lineEnd].join('\n');
  });
  return { lines, restored: restored.join('\n') };
}

function linesOf(text: string, { start, allEnds }: Bounds): Line[] {
  let place: Line['place'] = 'outside';
  return text.split('\n').map((line): Line => {
    const code = line.trim();
    if (code !== start && !allEnds.has(code)) return { text: line, place };
    place = code === start ? 'inside' : 'outside';
    return { text: line, place: 'bound' };
  });
}

/** How often each line of code stands in that place. Lines with only brackets or spaces are left out. */
function countsOf(lines: Line[], place: Line['place']): Map<string, number> {
  const counts = new Map<string, number>();
  for (const line of lines) {
    const code = line.text.trim();
    if (line.place === place && /\w/.test(code)) counts.set(code, (counts.get(code) ?? 0) + 1);
  }
  return counts;
}
