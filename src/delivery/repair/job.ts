import type { OwnComment } from '../comment.ts';
import type { DeliveryContext } from '../delivery.ts';
import type { PullRequest } from '../pull-requests.ts';
import type { PendingThread } from '../review/pending.ts';
import type { PushRules } from '../rules.ts';
import type { Renewal, RepairCount } from './count.ts';
import type { MergeStart } from './merge.ts';
import type { PushedFile } from './taken-out.ts';

/** One pull request, as it was read before any command ran. */
export interface RepairJob {
  pull: PullRequest;
  start: MergeStart;
  renewal: Renewal;
  rules: PushRules;
  /** A digest that tells this repair from those of other parts of the project, and of other matrix legs. */
  identity: string;
  comment: OwnComment;
  /** Its checkout is at `start`. */
  context: DeliveryContext;
  /** With `address-reviews`, the threads to answer. */
  threads: PendingThread[];
}

/** The count that a run wrote before it started Claude, and the text that it wrote over. */
export interface RepairClaim {
  count: RepairCount;
  replaced: string | undefined;
}

/** What the pass of a repair tells its end. */
export interface RepairProgress {
  claimed?: RepairClaim;
  /** `verify` passed on the start at the first try. */
  isCleanPass?: boolean;
  /** The tree for a plain commit on top of the head, if the base has moved and that commit was proven. */
  plainTree?: string;
  /** What to remember if the work is pushed. */
  pushedFiles?: PushedFile[];
}
