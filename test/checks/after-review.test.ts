import { expect, test } from 'vitest';
import { briefing, keepPullRequest } from '../../src/guards/briefing.ts';
import { objection } from '../../src/guards/messages.ts';
import { explain } from '../../src/verdict/reason.ts';
import { changed, examined, ran, recordOf, sourceOf, testsOf } from './observations.ts';

const REVIEW = { 'address-reviews': 'true' };
const { config } = recordOf({ inputs: REVIEW });
const TEST = changed('test_a.py', { originalText: 'def test_b(): assert 1', currentText: 'def test_b(): assert 2' });
const withInputs = (inputs) => ({ inputs: { ...REVIEW, ...inputs } });
const otherIsRed = { before: ran(1, ['c']) };

test.each([
  ['all passed at the start', { before: ran(2) }, 'warning'],
  ['only another test was red', otherIsRed, 'warning'],
  [
    'a known failure still fails',
    {
      ...withInputs({ 'allow-known-failures': 'true' }),
      ...otherIsRed,
      after: ran(1, ['c']),
      answer: () => ran(0, ['b', 'c']),
    },
    'warning',
  ],
  ['it was red', {}, 'review'],
  ['it was red, and updates are allowed', withInputs({ 'allow-test-updates': 'true' }), 'warning'],
  ['a red test is bent beside it', { ...otherIsRed, answer: () => ran(0, ['b', 'c']) }, 'review'],
  ['the start left a failure unnamed', { before: ran(0, ['c'], { failed: 2, allNamed: false }) }, 'review'],
  ['a file did not load at the start', { before: ran(0, ['test_a.py'], { failed: 0, broken: 1 }) }, 'review'],
  ['the runner stops at the first failure', { ...withInputs({ verify: 'mocha --bail' }), ...otherIsRed }, 'review'],
  ['the start stopped early', { before: ran(1, ['c'], { stoppedEarly: true }) }, 'review'],
  ['a later command never ran', { ...withInputs({ verify: 'pytest a && pytest b' }), ...otherIsRed }, 'review'],
  [
    'it is deleted',
    {
      before: ran(2),
      tests: testsOf([{ ...TEST, currentText: '' }]),
      source: sourceOf({ removedTests: [{ name: 'b' }] }),
      answer: ({ oldSource }) => (oldSource ? ran(2) : ran(1, ['b'])),
    },
    'review',
  ],
  ['there is no review', { inputs: {}, before: ran(2) }, 'review'],
])('a test is updated, and %s', async (_, more, level) => {
  const { findings } = await examined({ inputs: REVIEW, tests: testsOf([TEST]), answer: () => ran(1, ['b']), ...more });
  expect(findings.filter(({ check }) => check === 'replay').map((finding) => finding.level)).toEqual([level]);
});

function file(path, base, head, work) {
  return { path, base: Buffer.from(base), head: Buffer.from(head), work: Buffer.from(work) };
}
const KEPT = file('a.py', 'old', 'new', 'new');
const takeBack = (path, side = 'author') => ({ path, side, how: 'dropped', line: 1 });

async function findingsOn(work) {
  const pullRequest = { files: [KEPT], compared: ['a.py'], takeBacks: [], conflicts: [], ...work };
  const { findings } = await examined({ inputs: REVIEW, pullRequest });
  return findings.filter(({ check }) => check === 'authors-change');
}

test.each([
  ['some lines', { takeBacks: [takeBack('a.py')] }, 'taken-back: warning'],
  ['a dependency', { files: [KEPT, file('requirements.txt', 'x==1.0', 'x==2.0', 'x==1.0')] }, 'downgrade: warning'],
  ["the base's side", { takeBacks: [takeBack('a.py', 'base')] }, 'taken-back: review'],
  ['everything', { files: [file('a.py', 'old', 'new', 'old')], takeBacks: [takeBack('a.py')] }, 'undone: review'],
])('the work takes back %s', async (_, work, expected) => {
  expect((await findingsOn(work)).map(({ kind, level }) => `${kind}: ${level}`)).toEqual([expected]);
});

test("many take-backs are all named, and do not hide the loss of the base's side", async () => {
  const paths = Array.from({ length: 14 }, (_, index) => `part${index}.py`);
  const findings = await findingsOn({
    files: [KEPT, file('logo.png', 'old', 'new', 'old')],
    takeBacks: [...paths.map((path) => takeBack(path)), takeBack('merged.py', 'base')],
  });
  const titles = findings.map(({ title }) => title).join('\n');
  expect([...paths, 'logo.png'].filter((path) => !titles.includes(path))).toEqual([]);
  expect(findings.filter(({ level }) => level === 'review')).toMatchObject([{ path: 'merged.py' }]);
});

test('Claude is not told to keep what the reviewer asks to change', () => {
  const failure = { check: 'verify', level: 'failure', title: 'It fails.' };
  for (const text of [briefing(config, ran(2), keepPullRequest(['a.py'], true)), objection([failure], config, true)]) {
    expect(text).toContain('take back a part of the pull request');
    expect(text).not.toMatch(/original tests must pass|do not undo|keep the pull request's change/);
  }
});

test('the answer to a question earns no advice to demand a change', async () => {
  expect(explain('already-green', { claude: {} }, [], config).next).toBe("Read Claude's answer to the review.");
  const red = ran(1, ['c']);
  const known = withInputs({ 'allow-known-failures': 'true' });
  const { found } = await examined({ ...known, before: red, after: red, changes: [] });
  expect(found).toEqual(['verify: warning']);
});
