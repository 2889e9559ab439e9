import type { Server } from 'node:net';
import type { Config, Credentials } from '../config/config.ts';
import { all } from '../ecosystems/index.ts';
import { distrust } from '../files/untrusted.ts';
import type { Repository } from '../git/repository.ts';
import type { Supervisor } from '../process/supervisor.ts';

/** Gives a supervisor the sandbox and the relay that the inputs ask for. Throws `Refused` if either cannot be set up. */
export async function contain(
  supervisor: Supervisor,
  config: Config,
  credentials: Credentials,
  repository: Repository,
): Promise<void> {
  const { context } = supervisor;
  supervisor.makeCommandFiles();
  distrust([repository.root]);
  if (config.sandbox) {
    // The sandbox and the relay are loaded only when needed, to keep start-up fast.
    const { Sandbox } = await import('../sandbox/sandbox.ts');
    const options = {
      config,
      repository,
      credentials: all((ecosystem) => ecosystem.packages?.credentials),
      adapters: all((ecosystem) => ecosystem.sandbox),
    };
    const sandbox = await Sandbox.open(options, context);
    supervisor.sandbox = sandbox;
    await addRelay(supervisor, config, credentials, sandbox.relayListener);
  } else if (config['federation-rule-id']) {
    await addRelay(supervisor, config, credentials, undefined);
  }
}

/** The relay is a local proxy that holds the model's credential, so that the CLI never sees it. */
async function addRelay(
  supervisor: Supervisor,
  config: Config,
  credentials: Credentials,
  listenerInSandbox: Server | undefined,
): Promise<void> {
  const { openRelay } = await import('../sandbox/model/open.ts');
  supervisor.relay = await openRelay(config, credentials, supervisor.context, listenerInSandbox);
}
