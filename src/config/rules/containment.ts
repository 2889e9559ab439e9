import type { Rule, Situation } from './rule.ts';

export function containmentRules(_situation: Situation): Rule[] {
  return [];
}
