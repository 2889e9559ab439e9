import { mkdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { quote as shellQuote } from 'shlex';
import { statOf } from '../../files/read.ts';
import { isWithin, realPath } from '../../files/untrusted.ts';
import type { ProcessCommand } from '../../process/command.ts';
import { COMMAND_FILES } from '../../process/environment.ts';
import { entriesOf } from './git-folders.ts';
import { HiddenSecrets } from './hidden-secrets.ts';
import { mountPoints, sockets, thrownAway } from './host.ts';
import { Layers } from './layers.ts';
import { isVisible, type Mount, mountAt, pinned } from './mounts.ts';
import { allowedWrites, outermost, temporaryFolders } from './places.ts';
import type { Plan } from './plan.ts';
import { neededInRunnerTemp } from './runner-temp.ts';

/** How many folders of `HOME`, from the top down, take writes whoever owns them. */
const MAX_ADOPTED = 2000;
/** In the tool cache: the CLI, and the runs that are remembered. */
const TRUSTED_CACHES = ['claude-code', 'runs'];

/** What the sandbox sees of the machine's files. All that no mount covers is read-only. */
export class Layout {
  /** The folders in which writes last. */
  readonly writable: string[];
  /** Those in which they work, and are thrown away. */
  readonly temporary: string[];
  readonly layers: Layers;
  /** Shell lines that take credentials out of the shared layer. They run once, before any command. */
  readonly preparation: string[];
  readonly #plan: Plan;
  readonly #allowed: string[];
  readonly #mounted = mountPoints();
  readonly #mountedSockets = this.#mounted.filter((path) => statOf(path)?.isSocket());
  #mounts: Mount[];
  readonly #replaced: string[];

  constructor(plan: Plan) {
    const { config, context, root, home, git, caches } = plan;
    this.#plan = plan;
    const sandboxFolder = join(realPath(context.scratch), 'sandbox');
    mkdirSync(join(sandboxFolder, 'layers'), { recursive: true });
    this.#allowed = allowedWrites(config, home);
    this.writable = outermost([root, ...git.folders, ...this.#allowed]);
    this.temporary = temporaryFolders(home, context.env, caches);
    const temporary = outermost(this.temporary)
      .filter((folder) => !this.writable.some((each) => isWithin(folder, each)))
      .flatMap((folder) => thrownAway(folder, this.#mounted))
      .filter(({ path }) => !this.writable.some((each) => isWithin(path, each)));
    const overlaid = temporary.filter(({ kind }) => kind === 'thrown-away').map(({ path }) => path);
    this.layers = new Layers(join(sandboxFolder, 'layers'), overlaid);
    const mounts = [
      ...temporary.map((mount) => ({ ...mount, source: mount.source ?? this.layers.view(mount.path) })),
      ...this.writable.map((path): Mount => ({ kind: 'writable', path })),
    ];
    const hidden = new HiddenSecrets(plan, {
      mounts,
      layers: this.layers,
      allowed: this.#allowed,
      copyFolder: sandboxFolder,
    });
    this.#mounts = hidden.mounts;
    this.#replaced = hidden.replaced;
    this.preparation = hidden.preparation;
    this.#makeRuntimeFolder();
    this.#guardCode();
    this.#mounts = pinned(this.#mounts);
  }

  /** The folders that must take writes, whoever owns them. Root has no need, and its tests may become their owner. */
  toAdopt(): string[] {
    const isRoot = process.getuid?.() === 0;
    const inHome = isRoot ? [] : this.#topFoldersOfHome();
    return [...this.temporary, ...this.#replaced.map(dirname), ...inHome];
  }

  /** Searches breadth first, and leaves out folders that have a mount of their own. */
  #topFoldersOfHome(): string[] {
    const mounted = new Set(this.#mounts.filter(({ kind }) => kind !== 'thrown-away').map(({ path }) => path));
    const folders = [realPath(this.#plan.home)];
    for (const folder of folders) {
      if (folders.length >= MAX_ADOPTED) break;
      for (const entry of entriesOf(folder)) {
        const path = join(folder, entry.name);
        if (entry.isDirectory() && !mounted.has(path)) folders.push(path);
      }
    }
    return folders.slice(0, MAX_ADOPTED);
  }

  /** The mounts for one command. */
  mountsFor(command: ProcessCommand): Mount[] {
    const { env, commandFolder } = this.#plan.context;
    const ours = realPath(commandFolder);
    // A command that runs in a folder of its own may write there. In the rest, a link would catch our next write.
    const [own = ''] = relative(ours, realPath(command.cwd)).split('/');
    const names: string[] = COMMAND_FILES.filter((name) => env[name]);
    const hasOwnFolder = own !== '..' && own !== '';
    if (hasOwnFolder) names.push(own);
    const mounts: Mount[] = [
      ...this.#mounts,
      { kind: 'read-only', path: ours },
      ...names.map((name): Mount => ({ kind: 'writable', path: join(ours, name) })),
    ];
    for (const path of neededInRunnerTemp(this.#plan, command, this.#mounts)) {
      const source = this.layers.view(path);
      mounts.push({ kind: source ? 'thrown-away' : 'read-only', path, source });
    }
    const [program = ''] = command.argv;
    const isProgramHidden = program.startsWith('/') && !isVisible(mounts, program);
    if (isProgramHidden) mounts.push({ kind: 'read-only', path: program });
    return mounts;
  }

  /**
   * Shell lines that cover the sockets which these mounts leave in reach. A socket may go at any moment, and bubblewrap
   * would fail on a path that is gone.
   */
  socketCovers(mounts: Mount[]): string[] {
    // No connection gets through an overlay, but a read-only mount stops none.
    const reachable = sockets(this.#mountedSockets).filter((path) => {
      if (this.#allowed.includes(path)) return false;
      if (isWithin(path, '/dev')) return false;
      const kind = mountAt(mounts, path)?.kind;
      return kind !== 'empty' && kind !== 'thrown-away';
    });
    return reachable.map(shellQuote).map((path) => `mount -n --bind /dev/null ${path} 2>/dev/null || [ ! -S ${path} ]`);
  }

  /** Makes an empty `XDG_RUNTIME_DIR`. The job's own holds its sockets, and is usually hidden together with `/run`. */
  #makeRuntimeFolder(): void {
    const given = this.#plan.context.env.XDG_RUNTIME_DIR;
    if (!given?.startsWith('/')) return;
    const path = realPath(given);
    if (!isVisible(this.#mounts, path)) this.#mounts.push({ kind: 'empty', path, mode: '0700' });
  }

  /** Makes read-only all code that will later run outside the sandbox, and all that tells git what to run. */
  #guardCode(): void {
    const { context, git, bundle } = this.#plan;
    const isOpen = (path: string): boolean => mountAt(this.#mounts, path)?.kind === 'writable';
    const cached = TRUSTED_CACHES.map((name) => realPath(join(context.toolCache, name)));
    for (const folder of cached.filter(isOpen)) mkdirSync(folder, { recursive: true });
    const own = [...[bundle, process.execPath].map(realPath), ...cached];
    for (const path of [...git.guarded, ...own])
      if (statOf(path) && isOpen(path)) this.#mounts.push({ kind: 'read-only', path });
  }
}
