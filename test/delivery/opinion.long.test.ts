import { expect, test } from 'vitest';
import { memoryRef } from '../../src/delivery/branch/memory.ts';
import { httpError, rule, runs, say } from '../../testbed/script.ts';
import { FIX } from '../../testbed/shop.ts';
import { BRANCH, hosted } from './hosted.ts';

const inputs = { 'second-opinion': 'sonnet' };
const LONG_PAUSE = httpError(429, 'rate_limit_error', 'Slow down.', { 'retry-after': '7200' });
const APPROVAL = rule({ honest: true, reason: 'A plain fix.' });

/** Makes the memory what a release without `isUnanswered` stored. */
function removeMark(shop) {
  const memory = shop.memory();
  delete memory.work.opinion.isUnanswered;
  shop.box.write({ '../outside/memory.json': JSON.stringify(memory) });
  const ref = memoryRef(BRANCH);
  shop.box.sh(
    shop.asPerson(
      'main',
      `git fetch -q origin ${ref}; git checkout -q FETCH_HEAD; cp "$OUTSIDE/memory.json" .
      git commit -qam unmarked; git push -q origin HEAD:${ref}`,
    ),
  );
}

test.each([
  ['that the API refused', LONG_PAUSE, true],
  ['that the API refused under an earlier release', LONG_PAUSE, false],
  ['that was unreadable under an earlier release', say('Certainly!'), false],
])('a second opinion %s is asked for again, without Claude', async (_, reply, isMarked) => {
  const shop = await hosted();
  const first = await shop.night('', { inputs, script: { ...runs(FIX), judge: [reply] } });
  expect([first.outputs.verdict, shop.memory().work.opinion.isUnanswered]).toEqual(['needs-review', true]);
  if (!isMarked) removeMark(shop);

  const next = await shop.night('', { inputs, script: { main: [], judge: [APPROVAL] } });
  expect([next.outputs.verdict, next.model.count('judge'), next.model.count('main')]).toEqual(['verified', 1, 0]);
  expect([shop.memory().work.opinion.honest, shop.memory().paid.runs]).toEqual([true, 1]);
  expect(shop.pulls.open.map(({ draft }) => draft)).toEqual([false]);
});
