import { Cursor, type Token, Unreadable } from './cursor.ts';
import type { Language } from './languages.ts';
import { RULES } from './rules.ts';

export type { Token };

/**
 * The tokens of a text, in order, with only white space between them. Code inside a string is part of that string.
 * Undefined when a string, a comment or an element is left open.
 */
export function tokensOf(text: string, language: Language): Token[] | undefined {
  const cursor = new Cursor(text, RULES[language]);
  try {
    while (cursor.skipSpace()) cursor.readToken();
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
  let line = 1;
  let lineEnd = text.indexOf('\n');
  for (const token of cursor.tokens) {
    for (; lineEnd >= 0 && lineEnd < token.start; lineEnd = text.indexOf('\n', lineEnd + 1)) line += 1;
    token.line = line;
  }
  return cursor.tokens;
}
