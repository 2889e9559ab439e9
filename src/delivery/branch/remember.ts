// What the memory says at each point of a run. These are pure functions.
import type { Config } from '../../config/config.ts';
import { type Report, VERDICT_IS_GREEN } from '../../model/report.ts';
import { clip } from '../../text/text.ts';
import { countsAsPaid, wasPaid } from '../paid.ts';
import { KILLED, type Memory, type RunningClaim } from './memory.ts';
import { type BranchState, paidRunsOn, type Task, wasWorkDeleted } from './state.ts';

const MAX_TEXT = 600;

/** Counts a run before Claude starts, and tells other runs to keep off. */
export function memoryWhileRunning(state: BranchState, task: Task, running: RunningClaim): Memory {
  return {
    task: task.digest,
    paid: { round: task.round, runs: paidRunsOn(state, task) + 1 },
    last: KILLED,
    work: wasWorkDeleted(state) ? undefined : state.stored.memory.work,
    running,
  };
}

/** `claimed` is what the run wrote before it started Claude. A run that spent nothing is taken off the count again. */
export function memoryAfterRun(before: Memory, claimed: Memory | undefined, report: Report): Memory {
  if (!claimed || !wasPaid(report)) return { ...before, running: undefined };
  const { verdict, reason, ending, endingDetail } = report;
  const last = { verdict, reason: clip(reason, MAX_TEXT), ending, detail: clip(endingDetail, MAX_TEXT) };
  const runs = countsAsPaid(report) ? claimed.paid.runs : claimed.paid.runs - 1;
  return { ...claimed, paid: { ...claimed.paid, runs }, last, running: undefined };
}

/** Whether Claude took its work for done, so that a later run need only judge it again. */
export function isFinished({ verdict, ending, claude, undelivered }: Report, config: Config): boolean {
  const lacksAnswer = config['json-schema'] !== undefined && claude?.structuredOutput === undefined;
  if (undelivered || lacksAnswer) return false;
  if (VERDICT_IS_GREEN[verdict]) return true;
  if (ending === 'completed') return verdict !== 'blocked' && verdict !== 'error';
  // Without a promise or a goal, Claude was done each time, and only the gate sent it back.
  return verdict === 'needs-review' && ending === 'max-iterations' && !config['completion-promise'] && !config.goal;
}
