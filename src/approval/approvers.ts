// Which commits the reviews and the labels of a pull request approve.
import type { Approval } from '../model/report.ts';

export type ApprovedCommit = Pick<Approval, 'commit' | 'by'>;

/** As in https://docs.github.com/rest/pulls/reviews. A deleted account has no `user`. */
interface Review {
  user: { login: string; type?: string } | null;
  state: string;
  commit_id: string | null;
}

/** The whole id is needed, since an author can make another commit whose id starts the same. */
const APPROVING_LABEL = /^approved-([0-9a-f]{40}|[0-9a-f]{64})$/;
/** A dismissed review no longer shows its first state, which may have been a request for changes. */
const STATES_THAT_WITHDRAW = ['CHANGES_REQUESTED', 'DISMISSED'];

/** Takes the reviews oldest first, and returns the approvals newest first. The caller checks who may write. */
export function approvalsByReview(reviews: Review[], author: string | undefined): ApprovedCommit[] {
  let approvals: ApprovedCommit[] = [];
  for (const { user, state, commit_id: commit } of reviews) {
    if (!user || user.type === 'Bot') continue;
    if (user.login === author) continue;
    if (STATES_THAT_WITHDRAW.includes(state)) approvals = approvals.filter(({ by }) => by !== user.login);
    if (state === 'APPROVED' && commit) approvals.unshift({ commit, by: user.login });
  }
  return approvals;
}

export function approvalsByLabel(labels: string[]): ApprovedCommit[] {
  return labels.flatMap((label) => {
    const commit = APPROVING_LABEL.exec(label.trim().toLowerCase())?.[1];
    return commit ? [{ commit }] : [];
  });
}
