import type { Rule, Situation } from './rule.ts';

export function claudeCodeRules(_situation: Situation): Rule[] {
  return [];
}
