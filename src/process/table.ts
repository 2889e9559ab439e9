import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { markerVariable } from './marker.ts';

export interface MarkedProcess {
  pid: number;
  parent: number;
  command: string;
}

/** The live processes that bear a run's marker. `isOwn`: the run is this process's. */
export function markedProcesses(marker: number, isOwn: boolean): MarkedProcess[] {
  const found = process.platform === 'linux' ? fromProc(marker, isOwn) : fromPs(marker);
  return found.filter(({ pid }) => pid !== process.pid);
}

function statusOf(pid: string): { state: string | undefined; parent: number; started: number } {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return { state: fields[0], parent: Number(fields[1]), started: Number(fields[19]) };
}

function fromProc(marker: number, isOwn: boolean): MarkedProcess[] {
  // Most of a machine's processes are older than the run, and need no closer look.
  const since = isOwn ? statusOf('self').started : 0;
  const limit = new RegExp(`^Max file locks +${marker} `, 'm');
  return readdirSync('/proc').flatMap((pid) => {
    if (!/^\d+$/.test(pid)) return [];
    const read = (name: string): string => readFileSync(`/proc/${pid}/${name}`, 'utf8');
    try {
      const { state, parent, started } = statusOf(pid);
      if (state === 'Z' || started < since) return [];
      if (!limit.test(read('limits')) && !read('environ').includes(`${markerVariable(marker)}=`)) return [];
      // The first command in a sandbox is the child of its init, which stands for the process that we started.
      const starter = /^NSpid:.*\d\t2$/m.test(read('status')) ? statusOf(String(parent)).parent : parent;
      return { pid: Number(pid), parent: starter, command: read('cmdline').replaceAll('\0', ' ').trim() };
    } catch {
      // It has just ended, or is another user's.
      return [];
    }
  });
}

function fromPs(marker: number): MarkedProcess[] {
  const table = execFileSync('ps', ['-AEww', '-o', 'pid=,ppid=,command='], { encoding: 'utf8', maxBuffer: 2 ** 28 });
  return table.split('\n').flatMap((line) => {
    // The environment follows the arguments with nothing between them, so only the program is safe to name.
    const [pid, parent, command = ''] = line.trim().split(/\s+/, 3);
    return line.includes(`${markerVariable(marker)}=`) ? { pid: Number(pid), parent: Number(parent), command } : [];
  });
}
