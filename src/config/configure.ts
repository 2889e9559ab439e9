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

/** A value that does not parse may be a secret that is known to nothing else. */
const MAY_HOLD_SECRETS: InputName[] = ['redact', 'allow-env', 'allow-hosts', 'claude-args'];

export interface Configured {
  /** A value that is at fault is replaced by its default, so that the refusal can still be reported. */
  config: Config;
  credentials: Credentials;
  faults: string[];
  warnings: string[];
  redactor: Redactor;
}

/** Parses every input, and names all that is wrong at once. */
export function configure(raw: RawInputs, env: Environment, surroundings: Surroundings): Configured {
  const wrong = new Map<InputName, string>();
  const given = (name: InputName): string => tidy(raw[name] ?? '');
  const attempt = <T>(name: InputName, read: (value: string) => T): T | undefined => {
    try {
      return given(name) === '' ? undefined : read(given(name));
    } catch (error) {
      wrong.set(name, messageOf(error));
      return undefined;
    }
  };

  const {
    'anthropic-api-key': apiKey,
    'claude-code-oauth-token': oauthToken,
    'github-token': githubToken,
    redact: _secrets,
    ...inputs
  } = Object.fromEntries(
    INPUT_NAMES.map((name) => {
      const { parse, default: standard = '' } = INPUTS[name];
      return [name, attempt(name, parse) ?? parse(standard)];
    }),
  ) as Inputs;
  const { workspace } = surroundings;
  const cwd = attempt('working-directory', (path) => folderAt(resolve(workspace, path))) ?? realpathSync(workspace);
  const config: Config = {
    ...inputs,
    ...taskOf(attempt('prompt-file', (path) => readPrompt(path, cwd)) ?? inputs.prompt, inputs.goal),
    cwd,
    'json-schema': attempt('json-schema', (value) => readSchema(value, cwd)),
    settings: attempt('settings', (value) => readObject(value, cwd)) ?? {},
  };

  const redactor = redactorOf(raw, env, config.settings);
  const safe = (text: string): string => withoutCredentials(redactor.text(text));
  const faults = [...wrong].map(([name, fix]) => {
    const isHidden = MAY_HOLD_SECRETS.includes(name) || (name === 'settings' && given(name).includes('{'));
    const value = isHidden ? 'not usable' : quote(clip(safe(given(name)), 80));
    return `\`${name}\` is ${value}. ${safe(fix)}`;
  });
  const rules = brokenRules({ ...surroundings, config, given, env });
  return {
    config,
    credentials: { apiKey, oauthToken, githubToken },
    faults: [...misspellingsIn(raw), ...faults, ...rules.faults],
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

/** A prompt that is a `/goal` command is a goal, and must be judged as one. */
function taskOf(prompt: string, goal: string): { prompt: string; goal: string } {
  const command = /^\/goal\s+/;
  if (goal === '' && command.test(prompt)) return { prompt: '', goal: prompt.replace(command, '') };
  return { prompt, goal: goal.replace(command, '') };
}

/** The runner only warns about an unknown input, and the limit that was meant would not apply. */
function misspellingsIn(raw: RawInputs): string[] {
  return Object.keys(raw).flatMap((name) => {
    const meant = name.replaceAll('_', '-');
    return meant !== name && Object.hasOwn(INPUTS, meant) ? `\`${name}\` is no input. Write \`${meant}\`.` : [];
  });
}
