import { posix } from 'node:path';
import { foldersOf } from '../../files/read.ts';
import { asObject, asString, isObject } from '../../text/json.ts';
import type { Install, InstalledChange } from '../installed.ts';
import type { InstallSide, NodeLayout } from './installed-layout.ts';

/**
 * The path of a program in pnpm's script: `"$basedir/../jest/bin/jest.js"`. It may have `..` only at its start, because
 * `..` after a link does not lead where it seems to.
 */
const PROGRAM_PATH = /(?<="\$basedir\w*\/)(?:\.\.\/)+(?:(?!\.\.\/)[^"`$\\\n])+(?=")/g;
/** The line that starts the program: `exec node "$basedir/../jest/bin/jest.js" "$@"`. */
const STARTS_PROGRAM = /^\s*(?:exec|"\$basedir).*"\$basedir\/([^"]+)" +"\$@"$/m;
const HIDES_FAILURE = /\bexit 0|\|\|/;
const SEARCH_PATH_OR_COMMENT = /^( *export NODE_PATH="[^"`(\n]*"|# .*)$/gm;

/** Explains the changes in `node_modules/.bin`. A launcher there is a link to a program, or a script that starts one. */
export class NodeLaunchers {
  readonly #install: Install;
  readonly #layout: NodeLayout;
  #newProviders: Map<string, string[]> | undefined;

  constructor(install: Install, layout: NodeLayout) {
    this.#install = install;
    this.#layout = layout;
  }

  /** Whether a package manager would have made this change. */
  isInstalled({ path, before, after }: InstalledChange): boolean {
    if (!after) return true;
    const program = posix.basename(path);
    this.#newProviders ??= this.#findNewProviders();
    const providers = this.#newProviders.get(program) ?? [];

    if (!before) {
      if (providers.length > 0) return true;
      if (after.target === undefined) return this.#isScriptFor(path, program);
      return this.#isLinkTo(path, program);
    }

    if (providers.some((folder) => this.#mayReplaceLauncher(folder))) return true;
    if (after.target === undefined) return this.#startsSameProgram(path);
    if (before.target === undefined) return false;
    const oldFile = this.#layout.resolve(posix.join(path, '..', before.target));
    return this.#isInOtherCopy(this.#layout.resolve(path), oldFile, program);
  }

  /** A package may replace a launcher only if it was installed before, or if the project asks for it. */
  #mayReplaceLauncher(folder: string): boolean {
    const layout = this.#layout;
    const name = layout.name(folder);
    if (layout.oldCopiesOf(name).length > 0) return true;
    const version = layout.version(layout.resolve(folder), 'after') ?? '';
    return this.#install.lists.askFor(name, version);
  }

  #isLinkTo(path: string, program: string): boolean {
    const file = this.#layout.resolve(path);
    const owner = this.#layout.packageOf(file);
    const manifest = owner ? this.#layout.manifest(owner, 'after') : undefined;
    // With `directories.bin`, a package offers all files of a folder and does not name them.
    if (asObject(manifest?.directories).bin) return true;
    return this.#isInPackageThatOffers(file, program);
  }

  /** pnpm writes a script in place of a link. The script starts the program by a relative path. */
  #isScriptFor(path: string, program: string): boolean {
    const script = this.#layout.text(path, 'after');
    const target = STARTS_PROGRAM.exec(script)?.[1];
    if (target === undefined) return false;
    if (HIDES_FAILURE.test(script)) return false;
    const file = this.#layout.resolve(posix.join(path, '..', target));
    return this.#isInPackageThatOffers(file, program);
  }

  /** An install may change the search path or a comment in pnpm's script, or reach the program through a link. */
  #startsSameProgram(path: string): boolean {
    return this.#normalizedScript(path, 'before') === this.#normalizedScript(path, 'after');
  }

  #normalizedScript(path: string, side: InstallSide): string {
    const folder = posix.dirname(path);
    const script = this.#layout.text(path, side).replace(SEARCH_PATH_OR_COMMENT, '');
    return script.replace(PROGRAM_PATH, (program) => {
      const file = this.#layout.resolve(posix.join(folder, program));
      return posix.relative(folder, file);
    });
  }

  /** If there are several copies of a package, an install may link to the program of another copy. */
  #isInOtherCopy(file: string, oldFile: string, program: string): boolean {
    const layout = this.#layout;
    const folder = layout.packageOf(file);
    const oldFolder = layout.packageOf(oldFile);
    if (!folder || !oldFolder) return false;
    if (layout.name(folder) !== layout.name(oldFolder)) return false;
    const bin = layout.manifest(folder, 'after')?.bin;
    const declared = asString(isObject(bin) ? bin[program] : bin);
    return declared !== undefined && posix.join(folder, declared) === file;
  }

  #isInPackageThatOffers(file: string, program: string): boolean {
    return ['', ...foldersOf(file)].some((folder) => this.#programsOf(folder).includes(program));
  }

  /** From the name of a program to the packages that offer it and were just installed or linked. */
  #findNewProviders(): Map<string, string[]> {
    const providers = new Map<string, string[]>();
    for (const change of this.#install.changes) {
      const folder = newPackageFolderOf(change);
      if (folder === undefined) continue;
      for (const program of this.#programsOf(this.#layout.resolve(folder))) {
        const others = providers.get(program) ?? [];
        providers.set(program, [...others, folder]);
      }
    }
    return providers;
  }

  #programsOf(folder: string): string[] {
    const { bin, name } = this.#layout.manifest(folder, 'after') ?? {};
    if (bin === undefined) return [];
    if (isObject(bin)) return Object.keys(bin).map((program) => posix.basename(program));
    // A single program has the name of its package.
    return [posix.basename(String(name))];
  }
}

/** A new or changed link or `package.json` shows that a package was installed in its place. */
function newPackageFolderOf({ path, after }: InstalledChange): string | undefined {
  if (!after) return undefined;
  if (after.target !== undefined) return `${path}/`;
  if (path.endsWith('/package.json')) return path.slice(0, -'package.json'.length);
  return undefined;
}
