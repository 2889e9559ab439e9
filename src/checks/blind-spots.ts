// What the checks of this run could not have seen. The summary lists it under "Not checked".
import { shardingIn } from '../results/signs.ts';
import { wordsOfCommands } from '../text/shell-words.ts';
import { quoteSome } from '../text/text.ts';
import { pathsOf } from './changes.ts';
import type { Observations } from './observations.ts';
import { conclusionsOf, countsOnlyPackages, hasPassed, isCounted, passes } from './outcomes.ts';

export function blindSpots(seen: Observations): string[] {
  return [
    ...commandsNotRun(seen),
    ...testsNotCompared(seen),
    ...testsNotCounted(seen),
    ...testsNotRun(seen),
    ...codeNotRead(seen),
    ...unseenShortcuts(seen),
  ];
}

function commandsNotRun(seen: Observations): string[] {
  const { config, after, holdout, hasTests } = seen;
  const spots: string[] = [];
  if (!config.verify) spots.push('Whether the code works: no `verify` is set.');
  if (config.verify && !after) spots.push('Whether the tests pass after the work: `verify` was not run on it.');
  if (mayHaveStoppedAtFailure(seen)) {
    spots.push('Whether the commands in `verify` after the failing one pass, if it has any.');
  }
  if (config.holdout && !holdout) spots.push('Whether `holdout` passes: it was not run.');
  if (after && !hasTests) {
    spots.push('Whether the tests were changed to pass: no test file was recognised. Name them in `protect`.');
  }
  return spots;
}

function mayHaveStoppedAtFailure(seen: Observations): boolean {
  if (seen.after?.run.passed !== false) return false;
  // With `allow-known-failures` the verdict may be green, so say it even if no later command is known.
  if (passes(seen)) return true;
  return wordsOfCommands(seen.config.verify).length > 1 || seen.commands.includes('&&');
}

function testsNotCompared(seen: Observations): string[] {
  if (!passes(seen) || seen.isOnlyProse) return [];
  if (seen.before) return [];
  return ['Whether the original tests still run and pass: `verify` ran only on the changed code.'];
}

function testsNotCounted(seen: Observations): string[] {
  if (!hasPassed(seen)) return [];
  if (!isCounted(seen.before) && !isCounted(seen.after)) {
    return ['Whether every test still runs: `verify` prints no known totals. Set `junit`.'];
  }
  if (seen.config.junit.length > 0) return [];
  const spots = ['Whether the same tests run as before: only their totals were compared. Set `junit`.'];
  if (countsOnlyPackages(seen)) {
    spots.push('Whether every test still runs: the runner counts only packages. Have it list its tests, as with `-v`.');
  }
  return spots;
}

function testsNotRun(seen: Observations): string[] {
  if (!passes(seen)) return [];
  const spots: string[] = [];
  if (shardingIn(seen.commands)) spots.push('Whether the tests of the other shards pass.');

  const { tests = [], originals } = conclusionsOf(seen).replay ?? {};
  const hadFullReplay = originals !== undefined && !originals.experiment.files;
  if (tests.length > 0 && !hadFullReplay) {
    spots.push(
      'Whether the change to the tests makes other test files pass: with `verify-files`, those were not replayed.',
    );
  }
  return spots;
}

function codeNotRead({ source }: Observations): string[] {
  const skipped = source?.skipped ?? [];
  const reasons = new Set(skipped.map(({ why }) => why));
  return [...reasons].map((reason) => {
    const files = skipped.filter(({ why }) => why === reason);
    return `Whether there are shortcuts or hollow work in ${quoteSome(pathsOf(files))}: ${reason}.`;
  });
}

function unseenShortcuts(seen: Observations): string[] {
  if (!passes(seen)) return [];
  const { config, before, changes, opinion } = seen;
  const spots: string[] = [];
  const hadSecondCheck = Boolean(config.holdout || opinion);
  const hasComparedChange = before !== undefined && changes.length > 0;
  if (hasComparedChange && !hadSecondCheck) {
    spots.push(
      'Whether the code works only for the cases that the tests try. `holdout` or `second-opinion` may find that out.',
    );
  }
  if (!config['check-against'] && !config.sandbox) {
    spots.push(
      'Whether the tests pass because of an edit outside the repository, such as to an installed tool. `sandbox`, or a second job with `check-against`, rules that out.',
    );
  }
  return spots;
}
