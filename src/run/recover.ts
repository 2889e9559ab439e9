import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../model/context.ts';
import { COMMAND_LOGS, FILES } from '../model/stored-files.ts';
import { Strays } from '../process/strays.ts';
import { hasCheckpoint } from '../workspace/checkpoint.ts';
import { Swap } from '../workspace/swap.ts';

/**
 * Tidies up after a run that was killed in this job, and calls `makePatch` if its patch may lack work. True if files
 * had been set aside, and are now back.
 */
export async function recover(folder: string, marker: number, makePatch: () => Promise<void>): Promise<boolean> {
  const scratch = join(folder, FILES.scratch);
  await new Strays(marker, { isOwn: false }).end();
  const { recoverSandbox } = await import('../sandbox/recover.ts');
  recoverSandbox(scratch);
  const swaps = Swap.openIn(scratch);
  for (const swap of swaps) await swap.undo(process.env);
  // The patch is saved before an experiment and before `holdout`. A new patch would add what those commands wrote.
  const isPatchWhole = swaps.some(({ name }) => name === 'swap') || existsSync(join(folder, COMMAND_LOGS.holdout));
  if (!isPatchWhole && hasCheckpoint(scratch)) await makePatch();
  rmSync(scratch, { recursive: true, force: true });
  return swaps.length > 0;
}

/** Puts back, at any later time, what a killed run had set aside in this folder. Returns sentences that say so. */
export async function restore(folder: string, env: Environment): Promise<string[]> {
  const swaps = Swap.openIn(folder);
  if (swaps.length === 0) return [];
  const sentences = ['An earlier run was killed while it had files set aside. They are now put back.'];
  for (const swap of swaps) {
    swap.touchHeldFiles();
    sentences.push(...(await swap.undoAroundEdits(env)));
  }
  return sentences;
}
