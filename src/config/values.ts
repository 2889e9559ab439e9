import { ENDING_GROUP, type Ending } from '../model/endings.ts';
import { quote } from '../text/text.ts';

/** Reads a trimmed value, or throws what is wrong with it and how to mend it. */
export type Parser<T> = (value: string) => T;

/** Linux takes 128 KiB in one argument. */
const MAX_ARGUMENT_BYTES = 100_000;
const MAX_ITEMS = 1000;
const MAX_PATTERN = 1000;
/** Matching time grows by a power of the number of wildcards. */
const MAX_WILDCARDS = 8;
/** A week. Timers overflow after 24 days, and would then fire at once. */
const MAX_MINUTES = 10_080;

export const text: Parser<string> = (value) => value;

export const argument: Parser<string> = (value) => {
  if (Buffer.byteLength(value) <= MAX_ARGUMENT_BYTES) return value;
  throw new Error(`Keep it under ${MAX_ARGUMENT_BYTES} bytes.`);
};

export const word: Parser<string> = (value) => {
  if (/^-|\s/.test(argument(value))) throw new Error('Give one name, with no spaces.');
  return value;
};

export const list: Parser<string[]> = (value) => {
  const items = value.split('\n').flatMap((line) => line.trim() || []);
  if (items.length > MAX_ITEMS) throw new Error(`Give at most ${MAX_ITEMS} lines.`);
  return items;
};

export const patterns: Parser<string[]> = (value) => {
  const items = list(value);
  for (const item of items) {
    if (item.length > MAX_PATTERN || (item.match(/\*+/g)?.length ?? 0) > MAX_WILDCARDS) {
      throw new Error(`Keep each pattern within ${MAX_PATTERN} characters and ${MAX_WILDCARDS} wildcards.`);
    }
    // A pattern that is quietly misread protects nothing.
    if (/^- |^(["']).*\1$|^\[\s*["']|^!$/.test(item) || /,\s/.test(item.replace(/\{.*\}/, ''))) {
      throw new Error('Write one pattern a line, with no dashes, quotes or commas around it.');
    }
  }
  if (items.length > 0 && items.every((item) => item.startsWith('!'))) {
    throw new Error('A `!` pattern only takes paths out of this list: put one before it, such as `**`.');
  }
  return items;
};

export function oneOf<const T extends string>(...choices: T[]): Parser<T> {
  return (value) => {
    const choice = choices.find((each) => each === value.toLowerCase());
    if (choice === undefined) throw new Error(`Use one of ${choices.map(quote).join(', ')}.`);
    return choice;
  };
}

export const flag: Parser<boolean> = (value) => oneOf('true', 'false')(value) === 'true';

export function whole(least: number, most = 1_000_000): Parser<number> {
  return (value) => {
    if (/^\d+(\.0*)?$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new Error(`Give a whole number from ${least} to ${most}.`);
  };
}

function positive(what: string, most: number): Parser<number> {
  return (value) => {
    if (/^(\d+\.?\d*|\.\d+)(e-?\d+)?$/i.test(value) && Number(value) > 0 && Number(value) <= most) return Number(value);
    throw new Error(`Give a number of ${what} above 0 and up to ${most}, such as \`2\` or \`0.5\`.`);
  };
}

export const minutes: Parser<number> = positive('minutes', MAX_MINUTES);
export const dollars: Parser<number> = positive('dollars', 100_000);

const LIMITS = (Object.keys(ENDING_GROUP) as Ending[]).filter((ending) => ENDING_GROUP[ending] === 'limit');

export const limitEndings: Parser<Ending[]> = (value) => list(value.replaceAll(',', '\n')).map(oneOf(...LIMITS));

export const artifactName: Parser<string> = (value) => {
  if (!/["<>:|*?\\/\n]/.test(value) && value.length <= 200) return value;
  throw new Error('GitHub takes none of `" : < > | * ? \\ /` in a name. Keep it to one line of 200 characters.');
};

export function optional<T>(parse: Parser<T>): Parser<T | undefined> {
  return (value) => (value === '' ? undefined : parse(value));
}
