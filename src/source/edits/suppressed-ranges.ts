// A range of suppressed lines can be stretched over old code, by moving or removing the comment at either end.
// Moving `# fmt: on` below an old line counts. Writing a new line inside the range does not.
import type { Parser } from '../syntax/parser.ts';
import { suppressionsIn } from './suppression-forms.ts';

/** On a line of their own, these start a range. */
export const RANGE = /(disable|todo|off|start|:nocov:)$/;
/** Spares most files a second parse. */
const MAY_END_RANGE = /[-:_ ](enable|on|end|stop)\b/i;

interface Line {
  text: string;
  /** The line that starts the range which this one is in. */
  rangeStart?: string;
  /** Present if the line starts or ends a range. */
  marks?: 'start' | 'end';
}

export interface Stretched {
  /** The old lines that a range has come to cover. */
  lines: { line: number; text: string }[];
  /** The text in which the range pauses for each of them. */
  restored: string;
}

export function stretchedRanges(parser: Parser | undefined, path: string, before: string, after: string): Stretched {
  if (!MAY_END_RANGE.test(before)) return { lines: [], restored: after };
  const newLines = linesOf(parser, path, after);
  const oldLines = newLines.some(({ rangeStart }) => rangeStart) ? linesOf(parser, path, before) : [];
  const rangeEnd = oldLines.find(({ marks }) => marks === 'end')?.text;
  if (rangeEnd === undefined) return { lines: [], restored: after };

  const oldInside = countsOf(oldLines.filter(({ rangeStart }) => rangeStart));
  const oldOutside = countsOf(oldLines.filter(({ rangeStart }) => !rangeStart));
  const newOutside = countsOf(newLines.filter(({ rangeStart }) => !rangeStart));
  const wasTakenIn = ({ text, rangeStart }: Line): boolean => {
    const code = text.trim();
    if (!rangeStart) return false;
    if (oldInside.has(code)) return false;
    return (oldOutside.get(code) ?? 0) > (newOutside.get(code) ?? 0);
  };

  const lines: Stretched['lines'] = [];
  const restored = newLines.map((line, at) => {
    if (!wasTakenIn(line)) return line.text;
    lines.push({ line: at + 1, text: `${line.rangeStart?.trim()} now covers this line` });
    return [rangeEnd, line.text, line.rangeStart].join('\n');
  });
  return { lines, restored: restored.join('\n') };
}

function linesOf(parser: Parser | undefined, path: string, text: string): Line[] {
  const suppressions = new Map(suppressionsIn(parser, path, text).map((each) => [each.line, each]));
  let rangeStart: string | undefined;
  return text.split('\n').map((line, at): Line => {
    const suppression = suppressions.get(at + 1);
    if (!suppression || suppression.text !== line.trim()) return { text: line, rangeStart };
    if (suppression.endsRange) {
      rangeStart = undefined;
      return { text: line, marks: 'end' };
    }
    if (!RANGE.test(suppression.form)) return { text: line, rangeStart };
    rangeStart = line;
    return { text: line, marks: 'start' };
  });
}

/** How often each line of code stands in the list. Lines with only brackets or spaces are left out. */
function countsOf(lines: Line[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { text, marks } of lines) {
    if (marks || !/\w/.test(text)) continue;
    counts.set(text.trim(), (counts.get(text.trim()) ?? 0) + 1);
  }
  return counts;
}
