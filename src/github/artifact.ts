import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { Config } from '../config/config.ts';
import { statOf } from '../files/read.ts';
import type { Environment } from '../model/context.ts';
import { COMMAND_LOGS, FILES } from '../model/stored-files.ts';
import { unlessAborted, within } from '../process/wait.ts';
import { clip, messageOf, quote } from '../text/text.ts';

export interface Upload {
  name: string;
  retentionDays: number | undefined;
}

/** The time limit of an upload, which grows with its size. Without one, the client would retry for two minutes. */
const BASE_MS = 20_000;
const MS_PER_MEGABYTE = 1000;
/** A patch this large is mostly binaries. Compressing them costs more seconds than sending them does. */
const MAX_COMPRESSED_PATCH_BYTES = 2 ** 24;
const PUBLISHED: string[] = [
  FILES.report,
  FILES.summary,
  FILES.log,
  FILES.patch,
  FILES.configurationPatch,
  ...Object.values(COMMAND_LOGS),
];

export function planUpload(config: Config, env: Environment): Upload | undefined {
  if (!config['upload-artifact']) return undefined;
  // The name has a random part, because a step cannot reliably tell the jobs of a matrix apart.
  const unique = ['claude-guard', env.GITHUB_JOB, env.GITHUB_RUN_ATTEMPT, randomBytes(4).toString('hex')];
  return { name: config['artifact-name'] || unique.filter(Boolean).join('-'), retentionDays: config['retention-days'] };
}

/** Uploads the stored files and returns the artifact's URL. On a failure or a timeout, throws a message for the user. */
export async function upload(plan: Upload, folder: string, env: Environment, cancel: AbortSignal): Promise<string> {
  try {
    // The client follows links, and the run could have left one here.
    const files = PUBLISHED.map((name) => join(folder, name)).filter((file) => statOf(file)?.isFile());
    const bytes = files.reduce((sum, file) => sum + (statOf(file)?.size ?? 0), 0);
    const { DefaultArtifactClient } = await import('@actions/artifact');
    const isPatchLarge = (statOf(join(folder, FILES.patch))?.size ?? 0) > MAX_COMPRESSED_PATCH_BYTES;
    const options = { retentionDays: plan.retentionDays, compressionLevel: isPatchLarge ? 0 : undefined };
    const sending = unlessAborted(
      cancel,
      new DefaultArtifactClient().uploadArtifact(plan.name, files, folder, options),
    );
    const limit = BASE_MS + (bytes / 1e6) * MS_PER_MEGABYTE;
    const isInTime = await within(limit, sending);
    if (!isInTime) throw new Error(`it took over ${Math.round(limit / 1000)} seconds`);
    const { id } = await sending;
    return `${runUrl(env)}/artifacts/${id}`;
  } catch (error) {
    const why = quote(clip(messageOf(error), 500));
    throw new Error(`The artifact was not uploaded: ${why}. Its files are in ${quote(folder)}.`);
  }
}

export function runUrl(env: Environment): string {
  return `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`;
}
