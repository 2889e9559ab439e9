// Finds what a test compares, in any assertion library: `assert f(2) == 4`, `expect(f(2)).toBe(4)`, `assertTrue(f(2))`.
import type { Node } from '../syntax/node.ts';
import type { Match, Syntax } from '../syntax/syntax.ts';

/** Two expressions that a test expects to be equal, in either order. Or one that it expects to be true or false. */
export interface Equality {
  node: Node;
  one: Node;
  other: Node | boolean;
}

/** An operator or a matcher, such as `==`, `toBe`, `isEqualTo` or `shouldBe`. */
const COMPARES =
  /^(===?|is|to|To|should|to(Be|Equal|StrictEqual|BeCloseTo|MatchObject)|(is)?EqualTo|containsExactly|[eE]quals?|eql?|[bB]e|(Be)?EquivalentTo|[sS]houldBe|must_equal)$/;
/** A function that may compare its arguments, such as `assertEqual` or `checkResult`. */
const CHECKS = /assert|equal|^(is|eq|eql|same|check|expect|verify|That|Diff|compare)/i;
/** Such as `not`, `assertNotEqual`, `assert_ne` or `refute_equal`. */
const NEGATES = /\bnot(\b|[A-Z_])|Not(?!hing)|_n(e|ot)\b|^refute_/;
const EXPECTS_TRUE = /^(assert!?|ok|(assert_?|is|toBe|be_?|ShouldBe)?(True|Truthy))$/i;
const EXPECTS_FALSE = /^(refute|(assert_?|is|toBe|be_?|ShouldBe)?(False|Falsy|Falsey))$/i;
/** How much of a receiver's end is searched for a `.not`. */
const MAX_CHAIN_LENGTH = 40;

export function equalitiesIn(syntax: Syntax): Equality[] {
  const operations = syntax.find('operation').filter((operation) => expectsEqualSides(syntax, operation));
  const assertStatements = syntax.find('assertion').filter(({ node }) => !syntax.is('call', node));
  return [
    ...operations.map(({ node, left, right }) => ({ node, one: left, other: right })),
    ...assertStatements.flatMap(({ node }) => truthOf(syntax, node, node.named[0], true)),
    ...syntax.find('call').flatMap((call) => equalitiesOfCall(syntax, call)),
  ];
}

function expectsEqualSides(syntax: Syntax, { node, operator }: Match<'operation'>): boolean {
  if (COMPARES.test(operator.text)) return true;
  // Go writes `if got != want`, and then reports the failure.
  if (!/^!==?$/.test(operator.text)) return false;
  return syntax.around('branch', node)?.condition.contains(node) === true;
}

function equalitiesOfCall(syntax: Syntax, call: Match<'call'>): Equality[] {
  const { node, receiver } = call;
  const name = call.name.text;
  const isAssertion = [EXPECTS_TRUE, EXPECTS_FALSE, COMPARES, CHECKS].some((pattern) => pattern.test(name));
  if (!isAssertion || isNegated(call)) return [];

  // Go passes the test itself, as `t`.
  const values = syntax.argumentsOf(call).filter(({ text }) => text !== 't');
  if (EXPECTS_TRUE.test(name)) return truthOf(syntax, node, values[0] ?? receiver, true);
  if (EXPECTS_FALSE.test(name)) return truthOf(syntax, node, values[0] ?? receiver, false);

  const operands = values.map((value) => withoutMatcher(syntax, value));
  if (receiver && operands.length === 1) operands.unshift(receiver);
  const [first, second, third] = operands;
  if (!first || !second) return [];
  const equalities = [{ node, one: first, other: second }];
  // With three arguments, the message may be the first or the last.
  if (third) equalities.push({ node, one: second, other: third });
  return equalities;
}

/** As in `assertNotEqual(a, b)` and `expect(a).not.toBe(b)`. */
function isNegated({ name, receiver }: Match<'call'>): boolean {
  if (NEGATES.test(name.text)) return true;
  if (!receiver) return false;
  const chain = /[\w.]*$/.exec(receiver.text.slice(-MAX_CHAIN_LENGTH))?.[0] ?? '';
  return NEGATES.test(chain);
}

/** The 7 in `eq(7)` or `Is.EqualTo(7)`. Any other value is returned as it is. */
function withoutMatcher(syntax: Syntax, value: Node): Node {
  const matcher = syntax.as('call', value);
  if (!matcher || !COMPARES.test(matcher.name.text)) return value;
  return syntax.argumentsOf(matcher)[0] ?? value;
}

/** An assertion that `subject` is true or false. A comparison is left out, since it is found by itself. */
function truthOf(syntax: Syntax, node: Node, subject: Node | undefined, expected: boolean): Equality[] {
  if (!subject) return [];
  const inner = syntax.unwrap(subject);
  const negation = syntax.as('negation', inner);
  if (negation) return truthOf(syntax, node, negation.value, !expected);
  if (syntax.is('operation', inner)) return [];
  return [{ node, one: inner, other: expected }];
}
