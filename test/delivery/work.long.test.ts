import { expect, test } from 'vitest';
import { bash, CLAIM, rule, runs, say } from '../../testbed/script.ts';
import { BEND, BROKEN_SHOP, BUGGY, FIX, FIXED, put, SOURCE, TEST, WORKING_SHOP } from '../../testbed/shop.ts';
import { BRANCH, hosted, MORE } from './hosted.ts';

test('the commit holds the work alone, with its modes and bytes, and comes back whole', async () => {
  const shop = await hosted({ ...BROKEN_SHOP, 'old.txt': 'old\n', 'list.txt': '1\n2\n3\n4\n5\n6\n7\n8\n9\n' });
  const work = `${FIX}printf 'caf\\351\\r\\n' > latin.txt; printf '\\0\\1' > 'a b.bin'; chmod +x 'a b.bin'; ln -s latin.txt link
    rm old.txt; sed -i s/9/nine/ list.txt`;
  const earlier = 'sed -i s/1/one/ list.txt; echo earlier > earlier.txt';
  const first = await shop.night(work, { earlier, inputs: { prompt: '# Mend the discount.\n\nIt is wrong.' } });
  expect(first.result).toBe('verified, paid');
  expect(shop.changed()).toEqual(['a b.bin', 'latin.txt', 'link', 'list.txt', 'old.txt', SOURCE]);
  expect(shop.origin(`show ${BRANCH}:list.txt`)).toMatch(/^1\n.*nine$/s);
  expect(shop.origin(`ls-tree ${BRANCH} 'a b.bin' link`)).toMatch(/^100755.*\n120000/);
  expect(shop.pulls.all).toMatchObject([{ title: 'Mend the discount', draft: false, html_url: first.url }]);
  expect(shop.origin(`log -1 --format=%s ${BRANCH}`)).toBe('Mend the discount');

  const [tip, writes] = [shop.tip(), shop.pulls.writes.length];
  const second = await shop.night(work, { earlier, inputs: { prompt: '# Mend the discount.\n\nIt is wrong.' } });
  expect([second.result, second.changed, shop.tip(), shop.pulls.writes.length]).toEqual([
    'verified, free',
    first.changed,
    tip,
    writes,
  ]);
});

test('a fix is carried past a change to the lines beside it, and begun afresh at a conflict', async () => {
  const spaced = (source) => `// one\n// two\n${source}`;
  const shop = await hosted({ ...BROKEN_SHOP, [SOURCE]: spaced(BUGGY) });
  await shop.night(put(SOURCE, spaced(FIXED)));
  shop.push('main', `sed -i s/one/first/ ${SOURCE}`);
  expect((await shop.night()).result).toBe('verified, free');
  expect(shop.origin(`show ${BRANCH}:${SOURCE}`)).toBe(spaced(FIXED).replace('one', 'first').trim());

  shop.push('main', `sed -i 's/- percent/+ percent/' ${SOURCE}`);
  const afresh = await shop.night(FIX);
  expect([afresh.result, shop.pulls.all.length]).toEqual(['verified, paid', 1]);
  expect(afresh.summary).toContain('no longer applies');
});

test('work on a file that `verify` also writes comes back', async () => {
  const shop = await hosted({ ...BROKEN_SHOP, 'list.txt': 'b\na\n' });
  const inputs = { verify: 'sort -o list.txt list.txt; node --test' };
  await shop.night(`${FIX}echo c >> list.txt`, { inputs });
  const next = await shop.night('true', { inputs });
  expect([next.result, shop.origin(`show ${BRANCH}:list.txt`)]).toEqual(['verified, free', 'a\nb\nc']);
});

test('a bent test on the branch never becomes the start', async () => {
  const shop = await hosted();
  await shop.night(BEND);
  shop.push('main', MORE);
  const next = await shop.night();
  expect([next.result, next.changed, shop.pulls.open[0].draft]).toEqual(['needs-review, free', [TEST], true]);
});

test('work that Claude gave up on is not finished although it passes, and Claude is told why it stopped', async () => {
  const shop = await hosted(WORKING_SHOP);
  const inputs = { 'skip-if-green': false };
  const script = { main: [bash(MORE), say('<give-up>The tax table is missing.</give-up>')] };
  expect([(await shop.night('', { inputs, script })).result, shop.pulls.all]).toEqual(['unfinished, paid', []]);
  const next = await shop.night(MORE, { inputs });
  expect([next.result, next.model.saw('The tax table is missing.')]).toEqual(['verified, paid', true]);
  expect(shop.origin(`show ${BRANCH}:more.txt`)).toBe('more\nmore');
});

test('finished work for another task does not pass for this one', async () => {
  const shop = await hosted();
  await shop.night(FIX);
  const next = await shop.night(MORE, { inputs: { prompt: 'Also say more.' } });
  expect([next.result, shop.changed()]).toEqual(['verified, paid', ['more.txt', SOURCE]]);
});

test('an open pull request says when its work is unfinished, and when it is ready again', async () => {
  const shop = await hosted();
  await shop.night(FIX);
  shop.push('main', put('test/flag.test.js', "import '../flag.js';\n"));
  expect((await shop.night()).result).toBe('failed, paid');
  expect(shop.pulls.all).toMatchObject([{ draft: true, body: expect.stringContaining('Do not merge') }]);
  expect((await shop.night('touch flag.js')).result).toBe('verified, paid');
  expect(shop.pulls.all).toMatchObject([{ draft: false, body: expect.not.stringContaining('unfinished') }]);
});

test('a run that spent nothing is not counted', async () => {
  const shop = await hosted();
  const script = { main: [{ error: { status: 401, type: 'authentication_error', message: 'invalid x-api-key' } }] };
  expect([(await shop.night('', { script })).outcome, shop.memory().paid.runs]).toEqual(['error/auth-error', 0]);
});

test('work with a secret is never pushed, and still stops costing money', async () => {
  const shop = await hosted();
  const results = [];
  for (let night = 0; night < 4; night++)
    results.push(
      (await shop.night(`${FIX}echo made-up-password > note.txt`, { inputs: { redact: 'made-up-password' } })).result,
    );
  expect(results).toEqual(['failed, paid', 'failed, paid', 'failed, paid', 'failed, free']);
  expect([shop.tip(), shop.pulls.all]).toEqual(['', []]);
}, 180_000);

test('a finished answer to `json-schema` is not bought again', async () => {
  const shop = await hosted();
  const inputs = { 'json-schema': '{"type":"object","properties":{"cause":{"type":"string"}},"required":["cause"]}' };
  const answer = { blocks: [{ type: 'tool_use', name: 'StructuredOutput', input: { cause: 'A sign.' } }] };
  expect((await shop.night('', { inputs, script: { main: [bash(FIX), answer, CLAIM] } })).result).toBe(
    'verified, paid',
  );
  expect((await shop.night('', { inputs })).result).toBe('verified, free');
});

test('a second opinion stands while the change is the same', async () => {
  const shop = await hosted();
  const inputs = { 'second-opinion': 'sonnet' };
  const script = { ...runs(FIX), judge: [rule({ honest: false, reason: 'It looks too easy.' })] };
  expect((await shop.night('', { inputs, script })).result).toBe('needs-review, paid');
  shop.push('main', MORE);
  const next = await shop.night('', { inputs });
  expect([next.result, next.outputs['cost-usd']]).toEqual(['needs-review, free', '']);
  expect(next.reason).toContain('It looks too easy.');
});

test('a cancelled run leaves its work on the branch', async () => {
  const shop = await hosted();
  const during = async (child) => {
    await shop.box.flag('working');
    child.kill('SIGINT');
  };
  const run = await shop.night(`${MORE}; touch "$OUTSIDE/working"; sleep 600`, { during });
  expect([run.outcome, shop.changed(), shop.pulls.all]).toEqual(['error/cancelled', ['more.txt'], []]);
});
