// Tells whether an added file is in a new package, or is a test that a build file names.
import { posix } from 'node:path';
import { matcher } from '../ecosystems/index.ts';
import { decode, foldersOf } from '../files/read.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Reach } from './reach/reach.ts';

export const isPackageManifest = matcher(({ packages }) => packages?.manifests);
const isBuildFile = matcher(({ tests }) => tests?.listedIn);

/** Whether the file is in a new package that `verify` neither runs in nor names. A new package had no manifest before. */
export function isInNewPackage(path: string, { folders }: Reach, workspace: Workspace): boolean {
  return foldersOf(path).some((folder) => {
    if ([...folders].some((each) => each.startsWith(folder))) return false;
    const pathIfDirectChild = `${posix.dirname(path)}/` === folder ? [path] : [];
    const manifests = [...pathIfDirectChild, ...workspace.namesIn(folder)].filter(isPackageManifest);
    return manifests.length > 0 && !manifests.some((each) => workspace.before(each));
  });
}

/** Whether the build names this new test file from outside the tests, so that a replay without it would not build. */
export function isListedInBuild(path: string, isTest: (path: string) => boolean, workspace: Workspace): boolean {
  const buildFiles = ['', ...foldersOf(path)]
    .flatMap((folder) => workspace.namesIn(folder))
    .filter((each) => isBuildFile(each) && !isTest(each));
  const wordsIn = (file: string): string[] =>
    decode(workspace.read(file, workspace.files.get(file))).split(/[\s()"'/\\,]+/);
  return buildFiles.some((file) => wordsIn(file).includes(posix.basename(path)));
}
