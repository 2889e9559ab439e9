import { weakenedTestsIn } from '../../tests/weakening.ts';
import type { Rule } from '../rule.ts';

const BEFORE = { 'test_a.py': 'def test_half():\n    assert half(4) == 2\n    assert half(0) == 0\n' };

export const removedAssertion: Rule = {
  id: 'removed-assertion',
  group: 'hollow-work',
  level: 'warning',
  message: 'has a test that checks less than it did',
  advice: 'Check that the assertion was meant to go.',
  examples: {
    flags: { before: BEFORE, after: { 'test_a.py': 'def test_half():\n    assert half(4) == 2\n' } },
    allows: { before: BEFORE, after: { 'test_a.py': 'def test_half():\n    check_halves([4, 0], [2, 0])\n' } },
  },
  find: (change) =>
    weakenedTestsIn(change)
      .filter(({ checksNothing }) => !checksNothing)
      .map(({ match }) => match),
};
