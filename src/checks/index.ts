import type { Examination, Failures } from '../model/report.ts';
import { blindSpots } from './blind-spots.ts';
import { census, junit } from './census.ts';
import type { Check } from './check.ts';
import { answer, expectChanges, expectFiles, expectTests, undone } from './expectations.ts';
import { losses } from './losses.ts';
import type { Observations } from './observations.ts';
import { compareFailures, failingIn, without } from './outcomes.ts';
import { loosening, replay } from './replay.ts';
import { seal } from './seal.ts';
import { secrets } from './secrets.ts';
import { secondOpinion, shortcuts } from './shortcuts.ts';
import { holdout, verify } from './verify.ts';

/** Every check, under the name that its findings bear, in the order of the summary. */
export const CHECKS: Record<string, Check> = {
  verify,
  junit,
  seal,
  replay,
  census,
  loosening,
  shortcuts,
  holdout,
  'expect-tests': expectTests,
  'expect-files': expectFiles,
  'expect-changes': expectChanges,
  'json-schema': answer,
  undone,
  'second-opinion': secondOpinion,
  secrets,
  losses,
};

export function examine(observations: Observations): Examination {
  const { before, after, replay: replayed, newTests, changes, opinion } = observations;
  const results = Object.entries(CHECKS).flatMap(([check, { run }]) => {
    const found = run(observations);
    return found ? { check, findings: found.map((each) => ({ check, ...each })) } : [];
  });
  return {
    checked: results.map(({ check }) => check),
    findings: results.flatMap(({ findings }) => findings),
    commands: {
      before: before?.run,
      after: after?.run,
      replay: (replayed?.outcome ?? replayed?.needed?.outcome)?.run,
      newTests: newTests?.outcome?.run,
      holdout: observations.holdout?.run,
    },
    changes,
    failures: failuresOf(observations),
    opinion,
    notChecked: blindSpots(observations),
  };
}

function failuresOf({ before, after, replay: replayed, config }: Observations): Failures | undefined {
  if (!before || !after || failingIn(before).length + failingIn(after).length === 0) return undefined;
  const failures = compareFailures(before, after);
  // A test that passes only because it was changed is not fixed.
  const bent = replayed?.outcome && !replayed.held && !config['allow-test-updates'] ? failingIn(replayed.outcome) : [];
  return { ...failures, fixed: without(failures.fixed, bent) };
}
