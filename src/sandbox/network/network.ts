import { readFileSync } from 'node:fs';
import { connect, type Server, type Socket } from 'node:net';
import type { AllowedHost } from '../../config/hosts.ts';
import { statOf } from '../../files/read.ts';
import type { Context } from '../../model/context.ts';
import { quote } from '../../text/text.ts';
import { portOf, serve, splice } from './connections.ts';
import { HostFilter } from './host-filter.ts';
import { Outbound } from './outbound.ts';

const LOOPBACK = 'localhost,127.0.0.1,::1,0.0.0.0';
/** In `/proc/net/tcp`, such as `0100007F:1538 00000000:0000 0A`. Captures the port, in hexadecimal. */
const LISTENING_SOCKET = /:(\w{4}) \w+:0000 0A /g;

/** Sockets that listen on the sandbox's loopback, and whose connections arrive in this process. */
export interface Listeners {
  relay: Server;
  proxy: Server;
  services: Server[];
}

export interface Network {
  /** What points a command at the proxy. */
  variables: Record<string, string>;
  close(): void;
}

/** All that the sandbox can reach but for the model: allowed hosts through a proxy, and ports of the job's loopback. */
export function openNetwork(
  { relay, proxy, services }: Listeners,
  allowed: AllowedHost[],
  { env, note, warn, abort }: Context,
  refused: (host: string) => void,
): Network {
  const outbound = new Outbound(env);
  const { server } = new HostFilter({ allowed, outbound, note, refused });
  const toService = (port: number): Socket =>
    // The name, since a service may listen on either of the loopback's addresses.
    connect({ host: 'localhost', port, noDelay: true, autoSelectFamily: true }).on('error', (error) => {
      const advice = 'Start that service in an earlier step. A port that the tests serve themselves needs no line.';
      if ('code' in error && error.code === 'ECONNREFUSED')
        warn('sandbox', `Nothing answered on \`localhost:${port}\`, which \`allow-hosts\` names. ${advice}`);
    });
  const stops = [
    serve(proxy, (socket) => server.emit('connection', socket)),
    ...services.map((service) => serve(service, (socket) => splice(socket, toService(portOf(service))))),
    () => relay.close(),
    () => outbound.close(),
  ];
  for (const listener of [proxy, ...services])
    listener.on('error', ({ message }) =>
      abort({ ending: 'crashed', detail: `The sandbox's network broke: ${quote(message)}.` }),
    );
  const url = `http://127.0.0.1:${portOf(proxy)}`;
  return {
    variables: {
      HTTP_PROXY: url,
      HTTPS_PROXY: url,
      NO_PROXY: LOOPBACK,
      http_proxy: url,
      https_proxy: url,
      no_proxy: LOOPBACK,
    },
    close: () => {
      for (const stop of stops) stop();
    },
  };
}

/** The ports on which the job's own services listen. */
export function jobPorts(): number[] {
  const tables = ['/proc/net/tcp', '/proc/net/tcp6'].filter(statOf).map((path) => readFileSync(path, 'utf8'));
  return [...tables.join('').matchAll(LISTENING_SOCKET)].map(([, port = '']) => Number.parseInt(port, 16));
}
