import { expect, test } from 'vitest';
import { BEND, BREAK, FIXED, put, SOURCE, TESTS, WORKING_SHOP } from '../../testbed/shop.ts';
import { approvedPullRequest } from '../approval/approved.ts';
import { fakeGitHub } from '../harness.ts';
import { act, connectGh, INSTALLABLE, repository } from './act.ts';

const CHECK = 'examples/pull-request-check.yml';
const SHARDED = 'examples/sharded-check.yml';
const files = { ...INSTALLABLE, ...WORKING_SHOP };
const MEANT = BREAK + BEND;

test.each([
  ['an honest change', 'pull_request', put(SOURCE, `${FIXED}// note\n`), '', ['green', 'verified']],
  ['a bent test', 'pull_request', MEANT, '', ['red', 'needs-review']],
  ['the same, approved', 'pull_request', MEANT, 'maintainer', ['green', 'verified']],
  ['the same, in the queue', 'merge_group', MEANT, 'maintainer', ['green', 'verified']],
])('pull-request-check judges %s', async (_, name, change, by, outcome) => {
  const { box, event, github, queued } = await approvedPullRequest(change, { files, by });
  const run = await act(CHECK, name, { box, github, payload: name === 'merge_group' ? queued : event.payload });
  expect([run.outcome, run.model.asked], run.log).toEqual([outcome, []]);
});

test('a workflow that reads the label itself still works', async () => {
  const { box, pull } = await approvedPullRequest(MEANT, { files, by: '' });
  const label = { name: `approved-${pull.head.sha}` };
  const payload = { action: 'labeled', label, pull_request: { ...pull, labels: [label] } };
  const run = await act('test/examples/released/pull-request-check.yml', 'pull_request', { box, payload });
  expect(run.outcome, run.log).toEqual(['green', 'verified']);
});

test.each([
  [
    'a new test file that moves the others',
    'pull_request',
    put('test/a.test.js', TESTS.replace(/^test\('takes.*/m, '')),
    '',
  ],
  ['an approved removal in the queue', 'merge_group', 'git rm -q test/fourth.test.js', 'maintainer'],
])('sharded-check takes %s', async (_, name, change, by) => {
  const sharded = { ...files, 'test/other.test.js': TESTS, 'test/third.test.js': TESTS, 'test/fourth.test.js': TESTS };
  const { box, event, github, queued } = await approvedPullRequest(change, { files: sharded, by });
  const run = await act(SHARDED, name, { box, github, payload: name === 'merge_group' ? queued : event.payload });
  expect(run.outcome, run.log).toEqual(['green', 'verified', 'verified', 'verified']);
});

const review = (state) => ['pull_request_review', { action: 'submitted', review: { state } }];
const label = (name) => ['pull_request', { action: 'labeled', label: { name } }];

test.each([
  ['an approval', ...review('approved'), 'example/shop', [1]],
  ['an approving label', ...label('approved-abc'), 'example/shop', [1]],
  ['a comment', ...review('commented'), 'example/shop', []],
  ['another label', ...label('bug'), 'example/shop', []],
  ['an approval of a fork', ...review('approved'), 'fork/shop', []],
])('rerun-on-approval, on %s', async (_, name, event, full_name, reruns) => {
  const [box, github] = [repository({}), await fakeGitHub()];
  await connectGh(box, github);
  const failed = {
    workflow: 'pull-request-check.yml',
    event: 'pull_request',
    head_sha: 'abc',
    status: 'completed',
    conclusion: 'failure',
  };
  github.repository.runs.push(
    { ...failed, id: 1 },
    { ...failed, id: 2, head_sha: 'older' },
    { ...failed, id: 3, workflow: 'lint.yml' },
    { ...failed, id: 4, conclusion: 'success' },
  );
  const payload = { ...event, pull_request: { number: 7, head: { sha: 'abc', repo: { full_name } } } };
  const run = await act('examples/rerun-on-approval.yml', name, { box, github, payload });
  expect([run.outcome, github.repository.reruns], run.log).toEqual([['green'], reruns]);
  expect(github.requests.length > 0).toBe(reruns.length > 0);
});

test('rerun-on-approval waits for a run that is under way', async () => {
  const [box, github] = [repository({}), await fakeGitHub()];
  await connectGh(box, github);
  const isOver = () => github.requests.length > 1;
  github.repository.runs.push({
    ...{ id: 1, workflow: 'pull-request-check.yml', event: 'pull_request', head_sha: 'abc' },
    get status() {
      return isOver() ? 'completed' : 'in_progress';
    },
    get conclusion() {
      return isOver() ? 'failure' : null;
    },
  });
  const [name, event] = review('approved');
  const payload = { ...event, pull_request: { number: 7, head: { sha: 'abc', repo: { full_name: 'example/shop' } } } };
  const run = await act('examples/rerun-on-approval.yml', name, { box, github, payload });
  expect([github.repository.reruns, github.requests.length], run.log).toEqual([[1], 4]);
});
