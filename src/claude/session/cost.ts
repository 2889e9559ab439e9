import { asString } from '../../text/json.ts';
import type { Hooked } from './hooked.ts';

/** Asks the CLI what the run has cost so far, subagents included, and tells the guards. Events show it only at the end. */
export async function updateCost({ guards, ask }: Hooked): Promise<number | undefined> {
  const { text } = await ask('get_session_cost');
  const dollars = /\$(\d+\.\d+)/.exec(asString(text) ?? '')?.[1];
  if (!dollars) return undefined;
  guards.spentUsd = Number(dollars);
  return guards.spentUsd;
}
