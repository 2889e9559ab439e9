import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../testbed/project.ts';
import { CLAIM, read, runs, use } from '../../testbed/script.ts';
import { BEND, BREAK, BROKEN_SHOP, BUGGY, FIX, WORKING_SHOP } from '../../testbed/shop.ts';
import { pullRequest } from '../harness.ts';
import { act, repository } from './act.ts';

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
