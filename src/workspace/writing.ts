// Writes to the workspace that follow no link, since the work may have put one in a folder's place.
import {
  cpSync,
  lutimesSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  type Stats,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { onDisk } from '../files/on-disk.ts';
import { foldersOf, statOf } from '../files/read.ts';
import type { Replacement } from './replacement.ts';

/** A path as the file system has it. It is a buffer if it is not UTF-8. */
type DiskPath = string | Buffer;

/** The outermost folder above the path that is missing or is no real folder. It comes without its slash. */
export function gapAbove(root: string, path: string): string | undefined {
  const folders = foldersOf(path).map((folder) => folder.slice(0, -1));
  return folders.find((folder) => !statOf(onDisk(root, folder))?.isDirectory());
}

/** The path itself, or all files and links below it if it is a folder. */
export function filesAt(root: string, path: string): string[] {
  const stats = statAt(root, path);
  if (!stats) return [];
  if (!stats.isDirectory()) return [path];
  return readdirSync(onDisk(root, path)).flatMap((name) => filesAt(root, `${path}/${name}`));
}

/** Undefined if nothing is at the path, or if a folder above it is a link. */
export function statAt(root: string, path: string): Stats | undefined {
  return gapAbove(root, path) === undefined ? statOf(onDisk(root, path)) : undefined;
}

/** The path as the system has it, which differs if it is not UTF-8. */
export function onDiskBelow(root: string, path: string): Buffer {
  return Buffer.from(onDisk(root, path)).subarray(Buffer.byteLength(root) + 1);
}

/** Writes a file so that a kill leaves the old content or the new, and never half of it. */
export function writeWhole(file: string, content: string | Buffer): void {
  writeFileSync(`${file}.part`, content);
  renameSync(`${file}.part`, file);
}

export function remove(root: string, path: string): void {
  const name = onDisk(root, path);
  if (gapAbove(root, path) === undefined && statOf(name)) rmSync(name, { recursive: true, force: true });
}

/** Removes whatever is in the way of the path, makes its folders, and returns the name to write to. */
export function makeRoom(root: string, path: string): DiskPath {
  const name = onDisk(root, path);
  remove(root, gapAbove(root, path) ?? path);
  mkdirSync(onDisk(root, foldersOf(path).at(-1) ?? ''), { recursive: true });
  return name;
}

export function place(root: string, { path, content, mode }: Replacement): void {
  if (!content) remove(root, path);
  else if (mode === '120000') symlinkSync(content, makeRoom(root, path));
  else writeFileSync(makeRoom(root, path), content, { mode: mode === '100755' ? 0o777 : 0o666 });
}

/** Removes those of the folders that are empty, or hold only others of them. */
export function removeEmpty(root: string, folders: Iterable<string>): void {
  for (const folder of [...folders].sort().reverse()) {
    try {
      if (gapAbove(root, folder) === undefined) rmdirSync(onDisk(root, folder));
    } catch {
      // It still holds something.
    }
  }
}

export function setTime(root: string, path: string, seconds: number): void {
  try {
    if (gapAbove(root, path) === undefined) lutimesSync(onDisk(root, path), seconds, seconds);
  } catch {
    // The file is gone, or belongs to another user.
  }
}

/** Moves a file or a folder, also to another disk. At every moment, one of the two paths holds all of it. */
export function move(from: DiskPath, to: DiskPath): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    const partialCopy = `${to}.claude-guard-part`;
    const original = `${from}.claude-guard-part`;
    rmSync(partialCopy, { recursive: true, force: true });
    cpSync(String(from), partialCopy, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
    renameSync(partialCopy, to);
    renameSync(from, original);
    rmSync(original, { recursive: true });
  }
}
