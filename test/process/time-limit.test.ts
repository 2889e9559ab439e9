import { expect, test } from 'vitest';
import { minutesFor } from '../../src/process/time-limit.ts';

const runsOf = (seconds) => Object.entries(seconds).map(([purpose, each]) => ({ purpose, seconds: each }));

test.each([
  ['a quick suite gets the spare time', 'replay', { before: 0, after: 0 }, 2],
  ['a cold first run counts', 'newTests', { before: 120, after: 6 }, 12],
  ['a first run that failed at once does not', 'commit', { before: 1, after: 60 }, 7],
  ['a stopped experiment does not raise the limit', 'replay', { after: 60, replay: 420 }, 7],
  ['the timeout is the most', 'replay', { after: 600 }, 30],
  ['with nothing to compare, the timeout holds', 'replay', {}, 30],
  ['the run after the change gets the timeout', 'after', { before: 1 }, 30],
  ['so does the base, which can run last', 'before', { after: 1 }, 30],
  ['so does holdout', 'holdout', { after: 1 }, 30],
])('%s', (_, purpose, earlier, minutes) => {
  expect(minutesFor(purpose, runsOf(earlier), 30)).toBe(minutes);
});
