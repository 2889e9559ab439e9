import { setTimeout as sleep } from 'node:timers/promises';
import type { Stray } from '../model/report.ts';
import { type MarkedProcess, markedProcesses } from './table.ts';

const POLL_MS = 10;
const GRACE_MS = 300;
const GIVE_UP_MS = 2000;

interface StraysOptions {
  /** False if the run was an earlier process's. */
  isOwn?: boolean;
  /** Runs each time that the marked processes are gone. */
  afterwards?: () => Promise<void> | undefined;
}

/** Ends the processes that a run started, however they detached themselves. */
export class Strays {
  /** The processes that were still running after their command had finished. */
  readonly ended: Stray[] = [];
  /** The processes that SIGKILL did not end, such as root's. */
  survivors: Stray[] = [];
  /** The id of the running CLI. It is not ended, and neither are its descendants, such as its servers and hooks. */
  spared: number | undefined;
  readonly #marker: number;
  readonly #isOwn: boolean;
  readonly #afterwards: StraysOptions['afterwards'];

  constructor(marker: number, { isOwn = true, afterwards }: StraysOptions = {}) {
    this.#afterwards = afterwards;
    this.#marker = marker;
    this.#isOwn = isOwn;
  }

  async end({ record = true } = {}): Promise<void> {
    const began = performance.now();
    const asked = new Set<number>();
    // A process may fork while it is being ended, so look again until none is left.
    for (let left = this.#find(); left.length > 0; left = this.#find()) {
      const waited = performance.now() - began;
      if (waited > GIVE_UP_MS) {
        this.survivors = left.map(({ pid, command }) => ({ pid, command }));
        break;
      }
      for (const { pid, command } of left) {
        if (waited > GRACE_MS) signal(pid, 'SIGKILL');
        else if (!asked.has(pid)) signal(pid, 'SIGTERM');
        if (record && !asked.has(pid)) this.ended.push({ pid, command });
        asked.add(pid);
      }
      await sleep(POLL_MS);
    }
    await this.#afterwards?.();
  }

  #find(): MarkedProcess[] {
    const all = markedProcesses(this.#marker, this.#isOwn);
    const family = new Set(this.spared === undefined ? [] : [this.spared]);
    // The loop also visits the children that it adds.
    for (const member of family) {
      const children = all.filter(({ parent }) => parent === member);
      for (const { pid } of children) family.add(pid);
    }
    const givenUp = new Set(this.survivors.map(({ pid }) => pid));
    return all.filter(({ pid }) => !family.has(pid) && !givenUp.has(pid));
  }
}

/** A command in a sandbox is not in the process group of the child that started it. This signals it, by that child's id. */
export const groupRoutes = new Map<number, (name: NodeJS.Signals) => void>();

/** A negative id is a process group. */
export function signal(pid: number, name: NodeJS.Signals): void {
  const route = groupRoutes.get(-pid);
  try {
    if (route) route(name);
    else process.kill(pid, name);
  } catch {
    // Already gone.
  }
}
