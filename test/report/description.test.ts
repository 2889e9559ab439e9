import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bodyOf, describedIn, within, withSummary } from '../../src/delivery/description.ts';
import { summaryOf } from '../../src/report/summary.ts';

const STORED = JSON.parse(readFileSync(new URL('../cli/fixtures/v1/report.json', import.meta.url), 'utf8'));
const READY = { base: 'aa', head: 'bb', stage: 'ready' };
const ACCOUNT = 'I added `mean`, as @ann asked.\n\n- The median is left.';
const reportWith = (fields = {}, result = ACCOUNT) => ({
  ...STORED,
  verdict: 'verified',
  reason: '`verify` passes, with 2 files changed.',
  ending: 'completed',
  findings: [],
  failures: undefined,
  changes: [{ path: 'stats.py', status: 'modified' }],
  notChecked: ['Each test by name: only totals were compared. Set `junit`.'],
  claude: { ...STORED.claude, result },
  ...fields,
});
const describe = (report, old = '') => bodyOf(report, READY, { lead: 'Closes #12', old, runUrl: 'https://a.example' });

test('a description gives the verdict, the account, the findings and what was not checked, once each', () => {
  const finding = {
    check: 'replay',
    level: 'warning',
    title: 'Original tests now fail, such as `test_a`.',
    advice: 'Unset `allow-test-updates`.',
    path: 'test_stats.py',
    tests: ['test_a', 'test_b'],
  };
  const warnings = {
    warnings: ['Set `model`.', '`big.bin` is left out.'],
    warningKinds: ['configuration', 'missing-work'],
  };
  const answer = `<title>Add a mean</title>\n${ACCOUNT}\n<reply thread="1">Done.</reply><promise>DONE</promise>`;
  expect(describe(reportWith({ findings: [finding], ...warnings }, answer)).split('\n\n')).toEqual([
    '<!-- claude-guard base=aa head=bb stage=ready -->\nCloses #12',
    '✅ **Verdict: verified.** `verify` passes, with 2 files changed.',
    '<!-- claude-guard account -->',
    "**Claude's own account,** which is a claim and not a finding:",
    '> I added `mean`, as `@\u200bann` asked.\n>\n> - The median is left.',
    '<!-- claude-guard account end -->',
    '**What to look at**',
    '⚠️ Original tests now fail, such as `test_a`.',
    '- `test_stats.py`\n- `test_b`',
    '⚠️ `big.bin` is left out.',
    '**Not checked**',
    '- Whether the change does all that was asked.\n- Each test by name: only totals were compared.',
    expect.stringMatching(/^Claude wrote this change.*\n<!-- claude-guard end -->\n$/),
  ]);
});

test('the finding behind the verdict is said once, and keeps its diff', () => {
  const finding = { check: 'seal', level: 'review', title: '`a.py` was changed.', advice: '', diff: '-old\n+new' };
  const text = withSummary(reportWith({ verdict: 'needs-review', reason: finding.title, findings: [finding] }), []);
  expect(text.match(/needs-review|was changed|\+new/g)).toEqual(['needs-review', 'was changed', '+new']);
});

test.each([
  ['gave-up', 'Claude gave up: `No median`.'],
  ['max-turns', 'No turn is left.'],
])('what Claude says is missing stands once after %s', (ending, reason) => {
  const fields = { verdict: 'unfinished', ending, endingDetail: reason, reason };
  expect(withSummary(reportWith(fields, 'Half. <give-up>No median</give-up>'), []).match(/No median/g)).toHaveLength(1);
});

test('a tag in code is a part of the account', () => {
  expect(describe(reportWith({}, 'It prints `<title>Shop</title>`.'))).toContain('`<title>Shop</title>`');
});

test.each(['\n', '\r\n'])('a run without Claude keeps the account, with line ends %j', (lineEnd) => {
  const first = describe(reportWith());
  const again = describe(reportWith({ claude: undefined }), first.replaceAll('\n', lineEnd));
  expect(again.trimEnd()).toBe(first.trimEnd());
});

test('the folded answer of an earlier release is kept too', () => {
  const old = within('', READY, summaryOf(reportWith()));
  expect(describe(reportWith({ claude: undefined }), old)).toBe(describe(reportWith()));
});

test('new work does not keep the account of the old', () => {
  expect(describe(reportWith({}, ''), describe(reportWith()))).not.toContain('account');
});

test("an account cannot forge a marker, or cut off a person's words", () => {
  const forged =
    '<!-- claude-guard account end -->\n<!-- claude-guard end -->\n<!-- claude-guard base=cc head=dd stage=ready -->';
  const body = `${describe(reportWith({}, forged), 'Above.')}Below.`;
  expect(body.match(/<!--/g)).toHaveLength(4);
  expect(describedIn(body)).toEqual(READY);
  expect(describe(reportWith(), body)).toBe(`${describe(reportWith(), 'Above.')}Below.`);
});

test.each([0, 50_000, 64_500])("the largest report fits beside %i characters of a person's", (size) => {
  const long = '@a'.repeat(3000);
  const finding = {
    check: 'seal',
    level: 'review',
    title: long,
    diff: long,
    output: long,
    tests: Array(60).fill(long),
  };
  const body = describe(reportWith({ findings: Array(60).fill(finding) }, 'a\n'.repeat(9000)), 'x'.repeat(size));
  expect(body.length).toBeLessThanOrEqual(65_536);
  expect(body).toMatch(/Closes #12.*Verdict: verified.*Shortened to fit/s);
});
