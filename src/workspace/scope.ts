import { join, posix } from 'node:path';
import { all, isCode, matcher } from '../ecosystems/index.ts';
import { foldersOf, statOf } from '../files/read.ts';
import type { Visibility } from './file-state.ts';
import type { IgnoreRules } from './ignore-rules.ts';

/** Tells which paths matter to the checks even if git ignores them. */
export interface Interest {
  file(path: string): boolean;
  isTest(path: string): boolean;
  /** How much of a folder matters, or that it holds installed packages. The path has no slash at its end. */
  folder(path: string): 'all' | 'some' | 'none' | 'packages';
}

/**
 * How the untracked files in a folder are treated.
 *
 * - `plain`: git does not ignore the folder.
 * - `ignored`: git ignores it, but some of its files may matter.
 * - `watched`: git ignores it, but all of its files matter.
 * - `build`: it holds build output.
 * - `package`: it holds installed packages.
 * - `cache`: it is a tool's cache, which is entered only for its tracked files.
 */
export type Zone = 'plain' | 'ignored' | 'watched' | 'build' | 'package' | 'cache';

const isCacheFolder = matcher(({ byproducts }) => byproducts?.cacheFolders);
const isCacheFile = matcher(({ byproducts }) => byproducts?.cacheFiles);
const isBuildFolder = matcher(({ byproducts }) => byproducts?.buildFolders);
const isBuildRecord = matcher(({ byproducts }) => byproducts?.buildRecords);
const isBytecodeFolder = matcher(({ byproducts }) => byproducts?.bytecodeFolders);
const isSelfChecked = matcher(({ byproducts }) => byproducts?.selfCheckedFolders);
const isPackageFolder = matcher(({ packages }) => packages?.folders);
const ENVIRONMENTS = all(({ packages }) => packages?.isEnvironment);

/** Decides which paths are looked at, and how closely. */
export class Scope {
  readonly #root: string;
  readonly #tracked: Set<string>;
  readonly #trackedFolders = new Set<string>();
  readonly #rules: IgnoreRules;
  readonly #interest: Interest;
  readonly #own: string[];
  /** Every folder that was entered for the snapshot. */
  readonly firstFolders = new Set<string>();
  #frozen = false;

  /** `own`: the absolute folders that the run itself writes to. */
  constructor(root: string, tracked: Set<string>, rules: IgnoreRules, interest: Interest, own: string[]) {
    this.#root = root;
    this.#tracked = tracked;
    this.#rules = rules;
    this.#interest = interest;
    this.#own = own.map((folder) => join(folder, '/'));
    for (const path of tracked) {
      if (this.#trackedFolders.has(path.slice(0, path.lastIndexOf('/') + 1))) continue;
      for (const folder of foldersOf(path)) this.#trackedFolders.add(folder);
    }
  }

  /** Call it after the snapshot. A file that is written later can then no longer hide a folder that was there. */
  freeze(): void {
    this.#frozen = true;
    this.#rules.freeze();
  }

  /** Undefined for a folder that is not entered. `folder` ends in a slash, and `outer` is the zone of its parent. */
  zoneOf(folder: string, outer: Zone): Zone | undefined {
    const zone = this.#zoneOf(folder, outer);
    if (zone === undefined || zone === 'package') return zone;
    if (!this.#frozen) this.firstFolders.add(folder);
    return zone;
  }

  #zoneOf(folder: string, outer: Zone): Zone | undefined {
    if (this.#own.includes(`${this.#root}/${folder}`)) return undefined;
    const holdsTracked = this.#trackedFolders.has(folder);
    const path = folder.slice(0, -1);
    const isInProject = outer !== 'package' && outer !== 'cache';
    // Bytecode runs in the place of its source, so the project's own is watched as build output is.
    if (isInProject && isBytecodeFolder(path)) return 'build';
    if (outer === 'cache' || isCacheFolder(path)) return holdsTracked ? 'cache' : undefined;
    if (isBuildFolder(path)) return 'build';
    if (outer === 'package') return 'package';
    if (isPackageFolder(path)) return outer === 'build' ? 'build' : 'package';

    const marker = this.#markerIn(folder);
    if (marker === 'environment') return 'package';
    if (marker === 'cache') return undefined;
    return this.#zoneByIgnoreRules(folder, outer);
  }

  /** What a file in the folder says that the folder is, as `pyvenv.cfg` and `CACHEDIR.TAG` do. */
  #markerIn(folder: string): 'environment' | 'cache' | undefined {
    if (this.#trackedFolders.has(folder)) return undefined;
    // A marker that is added after the snapshot must not hide a folder that was there.
    if (this.#frozen && this.firstFolders.has(folder)) return undefined;
    const has = (name: string): boolean => Boolean(statOf(`${this.#root}/${folder}${name}`));
    if (ENVIRONMENTS.some((isEnvironment) => isEnvironment(has))) return 'environment';
    if (isSelfChecked(folder.slice(0, -1)) && has('CACHEDIR.TAG')) return 'cache';
    return undefined;
  }

  #zoneByIgnoreRules(folder: string, outer: Zone): Zone {
    if (outer === 'watched' || outer === 'build') return outer;
    const isIgnored = outer === 'ignored' || this.#rules.hides(folder);
    if (!isIgnored) {
      this.#rules.load(folder);
      return 'plain';
    }
    const interest = this.#interest.folder(folder.slice(0, -1));
    if (interest === 'all') return 'watched';
    if (interest === 'packages') return 'package';
    if (interest === 'some') return 'ignored';
    return this.#trackedFolders.has(folder) ? 'ignored' : 'build';
  }

  /** Undefined for a file that is not looked at. */
  visibilityOf(path: string, zone: Zone): Visibility | undefined {
    if (this.#tracked.has(path)) return 'visible';
    if (zone === 'cache' || isCacheFile(path)) return undefined;
    if (isBuildRecord(path)) return 'build';
    if (zone === 'package') return 'package';
    if (zone === 'build') return this.#isCompiledTest(path) ? 'ignored' : 'build';
    if (zone === 'plain' && !this.#rules.hides(path)) return 'visible';
    if (zone === 'watched') return 'ignored';
    const matters = this.#interest.file(path) || this.#interest.isTest(path);
    return matters ? 'ignored' : 'incidental';
  }

  /** `verify` may run a file such as `dist/sum.test.js` as it is, so that counts as a test too. */
  #isCompiledTest(path: string): boolean {
    // This cheap test rules out most files of a large build.
    if (!/test|spec/.test(path)) return false;
    if (!isCode(path)) return false;
    const isInPackage = foldersOf(path).some((folder) => isPackageFolder(folder.slice(0, -1)));
    if (isInPackage) return false;
    return this.#interest.isTest(posix.basename(path));
  }
}
