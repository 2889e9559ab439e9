import { join } from 'node:path';
import { foldersOf, look } from '../files/read.ts';
import type { Visibility } from './file-state.ts';
import type { IgnoreRules } from './ignore-rules.ts';

/** What matters although git ignores it. */
export interface Interest {
  file(path: string): boolean;
  /** How much of a folder matters. It comes without its slash. */
  folder(path: string): 'all' | 'some' | 'none';
}

/** What holds for all that is in a folder and not tracked. */
export type Zone = 'plain' | 'ignored' | 'watched' | 'package' | 'cache';

const CACHE_FOLDER =
  /(^|\/)(__pycache__|\.(pytest|mypy|ruff)_cache|\.(hypothesis|tox|nox|nyc_output|gradle|turbo|parcel-cache)|\.claude\/worktrees|node_modules\/\.(?!bin\/|pnpm\/)[^/]+)\/$/;
const CACHE_FILE =
  /(^|\/)(\.DS_Store|\.coverage(\.[^/]+)?|\.eslintcache|\.claude\/(scheduled_tasks\.\w+|[^/]+\.local\.md)|[^/]+\.tsbuildinfo|__pycache__\/[^/]+)$/;

/** Decides which paths are looked at, and how closely. */
export class Scope {
  readonly #root: string;
  readonly #tracked: Set<string>;
  readonly #trackedFolders = new Set<string>();
  readonly #rules: IgnoreRules;
  readonly #interest: Interest;
  readonly #own: string[];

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

  /** Undefined for a folder that is not entered. It ends in a slash. */
  zoneOf(folder: string, outer: Zone): Zone | undefined {
    if (this.#own.includes(`${this.#root}/${folder}`)) return undefined;
    const holdsTracked = this.#trackedFolders.has(folder);
    if (outer === 'cache' || CACHE_FOLDER.test(folder)) return holdsTracked ? 'cache' : undefined;
    if (outer === 'package' || `/${folder}`.endsWith('/node_modules/')) return 'package';
    if (!holdsTracked && look(`${this.#root}/${folder}pyvenv.cfg`)) return 'package';
    if (outer === 'watched') return outer;
    if (outer === 'ignored' || this.#rules.hides(folder)) {
      const interest = this.#interest.folder(folder.slice(0, -1));
      if (interest === 'all') return 'watched';
      return holdsTracked || interest === 'some' ? 'ignored' : undefined;
    }
    // Cargo marks its output so. The mark alone would let anyone hide a folder of tests.
    if (!holdsTracked && `/${folder}`.endsWith('/target/') && look(`${this.#root}/${folder}CACHEDIR.TAG`))
      return undefined;
    this.#rules.load(folder);
    return 'plain';
  }

  /** Undefined for a file that is not looked at. */
  visibilityOf(path: string, zone: Zone): Visibility | undefined {
    if (this.#tracked.has(path)) return 'visible';
    if (zone === 'cache' || CACHE_FILE.test(path)) return undefined;
    if (zone === 'package') return 'package';
    if (zone === 'plain' && !this.#rules.hides(path)) return 'visible';
    return zone === 'watched' || this.#interest.file(path) ? 'ignored' : 'incidental';
  }
}
