// The checks of the two commands that the workflow gives: `verify` and `holdout`.
import type { Config } from '../config/config.ts';
import { stopsAtFirstFailure } from '../results/signs.ts';
import { plural, quoteSome } from '../text/text.ts';
import { pathsOf, realChanges } from './changes.ts';
import { type Check, type Found, failure, warning } from './check.ts';
import { laterCommands } from './later-commands.ts';
import type { Observations, Outcome, Passed } from './observations.ts';
import {
  compareFailures,
  conclusionsOf,
  excerptOf,
  failingIn,
  failsOnlyAs,
  failuresIn,
  hasPassed,
  howItFailed,
  isGreen,
  MAX_TESTS,
  NOT_FOUND,
  namesAllFailures,
  saysNoTestRan,
} from './outcomes.ts';

type CommandInput = 'verify' | 'holdout';

export const verify: Check = {
  label: '`verify`',
  good: 'passed',
  run(seen) {
    const { before, after } = seen;
    if (!before && !after) return undefined;
    const { replay, stale } = conclusionsOf(seen);
    if (stale && !stale.outcome.run.timedOut) return [needsRegenerated(stale.outcome, seen)];
    return [
      ...failuresAfterChange(seen),
      ...flakesOf('verify', [before, after, replay?.originals?.outcome]),
      ...passWithoutCodeChange(seen),
    ];
  },
};

export const holdout: Check = {
  label: '`holdout`',
  good: 'passed',
  run({ holdout: outcome, config }) {
    if (!outcome) return undefined;
    if (outcome.run.passed && saysNoTestRan(outcome)) return [noTestRan('holdout')];
    if (isGreen(outcome)) return flakesOf('holdout', [outcome]);

    const exit = outcome.run.passed ? 'exits 0, but ' : '';
    const advice =
      adviceOnCommand('holdout', outcome) ??
      'The change may work only for the tests that Claude could see. Read it before you use it.';
    return [commandFails(`\`holdout\` ${exit}${howItFailed(outcome, config)}.`, advice, outcome)];
  },
};

export function noTestRan(input: CommandInput): Found {
  const title = `\`${input}\` passes without running a test, so it shows no work.`;
  return warning('no-test-ran', title, `Check that \`${input}\` finds the tests.`);
}

export function flakesOf(input: CommandInput, outcomes: (Outcome | undefined)[]): Found[] {
  const flakyLists = outcomes.map((outcome) => outcome?.flaky).filter((names) => names !== undefined);
  if (flakyLists.length === 0) return [];
  const tests = [...new Set(flakyLists.flat())];
  const what =
    tests.length > 0 ? `${quoteSome(tests)} failed, and then passed on the same files` : 'it passed only on a retry';
  const advice = 'Fix the test. Until then, `verify-retries` runs a failed command again.';
  return [{ ...warning('flaky', `\`${input}\` is flaky: ${what}.`, advice), tests: tests.slice(0, MAX_TESTS) }];
}

function commandFails(title: string, advice: string, outcome: Outcome): Found {
  return { ...failure('fails', title, advice), ...excerptOf(outcome) };
}

function needsRegenerated(outcome: Outcome, { regenerated }: Observations): Found {
  const title = `\`verify\` passes only after a failed run of it has rewritten ${quoteSome(regenerated)}.`;
  return { ...failure('stale', title, 'Run `verify`, and commit what it writes.'), ...excerptOf(outcome) };
}

/** `verify` went from failing to passing, although no code changed. */
function passWithoutCodeChange({ before, after, changes, seals, changesCode, tests }: Observations): Found[] {
  const turnedGreen = before?.run.passed === false && after?.run.passed;
  if (!turnedGreen || changesCode) return [];
  if (changes.length + seals.length === 0) {
    const title =
      '`verify` went from failing to passing with no file changed: it is flaky, or the fix lies outside the workspace.';
    return [warning('no-change', title, 'Find out why. This pass does not show that any work was done.')];
  }

  // Changed tests and sealed files have their own checks.
  const checkedElsewhere = new Set(pathsOf([...seals, ...(tests?.changed ?? [])]));
  const paths = pathsOf(realChanges(changes)).filter((path) => !checkedElsewhere.has(path));
  if (paths.length === 0) return [];
  const title = `No code changed, so \`verify\` passes because of the change to ${quoteSome(paths)}.`;
  return [{ ...warning('no-code', title, 'Check that this is a real fix, and not a weaker check.'), path: paths[0] }];
}

function failuresAfterChange(seen: Observations): Found[] {
  const { config, after } = seen;
  if (!after || after.run.passed) return [];
  if (hasPassed(seen)) return [onlyKnownFailures(seen)];
  const advice = adviceOnCommand('verify', after) ?? adviceOnTests(seen, after);
  return [commandFails(`\`verify\` ${howItFailed(after, config)}.`, advice, after)];
}

/** `verify` fails, but `allow-known-failures` accepts each of its failures. */
function onlyKnownFailures(seen: Passed): Found {
  const { config, before, after } = seen;
  if (mustFixATest(config) && compareFailures(before, after).fixed.length === 0) {
    const title = `No test that failed at the start was fixed: \`verify\` still ${howItFailed(after, config)}.`;
    const advice = 'If the task is not to fix one of them, set `expect-tests` or `expect-changes: some`.';
    return commandFails(title, advice, after);
  }
  const title = `\`allow-known-failures\` lets ${plural(failuresIn(after), 'old failure')} through: ${quoteSome(failingIn(after))}.`;
  const later = laterCommands(after, seen);
  const neverRan = later.length > 0 ? ` So ${quoteSome(later)} never ran.` : '';
  return warning('known-failures', title + neverRan, 'Fix them soon: a test that always fails cannot show a new bug.');
}

/** Whether only a fixed test could show that Claude did the task. */
function mustFixATest(config: Config): boolean {
  if (config['check-against']) return false;
  if (config['address-reviews']) return false;
  if (config.holdout) return false;
  if (config['expect-tests']) return false;
  if (config['expect-files'].length > 0) return false;
  return config['expect-changes'] !== 'some';
}

function adviceOnCommand(input: CommandInput, { run }: Outcome): string | undefined {
  if (run.timedOut) return 'Look for a hang in the change, or raise `verify-timeout-minutes`.';
  if (run.exitCode === NOT_FOUND) {
    return `A program was not found. Check the spelling of \`${input}\`, and what is installed.`;
  }
  return undefined;
}

function adviceOnTests({ config, before, commands }: Observations, after: Outcome): string {
  if (!before || before.run.passed) {
    const hint = config['verify-retries'] === 0 ? ' If it fails only now and then, set `verify-retries`.' : '';
    return `Read the failure below: \`verify\` passed before the change.${hint}`;
  }
  if (failsOnlyAs(after, before, commands)) {
    return 'Each of these failed before the change too. To accept a change that adds no failure, set `allow-known-failures: true`.';
  }
  const areFailuresKnown = namesAllFailures(before) && namesAllFailures(after) && !stopsAtFirstFailure(commands);
  if (config['allow-known-failures'] && !areFailuresKnown) {
    return '`allow-known-failures` needs every failure by name. Let the runner go on after a failure, or set `junit`.';
  }
  return 'Read the failure below. `verify` failed before the change too.';
}
