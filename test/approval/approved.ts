import { WORKING_SHOP } from '../../testbed/shop.ts';
import { fakeGitHub, pullRequest } from '../harness.ts';

export const COMMIT = '\ngit add -A; git commit -qm step\n';
/** Commits the change so far, and marks it as the commit that gets approved. */
export const SEEN = `${COMMIT}git tag seen\n`;

/** A shallow checkout of pull request 7, and a GitHub on which `by` has approved the revision `approved`. */
export async function approvedPullRequest(
  change,
  { approved = 'topic', by = 'maintainer', files = WORKING_SHOP } = {},
) {
  const { box, event } = pullRequest(files, change);
  const idOf = (revision) => box.sh(`git -C "$OUTSIDE/origin.git" rev-parse '${revision}'`).trim();
  const github = await fakeGitHub();
  const pull = { ...event.payload.pull_request, user: { login: 'author' }, labels: [] };
  github.pulls.all.push(pull);
  if (by)
    github.reviews.all.push({ pull: 7, user: { login: by }, state: 'APPROVED', body: '', commit_id: idOf(approved) });
  const base = idOf('main');
  const queued = { merge_group: { base_sha: base, head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${base}` } };
  return { box, event, github, pull, idOf, queued };
}
