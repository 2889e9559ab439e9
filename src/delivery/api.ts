import { getOctokit } from '@actions/github';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import Bottleneck from 'bottleneck/light.js';
import { unlessAborted } from '../process/wait.ts';
import { asNumber, asObject } from '../text/json.ts';
import { messageOf } from '../text/text.ts';

export type Api = ReturnType<typeof getOctokit>;

const MAX_REQUEST_MS = 30_000;
const MAX_RETRIES = 2;
/** A longer wait is left to the next run, which costs nothing. */
const MAX_WAIT_SECONDS = 120;
/** Another try would get the same answer. The throttling plugin deals with the limits among these. */
const FINAL_STATUSES = [400, 401, 403, 404, 405, 409, 410, 422, 429, 451];

/** For a request that may take effect although it fails, and that GitHub would carry out twice. */
export const ONCE = { request: { retries: 0 } };

/** A client whose requests end in bounded time, and are repeated after a rate limit or a fault of the server. */
export function connect(token: string, baseUrl: string | undefined, cancel: AbortSignal): Api {
  // The plugin would wait up to three seconds between any two writes. A run makes too few to need that.
  const withoutPauses = new Bottleneck.Group({ maxConcurrent: 1 });
  const options = {
    baseUrl,
    retry: { retries: MAX_RETRIES, doNotRetry: FINAL_STATUSES },
    throttle: {
      onRateLimit: isWorthWaiting,
      onSecondaryRateLimit: isWorthWaiting,
      write: withoutPauses,
      notifications: withoutPauses,
    },
  };
  const api = getOctokit(token, options, limitEachTry(cancel), retry, throttling);
  // The plugins' waits take no signal.
  api.hook.wrap('request', (request, endpoint) => unlessAborted(cancel, Promise.resolve(request(endpoint))));
  return api;
}

function isWorthWaiting(seconds: number, _request: unknown, _api: unknown, retries: number): boolean {
  return seconds <= MAX_WAIT_SECONDS && retries < MAX_RETRIES;
}

/** A plugin that gives each try of a request its own time limit. */
function limitEachTry(cancel: AbortSignal): (api: Pick<Api, 'hook'>) => void {
  return (api) => {
    api.hook.before('request', ({ request }) => {
      request.signal = AbortSignal.any([cancel, AbortSignal.timeout(MAX_REQUEST_MS)]);
    });
  };
}

/** The client also gives this status when the connection fails. */
export function isServerFault(error: unknown): boolean {
  return (asNumber(asObject(error).status) ?? 0) >= 500;
}

/** Whether the API was down or limited, so that its answer says nothing about the repository. */
export function isOutage(error: unknown): boolean {
  return isServerFault(error) || asObject(error).status === 429 || /rate limit/i.test(messageOf(error));
}
