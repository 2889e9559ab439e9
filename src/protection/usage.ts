// Whether a file is part of the product, by what names it.
import { posix } from 'node:path';
import { all, isCode } from '../ecosystems/index.ts';
import { decode } from '../files/read.ts';
import { escapeRegExp } from '../text/text.ts';
import type { FileState } from '../workspace/file-state.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { sharesNamesInFolder } from './imports.ts';
import { isPackageManifest } from './new-files.ts';
import { folderOf } from './reach/mentions.ts';
import { TOOL_FOLDER } from './tried-out.ts';

const STANDS_FOR_FOLDER = /^(index|mod|__init__|__main__)$/;
const NOT_A_COMMENT = '(?![ \\t]*(#(?!include)|//|/?\\*))';
const IMPORTS = '(import|from|require\\w*|include|use|using|mod|alias)\\b[^\\n]*';

/**
 * Whether a manifest's entry points name the file, or code that `mayUse` accepts does. For an old file it reads the
 * code before the change, so that the change cannot alter the answer.
 */
export function isUsed(path: string, workspace: Workspace, mayUse: (path: string) => boolean): boolean {
  const { dir, name } = posix.parse(path);
  const folder = posix.basename(dir);
  const stem = STANDS_FOR_FOLDER.test(name) && folder ? folder : name;
  const mention = mentionOf(path, stem);
  const isNew = !workspace.before(path);

  const isUsedBy = (other: string, current: FileState): boolean => {
    const isManifest = isPackageManifest(other);
    if (!isManifest && !isCode(other)) return false;
    const text = decode(workspace.read(other, isNew ? current : workspace.before(other)));
    // This cheap search rules out most files.
    const mayMention = text.includes(name) || text.includes(folder || name);
    if (!mayMention) return false;
    if (isManifest) return isEntryPoint(path, stem, other, text);
    return mention.test(text) && mayUse(other);
  };

  for (const [other, current] of workspace.files) {
    if (other === path) continue;
    if (current.visibility !== 'visible') continue;
    if (isUsedBy(other, current)) return true;
  }
  return false;
}

/** Matches a line of code that names the file. For `lib/rules.js`: `import './rules'`, but not `// see rules.js`. */
function mentionOf(path: string, stem: string): RegExp {
  const { dir, base, name } = posix.parse(path);
  const folder = posix.basename(dir);
  const forms = [word(base), `\\b${IMPORTS}${word(stem)}`];
  // Some languages import a folder.
  if (folder) forms.push(`${IMPORTS}/${escapeRegExp(folder)}["']`);
  // A class of the same package needs no import.
  const isClass = sharesNamesInFolder(path) && /^[A-Z]/.test(name);
  if (isClass) forms.push(word(name));
  return new RegExp(`^${NOT_A_COMMENT}[^\\n]*(${forms.join('|')})`, 'm');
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
