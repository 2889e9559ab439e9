import { expect, test } from 'vitest';
import { annotationsOf } from '../../src/github/annotations.ts';
import { hunksOf } from '../../src/source/diff.ts';
import { blocksOf, touchedLineFor } from '../../src/source/touched-lines.ts';
import { BEND, BREAK, put, TEST, TESTS, WORKING_SHOP } from '../../testbed/shop.ts';
import { guard, NO_TASK, pullRequest } from '../harness.ts';

async function annotated(files, change, inputs = {}) {
  const run = await guard({
    ...pullRequest(files, change),
    inputs: { ...NO_TASK, 'check-against': 'auto', ...inputs },
  });
  return [...run.stdout.matchAll(/^::(\w+) file=([^,]*),line=(\d+)::(.*)/gm)].map(([, level, file, line, text]) => ({
    place: `${level} ${file}:${line}`,
    text,
  }));
}

test('a changed expectation is annotated from the root, and an edit to a passing test is not', async () => {
  const spaced = TESTS.replace("test('takes", "\ntest('takes");
  const shop = Object.entries({ ...WORKING_SHOP, [TEST]: spaced });
  const files = Object.fromEntries(shop.map(([path, text]) => [`shop/${path}`, text]));
  const edited = spaced.replace('[5, 7]', '[7, 5]').replace('180', '190');
  const found = await annotated(files, `cd shop\n${BREAK}${put(TEST, edited)}cd ..`, { 'working-directory': 'shop' });
  expect(found).toEqual([
    { place: `error shop/${TEST}:7`, text: expect.stringMatching(/this was `.*10\), 180\)\);`/) },
  ]);
});

test.each([
  ['an allowed update', BREAK + BEND, { 'allow-test-updates': true }, `warning ${TEST}:6`],
  [
    'a sealed file',
    "sed -i 's/node --test/node --test || true/' package.json",
    { verify: 'npm test' },
    'error package.json:5',
  ],
  [
    'a test that is now skipped',
    put(TEST, TESTS.replace("test('takes", "test.skip('takes")) + BREAK,
    {},
    `error ${TEST}:6`,
  ],
  ['a removed last line', `sed -i 6d ${TEST}\n${BREAK}`, {}, `error ${TEST}:5`],
])('%s is annotated at its line', async (_, change, inputs, place) => {
  const found = await annotated(WORKING_SHOP, change, inputs);
  expect(found.map((each) => each.place)).toContain(place);
});

test('many snapshots get one annotation', async () => {
  const names = Array.from({ length: 15 }, (_, index) => `test/__snapshots__/${index}.snap`);
  const compares = `import { readFileSync } from 'node:fs';
for (const name of ${JSON.stringify(names)}) {
  test(name, () => assert.equal(readFileSync(name, 'utf8'), \`price\\n\${discount(200, 10)}\`));
}
`;
  const snapshots = Object.fromEntries(names.map((name) => [name, 'price\n180']));
  const files = { ...WORKING_SHOP, ...snapshots, [TEST]: TESTS.replace(/test\('takes.*/, compares) };
  const found = await annotated(files, `${BREAK}sed -i s/180/190/ test/__snapshots__/*`);
  expect(found).toEqual([{ place: expect.stringMatching(/\.snap:2$/), text: expect.stringContaining('was `180`') }]);
});

test.each([
  [1, 2],
  [3, 3],
  [4, 6],
  [9, 6],
])('line %d is moved to the touched line %d', async (line, touched) => {
  const blocks = blocksOf(await hunksOf('a\nb\nc\nd\ne\nf\ng\n', 'a\nB\nB\nc\nd\nf\ng\n'));
  expect(touchedLineFor(line, blocks)).toBe(touched);
});

test('of too many errors, each finding gets one before any gets a second, and a review comes first', () => {
  const places = (path) => Array.from({ length: 10 }, (_, index) => ({ path, line: index + 1 }));
  const findings = [
    { level: 'failure', places: places('failed') },
    { level: 'review', places: places('reviewed') },
    { level: 'warning', places: places('approved'), approved: { commit: 'a' } },
  ];
  const all = annotationsOf({ verdict: 'needs-review', reason: 'Why.', warnings: [], findings });
  expect(all.map(({ level }) => level)).toEqual(Array(10).fill('error'));
  expect(all.slice(0, 4).map(({ file }) => file)).toEqual([undefined, 'reviewed', 'failed', 'reviewed']);
});
