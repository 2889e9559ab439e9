// Which threads wait for an answer, and which of their comments Claude may read. These are pure functions.
import type { ReviewThread, ThreadComment } from './threads.ts';

/** A thread that waits. It holds only the comments that Claude may read. */
export interface PendingThread extends ReviewThread {
  /** When a person who may write last wrote or edited in it, in milliseconds. */
  lastWordAt: number;
}

/** It holds the time of the last word that the reply answers. So a word that came during the run still waits. */
const REPLY_MARKER = /^<!-- claude-guard reply to=(\d+) -->/;

export function replyMarker({ lastWordAt }: PendingThread): string {
  return `<!-- claude-guard reply to=${lastWordAt} -->`;
}

/** Anyone can copy the marker, and with a personal token the viewer also writes as a person. So both must hold. */
export function isOwnReply({ isByViewer, body }: ThreadComment): boolean {
  return isByViewer && REPLY_MARKER.test(body);
}

/** Up to when the action has answered in this thread, in milliseconds. */
export function answeredUntil({ comments }: ReviewThread): number {
  let until = 0;
  for (const comment of comments) {
    if (isOwnReply(comment)) until = Math.max(until, Number(REPLY_MARKER.exec(comment.body)?.[1]));
  }
  return until;
}

/** Undefined if the thread does not wait. `writers` are those of its authors who may write to the repository. */
export function pendingIn(thread: ReviewThread, writers: Set<string>): PendingThread | undefined {
  const isOrder = (comment: ThreadComment): boolean => writers.has(comment.author) && !isOwnReply(comment);
  const orders = thread.comments.filter(isOrder);
  const lastWordAt = orders.reduce((latest, { editedAt }) => Math.max(latest, editedAt), 0);
  if (lastWordAt <= answeredUntil(thread)) return undefined;

  const lastOrder = thread.comments.findLastIndex(isOrder);
  const lastOrderAt = thread.comments[lastOrder]?.createdAt ?? 0;
  const comments = thread.comments.filter((comment, at) => {
    if (isOrder(comment) || isOwnReply(comment)) return true;
    // Anybody else's comment counts only as a writer saw it before replying.
    const wasEditedSince = comment.editedAt > comment.createdAt && comment.editedAt >= lastOrderAt;
    return at < lastOrder && !wasEditedSince;
  });
  return { ...thread, comments, lastWordAt };
}
