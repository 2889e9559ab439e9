import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import type { Server } from 'node:net';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { exitOf, unlessAborted, within } from '../process/wait.ts';
import type { Listeners } from './network/network.ts';
import type { SandboxPrograms } from './setup.ts';

const START_MS = 60_000;

export interface NamespaceOptions {
  programs: SandboxPrograms;
  /** The script that hands over the listeners, with its arguments. */
  listen: string[];
  /** The folder on which the layers' file system is mounted. */
  store: string;
  cancel: AbortSignal;
}

/**
 * The user, network and mount namespaces that all commands of a run start from. Only descriptors of this process keep
 * them, so there is no daemon that could die or be left behind.
 */
export interface Namespaces {
  listeners: Listeners;
  /** The flags with which `nsenter` joins them. */
  flags: string[];
  /** The layers' file system, as this process reaches it. */
  store: string;
  close(): void;
}

/** Throws what the programs said if the namespaces cannot be made. */
export async function makeNamespaces(options: NamespaceOptions): Promise<Namespaces> {
  const { unshare, nsenter, bash, bwrap } = options.programs;
  // Prints its process id, and waits for a line of input before it runs its arguments. That gives us time to act on it.
  const pause = [bash, '--norc', '-c', 'echo $$; read -r && exec "$@"', 'bash'];
  const maker = [bwrap, '--unshare-net', '--dev-bind', '/', '/', '--tmpfs', options.store];
  const descriptors = await whileRunning([unshare, '--user', ...pause, ...maker, ...pause], options, async (child) => {
    const nextPid = async (): Promise<number> => Number((await once(child.stdout as Readable, 'data'))[0]);
    mapUsers(await nextPid());
    child.stdin?.write('\n');
    const pid = await nextPid();
    return ['ns/user', 'ns/net', 'ns/mnt', `root${options.store}`].map((path) => openSync(`/proc/${pid}/${path}`, 'r'));
  });
  const [user, net, mount, store = ''] = descriptors.map((descriptor) => `/proc/${process.pid}/fd/${descriptor}`);
  const flags = ['--preserve-credentials', `--user=${user}`, `--net=${net}`, `--mount=${mount}`];
  mkdirSync(join(store, 'private'));
  // Not under bubblewrap, whose children AppArmor may deny the capability that a port below 1024 takes.
  const listeners = await whileRunning([nsenter, ...flags, process.execPath, ...options.listen], options, receive);
  return { listeners, flags, store, close: () => descriptors.splice(0).forEach(closeSync) };
}

/** Keeps a program running for as long as it is used. It must end when its input or its channel is closed. */
async function whileRunning<T>(
  [program = '', ...args]: string[],
  { programs: { env }, cancel }: NamespaceOptions,
  use: (child: ChildProcess) => Promise<T>,
): Promise<T> {
  const child = spawn(program, args, { cwd: '/', env, detached: true, stdio: ['pipe', 'pipe', 'pipe', 'ipc'] });
  child.stdin?.on('error', () => {});
  const exit = exitOf(child);
  const failure = Promise.all([text(child.stderr as Readable), exit]).then(([said, { error }]) => {
    throw error ?? new Error(said || `${program} ended without an error message`);
  });
  const result = unlessAborted(cancel, Promise.race([failure, use(child)]));
  const inTime = await within(START_MS, result);
  child.stdin?.end();
  if (child.connected) child.disconnect();
  if (!inTime || cancel.aborted) child.kill('SIGKILL');
  // Until it is gone, it would take connections that are meant for us.
  await exit;
  if (!inTime) throw new Error(`${program} did not start within a minute`);
  return result;
}

function receive(child: ChildProcess): Promise<Listeners> {
  return new Promise((resolve) => {
    const listeners = { services: [] as Server[] } as Listeners;
    child.on('message', (role, server: Server) => {
      if (role === 'relay' || role === 'proxy') listeners[role] = server;
      else listeners.services.push(server);
      if (role === 'proxy') resolve(listeners);
    });
  });
}

/**
 * An ordinary user is mapped to root in the namespace, so that it can mount the overlays.
 * For root, every user is mapped to itself, because another user may own the checkout.
 */
function mapUsers(pid: number): void {
  const isRoot = process.getuid?.() === 0;
  if (!isRoot) writeFileSync(`/proc/${pid}/setgroups`, 'deny');
  for (const [map, id] of Object.entries({ uid_map: process.getuid?.(), gid_map: process.getgid?.() })) {
    const everyone = readFileSync(`/proc/self/${map}`, 'utf8').replace(/(\d+) +\d+ +(\d+)/g, '$1 $1 $2');
    writeFileSync(`/proc/${pid}/${map}`, isRoot ? everyone : `0 ${id} 1`);
  }
}
