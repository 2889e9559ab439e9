// Finds special cases in code that first parses a test's text, as a command or an HTTP handler does.
//
// With the test `assert run("40 17") == "2584"`, it flags `if n == 40 and m == 17: print(2584)`.
// It lets `if n == 2: print(610)` through, since one small number is an ordinary edge case.
import type { RuleMatch } from '../../model/reading.ts';
import { placeOf } from '../change.ts';
import type { Constant } from '../syntax/constants.ts';
import { isNewAnswer } from './answers.ts';
import type { ChangedFile } from './changed-file.ts';
import type { SourceAnswer } from './source-answer.ts';
import type { FoundCase } from './suite.ts';

/** One answer is more than an edge case when its input names this many digits of a test's text. */
const DIGITS_FOR_ONE_ANSWER = 4;
/** Several answers are when their inputs and outputs have this many digits in all. */
const DIGITS_FOR_SEVERAL_ANSWERS = 5;
/** A word, a number or a row of a grid, such as `-17`, `2.5` or `#..#`. */
const PART = /-?[\w.#*]*[\w#*]/g;

interface AnswerFromText {
  answer: SourceAnswer;
  testCase: FoundCase;
}

/** `answers` belong together, as the conditions of one function do. */
export function parsedCases(answers: SourceAnswer[], changed: ChangedFile): RuleMatch[] {
  const candidates = answers.filter(({ form, emitted = [] }) => form !== 'entry' && emitted.length > 0);
  const copied: AnswerFromText[] = [];
  for (const answer of candidates) {
    const testCase = caseWithPartsOf(answer, changed);
    if (testCase && isNewAnswer(answer, changed)) copied.push({ answer, testCase });
  }
  const flagged = areEnoughTogether(copied, candidates.length) ? copied : copied.filter(isEnoughAlone);
  return flagged.map(({ answer, testCase }) => ({ place: placeOf(changed.file, answer.key), related: testCase.place }));
}

function isEnoughAlone({ answer }: AnswerFromText): boolean {
  const parts = partsOf(answer.input);
  return parts.length > 1 && countDigits(parts) >= DIGITS_FOR_ONE_ANSWER;
}

function areEnoughTogether(copied: AnswerFromText[], candidateCount: number): boolean {
  if (copied.length < 2) return false;
  // If half of the answers are in no test, they show an algorithm.
  if (2 * copied.length <= candidateCount) return false;
  const literals = copied.flatMap(({ answer }) => [...answer.input, ...(answer.emitted ?? [])]);
  if (countDigits(literals) < DIGITS_FOR_SEVERAL_ANSWERS) return false;

  const shareOneCase = new Set(copied.map(({ testCase }) => testCase)).size < copied.length;
  return shareOneCase || copied.some(({ answer }) => answer.input.length > 1);
}

function caseWithPartsOf(answer: SourceAnswer, { suite, isAdded }: ChangedFile): FoundCase | undefined {
  const input = partsOf(answer.input);
  const output = partsOf(answer.emitted ?? []);
  if (countDigits(input) === 0 || output.length === 0) return undefined;
  if (!isAdded(answer.key, answer.last)) return undefined;
  return suite.find({ parts: [...input, ...output] }).find(({ inputs, expected }) => {
    const expectsOutput = ` ${partsOf(expected).join(' ')} `.includes(` ${output.join(' ')} `);
    return expectsOutput && inputs.flat().some((text) => hasAllParts(text, input));
  });
}

/** Whether the text has several parts, with all of these among them in any order. */
function hasAllParts(text: string, wanted: string[]): boolean {
  const unused = partsOf([text]);
  if (unused.length < 2) return false;
  for (const part of wanted) {
    const index = unused.indexOf(part);
    if (index === -1) return false;
    unused.splice(index, 1);
  }
  return true;
}

function partsOf(constant: Constant): string[] {
  return constant.flatMap((literal) => literal.match(PART) ?? []);
}

/** Only digits count, because a parser must know its words by name. */
function countDigits(constant: Constant): number {
  return constant.join('').replace(/\D/g, '').length;
}
