import { readSmall } from '../files/read.ts';
import { parseStat } from './proc-stat.ts';

/** When a live process started, which tells it from a later one with the same id. Known only on Linux. */
export function startOf(pid: number): string | undefined {
  const { isZombie, started } = parseStat(readSmall(`/proc/${pid}/stat`));
  return isZombie ? undefined : started;
}

/** Without `started`, any process of this user that has the id counts. */
export function isAlive({ pid, started }: { pid: number; started?: string }): boolean {
  if (started !== undefined) return startOf(pid) === started;
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
