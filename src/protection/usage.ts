// Whether a file is part of the product, by what names it.
import { posix } from 'node:path';
import { all, isCode } from '../ecosystems/index.ts';
import { decode } from '../files/read.ts';
import { escapeRegExp } from '../text/text.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { sharesNamesInFolder } from './imports.ts';
import { isPackageManifest } from './new-files.ts';
import { folderOf } from './reach/mentions.ts';
import { TOOL_FOLDER } from './tried-out.ts';

const STANDS_FOR_FOLDER = /^(index|mod|__init__|__main__)$/;
const IMPORTS = '(import|from|require\\w*|include|use|using|mod|alias)\\b[^\\n]*';

/**
 * Whether a manifest's entry points name the file, or code that `mayUse` accepts does. That is asked of the start, so
 * the work cannot change the answer, unless the file is new.
 */
export function isUsed(path: string, workspace: Workspace, mayUse: (path: string) => boolean): boolean {
  const { dir, base, name } = posix.parse(path);
  const folder = posix.basename(dir);
  const stem = STANDS_FOR_FOLDER.test(name) && folder ? folder : name;
  // Some languages import a folder, and a path may end in it.
  const byFolder = folder && `|${IMPORTS}/${escapeRegExp(folder)}["']`;
  // A class of the same package needs no import.
  const byClass = sharesNamesInFolder(path) && /^[A-Z]/.test(name) ? `|${word(name)}` : '';
  const mention = new RegExp(
    `^(?![ \\t]*(#(?!include)|//|/?\\*))[^\\n]*(${word(base)}|\\b${IMPORTS}${word(stem)}${byFolder}${byClass})`,
    'm',
  );
  const isNew = !workspace.before(path);
  for (const [other, current] of workspace.files) {
    const isManifest = current.visibility === 'visible' && isPackageManifest(other);
    if (other === path || current.visibility !== 'visible' || !(isManifest || isCode(other))) continue;
    const text = decode(workspace.read(other, isNew ? current : workspace.before(other)));
    if (!text.includes(name) && !text.includes(folder || name)) continue;
    const uses = isManifest ? isEntryPoint(path, stem, other, text) : mention.test(text) && mayUse(other);
    if (uses) return true;
  }
  return false;
}

/** `stem` is the name by which the file is imported, which may be its folder's. */
function isEntryPoint(path: string, stem: string, manifest: string, manifestText: string): boolean {
  const folder = folderOf(manifest);
  if (!path.startsWith(folder)) return false;
  const entryPoints = all(({ packages }) => packages?.entryPointsIn?.(manifestText)).join(' ');
  // `dist/index.js` may be built from `src/index.ts`, but not from `scripts/rules/index.js`.
  const names = TOOL_FOLDER.test(path.slice(folder.length)) ? [stem] : [stem, posix.parse(path).name];
  return names.some((name) => new RegExp(word(name)).test(entryPoints));
}

function word(text: string): string {
  return `(?<![\\w-])${escapeRegExp(text)}(?![\\w-])`;
}
