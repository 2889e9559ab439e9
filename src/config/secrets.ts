import type { Environment } from '../model/context.ts';
import type { JsonObject } from '../text/json.ts';
import { Redactor } from '../text/redact.ts';
import { CREDENTIAL_VARIABLES, withSettings } from './credentials.ts';
import { INPUT_NAMES, INPUTS, type RawInputs } from './inputs/index.ts';
import { guessesIn } from './secret-values.ts';

/** The runner makes these for each job, so no commit is searched for them. */
const RUNNER_TOKENS = ['ACTIONS_RUNTIME_TOKEN', 'ACTIONS_ID_TOKEN_REQUEST_TOKEN'];

/** Knows the secrets of the inputs and the variables. It takes raw inputs, since a refusal is published too. */
export function redactorOf(raw: RawInputs, env: Environment, settings: JsonObject): Redactor {
  const spelled = (name: string): string[] => [raw[name] ?? '', raw[name.replaceAll('-', '_')] ?? ''];
  const given = INPUT_NAMES.filter((name) => INPUTS[name].credential).flatMap(spelled);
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
