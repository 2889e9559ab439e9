import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { FILES } from '../model/stored-files.ts';
import { Strays } from '../process/strays.ts';
import { Swap } from '../workspace/swap.ts';

/** Ends the name under which a file comes back when another has taken its place since. */
export const ASIDE = '.claude-guard';

/** Tidies up after a run that was killed in this job. True if files had been set aside, and are now back. */
export async function recover(folder: string, marker: number): Promise<boolean> {
  const scratch = join(folder, FILES.scratch);
  await new Strays(marker, { isOwn: false }).end();
  (await import('../sandbox/recover.ts')).recoverSandbox(scratch);
  const swaps = Swap.openIn(scratch);
  for (const swap of swaps) await swap.undo(process.env);
  rmSync(scratch, { recursive: true, force: true });
  return swaps.length > 0;
}

/** Puts the files back at any later time. Gives those that were edited since, or undefined if none was set aside. */
export async function restore(folder: string): Promise<string[] | undefined> {
  const scratch = join(folder, FILES.scratch);
  const swaps = Swap.openIn(scratch);
  if (swaps.length === 0) return undefined;
  const edited: string[] = [];
  for (const swap of swaps) {
    const paths = swap.edited();
    edited.push(...paths);
    await swap.undo(process.env, new Map(paths.map((path) => [path, path + ASIDE])));
  }
  rmSync(scratch, { recursive: true, force: true });
  return edited;
}
