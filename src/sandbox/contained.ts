import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { readlinkSync } from 'node:fs';
import type { Duplex, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ProcessCommand } from '../process/command.ts';
import { groupRoutes, signal } from '../process/strays.ts';
import { exitOf } from '../process/wait.ts';
import { asNumber, asObject, tryParse } from '../text/json.ts';
import type { SandboxPrograms } from './setup.ts';

// The extra descriptors of the child: for bubblewrap's flags, for what it says about the sandbox, and for a sign that
// the command has started.
const FLAGS = 3;
const INFO = 4;
const READY = 5;
const KILLED = 128 + 9;
const POLL_MS = 2;
const FLUSH_MS = 1000;
/** The capabilities that root keeps, to work on other users' files and to start a browser. None of them can undo a mount. */
const ROOT_CAPABILITIES = [
  'CHOWN',
  'DAC_OVERRIDE',
  'FOWNER',
  'SETUID',
  'SETGID',
  'KILL',
  'NET_BIND_SERVICE',
  'SETFCAP',
];

export interface SandboxLaunch {
  programs: SandboxPrograms;
  /** The flags of `nsenter`. */
  enter: string[];
  /** Shell lines that run outside, before bubblewrap. */
  setup: string;
  /** The flags of bubblewrap for the mounts. */
  mounts: string[];
}

/** One command under bubblewrap, with all that it starts. */
export class Contained {
  readonly child: ChildProcessWithoutNullStreams;
  /** Settles when the command has ended: with what happened to the sandbox, if that is why. */
  readonly fault: Promise<string | undefined>;
  /** The first process inside. When it ends, the kernel ends all the others. */
  #init: { pid: number; namespace: string } | undefined;
  #wasSignalled = false;

  constructor(command: ProcessCommand, launch: SandboxLaunch) {
    const { argv, cwd, prelude = '' } = command;
    const { nsenter, unshare, bash, bwrap, env } = launch.programs;
    const outside = [unshare, '--mount', bash, '--norc', '-ec', `${launch.setup}\nexec "$@"`, 'bash'];
    const inside = [bash, '--norc', '-c', `echo >&${READY}; exec ${READY}>&-\n${prelude}`, 'bash', ...argv];
    const args = [...launch.enter, ...outside, bwrap, '--args', String(FLAGS), ...inside];
    const stdio = Array<'pipe'>(READY + 1).fill('pipe');
    this.child = spawn(nsenter, args, { cwd, env, detached: true, stdio }) as ChildProcessWithoutNullStreams;

    // Through a pipe, the command's variables are on no command line, and do not bear on what runs outside.
    const [flags, info, ready] = this.child.stdio.slice(FLAGS) as [Duplex, Readable, Readable];
    flags.on('error', noop).end(`${flagsFor(command, launch.mounts).join('\0')}\0`);
    text(info).then((json) => this.#learn(json), noop);
    const started = new Promise<boolean>((resolve) =>
      ready
        .on('error', noop)
        .once('data', () => resolve(true))
        .once('close', () => resolve(false)),
    );
    if (this.child.pid) groupRoutes.set(this.child.pid, (name) => this.#signal(name));
    this.fault = exitOf(this.child).then(async ({ code, signal: name, error }) => {
      if (error || this.#wasSignalled || this.child.killed) return undefined;
      if (name) return `The sandbox was killed by ${name}`;
      if (!(await started)) return 'The sandbox could not be started';
      // bubblewrap exits with the same code whether the sandbox or the command in it was killed.
      return command.isCli && code === KILLED ? 'The sandbox, or the CLI in it, was killed by SIGKILL' : undefined;
    });
  }

  get hasEnded(): boolean {
    return this.child.exitCode !== null || this.child.signalCode !== null;
  }

  /** Ends every process that is left inside. One that is still writing the last output gets a moment to finish first. */
  async clear(): Promise<void> {
    await this.#gone();
    this.#signal('SIGKILL');
    await this.#gone();
  }

  async #gone(): Promise<void> {
    const deadline = performance.now() + FLUSH_MS;
    while (this.#isAlive() && performance.now() < deadline) await sleep(POLL_MS);
  }

  #learn(json: string): void {
    const info = asObject(tryParse(json));
    const pid = asNumber(info['child-pid']);
    if (pid) this.#init = { pid, namespace: `pid:[${info['pid-namespace']}]` };
    if (this.#wasSignalled) this.#signal('SIGKILL');
  }

  /** The id alone may have passed to another process. */
  #isAlive(): boolean {
    try {
      // Unlike its namespace of processes, a process that has ended has no root any more.
      readlinkSync(`/proc/${this.#init?.pid}/root`);
      return readlinkSync(`/proc/${this.#init?.pid}/ns/pid`) === this.#init?.namespace;
    } catch {
      return false;
    }
  }

  #signal(name: NodeJS.Signals): void {
    this.#wasSignalled ||= !this.hasEnded;
    if (this.#init && this.#isAlive()) signal(name === 'SIGKILL' ? this.#init.pid : -this.#init.pid, name);
    // Until the command has started, all that makes its sandbox is in the child's own group.
    const isForOuterGroup = name === 'SIGKILL' || !this.#init;
    if (this.child.pid && !this.hasEnded && isForOuterGroup) process.kill(-this.child.pid, name);
  }
}

function flagsFor({ cwd, env }: ProcessCommand, mounts: string[]): string[] {
  const uid = String(process.getuid?.());
  const gid = String(process.getgid?.());
  const user =
    uid === '0'
      ? ROOT_CAPABILITIES.flatMap((name) => ['--cap-add', `CAP_${name}`])
      : ['--unshare-user', '--uid', uid, '--gid', gid];
  return [
    ...['--unshare-pid', '--unshare-ipc', '--unshare-uts', '--new-session', '--cap-drop', 'ALL', ...user],
    // Root may change the kernel's settings by owning their files.
    ...['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc', '--ro-bind', '/proc/sys', '/proc/sys', ...mounts],
    ...['--info-fd', String(INFO), '--chdir', cwd, '--clearenv'],
    ...Object.entries(env).flatMap(([name, value]) => ['--setenv', name, value]),
  ];
}

function noop(): void {}
