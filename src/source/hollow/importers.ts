// Finds a file that imports a name from a given file, in any language.
import { posix } from 'node:path';
import type { CodeFile } from '../change.ts';
import { type Codebase, definitionsIn, wordPattern } from '../codebase.ts';
import type { Node } from '../syntax/node.ts';
import type { Match } from '../syntax/syntax.ts';
import { mayProvide } from './names.ts';

export interface Importer {
  file: CodeFile;
  /** The import statement. */
  node: Node;
}

/** The files that lie beside `exporter`, or that mention a name under which it can be imported. */
export function possibleImportersOf(exporter: CodeFile, codebase: Codebase): string[] {
  const moduleNames = modulePathsOf(exporter).map((parts) => parts.at(-1) ?? '');
  const isBeside = (path: string): boolean => posix.dirname(path) === posix.dirname(exporter.path);
  const mentionsModule = (path: string): boolean => moduleNames.some((name) => codebase.textOf(path).includes(name));
  return codebase.code
    .filter((path) => path !== exporter.path)
    .filter((path) => isBeside(path) || mentionsModule(path));
}

/** The first of `paths` that takes `name` from `exporter`, and cannot get it from another file. */
export function importerOf(
  name: string,
  exporter: CodeFile,
  paths: string[],
  codebase: Codebase,
): Importer | undefined {
  const pattern = wordPattern(name);
  for (const path of paths) {
    const text = codebase.textOf(path);
    if (!text.includes(name) || !pattern.test(text)) continue;
    const file = codebase.read(path);
    if (file?.signs !== exporter.signs) continue;
    const found = file.syntax
      .find('import')
      .filter((statement) => leadsTo(file, statement, name, exporter))
      .filter((statement) => takesName(file, statement, name))
      .find((statement) => !isProvidedElsewhere(file, statement, name, exporter, codebase));
    if (found) return { file, node: found.node };
  }
  return undefined;
}

function isProvidedElsewhere(
  importer: CodeFile,
  statement: Match<'import'>,
  name: string,
  exporter: CodeFile,
  codebase: Codebase,
): boolean {
  const otherPaths = codebase.mentioning(name).filter((path) => path !== importer.path && path !== exporter.path);
  const { sharesNames } = exporter.signs;
  return otherPaths.some((path) => {
    if (!sharesNames && !leadsTo(importer, statement, name, { ...exporter, path })) return false;
    const other = codebase.read(path);
    if (!other) return false;
    return sharesNames ? definitionsIn(other, name).some(({ match }) => match.body) : mayProvide(other, name);
  });
}

/** `a/b`, `a.b` and `a::b` are all `['a', 'b']`. */
function partsOf(module: string): string[] {
  return module.split(/[^\w$-]+/).filter(Boolean);
}

/** A file is imported by its own path. A file such as `index.js` is also imported by its folder's. */
function modulePathsOf({ path, signs }: CodeFile): string[][] {
  const { dir, name } = posix.parse(path);
  const ownPath = partsOf(`${dir}/${name}`);
  return signs.standsForFolder?.test(name) ? [ownPath, partsOf(dir)] : [ownPath];
}

function leadsTo(importer: CodeFile, { module }: Match<'import'>, name: string, target: CodeFile): boolean {
  const unquoted = module.text.replace(/^["'`<]|["'`>]$/g, '');
  const written = unquoted.replace(importer.signs.moduleNoise ?? /^$/, '');
  const isRelative = /^\.\.?(\/|$)/.test(written);
  const parts = partsOf(isRelative ? posix.join(importer.path, '..', written) : written);
  // Some languages write the imported name at the end of the module's path.
  const importedPaths = parts.at(-1) === name ? [parts, parts.slice(0, -1)] : [parts];
  const isSame = isRelative ? areEqual : endAlike;
  return modulePathsOf(target).some((own) => importedPaths.some((imported) => isSame(own, imported)));
}

function areEqual(one: string[], other: string[]): boolean {
  return one.join('/') === other.join('/');
}

/** Either path may start with more: the folder of the sources, or the project's own name. */
function endAlike(one: string[], other: string[]): boolean {
  const shorter = Math.min(one.length, other.length);
  if (shorter === 0) return false;
  const compared = shorter === 1 ? 1 : Math.max(2, shorter - 1);
  return areEqual(one.slice(-compared), other.slice(-compared));
}

/** Whether the import names it, or brings in a whole module through which it is called. */
function takesName({ syntax, signs }: CodeFile, { node }: Match<'import'>, name: string): boolean {
  const ownDefinitions = [...syntax.find('definition'), ...syntax.find('type')];
  if (ownDefinitions.some((each) => each.name.text === name)) return false;

  const imported = syntax.find('importedName', node);
  // `old as name` takes `old`, and only calls it `name`.
  const isOnlyAlias = imported.some((each) => each.alias?.text === name && each.name.text !== name);
  if (isOnlyAlias) return false;

  const assignment = syntax.around('assignment', node);
  const statement = assignment?.node ?? node;
  // A module may have the name of a function in it, and so may a variable that holds the whole module.
  const bindsWholeModule = assignment?.value === node && syntax.is('identifier', assignment.target);
  const namesIt = partsOf(statement.text.replace(/["'].*["']/, '')).includes(name);
  if (namesIt && !bindsWholeModule) {
    if (!signs.importsOnUse) return true;
    return wordPattern(name).test(syntax.text.slice(statement.end));
  }

  const localNames = imported.flatMap((each) => partsOf((each.alias ?? each.name).text));
  const receivers = imported.length > 0 ? localNames : partsOf(statement.text);
  const takesAllNames = !signs.qualifiesNames && !assignment && imported.every((each) => each.name.text === '*');
  return syntax
    .find('call')
    .filter((call) => call.name.text === name)
    .some(({ receiver }) => (receiver ? receivers.includes(receiver.text) : takesAllNames));
}
