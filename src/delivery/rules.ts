// The repository's rules for what the action pushes, from rulesets and from classic branch protection.
// https://docs.github.com/en/rest/repos/rules and https://docs.github.com/en/graphql/reference/objects#refupdaterule
import { BOT_EMAIL } from '../git/commit-object.ts';
import { asObject, asString } from '../text/json.ts';
import { quote, quoteSome } from '../text/text.ts';
import { CANNOT, explained } from './failures.ts';
import { type GitHub, unlessOutage } from './github.ts';
import { fitsPattern, type RulePattern } from './rule-pattern.ts';
import { allSettled } from './settled.ts';

export interface PushRules {
  /** Why the action's pushes would be refused, without a full stop. */
  refusal: string | undefined;
  wantsSignature: boolean;
  /** What each commit's message must fit. */
  messagePatterns: RulePattern[];
}

/** The branch that is pushed to, and the one that it is to be merged into. */
export interface PushTarget {
  branch: string;
  isNew: boolean;
  base: string;
}

interface BranchRule {
  type: string;
  ruleset_id?: number;
  parameters?: unknown;
}

interface ClassicProtection {
  viewerCanPush?: boolean;
  requiresSignatures?: boolean;
  requiredApprovingReviewCount?: number | null;
  requiredStatusCheckContexts?: string[] | null;
}

/** The rules that refuse every direct push. */
const REFUSES_PUSHES = ['update', 'pull_request', 'merge_queue', 'required_status_checks', 'required_deployments'];
const PROTECTION_QUERY = `query($owner: String!, $repo: String!, $ref: String!) {
  repository(owner: $owner, name: $repo) { ref(qualifiedName: $ref) {
    refUpdateRule { viewerCanPush requiresSignatures requiredApprovingReviewCount requiredStatusCheckContexts }
  } }
}`;

/** The base's rules for commits count too, since they would block the merge. */
export async function readRules(github: GitHub, target: PushTarget): Promise<PushRules> {
  const [onBranch, onBase, branchProtection, baseProtection] = await explained(
    CANNOT.readRules,
    allSettled([
      rulesOn(github, target.branch).then((rules) => withoutBypassed(github, rules)),
      rulesOn(github, target.base),
      target.isNew ? {} : protectionOf(github, target.branch),
      protectionOf(github, target.base),
    ]),
  );
  const all = [...onBranch, ...onBase];
  const protections: ClassicProtection[] = [branchProtection, baseProtection];
  const wantsSignature =
    all.some(({ type }) => type === 'required_signatures') || protections.some((each) => each.requiresSignatures);
  return {
    refusal: refusalByRulesets(onBranch, target, wantsSignature) ?? refusalByProtection(branchProtection, target),
    wantsSignature,
    messagePatterns: all.filter(({ type }) => type === 'commit_message_pattern').map(patternOf),
  };
}

/** Not every plan and server has rulesets. */
function rulesOn({ api, at }: GitHub, branch: string): Promise<BranchRule[]> {
  const listing = api.paginate(api.rest.repos.getBranchRules, { ...at, branch, per_page: 100 });
  return listing.catch((error) => unlessOutage(error, []));
}

async function withoutBypassed({ api, at }: GitHub, rules: BranchRule[]): Promise<BranchRule[]> {
  const bypassed = new Set<number>();
  for (const ruleset_id of new Set(rules.map((rule) => rule.ruleset_id ?? 0))) {
    const reading = api.rest.repos.getRepoRuleset({ ...at, ruleset_id });
    const ruleset = await reading.catch((error) => unlessOutage(error, undefined));
    if (/^(always|exempt)$/.test(ruleset?.data.current_user_can_bypass ?? '')) bypassed.add(ruleset_id);
  }
  return rules.filter(({ ruleset_id = 0 }) => !bypassed.has(ruleset_id));
}

/** Only GraphQL shows classic protection to a token that is no admin. */
async function protectionOf({ api, at }: GitHub, branch: string): Promise<ClassicProtection> {
  type ProtectionAnswer = { repository?: { ref?: { refUpdateRule?: ClassicProtection } } } | undefined;
  const asking = api.graphql<ProtectionAnswer>(PROTECTION_QUERY, { ...at, ref: `refs/heads/${branch}` });
  const answer = await asking.catch((error) => unlessOutage(error, undefined));
  return answer?.repository?.ref?.refUpdateRule ?? {};
}

function patternOf({ parameters }: BranchRule): RulePattern {
  const { operator, pattern, negate } = asObject(parameters);
  return { operator: asString(operator) ?? '', pattern: asString(pattern) ?? '', negate: negate === true };
}

function refusalByRulesets(rules: BranchRule[], target: PushTarget, isSigned: boolean): string | undefined {
  const refusing = rules.filter((rule) => refuses(rule, target, isSigned)).map(({ type }) => type);
  if (refusing.length === 0) return undefined;
  return `The rules of the repository refuse this token's pushes to ${quote(target.branch)}: ${quoteSome(refusing)}. Exempt the branch from them, or use the token of an app that may bypass them`;
}

function refuses(rule: BranchRule, { branch, isNew }: PushTarget, isSigned: boolean): boolean {
  switch (rule.type) {
    case 'creation':
      return isNew;
    case 'branch_name_pattern':
      return isNew && !fitsPattern(branch, patternOf(rule));
    case 'commit_author_email_pattern':
    case 'committer_email_pattern':
      // GitHub chooses the addresses of a commit that it signs.
      return !isSigned && !fitsPattern(BOT_EMAIL, patternOf(rule));
    default:
      return REFUSES_PUSHES.includes(rule.type);
  }
}

function refusalByProtection(protection: ClassicProtection, { branch }: PushTarget): string | undefined {
  const needsPullRequest = protection.requiredApprovingReviewCount || protection.requiredStatusCheckContexts?.length;
  if (protection.viewerCanPush !== false && !needsPullRequest) return undefined;
  return `The branch ${quote(branch)} is protected against this token's pushes. Change its branch protection rule, or use the token of an app that may push to it`;
}
