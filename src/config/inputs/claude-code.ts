import { claudeArgs } from '../claude-args.ts';
import { claudeVersion, TESTED_VERSION } from '../claude-version.ts';
import { toolRules } from '../tool-rules.ts';
import * as is from '../values.ts';
import { input } from './input.ts';

export const CLAUDE_CODE = {
  'anthropic-api-key': input(
    is.text,
    "An API key. The CLI's own credential and cloud-provider variables in `env` work too.",
    { credential: true },
  ),
  'claude-code-oauth-token': input(is.text, 'A token from `claude setup-token`, instead of a key.', {
    credential: true,
  }),
  model: input(is.word, "The model. The default is the CLI's."),
  'allowed-tools': input(
    toolRules,
    'Permission rules, one a line or split by commas or spaces. They replace the default.',
    { default: 'Bash, Read, Edit, Write, Glob, Grep, Skill', list: true },
  ),
  'disallowed-tools': input(toolRules, 'Permission rules to deny.', { list: true }),
  settings: input(
    is.text,
    "Claude Code settings, as JSON or a path. The action's own settings take priority over them.",
  ),
  'project-config': input(
    is.oneOf('auto', 'load', 'ignore'),
    "`load` or `ignore` the repository's `.claude/`, `.mcp.json`, `CLAUDE.md` and `AGENTS.md`. `auto` loads them, but uses the base commit's version of any that the pull request changes. If the base cannot be read, `auto` ignores them.",
    { default: 'auto' },
  ),
  'claude-args': input(
    claudeArgs,
    'More flags for the CLI. They are split as a shell would split them, and may have `#` comments. Nothing is expanded. A flag is refused if it would disable a guard, or if an input exists for it.',
    { list: true },
  ),
  'claude-version': input(claudeVersion, 'The version of Claude Code to install from npm.', {
    default: TESTED_VERSION,
  }),
  'claude-path': input(is.text, 'An executable to use instead of installing one.'),
};
