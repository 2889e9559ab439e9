import { type Language, languageOf } from '../lexer/languages.ts';
import { type Token, tokensOf } from '../lexer/lexer.ts';

/** A file's tokens, with the comments kept apart and the brackets paired. */
export interface Code {
  text: string;
  language: Language;
  tokens: Token[];
  comments: Token[];
  /** For a bracket, the index of the other bracket of its pair. */
  partners: Map<number, number>;
  /** For each token, the index of the innermost bracket that is open around it, or -1. */
  parents: number[];
}

/** Puts `text` in the place of the characters from `start` up to `end`. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };
/** Brackets nest no deeper than this in a file that is read. */
const MAX_DEPTH = 200;

export const opens = (token: Token | undefined): boolean => token?.kind === 'symbol' && /^[([{]$/.test(token.value);
export const closes = (token: Token | undefined): boolean => token?.kind === 'symbol' && /^[)\]}]$/.test(token.value);
export const endOf = (token: Token): number => token.start + token.text.length;
export const isScript = (language: Language | undefined): boolean =>
  language === 'javascript' || language === 'typescript' || language === 'tsx';

/** Undefined for another language, and for a text that leaves a string, a comment or a bracket open. */
export function codeOf(path: string, text: string): Code | undefined {
  const language = languageOf(path);
  const all = language && tokensOf(text, language);
  if (!language || !all) return undefined;
  const tokens = all.filter((token) => token.kind !== 'comment');
  const partners = new Map<number, number>();
  const parents: number[] = [];
  const open: number[] = [];
  for (const [at, token] of tokens.entries()) {
    if (closes(token)) {
      const opener = open.pop() ?? -1;
      if (CLOSERS[tokens[opener]?.value ?? ''] !== token.value) return undefined;
      partners.set(opener, at).set(at, opener);
    }
    parents.push(open.at(-1) ?? -1);
    if (opens(token) && open.push(at) > MAX_DEPTH) return undefined;
  }
  const comments = all.filter((token) => token.kind === 'comment');
  return open.length > 0 ? undefined : { text, language, tokens, comments, partners, parents };
}

/** The text of a token, or '' where there is none. */
export const textAt = (code: Code, at: number): string => code.tokens[at]?.text ?? '';

/** The index after the token, or after all that it encloses if it opens a bracket. */
export const indexAfter = (code: Code, at: number): number => Math.max(at, code.partners.get(at) ?? at) + 1;

/** The tokens between a bracket and its partner that lie in no further bracket. */
export function directlyIn(code: Code, opener: number): number[] {
  const inside: number[] = [];
  for (let at = opener + 1; at < (code.partners.get(opener) ?? 0); at = indexAfter(code, at)) inside.push(at);
  return inside;
}

/** The white space and comments before a token. */
export function gapBefore(code: Code, at: number): string {
  const previous = code.tokens[at - 1];
  return code.text.slice(previous ? endOf(previous) : 0, code.tokens[at]?.start);
}

/** Whether a token is the first of its line. Python's lines go on inside brackets and after a backslash. */
export function startsLine(code: Code, at: number): boolean {
  if (at === 0 || at >= code.tokens.length) return true;
  const goesOn = code.language === 'python' && (code.parents[at] !== -1 || closes(code.tokens[at]));
  return !goesOn && textAt(code, at - 1) !== '\\' && gapBefore(code, at).includes('\n');
}

/** The white space that starts the line of a token which is the first of its line. */
export function indentAt(code: Code, at: number): string {
  const gap = gapBefore(code, at);
  return /^[ \t]*/.exec(gap.slice(gap.lastIndexOf('\n') + 1))?.[0] ?? '';
}

/** Makes the edits. Of two that overlap, only the earlier is made. */
export function edited(text: string, edits: Splice[]): string {
  let result = '';
  let at = 0;
  for (const edit of edits.toSorted((one, other) => one.start - other.start)) {
    if (edit.start < at) continue;
    result += text.slice(at, edit.start) + edit.text;
    at = edit.end;
  }
  return result + text.slice(at);
}
