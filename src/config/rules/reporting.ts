import { MIN_SECRET } from '../../text/redact.ts';
import { list } from '../values.ts';
import type { Rule, Situation } from './rule.ts';

export function reportingRules({ given }: Situation): Rule[] {
  return [
    [
      list(given('redact')).some((value) => value.length < MIN_SECRET),
      `A line of \`redact\` is under ${MIN_SECRET} characters, and is not treated as a secret.`,
      'warning',
    ],
  ];
}
