import type { Outcome } from '../../checks/observations.ts';
import { isCounted, isGreen, saysNoTestRan, testsRunIn } from '../../checks/outcomes.ts';
import { digestOfFailures } from './digests.ts';

/** How `verify` came out on the checked-out commit. */
export interface StartOfTests {
  /** See `KeptWork.failing`. */
  failing: string;
  /** Absent if the runner does not say. */
  testsRun: number | undefined;
  isCleanPass: boolean;
}

export function startOfTests(before: Outcome | undefined): StartOfTests {
  const testsRun = before && isCounted(before) ? testsRunIn(before) : undefined;
  return { failing: digestOfFailures(before), testsRun, isCleanPass: isCleanPass(before) };
}

/** Whether it passed at the first try, and did not say that no test ran. */
export function isCleanPass(before: Outcome | undefined): boolean {
  if (!before) return false;
  const wasRetried = before.run.attempts > 1 || Boolean(before.run.totals?.retried) || before.flaky !== undefined;
  return isGreen(before) && !wasRetried && !saysNoTestRan(before);
}
