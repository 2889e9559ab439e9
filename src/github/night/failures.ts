import { clip, messageOf, quote } from '../../text/text.ts';

/** What could not be done, and how to mend it: by the first pattern that the complaint fits, or else in the usual way. */
interface Failure {
  what: string;
  causes?: [complaint: RegExp, advice: string][];
  usually: string;
}

const MAX_COMPLAINT = 300;
const API_CAUSES: Failure['causes'] = [[/rate limit/i, 'Run it again later']];

export const CANNOT = {
  list: {
    what: 'The pull requests could not be read',
    causes: API_CAUSES,
    usually: 'Give the job `pull-requests: write`',
  },
  fetch: {
    what: 'The checked-out commit could not be fetched from `origin`',
    usually: 'If an earlier step made that commit, push it first',
  },
  read: {
    what: 'The branch could not be read',
    usually: 'Run it again. If that does not help, delete the branch',
  },
  commit: {
    what: 'The work does not apply to the checked-out commit',
    usually: 'It may touch a submodule, or a file that an earlier step changed and did not commit',
  },
  push: {
    what: 'The branch could not be pushed',
    causes: [
      [
        /stale info|cannot lock ref.* (but expected|already exists)/,
        'It changed during this run, and is left as it is',
      ],
      [
        /workflow. (scope|permission)|workflows. permission/,
        'The token lacks the `workflows` permission. Apply the patch by hand',
      ],
      [
        /GH0(06|13)|protected branch|rule violation/i,
        'Let the rules of the repository allow force pushes and unsigned commits on that branch',
      ],
    ],
    usually: 'It needs `contents: write`',
  },
  propose: {
    what: 'The pull request could not be opened or updated',
    causes: API_CAUSES,
    usually:
      'It needs `pull-requests: write`, and "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General',
  },
} satisfies Record<string, Failure>;

/** The promise, whose error names the cause and the fix. */
export function explained<T>({ what, causes = [], usually }: Failure, promise: Promise<T>): Promise<T> {
  return promise.catch((error) => {
    const complaint = messageOf(error);
    const [, advice = usually] = causes.find(([pattern]) => pattern.test(complaint)) ?? [];
    throw new Error(`${what}: ${quote(clip(complaint, MAX_COMPLAINT))}. ${advice}`);
  });
}
