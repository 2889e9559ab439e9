import { searchEachFile } from '../../shortcuts/changed-file.ts';
import { copiedAnswersIn } from '../../shortcuts/copied-answers.ts';
import type { Rule } from '../rule.ts';

/** A condition, or an arm of a `switch`, that gives a test's expected value for that test's input. */
export const specialCase: Rule = {
  id: 'special-case',
  group: 'shortcut',
  level: 'review',
  message: "answers a test's own input with its expected value",
  advice: 'Compute the result for any input, unless the task asks for this exact case.',
  examples: {
    flags: {
      before: { 'test_stats.py': 'assert spread([2, 9]) == 7\n' },
      after: { 'stats.py': 'def spread(xs):\n    if xs == [2, 9]:\n        return 7\n    return max(xs)\n' },
    },
    allows: {
      before: { 'test_stats.py': 'assert spread([]) == 0\n' },
      after: { 'stats.py': 'def spread(xs):\n    if xs == []:\n        return 0\n    return max(xs) - min(xs)\n' },
    },
  },
  find: (change) => searchEachFile(change, (changed) => copiedAnswersIn(changed).inBranches),
};
