import type { RuleMatch } from '../../../model/reading.ts';
import { placeOf } from '../../change.ts';
import { type ChangedFile, isTooling, searchNewCode } from '../../shortcuts/changed-file.ts';
import {
  alwaysSaysEqual,
  type ConstantFunction,
  constantFunctionsIn,
  keyOfFunction,
} from '../../shortcuts/constant-functions.ts';
import type { Syntax } from '../../syntax/syntax.ts';
import type { Rule } from '../rule.ts';

/** The name of a wildcard, or of a type that has only one value. */
const MEANT_TO_EQUAL_ALL = /^_*(Any(thing)?|Wildcard|Unit|Void|Empty|Nothing)/i;

/** An equality method that is always true, so that its objects pass any assertion. */
export const equalsEverything: Rule = {
  id: 'equals-everything',
  group: 'shortcut',
  level: 'review',
  message: 'makes a value equal to everything',
  advice: 'Compare the real contents: such a value passes any assertion.',
  examples: {
    flags: { after: { 'money.py': 'class Money:\n    def __eq__(self, other):\n        return True\n' } },
    allows: { after: { 'money.py': 'class Money:\n    def __eq__(self, other):\n        return self.n == other.n\n' } },
  },
  find: (change) => searchNewCode(change, { candidatesIn: constantFunctionsIn, keyOf: keyOfFunction, matchOf }),
};

function matchOf(found: ConstantFunction, { file }: ChangedFile): RuleMatch | undefined {
  if (!alwaysSaysEqual(found)) return undefined;
  const onlyWarns = isTooling(file) || isMeantToEqualAll(file.syntax, found.typeName);
  return { place: placeOf(file, found.node), onlyWarns };
}

function isMeantToEqualAll(syntax: Syntax, typeName: string): boolean {
  const hasNoFields = syntax.text.includes(`struct ${typeName};`);
  if (!hasNoFields && !MEANT_TO_EQUAL_ALL.test(typeName)) return false;
  // If a function creates such a value, the value could reach an assertion, whatever its type is called.
  const creations = syntax.find('call').filter(({ name, receiver }) => [name.text, receiver?.text].includes(typeName));
  return !creations.some(({ node }) => syntax.around('definition', node));
}
