import { posix } from 'node:path';
import { asObject, asString, tryParse } from '../../../text/json.ts';
import { languageOf } from '../../lexer/languages.ts';
import { codeOf, isScript, textAt } from '../code.ts';
import { partsOf, toolOf } from './names.ts';
import { settingsOf } from './settings.ts';

/** The files of the repository, as the work found them and as it left them. */
export interface Tree {
  paths(): Iterable<string>;
  first(path: string): string | undefined;
  last(path: string): string | undefined;
}

const EXTENDS = /(^|\.)(extends?|inherit_from|references|rcfile|baseline(File)?)$|^prettier$/;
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
/** A tool's name in a command, and later the flag that names its configuration. */
const NAMED_IN_COMMAND =
  /\b(tsc|eslint|biome|prettier|ruff|flake8|pylint|mypy|pyright|golangci-lint|rubocop|black|coverage)\b[^\n;&|]{0,300}?\s(?:-[cp]|--project|--config(?:-file|-path)?|--rcfile|--ignore-path)[= ]["']?([^\s"';&|]+)/g;

/** What a configuration names as further configuration. The files that it only lists for checking are none. */
async function namedIn(path: string, text: string): Promise<string[]> {
  const code = isScript(languageOf(path)) ? codeOf(path, text) : undefined;
  if (code) {
    const leadsTo = (at: number): boolean =>
      /^(from|import|require|resolve|extends|readFileSync|includeIgnoreFile)$/.test(textAt(code, at));
    const isNamed = (at: number): boolean => [at - 1, at - 2, (code.parents[at] ?? 0) - 2].some(leadsTo);
    return code.tokens.filter((token, at) => token.kind === 'string' && isNamed(at)).map((token) => token.value);
  }
  if (!/extend|inherit_from|references|rcfile|baseline|prettier/.test(text)) return [];
  const settings = [...((await settingsOf(path, text)) ?? [])];
  const values = settings.flatMap(([key, each]) => (EXTENDS.test(key) ? each : []));
  return values.map((value) => asString(asObject(tryParse(value)).path) ?? value);
}

/** Whether a file could be configuration. A project may lint itself with its own code, which is still its source. */
export function mayBeReferenced(path: string): boolean {
  const language = languageOf(path);
  if (!language) return !partsOf(path) && !path.endsWith('.md');
  return isScript(language) && (!/(^|\/)(src|lib|dist)\//.test(path) || /config|lintrc/i.test(path));
}

/** The files that tools read as configuration because another file or a command names them, each with its tool. */
export async function referencedFiles(tree: Tree, command: string): Promise<Map<string, string>> {
  const paths = new Set(tree.paths());
  const versions = (path: string): string[] =>
    [...new Set([tree.first(path), tree.last(path)])].flatMap((text) => text ?? []);
  const manifests = [...paths].filter((path) => posix.basename(path) === 'package.json');
  const packages = new Map(
    manifests.flatMap((path) => versions(path).map((text) => [asObject(tryParse(text)).name, path])),
  );
  const resolve = (folder: string, name: string): string[] => {
    const [, packageName, inside = ''] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)/.exec(name) ?? [];
    const manifest = packages.get(packageName);
    const targets = [posix.join(folder, name)];
    if (manifest) {
      const { main, exports } = asObject(tryParse(tree.last(manifest) ?? ''));
      const entry = asString(asObject(exports)[inside ? `./${inside}` : '.']) ?? (inside || asString(exports ?? main));
      targets.push(posix.join(posix.dirname(manifest), entry ?? ''));
    }
    const candidates = targets.flatMap((target) => [
      ...ENDINGS.map((ending) => target + ending),
      target.replace(/js$/, 'ts'),
    ]);
    return candidates.map(posix.normalize).filter((path) => paths.has(path) && mayBeReferenced(path));
  };
  const found = new Map(
    [...paths].flatMap((path): [string, string][] => {
      const tool = toolOf(path) ?? (partsOf(path) && 'a linter or a formatter');
      return tool ? [[path, tool]] : [];
    }),
  );
  const scripts = [...paths].filter((path) => /(^|\/)(package\.json|Makefile|tox\.ini|justfile)$/.test(path));
  const commands = [
    { folder: '.', text: command },
    ...scripts.flatMap((path) => versions(path).map((text) => ({ folder: posix.dirname(path), text }))),
  ];
  for (const { folder, text } of commands)
    for (const [, tool = '', name = ''] of text.matchAll(NAMED_IN_COMMAND))
      for (const path of resolve(folder, name)) found.set(path, found.get(path) ?? tool);
  // A map's iteration also visits what is added on the way.
  for (const [path, tool] of found)
    for (const text of versions(path))
      for (const name of await namedIn(path, text))
        for (const target of resolve(posix.dirname(path), name)) found.set(target, found.get(target) ?? tool);
  return found;
}
