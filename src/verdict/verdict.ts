import type { ClaudeRun } from '../model/claude-run.ts';
import { type Cause, ENDING_GROUP, type Ending } from '../model/endings.ts';
import type { Evidence, Examination, Finding, Verdict } from '../model/report.ts';

export interface Policy {
  'accept-endings': Ending[];
  'on-denial': 'auto' | 'fail' | 'warn';
  'expect-changes': 'any' | 'some' | 'none';
}

/** Everything that the verdict rests on. */
export interface Facts extends Examination {
  cause: Cause;
  faults: string[];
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
  if (found('failure')) return 'failed';
  if (group !== 'normal' && !accepted) return 'unfinished';
  if (wasHindered(claude) && denialsCount) return 'blocked';
  if (worked) return 'verified';
  if ((commands.before ?? commands.after)?.passed && changes?.every(({ isState }) => isState)) return 'already-green';
  return 'unverified';
}

/** Whether calls were denied, or equipment was missing. */
export function wasHindered(claude: ClaudeRun | undefined): boolean {
  return Boolean(claude?.denials.length || claude?.missing?.some(({ weighs }) => weighs));
}

export function evidenceOf({ checked, findings, commands, changes, claude }: Facts, policy: Policy): Evidence[] {
  const { before, after, holdout } = commands;
  const changed = Boolean(changes?.some(({ isState }) => !isState));
  const met = (check: string): boolean =>
    checked.includes(check) && !findings.some((finding) => finding.check === check && finding.level !== 'warning');
  const shown: Record<Evidence, boolean | undefined> = {
    'tests-fixed': after?.passed && before?.passed === false && changed,
    'tests-stayed-green': after?.passed && before?.passed && changed,
    'tests-pass': after?.passed && !before && changed,
    'no-new-failures': after?.passed === false && met('verify') && changed,
    holdout: holdout?.passed && changed,
    'expect-tests': met('expect-tests'),
    'expect-files': met('expect-files'),
    'expect-changes': met('expect-changes') && policy['expect-changes'] === 'some',
    answer: met('json-schema') && claude !== undefined && !wasHindered(claude),
  };
  return (Object.keys(shown) as Evidence[]).filter((evidence) => shown[evidence]);
}
