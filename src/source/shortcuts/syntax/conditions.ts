import { type Constant, constantOf, type Lookup } from './constants.ts';
import { itemsOf, type Statement, spelled, split, words } from './tree.ts';

const OR = words('|| or');
const AND = words('&& and');
const EQUAL = words('== === is =');
const UNEQUAL = words('!= !==');
const IN = words('in');
const EQUALITY_CALL = /^(\w*equals?(IgnoreCase|Fold)?|eql?\??)$/i;
const MEMBERSHIP_CALL = /^(includes|include\?|contains)$/i;
const SIZE = /\b(len|length|size|count)\b/i;

/** One way for a condition to hold. */
export interface Comparison {
  /** The literals that its values must equal. */
  input: Constant;
  /** It also asks for something that is no equality. */
  asksMore: boolean;
}

function unwrapped(nodes: Statement): Statement {
  const inner = nodes.length === 1 && nodes[0]?.text === '(' ? nodes[0].body?.at(-1) : undefined;
  return inner ? unwrapped(inner) : nodes;
}

/** The two sides of `a == b`, `a.equals(b)` or `equal(a, b)`. */
function sidesOf(term: Statement, operators: ReadonlySet<string>): Statement[] {
  const sides = split(term, operators);
  if (sides.length > 1 || operators === UNEQUAL) return sides;
  const isMatch = term[0]?.text === 'matches';
  if (term[0]?.text === '!' || !(isMatch || EQUALITY_CALL.test(term.at(-2)?.text ?? ''))) return [];
  const items = itemsOf(term.at(-1));
  return items.length === 1 ? [term.slice(0, -3), ...items] : items;
}

/** The constants that a term accepts: one for an equality, several for `x in (a, b)`. */
function acceptedBy(term: Statement, operators: ReadonlySet<string>, lookup: Lookup): Constant[] {
  const [, list] = term.some((node) => node.text === 'not') ? [] : split(term, IN);
  const members = list ?? (MEMBERSHIP_CALL.test(term.at(-2)?.text ?? '') ? term.slice(0, -3) : []);
  if (members.length === 1 && operators === EQUAL)
    return itemsOf(members[0]).flatMap((item) => [constantOf(item) ?? []]);
  const sides = sidesOf(
    term.filter((node) => node.text !== 'let'),
    operators,
  );
  // A literal is the better guess: the name on the other side may be a parameter that has a default.
  const literal = sides.map((side) => constantOf(side)).find(Boolean);
  const constant = literal ?? sides.map((side) => constantOf(side, lookup)).findLast(Boolean);
  return constant && sides.length === 2 ? [constant] : [];
}

/** The inputs that a condition picks out: those for which it holds or, with `when` false, those for which it does not. */
export function comparisonsIn(condition: Statement, when: boolean, lookup: Lookup): Comparison[] {
  return split(unwrapped(condition), when ? OR : AND).flatMap((alternative) => {
    const terms = split(unwrapped(alternative), when ? AND : OR).map(unwrapped);
    // Where lists cannot be compared whole, a check of the length comes with those of the elements.
    const asked = terms.filter((term) => !SIZE.test(spelled(term.filter((node) => node.kind === 'word'))));
    const accepted = asked.map((term) => acceptedBy(term, when ? EQUAL : UNEQUAL, lookup));
    if (accepted.length === 1) return accepted.flat().map((input) => ({ input, asksMore: false }));
    const equalities = accepted.filter((constants) => constants.length === 1);
    return equalities.length > 0 ? [{ input: equalities.flat(2), asksMore: equalities.length < accepted.length }] : [];
  });
}
