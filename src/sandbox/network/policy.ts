import { BlockList, isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { AllowedHost } from '../../config/hosts.ts';

export const WEB_PORTS = [80, 443];

function ranges(...subnets: string[]): (address: string) => boolean {
  const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4');
  const list = new BlockList();
  for (const [address = '', bits] of subnets.map((subnet) => subnet.split('/'))) {
    if (bits) list.addSubnet(address, Number(bits), familyOf(address));
    else list.addAddress(address, familyOf(address));
  }
  // The list also knows an IPv4 address in its IPv6 form.
  return (address) => list.check(address, familyOf(address));
}

const isLocal = ranges(
  ...['0.0.0.0/8', '127.0.0.0/8', '169.254.0.0/16', '224.0.0.0/3', '::/96', 'fe80::/10', 'ff00::/8'],
  // The clouds' metadata services that are not link-local.
  ...['168.63.129.16', '100.100.100.200', '192.0.0.192', 'fd00:ec2::/32', 'fd20:ce::254'],
);
const isPrivate = ranges('10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '100.64.0.0/10', 'fc00::/7');

/** The line of `allow-hosts` that opens a host's port. One that names the host goes before a wildcard. */
export function ruleFor(allowed: AllowedHost[], host: string, port: number): AllowedHost | undefined {
  const onPort = allowed.filter((rule) => (rule.port ? rule.port === port : WEB_PORTS.includes(port)));
  return (
    onPort.find(({ name }) => name === host) ??
    onPort.find(({ name }) => name.startsWith('*.') && host.endsWith(name.slice(1)))
  );
}

/**
 * Why an allowed name may still not be reached at this address. Whoever owns a name can point it anywhere.
 * Closed: `*.example.com` that resolves to 10.0.0.5. Open: `db.example.com`, named in full, at the same address.
 */
export function whyClosed({ name }: AllowedHost, address: string): 'local' | 'private' | undefined {
  if (isLocal(address)) return 'local';
  const ownAddresses = Object.values(networkInterfaces()).flatMap((each = []) => each.map((one) => one.address));
  const isOwnAddress = ranges(...ownAddresses);
  if (isOwnAddress(address)) return 'local';
  const isWildcard = name.startsWith('*.');
  if (isWildcard && isPrivate(address)) return 'private';
  return undefined;
}
