// How long the CLI may repeat a request that the API turned down.
import type { Cause } from '../../model/endings.ts';
import { asNumber, asObject, asString, type JsonObject } from '../../text/json.ts';
import { apiFailure, type QuoteExcerpt } from './endings.ts';

const MAX_WAIT_MS = 120_000;
/** A limit per minute asks for a pause of up to 60 seconds, and the CLI adds up to a quarter to that. */
const LONGEST_RATE_LIMIT_PAUSE_MS = 90_000;

/** Defaults for the CLI. A workflow's own variables replace them. */
export const RETRY_VARIABLES = {
  // Without the watchdog, Opus gives up at the third overload in a row, after two seconds.
  CLAUDE_CODE_RETRY_WATCHDOG: '1',
  CLAUDE_CODE_RETRY_WATCHDOG_MAX_WAIT_MS: String(MAX_WAIT_MS),
  // The watchdog would also wait for hours until a used-up subscription is renewed.
  CLAUDE_CODE_RETRY_WATCHDOG_MAX_USAGE_LIMIT_WAIT_MS: '1',
  // These two keep the CLI's usual limits for other failures, which the watchdog would try 300 times.
  CLAUDE_CODE_RETRY_WATCHDOG_SCOPE: 'capacity',
  CLAUDE_CODE_MAX_RETRIES: '10',
};

/** A failed request that the CLI is about to send again. */
export interface Retry {
  /** Absent for the main agent. */
  subagent?: string;
  attempt: number;
  status: number | undefined;
  error: string;
  pauseMs?: number;
}

/** The retry that an event announces, for the main agent or for a subagent. */
export function retryIn(event: JsonObject): Retry | undefined {
  if (event.subtype !== 'api_retry' && !event.subagent_retry) return undefined;
  const fields = asObject(event.subagent_retry ?? event);
  return {
    subagent: asString(fields.agent_id),
    attempt: asNumber(fields.attempt) ?? 1,
    status: asNumber(fields.error_status),
    error: String(fields.error ?? fields.error_category),
    pauseMs: asNumber(fields.retry_delay_ms),
  };
}

/** Tells when a retry is not worth waiting for. */
export class Patience {
  readonly #maxWaitMs: number;
  readonly #excerpt: QuoteExcerpt;
  /** For each agent, when its current request first met an overload or a rate limit. */
  readonly #waitingSince = new Map<string | undefined, number>();

  /** `variables` are those that the workflow gives the CLI. */
  constructor(variables: JsonObject, excerpt: QuoteExcerpt) {
    this.#maxWaitMs = Number(variables.CLAUDE_CODE_RETRY_WATCHDOG_MAX_WAIT_MS) || MAX_WAIT_MS;
    this.#excerpt = excerpt;
  }

  /** `hasWorked`: the API has accepted the credentials before. */
  reasonToGiveUp(retry: Retry, hasWorked: boolean): Cause | undefined {
    const { subagent, attempt, status, error, pauseMs = 0 } = retry;
    const cause = apiFailure(status, error, this.#excerpt(error));
    if (attempt === 1) this.#waitingSince.delete(subagent);
    if (cause.ending === 'auth-error') {
      // A credential that has worked before gets one retry, because it may only need renewing.
      const deservesRetry = hasWorked && attempt === 1;
      return deservesRetry ? undefined : cause;
    }
    const isRateLimit = cause.ending === 'quota';
    if (isRateLimit && pauseMs > LONGEST_RATE_LIMIT_PAUSE_MS) return cause;
    if (!isRateLimit && !cause.isOverload) return undefined;

    // Before 2.1.295 the CLI knows no limit on the wait, so it is enforced here too.
    const since = this.#waitingSince.get(subagent) ?? performance.now();
    this.#waitingSince.set(subagent, since);
    return performance.now() - since >= this.#maxWaitMs ? cause : undefined;
  }
}
