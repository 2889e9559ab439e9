import { posix } from 'node:path';
import { type Report, VERDICT_IS_GREEN, type Withheld } from '../../model/report.ts';
import type { Setup } from '../../run/setup.ts';
import { untouched } from '../../run/steps.ts';
import { quote } from '../../text/text.ts';
import { OwnComment } from '../comment.ts';
import { missingWork, treeOfWork } from '../commit.ts';
import type { Conclude, Delivery, DeliveryContext, DeliveryResult, Pass } from '../delivery.ts';
import { withSummary } from '../description.ts';
import { CANNOT, explained, sentenceOf } from '../failures.ts';
import { chooseMessage, titleFrom, titleOfTask } from '../message.ts';
import { countsAsPaid, MAX_PAID_RUNS, paidPass, refuseUncounted, withhold } from '../paid.ts';
import { type PullRequest, pullRequestAt } from '../pull-requests.ts';
import { branchRef, push, vetToken } from '../push.ts';
import { type PushRules, readRules } from '../rules.ts';
import { allSettled } from '../settled.ts';
import { makeCommit } from '../sign.ts';
import { showStatus } from '../status.ts';
import { titleRequest } from '../title-request.ts';
import { lackIn } from '../uncommitted.ts';
import { vetRules } from '../vet.ts';
import { countIn, countOneMore, type RepairCount, withCount } from './count.ts';
import { lastByPerson, targetOf } from './target.ts';

/** One pull request, as it was read before any command ran. */
interface RepairJob {
  pull: PullRequest;
  personsCommit: string | undefined;
  rules: PushRules;
  comment: OwnComment;
  context: DeliveryContext;
}

/** The count that a run wrote before it started Claude, and the text that it wrote over. */
interface RepairClaim {
  count: RepairCount;
  replaced: string | undefined;
}

const RENEWAL = 'Claude starts again when a person pushes.';
const EXHAUSTED: Withheld = {
  kind: 'exhausted',
  reason: `Claude was not started, since this pull request has had ${MAX_PAID_RUNS} paid runs.`,
  next: `Look into it by hand. ${RENEWAL}`,
};

/** `push-to-pull-request`. Throws the reason if there is no pull request that may be repaired. */
export async function startRepair(context: DeliveryContext): Promise<Delivery<RepairClaim>> {
  const { config, github } = context;
  const pull = await targetOf(context);
  const target = { branch: pull.branch, isNew: false, base: pull.base };
  const [, personsCommit, rules] = await context.clone.open((clone) =>
    allSettled([vetToken(clone, pull.branch), lastByPerson(clone, pull, context), readRules(github, target)]),
  );
  // Every workflow that repairs this part of the project shares the count.
  const identity = ['repair', posix.resolve('/', config['working-directory']), config['comment-key']];
  const job = { pull, personsCommit, rules, comment: new OwnComment(github, pull.number, identity), context };
  return {
    trigger: { kind: 'pull-request', base: pull.baseCommit, head: pull.head, targetsBase: true },
    pass: (setup) => pass(setup, job),
    finish: (conclude, claimed) => finish(job, conclude, claimed),
  };
}

async function pass(setup: Setup, job: RepairJob): Promise<Pass<RepairClaim>> {
  const { config, event, warn } = job.context;
  if (setup.startsGreen && event.failedRun)
    warn(
      'configuration',
      'CI failed on this commit, but `verify` passes, so it does not show that failure. Let `verify` run what CI runs, or look for a flaky test.',
    );
  if (setup.startsGreen && config['skip-if-green']) return { facts: untouched(setup) };
  setup.context.cancel.throwIfAborted();
  const notes = [await titleRequest(job.context, job.rules)];
  const claimed = await claim(job).catch(refuseUncounted);
  if (!claimed) return { facts: withhold(setup, EXHAUSTED) };
  return { facts: await paidPass(setup, notes, {}, job.context), progress: claimed };
}

/** Counts this run in the comment. Undefined if none is left. */
async function claim(job: RepairJob): Promise<RepairClaim | undefined> {
  const { pull, comment, context } = job;
  const replaced = await explained(CANNOT.commentOnPull, comment.read());
  const count = countOneMore(countIn(replaced), job.personsCommit);
  if (!count) return undefined;
  await allSettled([
    vetUnchanged(job),
    vetRules(job.rules, titleOfTask(context.config, context.redactor), pull.head, context),
  ]);
  const text = `Claude is at work on this pull request, in [this run](${context.event.runUrl}). If that run is over, it was killed and nothing was pushed.`;
  await explained(CANNOT.commentOnPull, comment.write(withCount(count, text)));
  return { count, replaced };
}

/** Throws unless the pull request can be seen to be open, with the same head. */
async function vetUnchanged({ pull, context }: RepairJob): Promise<void> {
  const { number, state, head } = await pullRequestAt(context.github, pull.number);
  if (state !== 'open') throw new Error(`Pull request ${number} was ${state} during this run, so nothing was pushed`);
  if (head !== pull.head)
    throw new Error(`Pull request ${number} got a new head during this run, so nothing was pushed`);
}

async function finish(job: RepairJob, conclude: Conclude, claimed: RepairClaim | undefined): Promise<DeliveryResult> {
  const { pushed, failures } = await pushRepair(job, conclude([]));
  const commenting = updateComment(job, conclude(failures), claimed, pushed);
  await explained(CANNOT.commentOnPull, commenting).catch((error) => job.context.warn('delivery', sentenceOf(error)));
  return { failures, url: job.pull.url };
}

async function pushRepair(job: RepairJob, report: Report): Promise<{ pushed?: string; failures: string[] }> {
  if (report.verdict !== 'verified' || !report.changes?.length) return { failures: [] };
  const lack = missingWork(report) ?? lackIn(report)?.title.replace(/\.$/, ', so nothing was pushed.');
  if (lack) return { failures: [lack] };
  const { pull, context } = job;
  try {
    await vetUnchanged(job);
    const pushed = await context.clone.open(async (clone) => {
      const tree = await treeOfWork(clone, report, context);
      await clone.uploadLargeFiles(tree.largeFiles);
      const { config, redactor, github } = context;
      const titles = [titleFrom(report.claude?.title ?? '', redactor), titleOfTask(config, redactor)];
      const message = chooseMessage(config['commit-message'], titles, job.rules.messagePatterns);
      const commit = await makeCommit(
        clone,
        { github, branch: pull.branch, rules: job.rules },
        { tree: tree.id, parents: [pull.head], message },
      );
      await push(clone, pull.branch, [{ ref: branchRef(pull.branch), from: pull.head, to: commit }]);
      return commit;
    });
    context.note(`The work is on ${quote(pull.branch)}, as commit ${quote(pushed)}.`);
    await showStatus(context, pushed, 'ready', report);
    return { pushed, failures: [] };
  } catch (error) {
    return { failures: [sentenceOf(error)] };
  }
}

async function updateComment(
  { comment, context }: RepairJob,
  report: Report,
  claimed: RepairClaim | undefined,
  pushed: string | undefined,
): Promise<void> {
  if (claimed && !countsAsPaid(report))
    return claimed.replaced === undefined ? comment.remove() : comment.write(claimed.replaced);
  const isRed = !VERDICT_IS_GREEN[report.verdict];
  if (!claimed && isRed) return;
  // A run that overlaps this one may have raised the count.
  const count = countIn(await comment.read()) ?? claimed?.count;
  // A free run only takes back a failure that has cleared.
  if (!count || (!claimed && !count.isRed)) return;
  const { runUrl } = context.event;
  const used = `Paid runs: ${count.runs} of ${MAX_PAID_RUNS}.${count.runs < MAX_PAID_RUNS ? '' : ` ${RENEWAL}`}`;
  const text = `${withSummary(report, [leadOf(report, pushed, runUrl)])}\n${used} [The run](${runUrl}).`;
  await comment.write(withCount({ ...count, isRed }, text));
}

function leadOf({ changes, undelivered }: Report, pushed: string | undefined, runUrl: string): string {
  if (pushed)
    return `**Claude pushed ${pushed} to this pull request.**\nPull before you push again. If CI has not started on it, approve its run or start it by hand.`;
  if (!changes?.length) return '**Nothing was pushed,** since no file was changed.';
  const why = undelivered ? 'the push could not be made' : `the work did not pass the checks`;
  return `**Nothing was pushed,** since ${why}.\nThe work is \`changes.patch\` in the artifact of [the run](${runUrl}): download it, read it, and \`git apply\` it.`;
}
