// Repairs in random orders, while people push, the base moves, and offers are accepted, closed or ignored.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BEND, BREAK, put, SOURCE, TEST, TESTS, WORKING_SHOP } from '../../testbed/shop.ts';
import { project, SEED } from '../harness.ts';
import { hostedWithPull, MORE, OFFER, OTHER_FIX, signalAt, TOPIC } from './hosted.ts';

const WORK = { fix: OTHER_FIX, bend: BEND, nothing: 'true' };
// The same fix within one second would be the same commit, and both runs would have pushed it.
const TWINS_FIX = `${OTHER_FIX}echo '// Takes a percentage.' >> ${SOURCE}`;
const TROUBLES = ['push meanwhile', 'cancel', 'api', 'lost push', 'twin'];
const ACTS = ['push', 'move the base', 'accept the offer', 'close the offer'];
const run = fc.record({
  work: fc.constantFrom('fix', 'bend', 'bend', 'nothing'),
  trouble: fc.constantFrom('', '', '', '', ...TROUBLES),
});
const order = fc.array(fc.tuple(run, fc.constantFrom('', ...ACTS)), { minLength: 5, maxLength: 5 });
const ORDERS = fc.sample(order, { seed: SEED.seed, numRuns: 6 });

test('the orders hold every kind of trouble and of act, and acts right after an offer', () => {
  const steps = ORDERS.flat();
  expect(steps.flatMap(([{ trouble }, act]) => [trouble, act])).toEqual(expect.arrayContaining([...TROUBLES, ...ACTS]));
  const afterOffers = steps.filter(([{ work }]) => work === 'bend').map(([, act]) => act);
  expect(afterOffers).toEqual(expect.arrayContaining(['accept the offer', 'close the offer']));
});

/** Sets the trouble up, and gives the runs that it makes. `push` is a person's push. */
function playRepair(shop, { work, trouble }, push) {
  const faults = trouble === 'api' ? [false, false, true, true] : [];
  shop.pulls.intercept = (_, usual) => (faults.shift() ? [502, {}] : usual());
  shop.onPush(trouble === 'lost push' ? 'test -e failed || { touch failed; exit 1; }; rm failed' : 'true');
  const marker = `${shop.box.outside}/cancel`;
  shop.box.sh(`rm -f ${marker}`);
  const more = { 'push meanwhile': `\n${push}`, cancel: `\ntouch ${marker}; sleep 30` }[trouble] ?? '';
  const during = trouble === 'cancel' ? signalAt(shop.box, 'cancel', 'SIGTERM') : undefined;
  const twin = trouble === 'twin' ? [shop.repair(TWINS_FIX, { runner: project({}) })] : [];
  return Promise.all([shop.repair(WORK[work] + more, { during }), ...twin]);
}

function actAsPerson(shop, act, push, record) {
  shop.onPush('true');
  const offer = shop.pulls.open.find(({ head }) => head.ref === OFFER);
  if (act === 'push') shop.box.sh(push);
  if (act === 'move the base') shop.push('main', 'date +%N >> base.txt');
  if (act === 'close the offer' && offer) shop.turnDown(offer);
  if (act !== 'accept the offer' || !offer) return;
  Object.assign(offer, { state: 'closed', merged_at: new Date().toISOString() });
  shop.box.sh(shop.asPerson(TOPIC, `git merge -q --no-ff -X theirs -m accept origin/${OFFER}; git push -q; ${record}`));
}

test.each(ORDERS.map((steps) => [steps]))(
  'random order %#',
  async (steps) => {
    const shop = await hostedWithPull(WORKING_SHOP, BREAK + put('src/tax.js', 'export const tax = 5;\n'));
    const record = `git rev-parse HEAD >> ${shop.box.outside}/commits`;
    const breakAnew = `${BREAK}${put(TEST, TESTS)}${MORE}`;
    const push = shop.asPerson(TOPIC, `${breakAnew}; git add -A; git commit -qm more; git push -q && ${record}`);
    shop.box.sh(push);
    let paid = 0;
    let verified = 0;

    for (const [step, act] of steps) {
      const pushesBefore = shop.box.read('../outside/commits');
      const ran = await playRepair(shop, step, push);
      // Runs that overlap may read the same count.
      paid += Number(ran.some((each) => each.paid));
      verified += ran.filter(({ outputs }) => outputs.verdict === 'verified').length;
      expect(paid).toBeLessThanOrEqual(3);
      actAsPerson(shop, act, push, record);
      if (shop.box.read('../outside/commits') !== pushesBefore) paid = 0;

      const history = shop.origin(`rev-list main..${TOPIC}`).split('\n');
      expect(history).toEqual(expect.arrayContaining(shop.box.read('../outside/commits').trim().split('\n')));
      const pushedByAction = shop.origin(
        `log --first-parent --author=github-actions --format= --name-only main..${TOPIC}`,
      );
      expect(pushedByAction.split('\n').filter(Boolean)).toEqual(Array(verified).fill(SOURCE));
      expect(shop.origin(`diff --name-only main...${TOPIC}`)).not.toContain('base.txt');
      expect(shop.pulls.open.length).toBeLessThanOrEqual(2);
    }
  },
  180_000,
);
