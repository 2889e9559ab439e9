import type { Replacement } from '../workspace/replacement.ts';
import { Swap } from '../workspace/swap.ts';
import { saveConfigurationEdits } from './configuration-edits.ts';
import type { Setup } from './setup.ts';

/** Runs the action with the base's configuration in the place of the pull request's, which comes back however it ends. */
export async function withConfiguration<T>(
  replacements: Replacement[],
  setup: Setup,
  action: () => Promise<T>,
): Promise<T> {
  if (replacements.length === 0) return action();
  const { workspace, context, gatherer } = setup;
  const { root, git } = workspace.repository;
  const paths = replacements.map(({ path }) => path);
  const swap = new Swap(context.scratch, 'configuration-swap');
  try {
    // Claude may commit meanwhile, so `HEAD` must stay its own, and the files are only hidden from git.
    await swap.begin(root, replacements, git);
    // A link that takes a folder's place hides all that was in it.
    for (const path of [...paths, ...(await workspace.rescan()).map((delta) => delta.path)])
      workspace.swapped.add(path);
    return await action();
  } finally {
    // A try may still be judged, and the tests should see the pull request's own files before the verdict.
    await gatherer.forget();
    await saveConfigurationEdits(swap.edited(), replacements, root, context);
    await swap.undo(context.env);
    await workspace.noteWork();
    workspace.swapped.clear();
  }
}
