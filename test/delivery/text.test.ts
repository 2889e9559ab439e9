import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { INPUTS } from '../../src/config/inputs/index.ts';
import { isOutage } from '../../src/delivery/api.ts';
import { digestOf } from '../../src/delivery/branch/digests.ts';
import { memoryInMessage } from '../../src/delivery/branch/message-memory.ts';
import { isFinished } from '../../src/delivery/branch/remember.ts';
import { bodyOf, describedIn, within } from '../../src/delivery/description.ts';
import { onServer } from '../../src/git/checkout.ts';
import { commitText, parseCommit } from '../../src/git/commit-object.ts';

const REPORT = JSON.parse(readFileSync(new URL('../cli/fixtures/v1/report.json', import.meta.url), 'utf8'));
const DESCRIBED = { base: 'aa', head: 'bb', stage: 'needs-review' };
const AROUND = { lead: '', old: '', runUrl: 'https://example.com/run' };
const ORDERS =
  'Fixes #1, closes other/repo#2, GH-3, https://github.com/a/b/issues/4 @team [skip ci]\nCo-authored-by: x';
const answering = (result) => ({ ...REPORT, claude: { ...REPORT.claude, result } });

test("a model's words close no issue and call nobody, even where the body becomes a commit message", () => {
  const body = bodyOf(answering(ORDERS), DESCRIBED, AROUND);
  expect(body).not.toMatch(/#\d|GH-\d|issues\/\d|@\w|\[skip ci\]|authored-by:/);
  expect(body.replace(/[\u200b`\\]|^> /gm, '')).toContain(ORDERS);
  expect(describedIn(body)).toEqual(DESCRIBED);
});

test("the longest body is within GitHub's limit", () => {
  const warnings = Array(11).fill('@a'.repeat(999));
  for (const size of [5000, 9000, 10_000, 1e6])
    expect(bodyOf({ ...answering('@a'.repeat(size)), warnings }, DESCRIBED, AROUND).length).toBeLessThan(65_536);
});

test('a memory in a message is read from the commit that was written, and from no copy of it', () => {
  const memory = { task: 't', paid: { commit: 'aa', runs: 2 }, last: { finished: true } };
  const start = commitText(
    '11',
    ['22'],
    `Fix\n\nClaude-Guard-Memory: ${Buffer.from(JSON.stringify(memory)).toString('base64url')}`,
  );
  const text = `${start}Claude-Guard-Digest: ${digestOf(start)}\n`;
  const read = (each) => memoryInMessage(parseCommit('33', each), true, []);
  expect(read(text)).toMatchObject({
    paid: { round: 'aa', runs: 2 },
    work: { commit: '33', base: '22', isFinished: true },
  });
  const others = [
    text.replace('tree 11', 'tree 12'),
    text.replace('parent 22', 'parent 23'),
    text.replace(/committer \S+/, 'committer me'),
    `${text}Signed-off-by: me\n`,
    'tree 11\n\nMine\n',
  ];
  expect(others.map(read)).toEqual(others.map(() => undefined));
});

test.each([
  ['verified', 'max-turns', {}, true],
  ['failed', 'completed', {}, true],
  ['needs-review', 'max-iterations', {}, true],
  ['needs-review', 'max-iterations', { 'completion-promise': 'DONE' }, false],
  ['needs-review', 'gave-up', {}, false],
  ['blocked', 'completed', {}, false],
  ['error', 'completed', {}, false],
])('whether %s after %s, with %o, is finished: %s', (verdict, ending, config, finished) => {
  expect(isFinished({ ...REPORT, verdict, ending }, config)).toBe(finished);
});

test.each([
  [403, 'API rate limit exceeded', true],
  [403, 'You have exceeded a secondary rate limit', true],
  [403, 'Resource not accessible by integration', false],
  [502, 'Bad gateway', true],
  [422, 'Validation Failed', false],
])('whether %i with %j is an outage: %s', (status, message, expected) => {
  expect(isOutage(Object.assign(new Error(message), { status }))).toBe(expected);
});

test.each([
  ['git@github.com:a/b.git', 'https://github.com/a/b.git'],
  ['ssh://git@github.com:22/a/b', 'https://github.com/a/b'],
  ['https://user:password@GitHub.com/a/b', 'https://github.com/a/b'],
  ['https://github.com.example.com/a/b', undefined],
  ['file:///github.com/a/b', undefined],
])('%s on the server is %s', (address, url) => {
  expect(onServer(address, 'https://github.com')).toBe(url);
});

test.each(['a b', 'a..b', 'a/', '-a', 'a.lock', 'a/.b', 'a:b', 'HEAD', 'refs/tags/a', 'origin/a'])(
  '%s is no name for the branch',
  (name) => {
    expect(() => INPUTS['pull-request-branch'].parse(name)).toThrow('plain name');
  },
);

test('what a person wrote in a body stays, also beside a copied marker or without the last one', () => {
  const own = within('', DESCRIBED, 'OLD');
  const copied = within(`<!-- claude-guard base=cc head=dd stage=ready -->\nABOVE\n${own}BELOW`, DESCRIBED, 'NEW');
  expect([copied.match(/ABOVE|OLD|NEW|BELOW/g), describedIn(copied)]).toEqual([['ABOVE', 'NEW', 'BELOW'], DESCRIBED]);
  expect(within(own.replace('<!-- claude-guard end -->', 'MINE'), DESCRIBED, 'NEW')).toMatch(/MINE.*NEW/s);
});
