import { posix } from 'node:path';
import { all, isCode } from '../../../ecosystems/index.ts';
import { asObject, asString, tryParse } from '../../../text/json.ts';
import { settingsOf } from './settings.ts';
import { isSharedManifest, TOOL_NAMES, toolOf } from './tools.ts';

/** The files of the repository, before the change (`first`) and after it (`last`). */
export interface RepositoryVersions {
  paths(): Iterable<string>;
  first(path: string): string | undefined;
  last(path: string): string | undefined;
}

/** The keys whose values name more configuration, such as `extends` in `tsconfig.json`. */
const REFERENCE_KEY = /(^|\.)(extends?|inherit_from|references|rcfile|baseline(File)?)$|^prettier$/;
/** A quick test, so that a file with no such key need not be parsed. */
const MAY_HAVE_REFERENCE_KEY = /extend|inherit_from|references|rcfile|baseline|prettier/;
/** A path that code loads, such as `./base.js` in `require('./base.js')`. */
const LOADED_PATHS =
  /(?<=\b(?:from|import|require|resolve|extends|readFileSync|includeIgnoreFile)[\s(:[]+["'])[^"'\n]+/g;
/** Captures the tool and its configuration file in a command such as `eslint . --config strict.js`. */
const NAMED_IN_COMMAND = new RegExp(
  `\\b(${TOOL_NAMES.join('|')})\\b[^\\n;&|]{0,300}?\\s(?:-[cp]|--project|--config(?:-file|-path)?|--rcfile|--ignore-path)[= ]["']?([^\\s"';&|]+)`,
  'gi',
);

/** The other configuration files that this one names. The files that it only lists for checking are left out. */
async function namedIn(path: string, text: string): Promise<string[]> {
  if (isCode(path)) return text.match(LOADED_PATHS) ?? [];
  if (!MAY_HAVE_REFERENCE_KEY.test(text)) return [];
  const settings = await settingsOf(path, text);
  if (!settings) return [];
  const references = [...settings].filter(([key]) => REFERENCE_KEY.test(key));
  return references.flatMap(([, values]) => values.map(pathIn));
}

/** A reference is a path, or an object with a path, as in the `references` of `tsconfig.json`. */
function pathIn(reference: string): string {
  const { path } = asObject(tryParse(reference));
  return asString(path) ?? reference;
}

/** Whether a file could be configuration. A project may lint itself with its own code, which is still its source. */
export function mayBeReferenced(path: string): boolean {
  if (!isCode(path)) return !isSharedManifest(path) && !path.endsWith('.md');
  if (/config|lintrc/i.test(path)) return true;
  const isInSourceFolder = /(^|\/)(src|lib|dist)\//.test(path);
  return !isInSourceFolder;
}

/** The files that tools read as configuration because another file or a command names them, each with its tool. */
export async function referencedFiles(tree: RepositoryVersions, commands: string): Promise<Map<string, string>> {
  const paths = new Set(tree.paths());
  const resolvers = all(({ tools }) => tools?.resolverFor?.([...paths], tree.last));
  const toolByPath = configurationByName(paths);

  function versions(path: string): string[] {
    const texts = new Set([tree.first(path), tree.last(path)]);
    return [...texts].filter((text) => text !== undefined);
  }
  function addReference(folder: string, name: string, tool: string): void {
    for (const path of resolvers.flatMap((resolver) => resolver(folder, name))) {
      if (!paths.has(path)) continue;
      if (!mayBeReferenced(path)) continue;
      if (!toolByPath.has(path)) toolByPath.set(path, tool);
    }
  }

  const scripts = [...paths]
    .filter(isSharedManifest)
    .map((path) => ({ folder: posix.dirname(path), text: versions(path).join('\n') }));
  for (const { folder, text } of [{ folder: '.', text: commands }, ...scripts]) {
    for (const [, tool = '', name = ''] of text.matchAll(NAMED_IN_COMMAND)) addReference(folder, name, tool);
  }
  // The loop also visits the files that it adds, so it follows a chain of references to its end.
  for (const [path, tool] of toolByPath) {
    const names = await Promise.all(versions(path).map((text) => namedIn(path, text)));
    for (const name of names.flat()) addReference(posix.dirname(path), name, tool);
  }
  return toolByPath;
}

/** The files whose names show that they are configuration, each with its tool. */
function configurationByName(paths: Set<string>): Map<string, string> {
  const toolByPath = new Map<string, string>();
  for (const path of paths) {
    const tool = toolOf(path);
    if (tool) toolByPath.set(path, tool);
    else if (isSharedManifest(path)) toolByPath.set(path, 'a linter or a formatter');
  }
  return toolByPath;
}
