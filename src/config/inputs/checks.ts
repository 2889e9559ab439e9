import * as is from '../values.ts';
import { globs, input } from './input.ts';

// biome-ignore format: one input a line reads as a table
export const CHECKS = {
  verify: input(is.argument, 'The test command, run by `bash -eo pipefail` before the work, whenever Claude tries to finish, and for the checks.'),
  junit: globs('Globs of the JUnit reports that `verify` writes, to compare tests one by one.'),
  holdout: input(is.argument, 'A command run once, at the end. Claude is sent neither it nor its output, but the runner prints it in the log.'),
  protect: globs('Globs to seal. The last match wins, and `!` takes a path out of this list.'),
  'allow-changes': globs('Globs exempt from every seal, from the replay and from the search for shortcuts.'),
  'expect-files': globs('Globs that must each match a non-empty file that this run wrote.'),
  'expect-changes': input(is.oneOf('any', 'some', 'none'), 'Whether files must change: `any`, `some` or `none`.', { default: 'any' }),
  'expect-tests': input(is.flag, 'The work must bring a test that fails on the first source and passes on the last.', { default: 'false' }),
  'second-opinion': input(is.word, 'A model, such as `sonnet`, that reads a change which would be green. Anything but its yes needs review.'),
  'verify-timeout-minutes': input(is.minutes, 'The time limit of each run of `verify` or `holdout`.', { default: '15' }),
  'verify-retries': input(is.whole(0, 100), 'How often to run a failed command again. A pass on a retry is reported as flaky.', { default: '0' }),
};
