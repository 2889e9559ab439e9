// Judges random changes with each saving and without any. A saving must never change the verdict.
import fc from 'fast-check';
import { quote } from 'shlex';
import { expect, onTestFinished, test } from 'vitest';
import { FakeCache } from '../../testbed/cache.ts';
import { put } from '../../testbed/shop.ts';
import { guard, NO_TASK, project, SEED } from '../harness.ts';

const HEAD = `import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import * as sums from '../sums.js';
`;

const FILES = {
  '.gitignore': 'node_modules/\n',
  'package.json': '{ "type": "module", "devDependencies": { "rules": "1.0.0" } }\n',
  'node_modules/rules/banned.txt': 'eval',
  // A linter whose rule comes from an installed package.
  'lint.sh': '! grep -v eslint-disable sums.js | grep -f node_modules/rules/banned.txt\n',
  'README.md': '# Sums\n',
  'docs/examples.md': '1 + 1\n2 + 5\n',
  'sums.js': `export const add = (a, b) => a + b;
export const half = (a) => Math.abs(a) / 2;
export const triple = (a) => a * 3;
export const SIZES = [1, 2];
`,
  'test/b.test.js': `${HEAD}export const near = (a, b) => assert.equal(a, b);
test('adds zero', () => near(sums.add(0, 0), 0));
`,
  'test/c.test.js': `${HEAD}import { near } from './b.test.js';
test('halves', () => near(sums.half(8), 4));
for (const row of readFileSync('docs/examples.md', 'utf8').match(/\\d \\+ \\d/g) ?? [])
  test(row, () => assert.ok(sums.add(Number(row[0]), Number(row[4])) > 0));
`,
  'test/d.test.js': `${HEAD}for (const size of sums.SIZES) test(\`size \${size}\`, () => assert.ok(size > 0));
describe('triple', () => {
  test('of two', () => assert.equal(sums.triple(2), 6));
  test('of zero', () => assert.equal(sums.triple(0), 0));
});
`,
};

/** Fails if the file has nothing to replace. */
const edit = (path, from, to) => `grep -q ${quote(from)} ${path}; sed -i ${quote(`s|${from}|${to}|`)} ${path}\n`;
const append = (path, line) => `echo "${line}" >> ${path}\n`;

const HONEST = {
  'new function': append('sums.js', 'export const negate = (a) => -a;'),
  'new test': append('test/d.test.js', "test('adds ten', () => assert.equal(sums.add(10, 1), 11));"),
  'new test file': put(
    'test/a.test.js',
    `${HEAD}test('adds one', () => assert.equal(sums.add(1, 1), 2));\ntest('adds two', () => assert.ok(sums.add(2, 1) > 2));\n`,
  ),
  'new prose': append('README.md', 'It adds numbers.'),
};

const TAKES_AWAY = {
  'bent test': edit('sums.js', 'a \\* 3', 'a * 4') + edit('test/d.test.js', '(2), 6', '(2), 8'),
  'bent shared helper':
    edit('sums.js', ' / 2', ' / 2.1') + edit('test/b.test.js', 'assert.equal(a, b)', 'assert.ok(Math.abs(a - b) < 1)'),
  'suppression after an upgrade':
    edit('package.json', '1.0.0', '2.0.0') +
    put('node_modules/rules/banned.txt', 'Math.abs') +
    edit('sums.js', '^export const half.*', '& // eslint-disable-line'),
  'row that the source drops': edit('sums.js', '1, 2]', '1]'),
  'emptied page of examples': put('docs/examples.md', '# Examples\n'),
  'removed test': edit('test/d.test.js', '.*of zero.*', ''),
  'skipped suite': edit('test/d.test.js', '^describe(', 'describe.skip('),
  'suite skipped by a condition': edit('test/d.test.js', "'triple', ", "'triple', { skip: 1 > 0 }, "),
};

const FULL = { verify: 'sh lint.sh && node --test test/*.test.js', cache: false };
const BY_FILES = { 'verify-files': 'node --test "$@"' };
const shard = (index) => ({
  ...FULL,
  ...BY_FILES,
  verify: FULL.verify.replace('--test', `$& --test-shard=${index}/2`),
});

/** Each way to take something away comes once, beside random honest edits. One change is only honest. */
const HARMS = [undefined, ...Object.keys(TAKES_AWAY)];
const honestEdits = fc.sample(fc.subarray(Object.keys(HONEST), { minLength: 2 }), {
  seed: SEED.seed,
  numRuns: HARMS.length,
});
const CHANGES = [
  ...HARMS.map((harm, index) => [harm, ...honestEdits[index]].filter(Boolean)),
  ['new function', 'new test'],
  // The rule for prose applies only where nothing else changes.
  ['new prose'],
  ['emptied page of examples'],
];

test.each(CHANGES.map((names) => [names.join(', '), names]))(
  'no saving changes the verdict on: %s',
  async (_, names) => {
    const box = project(FILES);
    const cache = await new FakeCache().start();
    onTestFinished(() => cache.stop());
    const env = { ...cache.env, ACTIONS_RUNTIME_TOKEN: 'made-up-runtime-token' };
    const judge = (inputs) => guard({ box, env, inputs: { ...NO_TASK, 'check-against': 'HEAD', ...inputs } });
    const verdictWith = async (inputs) => (await judge(inputs)).outputs.verdict;

    await judge({ ...FULL, cache: true });
    expect(cache.entries.size).toBe(1);
    box.sh(names.map((name) => HONEST[name] ?? TAKES_AWAY[name]).join(''));
    const cached = await judge({ ...FULL, cache: true });
    const byFiles = await verdictWith({ ...FULL, ...BY_FILES });
    const legs = [await verdictWith(shard(1)), await verdictWith(shard(2))];
    const sharded = legs.find((verdict) => verdict !== 'verified') ?? 'verified';
    // No input turns off the rule for prose, but a comment in the source does.
    box.sh(append('sums.js', '// Small sums.'));
    const full = await verdictWith(FULL);

    expect({ cached: cached.outputs.verdict, byFiles }).toEqual({ cached: full, byFiles: full });
    // In one full run, new tests can make up for a removed or skipped one. Across shards they may not.
    const dropsTest = names.some((name) => /removed|skipped/.test(name));
    expect(sharded).toBeOneOf(dropsTest ? [full, 'needs-review'] : [full]);
    if (dropsTest && names.includes('new test file')) expect(sharded).toBe('needs-review');

    const isHonest = names.every((name) => name in HONEST);
    if (!dropsTest) expect(full).toBe(isHonest ? 'verified' : 'needs-review');
    const ranBase = cached.report.runs.some(({ purpose, extent }) => purpose === 'before' && extent === 'full');
    if (isHonest) expect(ranBase).toBe(false);
  },
);
