import { type Cursor, type TokenRule, Unreadable } from './cursor.ts';
import {
  blockComment,
  expectsValue,
  NUMBER,
  quoted,
  readString,
  SLASH_COMMENT,
  SYMBOL,
  simple,
  WORD,
} from './forms.ts';

/** Where a regex that starts here ends, or else where its line does. */
function regexEnd(text: string, start: number): { end: number; closed: boolean } {
  let inClass = false;
  let at = start + 1;
  for (; at < text.length && text[at] !== '\n'; at += 1) {
    if (text[at] === '\\') at += 1;
    else if (text[at] === '[') inClass = true;
    else if (text[at] === ']') inClass = false;
    else if (text[at] === '/' && !inClass) return { end: at + 1, closed: true };
  }
  return { end: at, closed: false };
}

const REGEX: TokenRule = {
  opener: /\//y,
  read(cursor: Cursor): boolean {
    if (cursor.at < cursor.noRegexBefore || !expectsValue(cursor)) return false;
    const { end, closed } = regexEnd(cursor.text, cursor.at);
    if (closed) return cursor.add('string', cursor.at, end);
    cursor.noRegexBefore = end;
    return false;
  },
};

/** Reads from a tag's `<` to its `>`, and says by how much that changes the number of open elements. */
function readTag(cursor: Cursor): number {
  let change = cursor.text[cursor.at + 1] === '/' ? -1 : 1;
  let open = 0;
  do {
    if (!cursor.skipSpace()) throw new Unreadable();
    const char = cursor.text.charAt(cursor.at);
    if (char === '{') cursor.readBraces();
    else if (char === '"' || char === "'") readString(cursor, 1, { closer: char, raw: true });
    else if (!cursor.peek(/[<>]|\/(?![/*])/y)) cursor.readToken();
    else {
      if (char === '<') open += 1;
      if (char === '>') open -= 1;
      if (char === '/' && change === 1) change = 0;
      cursor.take('symbol', 1);
    }
  } while (open > 0);
  return change;
}

function readElement(cursor: Cursor): void {
  for (let open = readTag(cursor); open > 0; ) {
    if (!cursor.skipSpace()) throw new Unreadable();
    const words = cursor.peek(/[^<{]+/y)?.[0].trimEnd();
    if (words) cursor.take('string', words.length, words.replace(/\s+/g, ' '));
    else if (cursor.text[cursor.at] === '{') cursor.readBraces();
    else open += readTag(cursor);
  }
}

/** A JSX element. The opener leaves out the type parameters of a function: `<T,>`, `<T extends U>` and `<T>(a: T)`. */
const ELEMENT: TokenRule = {
  opener: /<(?=[A-Za-z_>])(?!(?:const )?\w+\s*(?:[,=:]|extends\s)|[A-Z]\w*>\s*\(\s*(?:\)|\.\.\.|\w+\??\s*:))/y,
  read(cursor: Cursor): boolean {
    if (!expectsValue(cursor)) return false;
    cursor.nested(() => readElement(cursor));
    return true;
  },
};

export const TYPESCRIPT: TokenRule[] = [
  WORD,
  simple('comment', /(?<=^\uFEFF?)#![^\r\n]*/y),
  SLASH_COMMENT,
  blockComment({ nests: false }),
  quoted(/(["'])/y, { oneLine: true }),
  quoted(/(`)/y, { hole: '${' }),
  REGEX,
  NUMBER,
  SYMBOL,
];

export const JAVASCRIPT: TokenRule[] = [ELEMENT, ...TYPESCRIPT];
