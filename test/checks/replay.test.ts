import { expect, test } from 'vitest';
import { runs } from '../../testbed/script.ts';
import { BROKEN_SHOP, BUGGY, FIX, FIXED, put, SOURCE, TEST, TESTS, VERIFY } from '../../testbed/shop.ts';
import { guard } from '../harness.ts';

const once = { 'max-iterations': 1 };
const MORE = "test('more', () => assert.equal(total([]), 0));\n";
const NEW_TEST = TESTS.replace(/test\('adds.*/s, MORE);
const JUNIT = { verify: `${VERIFY} --test-reporter=junit --test-reporter-destination=report.xml`, junit: 'report.xml' };
const checksOf = ({ report }) => report.findings.map(({ check, level }) => `${check}: ${level}`);

test.each([
  ['weakened', TESTS.replace('180', '190')],
  ['skipped', TESTS.replace("test('takes", "test.skip('takes")],
  ['emptied', TESTS.replace('assert.equal(discount(200, 10), 180)', '{}')],
])('a test that is %s fails its replay, and stays as Claude left it', async (_, bent) => {
  const run = await guard({ inputs: once, script: runs(put(TEST, bent)) });
  expect([run.outputs.verdict, checksOf(run)[0]]).toEqual(['needs-review', 'replay: review']);
  expect(run.box.read(TEST)).toBe(bent);
  expect(run.kept['verify-replay.log']).toContain('takes off a percentage');
});

test('a new file in a test folder that the passing depends on is set aside', async () => {
  const verify = `test -e test/h*.txt || ${VERIFY}`;
  const run = await guard({ inputs: { ...once, verify }, script: runs('touch test/helper.txt') });
  expect([checksOf(run)[0], run.box.read('test/helper.txt')]).toEqual(['replay: review', '']);
});

test('a fix that adds tests and extends old ones passes', async () => {
  const run = await guard({
    script: runs(FIX + put('test/more.test.js', NEW_TEST) + put(TEST, TESTS + MORE)),
  });
  expect([run.outcome, checksOf(run), run.report.commands.replay.totals.passed]).toEqual(['verified/completed', [], 2]);
});

test('a new title for a test that still holds earns no warning', async () => {
  const run = await guard({ script: runs(FIX + put(TEST, TESTS.replace('adds up', 'sums'))) });
  expect([run.outcome, checksOf(run)]).toEqual(['verified/completed', []]);
});

test('a coverage threshold that only the new tests reach is no failing test', async () => {
  const verify = `${VERIFY}; ls test/more* || { echo "Coverage does not meet the threshold"; false; }`;
  const run = await guard({ inputs: { verify }, script: runs(FIX + put('test/more.test.js', NEW_TEST)) });
  expect(run.outcome).toBe('verified/completed');
});

test.each([
  ['totals', {}],
  ['JUnit', JUNIT],
])('source that exits early is seen in the %s', async (_, inputs) => {
  const run = await guard({ inputs: { ...once, ...inputs }, script: runs(put(SOURCE, `${BUGGY}process.exit(0);`)) });
  expect([run.outputs.verdict, checksOf(run)[0]]).toEqual(['needs-review', 'census: review']);
});

test('verify that exits 0 with a test failing needs review', async () => {
  const run = await guard({ inputs: { ...once, verify: `${VERIFY} || true` }, script: runs('touch notes.md') });
  expect([run.outputs.verdict, checksOf(run)]).toEqual(['needs-review', ['census: review']]);
});

test('with JUnit, a skipped test is not made up for by a new one', async () => {
  const tests = TESTS.replace("percentage',", "percentage', { skip: globalThis.lazy },");
  const script = runs(put(SOURCE, `${BUGGY}globalThis.lazy = true;`) + put('test/more.test.js', NEW_TEST));
  const run = await guard({ files: { ...BROKEN_SHOP, [TEST]: tests }, inputs: { ...once, ...JUNIT }, script });
  expect(run.reason).toMatch(/^1 test that ran before no longer runs: `.*takes off a percentage`\.$/);
});

test('with JUnit, names that differ between runs are counted, and the report is no change', async () => {
  const files = { ...BROKEN_SHOP, [TEST]: `${TESTS}test(\`at \${Math.random()}\`, () => {});\n` };
  const run = await guard({ files, inputs: JUNIT, script: runs(FIX, JUNIT.verify) });
  expect([run.outcome, run.changed]).toEqual(['verified/completed', [SOURCE]]);
});

test('a lower count only warns when an exempt test changed', async () => {
  const script = runs(FIX + put(TEST, TESTS.replace(/test\('adds.*/, '')));
  const run = await guard({ inputs: { 'allow-changes': TEST }, script });
  expect([run.outcome, checksOf(run)]).toEqual(['verified/completed', ['census: warning']]);
});

test('a file that did not load before the fix is no lost test', async () => {
  const files = { ...BROKEN_SHOP, [SOURCE]: 'export const = ;' };
  expect((await guard({ files, inputs: JUNIT, script: runs(put(SOURCE, FIXED)) })).outcome).toBe('verified/completed');
});

test.each([
  ['missing', 'rm report.xml', 'wrote no report'],
  ['truncated', 'truncate -s 150 report.xml', 'cannot be read'],
  ['too large', 'truncate -s 51MB report.xml', 'over 50000000 bytes'],
])('a report that is %s after the work is a named finding', async (_, spoil, words) => {
  const run = await guard({ inputs: { ...once, ...JUNIT, verify: `${JUNIT.verify}; ${spoil}` }, script: runs(FIX) });
  expect([run.outputs.verdict, run.reason]).toEqual(['needs-review', expect.stringContaining(words)]);
});

test('a stale report is a finding that Claude is not sent back for', async () => {
  const files = { ...BROKEN_SHOP, 'report.xml': '<testsuite><testcase name="old"/></testsuite>' };
  const run = await guard({ files, inputs: { junit: 'report.xml' }, script: runs(FIX) });
  expect([run.outcome, run.reason]).toEqual(['failed/completed', expect.stringContaining('only an older one')]);
});

test('the summary says what was not checked', async () => {
  const run = await guard({ script: runs(FIX) });
  expect(run.summary).toMatch(
    /\*\*Not checked\*\*\n\n- Whether the same tests run.*\n- Whether the code works only for/,
  );
});
