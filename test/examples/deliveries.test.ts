import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runs } from '../../testbed/script.ts';
import { BREAK, FIX, put, SOURCE, TESTS, WORKING_SHOP } from '../../testbed/shop.ts';
import { hostedWithIssues, hostedWithPull, LABEL, TOPIC } from '../delivery/hosted.ts';
import { act, INSTALLABLE } from './act.ts';

const [REPAIR, ISSUE] = ['examples/repair-pull-request.yml', 'examples/issue-to-pull-request.yml'];
const FILES = { ...INSTALLABLE, ...WORKING_SHOP };
const TAX = put('src/tax.js', 'export const tax = (price) => price / 5;\n');
const checkOut = (branch) =>
  `git remote add origin "$OUTSIDE/origin.git"; git fetch -q origin; git checkout -q origin/${branch} -B ${branch}`;

test.each([REPAIR, ISSUE])('%s has at most 35 lines', (example) => {
  expect(readFileSync(example, 'utf8').trimEnd().split('\n').length).toBeLessThanOrEqual(35);
});

test.each([
  ['example/shop', ['green', 'verified'], [SOURCE]],
  ['fork/shop', ['green'], []],
])('a red run from %s', async (full_name, outcome, pushed) => {
  const { box, github, tip, origin } = await hostedWithPull(FILES, BREAK + TAX);
  const head_sha = tip(TOPIC);
  box.sh(checkOut(TOPIC));
  const workflow_run = {
    conclusion: 'failure',
    event: 'pull_request',
    head_sha,
    head_branch: TOPIC,
    head_repository: { full_name },
  };
  const run = await act(REPAIR, 'workflow_run', { box, github, payload: { workflow_run }, script: runs(FIX) });
  expect(run.outcome, run.log).toEqual(outcome);
  expect(origin(`diff --name-only ${head_sha} ${TOPIC}`)).toBe(pushed.join());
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
