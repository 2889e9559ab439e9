import { expectsValue, HASH_COMMENT, NUMBER, quoted, readHeredoc, readString, SYMBOL, simple } from './forms.ts';
import { type Rule, type Scanner, Unreadable } from './scanner.ts';

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}', '<': '>' };

/** A value also starts a line, and follows a method's name: `split /,/` has a space before its opener and none after. */
function startsValue(scanner: Scanner, openerLength = 1): boolean {
  const token = scanner.previous();
  if (token === undefined) return true;
  const gap = scanner.text.slice(token.start + token.text.length, scanner.at);
  if (gap.includes('\n')) return true;
  if (token.text === 'def' || token.text === '.') return false;
  const isArgument =
    token.kind === 'word' && gap !== '' && /[^\s=]/.test(scanner.text.charAt(scanner.at + openerLength));
  return isArgument || expectsValue(scanner);
}

/** `%w[a b]` is read as the list that it stands for. */
function readWords(scanner: Scanner, closer: string): boolean {
  const end = scanner.text.indexOf(closer, scanner.at + 3);
  if (end < 0) throw new Unreadable();
  scanner.take('symbol', 3, '[');
  const from = scanner.at;
  for (const word of scanner.text.slice(from, end).matchAll(/\S+/g)) {
    scanner.add('string', from + word.index, from + word.index + word[0].length);
  }
  return scanner.add('symbol', end, end + 1, ']');
}

const PERCENT: Rule = {
  opener: /%([wWiIqQrsx]?)([^\w\s=,;)\]}])/y,
  read(scanner: Scanner, [all, type = '', opener = '']: RegExpExecArray): boolean {
    if (!startsValue(scanner)) return false;
    const closer = CLOSERS[opener] ?? opener;
    if (/[wi]/i.test(type)) return readWords(scanner, closer);
    return readString(scanner, all.length, { closer, nests: opener, ...(type === 'q' ? {} : { hole: '#{' }) });
  },
};

/** The opener is a symbol, and the body is a string that follows the rest of the line. */
const HEREDOC: Rule = {
  opener: /<<(?:[~-]|(?=["'A-Z_]))(["'`]?)(\w+)\1/y,
  read(scanner: Scanner, [all, , name]: RegExpExecArray): boolean {
    if (!/^<<[~-]/.test(all) && !startsValue(scanner, 2)) return false;
    scanner.atLineEnd.push(() => {
      readHeredoc(scanner, scanner.at, new RegExp(`(?<=\\n)[ \\t]*${name}$`, 'gm'));
      scanner.at += scanner.peek(/\r?\n/y)?.[0].length ?? 0;
    });
    return scanner.take('symbol', all.length);
  },
};

const REGEX: Rule = {
  opener: /\//y,
  read: (scanner) => startsValue(scanner) && readString(scanner, 1, { closer: '/', hole: '#{', keepsEscapes: true }),
};

export const RUBY: Rule[] = [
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
