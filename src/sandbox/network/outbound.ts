import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import { connect, type Socket } from 'node:net';
import { HttpProxyAgent } from 'http-proxy-agent';
import { HttpsProxyAgent } from 'https-proxy-agent';
import type { Environment } from '../../model/context.ts';

/** The job's proxy for an address. As in Claude Code, either variable serves both schemes. */
export function proxyFor(url: URL, env: Environment): URL | undefined {
  const secure = env.https_proxy || env.HTTPS_PROXY;
  const plain = env.http_proxy || env.HTTP_PROXY;
  const inOrderOfPreference = url.protocol === 'https:' ? [secure, plain] : [plain, secure];
  const proxy = inOrderOfPreference.find(Boolean)?.trim();
  if (!proxy) return undefined;
  if (isInNoProxy(url, env)) return undefined;
  return new URL(proxy.includes('://') ? proxy : `http://${proxy}`);
}

/** `example.com`, `.example.com` and `*.example.com` each cover that host and all hosts below it. */
function isInNoProxy({ protocol, hostname, port }: URL, env: Environment): boolean {
  const defaultPort = protocol === 'https:' ? 443 : 80;
  const names = [hostname, `${hostname}:${port || defaultPort}`];
  const entries = (env.no_proxy || env.NO_PROXY || '')
    .toLowerCase()
    .split(/[\s,]+/)
    .map((entry) => entry.replace(/^\*?\./, ''));
  if (entries.includes('*')) return true;
  return entries.some((entry) => names.some((name) => `.${name}`.endsWith(`.${entry}`) || name === `[${entry}]`));
}

/** The way out of the job: direct, or through its proxy. No redirect is followed. */
export class Outbound {
  readonly #env: Environment;
  readonly #agents = new Map<string, http.Agent>();

  constructor(env: Environment) {
    this.#env = env;
  }

  isProxied(url: URL): boolean {
    return proxyFor(url, this.#env) !== undefined;
  }

  request(url: URL, options: https.RequestOptions): http.ClientRequest {
    const agent = this.#agents.get(url.origin) ?? this.#newAgent(url);
    this.#agents.set(url.origin, agent);
    return (url.protocol === 'https:' ? https : http).request(url, { ...options, agent });
  }

  /** A connection to the URL's host and port. Without a proxy, `lookup` finds the addresses. */
  async connect(url: URL, lookup: http.RequestOptions['lookup']): Promise<Socket> {
    const proxy = proxyFor(url, this.#env);
    const port = Number(url.port || 443);
    if (!proxy) {
      const socket = connect({ host: url.hostname.replace(/^\[|\]$/g, ''), port, lookup, allowHalfOpen: true });
      await once(socket, 'connect');
      return socket;
    }
    const path = `${url.hostname}:${port}`;
    const login = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`)).toString('base64');
    const headers = { host: path, ...(proxy.username && { 'proxy-authorization': `Basic ${login}` }) };
    const asked = (proxy.protocol === 'https:' ? https : http).request(proxy.origin, {
      method: 'CONNECT',
      path,
      headers,
    });
    const [{ statusCode }, socket, head] = await once(asked.end(), 'connect');
    socket.unshift(head);
    if (statusCode === 200) return socket;
    socket.destroy();
    throw new Error(`the job's proxy answered ${statusCode}`);
  }

  close(): void {
    for (const agent of this.#agents.values()) agent.destroy();
  }

  #newAgent(url: URL): http.Agent {
    const proxy = proxyFor(url, this.#env);
    const isSecure = url.protocol === 'https:';
    if (proxy) return isSecure ? new HttpsProxyAgent(proxy, { keepAlive: true }) : new HttpProxyAgent(proxy);
    return new (isSecure ? https : http).Agent({ keepAlive: true });
  }
}
