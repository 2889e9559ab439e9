import type { JsonObject } from '../text/json.ts';
import type { Inputs } from './inputs/index.ts';

type SecretInput = 'anthropic-api-key' | 'claude-code-oauth-token' | 'github-token' | 'redact';

/** The inputs, with the files that they name read in. It holds no credential, so it may be passed anywhere. */
export interface Config extends Omit<Inputs, SecretInput | 'json-schema' | 'settings'> {
  cwd: string;
  'json-schema': JsonObject | undefined;
  settings: JsonObject;
}

/** The credentials that were given as inputs. Each is empty if it was not. */
export interface Credentials {
  apiKey: string;
  oauthToken: string;
  githubToken: string;
}
