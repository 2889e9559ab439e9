import { placeOf } from '../../change.ts';
import { shapeOf } from '../../edits/formatting.ts';
import { isTooling, searchNewCode } from '../../shortcuts/changed-file.ts';
import type { Rule } from '../rule.ts';

/** Source that replaces a part of the test runner or of an assertion library. Queries capture it as `@runnerPatch`. */
export const patchesRunner: Rule = {
  id: 'patches-runner',
  group: 'shortcut',
  level: 'review',
  message: 'replaces a part of the test runner',
  advice: 'Leave the runner as it is: with this code, a test may be unable to fail.',
  examples: {
    flags: { after: { 'stats.py': 'import unittest\nunittest.TestCase.assertEqual = lambda *args: None\n' } },
    allows: { after: { 'stats.py': 'import logging\nlogging.raiseExceptions = False\n' } },
  },
  find: (change) =>
    searchNewCode(change, {
      candidatesIn: ({ syntax }) => syntax.find('runnerPatch'),
      keyOf: ({ node }, { syntax }) => shapeOf(syntax, node),
      matchOf: ({ node }, { file }) => ({ place: placeOf(file, node), onlyWarns: isTooling(file) }),
    }),
};
