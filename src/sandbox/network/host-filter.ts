import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { LookupFunction } from 'node:net';
import type { Duplex } from 'node:stream';
import { type AllowedHost, canonicalHost } from '../../config/hosts.ts';
import { clip, messageOf, quote } from '../../text/text.ts';
import { endToEnd, forward, splice } from './connections.ts';
import type { Outbound } from './outbound.ts';
import { ruleFor, WEB_PORTS, whyClosed } from './policy.ts';

const MAX_NAMED = 30;
const MAX_NAME = 260;

export interface FilterOptions {
  allowed: AllowedHost[];
  outbound: Outbound;
  note(sentence: string): void;
  refused?(host: string): void;
  resolve?(host: string): Promise<LookupAddress[]>;
}

class Closed extends Error {}

/** An HTTP proxy that reaches the hosts of `allow-hosts`, and reports each other host that it refuses. */
export class HostFilter {
  readonly server: Server = createServer({ requestTimeout: 0 });
  readonly #options: FilterOptions;
  readonly #refusals = new Set<string>();

  constructor(options: FilterOptions) {
    this.#options = options;
    this.server.on('request', (request, response) => {
      const fail = (error: unknown): void => void response.writeHead(statusOf(error)).end(`${messageOf(error)}\n`);
      this.#pass(request, response, fail).catch(fail);
    });
    this.server.on('connect', (request, client, head) => {
      client.on('error', () => {});
      this.#tunnel(request, client, head).catch((error) =>
        client.end(`HTTP/1.1 ${statusOf(error)} Stopped by the sandbox\r\n\r\n${messageOf(error)}\n`),
      );
    });
  }

  async #pass(request: IncomingMessage, response: ServerResponse, fail: (error: unknown) => void): Promise<void> {
    const url = new URL(request.url ?? '');
    const options = { method: request.method, headers: endToEnd(request.headers), lookup: await this.#admit(url) };
    forward(request, response, this.#options.outbound.request(url, options), fail);
  }

  async #tunnel(request: IncomingMessage, client: Duplex, head: Buffer): Promise<void> {
    const url = new URL(`https://${request.url}`);
    const upstream = await this.#options.outbound.connect(url, await this.#admit(url));
    client.write('HTTP/1.1 200 Connection established\r\n\r\n');
    upstream.write(head);
    splice(client, upstream);
  }

  /** Throws unless the URL may be reached. The result makes the connection use only the addresses that were checked. */
  async #admit(url: URL): Promise<LookupFunction> {
    const { allowed, outbound, resolve = (name) => lookup(name, { all: true }) } = this.#options;
    const host = canonicalHost(url.hostname).replace(/^(127\.0\.0\.1|\[::1\])$/, 'localhost');
    const defaultPort = url.protocol === 'https:' ? 443 : 80;
    const port = Number(url.port || defaultPort);
    // The line of `allow-hosts` that would allow this request.
    const needsPort = host === 'localhost' || !WEB_PORTS.includes(port);
    const line = clip(needsPort ? `${host}:${port}` : host, MAX_NAME);
    const rule = ruleFor(allowed, host, port);
    const allow = `To allow it, add ${quote(`allow-hosts: ${line}`)}.`;
    if (!rule) throw this.#refuse(line, `. ${allow}`);

    const addresses = await resolve(host.replace(/^\[|\]$/g, '')).catch((error) => {
      // Behind a proxy, a job often cannot look names up at all.
      if (outbound.isProxied(url)) return [];
      throw error;
    });
    // Only a `localhost:PORT` rule is meant to lead to a local address.
    const toCheck = rule.name === 'localhost' ? [] : addresses;
    for (const { address } of toCheck) {
      const why = whyClosed(rule, address);
      if (!why) continue;
      const advice =
        why === 'private'
          ? `A wildcard opens no private address. ${allow}`
          : 'No name opens a local address. A service of the job needs `allow-hosts: localhost:PORT`.';
      throw this.#refuse(line, `, which leads to ${quote(address)}. ${advice}`);
    }
    return lookupThatFinds(addresses);
  }

  #refuse(host: string, rest: string): Closed {
    const sentence = `The sandbox refused ${quote(host)}${rest}`;
    this.#options.refused?.(host);
    if (this.#refusals.size < MAX_NAMED) this.#refusals.add(sentence);
    this.#options.note(this.#refusals.has(sentence) ? sentence : 'The sandbox refused more hosts than are named here.');
    return new Closed(sentence);
  }
}

/** Stands in for DNS. A second real lookup could give an address that was never checked. */
function lookupThatFinds(addresses: LookupAddress[]): LookupFunction {
  const [first] = addresses;
  return (_, { all }, found) => {
    if (all) process.nextTick(found, null, addresses);
    else process.nextTick(found, null, first?.address ?? '', first?.family);
  };
}

function statusOf(error: unknown): number {
  return error instanceof Closed ? 403 : 502;
}
