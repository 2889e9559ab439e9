import type { ClientRequest, IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo, Server, Socket } from 'node:net';
import type { Duplex } from 'node:stream';

const FOR_ONE_CONNECTION = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|host|expect)$/;

export function portOf(listener: Server): number {
  return (listener.address() as AddressInfo).port;
}

/** Hands each connection over. Returns the way to close the listener, and with it those that are still open. */
export function serve(listener: Server, take: (socket: Socket) => void): () => void {
  const open = new Set<Socket>();
  listener.on('connection', (socket) => {
    open.add(socket);
    socket.on('close', () => open.delete(socket));
    take(socket.setNoDelay());
  });
  return () => {
    listener.close();
    for (const socket of open) socket.destroy();
  };
}

/** The headers that are meant for the other end. */
export function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !FOR_ONE_CONNECTION.test(name)));
}

/** Streams a request on and its answer back. `unreachable` answers when nothing came. */
export function forward(
  request: IncomingMessage,
  response: ServerResponse,
  onward: ClientRequest,
  unreachable: (error: Error) => void,
): void {
  onward.on('response', (answer) => {
    const { statusCode = 0, headers } = answer;
    // Node reads a status below 100, but throws on writing one.
    response.writeHead(statusCode < 100 ? 502 : statusCode, endToEnd(headers));
    response.flushHeaders();
    // An answer that was cut must not look whole.
    answer.on('error', () => response.destroy()).pipe(response);
  });
  onward.on('error', (error) => {
    if (!response.headersSent) unreachable(error);
  });
  // A client that gives up stops the work that it asked for.
  response.on('close', () => {
    if (!response.writableFinished) onward.destroy();
  });
  request.pipe(onward);
}

/** Joins two connections. Each direction ends by itself, and a fault ends both. */
export function splice(one: Duplex, other: Duplex): void {
  for (const [from, to] of [
    [one, other],
    [other, one],
  ] as const) {
    from.allowHalfOpen = true;
    from.on('error', () => to.destroy()).pipe(to);
  }
}
