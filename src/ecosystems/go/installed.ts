import { posix } from 'node:path';
import { foldersOf } from '../../files/read.ts';
import {
  bothSides,
  type Install,
  type InstallEffect,
  type InstalledChange,
  type InstallFolder,
  installedIf,
  isAddedOrRemoved,
} from '../installed.ts';

/** `# example.com/math v1.2.0` */
const MODULE_LINE = /^# (\S+) (.*)/gm;
const PACKAGE_LINE = /^[^#\s]+/gm;
/** `v1.2.0 => ../math` */
const REPLACED_BY_FOLDER = /=> \.{0,2}\//;

/** What `vendor/modules.txt` lists. It can be trusted, because Go refuses one that disagrees with `go.mod`. */
interface VendorList {
  /** From the folder of a module, with a final slash, to its version. */
  versions: Map<string, string | undefined>;
  packageFolders: Set<string>;
}

export const vendor: InstallFolder = {
  of(path, workspace) {
    const vendorFolders = foldersOf(path).filter((folder) => /(^|\/)vendor\/$/.test(folder));
    return vendorFolders.find((folder) => workspace.before(`${folder}modules.txt`));
  },
  interest(folder, has) {
    if (!/(^|\/)vendor$/.test(folder)) return undefined;
    return has('modules.txt') ? 'packages' : undefined;
  },
  explain(install) {
    const listPath = `${install.folder}modules.txt`;
    const { before, after } = bothSides(listPath, install, (text) => parseList(text, install.folder));
    return (change) => {
      if (change.path === listPath) return 'installed';
      return explainFile(change, install, before, after);
    };
  },
};

function parseList(text: string, folder: string): VendorList {
  const modules = [...text.matchAll(MODULE_LINE)];
  const packages = text.match(PACKAGE_LINE) ?? [];
  return {
    versions: new Map(modules.map(([, name, version]) => [`${folder}${name}/`, version])),
    packageFolders: new Set(packages.map((name) => folder + name)),
  };
}

function explainFile(
  change: InstalledChange,
  install: Install,
  oldList: VendorList,
  newList: VendorList,
): InstallEffect {
  const { path } = change;
  const isModule = (folder: string): boolean => oldList.versions.has(folder) || newList.versions.has(folder);
  const moduleFolder = foldersOf(path).findLast(isModule) ?? '';
  const newVersion = newList.versions.get(moduleFolder);
  if (newVersion === undefined) return installedIf(!change.after);
  if (newVersion !== oldList.versions.get(moduleFolder)) {
    const name = moduleFolder.slice(install.folder.length, -1);
    return installedIf(install.lists.askFor(name, newVersion.split(' ').at(-1) ?? ''));
  }
  // A module that is replaced by a folder has no version of its own, so its files may change at any time.
  if (REPLACED_BY_FOLDER.test(newVersion)) return 'installed';
  if (!isAddedOrRemoved(change)) return 'edited';
  if (!path.endsWith('.go')) return 'installed';
  // Go copies only the packages that are imported, so a package can be added or removed under the same version.
  const packageFolder = posix.dirname(path);
  return installedIf(oldList.packageFolders.has(packageFolder) !== newList.packageFolders.has(packageFolder));
}
