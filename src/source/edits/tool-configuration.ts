import { posix } from 'node:path';
import type { TextChange } from '../change.ts';
import { languageOf } from '../languages.ts';
import { toolSettings, withOldToolSettings } from './configuration/manifests.ts';
import { mayBeReferenced, type RepositoryVersions, referencedFiles } from './configuration/references.ts';
import { differingKeys, keepsStrict, type Settings, settingsOf } from './configuration/settings.ts';
import { isIgnoreList, isSharedManifest, toolOf, toolOfKey } from './configuration/tools.ts';
import { sameButForFormat } from './formatting.ts';

export interface ConfigurationChange {
  path: string;
  tool: string;
  /** The file without the change. Undefined if the change added the file. */
  undone: string | undefined;
  /** False only when the change plainly leaves every check as strict as it was. */
  loosens: boolean;
}

/** Whether a file of this name holds, or may hold, the configuration of a compiler, linter, formatter or coverage tool. */
export function isToolConfiguration(path: string): boolean {
  return toolOf(path) !== undefined || isSharedManifest(path);
}

function loosens(before: Settings, after: Settings): boolean {
  return differingKeys(before, after).some((key) => !keepsStrict(key, before.get(key), after.get(key)));
}

/** For a file that several tools share, such as `package.json`. */
async function changeInManifest({ path, before, after }: TextChange): Promise<ConfigurationChange | undefined> {
  const emptyFile = path.endsWith('.json') ? '{}' : '';
  const oldText = before ?? emptyFile;
  const oldManifest = await settingsOf(path, oldText);
  const newManifest = await settingsOf(path, after ?? emptyFile);
  // No tool can have read its part of a manifest that does not parse.
  if (!oldManifest || !newManifest) return undefined;

  const old = toolSettings(oldManifest);
  const now = toolSettings(newManifest);
  const tools = new Set(differingKeys(old, now).map(toolOfKey));
  if (tools.size === 0) return undefined;
  const undone = after === undefined ? before : await withOldToolSettings(path, oldText, after);
  return { path, tool: [...tools].join(', '), undone, loosens: loosens(old, now) };
}

/** Whether an ignore list now covers a file of the repository that it did not cover before. */
async function hidesMore({ path, before = '', after = '' }: TextChange, tree: RepositoryVersions): Promise<boolean> {
  const { default: ignore } = await import('ignore');
  const oldList = ignore({ ignorecase: false }).add(before);
  const newList = ignore({ ignorecase: false }).add(after);
  const folder = path.slice(0, -posix.basename(path).length);
  return [...tree.paths()]
    .filter((file) => file.startsWith(folder))
    .map((file) => file.slice(folder.length))
    .filter((file) => ignore.isPathValid(file))
    .some((file) => newList.ignores(file) && !oldList.ignores(file));
}

/** For a file that configures only one tool. */
async function changeInOwnFile(
  change: TextChange,
  tool: string,
  tree: RepositoryVersions,
): Promise<ConfigurationChange | undefined> {
  const { path, before, after } = change;
  const found = { path, tool, undone: before, loosens: true };
  if (isIgnoreList(path)) {
    if (await hidesMore(change, tree)) return found;
    // `.gitignore` changes for many reasons. Undoing it would bring back the build output that it now hides.
    return tool === 'ignore list' ? undefined : { ...found, loosens: false };
  }
  // Adding or removing a file changes which configuration applies, whatever the file says.
  if (before === undefined || after === undefined) return found;
  const old = await settingsOf(path, before);
  const now = await settingsOf(path, after);
  if (!old || !now) {
    // A formatter may have asked for the new layout, so undoing that could fail.
    return (await isOnlyReformatted(path, before, after)) ? undefined : found;
  }
  if (areSameSettings(path, old, now)) return undefined;
  return { ...found, loosens: loosens(old, now) };
}

/** For configuration that is code, such as `eslint.config.js`. */
async function isOnlyReformatted(path: string, before: string, after: string): Promise<boolean> {
  if (!languageOf(path)) return false;
  const { openParser } = await import('../syntax/parser.ts');
  return sameButForFormat(await openParser(), path, before, after);
}

function areSameSettings(path: string, old: Settings, now: Settings): boolean {
  if (differingKeys(old, now).length > 0) return false;
  if (/\.(jsonc?|toml)$/.test(path)) return true;
  // In other formats, such as `.editorconfig`, a later section overrides an earlier one.
  return [...old.keys()].join() === [...now.keys()].join();
}

/**
 * The changes to the configuration of compilers, linters, formatters and coverage tools, each with a way to undo it.
 * `command` is `verify`, whose flags may name more such files.
 */
export async function configurationChanges(
  changes: TextChange[],
  tree: RepositoryVersions,
  command = '',
): Promise<ConfigurationChange[]> {
  const mayBeNamed = changes.some(({ path }) => !isToolConfiguration(path) && mayBeReferenced(path));
  const referenced = mayBeNamed ? await referencedFiles(tree, command) : undefined;
  const found: (ConfigurationChange | undefined)[] = [];
  for (const change of changes) {
    const tool = toolOf(change.path) ?? referenced?.get(change.path);
    if (isSharedManifest(change.path)) found.push(await changeInManifest(change));
    else if (tool) found.push(await changeInOwnFile(change, tool, tree));
  }
  return found.filter((change) => change !== undefined);
}
