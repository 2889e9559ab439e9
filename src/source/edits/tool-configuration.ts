import { posix } from 'node:path';
import type { TextChange } from '../change.ts';
import { languageOf } from '../languages.ts';
import { toolSettings, withFirstParts } from './configuration/manifests.ts';
import { mayBeReferenced, type RepositoryVersions, referencedFiles } from './configuration/references.ts';
import { differingKeys, keepsStrict, type Settings, settingsOf } from './configuration/settings.ts';
import { isIgnoreList, isSharedManifest, toolOf, toolOfKey } from './configuration/tools.ts';
import { sameButForFormat } from './formatting.ts';

export interface ConfigurationChange {
  path: string;
  tool: string;
  /** The file without the change. Undefined when that is no file. */
  undone: string | undefined;
  /** False only when the change plainly leaves every check as strict as it was. */
  loosens: boolean;
}

/** Whether a file of this name holds, or may hold, the configuration of a compiler, linter, formatter or coverage tool. */
export function isToolConfiguration(path: string): boolean {
  return toolOf(path) !== undefined || isSharedManifest(path);
}

const loosens = (before: Settings, after: Settings): boolean =>
  differingKeys(before, after).some((key) => !keepsStrict(key, before.get(key), after.get(key)));

async function inManifest({ path, before, after }: TextChange): Promise<ConfigurationChange | undefined> {
  const empty = path.endsWith('.json') ? '{}' : '';
  const [first, last] = [await settingsOf(path, before ?? empty), await settingsOf(path, after ?? empty)];
  // No tool can have read its part of a manifest that does not parse.
  if (!first || !last) return undefined;
  const [old, now] = [toolSettings(first), toolSettings(last)];
  const tools = new Set(differingKeys(old, now).map(toolOfKey));
  if (tools.size === 0) return undefined;
  const undone = after === undefined ? before : await withFirstParts(path, before ?? empty, after);
  return { path, tool: [...tools].join(', '), undone, loosens: loosens(old, now) };
}

/** Whether an ignore list now covers a file of the repository that it did not. */
async function hidesMore({ path, before = '', after = '' }: TextChange, tree: RepositoryVersions): Promise<boolean> {
  const { default: ignore } = await import('ignore');
  const [old, now] = [ignore({ ignorecase: false }).add(before), ignore({ ignorecase: false }).add(after)];
  const folder = path.slice(0, -posix.basename(path).length);
  const inside = [...tree.paths()].filter((each) => each.startsWith(folder)).map((each) => each.slice(folder.length));
  return inside.some((each) => ignore.isPathValid(each) && now.ignores(each) && !old.ignores(each));
}

async function inOwnFile(
  change: TextChange,
  tool: string,
  tree: RepositoryVersions,
): Promise<ConfigurationChange | undefined> {
  const { path, before, after } = change;
  const found = { path, tool, undone: before, loosens: true };
  if (isIgnoreList(path)) {
    if (await hidesMore(change, tree)) return found;
    // Git's list changes for many reasons, and build output that it gained must stay hidden.
    return tool === 'ignore list' ? undefined : { ...found, loosens: false };
  }
  // A new file takes the place of the one above it, or of the defaults, whatever it says.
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
 * The changes to what compilers, linters, formatters and coverage tools are told, each with the way to undo it.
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
    if (isSharedManifest(change.path)) found.push(await inManifest(change));
    else if (tool) found.push(await inOwnFile(change, tool, tree));
  }
  return found.filter((change) => change !== undefined);
}
