import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENDING_GROUP } from '../../src/model/endings.ts';
import { VERDICT_IS_GREEN } from '../../src/model/report.ts';
import { explain } from '../../src/verdict/reason.ts';
import { evidenceOf, verdictOf } from '../../src/verdict/verdict.ts';
import { SEED } from '../harness.ts';

const POLICY = { 'accept-endings': [], 'on-denial': 'auto', 'expect-changes': 'any' };
const [PASS, FAIL] = [{ passed: true }, { passed: false }];
const CHANGE = [{ path: 'a', status: 'modified' }];
const DENIED = { denials: [{ tool: 'Bash', input: 'x', rule: 'Bash' }] };
const FIXED = { commands: { before: FAIL, after: PASS }, changes: CHANGE };
const lacks = (weighs) => ({ claude: { denials: [], missing: [{ kind: 'server', name: 'a', weighs }] } });
const GREEN = { commands: { before: PASS, after: PASS } };
const finding = (level, check = 'verify') => ({ check, level, title: 'A title.', advice: 'Advice.' });
const ended = (ending) => ({ cause: { ending, detail: 'A detail.' } });
const NOTHING = {
  ...ended('completed'),
  faults: [],
  checked: [],
  findings: [],
  commands: {},
  changes: [],
  claude: { denials: [] },
};

test.each([
  ['needs-review', { ...ended('crashed'), findings: [finding('failure'), finding('review')] }],
  ['error', { ...ended('quota'), findings: [finding('failure')] }],
  ['error', { ...FIXED, ...ended('not-started'), faults: ['Wrong.'] }],
  ['failed', { ...FIXED, ...ended('max-turns'), findings: [finding('failure')] }, { 'accept-endings': ['max-turns'] }],
  [
    'unfinished',
    { ...FIXED, ...ended('timeout'), claude: DENIED },
    { 'accept-endings': ['loop'], 'on-denial': 'fail' },
  ],
  ['unfinished', { ...GREEN, ...ended('timeout') }, { 'accept-endings': ['timeout'] }],
  ['unfinished', { ...FIXED, ...ended('gave-up') }, { 'accept-endings': ['gave-up'] }],
  ['blocked', { ...GREEN, claude: DENIED }],
  ['blocked', { ...FIXED, claude: DENIED }, { 'on-denial': 'fail' }],
  ['blocked', { checked: ['json-schema'], claude: DENIED }],
  ['verified', { ...FIXED, claude: DENIED, findings: [finding('warning')] }],
  ['verified', { ...FIXED, ...ended('timeout') }, { 'accept-endings': ['timeout'] }],
  ['verified', { ...GREEN, changes: CHANGE }],
  ['verified', { commands: { holdout: PASS }, changes: CHANGE }],
  ['verified', { checked: ['expect-files'] }],
  ['verified', { checked: ['expect-changes'], changes: CHANGE }, { 'expect-changes': 'some' }],
  ['verified', { checked: ['json-schema'] }],
  [
    'already-green',
    { ...GREEN, checked: ['expect-changes'], claude: DENIED },
    { 'on-denial': 'warn', 'expect-changes': 'none' },
  ],
  ['unverified', { commands: { holdout: PASS } }],
  ['unverified', { changes: CHANGE }],
  ['unverified', { ...FIXED, changes: [] }],
  ['already-green', { ...GREEN, changes: [{ ...CHANGE[0], isState: true }] }],
  ['verified', { checked: ['verify'], commands: { before: FAIL, after: FAIL }, changes: CHANGE }],
  ['verified', { commands: { after: PASS }, changes: CHANGE }],
  ['verified', { checked: ['expect-tests'] }],
  ['blocked', { ...GREEN, ...lacks(true) }],
  ['blocked', { checked: ['json-schema'], ...lacks(true) }],
  ['already-green', { ...GREEN, ...lacks(false) }],
  ['verified', { ...FIXED, ...lacks(true) }],
  ['unverified', { ...FIXED, findings: [{ ...finding('warning', 'census'), kind: 'no-test-ran' }] }],
  ['error', { ...FIXED, undelivered: 'The push failed.' }],
  ['failed', { ...FIXED, undelivered: 'The push failed.', findings: [finding('failure')] }],
  ['already-green', { withheld: { kind: 'no-task' } }],
  ['failed', { commands: { before: FAIL }, withheld: { kind: 'held' } }],
  ['unverified', { ...GREEN, withheld: { kind: 'held' } }],
  ['unfinished', { withheld: { kind: 'exhausted', verdict: 'unfinished' } }],
  ['failed', { withheld: { kind: 'exhausted', verdict: 'verified' } }],
])('%s, case %#', (verdict, facts, policy = {}) => {
  expect(verdictOf({ ...NOTHING, ...facts }, { ...POLICY, ...policy })).toBe(verdict);
});

const EXEMPT = "add this line to the step's `with`: `allow-changes: test/a.js`";
const TO_AUTHOR = 'Author: if the change is meant, say why in the pull request. If it is not, fix it.';
const toReviewer = (label) =>
  `Reviewer with write access: if you agree, approve the pull request${label}. This check passes when it runs again.`;

test.each([
  ['no pull request', {}, `Advice. If it was meant, ${EXEMPT}`],
  [
    'a workflow that reads no approvals',
    { head: 'abc123' },
    `Advice. Author: if the change is not meant, fix it. Reviewer: an approval counts only if the step has \`allow-approved: true\`. To exempt these files for good, ${EXEMPT}`,
  ],
  [
    'a workflow that reads them',
    { head: 'abc123', approvals: [] },
    `Advice. ${TO_AUTHOR} ${toReviewer(', or add the label `approved-abc123`')}`,
  ],
  [
    'a merge group with an old approval',
    { approvals: [{ commit: '0123456789', isWholeChange: false }] },
    `Advice. The approval of \`0123456\` does not cover what changed after it. ${TO_AUTHOR} ${toReviewer('')}`,
  ],
])('under check-against, the next step for %s', (_, more, next) => {
  const facts = { ...NOTHING, ...more, findings: [{ ...finding('review', 'replay'), allow: ['test/a.js'] }] };
  expect(explain('needs-review', facts, [], { 'allow-changes': [], 'check-against': 'auto' }).next).toBe(next);
});

test.each([
  ['assertion', 'A new test fails by an assertion without the change. 1 file changed.'],
  ['load', 'A new test only fails to load without the change. 1 file changed.'],
  ['more', 'More tests run than before. 1 file changed.'],
])('the reason says what meets expect-tests: %s', (how, reason) => {
  const facts = { ...NOTHING, changes: CHANGE, newTest: { how, tests: [] } };
  expect(explain('verified', facts, ['expect-tests'], {}).reason).toBe(reason);
});

const endings = Object.keys(ENDING_GROUP);
const checks = ['seal', 'replay', 'census', 'verify', 'holdout', 'expect-files', 'expect-changes', 'json-schema'];
const command = fc.constantFrom(PASS, FAIL, undefined);
const anyFacts = fc.record({
  cause: fc.oneof(fc.constant('completed'), fc.constantFrom(...endings)).map((ending) => ended(ending).cause),
  faults: fc.constant([]),
  checked: fc.subarray(checks),
  findings: fc.constantFrom([], [finding('warning')]),
  commands: fc.record({ before: command, after: command, holdout: command }),
  changes: fc.constantFrom([], CHANGE, undefined),
  claude: fc.constantFrom(DENIED, { denials: [] }, undefined),
});
const anyPolicy = fc.record({
  'accept-endings': fc.subarray(endings),
  'on-denial': fc.constantFrom('auto', 'fail', 'warn'),
  'expect-changes': fc.constantFrom('any', 'some', 'none'),
});

test('no input with a failed check is green', () => {
  const failure = fc.tuple(fc.constantFrom('review', 'failure'), fc.constantFrom(...checks));
  const property = fc.property(anyFacts, anyPolicy, failure, (facts, policy, [level, check]) => {
    const verdict = verdictOf({ ...facts, findings: [...facts.findings, finding(level, check)] }, policy);
    expect(VERDICT_IS_GREEN[verdict]).toBe(false);
  });
  fc.assert(property, SEED);
});

test('a run that broke or stopped is never green, verified has evidence, and every verdict has words', () => {
  const property = fc.property(anyFacts, anyPolicy, (facts, policy) => {
    const [verdict, evidence] = [verdictOf(facts, policy), evidenceOf(facts, policy)];
    if (['broke', 'stopped'].includes(ENDING_GROUP[facts.cause.ending])) expect(VERDICT_IS_GREEN[verdict]).toBe(false);
    if (verdict === 'verified') expect(evidence).not.toEqual([]);
    for (const line of Object.values(explain(verdict, facts, evidence, [])))
      expect(line).toMatch(/^(?!.*undefined)\S.*\.$/);
  });
  fc.assert(property, SEED);
});
