import { type ParseArgsConfig, parseArgs } from 'node:util';
import { INPUT_GROUPS } from '../config/inputs/index.ts';
import type { Input } from '../config/inputs/input.ts';
import { messageOf } from '../text/text.ts';

/** A mistake on the command line. */
export class UsageError extends Error {}

export function parse<T extends ParseArgsConfig>(config: T): ReturnType<typeof parseArgs<T>> {
  try {
    return parseArgs(config);
  } catch (error) {
    throw new UsageError(messageOf(error).replace(/\. To specify a positional.*/s, '.'));
  }
}

export const isSwitch = (input: Input): boolean => input.default === 'false' || input.default === 'true';

const WIDTH = 100;
const COLUMN = 32;

export const OVERVIEW = `claude-guard runs Claude Code under limits and hooks, checks the work itself, and says what happened.

Usage:
  claude-guard run [flags]            Run a task, or check a change with --check-against.
  claude-guard explain FILE [--json]  Say how a run ended, from a report.json or a log of
                                      \`claude -p --output-format stream-json\`.
  claude-guard restore [FOLDER]       Put back the files that a killed run had set aside.
  claude-guard --version

Examples:
  claude-guard run --prompt "Fix the failing tests." --verify "npm test"
  claude-guard run --check-against origin/main --verify "npm test"

Credentials come from ANTHROPIC_API_KEY, CLAUDE_CODE_OAUTH_TOKEN or a cloud provider's variables.
\`run\` exits 0 on a green verdict, 1 on a red one, and 2 on bad usage.
`;

export function help(): string {
  const groups = Object.entries(INPUT_GROUPS).map(([title, inputs]: [string, Record<string, Input>]) => {
    const flags = Object.entries(inputs).filter(([, { credential, actionOnly }]) => !credential && !actionOnly);
    const rows = flags.map(([name, input]) => rowOfInput(name, input));
    return `${title}:\n${rows.join('\n')}`;
  });
  const own = [
    row(
      '--output-dir FOLDER',
      'An empty or new folder for the report, the logs and the patch. Default: a temporary one',
    ),
    row('--json', 'Print report.json. Progress goes to standard error either way.'),
  ];
  return `${OVERVIEW}\nThe flags of \`run\` follow.\n\n${groups.join('\n\n')}\n${own.join('\n')}\n`;
}

function rowOfInput(name: string, input: Input): string {
  if (isSwitch(input)) return row(`--${name}`, input.about);
  const sentences = [input.about];
  if (input.list) sentences.push('May be repeated.');
  if (input.default) sentences.push(`Default: ${input.default}`);
  return row(`--${name} VALUE`, sentences.join(' '));
}

/** A flag in the left column, and its description wrapped in the right one. */
function row(flag: string, about: string): string {
  const lines = about.match(new RegExp(`\\S.{0,${WIDTH - COLUMN - 3}}(?=\\s|$)`, 'g')) ?? [];
  return `  ${flag.padEnd(COLUMN - 1)} ${lines.join(`\n  ${' '.repeat(COLUMN)}`)}`;
}
