// Work that only the author can decide on is offered: as a pull request into the author's branch.
import type { Clone } from '../../git/clone.ts';
import type { Report } from '../../model/report.ts';
import { quote } from '../../text/text.ts';
import { NO_MEMORY } from '../branch/memory.ts';
import { readBranch, readTips } from '../branch/read.ts';
import { type BranchState, isOwnBranch } from '../branch/state.ts';
import { saveWork } from '../branch/store.ts';
import { withdraw } from '../branch/withdraw.ts';
import { within, withSummary } from '../description.ts';
import { CANNOT, explained, sentenceOf } from '../failures.ts';
import { messageOfWork, subjectOf } from '../message.ts';
import { openPullRequest, type PullRequest, updatePullRequest } from '../pull-requests.ts';
import { branchRef } from '../push.ts';
import { readRules } from '../rules.ts';
import { showStatus } from '../status.ts';
import { commitOfRepair } from './form.ts';
import type { RepairJob } from './job.ts';

export interface Offer {
  branch: string;
  commit: string;
  isMerge: boolean;
  /** Absent if none could be opened. */
  pull: PullRequest | undefined;
}

const PREFIX = 'claude/repair-';

export function isOfferBranch(branch: string): boolean {
  return branch.startsWith(PREFIX) && /^\d+$/.test(branch.slice(PREFIX.length));
}

/** `head` is the present commit of the author's branch. */
async function readOffer(clone: Clone, { pull, context }: RepairJob, head: string): Promise<BranchState> {
  const name = PREFIX + pull.number;
  const remote = { base: pull.branch, baseCommit: head, tips: await readTips(clone, name, pull.branch) };
  return readBranch(clone, name, remote, context.github);
}

/** Puts the work in the place of any earlier offer. Throws the reason if it cannot be pushed. */
export async function makeOffer(job: RepairJob, report: Report, plainTree: string | undefined): Promise<Offer> {
  const { pull, context } = job;
  const { state, title, ...pushed } = await context.clone.open((clone) => pushOffer(clone, job, report, plainTree));
  await showStatus(context, pushed.commit, 'needs-review', report);

  const how = pushed.isMerge
    ? ` It also merges ${quote(pull.base)}, so accept it with a merge commit, and do not squash it.`
    : '';
  const lead = `This offers a repair of #${pull.number} that a person must decide on. Merge it to accept, or close it.${how}`;
  const described = { base: pull.head, head: pushed.commit, stage: 'needs-review' } as const;
  const footer = `Claude wrote this change, and claude-guard checked it in [this run](${context.event.runUrl}).`;
  const bodyAfter = (old: string): string =>
    within(old, described, `${withSummary(report, [lead], old.length)}\n${footer}`);
  // An offer is no draft, so that one click accepts it.
  const text = { title, stage: 'ready', bodyAfter } as const;
  try {
    const { open, stored } = state;
    if (!open)
      return { ...pushed, pull: await explained(CANNOT.propose, openPullRequest(context.github, state, text)) };
    const before = { title: stored.memory.work?.title, isNewWork: true };
    await explained(CANNOT.propose, updatePullRequest(context.github, open, text, before));
  } catch (error) {
    context.warn('delivery', sentenceOf(error));
  }
  return { ...pushed, pull: state.open };
}

async function pushOffer(
  clone: Clone,
  job: RepairJob,
  report: Report,
  plainTree: string | undefined,
): Promise<Omit<Offer, 'pull'> & { state: BranchState; title: string }> {
  const { pull, context } = job;
  const { tree, parents } = await commitOfRepair(clone, job, report, plainTree);
  const state = await readOffer(clone, job, pull.head);
  const isRetargeted = state.open !== undefined && state.open.base !== pull.branch;
  if (!isOwnBranch(state) || isRetargeted)
    throw new Error(`A person has taken ${quote(state.name)} over, so the work was not offered there`);

  const own = await readRules(context.github, { branch: state.name, isNew: !state.tip, base: pull.branch });
  if (own.refusal) throw new Error(own.refusal);
  // Once it is accepted, the commit must also meet the rules of the author's pull request.
  const wantsSignature = own.wantsSignature || job.rules.wantsSignature;
  const rules = { ...own, wantsSignature, messagePatterns: [...own.messagePatterns, ...job.rules.messagePatterns] };
  const message = messageOfWork(report, rules, context);
  const title = subjectOf(message);
  const lastEndedPull = state.ended[0]?.number ?? 0;
  const work = { base: pull.head, task: job.identity, title, message, isFinished: true, lastEndedPull };
  const commit = await saveWork(clone, { state, rules, context }, { tree, parents }, work, NO_MEMORY);
  return { state, title, commit, branch: state.name, isMerge: parents.length > 1 };
}

/** Takes this repair's own offer back, unless a person has pushed to it. */
export async function withdrawOffer(job: RepairJob, head: string): Promise<void> {
  const { pull, context } = job;
  const state = await context.clone.open(async (clone) => {
    const tips = await clone.tips([branchRef(PREFIX + pull.number)]);
    return tips.size > 0 ? readOffer(clone, job, head) : undefined;
  });
  const work = state?.stored.memory.work;
  if (!state || !work || work.isWithdrawn) return;
  if (work.commit !== state.tip || work.task !== job.identity) return;
  await withdraw(state, context);
}
