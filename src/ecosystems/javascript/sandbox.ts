import { basename, dirname, join } from 'node:path';
import { readSmall } from '../../files/read.ts';
import type { SandboxAdapter, SandboxJob } from '../sandbox.ts';

/** `storeDir: /store/v10` in `.modules.yaml`, which may also be JSON. pnpm adds the last folder by itself. */
const STORE_IN_RECORD = /^\s*["']?storeDir["']?: ["']?(\/.*)\/v\d+["']?,?$/m;

/** The store that the installed packages came from. */
function storeInUse({ root, tracked }: SandboxJob): string | undefined {
  const manifests = tracked.filter((path) => basename(path) === 'package.json');
  for (const manifest of manifests) {
    const record = readSmall(join(root, dirname(manifest), 'node_modules/.modules.yaml'));
    const store = STORE_IN_RECORD.exec(record)?.[1];
    if (store) return store;
  }
  return undefined;
}

function defaultStore({ env, home }: SandboxJob): string {
  if (env.PNPM_HOME) return join(env.PNPM_HOME, 'store');
  const dataHome = env.XDG_DATA_HOME || join(home, '.local/share');
  return join(dataHome, 'pnpm/store');
}

/**
 * When pnpm cannot make links from `HOME`, it moves its store into the workspace, and then refuses the packages that
 * are already installed. If it is told where the store is, it copies from there.
 */
const pnpm: SandboxAdapter = (job) => {
  const inUse = storeInUse(job);
  const store = inUse ?? defaultStore(job);
  const variables: Record<string, string> = { pnpm_config_store_dir: store };
  // Before version 11, pnpm reads only npm's variables. npm warns about unknown ones, so this is set only for pnpm.
  const usesPnpm = inUse !== undefined || job.tracked.some((path) => basename(path) === 'pnpm-lock.yaml');
  if (usesPnpm) variables.npm_config_store_dir = store;
  const caches = [store];
  if (job.env.PNPM_HOME) caches.push(job.env.PNPM_HOME);
  return { variables, caches };
};

/** Node uses the proxy variables for its own requests only if it is told to. */
const node: SandboxAdapter = ({ usesProxy }) => {
  const variables: Record<string, string> = {};
  if (usesProxy) variables.NODE_USE_ENV_PROXY = '1';
  return { variables, caches: [] };
};

export const sandbox: SandboxAdapter[] = [pnpm, node];
