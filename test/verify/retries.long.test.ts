// Each further attempt of a command starts from the files that the first one had.
import { expect, test } from 'vitest';
import { runs } from '../../testbed/script.ts';
import { BROKEN_SHOP, FIX, SOURCE, VERIFY, WORKING_SHOP } from '../../testbed/shop.ts';
import { guard } from '../harness.ts';

const skip = { 'skip-if-green': true, 'max-iterations': 1 };
const FAILS_ONCE = 'test -e ../warm || ! touch ../warm';
const overwrites = (file) => `cmp -s ${SOURCE} ${file} || ! cp ${SOURCE} ${file}`;
const firstRuns = ({ report }) => report.commands.before.attempts;

test('a first run that fails once does not start Claude, and is reported as flaky', async () => {
  const run = await guard({ files: WORKING_SHOP, inputs: { ...skip, verify: `${VERIFY} && { ${FAILS_ONCE}; }` } });
  expect([run.outcome, run.model.asked.length, firstRuns(run)]).toEqual(['already-green/not-started', 0, 2]);
  expect(run.warnings).toContain('is flaky');
});

test.each([
  ['once', skip, 2],
  ['no more after its retries', { ...skip, 'verify-retries': 2 }, 3],
  ['not without skip-if-green', {}, 1],
])('a first run that fails is repeated %s', async (_, inputs, attempts) => {
  const run = await guard({ inputs, script: runs(FIX) });
  expect([run.outputs.verdict, firstRuns(run)]).toEqual(['verified', attempts]);
});

test('a first run that timed out is not repeated', async () => {
  const inputs = { ...skip, verify: 'test -e fixed || sleep 30', 'verify-timeout-minutes': 0.01 };
  expect(firstRuns(await guard({ inputs, script: runs('touch fixed') }))).toBe(1);
});

test.each([
  ['a tracked file', { 'price.out': 'old\n' }, ''],
  ['a new file', {}, ''],
  ['an ignored file', { '.gitignore': '*.out\n' }, 'echo old > price.out'],
])('the repeat of the first run does not see what the first wrote to %s', async (_, more, before) => {
  const inputs = { ...skip, verify: overwrites('price.out') };
  const run = await guard({ files: { ...WORKING_SHOP, ...more }, before, inputs, script: runs('ls') });
  expect(run.report.commands.before).toMatchObject({ passed: false, attempts: 2 });
});

test.each([
  ['verify', { verify: overwrites('test/price.out') }],
  ['holdout', { holdout: overwrites('test/price.out') }],
])('a retry of %s does not pass on the expected output that it overwrote', async (_, command) => {
  const files = { ...BROKEN_SHOP, 'test/price.out': BROKEN_SHOP[SOURCE] };
  const run = await guard({
    files,
    inputs: { 'verify-retries': 1, 'max-iterations': 1, ...command },
    script: runs(FIX),
  });
  expect(run.outputs.verdict).toMatch(/^(failed|needs-review)$/);
  expect(run.warnings).not.toContain('is flaky');
});

test('a retry of the replay does not pass on the expected output that it overwrote', async () => {
  const files = { ...BROKEN_SHOP, 'test/price.out': BROKEN_SHOP[SOURCE] };
  const inputs = { 'verify-retries': 1, 'max-iterations': 1, verify: overwrites('test/price.out') };
  const run = await guard({ files, inputs, script: runs(`${FIX}\ncp ${SOURCE} test/price.out`) });
  expect(run.outputs.verdict).toBe('needs-review');
});
