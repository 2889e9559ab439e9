import { expect, test } from 'vitest';
import { examine } from '../../src/checks/index.ts';
import { changed, followed, ran, recordOf, sourceOf, testsOf } from './observations.ts';

const CHECK = { prompt: '', 'check-against': 'auto' };
const fresh = { inputs: CHECK, before: undefined, after: undefined };
const cached = { ...ran(2), isRemembered: true };
const red = ran(1, ['b']);

test.each([
  ['the cache has no base', {}, ['recall', 'base', 'final', 'tests']],
  ['the cache is off', { inputs: { ...CHECK, cache: 'false' } }, ['base', 'final', 'tests']],
  ['the change agrees with the cached base', { cached }, ['recall', 'final', 'tests']],
  ['the change fails against the cached base', { cached, final: red }, ['recall', 'final', 'base']],
  ['fewer tests run than in the cached base', { cached, final: ran(1) }, ['recall', 'final', 'tests', 'base']],
  ['prose passes', { isOnlyProse: true }, ['final']],
  ['prose fails', { isOnlyProse: true, final: red }, ['final', 'base']],
  ['the commit is approved', { inputs: { ...CHECK, 'allow-changes': '**' } }, ['final']],
  ['the change fails', { before: ran(2), final: red }, ['final']],
  [
    'a failed run wrote back the output that was deleted',
    { before: ran(2), final: { ...red, restoredLeftovers: true }, finalAgain: ran(2) },
    ['final', 'final again', 'tests'],
  ],
])('when %s, the steps are right', async (_, observed, expected) => {
  const { steps } = await followed({ ...fresh, ...observed });
  expect(steps).toEqual(expected);
});

test('the checks refuse a pass whose experiments have not run', () => {
  expect(() => examine(recordOf({}))).toThrow('before the experiments had run');
});

const [OLD, NEW] = [changed('test_a.py'), changed('test_n.py', { status: 'added' })];
const FIXTURE = changed('tests/data.json', { isCode: false });
const BASELINE = changed('baseline.json', { role: 'yardstick', isCode: false });
const loosening = (path) => ({ path, status: 'modified', tool: 'tsc', loosens: true });
const byFiles = (...files) => ({
  inputs: { 'verify-files': 'pytest "$@"' },
  before: ran(2),
  tests: testsOf(files),
  source: sourceOf({ testFiles: [OLD.path, NEW.path] }),
});
const fails = () => ran(1, ['b']);

const shown = ({ originals = [], loosenings = [], regenerated = [], files, oldSource }) =>
  `${files ? 'some' : 'all'}: ${oldSource ? 'old source' : [...originals, ...loosenings, ...regenerated].join(' ')}`;

test.each([
  ['source alone', {}, []],
  ['a test', { tests: testsOf([OLD]) }, ['all: test_a.py']],
  ['a test whose original fails', { tests: testsOf([OLD]), answer: fails }, ['all: test_a.py', 'all: test_a.py']],
  ['a test, in work that was verified before', { tests: testsOf([OLD]), wasVerified: true }, []],
  ['a test and a loosening', { tests: testsOf([OLD]), loosenings: [loosening('a.json')] }, ['all: test_a.py a.json']],
  ['a loosening on a green start', { before: ran(2), loosenings: [loosening('a.json')] }, []],
  ['a yardstick on a green start', { before: ran(2), tests: testsOf([BASELINE]) }, ['all: baseline.json']],
  [
    'a test and a yardstick',
    { tests: testsOf([OLD, BASELINE]) },
    ['all: test_a.py', 'all: baseline.json', 'all: test_a.py baseline.json'],
  ],
  [
    'two loosenings, of which one is needed',
    {
      loosenings: ['a', 'b'].map(loosening),
      answer: ({ loosenings }) => (loosenings.includes('b') ? fails() : ran(2)),
    },
    ['all: a b', 'all: a b', 'all: a', 'all: b'],
  ],
  ['a file that a failed run rewrote', { regenerated: ['table.txt'] }, ['all: table.txt']],
  ['a test, with verify-files', byFiles(OLD), ['some: test_a.py']],
  ['a new test, with verify-files', byFiles(NEW), []],
  ['a test and a fixture, with verify-files', byFiles(OLD, FIXTURE), ['all: test_a.py tests/data.json']],
  [
    'a test that verify-files does not find',
    { ...byFiles(OLD), answer: ({ files }) => ran(files ? 0 : 2) },
    ['some: test_a.py', 'all: test_a.py'],
  ],
  ['a test that verify-files fails', { ...byFiles(OLD), answer: fails }, ['some: test_a.py', 'all: test_a.py']],
  ['a test, with verify-files on a red start', { ...byFiles(OLD), before: fails() }, ['all: test_a.py']],
])('the experiments for a change to %s', async (_, observed, expected) => {
  const { experiments } = await followed(observed);
  expect(experiments.map(shown)).toEqual(expected);
});
