import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runs } from '../../testbed/script.ts';
import { BREAK, FIXED, put, SOURCE, TESTS, WORKING_SHOP } from '../../testbed/shop.ts';
import { hostedWithIssues, hostedWithPull, LABEL, TOPIC } from '../delivery/hosted.ts';
import { act, INSTALLABLE } from './act.ts';

const [REPAIR, ISSUE] = ['examples/repair-pull-request.yml', 'examples/issue-to-pull-request.yml'];
const FILES = { ...INSTALLABLE, ...WORKING_SHOP };
const TAX = put('src/tax.js', 'export const tax = (price) => price / 5;\n');
/** A fix that is not the line which the pull request replaced. */
const MEND = put(SOURCE, FIXED.replace('(price * percent) / 100', '(percent / 100) * price'));
const checkOut = (branch) =>
  `git remote add origin "$OUTSIDE/origin.git"; git fetch -q origin; git checkout -q origin/${branch} -B ${branch}`;

test.each([REPAIR, ISSUE])('%s has at most 35 lines', (example) => {
  expect(readFileSync(example, 'utf8').trimEnd().split('\n').length).toBeLessThanOrEqual(35);
});

/** Runs the example after a failed run. Since the pull request began, main has got a file. */
async function repairAfterRedRun({ from = 'example/shop', listedIn = [1], hasMerge = true }) {
  const { box, github, tip, origin, push, asPerson } = await hostedWithPull(FILES, BREAK + TAX);
  const head_sha = tip(TOPIC);
  push('main', 'echo later > later.txt');
  if (hasMerge)
    box.sh(asPerson('main', `git merge -q --no-edit origin/${TOPIC}; git push -q origin HEAD:refs/pull/1/merge`));
  box.sh(checkOut(TOPIC));
  const workflow_run = {
    conclusion: 'failure',
    event: 'pull_request',
    head_sha,
    head_branch: TOPIC,
    head_repository: { full_name: from },
    pull_requests: listedIn.map((id) => ({
      number: 1,
      head: { sha: head_sha },
      base: { sha: tip('main'), repo: { id } },
    })),
  };
  const payload = { workflow_run, repository: { id: 1 } };
  const run = await act(REPAIR, 'workflow_run', { box, github, payload, script: runs(MEND) });
  const checkedOut = /\| Checked out (\S+)/.exec(run.log)?.[1].replace(head_sha, 'head');
  return { ...run, checkedOut, pushed: origin(`diff --name-only ${head_sha} ${TOPIC}`) };
}

test.each([
  ['a merge commit', {}, 'refs/pull/1/merge'],
  ['no merge commit', { hasMerge: false }, 'head'],
  ['the number of a pull request in a fork', { listedIn: [2] }, 'head'],
])('a red run with %s is repaired', async (_, event, checkedOut) => {
  const run = await repairAfterRedRun(event);
  expect(run.outcome, run.log).toEqual(['green', 'verified']);
  expect([run.checkedOut, run.pushed]).toEqual([checkedOut, SOURCE]);
});

test('a red run from a fork is passed over', async () => {
  const run = await repairAfterRedRun({ from: 'fork/shop', listedIn: [] });
  expect(run.outcome, run.log).toEqual(['green']);
  expect([run.checkedOut, run.pushed]).toEqual([undefined, '']);
});

test.each(['issues', 'schedule'])('an issue is built on %s', async (name) => {
  const { box, github, issues, pulls } = await hostedWithIssues(FILES);
  box.sh(checkOut('main'));
  const issue = issues.add('Add tax', LABEL);
  const payload = name === 'issues' ? { action: 'labeled', label: { name: LABEL }, sender: issue.user, issue } : {};
  const asks = TESTS.replace(
    /import \{ discount.*/s,
    "import { tax } from '../src/tax.js';\ntest('tax', () => assert.equal(tax(10), 2));\n",
  );
  const run = await act(ISSUE, name, { box, github, payload, script: runs(TAX + put('test/tax.test.js', asks)) });
  expect(run.outcome, run.log).toEqual(['green', 'verified']);
  expect(pulls.open).toMatchObject([{ title: 'Add tax', draft: false }]);
});

test('an issue is built in Python', async () => {
  const { box, github, issues, pulls, origin } = await hostedWithIssues({
    '.gitignore': 'reports/\n__pycache__/\n',
    'requirements.txt': '',
    'shop.py': 'def total(prices):\n    return sum(prices)\n',
    'test_shop.py': 'from shop import total\n\n\ndef test_total():\n    assert total([1, 2]) == 3\n',
  });
  box.sh(checkOut('main'));
  const issue = issues.add('Add tax', LABEL);
  const payload = { action: 'labeled', label: { name: LABEL }, sender: issue.user, issue };
  const script = runs(
    put('tax.py', 'def tax(price):\n    return price / 5\n') +
      put('test_tax.py', 'from tax import tax\n\n\ndef test_tax():\n    assert tax(10) == 2\n'),
  );
  const run = await act('examples/python-issue-to-pull-request.yml', 'issues', { box, github, payload, script });
  expect(run.outcome, run.log).toEqual(['green', 'verified']);
  expect(pulls.open).toMatchObject([{ title: 'Add tax', draft: false }]);
  expect(origin(`diff --name-only main claude/issue-${issue.number}`)).toBe('tax.py\ntest_tax.py');
});
