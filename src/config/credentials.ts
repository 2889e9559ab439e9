import type { Environment } from '../model/context.ts';
import { asObject, asString, type JsonObject } from '../text/json.ts';

/** The CLI's variables that hold a credential for a model. */
export const CREDENTIAL_VARIABLES = [
  'ANTHROPIC_API_KEY',
  'ANTHROPIC_AUTH_TOKEN',
  'CLAUDE_CODE_OAUTH_TOKEN',
  'AWS_BEARER_TOKEN_BEDROCK',
  'ANTHROPIC_FOUNDRY_API_KEY',
  'ANTHROPIC_AWS_API_KEY',
];

const PROVIDERS = ['BEDROCK', 'VERTEX', 'FOUNDRY', 'MANTLE', 'ANTHROPIC_AWS', 'ANTHROPIC_GOOGLE_CLOUD'];

/** As the CLI reads its switches. */
export function isOn(value: unknown): boolean {
  return /^(1|true|yes|on)$/i.test(String(value).trim());
}

/** The variables that the CLI sees, with those of its settings. */
export function withSettings(env: Environment, settings: JsonObject): Environment {
  const own = Object.entries(asObject(settings.env)).map(([name, value]) => [name, asString(value)]);
  return { ...env, ...Object.fromEntries(own) };
}

export function hasOwnCredentials(env: Environment, settings: JsonObject): boolean {
  const all = withSettings(env, settings);
  return (
    CREDENTIAL_VARIABLES.some((name) => all[name]?.trim()) ||
    PROVIDERS.some((provider) => isOn(all[`CLAUDE_CODE_USE_${provider}`])) ||
    Boolean(settings.apiKeyHelper)
  );
}
