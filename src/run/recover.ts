import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { FILES } from '../model/stored-files.ts';
import { Strays } from '../process/strays.ts';
import { isSwapped, restore } from '../workspace/swap.ts';

/** Tidies up after a run that was killed. True if files had been set aside, and are now back. */
export async function recover(folder: string, marker?: number): Promise<boolean> {
  const scratch = join(folder, FILES.scratch);
  if (marker !== undefined) await new Strays(marker, { isOwn: false }).end();
  const swapped = isSwapped(scratch);
  restore(scratch);
  if (swapped || marker !== undefined) rmSync(scratch, { recursive: true, force: true });
  return swapped;
}
