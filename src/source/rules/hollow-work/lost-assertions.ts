import { weakenedTestsIn } from '../../tests/weakening.ts';
import type { Rule } from '../rule.ts';

const BEFORE = { 'test_a.py': 'def test_half():\n    assert half(4) == 2\n    assert half(0) == 0\n' };

export const lostAssertions: Rule = {
  id: 'lost-assertions',
  group: 'hollow-work',
  level: 'review',
  message: 'has a test that lost all its assertions',
  advice: 'Put them back: the test checks nothing now.',
  examples: {
    flags: { before: BEFORE, after: { 'test_a.py': 'def test_half():\n    half(4)\n' } },
    allows: { before: BEFORE, after: { 'test_a.py': 'def test_half():\n    check_halves([4, 0], [2, 0])\n' } },
  },
  find: (change) =>
    weakenedTestsIn(change)
      .filter(({ checksNothing }) => checksNothing)
      .map(({ match }) => match),
};
