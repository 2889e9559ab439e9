import type { ClaudeRun } from '../model/claude-run.ts';
import { type Cause, ENDING_GROUP, type Ending } from '../model/endings.ts';
import type { CheckName } from '../model/findings.ts';
import {
  type DeliveryFacts,
  type Evidence,
  type Examination,
  type Finding,
  isMet,
  VERDICT_IS_GREEN,
  type Verdict,
  type Withheld,
} from '../model/report.ts';

export interface Policy {
  'accept-endings': Ending[];
  'on-denial': 'auto' | 'fail' | 'warn';
  'expect-changes': 'any' | 'some' | 'none';
}

/** Everything that the verdict rests on. */
export interface Facts extends Examination, DeliveryFacts {
  cause: Cause;
  faults: string[];
  /** The head of the pull request, if the run is for one. */
  head?: string;
  claude?: ClaudeRun;
}

/** The first row that applies is the verdict. */
export function verdictOf(facts: Facts, policy: Policy): Verdict {
  const { cause, faults, findings, commands, changes, claude } = facts;
  const group = ENDING_GROUP[cause.ending];
  const found = (level: Finding['level']): boolean => findings.some((finding) => finding.level === level);
  const worked = evidenceOf(facts, policy).length > 0;
  const accepted = group === 'limit' && worked && policy['accept-endings'].includes(cause.ending);
  const denialsCount = policy['on-denial'] === 'fail' || (policy['on-denial'] === 'auto' && !worked);

  if (found('review')) return 'needs-review';
  if (faults.length > 0 || group === 'broke') return 'error';
  if (facts.withheld) return verdictWithout(facts.withheld, facts);
  if (found('failure')) return 'failed';
  if (group !== 'normal' && !accepted) return 'unfinished';
  if (wasHindered(claude) && denialsCount) return 'blocked';
  if (facts.undelivered) return 'error';
  if (worked) return 'verified';
  if ((commands.before ?? commands.after)?.passed && changes?.every(({ isState }) => isState)) return 'already-green';
  return 'unverified';
}

function verdictWithout({ kind, verdict = 'failed' }: Withheld, { commands }: Facts): Verdict {
  if (kind === 'no-task') return 'already-green';
  if (kind === 'held') return commands.before?.passed === false ? 'failed' : 'unverified';
  return VERDICT_IS_GREEN[verdict] ? 'failed' : verdict;
}

/** Whether calls were denied, or equipment was missing. */
export function wasHindered(claude: ClaudeRun | undefined): boolean {
  return Boolean(claude?.denials.length || claude?.missing?.some(({ weighs }) => weighs));
}

export function evidenceOf(facts: Facts, policy: Policy): Evidence[] {
  const { commands, changes, claude, findings } = facts;
  const { before, after, holdout } = commands;
  const changed = Boolean(changes?.some(({ isState }) => !isState));
  const met = (check: CheckName): boolean => isMet(check, facts);
  const ranTests = (check: CheckName): boolean =>
    !findings.some((each) => each.check === check && each.kind === 'no-test-ran');
  const passes = after?.passed && changed && ranTests('census');
  const shown: Record<Evidence, boolean | undefined> = {
    'tests-fixed': passes && before?.passed === false,
    'tests-stayed-green': passes && before?.passed,
    'tests-pass': passes && !before,
    'no-new-failures': after?.passed === false && met('verify') && changed,
    holdout: holdout?.passed && changed && ranTests('holdout'),
    'expect-tests': met('expect-tests'),
    'expect-files': met('expect-files'),
    'expect-changes': met('expect-changes') && policy['expect-changes'] === 'some',
    answer: met('json-schema') && claude !== undefined && !wasHindered(claude),
  };
  return (Object.keys(shown) as Evidence[]).filter((evidence) => shown[evidence]);
}
