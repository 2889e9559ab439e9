import type { RunCost } from '../model/report.ts';

const TIMES_AS_LONG = 5;
/** Added on top, for what does not grow with the suite: a cold build, a busy machine, the timeouts of failing tests. */
const SPARE_MINUTES = 2;

/** How long a run may take. An experiment gets less than `timeoutMinutes`, since old tests often hang on new code. */
export function minutesFor(purpose: RunCost['purpose'], earlier: RunCost[], timeoutMinutes: number): number {
  if (purpose === 'holdout') return timeoutMinutes;
  if (isPlainRun(purpose)) return timeoutMinutes;
  const seconds = earlier.filter((run) => isPlainRun(run.purpose)).map((run) => run.seconds);
  if (seconds.length === 0) return timeoutMinutes;
  const longestMinutes = Math.max(...seconds) / 60;
  return Math.min(timeoutMinutes, TIMES_AS_LONG * longestMinutes + SPARE_MINUTES);
}

/** A run of `verify` on the code before the change, or on the code after it. */
function isPlainRun(purpose: RunCost['purpose']): boolean {
  return purpose === 'before' || purpose === 'after';
}
