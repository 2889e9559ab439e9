import { expect, test } from 'vitest';
import { hasRoomFor, isNearLimit, whatIsLeft } from '../../src/guards/allowance.ts';

const limits = { 'max-turns': 100, 'max-budget-usd': 2, 'max-minutes': 30 };
const little = { replies: 10, dollars: 0.1, minutes: 1 };

test.each([
  [{ replies: 79, dollars: 1.59, minutes: 23.9 }, false],
  [{ replies: 80 }, true],
  [{ dollars: 1.6 }, true],
  [{ minutes: 24 }, true],
])('with %j used, that a limit is near is %j', (used, isNear) => {
  expect(isNearLimit({ ...little, ...used }, limits)).toBe(isNear);
});

test('there is no room for more replies if they would pass a limit at the pace so far', () => {
  expect(hasRoomFor(3, { ...little, replies: 2, dollars: 1 }, limits)).toBe(false);
  expect(hasRoomFor(3, { ...little, replies: 20, dollars: 1 }, limits)).toBe(true);
});

test('what is left names all three limits', () => {
  expect(whatIsLeft(little, limits)).toBe('90 replies, $1.90 and 29 minutes');
  expect(whatIsLeft({ replies: 99, dollars: 3, minutes: 29.5 }, limits)).toBe('1 reply, $0.00 and 30 seconds');
});
