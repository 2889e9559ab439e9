import { setTimeout as sleep } from 'node:timers/promises';
import { startOf } from '../process/started.ts';
import { signal } from '../process/strays.ts';

const POLL_MS = 50;
/** The runner gives a cancelled job five minutes, and the upload comes after this. */
const GRACE_MS = 60_000;

/** Ends the main step, which the runner's signals never reach in a `container:` job. True if it was still running. */
export async function endMainProcess({ pid, started }: { pid: number; started?: string }): Promise<boolean> {
  const isRunning = (): boolean => started !== undefined && startOf(pid) === started;
  if (!isRunning()) return false;
  signal(pid, 'SIGINT');
  const deadline = performance.now() + GRACE_MS;
  while (isRunning() && performance.now() < deadline) await sleep(POLL_MS);
  if (isRunning()) signal(pid, 'SIGKILL');
  return true;
}
