import { hasOwnCredentials } from '../credentials.ts';
import type { Rule, Situation } from './rule.ts';

export function credentialRules({ config, given, env, credentialAdvice }: Situation): Rule[] {
  const asksModel = !given('check-against') || given('second-opinion');
  const hasCredentials =
    given('anthropic-api-key') || given('claude-code-oauth-token') || hasOwnCredentials(env, config.settings);
  return [[asksModel && !hasCredentials, `There are no credentials. ${credentialAdvice}`]];
}
