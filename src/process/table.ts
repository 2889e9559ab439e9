import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { markerVariable } from './marker.ts';
import { type ProcessStat, parseStat } from './proc-stat.ts';

/** In `/proc/PID/status`: the process has the id 2 inside its own namespace. */
const FIRST_IN_SANDBOX = /^NSpid:.*\d\t2$/m;

export interface MarkedProcess {
  pid: number;
  parent: number;
  command: string;
}

/** The live processes that have a run's marker. `isOwn` says that this process started the run. */
export function markedProcesses(marker: number, isOwn: boolean): MarkedProcess[] {
  const found = process.platform === 'linux' ? fromProc(marker, isOwn) : fromPs(marker);
  return found.filter(({ pid }) => pid !== process.pid);
}

function statOfProcess(pid: string): ProcessStat {
  return parseStat(readFileSync(`/proc/${pid}/stat`, 'utf8'));
}

function fromProc(marker: number, isOwn: boolean): MarkedProcess[] {
  // Most of a machine's processes are older than the run, and need no closer look.
  const since = isOwn ? Number(statOfProcess('self').started) : 0;
  const limit = new RegExp(`^Max file locks +${marker} `, 'm');
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  return pids.flatMap((pid) => {
    const read = (name: string): string => readFileSync(`/proc/${pid}/${name}`, 'utf8');
    try {
      const { isZombie, parent, started } = statOfProcess(pid);
      if (isZombie) return [];
      if (Number(started) < since) return [];
      const isMarked = limit.test(read('limits')) || read('environ').includes(`${markerVariable(marker)}=`);
      if (!isMarked) return [];
      // The first command in a sandbox is the child of its init, which stands for the process that we started.
      const starter = FIRST_IN_SANDBOX.test(read('status')) ? statOfProcess(String(parent)).parent : parent;
      return { pid: Number(pid), parent: starter, command: read('cmdline').replaceAll('\0', ' ').trim() };
    } catch {
      // The process has just ended, or belongs to another user.
      return [];
    }
  });
}

function fromPs(marker: number): MarkedProcess[] {
  const table = execFileSync('ps', ['-AEww', '-o', 'pid=,ppid=,command='], { encoding: 'utf8', maxBuffer: 2 ** 28 });
  const markedLines = table.split('\n').filter((line) => line.includes(`${markerVariable(marker)}=`));
  return markedLines.map((line) => {
    // The environment follows the arguments with nothing between them, so only the program is safe to name.
    const [pid, parent, command = ''] = line.trim().split(/\s+/, 3);
    return { pid: Number(pid), parent: Number(parent), command };
  });
}
