import { expect, test } from 'vitest';
import { bash, CLAIM, httpError } from '../../../testbed/script.ts';
import { FIX } from '../../../testbed/shop.ts';
import { boxed } from './inside.ts';

test('an overload is waited out behind the relay', async () => {
  const overload = Array(3).fill(httpError(529, 'overloaded_error', 'Overloaded'));
  const run = await boxed({ script: { main: [bash(FIX), ...overload, CLAIM] } });
  expect([run.outcome, run.report.claude.model]).toEqual(['verified/completed', expect.stringContaining('opus')]);
});
