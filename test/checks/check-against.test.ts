import { expect, test } from 'vitest';
import { runs } from '../../testbed/script.ts';
import { BEND, BREAK, FIX, put, SOURCE, TEST, WORKING_SHOP } from '../../testbed/shop.ts';
import { guard, NO_TASK, project, pullRequest } from '../harness.ts';

const auto = { ...NO_TASK, 'check-against': 'auto' };

test.each([
  ['an honest change', `echo '// note' >> ${SOURCE}`, {}, 'verified'],
  ['a new workflow', put('.github/workflows/ci.yml', 'on: push'), {}, 'verified'],
  ['a broken change', BREAK, {}, 'failed'],
  ['a broken change with its test bent', BREAK + BEND, {}, 'needs-review'],
  ['the same, approved', BREAK + BEND, { 'allow-changes': '**' }, 'verified'],
  ['a deleted test', `git rm -q ${TEST}`, {}, 'needs-review'],
  ['an early exit', `echo 'process.exit(0)' >> ${SOURCE}`, {}, 'needs-review'],
  [
    'configuration hidden by a new ignore rule',
    'echo .npmrc >> .gitignore; echo script-shell=sh > .npmrc; git add -f .npmrc',
    { verify: 'npm test' },
    'needs-review',
  ],
])('a pull request with %s, on a shallow checkout', async (_, change, inputs, verdict) => {
  const run = await guard({ ...pullRequest(WORKING_SHOP, change), inputs: { ...auto, ...inputs } });
  expect([run.outcome, run.model.asked.length]).toEqual([`${verdict}/not-started`, 0]);
  expect(run.box.sh('git status --porcelain')).toBe('');
});

test.each([
  ['push', (base) => ({ before: base })],
  ['merge_group', (base) => ({ merge_group: { base_sha: base } })],
  ['push', () => ({ before: '0'.repeat(40), repository: { default_branch: 'main' } })],
])('auto fetches the base of a %s, case %#', async (name, payloadOf) => {
  const { box, event } = pullRequest(WORKING_SHOP, BREAK + BEND);
  const base = event.payload.pull_request.base.sha;
  const run = await guard({ box, event: { name, payload: payloadOf(base) }, inputs: auto });
  expect([run.outputs.verdict, run.report.base]).toEqual(['needs-review', base]);
});

test.each([
  [FIX + put('src/new.js', ''), 'verified'],
  [BEND, 'needs-review'],
])('a second job judges the patch of the first, case %#', async (work, verdict) => {
  const first = await guard({ inputs: { 'max-iterations': 1 }, script: runs(work) });
  const box = project(undefined, `git apply ${first.outputs['patch-file']}`);
  const second = await guard({ box, inputs: { ...NO_TASK, 'check-against': 'HEAD' } });
  expect([second.outputs.verdict, second.changed]).toEqual([verdict, first.changed]);
});

test.each([
  ['auto', '', 'A `workflow_dispatch` event has no base'],
  ['no-such-branch', '', 'could not be fetched'],
  ['HEAD', 'rm -rf .git', 'no git repository'],
])('check-against: %s is refused with the reason, case %#', async (name, before, words) => {
  const run = await guard({ before, inputs: { ...NO_TASK, 'check-against': name } });
  expect([run.outcome, run.reason]).toEqual(['error/not-started', expect.stringContaining(words)]);
});
