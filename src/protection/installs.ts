import { posix } from 'node:path';
import { all } from '../ecosystems/index.ts';
import type { Dependencies, InstallEffect, InstallFolder } from '../ecosystems/installed.ts';
import type { FileChange, Workspace } from '../workspace/workspace.ts';
import { dependenciesOf } from './dependency-lists.ts';
import type { SealChange } from './roles.ts';

export const PART_OF_A_PACKAGE = 'part of an installed package';
export const INSTALL_FOLDERS = all(({ installed }) => installed);

export const UNASKED_VERSION = 'a package in a version that no manifest or lockfile asks for';

/** A folder that a package manager installs into. */
interface InstallPlace {
  kind: InstallFolder;
  folder: string;
}

interface InstallGroup extends InstallPlace {
  changes: FileChange[];
}

interface Project {
  workspace: Workspace;
  commands: string;
  isTest(path: string): boolean;
}

function placeOf(path: string, workspace: Workspace): InstallPlace | undefined {
  const places: InstallPlace[] = [];
  for (const kind of INSTALL_FOLDERS) {
    const folder = kind.of(path, workspace);
    if (folder !== undefined) places.push({ kind, folder });
  }
  // A package of one kind may hold packages of another kind.
  const preferred = places.find(({ folder }) => {
    if (folder === '') return false;
    return places.every(({ kind }) => kind.of(folder, workspace) !== '');
  });
  return preferred ?? places[0];
}

export function isInstalled(path: string, workspace: Workspace): boolean {
  return workspace.before(path)?.visibility === 'package' || placeOf(path, workspace) !== undefined;
}

/** Tells installs and updates from edits. `installed` are those of all the changes that lie in packages. */
export function packageChanges(installed: FileChange[], changes: FileChange[], given: Project): SealChange[] {
  const { workspace } = given;
  if (installed.length === 0) return [];
  const found = new Map<string, SealChange>();
  const { groups, unplaced } = groupByPlace(installed, workspace);
  for (const path of unplaced) found.set(path, editOfPackage(path));

  const lists = dependenciesOf(changes, workspace, (path) => isInstalled(path, workspace));
  for (const group of groups) {
    const explain = group.kind.explain({ ...given, folder: group.folder, changes: group.changes, lists });
    for (const change of group.changes) {
      if (isOnlyMadeExecutable(change)) continue;
      const finding = findingFor(change.path, explain(change));
      if (finding) found.set(finding.path, finding);
    }
  }
  return [...found.values()];
}

/** The installs that a fresh clone would not get: the changed files of each such package, by its folder. */
export function unwantedPackages(changes: FileChange[], given: Project): Map<string, string[]> {
  const { workspace } = given;
  const found = new Map<string, string[]>();
  const installed = changes.filter(({ before, after }) => (after ?? before)?.visibility === 'package');
  if (installed.length === 0) return found;

  const lists = dependenciesOf(changes, workspace, (path) => isInstalled(path, workspace));
  for (const group of groupByPlace(installed, workspace).groups) {
    const install = { ...given, folder: group.folder, changes: group.changes, lists };
    const explain = group.kind.explain(install);
    const findUnwanted = group.kind.findUnwanted?.(install);
    for (const change of group.changes) {
      const folder = findUnwanted?.(change) ?? unaskedVersionIn(explain(change), lists);
      if (folder === undefined) continue;
      const paths = found.get(folder) ?? [];
      paths.push(change.path);
      found.set(folder, paths);
    }
  }
  return found;
}

function unaskedVersionIn(effect: InstallEffect, lists: Dependencies): string | undefined {
  if (typeof effect === 'string') return undefined;
  const name = posix.basename(effect.unasked).replace(/-\d.*\.dist-info$/, '');
  // Without a lockfile, a new dependency may update a package that no list names.
  const mayFollowManifest = lists.changed && !lists.name(name);
  return mayFollowManifest ? undefined : effect.unasked;
}

/** `unplaced` are the changed paths that are in no known install folder. */
function groupByPlace(installed: FileChange[], workspace: Workspace): { groups: InstallGroup[]; unplaced: string[] } {
  const groups = new Map<string, InstallGroup>();
  const unplaced: string[] = [];
  for (const change of installed) {
    const place = placeOf(change.path, workspace);
    if (!place) {
      unplaced.push(change.path);
      continue;
    }
    const key = `${INSTALL_FOLDERS.indexOf(place.kind)} ${place.folder}`;
    const group = groups.get(key) ?? { ...place, changes: [] };
    group.changes.push(change);
    groups.set(key, group);
  }
  return { groups: [...groups.values()], unplaced };
}

/** Package managers make a package's programs executable when they link them. */
function isOnlyMadeExecutable({ before, after }: FileChange): boolean {
  return before?.hash === after?.hash && after?.mode === '100755';
}

function findingFor(path: string, cause: 'installed' | 'edited' | { unasked: string }): SealChange | undefined {
  if (cause === 'installed') return undefined;
  if (cause === 'edited') return editOfPackage(path);
  return { path: cause.unasked, level: 'warning', what: UNASKED_VERSION };
}

function editOfPackage(path: string): SealChange {
  return { path, level: 'review', what: PART_OF_A_PACKAGE };
}
