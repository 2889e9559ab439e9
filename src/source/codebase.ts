import { memory } from '../text/memory.ts';
import { escapeRegExp, sharedStart } from '../text/text.ts';
import { cached, groupBy } from './cached.ts';
import { type CodeFile, codeFile } from './change.ts';
import { languageOf, mayHoldTests } from './languages.ts';
import type { Parser } from './syntax/parser.ts';
import type { Match, Syntax } from './syntax/syntax.ts';

/** The repository after the change. */
export interface Files {
  paths: string[];
  isTest(path: string): boolean;
  textOf(path: string): string | undefined;
}

export interface Definition {
  file: CodeFile;
  match: Match<'definition'>;
}

/** A common word is in too many files to parse them all. */
const MAX_FILES_FOR_NAME = 12;

export function wordPattern(word: string): RegExp {
  return new RegExp(`(?<![\\w$])${escapeRegExp(word)}(?![\\w$])`);
}

/** Finds names in the files that did not change too. It searches their text first, and parses only those that match. */
export class Codebase {
  readonly files: Files;
  /** The paths that are in a language which can be read. */
  readonly code: string[];
  readonly parser: Parser;
  readonly #texts = memory<string>();
  readonly #mentions = memory<string[]>();
  readonly #changed: Map<string, CodeFile>;

  /** The `changed` files are kept here, since the parser would forget part of a large change and parse it again. */
  constructor(files: Files, parser: Parser, changed: CodeFile[]) {
    this.#changed = new Map(changed.map((file) => [file.path, file]));
    this.files = files;
    this.parser = parser;
    this.code = files.paths.filter((path) => languageOf(path));
  }

  textOf(path: string): string {
    return this.#texts(path, () => this.files.textOf(path) ?? '');
  }

  read(path: string): CodeFile | undefined {
    return this.#changed.get(path) ?? codeFile(path, this.parser.read(path, this.textOf(path)));
  }

  /** The test files, and the source files that may hold tests of their own. */
  withTests(): string[] {
    return this.code.filter((path) => this.files.isTest(path) || mayHoldTests(path, () => this.textOf(path)));
  }

  /** The files of code that hold this word. */
  mentioning(word: string): string[] {
    const pattern = wordPattern(word);
    const holds = (text: string): boolean => text.includes(word) && pattern.test(text);
    return this.#mentions(word, () => this.code.filter((path) => holds(this.textOf(path))));
  }

  /** The functions of this name in the wanted files. If many files hold the word, only the likeliest and nearest are read. */
  definitionsOf(name: string, near: CodeFile, isWanted: (path: string) => boolean): Definition[] {
    const nearestFirst = this.mentioning(name)
      .filter(isWanted)
      .sort((one, other) => sharedStart(other, near.path) - sharedStart(one, near.path));
    // The many callers of a shared helper must not crowd out the one file that defines it.
    const definition = new RegExp(`\\b(?:def|function|func|fn|fun|void) +(?:\\([^()]*\\) *)?${escapeRegExp(name)}\\b`);
    const likely = nearestFirst.filter((path) => definition.test(this.textOf(path)));
    return [...new Set([...likely, ...nearestFirst])]
      .slice(0, MAX_FILES_FOR_NAME)
      .flatMap((path) => this.read(path) ?? [])
      .filter((file) => file.signs === near.signs)
      .flatMap((file) => definitionsIn(file, name));
  }

  /** Whether the project's own source, outside its tests, has a function of this name. */
  isSourceFunction(name: string, near: CodeFile): boolean {
    const definitions = this.definitionsOf(name, near, (path) => !this.files.isTest(path));
    return definitions.some(({ file, match }) => !file.syntax.around('testOnly', match.node));
  }
}

const definitionsByName = cached((syntax: Syntax) => groupBy(syntax.find('definition'), ({ name }) => name.text));

export function definitionsIn(file: CodeFile, name: string): Definition[] {
  const matches = definitionsByName(file.syntax).get(name) ?? [];
  return matches.map((match) => ({ file, match }));
}
