import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readPlain } from '../files/read.ts';
import type { Cache, Environment } from '../model/context.ts';
import { trustedEnvironment } from '../process/programs.ts';
import { signal } from '../process/strays.ts';
import { exitOf, unlessAborted, within } from '../process/wait.ts';

/** Without this limit, the client would retry for half a minute, and wait three minutes for a silent server. */
const MAX_MS = 10_000;
const MAX_ENTRY_BYTES = 2 ** 26;
/** GitHub hashes this file name into the identity of each entry, so a new name would lose all stored entries. */
const ENTRY = 'run.json';

/**
 * A wrapper that replaces `tar` for the client. The client unpacks with `-P`, which lets an archive write anywhere.
 * The wrapper uses `-O`, so everything in an archive goes into one file, whatever names and links it has.
 */
const TAR = `#!/bin/sh
PATH=$REAL_PATH
[ "$1" = -xf ] || exec tar "$@"
tar -xzOf "$2" | head -c ${MAX_ENTRY_BYTES} > "$GITHUB_WORKSPACE/${ENTRY}"
`;

/** GitHub's cache. Undefined where the current version of the cache service is missing, as on Enterprise Server. */
export function actionsCache(env: Environment, parent: string, cancel: AbortSignal): Cache | undefined {
  if (!env.ACTIONS_CACHE_SERVICE_V2) return undefined;
  /** Saves `content` if it is given, and restores the entry otherwise. */
  const saveOrRestore = async (key: string, content?: Buffer): Promise<Buffer | undefined> => {
    const folder = mkdtempSync(join(parent, 'cache-'));
    try {
      writeFileSync(join(folder, 'tar'), TAR, { mode: 0o700 });
      if (content) writeFileSync(join(folder, ENTRY), content);
      await runClient([content ? 'save' : 'restore', ENTRY, `claude-guard-${key}`], folder, env, cancel);
      return readPlain(join(folder, ENTRY));
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  };
  return {
    job: [env.GITHUB_WORKFLOW, env.GITHUB_JOB, env.GITHUB_ACTION].join('\n'),
    read: (key) => saveOrRestore(key).catch(() => undefined),
    async write(key, content) {
      await saveOrRestore(key, content).catch(() => {});
    },
  };
}

async function runClient(args: string[], folder: string, env: Environment, cancel: AbortSignal): Promise<void> {
  const trusted = trustedEnvironment(env);
  // This module is bundled into `dist/chunks`.
  const script = fileURLToPath(new URL('../cache-client.cjs', import.meta.url));
  const child = spawn(process.execPath, [script, ...args], {
    cwd: folder,
    env: {
      ...trusted,
      PATH: folder,
      REAL_PATH: trusted.PATH,
      GITHUB_WORKSPACE: folder,
      RUNNER_TEMP: folder,
      // These could load the work's code into a process that holds the runner's token.
      NODE_OPTIONS: undefined,
      TAR_OPTIONS: undefined,
    },
    stdio: 'ignore',
    detached: true,
  });
  const exit = exitOf(child);
  await within(MAX_MS, unlessAborted(cancel, exit));
  // A negative id names the whole process group, so `tar` ends too.
  if (child.pid) signal(-child.pid, 'SIGKILL');
  await exit;
}
