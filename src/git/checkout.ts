import { delimiter, resolve } from 'node:path';
import type { Environment, Invocation } from '../model/context.ts';
import { childEnvironment } from '../process/environment.ts';
import { Git } from './git.ts';
import { authorization, type Setting, variablesFor } from './settings.ts';

/** The checkout as the step received it. It is read before anything runs, since the work may rewrite all of `.git`. */
export interface Checkout {
  root: string;
  commit: string;
  /** Absent when `HEAD` is detached. */
  branch: string | undefined;
  /** The address of `origin`. */
  url: string;
  /** Where the checkout keeps its objects. Absent for a partial clone, which lacks some files of its own commit. */
  objects: string | undefined;
  /** Where Git LFS keeps the checkout's content. Absent if LFS is not set up. */
  lfsFolder: string | undefined;
  /** Lets git reach `origin` without reading a file of settings. */
  env: Environment;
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
  const settings: Setting[] = [
    // A runner may need its proxy and its certificates.
    ...listed.flatMap((record): Setting[] => {
      const [key = '', value = 'true'] = record.split('\n', 2);
      return key.startsWith('http.') ? [[key, value]] : [];
    }),
    ...authorization(server, token),
    ['remote.origin.url', url],
  ];
  const inherited = Object.entries(childEnvironment(env)).filter(([name]) => !/^(GIT_(?!SSL_)|XDG_)/.test(name));
  const usesLfs = listed.some((record) => /^filter\.lfs\.(clean|process)\n.*\bgit[- ]lfs\b/.test(record));
  const isPartial = listed.some((record) => /^(remote\..*\.promisor|extensions\.partialclone)\n/.test(record));
  return {
    root,
    commit,
    branch: branch?.replace('refs/heads/', ''),
    url,
    objects: isPartial ? undefined : resolve(cwd, gitFolder, 'objects'),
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

/** The server's own form of an address that leads there. The token is of no use over SSH, or beside another user. */
export function onServer(address: string, server: string | undefined): string | undefined {
  const [, host, path] = /^(?:\w+:\/\/)?(?:[^/]*@)?([^/:]+)(?::\d+(?=\/))?[:/]\/?(.+)$/.exec(address) ?? [];
  return server && host?.toLowerCase() === new URL(server).hostname ? `${server}/${path}` : undefined;
}
