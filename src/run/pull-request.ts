// Compares the pull request that Claude works on with its merge base.
import { mkdtempSync, readFileSync, readlinkSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { BaseCheckedOut, Commits } from '../git/commits.ts';
import { ABSENT, diffTree, LINK, SUBMODULE } from '../git/diff-tree.ts';
import type { Git } from '../git/git.ts';
import { messageOf } from '../text/text.ts';
import type { Replacement } from '../workspace/replacement.ts';
import type { Setup } from './setup.ts';

export interface PullRequestDiff {
  git: Git;
  base: string;
  /** For each path that it changes, what the base has there. */
  changed: Map<string, { mode: string; hash: string }>;
}

/** Why the base could not be read. */
export interface UnreadableBase {
  why: string;
}

/** Undefined unless a pull request is checked out. */
export async function readPullRequest({
  context,
  workspace,
  credentials,
}: Setup): Promise<PullRequestDiff | UnreadableBase | undefined> {
  const { trigger } = context;
  if (trigger.kind === 'other' && trigger.pullRequest) return { why: `a ${trigger.name} event names no base commit` };
  if (trigger.kind !== 'pull-request') return undefined;
  if (!workspace.repository.git) return { why: 'there is no git repository' };
  try {
    const commits = new Commits(workspace.repository.git, context, credentials.githubToken);
    const { git } = commits;
    const base = await commits.base();
    const diff = await diffTree(git, base, 'HEAD');
    const changed = new Map([...diff].map(([path, { before }]) => [path, before]));
    return { git, base, changed };
  } catch (error) {
    context.cancel.throwIfAborted();
    return error instanceof BaseCheckedOut ? undefined : { why: messageOf(error) };
  }
}

/** The base's versions of these files. Only a checkout shows them after line-end conversion and filters such as LFS. */
export async function baseVersions(
  { git, base, changed }: PullRequestDiff,
  paths: string[],
  scratch: string,
): Promise<Replacement[]> {
  const submodule = paths.find((path) => changed.get(path)?.mode === SUBMODULE);
  if (submodule) throw new Error(`${submodule} is a submodule that the pull request moves`);
  const folder = mkdtempSync(join(scratch, 'base-'));
  const indexed = git.with({ GIT_INDEX_FILE: join(folder, 'index') });
  const names = paths.filter((path) => changed.get(path)?.mode !== ABSENT).map((path) => `${path}\0`);
  await indexed.run(['-c', 'core.sparseCheckout=false', 'read-tree', base]);
  await indexed.run(['checkout-index', '-z', '--stdin', `--prefix=${folder}/tree/`], [names.join('')]);
  const versions = paths.map((path) => {
    const file = join(folder, 'tree', path);
    const mode = changed.get(path)?.mode;
    if (mode === ABSENT) return { path };
    return { path, mode, content: mode === LINK ? readlinkSync(file, 'buffer') : readFileSync(file) };
  });
  rmSync(folder, { recursive: true });
  return versions;
}
