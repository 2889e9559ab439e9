import { isObject } from './json.ts';
import { formsOf, type Half, halvesOf, partsOf, TOKEN_SHAPES } from './secret-forms.ts';
import { MASK, mask, merge, spansOf, type TextSpan } from './spans.ts';
import { escapeRegExp } from './text.ts';

export { MIN_SECRET } from './secret-forms.ts';

/** No match of `TOKEN_SHAPES` is longer. */
const MAX_TOKEN = 2000;
/** This many first characters of a secret are enough to rule a text out, and keep the quick test small. */
const START_LENGTH = 24;

/** A value that only looks like a secret, in each of its spellings, such as with and without percent-encoding. */
export type Guess = string[];

/** Removes secrets from text. Redact first and shorten afterwards, or a cut would hide a secret from it. */
export class Redactor {
  /** What was found in each file. A large file is searched for the checks, and then again for the patch. */
  #searched = new WeakMap<Buffer, string[]>();
  /** Each secret, and each line of one that has several. */
  values: string[] = [];
  readonly #certain = new Set<string>();
  readonly #guesses: Guess[] = [];
  /** Values, and lines of values, that everyone who can read the repository knows. */
  readonly #public = new Set<string>();
  #forms: string[] = [];
  /** The halves of long secrets, for text that another program has cut. */
  #halves: Half[] = [];
  readonly #shapes = new RegExp(TOKEN_SHAPES.join('|'), 'g');
  /** A quick test that matches every text which may hold a secret. */
  #any = this.#shapes;
  #longest = MAX_TOKEN;

  constructor(secrets: string[]) {
    this.add(...secrets);
  }

  /** Also for a secret that comes about during the run, such as an access token. */
  add(...secrets: string[]): void {
    for (const part of secrets.flatMap(partsOf)) this.#certain.add(part);
    this.#prepare();
  }

  /** Each counts as a secret until it is declared public. */
  addGuesses(guesses: Guess[]): void {
    this.#guesses.push(...guesses);
    this.#prepare();
  }

  /** The one-line values that are secrets only by a guess. */
  doubtfulValues(): string[] {
    return this.values.filter((value) => !this.#certain.has(value) && isOneLine(value));
  }

  /** Takes back the guesses about these values. What is a secret for certain stays one. */
  declarePublic(values: string[]): void {
    for (const value of values) this.#public.add(value);
    this.#prepare();
  }

  /** One public spelling gives the others away. A value of several lines is public if each line is. */
  isPublic(guess: Guess): boolean {
    return guess.some((spelling) => {
      const lines = partsOf(spelling).filter(isOneLine);
      return lines.length > 0 && lines.every((line) => this.#public.has(line));
    });
  }

  #prepare(): void {
    const guessed = this.#guesses
      .filter((guess) => !this.isPublic(guess))
      .flat()
      .flatMap(partsOf)
      .filter((part) => !this.#public.has(part));
    this.#searched = new WeakMap();
    this.values = [...new Set([...this.#certain, ...guessed])];
    this.#forms = [...new Set(this.values.flatMap(formsOf))];
    this.#halves = this.values.flatMap(halvesOf);
    const searched = [...this.#forms, ...this.#halves.map(({ half }) => half)];
    const starts = searched.map((form) => form.slice(0, START_LENGTH));
    this.#any = new RegExp([...new Set(starts.map(escapeRegExp)), ...TOKEN_SHAPES].join('|'));
    this.#longest = this.#forms.reduce((longest, form) => Math.max(longest, form.length), MAX_TOKEN);
  }

  /** False only for text, or the JSON of a value, that has nothing to remove. */
  suspects(text: string): boolean {
    return this.#any.test(text);
  }

  text(text: string): string {
    return this.suspects(text) ? mask(text, this.#spans(text)) : text;
  }

  /** Redacts every string and key of a JSON value. */
  json<T>(value: T): T {
    return JSON.parse(JSON.stringify(value), (_, item: unknown) => {
      if (typeof item === 'string') return this.text(item);
      if (typeof item === 'number' && this.values.includes(String(item))) return MASK;
      if (!isObject(item)) return item;
      return Object.fromEntries(Object.entries(item).map(([key, inner]) => [this.text(key), inner]));
    });
  }

  /** The known values that stand whole in a file, in any of their forms. */
  foundIn(content: Buffer): string[] {
    const found = this.#searched.get(content) ?? this.#forms.filter((form) => content.includes(form));
    this.#searched.set(content, found);
    return found;
  }

  /** Masks only known values. Text in a file that merely looks like a token may be a test's fixture. */
  file(content: Buffer): Buffer {
    const found = this.foundIn(content);
    if (found.length === 0) return content;
    const bytes = content.toString('latin1');
    const spans = found.flatMap((form) => spansOf(bytes, Buffer.from(form).toString('latin1')));
    return Buffer.from(mask(bytes, merge(spans)), 'latin1');
  }

  /** How much of an unfinished text can be redacted now, whatever follows it. */
  settled(text: string): number {
    const cut = Math.max(0, text.length - this.#longest);
    if (!this.suspects(text)) return cut;
    const secretAtCut = this.#spans(text).find(([start, end]) => start < cut && cut < end);
    if (!secretAtCut) return cut;
    // Stop before the secret. If the text starts with it, stop after it, so that some text is always taken.
    const [secretStart, secretEnd] = secretAtCut;
    return secretStart > 0 ? secretStart : secretEnd;
  }

  #spans(text: string): TextSpan[] {
    const whole = this.#forms.flatMap((form) => spansOf(text, form));
    const shaped = [...text.matchAll(this.#shapes)]
      .filter(([token]) => !this.#public.has(token))
      .map((match): TextSpan => [match.index, match.index + match[0].length]);
    const partial = this.#halves.flatMap((half) => spansOf(text, half.half).map((span) => widen(span, half, text)));
    return merge([...whole, ...shaped, ...partial]);
  }
}

/** Widens the span of half a secret in both directions, as far as the text still matches the secret. */
function widen(span: TextSpan, { whole, offset }: Half, text: string): TextSpan {
  let [start, end] = span;
  // Where the whole secret would start in the text.
  const origin = start - offset;
  while (start > Math.max(origin, 0) && text[start - 1] === whole[start - 1 - origin]) start--;
  while (end < text.length && text[end] === whole[end - origin]) end++;
  return [start, end];
}

function isOneLine(value: string): boolean {
  return !/[\r\n]/.test(value);
}
