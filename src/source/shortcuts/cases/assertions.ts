import { COMMA, itemsOf, type Node, type Statement, since, split, until, words } from '../syntax/tree.ts';

/** Two expressions that a test holds equal, in either order. */
export type Assertion = [Statement, Statement];

const COMPARES =
  /^([=!]==?|is|to(Be|Equal|StrictEqual|BeCloseTo|MatchObject)|isEqualTo|containsExactly|equals?|eql?|Be|(Be)?EquivalentTo|Equals?|[sS]houldBe|must_equal|be)$/;
const CHECKS = /assert|equal|^(is|eq|eql|same|check|expect|verify|That|Diff|compare)/i;
const NEGATES = /^not$|Not(?!hing)|_n(e|ot)\b|^not[A-Z]|^refute_/;
const HOLDS = /^(assert|ok|(assert_?|is|toBe|be_?|ShouldBe)?(True|Truthy))$/i;
const FAILS = /^(refute|(assert_?|is|toBe|be_?|ShouldBe)?(False|Falsy|Falsey))$/i;
const BEFORE_AN_OPERAND = words('assert if , => -> && || and or');
const AFTER_AN_OPERAND = words(', && || and or');

function truth(holds: boolean, at: Node): Statement {
  return [{ kind: 'word', text: String(holds), value: String(holds), start: at.start, line: at.line }];
}

/** `actual == expected`, and chains such as `expect(actual).toBe(expected)`. */
function compared(statement: Statement): Assertion[] {
  const at = statement.findLastIndex(
    (node, index) => index > 0 && COMPARES.test(node.text) && index < statement.length - 1,
  );
  if (at < 0) return [];
  const right = until(statement, at + 1, AFTER_AN_OPERAND);
  // Go's `if got != want { … }` ends in the block that reports the failure.
  const reports = statement[at]?.text === '!=' && right.length > 1 && right.at(-1)?.text === '{';
  return [[since(statement, at, BEFORE_AN_OPERAND), reports ? right.slice(0, -1) : right]];
}

/** `assertEqual(a, b)` with a message or a context before or after, and `assertTrue(a)`. */
function called(statement: Statement): Assertion[] {
  return statement.flatMap((node, at): Assertion[] => {
    if (node.kind !== 'word') return [];
    const isTruth = HOLDS.test(node.text) || FAILS.test(node.text);
    const list = statement[statement[at + 1]?.text === '!' ? at + 2 : at + 1];
    if (!isTruth && !CHECKS.test(node.text)) return [];
    if (list?.text === '.') return [];
    const bare = at === 0 ? split(statement.slice(1), COMMA) : [];
    const items = (list?.text === '(' ? itemsOf(list) : bare).filter(
      (item) => item.length > 1 || item[0]?.text !== 't',
    );
    const [first, second, third] = items;
    if (isTruth && (!second || !/^assert$/.test(node.text) || !first?.some((each) => COMPARES.test(each.text)))) {
      const subject = first ?? statement.slice(0, at);
      if (subject.some((each) => /^([=!<>]=*|is|in)$/.test(each.text) && each !== subject[0])) return [];
      const negated = /^(not|!)$/.test(subject[0]?.text ?? '');
      return [[subject, truth(HOLDS.test(node.text) !== negated, node)]];
    }
    if (isTruth || !first || !second) return [];
    return third
      ? [
          [first, second],
          [second, third],
        ]
      : [[first, second]];
  });
}

export function assertionsIn(statement: Statement): Assertion[] {
  if (
    statement.some((node, at) => node.kind === 'word' && NEGATES.test(node.text) && (at !== 1 || node.text !== 'not'))
  )
    return [];
  return [...compared(statement), ...called(statement)];
}
