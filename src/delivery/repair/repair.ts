// `push-to-pull-request` and `address-reviews`: reads the pull request, and brings the workspace to what CI tests.
import { posix } from 'node:path';
import { listsDependencies } from '../../ecosystems/index.ts';
import { Git } from '../../git/git.ts';
import { KeptClone } from '../../git/kept-clone.ts';
import type { Withheld } from '../../model/report.ts';
import { quote, quoteSome } from '../../text/text.ts';
import { digestOf } from '../branch/digests.ts';
import { OwnComment } from '../comment.ts';
import type { Delivery, DeliveryContext } from '../delivery.ts';
import { nothingToDo } from '../paid.ts';
import type { PullRequest } from '../pull-requests.ts';
import { vetToken } from '../push.ts';
import { readReviewTask } from '../review/task.ts';
import { readRules } from '../rules.ts';
import { allSettled } from '../settled.ts';
import { finishRepair } from './finish.ts';
import type { RepairJob, RepairProgress } from './job.ts';
import { type MergeStart, mergeWithBase } from './merge.ts';
import { repairPass } from './pass.ts';
import { lastByPerson, targetOf } from './target.ts';

/** Throws the reason if there is no pull request that may be repaired. */
export async function startRepair(context: DeliveryContext): Promise<Delivery<RepairProgress> | Withheld> {
  const isReview = context.config['address-reviews'];
  if (isReview && context.event.remark?.asksForNothing)
    return nothingToDo('An approval, or a review that was taken back, asks for no change.');
  const git = new Git(context.checkout.root, context.checkout.workspaceEnv, context.cancel);
  const pull = await targetOf(git, context);
  if ('kind' in pull) return pull;
  const review = isReview ? await readReviewTask(pull.number, context) : undefined;
  if (isReview && !review) return nothingToDo('No review or thread by a person who may write waits for an answer.');
  const job = { ...(await readJob(git, pull, context)), threads: review?.threads ?? [] };
  const { baseTip, conflicts, conflictsWithoutMarkers } = job.start;
  return {
    prompt: review?.prompt,
    trigger: { kind: 'pull-request', base: baseTip, head: pull.head, targetsBase: true, conflicts },
    isKnownFailure: () => conflicts.length + conflictsWithoutMarkers.length > 0,
    pass: (setup) => repairPass(setup, job),
    finish: (conclude, progress) => finishRepair(job, conclude, progress ?? {}),
  };
}

async function readJob(git: Git, pull: PullRequest, given: DeliveryContext): Promise<Omit<RepairJob, 'threads'>> {
  const { config, github, event } = given;
  const [start, rules] = await allSettled([
    mergeWithBase(git, given.checkout.commit, pull, github),
    readRules(github, { branch: pull.branch, isNew: false, base: pull.base }),
  ]);
  // The merge is the start from now on, also of the patch and of the clone.
  const checkout = { ...given.checkout, commit: start.commit };
  const context = { ...given, checkout, clone: new KeptClone(checkout, given.cancel) };
  const [personsCommit] = await allSettled([
    lastByPerson(git, pull.head, start.baseTip),
    warnOfOtherDependencies(git, pull, start, given),
    context.clone.open((clone) => {
      clone.borrow([start.commit, pull.head, start.baseTip, start.mergeBase]);
      return vetToken(clone, pull.branch);
    }),
  ]);

  const wasPushedByBot = event.isByBot && personsCommit === pull.head;
  // Every workflow that repairs this part of the project shares the count.
  const identity = ['repair', posix.resolve('/', config['working-directory']), config['comment-key']];
  return {
    pull,
    start,
    rules,
    renewal: { personsCommit, wasPushedByBot, isAsked: event.remark !== undefined },
    identity: digestOf(JSON.stringify(identity)),
    comment: new OwnComment(github, pull.number, identity),
    context,
  };
}

/** Earlier steps installed what the checked-out commit asks for. */
async function warnOfOtherDependencies(
  git: Git,
  pull: PullRequest,
  start: MergeStart,
  { checkout, warn }: DeliveryContext,
): Promise<void> {
  if (start.commit === checkout.commit) return;
  const changed = await git.list('diff-tree', '-r', '-z', '--name-only', checkout.commit, start.commit);
  const lists = changed.filter(listsDependencies);
  if (lists.length === 0) return;
  warn(
    'delivery',
    `The merge with ${quote(pull.base)} changes ${quoteSome(lists)}, so the installed dependencies may not be the right ones. Check out the merge commit, or install in \`verify\`.`,
  );
}
