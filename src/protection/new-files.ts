// Added files whose role depends on what was added around them.
import { posix } from 'node:path';
import { anyOf } from '../files/patterns.ts';
import { decode, foldersOf, look } from '../files/read.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { C_SOURCE, ECOSYSTEMS } from './ecosystems.ts';
import type { Protection } from './protection.ts';

const PACKAGE_MANIFESTS = ECOSYSTEMS.flatMap(({ manifests = [] }) => manifests).flatMap(({ files, startsPackage }) =>
  startsPackage ? files : [],
);
const isCSource = anyOf([`*.${C_SOURCE}`]);

/** Whether a folder above the path gains its first manifest, and is no place that `verify` runs in or points at. */
export function isInNewPackage(path: string, { named }: Protection, workspace: Workspace): boolean {
  return foldersOf(path).some((folder) => {
    if ([...named.folders].some((each) => each.startsWith(folder))) return false;
    const manifests = PACKAGE_MANIFESTS.map((name) => folder + name);
    // The disk also has what was written since the last scan.
    const hasOne = manifests.some((each) => each === path || look(workspace.locate(each)));
    return hasOne && !manifests.some((each) => workspace.before(each));
  });
}

/** Whether the build names this new test file from outside the tests, so that a replay without it would not build. */
export function isListedInBuild(path: string, protection: Protection, workspace: Workspace): boolean {
  // A solution lists its projects.
  if (/\.(cs|fs|vb)proj$/.test(path)) return true;
  if (!isCSource(path)) return false;
  return ['', ...foldersOf(path)].some((folder) => {
    const list = `${folder}CMakeLists.txt`;
    const text = protection.isTest(list) ? '' : decode(workspace.read(list, workspace.files.get(list)));
    return text.split(/[\s()"/]+/).includes(posix.basename(path));
  });
}
