import { setTimeout as sleep } from 'node:timers/promises';
import type { Clone, RefMove } from '../git/clone.ts';
import { asObject, asString } from '../text/json.ts';
import { messageOf, quote } from '../text/text.ts';
import { sentenceOn } from './failures.ts';

const MAX_TRIES = 3;
const WAIT_MS = 500;

const ADVICE = {
  moved: 'It changed during this run, and is left as it is',
  passing: 'Run it again',
  workflow: 'The token lacks the `workflows` permission. Apply the patch by hand',
  force: 'Let the rules of the repository allow force pushes on that branch',
  rule: 'Exempt that branch from the rule, or use the token of an app that may bypass it',
  clash: 'Git cannot hold both a branch `a` and a branch `a/b`. Choose another name, or delete the other branch',
  permission: 'It needs `contents: write`',
};
type Kind = keyof typeof ADVICE;

/** How git and GitHub word a refusal. The first that fits decides, and any other fault may pass. */
const COMPLAINTS: [RegExp, Kind][] = [
  [/due to timeout/, 'passing'],
  [/workflows?. (scope|permission)/, 'workflow'],
  [/force.push|non-fast-forward/i, 'force'],
  [/GH0(06|13)|protected branch|rule violation|deletion prohibited/i, 'rule'],
  [/exists; cannot create|directory.file conflict/, 'clash'],
  [
    /error: 40[13]|permission.* denied|write access|authentication failed|could not read username|repository.* not found/i,
    'permission',
  ],
];

export class PushFailure extends Error {
  readonly kind: Kind;

  constructor(branch: string, error: unknown, hasMoved = false) {
    const complaint = asString(asObject(error).cause) ?? messageOf(error);
    const kind = hasMoved ? 'moved' : (COMPLAINTS.find(([pattern]) => pattern.test(complaint))?.[1] ?? 'passing');
    // The server's own lines name the rule.
    const said = complaint.match(/(?<=^remote: )(?!Review all).*\S/gm)?.join(' ') ?? messageOf(error);
    super(sentenceOn([`The branch ${quote(branch)} could not be pushed`, ADVICE[kind]], said));
    this.kind = kind;
  }
}

export const branchRef = (name: string): string => `refs/heads/${name}`;

/** Makes all of these moves or none. `branch` names them in an error. */
export async function push(clone: Clone, branch: string, moves: RefMove[]): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return await clone.push(moves);
    } catch (error) {
      const tips = await clone.tips(moves.map(({ ref }) => ref)).catch(() => undefined);
      const wasOnlyTheAnswerLost = tips !== undefined && moves.every(({ ref, to }) => tips.get(ref) === to);
      if (wasOnlyTheAnswerLost) return;
      const hasMoved = tips !== undefined && moves.some(({ ref, from }) => tips.get(ref) !== from);
      const failure = new PushFailure(branch, error, hasMoved);
      if (failure.kind !== 'passing' || tries === MAX_TRIES) throw failure;
      await sleep(WAIT_MS * tries ** 2);
    }
  }
}

export function isPushFailure(error: unknown, kind: Kind): boolean {
  return error instanceof PushFailure && error.kind === kind;
}

/** Throws if `origin` takes no push at all with this token. No rule is tried by this. */
export async function vetToken(clone: Clone, branch: string): Promise<void> {
  await clone.tryPush(branch).catch((error) => Promise.reject(new PushFailure(branch, error)));
}
