import { checkRules } from './checks.ts';
import { claudeCodeRules } from './claude-code.ts';
import { containmentRules } from './containment.ts';
import { credentialRules } from './credentials.ts';
import { limitRules } from './limits.ts';
import { reportingRules } from './reporting.ts';
import type { Situation } from './rule.ts';
import { taskRules } from './task.ts';

const RULES = [taskRules, checkRules, limitRules, credentialRules, claudeCodeRules, containmentRules, reportingRules];

/** `faults` are combinations of inputs that cannot work. `warnings` are those that work, but are probably a mistake. */
export function brokenRules(situation: Situation): { faults: string[]; warnings: string[] } {
  const broken = RULES.flatMap((rulesOf) => rulesOf(situation)).filter((rule) => rule.when);
  return {
    faults: broken.filter((rule) => !rule.onlyWarns).map((rule) => rule.message),
    warnings: broken.filter((rule) => rule.onlyWarns).map((rule) => rule.message),
  };
}
