import { stripVTControlCharacters } from 'node:util';

const FIRST_HALF_OF_PAIR_AT_END = /[\ud800-\udbff]$/;
const SECOND_HALF_OF_PAIR_AT_START = /^[\udc00-\udfff]/;
/** A control character other than a line feed or a tab, or a mark that changes the direction of text. */
const INVISIBLE = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;
/** The `user:token` of `https://user:token@host`, the `token` of `user:token@host`, or all that follows `=`. */
const POSSIBLE_CREDENTIAL = /(?<=:\/\/)[^\s`]+(?=@)|(?<=\w:)(?!\/\/)[^\s`]+(?=@)|(?<==)[^`\n]+/g;

/** The start of the text, at most `max` long, with no surrogate pair cut in two. */
export function clip(text: string, max: number): string {
  if (text.length <= max) return text;
  const start = text.slice(0, max - 1).replace(FIRST_HALF_OF_PAIR_AT_END, '');
  return `${start}…`;
}

/** The end of the text, at most `max` long. */
export function clipStart(text: string, max: number): string {
  if (text.length <= max) return text;
  const end = text.slice(text.length - max + 1).replace(SECOND_HALF_OF_PAIR_AT_START, '');
  return `…${end}`;
}

/** Without colour codes, control characters or marks that reorder text. A carriage return becomes a line feed. */
export function plain(text: string): string {
  return stripVTControlCharacters(text).replace(/\r\n?/g, '\n').replace(INVISIBLE, '');
}

export function squeeze(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

export function oneLine(text: string): string {
  return squeeze(plain(text));
}

/** Marks a name, or any text from outside, within one of the product's own sentences. */
export function quote(text: string): string {
  const content = oneLine(text).replaceAll('`', "'");
  return `\`${content || ' '}\``;
}

/** Quotes the first few names and counts the rest. */
export function quoteSome(names: string[], shown = 3): string {
  const rest = names.length - shown;
  const quoted = names.slice(0, shown).map(quote).join(', ');
  return rest > 0 ? `${quoted} and ${rest} more` : quoted;
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** How many letters, or parts, both start with. */
export function sharedStart(one: ArrayLike<string>, other: ArrayLike<string>): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length += 1;
  return length;
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Leaves out what may be a secret that nothing else knows of: a URL's user and query, and a value after `=`. */
export function withoutCredentials(text: string): string {
  return text.replace(POSSIBLE_CREDENTIAL, '***');
}
