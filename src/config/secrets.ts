import type { Environment } from '../model/context.ts';
import type { JsonObject } from '../text/json.ts';
import { Redactor } from '../text/redact.ts';
import { CREDENTIAL_VARIABLES, withSettings } from './credentials.ts';
import { INPUT_NAMES, INPUTS, type RawInputs } from './inputs/index.ts';
import { guessesIn } from './secret-values.ts';

/** The runner makes these anew for each job, so they are certain to be secrets. */
const RUNNER_TOKENS = ['ACTIONS_RUNTIME_TOKEN', 'ACTIONS_ID_TOKEN_REQUEST_TOKEN'];

/** A redactor for the secrets in the inputs and variables. It reads the raw inputs, because errors about invalid inputs are published too. */
export function redactorOf(raw: RawInputs, env: Environment, settings: JsonObject): Redactor {
  // A secret under a misspelled name, such as `github_token`, is still a secret.
  const valuesOf = (name: string): string[] => [raw[name] ?? '', raw[name.replaceAll('-', '_')] ?? ''];
  const given = INPUT_NAMES.filter((name) => INPUTS[name].credential).flatMap(valuesOf);
  const variables = [...Object.entries(env), ...Object.entries(withSettings({}, settings))];
  const credentials = variables
    .filter(([name]) => CREDENTIAL_VARIABLES.includes(name) || RUNNER_TOKENS.includes(name))
    .map(([, value = '']) => value);
  const redactor = new Redactor([...given, ...(raw.redact ?? '').split(/[\r\n]/), ...credentials]);
  redactor.addGuesses(variables.flatMap(([name, value = '']) => guessesIn(name, value)));
  return redactor;
}

export function secretsOf(raw: RawInputs, env: Environment, settings: JsonObject): string[] {
  return redactorOf(raw, env, settings).values;
}
