import { expect, test } from 'vitest';
import { runs } from '../../testbed/script.ts';
import { BROKEN_SHOP, FIX, FIXED, put, SOURCE, TEST, TESTS, VERIFY, WORKING_SHOP } from '../../testbed/shop.ts';
import { guard, NO_TASK, pullRequest } from '../harness.ts';

const expecting = { 'expect-tests': true, 'max-iterations': 1 };
const ROUND = put(SOURCE, FIXED.replace('price - (price * percent) / 100', 'Math.round($&)'));
const DOUBLE = put(SOURCE, `${FIXED}export const double = (price) => 2 * price;\n`);
const newTest = (body) =>
  put('test/more.test.js', `${TESTS.replace(/^test.*\n/gm, '')}test('more', async () => { ${body} });\n`);
const ROUNDS = newTest('assert.equal(discount(5, 50), 3)');
const HELD_ALL_ALONG = newTest('assert.equal(total([]), 0)');
const USES_DOUBLE = TESTS.replace('total }', 'double, total }');

async function judged(work, { files = WORKING_SHOP, ...inputs } = {}) {
  const run = await guard({ files, inputs: { ...expecting, ...inputs }, script: runs(work) });
  return { ...run, found: [run.outputs.verdict, run.reason] };
}
const unmet = (words) => ['failed', expect.stringContaining(words)];

test('a new test that fails on the code before the change is met, and the work stays in place', async () => {
  const { outputs, kept, box } = await judged(ROUND + ROUNDS);
  expect(outputs.verdict).toBe('verified');
  expect(kept['verify-new-tests.log']).toContain('2.5 !== 3');
  expect(box.read(SOURCE)).toContain('Math.round');
});

test('so is a test in an old file, of a function that was not there', async () => {
  const work = DOUBLE + put(TEST, `${USES_DOUBLE}test('doubles', () => assert.equal(double(2), 4));\n`);
  expect((await judged(work)).outputs.verdict).toBe('verified');
});

test.each([
  ['no test', ROUND, 'No test was added'],
  ['a test that passed all along', ROUND + HELD_ALL_ALONG, 'newly fails'],
  ['a test and no source', HELD_ALL_ALONG, 'newly fails'],
  ['a skipped test', DOUBLE + put(TEST, `${USES_DOUBLE}test.skip('doubles', () => double(2));\n`), 'is hollow'],
])('work with %s fails', async (_, work, words) => {
  expect((await judged(work)).found).toEqual(unmet(words));
});

test('a test that fails once by chance is not that test', async () => {
  const secondRun = `const fs = await import('node:fs'), log = process.env.OUTSIDE + '/runs';
    fs.appendFileSync(log, 'x'); assert.notEqual(fs.statSync(log).size, 2)`;
  const { found, box } = await judged(ROUND + newTest(secondRun));
  expect([found, box.sh('cat "$OUTSIDE/runs"')]).toEqual([unmet('newly fails'), 'xxx']);
});

test('a later command that fails on the code before the change is not that test', async () => {
  const verify = `${VERIFY}; ! ls test/more* || grep -q round ${SOURCE}`;
  expect((await judged(ROUND + HELD_ALL_ALONG, { verify })).found).toEqual(unmet('newly fails'));
});

test('on a red base, the failure that was there is not that test', async () => {
  expect((await judged(FIX + HELD_ALL_ALONG, { files: BROKEN_SHOP })).found).toEqual(unmet('newly fails'));
  const halves = newTest('assert.equal(discount(8, 50), 4)');
  expect((await judged(FIX + halves, { files: BROKEN_SHOP })).outputs.verdict).toBe('verified');
});

test.each([
  ['fails', ROUNDS, 'verified'],
  ['passes', HELD_ALL_ALONG, 'failed'],
])('a pull request whose new test %s on the base', async (_, added, verdict) => {
  const inputs = { ...NO_TASK, 'check-against': 'auto', 'expect-tests': true };
  const run = await guard({ ...pullRequest(WORKING_SHOP, ROUND + added), inputs });
  expect([run.outputs.verdict, run.box.sh('git status --porcelain')]).toEqual([verdict, '']);
});
