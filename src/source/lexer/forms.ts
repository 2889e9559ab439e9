import { type Cursor, type Token, type TokenRule, Unreadable } from './cursor.ts';
import { numberValue, unescaped } from './values.ts';

/** A token that one pattern matches whole. */
export function simple(kind: Token['kind'], opener: RegExp, valueFrom?: (text: string) => string): TokenRule {
  return { opener, read: (cursor, [text]) => cursor.take(kind, text.length, valueFrom?.(text)) };
}

export const WORD: TokenRule = simple('word', /[\p{ID_Start}_$][\p{ID_Continue}$]*/uy);
export const NUMBER: TokenRule = simple(
  'number',
  /0[xX]\w+|(?:\d[\d_]*(?:\.\d[\d_]*|\.(?![.\w$]))?|(?<![\w.)\]])\.\d[\d_]*)(?:[eE][+-]?\d+)?\w*/y,
  numberValue,
);
/** `>>` is two symbols, as it may close two lists of types. */
export const SYMBOL: TokenRule = simple(
  'symbol',
  /[=!]==?|<=>|=>|->|::|\.\.\.?|\?[.?]|&&|\|\||\+\+|--|\*\*|<<|[-+*/%&|^<>:]=|./suy,
);
export const SLASH_COMMENT: TokenRule = simple('comment', /\/\/[^\r\n]*/y);
export const HASH_COMMENT: TokenRule = simple('comment', /#[^\r\n]*/y);

export function blockComment({ nests }: { nests: boolean }): TokenRule {
  const marks = nests ? /\/\*|\*\//g : /\*\//g;
  return {
    opener: /\/\*/y,
    read(cursor: Cursor): boolean {
      marks.lastIndex = cursor.at + 2;
      for (let open = 1; open > 0; ) {
        const mark = marks.exec(cursor.text);
        if (!mark) throw new Unreadable();
        open += mark[0] === '/*' ? 1 : -1;
      }
      return cursor.add('comment', cursor.at, marks.lastIndex);
    },
  };
}

export interface Quoting {
  closer: string;
  /** A bracket that needs a `closer` of its own. */
  nests?: string;
  /** A backslash escapes nothing. */
  raw?: boolean;
  /** A backslash keeps the string open, and stays in its value. */
  keepsEscapes?: boolean;
  oneLine?: boolean;
  /** Two characters that stand for one, such as `""`. */
  doubled?: string[];
  /** What starts code inside the string. It holds the `{`. */
  hole?: string;
}

/** Reads a string, with any code in it, as one token. */
export function readString(cursor: Cursor, openerLength: number, quoting: Quoting): true {
  const { text, at: start, tokens } = cursor;
  const { closer, hole } = quoting;
  const count = tokens.length;
  cursor.at += openerLength;
  for (let open = 1; open > 0; ) {
    const char = text[cursor.at];
    if (char === undefined || (char === '\n' && quoting.oneLine)) throw new Unreadable();
    if (char === '\\' && !quoting.raw) {
      cursor.at += text.startsWith('\r\n', cursor.at + 1) ? 3 : 2;
    } else if (quoting.doubled?.includes(char + text[cursor.at + 1])) {
      cursor.at += 2;
    } else if (hole && text.startsWith(hole, cursor.at)) {
      cursor.at += hole.indexOf('{');
      cursor.readBraces();
    } else if (char === closer[0] && text.startsWith(closer, cursor.at)) {
      cursor.at += closer.length;
      open -= 1;
    } else {
      cursor.at += 1;
      if (char === quoting.nests) open += 1;
    }
  }
  tokens.length = count;
  let body = text.slice(start + openerLength, cursor.at - closer.length).replaceAll('\r\n', '\n');
  for (const pair of quoting.doubled ?? []) body = body.replaceAll(pair, () => pair.charAt(0));
  return cursor.add('string', start, cursor.at, quoting.raw || quoting.keepsEscapes ? body : unescaped(body));
}

/** A string whose opener captures the quotes that also close it, unless `quoting` names a closer. */
export function quoted(opener: RegExp, quoting: Partial<Quoting> = {}): TokenRule {
  return { opener, read: (cursor, [all, closer = '']) => readString(cursor, all.length, { closer, ...quoting }) };
}

/** One character in single quotes. A quote that this leaves, as in a Rust lifetime, is a symbol. */
export const CHARACTER: TokenRule = simple('string', /b?'(?:[^\\'\r\n]|\\.[\w{}]{0,10})'/uy, (text) =>
  unescaped(text.slice(text.indexOf("'") + 1, -1)),
);

/** Reads the lines from `from` up to the one that `end` matches, as a string that started at the cursor's position. */
export function readHeredoc(cursor: Cursor, from: number, end: RegExp): true {
  end.lastIndex = from;
  const last = end.exec(cursor.text);
  if (!last) throw new Unreadable();
  const body = cursor.text.slice(from, last.index).replaceAll('\r\n', '\n');
  return cursor.add('string', cursor.at, end.lastIndex, body);
}

const BEFORE_A_VALUE =
  /^(return|typeof|case|default|do|else|in|of|yield|await|void|throw|if|elsif|unless|when|while|until|and|or|not|then)$/;

/** Whether a value may start here. That tells a regex from a division, and an element from a comparison. */
export function expectsValue(cursor: Cursor): boolean {
  const token = cursor.previous();
  if (token === undefined) return true;
  const before = cursor.text.charAt(token.start - 1);
  if (token.kind === 'word') return BEFORE_A_VALUE.test(token.text) && before !== '.';
  if (token.text === '!' || token.text === '?') return !/[\w)\]]/.test(before);
  return token.kind === 'symbol' && !/^([)\]}]|\+\+|--)$/.test(token.text);
}
