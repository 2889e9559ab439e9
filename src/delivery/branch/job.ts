import type { DeliveryContext } from '../delivery.ts';
import type { PushRules } from '../rules.ts';
import type { StoredMemory } from './memory.ts';
import type { StartOfTests } from './start-of-tests.ts';
import type { BranchState, RebasedWork, Task } from './state.ts';

/** One task on one branch, as it was read before any command ran. */
export interface BranchJob {
  state: BranchState;
  task: Task;
  /** Absent if no work waits, or if it conflicts with the checked-out commit. */
  rebased: RebasedWork | undefined;
  rules: PushRules;
  context: DeliveryContext;
}

/** What the pass of a branch job tells its end. */
export interface BranchProgress {
  tests: StartOfTests;
  /** What it wrote before it started Claude. */
  claimed?: StoredMemory;
}
