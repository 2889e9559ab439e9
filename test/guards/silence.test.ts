import { expect, test } from 'vitest';
import { bash, CLAIM, say, together } from '../../testbed/script.ts';
import { BROKEN_SHOP, FIX, put, WORKING_SHOP } from '../../testbed/shop.ts';
import { guard } from '../harness.ts';

const EMPTY = { blocks: [] };
const HALF = together(say('I will write the first part.'), bash(put('one.md', 'One.')));

test.each([
  ['after half a task, is sent back once', WORKING_SHOP, {}, [HALF, EMPTY], 'error/no-reply', 2],
  [
    'can be made good',
    WORKING_SHOP,
    {},
    (_, request) => {
      if (request.includes('answer was empty')) return CLAIM;
      return request.includes('one.md') ? EMPTY : HALF;
    },
    'verified/completed',
    2,
  ],
  ['stands when tests were fixed', BROKEN_SHOP, {}, [bash(FIX), EMPTY], 'verified/completed', 1],
  [
    'stands when the expected file is there',
    WORKING_SHOP,
    { 'expect-files': 'one.md' },
    [HALF, EMPTY],
    'verified/completed',
    1,
  ],
])('an empty last answer %s', async (_, files, inputs, main, outcome, tries) => {
  const run = await guard({ files, inputs, script: { main } });
  expect([run.outcome, run.report.claude.tries.length]).toEqual([outcome, tries]);
});
