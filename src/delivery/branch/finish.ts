// The end of a run on a branch: it carries out `decideEnd`.
import type { Report } from '../../model/report.ts';
import { quote } from '../../text/text.ts';
import { missingWork, treeOfWork } from '../commit.ts';
import type { Conclude } from '../delivery.ts';
import { bodyOf, type Stage } from '../description.ts';
import { CANNOT, explained, sentenceOf } from '../failures.ts';
import { chooseMessage, subjectOf, titleFrom } from '../message.ts';
import { wasPaid } from '../paid.ts';
import {
  markAsNotReady,
  openPullRequest,
  type PullRequest,
  pullRequestsOf,
  updatePullRequest,
} from '../pull-requests.ts';
import { isPushFailure } from '../push.ts';
import { showStatus } from '../status.ts';
import { decideByVerdict, decideEnd } from './decide-end.ts';
import { digestOfChecks } from './digests.ts';
import type { BranchJob, BranchProgress } from './job.ts';
import type { Memory } from './memory.ts';
import { byState } from './read.ts';
import { isFinished, memoryAfterRun } from './remember.ts';
import type { StartOfTests } from './start-of-tests.ts';
import { type BranchState, waitingWork } from './state.ts';
import { type NewWork, saveMemory, saveWork } from './store.ts';
import { withdraw } from './withdraw.ts';

/** What an issue adds to the pull request of its branch. */
export interface Proposal {
  /** The top of the body. */
  lead: string;
  /** Asked before a pull request is opened. */
  isStillWanted(): Promise<boolean>;
}

export interface BranchResult {
  failures: string[];
  open: PullRequest | undefined;
}

/** One run's end. `state` has the memory as the run last wrote it, and the pull requests as they are now. */
interface BranchEnd extends BranchJob {
  conclude: Conclude;
  proposal: Proposal | undefined;
  memoryAfter(report: Report): Memory;
}

/** What a pull request is to say of its branch. */
interface ShownWork {
  stage: Stage;
  head: string;
  title: string;
}

/** Brings the branch, its memory and its pull request in line with the run. */
export async function finishBranch(
  job: BranchJob,
  conclude: Conclude,
  progress: BranchProgress | undefined,
  proposal?: Proposal,
): Promise<BranchResult> {
  const { state, context } = job;
  if (!progress) return { failures: [], open: state.open };
  const { tests, claimed } = progress;
  const report = conclude([]);
  const hasToLook = decideByVerdict(state, { report, tests }).action !== 'leave';
  const { pulls, failure } = hasToLook ? await readPullsAgain(job) : { pulls: undefined, failure: undefined };
  const decision = decideEnd(state, { report, tests, pulls: pulls ?? 'unreadable' });
  const ending: BranchEnd = {
    ...job,
    state: { ...state, ...(pulls && byState(pulls)), stored: claimed ?? state.stored },
    conclude,
    proposal,
    memoryAfter: (final) => memoryAfterRun(state.stored.memory, claimed?.memory, final),
  };

  switch (decision.action) {
    case 'leave':
      if (decision.note) context.note(decision.note);
      if (decision.warning) context.warn('delivery', decision.warning);
      return claimed ? settle(ending, []) : { failures: [], open: ending.state.open };
    case 'blind':
      return settle(ending, [`${failure} So ${quote(state.name)} was left as it is.`]);
    case 'describe':
      return describeEarlierWork(ending, decision.stage, []);
    case 'push':
      return pushWork(ending, decision.stage, tests);
    case 'withdraw':
      return withdraw(ending.state, context).then(
        () => ({ failures: [], open: undefined }),
        (error) => ({ failures: [sentenceOf(error)], open: ending.state.open }),
      );
  }
}

async function readPullsAgain({ state, context }: BranchJob): Promise<{ pulls?: PullRequest[]; failure?: string }> {
  try {
    return { pulls: await pullRequestsOf(context.github, state.name) };
  } catch (error) {
    return { failure: sentenceOf(error) };
  }
}

/** Records how the run ended, and leaves the branch as it is. */
async function settle({ state, context, conclude, memoryAfter }: BranchEnd, failures: string[]): Promise<BranchResult> {
  try {
    await context.clone.open((clone) => saveMemory(clone, state, memoryAfter(conclude(failures))));
  } catch (error) {
    context.warn('delivery', `The end of this run could not be remembered. ${sentenceOf(error)}`);
  }
  return { failures, open: state.open };
}

async function describeEarlierWork(ending: BranchEnd, stage: Stage, failures: string[]): Promise<BranchResult> {
  const settled = await settle(ending, failures);
  const work = waitingWork(ending.state);
  return work ? propose(ending, { stage, head: work.commit, title: work.title }, settled) : settled;
}

async function pushWork(ending: BranchEnd, wanted: Stage, tests: StartOfTests): Promise<BranchResult> {
  const { state, context, conclude } = ending;
  const lack = missingWork(conclude([]));
  const failures = lack ? [lack] : [];
  const report = conclude(failures);
  const stage = lack ? 'unfinished' : wanted;
  try {
    const work = workToKeep(ending, report, stage, tests);
    const { head, open } = await context.clone.open(async (clone) => {
      const tree = await treeOfWork(clone, report, context);
      const marked = await markBeforePush(ending, stage, report);
      return {
        head: await saveWork(clone, ending, { tree, parents: [state.baseCommit] }, work, ending.memoryAfter(report)),
        open: marked,
      };
    });
    context.note(`The work is on ${quote(state.name)}.`);
    await showStatus(context, head, stage, report);
    return await propose(ending, { stage, head, title: work.title }, { failures, open });
  } catch (error) {
    // A branch that has moved is a person's now, and so is its pull request.
    if (isPushFailure(error, 'moved') || !wasPaid(report)) return settle(ending, [sentenceOf(error)]);
    return describeEarlierWork(ending, 'unfinished', [sentenceOf(error)]);
  }
}

/** No pull request may be ready, even for a moment, while it holds work that is not verified. */
async function markBeforePush(ending: BranchEnd, stage: Stage, report: Report): Promise<PullRequest | undefined> {
  const { state, context } = ending;
  if (!state.open || stage === 'ready') return state.open;
  // A person may mark work as ready after reading it. That stands while the work is the same.
  if (isSameWorkAgain(state, report) && state.open.described?.stage === stage) return state.open;
  return explained(CANNOT.draft, markAsNotReady(context.github, state.open, stage));
}

function isSameWorkAgain(state: BranchState, report: Report): boolean {
  return !wasPaid(report) && waitingWork(state)?.base === state.baseCommit;
}

function workToKeep(ending: BranchEnd, report: Report, stage: Stage, tests: StartOfTests): NewWork {
  const { state, task, context } = ending;
  const earlier = waitingWork(state);
  const isSameTask = earlier?.task === task.digest || task.labelledAt !== undefined;
  const keptTitle = isSameTask ? earlier?.claudesTitle : undefined;
  const claudesTitle = titleFrom(report.claude?.title ?? '', context.redactor) || keptTitle;
  const titles = [claudesTitle ?? '', task.title()];
  const message = chooseMessage(context.config['commit-message'], titles, ending.rules.messagePatterns);
  const isProven = stage === 'ready' && context.uncommitted.length === 0;
  // What one lucky or broken run shows must not replace what is known of the same commit.
  const known = isSameWorkAgain(state, report) ? earlier : undefined;
  return {
    base: state.baseCommit,
    task: task.digest,
    title: subjectOf(message),
    message,
    claudesTitle,
    isFinished: report.claude ? isFinished(report, context.config) : true,
    lastEndedPull: state.ended[0]?.number ?? 0,
    failing: known?.failing ?? tests.failing,
    testsRun: known ? known.testsRun : tests.testsRun,
    verifiedUnder: isProven ? digestOfChecks(context.config) : undefined,
    // An opinion that stands costs nothing again.
    opinion: report.opinion ? { ...report.opinion, costUsd: undefined } : known?.opinion,
  };
}

/** Opens or updates the pull request. Unfinished work opens none. */
async function propose(ending: BranchEnd, shown: ShownWork, soFar: BranchResult): Promise<BranchResult> {
  const { state, context, proposal } = ending;
  const { github, event } = context;
  const { open, failures } = soFar;
  const { stage, head, title } = shown;
  const report = ending.conclude(failures);
  const lead = proposal?.lead ?? '';
  const described = { base: state.baseCommit, head, stage };
  const bodyAfter = (old: string): string => bodyOf(report, described, { lead, old, runUrl: event.runUrl });
  const text = { title, stage, bodyAfter };
  try {
    if (open) {
      const isUpToDate = open.described?.head === head && open.described.stage === stage;
      const before = { title: state.stored.memory.work?.title, isNewWork: wasPaid(report) };
      if (!isUpToDate) await explained(CANNOT.propose, updatePullRequest(github, open, text, before));
      return soFar;
    }
    if (stage === 'unfinished') return soFar;
    if (proposal && !(await proposal.isStillWanted())) return soFar;
    return { failures, open: await explained(CANNOT.propose, openPullRequest(github, state, text)) };
  } catch (error) {
    return { failures: [...failures, sentenceOf(error)], open };
  }
}
