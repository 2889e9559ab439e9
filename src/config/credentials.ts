import type { Environment } from '../model/context.ts';
import { asObject, asString, type JsonObject } from '../text/json.ts';

/** Each of these is enough to reach a model. */
const MODEL_CREDENTIALS = [
  'ANTHROPIC_API_KEY',
  'ANTHROPIC_AUTH_TOKEN',
  'ANTHROPIC_IDENTITY_TOKEN',
  'CLAUDE_CODE_OAUTH_TOKEN',
  'AWS_BEARER_TOKEN_BEDROCK',
  'ANTHROPIC_FOUNDRY_API_KEY',
  'ANTHROPIC_FOUNDRY_AUTH_TOKEN',
  'ANTHROPIC_AWS_API_KEY',
];

/** The CLI's variables that hold a credential. General ones such as `AWS_SECRET_ACCESS_KEY` are left out, since tests may need them too. */
export const CREDENTIAL_VARIABLES = [
  ...MODEL_CREDENTIALS,
  'ANTHROPIC_CUSTOM_HEADERS',
  'ANTHROPIC_ENVIRONMENT_KEY',
  'ANTHROPIC_WEBHOOK_SIGNING_KEY',
  'ANTHROPIC_WORK_SECRET',
  'CLAUDE_BRIDGE_OAUTH_TOKEN',
  'CLAUDE_CODE_ARTIFACTS_API_TOKEN',
  'CLAUDE_CODE_CLIENT_KEY_PASSPHRASE',
  'CLAUDE_CODE_HFI_BEARER_TOKEN',
  'CLAUDE_CODE_MEMORY_API_TOKEN',
  'CLAUDE_CODE_MESSAGING_TOKEN',
  'CLAUDE_CODE_OAUTH_REFRESH_TOKEN',
  'CLAUDE_CODE_SESSION_ACCESS_TOKEN',
  'CLAUDE_CODE_SESSION_IDENTITY_TOKEN',
  'CLAUDE_CODE_SHELL_HANDOVER_KEY',
  'CLAUDE_CODE_SLACK_TAG_TOKEN',
  'CLAUDE_TRUSTED_DEVICE_TOKEN',
  'MCP_CLIENT_SECRET',
  'MCP_XAA_IDP_CLIENT_SECRET',
];

const PROVIDER = /^CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY|MANTLE|ANTHROPIC_AWS|ANTHROPIC_GOOGLE_CLOUD)$/;

/** Whether the CLI would read this value of a variable as "on". */
export function isOn(value: unknown): boolean {
  return /^(1|true|yes|on)$/i.test(String(value).trim());
}

/** The variables that the CLI sees: those of the process, overridden by the `env` of its settings. */
export function withSettings(env: Environment, settings: JsonObject): Environment {
  const own = Object.entries(asObject(settings.env)).map(([name, value]) => [name, asString(value)]);
  return { ...env, ...Object.fromEntries(own) };
}

/** The variable that turns a cloud provider on. The CLI signs such requests itself, so no relay can. */
export function cloudProvider(env: Environment, settings: JsonObject): string | undefined {
  const variables = withSettings(env, settings);
  return Object.keys(variables).find((name) => PROVIDER.test(name) && isOn(variables[name]));
}

/** Whether the CLI can reach a model without a credential from the inputs. */
export function hasOwnCredentials(env: Environment, settings: JsonObject): boolean {
  if (settings.apiKeyHelper) return true;
  if (cloudProvider(env, settings)) return true;
  const variables = withSettings(env, settings);
  return [...MODEL_CREDENTIALS, 'ANTHROPIC_IDENTITY_TOKEN_FILE'].some((name) => variables[name]?.trim());
}
