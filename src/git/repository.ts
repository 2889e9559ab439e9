import { realpathSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { Anchor } from '../files/patterns.ts';
import { readSmall } from '../files/read.ts';
import type { Context } from '../model/context.ts';
import { Refused } from '../model/refused.ts';
import { childEnvironment } from '../process/environment.ts';
import { messageOf, quote } from '../text/text.ts';
import { Git } from './git.ts';

/** The first version with `GIT_CONFIG_GLOBAL`, and with `apply --3way --cached`. */
const OLDEST_GIT = { major: 2, minor: 32 };

/** What git says about the workspace. It is asked once, at the start, since the run may rewrite all of `.git`. */
export interface Repository extends Anchor {
  /** Absent in a folder that is no repository. */
  git?: Git;
  tracked: Set<string>;
  settings: Map<string, string>;
  /** The ignore rules that stand outside the tree. */
  excludes: string;
  /** Where git keeps the repository and its submodules, which for a linked worktree is outside the root. */
  gitFolder?: string;
}

export async function readRepository(cwd: string, { env, workspace, cancel }: Context): Promise<Repository> {
  const here = new Git(cwd, childEnvironment(env), cancel);
  const [, places, listed] = await Promise.all([
    refuseOldGit(here),
    here.run(['rev-parse', '--show-toplevel', '--git-path', 'info/exclude', '--git-common-dir']).catch(notARepository),
    here.list('config', '--list', '-z').catch(() => []),
  ]);
  const [top, exclude = '', common = ''] = places?.split('\n') ?? [];
  const realWorkspace = realpathSync(workspace);
  const rootWithoutGit = `${cwd}/`.startsWith(`${realWorkspace}/`) ? realWorkspace : cwd;
  const root = top ?? rootWithoutGit;
  const git = top === undefined ? undefined : here.with({}, root);
  const settings = new Map(listed.map((record) => record.split('\n', 2) as [string, string]));
  const home = env.HOME ?? '/';
  const personal =
    settings.get('core.excludesfile')?.replace(/^~/, home) ??
    join(env.XDG_CONFIG_HOME || join(home, '.config'), 'git/ignore');

  return {
    root,
    prefix: cwd === root ? '' : `${relative(root, cwd)}/`,
    git,
    tracked: new Set(await git?.list('ls-files', '-z', '--recurse-submodules')),
    settings,
    excludes: git ? [resolve(root, personal), resolve(cwd, exclude)].map(readSmall).join('\n') : '',
    gitFolder: git && realpathSync(resolve(cwd, common)),
  };
}

async function refuseOldGit(git: Git): Promise<void> {
  const output = (await git.ask('--version')) ?? '';
  const [, version, major, minor] = /^git version ((\d+)\.(\d+)\S*)/.exec(output) ?? [];
  const isTooOld =
    Number(major) === OLDEST_GIT.major ? Number(minor) < OLDEST_GIT.minor : Number(major) < OLDEST_GIT.major;
  if (!isTooOld) return;
  const oldest = `${OLDEST_GIT.major}.${OLDEST_GIT.minor}`;
  throw new Refused(`This is git ${version}, and the oldest that works is ${oldest}. Install a newer git.`);
}

function notARepository(error: unknown): undefined {
  if (/not a git repository/.test(messageOf(error))) return undefined;
  // Before 2.38, git takes `safe.directory` only from a file.
  const fix = /safe\.directory/.test(messageOf(error))
    ? 'Run `git config --global --add safe.directory "$GITHUB_WORKSPACE"` in an earlier step.'
    : 'Install git, or check out again.';
  throw new Refused(`Git cannot read the workspace: ${quote(messageOf(error))}. ${fix}`);
}

/** Whether whatever runs in the workspace could push with what the checkout left behind. */
export function holdsPushCredentials({ settings }: Repository): boolean {
  return [...settings].some(([key, value]) => isCredential(key, value));
}

/** An authorization header, a remote's address with a password, or an SSH command with a key file. */
function isCredential(key: string, value: string): boolean {
  if (/^http\..*extraheader$/.test(key)) return /^authorization:/i.test(value);
  if (/^remote\..*url$/.test(key)) return /^https?:\/\/[^/@]+:[^/@]+@/.test(value);
  if (key === 'core.sshcommand') return /\s-i\s/.test(value);
  return false;
}
