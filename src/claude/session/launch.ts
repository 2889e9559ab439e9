import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote as shellQuote } from 'shlex';
import type { Config, Credentials } from '../../config/config.ts';
import { CREDENTIAL_VARIABLES } from '../../config/credentials.ts';
import type { Context } from '../../model/context.ts';
import type { Supervisor } from '../../process/supervisor.ts';
import type { Executable } from '../install/executable.ts';

/** What any start of the CLI needs. */
export interface Launch {
  executable: Executable;
  config: Config;
  credentials: Credentials;
  context: Context;
  supervisor: Supervisor;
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

/** Starts the CLI with a credential for the model, which its own commands do not get. */
export function launch(plan: Launch, { args, variables, cwd }: CliOptions): ChildProcessWithoutNullStreams {
  const env = { ...environmentOf(plan), ...variables };
  return plan.supervisor.start({ argv: [plan.executable.path, ...args], cwd, env, prelude: HIDE_KEY });
}

function environmentOf({ credentials: { apiKey, oauthToken }, context, supervisor }: Launch): Record<string, string> {
  const given = apiKey
    ? { ANTHROPIC_API_KEY: apiKey }
    : oauthToken
      ? { CLAUDE_CODE_OAUTH_TOKEN: oauthToken }
      : undefined;
  const replaced = given ? ['ANTHROPIC_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN'] : [];
  const env = supervisor.environment(['CLAUDECODE', ...replaced]);

  // The CLI sources this file before each of Claude's commands.
  const envFile = join(context.commandFolder, 'env.sh');
  const own = env.CLAUDE_ENV_FILE ? `. ${shellQuote(env.CLAUDE_ENV_FILE)}\n` : '';
  writeFileSync(envFile, `${own}unset ${CREDENTIAL_VARIABLES.join(' ')}\n`);
  return Object.assign(env, given, { CLAUDE_ENV_FILE: envFile });
}
