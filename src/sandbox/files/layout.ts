import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, relative } from 'node:path';
import { quote as shellQuote } from 'shlex';
import type { Config } from '../../config/config.ts';
import { readSmall, statOf } from '../../files/read.ts';
import { isWithin, realPath } from '../../files/untrusted.ts';
import type { Context } from '../../model/context.ts';
import type { ProcessCommand } from '../../process/command.ts';
import { COMMAND_FILES } from '../../process/environment.ts';
import { escapeRegExp } from '../../text/text.ts';
import { claudeSettings, credentialPaths, runnerPaths, scrubGitConfig } from './credentials.ts';
import { entriesOf, type GitFolders } from './git-folders.ts';
import { mountPoints, sockets, thrownAway } from './host.ts';
import { Layers } from './layers.ts';
import { type Mount, mountAt, pinned } from './mounts.ts';
import { allowedWrites, outermost, temporaryFolders } from './places.ts';

/** How many folders of `HOME`, from the top down, take writes whoever owns them. */
const MAX_ADOPTED = 2000;
/** In the tool cache: the CLI, and the runs that are remembered. */
const TRUSTED_CACHES = ['claude-code', 'runs'];

export interface Plan {
  config: Config;
  context: Context;
  root: string;
  home: string;
  /** The tools' files of credentials, from `home`, and their caches. */
  credentials: string[];
  caches: string[];
  git: GitFolders;
  /** Where the action's own code is. */
  bundle: string;
}

/** What the sandbox sees of the machine's files. All that no mount covers is read-only. */
export class Layout {
  /** The folders in which writes last. */
  readonly writable: string[];
  /** Those in which they work, and are thrown away. */
  readonly temporary: string[];
  readonly layers: Layers;
  /** Shell lines that take credentials out of the shared layer. They run once, before any command. */
  readonly preparation: string[] = [];
  readonly #plan: Plan;
  readonly #folder: string;
  readonly #allowed: string[];
  readonly #mounted = mountPoints();
  readonly #mountedSockets = this.#mounted.filter((path) => statOf(path)?.isSocket());
  #mounts: Mount[];
  readonly #replaced: string[] = [];

  constructor(plan: Plan) {
    const { config, context, root, home, git, caches } = plan;
    this.#plan = plan;
    this.#folder = join(realPath(context.scratch), 'sandbox');
    mkdirSync(join(this.#folder, 'layers'), { recursive: true });
    this.#allowed = allowedWrites(config, home);
    this.writable = outermost([root, ...git.folders, ...this.#allowed]);
    this.temporary = temporaryFolders(home, context.env, caches);
    const temporary = outermost(this.temporary)
      .filter((folder) => !this.writable.some((each) => isWithin(folder, each)))
      .flatMap((folder) => thrownAway(folder, this.#mounted))
      .filter(({ path }) => !this.writable.some((each) => isWithin(path, each)));
    const overlaid = temporary.filter(({ kind }) => kind === 'thrown-away').map(({ path }) => path);
    this.layers = new Layers(join(this.#folder, 'layers'), overlaid);
    this.#mounts = [
      ...temporary.map((mount) => ({ ...mount, source: mount.source ?? this.layers.view(mount.path) })),
      ...this.writable.map((path): Mount => ({ kind: 'writable', path })),
    ];
    this.#hideSecrets();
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
    mounts.push(...this.#namedInRunnerTemp(command));
    const [program = ''] = command.argv;
    if (program.startsWith('/') && mountAt(mounts, program)?.kind === 'empty')
      mounts.push({ kind: 'read-only', path: program });
    return mounts;
  }

  /**
   * Shell lines that cover the sockets which these mounts leave in reach. A socket may go at any moment, and bubblewrap
   * would fail on a path that is gone.
   */
  socketCovers(mounts: Mount[]): string[] {
    // No connection gets through an overlay, but a read-only mount stops none.
    const reachable = sockets(this.#mountedSockets).filter((path) => {
      const kind = mountAt(mounts, path)?.kind;
      return kind !== 'empty' && kind !== 'thrown-away' && !this.#allowed.includes(path) && !isWithin(path, '/dev');
    });
    return reachable.map(shellQuote).map((path) => `mount -n --bind /dev/null ${path} 2>/dev/null || [ ! -S ${path} ]`);
  }

  #hideSecrets(): void {
    const { config, context, root, home, git, credentials } = this.#plan;
    const { env, redactor, workspace, folder } = context;
    const hidden = [
      ...credentialPaths(home, env, config['allow-env'], credentials),
      '/run',
      '/var/run',
      env.RUNNER_TEMP || [],
    ];
    const closed = hidden
      .flat()
      .map(realPath)
      .filter((path) => !this.#allowed.includes(path) && path !== root);
    for (const path of new Set([...closed, ...[...runnerPaths(env), folder].map(realPath)])) this.#hide(path);
    // Version managers and NixOS put links under /run on PATH.
    for (const path of new Set(env.PATH?.split(delimiter).filter((each) => isWithin(each, '/run'))))
      if (!isWithin(realPath(path), '/run')) this.#mounts.push({ kind: 'link', path, source: realPath(path) });

    // A job may have checked out more repositories, beside this one or in it.
    const others = [workspace, root].flatMap((top) =>
      ['.', ...entriesOf(top).flatMap((entry) => (entry.isDirectory() ? entry.name : []))].map((name) =>
        join(top, name, '.git/config'),
      ),
    );
    for (const path of new Set([...git.configs, ...others.filter(statOf).map(realPath)]))
      this.#scrub(path, (text) => scrubGitConfig(text, redactor));
    for (const path of claudeSettings(home, env).map(realPath))
      if (!this.#allowed.includes(path)) this.#scrub(path, (text) => redactor.text(text));
  }

  /** Makes an empty `XDG_RUNTIME_DIR`. The job's own holds its sockets, and is usually hidden together with `/run`. */
  #makeRuntimeFolder(): void {
    const given = this.#plan.context.env.XDG_RUNTIME_DIR;
    const path = given?.startsWith('/') && realPath(given);
    if (path && !this.#isVisible(path)) this.#mounts.push({ kind: 'empty', path, mode: '0700' });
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

  #hide(path: string): void {
    const stats = statOf(path);
    if (!stats || path === '/') return;
    if (!stats.isDirectory()) this.#replace(path, undefined);
    else if (this.#isVisible(path)) {
      const isKept = (mount: Mount): boolean =>
        !isWithin(mount.path, path) || ['writable', 'empty'].includes(mount.kind);
      const reopened = [this.#plan.root, ...this.#allowed].filter((each) => each !== path && isWithin(each, path));
      this.#mounts = [...this.#mounts.filter(isKept), { kind: 'empty', path }];
      this.#mounts.push(...reopened.map((each): Mount => ({ kind: 'writable', path: each })));
    }
  }

  #scrub(path: string, scrub: (text: string) => string): void {
    const text = readSmall(path);
    if (scrub(text) !== text) this.#replace(path, scrub(text));
  }

  /** Shows other content at a path. With no content, the file is removed if possible, since some tools fail on an empty one. */
  #replace(path: string, content: string | undefined): void {
    if (!this.#isVisible(path) && !this.layers.view(path)) return;
    this.#replaced.push(path);
    const source = join(this.#folder, `copy-${this.#replaced.length}`);
    writeFileSync(source, content ?? '');
    const view = this.layers.view(path);
    if (!view || mountAt(this.#mounts, path)?.kind === 'writable') {
      this.#mounts.push({ kind: 'read-only', path, source });
      return;
    }
    this.preparation.push(`rm -f ${shellQuote(view)}`);
    if (content !== undefined) this.preparation.push(`cp ${shellQuote(source)} ${shellQuote(view)}`);
  }

  #isVisible(path: string): boolean {
    return mountAt(this.#mounts, path)?.kind !== 'empty';
  }

  /** Steps put tools and caches beside the runner's files. What the command or its variables name is shown. */
  #namedInRunnerTemp({ argv, env }: ProcessCommand): Mount[] {
    const { config, context } = this.#plan;
    const given = context.env.RUNNER_TEMP;
    if (!given || this.#isVisible(realPath(given))) return [];
    const temp = realPath(given);
    const pattern = new RegExp(
      `(?:${escapeRegExp(given)}|\\$RUNNER_TEMP|\\$\\{RUNNER_TEMP\\})"?/([\\w@+-][\\w.@+-]*|\\.\\w[\\w.-]*)`,
      'g',
    );
    const named = (texts: (string | undefined)[]): string[] =>
      [...texts.join('\n').matchAll(pattern)].map(([, name = '']) => join(temp, name));
    // Claude runs `verify` too. A file that only a variable names is most often a credential.
    const paths = [
      ...named([...argv, config.verify, ...config['allow-env'].map((name) => env[name])]),
      ...named(Object.values(env)).filter((path) => statOf(path)?.isDirectory()),
    ];
    return [...new Set(paths)].flatMap((path): Mount[] => {
      const isPrivate = isWithin(realPath(context.folder), path) || path.endsWith('/_runner_file_commands');
      if (isPrivate) return [];
      if (!statOf(path)) return [];
      const passesThroughLink = realPath(path) !== path;
      if (passesThroughLink) return [];
      if (this.#isVisible(path)) return [];
      const source = this.layers.view(path);
      return [{ kind: source ? 'thrown-away' : 'read-only', path, source }];
    });
  }
}
