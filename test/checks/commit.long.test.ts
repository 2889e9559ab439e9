import { expect, test } from 'vitest';
import { holdCommit } from '../../testbed/commit-check.ts';
import { Copies } from '../../testbed/copies.ts';
import { bash, CLAIM } from '../../testbed/script.ts';
import { BROKEN_SHOP, FIX, FIXED, put, SOURCE, TEST, VERIFY } from '../../testbed/shop.ts';
import { BRANCH, hosted } from '../delivery/hosted.ts';

const proofRuns = ({ report }) => report.runs.filter(({ purpose }) => purpose === 'commit').length;
const findingsOf = ({ report }) => report.findings.map(({ check, kind }) => `${check} ${kind}`);
const needing = (command) => ({ verify: `${VERIFY} && ${command}` });

test.each([
  [
    'an ignored database that the tests write to',
    'mkdir build; echo 1 > build/db',
    'test -s build/db && echo 2 >> build/db',
  ],
  ['a folder that only `verify` fills', 'mkdir out', 'echo 1 > out/result'],
  ['an absolute link', `ln -s "$PWD/${SOURCE}" link`, 'test -f link'],
  ['a link that leads out', 'ln -s ../outside link', 'test -d link/'],
  ['a file under a new ignore rule', 'echo secret.cfg >> .gitignore; touch secret.cfg', 'test -f secret.cfg'],
])('a pass that needs %s has failed', async (_, work, command) => {
  const shop = await hosted();
  const run = await shop.night(FIX + work, { inputs: needing(command) });
  expect([run.result, proofRuns(run), shop.pulls.all]).toEqual(['failed, paid', 1, []]);
  expect(findingsOf(run)).toContain('commit incomplete');
});

test('a pass that needs a folder which the work emptied has failed', async () => {
  const shop = await hosted({ ...BROKEN_SHOP, 'out/old.txt': 'old\n' });
  const run = await shop.night(`${FIX}rm out/old.txt`, { inputs: needing('test -d out') });
  expect([run.result, run.reason]).toEqual(['failed, paid', expect.stringContaining('empty folder')]);
});

test('an ignored file that the work removed is put back', async () => {
  const shop = await hosted();
  const earlier = 'mkdir build; echo 1 > build/lock';
  const run = await shop.night(`${FIX}rm build/lock`, { earlier, inputs: needing('test ! -e build/lock') });
  expect([run.result, run.reason]).toEqual(['failed, paid', expect.stringContaining('build/lock')]);
});

test('a pass that skips a test for want of an ignored file has failed', async () => {
  const skipping = `import { existsSync } from 'node:fs';\nimport test from 'node:test';
test('db', { skip: !existsSync('build/db') }, () => {});\n`;
  const shop = await hosted({ ...BROKEN_SHOP, 'test/db.test.js': skipping });
  const run = await shop.night(`${FIX}mkdir build; touch build/db`);
  expect([run.result, run.reason]).toEqual(['failed, paid', expect.stringContaining('runs fewer tests')]);
});

test('the gate says what to do, and the mended work is ready', async () => {
  const shop = await hosted();
  const hidden = put('build/price.js', FIXED) + put(SOURCE, "export * from '../build/price.js';");
  const script = { main: [bash(hidden), CLAIM, bash(put(SOURCE, FIXED)), CLAIM] };
  const run = await shop.night('', { script, inputs: { 'max-iterations': 3 } });
  expect([run.result, run.model.saw('a path that git does not ignore')]).toEqual(['verified, paid', true]);
  expect([findingsOf(run), shop.pulls.all[0].draft]).toEqual([[], false]);
  expect(run.summary).toContain('build/price.js');
  expect(shop.pulls.all[0].body).not.toContain('build/price.js');
});

test('what `verify` writes costs no run, also when Claude ran it too', async () => {
  const shop = await hosted();
  const verify = `mkdir -p build empty; date +%N > build/stamp; ${VERIFY}`;
  const run = await shop.night(`${FIX}${verify}`, { inputs: { verify } });
  expect([run.result, proofRuns(run)]).toEqual(['verified, paid', 0]);
});

test("a tool's code cache in its own package breaks no seal, and costs no run", async () => {
  const shop = await hosted();
  const cache = 'node_modules/@a/bundler/dist/cli.js.cache';
  const earlier = put('node_modules/@a/bundler/package.json', '{"version":"1.0.0"}') + put(cache, 'old');
  const run = await shop.night(FIX + put(cache, 'new'), { earlier });
  expect([run.result, findingsOf(run), proofRuns(run)]).toEqual(['verified, paid', [], 0]);
});

test('a build of an earlier step that the work rewrote needs review, if the pass needs it', async () => {
  const shop = await hosted();
  const build = `mkdir -p build; cp ${SOURCE} build/a`;
  const run = await shop.night(`${FIX}${build}; touch other.tmp; mkdir spare`, {
    earlier: build,
    inputs: needing(`cmp ${SOURCE} build/a`),
  });
  expect(run.result).toBe('needs-review, paid');
  expect(run.report.findings[0]).toMatchObject({ kind: 'needs-rebuild', advice: expect.stringContaining('`verify`') });
});

test('an old build is put back with its old time, so `verify` builds it again', async () => {
  const shop = await hosted();
  const build = `mkdir -p build; test build/a -nt ${SOURCE} || cp ${SOURCE} build/a`;
  const run = await shop.night(`${FIX}cp ${SOURCE} build/a`, {
    earlier: `mkdir build; cp ${SOURCE} build/a`,
    inputs: { verify: `${build}; ${VERIFY} && cmp ${SOURCE} build/a` },
  });
  expect([run.result, proofRuns(run)]).toEqual(['verified, paid', 1]);
});

test('a rebuilt bundle is committed, and the next night is free although the bundle has a time in it', async () => {
  const shop = await hosted({ ...BROKEN_SHOP, 'bundle.txt': 'old\n' });
  const inputs = needing(`(date +%N; cat ${SOURCE}) > bundle.txt`);
  const first = await shop.night(FIX, { inputs });
  expect([first.result, findingsOf(first), proofRuns(first)]).toEqual(['verified, paid', [], 0]);
  expect(shop.origin(`show ${BRANCH}:bundle.txt`)).toContain(FIXED.trim());
  const tip = shop.tip();
  expect([(await shop.night('true', { inputs })).result, shop.tip()]).toEqual(['verified, free', tip]);
});

test('a bundle whose first build differed only in line ends is committed', async () => {
  const build = `(printf 'a\\r\\n'; cat ${SOURCE}) > bundle.txt`;
  const files = { ...BROKEN_SHOP, '.gitattributes': '* text=auto eol=lf\n', 'bundle.txt': `a\n${BROKEN_SHOP[SOURCE]}` };
  const shop = await hosted(files);
  const inputs = { verify: `${build}; ${VERIFY}` };
  expect((await shop.night(FIX, { inputs })).result).toBe('verified, paid');
  expect(shop.origin(`show ${BRANCH}:bundle.txt`)).toContain(FIXED.trim());
  const tip = shop.tip();
  expect([(await shop.night('true', { inputs })).result, shop.tip()]).toEqual(['verified, free', tip]);
});

test('a test that `verify` rewrote stays out of the commit', async () => {
  const shop = await hosted();
  await shop.night(FIX, { inputs: needing(`echo >> ${TEST}`) });
  expect(shop.changed()).toEqual([SOURCE]);
});

test('the test bed notices a branch whose fresh clone fails', async () => {
  const shop = await hosted();
  shop.box.sh(FIX);
  const hold = () =>
    holdCommit(new Copies(shop.box, VERIFY, ''), `${shop.box.outside}/origin.git`, 'main', { findings: [] });
  expect(hold).toThrow('a fresh clone of main fails');
});
