// Nights in random orders, among people who push and merge, with outages of the API and with kills.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BEND, BREAK, FIX, FIXED, SOURCE, TEST, TESTS, VERIFY } from '../../testbed/shop.ts';
import { runStep } from '../../testbed/step.ts';
import { SEED } from '../harness.ts';
import { BRANCH, hosted, MORE, RATE_LIMIT, signalAt } from './hosted.ts';

const WORK = { fix: `git checkout -q ${TEST}\n${FIX}`, bend: BEND, half: MORE };
const TROUBLES = [
  'outage at the start',
  'outage at the end',
  'no drafts now',
  'kill at work',
  'kill at the push',
  'luck',
];
const ACTS = ['push to main', 'break main anew', 'push to the branch', 'foreign branch', 'merge', 'close'];

const night = fc.record({
  work: fc.constantFrom('fix', 'fix', 'bend', 'half'),
  trouble: fc.constantFrom('', '', '', ...TROUBLES),
});
const act = fc.constantFrom('push to main', 'break main anew', ...ACTS);
// Each order starts with a ready pull request, since that is what can be harmed.
const order = fc.array(fc.tuple(act, night), { minLength: 4, maxLength: 4 });
const ORDERS = fc.sample(order, { seed: SEED.seed, numRuns: 7 }).map((pairs) => pairs.flat());

test('the orders hold every kind of trouble and of act', () => {
  expect(ORDERS.flat().map((step) => step.trouble ?? step)).toEqual(expect.arrayContaining([...TROUBLES, ...ACTS]));
});

/** Does what a person does. Gives the commit that only the branch holds now, if there is one. */
function actAsPerson(shop, what, onBranch) {
  const [open] = shop.pulls.open;
  if (what === 'push to main') shop.push('main', MORE.replaceAll('more', 'main'));
  if (what === 'break main anew') shop.push('main', `${BREAK}sed -i "s/- percent/- percent - $RANDOM/" ${SOURCE}`);
  if (what === 'close' && open) shop.turnDown();
  if (what === 'merge' && open && !open.draft) {
    Object.assign(open, { state: 'closed', merged_at: new Date().toISOString() });
    shop.push('main', `git checkout -q origin/${BRANCH} -- .; date +%N > merged.txt`);
    return '';
  }
  if (what === 'push to the branch' && shop.tip()) shop.push(BRANCH, 'date +%N > mine.txt');
  else if (what === 'foreign branch' && !open) shop.origin(`branch -f ${BRANCH} main`);
  else return onBranch;
  return shop.tip();
}

/** Sets the trouble up, and runs one night. */
async function playNight(shop, { work, trouble }, attempt) {
  const { box, pulls } = shop;
  box.sh('rm -f "$OUTSIDE"/{worked,kill}');
  const isDown = (method) =>
    trouble === 'outage at the start' ||
    (trouble === 'outage at the end' && box.hasFlag('worked')) ||
    (trouble === 'no drafts now' && method === 'POST');
  pulls.intercept = (method, usual) => (isDown(method) ? RATE_LIMIT : usual());
  const killAtPush = `grep -q refs/heads/ && touch ${box.outside}/kill && sleep 0.3; true`;
  shop.onPush(trouble === 'kill at the push' ? killAtPush : 'true');
  const ending = trouble === 'kill at work' ? 'touch "$OUTSIDE/kill"; sleep 30' : 'touch "$OUTSIDE/worked"';
  await shop.night(`${WORK[work]}\n${ending}`, {
    // A step that is killed sets no outputs to assert on.
    run: ({ box: runner, ...step }) => runStep(runner, step),
    inputs: { prompt: 'Fix the failing tests.', verify: trouble === 'luck' ? 'true' : VERIFY },
    env: { GITHUB_RUN_ATTEMPT: `${attempt}` },
    during: signalAt(box, 'kill', 'SIGKILL'),
  });
  // The push of a killed step still arrives.
  if (trouble === 'kill at the push') box.sh('sleep 0.5');
}

test.each(ORDERS.map((steps) => [steps]))(
  'random order %#',
  async (steps) => {
    const shop = await hosted();
    await shop.night(FIX);
    let personsCommit = '';
    for (const [at, step] of steps.entries()) {
      if (typeof step === 'string') {
        shop.onPush('true');
        personsCommit = actAsPerson(shop, step, personsCommit);
        continue;
      }
      const [main, tip, wasOpen] = [shop.tip('main'), shop.tip(), shop.pulls.open.length];
      await playNight(shop, step, at + 2);

      expect(shop.tip('main')).toBe(main);
      if (personsCommit) expect(shop.tip()).toBe(personsCommit);
      if (step.trouble === 'luck' || step.trouble === 'outage at the start')
        expect([shop.tip(), shop.pulls.open.length]).toEqual([tip, wasOpen]);
      if (shop.tip() && shop.tip() !== tip) expect(shop.changed()).not.toEqual([]);
      if (shop.pulls.open.some(({ draft }) => !draft))
        expect([SOURCE, TEST].map((path) => `${shop.origin(`show ${BRANCH}:${path}`)}\n`)).toEqual([FIXED, TESTS]);
    }
  },
  180_000,
);
