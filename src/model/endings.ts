import { messageOf, quote } from '../text/text.ts';

/** Each way in which a run can end, with its group. `docs/results.md` explains them. */
export const ENDING_GROUP = {
  completed: 'normal',
  'not-started': 'normal',
  'max-turns': 'limit',
  'max-budget': 'limit',
  timeout: 'limit',
  'max-iterations': 'limit',
  stalled: 'limit',
  loop: 'limit',
  'gave-up': 'stopped',
  'goal-unmet': 'stopped',
  'hook-stopped': 'stopped',
  'auth-error': 'broke',
  quota: 'broke',
  'api-error': 'broke',
  'no-reply': 'broke',
  crashed: 'broke',
  cancelled: 'broke',
} as const;
export type Ending = keyof typeof ENDING_GROUP;

/** How a run ended, with one sentence on why. */
export interface Cause {
  ending: Ending;
  detail: string;
  /** Marks the `api-error` of an API that had no capacity left. */
  isOverload?: true;
}

const CANCELLED: Cause = { ending: 'cancelled', detail: 'The run was cancelled.' };

/** For an error that nothing expected. */
export function breakdown(error: unknown): Cause {
  return { ending: 'crashed', detail: `claude-guard could not go on: ${quote(messageOf(error))}.` };
}

/** `Context.abort` gives a cause. A signal from outside gives only an `AbortError`, which means a cancellation. */
export function causeOfAbort({ reason }: AbortSignal): Cause {
  return reason instanceof Error ? CANCELLED : reason;
}
