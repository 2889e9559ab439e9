// What a finished run does to the branch and its pull request. This is a pure function of what was read.
import type { Report } from '../../model/report.ts';
import { quote } from '../../text/text.ts';
import { hasWork } from '../commit.ts';
import { type Stage, stageOf } from '../description.ts';
import { wasPaid } from '../paid.ts';
import type { PullRequest } from '../pull-requests.ts';
import type { StartOfTests } from './start-of-tests.ts';
import { type BranchState, endedPullOfWork, waitingWork } from './state.ts';

export interface End {
  report: Report;
  /** Absent if the run did not get as far as `verify`. */
  tests: StartOfTests | undefined;
  /** The branch's pull requests as they are now, since a person may have acted during the run. */
  pulls: PullRequest[] | 'unreadable';
}

export type EndDecision =
  | { action: 'leave'; note?: string; warning?: string }
  /** There is something to do, but GitHub cannot be asked whether it is safe. */
  | { action: 'blind' }
  /** Put the work on the branch, and bring the pull request in line with it. */
  | { action: 'push'; stage: Stage }
  /** The branch keeps its earlier work, and only the pull request is brought in line. */
  | { action: 'describe'; stage: Stage }
  /** Remove the branch, and close its pull request. */
  | { action: 'withdraw' };

export function decideEnd(state: BranchState, end: End): EndDecision {
  const wanted = decideByVerdict(state, end);
  if (wanted.action === 'leave') return wanted;
  if (end.pulls === 'unreadable') {
    // A branch that does not exist yet has no pull request that the push could change.
    return state.tip ? { action: 'blind' } : wanted;
  }
  const known = new Set(state.ended.map(({ number }) => number));
  const endedMeanwhile = end.pulls.find((pull) => pull.state !== 'open' && !known.has(pull.number));
  if (!endedMeanwhile) return wanted;
  const warning = `Pull request ${endedMeanwhile.number} was ${endedMeanwhile.state} during this run, so nothing was pushed.`;
  return { action: 'leave', warning };
}

/** The decision if no person has acted during the run. */
export function decideByVerdict(state: BranchState, { report, tests }: Omit<End, 'pulls'>): EndDecision {
  const { verdict, withheld } = report;
  const earlier = waitingWork(state);
  if (withheld?.kind === 'exhausted' && earlier) {
    // The last paid run may have been unable to reach the pull request.
    const isOfLastRun = earlier.base === state.baseCommit && earlier.task === state.stored.memory.task;
    return { action: 'describe', stage: isOfLastRun ? stageOf(report) : 'unfinished' };
  }
  const brokeForFree = verdict === 'error' && !wasPaid(report);
  if (withheld || brokeForFree || !tests) return { action: 'leave' };
  if (hasWork(report)) return { action: 'push', stage: stageOf(report) };
  if (verdict === 'already-green') return decideOnGreen(state, tests);
  if (!earlier) return { action: 'leave' };
  const isRedAndPaid = stageOf(report) === 'unfinished' && wasPaid(report);
  return isRedAndPaid ? { action: 'describe', stage: 'unfinished' } : { action: 'leave' };
}

function holdsOnlyMergedWork(state: BranchState): boolean {
  const isOwnCommit = state.tip !== undefined && state.tip === state.stored.memory.work?.commit;
  return isOwnCommit && endedPullOfWork(state)?.state === 'merged';
}

/** A lucky pass, or one that skipped the tests, does not show that the waiting fix is no longer needed. */
function decideOnGreen(state: BranchState, tests: StartOfTests): EndDecision {
  if (!waitingWork(state)) return { action: holdsOnlyMergedWork(state) ? 'withdraw' : 'leave' };
  const { work, paid } = state.stored.memory;
  const stays = (why: string): EndDecision => ({
    action: 'leave',
    note: `The work on ${quote(state.name)} stays, since ${why}. If it is not needed, close its pull request or delete the branch.`,
  });
  if (!tests.isCleanPass) return stays('`verify` passed only on a retry, or ran no test');
  if (work?.base === state.baseCommit || paid.round === state.baseCommit)
    return stays('it was needed on this same commit before');
  if ((tests.testsRun ?? 0) < (work?.testsRun ?? 0)) return stays('fewer tests ran than when it was made');
  return { action: 'withdraw' };
}
