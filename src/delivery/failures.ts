import { clip, messageOf, quote } from '../text/text.ts';
import { isOutage } from './api.ts';

const MAX_COMPLAINT = 400;

/** What could not be done, and what usually fixes it. */
export type Failure = readonly [what: string, advice: string];

export const CANNOT = {
  readPulls: ['The pull requests could not be read', 'Give the job `pull-requests: write`'],
  readReviews: ['The reviews could not be read', 'Give the job `pull-requests: write`'],
  reply: ['A reply could not be posted', 'It needs `pull-requests: write`'],
  readIssues: ['The issues could not be read', 'Give the job `issues: write`'],
  fetch: [
    'The checked-out commit could not be fetched from `origin`',
    'If an earlier step made that commit, push it first',
  ],
  fetchBase: ['The base of the pull request could not be fetched', 'Run it again'],
  merge: [
    'The base could not be merged into the workspace',
    'An earlier step may have changed a tracked file. Undo that before this step, or check out the merge commit',
  ],
  readBranch: ['The branch could not be read', 'Run it again. If that does not help, delete the branch'],
  readRules: ['The rules of the repository could not be read', 'Run it again'],
  sign: ['GitHub could not make the signed commit', 'It needs `contents: write`'],
  draft: [
    'The pull request could not be made a draft, so work that is not verified was not pushed to it',
    'It needs `pull-requests: write`',
  ],
  commit: [
    'The work does not apply to the checked-out commit',
    'It may edit a submodule, or a file that an earlier step changed and did not commit',
  ],
  propose: [
    'The pull request could not be opened or updated',
    'It needs `pull-requests: write`, and "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General',
  ],
  commentOnPull: ['The comment could not be written', 'It needs `pull-requests: write`'],
  commentOnIssue: ['The comment on the issue could not be written', 'It needs `issues: write`'],
} as const satisfies Record<string, Failure>;

export function sentenceOn([what, advice]: Failure, complaint: string): string {
  return `${what}: ${quote(clip(complaint, MAX_COMPLAINT))}. ${advice}`;
}

/** An error of a delivery as a sentence. Their messages end without a full stop. */
export function sentenceOf(error: unknown): string {
  return `${messageOf(error)}.`;
}

/** The promise, whose error names the cause and the fix. */
export function explained<T>([what, advice]: Failure, promise: Promise<T>): Promise<T> {
  return promise.catch((error) => {
    throw new Error(sentenceOn([what, isOutage(error) ? 'Run it again later' : advice], messageOf(error)));
  });
}
