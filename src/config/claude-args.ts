import { split } from 'shlex';
import { quote } from '../text/text.ts';
import { argument, type Parser } from './values.ts';

const INPUT_FOR_FLAG: Record<string, string> = {
  '--model': 'model',
  '--max-turns': 'max-turns',
  '--max-budget-usd': 'max-budget-usd',
  '--allowedTools': 'allowed-tools',
  '--allowed-tools': 'allowed-tools',
  '--disallowedTools': 'disallowed-tools',
  '--disallowed-tools': 'disallowed-tools',
  '--json-schema': 'json-schema',
  '--settings': 'settings',
  '--setting-sources': 'project-config',
};

const DEFEATS: Record<string, string[]> = {
  'turns the hooks off': ['--bare', '--safe-mode'],
  'hides denied calls': [
    '--permission-mode',
    '--permission-prompts',
    '--permission-prompt-tool',
    '--dangerously-skip-permissions',
    '--allow-dangerously-skip-permissions',
  ],
  'changes the stream that the run is read from': [
    '-p',
    '--print',
    '--input-format',
    '--output-format',
    '--sdk-url',
    '--',
  ],
  'removes the transcript that goals are read from': ['--no-session-persistence'],
  'moves the work away from the checks': [
    '-w',
    '--worktree',
    '--tmux',
    '--bg',
    '--background',
    '--cloud',
    '--remote',
    '--remote-control',
    '--environment',
    '--teleport',
    '--desktop',
  ],
  'runs no task': ['-h', '--help', '-v', '--version', '--init-only'],
};

export const claudeArgs: Parser<string[]> = (value) => {
  const words = splitWords(argument(value));
  const faults = words.flatMap(flagsIn).flatMap((flag) => {
    const input = INPUT_FOR_FLAG[flag];
    if (input) return `Use the input \`${input}\` instead of \`${flag}\`.`;
    const harm = Object.keys(DEFEATS).find((each) => DEFEATS[each]?.includes(flag));
    return harm ? `Remove \`${flag}\`: it ${harm}.` : [];
  });
  const [first = '-'] = words;
  if (!first.startsWith('-')) faults.push(`${quote(first)} is no flag: the task goes in \`prompt\`.`);
  if (faults.length > 0) throw new Error(faults.join(' '));
  return words;
};

/** A whole word is taken at once, so a `#` within one starts no comment. */
const COMMENT_OR_WORD = /#.*|(?:\\\n)+|((?:[^\s'"\\]|\\[\s\S]|'[^']*'|"(?:\\[\s\S]|[^"\\])*")+)/g;
const QUOTED_OR_ESCAPED = /'[^']*'|"(?:\\[\s\S]|[^"\\])*"|\\[\s\S]/g;

/** `shlex` knows neither comments nor a backslash that joins two lines. */
function splitWords(value: string): string[] {
  const joinLines = (part: string): string =>
    part.startsWith("'") ? part : part.replace(/\\[\s\S]/g, (pair) => (pair === '\\\n' ? '' : pair));
  try {
    return split(value.replace(COMMENT_OR_WORD, (_, word = '') => word.replace(QUOTED_OR_ESCAPED, joinLines)));
  } catch {
    throw new Error('Close the quote, or remove the backslash at the end.');
  }
}

/** `--name=value` is one flag, `-cw` is two, and `-prefer short names` is a flag's value. */
function flagsIn(word: string): string[] {
  if (word.startsWith('--')) return word.split('=', 1);
  if (/\s/.test(word)) return [];
  return [...(/^-(c*[a-z])/.exec(word)?.[1] ?? '')].map((letter) => `-${letter}`);
}
