import { comparisonsIn } from './conditions.ts';
import { type Constant, constantOf, type Lookup, resultOf } from './constants.ts';
import type { Source } from './source.ts';
import { itemsOf, lastLineOf, type Position, type Statement, split, until, words } from './tree.ts';

/** A place where the source picks out one input, and what it gives for it. */
export interface Answer {
  form: 'condition' | 'arm' | 'entry';
  input: Constant;
  /** Undefined when it is computed. */
  output: Constant | undefined;
  /** Its condition also asks for something that is no equality. */
  asksMore?: boolean;
  line: number;
  lastLine: number;
}

type Pair = [key: Statement, value: Statement];

const AFTER_A_LABEL = words(': -> => then');
const ARROWS = words('=> ->');
const AFTER_A_KEY = words(': => -> to =');
const AFTER_AN_ENTRY = words(', else');
const ALTERNATIVES = words(', | or');
const ADDS_AN_ENTRY = /^(put|set|insert|Add|entry)$/;

/** The constant that a branch ends in, after at most a line or two of logging. */
function outputOf(statements: Statement[], lookup: Lookup): Constant | undefined {
  const [first] = statements;
  if (first?.length === 1 && first[0]?.text === '{') {
    const returned = first[0].body?.find((statement) => statement[0]?.text === 'return');
    if (returned) return resultOf(returned, lookup);
  }
  const last = statements.length <= 3 ? statements.at(-1) : undefined;
  return last && resultOf(last, lookup);
}

function answer(form: Answer['form'], input: Constant, key: Statement, result: Statement[], lookup: Lookup): Answer {
  const lastLine = Math.max(lastLineOf(key), lastLineOf(result.at(-1) ?? []));
  return { form, input, output: outputOf(result, lookup), line: key[0]?.line ?? 0, lastLine };
}

/** The arms of a `case` or `when`. Labels in a row share the result that follows the last. */
function labelled({ statement, block, index }: Position, lookup: Lookup): Answer[] {
  const labels: Statement[] = [];
  let at = statement[0]?.text === 'match' ? statement.findIndex((node) => node.text === 'case') : 0;
  while (/^(case|when)$/.test(statement[at]?.text ?? '')) {
    const label = until(statement, at + 1, AFTER_A_LABEL);
    labels.push(label);
    at += label.length + 2;
  }
  if (labels.length === 0) return [];
  const result = [at < statement.length ? statement.slice(at) : (block[index + 1] ?? [])];
  return labels
    .flatMap((label) => split(label, ALTERNATIVES))
    .flatMap((key) => {
      const constant = constantOf(key);
      // Go's `switch` with no subject has conditions for labels.
      const inputs = constant ? [constant] : comparisonsIn(key, true, lookup).map(({ input }) => input);
      return inputs.map((input) => answer('arm', input, key, result, lookup));
    });
}

/** The key and value of `k: v`, `k => v`, `k to v`, `t[k] = v`, `(k, v)` or `t.put(k, v)`. */
export function pairOf(item: Statement): Pair | undefined {
  const at = item.findIndex((node) => AFTER_A_KEY.has(node.text));
  if (item[at]?.text === '=')
    return item[at - 1]?.text === '[' ? [item.slice(at - 1, at), item.slice(at + 1)] : undefined;
  if (at > 0) return [item.slice(0, at), item.slice(at + 1)];
  const [key, value, more] =
    item.length === 1 || ADDS_AN_ENTRY.test(item.at(-2)?.text ?? '') ? itemsOf(item.at(-1)) : [];
  return key && value && !more ? [key, value] : undefined;
}

function entries({ statement }: Position, lookup: Lookup): Answer[] {
  const items = split(statement, AFTER_AN_ENTRY);
  return items.flatMap((item) => {
    const [key, value] = pairOf(item) ?? [];
    if (!key || !value) return [];
    const form = ARROWS.has(item[key.length]?.text ?? '') ? 'arm' : 'entry';
    return split(key, ALTERNATIVES).flatMap((each) => {
      // An object's key needs no quotes in JavaScript.
      const bare = form === 'entry' && each.length === 1 && each[0]?.kind === 'word' && item[1]?.text === ':';
      const input = constantOf(each) ?? (bare ? [each[0]?.text ?? ''] : undefined);
      return input ? [answer(form, input, each, [value], lookup)] : [];
    });
  });
}

/** Java's `Map.of(k, v, k, v)`. */
function alternating({ statement }: Position, lookup: Lookup): Answer[] {
  return statement.flatMap((node, at) => {
    if (statement[at - 1]?.text !== 'of' || !statement[at - 3]?.text.endsWith('Map')) return [];
    return itemsOf(node).flatMap((key, index, items) => {
      const input = index % 2 === 0 && constantOf(key);
      return input ? [answer('entry', input, key, items.slice(index + 1, index + 2), lookup)] : [];
    });
  });
}

/** The answers of a file, in sets that belong together: the conditions of a function, or the entries of a table. */
export function answersIn({ branches, positions, definitionAt, lookup }: Source): Answer[][] {
  const sets = new Map<object | undefined, Answer[]>();
  const add = (owner: object | undefined, answers: Answer[]): void => {
    if (answers.length > 0 && !sets.has(owner)) sets.set(owner, []);
    for (const each of answers) sets.get(owner)?.push(each);
  };
  for (const { condition, met, unmet } of branches) {
    for (const [when, result] of [
      [true, met],
      [false, unmet],
    ] as const) {
      const found = comparisonsIn(condition, when, lookup).map(({ input, asksMore }) => ({
        ...answer('condition', input, condition, result, lookup),
        asksMore,
      }));
      add(definitionAt[condition[0]?.line ?? 0], found);
    }
  }
  for (const position of positions) {
    const arms = labelled(position, lookup);
    add(definitionAt[position.statement[0]?.line ?? 0], arms);
    if (arms.length === 0) add(position.block, entries(position, lookup));
    add(position.statement, alternating(position, lookup));
  }
  return [...sets.values()];
}
