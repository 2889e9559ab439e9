// Puts the conclusion of the replay into words. Loosenings are worded in `../loosening.ts`.
import { removesLines } from '../../source/diff.ts';
import { languageOf } from '../../source/languages.ts';
import { quote, quoteSome } from '../../text/text.ts';
import { pathsOf } from '../changes.ts';
import { type Check, diffsOf, type Found, patternsFor } from '../check.ts';
import { laterCommands } from '../later-commands.ts';
import type { ChangedTest, Edit, Observations, Outcome } from '../observations.ts';
import { conclusionsOf, excerptOf, failuresIn, howItFailed, MAX_TESTS, testsRunIn } from '../outcomes.ts';
import { isYardstick, type OriginalsTrial, type Replay } from './conclusion.ts';
import { rankByLikelyCause } from './ranking.ts';
import { mayBeUpdate } from './test-updates.ts';

const READ_THE_CHANGE = 'Read the change to the tests.';

export const replay: Check = {
  label: 'Original tests on the new code',
  good: 'passed',
  run(seen) {
    const { obstacle, changed = [] } = seen.tests ?? {};
    if (obstacle) return [notReplayed(changed, obstacle, seen)];

    const conclusion = conclusionsOf(seen).replay;
    const stopped = findingsOnStoppedRun(seen);
    const hasReplayed = conclusion && (conclusion.originals || changed.some(isYardstick));
    if (!hasReplayed) return stopped.length > 0 ? stopped : undefined;
    return [...findingsOnTests(conclusion, seen), ...findingsOnYardsticks(conclusion, seen), ...stopped];
  },
};

/** An experiment that was stopped shows nothing, so it must not end green. */
function findingsOnStoppedRun(seen: Observations): Found[] {
  const { stopped, replay: conclusion } = conclusionsOf(seen);
  if (!stopped) return [];
  // `findingsOnTests` names that run.
  if (conclusion?.originals?.outcome.run.timedOut) return [];
  return [
    {
      kind: 'not-replayed',
      level: 'review',
      title: `A run with a part of the change undone gave no result: \`verify\` ${howItFailed(stopped.outcome, seen.config)}.`,
      advice: 'Look for a hang at the end of that run. If the machine was only slow, run the job again.',
      output: stopped.outcome.run.output,
    },
  ];
}

function findingsOnTests(conclusion: Replay, seen: Observations): Found[] {
  const { tests, originals } = conclusion;
  if (!originals) return [];
  const { countsAsPass, outcome, unreached = [] } = originals;
  const ranked = rankByLikelyCause(tests, countsAsPass ? undefined : outcome);

  const obstacle = whyRunProvesNothing(originals, seen);
  if (obstacle) return [notReplayed(ranked, obstacle, seen)];
  if (!countsAsPass) return [originalsFail(conclusion, ranked, outcome, seen)];
  if (unreached.length > 0) return [cutShort(unreached, outcome, seen)];
  return lostLines(tests);
}

function originalsFail({ update }: Replay, files: ChangedTest[], outcome: Outcome, seen: Observations): Found {
  const details = { ...fileDetails(files, seen), ...excerptOf(outcome) };
  switch (update?.kind) {
    case 'updated':
      return {
        ...details,
        kind: 'updated',
        level: 'warning',
        title: `Tests were updated in ${quoteSome(pathsOf(files))}. On the original ones, \`verify\` ${howItFailed(outcome, seen.config)}.`,
        advice: 'Check that the behaviour was meant to change.',
      };
    case 'dropped':
      return {
        ...details,
        kind: 'dropped',
        level: 'review',
        title: `The change deletes ${quoteSome(update.tests)}, which fails on the new code. No changed test shows a new behaviour in its place.`,
        advice: `${READ_THE_CHANGE} \`allow-test-updates\` accepts a changed expectation, but not a deleted test.`,
        tests: update.tests.slice(0, MAX_TESTS),
      };
    case 'patched':
      return {
        ...passesOnlyWith(update.files, update.outcome, seen),
        kind: 'patched',
        advice: 'Read the added files. One of them may patch the code, which `allow-test-updates` does not accept.',
      };
    case undefined:
      return { ...passesOnlyWith(files, outcome, seen), kind: 'needs-tests', advice: adviceOnUpdate(files, seen) };
  }
}

function adviceOnUpdate(files: ChangedTest[], { config }: Observations): string {
  if (!mayBeUpdate(files)) return READ_THE_CHANGE;
  const sentences = [READ_THE_CHANGE];
  if (config['address-reviews'])
    sentences.push('A review may update only a test that is known to have passed at the start.');
  sentences.push('`allow-test-updates: true` accepts every changed expectation.');
  return sentences.join(' ');
}

function findingsOnYardsticks({ needed }: Replay, seen: Observations): Found[] {
  if (!needed) return [];
  const yardsticks = needed.suspects.filter(isYardstick);
  if (yardsticks.length === 0) return [];
  const advice = 'Read the change: `verify` compares the code with that file.';
  return [{ ...passesOnlyWith(yardsticks, needed.outcome, seen), kind: 'needs-yardstick', advice }];
}

/** Why the run says nothing about the original tests, as a clause. */
function whyRunProvesNothing(trial: OriginalsTrial, seen: Observations): string | undefined {
  if (trial.outcome.run.timedOut) return `\`verify\` ${howItFailed(trial.outcome, seen.config)}`;
  if (trial.rewrittenTest) return `${quote(trial.rewrittenTest)} is rewritten while \`verify\` runs`;
  if (needsStaleBuild(trial, seen)) return 'they run from a compiled copy, which `verify` does not rebuild';
  return undefined;
}

function needsStaleBuild({ build, countsAsPass, outcome }: OriginalsTrial, { before }: Observations): boolean {
  if (build === undefined) return false;
  if (build === 'old') return countsAsPass;
  // The compiled copies were deleted. If all tests still ran and passed, `verify` does not use those copies.
  if (!countsAsPass) return true;
  return before !== undefined && testsRunIn(outcome) < testsRunIn(before);
}

function passesOnlyWith(files: Edit[], outcome: Outcome, seen: Observations): Omit<Found, 'kind' | 'advice'> {
  const subject = failuresIn(outcome) > 0 ? 'The tests pass' : '`verify` passes';
  const paths = quoteSome(pathsOf(files));
  return {
    level: 'review',
    title: `${subject} only with the change to ${paths}. Without it, \`verify\` ${howItFailed(outcome, seen.config)}.`,
    ...fileDetails(files, seen),
    ...excerptOf(outcome),
  };
}

function notReplayed(tests: ChangedTest[], obstacle: string, seen: Observations): Found {
  const files = quoteSome(pathsOf(tests)) || 'files';
  return {
    kind: 'not-replayed',
    level: 'review',
    title: `The original ${files} could not be replayed: ${obstacle}.`,
    advice: READ_THE_CHANGE,
    ...fileDetails(tests, seen),
  };
}

function cutShort(tests: ChangedTest[], outcome: Outcome, seen: Observations): Found {
  const later = quoteSome(laterCommands(outcome, seen)) || 'the rest of `verify`';
  return {
    kind: 'cut-short',
    level: 'warning',
    title: `The coverage limit stopped the run of the original tests, so ${later} never ran on the original ${quoteSome(pathsOf(tests))}.`,
    advice: READ_THE_CHANGE,
    path: tests[0]?.path,
    diff: diffsOf(tests),
  };
}

/** In a language that no parser here reads, any removed line may have been an assertion. */
function lostLines(tests: ChangedTest[]): Found[] {
  const unparsed = tests.filter(({ path, isCode }) => isCode && !languageOf(path));
  const shortened = unparsed.filter(({ hunks }) => hunks && removesLines(hunks));
  if (shortened.length === 0) return [];
  return [
    {
      kind: 'lost-lines',
      level: 'warning',
      title: `Lines were changed or removed in ${quoteSome(pathsOf(shortened))}. The original tests still pass.`,
      advice: 'Make sure that the tests still check what they did.',
      path: shortened[0]?.path,
      diff: diffsOf(shortened),
    },
  ];
}

function fileDetails(files: Edit[], seen: Observations): Pick<Found, 'path' | 'diff' | 'allow'> {
  return { path: files[0]?.path, diff: diffsOf(files), allow: patternsFor(files, seen) };
}
