// What a finished repair does. This is a pure function of its report.
import { ENDING_GROUP } from '../../model/endings.ts';
import type { Report } from '../../model/report.ts';
import { hasWork } from '../commit.ts';

/** `offer`: open a pull request into the author's branch. `withdraw`: take an earlier offer back. */
export type RepairAction = 'push' | 'offer' | 'withdraw' | 'leave';

export function decideRepair(
  report: Pick<Report, 'verdict' | 'ending' | 'findings' | 'changes'>,
  isCleanPass: boolean,
): RepairAction {
  const { verdict, ending, findings } = report;
  if (!hasWork(report)) return verdict === 'already-green' && isCleanPass ? 'withdraw' : 'leave';
  if (verdict === 'verified') return 'push';
  // One click accepts an offer, so the review must be all that it lacks.
  const hasFailure = findings.some(({ level }) => level === 'failure') || ENDING_GROUP[ending] === 'broke';
  return verdict === 'needs-review' && !hasFailure ? 'offer' : 'leave';
}
