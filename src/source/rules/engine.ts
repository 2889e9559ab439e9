import type { RuleFinding, RuleMatch } from '../../model/reading.ts';
import type { ChangedCode } from '../changed-code.ts';
import type { Rule } from './rule.ts';

/** Runs the rules on a change. The findings come in the order of the rules. */
export async function runRules(rules: Rule[], change: ChangedCode): Promise<RuleFinding[]> {
  const findings: RuleFinding[] = [];
  for (const rule of rules) {
    for (const match of await rule.find(change)) findings.push(findingOf(rule, match));
  }
  return findings;
}

/** Adds the rule's words to a match, so that the checks can report it without loading the rules. */
export function findingOf({ id, group, level, message, advice }: Rule, match: RuleMatch): RuleFinding {
  const { onlyWarns, ...details } = match;
  return { id, group, level: onlyWarns ? 'warning' : level, message, advice, ...details };
}
