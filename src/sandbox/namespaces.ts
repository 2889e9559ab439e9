import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import type { Server } from 'node:net';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { exitOf, unlessAborted, within } from '../process/wait.ts';
import type { Listeners } from './network/network.ts';
import type { Programs } from './setup.ts';

const START_MS = 60_000;
/** Waits in the new user namespace until its users are mapped. */
const AWAIT_MAP = 'echo; read -r; exec "$@"';

export interface NamespaceOptions {
  programs: Programs;
  /** The script that hands over the listeners. */
  entry: string;
  /** The folder on which the layers' file system is mounted. */
  store: string;
  /** The ports of the job's loopback that are open. */
  ports: number[];
  cancel: AbortSignal;
}

/**
 * The user, network and mount namespaces that all commands of a run start from. Only descriptors of this process keep
 * them, so there is no daemon that could die or be left behind.
 */
export class Namespaces {
  readonly listeners: Listeners;
  /** The flags with which `nsenter` joins them. */
  readonly flags: string[];
  /** The layers' file system, as this process reaches it. */
  readonly store: string;
  readonly #descriptors: number[] = [];

  private constructor(pid: number, store: string, listeners: Listeners) {
    const hold = (path: string): string => {
      this.#descriptors.push(openSync(`/proc/${pid}/${path}`, 'r'));
      return `/proc/${process.pid}/fd/${this.#descriptors.at(-1)}`;
    };
    this.listeners = listeners;
    this.flags = [
      '--preserve-credentials',
      `--user=${hold('ns/user')}`,
      `--net=${hold('ns/net')}`,
      `--mount=${hold('ns/mnt')}`,
    ];
    this.store = hold(`root${store}`);
    mkdirSync(join(this.store, 'private'));
  }

  /** Throws what the programs said if the namespaces cannot be made. */
  static async make({ programs, entry, store, ports, cancel }: NamespaceOptions): Promise<Namespaces> {
    const { unshare, bash, bwrap, env } = programs;
    const inside = [
      bwrap,
      '--unshare-net',
      '--dev-bind',
      '/',
      '/',
      '--tmpfs',
      store,
      process.execPath,
      entry,
      ...ports.map(String),
    ];
    const child = spawn(unshare, ['--user', bash, '--norc', '-c', AWAIT_MAP, 'bash', ...inside], {
      cwd: '/',
      env,
      detached: true,
      stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
    });
    const exit = exitOf(child);
    const failure = Promise.all([text(child.stderr as Readable), exit]).then(([said, { error }]) => {
      throw error ?? new Error(said || 'bubblewrap ended without a word');
    });
    const made = unlessAborted(cancel, Promise.race([failure, receive(child)]));
    try {
      if (!(await within(START_MS, made))) throw new Error('bubblewrap did not start within a minute');
      const { pid, listeners } = await made;
      const namespaces = new Namespaces(pid, store, listeners);
      child.disconnect();
      // Until it is gone, it would take connections that are meant for us.
      await exit;
      return namespaces;
    } finally {
      if (child.connected) child.disconnect();
      child.kill('SIGKILL');
    }
  }

  close(): void {
    for (const descriptor of this.#descriptors.splice(0)) closeSync(descriptor);
  }
}

async function receive(child: ChildProcess): Promise<{ pid: number; listeners: Listeners }> {
  await once(child.stdout as Readable, 'data');
  mapUsers(child.pid ?? 0);
  child.stdin?.on('error', () => {}).end('\n');
  return new Promise((resolve) => {
    const listeners = { services: [] as Server[] } as Listeners;
    child.on('message', (message, server: Server) => {
      if (typeof message === 'number') resolve({ pid: message, listeners });
      else if (message === 'relay' || message === 'proxy') listeners[message] = server;
      else listeners.services.push(server);
    });
  });
}

/** An ordinary user is root there, to mount the overlays. Root keeps every user, since another may own the checkout. */
function mapUsers(pid: number): void {
  const isRoot = process.getuid?.() === 0;
  if (!isRoot) writeFileSync(`/proc/${pid}/setgroups`, 'deny');
  for (const [map, id] of Object.entries({ uid_map: process.getuid?.(), gid_map: process.getgid?.() })) {
    const everyone = readFileSync(`/proc/self/${map}`, 'utf8').replace(/(\d+) +\d+ +(\d+)/g, '$1 $1 $2');
    writeFileSync(`/proc/${pid}/${map}`, isRoot ? everyone : `0 ${id} 1`);
  }
}
