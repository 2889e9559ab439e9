import type { Exemption } from '../model/details.ts';
import { isReplayed, type Role } from '../protection/roles.ts';
import type { GatherContext } from '../verify/context.ts';

/** The changed files that `allow-changes` keeps from the checks. Undefined if there is none. */
export function exemptionsIn({ workspace, protection }: GatherContext): Exemption[] | undefined {
  const exempt = workspace.changes().filter(({ path, incidental }) => !incidental && protection.exempt.has(path));
  if (exempt.length === 0) return undefined;
  return exempt.map(({ path }) => ({ path, kind: kindOf(protection.roleUnlessExempt(path, workspace)) }));
}

function kindOf(role: Role): Exemption['kind'] {
  if (role === 'open') return 'other';
  return isReplayed(role) ? 'test' : 'sealed';
}
