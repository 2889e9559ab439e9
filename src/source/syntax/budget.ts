// The reading rules hold the syntax trees of all changed files at once, so the sum of their sizes needs a limit.
import type { TextChange } from '../change.ts';
import { languageOf } from '../languages.ts';

/** About 8 MB of ordinary code, counting both versions of each file. A token takes a few hundred bytes in a tree. */
export const MAX_TOKENS = 2_000_000;

/** A word or a single sign. Memory follows their number, which is five times higher in a dense file of the same length. */
const TOKEN = /\w+|\S/g;

function countTokens(text = ''): number {
  let count = 0;
  while (TOKEN.test(text)) count++;
  return count;
}

function costOf({ path, before, after }: TextChange): number {
  if (!languageOf(path)) return 0;
  return countTokens(before) + countTokens(after);
}

/**
 * The changes that must stay unparsed, so that the rest fits in memory. The caller has to report them.
 * The largest are left out, so that padding cannot push a small change out of sight. Both versions of a file are left
 * out together, because one alone would look as if all of its code were new or lost.
 */
export function changesOverBudget(changes: TextChange[], maxTokens = MAX_TOKENS): Set<TextChange> {
  const costs = changes.map((change) => ({ change, cost: costOf(change) }));
  costs.sort((one, other) => one.cost - other.cost);
  const overBudget = new Set<TextChange>();
  let total = 0;
  for (const { change, cost } of costs) {
    total += cost;
    if (total > maxTokens) overBudget.add(change);
  }
  return overBudget;
}
