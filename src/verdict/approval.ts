// What the first lines of a report say about approvals.
import type { Approval } from '../model/report.ts';
import { quote } from '../text/text.ts';
import type { Facts } from './verdict.ts';

const SHORT_ID_LENGTH = 7;

function shortId(commit: string): string {
  return quote(commit.slice(0, SHORT_ID_LENGTH));
}

function describe({ commit, by }: Approval): string {
  return `${by ? quote(by) : 'A label'} approved commit ${shortId(commit)}.`;
}

/** One sentence for each approval that the verdict rests on. */
export function whoApproved({ approvals = [], findings }: Facts): string[] {
  const whole = approvals.filter(({ isWholeChange }) => isWholeChange);
  const settling = findings.flatMap(({ approved }) => approved ?? []);
  return [...new Set([...whole, ...settling].map(describe))];
}

/** For a run that reads approvals. */
export function howToApprove({ approvals = [], head }: Facts): string {
  const label = head ? `, or add the label \`approved-${head}\`` : '';
  const sentences = [
    'Author: if the change is meant, say why in the pull request. If it is not, fix it.',
    `Reviewer with write access: if you agree, approve the pull request${label}. This check passes when it runs again.`,
  ];
  const [latest] = approvals;
  if (latest) sentences.unshift(`The approval of ${shortId(latest.commit)} does not cover what changed after it.`);
  return sentences.join(' ');
}

/** For a run of a pull request that reads no approvals. */
export const HOW_TO_COUNT_APPROVALS =
  'Author: if the change is not meant, fix it. Reviewer: an approval counts only if the step has `allow-approved: true`.';
