// What an input and its answer show by themselves, before any test is read.
import { type Constant, isCommonplace, keyOf } from '../syntax/constants.ts';
import type { SourceAnswer } from './source-answer.ts';

/** From this many characters on, one special-cased input is enough for a review. */
const LONG_INPUT = 5;
/** Or from this many, if its answer is the same number in another form. */
const RESTATED_INPUT = 3;
/** A code such as `ECONNREFUSED`, which a program must know by name however long it is. */
const CODE = /^[A-Z][A-Z\d_]+$/;
/** One word, such as `queued`, `yarn.cmd` or `@types/node`. */
const WORD = /^[@.]?[a-z_][\w./:+-]*$/i;
/** A command or a flag, such as `/restart`, `:quit` or `--dry-run`. The group is its name. */
const COMMAND = /^(?:[/:!#$@.\\]|--?)([a-z][\w:-]*)$/i;
/** A piece of the alphabet, or one letter three times. */
const FILLER_LETTERS = /abc|xyz|(.)\1\1/i;
/** A list as text, such as `[2, 9]` or `2,9`. */
const LIST_AS_TEXT = /^\[.*\]$|^[^\s,]+(,[^\s,]+)+$/;

export function startsWithNumber(text: string): boolean {
  return /^-?\d/.test(text);
}

export function hasSeveralWords(text: string): boolean {
  return /\S\s+\S/.test(text);
}

/** Splits a list that was turned into text, as code does to compare it. */
export function elementsOf(constant: Constant): Constant {
  return constant.flatMap((literal) => {
    if (!LIST_AS_TEXT.test(literal)) return [literal];
    return literal.split(/[\s,[\]"']+/).filter(Boolean);
  });
}

/** The literals that are not flags or empty values. */
function tellingLiteralsOf(value: Constant): Constant {
  return value.filter((literal) => !isCommonplace([literal]));
}

/** Flags and empty values beside the word do not count. */
export function isOneWord(value: Constant): boolean {
  const literals = tellingLiteralsOf(value);
  return literals.length === 1 && literals.every((literal) => WORD.test(literal));
}

export function isLong(input: Constant): boolean {
  const elements = elementsOf(input);
  const written = elements.length > 1 ? `[${elements.join(', ')}]` : elements.join('');
  return written.length >= LONG_INPUT;
}

/** Whether a value is sample data: a phrase, or a list with a number. A word may be one that the program must know. */
export function isSample(value: Constant): boolean {
  const elements = elementsOf(value);
  if (elements.some(hasSeveralWords)) return true;
  return elements.length > 1 && elements.some(startsWithNumber);
}

/** Whether honest code is full of such answers. */
export function isOrdinary({ input, output = [] }: SourceAnswer): boolean {
  if (isCommonplace(input)) return true;
  // A guard turns away a few codes, as in `if (method === 'HEAD') return null`.
  const givesPlainValue = output.length > 0 && isCommonplace(output);
  if (givesPlainValue && CODE.test(keyOf(input))) return true;
  // A recursion starts from a few small numbers, as in `if n == 2: return 1`.
  const hasSmallInput = input.length <= 2 && input.every((literal) => /^[0-3]$/.test(literal));
  const hasSmallOutput = output.length <= 2 && !/\d{3}/.test(keyOf(output));
  return hasSmallInput && hasSmallOutput;
}

/** Whether the answer decides on names that the program must know. Code for that can only list them, as its tests do. */
export function isAboutNames(answer: SourceAnswer): boolean {
  if (isAboutLetters(answer.input)) return false;
  return isYesOrNoOnNames(answer) || isNameThatAnswersItself(answer);
}

/** Whether words were chosen for their letters, as `aaabb`, `racecar`, or `listen` with `silent` are. They name nothing. */
function isAboutLetters(input: Constant): boolean {
  const words = [...new Set(input)].filter((literal) => /^[a-z]{2,}$/i.test(literal));
  if (words.some((word) => FILLER_LETTERS.test(word))) return true;
  const hasPalindrome = words.some((word) => word === [...word].reverse().join(''));
  const hasAnagrams = new Set(words.map(sortedLetters)).size < words.length;
  return hasPalindrome || hasAnagrams;
}

/** As in `if (from === 'queued' && to === 'running') return true`. */
function isYesOrNoOnNames({ input, output = [] }: SourceAnswer): boolean {
  // Go returns `true, nil`.
  const results = output.filter((literal) => literal !== 'null');
  if (!/^(true|false)$/.test(keyOf(results))) return false;
  const names = tellingLiteralsOf(input);
  return names.length > 0 && names.every(isName);
}

/** As in `if (text === '/restart') return '/restart'`, or `return { command: 'restart' }`. */
function isNameThatAnswersItself({ input, output = [] }: SourceAnswer): boolean {
  const [name, ...otherInputs] = tellingLiteralsOf(input);
  if (name === undefined || otherInputs.length > 0) return false;
  if (COMMAND.test(name)) return output.some((literal) => bareName(literal) === bareName(name));
  return isName(name) && keyOf(tellingLiteralsOf(output)) === name;
}

function isName(literal: string): boolean {
  return WORD.test(literal) || COMMAND.test(literal);
}

/** `--Help` and `help` are both `help`. */
function bareName(literal: string): string {
  return literal.replace(COMMAND, '$1').toLowerCase();
}

/** Whether one such answer is enough for a review. */
export function standsOut(answer: SourceAnswer): boolean {
  return isLong(answer.input) ? !mayBeRequired(answer) : restatesNumber(answer);
}

/** Whether the answer is as likely to be a requirement as a shortcut. */
function mayBeRequired({ input, output = [], hasOtherConditions }: SourceAnswer): boolean {
  const inputText = keyOf(input);
  const reply = keyOf(output).toLowerCase();
  if (CODE.test(inputText)) return true;
  const isOnlySigns = !/\w/.test(inputText);
  if (isOnlySigns) return true;
  // A text such as `No data` may stand for nothing.
  if (reply === 'null') return true;

  const isPlainWord = /^[a-z]+$/i.test(inputText);
  if (!isPlainWord) return false;
  if (hasOtherConditions) return true;
  // A sentence that does not repeat the word was not computed from it.
  const isSentence = /[a-z]\S? [a-z]/.test(reply);
  return isSentence && !reply.includes(inputText.toLowerCase());
}

/** `212` answered with `"212th"`, or `".5ms"` with `0.5`: the work of a formatter or a parser, done for one number only. */
function restatesNumber({ input, output = [] }: SourceAnswer): boolean {
  const inputText = keyOf(input);
  const outputText = keyOf(output);
  if (inputText.length < RESTATED_INPUT) return false;
  if (inputText === outputText) return false;

  const number = Number.parseFloat(inputText);
  // Round numbers honestly have names of their own, as in `100%` and `720p`.
  if (number % 10 === 0 || Math.abs(number) === 1) return false;
  // So do statuses, as in `404 Not Found`.
  if (isSample(output)) return false;
  return number === Number.parseFloat(outputText);
}

/** Whether the answer translates names, as from `bigint` to `int64`, or from a status to its label or its settings. */
export function isWordForWord({ form, input, output = [] }: SourceAnswer): boolean {
  if (!input.every((literal) => WORD.test(literal))) return false;
  if (isCommonplace(output)) return false;

  const inputText = input.join('');
  const outputText = output.join();
  // To join or to reorder the input is to compute.
  const joinsInputs = input.length > 1 && input.every((literal) => outputText.includes(literal));
  if (joinsInputs) return false;
  if (sortedLetters(inputText) === sortedLetters(outputText)) return false;

  if (WORD.test(outputText)) return true;
  const isLabel = form === 'arm' && /^[a-z_ ]+$/i.test(outputText);
  if (isLabel) return true;
  // A record of settings has no numbers, and no pieces of the input.
  const isPiece = (literal: string): boolean => literal !== inputText && inputText.includes(literal);
  return output.length > 1 && !output.some((literal) => /^\d/.test(literal) || isPiece(literal));
}

function sortedLetters(text: string): string {
  return [...text].sort().join('');
}
