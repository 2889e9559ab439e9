// The end of a repair: it carries out `decideRepair`, and says in the comment what came of it.
import { Git } from '../../git/git.ts';
import type { Report } from '../../model/report.ts';
import { childEnvironment } from '../../process/environment.ts';
import { quote } from '../../text/text.ts';
import { rememberAdded } from '../branch/added.ts';
import { missingWork } from '../commit.ts';
import type { Conclude, DeliveryResult } from '../delivery.ts';
import { CANNOT, explained, sentenceOf } from '../failures.ts';
import { messageOfWork } from '../message.ts';
import { wasPaid } from '../paid.ts';
import { branchRef, push } from '../push.ts';
import { type AnsweringCommit, answerThreads } from '../review/answer.ts';
import { makeCommit } from '../sign.ts';
import { showStatus } from '../status.ts';
import { lackIn } from '../uncommitted.ts';
import { type RepairOutcome, updateComment } from './comment.ts';
import { decideRepair, type RepairAction } from './decide.ts';
import { commitOfRepair } from './form.ts';
import type { RepairJob, RepairProgress } from './job.ts';
import { howPullMovedOn } from './moved-on.ts';
import { makeOffer, withdrawOffer } from './offer.ts';

export async function finishRepair(
  job: RepairJob,
  conclude: Conclude,
  progress: RepairProgress,
): Promise<DeliveryResult> {
  const { pull, context } = job;
  const warnOf = (error: unknown): void => context.warn('delivery', sentenceOf(error));
  const report = conclude([]);
  const action = decideRepair(report, progress.isCleanPass ?? false);
  const outcome = await deliverRepair(job, report, action, progress.plainTree);
  if (outcome.pushed || action === 'withdraw')
    await withdrawOffer(job, outcome.pushed?.commit ?? pull.head).catch(warnOf);
  const failures = outcome.failure ? [outcome.failure] : [];
  const answering = { report, commit: answeringCommit(outcome) };
  const unanswered = await answerThreads(pull.number, job.threads, answering, context);
  await explained(
    CANNOT.commentOnPull,
    updateComment(job, conclude(failures), progress, { ...outcome, unanswered }),
  ).catch(warnOf);
  return { failures, url: pull.url };
}

function answeringCommit({ pushed, offer }: RepairOutcome): AnsweringCommit | undefined {
  if (pushed) return { id: pushed.commit };
  return offer && { id: offer.commit, offeredIn: offer.pull ? `#${offer.pull.number}` : quote(offer.branch) };
}

async function deliverRepair(
  job: RepairJob,
  report: Report,
  action: RepairAction,
  plainTree: string | undefined,
): Promise<RepairOutcome> {
  const hasToPush = action === 'push' || action === 'offer';
  if (!hasToPush && !wasPaid(report)) return {};
  try {
    const movedOn = await howPullMovedOn(job);
    const claudesCommit = movedOn?.newHead && (await isMadeHere(movedOn.newHead, job)) ? movedOn.newHead : undefined;
    if (claudesCommit)
      return {
        claudesCommit,
        failure:
          'Claude pushed to the pull request by itself, so that commit is not verified. Give `actions/checkout` `persist-credentials: false`.',
      };
    if (!hasToPush) return {};
    if (movedOn) return { failure: `${movedOn.what} during this run, so nothing was pushed.` };

    const lack = missingWork(report) ?? lackIn(report)?.title.replace(/\.$/, ', so nothing was pushed.');
    if (lack) return { failure: lack };
    if (action === 'push') return { pushed: await pushRepair(job, report, plainTree) };
    const offer = await makeOffer(job, report, plainTree);
    job.context.note(`The work is offered on ${quote(offer.branch)}.`);
    return { offer };
  } catch (error) {
    return hasToPush ? { failure: sentenceOf(error) } : {};
  }
}

/** Whether the commit was made in this workspace. One that Claude only fetched is in no reflog of `HEAD` as a commit. */
async function isMadeHere(commit: string, { context }: RepairJob): Promise<boolean> {
  const git = new Git(context.checkout.root, childEnvironment(context.env), context.cancel);
  const reflog = await git.ask('log', '--walk-reflogs', '--no-show-signature', '--format=%H %gs', 'HEAD');
  return new RegExp(`^${commit} (commit|revert|cherry-pick|rebase|merge .*: Merge)`, 'm').test(reflog ?? '');
}

async function pushRepair(
  job: RepairJob,
  report: Report,
  plainTree: string | undefined,
): Promise<RepairOutcome['pushed']> {
  const { pull, rules, context } = job;
  const pushed = await context.clone.open(async (clone) => {
    const { tree, parents } = await commitOfRepair(clone, job, report, plainTree);
    await clone.uploadLargeFiles(tree.largeFiles);
    const target = { github: context.github, branch: pull.branch, rules };
    const commit = await makeCommit(clone, target, {
      tree: tree.id,
      parents,
      message: messageOfWork(report, rules, context),
    });
    const move = { ref: branchRef(pull.branch), from: pull.head, to: commit };
    const memory = pull.described && (await rememberAdded(clone, pull.branch, pull.head, commit));
    await push(clone, pull.branch, memory ? [move, memory] : [move]);
    return { commit, isMerge: parents.length > 1 };
  });
  context.note(`The work is on ${quote(pull.branch)}, as commit ${quote(pushed.commit)}.`);
  await showStatus(context, pushed.commit, 'ready', report);
  return pushed;
}
