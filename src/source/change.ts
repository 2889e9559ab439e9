import type { HollowSigns } from '../ecosystems/hollow.ts';
import { ECOSYSTEMS } from '../ecosystems/index.ts';
import type { Place } from '../model/reading.ts';
import { cached, groupBy } from './cached.ts';
import type { Node } from './syntax/node.ts';
import type { Parser } from './syntax/parser.ts';
import type { Syntax } from './syntax/syntax.ts';

/** A text file before and after the change. Undefined where there is no file. */
export interface TextChange {
  path: string;
  before: string | undefined;
  after: string | undefined;
}

/** A file that could be read as code. */
export interface CodeFile {
  path: string;
  syntax: Syntax;
  signs: HollowSigns;
}

/** The changed source files or test files, parsed. */
export interface Sides {
  /** After the change. */
  last: CodeFile[];
  /** Before the change. They are parsed at the first call. */
  first(): CodeFile[];
  /** For a file after the change: tells whether any line from the one node to the other may be new. */
  addedIn(file: CodeFile): (first: Node, last?: Node) => boolean;
}

export function sidesOf(changes: TextChange[], parser: Parser): Sides {
  const parseSide = (side: 'before' | 'after'): CodeFile[] => {
    const files: CodeFile[] = [];
    for (const { path, [side]: text } of changes) {
      if (text === undefined) continue;
      const file = codeFile(path, parser.read(path, text));
      if (file) files.push(file);
    }
    return files;
  };
  const textsBefore = new Map(changes.map(({ path, before }) => [path, before]));
  let filesBefore: CodeFile[] | undefined;
  return {
    last: parseSide('after'),
    first() {
      filesBefore ??= parseSide('before');
      return filesBefore;
    },
    addedIn: cached(({ path, syntax }: CodeFile) => addedLinesTest(textsBefore.get(path) ?? '', syntax.text)),
  };
}

function addedLinesTest(before: string, after: string): (first: Node, last?: Node) => boolean {
  const linesOf = (text: string): string[] => text.split('\n').map((line) => line.trim());
  const lines = linesOf(after);
  const gained = new Set(pairUp(linesOf(before), lines, [String]).gained);
  // Entry n counts the new lines up to line n, so any range of lines takes one comparison.
  const addedUpTo = [0];
  let count = 0;
  for (const line of lines) {
    if (gained.has(line)) count += 1;
    addedUpTo.push(count);
  }
  return (one, other = one) => {
    const addedAbove = addedUpTo[Math.min(one.line, other.line) - 1] ?? 0;
    const addedToEnd = addedUpTo[Math.max(one.lastLine, other.lastLine)] ?? count;
    return addedToEnd > addedAbove;
  };
}

export function codeFile(path: string, syntax: Syntax | undefined): CodeFile | undefined {
  if (!syntax) return undefined;
  const signs = ECOSYSTEMS.find(({ languages }) => languages?.includes(syntax.language))?.hollow;
  return signs && { path, syntax, signs };
}

export function placeOf({ path }: CodeFile, { tree, line }: Node): Place {
  return { path, line, text: tree.textOfLine(line) };
}

/** The place of a finding that is about a whole file, or about code that is gone. */
export function wholeFile(path: string): Place {
  return { path, line: 0, text: '' };
}

export interface Pairing<T> {
  pairs: [first: T, last: T][];
  lost: T[];
  gained: T[];
}

/** Pairs the items that agree in the first key, then the rest by the next key, and so on. */
export function pairUp<T>(firsts: T[], lasts: T[], keys: ((item: T) => string)[]): Pairing<T> {
  const pairing: Pairing<T> = { pairs: [], lost: firsts, gained: lasts };
  for (const keyOf of keys) {
    if (pairing.lost.length === 0 || pairing.gained.length === 0) break;
    // Reversed, so that `pop` gives the earliest item of a key.
    const waiting = groupBy(pairing.lost.toReversed(), keyOf);
    const gained: T[] = [];
    for (const last of pairing.gained) {
      const first = waiting.get(keyOf(last))?.pop();
      if (first === undefined) gained.push(last);
      else pairing.pairs.push([first, last]);
    }
    const unpaired = new Set([...waiting.values()].flat());
    pairing.lost = pairing.lost.filter((item) => unpaired.has(item));
    pairing.gained = gained;
  }
  return pairing;
}

/** What the files hold now and did not before. What only moved, even to another file, is not new. */
export function gainedIn<T>(sides: Sides, find: (file: CodeFile) => T[], keys: ((item: T) => string)[]): T[] {
  const foundAfter = sides.last.flatMap(find);
  if (foundAfter.length === 0) return [];
  return pairUp(sides.first().flatMap(find), foundAfter, keys).gained;
}
