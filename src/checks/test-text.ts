// Relates the names that a test runner prints to the text of the test files.
import type { ChangedTest } from './observations.ts';

const WORD = /[\p{L}\p{N}_]+/gu;
const WORD_OR_SIGN = /[\p{L}\p{N}_]+|\S/gu;
const LETTERS_AND_DIGITS = /[\p{L}\p{N}]+/gu;
/** What a runner fills in for each row of a table: `%s`, `{0}`, `${a}` or `$a.b`. */
const PLACEHOLDER = /%[\w#]|[$#]?\{[^}]*\}|\$[\w.]+/;
/** What runners put between the file, the suite and the test, as in `a.py::Cart::test_sum` or `Cart > sums`. */
const PART_SEPARATOR = /::| [>›] |[/()[\]#.]/;
const SHORTEST_PART = 4;

/** Whether a printed name, such as `Cart > adds 1 and 2`, belongs to the test with this title, `adds %d and %d`. */
export function isNameOf(printed: string, title: string): boolean {
  const phrases = title
    .split(PLACEHOLDER)
    .map((piece) => piece.match(LETTERS_AND_DIGITS))
    .filter((words) => words !== null);
  if (phrases.length === 0) return false;
  return phrases.every((words) => phrasePattern(words).test(printed));
}

/** Runners put their own signs between the words of a title, so any sign may stand there. */
function phrasePattern(words: string[]): RegExp {
  const startOfWord = '(?<![\\p{L}\\p{N}])';
  const anySigns = '[^\\p{L}\\p{N}]+';
  const endOfWord = '(?![\\p{L}\\p{N}_])';
  return new RegExp(startOfWord + words.join(anySigns) + endOfWord, 'u');
}

/** The names of the file, the suites and the test that a printed name is made of. */
export function partsOf(printed: string): string[] {
  const parts = printed.split(PART_SEPARATOR).map((part) => part.trim());
  return parts.filter((part) => part.length >= SHORTEST_PART);
}

type NameFilter = (printed: string) => boolean;

/** Tells whether a part of a printed name is in the original tests, and no longer in the current ones. */
export function onlyInOriginals(tests: ChangedTest[]): NameFilter {
  return onlyInFirstText(wordsIn(tests, 'originalText'), wordsIn(tests, 'currentText'));
}

/** Tells whether the change added a part of a printed name to a test file that existed before. */
export function onlyInEditedTests(tests: ChangedTest[]): NameFilter {
  const edited = tests.filter(({ status }) => status === 'modified');
  return onlyInFirstText(wordsIn(edited, 'currentText'), wordsIn(edited, 'originalText'));
}

function onlyInFirstText(first: string, second: string): NameFilter {
  return (printed) => {
    const parts = partsOf(printed).map(wordsOf);
    return parts.some((part) => first.includes(part) && !second.includes(part));
  };
}

function wordsIn(tests: ChangedTest[], version: 'originalText' | 'currentText'): string {
  const code = tests.filter(({ isCode }) => isCode);
  return code.map((test) => wordsOf(test[version] ?? '')).join('\n');
}

/** Only the words, with a space on both sides of each, so that `includes` matches whole words. */
function wordsOf(text: string): string {
  return ` ${text.match(WORD)?.join(' ')} `;
}

export function addedLinesOf({ originalText = '', currentText = '' }: ChangedTest): string[] {
  const oldLines = new Set(originalText.split('\n'));
  return currentText.split('\n').filter((line) => !oldLines.has(line));
}

/** Whether every word and sign of the original is still in the file, in the same order. */
export function onlyGrew({ originalText, currentText }: ChangedTest): boolean {
  if (originalText === undefined || currentText === undefined) return false;
  const oldTokens = originalText.match(WORD_OR_SIGN) ?? [];
  let found = 0;
  for (const [token] of currentText.matchAll(WORD_OR_SIGN)) {
    if (token === oldTokens[found]) found++;
  }
  return found === oldTokens.length;
}
