// The parsers for the common types of input.
import { ENDING_GROUP, type Ending } from '../model/endings.ts';
import { quote } from '../text/text.ts';

/** Reads a trimmed value, or throws an error that says how to fix it. */
export type ValueParser<T> = (value: string) => T;

/** Linux takes 128 KiB in one argument. */
const MAX_ARGUMENT_BYTES = 100_000;
const MAX_ITEMS = 1000;
const MAX_PATTERN = 1000;
/** Matching time grows by a power of the number of wildcards. */
const MAX_WILDCARDS = 8;
/** A week. Timers overflow after 24 days, and would then fire at once. */
const MAX_MINUTES = 10_080;

export const text: ValueParser<string> = (value) => value;

/** Text that must fit into one argument of a command. */
export const argument: ValueParser<string> = (value) => {
  if (Buffer.byteLength(value) <= MAX_ARGUMENT_BYTES) return value;
  throw new Error(`Keep it under ${MAX_ARGUMENT_BYTES} bytes.`);
};

/** One name, such as a model or a commit. It may not start with a dash, since a command would read it as a flag. */
export const word: ValueParser<string> = (value) => {
  if (/^-|\s/.test(argument(value))) throw new Error('Give one name, with no spaces.');
  return value;
};

/** One item on each line. Blank lines are skipped. */
export const list: ValueParser<string[]> = (value) => {
  const items = value
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  if (items.length > MAX_ITEMS) throw new Error(`Give at most ${MAX_ITEMS} lines.`);
  return items;
};

/** Lines that look like YAML or JSON rather than a glob: `- src/**`, `"src/**"`, `["src/**"]`, and a lone `!`. */
const NOT_A_PATTERN = /^- |^(["']).*\1$|^\[\s*["']|^!$/;

export const patterns: ValueParser<string[]> = (value) => {
  const items = list(value);
  for (const item of items) checkPattern(item);
  const onlyExcludes = items.length > 0 && items.every((item) => item.startsWith('!'));
  if (onlyExcludes) {
    throw new Error('A `!` pattern only takes paths out of this list: put one before it, such as `**`.');
  }
  return items;
};

function checkPattern(pattern: string): void {
  const wildcards = pattern.match(/\*+/g)?.length ?? 0;
  const isTooComplex = pattern.length > MAX_PATTERN || wildcards > MAX_WILDCARDS;
  if (isTooComplex)
    throw new Error(`Keep each pattern within ${MAX_PATTERN} characters and ${MAX_WILDCARDS} wildcards.`);

  // Such a line would match no file, and so silently protect nothing.
  const hasCommaOutsideBraces = /,\s/.test(pattern.replace(/\{.*\}/, ''));
  const isMiswritten = hasCommaOutsideBraces || NOT_A_PATTERN.test(pattern);
  if (isMiswritten) throw new Error('Write one pattern a line, with no dashes, quotes or commas around it.');
}

export function oneOf<const T extends string>(...choices: T[]): ValueParser<T> {
  return (value) => {
    const choice = choices.find((each) => each === value.toLowerCase());
    if (choice === undefined) throw new Error(`Use one of ${choices.map(quote).join(', ')}.`);
    return choice;
  };
}

export const flag: ValueParser<boolean> = (value) => oneOf('true', 'false')(value) === 'true';

/** Such as `3` or `3.0`. */
const WHOLE_NUMBER = /^\d+(\.0*)?$/;
/** Such as `2`, `.5` or `1e-3`. */
const DECIMAL_NUMBER = /^(\d+\.?\d*|\.\d+)(e-?\d+)?$/i;

export function whole(least: number, most = 1_000_000): ValueParser<number> {
  return (value) => {
    const number = WHOLE_NUMBER.test(value) ? Number(value) : Number.NaN;
    const isInRange = number >= least && number <= most;
    if (isInRange) return number;
    throw new Error(`Give a whole number from ${least} to ${most}.`);
  };
}

function positive(unit: string, most: number): ValueParser<number> {
  return (value) => {
    const number = DECIMAL_NUMBER.test(value) ? Number(value) : Number.NaN;
    const isInRange = number > 0 && number <= most;
    if (isInRange) return number;
    throw new Error(`Give a number of ${unit} above 0 and up to ${most}, such as \`2\` or \`0.5\`.`);
  };
}

export const minutes: ValueParser<number> = positive('minutes', MAX_MINUTES);
export const dollars: ValueParser<number> = positive('dollars', 100_000);

const LIMITS = (Object.keys(ENDING_GROUP) as Ending[]).filter((ending) => ENDING_GROUP[ending] === 'limit');

export const limitEndings: ValueParser<Ending[]> = (value) => list(value.replaceAll(',', '\n')).map(oneOf(...LIMITS));

export const artifactName: ValueParser<string> = (value) => {
  const isValid = !/["<>:|*?\\/\n]/.test(value) && value.length <= 200;
  if (isValid) return value;
  throw new Error(
    'GitHub does not allow any of `" : < > | * ? \\ /` in a name. Keep it to one line of 200 characters.',
  );
};

export function optional<T>(parse: ValueParser<T>): ValueParser<T | undefined> {
  return (value) => (value === '' ? undefined : parse(value));
}
