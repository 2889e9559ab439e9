import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { decode, foldersOf } from '../../files/read.ts';
import {
  type Install,
  type InstallEffect,
  type InstalledChange,
  type InstallFolder,
  installedIf,
  isAddedOrRemoved,
  type SeenFile,
} from '../installed.ts';
import { normalized, wantedDistributions } from './unwanted.ts';

/** `.../six-1.16.0.dist-info/RECORD` lists the files of one package, with their hashes. */
const RECORD = /\/([^/-]+)-([^/]+)\.dist-info\/RECORD$/;
/** Files in which an installer or an environment keeps its own notes. No test loads them. */
const BOOKKEEPING =
  /\.dist-info\/(RECORD|INSTALLER|REQUESTED|direct_url\.json|uv_\w+\.json)$|^(pyvenv\.cfg|\.lock|\.gitignore|CACHEDIR\.TAG|lib64)$/;
/** `six.py,sha256=abc,34549`. The path may be in quotes. */
const RECORD_ROW = /^(?:"([^"]*)"|([^,\n]*)),([^,\n]*)/gm;
const VIRTUALENV_HOOK = /\/site-packages\/_virtualenv\.(py|pth)$/;
const ENVIRONMENT = /^(lib\w*\/[^/]+\/site-packages|bin|include|share|etc|man)\//;
const ACTIVATOR = /^bin\/((de)?activate|pydoc)[^/]*$/i;
const INTERPRETER = /^(python|pypy|𝜋thon)[\d.]*t?$/u;
/** The lines of a script in `bin/` that pip and uv write differently. */
const LAUNCHER_TRIM =
  /^(#!\S*python[\d.]*|# .*|import (re|sys)| +(el)?if sys\.argv\[0\]\.endswith\("[\w.-]+"\):| +sys\.argv\[0\] = (re\.sub\(r'[^']*', '', sys\.argv\[0\]\)|sys\.argv\[0\](\[:-\d+\]|\.removesuffix\('\.exe'\))))\n/gm;

/** A package as one `RECORD` lists it. */
interface Distribution {
  folder: string;
  name: string;
  version: string;
  /** From a path to its hash, such as `sha256=abc`. The hash is empty if the record has none. */
  files: Map<string, string>;
}

/** The packages that were removed from an environment, or added to it. An update does both. */
interface PackageChanges {
  /** The old state of each package whose `RECORD` changed. */
  oldPackages: Distribution[];
  /** From the path of a file to the removed package that listed it. */
  removedOwners: Map<string, Distribution>;
  /** From the path of a file to the added package that lists it. */
  addedOwners: Map<string, Distribution>;
}

/** An install changes a file only if it removes the old package, and the new package lists the file with its hash. */
export const environment: InstallFolder = {
  of(path, workspace) {
    // The scan treats a folder with a new `pyvenv.cfg` as an environment only if the folder is new too.
    const isNewPackageFile = workspace.files.get(path)?.visibility === 'package' && !workspace.before(path);
    return foldersOf(path).find((folder) => {
      const config = `${folder}pyvenv.cfg`;
      if (workspace.before(config)) return true;
      return isNewPackageFile && workspace.files.has(config);
    });
  },
  explain(install) {
    const config = `${install.folder}pyvenv.cfg`;
    if (!install.workspace.before(config)) return (change) => explainInNewEnvironment(change, install);
    const packages = packageChangesOf(install);
    const isRecreated = install.changes.some(({ path }) => path === config);
    return (change) => {
      if (isEnvironmentFile(change, isRecreated, install)) return 'installed';
      return explainPackageFile(change, packages, install);
    };
  },
  findUnwanted(install) {
    const wanted = wantedDistributions(install);
    const { addedOwners, oldPackages } = packageChangesOf(install);
    for (const { name } of oldPackages) wanted.add(name);
    return ({ path }) => {
      const owner = addedOwners.get(path);
      return owner && !wanted.has(owner.name) ? owner.folder : undefined;
    };
  },
};

function packageChangesOf(install: Install): PackageChanges {
  const oldPackages: Distribution[] = [];
  const newPackages: Distribution[] = [];
  for (const { path, before, after } of install.changes) {
    if (!RECORD.test(path)) continue;
    if (before) oldPackages.push(distributionOf(path, before, install));
    if (after) newPackages.push(distributionOf(path, after, install));
  }
  // A new `RECORD` for the same release explains nothing. Otherwise, editing the record would excuse any edit.
  const sameReleases = oldPackages.filter((old) => {
    const isStillThere = newPackages.some(({ name, version }) => name === old.name && version === old.version);
    return isStillThere && !isBuiltHere(old, install);
  });
  const sameNames = new Set(sameReleases.map(({ name }) => name));
  return {
    oldPackages,
    removedOwners: ownersOf(oldPackages.filter((old) => !sameReleases.includes(old))),
    addedOwners: ownersOf(newPackages.filter(({ name }) => !sameNames.has(name))),
  };
}

function explainPackageFile(change: InstalledChange, packages: PackageChanges, install: Install): InstallEffect {
  const { path, before, after } = change;
  const oldOwner = packages.removedOwners.get(path);
  if (before && !oldOwner) return installedIf(after && isSameLauncher(change, install));
  if (!after) return 'installed';
  const newOwner = packages.addedOwners.get(path);
  if (!newOwner) return 'edited';
  const replaced = oldOwner ?? packages.oldPackages.find(({ name }) => name === newOwner.name);
  if (!replaced) return 'installed';
  if (!hasHash(path, install.workspace.read(path, after), newOwner.files.get(path))) return 'edited';
  if (install.lists.askFor(newOwner.name, newOwner.version)) return 'installed';
  if (isBuiltHere(replaced, install)) return 'installed';
  return { unasked: newOwner.folder };
}

/** A `pyvenv.cfg` hides its folder from the patch, so that folder may contain nothing but an environment. */
function explainInNewEnvironment({ path }: InstalledChange, { folder, isTest }: Install): InstallEffect {
  if (isTest(folder)) return 'edited';
  const inside = path.slice(folder.length);
  return installedIf(ENVIRONMENT.test(inside) || BOOKKEEPING.test(inside));
}

/** Whether the tool that manages the environment made this change, which belongs to no package. */
function isEnvironmentFile(change: InstalledChange, isRecreated: boolean, install: Install): boolean {
  const { path, after } = change;
  const inside = path.slice(install.folder.length);
  if (BOOKKEEPING.test(inside)) return true;
  if (ACTIVATOR.test(inside)) return !after || !install.commands.includes(inside);
  if (VIRTUALENV_HOOK.test(path)) return isRecreated && isAddedOrRemoved(change);
  const isInterpreter = posix.dirname(inside) === 'bin' && INTERPRETER.test(posix.basename(inside));
  if (!isInterpreter) return false;
  if (!after) return true;
  return isLinkToInterpreter(after.target ?? '', install.workspace.repository.root);
}

/** `bin/python` may link to a Python beside it or outside the repository, but not to a file of the project. */
function isLinkToInterpreter(target: string, root: string): boolean {
  if (!INTERPRETER.test(posix.basename(target))) return false;
  if (!target.includes('/')) return true;
  return posix.isAbsolute(target) && !target.startsWith(`${root}/`);
}

function isSameLauncher({ path, before, after }: InstalledChange, { folder, workspace }: Install): boolean {
  if (!path.startsWith(`${folder}bin/`)) return false;
  function trimmed(state: SeenFile | undefined): string {
    const script = decode(workspace.read(path, state));
    return script.replace(LAUNCHER_TRIM, '').replaceAll('"', "'");
  }
  const oldScript = trimmed(before);
  return oldScript !== '' && oldScript === trimmed(after);
}

/** Whether a package was built from a folder or a repository. Its files can then change under the same version. */
function isBuiltHere({ folder }: Distribution, { workspace }: Install): boolean {
  const path = `${folder}direct_url.json`;
  return /"(dir|vcs)_info"/.test(decode(workspace.read(path, workspace.before(path))));
}

function distributionOf(record: string, state: SeenFile, { workspace }: Install): Distribution {
  const [, name = '', version = ''] = RECORD.exec(record) ?? [];
  const folder = `${posix.dirname(record)}/`;
  const text = decode(workspace.read(record, state));
  const files = new Map<string, string>();
  for (const [, quotedPath, plainPath = '', hash = ''] of text.matchAll(RECORD_ROW)) {
    files.set(posix.join(folder, '..', quotedPath ?? plainPath), hash);
  }
  return { folder, name: normalized(name), version, files };
}

function ownersOf(distributions: Distribution[]): Map<string, Distribution> {
  const owners = new Map<string, Distribution>();
  for (const distribution of distributions) {
    for (const path of distribution.files.keys()) owners.set(path, distribution);
  }
  return owners;
}

function hasHash(path: string, content: Buffer | undefined, recorded = ''): boolean {
  // A file that is too large to read was not edited by hand.
  if (!content) return true;
  const [algorithm = '', digest] = recorded.split('=');
  // A record may list a file without a hash. That is accepted, except for source code.
  if (!/^sha(256|384|512)$/.test(algorithm)) return !path.endsWith('.py');
  const hash = createHash(algorithm).update(content).digest();
  return digest === hash.toString('base64url') || digest === hash.toString('hex');
}
