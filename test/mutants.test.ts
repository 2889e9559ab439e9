import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MUTANTS } from '../scripts/mutants/index.ts';

test('every mutant still finds the code that it switches off', () => {
  expect(MUTANTS.filter(([file, from]) => !readFileSync(`src/${file}`, 'utf8').includes(from))).toEqual([]);
});
