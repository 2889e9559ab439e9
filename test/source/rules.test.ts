import { expect, test } from 'vitest';
import { RULES } from '../../src/source/rules/index.ts';
import { read } from './hollow-changes.ts';

async function findingsOf(rule, { before = {}, after }) {
  const { findings } = await read(before, after);
  return findings.filter(({ id }) => id === rule.id);
}

test('no two rules have the same id', () => {
  expect(new Set(RULES.map(({ id }) => id)).size).toBe(RULES.length);
});

for (const rule of RULES) {
  test(`${rule.id} flags its first example, at its own level`, async () => {
    const [finding] = await findingsOf(rule, rule.examples.flags);
    expect(finding).toMatchObject({ level: rule.level, message: rule.message });
  });

  test(`${rule.id} lets its second example through`, async () => {
    expect(await findingsOf(rule, rule.examples.allows)).toEqual([]);
  });
}
