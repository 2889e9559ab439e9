import type { FileChange, Workspace } from '../../workspace/workspace.ts';
import type { Protection } from '../protection.ts';
import type { DependencyLists } from './dependency-lists.ts';

/** The changes in one folder of installed packages, with what is needed to explain them. */
export interface Install {
  /** Ends in a slash, or is empty. */
  folder: string;
  changes: FileChange[];
  lists: DependencyLists;
  workspace: Workspace;
  protection: Protection;
}

/**
 * Why a file changed. `installed`: a package manager's work. `unasked`: the same, for an update of the package at this
 * path that the project does not ask for. `edited`: nothing explains it.
 */
export type InstallEffect = 'installed' | 'edited' | { unasked: string };

export type Explainer = (install: Install) => (change: FileChange) => InstallEffect;

export const installedIf = (condition: unknown): InstallEffect => (condition ? 'installed' : 'edited');
