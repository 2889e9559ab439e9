import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { sendJson } from '../../testbed/loopback.ts';

/** An HTTP server on loopback, or on a Unix socket, that records what it is asked. */
export async function service(answer = (_request, response) => response.end('hello'), socket = undefined) {
  const asked = [];
  const server = createServer(async (request, response) => {
    const { url, method, headers } = request;
    asked.push({ url, method, headers, body: await text(request) });
    answer(asked.at(-1), response);
  });
  await once(socket ? server.listen(socket) : server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  const { port } = server.address();
  return { server, asked, port, stop, url: `http://127.0.0.1:${port}`, paths: () => asked.map(({ url }) => url) };
}

/** Stands in for a job's proxy. It answers plain requests itself, and leads every tunnel to one loopback port. */
export async function jobProxy(port) {
  const proxy = await service((_request, response) => response.end('from the proxy'));
  proxy.server.on('connect', ({ url, method, headers }, client) => {
    proxy.asked.push({ url, method, headers });
    const onward = connect(port, '127.0.0.1');
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    client
      .on('error', () => {})
      .pipe(onward.on('error', () => {}))
      .pipe(client);
  });
  return proxy;
}

/**
 * Stands in for GitHub's identity tokens and for the API's token service. Each identity token buys one access token.
 * A request for messages that carries a live token is passed to `model`.
 */
export async function tokenService({ seconds = 600, model = undefined } = {}) {
  const state = { identities: [], exchanges: [], failWith: undefined };
  const server = await service(async ({ url, headers, body }, response) => {
    if (url.startsWith('/identity')) {
      state.identities.push(`made-up-identity-${state.identities.length}-7c1e9b04d2`);
      return sendJson(response, 200, { value: state.identities.at(-1) });
    }
    if (url === '/v1/oauth/token') {
      const asked = JSON.parse(body);
      const isUsed = state.exchanges.some(({ assertion }) => assertion === asked.assertion);
      if (state.failWith || isUsed)
        return sendJson(response, state.failWith ?? 401, { error: `No: ${asked.assertion}` });
      const token = `made-up-access-${state.exchanges.length}-3f8a60c5e1`;
      state.exchanges.push({ ...asked, token, until: Date.now() + seconds * 1000 });
      return sendJson(response, 200, { access_token: token, expires_in: seconds });
    }
    const isLive = state.exchanges.some(
      ({ token, until }) => headers.authorization === `Bearer ${token}` && Date.now() < until,
    );
    if (!isLive) return sendJson(response, 401, { type: 'error', error: { type: 'authentication_error' } });
    const reply = await fetch(model.url + url, { method: 'POST', body });
    return response
      .writeHead(reply.status, { 'content-type': reply.headers.get('content-type') })
      .end(await reply.text());
  });
  const env = {
    ANTHROPIC_BASE_URL: server.url,
    ACTIONS_ID_TOKEN_REQUEST_URL: `${server.url}/identity?api-version=2`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'made-up-request-token-91d4b7e2',
  };
  return Object.assign(state, server, { env });
}

export const FEDERATED = {
  'anthropic-api-key': '',
  'federation-rule-id': 'fdrl_made_up',
  'organization-id': 'made-up-organization',
};
