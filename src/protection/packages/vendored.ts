// Packages that lie in the project as plain folders or archives: Go's, Composer's, Bundler's and Yarn's.
import { posix } from 'node:path';
import { decode, foldersOf } from '../../files/read.ts';
import { asObject, asObjects, tryParse } from '../../text/json.ts';
import type { FileState } from '../../workspace/file-state.ts';
import type { FileChange } from '../../workspace/workspace.ts';
import { type Explainer, type Install, type InstallEffect, installedIf } from './install.ts';

/** What the package manager's own list held at the start, and holds now. */
function bothSides<T>(path: string, { workspace }: Install, parse: (text: string) => T): [T, T] {
  const read = (state: FileState | undefined): T => parse(decode(workspace.read(path, state)));
  return [read(workspace.before(path)), read(workspace.files.get(path))];
}

/** Go itself refuses a `modules.txt` that disagrees with `go.mod`. */
export const explainGo: Explainer = (install) => {
  const { folder, lists } = install;
  const [was, is] = bothSides(`${folder}modules.txt`, install, (text) => ({
    versions: new Map([...text.matchAll(/^# (\S+) (.*)/gm)].map(([, name, version]) => [`${folder}${name}/`, version])),
    packages: new Set(text.match(/^[^#\s]+/gm)?.map((name) => folder + name)),
  }));
  return ({ path, before, after }) => {
    if (path === `${folder}modules.txt`) return 'installed';
    const module = foldersOf(path).findLast((each) => was.versions.has(each) || is.versions.has(each)) ?? '';
    const [first, last] = [was.versions.get(module), is.versions.get(module)];
    if (last === undefined) return installedIf(!after);
    // A module that is replaced by a folder has no version of its own.
    if (first === last && /=> \.{0,2}\//.test(last)) return 'installed';
    if (first !== last) return installedIf(lists.askFor(module.slice(folder.length, -1), last.split(' ').at(-1) ?? ''));
    // Only the packages that are imported are copied, so they come and go under one version.
    const own = posix.dirname(path);
    if (before && after) return 'edited';
    return installedIf(!path.endsWith('.go') || was.packages.has(own) !== is.packages.has(own));
  };
};

export const explainComposer: Explainer = (install) => {
  const { folder, lists } = install;
  const [was, is] = bothSides(`${folder}composer/installed.json`, install, (text) => {
    const listed = asObjects(asObject(tryParse(text)).packages);
    return new Map(listed.map((each) => [String(each.name), each]));
  });
  const idOf = (listed: unknown): string => {
    const { version, dist, source } = asObject(listed);
    const isCopy = asObject(dist).type === 'path';
    return `${version} ${isCopy ? '' : (asObject(dist).reference ?? asObject(source).reference)}`;
  };
  const hasNews = [...was.keys(), ...is.keys()].some((name) => idOf(was.get(name)) !== idOf(is.get(name)));
  const causeOf = (name: string, { before, after }: FileChange): InstallEffect => {
    const [first, last] = [was.get(name), is.get(name)];
    if (!last || !first) return installedIf(last ? !before : !after);
    if (idOf(first) === idOf(last)) return 'edited';
    return lists.askFor(name, String(last.version)) ? 'installed' : { unasked: `${folder}${name}/` };
  };
  return (change) => {
    const { path, before, after } = change;
    const inside = path.slice(folder.length);
    // `composer dump-autoload` writes these whenever the project gains a class.
    if (/^composer\/(installed\.\w+|autoload_(classmap|namespaces|psr4|static)\.php)$/.test(inside)) return 'installed';
    if (/^((bin|composer)\/)?[^/]+$/.test(inside) && !is.has(inside) && !was.has(inside))
      return installedIf(!before || !after || hasNews || lists.changed);
    return causeOf(inside.split('/', 2).join('/'), change);
  };
};

/** A gem's folder bears its version, so an install never changes a file in it. */
export const explainBundler: Explainer =
  ({ workspace }) =>
  ({ path, before, after }) => {
    const [, home, gem] = /^(.*?\/bundle\/[^/]+\/[^/]+\/)gems\/([^/]+)\//s.exec(path) ?? [];
    if (gem === undefined) return installedIf(!before || !after || !/\.(rb|gemspec)$|\/bin\//.test(path));
    const specification = `${home}specifications/${gem}.gemspec`;
    return installedIf(!workspace.before(specification) || !workspace.files.has(specification));
  };

/** An archive bears its checksum in its name. The loader follows the lockfile. */
export const explainYarn: Explainer =
  ({ lists }) =>
  ({ path, before, after }) =>
    installedIf(!before || !after || (lists.changed && !path.endsWith('.zip')));
