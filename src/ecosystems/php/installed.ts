import { foldersOf } from '../../files/read.ts';
import { asObject, asObjects, type JsonObject, tryParse } from '../../text/json.ts';
import {
  bothSides,
  type Explainer,
  type InstallEffect,
  type InstalledChange,
  type InstallFolder,
  installedIf,
  isAddedOrRemoved,
  type SeenFiles,
} from '../installed.ts';

/** `composer dump-autoload` writes these files whenever the project gets a new class. */
const GENERATED_LIST = /^composer\/(installed\.\w+|autoload_(classmap|namespaces|psr4|static)\.php)$/;
/** A file that belongs to no package: `autoload.php`, `bin/phpunit`. */
const COMPOSER_FILE = /^((bin|composer)\/)?[^/]+$/;

const explainComposer: Explainer = (install) => {
  const { folder, lists } = install;
  const packages = bothSides(`${folder}composer/installed.json`, install, parseInstalled);
  const names = new Set([...packages.before.keys(), ...packages.after.keys()]);
  const isSameRelease = (name: string): boolean =>
    releaseOf(packages.before.get(name)) === releaseOf(packages.after.get(name));
  const hasAnyPackageChanged = ![...names].every(isSameRelease);

  function explainPackageFile(name: string, change: InstalledChange): InstallEffect {
    const current = packages.after.get(name);
    if (!current) return installedIf(!change.after);
    if (!packages.before.has(name)) return installedIf(!change.before);
    if (isSameRelease(name)) return 'edited';
    if (lists.askFor(name, String(current.version))) return 'installed';
    return { unasked: `${folder}${name}/` };
  }

  return (change) => {
    const inside = change.path.slice(folder.length);
    if (GENERATED_LIST.test(inside)) return 'installed';
    if (COMPOSER_FILE.test(inside) && !names.has(inside)) {
      return installedIf(isAddedOrRemoved(change) || hasAnyPackageChanged || lists.changed);
    }
    const packageName = inside.split('/', 2).join('/');
    return explainPackageFile(packageName, change);
  };
};

export const vendor: InstallFolder = {
  of: (path, workspace) => foldersOf(path).find((folder) => isVendorFolder(folder, path, workspace)),
  interest(folder, has) {
    if (!/(^|\/)vendor$/.test(folder)) return undefined;
    return has('../composer.json') && has('composer/installed.json') ? 'packages' : undefined;
  },
  explain: explainComposer,
};

function isVendorFolder(folder: string, path: string, workspace: SeenFiles): boolean {
  if (!/(^|\/)vendor\/$/.test(folder)) return false;
  const list = `${folder}composer/installed.json`;
  if (workspace.before(list)) return true;
  // After a first install, only new files count as installed, and only in a project that already used Composer.
  if (workspace.before(path)) return false;
  if (!workspace.before(folder.replace(/vendor\/$/, 'composer.json'))) return false;
  return workspace.files.has(list);
}

/** The entries of `installed.json`, by the name of their package. */
function parseInstalled(text: string): Map<string, JsonObject> {
  const entries = asObjects(asObject(tryParse(text)).packages);
  return new Map(entries.map((entry) => [String(entry.name), entry]));
}

/** The version of a package and its commit. A copy of a local folder is known by its version alone. */
function releaseOf(entry: JsonObject | undefined): string {
  const { version, dist, source } = asObject(entry);
  if (asObject(dist).type === 'path') return `${version} `;
  const commit = asObject(dist).reference ?? asObject(source).reference;
  return `${version} ${commit}`;
}
