import { once } from 'node:events';
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context, Environment } from '../../model/context.ts';
import { asObject, asString, type JsonObject, tryParse } from '../../text/json.ts';
import { clip, messageOf, quote } from '../../text/text.ts';
import type { Outbound } from '../network/outbound.ts';
import type { Credential } from './relay.ts';

const AUDIENCE = 'https://api.anthropic.com';
const OAUTH_BETA = 'oauth-2025-04-20';
const REQUEST_MS = 20_000;
const PAUSES_MS = [500, 2000];
/** After this fraction of a token's life, the next one is fetched. */
const RENEW_AT = 0.5;
/** After this fraction, the token is too close to expiring to be sent. */
const USE_UNTIL = 0.9;
/** Timers overflow after 24 days. */
const MAX_LIFE_SECONDS = 86_400;

export interface FederationOptions {
  rule: string;
  organization: string;
  base: string;
  env: Environment;
  outbound: Outbound;
  context: Pick<Context, 'redactor' | 'abort' | 'cancel'>;
}

/** A service said no, and would say so again. */
class Denied extends Error {}

/** Exchanges the job's identity for access tokens, for as long as the run lasts. */
export class Federation implements Credential {
  readonly variable = 'ANTHROPIC_API_KEY';
  readonly #options: FederationOptions;
  #token = '';
  #usableUntil = 0;
  #renewal: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(options: FederationOptions) {
    this.#options = options;
  }

  /** Gets a new token, or throws why not. Requests that wait at the same time share one exchange. */
  giveFreshTimes(): Promise<void> {
    this.#renewal ??= this.#exchangeWithRetries().finally(() => {
      this.#renewal = undefined;
    });
    return this.#renewal;
  }

  async sign(headers: IncomingHttpHeaders): Promise<IncomingHttpHeaders> {
    // Only a request that cannot be signed ends the run: the checks need no token.
    if (Date.now() >= this.#usableUntil) await this.giveFreshTimes().catch((error) => this.#giveUp(error));
    const betas = [headers['anthropic-beta'] ?? [], OAUTH_BETA].flat().join(',');
    return { ...headers, authorization: `Bearer ${this.#token}`, 'anthropic-beta': betas };
  }

  rejected(): void {
    this.#usableUntil = 0;
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  #giveUp(error: unknown): never {
    const detail = `Federation could not renew its token. ${messageOf(error)}.`;
    this.#options.context.abort({ ending: error instanceof Denied ? 'auth-error' : 'api-error', detail });
    throw error;
  }

  async #exchangeWithRetries(): Promise<void> {
    for (const pause of PAUSES_MS) {
      try {
        return await this.#exchange();
      } catch (error) {
        if (error instanceof Denied) throw error;
        await sleep(pause, undefined, { signal: this.#options.context.cancel });
      }
    }
    return this.#exchange();
  }

  /** An identity token buys one exchange, so each try fetches its own. */
  async #exchange(): Promise<void> {
    const { rule, organization, base, env } = this.#options;
    const identityUrl = new URL(env.ACTIONS_ID_TOKEN_REQUEST_URL ?? '');
    identityUrl.searchParams.set('audience', env.ANTHROPIC_OIDC_AUDIENCE?.trim() || AUDIENCE);
    const bearer = { authorization: `Bearer ${env.ACTIONS_ID_TOKEN_REQUEST_TOKEN}` };
    const identity = await this.#ask("GitHub's identity token service", 'value', identityUrl, bearer);

    const asked = Date.now();
    const headers = {
      'content-type': 'application/json',
      'anthropic-beta': `${OAUTH_BETA},oidc-federation-2026-04-01`,
    };
    const { token, answer } = await this.#ask(
      'The token service',
      'access_token',
      new URL(`${base}/v1/oauth/token`),
      headers,
      {
        grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer',
        assertion: identity.token,
        federation_rule_id: rule,
        organization_id: organization,
        service_account_id: env.ANTHROPIC_SERVICE_ACCOUNT_ID?.trim() || undefined,
        workspace_id: env.ANTHROPIC_WORKSPACE_ID?.trim() || undefined,
      },
    );
    const life = Math.min(Number(answer.expires_in), MAX_LIFE_SECONDS) * 1000;
    if (!(life > 0)) throw new Error('The token service gave a token without a life span');
    this.#token = token;
    this.#usableUntil = asked + life * USE_UNTIL;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.giveFreshTimes().catch(() => {}), life * RENEW_AT).unref();
  }

  /** The token in a service's answer, which is a secret from here on. */
  async #ask(
    service: string,
    field: string,
    url: URL,
    headers: IncomingHttpHeaders,
    body?: JsonObject,
  ): Promise<{ token: string; answer: JsonObject }> {
    const { redactor, cancel } = this.#options.context;
    const { status, said } = await this.#send(url, headers, body).catch((error) => {
      cancel.throwIfAborted();
      throw new Error(`${service} could not be reached: ${quote(messageOf(error))}`);
    });
    const answer = asObject(tryParse(said));
    const token = asString(answer[field]);
    if (token) redactor.add(token);
    if (token && status === 200) return { token, answer };
    const what = status === 200 ? 'without a token' : quote(clip(redactor.text(said), 300));
    const message = `${service} answered ${status} ${what}`;
    const isClientError = status >= 400 && status < 500;
    const isTimeoutOrRateLimit = status === 408 || status === 429;
    if (isClientError && !isTimeoutOrRateLimit) throw new Denied(message);
    throw new Error(message);
  }

  async #send(url: URL, headers: IncomingHttpHeaders, body?: JsonObject): Promise<{ status: number; said: string }> {
    const { outbound, context } = this.#options;
    const request = outbound.request(url, { method: body ? 'POST' : 'GET', headers, signal: context.cancel });
    const limit = setTimeout(() => request.destroy(new Error('it took too long')), REQUEST_MS);
    try {
      request.on('error', () => {}).end(body && JSON.stringify(body));
      const [response] = (await once(request, 'response')) as [IncomingMessage];
      return { status: response.statusCode ?? 0, said: await text(response) };
    } finally {
      clearTimeout(limit);
    }
  }
}
