// Reads approvals from the API. The event cannot tell them: a run that is started again keeps its first payload.
import { type ApprovedCommit, approvalsByLabel, approvalsByReview } from '../approval/approvers.ts';
import { GitHub } from '../delivery/github.ts';

/** The approved commits of a pull request. Throws if a request fails. */
export async function readApprovals(
  where: { apiUrl?: string; repository: string },
  pull_number: number,
  token: string,
  cancel: AbortSignal,
): Promise<ApprovedCommit[]> {
  const github = new GitHub(where, token, cancel);
  const { api, at } = github;
  const [{ data: pull }, reviews] = await Promise.all([
    api.rest.pulls.get({ ...at, pull_number }),
    api.paginate(api.rest.pulls.listReviews, { ...at, pull_number, per_page: 100 }),
  ]);
  const byWriters: ApprovedCommit[] = [];
  for (const approval of approvalsByReview(reviews, pull.user?.login)) {
    if (await github.may(approval.by, 'push')) byWriters.push(approval);
  }
  return [...byWriters, ...approvalsByLabel(pull.labels.map(({ name }) => name))];
}
