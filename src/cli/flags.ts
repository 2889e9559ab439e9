import { INPUT_NAMES, INPUTS, type InputName, type RawInputs } from '../config/inputs/index.ts';
import { isSwitch, parse, UsageError } from './usage.ts';

export interface Flags {
  inputs: RawInputs;
  outputDir: string | undefined;
  json: boolean;
  /** Flags that were given, but mean nothing outside GitHub Actions. */
  idle: string[];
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
  for (const name of used) {
    const instead = VARIABLE_FOR[name] ? `Set ${VARIABLE_FOR[name]}.` : "Git's own credentials fetch the base.";
    if (INPUTS[name].credential) throw new UsageError(`--${name} would show a secret to every process. ${instead}`);
    if (!INPUTS[name].list && given(name).length > 1) throw new UsageError(`--${name} is given twice. Keep one.`);
  }
  return {
    inputs: Object.fromEntries(used.map((name) => [name, given(name).join('\n')])),
    outputDir: given('output-dir').at(-1),
    json: Boolean(values.json),
    idle: used.filter((name) => INPUTS[name].actionOnly),
  };
}

/** Lets a value start with a dash, as a list in a prompt does, and lets a switch stand with or without one. */
function joinValues(args: string[]): string[] {
  const inputOf = (word = ''): InputName | undefined => INPUT_NAMES.find((name) => word === `--${name}`);
  const joined: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const [word = '', next] = args.slice(at, at + 2);
    const name = inputOf(word);
    if (name && isSwitch(INPUTS[name]) && (next ?? '-').startsWith('-')) joined.push(`${word}=true`);
    else if (name && next !== undefined && (name === 'claude-args' || !/^--[\w-]+(=|$)/.test(next)))
      joined.push(`${word}=${args[++at]}`);
    else joined.push(word);
  }
  return joined;
}
