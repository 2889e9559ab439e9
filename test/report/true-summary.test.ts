import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { textForReviewer } from '../../src/delivery/text/for-reviewer.ts';
import { summaryOf } from '../../src/report/summary.ts';
import { bash, CLAIM } from '../../testbed/script.ts';
import { BEND, BREAK, FIX, put, TEST, TESTS, WORKING_SHOP } from '../../testbed/shop.ts';
import { changed, examined, ran, testsOf } from '../checks/observations.ts';
import { guard, NO_TASK, pullRequest } from '../harness.ts';

const STORED = JSON.parse(readFileSync(new URL('../cli/fixtures/v1/report.json', import.meta.url), 'utf8'));
const GREEN = { ...STORED, verdict: 'verified', reason: 'It passes.', findings: [], commands: {}, checked: [] };
const check = (change, inputs) =>
  guard({ ...pullRequest(WORKING_SHOP, change), inputs: { ...NO_TASK, 'check-against': 'auto', ...inputs } });

test('only `verify` gets a tick when all of the change is exempt', async () => {
  const change = `${BREAK}${BEND}echo fund=false > .npmrc`;
  const { summary } = await check(change, { verify: 'npm test', 'allow-changes': '**' });
  expect(summary.match(/^\|.*✅.*/gm)).toEqual(['| `verify` |  | ✅ 2 passed |']);
  expect(summary).toContain('| Sealed files |  | ➖ not checked for 1 exempt file |');
  expect(summary).toContain('`verify` ran only on the changed code');
});

test('under a green verdict, a failed run and its output say what they were for', async () => {
  const { summary, report } = await check(BREAK + BEND, { 'allow-test-updates': true });
  expect(summary).toContain(`| Replay without the change to \`${TEST}\` | full | failed, as expected`);
  const comment = textForReviewer(report, { lead: [], account: '', maxLength: 60_000 });
  expect(comment).toContain('The end of the output of <code>verify</code> on the original tests');
});

test('the runs of a try that was sent back are marked', async () => {
  const script = { main: [bash(BEND), CLAIM, bash(put(TEST, TESTS) + FIX), CLAIM] };
  const { summary, outputs } = await guard({ script });
  expect(outputs.verdict).toBe('verified');
  expect(summary).toMatch(/^\| Replay .*\(an earlier try\) \| full \| failed/m);
  expect(summary).toMatch(/^\| After the change \| full \| passed/m);
});

test('an approved finding gets no tick and is no warning, and the summary names who approved what', () => {
  const approved = { commit: '1234567'.padEnd(40, '0'), by: 'ann', isWholeChange: false };
  const finding = { check: 'seal', level: 'warning', title: 'It changed.', advice: 'Read it.', approved };
  const summary = summaryOf({ ...GREEN, checked: ['seal'], findings: [finding], approvals: [approved] });
  expect(summary).toContain('| Sealed files |  | 👤 approved |');
  expect(summary).toContain('`ann` approved commit `1234567`. That settles:\n\n- It changed.');
  expect(summary).not.toContain('Read it.');
});

test('a run that exits 0 with a failed test gets no tick', () => {
  const { run } = ran(1, ['a'], {}, { passed: true, exitCode: 0 });
  const summary = summaryOf({ ...GREEN, checked: ['verify'], commands: { before: run, after: run } });
  expect(summary).toMatch(/^\| `verify` (\| ⚠️ 1 failed, 1 passed, but exit code 0 ){2}\|$/m);
});

test('a replay that was stopped is no update of the tests', async () => {
  const { found, first } = await examined({
    inputs: { 'allow-test-updates': 'true' },
    before: ran(2),
    tests: testsOf([changed('test_a.py')]),
    answer: () => ran(0, [], {}, { passed: false, timedOut: true, tookTooLong: true, seconds: 130 }),
  });
  expect([found, first.title]).toEqual([['replay: review'], expect.stringContaining('stopped after 130 seconds')]);
});

test.each([
  ['other', '**Fixed**'],
  ['test', '**No longer failing**'],
])('with an exempt file of the kind %s, a test that stopped failing is listed as %s', (kind, heading) => {
  const failures = { fixed: ['a'], still: [], fresh: [] };
  expect(summaryOf({ ...GREEN, failures, exempt: [{ path: 'a.js', kind }] })).toContain(heading);
});

test('on an approved head, a check that could only ask for a review gets no tick', () => {
  const approvals = [{ commit: 'a'.repeat(40), isWholeChange: true }];
  const summary = summaryOf({ ...GREEN, checked: ['seal', 'shortcuts', 'expect-files'], approvals });
  expect(summary.match(/^\|.*✅.*/gm)).toEqual(['| `expect-files` |  | ✅ written |']);
  expect(summary).toContain('A label approved commit `aaaaaaa`.');
});

test('a run that deletes its working directory still reports what Claude did', async () => {
  const script = { main: [bash('cd ..; rm -rf repo'), CLAIM] };
  const { report } = await guard({ script, inputs: { 'allow-changes': 'src/**' } });
  expect([report.verdict === 'verified', report.claude.toolCalls]).toEqual([false, 1]);
});
