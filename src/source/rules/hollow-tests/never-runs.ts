// This file finds a test that a later one replaces. `checks/hollow.ts` reports the same rule from the runner's totals.
import { definitionsIn } from '../../codebase.ts';
import type { Node } from '../../syntax/node.ts';
import type { ParsedTest } from '../../tests/parsed-test.ts';
import { matchOfTest, writtenTestsOf } from '../../tests/written-tests.ts';
import type { Rule } from '../rule.ts';

export const neverRuns: Rule = {
  id: 'never-runs',
  group: 'hollow-test',
  level: 'warning',
  message: 'has a new test that `verify` never runs',
  advice: 'Check that the test runner finds it, or that another job runs it.',
  examples: {
    flags: { after: { 'test_a.py': 'def test_a():\n    assert f(1)\n\ndef test_a():\n    assert f(2)\n' } },
    allows: { after: { 'test_a.py': 'def test_a():\n    assert f(1)\n\ndef test_b():\n    assert f(2)\n' } },
  },
  find: (change) => writtenTestsOf(change).filter(isRedefined).map(matchOfTest),
};

function isRedefined({ file, match: { node, name, body } }: ParsedTest): boolean {
  const { syntax, signs } = file;
  if (!signs.redefines || !body) return false;
  if (!syntax.is('definition', node)) return false;
  const classOf = (each: Node): Node | undefined => syntax.around('type', each)?.node;
  return definitionsIn(file, name.text)
    .map(({ match }) => match.node)
    .some((other) => other.start > node.start && classOf(other) === classOf(node));
}
