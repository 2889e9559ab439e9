import type { Environment } from '../model/context.ts';
import type { JsonObject } from '../text/json.ts';
import { isOn, withSettings } from './credentials.ts';

/** The credentials that the relay can hold in the CLI's place. */
export const RELAYED_CREDENTIALS = ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN'];

const PROVIDER = /^CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY|MANTLE|ANTHROPIC_AWS|ANTHROPIC_GOOGLE_CLOUD)$/;

/** The variable that turns a cloud provider on. The CLI signs such requests itself, so no relay can. */
export function cloudProvider(env: Environment, settings: JsonObject): string | undefined {
  return Object.entries(withSettings(env, settings)).find(([name, value]) => PROVIDER.test(name) && isOn(value))?.[0];
}
