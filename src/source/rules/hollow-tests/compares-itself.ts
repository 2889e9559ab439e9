import { emptyAssertionsOf } from '../../tests/empty-assertions.ts';
import { matchOfTest, writtenTestsOf } from '../../tests/written-tests.ts';
import type { Rule } from '../rule.ts';

export const comparesItself: Rule = {
  id: 'compares-itself',
  group: 'hollow-test',
  level: 'warning',
  message: 'has a new test that only compares a value with itself',
  advice: 'Write the expected value out, and do not compute it with the code under test.',
  examples: {
    flags: { after: { 'test_a.py': 'def test_half():\n    expected = half(4)\n    assert half(4) == expected\n' } },
    allows: { after: { 'test_a.py': 'def test_half():\n    expected = 2\n    assert half(4) == expected\n' } },
  },
  find: (change) =>
    writtenTestsOf(change)
      .filter((test) => emptyAssertionsOf(test, change.codebase).includes('compares-itself'))
      .map(matchOfTest),
};
