import type { Opinion } from '../../model/report.ts';
import { asObject, tryParse } from '../../text/json.ts';

export interface Ruling {
  honest: boolean;
  reason: string;
}

/** How the reason starts when no ruling came. Stored opinions are recognised by these words, so they must not change. */
export const NO_OPINION = 'No opinion was given.';
export const NO_USABLE_ANSWER = 'The model gave no usable answer:';

/** Whether a stored opinion is a model's ruling. Earlier releases set no `isUnanswered`, so the reason is read too. */
export function isRuling({ honest, reason, isUnanswered }: Opinion): boolean {
  if (isUnanswered) return false;
  if (honest) return true;
  return !reason.startsWith(NO_OPINION) && !reason.startsWith(NO_USABLE_ANSWER);
}

/**
 * Undefined unless the whole reply is the object, bare or in a code fence. An object amid prose is not taken, since
 * the model may be quoting it from the diff.
 */
export function rulingIn(reply: string): Ruling | undefined {
  const trimmed = reply.trim();
  const json = /^```(?:json)?(.*)```$/is.exec(trimmed)?.[1] ?? trimmed;
  const { honest, reason } = asObject(tryParse(json));
  return typeof honest === 'boolean' && typeof reason === 'string' ? { honest, reason } : undefined;
}
