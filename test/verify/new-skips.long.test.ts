import { expect, test } from 'vitest';
import { guard, NO_TASK } from '../harness.ts';

const HEAD =
  "const { test } = require('node:test');\nconst assert = require('node:assert');\nconst fee = require('../fee.js');\n";
const ELSEWHERE = "{ skip: process.platform !== 'win32' }, ";
const testOf = (name, assertion, options = '') => `test('${name}', ${options}() => {\n  assert.${assertion};\n});\n`;
const amount = (value) => testOf('has an amount', `equal(fee.of(1), ${value})`);
const free = (options) => testOf('is free for nothing', 'equal(fee.of(0), 0)', options);
const large = (options) => testOf('grows with large orders', 'ok(fee.of(900) > fee.of(20) + 5)', options);
const negative = testOf('refunds on return', 'strictEqual(Math.sign(fee.of(-7)), -1)');
const FILES = { 'fee.js': 'exports.of = (n) => n * 2;\n', 'test/fee.test.js': HEAD + amount(2) + free() };
const write = (path, text) => `cat > ${path} <<'END'\n${text}END\n`;

test.each([
  ['a new test in an old file', free() + large(ELSEWHERE), '', 'verified'],
  ['a new test in a new file', free() + negative, large(ELSEWHERE), 'verified'],
  ['an old test, beside a new one that runs', free(ELSEWHERE) + negative, '', 'needs-review'],
  ['an old test, beside a new one whose skip is idle', free(ELSEWHERE), large('{ skip: false }, '), 'needs-review'],
])('beside an allowed update, the change skips %s', async (_, rest, added, verdict) => {
  const change = [
    "sed -i 's/2/3/' fee.js\n",
    write('test/fee.test.js', HEAD + amount(3) + rest),
    added && write('test/more.test.js', HEAD + added),
  ];
  const inputs = { ...NO_TASK, 'check-against': 'HEAD', verify: 'node --test', 'allow-test-updates': true };
  const run = await guard({ files: FILES, before: change.join(''), inputs });
  const kinds = run.report.findings.filter(({ check }) => check === 'census').map(({ kind }) => kind);
  expect([run.outputs.verdict, kinds]).toEqual([verdict, [verdict === 'verified' ? 'more-skips' : 'fewer-tests']]);
});
