import { split } from 'shlex';
import { quote } from '../text/text.ts';
import { argument, type ValueParser } from './values.ts';

/** The flags of the CLI that claude-guard sets itself, each with the input to use in its place. */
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

/** The flags of the CLI that are refused, under the harm that they would do. */
const HARMFUL_FLAGS: Record<string, string[]> = {
  'turns the hooks off': ['--bare', '--safe-mode'],
  'hides denied calls': [
    '--permission-mode',
    '--permission-prompts',
    '--permission-prompt-tool',
    '--dangerously-skip-permissions',
    '--allow-dangerously-skip-permissions',
  ],
  'changes the output that claude-guard reads': [
    '-p',
    '--print',
    '--input-format',
    '--output-format',
    '--sdk-url',
    '--',
  ],
  'removes the transcript that goals are read from': ['--no-session-persistence'],
  'moves the work to a place that the checks cannot see': [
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

export const claudeArgs: ValueParser<string[]> = (value) => {
  const words = splitWords(argument(value));
  const faults = words
    .flatMap(flagsIn)
    .map(whyRefused)
    .filter((fault) => fault !== undefined);
  const [firstWord] = words;
  const startsWithText = firstWord !== undefined && !firstWord.startsWith('-');
  if (startsWithText) faults.push(`${quote(firstWord)} is not a flag. Put the task in \`prompt\`.`);
  if (faults.length > 0) throw new Error(faults.join(' '));
  return words;
};

function whyRefused(flag: string): string | undefined {
  const input = INPUT_FOR_FLAG[flag];
  if (input) return `Use the input \`${input}\` instead of \`${flag}\`.`;
  for (const [harm, flags] of Object.entries(HARMFUL_FLAGS)) {
    if (flags.includes(flag)) return `Remove \`${flag}\`: it ${harm}.`;
  }
  return undefined;
}

/**
 * A comment, a backslash at the end of a line, or one word of the shell, which is captured.
 * A word is matched as a whole, so the `#` in `a#b` or in `"a #b"` does not start a comment.
 */
const COMMENT_OR_WORD = /#.*|(?:\\\n)+|((?:[^\s'"\\]|\\[\s\S]|'[^']*'|"(?:\\[\s\S]|[^"\\])*")+)/g;
/** Within a word: `'text'`, `"text"`, or a backslash with the character after it. */
const QUOTED_OR_ESCAPED = /'[^']*'|"(?:\\[\s\S]|[^"\\])*"|\\[\s\S]/g;

/** `shlex` understands neither comments nor a backslash that joins two lines, so both are removed first. */
function splitWords(value: string): string[] {
  const cleaned = value.replace(COMMENT_OR_WORD, (_, word = '') => word.replace(QUOTED_OR_ESCAPED, joinLines));
  try {
    return split(cleaned);
  } catch {
    throw new Error('Close the quote, or remove the backslash at the end.');
  }
}

function joinLines(part: string): string {
  // In single quotes, a backslash is an ordinary character.
  if (part.startsWith("'")) return part;
  return part.replace(/\\[\s\S]/g, (pair) => (pair === '\\\n' ? '' : pair));
}

/** `--name=value` is one flag, `-cw` is two, and `-prefer short names` is a flag's value. */
function flagsIn(word: string): string[] {
  if (word.startsWith('--')) return word.split('=', 1);
  if (/\s/.test(word)) return [];
  const letters = /^-(c*[a-z])/.exec(word)?.[1] ?? '';
  return [...letters].map((letter) => `-${letter}`);
}
