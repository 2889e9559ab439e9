import * as is from '../values.ts';
import { input } from './input.ts';

export const POLICY = {
  'skip-if-green': input(
    is.flag,
    'If `verify` passes at the start, neither install nor start Claude. A first run that fails is repeated once, since it may be a flake.',
    { default: 'false' },
  ),
  'accept-endings': input(
    is.limitEndings,
    'Limits, such as `max-turns`, that a run may reach and still be `verified`.',
    { list: true },
  ),
  'on-denial': input(
    is.oneOf('auto', 'fail', 'warn'),
    'Whether a denied tool call makes the run `blocked`. `fail`: always. `warn`: never. `auto`: only if there is no evidence of work.',
    { default: 'auto' },
  ),
  'allow-unverified': input(is.flag, 'Run even if no input, such as `verify`, could show that the task was done.', {
    default: 'false',
  }),
  'allow-test-updates': input(
    is.flag,
    'Let the change update existing tests: an original test that fails on the new code is only a warning. No test may go missing, and sealed files stay sealed.',
    { default: 'false' },
  ),
  'allow-approved': input(
    is.flag,
    'With `check-against`: an approving review from someone who may write, or the label `approved-` and a whole commit id, settles what needs review. It never settles a failed check. Needs `pull-requests: read`.',
    { default: 'false', actionOnly: true },
  ),
  'allow-known-failures': input(
    is.flag,
    'Count `verify` as passing when it fails only tests that failed at the start.',
    { default: 'false' },
  ),
};
