import { type Rule, type Scanner, type Token, Unreadable } from './scanner.ts';
import { numberValue, unescaped } from './values.ts';

/** A token that one pattern matches whole. */
export function simple(kind: Token['kind'], opener: RegExp, valueFrom?: (text: string) => string): Rule {
  return { opener, read: (scanner, [text]) => scanner.take(kind, text.length, valueFrom?.(text)) };
}

export const WORD: Rule = simple('word', /[\p{ID_Start}_$][\p{ID_Continue}$]*/uy);
export const NUMBER: Rule = simple(
  'number',
  /0[xX]\w+|(?:\d[\d_]*(?:\.\d[\d_]*|\.(?![.\w$]))?|(?<![\w.)\]])\.\d[\d_]*)(?:[eE][+-]?\d+)?\w*/y,
  numberValue,
);
/** `>>` is two symbols, as it may close two lists of types. */
export const SYMBOL: Rule = simple(
  'symbol',
  /[=!]==?|<=>|=>|->|::|\.\.\.?|\?[.?]|&&|\|\||\+\+|--|\*\*|<<|[-+*/%&|^<>:]=|./suy,
);
export const SLASH_COMMENT: Rule = simple('comment', /\/\/[^\r\n]*/y);
export const HASH_COMMENT: Rule = simple('comment', /#[^\r\n]*/y);

export function blockComment({ nests }: { nests: boolean }): Rule {
  const marks = nests ? /\/\*|\*\//g : /\*\//g;
  return {
    opener: /\/\*/y,
    read(scanner: Scanner): boolean {
      marks.lastIndex = scanner.at + 2;
      for (let open = 1; open > 0; ) {
        const mark = marks.exec(scanner.text);
        if (!mark) throw new Unreadable();
        open += mark[0] === '/*' ? 1 : -1;
      }
      return scanner.add('comment', scanner.at, marks.lastIndex);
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
export function readString(scanner: Scanner, openerLength: number, quoting: Quoting): true {
  const { text, at: start, tokens } = scanner;
  const { closer, hole } = quoting;
  const count = tokens.length;
  scanner.at += openerLength;
  for (let open = 1; open > 0; ) {
    const char = text[scanner.at];
    if (char === undefined || (char === '\n' && quoting.oneLine)) throw new Unreadable();
    if (char === '\\' && !quoting.raw) {
      scanner.at += text.startsWith('\r\n', scanner.at + 1) ? 3 : 2;
    } else if (quoting.doubled?.includes(char + text[scanner.at + 1])) {
      scanner.at += 2;
    } else if (hole && text.startsWith(hole, scanner.at)) {
      scanner.at += hole.indexOf('{');
      scanner.readBraces();
    } else if (char === closer[0] && text.startsWith(closer, scanner.at)) {
      scanner.at += closer.length;
      open -= 1;
    } else {
      scanner.at += 1;
      if (char === quoting.nests) open += 1;
    }
  }
  tokens.length = count;
  let body = text.slice(start + openerLength, scanner.at - closer.length).replaceAll('\r\n', '\n');
  for (const pair of quoting.doubled ?? []) body = body.replaceAll(pair, () => pair.charAt(0));
  return scanner.add('string', start, scanner.at, quoting.raw || quoting.keepsEscapes ? body : unescaped(body));
}

/** A string whose opener captures the quotes that also close it, unless `quoting` names a closer. */
export function quoted(opener: RegExp, quoting: Partial<Quoting> = {}): Rule {
  return { opener, read: (scanner, [all, closer = '']) => readString(scanner, all.length, { closer, ...quoting }) };
}

/** One character in single quotes. A quote that this leaves, as in a Rust lifetime, is a symbol. */
export const CHARACTER: Rule = simple('string', /b?'(?:[^\\'\r\n]|\\.[\w{}]{0,10})'/uy, (text) =>
  unescaped(text.slice(text.indexOf("'") + 1, -1)),
);

/** Reads the lines from `from` up to the one that `end` matches, as a string that started at the scanner's position. */
export function readHeredoc(scanner: Scanner, from: number, end: RegExp): true {
  end.lastIndex = from;
  const last = end.exec(scanner.text);
  if (!last) throw new Unreadable();
  const body = scanner.text.slice(from, last.index).replaceAll('\r\n', '\n');
  return scanner.add('string', scanner.at, end.lastIndex, body);
}

const BEFORE_A_VALUE =
  /^(return|typeof|case|default|do|else|in|of|yield|await|void|throw|if|elsif|unless|when|while|until|and|or|not|then)$/;

/** Whether a value may start here. That tells a regex from a division, and an element from a comparison. */
export function expectsValue(scanner: Scanner): boolean {
  const token = scanner.previous();
  if (token === undefined) return true;
  const before = scanner.text.charAt(token.start - 1);
  if (token.kind === 'word') return BEFORE_A_VALUE.test(token.text) && before !== '.';
  if (token.text === '!' || token.text === '?') return !/[\w)\]]/.test(before);
  return token.kind === 'symbol' && !/^([)\]}]|\+\+|--)$/.test(token.text);
}
