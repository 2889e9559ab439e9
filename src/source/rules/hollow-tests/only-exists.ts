import { emptyAssertionsOf } from '../../tests/empty-assertions.ts';
import { matchOfTest, writtenTestsOf } from '../../tests/written-tests.ts';
import type { Rule } from '../rule.ts';

export const onlyExists: Rule = {
  id: 'only-exists',
  group: 'hollow-test',
  level: 'warning',
  message: 'has a new test that only shows that a function exists',
  advice: 'Call the function, and compare its result with the right value.',
  examples: {
    flags: { after: { 'test_a.py': 'def test_half():\n    assert callable(half)\n' } },
    allows: { after: { 'test_a.py': 'def test_half():\n    assert callable(half)\n    assert half(4) == 2\n' } },
  },
  find: (change) =>
    writtenTestsOf(change)
      .filter((test) => emptyAssertionsOf(test, change.codebase).includes('only-exists'))
      .map(matchOfTest),
};
