import { cloudProvider, hasOwnCredentials, withSettings } from '../credentials.ts';
import { RELAYED_CREDENTIALS } from '../relayed.ts';
import type { InputRule, Situation } from './rule.ts';

export function credentialRules({ config, given, env, credentialAdvice }: Situation): InputRule[] {
  const needsModel = !given('check-against') || config['second-opinion'];
  const key = given('anthropic-api-key') || given('claude-code-oauth-token');
  const hasFederationRule = given('federation-rule-id') !== '';
  const hasOrganization = given('organization-id') !== '';
  const hasIdentityToken = env.ACTIONS_ID_TOKEN_REQUEST_URL && env.ACTIONS_ID_TOKEN_REQUEST_TOKEN;
  const provider = cloudProvider(env, config.settings);
  const variables = withSettings(env, config.settings);

  const hasCredentialInput = key || hasFederationRule || hasOrganization;
  const hasCredentials = hasCredentialInput || hasOwnCredentials(env, config.settings);
  const canBeRelayed = hasCredentialInput || RELAYED_CREDENTIALS.some((name) => variables[name]?.trim());
  const cliFetchesCredential = !canBeRelayed || config.settings.apiKeyHelper;
  const callsModelFromSandbox = config.sandbox && needsModel && hasCredentials;

  return [
    {
      when: needsModel && !hasCredentials,
      message: `There are no credentials. ${credentialAdvice}`,
    },
    {
      when: hasFederationRule !== hasOrganization,
      message: '`federation-rule-id` and `organization-id` work only together. Give both.',
    },
    {
      when: hasFederationRule && key,
      message: '`federation-rule-id` takes the place of a key or a token. Give one or the other.',
    },
    {
      when: hasFederationRule && provider,
      message: `\`federation-rule-id\` is for Anthropic's API, and \`${provider}\` is set. Keep one.`,
    },
    {
      when: needsModel && hasFederationRule && !hasIdentityToken,
      message:
        '`federation-rule-id` needs an identity token from GitHub Actions. Give the job `permissions: id-token: write`, which a pull request from a fork does not get.',
    },
    {
      when: callsModelFromSandbox && provider && config['allow-hosts'].length === 0,
      message: `\`${provider}\` is set, but the sandbox blocks that provider by default. Name its hosts in \`allow-hosts\` and its credentials in \`allow-env\`.`,
    },
    {
      when: callsModelFromSandbox && !provider && cliFetchesCredential,
      message:
        "`sandbox` keeps the model's credential outside, so the CLI cannot fetch its own, as with `apiKeyHelper`. Fetch it in an earlier step, and pass it as `anthropic-api-key` or `ANTHROPIC_AUTH_TOKEN`.",
    },
  ];
}
