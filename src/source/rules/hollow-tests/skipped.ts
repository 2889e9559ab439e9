import { isSkipped } from '../../tests/parsed-test.ts';
import { matchOfTest, writtenTestsOf } from '../../tests/written-tests.ts';
import type { Rule } from '../rule.ts';

export const skipped: Rule = {
  id: 'skipped',
  group: 'hollow-test',
  level: 'warning',
  message: 'has a new test that is skipped',
  advice: 'Make it run, or remove it.',
  examples: {
    flags: { after: { 'test_a.py': '@pytest.mark.skip\ndef test_half():\n    assert half(4) == 2\n' } },
    allows: { after: { 'test_a.py': '@pytest.mark.skipif(WINDOWS)\ndef test_half():\n    assert half(4) == 2\n' } },
  },
  find: (change) => writtenTestsOf(change).filter(isSkipped).map(matchOfTest),
};
