import { mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { Configured } from '../config/configure.ts';
import type { Invocation } from '../model/context.ts';
import type { Warning } from '../model/warning.ts';
import { Supervisor } from '../process/supervisor.ts';
import { resume } from '../workspace/checkpoint.ts';
import { Patch } from '../workspace/patch.ts';
import { contain } from './contain.ts';
import { contextOf } from './context.ts';
import { recallSecrets } from './secrets.ts';

/** Makes the patch of a run that was killed. If that run had a sandbox, git's filters run in one too. */
export async function rescuePatch({ config, credentials }: Configured, invocation: Invocation): Promise<Warning[]> {
  const killed = contextOf(invocation, new Set());
  recallSecrets(killed);
  const scratch = mkdtempSync(join(killed.scratch, 'post-'));
  const context = { ...killed, scratch, commandFolder: join(scratch, 'commands') };
  mkdirSync(context.commandFolder, { mode: 0o700 });
  const supervisor = new Supervisor(context);
  try {
    const workspace = await resume(killed.scratch, context);
    await contain(supervisor, { ...config, 'federation-rule-id': '' }, credentials, workspace.repository);
    const shown = workspace.changes().filter(({ hidden }) => !hidden);
    await new Patch(workspace, supervisor).save(shown.map((change) => ({ ...change, original: change.before })));
    return context.warnings();
  } finally {
    await supervisor.close();
  }
}
