import { buffer, text } from 'node:stream/consumers';
import { CREDENTIAL_VARIABLES } from '../config/credentials.ts';
import { signal } from '../process/strays.ts';
import type { Supervisor } from '../process/supervisor.ts';
import { exitOf, unlessAborted, within } from '../process/wait.ts';
import { clipStart, oneLine } from '../text/text.ts';

const MAX_MINUTES = 2;

export interface GitScript {
  /** Lines of bash. */
  script: string;
  args: string[];
  cwd: string;
  env?: Record<string, string>;
  input?: string;
}

/** Runs git with its filters, and gives the output. A filter is the repository's own command, so it is supervised. */
export async function runFilteringGit(
  { script, args, cwd, env, input }: GitScript,
  supervisor: Supervisor,
  cancel: AbortSignal,
): Promise<Buffer> {
  // The CLI may be shutting down. The filter gets its own supervisor, so that it is not ended with the CLI's processes.
  const own = supervisor.apart();
  const child = own.start({
    argv: ['bash', '--norc', '-eo', 'pipefail', '-c', script, 'bash', ...args],
    cwd,
    env: { ...supervisor.environment(CREDENTIAL_VARIABLES), ...env },
  });
  child.stdin.on('error', () => {}).end(input);
  const finished = Promise.all([exitOf(child), buffer(child.stdout), text(child.stderr)]);
  const inTime = await within(MAX_MINUTES * 60_000, unlessAborted(cancel, finished));
  if (child.pid) signal(-child.pid, 'SIGKILL');
  await own.strays.end({ record: false });
  if (!inTime || cancel.aborted) throw new Error('it took too long');
  const [{ code, error }, output, stderr] = await finished;
  if (code === 0) return output;
  if (error) throw error;
  const message = clipStart(oneLine(supervisor.context.redactor.text(stderr)), 300);
  throw new Error(message || 'git failed');
}
