import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../model/context.ts';

/** The step's inputs and state, the runner's tokens, and the files through which a step changes later steps. */
const RUNNER_ONLY =
  /^(INPUT_|STATE_|ACTIONS_(RUNTIME_|RESULTS_URL|CACHE_|ID_TOKEN_)|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$|GITHUB_ARTIFACTS)/;

/** The environment for a child. RUNNER_TRACKING_ID stays, since the runner ends leftover processes by it. */
export function childEnvironment(env: Environment, withheld: string[] = []): Record<string, string> {
  const kept: Record<string, string> = {};
  for (const [name, value] of Object.entries(env)) {
    if (value === undefined) continue;
    if (RUNNER_ONLY.test(name)) continue;
    if (withheld.includes(name)) continue;
    kept[name] = value;
  }
  return kept;
}

/** The variables that name the runner's command files, through which a step changes later steps. */
export const COMMAND_FILES = ['GITHUB_ENV', 'GITHUB_OUTPUT', 'GITHUB_PATH', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY'];

/** Makes a throwaway file for each command file. Test runners write to them, and some fail if they are missing. */
export function scratchCommandFiles(env: Environment, folder: string): Record<string, string> {
  const files = COMMAND_FILES.filter((name) => env[name]).map((name) => [name, join(folder, name)] as const);
  for (const [, file] of files) writeFileSync(file, '', { flag: 'a' });
  return Object.fromEntries(files);
}
