import { posix } from 'node:path';
import { foldersOf, readPlain } from '../../files/read.ts';
import { asObject } from '../../text/json.ts';
import { memory } from '../../text/memory.ts';
import {
  type Install,
  type InstallEffect,
  type InstalledChange,
  type InstallFolder,
  installedIf,
  isAddedOrRemoved,
} from '../installed.ts';
import { NodeLaunchers } from './installed-launchers.ts';
import { NodeLayout } from './installed-layout.ts';
import { unwantedNodePackages } from './unwanted.ts';

const LAUNCHER = /(^|\/)node_modules\/\.bin\/[^/]+$/;
/** A tool's own files, outside any package. */
const TOOL_FILE = /(^|\/)node_modules\/\./;
/** Prisma's client looks like a package, but is generated from the project's schema. */
const GENERATED = /(^|\/)node_modules\/\.prisma\//;
/** Where npm, pnpm and Yarn write down what they installed. */
const RECORDS = ['.package-lock.json', '.pnpm/lock.yaml', '.yarn-integrity', '.yarn-state.yml'];

export const nodeModules: InstallFolder = {
  // Packages link to each other across folders, so all `node_modules` are explained together.
  of: (path) => (/(^|\/)node_modules\//.test(path) ? '' : undefined),
  explain(install) {
    const packages = new NodePackages(install);
    return (change) => packages.explain(change);
  },
  findUnwanted: unwantedNodePackages,
};

const YARN_FILE = /(^|\/)(\.pnp\.(cjs|js|loader\.mjs|data\.json)|\.yarn\/cache\/[^/]+)$/;

/** Yarn's loader and archives. The name of an archive has its checksum, and the loader changes with the lockfile. */
export const plugAndPlay: InstallFolder = {
  of: (path) => (YARN_FILE.test(path) ? '' : undefined),
  interest(folder) {
    if (/(^|\/)\.yarn\/cache$/.test(folder)) return 'packages';
    return /(^|\/)\.yarn(\/unplugged(\/[^/]+)?)?$/.test(folder) ? 'some' : undefined;
  },
  looseFiles: YARN_FILE,
  explain({ lists }) {
    return (change) => {
      if (isAddedOrRemoved(change)) return 'installed';
      if (change.path.endsWith('.zip')) return 'edited';
      return installedIf(lists.changed);
    };
  },
};

/** A dependency on local files: `file:../math`, `workspace:*`, `"../math"`. */
const LOCAL_SOURCE = /\b(file|link|portal|workspace):|"\.\.?\//;
/** A dependency on a commit, an archive or a folder. Its files can change under the same version. */
const UNVERSIONED_SOURCE = /#\w|tar\.gz|file:|git\+/;
const ARCHIVE = /\w[^:"]*\.tgz/;

/**
 * Explains the changes in `node_modules`. The same name and version of a package must have the same files in any folder.
 * So a changed `left-pad/index.js` is an edit if the version stays, and an install if the lockfile has the new version.
 */
class NodePackages {
  readonly #install: Install;
  readonly #layout: NodeLayout;
  readonly #launchers: NodeLaunchers;
  readonly #effectByFolder = memory<InstallEffect>();
  readonly #recordByPath = memory<string>();
  readonly #sourcesByName = memory<string[]>();
  #oldHashes: Set<string> | undefined;

  constructor(install: Install) {
    this.#install = install;
    this.#layout = new NodeLayout(install.changes, install.workspace);
    this.#launchers = new NodeLaunchers(install, this.#layout);
  }

  explain(change: InstalledChange): InstallEffect {
    const { path, after } = change;
    if (GENERATED.test(path)) return 'installed';
    if (LAUNCHER.test(path)) return installedIf(this.#launchers.isInstalled(change));
    if (this.#isPackageLink(change)) return this.#explainLink(change);
    const folder = this.#layout.packageOf(path);
    if (folder) return this.#explainFile(change, folder);
    return installedIf(!after || TOOL_FILE.test(path));
  }

  #isPackageLink({ path, before, after }: InstalledChange): boolean {
    const state = after ?? before;
    if (state?.target === undefined) return false;
    return this.#layout.packageOf(`${path}/`) === `${path}/`;
  }

  #explainFile({ path, after }: InstalledChange, folder: string): InstallEffect {
    const layout = this.#layout;
    // Without a manifest, the package must have been removed completely.
    if (!layout.manifest(folder, 'after')) return installedIf(!after && !layout.hasFiles(folder));
    const name = layout.name(folder);
    if (this.#isReplacedByLocalFiles(name)) return 'edited';

    const hadPackage = layout.manifest(folder, 'before') !== undefined;
    const oldCopies = layout.oldCopiesOf(name);
    if (hadPackage) oldCopies.unshift(folder);
    if (oldCopies.length === 0) return this.#explainNewPackage(folder, name);

    const version = layout.version(folder, 'after');
    const sameVersion = oldCopies.filter((copy) => layout.version(copy, 'before') === version);
    if (sameVersion.length === 0) return this.#explainUpdate(folder, name, version ?? '');

    const inside = path.slice(folder.length);
    const isLikeOldCopy = sameVersion.some((copy) => layout.state(copy + inside, 'before')?.hash === after?.hash);
    if (isLikeOldCopy) {
      const hadOtherVersion = hadPackage && !sameVersion.includes(folder);
      return hadOtherVersion ? this.#explainUpdate(folder, name, version ?? '') : 'installed';
    }
    if (sameVersion.some((copy) => this.#mayBeBuilt(copy, inside, after?.hash))) return 'installed';
    return installedIf(this.#isFromSource(name, inside, path));
  }

  /** An install script may add or remove a file, or replace it with another installed file. */
  #mayBeBuilt(copy: string, inside: string, hash: string | undefined): boolean {
    if (!this.#hasInstallScript(copy)) return false;
    if (hash === undefined) return true;
    if (!this.#layout.state(copy + inside, 'before')) return true;
    this.#oldHashes ??= this.#findOldHashes();
    return this.#oldHashes.has(hash);
  }

  #hasInstallScript(folder: string): boolean {
    const scripts = asObject(this.#layout.manifest(folder, 'before')?.scripts);
    const script = scripts.preinstall ?? scripts.install ?? scripts.postinstall;
    // npm builds a package that has a `binding.gyp` even without a script.
    return Boolean(script ?? this.#install.workspace.files.get(`${folder}binding.gyp`));
  }

  #findOldHashes(): Set<string> {
    const hashes = new Set<string>();
    for (const path of this.#install.workspace.files.keys()) {
      const state = this.#layout.state(path, 'before');
      if (state?.visibility === 'package' && state.size > 0) hashes.add(state.hash);
    }
    return hashes;
  }

  /** Whether the file is an exact copy from one of the project's own packages, or comes from a newly requested source. */
  #isFromSource(name: string, inside: string, path: string): boolean {
    const { lists, workspace } = this.#install;
    const contentOf = (file: string): string | undefined =>
      readPlain(posix.join(workspace.repository.root, file))?.toString('latin1');
    if (this.#sourcesOf(name).some((source) => contentOf(source + inside) === contentOf(path))) return true;
    return lists.newMentionsOf(name).some((mention) => UNVERSIONED_SOURCE.test(mention));
  }

  /** The project's own folders from which a package of this name is copied. */
  #sourcesOf(name: string): string[] {
    const { lists } = this.#install;
    return this.#sourcesByName(name, () => {
      if (!lists.mentionsOf(name).some((mention) => LOCAL_SOURCE.test(mention))) return [];
      const manifests = lists.paths().filter((path) => posix.basename(path) === 'package.json');
      const folders = manifests.map((path) => path.slice(0, -'package.json'.length));
      return folders.filter((folder) => this.#layout.manifest(folder, 'after')?.name === name);
    });
  }

  /** Whether the change replaces a downloaded package with files that the change itself adds. */
  #isReplacedByLocalFiles(name: string): boolean {
    const { lists } = this.#install;
    const newLocal = lists
      .newMentionsOf(name)
      .filter((mention) => LOCAL_SOURCE.test(mention) && !this.#isOldArchive(mention));
    if (newLocal.length === 0) return false;
    const wasDownloaded = this.#layout.oldCopiesOf(name).some((copy) => copy.includes('node_modules/'));
    if (!wasDownloaded) return false;
    const wasLocal = lists
      .mentionsOf(name)
      .some((mention) => LOCAL_SOURCE.test(mention) && !newLocal.includes(mention));
    if (wasLocal) return false;
    const hadSource = this.#sourcesOf(name).some((folder) => this.#layout.manifest(folder, 'before'));
    return !hadSource;
  }

  #isOldArchive(mention: string): boolean {
    const archive = ARCHIVE.exec(mention)?.[0] ?? '';
    return this.#install.workspace.before(archive) !== undefined;
  }

  #explainNewPackage(folder: string, name: string): InstallEffect {
    if (!this.#isBesideManifest(folder)) return 'edited';
    return this.#effectByFolder(folder, () => {
      if (this.#install.lists.name(name)) return 'installed';
      if (this.#recordsAbove(folder).some((record) => record.includes(name))) return 'installed';
      return { unasked: folder };
    });
  }

  #explainUpdate(folder: string, name: string, version: string): InstallEffect {
    const { lists } = this.#install;
    return this.#effectByFolder(folder, () => {
      if (lists.askFor(name, version)) return 'installed';
      const isRecorded = this.#recordsAbove(folder).some((record) => lists.pins(record, name, version));
      return isRecorded ? { unasked: folder } : 'edited';
    });
  }

  #recordsAbove(folder: string): string[] {
    return ['', ...foldersOf(folder)]
      .flatMap((above) => RECORDS.map((record) => `${above}node_modules/${record}`))
      .map((path) => this.#recordByPath(path, () => this.#layout.text(path, 'after')));
  }

  /** A package manager creates `node_modules` only beside a `package.json`. */
  #isBesideManifest(path: string): boolean {
    const parent = path.slice(0, path.indexOf('node_modules/'));
    const project = parent.replace(/\.yarn\/unplugged\/.*/s, '');
    return this.#install.workspace.files.has(`${project}package.json`);
  }

  #explainLink({ path, before, after }: InstalledChange): InstallEffect {
    if (!after) return 'installed';
    const layout = this.#layout;
    const name = layout.name(`${path}/`);
    const isNewPackage = !before && layout.oldCopiesOf(name).length === 0;
    if (isNewPackage) return installedIf(this.#isBesideManifest(path));
    if (this.#isReplacedByLocalFiles(name)) return 'edited';

    const target = `${layout.resolve(path)}/`;
    const isInstalledPackage = layout.manifest(target, 'after') && layout.packageOf(target) === target;
    // The files of an installed package are explained one by one, so the link to it needs no other check.
    if (isInstalledPackage && layout.name(target) === name) return 'installed';
    if (layout.manifest(target, 'before')?.name === name) return 'installed';
    return installedIf(this.#install.lists.askFor(name, layout.version(target, 'after') ?? ''));
  }
}
