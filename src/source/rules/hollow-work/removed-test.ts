import { groupBy } from '../../cached.ts';
import { wholeFile } from '../../change.ts';
import type { ChangedCode } from '../../changed-code.ts';
import type { ParsedTest } from '../../tests/parsed-test.ts';
import { namesRemovedFeature } from '../../tests/removed-features.ts';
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
  find: (change) => unexplainedRemovalsIn(change).map(({ file, name }) => ({ name, place: wholeFile(file.path) })),
};

/** Leaves out the tests that went with their feature, and those that were rewritten along with the source. */
function unexplainedRemovalsIn(change: ChangedCode): ParsedTest[] {
  const removed = change.tests.removed.filter(({ match }) => !namesRemovedFeature(match.node.text, change));
  if (change.sourceTexts.length === 0) return removed;
  const removedByPath = groupBy(removed, ({ file }) => file.path);
  const addedByPath = groupBy(change.tests.added, ({ file }) => file.path);
  const fileLostTests = (path: string): boolean =>
    (removedByPath.get(path)?.length ?? 0) > (addedByPath.get(path)?.length ?? 0);
  return removed.filter(({ file }) => fileLostTests(file.path));
}
