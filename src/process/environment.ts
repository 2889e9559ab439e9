import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../model/context.ts';

/** The step's inputs and state, the runner's tokens, and the files through which a step changes later steps. */
const RUNNER_ONLY =
  /^(INPUT_|STATE_|ACTIONS_(RUNTIME_|RESULTS_URL|CACHE_|ID_TOKEN_)|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$|GITHUB_ARTIFACTS)/;

/** The environment for a child. RUNNER_TRACKING_ID stays, since the runner ends leftover processes by it. */
export function childEnvironment(env: Environment, withheld: string[] = []): Record<string, string> {
  const kept = Object.entries(env).filter(
    (entry): entry is [string, string] =>
      entry[1] !== undefined && !RUNNER_ONLY.test(entry[0]) && !withheld.includes(entry[0]),
  );
  return Object.fromEntries(kept);
}

/** The variables that name the runner's command files, through which a step changes later steps. */
export const COMMAND_FILES = ['GITHUB_ENV', 'GITHUB_OUTPUT', 'GITHUB_PATH', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY'];

/** Makes a file that nobody reads for each command file, since test runners write to them and some fail without. */
export function scratchCommandFiles(env: Environment, folder: string): Record<string, string> {
  const files = COMMAND_FILES.filter((name) => env[name]).map((name) => [name, join(folder, name)] as const);
  for (const [, file] of files) writeFileSync(file, '', { flag: 'a' });
  return Object.fromEntries(files);
}
