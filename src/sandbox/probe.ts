import { once } from 'node:events';
import { existsSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Context } from '../model/context.ts';
import { Refused } from '../model/refused.ts';
import type { Command } from '../process/command.ts';
import { unlessAborted, within } from '../process/wait.ts';
import { clipStart, quote } from '../text/text.ts';
import type { Contained } from './contained.ts';
import { portOf } from './network/network.ts';

const PROBE_MS = 60_000;
const DONE = 'the probe is done';
/** Says what does not hold. It reaches only for what the action set up for it. */
const SCRIPT = `[ -e "$HIDDEN" ] && echo "the step's files can be seen"
[ "$(readlink /proc/self/ns/pid)" != "$PROCESSES" ] || echo "the job's processes can be seen"
(: <>"/dev/tcp/127.0.0.2/$PORT") 2>/dev/null && echo "the job's loopback can be reached"
[[ $(</proc/self/status) == *NoNewPrivs:?1* ]] || echo 'sudo could work'
[ -w /proc/sys/kernel/core_pattern ] || [ -w / ] || [ -w /usr ] && echo 'the system can be changed'
(: >"$WRITTEN") 2>/dev/null
echo ${DONE}`;

/** Tries the walls from inside, and throws `Refused` unless each one holds. */
export async function probe(context: Context, start: (command: Command) => Contained): Promise<void> {
  const [hidden, written] = [join(context.scratch, 'probe-hidden'), join(context.scratch, 'probe-written')];
  writeFileSync(hidden, '');
  // Not on 127.0.0.1, where the sandbox may have a listener of its own on the same port.
  const service = createServer((socket) => socket.destroy()).listen(0, '127.0.0.2');
  await once(service, 'listening');
  const env = {
    PATH: context.env.PATH ?? '',
    HIDDEN: hidden,
    WRITTEN: written,
    PROCESSES: readlinkSync('/proc/self/ns/pid'),
    PORT: String(portOf(service)),
  };
  const contained = start({ argv: [], cwd: '/', env, prelude: SCRIPT });
  try {
    const said = Promise.all([text(contained.child.stdout), text(contained.child.stderr), contained.fault]);
    const inTime = await within(PROBE_MS, unlessAborted(context.cancel, said));
    context.cancel.throwIfAborted();
    const [output, complaint] = inTime ? await said : ['', 'it did not end within a minute'];
    const faults = [
      ...output.split('\n').filter((line) => line && line !== DONE),
      ...(existsSync(written) ? ['writes get out'] : []),
    ];
    const fix =
      'Run `sudo apt-get install --reinstall bubblewrap`, on Linux 5.11 or later. A container needs `--privileged`.';
    if (faults.length > 0) throw new Refused(`The sandbox does not hold: ${faults.join(', ')}. ${fix}`);
    if (!output.includes(DONE))
      throw new Refused(`The sandbox could not be made: ${quote(clipStart(complaint, 300))}. ${fix}`);
  } finally {
    service.close();
    await contained.clear();
    rmSync(written, { force: true });
  }
}
