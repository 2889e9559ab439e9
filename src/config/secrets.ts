import type { Environment } from '../model/context.ts';
import type { JsonObject } from '../text/json.ts';
import { CREDENTIAL_VARIABLES, withSettings } from './credentials.ts';
import { INPUT_NAMES, INPUTS, type RawInputs } from './inputs/index.ts';

const SECRET_NAME = /TOKEN|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|APIKEY|(^|_)(KEY|PAT|PASS|AUTH|DSN|WEBHOOK)(_|$)/i;
/** These name or locate a secret, or are public. */
const NOT_SECRET_NAME = /_(FILE|PATH|DIR|SOCK|NAME|ARN|ENDPOINT)$|PUBLIC_KEY|CACHE_KEY|^GIT_CONFIG_KEY_|^npm_package_/i;
const MIN_GUESSED = 16;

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

export function looksSecret(name: string, value: string): boolean {
  // GOOGLE_APPLICATION_CREDENTIALS is a path, and hiding it would hide the workspace's with it.
  const isPath = /^\/(home|Users|tmp|var|etc|opt|run|github|root)\//.test(value);
  const own = name.startsWith('INPUT_');
  return value.length >= MIN_GUESSED && SECRET_NAME.test(name) && !NOT_SECRET_NAME.test(name) && !isPath && !own;
}
