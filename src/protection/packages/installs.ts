import type { FileChange, Workspace } from '../../workspace/workspace.ts';
import type { Protection } from '../protection.ts';
import type { SealChange } from '../seal-change.ts';
import { DependencyLists } from './dependency-lists.ts';
import type { Explainer } from './install.ts';
import { explainNode } from './node.ts';
import { type InstallFolder, installFolderOf } from './places.ts';
import { explainPython } from './python.ts';
import { explainBundler, explainComposer, explainGo, explainYarn } from './vendored.ts';

export const PART_OF_A_PACKAGE = 'part of an installed package';

const EXPLAINERS: Record<InstallFolder['kind'], Explainer> = {
  node: explainNode,
  yarn: explainYarn,
  python: explainPython,
  go: explainGo,
  composer: explainComposer,
  bundler: explainBundler,
};

/** Tells installs and updates from edits. `installed` are those of all the changes that lie in packages. */
export function packageChanges(
  installed: FileChange[],
  all: FileChange[],
  protection: Protection,
  workspace: Workspace,
): SealChange[] {
  const found = new Map<string, SealChange>();
  const edited = (path: string): unknown => found.set(path, { path, level: 'review', what: PART_OF_A_PACKAGE });
  const groups = new Map<string, InstallFolder & { changes: FileChange[] }>();
  for (const change of installed) {
    const place = installFolderOf(change.path, workspace);
    if (!place) edited(change.path);
    else {
      // Node's packages link to each other across folders, so they are judged together.
      const key = place.kind === 'node' ? place.kind : `${place.kind} ${place.folder}`;
      if (!groups.has(key)) groups.set(key, { ...place, changes: [] });
      groups.get(key)?.changes.push(change);
    }
  }
  const lists = new DependencyLists(groups.size > 0 ? all : [], workspace);
  for (const { kind, folder, changes } of groups.values()) {
    const explain = EXPLAINERS[kind]({ folder, changes, lists, workspace, protection });
    for (const change of changes) {
      const { path, before, after } = change;
      const cause = before?.hash === after?.hash && after?.mode === '100755' ? 'installed' : explain(change);
      if (cause === 'edited') edited(path);
      else if (cause !== 'installed') {
        const what = 'a package in a version that no manifest or lockfile asks for';
        found.set(cause.unasked, { path: cause.unasked, level: 'warning', what });
      }
    }
  }
  return [...found.values()];
}
