import type { Language } from './languages.ts';
import { RULES } from './rules.ts';
import { Scanner, type Token, Unreadable } from './scanner.ts';

export type { Token };

/**
 * The tokens of a text, in order, with only white space between them. Code inside a string is part of that string.
 * Undefined when a string, a comment or an element is left open.
 */
export function tokensOf(text: string, language: Language): Token[] | undefined {
  const scanner = new Scanner(text, RULES[language]);
  try {
    while (scanner.skipSpace()) scanner.readToken();
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
  let line = 1;
  let lineEnd = text.indexOf('\n');
  for (const token of scanner.tokens) {
    for (; lineEnd >= 0 && lineEnd < token.start; lineEnd = text.indexOf('\n', lineEnd + 1)) line += 1;
    token.line = line;
  }
  return scanner.tokens;
}
