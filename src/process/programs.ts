import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { isUntrusted } from '../files/untrusted.ts';
import type { Environment } from '../model/context.ts';

/** The variables that tell the loader, a shell or git where to find code. */
const CODE_PATHS = ['PATH', 'LD_LIBRARY_PATH', 'LD_PRELOAD', 'LD_AUDIT', 'BASH_ENV', 'GIT_EXEC_PATH', 'NODE_PATH'];

/** The environment for a program of our own, which must load nothing that a command could have written. */
export function trustedEnvironment<T extends Environment>(env: T): T {
  const trusted: Record<string, string | undefined> = { ...env };
  for (const name of CODE_PATHS) {
    const paths = env[name]?.split(delimiter);
    if (!paths) continue;
    const kept = paths.filter((path) => isAbsolute(path) && !isUntrusted(path));
    if (kept.length > 0) trusted[name] = kept.join(delimiter);
    else delete trusted[name];
  }
  return trusted as T;
}

/** Where a program is on `PATH`, leaving out what a command could have written. */
export function findProgram(name: string, { PATH = '/usr/bin:/bin' }: Environment): string | undefined {
  return PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(isTrustedProgram);
}

function isTrustedProgram(path: string): boolean {
  if (!isAbsolute(path)) return false;
  if (!permits(path, constants.X_OK)) return false;
  return statSync(path).isFile() && !isUntrusted(path);
}

/** Whether this process may use the path in the ways of `fs.constants`. */
export function permits(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}
