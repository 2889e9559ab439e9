import { once } from 'node:events';
import { request } from 'node:http';
import { createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { openRelay } from '../../src/sandbox/model/open.ts';
import { proxyFor } from '../../src/sandbox/network/outbound.ts';
import { jobProxy, service } from './servers.ts';

const KEY = { apiKey: 'made-up-key', oauthToken: '' };
const NONE = { apiKey: '', oauthToken: '' };

async function relayTo(base, { given = KEY, env = {}, settings = {} } = {}) {
  const aborts = [];
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const context = { env: { ANTHROPIC_BASE_URL: base, ...env }, abort: (cause) => aborts.push(cause) };
  const relay = await openRelay({ settings }, given, context, listener);
  onTestFinished(() => relay.close());
  const { ANTHROPIC_BASE_URL: url, ...passes } = relay.variables;
  const [[variable, pass]] = Object.entries(passes);
  const send = async (path = '/v1/messages?beta=true', options = {}) => {
    const headers = { 'x-api-key': pass, 'anthropic-version': '2023-06-01', ...options.headers };
    const [response] = await once(request(url, { method: 'POST', path, ...options, headers }).end('{}'), 'response');
    return response;
  };
  return { send, variable, aborts, listener, relay };
}

test.each([
  ['a key', KEY, {}, 'ANTHROPIC_API_KEY', ['made-up-key', undefined]],
  ['a key in a variable', NONE, { ANTHROPIC_API_KEY: 'k\n' }, 'ANTHROPIC_API_KEY', ['k', undefined]],
  [
    'an OAuth token',
    { ...NONE, oauthToken: 'o' },
    { ANTHROPIC_API_KEY: 'k' },
    'CLAUDE_CODE_OAUTH_TOKEN',
    [undefined, 'Bearer o'],
  ],
  ['a bearer token', NONE, { ANTHROPIC_AUTH_TOKEN: 'b' }, 'ANTHROPIC_AUTH_TOKEN', [undefined, 'Bearer b']],
  ["a key and a gateway's token", KEY, { ANTHROPIC_AUTH_TOKEN: 'b' }, 'ANTHROPIC_API_KEY', ['made-up-key', 'Bearer b']],
])('%s is added to a request for messages', async (_, given, env, variable, sent) => {
  const api = await service();
  const relay = await relayTo(`${api.url}/gateway/`, {
    given,
    env: { ...env, ANTHROPIC_CUSTOM_HEADERS: 'X-Team: shop\r\n' },
  });
  expect([relay.variable, await text(await relay.send())]).toEqual([variable, 'hello']);
  const [{ url, headers, body }] = api.asked;
  expect([url, body, headers['x-api-key'], headers.authorization]).toEqual([
    '/gateway/v1/messages?beta=true',
    '{}',
    ...sent,
  ]);
  expect(headers).toMatchObject({ 'anthropic-version': '2023-06-01', 'x-team': 'shop', host: `127.0.0.1:${api.port}` });
});

test('nothing but a request for messages, with the pass, is passed on', async () => {
  const [api, other] = [await service(), await service()];
  const { send } = await relayTo(api.url);
  const paths = [
    '/v1/files',
    '/v1/messages/batches',
    '/v1/messages/../files',
    '/v1/oauth/token',
    `${other.url}/v1/messages`,
    `//127.0.0.1:${other.port}/v1/messages`,
  ];
  for (const path of paths) expect([path, (await send(path)).statusCode]).toEqual([path, 404]);
  expect((await send('/v1/messages', { method: 'PUT' })).statusCode).toBe(404);
  expect((await send('/v1/messages', { headers: { 'x-api-key': 'another' } })).statusCode).toBe(401);
  await send('/v1/messages/count_tokens', { headers: { host: `127.0.0.1:${other.port}` } });
  expect([api.paths(), other.paths()]).toEqual([['/v1/messages/count_tokens'], []]);
});

test.each([429, 529, 307])("the API's answer %i comes back unchanged, and leads nowhere else", async (status) => {
  const other = await service();
  const headers = { 'retry-after': '7', 'request-id': 'req_1', location: `${other.url}/v1/messages` };
  const api = await service((_, response) => response.writeHead(status, headers).end('{"type":"error"}'));
  const answer = await (await relayTo(api.url)).send();
  expect(answer).toMatchObject({ statusCode: status, headers });
  expect([await text(answer), other.asked]).toEqual(['{"type":"error"}', []]);
});

test('an answer streams, and a cut at either end reaches the other', async () => {
  const open = [];
  const api = await service((_, response) => open.push(response) && response.write('first'));
  const { send } = await relayTo(api.url);
  const cutByApi = await send();
  expect(String((await once(cutByApi, 'data'))[0])).toBe('first');
  open[0].destroy();
  await expect(text(cutByApi)).rejects.toThrow('aborted');
  (await send()).destroy();
  await once(open[1], 'close');
});

test('an API that cannot be reached is named', async () => {
  const api = await service();
  api.stop();
  const answer = await (await relayTo(api.url)).send();
  expect([answer.statusCode, await text(answer)]).toEqual([
    502,
    expect.stringContaining(`cannot reach 127.0.0.1:${api.port}`),
  ]);
});

test("the job's proxy is used, for HTTP and for HTTPS", async () => {
  const api = await service();
  const proxy = await jobProxy(api.port);
  const env = { HTTPS_PROXY: proxy.url.replace('//', '//me:pass@') };
  expect(await text(await (await relayTo(api.url, { env })).send())).toBe('from the proxy');
  await (await relayTo(api.url.replace('http', 'https'), { env })).send();
  expect(proxy.paths()).toEqual([`${api.url}/v1/messages?beta=true`, `127.0.0.1:${api.port}`]);
  expect(proxy.asked[1].headers).not.toHaveProperty('x-api-key');
  expect(proxy.asked[1].headers['proxy-authorization']).toBe(`Basic ${btoa('me:pass')}`);
});

test.each([
  ['', true],
  ['*', false],
  ['other.example, .shop.example', false],
  ['API.shop.example:443', false],
  ['api.shop.example:8443', true],
  ['op.example', true],
])('NO_PROXY=%s', (NO_PROXY, isProxied) => {
  const proxy = proxyFor(new URL('https://api.shop.example'), { https_proxy: 'proxy.example:3128', NO_PROXY });
  expect(proxy?.href).toBe(isProxied ? 'http://proxy.example:3128/' : undefined);
});

test('a relay that dies ends the run by name, and one that is closed does not', async () => {
  const api = await service();
  const [dying, closed] = [await relayTo(api.url), await relayTo(api.url)];
  closed.relay.close();
  await once(dying.listener.close(), 'close');
  expect([dying.aborts, closed.aborts]).toEqual([
    [{ ending: 'crashed', detail: expect.stringContaining('The relay') }],
    [],
  ]);
});

test('a base that is not a URL is refused', async () => {
  await expect(openRelay({ settings: {} }, KEY, { env: { ANTHROPIC_BASE_URL: 'api.example' } })).rejects.toThrow(
    '`ANTHROPIC_BASE_URL` is not a URL',
  );
});
