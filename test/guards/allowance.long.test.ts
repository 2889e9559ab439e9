import { expect, test } from 'vitest';
import { bash, runs } from '../../testbed/script.ts';
import { FIX } from '../../testbed/shop.ts';
import { guard } from '../harness.ts';

const NOTICE = 'a limit is near';
const steps = (count) => Array.from({ length: count }, (_, n) => `echo step-${n}`);

test('Claude is told once how many replies are left', async () => {
  const run = await guard({ inputs: { 'max-turns': 10 }, script: runs(...steps(8), FIX) });
  expect([run.outcome, run.model.saw('You have 2 replies')]).toEqual(['verified/completed', true]);
  expect(run.model.saw('You have 1 reply')).toBe(false);
});

test('Claude is told nothing while no limit is near', async () => {
  const run = await guard({ inputs: { 'max-turns': 10 }, script: runs(...steps(6), FIX) });
  expect([run.outcome, run.model.saw(NOTICE)]).toEqual(['verified/completed', false]);
});

test('Claude is told before the budget is used up', async () => {
  const script = { main: (n) => bash(`echo step-${n}`) };
  const run = await guard({ inputs: { 'max-budget-usd': 0.002, 'max-turns': 100, model: 'haiku' }, script });
  expect([run.outcome, run.model.saw(NOTICE)]).toEqual(['failed/max-budget', true]);
});
