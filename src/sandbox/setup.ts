import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Context } from '../model/context.ts';
import { Refused } from '../model/refused.ts';
import { findProgram, trustedEnvironment } from '../process/programs.ts';
import { clipStart, messageOf, quote } from '../text/text.ts';

const INSTALL = 'sudo apt-get install bubblewrap util-linux';
const USER_NAMESPACES = 'kernel.apparmor_restrict_unprivileged_userns=0';
const COMMAND_MS = 5 * 60_000;
/** The runner ends leftover processes by its tracking id. */
const KEPT = /^(PATH|LD_LIBRARY_PATH|RUNNER_TRACKING_ID)$/;

/** What makes the sandbox. These run outside it, so they get almost no variables. */
export interface SandboxPrograms extends Record<'bwrap' | 'unshare' | 'nsenter' | 'bash', string> {
  env: Record<string, string | undefined>;
}

/** Only a machine that GitHub throws away after the job is ours to change. */
function isHostedByGitHub({ env }: Context): boolean {
  return env.GITHUB_ACTIONS === 'true' && env.RUNNER_ENVIRONMENT === 'github-hosted';
}

/** Finds the programs, or on GitHub's own runners installs them. Throws `Refused` otherwise. */
export async function findPrograms(context: Context): Promise<SandboxPrograms> {
  const env = Object.fromEntries(Object.entries(trustedEnvironment(context.env)).filter(([name]) => KEPT.test(name)));
  if (!findProgram('bwrap', env) && isHostedByGitHub(context)) await install(context);
  const find = (name: string): string => {
    const path = findProgram(name, env);
    if (path) return path;
    throw new Refused(`\`sandbox\` needs the program \`${name}\`, which is not on \`PATH\`. Run \`${INSTALL}\`.`);
  };
  return { bwrap: find('bwrap'), unshare: find('unshare'), nsenter: find('nsenter'), bash: find('bash'), env };
}

/** Makes something that needs user namespaces. On GitHub's own runners, it allows them if the first try fails. */
export async function withUserNamespaces<T>(context: Context, make: () => Promise<T>): Promise<T> {
  try {
    return await make().catch(async (error) => {
      if (!isHostedByGitHub(context) || context.cancel.aborted) throw error;
      context.progress('Allowing user namespaces');
      await asRoot(['sysctl', '-w', USER_NAMESPACES], context).catch(() => {});
      return make();
    });
  } catch (error) {
    context.cancel.throwIfAborted();
    const fix = `It needs user namespaces. On Ubuntu, run \`sudo sysctl -w ${USER_NAMESPACES}\`. A container needs \`--privileged\`.`;
    throw new Refused(`The sandbox could not be made: ${excerpt(error)}. ${fix}`);
  }
}

async function install(context: Context): Promise<void> {
  const apt = (...args: string[]): Promise<unknown> => asRoot(['apt-get', '-qq', ...args], context);
  context.progress('Installing bubblewrap');
  try {
    // The image's lists of packages are most often fresh enough.
    await apt('install', '-y', 'bubblewrap').catch(async () => {
      await apt('update');
      await apt('install', '-y', 'bubblewrap');
    });
  } catch (error) {
    context.cancel.throwIfAborted();
    throw new Refused(`bubblewrap could not be installed: ${excerpt(error)}. Run \`${INSTALL}\` in an earlier step.`);
  }
}

/** A job in a container is root already, and often has no `sudo`. */
function asRoot(argv: string[], { env, cancel }: Context): Promise<unknown> {
  const [program = '', ...args] = findProgram('sudo', env) ? ['sudo', '-n', ...argv] : argv;
  const options = { cwd: '/', env: trustedEnvironment(env), signal: cancel, timeout: COMMAND_MS };
  return promisify(execFile)(program, args, options);
}

function excerpt(error: unknown): string {
  return quote(clipStart(messageOf(error).trim(), 300));
}
