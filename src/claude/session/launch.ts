import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote as shellQuote } from 'shlex';
import type { Config, Credentials } from '../../config/config.ts';
import { CREDENTIAL_VARIABLES } from '../../config/credentials.ts';
import { RELAYED_CREDENTIALS } from '../../config/relayed.ts';
import type { Context } from '../../model/context.ts';
import type { Supervisor } from '../../process/supervisor.ts';
import { isObject } from '../../text/json.ts';
import type { Executable } from '../install/executable.ts';
import { RETRY_VARIABLES } from '../protocol/retries.ts';

/** What any start of the CLI needs. */
export interface CliLaunch {
  executable: Executable;
  config: Config;
  credentials: Credentials;
  context: Context;
  supervisor: Supervisor;
  /**
   * Other people's text for Claude to read, sent as a message before the task. It does not belong in the briefing,
   * which the model gets as the system's words, and of which the CLI shows only the start if it is long.
   */
  background?: string;
}

export interface CliOptions {
  args: string[];
  variables: Record<string, string>;
  cwd: string;
}

/** Hands the key over on a descriptor, where Claude's commands do not inherit it as they would a variable. */
const HIDE_KEY = `if [ -n "$ANTHROPIC_API_KEY" ]; then
  exec 3<<<"$ANTHROPIC_API_KEY"; unset ANTHROPIC_API_KEY; export CLAUDE_CODE_API_KEY_FILE_DESCRIPTOR=3
fi`;

/** With a relay, the CLI sees none of these, wherever they were set. */
const RELAYED = [...RELAYED_CREDENTIALS, 'ANTHROPIC_CUSTOM_HEADERS'];

/** Starts the CLI with a credential for the model, or with the relay's pass. Its own commands get neither. */
export function launch(plan: CliLaunch, { args, variables, cwd }: CliOptions): ChildProcessWithoutNullStreams {
  const { executable, supervisor } = plan;
  const env = { ...RETRY_VARIABLES, ...environmentOf(plan), ...variables };
  const settingsFile = args.includes('--settings') ? args[args.indexOf('--settings') + 1] : undefined;
  const isContained = supervisor.relay || plan.config.sandbox;
  if (settingsFile && isContained) containSettings(settingsFile, env, supervisor);
  return supervisor.start({ argv: [executable.path, ...args], cwd, env, prelude: HIDE_KEY, isCli: true });
}

/** The `env` of the settings overrides the process's variables. So it too must lose its secrets and point to the relay. */
function containSettings(file: string, env: Record<string, string>, supervisor: Supervisor): void {
  const settings = JSON.parse(readFileSync(file, 'utf8'));
  if (!isObject(settings.env)) return;
  const { relay } = supervisor;
  const kept = Object.entries(settings.env).filter(([name]) => !relay || !RELAYED.includes(name));
  const route = relay && { ANTHROPIC_BASE_URL: env.ANTHROPIC_BASE_URL, no_proxy: env.no_proxy, NO_PROXY: env.NO_PROXY };
  writeFileSync(
    file,
    JSON.stringify({ ...settings, env: { ...supervisor.admit(Object.fromEntries(kept)), ...route } }),
  );
}

/** The relay is on the loopback, where the job's proxy would not find it. */
function bypassProxy(env: Record<string, string>): Record<string, string> {
  const listed = env.no_proxy || env.NO_PROXY || '';
  const entries = new Set([...listed.split(/[\s,]+/).filter(Boolean), '127.0.0.1']);
  const all = entries.has('*') ? '*' : [...entries].join(',');
  return { no_proxy: all, NO_PROXY: all };
}

/** The variable for the credential that was given as an input, if one was. */
function credentialVariable({ apiKey, oauthToken }: Credentials): Record<string, string> | undefined {
  if (apiKey) return { ANTHROPIC_API_KEY: apiKey };
  if (oauthToken) return { CLAUDE_CODE_OAUTH_TOKEN: oauthToken };
  return undefined;
}

function environmentOf({ credentials, context, supervisor }: CliLaunch): Record<string, string> {
  const given = credentialVariable(credentials);
  const replaced = given ? ['ANTHROPIC_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN'] : [];
  const { relay } = supervisor;
  const withheld = relay ? RELAYED : replaced;
  const env = supervisor.environment(['CLAUDECODE', ...withheld]);

  // The CLI sources this file before each of Claude's commands.
  const envFile = join(context.commandFolder, 'env.sh');
  const usersFile = env.CLAUDE_ENV_FILE ? `. ${shellQuote(env.CLAUDE_ENV_FILE)}\n` : '';
  writeFileSync(envFile, `${usersFile}unset ${CREDENTIAL_VARIABLES.join(' ')}\n`);

  const accessToModel = relay ? { ...bypassProxy(env), ...relay.variables } : given;
  return { ...env, ...accessToModel, CLAUDE_ENV_FILE: envFile };
}
