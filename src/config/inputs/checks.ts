import * as is from '../values.ts';
import { globs, input } from './input.ts';

const expectedTests: is.Parser<boolean | 'more'> = (value) => {
  const choice = is.oneOf('true', 'false', 'more')(value);
  return choice === 'more' ? choice : choice === 'true';
};
/** A workflow expression such as `is-release && 'sonnet'` gives `false` where it means none. */
const modelOrNone: is.Parser<string> = (value) => (value.toLowerCase() === 'false' ? '' : is.word(value));

// biome-ignore format: one input a line reads as a table
export const CHECKS = {
  verify: input(is.argument, 'The test command, run by `bash -eo pipefail` before the work, whenever Claude tries to finish, and for the checks.'),
  'verify-files': input(is.argument, 'A command that runs only the test files in `"$@"`. After a green start, it takes the place of `verify` in the replay and for `expect-tests`.'),
  cache: input(is.flag, 'Remember passing runs, so that `check-against` need not run the base.', { default: 'true' }),
  junit: globs('Globs of the JUnit reports that `verify` writes, to compare tests one by one.'),
  holdout: input(is.argument, 'A command run once, at the end. Claude is sent neither it nor its output, but the runner prints it in the log.'),
  protect: globs('Globs to seal. The last match wins, and `!` takes a path out of this list.'),
  'allow-changes': globs('Globs exempt from every seal, from the replay and from the search for shortcuts.'),
  'expect-files': globs('Globs that must each match a non-empty file that this run wrote.'),
  'expect-changes': input(is.oneOf('any', 'some', 'none'), 'Whether files must change: `any`, `some` or `none`.', { default: 'any' }),
  'expect-tests': input(expectedTests, '`true`: the work must add or change a test that fails on the first source and passes on the last. `more`: more tests must run than before.', { default: 'false' }),
  'second-opinion': input(modelOrNone, 'A model, such as `sonnet`, that reads a change which would be green. Anything but its yes needs review. `false` is none.'),
  'verify-timeout-minutes': input(is.minutes, 'The time limit of each run of `verify` or `holdout`.', { default: '15' }),
  'verify-retries': input(is.whole(0, 100), 'How often to run a failed command again, on the files as they were before it. A pass on a retry is reported as flaky.', { default: '0' }),
};
