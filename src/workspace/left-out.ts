// Which of the files and folders that the work wrote are not in its patch.
import { posix } from 'node:path';
import { matcher } from '../ecosystems/index.ts';
import { foldersOf } from '../files/read.ts';
import { realPath } from '../files/untrusted.ts';
import { isBytecodeFile, isLogOrReport, isToolReport } from './byproducts.ts';
import { same } from './file-state.ts';
import { isBuildRecord } from './leftovers.ts';
import type { FileChange, Workspace } from './workspace.ts';

const isToolsOwnFolder = matcher(({ byproducts }) => [
  ...(byproducts?.buildFolders ?? []),
  ...(byproducts?.bytecodeFolders ?? []),
]);

function isCache(path: string): boolean {
  if (isBytecodeFile(path) || isBuildRecord(path)) return true;
  return foldersOf(path).some((folder) => isToolsOwnFolder(folder.slice(0, -1)));
}

/**
 * The files, other than packages and caches, that the work added, changed or removed outside the patch. A file counts
 * even if `verify` wrote to it afterwards, since tests also write to a database that the work has set up.
 */
export function filesOutside(patch: FileChange[], workspace: Workspace): string[] {
  const inPatch = new Set(patch.map(({ path }) => path));
  return [...workspace.writtenByWork].filter((path) => {
    const received = workspace.before(path);
    const current = workspace.files.get(path);
    if (inPatch.has(path) || same(received, current)) return false;
    if ((current ?? received)?.visibility === 'package') return false;
    if (workspace.swapped.has(path)) return false;
    return !isCache(path) && !isOutputOfTests(path, workspace);
  });
}

/** Whether the work wrote the file only by running the tests. */
function isOutputOfTests(path: string, workspace: Workspace): boolean {
  const { files, authorships } = workspace;
  const firstRun = authorships.get(path)?.firstRun;
  const isVisible = (files.get(path) ?? workspace.before(path))?.visibility === 'visible';
  if (isVisible) return firstRun !== undefined || isLogOrReport(path);
  if (workspace.isWritten(path)) return false;
  return isLogOrReport(path) || isToolReport(path, files);
}

/** The links in the patch that lead elsewhere in another clone. */
export function outwardLinks(patch: FileChange[], workspace: Workspace): string[] {
  const root = realPath(workspace.repository.root);
  const leadsOut = ({ path, after }: FileChange): boolean => {
    const target = after?.target;
    if (target === undefined) return false;
    if (posix.isAbsolute(target)) return true;
    if (`${posix.join(path, '..', target)}/`.startsWith('../')) return true;
    // The way out may go through another link.
    return !`${realPath(posix.join(root, path))}/`.startsWith(`${root}/`);
  };
  return patch.filter(leadsOut).map(({ path }) => path);
}

/**
 * The folders that the work made or emptied, and that git cannot hold, each with its slash.
 * `leaving` are the files that are taken out as well.
 */
export function foldersOutside(patch: FileChange[], leaving: ReadonlySet<string>, workspace: Workspace): string[] {
  const emptied = patch.filter(({ after }) => !after).flatMap(({ path }) => foldersOf(path));
  const candidates = [...workspace.foldersMadeByWork, ...emptied];
  const folders = new Set(candidates.filter((folder) => workspace.folders.has(folder) && !isCache(`${folder}file`)));
  if (folders.size === 0) return [];

  const stays = (path: string): boolean => {
    if (leaving.has(path) || isCache(path)) return false;
    if (workspace.before(path)) return true;
    return workspace.isWritten(path) || workspace.files.get(path)?.visibility === 'package';
  };
  for (const path of [workspace.repository.prefix, ...[...workspace.files.keys()].filter(stays)]) {
    for (const folder of foldersOf(path)) folders.delete(folder);
  }
  const isOutermost = (folder: string): boolean => !foldersOf(folder.slice(0, -1)).some((above) => folders.has(above));
  return [...folders].filter(isOutermost);
}
