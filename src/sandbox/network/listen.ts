// An entry point that runs in the sandbox's network. It hands listening sockets to its parent, and ends when dismissed.
import { once } from 'node:events';
import { createServer } from 'node:net';

async function handOver(role: string, port: number, host = '127.0.0.1'): Promise<void> {
  const server = createServer();
  await once(server.listen(port, host), 'listening');
  process.send?.(role, server);
}

async function main(ports: number[]): Promise<void> {
  for (const port of ports) {
    await handOver('service', port);
    // Not every kernel has IPv6.
    await handOver('service', port, '::1').catch(() => {});
  }
  await handOver('relay', 0);
  await handOver('proxy', 0);
}

process.on('disconnect', () => process.exit());
main(process.argv.slice(2).map(Number)).catch((error) => {
  // The parent shows this text to the user.
  console.error(error);
  process.exit(1);
});
