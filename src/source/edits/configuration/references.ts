import { posix } from 'node:path';
import { all, isCode } from '../../../ecosystems/index.ts';
import { asObject, asString, tryParse } from '../../../text/json.ts';
import { settingsOf } from './settings.ts';
import { isSharedManifest, TOOL_NAMES, toolOf } from './tools.ts';

/** The files of the repository, as the work found them and as it left them. */
export interface RepositoryVersions {
  paths(): Iterable<string>;
  first(path: string): string | undefined;
  last(path: string): string | undefined;
}

const EXTENDS = /(^|\.)(extends?|inherit_from|references|rcfile|baseline(File)?)$|^prettier$/;
const LOADS = /(?<=\b(?:from|import|require|resolve|extends|readFileSync|includeIgnoreFile)[\s(:[]+["'])[^"'\n]+/g;
/** A tool's name in a command, and later the flag that names its configuration. */
const NAMED_IN_COMMAND = new RegExp(
  `\\b(${TOOL_NAMES.join('|')})\\b[^\\n;&|]{0,300}?\\s(?:-[cp]|--project|--config(?:-file|-path)?|--rcfile|--ignore-path)[= ]["']?([^\\s"';&|]+)`,
  'gi',
);

/** What a configuration names as further configuration. The files that it only lists for checking are none. */
async function namedIn(path: string, text: string): Promise<string[]> {
  if (isCode(path)) return text.match(LOADS) ?? [];
  if (!/extend|inherit_from|references|rcfile|baseline|prettier/.test(text)) return [];
  const values = [...((await settingsOf(path, text)) ?? [])].flatMap(([key, each]) => (EXTENDS.test(key) ? each : []));
  return values.map((value) => asString(asObject(tryParse(value)).path) ?? value);
}

/** Whether a file could be configuration. A project may lint itself with its own code, which is still its source. */
export function mayBeReferenced(path: string): boolean {
  if (!isCode(path)) return !isSharedManifest(path) && !path.endsWith('.md');
  return !/(^|\/)(src|lib|dist)\//.test(path) || /config|lintrc/i.test(path);
}

/** The files that tools read as configuration because another file or a command names them, each with its tool. */
export async function referencedFiles(tree: RepositoryVersions, commands: string): Promise<Map<string, string>> {
  const paths = new Set(tree.paths());
  const versions = (path: string): string[] =>
    [...new Set([tree.first(path), tree.last(path)])].flatMap((text) => text ?? []);
  const resolvers = all(({ tools }) => tools?.resolverFor?.([...paths], tree.last));
  const resolve = (folder: string, name: string): string[] =>
    resolvers.flatMap((resolver) => resolver(folder, name)).filter((path) => paths.has(path) && mayBeReferenced(path));
  const toolByPath = configurationByName(paths);
  const addReference = (folder: string, name: string, tool: string): void => {
    for (const path of resolve(folder, name)) {
      if (!toolByPath.has(path)) toolByPath.set(path, tool);
    }
  };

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
