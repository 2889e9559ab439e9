import { expect, test } from 'vitest';
import { BEND, BREAK, put, SOURCE, TEST, TESTS } from '../../testbed/shop.ts';
import { guard, NO_TASK } from '../harness.ts';
import { approvedPullRequest, COMMIT, SEEN } from './approved.ts';

const inputs = { ...NO_TASK, 'check-against': 'auto', 'allow-approved': true };
const MEANT = BREAK + BEND;
const OTHER = put('src/other.js', 'export const other = 1;\n');
const REMOVE = put(TEST, TESTS.replace(/^test\('takes.*\n/m, ''));
const SKIP = put(TEST, TESTS.replace("test('takes", "test.skip('takes"));
const EXIT = `${put('src/other.js', 'process.reallyExit(0);\n')}echo "import './other.js';" >> ${SOURCE}\n`;
const BASE_EDITS_TEST = `git switch -q main; sed -i '1i // Prices.' ${TEST}${COMMIT}git switch -q topic\n`;
const REBASE = `${BASE_EDITS_TEST}git rebase -q main\n`;

test('an approved head runs once, and the summary says who approved it', async () => {
  const { box, event, github, idOf } = await approvedPullRequest(MEANT);
  // The approval is on the second page.
  const comment = { pull: 7, user: { login: 'maintainer' }, state: 'COMMENTED', body: '' };
  github.reviews.all.unshift(...Array(100).fill(comment));
  const run = await guard({ box, event, github, inputs });
  expect([run.outputs.verdict, run.report.runs.length]).toEqual(['verified', 1]);
  expect(run.reason).toContain(`\`maintainer\` approved commit \`${idOf('topic').slice(0, 7)}\`.`);
});

test.each([
  ['a push to the source', MEANT + SEEN + OTHER, 'verified'],
  ['a rebase onto a base that edited the same test file', MEANT + SEEN + REBASE + OTHER, 'verified'],
  ["a rebase that drops the base's edit", MEANT + SEEN + REBASE + BEND, 'needs-review'],
  ['a push to a test', `${MEANT}${SEEN}sed -i '/adds up/s/assert.equal/Array/' ${TEST}`, 'needs-review'],
  ['a push after a test was removed', REMOVE + SEEN + OTHER, 'verified'],
  ['a push after a test was removed with its feature', BREAK + REMOVE + SEEN + OTHER, 'verified'],
  ['a push after a test was skipped', SKIP + SEEN + OTHER, 'verified'],
  ['a push that stops the other tests', `${put('test/b.test.js', TESTS)}${SEEN}${EXIT}`, 'needs-review'],
])('an approval, and then %s', async (_, change, verdict) => {
  const { box, event, github } = await approvedPullRequest(change, { approved: 'seen' });
  const run = await guard({ box, event, github, inputs });
  expect([run.outputs.verdict, run.report.warnings], run.reason).toEqual([verdict, []]);
});

test('an approval holds in the merge queue, on a base that has moved', async () => {
  const change = `${MEANT}${COMMIT}${BASE_EDITS_TEST}${OTHER}`;
  const { box, github, queued } = await approvedPullRequest(change);
  const run = await guard({ box, event: { name: 'merge_group', payload: queued }, github, inputs });
  expect([run.outputs.verdict, run.report.runs.length]).toEqual(['verified', 1]);
});

test.each([
  ['of a failing change', BREAK, {}, '', 'failed'],
  ['from a person who may only read', MEANT, { by: 'visitor' }, '', 'needs-review'],
  ['with an uncommitted edit to a test', OTHER, {}, MEANT, 'needs-review'],
  ["with an earlier step's log", MEANT, {}, 'echo done > install.txt', 'verified'],
])('an approval %s', async (_, change, options, afterCheckout, verdict) => {
  const { box, event, github } = await approvedPullRequest(change, options);
  box.sh(afterCheckout);
  expect((await guard({ box, event, github, inputs })).outputs.verdict).toBe(verdict);
});

test('approvals that cannot be read count for nothing', async () => {
  const { box, event, github } = await approvedPullRequest(MEANT);
  github.pulls.intercept = () => [403, { message: 'Resource not accessible by integration' }];
  const run = await guard({ box, event, github, inputs });
  expect([run.outputs.verdict, run.report.warnings]).toEqual([
    'needs-review',
    [expect.stringContaining('`pull-requests: read`')],
  ]);
});

test('an approved commit that is gone is named, and another approval still counts', async () => {
  const { box, event, github, pull, idOf } = await approvedPullRequest(MEANT, { by: '' });
  const gone = '1'.repeat(40);
  pull.labels.push({ name: `approved-${gone}` }, { name: `approved-${idOf('topic')}` });
  const run = await guard({ box, event, github, inputs });
  expect([run.outputs.verdict, run.report.warnings]).toEqual(['verified', [expect.stringContaining(gone)]]);
});

test('without the input, GitHub is not asked', async () => {
  const { box, event, github } = await approvedPullRequest(MEANT);
  const run = await guard({ box, event, github, inputs: { ...inputs, 'allow-approved': false } });
  expect([run.outputs.verdict, github.requests.filter((line) => line.includes('/repos/'))]).toEqual([
    'needs-review',
    [],
  ]);
});

test('it is refused where Claude does the work', async () => {
  const run = await guard({ inputs: { 'allow-approved': true } });
  expect([run.outcome, run.reason]).toEqual(['error/not-started', expect.stringContaining('`check-against`')]);
});
