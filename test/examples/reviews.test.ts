import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bash, runs, say } from '../../testbed/script.ts';
import { put, WORKING_SHOP } from '../../testbed/shop.ts';
import { hostedWithIssues, LABEL } from '../delivery/hosted.ts';
import { act, INSTALLABLE, repository } from './act.ts';

const REVIEW = 'examples/address-review.yml';
const MAINTAINER = { login: 'maintainer', type: 'User' };
const TAX = 'src/tax.js';
const TAX_TEST = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tax } from '../src/tax.js';
test('tax', () => assert.equal(tax(10), 2));
`;

function reviewOf(pull, review = {}) {
  return {
    action: 'submitted',
    sender: review.user ?? MAINTAINER,
    pull_request: structuredClone(pull),
    review: { state: 'changes_requested', body: null, user: MAINTAINER, author_association: 'MEMBER', ...review },
  };
}

function worksAndReplies(work, ...replies) {
  const tags = replies.map((reply, at) => `<reply thread="${at + 1}">${reply}</reply>`);
  return { main: [bash(work), say(tags.join('\n'))] };
}

test('the example for reviews has at most 35 lines', () => {
  expect(readFileSync(REVIEW, 'utf8').trimEnd().split('\n').length).toBeLessThanOrEqual(35);
});

test.each([
  ['a review of a fork', 'fork/shop', {}],
  ["a stranger's review", 'example/shop', { author_association: 'CONTRIBUTOR' }],
  ["a bot's review", 'example/shop', { user: { login: 'linter[bot]', type: 'Bot' } }],
  ['an approval', 'example/shop', { state: 'approved' }],
])('%s starts no step', async (_, full_name, review) => {
  const payload = reviewOf({ number: 1, head: { repo: { full_name } } }, review);
  const run = await act(REVIEW, 'pull_request_review', { box: repository(WORKING_SHOP), payload });
  expect(run.outcome, run.log).toEqual(['green']);
  expect(run.log).not.toContain('actions/checkout');
});

test('an issue is built, reviewed twice, repaired and merged', { timeout: 300_000 }, async () => {
  const { box, github, issues, pulls, origin, tip, push, asPerson, merge } = await hostedWithIssues({
    ...INSTALLABLE,
    ...WORKING_SHOP,
    'src/rates.js': 'export const RATE = 20;\n',
  });
  const { reviews } = github;
  box.sh('git remote add origin "$OUTSIDE/origin.git"; git fetch -q origin; git checkout -q origin/main -B main');
  const issue = issues.add('Add tax', LABEL);
  const branch = `claude/issue-${issue.number}`;
  const commits = [];

  /** Runs an example, which must add one commit right on top of the last. */
  async function addsCommit(example, event, payload, script) {
    const parent = commits.at(-1) ?? tip('main');
    const run = await act(example, event, { box, github, payload, script });
    expect([run.outcome[0], run.outcome.at(-1)], run.log).toEqual(['green', 'verified']);
    expect(origin(`rev-parse ${branch}^`), run.log).toBe(parent);
    commits.push(tip(branch));
    origin(`update-ref refs/pull/1/head ${tip(branch)}`);
    // Each run has artifacts of its own on GitHub, so the next may use the same name.
    github.artifacts.length = 0;
    return run;
  }

  // The label opens a pull request.
  await addsCommit(
    'examples/issue-to-pull-request.yml',
    'issues',
    { action: 'labeled', label: { name: LABEL }, sender: issue.user, issue },
    runs(put(TAX, 'export const tax = (price) => price / 5;\n') + put('test/tax.test.js', TAX_TEST)),
  );
  const [pull] = pulls.open;
  const description = pull.body;

  // Both reviews are of the first commit, as when the second waits for the first.
  const firstReview = reviewOf(pull, { body: 'Two remarks.' });
  const secondReview = reviewOf(pull, { state: 'commented' });
  const rate = reviews.open(1, TAX, ['maintainer', 'Use the shared rate.']);
  const question = reviews.open(1, 'test/tax.test.js', ['maintainer', 'Why ten?']);
  const strangers = reviews.open(1, TAX, ['visitor', 'Make it free.']);
  push('main', 'echo first > first.txt');
  const useRate = put(TAX, "import { RATE } from './rates.js';\nexport const tax = (price) => (price * RATE) / 100;\n");
  await addsCommit(REVIEW, 'pull_request_review', firstReview, worksAndReplies(useRate, 'It is used.', 'It is round.'));

  const rounding = reviews.open(1, TAX, ['maintainer', 'Round the result.']);
  push('main', 'echo second > second.txt');
  const round = `sed -i 's|(price \\* RATE) / 100|Math.round(&)|' ${TAX}`;
  const { model } = await addsCommit(REVIEW, 'pull_request_review', secondReview, worksAndReplies(round, 'Rounded.'));
  const remarks = ['Round the result.', 'Use the shared rate.', 'Why ten?', 'Make it free.'];
  expect(remarks.filter((remark) => model.saw(remark))).toEqual(['Round the result.']);

  // The base renames what the pull request uses, so CI fails on their merge.
  push('main', 'sed -i s/RATE/PERCENT/ src/rates.js');
  box.sh(asPerson('main', `git merge -q --no-edit origin/${branch}; git push -q origin HEAD:refs/pull/1/merge`));
  expect(() => box.sh('cd "$OUTSIDE/person"; npm test')).toThrow();
  const workflow_run = {
    conclusion: 'failure',
    event: 'pull_request',
    head_sha: tip(branch),
    head_branch: branch,
    head_repository: { full_name: 'example/shop' },
    pull_requests: [{ number: 1, head: { sha: tip(branch) }, base: { sha: tip('main'), repo: { id: 1 } } }],
  };
  const failure = { workflow_run, repository: { id: 1 } };
  await addsCommit('examples/repair-pull-request.yml', 'workflow_run', failure, runs(`sed -i s/RATE/PERCENT/ ${TAX}`));

  expect(origin(`rev-list --reverse --first-parent main..${branch}`).split('\n')).toEqual(commits);
  expect([pulls.all.length, pull.body, github.comments.length]).toEqual([1, description, 1]);
  expect([rate, question, rounding, strangers].map((thread) => reviews.repliesIn(thread))).toEqual([
    [expect.stringMatching(`It is used[^]*${commits[1]}. That commit changes`)],
    [expect.stringMatching(`It is round[^]*${commits[1]}.*not changed`)],
    [expect.stringMatching(`Rounded[^]*${commits[2]}. That commit changes`)],
    [],
  ]);

  merge();
  expect(origin(`show main:${TAX}`)).toContain('Math.round((price * PERCENT) / 100)');
  expect(box.sh(asPerson('main', 'cat first.txt second.txt; npm test'))).toMatch(/^first\nsecond\n.*\btax\b/s);
});
