import { parseEnv } from 'node:util';
import type { Environment } from '../model/context.ts';
import type { Guess } from '../text/redact.ts';
import { guessesIn, guessesInUrls } from './secret-values.ts';

/** One assignment as it is written, also in a comment. The value is in double quotes, in single quotes or bare. */
const ASSIGNMENT =
  /^[# \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*[=:][ \t]*(?:"((?:\\.|[^"\\\n])*)"|'([^'\n]*)'|([^\s"'`]\S*))/gm;
const VARIABLE = /\$\{(\w+)(?::?-([^}]*))?\}|\$(\w+)/g;

/**
 * The secrets in a `.env` file. `cat` shows more of them than a program loads: a value that is commented out, one that a
 * later line replaces, and what follows a `#` in a bare value. So the lines are also read as they are written.
 */
export function guessesInEnvFile(content: string, env: Environment): Guess[] {
  const text = content.replace(/\r\n?/g, '\n');
  const loaded = parseEnv(text) as Record<string, string>;
  const written = [...text.matchAll(ASSIGNMENT)].map(([, name = '', doubleQuoted, singleQuoted, bare]) => ({
    name,
    value: doubleQuoted ?? singleQuoted ?? bare ?? '',
  }));
  const variables = { ...env, ...loaded };
  const expanded = Object.entries(loaded).map(([name, value]) => ({ name, value: expand(value, variables) }));
  const inVariables = [...written, ...expanded].flatMap(({ name, value }) => guessesIn(name, value));
  return [...inVariables, ...guessesInUrls(text)];
}

/** Fills in `${NAME}`, `${NAME:-default}` and `$NAME`, as a shell and Compose do. What is not set stays as written. */
function expand(value: string, variables: Environment): string {
  return value.replace(
    VARIABLE,
    (reference: string, braced?: string, fallback?: string, bare?: string) =>
      variables[braced ?? bare ?? ''] ?? fallback ?? reference,
  );
}
