import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Server } from 'node:net';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Config } from '../config/config.ts';
import { cloudProvider } from '../config/credentials.ts';
import type { SandboxAdapter } from '../ecosystems/sandbox.ts';
import { foldersOf, statOf } from '../files/read.ts';
import { distrust, isWithin, realPath } from '../files/untrusted.ts';
import type { Context } from '../model/context.ts';
import { breakdown } from '../model/endings.ts';
import type { ProcessCommand } from '../process/command.ts';
import type { Containment } from '../process/containment.ts';
import { clip, messageOf, quote, quoteSome } from '../text/text.ts';
import { Contained } from './contained.ts';
import { type GitFolders, type GitRoot, readGitFolders, tidyGitFolders } from './files/git-folders.ts';
import type { Layer } from './files/layers.ts';
import { Layout } from './files/layout.ts';
import { flagsOf } from './files/mounts.ts';
import { makeNamespaces, type Namespaces } from './namespaces.ts';
import { portOf } from './network/connections.ts';
import { jobPorts, type Network, openNetwork } from './network/network.ts';
import { probe } from './probe.ts';
import { keepJournal } from './recover.ts';
import { findPrograms, type SandboxPrograms, withUserNamespaces } from './setup.ts';
import { admitted } from './variables.ts';
import { Walls } from './walls.ts';

/** This module is bundled into `dist/chunks`. */
const LISTEN = fileURLToPath(new URL('../listen.cjs', import.meta.url));

export interface SandboxOptions {
  config: Config;
  repository: GitRoot & { tracked: Iterable<string> };
  /** The files under `HOME` in which the ecosystems' tools keep credentials. */
  credentials: string[];
  adapters: SandboxAdapter[];
}

interface SandboxParts {
  config: Config;
  context: Context;
  git: GitFolders;
  layout: Layout;
  programs: SandboxPrograms;
  namespaces: Namespaces;
  /** What the tools need to be told. */
  variables: Record<string, string>;
}

/** Where the CLI and the checks' commands run when `sandbox` is on. */
export class Sandbox implements Containment {
  readonly walls: Walls;
  readonly relayListener: Server;
  readonly #parts: SandboxParts;
  readonly #network: Network;
  readonly #running = new Set<Contained>();
  /** The layer of each command so far. */
  readonly #layers: Layer[] = [];

  private constructor(parts: SandboxParts) {
    const { namespaces, config, context } = parts;
    this.#parts = parts;
    const open = namespaces.listeners.services.map(portOf);
    this.walls = new Walls(context, () => jobPorts().filter((port) => !open.includes(port)));
    this.#network = openNetwork(namespaces.listeners, config['allow-hosts'], context, (host) =>
      this.walls.refused(host),
    );
    this.relayListener = namespaces.listeners.relay;
  }

  /** Makes the sandbox and proves that it holds. Throws `Refused` if either fails. */
  static async open(given: SandboxOptions, context: Context): Promise<Sandbox> {
    const { config, repository, credentials, adapters } = given;
    const { env, cancel } = context;
    const { root } = repository;
    const home = env.HOME || homedir();
    const hosts = config['allow-hosts'];
    const usesProxy = hosts.some(({ name }) => name !== 'localhost');
    const adaptations = adapters.map((adapt) =>
      adapt({ root, tracked: [...repository.tracked], home, env, usesProxy }),
    );
    const caches = adaptations.flatMap((adaptation) => adaptation.caches);
    const variables = Object.assign({}, ...adaptations.map((adaptation) => adaptation.variables));

    const git = await readGitFolders(repository, home);
    const layout = new Layout({ config, context, root, home, git, credentials, caches, bundle: dirname(LISTEN) });
    distrust(layout.writable, { confinesReads: true });
    keepJournal(context.scratch, { git, writable: layout.writable });
    const programs = await findPrograms(context);
    const servicePorts = hosts.filter(({ name }) => name === 'localhost').map(({ port }) => port);
    const ports = [...new Set(servicePorts.filter((port) => port !== undefined))];
    const options = { programs, listen: [LISTEN, ...ports.map(String)], store: layout.layers.store, cancel };
    const namespaces = await withUserNamespaces(context, () => makeNamespaces(options));
    const sandbox = new Sandbox({ config, context, git, layout, programs, namespaces, variables });
    try {
      layout.layers.adopt(layout.toAdopt(), namespaces.store);
      const writes = [...layout.writable, ...git.folders, ...layout.temporary];
      const needs = { root, writes, ports: [...ports, portOf(namespaces.listeners.proxy)] };
      await probe(context, needs, (command) => sandbox.#contain(command, 'shared', layout.preparation));
      return sandbox;
    } catch (error) {
      await sandbox.close();
      throw error;
    }
  }

  admit<T>(variables: Record<string, T>): Record<string, T> {
    return admitted(variables, this.#parts.config['allow-env'], this.#parts.context);
  }

  environment(env: Record<string, string>): Record<string, string> {
    const { config, context, variables } = this.#parts;
    // An address may hold a password, and only the relay can reach it.
    const { ANTHROPIC_BASE_URL: _, ANTHROPIC_CUSTOM_HEADERS: __, ...relayed } = env;
    const own = this.admit(cloudProvider(context.env, config.settings) ? env : relayed);
    // The CLI's telemetry would only be refused, and the refusals would fill the summary.
    return { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1', ...variables, ...own, ...this.#network.variables };
  }

  start(command: ProcessCommand): ChildProcessWithoutNullStreams {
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
    contained.fault.then(
      (fault) => {
        if (fault) abort({ ending: 'crashed', detail: `${fault}${complaint}.` });
      },
      (error) => abort(breakdown(error)),
    );
    return contained.child;
  }

  locate(path: string): string | undefined {
    const { layout, namespaces } = this.#parts;
    const real = realPath(path);
    if (layout.writable.some((folder) => isWithin(real, folder))) return real;

    // A link on the way could lead out of the layer, to any file of the job.
    const hasOnlyRealFolders = (file: string): boolean =>
      foldersOf(file).every((folder) => statOf(join(namespaces.store, folder.slice(0, -1)))?.isDirectory());
    return this.#layers
      .filter((layer) => layer.startsWith('cli'))
      .map((layer) => layout.layers.written(real, layer))
      .filter((file) => file !== undefined)
      .filter(hasOnlyRealFolders)
      .map((file) => join(namespaces.store, file))
      .findLast((file) => statOf(file)?.isFile());
  }

  async tidy(): Promise<void> {
    const ended = [...this.#running].filter(({ hasEnded }) => hasEnded);
    await Promise.all(ended.map((contained) => contained.clear()));
    for (const contained of ended) this.#running.delete(contained);
    const { git, context } = this.#parts;
    try {
      const removed = tidyGitFolders(git).map((path) => relative(context.workspace, path));
      if (removed.length > 0)
        context.warn(
          'sandbox',
          `Removed ${quoteSome(removed)}: the sandbox leaves git no new settings, hooks or links.`,
        );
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

  #contain(command: ProcessCommand, layer: Layer, preparation: string[] = []): Contained {
    const { programs, namespaces, layout } = this.#parts;
    const mounts = layout.mountsFor(command);
    const setup = [layout.layers.script(layer), ...layout.socketCovers(mounts), ...preparation].join('\n');
    const contained = new Contained(command, { programs, enter: namespaces.flags, setup, mounts: flagsOf(mounts) });
    this.#running.add(contained);
    return contained;
  }
}
