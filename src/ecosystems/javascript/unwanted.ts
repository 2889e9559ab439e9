// Finds the packages in `node_modules` that a fresh install would not bring.
import { decode } from '../../files/read.ts';
import { asObject, asString, type JsonObject, tryParse } from '../../text/json.ts';
import type { Install, UnwantedFinder } from '../installed.ts';

/** The outermost package in a path. What lies inside it comes and goes with it. */
const OUTER_PACKAGE = /^(?:.*?\/)??node_modules\/(?<name>(?:@[^/]+\/)?[^./@][^/]*)/s;
const INSTALLED_MANIFEST = /(?:^|\/)node_modules\/(?<name>(?:@[^/]+\/)?[^./@][^/]*)\/package\.json$/;
/** `npm:left-pad@1`, as in an alias or in `deno.json`. */
const REGISTRY_NAME = /\bnpm:((?:@[\w.-]+\/)?[\w.-]+)/g;
const NEEDED_TO_RUN = ['dependencies', 'optionalDependencies', 'peerDependencies'];

export const unwantedNodePackages: UnwantedFinder = (install) => {
  const wanted = wantedNames(install);
  return ({ path, before }) => {
    if (before) return undefined;
    const match = OUTER_PACKAGE.exec(path);
    const name = match?.groups?.name;
    if (!match || !name) return undefined;
    return wanted.has(name) ? undefined : `${match[0]}/`;
  };
};

/** The project's own packages, what their manifests ask for, and all that those packages need in turn. */
function wantedNames(install: Install): Set<string> {
  const { lists, workspace } = install;
  const wanted = new Set(registryNamesIn(lists.text));
  for (const path of lists.paths()) {
    if (!`/${path}`.endsWith('/package.json')) continue;
    const manifest = manifestAt(path, install);
    wanted.add(asString(manifest.name) ?? '');
    for (const name of namesIn(manifest, [...NEEDED_TO_RUN, 'devDependencies'])) wanted.add(name);
  }

  const installed = new Map<string, string[]>();
  for (const path of workspace.files.keys()) {
    const name = INSTALLED_MANIFEST.exec(path)?.groups?.name;
    if (name) installed.set(name, [...(installed.get(name) ?? []), path]);
  }
  // The loop also visits the names that it adds.
  for (const name of wanted) {
    const manifests = (installed.get(name) ?? []).map((path) => manifestAt(path, install));
    for (const needed of manifests.flatMap((manifest) => namesIn(manifest, NEEDED_TO_RUN))) wanted.add(needed);
  }
  return wanted;
}

function manifestAt(path: string, { workspace }: Install): JsonObject {
  return asObject(tryParse(decode(workspace.read(path, workspace.files.get(path)))));
}

function namesIn(manifest: JsonObject, fields: string[]): string[] {
  const entries = fields.flatMap((field) => Object.entries(asObject(manifest[field])));
  return entries.flatMap(([name, source]) => [name, ...registryNamesIn(String(source))]);
}

function registryNamesIn(text: string): string[] {
  return [...text.matchAll(REGISTRY_NAME)].map(([, name = '']) => name);
}
