import { quoteSome } from '../text/text.ts';
import { CANNOT, explained } from './failures.ts';
import { type GitHub, unlessOutage } from './github.ts';

/** The rules that refuse a bot's plain push of an unsigned commit. */
const REFUSING = /^(update|pull_request|merge_queue|required_(signatures|status_checks|deployments))$/;

/** Throws if a ruleset would refuse the pushes. Not every plan and server has rulesets. */
export async function vetRules({ api, at }: GitHub, branch: string, isNew: boolean): Promise<void> {
  const listing = api.paginate(api.rest.repos.getBranchRules, { ...at, branch, per_page: 100 });
  const rules = await explained(
    CANNOT.readRules,
    listing.catch((error) => unlessOutage(error, [])),
  );
  const refusing: string[] = [];
  for (const { type, ruleset_id = 0 } of rules) {
    const refuses = REFUSING.test(type) || (isNew && type === 'creation');
    if (!refuses) continue;
    const ruleset = await api.rest.repos.getRepoRuleset({ ...at, ruleset_id }).catch(() => undefined);
    if (!/^(always|exempt)$/.test(ruleset?.data.current_user_can_bypass ?? '')) refusing.push(type);
  }
  if (refusing.length > 0)
    throw new Error(
      `The rules of the repository refuse this token's pushes: ${quoteSome(refusing)}. Exempt the branch from them, or use the token of an app that may bypass them`,
    );
}
