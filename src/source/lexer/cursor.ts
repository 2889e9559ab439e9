export interface Token {
  kind: 'word' | 'number' | 'string' | 'comment' | 'symbol';
  /** The exact slice of the source. */
  text: string;
  /** The same for equal literals, however they are written. For other tokens, the text. */
  value: string;
  start: number;
  /** The line on which the token starts, from 1. */
  line: number;
}

/** One form of token. When `opener` matches, `read` takes it from there, or answers false and leaves it to the next rule. */
export interface TokenRule {
  opener: RegExp;
  read(cursor: Cursor, opening: RegExpExecArray): boolean;
}

/** The text is not well formed, as far as a lexer can tell. */
export class Unreadable extends Error {}

/** How deep code may lie in strings and elements, which bounds the stack. */
const MAX_DEPTH = 200;
const PUNCTUATION = '()[]{},;';
const SPACE = /\s*/y;

/** A position in a text, and the tokens before it. */
export class Cursor {
  readonly text: string;
  readonly tokens: Token[] = [];
  at = 0;
  /** What must be read when the line ends: the bodies of its heredocs. */
  readonly atLineEnd: (() => void)[] = [];
  /** A search for the end of a regex failed as far as here, and is not made again. */
  noRegexBefore = 0;
  private readonly rules: TokenRule[];
  private depth = 0;

  constructor(text: string, rules: TokenRule[]) {
    this.text = text;
    this.rules = rules;
  }

  /** Matches a sticky pattern here, and does not move. */
  peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  /** Adds the token from `start` to `end`, and moves past it. Lines are counted later. */
  add(kind: Token['kind'], start: number, end: number, value?: string): true {
    const text = this.text.slice(start, end);
    this.tokens.push({ kind, text, value: value ?? text, start, line: 0 });
    this.at = end;
    return true;
  }

  take(kind: Token['kind'], length: number, value?: string): true {
    return this.add(kind, this.at, this.at + length, value);
  }

  /** The last token that is no comment. */
  previous(): Token | undefined {
    return this.tokens.findLast((token) => token.kind !== 'comment');
  }

  /** Moves past white space, and says whether any text is left. */
  skipSpace(): boolean {
    SPACE.lastIndex = this.at;
    const end = SPACE.test(this.text) ? SPACE.lastIndex : this.at;
    const lineEnd = this.atLineEnd.length > 0 ? this.text.slice(this.at, end).indexOf('\n') : -1;
    if (lineEnd >= 0) {
      this.at += lineEnd + 1;
      for (const read of this.atLineEnd.splice(0)) read();
      return this.skipSpace();
    }
    this.at = end;
    return this.at < this.text.length;
  }

  /** Reads with the first rule that applies. The last rule of a language takes any character. */
  readToken(): void {
    // Many tokens are these, which no rule need be asked about. A PHP file may start with any text.
    if (this.at > 1 && PUNCTUATION.includes(this.text.charAt(this.at))) {
      this.take('symbol', 1);
      return;
    }
    for (const rule of this.rules) {
      const opening = this.peek(rule.opener);
      if (opening && rule.read(this, opening)) return;
    }
  }

  /** Reads the code from the `{` that is here to its `}`. */
  readBraces(): void {
    this.nested(() => {
      let open = 0;
      do {
        if (!this.skipSpace()) throw new Unreadable();
        const char = this.text[this.at];
        if (char === '{') open += 1;
        if (char === '}') open -= 1;
        this.readToken();
      } while (open > 0);
    });
  }

  nested(read: () => void): void {
    this.depth += 1;
    if (this.depth > MAX_DEPTH) throw new Unreadable();
    read();
    this.depth -= 1;
  }
}
