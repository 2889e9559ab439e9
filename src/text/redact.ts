import { isObject } from './json.ts';
import { escapeRegExp } from './text.ts';

const MASK = '***';
/** Shorter values, such as the braces of a JSON secret, are everywhere. */
export const MIN_SECRET = 4;
const MIN_LINE = 8;
const MIN_HALF = 16;
const MAX_TOKEN = 2000;

const TOKEN_SHAPES = [
  /sk-ant-[\w-]{20,300}/,
  // An app's token is `ghs_`, the app's id and a JWT. GitHub promises only the prefix.
  /gh[pousr]_(?:[A-Za-z0-9]{1,20}_[\w-]{10,300}\.[\w.-]{20,1600}|[A-Za-z0-9]{30,255})/,
  /github_pat_\w{30,255}/,
  // A routable token goes on after a dot.
  /gl(?:pat|dt|rt|cbt|ptt)-[\w-]{20,300}(?:\.\w{1,16}){0,2}/,
  /npm_[A-Za-z0-9]{36}/,
  /(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  /AIza[\w-]{35}/,
  /(?:xoxe\.)?x(?:ox[abceprs]|app|wfp)-[\w-]{20,500}/,
  /sk-(?:proj|svcacct|admin)-[\w-]{20,300}/,
  /[sr]k_live_[A-Za-z0-9]{20,255}/,
].map(({ source }) => source);

/** A value that only looks like a secret, in each of its spellings, such as with and without percent-encoding. */
export type Guess = string[];

type Span = [start: number, end: number];

/** Removes secrets from text. Redact first and shorten afterwards, or a cut would hide a secret from it. */
export class Redactor {
  /** A large file is searched for the checks, and then again for the patch. */
  #searched = new WeakMap<Buffer, string[]>();
  /** Each secret, and each line of one that has several. */
  values: string[] = [];
  readonly #certain = new Set<string>();
  readonly #guesses: Guess[] = [];
  /** Values, and lines of values, that everyone who can read the repository knows. */
  readonly #public = new Set<string>();
  #forms: string[] = [];
  /** The halves of long secrets, for text that another program has cut. */
  #halves: { half: string; whole: string; at: number }[] = [];
  readonly #shapes = new RegExp(TOKEN_SHAPES.join('|'), 'g');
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
    this.#halves = this.values.flatMap((whole) => {
      const length = Math.max(MIN_HALF, Math.ceil(whole.length / 2));
      if (length >= whole.length || /\s/.test(whole)) return [];
      return [0, whole.length - length].map((at) => ({ half: whole.slice(at, at + length), whole, at }));
    });
    // The first characters are enough to rule a text out, and keep the expression small whatever the secret's size.
    const starts = [...this.#forms, ...this.#halves.map(({ half }) => half)].map((form) => form.slice(0, 24));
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
      return isObject(item) ? Object.fromEntries(Object.entries(item).map(([key, v]) => [this.text(key), v])) : item;
    });
  }

  /** The known values that stand whole in a file, in any of their forms. */
  foundIn(content: Buffer): string[] {
    const found = this.#searched.get(content) ?? this.#forms.filter((form) => content.includes(form));
    this.#searched.set(content, found);
    return found;
  }

  /** Removes known values alone: a token's shape in a file may well be a fixture. */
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
    const across = this.suspects(text) ? this.#spans(text).find(([start, end]) => start < cut && cut < end) : undefined;
    return across ? across[0] || across[1] : cut;
  }

  #spans(text: string): Span[] {
    const whole = this.#forms.flatMap((form) => spansOf(text, form));
    const shaped = [...text.matchAll(this.#shapes)]
      .filter(([token]) => !this.#public.has(token))
      .map(({ index, 0: token }): Span => [index, index + token.length]);
    const partial = this.#halves.flatMap(({ half, whole: secret, at }) =>
      spansOf(text, half).map(([start, end]): Span => {
        const origin = start - at;
        while (start > Math.max(origin, 0) && text[start - 1] === secret[start - 1 - origin]) start--;
        while (end < text.length && text[end] === secret[end - origin]) end++;
        return [start, end];
      }),
    );
    return merge([...whole, ...shaped, ...partial]);
  }
}

function isOneLine(value: string): boolean {
  return !/[\r\n]/.test(value);
}

function partsOf(secret: string): string[] {
  const lines = secret.split(/[\r\n]+/).map((line) => line.trim());
  const telling = lines.filter((line) => line.length >= MIN_LINE && !/^-----(BEGIN|END) [A-Z ]+-----$/.test(line));
  return [secret.trim(), ...telling].filter((part) => part.length >= MIN_SECRET);
}

function formsOf(value: string): string[] {
  const escaped = (text: string): string => JSON.stringify(text).slice(1, -1);
  const bytes = Buffer.from(value);
  // Inside a longer encoded text, the value starts at one of three offsets, and shares its edges with its neighbours.
  const embedded = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  // `base64` breaks its output after 76 characters.
  const wrapped = embedded[0]?.match(/.{16,76}/g) ?? [];
  const encoded = [...embedded, ...wrapped].filter((form) => form.length >= MIN_LINE);
  const inUrl = encodeURIComponent(bytes.toString());
  return [value, escaped(value), escaped(escaped(value)), inUrl, bytes.toString('base64'), ...encoded];
}

function spansOf(text: string, needle: string): Span[] {
  const spans: Span[] = [];
  for (let at = text.indexOf(needle); at !== -1; at = text.indexOf(needle, at + 1))
    spans.push([at, at + needle.length]);
  return spans;
}

function merge(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

function mask(text: string, spans: Span[]): string {
  let result = '';
  let from = 0;
  for (const [start, end] of spans) {
    result += text.slice(from, start) + MASK;
    from = end;
  }
  return result + text.slice(from);
}
