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
import { type Rule, type Scanner, Unreadable } from './scanner.ts';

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

const REGEX: Rule = {
  opener: /\//y,
  read(scanner: Scanner): boolean {
    if (scanner.at < scanner.noRegexBefore || !expectsValue(scanner)) return false;
    const { end, closed } = regexEnd(scanner.text, scanner.at);
    if (closed) return scanner.add('string', scanner.at, end);
    scanner.noRegexBefore = end;
    return false;
  },
};

/** Reads from a tag's `<` to its `>`, and says by how much that changes the number of open elements. */
function readTag(scanner: Scanner): number {
  let change = scanner.text[scanner.at + 1] === '/' ? -1 : 1;
  let open = 0;
  do {
    if (!scanner.skipSpace()) throw new Unreadable();
    const char = scanner.text.charAt(scanner.at);
    if (char === '{') scanner.readBraces();
    else if (char === '"' || char === "'") readString(scanner, 1, { closer: char, raw: true });
    else if (!scanner.peek(/[<>]|\/(?![/*])/y)) scanner.readToken();
    else {
      if (char === '<') open += 1;
      if (char === '>') open -= 1;
      if (char === '/' && change === 1) change = 0;
      scanner.take('symbol', 1);
    }
  } while (open > 0);
  return change;
}

function readElement(scanner: Scanner): void {
  for (let open = readTag(scanner); open > 0; ) {
    if (!scanner.skipSpace()) throw new Unreadable();
    const words = scanner.peek(/[^<{]+/y)?.[0].trimEnd();
    if (words) scanner.take('string', words.length, words.replace(/\s+/g, ' '));
    else if (scanner.text[scanner.at] === '{') scanner.readBraces();
    else open += readTag(scanner);
  }
}

/** A JSX element. The opener leaves out the type parameters of a function: `<T,>`, `<T extends U>` and `<T>(a: T)`. */
const ELEMENT: Rule = {
  opener: /<(?=[A-Za-z_>])(?!(?:const )?\w+\s*(?:[,=:]|extends\s)|[A-Z]\w*>\s*\(\s*(?:\)|\.\.\.|\w+\??\s*:))/y,
  read(scanner: Scanner): boolean {
    if (!expectsValue(scanner)) return false;
    scanner.nested(() => readElement(scanner));
    return true;
  },
};

export const TYPESCRIPT: Rule[] = [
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

export const JAVASCRIPT: Rule[] = [ELEMENT, ...TYPESCRIPT];
