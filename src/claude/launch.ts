import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote as shellQuote } from 'shlex';
import type { Config } from '../config/config.ts';
import { CREDENTIAL_VARIABLES } from '../config/credentials.ts';
import type { Context } from '../host.ts';
import { asObject, type JsonObject } from '../json.ts';
import { childEnvironment } from '../process/environment.ts';
import { markScript } from '../process/marker.ts';
import type { Executable } from './executable.ts';

export interface Launch {
  executable: Executable;
  config: Config;
  context: Context;
  ignoreProject: boolean;
}

/** Hands the key over on a descriptor, where Claude's commands do not inherit it as they would a variable. */
const HIDE_KEY = `if [ -n "$ANTHROPIC_API_KEY" ]; then
  exec 3<<<"$ANTHROPIC_API_KEY"; unset ANTHROPIC_API_KEY; export CLAUDE_CODE_API_KEY_FILE_DESCRIPTOR=3
fi`;

export const settingsFileIn = ({ scratch }: Context): string => join(scratch, 'settings.json');

/** Starts the CLI in a process group of its own, so that a signal to the step reaches it only through us. */
export function launch(plan: Launch): ChildProcessWithoutNullStreams {
  const { executable, config, context } = plan;
  writeFileSync(settingsFileIn(context), JSON.stringify(settingsOf(config)), { mode: 0o600 });
  const wrapper = `${HIDE_KEY}\n${markScript(context.marker)}; exec "$@"`;
  return spawn('bash', ['--norc', '-c', wrapper, 'bash', executable.path, ...argumentsOf(plan)], {
    cwd: config.cwd,
    env: environmentOf(config, context),
    detached: true,
  });
}

function argumentsOf({ config, context, ignoreProject }: Launch): string[] {
  const option = (flag: string, ...values: string[]): string[] => (values.some(Boolean) ? [flag, ...values] : []);
  // A rule also allows the command within a pipeline. The PreToolUse hook allows one that no rule can spell.
  const verifyRule = /^[\w./=:@ -]+$/.test(config.verify) ? [`Bash(${config.verify})`] : [];
  return [
    ...['-p', '--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose', '--include-hook-events'],
    ...['--permission-mode', 'dontAsk', '--settings', settingsFileIn(context)],
    ...option('--allowedTools', ...config['allowed-tools'], ...verifyRule),
    ...option('--disallowedTools', ...config['disallowed-tools']),
    ...option('--model', config.model),
    ...option('--json-schema', config['json-schema'] ? JSON.stringify(config['json-schema']) : ''),
    ...(ignoreProject ? ['--setting-sources', 'user', '--strict-mcp-config'] : []),
    // The CLI counts anew after each result, so the guards hold the limit, and this only backs them up.
    ...['--max-turns', String(config['max-turns'] + 1), '--max-budget-usd', String(config['max-budget-usd'])],
    ...config['claude-args'],
  ];
}

/** These beat the same variables in a project's settings, which in turn beat the process's. */
function ownVariables(config: Config): Record<string, string> {
  return {
    // The cap counts blocks, which is one less than tries, and 0 would lift it.
    CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: String(Math.max(1, config['max-iterations'] - 1)),
    CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS: '1',
    CLAUDE_CODE_DISABLE_CRON: '1',
    DISABLE_AUTOUPDATER: '1',
  };
}

function settingsOf(config: Config): JsonObject {
  const { env = {} } = config.settings;
  // An `env` of the wrong type is left for the CLI to object to.
  return { ...config.settings, env: env === asObject(env) ? { ...asObject(env), ...ownVariables(config) } : env };
}

function environmentOf(config: Config, context: Context): Record<string, string> {
  const { 'anthropic-api-key': key, 'claude-code-oauth-token': token } = config;
  const given = key ? { ANTHROPIC_API_KEY: key } : token ? { CLAUDE_CODE_OAUTH_TOKEN: token } : undefined;
  const replaced = given ? ['ANTHROPIC_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN'] : [];
  const env = childEnvironment(context.env, ['CLAUDECODE', ...replaced]);

  // The CLI sources this file before each of Claude's commands.
  const prelude = join(context.scratch, 'prelude.sh');
  const own = env.CLAUDE_ENV_FILE ? `. ${shellQuote(env.CLAUDE_ENV_FILE)}\n` : '';
  writeFileSync(prelude, `${own}unset ${CREDENTIAL_VARIABLES.join(' ')}\n`);
  return Object.assign(env, given, ownVariables(config), { CLAUDE_ENV_FILE: prelude });
}
