/** One line of `allow-hosts`. The name may start with `*.`, and is `localhost` for a port of the job's loopback. */
export interface AllowedHost {
  name: string;
  /** If absent, ports 80 and 443 are allowed. */
  port?: number;
}

/** Such as `example.com`, `*.example.com:8443` or `[::1]:5432`. Captures the wildcard, the host and the port. */
const LINE = /^(\*\.)?([\p{L}\p{N}_.-]+|\[[\da-f:.]+\])(?::(\d+))?$/iu;
const MAX_PORT = 65535;
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** A host as a URL spells it: in lower case and ASCII, with one form for each address. Throws if the host is invalid. */
export function canonicalHost(host: string): string {
  return new URL(`http://${host}`).hostname.replace(/\.$/, '');
}

/** Its errors do not quote the line, which may be a URL with a password. */
export function allowedHost(line: string): AllowedHost {
  const [, wildcard = '', host = '', digits] = LINE.exec(line) ?? [];
  const port = digits === undefined ? undefined : Number(digits);
  const isValidHost = URL.canParse(`http://${host}`) && !host.startsWith('.');
  const isValidPort = port === undefined || (port > 0 && port <= MAX_PORT);
  if (!isValidHost || !isValidPort)
    throw new Error(
      'Write `host`, `host:PORT`, `*.domain` or `localhost:PORT`: one a line, with no scheme, login or path.',
    );
  const name = wildcard + canonicalHost(host);
  if (!LOOPBACK.includes(name)) return { name, port };
  if (!port) throw new Error("Give the service's port, as in `localhost:5432`.");
  return { name: 'localhost', port };
}
