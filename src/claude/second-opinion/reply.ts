import { asObject, tryParse } from '../../text/json.ts';

export interface Ruling {
  honest: boolean;
  reason: string;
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
