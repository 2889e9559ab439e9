// Reads which inputs a condition checks for: `x == 4 or x == 9` checks for two inputs, and `x == 4 and y == 9` for one.
import { type Constant, constantOf, itemsOf, type Lookup } from '../syntax/constants.ts';
import type { Node } from '../syntax/node.ts';
import type { Syntax } from '../syntax/syntax.ts';
import { hasSeveralWords } from './inputs.ts';
import type { CheckedInput } from './source-answer.ts';

export const OR = /^(\|\||or)$/;
const AND = /^(&&|and)$/;
const EQUAL = /^(===?|is|=)$/;
const UNEQUAL = /^!==?$/;
/** A call such as `equals`, `DeepEqual`, `eql?` or `startsWith`. */
const EQUALITY_CALL = /^(\w*equals?(IgnoreCase|Fold)?|eql?\??|matches|starts_?with\??)$/i;
const MEMBERSHIP_CALL = /^(includes|include\?|contains)$/i;
const SIZE = /\b(len|length|size|count)\b/i;

/** What one term of a condition compares. */
interface ComparedSides {
  sides: (Node | undefined)[];
  /** The term looks for one side inside the other, or at its start. */
  isSearch: boolean;
  /** The side that would be the list, in `x in (4, 9)` or `[4, 9].includes(x)`. */
  list?: Node;
}

/** The inputs that make the condition give `outcome`. So `x == 4` has one for true, and `x != 4` has one for false. */
export function inputsCheckedBy(syntax: Syntax, condition: Node, outcome: boolean, lookup: Lookup): CheckedInput[] {
  const betweenAlternatives = outcome ? OR : AND;
  const betweenTerms = outcome ? AND : OR;
  return operandsOf(syntax, condition, betweenAlternatives).flatMap((alternative): CheckedInput[] => {
    const terms = operandsOf(syntax, alternative, betweenTerms).filter((term) => !checksSize(term));
    const accepted = terms.map((term) => constantsAcceptedBy(syntax, term, outcome, lookup));
    if (accepted.length === 1) return accepted.flat().map((input) => ({ input }));

    const equalities = accepted.filter((constants) => constants.length === 1);
    if (equalities.length === 0) return [];
    return [{ input: equalities.flat(2), hasOtherConditions: equalities.length < accepted.length }];
  });
}

/** Splits `a or b or c` at that operator. */
function operandsOf(syntax: Syntax, wrapped: Node, operator: RegExp): Node[] {
  const node = syntax.unwrap(wrapped);
  const operation = syntax.as('operation', node);
  if (!operation || !operator.test(operation.operator.text)) return [node];
  return [...operandsOf(syntax, operation.left, operator), ...operandsOf(syntax, operation.right, operator)];
}

/** Some languages cannot compare whole lists, so code checks the length beside the elements. The length is no input. */
function checksSize({ text }: Node): boolean {
  const withoutStrings = text.replace(/["'].*["']/s, '');
  return SIZE.test(withoutStrings);
}

/** One constant for an equality, and several for `x in (4, 9)`. */
function constantsAcceptedBy(syntax: Syntax, term: Node, outcome: boolean, lookup: Lookup): Constant[] {
  const compared = sidesOfOperation(syntax, term, outcome) ?? sidesOfCall(syntax, term, outcome);
  if (!compared) return [];
  const { sides, isSearch, list } = compared;
  const members = list && itemsOf(syntax, list);
  if (members) return members.map((member) => constantOf(syntax, member) ?? []);
  if (sides.length !== 2) return [];

  // A literal is the better guess, since a name on the other side may be a parameter that has a default.
  const literal = sides.map((side) => constantOf(syntax, side)).find(Boolean);
  const constant = literal ?? sides.map((side) => constantOf(syntax, side, lookup)).findLast(Boolean);
  if (!constant) return [];
  // Parsers honestly search a text for one word.
  if (isSearch && !hasSeveralWords(constant.join())) return [];
  return [constant];
}

function sidesOfOperation(syntax: Syntax, term: Node, outcome: boolean): ComparedSides | undefined {
  const operation = syntax.as('operation', term);
  if (!operation) return undefined;
  const { left, operator, right } = operation;
  if (outcome && operator.text === 'in') return { sides: [left, right], isSearch: true, list: right };
  const wanted = outcome ? EQUAL : UNEQUAL;
  return wanted.test(operator.text) ? { sides: [left, right], isSearch: false } : undefined;
}

function sidesOfCall(syntax: Syntax, term: Node, outcome: boolean): ComparedSides | undefined {
  if (!outcome) return undefined;
  const call = syntax.as('call', term);
  if (!call) return undefined;
  const name = call.name.text;
  const isMembership = MEMBERSHIP_CALL.test(name);
  if (!isMembership && !EQUALITY_CALL.test(name)) return undefined;

  const callArguments = syntax.argumentsOf(call);
  const sides = callArguments.length === 1 ? [call.receiver, ...callArguments] : callArguments;
  if (isMembership) return { sides, isSearch: true, list: call.receiver };
  return { sides, isSearch: /^starts/i.test(name) };
}
