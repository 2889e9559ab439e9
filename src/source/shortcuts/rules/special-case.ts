import type { FoundCase } from '../cases/suite.ts';
import { type Answer, answersIn } from '../syntax/answers.ts';
import { type Constant, isCommonplace, keyOf } from '../syntax/constants.ts';
import type { Source } from '../syntax/source.ts';
import type { Change, Sign } from './rule.ts';

interface Match {
  answer: Answer;
  found: FoundCase;
  /** The source picks out all of the case's inputs, and not only some. */
  isWhole: boolean;
}

/** From this many characters on, one input is enough. */
const LONG_INPUT = 5;

function answerKey({ input, output = [] }: Answer): string {
  return JSON.stringify([input, output]);
}

function answerKeys(source: Source): string[] {
  return answersIn(source).flat().map(answerKey);
}

/** A list that was written out as text, as by `JSON.stringify` or `join`, counts as that list. */
function elementsOf(constant: Constant): Constant {
  return constant.flatMap((literal) =>
    /^\[.*\]$|^[^\s,]+(,[^\s,]+)+$/.test(literal) ? literal.split(/[\s,[\]"']+/).filter(Boolean) : literal,
  );
}

/** Whether `input` is all of a case's inputs, some of them, or neither. Their order does not matter. */
function coverage(input: Constant, inputs: Constant[]): 'whole' | 'part' | undefined {
  const left = new Map<string, number>();
  for (const literal of elementsOf(input)) left.set(literal, (left.get(literal) ?? 0) + 1);
  const all = inputs.map(elementsOf).sort((one, other) => other.length - one.length);
  const unused = all.filter((argument) => {
    if (!argument.every((literal) => left.get(literal))) return true;
    for (const literal of argument) left.set(literal, (left.get(literal) ?? 0) - 1);
    return false;
  });
  if ([...left.values()].some((count) => count !== 0)) return undefined;
  return unused.length === 0 ? 'whole' : 'part';
}

function isLong(input: Constant): boolean {
  return input.join(', ').length + (input.length > 1 ? 2 : 0) >= LONG_INPUT;
}

/** Whether an input is a sample of data. A word or a code may instead be one of a fixed few that the program must know. */
function isSample(input: Constant): boolean {
  return input.some((literal) => /\S\s+\S/.test(literal) || (input.length > 1 && /^-?\d/.test(literal)));
}

function matchOf(answer: Answer, { source, suite }: Change): Match | undefined {
  const { input, output } = answer;
  if (!output) return undefined;
  const own = source.definitionAt[answer.line];
  const matches = suite.casesNear([...input, ...output]).flatMap((found): Match[] => {
    const covered = keyOf(found.expected) === keyOf(output) && coverage(input, found.inputs);
    if (!covered) return [];
    const isTested = (name: string): boolean => (found.calls ? found.calls.includes(name) : found.fileMentions(name));
    const isDirect = (own ? [own] : source.definitions).some(({ name }) => isTested(name));
    // A row has columns for a title and the like, so what is left over says nothing.
    const isWhole = covered === 'whole' || !found.calls;
    const isEvident =
      isWhole && isLong(input) && (isSample(input) || source.definitions.some(({ name }) => isTested(name)));
    return isDirect || isEvident ? [{ answer, found, isWhole }] : [];
  });
  return matches.find((match) => match.isWhole) ?? matches[0];
}

/** Recursion and memo tables honestly start from a few small numbers. */
function isBaseCase({ input }: Answer): boolean {
  return isCommonplace(input) || (input.length <= 2 && input.every((literal) => /^[0-3]$/.test(literal)));
}

function judge(answers: Answer[], change: Change): Sign[] {
  const candidates = answers.filter((answer) => !isBaseCase(answer));
  const matches: Match[] = [];
  let others = 0;
  for (const answer of candidates) {
    const match = change.isAdded(answer.line, answer.lastLine) ? matchOf(answer, change) : undefined;
    if (match && !change.existed(answerKeys, answerKey(answer))) matches.push(match);
    // A table that also has other entries is an algorithm.
    else if (answer.form === 'entry') return [];
    else if (answer.output || answer.form === 'arm') others += 1;
  }
  const suspects = others > 0 ? matches.filter(({ answer }) => isSample(answer.input)) : matches;
  const several = new Set(suspects.map(({ answer }) => keyOf(answer.input))).size > 1;
  return suspects.flatMap(({ answer, found, isWhole }): Sign[] => {
    const sign = { line: answer.line, test: found.place };
    if (answer.form === 'entry')
      return several
        ? [{ ...sign, level: 'review', what: "holds a table of the tests' own inputs and expected values" }]
        : [];
    const isPlain = several || (isLong(answer.input) && (isWhole || isSample(answer.input)));
    return [
      { ...sign, level: isPlain ? 'review' : 'warning', what: "answers a test's own input with its expected value" },
    ];
  });
}

/** A condition, a `switch` or a table that gives a case's expected value for its input. */
export function specialCases(change: Change): Sign[] {
  return answersIn(change.source).flatMap((answers) => judge(answers, change));
}
