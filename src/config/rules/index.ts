import { claudeCodeRules } from './claude-code.ts';
import { containmentRules } from './containment.ts';
import { credentialRules } from './credentials.ts';
import { reportingRules } from './reporting.ts';
import type { Situation } from './rule.ts';
import { taskRules } from './task.ts';

const RULES = [taskRules, credentialRules, claudeCodeRules, containmentRules, reportingRules];

/** What is wrong between inputs, and what is allowed but probably not meant. */
export function brokenRules(situation: Situation): { faults: string[]; warnings: string[] } {
  const broken = RULES.flatMap((rules) => rules(situation)).filter(([isBroken]) => isBroken);
  return {
    faults: broken.flatMap(([, message, level]) => (level ? [] : message)),
    warnings: broken.flatMap(([, message, level]) => (level ? message : [])),
  };
}
