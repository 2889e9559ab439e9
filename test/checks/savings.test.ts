import { expect, test } from 'vitest';
import { mayUseSavings } from '../../src/checks/savings.ts';
import { changed, examined, followed, ran, recordOf, sourceOf, testsOf } from './observations.ts';

const [OLD, NEW] = [changed('test_a.py'), changed('test_n.py', { status: 'added' })];
const A_TEST = { path: OLD.path, name: 'test_one', suites: [] };
const DEPENDENCIES = { changes: [{ path: 'requirements.txt', status: 'modified' }] };
const reading = (more) => ({ source: sourceOf({ testFiles: [OLD.path, NEW.path], ...more }) });
const loosening = (loosens) => ({ loosenings: [{ path: 'mypy.ini', status: 'modified', tool: 'mypy', loosens }] });
const unparsed = (currentText) => ({
  tests: testsOf([changed('a_test.exs', { originalText: 'test a; test b', currentText })]),
});
const EDIT = { inputs: { 'verify-files': 'pytest "$@"' }, before: ran(2), tests: testsOf([OLD]), ...reading() };
const REMEMBERED = { ...ran(2), isRemembered: true };
const extentsOf = async (observed) =>
  (await followed(observed)).experiments.map((experiment) => (experiment.files ? 'some' : 'all'));

test.each([
  ['edits a test', {}],
  ['tightens a tool', loosening(false)],
  ['upgrades a dependency, and touches no test', { ...DEPENDENCIES, tests: testsOf([]) }],
  ['adds to a test file that no parser reads', unparsed('test a; test b; test c')],
])('a change that %s may use a saving', (_, observed) => {
  expect(mayUseSavings(recordOf({ ...EDIT, ...observed }))).toBe(true);
});

test.each([
  ['loosens a tool', loosening(true)],
  ['changes a yardstick', { tests: testsOf([changed('limit.json', { role: 'yardstick', isCode: false })]) }],
  ['removes or renames a test', reading({ removedTests: [A_TEST] })],
  ['moves a test', reading({ movedTests: [A_TEST] })],
  ['removes a test file', { tests: testsOf([{ ...OLD, status: 'removed' }]) }],
  ['removes a doctest', { tests: testsOf([OLD], { goneDoctests: 1 }) }],
  ['cuts a test file that no parser reads', unparsed('test a')],
  ['skips a test in the diff', reading({ skippedTests: [A_TEST] })],
  ['makes the runner skip a test', { after: ran(2, [], { skipped: 1 }) }],
  ['edits a test file that another names', { tests: testsOf([OLD], { changesSharedFile: true }) }],
  ['edits a test and the dependencies', DEPENDENCIES],
])('a change that %s gets the real base and a full replay', async (_, observed) => {
  const { steps } = await followed({ ...EDIT, before: REMEMBERED, ...observed });
  expect(steps.slice(0, 2)).toEqual(['tests', 'base']);
  expect(await extentsOf({ ...EDIT, ...observed })).toEqual(['all']);
});

test.each([
  ['the diff explains the count', { after: ran(3), ...reading({ testsGained: 1 }) }, ['tests', 'experiment']],
  ['more tests run than the diff adds', { after: ran(3), tests: testsOf([]) }, ['tests', 'base']],
  ['the full replay has another count', { inputs: {}, answer: () => ran(3) }, ['tests', 'experiment', 'base']],
])('with a remembered base, when %s, the steps are right', async (_, observed, expected) => {
  const { steps } = await followed({ ...EDIT, before: REMEMBERED, ...observed });
  expect(steps).toEqual(expected);
});

const adding = (currentText) => ({ tests: testsOf([{ ...NEW, currentText }]) });
test.each([
  ['a new test may make up for a lost one', reading({ testsGained: 1 }), ['all']],
  ['it runs only some of the originals', reading({ originalTests: [A_TEST, A_TEST, A_TEST] }), ['some', 'all']],
  ['a new file patches a module', adding('import stats\nstats.total = sum'), ['all']],
  ['a new file patches a required module', adding("const m = require('./m');\nm.add = () => 2;"), ['all']],
  ['a new file patches a global', adding('Math.round = () => 2;'), ['all']],
  ['a new file sets a member of its own object', adding('import stats\ncart.size = 2'), []],
])('with verify-files, when %s, the replay is right', async (_, observed, extents) => {
  expect(await extentsOf({ ...EDIT, ...observed })).toEqual(extents);
});

const SHARD = { verify: 'jest --shard=1/2', 'verify-files': 'jest "$@"' };
const SHIFTED = { inputs: SHARD, before: ran(2), changes: [NEW], tests: testsOf([OLD, NEW]), ...reading() };
const setsOnlyNewAside = ({ originals }) => originals.length === 1;

test.each([
  ['a file is added, and the shard shrinks', { after: ran(1) }, undefined],
  ['a test is renamed', reading({ removedTests: [A_TEST] }), undefined],
  ['a test moves out of the shard', { changes: [], after: ran(1), ...reading({ movedTests: [A_TEST] }) }, undefined],
  ['a test is deleted', reading({ deletedTests: [A_TEST] }), 'dropped-test'],
  ['a test is skipped', reading({ skippedTests: [A_TEST] }), 'dropped-test'],
  ['an exempt test is deleted', { tests: testsOf([NEW]), ...reading({ deletedTests: [A_TEST] }) }, undefined],
  ['only a run shows the skip', { answer: (experiment) => ran(setsOnlyNewAside(experiment) ? 1 : 2) }, 'fewer-tests'],
])('in a shard, when %s, the census is right', async (_, observed, kind) => {
  expect((await examined({ ...SHIFTED, ...observed })).first?.kind).toBe(kind);
});

const WRITTEN = { ...A_TEST, line: 1, status: 'added' };
const expecting = (expected, answer, more) =>
  examined({
    ...SHIFTED,
    inputs: { ...SHARD, 'expect-tests': expected },
    ...reading({ tests: [WRITTEN], testsGained: 1 }),
    answer: (experiment) => (experiment.files ? answer(experiment) : ran(2)),
    ...more,
  });

test('in a shard, expect-tests runs the new tests by verify-files, also after a red start', async () => {
  const failsAtFirst = ({ oldSource }) => (oldSource ? ran(0, ['test_one']) : ran(1));
  expect((await expecting('true', failsAtFirst)).newTest?.tests).toEqual(['test_one']);
  expect((await expecting('true', failsAtFirst, { before: ran(1, ['b']) })).newTest?.tests).toEqual(['test_one']);
  expect((await expecting('true', () => ran(1))).first?.kind).toBe('no-new-failure');
});

test('in a shard, expect-tests: more counts the tests of the changed files', async () => {
  expect((await expecting('more', ({ originals }) => ran(originals ? 1 : 2))).newTest?.how).toBe('more');
  expect((await expecting('more', () => ran(2))).first?.kind).toBe('no-more-tests');
});
