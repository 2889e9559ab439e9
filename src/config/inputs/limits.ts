import * as is from '../values.ts';
import { input } from './input.ts';

// biome-ignore format: one input a line reads as a table
export const LIMITS = {
  'max-turns': input(is.whole(1), 'Replies of the main agent over the whole run.', { default: '30' }),
  'max-budget-usd': input(is.dollars, 'Estimated cost of the whole run, subagents included. The CLI may overshoot by one reply.', { default: '2' }),
  'max-iterations': input(is.whole(1), 'Tries to finish, whoever sends Claude back. With `1`, nothing is sent back.', { default: '9' }),
  'max-repeats': input(is.whole(0), 'Repeats of a call, or of a cycle of up to five, with the same results that earn a warning. Three more end the run. `0` is off.', { default: '5' }),
  'max-minutes': input(is.minutes, "The time limit of Claude's run.", { default: '30' }),
  'max-idle-minutes': input(is.minutes, "How long Claude may show no sign of life. Time in the action's own checks is not idle.", { default: '10' }),
};
