import { posix } from 'node:path';
import { wordsOfCommands } from '../text/shell-words.ts';
import { all } from './index.ts';

const KINDS = ['linter', 'reader', 'fileRunner', 'runner', 'other', 'shell', 'interpreter'] as const;

export interface Command {
  /** Variable assignments, and launchers such as `npx` that only start the program. */
  leadIn: string[];
  /** The program and its arguments. */
  words: string[];
  /** `words` as one text, with the program's name in place of its path. */
  line: string;
  /** Absent for a program that might start anything. */
  kind?: (typeof KINDS)[number];
}

/** Matches any of these patterns as whole words at the start of a command. */
export function atStart(...patterns: RegExp[]): RegExp {
  return new RegExp(`^(?:${patterns.map(({ source }) => source).join('|')})(?= |$)`);
}

/** A variable assignment, or an option or a duration of a launcher, as in `timeout -k 5s`. */
const LEAD_IN_WORD = /\w+=\S*|-\S*|[\d.]+[smh]?/;
const LAUNCHER = atStart(...all(({ programs }) => programs?.launcher), LEAD_IN_WORD);
const PATTERNS = KINDS.map((kind) => ({ kind, pattern: atStart(...all(({ programs }) => programs?.[kind])) }));

/** Finds the program of a command. In `CI=1 npx jest a.js`, the lead-in is `CI=1 npx` and the program is `jest`. */
export function commandOf(allWords: string[]): Command {
  let words = allWords;
  let line = lineOf(words);
  let launcher = LAUNCHER.exec(line)?.[0];
  while (launcher) {
    words = words.slice(launcher.split(' ').length);
    line = lineOf(words);
    launcher = LAUNCHER.exec(line)?.[0];
  }
  const leadIn = allWords.slice(0, allWords.length - words.length);
  if (words.length === 0) return { leadIn, words, line, kind: 'other' };
  const kind = PATTERNS.find(({ pattern }) => pattern.test(line))?.kind;
  return { leadIn, words, line, kind };
}

/** White space inside a word becomes `_`, so that each space in the line separates two words. */
function lineOf(words: string[]): string {
  const shortened = words.map((word, index) => {
    const isProgram = index === 0 && !word.includes('=');
    return isProgram ? posix.basename(word) : word;
  });
  return shortened.map((word) => word.replace(/\s/g, '_')).join(' ');
}

export function commandsOf(script: string): Command[] {
  return wordsOfCommands(script).map(commandOf);
}
