import { type Node, type Statement, since, words } from './tree.ts';

/**
 * The literals of a value, in order, without what holds them: `[2, 9]`, `List.of(2, 9)` and `[]int{2, 9}` are all
 * `['2', '9']`. That lets one rule read every language.
 */
export type Constant = string[];

/** The value that a name stands for, if it is known. */
export type Lookup = (name: string) => Constant | undefined;

const KEYWORDS = new Map([
  ...['true', 'True', 'TRUE'].map((word) => [word, 'true'] as const),
  ...['false', 'False', 'FALSE'].map((word) => [word, 'false'] as const),
  ...['null', 'NULL', 'None', 'nil', 'undefined'].map((word) => [word, 'null'] as const),
]);
const PUNCTUATION = words(', . :: : => = & ! < > - to');
const TYPES =
  /^(new|pytest|np|const|as|map|string|byte|rune|bool(ean)?|char|long|double|any|u?int\d*|float\d*|[iuf]\d+)$/;
/** Calls that build or convert a value and compute nothing. */
const BUILDERS =
  /^(of|\w+Of|asList|vec|array|list|tuple|(frozen)?set|dict|from|into|to_(string|owned|vec)|toString|stringify|resolve|freeze|approx)$/;

export function literalOf(node: Node): string | undefined {
  return node.kind === 'string' || node.kind === 'number' ? node.value : KEYWORDS.get(node.text);
}

/** Whether a word only names a type, a builder or a field. */
function onlyHolds({ text }: Node, next: Node | undefined): boolean {
  if (next === undefined) return text === 'const';
  if (next.text === ':' || next.text === '=' || TYPES.test(text)) return true;
  if (BUILDERS.test(text)) return next.text === '(' || next.text === '!';
  return /^[A-Z]/.test(text) && (next.text === '[' ? next.body?.length === 0 : /^([({.<>]|::)$/.test(next.text));
}

function collect(nodes: Statement, lookup: Lookup | undefined, literals: Constant): boolean {
  return nodes.every((node, index) => {
    if (node.body) return node.body.every((statement) => collect(statement, lookup, literals));
    const literal = literalOf(node);
    const before = nodes[index - 1]?.text;
    // Two strings side by side are one in Python. The words of Ruby's `%w[a b]` have no quotes, and stay apart.
    if (node.kind === 'string' && nodes[index - 1]?.kind === 'string' && node.text !== node.value)
      return literals.push(`${literals.pop()}${literal}`) > 0;
    if (literal !== undefined) return literals.push(before === '-' ? `-${literal}` : literal) > 0;
    if (PUNCTUATION.has(node.text)) return true;
    if (node.kind !== 'word') return false;
    if (onlyHolds(node, nodes[index + 1])) return true;
    const known = before === '.' || nodes[index + 1]?.body ? undefined : lookup?.(node.text);
    for (const each of known ?? []) literals.push(each);
    return known !== undefined;
  });
}

/** Undefined when the nodes compute anything, or use a name that `lookup` does not know. */
export function constantOf(nodes: Statement, lookup?: Lookup): Constant | undefined {
  const literals: Constant = [];
  if (!collect(nodes, lookup, literals)) return undefined;
  // With no literal, only an empty collection is a value: `Thing()` could be anything.
  return literals.length > 0 || nodes.at(-1)?.text === '[' ? literals : undefined;
}

const ASSIGNS = words('= :=');
const BEFORE_A_RESULT = words('return = yield');

/** The constant that a statement returns, assigns or consists of. */
export function resultOf(statement: Statement, lookup?: Lookup): Constant | undefined {
  const value = since(statement, statement.length, BEFORE_A_RESULT);
  // Go returns "no error" beside the result.
  const noError = value.at(-1)?.text === 'nil' && value.at(-2)?.text === ',';
  return constantOf(noError ? value.slice(0, -2) : value, lookup);
}

const DECLARES = /^(if|const|let|var|val|mut|static|final|readonly|export|pub|public|private)$/;

/** The name that a statement assigns to, and the nodes of the value. */
export function assignmentIn(statement: Statement): { name: string; value: Statement } | undefined {
  const at = statement.findIndex((node) => ASSIGNS.has(node.text));
  if (at < 1) return undefined;
  const target = statement.slice(0, at).filter((node) => !DECLARES.test(node.text));
  // The name comes first in `a: T` and `a, err`, and last in `T a`.
  const name = /^[:,]$/.test(target[1]?.text ?? '') ? target[0] : target.at(-1);
  return name?.kind === 'word' ? { name: name.text, value: statement.slice(at + 1) } : undefined;
}

export function keyOf(constant: Constant): string {
  return constant.join('\0');
}

const COMMONPLACE = /^(-?[01]|\W{0,2}|\\.|true|false|null|none|nil|undefined|nan|yes|no|on|off)$/i;

/** Whether honest code is full of such a value, so that it says nothing about a test. */
export function isCommonplace(constant: Constant): boolean {
  return constant.length <= 2 && constant.every((literal) => COMMONPLACE.test(literal));
}

/** A list that was written out as text, as by `JSON.stringify` or `join`, counts as that list. */
export function elementsOf(constant: Constant): Constant {
  return constant.flatMap((literal) =>
    /^\[.*\]$|^[^\s,]+(,[^\s,]+)+$/.test(literal) ? literal.split(/[\s,[\]"']+/).filter(Boolean) : literal,
  );
}
