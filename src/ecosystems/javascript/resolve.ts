import { posix } from 'node:path';
import { asObject, asString, type JsonObject, tryParse } from '../../text/json.ts';

const ENDINGS = [
  '',
  '.json',
  '.js',
  '.cjs',
  '.mjs',
  '.ts',
  '/index.js',
  '/index.mjs',
  '/index.ts',
  '/index.json',
  '/tsconfig.json',
];

/** Splits `@scope/name/lib/a.js` into the package and the path inside it. */
const PACKAGE_AND_PATH = /^((?:@[^/]+\/)?[^/]+)\/?(.*)/;

/** Makes a function that lists the files which an import may load, by its path or as a package of this repository. */
export function resolverFor(
  paths: string[],
  read: (path: string) => string | undefined,
): (folder: string, name: string) => string[] {
  const readManifest = (path: string): JsonObject => asObject(tryParse(read(path) ?? ''));
  const manifestPaths = paths.filter((path) => posix.basename(path) === 'package.json');
  const manifestPathByName = new Map(manifestPaths.map((path) => [readManifest(path).name, path]));
  return (folder, name) => {
    const targets = [posix.join(folder, name)];
    const [, packageName, inside = ''] = PACKAGE_AND_PATH.exec(name) ?? [];
    const manifestPath = manifestPathByName.get(packageName);
    if (manifestPath) {
      const entryPoint = entryPointOf(readManifest(manifestPath), inside);
      targets.push(posix.join(posix.dirname(manifestPath), entryPoint));
    }
    return targets.flatMap(candidatesFor);
  };
}

function entryPointOf({ main, exports }: JsonObject, inside: string): string {
  const key = inside ? `./${inside}` : '.';
  const exported = asString(asObject(exports)[key]);
  if (exported !== undefined) return exported;
  if (inside) return inside;
  return asString(exports ?? main) ?? '';
}

function candidatesFor(target: string): string[] {
  const withEndings = ENDINGS.map((ending) => posix.normalize(target + ending));
  // TypeScript imports `a.ts` as `a.js`.
  return [...withEndings, target.replace(/js$/, 'ts')];
}
