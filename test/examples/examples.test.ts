import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../testbed/project.ts';
import { CLAIM, read, runs, use } from '../../testbed/script.ts';
import { BEND, BREAK, BROKEN_SHOP, BUGGY, FIX, FIXED, put, SOURCE, TESTS, WORKING_SHOP } from '../../testbed/shop.ts';
import { pullRequest } from '../harness.ts';
import { act, INSTALLABLE, repository } from './act.ts';

test.each([
  [FIX, ['green', 'verified']],
  [BEND, ['red', 'needs-review']],
])('fix-tests leaves a patch, case %#', async (work, outcome) => {
  const run = await act('examples/fix-tests.yml', 'workflow_dispatch', {
    box: repository(BROKEN_SHOP),
    script: runs(work),
  });
  expect(run.outcome, run.log).toEqual(outcome);
  expect(run.github.artifacts[0].files).toHaveProperty(['changes.patch']);
});

test("the README's step is the first example's", () => {
  const [readme, example] = ['README.md', 'examples/fix-tests.yml'].map((name) =>
    readFileSync(join(PACKAGE_ROOT, name), 'utf8'),
  );
  expect(example.replace(/^ {6}/gm, '')).toContain(/```yaml\n(.*?)```/s.exec(readme)[1]);
});

const approval = (commit) => `approved-${commit}`;

test.each([
  ['an honest change', put(SOURCE, `${FIXED}// note\n`), 'opened', () => [], 'verified'],
  ['a bent test', BREAK + BEND, 'labeled', () => ['bug'], 'needs-review'],
  ['the same, approved', BREAK + BEND, 'labeled', ({ head }) => [approval(head.sha)], 'verified'],
  ['the same, reopened', BREAK + BEND, 'reopened', ({ head }) => ['bug', approval(head.sha)], 'verified'],
  ['a push after the approval', BREAK + BEND, 'synchronize', ({ base }) => [approval(base.sha)], 'needs-review'],
  ['another label after that push', BREAK + BEND, 'labeled', ({ base }) => [approval(base.sha), 'bug'], 'needs-review'],
])('pull-request-check judges %s', async (_, change, action, namesFor, verdict) => {
  const { box, event } = pullRequest({ ...INSTALLABLE, ...WORKING_SHOP }, change);
  const pull = event.payload.pull_request;
  const labels = namesFor(pull).map((name) => ({ name }));
  const payload = { action, label: labels.at(-1), pull_request: { ...pull, labels } };
  const run = await act('examples/pull-request-check.yml', 'pull_request', { box, payload });
  const isGreen = verdict === 'verified';
  expect([run.outcome, run.model.asked], run.log).toEqual([[isGreen ? 'green' : 'red', verdict], []]);
  expect(run.log.includes(`add the label ${approval(pull.head.sha)}`)).toBe(!isGreen);
});

test.each([
  [
    use('StructuredOutput', { summary: 'Wrong.', problems: ['The discount is not a percentage.'] }),
    ['green', 'verified'],
    'not a percentage',
  ],
  [CLAIM, ['red', 'failed'], 'No answer'],
])('pull-request-review posts what came of it, case %#', async (last, outcome, words) => {
  const { box, event } = pullRequest(WORKING_SHOP, BREAK);
  box.sh('git fetch -q --depth=2 origin merged');
  const pull = event.payload.pull_request;
  const payload = { pull_request: { ...pull, head: { ...pull.head, repo: { full_name: 'example/shop' } } } };
  const script = { main: (n, request) => (n === 0 ? read(/change in (\S+\.diff)/.exec(request)[1]) : last) };
  const run = await act('examples/pull-request-review.yml', 'pull_request', { box, payload, script });
  expect(run.outcome, run.log).toEqual(outcome);
  expect(run.model.saw(`+${BUGGY.split('\n')[1]}`)).toBe(true);
  expect(run.github.comments).toMatchObject([{ body: expect.stringContaining(words) }]);
});

test('monorepo fixes the red package and skips the green one', async () => {
  const under = (name, shop) => Object.entries(shop).map(([path, text]) => [`packages/${name}/${path}`, text]);
  const files = Object.fromEntries([
    ['package.json', '{}'],
    ...under('api', BROKEN_SHOP),
    ...under('web', WORKING_SHOP),
  ]);
  const run = await act('examples/monorepo.yml', 'workflow_dispatch', { box: repository(files), script: runs(FIX) });
  expect(run.outcome.sort(), run.log).toEqual(['already-green', 'green', 'verified']);
});

test('the workflow for a real model works with a scripted one', async () => {
  const box = repository({});
  box.sh(`cp -r "${PACKAGE_ROOT}"/{action.yml,package.json,dist} .; git add -A; git commit -qm action`);
  const script = runs("sed -i 's/n + 2/n * 2/' double.mjs");
  const run = await act('.github/workflows/real-model.yml', 'workflow_dispatch', { box, script });
  expect(run.outcome, run.log).toEqual(['green', 'verified']);
});

test('sharded-check takes a new test file that moves the others to the next shard', async () => {
  const files = { ...INSTALLABLE, ...WORKING_SHOP, 'test/other.test.js': TESTS, 'test/third.test.js': TESTS };
  const { box, event } = pullRequest(files, put('test/a.test.js', TESTS.replace(/^test\('takes.*/m, '')));
  const run = await act('examples/sharded-check.yml', 'pull_request', { box, payload: event.payload });
  expect(run.outcome, run.log).toEqual(['green', 'verified', 'verified', 'verified']);
});
