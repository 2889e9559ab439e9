import { join } from 'node:path';
import type { Environment } from '../model/context.ts';
import { FILES } from '../model/stored-files.ts';
import { newMarker } from '../process/marker.ts';
import { restore } from '../run/recover.ts';
import { quote } from '../text/text.ts';
import { toolCacheOf } from './cache.ts';
import { Claim, workingTreeOf } from './claim.ts';
import { print } from './print.ts';
import { parse } from './usage.ts';

/** Puts back what a killed run had set aside here, or where the run with this output folder was at work. */
export async function restoreCommand(args: string[], env: Environment): Promise<number> {
  const [outputFolder] = parse({ args, allowPositionals: true }).positionals;
  const directory = (outputFolder && workingTreeOf(outputFolder)) || process.cwd();
  const claim = await Claim.take(directory, toolCacheOf(env), newMarker(), env);
  try {
    const sentences = await claim.recover(env);
    // Earlier releases held the files in the output folder.
    if (outputFolder) sentences.push(...(await restore(join(outputFolder, FILES.scratch), env)));
    const nothing = `No files are set aside for ${quote(directory)}. Run this where the killed run was at work.`;
    print(process.stdout, sentences.length > 0 ? sentences : [nothing]);
    return 0;
  } finally {
    claim.release();
  }
}
