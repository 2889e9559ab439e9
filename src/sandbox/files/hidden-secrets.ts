import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { quote as shellQuote } from 'shlex';
import { readSmall, statOf } from '../../files/read.ts';
import { isWithin, realPath } from '../../files/untrusted.ts';
import { claudeSettings, credentialPaths, runnerPaths, scrubGitConfig } from './credentials.ts';
import { entriesOf } from './git-folders.ts';
import type { Layers } from './layers.ts';
import { isVisible, type Mount, mountAt } from './mounts.ts';
import type { Plan } from './plan.ts';

interface HidingOptions {
  /** The mounts before anything is hidden. */
  mounts: Mount[];
  layers: Layers;
  /** The paths in `allow-writes`. */
  allowed: string[];
  /** Where to keep the copies of files that have their secrets removed. */
  copyFolder: string;
}

/** Changes the sandbox's mounts so that they hide credentials and the runner's own files. */
export class HiddenSecrets {
  mounts: Mount[];
  /** Shell lines that take credentials out of the shared layer. */
  readonly preparation: string[] = [];
  /** The files that are removed, or shown with other content. */
  readonly replaced: string[] = [];
  readonly #plan: Plan;
  readonly #layers: Layers;
  readonly #allowed: string[];
  readonly #copyFolder: string;

  constructor(plan: Plan, { mounts, layers, allowed, copyFolder }: HidingOptions) {
    this.mounts = [...mounts];
    this.#plan = plan;
    this.#layers = layers;
    this.#allowed = allowed;
    this.#copyFolder = copyFolder;
    for (const path of this.#pathsToHide()) this.#hide(path);
    this.#keepLinksOnPath();
    this.#scrubGitConfigs();
    this.#scrubClaudeSettings();
  }

  #pathsToHide(): Set<string> {
    const { config, context, root, home, credentials } = this.#plan;
    const { env } = context;
    const hiddenByDefault = [...credentialPaths(home, env, config['allow-env'], credentials), '/run', '/var/run'];
    if (env.RUNNER_TEMP) hiddenByDefault.push(env.RUNNER_TEMP);
    const notAllowed = hiddenByDefault.map(realPath).filter((path) => !this.#allowed.includes(path) && path !== root);
    const alwaysHidden = [...runnerPaths(env), context.folder].map(realPath);
    return new Set([...notAllowed, ...alwaysHidden]);
  }

  /** Version managers and NixOS put links under `/run` on PATH, and `/run` is hidden. */
  #keepLinksOnPath(): void {
    for (const path of new Set(this.#plan.context.env.PATH?.split(delimiter))) {
      if (!isWithin(path, '/run')) continue;
      const target = realPath(path);
      if (!isWithin(target, '/run')) this.mounts.push({ kind: 'link', path, source: target });
    }
  }

  #scrubGitConfigs(): void {
    const { context, root, git } = this.#plan;
    const { redactor, workspace } = context;
    // A job may have checked out more repositories, beside this one or in it.
    const otherConfigs = [workspace, root].flatMap(gitConfigsNear);
    for (const path of new Set([...git.configs, ...otherConfigs])) {
      this.#scrub(path, (text) => scrubGitConfig(text, redactor));
    }
  }

  #scrubClaudeSettings(): void {
    const { context, home } = this.#plan;
    for (const path of claudeSettings(home, context.env).map(realPath)) {
      if (!this.#allowed.includes(path)) this.#scrub(path, (text) => context.redactor.text(text));
    }
  }

  #hide(path: string): void {
    if (path === '/') return;
    const stats = statOf(path);
    if (!stats) return;
    if (stats.isDirectory()) this.#hideFolder(path);
    else this.#replace(path, undefined);
  }

  /** The repository and the paths in `allow-writes` stay writable, even inside the folder. */
  #hideFolder(folder: string): void {
    if (!isVisible(this.mounts, folder)) return;
    const kept = this.mounts.filter(
      ({ path, kind }) => !isWithin(path, folder) || ['writable', 'empty'].includes(kind),
    );
    const reopened = [this.#plan.root, ...this.#allowed]
      .filter((path) => path !== folder && isWithin(path, folder))
      .map((path): Mount => ({ kind: 'writable', path }));
    this.mounts = [...kept, { kind: 'empty', path: folder }, ...reopened];
  }

  #scrub(path: string, removeSecrets: (text: string) => string): void {
    const text = readSmall(path);
    const scrubbed = removeSecrets(text);
    if (scrubbed !== text) this.#replace(path, scrubbed);
  }

  /** Shows other content at a path. With no content, the file is removed if possible, since some tools fail on an empty one. */
  #replace(path: string, content: string | undefined): void {
    const view = this.#layers.view(path);
    if (!view && !isVisible(this.mounts, path)) return;
    this.replaced.push(path);
    const source = join(this.#copyFolder, `copy-${this.replaced.length}`);
    writeFileSync(source, content ?? '');
    if (!view || mountAt(this.mounts, path)?.kind === 'writable') {
      this.mounts.push({ kind: 'read-only', path, source });
      return;
    }
    this.preparation.push(`rm -f ${shellQuote(view)}`);
    if (content !== undefined) this.preparation.push(`cp ${shellQuote(source)} ${shellQuote(view)}`);
  }
}

/** The `.git/config` files in a folder, and in the folders directly inside it. */
function gitConfigsNear(folder: string): string[] {
  const subfolders = entriesOf(folder).filter((entry) => entry.isDirectory());
  const names = ['.', ...subfolders.map(({ name }) => name)];
  const paths = names.map((name) => join(folder, name, '.git/config'));
  return paths.filter(statOf).map(realPath);
}
