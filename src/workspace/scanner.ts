import { readdirSync, type Stats } from 'node:fs';
import { setImmediate as letEventsRun } from 'node:timers/promises';
import { onDisk } from '../files/on-disk.ts';
import { statOf } from '../files/read.ts';
import { Refused } from '../model/refused.ts';
import { type FileState, readState, same, type Visibility } from './file-state.ts';
import type { Scope, Zone } from './scope.ts';
import type { Store } from './store.ts';

const MAX_FILES = 2_000_000;
const MAX_KEPT_PACKAGE_BYTES = 2 ** 18;
/** The files that list the installed packages. They are kept whatever their size. */
const PACKAGE_LISTS = /\/(RECORD|package\.json|composer\/installed\.json)$/;
const FILES_BETWEEN_EVENTS = 1024;
/** Stands for a time that was too recent to rule out a second write within the same tick of the clock. */
const UNSURE = -1;

/** A file that was added, removed, changed or only written again. */
export interface Delta {
  path: string;
  before?: FileState;
  after?: FileState;
}

interface Folder {
  /** Empty, or ending in a slash. */
  path: string;
  zone: Zone;
  ctimeMs: number;
  items: Map<string, Item>;
}

interface Item {
  path: string;
  /** Absolute. */
  file: string | Buffer;
  state?: FileState;
  folder?: Folder;
}

/** Walks the workspace. After the first walk it reads only files with a new ctime, which no program can set. */
export class Scanner {
  readonly files = new Map<string, FileState>();
  /** The folders that are entered, without those of installed packages. Each ends in a slash. */
  readonly folders = new Set<string>();
  readonly #root: string;
  readonly #top: Folder = { path: '', zone: 'plain', ctimeMs: UNSURE, items: new Map() };
  readonly #scope: Scope;
  readonly #store: Store;
  #deltas: Delta[] = [];

  constructor(root: string, scope: Scope, store: Store) {
    this.#root = root;
    this.#scope = scope;
    this.#store = store;
  }

  /** Returns what differs from the last scan. New content is saved in the store. */
  async scan(cancel?: AbortSignal): Promise<Delta[]> {
    this.#deltas = [];
    this.#list(this.#top, statOf(this.#root));
    const folders = [this.#top];
    let seen = 0;
    for (let folder = folders.pop(); folder; folder = folders.pop()) {
      for (const item of folder.items.values()) {
        this.#visit(item, folder.zone);
        if (item.folder) folders.push(item.folder);
        seen += 1;
        if (seen % FILES_BETWEEN_EVENTS === 0) await pause(seen, cancel);
      }
    }
    return this.#deltas;
  }

  #visit(item: Item, zone: Zone): void {
    const stats = statOf(item.file);
    if (!stats) {
      this.#drop(item);
      return;
    }
    if (isUntouched(item.state, stats)) return;
    if (stats.isDirectory()) {
      item.folder ??= this.#newFolder(`${item.path}/`, zone);
      // A folder that cannot be listed is recorded below, as an unreadable file is.
      const isUnreadable = item.folder !== undefined && !this.#list(item.folder, stats);
      if (!isUnreadable) {
        this.#set(item, undefined);
        return;
      }
    }
    this.#dropFolder(item);
    const visibility = this.#scope.visibilityOf(item.path, zone);
    if (visibility) this.#read(item, stats, visibility);
    else this.#set(item, undefined);
  }

  /** Undefined for a folder that the scan does not enter. */
  #newFolder(path: string, outerZone: Zone): Folder | undefined {
    const zone = this.#scope.zoneOf(path, outerZone);
    if (!zone) return undefined;
    if (zone !== 'package') this.folders.add(path);
    return { path, zone, ctimeMs: UNSURE, items: new Map() };
  }

  #read(item: Item, stats: Stats, visibility: Visibility): void {
    const { file, path } = item;
    // The clock is read before the file, so that a write in between is seen by the next scan.
    const ctimeMs = reliableCtime(stats);
    const isLargePackageFile = visibility === 'package' && stats.size > MAX_KEPT_PACKAGE_BYTES;
    const keepsContent = !isLargePackageFile || PACKAGE_LISTS.test(path);
    const state = readState(file, stats, visibility, () => this.#store.ingest(file, stats.size, keepsContent));
    state.ctimeMs = ctimeMs;
    this.#set(item, state);
  }

  #newItem(path: string): Item {
    return { path, file: onDisk(this.#root, path), state: undefined, folder: undefined };
  }

  /** Brings the names in a folder up to date. False if it cannot be read. */
  #list(folder: Folder, stats: Stats | undefined): boolean {
    if (stats?.ctimeMs === folder.ctimeMs) return true;
    const names = namesIn(onDisk(this.#root, folder.path));
    const old = folder.items;
    folder.items = new Map();
    for (const name of names ?? []) {
      if (name === '.git') continue;
      folder.items.set(name, old.get(name) ?? this.#newItem(folder.path + name));
      old.delete(name);
    }
    for (const gone of old.values()) this.#drop(gone);
    folder.ctimeMs = stats && names ? reliableCtime(stats) : UNSURE;
    return names !== undefined;
  }

  #set(item: Item, after: FileState | undefined): void {
    const { path, state: before } = item;
    if (before === after) return;
    item.state = after;
    if (after) this.files.set(path, after);
    else this.files.delete(path);
    const wasWritten = !same(before, after) || before?.mtimeMs !== after?.mtimeMs;
    if (wasWritten) this.#deltas.push({ path, before, after });
  }

  #drop(item: Item): void {
    this.#set(item, undefined);
    this.#dropFolder(item);
  }

  #dropFolder(item: Item): void {
    for (const inner of item.folder?.items.values() ?? []) this.#drop(inner);
    if (item.folder) this.folders.delete(item.folder.path);
    item.folder = undefined;
  }
}

/** Lets signals and timers run during a long scan. Throws if the scan must stop. */
async function pause(filesSeen: number, cancel: AbortSignal | undefined): Promise<void> {
  if (filesSeen > MAX_FILES) throw new Refused(`The workspace holds over ${MAX_FILES} files. Check out less of it.`);
  await letEventsRun();
  cancel?.throwIfAborted();
}

function isUntouched(state: FileState | undefined, stats: Stats): boolean {
  if (!state) return false;
  return state.ctimeMs === stats.ctimeMs && state.ino === stats.ino && state.size === stats.size;
}

/** The ctime, or `UNSURE` if it is so recent that a second write could get the same one. */
function reliableCtime({ ctimeMs }: Stats): number {
  const countsWholeSeconds = ctimeMs % 1000 === 0;
  const tickMs = countsWholeSeconds ? 2000 : 50;
  return Date.now() - ctimeMs > tickMs ? ctimeMs : UNSURE;
}

function namesIn(folder: string | Buffer): string[] | undefined {
  try {
    return readdirSync(folder);
  } catch {
    return undefined;
  }
}
