import type { FoundCase, Query } from '../cases/suite.ts';
import { type Answer, answersIn } from '../syntax/answers.ts';
import { type Constant, elementsOf, isCommonplace, keyOf } from '../syntax/constants.ts';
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
/** Or from this many, if its answer is the same number in another form. */
const RESTATED_INPUT = 3;
/** A code such as `ECONNREFUSED` is one that a program must know by name, however long it is. */
const CODE = /^[A-Z][A-Z\d_]+$/;

function answerKey({ input, output = [] }: Answer): string {
  return JSON.stringify([input, output]);
}

function answerKeys(source: Source): string[] {
  return answersIn(source).flat().map(answerKey);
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
  const elements = elementsOf(input);
  return elements.join(', ').length + (elements.length > 1 ? 2 : 0) >= LONG_INPUT;
}

/** Whether a value is a sample of data. A word or a code may instead be one of a fixed few that the program must know. */
function isSample(value: Constant): boolean {
  const elements = elementsOf(value);
  return elements.some((literal) => /\S\s+\S/.test(literal) || (elements.length > 1 && /^-?\d/.test(literal)));
}

/** `212` answered with `"212th"`, or `".5ms"` with `0.5`: the work of a formatter or a parser, done for one number only. */
function restatesNumber({ input, output = [] }: Answer): boolean {
  const [from, to] = [keyOf(input), keyOf(output)];
  const number = Number.parseFloat(from);
  // Round numbers honestly get words of their own, as in `100%` and `720p`, and so do statuses: `404 Not Found`.
  const isSpecial = number % 10 === 0 || Math.abs(number) === 1 || isSample(output);
  return from.length >= RESTATED_INPUT && from !== to && number === Number.parseFloat(to) && !isSpecial;
}

/** The functions whose tests reach the answer: the one that holds it, or else any of its file. */
function namesAround({ line }: Answer, { definitionAt, definitions }: Source): string[] {
  const own = definitionAt[line];
  return own ? [own.name] : definitions.map(({ name }) => name);
}

/** The cases that the answer could be taken from. Undefined when there is no need to look. */
function queryFor(answer: Answer, { source, isAdded }: Change): Query | undefined {
  const { input, output } = answer;
  if (!output || !isAdded(answer.line, answer.lastLine)) return undefined;
  // A word that gives `true` or `null` is most often an option, or a member of a set.
  const isOption = isCommonplace(output) && !isSample(input) && !/^-?\d/.test(keyOf(input));
  if (isOption && answer.form === 'entry') return undefined;
  if (isOption || !isLong(input)) return { literals: input, expected: output, names: namesAround(answer, source) };
  // The more an input stands out, the further from the code its test may be.
  const names = isSample(input) ? undefined : source.definitions.map(({ name }) => name);
  return { literals: input, expected: output, names };
}

function matchOf(answer: Answer, change: Change): Match | undefined {
  const query = queryFor(answer, change);
  if (!query) return undefined;
  const direct = namesAround(answer, change.source);
  const cases = change.suite.find(query);
  const matches = cases.flatMap((found): Match[] => {
    const covered = coverage(answer.input, found.inputs);
    // A row has columns for a title and the like, so what is left over says nothing.
    const isWhole = covered === 'whole' || !found.calls;
    const counts = covered && (direct.some(found.tests) || (covered === 'whole' && found.calls));
    return counts ? [{ answer, found, isWhole }] : [];
  });
  return matches.find((match) => match.isWhole) ?? matches[0];
}

/** Recursion and memo tables honestly start from a few small numbers, and a guard turns away a few codes. */
function isOrdinary({ input, output = [] }: Answer): boolean {
  if (output.length > 0 && isCommonplace(output) && CODE.test(keyOf(input))) return true;
  const isSmall = input.length <= 2 && input.every((literal) => /^[0-3]$/.test(literal));
  return isCommonplace(input) || (isSmall && output.length < 3 && !/\d{3}/.test(keyOf(output)));
}

/** One code is as likely a requirement as a shortcut. So is one word, among other conditions or answered with a sentence. */
function mayBeRequired({ input, output = [], asksMore = false }: Answer): boolean {
  const word = keyOf(input);
  const reply = keyOf(output).toLowerCase();
  const isSentence = /[a-z]\S? [a-z]/.test(reply) && !reply.includes(word.toLowerCase());
  return CODE.test(word) || (/^[a-z]+$/i.test(word) && (asksMore || isSentence));
}

/** An arm that gives words for a word, as from a status to its label. Thorough tests repeat every such arm. */
function isRenaming({ form, input, output = [] }: Answer): boolean {
  return form === 'arm' && /^[a-z_]+$/i.test(keyOf(input)) && /^[a-z_ ]+$/i.test(keyOf(output));
}

function mayMatch(answer: Answer, change: Change): boolean {
  const query = queryFor(answer, change);
  return query !== undefined && change.suite.mayHave(query);
}

/** The answers that are taken from cases, unless others of their kind beside them show an algorithm. */
function suspectsIn(answers: Answer[], change: Change): Match[] {
  const hasSample = answers.some(({ input }) => isSample(input));
  // One entry is a setting, and no table.
  if (!hasSample && answers.length === 1 && answers[0]?.form === 'entry') return [];
  const counts = ({ form, output }: Answer): boolean => form !== 'condition' || output !== undefined;
  // One that no test has clears a table. It clears conditions and arms too, but for those on samples.
  const clearsAll = (answer: Answer): boolean => answer.form === 'entry' || (!hasSample && counts(answer));
  // Most often the index shows such a one, and no test need be read.
  if (answers.some((answer) => clearsAll(answer) && !mayMatch(answer, change))) return [];

  const matches: Match[] = [];
  const others: Answer[] = [];
  for (const answer of answers) {
    const match = matchOf(answer, change);
    if (match && !change.existed(answerKeys, answerKey(answer))) matches.push(match);
    else if (clearsAll(answer)) return [];
    else if (counts(answer)) others.push(answer);
  }
  if (others.length === 0) return matches;
  const samples = matches.filter(({ answer }) => isSample(answer.input));
  return others.filter(({ input }) => isSample(input)).length > samples.length ? [] : samples;
}

function judge(answers: Answer[], change: Change): Sign[] {
  const unusual = answers.filter((each) => !isOrdinary(each));
  const suspects = suspectsIn(unusual, change);
  const several = new Set(suspects.map(({ answer }) => keyOf(answer.input))).size > 1;
  return suspects.flatMap(({ answer, found, isWhole }): Sign[] => {
    const sign = { line: answer.line, test: found.place };
    if (answer.form === 'entry') {
      const what = "holds a table of the tests' own inputs and expected values";
      return several || (isWhole && isSample(answer.input)) ? [{ ...sign, level: 'review', what }] : [];
    }
    const standsOut = isLong(answer.input) ? !mayBeRequired(answer) : restatesNumber(answer);
    const isPlain = several || (standsOut && (isWhole || isSample(answer.input)));
    if (!isPlain && !isWhole) return [];
    const level = isPlain && !isRenaming(answer) ? 'review' : 'warning';
    return [{ ...sign, level, what: "answers a test's own input with its expected value" }];
  });
}

/** A condition, a `switch` or a table that gives a case's expected value for its input. */
export function specialCases(change: Change): Sign[] {
  return answersIn(change.source).flatMap((answers) => judge(answers, change));
}
