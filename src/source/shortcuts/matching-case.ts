// Finds the test case that has the same input and the same result as an answer in the source.
import { type Constant, isCommonplace, keyOf } from '../syntax/constants.ts';
import type { ChangedFile } from './changed-file.ts';
import { elementsOf, isLong, isSample, startsWithNumber } from './inputs.ts';
import type { SourceAnswer } from './source-answer.ts';
import type { CaseQuery, FoundCase } from './suite.ts';

export interface TestedAnswer {
  answer: SourceAnswer;
  testCase: FoundCase;
  /** The source checks for all of the case's inputs, and not only for some. */
  hasAllInputs: boolean;
  /** The input is one word, and only tests that the change adds have it. */
  isNewWord: boolean;
}

/** Parses no test file, so it is quick. False means that `findCase` would find nothing. */
export function mayHaveCase(answer: SourceAnswer, changed: ChangedFile): boolean {
  const query = queryFor(answer, changed);
  return query !== undefined && changed.suite.mayHave(query);
}

/** Prefers a case whose inputs the source checks for in full. */
export function findCase(answer: SourceAnswer, changed: ChangedFile): TestedAnswer | undefined {
  const query = queryFor(answer, changed);
  if (!query) return undefined;
  const cases = changed.suite.find(query);
  if (cases.length === 0) return undefined;

  const functionNames = functionNamesAround(answer, changed);
  const isNewWord = changed.suite.isNewWord(answer.input, cases);
  const matches: TestedAnswer[] = [];
  for (const testCase of cases) {
    const overlap = overlapOf(answer.input, testCase.inputs);
    if (overlap === 'none') continue;
    const isTableRow = testCase.calls === undefined;
    // An assertion with exactly these inputs may reach the answer through another function.
    const isExactAssertion = overlap === 'all' && !isTableRow;
    if (!isExactAssertion && !functionNames.some(testCase.tests)) continue;
    // A table's row also has columns for a title and the like, so an unused column says nothing.
    matches.push({ answer, testCase, hasAllInputs: overlap === 'all' || isTableRow, isNewWord });
  }
  return matches.find(({ hasAllInputs }) => hasAllInputs) ?? matches[0];
}

/** Describes the cases that the answer could be copied from. Undefined when there is no need to look. */
function queryFor(answer: SourceAnswer, changed: ChangedFile): CaseQuery | undefined {
  const { input, output } = answer;
  if (!output) return undefined;
  if (!changed.isAdded(answer.key, answer.last)) return undefined;

  // A word that gives `true` or `null` is usually an option, or a member of a set.
  const isOption = isCommonplace(output) && !isSample(input) && !startsWithNumber(keyOf(input));
  if (isOption && answer.form === 'entry') return undefined;

  // The more unusual an input is, the further from the code its test may be.
  const query = { literals: input, expected: output };
  if (isOption || !isLong(input)) return { ...query, names: functionNamesAround(answer, changed) };
  if (!isSample(input)) return { ...query, names: changed.functionNames };
  return query;
}

/** The function that holds the answer. For an answer outside any function, all the functions of its file. */
function functionNamesAround({ key }: SourceAnswer, { file, functionNames }: ChangedFile): string[] {
  const definition = file.syntax.around('definition', key);
  return definition ? [definition.name.text] : functionNames;
}

/** Whether `input` consists of all of a case's inputs, of some of them, or of something else. Order does not matter. */
function overlapOf(input: Constant, caseInputs: Constant[]): 'all' | 'some' | 'none' {
  const unmatched = new Map<string, number>();
  const count = (literals: Constant, step: number): void => {
    for (const literal of literals) unmatched.set(literal, (unmatched.get(literal) ?? 0) + step);
  };
  count(elementsOf(input), 1);

  const longestFirst = caseInputs.map(elementsOf).sort((one, other) => other.length - one.length);
  let usesAll = true;
  for (const literals of longestFirst) {
    if (literals.every((literal) => unmatched.get(literal))) count(literals, -1);
    else usesAll = false;
  }
  if ([...unmatched.values()].some((remaining) => remaining !== 0)) return 'none';
  return usesAll ? 'all' : 'some';
}
