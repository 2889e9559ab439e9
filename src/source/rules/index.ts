import type { Rule } from './rule.ts';

/** Every rule that reads code. Findings are reported in this order. */
export const RULES: Rule[] = [];
