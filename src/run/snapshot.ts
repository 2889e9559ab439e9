import type { Config } from '../config/config.ts';
import { Commits } from '../git/commits.ts';
import { holdsPushCredentials, type Repository, readRepository } from '../git/repository.ts';
import type { Context } from '../model/context.ts';
import { Refused } from '../model/refused.ts';
import { Protection } from '../protection/protection.ts';
import { messageOf, quote, withoutCredentials } from '../text/text.ts';
import { BaseTree } from '../workspace/base-tree.ts';
import { Workspace } from '../workspace/workspace.ts';
import { learnSecrets } from './secrets.ts';

export interface Snapshot {
  workspace: Workspace;
  protection: Protection;
  /** The commit of `check-against`. */
  base: string | undefined;
}

/** Takes the snapshot that the work is judged against: the workspace as it is, or the commit of `check-against`. */
export async function takeSnapshot(config: Config, context: Context, token: string): Promise<Snapshot> {
  const repository = await readRepository(config.cwd, context);
  const base = config['check-against']
    ? await readBase(repository, config['check-against'], token, context)
    : undefined;
  for (const path of base?.tree.paths() ?? []) repository.tracked.add(path);
  const protection = new Protection(config, repository);
  const workspace = new Workspace(repository, protection, context, base?.tree.rules);
  await workspace.snapshot(context.cancel);
  await learnSecrets(workspace, config, context);
  await base?.tree.underlay(workspace);
  protection.followLinks(workspace);

  for (const warning of warningsForUnmatchedPatterns(protection, workspace)) context.warn('configuration', warning);
  if (context.server && holdsPushCredentials(repository))
    context.warn(
      'configuration',
      'The checkout left credentials that any command here can push with. Give it `persist-credentials: false`.',
    );
  return { workspace, protection, base: base?.commit };
}

async function readBase(
  { git }: Repository,
  name: string,
  token: string,
  context: Context,
): Promise<{ commit: string; tree: BaseTree }> {
  try {
    if (!git) throw new Error('There is no git repository in the workspace. Check one out first');
    const commits = new Commits(git, context, token);
    const commit = await (name.toLowerCase() === 'auto' ? commits.base() : commits.baseFor(name));
    const tree = new BaseTree(context);
    await tree.read(commits.git, commit);
    return { commit, tree };
  } catch (error) {
    context.cancel.throwIfAborted();
    throw new Refused(withoutCredentials(`\`check-against\` is ${quote(name)}. ${messageOf(error)}.`));
  }
}

/** A pattern that matches nothing is most often a typo, and then protects nothing. */
function warningsForUnmatchedPatterns({ protect, exempt }: Protection, workspace: Workspace): string[] {
  function* paths(): Generator<string> {
    yield* workspace.authorships.keys();
    yield* workspace.files.keys();
  }
  return Object.entries({ protect, 'allow-changes': exempt }).flatMap(([input, patterns]) =>
    patterns.unmatched(paths).map((pattern) => `The \`${input}\` pattern ${quote(pattern)} matches no file.`),
  );
}
