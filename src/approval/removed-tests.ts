// Whether the missing tests are those that the change to the tests removes or skips, and no others.
//
// Yes: 12 tests ran before, the change deletes one, and 11 run.
// No: the same, but 4 run, since the code now exits early.
import { countBoth } from '../checks/census/counts.ts';
import type { Observations, Passed } from '../checks/observations.ts';
import { conclusionsOf, hasPassed, isCounted } from '../checks/outcomes.ts';
import type { Finding } from '../model/report.ts';

/** For a finding of the census. The caller has made sure that the change to the tests is the approved one. */
export function lacksOnlyRemovedTests(finding: Finding, seen: Observations): boolean {
  if (!hasPassed(seen)) return false;
  if (!isCounted(seen.after)) return false;
  if (seen.after.report?.problem) return false;

  const { originals } = conclusionsOf(seen).replay ?? {};
  if (originals && !originals.experiment.files) {
    const { was, now } = countBoth(seen.before, originals.outcome);
    // With the original tests back, all run on the new code. So only the change to the tests stops some.
    if (now.ran >= was.ran && !finding.tests) return true;
    if (now.ran >= was.ran && !originals.countsAsPass) return true;
    // The new code stops some of the original tests without a failure.
    if (originals.countsAsPass) return false;
  }
  return diffExplainsLoss(finding, seen);
}

function diffExplainsLoss({ tests: missing = [] }: Finding, { before, after, source }: Passed): boolean {
  if (!source) return false;
  const stopped = [...source.removedTests, ...source.skippedTests];
  if (stopped.length === 0) return false;
  if (!missing.every((id) => stopped.some(({ name }) => id.includes(name)))) return false;
  const { was, now } = countBoth(before, after);
  return now.ran >= was.ran + source.testsGained - source.skippedTests.length;
}
