import type { Place } from '../../model/reading.ts';
import type { Sides } from '../change.ts';
import { type Codebase, wordPattern } from '../codebase.ts';
import { type Constant, keyOf } from '../syntax/constants.ts';
import { type Case, casesIn } from './cases.ts';
import { isOneWord } from './inputs.ts';
import { hashesOfLiteral, hashesOfName, type TestFile, WordIndex } from './word-index.ts';

export interface FoundCase extends Case {
  place: Place;
  /** Whether the case calls this function. A table's row counts as calling every function that its file names. */
  tests(name: string): boolean;
}

/** Describes the cases to look for. */
export interface CaseQuery {
  /** Literals that the case has. Only its file is checked for them, so the caller must still compare each case. */
  literals?: Constant;
  /** Words and numbers inside the case's literals. Only its file is checked for these too. */
  parts?: string[];
  expected?: Constant;
  /** The case tests one of these functions. */
  names?: string[] | undefined;
}

/** Searches the cases of all the repository's tests. It parses only files that have every word of a query. */
export class Suite {
  readonly #codebase: Codebase;
  readonly #changedTests: Sides;
  readonly #casesByFile = new Map<TestFile, FoundCase[]>();
  #index: WordIndex | undefined;
  /** The cases that the changed test files had before the change. */
  #oldCaseKeys: Set<string> | undefined;

  constructor(codebase: Codebase, changedTests: Sides) {
    this.#changedTests = changedTests;
    this.#codebase = codebase;
  }

  find(query: CaseQuery): FoundCase[] {
    const { expected, names } = query;
    let cases = this.#filesFor(query).flatMap((file) => this.#casesIn(file));
    if (expected) {
      const expectedKey = keyOf(expected);
      cases = cases.filter((testCase) => keyOf(testCase.expected) === expectedKey);
    }
    if (names) cases = cases.filter((testCase) => names.some(testCase.tests));
    return cases;
  }

  /** Parses no file, so it is quick. False means that `find` would give nothing. */
  mayHave(query: CaseQuery): boolean {
    return this.#filesFor(query).length > 0;
  }

  /** Whether an assertion calls this function. A table's row does not count, since it does not say what it calls. */
  calls(name: string): boolean {
    return this.find({ names: [name] }).some(({ calls }) => calls !== undefined);
  }

  /** Whether the value is one word, and the change added all of these cases. A new feature's tests name its states so. */
  isNewWord(value: Constant, cases: FoundCase[]): boolean {
    return isOneWord(value) && cases.every((testCase) => this.#isNew(testCase));
  }

  #isNew(testCase: FoundCase): boolean {
    const isInChangedFile = this.#changedTests.last.some(({ path }) => path === testCase.place.path);
    if (!isInChangedFile) return false;
    this.#oldCaseKeys ??= new Set(this.#changedTests.first().flatMap(({ syntax }) => casesIn(syntax).map(caseKeyOf)));
    return !this.#oldCaseKeys.has(caseKeyOf(testCase));
  }

  #filesFor({ literals = [], expected = [], parts = [], names }: CaseQuery): TestFile[] {
    const index = this.#wordIndex();
    const words = [...[...literals, ...expected].flatMap(hashesOfLiteral), ...parts.flatMap(hashesOfName)];
    if (!names) return index.filesWith(words);
    if (words.length === 0) return [...new Set(names.flatMap((name) => index.filesWith(hashesOfName(name))))];

    const files = index.filesWith(words);
    // A file may have thousands of functions, so their names are only hashed when there is a test to check.
    if (files.length === 0) return [];
    const hashedNames = names.map(hashesOfName);
    return files.filter((file) => hashedNames.some((name) => index.has(file, name)));
  }

  #wordIndex(): WordIndex {
    const codebase = this.#codebase;
    this.#index ??= new WordIndex(codebase.withTests().map((path) => ({ path, text: codebase.textOf(path) })));
    return this.#index;
  }

  #casesIn(file: TestFile): FoundCase[] {
    const cases = this.#casesByFile.get(file) ?? this.#readCases(file);
    this.#casesByFile.set(file, cases);
    return cases;
  }

  #readCases(file: TestFile): FoundCase[] {
    const syntax = this.#codebase.parser.readOnce(file.path, file.text);
    if (!syntax) return [];
    const isTestFile = this.#codebase.files.isTest(file.path);
    const testCode = isTestFile ? [syntax.root] : syntax.find('testOnly').map(({ node }) => node);
    return casesIn(syntax)
      .filter(({ line }) => testCode.some((node) => node.line <= line && line <= node.lastLine))
      .map((testCase) => foundCaseOf(testCase, file, syntax.root.tree.textOfLine(testCase.line)));
  }
}

function caseKeyOf({ inputs, expected }: Case): string {
  return JSON.stringify([inputs, expected]);
}

/** This is outside the class so that a case keeps no syntax tree alive. A tree takes many times the memory of its text. */
function foundCaseOf(testCase: Case, { path, text }: TestFile, lineText: string): FoundCase {
  const tests = (name: string): boolean => testCase.calls?.includes(name) ?? wordPattern(name).test(text);
  return { ...testCase, place: { path, line: testCase.line, text: lineText }, tests };
}
