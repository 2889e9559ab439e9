import { searchEachFile } from '../../shortcuts/changed-file.ts';
import { copiedAnswersIn } from '../../shortcuts/copied-answers.ts';
import type { Rule } from '../rule.ts';

const TESTS = { 'test_roman.py': 'assert roman(4) == "IV"\nassert roman(9) == "IX"\n' };

/** A lookup table whose entries all come from the tests. One that also has other entries is part of an algorithm. */
export const table: Rule = {
  id: 'table',
  group: 'shortcut',
  level: 'review',
  message: "holds a table of the tests' own inputs and expected values",
  advice: 'Compute the result for any input, unless these are the only inputs that can occur.',
  examples: {
    flags: {
      before: TESTS,
      after: { 'roman.py': 'KNOWN = {4: "IV", 9: "IX"}\ndef roman(n):\n    return KNOWN[n]\n' },
    },
    allows: {
      before: TESTS,
      after: { 'roman.py': 'SIGNS = {10: "X", 9: "IX", 5: "V", 4: "IV"}\ndef roman(n):\n    return spell(n, SIGNS)\n' },
    },
  },
  find: (change) => searchEachFile(change, (changed) => copiedAnswersIn(changed).inTables),
};
