import { quote } from '../../text/text.ts';
import type { DeliveryContext } from '../delivery.ts';
import { within } from '../description.ts';
import { CANNOT, explained } from '../failures.ts';
import type { BranchState } from './state.ts';
import { removeBranch } from './store.ts';

/** Removes a branch whose work is no longer needed, and closes its pull request. */
export async function withdraw(state: BranchState, context: DeliveryContext): Promise<void> {
  const { github, event } = context;
  const { name, open, baseCommit } = state;
  // The branch goes first: only its removal can tell that nobody has pushed since.
  const isGone = await context.clone.open((clone) => removeBranch(clone, state));
  context.note(`${quote(name)} is no longer needed, and ${isGone ? 'was' : 'could not be'} removed.`);
  if (!open) return;
  const text = `Closed by claude-guard: [this run](${event.runUrl}) was green without the change.`;
  const body = within(open.body, { base: baseCommit, head: open.head, stage: 'withdrawn' }, text);
  const closed = { ...github.at, pull_number: open.number, state: 'closed', body } as const;
  await explained(CANNOT.propose, github.api.rest.pulls.update(closed));
}
