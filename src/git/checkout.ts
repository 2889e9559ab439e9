import { delimiter, resolve } from 'node:path';
import type { Environment, Invocation } from '../model/context.ts';
import { childEnvironment } from '../process/environment.ts';
import { Git } from './git.ts';
import { authorization, type Setting, variablesFor } from './settings.ts';

/** The variables that change what git does, except those for certificates. */
const CONFIGURES_GIT = /^(GIT_(?!SSL_)|XDG_)/;
// These two match a record of `git config --list -z`, which is a key, a line feed and a value.
const LFS_FILTER = /^filter\.lfs\.(clean|process)\n.*\bgit[- ]lfs\b/;
const PARTIAL_CLONE = /^(remote\..*\.promisor|extensions\.partialclone)\n/;
/** The host and the path of `https://host/path`, `ssh://git@host:22/path` or `git@host:path`. */
const REMOTE_ADDRESS = /^(?:\w+:\/\/)?(?:[^/]*@)?([^/:]+)(?::\d+(?=\/))?[:/]\/?(.+)$/;

/** The checkout as the step received it. It is read before anything runs, since the work may rewrite all of `.git`. */
export interface Checkout {
  root: string;
  commit: string;
  /** Absent when `HEAD` is detached. */
  branch: string | undefined;
  /** The address of `origin`. */
  url: string;
  /** Where the checkout keeps its objects. */
  objects: string;
  /** A partial clone may lack some files of its own commit. */
  isPartial: boolean;
  /** Where Git LFS keeps the checkout's content. Absent if LFS is not set up. */
  lfsFolder: string | undefined;
  /** Lets git reach `origin` without reading a file of settings. */
  env: Environment;
  /** For git in the workspace itself, with the token. Use it only before any command has run. */
  workspaceEnv: Environment;
}

/** Throws the reason if the folder has no commit or no `origin`. */
export async function readCheckout(cwd: string, token: string, { env, server, cancel }: Invocation): Promise<Checkout> {
  const git = new Git(cwd, childEnvironment(env), cancel);
  const [places, branch, address, programs, listed] = await Promise.all([
    git.ask('rev-parse', '--show-toplevel', '--git-common-dir', 'HEAD'),
    git.ask('symbolic-ref', '--quiet', 'HEAD'),
    git.ask('remote', 'get-url', '--push', 'origin'),
    git.ask('--exec-path'),
    git.list('config', '--list', '-z'),
  ]);
  const [root, gitFolder = '', commit] = places?.split('\n') ?? [];
  if (!root || !commit) throw new Error('The workspace holds no commit. Check the repository out first');
  if (!address) throw new Error('The checkout has no remote named `origin`. Check out with `actions/checkout`');

  const url = onServer(address, server) ?? address;
  const settings: Setting[] = [...httpSettingsIn(listed), ...authorization(server, token), ['remote.origin.url', url]];
  const inherited = Object.entries(childEnvironment(env)).filter(([name]) => !CONFIGURES_GIT.test(name));
  const usesLfs = listed.some((record) => LFS_FILTER.test(record));
  const isPartial = listed.some((record) => PARTIAL_CLONE.test(record));
  return {
    root,
    commit,
    branch: branch?.replace('refs/heads/', ''),
    url,
    objects: resolve(cwd, gitFolder, 'objects'),
    isPartial,
    workspaceEnv: { ...childEnvironment(env), ...variablesFor(authorization(server, token), env) },
    lfsFolder: usesLfs ? resolve(cwd, gitFolder, 'lfs') : undefined,
    env: {
      ...Object.fromEntries(inherited),
      ...variablesFor(settings),
      GIT_CONFIG_NOSYSTEM: '1',
      // Git's own folder comes first, so that no `git` that appears on the way is the one that runs.
      PATH: [programs, env.PATH].join(delimiter),
    },
  };
}

/** A runner may need these for its proxy and its certificates. */
function httpSettingsIn(records: string[]): Setting[] {
  return records
    .filter((record) => record.startsWith('http.'))
    .map((record) => {
      const [key = '', value = 'true'] = record.split('\n', 2);
      return [key, value];
    });
}

/**
 * The address as a URL on the server, or undefined if it leads to another host. The token does not work over SSH, or
 * with another user in the address.
 */
export function onServer(address: string, server: string | undefined): string | undefined {
  if (!server) return undefined;
  const [, host, path] = REMOTE_ADDRESS.exec(address) ?? [];
  if (host?.toLowerCase() !== new URL(server).hostname) return undefined;
  return `${server}/${path}`;
}
