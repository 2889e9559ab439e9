import type { Environment } from '../host.ts';
import { asObject, asString, type JsonObject } from '../json.ts';
import { INPUT_NAMES, INPUTS, type RawInputs } from './inputs.ts';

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
const SECRET_NAME = /TOKEN|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|APIKEY|(^|_)(KEY|PAT|PASS|AUTH|DSN|WEBHOOK)(_|$)/i;
/** These name or locate a secret, or are public. */
const NOT_SECRET_NAME = /_(FILE|PATH|DIR|SOCK|NAME|ARN|ENDPOINT)$|PUBLIC_KEY|CACHE_KEY|^GIT_CONFIG_KEY_|^npm_package_/i;
const MIN_GUESSED = 16;

/** As the CLI reads its switches. */
export function isOn(value: unknown): boolean {
  return /^(1|true|yes|on)$/i.test(String(value).trim());
}

/** The variables that the CLI sees, with those of its settings. */
function withSettings(env: Environment, settings: JsonObject): Environment {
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

/** Every value to keep out of what the run publishes. It takes raw inputs, since a refusal is published too. */
export function secretsOf(raw: RawInputs, env: Environment, settings: JsonObject): string[] {
  const spelled = (name: string): string[] => [raw[name] ?? '', raw[name.replaceAll('-', '_')] ?? ''];
  const given = INPUT_NAMES.filter((name) => INPUTS[name].credential).flatMap(spelled);
  const variables = [...Object.entries(env), ...Object.entries(withSettings({}, settings))];
  const ambient = variables.flatMap(([name, value = '']) =>
    CREDENTIAL_VARIABLES.includes(name) || looksSecret(name, value.trim()) ? value : [],
  );
  return [...given, ...(raw.redact ?? '').split(/[\r\n]/), ...ambient];
}

function looksSecret(name: string, value: string): boolean {
  // GOOGLE_APPLICATION_CREDENTIALS is a path, and hiding it would hide the workspace's with it.
  const isPath = /^\/(home|Users|tmp|var|etc|opt|run|github|root)\//.test(value);
  const own = name.startsWith('INPUT_');
  return value.length >= MIN_GUESSED && SECRET_NAME.test(name) && !NOT_SECRET_NAME.test(name) && !isPath && !own;
}
