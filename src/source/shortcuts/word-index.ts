// An index of the words in the test files. It tells which files could hold a literal, without parsing any of them.
import { memory } from '../../text/memory.ts';
import { numberValue } from '../syntax/constants.ts';

export interface TestFile {
  path: string;
  text: string;
}

/**
 * A word as a number below `HASHES`. Making a string of each word would take most of the time that a large suite needs,
 * and two words that share a hash only cause a file to be read in vain.
 */
export type Hash = number;

const HASHES = 2 ** 20;
const BACKSLASH = 92;
/** Such as `7`, `-0.5` or `1e+21`. */
const NUMBER = /^-?\d+(\.\d+)?(e.\d+)?$/;
const IS_WORD = asciiTable(/\w/);
const IS_DIGIT = asciiTable(/\d/);
/** A quote, or the colon of a symbol. */
const OPENS_A_STRING = asciiTable(/["'`:]/);
/** Syntax that holds strings without quotes of their own: Ruby's `%w[a b]`, JUnit's `@CsvSource` and heredocs. */
const UNQUOTED_STRINGS = /%[wWiIqQ]?[[({]|CsvSource|<<[<~-]/;

/** Has a 1 at the code of each ASCII character that matches. To look a character up is quicker than to test it. */
function asciiTable(pattern: RegExp): Uint8Array {
  return Uint8Array.from({ length: 128 }, (_, code) => Number(pattern.test(String.fromCharCode(code))));
}

function forEachWord(text: string, visit: (hash: Hash, start: number, end: number) => void): void {
  let start = 0;
  let hash = 0;
  for (let at = 0; at < text.length; at += 1) {
    const code = text.charCodeAt(at);
    if (code < 128 && IS_WORD[code] === 1) {
      hash = (hash * 131 + code) & (HASHES - 1);
      continue;
    }
    if (at > start) visit(hash, start, at);
    // The letter of an escape such as `\n` is no part of the next word.
    if (code === BACKSLASH && 'nrt'.includes(text.charAt(at + 1))) at += 1;
    start = at + 1;
    hash = 0;
  }
  if (text.length > start) visit(hash, start, text.length);
}

/** A second hash for a word that starts a string. A word is much rarer there than among names and comments. */
function quoted(hash: Hash): Hash {
  return HASHES - 1 - hash;
}

export function hashesOfName(name: string): Hash[] {
  const hashes: Hash[] = [];
  forEachWord(name, (hash) => hashes.push(hash));
  return hashes;
}

/** The words that a file must have if it holds this literal, however it is written there. */
export function hashesOfLiteral(literal: string): Hash[] {
  // `assertTrue(x)` expects `true` without the word.
  if (/^(true|false|null)$/.test(literal)) return [];
  if (NUMBER.test(literal)) {
    // `.5` and `0.50` are one number, so only a whole part other than 0 is sure to be in the text.
    const wholePart = /^-?([1-9]\d*)/.exec(literal)?.[1] ?? '';
    return hashesOfName(wholePart);
  }
  const startsWithDigit = /^\d/.test(literal);
  const hashes: Hash[] = [];
  forEachWord(literal, (hash, start) => {
    const opensString = start === 0 && !startsWithDigit;
    hashes.push(opensString ? quoted(hash) : hash);
  });
  return hashes;
}

export class WordIndex {
  /** An array is quicker than a map here. */
  readonly #filesByHash = new Array<TestFile[] | undefined>(HASHES);
  /** The same lists as sets, made when a word is first asked for. */
  readonly #fileSets = memory<Set<TestFile>>();

  constructor(files: TestFile[]) {
    // For each hash, the number of the last file that had it. It keeps a file from being listed twice for one word.
    const lastFileNumbers = new Int32Array(HASHES);
    for (const [index, file] of files.entries()) {
      const fileNumber = index + 1;
      forEachHash(file.text, (hash) => {
        if (lastFileNumbers[hash] === fileNumber) return;
        lastFileNumbers[hash] = fileNumber;
        const listed = this.#filesByHash[hash];
        if (listed) listed.push(file);
        else this.#filesByHash[hash] = [file];
      });
    }
  }

  /** The files that have all of the words. None, if there are no words. */
  filesWith(hashes: Hash[]): TestFile[] {
    const lists = hashes.map((hash) => this.#filesByHash[hash] ?? []);
    const [shortest = []] = lists.sort((one, other) => one.length - other.length);
    return shortest.filter((file) => this.has(file, hashes));
  }

  has(file: TestFile, hashes: Hash[]): boolean {
    return hashes.every((hash) => this.#fileSets(String(hash), () => new Set(this.#filesByHash[hash])).has(file));
  }
}

/** Visits every hash under which a text should be found. */
function forEachHash(text: string, visit: (hash: Hash) => void): void {
  const mayLackQuotes = UNQUOTED_STRINGS.test(text);
  forEachWord(text, (hash, start, end) => {
    visit(hash);
    if (mayLackQuotes || OPENS_A_STRING[text.charCodeAt(start - 1)]) visit(quoted(hash));
    if (!IS_DIGIT[text.charCodeAt(start)]) return;
    // A number such as `0xFF` or `1_000L` also counts in decimal.
    const number = text.slice(start, end);
    if (/\D/.test(number)) forEachWord(numberValue(number), visit);
  });
}
