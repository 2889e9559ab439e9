// The conflicts between a pull request and its base, which a repair starts with.
import type { Context } from '../model/context.ts';
import { isReplayed } from '../protection/roles.ts';
import { rateEdit } from '../protection/seal-rating.ts';
import { resolveTo } from '../source/conflicts.ts';
import type { GatherContext } from '../verify/context.ts';

export function conflictsOf({ trigger }: Context): string[] {
  return trigger.kind === 'pull-request' ? (trigger.conflicts ?? []) : [];
}

/** Why only a person can resolve the conflict in this file, as a clause such as "it is a test". */
export async function whyConflictIsNotForClaude(
  path: string,
  { workspace, protection }: Pick<GatherContext, 'workspace' | 'protection'>,
): Promise<string | undefined> {
  const content = workspace.read(path, workspace.before(path));
  const baseSide = resolveTo('base', String(content ?? ''));
  if (baseSide.ranges.length === 0) return 'it has no markers';

  await protection.prepareFor([path]);
  const role = protection.roleOf(path, workspace);
  if (role === 'open') return undefined;
  if (isReplayed(role)) return 'it is a test, or a file that the tests rely on';
  // This compares the two sides, so a manifest whose sides differ only in their dependencies passes.
  const rating = await rateEdit(path, role, baseSide.text, protection, workspace).catch(() => ({
    level: 'review',
    what: 'a manifest that does not parse',
  }));
  return rating?.level === 'review' ? `it is ${rating.what}` : undefined;
}
