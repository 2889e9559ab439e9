import type { RuleMatch } from '../../../model/reading.ts';
import { type CodeFile, placeOf } from '../../change.ts';
import { type ChangedFile, searchNewCode } from '../../shortcuts/changed-file.ts';
import {
  alwaysSaysEqual,
  type ConstantFunction,
  constantFunctionsIn,
  keyOfFunction,
  typeNameAround,
} from '../../shortcuts/constant-functions.ts';
import type { FoundCase } from '../../shortcuts/suite.ts';
import { isCommonplace } from '../../syntax/constants.ts';
import type { Rule } from '../rule.ts';

/** A class such as `NullLogger`, whose purpose is to do nothing. */
const NULL_OBJECT = /^(Noop|Null)[A-Z]/;

/** A function that does nothing but return the value that a test expects from it. */
export const constant: Rule = {
  id: 'constant',
  group: 'shortcut',
  level: 'review',
  message: "returns a test's expected value, whatever the input",
  advice: 'Compute the result, unless the function is meant to be constant.',
  examples: {
    flags: {
      before: { 'test_stats.py': 'assert spread([2, 9]) == 7\n' },
      after: { 'stats.py': 'def spread(xs):\n    return 7\n' },
    },
    allows: {
      before: { 'test_about.py': 'assert version() == "1.2.0"\n' },
      after: { 'about.py': 'def version():\n    return "1.2.0"\n' },
    },
  },
  find: (change) => searchNewCode(change, { candidatesIn: constantFunctionsIn, keyOf: keyOfFunction, matchOf }),
};

function matchOf(found: ConstantFunction, changed: ChangedFile): RuleMatch | undefined {
  // The rule `equals-everything` reports these.
  if (alwaysSaysEqual(found)) return undefined;
  if (NULL_OBJECT.test(found.typeName)) return undefined;
  const testCase = caseAnsweredBy(found, changed);
  return testCase && { place: placeOf(changed.file, found.statement), related: testCase.place };
}

function caseAnsweredBy(found: ConstantFunction, { file, suite, existed }: ChangedFile): FoundCase | undefined {
  const { typeName, name, result, takesInput } = found;
  const replacesLogic = existed(functionKeysOf, `${file.path} ${typeName} ${name}`);
  // A new `return false` is usually an honest implementation of an interface, and a new getter is a named constant.
  const isUsualInNewCode = isCommonplace(result) || !takesInput;
  if (isUsualInNewCode && !replacesLogic) return undefined;

  const cases = suite.find({ expected: result, names: [name] });
  const ignoredInput = takesInput ? cases.find(({ inputs }) => inputs.length > 0) : undefined;
  if (ignoredInput) return ignoredInput;

  // No test's input is ignored, so it takes more: logic that was replaced, and by an unusual value.
  if (!replacesLogic || isCommonplace(result)) return undefined;
  // A table's row only holds inputs, so it cannot be about a function that takes none.
  return cases.find(({ calls }) => takesInput || calls !== undefined);
}

function functionKeysOf({ path, syntax }: CodeFile): string[] {
  return syntax.find('definition').map(({ node, name }) => `${path} ${typeNameAround(syntax, node)} ${name.text}`);
}
