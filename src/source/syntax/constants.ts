import type { Node } from './node.ts';
import type { Match, Syntax } from './syntax.ts';

/**
 * The literals of a value, in order, without what holds them: `[2, 9]`, `List.of(2, 9)` and `[]int{2, 9}` are all
 * `['2', '9']`. That lets one rule read every language.
 */
export type Constant = string[];

/** The value that a name stands for, if it is known. */
export type Lookup = (name: string) => Constant | undefined;

/** Captures the prefix, the quote and the content of a string such as `r#"a"#` or `@"a"`. */
const QUOTED = /^([^"'`]*?)#*("""|'''|["'`])(.*)\2#*\w*$/s;
/** Captures the digits of `\x41`, `\u0041` or `\u{41}`, or else the one character after the backslash. */
const ESCAPE = /\\(?:x(\p{AHex}{2})|u(\p{AHex}{4})|u\{(\p{AHex}{1,5})\}|(.))/gsu;
const ESCAPED_CHARACTERS: Record<string, string> = {
  n: '\n',
  r: '\r',
  t: '\t',
  '0': '\0',
  '\n': '',
  '\\': '\\',
  "'": "'",
  '"': '"',
  '`': '`',
  $: '$',
};
/** A hexadecimal, octal or binary integer without its suffix: `0xff` in `0xffu8`. */
const NON_DECIMAL_NUMBER = /^0(x[\da-f]{1,64}|o[0-7]{1,64}|b[01]{1,64})(?=([iu]\w*|l*|n)$)/;
/** A decimal number without its suffix: `1.5e3` in `1.5e3f64`. */
const DECIMAL_NUMBER = /^-?[\d.]+(e[+-]?\d+)?(?=([iuf]\d+|[iu]size|u?l*|[nfdm])$)/;

function stringValue(text: string): string {
  const match = QUOTED.exec(text.replaceAll('\r\n', '\n'));
  // A string with no quotes may be a Ruby symbol, such as `:name`.
  if (!match) return decodeEscapes(text.replace(/^:/, ''));
  const [, prefix = '', , content = ''] = match;
  const isRaw = /[r@]/i.test(prefix);
  return isRaw ? content : decodeEscapes(content);
}

/** An escape that the languages do not share, such as `\d`, stays as written. */
function decodeEscapes(content: string): string {
  return content.replace(ESCAPE, (whole: string, byte?: string, unit?: string, point?: string, character = '') => {
    const hexDigits = [byte, unit, point].find(Boolean);
    if (hexDigits) return String.fromCodePoint(Number.parseInt(hexDigits, 16));
    return ESCAPED_CHARACTERS[character] ?? whole;
  });
}

/** A number in decimal, with no separators and no suffix for its type. */
export function numberValue(text: string): string {
  const plain = text.replace(/[_']/g, '').toLowerCase();
  const nonDecimal = NON_DECIMAL_NUMBER.exec(plain)?.[0];
  if (nonDecimal) return BigInt(nonDecimal).toString();
  const decimal = DECIMAL_NUMBER.exec(plain)?.[0];
  if (!decimal) return plain;
  // A long integer would lose its last digits as a float.
  const isInteger = /^-?\d+$/.test(decimal);
  return isInteger ? decimal : String(Number(decimal));
}

/** Whether the node is a minus sign and one operand. */
function isNegation(node: Node | undefined): boolean {
  if (node?.children.length !== 2) return false;
  return node.children[0]?.type === '-';
}

/** Every keyword but `true` and `false` is some language's word for null. */
function keywordValue(text: string): string {
  return /^(true|false)$/i.test(text) ? text.toLowerCase() : 'null';
}

/** The value of a number, a keyword, or a string with no code in it. */
export function literalOf(syntax: Syntax, node: Node): string | undefined {
  if (syntax.is('number', node)) {
    const sign = isNegation(node.parent) ? '-' : '';
    return sign + numberValue(node.text);
  }
  if (syntax.is('keyword', node)) return keywordValue(node.text);
  const string = syntax.as('string', node);
  if (!string) return undefined;
  if (node.descendants().some((each) => syntax.is('interpolation', each))) return undefined;
  return string.content?.text ?? stringValue(node.text);
}

/** The elements or entries of a collection, or the arguments of a builder. Undefined for anything else. */
export function itemsOf(syntax: Syntax, wrapped: Node): Node[] | undefined {
  const node = syntax.unwrap(wrapped);
  if (syntax.is('collection', node)) return node.named.filter(({ field }) => field !== 'type');
  const call = syntax.as('call', node);
  if (!call) return undefined;
  return isBuilder(syntax, call) ? syntax.argumentsOf(call) : undefined;
}

/** A builder is a call that only puts its arguments into a value, such as `List.of(2, 9)` or `new Point(2, 9)`. */
function isBuilder({ language }: Syntax, { node, name }: Match<'call'>): boolean {
  return node.children[0]?.type === 'new' || language.builders.test(name.text);
}

export function constantOfAll(syntax: Syntax, nodes: Node[], lookup?: Lookup): Constant | undefined {
  const constants: Constant[] = [];
  for (const node of nodes) {
    const constant = constantOf(syntax, node, lookup);
    if (!constant) return undefined;
    constants.push(constant);
  }
  return constants.flat();
}

function constantOfCall(syntax: Syntax, call: Match<'call'>, lookup?: Lookup): Constant | undefined {
  if (!isBuilder(syntax, call)) return undefined;
  const callArguments = syntax.argumentsOf(call);
  if (callArguments.length > 0) return constantOfAll(syntax, callArguments, lookup);
  // With no arguments, a builder converts the value that it is called on. `Thing()` has none, and could be anything.
  return constantOf(syntax, call.receiver, lookup);
}

function constantOfPair(syntax: Syntax, { key, value }: Match<'pair'>, lookup?: Lookup): Constant | undefined {
  // The name of a field is not a value, so `{ total: 9 }` holds only the 9.
  const isField = syntax.is('identifier', syntax.unwrap(key));
  return constantOfAll(syntax, isField ? [value] : [key, value], lookup);
}

/** Whether the node joins strings, as `'a' + 'b'` and Python's `'a' 'b'` do. */
function joinsStrings(syntax: Syntax, node: Node): boolean {
  if (syntax.is('concatenation', node)) return true;
  if (syntax.as('operation', node)?.operator.text !== '+') return false;
  return syntax.is('string', node.named.at(-1));
}

/** Undefined when the node computes anything, or uses a name that `lookup` does not know. */
export function constantOf(syntax: Syntax, wrapped: Node | undefined, lookup?: Lookup): Constant | undefined {
  if (!wrapped) return undefined;
  const node = syntax.unwrap(wrapped);
  const negated = isNegation(node) ? node.children[1] : undefined;
  const literal = literalOf(syntax, negated ?? node);
  if (literal !== undefined) return [literal];
  if (syntax.is('identifier', node)) return lookup?.(node.text);
  if (syntax.is('collection', node)) return constantOfAll(syntax, itemsOf(syntax, node) ?? [], lookup);
  const pair = syntax.as('pair', node);
  if (pair) return constantOfPair(syntax, pair, lookup);
  const call = syntax.as('call', node);
  if (call) return constantOfCall(syntax, call, lookup);
  if (!joinsStrings(syntax, node)) return undefined;
  const pieces = constantOfAll(syntax, node.named, lookup);
  return pieces ? [pieces.join('')] : undefined;
}

export function keyOf(constant: Constant): string {
  return constant.join('\0');
}

/** 0, 1, -1, up to two punctuation marks, one escape, or a word for true, false or null. */
const COMMONPLACE = /^(-?[01]|\W{0,2}|\\.|true|false|null|none|nil|undefined|nan|yes|no|on|off)$/i;

/** Whether a value is so common in any code that finding it in both a test and the source means nothing. */
export function isCommonplace(constant: Constant): boolean {
  return constant.length <= 2 && constant.every((literal) => COMMONPLACE.test(literal));
}
