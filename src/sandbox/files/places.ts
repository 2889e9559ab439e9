import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Config } from '../../config/config.ts';
import { statOf } from '../../files/read.ts';
import { isWithin, realPath } from '../../files/untrusted.ts';
import type { Environment } from '../../model/context.ts';
import { Refused } from '../../model/refused.ts';
import { messageOf, quote } from '../../text/text.ts';

const OF_THE_KERNEL = ['/proc', '/sys', '/dev'];

/** The real paths of `allow-writes`. A folder that is missing is made, as a cache is on a first run. */
export function allowedWrites({ 'allow-writes': given, cwd }: Config, home: string): string[] {
  return given.map((line) => {
    const path = realPath(resolve(cwd, line.replace(/^~/, home)));
    const fault = (what: string): Refused => new Refused(`\`allow-writes\` names ${quote(line)}, ${what}`);
    if (path === '/' || OF_THE_KERNEL.some((folder) => isWithin(path, folder)))
      throw fault('which would open the whole machine. Name a folder of files.');
    try {
      if (!statOf(path)) mkdirSync(path, { recursive: true });
    } catch (error) {
      throw fault(`which cannot be made: ${quote(messageOf(error))}. Make it in an earlier step.`);
    }
    return path;
  });
}

/** The folders whose writes are thrown away. */
export function temporaryFolders(home: string, env: Environment, caches: string[]): string[] {
  const { TMPDIR, RUNNER_TEMP, XDG_CACHE_HOME, CLAUDE_CONFIG_DIR } = env;
  const named = [home, '/tmp', '/var/tmp', TMPDIR, RUNNER_TEMP, XDG_CACHE_HOME, CLAUDE_CONFIG_DIR, ...caches];
  const folders = named
    .filter((path) => path !== undefined)
    .filter((path) => path.startsWith('/'))
    .map(realPath);
  return folders.filter((path) => path !== '/' && statOf(path)?.isDirectory());
}

/** Without the paths that lie within another. */
export function outermost(paths: string[]): string[] {
  return [...new Set(paths)].filter((path, _, all) => !all.some((other) => other !== path && isWithin(path, other)));
}
