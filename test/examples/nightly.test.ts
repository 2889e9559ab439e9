import { expect, test } from 'vitest';
import { runs } from '../../testbed/script.ts';
import { BROKEN_SHOP, FIX, FIXED, put, SOURCE, WORKING_SHOP } from '../../testbed/shop.ts';
import { fakeGitHub } from '../harness.ts';
import { act, connectGh, repository } from './act.ts';

const [ONE_JOB, SEPARATE_JOBS] = ['examples/nightly-fix.yml', 'examples/nightly-fix-separate-jobs.yml'];

/** A repository and its stand-in GitHub. */
async function hosted(files) {
  const [box, github] = [repository(files), await fakeGitHub()];
  github.pulls.tipOf = (branch) =>
    box.sh(`git -C "$OUTSIDE/origin.git" rev-parse -q --verify ${branch} || true`).trim();
  await connectGh(box, github);
  return { box, github };
}

test.each([
  [ONE_JOB, ['verified'], ['verified']],
  [SEPARATE_JOBS, ['verified', 'verified'], []],
])(
  '%s opens one pull request, and the next night is free',
  async (example, first, second) => {
    const { box, github } = await hosted(BROKEN_SHOP);
    const run = await act(example, 'schedule', { box, github, script: runs(FIX) });
    expect(run.outcome, run.log).toEqual(['green', ...first]);
    expect(box.sh(`git -C "$OUTSIDE/origin.git" show claude/nightly-fix:${SOURCE}`)).toBe(FIXED);

    const again = await act(example, 'schedule', { box, github, script: runs(FIX) });
    expect([again.outcome, again.model.asked], again.log).toEqual([['green', ...first, ...second], []]);
    expect(github.pulls.all).toMatchObject([
      { state: 'open', head: { ref: 'claude/nightly-fix' }, base: { ref: 'main' } },
    ]);
  },
  180_000,
);

test.each([ONE_JOB, SEPARATE_JOBS])('%s spends nothing on a green night', async (example) => {
  const run = await act(example, 'schedule', await hosted(WORKING_SHOP));
  expect([run.outcome, run.model.asked, run.github.pulls.all], run.log).toEqual([['green', 'already-green'], [], []]);
});

test('separate jobs open nothing for a fix that lies outside the patch', async () => {
  const work = put('build/price.js', FIXED) + put(SOURCE, "export * from '../build/price.js';");
  const run = await act(SEPARATE_JOBS, 'schedule', { ...(await hosted(BROKEN_SHOP)), script: runs(work) });
  expect([run.outcome, run.github.pulls.all], run.log).toEqual([['red', 'verified', 'failed'], []]);
});
