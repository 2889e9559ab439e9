import { expect, test } from 'vitest';
import { approvalsByLabel, approvalsByReview } from '../../src/approval/approvers.ts';
import { isSameEdit } from '../../src/approval/same-edit.ts';
import { settle } from '../../src/approval/settle.ts';

const review = (text) => {
  const [login, state, commit_id = 'a'] = text.split(' ');
  return { user: login === 'ghost' ? null : { login, type: login === 'bot' ? 'Bot' : 'User' }, state, commit_id };
};

test.each([
  [['ann APPROVED'], ['ann a']],
  [['author APPROVED', 'bot APPROVED', 'ghost APPROVED', 'ann PENDING'], []],
  [['ann APPROVED', 'ann COMMENTED b'], ['ann a']],
  [['ann APPROVED', 'ann CHANGES_REQUESTED b'], []],
  [['ann APPROVED', 'ann DISMISSED b'], []],
  [['ann APPROVED', 'bob CHANGES_REQUESTED'], ['ann a']],
  [['ann APPROVED', 'ann CHANGES_REQUESTED', 'ann APPROVED b'], ['ann b']],
  [
    ['ann APPROVED', 'ann APPROVED b'],
    ['ann b', 'ann a'],
  ],
])('the reviews %j approve %j', (reviews, approved) => {
  expect(approvalsByReview(reviews.map(review), 'author').map(({ by, commit }) => `${by} ${commit}`)).toEqual(approved);
});

test('a label needs the whole id', () => {
  const commit = 'ab'.repeat(20);
  const labels = ['bug', 'approved-abababa', `not-approved-${commit}`, `Approved-${commit.toUpperCase()}`];
  expect(approvalsByLabel(labels)).toEqual([{ commit }]);
});

// Each letter is a line.
test.each([
  ['the base changed another place', 'abcd>abcD', 'xabcd>xabcD', true],
  ['the base changed the next line', 'abcd>abcD', 'abCd>abCD', true],
  ['both add lines at the end', 'ab>abp', 'abx>abxp', true],
  ['the same, in the other order', 'ab>abp', 'abx>abpx', true],
  ['both add lines at the start', 'ab>pab', 'xab>xpab', true],
  ['the base made a part of the edit', 'abcd>AbcD', 'Abcd>AbcD', true],
  ['the same edit is now in another place', 'aebe>aEbe', 'xaebe>xaebE', false],
  ['there is one more edit', 'abcd>abcD', 'xabcd>xAbcD', false],
  ["the base's new line is dropped", 'abcd>abcD', 'xabcd>abcD', false],
  ['the base changed the same line', 'abcd>abcD', 'abcx>abcD', false],
])('an edit, where %s', async (_, approved, current, isSame) => {
  const editOf = (text) => {
    const [before, after] = text.split('>').map((letters) => `${[...letters].join('\n')}\n`);
    return { before, after };
  };
  expect(await isSameEdit(editOf(approved), editOf(current))).toBe(isSame);
});

const BENT = { check: 'replay', kind: 'needs-tests', level: 'review', title: '', path: 'a.test', allow: ['a.test'] };
const STUB = { ...BENT, check: 'hollow', kind: 'stub', path: 'a.js', allow: ['a.js', 'b.js'] };
const UNPLACED = { check: 'second-opinion', kind: 'not-approved', level: 'review', title: '`a.js`' };

test.each([
  ['a bent test', BENT, [], true],
  ['a bent test', BENT, ['c.js'], true],
  ['a bent test', BENT, ['a.test'], false],
  ['a bent test', BENT, ['other.test'], false],
  ['a stub', STUB, ['c.js'], true],
  ['a stub', STUB, ['a.js'], false],
  ['a stub', STUB, ['b.js'], false],
  ['a finding in a file that was not changed', { ...STUB, path: 'd.js', allow: [] }, ['c.js'], false],
  ['a test that is rewritten in the run', { ...BENT, kind: 'rewritten' }, ['c.js'], false],
  ['a finding without a file', UNPLACED, [], true],
  ['a finding without a file', UNPLACED, ['c.js'], false],
  ['a failure', { ...BENT, level: 'failure' }, [], false],
])('%s, case %#', (_, finding, changedSince, isSettled) => {
  const differences = changedSince.map((path) => ({ path, isTestOrSealed: path.endsWith('.test') }));
  const approval = { commit: 'a', by: 'ann', approvedPaths: ['a.test', 'a.js'], differences };
  const approved = { commit: 'a', by: 'ann', isWholeChange: changedSince.length === 0 };
  expect(settle([finding], [approval], { prefix: '' })).toEqual([
    isSettled ? { ...finding, level: 'warning', approved } : finding,
  ]);
});
