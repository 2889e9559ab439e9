import type { Configured } from '../../config/configure.ts';
import type { Invocation } from '../../model/context.ts';
import { onAbort } from '../../process/wait.ts';
import { run } from '../../run/run.ts';
import { messageOf, quote } from '../../text/text.ts';
import { finish, type NightResult } from './finish.ts';
import { type Course, resume } from './resume.ts';
import { readStart, type Start } from './start.ts';

/** A cancelled step is killed after 7.5 seconds. It may use these to keep its work, and has its report to write too. */
const GRACE_MS = 4500;

/** A run with `pull-request-branch`: it goes on from the branch, and leaves its work there. */
export async function runNight(configured: Configured, invocation: Invocation): Promise<NightResult> {
  if (configured.faults.length > 0) return { report: await run(configured, invocation) };
  const late = new AbortController();
  onAbort(invocation.cancel, () => setTimeout(() => late.abort(), GRACE_MS).unref());

  let start: Start;
  try {
    start = await readStart(configured, { ...invocation, cancel: late.signal });
  } catch (error) {
    const fault = `\`pull-request-branch\` is ${quote(configured.config['pull-request-branch'] ?? '')}. ${messageOf(error)}.`;
    // A cancelled run starts nothing, and says why itself.
    return { report: await run({ ...configured, faults: invocation.cancel.aborted ? [] : [fault] }, invocation) };
  }

  let course: Course = 'worked';
  const report = await run(configured, invocation, async (setup) => {
    const resumed = await resume(setup, start);
    course = resumed.course;
    return resumed.facts;
  });
  return finish(report, course, start, { ...invocation, config: configured.config, cancel: late.signal });
}
