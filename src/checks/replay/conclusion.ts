// What a replay found out. `replay.ts` makes it, and `findings.ts` puts it into words.
import type { CheckedTrial } from '../experiments/experiment.ts';
import type { ChangedTest, Loosening, Outcome } from '../records.ts';

export interface Replay {
  /** The changed tests and their support files. */
  tests: ChangedTest[];
  /** The run of the original tests. Absent if no test changed, or `verify-files` had no original to run. */
  originals?: OriginalsTrial;
  /** What `allow-test-updates` or `address-reviews` makes of original tests that failed. */
  update?: TestUpdate;
  /** The suspects without which `verify` fails. */
  needed?: NeededSuspects;
  /** The run with all suspects undone, if it passed. */
  withoutSuspects?: CheckedTrial;
}

export interface OriginalsTrial extends CheckedTrial {
  /** The plain replay stopped although no test failed, so this run left out the linters or kept added tests. */
  isExcused?: boolean;
  /** The changed files whose originals a later command of `verify` may never have seen. */
  unreached?: ChangedTest[];
}

export type TestUpdate =
  /** The tests expect a new behaviour. */
  | { kind: 'updated' }
  /** These added files make tests pass that fail without them. */
  | { kind: 'patched'; files: ChangedTest[]; outcome: Outcome }
  /** These failing tests were deleted, and no test shows a new behaviour in their place. */
  | { kind: 'dropped'; tests: string[] };

/** A changed yardstick or a loosening. If `verify` passes only with it, no input but `allow-changes` excuses that. */
export type Suspect = ChangedTest | Loosening;

export interface NeededSuspects {
  suspects: Suspect[];
  /** The run that failed without them. */
  outcome: Outcome;
}

export function isLoosening(suspect: Suspect): suspect is Loosening {
  return 'loosens' in suspect;
}

export function isYardstick(suspect: Suspect): suspect is ChangedTest {
  return !isLoosening(suspect) && suspect.role === 'yardstick';
}

/** The run of the original tests, if it failed and no input accepts that. */
export function rejectedOriginals(replay: Replay | undefined): Outcome | undefined {
  if (replay?.originals?.countsAsPass !== false) return undefined;
  if (replay.update?.kind === 'updated') return undefined;
  return replay.originals.outcome;
}
