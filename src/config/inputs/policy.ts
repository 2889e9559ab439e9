import * as is from '../values.ts';
import { input } from './input.ts';

// biome-ignore format: one input a line reads as a table
export const POLICY = {
  'skip-if-green': input(is.flag, 'If `verify` passes at the start, neither install nor start Claude. A first run that fails is repeated once, since it may be a flake.', { default: 'false' }),
  'accept-endings': input(is.limitEndings, 'Limit endings, such as `max-turns`, that may still be `verified`.', { list: true }),
  'on-denial': input(is.oneOf('auto', 'fail', 'warn'), 'When denied calls make the run `blocked`: `auto` when nothing shows work, `fail` always, `warn` never.', { default: 'auto' }),
  'allow-unverified': input(is.flag, 'Run although no input could give evidence of work.', { default: 'false' }),
  'allow-test-updates': input(is.flag, 'An original test that fails on the new source only warns. No test may go missing, and the seals hold.', { default: 'false' }),
  'allow-known-failures': input(is.flag, 'Count `verify` as passing when it fails only tests that failed at the start.', { default: 'false' }),
};
