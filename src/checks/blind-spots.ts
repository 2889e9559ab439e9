import type { Config } from '../config/config.ts';
import type { Examination } from '../model/report.ts';
import { quote } from '../text/text.ts';
import type { Scene } from './scene.ts';

/** What this run's checks could not have seen. */
export function blindSpots({ checked, commands, changes = [] }: Examination, config: Config): string[] {
  const passed = commands.after?.passed;
  const changed = changes.length > 0;
  const spots: [unknown, string][] = [
    [!config.verify, 'Whether the code works: no `verify` is set.'],
    [config.verify && !commands.after, 'The tests after the work: `verify` was not run again.'],
    [config.holdout && !commands.holdout, '`holdout` was not run.'],
    [
      passed && !checked.includes('census'),
      'Whether every test still runs: `verify` prints no known totals. Set `junit`.',
    ],
    [
      passed && checked.includes('census') && config.junit.length === 0,
      'Each test by name: only totals were compared. Set `junit`.',
    ],
    [
      passed &&
        commands.after?.totals?.runners.includes('go test') &&
        !/\s-v\b/.test(config.verify) &&
        config.junit.length === 0,
      'Whether every Go test still runs: `go test` counts only packages unless it is given `-v`.',
    ],
    [
      passed && changed && !config.holdout,
      'Whether the code special-cases the tests or patches their runner. Only `holdout` can tell.',
    ],
    [
      passed && changes.some(({ path }) => path.endsWith('.rs')),
      'Whether tests inside Rust source files were weakened.',
    ],
    [
      passed && !config['check-against'],
      'Edits outside the workspace. Only a second job with `check-against` can rule them out.',
    ],
  ];
  return spots.flatMap(([applies, spot]) => (applies ? spot : []));
}

/** A pattern that matches nothing is most often a typo, and then protects nothing. */
export function idlePatterns({ protection, workspace }: Scene): string[] {
  const changed = workspace.changes().map(({ path }) => path);
  function* paths(): Generator<string> {
    yield* changed;
    yield* workspace.files.keys();
  }
  return Object.entries({ protect: protection.protect, 'allow-changes': protection.exempt }).flatMap(
    ([input, patterns]) =>
      patterns.unmatched(paths).map((pattern) => `The \`${input}\` pattern ${quote(pattern)} matches no file.`),
  );
}
