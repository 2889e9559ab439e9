import type { TokenRule } from './cursor.ts';
import {
  blockComment,
  CHARACTER,
  HASH_COMMENT,
  NUMBER,
  quoted,
  readHeredoc,
  readString,
  SLASH_COMMENT,
  SYMBOL,
  simple,
  WORD,
} from './forms.ts';
import { JAVASCRIPT, TYPESCRIPT } from './javascript.ts';
import type { Language } from './languages.ts';
import { RUBY } from './ruby.ts';

const COMMENTS = [SLASH_COMMENT, blockComment({ nests: false })];
const NESTING_COMMENTS = [SLASH_COMMENT, blockComment({ nests: true })];
const STRING = quoted(/(")/y, { oneLine: true });
const PLAIN = [WORD, NUMBER, SYMBOL];

const RUST_RAW_STRING: TokenRule = {
  opener: /[bc]?r(#{0,255})"/y,
  read: (cursor, [all, hashes]) => readString(cursor, all.length, { closer: `"${hashes}`, raw: true }),
};

const PHP_HEREDOC: TokenRule = {
  opener: /<<<[ \t]*(["']?)(\w+)\1\r?\n/y,
  read: (cursor, [all, , name]) =>
    readHeredoc(cursor, cursor.at + all.length, new RegExp(`(?<=\\n)[ \\t]*${name}\\b`, 'g')),
};

/** The forms of token in each language. The first that applies is taken. */
export const RULES: Record<Language, TokenRule[]> = {
  python: [
    HASH_COMMENT,
    quoted(/(?:r[bft]?|[bft]r)("""|''')/iy, { keepsEscapes: true }),
    quoted(/(?:r[bft]?|[bft]r)(["'])/iy, { keepsEscapes: true, oneLine: true }),
    quoted(/[bftu]?("""|''')/iy),
    quoted(/[bftu]?(["'])/iy, { oneLine: true }),
    ...PLAIN,
  ],
  javascript: JAVASCRIPT,
  typescript: TYPESCRIPT,
  tsx: JAVASCRIPT,
  go: [...COMMENTS, STRING, quoted(/(`)/y, { raw: true }), CHARACTER, ...PLAIN],
  rust: [...NESTING_COMMENTS, RUST_RAW_STRING, quoted(/[bc]?(")/y), CHARACTER, ...PLAIN],
  java: [...COMMENTS, quoted(/(""")/y), STRING, CHARACTER, ...PLAIN],
  kotlin: [
    ...NESTING_COMMENTS,
    // A raw string may end in quotes of its own, before the three that close it.
    simple('string', /""".*?(?:"{3,}|$)/sy, (text) => text.slice(3, -3).replaceAll('\r\n', '\n')),
    quoted(/(")/y, { oneLine: true, hole: '${' }),
    simple('word', /`[^`\r\n]+`/y),
    CHARACTER,
    ...PLAIN,
  ],
  csharp: [
    ...COMMENTS,
    // The rest of such a line is free text.
    simple('comment', /#(?:region|endregion|error|warning)\b[^\r\n]*/y),
    quoted(/(?:\$@|@\$)(")/y, { raw: true, doubled: ['""', '{{'], hole: '{' }),
    quoted(/@(")/y, { raw: true, doubled: ['""'] }),
    quoted(/\${0,9}("{3,20})/y, { raw: true }),
    quoted(/\$(")/y, { doubled: ['{{'], hole: '{' }),
    STRING,
    CHARACTER,
    ...PLAIN,
  ],
  ruby: RUBY,
  php: [
    // What lies outside the tags is output.
    simple('string', /(?:(?<=^\uFEFF?)(?!<\?).|\?>).*?(?=<\?|$)/sy, (text) => text.replaceAll('\r\n', '\n')),
    simple('symbol', /<\?(?:php|=)?|#(?=\[)/y),
    simple('comment', /(?:\/\/|#).*?(?=\?>|$)/my),
    blockComment({ nests: false }),
    PHP_HEREDOC,
    quoted(/(["`])/y, { hole: '{$' }),
    quoted(/(')/y),
    ...PLAIN,
  ],
};
