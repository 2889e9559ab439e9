import { isReplayed } from '../protection/roles.ts';
import type { FileChange } from '../workspace/workspace.ts';
import type { GatherContext } from './context.ts';

/** The work's changes, by what they are to the checks. */
export interface Work {
  /** Every change that can affect the tests. */
  all: FileChange[];
  /** What the replay undoes: tests, their support and yardsticks. Nothing that `allow-changes` names is among them. */
  tests: FileChange[];
  /** The rest, without installed packages and what `allow-changes` names. */
  others: FileChange[];
}

export function workIn({ workspace, protection }: GatherContext): Work {
  const all = workspace.changes().filter(({ incidental }) => !incidental);
  const tests: FileChange[] = [];
  const others: FileChange[] = [];
  for (const change of all) {
    if (protection.exempt.has(change.path)) continue;
    const role = protection.roleOf(change.path, workspace);
    if (role === 'package') continue;
    if (isReplayed(role)) tests.push(change);
    else others.push(change);
  }
  return { all, tests, others };
}
