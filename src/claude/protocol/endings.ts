import type { Cause, Ending } from '../../model/endings.ts';
import { asNumber, asString, type JsonObject } from '../../text/json.ts';

/** Shortens and quotes text from the CLI. */
export type QuoteExcerpt = (text: string) => string;

export const OVER_BUDGET: Cause = { ending: 'max-budget', detail: 'The run spent its budget (`max-budget-usd`).' };
export const HOOK_CAP: Cause = {
  ending: 'max-iterations',
  detail: 'Stop hooks kept sending Claude back until the CLI ended the run (`max-iterations`).',
};
export const SILENT: Cause = { ending: 'no-reply', detail: 'The model said nothing and called no tool.' };
const OUT_OF_TURNS: Cause = { ending: 'max-turns', detail: 'Claude was cut off at the turn limit (`max-turns`).' };
const HOOK_STOPPED: Cause = { ending: 'hook-stopped', detail: 'A hook stopped the run.' };
const INTERRUPTED: Cause = { ending: 'cancelled', detail: 'The CLI was interrupted.' };

const UNFIT_ANSWER: Cause = {
  ending: 'max-iterations',
  detail: 'Claude used up its tries to fit an answer to `json-schema`.',
};
const DEFERRED: Cause = {
  ending: 'hook-stopped',
  detail: 'A hook deferred a tool call, and nobody is here to resume it.',
};
const brokeWith = (ending: Ending, detail: string): Cause => ({ ending, detail });

/** The cause for a result's `subtype`. For any other subtype, its `terminal_reason` decides. */
export const BY_SUBTYPE: Record<string, Cause> = {
  error_max_turns: OUT_OF_TURNS,
  error_max_budget_usd: OVER_BUDGET,
  error_max_structured_output_retries: UNFIT_ANSWER,
};

/** The cause for a result's `terminal_reason`. `api` means that the API's error decides. */
export const BY_REASON: Record<string, Cause | 'api'> = {
  max_turns: OUT_OF_TURNS,
  budget_exhausted: OVER_BUDGET,
  structured_output_retry_exhausted: UNFIT_ANSWER,
  hook_stopped: HOOK_STOPPED,
  stop_hook_prevented: HOOK_STOPPED,
  tool_deferred: DEFERRED,
  tool_deferred_unavailable: DEFERRED,
  aborted_tools: INTERRUPTED,
  aborted_streaming: INTERRUPTED,
  five_hour_line_reached: brokeWith('quota', "The account's usage limit was reached."),
  api_error: 'api',
  prompt_too_long: 'api',
  blocking_limit: 'api',
  model_error: 'api',
  image_error: 'api',
  malformed_tool_use_exhausted: brokeWith('api-error', 'The model kept making tool calls that could not be read.'),
  rapid_refill_breaker: brokeWith(
    'api-error',
    'The context filled up again after each compaction. A file or an output is too large to read whole.',
  ),
  conversation_ended: brokeWith('api-error', 'The model ended the conversation.'),
  background_requested: brokeWith('crashed', 'The CLI moved the run to the background, away from the checks.'),
  turn_setup_failed: brokeWith('crashed', 'The CLI could not prepare its request to the model.'),
};

/** By the `error` of a reply that the CLI wrote in the model's place, or by the HTTP status. */
export const BY_API_ERROR: Record<string, keyof typeof API_FAILURES> = {
  401: 'auth-error',
  403: 'auth-error',
  authentication_failed: 'auth-error',
  oauth_org_not_allowed: 'auth-error',
  account_on_hold: 'auth-error',
  verification_required: 'auth-error',
  cloud_credential_error: 'auth-error',
  402: 'quota',
  429: 'quota',
  billing_error: 'quota',
  rate_limit: 'quota',
  overloaded: 'api-error',
  invalid_request: 'api-error',
  model_not_found: 'api-error',
  server_error: 'api-error',
  max_output_tokens: 'api-error',
  unknown: 'api-error',
};
const API_FAILURES = {
  'auth-error': 'The API rejected the credentials',
  quota: 'A credit, rate or usage limit was reached',
  'api-error': 'The API failed',
};
/** A spend limit arrives as a plain bad request, and only its words tell it apart. */
const SPEND_LIMIT = /\b(usage|spend(ing)?) (limit|cap)|\bcredit balance\b/i;

const entryOf = <T>(table: Record<string, T>, key: unknown): T | undefined =>
  Object.entries(table).find(([name]) => name === key)?.[1];

/** Undefined for a result that says that all went well. `error` is that of the last synthetic reply. */
export function causeOfResult(result: JsonObject, error: string | undefined, excerpt: QuoteExcerpt): Cause | undefined {
  const { subtype, terminal_reason: reason, is_error: isError } = result;
  const known = entryOf(BY_SUBTYPE, subtype) ?? entryOf(BY_REASON, reason);
  if (known && known !== 'api') return known;
  const hasCompleted = (reason ?? 'completed') === 'completed';
  const isSuccess = subtype === 'success' && !isError && hasCompleted;
  if (isSuccess) return undefined;

  const status = asNumber(result.api_error_status);
  const said = asString(result.result) || [result.errors].flat().filter(asString).join(' ');
  const hasApiError = isError && (error || status);
  if (known === 'api' || hasApiError) return apiFailure(status, error, excerpt(said));
  const how = [subtype, reason, said].filter(asString).join(', ');
  return { ending: 'crashed', detail: `The CLI ended in a way that is not known here: ${excerpt(how)}.` };
}

export function apiFailure(status: number | undefined, error: string | undefined, quoted: string): Cause {
  const ending = endingOfApiError(status, error, quoted);
  const httpStatus = status ? ` (HTTP ${status})` : '';
  // An overload in the middle of a stream has no status of its own.
  const saysOverload = status === 529 || /\boverloaded/i.test(quoted);
  if (ending === 'api-error' && saysOverload)
    return { ending, detail: `The API stayed overloaded${httpStatus}: ${quoted}.`, isOverload: true };
  return { ending, detail: `${API_FAILURES[ending]}${httpStatus}: ${quoted}.` };
}

function endingOfApiError(
  status: number | undefined,
  error: string | undefined,
  text: string,
): keyof typeof API_FAILURES {
  const endings = [entryOf(BY_API_ERROR, `${status}`), entryOf(BY_API_ERROR, error)];
  if (endings.includes('auth-error')) return 'auth-error';
  if (endings.includes('quota')) return 'quota';
  if (SPEND_LIMIT.test(text)) return 'quota';
  return 'api-error';
}
