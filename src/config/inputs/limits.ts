import * as is from '../values.ts';
import { input } from './input.ts';

export const LIMITS = {
  'max-turns': input(
    is.whole(1),
    'How many replies the main agent may make over the whole run. When four fifths of the replies, the budget or the time are used, Claude is told once how much is left.',
    { default: '100' },
  ),
  'max-budget-usd': input(
    is.dollars,
    'The most that the whole run may cost, subagents included, as the CLI estimates it. One last reply may go over it.',
    { default: '2' },
  ),
  'max-iterations': input(
    is.whole(1),
    'How many times Claude may try to finish. A try counts whether the checks, a goal, a promise or a hook reject it. With `1`, Claude is never sent back.',
    { default: '9' },
  ),
  'max-repeats': input(
    is.whole(0),
    'How many times Claude may repeat a tool call, or a cycle of up to five calls, with the same results before it is warned. Three more repeats end the run. `0` turns this off.',
    { default: '5' },
  ),
  'max-minutes': input(is.minutes, "The time limit of Claude's run.", { default: '30' }),
  'max-idle-minutes': input(
    is.minutes,
    "How long Claude may show no sign of life. Time in the action's own checks is not idle.",
    { default: '10' },
  ),
};
