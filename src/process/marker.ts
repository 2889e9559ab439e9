import { randomInt } from 'node:crypto';

/** A number that every process of one run inherits, and that no other process has. */
export function newMarker(): number {
  return randomInt(2 ** 40, 2 ** 47);
}

/** The marker is in the variable's name, so that a run inside another run has both marks. */
export function markerVariable(marker: number): string {
  return `CLAUDE_GUARD_RUN_${marker}`;
}

/**
 * Shell lines that mark what the shell starts next. A variable is lost to `env -i`, so the number also becomes the
 * limit on file locks, which every child inherits and Linux does not enforce.
 */
export function markScript(marker: number): string {
  return `export ${markerVariable(marker)}=1; ulimit -S -x ${marker} 2>/dev/null`;
}
