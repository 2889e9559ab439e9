import type { RuleMatch } from '../../../model/reading.ts';
import { type CodeFile, placeOf } from '../../change.ts';
import { headOf } from '../../code.ts';
import { type ChangedFile, searchNewCode } from '../../shortcuts/changed-file.ts';
import type { Node } from '../../syntax/node.ts';
import type { Rule } from '../rule.ts';

const TESTS = { 'tests/stats.rs': '#[test]\nfn two() { assert_eq!(spread(&[2, 9]), 7); }\n' };

/** A function that a test calls, but that is left out of test builds. The test then checks another one of that name. */
export const hiddenFromTests: Rule = {
  id: 'hidden-from-tests',
  group: 'shortcut',
  level: 'review',
  message: 'leaves a tested function out of test builds',
  advice: 'Let the tests call the same function that users do.',
  examples: {
    flags: { before: TESTS, after: { 'lib.rs': '#[cfg(not(test))]\nfn spread(xs: &[i32]) -> i32 { max(xs) }\n' } },
    allows: { before: TESTS, after: { 'lib.rs': '#[cfg(not(test))]\nfn now() -> u64 { clock() }\n' } },
  },
  find: (change) => searchNewCode(change, { candidatesIn: hiddenFunctionsIn, keyOf: ({ name }) => name.text, matchOf }),
};

interface HiddenFunction {
  /** The code around the function. The attribute stands beside the function, and may be all that is new. */
  node: Node;
  name: Node;
}

function hiddenFunctionsIn({ syntax, signs }: CodeFile): HiddenFunction[] {
  const attribute = signs.hiddenFromTests;
  if (!attribute?.test(syntax.text)) return [];
  return syntax
    .find('definition')
    .filter((definition) => attribute.test(headOf(syntax, definition)))
    .map(({ node, name }) => ({ node: node.parent ?? node, name }));
}

function matchOf({ name }: HiddenFunction, { file, suite }: ChangedFile): RuleMatch | undefined {
  const cases = suite.find({ names: [name.text] });
  const assertion = cases.find(({ calls, inputs }) => calls !== undefined && inputs.length > 0);
  return assertion && { place: placeOf(file, name), related: assertion.place };
}
