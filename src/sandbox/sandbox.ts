import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Server } from 'node:net';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Config } from '../config/config.ts';
import { CREDENTIAL_VARIABLES, cloudProvider } from '../config/credentials.ts';
import { looksSecret } from '../config/secrets.ts';
import { foldersOf, look } from '../files/read.ts';
import { distrust, isWithin, realPath } from '../files/untrusted.ts';
import type { Context } from '../model/context.ts';
import type { Command } from '../process/command.ts';
import { clip, messageOf, quote, quoteSome } from '../text/text.ts';
import { Contained } from './contained.ts';
import { type GitFolders, type GitRoot, readGitFolders, tidyGitFolders } from './files/git-folders.ts';
import type { Layer } from './files/layers.ts';
import { Layout } from './files/layout.ts';
import { flagsOf } from './files/mounts.ts';
import { Namespaces } from './namespaces.ts';
import { Network, PROXY_VARIABLE } from './network/network.ts';
import { probe } from './probe.ts';
import { keepJournal } from './recover.ts';
import { findPrograms, type Programs, withUserNamespaces } from './setup.ts';

/** This module is bundled into `dist/chunks`. */
const LISTEN = fileURLToPath(new URL('../listen.cjs', import.meta.url));
/** Nothing runs without these, whatever `redact` holds. */
const NEVER_WITHHELD = ['PATH', 'HOME'];

interface Parts {
  config: Config;
  context: Context;
  git: GitFolders;
  layout: Layout;
  programs: Programs;
  namespaces: Namespaces;
}

/** Where the CLI and the checks' commands run when `sandbox` is on. */
export class Sandbox {
  readonly relayListener: Server;
  readonly #parts: Parts;
  readonly #network: Network;
  readonly #running = new Set<Contained>();
  /** The layer of each command so far. */
  readonly #layers: Layer[] = [];

  private constructor(parts: Parts) {
    const { namespaces, config, context } = parts;
    this.#parts = parts;
    this.#network = new Network(namespaces.listeners, config['allow-hosts'], context);
    this.relayListener = namespaces.listeners.relay;
  }

  /** Makes the sandbox and proves that it holds. Throws `Refused` if either fails. */
  static async open(config: Config, context: Context, workspace: GitRoot): Promise<Sandbox> {
    const git = await readGitFolders(workspace, context.env.HOME || homedir());
    const layout = new Layout({ config, context, root: workspace.root, git, bundle: dirname(LISTEN) });
    distrust(layout.writable, { confinesReads: true });
    keepJournal(context.scratch, { git, writable: layout.writable });
    const programs = await findPrograms(context);
    const ports = [...new Set(config['allow-hosts'].flatMap(({ name, port }) => (name === 'localhost' && port) || []))];
    const options = { programs, entry: LISTEN, store: layout.layers.store, ports, cancel: context.cancel };
    const namespaces = await withUserNamespaces(context, () => Namespaces.make(options));
    const sandbox = new Sandbox({ config, context, git, layout, programs, namespaces });
    try {
      await probe(context, (command) => sandbox.#contain(command, 'shared', layout.preparation));
      return sandbox;
    } catch (error) {
      await sandbox.close();
      throw error;
    }
  }

  /** Those of the variables that hold no secret, or that `allow-env` names. */
  admit<T>(variables: Record<string, T>): Record<string, T> {
    const { config, context } = this.#parts;
    const admitted = Object.entries(variables).filter(([name, given]) => {
      const value = String(given);
      if (PROXY_VARIABLE.test(name)) return false;
      if (config['allow-env'].includes(name) || NEVER_WITHHELD.includes(name) || value === '') return true;
      const isSecret =
        CREDENTIAL_VARIABLES.includes(name) ||
        looksSecret(name, value.trim()) ||
        context.redactor.text(value) !== value;
      if (isSecret)
        context.note(`The sandbox withheld ${quote(name)}. To allow it, add ${quote(`allow-env: ${name}`)}.`);
      return !isSecret;
    });
    return Object.fromEntries(admitted);
  }

  /** A command's variables, from the job's. */
  environment(env: Record<string, string>): Record<string, string> {
    const { config, context } = this.#parts;
    // An address may hold a password, and only the relay can reach it.
    const { ANTHROPIC_BASE_URL: _, ANTHROPIC_CUSTOM_HEADERS: __, ...relayed } = env;
    const own = this.admit(cloudProvider(context.env, config.settings) ? env : relayed);
    // The CLI's calls home would only be refused, and fill the summary.
    return { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1', ...own, ...this.#network.variables };
  }

  start(command: Command): ChildProcessWithoutNullStreams {
    // The first run of `verify` comes before the work, so the caches that it fills can serve every later command.
    const plain = this.#layers.length === 0 ? 'shared' : 'private';
    const layer: Layer = command.isCli ? `cli-${this.#layers.length}` : plain;
    this.#layers.push(layer);
    const contained = this.#contain(command, layer);
    const { abort, redactor } = this.#parts.context;
    let complaint = '';
    contained.child.stderr.once('data', (chunk) => {
      complaint = `: ${quote(clip(redactor.text(String(chunk)), 300))}`;
    });
    contained.fault.then((fault) => fault && abort({ ending: 'crashed', detail: `${fault}${complaint}.` }));
    return contained.child;
  }

  /** Where this process finds a file that the CLI wrote. */
  locate(path: string): string | undefined {
    const { layout, namespaces } = this.#parts;
    const real = realPath(path);
    if (layout.writable.some((folder) => isWithin(real, folder))) return real;
    return this.#layers
      .flatMap((layer) => (layer.startsWith('cli') && layout.layers.written(real, layer)) || [])
      .flatMap((file) =>
        foldersOf(file).every((folder) => look(join(namespaces.store, folder.slice(0, -1)))?.isDirectory())
          ? join(namespaces.store, file)
          : [],
      )
      .findLast((file) => look(file)?.isFile());
  }

  /** Ends what commands have left behind, and takes out of git's folders what they must not leave there. */
  async tidy(): Promise<void> {
    const ended = [...this.#running].filter(({ hasEnded }) => hasEnded);
    await Promise.all(ended.map((contained) => contained.clear()));
    for (const contained of ended) this.#running.delete(contained);
    const { git, context } = this.#parts;
    try {
      const removed = tidyGitFolders(git).map((path) => relative(context.workspace, path));
      if (removed.length > 0)
        context.warn(`Removed ${quoteSome(removed)}: the sandbox leaves git no new settings, hooks or links.`);
    } catch (error) {
      context.abort({
        ending: 'crashed',
        detail: `The sandbox could not check git's folder: ${quote(messageOf(error))}.`,
      });
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#running].map((contained) => contained.clear()));
    this.#network.close();
    this.#parts.namespaces.close();
  }

  #contain(command: Command, layer: Layer, preparation: string[] = []): Contained {
    const { programs, namespaces, layout } = this.#parts;
    const mounts = layout.mountsFor(command);
    const setup = [layout.layers.script(layer), ...layout.socketCovers(mounts), ...preparation].join('\n');
    const contained = new Contained(command, { programs, enter: namespaces.flags, setup, mounts: flagsOf(mounts) });
    this.#running.add(contained);
    return contained;
  }
}
