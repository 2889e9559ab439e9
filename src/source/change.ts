import type { HollowSigns } from '../ecosystems/hollow.ts';
import { ECOSYSTEMS } from '../ecosystems/index.ts';
import type { Place } from '../model/reading.ts';
import type { Node } from './syntax/node.ts';
import type { Parser } from './syntax/parser.ts';
import type { Syntax } from './syntax/syntax.ts';

/** A text file as the work found it and as it left it. Undefined where there is no file. */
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

/** The changed files of one role, as the work left them and as it found them. The first are read only on need. */
export interface Sides {
  last: CodeFile[];
  first(): CodeFile[];
  /** Tells whether any line of a last file, from the one node to the other, may be new. */
  addedIn(file: CodeFile): (first: Node, last?: Node) => boolean;
}

export function sidesOf(changes: TextChange[], parser: Parser): Sides {
  const read = (side: 'before' | 'after'): CodeFile[] =>
    changes.flatMap(({ path, [side]: text }) => (text !== undefined && codeFile(path, parser.read(path, text))) || []);
  const firstTexts = new Map(changes.map(({ path, before }) => [path, before ?? '']));
  let first: CodeFile[] | undefined;
  return {
    last: read('after'),
    first: () => (first ??= read('before')),
    addedIn({ path, syntax }) {
      const linesOf = (text = ''): string[] => text.split('\n').map((line) => line.trim());
      const lines = linesOf(syntax.text);
      const gained = new Set(pairUp(linesOf(firstTexts.get(path)), lines, [String]).gained);
      let count = 0;
      const addedUpTo = [0, ...lines.map((line) => (count += Number(gained.has(line))))];
      return (one, other = one) =>
        (addedUpTo[Math.max(one.lastLine, other.lastLine)] ?? count) >
        (addedUpTo[Math.min(one.line, other.line) - 1] ?? 0);
    },
  };
}

export function codeFile(path: string, syntax: Syntax | undefined): CodeFile | undefined {
  const signs = syntax && ECOSYSTEMS.find(({ languages }) => languages?.includes(syntax.language))?.hollow;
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

/** Pairs those that agree in the first key, then the rest by the next key, and so on. */
export function pairUp<T>(firsts: T[], lasts: T[], keys: ((item: T) => string)[]): Pairing<T> {
  const pairing: Pairing<T> = { pairs: [], lost: firsts, gained: lasts };
  for (const keyOf of keys) {
    if (pairing.lost.length === 0 || pairing.gained.length === 0) break;
    const spare = new Map<string, T[]>();
    for (const item of pairing.lost.toReversed()) {
      const key = keyOf(item);
      if (!spare.get(key)?.push(item)) spare.set(key, [item]);
    }
    pairing.gained = pairing.gained.filter((last) => {
      const first = spare.get(keyOf(last))?.pop();
      if (first !== undefined) pairing.pairs.push([first, last]);
      return first === undefined;
    });
    const left = new Set([...spare.values()].flat());
    pairing.lost = pairing.lost.filter((item) => left.has(item));
  }
  return pairing;
}

/** What the files hold now and did not before. What only moved, even to another file, is not new. */
export function gainedIn<T>(sides: Sides, find: (file: CodeFile) => T[], keys: ((item: T) => string)[]): T[] {
  const found = sides.last.flatMap(find);
  return found.length === 0 ? [] : pairUp(sides.first().flatMap(find), found, keys).gained;
}
