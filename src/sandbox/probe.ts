import { once } from 'node:events';
import { constants, existsSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Context } from '../model/context.ts';
import { Refused } from '../model/refused.ts';
import type { ProcessCommand } from '../process/command.ts';
import { permits } from '../process/programs.ts';
import { unlessAborted, within } from '../process/wait.ts';
import { clipStart, quote, quoteSome } from '../text/text.ts';
import type { Contained } from './contained.ts';
import { portOf } from './network/connections.ts';

const PROBE_MS = 60_000;
const REINSTALL =
  'It needs bubblewrap 0.6.1 and Linux 5.11, or later ones. Run `sudo apt-get install --reinstall bubblewrap`. A container needs `--privileged`.';
const TAKE_OVER =
  'In the sandbox, root cannot change other users\' files, as under the AppArmor rules of Ubuntu 26.04. Run `sudo chown -R "$(id -u):$(id -g)"` on the workspace and `allow-writes` in an earlier step.';

/** Prints a kind of fault and its subject on each line. It reaches only for what the action set up or was given. */
const SCRIPT = `[ -e "$HIDDEN" ] && echo "open the step's files can be seen"
[ "$(readlink /proc/self/ns/pid)" != "$PROCESSES" ] || echo "open the job's processes can be seen"
(: <>"/dev/tcp/127.0.0.2/$CLOSED") 2>/dev/null && echo "open the job's loopback can be reached"
[[ $(</proc/self/status) == *NoNewPrivs:?1* ]] || echo 'open sudo could work'
[ -w /proc/sys/kernel/core_pattern ] || [ -w / ] || [ -w /usr ] && echo 'open the system can be changed'
(umask 777; : >"$WRITTEN") 2>/dev/null
for port in $PORTS; do (: <>"/dev/tcp/127.0.0.1/$port") 2>/dev/null || echo "unreachable localhost:$port"; done
for path; do
  if [ -d "$path" ]; then : >"$path/$NAME" && rm "$path/$NAME"; else [ -w "$path" ]; fi 2>/dev/null || echo "unwritable $path"
done
# Root without its capabilities may be shut out of any part of the workspace.
[ $EUID = 0 ] && [ -e "$WRITTEN" ] && [ ! -w "$WRITTEN" ] &&
  find "$ROOT" ! -type l ! -uid 0 ! -writable -printf 'unwritable %p\\n' -quit
echo done`;

/** What a run will need inside. */
export interface Needs {
  root: string;
  writes: string[];
  ports: number[];
}

/** Tests from inside that the sandbox blocks what it should, and allows what the run needs. Throws `Refused` if not. */
export async function probe(
  context: Context,
  needs: Needs,
  start: (command: ProcessCommand) => Contained,
): Promise<void> {
  const hidden = join(context.scratch, 'probe-hidden');
  const written = join(context.scratch, 'probe-written');
  writeFileSync(hidden, '');
  // Not on 127.0.0.1, where the sandbox may have a listener of its own on the same port.
  const service = createServer((socket) => socket.destroy()).listen(0, '127.0.0.2');
  await once(service, 'listening');
  const env = {
    PATH: context.env.PATH ?? '',
    ROOT: needs.root,
    HIDDEN: hidden,
    WRITTEN: written,
    NAME: `.claude-guard-${context.marker}`,
    PROCESSES: readlinkSync('/proc/self/ns/pid'),
    CLOSED: String(portOf(service)),
    PORTS: needs.ports.join(' '),
  };
  // What the job itself cannot write to, it cannot need.
  const argv = needs.writes.filter((path) => permits(path, constants.W_OK));
  const contained = start({ argv, cwd: '/', env, prelude: SCRIPT });
  try {
    const said = Promise.all([text(contained.child.stdout), text(contained.child.stderr), contained.fault]);
    const inTime = await within(PROBE_MS, unlessAborted(context.cancel, said));
    context.cancel.throwIfAborted();
    const [output, complaint] = inTime ? await said : ['', 'it did not end within a minute'];
    refuseIfFaulty(existsSync(written) ? `open writes get out\n${output}` : output, complaint);
  } finally {
    service.close();
    await contained.clear();
    rmSync(written, { force: true });
  }
}

function refuseIfFaulty(output: string, complaint: string): void {
  const subjects = (kind: string): string[] => output.match(new RegExp(`(?<=^${kind} ).*`, 'gm')) ?? [];
  const open = subjects('open');
  const unwritable = subjects('unwritable');
  const unreachable = subjects('unreachable');
  if (open.length > 0) throw new Refused(`The sandbox does not hold: ${open.join(', ')}. ${REINSTALL}`);
  if (!output.endsWith('done\n'))
    throw new Refused(`The sandbox could not be made: ${quote(clipStart(complaint.trim(), 300))}. ${REINSTALL}`);
  if (unreachable.length > 0) throw new Refused(`The sandbox cannot reach ${quoteSome(unreachable)}. ${REINSTALL}`);
  if (unwritable.length > 0)
    throw new Refused(`The sandbox cannot write to ${quoteSome([...new Set(unwritable)])}. ${TAKE_OVER}`);
}
