// The fixtures are what a released version left after one night. They never change.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FIX, WORKING_SHOP } from '../../testbed/shop.ts';
import { BRANCH, hosted, hostedWithIssues, LABEL, MORE } from './hosted.ts';

const FIXTURES = join(import.meta.dirname, 'fixtures');

/** Gives `origin` the branches of a fixture, and opens the pull request that it has. */
async function storedNight(name) {
  const shop = await hosted();
  shop.origin(`fast-import --quiet --force < "${FIXTURES}/${name}/origin.fast-export"`);
  const body = readFileSync(join(FIXTURES, name, 'body.md'), 'utf8');
  shop.pulls.create({ head: BRANCH, base: 'main', title: 'Fix the failing tests', body });
  expect(body).toContain(`head=${shop.tip()}`);
  return shop;
}

test.each(['v1', 'v1-night'])(
  'the branch and the pull request of %s are taken up for free, also when main moves',
  async (name) => {
    const shop = await storedNight(name);
    const stored = shop.tip();

    expect([(await shop.night()).result, shop.tip()]).toEqual(['verified, free', stored]);
    shop.push('main', MORE);
    expect([(await shop.night()).result, shop.origin(`rev-parse ${BRANCH}^`)]).toEqual([
      'verified, free',
      shop.tip('main'),
    ]);
    expect(shop.pulls.all).toMatchObject([{ state: 'open', draft: false }]);
    expect(shop.pulls.all[0].body.match(/turn it down/g)).toHaveLength(1);
    expect(shop.pulls.all[0].body.match(/<!-- claude-guard base=\w+ head=\w+/g)).toEqual([
      `<!-- claude-guard base=${shop.tip('main')} head=${shop.tip()}`,
    ]);
  },
);

test('a stored fix that was turned down stays so, although its branch is gone and its body rewritten', async () => {
  const shop = await storedNight('v1-night');
  shop.origin(`update-ref refs/pull/1/head ${shop.tip()}`);
  shop.turnDown().body = 'Not like this.';
  shop.origin(`branch -D ${BRANCH}`);
  shop.push('main', MORE);
  expect((await shop.night(FIX)).result).toBe('failed, free');
});

test("an issue's stored branch keeps its work and its count of two paid runs", async () => {
  const shop = await hostedWithIssues(WORKING_SHOP);
  shop.origin(`fast-import --quiet --force < "${FIXTURES}/v1-issue/origin.fast-export"`);
  shop.issues.add('Add tax and tips', LABEL).events[0].created_at = '2026-01-01T00:00:00Z';
  const third = await shop.build('echo "throw 1;" >> src/price.js');
  expect([third.result, third.changed]).toEqual(['failed, paid', ['src/part1.js', 'src/part2.js', 'src/price.js']]);
  expect((await shop.build('true')).result).toBe('already-green, free');
});
