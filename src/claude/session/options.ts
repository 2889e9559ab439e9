import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../../config/config.ts';
import { deliversWork } from '../../config/delivers.ts';
import type { Context } from '../../model/context.ts';
import { asObject, type JsonObject } from '../../text/json.ts';
import { portable } from '../protocol/portable-schema.ts';
import { mayFork } from './fork.ts';
import type { CliOptions } from './launch.ts';

export const settingsFileIn = ({ commandFolder }: Context): string => join(commandFolder, 'settings.json');

/** The flags and variables of a guarded run. It writes the settings that they name. */
export function optionsOf(config: Config, context: Context, ignoreProject: boolean): CliOptions {
  writeFileSync(settingsFileIn(context), JSON.stringify(settingsOf(config)), { mode: 0o600 });
  return { args: argumentsOf(config, context, ignoreProject), variables: ownVariables(config), cwd: config.cwd };
}

function argumentsOf(config: Config, context: Context, ignoreProject: boolean): string[] {
  const option = (flag: string, ...values: string[]): string[] => (values.some(Boolean) ? [flag, ...values] : []);
  // A rule also allows the command within a pipeline. The PreToolUse hook allows one that no rule can spell.
  const verifyRule = /^[\w./=:@ -]+$/.test(config.verify) ? [`Bash(${config.verify})`] : [];
  return [
    ...['-p', '--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose', '--include-hook-events'],
    // Without it, a long reply shows no sign of life.
    '--include-partial-messages',
    ...(mayFork(config) ? ['--debug-to-stderr'] : []),
    ...['--permission-mode', 'dontAsk', '--settings', settingsFileIn(context)],
    ...option('--allowedTools', ...config['allowed-tools'], ...verifyRule),
    ...['--disallowedTools', ...config['disallowed-tools'], 'EnterWorktree', 'ExitWorktree'],
    ...option('--model', config.model),
    ...option('--json-schema', config['json-schema'] ? JSON.stringify(portable(config['json-schema']).schema) : ''),
    ...(ignoreProject ? ['--setting-sources', 'user', '--strict-mcp-config'] : []),
    // The CLI restarts its count of turns after each result. So the guards enforce the limit, and this is only a backup.
    ...['--max-turns', String(config['max-turns'] + 1), '--max-budget-usd', String(config['max-budget-usd'])],
    ...config['claude-args'],
  ];
}

/** These also go into our settings, because a project's settings would override the variables of the process. */
function ownVariables(config: Config): Record<string, string> {
  // The question about litter blocks Claude's stop once, and is not a try.
  const extraBlocks = deliversWork(config) ? 1 : 0;
  return {
    // The cap counts blocks, which is one less than tries, and 0 would mean no cap.
    CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: String(Math.max(1, config['max-iterations'] - 1 + extraBlocks)),
    CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS: '1',
    CLAUDE_CODE_DISABLE_CRON: '1',
    DISABLE_AUTOUPDATER: '1',
  };
}

function settingsOf(config: Config): JsonObject {
  const { env = {} } = config.settings;
  return {
    // WebFetch would first ask Anthropic about the domain, which the sandbox does not let it reach.
    ...(config.sandbox && { skipWebFetchPreflight: true }),
    ...config.settings,
    // An `env` of the wrong type is left for the CLI to object to.
    env: env === asObject(env) ? { ...asObject(env), ...ownVariables(config) } : env,
  };
}
