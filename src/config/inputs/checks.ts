import * as is from '../values.ts';
import { globs, input } from './input.ts';

const expectedTests: is.ValueParser<boolean | 'more'> = (value) => {
  const choice = is.oneOf('true', 'false', 'more')(value);
  return choice === 'more' ? choice : choice === 'true';
};
/** A workflow expression such as `is-release && 'sonnet'` gives `false` when its condition does not hold. That means no model. */
const modelOrNone: is.ValueParser<string> = (value) => (value.toLowerCase() === 'false' ? '' : is.word(value));

export const CHECKS = {
  verify: input(
    is.argument,
    'The test command. It runs under `bash -eo pipefail` at the start, whenever Claude tries to finish, and whenever a check needs it.',
  ),
  'verify-files': input(
    is.argument,
    'A command that runs only the test files in `"$@"`. If `verify` passed at the start, this command is used in its place to run the original tests on the new code (the replay), and for `expect-tests`.',
  ),
  cache: input(
    is.flag,
    'Remember runs of `verify` that passed, so that `check-against` need not run the tests on the base commit again.',
    { default: 'true' },
  ),
  junit: globs('Globs of the JUnit reports that `verify` writes, to compare tests one by one.'),
  holdout: input(
    is.argument,
    'A second test command, which runs once, at the end. Claude is sent neither the command nor its output, but the runner prints the command in the log.',
  ),
  protect: globs(
    'Globs of more files to seal: a change to a sealed file needs review. The last match wins, and `!` takes a path out of this list.',
  ),
  'allow-changes': globs(
    'Globs of files that may change freely. They are not sealed, their original versions are not run again, and they are not searched for shortcuts.',
  ),
  'expect-files': globs('Globs that must each match a non-empty file that this run wrote.'),
  'expect-changes': input(is.oneOf('any', 'some', 'none'), 'Whether files must change: `any`, `some` or `none`.', {
    default: 'any',
  }),
  'expect-tests': input(
    expectedTests,
    '`true`: a new or changed test must fail on the code before the change, and pass after it. `more`: more tests must run than before.',
    { default: 'false' },
  ),
  'second-opinion': input(
    modelOrNone,
    'A model, such as `sonnet`, that reviews a change after the other checks have passed. Unless it approves, the change needs review. `false` turns it off.',
  ),
  'verify-timeout-minutes': input(is.minutes, 'The time limit of each run of `verify` or `holdout`.', {
    default: '15',
  }),
  'verify-retries': input(
    is.whole(0, 100),
    'How many times to retry a failed command. Each retry starts from the files as they were before the failed run. A pass on a retry is reported as flaky.',
    { default: '0' },
  ),
};
