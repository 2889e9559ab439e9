import { foldersOf } from '../../files/read.ts';
import { isWithin } from '../../files/untrusted.ts';

/** What the sandbox has at a path, and below it until a deeper mount says otherwise. */
export interface Mount {
  /** `thrown-away` shows what is there and takes writes. `empty` hides it and takes writes. */
  kind: 'writable' | 'read-only' | 'thrown-away' | 'empty' | 'link';
  path: string;
  /** What is shown there, if not the path itself. For a link, its target. */
  source?: string;
  /** Of an empty folder. */
  mode?: string;
}

/** The mount that decides a path. Of two at the same place, the later one. */
export function mountAt(mounts: Mount[], path: string): Mount | undefined {
  return inOrder(mounts.filter((mount) => isWithin(path, mount.path))).at(-1);
}

/** Whether these mounts show what the machine has at a path. */
export function isVisible(mounts: Mount[], path: string): boolean {
  return mountAt(mounts, path)?.kind !== 'empty';
}

/**
 * Adds a mount on each writable folder that has a mount below it. A mount point cannot be renamed, so nothing can be
 * moved from under its protection, or be replaced by a link that the next mount would follow.
 */
export function pinned(mounts: Mount[]): Mount[] {
  const folders = new Set(mounts.flatMap(({ path }) => foldersOf(path).map((folder) => folder.slice(0, -1))));
  const loose = [...folders].filter((folder) => {
    const mount = mountAt(mounts, folder);
    return mount?.kind === 'writable' && mount.path !== folder;
  });
  return [...mounts, ...loose.map((path): Mount => ({ kind: 'writable', path }))];
}

/** The flags of bubblewrap that make these mounts. */
export function flagsOf(mounts: Mount[]): string[] {
  return inOrder(mounts).flatMap(({ kind, path, source = path, mode = '0755' }) => {
    if (kind === 'empty') return ['--perms', mode, '--tmpfs', path];
    if (kind === 'link') return ['--symlink', source, path];
    return [kind === 'read-only' ? '--ro-bind-try' : '--bind-try', source, path];
  });
}

function inOrder(mounts: Mount[]): Mount[] {
  return mounts.toSorted((one, other) => one.path.length - other.path.length);
}
