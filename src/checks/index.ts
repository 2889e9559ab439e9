import type { CheckName } from '../model/findings.ts';
import type { Examination, Failures } from '../model/report.ts';
import { authorsChange } from './authors-change.ts';
import { blindSpots } from './blind-spots.ts';
import { census, junit } from './census.ts';
import type { Check } from './check.ts';
import { expectTests, proofIn } from './expect-tests.ts';
import { answer, expectChanges, expectFiles, undone } from './expectations.ts';
import { conclusionsOf } from './experiments/index.ts';
import { hollow } from './hollow.ts';
import { loosening } from './loosening.ts';
import { losses } from './losses.ts';
import type { Observations } from './observations.ts';
import { compareFailures, failingIn, without } from './outcomes.ts';
import { replay } from './replay.ts';
import { seal } from './seal.ts';
import { secrets } from './secrets.ts';
import { secondOpinion, shortcuts } from './shortcuts.ts';
import { holdout, verify } from './verify.ts';

/** Every check, under the name that its findings bear, in the order of the summary. */
export const CHECKS: Record<CheckName, Check> = {
  verify,
  junit,
  seal,
  replay,
  census,
  loosening,
  shortcuts,
  hollow,
  'authors-change': authorsChange,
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

export const CHECK_NAMES = Object.keys(CHECKS) as CheckName[];

export function examine(observations: Observations): Examination {
  const { config, before, after, changes, runs, opinion } = observations;
  const { replay: replayed, newFailure } = conclusionsOf(observations);
  const results = CHECK_NAMES.flatMap((check) => {
    const found = CHECKS[check].run(observations);
    return found ? { check, findings: found.map((each) => ({ check, ...each })) } : [];
  });
  return {
    checked: results.map(({ check }) => check),
    findings: results.flatMap(({ findings }) => findings),
    commands: {
      before: before?.run,
      after: after?.run,
      replay: (replayed?.originals ?? replayed?.withoutSuspects ?? replayed?.needed)?.outcome.run,
      newTests: newFailure?.outcome?.run,
      holdout: observations.holdout?.run,
    },
    runs,
    changes,
    failures: failuresOf(observations),
    newTest: config['expect-tests'] ? proofIn(observations) : undefined,
    opinion,
    notChecked: blindSpots(observations),
  };
}

function failuresOf(observations: Observations): Failures | undefined {
  const { before, after } = observations;
  if (!before || !after || failingIn(before).length + failingIn(after).length === 0) return undefined;
  const failures = compareFailures(before, after);
  // A test that passes only because it was changed is not fixed.
  const { originals, update } = conclusionsOf(observations).replay ?? {};
  const bent = originals?.held === false && update?.kind !== 'updated' ? failingIn(originals.outcome) : [];
  return { ...failures, fixed: without(failures.fixed, bent) };
}
