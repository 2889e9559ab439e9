import { realChanges } from '../checks/changes.ts';
import type { ClaudeRun } from '../model/claude-run.ts';
import { type Cause, ENDING_GROUP, type Ending } from '../model/endings.ts';
import type { CheckName } from '../model/findings.ts';
import {
  type CommandRun,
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

/** The first line that applies gives the verdict. */
export function verdictOf(facts: Facts, policy: Policy): Verdict {
  const hasEvidence = evidenceOf(facts, policy).length > 0;
  if (hasFinding(facts, 'review')) return 'needs-review';
  if (hasBroken(facts)) return 'error';
  if (facts.withheld) return verdictWithoutClaude(facts.withheld, facts);
  if (hasFinding(facts, 'failure')) return 'failed';
  if (isUnfinished(facts, policy, hasEvidence)) return 'unfinished';
  if (isBlocked(facts, policy, hasEvidence)) return 'blocked';
  if (facts.undelivered) return 'error';
  if (hasEvidence) return 'verified';
  if (wasAlreadyGreen(facts)) return 'already-green';
  return 'unverified';
}

function hasFinding({ findings }: Facts, level: Finding['level']): boolean {
  return findings.some((finding) => finding.level === level);
}

/** Whether the run was refused, or ended with an error. */
export function hasBroken({ faults, cause }: Facts): boolean {
  return faults.length > 0 || ENDING_GROUP[cause.ending] === 'broke';
}

function isUnfinished({ cause }: Facts, policy: Policy, hasEvidence: boolean): boolean {
  const group = ENDING_GROUP[cause.ending];
  if (group === 'normal') return false;
  // `accept-endings` accepts only a limit, and only if something shows that the work was done.
  if (group !== 'limit') return true;
  if (!hasEvidence) return true;
  return !policy['accept-endings'].includes(cause.ending);
}

function isBlocked({ claude }: Facts, policy: Policy, hasEvidence: boolean): boolean {
  if (!wasHindered(claude)) return false;
  if (policy['on-denial'] === 'auto') return !hasEvidence;
  return policy['on-denial'] === 'fail';
}

function wasAlreadyGreen({ commands, changes }: Facts): boolean {
  const firstRun = commands.before ?? commands.after;
  if (!firstRun?.passed) return false;
  return changes !== undefined && realChanges(changes).length === 0;
}

function verdictWithoutClaude({ kind, verdict = 'failed' }: Withheld, { commands }: Facts): Verdict {
  if (kind === 'no-task') return 'already-green';
  if (kind === 'held') return commands.before?.passed === false ? 'failed' : 'unverified';
  // No paid run is left. The verdict of the last one stands, unless it is green, since there is still work to do.
  return VERDICT_IS_GREEN[verdict] ? 'failed' : verdict;
}

/** Whether tool calls were denied, or a server, plugin or command that Claude needed was missing. */
export function wasHindered(claude: ClaudeRun | undefined): boolean {
  if (!claude) return false;
  if (claude.denials.length > 0) return true;
  return claude.missing?.some(({ weighs }) => weighs) ?? false;
}

/** All that shows that work was done. */
export function evidenceOf(facts: Facts, policy: Policy): Evidence[] {
  const evidence = evidenceFromCommands(facts);
  if (isMet('expect-tests', facts)) evidence.push('expect-tests');
  if (isMet('expect-files', facts)) evidence.push('expect-files');
  if (policy['expect-changes'] === 'some' && isMet('expect-changes', facts)) evidence.push('expect-changes');
  if (hasSoundAnswer(facts)) evidence.push('answer');
  return evidence;
}

function evidenceFromCommands(facts: Facts): Evidence[] {
  // A command that passes shows no work if nothing changed.
  const changes = realChanges(facts.changes ?? []);
  if (changes.length === 0) return [];

  const { before, after, holdout } = facts.commands;
  const evidence: Evidence[] = [];
  if (after?.passed && ranTests('census', facts)) evidence.push(evidenceOfPass(before));
  if (after?.passed === false && isMet('verify', facts)) evidence.push('no-new-failures');
  if (holdout?.passed && ranTests('holdout', facts)) evidence.push('holdout');
  return evidence;
}

function evidenceOfPass(before: CommandRun | undefined): Evidence {
  if (!before) return 'tests-pass';
  return before.passed ? 'tests-stayed-green' : 'tests-fixed';
}

function ranTests(check: CheckName, { findings }: Facts): boolean {
  return !findings.some((finding) => finding.check === check && finding.kind === 'no-test-ran');
}

/** An answer from a run that lacked its tools may only say that Claude could not do the task. */
function hasSoundAnswer(facts: Facts): boolean {
  if (!facts.claude) return false;
  if (wasHindered(facts.claude)) return false;
  return isMet('json-schema', facts);
}
