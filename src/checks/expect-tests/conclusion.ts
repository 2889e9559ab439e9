import type { NewTestProof } from '../../model/report.ts';
import type { Outcome } from '../records.ts';

/** A new or changed test fails on the code before the change. */
export interface NewFailure extends NewTestProof {
  /** The run in which it failed. Absent if no run was needed to know that. */
  outcome?: Outcome;
  /** `verify-files` made the run, so its counts cannot be compared with those of `verify`. */
  isByFiles?: boolean;
}
