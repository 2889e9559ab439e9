import { expect, test } from 'vitest';
import { countIn, countOneMore, NO_COUNT, withCount } from '../../src/delivery/repair/count.ts';
import { decideRepair } from '../../src/delivery/repair/decide.ts';
import { takenOutAmong, withPushed } from '../../src/delivery/repair/taken-out.ts';

test('a count of format version 1 is read, and a new one comes back whole', () => {
  expect(countIn('<!-- runs=2 since=ab red=true -->\nText')).toEqual({
    runs: 2,
    since: 'ab',
    isRed: true,
    total: 2,
    pushed: [],
  });
  const count = { runs: 1, since: '', isRed: false, total: 7, pushed: [{ path: 'a', added: ['b'], removed: [] }] };
  expect(countIn(withCount(count, 'Text'))).toEqual(count);
});

test.each([
  [{ runs: 2, total: 2 }, {}, { runs: 3, total: 3 }],
  [{ runs: 3, total: 3 }, {}, 'runs'],
  [{ runs: 3, total: 3 }, { personsCommit: undefined }, 'runs'],
  [{ runs: 3, total: 3 }, { personsCommit: 'new' }, { runs: 1, total: 4 }],
  [{ runs: 3, total: 3 }, { personsCommit: 'new', wasPushedByBot: true }, 'runs'],
  [{ runs: 1, total: 10 }, { personsCommit: 'new' }, 'total'],
  [{ runs: 3, total: 10 }, { isAsked: true }, { runs: 1, total: 1 }],
])('after %o, with %o: %o', (old, renewal, expected) => {
  const count = countOneMore({ ...NO_COUNT, since: 'old', ...old }, { personsCommit: 'old', ...renewal });
  expect(typeof count === 'string' ? count : { runs: count.runs, total: count.total }).toEqual(expected);
});

test.each([
  ['verified', 'completed', [], true, 'push'],
  ['needs-review', 'max-iterations', ['review'], true, 'offer'],
  ['needs-review', 'completed', ['review', 'failure'], true, 'leave'],
  ['needs-review', 'cancelled', ['review'], true, 'leave'],
  ['unverified', 'completed', [], true, 'leave'],
  ['already-green', 'not-started', [], false, 'withdraw'],
])('%s after %s, with findings %j and changes %s: %s', (verdict, ending, levels, isChanged, action) => {
  const report = { verdict, ending, findings: levels.map((level) => ({ level })), changes: isChanged ? [{}] : [] };
  expect(decideRepair(report, true)).toBe(action);
});

test.each([
  ['still there', 'a\nnew\n', []],
  ['reverted', 'a\n  old\nmore\n', ['a.js']],
  ['rewritten by a person', 'a\nbetter\n', []],
])('an earlier repair that is %s', (_, before, paths) => {
  const pushed = withPushed([], [{ path: 'a.js', before: 'a\nold\n', after: 'a\nnew\n' }]);
  expect(takenOutAmong([{ path: 'a.js', before, after: '' }], pushed)).toEqual(paths);
});
