import { realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Environment } from '../model/context.ts';
import type { Redactor } from '../text/redact.ts';
import { clip, messageOf, quote, withoutCredentials } from '../text/text.ts';
import type { Config, Credentials } from './config.ts';
import { readObject, readText, tidy } from './documents.ts';
import { INPUT_NAMES, INPUTS, type InputName, type Inputs, type RawInputs } from './inputs/index.ts';
import { readSchema } from './json-schema.ts';
import { brokenRules } from './rules/index.ts';
import type { Surroundings } from './rules/rule.ts';
import { redactorOf } from './secrets.ts';

/** An error never quotes these inputs. If such a value does not parse, it may be a secret that the redactor does not know. */
const MAY_HOLD_SECRETS: InputName[] = ['redact', 'allow-env', 'allow-hosts', 'claude-args'];
const MAX_QUOTED_LENGTH = 80;

export interface Configured {
  /** An invalid value is replaced by its default, so that the refusal can still be reported. */
  config: Config;
  credentials: Credentials;
  /** Why the run is refused. Empty if the inputs are fine. */
  faults: string[];
  warnings: string[];
  redactor: Redactor;
}

/** Reads inputs one by one. It collects their errors, so that the user can fix all of them at once. */
class InputReader {
  readonly #raw: RawInputs;
  readonly #errors = new Map<InputName, string>();

  constructor(raw: RawInputs) {
    this.#raw = raw;
  }

  readonly given = (name: InputName): string => tidy(this.#raw[name] ?? '');

  /** Undefined if the input is empty or invalid. */
  read<T>(name: InputName, parse: (value: string) => T): T | undefined {
    const value = this.given(name);
    if (value === '') return undefined;
    try {
      return parse(value);
    } catch (error) {
      this.#errors.set(name, messageOf(error));
      return undefined;
    }
  }

  /** Every input, with its default where it is empty or invalid. */
  readAll(): Inputs {
    const entries = INPUT_NAMES.map((name) => {
      const { parse, default: defaultValue = '' } = INPUTS[name];
      return [name, this.read(name, parse) ?? parse(defaultValue)];
    });
    return Object.fromEntries(entries);
  }

  /** One message for each invalid input, with the value that arrived and how to fix it. */
  faults(redactor: Redactor): string[] {
    const withoutSecrets = (text: string): string => withoutCredentials(redactor.text(text));
    return [...this.#errors].map(([name, advice]) => {
      const value = this.given(name);
      const shown = mayHoldSecret(name, value) ? 'not usable' : quote(clip(withoutSecrets(value), MAX_QUOTED_LENGTH));
      return `\`${name}\` is ${shown}. ${withoutSecrets(advice)}`;
    });
  }
}

function mayHoldSecret(name: InputName, value: string): boolean {
  // `settings` is either a path, which is safe to show, or JSON, whose `env` may hold a key.
  if (name === 'settings') return value.includes('{');
  return MAY_HOLD_SECRETS.includes(name);
}

/** Parses every input, reads the files that the inputs name, and checks that the inputs fit together. */
export function configure(raw: RawInputs, env: Environment, surroundings: Surroundings): Configured {
  const reader = new InputReader(raw);
  const {
    'anthropic-api-key': apiKey,
    'claude-code-oauth-token': oauthToken,
    'github-token': githubToken,
    redact: _secrets,
    ...inputs
  } = reader.readAll();

  const { workspace } = surroundings;
  const cwd = reader.read('working-directory', (path) => folderAt(resolve(workspace, path))) ?? realpathSync(workspace);
  const prompt = reader.read('prompt-file', (path) => readPrompt(path, cwd)) ?? inputs.prompt;
  const config: Config = {
    ...inputs,
    ...taskOf(prompt, inputs.goal),
    'push-to-pull-request': inputs['push-to-pull-request'] || inputs['address-reviews'],
    cwd,
    'json-schema': reader.read('json-schema', (value) => readSchema(value, cwd)),
    settings: reader.read('settings', (value) => readObject(value, cwd)) ?? {},
  };

  const redactor = redactorOf(raw, env, config.settings);
  const rules = brokenRules({ ...surroundings, config, given: reader.given, env });
  return {
    config,
    credentials: { apiKey, oauthToken, githubToken },
    faults: [...misspellingsIn(raw), ...reader.faults(redactor), ...rules.faults],
    warnings: rules.warnings,
    redactor,
  };
}

function folderAt(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return realpathSync(path);
  throw new Error(`There is no folder at ${quote(path)}. Check the path, and that the repository is checked out.`);
}

function readPrompt(path: string, cwd: string): string {
  const prompt = readText(path, cwd);
  if (prompt === '') throw new Error('The file is empty: write the task into it.');
  return prompt;
}

/** A prompt that starts with `/goal` becomes the goal, so that claude-guard checks whether it was met. */
function taskOf(prompt: string, goal: string): { prompt: string; goal: string } {
  const goalCommand = /^\/goal\s+/;
  const isPromptAGoal = goal === '' && goalCommand.test(prompt);
  if (isPromptAGoal) return { prompt: '', goal: prompt.replace(goalCommand, '') };
  return { prompt, goal: goal.replace(goalCommand, '') };
}

/** Refuses `max_turns` for `max-turns`. The runner only warns about an unknown input, so the limit would not apply. */
function misspellingsIn(raw: RawInputs): string[] {
  const faults: string[] = [];
  for (const name of Object.keys(raw)) {
    const withDashes = name.replaceAll('_', '-');
    if (withDashes === name) continue;
    if (Object.hasOwn(INPUTS, withDashes)) faults.push(`\`${name}\` is not an input. Write \`${withDashes}\`.`);
  }
  return faults;
}
