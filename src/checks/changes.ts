import type { Change } from '../model/report.ts';

export function pathsOf(files: { path: string }[]): string[] {
  return files.map(({ path }) => path);
}

export function isAdded({ status }: Change): boolean {
  return status === 'added';
}

/** Whether the file existed before the change. */
export function hasOriginal({ status }: Change): boolean {
  return status !== 'added';
}

/** The changes that show work. Claude's memory and the logs of hooks do not. */
export function realChanges(changes: Change[]): Change[] {
  return changes.filter(({ isState }) => !isState);
}
