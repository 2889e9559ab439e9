// Finds more secrets in the workspace's `.env` files and git's settings. A value that is committed is not treated as one.
import { readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Config } from '../config/config.ts';
import { guessesInEnvFile } from '../config/env-file.ts';
import { guessesInUrls } from '../config/secret-values.ts';
import { readSmall } from '../files/read.ts';
import { tokensInSettings } from '../git/logins.ts';
import { committedAmong, uncommittedPaths } from '../git/search.ts';
import type { Context } from '../model/context.ts';
import { tryParse } from '../text/json.ts';
import type { Guess } from '../text/redact.ts';
import type { Workspace } from '../workspace/workspace.ts';

const FILE = 'secrets.json';
const ENV_FILE = /(^|\/)\.env[^/]*$/;
const TEMPLATE = /\b(example|sample|template|dist)\b/;

interface Learned {
  credentials: string[];
  guesses: Guess[];
  committed: string[];
}

/** Call it after the snapshot and before any command runs, since a command can commit a secret or delete its file. */
export async function learnSecrets(workspace: Workspace, config: Config, context: Context): Promise<void> {
  const { redactor, env, scratch } = context;
  const { git, settings } = workspace.repository;
  const credentials = tokensInSettings(workspace.repository);
  redactor.add(...credentials);

  const envFiles = envFilesIn(workspace);
  const guesses = [...settings].flat().flatMap(guessesInUrls);
  for (const file of envFilesAbove(workspace, context)) guesses.push(...guessesInEnvFile(readSmall(file), env));
  const needsGit = envFiles.length + guesses.length + redactor.doubtfulValues().length > 0;
  const uncommitted = git && needsGit ? await uncommittedPaths(git) : [];
  const isPrivate = (path: string): boolean => {
    const isTracked = workspace.repository.tracked.has(path);
    // Under `check-against`, an edit to a tracked file and a new template are the author's own change.
    if (config['check-against']) return !isTracked && !TEMPLATE.test(basename(path));
    // An earlier step may have added a secret to a tracked file.
    return !isTracked || uncommitted.includes(path);
  };
  for (const path of envFiles.filter(isPrivate))
    guesses.push(...guessesInEnvFile(readSmall(workspace.locate(path)), env));
  redactor.addGuesses(guesses);

  const committed = git ? await committedAmong(redactor.doubtfulValues(), git, uncommitted) : [];
  redactor.declarePublic(committed);
  const learned: Learned = { credentials, guesses, committed };
  writeFileSync(join(scratch, FILE), JSON.stringify(learned), { mode: 0o600 });
}

/** For the post step: takes over what a killed run had learned at its start. */
export function recallSecrets({ redactor, scratch }: Context): void {
  const learned = tryParse(readSmall(join(scratch, FILE))) as Learned | undefined;
  if (!learned) return;
  redactor.add(...learned.credentials);
  redactor.addGuesses(learned.guesses);
  redactor.declarePublic(learned.committed);
}

/** Leaves out the files of installed packages, which are public. */
function envFilesIn({ files }: Workspace): string[] {
  return [...files.keys()].filter((path) => ENV_FILE.test(path) && files.get(path)?.visibility !== 'package');
}

/** A job that checks out into a folder may write its `.env` beside that folder. */
function envFilesAbove({ repository }: Workspace, { workspace }: Context): string[] {
  if (!repository.root.startsWith(`${workspace}/`)) return [];
  return readdirSync(workspace)
    .filter((name) => ENV_FILE.test(name))
    .map((name) => join(workspace, name));
}
