import { posix } from 'node:path';
import { decode, foldersOf } from '../../files/read.ts';
import { asObject, asString, type JsonObject, tryParse } from '../../text/json.ts';
import type { InstalledChange, SeenFile, SeenFiles } from '../installed.ts';

/** `node_modules/@scope/name/` */
const PACKAGE_FOLDER = /^((?:.*\/)?node_modules\/(?:@[^/]+\/)?[^./@][^/]*\/)/s;
/** The `node_modules/` that has a store such as `.pnpm/` in it. */
const STORE = /^(?:.*\/)?node_modules\/(?=\.[^/]+\/)/s;
const NAME = /(?:^|\/)node_modules\/((?:@[^/]+\/)?[^./@][^/]*)\/$/;
const MAX_LINKS = 8;

export type InstallSide = 'before' | 'after';

/** Finds the packages under `node_modules`, at the start and now, in the layout of any package manager. */
export class NodeLayout {
  readonly #workspace: SeenFiles;
  readonly #changes: InstalledChange[];
  readonly #manifests = new Map<string, JsonObject | undefined>();
  #oldCopies: Map<string, Set<string>> | undefined;
  #packagesWithFiles: Set<string | undefined> | undefined;

  constructor(changes: InstalledChange[], workspace: SeenFiles) {
    this.#changes = changes;
    this.#workspace = workspace;
  }

  state(path: string, side: InstallSide): SeenFile | undefined {
    return side === 'before' ? this.#workspace.before(path) : this.#workspace.files.get(path);
  }

  text(path: string, side: InstallSide): string {
    return decode(this.#workspace.read(path, this.state(path, side)));
  }

  /** The folder of the innermost package that holds the path. */
  packageOf(path: string): string | undefined {
    const named = PACKAGE_FOLDER.exec(path)?.[1];
    const store = STORE.exec(path)?.[0] ?? '';
    if (store.length <= (named?.length ?? 0)) return named;
    // A store may give its folders any names, as Yarn's does.
    const foldersInStore = foldersOf(path).filter((folder) => folder.length > store.length);
    return foldersInStore.find((folder) => this.manifest(folder, 'after') ?? this.manifest(folder, 'before'));
  }

  manifest(folder: string, side: InstallSide): JsonObject | undefined {
    const path = `${folder}package.json`;
    if (!this.state(path, side)) return undefined;
    const key = side + folder;
    if (!this.#manifests.has(key)) this.#manifests.set(key, asObject(tryParse(this.text(path, side))));
    return this.#manifests.get(key);
  }

  version(folder: string, side: InstallSide): string | undefined {
    return asString(this.manifest(folder, side)?.version);
  }

  /** The name by which the package in this folder is imported. */
  name(folder: string): string {
    const nameInPath = NAME.exec(folder)?.[1];
    if (nameInPath) return nameInPath;
    const manifest = this.manifest(folder, 'before') ?? this.manifest(folder, 'after');
    return asString(manifest?.name) ?? '';
  }

  /** The folders that held a package of this name at the start, those of linked workspace members included. */
  oldCopiesOf(name: string): string[] {
    this.#oldCopies ??= this.#findOldCopies();
    return [...(this.#oldCopies.get(name) ?? [])];
  }

  #findOldCopies(): Map<string, Set<string>> {
    const copies = new Map<string, Set<string>>();
    const changedPaths = this.#changes.map(({ path }) => path);
    for (const path of [...this.#workspace.files.keys(), ...changedPaths]) {
      const found = this.#oldPackageAt(path);
      if (!found) continue;
      const folders = copies.get(found.name) ?? new Set();
      folders.add(found.folder);
      copies.set(found.name, folders);
    }
    return copies;
  }

  /** The package that this path stood for at the start, if it was a link to a package or a package's manifest. */
  #oldPackageAt(path: string): { name: string; folder: string } | undefined {
    const state = this.#workspace.before(path);
    if (!state) return undefined;
    if (state.target !== undefined) {
      const name = NAME.exec(`${path}/`)?.[1];
      if (!name) return undefined;
      const linkedFolder = posix.join(path, '..', state.target, '/');
      if (!this.state(`${linkedFolder}package.json`, 'before')) return undefined;
      return { name, folder: linkedFolder };
    }
    if (!path.endsWith('/package.json')) return undefined;
    const folder = this.packageOf(path);
    if (!folder || path !== `${folder}package.json`) return undefined;
    return { name: this.name(folder), folder };
  }

  /** Whether the package in this folder still has a file of its own. */
  hasFiles(folder: string): boolean {
    if (!this.#packagesWithFiles) {
      const files = [...this.#workspace.files.keys()].filter((path) => !path.includes('/.bin/'));
      this.#packagesWithFiles = new Set(files.map((path) => this.packageOf(path)));
    }
    return this.#packagesWithFiles.has(folder);
  }

  /** Follows the links in a path, as they are now. The result may be outside the repository. */
  resolve(path: string, linksLeft = MAX_LINKS): string {
    if (linksLeft === 0) return path;
    const folders = foldersOf(path).map((folder) => folder.slice(0, -1));
    for (const step of [...folders, path]) {
      const target = this.#workspace.files.get(step)?.target;
      if (target === undefined) continue;
      const { root } = this.#workspace.repository;
      const linked = posix.relative(root, posix.resolve(root, posix.dirname(step), target));
      return this.resolve(posix.join(linked, path.slice(step.length)), linksLeft - 1);
    }
    return path;
  }
}
