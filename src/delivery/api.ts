import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import { asNumber, asObject, asObjects } from '../text/json.ts';

export type Api = ReturnType<typeof getOctokit>;

const MAX_REQUEST_MS = 30_000;
const MAX_TRIES = 3;
/** A longer wait is left to the next run, which costs nothing. */
const MAX_WAIT_SECONDS = 120;
/** For a request that may take effect although it fails, and that GitHub would carry out twice. */
export const ONCE = { request: { isOnce: true } };

/** A client whose requests end in bounded time, and are repeated after a rate limit or a fault of the server. */
export function connect(token: string, baseUrl: string | undefined, cancel: AbortSignal): Api {
  const api = getOctokit(token, { baseUrl });
  api.hook.wrap('request', async (request, options) => {
    for (let tries = 1; ; tries++) {
      options.request = { ...options.request, signal: AbortSignal.any([cancel, AbortSignal.timeout(MAX_REQUEST_MS)]) };
      try {
        return await request(options);
      } catch (error) {
        const seconds = secondsToWait(error) ?? Number.POSITIVE_INFINITY;
        const mayHaveWorked = options.request.isOnce && isServerFault(error);
        if (tries === MAX_TRIES || seconds > MAX_WAIT_SECONDS || mayHaveWorked) throw error;
        await sleep(seconds * 1000, undefined, { signal: cancel });
      }
    }
  });
  return api;
}

/** The client also gives this status when the connection fails. */
export function isServerFault(error: unknown): boolean {
  return (asNumber(asObject(error).status) ?? 0) >= 500;
}

/** Whether the API was down or limited, so that its answer says nothing about the repository. */
export function mayPass(error: unknown): boolean {
  // GraphQL reports its limit with the status 200.
  const isLimitOfGraphql = asObjects(asObject(error).errors).some(({ type }) => type === 'RATE_LIMITED');
  return isLimitOfGraphql || secondsToWait(error) !== undefined;
}

/** As GitHub's page on rate limits asks. Undefined when another try would fail in the same way. */
export function secondsToWait(error: unknown): number | undefined {
  const { status, response, message } = asObject(error);
  const headers = asObject(asObject(response).headers);
  if (isServerFault(error)) return 1;
  if (status !== 403 && status !== 429) return undefined;
  if (headers['retry-after']) return Number(headers['retry-after']);
  if (headers['x-ratelimit-remaining'] === '0' && headers['x-ratelimit-reset'])
    return Math.max(0, Number(headers['x-ratelimit-reset']) - Date.now() / 1000) + 1;
  return status === 429 || /secondary rate limit/i.test(`${message}`) ? 60 : undefined;
}
