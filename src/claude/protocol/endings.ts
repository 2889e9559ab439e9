import type { Cause, Ending } from '../../model/endings.ts';
import { asNumber, asString, type JsonObject } from '../../text/json.ts';

/** Shortens and quotes text from the CLI. */
export type Excerpt = (text: string) => string;

export const OVER_BUDGET: Cause = { ending: 'max-budget', detail: 'The run spent its budget (`max-budget-usd`).' };
export const HOOK_CAP: Cause = {
  ending: 'max-iterations',
  detail: 'Stop hooks kept sending Claude back until the CLI ended the run (`max-iterations`).',
};
export const SILENT: Cause = { ending: 'no-reply', detail: 'The model said nothing and called no tool.' };
const OUT_OF_TURNS: Cause = { ending: 'max-turns', detail: 'Claude was cut off at the turn limit (`max-turns`).' };
const HOOK_STOPPED: Cause = { ending: 'hook-stopped', detail: 'A hook stopped the run.' };
const INTERRUPTED: Cause = { ending: 'cancelled', detail: 'The CLI was interrupted.' };

/** By a result's `subtype` or `terminal_reason`. */
const KNOWN = new Map<unknown, Cause>([
  ['error_max_turns', OUT_OF_TURNS],
  ['error_max_budget_usd', OVER_BUDGET],
  [
    'error_max_structured_output_retries',
    { ending: 'max-iterations', detail: 'Claude used up its tries to fit an answer to `json-schema`.' },
  ],
  ['hook_stopped', HOOK_STOPPED],
  ['stop_hook_prevented', HOOK_STOPPED],
  ['aborted_tools', INTERRUPTED],
  ['aborted_streaming', INTERRUPTED],
  ['five_hour_line_reached', { ending: 'quota', detail: "The account's usage limit was reached." }],
]);
const API_REASONS: unknown[] = ['api_error', 'prompt_too_long', 'blocking_limit', 'model_error'];
const BAD_CREDENTIALS: unknown[] = [
  401,
  403,
  'authentication_failed',
  'oauth_org_not_allowed',
  'account_on_hold',
  'verification_required',
  'cloud_credential_error',
];
const NO_QUOTA: unknown[] = [402, 429, 'billing_error', 'rate_limit'];

/** Undefined for a result that says that all went well. `error` is that of the last synthetic reply. */
export function causeOfResult(result: JsonObject, error: string | undefined, excerpt: Excerpt): Cause | undefined {
  const { subtype, terminal_reason: reason, is_error: isError } = result;
  const known = KNOWN.get(subtype) ?? KNOWN.get(reason);
  if (known) return known;
  if (subtype === 'success' && !isError && (reason ?? 'completed') === 'completed') return undefined;
  const status = asNumber(result.api_error_status);
  const said = asString(result.result) || [result.errors].flat().filter(asString).join(' ');
  if (isError && (error || status || API_REASONS.includes(reason))) return apiFailure(status, error, excerpt(said));
  const how = [subtype, reason, said].filter(asString).join(', ');
  return { ending: 'crashed', detail: `The CLI ended in a way that is not known here: ${excerpt(how)}.` };
}

export function apiFailure(status: number | undefined, error: string | undefined, quoted: string): Cause {
  const is = (kinds: unknown[]): boolean => kinds.includes(status) || kinds.includes(error);
  const [ending, what]: [Ending, string] = is(BAD_CREDENTIALS)
    ? ['auth-error', 'The API rejected the credentials']
    : is(NO_QUOTA)
      ? ['quota', 'A credit, rate or usage limit was reached']
      : ['api-error', 'The API failed'];
  return { ending, detail: `${what}${status ? ` (HTTP ${status})` : ''}: ${quoted}.` };
}
