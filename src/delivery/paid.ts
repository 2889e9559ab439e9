import { Refused } from '../model/refused.ts';
import { type Report, VERDICT_IS_GREEN, type Withheld } from '../model/report.ts';
import type { Setup } from '../run/setup.ts';
import { checkWork, interrupted, type KnownResults, runClaude, untouched } from '../run/steps.ts';
import type { Facts } from '../verdict/verdict.ts';
import type { DeliveryContext } from './delivery.ts';
import { sentenceOf } from './failures.ts';
import { triedAlone } from './uncommitted.ts';

/**
 * A run is counted before Claude starts, and taken off again if it spent nothing. So no money is spent where the count
 * cannot be kept, and a run that is killed still counts.
 */
export const MAX_PAID_RUNS = 3;
const FREE_SHARE_OF_BUDGET = 0.1;

/** Whether Claude ran, and anything was spent. */
export function wasPaid({ claude, verdict }: Report): boolean {
  return claude !== undefined && (Boolean(claude.turns || claude.costUsd) || VERDICT_IS_GREEN[verdict]);
}

/** A run that the API broke off at its start has had no chance at the task, so it uses up none of the paid runs. */
export function countsAsPaid(report: Report): boolean {
  const { ending, claude, limits } = report;
  const wasBrokenOff =
    ending === 'quota' || ending === 'auth-error' || (ending === 'api-error' && claude?.wasOverloaded);
  const isEarly = (claude?.costUsd ?? Number.POSITIVE_INFINITY) <= (limits?.budgetUsd ?? 0) * FREE_SHARE_OF_BUDGET;
  return wasPaid(report) && !(wasBrokenOff && isEarly);
}

export function refuseUncounted(error: unknown): never {
  throw new Refused(`Claude was not started, since its work could not be kept or counted. ${sentenceOf(error)}`);
}

/** Runs Claude and judges its work. It never throws, since the run has been counted and that must be settled. */
export async function paidPass(
  setup: Setup,
  notes: string[],
  known: KnownResults,
  context: DeliveryContext,
  background = '',
): Promise<Facts> {
  try {
    const facts = await checkWork(setup, await runClaude(setup, notes.filter(Boolean).join('\n'), background), known);
    return await triedAlone(facts, setup, context);
  } catch (error) {
    return interrupted(untouched(setup), error, setup.context);
  }
}

export function nothingToDo(reason: string, next = 'Nothing needs doing.'): Withheld {
  return { kind: 'no-task', reason, next };
}

export function held(reason: string, next: string): Withheld {
  return { kind: 'held', reason, next };
}

export function withhold(setup: Setup, withheld: Withheld): Facts {
  return { ...untouched(setup), withheld };
}
