import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { readPlain, statOf } from '../files/read.ts';
import type { Cache, Environment } from '../model/context.ts';

const MAX_ENTRIES = 500;

export function toolCacheOf(env: Environment): string {
  return join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'claude-guard');
}

/** Remembers runs in the command's cache folder, one file for each. */
export function folderCache(toolCache: string): Cache {
  const folder = join(toolCache, 'runs');
  return {
    job: 'command-line',
    read: async (key) => readPlain(join(folder, key)),
    async write(key, content) {
      const draft = join(folder, `${key}.${process.pid}`);
      try {
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        writeFileSync(draft, content, { flag: 'wx' });
        renameSync(draft, join(folder, key));
        removeOldest(folder);
      } catch {
        // A full or read-only folder costs the next check one run.
      }
    },
  };
}

function removeOldest(folder: string): void {
  const files = readdirSync(folder).map((name) => join(folder, name));
  const entries = files.map((file) => ({ file, time: statOf(file)?.mtimeMs ?? 0 }));
  const newestFirst = entries.sort((one, other) => other.time - one.time);
  for (const { file } of newestFirst.slice(MAX_ENTRIES)) rmSync(file);
}
