import { type AddressInfo, connect, type Server, type Socket } from 'node:net';
import type { AllowedHost } from '../../config/hosts.ts';
import type { Context } from '../../model/context.ts';
import { messageOf, quote } from '../../text/text.ts';
import { splice } from './forward.ts';
import { HostFilter } from './host-filter.ts';
import { Outbound } from './outbound.ts';

const LOOPBACK = 'localhost,127.0.0.1,::1,0.0.0.0';
/** Whatever the job says about its own proxy is replaced, since the sandbox cannot reach that. */
export const PROXY_VARIABLE = /^(npm_config_|yarn_)?(https?|all|ftp|no)?_?proxy$/i;

/** Sockets that listen on the sandbox's loopback, and whose connections arrive in this process. */
export interface Listeners {
  relay: Server;
  proxy: Server;
  services: Server[];
}

export function portOf(listener: Server): number {
  return (listener.address() as AddressInfo).port;
}

/** All that the sandbox can reach but for the model: allowed hosts through a proxy, and ports of the job's loopback. */
export class Network {
  /** What points a command at the proxy. */
  readonly variables: Record<string, string>;
  readonly #listeners: Server[];
  readonly #outbound: Outbound;
  readonly #connections = new Set<Socket>();

  constructor({ relay, proxy, services }: Listeners, allowed: AllowedHost[], { env, note, abort }: Context) {
    this.#listeners = [relay, proxy, ...services];
    this.#outbound = new Outbound(env);
    const { server } = new HostFilter({ allowed, outbound: this.#outbound, note });
    proxy.on('connection', (socket) => server.emit('connection', socket));
    for (const service of services) {
      // The name, since a service may listen on either of the loopback's addresses.
      const target = { host: 'localhost', port: portOf(service), noDelay: true, autoSelectFamily: true };
      service.on('connection', (socket) => splice(socket.setNoDelay(), connect(target)));
    }
    for (const listener of [proxy, ...services]) {
      listener.on('connection', (socket) =>
        this.#connections.add(socket.on('close', () => this.#connections.delete(socket))),
      );
      listener.on('error', (error) =>
        abort({ ending: 'crashed', detail: `The sandbox's network broke: ${quote(messageOf(error))}.` }),
      );
    }
    const url = `http://127.0.0.1:${portOf(proxy)}`;
    this.variables = {
      ...{ HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: LOOPBACK },
      ...{ http_proxy: url, https_proxy: url, no_proxy: LOOPBACK },
      // Node's own requests heed the variables only when told to.
      ...(allowed.some(({ name }) => name !== 'localhost') && { NODE_USE_ENV_PROXY: '1' }),
    };
  }

  close(): void {
    for (const listener of this.#listeners) listener.close();
    for (const connection of this.#connections) connection.destroy();
    this.#outbound.close();
  }
}
