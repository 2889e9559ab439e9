// Posts Claude's replies in their threads, each with what the action itself knows.
import type { Report } from '../../model/report.ts';
import { quote } from '../../text/text.ts';
import { hasWork } from '../commit.ts';
import type { DeliveryContext } from '../delivery.ts';
import { sentenceOf } from '../failures.ts';
import { defuse } from '../text/defuse.ts';
import { inertMarkdown } from '../text/inert-markdown.ts';
import { answeredUntil, type PendingThread, replyMarker } from './pending.ts';
import { replyInThread, unresolvedThreads } from './threads.ts';

/** The commit that holds the work. */
export interface AnsweringCommit {
  id: string;
  /** Where it is offered, as Markdown, if it was not pushed to the pull request. */
  offeredIn?: string;
}

const MAX_REPLY = 4000;

/** Gives the threads that got no answer. Work that was neither pushed nor offered answers none, since it is not done. */
export async function answerThreads(
  number: number,
  threads: PendingThread[],
  { report, commit }: { report: Report; commit: AnsweringCommit | undefined },
  { github, warn }: DeliveryContext,
): Promise<PendingThread[]> {
  const replies = new Map(report.claude?.replies?.map(({ thread, text }) => [threads[thread - 1], text]));
  const isUndelivered = !commit && (hasWork(report) || !report.changes);
  if (isUndelivered || replies.size === 0) return threads;

  const settled = new Set<PendingThread>();
  try {
    // Another run may have answered meanwhile, or the reviewer may have resolved a thread.
    const now = new Map((await unresolvedThreads(github, number)).map((thread) => [thread.id, thread]));
    for (const thread of threads) {
      const current = now.get(thread.id);
      const stillWaits = current !== undefined && answeredUntil(current) < thread.lastWordAt;
      const text = replies.get(thread);
      if (stillWaits && text) await replyInThread(github, thread, replyBody(thread, text, report, commit));
      if (!stillWaits || text) settled.add(thread);
    }
  } catch (error) {
    warn('delivery', sentenceOf(error));
  }
  return threads.filter((thread) => !settled.has(thread));
}

/** Claude's words stand in a quotation, so that none can pass for the action's own. */
function replyBody(thread: PendingThread, text: string, report: Report, commit: AnsweringCommit | undefined): string {
  const quoted = inertMarkdown(text, MAX_REPLY).replace(/^/gm, '> ');
  return [replyMarker(thread), '**Claude says:**', quoted, `**claude-guard:** ${factsOn(thread, report, commit)}`].join(
    '\n\n',
  );
}

function factsOn({ path }: PendingThread, { changes = [] }: Report, commit: AnsweringCommit | undefined): string {
  const file = defuse(quote(path));
  if (!commit) return `There is no new commit, so ${file} was **not changed**.`;
  const where = commit.offeredIn
    ? `Commit ${commit.id} is only offered, in ${commit.offeredIn}, and is not on this branch.`
    : `The work is in ${commit.id}.`;
  const isChanged = changes.some((change) => change.path === path);
  return isChanged
    ? `${where} That commit changes ${file}, for this thread or for another.`
    : `${where} In it, ${file} was **not changed**.`;
}
