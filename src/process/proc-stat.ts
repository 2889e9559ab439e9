export interface ProcessStat {
  /** The process has ended, and its parent has not yet collected it. */
  isZombie: boolean;
  parent: number;
  /** When it started, in clock ticks since the machine did. */
  started: string | undefined;
}

/** Reads the text of Linux's `/proc/PID/stat`, which starts like `42 (node) S 1`. */
export function parseStat(text: string): ProcessStat {
  // The program's name may hold spaces and parentheses, so the fields are counted from its end.
  const fields = text.slice(text.lastIndexOf(')') + 2).split(' ');
  return { isZombie: fields[0] === 'Z', parent: Number(fields[1]), started: fields[19] };
}
