import { expect, test } from 'vitest';
import { BEND, BREAK, BUGGY, FIX, put, SOURCE, WORKING_SHOP } from '../../testbed/shop.ts';
import { hostedWithPull, MORE, RATE_LIMIT, TOPIC } from './hosted.ts';

const FEATURE = put('src/tax.js', 'export const tax = (price) => price / 5;\n');
/** A fix that is not the line which the pull request replaced. */
const MENDED = BUGGY.replace('price - percent', 'price * (1 - percent / 100)');
const MEND = put(SOURCE, MENDED);
const redPull = () => hostedWithPull(WORKING_SHOP, BREAK + FEATURE);
const bodies = ({ github }) => github.comments.map(({ body }) => body);

test('a verified repair is one commit on top of the head, with one comment', async () => {
  const shop = await redPull();
  const head = shop.tip(TOPIC);
  const run = await shop.repair(MEND);
  expect([run.result, shop.origin(`rev-parse ${TOPIC}^`), `${shop.origin(`show ${TOPIC}:${SOURCE}`)}\n`]).toEqual([
    'verified, paid',
    head,
    MENDED,
  ]);
  expect(bodies(shop)).toEqual([expect.stringContaining(`Claude pushed ${shop.tip(TOPIC)}`)]);
  expect(run.model.saw('src/tax.js')).toBe(true);
});

test.each([
  ['a bent test', BEND, 'replay'],
  ['undoing the pull request', `${FIX}rm src/tax.js`, 'authors-change'],
])('%s is offered, and not pushed', async (_, work, check) => {
  const shop = await redPull();
  const head = shop.tip(TOPIC);
  const run = await shop.repair(work);
  expect([run.result, run.report.findings[0].check, shop.tip(TOPIC)]).toEqual(['needs-review, paid', check, head]);
  expect(bodies(shop)).toEqual([expect.stringMatching(/\/pull\/\d+|#\d+/)]);
});

test("three runs are paid for, a bot's push gives no more, and a person's does", async () => {
  const shop = await redPull();
  const results = [];
  const again = async () => results.push((await shop.repair()).result);
  for (let count = 0; count < 3; count++) await again();
  shop.push(TOPIC, `${MORE}; export GIT_AUTHOR_NAME='renovate[bot]' GIT_COMMITTER_NAME='renovate[bot]'`);
  await again();
  shop.push(TOPIC, MORE);
  await again();
  expect(results).toEqual([...Array(3).fill('failed, paid'), 'failed, free', 'failed, paid']);
  expect(bodies(shop)).toHaveLength(1);
});

test("a copy of the action's comment by somebody else is not believed", async () => {
  const shop = await redPull();
  await shop.repair();
  const [own] = shop.github.comments;
  shop.github.comments.push({
    id: 9,
    body: own.body.replace('runs=1', 'runs=3'),
    user: { login: 'visitor', type: 'User' },
  });
  expect((await shop.repair(MEND)).result).toBe('verified, paid');
});

test('a head that moves during the run is left alone', async () => {
  const shop = await redPull();
  const run = await shop.repair(`${MEND}${shop.pushing(TOPIC, MORE)}`);
  expect([run.result, `${shop.origin(`show ${TOPIC}:${SOURCE}`)}\n`]).toEqual(['error, paid', BUGGY]);
});

const commentBy = (login) => ({
  name: 'issue_comment',
  payload: { issue: { number: 1, pull_request: {} }, comment: { user: { login } } },
});

test.each([
  ['a fork', (shop) => Object.assign(shop.pulls.all[0].head.repo, { full_name: 'other/shop' }), {}, 'fork'],
  ['a closed pull request', (shop) => void shop.turnDown(), {}, 'No open pull request'],
  ['another checkout', () => {}, { ref: 'main', event: commentBy('maintainer') }, 'ref: refs/pull/'],
  ["a visitor's comment", () => {}, { event: commentBy('visitor') }, 'may not write'],
  [
    'a rule against pushes',
    (shop) => Object.assign(shop.github.repository.rules, { '*': [{ type: 'update' }] }),
    {},
    'update',
  ],
  [
    'a token that cannot comment',
    (shop) => Object.assign(shop.github.trouble, { comments: 403 }),
    {},
    'pull-requests: write',
  ],
])('%s is refused for free', async (_, prepare, step, words) => {
  const shop = await redPull();
  prepare(shop);
  const run = await shop.repair(MEND, step);
  expect([run.result, run.reason]).toEqual(['error, free', expect.stringContaining(words)]);
});

test('where CI failed and `verify` passes, the summary says so', async () => {
  const shop = await hostedWithPull(WORKING_SHOP, FEATURE);
  const run = await shop.repair(MEND, {
    event: { name: 'workflow_run', payload: { workflow_run: { conclusion: 'failure' } } },
  });
  expect([run.result, run.summary]).toEqual([
    'already-green, free',
    expect.stringContaining('does not show that failure'),
  ]);
});

test('nothing is pushed when the pull request cannot be seen to be open', async () => {
  const shop = await redPull();
  const head = shop.tip(TOPIC);
  shop.pulls.intercept = (_, usual) => (shop.box.hasFlag('worked') ? RATE_LIMIT : usual());
  const run = await shop.repair(`${MEND}touch "$OUTSIDE/worked"`);
  expect([run.result, shop.tip(TOPIC)]).toEqual(['error, paid', head]);
});
