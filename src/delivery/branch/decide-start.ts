// Whether a run on a branch may start Claude, and from which work. This is a pure function of what was read.
import { VERDICT_IS_GREEN, type Withheld } from '../../model/report.ts';
import { quote } from '../../text/text.ts';
import { held, MAX_PAID_RUNS } from '../paid.ts';
import type { PullRequest } from '../pull-requests.ts';
import { KILLED } from './memory.ts';
import { type BranchState, endedPullOfWork, isOwnBranch, paidRunsOn, type Task, waitingWork } from './state.ts';

/** What this run knows of itself. */
export interface Start {
  runUrl: string;
  attempt: number;
  /** In milliseconds. */
  now: number;
  /** `verify` passes, and `skip-if-green` is set. */
  isSkipped: boolean;
  /** See `KeptWork.failing`. */
  failing: string;
}

export type StartDecision =
  | { action: 'withhold'; withheld: Withheld }
  | { action: 'skip' }
  /** Judge the finished work. If it no longer holds, start Claude, unless the paid runs are `exhausted`. */
  | { action: 'judge-again'; exhausted?: Withheld }
  | { action: 'start-claude' };

export const ISSUE_RENEWAL = 'Claude starts again when the label is put on again, or when the text changes.';

export function decideStart(state: BranchState, task: Task, start: Start): StartDecision {
  const hold = holdOnBranch(state, start) ?? holdByEndedPull(state, task, start);
  if (hold) return { action: 'withhold', withheld: hold };
  if (start.isSkipped) return { action: 'skip' };

  const exhausted = paidRunsOn(state, task) >= MAX_PAID_RUNS ? exhaustedOn(state, task) : undefined;
  const work = waitingWork(state);
  if (work?.isFinished && work.task === task.digest) return { action: 'judge-again', exhausted };
  // Unfinished work cannot be green without Claude, and judging it could cost a second opinion.
  return exhausted ? { action: 'withhold', withheld: exhausted } : { action: 'start-claude' };
}

function holdOnBranch(state: BranchState, start: Start): Withheld | undefined {
  const { name, base, stored } = state;
  if (!isOwnBranch(state)) return anothersBranch(state);
  const { running } = stored.memory;
  // A job is run again only when its earlier attempt is over.
  const isEarlierAttempt = running?.url === start.runUrl && running.attempt < start.attempt;
  if (running && running.until > start.now && !isEarlierAttempt) return takenByAnotherRun(name, running.url);
  if (!state.isCheckoutOutdated) return undefined;
  return held(
    `${quote(name)} builds on a later commit of ${quote(base)} than this one, so it is left alone.`,
    'Start a new run, in place of running an old one again.',
  );
}

function anothersBranch({ name, tip, pusher = '', stored, open }: BranchState): Withheld {
  if (tip === stored.memory.work?.addedTip)
    return held(
      `${quote(name)} has commits from a review or a repair, so it is left alone.`,
      'Merge or close its pull request, or ask for more in a review.',
    );
  const wasOnceOwn = stored.memory.work !== undefined || open?.described !== undefined;
  if (wasOnceOwn)
    return held(
      `${quote(pusher)} has pushed to ${quote(name)}, so it is left alone.`,
      'Merge that work, or delete the branch to let Claude start again.',
    );
  return held(
    `The branch ${quote(name)} was not made by claude-guard, so it is left alone. Its last commit is by ${quote(pusher)}.`,
    '`pull-request-branch` names a new branch for the work, and the pull request goes into the checked-out branch. Choose a name that is not in use.',
  );
}

export function takenByAnotherRun(name: string, url?: string): Withheld {
  const link = url ? `: ${quote(url)}` : '';
  return held(
    `Another run is at work on ${quote(name)}${link}. Claude was not started.`,
    'Wait for that run. If it was killed, run its job again, or wait until its time limits have passed.',
  );
}

/** A person has decided on this task's pull request, and nothing has changed since. */
function holdByEndedPull(state: BranchState, { labelledAt }: Task, start: Start): Withheld | undefined {
  if (labelledAt !== undefined) return holdOnIssue(state, labelledAt);
  const pull = endedPullOfWork(state);
  const { work } = state.stored.memory;
  if (!pull || !work) return undefined;
  if (work.base === state.baseCommit) return decided(pull, 'this same commit', 'at the next commit');
  const failsTheSame = start.failing !== '' && start.failing === work.failing;
  if (pull.state !== 'closed' || !failsTheSame || state.isClosedWorkTouched) return undefined;
  return decided(pull, 'these same failures', 'when other tests fail, or a commit touches a file that it changed');
}

function holdOnIssue({ open, ended }: BranchState, labelledAt: number): Withheld | undefined {
  const pull = ended.find(({ closedAt }) => closedAt >= labelledAt);
  if (open || !pull) return undefined;
  return held(
    `Pull request ${pull.number} for this issue was ${pull.state}.`,
    'To have it built anew, put the label on again.',
  );
}

function decided({ number, state }: PullRequest, what: string, when: string): Withheld {
  const reopen = state === 'closed' ? ' To keep its work, reopen the pull request.' : '';
  return held(
    `Pull request ${number} for ${what} was ${state}, so Claude was not started.`,
    `Claude starts again ${when}.${reopen}`,
  );
}

function exhaustedOn({ name, tip, stored }: BranchState, task: Task): Withheld {
  const { verdict, reason } = stored.memory.last ?? KILLED;
  const last = VERDICT_IS_GREEN[verdict] ? 'The work of the last no longer holds.' : `The last: ${reason}`;
  const orDeleted = tip ? `, or when ${quote(name)} is deleted` : '';
  const renewal = task.labelledAt === undefined ? `Claude starts again at the next commit${orDeleted}.` : ISSUE_RENEWAL;
  return {
    kind: 'exhausted',
    verdict,
    reason: `Claude was not started, since this task has had ${MAX_PAID_RUNS} paid runs. ${last}`,
    next: `Look into it by hand. ${renewal}`,
  };
}
