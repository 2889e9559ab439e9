import { INPUT_NAMES, INPUTS, type InputName, type RawInputs } from '../config/inputs/index.ts';
import { isSwitch, parse, UsageError } from './usage.ts';

export interface Flags {
  inputs: RawInputs;
  outputDir: string | undefined;
  json: boolean;
  /** Flags that were given, but mean nothing outside GitHub Actions. */
  actionOnlyFlags: string[];
}

const VARIABLE_FOR: Partial<Record<InputName, string>> = {
  'anthropic-api-key': 'ANTHROPIC_API_KEY',
  'claude-code-oauth-token': 'CLAUDE_CODE_OAUTH_TOKEN',
};

/** Reads the flags of `run`, which are the Action's inputs. */
export function readFlags(args: string[]): Flags {
  const text = { type: 'string', multiple: true } as const;
  const options = Object.fromEntries([...INPUT_NAMES, 'output-dir'].map((name) => [name, text]));
  const { values } = parse({ args: joinValues(args), options: { ...options, json: { type: 'boolean' } } });
  const given = (name: string): string[] => (values as Record<string, string[]>)[name] ?? [];
  const used = INPUT_NAMES.filter((name) => given(name).length > 0);
  for (const name of used) checkFlag(name, given(name));
  return {
    inputs: Object.fromEntries(used.map((name) => [name, given(name).join('\n')])),
    outputDir: given('output-dir').at(-1),
    json: Boolean(values.json),
    actionOnlyFlags: used.filter((name) => INPUTS[name].actionOnly),
  };
}

function checkFlag(name: InputName, values: string[]): void {
  if (INPUTS[name].credential) {
    const variable = VARIABLE_FOR[name];
    const advice = variable ? `Set ${variable}.` : "Git's own credentials fetch the base.";
    throw new UsageError(`--${name} would show a secret to every process. ${advice}`);
  }
  if (INPUTS[name].list) return;
  if (values.length > 1) throw new UsageError(`--${name} is given twice. Keep one.`);
}

/**
 * Rewrites `--name value` as `--name=value`, because `parseArgs` would refuse a value that starts with a dash, such as
 * a prompt that is a list. A switch without a value becomes `--name=true`.
 */
function joinValues(args: string[]): string[] {
  const joined: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const [word = '', next] = args.slice(index, index + 2);
    const name = INPUT_NAMES.find((input) => word === `--${input}`);
    if (!name) {
      joined.push(word);
    } else if (isValueOf(name, next)) {
      joined.push(`${word}=${next}`);
      index++;
    } else {
      joined.push(isSwitch(INPUTS[name]) ? `${word}=true` : word);
    }
  }
  return joined;
}

/** Whether the word after an input's flag is its value, rather than the next flag. */
function isValueOf(name: InputName, word: string | undefined): boolean {
  if (word === undefined) return false;
  if (isSwitch(INPUTS[name])) return !word.startsWith('-');
  // The value of this input is itself made of flags.
  if (name === 'claude-args') return true;
  return !/^--[\w-]+(=|$)/.test(word);
}
