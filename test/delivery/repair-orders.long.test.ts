import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BEND, BREAK, FIX, put, SOURCE, TEST, TESTS, WORKING_SHOP } from '../../testbed/shop.ts';
import { project, SEED } from '../harness.ts';
import { hostedWithPull, MORE, signalAt, TOPIC } from './hosted.ts';

const WORK = { fix: FIX, bend: BEND, nothing: 'true' };
// The same fix within one second would be the same commit, and both runs would have pushed it.
const OTHER_FIX = `${FIX}\necho '// Takes a percentage.' >> ${SOURCE}`;
const run = fc.record({
  work: fc.constantFrom('fix', 'bend', 'nothing', 'nothing'),
  trouble: fc.constantFrom('', '', '', 'push meanwhile', 'cancel', 'api', 'lost push', 'twin'),
});
const order = fc.array(fc.oneof({ weight: 5, arbitrary: run }, { weight: 1, arbitrary: fc.constant('push') }), {
  minLength: 7,
  maxLength: 7,
});
const ORDERS = fc.sample(order, { seed: SEED.seed, numRuns: 6 });

test('the orders hold every kind of trouble', () => {
  expect(new Set(ORDERS.flat().map((step) => step.trouble ?? step)).size).toBe(7);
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
  const twin = trouble === 'twin' ? [shop.repair(OTHER_FIX, { runner: project({}) })] : [];
  return Promise.all([shop.repair(WORK[work] + more, { during }), ...twin]);
}

test.each(ORDERS.map((steps) => [steps]))(
  'random order %#',
  async (steps) => {
    const shop = await hostedWithPull(WORKING_SHOP, BREAK + put('src/tax.js', 'export const tax = 5;\n'));
    const record = `git rev-parse HEAD >> ${shop.box.outside}/commits`;
    const push = shop.asPerson(TOPIC, `${BREAK}${MORE}; git add -A; git commit -qm more; git push -q && ${record}`);
    shop.box.sh(push);
    let [paid, verified] = [0, 0];

    for (const step of steps) {
      const pushesBefore = shop.box.read('../outside/commits');
      if (step === 'push') shop.box.sh(push);
      else {
        const ran = await playRepair(shop, step, push);
        // Runs that overlap may read the same count.
        paid += Number(ran.some((each) => each.paid));
        verified += ran.filter(({ outputs }) => outputs.verdict === 'verified').length;
        expect(paid).toBeLessThanOrEqual(3);
      }
      if (shop.box.read('../outside/commits') !== pushesBefore) paid = 0;

      const history = shop.origin(`rev-list main..${TOPIC}`).split('\n');
      expect(history).toEqual(expect.arrayContaining(shop.box.read('../outside/commits').trim().split('\n')));
      const repairs = shop
        .origin(`log --author=github-actions --format= --name-only main..${TOPIC}`)
        .split('\n')
        .filter(Boolean);
      expect([repairs, `${shop.origin(`show ${TOPIC}:${TEST}`)}\n`]).toEqual([Array(verified).fill(SOURCE), TESTS]);
    }
  },
  180_000,
);
