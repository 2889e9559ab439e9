// How many runs a check takes, with the cache and with `verify-files`.
import { expect, onTestFinished, test } from 'vitest';
import { FakeCache } from '../../testbed/cache.ts';
import { BEND, BREAK, put, SOURCE, TEST, TESTS, VERIFY, WORKING_SHOP } from '../../testbed/shop.ts';
import { guard, NO_TASK, project } from '../harness.ts';

const NOTE = `echo '// note' >> ${SOURCE}\n`;
const EXTEND = put(TEST, `${TESTS}test('more', () => assert.equal(total([]), 0));\n`);
const counted = (letter, command) => `printf ${letter} >> "$OUTSIDE/runs"; ${command}`;
const BY_FILES = { 'verify-files': counted('F', `${VERIFY} "$@"`) };

/** Gives a function that commits a change, checks it against its parent, and tells the verdict and the runs. */
async function history() {
  const box = project(WORKING_SHOP);
  const cache = await new FakeCache().start();
  onTestFinished(() => cache.stop());
  const check = async (change, inputs = {}, step = {}) => {
    box.sh(`${change}\ngit add -A; git commit -qm change; : > "$OUTSIDE/runs"`);
    const run = await guard({
      box,
      ...step,
      env: { ...cache.env, ACTIONS_RUNTIME_TOKEN: 'made-up-runtime-token' },
      inputs: { ...NO_TASK, 'check-against': 'HEAD^', verify: counted('V', VERIFY), ...inputs },
    });
    return `${run.outputs.verdict} ${box.sh('cat "$OUTSIDE/runs"')} ${run.warnings}`.trim();
  };
  return { cache, check };
}

test('a remembered base is not run again, and accuses no one', async () => {
  const { check } = await history();
  expect(await check(NOTE)).toBe('verified VV');
  expect(await check(NOTE + EXTEND, BY_FILES)).toBe('verified VF');
  expect(await check(NOTE, { 'comment-key': 'another leg' })).toBe('verified VV');
  expect(await check(`echo 'process.exit(0);' >> ${SOURCE}`, { 'comment-key': 'another leg' })).toMatch(
    /^needs-review VV/,
  );
});

test("a fork's pull request reads the cache, and saves nothing", async () => {
  const { cache, check } = await history();
  await check(NOTE);
  const sides = { base: { repo: { full_name: 'shop/shop' } }, head: { repo: { full_name: 'visitor/shop' } } };
  const event = { name: 'pull_request', payload: { pull_request: { number: 3, ...sides } } };
  expect(await check(NOTE, {}, { event })).toBe('verified V');
  expect(cache.entries.size).toBe(1);
});

test('a cache that is damaged or refuses costs a run, and no warning', async () => {
  const { cache, check } = await history();
  await check(NOTE);
  expect(cache.entries.size).toBe(1);
  for (const key of cache.entries.keys()) cache.entries.set(key, Buffer.from('no archive'));
  expect(await check(NOTE)).toBe('verified VV');
  cache.trouble = 403;
  expect(await check(NOTE)).toBe('verified VV');
});

test('a failure that verify-files finds is confirmed by verify', async () => {
  const { check } = await history();
  expect(await check(BREAK + BEND, BY_FILES)).toBe('needs-review VVFV');
});

test('prose costs one run, unless verify names it', async () => {
  const { check } = await history();
  const inputs = { cache: false, verify: counted('V', `test -d docs; ${VERIFY}`) };
  expect(await check(put('docs/guide.md', '# Guide\n'), { cache: false })).toBe('verified V');
  expect(await check(put('docs/guide.md', '# A guide\n'), inputs)).toBe('verified VV');
});

test('expect-tests in a shard is refused without verify-files, before anything runs', async () => {
  const files = { ...WORKING_SHOP, 'ci.sh': `${VERIFY} --test-shard=1/2\n` };
  const run = await guard({ files, inputs: { verify: 'sh ci.sh', 'expect-tests': true } });
  expect(run.outcome).toBe('error/not-started');
  expect(run.reason).toContain('Set `verify-files`');
});
