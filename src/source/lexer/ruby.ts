import { type Cursor, type TokenRule, Unreadable } from './cursor.ts';
import { expectsValue, HASH_COMMENT, NUMBER, quoted, readHeredoc, readString, SYMBOL, simple } from './forms.ts';

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}', '<': '>' };

/** A value also starts a line, and follows a method's name: `split /,/` has a space before its opener and none after. */
function startsValue(cursor: Cursor, openerLength = 1): boolean {
  const token = cursor.previous();
  if (token === undefined) return true;
  const gap = cursor.text.slice(token.start + token.text.length, cursor.at);
  if (gap.includes('\n')) return true;
  if (token.text === 'def' || token.text === '.') return false;
  const isArgument = token.kind === 'word' && gap !== '' && /[^\s=]/.test(cursor.text.charAt(cursor.at + openerLength));
  return isArgument || expectsValue(cursor);
}

/** `%w[a b]` is read as the list that it stands for. */
function readWords(cursor: Cursor, closer: string): boolean {
  const end = cursor.text.indexOf(closer, cursor.at + 3);
  if (end < 0) throw new Unreadable();
  cursor.take('symbol', 3, '[');
  const from = cursor.at;
  for (const word of cursor.text.slice(from, end).matchAll(/\S+/g)) {
    cursor.add('string', from + word.index, from + word.index + word[0].length);
  }
  return cursor.add('symbol', end, end + 1, ']');
}

const PERCENT: TokenRule = {
  opener: /%([wWiIqQrsx]?)([^\w\s=,;)\]}])/y,
  read(cursor: Cursor, [all, type = '', opener = '']: RegExpExecArray): boolean {
    if (!startsValue(cursor)) return false;
    const closer = CLOSERS[opener] ?? opener;
    if (/[wi]/i.test(type)) return readWords(cursor, closer);
    return readString(cursor, all.length, { closer, nests: opener, ...(type === 'q' ? {} : { hole: '#{' }) });
  },
};

/** The opener is a symbol, and the body is a string that follows the rest of the line. */
const HEREDOC: TokenRule = {
  opener: /<<(?:[~-]|(?=["'A-Z_]))(["'`]?)(\w+)\1/y,
  read(cursor: Cursor, [all, , name]: RegExpExecArray): boolean {
    if (!/^<<[~-]/.test(all) && !startsValue(cursor, 2)) return false;
    cursor.atLineEnd.push(() => {
      readHeredoc(cursor, cursor.at, new RegExp(`(?<=\\n)[ \\t]*${name}$`, 'gm'));
      cursor.at += cursor.peek(/\r?\n/y)?.[0].length ?? 0;
    });
    return cursor.take('symbol', all.length);
  },
};

const REGEX: TokenRule = {
  opener: /\//y,
  read: (cursor) => startsValue(cursor) && readString(cursor, 1, { closer: '/', hole: '#{', keepsEscapes: true }),
};

export const RUBY: TokenRule[] = [
  simple('comment', /(?<=^\uFEFF?)=begin\b.*?(?:^=end\b|(?!.))|^__END__$.*/msy),
  HASH_COMMENT,
  simple('word', /(?:@@?|\$)?[\p{ID_Start}_]\p{ID_Continue}*(?:[?!](?!=))?|\$\S/uy),
  // A name such as `:done` is a literal, and so is one of an operator.
  simple('string', /(?<![\w:"'?])(?::[A-Za-z_]\w*[?!]?|:[/%`](?=[\s,)\]]))/y, (text) => text.slice(1)),
  simple('string', /(?<=[\s(,[])\?\\?[^\s\w](?=[\s,)\]])/y, (text) => text.slice(-1)),
  simple('symbol', /(?<=def |\.)`/y),
  quoted(/(["`])/y, { hole: '#{' }),
  quoted(/(')/y),
  HEREDOC,
  PERCENT,
  REGEX,
  NUMBER,
  SYMBOL,
];
