import { expect, test } from 'vitest';
import { BREAK, WORKING_SHOP } from '../../testbed/shop.ts';
import { hostedWithPull } from './hosted.ts';

test('a long description reaches Claude whole, in a message of the user, and displaces no rule', async () => {
  const { pulls, repair } = await hostedWithPull(WORKING_SHOP, BREAK);
  pulls.all[0].body = `${'Many words. '.repeat(650)}THE LAST WORDS`;
  const { model } = await repair('true');
  const { text } = model.asked[0];
  const holders = JSON.parse(text).messages.filter((message) => JSON.stringify(message).includes('THE LAST WORDS'));
  expect(holders.map(({ role }) => role)).toEqual(['user']);
  expect(text).toContain('Keep its change');
});
