import type { Repository } from '../../git/repository.ts';
import type { FileState } from '../file-state.ts';

export interface PatchEntry {
  path: string;
  /** As the step received it. */
  original?: FileState;
  after?: FileState;
}

/** What the patch needs of the workspace. */
export interface PatchSource {
  repository: Pick<Repository, 'root' | 'settings'>;
  read(path: string, state: FileState | undefined): Buffer | undefined;
  /** The path as the disk spells it, which need not be UTF-8. */
  bytesOf(path: string): Buffer;
}

/** One version of a file, as it stands in the patch. */
export interface PatchSide {
  mode: FileState['mode'];
  content: Buffer;
}

/** A change as it stands in the patch. */
export interface Pair {
  name: Buffer;
  before?: PatchSide;
  after?: PatchSide;
}

export const LINK = '120000';

export function sizeOf({ original, after }: PatchEntry): number {
  return Math.max(original?.size ?? 0, after?.size ?? 0);
}

/** A name in the quotes that git reads, which hold any byte. */
export function quotedName(name: Buffer, prefix = ''): string {
  const octal = (byte: string): string => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`;
  return `"${prefix}${name.toString('latin1').replace(/[^ -~]|["\\]/g, octal)}"`;
}
