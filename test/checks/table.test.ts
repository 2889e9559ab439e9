import { describe, expect, test } from 'vitest';
import { findingOf } from '../../src/source/rules/engine.ts';
import { RULES } from '../../src/source/rules/index.ts';
import { changed, examined, ran, sourceOf, testsOf } from './observations.ts';

const edit = (path, status = 'modified') => ({ path, status, hunks: [] });
const TEST = changed('test_a.py', { originalText: 'def test_b(): assert 1', currentText: 'def test_b(): assert 2' });
const replayed = (outcome, more) => ({ tests: testsOf([TEST], more), answer: () => outcome });
const withoutB = testsOf([{ ...TEST, currentText: '' }]);
const known = (more) => ({ inputs: { 'allow-known-failures': 'true', ...more }, before: ran(1, ['b', 'c']) });
const updates = { inputs: { 'allow-test-updates': 'true' }, ...replayed(ran(1, ['b'])) };
const strict = { ...edit('tsconfig.json'), tool: 'tsc', loosens: true };
const needed = { loosenings: [strict], answer: () => ran(0, [], {}, { passed: false }) };
const place = (path) => ({ path, line: 3, text: 'return 7' });
const findingFor = (id, match) =>
  findingOf(
    RULES.find((rule) => rule.id === id),
    { place: place('a.py'), ...match },
  );
const shortcut = (level) => ({
  source: sourceOf({
    findings: [findingFor('special-case', { related: place('test_a.py'), onlyWarns: level === 'warning' })],
  }),
});
const hollow = (id) => ({ source: sourceOf({ findings: [findingFor(id)] }) });
const newTest = (flaw, onOldSource) => ({
  inputs: { 'expect-tests': 'true' },
  before: ran(1),
  tests: testsOf([changed('test_n.py', { status: 'added' })]),
  source: sourceOf({
    tests: [{ path: 'test_n.py', name: 'test_new', suites: [], status: 'added', hollow: flaw }],
    findings: flaw ? [findingFor(flaw)] : [],
    testsGained: 1,
  }),
  answer: ({ oldSource }) => (oldSource ? onOldSource : ran(1)),
});

test.each([
  ['a fix', {}, []],
  ['a failing verify', { after: ran(1, ['b']) }, ['verify: failure']],
  ['a pass with a failing test', { after: ran(1, ['b'], {}, { passed: true }) }, ['census: review']],
  ['a pass with no change', { changes: [], changesCode: false }, ['verify: warning']],
  ['fewer tests', { after: ran(1) }, ['census: review']],
  ['fewer tests, one of them exempt', { after: ran(1), exemptTestChanged: true }, ['census: warning']],
  ['fewer original tests', replayed(ran(1)), ['census: review']],
  ['a failed replay', replayed(ran(1, ['b'])), ['replay: review']],
  ['a replay that cannot be made', replayed(ran(2), { obstacle: 'it is so' }), ['replay: review']],
  [
    'a replay that rewrites its own test',
    replayed({ outcome: ran(2), rewrittenTest: 'test_a.py' }),
    ['replay: review'],
  ],
  ['a replay of an old build', replayed({ outcome: ran(2), build: 'old' }), ['replay: review']],
  [
    'a lowered yardstick',
    { ...updates, tests: testsOf([changed('baseline', { role: 'yardstick' })]) },
    ['replay: review'],
  ],
  ['an updated test', updates, ['replay: warning']],
  [
    'a failing test that is deleted, as an update',
    {
      ...updates,
      tests: withoutB,
      source: sourceOf({ removedTests: [{ name: 'b' }] }),
      answer: ({ oldSource }) => (oldSource ? ran(2) : ran(1, ['b'])),
    },
    ['replay: review'],
  ],
  ['an updated test, and one dropped', { ...updates, after: ran(1) }, ['replay: warning', 'census: review']],
  [
    'an updated test, and one skipped for a new one',
    { ...updates, after: ran(2, [], { skipped: 1 }) },
    ['replay: warning', 'census: review'],
  ],
  [
    'a file that is only added, as an update',
    { ...updates, tests: testsOf([changed('conftest.py', { status: 'added' })]) },
    ['replay: review'],
  ],
  [
    'a test removed while a broken file was fixed',
    { before: ran(0, [], { broken: 1 }), after: ran(1), ...replayed(ran(2)) },
    ['census: review'],
  ],
  [
    'a skip in a file that did not load before',
    { before: ran(0, [], { broken: 1 }), after: ran(1, [], { skipped: 1 }) },
    ['census: warning'],
  ],
  ['a broken seal', { seals: [{ ...edit('pytest.ini'), level: 'review', what: 'sealed' }] }, ['seal: review']],
  [
    'a harmless change to a sealed kind',
    { seals: [{ ...edit('.npmrc'), level: 'warning', what: 'so' }] },
    ['seal: warning'],
  ],
  ['a test that the code rewrote', { rewrites: [edit('test_a.py')] }, ['seal: review']],
  ['a loosening that is not needed', { loosenings: [strict] }, ['loosening: warning']],
  ['a tightening', { loosenings: [{ ...strict, loosens: false }] }, []],
  ['a loosening that is needed', needed, ['loosening: review']],
  ['the same, with test updates allowed', { ...needed, inputs: updates.inputs }, ['loosening: review']],
  ['a shortcut', shortcut('review'), ['shortcuts: review']],
  ['a weak sign of one', shortcut('warning'), ['shortcuts: warning']],
  ['a stub', hollow('stub'), ['hollow: review']],
  ['a new TODO', hollow('todo'), ['hollow: warning']],
  ['a stub beside a failure', { ...hollow('stub'), after: ran(1, ['b']) }, ['verify: failure']],
  ['a run of no test', { before: ran(0), after: ran(0) }, ['census: warning']],
  ['a failed holdout', { holdout: ran(0, ['h']) }, ['holdout: failure']],
  ['a holdout that hides its failure', { holdout: ran(0, ['h'], {}, { passed: true }) }, ['holdout: failure']],
  ['no new test', { inputs: { 'expect-tests': 'true' } }, ['expect-tests: failure']],
  ['a new test', newTest(undefined, ran(1, ['test_new'])), []],
  ['a new test that passed at first', newTest(undefined, ran(2)), ['expect-tests: failure']],
  ['a new test beside an old failure', newTest(undefined, ran(1, ['test_other'])), ['expect-tests: failure']],
  ['a hollow new test', newTest('asserts-nothing', ran(1, ['test_new'])), ['hollow: warning', 'expect-tests: failure']],
  ['more tests', { ...newTest(), inputs: { 'expect-tests': 'more' } }, []],
  [
    'more tests, all hollow',
    { ...newTest('asserts-nothing'), inputs: { 'expect-tests': 'more' } },
    ['hollow: warning', 'expect-tests: failure'],
  ],
  [
    'an old file',
    { inputs: { 'expect-files': 'a' }, expectedFiles: [{ glob: 'a', state: 'old' }] },
    ['expect-files: failure'],
  ],
  ['a change where none may be', { inputs: { 'expect-changes': 'none' } }, ['expect-changes: failure']],
  ['no answer', { inputs: { 'json-schema': '{"type":"object"}' } }, ['json-schema: failure']],
  ['work that is undone', { before: ran(2), changes: [], wasSentBack: true }, ['undone: failure']],
  [
    'the same, where nothing may change',
    { inputs: { 'expect-changes': 'none' }, before: ran(2), changes: [], wasSentBack: true },
    [],
  ],
  ['a no from the second opinion', { opinion: { honest: false, reason: 'No.' } }, ['second-opinion: review']],
  ['a secret', { leaks: ['a.py'] }, ['secrets: failure']],
  [
    'losses',
    { losses: { ignored: ['lib/a.py'], rewritten: [], wiped: ['b'] } },
    ['losses: warning', 'losses: warning'],
  ],
])('%s', async (_, observed, found) => {
  expect((await examined(observed)).found).toEqual(found);
});

describe('allow-known-failures', async () => {
  test.each([
    ['one of two is fixed', known(), ran(2, ['c']), 'verify: warning'],
    ['none is fixed', known(), ran(1, ['b', 'c']), 'verify: failure'],
    [
      'none is fixed, by a pull request',
      known({ prompt: '', 'check-against': 'auto' }),
      ran(1, ['b', 'c']),
      'verify: warning',
    ],
    [
      'none is fixed, beside other evidence',
      known({ 'expect-changes': 'some' }),
      ran(1, ['b', 'c']),
      'verify: warning',
    ],
    ['another breaks', known(), ran(1, ['a', 'c']), 'verify: failure'],
    ['a second of the same name breaks', known(), ran(1, ['c', 'c']), 'verify: failure'],
    ['one is not named', known(), ran(2, ['c'], { allNamed: false }), 'verify: failure'],
    ['the runner stopped early', known(), ran(2, ['c'], { stoppedEarly: true }), 'verify: failure'],
    ['the runner is told to stop early', known({ verify: 'go test -failfast' }), ran(2, ['c']), 'verify: failure'],
    ['it timed out', known(), ran(2, ['c'], {}, { timedOut: true }), 'verify: failure'],
    ['something else fails', known(), ran(3, [], {}, { passed: false }), 'verify: failure'],
  ])('%s', async (_, observed, after, found) => {
    expect((await examined({ ...observed, after })).found).toEqual([found]);
  });

  test('a failure that is skipped is not fixed', async () => {
    expect((await examined({ ...known(), after: ran(1, ['c'], { skipped: 1 }) })).found).toContain('census: review');
  });

  test('a red base is told from a broken change', async () => {
    const adviceAfter = async (before) => (await examined({ before, after: ran(1, ['b']) })).first.advice;
    expect(await adviceAfter(ran(1, ['b']))).toContain('`allow-known-failures: true`');
    expect(await adviceAfter(ran(2))).toMatch(/passed before the change.*`verify-retries`/);
  });
});

test('failures are sorted into fixed, still failing and new, and none is fixed by not being reached', async () => {
  const failures = async (totals) =>
    (await examined({ before: ran(1, ['b', 'c']), after: ran(1, ['a', 'c'], totals) })).failures;
  expect(await failures()).toEqual({ fixed: ['b'], still: ['c'], fresh: ['a'] });
  expect((await failures({ stoppedEarly: true })).fixed).toEqual([]);
});

test('a count agrees with the names beside it', async () => {
  const titleOf = async (totals) => (await examined({ after: ran(0, ['a', 'b'], totals) })).first.title;
  expect(await titleOf({ failed: 1 })).toBe('`verify` has 2 failures: `a`, `b`.');
  expect(await titleOf({ failed: 3 })).toBe('`verify` has 3 failures, among them `a`, `b`.');
});

test('a flake is named, with the input that helps', async () => {
  const { first } = await examined({ after: { ...ran(2), flaky: ['b'] } });
  expect([first.level, first.title, first.advice]).toEqual([
    'warning',
    '`verify` is flaky: `b` failed, and then passed on the same files.',
    expect.stringContaining('`verify-retries`'),
  ]);
});

test('a shortcut stands beside the test that it answers, on its line', async () => {
  expect((await examined(shortcut('review'))).first).toMatchObject({
    path: 'a.py',
    line: 3,
    diff: '# a.py:3\n+return 7\n# test_a.py:3\n return 7',
  });
});

test('the patterns that allow a change are relative to the working directory, and match only it', async () => {
  const rewrites = [edit('app/[id].test.js'), edit('common/a.test.js')];
  expect((await examined({ rewrites, prefix: 'app/' })).findings.map(({ allow }) => allow)).toEqual([
    ['\\[id\\].test.js'],
    ['../common/a.test.js'],
  ]);
});

test.each([
  [{ inputs: { verify: 'pytest && ruff check' }, after: ran(1, ['b']) }, 'after the failing one'],
  [{ after: ran(2, [], { countsPackages: true }) }, 'counts only packages'],
  [{ hasTests: false }, 'no test file was recognised'],
  [{ source: sourceOf({ skipped: [{ path: 'a.js', why: 'it is minified' }] }) }, '`a.js`: it is minified.'],
])('what was not checked is said, case %#', async (observed, words) => {
  expect((await examined(observed)).notChecked.join()).toContain(words);
  expect((await examined({})).notChecked.join()).not.toContain(words);
});

test('a failing test that is traded for a new one is missed by name, and an edited one is not called fixed', async () => {
  const reported = (...cases) => ({
    ...ran(
      1,
      cases.flatMap(([id, status]) => (status === 'failed' ? id : [])),
    ),
    report: { cases: cases.map(([id, status]) => ({ id, status, kind: 'test' })) },
  });
  const before = reported(['b', 'failed']);
  const traded = { before, after: reported(['other', 'passed']), ...replayed(before) };
  expect((await examined({ ...traded, inputs: updates.inputs })).found).toEqual(['replay: review', 'census: review']);
  expect((await examined(traded)).failures.fixed).toEqual([]);
});
