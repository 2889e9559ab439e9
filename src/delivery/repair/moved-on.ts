import { pullRequestAt } from '../pull-requests.ts';
import type { RepairJob } from './job.ts';

export interface MovedOn {
  /** The start of a sentence. */
  what: string;
  newHead?: string;
}

/** Undefined if the pull request is still open, with the same head. Throws if that cannot be seen. */
export async function howPullMovedOn({ pull, context }: RepairJob): Promise<MovedOn | undefined> {
  const { number, state, head } = await pullRequestAt(context.github, pull.number);
  if (state !== 'open') return { what: `Pull request ${number} has been ${state}` };
  return head === pull.head ? undefined : { what: `Pull request ${number} has got a new head`, newHead: head };
}
