// The commit status. It shows the verdict on a pull request, although a push with the job's token starts no CI.
import type { Report } from '../model/report.ts';
import { clip } from '../text/text.ts';
import type { DeliveryContext } from './delivery.ts';
import type { Stage } from './description.ts';

const MAX_DESCRIPTION = 140;
/** A team may require this status, so only verified work gets a success. */
const STATE_OF: Record<Stage, 'success' | 'pending' | 'failure'> = {
  ready: 'success',
  unverified: 'pending',
  incomplete: 'failure',
  'needs-review': 'failure',
  unfinished: 'failure',
};

/** It needs `statuses: write`. Without that permission, nothing is shown and nothing warns. */
export async function showStatus(
  { github, event }: DeliveryContext,
  sha: string,
  stage: Stage,
  report: Report,
): Promise<void> {
  const text =
    stage === 'incomplete'
      ? 'The commit lacks files that the work was checked with.'
      : `${report.verdict}: ${report.reason}`;
  // GitHub refuses a character of four bytes here, such as an emoji.
  const description = clip(text.replace(/[\u{10000}-\u{10ffff}`]/gu, ''), MAX_DESCRIPTION);
  const status = { sha, state: STATE_OF[stage], context: 'claude-guard', description, target_url: event.runUrl };
  await github.api.rest.repos.createCommitStatus({ ...github.at, ...status }).catch(() => {});
}
