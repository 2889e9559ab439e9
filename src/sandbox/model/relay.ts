import { randomBytes } from 'node:crypto';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Server } from 'node:net';
import type { Cause } from '../../model/endings.ts';
import { messageOf, quote } from '../../text/text.ts';
import { endToEnd, forward, portOf, serve } from '../network/connections.ts';
import type { Outbound } from '../network/outbound.ts';

const MESSAGES = /^\/v1\/messages(\/count_tokens)?(\?[\w=&-]*)?$/;

/** A credential for the model. */
export interface Credential {
  /** The variable under which the CLI gets a pass in its place, so that it behaves as it would with the real one. */
  variable: string;
  /** The headers of a request, with the credential added. */
  sign(headers: IncomingHttpHeaders): Promise<IncomingHttpHeaders>;
  /** The API did not take it. */
  rejected?(): void;
  close?(): void;
}

export interface RelayOptions {
  listener: Server;
  /** The address of the API. */
  base: string;
  credential: Credential;
  /** More headers for each request. */
  extra?: IncomingHttpHeaders;
  outbound: Outbound;
  abort(cause: Cause): void;
}

/** Adds the credential to the CLI's requests for messages, and passes on nothing else. */
export class Relay {
  /** What points the CLI at the relay. */
  readonly variables: Record<string, string>;
  /** A made-up key that proves to the relay that a request is from the CLI. It works nowhere else. */
  readonly #pass = `relay-${randomBytes(16).toString('hex')}`;
  readonly #options: RelayOptions;
  readonly #stop: () => void;
  #isClosed = false;

  constructor(options: RelayOptions) {
    const { listener, credential, abort } = options;
    this.#options = options;
    const server = createServer({ requestTimeout: 0, keepAliveTimeout: 0 }, (request, response) => {
      this.#handle(request, response).catch((error) => answer(response, 502, 'api_error', messageOf(error)));
    });
    const died = (why: string): void => {
      if (!this.#isClosed) abort({ ending: 'crashed', detail: `The relay to the model stopped: ${quote(why)}.` });
    };
    listener.on('error', (error) => died(error.message)).on('close', () => died('its socket was closed'));
    this.#stop = serve(listener, (socket) => server.emit('connection', socket));
    this.variables = { ANTHROPIC_BASE_URL: `http://127.0.0.1:${portOf(listener)}`, [credential.variable]: this.#pass };
  }

  close(): void {
    this.#isClosed = true;
    this.#stop();
    this.#options.credential.close?.();
    this.#options.outbound.close();
  }

  async #handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { base, credential, extra, outbound } = this.#options;
    const { 'x-api-key': key, authorization, ...headers } = endToEnd(request.headers);
    if (request.method !== 'POST' || !MESSAGES.test(request.url ?? ''))
      return answer(response, 404, 'not_found_error', 'it passes on only requests for messages');
    if (key !== this.#pass && authorization !== `Bearer ${this.#pass}`)
      return answer(response, 401, 'authentication_error', "the request lacks this run's pass");

    const url = new URL(base + request.url);
    const onward = outbound.request(url, { method: 'POST', headers: await credential.sign({ ...headers, ...extra }) });
    onward.on('response', ({ statusCode }) => {
      if (statusCode === 401) credential.rejected?.();
    });
    forward(request, response, onward, ({ message }) =>
      answer(response, 502, 'api_error', `it cannot reach ${url.host}: ${message}`),
    );
  }
}

function answer(response: ServerResponse, status: number, type: string, why: string): void {
  const body = { type: 'error', error: { type, message: `claude-guard's relay: ${why}` } };
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}
