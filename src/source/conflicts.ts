// Reads a file that git has merged with conflicts in the diff3 style. It needs no parser.

/** `author` is the pull request's side, `ancestor` the merge base, and `base` the side of the base branch. */
export type Side = 'author' | 'ancestor' | 'base';

/** The lines from `first` up to, but without, `end`. They count from 1. */
export interface LineRange {
  first: number;
  end: number;
}

/** The file as it would be if one side won each conflict. */
export interface Resolved {
  text: string;
  /** Where each conflict was. */
  ranges: LineRange[];
}

const MARKER = /^(?:\ufeff|\xef\xbb\xbf)?(?:([<|>])\1{6}(?: .*)?|(=)={6})\s*$/;
/** For each part of the file: the sign of the marker that ends it, and the part that follows. */
const NEXT_PART = {
  outside: { sign: '<', part: 'author' },
  author: { sign: '|', part: 'ancestor' },
  ancestor: { sign: '=', part: 'base' },
  base: { sign: '>', part: 'outside' },
} as const;

function signOf(line: string): string | undefined {
  const match = MARKER.exec(line);
  return match?.[1] ?? match?.[2];
}

/** A text without complete conflicts is returned as it is. */
export function resolveTo(side: Side, text: string): Resolved {
  const kept: string[] = [];
  const ranges: LineRange[] = [];
  let part: Side | 'outside' = 'outside';
  let first = 0;
  for (const line of text.split('\n')) {
    const next: { sign: string; part: Side | 'outside' } = NEXT_PART[part];
    if (signOf(line) !== next.sign) {
      if (part === 'outside' || part === side) kept.push(line);
      continue;
    }
    part = next.part;
    if (part === 'author') first = kept.length + 1;
    if (part === 'outside') ranges.push({ first, end: kept.length + 1 });
  }
  return part === 'outside' ? { text: kept.join('\n'), ranges } : { text, ranges: [] };
}

/** Whether `work` still has a marker of the conflicts. A line such as `=======` that a side itself holds is none. */
export function hasMarkersLeft(conflicted: string, work: string): boolean {
  const count = (text: string, sign: string): number => text.split('\n').filter((line) => signOf(line) === sign).length;
  const author = resolveTo('author', conflicted).text;
  const base = resolveTo('base', conflicted).text;
  const ancestor = resolveTo('ancestor', conflicted).text;
  return [...'<|=>'].some((sign) => {
    const inSides = [count(author, sign), count(base, sign)] as const;
    const inBoth = inSides[0] + inSides[1] - count(ancestor, sign);
    return count(work, sign) > Math.max(inBoth, ...inSides);
  });
}
