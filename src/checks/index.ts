import type { CheckName } from '../model/findings.ts';
import type { Commands, Examination, Failures, Finding } from '../model/report.ts';
import { authorsChange } from './authors-change.ts';
import { blindSpots } from './blind-spots.ts';
import { census } from './census/findings.ts';
import type { Check } from './check.ts';
import { commit } from './commit.ts';
import { conflicts, withoutEchoesOfConflicts } from './conflicts.ts';
import { expectTests, proofIn } from './expect-tests/findings.ts';
import { answer, expectChanges, expectFiles, undone } from './expectations.ts';
import { hollow } from './hollow.ts';
import { junit } from './junit.ts';
import { litter } from './litter.ts';
import { loosening } from './loosening.ts';
import { losses } from './losses.ts';
import type { Observations } from './observations.ts';
import { compareFailures, conclusionsOf, failingIn, without } from './outcomes.ts';
import { rejectedOriginals } from './replay/conclusion.ts';
import { replay } from './replay/findings.ts';
import { seal } from './seal.ts';
import { secrets } from './secrets.ts';
import { secondOpinion, shortcuts } from './shortcuts.ts';
import { holdout, verify } from './verify.ts';

/** Every check by its name, in the order of the summary. */
export const CHECKS: Record<CheckName, Check> = {
  conflicts,
  verify,
  junit,
  commit,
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
  litter,
  losses,
};

export const CHECK_NAMES = Object.keys(CHECKS) as CheckName[];

/** Runs every check on the observations. */
export function examine(seen: Observations): Examination {
  const checked: CheckName[] = [];
  const findings: Finding[] = [];
  for (const check of CHECK_NAMES) {
    const found = CHECKS[check].run(seen);
    if (!found) continue;
    checked.push(check);
    findings.push(...found.map((finding) => ({ check, ...finding })));
  }
  return {
    checked,
    findings: withoutEchoesOfConflicts(findings),
    commands: commandRunsOf(seen),
    runs: seen.runs,
    changes: seen.changes,
    failures: failuresOf(seen),
    newTest: seen.config['expect-tests'] ? proofIn(seen) : undefined,
    opinion: seen.opinion,
    notChecked: blindSpots(seen),
  };
}

function commandRunsOf(seen: Observations): Commands {
  const conclusions = conclusionsOf(seen);
  const { originals, withoutSuspects, needed } = conclusions.replay ?? {};
  const shownReplay = [originals, withoutSuspects, needed].find(Boolean);
  return {
    before: seen.before?.run,
    after: seen.after?.run,
    replay: shownReplay?.outcome.run,
    newTests: conclusions.newFailure?.outcome?.run,
    commit: seen.commitProof?.outcome.run,
    holdout: seen.holdout?.run,
  };
}

function failuresOf(seen: Observations): Failures | undefined {
  const { before, after } = seen;
  if (!before || !after) return undefined;
  if (failingIn(before).length + failingIn(after).length === 0) return undefined;

  const failures = compareFailures(before, after);
  const failedReplay = rejectedOriginals(conclusionsOf(seen).replay);
  if (!failedReplay) return failures;
  // A test that passes only because it was changed is not fixed.
  return { ...failures, fixed: without(failures.fixed, failingIn(failedReplay)) };
}
