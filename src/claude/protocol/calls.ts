import { asObject, asString } from '../../text/json.ts';
import { wordsOfCommands } from '../../text/shell-words.ts';

const TELLING_FIELDS = ['command', 'file_path', 'notebook_path', 'url', 'pattern', 'query', 'skill', 'description'];
const MAX_RULES = 5;
/** What no rule with a pattern can allow: `$HOME`, `> file`, `A=1 command`, or a compound command such as `for`. */
const NEEDS_ALL_OF_BASH = /[$`<>(){}]|(^|[;&|\n])\s*(\w+=|(if|for|while|case)\b)/;

/** The part of a tool's input that says what the call does. */
export function gistOf(input: unknown): string {
  const fields = asObject(input);
  return TELLING_FIELDS.map((name) => asString(fields[name])).find(Boolean) ?? JSON.stringify(input ?? {});
}

/** What `allowed-tools` would need to let a call through. */
export function ruleFor(tool: string, gist: string): string {
  if (tool === 'WebFetch' && URL.canParse(gist)) return `WebFetch(domain:${new URL(gist).hostname})`;
  if (tool !== 'Bash') return tool;
  if (NEEDS_ALL_OF_BASH.test(gist.replaceAll('2>&1', ''))) return 'Bash';
  const rules = new Set(wordsOfCommands(gist).map(([program]) => `Bash(${program} *)`));
  const isUsefulList = rules.size > 0 && rules.size <= MAX_RULES;
  return isUsefulList ? [...rules].join(', ') : 'Bash';
}
