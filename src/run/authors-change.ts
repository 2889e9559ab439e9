// Claude could make a pull request's tests pass by undoing the pull request. This collects the files that would show it.
import type { AuthorsFile } from '../checks/observations.ts';
import { listsDependencies } from '../ecosystems/index.ts';
import { isProse } from '../files/prose.ts';
import { messageOf, quote } from '../text/text.ts';
import { baseVersions, type PullRequestDiff, SUBMODULE, type UnreadableBase } from './pull-request.ts';
import type { Setup } from './setup.ts';

/** Gives the pull request's files as they are when it is called. */
export type AuthorsFiles = () => AuthorsFile[];

/** Reads the base's files before Claude starts, because Claude could remove the base commit. */
export async function watchAuthorsChange(
  pull: PullRequestDiff | UnreadableBase,
  setup: Setup,
): Promise<AuthorsFiles | undefined> {
  const { context, protection } = setup;
  try {
    if ('why' in pull) throw new Error(pull.why);
    const paths = [...pull.changed.keys()].filter((path) => !isProse(path) && !protection.isTest(path));
    const files = paths.filter((path) => pull.changed.get(path)?.mode !== SUBMODULE);
    const versions = await baseVersions(pull, files, context.scratch);
    const inBase = new Map(versions.map(({ path, content }) => [path, content]));
    return () => readAuthorsFiles(pull, paths, inBase, setup);
  } catch (error) {
    context.cancel.throwIfAborted();
    context.warn(
      'not-checked',
      `Whether the work keeps the pull request's change is not checked, since its merge base cannot be read (${quote(messageOf(error))}).`,
    );
    return undefined;
  }
}

/** Each file in three versions: in the base, in the pull request's head, and as Claude has left it. */
function readAuthorsFiles(
  pull: PullRequestDiff,
  paths: string[],
  inBase: Map<string, Buffer | undefined>,
  { workspace, protection }: Setup,
): AuthorsFile[] {
  const changes = workspace.changes().filter(({ path, hidden }) => !hidden && !protection.exempt.has(path));
  const changedByClaude = new Map(changes.map(({ path, after }) => [path, after]));
  const changedByAuthor = paths.map((path) => {
    // A submodule has no content to compare. With this placeholder, it counts as kept.
    const base = inBase.has(path) ? inBase.get(path) : Buffer.from(SUBMODULE);
    const head = workspace.read(path, workspace.before(path));
    const work = changedByClaude.has(path) ? workspace.read(path, changedByClaude.get(path)) : head;
    return { path, base, head, work };
  });

  // An upgrade in a lockfile can be undone from a manifest that the author did not touch.
  const otherDependencyLists = changes
    .filter(({ path }) => listsDependencies(path) && !pull.changed.has(path))
    .map(({ path, before, after }) => {
      const head = workspace.read(path, before);
      return { path, base: head, head, work: workspace.read(path, after) };
    });
  return [...changedByAuthor, ...otherDependencyLists];
}
