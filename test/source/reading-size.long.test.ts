import { expect, test } from 'vitest';
import { readWork } from '../../src/source/read.ts';

function readNewFiles(texts) {
  const source = Object.entries(texts).map(([path, after]) => ({ path, before: undefined, after }));
  const files = { paths: Object.keys(texts), isTest: () => false, textOf: (path) => texts[path] };
  return readWork({ source, tests: [], files });
}

async function timeToRead(count) {
  const functions = Array.from(
    { length: count },
    (_, n) => `// Adds ${n}.\nexport function f${n}(a) { return a + ${n}; }\n`,
  );
  const start = process.cpuUsage();
  await readNewFiles({ 'a.js': functions.join('') });
  return process.cpuUsage(start).user;
}

test('ten times as many commented functions take about ten times as long', async () => {
  await timeToRead(200);
  const few = await timeToRead(2000);
  const many = await timeToRead(20_000);
  expect(many / few).toBeLessThan(18);
}, 120_000);

test('of twenty dense files, those past the budget are reported', async () => {
  const rows = `${'1,'.repeat(50)}\n`.repeat(6000);
  const paths = Array.from({ length: 20 }, (_, n) => `dense${n}.js`);
  const texts = Object.fromEntries(paths.map((path, n) => [path, `export const d${n} = [\n${rows}];\n`]));
  const { findings } = await readNewFiles(texts);
  // Each file has 600,000 tokens, so three of them fit.
  expect(findings.map(({ place }) => place.path).sort()).toEqual(paths.slice(3).sort());
}, 120_000);
