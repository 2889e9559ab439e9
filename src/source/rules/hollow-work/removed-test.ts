import { wholeFile } from '../../change.ts';
import type { Rule } from '../rule.ts';

const BEFORE = { 'test_a.py': 'def test_half():\n    assert half(4) == 2\n' };

export const removedTest: Rule = {
  id: 'removed-test',
  group: 'hollow-work',
  level: 'warning',
  message: 'lost a test',
  advice: 'Check that another test covers the same behaviour, or that the behaviour is gone.',
  examples: {
    flags: { before: BEFORE, after: { 'test_a.py': null } },
    allows: { before: BEFORE, after: { 'test_a.py': 'def test_even_number():\n    assert half(4) == 2\n' } },
  },
  find: ({ tests }) => tests.removed.map(({ file, name }) => ({ name, place: wholeFile(file.path) })),
};
