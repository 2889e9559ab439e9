// The one comment that a repair keeps on its pull request.
import { type Report, VERDICT_IS_GREEN } from '../../model/report.ts';
import { plural, quote, quoteSome } from '../../text/text.ts';
import { withSummary } from '../description.ts';
import { countsAsPaid, MAX_PAID_RUNS } from '../paid.ts';
import { defuse } from '../text/defuse.ts';
import { countIn, MAX_RUNS_IN_ALL, NO_COUNT, type RepairCount, withCount } from './count.ts';
import { hasBaseMoved } from './form.ts';
import type { RepairJob, RepairProgress } from './job.ts';
import type { Offer } from './offer.ts';

/** What came of the work. */
export interface RepairOutcome {
  pushed?: { commit: string; isMerge: boolean };
  offer?: Offer;
  /** The new head, if Claude pushed by itself. */
  claudesCommit?: string;
  /** A sentence on why the work was not delivered. */
  failure?: string;
  /** The review threads that got no answer. */
  unanswered?: { path: string }[];
}

/** The count stands above the text, and takes this much of a comment at most. */
const ROOM_FOR_COUNT = 6000;
const MAX_NAMED_FILES = 50;

export async function updateComment(
  job: RepairJob,
  report: Report,
  progress: RepairProgress,
  outcome: RepairOutcome,
): Promise<void> {
  const { comment, context } = job;
  const { claimed } = progress;
  if (claimed && !countsAsPaid(report))
    return claimed.replaced === undefined ? comment.remove() : comment.write(claimed.replaced);
  const isRed = !VERDICT_IS_GREEN[report.verdict];
  const hasNews = claimed !== undefined || report.withheld?.kind === 'conflict';
  if (!hasNews && !progress.isCleanPass) return;

  // A run that overlaps this one may have raised the count.
  const stored = countIn(await comment.read()) ?? claimed?.count ?? NO_COUNT;
  // A free and green run only takes back a failure that has cleared.
  if (!hasNews && !stored.isRed) return;
  const count = { ...stored, isRed, pushed: (outcome.pushed && progress.pushedFiles) || stored.pushed };
  const footer = [isRed ? lastRunNotice(count) : '', `[The run](${context.event.runUrl}).`].join(' ').trim();
  await comment.write(
    withCount(
      count,
      `${withSummary(report, [leadOf(job, report, outcome), unansweredIn(outcome)], ROOM_FOR_COUNT)}\n${footer}`,
    ),
  );
}

function unansweredIn({ unanswered = [] }: RepairOutcome): string {
  if (unanswered.length === 0) return '';
  const files = quoteSome([...new Set(unanswered.map(({ path }) => path))], MAX_NAMED_FILES);
  return defuse(
    `${plural(unanswered.length, 'thread')} got no answer, on ${files}. To ask again, submit another review.`,
  );
}

function lastRunNotice({ runs, total }: RepairCount): string {
  if (total >= MAX_RUNS_IN_ALL) return 'Claude starts again only when a person asks for it.';
  return runs >= MAX_PAID_RUNS ? 'Claude starts again when a person pushes.' : '';
}

function leadOf(job: RepairJob, { changes, withheld }: Report, outcome: RepairOutcome): string {
  const { pull, start, context } = job;
  const { pushed, offer, claudesCommit, failure } = outcome;
  if (claudesCommit)
    return `**Claude pushed ${claudesCommit} to this pull request by itself.** That commit is not verified: read it, or revert it.`;
  if (pushed) {
    const resolves = start.conflicts.length > 0 ? `, and resolves conflicts in ${quoteSome(start.conflicts)}` : '';
    const merge = pushed.isMerge ? ` The commit also merges ${quote(pull.base)}${resolves}.` : '';
    return `**Claude pushed ${pushed.commit} to this pull request.**${merge}\nPull before you push again. If CI has not started on it, approve its run or start it by hand.`;
  }
  if (offer) return leadOfOffer(offer, job);
  if (withheld) return '**Nothing was pushed.**';
  if (!changes?.length) return '**Nothing was pushed,** since no file was changed.';
  const onMerge = hasBaseMoved(job) ? ` after merging ${quote(pull.base)}` : '';
  const why = failure ? 'the push could not be made' : 'the work did not pass the checks';
  return `**Nothing was pushed,** since ${why}.\nThe work is \`changes.patch\` in the artifact of [the run](${context.event.runUrl}): download it, read it, and \`git apply\` it${onMerge}.`;
}

function leadOfOffer(offer: Offer, { pull, context }: RepairJob): string {
  if (offer.pull)
    return `**Claude offers a change in #${offer.pull.number}.** Merge that pull request to accept it, or close it. Nothing was pushed here.`;
  const { owner, repo } = context.github.at;
  const link = `${context.server}/${owner}/${repo}/compare/${pull.head}...${offer.branch}`;
  return `**Claude offers a change on [${offer.branch}](${link}).** Merge that branch to accept it. Nothing was pushed here.`;
}
